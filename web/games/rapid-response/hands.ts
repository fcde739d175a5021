// What the player's taps and keys do. Each waits only for the one before it, and is then judged on the newest state.

import { computed, effect, signal } from "@preact/signals";
import { complain } from "../../ui/toasts";
import { sentence, t } from "../../app/words";
import type { Guide, Player, RapidSession, Tap } from "./types";

const ALL = 6;

export class Hands {
  readonly session: RapidSession;
  /** How many dice of a face the player has chosen to keep in this turn. The guide suggests the rest. */
  #kept = signal<Record<string, number>>({});
  /** The crates named so far, while the hold is too full for an activation. */
  leavingOut = signal<string[] | null>(null);
  #inputs = Promise.resolve();

  constructor(session: RapidSession) {
    this.session = session;
  }

  /** Returns the function that stops it. */
  watch() {
    const place = computed(() => `${this.view.turn} ${this.player.room}`);
    const version = computed(() => this.session.state.version);
    const stops = [
      effect(() => void (place.value && (this.#kept.value = {}))),
      effect(() => void (version.value >= 0 && (this.leavingOut.value = null))),
    ];
    return () => stops.forEach((stop) => stop());
  }

  get view() {
    return this.session.state.view;
  }

  get player() {
    return this.view.players.find((each) => each.seat === this.view.turn) as Player;
  }

  /** Null unless the turn is this device's. */
  get guide(): Guide | null {
    return this.session.state.guide?.rooms ? this.session.state.guide : null;
  }

  roleOf(seat: string) {
    return this.session.page.roleOf(this.view, seat);
  }

  /** The arguments of each legal move with this verb. */
  ways(verb: string) {
    return this.session.state.legal
      .map((move) => move.split(" "))
      .flatMap(([, its, ...args]) => (its === verb ? [args] : []));
  }

  /** For each of the player's dice, whether a reroll would leave it. */
  get kept() {
    const { dice } = this.player;
    const suggested = (face: string) => this.guide?.keep.filter((each) => each === face).length ?? 0;
    return dice.map((face, n) => n - dice.indexOf(face) < (this.#kept.value[face] ?? suggested(face)));
  }

  /** Keeping a die keeps all that show its face; letting one go lets go of that one. */
  toggle(n: number) {
    const { dice } = this.player;
    if (!dice[n] || !this.guide) return;
    const held = this.kept.filter((kept, other) => kept && dice[other] === dice[n]).length;
    this.#kept.value = { ...this.#kept.value, [dice[n]]: this.kept[n] ? held - 1 : ALL };
  }

  #input(decide: (guide: Guide) => Tap | undefined) {
    this.#inputs = this.#inputs.then(async () => {
      const { result, you } = this.session.state;
      if (result || this.session.timer?.paused) return;
      if (!this.guide)
        return complain(
          you.seats.length
            ? t("waiting-for", { names: this.session.nameOf(this.view.turn) })
            : sentence({ key: "needs-a-seat", args: {} }),
        );
      const tap = decide(this.guide);
      if (tap?.why) complain(sentence(tap.why));
      else if (tap?.moves?.length) await this.session.play(...tap.moves);
    });
  }

  #move = (...words: string[]) => ({ moves: [[this.view.turn, ...words].join(" ")] });

  /** The first throw of the turn, or a reroll of the dice that are not kept. */
  roll(takingBack = true) {
    this.#input(({ refusals }) => {
      const rolls = this.ways("roll");
      if (rolls.length) return this.#move("roll", ...rolls[takingBack ? rolls.length - 1 : 0]);
      if (refusals.reroll) return { why: refusals.reroll };
      const dice = this.player.dice.filter((_, n) => !this.kept[n]);
      return dice.length ? this.#move("reroll", ...dice) : { why: { key: "rapid-response-all-kept", args: {} } };
    });
  }

  /** The dice that the player has chosen to keep pay last. In one's own room it fills the next group. */
  goTo(room: string) {
    this.#input(({ rooms }) => {
      const { walk, price, spend, groups } = rooms[room];
      if (room === this.player.room)
        return groups.find(Boolean) ?? { why: { key: "rapid-response-why-room-full", args: {} } };
      const chosen = (die: string) => Number(Boolean(this.#kept.value[die]));
      const dice = spend.toSorted((one, other) => chosen(one) - chosen(other));
      const moves = walk.moves?.map((move) => [...move.split(" ").slice(0, 3), ...dice.splice(0, price)].join(" "));
      return { ...walk, moves };
    });
  }

  /** Up to a group; with none named, as far as the dice go. */
  fill(room: string, group?: number) {
    this.#input(({ rooms }) => {
      const { groups, walk } = rooms[room];
      return (
        (group === undefined ? (groups.findLast((tap) => tap?.moves) ?? groups.find(Boolean)) : groups[group]) ?? walk
      );
    });
  }

  flyTo(city: string) {
    this.#input(({ cities }) => (this.view.choosing ? this.#move("choose", city) : cities[city]));
  }

  /**
   * As far as one payment goes, but never past a city in need.
   * `way`: 1 is clockwise.
   */
  flyOn(way: number) {
    this.#input(({ cities }) => {
      const { ring, plane, needs } = this.view;
      const [next, further] = [1, 2].map(
        (steps) => ring[(ring.indexOf(plane) + ring.length + steps * way) % ring.length],
      );
      const tap = cities[needs[next] ? next : further];
      return { ...tap, moves: tap.moves?.slice(0, 1) };
    });
  }

  /** The ways to activate that fit the crates named so far, each less those. */
  get activations() {
    return this.ways("activate").flatMap((crates) => {
      const rest = [...crates];
      const fits = (this.leavingOut.value ?? []).every(
        (crate) => rest.includes(crate) && rest.splice(rest.indexOf(crate), 1),
      );
      return fits ? [rest] : [];
    });
  }

  /** `crate`: one more to leave out */
  activate(crate?: string) {
    this.#input(({ refusals }) => {
      if (refusals.activate) return { why: refusals.activate };
      this.leavingOut.value = crate ? [...(this.leavingOut.value ?? []), crate] : [];
      const [rest, another] = this.activations;
      const named = this.leavingOut.value;
      if (!another) this.leavingOut.value = null;
      return rest && !another ? this.#move("activate", ...named, ...rest) : undefined;
    });
  }

  /** The first die that is kept, or else the first. */
  leaveInHq() {
    this.#input(() => this.#move("leave", this.player.dice[Math.max(0, this.kept.indexOf(true))] ?? "plane"));
  }

  choose(choice: string) {
    this.#input(() => this.#move("choose", choice));
  }

  endTurn() {
    this.#input(() => this.#move("end-turn"));
  }

  /** What the number keys and the bar offer in place of the dice, if anything. */
  get options() {
    if (this.view.choosing) return this.ways("choose").map(([thing]) => ({ thing, pick: () => this.choose(thing) }));
    const crates = this.leavingOut.value ? [...new Set(this.activations.flat())] : [];
    return crates.map((thing) => ({ thing, pick: () => this.activate(thing) }));
  }
}
