// What both of Fermi's modes draw: the tabs and the rows.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { act } from "../actions";
import { Digit, Shape } from "../kit/art";
import { Button } from "../kit/button";
import { useScene } from "../kit/scene";
import type { BoardView, Example, LegendView, Row, Tab } from "../protocol";

/** The most empty rows that are drawn below the guesses. */
const mostEmptyRows = 6;
/** How many are drawn, fading away, where there is no limit. */
const fadingRows = 3;

/** The way to each mode, which a daily does without. */
export function Tabs({ tabs }: { tabs: Tab[] }) {
  return tabs.length === 0 ? null : (
    <div class="tabs">
      {tabs.map(({ screen, name, current }) => (
        <Button
          key={screen}
          name={name}
          look="tab"
          current={current}
          press={() => act("open", screen)}
        />
      ))}
    </div>
  );
}

/** What each clue means. */
export function Legend({ view }: { view: LegendView }) {
  return (
    <div class="legend" role="img" aria-label={view.description}>
      {view.clues.map(({ clue, word, description }) => (
        <span key={clue}>
          <span class={`count ${clue ?? ""}`} translate={false}>
            {clue && <Shape clue={clue} />}
            <span>{word}</span>
          </span>
          <span>{description}</span>
        </span>
      ))}
    </div>
  );
}

/** A row's number, tiles and counts, which a screen reader is given in words instead. */
export function Tiles({ row, counted }: { row: Row; counted: boolean }) {
  return (
    <div class="tiles" aria-hidden="true">
      <span class="number">{row.number || ""}</span>
      {row.tiles.map(({ digit, clue, word, peg, mark }, place) => (
        <span
          key={place}
          class={`tile ${clue ?? ""} ${digit ? "filled" : ""}`}
          style={{ "--place": place }}
        >
          <Digit digit={digit} peg={peg} mark={mark} />
          {clue && <Shape clue={clue} />}
          {clue && (
            <span class="word" translate={false}>
              {word}
            </span>
          )}
        </span>
      ))}
      <span class={counted ? "counts" : "number"}>
        {row.counts.map(({ clue, tint, text, number }) => (
          <span key={clue} class={`count ${tint}`} data-number={number} translate={false}>
            <Shape clue={clue} />
            <span>{text}</span>
          </span>
        ))}
      </span>
    </div>
  );
}

/** The guess being typed, whose slots can be chosen. */
function Entry({ view }: { view: BoardView }) {
  return (
    <div class="entry">
      <span class="unseen">{view.entry.description}</span>
      <div class="tiles">
        <span class="number" aria-hidden="true">
          {view.entry.number}
        </span>
        {view.entry.tiles.map((tile, place) => (
          <Button
            key={place}
            look="tile"
            label={tile.description}
            pressed={place === view.cursor}
            rapid
            press={() => act("selectSlot", place)}
          >
            <Digit digit={tile.digit} peg={tile.peg} />
            {tile.pencil && <span class="pencil" data-marks={tile.pencil} aria-hidden="true" />}
          </Button>
        ))}
        <span class={view.counted ? "counts" : "number"} />
      </div>
    </div>
  );
}

/** Tiles that are drawn again only when their row changes, so a long game is as quick as a short one. */
function KeptTiles(props: { row: Row; counted: boolean }) {
  return useMemo(() => <Tiles {...props} />, [JSON.stringify(props)]);
}

/** The guesses so far, the one being typed, and empty rows for those to come. */
export function Board({ view, example }: { view: BoardView; example?: Example | null }) {
  const { animate } = useScene().cues;
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = scroller.current;
    const showLatest = () => {
      // The rows that a nudge speaks of come first.
      const cited = element?.querySelector<HTMLElement>(".cited");
      element?.scrollTo(0, cited?.offsetTop ?? element.scrollHeight);
    };
    // Advice and banners take room from the board.
    const resized = new ResizeObserver(showLatest);
    if (element) {
      resized.observe(element);
    }
    return () => resized.disconnect();
  }, [view.rows.length, view.entry.description, view.rows.findIndex((row) => row.cited)]);
  const empty: Row = {
    ...view.entry,
    number: 0,
    description: "",
    tiles: view.entry.tiles.map((tile) => ({ ...tile, digit: "", pencil: "", description: "" })),
  };
  return (
    <div
      class={`board of-${view.entry.tiles.length} ${view.counted ? "counted" : ""}`}
      style={{
        "--length": view.entry.tiles.length,
        "--rows": view.rows.length + Number(view.typing),
      }}
    >
      <div
        ref={scroller}
        class="rows canvas"
        data-id="entry"
        role="group"
        aria-label={view.name}
        tabIndex={0}
      >
        {example && (
          <div class="example" role="img" aria-label={example.description}>
            <p>{example.caption}</p>
            <Tiles row={example.row} counted={view.counted} />
            <p>{example.lesson}</p>
          </div>
        )}
        <ol>
          {view.rows.map((row) => (
            <li
              key={row.number}
              class={`${animate && row.number === view.rows.length ? "fresh" : ""} ${row.cited ? "cited" : ""}`}
            >
              <span class="unseen">{row.description}</span>
              <KeptTiles row={row} counted={view.counted} />
            </li>
          ))}
        </ol>
        {view.typing && <Entry view={view} />}
        <div class={`to-come ${view.room === null ? "endless" : ""}`}>
          {Array.from({ length: Math.min(view.room ?? fadingRows, mostEmptyRows) }, (_, index) => (
            <KeptTiles key={index} row={empty} counted={view.counted} />
          ))}
        </div>
      </div>
    </div>
  );
}
