"""NABIS positions with windows in them, for the tests of passing and drafts."""

BOT = ("Bo", "greedy")
TREATMENT, SEEDLING, CABBAGE = "Leaf Scorch", "Eager Seedling", "Stout Cabbage"
DEAR = "Towering Sunflower"  # Nobody here has the Canna for it.


def duel(ada=(), bo=(), turn=0, mine=(), theirs=(), **pending):
    """Each has a card in hand and untapped Canna, so every window opens."""
    players = [
        {"hand": [DEAR, *hand], "deck": [DEAR] * 20, "garden": [*fighters, "Sativa", "Auto", "Auto"]}
        for hand, fighters in ((ada, mine), (bo, theirs))
    ]
    return {"turn": turn, "players": players, "pending": pending}


def unanswerable():
    """Ada's Seedling takes her only Canna, so she gets no window after Bo's Treatment."""
    position = duel([SEEDLING], [TREATMENT])
    position["players"][0]["garden"] = ["Sativa"]
    return position


def under_attack(ada=(TREATMENT,), attackers=1, blockers=1):
    """Bo has attacked and passed, and the window is Ada's."""
    theirs = [{"name": CABBAGE, "attacking": True, "tapped": True}] * attackers
    mine = [SEEDLING] * blockers
    return duel(ada, (), 1, mine, theirs, phase="after_attackers", priority=0, passes=1, has_attacked=True)
