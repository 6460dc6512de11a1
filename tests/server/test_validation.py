import pytest


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (("GET", "entries/xyz"), "that link names no entry; it may be mistyped or cut short"),
        (("POST", "join", {}), "the request's 'code' is missing"),
        (("POST", "join"), "the request's body is missing"),
        (("POST", "join", b"{code"), "the request's body is not JSON"),
        (("POST", "join", []), "the request's body must be a JSON object"),
        (("POST", "entries", [1]), "the request's body must be a JSON object"),
        (("POST", "join", {"code": 1}), "the request's 'code' must be text"),
        (("PATCH", "account", {"listed": 1}), "the request's 'listed' must be true or false"),
        (
            ("POST", "join", {"code": "0", "attempt": "x" * 15}),
            "the request's 'attempt' must have at least 16 characters",
        ),
        (
            ("POST", "join/preview", {"code": "0", "attempt": "x" * 101}),
            "the request's 'attempt' must have at most 100 characters",
        ),
    ],
)
def test_a_request_of_the_wrong_shape_is_refused_in_a_sentence(client, asked, cause):
    answer = client.ask(*asked)
    assert (answer.refusal, answer.body["cause"]) == ((422, "bad_input"), cause)
