### Laying out the pages, their fonts and the logo.

address-too-long-for-code = the scorer's address does not fit in a QR code: { $cause }
    .help = use a shorter address
table-row-too-tall = a row of a table is taller than the page
    .help = split its text over several rows
too-many-pages = the kit would have { $pages } pages or more, past the limit of { $limit }
    .help = use a smaller grid or fewer players, or print one player at a time with `--only player:A`
    .page = use a smaller grid or fewer players
large-print-grid-too-large = a grid of { $grid } has no room in large print
    .help = on this paper, large print has room for { $columns } columns and { $rows } rows
large-print-protocol-too-large = a protocol for { $players } players has no room in large print
    .help = it holds { $most } who all meet or have no names, so divide them into groups, or give large print only to the guests who need it
label-cut-short = `{ $id }` is too long for its place, and is cut short
    .plain = a text is too long for its place, and is cut short
    .help = find a shorter wording, or an abbreviation
    .page = click it on the sheet, and find a shorter wording
pdf-not-written = the PDF could not be written: { $cause }
    .help = please report this, with your config
    .page = please report this, with the evening's settings

font-forbids-embedding = the licence of { $file } does not let a part of it be embedded in a PDF
    .help = use a font that allows embedding, such as one of the Noto fonts
font-unreadable = { $file } is damaged, or is not a font with outlines
    .help = use a whole .ttf, .otf or .ttc file; web fonts and colour fonts cannot be printed
font-damaged = the font { $font } is damaged, and cannot be embedded: { $cause }
    .help = list a whole font with the same characters first under `fonts` in the config
    .page = install the font again, or write the text without the characters that need it

stand-in-name = no font has all of the name of player { $letter }, { $text }, so it is printed as { $printed }
stand-in-title = no font has all of the title, { $text }, so it is printed as { $printed }
stand-in-date = no font has all of the date, { $text }, so it is printed as { $printed }
stand-in-help = write it in by hand; or list a font that has it under `fonts` in the config, and run `sankaskepp results --pdf`
    .page = write it in by hand

font-tables-unreadable = its tables cannot be read

missing-character = no font has the character { $character } (U+{ $code }) in { $place }
    .help = install a font that has it and may be embedded, such as one of the Noto fonts, or list a font file under `fonts` in the config; or write the text without it
    .page = add a font that has it, such as one of the Noto fonts, or write the text without it
help-missing-emoji = a colour emoji font cannot be printed; install one in black and white, such as Symbola, or list its file under `fonts` in the config; or write the text without it
    .page = write the text without it, or add a font with emoji in black and white, such as Symbola
decoration-left-out = no font has { $decoration }, so { $place }, is printed without it
    .help = to print it, list a font with emoji in black and white, such as Symbola, under `fonts` in the config
    .page = to print it, add a font with emoji in black and white, such as Symbola
place-name = the name of player { $letter }, { $text }
place-title = the title, { $text }
place-date = the date, { $text }
place-house-rule = a house rule, { $text }
place-message = the message `{ $id }`
    .plain = the translation
place-template = the template
place-config = the config
    .plain = the settings
