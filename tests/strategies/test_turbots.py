import pytest

from tests.strategies.patterns import BOARDS, confined, empty, removals, sentences

SKYSCRAPER = ("row 1", "r1c1 r1c4"), ("row 5", "r5c1 r5c5")
KITE = ("row 1", "r1c2 r1c7"), ("column 1", "r2c1 r7c1")
THROUGH_A_BOX = ("row 1", "r1c1 r1c7"), ("box 7", "r7c1 r9c3")


@pytest.mark.parametrize(
    ("links", "name", "removed"),
    [
        (SKYSCRAPER, "skyscraper", "5r2c5 5r3c5 5r4c4 5r6c4"),
        (KITE, "two-string-kite", "5r7c7"),
        (THROUGH_A_BOX, "turbot-fish", "5r9c7"),
    ],
)
def test_each_shape_has_its_name_and_all_are_turbot_fish(links, name, removed):
    grid = confined(5, *links)
    for other in "skyscraper", "two-string-kite", "turbot-fish":
        assert removals(other, grid) == (removed if other in (name, "turbot-fish") else "")


def test_an_x_wing_is_no_skyscraper():
    assert removals("skyscraper", confined(5, SKYSCRAPER[0], ("row 5", "r5c1 r5c4"))) == ""


def test_bases_must_see_each_other():
    links = ("row 3", "r3c3 r3c8"), ("column 4", "r5c4 r9c4")
    assert removals("turbot-fish", confined(5, *links)) == ""
    grid = confined(5, *links, grid=empty(*BOARDS["anti-knight"]))
    assert "5r9c8" in removals("turbot-fish", grid)
    assert "cannot both be 5, because of the anti-knight rule" in sentences("turbot-fish", grid)[0]


def test_empty_rectangle():
    line = "column 5", "r2c5 r8c5"
    grid = confined(5, ("box 1", "r1c2 r2c1 r2c2 r2c3 r3c2"), line)
    assert removals("empty-rectangle", grid) == "5r8c2"
    assert sentences("empty-rectangle", grid) == [
        "In column 5, 5 can only go in r2c5 or r8c5. If it is in r2c5, that rules out r2c1, r2c2 "
        "and r2c3, and the 5 of box 1 goes in r1c2 or r3c2. Either way, a cell that sees r1c2, "
        "r3c2 and r8c5 is not 5."
    ]
    assert removals("empty-rectangle", confined(5, ("box 1", "r1c2 r2c1 r3c3"), line)) == ""
