"""Infiltration: entering a site, getting past its security and its hatchways, and being put out."""

from fourcures.games.season0.parts.sites import ENTRANCE, Infiltration, Passage
from fourcures.games.season0.rules import effects, hands, objectives, pieces
from fourcures.games.season0.rules.board import SIDE
from fourcures.games.season0.rules.ids import refusal, require
from fourcures.games.season0.rules.plugs import ACTIONS, Action, Offers, Rule, When
from fourcures.games.season0.rules.state import Move, Price, State

KEYPAD_TOTAL = 10


def site_of(s: State) -> Infiltration:
    site = s.objective_of(Infiltration)
    if site is None:
        raise refusal("no-site")
    return site


def _enter_room(s: State, number: int) -> None:
    site, room = site_of(s), site_of(s).room(number)
    s.player.room = number
    s.tell(effects.RoomEntered(s.turn, room=number))
    if room.area is not None and not site.is_discovered(number):
        site = s.revise(site, discovered=[*site.discovered, room.area])
        s.revealed = True
        s.tell(effects.AreaDiscovered(room=number))
    face_down = [each for _, each in site.exits(number) if not (each.revealed or each.hatchway)]
    if face_down:
        turned = [each.model_copy(update={"revealed": True}) if each in face_down else each for each in site.passages]
        s.revise(site, passages=turned)
        s.revealed = True
        s.tell(effects.SecurityRevealed(room=number, tokens=sum(each.tokens for each in face_down)))


def _leave(s: State, told: type[effects.SiteLeft | effects.PutOut]) -> None:
    """The pawn is back in the city, but has not entered it: nothing is caught there, and no power acts."""
    s.player.room = None
    s.tell(told(s.turn, s.player.city))


def _require_matching_alias(s: State) -> None:
    side = SIDE[site_of(s).city]
    require(s.player.side == side, "wrong-alias", side=side)


class Enter(Action, verb="enter"):
    needs = Infiltration.part

    def check(self, s: State, move: Move) -> None:
        require(s.player.city == site_of(s).city, "site-elsewhere", city=site_of(s).city)
        _require_matching_alias(s)

    def play(self, s: State, move: Move) -> None:
        s.tell(effects.SiteEntered(move.seat, city=s.player.city))
        _enter_room(s, ENTRANCE)


class Exit(Action, verb="exit"):
    needs = Infiltration.part

    def check(self, s: State, move: Move) -> None:
        require(s.player.room == ENTRANCE, "not-at-entrance")
        _require_matching_alias(s)

    def play(self, s: State, move: Move) -> None:
        _leave(s, effects.SiteLeft)


class AtAPassage(Action):
    usage = "ROOM"
    needs = Infiltration.part

    def offers(self, s: State, seat: int) -> Offers:
        rooms = [other for other, _ in site_of(s).exits(s.player.room)] if s.player.room else [ENTRANCE]
        return ((str(room),) for room in sorted(rooms))

    def passage(self, s: State, move: Move) -> Passage:
        require(s.player.room, "not-inside")
        for other, passage in site_of(s).exits(s.player.room or ENTRANCE):
            if str(other) == move.args[0]:
                return passage
        raise refusal("no-passage", room=move.args[0])


class Infiltrate(AtAPassage, verb="infiltrate"):
    def _shown(self, s: State, move: Move) -> list[str]:
        """One card may match several tokens."""
        passage, cards = self.passage(s, move), hands.city_cards(s, move.seat)
        require(passage.tunnel or not passage.hatchway, "hatchway-shut")
        shown: list[str] = []
        for symbol in passage.security or [pieces.ANY]:
            fitting = [card for card in (*shown, *cards) if card in s.board.showing[symbol]]
            require(fitting, "no-card-shows-digit" if symbol in pieces.DIGITS else "no-card-shows", showing=symbol)
            shown += [fitting[0]] * (fitting[0] not in shown)
        return shown

    def check(self, s: State, move: Move) -> None:
        self._shown(s, move)

    def play(self, s: State, move: Move) -> None:
        s.tell(effects.CardsShown(move.seat, cards=self._shown(s, move)))
        _enter_room(s, int(move.args[0]))


class Unlock(AtAPassage, verb="unlock"):
    def offers(self, s: State, seat: int) -> Offers:
        exits = dict(site_of(s).exits(s.player.room)) if s.player.room else {}
        return sorted(super().offers(s, seat), key=lambda args: not (exits and exits[int(args[0])].hatchway))

    def check(self, s: State, move: Move) -> None:
        passage = self.passage(s, move)
        require(passage.hatchway and not passage.tunnel, "nothing-to-unlock")

    def price(self, s: State, move: Move) -> Price:
        return Price(chosen=None)

    def check_cards(self, s: State, move: Move) -> None:
        total = sum(s.board.keypad[card] for card in move.cards)
        require(total >= KEYPAD_TOTAL, "keypad-too-low", total=total, needed=KEYPAD_TOTAL)

    def play(self, s: State, move: Move) -> None:
        site, hatchway = site_of(s), self.passage(s, move)
        dug = [each.model_copy(update={"tunnel": True}) if each is hatchway else each for each in site.passages]
        s.revise(site, passages=dug)
        s.tell(effects.HatchwayUnlocked(move.seat, room=int(move.args[0])))


class Inside(Rule, id=Infiltration.part):
    def forbid(self, s: State, move: Move) -> None:
        if s.player.room and ACTIONS[move.verb].when is When.ACTION:
            at_the_goal = move.verb == objectives.Acquire.verb and move.args == (self._number(s),)
            require(at_the_goal or move.verb in (Exit.verb, Infiltrate.verb, Unlock.verb), "inside-the-site")

    def _number(self, s: State) -> str:
        return str(objectives.number_of(s, site_of(s)))

    def mopped_up(self, s: State, seat: int) -> None:
        if s.player.room:
            _leave(s, effects.PutOut)
