// Each game has an entry of its own in the browser's history, named by the entry's state.
//
// Browsers refuse a quick run of changes to the address, so it may be a move behind. The tab's
// storage has each entry's latest, for a reload, Back and Forward.

let [entry, due, timer] = [];

function write() {
  const isDue = due && history.state === entry; // after Back, the address is another game's
  if (isDue) history.replaceState(entry, "", due);
  timer = isDue && setTimeout(write, 120);
  due = undefined;
}

export function showAddress(address) {
  try {
    sessionStorage.removeItem(entry); // if storage is full, no address is better than an old one
    sessionStorage.setItem(entry, address);
  } catch {}
  due = address;
  if (!timer) write();
}

export function latestAddress() {
  try {
    return sessionStorage.getItem(history.state) ?? location.hash;
  } catch {
    return location.hash; // storage is turned off
  }
}

const newName = () => `sudoku-grader ${Date.now()}`;

// The game on the screen takes the entry that the browser is at.
export function takeEntry() {
  entry = history.state ?? newName();
  history.replaceState(entry, "");
}

// Back then returns to the game that is being left.
export function addEntry() {
  entry = newName();
  history.pushState(entry, "");
}

// Chromium forgets the state if the address changes after a reload has begun.
try {
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  if (isReload) history.replaceState(history.state ?? (sessionStorage.entry || null), "");
  addEventListener("pagehide", () => sessionStorage.setItem("entry", history.state ?? ""));
} catch {} // storage is turned off
