"""The terminal's `hint` command."""

from potager.bots.hints import Hint


def percent(chance: float) -> str:
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def hint_lines(hint: Hint) -> list[str]:
    first, *others = [f"{step.ask} {step.label}.".strip() for step in hint.steps]
    return [
        f"Expert suggests: {first}",
        *(f"  Then: {step}" for step in others),
        *([f"Why: {hint.why}"] if hint.why else []),
        f"Chance of winning: {percent(hint.chance)}.",
    ]
