// Shelves in IndexedDB, whose keys are [tab, shelf, name]. Each tab has its own, so that none writes over another's.
import { notify } from "../ui/messages.tsx";
import type { Shelf } from "./shelf.ts";

const STORE = "shelves";
const TAB = "undercroft tab";
const IN_USE = "undercroft tab in use";
/** A closed tab can be opened again, so what it held is kept for a while. */
const KEEP_MS = 30 * 24 * 60 * 60 * 1000;
const LAST_OPENED = "last opened";

const resultOf = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** An empty list sorts after every text. */
const under = (...prefix: string[]) => IDBKeyRange.bound(prefix, [...prefix, []]);

const entriesOf = (store: IDBObjectStore, range: IDBKeyRange) =>
  Promise.all([resultOf(store.getAllKeys(range)) as Promise<string[][]>, resultOf(store.getAll(range))]);

/** A duplicated tab starts with the name of the first, which is still in use, and so takes a new one. */
function claimTab(): { tab: string; before: string } {
  const fresh = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const before = sessionStorage.getItem(TAB) ?? fresh;
  const tab = sessionStorage.getItem(IN_USE) ? fresh : before;
  const claim = () => sessionStorage.setItem(IN_USE, "yes");
  sessionStorage.setItem(TAB, tab);
  claim();
  addEventListener("pageshow", claim);
  addEventListener("pagehide", () => sessionStorage.removeItem(IN_USE));
  return { tab, before };
}

async function open() {
  const { tab, before } = claimTab();
  const opening = indexedDB.open("undercroft studio");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  const store = database.transaction(STORE, "readwrite").objectStore(STORE);
  const [keys, values] = await entriesOf(store, under(before));
  if (tab !== before) for (const [index, key] of keys.entries()) store.put(values[index], key.with(0, tab));
  store.put(Date.now(), [LAST_OPENED, tab]);
  void entriesOf(store, under(LAST_OPENED)).then(([tabs, times]) => {
    for (const key of tabs.filter((_, index) => times[index] < Date.now() - KEEP_MS)) {
      store.delete(under(key[1]!));
      store.delete(key);
    }
  });
  return { database, tab, keys, values };
}

let hasWarned = false;

function warn(): undefined {
  if (!hasWarned) notify("This browser does not let the studio keep unsaved work. Save before you reload.", "error");
  hasWarned = true;
}

const opened = open().catch(warn);

export async function openShelf<Value>(shelf: string): Promise<Shelf<Value>> {
  const found = await opened;
  const held = new Map<string, Value>(
    found?.keys.flatMap((key, index) => (key[1] === shelf ? [[key[2]!, found.values[index]] as const] : [])),
  );
  const put = (name: string, value: Value | undefined) => {
    if (value === undefined) held.delete(name);
    else held.set(name, value);
    if (!found) return;
    const transaction = found.database.transaction(STORE, "readwrite");
    const [store, key] = [transaction.objectStore(STORE), [found.tab, shelf, name]];
    if (value === undefined) store.delete(key);
    else store.put(value, key);
    transaction.onabort = warn;
    // At once, since the page may be about to go.
    transaction.commit();
  };
  return { held, put };
}
