// The request machine, with a stand-in for Python, for storage and for the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Requests } from "../../site_overrides/scripts/requests.js";

function machine() {
  const page = { asked: [], shown: [], written: [], outcomes: [], stored: {}, held: [] };
  Object.assign(page, { waits: [], cancelled: [], old: undefined });
  const store = {
    async read() {
      return { records: { ...page.stored }, unsaved: page.held };
    },
    unsavedKeys: () => page.held,
    async write(changes) {
      const outcome = page.outcomes.shift() ?? "saved";
      if (outcome === "full") page.held = changes.map(({ key }) => key);
      if (outcome === "saved") page.written.push(changes.map(({ before, text }) => [before, text]));
      return outcome !== "outdated";
    },
  };
  const view = {
    wanted: () => ({ identities: ["a"] }),
    describe: () => ({ view: "play" }),
    meanwhile: ({ records }) => page.waits.push(records),
    show: (reply, taken) => page.shown.push({ reply, taken }),
    failed: (message) => page.shown.push({ message }),
  };
  const ask = (asker, request) => {
    page.asked.push({ ...asker, request });
    return () => page.cancelled.push(request);
  };
  const requests = new Requests({ ask, store, unmoved: async () => page.old }, view);
  const idle = () => new Promise(setImmediate);
  return Object.assign(page, {
    requests,
    async send() {
      requests.send();
      await idle();
      return page.asked.at(-1);
    },
    async reply(to, reply) {
      to.replied(reply);
      await idle();
      return page.asked.at(-1);
    },
  });
}

const actionsIn = ({ request }) => request.gestures.map(({ action }) => action);
const STORES = { store: { "play/a": { text: "day 2" } }, state: "ready" };

test("a press is asked with what is stored, and its reply is stored and shown once", async () => {
  const page = machine();
  page.stored = { "play/a": "day 1" };
  page.requests.press("play");
  const asked = await page.send();
  assert.deepEqual([actionsIn(asked), asked.request.records], [["play"], page.stored]);
  await page.reply(asked, STORES);
  assert.deepEqual(page.written, [[["day 1", "day 2"]]]);
  const taken = [{ action: "play" }];
  assert.deepEqual(page.shown, [{ reply: STORES, taken }]);
  const { request } = await page.send();
  assert.deepEqual([request.gestures, request.opening], [[], false]);
});

test("a stale reply stores nothing, and the newer request carries both presses", async () => {
  const page = machine();
  page.requests.press("play");
  const first = await page.send();
  page.requests.press("put-in");
  const second = await page.send();
  await page.reply(first, STORES);
  assert.deepEqual([page.written, page.shown], [[], []]);
  assert.deepEqual(actionsIn(second), ["play", "put-in"]);
  assert.deepEqual(page.cancelled, [first.request]);
});

test("a press that is stored is not made again by one that interrupts the odds", async () => {
  const page = machine();
  page.requests.press("play");
  await page.reply(await page.send(), { store: STORES.store });
  page.requests.press("undo");
  assert.deepEqual(actionsIn(await page.send()), ["undo"]);
});

test("of requests made in one moment only the last is asked", async () => {
  const page = machine();
  page.requests.send();
  await page.send();
  assert.equal(page.asked.length, 1);
});

test("if another tab stored first, the press is tried again on what it stored", async () => {
  const page = machine();
  page.requests.press("play");
  const first = await page.send();
  Object.assign(page, { stored: { "play/a": "theirs" }, outcomes: ["outdated"] });
  const again = await page.reply(first, STORES);
  assert.deepEqual([page.written, page.shown], [[], []]);
  assert.deepEqual([actionsIn(again), again.request.records], [["play"], page.stored]);
});

test("a press outlasts a failure of the engine, for the retry", async () => {
  const page = machine();
  page.requests.press("play");
  (await page.send()).failed("It stopped.");
  assert.deepEqual(page.shown, [{ message: "It stopped." }]);
  assert.deepEqual(actionsIn(await page.send()), ["play"]);
});

test("a press that meets a bug fails alone", async () => {
  const page = machine();
  page.requests.press("play");
  await page.reply(await page.send(), { state: "invalid" });
  page.requests.press("undo");
  assert.deepEqual(actionsIn(await page.send()), ["undo"]);
});

test("when storage is full it asks again, so that the page can say so", async () => {
  const page = machine();
  page.outcomes = ["full"];
  page.requests.press("play");
  const again = await page.reply(await page.send(), STORES);
  assert.deepEqual([actionsIn(again), again.request.unsaved], [[], ["play/a"]]);
  assert.equal(page.shown[0].reply.state, undefined);
});

test("a game that Python needs is loaded for that request alone", async () => {
  const page = machine();
  page.requests.press("open");
  const again = await page.reply(await page.send(), { needs: ["b"] });
  assert.deepEqual([actionsIn(again), again.request.looked_up], [["open"], ["a", "b"]]);
  assert.deepEqual(page.shown, []);
  await page.reply(again, STORES);
  assert.deepEqual((await page.send()).request.looked_up, ["a"]);
});

test("old storage is moved first, and a press waits for that", async () => {
  const page = machine();
  const done = () => Object.assign(page, { old: undefined });
  page.old = { entries: { house: "old" }, signature: "1", pictures: new Map(), wanted: {}, done };
  page.requests.press("play");
  const move = await page.send();
  assert.deepEqual([actionsIn(move), move.request.old], [[], [{ house: "old" }, "1"]]);
  const again = await page.reply(move, { store: { house: { text: "new" } } });
  assert.deepEqual([page.written, page.shown], [[[[undefined, "new"]]], []]);
  assert.deepEqual([actionsIn(again), again.request.old], [["play"], undefined]);
});

test("old storage that could not be moved is not taken for nothing stored", async () => {
  const page = machine();
  page.old = { wanted: {}, done: () => Object.assign(page, { old: undefined }) };
  const again = await page.reply(await page.send(), { state: "invalid" });
  assert.equal(again.request.unread, true);
});

test("keys in one control are one gesture, and other typing keeps its order", async () => {
  const page = machine();
  for (const wind of ["3", "30"]) page.requests.type({ wind }, "first");
  page.requests.type({ note: "Fog" }, "second");
  assert.deepEqual((await page.send()).request.gestures, [
    { run: "first", edits: { wind: "30" } },
    { run: "second", edits: { note: "Fog" } },
  ]);
});

test("a key that is typed while its run is being answered is not lost", async () => {
  const page = machine();
  page.requests.type({ wind: "3" }, "run");
  const asked = await page.send();
  page.requests.type({ wind: "30" }, "run");
  await page.reply(asked, STORES);
  assert.deepEqual((await page.send()).request.gestures, [{ run: "run", edits: { wind: "30" } }]);
});

test("what is not in force is sent again, with every key of the next run", async () => {
  const page = machine();
  await page.reply(await page.send(), { ...STORES, draft: { sight: "1" } });
  page.requests.type({ lead: "0" }, "run");
  const asked = await page.send();
  assert.deepEqual(asked.request.draft, { sight: "1" });
  await page.reply(asked, { ...STORES, draft: {} });
  page.requests.type({ lead: "0.5" }, "run");
  assert.deepEqual((await page.send()).request.gestures[0].edits, { lead: "0.5", sight: "1" });
});

test("only before the first reply is there a kept screen to show", async () => {
  const page = machine();
  await page.reply(await page.send(), STORES);
  await page.send();
  assert.deepEqual(page.waits, [{}]);
});

test("a press that is withdrawn is not stored, though Python has answered it", async () => {
  const page = machine();
  page.requests.press("play");
  const asked = await page.send();
  page.requests.withdraw(page.requests.gestures[0]);
  await page.reply(asked, STORES);
  assert.deepEqual([page.written, actionsIn(await page.send())], [[], []]);
});

test("a press does not count while the same one is waiting, however long", () => {
  const { requests } = machine();
  for (const action of ["play", "play", "undo"]) requests.press(action);
  assert.deepEqual(requests.gestures, [{ action: "play" }, { action: "undo" }]);
});
