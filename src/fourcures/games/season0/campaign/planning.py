"""Before a game: making aliases, choosing who plays and what is funded, and setting the month up."""

from fourcures.core.chance import DEAL_STREAM, started
from fourcures.core.protocol import Json
from fourcures.games.season0.campaign.ledger import CHARACTERS, PLAYING, InPlay, Ledger
from fourcures.games.season0.campaign.story import Assignment, story
from fourcures.games.season0.missions import World
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.passports import Alias
from fourcures.games.season0.rules.pieces import ALLIED, CUBES
from fourcures.games.season0.rules.state import COMPLETED, OPEN

MOST_STARTING_CUBES = CUBES // 2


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


def funded(c: Ledger) -> int:
    return min(c.funding, len(c.events))


def starting_intensity(c: Ledger) -> dict[str, int]:
    """The worst are eased until half the cubes are left in the box, so that no year becomes impossible to set up."""
    exposed = dict(sorted(c.exposed.items()))
    while sum(exposed.values()) > MOST_STARTING_CUBES:
        exposed[max(exposed, key=lambda city: exposed[city])] -= 1
    return exposed


def begin(c: Ledger, cast: list[int], events: list[str]) -> None:
    for character in cast:
        require(character < len(c.characters), "no-such-character", number=character + 1)
        require(len(c.characters[character]) == len(c.sides), "aliases-to-make", name=c.characters[character][0].name)
    require(len(events) == funded(c) and set(events) <= set(c.events), "fund-events", number=funded(c))
    month, chosen = story().months[c.month - 1], c.assignments
    set_up = c.model_dump(include={*World.model_fields, "action_tokens", "extra_cards"}) | {
        "events": events,
        "teams": c.teams | month.teams,
        "exposed": starting_intensity(c),
        "passports": [[page.model_dump() for page in c.characters[character]] for character in cast],
    }
    mission = {
        "title": month.before[0].title,
        "briefing": month.before[0].text,
        "parts": c.parts,
        "objectives": [objective(c, each) for each in chosen],
        "set_up": set_up,
    }
    options = {"players": len(cast), "mission": mission, "corrections": c.corrections}
    record = {"game": "season0", "seed": c.seed_for(f"game {len(c.calendar)}"), "options": options}
    c.in_play = InPlay(cast=cast, objectives=[each.id for each in chosen], record=record)
    c.step, c.just_opened = PLAYING, []
