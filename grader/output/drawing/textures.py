"""Ways to tell rules apart where colour cannot: in print, or when two rules share a colour."""

from collections.abc import Iterator

from grader.output.drawing.areas import Area
from grader.output.drawing.primitives import XY, Path, squares

LINES = ("", "hollow", "dashed", "dotted", "striped", "barred", "beaded", "stitched")
SHADES = ("", "hatched", "stippled", "cross-hatched", "ruled")

_THIRDS = (1 / 6, 1 / 2, 5 / 6)
_RISING = [((0, n), (n, 0)) for n in (1 / 3, 2 / 3, 1)] + [((n, 1), (1, n)) for n in (1 / 3, 2 / 3)]
_HATCHINGS: dict[str, list[tuple[XY, XY]]] = {
    "hatched": [*_RISING],
    "stippled": [((x, y), (x + 0.001, y)) for x in _THIRDS for y in _THIRDS],
    "cross-hatched": [*_RISING, *(((1 - x, y), (1 - u, v)) for (x, y), (u, v) in _RISING)],
    "ruled": [((0, y), (1, y)) for y in _THIRDS],
}


def band(run: tuple[XY, ...], colour: str, width: float, texture: str) -> Iterator[Path]:
    """A broad line."""
    runs, dark = (run,), f"dark-{colour}"
    if texture in ("hollow", "beaded"):
        yield Path("line", runs, None, dark, width)
        yield Path("line", runs, None, "paper", width - 0.06)
    elif texture == "dashed":
        yield Path("line", runs, None, colour, width, (0.22, 0.09), "butt")
    elif texture == "barred":
        yield Path("line", runs, None, dark, width, (0.025, 0.075), "butt")
    elif texture == "dotted":
        yield Path("line", runs, None, colour, width, (0.001, width * 1.05))
    else:
        yield Path("line", runs, None, colour, width)
    # A thread shows which way a broken line turns.
    if texture in ("dashed", "barred", "dotted"):
        yield Path("line", runs, None, colour, 0.05)
    elif texture:
        dashes = {"striped": (), "beaded": (0.001, 0.16), "stitched": (0.1, 0.12)}.get(texture)
        if dashes is not None:
            yield Path("line", runs, None, dark, 0.07 if texture == "beaded" else 0.035, dashes)


def tint(area: Area, colour: str, texture: str) -> Iterator[Path]:
    """Shaded cells."""
    yield Path("shade", squares(sorted(area)), colour, strength=0.3 if texture else 0.55)
    if texture:
        runs = tuple(
            tuple((column + x, row + y) for x, y in stroke)
            for row, column in sorted(area)
            for stroke in _HATCHINGS[texture]
        )
        yield Path("hatching", runs, None, colour, 0.09 if texture == "stippled" else 0.03)
