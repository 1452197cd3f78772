// One database of IndexedDB, opened when it is first needed.

import { type IDBPDatabase, openDB } from "idb";

export class Connection {
  /** While it is open. */
  current: IDBPDatabase | undefined;

  constructor(
    private readonly name: string,
    private readonly version: number,
    private readonly tables: string[],
  ) {}

  async open(): Promise<IDBPDatabase> {
    const forget = () => {
      this.current?.close();
      this.current = undefined;
    };
    this.current ??= await openDB(this.name, this.version, {
      upgrade: (database) => this.tables.forEach((table) => database.createObjectStore(table)),
      // A newer version wants to migrate it, or the player has cleared the site's data.
      blocking: forget,
      terminated: forget,
    });
    return this.current;
  }
}

export function nameOf(error: unknown): string {
  return error instanceof Error ? error.name : String(error);
}

/** A player is told the name of an error, such as QuotaExceededError, and not its long message. */
export function inPlainWords<T>(work: Promise<T>): Promise<T> {
  // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- Rust takes it as text
  return work.catch((error: unknown) => Promise.reject(nameOf(error)));
}
