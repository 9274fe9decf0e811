"""Compiles, with Cython, each file in grader/kernel that has a .pxd beside it.

Every install runs this, and carries on if there is no compiler. Run by hand, it rebuilds in place.
docs/kernel.md gives the values of GRADER_BUILD.
"""

import os
import runpy
import shutil
import sys
import sysconfig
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
WORK = Path("build", f"{sys.implementation.cache_tag}-{RECIPE}{'-checked' * CHECKED}")
SHARED = "_cython"  # Cython's own support code, which every module would otherwise repeat

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "auto_pickle": False,
    "wraparound": False,
    "boundscheck": CHECKED,
    "initializedcheck": CHECKED,
    "nonecheck": CHECKED,
    "cdivision": True,
    # These two only add code, which takes time to compile.
    "binding": False,
    "optimize.unpack_method_calls": False,
}
FLAGS = ["-std=c++17", "-O1" if CHECKED else "-O2", "-g0", "-fno-exceptions"]
if os.name == "nt":
    FLAGS = ["/std:c++17"]
elif sysconfig.get_platform() == "linux-x86_64":
    FLAGS += ["-mpopcnt"]  # counting bits in one step, which processors have done since 2008


def built_kernel() -> list[Path]:
    """The compiled modules, and last the fingerprint of their sources."""
    os.chdir(ROOT)
    # A .pxd with a header of its own only describes that header.
    names = [pxd.stem for pxd in sorted(KERNEL.glob("*.pxd")) if not pxd.with_suffix(".h").exists()]
    suffix = sysconfig.get_config_var("EXT_SUFFIX")
    modules = [ROOT / WORK / KERNEL / f"{name}{suffix}" for name in (SHARED, *names)]
    stamp = ROOT / WORK / "fingerprint"
    wanted = runpy.run_path(str(KERNEL / "__init__.py"), {"__path__": []})["fingerprint"]()
    if not stamp.exists() or stamp.read_text("ascii") != wanted:
        stamp.unlink(missing_ok=True)
        compile_modules(names)
        stamp.write_text(wanted, "ascii")
    return [*modules, stamp]


def compile_modules(names: list[str]) -> None:
    from Cython.Build import cythonize
    from setuptools import Distribution, Extension

    extensions = [
        Extension(
            f"grader.kernel.{name}",
            [] if name == SHARED else [str(KERNEL / f"{name}.py")],
            include_dirs=[str(KERNEL)],
            depends=[str(header) for header in KERNEL.glob("*.h")],
            define_macros=[("GRADER_CHECKED", "1")] * CHECKED,
            extra_compile_args=FLAGS,
        )
        for name in (SHARED, *names)
    ]
    mend_cython()
    translated = cythonize(
        extensions,
        build_dir=str(WORK),
        compiler_directives=DIRECTIVES,
        shared_utility_qualified_name=f"grader.kernel.{SHARED}",
    )
    command: Any = Distribution({"ext_modules": translated}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(WORK)
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    command.run()


def mend_cython() -> None:
    """Assigning an object to a C++ variable only reads it, but Cython takes it to have been given
    away, and so leaks it."""
    from Cython.Compiler.Nodes import SingleAssignmentNode

    assign = SingleAssignmentNode.generate_assignment_code

    def assign_and_release(node: Any, *arguments: Any, **keywords: Any) -> None:
        if node.is_overloaded_assignment and node.rhs.type.is_pyobject:
            node.rhs.generate_post_assignment_code = node.rhs.generate_disposal_code
        assign(node, *arguments, **keywords)

    SingleAssignmentNode.generate_assignment_code = assign_and_release


def put_in_place(files: list[Path]) -> None:
    folder = ROOT / KERNEL / "build"
    shutil.rmtree(folder, ignore_errors=True)  # a running program keeps the files that it has
    folder.mkdir(exist_ok=True)
    for file in files:
        shutil.copy(file, folder)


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
            for file in files:
                build_data["force_include"][str(file)] = f"grader/kernel/build/{file.name}"


if __name__ == "__main__":
    put_in_place(built_kernel())
