"""The OpenAPI document of a live server."""

import json
from pathlib import Path

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error

from harness.client import Client


def test_the_page_is_typed_from_the_servers_own_document(stranger):
    checked_in = json.loads((Path(__file__).parents[2] / "web/openapi.json").read_bytes())
    assert stranger.call("GET", "/openapi.json") == checked_in, (
        "run: python web/tools/python/openapi.py"
    )


def test_no_request_that_the_schema_suggests_gets_a_500(server, stranger):
    schema = schemathesis.openapi.from_dict(stranger.call("GET", "/openapi.json"))
    operations = [result.ok() for result in schema.get_all_operations()]
    statuses = set()
    for operation in operations:
        modes = (operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

        @settings(max_examples=20, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(st.one_of(*modes))
        def call(case):
            client = Client(server.address).sign_up()
            headers = {**client.headers, "Authorization": f"Bearer {client.token}"}
            response = case.call(server.address, headers=headers)
            case.validate_response(response, checks=[not_a_server_error])
            statuses.add(response.status_code)

        call()
    assert len(operations) == 18
    assert statuses >= {200, 204, 404, 422}
