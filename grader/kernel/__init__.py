"""What the compiled searches share, and the switch between compiled modules and their sources.

A file here or in `strategies` is compiled into `build/` if it has a .pxd beside it. The compiled
modules are used all together or not at all, and only if they were made from these very sources.
"""

import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from zlib import crc32

_HERE = Path(__file__).parent
BUILD = _HERE / "build"


def sources() -> dict[str, Path]:
    """The files that compiling reads, by their places in the installed package."""
    inside = _HERE.parent / "strategies"
    strategies = inside if inside.is_dir() else _HERE.parents[1] / "strategies"
    families = sorted(own.name for own in os.scandir(strategies) if own.is_dir())
    folders = {"kernel": _HERE} | {f"strategies/{own}": strategies / own for own in families}
    return {
        f"grader/{place}/{name[:-4]}{suffix}": folder / f"{name[:-4]}{suffix}"
        for place, folder in folders.items()
        for name in sorted(os.listdir(folder))  # noqa: PTH208  (every run does this; a glob is slow)
        if name.endswith(".pxd")
        for suffix in (".pxd", ".py")
    } | {"grader/kernel/sets.h": _HERE / "sets.h"}


def fingerprint() -> str:
    """Changes with anything that would change the compiled modules."""
    text = b"".join(path.read_bytes() for path in sources().values())
    return f"{crc32(text):08x}{EXTENSION_SUFFIXES[:1]}"


def _why_uncompiled() -> str:
    stamp = BUILD / "fingerprint"
    if os.environ.get("GRADER_KERNEL") == "python":
        return "GRADER_KERNEL=python is set"
    if not stamp.exists():
        return "it was not built, which takes a C compiler"
    if stamp.read_text("ascii") != fingerprint():
        return "its sources have changed since it was built"
    return ""


class _CompiledModules:
    """Each is in `build/` under its full name, such as grader.kernel.links."""

    def __init__(self) -> None:
        self._files = {
            file.name.removesuffix(EXTENSION_SUFFIXES[0]): file for file in BUILD.iterdir()
        }

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return spec_from_file_location(name, self._files[name]) if name in self._files else None


WHY_UNCOMPILED = _why_uncompiled()
COMPILED = not WHY_UNCOMPILED
if COMPILED and __name__ == "grader.kernel":  # and not when the build runs this file
    sys.meta_path.insert(0, _CompiledModules())

# For the end of any message about running out of time.
SLOWNESS = "" if COMPILED else " (the kernel is not compiled, and so slower: see --version)"
