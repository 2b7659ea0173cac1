// The statistics, and moving games in and out.
import { useRef } from "preact/hooks";
import { act, importFile } from "./actions";
import { Button } from "./kit/button";
import { ReportCards } from "./kit/report";

import type { StatsView } from "./protocol";

/** A card for each game, with Export and Import. */
export function StatsScreen({ view: { report, transfer } }: { view: StatsView }) {
  const chooser = useRef<HTMLInputElement>(null);

  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) {
      void importFile(file, transfer.mostBytes);
    }
    input.value = "";
  };
  return (
    <div class="stats">
      <ReportCards report={report} />
      <div class="transfer card">
        <p class="note">{transfer.note}</p>
        <Button
          name={transfer.exportName}
          icon="export"
          disabled={!transfer.canExport}
          press={() => act("exportFile")}
        />
        <Button
          name={transfer.importName}
          icon="import"
          disabled={!transfer.canImport}
          press={() => chooser.current?.click()}
        />
        <input ref={chooser} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      </div>
    </div>
  );
}
