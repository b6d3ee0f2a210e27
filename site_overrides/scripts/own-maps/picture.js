// Checks that a file is a picture which a phone can show, and loads stored pictures.

const MOST_MEGABYTES = 50;
const MOST_MEGAPIXELS = 100;
const DAMAGED = "This file is damaged, or is not a picture. Use a JPEG, PNG or WebP.";

/** Its message is for the reader. */
export class Refusal extends Error {}

/**
 * The browser has read the picture's size, but decodes it only when it is shown.
 * @param {BlobPart} bytes
 * @returns {Promise<HTMLImageElement>} whose `src` the caller must revoke
 */
export function loadImage(bytes) {
  const image = Object.assign(new Image(), { alt: "", decoding: "async" });
  image.src = URL.createObjectURL(new Blob([bytes]));
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => {
      URL.revokeObjectURL(image.src);
      reject(new Refusal(DAMAGED));
    };
  });
}

/**
 * The quickest checks come first.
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
  const { naturalWidth: width, naturalHeight: height, src } = await loadImage(bytes);
  URL.revokeObjectURL(src);
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    const limit = `${MOST_MEGAPIXELS} million pixels`;
    throw new Refusal(`This picture is too large, at ${width} × ${height}: the limit is ${limit}.`);
  }
  try {
    // A picture that is cut short loads, and fails only when it is decoded.
    (await createImageBitmap(new Blob([bytes]), { resizeWidth: 1, resizeHeight: 1 })).close();
  } catch {
    throw new Refusal(DAMAGED);
  }
  return { bytes, width, height };
}
