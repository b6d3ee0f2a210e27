// The page's line to Python, which runs in a worker that outlives the page where it can.

import { site } from "./site.js";

/**
 * @typedef {object} Reply
 * @property {Record<string, string>} [parts]
 * @property {number} [progress]
 * @property {"ready" | "invalid"} [state] only the last reply to a request has one
 * @property {string} [query]
 * @property {boolean} [too_long]
 * @property {string} [notice]
 * @property {string} [focus]
 * @property {Record<string, string | null>} [store]
 * @property {[string, string]} [download]
 *
 * @typedef {object} WorkerLine
 * @property {MessagePort} port
 * @property {boolean} shared
 * @property {Promise<void>} broken
 * @property {() => void} noteFailure
 * @property {() => void} close
 *
 * @typedef {object} Asker
 * @property {string} id
 * @property {(share: number) => void} loading
 * @property {(reply: Reply) => void} replied
 * @property {(message: string) => void} failed
 */

const PATIENCE_SECONDS = 25;
const MESSAGES = {
  unsupported: "This browser cannot run the calculator: it needs WebAssembly and workers.",
  download:
    "The calculator did not download. You may be offline, or the site may have been updated.",
  silent: "The calculator is not responding.",
  crashed: "The calculator stopped unexpectedly.",
};

/** @type {{openWorkerLine: (afterFailure: boolean) => WorkerLine | null, earlyWorkerLine?: WorkerLine | null}} */
const page = /** @type {any} */ (window);
/** @type {WorkerLine | null} */
let line = null;
/** The newest request of each asker. Replies to any other are stale.
 * @type {Map<string, {ticket: number, asker: Asker}>} */
const waiting = new Map();
let tickets = 0;
let silentSeconds = 0;
let failedBefore = false;

/** @param {WorkerLine | null} opened */
function listen(opened) {
  line = opened;
  if (!opened) return;
  opened.port.onmessage = ({ data }) => line === opened && receive(data);
  opened.broken.then(() => line === opened && fail("download"));
}

/**
 * @param {Asker} asker
 * @param {object} request
 */
export function ask(asker, request) {
  if (!line) listen(page.earlyWorkerLine ?? page.openWorkerLine(failedBefore));
  page.earlyWorkerLine = null;
  if (!waiting.size) silentSeconds = 0;
  waiting.set(asker.id, { ticket: ++tickets, asker });
  if (!line) return fail("unsupported");
  const text = JSON.stringify({ ...request, root: site.root });
  line.port.postMessage({ type: "ask", asker: asker.id, ticket: tickets, request: text });
}

/** @param {any} message */
function receive(message) {
  silentSeconds = 0;
  if (message.type === "failed") return fail(message.reason);
  if (message.type === "loading") {
    for (const { asker } of waiting.values()) asker.loading(message.share);
    return;
  }
  const newest = waiting.get(message.asker);
  if (!newest || newest.ticket !== message.ticket) return;
  /** @type {Reply} */
  const reply = JSON.parse(message.reply);
  if (reply.state) waiting.delete(message.asker);
  newest.asker.replied(reply);
  if (reply.state) dispatchEvent(new Event("tr-answered"));
}

/** @param {keyof typeof MESSAGES} reason */
function fail(reason) {
  failedBefore = true;
  line?.noteFailure();
  disconnect();
  const askers = [...waiting.values()];
  waiting.clear();
  for (const { asker } of askers) asker.failed(MESSAGES[reason]);
}

function disconnect() {
  line?.close();
  line = null;
}

// Counting ticks, not the clock, keeps a phone that slept from looking like a hang.
setInterval(() => {
  if (waiting.size && ++silentSeconds > PATIENCE_SECONDS) fail("silent");
}, 1000);

addEventListener("pagehide", () => {
  if (line?.shared) disconnect();
});
