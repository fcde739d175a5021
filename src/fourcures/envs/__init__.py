"""PettingZoo and Gymnasium environments. Importing this package registers `fourcures/Classic-v0`."""

from fourcures.core.extras import extra

with extra("rl"):
    import gymnasium

    from fourcures.envs.seats import SeatsEnv as aec  # noqa: N813

__all__ = ["aec"]

gymnasium.register(
    "fourcures/Classic-v0",
    entry_point="fourcures.envs.classic.single:ClassicEnv",
    vector_entry_point="fourcures.envs.classic.vector:ClassicVectorEnv",
)
