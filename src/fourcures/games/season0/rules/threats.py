"""The threat deck: agents, incidents and escalations."""

from collections.abc import Iterable, Sequence

from fourcures.core.chance import SHUFFLE_STREAM, shuffled, started
from fourcures.games.season0.rules import cover, effects
from fourcures.games.season0.rules.board import REGION
from fourcures.games.season0.rules.fieldwork import close_safehouse
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.pieces import AGENTS, FULL, HOME, INFECTION
from fourcures.games.season0.rules.plugs import Action, Offers, When, chore, rules
from fourcures.games.season0.rules.state import Move, State, Step, Task
from fourcures.games.season0.rules.travel import place_team

INCIDENT_KINDS = ADD_AGENTS, LOSE_SAFEHOUSE, LOSE_COVER, RECALL_TEAMS = (
    "add-agents",
    "lose-safehouse",
    "lose-cover",
    "recall-teams",
)
INCIDENT_CARD = "incident-card"


def _take(s: State, from_bottom: bool) -> str | None:
    if not s.threat_deck:
        return None
    card = s.threat_deck[-1][-1] if from_bottom else s.threat_deck[0][0]
    set_aside(s, [card])
    return card


def city_and_kind(card: str) -> tuple[str, str]:
    """A card of the threat deck, as effects name it."""
    return card.removeprefix(INFECTION), "threat" if card in REGION else "infection"


def set_aside(s: State, cards: Sequence[str]) -> None:
    """Takes cards out of the deck for all to see."""
    layers = (tuple(card for card in layer if card not in cards) for layer in s.threat_deck)
    s.threat_deck = tuple(filter(None, layers))
    s.revealed = True


def put_on_top(s: State, cards: Sequence[str]) -> None:
    """In an order that everyone knows, so each is a layer of its own."""
    set_aside(s, cards)
    s.threat_deck = (*((card,) for card in cards), *s.threat_deck)


def turn_card(s: State, strength: int = 1, escalating: bool = False) -> None:
    card = _take(s, from_bottom=escalating)
    if card is None:
        s.tell(effects.ThreatDeckEmpty())
        return
    s.threat_discard |= {card}
    if card in REGION:
        s.tell(effects.EscalationStruck(card) if escalating else effects.ThreatTurned(card))
        add_agents(s, [card], strength, "card")
    else:
        for rule in rules(s, s.turn):
            rule.threat_turned(s, card, strength)


def add_agents(s: State, cities: Iterable[str], number: int, by: str) -> None:
    """However many of the cities overflow, they turn a single card."""
    overflowing = []
    for city in cities:
        room = FULL - s.agents.get(city, 0)
        placed = min(number, room, AGENTS - sum(s.agents.values()))
        if placed:
            s.agents[city] = s.agents.get(city, 0) + placed
            s.tell(effects.AgentsPlaced(city=city, number=placed, now=s.agents[city], by=by))
        if placed < min(number, room):
            s.end("lost-agents")
        if number > room:
            overflowing.append(city)
    if overflowing:
        _incidents(s, overflowing)


def _incidents(s: State, cities: list[str]) -> None:
    s.do_next(Task(INCIDENT_CARD, s.turn))
    for city in cities:
        if not s.tokens_left:
            s.end("lost-incidents")
        s.incidents += (city,)
        s.tell(effects.Incident(city=city, left=s.tokens_left))
        for seat in s.seats:
            for rule in rules(s, seat):
                rule.incident(s, seat, city)
    cover.lose_cover_unless_safe(s, [seat for seat in s.seats if s.players[seat].city in cities], "incident")


@chore(INCIDENT_CARD)
def _incident_card(s: State, _: Task) -> None:
    card = _take(s, from_bottom=True)
    if card is None:
        s.tell(effects.ThreatDeckEmpty())
        return
    s.game_end |= {card}
    if card not in REGION:
        s.tell(effects.IncidentWithoutEffect(*city_and_kind(card)))
        return
    kind, regions = s.board.incident[card]
    s.tell(effects.IncidentTurned(card=card, kind=kind, regions=list(regions)))
    if not _resolve(s, kind, regions):
        s.tell(effects.IncidentHarmless(kind=kind))


def _resolve(s: State, kind: str, regions: tuple[str, ...]) -> bool:
    """Whether it touches anything."""
    if kind == ADD_AGENTS:
        cities = sorted({city for city in s.incidents if REGION[city] in regions})
        add_agents(s, cities, 1, "incident")
        return bool(cities)
    if kind == LOSE_SAFEHOUSE:
        s.do_next(Task(LOSE_SAFEHOUSE, s.turn, regions[0]))
        return any(REGION[city] == regions[0] for city in s.safehouses)
    if kind == LOSE_COVER:
        seats = [seat for seat in s.seats if REGION[s.players[seat].city] in regions]
        cover.lose_cover_unless_safe(s, seats, "sweep")
        return bool(seats)
    teams = [team for team, city in sorted(s.teams.items()) if city != HOME and cover.cover_at_stake(s, city)]
    for team in teams:
        place_team(s, team, HOME, effects.TeamRecalled)
    return bool(teams)


class Close(Action, verb="close"):
    usage = "CITY"
    when = When.ASKED
    answers = LOSE_SAFEHOUSE

    def offers(self, s: State, seat: int) -> Offers:
        return [(city,) for city in sorted(s.safehouses) if REGION[city] == s.pending[0].about]

    def check(self, s: State, move: Move) -> None:
        require(move.args in self.offers(s, move.seat), "close-in-region", region=s.pending[0].about)

    def play(self, s: State, move: Move) -> None:
        close_safehouse(s, move.args[0])


def escalate(s: State) -> None:
    """Its first two parts. The game then rests, since one event may be played before the third."""
    s.escalations_pending -= 1
    s.escalations += 1
    s.step = Step.INTENSIFY
    s.tell(effects.ThreatRaised(level=s.threat_level))
    turn_card(s, FULL, escalating=True)


def intensify(s: State) -> None:
    if s.shuffled is None:
        s.shuffled = tuple(shuffled(started(s.seed, SHUFFLE_STREAM, s.shuffles), s.threat_discard))
    require(sorted(s.shuffled) == sorted(s.threat_discard), "not-the-discards", cards=len(s.threat_discard))
    s.shuffles += 1
    s.threat_deck = tuple(filter(None, (s.shuffled, *s.threat_deck)))
    s.threat_discard = frozenset()
    s.revealed = True
    s.tell(effects.Intensified(cards=len(s.shuffled)))
    for rule in rules(s, s.turn):
        rule.escalated(s)
