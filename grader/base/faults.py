"""What went wrong in a plugin's code."""

import traceback
from pathlib import Path

from grader.base.errors import PluginError


def describe(error: BaseException) -> str:
    """A plugin's exception in one line, with the last place in the author's own code."""
    ours = (str(Path(__file__).parents[1]), str(Path(traceback.__file__).parent), "<")
    frames = [
        f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(ours)
    ]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    kind = "" if isinstance(error, PluginError) else f"{type(error).__name__}: "
    return f"{kind}{error}{place}"
