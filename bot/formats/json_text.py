"""JSON as other programs export it, and as people then edit it."""

import json
from typing import Any

from rules.core.refusal import Refusal


def parsed_json(text: str, advice: str) -> Any:
    """`advice` says how to get a sound file."""
    try:
        # Files edited by hand often have a raw tab or line break inside a string.
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise Refusal(
            f"That JSON is broken at line {error.lineno}, column {error.colno}: "
            f"{error.msg.removesuffix(' at').removesuffix(' starting')}. {advice}"
        ) from None
    except (RecursionError, ValueError):
        raise Refusal(
            f"That JSON is broken: it is nested too deep, or a number is too long. {advice}"
        ) from None
