"""A result as plain text that shows every die: `4d6ro1kh3 [6, 1→4, 3] (dropped 2) + 1`."""

from rules.core.dice.expression import Number, Pool, Selector
from rules.core.dice.parser import DIGIT_DICE
from rules.core.dice.results import (
    Eventful,
    Result,
    RolledLabel,
    RolledOperation,
    RolledPool,
    successes,
)

_FUDGE = {-1: "−", 0: "0", 1: "+"}
_MARKS = {-1: "✗", 0: "", 1: "✓"}
_FACES = {
    "<": "under {}",
    "<=": "{} or less",
    "=": "each {}",
    ">=": "{} or more",
    ">": "over {}",
}
_LIKE_DIGIT_DICE = {int(dice[1:]) for dice in DIGIT_DICE}


def show_work(result: Result) -> str:
    if isinstance(result, RolledPool):
        return _pool(result)
    if isinstance(result, Number):
        return str(result.total if isinstance(result.total, int) else float(result.total))
    if isinstance(result, RolledOperation):
        if result.left is None:
            return result.operator + show_work(result.right)
        return f"{show_work(result.left)} {result.operator} {show_work(result.right)}"
    if isinstance(result, RolledLabel):
        return show_work(result.inner) + f" ({result.label})" * bool(result.label)
    members = ", ".join(map(show_work, result.kept))
    if result.dropped:
        dropped = [f"dropped {show_work(member)}" for member in result.dropped]
        members = ", ".join([members, *dropped] if members else dropped)
    return f"({members}){result.group.modifiers.written}"


def _pool(result: RolledPool) -> str:
    pool, modifiers = result.pool, result.pool.modifiers
    if not modifiers.written and pool.kind == "numbered" and pool.sides not in _LIKE_DIGIT_DICE:
        return f"{pool.written} {result.kept}"
    if modifiers.success:
        kept = ", ".join(
            [_face(pool, face) + _MARKS[successes(pool, face)] for face in result.kept]
        )
    else:
        kept = _faces(pool, result.kept)
    shown = f"{pool.written} [{kept}]"
    if result.dropped:
        shown += f" (dropped {_faces(pool, result.dropped)})"
    # Rollers disagree about these, so say how they were taken.
    if modifiers.chain_on and modifiers.chain_on.pick != "=":
        shown += f" (exploding on {_picked(modifiers.chain_on)})"
    if modifiers.success:
        less = f", less one for {_picked(modifiers.failure)}" if modifiers.failure else ""
        shown += f" (counting {_picked(modifiers.success)}{less})"
    if pool.sides in _LIKE_DIGIT_DICE:
        shown += f" ({pool.sides}-sided)"
    return shown


def _faces(pool: Pool, faces: list[int]) -> str:
    is_numbered = pool.kind != "fudge"
    if is_numbered and Eventful not in map(type, faces):
        return str(faces)[1:-1]
    return ", ".join(
        [f"{face}" if is_numbered and type(face) is int else _face(pool, face) for face in faces]
    )


def _face(pool: Pool, face: int) -> str:
    """What the die shows, after all that it showed before."""
    shown = _throw(pool, face)
    while isinstance(face, Eventful) and face.replaced is not None:
        face = face.replaced
        shown = f"{_throw(pool, face)}→{shown}"
    return shown


def _throw(pool: Pool, face: int) -> str:
    shown = _FUDGE.get(face, str(face)) if pool.kind == "fudge" else str(face)
    if not isinstance(face, Eventful):
        return shown
    shown = "+".join(map(str, face.chain)) if face.chain else shown
    return f"{shown}!" if face.exploded else shown


def _picked(selector: Selector) -> str:
    return _FACES[selector.pick].format(selector.number)
