"""HTML and SVG that escape by construction: a plain string is always text."""

from collections.abc import Iterable
from typing import TypeAlias

VOID_TAGS = frozenset({"input"})


class Html(str):
    """Markup that `tag` has built."""

    __slots__ = ()


Child: TypeAlias = "str | Iterable[Child] | None"


def _escape(text: str) -> str:
    # html.escape would do, but importing it loads a table of every entity, slowly in a browser.
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;").replace("\n", "&#10;").replace("\r", "&#13;")


def join(*children: Child) -> Html:
    return Html(_joined(children))


def _joined(children: Iterable[Child]) -> str:
    parts = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(_escape(child))  # type: ignore[arg-type]
        elif child:
            parts.append(_joined(child))  # type: ignore[arg-type]
    return "".join(parts)


def tag(element: str, /, *children: Child, **attributes: str | float | bool | None) -> Html:
    """Builds an element. `class_` is `class`, `data_x` is `data-x`; False and None are left out."""
    start = element
    for name, value in attributes.items():
        if value is not None and value is not False:
            name = name.rstrip("_").replace("_", "-")
            text = _escape(value) if isinstance(value, str) else value
            start += f" {name}" if value is True else f' {name}="{text}"'
    if element in VOID_TAGS:
        return Html(f"<{start}>")
    return Html(f"<{start}>{_joined(children)}</{element}>")
