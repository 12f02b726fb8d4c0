"""The `--seat` flag of the commands that read a record."""

from potager.engine.errors import BadInput, quoted
from potager.engine.steps import SPECTATOR


def typed_seat(typed: str, players: list[str], or_spectator: bool = False) -> int:
    known = {name.casefold(): seat for seat, name in enumerate(players)}
    known |= {str(seat): seat for seat in range(len(players))}
    known |= {"spectator": SPECTATOR} if or_spectator else {}
    if (found := known.get(typed.strip().casefold())) is None:
        seats = [f"{seat} ({name})" for seat, name in enumerate(players)] + ["spectator"] * or_spectator
        raise BadInput(f"--seat is {quoted(typed)}. Choose from: {', '.join(seats)}.")
    return found
