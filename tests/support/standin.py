"""Just enough of Discord, on loopback, for a real bot process to play in direct messages."""

import asyncio
import itertools
import json
import os
import signal
import sys
from collections import Counter
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import WSMsgType, web

ROOT = Path(__file__).parents[2]
TOKEN = "not.a.real-token"
BOT = {"id": "1", "username": "Strive", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {
    "id": "1",
    "name": "Strive",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": BOT,
    "verify_key": "",
    "flags": 0,
}
PINNED_ID = 1
_MESSAGE_CONTENT = 1 << 15


def _json(data, status=200, **headers):
    # discord.py reads a body as JSON only if the type has no charset after it.
    return web.Response(
        body=json.dumps(data).encode(),
        status=status,
        headers={"Content-Type": "application/json", **headers},
    )


class StandIn:
    def __init__(self):
        self.ids = itertools.count(1 << 60, 1000)
        self.requests = Counter()
        self.posted = []  # (channel id, body) of each message sent outside an interaction
        self.faults = []  # (part of a path, status) to answer once each
        self.grants_content, self.shards, self.delay = True, 1, 0
        self.commands, self.sockets, self.identified = [], [], asyncio.Queue()
        self.last_request = 0
        self._waiting, self._uploads, self._sequence = {}, {}, itertools.count(1)

    @asynccontextmanager
    async def serving(self):
        app = web.Application(client_max_size=2**26)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_route("*", "/api/{path:.*}", self._api)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.port = runner.addresses[0][1]
        try:
            yield self
        finally:
            await runner.cleanup()

    async def launch(
        self, database, *arguments, token=TOKEN, python=sys.executable, cwd=ROOT, log=None
    ):
        """Start `strive`, or the baseline bot, pointed at this server."""
        return await asyncio.create_subprocess_exec(
            python,
            Path(__file__).with_name("launch.py"),
            str(self.port),
            *arguments or ("run",),
            env=os.environ | {"DISCORD_TOKEN": token, "STRIVE_DATABASE": str(database)},
            cwd=cwd,
            stdout=log or asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    @asynccontextmanager
    async def running(self, database, *arguments, **how):
        self.sockets, self.identified = [], asyncio.Queue()
        process = await self.launch(database, *arguments, **how)
        try:
            for _ in range(self.shards):
                await asyncio.wait_for(self.identified.get(), 60)
            yield process
        finally:
            if process.returncode is None:
                process.send_signal(signal.SIGTERM)
            await process.wait()

    async def slash(self, user, channel, command, **options):
        name, *sub = command.split()
        kinds = {str: 3, int: 4, bool: 5}
        given = [
            {"name": key, "type": kinds[type(value)], "value": value}
            for key, value in options.items()
        ]
        nested = [{"name": sub[0], "type": 1, "options": given}] if sub else given
        return await self._interact(
            2, user, channel, {"id": "2", "name": name, "type": 1, "options": nested}
        )

    async def press(self, user, channel, answer, custom_id):
        message = self._message(channel, answer["message_id"])
        return await self._interact(
            3, user, channel, {"custom_id": custom_id, "component_type": 2}, message=message
        )

    def upload(self, answer):
        """The size of the first file that follows a deferred answer."""
        return self._uploads.setdefault(answer["id"], asyncio.get_running_loop().create_future())

    async def quiet(self, seconds=0.15):
        """Wait for the bot to finish its requests, and return the time of the last one."""
        loop = asyncio.get_running_loop()
        while loop.time() - self.last_request < seconds:
            await asyncio.sleep(seconds / 3)
        return self.last_request

    async def _interact(self, kind, user, channel, data, **more):
        key, person = (
            str(next(self.ids)),
            BOT | {"id": str(user), "username": "player", "bot": False},
        )
        answered = asyncio.get_running_loop().create_future()
        self._waiting[key] = (answered, channel, more.get("message"))
        payload = {
            "id": key,
            "application_id": "1",
            "type": kind,
            "token": key,
            "version": 1,
            "data": data,
            "channel_id": str(channel),
            "channel": {"id": str(channel), "type": 1, "recipients": [person]},
            "user": person,
            "attachment_size_limit": 10 * 2**20,
            "authorizing_integration_owners": {},
        }
        await self._dispatch(self.sockets[0], "INTERACTION_CREATE", payload | more)
        return await answered

    async def _dispatch(self, socket, event, data):
        await socket.send_str(
            json.dumps({"op": 0, "t": event, "s": next(self._sequence), "d": data})
        )

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        async for frame in socket:
            said = json.loads(frame.data) if frame.type is WSMsgType.TEXT else {"op": None}
            if said["op"] == 1:
                await socket.send_json({"op": 11})
            elif (
                said["op"] == 2
                and said["d"]["intents"] & _MESSAGE_CONTENT
                and not self.grants_content
            ):
                await socket.close(code=4014)
            elif said["op"] == 2:
                ready = {"user": BOT, "guilds": [], "session_id": "s", "application": APPLICATION}
                address = {"resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway"}
                await self._dispatch(
                    socket, "READY", ready | address | {"shard": said["d"].get("shard", [0, 1])}
                )
                self.sockets.append(socket)
                self.identified.put_nowait(said["d"])
        return socket

    async def _api(self, request):
        path, raw = request.match_info["path"], await request.read()
        parts = path.split("/")
        if parts[0] == "interactions":
            self.last_request = asyncio.get_running_loop().time()
        self.requests[request.method, parts[0] if parts[0] != "applications" else "commands"] += 1
        if self.delay and parts[0] == "channels":
            await asyncio.sleep(self.delay)
        if fault := next(
            (each for each in self.faults if each[0] in f"{request.method} {path}"), None
        ):
            self.faults.remove(fault)
            return _json(
                {"message": "no", "retry_after": 0.05, "global": False}, fault[1], Via="1.1 x"
            )
        if parts[0] == "interactions":
            return self._answered(parts[1], json.loads(raw))
        if parts[0] in ("channels", "webhooks"):
            return self._about_a_message(request, parts, raw)
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        if request.method == "PUT":
            self.commands = [
                {"description": "", **each, "id": "2", "application_id": "1"}
                for each in json.loads(raw)
            ]
        limits = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        gateway = {
            "url": f"ws://127.0.0.1:{self.port}/gateway",
            "shards": self.shards,
            "session_start_limit": limits,
        }
        return _json(
            {
                "users": BOT,
                "oauth2": APPLICATION,
                "gateway": gateway,
                "applications": self.commands,
            }[parts[0]]
        )

    def _answered(self, key, body):
        answered, channel, source = self._waiting.pop(key)
        message = self._message(channel, source["id"] if source else next(self.ids))
        if not answered.done():
            answered.set_result(body | {"id": key, "message_id": message["id"]})
        interaction = {"id": key, "type": 2, "response_message_id": message["id"]}
        resource = {"type": body["type"]} | ({"message": message} if body["type"] in (4, 7) else {})
        return _json({"interaction": interaction, "resource": resource})

    def _about_a_message(self, request, parts, raw):
        if request.method == "GET":
            return _json([])
        if request.method in ("PUT", "DELETE"):
            return web.Response(status=204)
        if request.content_type.startswith("multipart"):
            if not (first := self.upload({"id": parts[2]})).done():  # a book may come in volumes
                first.set_result(len(raw))
        elif request.method == "POST" and parts[0] == "channels":
            self.posted.append((int(parts[1]), json.loads(raw)))
        return _json(
            self._message(parts[1], next(self.ids)),
            **{
                "X-Ratelimit-Limit": "50",
                "X-Ratelimit-Remaining": "49",
                "X-Ratelimit-Reset-After": "0.01",
            },
        )

    def _message(self, channel, message_id):
        return {
            "id": str(message_id),
            "channel_id": str(channel),
            "author": BOT,
            "content": "",
            "type": 0,
            "timestamp": "2026-01-01T00:00:00+00:00",
            "edited_timestamp": None,
            "tts": False,
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": [],
            "attachments": [],
            "embeds": [],
            "pinned": False,
        }


def title_of(answer):
    return answer["data"]["embeds"][0].get("title", "")


def first_choice(answer):
    """The id of the button that settles a roll, if the card has one."""
    rows = answer.get("data", {}).get("components") or [{"components": [{"custom_id": ""}]}]
    custom_id = rows[0]["components"][0]["custom_id"]
    return custom_id if custom_id.startswith("s1:task:") else None
