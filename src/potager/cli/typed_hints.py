"""The terminal's `hint` command."""

from potager.tableside.hints import Hint


def hint_lines(hint: Hint) -> list[str]:
    first, *others = [f"{step.ask} {step.label}.".strip() for step in hint.steps]
    chance = "under 1%" if hint.chance < 0.01 else "over 99%" if hint.chance > 0.99 else f"{hint.chance:.0%}"
    return [
        f"Expert suggests: {first}",
        *(f"  Then: {step}" for step in others),
        f"Chance of winning: {chance}.",
    ]
