from math import sqrt
from statistics import NormalDist

Z_95 = NormalDist().inv_cdf(0.975)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval of a win rate, which holds up near 0 and 1 where the usual one fails."""
    centre = (wins + Z_95**2 / 2) / (games + Z_95**2)
    reach = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return 0.0 if wins == 0 else centre - reach, 1.0 if wins == games else centre + reach
