// A lock's notes: its digits with their crosses and circles, and the grid of digits by places.
import { act } from "../actions";
import { Button } from "../kit/button";
import type { LockView, NoteView } from "../protocol";

/** A digit as it has been marked. */
export function Face({ note }: { note: NoteView }) {
  const states = (["faint", "pencil", "lit", "barred"] as const).filter((state) => note[state]);
  const looks = [note.mark && `noted-${note.mark}`, note.clue && `earned-${note.clue}`, ...states];
  return (
    <span class={["glyph", ...looks].filter(Boolean).join(" is-")} translate={false}>
      {note.digit}
    </span>
  );
}

/** A digit that a tap crosses out, circles or clears, in a row of the notes. */
export function NoteButton({ note, row, over }: { note: NoteView; row: number; over?: boolean }) {
  return (
    <Button
      look="note-button"
      label={note.description}
      disabled={over}
      rapid
      press={() => act("turnNote", Number(note.digit), row)}
    >
      <Face note={note} />
    </Button>
  );
}

/**
 * A row for the whole code and one for each place. A phone has no room for every digit to be a
 * target, so there each row is a small card, which hands its digits to the keypad.
 */
export function Notes({ view }: { view: LockView }) {
  return (
    <div class="note-grid" role="group" aria-label={view.notesName}>
      {view.notes.map(({ name, digits, description, selected }, row) => (
        <div key={row} class="note-row" style={{ "--columns": Math.ceil(digits.length / 2) }}>
          <Button
            look="note-card"
            description={description}
            pressed={selected}
            rapid
            press={() => act("selectInLock", view.code.length + row)}
          >
            <span class="row-name">{name}</span>
            <span class="miniature" aria-hidden="true">
              {digits.map((note) => (
                <Face key={note.digit} note={note} />
              ))}
            </span>
          </Button>
          <div class="cells">
            {digits.map((note) => (
              <NoteButton key={note.digit} note={note} row={row} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
