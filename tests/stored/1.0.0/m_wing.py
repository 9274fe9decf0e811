from itertools import permutations

from grader import Grid, strategy


@strategy("m-wing", rating=4.55)
def m_wing(grid: Grid):
    """A cell with candidates x and y sees a strong link on y, whose far end is in a strong link
    on x. Either the cell is x or that link's other end is, so x leaves the cells that see both.
    """
    links = {
        digit: [ends for a, b, _ in grid.links(digit) for ends in ((a, b), (b, a))]
        for digit in grid.digits
    }
    for start in grid.cells:
        if len(grid.candidates(start)) != 2:
            continue
        for x, y in permutations(grid.candidates(start)):
            for near, turn in links[y]:
                if not grid.sees(start, near):
                    continue
                for end in [b for a, b in links[x] if a == turn and b != start]:
                    doomed = [(c, x) for c in grid.peers(start, end) if x in grid.candidates(c)]
                    if doomed:
                        yield grid.step(
                            f"If {start} is not {x}, it is {y}. Then {near} is not {y}, so "
                            f"{turn} is {y}, so {end} is {x}. Either {start} or {end} is {x}.",
                            remove=doomed,
                            strong=[
                                ((start, x), (start, y)),
                                ((near, y), (turn, y)),
                                ((turn, x), (end, x)),
                            ],
                            weak=[((start, y), (near, y)), ((turn, y), (turn, x))],
                        )
