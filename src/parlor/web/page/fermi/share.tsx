// Passing a result on.
import { act } from "../actions";
import { Button, CommandButton } from "../kit/button";
import { useCommand } from "../kit/scene";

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

/** The buttons of a finished game: some commands, Share with its text, and the next game. */
export function Finished({ text, commands }: { text: string; commands: string[] }) {
  const { name, enabled } = useCommand("share");
  return (
    <div class="controls">
      <div class="row aids finished">
        {commands.map((id) => (
          <CommandButton key={id} id={id} icon />
        ))}
        <Button name={name} icon="share" disabled={!enabled} press={() => void share(text)} />
        <CommandButton id="again" look="primary tall" />
      </div>
    </div>
  );
}
