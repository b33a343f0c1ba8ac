"""Choosing what happens next in a dream that returns, and the GM's view of them."""

from bot.features.dreams import cards
from bot.features.dreams.actions import ChooseInDream, ShowDream
from bot.requests.context import PartyContext, RequestContext
from bot.store import dreams
from bot.store.dreams import Dreamt
from rules.core.actions.night import SetThread, ShowThreads
from rules.core.card import Card, Menu, Mood, Offer, Section
from rules.core.refusal import Refusal
from rules.core.state.character import Character
from rules.dreams.calling import seeds_of
from rules.dreams.index import index_of
from rules.dreams.threads import Step, following, step_in, with_choice
from rules.party.dream_plans import next_for_a_thread
from rules.world.calendar.day_names import DayNames, day_names


def choose(context: RequestContext, action: ChooseInDream) -> Card:
    dream = cards.still_dreamt(cards.own_dream(context, action.dream))
    if dream.chosen:
        raise Refusal(f"You have chosen already: {dream.chosen}.")
    if action.choice not in range(len(cards.open_choices(context, dream))):
        raise Refusal("That dream has gone on without waiting for you.")
    dream.chosen, dream.trace = (
        dream.choices[action.choice],
        with_choice(dream.trace, action.choice),
    )
    dreams.update(context.db, dream)
    card = cards.show(context, ShowDream(dream.id, anyway=True))
    card.in_place = True
    return card


def _latest(context: PartyContext, who: Character) -> tuple[Dreamt, Step, bool] | None:
    """The last night of a thread that the GM may read, and whether more is to come."""
    scene, seeds = context.scene, seeds_of(context.scene, who)
    dream = cards.latest_part(context, context.campaign, who.id, who.player)
    step = dream and step_in(index_of(scene.tables.dreams), dream.trace)
    if not (dream and step and cards.is_open(context, dream)):
        return None
    is_dropped = seeds.dropped == step.key.partition(":")[2] or seeds.thread
    return dream, step, following(step) is not None and not is_dropped


def running_line(context: PartyContext, who: Character) -> str:
    """Empty unless a dream of theirs is still to return."""
    match _latest(context, who):
        case (_, step, True):
            return f"🧵 {who.name} has dreamt night {step.night} of “{step.thread.title}”."
    return ""


def show(context: PartyContext, action: ShowThreads) -> Card:
    scene, sections, endings = context.scene, [], []
    for who in [scene.find(action.character)] if action.character else scene.party.people:
        lines, seeds = [], seeds_of(scene, who)
        if latest := _latest(context, who):
            dream, step, is_running = latest
            key = step.key.partition(":")[2]
            lines += _standing(who, dream, step, day_names(scene), is_running=is_running)
            ending = Offer(step.thread.title, SetThread(who.ref, end=key), hint=who.name)
            endings += [ending] if is_running else []
        if thread := scene.tables.dreams.threads.get(seeds.thread):
            lines.append(f"{next_for_a_thread(scene, seeds)} begins “{thread.title}”.")
        sections.append(Section(who.name, lines))
    lines = []
    if not any(section.lines for section in sections):
        whose = f" of {sections[0].heading}'s" if action.character else ""
        lines.append(
            f"No dream{whose} has begun to return. They start by themselves, or with “begin”."
        )
    menus = [Menu("End a thread", endings)] if endings else []
    return Card("🧵 Dreams that return", lines, sections, [], menus, Mood.SECRET, private=True)


def _standing(
    who: Character, dream: Dreamt, step: Step, names: DayNames, *, is_running: bool
) -> list[str]:
    told = f"{step.thread.title}, night {step.night} ({names.on(dream.minute)})"
    lines = [f"{told}: {dream.gist}." if dream.gist else f"{told}."]
    if dream.status == "review":
        return [*lines, "It waits for your review, in /dream waiting."]
    if not (is_running and (onward := following(step))):
        return [*lines, "It is over."]
    if dream.chosen:
        lines.append(f"{who.name} chose: {dream.chosen}.")
    elif dream.choices:
        lines.append(f"No choice yet, so it will be: {dream.choices[0]}.")
    return [*lines, f"Next {step.thread.tone}: {onward.part.gist or 'it goes on'}."]
