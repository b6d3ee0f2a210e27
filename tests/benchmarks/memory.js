// Prints Pyodide's memory in MB, and the seconds taken, for one request in the packed engine.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

function report(pyodide, start) {
  // WebAssembly memory only grows, so its size at the end is its peak.
  const megabytes = pyodide._module.HEAP8.length / 1e6;
  console.log(JSON.stringify({ megabytes, seconds: (performance.now() - start) / 1000 }));
}

async function answer(engine, request) {
  const pyodide = await loadPyodide({ stdLibURL: `${engine}/python_stdlib.zip` });
  pyodide.FS.writeFile("/travelrules.zip", readFileSync(`${engine}/travelrules.zip`));
  pyodide.pyimport("sys").path.insert(0, "/travelrules.zip");
  const rules = readFileSync(`${engine}/rules.json`, "utf8");
  const work = pyodide.pyimport("travelrules.browser").Engine(rules).answer(request);

  const start = performance.now();
  let reply;
  do reply = JSON.parse(work.next().value);
  while (!reply.state);
  if (reply.state !== "ready") throw new Error(reply.parts.status);
  report(pyodide, start);
}

const [engine, request] = process.argv.slice(2);
await answer(engine, request);
