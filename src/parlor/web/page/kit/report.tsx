// Cards of figures and charts.
import type { Card, Report } from "../protocol";
import { Art } from "./art";
import { Button } from "./button";
import { Bars, Graph } from "./charts";
import { Lines, Prose } from "./text";

/** One of the things that a card can hold. */
function Part({ part }: { part: Card["parts"][number] }) {
  switch (part.kind) {
    case "Line[]":
      return (
        <div>
          <Lines lines={part.value} />
        </div>
      );
    case "Figure[]":
      return (
        <dl class="figures">
          {part.value.map(({ value, caption }, index) => (
            <div key={index}>
              <dt>{caption}</dt>
              <dd>
                <Prose text={value} />
              </dd>
            </div>
          ))}
        </dl>
      );
    case "BarChart":
      return <Bars chart={part.value} />;
    case "LineChart":
      return <Graph chart={part.value} />;
  }
}

interface Props {
  report: Report;
  scrolls?: boolean;
  /** Takes the index of a card whose button is pressed. */
  press?: (card: number) => void;
}

/** A report's cards, side by side where there is room. */
export function ReportCards({ report, scrolls, press }: Props) {
  return (
    <div
      class={`report ${scrolls ? "canvas" : ""}`}
      data-id="report"
      role="group"
      aria-label={report.name}
      tabIndex={scrolls ? 0 : -1}
    >
      {report.warning && <p class="notice">{report.warning}</p>}
      {report.cards.map((card, index) => (
        <article key={index} class="card">
          {card.title && (
            <div class="titled">
              <div class="felt">
                <Art name={card.art} />
              </div>
              <h2>{card.title}</h2>
              <p>
                <Prose text={card.summary} />
              </p>
            </div>
          )}
          {card.parts.map((part, place) => (
            <Part key={place} part={part} />
          ))}
          {card.button && <Button name={card.button} icon="retry" press={() => press?.(index)} />}
        </article>
      ))}
    </div>
  );
}
