"""Small pieces of English."""

from collections.abc import Iterable


def listed(items: Iterable[object], last: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """'1 step', '2 steps'."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def capital(text: str) -> str:
    """The text as the start of a sentence. A cell's name, such as r1c1, keeps its case."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


def quoted(text: str, most: int = 40) -> str:
    """A user's text for a message: escaped, and cut if it is long."""
    return repr(text if len(text) <= most else text[:most] + "...")


def squeezed(name: str) -> str:
    """A name without the case, spaces and hyphens in which its spellings differ."""
    return "".join(filter(str.isalnum, name.casefold().replace("+", "plus")))


def as_known(name: str, known: Iterable[str]) -> str:
    """The known spelling of a name such as `X-Wing` or `anti knight`, or else the name itself."""
    matches = [own for own in known if squeezed(own) == squeezed(name)]
    return matches[0] if matches and name not in matches else name


def unknown(kind: str, name: str, known: Iterable[str], advice: str = "") -> str:
    """The message for an unknown name: a close match, or else all the names and the advice."""
    from difflib import get_close_matches

    names = list(known)
    if close := get_close_matches(name[:100], names, n=1):
        return f"unknown {kind} {quoted(name)}; did you mean {close[0]!r}?"
    return f"unknown {kind} {quoted(name)}; choose from {', '.join(names)}{advice}"
