"""A puzzle's rules, set as lines of text with their samples."""

from collections.abc import Callable, Sequence

from attrs import evolve

from grader.output.console import printable
from grader.output.drawing.primitives import Drawing, Key, Lettering, Primitive, placed

Measure = Callable[[str], float]  # the width of a text, at a size of 1

LEADING, _BETWEEN_RULES = 1.25, 0.35
_SAMPLE_HEIGHT, _SAMPLE_GAP = 1.25, 0.5
_SIZE_PER_WIDTH = 0.027  # of the rules beneath a picture


def wrapped(text: str, width: float, measure: Measure) -> list[str]:
    """A word that is too long for a line is broken."""
    lines = [""]
    for word in text.split():
        if lines[-1] and measure(longer := f"{lines[-1]} {word}") <= width:
            lines[-1] = longer
            continue
        lines += [""] if lines[-1] else []
        for character in word:
            if lines[-1] and measure(lines[-1] + character) > width:
                lines.append("")
            lines[-1] += character
    return lines


def legend(keys: Sequence[Key], width: float, measure: Measure) -> Drawing:
    """Its unit is the size of its text. It is as wide as it needs, up to `width`."""
    samples = (key.sample for key in keys if key.sample)
    indent = max((s.width * _SAMPLE_HEIGHT / s.height + _SAMPLE_GAP for s in samples), default=0)
    parts: list[Primitive] = []
    top = longest = 0.0
    for key in keys:
        if key.sample:
            parts += placed(key.sample, 0, top + 0.05, _SAMPLE_HEIGHT / key.sample.height)
        for line in wrapped(printable(key.statement), width - indent, measure):
            parts.append(Lettering("rule", (indent, top + LEADING / 2), line, 1, flush=True))
            top, longest = top + LEADING, max(longest, measure(line))
        top += _BETWEEN_RULES
    return Drawing(0, 0, indent + longest, top, {"words": tuple(parts)})


def with_legend(board: Drawing) -> Drawing:
    """The board above its rules, for a picture whose font is the viewer's."""
    if not board.keys:
        return board
    size = board.width * _SIZE_PER_WIDTH
    rules = legend(board.keys, board.width / size, lambda text: 0.5 * len(text))
    left = board.left + (board.width - rules.width * size) / 2
    words = tuple(placed(rules, left, board.top + board.height + size / 2, size))
    height = board.height + (rules.height + 0.5) * size
    return evolve(board, height=height, layers={**board.layers, "words": words})
