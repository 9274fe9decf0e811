"""What a step gives to be drawn: the cells that it names, its key, its walk and its forum line."""

import re
from functools import cache

import pytest

from grader import Grid, explain, hint
from grader.base.bits import bitset
from grader.base.catalog import catalog_files
from grader.board.eureka import compact_cells
from grader.steps.logged import LoggedStep
from grader.steps.step import step_of
from tests.explained import CHAIN, POINTING, TRIAL, sample
from tests.strategies.clue_positions import under
from tests.support import classic, ladder, random_minimal

SOLVES = ["killer", "jigsaw", "kropki", "thermometers", "arrows", "miracle", "windoku", "samurai"]
WALKED = [
    "x-chain",
    "aic",
    "grouped-aic",
    "als-chain",
    "death-blossom",
    "nishio",
    "forcing-chain",
    "nested-chain",
]


@cache
def example(strategy):
    return hint(catalog_files("examples")[strategy], only=strategy, level=3).steps[-1]


def cells_in(text):
    return set(re.findall(r"r\d+c\d+", text))


def unlit(step):
    """Notation runs cells together, as in r12c3, so it is left out."""
    words = step.text.replace(step.notation, "")
    return cells_in(words) - {highlight.cell for highlight in step.highlights}


@pytest.mark.parametrize("name", SOLVES)
def test_a_variants_steps_highlight_every_cell_that_they_name(name):
    steps = explain(sample(name)).steps
    assert steps and [(step.text, unlit(step)) for step in steps if unlit(step)] == []


def test_so_do_a_classics():
    puzzles = [TRIAL, CHAIN, *(random_minimal(n)[0] for n in range(15))]
    steps = [step for puzzle in puzzles for step in explain(puzzle).steps]
    steps += map(example, [*WALKED, "dynamic-chain-plus", "medusa", "clue-chain"])
    assert [(step.text, unlit(step)) for step in steps if unlit(step)] == []
    singles = [step for step in steps if step.strategy == "hidden-single" and step.named]
    assert singles and all(set(step.named) <= cells_in(step.text) for step in singles)


@pytest.mark.parametrize(
    ("strategy", "pattern", "accent"),
    [
        ("aic", "taken as true", "taken as false"),
        ("als-xz", "the other candidates", "one of these is true"),
        ("simple-coloring", "first colour", "second colour"),
        ("finned-fish", "the fish", "a fin"),
    ],
)
def test_the_key_is_the_reasons_own(strategy, pattern, accent):
    legend = example(strategy).to_dict()["legend"]
    assert (legend["pattern"], legend["accent"]) == (pattern, accent)


@pytest.mark.parametrize("strategy", catalog_files("examples"))
def test_every_strategy_lights_what_it_names_and_says_what_its_colours_mean(strategy):
    scale = "standard" if any(own.name == strategy for own in ladder()) else "se"
    step = hint(catalog_files("examples")[strategy], only=strategy, scale=scale, level=3).steps[-1]
    assert not unlit(step)
    assert not {"its other part", ""} & set(dict(step.legend).values())


def test_a_colouring_lights_the_cell_by_which_its_line_is_called():
    marks = "r1c4:1239 r5c4:1239 " + " ".join(f"r7c{n}:3456789" for n in (1, 2, 3, 5, 6, 7, 8, 9))
    grid = under("palindromes: [r1c3 r1c4 r2c4 r3c4 r4c5 r5c5 r5c6]", marks)
    (technique, *_) = (own for own in ladder() if own.name == "same-digit")
    steps = [LoggedStep(grid, technique, own) for own in technique.search(grid) if own]
    assert any("r1c3" in step.proof.text and not step.cells >> 2 & 1 for step in steps)
    assert not any(unlit(step_of(step)) for step in steps)


def test_each_almost_locked_set_has_its_own_shade():
    step = example("als-xz")
    for role, line in zip(("shade-1", "shade-2"), step.lines, strict=False):
        assert line.lower().startswith(dict(step.legend)[role].lower())
        assert {own.cell for own in step.shaded if own.role == role} == cells_in(line)


@pytest.mark.parametrize("strategy", WALKED)
def test_a_walk_tells_every_line_and_draws_the_cells_that_each_names(strategy):
    step = example(strategy)
    for part in step, *step.lemmas:
        told = " ".join(line.text for line in part.walk)
        assert all(
            line.removesuffix(" That leads to a contradiction:") in told for line in part.lines
        )
    for line in (line for line in step.walk if line.case or step.trial):
        drawn = {cell for cell, _ in (*line.true, *line.false)} | {*line.cells, *line.clash}
        assert cells_in(line.text) <= drawn, line.text


@pytest.mark.parametrize(
    "strategy", ["nishio", "dynamic-chain", "dynamic-chain-plus", "nested-chain"]
)
def test_each_digit_of_a_trial_is_a_single_in_the_position_supposed_so_far(strategy):
    step = example(strategy)
    names = step.before.puzzle.layout.names
    live = {(c, d) for c, own in zip(names, step.before.candidates, strict=True) for d in own}
    for n, line in enumerate(step.walk):
        for cell, digit in line.places if n else ():
            rivals = {(other, digit) for other in line.houses} or {(cell, d) for d in range(10)}
            assert live & rivals <= {(cell, digit)}, line.text
        live -= set(line.removes)
    assert step.walk[-1].clash and not live & set(step.walk[-1].false)
    used = {line.lemma for part in (step, *step.lemmas) for line in part.walk} - {0}
    assert used == set(range(1, len(step.lemmas) + 1))


@pytest.mark.parametrize(
    ("cells", "written"),
    [
        ("r1c1 r1c2 r1c3", "r1c123"),
        ("r4c6 r5c6", "r45c6"),
        ("r7c4 r7c5 r8c6", "b8p126"),
        ("r1c1 r1c5 r2c1 r2c5", "r12c15"),
        ("r1c1 r2c1 r9c9", "r12c1,r9c9"),
    ],
)
def test_cells_are_written_as_forums_write_them(cells, written):
    board = Grid.start(classic(POINTING)).board
    assert compact_cells(board, bitset(map(board.layout.cell_named, cells.split()))) == written


def test_a_chain_and_a_forcing_chain_are_in_compact_eureka():
    assert re.match(r"naked-triple: \(\d{3}\)\w+ => -", example("naked-triple").forum)
    assert "=(6-4)r1c5=(4-9)r1c3=" in explain(CHAIN).forum
    assert re.fullmatch(
        r"forcing-chain: (\(\d\)r9c9(?:[-=]\(\d([-=]\d)?\)r\dc\d)+( \|\| | => )){3}-9 r1c1",
        example("forcing-chain").forum,
    )


def test_a_forum_post_has_a_line_for_each_step_beyond_singles_and_ends_with_stte():
    explanation = explain(TRIAL)
    lines = explanation.forum.splitlines()
    steps = [step for step in explanation.steps if not step.is_single]
    assert [line.partition(":")[0] for line in lines] == [step.strategy for step in steps]
    assert all(line.count(" => ") == 1 for line in lines)
    assert [line.endswith("; stte") for line in lines] == [False] * (len(lines) - 1) + [True]
    assert explain(str(steps[-1].before), up_to="easy").forum == ""
    assert explain(str(explanation.steps[-3].before)).forum == "stte"
