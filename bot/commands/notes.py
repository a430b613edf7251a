"""The buttons of a member's notes."""

import discord

from bot.models.notes import doubting
from bot.models.worksheet import Subject, Worksheet
from bot.plumbing import reply
from bot.plumbing.caller import caller_of
from bot.plumbing.feature import Feature
from bot.plumbing.router import Press, action
from bot.views.notes.card import hinted_card, notes_card
from bot.views.notes.hints import confirm_hint


class TakeNotes(Feature):
    @action("notes")
    async def show(self, interaction: discord.Interaction, press: Press) -> None:
        kind, _, chosen = press.arg.partition(":")
        sheet = await self.services.worksheets.look(caller_of(interaction), Subject.named(kind, press.id))
        await _show(interaction, sheet, chosen)

    @action("notes-edit")
    async def edit(self, interaction: discord.Interaction, press: Press) -> None:
        kind, _, rest = press.arg.partition(":")
        chosen, _, edit = rest.partition(":")
        sheet = await self.services.worksheets.edit(
            caller_of(interaction), Subject.named(kind, press.id), edit
        )
        await _show(interaction, sheet, chosen)

    @action("notes-doubt")
    async def doubt(self, interaction: discord.Interaction, press: Press) -> None:
        kind, _, chosen = press.arg.partition(":")
        subject, edit = Subject.named(kind, press.id), doubting(sorted(press.choices))
        await _show(
            interaction, await self.services.worksheets.edit(caller_of(interaction), subject, edit), chosen
        )

    @action("notes-hint")
    async def hint(self, interaction: discord.Interaction, press: Press) -> None:
        kind, _, which = press.arg.partition(":")
        subject = Subject.named(kind, press.id)
        await reply.wait_to_update(interaction)
        sheet = await self.services.worksheets.hint(caller_of(interaction), subject, which)
        await reply.update_own(interaction, hinted_card(sheet))

    @action("puzzle-hint-cost")
    async def ask_before_hint(self, interaction: discord.Interaction, press: Press) -> None:
        kind, _, rest = press.arg.partition(":")
        hint_action, _, prefix = rest.partition(":")
        sheet = await self.services.worksheets.look(caller_of(interaction), Subject.named(kind, press.id))
        await reply.update_own(interaction, confirm_hint(sheet, hint_action, prefix))


async def _show(interaction: discord.Interaction, sheet: Worksheet, chosen: str = "") -> None:
    await reply.update_own(
        interaction, notes_card(sheet, chosen if chosen in set(sheet.variant.symbols) else "")
    )
