"""The errors that a user can cause, and so can mend."""


class GraderError(Exception):
    """Something that the user can put right. The message says what and where."""


class InputError(GraderError):
    """A puzzle or a scale that cannot be read."""

    def __init__(self, cause: str, source: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, source, line)
        self.cause = cause
        self.source = source
        self.line = line

    def __str__(self) -> str:
        place = [self.source, None if self.line is None else f"line {self.line}"]
        where = ", ".join(part for part in place if part)
        return f"{where}: {self.cause}" if where else self.cause


class OptionError(GraderError):
    """An option that names nothing we know, or asks for something impossible."""


class PluginError(GraderError):
    """A strategy that could not be loaded, or that misbehaved. The message names it."""


def cause_of(error: Exception) -> str:
    return f"unexpected {type(error).__name__}: {error}"
