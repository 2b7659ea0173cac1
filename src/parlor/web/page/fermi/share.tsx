// Passing a result on.
import { act } from "../actions";
import { Button, CommandButton } from "../kit/button";
import { useCommand, useScene } from "../kit/scene";

/** Tries the system's share sheet, then the clipboard, and else shows the text to be selected. */
async function share(text: string): Promise<void> {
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

/** The buttons of a finished game: its commands, Share with its text among them, and the next game. */
export function Finished() {
  const scene = useScene();
  const { name, enabled } = useCommand("share");
  return (
    <div class="controls">
      <div class="row aids finished">
        {scene.frame.buttons.finished.map((id) =>
          id === "share" ? (
            <Button
              key={id}
              name={name}
              icon={id}
              disabled={!enabled}
              press={() => void share(scene.share)}
            />
          ) : (
            <CommandButton key={id} id={id} icon />
          ),
        )}
        <CommandButton id="again" look="primary tall" />
      </div>
    </div>
  );
}
