// `takeaway check --driver` and `--inputs`: the rows that a program is tested on.

import "../../words/en/row-check.js";
import { join } from "node:path";
import { ask } from "../../engine/client.js";
import type { RowPosition } from "../../engine/results.js";
import { driver } from "../../listings/drivers.js";
import { rowDriver } from "../../listings/row-drivers.js";
import { keysAt } from "../../model/figure/attributes.js";
import { CHOICES } from "../../model/figure/settings.js";
import { say } from "../../words/say.js";
import { Complaint } from "../complaints.js";
import { writeWhole } from "../files.js";
import { someRow } from "./position.js";
import { note, print, tidily } from "./terminal.js";

const rowsOf = async (game: string | undefined) => (await ask("driverRows", { game })) as RowPosition[];

export async function printDriver(game: string | undefined, asked: string): Promise<void> {
  const languages = CHOICES["code-language"];
  const language = languages.find((one) => one === asked.toLowerCase().replace("++", "pp"));
  if (!language) throw new Complaint(`--driver: “${asked}” is not one of ${languages.join(", ")}.`);
  const { rowGame, program, judge } = await ask("describe", { game, ...keysAt((await someRow(game)) ?? 1) });
  if (rowGame?.problem.readsInput) note(say("check.row.whole", { name: rowGame.problem.function }));
  if (rowGame) print(rowDriver(language, rowGame, await rowsOf(game)));
  else if (program) print(driver(language, { program, judge }));
  else throw new Complaint("This game has no test driver.");
}

/** The files sort in the driver's order, so that their answers need no rows beside them. */
export async function writeInputs(game: string | undefined, folder: string): Promise<void> {
  const rows = await rowsOf(game);
  const { rowGame } = await ask("describe", { game, ...keysAt(rows[0] as RowPosition) });
  if (!rowGame?.problem.readsInput)
    throw new Complaint("This game's judge calls a function, and has no input files. Use --driver.");
  const files = rows.map(({ row }, index) => ({
    path: join(folder, `${String(index + 1).padStart(2, "0")}.in`),
    data: `${row.length}\n${row.join(" ")}\n`,
  }));
  await tidily(() => writeWhole(files));
  note(`${folder} has ${files.length} inputs. Run your program on each in order, and check all that it prints.`);
}
