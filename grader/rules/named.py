"""The variants that `--rules` can name, and the `rules` of a puzzle file.

The rule classes are imported only when some rule is asked for, as a classic needs none.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from attrs import evolve

from grader.base.catalog import CATALOG
from grader.base.errors import InputError, OptionError
from grader.base.words import unknown
from grader.base.yamlnodes import Node, document
from grader.puzzle.layout import Layout
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Rule


@cache
def variants() -> dict[str, Node]:
    """The rules of each named variant, as YAML."""
    return document((CATALOG / "variants.yaml").read_text("utf-8"), "variants.yaml").fields()


def check_variants(names: tuple[str, ...]) -> None:
    """Raises OptionError for a name that the catalog lacks."""
    for name in names:
        if name not in variants():
            raise OptionError(unknown("variant", name, variants()))


def with_variants(puzzle: Puzzle, names: tuple[str, ...]) -> Puzzle:
    """The puzzle under these variants as well. Raises InputError if one does not fit it."""
    if not names:
        return puzzle
    return evolve(puzzle, rules=_joined(puzzle.layout, puzzle.rules, names))


def read_rules(node: Node, layout: Layout) -> Iterator[Rule]:
    """The rules under their keys; or named variants alone, as in `rules: miracle`."""
    from grader.rules.notation import one_or_more, placed
    from grader.rules.registry import RULES

    if not isinstance(node.value, dict):
        for item in one_or_more(node):
            for name in item.text().replace(",", " ").split():
                if name not in variants():
                    item.fail(unknown("variant", name, variants()))
                with placed(item):
                    yield from _variant(name, layout)
        return
    for key, value in node.value.items():
        if key not in RULES and key not in variants():
            raise InputError(unknown("rule", key, RULES | variants()), node.source, value.key_line)
        with placed(value):
            if key in RULES:
                yield from _of_kind(RULES[key], value, layout)
            elif value.flag():
                yield from _variant(key, layout)


@lru_cache(maxsize=16)
def _joined(layout: Layout, rules: tuple[Rule, ...], names: tuple[str, ...]) -> tuple[Rule, ...]:
    from grader.rules.registry import gathered

    check_variants(names)
    return gathered([*rules, *(rule for name in names for rule in _variant(name, layout))])


def _variant(name: str, layout: Layout) -> Iterator[Rule]:
    from grader.rules.registry import RULES

    for key, value in variants()[name].fields().items():
        yield from _of_kind(RULES[key], value, layout)


def _of_kind(kind: type[Rule], node: Node, layout: Layout) -> Iterator[Rule]:
    for rule in kind.read(node, layout):
        rule.check(layout)
        yield rule
