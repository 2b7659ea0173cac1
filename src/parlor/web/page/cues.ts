// What is done once after an action: announcing, moving the focus, copying and remembering.
import { act } from "./actions";
import { openDialog } from "./kit/keys";
import { switchLanguage } from "./language";
import { keep } from "./preferences";
import type { Cues } from "./protocol";

/** Even unseen words have to be laid out, so they wait until the result has been drawn. */
const announcingMilliseconds = 100;

const burstMilliseconds = 500;
const mostInBurst = 20;
let lastAnnounced = -Infinity;

/** A focus that must wait until the dialog over it has closed. */
let heldFocus = "";

/** The cues of two scenes, of which only the second is drawn. */
export function joinCues(first: Cues | undefined, second: Cues): Cues {
  return {
    ...second,
    announcements: [...(first?.announcements ?? []), ...second.announcements],
    focus: second.focus || (first?.focus ?? ""),
    clipboard: second.clipboard || (first?.clipboard ?? ""),
    options: second.options || (first?.options ?? ""),
    language: second.language ?? first?.language ?? null,
    animate: second.animate || (first?.animate ?? false),
  };
}

/** Puts news in the live region, as new paragraphs so that the same words are said again. */
function announce(news: string[]): void {
  const region = (openDialog() ?? document).querySelector("[aria-live]");
  // In a burst of moves, a screen reader may not have seen the last news yet.
  const kept = performance.now() - lastAnnounced < burstMilliseconds ? mostInBurst : 0;
  lastAnnounced = performance.now();
  while (region && region.childElementCount > kept) {
    region.firstElementChild?.remove();
  }
  region?.append(
    ...news.map((textContent) => Object.assign(document.createElement("p"), { textContent })),
  );
}

/** Gives the focus to the control with an id, or else to the screen. */
function moveFocus(id: string): void {
  const selector = `[data-id="${id}"]`;
  const dialog = openDialog();
  const control = (dialog ?? document).querySelector<HTMLElement>(selector);
  heldFocus = dialog && !control ? id : "";
  const mistaken = control instanceof HTMLInputElement && control.ariaInvalid === "true";
  // On a touch screen, focusing a field would open a keyboard that nobody asked for.
  const unasked =
    control instanceof HTMLInputElement && !mistaken && matchMedia("(pointer: coarse)").matches;
  // Even focusing what has the focus would make the browser lay the page out at once.
  if (!heldFocus && control !== document.activeElement) {
    (control && !unasked ? control : document.querySelector("main"))?.focus({
      preventScroll: true,
    });
  }
  // Typing then replaces what was refused, or what came filled in.
  if (control instanceof HTMLInputElement && !unasked) {
    control.select();
  }
  if (control?.ariaInvalid === "true") {
    control.closest(".field")?.scrollIntoView({ block: "nearest" });
  }
}

/** Follows a scene's cues, once it has been drawn. */
export function followCues(cues: Cues): void {
  if (cues.focus || heldFocus) {
    moveFocus(cues.focus || heldFocus);
  }
  if (cues.options) {
    keep("options", cues.options);
  }
  if (cues.language !== null) {
    void switchLanguage(cues.language).then((switched) => switched || act("missLanguage"));
  }
  if (cues.clipboard) {
    // The text is on show too, for where the browser refuses this.
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(cues.clipboard))
      .catch(() => undefined);
  }
  if (cues.announcements.length > 0) {
    setTimeout(announce, announcingMilliseconds, cues.announcements);
  }
}
