"""The form and the verbs for writing an event prompt of one's own, on the saved things page."""

from travelrules.browser.context import Context
from travelrules.browser.messages import Reply, notice
from travelrules.formats.items import StoredItem, new_identity
from travelrules.formats.own_prompts import OwnPrompt
from travelrules.forms.drafts import Draft
from travelrules.problems import InputError, quote
from travelrules.render.actions import do
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, tag
from travelrules.render.page import Page, button, toolbar

TOOL, WRITING = "prompt", "writing-prompt"
"""The editor's keys for the typed prompt, and for the store key that it will be saved under."""


def prompt_form(editor: Draft, page: Page) -> Child:
    if not editor.get(WRITING):
        return toolbar(button("Write a prompt", do("write-prompt")))
    form = Form(OwnPrompt, {}, page, "tr-saved", editor)
    keep = button("Keep the prompt", do("keep-prompt"), style="tr-primary")
    return tag(
        "fieldset",
        tag("legend", "Your prompt"),
        form.tool(TOOL, OwnPrompt).controls(*OwnPrompt.fields),
        toolbar(keep, button("Cancel", do("close-prompt"))),
        form.remember(WRITING),
        class_="tr-group",
        data_unfinished=True,
    )


def write_prompt(context: Context, key: str = "") -> Reply:
    context.editor[WRITING] = key or f"prompt/{new_identity()}"
    context.editor[TOOL] = context.store.find(key).tree if key else {}
    return {"focus": f"{EDITOR}{TOOL}.name"}


def close_prompt(context: Context) -> Reply:
    context.editor.pop(WRITING, None)
    return {"focus": "write-prompt"}


def keep_prompt(context: Context) -> Reply:
    store, key = context.store, context.editor.get(WRITING)
    if not key:
        return {}
    written = OwnPrompt.read(context.editor.get(TOOL), store.rules)
    if any(each.name == written.name and each.key != key for each in store.of_kind("prompt")):
        raise InputError(f"Another is already called {quote(written.name)}.")
    old, tree = store.items.get(key), written.spelled()
    item = old.changed(tree, "the prompt") if old else StoredItem(key, tree)
    store.save(item._replace(name=written.name))
    return notice(f"{quote(written.name)} can now come up in any voyage.") | close_prompt(context)
