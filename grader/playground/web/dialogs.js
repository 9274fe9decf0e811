// The dialogs: making or opening a puzzle, choosing a technique, and sharing.

import { button, fill, html } from "../../output/page/dom.js";
import { addressOf, sourceAt, sourceIn } from "./address.js";
import { hasServer } from "./engine.js";
import { capital, NEEDS_SERVER, sentence } from "./notices.js";
import { recall, remember, savedGames } from "./saved.js";

const byId = (id) => document.getElementById(id);
const beforeShowing = {};

export function showDialog(id) {
  beforeShowing[id]?.();
  if (!byId(id).open) byId(id).showModal();
  // On a phone, that would bring up a keyboard over the samples.
  if (id === "open" && !matchMedia("(pointer: coarse)").matches) focusText();
}

// Why something could not be opened, beside its text if it has any.
export function showCause(cause, text) {
  showDialog("open");
  fill(byId("cause"), sentence(cause));
  if (text === undefined) return;
  Object.assign(byId("text"), { value: text, ariaInvalid: "true" });
  byId("text").focus();
}

function focusText() {
  byId("text").focus();
  byId("text").select();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

function setUpOpening({ classics, variants, rules }, app) {
  const boxes = rules.map((value) => html("input", { type: "checkbox", value }));
  const chosen = () => boxes.flatMap(({ checked, value }) => (checked ? [value] : [])).join();
  const samples = (texts) =>
    Object.entries(texts).map(([name, puzzle]) =>
      button(capital(name), () => app.open({ puzzle })),
    );
  fill(
    byId("rules"),
    boxes.map((box) => html("label", {}, box, ` ${box.value}`)),
  );
  fill(byId("classics"), samples(classics));
  fill(byId("variants"), samples(variants));
  byId("blank").onclick = () => app.type({ puzzle: ".".repeat(81), rules: chosen() });
  for (const [opener, input] of [
    ["file", byId("chosen-file")],
    ["camera", byId("taken-file")],
  ]) {
    byId(opener).onclick = () => input.click();
    input.onchange = () => {
      if (input.files.length) app.openFile(input.files[0], chosen());
      input.value = "";
    };
  }
  if (!hasServer) {
    byId("camera").hidden = true;
    fill(byId("file"), "Choose a file");
    fill(byId("pictures"), NEEDS_SERVER);
  }
  beforeShowing.open = () => listGames(app);
  byId("typed").onsubmit = (event) => {
    event.preventDefault();
    app.open({ rules: chosen(), ...sourceIn(byId("text").value) });
  };
  byId("text").onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) byId("typed").requestSubmit();
  };
  byId("text").oninput = byId("open").onclose = () => {
    byId("text").ariaInvalid = null;
    fill(byId("cause"));
  };
}

function listGames(app) {
  const games = savedGames().map(({ address, title, left, when }) => {
    const time = new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const progress = left === undefined ? "" : left ? `${left} to go, ` : "filled, ";
    const label = [title ?? "Sudoku", " ", html("small", {}, progress, time)];
    return button(label, () => app.open(sourceAt(address)));
  });
  fill(byId("games"), games);
  byId("games").parentNode.hidden = !games.length;
}

function setUpMaking({ kinds, grid_rules: rules, grades, layouts }, app) {
  const form = byId("order");
  const option = (value, label = capital(value.replaceAll("-", " "))) =>
    html("option", { value }, label);
  const options = (values) => values.map((value) => option(value));
  const variants = () => [
    options(kinds.filter((kind) => kind !== "classic")),
    html("optgroup", { label: "Rules of the whole grid" }, options(rules)),
  ];
  const { kind, also, grade, grid } = form.elements;
  fill(kind, option("classic"), variants());
  fill(also, option("", "Nothing else"), variants());
  fill(grade, options(grades));
  const sizes = [9, 4, 6, 8, 12, 16].map((size) => option(`${size}`, `${size}×${size}`));
  fill(grid, sizes, options(layouts));
  for (const select of [kind, also, grade, grid]) {
    select.value = recall("order")?.[select.name];
    select.selectedIndex = Math.max(0, select.selectedIndex);
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    remember("order", Object.fromEntries(new FormData(form)));
    const wanted = [...new Set([kind.value, also.value])].filter((n) => n && n !== "classic");
    app.generate({
      kind: wanted.filter((name) => kinds.includes(name)).join() || "classic",
      rules: wanted.filter((name) => !kinds.includes(name)),
      grade: grade.value,
      ...(layouts.includes(grid.value) ? { layout: grid.value } : { size: Number(grid.value) }),
    });
  };
}

function setUpPractice({ lessons }, app) {
  const choice = ({ name, grade, lesson }) =>
    button([name, " ", html("small", {}, grade)], () => app.practise(name), { title: lesson });
  const groups = [...Map.groupBy(lessons, ({ family }) => family)].map(([family, own], n) =>
    html(
      "details",
      { name: "family", open: n === 0 },
      html("summary", {}, family, " ", html("small", {}, `${own.length}`)),
      html("div", { class: "choices" }, own.map(choice)),
    ),
  );
  fill(byId("lessons"), groups);
}

function fillAddresses({ source, game }) {
  const addresses = { "with-position": addressOf(source, game), "puzzle-alone": addressOf(source) };
  for (const [id, address] of Object.entries(addresses)) {
    const [field, copy] = byId(id).parentNode.children;
    field.value = new URL(address, location.href);
    copy.textContent = "Copy";
    copy.onclick = async () => {
      field.select();
      try {
        await navigator.clipboard.writeText(field.value);
        copy.textContent = "Copied";
      } catch {
        copy.textContent = "Now copy it"; // a page without https has no clipboard
      }
    };
  }
}

export function setUpDialogs(menu, app) {
  setUpOpening(menu, app);
  setUpMaking(menu, app);
  setUpPractice(menu, app);
  beforeShowing.share = () => app.session && fillAddresses(app.session);
  for (const opener of document.querySelectorAll("[data-opens]")) {
    opener.onclick = () => showDialog(opener.dataset.opens);
  }
}
