"""After a game: what it has already changed for good, and the six steps."""

from fourcures.games.season0.campaign import ledger, opening
from fourcures.games.season0.campaign.ledger import AFTER_A_GAME, Aftermath, InPlay, Ledger, Played
from fourcures.games.season0.campaign.story import MONTHS, PAST_THE_LIMIT, debrief_id, story
from fourcures.games.season0.missions import MOST_FUNDING
from fourcures.games.season0.parts.sites import Infiltration
from fourcures.games.season0.rules import objectives, pieces
from fourcures.games.season0.rules.objectives import GRADES
from fourcures.games.season0.rules.state import State

SUCCESS, ADEQUATE, FAILURE = GRADES
FUNDING_CHANGE = {SUCCESS: -1, ADEQUATE: 1, FAILURE: 2}


def take_back(c: Ledger, in_play: InPlay, s: State, day: str) -> None:
    for character, player in zip(in_play.cast, s.players, strict=True):
        c.characters[character] = list(player.passport)
    for name, objective in zip(in_play.objectives, s.objectives, strict=True):
        if story().assignments[name].in_the_large_site and isinstance(objective, Infiltration):
            c.tunnels = [sorted(each.rooms) for each in objective.passages if each.tunnel]
            c.discovered = list(objective.discovered)
    c.bugs = sorted(s.bugs)
    c.aftermath = Aftermath(
        incidents=sorted(set(s.incidents)),
        outbreaks=sorted(set(s.outbreaks)),
        safehouses=sorted(s.safehouses),
        exposed=sorted(s.exposed.keys() - c.exposed.keys()),
        set_aside=sum(not card.startswith(pieces.INFECTION) for card in s.game_end),
    )
    c.exposed |= {city: max(intensity, c.exposed.get(city, 0)) for city, intensity in s.exposed.items()}
    c.in_play, c.step = None, ledger.OBJECTIVES
    _check_objectives(c, in_play, [each.status for each in s.objectives], day)


def _check_objectives(c: Ledger, in_play: InPlay, statuses: list[str], day: str) -> None:
    grade = objectives.grade(statuses)
    fresh = {name: status for name, status in zip(in_play.objectives, statuses, strict=True) if name not in c.completed}
    c.calendar.append(
        Played(month=c.month, day=day, funding=c.funding, cast=in_play.cast, objectives=fresh, grade=grade)
    )
    c.waiting += [debrief_id(name, status) for name, status in fresh.items()]
    funding = c.funding + FUNDING_CHANGE[grade]
    if funding > MOST_FUNDING:
        opening.draw(c, [story().sealed[PAST_THE_LIMIT]])
    c.funding = max(1, min(MOST_FUNDING, funding))


def go_on(c: Ledger) -> None:
    """Carries out the next step. The campaign then rests there, so that the group sees what it did."""
    c.just_opened = []
    if c.step == ledger.CLEAN_UP:
        _next_game(c)
        return
    c.step = AFTER_A_GAME[AFTER_A_GAME.index(c.step) + 1]
    if c.step == ledger.CITIES:
        _check_cities(c)
    elif c.step == ledger.STORY and not c.gets_a_second_try:
        opening.draw(c, story().months[c.month - 1].after)
    elif c.step == ledger.BUDGET:
        c.budget += len(c.tries[-1].cast) + (c.tries[-1].grade == SUCCESS)
    elif c.step == ledger.CLEAN_UP:
        c.budget = 0


def _check_cities(c: Ledger) -> None:
    c.marked = [city for city in c.aftermath.incidents if c.surveillance_in(city) < pieces.MOST_SURVEILLANCE]
    for city in c.marked:
        c.watch(city, 1)
    c.contaminated = sorted({*c.contaminated, *c.aftermath.outbreaks})


def _next_game(c: Ledger) -> None:
    if c.month == MONTHS and not c.gets_a_second_try:
        c.step = ledger.ENDED
        return
    c.month += not c.gets_a_second_try
    c.step, c.aftermath, c.marked = ledger.PLAN, Aftermath(), []
    opening.draw(c, story().months[c.month - 1].before)
