"""A chase in words, as it is told to the side that is ours."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from travelrules.formats.chases import ChaseFile
from travelrules.playing.chase_record import show_hours
from travelrules.playing.pursuit import MANOEUVRES, Pursuit, Side
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import miles_in, show_knots
from travelrules.text.phrases import capitalised, listed, show
from travelrules.world.geography import mid_sentence


def show_gap(inputs: ChaseFile, gap_nm: Fraction, book: Rulebook) -> str:
    return inputs.lead.ruler.show(max(Fraction(0), gap_nm) * miles_in("nm", book))


class Sides(NamedTuple):
    """Which side is ours and which is hers, and her name if she has one."""

    ours: Side
    hers: Side
    name: str | None

    @classmethod
    def of(cls, inputs: ChaseFile) -> "Sides":
        if inputs.we == "pursuer":
            return cls("pursuer", "quarry", inputs.against)
        return cls("quarry", "pursuer", inputs.against)

    def who(self, side: Side, unnamed: str = "she") -> str:
        """Names a side for the middle of a sentence."""
        return "you" if side == self.ours else mid_sentence(self.name or unnamed)

    def ship(self, side: Side) -> str:
        return "your ship" if side == self.ours else self.who(side, "her ship")

    def ending(self, pursuit: Pursuit) -> str:
        """Says how a chase that is over ended, and how long it took."""
        assert pursuit.ending
        after, last = show_hours(len(pursuit.played)), pursuit.played[-1]
        stuck = [self.ship(side) for side in (self.ours, self.hers) if last.effort(side).aground]
        if len(stuck) > 1:
            return f"Both ships ran aground after {after}, which ended the chase."
        pursuer, quarry = self.who("pursuer"), self.who("quarry", "her")
        ended = {
            "caught": f"{pursuer} caught {quarry}",
            "out of sight": f"{pursuer} lost sight of {quarry}",
            "escaped": f"{self.who('quarry')} got away",
        }[pursuit.ending]
        how = f", with {stuck[0]} aground" if stuck else ""
        return f"{capitalised(ended)} after {after}{how}."

    def last_hour(self, pursuit: Pursuit, book: Rulebook) -> Iterator[str]:
        """Yields a sentence on what each side rolled and made in the last hour."""
        for side in (self.ours, self.hers) if pursuit.played else ():
            roll, manoeuvre, knots, aground, charms = pursuit.played[-1].effort(side)
            if roll and knots is not None:
                rolled = "botched" if roll.botch else f"rolled {show(roll.successes)}"
                tried = f" with {listed(charms)}" if charms else ""
                tried += f" ({MANOEUVRES[manoeuvre].lower()})" if manoeuvre else ""
                made = f"made {show_knots(knots)}" if knots else "made no way"
                if not knots and (cause := pursuit.why_she_made_no_way(side, book)):
                    made += f": the ship {cause}"
                who = capitalised(self.who(side))
                # The roll is left out if no roll could have moved the ship.
                was_still = pursuit.before_the_last_hour().why_still(side, book)
                did = f"{rolled}{tried} and " if knots or tried or not was_still else ""
                yield f"{who} {did}{'ran aground' if aground else made}. "
