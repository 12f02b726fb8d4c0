"""Each keyword does what its reminder says, and can be granted, removed and selected by."""

import pytest

from potager.games.nabis.cards.keywords import TRAITS
from tests.nabis.duel import Table, cast, growing, heirloom, nabis, plant, side, treatment


def fighter(effect, power=2, toughness=2, name="It", **cells):
    return plant(effect, name, power=power, toughness=toughness, **cells)


def fight(attacker, blocker):
    table = nabis(side(attacker), side(blocker)).attack(attacker["name"])
    return table.play(*table.choices("block with"))


@pytest.mark.parametrize(
    ("mine", "theirs", "can_block"),
    [
        ("flying", "", False),
        ("flying", "reach", True),
        ("flying", "flying", True),
        ("", "flying", True),
        ("protection from red", "", False),
        ("protection from blue", "", True),
        ("intimidate", "", False),
        ("fear", "", False),
        ("menace", "", False),
        ("This can't be blocked by creatures with power 2 or less.", "", False),
        ("This can't be blocked by creatures with power 3 or more.", "", True),
        ("This can't be blocked except by Walls.", "", True),
        ("This can't be blocked except by Pests.", "", False),
        ("", "This can block only creatures with flying.", False),
        ("", "This can't block creatures with power 2 or more.", False),
    ],
)
def test_who_can_block(mine, theirs, can_block):
    blocker = fighter(theirs, name="Other", cost="1 red", tags="wall")
    assert bool(nabis(side(fighter(mine)), side(blocker)).attack("It").choices("block with")) == can_block


def test_menace_is_blocked_only_while_two_could_block():
    table = nabis(side(fighter("menace")), side("Sprout", "Oak")).attack("It")
    assert table.choices("block with") == ["block with Oak", "block with Sprout"]
    table = nabis(side(fighter("menace")), side("Sprout", growing("Oak", tapped=True))).attack("It")
    assert table.hp == (25, 23)


@pytest.mark.parametrize(("canna", "hp"), [("Indica", 23), ("Auto", 25)])
def test_cannawalk(canna, hp):
    table = nabis(side(fighter("Swampwalk")), side("Oak", canna)).attack("It")
    assert table.play(*table.choices("block with")).hp == (25, hp)


@pytest.mark.parametrize(
    ("mine", "theirs", "survivors", "hp"),
    [
        (("trample", 5, 5), ("", 2, 2), (1, 0), (25, 22)),
        (("trample, deathtouch", 5, 5), ("", 2, 9), (1, 0), (25, 21)),
        (("trample", 5, 5), ("indestructible", 2, 2), (1, 1), (25, 22)),
        (("deathtouch", 1, 1), ("", 2, 9), (0, 0), (25, 25)),
        (("deathtouch", 0, 1), ("", 0, 1), (1, 1), (25, 25)),
        (("first strike", 2, 2), ("", 2, 2), (1, 0), (25, 25)),
        (("first strike", 2, 2), ("first strike", 2, 2), (0, 0), (25, 25)),
        (("first strike", 1, 2), ("", 2, 2), (0, 1), (25, 25)),
        (("double strike", 1, 2), ("", 2, 2), (0, 0), (25, 25)),
        (("double strike, trample", 3, 1), ("", 2, 2), (1, 0), (25, 21)),
        (("lifelink", 3, 3), ("lifelink", 2, 2), (1, 0), (28, 27)),
        (("lifelink", 3, 3), ("protection from green", 2, 2), (1, 1), (25, 25)),
        (("", 3, 3), ("absorb", 0, 1), (1, 1), (25, 28)),
        (("", 3, 3), ("block: destroy it after combat", 0, 1), (0, 0), (25, 25)),
    ],
)
def test_combat(mine, theirs, survivors, hp):
    table = fight(fighter(*mine), fighter(*theirs, name="Other"))
    assert ((len(table.me.garden), len(table.rival.garden)), table.hp) == (survivors, hp)


def test_lifelink_can_save_its_gardener():
    table = nabis(side("Oak", "Sprout"), side(fighter("lifelink"), hp=3)).attack("Oak", "Sprout")
    assert (table.play("no block", "block with It").hp, table.state.is_over) == ((25, 2), False)


def test_vigilance_haste_and_defender():
    assert nabis(side(fighter("vigilance"))).attack("It").me.tapped == []
    hasty = growing(fighter("haste | tap: heal 1"), drowsy=True)
    assert nabis(side(hasty)).choices() == ["attack with It", "end turn", "use It"]
    assert nabis(side(fighter("defender"))).choices("attack") == []


@pytest.mark.parametrize("word", [each.pattern for each in TRAITS])
def test_a_keyword_is_granted_removed_and_selected_by(word):
    counter = heirloom(f"once: heal 1 per your fighter with {word}", "Scale")
    giver = heirloom(f"once: grant all your fighters {word}", "Giver", cost="1 any")
    taker = heirloom(f"once: strip all your fighters of {word}", "Taker", cost="1 any")
    table = nabis(side(counter, giver, taker, fighter(word), "Oak"))
    assert table.copy().play("use Scale").hp == (26, 25)
    assert table.copy().play("use Giver", "use Scale").hp == (27, 25)
    assert "use Scale" not in table.copy().play("use Giver", "use Taker").choices()
    assert table.copy().play("use Taker", "use Giver", "use Scale").hp == (27, 25)
    assert table.play("use Giver").idle(2).play("use Scale").hp == (26, 25)


@pytest.mark.parametrize(
    ("word", "own"), [("hexproof", ["choose own Shy"]), ("shroud", []), ("protection from green", [])]
)
def test_who_can_choose_it(word, own):
    shy = fighter(word, name="Shy")
    assert cast("damage 1 to chosen target", side(shy), side(shy)).choices() == ["choose opponent", *own]
    assert cast("destroy all fighters", side(), side(shy)).rival.garden == []


def test_ward_is_paid_as_the_card_is_chosen():
    warded = fighter("Ward {2}", name="Shy")
    assert cast("damage 2 to chosen target", side("Auto"), side(warded)).choices() == ["choose opponent"]
    table = cast("damage 2 to chosen target", side("Auto", "Auto"), side(warded)).play("choose enemy Shy")
    assert (len(table.me.tapped), table.rival.garden) == (3, [])
    assert "Ann paid 2 to choose Shy." in table.log


def test_indestructible_still_dies_of_no_toughness():
    tough = side(fighter("indestructible", name="Tough"))
    assert cast("destroy all fighters; damage 5 to all fighters", side(), tough).rival.garden == ["Tough"]
    assert cast("weaken all fighters toughness 2", side(), tough).rival.garden == []


def test_one_that_must_attack_does_so_as_the_turn_is_ended():
    assert nabis(side(fighter("Attacks each turn if able."))).play("end turn").hp == (25, 23)


def test_one_that_must_be_blocked_takes_a_blocker():
    table = nabis(side("Sprout", fighter("This must be blocked if able.")), side("Rock")).attack(
        "Sprout", "It"
    )
    table.play("block with Rock")
    assert (table.hp, table.log.count("Bob’s Rock had to block.")) == ((25, 23), 1)
    assert "Bob blocked It with Rock." in table.log


def test_one_that_cannot_fight_alone():
    timid = fighter("This can't attack or block alone.")
    assert nabis(side(timid, "Sprout")).attack("It").hp == (25, 25)
    assert nabis(side(timid, "Sprout")).attack("It", "Sprout").hp == (25, 21)
    assert nabis(side("Sprout"), side(timid)).attack("Sprout").play("block with It").hp == (25, 23)


def test_flash_quick_and_slow():
    hand = [fighter("flash"), treatment("slow | heal 1", "Late"), treatment("heal 1", "Soon")]
    rival = side("Sativa", heirloom("quick | once: heal 1", "Bell"), "Spade", hand=hand)
    assert nabis(side("Sprout"), rival).attack("Sprout").choices() == [
        "pass",
        "play It",
        "play Soon",
        "use Bell",
    ]


def test_convoke_taps_fighters_for_their_colours():
    big = fighter("convoke", cost="1 red, 1 any")
    assert nabis(side("Sativa", "Sprout", hand=[big])).choices("play") == []
    table = nabis(side("Sativa", growing("Oak", drowsy=True), hand=[big])).play("play It")
    assert (table.me.garden, table.me.tapped) == (["Sativa", "Oak", "It"], ["Sativa", "Oak"])


def test_kicker_is_chosen_as_the_card_is_played():
    kicker = fighter("Kicker {R}\nIf this was kicked, it enters with two +1/+1 counters on it.")
    assert nabis(side("Sativa", hand=[kicker])).choices() == ["end turn", "play It"]
    table = nabis(side("Sativa", "Auto", hand=[kicker]))
    assert table.copy().play("play It").me.figures == {"It": "2/2"}
    table.play("kick and play It")
    assert (table.me.figures, table.me.tapped) == ({"It": "4/4"}, ["Sativa", "Auto"])


def test_cycling_and_flashback():
    table = nabis(side("Auto", hand=[fighter("Cycling {1}")])).play("discard and use It")
    assert (table.me.hand, table.me.compost, table.me.tapped) == (["Rock"], ["It"], ["Auto"])
    table = nabis(side("Auto", compost=[treatment("Gain 2 life.\nFlashback {R}")])).play("unearth It")
    assert (table.hp, table.me.compost, table.me.more["exile"]) == ((27, 25), [], ["It"])


def test_what_cycling_sets_off_is_saved_while_it_is_paid_for():
    watcher = heirloom("when you discard: heal 1", "Bell")
    table = nabis(side(watcher, "Auto", "Sativa", hand=[fighter("Cycling {1}")])).play("discard and use It")
    assert Table(table.game, table.game.from_position(table.state.position())).play("pay red").hp == (26, 25)


def test_renown_happens_once():
    table = nabis(side(fighter("renown 2"))).attack("It").idle(2).attack("It")
    assert (table.me.figures, table.hp) == ({"It": "4/4"}, (25, 19))


def test_undying_comes_back_once():
    axe = heirloom("twice: destroy all fighters", "Axe")
    table = nabis(side(axe, fighter("undying"))).play("use Axe")
    assert table.me.figures == {"It": "3/3"}
    assert table.play("use Axe").me.compost == ["It"]


def test_exalted_prowess_and_bloodthirst():
    assert nabis(side(heirloom("exalted"), "Sprout", "Oak")).attack("Sprout").hp == (25, 22)
    assert nabis(side(heirloom("exalted"), "Sprout", "Oak")).attack("Sprout", "Oak").hp == (25, 20)
    table = nabis(
        side(fighter("prowess"), "Auto", hand=["Sativa", "Scorch", fighter("bloodthirst 2", name="Leech")])
    )
    table.play("play Sativa", "play Scorch", "play Leech")
    assert table.me.figures == {"It": "3/3", "Leech": "4/4"}
