"""What to call a line of a table or a plot."""

from fourcures.core.messages import name
from fourcures.core.protocol import Json


def label(row: Json, language: str) -> str:
    """Its bot, its roles and the options that were varied, as far as it has them. Options are named as their flags."""

    def team(roles: list[str]) -> str:
        return " + ".join(name(role, language) for role in roles)

    varied = row.get("options", {}).items()
    settings = [
        team(value) if isinstance(value, list) else f"{option} {str(value).lower()}" for option, value in varied
    ]
    return ", ".join(filter(None, [row.get("bot"), *settings, team(row.get("roles", []))]))
