// The service worker, and putting the page on a home screen.

import { effect, signal } from "@preact/signals";
import { ROOT } from "../net/addresses";
import { language } from "./words";

let started: Promise<ServiceWorkerRegistration | null> | undefined;

/** `serviceWorker.ready` would wait for ever on a start page that was opened without its last slash. */
const activated = (registration: ServiceWorkerRegistration) =>
  new Promise<ServiceWorkerRegistration>((resolve) => {
    const look = () => registration.active && resolve(registration);
    (registration.installing ?? registration.waiting)?.addEventListener("statechange", look);
    look();
  });

/** Resolves to null where there can be none, as on plain HTTP. It follows the player's language from then on. */
export function startWorker() {
  started ??= new Promise((resolve) => {
    if (!("serviceWorker" in navigator)) return resolve(null);
    effect(() => {
      navigator.serviceWorker
        .register(`${ROOT}service-worker.js?language=${language()}`)
        .then(activated)
        .then(resolve, () => resolve(null));
    });
  });
  return started;
}

const offer = signal<(Event & { prompt(): void }) | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // it would come up over a game; the table offers it where it helps
  offer.value = event as typeof offer.value;
});

/** An iPhone installs a page only from its Share menu, and notifies only once it has. */
export const installing = () =>
  offer.value
    ? "offered"
    : "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints
      ? "by-hand"
      : "";

export function install() {
  offer.value?.prompt();
  offer.value = null;
}
