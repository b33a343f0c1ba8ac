"""Showing dreams, to the one who dreamt them and to the GM."""

from collections.abc import Callable, Sequence

from bot.controls import Stamp
from bot.desk.actions import (
    AskToAnswer,
    AskToReply,
    AskToRewrite,
    ReadDreams,
    ReviewDream,
    SetWishes,
    ShareDream,
    ShowDream,
    ShowDreamsOf,
    ShowDreamToGm,
    ShowJournal,
)
from bot.render.text import clip
from bot.sitting import Sitting, Visit
from bot.store import dreams, people, servers
from bot.store.dreams import Dreamt
from bot.store.records import Records
from rules.action import Action
from rules.calendar import day_of
from rules.campaign import Campaign
from rules.card import Card, Menu, Mood, Offer, Section
from rules.refusal import Refusal
from rules.scene import find_character
from rules.words import counted

NO_STAMP = Stamp()
JOURNAL_PAGE = 20
_NOT_YOURS = "That dream is not yours to read, or it is gone."


def own_dream(visit: Visit, key: int) -> Dreamt:
    dream = dreams.find(visit.db, key)
    if not dream or dream.user != visit.request.user or dream.status != "sent":
        raise Refusal(_NOT_YOURS)
    return dream


def is_open_to(campaign: Campaign, user: int, dream: Dreamt) -> bool:
    return dream.number > campaign.sealed_until or user in campaign.earlier_gms


def gms_dream(sitting: Sitting, key: int) -> Dreamt:
    scene, dream = sitting.scene, dreams.find(sitting.db, key)
    if not dream or dream.campaign != sitting.campaign:
        raise Refusal(_NOT_YOURS)
    if not is_open_to(scene.campaign, scene.actor.user, dream):
        raise Refusal("That dream is from before this campaign was taken over.")
    return dream


def telling(dream: Dreamt) -> Card:
    card = Card(f"🌙 {dream.title}", [dream.text], [Section(dream.question, [""])], mood=Mood.DREAM)
    card.footer = f"{dream.name} · Day {day_of(dream.minute)}"
    if not dream.question:
        card.sections.clear()
    return card


def _with_turns(dream: Dreamt) -> Card:
    card = telling(dream)
    card.sections += [
        Section("The GM" if turn.by_gm else dream.name, [turn.text]) for turn in dream.turns
    ]
    card.private = True
    if dream.withdrawn:
        card.title += " (withdrawn)"
        card.lines.insert(0, "The GM took this rest back, so the dream was never dreamt.\n")
    return card


def show(visit: Visit, action: ShowDream) -> Card:
    dream = own_dream(visit, action.dream)
    card = _with_turns(dream)
    card.footer += f" · {Records(visit.db, dream.campaign).header[''].name}"
    if not dream.withdrawn:
        card.offers = [Offer("Answer", AskToAnswer(dream.id), main=True)]
        card.offers += [] if dream.shared else [Offer("Share", ShareDream(dream.id))]
    if not people.wishes_of(visit.db, dream.user):
        card.offers.append(Offer("Send my dreams by DM", SetWishes("dm")))
    return card


def read(sitting: Sitting, action: ReadDreams) -> Card:
    user = sitting.visit.request.user
    own = [
        d for d in dreams.of_action(sitting.db, sitting.campaign, action.number) if d.user == user
    ]
    sent = [dream for dream in own if dream.status == "sent"]
    if not sent:
        waiting = any(dream.status == "review" and not dream.withdrawn for dream in own)
        raise Refusal(
            "Your dream is still with the GM." if waiting else "No dream came to you that night."
        )
    card = show(sitting.visit, ShowDream(sent[0].id))
    card.offers += [Offer(f"{other.name}'s dream", ShowDream(other.id)) for other in sent[1:]]
    return card


def show_journal(visit: Visit, action: ShowJournal) -> Card:
    """On a server, that server's dreams; in a DM, those of every campaign that one has played."""
    db, request = visit.db, visit.request
    own = [dream for dream in dreams.of_user(db, request.user) if dream.status == "sent"]
    here = {
        key
        for key in {dream.campaign for dream in own}
        if servers.server_of(db, key) == request.server
        or (not request.server and people.players_among(db, key, [request.user]))
    }
    own = [dream for dream in own if dream.campaign in here]
    if not own:
        return Card(
            "🌙 Dream journal", ["No dreams yet. They come in heavy and deep rest."], private=True
        )
    page = [dream for dream in own if not action.before or dream.id < action.before] or own
    card = show(visit, ShowDream(page[-1].id))
    _add_index(card, page, ShowDream, ShowJournal)
    return card


def show_dreams_of(sitting: Sitting, action: ShowDreamsOf) -> Card:
    scene = sitting.scene
    who = find_character(action.character, scene.party.characters + scene.party.fallen)
    page = [
        dream
        for dream in dreams.of_character(sitting.db, sitting.campaign, who.id)
        if is_open_to(scene.campaign, scene.actor.user, dream) and not 0 < action.before <= dream.id
    ]
    if not page:
        raise Refusal(f"{who.name} has had no dreams that you can read.")
    card = show_to_gm(sitting, ShowDreamToGm(page[-1].id))
    _add_index(card, page, ShowDreamToGm, lambda before: ShowDreamsOf(who.ref, before))
    return card


def _add_index(
    card: Card,
    page: Sequence[Dreamt],
    opens: Callable[[int], Action],
    earlier: Callable[[int], Action],
) -> None:
    shown = page[-JOURNAL_PAGE:][::-1]
    offers = [
        Offer(
            dream.title + " (withdrawn)" * dream.withdrawn,
            opens(dream.id),
            hint=f"{dream.name}, Day {day_of(dream.minute)}",
        )
        for dream in shown
    ]
    if len(page) > 1:
        card.menus.append(Menu(counted(len(page), "dream"), offers))
    if len(page) > len(shown):
        card.offers.append(Offer("Earlier dreams", earlier(shown[-1].id)))


def show_to_gm(sitting: Sitting, action: ShowDreamToGm) -> Card:
    dream = gms_dream(sitting, action.dream)
    card = _with_turns(dream)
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
    return card


def add_copies(sitting: Sitting, digest: Card, dreamt: Sequence[Dreamt]) -> None:
    """A lone dream is copied whole. Of several, the digest has the gist and opens each."""
    scene = sitting.scene
    dreamt = [dream for dream in dreamt if is_open_to(scene.campaign, scene.actor.user, dream)]
    if len(dreamt) == 1:
        copy = show_to_gm(sitting, ShowDreamToGm(dreamt[0].id))
        digest.sections += [Section(f"{copy.title} · {dreamt[0].name}", copy.lines), *copy.sections]
        digest.offers += copy.offers
        return
    for dream in dreamt:
        gist = [clip(dream.text.partition("\n")[0], 140), dream.question]
        digest.sections.append(Section(f"🌙 {dream.title} · {dream.name}", gist))
    verb = "Review" if any(dream.status == "review" for dream in dreamt) else "Read"
    offers = [Offer(dream.name, ShowDreamToGm(dream.id), hint=dream.title) for dream in dreamt]
    digest.menus += [Menu(f"{verb} a dream", offers)] if offers else []
