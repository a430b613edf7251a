"""`codebreaker run`, from the outside."""

import time

import pytest

from tests.wire.members import Member
from tests.wire.payloads import BOT_ID, text
from tests.wire.process import Host, free_port
from tests.wire.rules import Fault
from tests.wire.server import TOKEN


async def test_it_logs_the_invite_link_and_plays_without_logging_a_guess(host, discord):
    bot = await host.start(log_level="debug")
    member = Member(discord, discord.servers[0])
    await member.ask("play")
    assert "`9876`" in text(await member.ask("guess", code="9876"))
    assert await bot.stop() == 0
    link = f"https://discord.com/oauth2/authorize?client_id={BOT_ID}&scope=bot+applications.commands"
    assert f"{link}&permissions=309237763072" in bot.log
    assert "9876" not in bot.log
    assert "WARNING" not in bot.log
    assert host.database.stat().st_mode & 0o077 == 0


async def test_commands_are_synced_only_when_they_changed(host, discord):
    async def syncs_after_a_run():
        await (await host.start()).stop()
        return discord.count("PUT")

    assert await syncs_after_a_run() == 1
    assert {"play", "guess", "daily"} <= {command["name"] for command in discord.commands}
    assert await syncs_after_a_run() == 1
    host.sql("UPDATE meta SET value = 'of an older version' WHERE key = 'commands'")
    assert await syncs_after_a_run() == 2
    discord.commands.pop()
    assert await syncs_after_a_run() == 3


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"token": None}, "There is no token"),
        ({"token": "the-client-secret"}, "Discord refused the token"),
        ({"token": f"{TOKEN} and more"}, "DISCORD_TOKEN: A token has only letters"),
        ({"solver_threads": TOKEN}, "CODEBREAKER_SOLVER_THREADS: Input should be a valid integer"),
        ({"shard_ids": "0,1"}, "Set CODEBREAKER_SHARD_COUNT too"),
        ({"database": "."}, "is a folder"),
    ],
)
async def test_a_mistake_becomes_advice(host, options, advice):
    bot = host.run("run", **options)
    assert await bot.status() == 2
    assert advice in bot.log
    assert "Traceback" not in bot.log


@pytest.mark.parametrize(("code", "advice"), [(4004, "refused the token"), (4011, "CODEBREAKER_SHARD_COUNT")])
async def test_a_refusal_by_the_gateway_becomes_advice(host, discord, code, advice):
    discord.gateway.close_with = code
    bot = host.run("run")
    assert await bot.status() == 2
    assert advice in bot.log


async def test_an_outage_has_a_status_of_its_own_so_that_a_supervisor_tries_again(host, discord):
    discord.faults.append(Fault("users/@me", 503))
    bot = host.run("run")
    assert await bot.status() == 4
    assert "Discord answered 503" in bot.log
    discord.port = free_port()
    async with Host(discord, host.folder) as cut_off:
        bot = cut_off.run("run")
        assert await bot.status() == 4
        assert "could not be reached" in bot.log


async def test_a_pasted_token_in_a_file_saved_by_powershell_logs_in(host):
    lines = f'DISCORD_TOKEN = "Bot {TOKEN}" \r\nCODEBREAKER_LOGLEVEL=debug\r\n'
    (host.folder / ".env").write_bytes(lines.encode("utf-16"))
    bot = await host.start(token=None)
    assert "CODEBREAKER_LOGLEVEL is not a setting. Did you mean CODEBREAKER_LOG_LEVEL?" in bot.log


async def test_a_crash_loop_is_slowed_before_it_uses_up_the_days_logins(host, discord):
    discord.logins |= {"remaining": 10, "reset_after": 10_000}
    began = time.monotonic()
    bot = await host.start()
    assert time.monotonic() - began >= 1
    assert "Only 10 logins are left" in bot.log
