"""How many pictures are read exactly, and whether those that are not say so.

`python -m benchmarks.pictures [SET...]`, where a set is `photo` or `screenshot` from the reference
data, or one of those that `scenes` draws: `apps`, `askew` and `glare`.
"""

import csv
import sys
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from random import Random
from time import process_time
from typing import NamedTuple

from attrs import evolve

import grader
from benchmarks import scenes
from benchmarks.data import column, puzzles, reference
from grader.base.errors import InputError
from grader.board.position import Position
from grader.pictures.files import read_pictures

DRAWN = 40  # pictures in each set
COLUMNS = "pictures", "right", "doubted", "warned", "refused", "silent", "givens", "marks"


class Case(NamedTuple):
    name: str
    data: bytes
    digits: str  # givens and entries
    givens: str  # or "" if they are not known
    marks: tuple[int, ...] | None = None


def collected(kind: str) -> Iterator[Case]:
    truth = reference("pictures/truth.csv")
    for row in csv.DictReader(truth.read_text(encoding="utf-8").splitlines()):
        if row["kind"] == kind:
            data = truth.with_name(row["file"]).read_bytes()
            yield Case(row["file"], data, row["digits"], row["givens"])


def drawn(kind: str) -> Iterator[Case]:
    for seed, puzzle in enumerate(puzzles("classic-random.csv")[:DRAWN]):
        if kind == "apps":
            chance, theme = Random(seed), [*scenes.THEMES][seed % len(scenes.THEMES)]
            puzzle = _played(puzzle, chance)
            image = scenes.screenshot(puzzle, scenes.THEMES[theme], chance.randint(40, 120), seed)
            data = scenes.saved(image, chance.choice(["PNG", "JPEG", "WEBP"]))
        else:
            image = scenes.photo(scenes.screenshot(puzzle, seed=seed), seed, kind == "glare")
            data = scenes.saved(image.rotate(90 * seed), "JPEG")
        yield Case(f"{kind} {seed}", data, _digits(puzzle), str(puzzle), puzzle.marks)


def _played(puzzle: grader.Puzzle, chance: Random) -> grader.Puzzle:
    """With some right entries, and half the time with all its pencil marks."""
    cells = zip(puzzle.givens, column(puzzle, "solution"), strict=True)
    entries = tuple(int(own) * (not given and chance.random() < 0.2) for given, own in cells)
    puzzle = evolve(puzzle, entries=entries)
    marks = tuple(Position.played(puzzle).options)
    return evolve(puzzle, marks=marks) if chance.random() < 0.5 else puzzle


def _digits(puzzle: grader.Puzzle) -> str:
    return puzzle.layout.written(map(max, puzzle.givens, puzzle.entries or puzzle.givens))


def tally(case: Case) -> Counter[str]:
    """`silent` is a wrong cell that is not doubted. `givens` and `marks` count wrong readings."""
    try:
        entry = next(read_pictures(BytesIO(case.data), case.name))
    except InputError as error:
        entry = grader.Unreadable(error.cause)
    if isinstance(entry, grader.Unreadable):
        print(f"{case.name}: {entry.cause}")
        return Counter(pictures=1, refused=1)
    cells = zip(entry.layout.names, _digits(entry), case.digits, strict=False)
    wrong = {name for name, ours, true in cells if ours != true}
    is_right = _digits(entry) == case.digits
    counts = Counter(
        right=is_right,
        doubted=is_right and bool(entry.doubtful),
        warned=not is_right and bool(entry.doubtful),
        silent=not is_right and not (wrong and wrong <= set(entry.doubtful)),
        givens=is_right and case.givens not in ("", str(entry)),
        marks=is_right and case.marks not in (None, entry.marks),
    )
    if entry.warnings or counts.total() != counts["right"]:
        print(f"{case.name}:", *+counts, *sorted(wrong), *entry.warnings)
    return counts + Counter(pictures=1)


def main(kinds: list[str]) -> None:
    rows = [f"{'':12}" + "".join(f"{name:>9}" for name in (*COLUMNS, "mean s", "most s"))]
    for kind in kinds or ("photo", "screenshot", "apps", "askew", "glare"):
        counts, times = Counter[str](), []
        for case in (collected if kind in ("photo", "screenshot") else drawn)(kind):
            started = process_time()
            counts += tally(case)
            times.append(process_time() - started)
        figures = "".join(f"{counts[name]:9}" for name in COLUMNS)
        rows.append(f"{kind:12}{figures}{sum(times) / len(times):9.2f}{max(times):9.2f}")
    print(*rows, sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
