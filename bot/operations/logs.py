"""The log: one line an event on standard error, with no token in it."""

import logging
import re
import time

import discord

# An interaction's token is part of the address at which it is answered, which errors like to quote.
_ADDRESS_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")


class _Formatter(logging.Formatter):
    converter = staticmethod(time.gmtime)

    def __init__(self, token: str) -> None:
        super().__init__("{asctime} {levelname:7} {name}: {message}", "%Y-%m-%dT%H:%M:%SZ", style="{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return _ADDRESS_TOKEN.sub(r"\1[token]", super().format(record).replace(self._token, "[token]"))


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(token))
    # Below INFO, discord.py and aiosqlite log payloads, with their guesses and secrets.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    logging.captureWarnings(True)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
