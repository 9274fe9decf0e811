import os
from pathlib import Path

import pytest
from hypothesis import settings

from grader.cli.app import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """The folder of reference data. Tests that need it skip without it."""
    folder = os.environ.get("GRADER_REFERENCE")
    if not folder:
        pytest.skip("GRADER_REFERENCE is not set")
    return Path(folder).resolve()


@pytest.fixture
def cli(capsys):
    """Runs the command in this process, and returns its exit code, output and errors."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return int(stop.value.code or 0), *capsys.readouterr()

    return run
