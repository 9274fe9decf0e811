"""What a book calls each kind of puzzle."""

from collections.abc import Iterator
from functools import cache

from grader.base.catalog import catalog_files
from grader.base.words import squeezed
from grader.puzzle.puzzle import Puzzle
from grader.readers.inputs import read_inputs
from grader.readers.puzzle_files.layouts import named_layouts
from grader.rules.spellings import variant_named

CLASSIC, JIGSAW, OVERLAPPING = "Classic", "Jigsaw", "Overlapping"

# By a rule's key. Any other is named by its key, in the singular.
_NAMES = {
    "cages": "Killer",
    "thermometers": "Thermo",
    "slow-thermometers": "Slow Thermo",
    "sandwiches": "Sandwich",
    "lunchboxes": "Lunchbox",
    "region-sum-lines": "Region Sum",
    "every-2x2": "Every 2x2",
    "candidates": "Pencil Mark",
    **dict.fromkeys(("white-dots", "black-dots", "all-black-dots-given"), "Kropki"),
    **dict.fromkeys(("xv", "all-xv-given"), "XV"),
    **dict.fromkeys(("odd", "even"), "Odd-Even"),
    **dict.fromkeys(("minimum", "maximum"), "Min-Max"),
    **dict.fromkeys(("column-indexers", "row-indexers", "box-indexers"), "Indexer"),
    **{key: key.title() for key in ("anti-king", "anti-knight", "non-consecutive", "x-sums")},
}


def kinds_of(puzzle: Puzzle) -> tuple[str, ...]:
    """Such as ("6x6", "Killer"), or ("Classic",)."""
    layout, kinds = puzzle.layout, []
    if layout.size != 9:
        kinds.append(f"{layout.size}x{layout.size}")
    if len(layout.origins) > 1:
        names = {frozenset(own): name.title() for name, own in named_layouts(layout.box).items()}
        kinds.append(names.get(frozenset(layout.origins), OVERLAPPING))
    if layout.regions is not None:
        kinds.append(JIGSAW)
    keys = [rule.key for rule in puzzle.rules]
    if "white-dots" in keys:  # there the rule only says that every dot is given
        keys = [key for key in keys if key != "non-consecutive"]
    return tuple(dict.fromkeys((*kinds, *map(_name, keys)))) or (CLASSIC,)


def _name(key: str) -> str:
    return _NAMES.get(key) or key.removesuffix("s").replace("-", " ").title()


def kind_named(text: str) -> str | None:
    """The kind that someone means by `killer`, `Killer Sudoku`, `cages` or `Sudoku X`."""
    known = known_kinds()
    spellings = (variant_named(text.replace("\u00d7", "x"), known), text.removesuffix("s"))
    return next((known[key] for key in map(squeezed, spellings) if key in known), None)


def known_kinds() -> dict[str, str]:
    """Every kind, by its squeezed name and by its rule's key. Plugins may add to them."""
    from grader.rules.registry import RULES

    sizes = (f"{size}x{size}" for size in range(4, 26) if size != 9)
    layouts = map(str.title, named_layouts((3, 3)))
    names = (CLASSIC, JIGSAW, OVERLAPPING, *layouts, *map(_name, RULES), *sizes)
    others = {"9x9": CLASSIC} | {squeezed(key): _name(key) for key in RULES}
    return others | {squeezed(name): name for name in names}


def samples_of(kind: str) -> Iterator[Puzzle]:
    """The catalog's puzzles of this kind, to show solved beside its rules."""
    return (sample for sample in _samples() if kinds_of(sample) == (kind,))


@cache
def _samples() -> list[Puzzle]:
    firsts = (next(read_inputs([path])) for path in catalog_files("puzzles").values())
    return [first for first in firsts if isinstance(first, Puzzle)]
