// What the measures of the page share.
import { chromium, type BrowserContext } from "playwright-core";
import { chromiumOptions, scratch, serve } from "../site";

export const host = await serve({ compress: true });
const phone = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

/** Prints a figure beside its target, and fails the run if it falls short. */
export function judge(
  what: string,
  value: number,
  side: "most" | "least",
  limit: number,
  unit = "",
): void {
  const met = side === "most" ? value <= limit : value >= limit;
  console.log(
    `${met ? "ok    " : "MISSED"} ${what}: ${Number(value.toPrecision(3))}${unit} (at ${side} ${limit}${unit})`,
  );
  process.exitCode = met ? process.exitCode : 1;
}

/** The value that a share of some values are at or below. */
export function quantile(values: number[], share: number): number {
  return (
    values.toSorted((first, second) => first - second)[Math.ceil(share * values.length) - 1] ?? NaN
  );
}

/** A browser with a profile of its own. */
export function launch(args: string[] = []): Promise<BrowserContext> {
  return chromium.launchPersistentContext(scratch(), {
    ...chromiumOptions,
    ...phone,
    args: [...chromiumOptions.args, ...args],
  });
}
