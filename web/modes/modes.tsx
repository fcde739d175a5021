// What `load.tsx` loads.

import { DailyPage } from "./daily/page";
import { dailyTable } from "./daily/table";
import type { Modes } from "./load";
import { PuzzlesPage } from "./puzzles/page";
import { puzzleTable } from "./puzzles/table";
import { RacePage } from "./race/page";
import { raceTable } from "./race/table";

export default {
  pages: { daily: DailyPage, puzzles: PuzzlesPage, races: RacePage },
  tables: { daily: dailyTable, puzzle: puzzleTable, race: raceTable },
} satisfies Modes;
