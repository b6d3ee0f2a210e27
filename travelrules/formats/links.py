"""Inputs and house rules in a query string."""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from itertools import accumulate
from urllib.parse import parse_qsl, urlencode

from travelrules.problems import InputError, Problem

PACKING_VERSION = "1"
LONGEST_QUERY = 7800
"""A link may have 8,000 characters, and the site's own address needs some of them."""
LARGEST_UNPACKED = 256 * 1024
DEEPEST = 4


def read_query(query: str) -> dict[str, str]:
    return dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))


def write_query(parameters: Mapping[str, str]) -> str:
    return urlencode(parameters)


def pack(tree: object) -> str:
    squeezed = zlib.compress(json.dumps(tree, separators=(",", ":")).encode(), 9)
    return f"{PACKING_VERSION}.{base64.urlsafe_b64encode(squeezed).decode().rstrip('=')}"


def _depth(data: bytes) -> int:
    """Checked before parsing, since deep nesting is fatal to Python in a browser."""
    brackets = re.sub(rb'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', b"", data)
    return max(accumulate((1 if each in b"[{" else -1 for each in brackets), initial=0))


def unpack(text: str, name: str) -> object:
    version, _, body = text.partition(".")
    if version.isdecimal() and version != PACKING_VERSION and body:
        raise InputError(Problem("This link was made by a newer travelrules.", name))
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(body + "=="), LARGEST_UNPACKED)
        if inflater.eof and _depth(data) <= DEEPEST:
            return json.loads(data)
    except (ValueError, zlib.error):
        pass
    if inflater.unconsumed_tail:
        limit = LARGEST_UNPACKED // 1024
        raise InputError(Problem(f"This link holds too much: the limit is {limit} KB.", name))
    raise InputError(Problem("This link is damaged or cut short. Ask for it again.", name))
