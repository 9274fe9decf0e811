"""The reference data, from the folder that GRADER_REFERENCE names."""

import os
import sys
from pathlib import Path

import grader


def reference(name: str) -> Path:
    folder = os.environ.get("GRADER_REFERENCE")
    if not folder or not Path(folder, name).is_file():
        sys.exit(f"Set GRADER_REFERENCE to a folder that holds {name}; see docs/figures.md.")
    return Path(folder, name)


def puzzles(name: str) -> list[grader.Puzzle]:
    return [entry for entry in grader.read(reference(name)) if isinstance(entry, grader.Puzzle)]


def column(puzzle: grader.Puzzle, name: str) -> str:
    return dict(puzzle.columns)[name]
