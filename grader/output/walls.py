"""Where a drawn board has its heavy lines."""

from grader.puzzle.layout import Layout, Position


class Walls:
    """The borders of the boxes or regions, and of the board, within some rows and columns."""

    def __init__(self, layout: Layout, rows: range, columns: range) -> None:
        # Overlapping grids may put a cell in several boxes; a wall stands wherever one ends.
        self._boxes: dict[Position, list[int]] = {
            (row, column): []
            for row, column in layout.positions
            if row in rows and column in columns
        }
        for number, house in enumerate(layout.houses):
            for cell in house.cells if house.kind == "box" else ():
                self._boxes.get(layout.positions[cell], []).append(number)

    def above(self, row: int, column: int) -> bool:
        return self._boxes.get((row, column)) != self._boxes.get((row - 1, column))

    def left_of(self, row: int, column: int) -> bool:
        return self._boxes.get((row, column)) != self._boxes.get((row, column - 1))

    def arms(self, row: int, column: int) -> int:
        """The walls at a cell's top left corner, a bit for each: up, down, left, right."""
        up, down = self.left_of(row - 1, column), self.left_of(row, column)
        return up | down << 1 | self.above(row, column - 1) << 2 | self.above(row, column) << 3
