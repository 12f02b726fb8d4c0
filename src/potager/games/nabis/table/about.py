"""The game's description, its options as the new-game form offers them, and its windows."""

from potager.engine.kit import About, Field, FieldChoice, Stop
from potager.games.nabis.rules import board as b

# By phase, and whether it is the player's own turn.
STOPS = {
    (phase, own_turn): Stop(f"{'own' if own_turn else 'their'}_{phase.name}", label, own_turn)
    for phase, own_turn, label in [
        (b.AFTER_DRAW, False, "After they draw"),
        (b.AFTER_PLAY, False, "After each card they play or use"),
        (b.AFTER_ATTACKERS, False, "When they attack"),
        (b.AFTER_BLOCKERS, False, "After your blocks"),
        (b.AFTER_DAMAGE, False, "After combat damage"),
        (b.BEFORE_DISCARD, False, "At the end of their turn"),
        (b.AFTER_ATTACKERS, True, "When you attack"),
        (b.AFTER_BLOCKERS, True, "After their blocks"),
    ]
}
# In these windows, the player whose turn it is only ever answers a Treatment.
ANSWER = Stop("own_answer", "After their Treatment, outside combat", True)
STOPS |= {(phase, True): ANSWER for phase in (b.AFTER_DRAW, b.AFTER_PLAY, b.AFTER_DAMAGE, b.BEFORE_DISCARD)}

ABOUT = About(
    name="nabis",
    title="NABIS: The Gardening",
    blurb="A duel of decks. Tap Canna, grow Plants, set Pests loose, and keep a Treatment up your sleeve.",
    credit=(
        "NABIS: The Gardening belongs to its makers, who publish it at roadtriprolls.com. This version is "
        "unofficial. No card list is public, so its cards, decks and pictures are our stand-ins."
    ),
    least_players=2,
    most_players=2,
    fields=[
        Field("first", "The duel", "First turn", "seat", None, "By the rules, chance decides."),
        Field(
            "redraw",
            "House rules",
            "One free redraw",
            "flag",
            False,
            "Each may swap the opening seven, once.",
        ),
        Field(
            "pests_block",
            "House rules",
            "Pests can block",
            "flag",
            True,
            "The rules say both that they can and that they can’t.",
        ),
        Field(
            "max_copies",
            "House rules",
            "Copies of a card",
            "one",
            None,
            "The most that a deck may hold. Canna is never limited.",
            [FieldChoice(None, "No limit"), *(FieldChoice(copies, str(copies)) for copies in (4, 3, 2, 1))],
        ),
    ],
    notice="Its publisher marks this game 21+: its theme is growing cannabis.",
    stops=list({stop.key: stop for stop in STOPS.values()}.values()),
    has_decks=True,
)
