"""A game played by typing."""

import time
from collections.abc import Sequence
from contextlib import nullcontext

from msgspec.structs import replace
from rich.status import Status
from rich.text import Text

from potager.bots import Bot
from potager.bots.hints import Hint, hint
from potager.bots.levels import with_levels
from potager.bots.pauses import PacedBot
from potager.cli.text_tables import console, grid, print_score_sheet
from potager.cli.typed_hints import hint_lines
from potager.cli.typed_stops import changed_stops, stop_lines
from potager.engine.drafts import whole_draft
from potager.engine.errors import IllegalMove, suggestion
from potager.engine.events import Event, plain
from potager.engine.game import Game
from potager.engine.kit import Kit
from potager.engine.passing import Passing, keeps_hand_up, pass_until_my_turn
from potager.engine.presenter import Choice, Presenter, Prompt, Window, verdict
from potager.engine.undo import UNDO_STOPS, undo_points, undo_points_after_pass
from potager.records.recorder import Mark, Recorder

_MAX_PAYMENTS = 9
_QUIT = ("quit", "q", "exit")
_HELP = "Type a number or a move. Also: hint, undo, table, score, card NAME, quit."
_WINDOW_HELP = " To pass less often: until (pass until my turn; until off cancels it), stops."


class TerminalTable:
    def __init__(
        self, kit: Kit, game: Game, presenter: Presenter, bots: list[Bot | None], names: list[str]
    ) -> None:
        self._kit = kit
        self._game = game
        self.recorder = Recorder(kit, game, presenter)
        self._bots = [None if bot is None else PacedBot(bot, kit.about) for bot in bots]
        self._names = names
        people = [seat for seat, bot in enumerate(bots) if bot is None]
        self._shared = len(people) > 1
        self._reader = people[0] if len(people) == 1 else None
        self._undo: list[Mark] = []
        self._draft = ""
        self._hint: Hint | None = None  # For the decision in hand.
        self._passing = {seat: Passing() for seat in people}
        self._help = _HELP + _WINDOW_HELP * bool(kit.about.stops)
        self._untold = list(self.recorder.steps[0].events)
        self._out = console()

    @property
    def _presenter(self) -> Presenter:
        return self.recorder.presenter

    def run(self, levels: Sequence[str | None] = ()) -> None:
        about = self._kit.about
        self._out.print(f"{about.title}. {self._help}")
        if about.notice:
            self._out.print(about.notice, style="bold")
        if any(levels):
            self._out.print(f"Playing: {with_levels(self._names, levels)}.")
        try:
            while not self._presenter.state.is_over:
                self._go_on()
        except (EOFError, KeyboardInterrupt):
            self._out.print("\nYou left the game.")
            return
        self._tell()
        sheet = self._presenter.score_sheet()
        print_score_sheet(sheet, self._names)
        self._out.print(
            plain(verdict(sheet), self._names, None if self._shared else self._reader), style="bold"
        )

    def _go_on(self) -> None:
        state, window = self._presenter.state, self._presenter.window()
        seat = state.to_move
        bot = self._bots[seat]
        if bot is not None:
            move = self._bot_move(bot, window)
        elif window is None or self._stops_at(seat, window):
            self._ask(seat)
            return
        else:
            move = state.parse_move(window.passing)
        is_pass = window is not None and state.move_text(move) == window.passing
        events = self.recorder.play([state.move_text(move)])
        self._note(seat, events, undo_points_after_pass(self._undo, events) if is_pass else [])

    def _bot_move(self, bot: PacedBot, window: Window | None) -> int:
        is_slow = bot.searches and window is None
        with self._thinking(self._names[self._presenter.state.to_move]) if is_slow else nullcontext():
            move, wait = bot.decide(self._game, self._presenter)
            time.sleep(wait)
        return move

    def _thinking(self, name: str) -> Status:
        return self._out.status(Text(f"{name} is thinking"))

    def _stops_at(self, seat: int, window: Window) -> bool:
        """At a shared keyboard, nothing here may depend on the hand."""
        passing = self._passing[seat]
        if not self._shared:
            return passing.asks(window)
        if passing.insists(window) or passing.waives(window):
            return passing.insists(window)
        if self._reader is not None and not keeps_hand_up(self._kit.about, self._presenter, self._reader):
            self._reader = None
            self._out.clear()
        self._tell(to_all=True)
        question = f"{self._names[seat]} may step in. Press Enter to go on, or type step: "
        while (word := self._out.input(question, markup=False).strip().casefold()) not in ("", "pass"):
            if word in _QUIT:
                raise EOFError
            if word in ("step", "step in", "s"):
                self._passing[seat] = passing.holding(self._presenter)
                return True
        return False

    def _note(self, seat: int, events: list[Event], undo: list[Mark]) -> None:
        """Follow up the moves that `seat` has just made."""
        self._untold += events
        self._undo = [] if self._shared and self._presenter.state.to_move != seat else undo
        self._draft, self._hint = "", None
        self._passing = {
            each: passing.after(each, self._presenter, events, self._shared)
            for each, passing in self._passing.items()
        }

    def _tell(self, to_all: bool = False) -> None:
        events = [event for event in self._untold if event.public.words]
        self._untold = []
        for index, event in enumerate(events):
            if index + 1 < len(events) and events[index + 1].continues:
                continue
            text = plain(
                event.told_to(None if to_all else self._reader).words,
                self._names,
                None if self._shared else self._reader,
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
        if not (self._presenter.mid_action or self._draft):
            self._show_table()
        prompt = self._presenter.prompt(self._names, self._draft)
        choices = list({(*choice.moves, choice.draft): choice for choice in prompt.choices}.values())
        self._out.print(prompt.ask, style="bold")
        if prompt.gather and len(choices) > _MAX_PAYMENTS:
            picks = ", ".join(dict.fromkeys(choice.moves[0] for choice in choices))
            self._out.print(f"Choose one of these, or pay card by card, starting with one of: {picks}.")
            del choices[_MAX_PAYMENTS:]
        for number, choice in enumerate(choices, start=1):
            self._out.print(
                f"{number:>3}. {choice.label}" + (" (proposed)" if prompt.gather and number == 1 else "")
            )
        while True:
            try:
                if self._obey(" ".join(self._out.input("> ").split()), prompt, choices):
                    return
            except IllegalMove as error:
                self._out.print(str(error), style="red")

    def _obey(self, typed: str, prompt: Prompt, choices: list[Choice]) -> bool:
        """Do what was typed, and say whether there is a new question."""
        word, _, rest = typed.casefold().partition(" ")
        seat = self._presenter.state.to_move
        numbered = {str(number): choice for number, choice in enumerate(choices, start=1)}
        labelled = {choice.label.casefold().replace("−", "-"): choice for choice in choices}
        choice = numbered.get(typed) or labelled.get(typed.casefold().replace("−", "-"))
        if word in _QUIT:
            raise EOFError
        if word in ("", "help", "?"):
            self._out.print(self._help)
        elif word in ("hint", "h") and not rest:
            return self._offer_hint()
        elif word == "table":
            self._show_table()
        elif word == "score":
            print_score_sheet(self._presenter.score_sheet(), self._names)
        elif word == "card":
            self._show_cards(rest)
        elif word == "stops" and self._kit.about.stops:
            self._set_stops(seat, rest)
        elif (word, rest) == ("until", "off") and self._kit.about.stops:
            self._passing[seat] = replace(self._passing[seat], until_my_turn=False)
            self._out.print("You will be asked at your stops again.")
        elif word == "until" and self._kit.about.stops:
            move = pass_until_my_turn(self._kit.about, self._presenter)
            self._passing[seat] = replace(self._passing[seat], until_my_turn=True)
            self._play([move])
            return True
        elif word in ("undo", "cancel") and self._draft:
            self._draft = ""
            return True
        elif choice is not None and choice.draft is not None:
            self._draft = whole_draft(prompt, choice)
            return True
        elif word == "undo":
            if not self._undo:
                raise IllegalMove(UNDO_STOPS["reveal"])
            self.recorder.go_back(self._undo.pop())
            self._hint = None
            self._passing[seat] = Passing(self._passing[seat].stops).holding(self._presenter)
            return True
        elif typed.isdigit() and choice is None:
            raise IllegalMove(f"Choose a number from 1 to {len(choices)}.")
        else:
            self._play(choice.moves if choice else [typed])
            return True
        return False

    def _play(self, moves: list[str]) -> None:
        presenter = self._presenter
        seat, before, was_mid_action = presenter.state.to_move, self.recorder.mark(), presenter.mid_action
        events = self.recorder.play(moves)
        self._note(seat, events, undo_points(self._undo, before, was_mid_action, events))

    def _offer_hint(self) -> bool:
        """Returns whether it was played."""
        if self._hint is None:
            with self._thinking("Expert"):
                spare = self._kit.restore(self._game, self._presenter.snapshot())
                self._hint = hint(self._kit, self._game, spare, self._names)
        self._out.print("\n".join(hint_lines(self._hint)))
        if self._out.input("Play it? (y/N) ").strip().casefold() not in ("y", "yes"):
            return False
        self._play([move for step in self._hint.steps for move in step.moves])
        return True

    def _set_stops(self, seat: int, typed: str) -> None:
        stops, passing = self._kit.about.stops, self._passing[seat]
        if typed:
            passing = replace(passing, stops=passing.stops | changed_stops(stops, typed))
            self._passing[seat] = passing.holding(self._presenter)
        self._out.print("\n".join(stop_lines(stops, passing)))

    def _show_table(self) -> None:
        text_scene = self._presenter.text_scene(self._reader, self._names)
        self._out.print(
            "\n" + "\n".join(text_scene.above), grid(text_scene.grid), "\n".join(text_scene.below) + "\n"
        )

    def _show_cards(self, part: str) -> None:
        every = [card for card in self._kit.cards(self._game) if card.kind != "back"]
        cards = [card for card in every if part and part in card.name.casefold()]
        for card in cards:
            figures = "".join(f", {key} {number}" for key, number in card.figures.items())
            self._out.print(f"{card.name} ({card.type_line}{figures}){card.text and ': '}{card.text}")
            for reminder in card.reminders or ():
                self._out.print(f"  {reminder}")
        if not cards:
            self._out.print(f"Type card and part of a name.{suggestion(part, [card.name for card in every])}")
