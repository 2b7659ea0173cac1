// RoShamBo's screen.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { act } from "../actions";
import { Art, picture } from "../kit/art";
import { Button, CommandButton } from "../kit/button";
import { useKeys } from "../kit/keys";
import { useScene } from "../kit/scene";
import { Finished } from "../kit/share";
import { Notice } from "../kit/text";
import { Stars } from "../kit/week";
import { mayMove } from "../preferences";
import type { Move, RecentView, RoShamBoView, ThrowView } from "../protocol";

/** One side's latest throw on a disc, crowned if it won.  Each picture is kept, so none has to load. */
function Throw({ view }: { view: ThrowView }) {
  const shownIf = (shown: boolean) => (shown ? "visible" : "hidden");
  return (
    <div
      class={`throw ${view.won ? "won" : ""} ${view.lost ? "lost" : ""} ${view.art ? "" : "waiting"}`}
    >
      <svg class="disc" viewBox="-54 -66 108 120" role="img" aria-label={view.description}>
        <circle r="48" />
        <text visibility={shownIf(!view.art)}>?</text>
        {["rock", "paper", "scissors"].map((name) => (
          <image
            key={name}
            href={picture(name)}
            x="-33"
            y="-33"
            width="66"
            height="66"
            visibility={shownIf(view.art === name)}
          />
        ))}
        <image
          href={picture("crown")}
          x="-18"
          y="-70"
          width="36"
          height="36"
          visibility={shownIf(view.won)}
        />
      </svg>
      <span>{view.side}</span>
    </div>
  );
}

/** The latest matches, with the player's move on top. */
export function Strip({ view }: { view: RecentView }) {
  return (
    <div class="strip" role="img" aria-label={view.description}>
      {Array.from({ length: view.room }, (_, index) => {
        const match = view.matches[index];
        return (
          <span key={view.earlier + index} class={match?.outcome}>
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

/** What the opponent expected in each of those matches. The strip's own words say so too. */
function Expectations({ view }: { view: RecentView }) {
  return (
    <div class="expectations" aria-hidden="true">
      {Array.from({ length: view.room }, (_, index) => {
        const expected = view.matches[index]?.expected;
        return <span key={view.earlier + index}>{expected && <Art name={expected} />}</span>;
      })}
      <p>{view.expectedName}</p>
    </div>
  );
}

interface TableProps {
  view: RoShamBoView;
  /** Is new for each scene, and says whether its throws are new too. */
  cues: { animate: boolean };
  play: (move: Move) => void;
  /** Names the opponent. */
  opponent: ComponentChildren;
  /** Goes beside the reason for a result. */
  aids?: ComponentChildren;
  /** Goes above the score. */
  children?: ComponentChildren;
}

/** Both throws on felt, above the score and a button for each move. */
export function RoShamBoTable({ view, cues, play, opponent, aids, children }: TableProps) {
  const duel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (cues.animate && mayMove()) {
      for (const side of duel.current?.children ?? []) {
        side.animate({ scale: [0.85, 1] }, { duration: 160, easing: "ease-out" });
      }
    }
  }, [cues]);
  useKeys((key, event) => {
    const move = view.moves.find((each) => each.key === key.toUpperCase());
    if (move && !event.repeat) {
      play(move.move);
    } else if (key === "Enter" && event.target instanceof HTMLButtonElement) {
      event.target.click();
      return true;
    }
    return move !== undefined;
  });
  return (
    <div class="roshambo-screen screen">
      <div class="arena felt">
        <div class="rival">
          {view.face && <Art name={view.face} />}
          <div>
            {opponent}
            {view.speech && <p class="speech">{view.speech}</p>}
          </div>
        </div>
        {view.revealed.text ? (
          <div class="revealed">
            <p class="heading">{view.revealed.heading}</p>
            <p>{view.revealed.text}</p>
          </div>
        ) : (
          <div class="duel">
            <div ref={duel} class="canvas">
              <Throw view={view.user} />
              <Throw view={view.computer} />
            </div>
          </div>
        )}
        <h2>
          <span>{view.verdict}</span>
          {view.stars > 0 && <Stars count={view.stars} of={3} />}
        </h2>
        <div class="reason">
          <p>{view.reason}</p>
          {aids}
        </div>
      </div>
      <div class="controls">
        {children}
        <ul class="pills">
          {[...view.tallies, view.goal, view.stake, view.balance].map(
            (text, index) => text && <li key={index}>{text}</li>,
          )}
        </ul>
        <div>
          <Strip view={view.recent} />
          {view.recent.expectedName && <Expectations view={view.recent} />}
        </div>
        {!view.over && (
          <div class="moves">
            {view.moves.map(({ move, id, name, key, description }) => (
              <Button
                key={id}
                id={id}
                name={name}
                description={description}
                look="move"
                rapid
                press={() => play(move)}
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

/** That table, with the presenter's commands. */
export function RoShamBoScreen({ view }: { view: RoShamBoView }) {
  const { cues, frame } = useScene();
  return (
    <RoShamBoTable
      view={view}
      cues={cues}
      play={(move) => act("playMove", move)}
      opponent={
        <Button
          name={view.opponent}
          description={view.opponentDescription}
          icon="options"
          look="on-felt"
          press={() => act("run", "options")}
        />
      }
      aids={frame.buttons.aids.map((id) => (
        <CommandButton key={id} id={id} look="on-brass" />
      ))}
    >
      <Notice />
      {/* The score then takes the place of the moves, so that one tap too many does nothing. */}
      {view.over && <Finished />}
    </RoShamBoTable>
  );
}
