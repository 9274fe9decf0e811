"""Which of the encodings that we read a file is in."""

ENCODINGS = ["utf-8", "utf-8-sig", "cp1252"]
ENCODINGS += [f"utf-{width}{order}" for width in (16, 32) for order in ("", "-le", "-be")]
HEAD = 200_000  # bytes that it is told by


def encoding_of(head: bytes) -> str | None:
    from chardet import detect

    return detect(head, include_encodings=ENCODINGS, max_bytes=HEAD)["encoding"]
