"""Our one departure from YAML: in `name: Voyage #2`, the `#2` is text. `# 2` is still a comment."""

import re

FREE_TEXT_KEY = r"(?:(?:[\w'’]++[ _-])?name|note|event|text|(?:other[ _-])?ending|chase)"
# Its value starts with no quote or bracket, and ends with its line, or at a comma between braces.
FREE_TEXT = re.compile(
    rf"""(?mix) ^[ -]*+ {FREE_TEXT_KEY} [ ]*+:[ ]++ (?!["'|>\[{{]) .*
    | [{{,][ ]*+ {FREE_TEXT_KEY} [ ]*+:[ ]++ (?!["'\[{{]) [^,}}\n]*"""
)
COMMENT = re.compile(r" #+(?:\s|$)")
# Noncharacters, which the reader has already taken out of the text.
STAND_INS = "\ufdd0\ufdd1"
HIDE, REVEAL = str.maketrans("#:", STAND_INS), str.maketrans(STAND_INS, "#:")


def hidden(text: str) -> str:
    def hide(entry: re.Match[str]) -> str:
        comment = COMMENT.search(entry[0])
        end = comment.start() if comment else len(entry[0])
        start, sign, rest = entry[0][:end].partition(" #")
        return start + (sign + rest).translate(HIDE) + entry[0][end:]

    return FREE_TEXT.sub(hide, text) if " #" in text else text


def revealed(value: str) -> str:
    return value.translate(REVEAL)
