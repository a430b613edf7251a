"""A settings file on its way out, or in."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.models.text import plain
from bot.views.files import file_card
from bot.views.parts import Card, button, fitted, lines, row


def export_card(data: bytes) -> Card:
    text = "This server's settings and variants. In another server, give the file to `/config import`."
    return file_card(text, data, "codebreaker-settings.json")


def import_card(draft_id: int, changes: Sequence[str], notes: Sequence[str]) -> Card:
    cautions = fitted((f"⚠️ {note}" for note in notes), 1300)
    if not changes:
        return Card("The file is sound, and would change nothing here.", cautions)
    return Card(
        lines("### Import this?", fitted((f"- {plain(change)}" for change in changes), 2500)),
        cautions,
        row(
            button("Import", "config-import", draft_id, style=ButtonStyle.success),
            button("Cancel", "config-show"),
        ),
    )
