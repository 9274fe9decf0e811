"""Reads a scale from YAML: one of the catalog's, or a user's own."""

import inspect
import os
from collections.abc import Mapping
from functools import cache
from math import inf
from pathlib import Path
from typing import Literal, get_args, get_origin

from attrs import evolve

from grader.base.catalog import catalog_files
from grader.base.decoding import encoding_of
from grader.base.errors import InputError, OptionError
from grader.base.words import as_known, listed, unknown
from grader.base.yamlnodes import Node, document
from grader.board.board import board_for
from grader.puzzle.layout import shared_layout
from grader.solving.grades import Grade, read_grades, with_usual
from grader.solving.scale import ByWork, Option, Pool, Rung, Scale, inserted, without
from grader.solving.strategy import MAX_RATING, Strategy

FORMATS = (1, 2, 3)  # each only adds to the one before
MAX_BYTES = 1_000_000
_MOST_WORK = 10_000

_KEYS = ("format", "name", "version", "extends", "ladder", "drop", "ratings")
_GRADE_KEYS = ("grades", "with-clues", "cells", "generate")
# Forms that a scale may rate, though no built-in one does.
_UNRATED_FORMS = {
    "cage-combinations": ["fitted"],
    "sum-combinations": ["long"],
    "innies-outies": ["several-houses"],
    "innie-outie-difference": ["several-houses"],
}
_RUNG_KEYS = ("strategy", "rating", "forms", "lengths", "with", "one-step", "work", "doubling")


def find_scale(name: str | os.PathLike[str]) -> tuple[str, str]:
    """The text of a scale, given its name or its path, and what to call the file."""
    name = os.fspath(name)
    built_in = catalog_files("scales")
    path = Path(name)
    if name in built_in or (as_known(name, built_in) in built_in and not path.exists()):
        name = as_known(name, built_in)
        return _built_in_text(name), name
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        if isinstance(error, FileNotFoundError) and not path.suffix:
            raise OptionError(unknown("scale", name, built_in)) from None
        raise InputError(f"cannot open the scale: {error.strerror}", name) from None
    if len(data) > MAX_BYTES:
        raise InputError(f"a scale may not be larger than {MAX_BYTES:,} bytes", name)
    return data.decode(encoding_of(data) or "utf-8", "replace"), name


@cache
def _built_in_text(name: str) -> str:
    return catalog_files("scales")[name].read_text(encoding="utf-8")


def parse_scale(text: str, source: str, strategies: Mapping[str, Strategy]) -> Scale:
    root = document(text, source)
    version = root.fields(required=["format"])["format"]
    if version.whole() not in FORMATS:
        version.fail(f"this release reads scale formats {listed(FORMATS)}, not {version.text()}")
    fields = root.fields(_KEYS + _GRADE_KEYS)
    if "extends" not in fields:
        root.fields(required=["ladder", "grades"])
    base = _base(fields["extends"], strategies) if "extends" in fields else Scale("", "", (), ())
    reader = _LadderReader(base, strategies, is_built_in=source in catalog_files("scales"))

    pools = reader.ladder(fields["ladder"]) if "ladder" in fields else base.pools
    dropped = {reader.name(node) for node in fields["drop"].items()} if "drop" in fields else set()
    pools = without(pools, dropped)
    if "ratings" in fields:
        pools = reader.rerated(pools, fields["ratings"], dropped)
    if not pools:
        root.fail("the scale has no strategies")
    lowest = {rung.strategy: rung.ratings[0] for pool in reversed(pools) for rung in pool}
    grades = base.grades
    if "grades" in fields:
        grades = read_grades(fields["grades"], lowest)
        cuts = [start.rating for grade in grades for start in grade.starts]
        # A start at a variant's lightest steps is as good as one where the second grade starts.
        singles_end = lowest.get("naked-single", inf)
        cuts += [max(cut, base.ceiling_of(0)) for cut in cuts if cut > singles_end]
        openers = {
            name: start
            for name, start in _grade_openers(base, pools, strategies).items()
            if start < lowest[name] and not any(start <= cut < lowest[name] for cut in cuts)
        }
        grades = read_grades(fields["grades"], lowest | openers)
    clued = () if "grades" in fields else base.clued_grades
    if "with-clues" in fields:
        clued = _clued_grades(fields["with-clues"], grades, lowest)
    if "cells" in fields and fields["cells"].whole() < 1:
        fields["cells"].fail("a board has at least one cell")
    return Scale(
        name=fields["name"].text() if "name" in fields else Path(source).stem,
        version=fields["version"].text() if "version" in fields else "1",
        pools=pools,
        grades=with_usual(grades, fields["generate"], lowest) if "generate" in fields else grades,
        dropped=frozenset(dropped),
        cells=fields["cells"].whole() if "cells" in fields else base.cells,
        clued_grades=clued,
    )


def _clued_grades(
    node: Node, grades: tuple[Grade, ...], lowest: Mapping[str, float]
) -> tuple[Grade, ...]:
    clued, names = read_grades(node, lowest), [grade.name for grade in grades]
    if [grade.name for grade in clued] != names:
        node.fail(f"with-clues must have the scale's grades, in order: {listed(names)}")
    return clued


def _grade_openers(
    base: Scale, pools: tuple[Pool, ...], strategies: Mapping[str, Strategy]
) -> dict[str, float]:
    """The easiest classic strategy of each of the base's grades, and where that grade starts.

    Whoever starts a grade at `pointing` means "more than singles", and so also the variants' steps
    that are rated a little below it.
    """
    openers: dict[float, Rung] = {}
    for rung in (rung for pool in pools for rung in pool if base.grades):
        strategy, level = strategies[rung.strategy], base.level_of(rung.ratings[0])
        applies_to = None if strategy.origin else strategy.applies_to
        if level and (not applies_to or applies_to(board_for(shared_layout(9), ()))):
            openers.setdefault(base.ceiling_of(level - 1), rung)
    return {rung.strategy: start for start, rung in openers.items() if _is_first(rung, pools)}


def _is_first(rung: Rung, pools: tuple[Pool, ...]) -> bool:
    return rung is next(own for pool in pools for own in pool if own.strategy == rung.strategy)


def built_in_scales(strategies: Mapping[str, Strategy]) -> dict[str, Scale]:
    return {name: parse_scale(*find_scale(name), strategies) for name in catalog_files("scales")}


def scale_with(name: str, strategies: Mapping[str, Strategy]) -> str | None:
    """A built-in scale that has a strategy: the standard one if it does."""
    scales = sorted(built_in_scales(strategies).items(), key=lambda item: item[0] != "standard")
    return next((key for key, scale in scales if name in [r.strategy for r in scale.rungs]), None)


def _base(node: Node, strategies: Mapping[str, Strategy]) -> Scale:
    if node.text() not in (built_in := catalog_files("scales")):
        node.fail(unknown("built-in scale", node.text(), built_in))
    return parse_scale(*find_scale(node.text()), strategies)


def _rating(node: Node) -> float:
    if not 0 < node.number() <= MAX_RATING:
        node.fail(f"a rating must be above 0 and at most {MAX_RATING}")
    return node.number()


def _by_work(rung: Node) -> ByWork:
    fields = rung.fields(required=["work", "doubling"])
    if not 0 < fields["work"].whole() <= _MOST_WORK:
        fields["work"].fail(f"work must be from 1 to {_MOST_WORK:,}")
    return ByWork(fields["work"].whole(), _rating(fields["doubling"]))


class _LadderReader:
    """Reads rungs, taking what they leave unsaid from the scale that they extend."""

    def __init__(self, base: Scale, strategies: Mapping[str, Strategy], is_built_in: bool) -> None:
        self._base = base
        self._is_built_in = is_built_in
        self._strategies = strategies

    def name(self, node: Node) -> str:
        if node.text() not in self._strategies:
            node.fail(unknown("strategy", node.text(), self._strategies))
        return node.text()

    def ladder(self, node: Node) -> tuple[Pool, ...]:
        pools: list[Pool] = []
        for item in node.items():
            if isinstance(item.value, dict) and "pool" in item.value:
                members = item.fields(["pool"])["pool"].items()
                new = [tuple(rung for member in members for rung in self._rungs(member))]
            else:
                new = [(rung,) for rung in self._rungs(item)]
            if repeated := next((pool for pool in new if pool and pool in pools), None):
                item.fail(f"{repeated[0].strategy} is in the ladder twice")
            pools += new
        return tuple(pool for pool in pools if pool)

    def rerated(self, pools: tuple[Pool, ...], node: Node, dropped: set[str]) -> tuple[Pool, ...]:
        """Moves each named strategy to a new rating. Its forms keep their distance from it."""
        for key, value in node.fields().items():
            name, rating = self.name(evolve(value, value=key)), _rating(value)
            if name in dropped:
                value.fail(f"{name} is dropped, so it cannot have a rating")
            rungs = [rung for pool in pools for rung in pool if rung.strategy == name]
            pools = without(pools, {name})
            shift = rating - rungs[0].rating if rungs else 0
            for rung in rungs or [Rung(name, rating)]:
                forms = tuple((form, round(old + shift, 4)) for form, old in rung.forms)
                moved = evolve(rung, rating=round(rung.rating + shift, 4), forms=forms)
                pools = inserted(pools, moved)
        return pools

    def _rungs(self, node: Node) -> list[Rung]:
        if isinstance(node.value, str):
            name = self.name(node)
            if inherited := [rung for rung in self._base.rungs if rung.strategy == name]:
                return inherited
            if (rating := self._strategies[name].rating) is None:
                node.fail(f"{name} needs a rating: write {{strategy: {name}, rating: ...}}")
            return [Rung(name, rating)]
        fields = node.fields(_RUNG_KEYS, required=["strategy", "rating"])
        name = self.name(fields["strategy"])
        forms = self._forms(name, fields["forms"]) if "forms" in fields else {}
        lengths = fields["lengths"].items() if "lengths" in fields else []
        rung = Rung(
            name,
            _rating(fields["rating"]),
            forms=tuple((form, _rating(rating)) for form, rating in forms.items()),
            lengths=tuple(sorted(length.whole() for length in lengths)),
            options=self._options(name, fields["with"]) if "with" in fields else (),
            one_step="one-step" in fields and fields["one-step"].flag(),
            by_work=_by_work(node) if "work" in fields or "doubling" in fields else None,
        )
        return [rung]

    def _forms(self, name: str, node: Node) -> Mapping[str, Node]:
        """A built-in strategy's forms are those that the built-in scales rate."""
        if self._is_built_in or self._strategies[name].origin:
            return node.fields()
        rungs = [r for scale in built_in_scales(self._strategies).values() for r in scale.rungs]
        known = [form for rung in rungs if rung.strategy == name for form, _ in rung.forms]
        known += _UNRATED_FORMS.get(name, [])
        if not known:
            node.fail(f"{name} has no forms")
        return node.fields(dict.fromkeys(known))

    def _options(self, name: str, node: Node) -> tuple[tuple[str, Option], ...]:
        """A scale may set a strategy's keyword-only arguments, typed like their defaults."""
        if self._is_built_in:  # a test checks these, so that no strategy need be loaded yet
            return tuple((key.replace("-", "_"), _as_typed(n)) for key, n in node.fields().items())
        parameters = inspect.signature(self._strategies[name].search).parameters.values()
        known = {p.name.replace("_", "-"): p for p in parameters if p.kind is p.KEYWORD_ONLY}
        if not known:
            node.fail(f"{name} has no options")
        given = node.fields(known).items()
        return tuple((known[key].name, _option(known[key], value)) for key, value in given)


def _as_typed(node: Node) -> Option:
    text = node.text()
    return node.flag() if text in ("true", "false") else node.whole() if text.isdigit() else text


def _option(parameter: inspect.Parameter, node: Node) -> Option:
    if isinstance(parameter.default, int):
        return node.flag() if isinstance(parameter.default, bool) else node.whole()
    choices = get_args(parameter.annotation) if get_origin(parameter.annotation) is Literal else ()
    if choices and node.text() not in choices:
        node.fail(unknown(parameter.name, node.text(), choices))
    return node.text()
