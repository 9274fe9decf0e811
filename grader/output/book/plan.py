"""A book's plan: its front matter, its sections and its wording, from YAML."""

import json
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Literal, TypeVar

from attrs import evolve, field, frozen

from grader.base.decoding import encoding_of
from grader.base.errors import InputError, OptionError
from grader.base.words import as_known, listed, quoted, unknown
from grader.base.yamlnodes import Node, document
from grader.output.book.kinds import kind_named, known_kinds
from grader.output.book.paper import read_length, read_size
from grader.output.book.words import BLANK, phrase_key, tidy

MOST_PER_PAGE, LONGEST_TITLE, MAX_BYTES = 6, 200, 1_000_000
SOLUTIONS_PER_PAGE = (20, 12, 9, 6, 4, 2, 1)

PlanSource = str | os.PathLike[str] | Mapping[str, Any]
Paragraphs = tuple[str, ...]
Value = TypeVar("Value")


@frozen(kw_only=True)
class Section:
    """It takes the puzzles of any of its grades and any of its kinds. With none, all will do."""

    title: str = ""
    text: Paragraphs = ()
    grade: tuple[Node, ...] = ()  # checked once the scale or the labels are known
    kind: tuple[str, ...] = ()
    per_page: int | None = None


@frozen(kw_only=True)
class BookPlan:
    """The defaults are those of a book with no plan, which is a plain printout."""

    title: str = ""
    subtitle: str = ""
    author: str = ""
    language: str = "en"
    copyright: Paragraphs = ()
    introduction: Paragraphs = ()
    afterword: Paragraphs = ()
    contents: bool = False
    how_to_play: Mapping[str, Paragraphs] | None = None  # the editor's own text for some kinds
    sections: tuple[Section, ...] | Literal["grade", "kind"] = ()
    hints: bool = False
    open_right: bool = False
    paper: tuple[float, float] = read_size("a4")
    margin: float | None = None
    gutter: float | None = None
    per_page: int = 2
    solutions_per_page: int = 12
    label: str | None = None
    names: bool = True
    words: Mapping[str, str] = field(factory=dict)


def read_plan(source: PlanSource) -> BookPlan:
    name, text = _text_of(source)
    try:
        root = document(text, name)
    except InputError as error:
        advice = "; indent evenly, with spaces, and put text that has a colon in quotes"
        cause = error.cause + advice * error.cause.startswith("not valid YAML")
        raise InputError(cause, name, error.line) from None
    try:
        _refuse_cut_text(root, text.splitlines())
        values = _read_fields(root, _PLAN)
    except InputError as error:  # a mapping has no lines
        raise InputError(
            error.cause, name, None if isinstance(source, Mapping) else error.line
        ) from None
    values.pop("format", None)
    return evolve(BookPlan(contents=True, how_to_play={}, open_right=True), **values)


def checked_title(text: str) -> str:
    if len(text) > LONGEST_TITLE:
        raise OptionError(f"a title has at most {LONGEST_TITLE} characters")
    return _showable(text)


def checked_per_page(count: int) -> int:
    if count not in range(1, MOST_PER_PAGE + 1):
        raise OptionError(f"a page holds from 1 to {MOST_PER_PAGE} puzzles, not {count}")
    return count


def _text_of(source: PlanSource) -> tuple[str, str]:
    if isinstance(source, Mapping):
        return "the plan", json.dumps(dict(source), ensure_ascii=False, default=str)
    name = os.fspath(source)
    try:
        with Path(name).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot open the plan: {error.strerror}", name) from None
    if len(data) > MAX_BYTES:
        raise InputError(f"a plan may not be larger than {MAX_BYTES:,} bytes", name)
    return name, data.decode(encoding_of(data) or "utf-8", "replace")


def _refuse_cut_text(node: Node, lines: list[str]) -> None:
    """To YAML, the end of `title: Sudoku #2` is a comment."""
    if not isinstance(node.value, str):
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            _refuse_cut_text(child, lines)
        return
    line = "".join(lines[node.line - 1 : node.line])
    if cut := re.search(rf": +{re.escape(node.value[:500])} *(#[0-9].*)", line):
        node.fail(f"{quoted(cut[1])} would be lost as a comment; put the text in quotes")


def _read_fields(node: Node, readers: Mapping[str, Callable[[Node], Any]]) -> dict[str, Any]:
    """A key's case and spaces do not count, and a key that is left empty says nothing."""
    values = {}
    for typed, value in node.fields().items():
        if (key := as_known(typed, readers)) not in readers:
            raise InputError(unknown("key", typed, readers), node.source, value.key_line)
        if (name := key.replace("-", "_")) in values:
            value.fail(f"the key {key!r} is given twice")
        if value.value not in ("", "null", "~"):
            values[name] = _placed(value, readers[key])
    return values


def _placed(node: Node, read: Callable[[Node], Value]) -> Value:
    try:
        return read(node)
    except OptionError as error:
        node.fail(str(error))


def _showable(text: str) -> str:
    from grader.output.book.fonts import check_showable

    check_showable(text := tidy(text))
    return text


def _title(node: Node) -> str:
    return checked_title(node.text())


def _per_page(node: Node) -> int:
    return checked_per_page(node.whole())


def _solutions_per_page(node: Node) -> int:
    if node.whole() not in SOLUTIONS_PER_PAGE:
        node.fail(f"a page holds {listed(SOLUTIONS_PER_PAGE[::-1], 'or')} solutions")
    return node.whole()


def _paragraphs(node: Node) -> Paragraphs:
    """In a `|` block they end at a blank line or an item of a list. Elsewhere YAML joins lines."""
    if isinstance(node.value, list):
        return tuple(paragraph for item in node.value for paragraph in _paragraphs(item))
    end = r"\n\s*\n|\n(?=\s*(?:[-*\u2022]|[0-9]{1,2}[.)]) )" if node.block else "\n"
    return tuple(filter(None, map(_showable, re.split(end, node.text()))))


def _lines(node: Node) -> Paragraphs:
    """Every line stands as it was typed."""
    items = node.value if isinstance(node.value, list) else [node]
    return tuple(_showable(line) for item in items for line in item.text().splitlines())


def _language(node: Node) -> str:
    if not re.fullmatch("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", node.text()):
        node.fail(f"expected a language's code, such as de or pt-BR, found {quoted(node.text())}")
    return node.text().replace("_", "-")


def _format(node: Node) -> None:
    if node.whole() != 1:
        node.fail(f"this release reads plan format 1, not {node.text()}")


def _names(node: Node) -> tuple[Node, ...]:
    """From a list, or from one text with commas."""
    if isinstance(node.value, list):
        return tuple(node.value)
    names = filter(None, map(tidy, node.text().split(",")))
    return tuple(Node(name, node.source, node.line) for name in names)


def _kind(text: str, node: Node) -> str:
    kinds = dict.fromkeys(name.lower() for name in known_kinds().values())
    return kind_named(text) or node.fail(unknown("kind", text.lower(), kinds))


def _how_to_play(node: Node) -> dict[str, Paragraphs] | None:
    if isinstance(node.value, dict):
        return {_kind(kind, text): _paragraphs(text) for kind, text in node.value.items()}
    if isinstance(node.value, str) and " " not in node.value:
        return {} if node.flag() else None
    return {"Classic": _paragraphs(node)}


def _sections(node: Node) -> tuple[Section, ...] | str:
    if isinstance(node.value, list):
        return tuple(map(_section, node.value))
    by = re.fullmatch("(?:by )?(grade|kind)s?", str(node.value).lower())
    return by[1] if by else node.fail("sections are by grade, by kind, or a list of your own")


def _section(node: Node) -> Section:
    """One that is just a name is of that kind, or else of that grade."""
    if not isinstance(node.value, str):
        return Section(**_read_fields(node, _SECTION))
    kind = kind_named(node.value) if node.value else None
    return Section(kind=(kind,)) if kind else Section(grade=(node,))


def _words(node: Node) -> dict[str, str]:
    words: dict[str, str] = {}
    for old, value in node.fields().items():
        new = _placed(value, lambda own: _showable(own.text()))
        if strays := set(BLANK.findall(new)) - set(blanks := BLANK.findall(old.lower())):
            own = f"it has {listed(blanks)}" if blanks else "it has none"
            value.fail(f"{min(strays)} is not a blank of {quoted(old)}; {own}")
        if words.setdefault(phrase_key(old), new) != new:
            value.fail(f"{quoted(old)} is replaced twice; capitals do not count")
    return words


_SECTION: dict[str, Callable[[Node], Any]] = {
    "title": _title,
    "text": _paragraphs,
    "grade": _names,
    "kind": lambda node: tuple(_kind(name.text(), name) for name in _names(node)),
    "per-page": _per_page,
}
_PLAN: dict[str, Callable[[Node], Any]] = {
    "format": _format,
    **dict.fromkeys(("title", "subtitle", "author"), _title),
    "language": _language,
    "copyright": _lines,
    **dict.fromkeys(("introduction", "afterword"), _paragraphs),
    **dict.fromkeys(("contents", "hints", "open-right", "names"), Node.flag),
    "how-to-play": _how_to_play,
    "sections": _sections,
    "paper": lambda node: read_size(node.text()),
    **dict.fromkeys(("margin", "gutter"), lambda node: read_length(node.text())),
    "per-page": _per_page,
    "solutions-per-page": _solutions_per_page,
    "label": Node.text,
    "words": _words,
}
