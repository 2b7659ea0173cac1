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

/** The keys of all of one game's moves. */
function movesOf(game: number): IDBKeyRange {
  return IDBKeyRange.bound([game], [game, Infinity]);
}

/** The unfinished game of each kind that was played last. */
async function latestOpen(transaction: Transaction): Promise<GameRow[]> {
  const rows: GameRow[] = [];
  const open = transaction.objectStore("games").index("open");
  let cursor = await open.openCursor(null, "prev");
  while (cursor) {
    rows.push(cursor.value);
    // Asked to continue to a key, Chromium walks past every row on the way.
    cursor = await open.openCursor(IDBKeyRange.upperBound([cursor.key[0], -Infinity]), "prev");
  }
  return rows;
}

/** The saved games of every tab. Each action has one transaction, so tabs take turns. */
export class Database {
  private connection?: IDBPDatabase<Schema>;
  private trouble?: Trouble;

  /** Each commit has the next number, which tells a tab what the others have changed. */
  private revision?: number;

  /** Starts a transaction with a first read, which is tried twice. */
  async begin(wants: Wants): Promise<[Transaction, Fetched]> {
    const attempt = async (): Promise<[Transaction, Fetched]> => {
      const transaction = await this.transaction();
      return [transaction, await this.fetch(transaction, wants)];
    };
    try {
      return await attempt();
    } catch (error) {
      if (this.trouble) {
        throw error;
      }
      // The browser may close a connection, even one that is opening, before it says so.
      this.connection?.close();
      this.connection = undefined;
      return attempt();
    }
  }

  /** Starts a transaction, opening the database if there is no connection. */
  private async transaction(): Promise<Transaction> {
    this.connection ??= await openDB<Schema>("parlor", 1, {
      upgrade: (database) => {
        const games = database.createObjectStore("games", { keyPath: "id" });
        for (const index of ["revision", "open", "daily"] as const) {
          games.createIndex(index, index);
        }
        database.createObjectStore("moves", { keyPath: ["game", "first"] });
      },
      blocking: () => {
        this.trouble = "newer";
        this.connection?.close();
      },
      // A phone may close the connection of a tab in the background.
      terminated: () => (this.connection = undefined),
    });
    const transaction = this.connection.transaction(["games", "moves"], "readwrite");
    // A failure is met where the transaction is used.
    transaction.done.catch(() => undefined);
    return transaction;
  }

  /** Reads what is wanted, and whatever other tabs have changed. */
  async fetch(transaction: Transaction, wants: Wants): Promise<Fetched> {
    const games = transaction.objectStore("games");
    const revisions = games.index("revision");
    const reaches = {
      none: () => [],
      latest: () => [latestOpen(transaction)],
      dailies: () => [latestOpen(transaction), games.index("daily").getAll()],
      live: () => [games.index("open").getAll(), games.index("daily").getAll()],
      all: () => [games.getAll()],
    };
    const [newest, last, rows, moves] = await Promise.all([
      revisions.openKeyCursor(null, "prev"),
      games.openKeyCursor(null, "prev"),
      Promise.all([
        ...(this.revision === undefined
          ? []
          : [revisions.getAll(IDBKeyRange.lowerBound(this.revision, true))]),
        ...reaches[wants.reach](),
        ...wants.games.map((id) => games.getAll(id)),
      ]),
      Promise.all(wants.games.map((id) => transaction.objectStore("moves").getAll(movesOf(id)))),
    ]);
    if ((newest?.key ?? 0) < (this.revision ?? 0)) {
      this.trouble = "cleared";
      throw new DOMException();
    }
    this.revision = newest?.key ?? 0;
    return { wants, lastId: last?.key ?? 0, games: rows.flat(), moves: moves.flat() };
  }

  /** Writes an action's changes, all or none, and waits until they have been kept. */
  async commit(transaction: Transaction, changes: Changes): Promise<void> {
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

  /** Which kind of trouble an error from any of these is. */
  troubleOf(error: DOMException, transaction?: Transaction): Trouble {
    const name = (transaction?.error ?? error).name;
    if (this.trouble ?? name === "VersionError") {
      return this.trouble ?? "newer";
    }
    return name === "QuotaExceededError" ? "full" : "blocked";
  }
}
