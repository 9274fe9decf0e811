"""A trial as data, and in words: what was supposed, what followed, and how it ended."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from grader import Grid
from grader.toolkit import (
    Board,
    Candidate,
    CandidateSet,
    CellSet,
    Constraint,
    Link,
    Proof,
    Reason,
    Stage,
    Truth,
    bitset,
    capital,
    compact,
    compact_cells,
    each,
    listed,
    lowest,
    union,
)

from ..basics.bonds import by_rules
from ..chains.reasons import TRUE_AND_FALSE, eureka
from ..clues.clue import Stated, open_cells
from ..clues.refuting import unmet as why_unmet
from ..constraints.own_reasons import limit_of


class Narrowing(NamedTuple):
    """A clue that has fewer ways to be met. It is told as its own strategy would tell it."""

    clue: Constraint
    removes: CandidateSet = 0

    def proof(self, grid: Grid) -> Proof:
        return limit_of(grid, self.clue, self.removes & grid.live).proof(grid)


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
            truths, flaw = unmet.cells, f"{unmet.name} fails"
            true, lost = (
                bitset(f.candidate for f in facts if f.true == own) for own in (True, False)
            )
            left = grid.possible & ~lost & ~union(board.conflicts[own] for own in each(true))
            options = [board.digits_at(left, cell) for cell in unmet.cells]
            board.names.cells(bitset(unmet.cells))  # to be lit
            changes = _changes(grid, true, bitset(unmet.cells), left)
            ending = f"{Stated(unmet).proof(grid).text} Then {why_unmet(grid, unmet, options)}."
            last = Stage(f"{changes}{ending}", clash=bitset(unmet.cells))
        elif emptied is not None:
            house = board.house_of(emptied)
            truths, lack = (emptied,), "no place" if house else "no candidate"
            ending = capital(f"{_losses(board, facts, emptied, ends)}, so it has {lack} left.")
            last = _losing(board, ending, facts, ends, emptied)
            last = evolve(last, clash=board.cells_in(last.false))
            digit = board.names.digit(board.digit_of(lowest(board.truths[emptied])))
            flaw = f"no {digit} in {house}" if house else f"{board.names.cell(emptied)} empty"
        else:
            false = facts[ends[-1]]
            cause, flaw = _cause(board, facts, false), _in_short(board, false)
            ending = f"But also {_says(board, false)} ({cause}), and both cannot be."
            last = _losing(board, ending, facts, ends[-1:])
            last = evolve(last, clash=board.cells_in(last.false))
        supposed = [fact for fact in facts if fact.is_supposed]
        stages = [_supposing(board, supposed), *_stages(grid, facts), last]
        text = f"{stages[0].text} That leads to a contradiction:"
        shorthand = f"{_net(board, facts)} -> {flaw}"
        return _proof(grid, text, stages, [facts], truths, shorthand)


class Cases(NamedTuple):
    """Each branch ends in the same fact. They suppose a truth's candidates, or one both ways."""

    branches: tuple[Facts, ...]
    truth: Truth | None

    def proof(self, grid: Grid) -> Proof:
        board, names, (branches, truth) = grid.board, grid.board.names, self
        told: list[Proof] = []
        cases = 0
        for facts in branches:
            case, end = next((fact for fact in facts if fact.is_supposed), facts[0]), facts[-1]
            stages = [_supposing(board, [case]), *_stages(grid, facts)]
            if not (end.true or end.argument or end.is_supposed):
                line = f"So {_says(board, end)} ({_cause(board, facts, end)})."
                stages.append(_losing(board, line, facts, [len(facts) - 1]))
            stages = [evolve(stage, case=len(told) + 1) for stage in stages]
            told.append(_proof(grid, stages[0].text, stages, [facts], (), _branch(board, facts)))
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
        shorthand = " || ".join(case.shorthand for case in told)
        return evolve(
            _proof(grid, text, [], branches, () if truth is None else (truth,), shorthand),
            lines=tuple(" ".join([case.text, *case.lines]) for case in told),
            stages=tuple(stage for case in told for stage in case.stages),
            branches=tuple(evolve(case, stages=()) for case in told),
        )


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
        stages = [Stage(line, false=self.gone, removes=self.gone) for line in given]
        stages += [Stage(inner.text)] * (not isinstance(self.reason, Contradiction))
        return evolve(
            inner,
            text=text,
            lines=(*given, inner.text, *inner.lines),
            stages=(*stages, *inner.stages),
        )


class Nested(NamedTuple):
    """A trial whose facts refer to lemmas by number. A lemma may refer to earlier ones."""

    main: Contradiction | Cases
    lemmas: tuple[Lemma, ...]

    def proof(self, grid: Grid) -> Proof:
        main, lemmas = self.main.proof(grid), tuple(lemma.proof(grid) for lemma in self.lemmas)
        truths = (truth for proof in (main, *lemmas) for truth in proof.truths or ())
        inner = (f"L{n} [{own.shorthand or own.notation}]" for n, own in enumerate(lemmas, 1))
        shorthand = f"{main.shorthand}; with {', '.join(inner)}"
        return evolve(main, truths=tuple(dict.fromkeys(truths)), lemmas=lemmas, shorthand=shorthand)


def _proof(
    grid: Grid,
    text: str,
    stages: list[Stage],
    branches: Sequence[Facts],
    truths: tuple[Truth, ...],
    shorthand: str,
) -> Proof:
    """The first stage is the supposition, which the text has already."""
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
        lines=tuple(stage.text for stage in stages[1:]),
        meanings=TRUE_AND_FALSE,
        stages=tuple(stages),
        shorthand=shorthand,
    )


def _supposing(board: Board, supposed: list[Fact]) -> Stage:
    true, false = (bitset(f.candidate for f in supposed if f.true == own) for own in (True, False))
    text = f"Suppose that {listed(_says(board, fact) for fact in supposed)}."
    return Stage(text, true, false, places=true, removes=false)


def _consequences(facts: Facts) -> Iterator[tuple[Fact, CandidateSet]]:
    """Each placement, and each argument with all its removals. Conflicts are told where used."""
    keys = [fact.lemma or id(fact.pattern) for fact in facts]
    untold = dict.fromkeys(keys, 0)
    for key, fact in zip(keys, facts, strict=True):
        untold[key] |= 1 << fact.candidate
    for key, fact in zip(keys, facts, strict=True):
        if fact.truth is not None:
            yield fact, 0
        elif fact.argument and (removes := untold.pop(key, 0)):
            yield fact, removes


def _stages(grid: Grid, facts: Facts) -> Iterator[Stage]:
    board = grid.board
    for fact, removes in _consequences(facts):
        removed, own = board.names.candidates(removes), 1 << fact.candidate
        if fact.truth is not None:
            because = _losses(board, facts, fact.truth, fact.premises)
            line = capital(f"{because}, so {_says(board, fact)}.")
            stage = _losing(board, line, facts, fact.premises, fact.truth)
            last = (Link(stage.false, own, strong=True),) * (len(fact.premises) == 1)
            yield evolve(stage, true=stage.true | own, links=stage.links + last, places=own)
        elif fact.pattern:
            reason, _, position = fact.pattern
            if isinstance(reason, Narrowing):
                reason = reason._replace(removes=removes)
            with board.names.noted() as named:
                proof = reason.proof(position)
                board.names.cells(proof.cells)  # to be lit, as a clue names its own cells unnoted
                used = bitset(truth for truth in proof.truths or () if truth in board.cells)
                is_plain = board.is_classic or (
                    isinstance(reason, Narrowing) and len(open_cells(position, each(used))) == 1
                )
                placed = position.placed & grid.live
                changes = "" if is_plain else _changes(grid, placed, used, position.possible)
            line = changes + " ".join([proof.text, *proof.lines, f"That removes {removed}."])
            cells = proof.cells | board.cells_in(proof.pattern) | bitset(named)
            yield Stage(line, false=removes, cells=cells, houses=proof.houses, removes=removes)
        else:
            line = f"Lemma {fact.lemma} now removes {removed}."
            yield Stage(line, false=removes, removes=removes, lemma=fact.lemma or 0)


def _changes(grid: Grid, true: CandidateSet, cells: CellSet, left: CandidateSet) -> str:
    """A sentence on what a branch has taken from those of these cells that it has not filled."""
    board = grid.board
    if not (lost := grid.live & board.in_cells(cells & ~board.cells_in(true)) & ~left):
        return ""
    by = by_rules(grid, [1 << place for place in each(true)], lost)
    return f"By now we have removed {board.names.candidates(lost, 'from')}{by}. "


def _losing(
    board: Board, text: str, facts: Facts, gone: Sequence[int], truth: Truth | None = None
) -> Stage:
    """A line that rests on some false facts, each with an arrow from what ruled it out."""
    lost = [facts[place] for place in gone]
    links = tuple(
        Link(1 << facts[fact.premises[0]].candidate, 1 << fact.candidate, strong=False)
        for fact in lost
        if fact.premises and not fact.argument
    )
    house = None if truth is None else board.house_of(truth)
    true, false = union(link.start for link in links), bitset(fact.candidate for fact in lost)
    cells = 0 if house or truth is None else 1 << truth
    return Stage(text, true, false, links, cells, (house,) if house else ())


def _branch(board: Board, facts: Facts) -> str:
    """In Eureka notation, if each fact follows from the one before it alone."""
    if all(f.premises == (n,) and not f.argument for n, f in enumerate(facts[1:])):
        nodes = [1 << fact.candidate for fact in facts]
        return eureka(board, nodes, signs="-=" if facts[0].true else "=-")
    end = facts[-1]
    return _net(board, facts) + f" -> {_in_short(board, end)}" * (not (end.true or end.argument))


def _net(board: Board, facts: Facts) -> str:
    """(5)r1c1 -> (7)r2c3, -(3)r5c56 [L1], (2)r4c4"""
    supposed = " & ".join(_in_short(board, fact) for fact in facts if fact.is_supposed)
    then = ", ".join(
        f"-{compact(board, removes).replace(' ', ' -')} [{_ground(board, fact)}]"
        if removes
        else _in_short(board, fact)
        for fact, removes in _consequences(facts)
    )
    return " -> ".join(filter(None, [supposed, then]))


def _ground(board: Board, fact: Fact) -> str:
    if not fact.pattern:
        return f"L{fact.lemma}"
    proof = fact.pattern.reason.proof(fact.pattern.position)
    cells = proof.cells or bitset(truth for truth in fact.pattern.truths if truth in board.cells)
    return proof.shorthand or compact(board, proof.pattern) or compact_cells(board, cells)


def _in_short(board: Board, fact: Fact) -> str:
    return "-" * (not fact.true) + compact(board, 1 << fact.candidate)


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
