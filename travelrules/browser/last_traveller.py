"""The vessel that the user last travelled by, which follows them from page to page.

It is a hint that the page keeps: a query with the vessel's inputs, the `kind` of leg that it
travels, and the weather that the front page or the map last had.
"""

from travelrules.browser.messages import Reply, Request
from travelrules.calculators.vessels import VESSEL_INPUTS, Pick
from travelrules.formats import links
from travelrules.forms.drafts import without

LAST_TRAVELLER = "last/traveller"


def recalled(request: Request) -> Pick | None:
    inputs = links.read_query(request.hints.get(LAST_TRAVELLER, ""))
    return Pick("", inputs.pop("kind"), inputs) if "kind" in inputs else None


def remembering(request: Request, traveller: Pick) -> Reply:
    """Asks the page to keep a traveller. The last one's weather stays, unless this gives any."""
    last = recalled(request)
    weather = without(dict(last.inputs), *VESSEL_INPUTS) if last else {}
    inputs = {**weather, **traveller.inputs, "kind": traveller.kind}
    kept = {name: text for name, text in inputs.items() if text}
    return {"hints": {LAST_TRAVELLER: links.write_query(kept)}}
