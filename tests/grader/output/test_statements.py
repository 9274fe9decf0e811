import grader
from grader.base.catalog import CATALOG
from grader.output.wording import statements


def test_dots_are_mentioned_only_where_there_are_some():
    def told(name):
        return " ".join(statements(next(grader.read(CATALOG / "puzzles" / f"{name}.yaml"))))

    assert told("miracle").endswith("never hold consecutive digits.")
    assert "consecutive digits, unless a dot joins them." in told("kropki")
