"""The shapes of symbols, from fonts and from pen strokes, as masks cut to their ink."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from grader.pictures.network import Array

_HANDS = ("Breip", "DkgHandwriting", "Humor Sans", "Rufscript", "Delphine", "Steve", "Tomson Talks")
_UNFIT = ("D050000L", "Standard Symbols", "Karla Tamil", "Z003", "DejaVu Math")
_COMMON = ("Nimbus Sans", "Liberation Sans", "Roboto", "Inter", "Open Sans", "DejaVu Sans")

# Ways to write each digit. A stroke is a run of points, each an x and a y from 0 to 9. A point
# given twice is a corner, and commas lift the pen.
_STROKES = {
    "1": ("40 49", "13 50 50 59", "22 50 50 59,29 89"),
    "2": ("02 20 60 73 35 09 09 89", "12 40 72 56 19 07 26 59 89"),
    "3": ("01 40 72 34 34 75 78 39 08", "00 70 70 34 34 74 78 39 08"),
    "4": ("10 05 05 85,60 69", "30 06 06 86,63 69", "60 06 06 86,60 69"),
    "5": ("70 10 10 14 14 53 86 59 08", "10 04 04 43 76 69 08,10 80"),
    "6": ("60 21 05 19 69 76 44 06", "50 14 08 49 77 55 16"),
    "7": ("00 80 80 39", "00 70 70 39,15 75", "02 00 00 70 70 44 39"),
    "8": ("61 40 01 13 65 78 39 08 15 63 71 40", "30 01 13 44 63 61 30,44 06 19 69 76 44"),
    "9": ("71 40 01 04 44 71 71 69", "72 50 10 03 35 73 71 71 77 49 18"),
}


class Glyphs:
    def __init__(self, folder: Path) -> None:
        families = defaultdict(list)
        for path in sorted(folder.rglob("*.[ot]tf"), key=lambda path: path.name):
            font = ImageFont.truetype(path, 56)
            family, style = map(str, font.getname())
            is_rare = any(word in style for word in ("Hairline", "Thin", "Italic", "Oblique"))
            if not family.startswith(_UNFIT) and not is_rare:
                families[family].append(font)
        self._hands = [families.pop(name) for name in _HANDS]
        self._printed = [*families.values(), *(families[name] for name in _COMMON * 3)]

    def printed(self, text: str, chance: Random) -> Array:
        if text == "4" and chance.random() < 0.2:  # few fonts here have an open top
            return penned(chance.choice(_STROKES[text][:2]), chance, 0.1, chance.randint(3, 10))
        return _set(text, chance.choice(chance.choice(self._printed)))

    def written(self, digit: str, chance: Random) -> Array:
        if chance.random() < 0.3:
            return _set(digit, chance.choice(chance.choice(self._hands)))
        return penned(chance.choice(_STROKES[digit]), chance, 0.6, chance.randint(2, 5))

    def scrawl(self, chance: Random) -> Array:
        """Anything but a symbol: a scribble, a digit crossed out, or some other letter."""
        if chance.random() < 0.4:
            return self.printed(chance.choice("HKMNPRUVWXY#?*%"), chance)
        points = " ".join(f"{chance.randrange(100):02}" for _ in range(chance.randint(10, 24)))
        return penned(points, chance, 0.5, chance.randint(2, 7))


@cache
def _set(text: str, font: ImageFont.FreeTypeFont) -> Array:
    sheet = Image.new("L", (160, 120))
    ImageDraw.Draw(sheet).text((20, 10), text, 255, font)
    return np.asarray(sheet.crop(sheet.getbbox()))


def penned(strokes: str, chance: Random, shake: float, width: int) -> Array:
    """Strokes as `_STROKES` has them, by a hand that shakes so much."""
    sheet = np.zeros((90, 90), np.uint8)
    for stroke in strokes.split(","):
        spots = {
            point: [20 + 5 * chance.gauss(int(along), shake) for along in point]
            for point in stroke.split()
        }
        path = np.array([spots[point] for point in stroke.split()]) * (0.85, 1)
        for _ in range(2):  # cut the corners, to make a curve
            cuts = np.stack([3 * path[:-1] + path[1:], path[:-1] + 3 * path[1:]], axis=1) / 4
            path = np.vstack([path[0], cuts.reshape(-1, 2), path[-1]])
        cv2.polylines(sheet, [(path * 8).astype(np.int32)], False, 255, width, cv2.LINE_AA, 3)
    left, top, across, down = cv2.boundingRect(sheet)
    return sheet[top : top + down, left : left + across]
