"""Whole campaigns, played by a bot. A run's seed and a campaign's number fix it, wherever it is played."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from fourcures.bots import registry as bots
from fourcures.bots.plain_play import play_out
from fourcures.bots.protocol import Campaigner, Tally, seed_of_game
from fourcures.core import records, registry, schema
from fourcures.core.campaigns import Campaign, new_campaign
from fourcures.core.chance import BOT_STREAM, Generator, pick_seed, started
from fourcures.core.errors import Refusal, writing
from fourcures.core.game import load
from fourcures.core.messages import Message
from fourcures.core.options import Options
from fourcures.core.protocol import PACE, Json
from fourcures.sim.runs import Report, save_record
from fourcures.sim.simulation import Counting
from fourcures.sim.workers import Workers


@dataclass
class CampaignsReport:
    """A campaign counts as one game, with the result of its last."""

    report: Report = field(default_factory=Report)
    months: list[Counter[str]] = field(default_factory=list)
    records: list[str] = field(default_factory=list)

    def add(self, other: "CampaignsReport") -> None:
        self.report.add(other.report)
        self.months = self.months or [Counter() for _ in other.months]
        for month, more in zip(self.months, other.months, strict=True):
            month.update(more)

    def data(self) -> Json:
        return self.report.data() | {"months": list(map(dict, self.months))}


@dataclass(frozen=True, eq=False)
class CampaignJob:
    game: str
    options: Json
    bot: str
    seed: int
    number: int
    with_records: bool = False

    def begun(self) -> tuple[Campaign, Campaigner, int]:
        """With its bot and its number of players. Raises a `Refusal` if it cannot be played."""
        own = {name: value for name, value in self.options.items() if name != "players"}
        campaign = new_campaign(self.game, seed_of_game(Generator(), self.seed, self.number), **own)
        bot = bots.find(registry.find(self.game).id, self.bot)
        if not isinstance(bot, Campaigner):
            raise Refusal(Message("bot-plays-no-campaign"))
        return campaign, bot, schema.read(Options, {"players": self.options.get("players")}, "options").players

    def __call__(self) -> CampaignsReport:
        campaign, bot, players = self.begun()
        began, g, report = time.thread_time(), started(self.seed, BOT_STREAM, self.number), CampaignsReport()
        moves, result = 0, ""
        while (view := campaign.view())["step"] != "ended" or view["sealed"]:
            if evening := campaign.evening():
                play_out(game := load(evening.record), bot, pick_seed(g), PACE)
                campaign, moves, result = campaign.with_game(game), moves + len(game.moves), str(game.result)
                if self.with_records:
                    report.records.append(records.as_text(game.record()))
            else:
                campaign = campaign.after(bot.between_games(view, players, g))
        report.report = Report(Tally(Counter([result]), moves), time.thread_time() - began)
        report.months = list(map(Counter, campaign.months()))
        return report


def play_all(jobs: Iterable[CampaignJob], workers: Workers, folder: Path | None, progress: Counting) -> CampaignsReport:
    total = CampaignsReport()
    if folder:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
    progress(0)
    for job, played in workers.do(jobs):
        assert isinstance(job, CampaignJob)
        total.add(played)
        if folder:
            for number, record in enumerate(played.records, start=1):
                save_record(folder / f"{job.game}-{job.seed}-{job.number + 1:06}-{number:02}.json", record.encode())
        progress(total.report.games)
    return total
