// The site may live under a path, so every address is made from that of the script, which lies in `static/`.

/** The start page's path, with a slash at its end. */
export const ROOT = new URL("..", import.meta.url).pathname;

export const staticFile = (path: string) => `${ROOT}static/${path}`;

export const ICON = staticFile("icon.svg");

/** The site as this browser reaches it, with no slash at its end. */
export const HERE = location.origin + ROOT.slice(0, -1);
