// What activating a room could do to the waste.

import type { View } from "../../../net/generated/rapid-response";

/** The most that it could add. */
export const wasteAtStake = ({ rooms }: View, room: string) => (rooms[room].pays ? rooms[room].waste_dice : 0);

export const couldLose = (view: View, room: string) => view.waste + wasteAtStake(view, room) >= view.waste_that_loses;
