"""One line of a drawn grid: a row of cells, a rule between bands, or neither."""

import re
from typing import NamedTuple

from grader.puzzle.layout import MAX_SIZE
from grader.readers.text.cells import BLANKS, PLAIN
from grader.readers.text.marks import MARKED_CELL

_PACKED = re.compile(f"[{PLAIN}]{{4,{MAX_SIZE}}}")
_BARS = str.maketrans("│┃║¦!", "|||||")
_CODE = re.compile(r"^[\w ]+=\s*(?:[\w.]+\()?(?=[\[{])|[][{}()\"']")  # grid = [[5, 3, 0, ...
_RULE = re.compile(r"[^0-9A-Za-z]*")
_STROKE = re.compile(r"---|===|[─━═—]|-\+|\+-|- \+ -")
_LABEL = re.compile(r"\s*(?:[A-Za-z]|[rR]?[0-9]{1,2})\s*(?=\|)")
_NUMBER = re.compile(f"[0-9]{{1,2}}|[{PLAIN}A-Za-z]")


class Row(NamedTuple):
    cells: list[str]
    line: int
    text: str
    box_width: int = 0  # if its bars or gaps show one


def is_rule(text: str) -> bool:
    """Whether a line is part of a frame. Dashes alone could also be a row of blanks."""
    return bool(_RULE.fullmatch(text) and _STROKE.search(text))


def read_row(text: str, line: int) -> Row | None:
    """The row on a tidy, stripped line, if it is like one."""
    if _PACKED.fullmatch(text):
        return Row(list(text), line, text)
    if len(text) > 400 or text.count(",") > MAX_SIZE + 1:
        return None
    drawn = _CODE.sub(" ", text.translate(_BARS)).strip(" ,;")
    if (label := _LABEL.match(drawn)) and _is_labelled(drawn[label.end() :]):
        drawn = drawn[label.end() :]
    boxes = [box.replace(",", " ").split() for box in drawn.strip("|").split("|")]
    if spaced := _spaces_as_blanks(drawn, boxes):
        boxes = spaced
    words = [word for box in boxes for word in box]
    if not _are_cells(words):
        if len(boxes) == 1:
            boxes = [[word] for word in words]
        boxes = [list("".join(box)) for box in boxes]
        if not _are_packed_cells(boxes):
            return None
    widths = {len(box) for box in boxes if box}
    box_width = widths.pop() if len(widths) == 1 and len(boxes) > 1 else 0
    return Row([cell for box in boxes for cell in box], line, text, box_width)


def _is_labelled(rest: str) -> bool:
    """Whether what follows a first bar is boxes, so that a lone symbol before it is a label."""
    return all(len(box.strip()) > 1 for box in rest.strip("| ").split("|"))


def _spaces_as_blanks(drawn: str, boxes: list[list[str]]) -> list[list[str]] | None:
    """The boxes of a framed row whose blanks are spaces, where each cell has its own column."""
    frames = drawn.split("|")[1:-1]
    if len(frames) != len(boxes) or len(frames) < 2 or len(set(map(len, frames))) != 1:
        return None
    if not re.fullmatch("[1-9| ]+", drawn):
        return None
    if all(len(frame) in (5, 7) and not frame[::2].strip() for frame in frames):
        return [list(frame[1::2].replace(" ", ".")) for frame in frames]
    if len(frames) == 9 and all(len(box) <= 1 for box in boxes):  # a bar after every cell
        return [[box[0] if box else "." for box in boxes]]
    return None


def _are_cells(words: list[str]) -> bool:
    """Whether each word is a cell: a symbol, a number or pencil marks."""
    if not 2 <= len(words) <= MAX_SIZE + 1:
        return False
    if all(len(word) == 1 for word in words):
        return _are_symbols(words) or "".join(words) == "ABCDEFGHI"
    if len(words) > 9 and all(map(_NUMBER.fullmatch, words)):
        return True
    even = len(set(map(len, words))) == 1
    if even and len(words[0]) == len(words) and set(words) != {"123456789"}:
        return False  # rows of a puzzle on one line, or boxes of a larger grid
    marked = sum(bool(MARKED_CELL.fullmatch(word)) or word in (".", "0") for word in words)
    if len(words) > 6:
        return marked >= len(words) - 1
    return len(words) in (4, 6) and marked == len(words) and not even


def _are_packed_cells(boxes: list[list[str]]) -> bool:
    widths = [len(box) for box in boxes if box]
    if not 4 <= sum(widths) <= MAX_SIZE + 1 or max(widths) - min(widths) > 2:
        return False
    return _are_symbols([cell for box in boxes for cell in box])


def _are_symbols(cells: list[str]) -> bool:
    """Whether these are a row's symbols, but for a slip."""
    others = "".join(cell for cell in cells if cell not in BLANKS and cell not in "123456789")
    if not others or (len(others) == 1 and len(cells) > 7):
        return True
    if len(cells) < 9 or not re.fullmatch("[A-Y]+|[a-y]+", others):
        return False
    # Letters are digits only as far as the size goes, and a row repeats none.
    beyond = sum(ord(letter) - ord("A") > len(cells) for letter in others.upper())
    return beyond + len(others) - len(set(others)) <= (len(others) < len(cells) > 11)
