"""What ReportLab needs to be told: how to paint a drawing, and what a book's page is like."""

from io import BytesIO

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate, Table
from reportlab.platypus.doctemplate import ActionFlowable

from grader.output.book.fonts import font_name, markup, measure, pieces, shortened
from grader.output.book.paper import Paper
from grader.output.book.plan import BookPlan
from grader.output.drawing import INKS, Drawing, Lettering, Path

_CAPS = {"butt": 0, "round": 1, "square": 2}
_FINEST = 0.25  # points; a press may drop a finer line
_HEAD_SIZE = 8.5


class Opening(ActionFlowable):
    """Starts a part of the book on a new page. If it has a title, the contents list it."""

    def __init__(self, title: str = "", on_right: bool = False, numbered: bool = True) -> None:
        super().__init__()
        self.title, self.on_right, self.numbered = title, on_right, numbered

    def apply(self, doc: "BookTemplate") -> None:  # type: ignore[override]
        doc.open_part(self)


class Ending(ActionFlowable):
    """Adds a blank page if the last leaf needs one."""

    def apply(self, doc: "BookTemplate") -> None:  # type: ignore[override]
        if doc.page % 2:
            doc.turn_page()


class BookTemplate(BaseDocTemplate):
    """Facing pages, with running heads and numbers on those that are not blank."""

    def __init__(self, file: BytesIO, plan: BookPlan, paper: Paper) -> None:
        sides = [
            PageTemplate(side, [Frame(paper.left(page), paper.bottom, *paper.room, 0, 0, 0, 0)])
            for page, side in enumerate(("right", "left"), 1)
        ]
        super().__init__(
            file,
            pagesize=(paper.width, paper.height),
            pageTemplates=sides,
            invariant=True,  # the same book gives the same bytes
            initialFontName=font_name(),  # or it names Helvetica, unembedded, which printers refuse
            title=plan.title or "Sudoku",
            author=plan.author,
            subject=plan.subtitle,
            creator="sudoku-grader",
            lang=plan.language,
        )
        self._book_title, self._paper = plan.title, paper
        self._part, self._first_page, self._is_blank = Opening(), 0, True

    def open_part(self, part: Opening) -> None:
        while not self._is_blank or (part.on_right and self.page % 2 == 0):
            self.turn_page()
        self._part, self._first_page = part, self.page
        if part.title:
            self.canv.bookmarkPage(key := f"page-{self.page}")
            self.canv.addOutlineEntry(part.title, key)
            self.notify("TOCEntry", (0, markup(part.title), self.page))

    def turn_page(self) -> None:
        self.handle_pageBreak()
        self.clean_hanging()

    def beforeDocument(self) -> None:  # noqa: N802
        self.handle_nextPageTemplate(["left", "right"])

    def beforePage(self) -> None:  # noqa: N802
        self._is_blank = True

    def afterFlowable(self, flowable: Flowable) -> None:  # noqa: N802
        self._is_blank &= isinstance(flowable, ActionFlowable)

    def afterPage(self) -> None:  # noqa: N802
        if self._is_blank or not self._part.numbered:
            return
        paper, title = self._paper, self._part.title
        head = paper.margin + _HEAD_SIZE / 2
        self._at_edge(str(self.page), paper.height - head + 1, "ink")
        if not (title and self.page == self._first_page):  # which has the title in full
            heads = (title, self._book_title) if self.page % 2 else (self._book_title, title)
            self._at_edge(heads[0] or heads[1], head, "quiet")

    def _at_edge(self, text: str, top: float, ink: str) -> None:
        """On the side away from the binding."""
        width = self._paper.room[0]
        text = shortened(text, width / _HEAD_SIZE)
        left = self._paper.left(self.page) + (width - measure(text) * _HEAD_SIZE) * (self.page % 2)
        words = Lettering("head", (left, top), text, _HEAD_SIZE, ink, flush=True)
        _write(self.canv, words, self._paper.height)


class DrawingFlowable(Flowable):
    """A drawing whose unit is the point."""

    def __init__(self, drawing: Drawing, indent: float, drop: float = 0) -> None:
        super().__init__()
        self._drawing, self._indent = drawing, indent
        self.width, self.height = indent + drawing.width, drop + drawing.height

    def draw(self) -> None:
        self.canv.translate(self._indent, 0)
        self.canv.setLineJoin(1)
        for each in self._drawing.primitives:
            if isinstance(each, Lettering):
                _write(self.canv, each, self._drawing.height)
            else:
                _paint(self.canv, each, self._drawing.height)


def row_of(
    cells: list[object], widths: list[float], height: float | None = None, space: float = 0
) -> Table:
    style = [(f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
    others = [("FONT", (0, 0), (-1, -1), font_name()), ("VALIGN", (0, 0), (-1, -1), "TOP")]
    return Table([cells], widths, [height], [*style, *others], spaceBefore=space)


def _write(canvas: Canvas, text: Lettering, height: float) -> None:
    left = text.centre[0] - (0 if text.flush else measure(text.text, text.bold) * text.size / 2)
    line = canvas.beginText(left, height - text.baseline)
    line.setFillGray(_grey(text.fill))
    for code, piece in pieces(text.text, text.bold):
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
