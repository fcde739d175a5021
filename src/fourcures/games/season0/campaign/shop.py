"""Spending the budget on upgrades."""

from fourcures.games.season0.campaign import wire
from fourcures.games.season0.campaign.ledger import COUNTER_SURVEILLANCE, SAFEHOUSE, Ledger
from fourcures.games.season0.rules import pieces
from fourcures.games.season0.rules.board import CITIES
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.passports import Asset

COSTS = {
    SAFEHOUSE: 3,
    COUNTER_SURVEILLANCE: 1,
    "fence": 3,
    "informant": 2,
    "postmaster": 2,
    "visa": 1,
    "camera": 1,
    "binoculars": 1,
    "wiretap": 1,
}
VISAS = 3


def _left(c: Ledger, upgrade: str) -> int:
    if upgrade == SAFEHOUSE:
        return pieces.SAFEHOUSES - len(c.safehouses)
    if upgrade == COUNTER_SURVEILLANCE:
        return sum(map(c.surveillance_in, CITIES))
    sold = sum(asset.kind == upgrade for page in c.pages() for asset in page.assets)
    return (VISAS if upgrade == "visa" else 1) - sold


def _cities(c: Ledger, upgrade: str) -> list[str] | None:
    """None if it needs no city."""
    if upgrade == SAFEHOUSE:
        return [city for city in c.aftermath.safehouses if city not in c.safehouses]
    if upgrade == COUNTER_SURVEILLANCE:
        return [city for city in CITIES if c.surveillance_in(city)]
    return list(CITIES) if upgrade in pieces.CITY_ASSETS else None


def _pages_with_room(c: Ledger) -> list[wire.PassportPage]:
    return [
        {"character": character, "side": page.side}
        for character, passport in enumerate(c.characters)
        for page in passport
        if not page.burned and len(page.assets) < pieces.ASSET_SLOTS
    ]


def offers(c: Ledger) -> list[wire.Offer]:
    return [
        {
            "upgrade": upgrade,
            "cost": COSTS[upgrade],
            "left": _left(c, upgrade),
            "cities": _cities(c, upgrade),
            "pages": _pages_with_room(c) if upgrade in pieces.ASSETS else None,
        }
        for upgrade in c.upgrades
    ]


def buy(c: Ledger, upgrade: str, city: str | None, character: int | None, side: str | None) -> None:
    require(upgrade in c.upgrades and _left(c, upgrade) > 0, "not-for-sale", thing=upgrade)
    require(COSTS[upgrade] <= c.budget, "over-budget", cost=COSTS[upgrade], budget=c.budget)
    require(
        city in (_cities(c, upgrade) or ()) if city else _cities(c, upgrade) is None, "wrong-city-for", thing=upgrade
    )
    if upgrade in pieces.ASSETS:
        require({"character": character, "side": side} in _pages_with_room(c), "no-room-for-asset")
        asset, passport = Asset(kind=upgrade, city=city), c.characters[character or 0]
        passport[:] = [
            page.model_copy(update={"assets": [*page.assets, asset]}) if page.side == side else page
            for page in passport
        ]
    elif city and upgrade == SAFEHOUSE:
        c.safehouses.append(city)
    elif city:
        c.watch(city, -1)
    c.budget -= COSTS[upgrade]
