// The padlock, whose wheels hold the code.
import { act } from "../actions";
import { Button, CommandButton } from "../kit/button";
import { useScene } from "../kit/scene";
import type { LockView } from "../protocol";

/** The shackle's long leg stays in the body when it springs open. */
const shackle = "M12 76V40a28 28 0 0 1 28-28h40a28 28 0 0 1 28 28v14";

/** A brass padlock with a button for each place, and the buttons that act on its code. */
export function Padlock({ view }: { view: LockView }) {
  const look = `${view.opened ? "opened" : ""} ${useScene().cues.animate ? "fresh" : ""}`;
  return (
    <div class="dial">
      <div class={`padlock ${look}`}>
        <svg class="shackle" viewBox="0 0 120 48" aria-hidden="true">
          <path d={shackle} />
          <path d={shackle} />
        </svg>
        <div class="wheels" role="group" aria-label={view.codeName} translate={false}>
          {view.code.map(({ digit, faint, description, selected }, place) => (
            <Button
              key={place}
              look={`wheel-slot digit ${faint ? "faint" : ""}`}
              label={description}
              pressed={selected}
              disabled={view.over}
              rapid
              press={() => act("selectInLock", place)}
            >
              {digit}
            </Button>
          ))}
        </div>
      </div>
      {!view.over && <CommandButton id="delete" look="quiet" icon bare rapid />}
      {!view.over && <CommandButton id="guess" look="primary try" />}
    </div>
  );
}
