"""Built-in strategies are loaded late, by an index that must stay true."""

import subprocess
import sys
from importlib import import_module
from pkgutil import walk_packages
from zipfile import ZipFile

import pytest

from grader import strategies
from grader.base.catalog import catalog_files
from grader.base.installed import installed_modules
from grader.board.board import board_for
from grader.puzzle.layout import shared_layout
from grader.solving.registry import is_for_variants, load_strategies
from grader.solving.scalefile import find_scale, parse_scale
from grader.solving.strategy import declared_by

NEEDS_PATTERNS = ".24...6..3...14...7.........9....28......3..12....674..79..2....6....4..1.86....."


def test_the_index_lists_every_strategy_under_its_file():
    declared = {
        (new.name, new.search.__module__.removeprefix("grader.strategies."))
        for found in walk_packages(strategies.__path__, "grader.strategies.")
        for function in vars(import_module(found.name)).values()
        for new in declared_by(function)
    }
    index = strategies.FOR_ANY_BOARD | strategies.FOR_VARIANTS
    assert declared == {(name, home) for home, names in index.items() for name in names.split()}


@pytest.mark.parametrize("size", [4, 6, 9, 16])
def test_what_is_listed_for_variants_applies_to_no_classic(size):
    board, known = board_for(shared_layout(size), ()), load_strategies()
    assert not any(known[name].applies_to(board) for name in filter(is_for_variants, known))


@pytest.mark.parametrize("name", catalog_files("scales"))
def test_a_built_in_scale_passes_the_checks_that_a_users_gets(name):
    text, source = find_scale(name)
    trusted, checked = (parse_scale(text, own, load_strategies()) for own in (source, "my.yaml"))
    assert repr(trusted.pools) == repr(checked.pools)


def test_a_classic_loads_only_the_families_that_it_reaches():
    code = f"import grader, sys; grader.grade({NEEDS_PATTERNS!r}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    families = {name.split(".")[2] for name in loaded if name.startswith("grader.strategies.")}
    assert {"basics", "fish", "wings"} <= families
    assert not families & {"sums", "clues", "totals", "trials", "uniqueness", "set_logic"}
    assert not {"grader.rules.clue", "grader.search.solutions"} & set(loaded)


@pytest.mark.parametrize("is_zipped", [False, True])
@pytest.mark.parametrize("record", ["mine-1.0.dist-info", "mine.egg-info"])
def test_an_installed_package_is_found_by_its_entry_point(tmp_path, monkeypatch, record, is_zipped):
    (tmp_path / record).mkdir()
    (tmp_path / record / "METADATA").write_text("Name: mine\n")
    (tmp_path / record / "entry_points.txt").write_text("[some.group]\nmine = my_module\n")
    with ZipFile(tmp_path / "site.zip", "w") as archive:
        for file in (tmp_path / record).iterdir():
            archive.write(file, f"{record}/{file.name}")
    assert installed_modules("some.group") == []
    monkeypatch.syspath_prepend(tmp_path / "site.zip" if is_zipped else tmp_path)
    assert installed_modules("some.group") == ["my_module"]
