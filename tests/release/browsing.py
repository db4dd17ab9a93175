"""Using a live installation over HTTP, and reading its pages as a person would: words and choices, without markup."""

import json
import re
from dataclasses import dataclass
from html.parser import HTMLParser
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from django.core.files.base import ContentFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.support.admin_forms import form_data

CHOSEN, NOT_CHOSEN = "☑", "☐"


@dataclass(frozen=True)
class Reply:
    """`address` is where the redirects ended."""

    status: int
    address: str
    content: bytes

    @property
    def text(self):
        return self.content.decode()

    def json(self):
        return json.loads(self.content)

    def fields(self):
        """What its forms would send if nothing were touched."""
        page = self.words()
        return {
            name: [value for value in values if f"{NOT_CHOSEN}{name}={value} " not in page]
            for name, values in form_data(self).items()
        }

    def words(self):
        """The text and what is typed in each field, with every choice in its place: `☑verdict=match`."""
        reader = _PageReader()
        reader.feed(self.text)
        return single_spaced(" ".join(reader.pieces))


class Visitor:
    """A guest, or an account that signs in when it first opens a page and sends its token to the API."""

    def __init__(self, url, account=None):
        self.url, self.account, self._cookies = url, account, CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self._cookies))

    def get(self, address, **headers):
        return self._send("GET", address, None, headers | self._credentials(address))

    def api(self, route, body=None, method=None):
        """The JSON of a route under /api/v1/, which must succeed."""
        address = f"/api/v1/{route}"
        data = None if body is None else json.dumps(body).encode()
        reply = self._send(method, address, data, {"Content-Type": "application/json"} | self._credentials(address))
        assert reply.status < 300, f"{address}: {reply.status} {reply.text}"
        return reply.json() if reply.content else None

    def post(self, address, /, **fields):
        self._credentials(address)
        return self._post(address, fields)

    def submit(self, address, /, **changes):
        """Open a page, change some fields of its form, and send it."""
        return self._post(address, self.get(address).fields() | changes)

    def upload(self, address, name, content):
        return self.submit(address, file=ContentFile(content, name))

    def cookie(self, name):
        return next((cookie.value for cookie in self._cookies if cookie.name == name), "")

    def _credentials(self, address):
        if self.account and address.startswith("/api/"):
            return {"Authorization": f"Token {self.account.token}"}
        if self.account and not self.cookie("sessionid"):
            self._send("GET", "/accounts/login/", None, {})
            self._post("/accounts/login/", {"username": self.account.name, "password": self.account.password})
            assert self.cookie("sessionid"), f"{self.account.name} cannot sign in"
        return {}

    def _post(self, address, fields):
        body = encode_multipart(BOUNDARY, fields | {"csrfmiddlewaretoken": self.cookie("csrftoken")})
        reply = self._send("POST", address, body, {"Content-Type": MULTIPART_CONTENT, "Origin": self.url})
        assert reply.status == 200, f"{address}: {reply.status}"
        return reply

    def _send(self, method, address, body, headers):
        try:
            reply = self._opener.open(Request(self.url + address, body, headers, method=method), timeout=120)
        except HTTPError as refusal:
            reply = refusal
        with reply:
            return Reply(reply.status, urlsplit(reply.url).path, reply.read())


def single_spaced(text):
    return re.sub(r"\s+", " ", text)


class _PageReader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.pieces, self._select = [], None

    def handle_data(self, data):
        self.pieces.append(data)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if given.get("type") in ("radio", "checkbox") or "aria-pressed" in given:
            is_chosen = "checked" in given or given.get("aria-pressed") == "true"
            self.pieces.append(f"{CHOSEN if is_chosen else NOT_CHOSEN}{given.get('name')}={given.get('value', 'on')}")
        elif tag == "select":
            self._select = given.get("name")
        elif tag == "option" and "selected" in given:
            self.pieces.append(f"{CHOSEN}{self._select}={given.get('value')}")
        elif tag == "input" and given.get("type") != "hidden":
            self.pieces.append(given.get("value") or "")
