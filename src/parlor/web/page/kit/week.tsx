// The week with its stars, and the ending of a daily.
import type { EndingView, WeekView } from "../protocol";
import { Icon } from "./art";

/** Some stars, drawn among empty ones up to a number. */
export function Stars({ count, of = count }: { count: number; of?: number }) {
  return (
    <span class="stars">
      {Array.from({ length: of }, (_, index) => (
        <svg key={index} class={index < count ? "earned" : ""} viewBox="0 0 24 24" aria-hidden>
          <path d="m12 2 3 6.6 7.2.8-5.4 4.9 1.5 7.1L12 17.8l-6.3 3.6 1.5-7.1-5.4-4.9L9 8.6Z" />
        </svg>
      ))}
    </span>
  );
}

/** Seven days, beside the streak and a note. */
export function Week({ view, note }: { view: WeekView; note: string }) {
  return (
    <div class="week">
      <div class="weekdays" role="img" aria-label={view.description}>
        {view.days.map(({ name, solved, stars, today }) => (
          <span key={name} class={`${solved ? "solved" : ""} ${today ? "now" : ""}`}>
            {name}
            <span class="token">
              {solved && stars === 0 ? <Icon name="won" /> : <Stars count={stars} />}
            </span>
          </span>
        ))}
      </div>
      <div>
        <p class="streak">{view.streak}</p>
        {note && <p class="note">{note}</p>}
      </div>
    </div>
  );
}

const confettiPieces = 28;

/** The week after a daily's result. A milestone gets a ribbon and confetti. */
export function Ending({ view }: { view: EndingView }) {
  return (
    <div class="ending">
      {view.milestone && <p class="milestone">{view.milestone}</p>}
      {view.milestone && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: confettiPieces }, (_, piece) => (
            <i key={piece} style={{ "--piece": piece, "--luck": (piece * 0.618) % 1 }} />
          ))}
        </div>
      )}
      <Week view={view.week} note={view.wait} />
    </div>
  );
}
