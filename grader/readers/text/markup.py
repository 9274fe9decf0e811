"""Takes the markup off what may be a grid's row: Markdown, LaTeX, a forum's tags, or code."""

import re

from grader.base.caches import regex

RULE = "---+---"

_SIGN = regex(r"[\\&\[({<`=:#%/\"]|\*\*|__|^[-*] | \|\| |^\|-$")
_COMMENT = regex(r"(?:\s|(?<=[,;\]}]))(?:#\s|#[A-Za-z]{3}|//|/\*|%|<!--|--\s[A-Za-z]).*")
_LATEX_RULE = r"\\(?:X?hline|cline|toprule|midrule|bottomrule|specialrule|noalign)\b.*"
_DRESS = regex(
    r"\\(?:textcolor|color|cellcolor)\{[^{}]*\}|\\(?:bf|it|bfseries|[Ll]arge)\b|(?<=[\w}])\$|\$(?=\S)"
    r"|\\(?:[hv]?phantom\{[^{}]*\}|(?:cdot|quad|square|space|null)\b|[ ,;](?<!\\\\.))"
    r"|\\(?:begin|end)\{\w+\}(?:\{[clr| ]+\})?(?=.*&)|^`(?=[^`]+`$)|(?<=[0-9.| ]{9})`$"
    r"|^\* (?=(?:[0-9.][ |]*){9}$)"  # in a block comment
    r"|\[/?(?:b|i|u|color(?:=#?\w+)?)\]|</?(?:b|i|u|em|strong|span|font|br)\b[^<>]*>"
)
_EMPHASIS = regex(
    r"(?<![^\s|])(?:\*\*|__|`)(\w{1,2})(?:\*\*|__|`)(?![^\s|])"
    r"|\\(?:text|math|emph)[a-z]*\{([^{}]*)\}"
)
_BRACED = regex(r"\\[A-Za-z]+((?:\s*\{[^{}]{0,3}\}){4,})")
_PACKAGE_ROW = regex(r"\|(?:[^|.]{0,3}\|){9}\s*\.")  # of LaTeX's sudoku package
_BEFORE = regex(
    r"""[-*] +(?=\S{4,}$|[\["'])"""  # an item of a list
    r"""|["']?(?i:row|r|line)[ _]?[0-9]{1,2}["']?\s*[:=]\s*"""
    r"""|(?:[A-Za-z_"][^=]{0,60}(?:=|: )\s*)?"""  # a name, and any calls that make a list
    r"""(?:new )?(?:[A-Za-z_][\w.:]+(?:\[\])*!? ?[\[({]+\s*)*"""
    r"""(?=[-\[({"'0-9.])"""
)
_LONG_WORD = regex(r"[0-9.*_xX-]{14}")
_AFTER = regex(r"""(?<=[\]"']),? *(?:dtype=.*|\+)$|\\n""")


def unmarked(line: str) -> tuple[str, str]:
    """The line as a grid would draw it, and any comment at its end."""
    if _PACKAGE_ROW.fullmatch(text := line):
        return text[:-1].strip(), ""
    if len(text) > 1_000 or not _SIGN.search(text):
        return text, ""
    comment = found[0] if (found := _COMMENT.search(text)) else ""
    text = _DRESS.sub("", text.removesuffix(comment).replace("&nbsp;", " ")).strip()
    text = _EMPHASIS.sub(lambda found: found[1] or found[2] or "", text)
    if text.count("&") > 2 or (text.count(" || ") > 4 and text[0] == "|"):  # LaTeX's, or a wiki's
        text = re.sub(r"\\hline|\\\\(?!.*&).*|\\end.*|[{}~]|^\|", "", text)
        cells = [cell.strip() or "." for cell in re.split(r"&|\\\\|\|\|", text)]
        text = f"| {' | '.join(cells)} |"
    elif braced := _BRACED.fullmatch(text):
        text = f"| {' | '.join(re.findall('{(.*?)}', braced[1]))} |"
    elif re.fullmatch(_LATEX_RULE, text) or text == "|-":
        text = RULE
    elif before := _BEFORE.match(text):
        text = _AFTER.sub("", text[before.end() :])
    # So long a word may be a whole 4x4, and then what stands round it is its labels.
    return (line, "") if _LONG_WORD.search(text) else (text.strip(), comment.strip())
