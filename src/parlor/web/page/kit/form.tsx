// Any form, from its fields.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { act } from "../actions";
import type { Field } from "../protocol";

interface TextProps {
  field: Field;
  edit?: (text: string) => void;
  disabled?: boolean;
  before?: ComponentChildren;
  after?: ComponentChildren;
}

/** A line or a box of text under its caption, with its error below and any buttons beside it. */
export function TextField({ field, edit, disabled, before, after }: TextProps) {
  const id = useId();
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  // Set only when a new scene differs, so that the cursor stays where it is.
  useLayoutEffect(() => {
    if (input.current && input.current.value !== field.text) {
      input.current.value = field.text;
    }
  }, [field]);
  const shared = {
    ref: input,
    id,
    "data-id": field.id,
    placeholder: field.placeholder,
    autocomplete: "off",
    spellcheck: false,
    disabled,
    "aria-invalid": field.error !== "",
    "aria-describedby": field.error ? `${id}-error` : undefined,
    onInput: () => {
      const text = input.current?.value ?? "";
      if (edit) {
        edit(text);
      } else {
        act("edit", field.id, text);
      }
    },
  };
  return (
    <div class="field">
      <label for={id}>{field.caption}</label>
      <div class="line">
        {before}
        {field.box ? (
          <textarea {...shared} rows={6} />
        ) : (
          <input {...shared} type="text" inputMode={field.keyboard} />
        )}
        {after}
      </div>
      {field.error && (
        <p id={`${id}-error`} class="error">
          {field.error}
        </p>
      )}
    </div>
  );
}

/** Options side by side, with the meaning of the chosen one below. */
export function Choice({ field, choose }: { field: Field; choose: (option: number) => void }) {
  const id = useId();
  const meaning = field.options[field.chosen]?.meaning;
  return (
    <fieldset
      class="field choice"
      style={{ "--columns": Math.min(field.columns, field.options.length) }}
    >
      <legend>{field.caption}</legend>
      <div class="options">
        {field.options.map((option, index) => (
          <label key={index}>
            <input
              type="radio"
              name={id}
              checked={index === field.chosen}
              aria-description={option.meaning || undefined}
              onChange={() => choose(index)}
            />
            <span>{option.name}</span>
          </label>
        ))}
      </div>
      {meaning && <p class="note">{meaning}</p>}
    </fieldset>
  );
}

/** A presenter's fields, in rows. */
export function Fields({ fields }: { fields: Field[] }) {
  const rows: Field[][] = [];
  for (const field of fields) {
    rows.push([...((field.beside && rows.pop()) || []), field]);
  }
  return (
    <>
      {rows.map((row, index) => (
        <div key={index} class="fields">
          {row.map((field) =>
            field.options.length > 0 ? (
              <Choice
                key={field.id}
                field={field}
                choose={(option) => act("choose", field.id, option)}
              />
            ) : (
              <TextField key={field.id} field={field} />
            ),
          )}
        </div>
      ))}
    </>
  );
}
