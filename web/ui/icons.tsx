// Line icons, each one path on a 24 by 24 grid.

const ICONS: Record<string, string> = {
  bell: "M6 17V11a6 6 0 0 1 12 0v6l2 2H4zM10 22h4",
  bot: "M5 9h14v10H5zM12 9V5M12 4.5v.1M9.5 13.5v1M14.5 13.5v1M2.5 13v3M21.5 13v3",
  box: "M3 8l9-4 9 4v9l-9 4-9-4zM3 8l9 4 9-4M12 12v9",
  bulb: "M9.5 21h5M9 17.5v-2.3a6.5 6.5 0 1 1 6 0v2.3z",
  cards: "M9 4h11v15H9zM6 7H4v15h11",
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  graph: "M3 4v16h18M7 14l4-5 3 3 6-6",
  help: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19zM9.3 9.5a2.7 2.7 0 1 1 3.9 2.4c-.8.5-1.2 1-1.2 1.9M12 17v.1",
  home: "M3 11l9-8 9 8M6 10v10h12V10",
  left: "M15 6l-6 6 6 6",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  next: "M5 12h14M13 6l6 6-6 6",
  pause: "M9 5v14M15 5v14",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20c0-8 13-8 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5c2 .8 3.5 2.5 3.5 5.5",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  percent: "M19 5L5 19M7 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM17 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 21c0-8 15-8 15 0",
  pin: "M12 22s7-7.5 7-12.5a7 7 0 0 0-14 0C5 14.5 12 22 12 22zM12 7.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  plus: "M12 5v14M5 12h14",
  rewind: "M19 6l-7 6 7 6zM11 6l-7 6 7 6z",
  right: "M9 6l6 6-6 6",
  send: "M4 12L21 4l-6 17-3-7zM12 14l9-10",
  skip: "M5 6l7 6-7 6zM13 6l7 6-7 6z",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4.5 4.5 0 0 1 0 6M19 6a9 9 0 0 1 0 12",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  up: "M6 15l6-6 6 6",
  warning: "M12 3.5L22 20.5H2zM12 10v5M12 17.7v.1",
  upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
};

/** `of` is an icon's name, or a path of the caller's own. */
export function Icon({ of }: { of: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[of] ?? of} />
    </svg>
  );
}
