"""Campaigns whose games end as a test wants them to."""

import fourcures
from fourcures.bots.season0.between_games import next_step
from fourcures.core.chance import started


def ended(record, completed, change=None, **fields):
    """The evening's game, over, with those of its objectives completed. `change` may edit the final position."""
    game = fourcures.load(record)
    position = game.position() | {"pending": [], "pursuit": []} | fields
    for player in position["players"]:
        player["alias"] = player["alias"] or "allied"
    for number, objective in enumerate(position["objectives"], start=1):
        objective["status"] = "completed" if number in completed or objective["status"] == "completed" else "failed"
    won = all(objective["status"] == "completed" for objective in position["objectives"])
    if change:
        change(position)
    return fourcures.load(
        game.record() | {"moves": [], "position": position | {"result": "won" if won else "lost-cards"}}
    )


def finish(campaign, completed=(1, 2, 3), change=None, **fields):
    return campaign.with_game(ended(campaign.evening().record, completed, change, **fields), "1962-01-31")


def advance(campaign, until=lambda view: False, players=2):
    """Takes a bot's steps, without shopping, as far as the next game or the end."""
    while not until(view := campaign.view()) and not campaign.evening() and (view["step"] != "ended" or view["sealed"]):
        move = next_step(view, players, started(0, 0))
        campaign = campaign.after({"verb": "go-on"} if move["verb"] == "buy" else move)
    return campaign


def at_step(campaign, step):
    return advance(campaign, lambda view: view["step"] == step and not view["sealed"])


def in_month(month, completed=(1, 2, 3), players=2):
    """With that month's game on the table."""
    campaign = advance(fourcures.new_campaign("season0", 7, name="Thursdays"), players=players)
    while campaign.view()["month"] < month:
        campaign = advance(finish(campaign, completed), players=players)
    return campaign
