"""A rule that is drawn on some cells. A puzzle may have many of each kind, typed as a list."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, ClassVar, NoReturn, Self

from attrs import field, fields, frozen

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.base.words import counted
from grader.base.yamlnodes import Node
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Cells
from grader.puzzle.rule import Rule, Written
from grader.puzzle.shapes import Point
from grader.rules.fields import CELLS, PATH, Notation
from grader.rules.notation import (
    MAX_CLUE_CELLS,
    one_or_more,
    placed,
    sides,
)


def in_reading_order(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(sorted(cells))


@frozen
class Clue(Rule):
    """Its cells, and any fields that `fields.py` declares, say how it is typed and checked."""

    cells: tuple[Cell, ...]

    noun: ClassVar[str]  # what a sentence calls it
    example: ClassVar[str] = "r1c1 r1c2 r2c3"  # how one is typed
    place: ClassVar[Notation] = PATH  # how its cells are typed
    fewest_cells: ClassVar[int] = 2
    has_no_repeats: ClassVar[bool] = False  # so it has no more cells than there are digits
    may_stand_alone: ClassVar[bool] = False  # one cell, with no number, is a whole clue
    may_revisit: ClassVar[bool] = False  # as a line does that closes or crosses itself

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        """The clue that one item of the list states."""
        given: dict[str, Any] = {}
        for name, words in _declared(cls, "switch"):
            given[name], text = text.endswith(words), text.removesuffix(words)
        for name, value in _declared(cls, "value"):
            text, after = sides(text, cls.example, optional=bool(value.optional or value.usual))
            given[name] = (
                value.usual(layout)
                if value.usual and not after
                else value.notation.read(after, layout)
            )
        return cls(cls.place.read(text, layout), **given)

    def text(self, layout: Layout) -> str:
        words = [self.place.write(self.cells, layout)]
        for name, value in _declared(type(self), "value"):
            if not value.usual or getattr(self, name) != value.usual(layout):
                words += ["=", value.notation.write(getattr(self, name), layout)]
        words += [own for name, own in _declared(type(self), "switch") if getattr(self, name)]
        return " ".join(words)

    @classmethod
    def usual(cls, layout: Layout) -> Any:
        """Its value when that is left out."""
        return _declared(cls, "value")[0][1].usual(layout)

    @classmethod
    def drawn_on(cls, cells: Cells, layout: Layout) -> Self | None:
        values = _declared(cls, "value")
        if not all(value.usual for _, value in values):
            return None
        return cls(cells, **{name: value.usual(layout) for name, value in values})

    def name(self, layout: Layout) -> str:
        return f"the {self.noun} at {layout.names[self.cells[0]]}"

    def most_cells(self, layout: Layout) -> int:
        return layout.size if self.has_no_repeats else MAX_CLUE_CELLS

    def check(self, layout: Layout) -> None:
        cells = self.cells
        if not cells:
            raise InputError(f"the {self.noun} has no cells")
        if not all(cell in layout.cells for cell in cells):
            raise InputError(f"the {self.noun} has a cell that is not on the board")
        fewest, most = self.fewest_cells, self.most_cells(layout)
        if not fewest <= len(cells) <= most:
            bound = f"needs {fewest}" if len(cells) < fewest else f"can have only {most}"
            self.refuse(layout, f"has {counted(len(cells), 'cell')} but {bound}")
        if not self.may_revisit and len(set(cells)) < len(cells):
            twice = next(cell for cell in cells if cells.count(cell) > 1)
            self.refuse(layout, f"has {layout.names[twice]} twice")
        for name, value in _declared(type(self), "value"):
            if value.bounds:
                self.check_value(
                    layout, value.what, getattr(self, name), *value.bounds(self, layout)
                )

    def check_value(self, layout: Layout, what: str, value: int, low: int, high: int) -> None:
        if not low <= value <= high:
            bounds = f"from {low} to {high}" if low < high else low
            self.refuse(layout, f"cannot have a {what} of {value}; it must be {bounds}")

    def refuse(self, layout: Layout, fault: str) -> NoReturn:
        raise InputError(f"the {self.noun} at {layout.names[self.cells[0]]} {fault}")

    def points(self, layout: Layout) -> tuple[Point, ...]:
        return tuple(layout.positions[cell] for cell in self.cells)

    def centre(self, layout: Layout) -> Point:
        rows, columns = zip(*self.points(layout), strict=True)
        return sum(rows) / len(rows), sum(columns) / len(columns)

    @classmethod
    def read(cls, node: Node, layout: Layout) -> Iterator[Self]:
        items = one_or_more(node)
        for item in items:
            with placed(item):
                clue = cls.parse(cls._typed(item, items, layout), layout)
                clue.check(layout)
            yield clue

    @classmethod
    def write(cls, rules: Sequence[Self], layout: Layout) -> Written:
        texts = (rule.text(layout) for rule in rules)
        return [[text] if cls._is_stray(text, layout) else text for text in texts]

    @classmethod
    def _is_stray(cls, text: object, layout: Layout) -> bool:
        """Whether it is a lone cell, as YAML makes of each part of `[r1c1, r1c2 = 3]`."""
        return isinstance(text, str) and text.lower() in layout.names and not cls.may_stand_alone

    @classmethod
    def _typed(cls, item: Node, items: list[Node], layout: Layout) -> str:
        wanted = f"expected one {cls.noun} to a line, such as '- {cls.example}'"
        if isinstance(item.value, dict):
            item.fail(wanted)
        text = " ".join(word.text() for word in one_or_more(item))
        if len(items) > 1 and cls._is_stray(item.value, layout):
            item.fail(f"{wanted}, found {text} alone; put spaces between cells, not commas")
        return text


@frozen
class AreaClue(Clue):
    """A clue whose cells have no order, and need not touch."""

    cells: tuple[Cell, ...] = field(converter=in_reading_order)

    fewest_cells = 1
    place = CELLS


@cache
def _declared(kind: type[Clue], role: str) -> list[tuple[str, Any]]:
    return [(own.name, own.metadata[role]) for own in fields(kind) if role in own.metadata]
