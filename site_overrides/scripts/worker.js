// The worker: it runs requests in Python, a slice at a time. It serves one page, or every tab if it
// is shared.

import { startPython } from "./python.js";

/**
 * @typedef {{port: MessagePort, asker: string, ticket: number, request: string, work?: any}} Job
 */

const IDLE_MS = 600;
// This tells a page whether this is the worker that it knew, or a successor under the same name.
const WORKER_ID = Math.random();

/** @type {Set<MessagePort>} */
const ports = new Set();
/** @type {Job[]} */
let jobs = [];
/** @type {any} */
let python;
let started = false;
let idleTimer = 0;

// A message, unlike a timer, is not slowed in the background; both let newer requests in first.
const turn = new MessageChannel();
turn.port1.onmessage = runSlice;
let turnPending = false;

function takeTurn() {
  if (turnPending || !python || !jobs.length) return;
  turnPending = true;
  turn.port2.postMessage(null);
}

function runSlice() {
  turnPending = false;
  const job = jobs.shift();
  if (!job) return;
  try {
    job.work ??= python.begin(job.request);
    const slice = job.work();
    const [reply, finished] = slice.toJs();
    slice.destroy();
    job.port.postMessage({ type: "reply", asker: job.asker, ticket: job.ticket, reply });
    if (finished) job.work.destroy();
    else jobs.push(job);
    takeTurn();
    warmUpWhenIdle();
  } catch (error) {
    fail("crashed", error);
  }
}

/** Warms up the other calculators, a little at a time, while no request is waiting. */
function warmUpWhenIdle(delay = IDLE_MS) {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => {
    try {
      if (!jobs.length && python.warm_up()) warmUpWhenIdle(0);
    } catch (error) {
      // Nobody is waiting for this. If it was fatal, the next request will find out.
      console.error(error);
    }
  }, delay);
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
 * Reports a fatal error and closes this worker, since only a new one can recover.
 * @param {string} reason
 * @param {unknown} error
 */
function fail(reason, error) {
  console.error(error);
  broadcast({ type: "failed", reason });
  self.close();
}

/** @param {MessageEvent} start a page's first message, which brings the port that it will use */
function serve({ data, ports: [port] }) {
  ports.add(port);
  port.postMessage({ type: "hello", id: WORKER_ID });
  port.onmessage = ({ data: message }) => {
    const { type, asker } = message;
    drop((job) => job.port === port && (type === "leave" || job.asker === asker));
    if (type === "ask") jobs.unshift({ ...message, port });
    if (type === "leave") ports.delete(port);
    // Other tabs find it gone, and start another.
    if (type === "stop") self.close();
    takeTurn();
  };
  if (started) return;
  started = true;
  startPython(data, (share) => broadcast({ type: "loading", share })).then(
    (ready) => {
      python = ready;
      takeTurn();
    },
    (error) => fail("download", error),
  );
}

self.onmessage = serve;
self.addEventListener("connect", (event) => {
  /** @type {MessageEvent} */ (event).ports[0].onmessage = serve;
});
