// Paragraphs.
import type { Line } from "../protocol";
import { useScene } from "./scene";

/** Text in which a line cannot break between a minus sign and its amount. */
export function Prose({ text }: { text: string }) {
  return (
    <>
      {text.split(/(-\$[\d,.]*\d)/).map((part, index) =>
        index % 2 ? (
          <span key={index} class="amount">
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}

/** Paragraphs, each in the style of its job. */
export function Lines({ lines }: { lines: Line[] }) {
  return (
    <>
      {lines.map(({ text, look }, index) => (
        <p key={index} class={look}>
          <Prose text={text} />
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
