// IndexedDB, and word of each change to the other tabs. `docs/web.md` has the format.

import type { IDBPDatabase } from "idb";

import { Connection, inPlainWords, nameOf } from "./connection";

const NAME = "fourfive";
const VERSION = 1;
const TABLES = ["heads", "games", "settings", "drafts", "pictures"];

type Change = [table: string, key: string, text: string | null];

export class Database {
  private readonly connection = new Connection(NAME, VERSION, TABLES);
  private readonly otherTabs = new BroadcastChannel(NAME);
  private readonly urgent = new Set<Promise<unknown>>();

  /** Everything that the first frame needs, as JSON. It does not fail, but says why it has nothing. */
  async contents(): Promise<string> {
    try {
      const reading = (await this.connection.open()).transaction(["heads", "settings", "drafts"]);
      const rows = async (table: "heads" | "settings") => {
        const store = reading.objectStore(table);
        const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll() as Promise<unknown[]>]);
        return keys.map((key, index) => [key, String(texts[index])]);
      };
      const drafts = reading.objectStore("drafts").getAllKeys();
      const [heads, settings] = await Promise.all([rows("heads"), rows("settings")]);
      return JSON.stringify({ heads, settings, drafts: (await drafts).reverse(), isNewer: false });
    } catch (error) {
      const isNewer = error instanceof DOMException && error.name === "VersionError";
      return JSON.stringify({ heads: [], settings: [], drafts: [], fault: nameOf(error), isNewer });
    }
  }

  /** `listener` gets the heads that another tab has written, as JSON. */
  follow(listener: (heads: string) => void): void {
    this.otherTabs.onmessage = (message: MessageEvent<string>) => listener(message.data);
  }

  write(json: string, isUrgent: boolean): Promise<void> {
    const written = inPlainWords(this.commit(JSON.parse(json) as Change[]));
    if (isUrgent) {
      const settled: Promise<unknown> = written.catch(() => {}).then(() => this.urgent.delete(settled));
      this.urgent.add(settled);
    }
    return written;
  }

  /** Ends when every move that is on its way has been stored or refused. There is none if none is. */
  urgentWrites(): Promise<unknown> | undefined {
    return this.urgent.size > 0 ? Promise.all(this.urgent) : undefined;
  }

  read(json: string): Promise<unknown[]> {
    const [table, keys] = JSON.parse(json) as [string, string[]];
    const get = (database: IDBPDatabase) => {
      const { store } = database.transaction(table);
      return Promise.all(keys.map((key) => store.get(key) as Promise<unknown>));
    };
    return inPlainWords(this.connection.open().then(get));
  }

  /** Moves a game in one transaction, and gives its head. There is none if another tab was quicker. */
  async rekey(from: string, to: string): Promise<unknown> {
    const moving = (await this.connection.open()).transaction(["heads", "games"], "readwrite");
    const move = async (table: "heads" | "games") => {
      const store = moving.objectStore(table);
      const text: unknown = await store.get(from);
      await (text === undefined ? null : Promise.all([store.put(text, to), store.delete(from)]));
      return text;
    };
    const [head] = await Promise.all([move("heads"), move("games"), moving.done]);
    this.otherTabs.postMessage(JSON.stringify([[from, null], [to, head ?? null]]));
    return head;
  }

  async background(): Promise<Blob | undefined> {
    return (await (await this.connection.open()).get("pictures", "background")) as Blob | undefined;
  }

  async keepBackground(picture: Blob): Promise<void> {
    await (await this.connection.open()).put("pictures", picture, "background");
  }

  private async commit(changes: Change[]): Promise<void> {
    // With no wait before it, the transaction is begun even by a page that is closing.
    const writing = (this.connection.current ?? (await this.connection.open())).transaction(TABLES, "readwrite");
    const requests: Promise<unknown>[] = [];
    try {
      for (const [table, key, text] of changes) {
        const store = writing.objectStore(table);
        requests.push(text === null ? store.delete(key) : store.put(text, key));
      }
      writing.commit();
    } catch (error) {
      // Half of a save would be a head without its game.
      void Promise.allSettled([...requests, writing.done]);
      writing.abort();
      throw error;
    }
    await Promise.all([writing.done, ...requests]);
    const heads = changes.filter(([table]) => table === "heads").map(([, key, text]) => [key, text]);
    if (heads.length > 0) {
      this.otherTabs.postMessage(JSON.stringify(heads));
    }
  }
}
