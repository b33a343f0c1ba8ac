"""The GM's hand on dreams: sending them, leaving them waiting, and taking them back."""

from textwrap import shorten

from rules.core.actions.night import (
    CancelDream,
    ChooseDream,
    PlantOmen,
    SendDream,
    SetThread,
    ShowWaitingDreams,
)
from rules.core.campaign import DreamSeeds
from rules.core.card import Card, Menu, Mood, Offer, Section
from rules.core.dreams import DreamCall, Prophecy, Tone
from rules.core.names import choose
from rules.core.refusal import Refusal
from rules.core.state.character import Character
from rules.core.whose import WhichCharacter
from rules.core.words import listed
from rules.dreams.calling import (
    LONGEST_DREAM,
    LONGEST_OMEN,
    NO_DREAM,
    TONES,
    call_woven,
    checked_text,
    is_reviewed,
    keep_seeds,
    seeds_of,
    why_none_is_woven,
)
from rules.dreams.prophecy import awaited
from rules.engine.game import GameScene
from rules.engine.interruptions.foresight import in_plain_words

MOST_WAITING = 10
LONGEST_GIST = 70
FATES = TONES | {NO_DREAM: "Neither", "dice": "Let the dice decide"}
_CHOICE, _THREAD = "choice", "thread"
"""These stand for the GM's choices of tone and thread among the keys of waiting words."""


def sleeper_named(scene: GameScene, name: str) -> Character:
    who: Character = scene.find(name)
    if who.kind != "character":
        raise Refusal(f"{who.name} is a {who.kind}, and only characters dream in their sleep.")
    return who


def _check_woven(scene: GameScene, who: Character) -> None:
    if obstacle := why_none_is_woven(scene, who):
        raise Refusal(f"{obstacle} A dream in your own words can go at any time.")


def send(scene: GameScene, action: SendDream) -> Card:
    who = sleeper_named(scene, action.character) if action.wait else scene.find(action.character)
    if action.text:
        if action.tone:
            raise Refusal("A tone is for a woven dream. Give either text or tone.")
        return _send_written(scene, who, action)
    tone = Tone(choose(action.tone or Tone.DREAM, TONES, "tone"))
    if action.wait:
        return choose_dream(scene, ChooseDream(who.ref, tone))
    _check_woven(scene, who)
    strangeness = scene.game.suffering.strangeness(who)
    call = DreamCall(who.id, tone, scene.party.minute, strangeness=strangeness)
    call_woven(scene, who, call, seeds_of(scene, who))
    if is_reviewed(scene):
        return _secret(f"A dream for {who.name}", "It is ready for your review.")
    return _sent(who)


def _send_written(scene: GameScene, who: Character, action: SendDream) -> Card:
    text = checked_text(action.text, LONGEST_DREAM, "dream")
    if not action.wait:
        scene.dreams.append(DreamCall(who.id, Tone.DREAM, scene.party.minute, written=text))
        return _sent(who)
    seeds = seeds_of(scene, who)
    _queue(scene, seeds.waiting, text, who)
    keep_seeds(scene, who, seeds)
    return _with_waiting(scene, [who], _secret(f"A dream is left waiting for {who.name}"))


def _sent(who: Character) -> Card:
    if not who.player:
        return _secret(
            f"A dream for {who.name}", f"Nobody plays {who.name}, so only you can read it."
        )
    return _secret(f"A dream is on its way to {who.name}")


def choose_dream(scene: GameScene, action: ChooseDream) -> Card:
    who, fate = sleeper_named(scene, action.character), choose(action.tone, FATES, "tone")
    if fate in TONES:
        _check_woven(scene, who)
    seeds = seeds_of(scene, who)
    seeds.tone = "" if fate == "dice" else fate
    keep_seeds(scene, who, seeds)
    brings = {"dice": "what the dice say", NO_DREAM: "no dream"}.get(fate, f"a {fate}")
    line = f"{who.name}'s next sound sleep will bring {brings}."
    if fate == NO_DREAM:
        line += " Deep rest always brings one, so there the dice decide."
    elif seeds.waiting:
        line = f"Once what you wrote has been dreamt, {line}"
    return _with_waiting(scene, [who], _secret(f"{who.name}'s next sleep", line))


def plant_omen(scene: GameScene, action: PlantOmen) -> Card:
    text = checked_text(" ".join(action.text.split()), LONGEST_OMEN, "omen")
    everyone = [who for who in scene.party.characters if who.kind == "character"]
    dreamers = [sleeper_named(scene, action.character)] if action.character else everyone
    if not dreamers:
        raise Refusal("The party has nobody to dream it yet.")
    for who in dreamers:
        seeds = seeds_of(scene, who)
        _queue(scene, seeds.omens, text, who)
        keep_seeds(scene, who, seeds)
    card = _secret(
        f"An omen for {listed(who.name for who in dreamers)}",
        f"“{text}”",
        "It will end a woven dream.",
    )
    card.lines += filter(None, (why_none_is_woven(scene, who) for who in dreamers))
    card.offers.append(Offer("What is waiting", ShowWaitingDreams()))
    return card


def _queue(scene: GameScene, queue: list[str], text: str, who: Character) -> None:
    if len(queue) >= MOST_WAITING:
        raise Refusal(
            f"{who.name} already has {MOST_WAITING} of those waiting.",
            Offer("What is waiting", ShowWaitingDreams(who.ref)),
        )
    queue.append(_kept(scene, who.id, text))


def _kept(scene: GameScene, character: int, text: str) -> str:
    key = f"{character}/{scene.fresh_id()}"
    scene.world.dream_texts[key] = text
    return key


def put_omen_back(scene: GameScene, character: int, omen: str) -> None:
    """For a dream that will never be read, so that its omen ends the next one."""
    if omen:
        seeds = scene.world.dream_seeds.get(str(character)) or DreamSeeds()
        seeds.omens.insert(0, _kept(scene, character, omen))
        scene.world.dream_seeds[str(character)] = seeds


def show_waiting(scene: GameScene, action: ShowWaitingDreams) -> Card:
    if not action.character:
        return _with_waiting(scene, scene.party.characters, _secret("Dreams to come"))
    who = scene.find(action.character)
    return _with_waiting(scene, [who], _secret(f"{who.name}'s dreams to come"))


def cancel(scene: GameScene, action: CancelDream) -> Card:
    who = scene.find(action.character)
    seeds, waiting = seeds_of(scene, who), _in_store(scene, who)
    if action.key not in waiting:
        raise Refusal("That is no longer waiting.", Offer("What is waiting", ShowWaitingDreams()))
    seeds.tone = "" if action.key == _CHOICE else seeds.tone
    seeds.waiting = [key for key in seeds.waiting if key != action.key]
    seeds.omens = [key for key in seeds.omens if key != action.key]
    seeds.thread = "" if action.key == _THREAD else seeds.thread
    keep_seeds(scene, who, seeds)
    if prophecy := _prophecies_of(scene, who).get(action.key):
        scene.party.prophecies.remove(prophecy)
    card = _secret(f"Cancelled for {who.name}", waiting[action.key])
    card.in_place = True
    return _with_waiting(scene, scene.party.characters, card)


def _in_store(scene: GameScene, who: Character) -> dict[str, str]:
    """A line for each thing that waits, in the order in which they will come."""
    seeds, texts = seeds_of(scene, who), scene.world.dream_texts

    def gists(keys: list[str], what: str) -> dict[str, str]:
        return {key: f"{what} “{_gist(texts[key])}”" for key in keys}

    written, omens = gists(seeds.waiting, "Your dream"), gists(seeds.omens, "The omen")
    later = omens
    if thread := scene.tables.dreams.threads.get(seeds.thread):
        later[_THREAD] = f"The thread “{thread.title}”"
    for key, prophecy in _prophecies_of(scene, who).items():
        later[key] = f"Foretold: {in_plain_words(scene, prophecy)}"
    if seeds.tone == NO_DREAM:
        return {_CHOICE: "A sleep with no dream"} | written | later
    return written | ({_CHOICE: f"A woven {seeds.tone}"} if seeds.tone else {}) | later


def _prophecies_of(scene: GameScene, who: Character) -> dict[str, Prophecy]:
    return {f"foretold-{one.dreamt}": one for one in awaited(scene) if one.character == who.id}


def thread_names(scene: GameScene) -> dict[str, str]:
    threads = scene.tables.dreams.threads.items()
    return {key: f"{thread.title} ({thread.tone})" for key, thread in threads}


def next_for_a_thread(scene: GameScene, seeds: DreamSeeds) -> str:
    """An omen is an ending of its own, and so is never part of a thread."""
    has_table = any(use.startswith("dreams/") for use in scene.campaign.stand_ins)
    return "Their next woven dream" + (" that has no omen" if seeds.omens or has_table else "")


def set_thread(scene: GameScene, action: SetThread) -> Card:
    who = sleeper_named(scene, action.character) if action.character else None
    if not scene.party.people:
        raise Refusal("The party has nobody to dream it yet.")
    if not who:
        raise WhichCharacter({one.ref: one.name for one in scene.party.people})
    seeds, threads = seeds_of(scene, who), scene.tables.dreams.threads
    key = choose(action.begin or action.end, thread_names(scene), "thread")
    if action.begin:
        _check_woven(scene, who)
        seeds.thread = key
        line = f"{next_for_a_thread(scene, seeds)} begins “{threads[key].title}”."
        line += " It takes the place of any other thread."
    else:
        seeds.dropped, line = key, f"“{threads[key].title}” goes no further."
    keep_seeds(scene, who, seeds)
    return _secret(f"{who.name}'s thread", line)


def _gist(text: str) -> str:
    return shorten(text, LONGEST_GIST, placeholder="…").lstrip("…") or f"{text[:LONGEST_GIST]}…"


def _with_waiting(scene: GameScene, sleepers: list[Character], card: Card) -> Card:
    offers = []
    for who in sleepers:
        if waiting := _in_store(scene, who):
            card.sections.append(Section(f"Waiting for {who.name}", [*waiting.values()]))
            offers += [
                Offer(line, CancelDream(who.ref, key), hint=who.name)
                for key, line in waiting.items()
            ]
    card.menus = [Menu("Cancel one", offers)] if offers else []
    card.lines = card.lines or ([] if offers else ["No dream or omen is waiting."])
    return card


def _secret(title: str, *lines: str) -> Card:
    return Card(f"🌙 {title}", [*lines], mood=Mood.SECRET, private=True)
