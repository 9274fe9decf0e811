"""The game ids of Simon Tatham's Solo, such as `3x3:a3_5b9...`, and its saved games."""

import re
from collections.abc import Iterator

from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import Layout, shared_layout
from grader.puzzle.puzzle import Puzzle, warned
from grader.puzzle.rule import Rule
from grader.readers.text.cells import located
from grader.readers.text.marks import with_entries
from grader.readers.text.stream import Text

_ID = re.compile(r"([1-9])(?:x([1-9]))?([a-z0-9]*)([:#])(.*)")


def read(text: Text) -> Iterator[Puzzle]:
    """A saved game has a key, a length and a value on each line. R2,0,5 puts 5 in r1c3."""
    lines = re.findall(r"^(\w+) *:[0-9]+:(.*)", text.whole(), re.MULTILINE)
    saved = dict(lines)
    if saved.get("GAME") != "Solo":
        raise InputError(f"a saved game of {quoted(saved.get('GAME', ''))}, not of Solo")
    shape = re.sub("d[a-z]|[rm][0-9]d?|a", "", saved.get("CPARAMS", saved.get("PARAMS", "")))
    puzzle = read_solo(f"{shape}:{saved.get('DESC', '')}")
    moves = [value for key, value in lines if key in ("MOVE", "SOLVE", "RESTART")]
    done = saved.get("STATEPOS", "")  # any later ones were undone
    state, unread = [0] * len(puzzle.givens), False
    for move in moves[: int(done) - 1] if re.fullmatch("[1-9][0-9]{0,6}", done) else moves:
        placed = re.fullmatch("R([0-9]{1,2}),([0-9]{1,2}),([0-9]{1,2})", move)
        column, row, digit = map(int, placed.groups()) if placed else (-1, -1, 0)
        if (row, column) in puzzle.layout.cell_at and digit <= puzzle.layout.size:
            state[puzzle.layout.cell_at[row, column]] = digit
        else:
            unread = True
    warnings = ["Only the player's digits were read, not their marks or other moves."] * unread
    yield located(warned(with_entries(puzzle, state), *warnings), text.source, 1)


def read_solo(text: str) -> Puzzle:
    game = _ID.fullmatch(text)
    if not game or game[4] == "#":
        raise InputError("this holds no cells of a Solo game; copy its game id, not its seed")
    if letters := game[3].strip("xk"):
        raise InputError(f"Solo's option {quoted(letters)} is not read; only x and k are")
    box = int(game[1]), int(game[2] or game[1])
    layout = shared_layout(box[0] * box[1], box)
    cells, *killer = game[5].split(",")
    if len(killer) != (2 if "k" in game[3] else 0):
        raise InputError("a Solo id has cells, and then for a Killer its borders and its sums")
    givens = _numbers(cells, layout)
    if max(givens) > layout.size:
        raise InputError(f"the Solo id has a {max(givens)}, but digits end at {layout.size}")
    puzzle = Puzzle(layout, givens, _cages(killer[0], killer[1], layout) if killer else ())
    if "x" not in game[3]:
        return puzzle
    from grader.rules.named import with_variants

    return with_variants(puzzle, ("diagonal",))


def _numbers(text: str, layout: Layout) -> tuple[int, ...]:
    """A number for each cell. The letters a to z are 1 to 26 blanks."""
    numbers: list[int] = []
    for token in re.findall("[0-9]{1,4}|[^_]", text):
        if not re.fullmatch("[0-9]+|[a-z]", token):
            raise InputError(f"the Solo id is damaged: it holds {quoted(token)}")
        numbers += [int(token)] if token.isdigit() else [0] * (ord(token) - ord("a") + 1)
    if len(numbers) != len(layout.cells):
        raise InputError(f"the Solo id has {len(numbers):,} cells instead of {len(layout.cells)}")
    return tuple(numbers)


def _cages(borders: str, sums: str, layout: Layout) -> tuple[Rule, ...]:
    from grader.rules.cages.killer import Cage
    from grader.rules.registry import gathered

    if stray := re.search("[^_a-y]", borders):
        raise InputError(f"the {quoted(stray[0])} among the Solo id's borders is not read")
    size, at = layout.size, layout.cell_at
    edges = [(at[r, c], at[r, c + 1]) for r in range(size) for c in range(size - 1)]
    edges += [(at[r, c], at[r + 1, c]) for c in range(size) for r in range(size - 1)]
    walls = "".join(" " * max(ord(run) - ord("a") + 1, 0) + "|" for run in borders)[:-1]
    if len(walls) != len(edges):
        raise InputError(f"the Solo id has {len(walls):,} borders instead of {len(edges)}")
    cage_of = {cell: frozenset([cell]) for cell in layout.cells}
    for (one, other), wall in zip(edges, walls, strict=True):
        if wall == " ":
            joined = cage_of[one] | cage_of[other]
            cage_of |= dict.fromkeys(joined, joined)
    totals, cages = _numbers(sums, layout), []
    for cells in dict.fromkeys(cage_of.values()):
        own = [totals[cell] for cell in cells if totals[cell]]
        if len(own) != 1:
            raise InputError(f"the cage at {layout.names[min(cells)]} has {len(own)} sums")
        cages.append(Cage(tuple(cells), own[0]))
        cages[-1].check(layout)
    return gathered(cages)
