"""Variants as people name them."""

import re
from collections.abc import Iterable

from grader.base.caches import regex
from grader.base.words import as_known, squeezed

_ALIASES = {
    "diagonal": ("x", "diagonals", "bothdiagonals"),
    "windoku": ("hyper", "window", "windows"),
    "disjoint": ("disjointgroups", "disjointsets", "offset"),
    "anti-king": ("kingsmove", "kingmove", "touchless"),
    "anti-knight": ("knightsmove", "knightmove"),
    "non-consecutive": ("nonconsec",),
}
_FILLER = regex(r"sudoku|\b(?:rules?|apply|variant|puzzle|constraint)\b", re.IGNORECASE)
_NO_VARIANT = ("", "classic", "standard", "normal", "regular", "none", "na", "nan", "null")

# Also those that a name alone cannot state, as they need clues.
_MENTION = regex(
    r"(?<![a-z])(?:sudoku[-_ ]?x|x[-_ ]?sudoku|diagonal(?!.?symm)|windoku|hyper[-_ ]?sudoku"
    r"|disjoint|anti[-_ ]?(?:king|knight)|(?:king|knight)'?s[-_ ]?move|non[-_ ]?consecutive"
    r"|consecutive|miracle|killer(?:[-_ ]?cage)?|cage|jigsaw|irregular|squiggly|thermo(?:meter)?"
    r"|arrow|sandwich|kropki|xv|renban|whisper|palindrome|greater[-_ ]?than|futoshiki"
    r"|even[-_/ ]?odd|odd[-_/ ]?even|samurai)(?:s|[-_ ]?sudoku)?(?![a-z])",
    re.IGNORECASE,
)


def variant_named(name: str, known: Iterable[str]) -> str:
    """The known name that someone means by `Sudoku X`; failing that, their own."""
    known = list(known)
    bare = squeezed(_FILLER.sub("", name))
    meant = next((own for own, others in _ALIASES.items() if bare in others), bare)
    return next((own for text in (name, meant) if (own := as_known(text, known)) in known), name)


def means_classic(name: str) -> bool:
    """Whether this is a way to say that there are no further rules."""
    return squeezed(_FILLER.sub("", name)) in _NO_VARIANT


def mentioned_variant(text: str) -> str | None:
    """The words in which a text speaks of a variant, if it does."""
    mention = _MENTION.search(text)
    return mention[0] if mention else None
