"""Drawing from the story deck, and opening what it tells the group to."""

from collections.abc import Iterable

from fourcures.games.season0.campaign.ledger import Ledger
from fourcures.games.season0.campaign.story import Changes, Sealed, story
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.pieces import FULL

MOST_EXTRA = 3


def draw(c: Ledger, cards: Iterable[Sealed]) -> None:
    """The deck goes one way only: a second try draws no card again."""
    c.waiting += [card.id for card in cards if card.applies(c.completed) and card.id not in c.opened]


def open_next(c: Ledger) -> None:
    """Something that has been opened before is only read again."""
    require(c.waiting, "nothing-sealed")
    item = story().sealed[c.waiting.pop(0)]
    c.just_opened.append(item.id)
    if item.id not in c.opened:
        c.opened.append(item.id)
        _change(c, item.does)


def _with(before: list[str], more: Iterable[str]) -> list[str]:
    return list(dict.fromkeys((*before, *more)))


def _change(c: Ledger, does: Changes) -> None:
    for name in ("parts", "events", "sides", "upgrades", "control_centres"):
        setattr(c, name, _with(getattr(c, name), getattr(does, name)))
    c.restrictions = [each for each in _with(c.restrictions, does.restrict) if each not in does.lift]
    for city in does.watch:
        c.watch(city, 1)
    exposed = c.exposed | {city: max(number, c.exposed.get(city, 0)) for city, number in does.expose.items()}
    c.exposed = {city: max(0, min(FULL, number + does.intensify)) for city, number in exposed.items()}
    c.teams |= does.teams
    c.action_tokens = min(MOST_EXTRA, c.action_tokens + does.action_tokens)
    c.extra_cards = min(MOST_EXTRA, c.extra_cards + does.extra_cards)
    c.budget += does.budget
    if does.specialisations:
        c.specialisations = True
        c.characters = [[page.model_copy(update={"specialised": True}) for page in each] for each in c.characters]
    c.waiting[:0] = [name for name in does.opens if name not in c.opened]
