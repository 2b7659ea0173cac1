// The Worker in which a student's code runs, beside the referees.
//
// Outline:
// 1. It is given a port, and over that the files that it is made from.
// 2. It starts Python, and lends it to its own instance of the lab's C++.
// 3. It does each errand to its end. Only the page can stop one, by ending the Worker.
import { LabModule } from "../module";
import type { FromSandbox, Limits, Supplies, ToSandbox } from "./messages";
import { Python } from "./python";

/** How often the page is told that answers are still coming. */
const heartbeatMilliseconds = 100;
/** WebAssembly never gives memory back, so a Python that has grown past this is replaced. */
const wornBytes = 128 << 20;

/** Starts Python, and then answers errands over a port. */
async function serve(port: MessagePort, supplies: Supplies, limits: Limits): Promise<void> {
  const tell = (message: FromSandbox) => port.postMessage(message);
  let printed = 0;
  let lastBeat = 0;
  const python = await Python.of(supplies, limits, (text) => {
    // One more than the limit shows that some was left out.
    if (printed <= limits.mostPrinted && text) {
      tell({ kind: "printed", text: text.slice(0, limits.mostPrinted + 1) });
      printed += text.length;
    }
  });
  const referees = await LabModule.of(supplies.labCode, {
    start: (file, code, seed) => python.start(file, code, seed),
    ask(way, line, patience) {
      if (performance.now() > lastBeat + heartbeatMilliseconds) {
        lastBeat = performance.now();
        tell({ kind: "alive" });
      }
      return python.ask(way, line, patience);
    },
    report: (share) => tell({ kind: "progress", share }),
  });
  port.onmessage = ({ data }: MessageEvent<ToSandbox>) => {
    if ("dispatch" in data) {
      const { errand } = data.dispatch;
      printed = errand.kind === "throw" ? printed : 0;
      const findings = referees.run(errand);
      tell({ kind: "done", findings, worn: !findings.duel && python.bytes > wornBytes });
    }
  };
  tell({ kind: "ready" });
}

onmessage = ({ ports: [port] }) => {
  if (port) {
    port.onmessage = ({ data }: MessageEvent<ToSandbox>) => {
      if ("supplies" in data) {
        // A rejected promise would not reach the frame, but a reported error does.
        serve(port, data.supplies, data.limits).catch(reportError);
      }
    };
  }
};
