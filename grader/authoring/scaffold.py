"""The file that `strategies new` writes: a working strategy to edit."""

import keyword
import sys
from pathlib import Path
from string import Template

from grader.base.errors import OptionError

_TEMPLATE = Template('''"""Try it: sudoku-grader strategies test --plugin $file"""

from itertools import combinations

from grader import Grid, strategy


# The rating is its place in the ladder, which `sudoku-grader strategies` lists.
@strategy("$name", rating=2.59)
def $function(grid: Grid):
    """Two cells of a house with the same two candidates use up both digits. (Put your own
    lesson here, and your own pattern below.)
    """
    for house in grid.houses:
        for first, second in combinations(grid.cells_of(house), 2):
            pair = grid.candidates(first)
            if len(pair) != 2 or grid.candidates(second) != pair:
                continue
            targets = grid.peers(first, second)
            doomed = [(cell, digit) for cell in targets for digit in pair & grid.candidates(cell)]
            if doomed:  # a step must change something
                yield grid.step(
                    f"In {house}, {first} and {second} use up {min(pair)} and {max(pair)}.",
                    remove=doomed,
                    pattern=[(cell, digit) for cell in (first, second) for digit in pair],
                    houses=[house],
                )
''')


def write_scaffold(name: str) -> Path:
    """Writes into the current folder, and never over a file."""
    stem = name.replace("-", "_")
    if stem in (*sys.stdlib_module_names, "grader"):
        raise OptionError(f"{stem}.py would hide Python's module {stem}; choose another name")
    taken = keyword.iskeyword(stem) or stem in ("combinations", "strategy", "len", "min", "max")
    path = Path(f"{stem}.py")
    text = _TEMPLATE.substitute(name=name, file=path, function=f"find_{stem}" if taken else stem)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise OptionError(f"{path} already exists; it has been left as it is") from None
    except OSError as error:
        raise OptionError(f"cannot write {path}: {error.strerror}") from None
    return path
