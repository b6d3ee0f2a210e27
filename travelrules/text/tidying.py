"""Removes the quotes, hedges and invisible characters that come along with typed text."""

import re

QUOTES = "\"'“”„‘’«»`"
# Control characters could steer a terminal, and Unicode's noncharacters may not be in a file.
NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ufdd0-\ufdef\ufffe\uffff]")
# Zero-width spaces, soft hyphens and marks of direction, which come along with pasted text.
UNSEEN = r"[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
HEDGE = re.compile(r"^(?:[~≈∼]|about|around|roughly|approx(?:imately|\.)?|circa|ca?\.) ?")


def whole_characters(text: str) -> str:
    """Joins the two escapes that JSON may spell an emoji with, which YAML leaves apart."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def one_line(text: str) -> str:
    return " ".join(NOT_TEXT.sub("", whole_characters(text)).split())


def as_seen(text: str) -> str:
    """Drops unseen marks, for comparing and parsing. A name keeps them, as emoji need them."""
    return text if text.isascii() else re.sub(UNSEEN, "", text).strip()


def unquoted(text: str) -> str:
    """Drops the quotes round a value that was pasted from a message: “410 miles”."""
    text = as_seen(text)
    is_quoted = len(text) > 2 and text[0] in QUOTES and text[-1] in QUOTES
    return text[1:-1].strip() if is_quoted else text


def unhedged(words: str) -> str:
    """Returns lower-case words without the “about” or the ~ before a number."""
    return HEDGE.sub("", words)
