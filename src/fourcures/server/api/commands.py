"""What each socket message does. `docs/http.md` lists them."""

import math
from typing import assert_never

from fourcures.server.api import forms
from fourcures.server.api.visitors import Visitor
from fourcures.server.api.wire import NewToken, Result
from fourcures.server.model.caller import Caller
from fourcures.server.model.limits import Allowance
from fourcures.server.model.setup import Subscription
from fourcures.server.model.tokens import digest
from fourcures.server.tables import (
    cardboard,
    consent,
    corrections,
    favours,
    lobby,
    moments,
    play,
    returning,
    seating,
    talk,
    timekeeping,
)
from fourcures.server.tables.days import arranging
from fourcures.server.tables.presence import Device
from fourcures.server.tables.registry import TableRegistry
from fourcures.server.tables.table import Table


class Commands:
    """One device's commands to one table."""

    def __init__(self, tables: TableRegistry, table: Table, device: Device, visitor: Visitor) -> None:
        self._visitor = visitor
        self._tables = tables
        self._table = table
        self._device = device
        self._talk = Allowance(tables.services.limits.talk_per_second, tables.services.clock)

    async def run(self, form: forms.Command) -> Result | None:
        table, device = self._table, self._device
        if isinstance(form, forms.Ping):
            table.hear(device, promised=form.again_within or math.inf)
            return None
        table.hear(device)
        if isinstance(form, forms.Shown):
            table.note_shown(device, form.log)
            return None
        if isinstance(form, forms.Reading):
            table.note_reading(device, form.reading)
            return None
        if isinstance(form, forms.Watching):
            table.note_watching(device, form.watching)
            return None
        if isinstance(form, forms.Talking | forms.Claim):
            self._talk.spend()
        async with table.changing(device.digests) as caller:
            if isinstance(form, forms.Playing):
                return await self._play(form, caller)
            if isinstance(form, forms.Seating):
                return await self._seat(form, caller)
            if isinstance(form, forms.Returning | forms.OverDays):
                return await self._come_and_go(form, caller)
            return await self._arrange_or_talk(form, caller)

    async def _play(self, form: forms.Playing, caller: Caller) -> Result | None:
        table = self._table
        match form:
            case forms.Move():
                return {"played": await play.move(table, caller, form.version, form.moves)}
            case forms.Draw():
                return {"wanted": await cardboard.draw(table, caller, form.version, form.move, form.cards)}
            case forms.Correct():
                slip = corrections.Slip(form.entry, form.place, form.card)
                return {
                    "wanted": await corrections.correct_card(
                        table, caller, form.version, slip, form.cards, form.take_back
                    )
                }
            case forms.CorrectFirst():
                await corrections.correct_first(table, caller, form.version, form.seat)
            case forms.Undo():
                return {"played": await play.undo(table, caller, form.version, form.steps)}
            case forms.Pass():
                await moments.let_pass(table, caller, form.version, form.for_others, form.until_epidemic)
            case forms.Hold():
                await moments.hold(table, caller, form.version)
            case forms.Pause():
                timekeeping.set_paused(table, caller, form.paused)
            case forms.SkipSand():
                await timekeeping.skip_sand(table, caller, form.version)
            case forms.Answer():
                await consent.answer(table, caller, form.request, form.agree, form.choice)
            case forms.Withdraw():
                await consent.withdraw(table, caller, form.request)
            case _:
                assert_never(form)
        return None

    async def _seat(self, form: forms.Seating, caller: Caller) -> Result | None:
        table = self._table
        match form:
            case forms.Sit():
                return self._keep(await seating.sit(table, form.seat, form.name))
            case forms.Vacate():
                await seating.vacate(table, caller, form.seat)
            case forms.SeatBot():
                await seating.seat_bot(table, caller, form.seat, form.strength)
            case forms.TakeBack():
                await seating.take_back(table, caller, form.seat)
            case forms.Claim():
                return self._keep(await seating.claim(table, caller, form.seat, form.name))
            case forms.Admit():
                await seating.admit(table, caller, form.claim, form.agree)
            case forms.Nudge() if table.attendance.patient:
                self._tables.notifier.remind(table, caller, form.seat)
            case forms.Nudge():
                seating.nudge(table, caller, form.seat)
            case forms.Here():
                pass  # like any other command, it has answered the nudge
            case forms.Adjust():
                await seating.adjust(table, caller, form.seat, form.name, form.pace)
            case _:
                assert_never(form)
        return None

    async def _come_and_go(self, form: forms.Returning | forms.OverDays, caller: Caller) -> Result | None:
        table, site = self._table, self._visitor.site
        match form:
            case forms.NoteSite():
                await returning.note_site(table, caller, site)
            case forms.SetPassword():
                await returning.set_password(table, caller, form.password)
            case forms.Unlock():
                return self._keep(await returning.unlock(table, form.seat, form.password))
            case forms.Tempo():
                await arranging.set_tempo(table, caller, form.over_days)
            case forms.Agree():
                await arranging.agree(table, caller, form.seat, form.gives, form.receives, form.moved)
            case forms.Subscribe():
                await self._tables.notifier.subscribe(table, caller, Subscription(**form.model_dump(), site=site))
            case forms.Unsubscribe():
                await self._tables.notifier.unsubscribe(table, caller, form.endpoint)
            case _:
                assert_never(form)
        return None

    def _keep(self, token: str) -> NewToken:
        self._table.identify(self._device, digests=[digest(token)])
        return {"token": token}

    async def _arrange_or_talk(self, form: forms.Arranging | forms.Talking, caller: Caller) -> Result | None:
        table = self._table
        match form:
            case forms.Choose():
                await lobby.choose(table, caller, form.seat, form.option, form.choice)
            case forms.Configure():
                await lobby.configure(table, caller, form.options)
            case forms.Consent():
                await consent.set_asking(table, caller, form.asking)
            case forms.Start():
                await lobby.start(table, caller)
            case forms.Rematch():
                if not (caller.host or table.state.setup.rematch):
                    self._visitor.require_right_to_start()
                return {"table": await self._tables.rematch(table, caller)}
            case forms.Rename():
                table.identify(self._device, name=form.name)
            case forms.Say():
                await talk.say(table, caller, self._device.name, form.text)
            case forms.Ask():
                await favours.ask(table, caller, form.seat, form.kind, form.about, form.asker)
            case forms.NeverMind():
                await favours.never_mind(table, caller, form.seat, form.kind, form.about)
            case forms.Point():
                talk.point(table, caller, self._device.name, form.places)
            case _:
                assert_never(form)
        return None
