"""Sets of cells: their outlines, and the totals and letters in their corners."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count
from string import ascii_lowercase

from grader.output.drawing.primitives import (
    DIGIT_WIDTH,
    XY,
    Lettering,
    Path,
    Primitive,
    at,
    rectangle,
)
from grader.puzzle.layout import Position
from grader.rules.geometry import SIDES

Area = frozenset[Position]

_NOTE_SIZE = 0.25
_INSET, _FURTHER_INSET = 0.08, 0.06


def around(area: Iterable[Position]) -> set[Position]:
    return {(row + down, column + right) for row, column in area for down, right in SIDES}


def is_connected(area: Area) -> bool:
    left, edge = set(area), {min(area)}
    while edge:
        left -= edge
        edge = around(edge) & left
    return not left


def outline(area: Area, inset: float) -> tuple[tuple[XY, ...], ...]:
    """A line just inside some cells, side by side."""
    return tuple(
        tuple(_inner_side(area, place, side, inset))
        for place in sorted(area)
        for side in SIDES
        if (place[0] + side[0], place[1] + side[1]) not in area
    )


def _inner_side(area: Area, place: Position, side: Position, inset: float) -> Iterator[XY]:
    """The two ends of the line along one side of a cell, which meet its neighbours' lines."""
    (row, column), (down, right), out = place, side, 0.5 - inset
    for on_down, on_right in ((right, down), (-right, -down)):
        reach = out
        if (row + on_down, column + on_right) in area:
            turns_outwards = (row + on_down + down, column + on_right + right) in area
            reach = 0.5 + inset * turns_outwards
        yield at((row + down * out + on_down * reach, column + right * out + on_right * reach))


class Corners:
    """The small print along the top of the cells: totals on the left, tags on the right."""

    def __init__(self) -> None:
        self.notes: dict[Position, list[str]] = defaultdict(list)
        self.tags: dict[Position, list[str]] = defaultdict(list)
        self.letters = 0

    def letter(self, area: Area) -> None:
        """Gives all these cells the next letter."""
        lap, index = divmod(self.letters, len(ascii_lowercase))
        self.letters += 1
        for place in area:
            self.tags[place].append(ascii_lowercase[index] + (str(lap + 1) if lap else ""))

    def primitives(self) -> Iterator[Primitive]:
        for row, column in sorted(self.notes.keys() | self.tags.keys()):
            note, tag = (" ".join(of.get((row, column), ())) for of in (self.notes, self.tags))
            size = min(_NOTE_SIZE, 0.82 / DIGIT_WIDTH / len(f"{note} {tag}".strip()))
            for role, text in (("note", note), ("tag", tag)):
                if width := len(text) * size * DIGIT_WIDTH:
                    left = column + (0.06 if role == "note" else 0.88 - width)
                    if role == "note":
                        gap = rectangle(left - 0.02, row + 0.04, width + 0.05, size)
                        yield Path("halo", (gap,), "paper")
                    middle = row + (0.04 if role == "note" else 0.1) + size / 2
                    yield Lettering(role, (left + width / 2, middle), text, size)


def cages(noted: Sequence[tuple[Area, str]], corners: Corners) -> Iterator[Path]:
    """Cages that overlap run at different depths, with their totals in cells of their own."""
    sharing = Counter(place for area, _ in noted for place in area)
    depths: dict[Position, set[int]] = defaultdict(set)
    for area in sorted((area for area, _ in noted), key=len, reverse=True):
        depth = next(n for n in count() if not any(n in depths[place] for place in area))
        for place in area:
            depths[place].add(depth)
        inset = _INSET + _FURTHER_INSET * (depth % 5)
        yield Path("cage", outline(area, inset), None, "ink", 0.016, (0.06, 0.04), "butt")
        if not is_connected(area):
            corners.letter(area)
    for area, note in sorted(noted, key=lambda cage: len(cage[0])):
        if note:
            home = min(area, key=lambda place: (place in corners.notes, sharing[place], place))
            corners.notes[home].append(note)


def families(groups: Iterable[set[Area]]) -> list[set[Area]]:
    """Joins the groups that share an area: the clone of a clone is a clone."""
    joined: list[set[Area]] = []
    for group in groups:
        kin = [family for family in joined if family & group]
        joined = [*(family for family in joined if not family & group), group.union(*kin)]
    return sorted(joined, key=lambda family: min(map(min, family)))


def are_confusable(areas: Sequence[Area], shaded: Collection[Area]) -> bool:
    """Whether tints alone would leave a doubt about which of these cells go together."""
    covers = Counter(place for area in shaded for place in area)
    return len(shaded) > 1 and any(
        not is_connected(area) or any(covers[place] > (place in area) for place in around(area))
        for area in areas
    )
