"""A program that calls the server's API."""

import http.client
import json
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple, Self, cast
from urllib.parse import urlsplit

# A server with these options trusts X-Forwarded-For, so each client has its own rate limits.
PROXIED = "--proxy", "127.0.0.1"
_callers = count(1)

Json = dict[str, Any]
Body = Json | list[Any] | str | bytes | Iterator[bytes] | None


class Answer(NamedTuple):
    """An HTTP response, with its body parsed if it is JSON."""

    status: int
    body: Any
    headers: http.client.HTTPMessage

    @property
    def refusal(self) -> tuple[int, str]:
        return self.status, self.body["reason"]


class Client:
    """One device's calls to the API, with its token once it has an account."""

    def __init__(self, address: str, token: str | None = None, **headers: str) -> None:
        self.address, self.token = address, token
        self.headers = {"X-Forwarded-For": f"2001:db8:{next(_callers):x}::1", **headers}

    def ask(self, method: str, path: str, body: Body = None) -> Answer:
        """`body` is sent as it is if it is bytes, or an iterator of them."""
        headers = {"Content-Type": "application/json", **self.headers}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = json.dumps(body) if isinstance(body, dict | list) else body
        connection = http.client.HTTPConnection(urlsplit(self.address).netloc, timeout=60)
        try:
            connection.request(method, path if path[0] == "/" else f"/api/v1/{path}", data, headers)
            response = connection.getresponse()
            text = response.read()
        finally:
            connection.close()
        is_json = "json" in response.headers.get("Content-Type", "") and text
        return Answer(response.status, json.loads(text) if is_json else text, response.headers)

    def call(self, method: str, path: str, body: Body = None) -> Json:
        """The body of an answer that must be a success."""
        answer = self.ask(method, path, body)
        assert answer.status in (200, 204), answer
        return cast(Json, answer.body)

    def sign_up(self) -> Self:
        return self._welcomed(self.call("POST", "accounts", {}))

    def join(self, code: str, **more: object) -> Self:
        return self._welcomed(self.call("POST", "join", {"code": code, **more}))

    def invite(self) -> str:
        return str(self.call("POST", "account/codes")["code"])

    def another_device(self) -> "Client":
        return Client(self.address).join(self.invite())

    def everything(self) -> Json:
        return self.call("POST", "sync", {"format": 1, "since": 0, "games": {"seen": {}}})

    def _welcomed(self, welcome: Json) -> Self:
        self.welcome, self.token = welcome, welcome["token"]
        return self
