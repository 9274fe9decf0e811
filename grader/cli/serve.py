"""`sudoku-grader serve`"""

from typing import TextIO

from grader.playground.serving import ServeRequest


def serve(request: ServeRequest, _: TextIO) -> None:
    request.answer()
