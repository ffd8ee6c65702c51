// `takeaway check --driver` and `--inputs`: the inputs that a program is tested on.

import "../../words/en/row-check.js";
import { join } from "node:path";
import { hasDriverInputs } from "../../engine/checking.js";
import { ask } from "../../engine/client.js";
import type { Description, RowPosition } from "../../engine/results.js";
import { driverFor, signatureOf } from "../../listings/driver-choice.js";
import { CHOICES } from "../../model/figure/settings.js";
import { say } from "../../words/say.js";
import { Complaint } from "../complaints.js";
import { writeWhole } from "../files.js";
import { refuseToLose } from "./own-files.js";
import { note, print, tidily } from "./terminal.js";

const rowsOf = async ({ game, misere }: Description) => (await ask("driverRows", { game, misere })) as RowPosition[];

export async function printDriver(description: Description, asked: string): Promise<void> {
  const languages = CHOICES["code-language"];
  const language = languages.find((one) => one === asked.toLowerCase().replace("++", "pp"));
  if (!language) throw new Complaint(`--driver: “${asked}” is not one of ${languages.join(", ")}.`);
  const { function: name, readsInput } = signatureOf(description);
  if (readsInput) note(say("check.row.whole", { name }));
  print(driverFor(language, description, hasDriverInputs(description) ? await rowsOf(description) : undefined));
}

/** The files sort in the driver's order, so that their answers need no rows beside them. */
export async function writeInputs(description: Description, folder: string): Promise<void> {
  // The judge's problems on piles start with the number of tests.
  const tests = description.kind === "stairs" || description.kind === "odd-piles" ? "1\n" : "";
  if (!tests && !signatureOf(description).readsInput)
    throw new Complaint(
      "--inputs writes files only for removal-game, deque, staircase and one-from-each. " +
        "For this game, put your solution in a function and use --driver.",
    );
  const files = (await rowsOf(description)).map(({ row }, index) => ({
    path: join(folder, `${String(index + 1).padStart(2, "0")}.in`),
    data: `${tests}${row.length}\n${row.join(" ")}\n`,
  }));
  for (const { path, data } of files) refuseToLose(path, data);
  await tidily(() => writeWhole(files));
  note(`${folder} has ${files.length} inputs. Run your program on each in order, and check all that it prints.`);
}
