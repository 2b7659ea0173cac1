// RoShamBo's screen.
import { useRef } from "preact/hooks";
import { act } from "../actions";
import { Art } from "../kit/art";
import { Button, CommandButton } from "../kit/button";
import { useKeys } from "../kit/keys";
import { useScene } from "../kit/scene";
import { Notice } from "../kit/text";
import type { RecentView, RoShamBoView, ThrowView } from "../protocol";

/** One side's latest throw on a disc, crowned if it won. */
function Throw({ view }: { view: ThrowView }) {
  return (
    <div class={`throw ${view.won ? "won" : ""} ${view.lost ? "lost" : ""}`}>
      <div class="disc" role="img" aria-label={view.description}>
        {view.art ? <Art name={view.art} /> : <span class="unknown">?</span>}
        {view.won && <Art name="crown" />}
      </div>
      <span>{view.side}</span>
    </div>
  );
}

/** The latest matches, with the player's move on top. */
function Strip({ view }: { view: RecentView }) {
  return (
    <div class="strip" role="img" aria-label={view.description}>
      {Array.from({ length: view.room }, (_, index) => {
        const match = view.matches[index];
        return (
          <span key={index} class={match?.outcome}>
            {match && (
              <>
                <Art name={match.user} />
                <b translate={false}>{match.letter}</b>
                <Art name={match.computer} />
              </>
            )}
          </span>
        );
      })}
    </div>
  );
}

/** Both throws on felt, above the score and a button for each move. */
export function RoShamBoScreen({ view }: { view: RoShamBoView }) {
  const { animate } = useScene().cues;
  // A new key plays the animation again, even if the throws are the same.
  const reveals = useRef(0);
  reveals.current += Number(animate);
  useKeys((key, event) => {
    const move = view.moves.find((each) => each.key === key.toUpperCase());
    if (move && !event.repeat) {
      act("playMove", move.move);
    } else if (key === "Enter" && event.target instanceof HTMLButtonElement) {
      event.target.click();
      return true;
    }
    return move !== undefined;
  });
  return (
    <div class="roshambo-screen screen">
      <div class="arena felt">
        <Button
          name={view.opponent}
          description={view.opponentDescription}
          look="on-felt"
          press={() => act("run", "options")}
        />
        <div key={reveals.current} class={`duel ${animate ? "fresh" : ""}`}>
          <Throw view={view.user} />
          <Throw view={view.computer} />
        </div>
        <h2>{view.verdict}</h2>
        <p>{view.reason}</p>
      </div>
      <div class="controls">
        <Notice />
        {view.revealed && <p class="hint">{view.revealed}</p>}
        <ul class="pills">
          {[...view.tallies, view.goal, view.stake, view.balance].map(
            (text, index) => text && <li key={index}>{text}</li>,
          )}
        </ul>
        <Strip view={view.recent} />
        {view.over ? (
          <CommandButton id="again" look="primary tall" />
        ) : (
          <div class="moves">
            {view.moves.map(({ move, id, name, key, description }) => (
              <Button
                key={id}
                id={id}
                name={name}
                description={description}
                look="move"
                rapid
                press={() => act("playMove", move)}
              >
                <Art name={id} />
                <kbd aria-hidden="true" translate={false}>
                  {key}
                </kbd>
              </Button>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
