"""Passages that could go with any scene. None comes twice, and each is empty if none fits."""

from collections.abc import Iterable, Mapping

from rules.core.dice.source import pick
from rules.core.schema.dream_pieces import WHO, Passage
from rules.dreams.night import Night

_EVENT_RESTS = 3


def way_in(night: Night, *, has_journey: bool) -> str:
    """A memory, the season, the land or a recurring image, before the scene. Mostly none."""
    if night.chance(2, 3) and (text := _memory(night, has_journey)):
        return text
    road = night.sleeper.road
    # The moon comes before the season, since it will be gone sooner.
    if road.times and night.chance(1, 4) and (text := _place(night, road.times[::-1], has_journey)):
        return text
    if night.chance(1, 3) and (text := _place(night, (road.domain, road.terrain), has_journey)):
        return text
    return _motif(night) if night.chance(1, 12 if has_journey else 3) else ""


def _wanted(night: Night, passages: Mapping[str, Passage], has_own: bool) -> list[str]:
    return [key for key in night.unused(passages) if not (has_own and passages[key].spare)]


def _memory(night: Night, has_journey: bool) -> str:
    sleeper = night.sleeper
    # One event should not come back as a dream and as a nightmare on nights running.
    just_dreamt = night.lately(_EVENT_RESTS).union(night.trace)
    for memory in reversed(sleeper.road.memories):
        event = f"event:{memory.kind}"
        echoes = night.index.echoes.get((night.tone, memory.kind), {})
        keys = [] if event in just_dreamt else _wanted(night, echoes, has_journey)
        if keys and not night.veto.forbids(memory.who):
            echo = echoes[night.take(keys)]
            night.trace.append(event)
            if memory.who in ("", sleeper.name):
                return echo.text
            return echo.companion.replace(WHO, memory.who)
    return ""


def _motif(night: Night) -> str:
    """The next stage of the image under way, or the first of a new one."""
    motifs = night.index.motifs
    # Only a motif's latest stage is trusted, since its first may have left the history.
    for trace in reversed(night.sleeper.history):
        if "motif:" in trace:
            key, _, shown = trace[trace.index("motif:") :].split()[0].partition("/")
            is_allowed = key in motifs and key not in night.veto.keys
            if is_allowed and shown.isdecimal() and int(shown) < len(motifs[key].stages):
                return _stage(night, key, int(shown))
            break
    fresh = night.unused(motifs)
    return _stage(night, pick(night.die, fresh), 0) if fresh else ""


def _stage(night: Night, key: str, shown: int) -> str:
    night.trace += [f"{key}/{shown + 1}", key]
    return night.index.motifs[key].stages[shown]


def _place(night: Night, subjects: Iterable[str], has_journey: bool) -> str:
    for subject in subjects:
        places = night.index.places.get((night.tone, subject), {})
        if keys := _wanted(night, places, has_journey):
            return places[night.take(keys)].text
    return ""


def strange_line(night: Night, *, has_own: bool) -> str:
    """From the highest band that the sleeper has reached."""
    lines, level = night.index.strangeness[night.tone], night.sleeper.strangeness
    keys = [key for key in _wanted(night, lines, has_own) if lines[key].strangeness <= level]
    if not keys:
        return ""
    band = max(lines[key].strangeness for key in keys)
    return lines[night.take([key for key in keys if lines[key].strangeness == band])].text
