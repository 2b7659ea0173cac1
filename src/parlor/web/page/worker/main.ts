// A Worker.
//
// Outline:
// 1. It is given the compiled code, and makes its own instance.
// 2. The first Worker makes each action inside a transaction, commits, and only then answers.
// 3. The second does jobs, and is ended when its job is no longer wanted.
import type { Step } from "../protocol";
import { Core } from "./core";
import { Database } from "./database";
import type { Reply, Request, ToWorker } from "./messages";

const database = new Database();
let core: Core;
let address: string | undefined;
let queue = Promise.resolve();

/** Makes an action, fetching what it wants; if storage fails, it is made unsaved. */
async function perform(request: Request): Promise<Reply> {
  if (address !== undefined) {
    core.start(address, request.moment.today);
    address = undefined;
  }
  if (request.file) {
    core.attach(request.file);
  }
  let step: Step = core.act(request);
  let transaction;
  let saved = false;
  try {
    while (step.wants) {
      let fetched;
      if (transaction) {
        fetched = await database.fetch(transaction, step.wants);
      } else {
        [transaction, fetched] = await database.begin(step.wants);
      }
      core.learn(fetched);
      step = core.act(request);
    }
    if (transaction && step.changes.games.length > 0) {
      await database.commit(transaction, step.changes);
      saved = true;
    }
  } catch (error) {
    if (!(error instanceof DOMException)) {
      throw error;
    }
    core.fail(database.troubleOf(error, transaction));
    if (step.wants) {
      core.act(request);
    }
  }
  return { scene: core.look(), saved };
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
