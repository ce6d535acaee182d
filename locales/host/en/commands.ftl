### The command line: its errors, and what each command reports.

## `init --minutes`.

# `$tables` is 0 if the host gave no number.
init-nothing-fits = no evening for { $players } players fits in { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }{ $tables ->
        [0] {""}
        [one] {" "}on 1 table
       *[other] {" "}on { $tables } tables
    }, so nothing is written
    .help = allow { $ways }
init-few-matches = there is not time for everybody to play { $enough } matches
    .help = allow { $ways }
init-way-to-fit = { $minutes } minutes on { $tables ->
        [one] 1 table
       *[other] { $tables } tables
    } for { $matches ->
        [one] 1 match
       *[other] { $matches } matches
    } each
output-unwritable = cannot write the output: { $cause }
    .help = check that the disk is not full
config-misnamed = { $file } is not read, so this is the standard tournament
    .help = rename it to { $wanted }

## Wrong usage.

usage-unknown-command = there is no command '{ $command }'
usage-unknown-argument = unexpected argument '{ $argument }'
usage-missing-arguments = the command needs { $arguments }
usage-missing-value = `{ $argument }` needs a value
usage-invalid-value = invalid value '{ $value }' for `{ $argument }`
usage-repeated = `{ $argument }` is given more than once
usage-conflict = `{ $argument }` cannot be used with { $others }
usage-wrong = the command cannot be read: { $cause }
help-usage = see `sankaskepp --help`, or add `--help` after the command
help-usage-meant = did you mean `{ $meant }`?
help-usage-values = use { $values }
help-usage-number = write a whole number, in digits

## build

paper-one-side =
    { $sheets ->
        [one] 1 sheet
       *[other] { $sheets } sheets
    }
paper-both-sides = { paper-one-side } ({ $pages } pages, printed on both sides)
wrote-pdf = Wrote { $file }: { $paper }
build-duel-summary = A duel for two, with the rules on the sheets. Print one language, at actual size.
duel-has-no-names = a duel's sheets have no names, so `--players` has no effect
    .help = leave `--players` out
build-summary =
    { $players } players, { $matches ->
        [one] 1 match
       *[other] { $matches } matches
    }. Print one language, at actual size.
build-needs-serve = For the QR code to work, run `sankaskepp serve --lan` on the night.
build-opens-site = The QR code opens the scorer at { $site }. It needs no laptop, and the scores stay on the phone that keeps them.
code-has-own-group = all the names do not fit in one QR code, so each group's code has that group's names, and letters for the others
    .help = that is enough to keep the score at a table; with first names alone, all may fit
code-has-letters = the names do not fit in the QR code, so the scorer shows letters
    .help = shorten the names, or play in groups, which get a code each; names can also be typed in on the phone
group-code-has-letters = a group's names do not fit in its QR code, so the scorer shows letters there
    .help = shorten the names, or play in more groups; names can also be typed in on the phone
finals-code-has-letters = the names do not fit in the QR code for the finals, which shows letters
    .help = shorten the names, or keep the score of the finals on a phone that has them
code-has-short-title = the whole title does not fit in the QR code, so the scorer shows the start of it
    .help = shorten the title
code-has-short-date = the whole date does not fit in the QR code, so the scorer shows the start of it
    .help = shorten the date
scores-not-compared = the kit was not compared with the scores: { $cause }
needless-lan = `--lan` changes nothing, as the QR code does not lead to `serve`
    .help = write `scorer: true` in the config
progress-laying-out = Laying out the pages ...
progress-writing = Writing page { $page } of { $pages } ...
watch-waiting = Watching for changes; Ctrl+C stops.
watch-waiting-after-error = The last good kit is left as it is. { watch-waiting }

## build --only

part-unknown = { $part } is not a part of the kit
    .help = the parts are rules, protocol, players, player:B, group:2, table:2, host, finals, spare, diplomas, duel and changed
part-group-not-number = { $part } names no group
    .help = a group is given by its number, as in group:2
part-no-host-page = there is no host's page, as this evening has no groups
    .help = set `groups` in the config, or print the standings with `--only protocol`
part-no-finals = this evening has no finals
    .help = write how many go on in the config, as in `finals: 2`
part-no-groups = there is no group { $group }, as this evening has no groups
    .help = set `groups` in the config, or leave out `--only` to print the whole kit
part-no-such-group = there is no group { $group }
    .help = use a number from 1 to { $groups }
part-table-not-number = { $part } names no table
    .help = a table is given by its number, as in table:2
part-no-such-table = there is no paper for table { $table }
    .help = { $tables ->
        [1] this evening has paper only for table 1
       *[other] use a number from 1 to { $tables }
    }
part-several-players = several players are called { $name }
    .help = use a letter: `--only player:{ $first }` or `--only player:{ $second }`
part-absent-player = player { $letter } is absent, and has no sheet
    .help = if the guest is coming after all, take `absent` out of their line in the config
part-no-such-player = there is no player { $name }
help-meant-player = did you mean { $name }?
help-player-letters = use a name from the config, or a letter from A to { $last }

## template and lang

wrote-template = Wrote { $file }. It sets the order of the rule sheet: edit it, then run `sankaskepp build`. To reword or remove a sentence you need no template: use `sankaskepp open`, or `sankaskepp lang new en` for a file.
wrote-translation = Wrote { $file }. Translate it from the top, where the rule sheet is, then run `sankaskepp lang check { $language }` and `sankaskepp build --lang { $language }`.
language-status = { $status }  –  { $origins }
language-built-in = built in
language-model-translated = built in (model-translated)
trial-rules-too-long = the rules are too long for one page, and run over to another
    .help = shorten the messages that start with `rules-`
trial-longest-rules-too-long = with groups and finals, the rules can be too long for one page
    .help = { trial-rules-too-long.help }

## results

results-none-yet = there are no scores in { $file } yet
    .help = `sankaskepp serve` keeps them; after an evening on paper, `sankaskepp build --only diplomas` prints diplomas to fill in
evenings-line = { $number }: { $evening }.
evenings-played = Played { $time }.
evenings-none = No evening has been played yet.
evenings-how-to-fetch = `sankaskepp results --evening N` gives the results of evening N; add `--pdf` for the diplomas.
wrote-file = Wrote { $file }
results-place = Place
results-points = Points
results-hits = Hits
results-played = Played
results-group = Group
results-in-group = In group
results-each = ({ $whole }.{ $fraction })
results-player = Player
results-has-left = (has left)
results-struck = Struck out: { $letter } { $name }
results-struck-unnamed = Struck out: { $letter } (no name)
results-ended-early = The evening was ended early, and unplayed matches count for nobody.
results-note-finalists = The finalists come first, by how far they got.
results-note-groups = The place in the group comes first, then points per match, then hits per match.
results-note-never-played = Those who have played no match come last, and get no diploma.
results-note-missing = * Includes the points of a draw for each match that the player has fewer than others.
results-note-hits = † The hits decided between players who are level.
results-note-per-match = In brackets: per match, which decides here. For hits, walkovers are not counted.
results-note-no-winner = No match was played, so there is no winner.
results-unfinished =
    Unfinished: { $matches ->
        [one] 1 match remains
       *[other] { $matches } matches remain
    } to be played.
results-no-diplomas = { $unfinished } There are no diplomas until then.

## check

check-label-players = Players
check-label-group = Group { $group }
check-label-from = From
check-label-game = Game
check-label-format = Format
check-label-matches = Matches
check-label-paper = Paper
check-label-time = Time
check-label-odds = Odds
check-label-code = QR code
check-site = opens the scorer at { $site }, which keeps the scores on the phone
check-unnamed-players = { $players }, with lines to write the names on
check-absent = { $player } (absent)
check-blank-name = (blank)
check-from-file = { $file }
check-from-sheet = { $file }, sheet { $sheet }
check-from-columns = { $origin }, { $count ->
        [one] column
       *[other] columns
    } { $columns }
check-headed-column = { $letter } ({ $heading })
check-game = { $grid } grid, { $hidden }, { $shots }
check-targets = { $targets ->
        [one] 1 target
       *[other] { $targets } targets
    }
check-ship = a ship of { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }
check-ships = ships of { $lengths } cells
check-shots = { $shots ->
        [one] 1 shot
       *[other] { $shots } shots
    } each
check-unlimited-shots = unlimited shots
check-matches = { $matches ->
        [one] 1 match
       *[other] { $matches } matches
    } in { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }, on { $tables ->
        [one] 1 table
       *[other] { $tables } tables
    }
check-paper = { $paper } in { $language }
check-paper-either = { $first }, or { $second }
check-time = about { $time }, at { $seconds } seconds a shot and { $minutes } minutes between matches
check-odds = { $drawn } of matches are drawn, and { $no_hits } end 0–0

## init

wrote-config = Wrote { $file }, for { $players } players. Edit it if you like, then run `{ $command }`.

## serve

serve-address = The scorer is at { $address }
serve-this-computer = Only this computer can open it. Phones need `sankaskepp serve --lan`.
serve-scan = Guests scan the code on the protocol. If a phone cannot open that one, scan this:
serve-windows-firewall = Windows takes a new Wi-Fi for a public network, and keeps phones out. Make it private in the Wi-Fi's properties in Settings, and allow sankaskepp on private networks if the firewall asks.
serve-saves = Every entry is saved in { $file }. Ctrl+C stops.
serve-set-aside = The earlier scores are now in { $file }.
serve-copied = The scores as they were before the change are kept in { $file }.
serve-finished = This evening is finished. To play again, run `sankaskepp serve --new`; these scores are kept.
serve-beside-site = the printed code opens the scorer at { $site }, not this one, and what is entered there stays on the phone
    .help = hand the phones' results over to this scorer, or run with `--lan` and let the guests scan the code on this screen
serve-other-port = the printed code leads to port { $printed }, not { $port }
    .help = leave out `--port`, or let the guests scan the code on this screen
