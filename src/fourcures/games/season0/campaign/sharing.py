"""A finished game's record as it may leave the campaign."""

from fourcures.core.game import Game
from fourcures.core.protocol import Json
from fourcures.games.season0 import positions
from fourcures.games.season0.parts.sites import Infiltration
from fourcures.games.season0.rules.state import COMPLETED, FAILED, State
from fourcures.games.season0.situation import Season0Situation


def state_of(game: Game) -> State:
    assert isinstance(game.situation, Season0Situation)
    return game.situation.state


def shareable(game: Game) -> Json:
    """Cover that was never scratched, rooms never found and debriefs never read played no part, so they can go."""
    record, end = game.record(), state_of(game)
    mission, start = record["options"]["mission"], record["position"]
    mission["abridged"] = True
    mission["set_up"].pop("passports", None)
    for seated, player in zip(start["players"], end.players, strict=True):
        for page, now in zip(seated["passport"], player.passport, strict=True):
            page["cover"] = now.known().cover
    for card, laid_out, objective in zip(mission["objectives"], start["objectives"], end.objectives, strict=True):
        card.pop(FAILED if objective.status == COMPLETED else COMPLETED, None)
        if isinstance(objective, Infiltration):
            found = positions.objective_fields(objective.as_discovered())
            ways = [each["rooms"] for each in found["passages"]]
            for site in (card, laid_out):
                site.update(rooms=found["rooms"], passages=[each for each in site["passages"] if each["rooms"] in ways])
    return record
