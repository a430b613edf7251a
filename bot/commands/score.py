"""`/score`: feedback for any secret and guess, with no game."""

import discord
from discord import app_commands

from bot.plumbing import reply
from bot.plumbing.errors import answered
from bot.plumbing.feature import Feature
from bot.views.score import score_card
from engine import Notation
from engine.compare import compare

NOTATIONS = [
    app_commands.Choice(name=name, value=notation.value)
    for notation, name in {
        Notation.XO: "X and O: XOO",
        Notation.BULLS_COWS: "Bulls and cows: 1 bull, 2 cows",
        Notation.AB: "A and B: 1A2B",
        Notation.PEGS: "Pegs: ●○○",
        Notation.SENTENCES: "Sentences: one right and in place",
    }.items()
]


class Score(Feature):
    @app_commands.command(description="Score a guess against a secret, for a game you run yourself")
    @app_commands.describe(
        secret="The hidden code, such as 2468", guess="The guess, such as 1248", notation="How to write it"
    )
    @app_commands.choices(notation=NOTATIONS)
    @answered
    async def score(
        self, interaction: discord.Interaction, secret: str, guess: str, notation: str = Notation.XO.value
    ) -> None:
        await reply.send(interaction, score_card(compare(secret, guess), Notation(notation)))
