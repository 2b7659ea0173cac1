// Paragraphs.
import type { Line } from "../protocol";
import { useScene } from "./scene";

/** Paragraphs, each in the style of its job. */
export function Lines({ lines }: { lines: Line[] }) {
  return (
    <>
      {lines.map(({ text, look }, index) => (
        <p key={index} class={look}>
          {text}
        </p>
      ))}
    </>
  );
}

/** The screen's refusal or note, if it has one. */
export function Notice() {
  const { notice } = useScene().frame;
  return notice ? <p class="notice">{notice}</p> : null;
}
