// The bench: the handout, the results and the hints, beside the code and what it prints.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../kit/button";
import type { Activity, BenchView, HintsView, TryView } from "../protocol";
import { act } from "./actions";
import { ControlButton } from "./controls";
import { editor } from "./editor";
import { Results } from "./results";

/** What Python is doing, with a bar if it is known how far along that is. */
export function Status({ activity }: { activity: Activity }) {
  return (
    <div class={`activity ${activity.retry ? "error" : "note"}`}>
      <span role={activity.retry ? "alert" : undefined}>{activity.text}</span>
      {activity.share !== null && <progress value={activity.share} aria-label={activity.text} />}
      {activity.retry && <Button name={activity.retry} press={() => act("retry")} />}
    </div>
  );
}

/** What the code has printed. */
export function Output({ view }: { view: BenchView }) {
  const pane = useRef<HTMLElement>(null);
  // In a game, what matters is what it printed at the last throw.
  useLayoutEffect(() => {
    pane.current?.scrollTo(0, view.duel ? pane.current.scrollHeight : 0);
  }, [view.output]);
  return (
    <section ref={pane} class="output" aria-label={view.outputName} tabIndex={0}>
      <h2>{view.outputName}</h2>
      {view.output && <pre translate={false}>{view.output}</pre>}
      {view.outputNote && <p class="note">{view.outputNote}</p>}
    </section>
  );
}

/** The hints so far, and the way to the next. Their HTML is Parlor's own. */
function Hints({ view }: { view: HintsView }) {
  return (
    <>
      {view.hints.map((hint, index) => (
        <div
          key={index}
          class="tip handout"
          tabIndex={-1}
          data-id={index + 1 === view.hints.length ? "last-hint" : undefined}
        >
          <h2>{view.names[index]}</h2>
          <div dangerouslySetInnerHTML={{ __html: hint }} />
        </div>
      ))}
      <p class="note">{view.note}</p>
      {view.next && <ControlButton control={view.next} />}
    </>
  );
}

/** One earlier version, and the way back to it. */
function Try({ view }: { view: TryView }) {
  return (
    <li>
      <span>{view.name}</span>
      <b class="heading">{view.score}</b>
      <span>
        <b class={view.tint}>{view.change}</b>
        <span class="note">{view.note}</span>
      </span>
      {view.restore && (
        <Button
          name={view.restore}
          label={view.description}
          press={() => act("restore", view.number)}
        />
      )}
    </li>
  );
}

/** What a pane holds. */
function Contents({ pane, view }: { pane: string; view: BenchView }) {
  switch (pane) {
    case "task":
      return <div class="handout" dangerouslySetInnerHTML={{ __html: view.handout }} />;
    case "results":
      return <Results view={view} />;
    case "hints":
      return <Hints view={view.hints} />;
    default:
      return (
        <>
          {view.tries.length > 0 && (
            <ol class="tries">
              {view.tries.map((each) => (
                <Try key={each.number} view={each} />
              ))}
            </ol>
          )}
          <p class="note">{view.triesNote}</p>
        </>
      );
  }
}

/** Both halves. Every pane stays in the page, so that each keeps its place. */
export function Bench({ view, activity }: { view: BenchView; activity: Activity }) {
  const desk = useRef<HTMLDivElement>(null);
  const side = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => desk.current?.append(editor.host), []);
  // On a phone, new results would otherwise come out of sight.
  useLayoutEffect(() => {
    side.current?.scrollIntoView({ block: "nearest" });
  }, [view.edition]);
  return (
    <div class="bench" hidden={view.duel !== null}>
      <div ref={side} class="side card">
        <div class="tabs">
          {view.tabs.map(({ id, name, pressed }) => (
            <Button
              key={id}
              name={name}
              look="tab"
              current={pressed}
              press={() => act("press", id)}
            />
          ))}
        </div>
        {view.tabs.map(({ id, name, pressed }) => (
          <section
            key={id === "results" ? view.edition : id}
            class={`pane ${pressed ? "" : "behind"}`}
            aria-label={name}
            tabIndex={0}
          >
            <Contents pane={id} view={view} />
          </section>
        ))}
      </div>
      <div class="desk card">
        <div class="actions">
          {view.actions.map((control, index) => (
            <ControlButton key={control.id} control={control} look={index ? "" : "primary"} />
          ))}
          <Status activity={activity} />
        </div>
        <div class="sheet-name note">
          <h2>{view.code.name}</h2>
          <code translate={false}>{view.code.file}</code>
          <span>{view.code.saved}</span>
        </div>
        <div ref={desk} class="editor-room" />
        <p class="keys note">{view.code.keys}</p>
        {!view.duel && <Output view={view} />}
      </div>
    </div>
  );
}
