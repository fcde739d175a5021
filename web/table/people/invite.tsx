// Links to the table: one for friends, and one that takes a player's own seat to another device.

import { useRef, useState } from "preact/hooks";
import { encode as encodeQr } from "uqr";
import { allowNotifications, notifications } from "../../app/attention";
import { kindOf } from "../../app/games";
import { tokensOf } from "../../app/memory";
import { t } from "../../app/words";
import { HERE } from "../../net/addresses";
import type { ReachData } from "../../net/generated/server";
import { Button, Toggle, typed } from "../../ui/controls";
import { copyFrom } from "../../ui/copy";
import { Dialog } from "../../ui/dialogs";
import { toast } from "../../ui/toasts";
import { Notifying, TempoChoice } from "../days/away";
import type { Session } from "../session";
import { SeatPassword } from "./coming-back";
import { NameField, SeatList } from "./seats";

function QrCode({ text }: { text: string }) {
  const { data, size } = encodeQr(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qr-code")}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** The addresses that others can use. One that has worked for this page, from elsewhere, goes first. */
function addresses(reach: ReachData | null) {
  const { who, urls } = reach ?? { who: "device", urls: [] };
  const fromElsewhere = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  if (who === "device") return [HERE];
  return [...new Set(who === "network" && fromElsewhere ? [HERE, ...urls] : urls)];
}

export function Link({
  reach,
  path,
  tokens,
  label,
}: {
  reach: ReachData | null;
  path: string;
  tokens: string[][];
  label: string;
}) {
  const field = useRef<HTMLInputElement | null>(null);
  const origins = addresses(reach);
  const [origin, setOrigin] = useState("");
  const link = `${origins.includes(origin) ? origin : origins[0]}${path}#${new URLSearchParams(tokens)}`;
  const copy = async () => toast((await copyFrom(field.current)) ? t("link-copied") : t("link-selected"));
  return (
    <div class="link">
      <QrCode text={link} />
      <div>
        <label class="field">
          <span>{label}</span>
          <input ref={field} readonly value={link} onFocus={() => field.current?.select()} />
        </label>
        <Button kind="primary" icon="copy" onClick={copy}>
          {t("copy-link")}
        </Button>
        {origins.length > 1 && (
          <label class="field">
            <span>{t("other-address")}</span>
            <select onChange={(event: Event) => setOrigin(typed(event))}>
              {origins.map((each) => (
                <option>{each}</option>
              ))}
            </select>
          </label>
        )}
      </div>
    </div>
  );
}

export function TableInvitation({ session }: { session: Session }) {
  const { invitation, reach, you } = session.state;
  return <Invitation invitation={invitation} reach={reach} host={you.host} path={`/tables/${session.id}`} />;
}

export function Invitation({
  invitation,
  reach,
  host,
  path,
}: {
  invitation: string | null;
  reach: ReachData | null;
  host: boolean;
  path: string;
}) {
  if (!invitation || !reach) return <p>{t("watching-only")}</p>;
  return (
    <>
      {reach.tunnel === "opening" && <p class="reach device">{t("tunnel-not-open")}</p>}
      <div class={`reach ${reach.who}`}>
        <strong>{t("reach", { who: reach.who })}</strong>
        {host && reach.tunnel === "open" && <p>{t("tunnel-changes")}</p>}
        {host && reach.who !== "public" && !reach.tunnel && (
          <>
            {reach.who === "device" && (
              <p>
                {t("widen-to-network")} <code>uv run fourcures --lan</code>
              </p>
            )}
            <details>
              <summary>{t("friends-elsewhere")}</summary>
              <p>
                {t("widen-to-public")} <code>uv run fourcures --share</code>
              </p>
              {reach.who === "network" && <p>{t("firewall-hint")}</p>}
            </details>
          </>
        )}
      </div>
      <Link reach={reach} path={path} tokens={[["invite", invitation]]} label={t("invitation-link")} />
    </>
  );
}

function PersonalLink({ session }: { session: Session }) {
  const [open, setOpen] = useState(false);
  const path = `/tables/${session.id}`;
  return (
    <details class="own-link" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("other-device")}</summary>
      <p class="hint">{t("other-device-hint")}</p>
      {open && (
        <Link reach={session.state.reach} path={path} tokens={tokensOf(session.id)} label={t("personal-link")} />
      )}
    </details>
  );
}

export function TableTempo({ session }: { session: Session }) {
  const { game, box, over_days, rights, result } = session.state;
  if (!kindOf(game).over_days || box || result) return null;
  const choose = (days: boolean) => session.send("tempo", { over_days: days });
  return <TempoChoice overDays={Boolean(over_days)} disabled={!rights.in_charge} onChange={choose} />;
}

/** What a seated player can set for a shared game. */
export function SharingSettings({ session }: { session: Session }) {
  const { you, consent, rights, over_days } = session.state;
  const setConsent = (asking: boolean) => session.send("consent", { asking });
  return (
    <>
      {rights.in_charge && (
        <Toggle checked={consent} onChange={setConsent}>
          {t("ask-consent")}
        </Toggle>
      )}
      {you.seats.length > 0 && over_days && <Notifying session={session} />}
      {you.seats.length > 0 && !over_days && notifications.value === "default" && (
        <Button icon="bell" onClick={allowNotifications}>
          {t("notify-me")}
        </Button>
      )}
      {session.allows("watching") && <SeatPassword session={session} />}
      {session.hasASay && <PersonalLink session={session} />}
    </>
  );
}

export function InviteDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const { you } = session.state;
  return (
    <Dialog title={t("invite-title")} kind="widest" onClose={onClose}>
      <div class="columns">
        {session.allows("watching") && (
          <section>
            <TableInvitation session={session} />
            <TableTempo session={session} />
          </section>
        )}
        <section>
          {Object.keys(session.state.seats).length === you.seats.length && <p class="hint">{t("offer-seat-hint")}</p>}
          {you.invited && !you.seats.length && <NameField onChange={session.rename} />}
          <SeatList session={session} />
          <SharingSettings session={session} />
        </section>
      </div>
    </Dialog>
  );
}
