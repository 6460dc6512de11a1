"""The page ships the notices of what is inside Pyodide."""

import pytest
from toolbox import ROOT

from four_rivers.server.files import PAGE

KEPT = ROOT / "web/licences"
# Text in the wasm that shows a library to be there, and the words that its notice must have. Where
# the wasm has a version it is given, so that an upgrade of Pyodide sends someone to look again.
LINKED = {
    b"\x003.14.2\x00": "Copyright (c) 2001 Python Software Foundation",
    b"\x005.0.3\x00": "Emscripten authors",
    b"Name does not resolve": "Rich Felker",
    b"libcxxabi": "LLVM Exceptions",
    b"ZSTD_d_windowLogMax": "For Zstandard software",
    b"expat_2.7.3": "Expat maintainers",
    b"ffi_call": "libffi - Copyright",
    b"Hacl_Hash_SHA3": "HACL* Contributors",
    b"deflate 1.3.1": "Jean-loup Gailly",
    b"1.0.6, 6-Sept-2010": "libbzip2",
    b"libmpdec": "Stefan Krah",
    b"mimalloc": "Daan Leijen",
    b"\x005.2.2\x00": "XZ Utils 5.2",
    b"SQLite format 3": "SQLite",
}


@pytest.fixture(scope="module")
def shipped():
    return (PAGE / "licences.txt").read_text(encoding="utf-8")


def test_every_kept_licence_is_shipped_whole(shipped):
    texts = {file.name: file.read_text(encoding="utf-8") for file in KEPT.rglob("*.*")}
    assert len(texts) >= len(LINKED)
    assert [name for name, text in texts.items() if text not in shipped] == []


def test_what_is_linked_into_the_wasm_has_its_notice(shipped):
    wasm = next(PAGE.rglob("*.wasm")).read_bytes()
    assert [sign for sign in LINKED if sign not in wasm] == []
    assert [words for words in LINKED.values() if words not in shipped] == []
