"""The stand-in's gateway: logging in, events in order, and resuming after a dropped connection."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.support.service.world import BOT, SERVER

_HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _HEARD = 1, 2, 6, 9, 10, 11
_MESSAGE_CONTENT = 1 << 15


class Gateway:
    """Events go to the first shard, which has the server and the direct messages."""

    def __init__(self, world, application):
        self._world, self._application = world, application
        self.grants_content, self.can_resume = True, True
        self.logins = self.resumes = 0
        self.identified = asyncio.Queue()
        self._socket, self._sequence, self._sent = None, 0, deque(maxlen=200)

    async def dispatch(self, event, data):
        self._sequence += 1
        frame = json.dumps({"op": 0, "t": event, "s": self._sequence, "d": data})
        self._sent.append((self._sequence, frame))
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_str(frame)

    async def drop(self):
        """Whatever is dispatched from now on reaches the bot only if it resumes."""
        socket, self._socket = self._socket, None
        await socket.close(code=4000)

    async def handle(self, request):
        socket = web.WebSocketResponse(max_msg_size=0)
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 40_000}})
        async for frame in socket:
            said = json.loads(frame.data) if frame.type is WSMsgType.TEXT else {"op": None}
            if said["op"] == _HEARTBEAT:
                await socket.send_json({"op": _HEARD})
            elif said["op"] == _IDENTIFY:
                await self._identify(socket, said["d"])
            elif said["op"] == _RESUME:
                await self._resume(socket, said["d"]["seq"])
        return socket

    async def _identify(self, socket, said):
        self.logins += 1
        if said["intents"] & _MESSAGE_CONTENT and not self.grants_content:
            await socket.close(code=4014)
            return
        shard = said.get("shard", [0, 1])
        has_the_server = shard[0] == 0 and self._world.has_the_bot
        ready = {
            "user": BOT,
            "guilds": [{"id": str(SERVER), "unavailable": True}] if has_the_server else [],
            "session_id": "s",
            "application": self._application,
            "resume_gateway_url": f"{self._world.address.replace('http', 'ws')}/gateway",
            "shard": shard,
        }
        if shard[0] == 0:
            self._socket, self._sequence = socket, 0
            self._sent.clear()
            await self.dispatch("READY", ready)
        else:
            await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
        if has_the_server:
            await self.dispatch("GUILD_CREATE", self._world.server())
        self.identified.put_nowait(said)

    async def _resume(self, socket, last_heard):
        if not self.can_resume:
            await socket.send_json({"op": _INVALID_SESSION, "d": False})
            return
        while missed := [each for each in self._sent if each[0] > last_heard]:
            last_heard, frame = missed[0]
            await socket.send_str(frame)
        self._socket = socket
        self.resumes += 1
        await self.dispatch("RESUMED", {})
