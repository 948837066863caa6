// The parts that measure the built site.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { launchChromium } from "../browser/support/browsers.js";
import { dist, example, root } from "../browser/support/files.js";
import { paste, settled, shareLink } from "../browser/support/page.js";
import { serveSite } from "../browser/support/server.js";
import { readTexts } from "./corpus.js";
import { duration, medians, printRatio, printRow } from "./measure.js";

const OFFLINE_PAGE = "logmend.html";
/** The page warms up while a person looks for the file. A program leaves it little time for that. */
const PAUSES_MS = { "at once": 0, "after a second": 1000 };
/** A new window keeps a processor busy with its own parts at first. The page is opened in one that is already there. */
const WINDOW_OPENING_MS = 1000;

export function size() {
  const kilobytes = (name) => gzipSync(readFileSync(join(dist, name))).length / 1000;
  const value = readdirSync(dist).reduce((sum, name) => sum + (name === OFFLINE_PAGE ? 0 : kilobytes(name)), 0);
  printRow("The site's download, gzipped", `${value.toFixed(0)} KB`, { value, most: 900, unit: " KB" });
  printRow(`\`${OFFLINE_PAGE}\`, gzipped`, `${kilobytes(OFFLINE_PAGE).toFixed(0)} KB`);
}

/** Runs in the page, so that the driver's delays do not count. The watch starts with the navigation or the user's input. */
function installStopwatch() {
  let start = 0;
  for (const event of ["change", "paste"]) addEventListener(event, () => (start = performance.now()), true);
  globalThis.answered = new Promise((resolve) => {
    const stop = () => resolve({ ms: performance.now() - start });
    const observer = new MutationObserver(() => {
      if (!document.querySelector("main[aria-busy=false] .with-log .answer > *")) return;
      observer.disconnect();
      requestAnimationFrame(stop);
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
}

const timeToAnswer = (page) => page.evaluate(() => globalThis.answered);

/** `work` gets a function that visits an address with an empty cache, and acts there. */
async function withSite(work) {
  const [browser, site] = await Promise.all([launchChromium(), serveSite(dist)]);
  async function visit(act, url = site.url) {
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
    context.setDefaultTimeout(300_000);
    await context.addInitScript(installStopwatch);
    const page = await context.newPage();
    await sleep(WINDOW_OPENING_MS);
    await page.goto(url);
    await settled(page);
    return act(page).finally(() => context.close());
  }
  await work(visit).finally(() => (site.close(), browser.close()));
}

/** Runs in the page: streams the chosen file and does nothing with it. */
async function readChosenFile(input) {
  const start = performance.now();
  const reader = input.files[0].stream().getReader();
  let unread = input.files[0].size;
  for (let piece; !(piece = await reader.read()).done; ) unread -= piece.value.length;
  return { ms: performance.now() - start, unread };
}

/** The page's answer and the bare reading, for a file that is chosen so long after the page is ready. */
function contenders(file, pause) {
  const answer = async (page) => {
    await sleep(pause);
    await page.locator("input[type=file]").setInputFiles(file);
    return timeToAnswer(page);
  };
  const read = async (page) => {
    // The warm-up must not slow the yardstick.
    await sleep(PAUSES_MS["after a second"]);
    await page.evaluate(() => document.body.replaceChildren(Object.assign(document.createElement("input"), { type: "file" })));
    await page.locator("input").setInputFiles(file);
    return page.locator("input").evaluate(readChosenFile);
  };
  return [answer, read];
}

export function browser({ runs, large, unrepeated }) {
  return withSite(async (visit) => {
    for (const { name, file, most } of [{ ...large(), most: 3 }, unrepeated()]) {
      for (const [when, pause] of Object.entries(PAUSES_MS)) {
        const [own, reading] = await medians(runs, contenders(file, pause).map((act) => () => visit(act)));
        assert.equal(reading.unread, 0);
        printRatio(`${name} in Chromium, chosen ${when}: the answer / reading the file`, own, reading, most);
      }
    }
  });
}

function examplePastes() {
  const names = readdirSync(join(root, "public/examples"));
  return names.map((name) => ({ name, text: Object.values(example(name)).join("\n") }));
}

export function pastes({ runs, pasteFolder }) {
  return withSite(async (visit) => {
    for (const { name, text } of pasteFolder ? readTexts(pasteFolder, ".txt", "utf8") : examplePastes()) {
      const pasting = (next) => visit((page) => paste(page, text).then(() => next(page)));
      const link = await pasting(shareLink);
      const [pasted, opened] = await medians(runs, [() => pasting(timeToAnswer), () => visit(timeToAnswer, link)]);
      printRow(`${basename(name, ".txt")}: to the answer`, `paste ${duration(pasted.ms)}, link ${duration(opened.ms)}`);
    }
  });
}
