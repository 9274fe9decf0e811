"""A grid is the same grid in a post, a paper, a page or a program."""

import json

import pytest

from grader import read_text
from grader.readers.setters.lz import packed
from grader.readers.tables import json_values
from tests.grader.readers.support import SOLVED_A, A, B, drawn, outcome, rows, zeros
from tests.grader.readers.test_fpuzzles import sample

# Its first row and its first column are empty, which frames and markup must not hide.
EDGED = "".join("." if n < 9 or n % 9 == 0 or n % 2 else d for n, d in enumerate(SOLVED_A))


def lines(cells, form, between="", blank=".", cell="{}"):
    """Each row in a form that may use its `n`, its `letter` and its `cells`."""
    return "".join(
        form.format(
            n=n,
            letter="ABCDEFGHI"[n - 1],
            cells=between.join(blank if own == "." else cell.format(own) for own in row),
        )
        + "\n"
        for n, row in enumerate(rows(cells), 1)
    )


def under_first(text, rule):
    return text.replace("\n", f"\n{rule}\n", 1)


def boxed(cells, between):
    spaced = [[between.join(box) for box in rows(row, 3)] for row in rows(cells.replace(".", " "))]
    return "".join(f"|{'|'.join(row)}|\n" for row in spaced)


def html(cells, **cell):
    return lines(cells, "<tr>{cells}</tr>", **{"blank": "<td></td>", "cell": "<td>{}</td>"} | cell)


def by_rows(cells):
    """Also from rows to boxes."""
    return "".join(json_values.by_rows(cells))


def placed(cells, first):
    spots = [(n // 9 + first, n % 9 + first, d) for n, d in enumerate(zeros(cells))]
    return [{"row": row, "col": column, "value": int(d)} for row, column, d in spots[::-1]]


DELIMITER = "|---" * 10 + "|"
FORMS = {
    "markdown": lambda c: under_first(lines(c, "| {cells} |", " | ", " "), "|:-:" * 9 + "|"),
    "markdown unpadded": lambda c: under_first(lines(c, "|{cells}|", "|", ""), "|-" * 9 + "|"),
    "markdown uneven": lambda c: under_first(lines(c, "|{cells}|", "|", " ", " {} "), "| --- " * 9),
    "markdown headless": lambda c: "| " * 10 + f"\n{DELIMITER}\n" + lines(c, "|{cells}|", "|", " "),
    "markdown labelled": lambda c: (
        f"|   | {' | '.join('123456789')} |\n{DELIMITER}\n"
        + lines(c, "| **{letter}** | {cells} |", " | ", " ", "**{}**")
    ),
    "markdown lettered": lambda c: (
        f"| {' | '.join('ABCDEFGHI')} |\n{DELIMITER}\n" + lines(c, "| {cells} |", " | ")
    ),
    "bold": lambda c: lines(c, "{cells}", " ", cell="**{}**"),
    "forum tags": lambda c: lines(c, "{cells}", " ", cell="[color=red][b]{}[/b][/color]"),
    "tabular": lambda c: (
        "\\begin{tabular}{|c|c|c||c|c|c||c|c|c|}\n\\hline\n"
        + lines(c, "{cells} \\\\\n\\hline", " & ", "", "\\textbf{{{}}}")
        + "\\end{tabular}"
    ),
    "tabular tight": lambda c: lines(c, "{cells}\\\\ \\hline % row {n}", "&", "", "${}$"),
    "sudoku package": lambda c: lines(c, "|{cells}|.", "|", " "),
    "braces": lambda c: lines(c, "\\row{cells}", "", "{}", "{{{}}}"),
    "page": lambda c: f"<html><style>td {{}}</style><h1>Today</h1><table>{html(c)}</table></html>",
    "table alone": lambda c: f"<TABLE>{html(c, blank='<td>&nbsp;', cell='<td><b>{}</b>')}</TABLE>",
    "table on a line": lambda c: f"<table>{html(c)}</table>".replace("\n", ""),
    "form": lambda c: "<table>{}</table>".format(
        html(c, blank="\n<td><input></td>", cell='\n<td>\n<input value="{}" readonly></td>')
    ),
    "divs": lambda c: "<div><h2>Today</h2>{}</div>".format(
        lines(c, "<div class='row block'>{cells}</div>", "", "<i></i>", "<i>{}</i>")
    ),
    "flat divs": lambda c: lines(
        c, "{cells}", "", "<div class=cell></div>", "<div class=cell>{}</div>"
    ),
    "flat fields": lambda c: "<form>" + lines(c, "{cells}", "", "<input>", "<input value={}>"),
    "boxes of divs": lambda c: lines(
        by_rows(c), "<div class=box>{cells}</div>", "", "<p>", "<p>{}"
    ),
    "tables in a table": lambda c: (
        "<table>"
        + "".join(
            "<tr>" * (n % 3 == 0)
            + f"<td><table>{''.join('<tr><td>' + '<td>'.join(row) for row in rows(box, 3))}</table>"
            for n, box in enumerate(rows(by_rows(c)))
        )
    ),
    "table in a layout": lambda c: f"<table><tr><td>Menu<td><table>{html(c)}</table></table>",
    "matrix": lambda c: lines(c, "{cells} \\\\", " & ", "\\cdot"),
    "phantoms": lambda c: lines(c, "{cells} \\\\[2pt]", " & ", "\\phantom{0}"),
    "matrix on a line": lambda c: (
        "\\begin{bmatrix}" + lines(c, "{cells}\\\\", "&", "0").replace("\n", " ") + "\\end{bmatrix}"
    ),
    "wiki": lambda c: lines(c, "|-\n| {cells}", " || ", " "),
    "code spans": lambda c: lines(c, "`{cells}`", " "),
    "block comment": lambda c: "/*\n" + lines(c, " * {cells}", " ") + " */",
    "r": lambda c: "m <- matrix(c(\n" + lines(c, "{cells},", ",", "NA") + "), byrow=TRUE)",
    "list on a line": lambda c: f"board = {rows([*map(int, zeros(c))])}  # easy",
    "preformatted": lambda c: f"<html><body><p>Help?</p><pre>\n{drawn(c, ' ')}</pre></body>",
    "line breaks": lambda c: f"<html><p>{lines(c, '{cells}<br>', ' ')}</p>",
    "xml rows": lambda c: "<sudoku level='2'>{}</sudoku>".format(
        lines(c, "<row n='{n}'>{cells}</row>", " ", "0")
    ),
    "xml cells": lambda c: "<grid>{}</grid>".format(
        lines(c, "<row>{cells}</row>", "", "<cell/>", "<cell>{}</cell>")
    ),
    "xml placed": lambda c: "<grid>{}</grid>".format(
        "".join('<c row="{row}" col="{col}">{value}</c>'.format(**own) for own in placed(c, 1))
    ),
    "xml attribute": lambda c: f'<?xml version="1.0"?>\n<all><one id="7" data="{c}"/></all>',
    "json placed": lambda c: json.dumps({"cells": placed(c, 0)}),
    "json spaced rows": lambda c: json.dumps({"grid": lines(c, "{cells}", " ").splitlines()}),
    "tight frame": lambda c: boxed(c, " "),
    "tighter frame": lambda c: boxed(c, ""),
    "labels twice": lambda c: lines(c, "{n} | {cells} | {n}", " | ", " "),
    "labelled rows": lambda c: lines(c, "Row {n}: {cells}", " "),
    "c": lambda c: "int grid[9][9] = {" + lines(c, "{{{cells}}}, // {n}", ",", "0") + "};",
    "java": lambda c: lines(c, "new int[]{{{cells}}}, /* row {n} */", ", ", "0"),
    "rust": lambda c: "let grid = vec![\n" + lines(c, "vec![{cells}],", ", ", "0") + "];",
    "strings": lambda c: "var s =\n" + lines(c, '  "{cells}\\n" +'),
    "numpy": lambda c: (
        f"np.array([{lines(c, '[{cells}],', ', ', '0.', '{}.')[:-2]}], dtype=float32)"
    ),
    "pandas": lambda c: (
        "   "
        + "  ".join("012345678")
        + "\n"
        + "".join(f"{n}  {'  '.join(row)}\n" for n, row in enumerate(rows(zeros(c))))
    ),
    "yaml strings": lambda c: "Start:\n" + lines(c, '  - "{cells}"'),
    "yaml lists": lambda c: "name: Monday\nboard:\n" + lines(c, "  - [{cells}]", ", ", "0"),
    "yaml dumped": lambda c: "grid:\n" + lines(c, "- - {cells}", "\n  - ", "0"),
    "yaml block": lambda c: "grid: |\n" + lines(c, "  {cells}"),
    "sized": lambda c: "9 9\n" + lines(c, "{cells}", " ", "-"),
    "quoted spaces": lambda c: f"puzzle = '{c.replace('.', ' ')}'",
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("cells", [A, EDGED], ids=["usual", "edged"])
def test_a_grid_in_markup(form, cells):
    found = list(read_text(FORMS[form](cells)))
    assert outcome(found) == [cells] and not found[0].warnings


def test_a_page_may_hold_several_grids_or_a_table_of_puzzles():
    page = f"<html><h2>One</h2><table>{html(A)}</table><h2>Two</h2><table>{html(B)}</table>"
    table = f"<table><tr><th>id<th>puzzle<tr><td>One<td>{A}<tr><td>Two<td>{B}</table>"
    for text in page, table:
        assert [(own.id, str(own)) for own in read_text(text)] == [("One", A), ("Two", B)]


@pytest.mark.parametrize(
    ("given", "entry"),
    [
        ("<td class='given'>{}", "<td>{}"),
        ("<td>{}", "<td><input value='{}'>"),
        ("<td><input value='{}' readonly>", "<td><input value='{}'>"),
    ],
)
def test_a_page_keeps_a_players_digits_apart(given, entry):
    cells = [(entry if own == "." else given).format(SOLVED_A[n]) for n, own in enumerate(A)]
    (game,) = read_text("<table>" + "".join(f"<tbody><tr>{''.join(row)}" for row in rows(cells)))
    assert str(game) == A
    assert "".join(map(str, map(max, game.givens, game.entries))) == SOLVED_A


@pytest.mark.parametrize(
    "aside", ["<b class='pencil'>4</b>", "<b style='display: none'>4</b>", "<sup>7</sup>"]
)
def test_a_small_or_hidden_figure_is_no_given(aside):
    (puzzle,) = read_text(f"<table>{html(A, blank=f'<td>{aside}')}</table>")
    assert str(puzzle) == A and "were not read" in puzzle.warnings[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"<table><caption>Killer</caption>{html(A)}</table>", "'Killer'"),
        (f"board = {rows([*map(int, zeros(A))])}  # windoku", "'windoku'"),
        (drawn(A) + "fixed = [True, False, False, True, True]", "true and false were not read"),
        ('{\n  // saved\n  "board": 1}', "not valid JSON"),
        ("<div>" * 1_000, "nested deeper"),
        (lines(A, "[{cells}],  # anti-knight", ", ", "0"), "'anti-knight'"),
        (f"<html><h1>Killer Sudoku</h1><table>{html(A)}</table>", "'Killer Sudoku'"),
        (f"<sudoku><grid>{A}</grid><cage sum='3'>r1c1 r1c2</cage></sudoku>", "'cage' are not"),
        (f"title: Knights\npuzzle: {A}\nthermo: r1c1 r1c2\n", "'thermo' are not"),
        (f"<table>{html(A[:72])}</table>", "8 rows instead of 9"),
        (f"<sudoku><grid>{A}</sudoku>", "not well formed"),
        ("<html>" + "<a b='" * 200_000, "no puzzles"),
        (
            "".join(f"{n // 9 + 1} {n % 9 + 1} {d}\n" for n, d in enumerate(A) if d != "."),
            "triples",
        ),
        ("https://puzz.link/p?nurikabe/9/9/g5p21", "'nurikabe', not a sudoku"),
        ("https://puzz.link/p?sudoku/4/4/g1", "2 cells instead of 16"),
    ],
    ids=lambda value: value[:20],
)
def test_markup_hides_no_rule_and_no_fault(text, said):
    (entry,) = read_text(text)
    assert said in " ".join([getattr(entry, "cause", ""), *entry.warnings])


@pytest.mark.parametrize("form", ["mon: {}", "{} # mon", "mon = {}"])
def test_a_small_puzzles_label_is_no_markup(form):
    assert next(read_text(form.format("1.....2..4.....3"))).id == "mon"


def test_a_solvers_step_under_a_grid_is_no_puzzle():
    step = "Naked Triple: 1,2,3 in r123c1 => r4c1<>1, r45c1<>2, r789c1<>3, r6c1<>1"
    assert outcome(read_text(f"{drawn(A)}{step}")) == [A]


@pytest.mark.parametrize("host", ["https://puzz.link/p", "http://pzv.jp/p.html", "puzz.link/p"])
def test_puzz_link(host):
    assert outcome(read_text(f"{host}?sudoku/4/4/1h4r")) == ["1..4" + "." * 12]
    assert outcome(read_text(f"{host}?sudoku/16/16/-10f{'z' * 12}t")) == ["GF" + "." * 254]


@pytest.mark.parametrize("address", ["a.example/play/fpuzzles{}", "b.example/?load={}&x=1"])
def test_any_host_may_carry_an_fpuzzles_payload(address):
    link = "https://" + address.format(packed(json.dumps(sample(antiking=True))))
    assert [rule.key for rule in next(read_text(link)).rules] == ["anti-king"]


@pytest.mark.parametrize("form", ["{}", "Tue,{}", "{}\t2.5"])
def test_a_rounded_number_is_refused_in_a_list_too(form):
    (entry,) = read_text(form.format("100090240002010".ljust(81, "0")))
    assert "after the 15th is zero" in entry.cause
    assert outcome(read_text("123456789".ljust(81, "0"))) == ["123456789".ljust(81, ".")]
