// The bar under the map. It says what the table is waiting for, and offers what can be done about it.

import { useLayoutEffect } from "preact/hooks";
import { name, sentence, t } from "../../../app/words";
import { DrawPrompt } from "../../../box/drawing";
import { Bar, Ended, Narration, PickPrompt, stagedEffect, UndoButton } from "../../../map/panels/bar";
import type { PendingChoice, View } from "../../../net/generated/classic";
import { MomentPrompt, useHold } from "../../../table/moment";
import { RequestPrompt } from "../../../table/people/consent";
import { Button } from "../../../ui/controls";
import { bySuit } from "../board/geography";
import type { ClassicController } from "../controller";
import { handLimit } from "../hands";
import { Acting, Respond } from "./acting";
import { Chip } from "./cards";
import { ReturnSample } from "./in-force";
import { featuredHand, HeldCard } from "./players";

const VACCINE = "rapid-vaccine-deployment";
const MOST_LISTED = 6; // cities

/** What this device can play between two steps. */
function Offered({ controller }: { controller: ClassicController }) {
  // The stop after a cure is for one event, and any other move would end its chance.
  if (controller.moves(VACCINE).length) return <HeldCard controller={controller} card={VACCINE} />;
  return (
    <>
      {controller.ourEvents
        .filter((card) => controller.uses(card).length)
        .map((card) => (
          <HeldCard key={card} controller={controller} card={card} />
        ))}
      <Respond controller={controller} />
      <ReturnSample controller={controller} />
    </>
  );
}

/** The cities that the map asks for, if they are few: on a phone they may be far out of sight. */
function Listed({ controller }: { controller: ClassicController }) {
  const { cities, pick } = controller.picking ?? {};
  if (!cities || cities.length > MOST_LISTED) return null;
  return (
    <div class="offered">
      {bySuit(cities).map((city) => (
        <Chip key={city} card={city} onClick={() => pick?.(city)} />
      ))}
    </div>
  );
}

function Discarding({ controller }: { controller: ClassicController }) {
  const { view, session } = controller;
  const seat = view.discarding.find((each) => session.isMine(each));
  const hand = seat ? featuredHand(controller) : view.discarding[0];
  return (
    <>
      <p class="prompt">
        <strong>{t("classic-over-limit", { seat: hand })}</strong>
        <span>
          {seat
            ? t("classic-over-limit-hint", { limit: handLimit(view, hand) })
            : t("waiting-for", { seat: view.discarding[0] })}
        </span>
      </p>
      <div class="offered">{seat ? <Respond controller={controller} /> : <Offered controller={controller} />}</div>
      {!session.state.no_undo && <UndoButton session={session} />}
    </>
  );
}

function Forecasting({ controller }: { controller: ClassicController }) {
  const seat = controller.view.forecasting as string;
  const open = () => controller.open("order");
  useLayoutEffect(() => void (controller.session.state.seats[seat].bot || open()), []);
  return (
    <>
      <p class="prompt">
        <strong>{t("classic-forecasting", { seat })}</strong>
      </p>
      <Button kind="primary" onClick={open}>
        {t("classic-see-forecast")}
      </Button>
    </>
  );
}

/** An event, or a draw, waits for its player to finish it. */
function Choosing({ controller, choice }: { controller: ClassicController; choice: PendingChoice }) {
  const { session, picking } = controller;
  const { kind, seat, cubes_left } = choice;
  const [mine, ordering] = [session.isMine(seat), kind === "resource-planning"];
  const answers = controller.moves("remove", "dismiss", "resolve");
  const [done] = controller.moves("done");
  const open = () => (ordering ? controller.open("order") : answers.length > 0 && controller.ask(answers));
  useLayoutEffect(() => void (mine && !controller.waits && open()), [session.state.version, controller.waits]);
  return (
    <>
      <p class="prompt">
        <strong>{kind === "drawn-cards" ? t("classic-drawn-together") : name(kind)}</strong>
        <span>{mine ? t("classic-choice-hint", { kind, left: cubes_left }) : t("classic-choosing", { seat })}</span>
      </p>
      <Listed controller={controller} />
      <div class="buttons">
        {mine && !session.state.no_undo && <UndoButton session={session} />}
        {mine && kind === VACCINE && (
          <Button
            data-action="done"
            why={done ? "" : sentence({ key: "classic-why-not-beside-the-others", args: {} })}
            onClick={() => controller.playMove(done)}
          >
            {t("done")}
          </Button>
        )}
        {(ordering || (mine && !picking)) && (
          <Button kind="primary" onClick={open}>
            {ordering ? t("classic-see-forecast") : t("classic-choose")}
          </Button>
        )}
      </div>
    </>
  );
}

function nextStep(view: View) {
  if (view.step !== "infect") return view.step;
  if (view.patient_due) return "patient";
  const begun = view.infections_turned ?? view.infections_left < view.rate;
  return view.quiet_night && !begun ? "quiet" : view.infections_left ? view.step : "nothing";
}

function contents(controller: ClassicController) {
  const { view, session } = controller;
  const { result, request, moment, version } = session.state;
  const picking = controller.picking;
  const staged = stagedEffect(session);
  if (picking && (picking.stays || !view.choice))
    return (
      <PickPrompt picking={picking} onStop={() => controller.cancel()}>
        <Listed controller={controller} />
      </PickPrompt>
    );
  if (staged) return <Narration session={session} effect={staged} />;
  const modesOwn = !request && session.mode?.prompt?.(session);
  if (modesOwn) return modesOwn;
  if (result) return <Ended session={session} />;
  if (request) return <RequestPrompt session={session} />;
  if (session.drawing.current)
    return (
      <DrawPrompt session={session}>
        <Offered controller={controller} />
      </DrawPrompt>
    );
  if (moment?.draws)
    return (
      <p class="prompt">
        <strong>{t("box-waiting")}</strong>
      </p>
    );
  if (view.forecasting) return <Forecasting controller={controller} />;
  if (view.choice) return <Choosing controller={controller} choice={view.choice} />;
  if (moment) {
    const step = nextStep(view);
    const next = t("classic-next-step", { step, left: view.infections_left });
    return (
      <MomentPrompt key={version} session={session} next={next} goOnLabel={t("classic-go-on", { step })}>
        <Offered controller={controller} />
        {!session.state.no_undo && session.state.you.seats.length > 0 && <UndoButton session={session} />}
      </MomentPrompt>
    );
  }
  return view.discarding.length ? <Discarding controller={controller} /> : <Acting controller={controller} />;
}

export function ActionBar({ controller }: { controller: ClassicController }) {
  useHold(controller.session, Boolean(controller.picking));
  return <Bar session={controller.session}>{contents(controller)}</Bar>;
}
