"""Puts a trial into words: what was supposed, what followed, and how it ended."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from grader import Grid
from grader.toolkit import Board, Candidate, Link, Proof, Truth, bitset, capital, listed


class Fact:
    """A candidate is true, or false, in one branch of a trial.

    - Supposed: no premises and no truths.
    - False by a conflict: one true premise.
    - True as the last candidate of `truths[0]`: its premises are the others, all false.
    - False by a pattern on `truths`, which `pattern` describes in whole sentences.
    """

    __slots__ = ("candidate", "pattern", "premises", "true", "truths")

    def __init__(
        self,
        candidate: Candidate,
        true: bool,
        premises: Sequence["Fact"] = (),
        truths: Sequence[Truth] = (),
        pattern: str = "",
    ) -> None:
        self.candidate = candidate
        self.true = true
        self.premises = premises
        self.truths = truths
        self.pattern = pattern

    @property
    def is_supposed(self) -> bool:
        return not self.premises and not self.truths


def support(ends: Iterable[Fact]) -> list[Fact]:
    """These facts and all that they rest on, each after its premises."""
    ordered: dict[Fact, None] = {}
    stack = [(end, False) for end in ends][::-1]
    while stack:
        fact, premises_done = stack.pop()
        if premises_done:
            ordered[fact] = None
        elif fact not in ordered:
            stack += [(fact, True), *((premise, False) for premise in fact.premises[::-1])]
    return list(ordered)


def contradiction_proof(
    grid: Grid, ends: Sequence[Fact], truths: Sequence[Truth] = (), broken: str = ""
) -> Proof:
    """What was supposed leads to the impossible, so it is wrong. The `ends` are one of:

    - one candidate both true and false;
    - all the candidates of `truths[0]`, false;
    - candidates of the cells `truths`, false, which leaves the constraint `broken` unmet.
    """
    board = grid.board
    facts = support(ends)
    if broken:
        ending = f"Now {broken} cannot be completed with the candidates left."
    elif truths:
        lack = "no place" if board.house_of(truths[0]) else "no candidate"
        ending = capital(f"{_losses(board, truths[0], ends)}, so it has {lack} left.")
    else:
        false = next(end for end in ends if not end.true)
        ending = f"But also {_says(board, false)} ({_cause(board, false)}), and both cannot be."
    supposed = listed(_says(board, fact) for fact in facts if fact.is_supposed)
    text = f"Suppose that {supposed}. That leads to a contradiction:"
    return _proof(grid, text, [*_lines(board, facts), ending], facts, truths)


def verity_proof(grid: Grid, ends: Sequence[Fact], truth: Truth | None = None) -> Proof:
    """Every case leads to the same fact, and `ends` holds it once for each.

    The cases are the candidates of a truth, or else one candidate supposed true and false.
    """
    board = grid.board
    branches = [support([end]) for end in ends]
    cases = [next((fact for fact in facts if fact.is_supposed), facts[0]) for facts in branches]
    lines = []
    for case, end, facts in zip(cases, ends, branches, strict=True):
        then = _lines(board, facts)
        if not (end.true or end.pattern or end.is_supposed):
            then.append(f"So {_says(board, end)} ({_cause(board, end)}).")
        lines.append(" ".join([f"Suppose that {_says(board, case)}.", *then]))
    names, first = board.names, cases[0].candidate
    cell, digit = names.cell(board.cell_of(first)), names.digit(board.digit_of(first))
    if truth is None:
        split = f"{cell} is either {digit} or not"
    elif house := board.house_of(truth):
        places = board.cells_in(bitset(case.candidate for case in cases))
        split = f"In {house}, {digit} goes in {names.cells(places, 'or')}"
    else:
        split = (
            f"{cell} is {names.digits(bitset(board.digit_of(c.candidate) for c in cases), 'or')}"
        )
    text = f"{split}, and in each case {_says(board, ends[0])}:"
    facts = [fact for facts in branches for fact in facts]
    return _proof(grid, text, lines, facts, () if truth is None else (truth,))


def _proof(
    grid: Grid, text: str, lines: list[str], facts: list[Fact], truths: Sequence[Truth]
) -> Proof:
    true = bitset(fact.candidate for fact in facts if fact.true) & grid.live
    links = dict.fromkeys(
        Link(1 << premise.candidate, 1 << fact.candidate, strong=fact.true)
        for fact in facts
        if not fact.pattern
        for premise in fact.premises
    )
    return Proof(
        text,
        tuple(dict.fromkeys([*truths, *(truth for fact in facts for truth in fact.truths)])),
        pattern=true,
        accent=bitset(fact.candidate for fact in facts) & grid.live & ~true,
        links=tuple(links),
        lines=tuple(lines),
    )


def _lines(board: Board, facts: list[Fact]) -> list[str]:
    """A sentence for each placement and each pattern. Plain conflicts are told where used."""
    lines = []
    told = [fact for fact in facts if fact.truths]
    for pattern, group in groupby(told, key=lambda fact: fact.pattern):
        if pattern:
            removed = board.names.candidates(bitset(fact.candidate for fact in group))
            lines.append(f"{pattern} That removes {removed}.")
            continue
        for fact in group:
            because = _losses(board, fact.truths[0], fact.premises)
            lines.append(capital(f"{because}, so {_says(board, fact)}."))
    return lines


def _losses(board: Board, truth: Truth, gone: Sequence[Fact]) -> str:
    """'r1c1 cannot be 5 (because of r1c7)', or 'in row 1, 5 cannot go in r1c1 (now 3)'."""
    names, house = board.names, board.house_of(truth)
    lost: dict[str, list[str]] = {}
    for fact in gone:
        cell, digit = board.cell_of(fact.candidate), board.digit_of(fact.candidate)
        lost.setdefault(_taker(board, fact), []).append(
            names.cell(cell) if house else names.digit(digit)
        )
    what = ", nor ".join(f"{listed(items, 'or')} ({taker})" for taker, items in lost.items())
    if house:
        digit_name = names.digit(board.house_truths[house].index(truth) + 1)
        return f"in {house}, {digit_name} {f'cannot go in {what}' if gone else 'has one place'}"
    return f"{names.cell(truth)} {f'cannot be {what}' if gone else 'has one candidate'}"


def _taker(board: Board, false: Fact) -> str:
    if false.pattern or false.is_supposed:
        return _cause(board, false)
    true = false.premises[0].candidate
    bond = board.bond(true, false.candidate)
    if bond is None:
        return f"now {board.names.digit(board.digit_of(true))}"
    cell = board.names.cell(board.cell_of(true))
    is_plain = bond.kind in ("row", "column", "box")
    return f"because of {cell}" if is_plain else f"because of {cell}, by {bond.name}"


def _cause(board: Board, false: Fact) -> str:
    if false.pattern or false.is_supposed:
        return "as above" if false.pattern else "as supposed"
    bond = board.bond(false.premises[0].candidate, false.candidate)
    return f"by {bond.name}" if bond else "one digit to a cell"


def _says(board: Board, fact: Fact) -> str:
    cell, digit = board.cell_of(fact.candidate), board.digit_of(fact.candidate)
    return f"{board.names.cell(cell)} is {'' if fact.true else 'not '}{board.names.digit(digit)}"
