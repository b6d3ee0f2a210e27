"""The reminder that every answer gives in a gale."""

from travelrules.render.report import Note
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import is_storm


def storm_note(when: str, book: Rulebook) -> Note:
    text = f"{when}, the storm rolls of {book.text('sea.storm.source')} are due."
    return Note("sea.storm", "Storm rolls due", f"{text} Her speed assumes that she makes them.")


def storm_notes(force: int, book: Rulebook) -> list[Note]:
    return [storm_note(f"At force {force}", book)] if is_storm(force, book) else []
