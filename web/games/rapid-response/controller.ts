// What the player's taps and keys do. Each waits only for the one before it, and is then judged on the newest state.

import { effect, signal, untracked } from "@preact/signals";
import { stopAll } from "../../app/stop-all";
import { sentence, t } from "../../app/words";
import type { Guide as AnyGuide, Player, Tap, Wire } from "../../net/generated/rapid-response";
import { Controller } from "../../table/controller";
import { isUnstarted } from "../../table/timer";
import { complain } from "../../ui/toasts";
import { EMPTY_TRAY, keptIn, settle, toggled } from "./tray";

type Guide = Required<AnyGuide>;

export class RapidResponseController extends Controller<Wire> {
  tray = signal(EMPTY_TRAY);
  /** What the tray was last laid for. A choice of dice to keep holds for one room and turn. */
  #laid = { turn: "", room: "", move: -1 };
  /** The face of the die that the player tapped last, until the game moves on. */
  #tapped = signal("");
  /** The crates named so far, while the hold is too full for an activation. */
  leavingOut = signal<string[] | null>(null);
  #inputs = Promise.resolve();

  protected reset() {
    this.#tapped.value = "";
    this.leavingOut.value = null;
  }

  watch() {
    const laying = effect(() => void (this.view && untracked(() => this.#layDice())));
    return stopAll([super.watch(), laying]);
  }

  #layDice() {
    const { seat: turn, room, dice } = this.player;
    const log = this.session.playback.log.value;
    const move = log.findLastIndex((entry) => entry.kind === "move");
    const last = log[move];
    const effects = last?.kind === "move" && move !== this.#laid.move ? last.effects : [];
    const thrown = effects.flatMap((each) => (each.type === "rolled" || each.type === "rerolled" ? each.faces : []));
    const tray = settle(turn === this.#laid.turn ? this.tray.value : EMPTY_TRAY, dice, thrown, move);
    this.tray.value = room === this.#laid.room ? tray : tray.map((die) => die && { ...die, chosen: undefined });
    this.#laid = { turn, room, move };
  }

  /** No effect holds this game up, and the sand would not wait for a request. */
  get waits() {
    return false;
  }

  get player() {
    return this.view.players.find((each) => each.seat === this.view.turn) as Player;
  }

  /** Null unless the turn is this device's. */
  get guide(): Guide | null {
    const { guide } = this.session.state;
    return guide?.rooms ? (guide as Guide) : null;
  }

  roleOf(seat: string) {
    return this.session.page.roleOf(this.view, seat);
  }

  /** The arguments of each legal move with this verb. */
  ways(verb: string) {
    return this.moves(verb).map((move) => move.args);
  }

  /** For each place of the tray, whether a reroll would leave its die. */
  get kept() {
    return keptIn(this.tray.value, this.guide?.keep ?? []);
  }

  toggle(place: number) {
    const die = this.tray.value[place];
    if (!die || !this.guide) return;
    this.#tapped.value = die.face;
    this.tray.value = toggled(this.tray.value, this.kept, place);
  }

  #input(decide: (guide: Guide) => Tap | undefined) {
    this.#inputs = this.#inputs.then(async () => {
      const { result, you } = this.session.state;
      if (isUnstarted(this.session)) return complain(t("rapid-response-start-first"));
      if (result || this.session.timer?.paused) return;
      if (!this.guide)
        return complain(
          you.seats.length ? t("waiting-for", { seat: this.view.turn }) : sentence({ key: "needs-a-seat", args: {} }),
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
      const dice = this.tray.value.flatMap((die, n) => (die && !this.kept[n] ? [die.face] : []));
      return dice.length ? this.#move("reroll", ...dice) : { why: { key: "rapid-response-all-kept", args: {} } };
    });
  }

  /** The dice that the player has chosen to keep pay last. In one's own room it fills the next group. */
  goTo(room: string) {
    this.#input(({ rooms }) => {
      const { walk, price, spend, groups } = rooms[room];
      if (room === this.player.room)
        return groups.find(Boolean) ?? { why: { key: "rapid-response-why-room-full", args: {} } };
      const chosen = (die: string) => Number(this.tray.value.some((each) => each?.face === die && each.chosen));
      const dice = spend.toSorted((one, other) => chosen(one) - chosen(other));
      const moves = walk.stops?.flatMap((stop) => this.#move("move", stop, ...dice.splice(0, price)).moves);
      return { ...walk, moves };
    });
  }

  /** Up to a group; with none named, as far as the dice go. Recycling takes a die that was just tapped alone. */
  fill(room: string, group?: number) {
    this.#input(({ rooms }) => {
      const { groups, walk } = rooms[room];
      const chosen = this.ways("assign").find((dice) => String(dice) === this.#tapped.value);
      if (chosen && room === "recycling" && room === this.player.room) return this.#move("assign", ...chosen);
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
   * `way`: 1 is to the right on the screen.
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

  /** The face that a tap on HQ leaves there: that of the die tapped last, or else of the first one kept. */
  get faceForHq() {
    return this.#tapped.value || (this.tray.value[this.kept.indexOf(true)]?.face ?? this.player.dice[0]);
  }

  leaveInHq() {
    this.#input(() => this.#move("leave", this.faceForHq ?? "plane"));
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
