### Guest lists.

expected-players = expected a list of names or a `file`, but found { $found }
    .help = write `players: [Anna, Bo]` or `players: {"{"}file: guests.csv{"}"}`
    .page = Type the names, or drop a file with them.
file-for-names = expected names, but found { $found }
    .help = to read them from a file, write `players: {"{"}file: { $file }{"}"}`
    .page = To read them from a file, drop the file itself here.
expected-mix = expected `true` or one column, but found { $found }
    .help = write `mix: true` to shuffle the guests, or a column's heading, as in `mix: Department`
expected-reply = expected one column or `false`, but found { $found }
    .help = write the heading of the column that says who plays, as in `reply: Coming`, or `reply: false` if none does
too-few-players = a tournament needs at least { $least } players, but this has { $count }
    .help = add names with commas between them, or write `players: 4` for lines to fill in
    .page = Add more names, or print lines to fill in.
too-few-present = a tournament needs at least { $least } players who are not absent
    .help = remove `absent` from a guest, or put a newcomer in their place
    .page = Bring a guest back, or add a newcomer.
too-many-players = { $count } players are more than the limit of { $most }
    .help = split the guests between tournaments, each with a config of its own
    .page = Split the guests between several tournaments.

## Text that cannot be read as a list.

list-too-large = the list has over { $rows } rows, { $columns } columns or { $cells } filled cells, and a tournament has a limit of { $players } players
    .help = check that this is the right file, or copy the guests to a list of their own
list-open-quote = a quotation mark is never closed
    .help = close it, or remove it
list-is-prose = this is running text, not a list of names
    .help = write one name on each line, and nothing else
list-is-chat = this is a chat's messages, not a list of names
    .help = copy only the message that holds the list, or write one name on each line
list-is-data = this is a web page, a contact card or a program's data, not a list of names
    .help = export it as CSV, or write one name on each line

## Which sheet and column.

list-column = { $letter } ({ $text })
list-no-such-sheet = there is no sheet { $asked }
    .help = choose { $sheets }
list-has-no-sheets = this file is not a workbook, so it has no sheet { $asked }
    .help = remove `sheet`
    .page = The whole file is read.
list-other-sheet = the names are taken from the sheet { $taken }, but there may be names in { $others } too
    .help = to choose, add `sheet: { $taken }` or `sheet: { $other }` beside `file`
    .page = If that is wrong, choose another sheet.
list-no-such-column = there is no column { $asked }
    .help = choose { $columns }, by its letter or its heading
list-no-column-to-mix = there is no column { $asked } to mix the guests by
    .help = choose { $columns }, by its letter or its heading; or write `mix: true` only to shuffle them
    .page = The list has { $columns }. Mix by another column, or change the order yourself.
list-no-reply-column = there is no column { $asked } to take the replies from
    .help = choose { $columns }, by its letter or its heading; or write `reply: false` to take everybody
    .page = The list has { $columns }. Choose another column for the replies.
list-which-column = { $count } columns hold words, and no header says which are the names
    .help = add `column` beside `file`, with { $columns }; or add a first row with `Name`, or `First name` and `Last name`, over the right columns
    .page = Choose the column that holds the names.
list-nameless-columns = no column holds names
    .help = check that the form asked for them, and that this is the right file; or add `column` beside `file`
    .page = Check that the form asked for them, or choose a column all the same.
list-other-column = the names are taken from column { $taken }, but { $others } also has { $names }
    .help = beside `file`, `column: { $own }` confirms it, `column: { $other }` takes the others instead, and `column: { $both }` joins them into one name; if they play too, give each a row
    .page = If that is wrong, choose other columns. If they play too, add them.
list-no-names = the names are taken from column { $taken }, though nothing says that it holds names
    .help = put the heading `Name` over the right column, or add `column` beside `file`
    .page = If that is wrong, choose another column.
list-joined = each row is taken for one person's given name and surname, as in { $example }
    .help = beside `file`, `column: [{ $given }, { $surname }]` confirms it, `column: [{ $surname }, { $given }]` turns the names round, and `column: { $given }` takes one part; if they are two people, give each a line
    .page = If that is wrong, choose the columns. If they are two people, give each a line.

## Rows that are left out. Each has $names and their $count.

list-name-and-cell = { $name } ({ $cell })
list-more = { $count } more
list-title = { $names } { $count ->
        [one] is taken for a title, not a player
       *[other] are taken for titles, not players
    }
    .help = delete the row; if it is a player, make the row like the others, or list the names in the config instead
    .page = If it is a player, add the name.
list-header = the row with { $names } is taken for the columns' headings, not a player
    .help = put the heading `Name` over the names; if it is a player, do that in a new first row
    .page = { list-title.page }
list-total = { $names } { $count ->
        [one] is taken for a total, not a player
       *[other] are taken for totals, not players
    }
    .help = { list-title.help }
    .page = { list-title.page }
list-note = { $names } { $count ->
        [one] is taken for a note, not a player
       *[other] are taken for notes, not players
    }
    .help = { list-title.help }
    .page = { list-title.page }
list-nameless = { $names } { $count ->
        [one] has no name, and is
       *[other] have no names, and are
    } left out
    .help = fill in the name, or delete the row
    .page = { list-title.page }
list-other-section = { $names } { $count ->
        [one] stands in another section, and is
       *[other] stand in other sections, and are
    } left out
    .help = if they play, delete the title and the headings above them
    .page = If they play, add them.
list-hidden = { $names } { $count ->
        [one] is in a row that is hidden or filtered out, and is
       *[other] are in rows that are hidden or filtered out, and are
    } left out
    .help = if they play, show the rows or clear the filter, and save the workbook again
    .page = { list-other-section.page }

## Replies.

# $column is "none" where the reply stands beside the name or above it.
list-declined = { $names } declined, and { $count ->
        [one] is
       *[other] are
    } left out{ $column ->
        [none] {""}
       *[other] , going by column { $column }
    }
    .help = if they are coming after all, change the reply in the list{ $column ->
        [none] {""}
       *[other] ; beside `file`, `reply` chooses another column, and `reply: false` takes everybody
    }
    .page = If they are coming after all, add them.
list-unsure = { $names } { $count ->
        [one] has not said yes, but counts as a player
       *[other] have not said yes, but count as players
    }
    .help = for those who are not coming, write no as their reply, or remove them
    .page = Remove those who are not coming.
list-unknown-reply = { $names } { $count ->
        [one] counts as a player
       *[other] count as players
    }, though column { $column } says neither yes nor no
    .help = write yes or no there; beside `file`, `reply` chooses another column, and `reply: false` takes everybody
    .page = { list-unsure.page }
list-declining-remark = { $names } { $count ->
        [one] counts as a player
       *[other] count as players
    }, though a remark in column { $column } may mean no
    .help = delete the row of anybody who is not coming
    .page = Remove anybody who is not coming.
list-unexplained-no = { $names } { $count ->
        [one] counts as a player
       *[other] count as players
    }, though column { $column } may mean no
    .help = if that column says who plays, add `reply: { $letter }` beside `file`; if not, give `reply` the right column, or `false`
    .page = If that column says who plays, choose it for the replies.
list-second-reply = { $names } replied more than once, and only the last reply counts
    .help = if two people have one name, add an initial to one of them
    .page = If two people have one name, add the other.

## Why a row is left out, in a few words that stand beside it.

row-layout = not a name
row-header = headings
row-above = above the list
row-other-section = another section
row-nameless = no name
row-duplicate = already in the list
row-title = a title
row-total = a total
row-note = a note
row-hidden = hidden or filtered out
row-second-reply = replied twice
row-declined = declined

## What `check` says of a list.

check-label-reply = Replies
check-label-left-out = Left out
check-reply = column { $column }
check-left-out = { $rows }
check-row = row { $number } { $text } ({ $reason })

## Names that may be wrong.

list-several = { $names } { $count ->
        [one] shares
       *[other] share
    } a line or a cell with others, and each is taken for a player
    .help = if that is wrong, write one player on each line, with & between two who play as one
list-from-sentence = { $names } { $count ->
        [one] is
       *[other] are
    } picked out of a line with other words
    .help = if that is wrong, write one name on each line, and nothing else
    .page = Correct any name that is wrong.
list-without-remark = { $names } { $count ->
        [one] is
       *[other] are
    } printed without the remark in brackets
    .help = if it is part of the name, remove the brackets
    .page = If it is part of the name, type it in again.
list-maybe-remark = { $names } { $count ->
        [one] is
       *[other] are
    } printed with the brackets
    .help = if they hold a remark, delete it
list-maybe-two = { $names } { $count ->
        [one] counts as one player
       *[other] count as one player each
    }
    .help = if they are two, put a comma between them, or give each a line
list-maybe-note = { $names } { $count ->
        [one] counts as a player
       *[other] count as players
    }
    .help = if it is a note, delete the row
list-maybe-title = { $names } { $count ->
        [one] counts as a player
       *[other] count as players
    }, though the row is unlike the rest
    .help = if it is a title, delete the row, or put a header such as `Name` below it
    .page = If it is a title, remove it.
list-maybe-total = { $names } { $count ->
        [one] counts as a player
       *[other] count as players
    }, though the row has the sum of those above it
    .help = if it is a total, delete the row
    .page = If it is a total, remove it.
list-only-address = { $names } { $count ->
        [one] is an address, and would be printed as the player's name
       *[other] are addresses, and would be printed as the players' names
    }
    .help = write the name instead
list-turned = the surname is taken to stand before the comma, which gives { $names }
    .help = if that is wrong, write the names as they should be printed, one on each line
list-unknown-language = { $names } { $count ->
        [one] gets
       *[other] get
    } the kit's language, as there is no translation into theirs
    .help = write a language's code, such as `en` or `de`, or leave the cell empty
    .page = Choose a language for them, if another suits better.
list-encoding = the file is not saved as Unicode, so the spelling of { $names } is a guess ({ $encoding })
    .help = if anything is misspelt or missing, save the file as UTF-8, which Excel calls "CSV UTF-8", or as a workbook
