"""Showing dreams, to the one who dreamt them and to the GM."""

from itertools import islice

from bot.features.dreams import hiding
from bot.features.dreams.actions import (
    AskToAnswer,
    AskToReply,
    AskToRewrite,
    ChooseInDream,
    ReadDreams,
    ReviewDream,
    SetWishes,
    ShareDream,
    ShowDream,
    ShowDreamToGm,
)
from bot.requests.context import PartyContext, RequestContext, load_party
from bot.store import dreams, people, servers
from bot.store.dreams import Dreamt
from bot.store.records import Records
from bot.store.servers import PartyKey
from rules.core.card import Card, Mood, Offer, Section
from rules.core.refusal import Refusal
from rules.core.words import counted
from rules.dreams.threads import is_of_a_thread
from rules.world.calendar.day_names import COUNTED, DayNames, day_names

LONGEST_QUESTION = 200
_NOT_YOURS = "That dream is not yours to read, or it is gone."


def own_dream(context: RequestContext, key: int) -> Dreamt:
    dream = dreams.find(context.db, key)
    if not dream or dream.user != context.request.user or dream.status != "sent":
        raise Refusal(_NOT_YOURS)
    if not servers.server_of(context.db, dream.campaign):
        raise Refusal(_NOT_YOURS)
    return dream


def is_open(context: PartyContext, dream: Dreamt) -> bool:
    return context.staff.may_read(context.scene.actor.user, dream.number)


def gms_dream(context: PartyContext, key: int) -> Dreamt:
    dream = dreams.find(context.db, key)
    if not dream or dream.campaign != context.campaign:
        raise Refusal(_NOT_YOURS)
    if not is_open(context, dream):
        raise Refusal("That dream is from before this campaign was taken over.")
    return dream


def still_dreamt(dream: Dreamt) -> Dreamt:
    if dream.withdrawn:
        raise Refusal("That dream was withdrawn when its rest was undone.")
    return dream


def latest_part(context: RequestContext, campaign: int, character: int, user: int) -> Dreamt | None:
    recent = islice(dreams.of_character(context.db, campaign, character), dreams.HISTORY)
    own = (one for one in recent if one.user == user and not one.withdrawn)
    return next((one for one in own if is_of_a_thread(one.trace)), None)


def open_choices(context: RequestContext, dream: Dreamt) -> list[str]:
    """None once one is taken, or the thread has gone on."""
    if dream.chosen or not dream.choices:
        return []
    latest = latest_part(context, dream.campaign, dream.character, dream.user)
    return dream.choices if latest and latest.id == dream.id else []


def split_question(text: str) -> tuple[str, str]:
    """A GM's dream that ends on a question of its own is shown like a woven one."""
    body, _, last = text.rpartition("\n")
    is_question = body and last.endswith("?") and len(last) <= LONGEST_QUESTION
    return (body.strip(), last.strip()) if is_question else (text, "")


def day_names_in(context: RequestContext, campaign: int) -> DayNames:
    """With their years, since a dream is read long after, and away from any party."""
    if not Records(context.db, campaign).header[""].dating:
        return COUNTED
    return DayNames(day_names(load_party(context, PartyKey(campaign, 0)).scene).almanac)


def telling(dream: Dreamt, names: DayNames = COUNTED) -> Card:
    question = [Section(dream.question, [""])] if dream.question else []
    footer = f"{dream.name} · {names.on(dream.minute)}"
    return Card(f"🌙 {dream.title}", [dream.text], question, mood=Mood.DREAM, footer=footer)


def _heading(dream: Dreamt, title: str) -> str:
    return f"🌙 {title} (withdrawn)" if dream.withdrawn else f"🌙 {title}"


def _with_turns(dream: Dreamt, names: DayNames, *, lately: bool) -> Card:
    """`lately` is for a letter, which has the last exchange rather than the whole scene again."""
    card, turns = telling(dream, names), dream.turns
    if lately and turns:
        others = [at for at, turn in enumerate(turns) if turn.by_gm != turns[-1].by_gm]
        card.lines, turns = [], turns[others[-1] if others else 0 :]
        card.sections = [] if others else card.sections
    if dream.chosen and card.lines:
        card.sections.append(Section("", [f"➜ {dream.chosen}"]))
    card.sections += [
        Section("The GM" if turn.by_gm else dream.name, [turn.text]) for turn in turns
    ]
    card.title, card.private = _heading(dream, dream.title), True
    if dream.withdrawn:
        card.lines.insert(0, "The GM took this back, so it was never dreamt.\n")
    return card


def _crosses_limits(wishes: people.Wishes | None, dream: Dreamt, card: Card) -> bool:
    shown = {line for section in card.sections for line in section.lines}
    replies = [turn.text for turn in dream.turns if turn.by_gm and turn.text in shown]
    return hiding.hides_dream(wishes, dream) or hiding.hides_words(wishes, *replies)


def show(context: RequestContext, action: ShowDream, *, lately: bool = False) -> Card:
    dream = own_dream(context, action.dream)
    card = _with_turns(dream, day_names_in(context, dream.campaign), lately=lately)
    wishes = people.wishes_of(context.db, dream.user)
    card.footer += f" · {Records(context.db, dream.campaign).header[''].name}"
    later = [one for one in dreams.later_nights(context.db, dream) if one.status == "sent"]
    onward = [Offer("Next dream", ShowDream(one.id)) for one in later[:1]]
    if later:
        card.footer += f" · {counted(len(later), 'more dream')} to read"
    if not action.anyway and _crosses_limits(wishes, dream, card):
        card.title = _heading(dream, hiding.title_for(wishes, dream))
        card.lines, card.sections = [hiding.WARNING], []
        card.offers = [Offer("Read it anyway", ShowDream(dream.id, anyway=True)), *onward]
        return card
    if not dream.withdrawn:
        choices = enumerate(open_choices(context, dream))
        card.offers = [Offer(label, ChooseInDream(dream.id, at)) for at, label in choices]
        card.offers.append(Offer("Answer", AskToAnswer(dream.id), main=not card.offers))
        card.offers += [] if dream.shared else [Offer("Share", ShareDream(dream.id))]
    card.offers += onward
    if not card.lines:
        card.offers.append(Offer("Whole dream", ShowDream(dream.id)))
    if not wishes:
        card.offers.append(Offer("Send my dreams by DM", SetWishes("dm")))
    return card


def read(context: PartyContext, action: ReadDreams) -> Card:
    own = dreams.firsts_of_action(context.db, context.campaign, action.number, context.request.user)
    sent = [dream for dream in own if dream.status == "sent"]
    if not sent:
        waiting = any(dream.status == "review" and not dream.withdrawn for dream in own)
        raise Refusal(
            "Your dream is still with the GM." if waiting else "No dream came to you that night."
        )
    card = show(context, ShowDream(sent[0].id))
    card.offers += [Offer(f"{other.name}'s dream", ShowDream(other.id)) for other in sent[1:]]
    return card


def show_to_gm(context: PartyContext, action: ShowDreamToGm, *, lately: bool = False) -> Card:
    dream = gms_dream(context, action.dream)
    card = _with_turns(dream, day_names(context.scene), lately=lately)
    if card.lines and (choices := open_choices(context, dream)):
        card.sections.insert(1, Section("", [f"Their buttons: {' · '.join(choices)}"]))
    if dream.withdrawn or dream.status == "skipped":
        card.footer += " · not sent" * (dream.status != "sent")
    elif dream.status == "review":
        card.footer += " · waiting for you"
        card.offers = [
            Offer("Send", ReviewDream(dream.id, "send"), main=True),
            Offer("Edit", AskToRewrite(dream.id)),
            *([Offer("Redraw", ReviewDream(dream.id, "redraw"))] if dream.trace else []),
            Offer("Skip", ReviewDream(dream.id, "skip")),
        ]
    elif dream.user:
        card.offers = [Offer("Reply", AskToReply(dream.id), main=bool(dream.turns))]
    if not card.lines:
        card.offers.append(Offer("Whole dream", action))
    if later := next(dreams.later_nights(context.db, dream), None):
        card.offers.append(Offer("Next dream", ShowDreamToGm(later.id)))
    return card
