// The browser's storage, as JSON under our own prefix.

const PREFIX = "fourcures.";

/** The server's public key, by which this address knows the server's next one. */
export const SITE_KEY = "site-key";

/** Stands in where the browser refuses storage, so that a game still lasts as long as its tab. */
const unsaved = new Map();

export function recall(key: string) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

/** Calls back when another tab changes the key. */
export const watchKey = (key: string, changed: () => void) =>
  globalThis.addEventListener?.("storage", (event) => event.key === PREFIX + key && changed());

export function storedKeys() {
  let keys = [...unsaved.keys()];
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    keys = keys.concat(ours.map((key) => key.slice(PREFIX.length)));
  } catch {
    // Without storage there are only the unsaved ones.
  }
  return [...new Set<string>(keys)];
}

export const everything = () => Object.fromEntries(storedKeys().map((key) => [key, recall(key)]));
