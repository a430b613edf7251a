"""`/review` and the Review button."""

from functools import partial

import discord
from discord import app_commands

from bot.commands.options import chosen_id
from bot.models.analysis import Analysis
from bot.models.errors import RefusalError
from bot.plumbing import reply
from bot.plumbing.caller import caller_of
from bot.plumbing.errors import answered
from bot.plumbing.feature import Feature
from bot.plumbing.router import Press, action
from bot.views.review import choice_name, lesson_card, moves_card, summary_card


class ReviewGame(Feature):
    @app_commands.command(description="See what a finished game can teach, and try it again")
    @app_commands.describe(game="Which of your games (the last one by default)")
    @answered
    async def review(
        self, interaction: discord.Interaction, game: app_commands.Range[str, 1, 100] | None = None
    ) -> None:
        number = (game.strip().lstrip("#").split() or [""])[0] if game else None
        if number is not None and not (number.isdecimal() and len(number) < 19):
            raise RefusalError("Pick a game from the list, or leave `game` empty for your last one.")
        await self._lead(interaction, int(number) if number else None, None, anew=True)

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
        await self._lead(interaction, press.id, None, anew=True)

    @action("review-board")
    async def choose_board(self, interaction: discord.Interaction, press: Press) -> None:
        await self._lead(interaction, press.id, chosen_id(press), anew=False)

    @action("review-page")
    async def turn_page(self, interaction: discord.Interaction, press: Press) -> None:
        board, page = press.numbers
        if page:
            await reply.update(interaction, moves_card(await self._open(interaction, press.id, board), page))
        else:
            await self._lead(interaction, press.id, board, anew=False)

    @action("review-lesson")
    async def explain(self, interaction: discord.Interaction, press: Press) -> None:
        board, row = press.numbers
        await self._lead(interaction, press.id, board, row, anew=False)

    @action("review-summary")
    async def summary(self, interaction: discord.Interaction, press: Press) -> None:
        analysis = await self._open(interaction, press.id, press.number)
        await reply.wait_to_update(interaction)
        caller, reviews = caller_of(interaction), self.services.reviews
        chart, lesson = await reviews.chart(caller, analysis), await reviews.lesson(caller, analysis)
        await reply.update(interaction, summary_card(analysis, chart, caller.user_id, lesson))

    async def _open(
        self, interaction: discord.Interaction, match_id: int | None, board: int | None, *, anew: bool = False
    ) -> Analysis:
        wait = partial(reply.wait if anew else reply.wait_to_update, interaction)
        return await self.services.reviews.open(caller_of(interaction), match_id, board, wait)

    async def _lead(
        self,
        interaction: discord.Interaction,
        match_id: int | None,
        board: int | None,
        row: int | None = None,
        *,
        anew: bool,
    ) -> None:
        """The lesson, or the summary for a board that has none."""
        caller, reviews = caller_of(interaction), self.services.reviews
        analysis = await self._open(interaction, match_id, board, anew=anew)
        await (reply.wait if anew else reply.wait_to_update)(interaction)
        if lesson := await reviews.lesson(caller, analysis, row):
            card = lesson_card(analysis, lesson)
        else:
            card = summary_card(analysis, await reviews.chart(caller, analysis), caller.user_id)
        await (reply.send if anew else reply.update)(interaction, card)
