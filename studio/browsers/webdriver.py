"""WebDriver's commands, over HTTP or over Firefox's own protocol, Marionette.

Playwright drives only its own builds of Firefox and WebKit, and Debian has no geckodriver.
"""

import http.client
import json
import socket
from typing import Any, Protocol

from harness.client import Json

PATIENCE_SECONDS = 120

# Each command by its name in Marionette, with its method and path in WebDriver.
ROUTES = {
    "Navigate": ("POST", "url"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "ElementSendKeys": ("POST", "element/{id}/value"),
    "SetWindowRect": ("POST", "window/rect"),
    "GetWindowRect": ("GET", "window/rect"),
    "TakeScreenshot": ("GET", "screenshot"),
    "DeleteSession": ("DELETE", ""),
    "DevTools": ("POST", "goog/cdp/execute"),
}


class DriverError(Exception):
    """The browser has refused a command."""


class Driver(Protocol):
    """A session with one browser."""

    version: str

    def send(self, command: str, **parameters: object) -> Any: ...  # noqa: ANN401


class HttpDriver:
    """A session with chromedriver or WebKitWebDriver."""

    def __init__(self, port: int, capabilities: Json) -> None:
        self._port = port
        session = self._call("POST", "/session", {"capabilities": {"alwaysMatch": capabilities}})
        self._session = session["sessionId"]
        self.version: str = session["capabilities"]["browserVersion"]

    def send(self, command: str, **parameters: object) -> Any:  # noqa: ANN401
        method, path = ROUTES[command]
        address = f"/session/{self._session}/{path.format(**parameters)}".rstrip("/")
        return self._call(method, address, parameters)

    def _call(self, method: str, path: str, body: Json) -> Any:  # noqa: ANN401
        connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)
        try:
            connection.request(method, path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        if response.status != http.client.OK:
            raise DriverError(f"{value['error']}: {value['message']}")
        return value


class Marionette:
    """A session with Firefox. A message is its length, a colon, and JSON."""

    def __init__(self, connection: socket.socket) -> None:
        connection.settimeout(PATIENCE_SECONDS)
        self._stream = connection.makefile("rwb")
        self._sent = 0
        self._read()  # Its greeting.
        self.version: str = self.send("NewSession")["capabilities"]["browserVersion"]

    def send(self, command: str, **parameters: object) -> Any:  # noqa: ANN401
        if command == "TakeScreenshot":
            parameters["full"] = False
        self._sent += 1
        message = json.dumps([0, self._sent, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        if error:
            raise DriverError(f"{error['error']}: {error['message']}")
        return result.get("value", result)

    def _read(self) -> Any:  # noqa: ANN401
        length = b""
        while (digit := self._stream.read(1)) != b":":
            if not digit:
                raise DriverError("Firefox has closed the connection")
            length += digit
        return json.loads(self._stream.read(int(length)))
