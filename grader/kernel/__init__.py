"""The only code that knows how candidates lie in an integer, and the loops worth compiling.

A file with a .pxd beside it is compiled into `build/`, by hatch_build.py. The compiled modules are
used all together or not at all, and only if they were made from these very sources.
"""

import os
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from zlib import crc32

_HERE = Path(__file__).parent


def fingerprint() -> str:
    """Changes with anything that would change the compiled modules."""
    types = sorted(_HERE.glob("*.pxd"))
    sources = [*types, *(path.with_suffix(".py") for path in types), *sorted(_HERE.glob("*.h"))]
    text = b"".join(path.read_bytes() for path in sources if path.exists())
    return f"{crc32(text):08x}{EXTENSION_SUFFIXES[:1]}"


def _why_uncompiled() -> str:
    stamp = _HERE / "build" / "fingerprint"
    if os.environ.get("GRADER_KERNEL") == "python":
        return "GRADER_KERNEL=python is set"
    if not stamp.exists():
        return "it was not built, which takes a C compiler"
    if stamp.read_text("ascii") != fingerprint():
        return "its sources have changed since it was built"
    return ""


WHY_UNCOMPILED = _why_uncompiled()
COMPILED = not WHY_UNCOMPILED
if COMPILED:
    __path__.insert(0, str(_HERE / "build"))

# For the end of any message about running out of time.
SLOWNESS = "" if COMPILED else " (the kernel is not compiled, and so slower: see --version)"
