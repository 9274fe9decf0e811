"""What the named fields of a table's row or a JSON object mean."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

from grader.base.caches import regex
from grader.base.errors import GraderError, InputError
from grader.base.words import quoted
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable
from grader.readers.layers import areas_of, layer_in
from grader.readers.limits import MAX_COLUMNS, TOO_WIDE
from grader.readers.text.cells import CLASSIC, classic_givens, located
from grader.readers.text.fields import read_field
from grader.readers.text.maps import is_jigsaw
from grader.readers.text.stream import tidy
from grader.rules.spellings import means_classic, mentioned_variant, variant_named

# The names that each kind of field goes by, the likeliest first.
WHOLE_PUZZLE_NAMES = ("yaml", "fpuzzles")  # these hold the rules too
PUZZLE_NAMES = (
    *("puzzle", "puzzles", "quizzes", "quiz", "question", "givens", "candidates"),
    *("grid", "sudoku", "board", "problem"),
)
SOLUTION_NAMES = ("solution", "solutions", "answer", "answers", "solved")
ID_NAMES = ("id", "puzzle id", "name", "title", "label", "no", "nr", "number", "#", "ref")
RULES_NAMES = ("rules", "rule", "extra rules", "variant", "variants")
TYPE_NAMES = ("type", "kind", "variation", "puzzle type", "sudoku type")  # may name a variant
_CLUE_NAMES = ("regions", "constraints", "inequalities")

# Our own records keep the input's columns as JSON under one of these.
_PACKED_NAMES = ("columns", "other columns")

_OFF = ("", "0", "0.0", "false", "no", "n", "off", "none", "null", "-", "[]", "{}")
_ON = ("1", "1.0", "true", "yes", "y", "on", "x")
_JIGSAW = re.compile("jigsaw|irregular|squiggly|region", re.IGNORECASE).match
_COMMENT_MARK = regex(r"^\s*(?:#+|//)\s*(?=\w)")


@lru_cache(maxsize=256)
def plain_name(name: str) -> str:
    """A field's name without the case, spaces and punctuation that people add."""
    name = _COMMENT_MARK.sub("", tidy(name).lower())
    return re.sub(r"[\s_-]+", " ", name).strip(" .:*\"'")


def is_our_record(names: Iterable[str]) -> bool:
    return {"source", "line", "status"}.issubset(map(plain_name, names))


def is_switched_off(text: str) -> bool:
    return text.strip().lower() in _OFF


def unique_names(names: Iterable[str]) -> list[str]:
    unique: dict[str, None] = {}
    for number, name in enumerate(names, 1):
        name = name.strip() or f"column_{number}"
        while name in unique:
            name = f"{name}_{number}"
        unique[name] = None
    return list(unique)


class Schema:
    """Which field holds the puzzle, which its id, and which its rules."""

    def __init__(
        self, names: Sequence[str], puzzle: int | None, source: str, left_out: Iterable[int] = ()
    ) -> None:
        plain = [plain_name(name) for name in names]
        self._names, self._source = tuple(names), source
        self._puzzle = puzzle
        self._whole = [(plain.index(name), name) for name in WHOLE_PUZZLE_NAMES if name in plain]
        self._id = next((plain.index(name) for name in ID_NAMES if name in plain), None)
        self._solution = next((n for n, name in enumerate(plain) if name in SOLUTION_NAMES), None)
        self._solution = None if self._solution == puzzle else self._solution
        self._rules = [n for n, name in enumerate(plain) if name in RULES_NAMES]
        self._types = [n for n, name in enumerate(plain) if name in TYPE_NAMES]
        self._clues = [(n, rule) for n, name in enumerate(plain) if (rule := _rule_in(name))]
        self._is_classic = not (self._whole or self._rules or self._types or self._clues)
        self._is_ours = is_our_record(names)
        packed = (n for n, name in enumerate(plain) if self._is_ours and name in _PACKED_NAMES)
        self._packed = next(packed, None)
        taken = {puzzle, self._packed, *left_out, *(n for n, _ in self._whole)}
        if "id" in plain:  # the output has a column of that name already
            taken.add(self._id)
        self._others = [(name, n) for n, name in enumerate(unique_names(names)) if n not in taken]

    def entry(
        self, fields: Sequence[str], line: int | None, cause: str = "", grid: Puzzle | None = None
    ) -> Entry:
        """The entry of one record. A `cause` or a `grid` is what its puzzle is known to be."""
        if self._packed is not None and (packed := fields[self._packed].strip()):
            try:
                return self._unpacked(fields, line, cause, json.loads(packed))
            except (ValueError, TypeError, AttributeError, RecursionError):
                cause = cause or f"{quoted(self._names[self._packed])} is damaged"
        id = None if self._id is None else fields[self._id].strip() or None
        columns = tuple([(name, fields[n]) for name, n in self._others])
        text = "" if self._puzzle is None else fields[self._puzzle]
        is_usual = self._is_classic and not cause and not grid
        if is_usual and (givens := classic_givens(text)):
            full = "" if self._solution is None else fields[self._solution]
            solution = full if len(full) == 81 and not full.strip("123456789") else None
            labels = self._source, line, id, columns, (), solution
            return Puzzle(CLASSIC, givens, (), None, None, False, *labels)
        try:
            if not cause:
                return located(self._read(fields, text, grid), self._source, line, id, columns)
        except GraderError as error:
            cause = error.cause if isinstance(error, InputError) else str(error)
        return Unreadable(cause, self._source, line, id, columns)

    def _unpacked(
        self, fields: Sequence[str], line: int | None, cause: str, packed: dict[str, str]
    ) -> Entry:
        """One of our records, with its packed columns after the others: they may hold rules."""
        if len(packed) > MAX_COLUMNS:
            return Unreadable(TOO_WIDE, self._source, line)
        kept = ["" if n == self._packed else field for n, field in enumerate(fields)]
        schema = shared_schema((*self._names, *packed), self._puzzle, self._source)
        return schema.entry([*kept, *map(str, packed.values())], line, cause)

    def _read(self, fields: Sequence[str], text: str, grid: Puzzle | None) -> Puzzle:
        kind, whole = next(((k, fields[n]) for n, k in self._whole if fields[n].strip()), ("", ""))
        if kind == "fpuzzles":
            from grader.readers.setters.links import read_link

            return read_link(whole.strip())  # any rules beside it only describe it
        if kind == "yaml":  # what we wrote there has every rule in it
            puzzle = _read_yaml(whole)
            rules = () if self._is_ours else self._named(fields, self._rules)
        else:
            puzzle = grid or read_field(text)
            rules = self._named(fields, self._rules) + self._implied(fields, puzzle)
        return under_rules(puzzle, rules)

    def _named(self, fields: Sequence[str], places: list[int]) -> tuple[str, ...]:
        return tuple(name for n in places for name in rule_names(fields[n]))

    def _implied(self, fields: Sequence[str], puzzle: Puzzle) -> tuple[str, ...]:
        """The variants that a type names, and those that a key of their own switches on."""
        layout = puzzle.layout
        is_plain = not puzzle.rules and len(layout.origins) == 1
        maps = (areas_of(layer_in(own, layout), layout) for own in fields)  # a layer, read later
        has_map = bool(self._types or self._clues) and any(map(is_jigsaw, maps))
        types = [n for n in self._types if is_plain and _names_variant(fields[n])]
        names = self._named(fields, [n for n in types if not (has_map and _JIGSAW(fields[n]))])
        for n, rule in self._clues:
            text = "" if has_map and _JIGSAW(rule) else fields[n].strip().lower()
            if text in _ON and _is_variant(rule):
                names += rule_names(rule)
            elif not is_switched_off(text) and (
                text in _ON or not re.fullmatch("[0-9]{1,3}", text)
            ):
                name = quoted(self._names[n])
                raise InputError(f"the rules in {name} are not read; use a YAML puzzle file")
        return names


shared_schema = lru_cache(maxsize=8)(Schema)


def under_rules(puzzle: Puzzle, names: tuple[str, ...]) -> Puzzle:
    if not names:
        return puzzle
    from grader.rules.named import with_variants

    return with_variants(puzzle, names)


@lru_cache(maxsize=64)
def rule_names(text: str) -> tuple[str, ...]:
    """The variants in a list of them, however they are spelled. Raises OptionError."""
    if means_classic(text):
        return ()
    from grader.rules.named import check_variants, variants

    names = []
    for part in re.split(r"[,;+|/&\n]| and ", tidy(text)):
        part = part.strip(" \t\r[]\"'.")
        words = (
            [part] if _is_variant(part) or not any(map(_is_variant, part.split())) else part.split()
        )
        names += [variant_named(word, variants()) for word in words if not means_classic(word)]
    check_variants(tuple(names))
    return tuple(names)


def variant_names(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(own for name in names for own in rule_names(name))


def _is_variant(name: str) -> bool:
    from grader.rules.named import variants

    return variant_named(name, variants()) in variants()


@lru_cache(maxsize=64)
def _names_variant(text: str) -> bool:
    return not means_classic(text) and (bool(mentioned_variant(text)) or _is_variant(text))


def _rule_in(name: str) -> str | None:
    """The rule that a field is named for, as in `cages` or `isDiagonal`."""
    bare = re.sub("^(?:is|has) ?| ?lines$", "", name)
    return bare if bare in _CLUE_NAMES or mentioned_variant(bare) == bare else None


def _read_yaml(text: str) -> Puzzle:
    from grader.readers.puzzle_files.puzzles import read_yaml

    # The CSV files of releases 1 and 2 have a quote before the leading dashes.
    entries = list(islice(read_yaml(text.removeprefix("'"), "yaml"), 2))
    if len(entries) != 1:
        raise InputError("the yaml field must hold exactly one puzzle")
    if isinstance(entry := entries[0], Unreadable):
        raise InputError(f"line {entry.line or 1} of the yaml field: {entry.cause}")
    return entry
