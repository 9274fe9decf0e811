// Asks for a command's record: of the server or, on a static site, of Python in a worker.

const PATIENCE = 1500; // milliseconds; a worker is slow to start, so it is worth a short wait
const pause = () => new Promise((resolve) => setTimeout(resolve, PATIENCE));

export const hasServer = document.documentElement.dataset.engine === "server";

// The status and the JSON. A proxy in between may answer with a page of its own.
export async function fetched(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error("the server does not answer; is it still running?");
  });
  const record = await response.json().catch(() => undefined);
  if (record && (response.ok || typeof record.error === "string")) return [response.status, record];
  const status = `${response.status} ${response.statusText}`.trim();
  throw new Error(`the solver could not be reached: a web page came back (${status}). Try again`);
}

function askServer(command, body, signal) {
  const headers = { "Content-Type": "application/json" };
  return fetched(`api/${command}`, { method: "POST", headers, body, signal });
}

const solvers = new Set();

class Solver {
  constructor() {
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.started = this.reply();
    solvers.add(this);
  }

  reply() {
    return new Promise((resolve, reject) => {
      const fail = (cause) => {
        this.end();
        reject(new Error(`the solver failed: ${cause ?? "it could not be loaded"}`));
      };
      this.worker.onerror = ({ message }) => fail(message);
      this.worker.onmessage = ({ data }) => (data.failure ? fail(data.failure) : resolve(data));
    });
  }

  end() {
    this.worker.terminate();
    solvers.delete(this);
  }

  // Python cannot be interrupted, so work that is unwanted and does not end soon is terminated.
  async answer(command, body, signal) {
    await this.started;
    signal.throwIfAborted();
    const reply = this.reply();
    this.worker.postMessage({ command, body });
    const unwanted = aborted(signal).catch(pause);
    const answer = await Promise.race([reply, unwanted]);
    if (answer) return JSON.parse(answer);
    this.end();
    if (!solvers.size) new Solver();
    throw signal.reason;
  }
}

function aborted(signal) {
  return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
}

// A long solve has its worker to itself: what is asked meanwhile gets another.
async function askWorker(command, body, signal) {
  const idle = () => [...solvers].find(({ work }) => !work);
  if (solvers.size && !idle()) {
    const waits = [...solvers].flatMap(({ work, started }) => [work, started.then(pause)]);
    await Promise.race(waits).catch(() => {});
  }
  signal.throwIfAborted();
  const solver = idle() ?? new Solver();
  solver.work = solver.answer(command, body, signal).finally(() => {
    solver.work = undefined;
  });
  return solver.work;
}

const transport = hasServer ? askServer : askWorker;

// One question at a time: a new one cancels the last, which then never settles.
export class Line {
  ask(command, request) {
    this.cancel();
    this.control = new AbortController();
    const { signal } = this.control;
    return new Promise((resolve, reject) => {
      transport(command, JSON.stringify(request), signal)
        .then(([status, record]) => {
          if (status !== 200) throw new Error(record.error);
          if (!signal.aborted) resolve(record);
        })
        .catch((error) => signal.aborted || reject(error));
    });
  }

  cancel() {
    this.control?.abort();
  }
}
