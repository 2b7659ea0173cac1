// What is around the bench, and the list of assignments.
import { Art, Icon } from "../kit/art";
import type { AssignmentCard, LabScene } from "../protocol";
import { RoShamBoTable } from "../roshambo/roshambo";
import { act } from "./actions";
import { Bench, Output, Status } from "./bench";
import { ControlButton } from "./controls";

/** One assignment, which is a link if it can be done here. */
function Card({ card }: { card: AssignmentCard }) {
  const inside = (
    <>
      <Art name={card.art} />
      <h2>{card.title}</h2>
      <p>{card.task}</p>
      <p class={card.link ? "standing" : "note"}>{card.state}</p>
    </>
  );
  return (
    <li>
      {card.link ? (
        <a class="card" href={card.link}>
          {inside}
        </a>
      ) : (
        <div class="card">{inside}</div>
      )}
    </li>
  );
}

/** All the assignments. */
function Assignments({ scene }: { scene: LabScene }) {
  return (
    <div class="assignments">
      <p>{scene.intro}</p>
      <ul>
        {scene.cards.map((card) => (
          <Card key={card.title} card={card} />
        ))}
      </ul>
      <Status activity={scene.activity} />
    </div>
  );
}

/** Draws a whole scene. During a game the bench is only hidden, so that it keeps its places. */
export function LabPage({ scene }: { scene: LabScene }) {
  const { bench } = scene;
  const warning = bench ? bench.warning : scene.refusal;
  return (
    <>
      <header class="bar lab-bar">
        {!bench?.duel && (
          <a class="button tool" href={scene.backLink}>
            <Icon name="home" />
            {scene.backName}
          </a>
        )}
        <h1>{scene.heading}</h1>
        <div class="tools">
          {bench?.tools.map((control) => (
            <ControlButton key={control.id} control={control} look="tool" />
          ))}
        </div>
      </header>
      <main class={bench && !bench.duel ? "at-bench" : undefined}>
        {warning && (
          <div class="banner warning" role="alert">
            <p>{warning}</p>
          </div>
        )}
        {bench ? (
          <Bench key={scene.heading} view={bench} activity={scene.activity} />
        ) : (
          <Assignments scene={scene} />
        )}
        {bench?.duel && (
          <RoShamBoTable
            view={bench.duel}
            cues={scene.effects}
            play={(move) => act("play", move)}
            opponent={<b>{bench.duel.opponent}</b>}
          >
            <p class={`thinking ${bench.thinking ? "waiting" : ""}`}>{bench.thinking}</p>
            {bench.output && <Output view={bench} />}
          </RoShamBoTable>
        )}
      </main>
      <div class="unseen" role="status" aria-live="polite" />
    </>
  );
}
