// The question: a game and its piles or its row.

import "../../styles/form.css";
import "../../words/en/form.js";
import "../../words/en/solvers.js";
import { done } from "../../model/figure/requests.js";
import type { Fields } from "../../model/form/fields.js";
import { Form } from "../../model/form/form.js";
import { type Listing, Picker } from "../../model/form/picker.js";
import { Button, Select } from "../../ui/controls.js";
import { say } from "../../words/say.js";
import type { Panel } from "../panel.js";
import { pasteWithBreaks, settleFields } from "./fields.js";
import { ownRuleFields } from "./own-rule.js";
import { gamePicker, showPicker } from "./picker.js";
import { pileFields, pileLinks, remarks } from "./piles.js";
import { rowInputs, underRow } from "./rows.js";

export const form: Panel<{ fields: Fields; listing: Listing | undefined }> = {
  // It is drawn at once, and so needs no room kept for it.
  height: () => 0,
  ask: (model) => done({ fields: model.use(Form).fields(), listing: model.use(Picker).listing() }),
  draw({ fields, listing }, model, { has }) {
    const form = model.use(Form);
    // A whole view has places of its own for the solver and the rule.
    const isAlone = !has("tabs");
    const isOnRow = fields.rowFields.length > 0;
    const look = isOnRow ? `single row-of-${fields.rowFields.length}` : fields.piles.length > 1 ? "several" : "single";
    return (
      <>
        <div class={`fields ${look}`} onPaste={pasteWithBreaks}>
          {gamePicker(fields, listing, model)}
          {isOnRow ? rowInputs(fields, form) : pileFields(fields, form)}
          {isAlone && (
            <Select
              id="solver"
              look="field"
              label={say("form.solver")}
              options={fields.solvers.map((solver) => [solver, say(`solver.${solver}`)])}
              chosen={fields.solver}
              choose={(solver) => form.solve({ solver })}
            />
          )}
          <Button class="primary" action={() => form.solve()}>
            {say("form.solve")}
          </Button>
        </div>
        {isOnRow ? underRow(fields, form) : remarks(fields, form)}
        {!isOnRow && pileLinks(fields, form)}
        {isAlone && ownRuleFields(fields, form)}
      </>
    );
  },
  settle(element, { fields }, model) {
    showPicker(element);
    settleFields(element, fields, model);
  },
};
