// The screen of locks.
import { act } from "../actions";
import { Digit } from "../kit/art";
import { Button, CommandButton } from "../kit/button";
import { useKeys } from "../kit/keys";
import { useScene } from "../kit/scene";
import { Finished } from "../kit/share";
import { Ending } from "../kit/week";
import type { ClueView, LockView } from "../protocol";
import { Tabs } from "./board";
import { useDigitKeys } from "./keypad";
import { NoteButton, Notes } from "./notes";
import { Padlock } from "./padlock";

/** A clue's digits, its number and what it says. */
function Clue({ view, over }: { view: ClueView; over: boolean }) {
  return (
    <li class={view.inUse ? "in-use" : ""}>
      <span class="unseen">{view.description}</span>
      <div class="guessed">
        {view.digits.map((note, place) => (
          <NoteButton key={place} note={note} row={0} over={over} />
        ))}
      </div>
      <p aria-hidden="true">
        <b>{view.number}</b>
        {view.text}
      </p>
    </li>
  );
}

/** The lock's name, and the one thing that there is to say: a refusal, a hint or what to do. */
function Message({ view }: { view: LockView }) {
  const said = useScene().frame.notice || view.hint;
  return (
    <div class={`message felt ${said ? "speaking" : ""}`}>
      <h2>{view.status}</h2>
      <p>{said || view.detail}</p>
    </div>
  );
}

/** The digits, beside the aids. */
function Keys({ view }: { view: LockView }) {
  const noting = view.notes.some((row) => row.selected);
  return (
    <div class="controls">
      <div
        class={`digit-keys ${noting ? "noting" : ""}`}
        style={{ "--columns": Math.ceil(view.keys.length / 2) }}
      >
        {view.keys.map(({ digit, description, mark }) => (
          <Button
            key={digit}
            look="key"
            description={description || undefined}
            rapid
            press={() => act("pressDigit", Number(digit))}
          >
            <Digit digit={digit} peg={false} mark={mark} />
          </Button>
        ))}
      </div>
      <div class="aids">
        {useScene().frame.buttons.aids.map((id) => (
          <CommandButton key={id} id={id} look="quiet" icon rapid={id === "undo"} />
        ))}
      </div>
    </div>
  );
}

const arrows: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The clues, the notes, the padlock and the keys; afterwards, the reasoning. */
export function LockScreen({ view }: { view: LockView }) {
  useDigitKeys((digit) => act("typeCode", digit));
  useKeys((key) => {
    const by = view.over ? undefined : arrows[key];
    if (by) {
      act("slideInLock", by);
    }
    return by !== undefined;
  });
  const looks = [
    `of-${view.code.length}`,
    view.over && "over",
    view.pencilling && "pencilling",
    view.steps.length > 0 && "explained",
  ];
  return (
    <div class={["lock-screen screen", ...looks].filter(Boolean).join(" ")}>
      <Tabs tabs={view.tabs} />
      <Message view={view} />
      <div class="puzzle">
        <ol class="lock-clues" data-id="entry" aria-label={view.cluesName} tabIndex={-1}>
          {view.clues.map((clue) => (
            <Clue key={clue.number} view={clue} over={view.over} />
          ))}
        </ol>
      </div>
      {!view.over && <Notes view={view} />}
      {view.steps.length > 0 && (
        <div class="steps">
          <ol class="canvas" data-id="steps" aria-label={view.stepsName} tabIndex={0}>
            {view.steps.map((step, index) => (
              <li key={index}>{step}</li>
            ))}
          </ol>
        </div>
      )}
      <Padlock view={view} />
      {view.over ? (
        <div class="controls">
          {view.ending && <Ending view={view.ending} />}
          <Finished />
        </div>
      ) : (
        <Keys view={view} />
      )}
    </div>
  );
}
