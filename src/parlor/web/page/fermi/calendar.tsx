// The calendar of past puzzles and locks.
import { act } from "../actions";
import { Icon } from "../kit/art";
import { Button, CommandButton } from "../kit/button";
import { Choice } from "../kit/form";
import type { CalendarView } from "../protocol";

/** A month of days, with the way to other months. */
export function CalendarScreen({ view: { kind, month, note } }: { view: CalendarView }) {
  return (
    <div class="calendar screen">
      <div class="month felt">
        <CommandButton id="earlier" look="on-felt" icon bare rapid />
        <div>
          <h2>{month.name}</h2>
          <p>{month.summary}</p>
        </div>
        <CommandButton id="later" look="on-felt" icon bare rapid />
      </div>
      <Choice field={kind} choose={(option) => act("choose", kind.id, option)} />
      <div class="days" style={{ "--first": month.blanks + 1 }}>
        {month.weekdays.map((name) => (
          <span key={name} class="note" aria-hidden="true">
            {name}
          </span>
        ))}
        {month.days.map(({ number, progress, description, open, today }) => (
          <Button
            key={number}
            id={today ? "today" : undefined}
            look={`day ${progress}`}
            label={description}
            disabled={!open}
            press={() => act("playDay", number)}
          >
            <span class="digit">{number}</span>
            {progress !== "untried" && <Icon name={progress} />}
          </Button>
        ))}
      </div>
      <p class="note">{note}</p>
    </div>
  );
}
