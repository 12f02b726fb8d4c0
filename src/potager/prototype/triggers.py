"""The triggers that a board sets off by itself, as they are typed."""

START = "start"
END = "end"


def entering(zone: str) -> str:
    return f"enters {zone}"
