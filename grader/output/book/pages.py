"""Where everything goes on a book's pages. Lengths are in points."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial

from attrs import frozen

from grader.base.words import counted
from grader.output.book.pdf import measure
from grader.output.drawing import Drawing, Key, Lettering
from grader.output.drawing.legend import LEADING, legend, wrapped
from grader.output.drawing.primitives import Primitive, placed

# The columns and rows of a page, by the number of boards on it.
_ARRAYS = {1: (1, 1), 2: (1, 2), 3: (1, 3), 4: (2, 2), 5: (2, 3), 6: (2, 3), 12: (3, 4)}
_GUTTER, _CAPTION, _HEADING, _FOOTER = 16, 18, 20, 8
_LARGEST_CELL = 56
_LEAST_CELL, _LEAST_CLUE = 14, 4.5  # to write a digit in, and to read
_LEAST_CROWDED_CELL, _LEAST_SOLVED_CELL = 18, 11
_HOW_TO_PLAY = (
    "Fill each grid so that every row, every column and every box holds each digit once."
    " Each puzzle has exactly one solution, given at the back."
)


@frozen
class BookItem:
    """A board, and what is said beneath it."""

    board: Drawing
    caption: str
    keys: tuple[Key, ...] = ()
    is_solved: bool = False

    @cached_property
    def least_cell(self) -> float:
        """The smallest at which it is legible."""
        if self.is_solved:
            return _LEAST_SOLVED_CELL
        sizes = (each.size for each in self.board.primitives if isinstance(each, Lettering))
        least = _LEAST_CROWDED_CELL if self.board.is_crowded else _LEAST_CELL
        return max(least, _LEAST_CLUE / min(sizes, default=1))


@frozen
class Spread:
    """The boards of one page, which has room for `places`."""

    items: tuple[BookItem, ...]
    places: int


class Paper:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._margin = max(43, width * 0.085)  # enough for a binding, on either side
        self._inner = width - 2 * self._margin

    def is_legible(self, item: BookItem, places: int) -> bool:
        return self._fitted(item, places)[0] >= item.least_cell

    def warnings(self, items: Sequence[BookItem], places: int) -> Iterator[str]:
        large = [item for item in items if not self.is_legible(item, places)]
        if large and places > 1:
            yield f"To keep {counted(len(large), 'puzzle')} legible, some pages hold fewer."
        if cramped := sum(not self.is_legible(item, 1) for item in large):
            yield f"This paper is too small to show {counted(cramped, 'puzzle')} well."

    def spreads(self, items: Iterable[BookItem], choices: Sequence[int]) -> list[Spread]:
        """Fills pages in order, each with the first number of places that suits all on it."""
        spreads: list[Spread] = []
        for item in items:
            places = next((n for n in choices if self.is_legible(item, n)), choices[-1])
            if spreads and self._fits(
                joined := Spread((*spreads[-1].items, item), min(places, spreads[-1].places))
            ):
                spreads[-1] = joined
                continue
            # A page that a large puzzle cuts short spreads out what it has.
            if spreads and len(few := spreads[-1].items) <= 2 < spreads[-1].places:
                spreads[-1] = Spread(few, 2)
            spreads.append(Spread((item,), places))
        return spreads

    def _fits(self, spread: Spread) -> bool:
        items, places = spread.items, spread.places
        return len(items) <= places and all(self.is_legible(item, places) for item in items)

    def page(self, spread: Spread, heading: str, number: int) -> Drawing:
        columns, (width, height) = _ARRAYS[spread.places][0], self._place(spread.places)
        centre, heading = self.width / 2, _shortened(heading, self._inner / 10)
        parts: list[Primitive] = [
            Lettering("heading", (centre, self._margin), heading, 10, bold=True),
            Lettering("folio", (centre, self.height - self._margin + 4), str(number), 9),
        ]
        blocks = [self._block(item, spread.places) for item in spread.items]
        spare = height - max(block.height for block in blocks)
        for n, block in enumerate(blocks):
            row, column = divmod(n, columns)
            top = self._margin + _HEADING + row * (height + _GUTTER) + spare / 3
            parts += placed(block, self._margin + column * (width + _GUTTER), top, 1)
        return self._sheet(parts)

    def title_page(self, title: str, grades: Counter[str]) -> Drawing:
        bold = partial(measure, bold=True)
        longest = max(map(bold, title.split()))
        size = min(36, 0.99 * self._inner / longest, 5 * self._inner / bold(title))
        contents = ", ".join(f"{number:,} {grade}" for grade, number in grades.items())
        parts, top = [], self.height * 0.26
        for text, text_size, after in (
            (title, size, 18),
            (f"{counted(grades.total(), 'puzzle')}: {contents}", 13, self.height * 0.14),
            (_HOW_TO_PLAY, 10, 0),
        ):
            is_bold = text is title
            for line in wrapped(text, self._inner / text_size, bold if is_bold else measure):
                parts.append(
                    Lettering("title", (self.width / 2, top), line, text_size, bold=is_bold)
                )
                top += text_size * LEADING
            top += after
        return self._sheet(parts)

    def _sheet(self, parts: Iterable[Primitive]) -> Drawing:
        return Drawing(0, 0, self.width, self.height, {"words": tuple(parts)})

    def _place(self, places: int) -> tuple[float, float]:
        columns, rows = _ARRAYS[places]
        tall = self.height - 2 * self._margin - _HEADING - _FOOTER
        return (self._inner + _GUTTER) / columns - _GUTTER, (tall + _GUTTER) / rows - _GUTTER

    def _fitted(self, item: BookItem, places: int) -> tuple[float, Drawing, float]:
        """The size of a cell, and the rules with the size of their text."""
        (width, height), board = self._place(places), item.board
        size = 10.0 if places == 1 else 8.5 if width > 250 else 7.5
        rules = legend(item.keys, width / size, measure)
        while places == 1 and rules.height * size > height / 2:  # the board keeps half the page
            size *= 0.9
            rules = legend(item.keys, width / size, measure)
        room = height - _CAPTION - rules.height * size
        return min(width / board.width, room / board.height, _LARGEST_CELL), rules, size

    def _block(self, item: BookItem, places: int) -> Drawing:
        """The board, its caption and its rules."""
        (cell, rules, size), (width, _) = self._fitted(item, places), self._place(places)
        foot, caption_size = item.board.height * cell, 8 if item.is_solved else 10
        caption = _shortened(item.caption, width / caption_size)
        parts = (
            *placed(item.board, (width - item.board.width * cell) / 2, 0, cell),
            Lettering("caption", (width / 2, foot + 9), caption, caption_size, bold=True),
            *placed(rules, (width - rules.width * size) / 2, foot + _CAPTION, size),
        )
        return Drawing(0, 0, width, foot + _CAPTION + rules.height * size, {"words": parts})


def _shortened(text: str, width: float) -> str:
    """Bold text, cut to fit."""
    text = text[:200]
    while measure(text, bold=True) > width:
        text = text[:-2].rstrip() + "\N{HORIZONTAL ELLIPSIS}"
    return text
