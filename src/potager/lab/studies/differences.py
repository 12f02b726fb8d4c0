"""What differs between two sets of rules, in words."""

from potager.engine.decks import Counts
from potager.engine.kit import Row
from potager.lab.rules import playtest_of
from potager.lab.studies.numbers import Variant, shown
from potager.sheets.spelling import name_key

_UNPLAYED = ("name", "stand-in")


def differences(old: Variant, new: Variant) -> tuple[list[str], list[str]]:
    """A sentence for each, and the names of the rows that differ."""
    before, after = playtest_of(old.rules), playtest_of(new.rules)
    was, now = before.game._rule_options(), after.game._rule_options()
    sentences = [
        f"The option {key} goes from {shown(was[key])} to {shown(now[key])}."
        for key in old.rules.options | new.rules.options
        if was[key] != now[key]
    ]
    if new.deck_change:
        sentences.append(f"Each deck in turn has its {new.deck_change[0]} set to {new.deck_change[1]}.")
    old_rows, new_rows = ({name_key(row["name"]): row for row in each.rules.rows} for each in (old, new))
    old_decks, new_decks = before.decks(), after.decks()
    names: list[str] = []
    for key, row in (old_rows | new_rows).items():
        name = row["name"]
        if key not in old_rows or key not in new_rows:
            change = f"{name} is {'new' if key in new_rows else 'gone'}"
        elif name in old_decks and name in new_decks:
            change = _joined(name, _copies(old_decks[name], new_decks[name]))
        else:
            change = _joined(name, _cells(old_rows[key], row, before.kit.columns))
        if change:
            sentences.append(change + ".")
            names += {name: None, old_rows.get(key, row)["name"]: None}
    return sentences, names


def _joined(name: str, changes: list[str]) -> str:
    return f"{name}: {'; '.join(changes)}" if changes else ""


def _cells(old: Row, new: Row, columns: tuple[str, ...]) -> list[str]:
    pairs = {
        column: (old.get(column, ""), new.get(column, "")) for column in columns if column not in _UNPLAYED
    }
    # An empty cell is a nought, or for a count one copy.
    return [
        f"{column} from {_quoted(was)} to {_quoted(now)}"
        for column, (was, now) in pairs.items()
        if {was, now} != {"", "1" if column == "count" else "0"} and was != now
    ]


def _quoted(cell: str) -> str:
    return "nothing" if not cell else f"“{cell}”" if ":" in cell or "," in cell else cell


def _copies(old: Counts, new: Counts) -> list[str]:
    return [
        f"{name} from {old.get(name, 0)} to {new.get(name, 0)}"
        for name in old | new
        if old.get(name) != new.get(name)
    ]
