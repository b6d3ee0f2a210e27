// A stored map's picture, ready to put on the page.
import { loadImage, paperFor } from "./picture.js";
import { readPicture } from "./store.js";

const JPEG_STARTS = 0xff;

/** @param {string} id */
async function load(id) {
  const bytes = await readPicture(id);
  return { bytes, image: bytes && (await loadImage(bytes).catch(() => undefined)) };
}

/**
 * Without decoding it.
 * @param {string} id
 */
export async function hasPicture(id) {
  const { image } = await load(id);
  if (image) URL.revokeObjectURL(image.src);
  return Boolean(image);
}

/**
 * @param {string} id
 * @returns {Promise<HTMLImageElement | undefined>} whose `src` the caller must revoke
 */
export async function storedImage(id) {
  const { bytes, image } = await load(id);
  if (!bytes || !image) return undefined;
  // Never the page's own paper, on which black ink vanishes by night.
  image.style.background = "#ffffff";
  if (new Uint8Array(bytes)[0] !== JPEG_STARTS) {
    paperFor(bytes).then((background) => Object.assign(image.style, { background }), reportError);
  }
  return image;
}
