// Stepping through a game against a rival.
import { Art } from "../kit/art";
import { Button } from "../kit/button";
import type { ReplayView } from "../protocol";
import { Strip } from "../roshambo/roshambo";
import { act } from "./actions";

/** The choice of a rival, the throws up to one, and what the rival thought at that one. */
export function Replay({ view }: { view: ReplayView }) {
  const stepper = (id: string, name: string, by: number) => (
    <Button name={name} icon={id} bare rapid press={() => act("showThrow", view.step + by)} />
  );
  return (
    <section class="replay">
      <h2>{view.name}</h2>
      <div class="rivals">
        {view.rivals.map((name, index) => (
          <Button
            key={name}
            name={name}
            pressed={index === view.rival}
            press={() => act("showRival", index)}
          >
            <Art name={name} />
          </Button>
        ))}
      </div>
      <p>
        {view.caption} <q>{view.habit}</q>
      </p>
      <div class="throws">
        <div class="note" aria-hidden="true">
          <span>{view.ownName}</span>
          <span>{view.rivalName}</span>
        </div>
        <Strip view={view.recent} />
      </div>
      <div class="stepper-row">
        {stepper("earlier", view.earlier, -1)}
        <input
          type="range"
          min={1}
          max={view.steps}
          value={view.step}
          aria-label={view.stepName}
          onInput={(event) => act("showThrow", event.currentTarget.valueAsNumber)}
        />
        {stepper("later", view.later, 1)}
      </div>
      <div class="thought" aria-live="polite" aria-atomic="true">
        <Art name={view.rivals[view.rival] ?? ""} />
        <p>
          <q>{view.thought}</q>
          <span class="note">{view.outcome}</span>
        </p>
      </div>
    </section>
  );
}
