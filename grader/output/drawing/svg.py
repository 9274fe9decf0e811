"""A drawing as SVG."""

from html import escape

from grader.output.drawing.primitives import INKS, XY, Drawing, Layer, Lettering, Path, Primitive

CELL = 100


def svg(drawing: Drawing, label: str = "The board", css_class: str = "board") -> str:
    """Markup that serves as a file, or inside a page. `label` names it for screen readers."""

    def group(layer: Layer) -> str:
        elements = "\n".join(map(_element, drawing.layers.get(layer, ())))
        return f'<g class="{layer}">{elements}</g>' if elements else ""

    box = drawing.left, drawing.top, drawing.width, drawing.height
    root = {
        "xmlns": "http://www.w3.org/2000/svg",
        "class": css_class,
        "viewBox": " ".join(map(_length, box)),
        "role": "img",
        "aria-label": label,
        "font-family": "Helvetica, Arial, sans-serif",
        "text-anchor": "middle",
        "stroke-linejoin": "round",
    }
    parts = [
        group("sheet"),
        '<g class="tints"></g>',
        *(group(layer) for layer in drawing.layers if layer not in ("sheet", "rows", "columns")),
        '<g class="links"></g><g class="marks"></g>',
        f'<g class="numbers">{group("rows")}{group("columns")}</g>',
    ]
    return _tag("svg", root, "\n".join(filter(None, parts)))


def _element(primitive: Primitive) -> str:
    return _text(primitive) if isinstance(primitive, Lettering) else _path(primitive)


def _text(text: Lettering) -> str:
    attributes = {
        "class": f"{text.role} fill-{text.fill}",
        "x": _length(text.centre[0]),
        "y": _length(text.baseline),
        "font-size": _length(text.size),
        "font-weight": "bold" if text.bold else "",
        "text-anchor": "start" if text.flush else "",
        "fill": INKS[text.fill],
    }
    return _tag("text", attributes, escape(text.text))


def _path(path: Path) -> str:
    inks = (f"{use}-{ink}" for use, ink in (("fill", path.fill), ("stroke", path.stroke)) if ink)
    attributes = {
        "class": " ".join((path.role, *inks)),
        "d": "".join(_run(run, path.curved) for run in path.runs),
        "fill": INKS[path.fill] if path.fill else "none",
        "fill-opacity": f"{path.strength:g}" if path.strength < 1 else "",
    }
    if path.stroke:
        attributes |= {
            "stroke": INKS[path.stroke],
            "stroke-width": _length(path.width),
            "stroke-linecap": path.cap,
            "stroke-dasharray": " ".join(map(_length, path.dashes)),
        }
    return _tag("path", attributes, "")


def _run(run: tuple[XY, ...], curved: bool) -> str:
    first, *rest = (f"{_length(x)},{_length(y)}" for x, y in run)
    onward = ("C" if curved else "L") + " ".join(rest) if rest else ""
    return f"M{first}{onward}{'z' if run[0] == run[-1] else ''}"


def _length(cells: float) -> str:
    return f"{round(cells * CELL, 1):g}"


def _tag(name: str, attributes: dict[str, str], content: str) -> str:
    written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items() if value)
    return f"<{name}{written}>{content}</{name}>"
