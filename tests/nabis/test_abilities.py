"""Every verb, target, count and trigger of the effect language does what its card says."""

import pytest

from tests.nabis.duel import cast, growing, heirloom, nabis, pest, pesticide, plant, side, treatment

TAPPED_OAK = growing("Oak", tapped=True)


@pytest.mark.parametrize(
    ("effect", "hp"),
    [
        ("heal 2", (27, 25)),
        ("damage 2 to opponent", (25, 23)),
        ("damage 2 to you", (23, 25)),
        ("damage 2 to both gardeners", (23, 23)),
    ],
)
def test_steps_on_gardeners(effect, hp):
    assert cast(effect).hp == hp


@pytest.mark.parametrize(
    ("effect", "figures", "next_turn"),
    [
        ("boost all plants power 2", "6/5", "4/5"),
        ("boost all plants toughness 2", "4/7", "4/5"),
        ("boost all plants power 1 toughness 2", "5/7", "4/5"),
        ("weaken all plants power 2", "2/5", "4/5"),
        ("weaken all plants toughness 2", "4/3", "4/5"),
        ("weaken all plants power 1 toughness 2", "3/3", "4/5"),
        ("boost all plants power 1 toughness 2 per 10 hp", "6/9", "4/5"),
        ("counter 2 on all plants", "6/7", "6/7"),
        ("counter 2 on all plants; remove 1 counter from all plants", "5/6", "5/6"),
        ("remove 2 counters from all plants", "3/4", "3/4"),
    ],
)
def test_steps_on_figures(effect, figures, next_turn):
    table = cast(effect, side(growing("Oak", counters=1)))
    assert (table.me.figures["Oak"], table.idle().me.figures["Oak"]) == (figures, next_turn)


def test_cards_go_to_their_own_owners_piles():
    table = cast("destroy all plants; return all heirlooms to hand", side("Oak"), side("Sprout", "Spade"))
    assert (table.me.compost, table.rival.compost, table.rival.hand) == (["It", "Oak"], ["Sprout"], ["Spade"])


def test_tapping_untapping_and_waking():
    table = cast("tap all enemy plants; untap all your cards", side(TAPPED_OAK), side("Rock"))
    assert (table.me.tapped, table.attack("Oak").hp) == ([], (25, 22))
    assert cast("wake all plants", side(growing("Oak", drowsy=True))).choices("attack") == ["attack with Oak"]


@pytest.mark.parametrize(
    ("effect", "hp"),
    [
        ("forbid all your plants to attack", {25}),
        ("forbid all enemy plants to block", {22}),
        ("sneak all your plants", {22}),
        ("prevent combat damage", {25}),
    ],
)
def test_steps_on_combat_last_for_the_turn(effect, hp):
    def after_an_attack(table):
        if table.choices("attack"):
            table.attack("Oak")
        return table.outcomes(lambda end: end.hp[1])

    table = cast(effect, side("Oak"), side("Rock"))
    assert after_an_attack(table.copy()) == hp
    assert after_an_attack(table.idle(2)) == {22, 25}


def test_prevented_combat_hurts_no_fighter():
    table = cast("prevent combat damage", side("Sprout"), side("Sprout")).attack("Sprout")
    assert table.play("block with Sprout").rival.garden == ["Sprout"]


def test_drawing_and_milling_take_from_the_top():
    piled = side(deck=["Oak", "Snip", "Spade", "Rock"])
    table = cast("draw 1; mill 2; mill opponent 1; opponent draws 2", piled, piled)
    assert (table.me.hand, table.me.compost, table.me.deck) == (["Oak"], ["It", "Spade", "Snip"], ["Rock"])
    assert (table.rival.compost, table.rival.hand) == (["Oak"], ["Snip", "Spade"])


def test_finding_takes_any_card_that_fits_and_shows_nobody():
    me = side(deck=["Snip", "Oak", "Rock", "Sprout"])
    tables = [cast("find plant costing up to 2", me, position={"seed": seed}) for seed in range(8)]
    assert {tuple(table.me.hand) for table in tables} == {("Oak",), ("Sprout",)}
    assert (len(tables[0].me.deck), tables[0].me.seen) == (3, [])
    assert tables[0].log[-1] == "It let Ann draw a card."
    assert cast("find pest", me).me.hand == []


def test_whoever_discards_chooses_and_runs_out_without_harm():
    table = cast(
        "discard 1; opponent discards 3; heal 1", side(hand=["Oak", "Rock"]), side(hand=["Oak", "Snip"])
    )
    assert (table.state.to_move, table.choices()) == (0, ["compost Oak", "compost Rock"])
    assert table.play("compost Rock").state.to_move == 1
    table.play("compost Snip", "compost Oak")
    assert (table.me.hand, table.rival.compost, table.hp) == (["Oak"], ["Oak", "Snip"], (26, 25))


def test_recovering_reaches_ones_own_compost():
    table = cast(
        "recover chosen plant", side(compost=["Oak", "Snip", "Sprout", "Oak"]), side(compost=["Rock"])
    )
    assert table.choices() == ["take Oak", "take Sprout"]
    assert (table.play("take Oak").me.hand, table.me.compost) == (["Oak"], ["It", "Snip", "Sprout", "Oak"])


def test_a_treatment_does_not_recover_itself():
    assert cast("recover chosen treatment", side(compost=["Snip"])).choices() == ["take Snip"]


def test_a_replanted_card_arrives_drowsy_and_is_it():
    me = side(compost=[plant("play: heal 2", "Bulb")])
    table = cast("replant chosen plant; counter 1 on it", me).play("take Bulb")
    assert (table.me.figures, table.hp, table.choices()) == ({"Bulb": "2/2"}, (27, 25), ["end turn"])


def test_a_card_can_recover_itself():
    table = cast("destroy all plants", side(), side(plant("dies: recover this", "Dock")))
    assert (table.rival.hand, table.rival.compost) == (["Dock"], [])


@pytest.mark.parametrize(
    ("effect", "has_added", "tapped", "may_add"),
    [
        ("add canna", False, False, False),
        ("add canna", True, None, False),
        ("add extra canna", False, True, True),
        ("add extra canna", True, True, False),
    ],
)
def test_canna_from_a_card_is_the_turns_one_unless_it_is_extra(effect, has_added, tapped, may_add):
    table = cast(effect, side(hand=["Indica"], deck=["Rock", "Auto"], canna_added=has_added))
    assert (table.me.cards.get("Auto", {}).get("tapped"), bool(table.choices("play"))) == (tapped, may_add)


MINE = side("Sprout", "Spade")
THEIRS = side(TAPPED_OAK, growing("Aphid", counters=2), "Mould", "Spray", growing("Auto", tapped=True))


@pytest.mark.parametrize(
    ("group", "picked"),
    [
        ("plant", "Oak Sprout"),
        ("your plant", "Sprout"),
        ("enemy plant", "Oak"),
        ("pest", "Aphid Mould"),
        ("fighting pest", "Aphid"),
        ("fighter", "Aphid Oak Sprout"),
        ("heirloom", "Spade"),
        ("pesticide", "Spray"),
        ("canna", "Auto Sativa"),
        ("your card", "Sativa Spade Sprout"),
        ("heirloom, pesticide or fighting pest", "Aphid Spade Spray"),
        ("tapped fighter", "Oak"),
        ("untapped fighter", "Aphid Sprout"),
        ("red card", "Auto Oak"),
        ("green plant", "Oak Sprout"),
        ("green red card", "Oak"),
        ("untapped black card", "Aphid Mould"),
        ("fighter costing up to 1", "Aphid Sprout"),
        ("card with power up to 3", "Oak Sprout"),
        ("fighter with power at least 4", "Aphid"),
        ("untapped plant with power up to 3", "Sprout"),
    ],
)
def test_a_group_picks_out_the_same_cards_for_chosen_all_and_per(group, picked):
    offered = cast(f"destroy chosen {group}", MINE, THEIRS).choices()
    assert " ".join(sorted(choice.split()[-1] for choice in offered)) == picked
    table = cast(f"destroy all {group}", MINE, THEIRS)
    assert " ".join(sorted(table.me.compost[1:] + table.rival.compost)) == picked
    sides = [group] if group.startswith(("your", "enemy")) else [f"your {group}", f"enemy {group}"]
    healed = cast("; ".join(f"heal 1 per {each}" for each in sides), MINE, THEIRS).hp[0] - 25
    assert healed == len(picked.split())


def test_a_target_is_any_fighter_or_the_opponent():
    table = cast("damage 2 to chosen target", MINE, side("Aphid", "Mould"))
    assert table.choices() == ["choose enemy Aphid", "choose opponent", "choose own Sprout"]
    assert table.copy().play("choose opponent").hp == (25, 23)
    assert (table.play("choose enemy Aphid").rival.compost, table.hp) == (["Aphid"], (25, 25))


def test_a_step_for_fighters_passes_over_other_cards():
    assert cast("damage 1 to chosen pest", MINE, THEIRS).choices() == ["choose enemy Aphid"]
    table = cast("tap chosen heirloom; counter 1 on it", MINE).play("choose own Spade")
    assert table.me.cards["Spade"]["counters"] == 0


@pytest.mark.parametrize(("state", "picked"), [("attacking", "enemy Oak"), ("blocking", "own Rock")])
def test_attacking_and_blocking_pick_out_those_in_combat(state, picked):
    rival = side("Rock", "Sprout", "Sativa", hand=[treatment(f"play: destroy chosen {state} fighter")])
    table = nabis(side("Oak", "Aphid"), rival).attack("Oak").play("pass", "block with Rock")
    assert table.copy().play("play It").choices() == [f"choose {picked}"]
    assert table.play("pass").choices() == ["pass"]


def test_this_and_other_tell_copies_apart():
    twin = plant("once: counter 1 on this; boost all your other plants power 5")
    garden = nabis(side(twin, twin)).play("use It").state.view(0)["players"][0]["garden"]
    assert [each["power"] for each in garden] == [2, 6]


def test_it_is_the_card_last_chosen():
    effect = "tap chosen plant; may tap chosen plant; counter 1 on it"
    table = cast(effect, side("Sprout", "Oak")).play("choose own Oak")
    assert table.copy().play("choose own Sprout").me.figures == {"Sprout": "3/3", "Oak": "3/4"}
    assert table.play("decline").me.figures == {"Sprout": "2/2", "Oak": "3/4"}


def test_it_is_chosen_even_when_per_comes_to_nothing():
    table = cast("damage 1 to chosen plant per your pest; damage 2 to it", side(), side("Sprout"))
    assert table.play("choose enemy Sprout").rival.compost == ["Sprout"]


COUNTED = (
    side("Oak", hp=21, hand=["Rock"] * 2, compost=["Oak", "Oak", "Snip"]),
    side(hp=9, hand=["Rock"] * 4, compost=["Snip"] * 5 + ["Oak"]),
)


@pytest.mark.parametrize(
    ("words", "healed"),
    [
        ("per card in hand", 4),
        ("per card in enemy hand", 8),
        ("per plant in compost", 4),
        ("per card in compost", 6),
        ("per treatment in enemy compost", 10),
        ("per hp", 42),
        ("per enemy hp", 18),
        ("per 4 enemy hp", 4),
        ("per enemy plant", 0),
        ("if at least 21 hp", 2),
        ("if at least 22 hp", 0),
        ("if at most 21 hp", 2),
        ("if at most 20 hp", 0),
        ("if no enemy plants", 2),
        ("if no your plants", 0),
    ],
)
def test_counts_and_conditions(words, healed):
    assert cast(f"heal 2 {words}", *COUNTED).hp[0] == 21 + healed


def test_counters_on_this_are_counted():
    me = side(growing(plant("once: heal 1 per counter on this"), counters=3), growing("Oak", counters=1))
    assert nabis(me).play("use It").hp == (28, 25)


def test_one_step_has_a_ceiling():
    assert cast("heal 999 per hp").hp[0] == 25 + 9999


@pytest.mark.parametrize(("hp", "after"), [(5, 7), (6, 6)])
def test_a_condition_in_the_head_is_looked_at_once(hp, after):
    me = side("Sativa", hand=[treatment("play if at most 5 hp: heal 1; heal 1")], hp=hp)
    assert nabis(me).play("play It").hp[0] == after


def test_a_may_covers_its_own_step():
    table = cast("may heal 1; heal 2")
    assert table.choices() == ["accept", "decline"]
    assert (table.copy().play("accept").hp[0], table.play("decline").hp[0]) == (28, 27)


@pytest.mark.parametrize(
    "step",
    [
        "discard 1",
        "opponent discards 1",
        "destroy all pests",
        "recover chosen card",
        "heal 1 per enemy card",
        "add canna",
        "damage 1 to chosen plant per enemy card",
    ],
)
def test_nothing_is_asked_or_offered_that_would_do_nothing(step):
    assert cast(f"may {step}", side("Oak", canna_added=True)).choices("decline") == []
    assert nabis(side("Oak", heirloom(f"once: {step}; heal 1"), canna_added=True)).choices("use") == []


def test_nothing_is_asked_about_a_card_that_has_gone():
    table = cast("destroy chosen plant; may tap it", side(), side("Oak")).play("choose enemy Oak")
    assert table.choices() == ["end turn"]


def test_a_lasting_ability_reaches_newcomers_and_goes_with_its_card():
    trellis = heirloom("static: boost all your plants power 1 toughness 1 | once: destroy this")
    table = nabis(side(trellis, "Aphid", "Sativa", hand=["Sprout"]), side("Oak")).play("play Sprout")
    assert (table.me.figures, table.rival.figures) == ({"Aphid": "2/2", "Sprout": "3/3"}, {"Oak": "3/4"})
    assert table.play("use It").me.figures["Sprout"] == "2/2"


def test_a_lasting_ability_follows_its_counts():
    marrow = plant(
        "static if at least 1 card in compost: boost this power 2 per plant in compost; sneak this", "Marrow"
    )
    assert nabis(side(marrow), side("Rock")).attack("Marrow").choices("block") == ["block with Rock"]
    assert cast("mill 2", side(marrow), side("Rock")).attack("Marrow").hp == (25, 20)


def test_lasting_bans():
    wall, bolt = plant("static: forbid this to attack", "Wall"), plant("static: forbid this to block", "Bolt")
    table = nabis(side(wall, bolt), side(wall, bolt))
    assert table.choices("attack") == ["attack with Bolt"]
    assert table.attack("Bolt").choices("block") == ["block with Wall"]


ATTACK = ["attack with It", "attack"]


@pytest.mark.parametrize(
    ("head", "moves", "times"),
    [
        ("attack", [*ATTACK, "block with Rock"], 1),
        ("attack", ["attack with Sprout", "attack", "no block"], 0),
        ("hit", [*ATTACK, "no block"], 1),
        ("hit", [*ATTACK, "block with Rock"], 0),
        ("blocked", [*ATTACK, "block with Rock"], 1),
        ("blocked", [*ATTACK, "no block"], 0),
        ("block", [*ATTACK, "block with Rock"], 0),
        ("block", ["end turn", "attack with Rock", "attack", "block with It"], 1),
        ("dies", [*ATTACK, "block with Aphid"], 1),
        ("dies", ["attack with Sprout", "attack", "block with Aphid"], 0),
        ("start", ["end turn"], 0),
        ("start", ["end turn", "end turn"], 1),
        ("end", ["end turn", "end turn"], 1),
        ("when your plant attacks", ["attack with It", "attack with Sprout", "attack"], 2),
        ("once when your plant attacks", ["attack with It", "attack with Sprout", "attack"], 1),
        ("when enemy pest attacks", ["end turn", "attack with Rock", "attack with Aphid", "attack"], 1),
        ("when enemy fighter attacks", ATTACK, 0),
        ("when your fighter dies", ["attack with Sprout", "attack", "block with Aphid"], 1),
        ("when your fighter dies", [*ATTACK, "block with Aphid"], 0),
        ("when enemy pest dies", ["attack with Sprout", "attack", "block with Aphid"], 1),
        ("when enemy plant dies", ["attack with Sprout", "attack", "block with Aphid"], 0),
    ],
)
def test_triggers_of_the_turn_and_of_combat(head, moves, times):
    table = nabis(side(plant(f"{head}: heal 1"), "Sprout"), side("Rock", "Aphid"))
    assert table.play(*moves).hp[0] == 25 + times


@pytest.mark.parametrize(
    ("head", "mine", "theirs"),
    [
        ("when you play card", 3, 0),
        ("when you play canna", 1, 0),
        ("when you play plant", 1, 0),
        ("when you play treatment", 1, 0),
        ("twice when you play card", 2, 0),
        ("when opponent plays card", 0, 3),
        ("when opponent plays pest", 0, 0),
        ("when you heal", 1, 0),
    ],
)
def test_triggers_that_watch_cards_being_played(head, mine, theirs):
    watcher = pest(f"{head}: mill 1", "Watcher")
    table = nabis(
        side(watcher, "Sativa", hand=["Sativa", "Sprout", treatment("play: heal 1")]), side(watcher)
    )
    table.play("play Sativa", "play Sprout", "play It")
    assert (5 - len(table.me.deck), 5 - len(table.rival.deck)) == (mine, theirs)


def test_a_card_does_not_watch_itself_arrive():
    table = nabis(side("Sativa", "Sativa", hand=[plant("when you play plant: counter 1 on it"), "Sprout"]))
    assert table.play("play It", "play Sprout").me.figures == {"It": "1/1", "Sprout": "3/3"}


def test_it_is_the_attacker_or_the_other_fighter():
    trap = pesticide("when enemy plant attacks: damage 2 to it")
    assert nabis(side("Sprout", "Aphid"), side(trap)).attack("Sprout", "Aphid").hp == (25, 23)
    thorn = plant("block: destroy it | blocked: destroy it")
    assert nabis(side("Oak"), side(thorn)).attack("Oak").play("block with It").rival.garden == ["It"]
    assert nabis(side(thorn), side("Oak")).attack("It").play("block with Oak").rival.garden == []


def test_start_follows_the_draw_and_end_comes_before_the_discard():
    assert nabis(side(), side(heirloom("start: heal 1 per card in hand"))).idle().hp == (25, 26)
    table = nabis(side(heirloom("end: draw 1"), hand=["Rock"] * 7)).play("end turn")
    assert table.asked == (0, "discard")


@pytest.mark.parametrize(("turn", "order"), [(0, "BADC"), (1, "DCBA")])
def test_the_active_players_triggers_come_first_and_oldest_first(turn, order):
    a, b, c, d = (plant("dies: heal 1", name) for name in "ABCD")
    sides = side(b, a, heirloom("once: destroy all plants")), side(d, c, "It")
    table = nabis(*sides, position={"turn": turn}).play("use It")
    assert "".join(line[0] for line in table.log if " gave " in line) == order


def test_a_trigger_resolves_before_the_next_step_and_its_owner_chooses():
    rival = side(plant("dies: damage 9 to chosen target", "Burr"))
    table = cast("destroy all enemy plants; heal 9", side(hp=9), rival)
    assert table.state.to_move == 1
    assert table.play("choose opponent").state.winners() == [1]


def test_a_used_ability_is_paid_for_and_counted_by_the_copy():
    pump = heirloom("twice pay 1 green: heal 1")
    table = nabis(side(pump, pump, *["Sativa"] * 3)).play("use It", "use It")
    assert table.choices("use") == ["use It (copy 2)"]
    assert (table.play("use It (copy 2)").choices("use"), table.hp) == ([], (28, 25))
    assert table.idle(2).choices("use") == ["use It"]


def test_abilities_and_ways_to_pay_are_told_apart():
    tool = heirloom("once pay 1 green and 1 red or 2 any: heal 1 | static: sneak all plants | once: draw 1")
    table = nabis(side(tool, "Sativa", "Auto", "Hybrid"))
    ways = ["use It (ability 1, 1 green, 1 red)", "use It (ability 1, 2 any)", "use It (ability 2)"]
    assert table.choices("use") == ways
    assert table.copy().play(ways[0]).me.tapped == ["Sativa", "Auto"]
    assert (table.play(ways[1], "pay blue").me.tapped, table.hp) == (["Auto", "Hybrid"], (26, 25))


@pytest.mark.parametrize(
    "effect", ["once if at most 24 hp: heal 1", "once: heal 1; destroy chosen pest", "once pay 1 red: heal 1"]
)
def test_an_ability_waits_for_its_condition_its_target_and_its_price(effect):
    assert nabis(side(heirloom(effect), "Sativa")).choices("use") == []
    assert nabis(side(heirloom(effect), "Auto", "Mould", hp=24)).choices("use") == ["use It"]


def test_only_a_fighter_is_too_drowsy_to_tap():
    hand = [plant("tap: heal 1", "Poppy"), heirloom("tap: heal 1")]
    table = nabis(side("Sativa", "Sativa", hand=hand)).play("play Poppy", "play It")
    assert table.choices("use") == ["use It"]
    assert table.play("use It").choices("use") == []
    assert table.idle(2).play("use Poppy").choices("attack") == []


def test_a_card_that_is_untapped_can_be_tapped_again_but_not_for_ever():
    table = nabis(side(heirloom("tap: heal 1; untap this"))).play(*["use It"] * 9)
    assert (table.hp, table.choices()) == ((34, 25), ["end turn"])


def test_a_limited_trigger_whose_condition_fails_is_not_used_up():
    me = side(heirloom("once when you heal if at least 27 hp: draw 1", "Gauge"))
    assert cast("heal 1", me).me.hand == []
    assert cast("heal 1; heal 1; heal 1", me).me.hand == ["Rock"]


def test_a_copy_that_an_ability_is_about_is_an_option_of_its_own():
    twin = plant("once: tap chosen plant; counter 1 on this")
    table = nabis(side(twin, growing(twin, uses=[1]))).play("use It")
    assert table.choices() == ["choose own It", "choose own It (copy 2)"]
