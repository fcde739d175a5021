"""Who plays each of a campaign's characters. It is shared by all devices, and lasts from one game to the next."""

from collections.abc import Container
from typing import Literal

from pydantic import BaseModel, ConfigDict
from typing_extensions import TypeAliasType

from fourcures.bots.registry import EXPERT, Strength
from fourcures.server.model.setup import Seat

Holder = Literal["here", "friend", "bot"] | Strength
"""The device that says so, whoever sits down by the link, or a bot. `bot` is `expert`."""

Choice = Holder | Literal["absent"]

SeenHolder = TypeAliasType("SeenHolder", Literal["here", "elsewhere", "friend", "bot", "absent"])
"""`elsewhere` is another device's `here`."""


class Player(BaseModel):
    model_config = ConfigDict(frozen=True)

    choice: Literal["here", "friend", "bot", "absent"] = "friend"
    strength: Strength = EXPERT
    device: str | None = None
    """For `here`, the digest of that device's seat token."""

    @classmethod
    def chosen(cls, choice: Choice, device: str) -> "Player":
        match choice:
            case "here":
                return cls(choice=choice, device=device)
            case "friend" | "bot" | "absent":
                return cls(choice=choice)
            case _:
                return cls(choice="bot", strength=choice)

    def seat(self, name: str) -> Seat:
        return Seat(name=name, bot=self.choice == "bot", strength=self.strength, holder=self.device)

    def seen_by(self, digests: Container[str]) -> SeenHolder:
        return "elsewhere" if self.device and self.device not in digests else self.choice
