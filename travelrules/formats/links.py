"""Inputs and house rules in a query string."""

import base64
import json
import re
import zlib
from collections.abc import Container, Mapping
from itertools import accumulate
from urllib.parse import parse_qsl, urlencode

from travelrules.formats import documents
from travelrules.formats.documents import DEEPEST, LARGEST_FILE
from travelrules.forms.drafts import Draft, flatten, unflatten
from travelrules.problems import InputError, Problem
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook

LONGEST_LINK = 7000
LONGEST_QUERY = LONGEST_LINK - 200
"""The limit on a query string, which leaves room for the site's own address."""
RECORD = "playing"
"""The parameter that names a stored record. It overrides any snapshot in the same link."""
SEED, NEW_SEED = "seed", "new"
"""The parameter for the seed of a voyage not yet stored, and the value that asks for a new one."""
UNSAVED = "unsaved"
"""The parameter that marks a snapshot to be stored as it opens, such as one that failed before."""
RESUMED = "resumed"
"""The parameter that marks a link which the menu filled in with the page's last inputs."""
OWN_RULES = "mine"
"""The value of `house` that means the user's own rules, in links between the site's pages."""
# Version 1's flat links had no version, but always spelled out these defaults.
VERSION_1_SIGNS = [
    {"hull", "climate", "wind", "model", "strength", "crew-share", "endurance"},
    {"model", "wind", "quarry.bonus", "quarry.multiplier", "pursuer.bonus", "pursuer.multiplier"},
]


def read_query(query: str) -> dict[str, str]:
    # A link copied out of a page's source, or through some mail programs, has &amp; for &.
    query = re.sub("&(amp;)+", "&", query.removeprefix("?"))
    return dict(parse_qsl(query, keep_blank_values=True))


def write_query(parameters: Mapping[str, str]) -> str:
    return urlencode(parameters)


def pack(tree: object) -> str:
    """Packs a tree for a link: the format version, a dot, and compressed JSON in Base64."""
    text = json.dumps(tree, separators=(",", ":"), ensure_ascii=False)
    squeezed = zlib.compress(text.encode(errors="replace"))
    return f"{documents.VERSION}.{base64.urlsafe_b64encode(squeezed).decode().rstrip('=')}"


def _depth(data: bytes) -> int:
    """Measures JSON's nesting before parsing, as deep nesting is fatal to Python in a browser."""
    brackets = re.sub(rb'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', b"", data)
    return max(accumulate((1 if each in b"[{" else -1 for each in brackets), initial=0))


def unpack(text: str, name: str) -> Draft:
    """Returns the tree that `pack` was given, with the `version` that it was packed at."""
    version, _, body = text.partition(".")
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(body + "=="), LARGEST_FILE)
        if inflater.eof and _depth(data) <= DEEPEST and isinstance(tree := json.loads(data), dict):
            return {"version": version, **tree}
    except (ValueError, zlib.error):
        pass
    if inflater.unconsumed_tail:
        limit = LARGEST_FILE // 1024**2
        raise InputError(Problem(f"This link holds too much: the limit is {limit} MB.", name))
    raise InputError(Problem("This link is damaged or cut short. Ask for it again.", name))


def flat_parameters(inputs: Draft) -> dict[str, str]:
    return {**dict(flatten(inputs)), "version": str(documents.VERSION)}


def flat_tree(parameters: Mapping[str, str], names: Container[str]) -> Draft | None:
    """Returns the inputs that a link lists one by one, or None if it has none of `names`."""
    ours = {
        path: text
        for path, text in parameters.items()
        if path.partition(".")[0] in names and path.count(".") <= 3
    }
    if not ours:
        return None
    is_version_1 = any(signs <= parameters.keys() for signs in VERSION_1_SIGNS)
    version = parameters.get("version", "1" if is_version_1 else "")
    if version in ("1", "2", "3") and "picked" in parameters:
        ours["picked"] = parameters["picked"]
    return {**unflatten(ours), "version": version}


def pack_rules(book: Rulebook) -> str:
    return pack(house.written(book))


def house_parameters(book: Rulebook) -> dict[str, str]:
    return {"house": pack_rules(book)} if book.changes else {}


def packed_query(name: str, inputs: Draft, book: Rulebook) -> str:
    return write_query({name: pack(inputs), **house_parameters(book)})


def linked_rules(parameters: Mapping[str, str], book: Rulebook) -> Rulebook:
    """Returns the rules that a link was made under. With no house rules, they are the standard."""
    packed = parameters.get("house")
    return documents.read_rules(unpack(packed, "house") if packed else {}, book)


def own_address(page: str, query: str) -> str:
    """Returns a link between the site's own pages.

    A long query goes in the fragment, which is never sent to a server that might refuse it.
    """
    return f"{page}?{query}" if len(query) <= LONGEST_QUERY else f"{page}#?{query}"


def new_voyage(page: str, plan: Draft, book: Rulebook, stored_as: str = "") -> str:
    """Returns the address, from the site's root, that opens a plan as a new voyage on a page.

    It avoids importing that page's calculator, which is slow. With an identity as `stored_as`,
    opening the address stores the voyage, or opens the one that has that identity already.
    """
    parameters = {"voyage": pack(plan), SEED: NEW_SEED, **house_parameters(book)}
    parameters |= {RECORD: stored_as, UNSAVED: ""} if stored_as else {}
    return own_address(f"calculators/{page}/", write_query(parameters))


def record_query(identity: str) -> str:
    return write_query({RECORD: identity, "house": OWN_RULES})


def house_page(book: Rulebook) -> str:
    """Returns the address of the house rules page, from the site's root, offering these rules."""
    return f"table/house-rules/?{write_query(house_parameters(book))}"
