"""The variants that `--rules` can name, and the `rules` of a puzzle file.

The rule classes are imported only when some rule is asked for, as a classic needs none.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NoReturn

from attrs import evolve, frozen

from grader.base.catalog import CATALOG
from grader.base.errors import InputError, OptionError
from grader.base.words import unknown
from grader.base.yamlnodes import Node, document
from grader.puzzle.layout import Layout
from grader.puzzle.puzzle import Entry, Puzzle, refused, warned
from grader.puzzle.rule import Rule
from grader.rules.spellings import means_classic, variant_named

VOUCH = "ignore-drawings"  # named like a variant, so that it reaches every reader of puzzles


@frozen
class UnreadDrawings(Rule):
    """Stands last in a puzzle's rules, for what a setter drew and no reader can be sure of."""

    doubt: str
    prose: str  # words that quote the setter's own

    key = "drawings"

    @property
    def cause(self) -> str:
        way = f"If the stored rules are the whole puzzle, say so with --rules {VOUCH}"
        return f"{self.doubt}. {way}{self.prose}"

    def clauses(self, layout: Layout) -> NoReturn:
        raise InputError(self.cause)


def if_vouched(entry: Entry) -> Entry:
    """The entry, or its refusal if it has drawings for which nobody has vouched."""
    if isinstance(entry, Puzzle) and entry.rules and isinstance(entry.rules[-1], UnreadDrawings):
        return evolve(refused(entry, entry.rules[-1].cause), warnings=())
    return entry


@cache
def variants() -> dict[str, Node]:
    """The rules of each named variant, as YAML."""
    return document((CATALOG / "variants.yaml").read_text("utf-8"), "variants.yaml").fields()


def _known(name: str) -> str:
    """The catalog's name for a variant as people type it, or else the name as it is."""
    return variant_named(name, variants())


def check_variants(names: tuple[str, ...]) -> None:
    """Raises OptionError for a name that the catalog lacks."""
    for name in names:
        if _known(name) not in variants():
            raise OptionError(unknown("variant", name, variants()))


def with_variants(puzzle: Puzzle, names: tuple[str, ...]) -> Puzzle:
    """The puzzle under these variants as well. Raises InputError if one does not fit it."""
    if not names:
        return puzzle
    rules = _joined(puzzle.layout, puzzle.rules, names)
    if rules and isinstance(rules[-1], UnreadDrawings) and VOUCH in map(_known, names):
        warning = "Its drawings were taken for decoration, and no rule was read from them."
        return warned(evolve(puzzle, rules=rules[:-1]), warning)
    return evolve(puzzle, rules=rules)


def read_rules(node: Node, layout: Layout) -> Iterator[Rule]:
    """The rules under their keys; or named variants alone, as in `rules: miracle`."""
    from grader.rules.notation import one_or_more, placed
    from grader.rules.registry import RULES, kind_of, read_kind

    if not isinstance(node.value, dict):
        for item in one_or_more(node):
            for name in _names_in(item.text()):
                if name not in variants():
                    item.fail(unknown("variant", name, variants()))
                with placed(item):
                    yield from _variants([name], layout)
        return
    for key, value in node.value.items():
        variant = _known(key)
        if variant not in variants() or kind_of(key):
            yield from read_kind(key, value, layout, variants())
        elif variant in RULES:
            yield from read_kind(variant, value, layout)
        elif value.flag():
            with placed(value):
                yield from _variants([variant], layout)


def _names_in(text: str) -> Iterator[str]:
    """Names stand between commas, or between spaces where the words make no one name."""
    for part in text.split(","):
        names = [part] if _known(part) in variants() else part.split()
        yield from (_known(name) for name in names if not means_classic(name))


@lru_cache(maxsize=16)
def _joined(layout: Layout, rules: tuple[Rule, ...], names: tuple[str, ...]) -> tuple[Rule, ...]:
    from grader.rules.registry import gathered

    check_variants(names)
    return gathered([*rules, *_variants(map(_known, names), layout)])


def _variants(names: Iterable[str], layout: Layout) -> Iterator[Rule]:
    from grader.rules.registry import read_kind

    try:
        for name in names:
            for key, value in variants()[name].fields().items():
                yield from read_kind(key, value, layout)
    except InputError as error:  # the catalog's own lines would mislead
        raise InputError(error.cause) from None
