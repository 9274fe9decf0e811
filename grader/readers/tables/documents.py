"""XML that is no page is reduced to nested data."""

import re
from collections.abc import Iterator
from io import StringIO
from typing import Any
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from grader.base.errors import InputError
from grader.readers.limits import MAX_NESTING, TOO_DEEP
from grader.readers.parts import Part
from grader.readers.tables.json_values import read_value
from grader.readers.tables.pages import read_page
from grader.readers.text.stream import Text

_TYPES = ("string", "int", "long", "boolean", "property")  # as in <string name="puzzle">
_PAGE = re.compile(r"<(?:!doctype html|html|body|table|tr|div|form)\b", re.IGNORECASE)


def read(text: Text) -> Iterator[Part]:
    whole = text.whole()
    if _PAGE.search(whole):
        return read_page(whole, text.source)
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
    if element.tag == "dict" and len(element) % 2 == 0:  # of a property list
        pairs = zip(element[::2], element[1::2], strict=True)
        return {key.text or "": _data(own) for key, own in pairs}
    if element.tag in ("array", "true", "false") and not text:
        return [*map(_data, element)] if element.tag == "array" else element.tag
    children: dict[str, list[Any]] = {}
    for child in element:
        key = child.tag.rpartition("}")[2]
        key = child.attrib.pop("name", key) if key in _TYPES else key
        children.setdefault(key, []).append(_data(child))
    is_row = element.tag.lower().endswith("row") and len(data) < 2  # with its number, at most
    if not children and (is_row or not data):
        return text or next(iter(data.values()), "")
    if len(children) == 1 and (is_row or not data) and len(element) > 1:
        return children.popitem()[1]
    data |= {"value": text} if text else {}
    return data | {tag: own if len(own) > 1 else own[0] for tag, own in children.items()}
