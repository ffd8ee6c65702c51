// `takeaway check`.

import "../../api.js";
import { stripVTControlCharacters } from "node:util";
import { ask } from "../../engine/client.js";
import { isOfInputs } from "../../model/check/wrong-row.js";
import { namesSide } from "../../model/pattern/guess.js";
import { Complaint } from "../complaints.js";
import { answersReport, bareGuessReport, guessReport, rowsReport } from "./check-report.js";
import { refuseUnknownEnding } from "./doubts.js";
import { printDriver, writeInputs } from "./driver.js";
import type { Flags } from "./flags.js";
import { playersOf } from "./players.js";
import { described } from "./position.js";
import { note, print, readText, withProgress } from "./terminal.js";

const WRONG_ANSWER = 1;

interface CheckOptions {
  answers?: string;
  of?: string;
  from?: string;
  win?: string;
  loss?: string;
  column?: string;
  driver?: string;
  inputs?: string;
  json?: boolean;
}

async function readAnswers(path: string): Promise<string> {
  if (path === "-" && process.stdin.isTTY) {
    const end = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
    note(`Paste your program's answers, then press ${end} on a new line.`);
  }
  // Some programs colour their output even in a pipe.
  return stripVTControlCharacters(await readText(path));
}

export async function run(file: string | undefined, attributes: Flags, options: CheckOptions): Promise<void> {
  const { game, guess, "up-to": upTo } = attributes;
  const { of, from, win, loss, column, driver, inputs, json } = options;
  const given = [file, options.answers, guess].filter((source) => source !== undefined);
  if (given.length > 1) throw new Complaint("Give only one thing to check: a file, --answers or --guess.");
  if ([given[0], driver, inputs].filter((job) => job !== undefined).length > 1)
    throw new Complaint("Give --driver or --inputs alone. Then run your program, and check what it prints.");
  if (driver !== undefined) return printDriver(await described(attributes), driver);
  if (inputs !== undefined) return writeInputs(await described(attributes), inputs);
  const players = playersOf(attributes);
  const answers = guess === undefined ? (options.answers ?? (await readAnswers(file ?? "-"))) : undefined;
  const question = { game, misere: "misere" in attributes, answers, of, from, win, loss, column, guess, upTo };
  const result = await withProgress((progress) => ask("check", question, progress));
  if ((result.firstWrong ?? result.laterWrong) !== null) process.exitCode = WRONG_ANSWER;
  else if (answers !== undefined) refuseUnknownEnding(result, answers);
  if (json) print(JSON.stringify(result));
  else if (guess !== undefined && !namesSide(guess)) {
    const turned = { ...question, guess: `loses when ${guess.trim()}` };
    const opposite = result.idea
      ? await withProgress((progress) => ask("check", turned, progress)).catch(() => undefined)
      : undefined;
    print(bareGuessReport(result, opposite, players));
  } else if (answers === undefined) print(guessReport(result, players));
  else if (isOfInputs(result)) print(rowsReport(result, answers, await described(attributes)));
  else {
    const isStartUnsure = result.firstWrong !== null && !result.numbered && from === undefined;
    const fromZero = isStartUnsure && (await ask("check", { ...question, from: 0 }).catch(() => undefined));
    const isRightFromZero = Boolean(fromZero && fromZero.wrong === 0);
    print(answersReport(result, { answers, of, isStartUnsure, isRightFromZero }, players));
  }
}
