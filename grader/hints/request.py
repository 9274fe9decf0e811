"""What kind of hint is asked for."""

from typing import NamedTuple

from grader.base.errors import OptionError
from grader.base.words import unknown
from grader.solving.ladder import NameList, Settings, ladder_for, split_names
from grader.solving.registry import load_strategies
from grader.solving.scalefile import scale_with
from grader.solving.spellings import strategies_named


class Request(NamedTuple):
    level: int
    every: bool
    only: tuple[str, ...]


def read_request(level: int, every: bool, only: NameList, settings: Settings) -> Request:
    """Checks the options now, so that no mistake waits for the first puzzle."""
    if level not in (1, 2, 3):
        raise OptionError(f"the level of a hint is 1, 2 or 3, not {level!r}")
    names = strategies_named(split_names(only), load_strategies(settings.plugins))
    known = {technique.name for technique in ladder_for(settings)}
    for name in names:
        if name not in known:
            raise OptionError(_why_unknown(name, settings))
    return Request(level, every, names)


def _why_unknown(name: str, settings: Settings) -> str:
    strategies, scale = load_strategies(settings.plugins), ladder_for(settings).scale
    if name not in strategies:
        return unknown("strategy", name, strategies)
    if any(rung.strategy == name for rung in scale.rungs):
        return f"--only asks for {name}, which --up-to or --without leaves out"
    if other := scale_with(name, strategies):
        return f"the scale {scale.name} lacks {name}; use --scale {other}, which has it"
    return f"the scale {scale.name} lacks {name}; add it to a scale of your own"
