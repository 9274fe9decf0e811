"""Compiles, with Cython, each file in grader/kernel and strategies that has a .pxd beside it.

Every install runs this, and carries on if there is no compiler. Run by hand, it rebuilds in place.
docs/kernel.md gives the values of GRADER_BUILD.
"""

import os
import runpy
import shutil
import sys
import sysconfig
from contextlib import chdir
from pathlib import Path
from typing import Any
from zlib import crc32

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parent
KERNEL = Path("grader", "kernel")
MODE = os.environ.get("GRADER_BUILD", "")
CHECKED = MODE == "checked"
# One folder for each way of building, so that only what has changed is compiled again.
RECIPE = f"{sysconfig.get_platform()}-{crc32(Path(__file__).read_bytes()):08x}"
WORK = ROOT / "build" / f"{sys.implementation.cache_tag}-{RECIPE}{'-checked' * CHECKED}"
SHARED = "grader/kernel/_cython"  # Cython's support code, which every module would otherwise repeat

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "auto_pickle": False,
    "wraparound": False,
    "boundscheck": CHECKED,
    "initializedcheck": CHECKED,
    "nonecheck": True,
    "cdivision": True,
    "optimize.unpack_method_calls": False,  # it only adds code, which takes time to compile
}
FLAGS = ["-std=c++17", "-O1" if CHECKED else "-O2", "-ftree-vectorize", "-g0", "-fno-exceptions"]
FLAGS += ["-ffp-contract=off"]  # so that floats round as they do in Python
FLAGS += ["-fvisibility=hidden"]  # so that the functions of sets.h are called directly
if os.name == "nt":
    FLAGS = ["/std:c++17"]
elif sysconfig.get_platform() == "linux-x86_64":
    FLAGS += ["-mpopcnt"]  # counting bits in one step, which processors have done since 2008
    FLAGS += ["-fno-plt"]  # one jump fewer in each call to Python
    FLAGS += ["-mtune=skylake"]  # it runs on any, and copies sets faster than the default does


def built_kernel() -> dict[str, Path]:
    """The compiled modules, and the fingerprint of their sources, by their names in `build/`."""
    kernel = runpy.run_path(str(ROOT / KERNEL / "__init__.py"))
    sources: dict[str, Path] = kernel["sources"]()
    # A .pxd with a header of its own only describes that header.
    places = [own[:-3] for own in sources if own.endswith(".py") and f"{own[:-3]}.h" not in sources]
    stamp, wanted = WORK / "fingerprint", kernel["fingerprint"]()
    if not stamp.exists() or stamp.read_text("ascii") != wanted:
        stamp.unlink(missing_ok=True)
        lay_out(sources)
        with chdir(WORK):
            compile_modules(places)
        stamp.write_text(wanted, "ascii")
    suffix = sysconfig.get_config_var("EXT_SUFFIX")
    modules = {
        own.replace("/", ".") + suffix: WORK / "lib" / (own + suffix) for own in (SHARED, *places)
    }
    return modules | {stamp.name: stamp}


def lay_out(sources: dict[str, Path]) -> None:
    """Copies what has changed into the shape of the installed package, which Cython goes by."""
    for place, source in sources.items():
        copy = WORK / place
        for folder in reversed(Path(place).parents[:-1]):
            (WORK / folder).mkdir(parents=True, exist_ok=True)
            (WORK / folder / "__init__.py").open("a").close()
        if not copy.exists() or copy.read_bytes() != source.read_bytes():
            shutil.copyfile(source, copy)


def compile_modules(places: list[str]) -> None:
    from Cython.Build import cythonize
    from setuptools import Distribution, Extension

    extensions = [
        Extension(
            place.replace("/", "."),
            [] if place == SHARED else [f"{place}.py"],
            include_dirs=[str(KERNEL)],
            depends=[str(KERNEL / "sets.h")],
            define_macros=[("GRADER_CHECKED", "1")] * CHECKED,
            extra_compile_args=FLAGS,
        )
        for place in (SHARED, *places)
    ]
    translated = cythonize(
        extensions,
        build_dir="c",
        compiler_directives=DIRECTIVES,
        shared_utility_qualified_name=SHARED.replace("/", "."),
    )
    command: Any = Distribution({"ext_modules": translated}).get_command_obj("build_ext")
    command.build_lib, command.build_temp = "lib", "objects"
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    command.run()


def put_in_place(files: dict[str, Path]) -> None:
    folder = ROOT / KERNEL / "build"
    shutil.rmtree(folder, ignore_errors=True)  # a running program keeps the files that it has
    folder.mkdir(exist_ok=True)
    for name, file in files.items():
        shutil.copy(file, folder / name)


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if MODE == "pure" else ["cython>=3.1,<3.4", "setuptools>=65"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if MODE == "pure":
            return
        from setuptools.errors import BaseError, CCompilerError

        try:
            files = built_kernel()
        except (BaseError, CCompilerError) as error:
            if MODE:
                raise
            self.app.display_warning(f"The kernel will run as plain Python: {error}")
            return
        if version == "editable":
            put_in_place(files)
        else:
            build_data.update(pure_python=False, infer_tag=True)
            for name, file in files.items():
                build_data["force_include"][str(file)] = f"grader/kernel/build/{name}"


if __name__ == "__main__":
    put_in_place(built_kernel())
