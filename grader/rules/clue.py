"""A rule that is drawn on some cells. A puzzle may have many of each kind, typed as a list."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, NoReturn, Self

from attrs import field, frozen

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.base.words import counted
from grader.base.yamlnodes import Node
from grader.puzzle.layout import Layout
from grader.puzzle.rule import Rule, Written
from grader.puzzle.shapes import Point
from grader.rules.notation import (
    MAX_CLUE_CELLS,
    cells_text,
    one_or_more,
    path_text,
    placed,
    read_cells,
    read_number,
    read_path,
    sides,
)


def in_reading_order(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(sorted(cells))


@frozen
class Clue(Rule):
    """Unless a subclass says otherwise, it is typed as a path."""

    cells: tuple[Cell, ...]

    noun: ClassVar[str]  # what a sentence calls it
    example: ClassVar[str] = "r1c1 r1c2 r2c3"  # how one is typed
    fewest_cells: ClassVar[int] = 2
    may_stand_alone: ClassVar[bool] = False  # one cell, with no number, is a whole clue
    may_revisit: ClassVar[bool] = False  # as a line does that closes or crosses itself

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        """The clue that one item of the list states."""
        return cls(read_path(text, layout))

    def text(self, layout: Layout) -> str:
        return path_text(self.cells, layout)

    def name(self, layout: Layout) -> str:
        return f"the {self.noun} at {layout.names[self.cells[0]]}"

    def most_cells(self, layout: Layout) -> int:
        return MAX_CLUE_CELLS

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

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        return cls(read_cells(text, layout))

    def text(self, layout: Layout) -> str:
        return cells_text(self.cells, layout)


@frozen
class NumberedClue(Clue):
    """A path, then `=` and a number, which may be left out if there is a usual one."""

    value: int

    example = "r1c1 r1c2 r2c3 = 10"
    what: ClassVar[str] = "sum"  # what a message calls the number

    @classmethod
    def usual(cls, layout: Layout) -> int | None:
        return None

    def bounds(self, layout: Layout) -> tuple[int, int]:
        return 0, len(self.cells) * layout.size

    def check(self, layout: Layout) -> None:
        super().check(layout)
        self.check_value(layout, self.what, self.value, *self.bounds(layout))

    @classmethod
    def read_place(cls, text: str, layout: Layout) -> tuple[Cell, ...]:
        """The cells that stand before the `=`."""
        return read_path(text, layout)

    def place(self, layout: Layout) -> str:
        return path_text(self.cells, layout)

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        usual = cls.usual(layout)
        place, value = sides(text, cls.example, optional=usual is not None)
        return cls(cls.read_place(place, layout), read_number(value or str(usual)))

    def text(self, layout: Layout) -> str:
        return self.place(layout) + f" = {self.value}" * (self.value != self.usual(layout))
