"""A game played by typing."""

from potager.bots import Bot
from potager.cli.printing import console, grid, print_score_sheet
from potager.engine.errors import IllegalMove, suggestion
from potager.engine.events import Event, plain
from potager.engine.game import Game, Json
from potager.engine.kit import Kit
from potager.engine.stage import Choice, Stage, verdict
from potager.engine.undo import NOTHING_TO_UNDO, undo_points

_MOST_PAYMENTS = 9
_HELP = "Type a number or a move. Also: undo, table, score, card NAME, quit."


class TerminalTable:
    def __init__(self, kit: Kit, game: Game, stage: Stage, bots: list[Bot | None], names: list[str]) -> None:
        self._kit = kit
        self._game = game
        self._stage = stage
        self._bots = bots
        self._names = names
        people = [seat for seat, bot in enumerate(bots) if bot is None]
        self._shared = len(people) > 1
        self._reader = people[0] if len(people) == 1 else None
        self._undo: list[Json] = []
        self._draft = ""
        self._untold = stage.opening()
        self._out = console()

    def run(self) -> None:
        self._out.print(f"{self._kit.about.title}. {_HELP}")
        try:
            while not self._stage.state.is_over:
                state = self._stage.state
                bot = self._bots[state.to_move]
                if bot is None:
                    self._ask(state.to_move)
                else:
                    self._untold += self._stage.play(bot.choose(self._game, state.view(state.to_move)))
        except (EOFError, KeyboardInterrupt):
            self._out.print("\nYou left the game.")
            return
        self._tell()
        sheet = self._stage.score_sheet()
        print_score_sheet(sheet, self._names)
        self._out.print(
            plain(verdict(sheet), self._names, None if self._shared else self._reader), style="bold"
        )

    def _tell(self) -> None:
        events = [event for event in self._untold if event.public.words]
        self._untold = []
        for index, event in enumerate(events):
            if index + 1 < len(events) and events[index + 1].continues:
                continue
            text = plain(
                event.told_to(self._reader).words, self._names, None if self._shared else self._reader
            )
            self._out.print(
                f"\n{text}" if event.opens_turn else f"  {text}", style="bold" if event.opens_turn else ""
            )

    def _hand_over(self, seat: int) -> None:
        """Hide the last person's cards before the next one looks."""
        self._reader = None
        self._out.clear()
        self._tell()
        self._out.input(f"\nPass the keyboard to {self._names[seat]}, then press Enter. ", markup=False)
        self._reader = seat

    def _ask(self, seat: int) -> None:
        if seat != self._reader and not self._kit.about.open_hands:
            self._hand_over(seat)
        self._tell()
        if not (self._stage.mid_action or self._draft):
            self._show_table()
        prompt = self._stage.prompt(self._names, self._draft)
        choices = list({(*choice.moves, choice.draft): choice for choice in prompt.choices}.values())
        self._out.print(prompt.ask, style="bold")
        if prompt.gather and len(choices) > _MOST_PAYMENTS:
            picks = ", ".join(dict.fromkeys(choice.moves[0] for choice in choices))
            self._out.print(f"Choose one of these, or pay card by card, starting with one of: {picks}.")
            del choices[_MOST_PAYMENTS:]
        for number, choice in enumerate(choices, start=1):
            self._out.print(
                f"{number:>3}. {choice.label}" + (" (proposed)" if prompt.gather and number == 1 else "")
            )
        while True:
            try:
                if self._obey(" ".join(self._out.input("> ").split()), choices):
                    return
            except IllegalMove as error:
                self._out.print(str(error), style="red")

    def _obey(self, typed: str, choices: list[Choice]) -> bool:
        """Do what was typed, and say whether there is a new question."""
        word, _, rest = typed.casefold().partition(" ")
        numbered = {str(number): choice for number, choice in enumerate(choices, start=1)}
        labelled = {choice.label.casefold(): choice for choice in choices}
        choice = numbered.get(typed) or labelled.get(typed.casefold())
        if word in ("quit", "q", "exit"):
            raise EOFError
        if word in ("", "help", "?"):
            self._out.print(_HELP)
        elif word == "table":
            self._show_table()
        elif word == "score":
            print_score_sheet(self._stage.score_sheet(), self._names)
        elif word == "card":
            self._show_cards(rest)
        elif word in ("undo", "cancel") and self._draft:
            self._draft = ""
            return True
        elif choice is not None and choice.draft is not None:
            self._draft = choice.draft
            return True
        elif word == "undo":
            if not self._undo:
                raise IllegalMove(NOTHING_TO_UNDO)
            self._stage = self._kit.restore(self._game, self._undo.pop())
            return True
        elif typed.isdigit() and choice is None:
            raise IllegalMove(f"Choose a number from 1 to {len(choices)}.")
        else:
            self._play(choice.moves if choice else [typed])
            return True
        return False

    def _play(self, moves: list[str]) -> None:
        stage = self._stage
        before, was_mid_action = stage.snapshot(), stage.mid_action
        events: list[Event] = []
        for text in moves:
            events += stage.play(stage.state.parse_move(text))
        self._undo = undo_points(self._undo, before, was_mid_action, events)
        self._untold += events
        self._draft = ""

    def _show_table(self) -> None:
        sketch = self._stage.sketch(self._reader, self._names)
        self._out.print("\n" + "\n".join(sketch.above), grid(sketch.grid), "\n".join(sketch.below) + "\n")

    def _show_cards(self, part: str) -> None:
        every = [card for card in self._kit.cards(self._game) if card.kind != "back"]
        cards = [card for card in every if part and part in card.name.casefold()]
        for card in cards:
            figures = "".join(f", {key} {number}" for key, number in card.figures.items())
            self._out.print(f"{card.name} ({card.type_line}{figures}){card.text and ': '}{card.text}")
        if not cards:
            self._out.print(f"Type card and part of a name.{suggestion(part, [card.name for card in every])}")
