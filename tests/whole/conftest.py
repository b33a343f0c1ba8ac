from contextlib import ExitStack, closing

import pytest

from tests.whole.direct import GM, Service, lighten


@pytest.fixture
def new_game(tmp_path, monkeypatch):
    """Starts Ann and Bo in the game named."""
    lighten(monkeypatch)
    with ExitStack() as opened:

        def begin(system="nowhere-land"):
            service = Service(tmp_path / "wayfare.db")
            opened.enter_context(closing(service.db))
            return service.start(system)

        yield begin


@pytest.fixture
def game(tmp_path, monkeypatch):
    """Ann and Bo in Nowhere Land, where nothing is met and the first day is clear."""
    lighten(monkeypatch)
    service = Service(tmp_path / "wayfare.db").start()
    service.do(GM, "campaign settings", rule="encounters", value="none")
    service.do(GM, "weather set", kind="clear")
    with closing(service.db):
        yield service


@pytest.fixture
def service(tmp_path, monkeypatch):
    """With no campaign yet."""
    lighten(monkeypatch)
    service = Service(tmp_path / "wayfare.db")
    with closing(service.db):
        yield service
