"""The parts of a book in order, for ReportLab to flow into pages. Lengths are in points."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO

from attrs import evolve
from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, KeepInFrame, PageBreak, Paragraph, Spacer, TableStyle
from reportlab.platypus.tableofcontents import TableOfContents

from grader.base.words import counted, quoted
from grader.output.book.boards import Block, Captioned, Room
from grader.output.book.fonts import font_name, markup, measure, unshowable
from grader.output.book.hints import Hinted, HintTeller, cell_name, strategy_title
from grader.output.book.kinds import CLASSIC
from grader.output.book.paper import Paper
from grader.output.book.pdf import BookTemplate, DrawingFlowable, Ending, Opening, row_of
from grader.output.book.plan import SOLUTIONS_PER_PAGE, BookPlan
from grader.output.book.rules import example_of, keys_of, rules_by_kind, solution_of, statements
from grader.output.book.sections import Chapter, Printable, kind_title
from grader.output.book.words import Words, phrase_key, tidy
from grader.output.drawing import Drawing, Key, draw
from grader.output.drawing.primitives import placed
from grader.solving.ladder import Ladder
from grader.solving.solver import Status

Story = Iterator[Flowable]

_LEAST_EXAMPLE_CELL = 9
_THE_RULE = (
    "Fill each grid so that every row, every column and every box holds each digit once."
    " Each puzzle has exactly one solution, given at the back."
)
_ABOUT_HINTS = (
    "Each hint gives the step that breaks a puzzle open, and says how far you should have come."
    " {cell} is the cell in row 4 from the top and column 7 from the left. Boxes are"
    " numbered in reading order."
)
_ABOUT_STRATEGIES = (
    "A cell's candidates are the digits that it can still hold. A house is a row, a column or a"
    " box, and two cells see each other if they cannot hold the same digit."
)


class Typesetter:
    def __init__(self, plan: BookPlan, paper: Paper, words: Words, ladder: Ladder) -> None:
        self._plan, self._paper, self._words, self._ladder = plan, paper, words, ladder
        self._width, self._height = paper.room
        self._size = min(max(8.5, 6.5 + self._width / 90), 12)  # of running text
        self._stated: dict[str, list[Key]] = {}  # the rules that How to play gives
        self.warnings: list[str] = []

    def set(self, chapters: Sequence[Chapter], grades: Sequence[str]) -> tuple[bytes, int]:
        """The PDF, and its number of pages."""
        plan, puzzles = self._plan, [own for chapter in chapters for own in chapter.puzzles]
        if plan.how_to_play is not None:
            self._stated = rules_by_kind(puzzles)
        story = [
            *self._title_page(puzzles, grades),
            *self._copyright(),
            *self._contents(),
            *self._essay("Introduction", plan.introduction),
            *self._how_to_play(puzzles),
            *self._puzzles(chapters),
            *self._hints(puzzles),
            *self._solutions(puzzles),
            *self._essay("Afterword", plan.afterword),
            *([Ending()] if plan.open_right else []),
        ]
        book = BookTemplate(file := BytesIO(), plan, self._paper)
        book.multiBuild(story)
        return file.getvalue(), book.page

    def _style(self, scale: float = 1, **more: object) -> ParagraphStyle:
        size = self._size * scale
        leading = size * (1.2 if scale > 1.5 else 1.4)
        usual = {"fontName": font_name(), "fontSize": size, "leading": leading}
        spacing = {"spaceAfter": 0.6 * size, "allowWidows": 0, "bulletFontName": font_name()}
        return ParagraphStyle("text", **usual | spacing | more)  # type: ignore[arg-type]

    def _text(self, text: str, scale: float = 1, bold: bool = False, **more: object) -> Flowable:
        return Paragraph(markup(text, bold), self._style(scale, **more))

    def _part(self, phrase: str, is_listed: bool = True) -> Story:
        title = self._words(phrase)
        yield Opening(title if is_listed else "", self._plan.open_right, numbered=is_listed)
        yield self._text(title, 2, bold=True, spaceAfter=self._size)

    def _subheading(self, title: str) -> Flowable:
        spacing = {"spaceBefore": 1.4 * self._size, "spaceAfter": 0.2 * self._size}
        return self._text(title, 1.25, True, keepWithNext=1, **spacing)

    def _display(self, title: str, lines: Iterable[Flowable]) -> Story:
        """A page with a large title, a quarter of the way down."""
        longest = max((measure(word, bold=True) for word in title.split()), default=1)
        size = min(3.4 * self._size, 0.98 * self._width / longest)
        size = min(size, 4 * self._width / (measure(title, bold=True) or 1))
        yield Spacer(0, 0.24 * self._height)
        yield self._text(title, size / self._size, bold=True, alignment=TA_CENTER)
        yield from lines

    def _title_page(self, puzzles: Sequence[Printable], grades: Sequence[str]) -> Story:
        plan, words = self._plan, self._words
        if not (plan.title or plan.subtitle or plan.author):
            return
        if not (subtitle := plan.subtitle):
            found = Counter(phrase_key(puzzle.grade) for puzzle in puzzles)
            counts = [f"{n} {words(tidy(own))}" for own in grades if (n := found[phrase_key(own)])]
            subtitle = ": ".join(filter(None, (words.puzzles(len(puzzles)), ", ".join(counts))))
        lines = [
            self._text(subtitle, 1.3, alignment=TA_CENTER, spaceAfter=0.14 * self._height),
            self._text(plan.author, 1.6, alignment=TA_CENTER),
        ]
        if plan.how_to_play is None and not plan.open_right:
            lines.append(self._text(self._the_rule(), alignment=TA_CENTER))
        yield Opening(numbered=False)
        yield KeepInFrame(0, 0, [*self._display(plan.title or words("Sudoku"), lines)])

    def _copyright(self) -> Story:
        """At the foot of the title page's back."""
        if self._plan.copyright:
            typed = self._plan.copyright
            lines = [self._text(line or "\u00a0", 0.8, spaceAfter=0) for line in typed]
            tall = sum(line.wrap(self._width, self._height)[1] for line in lines)
            yield Opening(numbered=False)
            yield from (Spacer(0, max(self._height - tall - 1, 0)), *lines)

    def _contents(self) -> Story:
        if self._plan.contents:
            contents = TableOfContents(dotsMinLevel=0)
            contents.levelStyles = [self._style(1.1, leading=2.1 * self._size, rightIndent=0)]
            font = ("FONT", (0, 0), (-1, -1), font_name())
            contents.tableStyle = TableStyle([font], parent=contents.tableStyle)
            yield from (*self._part("Contents", is_listed=False), contents)

    def _essay(self, title: str, paragraphs: Sequence[str]) -> Story:
        if paragraphs:
            yield from (*self._part(title), *map(self._text, paragraphs))

    def _how_to_play(self, puzzles: Sequence[Printable]) -> Story:
        if (own := self._plan.how_to_play) is None:
            return
        words = self._words
        yield from self._part("How to play")
        present = {kind for puzzle in puzzles for kind in puzzle.kinds}
        stated: dict[str, list[Key]] = {CLASSIC: []} | self._stated
        stated |= {kind: [] for kind in own if kind in present and kind not in stated}
        for kind, keys in stated.items():
            texts = own.get(kind) or (
                [self._the_rule()] if kind == CLASSIC else [*map(words, statements(keys))]
            )
            title = "" if kind == CLASSIC else kind_title([kind], words)
            example = example_of(kind, keys, [each.puzzle for each in puzzles])
            yield from self._beside(title, texts, example)

    def _the_rule(self) -> str:
        return self._words.paragraph("(the rule)", _THE_RULE)

    def _beside(self, title: str, texts: Sequence[str], example: Drawing | None) -> Story:
        """The rules of one kind, beside a solved example if we have one."""
        parts = [self._subheading(title)] * bool(title) + [*map(self._text, texts)]
        side = min(0.48 * self._width, 0.4 * self._height)
        widths = [self._width - side, side]
        tall = sum(part.wrap(widths[0], 0)[1] + 2 * self._size for part in parts)
        board = example if tall < 0.8 * self._height else None
        if not board or (cell := (side - self._size) / board.width) < _LEAST_EXAMPLE_CELL:
            yield from parts
            return
        drawn = tuple(placed(board, 0, 0, cell))
        figure = DrawingFlowable(
            Drawing(0, 0, side - self._size, board.height * cell, {"words": drawn}), self._size
        )
        yield row_of([parts, figure], widths, space=1.4 * self._size)

    def _puzzles(self, chapters: Sequence[Chapter]) -> Story:
        plan, words, room = self._plan, self._words, Room(self._width, self._height)
        made: list[Block] = []
        fewer = 0
        for chapter in chapters:
            first, per_page = len(made) + 1, chapter.section.per_page or plan.per_page
            choices = [per_page, *(n for n in (4, 2, 1) if n < per_page)]
            is_mixed = any(puzzle.kinds != (CLASSIC,) for puzzle in chapter.puzzles)
            blocks = [
                room.block(self._captioned(puzzle, number, is_mixed), choices)
                for number, puzzle in enumerate(chapter.puzzles, first)
            ]
            made += blocks
            fewer += sum(block.places < per_page for block in blocks)
            if chapter.title:
                span = (
                    words("Puzzles {first} to {last}", first=first, last=len(made))
                    if blocks[1:]
                    else words("Puzzle {number}", number=first)
                )
                lines = [self._text(span, 1.2, alignment=TA_CENTER, spaceAfter=3 * self._size)]
                lines += [self._text(text, alignment=TA_CENTER) for text in chapter.section.text]
                yield Opening(chapter.title, plan.open_right)
                yield from self._display(chapter.title, lines)
                yield PageBreak()
            else:
                yield Opening(words("Puzzles") if plan.contents else "", plan.open_right)
            yield from room.rows(blocks, per_page)
        if fewer:
            self.warnings.append(
                f"To keep {counted(fewer, 'puzzle')} legible, some pages hold fewer."
            )
        if cramped := sum(not block.is_legible for block in made):
            self.warnings.append(
                f"This paper is too small to show {counted(cramped, 'puzzle')} well."
            )

    def _captioned(self, puzzle: Printable, number: int, is_mixed: bool) -> Captioned:
        words = self._words
        name = tidy(puzzle.report.id or "") if self._plan.names else ""
        if unshowable(name):
            self.warnings.append(f"Puzzle {number}'s name, {quoted(name)}, is not in the font.")
            name = ""
        kind = kind_title(puzzle.kinds, words) if is_mixed else ""
        if kind.casefold() in name.casefold():  # one that is called Killer 12 has said its kind
            kind = ""
        grade = puzzle.grade and words(puzzle.grade)
        if puzzle.report.status is Status.STALLED and not self._plan.label:
            grade = words("{grade} or harder", grade=grade)
        stated = [] if puzzle.kinds[1:] else statements(self._stated.get(puzzle.kinds[0], ()))
        keys = [key for key in keys_of(puzzle) if key.statement not in stated]
        keys = [evolve(key, statement=text) for key in keys if (text := words(key.statement))]
        return Captioned(puzzle.board, number, kind, name, grade, tuple(keys))

    def _hints(self, puzzles: Sequence[Printable]) -> Story:
        words, named = self._words, set[str]()
        if not self._plan.hints:
            return
        yield from self._part("Hints")
        yield self._text(
            words.paragraph(
                "(about hints, with {cell})", _ABOUT_HINTS, cell=cell_name(4, 7, words)
            ),
            spaceAfter=1.2 * self._size,
        )
        indent = self._size * 0.55 * (len(str(len(puzzles))) + 1.5)
        style = self._style(
            0.9,
            leftIndent=indent,
            bulletFontName=font_name(bold=True),
            bulletFontSize=0.9 * self._size,
        )
        for number, puzzle in enumerate(puzzles, 1):
            if isinstance(puzzle.report, Hinted) and (key := puzzle.report.key):
                teller = HintTeller(key, words)
                named.update(teller.strategies)
                title = markup(f"{words(strategy_title(teller.strategies[0]))}", bold=True)
                yield Paragraph(title + markup(f", {teller.text()}"), style, str(number))
            else:
                self.warnings.append(f"Puzzle {number} has no hint, as no step was found in it.")
        lessons = {own.name: own.strategy.lesson for own in self._ladder if own.name in named}
        yield self._subheading(words("The strategies"))
        yield self._text(words.paragraph("(about strategies)", _ABOUT_STRATEGIES), 0.9)
        for name, lesson in lessons.items():
            if text := lesson and words.paragraph(
                f"(lesson: {name})", tidy(lesson.split("\n\n")[0])
            ):
                title = markup(f"{words(strategy_title(name))}. ", bold=True)
                yield Paragraph(title + markup(text), self._style(0.9))

    def _solutions(self, puzzles: Sequence[Printable]) -> Story:
        opening, heading = self._part("Solutions")
        # Every page leaves room for the heading, so that the first holds as many as the others.
        tall = heading.wrap(self._width, self._height)[1] + heading.getSpaceAfter()
        room = Room(self._width, max(self._height - tall, self._height / 2))
        choices = [n for n in SOLUTIONS_PER_PAGE if n <= self._plan.solutions_per_page]
        blocks = []
        for number, each in enumerate(puzzles, 1):
            bare = evolve(each.puzzle, rules=())  # at this size, clues would only hide the digits
            board = draw(bare, solution=solution_of(each.puzzle, each.report), colour=False)
            blocks.append(room.block(Captioned(board, number, is_solved=True), choices))
        yield from (opening, heading, *room.rows(blocks, choices[0]))
