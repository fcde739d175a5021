// What the input controllers of the games on a world map share: dialogs, picking a city, and routes.

import { signal } from "@preact/signals";
import { t } from "../app/words";
import type { Wire } from "../net/wire";
import { Controller } from "../table/controller";
import { placeOf } from "../table/presentation";
import { complain } from "../ui/toasts";
import { recentTurns } from "./since";

const MOST_POINTED = 8;

/** The map waits for a click on one of `cities`, or with none on any. */
export type Picking = { prompt: string; cities: string[] | null; pick: (city: string) => void; stays?: boolean };

export interface OpenDialog<Kind> {
  kind: Kind;
  /** A city, card or seat. */
  about: string;
  /** What it opens beside. */
  near: Element | null;
}

export interface Route {
  moves: string[];
  verbs: string[];
  path: string[];
  card: string | null;
}

export abstract class MapController<G extends Wire, Kind extends string, Way extends Route> extends Controller<G> {
  dialog = signal<OpenDialog<Kind> | null>(null);
  /** The cities of the route under the pointer, from where its piece stands. */
  preview = signal<string[]>([]);
  /** The city of the card or the words under the pointer. */
  spotlight = signal("");
  /** The city under the pointer, or with the keyboard's focus. */
  pointedAt = signal("");
  /** The turns since the player's last. */
  recent = recentTurns(this.session);
  protected asked = this.session.picking;
  #piece = signal("");
  #turn = "";

  /** The dialogs that only explain something, and so stay open while the game moves on. */
  protected abstract readonly lasting: Kind[];

  /** By piece and city. */
  protected abstract get allRoutes(): Record<string, Record<string, Way[]>>;

  /** The city of a pawn or another piece. */
  abstract whereIs(piece: string): string;

  /** Where a city's infection or threat card lies, if that is known. */
  abstract whereaboutsOf(city: string): "discards" | "top" | false;

  /** The seat that is seen to hold a city's card. */
  abstract holderOf(city: string): { seat: string } | undefined;

  /** The pieces that the player may move now, their own pawn first. */
  get pieces() {
    const isOwn = (piece: string) => Number(piece === this.view.turn);
    return Object.keys(this.allRoutes).sort((one, other) => isOwn(other) - isOwn(one));
  }

  /** What a click on the map moves. */
  get piece() {
    return this.allRoutes[this.#piece.value] ? this.#piece.value : this.view.turn;
  }

  set piece(piece) {
    this.#piece.value = piece;
    this.#turn = this.view.turn;
  }

  /** That piece's, by city. */
  get routes(): Record<string, Way[]> {
    return (!this.waits && this.allRoutes[this.piece]) || {};
  }

  /** The cities to which that piece can drive in one action. */
  get neighbours() {
    const driven = Object.values(this.routes).filter(([{ verbs }]) => ["drive", "drive-team"].includes(String(verbs)));
    return driven.map(([{ path }]) => path[0]);
  }

  /** The city where something is happening, or else where the piece stands. Between two steps of a turn, "". */
  get sceneOfAction() {
    const { busy, playback, state } = this.session;
    if (busy) return placeOf(playback.scene.value.at(-1));
    return state.moment ? "" : this.whereIs(this.piece);
  }

  /** Set while the map is asking for a city. */
  get picking() {
    return this.asked.value;
  }

  show(route?: Route) {
    this.preview.value = route ? [this.whereIs(this.piece), ...route.path] : [];
  }

  /** With "", the pointer has left a city. An open dialog keeps its own route on show. */
  hover(city: string) {
    this.pointedAt.value = city;
    if (!this.dialog.peek()) this.show(this.picking ? undefined : this.routes[city]?.[0]);
  }

  point = (city: string) => {
    this.spotlight.value = city;
  };

  /** A dialog that is opened from another takes its place. */
  open(kind: Kind, event?: Event | null, about = "") {
    const source = (event?.currentTarget ?? null) as Element | null;
    this.dialog.value = { kind, about, near: source?.closest("dialog") ? (this.dialog.peek()?.near ?? null) : source };
  }

  close = () => {
    this.dialog.value = null;
    this.show();
  };

  /** Gives up a move that was begun. */
  cancel() {
    this.asked.value = null;
  }

  play(...moves: string[]) {
    this.close();
    this.cancel();
    this.session.play(...moves);
  }

  /** Shows the others a city, or with more clicks a route. */
  startPointing() {
    let places: string[] = [];
    const pick = (city: string) => {
      places = places.at(-1) === city ? places : [...places, city].slice(-MOST_POINTED);
      this.session.send("point", { places });
    };
    this.asked.value = { prompt: t("pick-pointing"), cities: null, pick, stays: true };
  }

  /** Answers the map's question with the city. False if it is not asking. */
  protected pick(city: string) {
    const { picking } = this;
    if (!picking) return false;
    if (picking.cities?.includes(city) ?? true) picking.pick(city);
    else complain(t("pick-a-lit-city"));
    return true;
  }

  protected reset() {
    const dialog = this.dialog.value;
    if (dialog && !this.lasting.includes(dialog.kind)) this.dialog.value = null;
    if (!this.picking?.stays) this.cancel();
    if (this.session.state.view?.turn !== this.#turn) this.#piece.value = "";
    this.spotlight.value = "";
    this.show();
  }
}
