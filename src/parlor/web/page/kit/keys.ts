// The keyboard. Any key with Ctrl, Alt or Command is the browser's.
import { useLayoutEffect } from "preact/hooks";

/** The open dialog, outside of which nothing can be focused or heard. */
export function openDialog(): HTMLElement | null {
  return document.querySelector("dialog[open]");
}

const doubleEnterMilliseconds = 600;

/** Whether a key is pressed on its own, or with Shift. */
export function isPlain(event: KeyboardEvent): boolean {
  return !event.ctrlKey && !event.metaKey && !event.altKey && !event.isComposing;
}

/** A key or, where that is no Latin letter or digit, the one at its place in QWERTY. */
export function latinKey({ key, code, shiftKey }: KeyboardEvent): string {
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  // With Shift, a key of the top row is meant as the sign that it types.
  if (digit && !shiftKey && !/^\d$/.test(key)) {
    return digit;
  }
  return letter && /^\P{ASCII}+$/u.test(key) ? letter.toLowerCase() : key;
}

/** Whether the focus is where a key has its own meaning: any key in a field, or Enter on a button. */
function belongsToControl({ key, target }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement) {
    return key !== "Enter";
  }
  return key === "Enter" && target instanceof HTMLButtonElement && !("rapid" in target.dataset);
}

/** Gives a screen the keys that no dialog or control wants; `take` says whether it used one. */
export function useKeys(take: (key: string, event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (
        isPlain(event) &&
        !event.defaultPrevented &&
        !openDialog() &&
        !belongsToControl(event) &&
        take(latinKey(event), event)
      ) {
        event.preventDefault();
      }
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  });
}

/** Keeps a held or doubled Enter from wiping a result, and shows the focus only to those who use the keyboard. */
export function guardKeys(): void {
  const { dataset } = document.documentElement;
  let lastEnter = -Infinity;
  addEventListener(
    "keydown",
    (event) => {
      dataset.input = "keys";
      if (event.key === "Enter") {
        const doubled = event.timeStamp - lastEnter < doubleEnterMilliseconds;
        lastEnter = event.timeStamp;
        if (event.repeat || (doubled && document.querySelector("[data-id=again]:focus"))) {
          event.preventDefault();
        }
      }
    },
    { capture: true },
  );
  addEventListener("pointerdown", () => (dataset.input = "pointer"));
}
