"""The small convolutional network that says what a cell shows. `training/` makes its weights."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Array = NDArray[Any]

WEIGHTS = Path(__file__).with_name("weights.npz")
CELL, MARGIN = 32, 4  # pixels; a tile is a cell with a little of its neighbours
TILE = CELL + 2 * MARGIN
CONVOLUTIONS = ((24, 5, 2), (40, 3, 2), (64, 3, 2), (64, 3, 1))  # channels, width and step

SYMBOLS = ("", *map(str, range(1, 17)), "0", *"ABCDEFG")
# The network's classes are the symbols, and then these.
PENCILLED, SCRAWL, TURNED = range(len(SYMBOLS), len(SYMBOLS) + 3)
CLASSES = TURNED + 1
TRAITS = ("handwritten", "caged", "drawn_on")


class Sight(NamedTuple):
    """What the network makes of some tiles: a row of chances for each."""

    classes: Array
    handwritten: Array
    caged: Array
    drawn_on: Array  # with a variant's line, dot or circle


def contrasts(tiles: Array) -> tuple[Array, Array]:
    """Each grey tile's background, and how far the ink in its middle is from that, with a sign."""
    paper = np.median(tiles[:, 6:-6, 6:-6], axis=(1, 2))
    middle = tiles[:, 10:-10, 10:-10]
    darker, lighter = middle.min(axis=(1, 2)) - paper, middle.max(axis=(1, 2)) - paper
    return paper, np.where(lighter > -darker, lighter, darker)


def inked(tiles: Array, faintest: Array | float) -> Array:
    """Tiles with 0 for paper and 1 for ink, dark or light. Ink below `faintest` stays faint."""
    paper, ink = contrasts(tiles)
    scale = np.copysign(np.maximum(abs(ink), faintest), ink)
    return np.asarray((tiles - paper[:, None, None]) / scale[:, None, None], "f4").clip(-1.5, 1.5)


def look(tiles: Array) -> Sight:
    """Runs the network on tiles that have been `inked`."""
    weights, signal = _weights(), tiles[..., None]
    for layer, (channels, width, step) in enumerate(CONVOLUTIONS):
        rim = (width // 2,) * 2 if step > 1 else (0, 0)
        padded = np.pad(signal, ((0, 0), rim, rim, (0, 0)))
        windows = sliding_window_view(padded, (width, width), axis=(1, 2))[:, ::step, ::step]
        kernel = weights[f"w{layer}"].reshape(channels, -1)
        summed = windows.reshape(-1, kernel.shape[1]) @ kernel.T + weights[f"b{layer}"]
        signal = np.maximum(summed, 0).reshape(*windows.shape[:3], channels)
    signal = signal.transpose(0, 3, 1, 2).reshape(len(tiles), -1)
    signal = np.maximum(signal @ weights["w4"].T + weights["b4"], 0)
    scores = (signal @ weights["w5"].T + weights["b5"]).astype(float)
    odds = np.exp(scores[:, :CLASSES] - scores[:, :CLASSES].max(axis=1, keepdims=True))
    traits = (1 + np.tanh(scores[:, CLASSES:] / 2)) / 2
    return Sight(odds / odds.sum(axis=1, keepdims=True), *traits.T)


@cache
def _weights() -> dict[str, Array]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype("f4") for name in stored}
