// Each game's picture. It is a file of its own, so that showing it loads none of the game's code.

import { useId } from "preact/hooks";
import { kinds } from "../app/games";
import { knownTables } from "../app/memory";
import { name, t } from "../app/words";
import { staticFile } from "../net/addresses";

export const Cover = ({ game }: { game: string }) => (
  <img class="game-cover" src={staticFile(`games/${game}/cover.svg`)} alt="" />
);

/** Someone who has never played here is pointed to the first game. */
export function GameChooser({ chosen, onChoose }: { chosen: string; onChoose: (game: string) => void }) {
  const group = useId();
  const newcomer = !knownTables().length;
  return (
    <fieldset class="games">
      <legend class="unseen">{t("game")}</legend>
      {kinds.map(({ id }, n) => (
        <label>
          <input
            type="radio"
            name={group}
            checked={id === chosen}
            aria-label={name(id)}
            aria-describedby={`${group}-${id}`}
            onChange={() => onChoose(id)}
          />
          <Cover game={id} />
          {newcomer && n === 0 && <em>{t("start-here")}</em>}
          <strong>{name(id)}</strong>
          <span id={`${group}-${id}`}>{t(`${id}-tagline`)}</span>
        </label>
      ))}
    </fieldset>
  );
}
