"""A real bot process behind the loopback gateway: `wayfare serve`, unless told otherwise."""

import asyncio
import os
import signal
import subprocess
import sysconfig
from pathlib import Path

from tests.loopback.gateway import TOKEN, until

WAYFARE = Path(sysconfig.get_path("scripts"), "wayfare")
REDIRECT = Path(__file__).with_name("redirect")


class Process:
    """Runs in `folder`, and finds its token in DISCORD_TOKEN."""

    def __init__(self, gateway, folder, command=(WAYFARE, "serve"), *, token=TOKEN, env=None):
        self.gateway, self.folder, self.command = gateway, folder, command
        self.database = folder / "wayfare.db"
        self._log, self._child = folder / "output.log", None
        # Little is inherited, so neither a developer's token nor a proxy can come along.
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "PYTHONPATH": str(REDIRECT),
            "LOOPBACK_ADDRESS": gateway.address,
            "LOOPBACK_TOKEN": token,
            "WAYFARE_DATABASE": str(self.database),
            **(env or {}),
        }

    async def __aenter__(self):
        try:
            return await self.start()
        except BaseException:
            await self.kill()
            raise

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def pid(self):
        return self._child.pid

    @property
    def output(self):
        """Everything printed or logged, over every start."""
        return self._log.read_text()

    def launch(self):
        with self._log.open("a") as log:
            self._child = subprocess.Popen(
                self.command, cwd=self.folder, env=self.env, stdout=log, stderr=log
            )

    async def start(self):
        """Returns once the bot can take interactions."""
        before = self.gateway.identified
        self.launch()
        await until(lambda: self.gateway.identified > before or self._has_ended())
        assert not self._has_ended(), self.output
        return self

    def _has_ended(self):
        return self._child.poll() is not None

    async def exit_code(self):
        await until(self._has_ended)
        return self._child.returncode

    async def stop(self, how=signal.SIGTERM):
        self._child.send_signal(how)
        return await self.exit_code()

    async def kill(self):
        if self._child:
            await self.stop(signal.SIGKILL)

    async def wayfare(self, *arguments):
        """Run another of the program's commands beside the bot, with the same settings."""
        return await asyncio.to_thread(
            subprocess.run,
            [self.command[0], *arguments],
            cwd=self.folder,
            env=self.env,
            capture_output=True,
            text=True,
        )
