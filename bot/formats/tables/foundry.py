"""RollTable JSON, as any version of Foundry VTT exports it."""

import re
from typing import Annotated

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from bot.formats.json_text import parsed_json
from bot.formats.limits import MOST_ROWS, MOST_TABLES, check_limit
from bot.formats.lines import clean
from bot.formats.tables.draft import Draft, Entry
from bot.formats.tables.markup import plain_text
from bot.formats.tables.spans import Span
from rules.core.refusal import Refusal
from rules.roll_tables.rolling import MOST_FACES, plain_links

_OPENING = re.compile(r"""\s*+(?:\[\s*+)*+\{\s*+(?:["'“}]|//|/\*|\w+\s*+:|$)""")
_RESULTS = re.compile(r'"results"\s*+:\s*+\[')
_ADVICE = "In Foundry, right-click the table and choose Export Data."

_Face = Annotated[int, Field(ge=-(10**9), le=10**9)]


class _Result(BaseModel):
    range: tuple[_Face, _Face] | tuple[None, None] | tuple[()] | None = None
    weight: Annotated[int, Field(ge=0, le=MOST_FACES)] | None = None
    text: str | int | None = None
    """The words up to version 12; later versions have a name and a description."""
    name: str | int | None = None
    description: str | None = None
    source: str | None = Field(
        None, validation_alias=AliasChoices("documentUuid", "documentCollection", "collection")
    )


class _Table(BaseModel):
    name: str | None = None
    formula: str | None = None
    results: list[_Result] = Field(fail_fast=True)


def is_json(text: str) -> bool:
    """True of damaged JSON too, which must not be taken for a list of lines."""
    return bool(_OPENING.match(text) or _RESULTS.search(text))


def read_foundry(text: str) -> list[Draft]:
    """One exported table, or a list of them."""
    document = parsed_json(text, _ADVICE)
    exports = document if isinstance(document, list) else [document]
    check_limit(len(exports), MOST_TABLES, "tables")
    if not all(isinstance(e, dict) and isinstance(e.get("results"), list) for e in exports):
        raise Refusal(f"That JSON is not a Foundry RollTable: it has no “results”. {_ADVICE}")
    check_limit(sum(len(export["results"]) for export in exports), MOST_ROWS, "rows")
    return [_draft(_validated(export)) for export in exports]


def _validated(export: object) -> _Table:
    try:
        return _Table.model_validate(export)
    except ValidationError as error:
        match error.errors()[0]["loc"]:
            case ("results", int(index), key, *_):
                place = f"the “{key}” of result {index + 1}"
            case ("results", int(index)):
                place = f"result {index + 1}"
            case location:
                place = f"the “{location[0]}”"
        raise Refusal(f"I can't read {place} in that RollTable. {_ADVICE}") from None


def _draft(table: _Table) -> Draft:
    entries = [
        Entry(f"Result {number}", _words(result), _span(result), result.weight or 1)
        for number, result in enumerate(table.results, start=1)
    ]
    unranged = [entry for entry in entries if not entry.span]
    if 0 < len(unranged) < len(entries):
        raise Refusal(f"{unranged[0].place} has no range, though others do. Give it one.")
    return Draft(clean(table.name or ""), clean(table.formula or "").strip(), entries)


def _span(result: _Result) -> Span | None:
    match result.range:
        case (int(low), int(high)):
            return Span(low, high)
    return None


def _words(result: _Result) -> str:
    written = result.text if result.name in (None, "") else result.name
    name = plain_text("" if written is None else clean(str(written)))
    description = plain_text(clean(result.description or ""))
    if f"{description} ".startswith(f"{name} ") and not result.source:
        name = ""
    elif description == name:
        description = ""
    if name and result.source:
        # A result that is a document says the same as a link to it.
        link = f"@UUID[{result.source}]{{{name}}}"
        name = name if plain_links(link) == link else link
    return plain_links(": ".join(filter(None, [name, description])))
