"""Pictures of grids whose truth is known, in fonts that the network was not trained on."""

from collections.abc import Mapping
from functools import cache
from io import BytesIO
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont
from pymupdf_fonts import myfont

from grader.base.bits import each
from grader.puzzle.puzzle import Puzzle

FONTS = (("figo", "figbo"), ("notos", "notosbo"), ("ubuntu", "ubuntubo"), ("cascadia", "cascadiab"))


class Theme(NamedTuple):
    paper: str = "white"
    thin: str = "#555"
    thick: str = "black"
    given: str = "black"
    entry: str = "#1c55c8"
    pencil: str = "#666"
    highlight: str | None = None  # of a row and a column
    selected: str | None = None  # where they cross
    under_givens: str | None = None
    bold_givens: bool = False
    border: bool = True


THEMES = {
    "print": Theme(),
    "light": Theme("white", "#ccd", "#345", "#345", "#26d", "#789", "#e2eaf3", "#bdf"),
    "dark": Theme("#1b1c22", "#3a3c46", "#999", "#eee", "#6af", "#aaa", "#292c38", "#247"),
    "night": Theme("#2c2f38", "#1c1d22", "black", "#bbc", "#eb5", "#99a", "#23252c", "#456"),
    "open": Theme("#faf4e6", "#ddd3bb", "#875", "#321", "#287", "#876", "#f0e6cc", border=False),
    "shaded": Theme(thin="#999", entry="black", selected="#fd3", under_givens="#dfdfdf"),
    "bold": Theme(entry="black", bold_givens=True),
    "grey": Theme(thin="#bbb", entry="#808080"),
}


@cache
def font(code: str, height: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(myfont(code)), height)


def screenshot(
    puzzle: Puzzle,
    theme: Theme = THEMES["print"],
    side: int = 60,
    seed: int = 0,
    spelling: Mapping[str, str] | None = None,
) -> Image.Image:
    """The grid with its entries and pencil marks, at `side` pixels a cell, with a margin."""
    chance, layout, unit = Random(seed), puzzle.layout, 2 * side
    size, (regular, bold), height = layout.size, chance.choice(FONTS), chance.uniform(0.6, 0.8)
    image = Image.new("RGB", (unit * (size + 1),) * 2, theme.paper)
    pen, chosen = ImageDraw.Draw(image), chance.choice(layout.positions)
    across = ceil(sqrt(size))
    for cell, (row, column) in enumerate(layout.positions):
        x, y, given = (column + 0.5) * unit, (row + 0.5) * unit, puzzle.givens[cell]
        shades = (
            (row, column) == chosen and theme.selected,
            (row == chosen[0] or column == chosen[1]) and theme.highlight,
            given and theme.under_givens,
        )
        pen.rectangle((x, y, x + unit, y + unit), next(filter(None, shades), theme.paper))
        if digit := given or (puzzle.entries and puzzle.entries[cell]):
            text = (spelling or {}).get(symbol := layout.symbols[digit - 1], symbol)
            code = bold if given and theme.bold_givens else regular
            face = font(code, round(unit * height * (0.8 if spelling else 1)))
            ink = theme.given if given else theme.entry
            pen.text((x + unit / 2, y + unit / 2), text, ink, face, "mm")
        elif pencilled := puzzle.marks or puzzle.notes:
            for digit in each(pencilled[cell]):
                down, right = divmod(digit - 1, across)
                at = x + unit * (0.05 + 0.9 * (right + 0.5) / across)
                spot = at, y + unit * (0.05 + 0.9 * (down + 0.5) / ceil(size / across))
                face = font(regular, round(0.8 * unit / across))
                pen.text(spot, layout.symbols[digit - 1], theme.pencil, face, "mm")
    _rule(pen, puzzle, theme, unit)
    return image.reduce(2)


def _rule(pen: ImageDraw.ImageDraw, puzzle: Puzzle, theme: Theme, unit: int) -> None:
    layout, thin = puzzle.layout, max(unit // 55, 2)
    boxes = [house.cell_set for house in layout.houses if house.kind == "box"]
    for is_wall in (False, True):
        for cell, other in layout.borders:
            if (is_wall != any(box >> cell & box >> other & 1 for box in boxes) and boxes) or not (
                boxes or is_wall
            ):
                (row, column), (below, beside) = layout.positions[cell], layout.positions[other]
                ends = [(end + 0.5) * unit for end in (beside, below, column + 1, row + 1)]
                pen.line(ends, theme.thick if is_wall else theme.thin, thin * (1 + 2 * is_wall))
    if theme.border:
        near, far = unit / 2 - thin, unit * (layout.size + 0.5) + thin
        pen.rectangle((near, near, far, far), None, theme.thick, 3 * thin)


def photo(grid: Image.Image, seed: int = 0, glare: bool = False) -> Image.Image:
    """The grid among other print, on a bent page, askew, in uneven light and a little blurred."""
    chance, side = Random(seed), grid.width
    page = Image.new("RGB", (side * 3 // 2,) * 2, "white")
    pen = ImageDraw.Draw(page)
    for y in range(0, page.height, side // 22):
        words = "".join(chance.choices("etaoin shrdlu 2049 ", k=90))
        pen.text((0, y), words, "#222", font("notos", side // 28))
    page.paste(grid, (side // 4,) * 2)
    width = chance.randint(700, 1100)
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], "f4")
    turn = cv2.getRotationMatrix2D((0, 0), chance.uniform(-25, 25), 1)[:, :2]
    seen = (square + [[chance.uniform(-0.16, 0.16) for _ in "xy"] for _ in square]) @ turn
    back = cv2.getPerspectiveTransform((seen * 0.9).astype("f4"), square)
    places = np.stack(np.meshgrid(*[np.linspace(-1, 1, width, dtype="f4")] * 2), axis=-1)
    x, y = cv2.perspectiveTransform(places, back).transpose(2, 0, 1)
    y = y + chance.uniform(0, 0.035) * np.sin(x * 2.5 + chance.uniform(0, 6))
    maps = [(own + 1) * page.width / 2 for own in (x, y)]
    pixels = cv2.remap(
        np.asarray(page), maps[0], maps[1], cv2.INTER_LINEAR, borderValue=(90, 60, 40)
    )
    edge = x * chance.uniform(-1, 1) + y * chance.uniform(-1, 1) + chance.uniform(-0.4, 0.4)
    light = 0.7 + chance.uniform(0, 0.2) * np.tanh(edge * chance.uniform(1, 25))
    tint = np.array([chance.uniform(0.85, 1) for _ in "rgb"], "f4")
    pixels = (pixels * np.float32(0.8) + 40) * light[..., None] * tint
    if glare:
        apart = np.hypot(x - chance.uniform(-0.5, 0.5), y - chance.uniform(-0.5, 0.5))
        shine = np.minimum(1.6 * np.exp(-((apart / chance.uniform(0.07, 0.25)) ** 2)), 1)
        pixels += (255 - pixels) * shine[..., None]
    pixels = cv2.GaussianBlur(pixels, (0, 0), chance.uniform(0.5, 1.6))
    pixels += np.random.default_rng(seed).standard_normal((width, width, 1), "f4") * 3
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def saved(image: Image.Image, format: str = "PNG") -> bytes:
    file = BytesIO()
    image.save(file, format, quality=80, compress_level=1)
    return file.getvalue()
