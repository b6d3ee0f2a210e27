"""A chase's screen: the hour, the two ships, our keypad, and a row for each part of the setup."""

from collections.abc import Iterator

from travelrules.calculators.charms import charm_chips
from travelrules.calculators.chase.verbs import Order, last_gap
from travelrules.calculators.chase.words import Sides, show_gap
from travelrules.calculators.keypad import HOW_TO_ROLL, keypad, keys_for, others_roll
from travelrules.calculators.vessels import SHIPS, picker_for, saver, with_its_hull, without_rowers
from travelrules.formats.chases import ChaseFile
from travelrules.inputs.dice import show_successes
from travelrules.playing.pursuit import MANOEUVRES, SIDES, Pursuit, Side
from travelrules.render.actions import Action, do
from travelrules.render.controls import select_options
from travelrules.render.form import EDITOR, Form
from travelrules.render.gap import gap_svg
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import (
    Layout,
    aside,
    button,
    file_button,
    folded,
    labelled,
    link_button,
    toolbar,
)
from travelrules.rules.units import show_knots
from travelrules.rules.wind import force_name, force_of


def chase_form(form: Form) -> Layout:
    inputs: ChaseFile = form.read
    sides, book = Sides.of(inputs), form.book
    setup, menu = _setup(form, sides), [file_button("Open a file", do("open-file"))]
    if form.featured or not inputs.lead:
        return Layout(body=setup, menu=menu)
    pursuit = inputs.record.pursuit(book)
    chase, is_over = pursuit.chase, bool(pursuit.ending)
    wind = force_name(force_of(chase.wind_knots, book), book)
    hour = [f"Hour {len(pursuit.played) + 1} ", tag("small", f"of {chase.hours}, {wind}")]
    name = tag("p", sides.name, class_="tr-name")
    lead = tag("div", name, tag("h2", "The chase is over" if is_over else hour), class_="tr-today")
    gap, sight = (show_gap(inputs, each, book) for each in (pursuit.gap_nm, chase.sight_nm))
    share = float(pursuit.gap_nm / chase.sight_nm)
    caption = "" if is_over else f"Out of sight beyond {sight}"
    picture = gap_svg(share, gap, caption, we_lead=sides.ours == "quarry")
    style = "tr-primary" if is_over else ""
    back = form.back and link_button("Back to the voyage", form.back, style)
    afresh = button("Start it afresh", do("start-afresh"), style=style)
    last = tag("p", sides.last_hour(pursuit, book), aria_live="polite", class_="tr-quiet")
    if is_over:
        return Layout(lead, picture, [last, toolbar(back or afresh), setup], menu)
    play = do("play-hour", hour=len(pursuit.played) + 1, gap=last_gap(inputs.record))
    moving = pursuit.moving(book)
    rolling = SIDES if chase.storm_difficulty(book) else moving
    choices = [
        _manoeuvres(form, pursuit, sides) if moving else None,
        _her_roll(form, pursuit, sides.hers) if sides.hers in rolling else None,
    ]
    roll: Child = toolbar(button("Next hour", play, style="tr-primary"))
    if sides.ours in rolling:
        roll = _our_roll(form, pursuit, sides.ours, play)
    rows = [choices, setup] if pursuit.played or back else [setup, choices]
    body = [tag("div", roll, id=f"{form.ident}-roll"), last, rows, back and toolbar(back)]
    return Layout(lead, picture, body, [afresh if pursuit.played and not back else None, menu])


def _setup(form: Form, sides: Sides) -> Iterator[Html]:
    """Yields a row for each part of the setup, which shows its values and opens its controls."""
    main, wind = ("lead", "wind"), form.value("wind")
    lead = "" if form.read.played else form.text("lead")
    knots = "" if wind is None else show_knots(wind)
    summary = ["Lead and wind", aside(", ".join(filter(None, [lead, knots])))]
    is_open = form.is_wrong(*main) or bool(form.featured)
    yield folded(summary, form.controls(*main), is_open=is_open, ident=f"{form.ident}-conditions")
    if not (form.back or form.featured):
        side = form.with_blanks(we="quarry").controls("we")
        summary = ["Our side", aside("We flee" if sides.ours == "quarry" else "We give chase")]
        yield folded(summary, side, ident=f"{form.ident}-side")
    yield _ship(form, sides.ours, "Our ship")
    yield _ship(form, sides.hers, "Her ship")
    yield tag("div", form.more(*main, title="Sight, time and model"), id=f"{form.ident}-more")


def _ship(form: Form, side: Side, title: str) -> Html:
    main, ship = ["rating", "pool", "difficulty"], form.group(side)
    ship = with_its_hull(ship, is_galley=bool(ship.value("ship")))
    vessel = form.read.value(side).plain
    figures = f"Rating {vessel.speed_rating(form.book)}, {vessel.captain.pool_words()}"
    return folded(
        [title, aside(figures)],
        ship.controls(*main, before=picker_for(ship, "Ship", *SHIPS)),
        ship.more(*main, *without_rowers(ship), last=saver(ship, "ship")),
        is_open=form.is_wrong(side),
        ident=f"{form.ident}-{side}-ship",
    )


def _our_roll(form: Form, pursuit: Pursuit, side: Side, play: Action) -> Child:
    """Draws our keypad, and the button that rolls for us. Both send `play`."""
    runner = pursuit.runner(side, form.book, Order.of(form.editor, side).charms)
    chips = charm_chips(runner.charms, form.editor.get(side, {}), f"{side}.")
    storm = pursuit.chase.storm_difficulty(form.book)
    about = f"Storm roll: a ship with under {show_successes(storm)} makes no way." if storm else ""
    keys = keypad(form, "Our Wits + Sail", runner.sailing.captain, play, chips, about)
    roll = toolbar(button("Roll the hour", play, style="tr-primary"))
    how = tag("p", HOW_TO_ROLL, class_="tr-quiet tr-screen-only")
    return [keys, roll, None if pursuit.played else how]


def _her_roll(form: Form, pursuit: Pursuit, side: Side) -> Html:
    order = Order.of(form.editor, side)
    runner = pursuit.runner(side, form.book, order.charms)
    captain = runner.sailing.captain
    # A key that is already pressed stays on show, whatever a Charm then does to the pool.
    keys = {"botch": "Botch"} if not captain.bonus or order.roll == "botch" else {}
    numbers, more = keys_for(captain.odds(form.book), form, other_keys=len(keys) + 1)
    pressed = [int(order.roll)] if order.roll.isdecimal() else []
    keys |= {str(each): str(each) for each in sorted({*numbers, *pressed})}
    legend = f"Wits + Sail, {captain.pool_words()}"
    chips = charm_chips(runner.charms, form.editor.get(side, {}), f"{side}.")
    return others_roll(form, "Her roll", f"{side}.roll", legend, keys, order.roll, more, chips)


def _manoeuvres(form: Form, pursuit: Pursuit, sides: Sides) -> Html:
    our_list, ours = _manoeuvre(form, pursuit, sides.ours, "Our manoeuvre")
    her_list, hers = _manoeuvre(form, pursuit, sides.hers, "Her manoeuvre")
    chosen = "; ".join(filter(None, [ours, hers and f"hers: {hers.lower()}"]))
    summary, lists = ["Manoeuvre", aside(chosen or "None")], [our_list, her_list]
    said = tag("p", "The odds above leave manoeuvres out.", class_="tr-hint")
    return folded(summary, form.controls(before=lists), said, ident=f"{form.ident}-manoeuvres")


def _manoeuvre(form: Form, pursuit: Pursuit, side: Side, label: str) -> tuple[Child, str]:
    """Returns the list of a side's manoeuvres, and the name of the one that is chosen."""
    book, options = form.book, dict[str, str]()
    depths = range(book.whole("chase.shoals.easiest"), book.whole("chase.shoals.hardest") + 1)
    for name in pursuit.choices(side, Order.of(form.editor, "quarry").shoals, book):
        if name == "shoals":
            options |= {f"{name} {n}": f"{MANOEUVRES[name]}: difficulty {n}" for n in depths}
        else:
            options[name] = MANOEUVRES[name]
    if not options:
        return None, ""
    chosen = form.editor.get(side, {}).get("manoeuvre", "")
    if chosen not in options:
        # A change of wind or ship has ruled it out.
        chosen = ""
    manoeuvre = chosen and Order.of(form.editor, side).manoeuvre
    hint = manoeuvre and book.brief(f"chase.{manoeuvre.replace('stand-off', 'shoals')}")
    name = f"{EDITOR}{side}.manoeuvre"
    ident = f"{form.ident}-{name}"
    listed = select_options([("", "None"), *options.items()], chosen)
    select = tag("select", listed, name=name, id=ident)
    control = labelled(label, ident, select, tag("span", hint, class_="tr-hint"))
    return control, MANOEUVRES.get(manoeuvre, "")
