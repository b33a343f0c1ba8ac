"""A valid document with a few of its parts dropped, or swapped for the wrong thing."""

from copy import deepcopy

from hypothesis import strategies as st

DROP = ...
ODDITIES = [
    DROP,
    None,
    True,
    -1,
    0,
    7,
    0.5,
    10**9,
    2**63,
    "",
    "x",
    "x" * 300,
    [],
    [[]],
    {},
    {"x": 1},
]


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


def changed(document, path, new):
    holder = document = deepcopy(document)
    for key in path[:-1]:
        holder = holder[key]
    if new is DROP:
        del holder[path[-1]]
    else:
        holder[path[-1]] = new
    return document


@st.composite
def mutated(draw, document):
    for _ in range(draw(st.integers(1, 3))):
        path = draw(st.sampled_from([*paths_in(document)]))
        document = changed(document, path, draw(st.sampled_from(ODDITIES)))
    return document
