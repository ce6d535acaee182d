// Starts the scorer on the site.

import { startScorer } from "./scorer/shell.js";

startScorer();
