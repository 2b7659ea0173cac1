// Bars and lines. Their words are ordinary text, so they grow with the player's text size.
import { Fragment } from "preact";
import type { BarChart, LineChart } from "../protocol";

/** A share of a length, for the style sheet. */
function percent(share: number): string {
  return `${100 * share}%`;
}

/** Horizontal bars between their labels and their figures. */
export function Bars({ chart }: { chart: BarChart }) {
  return (
    <div class="bars" role="img" aria-label={chart.description}>
      <p class="note">{chart.caption}</p>
      {chart.bars.map((bar, index) => (
        <Fragment key={index}>
          <span class="label">{bar.label}</span>
          <span class="track">
            <span class={bar.tint} style={{ width: percent(bar.size / chart.full) }} />
            {bar.observed !== null && (
              <i style={{ insetInlineStart: percent(bar.observed / chart.full) }} />
            )}
          </span>
          <span>{bar.figure}</span>
        </Fragment>
      ))}
    </div>
  );
}

/** Money against spins, with a key above. */
export function Graph({ chart }: { chart: LineChart }) {
  const low = chart.levels[0]?.value ?? 0;
  const high = chart.levels.at(-1)?.value ?? 1;
  const down = (cents: number) => (high - cents) / (high - low);
  return (
    <div class="graph" role="img" aria-label={chart.description}>
      <div class="series">
        {chart.series.map(({ name }, index) => (
          <span key={index}>{name}</span>
        ))}
      </div>
      <div class="levels">
        {chart.levels.map(({ label }, index) => (
          <span key={index}>{label}</span>
        ))}
      </div>
      <div class="plot">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none">
          <path d={chart.levels.map(({ value }) => `M0 ${down(value)}H1`).join("")} />
          {chart.series.map(({ points }, index) => (
            <polyline
              key={index}
              points={points
                .map(([spins, cents]) => `${spins / chart.spins},${down(cents)}`)
                .join(" ")}
            />
          ))}
        </svg>
      </div>
      <div class="marks">
        {chart.marks.map(({ value, label }, index) => (
          <span key={index} style={{ left: percent(value / chart.spins) }}>
            {label}
          </span>
        ))}
      </div>
      <span class="axis">{chart.axis}</span>
    </div>
  );
}
