"""`sudoku-grader grade`"""

from typing import Annotated, TextIO

from grader.batch.grading import Task
from grader.batch.sources import Sources
from grader.cli.options import BatchFormat, Inputs, Output, Resume
from grader.cli.run import Batch
from grader.commands.grading import BatchRequest
from grader.commands.requests import Option


def grade(
    request: BatchRequest,
    stdout: TextIO,
    inputs: Inputs,
    format: BatchFormat = None,
    output: Output = None,
    resume: Resume = False,
    scheduler: Annotated[str | None, Option("Grade on this Dask cluster.", "ADDRESS")] = None,
) -> int:
    """Say how hard each puzzle is."""
    return Batch(
        task=Task(request.settings),
        sources=Sources(inputs, request.variants),
        selection=request.selection(),
        format=format,
        output=output,
        resume=resume,
        jobs=request.jobs,
        scheduler=scheduler,
    ).run(stdout)
