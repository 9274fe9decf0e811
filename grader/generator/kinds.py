"""The kinds of puzzle that can be asked for, and the rules whose clues each has."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grader.base.errors import OptionError
from grader.base.words import unknown
from grader.puzzle.proposing import Cells, Figure, Form, FullGrid
from grader.puzzle.rule import Rule
from grader.rules.named import variants
from grader.rules.spellings import means_classic, variant_named

JIGSAW = "jigsaw"

# The key of any other rule that proposes clues, or of a plugin's, names a kind too.
KINDS: dict[str, tuple[str, ...]] = {
    "classic": (),
    "killer": ("cages",),
    JIGSAW: (),
    "greater-than": ("greater-than",),
    "thermo": ("thermometers",),
    "arrow": ("arrows",),
    "kropki": ("white-dots", "black-dots"),
    "xv": ("xv",),
    "whisper": ("whispers",),
    "renban": ("renbans",),
    "region-sum": ("region-sum-lines",),
    "sandwich": ("sandwiches",),
    "little-killer": ("little-killers",),
    "odd-even": ("odd", "even"),
}
_ALIASES = {"irregular": JIGSAW, "even-odd": "odd-even", "german-whisper": "whisper"}


class ClueKind(NamedTuple):
    """Rules whose clues go on the same figure and count as one kind, as white and black dots do."""

    rules: tuple[type[Rule], ...]
    figure: Figure
    is_everywhere: bool

    @property
    def form(self) -> Form:
        return self.figure.form

    @property
    def tiles(self) -> bool:
        """Whether its cages cover the board."""
        return self.is_everywhere and self.form == "cage"

    @property
    def is_fixed(self) -> bool:
        """Whether the solution alone decides its clues."""
        return self.is_everywhere and not self.tiles

    def proposed(self, cells: Cells, solution: FullGrid) -> Rule | None:
        return next(filter(None, (rule.propose(cells, solution) for rule in self.rules)), None)


def kinds_named(text: str, layouts: Iterable[str]) -> list[str]:
    """Our names for the kinds, variants or layouts that someone typed. Raises OptionError."""
    if text in KINDS:
        return [text]
    from grader.rules.kinds import PLUGGED
    from grader.rules.registry import RULES, kind_of

    if kind_of(text) and text in PLUGGED:
        return [text]
    known = {key: key for key in [*layouts, *PLUGGED, *variants()]}
    known |= {key: key for key, rule in RULES.items() if rule.figure}
    known |= {keys[0]: kind for kind, keys in KINDS.items() if len(keys) == 1}
    known |= {kind: kind for kind in KINDS} | _ALIASES

    def ours(name: str) -> str:
        spellings = (
            variant_named(own, known) for own in (name, f"{name}s", name.removesuffix("s"))
        )
        return next((known[own] for own in spellings if own in known), "")

    words = [word for word in text.replace("+", " ").split() if not means_classic(word)]
    for names in [ours(text)], [*map(ours, words)]:
        if all(names):
            return names
    if kind_of(text):
        raise OptionError(f"{text} can be graded, but not generated")
    advice = ", or a rule's key (one of your own needs --plugin)"
    raise OptionError(unknown("kind", text, [*KINDS, *PLUGGED], advice))


def rules_of(kind: str) -> tuple[type[Rule], ...]:
    if not (keys := KINDS.get(kind, (kind,))):
        return ()
    from grader.rules.registry import kind_of

    return tuple(filter(None, map(kind_of, keys)))


def clue_kinds(kinds: Sequence[str], others: Sequence[Rule]) -> list[ClueKind]:
    """Those that have clues to set. Another rule may say that all of some kind are given."""
    drawn = [(own, own[0].figure) for own in map(rules_of, kinds) if own and own[0].figure]
    complete = {rule.completes for rule in others}
    return [
        ClueKind(own, figure, (figure.is_everywhere and len(drawn) == 1) or bool(complete & {*own}))
        for own, figure in drawn
    ]
