// What is kept in this browser beside the games: the games' options, the language, and the choices
// of appearance, which act through the style sheet.

const choices = {
  appearance: ["system", "light", "dark"],
  animations: ["on", "off"],
};

export type Preference = keyof typeof choices;

/** Which of a preference's options is in effect, from 0. */
export function chosen(name: Preference): number {
  return Math.max(choices[name].indexOf(document.documentElement.dataset[name] ?? ""), 0);
}

/** Puts an option into effect, and keeps it if the browser allows. */
export function choose(name: Preference, option: number): void {
  const value = (document.documentElement.dataset[name] = choices[name][option] ?? "");
  keep(name, value);
}

/** Keeps a value if the browser allows. */
export function keep(name: Preference | "options" | "language", value: string): void {
  try {
    localStorage.setItem(`parlor.${name}`, value);
  } catch {
    // It then lasts as long as the tab.
  }
}

/** A value that was kept; empty if there is none. */
export function kept(name: string): string {
  try {
    return localStorage.getItem(`parlor.${name}`) ?? "";
  } catch {
    return ""; // The presenters warn that storage is blocked.
  }
}

/** Puts the kept choices into effect. */
export function applyPreferences(): void {
  for (const name of Object.keys(choices)) {
    document.documentElement.dataset[name] = kept(name);
  }
}

/** Whether anything may move. */
export function mayMove(): boolean {
  return chosen("animations") === 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
