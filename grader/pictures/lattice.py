"""Finds cells that lie in rows and columns, however the page is tilted or bent.

Nothing here needs a border, or every line. It takes the four-sided holes between lines, and grows
a lattice from one of them to its neighbours.
"""

from collections.abc import Callable, Iterator
from math import sqrt

import cv2
import numpy as np

from grader.pictures.network import Array

_SMALLEST_HOLE = 7  # pixels across
_MOST_HOLES, _MOST_SEEDS = 6_000, 300
FEWEST_CELLS = 5


class Lattice:
    """Maps places on a grid, as x and y in cells, to pixels."""

    def __init__(self, places: Array, pixels: Array) -> None:
        self.places, self.pixels = places, pixels
        flat = None
        if len(places) >= 9 and np.ptp(places, axis=0).min() >= 2:
            flat = cv2.findHomography(places, pixels)[0]
        if flat is None:  # too few to show any perspective
            ones = np.column_stack([places, np.ones(len(places))])
            flat = np.vstack([np.linalg.lstsq(ones, pixels)[0].T, (0, 0, 1)])
        self._flat: Array = flat
        self._bends = pixels - _projected(places, flat)

    def at(self, places: Array) -> Array:
        """By perspective, and then by how far the cells nearby are from where that puts them."""
        apart = [places[:, None, axis] - self.places[:, axis] for axis in (0, 1)]
        weights = 1 / (0.6 + apart[0] ** 2 + apart[1] ** 2) ** 3
        bends: Array = weights @ self._bends / weights.sum(axis=1, keepdims=True)
        return _projected(places, self._flat) + bends

    def place_of(self, pixels: Array) -> Array:
        rough = _projected(pixels, back := np.linalg.pinv(self._flat))
        return _projected(pixels - self.at(rough) + _projected(rough, self._flat), back)

    def pitch(self) -> float:
        """A cell's side in pixels."""
        here, right, below = self.at(self.places.mean(axis=0) + np.array([(0, 0), (1, 0), (0, 1)]))
        return sqrt(abs(np.linalg.det(np.array([right - here, below - here]))))

    def in_sight(self, image: Array, down: int, across: int) -> Array:
        """For each cell from the origin on, whether the picture holds all of its middle."""
        cells = np.indices((down, across))[::-1].reshape(2, -1).T
        pixels = np.array([self.at(cells + inset) for inset in (0.25, 0.75)])
        is_in = (pixels >= 0) & (pixels < image.shape[1::-1])
        return np.asarray(is_in.all(axis=(0, 2))).reshape(down, across)

    def straightened(self, image: Array, across: float, down: float, side: int, rim: int) -> Array:
        """The cells from the origin on, `side` pixels each, with a `rim` of pixels round them."""
        knots = [np.arange(-1, count + 1.1, 0.5) for count in (across, down)]
        mesh = self.at(np.stack(np.meshgrid(*knots), axis=-1).reshape(-1, 2))
        if (shrink := int(self.pitch() / side + 0.4)) > 1:  # or thin lines would be skipped
            far = image.shape[1] - shrink, image.shape[0] - shrink
            left, top = start = np.clip(mesh.min(axis=0), 0, far).astype(int)
            right, bottom = np.clip(mesh.max(axis=0), start, far).astype(int) + shrink
            part, ratio = image[top:bottom, left:right], 1 / shrink
            image = cv2.resize(part, None, fx=ratio, fy=ratio, interpolation=cv2.INTER_AREA)
            mesh = (mesh - start + 0.5) * ratio - 0.5
        spreads = []
        for count, own in zip((across, down), knots, strict=True):
            along = (np.arange(-rim, count * side + rim) + 0.5) / side
            spreads.append(np.maximum(1 - 2 * abs(along[:, None] - own), 0).astype("f4"))
        xs, ys = (
            spreads[1] @ own.reshape(len(knots[1]), -1).astype("f4") @ spreads[0].T
            for own in mesh.T
        )
        return cv2.remap(image, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def lattices(grey: Array, pixels: int) -> list[Lattice]:
    """The lattices in a picture, fullest first. It is searched at about so many pixels."""
    found = _lattices(grey, pixels, _solid_lines)
    if all(len(lattice.places) < 16 for lattice in found):
        found += _lattices(grey, pixels, _broken_lines)
    return sorted(found, key=lambda lattice: -len(lattice.places))


def _lattices(grey: Array, pixels: int, masks: Callable[[Array], Iterator[Array]]) -> list[Lattice]:
    holes: list[Array] = []
    for share in (1, 0.2):
        ratio = min(sqrt(pixels * share / grey.size), 3)
        shape = [max(round(length * ratio), 1) for length in grey.shape[::-1]]
        way = cv2.INTER_AREA if ratio < 1 else cv2.INTER_CUBIC
        for lines in masks(
            cv2.GaussianBlur(cv2.resize(grey, shape, interpolation=way), (0, 0), 0.9)
        ):
            holes += [(hole + 0.5) / shape * grey.shape[::-1] - 0.5 for hole in _holes(lines)]
    corners = np.array(holes[:_MOST_HOLES]).reshape(-1, 4, 2)
    centres, areas = corners.mean(axis=1), np.array([*map(_area, corners)])
    # The best seeds are of the size that covers most of the picture.
    sizes = (8 * np.log(areas + 1)).astype(int)
    promise = np.bincount(sizes, areas)[sizes]
    found, untried = [], np.ones(len(corners), bool)
    for _ in range(_MOST_SEEDS):
        if not untried.any():
            break
        seed = int(np.argmax(promise * untried))
        lattice, members = _grown(corners[seed], centres, areas)
        untried[members] = untried[seed] = False
        if lattice and len(lattice.places) >= FEWEST_CELLS:
            found.append(lattice)
    return found


def _solid_lines(grey: Array) -> Iterator[Array]:
    """Guesses at where the lines are: dark, faint or bold; light; or any edge at all."""
    square = np.ones((11, 11), np.uint8)
    dark = cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, square)
    grain = float(np.median(dark[::5, ::5]))
    yield dark > 2 + 1.7 * grain
    yield dark > 10 + 4 * grain
    yield cv2.morphologyEx(grey, cv2.MORPH_TOPHAT, square) > 2 + 1.7 * grain
    yield cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, square[:3, :3]) > 4 + 3 * grain


def _broken_lines(grey: Array) -> Iterator[Array]:
    """Straight strokes, made longer: some apps draw only the middle of each side."""
    edges = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    dash = np.ones((1, max(min(grey.shape) // 50 * 2 + 1, 9)), np.uint8)
    level, upright = (
        cv2.dilate(cv2.morphologyEx(edges, cv2.MORPH_OPEN, own), own, iterations=2)
        for own in (dash, dash.T)
    )
    yield np.maximum(level, upright) > 4


def _holes(lines: Array) -> Iterator[Array]:
    """The corners of each hole that could be a cell, in order round it."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats((~lines).view(np.uint8), connectivity=4)
    sides, areas = stats[:, 2:4], stats[:, 4]
    is_fit = (sides.min(axis=1) >= _SMALLEST_HOLE) & (sides.max(axis=1) < 2 * sides.min(axis=1))
    is_fit &= (areas > 0.3 * sides.prod(axis=1)) & (sides.max(axis=1) < min(lines.shape) / 2)
    for label in np.flatnonzero(is_fit[1:])[:_MOST_HOLES] + 1:
        left, top, across, down, area = stats[label]
        hole = (labels[top : top + down, left : left + across] == label).view(np.uint8)
        outlines, _ = cv2.findContours(hole, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        if len(hull := cv2.convexHull(outlines[0])) < 4:
            continue
        corners = cv2.approxPolyN(hull.astype("f4"), 4).reshape(-1, 2)
        if len(corners) == 4 and cv2.contourArea(hull) > 0.86 * (whole := _area(corners)):
            skew = np.hypot(*(corners[0] + corners[2] - corners[1] - corners[3]))
            if area > 0.55 * whole and skew < 0.2 * sqrt(whole):
                yield corners + np.array([left, top])


def _grown(seed: Array, centres: Array, areas: Array) -> tuple[Lattice | None, Array]:
    """The lattice round one hole, and which holes are on it."""
    ways = [seed[1] - seed[0] + seed[2] - seed[3], seed[3] - seed[0] + seed[2] - seed[1]]
    right, down = sorted(ways, key=lambda way: -abs(way[0]) / np.hypot(*way))
    steps = np.array([(0, 0), right * np.sign(right[0]), down * np.sign(down[1])]) * 0.56
    lattice = Lattice(np.array([(0, 0), (1, 0), (0, 1)]) + 0.5, seed.mean(axis=0) + steps)
    known, members = lattice.places[:1], np.array([], int)
    like = np.flatnonzero(abs(np.log(areas / _area(seed))) < 1.3)
    for _ in range(20):
        reach = 3 * lattice.pitch()
        low, high = lattice.pixels.min(axis=0) - reach, lattice.pixels.max(axis=0) + reach
        near = like[((low < centres[like]) & (centres[like] < high)).all(axis=1)]
        exact = lattice.place_of(centres[near])
        places = np.floor(exact) + 0.5
        apart = abs(places[:, None] - known).max(axis=2).min(axis=1)
        sizes = areas[near] / lattice.pitch() ** 2
        is_like = (sizes > 0.35) & (sizes < 1.5)
        fits = is_like & (abs(exact - places).max(axis=1) < 0.22)
        # A lattice of the wrong pitch or slant meets some holes by chance, and misses the rest.
        if len(known) >= 9 and fits.sum(where=apart <= 1) < 0.65 * is_like.sum(where=apart <= 1):
            return None, np.array([], int)
        fits &= apart <= (1 if len(known) < 9 else 2)
        spots, which = np.unique(places[fits] @ (1, 1j), return_inverse=True)
        members = near[fits]
        if len(spots) <= len(known) or len(spots) > 700:
            break
        known = np.column_stack([spots.real, spots.imag])
        # Each cell is found several times, and a digit may have bitten into some of its holes.
        counts = np.bincount(which)
        middles = counts.cumsum() - (counts + 1) // 2
        pixels = np.column_stack(
            [own[np.lexsort((own, which))][middles] for own in centres[members].T]
        )
        if np.linalg.matrix_rank(known - known[0]) == 2:
            lattice = Lattice(known, pixels)
    return lattice, members


def _area(corners: Array) -> float:
    return cv2.contourArea(corners.astype("f4"))


def _projected(points: Array, matrix: Array) -> Array:
    return cv2.perspectiveTransform(points[None].astype(float), matrix).reshape(-1, 2)
