// Runs one request in the packed engine, and prints its memory in MB and its time in seconds.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [engine, request] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL: `${engine}/python_stdlib.zip` });
pyodide.FS.writeFile("/travelrules.zip", readFileSync(`${engine}/travelrules.zip`));
pyodide.pyimport("sys").path.insert(0, "/travelrules.zip");
const rules = readFileSync(`${engine}/rules.json`, "utf8");
const work = pyodide.pyimport("travelrules.browser").Engine(rules).begin(request);

const start = performance.now();
let reply;
do reply = JSON.parse(work().get(0));
while (!reply.state);
if (reply.state !== "ready") throw new Error(reply.parts.status);
// WebAssembly memory only grows, so its size at the end is its peak.
const megabytes = pyodide._module.HEAP8.length / 1e6;
console.log(JSON.stringify([megabytes, (performance.now() - start) / 1000]));
