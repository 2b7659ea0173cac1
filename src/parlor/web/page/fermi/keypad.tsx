// Entering digits, and the cards that show a code.
import { act } from "../actions";
import { Digit, Shape } from "../kit/art";
import { Button, CommandButton } from "../kit/button";
import { useKeys } from "../kit/keys";
import { useScene } from "../kit/scene";
import type { SecretView, Tile } from "../protocol";

/** A code's cards, face down where it has no digit to show. */
export function Secret({ view }: { view: SecretView }) {
  const look = `${view.found ? "found" : ""} ${useScene().cues.animate ? "fresh" : ""}`;
  return (
    <div class={`secret ${look}`} role="img" aria-label={view.description} translate={false}>
      {Array.from({ length: view.length }, (_, place) => (
        <span
          key={place}
          class={place < view.digits.length ? "shown" : ""}
          style={{ "--place": place }}
        >
          <Digit digit={view.digits[place] ?? "?"} peg={view.pegs && place < view.digits.length} />
        </span>
      ))}
    </div>
  );
}

interface KeypadProps {
  keys: Tile[];
  press: (digit: number) => void;
}

/** The digits in two rows, each with its best clue, beside Delete and Guess. */
function Keypad({ keys, press }: KeypadProps) {
  return (
    <div
      class={`keypad ${keys.length % 2 ? "odd" : ""}`}
      style={{ "--columns": Math.ceil(keys.length / 2) }}
    >
      {keys.map(({ digit, clue, description, peg, mark }) => (
        <Button
          key={digit}
          look={`key ${clue ?? ""}`}
          description={description}
          rapid
          press={() => press(Number(digit))}
        >
          <Digit digit={digit} peg={peg} mark={mark} />
          {clue && <Shape clue={clue} />}
        </Button>
      ))}
      <CommandButton id="delete" look="key delete" icon bare rapid />
      <CommandButton id="guess" look="primary guess" />
    </div>
  );
}

/** The keypad above the screen's aids. */
export function Playing({ keys, press }: KeypadProps) {
  return (
    <div class="controls">
      <Keypad keys={keys} press={press} />
      <div class="row aids">
        {useScene().frame.buttons.aids.map((id) => (
          <CommandButton key={id} id={id} look="quiet" icon />
        ))}
      </div>
    </div>
  );
}

/** Gives a screen the keys for digits, Delete and Guess. */
export function useDigitKeys(press: (digit: number) => void): void {
  useKeys((key) => {
    if (/^\d$/.test(key)) {
      press(Number(key));
    } else if (key === "Backspace" || key === "Delete") {
      act("run", "delete");
    } else if (key === "Enter") {
      act("run", "guess");
    } else {
      return false;
    }
    return true;
  });
}
