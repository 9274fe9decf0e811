"""Every phrase that a book prints passes through here, so that a plan can replace it."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from unicodedata import normalize

from grader.base.words import counted, listed, quoted

BLANK = re.compile(r"\{[^{}]*\}")  # such as {count}


def tidy(text: str) -> str:
    """One line, with each accent joined to its letter. No-break spaces stay."""
    return normalize("NFC", re.sub(r"[^\S\u00a0]+", " ", text.replace("\u00ad", "")).strip())


def phrase_key(text: str) -> str:
    return tidy(text).casefold().rstrip(".")


def as_yaml(words: Mapping[str, str]) -> str:
    """For a plan. All is in quotes, so that a translation may have any sign."""
    lines = ["words:"]
    for pair in words.items():
        old, new = (json.dumps(text, ensure_ascii=False) for text in pair)
        lines.append(f"  {old}: {new}" if len(old) < 50 else f"  ? {old}\n  : {new}")
    return "\n".join(lines)


class Words:
    """Replaces phrases as a plan asks, and remembers which were used."""

    def __init__(self, replacements: Mapping[str, str], language: str) -> None:
        self._replacements = {phrase_key(old): new for old, new in replacements.items()}
        self.is_english = language.lower().partition("-")[0] == "en"
        self._used: dict[str, str] = {}
        self._paragraphs: dict[str, str] = {}

    def __call__(self, phrase: str, **blanks: object) -> str:
        key = phrase_key(phrase)
        self._used[key] = min(phrase, self._used.get(key, phrase))  # with its capital, if ever
        text = self._text(phrase)
        return BLANK.sub(lambda blank: str(blanks.get(blank[0][1:-1], blank[0])), text)

    def paragraph(self, name: str, english: str, **blanks: object) -> str:
        """A plan replaces it by its name, so that our rewording it breaks no plan."""
        self._paragraphs[name] = english
        return self(name, **blanks)

    def _text(self, phrase: str) -> str:
        return self._replacements.get(phrase_key(phrase), self._paragraphs.get(phrase, phrase))

    def listed(self, items: Iterable[str], last: str = "and") -> str:
        items = list(items)
        return listed(items, self(last)) if len(items) > 1 else "".join(items)

    def puzzles(self, count: int) -> str:
        return self("1 puzzle") if count == 1 else self("{count} puzzles", count=count)

    @property
    def used(self) -> dict[str, str]:
        """Each phrase, and what was printed for it."""
        return {old: self._text(old) for old in self._used.values()}

    def warnings(self) -> Iterator[str]:
        kept = {key: old for key, old in self._used.items() if key not in self._replacements}
        # A series shares its words, so a spare one is a slip only while some phrase is still ours.
        for spare in (key for key in self._replacements if kept and key not in self._used):
            close = get_close_matches(spare, kept, n=1, cutoff=0.75)
            if close or self.is_english:
                advice = f"; did you mean {quoted(kept[close[0]])}?" if close else "."
                yield f"The plan replaces {quoted(spare)}, which this book does not print{advice}"
        if kept and not self.is_english:
            yield (
                f"The plan leaves {counted(len(kept), 'phrase')} in English, such as"
                f" {quoted(next(iter(kept.values())))}; --list-words prints them."
            )
