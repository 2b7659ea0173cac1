// Dialogs, which rise from the bottom of a phone.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { act } from "../actions";
import type { DialogView, Parcel } from "../protocol";
import { Button } from "./button";
import { Fields } from "./form";
import { isPlain, latinKey } from "./keys";
import { SendButton } from "./share";
import { Lines } from "./text";

interface Props {
  title: string;
  accept?: string;
  dismiss: string;
  /** The buttons' first letters press them. */
  question?: boolean;
  /** The safe answer is to dismiss, so that button leads. */
  cautious?: boolean;
  parcel?: Parcel | null;
  onAccept?: () => void;
  onDismiss: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. It has its own live region. */
export function Dialog(props: Props) {
  const { title, accept, dismiss, question, cautious, onAccept, onDismiss, children } = props;
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // A keyboard should open only where typing is all that there is to do.
    const first = dialog?.querySelector<HTMLElement>("textarea, [type=text], input:checked");
    const inputs = dialog?.querySelectorAll("input").length;
    const field = inputs === 1 || (accept && matchMedia("(pointer: fine)").matches) ? first : null;
    const answer = `.answers button:${cautious || props.parcel ? "first" : "last"}-child`;
    (field ?? dialog?.querySelector<HTMLElement>(answer))?.focus({
      preventScroll: true,
    });
    return () => dialog?.close();
  }, []);
  const takeKey = (event: KeyboardEvent) => {
    const starts = (name?: string) =>
      question &&
      [event.key, latinKey(event)].some((key) => name?.[0]?.toLowerCase() === key.toLowerCase());
    const accepted =
      starts(accept) || (event.key === "Enter" && event.target instanceof HTMLInputElement);
    if (isPlain(event) && !event.defaultPrevented && (accepted || starts(dismiss))) {
      event.preventDefault();
      (accepted ? onAccept : onDismiss)?.();
    }
  };
  return (
    <dialog
      ref={element}
      aria-labelledby={id}
      aria-describedby={accept && !question ? undefined : `${id}-body`}
      onKeyDown={takeKey}
      onCancel={onDismiss}
      onMouseDown={(event) => {
        if (event.target === element.current && !accept && event.detail < 2) {
          onDismiss();
        }
      }}
    >
      <div class="sheet">
        <h2 id={id}>{title}</h2>
        <div
          id={`${id}-body`}
          class="contents"
          tabIndex={accept && !question ? undefined : 0}
          role="group"
          aria-labelledby={id}
        >
          {children}
        </div>
        <div class="answers">
          <Button name={dismiss} look={cautious ? "primary" : ""} press={onDismiss} />
          {props.parcel && <SendButton parcel={props.parcel} />}
          {accept && onAccept && (
            <Button name={accept} look={cautious ? "" : "primary"} press={onAccept} />
          )}
        </div>
        <div class="unseen" role="status" aria-live="polite" aria-atomic="false" />
      </div>
    </dialog>
  );
}

/** The dialog that a presenter has open. */
export function PresenterDialog({ view }: { view: DialogView }) {
  return (
    <Dialog {...view} onAccept={() => act("accept")} onDismiss={() => act("dismiss")}>
      <Lines lines={view.lines} />
      <Fields fields={view.fields} />
      {view.note && <p class="note">{view.note}</p>}
    </Dialog>
  );
}
