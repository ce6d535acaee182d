// Starts the single file, which is the setup page unless its address is the scorer's.

import { offerInlinedLicences } from "./licences.js";
import { keepScoreIfAsked } from "./scorer/shell.js";
import { startSetup } from "./setup/shell.js";

offerInlinedLicences();
if (!keepScoreIfAsked()) startSetup();
