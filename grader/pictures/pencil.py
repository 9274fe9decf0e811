"""Reads pencil marks, by their shapes or by their places in the cell."""

from collections.abc import Iterator
from math import ceil, sqrt

import cv2
import numpy as np

from grader.base.bits import Cell, DigitSet
from grader.pictures.cells import digit_chances
from grader.pictures.inks import CLOSE_UP
from grader.pictures.network import TILE, Array, inked, look

_RIM = 3  # pixels of a close-up that belong to the lines
_HEIGHT = 19  # to which a mark is enlarged, to pass for a digit


def read_marks(close_ups: Array, cells: list[Cell], size: int) -> dict[Cell, DigitSet]:
    """The marks in each of these cells; 0 where they cannot all be read."""
    found = [(cell, *mark) for cell in cells for mark in _marks(close_ups[cell])]
    marks = dict.fromkeys(cells, 0)
    if not found:
        return marks
    owners, centres, tiles = map(np.array, zip(*found, strict=True))
    chances = digit_chances(look(inked(tiles, 0.1)).classes, size)[1][:, 1:]
    digits, is_sure = chances.argmax(axis=1) + 1, chances.max(axis=1) > 0.9
    across = ceil(sqrt(size))
    columns, rows = (centres * (across, ceil(size / across)) // CLOSE_UP).astype(int).T
    places = rows * across + columns + 1
    if is_sure.sum() >= 4 and (places == digits)[is_sure].mean() > 0.8:  # each has its own place
        digits, is_sure = places, (places <= size) & (~is_sure | (places == digits))
    for cell, digit in zip(owners.tolist(), digits.tolist(), strict=True):
        marks[cell] |= 1 << digit
    return marks | dict.fromkeys(owners[~is_sure].tolist(), 0)


def _marks(close_up: Array) -> Iterator[tuple[tuple[float, float], Array]]:
    """The centre of each small figure in a cell, and a tile with that figure alone."""
    grey = cv2.cvtColor(close_up, cv2.COLOR_RGB2GRAY).astype("f4")[_RIM:-_RIM, _RIM:-_RIM]
    depth = abs(grey - np.median(grey))
    for side in (depth, depth.T):  # what is left of a line, or of a highlight's frame
        side[np.percentile(side, 4, axis=1) > 12] = 0
    _, labels, stats, _ = cv2.connectedComponentsWithStats(
        (depth > max(0.4 * depth[3:-3, 3:-3].max(), 12)).view(np.uint8)
    )
    for label, (left, top, across, down, _) in enumerate(stats[1:], 1):
        if down < 6:
            continue
        own = depth * cv2.dilate((labels == label).view(np.uint8), np.ones((3, 3), np.uint8))
        count = max(round(across / down / 0.75), 1)  # figures in a row may touch
        for start in left + across / count * np.arange(count):
            part = own.copy()
            if count > 1:
                part[:, : round(start)] = part[:, round(start + across / count) :] = 0
            x, y, zoom = start + across / count / 2, top + down / 2, _HEIGHT / down
            place = np.array([[zoom, 0, TILE / 2 - zoom * x], [0, zoom, TILE / 2 - zoom * y]])
            yield (x + _RIM, y + _RIM), cv2.warpAffine(part, place, (TILE, TILE))
