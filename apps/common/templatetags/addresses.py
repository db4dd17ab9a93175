from ipaddress import ip_address
from urllib.parse import urlsplit

from django import template

register = template.Library()


@register.filter
def is_local(address: str) -> bool:
    """Whether it is a web address that leads each computer to itself."""
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
