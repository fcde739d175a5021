// The bar while a player, or the solo game's CDC, takes actions.

import { t } from "../../../app/words";
import { Turn, UndoButton } from "../../../map/panels/bar";
import { Button } from "../../../ui/controls";
import type { ClassicController } from "../controller";
import { CDC, payer } from "../hands";
import { Portrait } from "../pictures";
import { Badge, PICTURES } from "../pieces";

const ACTIONS = ["treat", "build", "share", "cure"];
const CDC_ACTIONS = ["draw", "cure", "exchange", "reassign"];

/** Where that is not the usual number. */
const ACTIONS_A_TURN: Record<string, number> = { cdc: 1, generalist: 5 };

/** The roles whose power has a button. The others' are part of travelling, treating or curing. */
const POWERS: Record<string, string> = {
  archivist: "recover",
  colonel: "impose",
  epidemiologist: "collect",
  "field-director": "send",
  "field-operative": "sample",
  "local-liaison": "relay",
  pharmacist: "dispense",
  virologist: "suppress",
};

/** That of whoever acts now, if any. */
export const powerOf = (controller: ClassicController): string | undefined =>
  POWERS[controller.player(payer(controller.view)).role];

function ownActions(controller: ClassicController) {
  const { role } = controller.player(payer(controller.view));
  if (role === CDC) return CDC_ACTIONS;
  const actions = ACTIONS.filter((action) => action !== "share" || !controller.view.cdc);
  return role === "contingency-planner" ? [...actions, "store"] : actions;
}

function addedActions(controller: ClassicController) {
  const { view, guide } = controller;
  const quarantines = !view.cdc?.acting && typeof guide.modifiers?.markers_left === "number";
  return [quarantines && "quarantine", powerOf(controller)].filter((action) => typeof action === "string");
}

/** Grey where they cannot be taken. */
function Buttons({ controller, actions }: { controller: ClassicController; actions: string[] }) {
  return actions.map((action) => (
    <Button
      key={action}
      kind="action"
      icon={PICTURES[action]}
      why={controller.whyNot(action)}
      data-action={action}
      onClick={(event: Event) => controller.begin(action, event)}
    >
      {t("classic-action", { action })}
    </Button>
  ));
}

/** Every action but travel. */
export function ActionButtons({ controller }: { controller: ClassicController }) {
  const added = addedActions(controller);
  return [ownActions(controller), ...(added.length ? [added] : [])].map((actions) => (
    <div class="buttons actions">
      <Buttons controller={controller} actions={actions} />
    </div>
  ));
}

/** The First Responder's answer to an epidemic, while it can be given. */
export function Respond({ controller }: { controller: ClassicController }) {
  const city = controller.view.epidemic_city;
  if (!city || !controller.moves("respond").length) return null;
  return (
    <Button
      kind="small"
      icon={PICTURES.treat}
      data-action="respond"
      onClick={(event) => controller.begin("respond", event)}
    >
      {t("classic-respond", { city })}
    </Button>
  );
}

/** Whose pawn the map moves, for the Dispatcher or under Special Orders. */
function PawnChooser({ controller, pawns }: { controller: ClassicController; pawns: string[] }) {
  return (
    <span class="pawn-chooser" role="group" aria-label={t("classic-move-pawn")}>
      <span>{t("classic-move-pawn")}</span>
      {pawns.map((seat) => {
        const label = controller.session.nameOf(seat);
        return (
          <button
            type="button"
            aria-label={label}
            title={label}
            aria-pressed={seat === controller.piece}
            onClick={() => (controller.piece = seat)}
          >
            <Badge of={controller.player(seat).role} />
          </button>
        );
      })}
    </span>
  );
}

function hintOf(controller: ClassicController) {
  const { view, guide } = controller;
  if (controller.moves("rapid-vaccine-deployment").length)
    return t("classic-only-now", { card: "rapid-vaccine-deployment" });
  if (!view.actions_left) return undefined;
  if (guide.modifiers?.pinning.includes(controller.whereIs(controller.piece))) return t("classic-pinned-hint");
  return view.cdc?.acting ? t("classic-cdc-hint") : undefined;
}

export function Acting({ controller }: { controller: ClassicController }) {
  const { view, session } = controller;
  const { turn, actions_left } = view;
  const [mine, cdc] = [session.isMine(turn), view.cdc?.acting];
  const { role } = controller.player(payer(view));
  const pawns = controller.pieces;
  const { bot } = session.state.seats[turn];
  const added = bot ? [] : addedActions(controller);
  const endTurn = (event: Event) =>
    actions_left && !session.state.box ? controller.open("end-turn", event) : controller.play(`${turn} continue`);
  return (
    <>
      <Turn
        session={session}
        actions={actions_left}
        title={cdc ? t("classic-cdc-acts") : undefined}
        usually={ACTIONS_A_TURN[role]}
        hint={hintOf(controller)}
        badge={<Portrait role={role} />}
      >
        {pawns.length > 1 && <PawnChooser controller={controller} pawns={pawns} />}
      </Turn>
      <Respond controller={controller} />
      {added.length > 0 && (
        <div class="buttons actions added">
          <Buttons controller={controller} actions={added} />
        </div>
      )}
      <div class="buttons actions">
        {!bot && <Buttons controller={controller} actions={ownActions(controller)} />}
        <Button
          kind={`action ${controller.moves("rapid-vaccine-deployment").length ? "timely" : ""}`}
          icon={PICTURES.event}
          data-action="event"
          why={controller.ourEvents.length ? "" : t("classic-no-events")}
          onClick={(event: Event) => controller.open("events", event)}
        >
          {t("classic-action", { action: "event" })}
        </Button>
        <UndoButton session={session} orAll />
      </div>
      {!bot && (
        <Button
          kind={`end-turn ${mine && !actions_left ? "primary" : ""}`}
          why={controller.whyNot("continue")}
          onClick={endTurn}
        >
          {cdc ? t("classic-cdc-pass") : t("end-turn")}
        </Button>
      )}
    </>
  );
}
