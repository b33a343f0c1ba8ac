"""Small numbers that are spelt out, in words that have been put in lower case."""

from rules.world.calendar.date_names import nth

_CARDINALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_TENS = {"twenty": 20, "thirty": 30}
CARDINALS = {word: count for count, word in enumerate(_CARDINALS.split())} | _TENS
ORDINALS = {word: place for place, word in enumerate(_ORDINALS.split(), 1)} | {"thirtieth": 30}


def with_ordinals_in_figures(words: list[str]) -> list[str]:
    """“Twenty” and “first” become “21st”."""
    done: list[str] = []
    for word in words:
        if word in ORDINALS:
            tens = _TENS[done.pop()] if done and done[-1] in _TENS else 0
            done.append(nth(tens + ORDINALS[word]))
        else:
            done.append(word)
    return done
