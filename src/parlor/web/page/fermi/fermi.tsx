// Fermi's screen.
import { act } from "../actions";
import { useKeys } from "../kit/keys";
import { ReportCards } from "../kit/report";
import { Finished } from "../kit/share";
import { Notice } from "../kit/text";
import { Ending } from "../kit/week";
import type { FermiView } from "../protocol";
import { Board, Legend, Tabs } from "./board";
import { Playing, Secret, useDigitKeys } from "./keypad";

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
  const looks = Object.entries({
    advised: !game.over && game.advice,
    reviewed: game.review,
    ended: game.ending,
    crowded: !game.over && game.board.rows.length > 1,
    packed: game.board.rows.length > 3,
  }).flatMap(([look, applies]) => (applies ? look : []));
  return (
    <div class={`fermi-screen screen ${looks.join(" ")}`}>
      <Tabs tabs={game.tabs} />
      <div class="status felt">
        <Secret view={game.secret} />
        <div>
          <h2>{game.status}</h2>
          {game.detail && <p>{game.detail}</p>}
        </div>
      </div>
      <Board view={game.board} example={game.example} />
      <div class="words">
        {game.advice && <p class="hint">{game.advice}</p>}
        {game.legend && <Legend view={game.legend} />}
        <Notice />
      </div>
      {game.review && (
        <div class="review">
          <ReportCards report={game.review} scrolls press={(card) => act("pressCard", card)} />
        </div>
      )}
      {game.over ? (
        <div class="controls">
          {game.ending && <Ending view={game.ending} />}
          <Finished />
        </div>
      ) : (
        <Playing keys={game.keys} press={(digit) => act("addDigit", digit)} />
      )}
    </div>
  );
}
