def test_ferns_face_down_cards_need_no_count_beside_their_names():
    position = {"gardeners": [{}, {"face_down_cards": ["fruit", "herb"]}]}
    state = potager.load("vicious", players=1).from_position(position)
    assert state.position()["gardeners"][1]["face_down_cards"] == ["fruit", "herb"]
    assert state.scores()[1] == 4
