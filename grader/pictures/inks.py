"""Tells givens from a player's entries, by their colour, their cell's shade or their weight."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from grader.pictures.network import Array
from grader.pictures.rules import solutions
from grader.puzzle.layout import Layout

CLOSE_UP = 64  # pixels to a cell
_HUE_GAP, _WEIGHT_GAP = 7, 0.1  # the least that parts two inks in a screenshot


class Inks(NamedTuple):
    """How each cell is printed. Colours are CIELAB, and mean nothing in an empty cell."""

    colour: Array
    paper: Array
    weight: Array  # the logarithm of a stroke's width, and less for a pale stroke


class Sorting(NamedTuple):
    """Masks of cells."""

    given: Array
    unsure: Array  # which may be given or entered
    is_mixed: bool = False  # the digits have several looks, yet all were taken as givens


def handwritten(by_shape: Array, filled: Array, inks: Inks) -> Array:
    """Each digit's chance of being written by hand, from its shape and then from its ink.

    Blur can make print look written, so it takes some plain handwriting to suspect any.
    """
    chances = by_shape * filled
    written, printed = chances > 0.9, filled & (chances < 0.2)
    if written.sum() < 2 and chances.max() < 0.98:
        return np.zeros_like(chances)
    if printed.sum() < 4:
        return np.asarray(chances)
    looks = np.column_stack([inks.colour / (8, 3, 3), inks.weight / 0.08])
    even = np.maximum(looks[printed].std(axis=0), 1)
    uneven = np.maximum(looks[written].std(axis=0), even * (2, 1, 1, 3))  # as a hand presses
    to_print, to_pen = (
        np.linalg.norm((looks - np.median(looks[own], axis=0)) / spread, axis=1)
        for own, spread in ((printed, even), (written, uneven))
    )
    if np.median(to_print[written]) < 4:  # the pen is too like the print to tell by
        return np.asarray(chances)
    weighed = chances * np.exp(np.clip(1.5 * (to_print - to_pen - 1), -4, 6))
    return np.asarray(weighed / (weighed + 1 - chances))


def sort_digits(layout: Layout, digits: Array, inks: Inks, is_flat: bool) -> Sorting:
    """A look marks the givens if it sets apart digits that have one solution."""
    filled = digits > 0
    if filled.sum() < 2:
        return Sorting(filled, np.zeros_like(filled))
    guesses = [*_guesses(inks, filled, is_flat)]
    is_light = inks.colour[:, 0] > inks.paper[:, 0]
    for plain, unsure in guesses:
        # A highlight may hide a given, and is likely to if it turns dark to light.
        given, is_short = plain.copy(), solutions(layout, digits * plain) > 1
        for cell in np.flatnonzero(unsure & (is_short | (is_light != is_light[plain][0]))):
            given[cell] = True
            given[cell] = solutions(layout, digits * given) > 0
        if solutions(layout, digits * given) == 1:
            return Sorting(given, unsure)
    if guesses and is_flat and solutions(layout, digits) != 1:  # the rules have nothing to say
        plain, unsure = guesses[0]
        return Sorting(plain | unsure, unsure)
    return Sorting(filled, np.zeros_like(filled), is_mixed=bool(guesses))


def _guesses(inks: Inks, filled: Array, is_flat: bool) -> Iterator[tuple[Array, Array]]:
    """The digits that may be the givens, each time with those that a highlight leaves unsure."""
    fewest = len(filled) // 5
    shades = _groups(inks.paper, np.ones_like(filled), 3 if is_flat else np.inf)
    hues = inks.colour * (is_flat / 3, 1, 1)
    # Some apps shade the givens' cells and no empty one, and print entries in the same ink.
    for given in sorted(shades, key=lambda shade: inks.paper[shade, 0].mean()):
        if given.sum() >= fewest and filled[given].all():
            bare = max(shades, key=lambda shade: (shade & ~given).sum())
            alike = filled & ~given & (_distances(hues, given) < _HUE_GAP)
            if (alike & bare).any():
                yield given, alike & ~bare
    # Otherwise the givens' look is likely to be the plainest, or the darkest, or the boldest.
    strength = abs(inks.colour[:, 0] - np.median(inks.paper[:, 0]))
    plainness = strength / 2 - np.hypot(*inks.colour[:, 1:].T)
    cues = (hues, _HUE_GAP, plainness), (inks.weight[:, None], _WEIGHT_GAP, inks.weight)
    for looks, least, likelihood in cues:
        groups = _groups(looks, filled, gap := least if is_flat else 2.2 * least)
        large = [group for group in groups if fewest <= group.sum() < filled.sum()]
        for given in sorted(large, key=lambda group: -likelihood[group].mean()):
            bare = max(shades, key=lambda shade: shade.sum()) & ~given
            entered = max(groups, key=lambda own: (own & bare).sum())
            to_given, to_entered = _distances(looks, given), _distances(looks, entered)
            if (entered & bare).sum() >= (1 if is_flat else 3):
                if to_given[entered].mean() > 1.7 * gap:
                    given = given | filled & (to_given < to_entered / 2)
                    yield given, filled & ~given & ~entered & (to_entered > to_given / 2)
            elif is_flat and (odd := filled & ~given & (to_given > 2 * gap)).any():
                yield filled & ~odd, odd


def _distances(looks: Array, group: Array) -> Array:
    return np.asarray(np.linalg.norm(looks - looks[group].mean(axis=0), axis=1))


def _groups(values: Array, among: Array, gap: float) -> list[Array]:
    """Masks of the cells that are linked by differences below `gap`, as a slow change would be."""
    links = (np.linalg.norm(values[:, None] - values, axis=2) < gap) & among & among[:, None]
    reach = links.astype("f4")
    for _ in range(len(values).bit_length()):
        reach = np.minimum(reach @ reach, 1)
    return [*np.unique(reach[among] > 0, axis=0)]


def inks_of(close_ups: Array, is_flat: bool) -> Inks:
    inner = close_ups[:, 9:-9, 9:-9].astype("f4")
    papers = np.median(inner[:, ::2, ::2], axis=(1, 2))
    depths = abs((inner - papers[:, None, None]) @ np.array([0.3, 0.59, 0.11], "f4"))
    deepest = np.maximum(np.percentile(depths, 98, axis=(1, 2)), 1)
    cover = np.clip(depths / deepest[:, None, None], 0, 1)
    cores = (cover > 0.8)[..., None]
    colours = (inner * cores).sum(axis=(1, 2)) / np.maximum(cores.sum(axis=(1, 2)), 1)
    if not is_flat:  # as it would be in even white light
        is_light = (colours.sum(axis=1) > papers.sum(axis=1))[:, None]
        light = np.where(is_light, colours.max(axis=1, keepdims=True), papers)
        colours = np.minimum(colours / (light + 1), 1) * 255
    colour, paper = (
        cv2.cvtColor(own[None].astype("f4") / 255, cv2.COLOR_RGB2Lab)[0]
        for own in (colours, papers)
    )
    cover = np.maximum(cover - 0.15, 0)
    outline = np.hypot(*np.gradient(cover, axis=(1, 2))).sum(axis=(1, 2))
    width = (cover.sum(axis=(1, 2)) + 1) / (outline + 1)
    strength = abs(colour[:, 0] - (np.median(paper[:, 0]) if is_flat else 100)) + 10
    return Inks(colour, paper, np.log(width * strength))
