"""A Markdown extension that puts a space after each table cell and caption.

The search index drops their tags, which would otherwise run their words together.
"""

import re

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor

# Below 30, at which raw HTML is put back into the page.
PRIORITY = 5


class AddSpaces(Postprocessor):
    def run(self, text: str) -> str:
        return re.sub(r"</(td|th|caption|figcaption|text)>", r"\g<0> ", text)


class SpacedCells(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.postprocessors.register(AddSpaces(md), "spaced_cells", PRIORITY)
