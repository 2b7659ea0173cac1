// What the page and the sandbox say to each other.
import type { Dispatch, Findings, LabScene } from "../../protocol";

/** The files that a sandbox is made from, since it can fetch nothing itself. */
export interface Supplies {
  script: ArrayBuffer;
  labCode: ArrayBuffer;
  pythonCode: ArrayBuffer;
  standardLibrary: ArrayBuffer;
}

export type Limits = Pick<LabScene, "mostMemory" | "mostDisk" | "mostPrinted">;

/** The first message makes the sandbox, and each later one is an errand. */
export type ToSandbox = { supplies: Supplies; limits: Limits } | { dispatch: Dispatch };

/** Any message also shows that the code has not hung. A `worn` sandbox has grown too large to keep. */
export type FromSandbox =
  | { kind: "ready" | "alive" | "failed" }
  | { kind: "progress"; share: number }
  | { kind: "printed"; text: string }
  | { kind: "done"; findings: Findings; worn: boolean };
