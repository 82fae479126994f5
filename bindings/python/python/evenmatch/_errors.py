"""What is raised, and what is warned of."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any


class EvenmatchError(ValueError):
    """Input that was refused. Nothing has been changed.

    `code` says what went wrong, as the API does, and never changes. `arguments` has the values in the
    message, and `remedy` what can be done about it, if anything in particular.
    """

    def __init__(
        self,
        message: str,
        code: str = "bad-request",
        arguments: Mapping[str, str] | None = None,
        remedy: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.arguments = dict(arguments or {})
        self.remedy = remedy

    def __str__(self) -> str:
        # A KeyError would put it in quotes.
        return str(self.args[0])


class RosterError(EvenmatchError):
    """A roster cannot be read, or cannot be split as was asked."""


class NoSplitError(RosterError):
    """The roster is fine, but no teams keep all of its rules."""


class RulesError(EvenmatchError):
    """A rule set is unknown or faulty."""


class MatchError(EvenmatchError):
    """A match, or a history of them, is faulty."""


class SettingError(EvenmatchError):
    """A rating system is unknown, or a setting of one is."""


class StudyError(EvenmatchError):
    """A study is unknown, faulty or too large."""


class UnknownPlayerError(EvenmatchError, KeyError):
    """Nobody has that name."""


class InputWarning(UserWarning):
    """Something in the input was skipped or assumed. The result's `notes` say the same."""


_CODES: dict[type[EvenmatchError], str] = {
    RosterError: "bad-roster bad-lobby bad-seating bad-wish bad-earlier-game bad-name same-name listed-twice "
    "unknown-tier unknown-role",
    NoSplitError: "no-split",
    RulesError: "unknown-rules bad-rules",
    MatchError: "bad-sheet bad-result too-few-teams repeated-player",
    SettingError: "unknown-system bad-setting whose-setting",
    StudyError: "bad-scenario not-a-calibration bad-histogram",
    UnknownPlayerError: "unknown-player not-in-history",
}


def from_view(problem: Mapping[str, Any]) -> EvenmatchError:
    kind = next((kind for kind, codes in _CODES.items() if problem["code"] in codes.split()), EvenmatchError)
    return kind(**problem)


def from_json(problem: str) -> EvenmatchError:
    return from_view(json.loads(problem))
