// The screen that works out the odds of a way of betting.
import { CommandButton } from "../kit/button";
import { Fields } from "../kit/form";
import { ReportCards } from "../kit/report";
import { useScene } from "../kit/scene";
import type { OddsView } from "../protocol";

/** A form, and the report that follows it. */
export function OddsScreen({ view }: { view: OddsView }) {
  return (
    <div class="odds-screen">
      <div class="card">
        <Fields fields={view.fields} />
        <div class="footer">
          <p class="note">{view.status}</p>
          {useScene().frame.buttons.aids.map((id) => (
            <CommandButton key={id} id={id} />
          ))}
        </div>
      </div>
      <ReportCards report={view.results} />
    </div>
  );
}
