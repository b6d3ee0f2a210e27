// The page's connection to Python. Python runs in a worker, which outlives the page if the browser
// allows. This module sends requests, delivers replies and replaces a worker that fails.

import { site } from "./site.js";

/**
 * @typedef {object} Reply
 * @property {Record<string, string>} [parts]
 * @property {number} [progress]
 * @property {"ready" | "invalid"} [state] it comes with the answer, usually in the last reply
 * @property {boolean} [more] from the answer on, whether other replies follow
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
 * @property {() => void} leave lets a shared worker carry on without this page
 * @property {() => void} stop
 *
 * @typedef {object} Asker
 * @property {string} id
 * @property {(share: number) => void} loading
 * @property {(reply: Reply) => void} replied
 * @property {(message: string) => void} failed
 */

const TICK_SECONDS = 0.5;
const SECONDS_BETWEEN_PROBES = 3;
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
/** A second connection, opened to learn whether the first one's worker still exists.
 * @type {WorkerConnection | null} */
let probe = null;
/** The newest request of each asker. Replies to any other are stale.
 * @type {Map<string, {asker: Asker, ticket: number, request: string}>} */
const waiting = new Map();
let tickets = 0;
let workerId = 0;
let starting = false;
let silentSeconds = 0;
let watchdog = 0;
/** Whether the askers have been told of a long silence, though the worker may still reply. */
let overdue = false;

/**
 * Sends a request to Python, in place of any earlier one from the same asker.
 * @param {Asker} asker
 * @param {object} request
 */
export function ask(asker, request) {
  if (overdue) abandon();
  if (!waiting.size) silentSeconds = 0;
  const text = JSON.stringify({ root: site.root, ...request });
  waiting.set(asker.id, { asker, ticket: ++tickets, request: text });
  // Counting ticks, not the clock, keeps a phone that slept from looking like a hang.
  watchdog ||= setInterval(tick, TICK_SECONDS * 1000);
  if (connection) post(asker.id);
  else connect();
}

/** @param {Reply} reply */
export const isLast = (reply) => !(reply.more ?? !reply.state);

/** @param {string} asker that no longer wants its answer */
export function forget(asker) {
  if (waiting.delete(asker)) connection?.port.postMessage({ type: "forget", asker });
}

/** @param {string} asker */
function post(asker) {
  const { ticket, request } = waiting.get(asker) ?? {};
  connection?.port.postMessage({ type: "ask", asker, ticket, request });
}

function connect() {
  const opened = page.earlyWorkerConnection ?? page.openWorkerConnection();
  page.earlyWorkerConnection = null;
  if (opened) adopt(opened);
  else tellAskers("unsupported");
}

/** @param {WorkerConnection} opened */
function adopt(opened) {
  connection = opened;
  opened.port.onmessage = ({ data }) => connection === opened && receive(data);
  opened.broken.then(() => connection === opened && fail("download"));
  for (const asker of waiting.keys()) post(asker);
}

/** @param {any} message */
function receive(message) {
  if (message.type === "failed") return fail(message.reason);
  silentSeconds = 0;
  starting = message.type === "loading" && message.share === 1;
  if (overdue) {
    overdue = false;
    dispatchEvent(new Event("tr-recovered"));
  }
  if (message.type === "hello") {
    workerId = message.id;
  } else if (message.type === "loading") {
    for (const { asker } of waiting.values()) asker.loading(message.share);
  } else {
    deliver(message);
  }
}

/** @param {{asker: string, ticket: number, reply: string}} message */
function deliver(message) {
  const newest = waiting.get(message.asker);
  if (newest?.ticket !== message.ticket) return;
  /** @type {Reply} */
  const reply = JSON.parse(message.reply);
  if (isLast(reply)) waiting.delete(message.asker);
  newest.asker.replied(reply);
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
  if (silentSeconds > (starting ? STARTING_PATIENCE_SECONDS : PATIENCE_SECONDS)) {
    overdue = true;
    tellAskers("silent");
  } else if (!connection) {
    connect();
  } else if (silentSeconds % SECONDS_BETWEEN_PROBES === TICK_SECONDS) {
    replaceWorkerIfEnded();
  }
}

/**
 * Replaces a shared worker that has ended, as Android does without telling any page. Connecting
 * again reaches the same worker if that is only busy, and starts a new one if it has gone.
 */
function replaceWorkerIfEnded() {
  if (!connection?.shared) return;
  probe?.leave();
  const opened = page.openWorkerConnection();
  probe = opened;
  if (!opened) return;
  opened.port.onmessage = ({ data: hello }) => {
    if (probe !== opened) return;
    probe = null;
    if (hello.id === workerId) return opened.leave();
    connection?.leave();
    adopt(opened);
    receive(hello);
  };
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
  for (const { asker } of askers) asker.failed(MESSAGES[reason]);
}

/** Stops the worker, so that its successor has the processor and the memory to itself. */
function abandon() {
  page.noteEngineFailure();
  connection?.stop();
  probe?.stop();
  connection = probe = null;
  overdue = starting = false;
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) replaceWorkerIfEnded();
});

addEventListener("pagehide", () => {
  if (overdue) abandon();
  if (!connection?.shared) return;
  connection.leave();
  probe?.leave();
  connection = probe = null;
});
