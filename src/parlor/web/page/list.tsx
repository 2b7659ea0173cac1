// The ladder, the casino's challenges, and the unfinished games.
import { act } from "./actions";
import { Art, Icon } from "./kit/art";
import { Button } from "./kit/button";
import { Stars } from "./kit/week";
import type { ListView, ListItem } from "./protocol";

/** An item's picture or number, its words, and how it stands. */
function Item({ view }: { view: ListItem }) {
  return (
    <Button
      id={view.id}
      look={`item ${view.done ? "done" : ""} ${view.next ? "next" : ""}`}
      description={view.description}
      press={() => act("playItem", view.number)}
    >
      {view.art ? (
        <Art name={view.art} />
      ) : (
        <span class="chip" aria-hidden="true">
          {view.number}
        </span>
      )}
      <span class="heading">{view.name}</span>
      <span class="line" aria-hidden="true">
        {view.line}
      </span>
      {view.state && (
        <span class="state" aria-hidden="true">
          {view.done && view.stars === 0 && <Icon name="won" />}
          {view.stars > 0 ? <Stars count={view.stars} of={3} /> : view.state}
        </span>
      )}
    </Button>
  );
}

/** The heading on felt, above a button for each item. */
export function ListScreen({ view }: { view: ListView }) {
  return (
    <div class="list">
      <div class="progress felt">
        <Art name={view.art} />
        <h2>{view.summary}</h2>
        <p>{view.intro}</p>
      </div>
      {view.items.map((item) => (
        <Item key={item.id} view={item} />
      ))}
    </div>
  );
}
