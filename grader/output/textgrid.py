"""A position as text, with marks that need no colour."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from rich.text import Text

from grader.base.bits import Cell
from grader.output.walls import Walls
from grader.puzzle.layout import Layout
from grader.steps.step import Mark, Snapshot, Step


class Role(NamedTuple):
    """How some candidates of a cell are set off from the rest."""

    form: str
    style: str
    meaning: str


PATTERN = Role("[{}]", "bold cyan", "the pattern")
ACCENT = Role("({})", "bold magenta", "its other part")
REMOVED = Role("-{}", "bold red", "removed")
PLACED = Role("+{}", "bold green", "placed")
LONE = Role("{}?", "", "not yet placed")  # or it would pass for a filled cell
_ROLES = (PATTERN, ACCENT, REMOVED, PLACED, LONE)
_TINTS = "^~#%&@"  # before the cells of each shading

# A junction's index has a bit for each arm: up, down, left, right.
_JUNCTIONS = {False: " ╵╷│╴┘┐┤╶└┌├─┴┬┼", True: " ++|++++++++-+++"}
_NARROWEST_CELL = 4
_SHORTEST_RANGE = 7  # digits in a row that are written as 1..7, as a wide-open grid would wrap


def step_grid(step: Step, width: int = 80, ascii_only: bool = False) -> Text:
    """The pencil marks that a step speaks of, with its pattern and result marked, and a key."""
    roles = {
        mark: role
        for marks, role in (
            (step.accent, ACCENT),
            (step.pattern, PATTERN),
            (step.eliminations, REMOVED),
            (step.placements, PLACED),
        )
        for mark in marks
    }
    layout = step.before.puzzle.layout
    marked = {mark.cell for mark in (*step.pattern, *step.accent)}
    tints = dict(zip(dict.fromkeys(own.role for own in step.shaded), cycle(_TINTS)))
    # A trial names so many cells that stars would say nothing.
    named = () if step.walk else step.named
    signs = {name: "*" for name in (*step.cells, *named) if name not in marked}
    for cell, _, role in step.shaded:
        signs[cell] = signs.get(cell, "").strip("*") + tints[role]
    involved = {*step.cells, *signs, *(mark.cell for mark in roles)}
    involved.update(name for house in step.houses for name in house.cells)
    window = _window(layout, [layout.cell_named(name) for name in involved])
    tokens = list(_tokens(step.before, roles, signs))
    used = [role for role in _ROLES if any(_has(token, role) for token in tokens)]
    legend = dict(step.legend)
    meanings = {PATTERN: legend.get("pattern"), ACCENT: legend.get("accent")}
    key = [
        Text.assemble((role.form.format("n"), role.style), f" {meanings.get(role) or role.meaning}")
        for role in used
    ]
    key += [Text(f"{sign} {legend[role]}") for role, sign in tints.items()]
    key += [Text("* cell in the argument")] if "*" in signs.values() else []
    grid = _drawn(layout, tokens, window, width, ascii_only)
    lines = [grid]
    for item in key:
        if len(lines) == 1 or len(lines[-1]) + len(item) + 2 > width:
            lines.append(Text(" "))
        lines[-1] += Text("  ") + item
    return Text("\n").join(lines)


def position_grid(
    position: Snapshot, starred: Collection[str] = (), width: int = 80, ascii_only: bool = False
) -> Text:
    """A position with its pencil marks, if it has any, and a star on some cells."""
    layout = position.puzzle.layout
    tokens = list(_tokens(position, {}, dict.fromkeys(starred, "*")))
    return _drawn(layout, tokens, _window(layout, ()), width, ascii_only)


class _Piece(NamedTuple):
    text: str
    style: str = ""
    role: Role | None = None


Token = list[_Piece]  # what one cell shows


def _has(token: Token, role: Role) -> bool:
    return any(piece.role is role for piece in token)


def _tokens(
    position: Snapshot, roles: Mapping[Mark, Role], signs: Mapping[str, str]
) -> Iterator[Token]:
    layout = position.puzzle.layout
    for name, digit, candidates in zip(
        layout.names, position.digits, position.candidates, strict=True
    ):
        token = [_Piece(signs[name], "bold yellow")] if name in signs else []
        digits = (digit,) if digit else candidates
        own = {d: roles.get(Mark(name, d)) for d in digits}
        if len(candidates) == 1:
            own[candidates[0]] = own[candidates[0]] or LONE
        plain = layout.written(d for d in digits if not own[d])
        if len(plain) >= _SHORTEST_RANGE and plain in layout.symbols:
            token.append(_Piece(f"{plain[0]}..{plain[-1]}"))
        else:
            token += [_Piece(symbol, "bold" if digit else "") for symbol in plain]
        for role in _ROLES:
            if symbols := layout.written(d for d in digits if own[d] is role):
                token.append(_Piece(role.form.format(symbols), role.style, role))
        yield token if digits else [*token, _Piece(".", "dim")]


def _window(layout: Layout, cells: Collection[Cell]) -> tuple[range, range]:
    """The rows and columns of the one grid that holds these cells, or else of the whole board."""
    places = [layout.positions[cell] for cell in cells]
    for top, left in layout.origins if cells else ():
        rows, columns = range(top, top + layout.size), range(left, left + layout.size)
        if all(row in rows and column in columns for row, column in places):
            return rows, columns
    return range(layout.extent[0]), range(layout.extent[1])


def _drawn(
    layout: Layout,
    tokens: Sequence[Token],
    window: tuple[range, range],
    width: int,
    ascii_only: bool,
) -> Text:
    rows, columns = window
    walls, junctions = Walls(layout, rows, columns), _JUNCTIONS[ascii_only]
    edges = range(columns.start, columns.stop + 1)
    ruled = {c for c in edges if any(walls.left_of(r, c) for r in rows)}
    label = len(str(rows.stop))
    at = {place: tokens[cell] for cell, place in enumerate(layout.positions)}
    needs = {c: max(len(str(c + 1)), *(_length(at.get((r, c), [])) for r in rows)) for c in columns}
    widths = _fitted(needs, width - label - len(edges) - 2 * len(ruled) + 1)

    def row_of(head: str, joints: Mapping[int, str], parts: Mapping[int, Text]) -> Text:
        line = Text(head.rjust(label))
        for column in edges:
            line.append(joints[column] if column in ruled else " ", "dim")
            line.append_text(parts.get(column, Text()))
        line.rstrip()
        return line

    heads = {c: Text(str(c + 1).ljust(widths[c]), "dim") for c in columns}
    lines = [row_of("", dict.fromkeys(edges, "   "), heads)]
    for row in range(rows.start, rows.stop + 1):
        dashes = {c: junctions[12 * walls.above(row, c)] for c in (columns.start - 1, *edges)}
        if any(walls.above(row, c) for c in columns):
            rule = Text(" " * label, "dim")
            for c in edges:
                joint = junctions[walls.arms(row, c)]
                rule.append(dashes[c - 1] + joint + dashes[c] if c in ruled else joint)
                rule.append(dashes[c] * widths.get(c, 0))
            rule.rstrip()
            lines.append(rule)
        if row in rows:
            bars = {c: f" {junctions[3 * walls.left_of(row, c)]} " for c in edges}
            folded = {c: _folded(at.get((row, c), []), widths[c]) for c in columns}
            for n in range(max(map(len, folded.values()))):
                parts = {c: (f[n:] or [Text(" " * widths[c])])[0] for c, f in folded.items()}
                lines.append(row_of("" if n else str(row + 1), bars, parts))
    return Text("\n").join(lines)


def _length(token: Token) -> int:
    return sum(len(piece.text) for piece in token)


def _fitted(needs: Mapping[int, int], room: int) -> dict[int, int]:
    """Widths for the columns: what each needs, with the widest narrowed until all fit."""
    widths = dict(needs)
    while sum(widths.values()) > room:
        widest = max(widths, key=widths.__getitem__)
        if widths[widest] <= _NARROWEST_CELL:
            break
        widths[widest] -= 1
    return widths


def _folded(token: Token, width: int) -> list[Text]:
    """A cell's text in lines of one width. A marked group that must break keeps its marks."""
    lines = [Text()]
    for piece in token:
        texts = [piece.text]
        if piece.role and len(piece.text) > width:
            opening, closing = piece.role.form.split("{}")
            symbols = piece.text.removeprefix(opening).removesuffix(closing)
            most = width - len(opening + closing)
            starts = range(0, len(symbols), most)
            texts = [piece.role.form.format(symbols[n : n + most]) for n in starts]
        for text in texts:
            if len(lines[-1]) + len(text) > width:
                lines.append(Text())
            lines[-1].append(text, piece.style)
    for line in lines:
        line.pad_right(width - len(line))
    return lines
