"""One drawing of a puzzle, for the page, the picture and the book.

    drawing = draw(puzzle, numbers=True)    # a Drawing: layers of Paths and Texts, in cell units
    svg(drawing)                            # its markup, for a page or a file
    for key in drawing.keys:                # the rules in words, some with a sample to show beside
        key.statement, key.sample and svg(key.sample)

x runs right and y down, from the top left corner of r1c1. In the SVG a cell is 100 units wide.

A script that draws digits itself asks for `draw(puzzle, digits=False)`. It finds the empty groups
`.tints` (on the paper), `.links` and `.marks` (above every clue), and keeps its pencil marks out of
the top quarter of a cell if `has_notes`, and away from the borders if `is_crowded`. The row and
column numbers are the groups `.numbers .rows` and `.numbers .columns`, each on a `.backing`.

The SVG needs no style sheet, and any style sheet overrides it. An element's classes are its role,
`fill-INK` and `stroke-INK`, with the inks of `INKS`. A dark theme swaps `ink` and `paper`, and
leaves `black` and `white`, which tell dots apart. A text stands on its baseline.
"""

from grader.output.drawing.board import draw
from grader.output.drawing.primitives import INKS, Drawing, Key, Lettering, Path
from grader.output.drawing.svg import svg

__all__ = ["INKS", "Drawing", "Key", "Lettering", "Path", "draw", "svg"]
