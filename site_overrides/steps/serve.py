"""A local server that behaves as GitHub Pages does: a sub-path, gzip and ten minutes' caching."""

import gzip
import mimetypes
import sys
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from site_overrides.steps.paths import SITE

BASE = "/travelrules/"
TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
ALREADY_COMPRESSED = {".zip", ".png", ".gz", ".gzip"}


@lru_cache(maxsize=256)
def gzipped(contents: bytes) -> bytes:
    return gzip.compress(contents, 6)


class PagesServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(
        self, site: Path, port: int, handler: "type[PagesHandler]", max_age: int = 600
    ) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.site = site
        self.max_age = max_age
        self.url = f"http://127.0.0.1:{self.server_port}{BASE}"


class PagesHandler(BaseHTTPRequestHandler):
    server: PagesServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        # Browsers drop connections that they no longer need.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        site = self.server.site.resolve()
        path = (site / unquote(url.path).removeprefix(BASE)).resolve()
        if url.path in ("/", BASE.rstrip("/")):
            return self.redirect(BASE, url.query)
        if path.is_relative_to(site) and path.is_dir():
            if not url.path.endswith("/"):
                return self.redirect(url.path + "/", url.query)
            path /= "index.html"
        if path.is_relative_to(site) and path.is_file():
            return self.send_file(path)
        return self.send_file(site / "404.html", HTTPStatus.NOT_FOUND)

    def redirect(self, path: str, query: str) -> None:
        self.send(b"", {"Location": f"{path}?{query}" if query else path}, HTTPStatus.FOUND)

    def send_file(self, path: Path, status: HTTPStatus = HTTPStatus.OK) -> None:
        body = path.read_bytes()
        kind = TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
        headers = {"Content-Type": kind, "Cache-Control": f"max-age={self.server.max_age}"}
        if path.suffix not in ALREADY_COMPRESSED and "gzip" in self.headers.get(
            "Accept-Encoding", ""
        ):
            body, headers["Content-Encoding"] = gzipped(body), "gzip"
        self.send(body, headers, status)

    def send(self, body: bytes, headers: dict[str, str], status: HTTPStatus) -> None:
        self.send_head(len(body), headers, status)
        self.wfile.write(body)

    def send_head(self, length: int, headers: dict[str, str], status: HTTPStatus) -> None:
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(length)}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


if __name__ == "__main__":
    # No caching, so that an author sees each new build.
    server = PagesServer(SITE, int(sys.argv[1]) if sys.argv[1:] else 8000, PagesHandler, max_age=0)
    print(f"Serving at {server.url} (Ctrl+C stops it)", flush=True)
    with suppress(KeyboardInterrupt):
        server.serve_forever()
