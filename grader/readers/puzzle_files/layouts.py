"""The keys of a YAML puzzle that give its board's shape."""

import re
from typing import Any

from grader.base.words import quoted, unknown
from grader.base.yamlnodes import Node
from grader.puzzle.layout import Layout, Position, shared_layout
from grader.rules.notation import one_or_more, placed
from grader.rules.pictures import read_areas

LAYOUT_KEYS = ("size", "box", "symbols", "layout", "regions")
NOT_SYMBOLS = "._-+=|()"  # they mean something else in a picture

_BOX = re.compile(r"([0-9]{1,2}) ?x ?([0-9]{1,2})")
_ORIGIN = re.compile(r"r([1-9][0-9]?)c([1-9][0-9]?)", re.IGNORECASE)


def named_layouts(box: tuple[int, int]) -> dict[str, tuple[Position, ...]]:
    """The origins of the well-known overlapping grids, for boxes of this height and width."""
    height, width = box
    top, left = height * width - height, height * width - width  # of a grid's last box
    named: dict[str, tuple[Position, ...]] = {
        "twodoku": ((0, 0), (top, left)),
        "sensei": ((0, 0), (top, left - width)),
        "doubledoku": ((0, 0), (top - height, left - width)),
        "samurai": ((0, 0), (0, 2 * left), (top, left), (2 * top, 0), (2 * top, 2 * left)),
    }
    if box == (3, 3):
        named["butterfly"] = (0, 0), (0, 3), (3, 0), (3, 3)
        named["sohei"] = (0, 6), (6, 0), (6, 12), (12, 6)
    return named


def read_layout(fields: dict[str, Node]) -> Layout:
    """Built key by key, so that a refusal names the line that caused it."""
    layout = shared_layout(9)
    settings: dict[str, Any] = {"size": 9}
    readers = zip(LAYOUT_KEYS, (_size, _box, _symbols, _origins, _regions), strict=True)
    for key, read in readers:
        if key in fields:
            with placed(fields[key]):
                settings["origins" if key == "layout" else key] = read(fields[key], layout)
                layout = shared_layout(**settings)
    return layout


def _size(node: Node, layout: Layout) -> int:
    return node.whole()


def _box(node: Node, layout: Layout) -> tuple[int, int]:
    match = _BOX.fullmatch(node.text())
    if not match:
        node.fail(f"expected a box's rows and columns, such as 2x3, found {quoted(node.text())}")
    return int(match[1]), int(match[2])


def _symbols(node: Node, layout: Layout) -> str:
    symbols = node.text()
    for symbol in symbols:
        if not "!" <= symbol <= "~" or symbol in NOT_SYMBOLS:
            node.fail(f"{quoted(symbol)} cannot stand for a digit; use letters and numerals")
    return symbols


def _origins(node: Node, layout: Layout) -> tuple[Position, ...]:
    words = [word for item in one_or_more(node) for word in item.text().replace(",", " ").split()]
    named = named_layouts(layout.box)
    if len(words) == 1 and words[0].lower() in named:
        return named[words[0].lower()]
    corners = [match for word in words if (match := _ORIGIN.fullmatch(word))]
    if not words or len(corners) < len(words):
        fault = unknown("layout", " ".join(words), named)
        node.fail(f"{fault} (or list each grid's top left cell, as in 'r1c1 r7c7')")
    origins = tuple((int(corner[1]) - 1, int(corner[2]) - 1) for corner in corners)
    if len(set(origins)) < len(origins):
        node.fail("two grids have the same top left cell")
    if any(map(min, zip(*origins, strict=True))):
        node.fail("some grid must start in row 1, and some grid in column 1")
    return origins


def _regions(node: Node, layout: Layout) -> tuple[int | None, ...]:
    areas = read_areas(node, layout)
    for label, cells in areas.items():
        if len(cells) != layout.size:
            node.fail(f"region {quoted(label)} has {len(cells)} cells instead of {layout.size}")
    region_of = {cell: region for region, cells in enumerate(areas.values()) for cell in cells}
    return tuple(map(region_of.get, layout.cells))
