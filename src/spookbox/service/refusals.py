"""The one form in which every host passes a refusal on."""

from typing import TypedDict

from spookbox.tables.refusals import Reason, Refused


class Refusal(TypedDict):
    code: Reason
    detail: str


def refusal_body(refused: Refused) -> Refusal:
    return {"code": refused.reason, "detail": str(refused)}
