// Buttons.
import type { ComponentChildren } from "preact";
import { act } from "../actions";
import { Icon } from "./art";
import { useCommand } from "./scene";
import { countTap } from "./taps";

interface Looks {
  /** Classes from the style sheet. */
  look?: string;
  /** Every click of a quick run counts, and Enter is left to the screen. */
  rapid?: boolean;
  /** Only the icon is seen. */
  bare?: boolean;
}

interface Props extends Looks {
  name?: string;
  /** What a screen reader says in place of what is shown. */
  label?: string;
  description?: string;
  id?: string;
  icon?: string;
  disabled?: boolean;
  current?: boolean;
  pressed?: boolean;
  press: () => void;
  children?: ComponentChildren;
}

/** A button, which a double click presses once unless it is rapid. */
export function Button({
  name,
  label,
  description,
  id,
  icon,
  look = "",
  rapid,
  bare,
  ...state
}: Props) {
  const pressOnce = (inRow: number) => {
    if (rapid === true || inRow < 2) {
      state.press();
    }
  };
  return (
    <button
      type="button"
      class={`button ${look}`}
      data-id={id}
      data-rapid={rapid ? "" : undefined}
      aria-label={label}
      aria-description={description}
      aria-current={state.current ? "page" : undefined}
      aria-pressed={state.pressed}
      disabled={state.disabled}
      onClick={(event) => pressOnce(event.detail)}
      onTouchEnd={(event) => {
        const taps = state.disabled ? 0 : countTap(event, event.currentTarget);
        if (taps > 0) {
          pressOnce(taps);
        }
      }}
    >
      {icon && <Icon name={icon} />}
      {state.children}
      {name && <span class={bare ? "unseen" : "name"}>{name}</span>}
    </button>
  );
}

/** The button for one of the screen's commands, which names it, enables it and may make it a toggle. */
export function CommandButton({ id, icon, ...looks }: Looks & { id: string; icon?: boolean }) {
  const { name, enabled, pressed } = useCommand(id);
  return (
    <Button
      rapid={pressed !== null}
      {...looks}
      pressed={pressed ?? undefined}
      id={id}
      name={name}
      icon={icon ? id : undefined}
      disabled={!enabled}
      press={() => act("run", id)}
    />
  );
}
