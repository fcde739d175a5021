// Making an alias: an occupation, a name and a face.

import { useState } from "preact/hooks";
import { name, t } from "../../../app/words";
import { Button, typed } from "../../../ui/controls";
import { Confirm, Dialog } from "../../../ui/dialogs";
import { Explained } from "../passport";
import { Badge } from "../pieces";
import { LOOKS, PORTRAIT_PARTS, Portrait } from "../portrait";
import type { Session, Year } from "./types";

const NAME_LENGTH = 24;
export const CHARACTERS = 4;

const anyFace = () => PORTRAIT_PARTS.map(() => Math.floor(Math.random() * LOOKS));

/** The sides for which the character has still to make an alias. */
export const sidesToMake = (year: Year, character: number) =>
  year.sides.filter((side) => !year.characters[character]?.some((page) => page.side === side));

export function AliasMaker({
  session,
  character,
  onClose,
}: {
  session: Session;
  character: number | "new";
  onClose: () => void;
}) {
  const year = session.state.view;
  const numberIn = (year: Year) => (character === "new" ? year.characters.length : character);
  const [side] = useState(sidesToMake(year, numberIn(year))[0]);
  const [occupation, setOccupation] = useState("");
  const [alias, setAlias] = useState("");
  const [portrait, setPortrait] = useState(() =>
    anyFace().with(0, year.characters[numberIn(year)]?.[0].portrait?.[0] ?? anyFace()[0]),
  );
  const [confirming, setConfirming] = useState(false);
  const make = async () => {
    let number = 0; // a new character's is known only once nobody else has got in first
    const made = await session.playOnLatest((latest) => {
      number = numberIn(latest);
      return { verb: "make-alias", character: number, occupation, name: alias, portrait };
    });
    if (!made) return;
    onClose();
    if (character === "new") session.assign(number, "here");
  };
  const turn = (part: number, by: number) => () =>
    setPortrait(portrait.with(part, (portrait[part] + by + LOOKS) % LOOKS));
  return (
    <>
      <Dialog title={t("season0-new-alias", { side })} kind="widest s0-maker" onClose={onClose}>
        <div class="columns">
          <section class="s0-booth" data-repeats>
            <Portrait looks={portrait} />
            <div>
              {PORTRAIT_PARTS.map((part, n) => {
                const words = t("season0-look", { part });
                return (
                  <p>
                    <Button icon="left" label={`${words} −`} onClick={turn(n, -1)} />
                    <span>{words}</span>
                    <Button icon="right" label={`${words} +`} onClick={turn(n, 1)} />
                  </p>
                );
              })}
            </div>
            <Button onClick={() => setPortrait(anyFace())}>{t("season0-any-face")}</Button>
            <label class="field">
              <span>{t("season0-alias-name")}</span>
              <input maxlength={NAME_LENGTH} value={alias} onInput={(event: Event) => setAlias(typed(event))} />
            </label>
          </section>
          <section>
            {year.occupations[side].map((each) => (
              <button
                type="button"
                class="way s0-piece"
                aria-pressed={each === occupation}
                data-occupation={each}
                onClick={() => setOccupation(each)}
              >
                <Badge of={each} />
                <Explained of={each} />
              </button>
            ))}
            <Button
              kind="primary"
              why={alias.trim() && year.occupations[side].includes(occupation) ? "" : t("season0-alias-incomplete")}
              onClick={() => setConfirming(true)}
            >
              {t("season0-issue-passport")}
            </Button>
          </section>
        </div>
      </Dialog>
      {confirming && (
        <Confirm
          title={t("season0-for-good")}
          yes={t("season0-do-it")}
          onYes={make}
          onClose={() => setConfirming(false)}
        >
          {t("season0-confirm-alias", { name: alias.trim(), occupation: name(occupation) })}
        </Confirm>
      )}
    </>
  );
}
