import sys
import urllib.parse
import webbrowser

from four_rivers.cli import hosting
from tests.cli.command import run
from tests.support.rig import playing, running


def port_of(server):
    return urllib.parse.urlsplit(server.address).port


def test_play_opens_the_game_that_already_runs_on_its_port(monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    with playing() as server:
        hosting.play(port_of(server))
    assert opened == [server.address]
    assert "already running" in capsys.readouterr().out


def test_play_names_the_port_option_when_something_else_has_the_port():
    with running(sys.executable, "-um", "http.server", "0", "--bind", "127.0.0.1") as other:
        status, _, errors = run("play", "--port", port_of(other), "--no-browser")
    assert (status, errors.count("\n")) == (2, 1)
    assert "in use by another program" in errors
    assert "--port" in errors


def test_the_default_port_never_changes():
    assert hosting.DEFAULT_PORT == 4144


def test_export_writes_over_its_own_files_and_no_others(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert run("export", tmp_path)[0] == run("export", tmp_path)[0] == 0
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert "SIL OPEN FONT LICENSE" in (tmp_path / "licences.txt").read_text(encoding="utf-8")

    blog = tmp_path / "blog"
    blog.mkdir()
    (blog / "index.html").write_text("my blog")
    status, _, errors = run("export", blog)
    assert (status, (blog / "index.html").read_text()) == (2, "my blog")
    assert "index.html" in errors
    assert run("export", tmp_path / "notes.txt")[0] == 2
