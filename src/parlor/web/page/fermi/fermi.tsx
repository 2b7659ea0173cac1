// Fermi's screen.
import { act } from "../actions";
import { Shape } from "../kit/art";
import { Button, CommandButton } from "../kit/button";
import { Dialog } from "../kit/dialog";
import { useKeys } from "../kit/keys";
import { useCommand } from "../kit/scene";
import { Lines, Notice } from "../kit/text";
import type { FermiScene, LegendView, ReviewView } from "../protocol";
import { Board, Tabs } from "./board";
import { Keypad, NotesButton, Secret, useDigitKeys } from "./keypad";
import { share } from "./share";

/** What each clue means. */
function Legend({ view }: { view: LegendView }) {
  return (
    <div class="legend" role="img" aria-label={view.description}>
      {view.clues.map(({ clue, word, description }) => (
        <span key={clue}>
          <span class={`count ${clue ?? ""}`} translate={false}>
            {clue && <Shape clue={clue} />}
            <span>{word}</span>
          </span>
          <span>{description}</span>
        </span>
      ))}
    </div>
  );
}

/** A card for each guess, with what the coach makes of it. */
function Review({ view }: { view: ReviewView }) {
  return (
    <Dialog title={view.title} dismiss={view.close} onDismiss={() => act("closeReview")}>
      <ol class="review" aria-label={view.listName}>
        {view.guesses.map(({ guess, findings }, index) => (
          <li key={index}>
            <span class="digit" translate={false}>
              {guess}
            </span>
            <div>
              <Lines lines={findings} />
            </div>
          </li>
        ))}
      </ol>
      <p class="note">{view.explanation}</p>
    </Dialog>
  );
}

/** The secret, the board and the keypad. */
export function FermiScreen({ game, review, share: text }: FermiScene) {
  const shareName = useCommand("share").name;
  useDigitKeys((digit) => act("typeDigit", digit));
  useKeys((key) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) {
      act("stepSlot", step);
    }
    return step !== undefined;
  });
  return (
    <div class={`fermi-screen screen ${game.advice ? "advised" : ""}`}>
      <Tabs tabs={game.tabs} />
      <div class="status felt">
        <Secret view={game.secret} />
        <div>
          <h2>{game.status}</h2>
          <p>{game.detail}</p>
        </div>
      </div>
      <Board view={game.board} />
      <div class="words">
        {game.advice ? <p class="hint">{game.advice}</p> : <Legend view={game.legend} />}
        <Notice />
      </div>
      {game.over ? (
        <div key="over" class="controls">
          <div class="row">
            <CommandButton id="review" icon />
            <Button name={shareName} icon="share" press={() => void share(text)} />
          </div>
          <CommandButton id="again" look="primary tall" />
        </div>
      ) : (
        <div key="playing" class="controls">
          <Keypad keys={game.keys} press={(digit) => act("addDigit", digit)} />
          <div class="row aids">
            <CommandButton id="giveUp" look="quiet" icon />
            <CommandButton id="undo" look="quiet" icon />
            <NotesButton on={game.noting} />
            <CommandButton id="nudge" look="quiet" icon />
            <CommandButton id="hint" look="quiet" icon />
          </div>
        </div>
      )}
      {review && <Review view={review} />}
    </div>
  );
}
