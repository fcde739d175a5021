"""What to call a line of a table or a plot."""

from fourcures.core.messages import name
from fourcures.core.options import NONE
from fourcures.core.protocol import Json


def label(row: Json, language: str) -> str:
    """Its bot, its roles and the options that were varied, as far as it has them. Options are named as their flags."""

    def team(roles: list[str]) -> str:
        return " + ".join(name(role, language) for role in roles)

    def setting(option: str, value: object) -> str:
        if isinstance(value, list):
            return team(value) or f"{option} {NONE}"
        return f"{option} {str(value).lower()}"

    settings = [setting(*each) for each in row.get("options", {}).items()]
    return ", ".join(filter(None, [row.get("bot"), *settings, team(row.get("roles", []))]))
