"""Writes the text of Interactive Sudoku Solver. A rule that it lacks is written by its clauses."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from attrs import evolve

from grader.base.bits import Cell, DigitSet, bitset, each
from grader.base.errors import InputError
from grader.puzzle.clauses import Relation, Restriction
from grader.puzzle.layout import SYMBOLS, House, Layout, default_box
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Rule
from grader.readers.setters.common import clue
from grader.readers.setters.iss import ONE_TO_A_PLACE, SWITCHES
from grader.readers.setters.iss_clues import CLUES, sum_parts
from grader.readers.setters.iss_items import Args, Part, key_of, spelt
from grader.rules.constraints.pairings import Allows
from grader.rules.constraints.sums import Sum
from grader.rules.custom.either import Either
from grader.rules.outside.little_killers import DIRECTIONS

_MARKS = ("white-dots", "black-dots", "xv")


def iss_text(puzzle: Puzzle) -> str:
    layout, every = puzzle.layout, bitset(puzzle.layout.digits)
    switches, left = _switches(puzzle.rules, layout)
    marks = zip(puzzle.givens, puzzle.marks or [every] * len(layout.cells), strict=True)
    known = [(c, 1 << d if d else own) for c, (d, own) in enumerate(marks) if d or own != every]
    clues = _items(left, puzzle.rules, layout)
    return "".join([*_grid(layout), *switches, *clues, _candidates(known, layout)])


def _item(name: str, parts: Iterable[Part], layout: Layout) -> str:
    return "~".join([f".{name}", *spelt(parts, layout)])


def _grid(layout: Layout) -> Iterator[str]:
    yield f".Shape~{layout.size}x{layout.size}"
    if not _has_usual_boxes(layout):
        yield ".NoBoxes"
        if boxes := [house.cells for house in layout.houses if house.kind == "box"]:
            labels = {cell: SYMBOLS[number] for number, box in enumerate(boxes) for cell in box}
            yield ".Jigsaw~" + "".join(labels.get(cell, "0") for cell in layout.cells)


def _has_usual_boxes(layout: Layout) -> bool:
    return layout.regions is None and layout.box == default_box(layout.size)


def _switches(rules: Sequence[Any], layout: Layout) -> tuple[list[str], list[Rule]]:
    """The items that speak of the whole grid, and the rules that they leave."""
    nine = ("Global", "Dutch") if layout.size != 9 else ()
    names = {rule: name for name, rule in SWITCHES.items() if not name.startswith(nine)}
    names |= {clue("windoku"): "Windoku", clue("all-xv-given"): "StrictXV"}
    names |= {clue("disjoint"): "DisjointSets"} if _has_usual_boxes(layout) else {}
    kropki = [clue("non-consecutive"), clue("all-black-dots-given")]
    dots = [rule for rule in rules if rule.key in _MARKS[:2]]
    if set(kropki) <= set(rules) and all(_own(dot, layout) for dot in dots):
        names |= dict.fromkeys(kropki, "StrictKropki")
    elif not dots:
        names[kropki[0]] = "AntiConsecutive"
    inside = list(rules)
    for rule in inside:
        inside += rule.parts
        if rule.key == "connected-digits":
            names[rule] = f"ConnectedValues~~{'_'.join(map(str, each(rule.digits)))}"
    items = [f".{name}" for name in dict.fromkeys(names[rule] for rule in rules if rule in names)]
    ranks = [rule for rule in inside if rule.key == "full-ranks"]
    ties = set() if clue("no-tied-lines") in rules else {rank.may_tie for rank in ranks}
    if len(ties) > 1:
        raise InputError("it cannot hold ranks that may tie beside ranks that may not")
    return items + [".FullRankTies~any"] * any(ties), [rule for rule in rules if rule not in names]


def _items(
    rules: Iterable[Rule], among: Sequence[Rule], layout: Layout, in_or: bool = False
) -> Iterator[str]:
    taken = set()
    for rule in (own for whole in rules for own in _restated(whole, layout)):
        if isinstance(rule, Either):
            branches = ("".join(_items(own, own, layout, True)) for own in rule.branches)
            yield f".Or{''.join(f'.And{own}.End' for own in branches)}.End"
        # A mark inside an Or would be refused beside StrictKropki or StrictXV.
        elif (in_or and rule.key in _MARKS) or not (item := _own(rule, layout)):
            yield from _by_clauses(rule, among, layout)
        elif item[1:].partition("~")[0] in ONE_TO_A_PLACE:  # a second would replace the first
            yield f".And{item}.End" if (rule.key, rule.cells) in taken else item
            taken.add((rule.key, rule.cells))
        else:
            yield item


def _restated(rule: Any, layout: Layout) -> list[Any]:
    """Rules that say the same, in a form that has an item."""
    match "" if _own(rule, layout) else rule.key:
        case "little-killers":  # from its other end
            back = tuple(-step for step in DIRECTIONS[rule.direction])
            way = next(name for name, steps in DIRECTIONS.items() if steps == back)
            return [evolve(rule, cells=rule.cells[::-1], direction=way)]
        case "renbans":
            return [evolve(rule, cells=tuple(dict.fromkeys(rule.cells)))]
        case "pattern-lines":
            return [evolve(rule, label="")]
        case "full-ranks":  # a switch says whether they may tie
            return [evolve(rule, may_tie=False)]
        case "digit-counts":
            absent = bitset(own.digit for own in rule.tallies if not own.times and not own.or_more)
            others = clue("candidates", rule.cells, bitset(layout.digits) & ~absent)
            present = [evolve(rule, tallies=[own]) for own in rule.tallies if own.times]
            return present + [others] * bool(absent)
    return [rule]


def _own(rule: Rule, layout: Layout) -> str | None:
    """The item that reads back as the rule, if there is one."""
    for name, form in CLUES.items():
        if rule.key in form.keys.split() and _is_taken(rule, layout):
            with suppress(InputError):
                parts = form.write(rule, layout)
                if list(form.read(Args(spelt(parts, layout), layout, (0, 0)))) == [rule]:
                    return _item(name, parts, layout)
    return None


def _is_taken(rule: Any, layout: Layout) -> bool:
    """False for the forms that ISS refuses, though we read them."""
    match rule.key:
        case "little-killers":  # none starts in a bottom corner
            return rule.cells[0] not in (layout.cells[-layout.size], layout.cells[-1])
        case "between-lines":
            return len(rule.cells) > 2
        case "arrows":  # a pill lies along a row or down a column
            steps = list(pairwise(rule.circle))
            return len({b - a for a, b in steps}) < 2 and set(steps) <= set(layout.borders)
    return True


def _candidates(known: Iterable[tuple[Cell, DigitSet]], layout: Layout) -> str:
    """A cell with no digit left is given two."""
    lists = [(cell, own) for cell, digits in known for own in ([digits] if digits else [2, 4])]
    args = ["_".join(spelt([(cell,), *each(own)], layout)) for cell, own in lists]
    return _item("", args, layout) if args else ""


def _by_clauses(rule: Rule, among: Sequence[Rule], layout: Layout) -> Iterator[str]:
    pairs: dict[Allows, list[Part]] = {}
    for clause in rule.clauses_among(layout, among):
        match clause:
            case House():
                yield _item("AllDifferent", [clause.cells], layout)
            case Restriction():
                yield _candidates([(clause.cell, clause.digits)], layout)
            case Relation():
                pairs.setdefault(clause.allows, []).extend(["", (clause.first, clause.second)])
            case Sum():
                yield _item("Sum", sum_parts(clause, layout), layout)
            case _:
                raise InputError(f"it has no item for the rule {rule.key!r}")
    for allows, groups in pairs.items():
        yield _item("Pair", [key_of(allows, layout), f"_{rule.key}", *groups[1:]], layout)
