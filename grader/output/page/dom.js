// Elements are built from data, never from markup, so that a user's text stays text.

function built(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (value !== undefined && value !== false) element.setAttribute(name, value);
  }
  return fill(element, children);
}

// Lists are flattened and empty children left out, so a part can be written `wanted && part`.
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function html(tag, attributes = {}, ...children) {
  return built(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

// One of the engine's drawings. Words beside it say what it shows.
export function picture(markup) {
  const element = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  element.setAttribute("aria-hidden", "true");
  return element;
}
