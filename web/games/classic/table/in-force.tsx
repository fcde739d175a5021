// What the expansions lay face up beside the board: the strain, cards that still apply, samples and markers.

import type { Children } from "../../../app/types";
import { name, seatNames, t } from "../../../app/words";
import type { View } from "../../../net/generated/classic";
import { Button } from "../../../ui/controls";
import { Icon } from "../../../ui/icons";
import { suitOf } from "../board/geography";
import type { ClassicController } from "../controller";
import { type DialogProps, TableDialog } from "../dialogs/table-dialog";
import { Scene } from "../pictures";
import { Cubes, MarkerSign, PICTURES, Suit } from "../pieces";
import { About } from "./cards";

// With more tags than these, there is room only for their pictures: on a phone, and on any screen.
const [SEVERAL, CROWDED] = [2, 5];

const cardsInForce = (view: View) => [
  ...(view.in_force ?? []),
  ...(view.second_infections ? ["logistics-failure"] : []),
  ...(view.lasting ?? []).map(({ event }) => event),
  ...(view.mobile_hospital ? ["mobile-hospital"] : []),
  ...(view.special_orders?.length ? ["special-orders"] : []),
];

function noteOn(view: View, card: string) {
  const until = view.lasting?.find(({ event }) => event === card)?.until;
  if (until) return t("classic-lasts-until", { seat: until });
  if (card === "special-orders") return seatNames(view.special_orders ?? []);
  return card === "patient-zero" && view.patient_zero ? name(view.patient_zero) : "";
}

/** The Field Operative's. */
export function Samples({ view }: { view: View }) {
  return Object.entries(view.samples ?? {}).map(([colour, number]) => (
    <span class="sample" role="img" aria-label={`${name(colour)}: ${number}`}>
      <Cubes colour={colour} />
      {number}
    </span>
  ));
}

export const hasSamples = (view: View) => Object.keys(view.samples ?? {}).length > 0;

export function ReturnSample({ controller }: { controller: ClassicController }) {
  return (
    controller.moves("release").length > 0 && (
      <Button kind="small" data-action="release" onClick={(event) => controller.begin("release", event)}>
        {t("classic-action", { action: "release" })}
      </Button>
    )
  );
}

/** Over a corner of the map. */
export function InForce({ controller }: { controller: ClassicController }) {
  const { view, guide } = controller;
  const markers = guide.modifiers?.markers_left ?? null;
  const tag = (kind: string, sign: Children, words: string, more?: Children) => (
    <span key={words} class={`tag ${kind}`} title={words}>
      {sign}
      <span class="words">{words}</span>
      {more}
    </span>
  );
  const named = [
    view.strain &&
      tag("strain epidemic", <Suit of="epidemic" />, name("virulent-strain"), <Cubes colour={view.strain} />),
    ...cardsInForce(view).map((card) => tag(suitOf(card), <Scene of={card} />, name(card))),
  ].filter(Boolean);
  const tags = [
    ...named,
    hasSamples(view) && tag("stock", <Icon of={PICTURES.sample} />, t("classic-samples"), <Samples view={view} />),
    markers !== null && tag("stock", <MarkerSign />, t("classic-markers"), <b>×{markers}</b>),
  ].filter(Boolean);
  if (!tags.length) return null;
  return (
    <button
      type="button"
      class={`in-force ${named.length > SEVERAL ? "several" : ""} ${named.length > CROWDED ? "crowded" : ""}`}
      onClick={() => controller.open("in-force")}
    >
      <span class="unseen">{t("classic-in-force")}: </span>
      {tags}
    </button>
  );
}

export function InForceDialog({ controller }: DialogProps) {
  const { view, guide } = controller;
  const markers = guide.modifiers?.markers_left ?? null;
  const topic = view.strain ? "virulent-strain" : markers === null ? "events" : "quarantines";
  return (
    <TableDialog controller={controller} topic={topic} title={t("classic-in-force")} kind="wide reading">
      {view.strain && (
        <p class="price">
          <Suit of={view.strain} />
          {t("classic-strain-is", { colour: view.strain })}
        </p>
      )}
      {cardsInForce(view).map((card) => (
        <About card={card} note={noteOn(view, card)} />
      ))}
      {hasSamples(view) && (
        <p class="price">
          {t("classic-samples")}: <Samples view={view} />
          <ReturnSample controller={controller} />
        </p>
      )}
      {markers !== null && (
        <p class="price">
          <MarkerSign />
          {t("classic-markers-left", { left: markers })}
        </p>
      )}
    </TableDialog>
  );
}
