"""Games of random mixes. Random play seldom reaches a cure or holds an event, so most begin with plenty of both."""

import random

import fourcures
from fourcures.games.classic.ids import BOXES, EVENTS, ROLES, cards_of
from fourcures.games.classic.mixes import Mix

CITIES = cards_of(1).cities.ids


def random_mix(rng, seed):
    challenges = [each for each in ("virulent-strain", "quarantines", "emergency-events") if rng.random() < 0.6]
    return {
        "players": 1 + seed % 5,
        "epidemics": rng.randint(4, 7),
        "hands": rng.choice(["open", "hidden"]),
        "boxes": [box for box in BOXES.ids if seed % 4 or rng.random() < 0.5],
        "challenges": challenges + rng.choice([[], ["mutation"], ["worldwide-panic"]]),
    }


def mixed_game(seed):
    rng = random.Random(seed)
    options = random_mix(rng, seed)
    dealt = fourcures.new("classic", seed, **options)
    if seed % 4 == 0:
        return dealt
    p, s = dealt.position(), Mix.of(dealt.options).new_state(options["players"])
    events, roles = EVENTS.listed(s.event_pool), ROLES.listed(s.role_pool)
    hands = [*p["players"], *filter(None, [p["cdc"]])]
    cities = sorted(CITIES, key=lambda city: (CITIES.index(city) // 12 + seed) % 4 + rng.random() * 1.3)
    rng.shuffle(events)
    for hand in hands:
        hand["hand"] = [cities.pop() for _ in range(5)] + [events.pop() for _ in range(2)]
    for number, player in enumerate(p["players"]):
        player["role"] = roles[(seed // 5 * len(hands) + number) % len(roles)]
    p["player_discard"] = [city for city in ["atlanta", *cities[:3]] if city in cities and not cities.remove(city)]

    def refilled(card):
        if card not in (*CITIES, *EVENTS.ids):
            return [card]
        return [events.pop()] if events and rng.random() < 0.5 else [cities.pop()] if cities else []

    p["player_deck"] = [[new for card in pile for new in refilled(card)] for pile in p["player_deck"]]
    p["player_discard"] += cities
    p["stations"] += rng.sample([city for city in CITIES if city != "atlanta"], rng.randint(2, 5))
    p["cubes"].setdefault("atlanta", {"blue": 1, "red": 1})
    p["cured"], p["eradicated"] = rng.sample(["blue", "yellow", "black", "red"], rng.randint(0, 3)), []
    p["actions_left"], p["powers_used"] = 4, []
    mix = {name: options[name] for name in ("hands", "boxes", "challenges")}
    return fourcures.load({"game": "classic", "seed": seed, "options": mix, "position": p})
