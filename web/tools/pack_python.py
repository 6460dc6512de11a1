"""Runs inside Pyodide: zips the engine, and the library modules that it imports, as bytecode.
The stage files go with the engine.

The stock library is most of Pyodide's start-up time, and only Pyodide's own Python writes
bytecode that it can read.
"""

import importlib
import sys

# Imported only when an error is reported, so importing the engine does not bring them in.
LATE_IMPORTS = ("ast", "linecache", "tokenize", "traceback")
# Python looks for a codec only when it meets a file that needs it.
CODECS = (
    "utf_8_sig",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "utf_32_le",
    "utf_32_be",
    "cp1252",
)


def pack(sources: str, library_zip: str, engine_zip: str) -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, sources)
    for name in ("four_rivers.app.worker", *LATE_IMPORTS, *(f"encodings.{c}" for c in CODECS)):
        importlib.import_module(name)
    specs = {spec.name: spec for module in sys.modules.values() if (spec := module.__spec__)}

    # Imported late, to keep them out of the list above.
    import marshal
    import zipfile
    from importlib.util import MAGIC_NUMBER
    from pathlib import Path

    # Flags that say "do not compare with the source", and no hash of it.
    header = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
    with zipfile.ZipFile(library_zip, "w") as library, zipfile.ZipFile(engine_zip, "w") as engine:
        for name, spec in sorted(specs.items()):
            if not spec.has_location or spec.loader is None:
                continue
            path = name.replace(".", "/") + ("/__init__" if spec.parent == name else "")
            source = spec.loader.get_source(name)  # type: ignore[attr-defined]
            # Pyodide reads its own docstrings, so only its modules keep them.
            code = compile(source, f"{path}.py", "exec", optimize=0 if "pyodide" in name else 2)
            archive = engine if name.startswith("four_rivers") else library
            archive.writestr(zipfile.ZipInfo(f"{path}.pyc"), header + marshal.dumps(code))
        for file in sorted(Path(sources).glob("four_rivers/campaign/stages/*/*.txt")):
            engine.writestr(zipfile.ZipInfo(str(file.relative_to(sources))), file.read_bytes())
