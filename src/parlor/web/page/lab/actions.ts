// The way from a control to the lab's presenter, which answers at once.
import type { LabActions } from "../protocol";

export type Act = <Name extends keyof LabActions>(
  action: Name,
  ...values: LabActions[Name]
) => void;

let presenter: Act | undefined;

/** Passes on one thing that has happened. */
export const act: Act = (action, ...values) => presenter?.(action, ...values);

/** Sends actions to a function from now on. */
export function connect(receiver: Act): void {
  presenter = receiver;
}
