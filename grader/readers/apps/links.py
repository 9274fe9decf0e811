"""Links that hold their puzzle. Only the address is read: nothing is fetched."""

import re
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import parse_qsl, unquote

from grader.base.bits import bitset
from grader.base.errors import InputError, OptionError
from grader.base.words import quoted
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable
from grader.readers.apps.puzzlink import read_query
from grader.readers.apps.solo import read_solo
from grader.readers.formats import read_text
from grader.readers.setters import links as setters
from grader.readers.text.cells import CLASSIC, looks_like_cells, read_run
from grader.readers.text.marks import with_entries, with_marks, with_notes, with_pencil
from grader.rules.named import with_variants

_ADDRESS = re.compile(r"(?:[a-z]+://)?(?:www\.)?([^/?#]*)([^?#]*)\??([^#]*)", re.IGNORECASE)
_FULL_STOP = re.compile(r"([=/][0-9.]{81})\.$|(?<![0-9.]{16})\.{1,3}$")
_SHARED = r"#(?:[^#\s]{0,200}&)?puzzle="
_EXCHANGE_VALUES = digits + ascii_uppercase + ascii_lowercase[:24]


def read_link(link: str) -> Puzzle:
    link = _FULL_STOP.sub(r"\1", link)
    if re.search(_SHARED, link):
        return _shared(dict(parse_qsl(link.partition("#")[2])))
    if setters.is_setters_link(link):
        return setters.read_link(link)
    if link[0].isdigit() or "/solo.html" in link:
        return read_solo(unquote(link if link[0].isdigit() else link.partition("#")[2]))
    address = _ADDRESS.match(link)
    assert address  # every part of the pattern is optional
    host, path = address[1].lower(), unquote(address[2]).rstrip("/")
    pairs = (pair.partition("=") for pair in address[3].split("&"))
    query = {name.lower(): unquote(value) for name, _, value in pairs}
    if host == "sudokuwiki.org":
        return _sudokuwiki(path, query.get("bd", ""))
    if host == "sudokuexchange.com":
        return _exchange(query.get("s", ""))
    if host == "sudoku.coach":
        return _coach(path)
    if host in ("puzz.link", "pzv.jp") or address[3].startswith("sudoku/"):
        return read_query(address[3])
    raise InputError(f"links to {quoted(host)} are not read, and nothing is fetched")


def _shared(fields: dict[str, str]) -> Puzzle:
    """The playground's link: any puzzle text, and a game in base 36, less its trailing blanks."""
    if re.search(_SHARED, text := fields.get("puzzle", "")):
        raise InputError("the link holds another link of its own kind")
    found = [part for part in read_text([text], "") if isinstance(part, Entry)]
    if len(found) != 1 or isinstance(puzzle := found[0], Unreadable):
        raise InputError(getattr([*found, None][0], "cause", "the link does not hold one puzzle"))
    try:
        puzzle = with_variants(puzzle, tuple(filter(None, fields.get("rules", "").split(","))))
    except OptionError as error:
        raise InputError(str(error)) from None
    count, symbols = len(puzzle.givens), (digits + ascii_lowercase)[: puzzle.layout.size + 1]

    def cells(words: list[str]) -> list[list[int]]:
        if len(words) > count or not set("".join(words)) <= set(symbols):
            raise InputError("the link is damaged: its game does not fit its puzzle")
        return [[*map(symbols.index, word)] for word in words + [""] * (count - len(words))]

    if entries := fields.get("entries", "").replace(".", "0"):
        puzzle = with_entries(puzzle, [*map(sum, cells(list(entries)))])
    marks, notes = ([*map(bitset, cells(fields.get(k, "").split("-")))] for k in ("marks", "notes"))
    return with_notes(puzzle if puzzle.marks_are_clues else with_marks(puzzle, marks), notes)


def _sudokuwiki(path: str, board: str) -> Puzzle:
    if not board:
        raise InputError("the link holds no puzzle")
    if path.lower() not in ("", "/sudoku.htm"):
        raise InputError(
            f"SudokuWiki's {quoted(path)} is not classic Sudoku; its rules are not read"
        )
    if board[:3].upper() == "S9B":
        return _packed_position(board[3:])
    if re.match("[A-Za-z][0-9][A-Z]", board):
        raise InputError(
            f"SudokuWiki's {board[:3]} form is a variant or another size; only S9B is read"
        )
    if len(board) == 162:
        raise InputError(
            "SudokuWiki's old form of 162 characters is not read; export the link again"
        )
    return read_run(board)


def _packed_position(packed: str) -> Puzzle:
    """Two base-36 digits a cell: a given, 9 more than an entry, or 18 more than its marks."""
    if not re.fullmatch("[0-9a-eA-E][0-9a-zA-Z]" * 81, packed):
        raise InputError("the link is damaged: S9B needs 81 pairs of letters and digits after it")
    values = [int(pair, 36) for pair in re.findall("..", packed)]
    if max(values) > 18 + 0b111111111:
        raise InputError("the link is damaged: a cell has candidates above 9")
    puzzle = Puzzle(CLASSIC, tuple(value if value <= 9 else 0 for value in values))
    puzzle = with_entries(puzzle, [value - 9 if 9 < value <= 18 else 0 for value in values])
    return with_pencil(puzzle, [max(value - 18, 0) << 1 for value in values])


def _exchange(cells: str) -> Puzzle:
    if not cells:
        raise InputError("the link holds no puzzle")
    if len(cells) < 81 and not cells.isdigit() and set(cells) <= set(_EXCHANGE_VALUES):
        runs = (divmod(_EXCHANGE_VALUES.index(symbol), 10) for symbol in cells)
        cells = "".join(f"{digit}{'.' * blanks}" for blanks, digit in runs)
    if len(cells) != 81:
        raise InputError(f"the link holds {len(cells)} cells instead of 81")
    return read_run(cells)


def _coach(path: str) -> Puzzle:
    folder, _, last = path.rpartition("/")
    if folder.lower().endswith("/s"):
        raise InputError("the link holds a share id, not the puzzle, and nothing is fetched")
    if not looks_like_cells(last) or last.startswith("SCv"):
        raise InputError("the link holds no cells; sudoku.coach's own encoding is not read")
    return read_run(last)
