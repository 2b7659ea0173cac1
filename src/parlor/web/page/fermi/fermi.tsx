// Fermi's screen.
import { act } from "../actions";
import { Shape } from "../kit/art";
import { useKeys } from "../kit/keys";
import { ReportCards } from "../kit/report";
import { Notice } from "../kit/text";
import type { FermiView, LegendView } from "../protocol";
import { Board, Tabs } from "./board";
import { Playing, Secret, useDigitKeys } from "./keypad";
import { Finished } from "./share";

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

/** The secret, the board and the keypad. */
export function FermiScreen({ view: game }: { view: FermiView }) {
  useDigitKeys((digit) => act("typeDigit", digit));
  useKeys((key) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (direction) {
      act("slideSlot", direction);
    }
    return direction !== undefined;
  });
  return (
    <div
      class={`fermi-screen screen ${game.advice ? "advised" : ""} ${game.review ? "reviewed" : ""} ${!game.over && game.board.rows.length > 1 ? "crowded" : ""}`}
    >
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
        {game.advice && <p class="hint">{game.advice}</p>}
        {game.legend && <Legend view={game.legend} />}
        <Notice />
      </div>
      {game.review && (
        <div class="review">
          <ReportCards report={game.review} scrolls />
        </div>
      )}
      {game.over ? (
        <Finished />
      ) : (
        <Playing keys={game.keys} press={(digit) => act("addDigit", digit)} />
      )}
    </div>
  );
}
