"""What bars or doubles a search."""

from typing import Generic

from rules.engine.policies.type_variables import S


class Gathering(Generic[S]):
    def bars(self, scene: S) -> str:
        """Why nobody can search for anything just now, if they can't."""
        return ""

    def doubles(self, scene: S, item: str) -> bool:
        """Whether the day's pace doubles what a search finds."""
        return False
