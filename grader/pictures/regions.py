"""A grid's boxes or irregular regions, from its thick lines or its shading."""

from collections.abc import Iterator

import numpy as np

from grader.pictures.cells import Cells
from grader.pictures.network import CELL, Array
from grader.pictures.squares import RIM, across_lines
from grader.puzzle.layout import Layout, default_box, shared_layout


def drawn_layout(cells: Cells) -> Layout | None:
    """The layout that the picture shows, if it plainly shows one."""
    size, symbols = cells.square.size, cells.symbols
    numbers = np.arange(size**2).reshape(size, size)
    sides = np.array([[own[:-1].ravel(), own[1:].ravel()] for own in (numbers, numbers.T)])
    firsts, seconds = sides[:, 0].ravel(), sides[:, 1].ravel()
    rows, columns = np.indices((size, size)).reshape(2, -1)
    boxes = {
        (height, size // height): rows // height * size + columns // (size // height)
        for height in range(2, size)
        if size % height == 0
    }
    cues = [
        np.concatenate(pair, axis=None)
        for pair in zip(_weights(cells.view), _weights(cells.view.T), strict=True)
    ]
    for weights in cues:
        regions = _joined(size, firsts, seconds, weights)
        if regions is not None and _fit(weights, walls := regions[firsts] != regions[seconds]):
            for box, own in boxes.items():
                if (walls == (own[firsts] != own[seconds])).all():
                    return shared_layout(size, box, symbols)
            in_order = {region: number for number, region in enumerate(dict.fromkeys(regions))}
            regions_of = tuple(in_order[region] for region in regions)
            return Layout(size, default_box(size), symbols, regions=regions_of)
    for weights in cues:  # light and highlights may spoil a few lines
        for box, own in boxes.items():
            if _fit(weights, own[firsts] != own[seconds]) > 0.93:
                return shared_layout(size, box, symbols)
    return None


def _weights(view: Array) -> Iterator[Array]:
    """For each inner level edge: its dark ink, its light ink, and the change of shade across it."""
    profiles = np.median(across_lines(view)[1:-1], axis=3)
    for own in (profiles, 255 - profiles):
        paper = np.minimum(own[..., 3:RIM].max(axis=2), own[..., RIM:-3].max(axis=2))
        ink = np.maximum(paper[..., None] - own[..., RIM - 4 : RIM + 4], 0).sum(axis=2)
        yield ink / (paper + 20)
    size = len(profiles) + 1
    cells = view[RIM:-RIM, RIM:-RIM].reshape(size, CELL, size, CELL)[:, 4:-4, :, 4:-4]
    yield abs(np.diff(np.median(cells, axis=(1, 3)), axis=0)) / 100


def _joined(size: int, firsts: Array, seconds: Array, weights: Array) -> Array | None:
    """Each cell's region, if to join cells across the lightest edges first gives whole regions."""
    regions, count = np.arange(size**2), size**2
    for edge in np.argsort(weights):
        own, other = regions[firsts[edge]], regions[seconds[edge]]
        if own != other:
            regions[regions == other] = own
            count -= 1
            if (regions == own).sum() > size:
                return None
            if count == size:
                break
    return regions


def _fit(weights: Array, walls: Array) -> float:
    """The share of edges that are thick or thin as these walls require; 0 if all are alike."""
    thick, thin = np.median(weights[walls]), np.median(weights[~walls])
    if thick < 1.2 * thin + 0.04:
        return 0
    return float(((weights > (thick + thin) / 2) == walls).mean())
