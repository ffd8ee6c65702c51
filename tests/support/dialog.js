// The Embed dialog of a page that seems to be hosted under a sub-path, and a blog to paste its snippets into.

import { join } from "node:path";
import { dist, newPage, press } from "./browser.js";

const DESTINATION_OF = {
  tag: "My own site",
  script: "My own site",
  iframe: "A site with frames",
  link: "A site with frames",
  command: "Pictures only",
  "alt text": "Pictures only",
  "image line": "Markdown",
  block: "Markdown",
  text: "Markdown",
};
const MARKDOWN_FORM_OF = { "image line": "A picture", block: "A takeaway block", text: "Plain text" };

/** Answers the dialog's second question. */
export function sendTo(scope, destination) {
  return scope.locator(".destinations button", { hasText: destination }).click();
}

/** Both hosts are answered from here. */
export async function openHosted(t, query, options) {
  const page = await newPage(t, { permissions: ["clipboard-read", "clipboard-write"], ...options });
  await page.route("https://figures.example/games/**", (route) =>
    route.fulfill({ path: join(dist, new URL(route.request().url()).pathname.replace("/games/", "")) }),
  );
  await page.goto(`https://figures.example/games/index.html?${query}`);
  const dialog = page.getByRole("dialog");
  const copy = async (name) => {
    await dialog.waitFor();
    const button = dialog.getByRole("button", { name: `Copy the ${name}` });
    if (!(await button.isVisible())) await sendTo(dialog, DESTINATION_OF[name]);
    if (name in MARKDOWN_FORM_OF) await press(dialog, MARKDOWN_FORM_OF[name]);
    await button.click();
    await button.getByText("Copied").waitFor();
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

/** One of the dialog's own fields, and not the preview's of the same name. */
export function setting(dialog, label) {
  return dialog.locator(".fields, .switches").getByLabel(label, { exact: true });
}
