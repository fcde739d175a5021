"""The two pairs of spaces that a classic environment can have, and what a game looks like in each."""

from functools import cache

import numpy as np

from fourcures.core.compilable import declared
from fourcures.core.game import Game
from fourcures.core.moves import SEATS
from fourcures.core.protocol import Json
from fourcures.envs.classic import expansions, observation
from fourcures.envs.classic.actions import block_of, numbering_for
from fourcures.envs.classic.sizes import BASE, Sizes, has_room, sizes_for
from fourcures.envs.features import Encoding, Feature, Features, Layout, marked
from fourcures.games.classic import ids
from fourcures.games.classic.situation import state_of


class Spaces:
    def __init__(self, sizes: Sizes) -> None:
        self.sizes, self.expanded = sizes, sizes != BASE
        self.record = expansions.ExpandedObservation if self.expanded else observation.Observation
        self._most = expansions.MOST if self.expanded else observation.MOST
        self.layout = Layout(self._named(self.record()), np.int8)
        self.numbering = numbering_for(sizes)
        self.blocks = {ids.id_of(verb): (self.numbering.start[verb], *block_of(verb, sizes)) for verb in sizes.verbs}
        """By verb: its first action, its rows and its columns."""

    def _named(self, seen: observation.Observation) -> Features:
        return {name: Feature(getattr(seen, name), self._most.get(name, 1)) for name in declared(self.record)}

    def features(self, game: Game) -> Features:
        """As the team sees it."""
        observation.encode(s := state_of(game.situation), seen := self.record())
        if isinstance(seen, expansions.ExpandedObservation):
            expansions.encode_expansions(s, seen)
        return self._named(seen)

    def seen_by(self, game: Game, seat: str) -> Features:
        """With only those cards in the hands that the seat's view shows."""
        features = self.features(game)
        cards = ids.cards_of(state_of(game.situation).edition).cards.ids[: self.sizes.cards]
        for place, player in enumerate(game.situation.view(frozenset([seat]))["players"]):
            features["hands"].values[place] = marked(cards, player["hand"])
        return features

    def has_room(self, game: Game) -> bool:
        return has_room(self.sizes, state_of(game.situation))

    def fits(self, game: Game) -> bool:
        return self.has_room(game) and self.layout.holds(self.features(game))


_spaces = cache(Spaces)


def spaces_for(options: Json) -> Spaces:
    return _spaces(sizes_for(options))


def encoding(options: Json) -> Encoding:
    spaces, cards = spaces_for(options), ids.cards_of(ids.EDITIONS[options["edition"]])
    sizes = spaces.sizes
    seats = SEATS[: sizes.seats]
    words = [*map(ids.id_of, sizes.verbs), *cards.cards.ids[: sizes.cards], *ids.DISEASES.ids[: sizes.diseases], *seats]
    if spaces.expanded:
        words += [ids.CDC_ID, ids.MUTATION_ID, *ids.SPECIALS.ids, *ids.ROLES.ids]
    return Encoding(words, spaces.seen_by, spaces.has_room, seats)
