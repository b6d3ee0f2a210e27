// Loads a stored map's picture as an image element.
import { readPicture } from "../store.js";
import { loadImage, paperFor } from "./picture.js";

const JPEG_STARTS = 0xff;

/** @param {string} key */
async function load(key) {
  const bytes = await readPicture(key);
  return { bytes, image: bytes && (await loadImage(bytes).catch(() => undefined)) };
}

/**
 * Whether that map's picture can be read, found without decoding it.
 * @param {string} key
 */
export async function hasPicture(key) {
  const { image } = await load(key);
  if (image) URL.revokeObjectURL(image.src);
  return Boolean(image);
}

/**
 * @param {string} id
 * @returns {Promise<HTMLImageElement | undefined>} whose `src` the caller must revoke
 */
export async function storedImage(id) {
  const { bytes, image } = await load(`map/${id}`);
  if (!bytes || !image) return undefined;
  // Never the page's own paper, on which black ink vanishes by night.
  image.style.background = "#ffffff";
  if (new Uint8Array(bytes)[0] !== JPEG_STARTS) {
    paperFor(bytes).then((background) => Object.assign(image.style, { background }), reportError);
  }
  return image;
}
