"""A trial as data, and in words: what was supposed, what followed, and how it ended."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Board,
    Candidate,
    Constraint,
    Link,
    Proof,
    Reason,
    Truth,
    bitset,
    capital,
    listed,
    lowest,
)

from ..clues.clue import reminder


class Narrowing(NamedTuple):
    """A clue that has fewer ways to be met."""

    clue: Constraint

    def proof(self, grid: Grid) -> Proof:
        return Proof(reminder(grid, self.clue), self.clue.cells)


class Lemma(NamedTuple):
    """A reason that holds in a position that a trial has reached."""

    reason: Reason
    truths: tuple[Truth, ...]
    position: Grid


class Fact(NamedTuple):
    """A candidate is true, or false, in one branch of a trial.

    It is the last candidate of a `truth`, or a `lemma` removes it, or it conflicts with its one
    premise. Otherwise it is supposed.
    """

    candidate: Candidate
    true: bool
    premises: tuple[int, ...] = ()  # earlier facts of its branch, by their places
    truth: Truth | None = None
    lemma: Lemma | None = None

    @property
    def is_supposed(self) -> bool:
        return not self.premises and self.truth is None and not self.lemma


Facts = tuple[Fact, ...]


class Contradiction(NamedTuple):
    """The `ends` empty a truth, or leave a clue unmet, or else deny what was supposed."""

    facts: Facts
    ends: tuple[int, ...]
    emptied: Truth | None = None
    unmet: Constraint | None = None

    def proof(self, grid: Grid) -> Proof:
        board, (facts, ends, emptied, unmet) = grid.board, self
        truths: tuple[Truth, ...] = ()
        if unmet:
            truths = unmet.cells
            ending = f"Now {unmet.name} cannot be completed with the candidates left."
        elif emptied is not None:
            truths, lack = (emptied,), "no place" if board.house_of(emptied) else "no candidate"
            ending = capital(f"{_losses(board, facts, emptied, ends)}, so it has {lack} left.")
        else:
            false = facts[ends[-1]]
            cause = _cause(board, facts, false)
            ending = f"But also {_says(board, false)} ({cause}), and both cannot be."
        supposed = listed(_says(board, fact) for fact in facts if fact.is_supposed)
        text = f"Suppose that {supposed}. That leads to a contradiction:"
        return _proof(grid, text, [*_lines(board, facts), ending], [facts], truths)


class Cases(NamedTuple):
    """Each branch ends in the same fact. They suppose a truth's candidates, or one both ways."""

    branches: tuple[Facts, ...]
    truth: Truth | None

    def proof(self, grid: Grid) -> Proof:
        board, names, (branches, truth) = grid.board, grid.board.names, self
        lines, cases = [], 0
        for facts in branches:
            case, end = next((fact for fact in facts if fact.is_supposed), facts[0]), facts[-1]
            then = _lines(board, facts)
            if not (end.true or end.lemma or end.is_supposed):
                then.append(f"So {_says(board, end)} ({_cause(board, facts, end)}).")
            lines.append(" ".join([f"Suppose that {_says(board, case)}.", *then]))
            cases |= 1 << case.candidate
        cell, digit = board.cell_and_digit(lowest(cases))
        if truth is None:
            split = f"{names.cell(cell)} is either {names.digit(digit)} or not"
        elif house := board.house_of(truth):
            places = names.cells(board.cells_in(cases), "or")
            split = f"In {house}, {names.digit(digit)} goes in {places}"
        else:
            split = f"{names.cell(cell)} is {names.digits(board.digits_at(cases, cell), 'or')}"
        text = f"{split}, and in each case {_says(board, branches[0][-1])}:"
        return _proof(grid, text, lines, branches, () if truth is None else (truth,))


def _proof(
    grid: Grid, text: str, lines: list[str], branches: Sequence[Facts], truths: tuple[Truth, ...]
) -> Proof:
    every = [fact for facts in branches for fact in facts]
    true = bitset(fact.candidate for fact in every if fact.true) & grid.live
    links = dict.fromkeys(
        Link(1 << facts[premise].candidate, 1 << fact.candidate, strong=fact.true)
        for facts in branches
        for fact in facts
        if not fact.lemma
        for premise in fact.premises
    )
    for fact in every:
        truths += fact.lemma.truths if fact.lemma else () if fact.truth is None else (fact.truth,)
    return Proof(
        text,
        tuple(dict.fromkeys(truths)),
        pattern=true,
        accent=bitset(fact.candidate for fact in every) & grid.live & ~true,
        links=tuple(links),
        lines=tuple(lines),
    )


def _lines(board: Board, facts: Facts) -> list[str]:
    """A sentence for each placement and each pattern. Plain conflicts are told where used."""
    lines = []
    told = [fact for fact in facts if fact.lemma or fact.truth is not None]
    for lemma, group in groupby(told, key=lambda fact: fact.lemma):
        if lemma:
            proof = lemma.reason.proof(lemma.position)
            removed = board.names.candidates(bitset(fact.candidate for fact in group))
            lines.append(" ".join([proof.text, *proof.lines, f"That removes {removed}."]))
            continue
        for fact in group:
            because = _losses(board, facts, fact.truth or 0, fact.premises)
            lines.append(capital(f"{because}, so {_says(board, fact)}."))
    return lines


def _losses(board: Board, facts: Facts, truth: Truth, gone: Sequence[int]) -> str:
    """'r1c1 cannot be 5 (because of r1c7)', or 'in row 1, 5 cannot go in r1c1 (now 3)'."""
    names, house = board.names, board.house_of(truth)
    lost: dict[str, list[str]] = {}
    for fact in map(facts.__getitem__, gone):
        cell, digit = board.cell_and_digit(fact.candidate)
        lost.setdefault(_taker(board, facts, fact), []).append(
            names.cell(cell) if house else names.digit(digit)
        )
    what = ", nor ".join(f"{listed(items, 'or')} ({taker})" for taker, items in lost.items())
    if house:
        digit_name = names.digit(board.house_truths[house].index(truth) + 1)
        return f"in {house}, {digit_name} {f'cannot go in {what}' if gone else 'has one place'}"
    return f"{names.cell(truth)} {f'cannot be {what}' if gone else 'has one candidate'}"


def _taker(board: Board, facts: Facts, false: Fact) -> str:
    if false.lemma or false.is_supposed:
        return _cause(board, facts, false)
    true = facts[false.premises[0]].candidate
    bond = board.bond(true, false.candidate)
    if bond is None:
        return f"now {board.names.digit(board.digit_of(true))}"
    cell = board.names.cell(board.cell_of(true))
    is_plain = bond.kind in ("row", "column", "box")
    return f"because of {cell}" if is_plain else f"because of {cell}, by {bond.name}"


def _cause(board: Board, facts: Facts, false: Fact) -> str:
    if false.lemma or false.is_supposed:
        return "as above" if false.lemma else "as supposed"
    bond = board.bond(facts[false.premises[0]].candidate, false.candidate)
    return f"by {bond.name}" if bond else "one digit to a cell"


def _says(board: Board, fact: Fact) -> str:
    cell, digit = board.cell_and_digit(fact.candidate)
    return f"{board.names.cell(cell)} is {'' if fact.true else 'not '}{board.names.digit(digit)}"
