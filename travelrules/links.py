"""Inputs and house rules in a query string."""

import base64
import json
import zlib
from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from travelrules.problems import InputError, Problem

PACKING_VERSION = "1"
LONGEST_LINK = 8000
LARGEST_UNPACKED = 256 * 1024


def read_query(query: str) -> dict[str, str]:
    return dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))


def write_query(parameters: Mapping[str, str]) -> str:
    return urlencode(parameters)


def pack(tree: object) -> str:
    squeezed = zlib.compress(json.dumps(tree, separators=(",", ":")).encode(), 9)
    return f"{PACKING_VERSION}.{base64.urlsafe_b64encode(squeezed).decode().rstrip('=')}"


def unpack(text: str, name: str) -> object:
    version, _, body = text.partition(".")
    if version.isdecimal() and version != PACKING_VERSION and body:
        raise InputError(Problem("This link was made by a newer travelrules.", name))
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(body + "=="), LARGEST_UNPACKED)
        if inflater.eof:
            return json.loads(data)
    except (ValueError, zlib.error, RecursionError):
        pass
    if inflater.unconsumed_tail:
        limit = LARGEST_UNPACKED // 1024
        raise InputError(Problem(f"This link holds too much: the limit is {limit} KB.", name))
    raise InputError(Problem("This link is damaged or cut short. Ask for it again.", name))
