import type { About, StudyRequest, LabStudy, PrintPlan, ReportPlan, Span, Target } from "../../protocol";
import { differences, fieldsFor, valuesOf, type Options } from "../rules";
import type { MyDeck } from "../../decks/saved";
import { FormDecks } from "./decks.svelte";
import { BUILT_IN, sourceInStudy } from "./sheets.svelte";
import type { Plan, Tool } from "../words";

type Effort = Pick<ReportPlan, "games" | "bot" | "seed">;

const REPORT_GAMES = 10_000;
const effortOf = (games: number): Effort => ({ games, bot: "greedy", seed: 0 });

export const USUAL_PLAYERS = 2;
export const blankSpan = (): Span => ({ number: "", low: 0, high: 0, step: 1 });
export const blankTarget = (): Target => ({ measure: "", low: 0, high: 0 });

/** What has been filled in. Each tool's part stays as it is while another tool is shown. */
export class Form {
  readonly about: About;
  tool: Tool = $state("report");
  cards = $state(BUILT_IN);
  /** The new side of a comparison. Empty, it has the same cards. */
  newCards = $state("");
  /** The sheet whose cards are printed already, if any. */
  since = $state("");
  /** Without one, a report is of every count, and the other tools are of the usual one. */
  players: number | null = $state(null);
  rules: Options = $state({});
  newRules: Options = $state({});
  readonly decks: FormDecks;
  #effort = $state(effortOf(REPORT_GAMES));
  /** Of the tools that need far more games than a report, or far fewer. */
  readonly #ownGames: Partial<Record<Tool, number>>;
  #ownEfforts: Partial<Record<Tool, Effort>>;
  only: ReportPlan["only"] = $state(null);
  span = $state(blankSpan());
  spans = $state([blankSpan()]);
  targets = $state([blankTarget()]);
  printing: PrintPlan = $state({
    tool: "print",
    paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
    bleed: 0,
    ink_saving: false,
    backs: "none",
    one_each: false,
    decks: [],
    font: "",
    tabletop: false,
    pictures_url: "",
  });

  constructor(about: About, saved: MyDeck[], searchGames: number) {
    this.about = about;
    this.#ownGames = { tune: 40_000, test: 2400, suggest: 15_000, decks: searchGames };
    this.#ownEfforts = $state(
      Object.fromEntries(Object.entries(this.#ownGames).map(([tool, games]) => [tool, effortOf(games)])),
    );
    this.decks = new FormDecks(saved, () => {
      if (this.tool === "test" || this.tool === "suggest") return "one deck";
      return this.takesMatchUp && this.decks.isMatchUp ? "match-up" : "added";
    });
  }

  get effort() {
    return this.#ownEfforts[this.tool] ?? this.#effort;
  }

  get usualGames(): number {
    return this.#ownGames[this.tool] ?? REPORT_GAMES;
  }

  get takesMatchUp(): boolean {
    return ["report", "compare", "sweep", "tune"].includes(this.tool);
  }

  /** The names of the only two decks to be played, if two were chosen. */
  get matchUp(): string[] | null {
    const { decks } = this;
    return this.takesMatchUp && decks.isMatchUp ? decks.duel.map((key) => decks.nameOf(key)) : null;
  }

  get fields() {
    return fieldsFor(this.about, this.players ?? USUAL_PLAYERS);
  }

  /** Only what differs from the usual game. */
  get options(): Options {
    const changed = differences(valuesOf(this.fields, {}), valuesOf(this.fields, this.rules));
    const { players, matchUp } = this;
    return { ...(players && { players }), ...changed, ...(matchUp && { decks: matchUp }) };
  }

  get order(): StudyRequest {
    const { tool, cards } = this;
    const other = (tool === "compare" ? this.newCards : tool === "print" ? this.since : "") || null;
    return {
      game: this.about.name,
      cards,
      other,
      options: tool === "print" ? {} : this.options,
      decks: this.decks.sent,
      plan: this.#plan,
    };
  }

  get #plan(): Plan {
    const { tool, effort, fields } = this;
    if (tool === "print") return this.printing;
    if (tool === "report") return { tool, ...effort, only: this.only };
    if (tool === "decks") return { tool, ...effort };
    if (tool === "test" || tool === "suggest")
      return { tool, ...effort, deck: this.decks.nameOf(this.decks.tested) };
    if (tool === "sweep") return { tool, ...effort, span: this.span };
    if (tool === "tune") return { tool, ...effort, spans: this.spans, targets: this.targets };
    const newSide = valuesOf(fields, { ...this.rules, ...this.newRules });
    return { tool, ...effort, new_options: differences(valuesOf(fields, this.rules), newSide) };
  }

  /** To do a study again; or with `side`, to go on from that sheet of it. */
  fillFrom(study: LabStudy, side: "cards" | "other" | null): void {
    const { plan } = study;
    const { players, ...rules } = study.options;
    [this.players, this.rules] = [(players as number | undefined) ?? null, rules];
    this.decks.fillFrom(study);
    this.cards = sourceInStudy(study, side === "other" && study.other ? "other" : "cards");
    if (plan.tool !== "print")
      Object.assign(this.effort, { games: plan.games, bot: plan.bot, seed: plan.seed });
    if (side === "other" && plan.tool === "compare") this.rules = { ...rules, ...plan.new_options };
    if (side) return;
    const other = study.other ? sourceInStudy(study, "other") : "";
    if (plan.tool === "compare") [this.newCards, this.newRules] = [other, plan.new_options];
    if (plan.tool === "report") this.only = plan.only;
    if (plan.tool === "sweep") this.span = plan.span;
    if (plan.tool === "tune") [this.spans, this.targets] = [plan.spans, plan.targets];
    if (plan.tool === "print") [this.since, this.printing] = [other, plan];
  }
}
