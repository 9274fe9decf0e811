"""The book's fonts, and which text they can show."""

from collections.abc import Iterator
from functools import cache
from html import escape
from io import BytesIO
from itertools import groupby
from unicodedata import bidirectional, category

from grader.base.errors import GraderError, OptionError
from grader.base.words import quoted

try:
    from pymupdf_fonts import myfont
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont
except ImportError:
    raise GraderError('a book needs an extra; in a clone, run: pip install ".[book]"') from None

# FiraGO, and Cascadia Mono for signs that it lacks. Both are under the SIL Open Font License.
_FONTS = {False: ("figo", "cascadia"), True: ("figbo", "cascadiab")}


@cache
def _font(code: str) -> TTFont:
    registerFont(font := TTFont(code, BytesIO(myfont(code))))
    return font


def font_name(bold: bool = False) -> str:
    return _font(_FONTS[bold][0]).fontName


@cache
def _font_with(character: str, bold: bool) -> str | None:
    codes = _FONTS[bold]
    return next((code for code in codes if _font(code).face.charToGlyph.get(ord(character))), None)


def pieces(text: str, bold: bool) -> Iterator[tuple[str, str]]:
    """Each stretch of the text that is in one font, after that font's name."""
    check_showable(text)  # a last guard against empty boxes
    for code, characters in groupby(text, lambda character: _font_with(character, bold)):
        yield code or font_name(), "".join(characters)


def markup(text: str, bold: bool = False) -> str:
    """The text for one of ReportLab's paragraphs, which would otherwise obey its tags."""
    return "".join(f'<font name="{code}">{escape(own)}</font>' for code, own in pieces(text, bold))


def measure(text: str, bold: bool = False) -> float:
    """The width of a text, at a size of 1."""
    return sum(_font(code).stringWidth(piece, 1) for code, piece in pieces(text, bold))


def shortened(text: str, width: float, bold: bool = False) -> str:
    """The text, cut to fit a width that is given at a size of 1."""
    text = text[:200]
    while len(text) > 1 and measure(text, bold) > width:
        text = text[:-2].rstrip() + "\N{HORIZONTAL ELLIPSIS}"
    return text


def unshowable(text: str) -> str | None:
    """The first character that has no glyph, or whose script cannot be set letter by letter."""
    return next((character for character in text if not _is_showable(character)), None)


@cache
def _is_showable(character: str) -> bool:
    is_shaped = "\u0900" <= character <= "\u0e7f" or bidirectional(character) in ("R", "AL")
    return not is_shaped and category(character)[0] != "C" and bool(_font_with(character, True))


def check_showable(text: str) -> None:
    if character := unshowable(text):
        raise OptionError(
            f"a book cannot show {character!r} (U+{ord(character):04X}) in {quoted(text)};"
            " its font is for Latin, Greek, Cyrillic and Georgian"
        )
