from tests.strategies.patterns import confined, removals, sentences
from tests.support import findings, sketch

LINKS = ("column 1", "r1c1 r5c1"), ("row 5", "r5c1 r5c5"), ("column 5", "r5c5 r2c5")


def test_a_trap_removes_what_sees_both_colours():
    assert removals("simple-coloring", confined(5, *LINKS)) == "5r1c4 5r1c6 5r2c2 5r2c3"
    assert removals("simple-coloring", confined(5, *LINKS[:2])) == ""


def test_a_trap_shows_only_the_links_that_it_needs():
    grid = confined(5, *LINKS, ("box 5", "r5c5 r6c6"))
    (text,) = sentences("simple-coloring", grid)
    assert "First colour: 5 in r2c5 and r5c1. Second colour: 5 in r1c1 and r5c5." in text
    assert "5 in r1c4 conflicts with both 5 in r2c5 and 5 in r1c1" in text


def test_a_wrap_removes_a_whole_colour():
    grid = confined(5, *LINKS, ("row 2", "r2c5 r2c2"))
    assert {"5r1c1", "5r2c2", "5r5c5"} <= set(removals("simple-coloring", grid).split())
    assert "5 in r1c1 and 5 in r2c2, which box 1 does not" in sentences("simple-coloring", grid)[0]


def test_medusa_crosses_digits_through_cells():
    grid = confined(1, ("row 1", "r1c1 r1c5"), grid=sketch({"r1c5": "12"}))
    assert removals("medusa", grid) == ""
    grid = confined(2, ("column 5", "r1c5 r5c5"), ("row 5", "r5c5 r5c2"), grid=grid)
    grid = confined(2, ("box 4", "r5c2 r6c1"), grid=grid)
    assert removals("medusa", grid) == "1r6c1 2r1c1"


def test_medusa_removes_a_colour_that_would_empty_a_cell():
    grid = sketch({"r1c1": "12", "r1c5": "14", "r5c1": "24"})
    grid = confined(4, ("column 5", "r1c5 r5c5"), ("row 5", "r5c5 r5c1"), grid=grid)
    assert removals("medusa", grid) == "1r1c5 2r5c1 4r5c5"
    assert "would rule out every candidate of r1c1" in sentences("medusa", grid)[0]


def test_remote_pair_needs_an_even_chain():
    chain = ["r1c1", "r1c5", "r5c5", "r5c9"]
    grid = sketch(dict.fromkeys(chain, "12"))
    assert removals("remote-pair", grid) == "1r1c9 1r5c1 2r1c9 2r5c1"
    assert findings("remote-pair", grid)[0].length == 4
    assert removals("remote-pair", sketch(dict.fromkeys(chain[:3], "12"))) == ""
    assert removals("remote-pair", sketch(dict.fromkeys(chain, "12") | {"r5c5": "13"})) == ""
