// The offer of a test driver in each language, and the one that was copied.

import "../../words/en/check.js";
import "../../words/en/row-check.js";
import "../../words/en/saving.js";
import type { VNode } from "preact";
import { hasDriverInputs } from "../../engine/checking.js";
import type { Description, RowPosition } from "../../engine/results.js";
import { driverFor, signatureOf } from "../../listings/driver-choice.js";
import { LANGUAGES } from "../../listings/languages.js";
import type { Signature } from "../../listings/row-drivers.js";
import { Check } from "../../model/check/check.js";
import type { Model } from "../../model/figure/model.js";
import { CHOICES } from "../../model/figure/settings.js";
import { Button } from "../../ui/controls.js";
import { say } from "../../words/say.js";

type Language = keyof typeof LANGUAGES;

function titleOf(language: Language): string {
  return say("check.driver.in", { language: LANGUAGES[language].name });
}

export function driverOffer(
  description: Description | undefined,
  rows: RowPosition[] | undefined,
  model: Model,
): VNode {
  const isReady = description && (rows || !hasDriverInputs(description));
  const sourceIn = isReady ? (one: Language) => driverFor(one, description, rows) : undefined;
  const check = model.use(Check);
  const isForGame = check.driver && sourceIn?.(check.driver.language) === check.driver.source;
  const { language, source, outcome } = (isForGame && check.driver) || {};
  const shownBy = ({ target }: Event): Element =>
    (target as Element).closest(".stack")?.querySelector(".source") as Element;
  const { function: called, readsInput }: Partial<Signature> = description ? signatureOf(description) : {};
  const isPlain = language === "javascript" || (readsInput && language !== "java");
  const name = isPlain ? `function ${called}` : `class ${readsInput ? "Main" : "Solution"}`;
  return (
    <>
      <div class="row drivers" role="group" aria-labelledby="drivers">
        <p id="drivers">{say("check.driver")}</p>
        <div class="row">
          {CHOICES["code-language"].map((one) => (
            <Button
              class="link"
              aria-label={titleOf(one)}
              action={sourceIn && ((event) => check.copyDriver(one, sourceIn(one), shownBy(event)))}
            >
              {LANGUAGES[one].name}
            </Button>
          ))}
        </div>
      </div>
      <div class="driver" hidden={!language}>
        {outcome && (
          <p data-spoken="">
            <b>{outcome === "copied" ? say("check.driver.copied") : `${say("copy.selected")}.`}</b>{" "}
            {say("check.driver.use", { name })} {readsInput && say("check.row.whole", { name: `${called}(a)` })}
          </p>
        )}
        {/* The inner box is always there, so that selecting it holds the code that is drawn next. */}
        <div class="source">
          <div>
            {language && (
              <pre class="scrolls" tabIndex={0} role="group" aria-label={titleOf(language)}>
                <code>{source?.trim()}</code>
              </pre>
            )}
          </div>
        </div>
      </div>
    </>
  );
}
