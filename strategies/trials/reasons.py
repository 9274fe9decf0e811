"""A trial as data, and in words: what was supposed, what followed, and how it ended."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from grader import Grid
from grader.toolkit import (
    Board,
    Candidate,
    CandidateSet,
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


class Pattern(NamedTuple):
    """A short reason that holds in a position that a trial has reached."""

    reason: Reason
    truths: tuple[Truth, ...]
    position: Grid


class Fact(NamedTuple):
    """A candidate is true, or false, in one branch of a trial.

    It is the last candidate of a `truth`, or a `pattern` or a numbered `lemma` removes it, or it
    conflicts with its one premise. Otherwise it is supposed.
    """

    candidate: Candidate
    true: bool
    premises: tuple[int, ...] = ()  # earlier facts of its branch, by their places
    truth: Truth | None = None
    pattern: Pattern | None = None
    lemma: int | None = None

    @property
    def argument(self) -> Pattern | int | None:
        return self.pattern or self.lemma

    @property
    def is_supposed(self) -> bool:
        return not self.premises and self.truth is None and not self.argument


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
        told, cases = [], 0
        for facts in branches:
            case, end = next((fact for fact in facts if fact.is_supposed), facts[0]), facts[-1]
            then = _lines(board, facts)
            if not (end.true or end.argument or end.is_supposed):
                then.append(f"So {_says(board, end)} ({_cause(board, facts, end)}).")
            told.append(_proof(grid, f"Suppose that {_says(board, case)}.", then, [facts], ()))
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
        lines = [" ".join([case.text, *case.lines]) for case in told]
        whole = _proof(grid, text, lines, branches, () if truth is None else (truth,))
        return evolve(whole, branches=tuple(told))


class Lemma(NamedTuple):
    """A whole chain or trial, which holds in any branch once some candidates have `gone`."""

    number: int
    gone: CandidateSet
    removes: CandidateSet
    reason: Reason
    position: Grid  # where it was first used

    def proof(self, grid: Grid) -> Proof:
        names, inner = grid.board.names, self.reason.proof(self.position)
        text = f"Lemma {self.number} rules out {names.candidates(self.removes)}."
        given = [f"It holds once these have gone: {names.candidates(self.gone)}."] * bool(self.gone)
        return evolve(inner, text=text, lines=(*given, inner.text, *inner.lines))


class Nested(NamedTuple):
    """A trial whose facts refer to lemmas by number. A lemma may refer to earlier ones."""

    main: Contradiction | Cases
    lemmas: tuple[Lemma, ...]

    def proof(self, grid: Grid) -> Proof:
        main, lemmas = self.main.proof(grid), tuple(lemma.proof(grid) for lemma in self.lemmas)
        truths = (truth for proof in (main, *lemmas) for truth in proof.truths or ())
        return evolve(main, truths=tuple(dict.fromkeys(truths)), lemmas=lemmas)


def _proof(
    grid: Grid, text: str, lines: list[str], branches: Sequence[Facts], truths: tuple[Truth, ...]
) -> Proof:
    every = [fact for facts in branches for fact in facts]
    true = bitset(fact.candidate for fact in every if fact.true) & grid.live
    links = dict.fromkeys(
        Link(1 << facts[premise].candidate, 1 << fact.candidate, strong=fact.true)
        for facts in branches
        for fact in facts
        if not fact.argument
        for premise in fact.premises
    )
    for fact in every:
        truths += (
            fact.pattern.truths if fact.pattern else () if fact.truth is None else (fact.truth,)
        )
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
    keys = [fact.lemma or id(fact.pattern) for fact in facts]
    untold = dict.fromkeys(keys, 0)  # an argument's removals are all told where it is first used
    for key, fact in zip(keys, facts, strict=True):
        untold[key] |= 1 << fact.candidate
    lines = []
    for key, fact in zip(keys, facts, strict=True):
        if fact.truth is not None:
            because = _losses(board, facts, fact.truth, fact.premises)
            lines.append(capital(f"{because}, so {_says(board, fact)}."))
        elif fact.argument and (removes := untold.pop(key, 0)):
            removed = board.names.candidates(removes)
            if fact.pattern:
                proof = fact.pattern.reason.proof(fact.pattern.position)
                lines.append(" ".join([proof.text, *proof.lines, f"That removes {removed}."]))
            else:
                lines.append(f"Lemma {fact.lemma} now removes {removed}.")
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
    if false.argument or false.is_supposed:
        return _cause(board, facts, false)
    true = facts[false.premises[0]].candidate
    bond = board.bond(true, false.candidate)
    if bond is None:
        return f"now {board.names.digit(board.digit_of(true))}"
    cell = board.names.cell(board.cell_of(true))
    is_plain = bond.kind in ("row", "column", "box")
    return f"because of {cell}" if is_plain else f"because of {cell}, by {bond.name}"


def _cause(board: Board, facts: Facts, false: Fact) -> str:
    if false.argument or false.is_supposed:
        above = f"by lemma {false.lemma}" if false.lemma else "as above"
        return above if false.argument else "as supposed"
    bond = board.bond(facts[false.premises[0]].candidate, false.candidate)
    return f"by {bond.name}" if bond else "one digit to a cell"


def _says(board: Board, fact: Fact) -> str:
    cell, digit = board.cell_and_digit(fact.candidate)
    return f"{board.names.cell(cell)} is {'' if fact.true else 'not '}{board.names.digit(digit)}"
