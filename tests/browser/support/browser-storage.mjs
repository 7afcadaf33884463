// All that the pages keep in a browser, as a value. Both functions run in the page.

export async function dumpStorage() {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("livingboard"));
  const store = database.transaction("entries").objectStore("entries");
  const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  const entries = Object.fromEntries(keys.map((key, at) => [key, values[at]]));
  return { local: { ...localStorage }, version: database.version, entries };
}

/** For a browser that has stored nothing yet. It runs before the page's own scripts do. */
export function restoreStorage({ local, version, entries }) {
  if (location.href === "about:blank" || localStorage.length > 0) return;
  Object.assign(localStorage, local);
  const opening = indexedDB.open("livingboard", version);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("entries");
    for (const [key, value] of Object.entries(entries)) store.put(value, key);
  };
  opening.onsuccess = () => opening.result.close();
}
