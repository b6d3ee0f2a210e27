"""A chase's form: the two ships, and the hour that is being played."""

from collections.abc import Iterator
from fractions import Fraction

from travelrules.calculators.charms import charm_chips
from travelrules.calculators.chase.verbs import Order, last_gap
from travelrules.calculators.keypad import EVERY_KEY, keys_for
from travelrules.calculators.vessels import (
    SHIPS,
    picker_for,
    ship_saver,
    with_its_hull,
    without_rowers,
)
from travelrules.formats.chases import ChaseFile
from travelrules.inputs.dice import show_successes
from travelrules.playing.pursuit import MANOEUVRES, SIDES, Pursuit, Side
from travelrules.render.actions import do
from travelrules.render.controls import radios, select_options
from travelrules.render.form import EDITOR, Form
from travelrules.render.gap import gap_svg
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Layout, button, file_button, folded, toolbar
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import miles_in, show_knots
from travelrules.text.phrases import listed, show


def show_gap(inputs: ChaseFile, gap_nm: Fraction, book: Rulebook) -> str:
    return inputs.lead.ruler.show(max(Fraction(0), gap_nm) * miles_in("nm", book))


def chase_form(form: Form) -> Layout:
    return Layout(body=_under_way(form) if form.read.played else _setting_up(form))


def _setting_up(form: Form) -> Html:
    more = form.more("lead", "wind", title="Sight, time and model")
    controls = [form.controls("lead", "wind"), _ships(form), more]
    if form.featured:
        return join(controls)
    play = _this_hour(form)
    if not form.read.we:
        play = folded("Play it hour by hour", play, ident=f"{form.ident}-playing")
    files = toolbar(file_button("Open a file", do("open-file")))
    return join(play, controls, files)


def _under_way(form: Form) -> Html:
    return join(
        _this_hour(form),
        form.controls("wind", "sight"),
        folded("The ships", _ships(form), is_open=form.is_wrong(*SIDES)),
        form.more("wind", "sight", title="Lead, time and model"),
    )


def _ships(form: Form) -> Iterator[Html]:
    main = ["rating", "pool", "difficulty"]
    for side, legend in {"quarry": "Quarry: the ship that flees", "pursuer": "Pursuer"}.items():
        ship = form.group(side)
        ship = with_its_hull(ship, is_galley=bool(ship.value("ship")))
        yield tag(
            "fieldset",
            tag("legend", legend),
            ship.controls(*main, before=picker_for(ship, "Ship", *SHIPS)),
            ship.more(*main, *without_rowers(ship), last=ship_saver(ship)),
            class_="tr-group",
        )


def _this_hour(form: Form) -> Html:
    hour = _hour(form, form.read) if form.read.lead else None
    return tag("div", hour, form.back, class_="tr-today")


def _hour(form: Form, inputs: ChaseFile) -> Child:
    book, pursuit = form.book, inputs.record.pursuit(form.book)
    hour, sight = len(pursuit.played) + 1, pursuit.chase.sight_nm
    gaps = [pursuit.chase.lead_nm, *(each.gap_nm for each in pursuit.played)]
    gap, horizon = (show_gap(inputs, each, book) for each in (pursuit.gap_nm, sight))
    picture = gap_svg(
        [float(each / sight) for each in gaps],
        ("Caught", f"Out of sight: {horizon}"),
        f"A gap of {gap}",
    )
    # With the manoeuvres open on a phone, the heading has scrolled away.
    apart = f"That leaves them {gap} apart." if pursuit.played and not pursuit.ending else None
    last = tag("div", _last_hour(pursuit, book), apart, aria_live="polite")
    if pursuit.ending:
        afresh = None if inputs.we else toolbar(button("Start it afresh", do("start-afresh")))
        return [picture, last, afresh]
    manoeuvres = (_manoeuvres(form, pursuit, side) for side in SIDES)
    play = do("play-hour", hour=hour, gap=last_gap(inputs.record))
    storm = pursuit.chase.storm_difficulty(book)
    return [
        tag("h2", f"Hour {hour}", " ", tag("small", f"{gap} apart")),
        picture,
        tag("p", f"Storm roll: a ship with under {show_successes(storm)} makes no way.")
        if storm
        else None,
        (_pad(form, pursuit, side) for side in SIDES),
        toolbar(button("Roll the hour", play, style="tr-primary tr-plays")),
        last,
        folded("Manoeuvres", tag("div", manoeuvres, class_="tr-fields")),
        form.remember(EVERY_KEY),
    ]


def _pad(form: Form, pursuit: Pursuit, side: Side) -> Child:
    order = Order.of(form.editor, side)
    runner = pursuit.runner(side, form.book, order.charms)
    captain = runner.sailing.captain
    # A key that is already pressed stays on show, whatever a Charm then does to the pool.
    can_botch = not captain.bonus or order.roll == "botch"
    words = {"": "Roll", "botch": "Botch"} if can_botch else {"": "Roll"}
    numbers, more = keys_for(captain.odds(form.book), form, other_keys=len(words))
    pressed = [int(order.roll)] if order.roll.isdecimal() else []
    options = words | {str(each): str(each) for each in sorted({*numbers, *pressed})}
    ours = " (us)" if form.value("we") == side else ""
    legend = f"{side.capitalize()}{ours}: Wits + Sail, {captain.pool_words()}"
    return [
        radios(f"{EDITOR}{side}.roll", legend, options, order.roll, more),
        charm_chips(runner.charms, form.editor.get(side, {}), f"{side}."),
    ]


def _manoeuvres(form: Form, pursuit: Pursuit, side: Side) -> Html:
    book, options = form.book, {"": "None"}
    depths = range(book.whole("chase.shoals.easiest"), book.whole("chase.shoals.hardest") + 1)
    for name in pursuit.choices(side, Order.of(form.editor, "quarry").shoals, book):
        if name == "shoals":
            options |= {f"{name} {n}": f"{MANOEUVRES[name]}: difficulty {n}" for n in depths}
        else:
            options[name] = MANOEUVRES[name]
    chosen = form.editor.get(side, {}).get("manoeuvre", "")
    rule = Order.of(form.editor, side).manoeuvre.replace("stand-off", "shoals")
    hint = book.brief(f"chase.{rule}") if chosen and chosen in options else ""
    name = f"{EDITOR}{side}.manoeuvre"
    ident = f"{form.ident}-{name}"
    return tag(
        "div",
        tag("label", f"{side.capitalize()}'s manoeuvre", for_=ident),
        tag("select", select_options(options.items(), chosen), name=name, id=ident),
        tag("span", hint, class_="tr-hint"),
        class_="tr-field tr-wide",
    )


def _last_hour(pursuit: Pursuit, book: Rulebook) -> Iterator[Html]:
    for side in SIDES if pursuit.played else ():
        roll, manoeuvre, knots, aground, charms = pursuit.played[-1].effort(side)
        if roll and knots is not None:
            rolled = "botched" if roll.botch else f"rolled {show(roll.successes)}"
            tried = f" with {listed(charms)}" if charms else ""
            tried += f" ({MANOEUVRES[manoeuvre].lower()})" if manoeuvre else ""
            made = f"made {show_knots(knots)}" if knots else "made no way"
            if not knots and (cause := pursuit.why_she_made_no_way(side, book)):
                made += f": she {cause}"
            yield tag(
                "span", f"The {side} {rolled}{tried} and {'ran aground' if aground else made}. "
            )
