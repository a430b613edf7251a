"""Every server's puzzle falling due in the same minute."""

import asyncio
import time

from benchmarks.service.rig import rig, summary, warmed_crowd
from tests.wire.process import until
from tests.wire.rules import GLOBAL_PER_SECOND
from tests.wire.seeding import daily_messages, owe_daily_posts


async def daily(servers, rate, *, made_ahead):
    """Yesterday's recap and the edit that closes its post fall due at the same moment."""
    async with rig(servers) as host:
        discord = host.discord
        due = (time.time() + 90) // 60 * 60 if made_ahead else time.time()
        await owe_daily_posts(host, discord.servers, due, made_ahead=made_ahead)
        await host.start()
        due = max(due, time.time())
        crowd = await warmed_crowd(host, discord.servers[:1000])
        await asyncio.sleep(due - time.time())
        playing = asyncio.create_task(crowd.at_rate(rate, 3600))
        waiting = list(discord.servers)

        def all_posted():
            while waiting and daily_messages(discord, waiting[-1])[0]:
                waiting.pop()
            return not waiting

        await until(all_posted, 1200)
        posts, floor = time.time() - due, servers / GLOBAL_PER_SECOND
        await until(lambda: discord.count("PATCH", "channels", 200) >= servers, 1200)
        await until(lambda: discord.count("POST", "channels", 200) >= 2 * servers, 1200)
        playing.cancel()
        doubled = sum(max(daily_messages(discord, server)) > 1 for server in discord.servers)
        print(f"{servers:,} posts in {posts:.1f} s, {posts / floor:.2f} times the floor of {floor:.0f} s")
        print(f"  with recaps and edits, {time.time() - due:.1f} s; {doubled} doubled")
        print(f"  answers of 429: {discord.count(status=429)}")
        print(f"  games at {rate} guesses a second: {summary(crowd.latencies)}")
