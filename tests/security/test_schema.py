"""The OpenAPI schema against the API. For a longer search, set SCHEMATHESIS_EXAMPLES and SCHEMATHESIS_SEED."""

import io
import json
import os
from urllib.parse import urlencode, urlsplit

import pytest
import schemathesis
from django.core.management import call_command
from hypothesis import HealthCheck, Phase, given, seed, settings
from requests import Request
from schemathesis import GenerationMode, checks

from config.openapi import api_schema
from tests.security.table import TABLE
from tests.security.visiting import filled

_EXAMPLES = int(os.environ.get("SCHEMATHESIS_EXAMPLES", 4))
_SEED = int(os.environ.get("SCHEMATHESIS_SEED", 1))
_CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_dict(json.loads(json.dumps(api_schema(), default=str)))


def _operations(schema):
    return [result.ok() for result in schema.get_all_operations()]


def _working_requests(schema, world):
    """For each operation, a request of the table that succeeds: its address, its data and who sends it."""
    found = {}
    for row in TABLE:
        if row.is_api:
            address = filled(row.address, world)
            operation = schema.find_operation_by_path(row.method, urlsplit(address).path)
            found.setdefault(operation.label, []).append((address, filled(row.data, world), row.who[-1]))
    return found


def _case(operation):
    """Only its operation is read: the request is sent by `_check`."""
    return operation.Case(path_parameters={each.name: "any" for each in operation.path_parameters})


def _check(visitor, case, who, address, body):
    reply = visitor.send(who, case.method.upper(), address, body)
    assert reply.status_code < 500, (who, address, body, reply.exc_info)
    headers = {name: [value] for name, value in reply.items()}
    sent = Request(case.method, f"http://testserver{address}", json=body).prepare()
    case.validate_response(schemathesis.Response(reply.status_code, headers, reply.content, sent, 0, False), _CHECKS)
    return reply


def _mixed(working, generated):
    """Wholly generated input is nearly always refused, so this changes only what both have, and adds the rest."""
    if isinstance(working, dict) and isinstance(generated, dict):
        return working | {key: _mixed(working.get(key), value) for key, value in list(generated.items())[-2:]}
    return generated


@pytest.mark.slow
def test_the_schema_is_valid_and_has_no_warning():
    output = io.StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", "--format", "openapi-json", stdout=output)
    assert json.loads(output.getvalue())["paths"].keys() == api_schema()["paths"].keys()


@pytest.mark.slow
def test_every_operation_is_described_and_its_example_works(schema, visitor):
    working, faults = _working_requests(schema, visitor.world), []
    for operation in _operations(schema):
        definition, (address, _, who) = operation.definition.raw, working[operation.label][0]
        if not definition.get("description"):
            faults.append(f"{operation.label} has no description")
        query = [each for each in definition.get("parameters", []) if each["in"] == "query"]
        assert all("example" in each for each in query if each.get("required")), operation.label
        examples = urlencode({each["name"]: each["example"] for each in query if "example" in each}, doseq=True)
        content = definition.get("requestBody", {}).get("content", {}).get("application/json", {"examples": {"": {}}})
        assert content.get("examples"), operation.label
        for example in content["examples"].values():
            reply = _check(visitor, _case(operation), who, f"{urlsplit(address).path}?{examples}", example.get("value"))
            # No example can hold the id of a reader's own chart, reading or test.
            if reply.status_code >= 300 and "3fa85f64" not in str(example):
                faults.append(f"{operation.label} gave {reply.text}")
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_the_replies_to_working_requests_fit_the_schema(schema, visitor, subtests):
    working = _working_requests(schema, visitor.world)
    for operation in _operations(schema):
        for address, body, who in working[operation.label]:
            with subtests.test(address):
                assert _check(visitor, _case(operation), who, address, body).status_code < 300


@pytest.mark.parametrize("mode", list(GenerationMode), ids=lambda mode: mode.value)
@pytest.mark.postgresql  # it is the stricter about what it will store
def test_no_generated_request_gets_a_server_error_or_a_reply_outside_the_schema(schema, visitor, mode, subtests):
    working = _working_requests(schema, visitor.world)
    for operation in _operations(schema):
        if operation.query or operation.body:
            with subtests.test(operation.label):
                _search(visitor, operation.as_strategy(generation_mode=mode), *working[operation.label][0])


def _search(visitor, cases, address, working_body, who):
    path, _, working_query = address.partition("?")

    @seed(_SEED)
    @settings(
        max_examples=_EXAMPLES,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(cases)
    def search(case):
        sent = case.as_transport_kwargs(base_url="http://testserver")
        generated = urlsplit(Request(case.method, sent["url"], params=sent["params"]).prepare().url)
        body = sent.get("json")
        _check(visitor, case, "guest", f"{path}?{generated.query}", body)
        _check(visitor, case, who, f"{generated.path}?{generated.query}", body)
        some = "&".join(generated.query.split("&")[-2:])
        _check(visitor, case, who, f"{path}?{working_query}&{some}", _mixed(working_body, body))

    search()
