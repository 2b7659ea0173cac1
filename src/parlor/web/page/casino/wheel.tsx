// The wheel, which only ever turns towards a result that has been saved.
import { useLayoutEffect, useRef } from "preact/hooks";
import { act } from "../actions";
import { mayMove } from "../preferences";
import type { WheelView } from "../protocol";

/** Of the pockets, in a drawing whose rim has a radius of 100. */
const radius = 90;
const spinMilliseconds = 1800;

/** One pocket, drawn at the top and turned to its place. */
function Pocket({ number, view }: { number: number; view: WheelView }) {
  const half = Math.PI / view.pockets;
  const [x, y] = [radius * Math.sin(half), -radius * Math.cos(half)];
  const width = 2 * half * radius;
  const mine = view.pick === number;
  // On a crowded wheel only every fifth number has room.
  const size = Math.min(26, width * 0.55);
  const crowded = size < 6;
  const press = () => {
    if (view.spinning) {
      act("stopWheel");
    } else {
      act("pick", number);
    }
  };
  return (
    <g
      class={`pocket ${mine ? "mine" : ""}`}
      transform={`rotate(${(360 * number) / view.pockets})`}
    >
      <path
        d={`M0 0L${-x} ${y}A${radius} ${radius} 0 0 1 ${x} ${y}Z`}
        stroke-width={Math.min(1.5, width / 14)}
        onClick={press}
      />
      {(!crowded || (number % 5 === 0 && !mine)) && (
        <text
          font-size={crowded ? 6 : size}
          transform={`translate(0 ${crowded ? -76 : size * 0.55 - 80}) rotate(${crowded ? -90 : 0})`}
        >
          {number}
        </text>
      )}
      {!view.spinning && view.winners.includes(number) && (
        <circle cy={-43} r={Math.min(Math.max(width * 0.2, 1.5), 5)} />
      )}
    </g>
  );
}

/** The wheel under its pointer. It tells the presenter when it has come to rest. */
export function Wheel({ view }: { view: WheelView }) {
  const rotor = useRef<HTMLDivElement>(null);
  const angle = view.angle ?? 0;
  const resting = useRef(angle);
  const turning = useRef<Animation>(undefined);
  // Run for every scene, since a stop is dropped if a dialog opened as it was sent.
  useLayoutEffect(() => {
    if (!view.spinning) {
      turning.current?.cancel();
      turning.current = undefined;
      resting.current = angle;
    } else if (!mayMove() || turning.current?.playState === "finished") {
      act("stopWheel");
    } else if (rotor.current && !turning.current) {
      turning.current = rotor.current.animate(
        { rotate: [`${resting.current}deg`, `${angle + 4 * 360}deg`] },
        { duration: spinMilliseconds, easing: "cubic-bezier(0.15, 0.6, 0.2, 1)" },
      );
      turning.current.onfinish = () => act("stopWheel");
    }
  }, [view]);
  useLayoutEffect(() => () => turning.current?.cancel(), []);
  return (
    <div class="wheel" role="img" aria-label={view.description}>
      <div class="canvas">
        {/* A browser turns a box without the page's thread, but draws a turning svg again each frame. */}
        <div ref={rotor} class="rotor" style={{ rotate: `${angle}deg` }}>
          <svg viewBox="-106 -106 212 212">
            <circle class="rim" r="100" />
            <circle class="studs" r="95" pathLength="24" />
            <g>
              {Array.from({ length: view.pockets }, (_, number) => (
                <Pocket key={number} number={number} view={view} />
              ))}
            </g>
          </svg>
        </div>
        <svg viewBox="-106 -106 212 212">
          <circle class="hub" r="30" onClick={() => act("stopWheel")} />
          <text font-size="34">{view.spinning || view.winners.length === 0 ? "?" : view.stop}</text>
          <path class="pointer" d="M-9 -104h18L0 -82Z" />
        </svg>
      </div>
    </div>
  );
}
