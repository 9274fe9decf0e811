"""The compression of setters' links: lz-string's, in base64. No well-kept library has it.

It is LZW over UTF-16 code units. Codes 0 and 1 bring in a new unit of 8 or 16 bits, 2 is the end,
and the rest are phrases. A code is as wide as the last phrase's number, with its lowest bit first.
"""

import re
from string import ascii_lowercase, ascii_uppercase, digits

from grader.base.errors import InputError
from grader.base.words import quoted

BASE64 = ascii_uppercase + ascii_lowercase + digits + "+/"
MAX_UNPACKED = 1_000_000  # characters of JSON; a crowded 16x16 has about 30,000

_END = 2
_DAMAGED = "the link is cut short or damaged: copy all of it"


def unpacked(payload: str) -> str:
    if stray := re.search("[^A-Za-z0-9+/=]", payload):
        raise InputError(f"the link is damaged: it holds {quoted(stray[0])}")
    bits, place = "".join(f"{BASE64.index(symbol):06b}" for symbol in payload if symbol != "="), 0

    def take(width: int) -> int:
        nonlocal place
        if (place := place + width) > len(bits):
            raise InputError(_DAMAGED)
        return int(bits[place - width : place][::-1], 2)

    phrases, text, last = [b""] * 3, bytearray(), b""
    while (code := take(len(phrases).bit_length())) != _END:
        if code < _END:
            phrases.append(take(8 << code).to_bytes(2))
            code = len(phrases) - 1
        elif code >= len(phrases) + bool(last):
            raise InputError(_DAMAGED)
        phrase = phrases[code] if code < len(phrases) else last + last[:2]
        phrases += [last + phrase[:2]] * bool(last)
        text += (last := phrase)
        if len(text) > 2 * MAX_UNPACKED:
            limit = f"the limit of {MAX_UNPACKED:,} characters"
            raise InputError(f"the link unpacks to more than {limit}")
    return text.decode("utf-16-be", "replace")


def packed(text: str) -> str:
    """The text must be ASCII, as `json.dumps` leaves it."""
    codes, unsent = {text[0]: 3}, {text[0]}
    fields, start = [], 0  # each a number and its width
    while start < len(text):
        end, width = start + 1, (len(codes) - len(unsent) + _END).bit_length()
        while end < len(text) and text[start : end + 1] in codes:
            end += 1
        phrase, following = text[start:end], text[end : end + 1]
        fields += [(0, width), (ord(phrase), 8)] if phrase in unsent else [(codes[phrase], width)]
        unsent = {*following} - codes.keys()
        for new in (*unsent, phrase + (following or "\0")):
            codes[new] = len(codes) + 3
        start = end
    fields.append((_END, (len(codes) + _END).bit_length()))
    bits = "".join(f"{number:0{width}b}"[::-1] for number, width in fields) + "0" * 6
    payload = "".join(BASE64[int(six, 2)] for six in re.findall(".{6}", bits))
    return payload + "=" * (-len(payload) % 4)
