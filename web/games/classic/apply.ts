// An effect's change to the picture. It is only as much as the eye needs: the server's next view replaces it.

import type { Effect, View } from "../../net/generated/classic";
import { holderAt } from "./hands";

function gain(view: View, seat: string, card: string) {
  const holder = holderAt(view, seat);
  holder.hand.push(card);
  holder.hand_size++;
}

function lose(view: View, seat: string, cards: string[]) {
  const holder = holderAt(view, seat);
  for (const card of cards.filter((each) => holder.hand.includes(each))) {
    holder.hand.splice(holder.hand.indexOf(card), 1);
    holder.hand_size--;
  }
}

function setCubes(view: View, { city, colour, cubes }: { city: string; colour: string; cubes: number }) {
  view.cubes[city] ??= {};
  view.supply[colour] -= cubes - (view.cubes[city][colour] ?? 0);
  view.cubes[city][colour] = cubes;
  if (!cubes) delete view.cubes[city][colour];
}

/** From the supply; or, if `number` is negative, back to it. */
function takeSamples(view: View, colour: string, number: number) {
  view.supply[colour] -= number;
  view.samples = { ...view.samples, [colour]: (view.samples?.[colour] ?? 0) + number };
  if (!view.samples[colour]) delete view.samples[colour];
}

function setMarker(view: View, city: string, strength: number) {
  view.quarantines = { ...view.quarantines, [city]: strength };
  if (!strength) delete view.quarantines[city];
}

function drawOne(view: View, epidemic: boolean) {
  const pile = view.player_piles.find(({ cards }) => cards);
  if (pile) Object.assign(pile, { cards: pile.cards - 1, epidemics: pile.epidemics - Number(epidemic) });
  view.next_cards?.shift();
}

/** It takes the card out of the deck too, so that it is no longer among those seen there. */
function discardInfection(view: View, card: string) {
  const layer = view.infection_layers.find((each) => each.includes(card));
  layer?.splice(layer.indexOf(card), 1);
  view.infection_layers = view.infection_layers.filter((each) => each.length);
  view.infection_discard.push(card);
}

const without = (list: string[] | undefined, gone: string) => (list ?? []).filter((each) => each !== gone);

const NEW_MARKER = 2; // as printed on its face

export function apply(before: View, effect: Effect) {
  const view = structuredClone(before);
  switch (effect.type) {
    case "pawn-moved":
      holderAt(view, effect.pawn).city = effect.city;
      break;
    case "cubes-placed":
    case "cubes-treated":
    case "cubes-cleared":
      setCubes(view, effect);
      break;
    case "cube-removed":
      setCubes(view, effect);
      if (effect.by === "field-operative") takeSamples(view, effect.colour, 1);
      break;
    case "samples-returned":
      takeSamples(view, effect.colour, -effect.number);
      break;
    case "cubes-lost":
      view.supply[effect.colour] -= effect.number;
      break;
    case "station-built":
      view.stations.push(effect.city);
      break;
    case "cards-spent":
      lose(view, effect.seat, effect.cards);
      break;
    case "card-discarded":
    case "event-played":
      lose(view, effect.seat, [effect.card]);
      break;
    case "card-received":
      lose(view, effect.giver, [effect.card]);
      gain(view, effect.seat, effect.card);
      break;
    case "card-recovered":
      view.player_discard = without(view.player_discard, effect.card);
      gain(view, effect.seat, effect.card);
      break;
    case "cards-drawn":
      view.actions_left = 0;
      break;
    case "card-drawn":
      drawOne(view, false);
      gain(view, effect.seat, effect.card);
      break;
    case "epidemic-drawn":
    case "special-drawn":
      drawOne(view, effect.type === "epidemic-drawn");
      break;
    case "player-card-seen":
      view.next_cards = [...(view.next_cards ?? []).slice(0, effect.depth), effect.card];
      break;
    case "cure-discovered":
      view.cured.push(effect.colour);
      break;
    case "disease-eradicated":
      view.eradicated.push(effect.colour);
      break;
    case "eradication-undone":
      view.eradicated = without(view.eradicated, effect.colour);
      break;
    case "rate-increased":
      Object.assign(view, { rate_step: effect.rate_step, rate: effect.rate });
      break;
    case "epidemic-struck":
    case "infection-turned":
      discardInfection(view, effect.city);
      break;
    case "bottom-turned":
    case "infection-dismissed":
      discardInfection(view, effect.card);
      break;
    case "mutation-turned":
      discardInfection(view, "mutation");
      break;
    case "intensified":
      view.infection_layers.unshift(view.infection_discard);
      view.infection_discard = [];
      break;
    case "outbreak":
      view.outbreaks = effect.outbreaks;
      break;
    case "role-changed":
      holderAt(view, effect.seat).role = effect.role;
      break;
    case "actions-added":
      view.actions_left += effect.number;
      break;
    case "pawn-ordered":
      view.special_orders?.push(effect.pawn);
      break;
    case "event-ended":
      view.lasting = view.lasting?.filter(({ event }) => event !== effect.card);
      break;
    case "special-ended":
      view.in_force = without(view.in_force, effect.card);
      if (effect.card === "patient-zero") view.patient_zero = null;
      break;
    case "strain-named":
      view.strain = effect.colour;
      break;
    case "marker-placed":
      setMarker(view, effect.city, NEW_MARKER);
      break;
    case "marker-lifted":
      setMarker(view, effect.city, 0);
      break;
    case "marker-changed":
      setMarker(view, effect.city, effect.strength);
      break;
  }
  return view;
}
