// What goes with a row's listing.

import { learn } from "../learnt.js";

export const rowCode = learn({
  "rowCode.cost": "O({time}) time, O({space}) space",
  "rowCode.slow": "This would time out on the judge’s {count} values. Submit the {solver} solver.",
  "rowCode.deep": "This may overflow the stack on the judge’s {count} values. Submit the {solver} solver.",
});
