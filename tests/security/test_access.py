"""Every route, as everyone, against the table."""

from collections import defaultdict
from urllib.parse import urlsplit

import pytest
from django.urls import get_resolver, resolve

from config.mcp.tools import TOOLS
from tests.security.table import MCP_CALLS, TABLE
from tests.security.visiting import filled
from tests.security.world import ANYONE, READERS

pytestmark = pytest.mark.sqlite  # slow, and the same on either database


def _routes(patterns, namespace=""):
    """Only admin has routes without a name: redirects to named ones."""
    for pattern in patterns:
        if hasattr(pattern, "url_patterns"):
            inner = f"{namespace}{pattern.namespace}:" if pattern.namespace else namespace
            yield from _routes(pattern.url_patterns, inner)
        elif pattern.name or namespace != "admin:":
            yield from ((f"{namespace}{pattern.name}", method) for method in _api_methods(pattern.callback) or [None])


def _api_methods(view):
    names = getattr(view, "actions", None) or dir(getattr(view, "cls", None))
    return [method for method in ("GET", "POST", "PUT", "PATCH", "DELETE") if method.lower() in names]


def _is_refusal(row, reply):
    if reply.status_code == 302:
        target = urlsplit(reply["Location"])
        # Admin answers with its index a row that one may not see, and the sign-in of someone who is signed in.
        is_turned_away = target.path == "/admin/" and row.address != "/admin/login/"
        return is_turned_away or (target.path.endswith("/login/") and "next=" in target.query)
    # An id in a body that is not the caller's is a fault of that field.
    return reply.status_code in (401, 403, 404) or (reply.status_code == 400 and row.is_api)


def _leaks(text, readers):
    return [phrase for phrase, who in READERS.items() if phrase in text and not set(readers) & set(who)]


def _faults(row, who, reply):
    if reply.status_code >= 500 or reply.status_code == 405:
        yield f"gave {reply.status_code}"
    elif (who in row.who) == _is_refusal(row, reply):
        yield f"was {'refused' if who in row.who else 'let in'} with {reply.status_code} {reply.get('Location', '')}"
    if who not in row.who and reply.writes:
        yield f"wrote {reply.writes[0][:50]}"
    for phrase in _leaks(reply.whole, [who, "link"] if row.has_link and who in row.who else [who]):
        yield f"read {phrase}"
    if not reply.get("Content-Security-Policy", "").startswith("default-src 'self'; "):
        yield "got no content security policy"
    if "html" in reply.get("Content-Type", "") and "<xj" in reply.whole:
        yield "got markup that a person typed"


def test_every_route_and_tool_is_in_the_table(world):
    listed = set()
    for row in TABLE:
        name = resolve(urlsplit(filled(row.address, world)).path).view_name
        listed |= {(name, row.method), (name, None)}
    assert set(_routes(get_resolver().url_patterns)) - listed == set()
    assert {tool.name for tool in TOOLS} == set(MCP_CALLS)


@pytest.mark.parametrize("who", ANYONE)
@pytest.mark.slow
def test_each_may_do_and_read_only_what_the_table_says(visitor, who):
    faults, read = [], set()
    for row in TABLE:
        reply = visitor.follow(row, who)
        faults += [f"{row.method} {row.address}: {who} {fault}" for fault in _faults(row, who, reply)]
        read |= {phrase for phrase in READERS if phrase in reply.whole}
    assert not faults, "\n".join(faults)
    assert read >= {phrase for phrase, readers in READERS.items() if who in readers}


def test_a_page_that_someone_may_not_get_takes_no_post_from_them(visitor):
    methods = defaultdict(set)
    for row in TABLE:
        methods[row.address].add(row.method)
    for row in TABLE:
        if methods[row.address] == {"GET"} and not row.is_api:
            # Of those left out, the one with the most rights.
            for who in [each for each in ANYONE if each not in row.who][-1:]:
                reply = visitor.follow(row, who, "POST")
                assert reply.status_code == 405 or _is_refusal(row, reply), (row, who)
                assert not reply.writes, (row, who)


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_a_tool_tells_only_what_a_guest_may_read(world, tool):
    reply = tool.call(MCP_CALLS[tool.name])
    assert reply.markdown
    assert _leaks(f"{reply.markdown}{reply.data}", ["guest"]) == []
