from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from fourcures.core.protocol import Json

Z_95 = NormalDist().inv_cdf(0.975)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval of a win rate, which holds up near 0 and 1 where the usual one fails."""
    centre = (wins + Z_95**2 / 2) / (games + Z_95**2)
    reach = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return 0.0 if wins == 0 else centre - reach, 1.0 if wins == games else centre + reach


@dataclass
class Difference:
    """The mean of a difference of win rates that is measured once on each deal.

    `step` is the most that one game can change a measurement.
    """

    step: float = 1.0
    deals: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, measured: float) -> None:
        self.deals += 1
        self.total += measured
        self.squares += measured**2

    def data(self) -> Json:
        return {"difference": self.total / self.deals, "interval": list(self.interval())}

    def interval(self) -> tuple[float, float]:
        """Agresti and Min's 95% interval for matched pairs.

        It imagines two more deals, half a deal of which went each way, so it has width even if no deal differed.
        """
        deals = self.deals + 2
        centre = self.total / deals
        reach = Z_95 * sqrt((self.squares + self.step**2 - deals * centre**2) / deals**2)
        return max(centre - reach, -1.0), min(centre + reach, 1.0)
