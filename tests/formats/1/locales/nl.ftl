### The kit and the scorer in nl.
###
### Translate the text after each = sign. Leave the ids, the $variables and the [forms] as they are,
### and the comments too: the one with a > keeps the source, so that a change in it can be reported.
### `sankaskepp lang check nl` says what is left, and `sankaskepp build --lang nl` prints the kit.
###
### Where a text depends on a number, give a line to each of this language's forms, with a * before the last:
###
###   [one] for 1
###   [other] for 2, 3, 4, 5
###
### The comment above a message says where it appears, and a comment line that starts with $ names
### a variable of its own. These variables work in every message:
###
###   $players $matches $tables   how many there are in the tournament
###   $columns $rows              the size of the grid
###   $targets $shots             how many each player has in a match
###   $win $draw $loss            the points for each outcome
###   $hit $miss                  the letters from mark-hit and mark-miss
###
### { WORDS($shots) } spells a number out, as number-word has it.

## Words used everywhere

# The name of the game: on every sheet, and the title where the host has set none.
# en> game-name = Battleships
game-name = Zeeslag

# The letter that a player writes in the search grid for a hit. Not the same as for a miss.
# en> mark-hit = H
mark-hit = H

# The letter that a player writes in the search grid for a miss.
# en> mark-miss = M
mark-miss = M

# A small number in running text, for WORDS.
# $number: from 0 to 20
# en> number-word = { $number -> [1] one [2] two [3] three [4] four [5] five [6] six [7] seven [8] eight [9] nine [10] ten [11] eleven [12] twelve *[other] { $number } }
number-word =
    { $number ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $number }
    }

# The date of the evening, at the head of the sheets and on the diplomas.
# $day: from 1 to 31
# $month: from 1 to 12
# $year: in four digits
# en> date = { $day } { $month -> [1] January [2] February [3] March [4] April [5] May [6] June [7] July [8] August [9] September [10] October [11] November *[12] December } { $year }
date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

# Several names, as when a place is shared.
# $others: all names but the last, with commas between
# $last: the last name
# en> name-list = { $others } and { $last }
name-list = { $others } and { $last }

# Stands for a player whose name is not known.
# $letter: the player's letter
# en> unnamed-player = Player { $letter }
unnamed-player = Player { $letter }

# A match, as a heading on the player sheets and in the scorer.
# $number: its number in the protocol
# en> match-number = Match { $number }
match-number = Match { $number }

# Where a match is played when there are several tables: on the player sheets and in the scorer.
# $round: the round's number
# $table: the table's number
# en> match-place = Round { $round }, table { $table }
match-place = Round { $round }, table { $table }

# Between two opponents: on the player sheets and in the scorer.
# en> match-against = against
match-against = against

# In the line of facts under the rule sheet's title.
# en> fact-players = { $players -> [one] { $players } player *[other] { $players } players }
fact-players =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }

# In the line of facts under the rule sheet's title.
# en> fact-matches = { $matches -> [one] { $matches } match *[other] { $matches } matches }
fact-matches =
    { $matches ->
        [one] { $matches } match
       *[other] { $matches } matches
    }

# In the line of facts under the rule sheet's title.
# en> fact-grid = { $columns } × { $rows } grid
fact-grid = { $columns } × { $rows } grid

# In the line of facts under the rule sheet's title.
# en> fact-targets = { $targets -> [one] { $targets } target *[other] { $targets } targets }
fact-targets =
    { $targets ->
        [one] { $targets } target
       *[other] { $targets } targets
    }

# In the line of facts under the rule sheet's title.
# en> fact-shots = { $shots -> [one] { $shots } shot each *[other] { $shots } shots each }
fact-shots =
    { $shots ->
        [one] { $shots } shot each
       *[other] { $shots } shots each
    }

# At the foot of a page, where a part of the kit has several.
# $page: this page's number
# $pages: how many the part has
# en> page-number = Page { $page } of { $pages }
page-number = Page { $page } of { $pages }

# On the empty back of a sheet, when the kit is printed on both sides.
# en> page-blank = This page is meant to be blank.
page-blank = This page is meant to be blank.

# The title of the whole kit in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> kit-title = { $title }: tournament kit
kit-title = { $title }: tournament kit

## The rule sheet. Here, and only here, **two stars** make text bold and *one star* makes it italic.

# Above the rule sheet's title, and its bookmark.
# en> rules-title = Rules
rules-title = Rules

# The opening paragraph.
# en> rules-lead = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. All you need is your own sheet and a pen.
rules-lead = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. All you need is your own sheet and a pen.

# The opening paragraph, when the targets are glasses on a set.
# en> rules-lead-glasses = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. You need your own sheet, a pen and a set with empty glasses.
rules-lead-glasses = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. You need your own sheet, a pen and a set with empty glasses.

# Heading over steps 1 to 3.
# en> rules-before = Before each match
rules-before = Before each match

# Step 1.
# en> rules-grids = **Take fresh grids** of { $columns } × { $rows } squares: your *own grid* for your targets, and a *search grid* for your shots.
rules-grids = **Take fresh grids** of { $columns } × { $rows } squares: your *own grid* for your targets, and a *search grid* for your shots.

# Step 1, when the targets are glasses on a set.
# en> rules-grids-glasses = **Take a fresh search grid** of { $columns } × { $rows } squares. Set up and screen the set as its own manual says.
rules-grids-glasses = **Take a fresh search grid** of { $columns } × { $rows } squares. Set up and screen the set as its own manual says.

# Step 2.
# en> rules-hide = { $targets -> [one] **Hide one target** by ringing a square in your own grid. *[other] **Hide { WORDS($targets) } targets** by ringing as many squares in your own grid. They may touch. }
rules-hide =
    { $targets ->
        [one] **Hide one target** by ringing a square in your own grid.
       *[other] **Hide { WORDS($targets) } targets** by ringing as many squares in your own grid. They may touch.
    }

# Step 2, when the targets are glasses on a set.
# en> rules-hide-glasses = { $targets -> [one] **Hide one target:** an empty glass on one of the set’s squares. *[other] **Hide { WORDS($targets) } targets:** empty glasses, each on a square of its own. They may touch, if the manual allows. }
rules-hide-glasses =
    { $targets ->
        [one] **Hide one target:** an empty glass on one of the set’s squares.
       *[other] **Hide { WORDS($targets) } targets:** empty glasses, each on a square of its own. They may touch, if the manual allows.
    }

# The rest of step 2.
# $cell: a coordinate such as B3
# en> rules-coordinates = Write each coordinate in a box, column then row: { $cell }. Check that you both have equally many. After that, no target may move.
rules-coordinates = Write each coordinate in a box, column then row: { $cell }. Check that you both have equally many. After that, no target may move.

# Step 3, when the starter is settled at the table.
# en> rules-starter-lot = **Settle who starts.** Whoever went second in their last match has first claim, then whoever has not played yet. If you are level, draw lots.
rules-starter-lot = **Settle who starts.** Whoever went second in their last match has first claim, then whoever has not played yet. If you are level, draw lots.

# Step 3, when the kit says who starts.
# en> rules-starter-planned = **See who starts.** It is printed on your sheet and in the protocol.
rules-starter-planned = **See who starts.** It is printed on your sheet and in the protocol.

# Heading over steps 4 to 6.
# en> rules-during = Open fire
rules-during = Open fire

# Step 4.
# en> rules-call = **Take turns** to call one square that you have not called before. A hit earns no extra turn.
rules-call = **Take turns** to call one square that you have not called before. A hit earns no extra turn.

# Step 5.
# en> rules-answer = **Answer “hit” or “miss”.** A target that is hit is out, and the shooter has one more hit.
rules-answer = **Answer “hit” or “miss”.** A target that is hit is out, and the shooter has one more hit.

# Step 6.
# en> rules-note = **Note the answer** in your search grid, **{ $hit }** for a hit and **{ $miss }** for a miss, and tick off the shot.
rules-note = **Note the answer** in your search grid, **{ $hit }** for a hit and **{ $miss }** for a miss, and tick off the shot.

# Heading over steps 7 to 9.
# en> rules-end = When the match ends
rules-end = When the match ends

# Step 7.
# en> rules-stop = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if one of you has hit every target. }
rules-stop =
    { $shots ->
        [one] **Stop after one shot each.**
       *[other] **Stop after { WORDS($shots) } shots each,** or sooner if one of you has hit every target.
    }

# Step 8.
# en> rules-equal-shots = **You fire equally often.** If the starter hits the last target, the other has one more shot and may draw with it. If the second player does, the match ends at once.
rules-equal-shots = **You fire equally often.** If the starter hits the last target, the other has one more shot and may draw with it. If the second player does, the match ends at once.

# Step 9.
# en> rules-result = **Most hits wins.** Equal hits is a draw, 0–0 included. Finishing sooner counts for nothing.
rules-result = **Most hits wins.** Equal hits is a draw, 0–0 included. Finishing sooner counts for nothing.

# Heading of the boxed example.
# en> rules-example = An example
rules-example = An example

# The example's first shot. A and B are the players.
# $miss-cell: a coordinate such as B3
# en> rules-example-miss = **A calls { $miss-cell }.** There is nothing there, so B answers “miss” and A notes **{ $miss }**.
rules-example-miss = **A calls { $miss-cell }.** There is nothing there, so B answers “miss” and A notes **{ $miss }**.

# The example's second shot.
# $hit-cell: a coordinate such as D2
# en> rules-example-hit = **B calls { $hit-cell },** where A has a target. “Hit!” B notes **{ $hit }** and leads 1–0.
rules-example-hit = **B calls { $hit-cell },** where A has a target. “Hit!” B notes **{ $hit }** and leads 1–0.

# The end of the example.
# en> rules-example-next = **A goes on** with a new square. The hit earned B no extra shot.
rules-example-next = **A goes on** with a new square. The hit earned B no extra shot.

# The end of the example, where the first hit ends the match.
# en> rules-example-over = **The match is over,** as both have fired equally often. B wins.
rules-example-over = **The match is over,** as both have fired equally often. B wins.

# Over each of the example's two grids, after the player's letter.
# en> rules-example-grid = Search grid
rules-example-grid = Search grid

# Describes the example's figure to those who cannot see it.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# en> rules-example-figure = Two search grids. Player A has noted { $miss } in { $miss-cell }, and player B has noted { $hit } in { $hit-cell }.
rules-example-figure = Two search grids. Player A has noted { $miss } in { $miss-cell }, and player B has noted { $hit } in { $hit-cell }.

# Heading over the points.
# en> rules-tournament = The tournament
rules-tournament = The tournament

# Above the table of points.
# en> rules-points = Play in the protocol’s order. A match gives *hits*, and its outcome gives *points*:
rules-points = Play in the protocol’s order. A match gives *hits*, and its outcome gives *points*:

# Heading in the table of points.
# en> rules-win = Win
rules-win = Win

# Heading in the table of points.
# en> rules-draw = Draw
rules-draw = Draw

# Heading in the table of points.
# en> rules-loss = Loss
rules-loss = Loss

# A cell in the table of points.
# $points: the points for a win, a draw or a loss
# en> rules-points-given = { $points -> [one] { $points } point *[other] { $points } points }
rules-points-given =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

# Below the table of points.
# en> rules-ranking = **Most points wins the evening,** then most hits in all. Players who are still level share the place: there is no decider, and their own match does not settle it.
rules-ranking = **Most points wins the evening,** then most hits in all. Players who are still level share the place: there is no decider, and their own match does not settle it.

# Heading over the duties.
# en> rules-sitting-out = Sitting out?
rules-sitting-out = Sitting out?

# The duties, with four players or more.
# en> rules-duties = The **scorekeeper** writes down the hits and the result. The **referee** watches whose turn it is and gives no hints.
rules-duties = The **scorekeeper** writes down the hits and the result. The **referee** watches whose turn it is and gives no hints.

# The duties, with three players.
# en> rules-duties-one = Whoever sits out is both **scorekeeper** and **referee**: fills in the protocol, watches whose turn it is and gives no hints.
rules-duties-one = Whoever sits out is both **scorekeeper** and **referee**: fills in the protocol, watches whose turn it is and gives no hints.

# The duties, when everybody plays at once.
# en> rules-duties-none = Nobody sits out, so watch the turns and fill in the protocol yourselves.
rules-duties-none = Nobody sits out, so watch the turns and fill in the protocol yourselves.

# Below the ranking, when there are several tables.
# en> rules-tables = The matches of a round are played at the same time, one to a table.
rules-tables = The matches of a round are played at the same time, one to a table.

# Heading over the questions that come up.
# en> rules-questions = If something goes wrong
rules-questions = If something goes wrong

# A question and its answer.
# en> rules-same-square = **Same square?** Call another. No shot is lost.
rules-same-square = **Same square?** Call another. No shot is lost.

# A question and its answer.
# en> rules-wrong-answer = **Wrong answer?** The written coordinates decide.
rules-wrong-answer = **Wrong answer?** The written coordinates decide.

# A question and its answer.
# en> rules-late = **Someone is late?** Play that match later.
rules-late = **Someone is late?** Play that match later.

# A question and its answer.
# en> rules-leaving = **Someone leaves?** The host strikes out all their matches, or makes the unplayed ones walkovers: a win with no hits for whoever stayed.
rules-leaving = **Someone leaves?** The host strikes out all their matches, or makes the unplayed ones walkovers: a win with no hits for whoever stayed.

# How to fold, when the sheet has a flap.
# en> rules-fold-flap = **Your sheet is its own screen.** Fold the right-hand flap in along the dashed line. It hides your targets and leaves the search grid free.
rules-fold-flap = **Your sheet is its own screen.** Fold the right-hand flap in along the dashed line. It hides your targets and leaves the search grid free.

# How to fold, when the sheet folds down the middle.
# en> rules-fold-side = **Your sheet is its own screen.** Fold the right half back along the dashed line. Your targets face the table, and the search grid stays up.
rules-fold-side = **Your sheet is its own screen.** Fold the right half back along the dashed line. Your targets face the table, and the search grid stays up.

# How to fold, when the sheet folds across the middle.
# en> rules-fold-foot = **Your sheet is its own screen.** Fold the lower half back along the dashed line. Your targets face the table, and the search grid stays up.
rules-fold-foot = **Your sheet is its own screen.** Fold the lower half back along the dashed line. Your targets face the table, and the search grid stays up.

# How to fold, when the targets have a sheet of their own.
# en> rules-fold-shut = **Your targets have a sheet of their own.** Fold it shut between the marks, and keep the sheet with the search grid in front of you.
rules-fold-shut = **Your targets have a sheet of their own.** Fold it shut between the marks, and keep the sheet with the search grid in front of you.

# How to hide the targets, when they are on the back of the sheet.
# en> rules-fold-overleaf = **Your targets are on the back of your sheet.** Keep that side towards the table, and lift an edge when you need to check.
rules-fold-overleaf = **Your targets are on the back of your sheet.** Keep that side towards the table, and lift an edge when you need to check.

# Describes the folding figure to those who cannot see it.
# en> rules-fold-figure = A player sheet, first open and then with its targets hidden.
rules-fold-figure = A player sheet, first open and then with its targets hidden.

# Heading over the last paragraph.
# en> rules-glasses = Glasses and drinks
rules-glasses = Glasses and drinks

# The start of the last paragraph.
# en> rules-drinks = **Nobody has to drink.** Glasses in play stay empty, and drinks stay away from the board and the protocol.
rules-drinks = **Nobody has to drink.** Glasses in play stay empty, and drinks stay away from the board and the protocol.

# Its middle, when the game is played on paper.
# en> rules-set = A set with empty glasses can replace the own grid, if the glasses fit its squares and can be hidden.
rules-set = A set with empty glasses can replace the own grid, if the glasses fit its squares and can be hidden.

# Its middle, when the targets are glasses on a set.
# en> rules-set-glasses = The glasses must fit the set’s squares and be hidden from your opponent; otherwise play on paper.
rules-set-glasses = The glasses must fit the set’s squares and be hidden from your opponent; otherwise play on paper.

# Its end.
# en> rules-variant = This is a variant of its own, not the rules of any set in the shops.
rules-variant = This is a variant of its own, not the rules of any set in the shops.

## The protocol

# The title of the protocol, and its bookmark.
# en> protocol-title = Protocol
protocol-title = Protocol

# One line under the protocol's title.
# en> protocol-hint = Write the hits, then the result in points: { $win }–{ $loss }, { $draw }–{ $draw } or { $loss }–{ $win }.
protocol-hint = Write the hits, then the result in points: { $win }–{ $loss }, { $draw }–{ $draw } or { $loss }–{ $win }.

# Heading of a narrow column: the number of the match.
# en> protocol-match = Match
protocol-match = Match

# Heading of a narrow column.
# en> protocol-round = Round
protocol-round = Round

# Heading of a narrow column.
# en> protocol-table = Table
protocol-table = Table

# Heading of the column with the two opponents.
# en> protocol-players = Players
protocol-players = Players

# Heading of a narrow column: who starts.
# en> protocol-starter = Starts
protocol-starter = Starts

# Heading of the same column, where the starter's letter is to be ringed.
# en> protocol-ring-starter = Ring the starter
protocol-ring-starter = Ring the starter

# Heading of a column, and a label in the scorer.
# en> protocol-scorekeeper = Scorekeeper
protocol-scorekeeper = Scorekeeper

# Heading of a column, and a label in the scorer.
# en> protocol-referee = Referee
protocol-referee = Referee

# Heading of a column: each player's hits in the match.
# en> protocol-hits = Hits
protocol-hits = Hits

# Heading of a column: each player's points for the match.
# en> protocol-result = Result
protocol-result = Result

# In the hits column of the results, and in the scorer, for a match won without play.
# en> protocol-walkover = Walkover
protocol-walkover = Walkover

# In the hits column of the results, and in the scorer, for a match that counts for nobody.
# en> protocol-void = Struck out
protocol-void = Struck out

# Heading of the winner's box.
# $count: how many share first place; 1 while the box is empty
# en> protocol-winner = { $count -> [1] Winner of the evening *[other] Winners of the evening }
protocol-winner =
    { $count ->
        [1] Winner of the evening
       *[other] Winners of the evening
    }

# Under the line in the winner's box.
# en> protocol-winner-hint = Most points, then most hits. First place can be shared.
protocol-winner-hint = Most points, then most hits. First place can be shared.

# Heading beside the QR code.
# en> protocol-scorer = Scorer on your phone
protocol-scorer = Scorer on your phone

# Beside the QR code.
# en> protocol-scorer-hint = Scan the code, or type the address. The paper works just as well without it.
protocol-scorer-hint = Scan the code, or type the address. The paper works just as well without it.

# Below that, before the command that starts the scorer.
# en> protocol-scorer-start = The host first runs this on a laptop:
protocol-scorer-start = The host first runs this on a laptop:

# Describes the QR code to those who cannot see it.
# $address: where it leads
# en> protocol-code-figure = QR code that opens { $address }
protocol-code-figure = QR code that opens { $address }

## The standings, on paper and in the scorer

# Heading of the table.
# en> standings-title = Standings
standings-title = Standings

# Beside that heading on paper.
# en> standings-hint = Fill in points and hits against each opponent, and add up each line.
standings-hint = Fill in points and hits against each opponent, and add up each line.

# Heading of a column.
# en> standings-player = Player
standings-player = Player

# Heading of the columns with a box for each opponent.
# en> standings-opponents = Against each opponent
standings-opponents = Against each opponent

# Heading of a narrow column: the sum of a line.
# en> standings-total = Total
standings-total = Total

# Heading of a narrow column.
# en> standings-place = Place
standings-place = Place

# Heading of a narrow column, and the label of a line.
# en> standings-points = Points
standings-points = Points

# Heading of a narrow column, and the label of a line.
# en> standings-hits = Hits
standings-hits = Hits

# Heading of a narrow column: how many matches a player has finished.
# en> standings-played = Played
standings-played = Played

# Heading of a narrow column in the results.
# en> standings-won = Won
standings-won = Won

# Heading of a narrow column in the results.
# en> standings-drawn = Drawn
standings-drawn = Drawn

# Heading of a narrow column in the results.
# en> standings-lost = Lost
standings-lost = Lost

# A place that several players have, in a narrow column.
# $place: its number
# en> standings-shared = ={ $place }
standings-shared = ={ $place }

## The player sheets

# Under the line where a player writes their name.
# en> player-name = Name
player-name = Name

# The label of the grid where a player notes their shots.
# en> player-search-grid = Search grid: my shots
player-search-grid = Search grid: my shots

# The label of the grid where a player hides their targets.
# en> player-own-grid = Own grid: my targets
player-own-grid = Own grid: my targets

# The label of the boxes where a player writes their coordinates.
# en> player-coordinates = { $targets -> [one] My target’s coordinate *[other] My targets’ coordinates }
player-coordinates =
    { $targets ->
        [one] My target’s coordinate
       *[other] My targets’ coordinates
    }

# Beside a box to tick, when the starter is settled at the table.
# en> player-i-start = I start
player-i-start = I start

# In a match's heading, when the kit says who starts.
# en> player-you-start = You start
player-you-start = You start

# In a match's heading, when the kit says who starts.
# en> player-you-follow = You go second
player-you-follow = You go second

# Before a line to write on after the match.
# en> player-my-hits = My hits
player-my-hits = My hits

# Before a line to write on after the match.
# en> player-their-hits = Opponent’s hits
player-their-hits = Opponent’s hits

# Before a line to write on after the match.
# en> player-my-points = My points
player-my-points = My points

# The heading of grids that belong to no match, and the bookmark of the spare sheet.
# en> player-spare = Spare
player-spare = Spare

# Over the side of the sheet that is hidden.
# en> player-secret = Keep hidden
player-secret = Keep hidden

# At the foot of a player sheet.
# en> player-legend = { $hit } = hit · { $miss } = miss · Tick off a ring for each shot
player-legend = { $hit } = hit · { $miss } = miss · Tick off a ring for each shot

# At the head of a sheet with a flap.
# en> player-fold-flap = Fold here, inwards, to hide your targets.
player-fold-flap = Fold here, inwards, to hide your targets.

# At the head of a sheet whose one half is folded away.
# en> player-fold-back = Fold here, backwards, so that your targets face the table.
player-fold-back = Fold here, backwards, so that your targets face the table.

# At the head of a sheet that holds only targets.
# en> player-fold-shut = Fold this sheet shut between the marks.
player-fold-shut = Fold this sheet shut between the marks.

# At the head of a page whose back holds the targets.
# en> player-overleaf = Your targets are on the back of this sheet.
player-overleaf = Your targets are on the back of this sheet.

# Describes the search grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-search-grid-figure = Empty search grid, from A1 to { $last-cell }.
player-search-grid-figure = Empty search grid, from A1 to { $last-cell }.

# Describes the own grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-own-grid-figure = Empty own grid, from A1 to { $last-cell }.
player-own-grid-figure = Empty own grid, from A1 to { $last-cell }.

# Describes the tally of shots to those who cannot see it.
# en> player-tally-figure = Rings to tick off, one for each shot: { $shots } in all.
player-tally-figure = Rings to tick off, one for each shot: { $shots } in all.

# Describes the coordinate boxes to those who cannot see them.
# en> player-coordinates-figure = Boxes for coordinates, one for each target: { $targets } in all.
player-coordinates-figure = Boxes for coordinates, one for each target: { $targets } in all.

## The results and the diplomas

# The title of the results, and their bookmark.
# en> results-title = Results
results-title = Results

# One line under that title, when every match is in.
# en> results-finished = Every match is in, and the standings are final.
results-finished = Every match is in, and the standings are final.

# One line under that title, while matches remain.
# $count: how many remain
# en> results-unfinished = { $count -> [one] Unfinished tournament: { $count } match remains. *[other] Unfinished tournament: { $count } matches remain. }
results-unfinished =
    { $count ->
        [one] Unfinished tournament: { $count } match remains.
       *[other] Unfinished tournament: { $count } matches remain.
    }

# The title of the results in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> results-file-title = { $title }: results
results-file-title = { $title }: results

# The largest word on a diploma, and its bookmark.
# en> diploma-title = Diploma
diploma-title = Diploma

# Above the name.
# en> diploma-awarded = for gallant service at sea, awarded to
diploma-awarded = for gallant service at sea, awarded to

# A place in words: on a diploma, and in the scorer.
# $place: its number
# en> diploma-place = { $place -> [1] First place [2] Second place [3] Third place [4] Fourth place *[other] Place { $place } }
diploma-place =
    { $place ->
        [1] First place
        [2] Second place
        [3] Third place
        [4] Fourth place
       *[other] Place { $place }
    }

# The same, when several players have it.
# $place: its number
# en> diploma-shared-place = { $place -> [1] Shared first place [2] Shared second place [3] Shared third place [4] Shared fourth place *[other] Shared place { $place } }
diploma-shared-place =
    { $place ->
        [1] Shared first place
        [2] Shared second place
        [3] Shared third place
        [4] Shared fourth place
       *[other] Shared place { $place }
    }

# Under a shared place.
# $names: the others who have it
# en> diploma-shared-with = side by side with { $names }
diploma-shared-with = side by side with { $names }

# Under the line for the date, where the host has set none.
# en> diploma-date = Date
diploma-date = Date

# Under the line for a signature.
# en> diploma-host = Host of the evening
diploma-host = Host of the evening

## The scorer on the phones

# This language's own name, in the scorer's language switch.
# en> scorer-language-name = English
scorer-language-name = English

# Names the language switch for a screen reader.
# en> scorer-languages = Language
scorer-languages = Language

# The link to the first page.
# en> scorer-overview = Overview
scorer-overview = Overview

# The link to the list of players, and its heading.
# en> scorer-players = Players
scorer-players = Players

# Heading over the list of matches.
# en> scorer-matches = Matches
scorer-matches = Matches

# Heading over the matches that are being played, or are due.
# en> scorer-now = Playing now
scorer-now = Playing now

# Heading over the matches after those.
# en> scorer-next = Up next
scorer-next = Up next

# The button that opens a match.
# en> scorer-keep-score = Keep score
scorer-keep-score = Keep score

# A button on the first page, while some player has no name.
# en> scorer-fill-in-names = Fill in the names
scorer-fill-in-names = Fill in the names

# In the list, for a match that has not begun.
# en> scorer-waiting = Not played
scorer-waiting = Not played

# In the list, for a match that is being played.
# en> scorer-playing = In play
scorer-playing = In play

# Shown while the phone cannot reach the host's computer.
# en> scorer-offline = No contact with the host’s computer. Trying again …
scorer-offline = No contact with the host’s computer. Trying again …

# Heading over the links to the result files.
# en> scorer-downloads = Take it with you
scorer-downloads = Take it with you

# The link to the results as a PDF, once every match is in.
# en> scorer-download-diplomas = Results and diplomas (PDF)
scorer-download-diplomas = Results and diplomas (PDF)

# The link to the results as a PDF, while matches remain.
# en> scorer-download-results = Results so far (PDF)
scorer-download-results = Results so far (PDF)

# The link to the standings as a spreadsheet.
# en> scorer-download-table = Standings (CSV)
scorer-download-table = Standings (CSV)

# Heading over the choice of starter.
# en> scorer-shot-by-shot = Shot by shot
scorer-shot-by-shot = Shot by shot

# Under that heading, when a lot is needed.
# en> scorer-lot-needed = A lot decides who starts. Draw it here, or at the table.
scorer-lot-needed = A lot decides who starts. Draw it here, or at the table.

# Under that heading, when no lot is needed.
# $name: the player who should start
# en> scorer-due = { $name } is due to start.
scorer-due = { $name } is due to start.

# A button.
# en> scorer-draw-lots = Draw lots
scorer-draw-lots = Draw lots

# A button, and a note on a match.
# $name: a player
# en> scorer-starts = { $name } starts
scorer-starts = { $name } starts

# Whose turn it is.
# $name: a player
# en> scorer-turn = { $name } fires
scorer-turn = { $name } fires

# Beside whose turn it is.
# $number: the shot's number
# en> scorer-shot-number = Shot { $number } of { $shots }
scorer-shot-number = Shot { $number } of { $shots }

# Announces the last shot, after the starter has hit every target.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot = Last shot! { $other } has hit every target, and { $name } has one shot left.
scorer-last-shot = Last shot! { $other } has hit every target, and { $name } has one shot left.

# Added to that, when a hit would level the match.
# en> scorer-can-draw = A hit makes it a draw.
scorer-can-draw = A hit makes it a draw.

# Above the search grid.
# en> scorer-pick-square = Tap the square, then the answer.
scorer-pick-square = Tap the square, then the answer.

# A button, and the answer in the list of shots.
# en> scorer-hit = Hit
scorer-hit = Hit

# A button, and the answer in the list of shots.
# en> scorer-miss = Miss
scorer-miss = Miss

# Heading over the shots that have been fired.
# en> scorer-shots = Shots so far
scorer-shots = Shots so far

# A button in that list.
# en> scorer-change-to-hit = Change to hit
scorer-change-to-hit = Change to hit

# A button in that list.
# en> scorer-change-to-miss = Change to miss
scorer-change-to-miss = Change to miss

# Heading over the form for a final score.
# en> scorer-just-result = Just the result
scorer-just-result = Just the result

# The same heading, once the match has a result.
# en> scorer-correct = Correct the result
scorer-correct = Correct the result

# The label of a field in that form.
# $name: a player
# en> scorer-hits-for = Hits for { $name }
scorer-hits-for = Hits for { $name }

# A button.
# en> scorer-save = Save
scorer-save = Save

# A button that takes back the latest entry in a match.
# en> scorer-undo = Undo
scorer-undo = Undo

# A button that clears a match.
# en> scorer-start-again = Start again
scorer-start-again = Start again

# Heading over the walkover and starting again.
# en> scorer-more = More choices
scorer-more = More choices

# A button.
# $name: the player who gets the win
# en> scorer-walkover-to = Walkover: { $name } wins
scorer-walkover-to = Walkover: { $name } wins

# The outcome of a match.
# $name: the winner
# en> scorer-wins = { $name } wins
scorer-wins = { $name } wins

# The outcome of a match.
# en> scorer-drawn = A draw
scorer-drawn = A draw

# The button that leads on after a match.
# en> scorer-next-match = Next match
scorer-next-match = Next match

# Beside a player who has left.
# en> scorer-withdrawn = Has left
scorer-withdrawn = Has left

# Heading over the ways to leave.
# en> scorer-withdraw = Leaving early?
scorer-withdraw = Leaving early?

# A button.
# en> scorer-withdraw-kept = Keep the results; the rest become walkovers
scorer-withdraw-kept = Keep the results; the rest become walkovers

# A button.
# en> scorer-withdraw-struck = Strike out all the matches
scorer-withdraw-struck = Strike out all the matches

# The button that takes a withdrawal back.
# en> scorer-rejoin = Back in the tournament
scorer-rejoin = Back in the tournament

# When two phones have entered something at once.
# en> scorer-conflict = Something else was entered just before, so this was not saved. Here is how things stand now.
scorer-conflict = Something else was entered just before, so this was not saved. Here is how things stand now.

# When the host's computer cannot store an entry.
# en> scorer-not-saved = The host’s computer could not save this. Earlier entries are safe. Tell the host, and use the paper meanwhile.
scorer-not-saved = The host’s computer could not save this. Earlier entries are safe. Tell the host, and use the paper meanwhile.

# When an address within the scorer leads nowhere.
# en> scorer-not-found = There is no such page.
scorer-not-found = There is no such page.

# When a form is incomplete.
# en> scorer-refused-form = Something is missing or cannot be read. Please try again.
scorer-refused-form = Something is missing or cannot be read. Please try again.

# When a score is not two numbers.
# en> scorer-refused-numbers = Enter both players’ hits as whole numbers. An unplayed match is left empty.
scorer-refused-numbers = Enter both players’ hits as whole numbers. An unplayed match is left empty.

# When a name is too long.
# $limit: the most characters allowed
# en> scorer-refused-long-name = That name is too long. The most characters allowed is { $limit }.
scorer-refused-long-name = That name is too long. The most characters allowed is { $limit }.

# When a name is entered for a player who has one in the kit.
# en> scorer-refused-printed-name = This name is printed in the kit. The host can change it in the config.
scorer-refused-printed-name = This name is printed in the kit. The host can change it in the config.

# When a starter or a winner is somebody else.
# en> scorer-refused-player = That player is not in this match.
scorer-refused-player = That player is not in this match.

# When a shot comes before the start.
# en> scorer-refused-not-started = Choose who starts first.
scorer-refused-not-started = Choose who starts first.

# When a match is started twice.
# en> scorer-refused-started = This match has already begun.
scorer-refused-started = This match has already begun.

# When a shot comes after the end.
# en> scorer-refused-over = This match is over. Undo, or correct the result.
scorer-refused-over = This match is over. Undo, or correct the result.

# When a shot has no square, or one outside the grid.
# en> scorer-refused-square = Choose a square in the grid.
scorer-refused-square = Choose a square in the grid.

# When a square is called twice.
# $cell: its coordinate
# en> scorer-refused-tried = { $cell } has been called already. Call another; no shot is lost.
scorer-refused-tried = { $cell } has been called already. Call another; no shot is lost.

# When a miss is impossible.
# en> scorer-refused-must-hit = That cannot be a miss, as only targets are left. Check the earlier answers.
scorer-refused-must-hit = That cannot be a miss, as only targets are left. Check the earlier answers.

# When a score is too high.
# $most: the most hits that a player can have
# en> scorer-refused-too-many = That score cannot happen. The most hits that a player can have is { $most }.
scorer-refused-too-many = That score cannot happen. The most hits that a player can have is { $most }.

# When a score is too low.
# $least: the fewest hits that a player can have
# en> scorer-refused-too-few = That score cannot happen, as there are too few empty squares to miss so often. The fewest hits possible is { $least }.
scorer-refused-too-few = That score cannot happen, as there are too few empty squares to miss so often. The fewest hits possible is { $least }.

# When there is nothing to take back.
# en> scorer-refused-undo = There is nothing to undo.
scorer-refused-undo = There is nothing to undo.

# When changing an answer would make a later one impossible.
# en> scorer-refused-change = The later shots would not add up with that answer. Change those first.
scorer-refused-change = The later shots would not add up with that answer. Change those first.

# On a match that is settled because somebody has left.
# $name: the player who left
# en> scorer-refused-withdrawn = { $name } has left. Bring them back under Players to change this match.
scorer-refused-withdrawn = { $name } has left. Bring them back under Players to change this match.
