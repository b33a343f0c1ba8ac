"""The gateway's side of Discord's HTTP API."""

import time
from collections import defaultdict
from itertools import chain
from math import inf

import orjson
from aiohttp import web

from tests.discord_limits import check_choices, check_message, check_modal
from tests.loopback import payloads
from tests.loopback.faults import Fault, answer, error
from tests.loopback.messages import Message
from tests.loopback.payloads import BOT
from tests.loopback.servers import Servers

RESPONSE_SECONDS = 3


class Api:
    def __init__(self, token):
        self._token = token
        self.commands = {}
        self.within = Servers()
        self.uplink = inf
        """The bot's, in bits a second. An upload takes no real time, but counts as if it did."""
        self.posts = defaultdict(list)
        """Messages sent other than as replies, by channel. A DM channel has its user's id."""
        self.uploads = {}
        self.requests = []
        self.faults = []
        self.breaches = []
        """Of Discord's limits."""
        self._replies, self._nonces, self._forms = {}, {}, {}

    @property
    def replies(self):
        """Every interaction sent so far, answered or not."""
        return [*self._replies.values()]

    def fail(self, pattern, status=0, code=0, **how):
        self.faults.append(fault := Fault(pattern, status, code, **how))
        return fault

    def _web_app(self):
        app = web.Application(middlewares=[self._misbehave], client_max_size=2**25)
        app.router.add_routes(
            [
                web.get("/uploads/{id}", self._download),
                web.get("/api/users/@me", self._log_in),
                web.get("/api/oauth2/applications/@me", self._application),
                web.get("/api/gateway/bot", self._where_to_connect),
                web.get("/api/applications/{app}/commands", self._list_commands),
                web.put("/api/applications/{app}/commands", self._sync),
                web.post("/api/interactions/{id}/{token}/callback", self._respond),
                web.post("/api/webhooks/{app}/{token}", self._follow_up),
                web.patch("/api/webhooks/{app}/{token}/messages/@original", self._edit_reply),
                web.delete("/api/webhooks/{app}/{token}/messages/@original", self._delete_reply),
                web.get("/api/guilds/{server}", self._server),
                web.get("/api/guilds/{server}/members/{user}", self._member),
                web.get("/api/channels/{channel}", self._channel),
                web.post("/api/users/@me/channels", self._open_dm),
                web.post("/api/channels/{channel}/messages", self._post),
                web.patch("/api/channels/{channel}/messages/{id}", self._edit_post),
            ]
        )
        return app

    @web.middleware
    async def _misbehave(self, request, handler):
        self.requests.append(line := f"{request.method} {request.path}")
        fault = next((fault for fault in self.faults if fault.strikes(line)), None)
        try:
            if not fault:
                return await handler(request)
            response = await handler(request) if fault.applied or not fault.status else None
        except AssertionError as breach:
            self.breaches.append(breach)
            return error(400, 50035)
        except ConnectionError:  # The bot was killed half way through its request.
            return error(400)
        if fault.hold:
            await fault.hold.wait()
        return error(fault.status, fault.code, fault.errors) if fault.status else response

    async def _log_in(self, request):
        is_known = request.headers["Authorization"] == f"Bot {self._token}"
        return answer(payloads.user(BOT)) if is_known else error(401)

    async def _application(self, _):
        return answer(payloads.application())

    async def _where_to_connect(self, _):
        return answer({"url": f"ws://{self.address}/", "shards": 1, "session_start_limit": {}})

    async def _download(self, request):
        return web.Response(body=self.uploads[int(request.match_info["id"])])

    async def _sync(self, request):
        self.commands = {command["name"]: command for command in await request.json()}
        return await self._list_commands(request)

    async def _list_commands(self, _):
        ids = {"id": "1", "application_id": str(BOT)}
        return answer([command | ids for command in self.commands.values()])

    async def _server(self, request):
        return answer(self.within.payload(int(request.match_info["server"])))

    async def _member(self, request):
        return answer(self.within.member(*map(int, request.match_info.values())))

    async def _channel(self, request):
        if not (channel := self.within.channels.get(int(request.match_info["channel"]))):
            return error(404, 10003)
        return answer(channel.payload) if self.within.can_see(channel) else error(403, 50001)

    async def _respond(self, request):
        (sent, files), now = await _parse(request), time.perf_counter()
        reply, body = self._replies[request.match_info["token"]], sent.get("data") or {}
        _check_response(sent["type"], body, files)
        if reply.acknowledged is not None:
            return error(400, 40060)
        reply.expired |= sum(map(len, files.values())) * 8 / self.uplink > RESPONSE_SECONDS
        if reply.expired:
            _note(reply, now)
            return error(404, 10062)
        reply.acknowledged, reply.deferred = now - reply.sent_at, sent["type"] == 5
        if sent["type"] == 9:
            # As on a phone, which shows what it first saw under that id.
            user = reply.event.get("member", reply.event)["user"]["id"]
            reply.modal = self._forms.setdefault((user, body["custom_id"]), body)
        elif sent["type"] == 8:
            reply.choices = body["choices"]
        elif sent["type"] == 7:
            reply.original = reply.pressed
            _edit_original(reply, body, files)
        else:
            channel = int(reply.event["channel"]["id"])
            reply.original = Message(channel, body, files, loading=reply.deferred)
            reply.messages.append(reply.original)
        _note(reply, now)
        made = {"response_message_id": str(reply.original.id)} if reply.original else {}
        return answer({"interaction": {"id": reply.event["id"], **made}})

    async def _follow_up(self, request):
        reply = self._replies[request.match_info["token"]]
        if reply.acknowledged is None:
            return error(404, 10015)
        if reply.original and reply.original.loading:  # And so it keeps the deferral's privacy.
            return await self._edit_reply(request)
        message = Message(int(reply.event["channel"]["id"]), *await _read(request))
        reply.messages.append(message)
        _note(reply, time.perf_counter())
        return _shown(message)

    async def _edit_reply(self, request):
        reply = self._replies[request.match_info["token"]]
        if not reply.original or reply.original.deleted:
            return error(404, 10008)
        _edit_original(reply, *await _read(request))
        _note(reply, time.perf_counter())
        return _shown(reply.original)

    async def _delete_reply(self, request):
        self._replies[request.match_info["token"]].original.deleted = True
        return web.Response(status=204)

    async def _open_dm(self, request):
        user = (await request.json())["recipient_id"]
        return answer({"id": str(user), "type": 1, "recipients": [payloads.user(int(user))]})

    async def _post(self, request):
        message = Message(int(request.match_info["channel"]), *await _read(request))
        if code := self.within.refusal(message.channel):
            return error(403, code)
        nonce = message.body.get("enforce_nonce") and message.body["nonce"]
        if nonce and (first := self._nonces.setdefault(nonce, message)) is not message:
            return _shown(first)
        self.posts[message.channel].append(message)
        return _shown(message)

    async def _edit_post(self, request):
        channel = int(request.match_info["channel"])
        if self.within.refusal(channel) == 50001:
            return error(403, 50001)
        replied = (one for reply in self.replies for one in reply.left if not one.private)
        for message in chain(self.posts[channel], replied):
            if message.id == int(request.match_info["id"]):
                message.edit(*await _read(request))
                return _shown(message)
        return error(404, 10008)


def _check_response(kind, body, files):
    if kind == 9:
        check_modal(body)
    elif kind == 8:
        check_choices(body["choices"])
    else:
        check_message(body, map(len, files.values()))


async def _read(request):
    """A message."""
    body, files = await _parse(request)
    check_message(body, map(len, files.values()))
    return body, files


async def _parse(request):
    if request.content_type == "application/json":
        return orjson.loads(await request.read()), {}
    form = dict(await request.post())
    body, files = orjson.loads(form.pop("payload_json")), {}
    for part in form.values():
        with part.file:
            files[part.filename] = part.file.read()
    return body, files


def _edit_original(reply, body, files):
    reply.original.edit(body, files)
    if body.get("embeds") and reply.original not in reply.messages:
        reply.messages.append(reply.original)


def _shown(message):
    return answer(payloads.message(message.id, message.channel, message.body))


def _note(reply, now):
    has_words = reply.messages and not reply.is_placeholder(reply.messages[-1])
    is_answer = has_words or reply.expired or reply.modal or reply.choices is not None
    if is_answer and not reply.answered.done():
        reply.seconds = now - reply.sent_at
        reply.answered.set_result(reply)
