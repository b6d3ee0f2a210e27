// Checks a map's picture, converts it to a format that every browser shows, and loads stored ones.
import { Refusal } from "../files.js";
import { make } from "../site.js";
import { readPicture } from "../store.js";

export const MOST_MEGABYTES = 50;
const MOST_MEGAPIXELS = 100;
/** The most pixels that can be converted, since an iPhone refuses a larger canvas. */
const MOST_PIXELS_REDRAWN = 4096 ** 2;
const QUALITY = 0.92;
/** The first bytes of the formats that every browser reads. Only Safari reads TIFF and HEIC. */
const READ_EVERYWHERE = {
  jpg: /^\xff\xd8\xff/,
  png: /^\x89PNG/,
  webp: /^RIFF.{4}WEBP/s,
  gif: /^GIF8/,
};
const DAMAGED = "This file is damaged, or is not a picture that this browser reads.";
const USE_ANOTHER = "Use a JPEG, PNG or WebP.";

/**
 * @param {ArrayBuffer} bytes
 * @returns the ending for its file's name, if it is a kind of picture that every browser reads
 */
export function extensionOf(bytes) {
  const start = String.fromCharCode(...new Uint8Array(bytes.slice(0, 12)));
  return Object.entries(READ_EVERYWHERE).find(([, sign]) => sign.test(start))?.[0];
}

/**
 * Loads a picture far enough to know its size. The browser decodes it only when it is shown.
 * @param {BlobPart} bytes
 */
async function loadImage(bytes) {
  const image = Object.assign(new Image(), { alt: "", decoding: "async" });
  image.src = URL.createObjectURL(new Blob([bytes]));
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }))
    .catch(refuseAsDamaged)
    .finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** @returns {never} */
function refuseAsDamaged() {
  throw new Refusal(`${DAMAGED} ${USE_ANOTHER}`);
}

/**
 * @param {number} width
 * @param {number} height
 */
function newPen(width, height) {
  const canvas = make("canvas", { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * Picks a background colour against which a transparent picture's ink shows.
 * @param {BlobPart} bytes
 * @throws if it cannot be decoded
 */
async function paperFor(bytes) {
  const [size, pen] = [64, newPen(64, 64)];
  const small = {
    resizeWidth: size,
    resizeHeight: size,
    resizeQuality: /** @type {const} */ ("high"),
  };
  const bitmap = await createImageBitmap(new Blob([bytes]), small);
  pen.drawImage(bitmap, 0, 0, size, size);
  bitmap.close();
  const { data } = pen.getImageData(0, 0, size, size);
  let [ink, light] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    ink += data[at + 3] / 255;
    light += ((data[at + 3] / 255) * (data[at] + data[at + 1] + data[at + 2])) / (3 * 255);
  }
  // Pale land with black names on it covers much of the sheet, where white lines cover little.
  return ink < size ** 2 / 4 && light > 0.75 * ink ? "#1b2733" : "#ffffff";
}

/**
 * @param {HTMLImageElement} image
 * @param {string} paper
 */
async function asJpeg(image, paper) {
  const { naturalWidth: width, naturalHeight: height } = image;
  const refusal = new Refusal(`Other browsers cannot read this kind of picture. ${USE_ANOTHER}`);
  if (width * height > MOST_PIXELS_REDRAWN) throw refusal;
  const pen = Object.assign(newPen(width, height), { fillStyle: paper });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0);
  /** @type {Blob | null} */
  const jpeg = await new Promise((resolve) => pen.canvas.toBlob(resolve, "image/jpeg", QUALITY));
  if (!jpeg) throw refusal;
  return jpeg.arrayBuffer();
}

/**
 * Checks a picture, quickest checks first, and returns its size and bytes that any browser reads.
 * @param {Blob} file
 */
export async function checkPicture(file) {
  if (file.size > MOST_MEGABYTES * 1024 ** 2) {
    throw new Refusal(`This file is too large: the limit is ${MOST_MEGABYTES} MB.`);
  }
  if ((await file.slice(0, 1024).text()).includes("%PDF-")) {
    throw new Refusal("This is a PDF. Save its map as a JPEG or PNG, and choose that.");
  }
  const bytes = await file.arrayBuffer();
  const image = await loadImage(bytes);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    const limit = `the limit is ${MOST_MEGAPIXELS} million pixels`;
    throw new Refusal(`This picture is too large, at ${width} × ${height}: ${limit}.`);
  }
  // A picture that is cut short loads, and fails only when it is decoded.
  const paper = await paperFor(bytes).catch(refuseAsDamaged);
  return { bytes: extensionOf(bytes) ? bytes : await asJpeg(image, paper), width, height };
}

/**
 * Loads a map's picture from the store, if it is there and can be read.
 * @param {string} key
 */
export async function storedImage(key) {
  const bytes = await readPicture(key);
  const image = bytes && (await loadImage(bytes).catch(() => undefined));
  if (!image) return undefined;
  // Never the page's own paper, on which black ink vanishes by night.
  image.style.background = "#ffffff";
  if (extensionOf(bytes) !== "jpg") {
    paperFor(bytes).then((background) => Object.assign(image.style, { background }), reportError);
  }
  return image;
}
