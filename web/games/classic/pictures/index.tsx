// A picture for each role, and for each card that is not a city's.

import { BOX_EVENTS } from "./box-events";
import { BOX_ROLES } from "./box-roles";
import { EMERGENCIES } from "./emergencies";
import { EVENTS } from "./events";
import { MUTATIONS } from "./mutations";
import { DARK, PAPER, type Scenes } from "./parts";
import { ROLES } from "./roles";
import { STRAINS } from "./strains";

const CDC = (
  <>
    <path d="M0 52h72v8H0z" fill="#27405c" />
    <path d="M12 53V31h12V17h24v14h12v22z" fill={PAPER} />
    <path d="M15 36h7M15 42h7M50 36h7M50 42h7M28 35h16M28 40h16" stroke="#2f6f9f" stroke-width="3" />
    <path d="M32 45h8v8h-8z" fill={DARK} />
    <path d="M36 20v11M30.5 25.5h11" stroke="#17804f" stroke-width="3.6" />
    <path d="M36 17V9M31 10a7 7 0 0 1 10 0" fill="none" stroke={PAPER} stroke-width="1.6" />
  </>
);

export const LOOKS = { ...ROLES, ...BOX_ROLES };
export const SCENES: Scenes = {
  ...EVENTS,
  ...BOX_EVENTS,
  ...STRAINS,
  ...EMERGENCIES,
  ...MUTATIONS,
  cdc: ["#3f79b5", CDC],
};

/** Of a role, or of the solo game's CDC. */
export function Portrait({ role }: { role: string }) {
  if (role === "cdc")
    return (
      <svg class="role-portrait cdc" viewBox="6 0 60 60" aria-hidden="true">
        <rect width="72" height="60" fill={SCENES.cdc[0]} />
        {CDC}
      </svg>
    );
  const { skin, hair, coat, gear } = LOOKS[role];
  return (
    <svg class={`role-portrait ${role}`} viewBox="0 0 54 54" aria-hidden="true">
      <path d={hair[1]} fill={hair[0]} />
      <path d="M5 56C5 43 15 40 27 40s22 3 22 16z" fill={coat} />
      <path d="M23 33h8v8l-4 3-4-3z" fill={skin} />
      <ellipse cx="27" cy="25" rx="9.8" ry="12" fill={skin} />
      <path
        d="M22.5 25v1M31.5 25v1M24.5 31.5q2.5 1.6 5 0"
        fill="none"
        stroke={DARK}
        stroke-width="1.5"
        stroke-linecap="round"
      />
      <path d={hair[2]} fill={hair[0]} />
      {gear}
    </svg>
  );
}

export function Scene({ of }: { of: string }) {
  const [sky, drawing] = SCENES[of];
  return (
    <svg class="scene" viewBox="0 0 72 60" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="72" height="60" fill={sky} />
      {drawing}
    </svg>
  );
}
