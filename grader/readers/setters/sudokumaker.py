"""From SudokuMaker's JSON to a puzzle. Its custom JavaScript is refused by name, and never run."""

from collections.abc import Iterator
from typing import Any

from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import Layout, shared_layout
from grader.puzzle.puzzle import Puzzle, warned
from grader.puzzle.rule import Rule
from grader.readers.setters.common import (
    Ban,
    Prose,
    banning,
    clue,
    drawings_doubt,
    label,
    layout_with,
    titled,
    within,
)
from grader.readers.setters.sudokumaker_rules import READERS, Stored, edge_of, objects
from grader.readers.setters.values import (
    Object,
    as_digit,
    as_flag,
    as_list,
    as_number,
    as_object,
    is_off,
    number_or,
)
from grader.rules.constraints.pairings import adding_to, differing_by, in_ratio
from grader.rules.registry import gathered

_GIVENS, _REGIONS, _NON_CONSECUTIVE, _LINES, _JAVASCRIPT = 0, 1, 15, 2003, 1000
_MAXIMUM, _MINIMUM, _DIFFERENCE, _RATIO, _SUM = 102, 103, 200, 201, 202
_NEGATIVES = {15: differing_by, _DIFFERENCE: differing_by, _RATIO: in_ratio, _SUM: adding_to}
_DRAWINGS = {2000: "drawn lines", 2001: "drawn cages", 2002: "drawn symbols"}
_FOG = (4000, 4001)
_KNOWN = (_GIVENS, _REGIONS, _NON_CONSECUTIVE, _LINES, *READERS, *_DRAWINGS)
_VERSIONS = ("1.1.0", "1.2.0", "1.3.0", "1.4.0", "1.5.0")


def read_json(data: object) -> Puzzle:
    outer = as_object(data)
    stored = outer.get("puzzle", outer.get("sudoku"))
    if not isinstance(stored, dict):
        raise InputError("not a SudokuMaker puzzle: it needs a 'puzzle'")
    prose = Prose(label(stored.get("comment")))
    with within("'constraints'"):
        every = objects(stored.get("constraints"))
        constraints = [
            (as_number(c.get("type")), c) for c in every if not as_flag(c.get("disabled"))
        ]
    prose.refuse([*_odd_grid(stored, constraints), *dict.fromkeys(_unsupported(constraints))])
    layout = _layout(stored, constraints)
    with within("'cells'"):
        cells = [as_object({} if cell is None else cell) for cell in as_list(stored.get("cells"))]
        if len(cells) != len(layout.cells):
            raise InputError(f"there are {len(cells)} instead of {len(layout.cells)}")
        givens = tuple(
            as_digit(c["value"], layout) if as_flag(c.get("given")) and c.get("value") else 0
            for c in cells
        )
    puzzle = Puzzle(layout, givens, gathered(_rules(constraints, layout)))
    puzzle = titled(
        puzzle, stored.get("name"), stored.get("author"), [c.get("value") for c in cells]
    )
    if (version := str(outer.get("formatVersion"))) not in _VERSIONS:
        puzzle = warned(puzzle, f"SudokuMaker's version {quoted(version)} was read as if 1.5.0.")
    drawn = [_DRAWINGS[kind] for kind, own in constraints if kind in _DRAWINGS and _draws(own)]
    return prose.beside(puzzle, drawings_doubt(list(dict.fromkeys(drawn))))


def _draws(constraint: Object) -> bool:
    return not all(is_off(own) for own in constraint.values() if isinstance(own, list))


def _unsupported(constraints: list[Stored]) -> Iterator[str]:
    for kind, constraint in constraints:
        if kind == _JAVASCRIPT:
            definition = constraint.get("definition")
            name = label(definition.get("name")) if isinstance(definition, dict) else None
            yield f"the custom JavaScript rule {quoted(name or '', 80)}, which is never run"
        elif kind in _FOG:
            yield "fog, which changes what a solver can see"
        elif kind not in _KNOWN:
            yield f"SudokuMaker's constraint of type {kind}"
        elif kind == _LINES and not is_off(constraint.get("areas")):
            yield "rows and columns that hold only in some areas"


def _odd_grid(stored: Object, constraints: list[Stored]) -> Iterator[str]:
    if (kind := stored.get("type", "sudoku")) not in ("sudoku", "custom"):
        yield f"a puzzle of the type {quoted(str(kind))}"
    elif kind == "custom":
        width, height, high = (number_or(stored.get(k), 9) for k in ("width", "height", "maxDigit"))
        if width != height:
            yield f"a grid that is not square ({height}x{width})"
        elif (low := number_or(stored.get("minDigit"), 1), high) != (1, width):
            yield f"a digit range other than 1 to {width} ({low} to {high})"
        if _LINES not in dict(constraints):
            yield "a grid whose rows and columns may repeat digits"


def _layout(stored: Object, constraints: list[Stored]) -> Layout:
    plain = shared_layout(
        number_or(stored.get("width" if stored.get("type") == "custom" else "size"), 9)
    )
    with within("the regions"):
        stated = [as_list(own.get("regions")) for kind, own in constraints if kind == _REGIONS]
        if any(regions != stated[0] for regions in stated):
            raise InputError("not supported: two different sets of regions")
        labels = stated[0] if stated else [-1] * len(plain.cells)
        return layout_with([None if n == -1 else as_number(n) for n in labels], plain.size)


def _rules(constraints: list[Stored], layout: Layout) -> Iterator[Rule]:
    rules: list[Rule] = []
    for kind, constraint in constraints:
        with within(f"the constraint of type {kind}"):
            for rule in READERS[kind](constraint, layout) if kind in READERS else ():
                rule.check(layout)
                rules.append(rule)
                yield rule
    yield from _rivals(constraints, layout)
    with within("the negative constraints"):
        yield from banning(list(_bans(constraints, layout)), rules, layout)


def _rivals(constraints: list[Stored], layout: Layout) -> Iterator[Rule]:
    """Our maximum need not beat another. Theirs must, unless both are in one constraint."""
    for kind, way in (_MAXIMUM, 1), (_MINIMUM, -1):
        lists = [{*map(as_number, as_list(c.get("cells")))} for k, c in constraints if k == kind]
        marked = set().union(*lists)
        for border in (border for border in layout.borders if marked.issuperset(border)):
            for cell, other in border, border[::-1]:
                if any(cell in own and other not in own for own in lists):
                    yield clue("greater-than", *(cell, other)[::way])


def _bans(constraints: list[Stored], layout: Layout) -> Iterator[Ban]:
    def dots(kind: int, flag: str = "") -> list[Any]:
        chosen = (own for k, own in constraints if k == kind and (not flag or own.get(flag)))
        return [dot for own in chosen for dot in READERS[kind](own, layout)]

    def differences(ratio: int) -> set[int]:
        return {low * (ratio - 1) for low in range(1, layout.size // ratio + 1)}

    white_ones = {dot.cells for dot in dots(_DIFFERENCE) if dot.difference == 1}
    lifting_ratios = {dot.cells for dot in dots(_DIFFERENCE, "overrideNegativeRatios")}
    lifting = dots(_RATIO, "overrideNegativeDifferences")
    for kind, own in constraints:
        if kind not in _NEGATIVES:
            continue
        values = (
            {1} if kind == _NON_CONSECUTIVE else {*map(as_number, as_list(own.get("negative")))}
        )
        unless = {edge_of(dot, layout) for dot in objects(own.get("clues"))}
        if kind == _RATIO:
            unless |= lifting_ratios
        elif kind != _SUM:
            unless |= white_ones if 1 in values else set()
            unless |= {dot.cells for dot in lifting if values & differences(dot.ratio)}
        yield from (Ban(_NEGATIVES[kind](n), unless) for n in values if n <= 2 * layout.size)
