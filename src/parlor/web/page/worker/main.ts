// A Worker.
//
// Outline:
// 1. It is given the compiled code, and makes its own instance.
// 2. The first Worker makes each action inside a transaction, commits, and only then answers.
// 3. The second does jobs, and is ended when its job is no longer wanted.
import type { Changes, Step } from "../protocol";
import { Core } from "./core";
import { Database, type Failure } from "./database";
import type { Reply, Request, ToWorker } from "./messages";

const database = new Database();
let core: Core;
let address: string | undefined;
let queue = Promise.resolve();

/** Calls `attempt` until it has all the rows that it wants, and gives what it has changed. */
async function supply(attempt: () => Step): Promise<Changes> {
  let step = attempt();
  while (step.wants) {
    core.learn(await database.fetch(step.wants));
    step = attempt();
  }
  return step.changes;
}

/** Makes an action and commits it; if storage fails, it is made unsaved. */
async function perform(request: Request): Promise<Reply> {
  if (address !== undefined) {
    core.start(address, request.moment.today);
    address = undefined;
  }
  if (request.file) {
    core.attach(request.file);
  }
  let changes: Changes | undefined;
  let failure: Failure | undefined;
  // This takes three rounds at most: saving, only reading, and without storage.
  for (;;) {
    try {
      if (failure) {
        const { trouble, readable } = failure;
        await supply(() => core.fail(trouble, readable));
      }
      changes ??= await supply(() => core.act(request));
      const saved = !failure && changes.games.length > 0;
      if (saved) {
        await database.commit(changes);
      }
      return { scene: core.look(), saved };
    } catch (error) {
      if (!(error instanceof DOMException)) {
        throw error;
      }
      failure = database.giveUp(error);
    } finally {
      database.release();
    }
  }
}

/** Deals with one message from the page. */
async function receive(message: ToWorker): Promise<void> {
  if ("code" in message) {
    core = await Core.of(message.code);
    if (message.catalogue) {
      core.speak(message.catalogue);
    }
    address = message.address;
  } else {
    postMessage("job" in message ? core.work(message.job) : await perform(message.request));
  }
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  // A rejected promise would not reach the page, but a reported error does.
  queue = queue.then(() => receive(data)).catch(reportError);
};
