// A game's expansions, folded into one line: a few named mixes, and a switch for each part.

import { listed, name, t } from "../app/words";
import type { ListedGame } from "../net/generated/server";
import type { Options } from "../net/wire";
import { Segments } from "../ui/controls";
import { listOf, whyNot } from "./options";
import { OptionField } from "./options-form";

export function Mixes({
  kind,
  options,
  disabled,
  onChange,
}: {
  kind: ListedGame;
  options: Options;
  disabled?: boolean;
  onChange: (changes: Options) => void;
}) {
  const lists = kind.options.filter((option) => option.kind === "some-of");
  if (!lists.length) return null;
  const partsOf = (mix: Options) => lists.flatMap((option) => listOf(mix[option.name]));
  const named = Object.keys(kind.mixes).find((mix) => String(partsOf(kind.mixes[mix])) === String(partsOf(options)));
  const words = (mix: string, attribute?: string) => t(`${kind.id}-mix-${mix}`, {}, attribute);
  return (
    <details class="mixes">
      <summary>
        <span>
          {t(`${kind.id}-mixes`)}: <b>{named ? words(named) : listed(partsOf(options).map((part) => name(part)))}</b>
        </span>
      </summary>
      <div class="named-mixes">
        <Segments
          label={t("named-mixes")}
          value={named ?? ""}
          choices={Object.keys(kind.mixes).map((mix) => [mix, words(mix)])}
          disabled={disabled}
          why={(mix) => whyNot(kind, { ...options, ...kind.mixes[mix] })}
          onChange={(mix) => onChange(kind.mixes[mix])}
        />
        <p class="hint">{named ? words(named, "hint") : t("own-mix")}</p>
      </div>
      <div class="parts">
        {lists.map((option) => (
          <OptionField
            kind={kind}
            option={option}
            options={options}
            disabled={disabled}
            onChange={(value) => onChange({ [option.name]: value })}
          />
        ))}
      </div>
    </details>
  );
}
