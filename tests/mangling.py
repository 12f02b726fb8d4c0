"""Spoils a position or a view, to see that it is refused or still plays."""

import copy


def mangle(value, chooser, strays):
    """Change or drop one thing, at any depth."""
    key = chooser.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value[key], dict | list) and value[key] and chooser.random() < 0.85:
        mangle(value[key], chooser, strays)
    elif chooser.random() < 0.2:
        del value[key]
    else:
        value[key] = copy.deepcopy(chooser.choice(strays))
