// The frame that shuts a student's code in.
//
// The code runs in a Worker, which this frame starts. The frame's `sandbox` attribute gives them
// both an origin that is nobody's, so the browser refuses them the page's storage. Its content
// security policy, which the Worker inherits, refuses them every request. Neither rests on hiding
// JavaScript from Python.

/** Ends any Worker, and starts another from a script. It is text, since the page's policy names its hash. */
export const frameScript = `let worker;
onmessage = ({ data, ports: [port, failures], source }) => {
  if (source !== parent) return;
  worker?.terminate();
  worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.onerror = () => failures.postMessage({ kind: "failed" });
  worker.postMessage(null, [port]);
};`;

const policy =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

/** Adds the frame to the page, and waits until it can take messages. */
export function openFrame(): Promise<HTMLIFrameElement> {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${frameScript}</script>`;
  return new Promise((loaded) => {
    frame.onload = () => loaded(frame);
    document.body.append(frame);
  });
}
