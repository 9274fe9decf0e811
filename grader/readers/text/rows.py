"""One line of a drawn grid: a row of cells, a rule between bands, or neither."""

import re
from itertools import accumulate
from typing import NamedTuple

from grader.base.caches import regex
from grader.puzzle.layout import MAX_SIZE, MIN_SIZE
from grader.readers.text.cells import BLANKS, PLAIN
from grader.readers.text.marks import MARKED_CELL

_PACKED = regex(f"[{PLAIN}]{{4,{MAX_SIZE}}}")
_BARS = str.maketrans("│┃║¦!", "|||||")
_STARRED = regex(r"(?:\* +)?(\S \S \S) +\* +(\S \S \S) +\* +(\S \S \S)(?: +\*)?")
_BRACKETED = regex(r"[\[{(][1-9]{0,9}[\]})]|[0-9.]")
_PROGRAMMED = regex(
    r"-1(?:\.0*)?|None|null|nil|nan|NaN|NA|<NA>|([0-9]{1,2})(?:\.0*|(?:\.0*)?[eE]\+?0+)"
)
_CODE = regex(r"^[\w ]+=\s*(?:[\w.]+\()?(?=[\[{])|[][{}()\"']")  # grid = [[5, 3, 0, ...
_RULE = regex(r"[^0-9A-Za-z]*")
_STROKE = regex(r"---|===|[─━═—]|-\+|\+-|- \+ -|\+ +\+ +\+|\*{10}|\|-+\||:-+:? ?\||-: ?\|")
_LABEL = regex(r"\s*(?:[A-Za-z]|[rR]?[0-9]{1,2})\s*(?=\|)")
_LABELLED_TWICE = regex(r"(([A-Za-z]|[rR]?[1-9][0-9]?)\s*\|.*\|)\s*\2")
_NUMBER = regex(f"[0-9]{{1,2}}|[{PLAIN}A-Za-z]")
# In a box whose blanks are spaces: the first cell's column, a cell's width, and what is left over.
_COLUMNS = (1, 2, 1), (1, 4, 3), (1, 3, 0), (0, 2, 1), (0, 1, 0)


class Row(NamedTuple):
    cells: list[str]
    line: int
    text: str
    box_width: int = 0  # if its bars or gaps show one
    walls: tuple[int, ...] = ()  # how many cells come before each bar


def is_rule(text: str) -> bool:
    """Whether a line is part of a frame. Dashes alone could also be a row of blanks."""
    return bool(_RULE.fullmatch(text) and _STROKE.search(text))


def read_row(text: str, line: int) -> Row | None:
    """The row on a tidy, stripped line, if it is like one."""
    if _PACKED.fullmatch(text):
        return Row(list(text), line, text)
    if len(text) > 400 or re.match("[2-5]x[2-5][:#]", text) or text.count(",") > MAX_SIZE + 1:
        return None
    if len(marks := bracketed_cells(text)) in (4, 6, 9):
        return Row(marks, line, text)
    drawn = _CODE.sub(" ", _with_plain_bars(text)).strip(" ,;")
    drawn = mirrored[1] if (mirrored := _LABELLED_TWICE.fullmatch(drawn)) else drawn
    if cells := _between_bars(drawn):
        return Row(cells, line, text)
    if (label := _LABEL.match(drawn)) and _is_labelled(drawn[label.end() :]):
        drawn = drawn[label.end() :]
    boxes = [box.replace(",", " ").split() for box in drawn.strip("|").split("|")]
    if len(boxes) == 1:
        boxes = [plain_cells(boxes[0])]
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
    walls = tuple(accumulate(map(len, boxes[:-1]))) if "|" in drawn else ()
    return Row([cell for box in boxes for cell in box], line, text, box_width, walls)


def plain_cell(word: str) -> str:
    """A cell as programs print it: 5.0 is 5, and -1 or None is a blank."""
    printed = _PROGRAMMED.fullmatch(word) if len(word) > 1 else None
    return (printed[1] or ".") if printed else word


def plain_cells(words: list[str]) -> list[str]:
    """Only among single cells can -1 be no pencil mark, and 5. no pair of cells."""
    cells = [*map(plain_cell, words)]
    return cells if len(cells) >= MIN_SIZE and all(map(_NUMBER.fullmatch, cells)) else words


def bracketed_cells(text: str) -> list[str]:
    """The cells, if the open ones list their candidates in brackets: {369}8{2369}."""
    if not re.search(r"[\[{(][1-9]{2,9}[\]})]", text) or _BRACKETED.sub("", text).strip(" |,\t"):
        return []
    return [cell.strip("[]{}()") or "." for cell in _BRACKETED.findall(text)]


def _with_plain_bars(text: str) -> str:
    if starred := _STARRED.fullmatch(text):
        return " | ".join(starred.groups())
    if re.search("[┃║]", text):  # beside heavy lines, light ones only part cells
        text = text.replace("│", " ")
    return re.sub(r"(?<!\S)\+(?!\S)", "|", text.translate(_BARS))


def _is_labelled(rest: str) -> bool:
    """Whether what follows a first bar is boxes, so that a lone symbol before it is a label."""
    return all(len(box.strip()) > 1 for box in rest.strip("| ").split("|"))


def _between_bars(drawn: str) -> list[str]:
    """The cells, if each has a bar after it, as in Markdown. An empty one is a blank."""
    label, *fields = drawn.split("|")
    if len(fields) <= MIN_SIZE or fields.pop() or not (label == "" or _LABEL.match(drawn)):
        return []
    kept = [field for field in fields if field]  # a doubled bar may only part two boxes
    if (len(fields), len(kept)) in ((5, 4), (7, 6), (11, 9), (13, 9), (19, 16)):
        fields = kept
    cells = [field.strip() or "." for field in [label] * label.strip().isdigit() + fields]
    are_single = len(cells) > 9 or all(len(cell) == 1 for cell in cells)
    return cells if are_single and all(map(_NUMBER.fullmatch, cells)) else []


def _spaces_as_blanks(drawn: str, boxes: list[list[str]]) -> list[list[str]] | None:
    """The boxes of a framed row whose blanks are spaces, where each cell has its own column."""
    frames = drawn.split("|")[1:-1]
    if len(frames) != len(boxes) or len(frames) < 2 or len(set(map(len, frames))) != 1:
        return None
    if not re.fullmatch("[1-9A-Za-y| ]+", drawn):
        return None
    fitting = []
    for start, step, rest in _COLUMNS:
        cells = [list(frame[start::step].replace(" ", ".")) for frame in frames]
        fits = len(frames[0]) % step == rest and 1 < len(cells[0]) <= max(len(frames), 3)
        if fits and [re.sub("[.]", "", "".join(box)) for box in cells] == [*map("".join, boxes)]:
            fitting.append(cells)
    return max(fitting, key=lambda cells: sum(map(len, cells)) == 9, default=None)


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
    marked = sum(bool(MARKED_CELL.fullmatch(word)) or word in (".", "0", "_") for word in words)
    if len(words) > 6:
        return marked >= len(words) - 1 and max(map(len, words)) <= MAX_SIZE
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
