"""What answers a call for a plan."""

from bot.features.planning import actions, plan
from bot.requests.handlers import Handlers

HANDLERS = Handlers(
    in_party={
        actions.Plan: plan.plan,
        actions.ShowPlan: plan.show_plan,
        actions.RefusePlan: plan.refuse_plan,
    },
)
