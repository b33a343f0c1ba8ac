"""Calling for the dreams that sleep brings, from what the GM has in store or else to be woven."""

from collections.abc import Iterable, Sequence

from rules.core.actions.night import PromptDream
from rules.core.campaign import DreamSeeds
from rules.core.card import Card, Mood
from rules.core.dice.source import pick
from rules.core.dreams import DreamCall, Tone
from rules.core.names import as_names, choose
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.dreams.road import road_so_far
from rules.dreams.weave import prompt
from rules.roll_tables.collection import stand_in

LONGEST_OMEN = 500
LONGEST_DREAM = 4000
TONES = as_names(Tone)
NO_DREAM = "neither"


def seeds_of(scene: Scene, who: Character) -> DreamSeeds:
    seeds, texts = scene.world.dream_seeds.get(str(who.id)), scene.world.dream_texts
    if not seeds:
        return DreamSeeds()
    # Undo can put back a dream whose words went when its dreamer erased their data.
    seeds.waiting = [key for key in seeds.waiting if key in texts]
    seeds.omens = [key for key in seeds.omens if key in texts]
    return seeds


def keep_seeds(scene: Scene, who: Character, seeds: DreamSeeds) -> None:
    scene.world.dream_seeds[str(who.id)] = seeds


def _take_fate(scene: Scene, who: Character, seeds: DreamSeeds) -> str:
    """What the GM has settled for this sleep, if anything."""
    if seeds.waiting and seeds.tone != NO_DREAM:
        return Tone.DREAM
    if fate := seeds.tone:
        seeds.tone = ""
        keep_seeds(scene, who, seeds)
    return fate


def dream(scene: Scene, who: Character, faces: Sequence[str], strangeness: int) -> None:
    """The GM's choice stands where the die's `faces` allow it; otherwise the die decides."""
    if who.kind != "character":
        return
    seeds = seeds_of(scene, who)
    fate = _take_fate(scene, who, seeds)
    if faces and fate not in faces and scene.tables.parts.dreams:
        # Only the sleeper sees the die, or a swapped nightmare would give their wishes away.
        fate = faces[scene.roll("1d6", "dream-die", who, audience=who.id) - 1]
    if fate in TONES:
        is_deep = bool(faces) and NO_DREAM not in faces
        call = DreamCall(who.id, Tone(fate), scene.party.minute, is_deep, strangeness)
        _call(scene, who, call, seeds)


def _call(scene: Scene, who: Character, call: DreamCall, seeds: DreamSeeds) -> None:
    """Send what the GM left waiting, or else have one woven."""
    if seeds.waiting:
        written = scene.world.dream_texts[seeds.waiting.pop(0)]
        scene.dreams.append(DreamCall(who.id, call.tone, call.minute, written=written))
        keep_seeds(scene, who, seeds)
    elif obstacle := why_none_is_woven(scene, who):
        scene.tell_gm(obstacle)
    else:
        call_woven(scene, who, call, seeds)


def call_woven(scene: Scene, who: Character, call: DreamCall, seeds: DreamSeeds) -> None:
    if seeds.omens:
        omen = scene.world.dream_texts[seeds.omens.pop(0)]
        keep_seeds(scene, who, seeds)
    else:
        omen = stand_in(scene, "dreams")[:LONGEST_OMEN]
    is_same_night = scene.dreams and scene.dreams[-1].road.minute == call.minute
    road = scene.dreams[-1].road if is_same_night else road_so_far(scene)
    scene.dreams.append(call._replace(omen=omen, road=road))


def why_none_is_woven(scene: Scene, who: Character) -> str:
    """A woven dream obeys its player's limits, and so would show them to a stranger."""
    if not who.player or scene.world.has_joined(who.player):
        return ""
    return (
        f"No dream is woven for {who.name} until their player has joined in here, "
        "with /character claim or by playing."
    )


def is_reviewed(scene: Scene) -> bool:
    return scene.campaign.house_rules.get("dreams") == "review"


def checked_text(text: str, longest: int, what: str) -> str:
    text = text.strip()
    if not text:
        raise Refusal(f"The {what} is empty.")
    if len(text) > longest:
        raise Refusal(f"That {what} has {len(text):,} characters, and the most is {longest:,}.")
    return text


def post_prompt(scene: Scene, action: PromptDream, avoid: Iterable[str] = ()) -> Card:
    die = scene.die("dream-prompt")
    tone = Tone(choose(action.tone, TONES, "tone")) if action.tone else pick(die, [*Tone])
    scene.tell(prompt(scene.tables.dreams, tone, die, avoid))
    return Card(f"🌙 A {tone} for the telling", mood=Mood.DREAM)
