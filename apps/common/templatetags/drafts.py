from secrets import token_hex

from django import template
from django.utils.html import format_html

from apps.common.drafts import FORM_KEY

register = template.Library()


@register.simple_tag
def draft(kind: str = "edit", name: str = "", *, is_query: bool = False) -> str:
    """Inside a form, it keeps what is typed until the server accepts it. `static/js/drafts.js` tells the kinds apart.

    A draft goes by its form's address, unless it is given a `name`. `is_query` is for a form that is sent
    by GET: it keeps the form's key out of the address.
    """
    field = '<input type="hidden" name="{}" value="{}" data-draft="{}" data-name="{}"{}>'
    return format_html(field, FORM_KEY, token_hex(16), kind, name, " disabled" if is_query else "")
