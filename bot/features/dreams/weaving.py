"""Weaving the dreams that the rules have called for."""

from functools import cache, partial
from itertools import groupby

from bot.features.dreams import anchors, hiding
from bot.features.dreams.actions import ReadDreams
from bot.features.dreams.cards import split_question
from bot.features.dreams.delivery import deliver, party_of_dreamer
from bot.requests.context import PartyContext
from bot.requests.gm_calls import ShowNews
from bot.store import dreams, people
from bot.store.dreams import Dreamt, Packed
from rules.core.card import Card, Offer
from rules.core.dreams import OWN_PRONOUNS, DreamCall, Prophecy, Tone
from rules.core.events import Subject
from rules.core.other_parties import scenes_of_all
from rules.core.slots import PRONOUNS
from rules.core.state.character import Character
from rules.core.words import listed
from rules.dreams.calling import is_reviewed, keep_seeds, seeds_of
from rules.dreams.road import road_so_far
from rules.dreams.sleeper import Companion, Sleeper
from rules.dreams.telling import Foretold
from rules.dreams.threads import is_of_a_thread
from rules.dreams.weave import Dream, recognise, weave
from rules.engine.interruptions.foresight import in_plain_words, things_to_come
from rules.world.calendar.day_names import day_names


class Weaver:
    """For one action's dreams. It changes only the scene, so a worker can use it."""

    def __init__(self, context: PartyContext, leaving_out: int = 0) -> None:
        self._context, self._scene = context, context.scene
        self._anchors = cache(self._anchors_of)
        self._histories: dict[tuple[int, int], list[str]] = {}
        """By character and player, since one player's choices must not steer another's dreams."""
        self._last_met: dict[str, int] = {}
        self._dreams_met = 0
        self._in_thread: set[int] = set()
        """Those whose thread must wait, so that they have time to choose."""
        members = [who.id for who in self._scene.party.characters]
        if is_reviewed(self._scene):
            drafts = dreams.in_review(context.db, context.campaign, members)
            self._in_thread = {one.character for one in drafts if is_of_a_thread(one.trace)}
        for dream, character, user, trace in dreams.traces(context.db, context.campaign, members):
            if dream != leaving_out:
                self._remember(character, user, trace)

    def _remember(self, character: int, user: int, trace: str) -> None:
        self._histories.setdefault((character, user), []).append(trace)
        self._dreams_met += 1
        for key in trace.split():
            self._last_met[key] = self._dreams_met

    def _anchors_of(self, character: int) -> dict[str, str]:
        who = self._scene.party.by_id(character)
        return anchors.to_weave(self._context, who) if who else {}

    def dream_for(self, call: DreamCall, tonight: list[str]) -> Dreamt | None:
        if not (who := self._scene.party.by_id(call.character)):
            return None
        dream = _blank(self._context, who, call)
        if call.fulfils:
            return self._remind(dream, call, call.fulfils)
        if call.written:
            dream.text, dream.question = split_question(call.written)
        else:
            self.weave_into(dream, call, tonight, who)
            dream.status = "review" if is_reviewed(self._scene) else "sent"
        self._remember(who.id, who.player, dream.trace)
        return dream

    def weave_into(
        self, dream: Dreamt, call: DreamCall, tonight: list[str], who: Character | None
    ) -> None:
        """Without `who`, the dream neither foretells anything nor follows a thread."""
        scene, sleeper = self._scene, self._sleeper(dream, call, who)
        die = scene.dice("dream", f"{dream.character}/{dream.minute}/{dream.trace}")
        woven = weave(scene.tables.dreams, sleeper, tonight, die)
        _copy_into(dream, woven)
        if who and is_of_a_thread(woven.trace):
            self._in_thread.add(who.id)
        if who and sleeper.thread_to_begin and sleeper.may_follow_thread and not sleeper.omen:
            seeds = seeds_of(scene, who)
            seeds.thread = seeds.dropped = ""
            keep_seeds(scene, who, seeds)
        if woven.foretold:
            prophecy = woven.foretold.prophecy
            prophecy.character, prophecy.dreamt = dream.character, dream.minute
            scene.party.prophecies.append(prophecy)
            scene.tell_gm(f"🔮 {dream.name}'s dream foretells: {in_plain_words(scene, prophecy)}.")

    def _sleeper(self, dream: Dreamt, call: DreamCall, who: Character | None) -> Sleeper:
        """The player's wishes are applied here, before anyone has seen anything."""
        scene, player = self._scene, self._scene.party.by_id(dream.character)
        wishes = people.wishes_of(self._context.db, dream.user) or people.Wishes()
        seeds = seeds_of(scene, who) if who else None
        return Sleeper(
            name=dream.name,
            tone=call.tone,
            deep=dream.deep,
            strangeness=dream.strangeness,
            anchors=self._anchors(player.id) if player and player.player == dream.user else {},
            companions=[self._companion(one) for one in scene.party.people if one is not player],
            road=call.road,
            omen=dream.omen,
            foresee=partial(things_to_come, scene, who) if who else list,
            history=self._histories.get((dream.character, dream.user), [])[-dreams.HISTORY :],
            overheard=self._last_met,
            may_follow_thread=who is not None and who.id not in self._in_thread,
            thread_to_begin=seeds.thread if seeds else "",
            thread_dropped=seeds.dropped if seeds else "",
            avoid=wishes.avoid,
            nightmares=wishes.nightmares,
        )

    def _companion(self, who: Character) -> Companion:
        pronouns = self._anchors(who.id).get(OWN_PRONOUNS, "")
        return Companion(who.id, who.name, pronouns if pronouns in PRONOUNS else "they")

    def _remind(self, reminder: Dreamt, call: DreamCall, prophecy: Prophecy) -> Dreamt | None:
        """Nobody is reminded of a dream that was skipped, rewritten, or another player's."""
        context, scene = self._context, self._scene
        dream = dreams.foretelling(context.db, context.campaign, call.character, prophecy.dreamt)
        if not dream or dream.user != reminder.user:
            return None
        die = scene.dice("recognition", f"{dream.character}/{dream.minute}")
        sleeper, foretold = self._sleeper(reminder, call, None), Foretold(prophecy, dream.sign)
        _copy_into(reminder, recognise(scene.tables.dreams, sleeper, foretold, die))
        when = day_names(scene).on(dream.minute)
        reminder.text += f"\n\nYou dreamt it on {when}, in “{dream.title}”."
        reminder.gist, reminder.is_reminder = f"“{dream.title}” came true", True
        # It repeats the dream's sign and title, so a limit that veils those must veil it.
        reminder.trace = " ".join([reminder.trace, prophecy.sight, *dream.trace.split()[:1]])
        self._remember(reminder.character, reminder.user, reminder.trace)
        return reminder


def _copy_into(dream: Dreamt, woven: Dream) -> None:
    dream.title, dream.text, dream.question = woven.title, woven.text, woven.question
    dream.gist, dream.choices, dream.trace = woven.gist, [*woven.choices], woven.trace
    dream.sign = woven.foretold.sign if woven.foretold else ""


def weave_all(context: PartyContext) -> list[Packed]:
    """Night by night."""
    if not context.scene.dreams:
        return []
    weaver, woven = Weaver(context), []
    calls = sorted(context.scene.dreams, key=lambda call: call.minute)
    for _, of_one_night in groupby(calls, key=lambda call: call.minute):
        tonight: list[str] = []
        for call in of_one_night:
            if dream := weaver.dream_for(call, tonight):
                woven.append(dreams.packed(dream))
                tonight.append(dream.trace)
    return woven


def _blank(context: PartyContext, who: Character, call: DreamCall) -> Dreamt:
    return Dreamt(
        campaign=context.campaign,
        number=context.scene.serial,
        character=who.id,
        user=who.player,
        name=who.name,
        minute=call.minute,
        title=hiding.TITLE,
        text="",
        nightmare=call.tone is Tone.NIGHTMARE,
        deep=call.deep,
        strangeness=call.strangeness,
        omen=call.omen,
    )


def keep_all(context: PartyContext, card: Card) -> None:
    """Store the action's dreams, send them, and say who dreamed."""
    scene, woven = context.scene, context.woven or weave_all(context)
    firsts_sent: dict[int, int] = {}
    for one in woven:
        key = dreams.add(context.db, context.campaign, one)
        if one.is_sent:
            firsts_sent.setdefault(one.character, key)
    dreamers = [] if card.private else [one.character for one in woven if not one.is_reminder]
    for character, key in firsts_sent.items():
        if dream := dreams.find(context.db, key):
            # A reminder alone is announced like any dream from the GM, so the table learns nothing.
            deliver(context, dream, announced=character in dreamers)
    if not woven:
        scene.dreams.clear()  # Or the GM would be sent an empty digest.
    if not dreamers:
        return
    names = listed(who.name for who in scene.party.characters if who.id in dreamers)
    count = f": {len(dreamers):,} dreams in all" if len(dreamers) > len({*dreamers}) else ""
    scene.tell(f"🌙 {names} dreamed{count}.", Subject.DREAMED)
    card.offers.append(Offer("Read my dream", ReadDreams(scene.serial)))
    if not all(one.is_sent for one in woven):
        # The GM's own copy may be a private message, which is gone once dismissed.
        card.offers.append(Offer("Open (GM)", ShowNews(scene.serial)))


def redraw(context: PartyContext, dream: Dreamt) -> None:
    """The draft was never dreamt, so nothing may go on from it."""
    night, in_party = dreams.traces_of_night(context.db, dream), party_of_dreamer(context, dream)
    forget_prophecy(context, dream)
    tone = Tone.NIGHTMARE if dream.nightmare else Tone.DREAM
    call = DreamCall(dream.character, tone, dream.minute, road=road_so_far(in_party.scene))
    Weaver(in_party, leaving_out=dream.id).weave_into(dream, call, night, None)


def forget_prophecy(context: PartyContext, dream: Dreamt) -> None:
    """The dreamer may have gone off with another party since."""
    if not dream.sign:
        return
    source = dream.character, dream.minute
    for scene in scenes_of_all(context.scene):
        held = scene.party.prophecies
        held[:] = [one for one in held if (one.character, one.dreamt) != source]
