"""Finds the YAML files that ship with the package."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import grader

# Inside the package when installed; beside it in a checkout.
CATALOG = next(path for root in grader.__path__ if (path := Path(root, "catalog")).is_dir())


@cache
def catalog_files(shelf: str) -> Mapping[str, Path]:
    """The files in one folder of the catalog, by name."""
    return {path.stem: path for path in sorted((CATALOG / shelf).glob("*.yaml"))}
