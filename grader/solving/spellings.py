"""Strategies as people name them."""

from collections.abc import Iterable

from grader.base.words import as_known, squeezed

_ALIASES = {
    "lockedcandidate": ("pointing", "claiming"),
    "intersectionremoval": ("pointing", "claiming"),
    "pointingpair": ("pointing",),
    "boxlinereduction": ("claiming",),
    "ywing": ("xy-wing",),
    "2stringkite": ("two-string-kite",),
    "3dmedusa": ("medusa",),
    "simplecolouring": ("simple-coloring",),
}


def strategies_named(names: Iterable[str], known: Iterable[str]) -> tuple[str, ...]:
    """The strategies meant by `X-Wing`, `naked pairs` or `locked-candidates`, which is two.

    A name that means none of the known ones stays as it is, for the caller to refuse.
    """
    known = list(known)
    return tuple(dict.fromkeys(own for name in names for own in _meant(name, known)))


def _meant(name: str, known: list[str]) -> tuple[str, ...]:
    for spelling in name, squeezed(name).removesuffix("s"):
        if (own := as_known(spelling, known)) in known:
            return (own,)
        if aliased := tuple(own for own in _ALIASES.get(squeezed(spelling), ()) if own in known):
            return aliased
    return (name,)
