"""A puzzle's key step, and how a book tells it to someone who has only the printed grid."""

import re
from collections.abc import Sequence
from itertools import pairwise

from attrs import evolve, field, fields, frozen

from grader.base.words import capital
from grader.board.anchors import names_in
from grader.output.book.words import Words
from grader.puzzle.layout import House
from grader.puzzle.puzzle import Entry
from grader.reports.explaining import explain_entry
from grader.reports.report import Report
from grader.reports.result import UNRECORDED
from grader.rules.clue import Clue
from grader.solving.ladder import Settings
from grader.steps.step import ChainLink, Mark, Step

_MOST_CELLS, _MOST_HOUSES, _MOST_CLUES, _MOST_DIGITS, _MOST_REMOVALS = 12, 4, 3, 4, 5
_CAPITALS = re.compile(r"\b(aic|als|bug|msls|sk|[wxyz]+)\b")
_TITLES = {
    "innies-outies": "Innies and outies",
    "innie-outie-difference": "Innie-outie difference",
    "simple-coloring": "Simple colouring",
    "sue-de-coq": "Sue de Coq",
    "two-string-kite": "Two-string kite",
}


@frozen
class KeyStep:
    step: Step
    after: tuple[str, ...]  # the strategies beyond singles that come before it, the hardest first
    next_digit: Mark | None
    clues: tuple[str, ...]  # by their English names


@frozen(kw_only=True)
class Hinted(Report):
    key: KeyStep | None = field(default=None, repr=False, metadata=UNRECORDED)


def hinted_entry(entry: Entry, settings: Settings) -> Hinted:
    told = explain_entry(entry, settings)
    report = {own.name: getattr(told, own.name) for own in fields(Report)}
    return Hinted(**report, key=_key_step(told.steps))


def _key_step(steps: Sequence[Step]) -> KeyStep | None:
    """The hardest of the key steps, or of all if none is key: the one that a solver sticks at."""
    useful = [n for n, step in enumerate(steps) if step.placements or step.eliminations]
    if not useful:
        return None
    at = max(useful, key=lambda n: (steps[n].key, steps[n].rating or 0))
    earlier = sorted((s for s in steps[:at] if not s.is_routine), key=lambda s: -(s.rating or 0))
    return KeyStep(
        evolve(steps[at], lemmas=(), branches=(), reason_data=None),  # a trial's can be huge
        tuple(
            dict.fromkeys(
                str(step.strategy) for step in earlier if step.strategy != steps[at].strategy
            )
        ),
        next((step.placements[0] for step in steps[at:] if step.placements), None),
        _clues_of(steps[at]),
    )


def _clues_of(step: Step) -> tuple[str, ...]:
    """The printed clues that its reason rests on."""
    puzzle = step.before.puzzle
    printed = {rule.name(puzzle.layout) for rule in puzzle.rules if isinstance(rule, Clue)}
    return tuple(name for name in dict.fromkeys(names_in(step.reason_data)) if name in printed)


def strategy_title(name: str) -> str:
    """Such as XY-wing, or Hidden pair."""
    text = _CAPITALS.sub(lambda match: match[0].upper(), name)
    return _TITLES.get(name) or capital(re.sub("(?<![WXYZ])-", " ", text))


class HintTeller:
    """Apart from its clues' names, a hint is made of a few phrases that a plan can replace."""

    def __init__(self, key: KeyStep, words: Words) -> None:
        self._key, self._step, self._words = key, key.step, words
        self._layout = key.step.before.puzzle.layout

    @property
    def strategies(self) -> tuple[str, ...]:
        """Those that the hint names."""
        return (str(self._step.strategy), *self._key.after[:2])

    def text(self) -> str:
        """What follows the strategy's name: when, then a sentence on where and one on what."""
        return " ".join(filter(None, (self._when(), self._where(), self._result())))

    def _result(self) -> str:
        step, words = self._step, self._words
        if step.placements:
            return words("So {cell} is {digit}.", **self._blanks(step.placements[0]))
        cells, digits = self._removal()
        blanks = {
            "cells": words.listed(map(self._cell, cells)),
            "digits": words.listed(self._layout.written(digits), "or"),
        }
        if mark := self._key.next_digit:
            phrase = "So {cells} cannot be {digits}, and the next digit is {digit}, in {cell}."
            return words(phrase, **blanks, **self._blanks(mark))
        return words("So {cells} cannot be {digits}.", **blanks)

    def _when(self) -> str:
        before, words = self._step.before, self._words
        blanks: dict[str, object] = {"count": sum(map(bool, before.digits))}
        if earlier := self.strategies[1:]:
            blanks["strategies"] = words.listed(words(strategy_title(name)) for name in earlier)
            if before.digits == before.puzzle.givens:
                return words("after {strategies}.", **blanks)
            return words("with {count} cells filled and after {strategies}.", **blanks)
        if before.digits == before.puzzle.givens:
            return words("at the start.")
        return words("with {count} cells filled.", **blanks)

    def _where(self) -> str:
        step, words = self._step, self._words
        if step.trial and not step.placements:
            phrase = "Suppose that {cell} is {digit}, and follow it to a contradiction."
            return words(phrase, **self._blanks(self._useful_elimination()))
        # The clues of overlapping grids may be named by "grid 3", which a book does not mark.
        can_name = words.is_english and len(self._layout.origins) == 1
        is_plain = not (step.houses or step.links or step.trial)
        if can_name and is_plain and 0 < len(self._key.clues) <= _MOST_CLUES:
            return words("Try the ways to fill {clues}.", clues=words.listed(self._key.clues))
        chain = [mark for link in step.links for mark in (*link.start, *link.end)]
        cells = list(dict.fromkeys((*(mark.cell for mark in chain), *step.cells)))
        if not 0 < len(cells) <= _MOST_CELLS:
            mark = step.placements[0] if step.placements else self._useful_elimination()
            return words("Look for what settles {digit} in {cell}.", **self._blanks(mark))
        where = words.listed(map(self._cell, cells))
        between = [cell for cell in cells if chain and cell not in (chain[0].cell, chain[-1].cell)]
        if between and _is_chain(step.links):
            first, last = self._blanks(chain[0]), self._blanks(chain[-1])
            phrase = "If {cell} is not {digit}, a chain through {cells} puts {result} in {end}."
            where = words.listed(map(self._cell, between))
            return words(phrase, **first, cells=where, result=last["digit"], end=last["cell"])
        houses, digits = self._houses(), {mark.digit for mark in (*step.pattern, *step.accent)}
        if len(digits) == 1 and (houses or cells[1:]):
            digit = self._layout.written(digits)
            return words(
                "Look at where {digit} can go in {place}.", digit=digit, place=houses or where
            )
        if houses and cells[1:] and 0 < len(digits) <= _MOST_DIGITS:
            written = words.listed(self._layout.written(sorted(digits)))
            phrase = "In {place}, look at {digits} in {cells}."
            return words(phrase, place=houses, digits=written, cells=where)
        if houses:
            return words("Look at {place}, and above all at {cells}.", place=houses, cells=where)
        return words("Look at the candidates of {cells}.", cells=where)

    def _houses(self) -> str:
        """The step's rows, columns and boxes, if it has no others and they are few."""
        plain = {house.name: house for house in self._layout.houses}
        names = [area.name for area in self._step.houses]
        if len(names) > _MOST_HOUSES or not plain.keys() >= set(names):
            return ""
        return self._words.listed(self._house(plain[name]) for name in names)

    def _house(self, house: House) -> str:
        layout, number = self._layout, house.among[1]
        if number.isdigit() and len(layout.origins) == 1:
            return self._words(f"{house.kind} {{number}}", number=number)
        first, last = (self._cell(layout.names[house.cells[n]]) for n in (0, -1))
        return self._words(f"the {house.kind} from {{first}} to {{last}}", first=first, last=last)

    def _useful_elimination(self) -> Mark:
        """One that is likely to lead to the next digit."""
        cell, digit = self._key.next_digit or ("", 0)
        return max(self._step.eliminations, key=lambda m: (m.cell == cell, m.digit == digit))

    def _removal(self) -> tuple[list[str], list[int]]:
        """The digits that leave the useful cell, and a few cells that lose them all."""
        gone, useful = self._step.eliminations, self._useful_elimination().cell
        digits = sorted(mark.digit for mark in gone if mark.cell == useful)
        cells = dict.fromkeys(mark.cell for mark in gone)
        others = [c for c in cells if c != useful and all((c, digit) in gone for digit in digits)]
        return [c for c in cells if c == useful or c in others[: _MOST_REMOVALS - 1]], digits

    def _blanks(self, mark: Mark) -> dict[str, str]:
        return {"cell": self._cell(mark.cell), "digit": self._layout.symbols[mark.digit - 1]}

    def _cell(self, name: str) -> str:
        row, column = self._layout.positions[self._layout.cell_named(name)]
        return cell_name(row + 1, column + 1, self._words)


def _is_chain(links: Sequence[ChainLink]) -> bool:
    """Whether they run from one candidate to another, strong and weak by turns."""
    return (
        len(links) % 2 == 1
        and len(links[0].start) == len(links[-1].end) == 1
        and all(link.strong for link in links[::2])
        and all(one.end == other.start for one, other in pairwise(links))
    )


def cell_name(row: int, column: int, words: Words) -> str:
    return words("r{row}c{column}", row=row, column=column)
