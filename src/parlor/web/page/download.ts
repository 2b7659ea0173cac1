// Saving an export as a file.
import type { Scene } from "./protocol";

/** Has the browser save some text as a file. */
export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves the export or other file that a scene brings, if it brings one. */
export function saveDownload({ download: text, body, cues }: Scene): void {
  if (cues.file) {
    saveFile(cues.file.name, cues.file.text);
  }
  if (text !== null && body.kind === "StatsView") {
    saveFile(body.value.transfer.fileName, text);
  }
}
