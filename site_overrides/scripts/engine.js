// The page's line to Python, which runs in a worker that outlives the page where it can.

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
 * @property {string[]} [needs]
 * @property {boolean} [is_another]
 * @property {[string, string]} [download]
 * @property {[string, string]} [picture]
 *
 * @typedef {{text: string, summary?: import("./store.js").Summary, picture?: string}} Write
 *
 * @typedef {object} WorkerLine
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
const SECONDS_BETWEEN_KNOCKS = 3;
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

/** What worker-line.js has left on the window.
 * @type {{openWorkerLine: () => WorkerLine | null, noteEngineFailure: () => void, earlyWorkerLine?: WorkerLine | null}} */
const page = /** @type {any} */ (window);
/** @type {WorkerLine | null} */
let line = null;
/** A second line, opened to learn whether the first one's worker still exists.
 * @type {WorkerLine | null} */
let knock = null;
/** The newest request of each asker. Replies to any other are stale.
 * @type {Map<string, {asker: Asker, ticket: number, request: string}>} */
const waiting = new Map();
let tickets = 0;
let workerId = 0;
let starting = false;
let silentSeconds = 0;
let watchdog = 0;
/** The askers have been told of a long silence, but the worker may yet speak. */
let overdue = false;

/**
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
  if (line) post(asker.id);
  else connect();
}

/** @param {Reply} reply */
export const isLast = (reply) => !(reply.more ?? !reply.state);

/** @param {string} asker that no longer wants its answer */
export function forget(asker) {
  if (waiting.delete(asker)) line?.port.postMessage({ type: "forget", asker });
}

/** @param {string} asker */
function post(asker) {
  const { ticket, request } = waiting.get(asker) ?? {};
  line?.port.postMessage({ type: "ask", asker, ticket, request });
}

function connect() {
  const opened = page.earlyWorkerLine ?? page.openWorkerLine();
  page.earlyWorkerLine = null;
  if (opened) adopt(opened);
  else tellAskers("unsupported");
}

/** @param {WorkerLine} opened */
function adopt(opened) {
  line = opened;
  opened.port.onmessage = ({ data }) => line === opened && receive(data);
  opened.broken.then(() => line === opened && fail("download"));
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
  } else if (!line) {
    connect();
  } else if (silentSeconds % SECONDS_BETWEEN_KNOCKS === TICK_SECONDS) {
    replaceWorkerIfEnded();
  }
}

/**
 * Android ends a shared worker in the background, and tells no page. Connecting again reaches the
 * same worker if that is only busy, and starts a new one if it has gone.
 */
function replaceWorkerIfEnded() {
  if (!line?.shared) return;
  knock?.leave();
  const opened = page.openWorkerLine();
  knock = opened;
  if (!opened) return;
  opened.port.onmessage = ({ data: hello }) => {
    if (knock !== opened) return;
    knock = null;
    if (hello.id === workerId) return opened.leave();
    line?.leave();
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
  line?.stop();
  knock?.stop();
  line = knock = null;
  overdue = starting = false;
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) replaceWorkerIfEnded();
});

addEventListener("pagehide", () => {
  if (overdue) abandon();
  if (!line?.shared) return;
  line.leave();
  knock?.leave();
  line = knock = null;
});
