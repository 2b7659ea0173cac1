// Measures the page that scripts/web has built. Run it with `npx tsx bench/web.ts [MEASURE...]`.
import { coach, superCoach } from "./web/coach";
import { labCheck, labMemory, labVisit } from "./web/lab";
import { locks, taps } from "./web/playing";
import { audit, firstVisit, slowVisit, start } from "./web/starting";

const measures = {
  firstVisit,
  audit,
  slowVisit,
  taps,
  start,
  locks,
  coach,
  superCoach,
  labVisit,
  labCheck,
  labMemory,
};
const wanted = process.argv.slice(2);
if (wanted.some((name) => !(name in measures))) {
  console.error(`The measures are ${Object.keys(measures).join(", ")}.`);
  process.exit(2);
}
for (const [name, measure] of Object.entries(measures)) {
  if (wanted.length === 0 || wanted.includes(name)) {
    await measure();
  }
}
