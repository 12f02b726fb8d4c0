from potager.prototype import Board, Move, Number, Prototype, PrototypeKit, Zone


class Pebbles(Prototype):
    title = "Pebbles"
    blurb = "Pick pebble plants for your rockery, and hope for sun."
    rules = (
        "Three plants stand on the stall, and you hold one more in secret.",
        "On your turn, pick any of the four for your rockery. It scores its worth, plus a roll of a "
        "twelve-sided die for sunshine. Another is drawn from the bag in its place.",
        "After the last round, the most points win.",
    )
    most_players = 3
    zones = (
        Zone("bag", seen_by="nobody"),
        Zone("stall", seen_by="all"),
        Zone("hand", seen_by="owner", one_each=True),
        Zone("rockery", seen_by="all", one_each=True),
    )
    figures = (Number("worth", 0, 99, usual=0),)
    settings = (Number("rounds", 1, 9, usual=3), Number("head_start", 0, 8, usual=0))

    def deal(self, board: Board) -> None:
        for seat in range(board.players):
            board.draw("bag", f"hand/{seat}")
        board.draw("bag", "stall", 3)
        board.points[board.turn] += self.setting["head_start"]

    def moves(self, board: Board) -> list[Move]:
        zones = ["stall", f"hand/{board.turn}"]
        return [Move("pick", card, zone) for zone in zones for card in board.zones[zone]] or [Move("pass")]

    def play(self, board: Board, move: Move) -> None:
        if move.verb == "pick":
            board.move(move.card, move.zone, f"rockery/{board.turn}")
            sunshine = board.roll(12)
            points = self.figure(move.card, "worth") + sunshine
            board.points[board.turn] += points
            board.tell(
                "{who} picked {cards}, rolled {roll} and scored {points}.", roll=sunshine, points=points
            )
            board.draw("bag", move.zone)
            board.tell("{who} drew {cards} in its place.")
        if board.round >= self.setting["rounds"] and board.is_last_of_round:
            board.end_game()
        else:
            board.end_turn()


KIT = PrototypeKit(Pebbles)
