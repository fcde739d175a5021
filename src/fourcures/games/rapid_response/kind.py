"""Rapid Response's entry in the registry."""

from fourcures.core.effects import declared_in
from fourcures.core.protocol import GameKind, WireTypes
from fourcures.games.rapid_response import picture, wire
from fourcures.games.rapid_response.odds import odds
from fourcures.games.rapid_response.options import RapidResponseOptions
from fourcures.games.rapid_response.rules import effects
from fourcures.games.rapid_response.situation import start
from fourcures.games.rapid_response.views import position_behind

RAPID_RESPONSE = GameKind(
    id="rapid-response",
    options=RapidResponseOptions,
    wire=WireTypes(wire.View, wire.Guide, wire.Summary, declared_in(effects), wire.Odds),
    start=start,
    position_behind=position_behind,
    links=picture.links,
    draw=picture.draw,
    record_format=2,
    odds=odds,
)
