"""PettingZoo and Gymnasium environments. Importing this package registers `fourcures/Classic-v0`."""

from typing import Any

from fourcures.core.extras import extra

with extra("rl"):
    import gymnasium
    from pettingzoo.utils import turn_based_aec_to_parallel  # type: ignore[import-untyped]

    from fourcures.envs.seats import SeatsEnv as aec  # noqa: N813

__all__ = ["aec", "parallel"]


def parallel(game: str, **options: Any) -> Any:
    """`aec` behind PettingZoo's Parallel API. Only the action of the seat that is asked counts."""
    return turn_based_aec_to_parallel(aec(game, **options))


gymnasium.register(
    "fourcures/Classic-v0",
    entry_point="fourcures.envs.classic.single:ClassicEnv",
    vector_entry_point="fourcures.envs.classic.vector:ClassicVectorEnv",
    # It checks its input itself, and these two wrappers would hide `layout` and `action_masks`.
    order_enforce=False,
    disable_env_checker=True,
)
