import grader
from grader.output.wording import trouble


def test_a_cause_that_ends_in_a_question_gets_no_full_stop():
    report = grader.check(next(grader.read_text("format: 1\nrules: {thermos: []}")))
    assert trouble(report).endswith("did you mean 'thermometers'?")
