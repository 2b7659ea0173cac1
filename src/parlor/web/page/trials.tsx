// The ladder, and the casino's challenges.
import { act } from "./actions";
import { Art, Icon } from "./kit/art";
import { Button } from "./kit/button";
import type { TrialsView, TrialView } from "./protocol";

/** A trial's face or number, its words, and how it stands. */
function Trial({ view }: { view: TrialView }) {
  return (
    <Button
      id={view.id}
      look={`trial ${view.done ? "done" : ""} ${view.next ? "next" : ""}`}
      description={view.description}
      press={() => act("playTrial", view.number)}
    >
      {view.art ? (
        <Art name={view.art} />
      ) : (
        <span class="chip" aria-hidden="true">
          {view.number}
        </span>
      )}
      <span class="heading">{view.name}</span>
      <span class="line" aria-hidden="true">
        {view.line}
      </span>
      {view.state && (
        <span class="state" aria-hidden="true">
          {view.done && <Icon name="won" />}
          {view.state}
        </span>
      )}
    </Button>
  );
}

/** The progress on felt, above a button for each trial. */
export function TrialsScreen({ view }: { view: TrialsView }) {
  return (
    <div class="trials">
      <div class="progress felt">
        <Art name={view.art} />
        <h2>{view.summary}</h2>
        <p>{view.intro}</p>
      </div>
      {view.trials.map((trial) => (
        <Trial key={trial.id} view={trial} />
      ))}
    </div>
  );
}
