// How near each side's next team is.

import { leftOf, nearest, type Progress } from "../../map/sets";
import { suitOf } from "./board/geography";
import type { Season0Controller } from "./controller";

const CARDS_A_TEAM = 5; // for a spectator, who has no guide

const progressOf = (controller: Season0Controller, seat: string, side: string): Progress => ({
  seat,
  cards: controller.player(seat).hand.filter((card) => suitOf(card) === side).length,
  needed: controller.guide.cards_for_a_team[seat] ?? CARDS_A_TEAM,
});

export const bestProgress = (controller: Season0Controller, side: string) =>
  nearest(controller.view.players.map(({ seat }) => progressOf(controller, seat, side))) as Progress;

export const brokenSet = (controller: Season0Controller, card: string | null) =>
  card ? leftOf(progressOf(controller, controller.view.turn, suitOf(card))) : null;
