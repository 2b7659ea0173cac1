// The screen of locks.
import { useLayoutEffect, useRef } from "preact/hooks";
import { act } from "../actions";
import { Digit } from "../kit/art";
import { Notice } from "../kit/text";
import type { ClueView, LockView } from "../protocol";
import { Tabs } from "./board";
import { Playing, Secret, useDigitKeys } from "./keypad";
import { Finished } from "./share";

/** A clue's number, its digits and what it says. */
function Clue({ view }: { view: ClueView }) {
  return (
    <li class={view.inUse ? "in-use" : ""}>
      <span class="unseen">{view.description}</span>
      <div aria-hidden="true">
        <span class="number">{view.number}</span>
        {view.tiles.map(({ digit, clue, mark }, place) => (
          <span key={place} class={`tile ${clue ?? ""}`} style={{ "--place": place }}>
            <Digit digit={digit} peg={false} mark={mark} />
          </span>
        ))}
        <p>{view.text}</p>
      </div>
    </li>
  );
}

/** The steps so far, scrolled to the start of the newest. */
function Steps({ view }: { view: LockView }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const newest = list.current?.lastElementChild as HTMLElement | null;
    list.current?.scrollTo(0, view.over ? 0 : (newest?.offsetTop ?? 0));
  }, [view.steps.length, view.over]);
  return (
    <div class="steps">
      <ol ref={list} class="canvas" data-id="steps" aria-label={view.stepsName} tabIndex={0}>
        {view.steps.map((step, index) => (
          <li key={index}>{step}</li>
        ))}
      </ol>
    </div>
  );
}

/** The code, the clues, the steps and the keypad. */
export function LockScreen({ view: game }: { view: LockView }) {
  const press = (digit: number) => act("pressDigit", digit);
  useDigitKeys((digit) => act("typeCode", digit));
  return (
    <div
      class={`lock-screen screen ${game.steps.length > 0 ? "stepping" : ""}`}
      style={{ "--clues": game.clues.length }}
    >
      <Tabs tabs={game.tabs} />
      <div class="status felt">
        <Secret view={game.code} />
        <div>
          <h2>{game.status}</h2>
          <p>{game.detail}</p>
        </div>
      </div>
      <div class="puzzle">
        <ol class="lock-clues" data-id="entry" aria-label={game.cluesName} tabIndex={-1}>
          {game.clues.map((clue) => (
            <Clue key={clue.number} view={clue} />
          ))}
        </ol>
        <Notice />
        {game.steps.length > 0 && <Steps view={game} />}
      </div>
      {game.over ? <Finished /> : <Playing keys={game.keys} press={press} />}
    </div>
  );
}
