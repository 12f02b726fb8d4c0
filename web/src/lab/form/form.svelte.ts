import type { About, StudyRequest, LabStudy, PrintPlan, ReportPlan, Span, Target } from "../../protocol";
import { differences, fieldsFor, valuesOf, type Options } from "../rules";
import { BUILT_IN, sourceInStudy } from "./sheets.svelte";
import type { Plan, Tool } from "../words";

type Effort = Pick<ReportPlan, "games" | "bot" | "seed">;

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
  #effort: Effort = $state({ games: 10_000, bot: "greedy", seed: 0 });
  /** A tuning shares its games among many tries. */
  #tuningEffort: Effort = $state({ games: 40_000, bot: "greedy", seed: 0 });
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

  constructor(about: About) {
    this.about = about;
  }

  get effort() {
    return this.tool === "tune" ? this.#tuningEffort : this.#effort;
  }

  get fields() {
    return fieldsFor(this.about, this.players ?? USUAL_PLAYERS);
  }

  /** Only what differs from the usual game. */
  get options(): Options {
    const changed = differences(valuesOf(this.fields, {}), valuesOf(this.fields, this.rules));
    return this.players ? { players: this.players, ...changed } : changed;
  }

  get order(): StudyRequest {
    const { tool, cards } = this;
    const other = (tool === "compare" ? this.newCards : tool === "print" ? this.since : "") || null;
    return {
      game: this.about.name,
      cards,
      other,
      options: tool === "print" ? {} : this.options,
      plan: this.#plan,
    };
  }

  get #plan(): Plan {
    const { tool, effort, fields } = this;
    if (tool === "print") return this.printing;
    if (tool === "report") return { tool, ...effort, only: this.only };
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
