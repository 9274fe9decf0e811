"""`sudoku-grader serve`"""

from typing import Annotated

from typer import Option

from grader.playground.serving import LOOPBACK, PORT, serve
from grader.solving.ladder import DEFAULT_TIMEOUT

HostOption = Annotated[
    str, Option("--host", metavar="ADDRESS", help="0.0.0.0 lets other machines in.")
]
PortOption = Annotated[int, Option("--port", metavar="N", help="0 takes any free port.")]
LimitOption = Annotated[
    float, Option("--timeout", metavar="SECONDS", help="The most that one request may take.")
]


def command(
    host: HostOption = LOOPBACK,
    port: PortOption = PORT,
    timeout: LimitOption = DEFAULT_TIMEOUT,
    allow_host: Annotated[list[str] | None, Option(metavar="NAME,...")] = None,
) -> None:
    """Serve the playground and a JSON API."""
    serve(host, port, timeout=timeout, allow_host=allow_host or ())
