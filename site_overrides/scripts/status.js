// Draws a widget's status line, which shows a request's progress, and the notices under it.

import { button, make } from "./site.js";

/**
 * @param {Element} root
 * @param {string} name
 */
export function part(root, name) {
  return /** @type {HTMLElement} */ (root.querySelector(`[data-part="${name}"]`));
}

/**
 * Shows a progress bar. Its words stay the same, so that a screen reader says them once.
 * @param {Element} root
 * @param {string} words
 * @param {number} share
 */
export function showProgress(root, words, share) {
  const status = part(root, "status");
  if (status.textContent !== words) {
    status.replaceChildren(words, make("progress", { ariaHidden: "true" }));
  }
  /** @type {HTMLProgressElement} */ (status.lastChild).value = share;
}

/**
 * @param {Element} root
 * @param {string} message
 * @param {() => void} retry
 */
export function showFailure(root, message, retry) {
  const again = button("Retry", retry);
  // An engine that was only slow carries on, without waiting for a tap.
  addEventListener("tr-recovered", () => again.isConnected && again.click(), { once: true });
  const buttons = [again, " ", button("Reload the page", () => location.reload())];
  part(root, "status").replaceChildren(`${message} The rules pages work without it. `, ...buttons);
}

/**
 * @param {Element} root
 * @param {string} words
 * @param {Node[]} more
 */
export function showNotice(root, words, ...more) {
  const notice = part(root, "notice");
  const close = button("Close", () => notice.replaceChildren());
  notice.replaceChildren(make("p", {}, words), ...more, close);
}

/**
 * @param {Element} root
 * @param {string} text
 */
export async function copy(root, text) {
  try {
    await navigator.clipboard.writeText(text);
    showNotice(root, "Copied.");
  } catch {
    const box = make("textarea", { value: text, readOnly: true, ariaLabel: "Text to copy" });
    showNotice(root, "The browser would not copy it. Copy it from here.", box);
    box.select();
  }
}
