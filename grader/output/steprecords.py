"""The records of `explain`, `check` and `hint`."""

from attrs import fields

from grader.reports.explaining import Explanation, Verdict
from grader.reports.hinting import Hint
from grader.reports.report import Report
from grader.reports.result import Record
from grader.solving.solver import Status
from grader.steps.step import Marks, Step


def report_record(report: Report) -> Record:
    return Report(**{own.name: getattr(report, own.name) for own in fields(Report)}).to_dict()


def explanation_record(explanation: Explanation) -> Record:
    return report_record(explanation) | {"steps": list(map(step_record, explanation.steps))}


def verdict_record(verdict: Verdict) -> Record:
    stuck = verdict.position if verdict.status is Status.STALLED else None
    return report_record(verdict) | {
        "position": str(stuck) if stuck else None,
        "candidates": stuck.pencil_marks if stuck else None,
    }


def hint_record(hint: Hint) -> Record:
    return report_record(hint) | {
        "steps": list(map(step_record, hint.steps)),
        "mistakes": [mistake._asdict() for mistake in hint.mistakes],
    }


def step_record(step: Step) -> Record:
    return {
        "strategy": step.strategy,
        "rating": step.rating,
        "placements": _marks(step.placements),
        "eliminations": _marks(step.eliminations),
        "text": step.text,
        "highlights": [highlight._asdict() for highlight in step.highlights],
        "links": [
            {"from": _marks(start), "to": _marks(end), "strong": strong}
            for start, end, strong in step.links
        ],
        "reason": step.reason_data,
    }


def _marks(marks: Marks) -> list[Record]:
    return [mark._asdict() for mark in marks]
