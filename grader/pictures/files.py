"""Opens pictures and PDFs."""

import re
from collections.abc import Iterator
from contextlib import closing
from importlib.util import find_spec
from io import BytesIO
from math import sqrt
from threading import RLock
from typing import IO, TYPE_CHECKING
from warnings import catch_warnings

from grader.base.errors import InputError
from grader.puzzle.puzzle import Entry, Unreadable, warned

if TYPE_CHECKING:
    from PIL.Image import Image

    from grader.pictures.network import Array

PICTURE_SUFFIXES = {".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".pdf"}
PICTURE_SUFFIXES |= {".svg", ".avif", ".heic"}  # HEIC is refused, but its owner should hear of it
MAX_BYTES = 200_000_000
MAX_SVG_BYTES = 1_000_000
MAX_PIXELS = 65_000_000
MAX_PAGES = 1_000

NEEDS_EXTRA = 'pictures and PDFs need an extra; in a clone, run: pip install ".[pictures]"'
_SVG = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<[?!][^<>]*>\s*)*<svg\b")
_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|%PDF-"
    rb"|....ftyp(?:avif|hei[cx]|mif1)|" + _SVG.pattern,
    re.DOTALL,
)
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_ENOUGH_PIXELS = 4_000_000  # a page is drawn at this many, and a larger picture is reduced
_PDFIUM = RLock()  # it may not be used from two threads at once
_NO_GRID = "no Sudoku grid was found in it"
_TOO_LARGE = f"the picture has more than the limit of {MAX_PIXELS:,} pixels"


def is_picture(start: bytes) -> bool:
    """Whether a file that starts so is a picture or a PDF."""
    return bool(_SIGNATURE.match(start))


def read_pictures(stream: IO[bytes], source: str) -> Iterator[Entry]:
    """Each grid of a picture or a PDF, in reading order. Raises InputError if there is none."""
    if not all(map(find_spec, ("cv2", "numpy", "PIL", "pypdfium2", "resvg_py"))):
        raise InputError(NEEDS_EXTRA)
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(f"the file is larger than the limit of {MAX_BYTES:,} bytes")
    yield from _with_gaps((_read_pdf if data.startswith(b"%PDF-") else _read_picture)(data, source))


def _with_gaps(pages: Iterator[list[Entry]]) -> Iterator[Entry]:
    """Pages with no grid are named in a warning on the next grid, or at the end on the last."""
    held: list[Entry] = []
    bare: list[int] = []
    try:
        for number, entries in enumerate(pages, 1):
            if entries:
                yield from held
                held, bare = [_noting(entries[0], bare), *entries[1:]], []
            else:
                bare.append(number)
    except InputError:
        yield from held
        raise
    if not held:
        raise InputError(_NO_GRID)
    yield from (*held[:-1], _noting(held[-1], bare))


def _noting(entry: Entry, bare: list[int]) -> Entry:
    if not bare:
        return entry
    pages = f"pages {bare[0]} to {bare[-1]}" if len(bare) > 1 else f"page {bare[0]}"
    return warned(entry, f"No grid was found on {pages}.")


def _read_picture(data: bytes, source: str) -> Iterator[list[Entry]]:
    from grader.pictures.pages import placed, read_picture

    if data[4:8] == b"ftyp" and data[8:12] != b"avif":
        raise InputError("a HEIC picture; save it as JPEG or PNG")
    for page, colour in _decoded(_drawn(data) if _SVG.match(data) else data):
        yield placed(read_picture(colour), f"{source}, page {page}" if page else source)


def _drawn(svg: bytes) -> bytes:
    """An SVG drawing as a PNG, in the machine's fonts."""
    from resvg_py import svg_to_bytes

    if len(svg) > MAX_SVG_BYTES:
        raise InputError(f"the SVG is larger than the limit of {MAX_SVG_BYTES:,} bytes")
    # These could open other files, or take for ever to draw.
    if re.search(rb"href|<!ENTITY|<(?:\w+:)?(?:filter|pattern|mask|marker)\b", svg):
        raise InputError("the SVG has links, patterns or effects; save it as PNG or PDF")
    try:
        text = svg.decode("utf-8-sig", "replace")
        return svg_to_bytes(text, width=1400, height=1400, dpi=96, sans_serif_family="DejaVu Sans")
    except ValueError:
        raise InputError("the SVG is damaged or cut short") from None


def _decoded(data: bytes) -> Iterator[tuple[int, "Array"]]:
    """The picture's pixels, the right way up. A scanner's TIFF may have pages, counted from 1."""
    from PIL import Image, ImageOps

    try:
        with catch_warnings(action="ignore"):  # of a size that we are about to refuse
            file = Image.open(BytesIO(data), formats=_FORMATS)
        pages = getattr(file, "n_frames", 1) if file.format == "TIFF" else 1
        _check_pages(pages)
        for page in range(pages):
            file.seek(page)
            if file.width * file.height > MAX_PIXELS:
                raise InputError(_TOO_LARGE)
            shrink = max(sqrt(file.width * file.height / _ENOUGH_PIXELS), 1)
            shape = max(int(file.width / shrink), 1), max(int(file.height / shrink), 1)
            file.draft(None, shape)
            yield (page + 1) * (pages > 1), _pixels(ImageOps.exif_transpose(file))
    except Image.DecompressionBombError:
        raise InputError(_TOO_LARGE) from None
    except (OSError, SyntaxError, ValueError, EOFError, TypeError):
        raise InputError("the picture is damaged or cut short") from None


def _pixels(image: "Image") -> "Array":
    """As red, green and blue. What is clear becomes white, or black behind a light drawing."""
    import numpy as np
    from PIL import Image, ImageStat

    if image.mode.startswith("I"):  # 16 bits of grey
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = image.convert("RGBA")
        ink = ImageStat.Stat(image.convert("L"), image.getchannel("A"))
        is_light = ink.sum[0] > 160 * ink.count[0]
        backdrop = Image.new("RGBA", image.size, "black" if is_light else "white")
        image = Image.alpha_composite(backdrop, image)
    shrink = round(sqrt(image.width * image.height / _ENOUGH_PIXELS))
    return np.asarray(image.convert("RGB").reduce(shrink or 1))


def _read_pdf(data: bytes, source: str) -> Iterator[list[Entry]]:
    """Pages are read as pictures, since a PDF may have no text, or text that it does not show."""
    import pypdfium2

    from grader.pictures.pages import placed, read_page

    try:
        with _PDFIUM:
            document = pypdfium2.PdfDocument(data)
            pages = len(document)
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD
        raise InputError(f"the PDF {'needs a password' if is_locked else 'is damaged'}") from None
    try:
        _check_pages(pages)
        for number in range(pages):
            where = f"{source}, page {number + 1}"
            try:
                with _PDFIUM, closing(document[number]) as page:
                    width, height = page.get_size()
                    scale = min(sqrt(_ENOUGH_PIXELS / (width * height)), 8_000 / max(width, height))
                    with closing(page.render(scale, rev_byteorder=True)) as bitmap:
                        colour = bitmap.to_numpy()[..., :3].copy()
            except pypdfium2.PdfiumError:
                yield [Unreadable("the page is damaged", where)]
            else:
                yield placed(read_page(colour), where)
    finally:
        with _PDFIUM:
            document.close()


def _check_pages(count: int) -> None:
    if count > MAX_PAGES:
        raise InputError(f"it has {count:,} pages, more than the limit of {MAX_PAGES:,}")
