// The C++ side, as typed calls.
import load, { type Exports } from "#core";
import type { Fetched, Scene, Step, Trouble } from "../protocol";
import type { Request } from "./messages";

/** One instance of the WebAssembly module. */
export class Core {
  /** Wraps an instance that is ready. */
  private constructor(private readonly wasm: Exports) {}

  /** Makes an instance from code that has been compiled already. */
  static async of(code: WebAssembly.Module): Promise<Core> {
    return new Core(
      await load({
        instantiateWasm: (imports, done) => {
          done(new WebAssembly.Instance(code, imports));
        },
      }),
    );
  }

  /** Has everything worded from the text of a Catalogue. */
  speak(catalogue: string): void {
    this.pass(catalogue);
    this.wasm._parlorSpeak();
  }

  /** Makes the presenters' host, which a Worker for jobs does without. */
  start(address: string, today: string): void {
    this.pass(address, today);
    this.wasm._parlorStart();
  }

  /** Makes an action, which may want rows first. */
  act({ moment, action, values }: Request): Step {
    this.pass(json(moment), action, json(values));
    return JSON.parse(this.wasm.UTF8ToString(this.wasm._parlorAct())) as Step;
  }

  /** Hands over the rows that were wanted. */
  learn(fetched: Fetched): void {
    this.pass(json(fetched));
    this.wasm._parlorLearn();
  }

  /** Has play go on unsaved, which may want rows first if they are still readable. */
  fail(trouble: Trouble, readable: boolean): Step {
    this.pass(json(trouble), json(readable));
    return JSON.parse(this.wasm.UTF8ToString(this.wasm._parlorFail())) as Step;
  }

  /** Hands over a file to be imported. */
  attach(file: ArrayBuffer): void {
    this.pass(new Uint8Array(file));
    this.wasm._parlorAttach();
  }

  /** What to draw now. */
  look(): Scene {
    return JSON.parse(this.wasm.UTF8ToString(this.wasm._parlorLook())) as Scene;
  }

  /** Does a job to its end. */
  work(job: string): string {
    this.pass(job);
    return this.wasm.UTF8ToString(this.wasm._parlorWork());
  }

  /** Copies the next call's arguments into the module's memory. */
  private pass(...values: (string | Uint8Array)[]): void {
    for (const value of values) {
      const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
      // Making room may grow the memory, which replaces HEAPU8.
      const room = this.wasm._parlorArgument(bytes.length);
      this.wasm.HEAPU8.set(bytes, room);
    }
  }
}

/** JSON that C++ can read, which half of a surrogate pair is not. */
function json(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === "string" ? part.toWellFormed() : part,
  );
}
