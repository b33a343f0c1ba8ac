"""Loaded by each Python process that a test starts: points discord.py at the loopback gateway."""

import os
import socket
import sys
from importlib.machinery import PathFinder

ADDRESS = os.environ["LOOPBACK_ADDRESS"]
_look_up = socket.getaddrinfo


def _loopback_only(host, *args, **options):
    if host != "127.0.0.1":
        raise socket.gaierror(f"a bot under test may not look up {host}")
    return _look_up(host, *args, **options)


class _Redirect:
    """Waits for the import, so that a process with no need of discord.py never pays for it."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        if name != "discord" or not (spec := PathFinder.find_spec(name, path)):
            return None
        load = spec.loader.exec_module

        def load_and_redirect(discord):
            load(discord)
            discord.http.Route.BASE = f"http://{ADDRESS}/api"
            socket_type = discord.gateway.DiscordWebSocket
            socket_type.DEFAULT_GATEWAY = discord.gateway.yarl.URL(f"ws://{ADDRESS}/")

        spec.loader.exec_module = load_and_redirect
        return spec


socket.getaddrinfo = _loopback_only
sys.meta_path.insert(0, _Redirect)
# Last, so that a process which is not redirected has no token to try anywhere.
if token := os.environ.get("LOOPBACK_TOKEN"):
    os.environ["DISCORD_TOKEN"] = token
