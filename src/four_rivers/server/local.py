"""Serving the game to this machine alone."""

import http.client
import json
import socket

import uvicorn

from four_rivers.server.site import HEALTH, create_site

LOOPBACK = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """A socket that already accepts connections. Raises `OSError` if the port cannot be had."""
    # On Windows SO_REUSEADDR would take a port that is in use; create_server knows that.
    return socket.create_server((LOOPBACK, port))


def game_runs_on(port: int) -> bool:
    connection = http.client.HTTPConnection(LOOPBACK, port, timeout=3)
    try:
        connection.request("GET", "/healthz")
        answer = json.loads(connection.getresponse().read(1024))
    except (OSError, ValueError, http.client.HTTPException):
        return False
    finally:
        connection.close()
    return isinstance(answer, dict) and answer.get("game") == HEALTH["game"]


def serve(listener: socket.socket) -> None:
    """Serve until interrupted."""
    config = uvicorn.Config(create_site(), log_level="warning", timeout_graceful_shutdown=2)
    uvicorn.Server(config).run([listener])
