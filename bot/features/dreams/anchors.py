"""Anchors: who may read and write them, and when they may be woven into a dream."""

from bot.requests.context import PartyContext
from bot.store import anchors
from bot.store.anchors import Anchors
from rules.core.actions.night import AskForAnchors, SetAnchors
from rules.core.card import Blank, Card, Form, Mood
from rules.core.dreams import ANCHORS, LOVED_PRONOUNS, OWN_PRONOUNS
from rules.core.forms import check_unchanged, fingerprint
from rules.core.refusal import Refusal
from rules.core.slots import PRONOUNS
from rules.core.state.character import Character
from rules.dreams.anchor_forms import fitted
from rules.dreams.anchor_typing import is_no_answer
from rules.dreams.calling import checked_text

LONGEST_ANCHOR = 200
_EXAMPLES = (
    "Saltmarsh, or the mill at Harrow",
    "Tam, or my brother Tam",
    "deep water, or being forgotten",
    "see the sea, or find my sister",
    "left without a word",
)
_SENTENCES = {
    "home": "You dream of {0}.",
    "loved-one": "You love {0} ({1}).",
    "fear": "You are afraid of {0}.",
    "hope": "You hope to {0}.",
    "regret": "You regret that you {0}.",
}
_BY_INITIAL = {pronouns[0]: pronouns for pronouns in PRONOUNS}


def _stored(context: PartyContext, who: Character) -> Anchors:
    found = anchors.find(context.db, context.campaign, who.id, who.player)
    return found or Anchors({}, context.scene.serial)


def to_weave(context: PartyContext, who: Character) -> dict[str, str]:
    """Every GM is copied the dream, so it holds none that one of them may not read."""
    stored = _stored(context, who)
    return stored.words if not who.player or context.staff.all_may_read(stored.number) else {}


def _dreamers(among: list[Character]) -> list[Character]:
    return [who for who in among if who.kind == "character"] or among


def _opened(context: PartyContext, name: str) -> tuple[Character, Anchors]:
    scene = context.scene
    party, user = scene.party, scene.actor.user
    is_benched = party.roster_of(user) and not party.played_by(user)
    if name or is_benched:
        who = scene.own_on_roster(name)
    else:
        who = scene.only(_dreamers(scene.playable()))
    if who.kind != "character":
        raise Refusal(f"{who.name} is a {who.kind}, and only characters have anchors.")
    stored = _stored(context, who)
    if who.player not in (0, user) and not context.staff.may_read(user, stored.number):
        raise Refusal(
            f"{who.name}'s anchors are from before this campaign was taken over. They stay closed "
            "until their player saves them again."
        )
    return who, stored


def ask(context: PartyContext, action: AskForAnchors) -> Card:
    who, stored = _opened(context, action.character)
    blanks = [
        Blank(key.replace("-", "_"), label, LONGEST_ANCHOR, stored.words.get(key, ""), hint, False)
        for (key, label), hint in zip(ANCHORS.items(), _EXAMPLES, strict=True)
    ]
    initials = "".join(one[:1] or "-" for one in (action.pronouns, action.loved_one_pronouns))
    seen = fingerprint(who.player, stored.words)
    save = SetAnchors(who.ref, seen=seen, pronouns=initials.rstrip("-"))
    return Card(f"What does {who.name} dream of?", form=Form(save, blanks))


def keep(context: PartyContext, action: SetAnchors) -> Card:
    who, stored = _opened(context, action.character)
    if who.player != context.scene.actor.user:
        present = fingerprint(who.player, stored.words)
        check_unchanged(action.seen, present, f"{who.name}'s player or anchors")
    typed = {key: " ".join(getattr(action, key.replace("-", "_")).split()) for key in ANCHORS}
    words = {
        key: checked_text(text, LONGEST_ANCHOR, "anchor") for key, text in typed.items() if text
    }
    words |= _pronouns(action, stored.words, words)
    written = Anchors(words, context.scene.serial)
    anchors.keep(context.db, context.campaign, who.id, who.player, written)
    return Card(f"⚓ {who.name}'s anchors", _as_dreamt(words), mood=Mood.DREAM, private=True)


def _pronouns(action: SetAnchors, old: dict[str, str], new: dict[str, str]) -> dict[str, str]:
    """Those of a loved one do not pass to another who takes their place."""
    kept = {key: old[key] for key in (OWN_PRONOUNS, LOVED_PRONOUNS) if key in old}
    if old.get("loved-one") != new.get("loved-one"):
        kept.pop(LOVED_PRONOUNS, None)
    given = zip((OWN_PRONOUNS, LOVED_PRONOUNS), action.pronouns, strict=False)
    return kept | {key: _BY_INITIAL[letter] for key, letter in given if letter in _BY_INITIAL}


def _as_dreamt(words: dict[str, str]) -> list[str]:
    """So that a player sees at once how each will read."""
    lines, quoted, unused = [], list[str](), list[str]()
    for key, sentence in _SENTENCES.items():
        fill = key in words and fitted(key, words[key], words.get(LOVED_PRONOUNS, ""))
        if fill:
            lines.append(sentence.format(fill.words, _pair(fill.pronouns)))
        elif key in words:
            unfitted = unused if is_no_answer(words[key]) else quoted
            unfitted.append(f"{ANCHORS[key].removesuffix(' …')}: “{words[key]}”")
    if OWN_PRONOUNS in words:
        lines.append(f"In your companions' dreams you are {_pair(words[OWN_PRONOUNS])}.")
    if quoted:
        lines += ["", "These will be quoted, as they would not go into a sentence:", *quoted]
    if unused:
        lines += ["", "These stay out of your dreams, which need a name or a few words:", *unused]
    return lines or ["None."]


def _pair(pronouns: str) -> str:
    return f"{pronouns}/{PRONOUNS.get(pronouns, PRONOUNS['they'])['them']}"
