"""What the page needs to offer moves without knowing a rule: ways to travel and to cure, and why a button is grey."""

from collections.abc import Iterator

from fourcures.core.bits import count, has
from fourcures.core.moves import SEATS, move_data
from fourcures.core.protocol import CardRequest
from fourcures.games.classic import wire
from fourcures.games.classic.ids import DISEASES, HANDS, cards_of
from fourcures.games.classic.odds.outlook import Outlook
from fourcures.games.classic.routes import routes_by_pawn
from fourcures.games.classic.rules.actions.cures import SPLICED_CARDS, fewest_cards, purple_cities_needed
from fourcures.games.classic.rules.board import CITIES, COLOURS, NO_DISEASE, PURPLE, Role
from fourcures.games.classic.rules.cards import Challenge, Special
from fourcures.games.classic.rules.challenges.quarantines import markers
from fourcures.games.classic.rules.challenges.virulent_strain import has_trait, lets_go
from fourcures.games.classic.rules.hands import hands_in_play
from fourcures.games.classic.rules.modifiers import actions_to_treat, cards_for_a_cure
from fourcures.games.classic.rules.referee import may_act
from fourcures.games.classic.rules.state import State, is_expanded, is_role
from fourcures.games.classic.unavailable import reasons


def guide(s: State, seats: frozenset[str], requests: list[CardRequest], coming: Outlook) -> wire.Guide:
    """`routes` is by pawn and city. `refusals` is by action or event, and lacks those that are legal.

    If no action at all can be taken, the one reason is under `actions`. `asks` are the moves that ask for a
    card of a hidden hand.
    """
    held = [seat for seat in range(s.players) if SEATS[seat] in seats]
    asks = [move_data(request.move) for request in requests]
    askable = {"share" if ask["verb"] == "take" else ask["verb"] for ask in asks}
    cities = cards_of(s.edition).cities
    found: wire.Guide = {
        "routes": routes_by_pawn(s) if s.turn in held and may_act(s, s.turn) else {},
        "asks": asks,
        "next": cities.alphabetical(coming.next),
        "in_reach": cities.alphabetical(coming.in_reach),
        "at_risk": cities.alphabetical(coming.at_risk),
        "cards_for_a_cure": {HANDS.ids[hand]: cards_for_a_cure(s, hand, NO_DISEASE) for hand in hands_in_play(s)},
        "refusals": {name: why.data() for name, why in reasons(s, held).items() if why and name not in askable},
    }
    if is_expanded(s):
        found["modifiers"] = _modifiers(s)
    return found


def _modifiers(s: State) -> wire.Modifiers:
    cities = cards_of(s.edition).cities.ids
    return {
        "recipes": {HANDS.ids[hand]: _unusual_recipes(s, hand) for hand in hands_in_play(s)},
        "actions_to_treat": {DISEASES.ids[disease]: actions_to_treat(s, disease) for disease in range(s.diseases)},
        "markers_left": max(0, markers(s) - count(s.marked)) if has(s.challenges, Challenge.QUARANTINES) else None,
        "pinning": [cities[city] for city in range(CITIES) if not lets_go(s, city)],
    }


def _unusual_recipes(s: State, hand: int) -> dict[str, list[wire.Recipe]]:
    found = {DISEASES.ids[disease]: list(_recipes(s, hand, disease)) for disease in range(s.diseases)}
    return {
        colour: recipes
        for colour, recipes in found.items()
        if recipes != [{"needed": cards_for_a_cure(s, hand, NO_DISEASE), "groups": [{"of": colour}]}]
    }


def _recipes(s: State, hand: int, disease: int) -> Iterator[wire.Recipe]:
    colour, needed = DISEASES.ids[disease], fewest_cards(s, hand, disease)
    groups: list[wire.CardGroup] = [{"of": colour}]
    others = [DISEASES.ids[other] for other in range(COLOURS) if other != disease]
    if disease == PURPLE:
        if needed < purple_cities_needed(s):  # samples cannot stand in for those
            needed = cards_for_a_cure(s, hand, disease)
        groups.append({"of": "any", "most": needed - purple_cities_needed(s)})
    elif is_role(s, hand, Role.VIROLOGIST):
        groups += ({"of": other, "pairs": True} for other in others)
    yield {"needed": needed, "groups": groups}
    if disease != PURPLE and is_role(s, hand, Role.GENE_SPLICER):
        spliced: list[wire.CardGroup] = [{"of": other, "most": 1} for other in others]
        own = SPLICED_CARDS + has_trait(s, disease, Special.COMPLEX_MOLECULAR_STRUCTURE)
        yield {"needed": needed, "groups": [{"of": colour, "most": own}, *spliced]}
