"""The API's bodies and replies as pydantic models, made from the commands' own types."""

import os
from collections.abc import Mapping
from enum import Enum
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pydantic import BaseModel, ConfigDict, Field, create_model

from grader.playground.answers import COMMANDS, WITH_VIEWS, keys_of
from grader.reports.result import OWN_KEY, Recorded, Result

_CLOSED = ConfigDict(extra="forbid")


def body_model(command: str) -> type[BaseModel]:
    fields: dict[str, Any] = {}
    for key in keys_of(command):
        kind = str | list[str] if key.option.many else _in_json(key.type)
        if choices := [
            own for own in get_args(kind) if isinstance(own, type) and issubclass(own, Enum)
        ]:
            kind = Literal[tuple(map(str, choices[0]))]
        default = ... if key.is_required else None if key.name == "timeout" else key.default
        # An alias, as a key such as `list` or `copy` would hide something of pydantic's.
        fields[f"{key.name}_"] = kind, Field(default, alias=key.name, description=key.option.help)
    return create_model(f"{command.title()}Body", __config__=_CLOSED, **fields)


def reply_model(command: str) -> type[BaseModel]:
    answer = get_type_hints(COMMANDS[command].answer)["return"]
    more: dict[str, Any] = {"view": (dict[str, Any], None)} if command in WITH_VIEWS else {}
    if command == "practice":
        more["game"] = str, Field(description="The position, as a puzzle file.")
    record = _in_json(next(iter(get_args(answer)), answer))
    return create_model(f"{command.title()}Reply", __base__=record, **more)


@cache
def _in_json(kind: Any) -> Any:
    """The type that a value of this one has in a record."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _in_json(arguments[1] if get_origin(arguments[1]) is list else arguments[0])
    if origin in (Union, UnionType):
        return reduce(
            or_, (_in_json(own) for own in arguments if get_origin(own) is not os.PathLike)
        )
    if origin in (tuple, list):
        return list[_in_json(arguments[0])]  # type: ignore[misc]
    if origin in (Mapping, dict):
        return dict[str, _in_json(arguments[1])]  # type: ignore[misc]
    if (
        not isinstance(kind, type)
        or issubclass(kind, Enum)
        or not kind.__module__.startswith("grader")
    ):
        return kind
    if hasattr(kind, "to_dict") and not issubclass(kind, Recorded):
        return _in_json(get_type_hints(kind.to_dict)["return"])
    return create_model(kind.__name__, __config__=_CLOSED, **_fields(kind))


def _fields(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    if not issubclass(kind, Recorded):
        optional = kind.__optional_keys__ if is_typeddict(kind) else ()
        return {
            key: (_in_json(own), None if key in optional else ...) for key, own in hints.items()
        }
    fields = {key: (_in_json(hints[key]), ...) for key in kind.record_fields()}
    derived = get_type_hints(kind._derived)["return"]
    fields |= _fields(derived) if is_typeddict(derived) else {}
    return fields | ({OWN_KEY: (dict[str, str], ...)} if issubclass(kind, Result) else {})
