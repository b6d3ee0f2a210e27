"""The inputs of an event that the Storyteller writes."""

from travelrules.forms.fields import Paragraph, Text
from travelrules.forms.inputs import Inputs


class OwnEventInputs(Inputs):
    name = Text("Title", hint="The players will see it")
    text = Paragraph("What happens").optional()
    ending = Text("One way it can end", hint="Like: We paid the toll").optional()
    other_ending = Text("Another way it can end").optional()
