"""The shape in which a table is shown to a seat or a spectator."""

from typing import Any, NotRequired, TypedDict

from spookbox.core.state import Event, View
from spookbox.tables.seats import Kind


class SeatInfo(TypedDict):
    kind: Kind
    name: str | None
    level: str | None
    portrait: str | None
    helpers: list[str]
    connected: bool
    stand_in: bool


class TableView(TypedDict):
    id: str
    game: str
    options: NotRequired[dict[str, Any]]
    seats: list[SeatInfo]
    seat: int | None
    revision: int
    version: int
    moves_left: int
    actor: int | None
    legal: list[str]
    view: View
    events: list[Event]
    views: NotRequired[list[View]]
    winners: list[int] | None
    scores: list[int]
    next: str | None
    code: str | None
