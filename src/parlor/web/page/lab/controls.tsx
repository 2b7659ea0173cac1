// The lab's buttons.
import { Button } from "../kit/button";
import type { Control } from "../protocol";
import { act } from "./actions";

/** The icon of each control that has one, by the control's id. */
const icons: Record<string, string> = {
  open: "import",
  download: "export",
  reset: "retry",
  check: "keep",
  run: "untried",
  stop: "drop",
  hint: "hint",
  back: "home",
  again: "new",
};

/** The button for one of the bench's controls. */
export function ControlButton({ control, look }: { control: Control; look?: string }) {
  const { id, name, enabled } = control;
  return (
    <Button
      id={id}
      name={name}
      look={look}
      icon={icons[id]}
      disabled={!enabled}
      press={() => act("press", id)}
    />
  );
}
