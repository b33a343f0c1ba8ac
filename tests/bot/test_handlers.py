"""The features' tables of handlers."""

import pytest

from bot.features.guidance.actions import Suggest
from bot.requests.handlers import Handlers
from bot.service.handlers import HANDLERS
from rules.core.action import Action
from rules.core.actions.people import Help


def test_every_action_of_the_bots_own_has_one_handler():
    own = {kind for kind in Action.named.values() if kind.__module__.startswith("bot.")}
    assert own - HANDLERS.anywhere.keys() - HANDLERS.in_party.keys() == {Suggest}
    assert not HANDLERS.anywhere.keys() & HANDLERS.in_party.keys()


def test_two_features_cannot_claim_one_action():
    feature = Handlers(anywhere={Help: print})
    with pytest.raises(ValueError, match="Help"):
        Handlers.combined([feature, feature])
