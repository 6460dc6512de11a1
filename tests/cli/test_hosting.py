import sys
import webbrowser

import pytest

from four_rivers.cli import hosting
from harness.servers import playing, running
from tests.cli.command import run


def test_play_opens_the_game_that_already_runs_on_its_port(monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    with playing() as server:
        hosting.play(int(server.port))
    assert opened == [server.address]
    assert "already running" in capsys.readouterr().out


def test_play_names_the_port_option_when_something_else_has_the_port():
    with running(sys.executable, "-um", "http.server", "0", "--bind", "127.0.0.1") as other:
        status, _, errors = run("play", "--port", other.port, "--no-browser")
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


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["export", "{}/site", "--server", "rivers.example.org"], "--server must be an address"),
        (["export", "{}/site", "--server", "https://me:secret@example.org"], "--server must be"),
        (["export", "{}/site", "--public-url", "example.org/rivers"], "--public-url must be"),
        (["serve", "--port", "0", "--database", "{}/db", "--public-url", "/"], "--public-url must"),
        (["serve", "--port", "0", "--database", "mysql://me:secret@host/db"], "a database is"),
        (
            ["serve", "--port", "0", "--database", "postgresql://me:secret@/db?host={}"],
            "cannot use",
        ),
        (["serve", "--port", "0", "--database", "{}/notes.txt"], "not a database"),
        (["serve", "--port", "0", "--database", "{}/db", "--proxy", "nginx"], "'nginx' is none"),
        (["serve", "--port", "0", "--database", "{}/db", "--proxy", "::1,127.0.0.1:80"], "no port"),
        (["play", "--port", "0", "--no-browser", "--data-dir", "{}/notes.txt"], "cannot use"),
    ],
)
def test_a_place_that_cannot_be_used_gets_one_line(tmp_path, arguments, cause):
    (tmp_path / "notes.txt").write_text("mine " * 100)
    status, _, errors = run(*(argument.format(tmp_path) for argument in arguments))
    assert (status, errors.count("\n"), "secret" in errors) == (2, 1, False)
    assert cause in errors
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine " * 100]


def test_help_shows_a_flag_with_no_value():
    _, printed, _ = run("play", "--help")
    assert ["--no-browser", "Only", "serve", "it."] in map(str.split, printed.splitlines())
