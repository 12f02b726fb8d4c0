"""The greedy bot plays as a sensible person would."""

import pytest

import potager
from tests.vicious.table import afflicted, me, plot, pollinated, rival, solo, teams, vicious

# Neither can be had without three Herbs.
OUT_OF_REACH = ["Gnudist Gnomes", "Terrarium"]
TWO_WON = ["Old Dirt Bag", "Nefairyous Pixies"]


def turn(table):
    """Let the bot plant and harvest, and give the moves that it made."""
    bot, state, moves = potager.bot("greedy", seed=1), table.state, []
    while not moves or not moves[-1].startswith(("end turn", "discard", "compost")):
        move = bot.choose(table.game, state.view(state.to_move))
        moves.append(state.move_text(move))
        state.apply(move)
    return moves


def duel(mine, theirs, piles=OUT_OF_REACH, **position):
    return vicious(mine, theirs, piles=piles, **position)


def play_out(game, names, seed):
    state = game.new(seed=seed)
    bots = [potager.bot(name, seed=seed) for name in names]
    while not state.is_over:
        state.apply(bots[state.to_move].choose(game, state.view(state.to_move)))
    return state


def test_plants_a_wild_bloom_where_it_completes_a_purchase():
    table = duel(me(["wild"], fruit=3, produce=2, herb=1), rival(), ["Old Dirt Bag", "Terrarium"])
    assert turn(table)[:2] == ["plant wild as produce", "buy Old Dirt Bag"]


def test_buys_with_a_discount():
    table = duel(me(["Florist"], fruit=2, produce=2, flower=1), rival(), ["Old Dirt Bag", "Terrarium"])
    assert turn(table)[:2] == ["buy Old Dirt Bag", "use Florist"]


def test_pays_from_outside_the_bird_bath_plot():
    table = duel(
        me(fruit=3, produce=4, flower=plot(4, bird_bath=True)), rival(), ["Garden Gloves", "Terrarium"]
    )
    turn(table)
    assert table.me.won == ["Garden Gloves"]
    assert table.me.plots["flower"] == plot(4, bird_bath=True)


def test_wormsworth_fetches_what_a_purchase_lacks():
    mine = me(["Wormsworth"], fruit=3, produce=1, flower=2)
    table = duel(mine, rival(), ["Old Dirt Bag", "Terrarium"], compost=["herb", "produce", "herb", "produce"])
    turn(table)
    assert table.me.won == ["Old Dirt Bag"]


@pytest.mark.parametrize(("their_herbs", "token"), [(3, 0), (16, None)])
def test_ends_the_season_only_to_win(their_herbs, token):
    theirs = rival(won=["Balmy Weather"], herb=their_herbs)
    table = duel(me(won=TWO_WON, fruit=3, flower=3), theirs, ["Mister Bumbles", "Terrarium"])
    turn(table)
    assert table.token == token


def test_gives_up_waiting_in_a_long_game():
    theirs = rival(won=["Balmy Weather"], herb=16)
    table = duel(me(won=TWO_WON, fruit=3, flower=3), theirs, ["Mister Bumbles", "Terrarium"], turns_taken=40)
    turn(table)
    assert table.token == 0


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("Pestilence", "put Pestilence on 2's herb"),
        ("Pollinator", "put Pollinator on 1's fruit"),
        ("Bird Bath", "put Bird Bath on 1's fruit"),
        ("Mother Nature", "swap 1's herb with 2's herb"),
        ("Curmudgeon", "steal plant from 2"),
        ("Weedledee", "ban 2"),
    ],
)
def test_aims_a_specialist_well(card, expected):
    table = duel(me([card], fruit=5, herb=1), rival(["fruit"] * 4, fruit=2, herb=6))
    assert expected in turn(table)


@pytest.mark.parametrize("card", ["Pollinator", "Beebeard"])
def test_passes_its_pestilence_on(card):
    table = duel(me([card], fruit=afflicted(5), flower=2), rival(herb=4))
    assert "put Pestilence on 2's herb" in turn(table)
    assert table.me.plots["fruit"] in (5, pollinated(5))


def test_afflicts_its_own_harmful_card():
    table = duel(me(["Pestilence"], won=["The Eternal Struggle"], fruit=6), rival(herb=2))
    assert "put Pestilence on 1's The Eternal Struggle" in turn(table)


def test_trades_a_plot_away_before_planting_in_it():
    table = duel(me(["Mother Nature", "fruit", "fruit"], fruit=1, flower=2), rival(fruit=5))
    turn(table)
    assert (table.me.plots["fruit"], table.rival.plots["fruit"]) == (7, 1)


def test_discards_a_specialist_with_nothing_to_gain():
    table = duel(me(["Mother Nature"], fruit=5), rival(fruit=1))
    assert turn(table) == ["discard Mother Nature"]


@pytest.mark.parametrize("card", ["Pestilence", "Curmudgeon", "Landscaper"])
def test_never_harms_a_teammate(card):
    table = teams(2, me([card], fruit=2), rival(), me(["herb"] * 3, herb=6), rival(), piles=OUT_OF_REACH)
    assert f"use {card}" not in turn(table)


def test_cures_a_teammate():
    mate = me(herb=afflicted(6))
    table = teams(2, me(["Pollinator"], fruit=2), rival(fruit=3), mate, rival(), piles=OUT_OF_REACH)
    turn(table)
    assert table.mate.plots == {"herb": pollinated(6)}


def test_attacks_the_leader():
    table = vicious(me(["Pestilence"]), rival(fruit=4), rival(won=TWO_WON, flower=4), piles=OUT_OF_REACH)
    assert "put Pestilence on 3's flower" in turn(table)


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"),
    [
        (me(won=["Manure"], fruit=7), rival(won=TWO_WON), "use Manure"),
        (me(won=["Terrarium"], fruit=plot(1, wilds=1)), rival(), "use Terrarium"),
        (me(won=["Mister Bumbles", "Garden Gloves"], herb=2), rival(fruit=2), "swap 1's herb with 2's fruit"),
    ],
)
def test_uses_an_ability_that_pays(mine, theirs, expected):
    assert expected in turn(duel(mine, theirs, ["Gnudist Gnomes", "Balmy Weather"]))


@pytest.mark.parametrize(
    ("mine", "won", "expected"),
    [
        (me(won=["Greenhouse"], fruit=5), "Garden Gloves", "swap 1's Greenhouse with 2's Garden Gloves"),
        (me(["herb"], fruit=5, herb=1), "Dubious Apple", "give herb to 2"),
    ],
)
def test_plays_its_last_turn_for_points(mine, won, expected):
    assert expected in turn(duel(mine, rival(won=[*TWO_WON, won]), token=1))[:2]


def test_wastes_no_plant_on_its_last_turn():
    table = duel(me(["Weedledee", "Weedledum"], fruit=4), rival(["fruit"] * 5), token=1)
    assert turn(table) == ["end turn"]


@pytest.mark.parametrize(("hand", "first"), [(["herb"], "buy Old Dirt Bag"), (["herb"] * 5, "plant herb")])
def test_buried_competition_weighs_planting_against_buying(hand, first):
    mine = me(hand, won=["Buried Competition"], fruit=3, produce=plot(3, bird_bath=len(hand) > 1))
    assert turn(duel(mine, rival(), ["Old Dirt Bag", "Terrarium"]))[0] == first


def test_takes_plants_from_fern():
    table = solo(me(["Landscaper"], herb=2), rival(flower=4))
    assert turn(table).count("take flower from 2") == 2


def test_draws_both_plants_and_specialists():
    table = duel(me(fruit=4), rival(herb=4))
    turn(table)
    bot = potager.bot("greedy", seed=1)
    while table.state.to_move == 0:
        table.state.apply(bot.choose(table.game, table.state.view(0)))
    assert table.state.view(1)["gardeners"][0]["backs"] == {"plant": 3, "specialist": 2}


@pytest.mark.parametrize("options", [{"players": 3, "vicious_victories": True}, {"players": 1}], ids=str)
def test_ratings_ignore_hidden_cards(options):
    game = potager.load("vicious", **options)
    bot = potager.bot("greedy", seed=1)
    for seed in range(2):
        state = game.new(seed=seed)
        while not state.is_over:
            view = state.view(state.to_move)
            assert game.sample(view, 1)._ratings() == game.sample(view, 2)._ratings()
            state.apply(bot.choose(game, view))


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1, "fern": ["head_start", "plants_wilds", "scores_bonuses"]},
        {"players": 2, "victories_to_end": 5},
        {"players": 3, "vicious_victories": True, "stashing": True},
        {"players": 4, "teams": 2, "vicious_victories": True},
        {"players": 5, "stacked_markers": True},
        {"players": 6, "teams": 3},
        {"players": 6},
    ],
    ids=str,
)
def test_ends_a_game_by_the_token_in_good_time(options):
    game = potager.load("vicious", **options)
    end = play_out(game, ["greedy"] * game.players, seed=1).position()
    assert end["token"] is not None
    assert end["turns_taken"] < 20 * len(end["gardeners"])


def test_beats_random():
    game = potager.load("vicious")
    wins = [play_out(game, ["greedy", "random"], seed).winners() == [0] for seed in range(20)]
    assert sum(wins) >= 19
