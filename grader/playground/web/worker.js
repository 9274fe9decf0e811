// The engine on Pyodide. It says when it has started, and then answers each message.

const at = (name) => new URL(`../../${name}`, import.meta.url).href;

async function start() {
  const [{ loadPyodide }, { default: createPyodideModule }, engine] = await Promise.all([
    import(at("pyodide/pyodide.js")),
    import(at("pyodide/pyodide.asm.js")),
    fetch(at("engine.zip")),
  ]);
  const pyodide = await loadPyodide({ indexURL: at("pyodide/"), createPyodideModule });
  pyodide.unpackArchive(await engine.arrayBuffer(), "zip");
  return pyodide.pyimport("grader.playground.answers").reply_to_page;
}

const fail = (error) => postMessage({ failure: `${error}`.trim().split("\n").at(-1) });

start().then((reply) => {
  self.onmessage = ({ data }) => {
    try {
      postMessage(reply(data.command, data.body));
    } catch (error) {
      fail(error);
    }
  };
  postMessage("started");
}, fail);
