#!/usr/bin/env node
// The `takeaway` command: its start, and the ways in which it ends.

import { CommanderError } from "commander";
import { cannot } from "../complaints.js";
import { refuseValuesOfSwitches, withBareRowsMarked } from "./flags.js";
import { program } from "./program.js";
import { note } from "./terminal.js";
import { explain } from "./wording.js";

const REFUSED = 2;

function refuse(error: unknown): void {
  note(explain(error));
  process.exitCode = REFUSED;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has had all that it wants.
  if (error.code !== "EPIPE") refuse(cannot("write the output", error));
  process.exit();
});
// With nobody to hear the notes, the work and its status still count.
process.stderr.on("error", () => {});

try {
  refuseValuesOfSwitches(process.argv.slice(2));
  await program().parseAsync(withBareRowsMarked(process.argv));
} catch (error) {
  // Commander has already printed its help or its message.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : REFUSED;
  else refuse(error);
}
