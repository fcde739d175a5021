"""What a device is told besides the state of its table. None of it is stored."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fourcures.core.messages import MessageData
from fourcures.server.model.log import Speaker


class Reply(TypedDict):
    """To the command with this `id`. Some commands add a result: see `Results`."""

    type: Literal["reply"]
    id: int | None
    status: int
    message: NotRequired[MessageData]
    """Why it was refused, if it was."""


class Notice(TypedDict):
    type: Literal["notice"]
    message: MessageData


class Pointing(Speaker):
    type: Literal["pointing"]
    places: list[str]


News = Reply | Notice | Pointing
