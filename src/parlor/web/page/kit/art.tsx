// The pictures that the window uses too, and the page's own icons.
import type { Clue } from "../protocol";

const pictures = import.meta.glob<string>("../../../art/*.svg", {
  eager: true,
  import: "default",
  query: "?inline",
});

/** The address of a picture from `art/`. */
export function picture(name: string): string | undefined {
  return pictures[`../../../art/${name}.svg`];
}

/** A picture; without a description, a screen reader passes over it. */
export function Art({ name, description = "" }: { name: string; description?: string }) {
  return <img class="art" src={picture(name)} alt={description} draggable={false} />;
}

const sliders =
  "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0a2 2 0 1 0-4 0";
const calendar =
  "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8.5 3v4M15.5 3v4M12 15h.01";
const pencil = "m4 20 1-4.5L16.5 4 20 7.5 8.5 19ZM14 6.5l3.5 3.5";
const tick = "m4.5 12.5 5 5 10-11";
const cross = "m6 6 12 12M18 6 6 18";
const minus = "M6 12h12";
const plus = "M6 12h12M12 6v12";

/** Strokes on a grid of 24, by the id of the command that each stands for. */
const icons: Record<string, string> = {
  home: "m14.5 5-7 7 7 7",
  earlier: "m14.5 5-7 7 7 7",
  later: "m9.5 5 7 7-7 7",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  help: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.3 9.6a2.7 2.7 0 1 1 4.2 2.2c-1 .7-1.5 1.2-1.5 2M12 17h.01",
  language: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M3 12h18M12 3q-7.5 9 0 18q7.5-9 0-18",
  daily: calendar,
  calendar,
  new: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M8 12h8M12 8v8",
  options: sliders,
  rules: sliders,
  stats: "M6 20v-7M12 20V4M18 20V9",
  odds: "M6 19 18 5M5 7.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M14 16.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  table:
    "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0M12 3v6M12 15v6M3 12h6M15 12h6",
  tells: "M2.5 12q3.5-7 9.5-7t9.5 7q-3.5 7-9.5 7t-9.5-7M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  hint: "M9 16c0-3-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4-3 7ZM10 20h4",
  nudge:
    "M6 4h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-7l-4 4v-4H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8.5 10h.01M12 10h.01M15.5 10h.01",
  undo: "m8 5-4 4 4 4M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10",
  notes: pencil,
  whatIf: pencil,
  keep: tick,
  drop: cross,
  solve:
    "M9 5H7a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V7a2 2 0 0 0-2-2h-2M9 3h6v4H9ZM9 12h6M9 16h4",
  sheet: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7Z",
  giveUp: "M6 21V4h12l-3 4.5 3 4.5H6",
  delete: "M9 5h10a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H9l-6-7ZM11.5 9.5l5 5m0-5-5 5",
  review: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5 20 20",
  share: "M12 15V3M8 7l4-4 4 4M5 12v6a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-6",
  challenge: "M21 3 3 10.5l7 3 3.5 7.5ZM21 3 10 13.5",
  assist:
    "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4M9 13v2M15 13v2",
  retry: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
  export: "M12 4v11M8 11l4 4 4-4M5 20h14",
  import: "M12 15V4M8 8l4-4 4 4M5 20h14",
  untried: "m8 5 11 7-11 7Z",
  begun: "M5 12h.01M12 12h.01M19 12h.01",
  won: tick,
  practised: "M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
  unfinished: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M10 8.5l5.5 3.5-5.5 3.5Z",
  lost: cross,
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  lower: minus,
  smaller: minus,
  higher: plus,
  larger: plus,
};

/** An icon in the colour of the text around it. */
export function Icon({ name }: { name: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}

/** A digit, with any peg of its own colour and any pencil mark. */
export function Digit({ digit, peg, mark }: { digit: string; peg: boolean; mark?: Clue | null }) {
  const look = `${peg && digit ? `peg peg-${digit}` : ""} ${mark ? `marked-${mark}` : ""}`;
  return (
    <span class={`digit ${look}`} translate={false}>
      {digit}
    </span>
  );
}

const shapes: Record<Clue, string> = {
  fermi: "M1 6a5 5 0 1 0 10 0A5 5 0 1 0 1 6",
  pico: "M6 0l6 6-6 6-6-6Z",
  nano: "M2.5 2.5l7 7m0-7-7 7",
};

/** The shape that tells a clue apart where its colour cannot. */
export function Shape({ clue }: { clue: Clue }) {
  return (
    <svg class={`shape ${clue}-shape`} viewBox="0 0 12 12" aria-hidden="true">
      <path d={shapes[clue]} />
    </svg>
  );
}
