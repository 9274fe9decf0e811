// The playground: opens the puzzle that the address names, grades it, and hands it to a session.

import { button, fill } from "../../output/page/dom.js";
import { printOnDemand } from "../../output/page/printed.js";
import { recall, remember, restore, wanted } from "./address.js";
import { closeDialogs, setUpDialogs, showCause } from "./dialogs.js";
import { Line } from "./engine.js";
import { Game } from "./game.js";
import { gradeLine, trouble, working } from "./notices.js";
import { Session } from "./session.js";

const [opening, grading] = [new Line(), new Line()];
const [main, heading, summary] = ["main", "h1", "#grade"].map((s) => document.querySelector(s));
const menu = await (await fetch("menu.json")).json();

async function grade() {
  const { source, request } = app.session;
  const again = (text) => fill(summary, text, " ", button("Grade it", grade));
  const cancel = () => {
    grading.cancel();
    again("Not graded.");
  };
  // A typed puzzle with no solution, or several, has most likely been miscopied.
  const retype = /^[0-9.]{81}$/.test(source.puzzle) && [
    button("Edit the givens", () => app.type(source.rules, source.puzzle)),
    " ",
  ];
  if (source.typing) return fill(summary, "Copy a puzzle from a paper or a book.");
  if (source.practice) return fill(summary, "Play the step, or ask for a hint.");
  fill(summary, working("Grading", cancel));
  return grading.ask("grade", request).then(
    (record) => fill(summary, !record.grade && retype, gradeLine(record)),
    (error) => again(trouble(error.message)),
  );
}

function start(source, record) {
  const game = new Game(record);
  restore(game, source);
  // Back then returns to the last game.
  if (app.session && source.hash === undefined) history.pushState(null, "", "#");
  app.session?.close();
  grading.cancel();
  const session = new Session(app, source, record, game);
  app.session = session;
  const title = source.practice ? `Practice: ${source.practice}` : record.id;
  document.title = title ? `${title} - Sudoku playground` : "Sudoku playground";
  fill(heading, title ?? "Sudoku");
  fill(main, session.board.element, session.side);
  closeDialogs();
  session.resume();
  session.board.frame.view.focus({ preventScroll: true, focusVisible: false });
  if (source.step) session.coach.solve(Number(source.step));
  grade();
}

const app = {
  session: undefined,

  open(source) {
    const request = { puzzle: source.puzzle, rules: source.rules, view: true };
    document.body.classList.add("opening");
    const read = opening
      .ask("read", request)
      .finally(() => document.body.classList.remove("opening"));
    return read.then(
      (record) => start(source, record),
      (error) => {
        if (!app.session) fill(main, trouble(error.message));
        showCause(source, error.message);
      },
    );
  },

  type: (rules, entries) => app.open({ puzzle: ".".repeat(81), rules, entries, typing: "1" }),

  practise(strategy) {
    const say = (content) => (app.session ? app.session.say(content) : fill(main, content));
    const cancel = () => {
      opening.cancel();
      app.session?.resume();
    };
    closeDialogs();
    document.body.classList.remove("opening");
    say(working(`Finding a position for ${strategy}`, cancel));
    opening.ask("practice", { strategy, seed: Math.floor(Math.random() * 2 ** 31) }).then(
      ({ game }) => app.open({ puzzle: game, practice: strategy }),
      (error) => say(trouble(error.message)),
    );
  },

  lesson: (strategy) => menu.lessons.find(({ name }) => name === strategy)?.lesson,
};

function setUpTheme() {
  const [toggle, system] = [document.getElementById("theme"), "(prefers-color-scheme: dark)"];
  const wear = (theme) => {
    document.documentElement.style.colorScheme = theme ?? "";
    toggle.ariaPressed = `${theme ? theme === "dark" : matchMedia(system).matches}`;
    remember("theme", theme);
  };
  toggle.onclick = () => wear(toggle.ariaPressed === "true" ? "light" : "dark");
  wear(recall("theme"));
}

function followAddress() {
  const source = wanted();
  app.open(source.puzzle ? source : { puzzle: menu.classics.hard });
}

const isInDialog = () => document.querySelector("dialog[open]");

addEventListener("keydown", (event) => {
  if (event.altKey || isInDialog()) return;
  if (app.session?.press(event)) event.preventDefault();
  else if (event.key.toLowerCase() === "o" && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    document.querySelector("[data-opens=open]").click();
  }
});
addEventListener("paste", ({ clipboardData }) => {
  const puzzle = clipboardData.getData("text");
  if (puzzle && !isInDialog()) app.open({ puzzle });
});
addEventListener("hashchange", followAddress);
printOnDemand(() => app.session?.walk);
setUpTheme();
setUpDialogs(menu, app);
followAddress();
