// Web Push. Once the player has asked for it, each game over days that they open is told where to notify them.

import { computed, effect } from "@preact/signals";
import { allowNotifications, notifications } from "../../app/attention";
import { startWorker } from "../../app/installing";
import { PUSH, preference } from "../../app/memory";
import { language, t } from "../../app/words";
import { get } from "../../net/api";
import { bytesOf } from "../../net/base64";
import type { PushKey, SubscriptionKeys } from "../../net/generated/server";
import { complain } from "../../ui/toasts";
import type { Session } from "../session";

const asked = preference(PUSH, false);

export const canPush = () => isSecureContext && "PushManager" in window;
export const pushIsOn = computed(() => asked.value && notifications.value === "granted");

async function subscription() {
  const manager = (await startWorker())?.pushManager;
  const key = bytesOf((await get<PushKey>("push-key")).key);
  const old = await manager?.getSubscription();
  const itsKey = old?.options.applicationServerKey;
  if (itsKey && String(new Uint8Array(itsKey)) !== String(key)) await old.unsubscribe();
  const made = await manager?.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  if (!made) throw new Error("no service worker");
  return { endpoint: made.endpoint, keys: made.toJSON().keys as unknown as SubscriptionKeys };
}

export async function turnPushOn(session: Session) {
  await allowNotifications();
  if (notifications.value !== "granted") return complain(t("push-blocked"));
  const made = await subscription().catch(() => complain(t("push-failed")));
  asked.value = Boolean(made && (await session.send("subscribe", { ...made, language: language() })));
}

/** The other tables learn of it from the push service, when they next try. */
export async function turnPushOff(session: Session) {
  asked.value = false;
  const old = await (await startWorker())?.pushManager.getSubscription();
  if (old) await Promise.all([old.unsubscribe(), session.send("unsubscribe", { endpoint: old.endpoint })]);
}

async function clearNotifications(table: string) {
  for (const shown of (await (await startWorker())?.getNotifications({ tag: table })) ?? []) shown.close();
}

/** Keeps the table told of our subscription, and of whether the page is in sight. Returns the function that stops it. */
export function keepNotified(session: Session) {
  const seats = computed(() => {
    const state = session.latest.value;
    return state?.over_days && session.connection.online.value ? String(state.you.seats) : "";
  });
  return effect(() => {
    if (!seats.value) return;
    const [on, wording] = [pushIsOn.value, language()];
    const report = () => {
      session.connection.send("watching", { watching: !document.hidden });
      if (on && !document.hidden) clearNotifications(session.id);
    };
    report();
    if (on)
      subscription().then(
        (made) => session.connection.send("subscribe", { ...made, language: wording }),
        () => {}, // the next visit tries again
      );
    document.addEventListener("visibilitychange", report);
    return () => document.removeEventListener("visibilitychange", report);
  });
}
