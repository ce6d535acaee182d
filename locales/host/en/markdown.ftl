### A host's template and its Markdown.

template-broken = the template is broken: { $cause }
template-name-undefined = the template uses a name that is undefined
help-compare-template = see the template that `sankaskepp template` writes; the variables are { $variables }
    .page = Fix the file templates/rules.md, or move it away to get the built-in rules.
template-cannot-run = cannot run the template: { $cause }
    .help = close some other programs, and try again
template-too-slow = the template runs past the limit of { $most }ms
    .help = look for a list that is built from itself
template-too-many-steps = the template runs past the limit of { $most } steps
    .help = look for a loop or a macro that runs too many times
rules-too-large = the rules grow past the limit of { $most } bytes
    .help = { template-too-many-steps.help }
template-tag-too-long = the template is past the limit of { $bytes } bytes in a tag and { $branches } `elif`s
    .help = check that the tag and its quotation marks are closed, or split it

template-ignores-ships = the template never looks at `ships`, so its rules leave out the fleet
template-ignores-house-rules = the template never looks at `house_rules`, so the config's house rules are not printed
template-ignores-drinks-note = the template never looks at `drinks_note`, so whatever it says of drinks is still printed
help-use-variable = move the file away, as `house_rules` and reworded sentences need no template; or start again from `sankaskepp template`; or use `{ $variable }` in yours
    .page = { help-compare-template.page }
template-ignores-format = the template never looks at { $variables }, so its rules may describe another kind of evening, such as one where everyone meets everyone
    .help = move the file away, as `house_rules` and reworded sentences need no template; or start again from `sankaskepp template`; or use those variables in yours
    .page = { help-compare-template.page }

rules-are-blank = the template leaves the rule sheet blank
    .help = write some text in it, or delete it to get the built-in one
nested-too-deep = lists and quotations are nested past the limit of { $most } levels
    .help = flatten them
table-too-large = a table is past the limit of { $columns } columns and { $cells } cells
    .help = make it smaller
not-a-figure = { $name } is not a figure
    .help = the figures are `example`, `fleet` and `fold`; pictures from files cannot be printed
figure-not-described = this figure has no description
    .help = write one between the square brackets, for those who cannot see it
no-fleet-to-draw = the template draws the fleet, but the config has no `ships`
    .help = put the figure between `{"{% if ships %}"}` and `{"{% endif %}"}`

## Words that are not printed

words-left-out = { $text } is not printed
    .help = Markdown takes it for a part of the marks beside it; delete it, or give it a paragraph of its own
cell-too-many = { $text } is not printed, as its row has more cells than the table's heading
    .help = add a column to the table's first two lines, or write \| for a bar within a cell
taken-for-definition = { $text } is not printed, as Markdown takes it for the address of a link
    .help = put a backslash before the first bracket, as in \[Prize]: cake
anchor-left-out = { $text } is not printed, as paper has no use for an anchor
    .help = delete it; a comment is written {"{# like this #}"}
comment-runs-on = this comment goes on to line { $line }, and nothing up to there is printed
    .help = close it with `{ $end }` before the next one begins
comment-not-closed = this comment is never closed, so its text is printed
    .help = close it with `{ $end }`
figure-in-text = a figure cannot be drawn in a heading or a table, so only its description is printed
    .help = give it a paragraph of its own
item-renumbered = item { $typed } is printed as number { $printed }
    .help = number the items in order; if the number is a part of the text, write { $typed }\. instead

## Markup that is printed

raw-markup = { $text } is printed as it is written
    .help = delete it, or put a backslash before each sign that is meant to be seen
raw-emphasis = { $text } gives no emphasis here, and is printed
    .help = put the same marks at both ends, close to the text, as in **bold**; or put a backslash before each to keep it
raw-struck-out = text cannot be struck out, so it is printed with its { $text }
    .help = delete the text, or hide it in a comment: <!-- like this -->
raw-footnote = the rule sheet has no footnotes, so { $text } is printed
    .help = put the note in the text, in parentheses
raw-task-box = the rule sheet has no tick boxes, so { $text } is printed
    .help = delete the brackets, or put a backslash before the first to keep them
raw-html = { $text } is printed as it is written
    .help = of HTML, only <b>, <strong>, <i>, <em> and <br> work; delete it, or put a backslash before each < to keep it
raw-entity = { $text } is printed as it is written
    .help = type the character itself
raw-table = this line is not read as a part of a table, so its { $text } is printed
    .help = under the heading's row, write a line such as |---|---| with as many cells, and leave no empty line between the rows
raw-line-start = { $text } starts no heading, item or box here, and is printed
    .help = put a space after it and an empty line above it, and do not indent it; or put a backslash before it to keep it
code-not-closed = this block of code is never closed, so what follows is printed as it is written
    .help = end it with a line of the same three marks
markup-in-value = this is put in as plain text, so the markup in it is printed
    .help = give each message its own {"{{ }}"}; for Markdown from a macro or a variable, add `| safe`

## The text that a message was translated from
