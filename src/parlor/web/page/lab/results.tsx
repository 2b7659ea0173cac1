// A check's results: any problem, the score, and what lies behind it.
import { Fragment } from "preact";
import { Tiles } from "../fermi/board";
import { Art, Icon } from "../kit/art";
import { Button } from "../kit/button";
import type {
  BenchView,
  CostlyView,
  Problem,
  ResultsView,
  Row,
  ScoreView,
  TestView,
} from "../protocol";
import { act } from "./actions";
import { ControlButton } from "./controls";
import { Replay } from "./replay";

/** A share of a length, for the style sheet. */
const percent = (share: number) => `${100 * share}%`;

/** What stopped the code, with its traceback and the way to its line. */
function ProblemCard({ view }: { view: Problem }) {
  return (
    <div class="problem">
      <h2>{view.heading}</h2>
      <p>{view.advice}</p>
      {view.traceback && (
        <pre translate={false} tabIndex={0}>
          {view.traceback}
        </pre>
      )}
      {view.place && <Button name={view.place} press={() => act("press", "fault")} />}
    </div>
  );
}

/** The score beside the starter's and the target, above a scale with the grades on it. */
function Score({ view }: { view: ScoreView }) {
  return (
    <div class="score felt">
      <h2>{view.verdict}</h2>
      <dl>
        {view.figures.map(({ caption, value }) => (
          <div key={caption}>
            <dt>{caption}</dt>
            <dd class="heading">{value}</dd>
          </div>
        ))}
      </dl>
      <div class={`scale ${view.grades.length > 0 ? "graded" : ""}`} aria-hidden="true">
        <span style={{ width: percent(view.at) }} />
        {view.grades.map(({ name, figure, at, reached }) => (
          <i key={name} class={reached ? "reached" : ""} style={{ left: percent(at) }}>
            <span>
              {name}
              <br />
              {figure}
            </span>
          </i>
        ))}
      </div>
      {view.gap && <p class="unseen">{view.gap}</p>}
    </div>
  );
}

/** Bars that grow either way from zero, which is as far left as the lowest allows. */
function Bars({ view }: { view: ResultsView }) {
  const low = Math.min(0, ...view.bars.flatMap(({ size, observed }) => [size, observed ?? 0]));
  const placeOf = (size: number) => percent((size - low) / (1 - low));
  return (
    <section>
      <h2>{view.barsName}</h2>
      <div class="bars standings">
        {view.bars.map(({ label, size, figure, tint, observed }) => (
          <Fragment key={label}>
            <span class="label">
              {label}
              {observed !== null && <Art name={label} />}
            </span>
            <span class="track">
              <span
                class={tint}
                style={{
                  marginLeft: placeOf(Math.min(size, 0)),
                  width: percent(Math.abs(size) / (1 - low)),
                }}
              />
              {observed !== null && <i style={{ left: placeOf(observed) }} />}
            </span>
            <span>{figure}</span>
          </Fragment>
        ))}
      </div>
      {view.barsNote && <p class="note">{view.barsNote}</p>}
    </section>
  );
}

/** One test of a class, with the reason if it failed. */
function Test({ view }: { view: TestView }) {
  return (
    <li class={view.state}>
      <Icon name={{ passed: "won", failed: "lost", untried: "lower" }[view.state]} />
      <b>
        <span class="unseen">{view.stateName}: </span>
        {view.name}
      </b>
      <span class="note">{view.points}</span>
      {view.evidence && <p class="evidence">{view.evidence}</p>}
      {view.hint && <p>{view.hint}</p>}
    </li>
  );
}

/** A row of tiles, with its words for a screen reader. */
function Guess({ row }: { row: Row }) {
  return (
    <div>
      <span class="unseen">{row.description}</span>
      <Tiles row={row} counted={false} />
    </div>
  );
}

/** A position of Fermi, beside the bot's guess in it and the best one. */
function Costly({ view }: { view: CostlyView }) {
  return (
    <div class="costly">
      <h3>{view.heading}</h3>
      <div>
        {view.rows.map((row) => (
          <Guess key={row.number} row={row} />
        ))}
        <p class="note">{view.left}</p>
      </div>
      <div>
        <p class="error">{view.ownName}</p>
        <Guess row={view.own} />
        <p class="praise">{view.bestName}</p>
        <Guess row={view.best} />
      </div>
    </div>
  );
}

/** All that is shown of the last check. */
export function Results({ view }: { view: BenchView }) {
  const { problem, results, change, replay } = view;
  return (
    <>
      {view.resultsNote && <p class="note">{view.resultsNote}</p>}
      {problem && <ProblemCard view={problem} />}
      {results && <Score view={results.score} />}
      {results?.warning && <p class="error">{results.warning}</p>}
      {change && <p class={change.look}>{change.text}</p>}
      {results?.nextStep && (
        <div class="tip">
          <h2>{view.nextStepName}</h2>
          <p>{results.nextStep}</p>
          {view.hint && <ControlButton control={view.hint} />}
        </div>
      )}
      {results?.barsName && <Bars view={results} />}
      {results?.testsName && (
        <section>
          <h2>{results.testsName}</h2>
          <ul class="tests">
            {results.tests.map((test) => (
              <Test key={test.name} view={test} />
            ))}
          </ul>
        </section>
      )}
      {results && results.costly.length > 0 && (
        <section>
          <h2>{results.costlyName}</h2>
          {results.costly.map((each, index) => (
            <Costly key={index} view={each} />
          ))}
        </section>
      )}
      {replay && <Replay view={replay} />}
    </>
  );
}
