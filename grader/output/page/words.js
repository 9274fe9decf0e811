// A scene's words. Its heading and a short conclusion stay in sight while the argument scrolls.

import { branchClass } from "./board.js";
import { button, html, picture } from "./dom.js";
import { legend } from "./legend.js";

const LONGEST_PINNED = 80; // characters; a longer conclusion would leave a phone no room to argue

// A variant's rules, some with a sample of how they are drawn.
export function ruleList(rules) {
  const items = rules.map(([rule, sample]) => html("li", {}, sample && picture(sample), rule));
  return items.length > 0 && html("ul", { class: "rules" }, items);
}

const paragraph = (text) => html("p", {}, text);
const bullets = (items) => items?.length > 0 && html("ul", { class: "lines" }, items);
const plainLines = (lines) => bullets(lines?.map((line) => html("li", {}, line)));

function heading({ number, heading, rating, trial, key }) {
  const chip = (kind, text, title) => [" ", html("span", { class: `chip ${kind}`, title }, text)];
  return html(
    "h2",
    {},
    number && html("span", { class: "number" }, `${number}. `),
    heading,
    rating && chip("", rating.toFixed(2).replace(/0$/, ""), "Rating"),
    trial && chip("trial", "trial"),
    key && chip("key", "key step"),
  );
}

// The lines of a chain or a trial. With `act`, each can be shown on the board.
function walkedLines(trace, act) {
  const { part, line } = trace.level;
  const hasCases = part.walk.some((own) => own.case > 1);
  const items = trace.lines.map((n) => {
    const { text, lemma, clash, case: own } = part.walk[n];
    const kinds = [hasCases && own && `branch ${branchClass(own - 1)}`, clash && "clash"];
    const show = () => trace.showLine(n);
    const open = () => [show(), trace.openLemma(lemma)];
    return html(
      "li",
      { class: kinds.filter(Boolean).join(" "), "aria-current": n === line && "true" },
      act ? button(text, act(show), { class: "line" }) : text,
      act && lemma && button(`Show lemma ${lemma}`, act(open), { class: "lemma" }),
    );
  });
  return html("ol", { class: "lines walked" }, items);
}

function argumentOf(trace, act) {
  const { part, branch } = trace.level;
  if (part.walk) return walkedLines(trace, act);
  const own = part.branches?.[branch];
  return plainLines(own ? [own.text, ...(own.lines ?? [])] : part.lines);
}

// On paper every lemma is written out. On screen the lines lead to them, or else a button does.
function lemmas(trace, act) {
  const { walk, lemmas: all = [] } = trace.level.part;
  if (act) {
    const open = ({ text }, n) =>
      button(
        text,
        act(() => trace.openLemma(n + 1)),
        { class: "lemma" },
      );
    return !walk?.some(({ lemma }) => lemma) && all.map(open);
  }
  return all.map(({ text, lines, walk }) => [
    html("p", {}, html("b", {}, text)),
    plainLines(walk?.map((line) => line.text) ?? lines),
  ]);
}

// The buttons that move about inside a step.
function tools(trace, act) {
  const { lines, level } = trace;
  const branches = level.part.branches?.length > 1 ? level.part.branches : [];
  const place = lines.indexOf(level.line);
  const tool = (kind, label, change, more) => button(label, act(change), { class: kind, ...more });
  const choice = (kind, label, index) =>
    tool(kind, label, () => trace.showBranch(index), {
      "aria-pressed": `${index === level.branch && place < 0}`,
      title: index === undefined ? "The whole argument" : `Branch ${label}`,
    });
  const onward = place < 0 ? "Line by line ↓" : `${place + 1} of ${lines.length} ↓`;
  const all = [
    trace.isInLemma && tool("back", "↩ Back", () => trace.closeLemma()),
    lines.length > 0 && [
      tool("down", onward, () => trace.move(1), {
        title: "The next line",
        "aria-disabled": `${place === lines.length - 1}`,
      }),
      tool("up", "↑", () => trace.move(-1), {
        "aria-label": "The line before",
        "aria-disabled": `${place < 0}`,
      }),
    ],
    (lines.length > 0 || branches.length > 0) && choice("whole", "All", undefined),
    branches.map((_, n) => choice(`branch ${branchClass(n)}`, `${n + 1}`, n)),
  ].flat();
  return all.some(Boolean) && html("div", { class: "tools", role: "group" }, all);
}

function keySteps([title, steps], showStep) {
  const item = ([number, text]) =>
    html("li", {}, showStep ? button(text, () => showStep(number), { class: "line" }) : text);
  return [html("h3", {}, title), html("ul", { class: "key-steps" }, steps.map(item))];
}

// `act` makes a handler of a change to the trace. Paper has neither it nor `showStep`.
export function words(trace, rules, { act, showStep } = {}) {
  const { scene, isInLemma } = trace;
  const [, drawn] = trace.view;
  const result = !isInLemma && scene.result && html("p", { class: "result" }, scene.result);
  const isPinned = scene.result?.length <= LONGEST_PINNED;
  const post = act && scene.forum && html("pre", { class: "forum" }, scene.forum.join("\n"));
  return [
    heading(scene),
    act && tools(trace, act),
    html(
      "div",
      { class: "argument", tabindex: 0 },
      scene.warnings?.map((text) => html("p", { class: "warning" }, `Warning: ${text}`)),
      isInLemma
        ? html("p", {}, html("b", {}, trace.level.part.text))
        : scene.paragraphs?.map(paragraph),
      scene.keys && keySteps(scene.keys, showStep),
      scene.rules && [html("h3", {}, "The rules:"), paragraph(scene.rules), ruleList(rules)],
      argumentOf(trace, act),
      lemmas(trace, act),
      !isInLemma && scene.notation && html("p", { class: "notation" }, scene.notation),
      post && [html("h3", {}, "For a forum:"), post],
      !isPinned && result,
      legend(scene, drawn),
    ),
    isPinned && result,
    act && legend(scene, drawn), // the style sheet shows this one where there is room
  ];
}
