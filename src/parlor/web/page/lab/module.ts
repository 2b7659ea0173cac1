// The lab's C++, as typed calls.
import load, { type Exports } from "#lab";
import type { Errand, Findings, LabActions, LabScene } from "../protocol";
import { json, pass } from "../worker/arguments";

/** What the page lends its instance; see `lab::Shelf`. */
export interface Shelf {
  get(key: string): string | null;
  put(key: string, text: string): boolean;
}

/** What the sandbox lends its instance; see `lab::Interpreter`. */
export interface Interpreter {
  start(file: string, code: string, seed: number): void;
  ask(way: string, line: string, patience: number): string;
  report(share: number): void;
}

/** One instance of the lab's module. */
export class LabModule {
  /** Wraps an instance that is ready. */
  private constructor(private readonly wasm: Exports) {}

  /** Makes an instance from the module's bytes. */
  static async of(code: ArrayBuffer, lent: Partial<Shelf & Interpreter>): Promise<LabModule> {
    const compiled = await WebAssembly.compile(code);
    const word = (at: number) => wasm.UTF8ToString(at);
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    const text = (at: number, size: number) => decoder.decode(wasm.HEAPU8.subarray(at, at + size));
    const wasm: Exports = await load({
      instantiateWasm: (imports, done) =>
        void WebAssembly.instantiate(compiled, imports).then(done),
      lent: {
        get(key) {
          const kept = lent.get?.(word(key)) ?? null;
          pass(wasm, kept === null ? [] : [kept]);
          return kept !== null;
        },
        put: (key, at, size) => lent.put?.(word(key), text(at, size)),
        start: (file, at, size, seed) => lent.start?.(word(file), text(at, size), seed),
        ask(way, line, patience) {
          const asked = performance.now();
          pass(wasm, [lent.ask?.(word(way), word(line), patience) ?? ""]);
          return performance.now() - asked;
        },
        report: (share) => lent.report?.(share),
      },
    });
    return new LabModule(wasm);
  }

  /** Tells the presenter of something, and gives what to draw then. */
  act<Name extends keyof LabActions>(action: Name, ...values: LabActions[Name]): LabScene {
    pass(this.wasm, [action, json(values)]);
    return JSON.parse(this.wasm.UTF8ToString(this.wasm._parlorLabAct())) as LabScene;
  }

  /** Does an errand to its end. */
  run(errand: Errand): Findings {
    pass(this.wasm, [json(errand)]);
    return JSON.parse(this.wasm.UTF8ToString(this.wasm._parlorLabRun())) as Findings;
  }
}
