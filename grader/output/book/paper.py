"""The size of a page and its margins, in points."""

import re

from attrs import frozen

from grader.base.errors import OptionError
from grader.base.words import quoted, unknown

PAPERS = {
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b5": "176x250mm",
    "letter": "8.5x11",
    "6x9": "6x9",
    "8x10": "8x10",
}
_INCH, _MM = 72, 72 / 25.4
_UNITS = {"mm": _MM, "cm": 10 * _MM, "pt": 1}
_LENGTH = r"([0-9]{1,4}(?:[.,][0-9]{1,4})?)(mm|cm|pt|in|inch|inches|[\"\u201d\u2033])?"
_LEAST_SIDE, _MOST_SIDE, _LEAST_ROOM = 3, 24, 1.75  # inches
_HEAD, _FOOT = 22, 14  # room within the margins for the running head and the page number


@frozen
class Paper:
    width: float
    height: float
    margin: float  # on every side
    gutter: float  # added on the side of the binding

    @property
    def room(self) -> tuple[float, float]:
        """The width and height that are left for text and boards."""
        both = 2 * self.margin
        return self.width - both - self.gutter, self.height - both - _HEAD - _FOOT

    @property
    def bottom(self) -> float:
        return self.margin + _FOOT

    def left(self, page: int) -> float:
        """Odd pages are on the right, so their gutter is on the left."""
        return self.margin + self.gutter * (page % 2)


def paper_of(size: tuple[float, float], margin: float | None, gutter: float | None) -> Paper:
    side = min(size)
    if margin is None:  # 15 mm, but less on a pocket book and more on a large one
        margin = max(min(15 * _MM, 0.102 * side), 0.075 * side)
    paper = Paper(*size, margin, min(7.5 * _MM, 0.05 * side) if gutter is None else gutter)
    if min(paper.room) < _LEAST_ROOM * _INCH:
        raise OptionError(f"the margins leave under {_LEAST_ROOM} inches of this paper to print on")
    return paper


def read_size(name: str) -> tuple[float, float]:
    """From a5, 6x9, 8.5 x 11 in or 148x210mm."""
    text = "".join(name.lower().split())
    if not (match := re.fullmatch(f"{_LENGTH}[x\u00d7*]{_LENGTH}", PAPERS.get(text, text))):
        raise OptionError(unknown("paper", text, PAPERS, ", or give a size: 7x10, 170x240mm"))
    size = _points(match[1], match[2] or match[4]), _points(match[3], match[4] or match[2])
    if not _LEAST_SIDE * _INCH <= min(size) <= max(size) <= _MOST_SIDE * _INCH:
        raise OptionError(
            f"a page's sides are from {_LEAST_SIDE} to {_MOST_SIDE} inches, unlike {quoted(name)};"
            " for millimetres, write 170x240mm"
        )
    return size


def read_length(text: str) -> float:
    match = re.fullmatch(_LENGTH, "".join(text.lower().split()))
    if not match or not (match[2] or text == "0"):
        raise OptionError(f"expected a length such as 15mm or 0.5in, found {quoted(text)}")
    return _points(match[1], match[2])


def _points(number: str, unit: str | None) -> float:
    return round(float(number.replace(",", ".")) * _UNITS.get(unit or "", _INCH), 2)
