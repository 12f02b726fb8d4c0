"""Tokens, attachments, exile, shields, prices, mana sources and control, as docs/rules/nabis.md has them."""

import pytest

from potager.games.nabis.rules import limits
from tests.nabis.duel import card, cast, growing, heirloom, nabis, pesticide, plant, side, treatment

AXE = heirloom("9 times: destroy chosen card", "Axe")
HAND = heirloom("9 times: return chosen card to hand", "Hand")
CHARM = pesticide("Enchant creature\nEnchanted creature gets +1/+1 and has flying.", "Charm")
CANE = heirloom("Equipped creature gets +2/+0.\nEquip {1}", "Cane")


def exile(seat):
    return getattr(seat, "more", {}).get("exile", [])


def test_a_token_is_drowsy_dies_and_is_in_no_pile():
    watcher = heirloom("when your fighter dies: heal 1", "Bell")
    table = cast("create 2 1/1 green Shoot tokens with reach", side(AXE, HAND, watcher))
    assert (table.me.figures, table.choices("attack")) == ({"Shoot token": "1/1"}, [])
    table.play("use Axe", "choose own Shoot token", "use Hand", "choose own Shoot token")
    assert (table.hp, table.me.compost, table.me.hand, table.me.figures) == ((26, 25), ["It"], [], {})


def test_a_copy_is_as_printed_and_tokens_are_limited():
    table = cast("copy chosen fighter", side(), side(growing("Oak", counters=2))).play("choose enemy Oak")
    assert (table.me.figures, table.me.cards["Oak"]["token"]) == ({"Oak": "3/4"}, True)
    assert cast('create 99 "Sprout"').me.garden.count("Sprout") == limits.MAX_TOKENS


def test_a_treasure_is_added_to_the_set():
    table = cast("Create a Treasure token.", side(hand=["Scorch"])).play("use Treasure", "play Scorch")
    assert (table.hp, table.me.garden) == ((25, 22), ["Sativa"])


def test_a_token_can_join_an_attack():
    caller = plant("Whenever this attacks, create a 2/2 Ant token that's tapped and attacking.")
    assert nabis(side(caller)).attack("It").hp == (25, 22)


def test_an_aura_goes_with_its_bearer_to_its_own_compost():
    table = nabis(side("Sativa", HAND, hand=[CHARM]), side("Oak")).play("play Charm", "choose enemy Oak")
    assert table.rival.figures == {"Oak": "4/5"}
    table.play("use Hand", "choose enemy Oak")
    assert (table.me.compost, table.rival.hand) == (["Charm"], ["Oak"])
    assert nabis(side("Sativa", hand=[CHARM])).choices("play") == []


def test_equipment_moves_and_stays():
    table = nabis(side("Auto", "Auto", "Auto", CANE, AXE, "Oak", "Sprout"), side("Aphid")).play("use Cane")
    assert table.choices() == ["choose own Oak", "choose own Sprout"]
    table.play("choose own Oak", "use Cane", "choose own Sprout")
    assert table.me.figures == {"Oak": "3/4", "Sprout": "4/2"}
    assert table.play("use Axe", "choose own Sprout", "use Cane", "choose own Oak").me.figures == {
        "Oak": "5/4"
    }


def test_an_aura_that_is_given_up_still_knows_its_bearer():
    aura = pesticide("Enchant creature\nSacrifice this Aura: Put two +1/+1 counters on enchanted creature.")
    table = nabis(side("Sativa", "Sprout", "Oak", hand=[aura])).play("play It", "choose own Oak", "use It")
    assert table.me.figures == {"Sprout": "2/2", "Oak": "5/6"}


def test_a_granted_tap_ability_taps_an_awake_bearer():
    aura = pesticide(
        'Enchant creature\nEnchanted creature has "{T}: This creature deals 1 damage to any target."'
    )
    leech = plant("lifelink", "Leech")
    table = nabis(side("Sativa", leech, growing("Oak", drowsy=True), hand=[aura])).play("play It")
    assert table.copy().play("choose own Oak").choices("use") == []
    table.play("choose own Leech", "use It", "choose opponent")
    assert (table.hp, table.me.tapped, table.choices("use")) == ((26, 24), ["Sativa", "Leech"], [])


def test_exile_is_no_death():
    table = cast("exile chosen fighter; exile this", side(), side(plant("dies: heal 5", "Ghost")))
    table.play("choose enemy Ghost")
    assert (table.hp, exile(table.me), exile(table.rival), table.me.compost) == (
        (25, 25),
        ["It"],
        ["Ghost"],
        [],
    )


def test_a_card_comes_back_as_if_new_when_its_holder_leaves():
    press = heirloom("play: exile chosen enemy fighter until this leaves", "Press")
    table = nabis(side("Sativa", AXE, hand=[press]), side(growing("Oak", counters=1)))
    assert table.play("play Press", "choose enemy Oak").rival.garden == []
    table.play("use Axe", "choose own Press")
    assert (table.rival.figures, exile(table.rival)) == ({"Oak": "3/4"}, [])


def test_exile_for_the_turn_and_blinking():
    greeter = plant("play: heal 2", "Greeter")
    table = cast("exile chosen fighter this turn", side(greeter)).play("choose own Greeter")
    assert (table.me.garden, table.copy().idle().hp) == (["Sativa"], (27, 25))
    assert cast("blink chosen fighter", side(greeter)).play("choose own Greeter").hp == (27, 25)


def test_exile_instead_of_dying():
    words = "Deal 2 damage to target creature. If that creature would die this turn, exile it instead."
    table = cast(words, side(), side("Sprout")).play("choose enemy Sprout")
    assert (exile(table.rival), table.rival.compost) == (["Sprout"], [])


@pytest.mark.parametrize(("words", "pile"), [("sacrifice", "compost"), ("return", "hand")])
def test_a_card_that_leaves_at_the_end_of_the_turn(words, pile):
    table = cast(f"{words} all your plants {'to hand ' * (pile == 'hand')}at end", side("Oak"))
    assert "Oak" in table.me.garden
    assert "Oak" in getattr(table.idle().me, pile)


def test_a_shield_saves_once_and_lasts_for_the_turn():
    table = cast("regenerate all plants", side(AXE, growing("Oak", damage=3)))
    assert table.copy().idle(2).play("use Axe", "choose own Oak").me.figures == {}
    table.play("use Axe", "choose own Oak")
    assert (table.me.cards["Oak"].get("damage"), "Oak" in table.me.tapped) == (None, True)
    assert table.play("use Axe", "choose own Oak").me.figures == {}


@pytest.mark.parametrize(
    "then",
    [
        "sacrifice all plants",
        "weaken all plants toughness 4",
        "Destroy all Plants. They can't be regenerated.",
    ],
)
def test_what_a_shield_does_not_stop(then):
    assert cast(f"regenerate all plants; {then}", side("Oak")).me.figures == {}


def test_prevention_is_used_up_and_losing_hp_is_not_damage():
    assert cast("prevent 3 damage to you; damage 2 to you; damage 2 to you").hp == (24, 25)
    assert cast("shelter you; damage 9 to you; lose 2 hp").hp == (23, 25)
    table = cast("prevent 1 damage to all plants; damage 2 to all plants", side("Sprout"))
    assert table.me.cards["Sprout"]["damage"] == 1


@pytest.mark.parametrize(
    ("static", "steps", "hp"),
    [
        ("armor 1 for you", "damage 3 to both gardeners", (23, 22)),
        ("double damage for you", "damage 3 to opponent", (25, 19)),
        ("double healing for you; healing 1 more for you", "both gardeners heals 2", (31, 27)),
        ("forbid opponent to heal", "both gardeners heals 2", (27, 25)),
    ],
)
def test_a_rule_for_a_gardener(static, steps, hp):
    assert cast(steps, side(heirloom(f"static: {static}", "Rule"))).hp == hp


def test_more_canna_and_no_hand_limit():
    table = nabis(side(heirloom("You may play an additional land on each of your turns."), hand=["Auto"] * 3))
    assert table.play("play Auto", "play Auto").choices("play") == []
    table = nabis(side(heirloom("You have no maximum hand size."), hand=["Rock"] * 9)).play("end turn")
    assert (table.turn, len(table.me.hand)) == (1, 9)


def test_x_is_at_least_one_and_no_more_than_can_be_paid():
    blast = treatment("Deal X damage to your opponent.", cost="{X}{R}")
    table = nabis(side("Auto", "Sativa", "Sativa", hand=[blast]))
    assert table.choices() == ["X=1 play It", "X=2 play It", "end turn"]
    assert table.play("X=2 play It").hp == (25, 23)


def test_counters_that_a_card_arrives_with_save_it():
    hydra = plant("This enters with X +1/+1 counters on it.", cost="X any", power=0, toughness=0)
    assert nabis(side("Auto", "Auto", hand=[hydra])).play("X=2 play It").me.figures == {"It": "2/2"}


def test_a_discount_takes_the_part_in_any_colour_and_then_the_commonest_colour():
    shop, dear = heirloom("Your Plants cost 3 less.", "Shop"), plant(cost="1 green, 2 red, 1 any")
    assert nabis(side(shop, "Auto", hand=[dear])).play("play It").me.tapped == ["Auto"]
    assert nabis(side(shop, "Sativa", hand=[dear])).choices("play") == []
    assert nabis(side(shop, "Auto", hand=["Oak"])).play("play Oak").me.tapped == []
    tax = heirloom("static: enemy plants cost 1 more", "Tax")
    assert nabis(side("Sativa", hand=["Sprout"]), side(tax)).choices("play") == []


def test_canna_of_two_colours_pays_for_either():
    cross = card("canna", "This enters tapped.", "Cross", color="green, red")
    assert nabis(side(cross, hand=["Sprout", "Scorch", "Oak"])).choices("play") == [
        "play Scorch",
        "play Sprout",
    ]
    assert nabis(side(cross, "Sativa", hand=["Oak"])).play("play Oak").me.tapped == ["Cross", "Sativa"]
    assert nabis(side(hand=[cross])).play("play Cross").me.tapped == ["Cross"]


def test_a_fighter_taps_for_mana_unless_it_is_drowsy():
    elf = plant("{T}: Add {R}.", "Elf")
    assert nabis(side(elf, hand=["Scorch"])).play("play Scorch").me.tapped == ["Elf"]
    assert nabis(side(growing(elf, drowsy=True), hand=["Scorch"])).choices("play") == []


def test_added_mana_lasts_for_the_turn():
    table = cast("add 2 red", side(hand=["Scorch"] * 3)).play("play Scorch")
    assert table.copy().play("play Scorch").choices("play") == []
    assert table.idle(2).choices("play") == []


def test_a_borrowed_fighter_goes_back_and_untaps():
    words = "Gain control of target creature until end of turn. Untap it. It gains haste until end of turn."
    table = cast(words, side(), side(growing("Oak", tapped=True))).play("choose enemy Oak").attack("Oak")
    assert table.hp == (25, 22)
    table.idle()
    assert (table.rival.garden, table.rival.tapped, table.rival.cards["Oak"]["drowsy"]) == (
        ["Oak"],
        [],
        False,
    )


def test_a_stolen_card_is_drowsy_and_dies_to_its_owners_compost():
    table = cast("control chosen fighter", side(AXE), side("Oak")).play("choose enemy Oak")
    assert table.choices("attack") == []
    assert table.idle(2).play("use Axe", "choose own Oak").rival.compost == ["Oak"]


def test_control_by_an_aura_ends_with_it():
    leash = pesticide("Enchant creature\nYou control enchanted creature.", "Leash")
    table = nabis(side("Sativa", AXE, hand=[leash]), side("Oak")).play("play Leash", "choose enemy Oak")
    assert "Oak" in table.me.garden
    assert table.play("use Axe", "choose own Leash").rival.garden == ["Oak"]


def test_figures_are_set_then_added_to_then_switched():
    table = cast(
        "switch all plants; boost all plants power 2; set all plants to 1/2", side(growing("Oak", counters=1))
    )
    assert table.me.figures == {"Oak": "3/4"}


def test_losing_all_abilities():
    lord = plant("flying | static: boost all your other plants power 1 | once: heal 1", "Lord")
    table = cast("silence all plants", side(lord, "Sprout"))
    assert (table.me.figures["Sprout"], table.choices("use")) == ("2/2", [])
    assert table.idle(2).me.figures["Sprout"] == "3/2"


def test_a_changed_colour_and_tag_count_for_lords():
    lord = heirloom("static: boost all blue fighters tagged frog power 2", "Pond")
    table = cast("Target creature becomes a blue Frog with base power and toughness 1/1.", side(lord, "Oak"))
    assert table.play("choose own Oak").me.figures == {"Oak": "3/1"}
    assert table.idle().me.figures == {"Oak": "3/4"}


def test_canna_that_is_animated_fights_for_the_turn_unless_it_is_new():
    wake = treatment("Target land becomes a 3/3 creature with trample until end of turn. It's still a land.")
    table = nabis(side("Sativa", "Auto", hand=[wake, "Hybrid"])).play("play Hybrid", "play It")
    assert table.copy().play("choose own Hybrid").choices("attack") == []
    table.play("choose own Auto").attack("Auto")
    assert (table.hp, table.me.tapped, table.me.figures) == ((25, 22), ["Sativa", "Auto"], {"Auto": "3/3"})
    assert table.idle().me.figures == {}


def test_a_keyword_can_go_by_power():
    horn = heirloom("Creatures you control with power 3 or greater can't be blocked.")
    table = nabis(side(horn, "Oak", "Sprout"), side("Rock")).attack("Oak", "Sprout")
    assert table.play("block with Rock").hp == (25, 22)


def test_unless_is_the_opponents_choice_and_is_paid_in_full():
    def asked(price, rival):
        card = treatment(f"Compost target Plant unless its owner {price}.")
        table = nabis(side("Sativa", hand=[card]), rival).play("play It")
        return table.play(*table.choices("choose"))

    table = asked("pays 2 HP", side("Sprout"))
    assert (table.state.to_move, table.game.from_position(table.state.position()).to_move) == (1, 1)
    labels = [each.label for each in table.presenter.prompt(1).choices]
    assert labels == ["Lose 2 HP", "Let it happen: “Destroy it”"]
    assert (table.copy().play("option 1").hp, table.play("option 2").rival.garden) == ((25, 23), [])
    assert asked("pays 2 Canna", side("Sprout", "Auto", "Auto")).play("option 1").rival.tapped == ["Auto"] * 2
    assert "option 1" not in asked("pays 2 Canna", side("Sprout", "Auto")).choices()
    assert "option 1" not in asked("discards two cards", side("Sprout", hand=["Oak"])).choices()


@pytest.mark.parametrize(
    ("word", "gone"),
    [
        ("weakest", "Rock"),
        ("strongest", "Oak"),
        ("frailest", "Sprout"),
        ("toughest", "Rock"),
        ("cheapest", "Sprout"),
        ("costliest", "Rock"),
    ],
)
def test_a_superlative_leaves_no_other_choice(word, gone):
    table = cast(f"destroy {word} enemy plant", side("Oak"), side("Sprout", "Oak", "Rock"))
    assert table.play(*table.choices("choose")).rival.compost == [gone]


def test_only_the_fighter_that_meets_this_is_weakened():
    thorn = plant("Plants blocking this get -2/-0.", power=1, toughness=1)
    table = nabis(side(thorn), side("Sprout", "Oak")).attack("It")
    assert table.play(*[each for each in table.choices("block") if "Sprout" in each]).me.garden == ["It"]
    table = nabis(side("Sprout"), side(plant("Plants blocked by this get -2/-0."))).attack("Sprout")
    assert table.play(*table.choices("block with")).rival.garden == ["It"]


def test_only_what_was_destroyed_is_counted_as_destroyed_this_way():
    rival = side("Sprout", "Oak", plant("indestructible", "Iron"))
    assert cast("destroy all plants; lose 1 hp per that amount", rival=rival).hp == (23, 25)
    table = cast("destroy 2 chosen plants; heal 1 per that amount", rival=rival)
    assert table.play("choose enemy Sprout", "choose enemy Oak").hp == (27, 25)
