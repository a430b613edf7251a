"""Discord's gateway: shards, sessions, and resuming with a replay."""

import json
import secrets
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.wire import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


class Session:
    def __init__(self, socket):
        self.id = secrets.token_hex(8)
        self.socket = socket
        self.sequence = 0
        self.recent = deque(maxlen=2000)

    async def dispatch(self, event, data):
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        # Like Discord, keep the event for a resume, whether or not anybody is listening.
        with suppress(ConnectionError):
            await self.socket.send_str(frame)


class Gateway:
    def __init__(self, servers, token):
        self.servers, self.token = servers, token
        self.sessions = {}
        self.shard_count = 1
        self.resumes = 0
        self.replayed = 0
        """How many events that the bot already has are sent again on a resume."""
        self.close_with = None
        """A close code with which to refuse logins."""

    async def dispatch(self, server, event, data):
        if session := self.sessions.get(((server or 0) >> 22) % self.shard_count):
            await session.dispatch(event, data)

    async def drop(self, *, resumable=True):
        sessions = list(self.sessions.values())
        if not resumable:
            self.sessions.clear()
        for session in sessions:
            await session.socket.close(code=4000)

    async def connect(self, request):
        socket = web.WebSocketResponse(timeout=0.1)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._hear(socket, str(request.url.with_query(None)), **json.loads(frame.data))
        return socket

    async def _hear(self, socket, url, op, d):
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif d["token"] != self.token or self.close_with:
            await socket.close(code=self.close_with or 4004)
        elif op == IDENTIFY:
            await self._identify(socket, url, *d.get("shard", (0, 1)))
        elif op == RESUME:
            await self._resume(socket, d["session_id"], d["seq"])

    async def _identify(self, socket, url, shard, count):
        session = Session(socket)
        servers = [server for server in self.servers if (server >> 22) % count == shard]
        ready = {
            "user": payloads.user(payloads.BOT_ID),
            "guilds": [{"id": str(server), "unavailable": True} for server in servers],
            "session_id": session.id,
            "resume_gateway_url": url,
            "shard": [shard, count],
        }
        await session.dispatch("READY", ready)
        for server in servers:
            await session.dispatch("GUILD_CREATE", payloads.guild(server))
        session.recent.clear()
        self.sessions[shard], self.shard_count = session, count

    async def _resume(self, socket, session_id, heard):
        session = next((known for known in self.sessions.values() if known.id == session_id), None)
        if session is None:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        session.socket = socket
        for sequence, frame in list(session.recent):
            if sequence > heard - self.replayed:
                await socket.send_str(frame)
        await session.dispatch("RESUMED", {})
        self.resumes += 1
