"""Writes a whole file, or leaves the old one as it was."""

import os
import shutil
from pathlib import Path

from grader.base.errors import OptionError


def replace_file(path: Path, data: bytes) -> None:
    real = Path(os.path.realpath(path))
    draft = real.with_name(f".{real.name[:100]}.{os.getpid()}.new")
    try:
        if path.exists() and not path.is_file():  # a device or a pipe
            path.write_bytes(data)
            return
        try:
            draft.write_bytes(data)
            if real.exists():
                shutil.copymode(real, draft)
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OptionError(f"cannot write {path}: {error.strerror}") from None
