### Every word that a guest reads, in English.
###
### The comment above a message says where it appears, and a comment line that starts with $ names
### a variable of its own. These variables work in every message:
###
###   $players $matches $tables   how many there are in the tournament
###   $groups $finalists          how many groups there are, and how many go on to the finals
###   $columns $rows              the size of the grid
###   $targets $shots             how many each player has in a match
###   $win $draw $loss            the points for each outcome
###   $hit $miss                  the letters from mark-hit and mark-miss
###
### { WORDS($shots) } spells a number out, as number-word has it.

## Words used everywhere

# The name of the game: on every sheet, and the title where the host has set none.
game-name = Battleships

# The letter that a player writes in the search grid for a hit. Not the same as for a miss.
mark-hit = H

# The letter that a player writes in the search grid for a miss.
mark-miss = M

# A small number in running text, for WORDS.
# $number: from 0 to 20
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
name-list = { $others } and { $last }

# Stands for a player whose name is not known.
# $letter: the player's letter
unnamed-player = Player { $letter }

# A match, as a heading on the player sheets and in the scorer.
# $number: its number in the protocol
match-number = Match { $number }

# Where a match is played when there are several tables: on the player sheets and in the scorer.
# $round: the round's number
# $table: the table's number
match-place = Round { $round }, table { $table }

# Between two opponents, on the player sheets and in the scorer. It is also a heading in the standings
# and the spreadsheet, for the hits against a player, so choose a word that does for both.
match-against = against

# In the line of facts under the rule sheet's title.
fact-players =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }

# In the line of facts under the rule sheet's title.
fact-matches =
    { $matches ->
        [one] { $matches } match
       *[other] { $matches } matches
    }

# In the line of facts under the rule sheet's title, where there are groups.
fact-groups =
    { $groups ->
        [one] { $groups } group
       *[other] { $groups } groups
    }

# In the line of facts under the rule sheet's title, where everybody plays a fixed number of matches.
# $count: how many
fact-matches-each =
    { $count ->
        [one] { $count } match each
       *[other] { $count } matches each
    }

# In the line of facts under the rule sheet's title, where there are finals.
fact-finalists = { $finalists } finalists

# In the line of facts under the rule sheet's title.
fact-grid = { $columns } × { $rows } grid

# In the line of facts under the rule sheet's title.
fact-targets =
    { $targets ->
        [one] { $targets } target
       *[other] { $targets } targets
    }

# In the line of facts under the rule sheet's title, where there are ships.
# $count: how many each player has
fact-ships =
    { $count ->
        [one] { $count } ship
       *[other] { $count } ships
    }

# In the line of facts under the rule sheet's title.
fact-shots =
    { $shots ->
        [one] { $shots } shot each
       *[other] { $shots } shots each
    }

# In the line of facts under the rule sheet's title, where the shots never run out.
fact-shots-unlimited = no limit on shots

# At the foot of a page, where a part of the kit has several.
# $page: this page's number
# $pages: how many the part has
page-number = Page { $page } of { $pages }

# Describes the host's logo to those who cannot see it.
logo-figure = The host’s logo

# On the empty back of a sheet, when the kit is printed on both sides.
page-blank = This page is meant to be blank.

# The title of the whole kit in a PDF viewer.
# $title: the evening's title, or the name of the game
kit-title = { $title }: tournament kit

## The rule sheet. Here, and only here, **two stars** make text bold and *one star* makes it italic.

# Above the rule sheet's title, and its bookmark.
rules-title = Rules

# The opening paragraph.
rules-lead = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. All you need is your own sheet and a pen.

# The opening paragraph, when the targets are glasses on a set.
rules-lead-glasses = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. You need your own sheet, a pen and a set with empty glasses.

# With groups, finals, ships, a book or a fixed number of matches, the opening paragraph is put
# together from the sentences that follow. This is the first.
rules-lead-aim = Hide your targets, call squares in turn and try to hit more than your opponent does.

# Its first sentence, where there are ships.
rules-lead-aim-ships = Hide your fleet, call squares in turn and try to sink your opponent’s ships.

# Its second sentence, where there are no groups.
rules-lead-everyone = Everyone meets everyone once.

# Its second sentence, where there are groups.
rules-lead-group = You meet everyone in your group once.

# Its second sentence, where everybody plays a fixed number of matches.
# $count: how many
rules-lead-matches =
    { $count ->
        [one] Everyone plays one match.
       *[other] Everyone plays { WORDS($count) } matches.
    }

# The same, where there are groups too.
# $count: how many
rules-lead-group-matches =
    { $count ->
        [one] You play one match in your group.
       *[other] You play { WORDS($count) } matches in your group.
    }

# Its next sentence, where there are finals.
rules-lead-finals =
    { $finalists ->
        [2] Then the best two meet in a final.
       *[other] Then come the finals.
    }

# Its last sentence.
rules-lead-needs = All you need is your own sheet and a pen.

# Its last sentence, when the targets are glasses on a set.
rules-lead-needs-glasses = You need your own sheet, a pen and a set with empty glasses.

# Heading over steps 1 to 3.
rules-before = Before each match

# Step 1.
rules-grids = **Take two empty grids:** your *own grid* for your targets, and a *search grid* for your shots.

# Step 1, where there are ships.
rules-grids-ships = **Take two empty grids:** your *own grid* for your ships, and a *search grid* for your shots.

# Step 1, when the targets are glasses on a set.
rules-grids-glasses = **Take a fresh search grid.** Set up and screen the set as its own manual says.

# Step 2.
rules-hide =
    { $targets ->
        [one] **Hide one target:** ring a square in your own grid.
       *[other] **Hide { WORDS($targets) } targets:** ring { WORDS($targets) } squares in your own grid. Targets may touch.
    }

# Step 2, when the targets are glasses on a set.
rules-hide-glasses =
    { $targets ->
        [one] **Hide one target:** an empty glass on one of the set’s squares.
       *[other] **Hide { WORDS($targets) } targets:** empty glasses, each on a square of its own. They may touch, if the manual allows.
    }

# Step 2, where there are ships.
rules-hide-ships = **Draw the fleet** in your own grid, each ship along a row or a column. Ships may touch, but not overlap.

# Step 2, where the ships are glasses on a set.
rules-hide-ships-glasses = **Set out the fleet:** each ship is a straight line of empty glasses, along a row or a column. Ships may touch, if the manual allows.

# The rest of step 2.
# $cell: a coordinate such as B3
rules-coordinates = Write down each coordinate, such as { $cell }. Check that you both have as many. From then on they stay put.

# The rest of step 2, where there are ships.
# $place: a ship's two ends, such as D2–E2
rules-coordinates-ships = Write down where each lies, such as { $place }. From then on they stay put.

# Beside the figure of the fleet.
# $count: how many ships
# $lengths: a list such as 4, 3 and 2
rules-fleet =
    { $count ->
        [one] **The fleet** is one ship of length { $lengths }. Each of its squares is a target.
       *[other] **The fleet** is { WORDS($count) } ships of lengths { $lengths }. Each square of a ship is a target.
    }

# Describes the figure of the fleet to those who cannot see it.
# $lengths: a list such as 4, 3 and 2
rules-fleet-figure = The fleet, with a row of squares for each ship: { $lengths }.

# Step 3, when the starter is settled at the table.
rules-starter-lot = **Draw lots for who starts.** In later matches, swap instead if you can: if you started last time you now go second, and the other way round.

# Step 3, when the kit says who starts.
rules-starter-planned = **See who starts.** It is printed on your sheet and in the protocol.

# Heading over steps 4 to 6.
rules-during = Open fire

# Step 4.
rules-call = **Take turns to fire.** You fire by calling a new square. A hit earns no extra shot.

# Step 5.
rules-answer = **When your opponent fires,** answer “hit” or “miss”. A target that is hit is out.

# The rest of step 5.
rules-answer-mark = Mark the shot in your own grid.

# The same, when the targets are glasses on a set.
rules-answer-glasses = Take its glass off the set.

# The end of step 5, where there are ships.
rules-answer-sunk = Say **“sunk”** when a ship’s last square is hit.

# Step 6.
rules-note = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss. Then tick off one of your shots.

# Step 6, where the shots never run out.
rules-note-unlimited = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss.

# Heading over steps 7 to 9.
rules-end = When the match ends

# Step 7.
rules-stop =
    { $shots ->
        [one] **Stop after one shot each.**
       *[other] **Stop after { WORDS($shots) } shots each,** or sooner if one of you has hit every target.
    }

# Step 7, where there are ships.
rules-stop-ships =
    { $shots ->
        [one] **Stop after one shot each.**
       *[other] **Stop after { WORDS($shots) } shots each,** or sooner if a whole fleet is sunk.
    }

# Step 7, where the shots never run out.
rules-stop-unlimited = **Play on until one of you has hit every target.**

# The same, where there are ships.
rules-stop-ships-unlimited = **Play on until a whole fleet is sunk.**

# Step 8.
rules-equal-shots = **You both get as many shots.** So if the starter hits the last target, the second player gets one more shot. If the second player hits it, the match ends at once.

# Step 9.
rules-result = **Most hits wins,** no matter who was first. Equal hits is a draw, even 0–0.

# Step 9, where the shots never run out.
rules-result-unlimited = **Most hits wins.** Equal hits is a draw.

# The rest of step 9.
rules-show = Then show each other your targets.

# Heading of the boxed example.
rules-example = An example

# The example's first shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $miss-cell: a coordinate such as B3
rules-example-miss = **{ $player-a } calls { $miss-cell },** hears “miss” and notes **{ $miss }** in the search grid.

# The example's second shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
rules-example-hit = **{ $player-b } calls { $hit-cell },** hears “hit”, notes **{ $hit }** and now has one hit.

# The end of the example.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
rules-example-next = **{ $player-a } goes on** with a new square.

# The end of the example, where the first hit ends the match.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
rules-example-over = **The match is over,** as both have fired equally often. { $player-b } wins.

# The end of the example, where there are ships.
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
rules-example-sunk = **{ $player-b } later hits { $last-cell },** the last square of the ship { $hit-cell }–{ $last-cell }, and hears “sunk”.

# After the example's second shot, where it hits a ship of one square.
rules-example-sunk-at-once = That ship has only one square, so it is **“sunk”** as well.

# Over each of the example's two grids, after the letter of a player with no name.
rules-example-grid = Search grid

# Describes the example's figure to those who cannot see it.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
rules-example-figure = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } in { $hit-cell }.

# The same, where a ship is sunk.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
rules-example-figure-ships = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } from { $hit-cell } to { $last-cell }.

# Heading over the host's own rules.
rules-house = House rules

# Heading over the points.
rules-tournament = The tournament

# Above the table of points.
rules-points = Play in the protocol’s order. *Hits* decide a match, and the match gives *points*:

# Heading in the table of points.
rules-win = Win

# Heading in the table of points.
rules-draw = Draw

# Heading in the table of points.
rules-loss = Loss

# A cell in the table of points.
# $points: the points for a win, a draw or a loss
rules-points-given =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

# Below the table of points.
rules-ranking = **Most points wins the tournament.** If points are level, hits per match decide. Players who are still level share the place, however their own match went.

# Below the table of points, where there are groups.
rules-ranking-group = **Most points wins the group.** If points are level, hits per match decide. If those are too, the place is shared.

# After that, where there are no finals.
rules-ranking-overall = **The best group winner wins the tournament:** most points per match, then most hits per match.

# Below the table of points, where there are finals but no groups.
rules-ranking-seeds = **Most points comes first** in the standings. If points are level, hits per match decide.

# Heading over the rules of the finals.
rules-finals =
    { $finalists ->
        [2] The final
       *[other] The finals
    }

# Who plays in the finals, where there are no groups.
rules-finals-seeds = **The first { WORDS($finalists) } go on,** seeded in that order, with a lot between any who are level.

# Who plays in the finals, where there are groups.
rules-finals-seeds-groups = **The best { WORDS($finalists) } go on,** seeded by place in the group, then points per match, hits per match and a lot.

# After that.
rules-finals-winner =
    { $finalists ->
        [2] The winner of the final wins the tournament.
       *[other] Whoever loses is out, and the last one left wins the tournament.
    }

# In its place, where there is a bronze match.
rules-finals-winner-bronze = The last one unbeaten wins the tournament, and the semi-finals’ losers play for third.

# What happens when a match in the finals is level.
rules-finals-level = **No draws here:** fire one more shot each until somebody leads. If both have hit every target, the better seed wins.

# The same, where the shots never run out.
rules-finals-level-unlimited = **No draws here:** if both have hit every target, the better seed wins.

# Heading over the duties.
rules-sitting-out = Sitting out?

# The duties, with four players or more.
rules-duties = The **scorekeeper** writes down the hits and the points. The **referee** watches whose turn it is and gives no hints.

# The duties, with three players.
rules-duties-one = Whoever sits out is both **scorekeeper** and **referee**: fills in the protocol, watches whose turn it is and gives no hints.

# The duties, when too few sit out for any match to have a referee.
rules-duties-scorekeeper = The **scorekeeper** writes down the hits and the points. The players watch the turns themselves.

# After the duties, when only some matches have a scorekeeper.
rules-duties-missing = With no scorekeeper, the players do the writing.

# The duties, when everybody plays at once.
rules-duties-none = Nobody sits out, so watch the turns and fill in the protocol yourselves.

# First under the heading about the tournament, when there are several tables.
rules-tables = The matches of a round are played at the same time, one to a table.

# In its place, where each table has a protocol of its own.
rules-tables-protocols = The matches of a round are played at the same time, and each table has its own protocol.

# Before the sentence on who wins, where each table has a protocol of its own.
rules-add-up = After your last match, add up your sheet and take it to the host.

# First under the heading about the tournament, when each group has one table of its own.
rules-tables-own = Your group stays at its own table.

# In the same place, when there are more groups than tables.
rules-tables-shared =
    { $tables ->
        [1] The groups take turns at the table, in the order of the match numbers.
       *[other] The groups take turns at the tables: see the round and table in the protocol.
    }

# Heading over the questions that come up.
rules-questions = If something goes wrong

# A question and its answer.
rules-same-square = **Same square?** Call another. No shot is lost.

# A question and its answer.
rules-wrong-answer = **Wrong answer?** The written coordinates decide.

# A question and its answer.
rules-late = **Someone is late?** Play that match later.

# A question and its answer.
rules-leaving = **Someone leaves?** If that gives you fewer matches than others, each missing one counts as a draw. Only the host can give a win without play.

# Beside the figure of the fold.
rules-fold-screen = **Sit opposite each other.** Fold the far end of your sheet up along the dashed line. It is the screen that hides your targets.

# The same, where the grid is too large for the sheet to hide.
rules-fold-book = **Sit opposite each other.** Stand a book on end where your sheet says. It is the screen that hides your targets.

# Describes the figure of the fold to those who cannot see it.
rules-screen-figure = A player sheet with a screen standing at its far end.

# Heading over the last paragraph.
rules-glasses = Glasses and drinks

# Heading over the last paragraph, when it says nothing of drinks.
rules-about = About the game

# The start of the last paragraph.
rules-drinks = **Nobody has to drink.** Glasses in play stay empty, and drinks stay away from the board and the protocol.

# Its middle, when the game is played on paper.
rules-set = If you have a game board made for glasses, empty ones can be the targets, as long as they fit its squares and can be hidden.

# Its middle, when the targets are glasses on a set.
rules-set-glasses = The glasses must fit the set’s squares and be hidden from your opponent; otherwise ask the host for sheets with own grids, and play on paper.

# Its end.
rules-variant = This is a variant of its own, not the rules of any set in the shops.

## The protocol

# The title of the protocol, and its bookmark.
protocol-title = Protocol

# One line under the protocol's title.
protocol-hint = Write the hits, then the points: { $win }–{ $loss }, { $draw }–{ $draw } or { $loss }–{ $win }.

# Heading of a narrow column: the number of the match.
protocol-match = Match

# Heading of a narrow column.
protocol-round = Round

# Heading of a narrow column.
protocol-table = Table

# Heading of the column with the two opponents.
protocol-players = Players

# Heading of a narrow column: who starts.
protocol-starter = Starts

# Heading of the same column, where the starter's letter is to be ringed.
protocol-ring-starter = Ring the starter

# Heading of a column, and a label in the scorer.
protocol-scorekeeper = Scorekeeper

# Heading of a column, and a label in the scorer.
protocol-referee = Referee

# Heading of a column: each player's hits in the match.
protocol-hits = Hits

# Heading of a column: each player's points for the match.
protocol-result = Points

# In the hits column of the results, and in the scorer, for a match won without play.
protocol-walkover = Walkover

# In the hits column of the results, and in the scorer, for a match that counts for nobody.
protocol-void = Struck out

# Heading of the winner's box.
# $count: how many share first place; 1 while the box is empty
protocol-winner =
    { $count ->
        [1] Winner of the tournament
       *[other] Winners of the tournament
    }

# Under the line in the winner's box.
protocol-winner-hint = Points, then hits per match. First place can be shared.

# Heading of the winner's box in a group's protocol.
protocol-group-winner = Winner of the group

# Under the line in that box.
protocol-group-winner-hint = Most points, then hits per match. Then give the host this sheet.

# Heading of the same box, where there are finals but no groups.
protocol-leader = First in the standings

# Under the line in that box.
protocol-leader-hint = Most points, then hits per match. The first { WORDS($finalists) } go on.

# Heading beside the QR code.
protocol-scorer = Scorer on your phone

# Beside the QR code.
protocol-scorer-hint = Scan with the camera app, or type the address. The paper works just as well without it.

# Below that, where the code leads to the scorer on the host's laptop.
protocol-scorer-needs = The host starts it first. Be on the same network, and allow “Nearby devices”.

# Beside the QR code, where it opens a scorer that runs on the phone alone.
protocol-site-hint = Scan with the camera app of the phone that is to keep the score. Paper works just as well.

# Below that.
protocol-site-needs = The scores stay on that phone. It needs the internet the first time.

# Under such a code, where it has no room for the other groups' names.
protocol-site-own-group = Only this group’s names fit in the code. The others show as letters.

# Under such a code, where it has no room for any names.
protocol-site-letters = The names do not fit in the code, so the phone shows letters.

# Describes the QR code to those who cannot see it.
# $address: where it leads
protocol-code-figure = QR code that opens { $address }

## The standings, on paper and in the scorer

# Heading of the table.
standings-title = Standings

# Beside that heading on paper.
standings-hint = Fill in points and hits against each opponent, and add up each line.

# In its place, where everybody plays a fixed number of matches.
standings-hint-matches = Fill in points and hits by each match’s number, and add up each line.

# One line under the title of the short standings, which go with a protocol for each table.
standings-totals-hint = Everyone adds up their own sheet. Copy one line for each player.

# The first of two steps on that page.
standings-step-missing = Whoever has fewer matches than the most on this list gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play counts as a match won, but not as played.

# The second step.
standings-step-places = Most points comes first, then most hits per played match. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last.

# In the standings, in the row of a guest who is not coming. It points to the rule for those who leave. Two short lines at most.
standings-absent = Absent, and counts as having left.

# Describes a struck-out name to those who cannot see it.
# $name: a guest who is not coming
standings-absent-figure = { $name }, struck out as absent

# Heading of a column.
standings-player = Player

# Heading of the columns with a box for each opponent.
standings-opponents = Against each opponent

# Heading of the columns with a box for each of a player's matches.
standings-matches = Match by match

# Heading of a narrow column: the sum of a line.
standings-total = Total

# Heading of a narrow column.
standings-place = Place

# Heading of a narrow column, and the label of a line.
standings-points = Points

# Heading of a narrow column, and the label of a line.
standings-hits = Hits

# Heading of a narrow column: how many matches a player has finished.
standings-played = Played

# Heading of a narrow column in the results.
standings-won = Won

# Heading of a narrow column in the results.
standings-drawn = Drawn

# Heading of a narrow column in the results.
standings-lost = Lost

# A place that several players have, in a narrow column.
# $place: its number
standings-shared = ={ $place }

## Groups and finals, on paper and in the scorer

# A group, as a heading.
# $group: its number
group-name = Group { $group }

# Heading of a narrow column: the number of a player's group.
group-heading = Group

# Where a group or a final is played.
# $table: the table's number
group-table = Table { $table }

# Where a group plays, when it has several tables of its own.
# $first: the first table's number
# $last: the last table's number
group-tables = Tables { $first }–{ $last }

# Where a group plays, when the groups take turns at the tables.
group-tables-shared = Tables as in the protocol

# Heading over all the groups' players in one order.
group-overall = Overall order

# The title of the bracket, its bookmark, and a heading in the scorer.
finals-title = Finals

# One line under the bracket's title.
finals-hint = Write the hits, and follow the line with the winner’s name and seed.

# The same in large print, where the matches have no lines between them.
finals-hint-stages = Write the hits, and carry the winner’s name and seed to the next match.

# One match of a stage of the finals, and the heading over that stage.
# $count: how many matches the stage has: 1, 2, 4 or 8
finals-stage =
    { $count ->
        [1] Final
        [2] Semi-final
        [4] Quarter-final
       *[8] Round of 16
    }

# A seat in the bracket, until it is known whose it is.
# $seed: its number, 1 being the best
finals-seed = Seed { $seed }

# Heading of a narrow column: a player's number as a seed.
finals-seed-heading = Seed

# A later seat in the bracket, until it is known whose it is.
# $number: the earlier match's number
finals-winner-of = Winner of match { $number }

# A seat in the bronze match, until it is known who takes it.
# $number: the semi-final that they lost
finals-loser-of = Loser of match { $number }

# The heading over the match for third place.
finals-bronze = Bronze match

# After a seed in the results' bracket, where a match was not played because both players had left. Keep it short.
finals-left = Left

# On the bracket, where there are no groups.
finals-note-seeds =
    { $finalists ->
        [2] The first two in the standings are seeds 1 and 2. Draw lots between any who are level, and pass over anyone who has left.
       *[other] The first { WORDS($finalists) } in the standings are seeds 1 to { $finalists }. Draw lots between any who are level, and pass over anyone who has left.
    }

# On the bracket and on the host's page, with groups and four finalists or more. The lower half is seeds 3–4 of four, and 5–8 of eight.
finals-note-swap = Keep group mates apart in the first round. Go down from seed 1: where two of one group would meet, the lower swaps seeds with the nearest in the lower half of the seeds, so that neither match is between group mates. Of two equally near, take the better. If no swap works, they meet.

# On the bracket.
finals-note-level = If it is level when the shots are spent, fire one more each until somebody leads. If both have hit every target, the better seed (the lower number) wins.

# On the bracket, when the kit says who starts.
finals-note-starter = The better seed starts.

# On the bracket.
finals-note-leaving = A finalist who leaves gives their next opponent a win without play.

# On the bracket, with four finalists or more.
finals-note-places = The loser of the final is second. Those who lose in the same stage share a place (3, 3, 5 …). The rest follow in their order from before the finals.

# In its place, where there is a bronze match.
finals-note-places-bronze =
    { $finalists ->
        [4] The final decides places 1 and 2, and the bronze match 3 and 4. The rest follow in their order from before the finals.
       *[other] The final decides places 1 and 2, and the bronze match 3 and 4. Others who lose in the same stage share a place. The rest follow in their order from before the finals.
    }

# The title of the host's page, and its bookmark.
host-title = For the host

# One line under that title.
host-hint = Keep everything above the first rule sheet. The rest is a pile for each group.

# Heading over the groups and their players.
host-seating = Who sits where

# Heading over the steps, when there are finals.
host-steps-finals = Who goes on

# Heading over the steps, when there are no finals.
host-steps-winner = Who wins the tournament

# The first step.
host-step-leaving = If somebody leaves, keep their results or strike them all out. Whoever has fewer matches than the most in their group gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play, if you give one, counts as a match won, but not as played.

# Step 1.
host-step-copy = When a group is done, copy each player’s place, points and hits from its protocol.

# The step after the copying, when there are finals.
host-step-pass-over = For the seeds only, cross out anyone who has left, and move those behind them in the group up a place.

# Step 2.
host-step-places = Rank the players: first all who came first in a group, then all who came second, and so on. If two share first place, both are first and the next is third.

# The step that compares, when everybody plays equally many matches.
host-step-totals = Among those with the same place, most points comes first, then most hits. If a match was not played, first divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.

# The step that compares, when some groups play more matches than others.
host-step-averages = Among those with the same place, most points per match comes first, then most hits per match. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.

# The step that copies, when some groups play more matches than others and the page has no room for the totals.
host-step-copy-averages = Copy each player’s place from the protocols. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches, to two decimals.

# Step 3, after that step 1.
host-step-per-match = Among those with the same place, most points per match comes first, then most hits per match.

# The step that finds the seeds.
host-step-seeds = The first { WORDS($finalists) } go on. Draw lots between any who are still level, and write seeds 1–{ $finalists } in the last box.

# The last step, when there are finals.
host-step-bracket = Write the names in the bracket, and hand out the finalists’ sheets.

# The last step, when there are no finals.
host-step-winner = Write each player’s rank in the last box. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last. First place wins the tournament.

# Beside a group, when some groups play more matches than others.
# $count: how many each of its players has
host-matches-each =
    { $count ->
        [one] { $count } match each
       *[other] { $count } matches each
    }

# Heading of a narrow column: a player's points, divided by their matches.
host-points-per-match = Points per match

# Heading of a narrow column: a player's hits, divided by their matches.
host-hits-per-match = Hits per match

# Heading of a narrow column: a player's place in the overall order.
host-overall-heading = Overall

# Heading over a table with a column for each match of the finals' first round.
host-swaps = The first round

# Beside that heading.
host-swaps-hint = Write each seed’s letter and group. A column is a match.

# Label of that table's row for the better half of the seeds.
host-swaps-upper = Upper half

# Label of the row for their opponents.
host-swaps-lower = Lower half

# Label of the row for their opponents, once group mates are kept apart.
host-swaps-after = After swaps

## The player sheets

# Under the line where a player writes their name.
player-name = Name

# The label of the grid where a player notes their shots.
player-search-grid = Search grid: my shots

# The label of the grid where a player hides their targets.
player-own-grid = Own grid: my targets

# The label of the boxes where a player writes their coordinates.
player-coordinates =
    { $targets ->
        [one] My target’s coordinate
       *[other] My targets’ coordinates
    }

# Beside a box to tick, when the starter is settled at the table.
player-i-start = I start

# In a match's heading, when the kit says who starts.
player-you-start = You start

# In a match's heading, when the kit says who starts.
player-you-follow = You go second

# Before a line to write on after the match.
player-my-hits = My hits

# Before a line to write on after the match.
player-their-hits = Opponent’s hits

# Before a line to write on after the match.
player-my-points = My points

# The heading of grids that belong to no match, and the bookmark of the spare sheet.
player-spare = Spare

# At the head of a blank sheet for somebody who goes on to the finals, and its bookmark.
player-finalist = Finalist’s sheet

# Over the last grids on a finalist's sheet, where there is a bronze match. Keep it short.
player-final-or-bronze = Final/bronze

# At the foot of a player sheet.
player-legend = { $hit } = hit · { $miss } = miss · Tick off each shot

# At the foot of a finalist's sheet.
player-legend-finals = { $hit } = hit · { $miss } = miss · Dotted shots are extra shots, if it is level

# Describes the search grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
player-search-grid-figure = Empty search grid, from A1 to { $last-cell }.

# Describes the own grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
player-own-grid-figure = Empty own grid, from A1 to { $last-cell }.

# Describes the tally of shots to those who cannot see it.
player-tally-figure = Shots to tick off: { $shots } in all.

# The same, on a finalist's sheet.
# $count: how many rings there are for extra shots
player-tally-extra-figure = Shots to tick off: { $shots } in all, and { $count } extra.

# Describes the coordinate boxes to those who cannot see them.
player-coordinates-figure = Boxes for coordinates, one for each target: { $targets } in all.

# The label of the grid where a player hides their ships.
player-own-grid-ships = Own grid: my ships

# The label of the boxes where a player writes each ship's first and last square.
player-own-fleet = My ships: from – to

# The label of the opponent's ships, each with a box to tick.
player-their-fleet = Ships that I have sunk

# Describes the boxes for the ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
player-own-fleet-figure = A box for the first and last square of each ship. Their lengths: { $lengths }.

# Describes the opponent's ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
player-their-fleet-figure = The opponent’s ships, each with a box to tick when it is sunk. Their lengths: { $lengths }.

# On the dashed line where the sheet folds.
player-fold-up = Fold here

# On the line between the own grids and the search grids.
player-secret-above = Keep your secrets above this line

# On the part of the sheet that stands up: the heading over how to fold it.
player-screen = Your screen

# Under that heading. Three short lines at most.
player-screen-how = Fold this end towards you and crease it hard. Then stand it upright, with its back to your opponent.

# Describes the figure of the fold to those who cannot see it.
player-screen-figure = The sheet lying flat, and then with its far end standing upright behind the own grids.

# At the head of a sheet whose secrets are too large for a folded screen.
player-book = Stand a large open book at the far edge, as a screen. Do not fold the sheet.

# At the head of a sheet with no secrets, where a match takes several sheets.
player-beside = Nothing here is secret. Lay this sheet beside the one with your screen.

# The heading over a player's matches and duties.
player-evening = Your schedule

# Under that heading, on a finalist's sheet.
player-evening-finalist = The bracket says who you meet. Write their name over the grids, and go on to the next stage if you win.

# In its place, where there is a bronze match.
player-evening-finalist-bronze = The bracket says who you meet. Write their name over the grids. If you lose a semi-final, you play for bronze.

# Under that heading, on a spare sheet.
player-evening-spare = The protocol says who you meet, and when you keep score or referee.

# After a match's number, in a player's evening.
player-keep-score = you keep score

# After a match's number, in a player's evening.
player-referee = you referee

# A player's duties, where there is no room for a list.
# $count: how many matches
# $numbers: their numbers, with commas between
player-keep-score-in =
    { $count ->
        [one] You keep score in match { $numbers }.
       *[other] You keep score in matches { $numbers }.
    }

# The same, for the referee.
# $count: how many matches
# $numbers: their numbers, with commas between
player-referee-in =
    { $count ->
        [one] You referee match { $numbers }.
       *[other] You referee matches { $numbers }.
    }

# One of those numbers, where there are several tables.
# $number: the match's number
# $round: the round's number
# $table: the table's number
player-duty-place = { $number } (round { $round }, table { $table })

# The heading over the samples of how to mark shots.
player-marks = How to mark

# Beside a square with a ring.
player-mark-target = My target

# Beside two squares with a ring round both.
player-mark-ship = My ship

# Beside a cross.
player-mark-their-hit = Opponent hits

# Beside a square with a dot.
player-mark-their-miss = Opponent misses

# Beside a square with the letter for a hit.
player-mark-my-hit = I hit

# Beside a square with the letter for a miss.
player-mark-my-miss = I miss

# Beside two hits with a ring round both.
player-mark-sunk = I sink a ship

# The title of a duel's sheets in a PDF viewer. A duel is a game for two, with no tournament.
# $title: the evening's title, or the name of the game
duel-file-title = { $title }: duel

# The bookmark and the footer of each of a duel's two sheets.
# $number: 1 or 2
duel-sheet = Duel, player { $number }

# Beside the name of the game, at the top of a duel's sheet.
duel-aim = A duel for two: hit your opponent’s hidden targets.

# The same, in a game with ships.
duel-aim-ships = A duel for two: sink your opponent’s hidden fleet.

# The first of the numbered rules on a duel's screen. They are plain text, and share about twelve lines.
duel-screen = Sit face to face, with a pen each. Fold along the dashed line, and stand this end up as a screen.

# The same in large print, where the rules have a page of their own.
duel-screen-apart = Sit face to face, with a pen and a sheet each. Fold along the dashed line, and stand the far end up as a screen.

# Instead, where the sheet cannot hide its own secrets.
duel-book = Take a pen each. Do not fold the sheet: stand a large open book at its far edge, as a screen.

# The second rule. Every grid has the square B2.
duel-hide =
    { $targets ->
        [one] Hide one target: ring a square in your own grid. Write down where, column first, as in B2. After that, nothing may move.
       *[other] Hide { WORDS($targets) } targets: ring that many squares in your own grid. They may touch. Write down where, column first, as in B2. After that, nothing may move.
    }

# Instead, with glasses on a set.
duel-hide-glasses =
    { $targets ->
        [one] Screen the set as its manual says, and hide one target: an empty glass on a square. Write down where, column first, as in B2. After that, nothing may move.
       *[other] Screen the set and place { WORDS($targets) } targets as its manual allows: empty glasses, on a square each. Write down where, column first, as in B2. After that, nothing may move.
    }

# Instead, with ships. The sheet lists them, with their lengths.
duel-hide-ships = Draw the listed ships in your own grid, along rows or columns. They may touch, but not overlap. Write down the first and last square of each, as in B2. After that, nothing may move.

# Instead, with ships made of glasses.
duel-hide-ships-glasses = Screen the set and place the listed ships as its manual allows: empty glasses along a row or a column. Write down the first and last square of each, as in B2. After that, nothing may move.

# The third rule.
duel-call = Draw lots for who starts, and swap in the next match. Take turns to shoot by calling one square. A hit earns no extra shot. If you have called that square before, call another.

# The fourth rule.
duel-answer = Your opponent answers “hit” if a target is there, and crosses it out, or else “miss”. Write { $hit } or { $miss } in your search grid.

# Instead, with ships.
duel-answer-ships = Your opponent answers “miss”, or “hit” and crosses out the square, or “sunk” when all of a ship is hit. Write { $hit } for a hit or { $miss } for a miss in your search grid.

# A rule that follows it, with glasses on a set.
duel-take-glass = A glass that is hit is taken off the set.

# The rule of when to stop.
duel-stop =
    { $shots ->
        [one] Stop after one shot each.
       *[other] Stop after { WORDS($shots) } shots each, or sooner if one of you has hit every target.
    }

# Instead, with ships.
duel-stop-ships =
    { $shots ->
        [one] Stop after one shot each.
       *[other] Stop after { WORDS($shots) } shots each, or sooner if a whole fleet is sunk.
    }

# Instead, with no limit on shots.
duel-stop-unlimited = Play on until one of you has hit every target.

# Instead, with ships and no limit on shots.
duel-stop-ships-unlimited = Play on until a whole fleet is sunk.

# The rule after it.
duel-equal-shots = You get equally many shots: if the starter hits everything first, the other has one last shot.

# The last rule.
duel-result = Most hits wins, and equally many is a draw. Then show each other what you hid. If an answer was wrong, what was written down decides.

# Under the marks on a duel's screen, with glasses on a set. About five short lines.
duel-drinks = Nobody has to drink. The glasses stay empty, and drinks stay away from the set. These are not the set’s own rules.

## The results and the diplomas

# The title of the results, and their bookmark.
results-title = Results

# One line under that title, when every match is in.
results-finished = Every match is in, and the standings are final.

# One line under that title, while matches remain.
# $count: how many remain
results-unfinished =
    { $count ->
        [one] Unfinished tournament: { $count } match remains.
       *[other] Unfinished tournament: { $count } matches remain.
    }

# Beside the heading over the standings, where there are finals.
results-before-finals = Points and hits are from before the finals.

# Heading of a narrow column in the results: a player's place in their own group.
results-group-place = Place in group

# Under the title of the results, and in the scorer, when the evening was ended early.
results-ended-early = The tournament was ended early. Unplayed matches count for nobody.

# Under the standings, after the * that marks some players' points.
results-missing = Includes the points of a draw for each match that the player has fewer than others.

# Under the standings, where some hits are in bold.
results-hits-decide = Hits in bold decided between players who are level.

# Under the standings, where some points or hits have a second figure in brackets.
results-averages = In brackets: per match, which decides here. For hits, walkovers are not counted.

# Under standings that have players from several groups.
results-across-groups = The place in the group comes first, then points per match, then hits per match.

# Under the standings of an evening that is over, where somebody never played.
results-never-played = Those who have played no match come last, and get no diploma.

# Under the standings, once the finals have started.
results-finalists-first = The finalists come first, by how far they got.

# Instead of the winner, when the evening is over and no match has a result.
results-no-winner = No match was played, so there is no winner.

# A number with decimals, such as 2.50.
# $whole: the digits before the decimal sign
# $fraction: the digits after it
results-decimal = { $whole }.{ $fraction }

# On a diploma and in the spreadsheet, for a player who had fewer matches than others.
# $count: how many fewer
results-missing-count =
    { $count ->
        [one] { $count } missing match counts as a draw
       *[other] { $count } missing matches count as draws
    }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
results-hits-each = Hits per match: { $number }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
results-points-each = Points per match: { $number }

# Wherever a late guest's match is shown that is an extra one for the opponent.
# $name: the late guest
results-counts-only-for = Counts only for { $name }

# Before that, in the printed results.
# $first: a match’s number
# $last: a later one’s
results-match-span = Matches { $first }–{ $last }

# In a narrow column, for a match that was left when the evening was ended early.
results-unplayed = Not played

# Over the standings, where players were struck out.
# $names: one or more players
results-struck = Struck out, with all their matches: { $names }.

# The title of the results in a PDF viewer.
# $title: the evening's title, or the name of the game
results-file-title = { $title }: results

# The largest word on a diploma, and its bookmark.
diploma-title = Diploma

# Above the name.
diploma-awarded = for gallant service at sea, awarded to

# A place in words: on a diploma, and in the scorer.
# $place: its number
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
diploma-shared-with = side by side with { $names }

# Under a shared place, when the others are too many to name.
# $count: how many others have it
diploma-shared-with-many =
    { $count ->
        [one] side by side with one other
       *[other] side by side with { $count } others
    }

# Under the place, where there are groups.
# $place: the place in the group
# $group: the group's number
diploma-group-place = Place { $place } in group { $group }

# On a diploma, under the number of points.
# $count: that number
diploma-points =
    { $count ->
        [one] Point
       *[other] Points
    }

# On a diploma, under the number of hits.
# $count: that number
diploma-hits =
    { $count ->
        [one] Hit
       *[other] Hits
    }

# Under the line for the date, where the host has set none.
diploma-date = Date

# Under the line for a signature.
diploma-host = Host

# Beside a player who has left, in the results and in the scorer.
scorer-withdrawn = Has left

## The scorer on the phones

# This language's own name, in the scorer's language switch.
scorer-language-name = English

# Names the language switch for a screen reader.
scorer-languages = Language

# The link to the first page.
scorer-overview = Overview

# The link to the list of players, and its heading.
scorer-players = Players

# Heading over the list of matches.
scorer-matches = Matches

# Heading over the matches that are being played, or are due.
scorer-now = Playing now

# Heading over the matches after those.
scorer-next = Up next

# The button that opens a match.
scorer-keep-score = Keep score

# A button on the first page, while some player has no name.
scorer-fill-in-names = Fill in the names

# In the list, for a match that has not begun.
scorer-waiting = Not played

# In the list, for a match that is being played.
scorer-playing = In play

# Shown while the phone cannot reach the host's computer.
scorer-offline = No contact with the host’s computer. Trying again …

# Heading over the links to the result files.
scorer-downloads = Take it with you

# The link to the results as a PDF, once every match is in.
scorer-download-diplomas = Results and diplomas (PDF)

# The link to the results as a PDF, while matches remain.
scorer-download-results = Results so far (PDF)

# The link to the standings as a spreadsheet.
scorer-download-table = Standings (CSV)

# Heading over the choice of starter.
scorer-shot-by-shot = Shot by shot

# Under that heading, when a lot is needed.
scorer-lot-needed = A lot decides who starts. Draw it here, or at the table.

# Under that heading, when no lot is needed.
# $name: the player who should start
scorer-due = { $name } is due to start.

# A button.
scorer-draw-lots = Draw lots

# A button, and a note on a match.
# $name: a player
scorer-starts = { $name } starts

# Whose turn it is.
# $name: a player
scorer-turn = { $name } fires

# Beside whose turn it is.
# $number: the shot's number
scorer-shot-number = Shot { $number } of { $shots }

# Announces the last shot, after the starter has hit every target.
# $name: the player who has one more shot
# $other: the starter
scorer-last-shot = Last shot! { $other } has hit every target, and { $name } has one shot left.

# Added to that, when a hit would level the match.
scorer-can-draw = A hit makes it a draw.

# Above the search grid.
scorer-pick-square = Tap the square, then the answer.

# A button, and the answer in the list of shots.
scorer-hit = Hit

# A button, and the answer in the list of shots.
scorer-miss = Miss

# Heading over the shots that have been fired.
scorer-shots = Shots so far

# A button in that list.
scorer-change-to-hit = Change to hit

# A button in that list.
scorer-change-to-miss = Change to miss

# Above the list of a match's shots.
scorer-open-shot = Tap a shot to correct it.

# A heading on one shot's page, above the answers.
scorer-wrong-answer = Wrong answer?

# A heading on one shot's page, above the grid.
scorer-wrong-square = Wrong square?

# A button under that grid.
scorer-move-shot = Change to the chosen square

# A link from one shot's page.
scorer-back-to-match = Back to the match

# Heading over the form for a final score.
scorer-just-result = Just the result

# The same heading, once the match has a result.
scorer-correct = Correct the result

# The label of a field in that form.
# $name: a player
scorer-hits-for = Hits for { $name }

# A button.
scorer-save = Save

# A button that takes back the latest entry in a match.
scorer-undo = Undo

# A button that clears a match.
scorer-start-again = Start again

# Heading over the walkover and starting again.
scorer-more = More choices

# A button.
# $name: the player who gets the win
scorer-walkover-to = Walkover: { $name } wins

# The outcome of a match.
# $name: the winner
scorer-wins = { $name } wins

# The outcome of a match.
scorer-drawn = A draw

# The button that leads on after a match.
scorer-next-match = Next match

# Heading over the ways to leave.
scorer-withdraw = Leaving early?

# A button.
scorer-withdraw-kept = Keep the results; the rest are not played

# A button.
scorer-withdraw-struck = Strike out all the matches

# The button that takes a withdrawal back.
scorer-rejoin = Back in the tournament

# When two phones have entered something at once.
scorer-conflict = Something else was entered just before, so this was not saved. Here is how things stand now.

# When the host's computer cannot store an entry.
scorer-not-saved = The host’s computer could not save this. Earlier entries are safe. Tell the host, and use the paper meanwhile.

# When an address within the scorer leads nowhere.
scorer-not-found = There is no such page.

# When a form is incomplete.
scorer-refused-form = Something is missing or cannot be read. Please try again.

# When a score is not two numbers.
scorer-refused-numbers = Enter both players’ hits as whole numbers. An unplayed match is left empty.

# When a name is too long.
# $limit: the most characters allowed
scorer-refused-long-name = That name is too long. The most characters allowed is { $limit }.

# When a name is entered for a player who has one in the kit.
scorer-refused-printed-name = This name is printed in the kit. The host can change it in the config.

# When a starter or a winner is somebody else.
scorer-refused-player = That player is not in this match.

# When a shot comes before the start.
scorer-refused-not-started = Choose who starts first.

# When a match is started twice.
scorer-refused-started = This match has already begun.

# When a shot comes after the end.
scorer-refused-over = This match is over. Undo, or correct the result.

# When a shot has no square, or one outside the grid.
scorer-refused-square = Choose a square in the grid.

# When a square is called twice.
# $cell: its coordinate
scorer-refused-tried = { $cell } has been called already. Call another; no shot is lost.

# When a miss is impossible.
scorer-refused-must-hit = That cannot be a miss, as only targets are left. Check the earlier answers.

# When a score is too high.
# $most: the most hits that a player can have
scorer-refused-too-many = That score cannot happen. The most hits that a player can have is { $most }.

# When a score is too low.
# $least: the fewest hits that a player can have
scorer-refused-too-few = That score cannot happen, as there are too few empty squares to miss so often. The fewest hits possible is { $least }.

# When there is nothing to take back.
scorer-refused-undo = There is nothing to undo.

# When changing an answer would make a later one impossible.
scorer-refused-change = The later shots would not add up with that answer. Change those first.

# Follows "The later shots would not add up".
# $number: the first such shot's number in the match's list
# $cell: its square, such as B3
scorer-shot-in-the-way = Start with shot { $number }, { $cell }.

# A button, and the answer in the list of shots, with ships.
scorer-sunk = Sunk

# A button in that list.
scorer-change-to-sunk = Change to sunk

# An entry in words.
# $name: the shooter
# $cell: a coordinate
scorer-entry-sunk = { $name }, { $cell }, sunk

# Names a ship's picture for a screen reader.
# $count: its length
scorer-ship = Ship of { $count }

# Beside the ships that a player is hunting.
# $count: how many are sunk
# $total: how many there are
scorer-ships-sunk = { $count } of { $total } sunk

# Over those ships, once the match is over.
# $name: the player who hunted them
scorer-sunk-by = Sunk by { $name }

# When it cannot be known which ships are sunk.
scorer-ships-guessed = Some ships touch, so the sunk ones may be others than those shown.

# Beside whose turn it is, with unlimited shots.
# $number: the shot's number
scorer-shot-count = Shot { $number }

# Announces the last shot, after the starter has sunk every ship.
# $name: the player who has one more shot
# $other: the starter
scorer-last-shot-ships = Last shot! { $other } has sunk the whole fleet, and { $name } has one shot left.

# When a score is too low for a match with unlimited shots.
scorer-refused-unfinished =
    That score cannot happen. The match goes on until somebody has { $targets ->
        [one] a hit
       *[other] { $targets } hits
    }.

# When a ship is sunk with too few hits.
# $least: the hits that it takes in all, 2 or more
scorer-refused-sunk-early = This shot cannot sink a ship: that takes at least { $least } hits in all. Enter a hit, or check the earlier answers.

# When the last ship is sunk too early.
# $count: the hits that would still be missing
scorer-refused-sunk-last =
    The last ship cannot be sunk yet: that takes { $count ->
        [one] { $count } more hit
       *[other] { $count } more hits
    } after this one. Enter a hit, or check the earlier answers.

# When a ship is sunk where none can lie.
scorer-refused-sunk-nowhere = No ship that is left fits the hits in a line with that square. Check the square, or enter a hit.

# On a match that is settled because somebody has left.
# $name: the player who left
scorer-refused-withdrawn = { $name } has left. Bring them back under Players to change this match.

# A button on the first page, once the matches before the finals are over.
scorer-to-finals = To the finals

# Above the button that starts the finals.
scorer-finals-ready = Every result is in. The first { WORDS($finalists) } go on, and a lot is drawn between any who are level.

# A button.
scorer-finals-start = Start the finals

# A button, while no final has an entry.
scorer-finals-undo = Take back the start of the finals

# Heading over the order that the seeds are taken from.
scorer-finals-order = Standings before the finals

# Heading of a column in the spreadsheet.
scorer-place-in-group = Place in group

# Beside whose turn it is, in a level final.
# $number: the extra shot's number
scorer-extra-shot = Extra shot { $number }

# Above the search grid, in a level final.
scorer-extra-shots = It was level, so you fire one shot each until somebody leads.

# Added to the last shot's announcement in a final, when a hit would level it.
scorer-can-level = A hit makes it level, and then the better seed goes on.

# Under the winner of a final that ended level.
scorer-better-seed = As the better seed

# When a final is given a level score.
scorer-refused-level-final = A final cannot end level unless both have hit every target. Fire one more shot each until somebody leads.

# When something is entered in a final too early.
scorer-refused-players-unknown = It is not yet known who plays in that match.

# When finals are started in an evening that has none.
scorer-refused-no-finals = This evening has no finals.

# When something can only be done before the finals.
scorer-refused-finals-started = The finals have already started.

# While the finals cannot start.
# $count: how many matches remain before them
scorer-refused-matches-remain =
    { $count ->
        [one] The finals can start once { $count } more match has a result.
       *[other] The finals can start once { $count } more matches have results.
    }

# When the start of the finals is taken back too late.
# $number: the final's number
scorer-refused-final-begun = Match { $number } has begun, so the start of the finals cannot be taken back. Clear that match first.

# When a correction would send somebody else on.
# $number: the final's number
scorer-refused-changes-final = That would change who plays in match { $number }, which has already begun. Clear that match first if the correction must be made.

# The link to the guest's own page.
scorer-my-page = My page

# A link at the top of the scorer, for a host who came from the setup page.
scorer-to-setup = Back to setup

# A button on the first page, until the guest has said who they are.
scorer-pick-name = Pick your name

# Heading over the names to pick from.
scorer-who = Who are you?

# Under that heading.
scorer-who-hint = Pick your name once, and this phone shows where and whom you play next.

# A button on a player's page.
scorer-change-who = Pick my name again

# Over a guest's opponent, when their match can start.
# $name: a player
scorer-plays-now = { $name } plays now

# Over a guest's opponent, when their match comes later.
# $name: a player
scorer-plays-next = Next match for { $name }

# For a finalist whose next opponent is not known yet.
# $name: a player
scorer-waits-for-opponent = { $name } is through, and waits for an opponent.

# For a guest with no match ahead.
# $name: a player
scorer-no-more-matches = { $name } has no more matches for now.

# Beside a duty in a match that is on.
scorer-duty-now = now

# Beside a player whose matches are all struck out.
scorer-struck = Struck out

# On the page of a player who has left.
scorer-left-kept = The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.

# On the page of a player who is struck out.
scorer-left-struck = The player’s matches count for nobody.

# Heading of the spreadsheet's last column.
scorer-note-heading = Note

# Heading over the form that adds a player.
scorer-late-guest = A late guest

# Under that heading.
scorer-late-guest-hint = Their matches come after the others. No printed match changes.

# In the list, for a late guest's match that has no table yet.
scorer-any-table = When a table is free

# A button on the page of a late guest who has no entry.
scorer-remove-guest = Remove this guest

# When a guest cannot be removed.
scorer-refused-remove = Only a late guest with no entry can be removed, and only before the finals.

# When something would leave a match before the finals unplayed.
# $number: that match's number
scorer-refused-groups-closed = The finals have started, so match { $number } cannot be left unplayed. Its result can still be corrected.

# Added to that, while no final has an entry.
scorer-can-undo-finals = You can take back the start of the finals first.

# Before an evening with no results is ended.
scorer-ask-finish-empty = No match has a result, so there will be no winner and no diplomas. End the evening all the same? It can be taken back.

# Under the order that the seeds are taken from, where somebody has left.
scorer-passed-over = Those who had left are passed over, also within their group.

# Under the order that the seeds are taken from, where there are groups.
scorer-kept-apart = Seeds are swapped where two from one group would meet in the first round.

# The button in that form.
scorer-add = Add

# The link to one player's sheets.
scorer-download-sheet = Player sheet (PDF)

# When a PDF cannot be made.
scorer-download-failed = The file could not be made. The scores are safe, and the host’s computer shows why.

# Heading over the form that gives a player's place to somebody else.
scorer-never-came = Never came?

# Under that heading.
scorer-never-came-hint = A newcomer can take over the letter, the matches and the sheet.

# The button in that form.
scorer-take-place = Take the place

# On the page of such a newcomer.
# $name: the guest who never came
scorer-stands-in = In place of { $name }

# A button below that.
scorer-give-place-back = Give the place back

# Heading over the television's link and the end of the evening.
scorer-for-host = For the host

# The link to the view for a television.
scorer-television = Show on a TV

# A button.
scorer-finish = End the evening now

# A button for the host once the evening is over, in the scorer and on the setup page.
scorer-again = Play again

# Under that button in the scorer, and the answer to a phone that presses it.
scorer-again-where = A new evening is started on the computer that runs the scorer.

# Asked before a new evening is started.
scorer-again-question = Start a new evening, with no scores? This one is kept under Earlier evenings on the setup page.

# The answer to that button if a new evening would not be the one that was played.
scorer-again-changed = The settings have changed since this evening began. Start the new one from the setup page.

# The button that takes that back.
scorer-resume = Play on

# The page where results go from one phone to another, and the link to it.
scorer-hand-title = Hand over results

# Under that heading.
scorer-hand-lead = If several phones keep the score, gather the results on one of them. It can be done in any order, and as often as you like.

# A heading.
scorer-hand-give = Give the results from here

# A heading, and a link to it.
scorer-hand-take = Take results in

# In place of the code.
scorer-hand-nothing = Nothing has been entered here yet.

# Above the code.
# $count: matches, 0 or more
scorer-hand-count =
    { $count ->
        [0] No match has an entry here yet.
        [one] One match has entries here.
       *[other] { $count } matches have entries here.
    }

# After that, where the code is a link.
scorer-hand-scan-link = Scan the code with the other phone’s camera.

# After that, where the code is only text.
scorer-hand-scan-text = Scan the code with the other phone, and paste its text under “Take results in” there.

# The code, for a screen reader.
scorer-hand-code = QR code with the results

# Where the results need several codes.
# $number: the one that is shown
# $count: how many there are
scorer-hand-part = Code { $number } of { $count }:

# What one of those codes has.
# $first: a match’s number
# $last: a later one’s
scorer-hand-span = Matches { $first }–{ $last }

# In place of the code.
scorer-hand-no-code = This is too much for a code. Copy it, or save it as a file.

# A button.
scorer-hand-share = Share all

# A button.
scorer-hand-copy = Copy all

# That button, for a moment after.
scorer-hand-copied = Copied

# A button.
scorer-hand-save = Save as a file

# The field that they are copied from, for a screen reader.
scorer-hand-text = All the results, to copy

# Above the fields for a link and a file.
scorer-hand-take-hint = Paste what the other phone gave you, or choose its file. You see what it has before anything is saved.

# In the empty field.
scorer-hand-paste = Link or text

# The field for a file, for a screen reader.
scorer-hand-file = File with results

# The button beside each field.
scorer-hand-read = Show

# A button.
scorer-hand-undo = Undo the latest hand-over

# Before that is done.
scorer-hand-ask-undo = What was last taken in goes back to how it was. Late guests stay, and so do matches that have had an entry since. Go on?

# When the text or the file is something else.
scorer-hand-missing = There are no results in that. Use what the other phone gives under “Hand over results”.

# When it cannot be read.
scorer-hand-damaged = The results are damaged or cut short, so nothing was taken in. Ask for them again.

# When it is too large.
# $limit: kilobytes
scorer-hand-oversized = That is over { $limit } kB, so nothing was taken in. Check that it is the right file, or take one code at a time.

# When a later release made it.
scorer-hand-newer = These results come from a newer version of the scorer. Update this one, or hand over the other way.

# When it is for another kit.
scorer-hand-other-evening = These results are from another evening, with other players or matches. Nothing was taken in.

# A warning above what would be taken in.
# $name: a player
scorer-hand-renamed = { $name } has another name there. Check that it is the same evening.

# Above both dates, in the review of a hand-over.
scorer-hand-other-day = These results are from another day.

# Beside the date of the evening that would take the results in.
scorer-hand-this-evening = This evening

# A box that must be ticked before such results are taken in.
scorer-hand-other-day-yes = It is the same evening, so take them in anyway

# In the review, when the evening that takes the results in is not today's.
# $when: a date, and perhaps the time of day
scorer-hand-earlier = These results go into the evening that was played { $when }.

# In the review of one of several QR codes.
# $number: this code's number
# $count: how many codes there are
scorer-hand-more-codes = This is code { $number } of { $count }. Take in every code to get all the results.

# Above what would be taken in.
scorer-hand-check = Nothing is saved until you take it in, and you can undo that.

# When the scores changed while the page was open.
scorer-hand-changed = Something has changed, so nothing is saved yet. Look it over again.

# A heading over the disagreements.
scorer-hand-pick = These differ. Which is right?

# Over one choice.
scorer-hand-ours = Entered here

# Over the other.
scorer-hand-theirs = From the other phone

# A heading over what would be taken in.
scorer-hand-news = New here

# The same heading afterwards.
scorer-hand-taken = Taken in

# A heading over what cannot be.
scorer-hand-left-out = Left out

# A button.
scorer-hand-confirm = Take in

# A button.
scorer-hand-cancel = Cancel

# Afterwards.
scorer-hand-done = The results are saved here.

# Where all was left out, or what is here was picked.
scorer-hand-unchanged = Nothing has changed here.

# Where it brings nothing.
scorer-hand-no-news = All of that is here already.

# Over a match’s score.
# $number: the match’s
# $name: the first player
# $other: the other
scorer-hand-match = Match { $number }: { $name } against { $other }

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
scorer-hand-typed = { $first }–{ $second }, just the result

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
scorer-hand-shot = { $first }–{ $second }, shot by shot

# The score of a match that is not over.
# $first: the first player’s hits
# $second: the other’s
# $count: both players’ shots, 0 or more
scorer-hand-playing =
    { $count ->
        [one] In play, { $first }–{ $second } after { $count } shot
       *[other] In play, { $first }–{ $second } after { $count } shots
    }

# Under a score: the first shot that differs.
# $number: among the player’s shots
# $entry: an entry in words, such as "Anna, C3, hit"
scorer-hand-parting = Shot { $number }: { $entry }

# In place of a score or a name that was entered, and then undone.
scorer-hand-taken-back = Entered, and taken back

# In place of a score.
scorer-hand-impossible = Entries that the rules do not allow

# Under a player’s letter.
# $name: a guest
scorer-hand-newcomer = { $name } has taken the place

# Over the next two.
scorer-hand-evening = The evening

# About the evening.
scorer-hand-ended = Ended early

# About the evening, or a player who has come back.
scorer-hand-plays-on = Play goes on

# About the finals.
# $names: the finalists, the best seed first
scorer-hand-seeds = Started, seeded in the order { $names }

# About the finals.
scorer-hand-started = Started there

# About the finals.
scorer-hand-not-started = The start was taken back

# Why a late guest is left out.
# $letter: theirs on the other phone
scorer-hand-letter-taken = The late guests differ, so letter { $letter } and its matches are not the same here. Add the guest under Players, and enter their results by hand. If it is one person under two names, make the names alike and hand over again.

# Why a final is left out.
scorer-hand-other-players = These two do not meet in that match here. Take in the earlier results first, and then this again.

# Why the start of the finals is left out.
scorer-hand-other-guests = The finals were started with other late guests than there are here.

# Under whose turn it is.
# $entry: an entry in words, such as "Anna, C3, hit"
scorer-previous-shot = Before: { $entry }

# Above a grid that is larger than the screen.
# $column: the last column's letter
scorer-grid-goes-on = The grid goes on to { $column }{ $rows }. Swipe to see more.

# A button, before the entry that was taken back.
scorer-redo = Put back

# An entry in words.
# $name: the shooter
# $cell: a coordinate
scorer-entry-hit = { $name }, { $cell }, hit

# An entry in words.
# $name: the shooter
# $cell: a coordinate
scorer-entry-miss = { $name }, { $cell }, miss

# An entry in words: an answer that was turned round.
# $name: the shooter
# $cell: a coordinate
scorer-entry-change = the changed answer to { $name }, { $cell }

# What Undo takes back: a shot that was moved to another square.
# $name: who fired it
# $cell: the new square
scorer-entry-move = the changed square for { $name }, { $cell }

# An entry in words.
# $first: the first player's hits
# $second: the other's
scorer-entry-result = the result { $first }–{ $second }

# An entry in words.
scorer-entry-reset = the clearing of the match

# An undo in words.
# $entry: an entry in words, such as "Anna, C3, hit"
scorer-entry-undone = Undo ({ $entry })

# Before an entry that the host's computer has not answered yet.
scorer-entry-waiting = Waiting to be saved:

# Before an entry that was refused.
scorer-entry-unsaved = Not saved:

# Before an entry that there is a question about.
scorer-entry-asked = Not saved yet:

# The button that closes a message.
scorer-dismiss = Close

# The button that confirms an entry.
scorer-yes = Yes

# The button that gives it up.
scorer-no = No

# When two phones have entered something in one match.
# $entry: an entry in words, such as "Anna, C3, hit"
scorer-conflict-with = Something else was entered just before, so this was not saved. The latest entry is: { $entry }.

# When the host has started the scores afresh since the form was made.
scorer-other-evening = The host has started afresh since then, so this was not saved.

# At the top of a match's page, on the phone that keeps its score.
scorer-kept-here = This phone keeps the score.

# In the same place, until a phone has entered something in the match.
scorer-kept-nowhere = The first phone to enter something keeps the score.

# In the same place on the other phones, which only watch. It is also why their entry was not saved.
scorer-kept-elsewhere = Another phone keeps the score.

# In the same place, on the phone that kept the score until another one took over.
scorer-taken-over = Another phone has taken over the score.

# A button beside those: this phone is to keep the match's score from now on.
scorer-take-over = Take over

# Under an entry that is waiting to be saved, while nothing more can be entered about that match or player.
scorer-entry-holds-up = Wait with the next entry until this one is saved.

# Why a tap was not saved: somebody else's entry changed the page just before it.
scorer-page-changed = The page changed just as you tapped. Look again, and tap once more if it is still needed.

# Before a correction that takes shots away.
# $count: how many
scorer-ask-drop-shots =
    { $count ->
        [one] This takes away { $count } shot. Undo brings it back. Go on?
       *[other] This takes away { $count } shots. Undo brings them back. Go on?
    }

# Before a match is started again.
scorer-ask-clear = This clears all that is entered in the match. Undo brings it back. Go on?

# A question before a walkover takes the place of a result.
# $first: the first player's hits
# $second: the second player's
scorer-ask-replace-result = The match has the result { $first }–{ $second }. Replace it with a walkover?

# A question when a player gets their last hit, but no fleet could lie on the squares that they have hit.
# $name: who fires
scorer-ask-no-fleet = With this hit, { $name } would have sunk the whole fleet, but the ships do not fit the squares that were hit. An earlier shot may be wrong. Count it all the same?

# Before a result is taken away from a player who has left.
# $name: a player
scorer-ask-walkover = { $name } has left, so without its result the match counts for nobody. The result can be put back. Go on?

# Before a result is taken away after the evening has ended.
scorer-ask-unplayed = The evening has ended, so without its result the match counts for nobody. The result can be put back. Go on?

# Before a player is withdrawn.
# $name: a player
scorer-ask-kept = Has { $name } left? The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.

# Before a player is struck out.
# $name: a player
scorer-ask-struck = Strike out { $name }? All their matches then count for nobody, the played ones too. It can be taken back.

# Before the evening is ended early.
# $count: how many matches remain
scorer-ask-finish =
    { $count ->
        [one] End the evening for everybody? { $count } unplayed match then counts for nobody. It can be taken back.
       *[other] End the evening for everybody? { $count } unplayed matches then count for nobody. It can be taken back.
    }

# When a late guest would be one too many.
# $limit: the most players allowed
scorer-refused-full = The tournament is full. The most players allowed is { $limit }.

# When a newcomer would take over somebody's results.
# $name: a player
scorer-refused-has-played = { $name } has played, so nobody can take the place. Add a late guest instead.

# When something is entered after the end.
scorer-refused-ended = The evening is over. If it was ended early, choose “Play on” on the first page.

# On the television, for a table with no match to start.
scorer-free-table = Waiting

# On a guest’s page, over the duties that follow the nearest ones.
scorer-later-duties = Later duties

## The scorer on a phone alone

# Heading on a phone that keeps the score for itself, until something is entered.
phone-empty = No scores on this phone

# Below that heading.
phone-empty-why = Scores stay on the phone where they are entered. If somebody is keeping score already, look at theirs. Otherwise, start here.

# In place of those, once something is entered.
phone-only-here = These scores are on this phone only.

# Where the printed code left names out.
phone-lacks-names = The code had no room for all the names. The letters are the same as on the paper.

# Heading over what is stored on the phone.
phone-keeping = On this phone

# Below that heading.
phone-keeping-risk = The browser keeps the scores, but not for ever. A private tab forgets them when it closes, and so may a browser inside another app. Safari may clear them after a week without a visit. Save a file to be safe.

# At the foot of the scorer's pages and on the setup page, while the scorer is stored in the background.
phone-offline-fetching = Fetching what is needed to keep score and print diplomas without the internet …

# In its place, once all is stored.
phone-offline-ready = Ready without the internet: the scorer and the diplomas are on this device.

# In its place, when the download was interrupted.
phone-offline-incomplete = Not ready without the internet yet. The rest is fetched when you are online with this page open.

# In its place, in a browser that cannot store the scorer itself.
phone-offline-tab = Works without the internet, diplomas too, but only until this tab is closed or reloaded.

# A link under the list of evenings.
phone-licences = Licences for the fonts and the program

# The link that downloads an evening's scores, to be opened again later.
phone-save = Save to a file

# A button under a finished evening, which starts another with the same paper.
phone-play-again = Play again

# Above that button.
phone-play-again-hint = You can play again with the same paper. This evening’s scores are kept.

# The link to the list of evenings that are stored, and its heading.
phone-evenings = Evenings on this phone

# Where that list is empty.
phone-no-evenings = There are none yet.

# Above that list.
phone-scan = To keep score for a new evening, scan the code on its protocol.

# How far an evening in that list has got.
# $played: the matches that are over
# $total: all its matches
# $entries: the shots, results and corrections
phone-progress = Matches played: { $played } of { $total }. Entries: { $entries }.

# In the list of evenings.
# $when: a date, and perhaps the time of day
phone-played = Played { $when }

# The heading when a scanned code may mean an evening that the phone has, or a new one.
phone-which = Which evening is it?

# Under that heading.
phone-which-why = This phone has scores that fit the code. They are kept whichever you choose.

# Above the title, the date and the names of the code that was just scanned.
phone-which-scanned = In the code

# A button on that page.
phone-which-new = Start a new evening

# A button under a stored evening, when the scanned code has other names or another title.
phone-which-adopt = Go on, with the code’s names and title

# In place of an evening in that list.
phone-unreadable = An evening that is damaged, or was stored by a newer version.

# The link to an evening in that list.
phone-open = Open

# Unfolds the button that removes an evening.
phone-remove = Remove from this phone

# Above that button.
phone-remove-warning = Its scores will be gone for good, unless you have saved them to a file.

# That button.
phone-remove-yes = Yes, remove the evening

# The button that picks a saved evening.
phone-open-file = Open a saved file

# Heading, when opening a file would lose something that is on the phone.
phone-file-question = This evening is here already

# Below that heading.
phone-file-older = The file is older. The phone has all that is in it, and more.

# In place of that.
phone-file-differs = The phone and the file each have entries that the other lacks. Nothing has been changed.

# Heading over what that file holds.
phone-in-file = In the file

# The button that leaves the phone's scores as they are.
phone-file-keep = Keep these

# The button that opens the file beside the phone's evening.
phone-file-replace = Open as a separate evening

# Heading over what is wrong with a file.
phone-cannot-open-file = The file cannot be opened

# Below that heading.
phone-file-foreign = It is not a saved evening. Look for a file whose name starts with “sankaskepp” and ends with “.json”.

# When a hand-over is chosen in the list of evenings, and has no link to its evening.
phone-file-no-evening = Its results are from an evening that is not on this phone. Scan the code on the protocol first.

# In place of that.
phone-file-damaged = It is damaged. Nothing on this phone has been changed. Save it again on the phone that it came from.

# In place of that.
# $limit: a number of megabytes
phone-file-oversized = It is too large to be a saved evening, which has at most { $limit } MB.

# Heading over what is wrong with a scanned or shared link.
phone-cannot-open-link = The link cannot be opened

# Below that heading.
phone-link-damaged = Part of it is missing or has been changed.

# In place of that.
phone-link-oversized = It is longer than any evening’s link can be.

# After either of those.
phone-scan-again = Scan the code on the protocol again. Any scores on this phone are still here.

# Heading over what is wrong with an evening.
phone-cannot-open-evening = The evening cannot be opened

# Below that heading.
phone-record-damaged = What this phone has stored of it is damaged, and has been left as it is. Open a saved file, or remove the evening from the phone and scan the code again.

# In place of that.
phone-newer = It was made with a newer version than this one. Nothing on this phone has been changed.

# The button below that.
phone-fetch-newest = Fetch the newest version

# When a phone cannot make a PDF.
phone-download-failed = The file could not be made. The scores are safe.

# While the scorer is fetched. This message, and those after it, must be plain text on one line.
shell-loading = Fetching the scorer …

# When the scorer cannot be fetched.
shell-unreachable = The scorer could not be fetched. It needs the internet the first time that it is opened.

# When the browser is too old or too locked down.
shell-unsupported = This browser cannot run the scorer. Open the link in another one, or use the paper.

# When the browser runs no scripts.
shell-no-script = The scorer needs JavaScript. Turn it on, or use the paper.

# When the scorer fails.
shell-crashed = Something went wrong. All that was saved earlier is still here.

# The button below any of those.
shell-try-again = Try again

# The button that closes one of these messages.
shell-close = Close

# When the browser stores nothing.
shell-storage-refused = This browser refuses to store the scores, so no entry can be saved. Open the link in your usual browser and allow site data, or use the paper.

# When the browser has no room.
shell-storage-full = The phone is full, so no new entry can be saved. Earlier ones are safe. Make room, and use the paper meanwhile.

# When it soon has none.
shell-storage-low = The phone is nearly full. Make room before you go on.

# When the stored scores cannot be read or written, in a browser that does store things.
shell-storage-lost = The browser cannot reach the stored scores just now. Nothing has been overwritten. Try again, or close the browser and open it again.

# While the fonts for a PDF are fetched.
shell-printer-loading = Preparing the PDF …

# When they cannot be fetched.
shell-printer-unreachable = The internet is needed to prepare this PDF. The scores are safe, so try again when you are online.

# On a phone alone, when the scorer should be shown in a language that the phone has not fetched, and there is no network.
shell-language-unreachable = The internet is needed to fetch that language. The scores are safe, so choose it again when you are online.

# After a download. It names the button scorer-hand-title.
shell-downloaded = Did no file come? A browser inside another app may ignore downloads. Choose “Hand over results”, copy the link and open it in your usual browser.

# After a PDF is made. The names or the title follow, on a line of their own.
shell-stand-ins = Before you print: the PDF has □ for characters that no font here has. Write them by hand, or set the evening up on this device with a font that has them. This concerns:

## The setup page. Only the host reads these, and a translation is complete without them.

# The page’s heading. Once this is translated, the page is offered in the language.
setup-heading = Set up the evening

# Under the heading.
setup-lead = Say who is coming, and print. The rest is optional.

# What a screen reader calls the first choice: a tournament or a duel.
setup-occasion = What to print

# One of the two choices.
setup-tournament = A tournament

# Under that choice.
setup-tournament-about = Rules, a protocol and a sheet each.

# The other choice.
setup-duel = Just a game for two

# Under that choice.
setup-duel-about = A duel, with the rules on the sheets.

# Under the heading, once a duel is chosen.
setup-duel-lead = Choose a game, and print.

# Above a duel's pages. Printing a duel does not save the settings.
setup-duel-ready = Print at actual size. A duel changes no saved file.

# A link for those who use the keyboard.
setup-skip = Go to printing

# For a screen reader, on the choice of the page’s language.
setup-page-language = Language of this page

# The first question.
setup-who = Who is coming?

# In the empty box for names.
setup-names-example = Type or paste the names here

# Under the box for names.
setup-names-hint = Or drop a spreadsheet or a text file on the page.

# A button that adds the names in the box.
setup-add = Add

# A button.
setup-choose-list = Choose a file …

# Over the page, while a file is dragged to it.
setup-drop = Drop a guest list, a logo, a font or saved settings

# When a guest list has been read.
# $file: a file’s name
setup-list-taken = Read from { $file }.

# When the settings name a guest list.
# $file: a file’s name
setup-list-named = The names follow { $file }. If you change them here, that file is left as it is and no longer read.

# The choice of a workbook’s sheet.
setup-sheet = Sheet

# The choice of the column that holds the names.
setup-column = Name column

# The choice of a column that is joined to the first.
setup-second-column = Surname column

# No such column is joined.
setup-no-column = None

# The choice of the column that says who plays.
setup-reply-column = Reply column

# Over the table of a guest list, which has a tick box for each name.
# $count: how many names are ticked
# $total: how many names the table has
setup-listing-caption = Those who are ticked play: { $count } of { $total }.

# Under that table, while the keyboard is used in it.
setup-listing-keys = The up and down arrows move between the rows, and the space bar ticks.

# A tick box over that table.
setup-listing-filter = Show only the exceptions

# The heading of that table’s column of names.
setup-listing-name = Name

# The heading of that table’s column of row numbers.
setup-listing-row = Row

# Under a name in that table that may have been misread.
setup-listing-doubtful = Check this one

# Under a name in that table that the host has removed.
setup-listing-unticked = Removed by you

# Under a name in that table that would have been left out. The reason follows.
setup-listing-ticked = Ticked by you

# Under that table, if it is too wide.
# $count: how many
setup-listing-more = Columns that are not shown: { $count }.

# While a guest list is refused, or its column is not chosen.
setup-list-waiting = No names have been taken from this list, so nothing can be printed yet.

# A button beside that.
setup-list-forget = Go on without this list

# When the page no longer has the guest list’s file.
setup-list-again = Drop the file again to see its rows.

# When a newer version of a guest list has been read.
setup-update-done = The list is updated.

# After that, if it changed nothing.
setup-update-same = Nobody comes or goes.

# When a guest list has been read, and the earlier guests stay.
setup-update-added = Added as one more list.

# Under either of those.
# $names: guests’ names, with commas between them
setup-update-comes = New: { $names }

# Guests whom the newer list leaves out.
# $names: guests’ names, with commas between them
setup-update-goes = No longer coming: { $names }

# Guests who have gone after the kit was printed.
# $names: guests’ names, with commas between them
setup-update-absent = Marked as absent, so that the others keep their letters on the printed sheets: { $names }

# Guests whom the list has, but the host removed.
# $names: guests’ names, with commas between them
setup-update-kept-out = Still removed by you: { $names }

# Guests whom the list leaves out, but the host ticked or added.
# $names: guests’ names, with commas between them
setup-update-kept-in = Still ticked by you: { $names }

# Names in a second list that were among the guests before.
# $names: guests’ names, with commas between them
setup-update-already = Here already, and not added again: { $names }

# Guests of whom the newer list says nothing.
# $names: guests’ names, with commas between them
setup-update-others = Not in this list, and kept: { $names }

# Two spellings that seem to be one guest.
# $listed: the name in the list
# $name: the name on the page
setup-update-taken-for = “{ $listed }” in the list is taken to be { $name }.

# A button, after a list was taken as an update.
setup-update-as-addition = Add it as one more list instead

# A button, after a list was added.
setup-update-as-update = Let it replace the earlier list instead

# The button that undoes the last change: a newer version of the guest list was read.
setup-undo-update = Undo the update

# The name of the list of guests.
setup-guests = Guests

# In a guest’s row with no name.
setup-blank-name = A line to fill in by hand

# For a screen reader, on a button.
# $name: a player
setup-up = Move { $name } up

# For a screen reader, on a button.
# $name: a player
setup-down = Move { $name } down

# A button.
# $name: a player, or a file’s name
setup-remove = Remove { $name }

# For a screen reader, on the choice of a guest’s language.
# $name: a player
setup-language-of = Language for { $name }

# A guest has no language of their own.
setup-same-language = As the others

# A box to tick, and a choice for one guest: print for people who see poorly.
setup-large-print = Large print

# A choice for one guest: not large print, though the others have it.
setup-standard-print = Ordinary print

# A guest has no size of print of their own.
setup-same-print = Print as the others

# For a screen reader, on the choice of a guest’s size of print.
# $name: a player
setup-print-of = Size of print for { $name }

# Before the number of players, which can be changed.
setup-count = Number of players

# A button.
setup-clear = Clear the list

# A button over the guest list. It puts the guests in a random order.
setup-shuffle = Shuffle

# A button over the guest list. It makes one player of every two guests, as “Anna & Bo”.
setup-pair = Play in pairs

# A button over the guest list. It orders the guests so that those who are alike seldom meet.
# $column: a column’s heading in the host’s list, such as Department
setup-mix = Mix: { $column }

# Under that button, once it has been pressed.
# $column: the column’s heading
# $count: how many matches are between two guests who are alike
# $total: how many matches there are before the finals
setup-mix-remaining = Matches between two with the same “{ $column }”: { $count } of { $total }.

# After that, where the order makes no difference.
setup-mix-all-meet = Everybody meets everybody. Groups or fewer matches would make it fewer.

# When the guests have been paired up, about one who is left over.
# $name: a guest’s name
setup-unpaired = { $name } plays alone.

# Under the struck-out name of a guest who is on the printed sheets but will not come.
setup-guest-absent = Not coming

# A button beside that.
setup-guest-back = Coming after all

# When a new guest has been given the place of one who will not come.
# $name: the new guest
# $absent: the one who will not come
# $letter: the player’s letter
setup-takes-place = { $name } plays as { $letter }, in place of { $absent }.

# The button that undoes the last change: a guest was added.
# $name: a guest’s name
setup-undo-add = Undo adding { $name }

# The button that undoes the last change: several guests were added.
# $count: how many, 2 or more
setup-undo-add-several = Undo adding { $count } names

# The button that undoes the last change: a guest was removed.
# $name: a guest’s name
setup-undo-remove = Undo removing { $name }

# The button that undoes the last change: a guest was moved.
# $name: a guest’s name
setup-undo-move = Undo moving { $name }

# The button that undoes the last change: a guest’s name, language or size of print was changed, or whether they are coming.
# $name: a guest’s name
setup-undo-edit = Undo the change to { $name }

# The button that undoes the last change: the guests were put in a random order.
setup-undo-shuffle = Undo the shuffle

# The button that undoes the last change: the guests were paired up.
setup-undo-pair = Undo the pairs

# The button that undoes the last change: the guests were mixed by a column.
setup-undo-mix = Undo the mixing

# The button that undoes the last change: the list was cleared.
setup-undo-clear = Undo clearing the list

# The button that undoes the last change: any other change to the guest list.
setup-undo-list = Undo the change to the list

# The button that undoes the last change: a game that the host had typed was replaced.
setup-undo-game = Undo the change of game

# The button that undoes the last change: the host’s unsaved changes were dropped.
setup-undo-reload = Undo: bring back my changes

# The second question.
setup-how-long = How much time?

# The second question has no answer.
setup-not-decided = Not decided

# After the field for the time, as its unit.
setup-minutes-unit = minutes

# The third question.
setup-how-many-tables = How many tables?

# The third question has no answer.
setup-enough-tables = As many as it takes

# Under the question about tables.
setup-table-hint = A table is one match at a time: two seats facing each other.

# A time, or what follows its hours.
# $minutes: under 60
setup-minutes = { $minutes } min

# A time, or what comes before its minutes.
# $hours: whole hours
setup-hours = { $hours } h

# Over the suggestions.
# $time: such as 1 h 30 min
setup-evenings = Pick an evening that fits in { $time }

# Instead of the suggestions.
# $time: such as 15 min
setup-nothing-fits = No evening fits in { $time }

# Over suggestions that need more than the host has.
setup-would-fit = With more time or more tables

# Over a suggestion with another game, where the chosen one takes too long.
setup-shorter-game = With a shorter game

# On the first suggestion.
setup-best-fit = Best fit

# In a suggestion where nobody sits out.
setup-all-at-once = Everybody plays at once

# The same, with an odd number of players.
setup-all-but-one-at-once = All but one play at once

# Under the suggestions, while the best one is chosen automatically.
setup-following = The format follows the guests, the time and the game, until you pick one yourself.

# Under the suggestions, once the host has picked a format.
setup-own-format = You have picked the format yourself, so it stays as it is.

# A button after that sentence.
setup-follow = Follow the best fit

# A suggestion’s name.
# $count: 2 or more
setup-evening-groups =
    { $count ->
        [one] { $count } group
       *[other] { $count } groups
    }

# A suggestion’s name.
setup-evening-all = All play all

# A suggestion’s name, where not everybody meets.
setup-evening-some = Changing opponents

# Follows a suggestion’s name.
# $count: 2, 4, 8 or 16
setup-evening-finals =
    { $count ->
        [2] and a final
       *[other] and finals for { $count }
    }

# In a suggestion.
# $count: how many
setup-each =
    { $count ->
        [one] { $count } match each
       *[other] { $count } matches each
    }

# In a suggestion whose groups differ in size.
# $fewest: matches in the smallest group
# $most: matches in the largest
setup-each-between = { $fewest }–{ $most } matches each

# In a suggestion, and as an answer to the third question.
# $count: how many
setup-table-count =
    { $count ->
        [one] { $count } table
       *[other] { $count } tables
    }

# Sheets of paper.
# $count: how many
setup-sheet-count =
    { $count ->
        [one] { $count } sheet
       *[other] { $count } sheets
    }

# Over the pages.
# $count: how many
setup-player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }

# Over the pages.
# $count: how many
setup-match-count =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }

# A heading.
setup-game = The game

# A game.
setup-game-standard = Standard

# Under that game.
setup-game-standard-about = Three targets on 6 × 6, and ten shots each.

# A game.
setup-game-quick = Quick fleet

# Under that game.
setup-game-quick-about = Three small ships on 6 × 6. Suits children.

# A game.
setup-game-classic = Classic ships

# Under that game.
setup-game-classic-about = Five ships on 10 × 10, until a fleet is sunk.

# A game.
setup-game-glasses = Glasses

# Under that game.
setup-game-glasses-about = Empty glasses on a set that you have.

# A game.
setup-game-own = Your own

# Under that game.
setup-game-own-about = Choose the grid, the targets and the shots.

# A setting.
setup-grid = Grid

# The grid’s width.
setup-columns = Columns

# The grid’s height.
setup-rows = Rows

# A setting.
setup-targets = Targets

# A setting.
setup-shots = Shots

# A box to tick.
setup-unlimited = No limit on shots

# A setting.
setup-ships = Ships

# Under that setting.
setup-ships-hint = Instead of targets: their lengths, as 4, 3, 2.

# A setting.
setup-board = Targets are hidden

# A choice for that setting.
setup-board-paper = On paper

# A choice for that setting.
setup-board-glasses = As glasses on a set

# A heading.
setup-look = The look

# A setting.
setup-title = Title

# A setting.
setup-date = Date

# Under that setting.
setup-date-hint = As 2027-01-15, or any text.

# A setting.
setup-language = Printed in

# A setting.
setup-paper = Paper

# The American size of paper.
setup-paper-letter = US Letter

# A setting.
setup-house-rules = House rules

# Under that setting.
setup-house-rules-hint = One on each line. They are printed with the rules.

# A setting.
setup-logo = Logo

# A button.
setup-choose-logo = Choose a logo …

# Beside that button.
setup-logo-hint = Any picture, in the steamer’s place.

# A heading, over what is folded away.
setup-more = More settings

# A heading: who plays whom.
setup-format = The format

# A setting.
setup-matches-each = Matches each

# A setting.
setup-groups = Groups

# A setting.
setup-finals = Finals

# A choice for that setting.
setup-no-finals = No finals

# A choice for that setting.
# $count: 2, 4, 8 or 16
setup-finalists = The best { $count }

# A box to tick, under the choice of finals, and the setting where an error names it.
setup-bronze = A bronze match for third place

# A setting.
setup-tables = Tables

# A setting.
setup-starters = Who starts a match

# A choice for that setting.
setup-starters-lot = Lots are drawn

# A choice for that setting.
setup-starters-planned = Printed in the protocol

# A heading.
setup-points = Points

# The points for it.
setup-win = Win

# The points for it.
setup-draw = Draw

# The points for it.
setup-loss = Loss

# A heading.
setup-printing = On the sheets

# A box to tick.
setup-duplex = Print on both sides

# A setting, where an error names it.
setup-drinks = A word on drinks

# A box to tick.
setup-no-drinks = For children: no word of drinks

# A box to tick.
setup-own-languages = Choose a language or large print for each guest, in the list

# A setting: where the QR code leads.
setup-code = The QR code

# A choice for that setting.
setup-code-local = Opens the scorer on this computer

# A choice for that setting.
setup-code-off = Is left out

# A choice for that setting.
setup-code-site = Opens the scorer on a website, with no laptop

# A choice for that setting.
setup-code-url = Opens the scorer at an address of mine

# A choice for that setting.
setup-code-link = Opens another web page

# Where the QR code leads.
setup-address = Web address

# A setting.
setup-fonts = Fonts

# A button.
setup-choose-font = Add a font …

# Beside that button.
setup-font-hint = Only for letters that cannot be printed without.

# A value, on a button that fixes a fault.
setup-yes = yes

# A value, on a button that fixes a fault.
setup-no = no

# A number of shots, on a button that fixes a fault.
setup-value-unlimited = unlimited

# A setting is taken away, on a button that fixes a fault.
setup-value-none = none

# A setting is put back, on a button that fixes a fault.
setup-value-standard = as standard

# For a screen reader, before an error.
setup-error = Error:

# For a screen reader, before a warning.
setup-warning = Warning:

# A link to the warnings.
# $count: how many
setup-warning-count =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }

# For a screen reader, over the pages.
setup-preview = The pages to print

# For a screen reader, on a page’s picture.
# $number: the page’s
# $count: how many there are
setup-page = Page { $number } of { $count }

# The evening’s length, over the pages.
# $time: such as 1 h 30 min
setup-about = about { $time }

# Over the pages.
setup-both-sides = on both sides

# Instead of the figures, over links to the errors.
setup-not-ready = Fix this first

# A link to an error that has no field.
setup-see-top = See the top of the page

# Over the pages, while there is an error.
setup-old = The pages as they were before the error

# A button.
setup-print = Print

# A button.
setup-download = Download PDF

# A heading.
setup-reprint = A new sheet for one player

# A button under that heading.
setup-print-sheet = Print the sheet

# Under that heading, when the players or the schedule have changed since the kit was printed.
setup-reprint-disagrees = The evening has changed since you printed, so this sheet would not agree with the others. Print the changed sheets instead, or undo the change.

# The same, when only names have changed.
setup-reprint-old-names = A name has changed since you printed, and other sheets still have the old one.

# Over the pages, when the kit has been printed and then changed.
# $count: how many sheets
setup-changes =
    { $count ->
        [one] { $count } sheet differs from what you printed
       *[other] { $count } sheets differ from what you printed
    }

# The same, when no printed sheet can be used.
setup-changes-all = Every sheet differs from what you printed. Print the kit again, and throw the old one away.

# Unfolds a long list of the sheets that differ.
setup-changes-which = Which sheets?

# An item in that list, when only some of its sheets differ.
# $name: a player, or a part of the kit
# $numbers: one or more numbers, such as 2, 5
setup-changes-numbered = { $name } (sheet { $numbers })

# After that list.
setup-changes-replace = Throw away the old sheets that these replace.

# Before a list of printed sheets that nothing replaces.
setup-changes-discard = No longer needed:

# A button.
setup-changes-print = Print the changed sheets

# What a change costs in paper.
# $count: how many sheets
setup-to-reprint =
    { $count ->
        [one] { $count } new sheet
       *[other] { $count } new sheets
    }

# The same, when it costs nothing.
setup-nothing-to-reprint = No new sheets

# The heading of a question, when a guest is removed after the kit was printed.
# $name: a player
setup-removal = { $name } is on the printed sheets

# A button that answers the question.
setup-removal-keep = Keep the printed sheets

# On that button.
# $name: a player
setup-removal-keep-about = { $name } is marked as absent. The others keep their letters and their schedule, and a newcomer can take the place.

# The other button.
setup-removal-anew = Draw anew

# On that button.
# $name: a player
setup-removal-anew-about = { $name } is removed, and the others get a new schedule.

# After that, when the groups, the finals or the number of matches would change too.
setup-removal-new-format = The format changes too.

# A button that leaves the guest in the list.
setup-removal-cancel = Cancel

# A button.
setup-save = Save

# When nothing has been set.
setup-ready = Ready to print. Choose actual size, on one side of the paper.

# When there is nothing to save.
# $file: a file’s name
setup-saved = Everything is saved in { $file }.

# When there is something to save.
setup-unsaved = Your changes are saved when you print.

# A link to the reason.
setup-not-saved = Nothing is saved: see the top of the page.

# When another program has changed the settings.
# $file: a file’s name
setup-changed = { $file }, or its guest list, has changed since this page read it.

# After that.
setup-changed-help = Nothing is saved until you have chosen.

# A button.
setup-merge = Add my changes to it

# A button.
setup-reload-instead = Read it, and drop my changes

# A button.
setup-reload = Read it again

# When the settings cannot be read.
# $file: a file’s name
setup-unreadable = { $file } cannot be read.

# After that.
setup-unreadable-help = It is left as it is. You can print from this page, but nothing is saved until the file is fixed.

# When the program does not answer.
setup-no-contact = No answer from the program. What you have typed is still here, and the page keeps trying.

# When the program answers, but no longer knows this page's address.
setup-restarted = The program has been started again, at a new address. What you have typed is still here.

# Over a field, when the program does not answer or has been started again.
setup-new-address = To take it with you, paste the address that the program showed when it last started:

# A button beside that field. It opens the new address with all that was typed.
setup-new-address-go = Continue there

# When that field holds something else.
setup-new-address-wrong = Paste the whole new address.

# When a file did not arrive.
setup-upload-failed = The file could not be read. Try again.

# When a file is over its limit.
setup-too-large = The file is too large. Check that it is the right one.

# When a download did not arrive.
setup-download-failed = The file could not be made. Try again.

# In a browser that runs no scripts.
setup-no-script = This page needs JavaScript.

# Under the heading, in a browser with no program behind it.
setup-private = Nothing leaves this device. The kit is made here, in your browser.

# Over the page, while a file is dragged to it.
setup-drop-in-browser = Drop a guest list, a logo, a font, saved settings or a translation

# When the program breaks down over a change.
setup-failed = Something went wrong, but what you typed is still here. Undo your last change, or try again.

# When a font or the like cannot be fetched from the site.
setup-part-unreachable = This needs a part of the page that could not be fetched. Check your connection; what you typed is still here.

# After Print.
setup-printing-dialog = Print at actual size. If no print dialog came up, open the PDF and print from there.

# After Print, in a browser that cannot print a PDF from a page.
setup-printing-file = The PDF is among your downloads. Open it and print from there, at actual size. On a phone, Print may be under Share.

# After a download from the site.
setup-printing-nothing = Did no file come? A browser inside another app may ignore downloads. Open this page in your usual browser, from the app’s menu, and fill it in there.

# A button.
setup-printing-open = Open the PDF

# A button.
setup-close = Close

# Beside the button that adds a font, where a letter is missing.
setup-font-in-browser = A web page cannot use this device’s fonts. Choose a .ttf or .otf file, or drop it here.

# Over the pages.
setup-remembered = This browser remembers your settings.

# Over the pages, when the browser stores nothing.
setup-not-remembered = This browser does not remember your settings.

# At the top, when the browser stores nothing.
setup-storage-refused = This browser will not store your settings, or has no room.

# After that.
setup-storage-refused-help = You can print as usual, but save them as a file before you close the page.

# When opened settings name other files.
# $count: how many
# $files: their names
setup-missing =
    { $count ->
        [one] The settings need the file { $files }.
       *[other] The settings need the files { $files }.
    }

# After that.
# $count: how many
setup-missing-help =
    { $count ->
        [one] Choose it, or drop it on the page.
       *[other] Choose them, or drop them on the page.
    }

# A choice for the QR code, on a website.
setup-code-this-site = Opens this site’s scorer

# A choice for the QR code, where the page has no address that a phone can reach.
setup-code-no-address = None, for want of an address

# A heading.
setup-keep-score = Keep score

# Under that heading.
setup-code-leads-to-site = The paper is enough. But the printed QR code opens a scorer on the phone that scans it, and the scores stay on that phone.

# Under that heading, when the page is a file.
setup-code-file-has-no-address = This page is a file, with no address for a QR code to lead to, so none is printed. The paper is enough, and this device can keep the score.

# Under that heading, when the page is at localhost.
setup-code-only-this-computer = No phone can reach this page’s address, so no QR code is printed. The paper is enough, and this device can keep the score.

# Under that heading, when the settings are for a laptop’s scorer.
setup-code-needs-program = These settings are for a scorer on a laptop. Only the program on that laptop can print its QR code, so none is printed here.

# Under that heading, when no code leads to a scorer.
setup-code-no-scorer = The paper is enough, and this device can keep the score.

# A button.
setup-keep-score-here = Keep score on this device

# A link to the scorer’s list of evenings.
setup-earlier-evenings = Earlier evenings

# A heading.
setup-keeping = Your settings

# Under that heading.
setup-keeping-lead = They stay in this browser until you start afresh.

# After that.
setup-keeping-file = As a file, they can be opened another time or on another device.

# A button over the pages, which saves them as a file.
setup-save-settings = Save the settings

# A button.
setup-save-file = Save as a file

# A button. It downloads the logo as the page has it, which may be a redrawn copy of the host's file.
setup-save-logo = Save the logo

# A button.
setup-open-config = Open …

# Asked before saved settings are opened.
setup-open-config-question = Replace the names and settings on this page with those in the file?

# A button.
setup-afresh = Start afresh

# Asked before starting afresh.
setup-afresh-question = Remove the names, settings and files from this page? Scores, changed words and translations are kept.

# Under the button that saves the settings.
# $files: their names
setup-companions = The saved file does not hold these, so keep them with it: { $files }

# A heading.
setup-translating = Translations and templates

# Under that heading.
setup-translating-lead = To change a sentence or to translate, use the buttons over the pages. Here you can open a translation that somebody has sent you, or give the rules another structure with a template.

# A button.
setup-choose-wording = Choose a translation or template …

# A button that downloads the template for the rules.
setup-starter-template = Template

# A button over the pages, and the heading of the editor that it opens.
setup-words-change = Change the words

# The same, for translating.
setup-words-translate = Translate

# A button that closes the editor.
setup-words-done = Done

# Over the menu of languages.
setup-words-into = Translate into

# In that menu, until a language is chosen.
setup-words-choose = Choose a language

# Last in that menu, and the question that it leads to.
setup-words-by-code = Another language, by its code …

# Over the menu of sheets.
setup-words-show = Show

# In that menu, and over each bar that shows how much is translated.
# $part: which it is
setup-words-part =
    { $part ->
        [rules] The rule sheet
        [protocol] The protocol
        [player] A player’s sheet
        [host] The host’s page
        [finals] The finals
        [duel] The game for two
        [rest] Other sheets
        [kit] This kit
        [paper] All the paper
       *[scorer] The scorer
    }

# How much is translated.
# $translated: how many sentences
# $total: how many there are in all
setup-words-count = { $translated } of { $total }

# Over the sentences, with the program.
# $file: such as locales/sv.ftl
setup-words-saved = Saved as you type, in { $file }.

# The same, in a browser alone.
setup-words-kept = Kept in this browser as you type.

# The same, where the browser stores nothing.
setup-words-not-kept = This browser keeps nothing. Download the file before you leave.

# A button beside that.
setup-words-download = Download

# In place of the page, for texts that are not in this kit.
setup-words-no-page = These texts are not on this kit’s sheets.

# Under the sentences.
setup-words-keys = Click a sentence on the page to go to its field. Enter goes to the next.

# Names a field to those who cannot see it.
# $number: its place in the list
setup-words-sentence = Text { $number }

# Beside the form, of those for different numbers, that this kit prints.
setup-words-in-use = in this kit

# Over a text that is edited as it stands in the file.
setup-words-intricate = Too intricate for fields, so shown as it stands in the file:

# A button beside a sentence.
setup-words-remove = Remove

# A button beside a sentence that is changed or removed.
setup-words-put-back = Put back

# A button beside a sentence that is not translated.
setup-words-copy = Copy the original

# Names the buttons under the list to those who cannot see them.
setup-words-tools = Tools for this text

# One of those buttons.
setup-words-bold = Bold

# One of those buttons.
setup-words-italic = Italic

# One of those buttons.
# $name: what a variable is called
setup-words-insert = Insert: { $name }

# A number that is spelt out.
# $name: what the variable is called
setup-words-in-words = { $name }, in words

# Under a sentence.
setup-words-removed = Removed, and not printed.

# Under a sentence with a field for each form.
setup-words-empty-form = An empty field prints as the original.

# Under a sentence.
# $name: what a variable is called
setup-words-lost = The piece “{ $name }” is missing. Insert it with its button below, so that the text follows the evening.

# Under a sentence.
setup-words-too-long = This is too long for its place, and is cut short.

# Under a sentence.
setup-words-long-rules = The rules now take more than one page.

# Under a sentence.
setup-words-outdated = The original has changed since this was written.

# Under a sentence, before the reason.
setup-words-refused = Not saved.

# What a variable is called, beside its value in a field.
# $name: its name in this file
setup-words-piece =
    { $name ->
        [address] address
        [cell] square
        [column] column
        [columns] columns
        [count] how many
        [day] day
        [draw] points for a draw
        [entries] entries
        [entry] entry
        [finalists] finalists
        [first] first
        [fraction] decimals
        [group] group
        [groups] groups
        [hit] letter for a hit
        [hit-cell] square hit
        [last] last
        [last-cell] last square
        [least] least
        [lengths] lengths
        [letter] letter
        [limit] limit
        [loss] points for a loss
        [matches] matches
        [miss] letter for a miss
        [miss-cell] square missed
        [month] month
        [most] most
        [name] name
        [names] names
        [number] number
        [numbers] numbers
        [other] the other
        [others] the others
        [page] page
        [pages] pages
        [place] place
        [played] played
        [player-a] first player
        [player-b] second player
        [players] players
        [points] points
        [round] round
        [rows] rows
        [second] second
        [seed] seed
        [shots] shots
        [table] table
        [tables] tables
        [targets] targets
        [title] title
        [total] in all
        [when] when
        [whole] whole number
        [win] points for a win
        [year] year
       *[unnamed] { $name }
    }

# A link at the foot of the page.
setup-licences = Licences for the fonts and the program

# While the page is fetched. This message, and those after it, must be plain text on one line.
setup-shell-heading = Battleships

# Under that.
setup-shell-loading = Getting the page ready …

# When it cannot be fetched.
setup-shell-unreachable = The page could not be loaded. Check your connection, and try again.

# When the browser is too old or too locked down.
setup-shell-unsupported = This browser cannot run the page, which needs WebAssembly. Update it, or open the page in another one.

# When the browser runs no scripts.
setup-shell-no-script = This page needs JavaScript. If you are looking at a preview of a file, save it and open it in a browser.

# When the page fails as it starts.
setup-shell-crashed = The page failed as it started. If it does so again, your stored settings may be the cause.

# A button below that.
setup-shell-afresh = Remove them and start afresh

# A heading.
setup-scoring-heading = Keep score on the guests’ phones

# Before the scorer is started.
setup-scoring-lead = The paper is enough. But with the scorer running, guests on your Wi-Fi can enter their results and follow the standings.

# A button.
setup-scoring-start = Start the scorer

# A button that starts the scorer with no phones let in.
setup-scoring-here = Only on this computer

# A button that starts the scorer on the network, after it has run on this computer only.
setup-scoring-for-phones = Let the guests’ phones in

# A button that starts the scorer when there are scores.
setup-scoring-resume = Go on keeping score

# A button, when the scorer runs with older settings.
setup-scoring-restart = Restart with the changes

# A button that starts the scorer with changed settings.
setup-scoring-keep = Start and keep the scores

# A button that starts the scorer on a new evening.
setup-scoring-afresh = Set the scores aside and start afresh

# Asked before that is done.
setup-scoring-afresh-question = Start a new evening, with no scores? The earlier ones are kept in a file of their own.

# Asked when the stored scores are from an evening with another title or date.
setup-scoring-which-evening = Is this a new evening?

# The button that answers yes.
setup-scoring-new-evening = Yes, start a new evening

# The button that answers no.
setup-scoring-same-evening = No, keep the scores

# A button that starts the scorer although the players or the matches are not those that were printed.
setup-scoring-anyway = Start anyway

# Under an earlier evening's title on the setup page.
# $time: when its first score was entered, such as 2027-01-15 19:04
setup-scoring-played = Played { $time }.

# A button.
setup-scoring-stop = Stop the scorer

# When phones are let in.
setup-scoring-running = The scorer is running.

# When no phones are let in.
setup-scoring-running-here = The scorer is running, on this computer only.

# After “The scorer is running.”
setup-scoring-no-phone = No phone has reached it yet. Try with your own.

# After “The scorer is running.”
# $count: how many, 1 or more
setup-scoring-phones =
    { $count ->
        [one] One phone has reached it.
       *[other] { $count } phones have reached it.
    }

# For a screen reader, on the QR code.
setup-scoring-code = QR code that leads to the scorer

# Beside the QR code.
setup-scoring-scan = Guests scan this code.

# The same, when the protocol has a code too.
setup-scoring-scan-either = Guests scan this code, or the one on the protocol.

# After that.
setup-scoring-stay-awake = Keep the computer awake.

# A link.
setup-scoring-open = Open the scorer in a new tab

# When the settings have changed since the scorer was started.
setup-scoring-outdated = The scorer does not have your latest changes.

# When the stored scores still fit the settings.
setup-scoring-carried = The evening has changed since the scores were entered, but they still fit.

# When they do not.
setup-scoring-lost = The scores that have been entered do not fit these settings. Change the settings back to play on, or set the scores aside. Nothing is deleted.

# Beside the pages, before such a change is saved.
setup-scoring-danger = The scores that have been entered would not survive this change, so it is not saved yet.

# A box to tick, under that.
setup-scoring-despite = Let it be saved all the same

# A button, under that.
setup-scoring-take-back = Take back my changes

# Over a list, when no phone has come for a while.
setup-scoring-help = If a phone cannot get in

# In that list.
setup-scoring-help-code = Scan the code on this screen. Some phones cannot find the address in the printed one.

# In that list.
setup-scoring-help-wifi = Put the phone on the same Wi-Fi as this computer, with no VPN. Guest networks often keep devices apart: use the main network, or a phone’s hotspot.

# In that list.
setup-scoring-help-firewall = Allow sankaskepp if the computer’s firewall asks. On Windows, also make the Wi-Fi a private network, in its properties in Settings.

# Advice when no phone has reached the scorer. Use Android's own name for the permission.
setup-scoring-help-nearby = If an Android phone asks about “Nearby devices”, allow it. If it was refused, allow it among the browser’s permissions in Settings.

# The same, and where the code leads to the site.
setup-scoring-help-camera = On an iPhone, scan with the Camera app. The code scanner in Control Centre has a browser of its own, which closes when you leave it.

# In that list.
setup-scoring-help-paper = If nothing helps, play on: the paper is all that you need.

# A heading.
setup-scoring-results = Results and diplomas

# While there are no scores.
setup-scoring-results-later = The scorer’s results and diplomas will be here. For an evening on paper, there are diplomas to fill in by hand.

# A button.
setup-scoring-blank-diplomas = Print diplomas to fill in

# While the evening goes on.
# $count: how many, 1 or more
setup-scoring-remaining =
    { $count ->
        [one] One match remains. The diplomas come when it has been played.
       *[other] { $count } matches remain. The diplomas come when they have been played.
    }

# When it is over.
setup-scoring-finished = The evening is over, and the diplomas are ready with the results.

# A button.
setup-scoring-results-pdf = Results (PDF)

# A button.
setup-scoring-results-csv = Spreadsheet (CSV)
