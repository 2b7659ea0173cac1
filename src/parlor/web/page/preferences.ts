// The choices of appearance, which are kept in this browser and act through the style sheet.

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
  try {
    localStorage.setItem(`parlor.${name}`, value);
  } catch {
    // It then lasts as long as the tab.
  }
}

/** Puts the kept choices into effect. */
export function applyPreferences(): void {
  try {
    for (const name of Object.keys(choices)) {
      document.documentElement.dataset[name] = localStorage.getItem(`parlor.${name}`) ?? "";
    }
  } catch {
    // The defaults hold, and the presenters warn that storage is blocked.
  }
}

/** Whether anything may move. */
export function mayMove(): boolean {
  return chosen("animations") === 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
