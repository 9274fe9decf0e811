"""Undoes lz-string's `compressToBase64`, and stops as soon as the text grows past a limit."""

from string import ascii_lowercase, ascii_uppercase, digits

from grader.base.errors import InputError
from grader.base.words import quoted

_BITS = {
    letter: f"{value:06b}"
    for value, letter in enumerate(ascii_uppercase + ascii_lowercase + digits + "+/")
}
_NARROW, _WIDE, _END = range(3)  # the codes that stand for no phrase


def decompress(payload: str, limit: int) -> str:
    """The text. Raises InputError if the payload is damaged, or holds over `limit` characters."""
    bits = _Bits(payload.rstrip("="))
    phrases = [""] * (_END + 1)
    pieces: list[str] = []
    length = 0
    while (code := bits.take(len(phrases).bit_length())) != _END:
        if code in (_NARROW, _WIDE):
            phrase = chr(bits.take(8 if code == _NARROW else 16))
            phrases.append(phrase)
        elif code < len(phrases):
            phrase = phrases[code]
        elif code == len(phrases) and pieces:  # the phrase that this very code defines
            phrase = pieces[-1] + pieces[-1][0]
        else:
            raise InputError("the link is damaged: its puzzle cannot be unpacked")
        if pieces:
            phrases.append(pieces[-1] + phrase[0])
        pieces.append(phrase)
        length += len(phrase)
        if length > limit:
            raise InputError(f"the link unpacks to more than the limit of {limit:,} characters")
    # The stream holds UTF-16 code units, so an emoji comes in two halves.
    return "".join(pieces).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


class _Bits:
    def __init__(self, payload: str) -> None:
        try:
            self._bits = "".join([_BITS[letter] for letter in payload])
        except KeyError as error:
            raise InputError(f"the link is damaged: it holds {quoted(error.args[0])}") from None
        self._taken = 0

    def take(self, count: int) -> int:
        """The next number, which is stored with its lowest bit first."""
        start, self._taken = self._taken, self._taken + count
        if self._taken > len(self._bits):
            raise InputError("the link is cut short or damaged: copy all of it")
        return int(self._bits[start : self._taken][::-1], 2)
