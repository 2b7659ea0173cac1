// What the page and its Workers say to each other.
import type { Actions, Moment, Scene } from "../protocol";

/** One thing that the player did. */
export interface Request {
  moment: Moment;
  action: keyof Actions;
  values: unknown[];
  file?: ArrayBuffer;
}

/** The first message gives a Worker its code and any catalogue; it then plays or does jobs, never both. */
export type ToWorker =
  | { code: WebAssembly.Module; plays: boolean; catalogue: string; address: string }
  | { request: Request }
  | { job: string };

/** The answer to a request, sent once its changes have been committed. */
export interface Reply {
  scene: Scene;
  saved: boolean;
}
