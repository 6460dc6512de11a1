"""The proxies of docs/hosting.md and deploy/, moved to loopback and given a local certificate."""

import os
import re
import socket
import subprocess
import time
from contextlib import contextmanager

from toolbox import ROOT

from harness.chromium import LAN_NAME

MANUAL = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def make_certificate(folder):
    command = f"""openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN={LAN_NAME}
        -addext subjectAltName=DNS:{LAN_NAME} -keyout privkey.pem -out fullchain.pem"""
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem"


def replaced(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


@contextmanager
def listening(port, *command, **environment):
    with subprocess.Popen(command, env=os.environ | environment) as process:
        try:
            deadline = time.monotonic() + 60
            while not accepts(port):
                assert process.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.1)
            yield
        finally:
            process.terminate()


def accepts(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def nginx(folder, port, game_port):
    [documented] = re.findall(r"```nginx\n(server \{.*?)```", MANUAL, re.DOTALL)
    site = replaced(
        documented,
        {
            "listen 443": f"listen 127.0.0.1:{port}",
            "listen [::]:443": f"listen [::1]:{port}",
            "rivers.example.org": LAN_NAME,
            "/etc/ssl/rivers": str(folder),
            ":4145": f":{game_port}",
        },
    )
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    temporary = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    # With no master process it stays this user, who alone may write to the folder.
    alone = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {temporary} {site} }}")
    return listening(port, "nginx", "-e", "stderr", "-c", folder / "nginx.conf")


def caddy(folder, port, game_port):
    local = (
        f"127.0.0.1:{game_port}\nbind 127.0.0.1\ntls {folder}/fullchain.pem {folder}/privkey.pem"
    )
    site = replaced((ROOT / "deploy/Caddyfile").read_text(encoding="utf-8"), {"game:4145": local})
    # It would otherwise ask an authority for a certificate, and open two more ports.
    (folder / "Caddyfile").write_text("{\nauto_https off\nadmin off\n}\n" + site)
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    command = "caddy", "run", "--config", folder / "Caddyfile"
    return listening(port, *command, DOMAIN=f"https://{LAN_NAME}:{port}", **homes)
