// The Embed dialog of a page that seems to be hosted under a sub-path, and a blog to paste its snippets into.

import { join } from "node:path";
import { dist, newPage, press } from "./browser.js";

/** Both hosts are answered from here. */
export async function openHosted(t, query, options) {
  const page = await newPage(t, { permissions: ["clipboard-read", "clipboard-write"], ...options });
  await page.route("https://figures.example/games/*", (route) =>
    route.fulfill({ path: join(dist, new URL(route.request().url()).pathname.split("/").at(-1)) }),
  );
  await page.goto(`https://figures.example/games/index.html?${query}`);
  const dialog = page.getByRole("dialog");
  const copy = async (name) => {
    await press(page, `Copy the ${name}`);
    await dialog
      .locator(".snippet", { hasText: `Copy the ${name}` })
      .getByText("Copied")
      .waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const paste = async (snippet) => {
    const style = "<style>main { max-width: 680px; margin: auto; padding: 0 8px }</style>";
    await page.route("https://blog.example/", (route) =>
      route.fulfill({
        body: `<!doctype html><meta charset="utf-8">${style}<main>${snippet}</main>`,
        contentType: "text/html",
      }),
    );
    await page.goto("https://blog.example/");
  };
  return { page, dialog, copy, paste };
}

export async function openHostedDialog(t, query, options) {
  const hosted = await openHosted(t, query, options);
  await press(hosted.page, "Embed");
  await hosted.dialog.locator(".panel[part]").first().waitFor();
  return hosted;
}
