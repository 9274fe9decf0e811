import pytest

from tests.strategies.patterns import BOARDS, confined, empty, removals, sentences
from tests.support import findings


def rows(places, grid=None):
    """A grid where 5 keeps only these columns in these rows: {1: "27"}."""
    lines = ((f"row {r}", " ".join(f"r{r}c{c}" for c in own)) for r, own in places.items())
    return confined(5, *lines, grid=grid)


@pytest.mark.parametrize(
    ("name", "places"),
    [
        ("x-wing", {1: "27", 5: "27"}),
        ("swordfish", {1: "27", 5: "47", 9: "247"}),
        ("jellyfish", {1: "27", 2: "49", 5: "47", 9: "29"}),
    ],
)
def test_a_fish_clears_its_covers(name, places):
    covers = sorted(set("".join(places.values())))
    expected = [f"5r{r}c{c}" for r in range(1, 10) if r not in places for c in covers]
    assert removals(name, rows(places)).split() == expected
    assert removals(name, rows(places | {1: "257"})) == ""


def test_columns_can_be_the_bases():
    grid = confined(5, ("column 2", "r1c2 r5c2"), ("column 7", "r1c7 r5c7"))
    assert sentences("x-wing", grid) == [
        "In columns 2 and 7, 5 can only go in rows 1 or 5. Each of those columns puts "
        "its 5 in a different "
        "one of those rows, leaving no 5 for the rest of the rows."
    ]


def test_fish_keep_to_one_of_overlapping_grids():
    lines = [(f"row {r} of grid 3", f"r{r}c8 r{r}c11") for r in (10, 14)]
    (text,) = sentences("x-wing", confined(5, *lines, grid=empty(*BOARDS["samurai"])))
    assert text.startswith(
        "In rows 10 and 14 of grid 3, 5 can only go in columns 8 or 11 of grid 3"
    )


def test_a_line_that_is_also_a_region_is_still_a_line():
    grid = rows({1: "27", 5: "27"}, empty(*BOARDS["jigsaw"]))
    assert len(removals("x-wing", grid).split()) == 14


@pytest.mark.parametrize(
    ("places", "species", "size"),
    [
        ({1: "27", 5: "278"}, "finned X-wing", 2),
        ({1: "27", 5: "289"}, "sashimi X-wing", 2),
        ({1: "247", 5: "2478", 9: "247"}, "finned swordfish", 3),
        ({1: "1247", 5: "12478", 8: "1247", 9: "1247"}, "finned jellyfish", 4),
    ],
)
def test_fins_leave_the_removals_that_see_them(places, species, size):
    grid = rows(places)
    assert removals("finned-fish", grid) == "5r4c7 5r6c7"
    found = findings("finned-fish", grid)[0]
    assert found.length == size and f"a {species}." in found.proof().text


@pytest.mark.parametrize("places", [{1: "27", 5: "27"}, {1: "27", 5: "2578"}])
def test_no_fins_or_fins_far_apart_make_no_finned_x_wing(places):
    assert [found for found in findings("finned-fish", rows(places)) if found.length == 2] == []
