import pytest

from grader.base.errors import InputError
from grader.base.yamlnodes import document

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 8)}]\n" for n in range(1, 12)
)


def test_scalars_stay_text_and_know_their_line():
    node = document("a: 1\nb:\n  - 0070\n", "x.yaml").fields()["b"].items()[0]
    assert (node.text(), node.whole(), node.line) == ("0070", 70, 3)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\na: 2", 2, "given twice"),
        ("a: 1\nb: [1, 2\nc: 3", 3, "not valid YAML"),
        ("a: !!python/object:os.system x", 1, "tag"),
        ("a: *nowhere", 1, "no anchor"),
        ("a: &loop [*loop]", 1, "no anchor"),
        ("[" * 40 + "]" * 40, 1, "levels deep"),
        ("[" * 100_000, 1, "levels deep|nesting depth"),
        (BOMB, 6, "too many YAML aliases"),
        ("a: 1\n---\nb: 2", 3, "a second"),
        ("", None, "empty"),
        ("a: \x00", None, "control character"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_mistakes_are_placed(text, line, cause):
    with pytest.raises(InputError, match=cause) as error:
        document(text, "x.yaml")
    assert (error.value.source, error.value.line) == ("x.yaml", line)
