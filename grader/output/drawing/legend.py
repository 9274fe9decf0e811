"""A puzzle's rules, set as centred lines of text with their samples."""

from collections.abc import Callable, Iterable

from attrs import evolve

from grader.output.console import printable
from grader.output.drawing.primitives import Drawing, Key, Primitive, Text, placed

Measure = Callable[[str], float]  # the width of a text, at a size of 1

LEADING = 1.35
_SAMPLE_HEIGHT, _SAMPLE_GAP = 1.25, 0.5
_SIZE_PER_WIDTH = 0.027  # of the rules beneath a picture


def wrapped(text: str, width: float, measure: Measure) -> list[str]:
    """As few lines as fit, evenly filled. A word that is too long has a line to itself."""

    def within(width: float) -> list[str]:
        lines: list[str] = []
        for word in text.split():
            if lines and measure(longer := f"{lines[-1]} {word}") <= width:
                lines[-1] = longer
            else:
                lines.append(word)
        return lines

    fewest = len(within(width))
    tries = (within(width * tenths / 10) for tenths in range(5, 10))
    return next((lines for lines in tries if len(lines) == fewest), within(width))


def legend(keys: Iterable[Key], width: float, measure: Measure) -> Drawing:
    """Its unit is the size of its text."""
    parts: list[Primitive] = []
    top = 0.0
    for key in keys:
        sample = key.sample
        room = sample.width * _SAMPLE_HEIGHT / sample.height + _SAMPLE_GAP if sample else 0
        for line in wrapped(printable(key.statement), width - room, measure):
            parts.append(Text("rule", ((width + room) / 2, top + LEADING / 2), line, 1))
            if sample:
                left = (width - room - measure(line)) / 2
                parts += placed(sample, left, top + 0.05, _SAMPLE_HEIGHT / sample.height)
            sample, top = None, top + LEADING
        top += 0.15
    return Drawing(0, 0, width, top, {"words": tuple(parts)})


def with_legend(board: Drawing) -> Drawing:
    """The board above its rules, for a picture whose font is the viewer's."""
    if not board.keys:
        return board
    size = board.width * _SIZE_PER_WIDTH
    rules = legend(board.keys, board.width / size, lambda text: 0.48 * len(text))
    words = tuple(placed(rules, board.left, board.top + board.height + size / 2, size))
    height = board.height + (rules.height + 0.5) * size
    return evolve(board, height=height, layers={**board.layers, "words": words})
