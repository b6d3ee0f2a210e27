// Runs requests in Python, a slice at a time. It serves one page, or every tab if it is shared.

import { startPython } from "./python.js";

/**
 * @typedef {Pick<MessagePort, "postMessage" | "onmessage">} Port
 * @typedef {{port: Port, asker: string, ticket: number, request: string, work?: any}} Job
 */

/** @type {Set<Port>} */
const ports = new Set();
/** @type {Job[]} */
let jobs = [];
/** @type {any} */
let begin;
let started = false;

// A message, unlike a timer, is not slowed in the background; both let newer requests in first.
const turn = new MessageChannel();
turn.port1.onmessage = runSlice;
let turnPending = false;

function takeTurn() {
  if (turnPending || !begin || !jobs.length) return;
  turnPending = true;
  turn.port2.postMessage(null);
}

function runSlice() {
  turnPending = false;
  const job = jobs.shift();
  if (!job) return;
  try {
    job.work ??= begin(job.request);
    const slice = job.work();
    const [reply, finished] = slice.toJs();
    slice.destroy();
    job.port.postMessage({ type: "reply", asker: job.asker, ticket: job.ticket, reply });
    if (finished) job.work.destroy();
    else jobs.push(job);
    takeTurn();
  } catch (error) {
    fail("crashed", error);
  }
}

/** @param {(job: Job) => boolean} unwanted */
function drop(unwanted) {
  for (const job of jobs.filter(unwanted)) job.work?.destroy();
  jobs = jobs.filter((job) => !unwanted(job));
}

/** @param {object} message */
function broadcast(message) {
  for (const port of ports) port.postMessage(message);
}

/**
 * Only a new worker recovers from a fatal error, so this one makes way.
 * @param {string} reason
 * @param {unknown} error
 */
function fail(reason, error) {
  console.error(error);
  broadcast({ type: "failed", reason });
  self.close();
}

/** @param {Port} port */
function serve(port) {
  ports.add(port);
  port.onmessage = ({ data }) => {
    if (data.type === "start" && !started) {
      started = true;
      startPython(data, (share) => broadcast({ type: "loading", share })).then(
        (ready) => {
          begin = ready;
          takeTurn();
        },
        (error) => fail("download", error),
      );
    } else if (data.type === "ask") {
      drop((job) => job.port === port && job.asker === data.asker);
      jobs.unshift({ ...data, port });
      takeTurn();
    } else if (data.type === "leave") {
      drop((job) => job.port === port);
      ports.delete(port);
    }
  };
}

if ("onconnect" in self)
  self.onconnect = (/** @type {MessageEvent} */ event) => serve(event.ports[0]);
else serve(/** @type {any} */ (self));
