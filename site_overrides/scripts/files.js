// Hands files to the user by download or share sheet, and reads the files that the user opens.
import { button, make } from "./site.js";
import { part, showNotice } from "./status.js";

/** @type {Record<string, string>} */
const TYPES = {
  csv: "text/csv",
  json: "application/json",
  png: "image/png",
  zip: "application/zip",
};

/** An error whose message tells the user why a file was refused. */
export class Refusal extends Error {}

/** Whether this is an iOS Home Screen app, which cannot download. A Mac's Dock app has no touch. */
const cannotDownload = () =>
  "standalone" in navigator && navigator.standalone === true && navigator.maxTouchPoints > 0;

/** @param {File} file */
function download(file) {
  // Given its type, a browser may show the file, or add to its name.
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Element} root
 * @param {File} file
 */
async function share(root, file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // The sheet was closed, or is open already after a double tap.
    if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return;
    // Chrome shares only some kinds of file, and says so only when it is asked to.
    const asText = new File([file], `${file.name}.txt`, { type: "text/plain" });
    const again = button("Share it as text", () => share(root, asText));
    const more = file.type === asText.type ? [] : [again];
    showNotice(root, `This browser would not share “${file.name}”.`, ...more);
  }
}

/**
 * Offers a file by download where that works, and by the share sheet where that takes files.
 * @param {Element} root its notice gains the offer, beside whatever that says already
 * @param {string} name
 * @param {string | Blob} contents
 */
export function offerFile(root, name, contents) {
  const type = TYPES[name.split(".").at(-1) ?? ""] ?? "application/octet-stream";
  const file = new File([contents], name, { type });
  if (!navigator.canShare?.({ files: [file] })) return download(file);
  const label = cannotDownload() ? "Save or share it" : "Share it";
  const offer = button(label, () => share(root, file));
  const said = part(root, "notice").querySelector("p");
  if (said) said.after(offer);
  else showNotice(root, `“${name}” is ready.`, offer);
  // The sheet opens only soon after a tap. If it is too late now, the button is there.
  if (cannotDownload()) navigator.share({ files: [file] }).catch(() => {});
  else download(file);
}

/**
 * @param {Element} root
 * @param {string} name
 * @param {string} html
 */
export async function offerPicture(root, name, html) {
  try {
    const { snapshot } = await import("./own-maps/snapshot.js");
    offerFile(root, name, await snapshot(root, html));
  } catch {
    showNotice(root, "This browser would not draw the picture.");
  }
}

/**
 * Reads a file as a data URL, so that Python sees its exact bytes.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function readFile(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
