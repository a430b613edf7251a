"""`/review` and the Review button."""

import discord
from discord import app_commands

from bot.commands.options import chosen_id
from bot.models.errors import RefusalError
from bot.plumbing import reply
from bot.plumbing.caller import caller_of
from bot.plumbing.errors import answered
from bot.plumbing.feature import Feature
from bot.plumbing.router import Press, action
from bot.views.review import choice_name, moves_card, summary_card


class ReviewGame(Feature):
    @app_commands.command(description="See where a finished game was won or lost")
    @app_commands.describe(game="Which of your games (the last one by default)")
    @answered
    async def review(
        self, interaction: discord.Interaction, game: app_commands.Range[str, 1, 100] | None = None
    ) -> None:
        number = (game.strip().lstrip("#").split() or [""])[0] if game else None
        if number is not None and not (number.isdecimal() and len(number) < 19):
            raise RefusalError("Pick a game from the list, or leave `game` empty for your last one.")
        await self._show(interaction, int(number) if number else None, None, 0, anew=True)

    @review.autocomplete("game")
    async def recent_games(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        games = await self.services.reviews.recent(caller_of(interaction))
        names = {choice_name(match, interaction.user.id): str(match.id) for match in games}
        wanted = typed.strip().casefold()
        return [
            app_commands.Choice(name=name, value=id_)
            for name, id_ in names.items()
            if wanted in name.casefold()
        ]

    @action("review")
    async def review_button(self, interaction: discord.Interaction, press: Press) -> None:
        await self._show(interaction, press.id, None, 0, anew=True)

    @action("review-page")
    async def turn_page(self, interaction: discord.Interaction, press: Press) -> None:
        board, page = press.numbers
        await self._show(interaction, press.id, board, page, anew=False)

    @action("review-board")
    async def choose_board(self, interaction: discord.Interaction, press: Press) -> None:
        await self._show(interaction, press.id, chosen_id(press), 0, anew=False)

    async def _show(
        self,
        interaction: discord.Interaction,
        match_id: int | None,
        board: int | None,
        page: int,
        *,
        anew: bool,
    ) -> None:
        async def wait() -> None:
            await (reply.wait if anew else reply.wait_to_update)(interaction)

        caller, reviews = caller_of(interaction), self.services.reviews
        analysis = await reviews.open(caller, match_id, board, wait)
        if page:
            card = moves_card(analysis, page)
        else:
            await wait()
            card = summary_card(analysis, await reviews.chart(caller, analysis))
        await (reply.send if anew else reply.update)(interaction, card)
