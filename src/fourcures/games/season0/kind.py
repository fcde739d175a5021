"""Season 0's entry in the registry."""

from fourcures.core.effects import declared_in
from fourcures.core.protocol import GameKind, WireTypes
from fourcures.games.season0 import picture, wire
from fourcures.games.season0.odds import decks, odds
from fourcures.games.season0.options import Season0Options
from fourcures.games.season0.rules import effects
from fourcures.games.season0.situation import start
from fourcures.games.season0.views import position_behind

SEASON0 = GameKind(
    id="season0",
    options=Season0Options,
    wire=WireTypes(wire.View, wire.Guide, wire.Summary, declared_in(effects), wire.Odds),
    start=start,
    position_behind=position_behind,
    links=picture.links,
    draw=picture.draw,
    record_format=2,
    odds=odds,
    decks=decks,
)
