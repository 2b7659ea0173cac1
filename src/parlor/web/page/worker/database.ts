// The rows in IndexedDB. What they mean is known only to `web/mirror.cpp`.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import type { Changes, Fetched, GameRow, MovesRow, Trouble, Wants } from "../protocol";

interface Schema extends DBSchema {
  games: {
    key: number;
    value: GameRow & { revision: number };
    indexes: { revision: number; open: [number, number]; daily: string };
  };
  moves: { key: [number, number]; value: MovesRow };
}

type Transaction = IDBPTransaction<Schema, ["games", "moves"], "readwrite">;

/** Why saving has stopped, and whether the rows may still be read. */
export interface Failure {
  trouble: Trouble;
  readable: boolean;
}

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

/** The unfinished game of each kind that was played last. */
async function latestOpen(transaction: Transaction): Promise<GameRow[]> {
  const rows: GameRow[] = [];
  const open = transaction.objectStore("games").index("open");
  let kind: number | undefined = ceiling;
  while (kind !== undefined) {
    // Asked to continue to a key, Chromium walks past every row on the way.
    const range: IDBKeyRange = IDBKeyRange.upperBound([kind], true);
    const cursor = await open.openCursor(range, "prev");
    rows.push(...(cursor ? [cursor.value] : []));
    kind = Array.isArray(cursor?.key) ? numberAt(cursor) : undefined;
  }
  return rows;
}

/** The highest id in use. The moves of a game whose own row is gone still hold its id. */
async function lastId(transaction: Transaction): Promise<number> {
  const cursors = await Promise.all([
    transaction.objectStore("games").openKeyCursor(IDBKeyRange.bound(0, ceiling), "prev"),
    transaction.objectStore("moves").openKeyCursor(IDBKeyRange.bound([0], [ceiling]), "prev"),
  ]);
  return Math.floor(Math.max(...cursors.map((cursor) => numberAt(cursor) ?? 0)));
}

/**
 * The saved games of every tab. Each action has one transaction, so tabs take turns: its first
 * fetch() begins that, and release() ends it. After one failure the rows are only read, and after
 * a second they are left alone.
 */
export class Database {
  private connection?: IDBPDatabase<Schema>;
  private transaction?: Transaction;
  private everOpened = false;
  private readOnly = false;

  /** A cause that is known better than an error can tell. */
  private trouble?: Trouble;

  /** Each commit has the next number, which tells a tab what the others have changed. */
  private revision?: number;

  /** The damaged ids that have been met. Each is passed on as its place here, below zero. */
  private readonly strays: string[] = [];

  /** Reads what is wanted, and whatever other tabs have changed. A first read is tried twice. */
  async fetch(wants: Wants): Promise<Fetched> {
    if (this.transaction) {
      return this.read(this.transaction, wants);
    }
    try {
      return await this.read(await this.begin(), wants);
    } catch (error) {
      if (this.trouble) {
        throw error;
      }
      // The browser may close a connection, even one that is opening, before it says so.
      this.disconnect();
      return this.read(await this.begin(), wants);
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
  private async read(transaction: Transaction, wants: Wants): Promise<Fetched> {
    const [last, games, moves] = await Promise.all([
      lastId(transaction),
      // A newer version may have other indexes.
      this.readOnly ? transaction.objectStore("games").getAll() : this.games(transaction, wants),
      Promise.all(wants.games.map((id) => transaction.objectStore("moves").getAll(movesOf(id)))),
    ]);
    return {
      wants,
      lastId: last,
      games: games.map(({ id, record }) => ({
        id: isCount(id) ? id : this.standIn(id),
        open: null,
        daily: null,
        record: textOf(record),
      })),
      moves: moves.flat().map((row) => ({
        game: row.game,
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

  /** Looks up the games that are wanted, and those that have changed since the last time. */
  private async games(transaction: Transaction, wants: Wants): Promise<GameRow[]> {
    const games = transaction.objectStore("games");
    const revisions = games.index("revision");
    const reaches = {
      none: () => [],
      latest: () => [latestOpen(transaction)],
      dailies: () => [latestOpen(transaction), games.index("daily").getAll()],
      live: () => [games.index("open").getAll(), games.index("daily").getAll()],
      all: () => [games.getAll()],
    };
    const [newest, rows] = await Promise.all([
      revisions.openKeyCursor(IDBKeyRange.upperBound(ceiling, true), "prev"),
      Promise.all([
        ...(this.revision === undefined
          ? []
          : [revisions.getAll(IDBKeyRange.bound(this.revision, ceiling, true))]),
        ...reaches[wants.reach](),
        ...wants.games.map((id) => games.getAll(id)),
      ]),
    ]);
    if ((newest?.key ?? 0) < (this.revision ?? -Infinity)) {
      this.trouble = "cleared";
      throw new DOMException();
    }
    this.revision = newest?.key ?? 0;
    return rows.flat();
  }

  /** Writes an action's changes, all or none, and waits until they have been kept. */
  async commit(changes: Changes): Promise<void> {
    const transaction = this.transaction ?? (await this.begin());
    const revision = (this.revision ?? 0) + 1;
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

  /** Writes nothing more after an error from any of these, and says what it means. */
  giveUp(error: DOMException): Failure {
    const trouble = this.trouble ?? this.troubleOf(this.transaction?.error ?? error);
    const readable = !this.readOnly && trouble !== "blocked" && trouble !== "cleared";
    this.readOnly = true;
    this.disconnect();
    return { trouble, readable };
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
