"""Before a game: making aliases, funding events with the agents in sight, and choosing characters with the hands."""

from fourcures.core.chance import DEAL_STREAM, started
from fourcures.core.game import load
from fourcures.core.protocol import Json
from fourcures.games.season0.campaign import wire
from fourcures.games.season0.campaign.ledger import CHARACTERS, PLAYING, Dealt, InPlay, Ledger
from fourcures.games.season0.campaign.story import Assignment, story
from fourcures.games.season0.missions import MOST_FUNDING, World
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.passports import Alias
from fourcures.games.season0.rules.pieces import ALLIED, CUBES, TEMPORARY_ALIASES
from fourcures.games.season0.rules.state import COMPLETED, OPEN

LENT = {"dead-drop": "", "sting": "", "rendezvous": "", "radio-silence": "", "overtime": "action-tokens"}
"""In the order in which they are lent, each with the part that it needs."""
STAND_INS = [[Alias(occupation=each).with_cover_dealt(started(0, DEAL_STREAM))] for each in TEMPORARY_ALIASES]
"""Passports with which to look at a deal before the characters are chosen."""


def make_alias(c: Ledger, character: int, occupation: str, name: str, portrait: list[int]) -> None:
    """The character after the last is a new one, who begins with an Allied alias."""
    alias = Alias(occupation=occupation, name=name, portrait=portrait, specialised=c.specialisations)
    require(character <= min(len(c.characters), CHARACTERS - 1), "no-such-character", number=character + 1)
    passport = c.characters[character] if character < len(c.characters) else []
    require(alias.side in c.sides and (passport or alias.side == ALLIED), "side-not-yet", side=alias.side)
    require(all(page.side != alias.side for page in passport), "alias-made", side=alias.side)
    require(all(page.occupation != occupation for page in c.pages()), "alias-in-use", alias=occupation)
    dealt = alias.with_cover_dealt(started(c.seed_for(f"cover {character} {alias.side}"), DEAL_STREAM))
    c.characters[character : character + 1] = [sorted([*passport, dealt], key=lambda page: page.side)]


def objective(c: Ledger, assignment: Assignment) -> Json:
    card = assignment.card | {"status": COMPLETED if assignment.id in c.completed else OPEN}
    if not assignment.in_the_large_site:
        return card
    site = story().large_site
    passages = [each | {"tunnel": sorted(each["rooms"]) in c.tunnels} for each in site["passages"]]
    return site | card | {"passages": passages, "discovered": c.discovered}


def fundable(c: Ledger, funding: int) -> list[str]:
    """The unlocked events. If the funding pays for more, headquarters lends the rest."""
    lent = [event for event in LENT if event not in c.events and LENT[event] in ("", *c.parts)]
    return [*c.events, *lent[: max(0, funding - len(c.events))]]


def most_funding(c: Ledger) -> int:
    return min(MOST_FUNDING, len(fundable(c, MOST_FUNDING)))


def adjust_funding(c: Ledger, funding: int) -> None:
    """For a group that has misplayed a rule, and so made a game too easy or too hard."""
    require(c.calendar and not c.dealt, "not-at-this-step")
    require(funding <= most_funding(c), "too-few-events", number=most_funding(c))
    c.funding = funding


def funded(c: Ledger) -> int:
    return min(c.funding, len(fundable(c, c.funding)))


def starting_intensity(c: Ledger) -> dict[str, int]:
    """If the box has too few cubes, the worst cities are eased, so that no year becomes impossible to set up."""
    exposed = dict(sorted(c.exposed.items()))
    while sum(exposed.values()) > CUBES:
        exposed[max(exposed, key=lambda city: exposed[city])] -= 1
    return exposed


def deal(c: Ledger, players: int, events: list[str]) -> None:
    require(not c.dealt, "already-dealt")
    require(len(events) == funded(c) and set(events) <= set(fundable(c, c.funding)), "fund-events", number=funded(c))
    c.dealt = Dealt(players=players, events=events)


def begin(c: Ledger, cast: list[int], events: list[str] | None) -> None:
    """With `events`, it deals too."""
    for character in cast:
        require(character < len(c.characters), "no-such-character", number=character + 1)
        require(len(c.characters[character]) == len(c.sides), "aliases-to-make", name=c.characters[character][0].name)
    if c.dealt is None:
        deal(c, len(cast), events or [])
    assert c.dealt
    require(events is None or set(events) == set(c.dealt.events), "already-dealt")
    require(len(cast) == c.dealt.players, "a-character-a-hand", number=c.dealt.players)
    record = _record(c, [c.characters[character] for character in cast], c.dealt.events)
    c.in_play = InPlay(cast=cast, objectives=[each.id for each in c.assignments], record=record)
    c.step, c.just_opened, c.dealt = PLAYING, [], None


def table_so_far(c: Ledger) -> wire.SetUp:
    """The agents do not depend on the events or the players, nor the hands on the characters."""
    dealt = c.dealt or Dealt(players=2, events=[])
    view = load(_record(c, STAND_INS[: dealt.players], dealt.events)).view()
    hands = [player["hand"] for player in view["players"]] if c.dealt else None
    return {
        "agents": view["agents"],
        "cubes": view["cubes"],
        "events": dealt.events if c.dealt else None,
        "hands": hands,
    }


def _record(c: Ledger, passports: list[list[Alias]], events: list[str]) -> Json:
    month = story().months[c.month - 1]
    set_up = c.model_dump(include={*World.model_fields, "action_tokens", "extra_cards"}) | {
        "events": events,
        "teams": c.teams | month.lent_to(len(passports)),
        "exposed": starting_intensity(c),
        "passports": [[page.model_dump() for page in passport] for passport in passports],
    }
    mission = {
        "title": month.before[0].title,
        "briefing": month.before[0].text,
        "parts": c.parts,
        "objectives": [objective(c, each) for each in c.assignments],
        "set_up": set_up,
    }
    options = {"players": len(passports), "mission": mission, "corrections": c.corrections}
    return {"game": "season0", "seed": c.seed_for(f"game {len(c.calendar)}"), "options": options}
