"""Drawings as the pages of a PDF, in grey and with its fonts embedded."""

from collections.abc import Iterable, Iterator
from functools import cache
from io import BytesIO
from itertools import groupby
from unicodedata import bidirectional, category

from grader.base.errors import GraderError, OptionError
from grader.base.words import quoted
from grader.output.drawing import INKS, Drawing, Lettering, Path

try:
    from pymupdf_fonts import myfont
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas
except ImportError:
    raise GraderError('a book needs an extra; in a clone, run: pip install ".[book]"') from None

# FiraGO, and Cascadia Mono for signs that it lacks. Both are under the SIL Open Font License.
_FONTS = {False: ("figo", "cascadia"), True: ("figbo", "cascadiab")}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_FINEST = 0.25  # points; a press may drop a finer line


@cache
def _font(code: str) -> TTFont:
    registerFont(font := TTFont(code, BytesIO(myfont(code))))
    return font


@cache
def _font_with(character: str, bold: bool) -> str | None:
    codes = _FONTS[bold]
    return next((code for code in codes if _font(code).face.charToGlyph.get(ord(character))), None)


def _pieces(text: str, bold: bool) -> Iterator[tuple[str, str]]:
    """Each stretch of the text that is in one font, after that font."""
    for code, characters in groupby(text, lambda character: _font_with(character, bold)):
        yield code or "figo", "".join(characters)


def measure(text: str, bold: bool = False) -> float:
    """The width of a text, at a size of 1."""
    return sum(_font(code).stringWidth(piece, 1) for code, piece in _pieces(text, bold))


def unshowable(text: str) -> str | None:
    """The first character that has no glyph, or whose script cannot be set letter by letter."""
    for character in text:
        is_shaped = "\u0900" <= character <= "\u0e7f" or bidirectional(character) in ("R", "AL")
        if is_shaped or category(character)[0] == "C" or not _font_with(character, True):
            return character
    return None


def check_showable(text: str, what: str) -> None:
    if character := unshowable(text):
        raise OptionError(
            f"a book cannot show {character!r} (U+{ord(character):04X}) in {what} {quoted(text)};"
            " its font is for Latin, Greek, Cyrillic and Georgian"
        )


def pdf(pages: Iterable[Drawing], title: str) -> bytes:
    """The same pages give the same bytes. Their unit is the point."""
    file = BytesIO()
    # Left to itself it names Helvetica, unembedded, which printers refuse.
    canvas = Canvas(file, invariant=True, initialFontName=_font("figo").fontName)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setCreator("sudoku-grader")
    canvas.setAuthor("")
    canvas.setSubject("")
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        canvas.setLineJoin(1)
        for each in page.primitives:
            if isinstance(each, Lettering):
                _write(canvas, each, page.height)
            else:
                _paint(canvas, each, page.height)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _write(canvas: Canvas, text: Lettering, height: float) -> None:
    check_showable(text.text, "the words")  # a last guard against empty boxes
    left = text.centre[0] - (0 if text.flush else measure(text.text, text.bold) * text.size / 2)
    line = canvas.beginText(left, height - text.baseline)
    line.setFillGray(_grey(text.fill))
    for code, piece in _pieces(text.text, text.bold):
        line.setFont(code, text.size)
        line.textOut(piece)
    canvas.drawText(line)


def _paint(canvas: Canvas, path: Path, height: float) -> None:
    outline = canvas.beginPath()
    for run in path.runs:
        first, *rest = ((round(x, 2), round(height - y, 2)) for x, y in run)
        outline.moveTo(*first)
        for n in range(0, len(rest), 3 if path.curved else 1):
            if path.curved:
                outline.curveTo(*rest[n], *rest[n + 1], *rest[n + 2])
            else:
                outline.lineTo(*rest[n])
        if run[0] == run[-1]:
            outline.close()
    if path.fill:
        canvas.setFillGray(_grey(path.fill, path.strength))
    if path.stroke:
        canvas.setStrokeGray(_grey(path.stroke))
        canvas.setLineWidth(max(path.width, _FINEST))
        canvas.setLineCap(_CAPS[path.cap])
        canvas.setDash(list(path.dashes))
    canvas.drawPath(outline, bool(path.stroke), bool(path.fill))


def _grey(ink: str, strength: float = 1) -> float:
    """A tint is mixed here, as printers do not all take transparency."""
    return 1 - strength * (1 - int(INKS[ink][1:3], 16) / 255)
