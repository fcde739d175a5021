// Getting one's seat back in a browser that does not hold it: from the server's former address, by a password, or by asking.

import { effect } from "@preact/signals";
import { useState } from "preact/hooks";
import { keepTokens } from "../../app/memory";
import { canHandOver, fetchTokensFrom } from "../../app/moving";
import { t } from "../../app/words";
import { HERE } from "../../net/addresses";
import { Button, typed } from "../../ui/controls";
import { Dialog } from "../../ui/dialogs";
import { toast } from "../../ui/toasts";
import type { Session } from "../session";

const PASSWORD_LENGTH = 100;

/** Tells the table at which address this browser keeps its seats. Returns the function that stops it. */
export function noteSite(session: Session) {
  let told = "";
  return effect(() => {
    const state = session.latest.value;
    const elsewhere = String(state?.you.seats.filter((seat) => state.ways_back[seat]?.site !== HERE) ?? "");
    if (!canHandOver.value || !elsewhere || elsewhere === told) return;
    told = elsewhere;
    session.connection.send("note-site");
  });
}

function PasswordForm({ label, button, onEnter }: { label: string; button: string; onEnter: (text: string) => void }) {
  const [text, setText] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    onEnter(text);
  };
  return (
    <form class="password" onSubmit={submit}>
      <label class="field">
        <span>{label}</span>
        <input
          data-first
          maxlength={PASSWORD_LENGTH}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          value={text}
          onInput={(event: Event) => setText(typed(event))}
        />
      </label>
      <Button onClick={submit}>{button}</Button>
    </form>
  );
}

export function SeatPassword({ session }: { session: Session }) {
  const { you, ways_back, reach } = session.state;
  if (!you.seats.length || reach?.who !== "public") return null;
  const save = async (password: string) =>
    (await session.send("set-password", { password })) &&
    toast(t("password-saved", { set: String(Boolean(password)) }));
  return (
    <details class="own-link">
      <summary>{t("password-title", { set: String(Boolean(ways_back[you.seats[0]]?.password)) })}</summary>
      <p class="hint">{t("password-hint")}</p>
      <PasswordForm label={t("password")} button={t("password-save")} onEnter={save} />
    </details>
  );
}

export function MySeatButton({ session, seat, onSeated }: { session: Session; seat: string; onSeated?: () => void }) {
  const [step, setStep] = useState<"" | "fetching" | "password">("");
  const way = session.state.ways_back[seat];
  const ask = () => {
    setStep("");
    session.sit(seat, "claim");
  };
  const begin = async () => {
    setStep("fetching");
    if (way?.site && (await fetchTokensFrom([way.site]))) location.reload();
    else if (way?.password) setStep("password");
    else ask();
  };
  const unlock = async (password: string) => {
    const reply = await session.send("unlock", { seat, password });
    if (!reply) return;
    keepTokens(session.id, [["seat", reply.token]]);
    onSeated?.();
  };
  return (
    <>
      <Button why={step === "fetching" ? t("offline-handing-over") : ""} onClick={begin}>
        {t("ask-for-seat")}
      </Button>
      {step === "password" && (
        <Dialog title={t("ask-for-seat")} onClose={() => setStep("")}>
          <PasswordForm label={t("password")} button={t("take-back")} onEnter={unlock} />
          <Button kind="quiet" onClick={ask}>
            {t("password-forgotten")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
