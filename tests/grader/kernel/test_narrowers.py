"""The propagators' memory."""

import random

from grader.kernel.narrowers import Narrower, Remembering, SumNarrower


def test_a_remembered_answer_is_the_one_that_would_be_worked_out():
    chance, asked = random.Random(0), []
    cage = SumNarrower([(1, range(4))], 17)
    memory = Remembering(Narrower(4, lambda own: asked.append(own) or cage.narrowed(own)))
    cases = [tuple(chance.randrange(2, 1024, 2) for _ in range(4)) for _ in range(300)]
    for options in chance.choices(cases, k=6000):
        assert memory.narrowed(options) == cage.narrowed(options)
    assert 300 <= len(asked) < 3000
