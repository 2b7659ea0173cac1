// Fermi's other mode, in which the computer guesses.
import { useLayoutEffect } from "preact/hooks";
import { act, awaits } from "../actions";
import { Shape } from "../kit/art";
import { Button, CommandButton } from "../kit/button";
import { TextField } from "../kit/form";
import { openDialog, useKeys } from "../kit/keys";
import { Notice } from "../kit/text";
import type { AssistView } from "../protocol";
import { Board, Legend, Tabs } from "./board";

/** The board, above the guess and a key for each of its clues. */
export function AssistScreen({ view }: { view: AssistView }) {
  useKeys((key, event) => {
    const keys = [...document.querySelectorAll<HTMLElement>(".clues .key")];
    const place = Math.max(
      keys.findIndex((each) => each === document.activeElement),
      0,
    );
    if (key === "Enter") {
      act("run", "give");
    } else if (/^\p{L}$/u.test(key)) {
      // A letter may be typed before the cue from the last has moved the focus.
      act("typeClue", awaits("typeClue") ? null : place, event.key, key);
    }
    return key === "Enter";
  });
  useLayoutEffect(() => {
    const paste = ({ target, clipboardData }: ClipboardEvent) => {
      if (!openDialog() && !(target instanceof HTMLInputElement)) {
        act("pasteClues", clipboardData?.getData("text") ?? "");
      }
    };
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, []);
  return (
    <div class="fermi-screen screen assisting">
      <Tabs tabs={view.tabs} />
      <div class="status felt">
        <div>
          <h2>{view.status}</h2>
          <p>{view.detail}</p>
        </div>
      </div>
      <Board view={view.board} />
      <div class="words">
        {view.instruction && <p class="note instruction">{view.instruction}</p>}
        {view.legend && <Legend view={view.legend} />}
        <Notice />
      </div>
      <div class="controls">
        {view.corrections.length > 0 && (
          <div class="row">
            {view.corrections.map(({ turn, name }) => (
              <Button key={turn} id="correct" name={name} press={() => act("correct", turn)} />
            ))}
          </div>
        )}
        {view.clues.length > 0 && (
          <div class="clues">
            <TextField field={view.guess} edit={(text) => act("typeGuess", text)} />
            {view.clues.map(({ clue, word, description }, place) => (
              <Button
                key={place}
                id={`clue${place + 1}`}
                look={`key ${clue ?? ""}`}
                name={description}
                bare
                rapid
                press={() => act("turnClue", place)}
              >
                {clue && <Shape clue={clue} />}
                <span class="word" aria-hidden="true" translate={false}>
                  {word}
                </span>
              </Button>
            ))}
          </div>
        )}
        <div class="row">
          <CommandButton id="undo" icon />
          <CommandButton id="give" look="primary tall" />
        </div>
      </div>
    </div>
  );
}
