// The core's entries, in IndexedDB. docs/storage.md lists the keys.

const DATABASE = "livingboard";
const ENTRIES = "entries";
/** Counts the cores that have opened the store. Only the latest may write. */
const TERM = "term";

const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Resolves once the change is on the disk. `make` gets the store's term. */
function change(database: IDBDatabase, make: (entries: IDBObjectStore, term: number) => void) {
  return new Promise<number>((resolve, reject) => {
    const transaction = database.transaction(ENTRIES, "readwrite", { durability: "strict" });
    const entries = transaction.objectStore(ENTRIES);
    const term = entries.get(TERM);
    term.onsuccess = () => make(entries, term.result ?? 0);
    transaction.oncomplete = () => resolve(term.result ?? 0);
    transaction.onabort = () => reject(transaction.error);
  });
}

function applyLine(entries: IDBObjectStore, line: string): void {
  const tab = line.indexOf("\t");
  if (tab < 0) entries.delete(startingWith(line));
  else entries.put(line.slice(tab + 1), line.slice(0, tab));
}

export class Store {
  private constructor(
    private readonly database: IDBDatabase,
    readonly term: number,
  ) {}

  /** Takes the store from whichever core had it. Rejects where the browser stores nothing. */
  static async claim(): Promise<Store> {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(ENTRIES);
    const database = await resultOf(opening);
    const before = await change(database, (entries, term) => entries.put(term + 1, TERM));
    return new Store(database, before + 1);
  }

  async read(prefix: string): Promise<string> {
    const entries = this.database.transaction(ENTRIES).objectStore(ENTRIES);
    const [keys, values] = await Promise.all([
      resultOf(entries.getAllKeys(startingWith(prefix))),
      resultOf(entries.getAll(startingWith(prefix))),
    ]);
    return keys.map((key, at) => `${key}\t${values[at]}\n`).join("");
  }

  /** Writes all or nothing. Resolves with false if a later core has the store. */
  async write(lines: string): Promise<boolean> {
    const found = await change(this.database, (entries, term) => {
      if (term !== this.term) return;
      for (const line of lines.split("\n").filter(Boolean)) applyLine(entries, line);
    });
    return found === this.term;
  }

  close(): void {
    this.database.close();
  }
}
