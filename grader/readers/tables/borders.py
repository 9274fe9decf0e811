"""What a page draws with its cells' borders: boxes, a jigsaw's regions, or something unknown.

Pages differ in how a wall looks, so each word that styles a side, such as `3px`, is tried as one.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import isqrt

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.puzzle.layout import shared_layout
from grader.readers.text.maps import areas_in, is_jigsaw

_Border = tuple[Cell, Cell]
_Stroke = tuple[str, str]  # a side's initial, and a word of its style

_SMALLEST_OVERLAP = 12  # a board of several grids has gaps, where its lines break off
_NO_LINE = ("none", "hidden", "0", "0px")
_RULE = re.compile(r"(?<![^{}])([^{}]*+)\{([^{}]*+)\}").findall
_DECLARED = re.compile(
    r"\bborder(?:-(top|right|bottom|left))?(-width|-style|-color)?\s*:([^;!]{1,200})"
).findall
_WORDS = re.compile(r"[^\s(]+(?:\([^()]*\))?").findall
_PLACE = re.compile(r"\b(t[rd]):nth-(?:child|of-type)\(([0-9]+)\)")
_SIDE_NAMED = re.compile(
    r"\.(?:b([trbl])|(?:b|border|thick|bold|wall|edge)[-_]?([trbl])(?:op|ight|ottom|eft)?"
    r"|(?=top|right|bottom|left)(.)[a-z]{2,5}?(?:[-_]?(?:border|thick|bold|wall|edge))?)"
).fullmatch


class StyleSheet:
    """The rules that pick cells by class, id or place. Those such as `3n` can only draw boxes."""

    def __init__(self, css: str) -> None:
        self._rules = defaultdict[str, dict[frozenset[str], set[_Stroke]]](dict)
        for selectors, style in _RULE(re.sub(r"(?s)/\*.*?(?:\*/|\Z)", "", css.lower())):
            strokes = {*_strokes(style)}
            for selector in selectors.split(","):
                *_, last = "", *_PLACE.sub(r"\1", selector).replace(">", " ").split()
                names = {*re.findall(r"[.#][\w-]+", last), *map("".join, _PLACE.findall(selector))}
                if names and not re.search(r"[\[:]", re.sub("::?(?:before|after)", "", last)):
                    self._rules[max(names)].setdefault(frozenset(names), set()).update(strokes)

    def strokes(self, names: set[str], style: str) -> Iterator[_Stroke]:
        """Those of a cell. A class from a sheet that is not in the page may name its side."""
        yield from _strokes(style)
        for name in names:
            if name not in self._rules and (named := _SIDE_NAMED(name)):
                yield "".join(named.groups("")), "named"
            for wanted, strokes in self._rules.get(name, {}).items():
                yield from strokes if wanted <= names else ()

    def unread(self, names: Sequence[Sequence[str]], filled: set[Cell]) -> set[str]:
        """Of each cell's names, the classes with which a sheet elsewhere may draw areas."""
        wearing = defaultdict[str, set[Cell]](set)
        for cell, own in enumerate(names):
            for name in own:
                wearing[name].add(cell)
        unread = {
            name
            for name, cells in wearing.items()
            if name.startswith(".")
            and not (cells <= filled or cells.isdisjoint(filled))
            and _is_irregular(cells, isqrt(len(names)))
            and not any(self.strokes({name}, ""))
        }
        return unread if len(unread) > 1 else set()  # one alone is more likely a highlight


def _strokes(style: str) -> Iterator[_Stroke]:
    for side, part, value in _DECLARED(style):
        words = _WORDS(value)
        if side:
            yield from ((side[0], word) for word in words)
        elif part and len(words) > 1:  # clockwise from the top; a missing side is as its opposite
            yield from zip("trbl", [*words, *words[len(words) - 2 :]], strict=False)


def regions_drawn(cells: Sequence[Iterator[_Stroke]]) -> list[int]:
    """Each cell's region, unless the borders show the usual boxes or nothing. Raises InputError."""
    size = isqrt(len(cells))
    layout, styled = shared_layout(size), defaultdict[str, set[_Border]](set)
    borders, steps = set(layout.borders), {"t": -size, "r": 1, "b": size, "l": -1}
    for cell, strokes in enumerate(cells):
        for side, word in strokes:
            other = cell + steps[side]
            styled[word] |= {(min(cell, other), max(cell, other))} & borders
    # An area has walls both ways, unlike an underline, or a class `right` that aligns a digit.
    drawings = [
        own for word, own in styled.items() if word in _NO_LINE or len({b - a for a, b in own}) > 1
    ]
    height, width = layout.box
    boxes = _parted(
        size, {(a, b) for a, b in borders if (b % width if b - a == 1 else b // size % height)}
    )
    maps = (_parted(size, gaps) for own in drawings for gaps in (borders - own, own))
    regions = next((own for own in maps if own != boxes and is_jigsaw(areas_in(own))), boxes)
    inner = {(a, b) for a, b in borders if regions[a] == regions[b]}
    if size < _SMALLEST_OVERLAP and any(_strays(own, inner, size) >= size for own in drawings):
        raise InputError(
            "its cells' borders mark areas that are neither boxes nor a jigsaw's regions, such as "
            "a Killer's cages, which are not read; use a YAML puzzle file"
        )
    return [] if regions == boxes else regions


def _is_irregular(cells: set[Cell], size: int) -> bool:
    """Whether they are neither whole boxes, nor where some rows cross some columns."""
    height, width = shared_layout(size).box
    rows, columns = {cell // size for cell in cells}, {cell % size for cell in cells}
    boxes = {(cell // size // height, cell % size // width) for cell in cells}
    return len(cells) not in (len(rows) * len(columns), len(boxes) * size)


def _parted(size: int, gaps: set[_Border]) -> list[int]:
    """Each cell's area, numbered from 1 in reading order, if only these borders have no wall."""
    areas = [{cell} for cell in range(size * size)]
    for a, b in gaps:
        if areas[a] is not areas[b]:
            areas[a] |= areas[b]
            for cell in areas[b]:
                areas[cell] = areas[a]
    numbers: dict[int, int] = {}
    return [numbers.setdefault(min(area), len(numbers) + 1) for area in areas]


def _strays(drawn: set[_Border], inner: set[_Border], size: int) -> int:
    """How many inner borders differ from the rest of their line, whose ends may be by labels."""
    lines = defaultdict[tuple[bool, int], list[bool]](list)
    for a, b in inner:
        is_upright = b - a == 1
        along, line = divmod(a, size) if is_upright else divmod(a, size)[::-1]
        if 0 < along < size - 1:
            lines[is_upright, line].append((a, b) in drawn)
    return sum(min(own.count(True), own.count(False)) for own in lines.values())
