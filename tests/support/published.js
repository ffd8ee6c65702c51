import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

export const published = JSON.parse(readFileSync(new URL("../data/published-values.json", import.meta.url)));

export function sha256(text) {
  return createHash("sha256").update(text).digest("hex");
}
