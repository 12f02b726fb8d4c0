<script lang="ts" module>
  import Panel from "../lib/Panel.svelte";
  import { Task } from "../lib/task.svelte";
  import type { Seat } from "../protocol";

  /** Each game's last form since the page loaded, so that a designer need not fill it in after every edit. */
  const lastDealt: Record<
    string,
    | {
        seats: Seat[];
        chosen: Record<string, unknown>;
        players: number;
        friends: boolean[];
        timer: number | null;
        hints: boolean;
      }
    | undefined
  > = {};
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import SeatDecks from "../decks/SeatDecks.svelte";
  import { uiOf } from "../games";
  import LearnLink from "../learn/LearnLink.svelte";
  import { artUrl, createTable } from "../lib/api";
  import Avatar from "../lib/Avatar.svelte";
  import Glyph from "../lib/Glyph.svelte";
  import { writeStored } from "../lib/storage";
  import { go } from "../lib/route.svelte";
  import Segments from "../lib/Segments.svelte";
  import { capital } from "../lib/words";
  import HintsChoice from "../online/waiting-room/HintsChoice.svelte";
  import { TIMERS, timerWords } from "../online/timers";
  import type { About, Lobby, SetSummary } from "../protocol";
  import GameNotice from "../shell/GameNotice.svelte";
  import { offeredSet, setPage } from "../shell/cardSets";
  import LevelKey from "../shell/LevelKey.svelte";
  import OptionField from "../shell/OptionField.svelte";
  import { usualSeats } from "../shell/seats";

  type Props = { about: About; lobby: Lobby; sets: SetSummary[]; setId?: string };
  let { about, lobby, sets, setId }: Props = $props();

  const last = untrack(() => (setId ? lastDealt[about.name] : undefined));
  const seats = $state(last?.seats ?? untrack(() => usualSeats(about.most_players, lobby.usual_level)));
  const chosen: Record<string, unknown> = $state(last?.chosen ?? {});
  let cardSet = $state(untrack(() => setId ?? offeredSet(about.name, sets)?.id ?? null));
  let players = $state(last?.players ?? untrack(() => Math.max(2, about.least_players)));
  let seatDecks: SeatDecks | undefined = $state();
  const friends: boolean[] = $state(last?.friends ?? []);
  let timer = $state(last?.timer ?? null);
  let hints = $state(last?.hints ?? false);
  let seed = $state("");
  const task = new Task();

  const counts = $derived(
    Array.from({ length: about.most_players - about.least_players + 1 }, (_, n) => about.least_players + n),
  );
  const expansion = $derived(sets.find((set) => set.blurb));
  const isExpanded = $derived(cardSet === expansion?.id);
  const seated = $derived(seats.slice(0, players));
  const invited = $derived([...seated.keys()].filter((number) => friends[number]));
  const names = $derived(
    seated.map((seat, number) => (friends[number] ? `Friend in seat ${number + 1}` : seat.name)),
  );
  const here = $derived([...seated.keys()].filter((number) => !friends[number] && !seated[number].bot));
  const fits = (item: { players: number[] | null }) => item.players?.includes(players) ?? true;
  const fields = $derived(
    about.fields.filter(fits).map((field) => ({ ...field, choices: field.choices.filter(fits) })),
  );
  const sections = $derived([...new Set(fields.map((field) => field.section))]);

  /** What was chosen, less anything that the number of players has since ruled out. */
  const options = $derived(
    Object.fromEntries(
      fields.map(({ key, control, choices, default: usual }) => {
        const value = chosen[key];
        if (control === "one") return [key, choices.some((each) => each.value === value) ? value : usual];
        if (control === "seat") return [key, typeof value === "number" && value < players ? value : usual];
        return [key, value ?? (control === "many" ? [] : usual)];
      }),
    ),
  );

  const occupant = (number: number) => (friends[number] ? "friend" : (seats[number].bot ?? "person"));

  function setOccupant(number: number, who: string) {
    friends[number] = who === "friend";
    seats[number].bot = who in lobby.levels ? who : null;
  }

  async function start(event: SubmitEvent) {
    event.preventDefault();
    await task.run(async () => {
      const id = await createTable({
        game: about.name,
        seats: seated,
        options: seatDecks ? { ...options, decks: await seatDecks.chosen() } : options,
        seed: seed.trim() && !invited.length ? Number(seed) : null,
        invited,
        timer: invited.length ? timer : null,
        hints,
        card_set: cardSet,
      });
      lastDealt[about.name] = $state.snapshot({ seats, chosen, players, friends, timer, hints });
      if (here.length) writeStored("name", seats[here[0]].name);
      go(`/table/${id}`);
    });
  }
</script>

<form onsubmit={start}>
  <h1 class="title">A new game of {about.title}</h1>
  <LearnLink game={about.name} tutorials={lobby.tutorials} />
  <GameNotice {about} --notice-margin="0 0 1rem" />
  <div class="columns">
    <Panel heading="Who is playing?">
      {#if counts.length > 1}
        <Segments
          label="Players"
          choices={counts.map((value) => ({ value, label: value === 1 ? "Solo" : String(value) }))}
          value={players}
          onchange={(value) => (players = value as number)}
        />
      {/if}
      {#each seated as seat, number (number)}
        <div class="seat">
          {#if friends[number]}
            <span class="empty-seat"><Glyph name="send" /></span>
            <span class="help open">They choose a name</span>
          {:else}
            <Avatar name={seat.name} seat={number} />
            <input
              type="text"
              aria-label="Name in seat {number + 1}"
              maxlength="24"
              required
              bind:value={seat.name}
            />
          {/if}
          <select
            aria-label="Who plays seat {number + 1}"
            bind:value={() => occupant(number), (who) => setOccupant(number, who)}
          >
            <option value="person">{here.some((other) => other < number) ? "At this screen" : "Me"}</option>
            <option value="friend">Friend, by link</option>
            {#each Object.keys(lobby.levels) as bot (bot)}<option value={bot}>
                {capital(bot)} bot
              </option>{/each}
          </select>
        </div>
      {/each}
      {#if seated.some((seat, number) => seat.bot && !friends[number])}<LevelKey levels={lobby.levels} />{/if}
      <p class="help">
        {#if players === 1}The game itself plays against you.
        {:else if invited.length}You get a link to send, and deal when your friends have sat down.
        {:else if here.length < 2}Any seat can go to a friend by link, or to someone at this screen.
        {:else if uiOf(about.name).openHands}People share this screen.
        {:else}People share this screen, and each hand is hidden between turns.{/if}
      </p>
      {#if invited.length}
        <Segments
          label="Turn timer"
          help="When it runs out, a bot plays until that person is back."
          choices={[
            { value: null, label: "None" },
            ...TIMERS.map((value) => ({ value, label: timerWords(value) })),
          ]}
          value={timer}
          onchange={(value) => (timer = value as number | null)}
        />
        <HintsChoice allowed={hints} onchange={(allowed) => (hints = allowed)} />
      {/if}
      <img src={artUrl("cover", about.title)} alt="" width="800" height="360" />
    </Panel>

    <div class="stack">
      {#if about.has_decks}
        <SeatDecks
          bind:this={seatDecks}
          game={about.name}
          {sets}
          {names}
          maxCopies={options.max_copies as number | null}
          bind:cardSet
        />
      {/if}
      <Panel heading="The cards">
        <div class="set">
          <select
            aria-label="Card set"
            bind:value={() => (isExpanded ? null : cardSet), (id) => (cardSet = id)}
          >
            <option value={null}>Built-in set</option>
            {#each sets as set (set.id)}
              {#if set !== expansion}<option value={set.id}>{set.name}</option>{/if}
            {/each}
          </select>
          <a class="button" href={setPage(about.name, cardSet)}>Card sets</a>
        </div>
        {#if expansion && (isExpanded || !cardSet)}
          <label class="tick">
            <input
              type="checkbox"
              bind:checked={() => isExpanded, (on) => (cardSet = on ? expansion.id : null)}
            />
            <span>
              <b>Add the expansion, {expansion.name}</b><br /><small class="help">{expansion.blurb}</small>
            </span>
          </label>
        {/if}
        <p class="help">Look through the cards, or bring your own in a spreadsheet.</p>
      </Panel>
      {#each sections as section (section)}
        <Panel heading={section}>
          {#each fields.filter((field) => field.section === section) as field (field.key)}
            <OptionField
              {field}
              {names}
              value={options[field.key]}
              onchange={(value) => (chosen[field.key] = value)}
            />
          {/each}
        </Panel>
      {/each}
      {#if !invited.length}<Panel>
          <label class="seed">
            <span><b>Seed</b><br /><span class="help">The same number gives the same deal.</span></span>
            <input
              type="text"
              inputmode="numeric"
              pattern={"\\s*[0-9]{0,15}\\s*"}
              title="A whole number of up to 15 digits"
              placeholder="Random"
              bind:value={seed}
            />
          </label>
        </Panel>{/if}
    </div>
  </div>
  <footer class="page-footer">
    {#if task.problem}<p class="problem" role="alert">{task.problem}</p>{/if}
    <button class="button primary" disabled={task.isBusy}>
      {invited.length ? "Invite friends" : "Deal the cards"}
    </button>
  </footer>
</form>

<style>
  h1 {
    margin-bottom: 1.2rem;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    align-items: start;
    gap: 1rem;
  }
  img {
    width: 100%;
    height: auto;
    border-radius: 0.6rem;
  }
  .seat,
  .set,
  .seed {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  .open,
  .seat input,
  .set select {
    flex: 1;
    width: 0;
  }
  .seed input {
    width: 8rem;
  }
  @media (max-width: 47rem) {
    img {
      display: none;
    }
  }
</style>
