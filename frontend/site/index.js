// Starts the setup page on the site.

import { startSetup } from "./setup/shell.js";

startSetup();
