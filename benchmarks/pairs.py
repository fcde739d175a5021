"""What the classic expert wins beside `casual`: as a table seats them, and if each took the other for its equal."""

from math import sqrt

import typer

import fourcures
from fourcures.bots import registry
from fourcures.bots.advising import question_about
from fourcures.bots.teams import Team
from fourcures.core.protocol import WON
from fourcures.sim.statistics import wilson

TEAM = Team({"p1": "expert", "p2": "casual"})
BOTS = {strength: registry.find("classic", strength) for strength in TEAM.strengths.values()}


def wins(game: fourcures.Game, as_a_team: bool) -> bool:
    while not game.result:
        waiting, moment = game.situation.deciding(), game.situation.moment()
        if moment and not waiting:
            game.play(moment.go_on)
            continue
        strength = TEAM.deciding(waiting, between_steps=as_a_team and moment is not None)
        question = TEAM.put_to(strength, question_about(game)) if as_a_team else question_about(game)
        for move in BOTS[strength].advise(question).plan:
            game.play(move)
    return game.result == WON


def main(games: int = 500, epidemics: int = 5, first: int = 7_000_000) -> None:
    """Both ways play the same two-player deals, on the seeds from `first` on."""
    deals = [fourcures.new("classic", seed=seed, epidemics=epidemics) for seed in range(first, first + games)]
    equals, team = ([wins(deal.copy(), as_a_team) for deal in deals] for as_a_team in (False, True))
    for name, won in (("as equals", sum(equals)), ("as a team", sum(team))):
        print("{}: {:.1%} ({:.1%} to {:.1%})".format(name, won / games, *wilson(won, games)))
    differing = sum(one != other for one, other in zip(equals, team, strict=True))
    print(f"gain: {(sum(team) - sum(equals)) / games:+.1%} ± {1.96 * sqrt(differing) / games:.1%}")


if __name__ == "__main__":
    typer.run(main)
