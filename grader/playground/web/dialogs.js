// The dialogs: opening a puzzle, choosing a technique, and sharing.

import { button, fill, html } from "../../output/page/dom.js";
import { addressOf } from "./address.js";
import { capital, sentence } from "./notices.js";

const byId = (id) => document.getElementById(id);

// Why a text could not be opened, beside that text.
export function showCause({ puzzle }, cause) {
  byId("text").value = puzzle;
  byId("text").ariaInvalid = "true";
  fill(byId("cause"), sentence(cause));
  if (!byId("open").open) byId("open").showModal();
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
  byId("blank").onclick = () => app.type(chosen());
  byId("typed").onsubmit = (event) => {
    event.preventDefault();
    app.open({ puzzle: byId("text").value, rules: chosen() });
  };
  byId("text").onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) byId("typed").requestSubmit();
  };
  byId("text").oninput = byId("open").onclose = () => {
    byId("text").ariaInvalid = null;
    fill(byId("cause"));
  };
}

function setUpPractice({ lessons }, app) {
  const choice = ({ name, lesson }) => button(name, () => app.practise(name), { title: lesson });
  const groups = [...Map.groupBy(lessons, ({ grade }) => grade)].map(([grade, own]) => [
    html("h3", {}, capital(grade)),
    html("div", { class: "choices" }, own.map(choice)),
  ]);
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
  setUpPractice(menu, app);
  for (const opener of document.querySelectorAll("[data-opens]")) {
    const dialog = byId(opener.dataset.opens);
    opener.onclick = () => {
      if (dialog.id === "share" && app.session) fillAddresses(app.session);
      dialog.showModal();
      // On a phone, that would bring up a keyboard over the samples.
      if (dialog.id === "open" && !matchMedia("(pointer: coarse)").matches) focusText();
    };
  }
}
