"""Where YAML reads a line otherwise than the person who wrote it."""

import re

import yaml

from travelrules.problems import Problem, quote
from travelrules.text.keys import missing_space

FREE_TEXT_KEY = r"(?:(?:[\w'’]++[ _-])?name|note|event|chase)"
# Its value starts with no quote or bracket, and ends with its line, or at a comma between braces.
FREE_TEXT = re.compile(
    rf"""(?mix) ^[ -]*+ {FREE_TEXT_KEY} [ ]*+:[ ]++ (?!["'|>\[{{]) .*
    | [{{,][ ]*+ {FREE_TEXT_KEY} [ ]*+:[ ]++ (?!["'\[{{]) [^,}}\n]*"""
)
COMMENT = re.compile(r" #+(?:\s|$)")
# Noncharacters, which the reader has already taken out of the text.
STAND_INS = "\ufdd0\ufdd1"
HIDE, REVEAL = str.maketrans("#:", STAND_INS), str.maketrans(STAND_INS, "#:")
NEEDS_QUOTES = 'Put this value in straight quotes, like name: "Act 3: To Yane".'


def hide_number_signs(text: str) -> str:
    """Keep YAML from taking the end of `name: Voyage #2` for a comment. `# 2` is still one."""

    def hide(entry: re.Match[str]) -> str:
        comment = COMMENT.search(entry[0])
        end = comment.start() if comment else len(entry[0])
        start, sign, rest = entry[0][:end].partition(" #")
        return start + (sign + rest).translate(HIDE) + entry[0][end:]

    return FREE_TEXT.sub(hide, text) if " #" in text else text


def reveal_number_signs(value: str) -> str:
    return value.translate(REVEAL)


def loses_its_first_word(event: yaml.ScalarEvent, path: str) -> bool:
    """Whether YAML took the start of `name: &Co Traders` or `note: !Storm ahead` for its own."""
    is_marked = event.anchor or (event.tag or "").startswith("!")
    return bool(is_marked and re.fullmatch(FREE_TEXT_KEY, path.rpartition(".")[2]))


def syntax_problem(error: yaml.MarkedYAMLError, text: str) -> Problem:
    """YAML often stumbles some lines after the slip, and speaks of its own grammar."""
    found_at = error.problem_mark.line + 1 if error.problem_mark else 1
    written = {
        number: entry
        for number, line in enumerate(text.splitlines()[:found_at], 1)
        if (entry := line.partition(" #")[0].strip()) and entry[0] != "#"
    }
    suspects = list(written)[-2:]
    if error.context == "while scanning a quoted scalar" and error.context_mark:
        suspects = [error.context_mark.line + 1]
    for number in suspects:
        if message := _slip_in(written.get(number, "")):
            return Problem(message, line=number)
    if error.context == "while scanning a simple key" and error.context_mark:
        return Problem("Write this line as “name: value”.", line=error.context_mark.line + 1)
    message = f"This is not valid YAML: {error.problem}. Check the indents, colons and quotes."
    return Problem(message, line=found_at)


def _slip_in(line: str) -> str:
    if re.match(r"-[^\W\d][\w -]*+:", line):
        return "Put a space after the dash that starts this item."
    entry = line.lstrip("- ")
    key, _, value = map(str.strip, entry.partition(": "))
    if slip := missing_space(entry):
        return slip
    if not value or not re.fullmatch(r"[\w'’ .-]+", key):
        return ""
    if value[0] not in "\"'[{" and re.search(r":( |$)", value):
        return f"A second colon would start a new key. {NEEDS_QUOTES}"
    is_quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "\"'"
    if re.fullmatch(FREE_TEXT_KEY, key.casefold()) and value[0] in "[{*%@`,\"'" and not is_quoted:
        return f"YAML has its own use for {quote(value[0])}. {NEEDS_QUOTES}"
    return ""
