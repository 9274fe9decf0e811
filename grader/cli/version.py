"""The program's version."""

from importlib import metadata
from pathlib import Path


def version() -> str:
    try:
        return metadata.version("sudoku-grader")
    except metadata.PackageNotFoundError:  # a checkout that was never installed
        import tomllib

        project = (Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8")
        return str(tomllib.loads(project)["project"]["version"])
