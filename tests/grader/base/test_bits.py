from hypothesis import given
from hypothesis import strategies as st

from grader.base.bits import bitset, digit_range, each, highest, lowest, union
from grader.base.caches import Memo

sets = st.frozensets(st.integers(0, 900))


@given(sets, sets)
def test_bit_sets_agree_with_built_in_sets(first, second):
    assert each(bitset(first)) == sorted(first)
    assert each(union([bitset(first), bitset(second)])) == sorted(first | second)
    if first:
        assert (lowest(bitset(first)), highest(bitset(first))) == (min(first), max(first))


@given(st.integers(-3, 12), st.integers(-3, 12))
def test_a_range_holds_only_digits(low, high):
    assert each(digit_range(low, high)) == list(range(max(low, 1), high + 1))


def test_a_memo_stays_within_its_limit():
    squares = Memo(lambda n: n * n, limit=10)
    assert [squares[n] for n in range(95)] == [n * n for n in range(95)]
    assert len(squares) <= 10
