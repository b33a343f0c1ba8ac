"""Telling what a new date or calendar means for the occasions. It changes none, and fires none."""

from collections import defaultdict

from rules.core.occasion import Occasion
from rules.core.scene import IDS_PER_ACTION, Scene
from rules.world.calendar.almanac import Almanac, almanac_of
from rules.world.calendar.occasion_text import wait_text
from rules.world.calendar.occasions import every_occasion, next_occurrence
from rules.world.calendar.recurrence import fits

MOST_NAMED = 5


def report_redating(scene: Scene, before: Almanac | None) -> None:
    """Of secret ones, only to the GM."""
    if not scene.campaign.occasion_count:
        return
    after = almanac_of(scene)
    titles: dict[tuple[bool, str], list[str]] = defaultdict(list)
    # Those that came with the new calendar had no days in the old one.
    earlier = [one for one in every_occasion(scene.world) if one.id < scene.serial * IDS_PER_ACTION]
    for occasion in earlier:
        if fate := _fate(scene, occasion, before, after):
            titles[occasion.is_secret, fate].append(f"“{occasion.title}”")
    for (is_secret, fate), named in titles.items():
        if len(named) > MOST_NAMED:
            named[MOST_NAMED:] = [f"and {len(named) - MOST_NAMED:,} more"]
        tell = scene.tell_gm if is_secret else scene.tell
        tell(f"{fate}: {', '.join(named)}.")


def _fate(scene: Scene, occasion: Occasion, before: Almanac | None, after: Almanac | None) -> str:
    """Empty where there is nothing to tell, as for a festival that keeps its date."""
    did_fit, does_fit = fits(before, occasion.when), fits(after, occasion.when)
    if not does_fit:
        return "⚠️ Set aside until a calendar has their days again" if did_fit else ""
    now = scene.party.minute
    was, coming = (next_occurrence(almanac, occasion, now) for almanac in (before, after))
    if was == coming:
        return ""
    if not coming:
        return "⚠️ Now in the past, and so not announced"
    if occasion.is_deadline:
        return f"⌛ Now due {wait_text(scene, coming.day)}"
    return "" if was else "📌 To come again"
