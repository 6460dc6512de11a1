"""A program that calls the server's API."""

import http.client
import json
from itertools import count
from typing import Any, NamedTuple
from urllib.parse import urlsplit

# The servers of the tests believe this header, so each client has allowances of its own.
PROXIED = "--proxy", "127.0.0.1"
_callers = count(1)


class Answer(NamedTuple):
    status: int
    body: Any
    headers: http.client.HTTPMessage

    @property
    def refusal(self):
        return self.status, self.body["reason"]


class Client:
    def __init__(self, address, token=None, **headers):
        self.address, self.token = address, token
        self.headers = {"X-Forwarded-For": f"2001:db8:{next(_callers):x}::1", **headers}

    def ask(self, method, path, body=None):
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

    def call(self, method, path, body=None):
        answer = self.ask(method, path, body)
        assert answer.status in (200, 204), answer
        return answer.body

    def sign_up(self):
        return self._welcomed(self.call("POST", "accounts", {}))

    def join(self, code, **more):
        return self._welcomed(self.call("POST", "join", {"code": code, **more}))

    def invite(self):
        return self.call("POST", "account/codes")["code"]

    def another_device(self):
        return Client(self.address).join(self.invite())

    def everything(self):
        return self.call("POST", "sync", {"format": 1, "since": 0, "games": {"seen": {}}})

    def _welcomed(self, welcome):
        self.welcome, self.token = welcome, welcome["token"]
        return self
