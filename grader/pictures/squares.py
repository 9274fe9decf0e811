"""Where on a lattice a grid begins and ends, and how strong each of its lines is."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from grader.pictures.lattice import FEWEST_CELLS, Lattice, lattices
from grader.pictures.network import CELL, Array
from grader.puzzle.layout import MAX_SIZE, MIN_SIZE

RIM = 10  # pixels beside a line in which to look for it
_USUAL_SIZES = 4, 6, 8, 9, 12, 16
_MOST_LATTICES = 120


class Square(NamedTuple):
    """A square grid, with its top left corner at the lattice's origin."""

    lattice: Lattice
    size: int

    def corners(self) -> Array:
        return self.lattice.at(np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * self.size)

    def holds(self, pixels: Array) -> Array:
        places = self.lattice.place_of(pixels)
        return np.asarray(((places > 0) & (places < self.size)).all(axis=1))

    def share_seen(self) -> float:
        """Of its cells, those that were found as holes between lines."""
        return len(self.lattice.places) / self.size**2

    def turned(self) -> "Square":
        """The same grid, seen after a quarter turn."""
        x, y = self.lattice.places.T
        return Square(Lattice(np.column_stack([y, self.size - x]), self.lattice.pixels), self.size)

    def view(self, image: Array, side: int = CELL, rim: int = RIM) -> Array:
        return self.lattice.straightened(image, self.size, self.size, side, rim)


def squares(grey: Array, detail: int) -> list[Square]:
    """The grids in a picture, in reading order. `detail` is how many pixels to search it at."""
    found: list[Square] = []
    waiting = lattices(grey, detail)
    for lattice in islice(waiting, _MOST_LATTICES):
        # A lattice may have spread to a neighbour whose cells happen to be in step with its own.
        free = np.ones(len(lattice.pixels), bool)
        for own in found:
            free &= ~own.holds(lattice.pixels)
        places, pixels = lattice.places[free], lattice.pixels[free]
        if len(places) < FEWEST_CELLS or np.ptp(places, axis=0).min() < 1:
            continue
        square: Square | None
        if (np.ptp(places, axis=0) == 2).all():  # nine boxes, whose thin lines are too faint
            square = Square(Lattice(3 * (places - places.min(axis=0) + 0.5), pixels), 9)
        else:
            square = _squared(grey, Lattice(places, pixels))
        if square and not any(own.holds(square.lattice.pixels).any() for own in found):
            found.append(square)
            waiting.append(lattice)
    return list(_in_reading_order(found))


def across_lines(view: Array) -> Array:
    """The pixels about each level edge of a view: by line and cell, then across it and along it."""
    strips = sliding_window_view(view.astype("f4"), (2 * RIM, CELL - 10))
    return strips[::CELL, RIM + 5 :: CELL]


def line_strengths(view: Array, reach: int = RIM - 3) -> Array:
    """How far each level edge stands out along most of its length, as dark, light or a step."""
    strips = across_lines(view)[:, :, RIM - reach - 3 : RIM + reach + 3]
    strips = (strips[..., :-2] + strips[..., 1:-1] + strips[..., 2:])[..., ::2] / 3
    ridges = np.sort(strips[:, :, 3:-3] - (strips[:, :, :-6] + strips[:, :, 6:]) / 2)
    return np.asarray(np.maximum(ridges[..., 2], -ridges[..., -3]).max(axis=2))


def _squared(grey: Array, lattice: Lattice) -> Square | None:
    """The square on the lattice that best covers the cells with lines round them."""
    span = np.ptp(lattice.places, axis=0) + 1
    if span.max() > 2 * MAX_SIZE or lattice.pitch() < 8:
        return None
    room = np.clip(max(*span, 8) + 1 - span, 1, 7)
    lattice = Lattice(lattice.places - lattice.places.min(axis=0) + room + 0.5, lattice.pixels)
    across, down = span + 2 * room
    view = lattice.straightened(grey, across, down, CELL, RIM)
    level, upright = line_strengths(view), line_strengths(view.T).T
    columns, rows = lattice.places.astype(int).T
    usual = np.percentile([level[rows, columns], upright[rows, columns]], 25)
    level, upright = (np.clip(own / max(0.3 * usual, 1) - 0.5, 0, 1) for own in (level, upright))
    ruled = np.minimum(level[1:] + level[:-1], upright[:, 1:] + upright[:, :-1]) / 2
    ruled *= lattice.in_sight(grey, *ruled.shape)
    _, patches = cv2.connectedComponents((ruled > 0.2).view(np.uint8), connectivity=4)
    ruled *= patches == np.bincount(patches[rows, columns], ruled[rows, columns]).argmax()
    sums = np.pad((ruled - 0.3).cumsum(axis=0).cumsum(axis=1), (1, 0))
    best, size, origin = 0.0, 0, (0, 0)
    for n in range(MIN_SIZE - 1, min(ruled.shape) + 1):
        scores = sums[n:, n:] - sums[:-n, n:] - sums[n:, :-n] + sums[:-n, :-n]
        scores -= 0 if n in _USUAL_SIZES else n / 2  # or a keypad might pass for one more row
        if scores.max() > best:
            top, left = divmod(int(scores.argmax()), scores.shape[1])
            best, size, origin = scores.max(), n, (left, top)
    places = lattice.places - origin
    inside = ((places > 0) & (places < size)).all(axis=1)
    if size < MIN_SIZE or best < 0.2 * size**2 or inside.sum() < 4:
        return None
    return Square(Lattice(places[inside], lattice.pixels[inside]), size)


def _in_reading_order(found: list[Square]) -> Iterator[Square]:
    left = sorted(found, key=lambda square: square.corners()[:, 1].min())
    while left:
        middle = left[0].corners()[:, 1].mean()
        count = max(sum(square.corners()[:, 1].min() < middle for square in left), 1)
        yield from sorted(left[:count], key=lambda square: square.corners()[:, 0].min())
        left = left[count:]
