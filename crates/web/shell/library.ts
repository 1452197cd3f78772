// The library's rows of bytes, in a database of their own. `docs/library.md` has the format.

import type { IDBPDatabase } from "idb";

import { Connection, inPlainWords } from "./connection";

const TABLE = "rows";

export type RowChange = [key: string, row: Uint8Array | null];

export class Library {
  private readonly connection = new Connection("fourfive-library", 1, [TABLE]);

  read(key: string): Promise<unknown> {
    return inPlainWords(this.connection.open().then((database) => database.get(TABLE, key) as Promise<unknown>));
  }

  /** Makes all changes in one transaction if the row under `key` is as expected, and says whether it was. */
  commit(key: string, expected: Uint8Array | undefined, changes: RowChange[]): Promise<boolean> {
    const swap = async (database: IDBPDatabase) => {
      const { store, done } = database.transaction(TABLE, "readwrite", { durability: "strict" });
      const found = (await store.get(key)) as Uint8Array | undefined;
      if (found && expected ? indexedDB.cmp(found, expected) !== 0 : found !== expected) {
        return false;
      }
      await Promise.all([done, ...changes.map(([key, row]) => (row ? store.put(row, key) : store.delete(key)))]);
      return true;
    };
    return inPlainWords(this.connection.open().then(swap));
  }
}
