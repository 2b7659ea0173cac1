// Fermi's screen.
import { act } from "../actions";
import { Shape } from "../kit/art";
import { Button, CommandButton } from "../kit/button";
import { Dialog } from "../kit/dialog";
import { useKeys } from "../kit/keys";
import { useCommand, useScene } from "../kit/scene";
import { Lines, Notice } from "../kit/text";
import type { FermiScene, LegendView, ReviewView, SecretView, Tile } from "../protocol";
import { Board, Tabs } from "./board";
import { share } from "./share";

/** The secret's cards, face down until the game ends. */
function Secret({ view }: { view: SecretView }) {
  const look = `${view.digits ? "shown" : ""} ${view.found ? "found" : ""} ${useScene().cues.animate ? "fresh" : ""}`;
  return (
    <div class={`secret ${look}`} role="img" aria-label={view.description} translate={false}>
      {Array.from({ length: view.length }, (_, place) => (
        <span key={place} style={{ "--place": place }}>
          {view.digits[place] ?? "?"}
        </span>
      ))}
    </div>
  );
}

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

/** The digits in two rows, each with its best clue, beside Delete and Guess. */
function Keypad({ keys }: { keys: Tile[] }) {
  return (
    <div
      class={`keypad ${keys.length % 2 ? "odd" : ""}`}
      style={{ "--columns": Math.ceil(keys.length / 2) }}
    >
      {keys.map(({ digit, clue, description }) => (
        <Button
          key={digit}
          look={`key ${clue ?? ""}`}
          description={description}
          rapid
          press={() => act("addDigit", Number(digit))}
        >
          <span class="digit" translate={false}>
            {digit}
          </span>
          {clue && <Shape clue={clue} />}
        </Button>
      ))}
      <CommandButton id="delete" look="key delete" icon bare rapid />
      <CommandButton id="guess" look="primary guess" />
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
  useKeys((key) => {
    if (/^\d$/.test(key)) {
      act("typeDigit", Number(key));
    } else if (key === "Backspace" || key === "Delete") {
      act("run", "delete");
    } else if (key === "Enter") {
      act("run", "guess");
    } else {
      return false;
    }
    return true;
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
          <Keypad keys={game.keys} />
          <div class="row">
            {["giveUp", "undo", "hint"].map((id) => (
              <CommandButton key={id} id={id} look="quiet" icon />
            ))}
          </div>
        </div>
      )}
      {review && <Review view={review} />}
    </div>
  );
}
