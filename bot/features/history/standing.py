"""The end of a recap: how everyone is, what is waiting, and the GM's loose ends."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.features.dreams.threads import running_line
from bot.render.text import escape
from bot.requests.context import PartyContext
from bot.store import dreams, letters
from rules.core.game_time import day_of
from rules.core.words import counted, lasting, listed
from rules.engine.game import GameScene
from rules.engine.goods.stores import days_left
from rules.engine.interruptions.foresight import in_plain_words
from rules.engine.pauses.decisions import waiting_lines
from rules.engine.status import occupied
from rules.party.people.sheets import ailments
from rules.world.calendar.occasion_text import coming_text, dashboard_lines, opening
from rules.world.calendar.occasions import occurrences
from rules.world.maps.hearsay import outline, title_of
from rules.world.maps.knowledge import known, notebook

LONGEST_LINE = 130
MOST_NAMED = 4
MOST_OF_A_KIND = 2
DAYS_AHEAD = 30
"""For secret events."""


def within(lines: Sequence[str], room: int) -> list[str]:
    """The first of them, each cut short, in about `room` characters once escaped."""
    kept: list[str] = []
    for line in (opening(" ".join(line.split()), LONGEST_LINE) for line in lines):
        if (room := room - len(escape(line)) - 1) < 0:
            return [*kept, f"…and {len(lines) - len(kept)} more."]
        kept.append(line)
    return kept


def party_lines(scene: GameScene) -> list[str]:
    """Those who fare alike share a line."""
    alike: dict[str, list[str]] = {}
    for who in scene.party.characters:
        alike.setdefault(", ".join(ailments(scene, who)), []).append(who.name)
    well = alike.pop("", [])
    lines = [f"{some_of(names)}: {state}" for state, names in alike.items()]
    if well:
        lines.append(f"{some_of(well)}: well" if alike else "Everyone is well.")
    if benched := [who.name for who in scene.party.benched]:
        lines.append(f"{some_of(benched)}: on the bench")
    stores = " · ".join(
        f"{scene.tables.gear[item].name} for {lasting(days, scene.held(item))}"
        if scene.held(item)
        else f"No {scene.tables.gear[item].name.lower()}"
        for item, days in days_left(scene).items()
    )
    return [f"🎒 {stores}", *lines] if stores else lines


def some_of(names: list[str]) -> str:
    if len(names) > MOST_NAMED:
        names = [*names[: MOST_NAMED - 1], f"{len(names) - MOST_NAMED + 1} others"]
    return listed(names)


def waiting(scene: GameScene) -> list[str]:
    """What the party knows to be ahead of it."""
    lines = [line for asked in waiting_lines(scene) for line in asked.split("\n")[-2:]]
    if busy := occupied(scene):
        lines.append(f"{'🕯️' if scene.party.dungeon else '⛺'} The party is {busy}.")
    position = scene.party.position
    if position and (goal := position.destination) and (look := known(scene, goal)):
        lines.append(f"🏁 Bound for {title_of(scene, goal)} · {outline(scene, goal, look)}")
    lines += dashboard_lines(scene)
    if unseen := [*islice(_rumoured(scene), MOST_NAMED + 1)]:
        lines.append(_heard_of(unseen))
    return lines


def _heard_of(places: list[str]) -> str:
    """As many as fit whole."""
    for count in range(min(len(places), MOST_NAMED), 0, -1):
        named = [*places[:count], "more"] if places[count:] else places
        if len(line := f"💬 Heard of, and not yet seen: {listed(named)}") <= LONGEST_LINE:
            break
    return line


def _rumoured(scene: GameScene) -> Iterator[str]:
    position = scene.party.position
    for at in reversed(notebook(scene).rumoured):
        look = known(scene, at)
        if position and look and look.how != "visited" and at != position.destination:
            yield title_of(scene, at)


def loose_ends(context: PartyContext) -> list[str]:
    """The most pressing first."""
    scene, party = context.scene, context.scene.party
    lines = []
    if (position := party.position) and position.true != position.believed:
        lines.append(f"🧭 Lost: they are in {position.true}, and think it is {position.believed}.")
    if unread := letters.count_unread(context.db, context.campaign):
        lines.append(f"📬 {counted(unread, 'piece')} of news unread, in /gm inbox.")
    if next(dreams.in_review(context.db, context.campaign, [w.id for w in party.people]), None):
        lines.append("🌙 Dreams wait for your review, in /dream waiting.")
    today = day_of(party.minute)
    ahead = occurrences(scene, range(today, today + DAYS_AHEAD + 1), with_secrets=True)
    secrets = (one for one in ahead if one.occasion.is_secret and one.minute > party.minute)
    kinds = (
        (f"📌 {one.occasion.title}: {coming_text(scene, one)}" for one in secrets),
        (
            f"🔮 {who.name} foresaw {in_plain_words(scene, one)}."
            for one in party.prophecies
            if one.came is None and one.until >= party.minute
            if (who := party.by_id(one.character))
        ),
        filter(None, (running_line(context, who) for who in party.people)),
    )
    return lines + [line for kind in kinds for line in islice(kind, MOST_OF_A_KIND)]
