"""Answering a dream, replying to the answer, and sharing it."""

from bot.features.dreams import cards, delivery, hiding
from bot.features.dreams.actions import (
    AnswerDream,
    AskToAnswer,
    AskToReply,
    ReplyToDream,
    ShareDream,
    ShowDreamToGm,
)
from bot.features.dreams.cards import gms_dream, own_dream, still_dreamt
from bot.render.custom_ids import encode_action
from bot.render.pages import lay_out
from bot.requests import posting
from bot.requests.context import PartyContext, RequestContext
from bot.requests.gm_calls import call_to_inbox
from bot.store import dreams, people
from bot.store.dreams import Dreamt, Turn
from bot.store.letters import Route
from rules.core.card import Blank, Card, Form, Mood
from rules.core.refusal import Refusal
from rules.dreams.calling import checked_text

MOST_TURNS = 40
LONGEST_TURN = 2000


def _add_turn(context: PartyContext, dream: Dreamt, turn: Turn, offered_at: int) -> None:
    if turn in dream.turns[offered_at:]:
        raise Refusal("That has already been sent.")
    if len(dream.turns) >= MOST_TURNS:
        raise Refusal(f"A dream can run to {MOST_TURNS} turns, and this one has. Time to wake.")
    dream.turns.append(turn)
    dreams.update(context.db, dream)


def ask_to_answer(context: RequestContext, action: AskToAnswer) -> Card:
    dream = still_dreamt(own_dream(context, action.dream))
    asked = next((turn.text for turn in reversed(dream.turns) if turn.by_gm), dream.question)
    wishes = people.wishes_of(context.db, dream.user)
    is_hidden = hiding.hides_dream(wishes, dream) or hiding.hides_words(wishes, asked)
    hint, title = "" if is_hidden else asked, hiding.title_for(wishes, dream)
    blank = Blank("text", "Only the GM will read this", LONGEST_TURN, hint=" ".join(hint.split()))
    return Card(title, form=Form(AnswerDream(dream.id, len(dream.turns)), [blank]))


def answer(context: RequestContext, action: AnswerDream) -> Card:
    dream = still_dreamt(own_dream(context, action.dream))
    text = checked_text(action.text, LONGEST_TURN, "answer")
    in_party = delivery.party_of_dreamer(context, dream)
    _add_turn(in_party, dream, Turn(False, text), action.turn)
    people.note_player(context.db, dream.campaign, dream.user)
    if not in_party.staff.any_may_read(dream.number):
        why = "No GM can read it, because those who knew of this dream no longer run the campaign."
        return Card("🌙 Kept in your journal", [text, "", why], mood=Mood.DREAM, private=True)
    gm_channel = posting.gm_channel(in_party)
    # Under no action's number, or undoing the night would take the answer out of the post.
    in_party.post(Route.GM, gm_channel, encode_action(ShowDreamToGm(dream.id)))
    if not gm_channel:
        call_to_inbox(in_party)
    return Card("🌙 Sent to the GM", [text], mood=Mood.DREAM, private=True)


def share(context: RequestContext, action: ShareDream) -> Card:
    dream = still_dreamt(own_dream(context, action.dream))
    if dream.shared:
        raise Refusal("You have already shared this dream.")
    in_party = delivery.party_of_dreamer(context, dream)
    if not in_party.scene.party.channel:
        raise Refusal("The party has no channel to share it in.")
    posting.check_can_post(in_party)
    dream.shared = True
    dreams.update(context.db, dream)
    card = cards.telling(dream, cards.day_names_in(context, dream.campaign))
    card.title = f"🌙 {dream.name} tells a dream: {dream.title}"
    in_party.announce(lay_out(card, in_party.stamp), dream.number)
    return Card(f"🌙 Shared with {in_party.scene.party.name}", mood=Mood.DREAM, private=True)


def ask_to_reply(context: PartyContext, action: AskToReply) -> Card:
    dream = still_dreamt(gms_dream(context, action.dream))
    blank = Blank("text", f"Only {dream.name} will read this", LONGEST_TURN)
    return Card(dream.title, form=Form(ReplyToDream(dream.id, len(dream.turns)), [blank]))


def reply(context: PartyContext, action: ReplyToDream) -> Card:
    dream = still_dreamt(gms_dream(context, action.dream))
    text = checked_text(action.text, LONGEST_TURN, "reply")
    _add_turn(context, dream, Turn(True, text), action.turn)
    delivery.deliver(delivery.party_of_dreamer(context, dream), dream, announced=False)
    return Card(f"🌙 Sent to {dream.name}", [text], mood=Mood.DREAM, private=True)
