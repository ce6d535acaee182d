### Languages, and the review of a translation.

not-a-language-code = { $text } is not a language code
    .help = use a code such as sv, en or pt-BR; `sankaskepp lang list` shows the languages
    .page = use a code such as sv, en or pt-BR
unknown-language = unknown language `{ $language }`
    .plain = there is no translation into the language { $language }
    .help = use one of { $codes }, or start a translation with `sankaskepp lang new { $language }`
    .page = choose { $choices }

## A file that cannot be read.

message-too-large = this message is past the limit of { $bytes } bytes and { $brackets } brackets
    .help = shorten it
too-many-messages = too much to check: the limit is { $limit } messages
    .help = fix what is listed, and check that this is the right file
not-fluent = this cannot be read as Fluent: { $cause }
fluent-expected-sign = a "{ $sign }" is missing
fluent-no-default = none of the forms is the default
fluent-several-defaults = more than one of the forms is the default
fluent-no-text = the text is missing
fluent-stray-brace = a {"}"} has no {"{"} before it
line-starts-with-tab = this line is indented with a tab, which Fluent cannot read
    .help = indent it with spaces
line-starts-with-odd-space = this line is indented with the special space U+{ $code }, which Fluent cannot read
    .help = delete the indent, and type it again with the space bar
line-starts-with-star = this line starts with a star, which Fluent takes for the * of a default form
    .help = move the text up to the end of the line above, or write {"{\"\"}"} before the star
help-one-default = put a * before exactly one of the forms, as in *[other]
help-text-after-equals = write a text after the =, or {"{ \"\" }"} to remove a sentence from the sheet; delete the line to get the usual text back
help-id-and-text = write `id = text`, leave the id and the $variables as they were, and indent a message's further lines
help-pair-braces = check that each {"{"} has its {"}"}, and that each form such as [one] starts an indented line; a brace to be printed is written {"{\"{\"}"}

## A message that cannot be printed.

message-blank = `{ $id }` is blank
    .help = write a text, or {"{ \"\" }"} and nothing else to remove it from the sheet
message-needed = `{ $id }` is blank, but cannot be removed: something would be left without a name or a description
    .help = write a text, or delete the message to get the usual one back
fault-too-large = in `{ $id }`, with what it refers to, this is past the limit of { $bytes } bytes and { $placeholders } placeholders
    .help = write the text out, with fewer references
fault-variable-in-term = in `{ $id }`, a term cannot see `${ $name }`
    .help = move the variable out into the message
fault-unknown-reference = in `{ $id }`, `{ $name }` is not a message or a term in this language
    .help = write a variable with its $, as in {"{ $name }"}; a message or term that is referred to must be in this language
fault-circle = in `{ $id }`, its references go round in a circle, or deeper than the limit of { $limit }
    .help = write the text out instead
fault-long-number = in `{ $id }`, this number is longer than the limit of { $limit } digits
    .help = write it as plain text
fault-term-arguments = in `{ $id }`, a term takes only named texts and short numbers
    .help = write, for example, {"{ -ship(case: \"genitive\") }"}
fault-function = in `{ $id }`, `{ $name }` cannot be used like this
    .help = the functions are WORDS($shots) and NUMBER($place, type: "ordinal")
marks-are-the-same = `mark-hit` and `mark-miss` are the same letter, { $letter }
    .help = choose two that cannot be taken for each other in handwriting

## A translation held against English.

variable-unknown = `{ $id }` has no variable `${ $name }`
help-meant-name = did you mean `{ $name }`?
help-its-variables = its variables are { $names }
variable-lost = `{ $id }` has lost the variable `${ $name }`
    .plain = a changed text has lost a piece that follows the evening, such as a number or a name
    .help = put {"{"} ${ $name } {"}"} back, so that the text follows the config
    .page = press “Change the words”, which shows where
plural-form-unknown = in `{ $id }`, [{ $form }] is not a plural form
    .help = leave the words in square brackets in English: zero, one, two, few, many, other
number-never-chosen = in `{ $id }`, [{ $form }] is never chosen: only a whole number can be picked out, and not under an ordinal NUMBER
    .help = pick it out with {"{"} ${ $name } ->, and put any ordinal choice inside that one's *[other]
plural-forms-missing = `{ $id }` lacks a plural form that { $language } needs: { $forms }
    .help = add a line for each, like the one that starts with *[
plural-form-as-for = [{ $form }] (as for { $example })
plural-form-single = `{ $id }` has one plural form for `${ $name }`, but { $language } has { $forms }
    .help = give each form a line, as in English, even if the words are the same for every number
message-untranslated = `{ $id }` is untranslated
    .help = translate it; if it is the same in your language, put the line `# same` above it
message-twice = `{ $id }` is written twice
    .help = keep one of them; the last is the one printed
message-missing = `{ $id }` is missing, and prints in English
    .help = add and translate: { $english }
messages-missing =
    the pages in { $language } mix languages: { $ids } { $count ->
        [one] is
       *[other] are
    } missing or untranslated, and will print in English or in the language translated from
    .plain = the translation into { $language } lacks { $count } of the texts on these pages, so they mix languages
    .help = `sankaskepp lang check { $language } --all` lists all that is left, the rule sheet first
    .page = print the kit as it is, or choose another language
more-messages = { $count } more
scorer-mixes-languages = the scorer in { $language } mixes languages, as the translation lacks { $count } of its texts
    .help = `sankaskepp lang check { $language }` lists what is left
    .page = use the scorer as it is, or choose another language
message-unknown = unknown message `{ $id }`, which is never printed
    .help = delete it, or give it the id of the sentence that it is to replace; a message for your own template starts with `{ $prefix }`
source-changed = the source of `{ $id }` has changed since it was translated
    .help = check the translation, then make the comment above it read: { $comment }

## What was written for an earlier release.

messages-renamed = no longer printed, as newer messages have replaced them: { $ids }
    .help = delete what is listed, and translate or reword what is printed instead: { $successors }

## How far a translation has come.

goal-rule-sheet = the rule sheet
goal-standard-kit = the standard kit
goal-own-kit = this config's kit
goal-paper = all the paper
goal-scorer = the scorer
goal-setup = the setup page (optional)
goal-count = { $goal }: { $translated } of { $total }
goal-progress =
    { $goal }: { $translated } of { $total }, { $left ->
        [0] done
       *[other] { $left } left
    }
status-partial = { $goal } can be printed; { $next }
status-complete = all the paper and the scorer: 100 %
wrote-rewording = Wrote { $file }, with the rule sheet first. Reword a sentence, or make it {"{ \"\" }"} to remove it, then run `sankaskepp build`. Delete the messages that you do not change, so that they follow later versions.
help-large-print-only = it is cut short only in large print; find a shorter wording, or an abbreviation
tasks-for-goal = To do next, for { $goal }:
tasks-same = If a message is rightly the same in your language, put the line `# same` above it.
tasks-not-shown = And { $count } more: `sankaskepp lang check { $language } --all` lists everything.
