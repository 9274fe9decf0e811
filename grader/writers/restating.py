"""What a record needs beside its givens, to be read back as the same puzzle."""

from attrs import evolve

from grader.base.errors import GraderError, InputError
from grader.puzzle.puzzle import Columns, Entry, Puzzle, refused
from grader.readers.tables.records import (
    RULES_NAMES,
    plain_name,
    rule_names,
    under_rules,
    variant_names,
)
from grader.readers.text.cells import CLASSIC
from grader.readers.text.fields import read_field


def restated(entry: Entry, variants: tuple[str, ...] = ()) -> Entry:
    """The entry with its rules among its columns, from where every record takes them."""
    if not isinstance(entry, Puzzle) or _is_classic(entry):
        return entry
    try:
        for rule in entry.rules:  # one made in code may not fit, and then cannot be written
            rule.check(entry.layout)
    except InputError as error:
        return refused(entry, error.cause)
    own = tuple(column for column in entry.columns if column[0] != "yaml")
    return evolve(entry, columns=_columns_with_rules(evolve(entry, columns=own), variants))


def _columns_with_rules(entry: Puzzle, variants: tuple[str, ...]) -> Columns:
    """The input's own columns, and `rules` if names say it all, or else `yaml`.

    `variants` are those that --rules added.
    """
    own = {key: text for key, text in entry.columns if plain_name(key) in RULES_NAMES}
    try:
        named = tuple(name for text in own.values() for name in rule_names(text))
        added = tuple(name for name in dict.fromkeys(variant_names(variants)) if name not in named)
    except GraderError:  # beside a link, `rules` may only describe it
        named = added = ()
    if len(entry.layout.origins) > 1 or not _is_stated_by(entry, named + added):
        from grader.writers.puzzle_files import puzzles_yaml

        # A spreadsheet would compute a cell that began with the document's dashes.
        text = next(puzzles_yaml([entry])).removeprefix("---\n")
        return (*entry.columns, ("yaml", text))
    if not added:
        return entry.columns
    key = next(iter(own), "rules")
    return tuple((dict(entry.columns) | {key: ",".join(named + added)}).items())


def _is_classic(puzzle: Puzzle) -> bool:
    return puzzle.layout is CLASSIC and not puzzle.rules and not puzzle.marks_are_clues


def _is_stated_by(puzzle: Puzzle, variants: tuple[str, ...]) -> bool:
    try:
        again = under_rules(read_field(str(puzzle)), variants)
    except GraderError:
        return False
    same = (again.layout, again.givens, again.rules) == (puzzle.layout, puzzle.givens, puzzle.rules)
    return same and not puzzle.marks_are_clues
