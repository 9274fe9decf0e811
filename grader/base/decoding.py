"""Which of the encodings that we read a file is in."""

HEAD = 200_000  # bytes that it is told by

_MARKED = ["utf_16", "utf_32"]
_NARROW = ["utf_8", "cp1252", *_MARKED]
_WIDE = ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be", *_MARKED]


def encoding_of(head: bytes) -> str | None:
    """The head must end with a whole character."""
    from charset_normalizer import from_bytes

    # The library ranks by how like prose the text comes out, and a grid is not prose.
    head, among = (head[: len(head) // 2 * 2], _WIDE) if b"\0" in head[:16] else (head, _NARROW)
    found = [match.encoding for match in from_bytes(head, cp_isolation=among, threshold=99)]
    return "utf_8" if "utf_8" in found else next(iter(found), None)
