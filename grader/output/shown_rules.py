"""A puzzle's rules as a solver needs to see them, where a file holds them as a program would.

A choice gets a mark on the board, and the rules inside it are defined. A rule of the whole grid
that came as a line for every pair of cells is said once, and not drawn.
"""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from attrs import evolve, frozen

from grader.base.bits import Cell, each
from grader.base.words import capital, listed
from grader.puzzle.clauses import Clause
from grader.puzzle.layout import Layout
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Rule
from grader.puzzle.shapes import Disc, Label, Point, Shape
from grader.rules.clue import Clue
from grader.rules.custom.either import Either
from grader.rules.custom.spelt_out import Candidates, PairLine
from grader.rules.dots.dots import BorderClue
from grader.rules.outside.views import OutsideClue

Pair = frozenset[Cell]

_MOST_DRAWN = 12  # pairs of one rule that do not touch, whose lines would cross the board
_MOVES = {
    "share a side": {(0, 1), (1, 0)},
    "touch at a corner": {(1, 1)},
    "touch, at a side or a corner": {(0, 1), (1, 0), (1, 1)},
    "are a knight's move apart": {(1, 2), (2, 1)},
}


@frozen
class Shown(Rule):
    """Words and a picture, which stand in for other rules."""

    words: str
    picture: tuple[Shape, ...] = ()

    @property
    def statement(self) -> str:
        return self.words

    def clauses(self, layout: Layout) -> tuple[Clause, ...]:
        return ()

    def shapes(self, layout: Layout) -> tuple[Shape, ...]:
        return self.picture


def as_shown(puzzle: Puzzle) -> Puzzle:
    """To be drawn and stated, never solved."""
    layout, rules = puzzle.layout, list(puzzle.rules)
    kinds: dict[str, list[PairLine]] = {}
    for rule in rules:
        if isinstance(rule, PairLine) and len(rule.cells) == 2 and rule.is_symmetric:
            kinds.setdefault(rule.statement, []).append(rule)
    for lines in kinds.values():
        if where := _where({frozenset(line.cells) for line in lines}, puzzle):
            first, said = lines[0], set(lines)
            once = Shown(f"The digits in {where} {first.meaning}{first.called}.")
            rules = [
                once if rule is first else rule
                for rule in rules
                if rule is first or rule not in said
            ]
    choices = [rule for rule in rules if isinstance(rule, Either)]
    rules = [rule for rule in rules if not isinstance(rule, Either)]
    return evolve(puzzle, rules=(*rules, *_choices(choices, layout), *_defined(choices, rules)))


def _where(pairs: set[Pair], puzzle: Puzzle) -> str:
    """Words for these pairs of cells, if those are clearer than lines."""
    layout, marked = puzzle.layout, dict[str, set[Pair]]()
    for rule in puzzle.rules:
        if isinstance(rule, BorderClue):
            marked.setdefault(rule.noun, set()).add(frozenset(rule.cells))
    for noun, own in marked.items():
        if pairs == own:
            return f"two cells with any {noun} between them"
    for words, moves in _MOVES.items():
        every = _pairs(layout, moves)
        if pairs <= every and len(pairs) > 0.75 * len(every):
            nouns = [noun for noun, own in marked.items() if not own & pairs and own <= every]
            others = every.difference(pairs, *(marked[noun] for noun in nouns))
            bare = f", with no {listed(nouns, 'or')} between them," * bool(nouns)
            return f"any two cells that {words}{bare}" + (
                f" (but for {_named(others, layout)})" * bool(others)
            )
    jumps = pairs - _pairs(layout, _MOVES["touch, at a side or a corner"])
    return f"each of the pairs {_named(pairs, layout)}" if len(jumps) > _MOST_DRAWN else ""


def _pairs(layout: Layout, moves: set[tuple[int, int]]) -> set[Pair]:
    return {
        frozenset((cell, layout.cell_at[place]))
        for cell, (row, column) in enumerate(layout.positions)
        for down, across in moves
        for place in ((row + down, column + across), (row + down, column - across))
        if place in layout.cell_at
    }


def _named(pairs: set[Pair], layout: Layout) -> str:
    return listed("/".join(layout.names[c] for c in pair) for pair in sorted(map(sorted, pairs)))


def _choices(choices: Sequence[Either], layout: Layout) -> Iterator[Shown]:
    lettered = 0
    for choice in choices:
        if shown := _as_a_clue(choice, layout):
            yield shown
            continue
        lap, index = divmod(lettered, len(ascii_uppercase))
        lettered, tag = lettered + 1, f"{ascii_uppercase[index]}{lap + 1 if lap else ''}"
        words = f"At least one of these holds, where the board has ?{tag}: {choice.words}."
        spots = dict.fromkeys(_spot(clue, layout) for clue in _clues(choice))
        marks = tuple(shape for spot in spots for shape in _plate(spot, f"?{tag}"))
        yield Shown(words, marks) if marks else Shown(choice.statement)


def _as_a_clue(choice: Either, layout: Layout) -> Shown | None:
    """The two kinds of choice that setters draw as one clue."""
    parts = choice.parts
    if len(parts) != len(choice.branches):
        return None
    views = [part for part in parts if isinstance(part, OutsideClue)]
    if len(views) == len(parts) and len({(own.cells, own.value) for own in views}) == 1:
        kinds = listed((f"the {own.noun}" for own in views), "or")
        words = (
            f"A number with a ? outside the grid is {kinds} of its line, and may be more than one."
        )
        return Shown(words, (Label(views[0].spot(layout), f"{views[0].value}?"),))
    lists = [part for part in parts if isinstance(part, Candidates) and len(part.cells) == 1]
    if len(lists) == len(parts) == 2 and lists[0].digits == lists[1].digits:
        (a, b), (c, d) = (layout.positions[own.cells[0]] for own in lists)
        if abs(a - c) + abs(b - d) == 1 and lists[0].digits.bit_count() == 1:
            words = "A digit with a ? on a border goes in at least one of the two cells."
            text = f"{layout.written(each(lists[0].digits))}?"
            return Shown(words, _plate(((a + c) / 2, (b + d) / 2), text))
    return None


def _clues(rule: Rule) -> Iterator[Clue]:
    if isinstance(rule, Clue):
        yield rule
    for part in rule.parts:
        yield from _clues(part)


def _spot(clue: Clue, layout: Layout) -> Point:
    """Outside the grid, or on the top edge of its first cell, clear of the pencil marks."""
    if isinstance(clue, OutsideClue):
        row, column = clue.spot(layout)
        return row, column
    row, column = layout.positions[clue.cells[0]]
    return row - 0.36, column


def _plate(spot: Point, text: str) -> tuple[Shape, ...]:
    (row, column), reach = spot, 0.05 * (len(text) - 1)
    plate = Disc((row, column - reach), 0.12, "white", "grey", end=(row, column + reach))
    return plate, Label(spot, text, 0.18)


def _defined(choices: Sequence[Rule], others: Sequence[Rule]) -> Iterator[Shown]:
    """The rules that only the choices use."""
    stated = {rule.statement_among(others) for rule in others}
    for choice in choices:
        for part in choice.parts:
            if part.parts:
                yield from _defined([part], others)
            elif not isinstance(part, Candidates) and part.statement_among(others) not in stated:
                noun = part.noun if isinstance(part, Clue) else part.key
                words = f"the {noun} of a choice is not drawn, but keeps its usual rule."
                usual = part.statement_among(others, "marked")
                yield Shown(f"{capital(words)} {usual}")
