"""A prototype's zones, as its rules state them and as they lie on a table."""

from typing import Literal, NamedTuple

from potager.engine.errors import quoted, suggestion
from potager.model import zones as model
from potager.model.board import NO_SEAT
from potager.prototype.mistakes import Zones, mistake
from potager.prototype.place import Place

_SEEN_BY = {"all": model.SeenBy.ALL, "owner": model.SeenBy.OWNER, "nobody": model.SeenBy.NOBODY}


class Zone(NamedTuple):
    """A place for cards. With `one_each`, a zone `hand` is `hand/0`, `hand/1` and so on.

    One that `holds` a kind has no other cards, and the cards of that kind are hidden only in such zones.
    """

    name: str
    seen_by: Literal["all", "owner", "nobody"]
    one_each: bool = False
    holds: str = ""

    def of(self, seat: int) -> str:
        """The name of this seat's, or of the shared one."""
        return f"{self.name}/{seat}" if self.one_each else self.name


def lay_out(zones: tuple[Zone, ...], players: int) -> dict[str, Place]:
    places = Zones[Place]()
    for zone in zones:
        if zone.seen_by not in _SEEN_BY:
            hint = suggestion(zone.seen_by, _SEEN_BY)
            raise mistake(f"the zone {quoted(zone.name)} can't be seen by {quoted(zone.seen_by)}.{hint}")
        kind = model.Zone(zone.name, _SEEN_BY[zone.seen_by], not zone.one_each)
        for owner in range(players) if zone.one_each else [NO_SEAT]:
            place = Place(kind, owner, zone.holds.lower())
            places[place.name] = place
    return places
