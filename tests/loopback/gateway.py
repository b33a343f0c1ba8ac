"""A small Discord on 127.0.0.1, for what a simulator cannot show: races, kills, retries, timing.

async with Gateway() as gateway, Process(gateway, folder):
    gm = gateway.person()
    welcome = await gm("campaign start", name="The Salt Road")
    form = await gm.neighbour().press(welcome, "Join")
"""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress

import orjson
from aiohttp import web

from tests.loopback import payloads
from tests.loopback.faults import Fault, answer, error
from tests.loopback.messages import Message, Reply
from tests.loopback.payloads import BOT, snowflake
from tests.loopback.people import Person

TOKEN = "loopback.token.never-to-be-logged"
PATIENCE = 90
"""Seconds before a test is taken to have hung."""


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return found


class Gateway:
    def __init__(self):
        self.commands = {}
        self.servers = {}
        """Whether each server that the bot is in is up."""
        self.posts = defaultdict(list)
        """Messages sent other than as replies, by channel. A DM channel has its user's id."""
        self.uploads = {}
        self.requests = []
        self.faults = []
        self.identified = self.resumed = 0
        self.close_codes = []
        self._replies, self._nonces = {}, {}
        self._socket, self._sequence = None, 0

    async def __aenter__(self):
        app = web.Application(middlewares=[self._misbehave], client_max_size=2**25)
        app.router.add_routes(
            [
                web.get("/", self._session),
                web.get("/uploads/{id}", self._download),
                web.get("/api/users/@me", self._log_in),
                web.get("/api/oauth2/applications/@me", self._application),
                web.get("/api/gateway/bot", self._where_to_connect),
                web.put("/api/applications/{app}/commands", self._sync),
                web.post("/api/interactions/{id}/{token}/callback", self._respond),
                web.post("/api/webhooks/{app}/{token}", self._follow_up),
                web.patch("/api/webhooks/{app}/{token}/messages/@original", self._edit_reply),
                web.post("/api/users/@me/channels", self._open_dm),
                web.post("/api/channels/{channel}/messages", self._post),
                web.patch("/api/channels/{channel}/messages/{id}", self._edit_post),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = "{}:{}".format(*self._runner.addresses[0])
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @property
    def replies(self):
        """Every interaction sent so far, answered or not."""
        return [*self._replies.values()]

    def person(self):
        """Someone in a channel of a new server. See `Person.neighbour` and `Person.at`."""
        return Person(self, server=snowflake(), channel=snowflake())

    def fail(self, pattern, status=0, code=0, **how):
        self.faults.append(fault := Fault(pattern, status, code, **how))
        return fault

    async def drop(self, code=4000):
        """Close the bot's connection. With 4000 it may resume."""
        await self._socket.close(code=code)

    async def end_session(self):
        """The bot must identify again, and is not told what it missed."""
        await self._socket.send_json({"op": 9, "d": False})

    async def dispatch(self, name, data):
        await self._socket.send_str(self._frame(name, data))

    async def add_server(self, server):
        was_listed, self.servers[server] = server in self.servers, True
        data = payloads.guild(server) | {"unavailable": False if was_listed else None}
        await self.dispatch("GUILD_CREATE", data)

    async def remove_server(self, server, *, outage=False):
        self.servers[server] = False
        if not outage:
            del self.servers[server]
        await self.dispatch("GUILD_DELETE", {"id": str(server), "unavailable": outage})

    async def send(self, event, pressed=None):
        """Deliver an interaction without waiting. Sending an event again repeats its id."""
        if (server := int(event.get("guild_id", 0))) and server not in self.servers:
            await self.add_server(server)
        for channel in event["data"].get("resolved", {}).get("channels", {}).values():
            await self.dispatch("CHANNEL_CREATE", channel | {"guild_id": str(server)})
        reply = Reply(event, pressed)
        self._replies[token := f"t{snowflake()}"] = reply
        frame = self._frame("INTERACTION_CREATE", event | {"token": token})
        reply.sent_at = time.perf_counter()
        await self._socket.send_str(frame)
        return reply

    async def interact(self, event, pressed=None):
        reply = await self.send(event, pressed)
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(reply.answered)
        return reply

    def _frame(self, name, data):
        self._sequence += 1
        return orjson.dumps({"op": 0, "t": name, "s": self._sequence, "d": data}).decode()

    async def _session(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._heard(socket, frame.json()["op"])
        self.close_codes.append(socket.close_code)
        return socket

    async def _heard(self, socket, op):
        if op == 1:
            await socket.send_json({"op": 11})
        elif op == 2:
            self._socket = socket
            ready = {
                "user": payloads.user(BOT),
                "guilds": [{"id": str(key), "unavailable": True} for key in self.servers],
                "session_id": "session",
                "resume_gateway_url": f"ws://{self.address}/",
                "shard": [0, 1],
            }
            await self.dispatch("READY", ready)
            for server in [key for key, is_up in self.servers.items() if is_up]:
                await self.dispatch("GUILD_CREATE", payloads.guild(server))
            self.identified += 1
        elif op == 6:
            self._socket = socket
            await self.dispatch("RESUMED", {})
            self.resumed += 1

    @web.middleware
    async def _misbehave(self, request, handler):
        self.requests.append(line := f"{request.method} {request.path}")
        fault = next((fault for fault in self.faults if fault.strikes(line)), None)
        try:
            if not fault:
                return await handler(request)
            response = await handler(request) if fault.applied or not fault.status else None
        except ConnectionError:  # The bot was killed half way through its request.
            return error(400)
        if fault.hold:
            await fault.hold.wait()
        return error(fault.status, fault.code) if fault.status else response

    async def _log_in(self, request):
        is_known = request.headers["Authorization"] == f"Bot {TOKEN}"
        return answer(payloads.user(BOT)) if is_known else error(401)

    async def _application(self, _):
        return answer(payloads.application())

    async def _where_to_connect(self, _):
        return answer({"url": f"ws://{self.address}/", "shards": 1, "session_start_limit": {}})

    async def _download(self, request):
        return web.Response(body=self.uploads[int(request.match_info["id"])])

    async def _sync(self, request):
        self.commands = {command["name"]: command for command in await request.json()}
        return answer([])

    async def _respond(self, request):
        (sent, files), now = await _read(request), time.perf_counter()
        reply, body = self._replies[request.match_info["token"]], sent.get("data") or {}
        if reply.acknowledged is not None:
            return error(400, 40060)
        reply.acknowledged, reply.deferred = now - reply.sent_at, sent["type"] == 5
        if sent["type"] == 9:
            reply.modal = body
        elif sent["type"] == 8:
            reply.choices = body["choices"]
        elif sent["type"] == 7:
            reply.pressed.body, reply.pressed.files = reply.pressed.body | body, files
            reply.messages.append(reply.pressed)
        else:
            reply.messages.append(Message(int(reply.event["channel"]["id"]), body, files))
        _note(reply, now)
        return answer({"interaction": {"id": reply.event["id"]}})

    async def _follow_up(self, request):
        reply = self._replies[request.match_info["token"]]
        if reply.acknowledged is None:
            return error(404, 10015)
        message = Message(int(reply.event["channel"]["id"]), *await _read(request))
        reply.messages.append(message)
        _note(reply, time.perf_counter())
        return _shown(message)

    async def _edit_reply(self, request):
        reply = self._replies[request.match_info["token"]]
        if not reply.messages:
            return error(404, 10015)
        response = await _edit(reply.messages[0], request)
        _note(reply, time.perf_counter())
        return response

    async def _open_dm(self, request):
        user = (await request.json())["recipient_id"]
        return answer({"id": str(user), "type": 1, "recipients": [payloads.user(int(user))]})

    async def _post(self, request):
        message = Message(int(request.match_info["channel"]), *await _read(request))
        nonce = message.body.get("enforce_nonce") and message.body["nonce"]
        if nonce and (first := self._nonces.setdefault(nonce, message)) is not message:
            return _shown(first)
        self.posts[message.channel].append(message)
        return _shown(message)

    async def _edit_post(self, request):
        for message in self.posts[int(request.match_info["channel"])]:
            if message.id == int(request.match_info["id"]):
                return await _edit(message, request)
        return error(404, 10008)


async def _read(request):
    if request.content_type == "application/json":
        return orjson.loads(await request.read()), {}
    form = dict(await request.post())
    body, files = orjson.loads(form.pop("payload_json")), {}
    for part in form.values():
        with part.file:
            files[part.filename] = part.file.read()
    return body, files


async def _edit(message, request):
    body, message.files = await _read(request)
    message.body = message.body | body
    return _shown(message)


def _shown(message):
    return answer(payloads.message(message.id, message.channel, message.body))


def _note(reply, now):
    is_answer = not reply.deferred or not reply.is_placeholder(reply.messages[-1])
    if is_answer and not reply.answered.done():
        reply.seconds = now - reply.sent_at
        reply.answered.set_result(reply)
