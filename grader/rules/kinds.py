"""The kinds of rule by their keys, and what is done alike with rules of any kind.

`registry` fills the table with the built-in kinds, and `grader.rule` adds to it.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from attrs import astuple, has

from grader.base.errors import InputError, PluginError
from grader.base.faults import describe
from grader.base.words import unknown
from grader.base.yamlnodes import Node
from grader.puzzle.layout import Layout
from grader.puzzle.rule import Rule, Written
from grader.rules.clue import Clue
from grader.rules.notation import placed

ENTRY_POINT_GROUP = "sudoku_grader.rules"
MAX_CLUES = 2_000
MAX_CELLS_IN_CLUES = 10_000

RULES: dict[str, type[Rule]] = {}  # built in, in the order of drawing
PLUGGED: dict[str, type[Rule]] = {}


def kind_of(key: str) -> type[Rule] | None:
    if key not in RULES and key not in PLUGGED:
        _load_installed()
    return RULES.get(key) or PLUGGED.get(key)


def read_kind(key: str, node: Node, layout: Layout, others: Iterable[str] = ()) -> Iterator[Rule]:
    """The rules under one key, each checked. `others` are keys that may have been meant."""
    if not (kind := kind_of(key)):
        advice = " (a rule of your own needs --plugin)"
        cause = unknown("rule", key, [*RULES, *PLUGGED, *others], advice)
        raise InputError(cause, node.source, node.key_line)
    with placed(node):
        for rule in kind.read(node, layout):
            rule.check(layout)
            yield rule


def written(rules: Sequence[Rule], layout: Layout) -> dict[str, Written]:
    """Rules as a puzzle file has them."""
    by_kind: dict[type[Rule], list[Rule]] = {}
    for rule in rules:
        by_kind.setdefault(type(rule), []).append(rule)
    return {kind.key: kind.write(alike, layout) for kind, alike in by_kind.items()}


def gathered(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """A puzzle's rules, each once and in a fixed order. Raises InputError if they are too many."""
    kept = []
    clue_count = cell_count = 0
    for rule in rules:
        kept.append(rule)
        inside = [rule]
        for own in inside:
            inside += own.parts
            cell_count += len(own.cells) if isinstance(own, Clue) else 0
        clue_count += len(inside)
        if clue_count > MAX_CLUES or cell_count > MAX_CELLS_IN_CLUES:
            limit = f"{MAX_CLUES:,} clues with {MAX_CELLS_IN_CLUES:,} cells among them"
            raise InputError(f"too many clues; the limit is {limit}")
    ranks = {key: rank for rank, key in enumerate(RULES)}
    return tuple(
        sorted(dict.fromkeys(kept), key=lambda r: (ranks.get(r.key, len(ranks)), _plain(r)))
    )


def _plain(value: object) -> object:
    """A rule as values that can be put in order."""
    if isinstance(value, Rule) and has(type(value)):
        return value.key, _plain(astuple(value, recurse=False))  # type: ignore[arg-type]
    if isinstance(value, tuple):
        return [own if type(own) is int else _plain(own) for own in value]
    return 0 if value is None else value


@cache
def _load_installed() -> None:
    from importlib.metadata import entry_points

    for point in entry_points(group=ENTRY_POINT_GROUP):
        try:
            point.load()
        except Exception as error:
            raise PluginError(
                f"the plugin {point.value} failed to load: {describe(error)}"
            ) from error
