// The page's connection to Python. Python runs in a worker, which outlives the page if the browser
// allows. This module sends requests, delivers replies and replaces a worker that fails.

import { site } from "./site.js";

/**
 * @typedef {object} Reply
 * @property {Record<string, string>} [parts]
 * @property {number} [progress]
 * @property {"ready" | "invalid"} [state] it comes with the answer
 * @property {boolean} [isLast]
 * @property {import("./address.js").Address} [address]
 * @property {Record<string, string>} [draft]
 * @property {string} [go]
 * @property {string} [notice]
 * @property {boolean} [refused]
 * @property {string} [focus]
 * @property {Record<string, Write | null>} [store] only the first has this
 * @property {Record<string, string>} [hints] for the page to keep
 * @property {string[]} [needs]
 * @property {boolean} [is_another]
 * @property {[string, string]} [download]
 * @property {[string, string]} [picture]
 *
 * @typedef {{text: string, summary?: import("./store.js").Summary, picture?: string}} Write
 *
 * @typedef {object} WorkerConnection
 * @property {MessagePort} port
 * @property {boolean} shared
 * @property {Promise<void>} broken
 * @property {() => void} stop
 *
 * @typedef {object} Asker
 * @property {(share: number) => void} loading
 * @property {(reply: Reply) => void} replied
 * @property {(message: string) => void} failed
 */

const TICK_SECONDS = 0.5;
const PATIENCE_SECONDS = 25;
// Python says nothing from the end of its download to its first answer.
const STARTING_PATIENCE_SECONDS = 90;
const MESSAGES = {
  unsupported: "This browser cannot run the calculator: it needs WebAssembly and workers.",
  download:
    "The calculator did not download. You may be offline, or the site may have been updated.",
  silent: "The calculator is not responding yet.",
  crashed: "The calculator stopped unexpectedly.",
};

/** The window, typed with the functions that worker-connection.js has put on it.
 * @type {{openWorkerConnection: () => WorkerConnection | null, noteEngineFailure: () => void,
 *   earlyWorkerConnection?: WorkerConnection | null}} */
const page = /** @type {any} */ (window);
/** @type {WorkerConnection | null} */
let connection = null;
/** The name of the lock that a shared worker holds for as long as it lives. */
let workersLock = "";
/** The requests that await their last reply, by ticket.
 * @type {Map<number, Asker & {message: object}>} */
const waiting = new Map();
let tickets = 0;
let starting = false;
let silentSeconds = 0;
let watchdog = 0;
/** Whether the askers have been told of a long silence, though the worker may still reply. */
let overdue = false;

/**
 * Sends a request to Python.
 * @param {Asker} asker
 * @param {object} request
 * @returns {() => void} cancels it
 */
export function ask(asker, request) {
  if (overdue) abandon();
  if (!waiting.size) silentSeconds = 0;
  const ticket = ++tickets;
  const message = { type: "ask", ticket, request: JSON.stringify({ root: site.root, ...request }) };
  waiting.set(ticket, { ...asker, message });
  // Counting ticks, not the clock, keeps a phone that slept from looking like a hang.
  watchdog ||= setInterval(tick, TICK_SECONDS * 1000);
  if (connection) connection.port.postMessage(message);
  else connect();
  return () => waiting.delete(ticket) && connection?.port.postMessage({ type: "cancel", ticket });
}

function connect() {
  const opened = page.earlyWorkerConnection ?? page.openWorkerConnection();
  page.earlyWorkerConnection = null;
  if (!opened) return tellAskers("unsupported");
  connection = opened;
  workersLock = "";
  opened.port.onmessage = ({ data }) => connection === opened && receive(data);
  opened.broken.then(() => connection === opened && fail("download"));
  for (const { message } of waiting.values()) opened.port.postMessage(message);
}

/** @param {any} message */
function receive(message) {
  const { type, share, ticket, isLast } = message;
  if (type === "failed") return fail(message.reason);
  if (type === "lock") workersLock = message.name;
  else starting = share === 1;
  silentSeconds = 0;
  if (overdue) {
    overdue = false;
    dispatchEvent(new Event("tr-recovered"));
  }
  if (type === "loading") for (const asker of waiting.values()) asker.loading(share);
  if (!waiting.has(ticket)) return;
  const reply = { ...JSON.parse(message.reply), isLast };
  waiting.get(ticket)?.replied(reply);
  if (isLast) waiting.delete(ticket);
  if (reply.state) dispatchEvent(new Event("tr-answered"));
}

/** Checks on the worker while requests are waiting, and reports a long silence. */
function tick() {
  if (!waiting.size) {
    clearInterval(watchdog);
    watchdog = 0;
    return;
  }
  silentSeconds += TICK_SECONDS;
  overdue = silentSeconds > (starting ? STARTING_PATIENCE_SECONDS : PATIENCE_SECONDS);
  if (overdue) tellAskers("silent");
  else if (connection) replaceWorkerIfEnded();
  else connect();
}

/** Replaces a shared worker that has ended, as Android does without telling any page. */
async function replaceWorkerIfEnded() {
  if (!(connection && workersLock)) return;
  const lock = workersLock;
  const { held } = await navigator.locks.query();
  if (connection && lock === workersLock && !held?.some(({ name }) => name === lock)) connect();
}

/** @param {keyof typeof MESSAGES} reason */
function fail(reason) {
  abandon();
  tellAskers(reason);
}

/** @param {keyof typeof MESSAGES} reason */
function tellAskers(reason) {
  const askers = [...waiting.values()];
  waiting.clear();
  for (const asker of askers) asker.failed(MESSAGES[reason]);
}

/** Stops the worker, so that its successor has the processor and the memory to itself. */
function abandon() {
  page.noteEngineFailure();
  connection?.stop();
  connection = null;
  overdue = starting = false;
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) replaceWorkerIfEnded();
});

addEventListener("pagehide", () => {
  if (overdue) abandon();
  if (!connection?.shared) return;
  // It carries on without this page.
  connection.port.postMessage({ type: "leave" });
  connection = null;
});
