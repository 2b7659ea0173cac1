// Casino Royale's screen.
import { useState } from "preact/hooks";
import { act } from "../actions";
import { Art } from "../kit/art";
import { Button, CommandButton } from "../kit/button";
import { Graph } from "../kit/charts";
import { Fields, TextField } from "../kit/form";
import { useKeys } from "../kit/keys";
import { ReportCards } from "../kit/report";
import { useScene } from "../kit/scene";
import { Notice, Prose } from "../kit/text";
import type { CasinoView, ChallengeReview, SeatView } from "../protocol";
import { Wheel } from "./wheel";

/** The look that puts a button forward if it is the advised one. */
function lookOf(id: string, advised: string): string {
  return id === advised ? "primary" : "";
}

/** The welcome, and the form that seats a player. */
function Seat({ view }: { view: SeatView }) {
  return (
    <div class="seat-screen screen">
      <div class="welcome felt">
        <Art name="casino" description={view.picture} />
        <div>
          <h2>{view.heading}</h2>
          <p>
            <Prose text={view.greeting} />
          </p>
        </div>
      </div>
      <div class="controls">
        <div class="card">
          <Fields fields={view.fields} />
        </div>
        <Notice />
        <div class="row">
          <CommandButton id="challenges" />
          <CommandButton id="sit" look="primary tall" />
        </div>
      </div>
    </div>
  );
}

/** The number and the wager, each between the buttons that change it. */
function Bet({ view }: { view: CasinoView }) {
  const adjust = (id: string) => <CommandButton id={id} icon bare rapid />;
  const disabled = !view.table.canSpin;
  return (
    <div class="bet">
      <TextField
        field={view.number}
        disabled={disabled}
        before={adjust("lower")}
        after={adjust("higher")}
      />
      <TextField
        field={view.wager}
        disabled={disabled}
        before={adjust("smaller")}
        after={
          <>
            {adjust("larger")}
            <CommandButton id="max" rapid />
          </>
        }
      />
    </div>
  );
}

/** The wheel, the chart and the wager. A small screen shows the wheel or the chart. */
function Table({ view }: { view: CasinoView }) {
  const { table } = view;
  const [charting, setCharting] = useState(false);
  if (charting && view.wheel.spinning) {
    setCharting(false);
  }
  return (
    <div class={`table-screen screen ${charting ? "charting" : ""}`}>
      <div class="stage felt">
        <div class="player">
          <b translate={false}>{table.player}</b>
          <div>
            <p>{table.balance}</p>
            {table.credit && <p>{table.credit}</p>}
            {table.goal && <p>{table.goal}</p>}
          </div>
        </div>
        <Wheel view={view.wheel} />
        <h2>{table.verdict}</h2>
        <p class="detail">{table.detail}</p>
      </div>
      <div class="ledger card">
        <Graph chart={table.chart} />
        <p class="note">
          <Prose text={table.chartNote} />
        </p>
      </div>
      <div class="controls">
        <Bet view={view} />
        <p class="note odds">
          <Prose text={view.odds} />
        </p>
        <Notice />
        <div class="row">
          {useScene().frame.buttons.aids.map((id) => (
            <CommandButton key={id} id={id} look={lookOf(id, view.advised)} />
          ))}
          <Button
            name={table.chartName}
            look="chart"
            pressed={charting}
            press={() => setCharting(!charting)}
          />
          <Button
            id="spin"
            name={table.spin}
            look={`tall spin ${lookOf("spin", view.advised)}`}
            disabled={!table.canSpin}
            // The wheel may stop by itself on the way, and this must not then wager again.
            press={() => act(view.wheel.spinning ? "stopWheel" : "spin")}
          />
        </div>
      </div>
    </div>
  );
}

/** How a challenge ended, the ways on from it, and its review. */
function Review({ view, advised }: { view: ChallengeReview; advised: string }) {
  return (
    <div class="review-screen">
      <div class="progress felt">
        <Art name="casino" />
        <h2>{view.verdict}</h2>
        <p>{view.detail}</p>
      </div>
      <div class="row">
        {useScene().frame.buttons.finished.map((id) => (
          <CommandButton key={id} id={id} look={lookOf(id, advised)} />
        ))}
      </div>
      <ReportCards report={view.report} />
    </div>
  );
}

/** The seat while the table is empty, and else the table or a challenge's review. */
export function CasinoScreen({ view }: { view: CasinoView }) {
  useKeys((key, event) => {
    if (view.wheel.spinning && /^(\S|Enter|Escape)$/.test(key)) {
      act("stopWheel");
    } else if (key === "Enter") {
      act("submit");
    }
    if (/^\d$/.test(key)) {
      // The digit then lands in the field, as do any that follow it.
      const field = document.querySelector<HTMLInputElement>("[data-id=number]:enabled");
      field?.focus();
      field?.select();
      if (field && key !== event.key) {
        field.value = key;
        act("edit", "number", key);
        return true;
      }
    }
    return key === "Enter";
  });
  if (view.review) {
    return <Review view={view.review} advised={view.advised} />;
  }
  return view.seated ? <Table view={view} /> : <Seat view={view.seat} />;
}
