// The pages of the daily deal, the puzzles and races are loaded only when one is first wanted.

import { useEffect, useState } from "preact/hooks";
import { loadPart } from "../app/games";
import { type ModePlace, modePlace } from "../app/router";
import type { Children } from "../app/types";
import { t } from "../app/words";
import type { ModeData } from "../net/generated/server";
import type { Session } from "../table/session";
import { NoticePage } from "../table/table-page";

/** What a mode adds to its tables. */
export interface TableParts {
  /** A band above the table. */
  Strip(props: { session: Session }): Children;
  /** In place of the end screen. */
  Ending(props: { session: Session; onClose: () => void }): Children;
  /** What the action bar should say in place of its own words, if anything. */
  prompt?(session: Session): Children;
}

export interface Modes {
  pages: Record<ModePlace, (props: { id: string }) => Children>;
  tables: Record<ModeData["kind"], TableParts>;
}

export const loadModes = () => loadPart<Modes>("modes/modes");

export function ModePage({ id }: { id: string }) {
  const [modes, setModes] = useState<Modes | null>(null);
  useEffect(() => void loadModes().then(setModes), []);
  const Page = modePlace.value && modes?.pages[modePlace.value];
  return Page ? <Page id={id} /> : <NoticePage>{t("connecting")}</NoticePage>;
}
