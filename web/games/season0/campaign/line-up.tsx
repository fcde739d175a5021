// Who plays each character tonight, and making the characters.

import { useState } from "preact/hooks";
import { t } from "../../../app/words";
import { StrengthChoice, usualStrength } from "../../../table/people/strength";
import { Button, Segments } from "../../../ui/controls";
import { faceFor, Portrait } from "../portrait";
import { AliasMaker, CHARACTERS, sidesToMake } from "./aliases";
import type { Session } from "./types";

const CHOICES = ["here", "friend", "bot", "absent"] as const;
export const FEWEST = 2;

/** Until anyone says, a character who has played before but missed the last game is absent, and any other is open. */
function holderOf(session: Session, character: number) {
  const played = session.state.view.calendar.map((game) => game.cast.includes(character));
  return session.holderOf(character) ?? (played.includes(true) && !played.at(-1) ? "absent" : "friend");
}

/** The characters who play tonight. */
export const castOf = (session: Session) =>
  [...session.state.view.characters.keys()].filter((character) => holderOf(session, character) !== "absent");

export function LineUp({ session }: { session: Session }) {
  const year = session.state.view;
  const [making, setMaking] = useState<number | "new" | null>(null);
  return (
    <>
      <h3>{t("season0-who-plays")}</h3>
      <ul class="s0-cast">
        {year.characters.map(([first], n) => {
          const [side] = sidesToMake(year, n);
          const holder = holderOf(session, n);
          const strength = session.strengthOf(n) ?? usualStrength.value;
          const words = (choice: string) =>
            t("season0-holder", { holder: choice === "friend" && holder === "elsewhere" ? holder : choice });
          return (
            <li key={n}>
              <Portrait looks={first.portrait ?? faceFor(first.occupation)} />
              <Segments
                label={first.name}
                value={holder === "elsewhere" ? "friend" : holder}
                choices={CHOICES.map((choice) => [choice, words(choice)])}
                onChange={(choice) =>
                  (choice !== "friend" || holder !== "elsewhere") &&
                  session.assign(n, choice === "bot" ? strength : choice)
                }
              />
              {holder === "bot" && <StrengthChoice value={strength} onChange={(chosen) => session.assign(n, chosen)} />}
              {side && (
                <Button kind={holder === "absent" ? "" : "primary"} icon="plus" onClick={() => setMaking(n)}>
                  {t("season0-new-alias", { side })}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {year.characters.length < CHARACTERS && (
        <Button kind={year.characters.length < FEWEST ? "primary" : ""} icon="plus" onClick={() => setMaking("new")}>
          {t("season0-new-character")}
        </Button>
      )}
      {making !== null && <AliasMaker session={session} character={making} onClose={() => setMaking(null)} />}
    </>
  );
}
