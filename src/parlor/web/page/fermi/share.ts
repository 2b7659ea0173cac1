// Passing a result on.
import { act } from "../actions";

/** Tries the system's share sheet, then the clipboard, and else shows the text to be selected. */
export async function share(text: string): Promise<void> {
  try {
    await navigator.share({ text });
    return;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") {
      return; // The player closed the sheet.
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    act("showShared", true);
  } catch {
    act("showShared", false);
  }
}
