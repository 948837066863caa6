import { test } from "node:test";

import { SUDO_FAILURE, dist } from "./support/files.js";
import { expectText, firstTitle, paste, useSite } from "./support/page.js";
import { sendSlowly, serveSite } from "./support/server.js";

const fixture = useSite();

async function openServed(t, send) {
  const site = await serveSite(dist, send);
  t.after(site.close);
  return fixture.open(t, { url: site.url });
}

const changing = (ending, change) => (response, body, name) => response.end(name.endsWith(ending) ? change(body) : body);

test("the policy lets modules that have begun to arrive finish", async (t) => {
  const page = await openServed(t, sendSlowly);
  await paste(page, SUDO_FAILURE);
  await expectText(firstTitle(page), /sudo/);
});

for (const ending of [".wasm", ".lzma"]) {
  test(`the page says that it cannot start when its ${ending} file is cut short`, async (t) => {
    const page = await openServed(t, changing(ending, (body) => body.subarray(0, body.length / 2)));
    await expectText(page.locator("#loading"), /could not start/);
  });
}

test("the page says that the analysis stopped when its rules are damaged", async (t) => {
  // The rules take up most of the unpacker.
  const page = await openServed(t, changing(".wasm", (body) => body.fill(0x55, body.length >> 1, (body.length >> 1) + 100)));
  await expectText(page.getByRole("alert"), /stopped unexpectedly.*rules is damaged, so reload/s);
  page.errors = page.errors.filter((error) => !error.includes("rules is damaged"));
});
