"""Compiles, with Cython, each file in grader/kernel that has a .pxd beside it.

    python hatch_build.py                        rebuild in place (needs the test extra)
    GRADER_BUILD=checked python hatch_build.py   the same, with every index checked
    GRADER_KERNEL=python sudoku-grader ...       run uncompiled, even where it is built
    GRADER_BUILD=pure pip wheel .                a wheel with nothing compiled, as for Pyodide
    GRADER_BUILD=required pip wheel .            fail where it cannot be compiled

Every install runs this too, and carries on if there is no compiler. A kernel that is older than
its sources is not used: `sudoku-grader --version` says which is.

Compiled, an index is unchecked and never counts from the end, `//` and `%` are C's and so only for
numbers that are not negative, and types come from the .pxd alone: annotations are for mypy.
"""

import os
import runpy
import shutil
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parent
KERNEL = Path("grader", "kernel")
MODE = os.environ.get("GRADER_BUILD", "")
CHECKED = MODE == "checked"
# One folder for each kind of build, so that only what has changed is compiled again.
WORK = Path(
    "build", f"{sys.implementation.cache_tag}-{sysconfig.get_platform()}{'-checked' * CHECKED}"
)

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "auto_pickle": False,
    "wraparound": False,
    "boundscheck": CHECKED,
    "initializedcheck": CHECKED,
    "nonecheck": CHECKED,
    "cdivision": True,
}


def compile_kernel() -> list[Path]:
    """The compiled modules, and last the fingerprint of their sources."""
    from Cython.Build import cythonize
    from setuptools import Distribution, Extension

    os.chdir(ROOT)
    sources = [path.with_suffix(".py") for path in sorted(KERNEL.glob("*.pxd"))]
    extensions = [
        Extension(
            f"grader.kernel.{source.stem}",
            [str(source)],
            include_dirs=[str(KERNEL)],
            depends=[str(header) for header in KERNEL.glob("*.h")],
            define_macros=[("GRADER_CHECKED", "1")] * CHECKED,
            extra_compile_args=["/std:c++17"] if os.name == "nt" else ["-O2", "-g0"],
        )
        for source in sources
        if source.exists() and not source.with_suffix(".h").exists()
    ]
    translated = cythonize(extensions, build_dir=str(WORK), compiler_directives=DIRECTIVES)
    command: Any = Distribution({"ext_modules": translated}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(WORK)
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    command.run()

    stamp = WORK / "fingerprint"
    stamp.parent.mkdir(parents=True, exist_ok=True)
    package = runpy.run_path(str(KERNEL / "__init__.py"), {"__path__": []})
    stamp.write_text(package["fingerprint"](), "ascii")
    return [*(ROOT / module for module in command.get_outputs()), ROOT / stamp]


def put_in_place(files: list[Path]) -> None:
    folder = ROOT / KERNEL / "build"
    shutil.rmtree(folder, ignore_errors=True)  # a running program keeps the files that it has
    folder.mkdir(exist_ok=True)
    for file in files:
        shutil.copy(file, folder)


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if MODE == "pure" else ["cython>=3.1", "setuptools>=65"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if MODE == "pure":
            return
        from setuptools.errors import BaseError, CCompilerError

        try:
            files = compile_kernel()
        except (BaseError, CCompilerError) as error:
            if MODE:
                raise
            self.app.display_warning(f"The kernel will run as plain Python: {error}")
            return
        if version == "editable":
            put_in_place(files)
        else:
            build_data.update(pure_python=False, infer_tag=True)
            for file in files:
                build_data["force_include"][str(file)] = f"grader/kernel/build/{file.name}"


if __name__ == "__main__":
    put_in_place(compile_kernel())
