"""A page of HTML is reduced to rows, as of a sheet. A line of text is a row of one field."""

import re
from collections.abc import Iterator
from functools import cached_property
from html.parser import HTMLParser
from math import isqrt

from attrs import Factory, define

from grader.base.errors import InputError
from grader.base.words import listed
from grader.puzzle.layout import MAX_SIZE, MIN_SIZE
from grader.puzzle.puzzle import Unreadable
from grader.readers.parts import Part, Remark
from grader.readers.tables.borders import StyleSheet, regions_drawn
from grader.readers.tables.delimited import Fields
from grader.readers.tables.headers import find_header
from grader.readers.tables.json_values import by_rows
from grader.readers.tables.sheets import read_blocks
from grader.readers.tables.table_rows import read_table
from grader.readers.text.maps import areas_in, is_jigsaw

_DEEPEST = 200
# Comments and scripts hold no grid. The parser would be slow on many tags that never close.
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)", re.DOTALL | re.I)
_UNCLOSED = re.compile(r"""<(?!(?:[^<>"']|"[^<>"]*+"|'[^<>']*+')*+>)""")
_INLINE = ("", "a", "b", "i", "u", "em", "strong", "span", "font", "code", "input")
_EMPTY = ("", "input", "br", "hr", "img", "meta", "link", "col", "option")

# These search an element's looks.
_CELL = re.compile(r"(?:cell|square|tile)(?![\w-])").search
_BOX = re.compile(r"(?!tr |.*row)(?:table|.*(?<!:) (?:sudoku-)?(?:box|block|sub.?grid))").match
_REGION = re.compile(r"(?:region|area|group)[-_]?(\w{1,2})\b").search
_GIVEN = re.compile(r"(?<!not-)\b(?:given|fixed|clue|initial|pre.?fill|readonly|disabled)").search
_PLAYED = re.compile(r"\b(?:input|user|player|entered|guess|editable)").search
_ASIDE = re.compile(r"^su[pb]|\bsum|pencil|note|candidate|(?<!-)hidden|display: ?none").search


@define(eq=False)
class _Element:
    tag: str  # none for text
    line: int
    text: str = ""
    looks: str = ""  # its tag, classes, style and switches
    names: tuple[str, ...] = ()  # as a style sheet has them: .class and #id
    children: list["_Element"] = Factory(list)

    def all(self) -> Iterator["_Element"]:
        waiting = [self]
        while waiting:
            yield (element := waiting.pop())
            waiting += element.children

    @cached_property
    def cells(self) -> list["_Element"]:
        """A table's innermost cells, the outermost that are styled as cells, or a row's worth."""
        inner = [cell for child in self.children for cell in child.cells]
        parts = [child for child in self.children if child.tag or child.text.strip()]
        is_row = len(parts) in (9, 81) and len({part.tag for part in parts}) == 1
        if not inner and is_row and all(len(part.written().strip()) < 2 for part in parts):
            inner = parts
        is_cell = self.tag in ("td", "th") or _CELL(self.looks)
        return [self] if is_cell and not any(own.tag in ("td", "th") for own in inner) else inner

    def written(self, is_digit: bool = False) -> str:
        """Its text. A cell's digit is neither hidden nor a pencil mark."""
        if is_digit and _ASIDE(self.looks):
            return ""
        return self.text + "".join(child.written(is_digit) for child in self.children)


def read_page(html: str, source: str) -> Iterator[Part]:
    css = (
        own[0].partition(">")[2] for own in _UNSEEN.finditer(html) if own[0][:6].lower() == "<style"
    )
    page = _Page(StyleSheet("\n".join(css)))
    shown = _UNSEEN.sub(lambda unseen: "\n" * unseen[0].count("\n"), html)
    page.feed(_UNCLOSED.sub("&lt;", shown).replace("<![", "&lt;!["))
    page.close()
    page.add(page.open[0])
    if page.has_asides:
        yield Remark("The page's pencil marks, cage sums or hidden digits were not read.")
    if page.unread_classes:
        yield Remark(
            f"The cells' classes, such as {listed(sorted(page.unread_classes)[:2])}, were not "
            "read; if they draw regions or cages, use a YAML puzzle file."
        )
    for rows, line, cause in page.refused:
        yield from _read_rows(rows, source)
        yield Unreadable(cause, source, line)
    yield from _read_rows(page.rows, source)


def _read_rows(rows: list[Fields], source: str) -> Iterator[Part]:
    rows = [(n, [field.strip() for field in row]) for n, row in rows]
    rows = [(n, row) for n, row in rows if any(row) or row[1:]]
    if header := find_header([fields for _, fields in rows[:100] if fields[1:]]):
        yield from read_table(rows, header, source)
    else:
        yield from read_blocks(rows, source)


class _Page(HTMLParser):
    def __init__(self, styles: StyleSheet) -> None:
        super().__init__()
        self._styles = styles
        self.refused: list[tuple[list[Fields], int, str]] = []  # the rows above a grid, and why
        self.open = [_Element("html", 1)]
        self.rows: list[Fields] = [(1, [""])]
        self.has_asides = False
        self.unread_classes: set[str] = set()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("thead", "tbody", "tfoot"):
            return
        if tag in ("td", "th", "tr"):  # each ends the one before
            outer = ("html", "table") if tag == "tr" else ("html", "table", "tr")
            del self.open[max(n for n, own in enumerate(self.open) if own.tag in outer) + 1 :]
        elif tag == self.open[-1].tag and tag in ("p", "li"):
            self.open.pop()
        named = {name: value or "" for name, value in attrs}
        switches = [n for n, own in named.items() if own in ("", "true", n) and n[:4] != "aria"]
        looks = " ".join([tag, named.get("class", ""), named.get("style", ""), *switches]).lower()
        is_field = tag == "input" and named.get("type", "text") in ("text", "number", "tel")
        names = [f".{own}" for own in named.get("class", "").split()] + [f"#{named.get('id')}"]
        text = named.get("value", "") * is_field
        element = _Element(tag, self.getpos()[0], text, looks, tuple(map(str.lower, names)))
        self.open[-1].children.append(element)
        self.open += [] if tag in _EMPTY else [element]
        if len(self.open) > _DEEPEST:
            raise InputError(f"tags nested deeper than the limit of {_DEEPEST}", line=element.line)

    def handle_endtag(self, tag: str) -> None:
        if opened := [n for n, own in enumerate(self.open) if n and own.tag == tag]:
            del self.open[opened[-1] :]

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(_Element("", self.getpos()[0], data))

    def add(self, element: _Element) -> None:
        """Adds its rows."""
        if grid := _grid_in(element):
            for child in element.children:
                if not child.cells and child not in element.cells:  # such as a caption
                    self.add(child)
            self._add_grid(grid)
        elif not element.tag:
            first, *others = element.text.split("\n")
            self.rows[-1][1][-1] += first
            self.rows += [(n, [line]) for n, line in enumerate(others, element.line + 1)]
        else:
            self._break(element)
            for child in element.children:
                self.add(child)
        self._break(element)

    def _break(self, element: _Element) -> None:
        if element.tag not in _INLINE or len(self.rows[-1][1]) > 1:
            self.rows.append((element.line, [""]))

    def _add_grid(self, grid: list[list[_Element]]) -> None:
        """A game in progress is its givens and then its state, as in an .sdk file."""
        whole = [(row[0].line, [cell.written().strip() for cell in row]) for row in grid]
        if any(re.search("[A-Za-z]{3}|[0-9.]{16}", text) for _, row in whole for text in row):
            self.rows += whole  # a table of puzzles
            return
        bare = [own for row in grid if (own := [cell for cell in row if cell.tag != "th"])]
        try:
            regions = [*map(str, self._regions(grid, bare))]
        except InputError as error:
            self.refused.append((self.rows, grid[0][0].line, error.cause))
            self.rows = [(grid[-1][0].line, [""])]
            return
        if regions:
            grid, size = bare, len(bare)
            self.rows += [(row[0].line, regions[n * size :][:size]) for n, row in enumerate(grid)]
        state = [(row[0].line, [cell.written(True).strip() for cell in row]) for row in grid]
        self.has_asides |= any(
            cell.written(True).strip() != cell.written().strip() for row in grid for cell in row
        )
        filled = [cell for row in grid for cell in row if cell.written(True).strip().isalnum()]
        looks = {c: " ".join(own.looks for own in c.all()) for c in filled if c.tag != "th"}
        givens = {key for key, own in looks.items() if _GIVEN(own)}
        givens = givens or {key for key, own in looks.items() if not _PLAYED(own)}
        if givens and (played := looks.keys() - givens):
            for row, (line, fields) in zip(grid, state, strict=True):
                cells = zip(row, fields, strict=True)
                self.rows.append((line, [own * (cell not in played) for cell, own in cells]))
            self.rows.append((grid[0][0].line, ["[State]"]))
        self.rows += state

    def _strokes(self, cell: _Element, place: set[str]) -> Iterator[tuple[str, str]]:
        """Those of a cell, and of what fills it, such as a field."""
        yield from self._styles.strokes({*cell.names, *place}, cell.looks)
        if len(inner := [own for own in cell.children if own.tag]) == 1:
            yield from self._strokes(inner[0], set())

    def _regions(self, grid: list[list[_Element]], bare: list[list[_Element]]) -> list[int]:
        """Each cell's region, by its class or else by its borders. `bare` has no headings."""
        if not MIN_SIZE <= len(bare) <= MAX_SIZE or {*map(len, bare)} != {len(bare)}:
            return []
        labels = [_REGION(cell.looks) for row in bare for cell in row]
        if all(labels) and is_jigsaw(areas := areas_in([own[1] for own in labels if own])):
            return [[*areas].index(own[1]) + 1 for own in labels if own]
        regions = regions_drawn(
            [
                self._strokes(cell, {f"tr{r}", f"td{c}"})
                for r, row in enumerate(grid, 1)
                for c, cell in enumerate(row, 1)
                if cell.tag != "th"
            ]
        )
        if not regions:
            cells = [cell for row in bare for cell in row]
            filled = {
                n for n, cell in enumerate(cells) if re.search(r"[^\s.0]", cell.written(True))
            }
            self.unread_classes |= self._styles.unread([cell.names for cell in cells], filled)
        return regions


def _grid_in(element: _Element) -> list[list[_Element]]:
    """The rows of a table, or of a square number of cells, which may be grouped in boxes."""
    parts = [child for child in element.children if child.cells]
    groups = [part.cells for part in parts] or [[cell] for cell in element.cells]
    cells = [cell for group in groups for cell in group]
    size, is_table = isqrt(len(cells)), any(part.tag == "tr" for part in parts)
    inner = (own for part in parts for own in part.all() if _BOX(own.looks))
    if len(cells) == 81 and len(parts) > 2 and sum(len(own.cells) == 9 for own in inner) >= 9:
        cells = by_rows(cells)
    elif is_table:
        return [] if any(own.tag == "table" for part in parts for own in part.all()) else groups
    elif (
        len(groups) < 3
        or size < 4
        or size**2 != len(cells)
        or len(set(map(len, groups))) > 1
        or any(cell.tag in ("td", "th") or len(cell.written(True).strip()) > 9 for cell in cells)
    ):
        return []
    return [cells[top : top + size] for top in range(0, len(cells), size)]
