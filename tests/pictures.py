"""Generated pictures to use as maps."""

import base64
import struct
import zlib

# Noise under the lines makes the file as large as a scanned map's.
DRAW_JPEG = """async ([width, height, quality]) => {
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d");
  const pixels = pen.createImageData(width, height);
  let seed = 1;
  for (let at = 0; at < pixels.data.length; at += 4) {
    seed = (seed * 48271) % 2147483647;
    const [x, y, grain] = [(at / 4) % width / width, at / 4 / width / height, seed % 44];
    const isLand = Math.sin(9 * x) + Math.cos(7 * y + 3 * x) > 0.4;
    pixels.data[at] = (isLand ? 190 : 90) + grain;
    pixels.data[at + 1] = (isLand ? 180 : 140) + grain;
    pixels.data[at + 2] = (isLand ? 120 : 180) + grain;
    pixels.data[at + 3] = 255;
  }
  pen.putImageData(pixels, 0, 0);
  pen.fillRect(width / 4, height * 0.8, width / 2, height / 200);
  const reader = new FileReader();
  reader.readAsDataURL(await canvas.convertToBlob({type: "image/jpeg", quality}));
  return new Promise((resolve) => { reader.onload = () => resolve(reader.result) });
}"""


def jpeg(page, width, height, quality=0.9):
    """The browser draws it, since Python has no JPEG encoder."""
    return base64.b64decode(page.evaluate(DRAW_JPEG, [width, height, quality]).partition(",")[2])


def bmp(width, height):
    """Grey all over. It stands in for the kinds of picture that only some browsers read."""
    pixels = b"\x80" * (4 * width * height)
    header = struct.pack("<IIIIiiHH24x", 54 + len(pixels), 0, 54, 40, width, height, 1, 32)
    return b"BM" + header + pixels


def png(width, height, ink=None):
    """Black stripes on white, at one bit a pixel. With `ink`, stripes of that grey on nothing."""

    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    row = b"\0" + b"\xfe" * -(-width // 8)
    palette = b"" if ink is None else chunk(b"PLTE", bytes([ink] * 6)) + chunk(b"tRNS", b"\xff\0")
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 3 if palette else 0, 0, 0, 0))
        + palette
        + chunk(b"IDAT", zlib.compress(row * height))
        + chunk(b"IEND", b"")
    )
