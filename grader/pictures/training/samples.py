"""Random cells, as print, screens and cameras would show them."""

from random import Random

import cv2
import numpy as np

from grader.pictures.network import PENCILLED, SCRAWL, SYMBOLS, TILE, TURNED, Array
from grader.pictures.training.glyphs import Glyphs

SIDE, NEAR, FAR, MIDDLE, CELL = 2 * TILE, 8, 72, 40, 64  # drawn at twice a tile's size
_SHARES = (20, *[5.5] * 9, *[0.9] * 15, 9, 2, 7)  # of each class
_DIGITS = SYMBOLS[1:10]
_RAMP = np.linspace(-1, 1, TILE, dtype="f4")


class Sample:
    """One cell. Paper is 0, and its ink is about 1."""

    def __init__(self, glyphs: Glyphs, chance: Random, grain: np.random.Generator) -> None:
        self._grain = grain
        self._glyphs, self._chance, self._any = glyphs, chance, chance.uniform
        self._sheet = np.zeros((SIDE, SIDE), "f4")
        self._is_photo = self._once_in(2)
        [self.label] = chance.choices(range(len(_SHARES)), _SHARES)
        is_digit = 1 <= self.label <= 9
        is_plain = is_digit or self.label == 0
        handwritten = is_digit and self._is_photo and self._once_in(4)
        caged = is_plain and self._once_in(14)
        drawn_on = is_plain and self._once_in(9)
        self.traits = handwritten, caged, drawn_on
        if not self._once_in(10):
            self._rule()
        if caged:
            self._cage()
        if drawn_on:
            self._clue()
        elif not self._is_photo:
            self._highlight()
        if self._is_photo:
            self._blemish()
        self._fill(handwritten)
        # The least ink that counts in full, as the other cells of a grid would set it.
        is_faint = self.label and not (caged or drawn_on) and self._once_in(8)
        self.faintest = self._any(1, 2.5) if is_faint else self._any(0.25, 0.6)
        self.tile = self._seen()

    def _once_in(self, times: int) -> bool:
        return self._chance.random() * times < 1

    def _layer(self) -> Array:
        return np.zeros((SIDE, SIDE), np.uint8)

    def _paint(self, mask: Array, ink: float) -> None:
        self._sheet += (ink - self._sheet) * (mask * np.float32(1 / 255))

    def _stamp(
        self, glyph: Array, x: float, y: float, height: float, ink: float = 1, slant: float = 0
    ) -> None:
        down, across = glyph.shape
        tall = height / down
        wide = min(tall * self._any(0.82, 1.15), 0.82 * CELL / across)
        if tall < 0.6:
            glyph = cv2.blur(glyph, (round(1 / tall),) * 2)
        shape = np.array([[wide, -slant * tall], [self._any(-slant, slant) * wide / 2, tall]])
        place = np.column_stack([shape, (x, y) - shape @ (across / 2, down / 2)])
        self._paint(cv2.warpAffine(glyph, place, (SIDE, SIDE)), ink)

    def _rule(self) -> None:
        """The four lines round the cell, and the shade of what lies beyond each."""
        thin, thick = self._any(0.05, 1.1), self._any(0.5, 1.5)
        sign = -1 if not self._is_photo and self._once_in(6) else 1
        for turns in range(4):
            side, at = np.rot90(self._sheet, turns), NEAR + self._chance.randint(-1, 1)
            if self._once_in(5):
                side[:at] = self._any(-0.4, 0.5) if not self._once_in(4) else self._any(-2, 1.5)
            if self._once_in(3):
                half = self._chance.randint(1, 4)
                side[at - half : at + half] = thick * sign
            elif not self._once_in(15):
                side[at - 1 : at + self._chance.randint(0, 1)] = thin * sign
        if self._once_in(8):  # print beside the grid, or a neighbour's pencil mark
            x, y = self._chance.sample([self._any(10, 70), self._chance.choice([-3, 83])], 2)
            self._stamp(self._glyphs.printed(self._chance.choice(_DIGITS), self._chance), x, y, 14)

    def _highlight(self) -> None:
        """What apps put round a digit."""
        layer, reach = self._layer(), self._chance.randint(26, 31)
        if self._once_in(14):
            corners = (MIDDLE - reach - 1,) * 2, (MIDDLE + reach,) * 2
            cv2.rectangle(layer, *corners, 255, self._chance.randint(2, 5))
            self._paint(layer, self._any(-0.5, 1))
        elif 1 <= self.label <= 9 and self._once_in(10):
            self._sheet += self._chance.choice([1, self._any(-0.4, 0.4)])
            cv2.circle(layer, (MIDDLE, MIDDLE), reach, 255, -1, cv2.LINE_AA)
            self._paint(layer, 0)

    def _cage(self) -> None:
        layer, inset = self._layer(), NEAR + self._chance.randint(4, 8)
        period, width = self._chance.randint(5, 11), self._chance.randint(1, 2)
        walls = self._chance.sample(range(4), self._chance.choice([1, 2, 2, 3, 3]))
        for turns in walls:
            start = inset if (turns - 1) % 4 in walls else 0
            along = np.arange(start, SIDE - inset if (turns + 1) % 4 in walls else SIDE)
            np.rot90(layer, turns)[inset : inset + width, along[along % period < period * 0.6]] = (
                255
            )
        self._paint(layer, self._any(0.4, 1.1))
        if self._once_in(3):
            self._sheet[inset - 2 : inset + 13, inset - 2 : inset + 16] = 0
            total = self._glyphs.printed(str(self._chance.randint(3, 24)), self._chance)
            self._stamp(total, inset + 7, inset + 5, self._any(9, 14))

    def _clue(self) -> None:
        """A variant's line, bulb, circle, square, dot or letter."""
        layer, ink, centre = self._layer(), self._any(0.15, 0.65), (MIDDLE, MIDDLE)
        steps = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
        kind = self._chance.choice(["line"] * 5 + ["bulb", "ring", "square", "dot", "dot", "sign"])
        x, y = (
            MIDDLE + 32 * way
            for way in self._chance.choice(steps + [s for s in steps if 0 in s] * 2)
        )
        if kind in ("line", "bulb", "ring"):
            width = self._chance.choice([1, 2, 3, 5, 8, 12, 16, 20])
            ink = self._any(0.3, 1) if width < 4 else ink
            for right, down in self._chance.sample(steps, 1 + (kind == "line" and ink > 0.2)):
                end = MIDDLE + CELL * right, MIDDLE + CELL * down
                cv2.line(layer, centre, end, 255, width, cv2.LINE_AA)
            if kind != "line":
                radius = self._chance.randint(20, 27)
                cv2.circle(layer, centre, radius, 255, -1, cv2.LINE_AA)
                cv2.circle(layer, centre, radius - 2, 255 * (kind == "bulb"), -1, cv2.LINE_AA)
        elif kind == "square":
            reach, ink = self._chance.randint(20, 25), self._any(0.15, 0.4)
            layer[MIDDLE - reach : MIDDLE + reach, MIDDLE - reach : MIDDLE + reach] = 255
        else:
            radius, ink = self._chance.randint(6, 10), self._any(0.7, 1.2)
            cv2.circle(self._sheet, (x, y), radius, 0, -1)
            if kind == "dot":
                cv2.circle(layer, (x, y), radius, 255, self._chance.choice([-1, 1, 2]), cv2.LINE_AA)
            else:
                sign = self._glyphs.printed(self._chance.choice("XV<>"), self._chance)
                self._stamp(sign, x, y, self._any(13, 20))
        self._paint(layer, ink)

    def _blemish(self) -> None:
        """What shows through from the other side of the page, and specks."""
        glyphs, chance = self._glyphs, self._chance
        y, height = self._any(0, SIDE), self._any(21, 50)
        if self._once_in(4):
            ghost = cv2.blur(glyphs.printed(chance.choice("2345679aeR"), chance)[:, ::-1], (6, 6))
            self._stamp(ghost, self._any(10, 70), self._any(10, 70), height, self._any(0.03, 0.14))
        elif self._once_in(4):
            words = glyphs.printed(chance.choice(["anes", "tion", "Wer", "olde"]), chance)[:, ::-1]
            size, ink = self._any(8, 16), self._any(0.03, 0.16)
            for line in range(chance.randint(1, 4)):
                at = self._any(15, 65), (y + 1.7 * size * line) % SIDE
                self._stamp(cv2.blur(words, (7, 7)), *at, size, ink)
        if self._once_in(8):
            spot = chance.randrange(SIDE), chance.randrange(SIDE)
            radius = chance.choice([1, 1, 2, 2, 4, 8])
            cv2.circle(self._sheet, spot, radius, self._any(0.1, 1) / radius**0.6, -1)

    def _fill(self, handwritten: bool) -> None:
        glyphs, chance = self._glyphs, self._chance
        x, y, height = chance.gauss(MIDDLE, 1.5), chance.gauss(MIDDLE, 2.5), self._any(21, 50)
        if self.label == PENCILLED:
            self._pencil()
        elif self.label == SCRAWL:
            self._stamp(glyphs.scrawl(chance), x, y, self._any(30, 54))
        elif self.label == TURNED:
            glyph = glyphs.printed(
                chance.choice(SYMBOLS[1:] if self._once_in(5) else _DIGITS), chance
            )
            turned = chance.choice([*(np.rot90(glyph, n) for n in (1, 2, 3)), glyph[:, ::-1]])
            self._stamp(turned.copy(), x, y, height * len(turned) / len(glyph))
        elif handwritten:
            glyph = glyphs.written(SYMBOLS[self.label], chance)
            if self._once_in(6):  # over an earlier note
                self._stamp(
                    glyphs.written(chance.choice(_DIGITS), chance), self._any(16, 64), 18, 13
                )
            x, y = x + self._any(-5, 5), y + self._any(-4, 4)
            self._stamp(glyph, x, y, self._any(28, 54), 1, self._any(-0.15, 0.35))
        elif self.label:
            glyph = glyphs.printed(SYMBOLS[self.label], chance)
            height = self._any(19, 40) if len(SYMBOLS[self.label]) > 1 else height
            if self._once_in(14) and not self._is_photo:  # with an outline
                glyph = np.pad(glyph, 3)
                inside = glyph * np.float32(self._any(0, 1.6))
                glyph = cv2.dilate(glyph, np.ones((chance.randint(3, 6),) * 2, np.uint8)) - inside
            elif self._once_in(6):  # as ink spreads
                glyph = cv2.dilate(np.pad(glyph, 2), np.ones((3, 3), np.uint8))
            self._stamp(glyph, x, y, height, 1, self._any(0, 0.2) * self._once_in(25))

    def _pencil(self) -> None:
        """Small digits: each in its own ninth of the cell, in the corners, or in a row."""
        chance, ink = self._chance, self._any(0.35, 1)
        digits = sorted(chance.sample(range(9), chance.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 8])))
        style, height, step = chance.random(), self._any(9, 17), self._any(16, 21)
        shape = (
            self._glyphs.written if self._is_photo and self._once_in(2) else self._glyphs.printed
        )
        row, ninths = chance.choice([MIDDLE, MIDDLE, 20]), chance.sample(range(9), 9)
        for place, digit in enumerate(digits):
            down, right = divmod(digit if style < 0.6 else ninths[place], 3)
            x, y = MIDDLE + step * (right - 1), MIDDLE + step * (down - 1)
            if style > 0.75:
                height = min(height, 70 / len(digits))
                x, y = MIDDLE + (place - (len(digits) - 1) / 2) * height * 0.8, row
            if not self._is_photo and self._once_in(14):  # highlighted
                cv2.circle(
                    self._sheet, (round(x), round(y)), round(step / 2), self._any(0.1, 0.5), -1
                )
            self._stamp(shape(_DIGITS[digit], chance), x, y, height, ink)

    def _seen(self) -> Array:
        """Off its centre, blurred, shadowed, coarse and grainy."""
        chance, slip = self._chance, 2.2 if self._is_photo else 1.2
        turn = chance.gauss(0, slip * self._is_photo)
        place = cv2.getRotationMatrix2D((MIDDLE, MIDDLE), turn, self._any(0.94, 1.06))
        place[:, 2] += np.array([chance.gauss(0, slip) for _ in "xy"])
        sheet = cv2.warpAffine(self._sheet, place, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE)
        is_fine = any(self.traits[1:]) or 9 < self.label <= SCRAWL
        if self._is_photo:
            spread = self._any(0.5, 1.6 if is_fine or self._once_in(3) else 3.3)
            blur = [spread * self._any(0.75, 1.2) for _ in "xy"]
            sheet = cv2.GaussianBlur(sheet, (0, 0), blur[0], sigmaY=blur[1])
        side = chance.randint(24 if is_fine else 17, 36) if self._once_in(3) else TILE
        tile = cv2.resize(sheet, (side, side), interpolation=cv2.INTER_AREA)
        ink = max(float(np.ptp(tile[side // 4 : -side // 4, side // 4 : -side // 4])), 0.4)
        if self._is_photo or self._once_in(4):
            grain = self._grain.standard_normal((side, side), "f4")
            grain = grain * self._any(0, 0.3) ** 2 * min(ink, 1)
            tile = tile + (cv2.blur(grain, (2, 2)) if self._once_in(2) else grain * 0.6)
        if self._once_in(4):
            levels = self._any(25, 90)
            coarse = (tile * levels + 90).clip(0, 255).astype(np.uint8)
            _, data = cv2.imencode(
                ".jpg", coarse, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(55, 90)]
            )
            tile = np.asarray(cv2.imdecode(data, cv2.IMREAD_GRAYSCALE), "f4") / levels
        tile = cv2.resize(tile, (TILE, TILE), interpolation=cv2.INTER_CUBIC)
        if self._is_photo:
            if self._once_in(4):  # as cameras sharpen
                tile = tile + self._any(0.3, 1.5) * (tile - cv2.blur(tile, (5, 5)))
            slope = _RAMP * self._any(-1, 1) + _RAMP[:, None] * self._any(-1, 1) + self._any(-1, 1)
            shadow = self._any(0.1, 0.4) if self._once_in(6) else self._any(0, 0.05)
            tile = tile + shadow * ink * np.tanh(slope * self._any(0.5, 6))
        return tile
