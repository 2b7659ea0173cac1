// Measures the page that scripts/web has built. Run it with `npx tsx bench/web.ts [MEASURE...]`.
import { coach, locks, taps } from "./web/playing";
import { audit, firstVisit, slowVisit, start } from "./web/starting";

const measures = { firstVisit, audit, slowVisit, taps, start, locks, coach };
for (const [name, measure] of Object.entries(measures)) {
  if (process.argv.length <= 2 || process.argv.includes(name)) {
    await measure();
  }
}
