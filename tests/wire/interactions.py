"""Discord's side of an interaction: three seconds for one first response, then a token that expires."""

import asyncio
import time
from collections import OrderedDict

from aiohttp import web

from tests.wire.channels import body_of, revise
from tests.wire.rules import ApiError, respond

DEADLINE = 3.0
MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7
_KEPT = 20_000


class Interaction:
    def __init__(self, interaction_id, channel, source, deadline):
        self.id, self.channel = interaction_id, channel
        self.sent_at = time.monotonic()
        self.deadline = deadline
        self.latency = None
        """Seconds until the first response, if one came in time."""
        self.original = source
        self.shown = []
        """Every message that the member was given or saw changed."""
        self._done = asyncio.get_running_loop().create_future()
        self._timer = asyncio.get_running_loop().call_later(deadline, self.give_up)

    def acknowledge(self):
        self.latency = time.monotonic() - self.sent_at
        self._timer.cancel()

    def show(self, message):
        self.shown.append(dict(message))
        if not self._done.done():
            self._done.set_result(self.shown[0])

    def give_up(self):
        if not self._done.done():
            self._done.set_result(None)

    async def answer(self, patience=60):
        """The first message shown; `None` if the deadline was missed or “thinking” never ended."""
        timer = asyncio.get_running_loop().call_later(patience, self.give_up)
        try:
            return await asyncio.shield(self._done)
        finally:
            timer.cancel()


class Interactions:
    def __init__(self, channels):
        self._channels = channels
        self._open = OrderedDict()
        self.token_seconds = 15 * 60
        self.deadline = DEADLINE
        """Tests that are not about it lengthen it, so that they hold on a busy machine."""

    def routes(self):
        hook = "/api/webhooks/{application}/secret-{id}"
        return [
            web.post("/api/interactions/{id}/{token}/callback", self._callback),
            web.post(hook, self._follow_up),
            web.route("*", hook + "/messages/@original", self._original),
        ]

    def begin(self, interaction):
        self._open[interaction.id] = interaction
        if len(self._open) > _KEPT:
            self._open.popitem(last=False)

    def abandon(self):
        """Stop waiting for answers from a bot that is known to be dead."""
        for interaction in self._open.values():
            interaction.give_up()

    async def _callback(self, request):
        body = await body_of(request)
        interaction = self._open.get(int(request.match_info["id"]))
        if interaction and interaction.latency is not None:
            raise ApiError(400, 40060)
        if interaction is None or time.monotonic() - interaction.sent_at > interaction.deadline:
            raise ApiError(404, 10062)
        kind, data = body["type"], body.get("data") or {}
        if kind in (MESSAGE, UPDATE):
            self._channels.rules.check(data)
        interaction.acknowledge()
        if kind in (MESSAGE, DEFERRED_MESSAGE):
            interaction.original = self._channels.add(interaction.channel, data)
        receipt = {"interaction": {"id": str(interaction.id)}, "resource": {"type": kind}}
        if kind in (MESSAGE, UPDATE):
            interaction.show(revise(interaction.original, data))
            receipt["resource"]["message"] = interaction.original
            receipt["interaction"]["response_message_id"] = interaction.original["id"]
        elif kind not in (DEFERRED_MESSAGE, DEFERRED_UPDATE):
            interaction.show(data)
        return respond(receipt)

    def _by_token(self, request):
        interaction = self._open.get(int(request.match_info["id"]))
        if interaction is None or interaction.latency is None:
            raise ApiError(404, 10015)
        if time.monotonic() - interaction.sent_at > self.token_seconds:
            raise ApiError(401, 50027)
        return interaction

    async def _follow_up(self, request):
        interaction, body = self._by_token(request), await body_of(request)
        self._channels.rules.check(body)
        interaction.show(message := self._channels.add(interaction.channel, body))
        return respond(message)

    async def _original(self, request):
        interaction = self._by_token(request)
        if request.method == "DELETE":
            self._channels.messages[interaction.channel].pop(int(interaction.original["id"]), None)
            return web.Response(status=204)
        if request.method == "PATCH":
            self._channels.rules.check(body := await body_of(request))
            interaction.show(revise(interaction.original, body))
        return respond(interaction.original)
