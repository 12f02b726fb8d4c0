from potager import prototype
from potager.prototype import Board, Move, Number, Prototype, Seat, Step, Verb, Zone


class FlushOut(Verb):
    spelling = "flush out {player}"
    wording = "{0} shows their pest and swaps it for the top one of the hedge"

    def play(self, board: Board, step: Step) -> None:
        burrow = f"burrow/{step.seat}"
        board.draw(burrow, "heap")
        board.tell("{who} flushed {cards} out of {owner} burrow.", owner=Seat(step.seat, "possessive"))
        board.draw("hedge", burrow)
        board.draw("heap", "hedge")


class Nibblers(Prototype):
    title = "Nibblers"
    blurb = "Everyone is sheltering a pest. Find out whose is which."
    rules = (
        "One of seven pests hides in your burrow, and the spare ones lurk in the hedge. You hold two tools.",
        "On your turn, use a tool and score a point, or trade one for a tool on the bench, or accuse a rival "
        "of sheltering a pest that you name. Then draw back up to two tools.",
        "If you are accused, stand firm or bolt. To bolt, spend a nerve, shuffle your pest into the hedge "
        "and draw one. If you stand firm and the accuser is right, you are out and they score 3 points. If "
        "they are wrong, you score 2.",
        "The last one left wins. Otherwise, after the last round, the most points among those still in win. "
        "Four play as two teams.",
    )
    team_counts = {4: 2}  # noqa: RUF012
    zones = (
        Zone("shed", seen_by="nobody"),
        Zone("hedge", seen_by="nobody", holds="pest"),
        Zone("bench", seen_by="all"),
        Zone("heap", seen_by="all"),
        Zone("burrow", seen_by="owner", one_each=True, holds="pest"),
        Zone("hand", seen_by="owner", one_each=True),
    )
    counters = ("nerve",)
    settings = (Number("rounds", 1, 9, usual=5),)
    effect_language = prototype.EffectLanguage(verbs=[FlushOut], discard="heap")

    def deal(self, board: Board) -> None:
        for seat in range(board.players):
            board.draw("hedge", f"burrow/{seat}")
            board.draw("shed", f"hand/{seat}", 2)
            board.counters["nerve"][seat] = 1
        board.draw("shed", "bench", 2)

    def moves(self, board: Board) -> list[Move]:
        if board.question:
            return [Move("stand firm"), Move("bolt")][: 2 if board.counters["nerve"][board.seat] else 1]
        hand, pests = f"hand/{board.seat}", self.cards_of_kind("pest")
        tools, bench = board.zones[hand], board.zones["bench"]
        return [
            *(Move("use", tool, hand) for tool in tools),
            *(Move("trade", tool, hand, target, "bench") for tool in tools for target in bench),
            *(Move("accuse", seat=rival, option=pest) for rival in board.rivals for pest in pests),
        ]

    def play(self, board: Board, move: Move) -> None:
        burrow = f"burrow/{board.seat}"
        if move.verb == "use":
            board.move(move.card, move.zone, "heap")
            board.points[board.seat] += 1
            board.tell("{who} used {cards}.")
            board.trigger("play", move.card)
        elif move.verb == "trade":
            board.move(move.card, move.zone, "bench")
            board.move(move.target, "bench", move.zone)
            board.tell("{who} traded {given} for {taken}.", given=move.card, taken=move.target)
        elif move.verb == "accuse":
            board.tell("{who} accused {rival} of sheltering {pest}.", rival=Seat(move.seat), pest=move.option)
            board.ask(move.seat, "You are accused. Stand firm, or spend a nerve to bolt?", about=move.option)
        elif move.verb == "bolt":
            board.counters["nerve"][board.seat] -= 1
            board.tell("{who} bolted for the hedge.")
            board.draw(burrow, "hedge")
            board.shuffle("hedge")
            board.draw("hedge", burrow)
        elif board.about in board.zones[burrow]:
            board.draw(burrow, "heap")
            board.points[board.turn] += 3
            board.knock_out(board.seat)
            board.tell("{who} stood firm, and got caught with {cards}.")
        else:
            board.points[board.seat] += 2
            board.tell("{who} stood firm, and had no {pest}.", pest=board.about)
        board.end_turn()

    def before_next_turn(self, board: Board) -> None:
        hand = f"hand/{board.turn}"
        if board.round >= self.setting["rounds"] and board.is_last_of_round:
            board.end_game()
        elif len(board.zones[hand]) < 2:
            board.draw("shed", hand, 2 - len(board.zones[hand]))
            board.tell("{who} drew {cards}.")


KIT = prototype.PrototypeKit(Nibblers)
