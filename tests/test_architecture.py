"""A puzzle passes through the folders in order, and no import points forward."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import grader
from grader import toolkit

ROOT = Path(__file__).parents[1]
STAGES = [
    "base",
    "puzzle",
    "kernel",
    "rules",
    "board",
    "search",
    "pictures",
    "readers",
    "writers",
    "solving",
    "steps",
    "hints",
    "reports",
    "authoring",
    "batch",
    "generator",
    "output",
    "commands",
    "playground",
    "cli",
]


def module_name(path):
    parts = path.relative_to(ROOT).with_suffix("").parts
    return ".".join(parts[:-1] if parts[-1] == "__init__" else parts)


SOURCE = [*ROOT.glob("grader/**/*.py"), *ROOT.glob("strategies/**/*.py")]
MODULES = {module_name(path): path for path in SOURCE}


def imports(path, text=None):
    """The modules that a file loads when it runs, however and wherever it names them."""
    package = ".".join(path.relative_to(ROOT).parent.parts)
    nodes = [ast.parse(text or path.read_text(encoding="utf-8"))]
    for node in nodes:
        if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            nodes += ast.iter_child_nodes(node)
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            home = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield own if (own := f"{home}.{alias.name}") in MODULES else home


def test_relative_and_late_imports_are_seen():
    text = "from ..cli import app\ndef late():\n    from . import grid"
    assert [*imports(ROOT / "grader/board/board.py", text)] == [
        "grader.cli.app",
        "grader.board.grid",
    ]


def test_no_modules_import_each_other():
    graph = {name: set(imports(path)) & MODULES.keys() for name, path in MODULES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def arithmetic_on_candidates(text):
    """The lines that go between candidates and cells by dividing or multiplying."""
    operations = ast.Mult, ast.FloorDiv, ast.Mod
    return [
        node.lineno
        for node in ast.walk(ast.parse(text))
        if (isinstance(node, ast.BinOp) and isinstance(node.op, operations))
        or (isinstance(node, ast.Call) and ast.unparse(node.func) == "divmod")
        if re.search(r"\bstride\b|candidate\b.*(//|%)|cell \* \(.*size \+ 1", ast.unparse(node))
    ]


def test_only_the_kernel_and_compiled_searches_know_the_bit_layout():
    for text in "candidate // 10", "cell * (board.size + 1) + digit", "divmod(n, board.stride)":
        assert arithmetic_on_candidates(text)
    for path in SOURCE:
        if path.parent.name != "kernel" and not path.with_suffix(".pxd").exists():
            assert not arithmetic_on_candidates(path.read_text(encoding="utf-8")), path


def test_the_kernel_names_nothing_of_the_board_even_for_its_types():
    for path in ROOT.glob("grader/kernel/*.p*"):
        assert "grader.board" not in path.read_text(encoding="utf-8"), path


def test_searches_build_no_proofs():
    for path in ROOT.glob("strategies/*/*.py"):
        is_for_telling = path.stem in ("reasons", "clue")
        assert is_for_telling or "Proof(" not in path.read_text(encoding="utf-8"), path


def test_every_toolkit_name_is_documented():
    page = (ROOT / "docs" / "toolkit.md").read_text(encoding="utf-8")
    assert [name for name in toolkit.__all__ if not re.search(rf"`@?{name}\b", page)] == []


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
        ours = {module for module in imports(path) if module.startswith("grader")}
        ours = {module for module in ours if not module.startswith("grader.kernel")}
        assert ours <= {"grader", "grader.toolkit"}, path


def test_a_public_class_name_has_one_meaning():
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in SOURCE)
    classes = [node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)]
    assert [name for name, n in Counter(classes).items() if n > 1 and name[0] != "_"] == []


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
