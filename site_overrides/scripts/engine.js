// The page's line to Python, which runs in a worker that outlives the page where it can.

import { rootUrl, site } from "./site.js";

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
 * @typedef {object} Asker
 * @property {string} id
 * @property {(share: number) => void} loading
 * @property {(reply: Reply) => void} replied
 * @property {(message: string) => void} failed
 */

const PATIENCE_SECONDS = 25;
const GENERATION_KEY = `travelrules:${rootUrl.pathname}:engine`;
const MESSAGES = {
  unsupported: "This browser cannot run the calculator: it needs WebAssembly and workers.",
  download:
    "The calculator did not download. You may be offline, or the site may have been updated.",
  silent: "The calculator is not responding.",
  crashed: "The calculator stopped unexpectedly.",
};

/** @type {Worker | MessagePort | null} */
let port = null;
/** The newest request of each asker. Replies to any other are stale.
 * @type {Map<string, {ticket: number, asker: Asker}>} */
const waiting = new Map();
let tickets = 0;
let silentSeconds = 0;
let failedBefore = false;

// A shared worker that hangs would survive a reload, so each failure moves on to a new name.
function generation(step = 0) {
  try {
    const next = Number(sessionStorage.getItem(GENERATION_KEY)) + step;
    if (step) sessionStorage.setItem(GENERATION_KEY, String(next));
    return next;
  } catch {
    return 0;
  }
}

export function connect() {
  if (port || typeof WebAssembly !== "object") return;
  const script = new URL("worker.js", import.meta.url);
  try {
    // After a failure, a worker of our own rules out a browser whose shared workers are broken.
    const shared = typeof SharedWorker === "function" && !failedBefore;
    const options = {
      type: "module",
      name: `${site.build}-${generation()}`,
      extendedLifetime: true,
    };
    const worker = new (shared ? SharedWorker : Worker)(
      script,
      /** @type {WorkerOptions} */ (options),
    );
    const line = "port" in worker ? worker.port : worker;
    port = line;
    worker.onerror = () => port === line && fail("download");
    line.onmessage = ({ data }) => port === line && receive(data);
    line.postMessage({
      type: "start",
      root: rootUrl.href,
      files: site.engine,
      afresh: failedBefore,
    });
  } catch {
    port = null;
  }
}

/**
 * @param {Asker} asker
 * @param {object} request
 */
export function ask(asker, request) {
  connect();
  if (!waiting.size) silentSeconds = 0;
  waiting.set(asker.id, { ticket: ++tickets, asker });
  if (!port) return fail("unsupported");
  const text = JSON.stringify({ ...request, root: site.root });
  port.postMessage({ type: "ask", asker: asker.id, ticket: tickets, request: text });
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
  generation(1);
  disconnect();
  const askers = [...waiting.values()];
  waiting.clear();
  for (const { asker } of askers) asker.failed(MESSAGES[reason]);
}

function disconnect() {
  if (port && "terminate" in port) port.terminate();
  else port?.postMessage({ type: "leave" });
  port = null;
}

// Counting ticks, not the clock, keeps a phone that slept from looking like a hang.
setInterval(() => {
  if (waiting.size && ++silentSeconds > PATIENCE_SECONDS) fail("silent");
}, 1000);

addEventListener("pagehide", () => {
  if (port && !("terminate" in port)) disconnect();
});
