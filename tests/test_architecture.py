"""A puzzle passes through the folders in order, and no import points forward."""

import ast
from pathlib import Path

import pytest

import grader

ROOT = Path(__file__).parents[1]
STAGES = [
    "base",
    "puzzle",
    "rules",
    "readers",
    "board",
    "search",
    "solving",
    "reports",
    "batch",
    "generator",
    "output",
    "library",
    "cli",
]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_every_folder_is_a_stage():
    assert {path.parent.name for path in ROOT.glob("grader/*/__init__.py")} == set(STAGES)


@pytest.mark.parametrize("stage", STAGES)
def test_imports_point_backwards(stage):
    earlier = STAGES[: STAGES.index(stage) + 1]
    for path in (ROOT / "grader" / stage).rglob("*.py"):
        for module in imports(path):
            package, *rest = module.split(".")
            assert package != "strategies", path
            assert package != "grader" or not rest or rest[0] in earlier, f"{path}: {module}"


def test_strategies_use_only_what_every_plugin_is_offered():
    for path in (ROOT / "strategies").rglob("*.py"):
        ours = {module for module in imports(path) if module.startswith(("grader", "strategies"))}
        assert ours <= {"grader", "grader.toolkit"}, path


def test_the_catalog_is_yaml_only():
    assert {path.suffix for path in (ROOT / "catalog").rglob("*") if path.is_file()} == {".yaml"}


def test_type_checkers_see_the_names_that_load_lazily():
    tree = ast.parse((ROOT / "grader" / "__init__.py").read_text())
    typed = {
        alias.name: node.module
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module.startswith("grader.")
        for alias in node.names
    }
    assert typed == {name: getattr(grader, name).__module__ for name in grader.__all__}
