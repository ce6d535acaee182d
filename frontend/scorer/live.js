// Keeps a page up to date, and sends its forms without leaving it. The server knows the rules;
// everything works as plain links and forms too.

import { keepUpToDate } from "./contact.js";
import { sendFormsByScript } from "./forms.js";
import { keepNamesApart } from "./names.js";
import { startSending } from "./outbox.js";
import { showTray } from "./tray.js";

showTray();
sendFormsByScript();
startSending();
keepNamesApart();
keepUpToDate();
