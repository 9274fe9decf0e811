import os
import sys

import pytest

from grader.output import progress
from grader.output.progress import Progress, figures


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((1000, 0, 4000, 2), "25%  1,000 done  500/s  0:06 left"),
        ((1002, 1000, 4000, 4), "25%  1,002 done  0.50/s  1:39:56 left"),  # resumed
        ((30, 0, None, 2), "30 done  15/s  0:02 so far"),
        ((0, 0, 10, 61), "0 done  0.00/s  1:01 so far"),
    ],
)
def test_figures(arguments, words):
    assert figures(*arguments) == words


def test_nothing_is_drawn_off_a_terminal(capsys):
    with Progress(10) as bar:
        bar.write(sys.stdout, "a line\n")
    assert not bar.visible and capsys.readouterr() == ("a line\n", "")


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_the_bar_makes_way_for_lines_and_is_erased_at_the_end(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress, "DELAY", 0)
    screen, device = os.openpty()
    shown = b""
    with os.fdopen(device, "w") as terminal:
        monkeypatch.setattr(sys, "stderr", terminal)
        with Progress(4) as bar:
            bar.advance()
            while b"left" not in shown:
                shown += os.read(screen, 4096)
            bar.write(terminal, "a line\n")
        print("end", file=terminal)
        while b"end" not in shown:
            shown += os.read(screen, 4096)
    os.close(screen)
    assert b"25%" in shown and b"  \ra line\r\n" in shown and b"  \rend" in shown
    assert b"\x1b[K" not in shown
