"""Prints the JSON Schemas of all that the server and the page exchange. `npm run types` turns them into TypeScript."""

import json
from functools import reduce
from operator import or_
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypeAliasType, TypedDict

import fourcures.games  # noqa: F401 (it registers them)
from fourcures.core.campaigns import CAMPAIGNS
from fourcures.core.effects import data_type
from fourcures.core.protocol import GameKind
from fourcures.core.registry import GAMES
from fourcures.server.api.wire import ROOTS

# A type checker cannot follow types that are made at run time.
typed_dict: Any = TypedDict
alias: Any = TypeAliasType


class WithoutFieldTitles(GenerateJsonSchema):
    """Each title would become a TypeScript type of its own."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def game_types(kind: GameKind) -> dict[str, object]:
    wire = kind.wire
    effect = alias("Effect", reduce(or_, map(data_type, wire.effects)))
    types = {"view": wire.view, "guide": wire.guide, "summary": wire.summary, "effect": effect, "odds": wire.odds}
    if campaign := CAMPAIGNS.get(kind.id):
        types |= {"campaign_view": campaign.view_type, "campaign_summary": campaign.summary_type}
    return types


def schema_of(types: dict[str, object]) -> dict[str, Any]:
    return TypeAdapter(typed_dict("Wire", types)).json_schema(schema_generator=WithoutFieldTitles)


if __name__ == "__main__":
    games = {kind.id: schema_of(game_types(kind)) for kind in GAMES.values()}
    print(json.dumps(games | {"server": schema_of(ROOTS)}))
