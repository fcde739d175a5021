// Spending the budget.

import { useState } from "preact/hooks";
import { language, name, t } from "../../../app/words";
import { Button, typed } from "../../../ui/controls";
import { Dialog } from "../../../ui/dialogs";
import type { Offer, Session, Year } from "./types";

function whyNot(year: Year, { cost, left, cities, pages }: Offer) {
  const why = !left
    ? "sold"
    : cost > year.budget
      ? "dear"
      : cities?.length === 0
        ? "no-city"
        : pages?.length === 0
          ? "no-room"
          : "";
  return why && t("season0-cannot-buy", { why });
}

const nameOfPage = ({ character, side }: { character: number; side: string }) => `${character} ${side}`;

function Choice({
  label,
  choices,
  value,
  onChange,
}: {
  label: string;
  choices: [string, string][];
  value: string;
  onChange: (value: string) => void;
}) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={choices.some(([choice]) => choice === value) ? value : ""}
        onChange={(event: Event) => onChange(typed(event))}
      >
        <option value="">—</option>
        {choices.map(([choice, words]) => (
          <option value={choice}>{words}</option>
        ))}
      </select>
    </label>
  );
}

function Purchase({ session, offer, onClose }: { session: Session; offer: Offer; onClose: () => void }) {
  const year = session.state.view;
  const { upgrade, cost, cities, pages } = offer;
  const [city, setCity] = useState("");
  const [page, setPage] = useState("");
  // The lists shrink when another player buys, so a choice is kept by its name and looked up again.
  const alias = pages?.find((each) => nameOfPage(each) === page);
  const chosen = (!cities || cities.includes(city)) && (!pages || alias);
  const buy = async () => (await session.play({ verb: "buy", upgrade, city: city || null, ...alias })) && onClose();
  const eyes = (each: string) => (upgrade === "counter-surveillance" ? ` (${year.world.watched[each]})` : "");
  const places = cities
    ?.map((each): [string, string] => [each, name(each) + eyes(each)])
    .sort(([, one], [, other]) => one.localeCompare(other, language()));
  const aliases = pages?.map(({ character, side }): [string, string] => {
    const passport = year.characters[character].find((each) => each.side === side);
    return [nameOfPage({ character, side }), `${passport?.name} (${name(passport?.occupation ?? "")})`];
  });
  return (
    <Dialog title={name(upgrade)} onClose={onClose}>
      <p>{t(`season0-about-${upgrade}`)}</p>
      {places && (
        <Choice label={t("season0-card-kind", { kind: "city" })} choices={places} value={city} onChange={setCity} />
      )}
      {aliases && <Choice label={t("season0-for-alias")} choices={aliases} value={page} onChange={setPage} />}
      <p class="warning">{t("season0-for-good")}.</p>
      <div class="buttons">
        <Button onClick={onClose} data-first>
          {t("cancel")}
        </Button>
        <Button
          kind="primary"
          why={whyNot(year, offer) || (chosen ? "" : t("season0-choose", { kind: "one" }))}
          onClick={buy}
        >
          {t("season0-buy", { cost })}
        </Button>
      </div>
    </Dialog>
  );
}

export function Shop({ session }: { session: Session }) {
  const year = session.state.view;
  const [buying, setBuying] = useState("");
  const offer = year.shop.find((each) => each.upgrade === buying);
  return (
    <>
      <p class="s0-budget">{t("season0-budget", { budget: year.budget })}</p>
      <p class="hint">{t("season0-budget-hint")}</p>
      <div class="s0-shop">
        {year.shop.map((each) => {
          const why = whyNot(year, each);
          return (
            <button
              type="button"
              class="way"
              data-upgrade={each.upgrade}
              disabled={Boolean(why)}
              onClick={() => setBuying(each.upgrade)}
            >
              <strong>
                {name(each.upgrade)}
                <b class="s0-number">{each.cost}</b>
              </strong>
              <span class="hint">
                {t(`season0-about-${each.upgrade}`)} {why && <i>{why}</i>}
              </span>
            </button>
          );
        })}
      </div>
      {offer && <Purchase session={session} offer={offer} onClose={() => setBuying("")} />}
    </>
  );
}
