"""The program's version."""

from importlib import metadata
from pathlib import Path

from grader.kernel import COMPILED, WHY_UNCOMPILED


def version() -> str:
    try:
        return metadata.version("sudoku-grader")
    except metadata.PackageNotFoundError:  # a checkout that was never installed
        import tomllib

        project = (Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8")
        return str(tomllib.loads(project)["project"]["version"])


def version_text() -> str:
    kernel = "compiled kernel" if COMPILED else f"uncompiled kernel: {WHY_UNCOMPILED}"
    return f"sudoku-grader {version()} ({kernel})"
