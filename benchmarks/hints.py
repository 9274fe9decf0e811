"""A warm hint through the server, from the request's first byte to the reply's last."""

import json
import re
import signal
import subprocess
import sys
from collections.abc import Iterator
from http.client import HTTPConnection
from statistics import median, quantiles
from time import perf_counter

import grader
from grader.playground.workers import WIDTH

PUZZLES = 30  # of each grade
GRADES = ("easy", "medium", "hard", "expert")
EVERY = 5  # steps
TARGET = 50  # milliseconds


def positions(puzzle: grader.Puzzle) -> Iterator[tuple[bool, str]]:
    """As the playground asks along a solve, and whether a single will do there."""
    for number, step in enumerate(grader.explain(puzzle).steps):
        if number % EVERY and step.is_single:
            continue
        position = step.before
        cells = [
            *zip(
                puzzle.layout.names,
                puzzle.givens,
                position.digits,
                position.candidates,
                strict=True,
            )
        ]
        entries = {name: digit for name, given, digit, _ in cells if digit and not given}
        marks = {name: own for name, _, _, own in cells if own}
        body = {"puzzle": str(puzzle), "entries": entries, "marks": marks, "view": True}
        yield step.is_single, json.dumps(body)


def milliseconds(connection: HTTPConnection, body: str) -> float:
    started = perf_counter()
    connection.request("POST", "/api/hint", body.encode())
    reply = connection.getresponse().read()
    taken = perf_counter() - started
    if not json.loads(reply).get("steps"):
        raise SystemExit(f"no hint: {reply!r}")
    return 1000 * taken


def report(name: str, times: list[float]) -> None:
    slow = sum(taken >= TARGET for taken in times) / len(times)
    print(
        f"  {name:18}{len(times):7}{median(times):8.1f}{quantiles(times, n=20)[-1]:8.1f}{slow:9.1%}"
    )


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else PUZZLES
    asked = {
        grade: [
            p for puzzle in grader.generate(count, seed=1, grade=grade) for p in positions(puzzle)
        ]
        for grade in GRADES
    }
    command = [sys.executable, "-m", "grader", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr
            connection = HTTPConnection(re.findall(r"//(\S+)/", server.stderr.readline())[0])
            for _, body in asked[GRADES[-1]][: 10 * WIDTH]:  # warms each worker
                milliseconds(connection, body)
            print(f"\nMilliseconds a hint   hints  median     95%  over {TARGET}")
            beyond_singles = []
            for grade in GRADES:
                timed = [(single, milliseconds(connection, body)) for single, body in asked[grade]]
                beyond_singles += [taken for single, taken in timed if not single]
                report(grade, [taken for _, taken in timed])
            report("all beyond singles", beyond_singles)
        finally:
            server.send_signal(signal.SIGINT)


if __name__ == "__main__":
    main()
