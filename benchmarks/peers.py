"""Times a peer. It runs in the peers' own environment, so it imports nothing of ours.

Arguments: the peer's name. Standard input: one puzzle a line. Prints the CPU seconds.
"""

import sys
from importlib import import_module
from time import process_time
from typing import Any


def main() -> None:
    name = sys.argv[1]
    module: Any = import_module("dedoku" if name == "dedoku" else "hodoku")
    if name == "hodoku-py-generator":
        generator = module.Generator()

        def work(_: str) -> object:
            return generator.generate(difficulty=module.DifficultyType.EASY)
    else:
        work = module.solve if name == "dedoku" else module.Solver().rate
    puzzles = sys.stdin.read().replace(".", "0").split()
    work(puzzles[0])  # so that its start-up is not counted
    started = process_time()
    for puzzle in puzzles:
        work(puzzle)
    print(process_time() - started)


if __name__ == "__main__":
    main()
