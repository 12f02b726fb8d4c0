import { capital, plural } from "../lib/words";
import type { About, LabStudy, Span } from "../protocol";

export type Plan = LabStudy["plan"];
export type Tool = Plan["tool"];

export const TOOLS = {
  report: {
    label: "Report",
    glyph: "scores",
    question: "Is it balanced?",
    blurb: "Bots play thousands of games. You learn which cards and seats win too often, and how games go.",
    start: "Run the report",
    noun: "Balance report",
  },
  compare: {
    label: "Compare",
    glyph: "scales",
    question: "What did my change do?",
    blurb: "Two sheets, or two sets of rules, are played on the same deals.",
    start: "Run the comparison",
    noun: "Comparison",
  },
  sweep: {
    label: "Sweep",
    glyph: "curve",
    question: "What if this number were different?",
    blurb: "One number, such as a card’s cost, is played at each value in turn.",
    start: "Run the sweep",
    noun: "Sweep",
  },
  tune: {
    label: "Tune",
    glyph: "target",
    question: "What is the smallest change that works?",
    blurb: "Say which numbers may move and what you want of the game. You get a new sheet that does it.",
    start: "Start tuning",
    noun: "Tuning",
  },
  decks: {
    label: "Decks",
    glyph: "cards",
    question: "What is the strongest deck?",
    blurb:
      "Bots search the legal decks for combos and stacks, and the search bot confirms the best on fresh deals.",
    start: "Search for decks",
    noun: "Strongest decks",
  },
  test: {
    label: "Test",
    glyph: "bot",
    question: "How often does this deck win?",
    blurb: "It meets each of the set’s decks, and the search bot checks the result.",
    start: "Test this deck",
    noun: "Deck test",
  },
  suggest: {
    label: "Suggest",
    glyph: "bulb",
    question: "What would make this deck better?",
    blurb: "Bots try likely swaps, and confirm the best on fresh deals.",
    start: "Suggest changes",
    noun: "Suggested changes",
  },
  print: {
    label: "Print",
    glyph: "printer",
    question: "Cards to cut out",
    blurb: "A PDF of cards at 63.5 × 88.9 mm, which fit ordinary sleeves, with lines to cut along.",
    start: "Make the PDF",
    noun: "Cards to print",
  },
} as const;

/** What the search for decks is, in a game whose players bring none. */
const PLANS = {
  label: "Plans",
  glyph: "cards",
  question: "What is the strongest plan?",
  blurb:
    "Bots search for the buying plans and pairs of cards that win most, and confirm them on fresh deals.",
  start: "Search for plans",
  noun: "Strongest plans",
} as const;

export const toolWords = (tool: Tool, about?: About) =>
  tool === "decks" && !about?.has_decks ? PLANS : TOOLS[tool];
/** The tools about decks share a tab. */
export const tabOf = (tool: Tool): Tool => (tool === "test" || tool === "suggest" ? "decks" : tool);

export const BOTS = { greedy: "Greedy", search: "Search", easy: "Easy", random: "Random" };

export const studyPage = (id: string) => `/study/${id}`;
/** The lab's form, filled in from a study. With `side`, that sheet of the study is the one to start from. */
export const formPage = (study: LabStudy, tool: Tool, side?: "cards" | "other") =>
  `/lab/${study.game}?${new URLSearchParams({ tool, from: study.id, ...(side && { side }) })}`;

export const isUnderWay = ({ state }: LabStudy) => ["waiting", "running", "stopping"].includes(state);
export const figure = (count: number) => count.toLocaleString("en");
export const percent = ({ progress }: LabStudy) => Math.floor(100 * (progress?.fraction ?? 0));

/** Whose number it is, if not the game's, and which. A full stop before a space is part of a name. */
export function partsOf(number: string): [owner: string, what: string] {
  const [first, ...rest] = number.split(/\.(?=[^\s.])/);
  return rest.length ? [first, rest.join(": ")] : ["", first.replaceAll("_", " ")];
}

function spanWords({ number, low, high }: Span): string {
  const [owner, what] = partsOf(number);
  return `${capital(owner ? `${owner}, ${what}` : what)} from ${low} to ${high}`;
}

export function timeLeft(seconds: number): string {
  if (seconds < 5) return "A few seconds left";
  if (seconds < 58) return `About ${5 * Math.round(seconds / 5)} seconds left`;
  const minutes = Math.round(seconds / 60);
  return `About ${minutes < 100 ? plural(minutes, "minute") : plural(Math.round(minutes / 60), "hour")} left`;
}

/** What a study is of. */
export function subjectOf({ plan, cards, other }: LabStudy): string {
  if (plan.tool === "compare")
    return other ? `${cards.name} against ${other.name}` : `${cards.name}, new rules`;
  if ("deck" in plan) return plan.deck;
  if (plan.tool === "sweep") return spanWords(plan.span);
  return other ? `${cards.name}, changed since ${other.name}` : cards.name;
}

function optionWords(about: About, key: string, value: unknown): string {
  if (key === "players") return value === 1 ? "Solo" : `${value} players`;
  if (key === "decks") return (value as string[]).join(" against ");
  const field = about.fields.find((each) => each.key === key);
  const label = field?.label ?? key;
  if (typeof value === "boolean") return value ? label : `${label}: no`;
  const chosen = [value]
    .flat()
    .map((each) => field?.choices.find((one) => one.value === each)?.label ?? each);
  return `${label}: ${chosen.length > 3 ? chosen.length : chosen.join(", ") || "none"}`;
}

/** How a study was set up, in a few words each. */
export function optionsSummary(about: About, { plan, options, cards, decks }: LabStudy): string[] {
  const rules = (chosen: Record<string, unknown>) =>
    Object.entries(chosen).map(([key, value]) => optionWords(about, key, value));
  const terms =
    plan.tool === "print"
      ? [
          plan.paper === "a4" ? "A4" : "Letter",
          plan.bleed > 0 && `${plan.bleed} mm bleed`,
          plan.backs !== "none" && `Backs, turned on the ${plan.backs} edge`,
          plan.ink_saving && "Ink-saving",
          plan.one_each && "One of each",
          ...plan.decks,
          ...decks.map(({ name }) => name),
        ]
      : [
          (plan.tool === "sweep" || "deck" in plan) && cards.name,
          ...decks.map(
            ({ name }) => !options.decks && !("deck" in plan && plan.deck === name) && `With ${name}`,
          ),
          ...(plan.tool === "tune" ? plan.spans.map(spanWords) : []),
          ...(plan.tool === "tune"
            ? plan.targets.map((each) => `Aim: ${each.measure} ${each.low} to ${each.high}`)
            : []),
          `${figure(plan.games)} games`,
          `${BOTS[plan.bot]} bots`,
          plan.tool === "report" && plan.only !== null && `Only ${plan.only}`,
          plan.seed > 0 && `Seed ${plan.seed}`,
          ...(plan.tool === "compare" ? rules(plan.new_options).map((each) => `New side: ${each}`) : []),
        ];
  return [about.title, ...rules(options), ...terms.filter((term) => term !== false)];
}

export type Tone = "good" | "bad" | "busy" | "plain";

/** Where a study stands, or what it found. */
export function statusOf(study: LabStudy): [words: string, tone: Tone] {
  const { state, plan, outcome, printed } = study;
  if (state === "waiting") return ["Waiting", "busy"];
  if (state === "running") return [study.progress ? `${percent(study)}% done` : "Under way", "busy"];
  if (state === "stopping") return ["Stopping", "busy"];
  if (state === "stopped") return [study.progress ? `Stopped at ${percent(study)}%` : "Stopped", "plain"];
  if (state === "failed") return ["Did not finish", "bad"];
  if (printed) return [plural(printed.pages, "page"), "plain"];
  if (plan.tool === "tune")
    return study.downloads.includes("xlsx") ? ["Targets met", "good"] : ["Not met", "bad"];
  if ((plan.tool !== "report" && plan.tool !== "decks") || !outcome) return ["Done", "plain"];
  const count = (level: string) => outcome.findings.filter((each) => each.level === level).length;
  if (count("problem")) return [plural(count("problem"), "problem"), "bad"];
  return count("unsure") ? ["Needs more games", "plain"] : ["No problem found", "good"];
}
