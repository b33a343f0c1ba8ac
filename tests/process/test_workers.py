"""Worker processes: who waits for whom, and what happens when one dies or runs out of memory."""

import asyncio
import multiprocessing
import os
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from bot.faults import WorkerBug
from bot.requests.jobs import Job, Staged
from bot.service.fairness import Allowance
from bot.service.jobs import Jobs
from bot.service.worker import Worker, Workers
from bot.store.database import Store
from rules.core.action import View
from rules.core.refusal import Refusal
from tests.loopback.gateway import until
from tests.process.chores import die_once, hold, reserve
from tests.process.party import column, gather_party

pytestmark = pytest.mark.real_workers


@pytest.fixture(autouse=True)
def no_niceness(monkeypatch):
    """On a busy machine, a worker that gave way to everything else would hardly run."""
    monkeypatch.setattr("bot.service.worker.Worker", lambda _: Worker(niceness=0))


@pytest.fixture
def workers():
    with closing(Workers(1, niceness=0)) as workers:
        yield workers


@pytest.fixture
def allowance():
    return Allowance(share=1, burst=1000, at_once=3, complaint="Busy.")


@pytest.fixture
def jobs(tmp_path, allowance):
    with closing(Store(tmp_path / "wayfare.db")) as store, closing(Jobs(store, allowance)) as jobs:
        yield jobs


def free(_):
    pass


def start(jobs, job, server):
    return asyncio.create_task(jobs.run(job, server, lambda _: asyncio.sleep(0), None))


async def test_a_map_is_drawn_while_plans_fill_every_other_worker(bot, party, gateway, tmp_path):
    await party.gm("map generate", columns=5, rows=5)
    other, jobs = await gather_party(gateway), bot.runner.jobs
    gates = [tmp_path / name for name in "ab"]
    held = [start(jobs, Job(str, [partial(hold, gate)]), gate.name) for gate in gates]
    await until(lambda: all(map(Path.exists, gates)))
    plan = asyncio.create_task(other.gm("plan", days=1, pace="normal"))
    drawn = await asyncio.wait_for(party.gm("map show"), 60)
    assert drawn.message.files
    assert not plan.done()
    for gate in gates:
        gate.unlink()
    await asyncio.gather(*held)
    assert "Will we make it?" in (await plan).text


async def test_three_long_jobs_of_one_server_leave_a_worker_for_another(jobs, tmp_path):
    gate = tmp_path / "gate"
    held = [start(jobs, Job(str, [partial(hold, gate)]), 1) for _ in range(3)]
    await until(gate.exists)
    assert await asyncio.wait_for(start(jobs, Job(str, [partial(int, "7")]), 2), 60) == "7"
    assert await start(jobs, Job(partial(int, "8")), 1) == 8, "nor do they cost it its own maps"
    jobs.close()
    for outcome in await asyncio.gather(*held, return_exceptions=True):
        assert "restarting" in str(outcome)


async def test_one_jobs_steps_share_the_cores_and_come_back_in_order(jobs, tmp_path, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    gates = [tmp_path / name for name in "ab"]
    steps = [*(partial(hold, gate) for gate in gates), partial(int, "7"), partial(int, "8")]
    job = start(jobs, Job("{2} {3}".format, steps), 1)
    await until(lambda: all(map(Path.exists, gates)))
    other = start(jobs, Job(str, [partial(int, "9")]), 2)
    gates[1].unlink()
    assert await other == "9", "another server waits for a step, and not for the job"
    gates[0].unlink()
    assert await job == "7 8"


async def test_staged_writing_is_charged_to_its_server(jobs, allowance):
    def stages(_):
        yield
        sum(range(1_000_000))
        return View()

    allowance.share, allowance.burst = 1e-9, 0
    assert await start(jobs, Staged(stages), 1) == View()
    with pytest.raises(Refusal, match="Busy"):
        await start(jobs, Staged(stages), 1)
    assert await start(jobs, Staged(stages), 2) == View()


async def test_work_that_a_worker_dies_on_is_tried_once_more(workers, tmp_path):
    assert await workers.run(partial(die_once, tmp_path / "died"), free) == "done"
    charges = []
    crash, after = await asyncio.gather(
        workers.run(partial(os._exit, 1), charges.append),
        workers.run(partial(int, "7"), free),
        return_exceptions=True,
    )
    assert isinstance(crash, Refusal)
    assert "stopped twice" in crash.reason
    assert (len(charges), after) == (2, 7)


async def test_a_worker_outlives_bad_work_and_charges_none_for_queueing(workers, monkeypatch):
    with pytest.raises(WorkerBug, match="ValueError") as bug:
        await workers.run(partial(int, "a dream"), free)
    assert "a dream" not in str(bug.value)

    began, spent = time.monotonic(), []
    await asyncio.gather(*(workers.run(partial(time.sleep, 0.05), spent.append) for _ in "abc"))
    assert 0.15 <= sum(spent) <= time.monotonic() - began

    monkeypatch.setattr("bot.service.worker.LONGEST_STEP_SECONDS", 0.01)
    with pytest.raises(Refusal, match="too long"):
        await workers.run(partial(time.sleep, 3600), free)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux holds a process to the cap.")
async def test_work_that_needs_too_much_memory_is_refused(workers):
    with pytest.raises(Refusal, match="more memory"):
        await workers.run(partial(reserve, 3 * 2**30), free)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness.")
async def test_a_worker_gives_way_from_the_moment_that_it_starts():
    before = {*multiprocessing.active_children()}
    with closing(Worker(niceness=1)) as worker:
        starting = asyncio.create_task(worker.run(os.getpid, free))
        await asyncio.sleep(0)
        (child,) = {*multiprocessing.active_children()} - before
        assert os.getpriority(os.PRIO_PROCESS, child.pid) == min(19, os.nice(0) + 1)
        assert await starting == child.pid


async def test_a_worker_for_long_jobs_starts_on_demand_and_ends_when_idle(bot, pass_hours):
    def running():
        return {child.pid for child in multiprocessing.active_children()}

    before = running()
    pid = await start(bot.runner.jobs, Job(os.getpid, long=True), server=1)
    await bot.rounds()
    assert running() - before == {pid}
    assert await start(bot.runner.jobs, Job(os.getpid, long=True), server=1) == pid
    pass_hours(1)
    await bot.rounds()
    await until(lambda: pid not in running())


async def test_another_server_plays_on_during_a_long_wait(bot, party, gateway):
    other = await gather_party(gateway)
    await party.gm("gm scene", add="toxic")
    for item in ("food", "waterskin", "water"):
        await party.gm("supplies add", item=item, amount=500)
    waiting = asyncio.create_task(party.gm("gm time", hours=1440))
    await until(lambda: bot.runner.fairness.jobs._active or waiting.done())
    await other.add_pebble()
    assert "60 days later" in (await waiting).text
    assert column(bot.store.path, "SELECT campaign FROM log ORDER BY rowid")[-2:] == [2, 1]
