"""Writes puzzles in our own YAML format, as a person would type them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import yaml
from attrs import evolve

from grader.base.bits import Digit, DigitSet, bitset, each
from grader.puzzle.layout import SYMBOLS, Layout, default_box
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Written
from grader.readers.puzzle_files.layouts import named_layouts
from grader.readers.puzzle_files.puzzles import FORMAT, LABEL_KEYS, NO_MARKS
from grader.readers.tables.records import RULES_NAMES, WHOLE_PUZZLE_NAMES, plain_name, unique_names
from grader.rules.kinds import written
from grader.rules.pictures import BLANK, areas_picture, words_picture


def puzzles_yaml(puzzles: Iterable[Puzzle], columns: bool = False) -> Iterator[str]:
    """One whole document for each puzzle. Joined in any order, they make a file.

    With `columns`, it keeps all the input's own fields, and not only the title and author.
    """
    for puzzle in puzzles:
        fields = _fields(puzzle, columns)
        yield yaml.dump(
            fields,
            Dumper=_Typist,
            sort_keys=False,
            explicit_start=True,
            allow_unicode=True,
            width=90,
        )


def _fields(puzzle: Puzzle, with_columns: bool) -> dict[str, Written]:
    layout = puzzle.layout
    fields: dict[str, Written] = {"format": FORMAT}
    if puzzle.id:
        fields["id"] = puzzle.id
    fields |= {key: value for key, value in puzzle.columns if key in LABEL_KEYS[1:]}
    columns = {key: value for key, value in own_labels(puzzle).items() if key not in LABEL_KEYS}
    if with_columns and columns:
        fields["columns"] = dict(columns)
    fields |= _layout_fields(layout)
    if any(puzzle.givens) or not puzzle.rules:
        fields["givens"] = _digits_picture(puzzle.givens, layout)
    if puzzle.rules:
        fields["rules"] = written(puzzle.rules, layout)
    if puzzle.entries is not None:
        fields["entries"] = _digits_picture(puzzle.entries, layout)
    if puzzle.marks is not None:
        filled = map(max, puzzle.givens, puzzle.entries or puzzle.givens)
        words = [_marks_word(m, d, layout) for m, d in zip(puzzle.marks, filled, strict=True)]
        fields["clue-marks" if puzzle.marks_are_clues else "marks"] = words_picture(words, layout)
    if puzzle.notes is not None:
        words = [layout.written(each(notes)) or BLANK for notes in puzzle.notes]
        fields["notes"] = words_picture(words, layout)
    return fields


def puzzle_data(puzzle: Puzzle, columns: bool = False) -> dict[str, Any]:
    """What its puzzle file holds, for programs: nothing is drawn, and each clue is an item."""
    layout = puzzle.layout
    data: dict[str, Any] = _fields(evolve(puzzle, rules=()), columns)
    data["givens"] = str(puzzle)
    if puzzle.rules:
        data["rules"] = _undrawn_rules(puzzle.rules, layout)
    if puzzle.entries is not None:
        data["entries"] = layout.written(puzzle.entries)
    if puzzle.notes is not None:
        noted = zip(layout.names, puzzle.notes, strict=True)
        data["notes"] = {name: list(each(notes)) for name, notes in noted if notes}
    for key in data.keys() & {"regions", "marks", "clue-marks"}:
        data[key] = [" ".join(row.split()) for row in data[key].splitlines()]
    return data


def _undrawn_rules(rules: Sequence[Any], layout: Layout) -> dict[str, Any]:
    from grader.rules.cells.marks import CellClue

    def signs(pairs: Iterable[Sequence[int]]) -> list[str]:
        return [" > ".join(layout.names[cell] for cell in pair) for pair in pairs]

    data: dict[str, Any] = written(rules, layout)
    for key in data:
        alike = [rule for rule in rules if rule.key == key]
        match key:
            case "cages" | "extra-regions":
                data[key] = [area.text(layout) for area in alike]
            case "greater-than":
                data[key] = signs((sign.larger, sign.smaller) for sign in alike)
            case "far-sizedoku":
                data[key]["arrows"] = signs(alike[0].arrows)
            case "either":
                data[key] = [[_undrawn_rules(own, layout) for own in r.branches] for r in alike]
            case _ if isinstance(alike[0], CellClue):
                data[key] = [layout.names[mark.cell] for mark in alike]
    return data


def own_labels(puzzle: Puzzle) -> dict[str, str]:
    """Its id and columns, less the empty ones and those that only state its rules."""
    names = unique_names(name for name, _ in puzzle.columns)
    labels = {"id": puzzle.id or ""} | {
        n: own[1] for n, own in zip(names, puzzle.columns, strict=True)
    }
    stating = (*RULES_NAMES, *WHOLE_PUZZLE_NAMES)
    return {key: text for key, text in labels.items() if text and plain_name(key) not in stating}


def _layout_fields(layout: Layout) -> dict[str, Written]:
    fields: dict[str, Written] = {}
    if layout.size != 9:
        fields["size"] = layout.size
    if layout.box != default_box(layout.size):
        fields["box"] = f"{layout.box[0]}x{layout.box[1]}"
    if layout.symbols != SYMBOLS[: layout.size]:
        fields["symbols"] = layout.symbols
    if layout.origins != ((0, 0),):
        names = {origins: name for name, origins in named_layouts(layout.box).items()}
        corners = " ".join(f"r{top + 1}c{left + 1}" for top, left in layout.origins)
        fields["layout"] = names.get(layout.origins, corners)
    if layout.regions is not None:
        regions = [house.cells for house in layout.houses if house.kind == "box"]
        fields["regions"] = areas_picture(regions, layout)[1]
    return fields


def _digits_picture(digits: Sequence[Digit], layout: Layout) -> str:
    return words_picture(layout.written(digits), layout)


def _marks_word(marks: DigitSet, filled: Digit, layout: Layout) -> str:
    if not filled and marks == bitset(layout.digits):
        return BLANK
    return layout.written(each(marks)) or NO_MARKS


class _Typist(yaml.SafeDumper):
    """Pictures as blocks, lists indented, and a table of sums run together."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def represent_fields(self, fields: dict[str, Written]) -> yaml.MappingNode:
        is_table = all(len(key) <= 3 for key in fields) and any(
            type(v) is int for v in fields.values()
        )
        return self.represent_mapping("tag:yaml.org,2002:map", fields, flow_style=is_table)


_Typist.add_representer(str, _Typist.represent_text)
_Typist.add_representer(dict, _Typist.represent_fields)
