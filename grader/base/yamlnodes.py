"""YAML that remembers its lines, so that every mistake can be placed.

Scalars stay text until someone asks for a number: YAML's own guesses would turn a puzzle with
leading zeros into an octal integer. No tag is ever acted on.
"""

import math
import re
from collections.abc import Collection, Iterator
from typing import Any, NoReturn

import yaml
from attrs import frozen

from grader.base.errors import InputError
from grader.base.words import quoted, unknown

MAX_DEPTH = 32
MAX_ALIASES = 1_000  # in one document
MAX_EXPANSION = 100_000  # values that a document's aliases may stand for, together

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WHOLE = re.compile(r"[+-]?[0-9]{1,18}")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@frozen
class Node:
    """A value and where it stands."""

    value: "str | list[Node] | dict[str, Node]"
    source: str
    line: int
    key_line: int | None = None  # where its key stands, if it has one
    block: bool = False  # a `|` block, whose text starts on the line after `line`

    def fail(self, cause: str) -> NoReturn:
        raise InputError(cause, self.source, self.line)

    def text(self) -> str:
        return self.value if isinstance(self.value, str) else self._expected("text")

    def whole(self) -> int:
        if not isinstance(self.value, str) or not _WHOLE.fullmatch(self.value):
            self._expected("a whole number")
        return int(self.value)

    def number(self) -> float:
        try:
            number = float(self.value) if isinstance(self.value, str) else math.nan
        except ValueError:
            number = math.nan
        return number if math.isfinite(number) else self._expected("a number")

    def flag(self) -> bool:
        if not isinstance(self.value, str) or self.value.lower() not in _FLAGS:
            self._expected("true or false")
        return _FLAGS[self.value.lower()]

    def items(self) -> list["Node"]:
        return self.value if isinstance(self.value, list) else self._expected("a list")

    def fields(
        self, allowed: Collection[str] | None = None, required: Collection[str] = ()
    ) -> dict[str, "Node"]:
        """The mapping's values by key. A key that is not allowed is refused, never dropped."""
        if not isinstance(self.value, dict):
            self._expected("keys with values")
        for key, node in self.value.items():
            if allowed is not None and key not in allowed:
                raise InputError(unknown("key", key, allowed), self.source, node.key_line)
        for key in required:
            if key not in self.value:
                self.fail(f"the key {key!r} is missing")
        return self.value

    def _expected(self, wanted: str) -> NoReturn:
        if isinstance(self.value, str):
            found = quoted(self.value) if self.value else "nothing"
        else:
            found = "a list" if isinstance(self.value, list) else "keys with values"
        self.fail(f"expected {wanted}, found {found}")


def documents(text: str, source: str, first_line: int = 1) -> Iterator[Node]:
    """Each document of a YAML text. Raises InputError at the first that is not well formed."""
    try:
        events = yaml.parse(text, Loader=_LOADER)
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                yield _Composer(events, source, first_line).compose(next(events), 0)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + first_line if error.problem_mark else None
        cause = ", ".join(filter(None, [error.context, error.problem]))
        raise InputError(f"not valid YAML: {cause}", source, line) from None
    except (yaml.YAMLError, UnicodeError):
        raise InputError("not valid YAML: it holds a control character", source) from None


def document(text: str, source: str) -> Node:
    """The one document of a YAML text."""
    nodes = documents(text, source)
    first = next(nodes, None)
    if first is None:
        raise InputError("the file is empty", source)
    if (second := next(nodes, None)) is not None:
        second.fail("expected one YAML document, found a second")
    return first


class _Composer:
    """Builds one document from the parser's events, within the limits."""

    def __init__(self, events: Iterator[Any], source: str, first_line: int) -> None:
        self._events = events
        self._source = source
        self._first_line = first_line
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = self._aliases = self._expansion = 0

    def compose(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + self._first_line
        if depth > MAX_DEPTH:
            raise InputError(f"nested more than {MAX_DEPTH} levels deep", self._source, line)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise InputError(f"the YAML tag {quoted(event.tag)} is not read", self._source, line)
        before = self._values
        self._values += 1
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value, self._source, line, block=event.style == "|")
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(list(self._children(depth)), self._source, line)
        else:
            node = Node(self._mapping(depth), self._source, line)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self.compose(event, depth + 1)

    def _mapping(self, depth: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        children = self._children(depth)
        for key, node in zip(children, children, strict=True):
            if key.text() in fields:
                key.fail(f"the key {quoted(key.text())} is given twice")
            fields[key.text()] = Node(node.value, node.source, node.line, key.line, node.block)
        return fields

    def _alias(self, anchor: str, line: int) -> Node:
        if anchor not in self._anchors:
            raise InputError(f"the alias {quoted(anchor)} has no anchor", self._source, line)
        node, values = self._anchors[anchor]
        self._aliases += 1
        self._values += values
        self._expansion += values
        if self._aliases > MAX_ALIASES or self._expansion > MAX_EXPANSION:
            limit = f"{MAX_ALIASES:,} aliases standing for {MAX_EXPANSION:,} values"
            raise InputError(f"too many YAML aliases; the limit is {limit}", self._source, line)
        return node
