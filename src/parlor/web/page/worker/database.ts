// The rows in IndexedDB. What they mean is known only to `web/rows.cpp`.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import type { Changes, Fetched, GameRow, MovesRow, Needs, Trouble } from "../protocol";

interface Schema extends DBSchema {
  games: {
    key: number;
    value: GameRow & { revision: number };
    indexes: { revision: number; open: [number, number]; daily: string };
  };
  moves: { key: [number, number]; value: MovesRow };
}

type Transaction = IDBPTransaction<Schema, ["games", "moves"], "readwrite">;

/** Some games, the ids of those whose moves were looked up, and those moves. */
type Rows = [GameRow[], number[], MovesRow[]];

/** No sound id or revision is this large. Every key that is not a number sorts above it. */
const ceiling = 2 ** 50;

/** Whether a value of a row, which may be damaged in any way, can be an id or a move's number. */
function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value > 0 && value < ceiling;
}

/** Such a value if it is text, and else text that the C++ side will refuse. */
function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** The number that a cursor's key is or starts with, if there is one. */
function numberAt(cursor: { key: unknown } | null): number | undefined {
  const [first] = [cursor?.key].flat();
  return typeof first === "number" ? first : undefined;
}

/** The keys of all of one game's moves. */
function movesOf(game: number): IDBKeyRange {
  return IDBKeyRange.bound([game], [game, Infinity]);
}

/** The unfinished game of each kind that was played last, other than a daily or a trial. */
async function latestOpen(transaction: Transaction): Promise<GameRow[]> {
  const rows: GameRow[] = [];
  const open = transaction.objectStore("games").index("open");
  let cursor = await open.openCursor(IDBKeyRange.upperBound([ceiling]), "prev");
  while (cursor && Array.isArray(cursor.key)) {
    if (cursor.value.daily) {
      cursor = await cursor.continue();
    } else {
      rows.push(cursor.value);
      // Asked to continue to a key, Chromium walks past every row on the way.
      cursor = await open.openCursor(IDBKeyRange.upperBound(cursor.key.slice(0, 1), true), "prev");
    }
  }
  return rows;
}

/** Those, every daily and trial, and the game with an id; each once. */
async function glance(transaction: Transaction, id: number): Promise<GameRow[]> {
  const games = transaction.objectStore("games");
  const lists = await Promise.all([
    latestOpen(transaction),
    games.index("daily").getAll(),
    games.getAll(id),
  ]);
  return [...new Map(lists.flat().map((row) => [row.id, row])).values()];
}

/** The highest id in use. The moves of a game whose own row is gone still hold its id. */
async function lastId(transaction: Transaction): Promise<number> {
  const cursors = await Promise.all([
    transaction.objectStore("games").openKeyCursor(IDBKeyRange.bound(0, ceiling), "prev"),
    transaction.objectStore("moves").openKeyCursor(IDBKeyRange.bound([0], [ceiling]), "prev"),
  ]);
  return Math.floor(Math.max(...cursors.map((cursor) => numberAt(cursor) ?? 0)));
}

/** The number of the latest commit of any tab. */
async function lastRevision(transaction: Transaction): Promise<number> {
  const revisions = transaction.objectStore("games").index("revision");
  return (await revisions.openKeyCursor(IDBKeyRange.upperBound(ceiling, true), "prev"))?.key ?? 0;
}

/**
 * The saved games of every tab. Each action has one transaction, so tabs take turns: its first
 * fetch() begins that, and release() ends it. After a failure the rows are read once more, and
 * then left alone.
 */
export class Database {
  private connection?: IDBPDatabase<Schema>;
  private transaction?: Transaction;
  private everOpened = false;
  private readOnly = false;

  /** A cause that is known better than an error can tell. */
  private trouble?: Trouble;

  /** Each commit has the next number, which tells a tab what the others have changed. */
  private revision = 0;

  /** The damaged ids that have been met. Each is passed on as its place here, below zero. */
  private readonly strays: string[] = [];

  /** Reads what is needed. A first read is tried twice. */
  async fetch(needs: Needs): Promise<Fetched> {
    if (this.transaction) {
      return this.read(this.transaction, needs);
    }
    try {
      return await this.read(await this.begin(), needs);
    } catch (error) {
      if (this.trouble) {
        throw error;
      }
      // The browser may close a connection, even one that is opening, before it says so.
      this.disconnect();
      return this.read(await this.begin(), needs);
    }
  }

  /** Lets go of the present action's transaction. */
  release(): void {
    this.transaction = undefined;
  }

  /** Closes the connection, so that the next transaction opens another. */
  private disconnect(): void {
    this.connection?.close();
    this.connection = this.transaction = undefined;
  }

  /** Starts a transaction, opening the database if there is no connection. */
  private async begin(): Promise<Transaction> {
    if (typeof indexedDB === "undefined") {
      throw new DOMException("", "SecurityError");
    }
    // Without a number, it opens whichever version is there.
    this.connection ??= await openDB<Schema>("parlor", this.readOnly ? undefined : 1, {
      upgrade: (database) => {
        const games = database.createObjectStore("games", { keyPath: "id" });
        for (const index of ["revision", "open", "daily"] as const) {
          games.createIndex(index, index);
        }
        database.createObjectStore("moves", { keyPath: ["game", "first"] });
      },
      // The next opening finds out whether this was an upgrade or a deletion.
      blocking: () => {
        this.connection?.close();
        this.connection = undefined;
      },
      // A phone may close the connection of a tab in the background.
      terminated: () => (this.connection = undefined),
    });
    this.everOpened = true;
    // Only a strict commit waits for the disk, and so outlasts a loss of power.
    this.transaction = this.connection.transaction(
      ["games", "moves"],
      this.readOnly ? "readonly" : "readwrite",
      { durability: "strict" },
    ) as Transaction;
    // A failure is met where the transaction is used.
    this.transaction.done.catch(() => undefined);
    return this.transaction;
  }

  /** Does fetch() in a transaction, and gives every part of every row its proper type. */
  private async read(transaction: Transaction, needs: Needs): Promise<Fetched> {
    const [last, [games, withMoves, moves], revision] = await Promise.all([
      lastId(transaction),
      this.rows(transaction, needs),
      // A newer version may have other indexes.
      this.readOnly ? this.revision : lastRevision(transaction),
    ]);
    if (revision < this.revision) {
      this.trouble = "cleared";
      throw new DOMException();
    }
    this.revision = revision;
    return {
      reach: needs.reach,
      withMoves,
      lastId: last,
      games: games.map(({ id, record }) => ({
        id: isCount(id) ? id : this.standIn(id),
        open: null,
        daily: null,
        record: textOf(record),
      })),
      moves: moves.map((row) => ({
        game: isCount(row.game) ? row.game : 0,
        first: isCount(row.first) ? row.first : 0,
        moves: textOf(row.moves),
      })),
    };
  }

  /** The number by which a row with a damaged id is counted, once however often it is read. */
  private standIn(id: unknown): number {
    const text = JSON.stringify(id);
    return -(this.strays.indexOf(text) + 1 || this.strays.push(text));
  }

  /** Looks up the games that are needed, and the moves that go with them. */
  private async rows(
    transaction: Transaction,
    { reach, game, days, trials }: Needs,
  ): Promise<Rows> {
    const [games, moves] = [transaction.objectStore("games"), transaction.objectStore("moves")];
    if (reach === "all") {
      const [every, theirMoves] = await Promise.all([games.getAll(), moves.getAll()]);
      return [every, [], theirMoves];
    }
    const found =
      reach === "glance"
        ? await glance(transaction, game)
        : await games.index("revision").getAll(IDBKeyRange.bound(this.revision, ceiling, true));
    const wanted = ({ id, daily, open }: GameRow) =>
      reach === "changes" ||
      id === game ||
      (daily === "trial" ? trials && open !== null : days.includes(daily ?? ""));
    const ids = found
      .filter(wanted)
      .map(({ id }) => id)
      .filter(isCount);
    return [found, ids, (await Promise.all(ids.map((id) => moves.getAll(movesOf(id))))).flat()];
  }

  /** Writes an action's changes, all or none, and waits until they have been kept. */
  async commit(changes: Changes): Promise<void> {
    const transaction = this.transaction ?? (await this.begin());
    const revision = this.revision + 1;
    const moves = transaction.objectStore("moves");
    const writes = [
      ...changes.emptied.map((id) => moves.delete(movesOf(id))),
      ...changes.moves.map((row) => moves.add(row)),
      ...changes.games.map((row) => transaction.objectStore("games").put({ ...row, revision })),
    ];
    transaction.commit();
    await Promise.all([...writes, transaction.done]);
    this.revision = revision;
  }

  /** Writes nothing more after an error from any of these. Gives what it means, and all that can still be read. */
  async giveUp(error: DOMException): Promise<[Trouble, Fetched | null]> {
    const trouble = this.trouble ?? this.troubleOf(this.transaction?.error ?? error);
    this.readOnly = true;
    this.disconnect();
    const readable = trouble !== "blocked" && trouble !== "cleared";
    return [
      trouble,
      readable
        ? await this.fetch({ reach: "all", game: 0, days: [], trials: false }).catch(() => null)
        : null,
    ];
  }

  /** Which kind of trouble an error is. */
  private troubleOf({ name, message }: DOMException): Trouble {
    if (name === "VersionError") {
      return "newer";
    }
    if (name === "QuotaExceededError") {
      return "full";
    }
    // Chromium's refusal is an UnknownError, as is the connection that Safari has lost.
    const refused = name === "UnknownError" ? message.includes("denied") : name !== "AbortError";
    return refused && !this.everOpened ? "blocked" : "lost";
  }
}
