"""The text of a save: everything needed to go on, with no simulation and no random numbers."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from cloudcastle.game.protocol import Action, Actor, Seat, State
from cloudcastle.game.session.log import Session
from cloudcastle.game.session.versioned_json import versioned_json

SAVE_FORMAT = 3

_IN_EVERY_SNAPSHOT = {"players", "seat", "turns", "outcome"}


class DamagedSave(ValueError):
    pass


class NewerSave(ValueError):
    pass


@dataclass(frozen=True)
class Save:
    format: int
    game: str
    physics: int
    seed: int
    seats: tuple[Seat, ...]
    level: dict[str, Any]
    log: list[dict[str, Any]]
    snapshot: dict[str, Any]

    def text(self) -> str:
        return _codec(Save).dump_json(self).decode() + "\n"


def parse_save(data: bytes) -> Save:
    try:
        content = versioned_json(data, SAVE_FORMAT)
    except ValueError as error:
        raise DamagedSave(str(error)) from None
    if (version := content["format"]) > SAVE_FORMAT:
        raise NewerSave(f"it has format {version}, and this version reads format {SAVE_FORMAT}")
    try:
        save: Save = _codec(Save).validate_python(content)
    except ValidationError as error:
        raise DamagedSave(_first_fault(error)) from None
    return save


def written_log(session: Session) -> list[dict[str, Any]]:
    names = {kind: name for name, kind in session.rules.actions.items()}
    return [{"do": names[type(step.action)], **_plain(step.action)} for step in session.steps]


def snapshot(state: State) -> dict[str, Any]:
    return _plain(state, exclude={"setup"})


def restore(session: Session, save: Save) -> None:
    """Plays the log into a new session, and checks that it leads to the snapshot."""
    for number, entry in enumerate(save.log, start=1):
        kind: type | None = session.rules.actions.get(str(entry.get("do")))
        if kind is None:
            raise DamagedSave(f"log entry {number} is no action of this game")
        try:
            action: Action = _codec(kind).validate_python(entry)
            session.restore(action)
        except ValidationError as error:
            raise DamagedSave(f"log entry {number}: {_first_fault(error)}") from None
        except ValueError as error:
            raise DamagedSave(f"log entry {number}: {error}") from None
    whole = session.actor is not Actor.CHANCE and save.snapshot.keys() >= _IN_EVERY_SNAPSHOT
    if not (whole and _agree(snapshot(session.state), save.snapshot)):
        raise DamagedSave("its log does not lead to its snapshot")


def _agree(one: object, other: object) -> bool:
    """In the fields that both have, so that a later release may add one."""
    if isinstance(one, dict) and isinstance(other, dict):
        return all(_agree(one[key], other[key]) for key in one.keys() & other.keys())
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_agree, one, other))
    return one == other


@cache
def _codec(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _plain(value: object, exclude: set[str] | None = None) -> dict[str, Any]:
    kind: type = type(value)
    return dict(_codec(kind).dump_python(value, mode="json", exclude=exclude))


def _first_fault(error: ValidationError) -> str:
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc'])) or 'the file'}: {first['msg'].lower()}"
