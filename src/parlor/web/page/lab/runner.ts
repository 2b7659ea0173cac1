// Keeping one sandbox, and keeping it to the errand that is wanted.
import type { LabScene, Loss } from "../protocol";
import type { Act } from "./actions";
import { fetchPython } from "./files";
import { openFrame } from "./sandbox/frame";
import type { FromSandbox, Limits, Supplies, ToSandbox } from "./sandbox/messages";

/** News that comes faster than this is gathered, so that drawing it cannot hold the page up. */
const gatherMilliseconds = 80;
/** A sandbox that takes longer than this to start never will. */
const startMilliseconds = 120_000;

/** Fetches Python, and runs errands with it. */
export class Runner {
  private state: "absent" | "starting" | "idle" | "busy" = "absent";
  private frame?: Promise<HTMLIFrameElement>;
  private supplies?: Supplies;
  private port?: MessagePort;
  private running = { number: 0, patience: 0 };
  private watchdog?: number;
  private printed = "";
  private latest?: () => void;
  private gathering?: number;

  /** Takes the way to tell the presenter what happens. */
  constructor(private readonly act: Act) {}

  /** Starts what a scene asks for, and stops an errand that it no longer does. */
  follow({ wantsPython, dispatch, mostMemory, mostDisk, mostPrinted }: LabScene): void {
    // Without shared memory, which needs special headers, only ending a Worker stops its work.
    const unwanted = this.state === "busy" && dispatch?.number !== this.running.number;
    if (unwanted || (this.state === "absent" && wantsPython)) {
      void this.start({ mostMemory, mostDisk, mostPrinted });
    } else if (this.state === "idle" && dispatch) {
      this.state = "busy";
      this.running = dispatch;
      this.watch(dispatch.patience, "stalled");
      this.port?.postMessage({ dispatch } satisfies ToSandbox);
    }
  }

  /** Makes a new sandbox in place of any other. */
  private async start(limits: Limits): Promise<void> {
    this.state = "starting";
    this.port = this.latest = undefined;
    this.printed = "";
    clearTimeout(this.watchdog);
    const frame = await (this.frame ??= openFrame());
    this.act("noteSandbox", false);
    try {
      this.supplies ??= await fetchPython((bytes, of) =>
        this.gather(() => this.act("notePython", bytes, of)),
      );
    } catch {
      this.lose("notFetched");
      return;
    }
    const [talk, failures] = [new MessageChannel(), new MessageChannel()];
    this.port = talk.port1;
    talk.port1.onmessage = failures.port1.onmessage = ({ data }: MessageEvent<FromSandbox>) => {
      if (this.port === talk.port1) {
        this.receive(data);
      }
    };
    frame.contentWindow?.postMessage(this.supplies.script, "*", [talk.port2, failures.port2]);
    this.port.postMessage({ supplies: this.supplies, limits } satisfies ToSandbox);
    this.watch(startMilliseconds, "notStarted");
  }

  /** Deals with one message from the sandbox. */
  private receive(message: FromSandbox): void {
    switch (message.kind) {
      case "ready":
        clearTimeout(this.watchdog);
        this.state = "idle";
        this.act("noteSandbox", true);
        break;
      case "alive":
        this.watch(this.running.patience, "stalled");
        break;
      case "progress":
        this.gather(() => this.act("noteProgress", message.share));
        break;
      case "printed":
        this.printed += message.text;
        this.gather();
        break;
      case "done":
        clearTimeout(this.watchdog);
        this.flush();
        this.state = message.worn ? "absent" : "idle";
        this.act("finish", this.running.number, message.findings);
        break;
      case "failed":
        this.lose(this.state === "starting" ? "notStarted" : "crashed");
    }
  }

  /** Gives the sandbox up for lost unless it is heard from within some milliseconds. */
  private watch(milliseconds: number, loss: Loss): void {
    clearTimeout(this.watchdog);
    this.watchdog = window.setTimeout(() => this.lose(loss), milliseconds);
  }

  /** Tells the presenter that there is no sandbox, and leaves it to ask for another. */
  private lose(loss: Loss): void {
    clearTimeout(this.watchdog);
    this.flush();
    this.port = undefined;
    this.state = "absent";
    this.act("lose", loss);
  }

  /** Has what was printed passed on soon, with some news that replaces any before it. */
  private gather(news = this.latest): void {
    this.latest = news;
    this.gathering ??= window.setTimeout(() => this.flush(), gatherMilliseconds);
  }

  /** Passes all that on now. */
  private flush(): void {
    clearTimeout(this.gathering);
    const { printed, latest } = this;
    this.gathering = this.latest = undefined;
    this.printed = "";
    latest?.();
    if (printed) {
      this.act("print", printed);
    }
  }
}
