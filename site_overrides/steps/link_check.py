"""Checks the built site's links, since MkDocs does not look inside raw HTML."""

from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class Links(HTMLParser):
    def __init__(self, page: Path) -> None:
        super().__init__()
        self.targets: list[str] = []
        self.ids: list[str] = []
        self.feed(page.read_text("utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name in ("href", "src"):
                self.targets.append(value)
            elif value and name == "id":
                self.ids.append(value)


def broken_links(site: Path) -> Iterator[str]:
    pages = {path.resolve(): Links(path) for path in site.rglob("index.html")}
    for page, links in pages.items():
        name = page.relative_to(site.resolve())
        yield from (
            f"{name}: id {each} is used twice"
            for each in set(links.ids)
            if links.ids.count(each) > 1
        )
        for link in links.targets:
            url = urlsplit(link)
            if url.scheme:
                continue
            target = (page.parent / unquote(url.path)).resolve() if url.path else page
            target = target / "index.html" if target.is_dir() else target
            if not target.exists() or (url.fragment and url.fragment not in pages[target].ids):
                yield f"{name}: {link} leads nowhere"
