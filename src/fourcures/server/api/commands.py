"""What each socket message does. `docs/http.md` lists them."""

from typing import assert_never

from fourcures.server.api import forms
from fourcures.server.api.wire import Result
from fourcures.server.model.limits import Allowance
from fourcures.server.model.tokens import digest
from fourcures.server.tables import cardboard, play, seating, talk, timekeeping
from fourcures.server.tables.registry import TableRegistry
from fourcures.server.tables.table import Caller, Device, Table


class Commands:
    """One device's commands to one table."""

    def __init__(self, tables: TableRegistry, table: Table, device: Device) -> None:
        self._tables = tables
        self._table = table
        self._device = device
        self._talk = Allowance(tables.services.limits.talk_per_second, tables.services.clock)

    async def run(self, form: forms.Command) -> Result | None:
        if isinstance(form, forms.Ping):
            return None
        if isinstance(form, forms.Shown):
            self._device.seen = form.log
            self._table.caught_up.set()
            return None
        if isinstance(form, forms.Talking):
            self._talk.spend()
        async with self._table.changing(self._device.digests) as caller:
            return await self._carry_out(form, caller)

    async def _carry_out(self, form: forms.Playing | forms.Seating | forms.Talking, caller: Caller) -> Result | None:
        table, device = self._table, self._device
        match form:
            case forms.Move():
                return {"played": await play.move(table, caller, form.version, form.moves)}
            case forms.Draw():
                return {"wanted": await cardboard.draw(table, caller, form.version, form.move, form.cards)}
            case forms.Correct():
                await cardboard.correct(table, caller, form.version, form.entry, form.place, form.card)
            case forms.Undo():
                return {"played": await play.undo(table, caller, form.version)}
            case forms.Pass():
                await play.let_pass(table, caller, form.version, form.for_others)
            case forms.Pause():
                timekeeping.set_paused(table, caller, form.paused)
            case forms.SkipSand():
                play.require_version(table, form.version)
                await timekeeping.skip_sand(table, caller)
            case forms.Answer():
                await play.answer(table, caller, form.request, form.agree)
            case forms.Withdraw():
                play.withdraw(table, caller, form.request)
            case forms.Sit():
                token = await seating.sit(table, caller, form.seat, form.name)
                device.digests.add(digest(token))
                return {"token": token}
            case forms.Vacate():
                await seating.vacate(table, caller, form.seat)
            case forms.SeatBot():
                await seating.seat_bot(table, caller, form.seat)
            case forms.Adjust():
                await seating.adjust(table, caller, form.seat, form.name, form.pace)
            case forms.Choose():
                await seating.choose(table, caller, form.seat, form.option, form.choice)
            case forms.Configure():
                await seating.configure(table, caller, form.options)
            case forms.Consent():
                await seating.set_consent(table, caller, form.asking)
            case forms.Start():
                await seating.start(table, caller)
            case forms.Rematch():
                return {"table": await self._tables.rematch(table, caller)}
            case forms.Rename():
                device.name = form.name
                table.announce()
            case forms.Say():
                await talk.say(table, caller, device.name, form.text)
            case forms.Point():
                talk.point(table, caller, device.name, form.places)
            case _:
                assert_never(form)
        return None
