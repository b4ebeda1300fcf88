// A text here is a set of words, each written once by someone. Work is lost when a word is no longer anywhere.
import { expect, test } from "vitest";
import { streamFor } from "../../src/core/random.ts";
import { History } from "../../studio/store/history.ts";
import { diskOn, keepDrafts } from "../../studio/store/shelf.ts";
import { Workspace } from "../../studio/store/workspace.ts";

const bytesOf = (text) => new TextEncoder().encode(text);
const textOf = (bytes) => new TextDecoder().decode(bytes);
const wordsOf = (bytes) => textOf(bytes).split(" ").filter(Boolean);

function shelfOf(held = new Map()) {
  return { held, put: (name, value) => (value ? held.set(name, value) : held.delete(name)) };
}

function folderOf(files = {}) {
  const shelf = shelfOf();
  let versions = 0;
  const write = (path, text) => shelf.put(path, { bytes: bytesOf(text), version: String(++versions) });
  for (const [path, text] of Object.entries(files)) write(path, text);
  const texts = () => Object.fromEntries([...shelf.held].map(([path, { bytes }]) => [path, textOf(bytes)]));
  return { disk: diskOn(shelf), write, texts, remove: (path) => shelf.put(path, undefined) };
}

async function openTab(disk, answer, shelf = shelfOf()) {
  const [history, asked] = [new History(), []];
  const ask = async (question) => {
    asked.push(question.title);
    return answer(question);
  };
  const workspace = new Workspace({ disk, history, ask, onCopy() {} });
  const close = await keepDrafts(workspace, shelf);
  const read = async (path) => textOf((await workspace.load(path)).bytes);
  const append = async (path, word) => {
    await workspace.load(path);
    const text = textOf(workspace.documents.value.get(path).bytes);
    return workspace.edit([{ path, bytes: bytesOf(`${text} ${word}`) }]);
  };
  const save = () => workspace.save(workspace.dirtyPaths.value);
  return { workspace, history, asked, shelf, close, read, append, save };
}

const PATHS = ["a", "b", "c"];

/** Two tabs and an editor at work on one folder, none waiting for the others. The disk is slow and sometimes fails. */
async function play(seed) {
  const rng = streamFor(String(seed), "workspace");
  const folder = folderOf({ a: "first-a", b: "first-b" });
  const precious = new Set(["first-a", "first-b"]);
  let count = 0;
  const word = () => {
    precious.add(`w${++count}`);
    return `w${count}`;
  };
  const pause = async () => {
    for (let turns = rng.between(0, 12); turns > 0; turns--) await undefined;
  };
  const answer = async ({ answers }) => {
    await pause();
    return rng.pick([...answers, undefined]);
  };
  const open = async (shelf) => {
    const page = { isOpen: true };
    const slowly =
      (name) =>
      async (...args) => {
        await pause();
        if (!page.isOpen || (name === "write" && rng.between(0, 15) === 0)) throw new Error("cut off");
        const result = await folder.disk[name](...args);
        await pause();
        return result;
      };
    const disk = { read: slowly("read"), write: slowly("write"), list: slowly("list") };
    return Object.assign(page, await openTab(disk, answer, shelf), { touched: new Set() });
  };
  const tabs = [await open(), await open()];
  const shownIn = (tab) => [...tab.workspace.documents.value.values()].flatMap(({ bytes }) => wordsOf(bytes));
  const lost = () => {
    const drafts = tabs.flatMap(({ shelf }) => [...shelf.held.values()].flatMap(({ bytes }) => wordsOf(bytes)));
    const kept = new Set([...Object.values(folder.texts()).flatMap((text) => text.split(" ")), ...drafts]);
    return [...precious].filter((each) => !kept.has(each));
  };
  /** A person may give up what they have worked on themselves, and nothing else. */
  const givingUp = (tab, action) => {
    const before = shownIn(tab);
    action();
    const after = shownIn(tab);
    for (const each of before) if (!after.includes(each) && tab.touched.has(each)) precious.delete(each);
  };
  const change = (tab, path, text) => {
    const bytes = bytesOf(text);
    for (const each of wordsOf(bytes)) tab.touched.add(each);
    void tab.workspace.edit([{ path, bytes }]);
  };
  const actions = {
    open: (tab, path) => tab.workspace.load(path),
    edit(tab, path) {
      const doc = tab.workspace.documents.value.get(path);
      if (doc) change(tab, path, `${textOf(doc.bytes)} ${word()}`);
    },
    link(tab, path) {
      const doc = tab.workspace.documents.value.get(path);
      if (!doc || tab.workspace.dirtyPaths.value.includes(path)) return;
      change(tab, path, word());
      tab.workspace.markUnseen([path]);
    },
    add: (tab, path) => tab.workspace.add([{ path, bytes: bytesOf(`added${++count}`) }]),
    drop(tab, path) {
      const doc = tab.workspace.documents.value.get(path);
      if (!doc) return;
      for (const each of wordsOf(doc.bytes)) tab.touched.add(each);
      givingUp(tab, () => void tab.workspace.edit([{ path }]));
    },
    save: (tab) => tab.save(),
    hear: (tab, path) => tab.workspace.refresh([path]),
    undo: (tab) => givingUp(tab, tab.history.undo),
    redo: (tab) => givingUp(tab, tab.history.redo),
    remove(_, path) {
      for (const each of folder.texts()[path]?.split(" ") ?? []) precious.delete(each);
      folder.remove(path);
    },
    outside: (_, path) => folder.write(path, `${folder.texts()[path] ?? ""} ${word()}`),
  };
  const names = [...Object.keys(actions), "edit", "edit", "save", "reload"];
  const [running, log] = [[], []];
  for (let step = 0; step < 60; step++) {
    const [index, name, path] = [rng.between(0, 1), rng.pick(names), rng.pick(PATHS)];
    log.push(`${index} ${name} ${path}`);
    if (name === "reload") {
      const { close, shelf, touched } = Object.assign(tabs[index], { isOpen: false });
      close();
      tabs[index] = Object.assign(await open(shelf), { touched });
    } else running.push(Promise.resolve(actions[name](tabs[index], path)).catch(() => {}));
    await (rng.between(0, 2) ? pause() : Promise.all(running));
    if (lost().length) return { seed, lost: lost(), log };
  }
  await Promise.all(running);
  return lost().length ? { seed, lost: lost(), log } : undefined;
}

test("no version is lost by any order of edits, saves, reloads, links, added files and outside changes", async () => {
  for (let seed = 0; seed < 400; seed++) expect(await play(seed)).toBeUndefined();
});

test("work that nobody else touches is saved without a question or a copy", async () => {
  const folder = folderOf({ a: "one" });
  const tab = await openTab(folder.disk, () => undefined);
  await tab.append("a", "two");
  await tab.save();
  folder.write("a", "one two three");
  await tab.workspace.refresh();
  await tab.append("a", "four");
  tab.close();
  const again = await openTab(folder.disk, () => undefined, tab.shelf);
  await again.workspace.refresh();
  expect(await again.save()).toEqual({ left: [], errors: [] });
  expect([folder.texts(), tab.asked, again.asked, tab.shelf.held.size]).toEqual([
    { a: "one two three four" },
    [],
    [],
    0,
  ]);
});

test("an unanswered clash is not saved, and ends when the edit is undone", async () => {
  const folder = folderOf({ a: "one" });
  const tab = await openTab(folder.disk, () => undefined);
  await tab.append("a", "mine");
  folder.write("a", "theirs");
  expect((await tab.save()).left).toEqual(["a"]);
  tab.history.undo();
  await tab.workspace.refresh([]);
  expect([await tab.read("a"), folder.texts(), tab.asked]).toEqual([
    "theirs",
    { a: "theirs" },
    ["a has changed on disk"],
  ]);
});

test("an edit of a file that was never read asks before it replaces one", async () => {
  const folder = folderOf({ a: "one" });
  const answers = ["Keep the project's", "Replace"];
  const edit = async () => {
    const tab = await openTab(folder.disk, () => answers.shift());
    await tab.workspace.edit([{ path: "a", bytes: bytesOf("new") }]);
    await tab.save();
  };
  await expect(edit()).rejects.toThrow("a stays as it is");
  await edit();
  expect(folder.texts()).toEqual({ a: "new", "a.1.bak": "one" });
});

test("a file that is moved and saved moves back with undo", async () => {
  const folder = folderOf({ a: "one" });
  const tab = await openTab(folder.disk, () => undefined);
  await tab.workspace.refresh();
  await tab.workspace.edit([{ path: "a" }, { path: "b", bytes: bytesOf(await tab.read("a")) }]);
  expect(tab.workspace.projectPaths.value).toEqual(["b"]);
  await tab.save();
  expect(folder.texts()).toEqual({ b: "one" });
  tab.history.undo();
  await tab.save();
  expect([folder.texts(), tab.workspace.projectPaths.value]).toEqual([{ a: "one" }, ["a"]]);
});

test("a branch takes over the edits and the undo steps of its source", async () => {
  const folder = folderOf({ source: "one" });
  const tab = await openTab(folder.disk, () => undefined);
  await tab.append("source", "two");
  await tab.append("source", "three");
  await tab.workspace.load("copy");
  tab.workspace.branch([{ path: "copy", bytes: bytesOf(""), source: "source" }], (_, bytes) =>
    bytesOf(`# ${textOf(bytes)}`),
  );
  await tab.save();
  tab.history.undo();
  expect([await tab.read("copy"), await tab.read("source")]).toEqual(["# one two", "one"]);
  expect(folder.texts()).toEqual({ source: "one", copy: "# one two three" });
});
