// The playground: opens the puzzle that the address names, grades it, and hands it to a session.

import { button, fill } from "../../output/page/dom.js";
import { printOnDemand } from "../../output/page/printed.js";
import { fieldsOf, sourceAt, sourceIn } from "./address.js";
import { closeDialogs, setUpDialogs, showCause, showDialog } from "./dialogs.js";
import { fetched, hasServer, Line } from "./engine.js";
import { Game } from "./game.js";
import { addEntry, latestAddress, takeEntry } from "./history.js";
import { capital, gradeLine, NEEDS_SERVER, p, trouble, working } from "./notices.js";
import { prepared } from "./picture.js";
import { recall, remember, restore } from "./saved.js";
import { Session } from "./session.js";

const [opening, grading] = [new Line(), new Line()];
const [main, heading, summary] = ["main", "h1", "#grade"].map((s) => document.querySelector(s));
const [, menu] = await fetched("menu.json").catch((error) => {
  fill(main, trouble(error.message));
  return [];
});
const randomSeed = () => Math.floor(Math.random() * 2 ** 31);

async function grade() {
  const { session } = app;
  const again = (text) => fill(summary, text, " ", button("Grade it", grade));
  const cancel = () => {
    grading.cancel();
    again("Not graded.");
  };
  if (session.typing || session.practice) return fill(summary);
  fill(summary, working("Grading", cancel));
  try {
    const record = await grading.ask("grade", session.request);
    fill(summary, gradeLine(record, session.board.data.rules.length > 0));
    session.grade = record.grade ? capital(record.grade) : undefined;
    session.isImproper = ["no-solution", "multiple-solutions"].includes(record.status);
    session.save();
    if (record.status !== "no-solution") return undefined;
    session.table.clash = (await grading.ask("check", session.request)).clash;
    return session.walk || session.table.draw();
  } catch (error) {
    return again(trouble(error.message));
  }
}

function start(source, record, isAtAddress) {
  const game = new Game(record, Boolean(source.typing));
  // A task is answered by taking marks out, so each cell needs its own.
  if (source.practice) {
    game.fillMarks();
    [game.start, game.past] = [game.state, []];
  }
  restore(game, source);
  if (app.session && !isAtAddress) addEntry();
  else takeEntry();
  app.session?.close();
  grading.cancel();
  const session = new Session(app, source, record, game);
  app.session = session;
  const title = source.typing ? "The givens" : session.title;
  document.title = title ? `${title} - Sudoku playground` : "Sudoku playground";
  fill(heading, title ?? "Sudoku");
  fill(main, session.board.element, session.side);
  closeDialogs();
  session.resume();
  session.board.frame.view.focus({ preventScroll: true, focusVisible: false });
  if (source.step) session.coach.solve(source);
  grade();
}

// Asks for something to play, while the coach says what is awaited.
function fetchGame(what, command, request, then) {
  const say = (content) => (app.session ? app.session.say(content) : fill(main, content));
  const cancel = () => {
    opening.cancel();
    app.session?.resume();
  };
  closeDialogs();
  document.body.classList.remove("opening");
  app.session?.coach.forget();
  say(p(working(what, cancel)));
  opening.ask(command, request).then(then, (error) => say(p(trouble(error.message))));
}

const app = {
  session: undefined,
  showDialog,

  open(source, isAtAddress = false) {
    const request = { puzzle: source.puzzle, rules: source.rules, view: true };
    document.body.classList.add("opening");
    return opening
      .ask("read", source.typing ? { ...request, givens: {} } : request)
      .finally(() => document.body.classList.remove("opening"))
      .then(
        (record) => start(source, record, isAtAddress),
        (error) => {
          if (!app.session) fill(main, trouble(error.message));
          else takeEntry();
          showCause(error.message, source.puzzle);
        },
      );
  },

  type: (source) => app.open({ ...source, typing: "1" }),

  // The same puzzle with other givens, and the player's position in it.
  reopen(request, givens, position) {
    fetchGame("Opening", "read", { ...request, givens }, ({ game }) => {
      const hasBegun = position.entries !== "." || position.marks || position.notes;
      app.open({ puzzle: game, ...(hasBegun && position) });
    });
  },

  async openFile(file, rules) {
    try {
      if (!/^image\/|\/pdf$/.test(file.type)) {
        if (file.size > 1e6)
          throw new Error("this file is not a picture, and is too large for one puzzle");
        return await app.open({ puzzle: await file.text(), rules });
      }
      if (!hasServer) throw new Error(NEEDS_SERVER);
      const { picture, shown } = await prepared(file);
      return fetchGame("Reading the picture", "picture", { picture, view: true }, (record) => {
        const { board } = record.view;
        const position = fieldsOf(board, { ...record, givens: board.givens });
        const read = {
          picture: shown,
          warnings: record.warnings,
          doubtful: record.doubtful.join(),
        };
        app.type({ puzzle: record.game, rules, ...position, ...read });
      });
    } catch (error) {
      return showCause(error.message);
    }
  },

  generate(order) {
    fetchGame("Making a puzzle", "generate", { ...order, seed: randomSeed() }, ({ puzzles }) =>
      app.open({ puzzle: puzzles[0].game }),
    );
  },

  practise(strategy) {
    const what = `Finding a position for ${strategy}`;
    fetchGame(what, "practice", { strategy, seed: randomSeed() }, ({ game }) =>
      app.open({ puzzle: game, practice: strategy }),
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
  app.session?.close();
  const source = sourceAt(latestAddress() || (recall("game")?.address ?? ""));
  app.open(source.puzzle ? source : { puzzle: menu.classics.hard }, true);
}

function listen() {
  const isInDialog = () => document.querySelector("dialog[open]");
  addEventListener("keydown", (event) => {
    if (event.altKey || isInDialog()) return;
    if (app.session?.press(event)) event.preventDefault();
    else if (event.key.toLowerCase() === "o" && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      showDialog("open");
    }
  });
  // A button that kept the focus after a click would take Space from the board.
  addEventListener("mousedown", (event) => {
    if (!event.target.closest("button") || event.target.closest("dialog, .walk")) return;
    event.preventDefault();
    app.session?.board.frame.view.focus({ preventScroll: true, focusVisible: false });
  });
  addEventListener("paste", (event) => {
    const [[file], text] = [event.clipboardData.files, event.clipboardData.getData("text")];
    if (file && !(text && isInDialog())) app.openFile(file);
    else if (text && !isInDialog()) app.open(sourceIn(text));
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    app.openFile(file);
  });
  addEventListener("popstate", followAddress); // hashchange can come after other work
}

setUpTheme();
if (menu) {
  listen();
  printOnDemand(() => app.session?.walk);
  setUpDialogs(menu, app);
  followAddress();
}
