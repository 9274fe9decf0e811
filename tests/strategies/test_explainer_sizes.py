"""The sizes here are counted from the facts of each proof, as Sudoku Explainer counts them."""

import pytest

import grader
from grader.base.catalog import CATALOG
from grader.strategies.chains.simple_chains import SimpleChains
from grader.toolkit import net_of
from tests.strategies.odd_rules import Demands, Total
from tests.support import findings, named, sketch, solved


def sizes(name, grid, form=""):
    """The smallest size for each candidate that is removed."""
    found = [f for f in findings(name, grid, sizing="explainer") if f.form == form]
    found.sort(key=lambda finding: -finding.length)
    return {mark: finding.length for finding in found for mark in named(grid, finding.removes)}


def one_only_in(**rows):
    return {
        f"{row}c{column}": "23456789"
        for row, columns in rows.items()
        for column in "123456789"
        if column not in columns
    }


SKYSCRAPER = one_only_in(r1="14", r5="15")
XY_CHAIN = {"r1c1": "12", "r1c5": "23", "r5c5": "34", "r5c9": "14"}


def test_a_chain_of_two_strong_links_has_six_facts():
    victims = ["1r2c5", "1r3c5", "1r4c4", "1r6c4"]
    assert sizes("x-chain", sketch(SKYSCRAPER)) == dict.fromkeys(victims, 6)


def test_an_open_chain_of_cells_is_mixed():
    grid = sketch(XY_CHAIN)
    assert not findings("xy-chain", grid, sizing="explainer")
    assert not findings("x-chain", grid, sizing="explainer")
    assert sizes("aic", grid) == {"1r1c9": 10, "1r5c1": 10}


def test_a_cycle_counts_its_links():
    found = sizes(
        "xy-chain", sketch({"r1c1": "12", "r1c5": "23", "r5c5": "34", "r5c1": "14"}), "cycle"
    )
    assert set(found.values()) == {8}
    assert {"2r1c9", "3r9c5", "4r5c9", "1r9c1"} <= found.keys()


def test_a_cycle_removes_nothing_from_its_own_cells():
    row = {f"r1c{column}": "3456789" for column in "2346789"}
    marks = row | {"r1c1": "129", "r1c5": "129"}
    assert "9r1c1" not in sizes("aic", sketch(marks), "cycle")
    assert "9r1c1" in sizes("aic", sketch(marks))


def test_a_contradiction_sums_its_two_sides():
    # r2c5 on, r1c4 off, r1c1 on, r5c1 off; and r2c5 on, r5c5 off, r5c1 on.
    assert sizes("nishio", sketch(SKYSCRAPER))["1r2c5"] == 7


def test_a_forcing_chain_sums_its_branches():
    grid = sketch({"r1c1": "123", "r1c4": "14", "r1c5": "24", "r1c6": "34"})
    assert sizes("forcing-chain", grid)["4r1c9"] == 12


def test_only_a_dynamic_chain_remembers_what_has_gone():
    grid = sketch(dict.fromkeys(["r1c1", "r1c4"], "123") | {"r1c7": "12"})
    assert "1r1c9" in sizes("dynamic-chain", grid)
    assert "1r1c9" not in sizes("aic", grid)


def test_only_the_plus_form_uses_patterns():
    grid = sketch(dict.fromkeys(["r1c1", "r1c4", "r1c7"], "123"))
    assert "1r1c9" not in sizes("dynamic-chain", grid)
    assert "1r1c9" in sizes("dynamic-chain-plus", grid)


@pytest.mark.parametrize("name", ["dynamic-chain", "dynamic-chain-plus"])
def test_a_dynamic_chain_heeds_sums(name):
    rule = Demands((Total("the sum", (0, 1), 3),))
    assert "5r1c1" in sizes(name, sketch({"r1c1": "15", "r1c2": "25"}, [rule]))


@pytest.mark.parametrize("links", ["cell", "mixed"])
def test_a_search_for_the_shortest_misses_none_of_them(links):
    compared = 0
    for puzzle in list(grader.read(CATALOG / "puzzles" / "classics.yaml"))[::4]:
        search = SimpleChains(net_of(solved(puzzle, up_to="medium").grid))
        search.survey()
        every, some = search.along(links), search.along(links, True)
        least = min((own.size for own in every), default=0)
        assert [own.parts for own in some if own.size == least] == [
            own.parts for own in every if own.size == least
        ]
        compared += len(some) < len(every)
    assert compared
