### The setup page's folder, its downloads and its scorer.

config-changed-meanwhile = { $file } has been changed by another program since the page read it, so nothing was saved
    .help = load the page again to see that change, and then make yours once more
config-write-protected = { $file } is write-protected, so nothing was saved
    .help = allow writing in the file's properties, and save again
file-out-of-bounds = the page does not open { $file }, which is hidden or outside the evening's folder
    .help = drop the file on the page, or put a copy of it in that folder

## Dropped files.

dropped-too-large = the file is larger than the limit of { $megabytes } MB
    .help = check that it is the right file, or use a smaller one
dropped-no-picture = the file is not a picture that this browser can show
    .help = open the picture and save it as PNG or JPEG
dropped-pdf = { $file } is a PDF, and neither names nor a logo can be taken from one
    .help = copy the names and paste them here, or save the logo as a picture
dropped-unknown = { $file } is not a guest list, a picture, a font or saved settings
    .help = if it has the names, copy them and paste them here
dropped-translation = { $file } is a translation, which the program reads from the evening's folder
    .help = put it in a folder named `locales` beside { $config }, and start sankaskepp again
dropped-template = { $file } is taken for a template of the rules, which the program reads from the evening's folder
    .help = save it as `templates/rules.md` beside { $config }; if it has the names, copy them and paste them here
dropped-no-font = the file is not a TrueType or OpenType font
    .help = use a file that ends in .ttf, .otf or .ttc; a zip file has to be unpacked first
dropped-too-many = the evening's folder already has { $most } such files
    .help = remove those that you no longer use, and try again

## Starting the scorer, from the page or with `serve`.

scores-were-set-aside = the earlier scores are now in { $file }
    .help = keep that file until you are sure that you do not want them back
usual-port-taken = another program has port { $port }, so the printed code does not lead here
    .help = close that program, which may be another sankaskepp, and start the scorer again; or let the guests scan the code on this screen
address-has-changed = this computer's address has changed to { $address }
    .help = a code with the old address no longer works: let those guests scan the new one
config-not-opened = { $file } could not be opened, and your settings are as they were
    .help = check that it is the right file, or fix it in a text editor
translation-misnamed = the name { $file } does not say which language the file is in
    .help = name it after the language's code, such as fi.ftl or pt-BR.ftl
upload-lost = the file did not arrive
    .help = choose it again

## `open`, and what the page's server refuses.

own-folder-not-made = the folder { $folder } could not be made: { $cause }
    .help = put a file named `tournament.yaml` beside the program, which then uses that folder
enter-closes-window = Press Enter to close this window.
open-keep-running = That is the setup page for { $file }. Leave this window open while you use it; Ctrl+C stops.
browser-not-opened = no browser could be opened
    .help = copy the address above into your browser
setup-stopped = the setup page stopped: { $cause }
    .help = run `sankaskepp open` again
setup-address-refused = this is not the setup page's address, which is new each time
    .help = use the one that sankaskepp showed when it started, on the same computer
request-too-large = that is more than the limit of { $megabytes } MB
    .help = check that it is the right file or text, or use a smaller one

## Downloads.

download-outdated = the kit has been changed since this page was drawn
    .help = try again
sheet-of-nobody = there is no such player
    .help = choose a letter from A to { $last }
results-without-scores = there are no scores yet
    .help = start the scorer and enter the results; after an evening on paper, print diplomas to fill in

## The editor for the kit's words.

wording-not-understood = the change to the text could not be read
    .help = load the page again, and make the change once more
wording-not-one-message = the field must hold one message, which starts with `{ $id } =`
    .help = put that back at the start, and indent every further line
