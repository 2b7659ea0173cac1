// The C++ side, as typed calls.
import loadCore, { type Exports } from "#core";
import loadEngines from "#engines";
import type { Changes, Fetched, Needs, Scene, Trouble } from "../protocol";
import { json, pass } from "./arguments";
import type { Request } from "./messages";

/** One instance of the WebAssembly module. */
export class Core {
  /** Wraps an instance that is ready. */
  private constructor(private readonly wasm: Exports) {}

  /** Makes an instance of the core or else of the engines, from code that has been compiled already. */
  static async of(code: WebAssembly.Module, plays: boolean): Promise<Core> {
    const load = plays ? loadCore : loadEngines;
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

  /** What must be fetched before an action can be made; null once that has been learned. */
  lacks({ action, values }: Request): Needs | null {
    this.pass(action, json(values));
    return JSON.parse(this.wasm.UTF8ToString(this.wasm._parlorLacks())) as Needs | null;
  }

  /** Hands over those rows. */
  learn(fetched: Fetched): void {
    this.pass(json(fetched));
    this.wasm._parlorLearn();
  }

  /** Makes an action, and gives what is to be committed. */
  act({ moment, action, values }: Request): Changes {
    this.pass(json(moment), action, json(values));
    return JSON.parse(this.wasm.UTF8ToString(this.wasm._parlorAct())) as Changes;
  }

  /** Has play go on unsaved, with any rows that could still be read. */
  fail(trouble: Trouble, readable: Fetched | null): void {
    this.pass(json(trouble), json(readable));
    this.wasm._parlorFail();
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

  /** Copies the next call's arguments in. */
  private pass(...values: (string | Uint8Array)[]): void {
    pass(this.wasm, values);
  }
}
