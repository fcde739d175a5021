"""The sand running out, and the crises that come with it."""

from fourcures.games.rapid_response.rules import effects, pieces
from fourcures.games.rapid_response.rules.dice import give_back, skip_empty_roll
from fourcures.games.rapid_response.rules.pieces import DISTRACTION, EVACUATION, SUPPLY_SPILL, URGENT, Role
from fourcures.games.rapid_response.rules.rooms import empty, unload
from fourcures.games.rapid_response.rules.state import LOST_TIME, Locked, State, require


def run_out(s: State) -> None:
    if not s.tokens:
        s.sand = 0
        s.end(LOST_TIME)
        return
    s.tokens, s.sand = s.tokens - 1, s.timer
    s.tell(effects.TimeRanOut(tokens=s.tokens))
    lift_crisis(s)
    if s.city_deck:
        city = s.city_deck.pop(0)
        s.cities[city] = []
        s.tell(effects.CityDrawn(city=city))
    if s.crisis_deck:
        strike(s, s.crisis_deck.pop(0))


def lift_crisis(s: State) -> None:
    if s.crisis:
        s.tell(effects.CrisisLifted(crisis=s.crisis))
        s.crisis = None
    for player in s.players:
        player.spent += player.distracted
        player.distracted = False


def strike(s: State, crisis: str) -> None:
    s.tell(effects.CrisisDrawn(crisis=crisis))
    if crisis in pieces.TEMPORARY:
        s.crisis = crisis
    if crisis == DISTRACTION:
        distract(s)
    elif crisis == pieces.EQUIPMENT_FAILURE:
        for room in pieces.ROOMS:
            empty(s, room)
        if s.hq:
            give_back(s, [Locked(s.seat_of(Role.DIRECTOR), s.hq)])
            s.hq = None
    elif crisis == pieces.SAFETY_DRILL:
        for player in s.players:
            player.room = s.figures.starts_in[player.role]
    choices = choices_for(s, crisis)
    s.choosing = crisis if choices else None
    if len(choices) == 1:
        choose(s, choices[0])


def distract(s: State) -> None:
    """A die on the role card is missed least. A player who has only rolled ones chooses; the die in HQ goes last."""
    for seat, player in enumerate(s.players):
        if player.spent:
            player.spent -= 1
        elif player.role == Role.DIRECTOR and s.hq and not player.dice:
            s.hq = None
        else:
            continue
        player.distracted = True
        s.tell(effects.DieDistracted(seat))
    skip_empty_roll(s)


def nearest_cities(s: State) -> list[str]:
    least = min((s.figures.distance(s.plane, city) for city in s.cities), default=0)
    return [city for city in s.figures.ring if city in s.cities and s.figures.distance(s.plane, city) == least]


def choices_for(s: State, crisis: str) -> list[str]:
    if crisis in URGENT:
        return nearest_cities(s)
    if crisis == SUPPLY_SPILL:
        return [supply for supply, number in s.cargo.items() if number]
    if crisis == DISTRACTION:
        return [] if s.player.distracted else list(dict.fromkeys(s.player.dice))
    if crisis == EVACUATION:
        return [s.figures.onward(s.plane, way * pieces.EVACUATION_DISTANCE) for way in (-1, 1) if leads_away(s, way)]
    return []


def leads_away(s: State, way: int) -> bool:
    """Both ways do if the nearest card lies under the plane, or straight across the ring."""
    return any(
        s.figures.onward(s.plane, -way * s.figures.distance(s.plane, city)) == city for city in nearest_cities(s)
    )


def check_choose(s: State, choice: str) -> None:
    require(s.choosing, "nothing-to-choose")
    choices = choices_for(s, s.choosing or "")
    require(choice in choices, "not-a-choice", choices=" ".join(choices))


def choose(s: State, choice: str) -> None:
    crisis, s.choosing = s.choosing, None
    if crisis in URGENT:
        s.cities[choice].insert(0, crisis)
        s.tell(effects.UrgentPlaced(city=choice, crisis=crisis))
    elif crisis == SUPPLY_SPILL:
        unload(s, choice)
        s.tell(effects.CrateReturned(crate=choice))
    elif crisis == DISTRACTION:
        s.player.dice.remove(choice)
        s.player.distracted = True
        s.tell(effects.DieDistracted(s.turn))
    else:
        s.plane = choice
        s.tell(effects.PlaneEvacuated(city=choice))
