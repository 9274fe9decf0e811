"""What requests share. The library, the terminal and the web all take their options from these."""

import inspect
import os
from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal, NamedTuple, get_args

from attrs import frozen

from grader.base.caches import lazy
from grader.base.errors import OptionError
from grader.solving.ladder import DEFAULT_TIMEOUT, NameList, Settings, read_settings, split_names
from grader.solving.registry import Plugins, find_plugins

Door = Literal["library", "terminal", "web"]
LOCAL: tuple[Door, ...] = (
    "library",
    "terminal",
)  # for what names a file, or takes the machine's cores


class Option(NamedTuple):
    """Goes with a field's type, in `Annotated`."""

    help: str
    metavar: str | None = None
    flags: tuple[str, ...] = ()  # at the terminal, if they are not just its name
    many: bool = False  # a list of names, or one string with commas; its flag may be repeated
    is_argument: bool = False  # at the terminal, it has no flag
    doors: tuple[Door, ...] = get_args(Door)


class Parameter(NamedTuple):
    name: str
    type: Any
    default: Any
    option: Option

    @property
    def is_required(self) -> bool:
        return self.default is inspect.Parameter.empty


def parameters(of: Callable[..., object], door: Door) -> Iterator[Parameter]:
    """The options that a request type, or a function, offers at one door."""
    for own in inspect.signature(of).parameters.values():
        match get_args(own.annotation):
            case (kind, *_, Option() as option) if door in option.doors:
                yield Parameter(own.name, kind, own.default, option)


Jobs = Annotated[
    int | None,
    Option(
        "Processes to use. At the terminal, all cores if it pays.",
        "N",
        ("--jobs", "-j"),
        doors=LOCAL,
    ),
]
Seed = Annotated[int | None, Option("The same seed gives the same results.", "N")]


@frozen(kw_only=True, slots=False)
class Request:
    """Making one checks its options, so that no mistake waits for the first puzzle."""

    plugins: Annotated[
        Plugins,
        Option(
            "Your own strategies or rules.", "FILE|MODULE", ("--plugin",), many=True, doors=LOCAL
        ),
    ] = ()

    def __attrs_post_init__(self) -> None:
        if isinstance(self.plugins, Iterator):  # they are gone through more than once
            object.__setattr__(self, "plugins", list(self.plugins))
        self.check()

    def check(self) -> None:
        find_plugins(self.plugins)


@frozen(kw_only=True, slots=False)
class WithRules(Request):
    rules: Annotated[
        NameList, Option("Variants to add, such as diagonal or miracle.", "NAME,...", many=True)
    ] = ()

    @lazy
    def variants(self) -> tuple[str, ...]:
        return split_names(self.rules)


@frozen(kw_only=True, slots=False)
class Timed(Request):
    timeout: Annotated[float | None, Option("The time limit for each puzzle.", "SECONDS")] = (
        DEFAULT_TIMEOUT
    )

    def check(self) -> None:
        if self.timeout is not None and not self.timeout > 0:
            raise OptionError(f"the timeout must be above 0 seconds, not {self.timeout}")
        super().check()


@frozen(kw_only=True, slots=False)
class OnScale(Timed):
    scale: Annotated[
        str | os.PathLike[str] | None,
        Option("standard (the usual one), newspaper, se, or a YAML scale.", "NAME|FILE"),
    ] = None
    up_to: Annotated[str | None, Option("Know nothing harder than this.", "STRATEGY|GRADE")] = None
    without: Annotated[NameList, Option("Do not use these strategies.", "NAME,...", many=True)] = ()

    def check(self) -> None:
        super().check()
        self.settings  # noqa: B018

    @lazy
    def settings(self) -> Settings:
        return self.settings_on(self.scale or "standard")

    def settings_on(self, scale: str | os.PathLike[str]) -> Settings:
        return read_settings(scale, self.up_to, self.without, self.plugins, self.timeout)


@frozen(kw_only=True, slots=False)
class Solving(OnScale, WithRules):
    pass
