// The small signs: an emblem for each role, and a line icon for each event.

/** Filled, and drawn around the origin. */
export const EMBLEMS: Record<string, string> = {
  "contingency-planner": "M-4.5-6.5h9v13L0 3l-4.5 3.5z",
  dispatcher: "M0-7l1.4 1.5v3.2L7 1.2v1.6L1.4 1.3v3l1.8 1.4v1.1L0 6l-3.2.8V5.7l1.8-1.4v-3L-7 2.8V1.2l5.6-3.5v-3.2z",
  medic: "M-2.1-6.2h4.2v4.1h4.1v4.2H2.1v4.1h-4.2V2.1h-4.1v-4.2h4.1z",
  "operations-expert": "M0-6.8L7-.5H4.8v6H1.5V1.5h-3v4h-3.3v-6H-7z",
  "quarantine-specialist": "M0-6.8l5.6 2v4.4C5.6 3.2 3 5.7 0 7-3 5.7-5.6 3.2-5.6-.4v-4.4z",
  researcher:
    "M-.7-3.3C-2.3-4.8-4.5-5-6.8-4.8v8.6c2.3-.2 4.5.2 6.1 1.5zM.7-3.3C2.3-4.8 4.5-5 6.8-4.8v8.6C4.5 3.6 2.3 4 .7 5.3z",
  scientist: "M-2.8-6.8h5.6v1.4h-1v3.3L5.7 4.3c.5.9 0 1.6-.9 1.6h-9.6c-.9 0-1.4-.7-.9-1.6l3.9-6.4v-3.3h-1z",
  archivist: "M-6.5-5.5h13v3h-13zM-5.5-1.5h11V6h-11zM-2.2.3v1.8h4.4V.3z",
  "containment-specialist":
    "M-6.5-6.5h5v2h-3v3h-2zM6.5-6.5v5h-2v-3h-3v-2zM6.5 6.5h-5v-2h3v-3h2zM-6.5 6.5v-5h2v3h3v2zM-2.3-2.3h4.6v4.6h-4.6z",
  epidemiologist: "M-6.3 1h3.3v5h-3.3zM-1.6-6.5h3.3V6h-3.3zM3-2.5h3.3V6H3z",
  "field-operative": "M-4-7h8v1.8H2.8V4a2.8 2.8 0 0 1-5.6 0v-9.2H-4zM-1.2-5v4.5h2.4V-5z",
  generalist: "M0-7.3l2.1 4.7 5 .5-3.8 3.4 1.1 5L0 3.8l-4.4 2.5 1.1-5-3.8-3.4 5-.5z",
  troubleshooter: "M-7.5 0C-4-6 4-6 7.5 0 4 6-4 6-7.5 0zM0-3a3 3 0 1 0 .1 0zM0-1.5a1.5 1.5 0 1 1-.1 0z",
  "field-director": "M-6.5-2.2h4L5.5-6V5l-8-3.3h-.3L-2 6h-2.6l-.9-4.3h-1z",
  "local-liaison": "M-5-5.5H5q1.5 0 1.5 1.5v5.5Q6.5 3 5 3H0l-4 3.8V3h-1q-1.5 0-1.5-1.5V-4q0-1.5 1.5-1.5z",
  pilot: "M-7-.5L6.5-6 3.5 6-.3 3l-2.2 3V1.8L4-3.5-4 1z",
  virologist:
    "M-.9-7.2H.9v3l1.4.6 2.1-2.1 1.3 1.3-2.1 2.1.6 1.4h3V.9h-3l-.6 1.4 2.1 2.1-1.3 1.3-2.1-2.1-1.4.6v3H-.9v-3l-1.4-.6-2.1 2.1-1.3-1.3 2.1-2.1-.6-1.4h-3V-.9h3l.6-1.4-2.1-2.1 1.3-1.3 2.1 2.1 1.4-.6z",
  colonel: "M0-7l6 4.5v3L0-4-6 .5v-3zM0-1.5L6 3v3L0 1.5-6 6V3z",
  "first-responder": "M2.5-7.5L-5 1.2h3.8L-2.5 7.5 5-1.5H1.2z",
  "gene-splicer":
    "M-5-6.5h2.4C-2.6-1 5-1.5 5 6.5H2.6C2.6 1-5 1.5-5-6.5zM5-6.5C5 1.5-2.6 1-2.6 6.5H-5c0-8 7.6-7.5 7.6-13zM-3-5.5h6v1.3h-6zM-3 4.2h6v1.3h-6z",
  pharmacist: "M-1.8-3.2L.7-5.7a3.5 3.5 0 0 1 5 5L3.2 1.8zM-2.8-2.2l5 5L-.7 5.7a3.5 3.5 0 0 1-5-5z",
  cdc: "M0-7l7 4v1.3H-7V-3zM-5.5-.7h2.2v4.5h-2.2zM-1.1-.7h2.2v4.5h-2.2zM3.3-.7h2.2v4.5H3.3zM-6.5 4.6h13v1.7h-13z",
  random: "M-5-1.3h2.6v2.6H-5zM-1.3-1.3h2.6v2.6h-2.6zM2.4-1.3H5v2.6H2.4z",
};

/** On a grid of 24 by 24. */
export const EVENT_ICONS: Record<string, string> = {
  airlift: "M3 5h18M12 5v3M8 8h7a5 5 0 0 1 5 5v1a2 2 0 0 1-2 2h-7l-3-4H2V9M9 20h11M12 16v4M17 16v4",
  forecast: "M3 20h18M4 16l5-6 4 3 7-8M15.5 5H20v4.5",
  "government-grant": "M3 9l9-5.5L21 9zM6 12v5M10 12v5M14 12v5M18 12v5M3 20.5h18",
  "one-quiet-night": "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5zM17 4v4M15 6h4",
  "resilient-population": "M12 3l8 3v6c0 4.5-3.5 7.8-8 9.5C7.5 19.8 4 16.5 4 12V6zM8.5 12l2.5 2.5 4.5-5",
  "borrowed-time": "M10 6a7.5 7.5 0 1 0 .1 0M10 9.5V14h3.5M19.5 2.5v6M16.5 5.5h6",
  "commercial-travel-ban": "M12 3a9 9 0 1 0 .1 0M7 10.3h10v3.4H7z",
  "mobile-hospital": "M4 17H2V6h12v3h4l4 4v4h-2M8 17h8M6 15a2 2 0 1 0 .1 0M18 15a2 2 0 1 0 .1 0M8 8.5v4M6 10.5h4",
  "new-assignment": "M8 4a3.5 3.5 0 1 0 .1 0M2 20a6 6 0 0 1 12 0M15 7h7l-2.5-2.5M22 12h-7l2.5 2.5",
  "rapid-vaccine-deployment": "M3 21l4-4M5.5 14.5l8-8 4 4-8 8H5.5zM12 5l7 7M15.5 8.5l4-4M17.5 2.5l4 4",
  "re-examined-research": "M10 3a7 7 0 1 0 .1 0M15 15l6 6M7 10l2 2.5 4-5",
  "remote-treatment": "M3 10a9 7.5 0 0 1 18 0zM3 10l7 6M21 10l-7 6M9 16h6v5H9z",
  "special-orders": "M3 5h18v14H3zM3 6l9 8 9-8",
  "improved-sanitation": "M11 4c4 5 6.5 8 6.5 11a6.5 6.5 0 0 1-13 0c0-3 2.5-6 6.5-11zM19 2v5M16.5 4.5h5",
  "infection-zone-ban": "M2 7h20v7H2zM6 14v6M18 14v6M6 14l5-7M13 14l5-7",
  "sequencing-breakthrough": "M6 2c0 10 12 10 12 20M18 2c0 10-12 10-12 20M7 5h10M7 19h10",
  "advance-team": "M6 21V3M6 4h14l-4 4.5 4 4.5H6",
  "emergency-conference":
    "M12 3a3 3 0 1 0 .1 0M4.5 7a2.2 2.2 0 1 0 .1 0M19.5 7a2.2 2.2 0 1 0 .1 0M12 14c-13 0-13 7 0 7s13-7 0-7",
  "emergency-response": "M6 18v-4a6 6 0 0 1 12 0v4M4 18h16v3H4zM12 2v2.5M3.5 6l2 2M20.5 6l-2 2",
  "infection-rumor": "M3 3h18v14H10l-5 4v-4H3zM9.5 8c.5-3 5.5-2.5 5 .3-.3 1.5-2.5 1.3-2.5 3M12 14v.1",
  "local-initiative": "M2 20a10 15 0 0 1 20 0zM8.5 20v-5l3.5-3 3.5 3v5",
  "resource-planning": "M3 11h7v10H3zM14 11h7v10h-7zM6 7c3-5 9-5 12 0M18.5 3.5L18 7l-3.5-.5",
  "sample-delivery": "M12 3l9 4.5v9L12 21l-9-4.5v-9zM3 7.5l9 4.5 9-4.5M12 12v9",
};
