"""What can be asked. The server checks a body against these, and describes them in OpenAPI.

They are plain dataclasses because the static site has no pydantic. None has a field for a file.
"""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

Names = str | list[str]


def _told(description: str) -> dict[str, str]:
    return {"description": description}


@dataclass(frozen=True, kw_only=True)
class Request:
    __pydantic_config__: ClassVar = {"extra": "forbid"}

    timeout: float | None = field(
        default=None,
        metadata=_told("Seconds. The default, and the most, is the server's own limit."),
    )


@dataclass(frozen=True, kw_only=True)
class OnScale(Request):
    scale: str = field(default="standard", metadata=_told("The name of a built-in scale."))
    up_to: str | None = field(
        default=None, metadata=_told("The hardest strategy or grade that the solver knows.")
    )
    without: Names = field(default="", metadata=_told("Strategies that the solver does not know."))


@dataclass(frozen=True, kw_only=True)
class AboutPuzzle(Request):
    puzzle: str = field(
        metadata=_told("One puzzle in any text format, or a link. Never a file's name.")
    )
    rules: Names = field(default="", metadata=_told("Named variants to add, such as `diagonal`."))


@dataclass(frozen=True, kw_only=True)
class AboutGame(AboutPuzzle):
    entries: dict[str, int] | None = field(
        default=None, metadata=_told('Digits played: `{"r1c2": 5}`. They replace any in the text.')
    )
    marks: dict[str, list[int]] | None = field(
        default=None,
        metadata=_told('Pencil marks: `{"r1c3": [2, 7]}`. A cell with none may hold anything.'),
    )
    view: bool = field(
        default=False,
        metadata=_told("Adds what the playground draws from, whose shape may change."),
    )


@dataclass(frozen=True, kw_only=True)
class Read(AboutGame):
    """What the text holds: the givens, and a player's `entries` and `marks`. Nothing is graded."""


@dataclass(frozen=True, kw_only=True)
class Grade(OnScale, AboutPuzzle):
    """How hard the puzzle is."""


@dataclass(frozen=True, kw_only=True)
class Check(OnScale, AboutPuzzle):
    """Whether the puzzle can be solved without guessing."""


@dataclass(frozen=True, kw_only=True)
class Inspect(AboutPuzzle):
    """A setter's view: the true candidates, and the clues that are redundant or that clash."""


@dataclass(frozen=True, kw_only=True)
class Explain(OnScale, AboutGame):
    """The solve, step by step."""

    full: bool = field(default=False, metadata=_told("Every logged step, not the short path."))
    from_here: bool = field(default=False, metadata=_told("Start at the player's position."))


@dataclass(frozen=True, kw_only=True)
class Hint(OnScale, AboutGame):
    """The player's mistakes, or else the next step from their position."""

    level: Literal[1, 2, 3] = field(
        default=3, metadata=_told("Where to look, which strategy, or the whole step.")
    )
    all: bool = field(default=False, metadata=_told("Every step in sight, easiest first."))
    only: Names = field(
        default="", metadata=_told("These strategies, even where easier steps exist.")
    )


@dataclass(frozen=True, kw_only=True)
class Why(OnScale, AboutGame):
    """The shortest argument that settles a candidate from the player's position."""

    candidate: str = field(metadata=_told("Such as `r4c7=5`."))


@dataclass(frozen=True, kw_only=True)
class Practice(OnScale):
    """A position in which a strategy is the easiest step. `game` is that position as a puzzle."""

    strategy: str
    seed: int | None = field(default=None, metadata=_told("The same seed gives the same position."))


COMMANDS: dict[str, type[Request]] = {
    kind.__name__.lower(): kind
    for kind in (Grade, Explain, Check, Hint, Why, Inspect, Practice, Read)
}
