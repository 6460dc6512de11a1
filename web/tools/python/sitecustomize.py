"""Python runs this as it starts in Pyodide. It puts stand-ins where Pyodide would import its event
loop and its package installer. The engine uses neither, and they are half of the library's bytes.
"""

import sys
from types import ModuleType


def _stand_in(name: str, **names: object) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(names)


def _hold_javascript_objects() -> None:
    """A snapshot expects Python to hold these, in this order, as the real modules do."""
    global scheduleCallback, loadedPackages
    from pyodide_js._api import scheduleCallback  # type: ignore[import-not-found] # isort: skip
    from pyodide_js import loadedPackages  # type: ignore[import-not-found]


_stand_in("asyncio")
_stand_in("pyodide.webloop", _initialize_event_loop=_hold_javascript_objects)
_stand_in(
    "pyodide._package_loader",
    # Pyodide only turns these two folders into text.
    SITE_PACKAGES=object(),
    DSO_DIR=object(),
    init_loaded_packages=lambda: None,
)
