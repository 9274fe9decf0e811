"""HTML and XML. A page is reduced to rows, as of a sheet, and any other XML to nested data."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from io import StringIO
from typing import Any
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from grader.base.errors import InputError
from grader.readers.limits import MAX_NESTING, TOO_DEEP
from grader.readers.parts import Part
from grader.readers.tables.delimited import Fields
from grader.readers.tables.headers import find_header
from grader.readers.tables.json_values import read_value
from grader.readers.tables.sheets import read_blocks
from grader.readers.tables.table_rows import read_table
from grader.readers.text.stream import Text

_PAGE = re.compile(r"<(?:!doctype html|html|body|table|tr)\b", re.IGNORECASE)
# Comments and scripts hold no grid. The parser would be slow on many tags that never close.
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)", re.DOTALL | re.I)
_UNCLOSED = re.compile(r"""<(?!(?:[^<>"']|"[^<>"]*+"|'[^<>']*+')*+>)""")
_INLINE = ("a", "b", "i", "u", "em", "strong", "span", "font", "code", "input")


def read(text: Text) -> Iterator[Part]:
    whole = text.whole()
    if _PAGE.search(whole):
        return _read_page(whole, text.source)
    return read_value(xml_data(whole), text.source, 1)


def xml_data(text: str) -> Any:
    try:
        depth = 0
        for event, element in iterparse(StringIO(text.lstrip()), ("start", "end")):  # noqa: B007
            if (depth := depth + (1 if event == "start" else -1)) > MAX_NESTING:
                raise InputError(TOO_DEEP)
        return _data(element)
    except ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(text.lstrip()))
        cause = f"the XML is not well formed: {ErrorString(error.code)}"
        raise InputError(cause, line=line) from None
    except DefusedXmlException:
        raise InputError("the XML declares entities, which are not read") from None


def _data(element: Element) -> Any:
    """As JSON would have it: attributes and children are keys, and like children a list."""
    text = (element.text or "").strip()
    data: dict[str, Any] = {name: own for name, own in element.items() if name[0] != "{"}
    children: dict[str, list[Any]] = {}
    for child in element:
        children.setdefault(child.tag.rpartition("}")[2], []).append(_data(child))
    is_row = element.tag.lower().endswith("row") and len(data) < 2  # with its number, at most
    if not children and (is_row or not data):
        return text or next(iter(data.values()), "")
    if len(children) == 1 and (is_row or not data) and len(element) > 1:
        return children.popitem()[1]
    data |= {"value": text} if text else {}
    return data | {tag: own if len(own) > 1 else own[0] for tag, own in children.items()}


def _read_page(html: str, source: str) -> Iterator[Part]:
    page = _Page()
    shown = _UNSEEN.sub(lambda unseen: "\n" * unseen[0].count("\n"), html)
    page.feed(_UNCLOSED.sub("&lt;", shown).replace("<![", "&lt;!["))
    page.close()
    rows = [(n, [field.strip() for field in row]) for n, row in page.rows if any(row) or row[1:]]
    if header := find_header([fields for _, fields in rows[:100] if fields[1:]]):
        return read_table(rows, header, source)
    return read_blocks(rows, source)


class _Page(HTMLParser):
    """A row of a table has a field for each cell. Any other line of text is a row of one field."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Fields] = [(1, [""])]
        self._is_in_row = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("td", "th"):
            self.rows[-1][1].append("")
        elif tag == "input" and self._is_in_row and dict(attrs).get("type") != "hidden":
            self.handle_data(dict(attrs).get("value") or "")
        elif tag == "tr":
            self.rows.append((self.getpos()[0], []))
            self._is_in_row = True
        else:
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self._is_in_row &= tag not in ("tr", "table")
        if not self._is_in_row and tag not in _INLINE:
            self.rows.append((self.getpos()[0], [""]))

    def handle_data(self, data: str) -> None:
        first, *others = [data] if self._is_in_row else data.split("\n")
        if fields := self.rows[-1][1]:
            fields[-1] += first if first.strip() or fields[-1] else ""
        self.rows += [(n, [line.strip()]) for n, line in enumerate(others, self.getpos()[0] + 1)]
