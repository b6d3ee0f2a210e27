// The worker: it runs requests in Python, a slice at a time. It serves one page, or every tab if it
// is shared.

import { startPython } from "./python.js";

/** @typedef {{port: MessagePort, ticket: number, request: string, work?: any}} Job */

const IDLE_MS = 600;

/** @type {Set<MessagePort>} */
const ports = new Set();
/** @type {Job[]} */
let jobs = [];
/** @type {any} */
let python;
/** @type {Iterator<void>} */
let rehearsal;
let started = false;
/** The share of Python's files that has arrived. */
let share = 0;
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
    job.work ??= python.answer(job.request);
    const { value: reply, done: isLast } = job.work.next();
    job.port.postMessage({ type: "reply", ticket: job.ticket, reply, isLast });
    if (isLast) job.work.destroy();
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
    rehearsal ??= python.rehearse();
    if (!jobs.length && !rehearsal.next().done) warmUpWhenIdle(0);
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
  if ("onconnect" in self) showSignOfLife(port);
  port.onmessage = ({ data: message }) => {
    const { type, ticket } = message;
    drop((job) => job.port === port && (type === "leave" || job.ticket === ticket));
    if (type === "ask") jobs.unshift({ ...message, port });
    // A request hears only the reports that come while it waits, and the next may be far off.
    if (type === "ask" && share && !python) port.postMessage({ type: "loading", share });
    if (type === "leave") ports.delete(port);
    // Other tabs find it gone, and start another.
    if (type === "stop") self.close();
    takeTurn();
  };
  if (started) return;
  started = true;
  startPython(data, (arrived) => {
    share = arrived;
    broadcast({ type: "loading", share });
  }).then(
    (ready) => {
      python = ready;
      takeTurn();
    },
    (error) => fail("download", error),
  );
}

/**
 * Takes a lock for the rest of this worker's life, by which a page can tell whether it has ended.
 * @param {MessagePort} port of the page, which is told the lock's name
 */
function showSignOfLife(port) {
  const name = `travelrules worker ${Math.random()}`;
  const hold = () => new Promise(() => port.postMessage({ type: "lock", name }));
  navigator.locks?.request(name, hold).catch(console.error);
}

self.onmessage = serve;
self.addEventListener("connect", (event) => {
  /** @type {MessageEvent} */ (event).ports[0].onmessage = serve;
});
