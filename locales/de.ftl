### The kit and the scorer in German, model-translated from English.
###
### Translate the text after each = sign. Leave the ids, the $variables and the [forms] as they are,
### and the comments too: the one with a > keeps the source, so that a change in it can be reported.
### `sankaskepp lang check de` says what is left, and `sankaskepp build --lang de` prints the kit.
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
###   $groups $finalists          how many groups there are, and how many go on to the finals
###   $columns $rows              the size of the grid
###   $targets $shots             how many each player has in a match
###   $win $draw $loss            the points for each outcome
###   $hit $miss                  the letters from mark-hit and mark-miss
###
### { WORDS($shots) } spells a number out, as number-word has it.

## Words used everywhere

# The name of the game: on every sheet, and the title where the host has set none.
# en> game-name = Battleships
game-name = Schiffe versenken

# The letter that a player writes in the search grid for a hit. Not the same as for a miss.
# en> mark-hit = H
mark-hit = T

# The letter that a player writes in the search grid for a miss.
# en> mark-miss = M
mark-miss = W

# A small number in running text, for WORDS.
# $number: from 0 to 20
# en> number-word = { $number -> [1] one [2] two [3] three [4] four [5] five [6] six [7] seven [8] eight [9] nine [10] ten [11] eleven [12] twelve *[other] { $number } }
number-word =
    { $number ->
        [1] ein
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
       *[other] { $number }
    }

# The date of the evening, at the head of the sheets and on the diplomas.
# $day: from 1 to 31
# $month: from 1 to 12
# $year: in four digits
# en> date = { $day } { $month -> [1] January [2] February [3] March [4] April [5] May [6] June [7] July [8] August [9] September [10] October [11] November *[12] December } { $year }
date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }

# Several names, as when a place is shared.
# $others: all names but the last, with commas between
# $last: the last name
# en> name-list = { $others } and { $last }
name-list = { $others } und { $last }

# Stands for a player whose name is not known.
# $letter: the player's letter
# en> unnamed-player = Player { $letter }
unnamed-player = Spieler { $letter }

# A match, as a heading on the player sheets and in the scorer.
# $number: its number in the protocol
# en> match-number = Match { $number }
match-number = Partie { $number }

# Where a match is played when there are several tables: on the player sheets and in the scorer.
# $round: the round's number
# $table: the table's number
# en> match-place = Round { $round }, table { $table }
match-place = Runde { $round }, Tisch { $table }

# Between two opponents, on the player sheets and in the scorer. It is also a heading in the standings
# and the spreadsheet, for the hits against a player, so choose a word that does for both.
# en> match-against = against
match-against = gegen

# In the line of facts under the rule sheet's title.
# en> fact-players = { $players -> [one] { $players } player *[other] { $players } players }
fact-players = { $players } Spieler

# In the line of facts under the rule sheet's title.
# en> fact-matches = { $matches -> [one] { $matches } match *[other] { $matches } matches }
fact-matches =
    { $matches ->
        [one] { $matches } Partie
       *[other] { $matches } Partien
    }

# In the line of facts under the rule sheet's title, where there are groups.
# en> fact-groups = { $groups -> [one] { $groups } group *[other] { $groups } groups }
fact-groups =
    { $groups ->
        [one] { $groups } Gruppe
       *[other] { $groups } Gruppen
    }

# In the line of facts under the rule sheet's title, where everybody plays a fixed number of matches.
# $count: how many
# en> fact-matches-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
fact-matches-each =
    { $count ->
        [one] je { $count } Partie
       *[other] je { $count } Partien
    }

# In the line of facts under the rule sheet's title, where there are finals.
# en> fact-finalists = { $finalists } finalists
fact-finalists = { $finalists } Finalisten

# In the line of facts under the rule sheet's title.
# en> fact-grid = { $columns } × { $rows } grid
fact-grid = { $columns } × { $rows } Felder

# In the line of facts under the rule sheet's title.
# en> fact-targets = { $targets -> [one] { $targets } target *[other] { $targets } targets }
fact-targets =
    { $targets ->
        [one] { $targets } Ziel
       *[other] { $targets } Ziele
    }

# In the line of facts under the rule sheet's title, where there are ships.
# $count: how many each player has
# en> fact-ships = { $count -> [one] { $count } ship *[other] { $count } ships }
fact-ships =
    { $count ->
        [one] { $count } Schiff
       *[other] { $count } Schiffe
    }

# In the line of facts under the rule sheet's title.
# en> fact-shots = { $shots -> [one] { $shots } shot each *[other] { $shots } shots each }
fact-shots =
    { $shots ->
        [one] je { $shots } Schuss
       *[other] je { $shots } Schüsse
    }

# In the line of facts under the rule sheet's title, where the shots never run out.
# en> fact-shots-unlimited = no limit on shots
fact-shots-unlimited = beliebig viele Schüsse

# At the foot of a page, where a part of the kit has several.
# $page: this page's number
# $pages: how many the part has
# en> page-number = Page { $page } of { $pages }
page-number = Seite { $page } von { $pages }

# Describes the host's logo to those who cannot see it.
# en> logo-figure = The host’s logo
logo-figure = Logo des Gastgebers

# On the empty back of a sheet, when the kit is printed on both sides.
# en> page-blank = This page is meant to be blank.
page-blank = Diese Seite bleibt absichtlich leer.

# The title of the whole kit in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> kit-title = { $title }: tournament kit
kit-title = { $title }: Turnierunterlagen

## The rule sheet. Here, and only here, **two stars** make text bold and *one star* makes it italic.

# Above the rule sheet's title, and its bookmark.
# en> rules-title = Rules
rules-title = Spielregeln

# The opening paragraph.
# en> rules-lead = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. All you need is your own sheet and a pen.
rules-lead = Verstecke deine Ziele, nenne Feld um Feld und triff öfter als dein Gegner. Jeder spielt einmal gegen jeden. Du brauchst nur dein Blatt und einen Stift.

# The opening paragraph, when the targets are glasses on a set.
# en> rules-lead-glasses = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. You need your own sheet, a pen and a set with empty glasses.
rules-lead-glasses = Verstecke deine Ziele, nenne Feld um Feld und triff öfter als dein Gegner. Jeder spielt einmal gegen jeden. Du brauchst dein Blatt, einen Stift und ein Spielbrett mit leeren Gläsern.

# With groups, finals or a fixed number of matches, the opening paragraph is put together from the
# sentences that follow. This is the first.
# en> rules-lead-aim = Hide your targets, call squares in turn and try to hit more than your opponent does.
rules-lead-aim = Verstecke deine Ziele, nenne Feld um Feld und triff öfter als dein Gegner.

# Its first sentence, where there are ships.
# en> rules-lead-aim-ships = Hide your fleet, call squares in turn and try to sink your opponent’s ships.
rules-lead-aim-ships = Verstecke deine Flotte, nenne Feld um Feld und versenke die Schiffe deines Gegners.

# Its second sentence, where there are finals but no groups.
# en> rules-lead-everyone = Everyone meets everyone once.
rules-lead-everyone = Jeder spielt einmal gegen jeden.

# Its second sentence, where there are groups.
# en> rules-lead-group = You meet everyone in your group once.
rules-lead-group = Du spielst einmal gegen jeden in deiner Gruppe.

# Its second sentence, where everybody plays a fixed number of matches.
# $count: how many
# en> rules-lead-matches = { $count -> [one] Everyone plays one match. *[other] Everyone plays { WORDS($count) } matches. }
rules-lead-matches =
    { $count ->
        [one] Jeder spielt eine Partie.
       *[other] Jeder spielt { WORDS($count) } Partien.
    }

# The same, where there are groups too.
# $count: how many
# en> rules-lead-group-matches = { $count -> [one] You play one match in your group. *[other] You play { WORDS($count) } matches in your group. }
rules-lead-group-matches =
    { $count ->
        [one] Du spielst eine Partie in deiner Gruppe.
       *[other] Du spielst { WORDS($count) } Partien in deiner Gruppe.
    }

# Its next sentence, where there are finals.
# en> rules-lead-finals = { $finalists -> [2] Then the best two meet in a final. *[other] Then come the finals. }
rules-lead-finals =
    { $finalists ->
        [2] Dann folgt das Finale.
       *[other] Dann folgt die Finalrunde.
    }

# Its last sentence.
# en> rules-lead-needs = All you need is your own sheet and a pen.
rules-lead-needs = Du brauchst nur dein Blatt und einen Stift.

# Its last sentence, when the targets are glasses on a set.
# en> rules-lead-needs-glasses = You need your own sheet, a pen and a set with empty glasses.
rules-lead-needs-glasses = Du brauchst dein Blatt, einen Stift und ein Spielbrett mit leeren Gläsern.

# Heading over steps 1 to 3.
# en> rules-before = Before each match
rules-before = Vor jeder Partie

# Step 1.
# en> rules-grids = **Take two empty grids:** your *own grid* for your targets, and a *search grid* for your shots.
rules-grids = **Nimm zwei leere Raster:** dein *eigenes Raster* für die Ziele, ein *Suchraster* für die Schüsse.

# Step 1, where there are ships.
# en> rules-grids-ships = **Take two empty grids:** your *own grid* for your ships, and a *search grid* for your shots.
rules-grids-ships = **Nimm zwei leere Raster:** dein *eigenes Raster* für die Schiffe, ein *Suchraster* für die Schüsse.

# Step 1, when the targets are glasses on a set.
# en> rules-grids-glasses = **Take a fresh search grid.** Set up and screen the set as its own manual says.
rules-grids-glasses = **Nimm ein neues Suchraster.** Aufbau und Sichtschutz folgen der Anleitung des Spielbretts.

# Step 2.
# en> rules-hide = { $targets -> [one] **Hide one target:** ring a square in your own grid. *[other] **Hide { WORDS($targets) } targets:** ring { WORDS($targets) } squares in your own grid. Targets may touch. }
rules-hide =
    { $targets ->
        [one] **Verstecke ein Ziel:** Kreise im eigenen Raster ein Feld ein.
       *[other] **Verstecke { WORDS($targets) } Ziele:** Kreise im eigenen Raster Felder ein. Sie dürfen sich berühren.
    }

# Step 2, when the targets are glasses on a set.
# en> rules-hide-glasses = { $targets -> [one] **Hide one target:** an empty glass on one of the set’s squares. *[other] **Hide { WORDS($targets) } targets:** empty glasses, each on a square of its own. They may touch, if the manual allows. }
rules-hide-glasses =
    { $targets ->
        [one] **Verstecke ein Ziel:** ein leeres Glas auf einem Feld des Spielbretts.
       *[other] **Verstecke { WORDS($targets) } Ziele:** leere Gläser, jedes auf einem eigenen Feld. Sie dürfen sich berühren, wenn die Anleitung es erlaubt.
    }

# Step 2, where there are ships.
# en> rules-hide-ships = **Draw the fleet** in your own grid, each ship along a row or a column. Ships may touch, but not overlap.
rules-hide-ships = **Zeichne die Flotte** ins eigene Raster, waagerecht oder senkrecht. Schiffe dürfen sich berühren, aber nicht kreuzen.

# Step 2, where the ships are glasses on a set.
# en> rules-hide-ships-glasses = **Set out the fleet:** each ship is a straight line of empty glasses, along a row or a column. Ships may touch, if the manual allows.
rules-hide-ships-glasses = **Stell die Flotte auf:** je Schiff eine waagerechte oder senkrechte Reihe leerer Gläser. Berühren ist erlaubt, wenn die Anleitung es zulässt.

# The rest of step 2.
# $cell: a coordinate such as B3
# en> rules-coordinates = Write down each coordinate, such as { $cell }. Check that you both have as many. From then on they stay put.
rules-coordinates = Notiere jede Koordinate, etwa { $cell }. Prüft, ob ihr gleich viele habt. Dann liegen sie fest.

# The rest of step 2, where there are ships.
# $place: a ship's two ends, such as D2–E2
# en> rules-coordinates-ships = Write down where each lies, such as { $place }. From then on they stay put.
rules-coordinates-ships = Notiere ihre Lage, etwa { $place }. Dann liegen sie fest.

# Beside the figure of the fleet.
# $count: how many ships
# $lengths: a list such as 4, 3 and 2
# en> rules-fleet = { $count -> [one] **The fleet** is one ship of length { $lengths }. Each of its squares is a target. *[other] **The fleet** is { WORDS($count) } ships of lengths { $lengths }. Each square of a ship is a target. }
rules-fleet =
    { $count ->
        [one] **Die Flotte:** ein Schiff der Länge { $lengths }. Jedes Feld ist ein Ziel.
       *[other] **Die Flotte:** { WORDS($count) } Schiffe der Längen { $lengths }. Jedes Feld ist ein Ziel.
    }

# Describes the figure of the fleet to those who cannot see it.
# $lengths: a list such as 4, 3 and 2
# en> rules-fleet-figure = The fleet, with a row of squares for each ship: { $lengths }.
rules-fleet-figure = Die Flotte, mit einer Reihe Felder je Schiff: { $lengths }.

# Step 3, when the starter is settled at the table.
# en> rules-starter-lot = **Draw lots for who starts.** In later matches, swap instead if you can: if you started last time you now go second, and the other way round.
rules-starter-lot = **Lost aus, wer beginnt.** Später wechselt ihr, wenn es geht: Wer zuletzt begann, schießt nun als Zweiter, und umgekehrt.

# Step 3, when the kit says who starts.
# en> rules-starter-planned = **See who starts.** It is printed on your sheet and in the protocol.
rules-starter-planned = **Sieh nach, wer beginnt.** Es steht auf deinem Blatt und im Protokoll.

# Heading over steps 4 to 6.
# en> rules-during = Open fire
rules-during = Feuer frei

# Step 4.
# en> rules-call = **Take turns to fire.** You fire by calling a new square. A hit earns no extra shot.
rules-call = **Schießt abwechselnd:** Nenne ein neues Feld. Ein Treffer bringt keinen Extraschuss.

# Step 5.
# en> rules-answer = **When your opponent fires,** answer “hit” or “miss”. A target that is hit is out.
rules-answer = **Schießt dein Gegner,** sag „Treffer“ oder „Wasser“. Ein getroffenes Ziel ist raus.

# The rest of step 5.
# en> rules-answer-mark = Mark the shot in your own grid.
rules-answer-mark = Markiere den Schuss im eigenen Raster.

# The same, when the targets are glasses on a set.
# en> rules-answer-glasses = Take its glass off the set.
rules-answer-glasses = Nimm sein Glas vom Brett.

# The end of step 5, where there are ships.
# en> rules-answer-sunk = Say **“sunk”** when a ship’s last square is hit.
rules-answer-sunk = Sag **„versenkt“,** wenn das ganze Schiff getroffen ist.

# Step 6.
# en> rules-note = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss. Then tick off one of your shots.
rules-note = **Schießt du,** notiere die Antwort im Suchraster: **{ $hit }** für Treffer, **{ $miss }** für Wasser. Hake einen Schuss ab.

# Step 6, where the shots never run out.
# en> rules-note-unlimited = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss.
rules-note-unlimited = **Schießt du,** notiere die Antwort im Suchraster: **{ $hit }** für Treffer, **{ $miss }** für Wasser.

# Heading over steps 7 to 9.
# en> rules-end = When the match ends
rules-end = Das Ende der Partie

# Step 7.
# en> rules-stop = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if one of you has hit every target. }
rules-stop =
    { $shots ->
        [one] **Nach je einem Schuss ist Schluss.**
       *[other] **Nach je { WORDS($shots) } Schüssen ist Schluss,** oder früher, wenn jemand alle Ziele getroffen hat.
    }

# Step 7, where there are ships.
# en> rules-stop-ships = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if a whole fleet is sunk. }
rules-stop-ships =
    { $shots ->
        [one] **Nach je einem Schuss ist Schluss.**
       *[other] **Nach je { WORDS($shots) } Schüssen ist Schluss,** oder früher, wenn eine Flotte versenkt ist.
    }

# Step 7, where the shots never run out.
# en> rules-stop-unlimited = **Play on until one of you has hit every target.**
rules-stop-unlimited = **Spielt, bis jemand alle Ziele getroffen hat.**

# The same, where there are ships.
# en> rules-stop-ships-unlimited = **Play on until a whole fleet is sunk.**
rules-stop-ships-unlimited = **Spielt, bis eine ganze Flotte versenkt ist.**

# Step 8.
# en> rules-equal-shots = **You both get as many shots.** So if the starter hits the last target, the second player gets one more shot. If the second player hits it, the match ends at once.
rules-equal-shots = **Beide schießen gleich oft.** Trifft der Erste das letzte Ziel, hat der Zweite also noch einen Schuss. Trifft es der Zweite, ist sofort Schluss.

# Step 9.
# en> rules-result = **Most hits wins,** no matter who was first. Equal hits is a draw, even 0–0.
rules-result = **Wer öfter trifft, gewinnt,** egal wie früh. Gleich oft ist unentschieden, auch 0–0.

# Step 9, where the shots never run out.
# en> rules-result-unlimited = **Most hits wins.** Equal hits is a draw.
rules-result-unlimited = **Wer öfter trifft, gewinnt.** Gleich oft ist unentschieden.

# The rest of step 9.
# en> rules-show = Then show each other your targets.
rules-show = Zeigt euch dann eure Ziele.

# Heading of the boxed example.
# en> rules-example = An example
rules-example = Ein Beispiel

# The example's first shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $miss-cell: a coordinate such as B3
# en> rules-example-miss = **{ $player-a } calls { $miss-cell },** hears “miss” and notes **{ $miss }** in the search grid.
rules-example-miss = **{ $player-a } nennt { $miss-cell },** hört „Wasser“ und notiert **{ $miss }** im Suchraster.

# The example's second shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# en> rules-example-hit = **{ $player-b } calls { $hit-cell },** hears “hit”, notes **{ $hit }** and now has one hit.
rules-example-hit = **{ $player-b } nennt { $hit-cell },** hört „Treffer“, notiert **{ $hit }** und hat nun einen Treffer.

# The end of the example.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-next = **{ $player-a } goes on** with a new square.
rules-example-next = **{ $player-a } macht weiter** mit einem neuen Feld.

# The end of the example, where the first hit ends the match.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-over = **The match is over,** as both have fired equally often. { $player-b } wins.
rules-example-over = **Die Partie ist aus,** denn beide haben gleich oft geschossen. { $player-b } gewinnt.

# The end of the example, where there are ships.
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# en> rules-example-sunk = **{ $player-b } later hits { $last-cell },** the last square of the ship { $hit-cell }–{ $last-cell }, and hears “sunk”.
rules-example-sunk = **{ $player-b } trifft später { $last-cell },** das letzte Feld des Schiffs { $hit-cell }–{ $last-cell }, und hört „versenkt“.

# After the example's second shot, where it hits a ship of one square.
# en> rules-example-sunk-at-once = That ship has only one square, so it is **“sunk”** as well.
rules-example-sunk-at-once = Das Schiff hat nur ein Feld und ist damit auch **„versenkt“.**

# Over each of the example's two grids, after the letter of a player with no name.
# en> rules-example-grid = Search grid
rules-example-grid = Suchraster

# Describes the example's figure to those who cannot see it.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-figure = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } in { $hit-cell }.
rules-example-figure = Zwei Suchraster. { $player-a } hat { $miss } in { $miss-cell } notiert, { $player-b } { $hit } in { $hit-cell }.

# The same, where a ship is sunk.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-figure-ships = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } from { $hit-cell } to { $last-cell }.
rules-example-figure-ships = Zwei Suchraster. { $player-a } hat { $miss } in { $miss-cell } notiert, { $player-b } { $hit } von { $hit-cell } bis { $last-cell }.

# Heading over the host's own rules.
# en> rules-house = House rules
rules-house = Hausregeln

# Heading over the points.
# en> rules-tournament = The tournament
rules-tournament = Das Turnier

# Above the table of points.
# en> rules-points = Play in the protocol’s order. *Hits* decide a match, and the match gives *points*:
rules-points = Spielt in der Reihenfolge des Protokolls. *Treffer* entscheiden die Partie, und die bringt *Punkte*:

# Heading in the table of points.
# en> rules-win = Win
rules-win = Sieg

# Heading in the table of points.
# en> rules-draw = Draw
rules-draw = Unentschieden

# Heading in the table of points.
# en> rules-loss = Loss
rules-loss = Niederlage

# A cell in the table of points.
# $points: the points for a win, a draw or a loss
# en> rules-points-given = { $points -> [one] { $points } point *[other] { $points } points }
rules-points-given =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }

# Below the table of points.
# en> rules-ranking = **Most points wins the tournament.** If points are level, hits per match decide. Players who are still level share the place, however their own match went.
rules-ranking = **Die meisten Punkte gewinnen das Turnier.** Bei Gleichstand zählen die Treffer pro Partie. Sind auch die gleich, wird der Platz geteilt, ohne direkten Vergleich.

# Below the table of points, where there are groups.
# en> rules-ranking-group = **Most points wins the group.** If points are level, hits per match decide. If those are too, the place is shared.
rules-ranking-group = **Die meisten Punkte gewinnen die Gruppe,** dann die Treffer pro Partie. Sind auch die gleich, wird der Platz geteilt.

# After that, where there are no finals.
# en> rules-ranking-overall = **The best group winner wins the tournament:** most points per match, then most hits per match.
rules-ranking-overall = **Der beste Gruppensieger gewinnt das Turnier:** nach Punkten pro Partie, dann nach Treffern pro Partie.

# Below the table of points, where there are finals but no groups.
# en> rules-ranking-seeds = **Most points comes first** in the standings. If points are level, hits per match decide.
rules-ranking-seeds = **Die meisten Punkte führen die Tabelle an.** Bei Gleichstand zählen die Treffer pro Partie.

# Heading over the rules of the finals.
# en> rules-finals = { $finalists -> [2] The final *[other] The finals }
rules-finals =
    { $finalists ->
        [2] Das Finale
       *[other] Die Finalrunde
    }

# Who plays in the finals, where there are no groups.
# en> rules-finals-seeds = **The first { WORDS($finalists) } go on,** seeded in that order, with a lot between any who are level.
rules-finals-seeds = **Die ersten { WORDS($finalists) } kommen weiter,** in dieser Reihenfolge gesetzt. Bei Gleichstand wird gelost.

# Who plays in the finals, where there are groups.
# en> rules-finals-seeds-groups = **The best { WORDS($finalists) } go on,** seeded by place in the group, then points per match, hits per match and a lot.
rules-finals-seeds-groups = **Die besten { WORDS($finalists) } kommen weiter,** gesetzt nach Gruppenplatz, dann Punkten und Treffern pro Partie, dann Los.

# After that.
# en> rules-finals-winner = { $finalists -> [2] The winner of the final wins the tournament. *[other] Whoever loses is out, and the last one left wins the tournament. }
rules-finals-winner =
    { $finalists ->
        [2] Wer das Finale gewinnt, gewinnt das Turnier.
       *[other] Wer verliert, scheidet aus; wer übrig bleibt, gewinnt das Turnier.
    }

# In its place, where there is a bronze match.
# en> rules-finals-winner-bronze = The last one unbeaten wins the tournament, and the semi-finals’ losers play for third.
rules-finals-winner-bronze = Wer ungeschlagen bleibt, gewinnt das Turnier; die Verlierer der Halbfinale spielen um Platz 3.

# What happens when a match in the finals is level.
# en> rules-finals-level = **No draws here:** fire one more shot each until somebody leads. If both have hit every target, the better seed wins.
rules-finals-level = **Kein Unentschieden:** Schießt je einmal weiter, bis jemand führt. Haben beide alle Ziele getroffen, gewinnt der besser Gesetzte.

# The same, where the shots never run out.
# en> rules-finals-level-unlimited = **No draws here:** if both have hit every target, the better seed wins.
rules-finals-level-unlimited = **Kein Unentschieden:** Haben beide alle Ziele getroffen, gewinnt der besser Gesetzte.

# Heading over the duties.
# en> rules-sitting-out = Sitting out?
rules-sitting-out = Wer aussetzt

# The duties, with four players or more.
# en> rules-duties = The **scorekeeper** writes down the hits and the points. The **referee** watches whose turn it is and gives no hints.
rules-duties = Der **Schriftführer** trägt Treffer und Punkte ein. Der **Schiedsrichter** achtet darauf, wer an der Reihe ist, und gibt keine Hinweise.

# The duties, with three players.
# en> rules-duties-one = Whoever sits out is both **scorekeeper** and **referee**: fills in the protocol, watches whose turn it is and gives no hints.
rules-duties-one = Wer aussetzt, ist **Schriftführer** und **Schiedsrichter** zugleich: führt das Protokoll, achtet auf die Reihenfolge und gibt keine Hinweise.

# The duties, when too few sit out for any match to have a referee.
# en> rules-duties-scorekeeper = The **scorekeeper** writes down the hits and the points. The players watch the turns themselves.
rules-duties-scorekeeper = Der **Schriftführer** trägt Treffer und Punkte ein. Auf die Reihenfolge achten die Spieler selbst.

# After the duties, when only some matches have a scorekeeper.
# en> rules-duties-missing = With no scorekeeper, the players do the writing.
rules-duties-missing = Ohne Schriftführer tragen die Spieler selbst ein.

# The duties, when everybody plays at once.
# en> rules-duties-none = Nobody sits out, so watch the turns and fill in the protocol yourselves.
rules-duties-none = Niemand setzt aus. Achtet also selbst auf die Reihenfolge und führt das Protokoll.

# Below the ranking, when there are several tables.
# en> rules-tables = The matches of a round are played at the same time, one to a table.
rules-tables = Die Partien einer Runde laufen gleichzeitig, jede an ihrem Tisch.

# In its place, where each table has a protocol of its own.
# en> rules-tables-protocols = The matches of a round are played at the same time, and each table has its own protocol.
rules-tables-protocols = Die Partien einer Runde laufen gleichzeitig, und jeder Tisch hat sein Protokoll.

# Before the sentence on who wins, where each table has a protocol of its own.
# en> rules-add-up = After your last match, add up your sheet and take it to the host.
rules-add-up = Rechne am Ende dein Blatt zusammen und bring es dem Gastgeber.

# First under the heading about the tournament, when each group has one table of its own.
# en> rules-tables-own = Your group stays at its own table.
rules-tables-own = Deine Gruppe bleibt an ihrem Tisch.

# In the same place, when there are more groups than tables.
# en> rules-tables-shared = { $tables -> [1] The groups take turns at the table, in the order of the match numbers. *[other] The groups take turns at the tables: see the round and table in the protocol. }
rules-tables-shared =
    { $tables ->
        [1] Die Gruppen wechseln sich am Tisch ab, nach den Nummern der Partien.
       *[other] Die Gruppen wechseln sich ab: Runde und Tisch stehen im Protokoll.
    }

# Heading over the questions that come up.
# en> rules-questions = If something goes wrong
rules-questions = Wenn etwas schiefgeht

# A question and its answer.
# en> rules-same-square = **Same square?** Call another. No shot is lost.
rules-same-square = **Feld doppelt genannt?** Nenne ein anderes. Der Schuss verfällt nicht.

# A question and its answer.
# en> rules-wrong-answer = **Wrong answer?** The written coordinates decide.
rules-wrong-answer = **Falsche Antwort?** Die notierten Koordinaten gelten.

# A question and its answer.
# en> rules-late = **Someone is late?** Play that match later.
rules-late = **Jemand kommt später?** Holt die Partie nach.

# A question and its answer.
# en> rules-leaving = **Someone leaves?** If that gives you fewer matches than others, each missing one counts as a draw. Only the host can give a win without play.
rules-leaving = **Jemand geht?** Hast du dann weniger Partien als andere, zählt jede fehlende als Unentschieden. Kampflos wertet nur der Gastgeber.

# Beside the figure of the fold.
# en> rules-fold-screen = **Sit opposite each other.** Fold the far end of your sheet up along the dashed line. It is the screen that hides your targets.
rules-fold-screen = **Setzt euch gegenüber.** Falte dein Blatt hinten an der gestrichelten Linie hoch. Dieser Sichtschutz verbirgt deine Ziele.

# The same, where the grid is too large for the sheet to hide.
# en> rules-fold-book = **Sit opposite each other.** Stand a book on end where your sheet says. It is the screen that hides your targets.
rules-fold-book = **Setzt euch gegenüber.** Stell ein Buch auf, wo dein Blatt es zeigt. Dieser Sichtschutz verbirgt deine Ziele.

# Describes the figure of the fold to those who cannot see it.
# en> rules-screen-figure = A player sheet with a screen standing at its far end.
rules-screen-figure = Ein Spielerblatt, an dessen hinterem Ende ein Sichtschutz steht.

# Heading over the last paragraph.
# en> rules-glasses = Glasses and drinks
rules-glasses = Gläser und Getränke

# Heading over the last paragraph, when it says nothing of drinks.
# en> rules-about = About the game
rules-about = Zum Spiel

# The start of the last paragraph.
# en> rules-drinks = **Nobody has to drink.** Glasses in play stay empty, and drinks stay away from the board and the protocol.
rules-drinks = **Niemand muss trinken.** Gläser im Spiel bleiben leer, und Getränke bleiben fern von Brett und Protokoll.

# Its middle, when the game is played on paper.
# en> rules-set = If you have a game board made for glasses, empty ones can be the targets, as long as they fit its squares and can be hidden.
rules-set = Habt ihr ein Spielbrett für Gläser, können leere Gläser die Ziele sein, wenn sie auf die Felder passen und sich verbergen lassen.

# Its middle, when the targets are glasses on a set.
# en> rules-set-glasses = The glasses must fit the set’s squares and be hidden from your opponent; otherwise ask the host for sheets with own grids, and play on paper.
rules-set-glasses = Die Gläser müssen auf die Felder passen und sich verbergen lassen; sonst bitte den Gastgeber um Blätter mit eigenem Raster.

# Its end.
# en> rules-variant = This is a variant of its own, not the rules of any set in the shops.
rules-variant = Dies ist eine eigene Variante, nicht die Regel eines Spiels aus dem Handel.

## The protocol

# The title of the protocol, and its bookmark.
# en> protocol-title = Protocol
protocol-title = Protokoll

# One line under the protocol's title.
# en> protocol-hint = Write the hits, then the points: { $win }–{ $loss }, { $draw }–{ $draw } or { $loss }–{ $win }.
protocol-hint = Erst die Treffer eintragen, dann die Punkte: { $win }–{ $loss }, { $draw }–{ $draw } oder { $loss }–{ $win }.

# Heading of a narrow column: the number of the match.
# en> protocol-match = Match
protocol-match = Partie

# Heading of a narrow column.
# en> protocol-round = Round
protocol-round = Runde

# Heading of a narrow column.
# en> protocol-table = Table
protocol-table = Tisch

# Heading of the column with the two opponents.
# en> protocol-players = Players
protocol-players = Spieler

# Heading of a narrow column: who starts.
# en> protocol-starter = Starts
protocol-starter = Beginnt

# Heading of the same column, where the starter's letter is to be ringed.
# en> protocol-ring-starter = Ring the starter
protocol-ring-starter = Wer beginnt?

# Heading of a column, and a label in the scorer.
# en> protocol-scorekeeper = Scorekeeper
protocol-scorekeeper = Schrift­führer

# Heading of a column, and a label in the scorer.
# en> protocol-referee = Referee
protocol-referee = Schieds­richter

# Heading of a column: each player's hits in the match.
# en> protocol-hits = Hits
protocol-hits = Treffer

# Heading of a column: each player's points for the match.
# en> protocol-result = Points
protocol-result = Punkte

# In the hits column of the results, and in the scorer, for a match won without play.
# en> protocol-walkover = Walkover
protocol-walkover = Kampflos

# In the hits column of the results, and in the scorer, for a match that counts for nobody.
# en> protocol-void = Struck out
protocol-void = Gestrichen

# Heading of the winner's box.
# $count: how many share first place; 1 while the box is empty
# en> protocol-winner = { $count -> [1] Winner of the tournament *[other] Winners of the tournament }
protocol-winner = Sieger des Turniers

# Under the line in the winner's box.
# en> protocol-winner-hint = Points, then hits per match. First place can be shared.
protocol-winner-hint = Punkte, dann Treffer pro Partie. Platz 1 ist teilbar.

# Heading of the winner's box in a group's protocol.
# en> protocol-group-winner = Winner of the group
protocol-group-winner = Sieger der Gruppe

# Under the line in that box.
# en> protocol-group-winner-hint = Most points, then hits per match. Then give the host this sheet.
protocol-group-winner-hint = Erst Punkte, dann Treffer pro Partie. Am Ende beim Gastgeber abgeben.

# Heading of the same box, where there are finals but no groups.
# en> protocol-leader = First in the standings
protocol-leader = Platz 1 der Tabelle

# Under the line in that box.
# en> protocol-leader-hint = Most points, then hits per match. The first { WORDS($finalists) } go on.
protocol-leader-hint = Erst Punkte, dann Treffer pro Partie. Die ersten { WORDS($finalists) } kommen weiter.

# Heading beside the QR code.
# en> protocol-scorer = Scorer on your phone
protocol-scorer = Punktezähler fürs Handy

# Beside the QR code.
# en> protocol-scorer-hint = Scan with the camera app, or type the address. The paper works just as well without it.
protocol-scorer-hint = Scanne mit der Kamera-App oder tippe die Adresse ein. Papier geht ebenso gut.

# Below that, where the code leads to the scorer on the host's laptop.
# en> protocol-scorer-needs = The host starts it first. Be on the same network, and allow “Nearby devices”.
protocol-scorer-needs = Der Gastgeber startet ihn. Nutze sein Netz und erlaube „Geräte in der Nähe“.

# Beside the QR code, where it opens a scorer that runs on the phone alone.
# en> protocol-site-hint = Scan with the camera app of the phone that is to keep the score. Paper works just as well.
protocol-site-hint = Scanne mit der Kamera-App des Handys, das die Punkte zählt. Papier geht ebenso gut.

# Below that.
protocol-site-needs = Die Ergebnisse bleiben auf diesem Handy. Beim ersten Mal braucht es Internet.

# Under such a code, where it has no room for the other groups' names.
protocol-site-own-group = Nur die Namen dieser Gruppe passen in den Code. Sonst zeigt er Buchstaben.

# Under such a code, where it has no room for any names.
protocol-site-letters = Die Namen passen nicht in den Code. Das Handy zeigt Buchstaben.

# Describes the QR code to those who cannot see it.
# $address: where it leads
# en> protocol-code-figure = QR code that opens { $address }
protocol-code-figure = QR-Code, der { $address } öffnet

## The standings, on paper and in the scorer

# Heading of the table.
# en> standings-title = Standings
standings-title = Tabelle

# Beside that heading on paper.
# en> standings-hint = Fill in points and hits against each opponent, and add up each line.
standings-hint = Punkte und Treffer gegen jeden Gegner eintragen und die Zeilen addieren.

# In its place, where everybody plays a fixed number of matches.
# en> standings-hint-matches = Fill in points and hits by each match’s number, and add up each line.
standings-hint-matches = Punkte und Treffer bei der Nummer der Partie eintragen und addieren.

# One line under the title of the short standings, which go with a protocol for each table.
# en> standings-totals-hint = Everyone adds up their own sheet. Copy one line for each player.
standings-totals-hint = Alle rechnen ihr Blatt zusammen. Übertrage eine Zeile pro Spieler.

# The first of two steps on that page.
# en> standings-step-missing = Whoever has fewer matches than the most on this list gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play counts as a match won, but not as played.
standings-step-missing = Wer unter der höchsten Partienzahl dieser Liste bleibt, erhält für jede fehlende Partie die Punkte eines Unentschiedens, außer für selbst aufgegebene. Ein kampfloser Sieg zählt als gewonnen, aber nicht als gespielt.

# The second step.
# en> standings-step-places = Most points comes first, then most hits per played match. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last.
standings-step-places = Es zählen die Punkte, dann die Treffer pro gespielter Partie. Bei Gleichstand wird der Platz geteilt (1, 1, 3), und wer keine Partie gespielt hat, kommt zuletzt.

# In the standings, in the row of a guest who is not coming. It points to the rule for those who leave. Two short lines at most.
# en> standings-absent = Absent, and counts as having left.
standings-absent = Abwesend, gilt als gegangen.

# Describes a struck-out name to those who cannot see it.
# $name: a guest who is not coming
# en> standings-absent-figure = { $name }, struck out as absent
standings-absent-figure = { $name }, als abwesend gestrichen

# Heading of a column.
# en> standings-player = Player
standings-player = Spieler

# Heading of the columns with a box for each opponent.
# en> standings-opponents = Against each opponent
standings-opponents = Gegen jeden Gegner

# Heading of the columns with a box for each of a player's matches.
# en> standings-matches = Match by match
standings-matches = Partie für Partie

# Heading of a narrow column: the sum of a line.
# en> standings-total = Total
standings-total = Summe

# Heading of a narrow column.
# en> standings-place = Place
standings-place = Platz

# Heading of a narrow column, and the label of a line.
# en> standings-points = Points
standings-points = Punkte

# Heading of a narrow column, and the label of a line.
# en> standings-hits = Hits
standings-hits = Treffer

# Heading of a narrow column: how many matches a player has finished.
# en> standings-played = Played
standings-played = Partien

# Heading of a narrow column in the results.
# en> standings-won = Won
standings-won = Siege

# Heading of a narrow column in the results.
# en> standings-drawn = Drawn
standings-drawn = Remis

# Heading of a narrow column in the results.
# en> standings-lost = Lost
standings-lost = Verloren

# A place that several players have, in a narrow column.
# $place: its number
# en> standings-shared = ={ $place }
standings-shared = { $place } (get.)

## Groups and finals, on paper and in the scorer

# A group, as a heading.
# $group: its number
# en> group-name = Group { $group }
group-name = Gruppe { $group }

# Heading of a narrow column: the number of a player's group.
# en> group-heading = Group
group-heading = Gruppe

# Where a group or a final is played.
# $table: the table's number
# en> group-table = Table { $table }
group-table = Tisch { $table }

# Where a group plays, when it has several tables of its own.
# $first: the first table's number
# $last: the last table's number
# en> group-tables = Tables { $first }–{ $last }
group-tables = Tische { $first }–{ $last }

# Where a group plays, when the groups take turns at the tables.
# en> group-tables-shared = Tables as in the protocol
group-tables-shared = Tische laut Protokoll

# Heading over all the groups' players in one order.
# en> group-overall = Overall order
group-overall = Gesamtwertung

# The title of the bracket, its bookmark, and a heading in the scorer.
# en> finals-title = Finals
finals-title = Finalrunde

# One line under the bracket's title.
# en> finals-hint = Write the hits, and follow the line with the winner’s name and seed.
finals-hint = Treffer eintragen, dann Namen und Setzplatz des Siegers weiterführen.

# The same in large print, where the matches have no lines between them.
# en> finals-hint-stages = Write the hits, and carry the winner’s name and seed to the next match.
finals-hint-stages = Treffer eintragen, dann Namen und Setzplatz des Siegers in die nächste Partie übertragen.

# One match of a stage of the finals, and the heading over that stage.
# $count: how many matches the stage has: 1, 2, 4 or 8
# en> finals-stage = { $count -> [1] Final [2] Semi-final [4] Quarter-final *[8] Round of 16 }
finals-stage =
    { $count ->
        [1] Finale
        [2] Halbfinale
        [4] Viertelfinale
       *[8] Achtelfinale
    }

# A seat in the bracket, until it is known whose it is.
# $seed: its number, 1 being the best
# en> finals-seed = Seed { $seed }
finals-seed = Setzplatz { $seed }

# Heading of a narrow column: a player's number as a seed.
# en> finals-seed-heading = Seed
finals-seed-heading = Setzplatz

# A later seat in the bracket, until it is known whose it is.
# $number: the earlier match's number
# en> finals-winner-of = Winner of match { $number }
finals-winner-of = Sieger aus Partie { $number }

# A seat in the bronze match, until it is known who takes it.
# $number: the semi-final that they lost
# en> finals-loser-of = Loser of match { $number }
finals-loser-of = Verlierer aus Partie { $number }

# The heading over the match for third place.
# en> finals-bronze = Bronze match
finals-bronze = Partie um Platz 3

# After a seed in the results' bracket, where a match was not played because both players had left. Keep it short.
# en> finals-left = Left
finals-left = Gegangen

# On the bracket, where there are no groups.
# en> finals-note-seeds = { $finalists -> [2] The first two in the standings are seeds 1 and 2. Draw lots between any who are level, and pass over anyone who has left. *[other] The first { WORDS($finalists) } in the standings are seeds 1 to { $finalists }. Draw lots between any who are level, and pass over anyone who has left. }
finals-note-seeds = Die ersten { WORDS($finalists) } der Tabelle erhalten die Setzplätze 1–{ $finalists }. Bei Gleichstand entscheidet das Los; wer gegangen ist, wird übersprungen.

# On the bracket and on the host's page, with groups and four finalists or more. The lower half is seeds 3–4 of four, and 5–8 of eight.
# en> finals-note-swap = Keep group mates apart in the first round. Go down from seed 1: where two of one group would meet, the lower swaps seeds with the nearest in the lower half of the seeds, so that neither match is between group mates. Of two equally near, take the better. If no swap works, they meet.
finals-note-swap = Trenne in der ersten Runde Spieler derselben Gruppe. Beginne bei Setzplatz 1: Träfen zwei aus einer Gruppe aufeinander, tauscht der schlechter Gesetzte mit dem nächstgelegenen Platz in der unteren Hälfte der Setzliste, bei dem keine der beiden Partien in einer Gruppe bleibt. Bei gleichem Abstand nimm den besseren. Hilft kein Tausch, bleibt es dabei.

# On the bracket.
# en> finals-note-level = If it is level when the shots are spent, fire one more each until somebody leads. If both have hit every target, the better seed (the lower number) wins.
finals-note-level = Steht es nach allen Schüssen gleich, schießt ihr je einmal weiter, bis jemand führt. Haben beide alle Ziele getroffen, gewinnt der bessere Setzplatz (die kleinere Zahl).

# On the bracket, when the kit says who starts.
# en> finals-note-starter = The better seed starts.
finals-note-starter = Der bessere Setzplatz beginnt.

# On the bracket.
# en> finals-note-leaving = A finalist who leaves gives their next opponent a win without play.
finals-note-leaving = Geht jemand, gewinnt der nächste Gegner kampflos.

# On the bracket, with four finalists or more.
# en> finals-note-places = The loser of the final is second. Those who lose in the same stage share a place (3, 3, 5 …). The rest follow in their order from before the finals.
finals-note-places = Wer das Finale verliert, wird Zweiter. Wer in derselben Stufe ausscheidet, teilt sich den Platz (3, 3, 5 …). Der Rest folgt in der Reihenfolge vor der Finalrunde.

# In its place, where there is a bronze match.
# en> finals-note-places-bronze = { $finalists -> [4] The final decides places 1 and 2, and the bronze match 3 and 4. The rest follow in their order from before the finals. *[other] The final decides places 1 and 2, and the bronze match 3 and 4. Others who lose in the same stage share a place. The rest follow in their order from before the finals. }
finals-note-places-bronze =
    { $finalists ->
        [4] Das Finale vergibt die Plätze 1 und 2; wer die Partie um Platz 3 verliert, wird Vierter. Der Rest folgt in der Reihenfolge vor der Finalrunde.
       *[other] Das Finale vergibt die Plätze 1 und 2; wer die Partie um Platz 3 verliert, wird Vierter. Wer sonst in derselben Stufe ausscheidet, teilt sich den Platz. Der Rest folgt in der Reihenfolge vor der Finalrunde.
    }

# The title of the host's page, and its bookmark.
# en> host-title = For the host
host-title = Für den Gastgeber

# One line under that title.
# en> host-hint = Keep everything above the first rule sheet. The rest is a pile for each group.
host-hint = Behalte alles vor dem ersten Regelblatt. Danach folgt je Gruppe ein Stapel.

# Heading over the groups and their players.
# en> host-seating = Who sits where
host-seating = Wer sitzt wo?

# Heading over the steps, when there are finals.
# en> host-steps-finals = Who goes on
host-steps-finals = Wer kommt weiter?

# Heading over the steps, when there are no finals.
# en> host-steps-winner = Who wins the tournament
host-steps-winner = Wer gewinnt das Turnier?

# The first step.
# en> host-step-leaving = If somebody leaves, keep their results or strike them all out. Whoever has fewer matches than the most in their group gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play, if you give one, counts as a match won, but not as played.
host-step-leaving = Geht jemand, lass die Ergebnisse stehen oder streiche alle. Wer unter der höchsten Partienzahl seiner Gruppe bleibt, erhält für jede fehlende Partie die Punkte eines Unentschiedens, außer für selbst aufgegebene. Wertest du eine Partie kampflos, zählt sie als gewonnen, aber nicht als gespielt.

# Step 1.
# en> host-step-copy = When a group is done, copy each player’s place, points and hits from its protocol.
host-step-copy = Ist eine Gruppe fertig, übertrage Platz, Punkte und Treffer aus ihrem Protokoll.

# The step after the copying, when there are finals.
# en> host-step-pass-over = For the seeds only, cross out anyone who has left, and move those behind them in the group up a place.
host-step-pass-over = Nur für die Setzliste: Streiche alle durch, die gegangen sind; wer in der Gruppe dahinter liegt, rückt auf.

# Step 2.
# en> host-step-places = Rank the players: first all who came first in a group, then all who came second, and so on. If two share first place, both are first and the next is third.
host-step-places = Bilde die Rangfolge: erst alle Gruppenersten, dann alle Gruppenzweiten und so weiter. Teilen sich zwei den ersten Platz, sind beide Erste, und der Nächste ist Dritter.

# The step that compares, when everybody plays equally many matches.
# en> host-step-totals = Among those with the same place, most points comes first, then most hits. If a match was not played, first divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.
host-step-totals = Bei gleichem Platz zählen erst die Punkte, dann die Treffer. Fiel eine Partie aus, teile zuvor die Punkte durch die höchste Partienzahl in der Gruppe und die Treffer durch die selbst gespielten Partien.

# The step that compares, when some groups play more matches than others.
# en> host-step-averages = Among those with the same place, most points per match comes first, then most hits per match. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.
host-step-averages = Bei gleichem Platz zählen erst die Punkte pro Partie, dann die Treffer pro Partie. Teile die Punkte durch die höchste Partienzahl in der Gruppe und die Treffer durch die selbst gespielten Partien.

# The step that copies, when some groups play more matches than others and the page has no room for the totals.
# en> host-step-copy-averages = Copy each player’s place from the protocols. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches, to two decimals.
host-step-copy-averages = Übertrage die Plätze aus den Protokollen. Teile die Punkte durch die höchste Partienzahl in der Gruppe und die Treffer durch die selbst gespielten Partien, auf zwei Nachkommastellen.

# Step 3, after that step 1.
# en> host-step-per-match = Among those with the same place, most points per match comes first, then most hits per match.
host-step-per-match = Bei gleichem Platz zählen erst die Punkte pro Partie, dann die Treffer pro Partie.

# The step that finds the seeds.
# en> host-step-seeds = The first { WORDS($finalists) } go on. Draw lots between any who are still level, and write seeds 1–{ $finalists } in the last box.
host-step-seeds = Die ersten { WORDS($finalists) } kommen weiter. Lose bei Gleichstand und trage die Setzplätze 1–{ $finalists } ins letzte Kästchen ein.

# The last step, when there are finals.
# en> host-step-bracket = Write the names in the bracket, and hand out the finalists’ sheets.
host-step-bracket = Trage die Namen in den Turnierbaum ein und verteile die Blätter für die Finalrunde.

# The last step, when there are no finals.
# en> host-step-winner = Write each player’s rank in the last box. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last. First place wins the tournament.
host-step-winner = Trage den Gesamtplatz ins letzte Kästchen ein. Wer dann noch gleichauf liegt, teilt sich den Platz (1, 1, 3); wer nie gespielt hat, kommt zuletzt. Platz 1 gewinnt das Turnier.

# Beside a group, when some groups play more matches than others.
# $count: how many each of its players has
# en> host-matches-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
host-matches-each =
    { $count ->
        [one] je { $count } Partie
       *[other] je { $count } Partien
    }

# Heading of a narrow column: a player's points, divided by their matches.
# en> host-points-per-match = Points per match
host-points-per-match = Punkte pro Partie

# Heading of a narrow column: a player's hits, divided by their matches.
# en> host-hits-per-match = Hits per match
host-hits-per-match = Treffer pro Partie

# Heading of a narrow column: a player's place in the overall order.
# en> host-overall-heading = Overall
host-overall-heading = Gesamt

# Heading over a table with a column for each match of the finals' first round.
# en> host-swaps = The first round
host-swaps = Die erste Runde

# Beside that heading.
# en> host-swaps-hint = Write each seed’s letter and group. A column is a match.
host-swaps-hint = Buchstaben und Gruppe eintragen. Jede Spalte ist eine Partie.

# Label of that table's row for the better half of the seeds.
# en> host-swaps-upper = Upper half
host-swaps-upper = Obere Hälfte

# Label of the row for their opponents.
# en> host-swaps-lower = Lower half
host-swaps-lower = Untere Hälfte

# Label of the row for their opponents, once group mates are kept apart.
# en> host-swaps-after = After swaps
host-swaps-after = Nach Tausch

## The player sheets

# Under the line where a player writes their name.
# en> player-name = Name
# same
player-name = Name

# The label of the grid where a player notes their shots.
# en> player-search-grid = Search grid: my shots
player-search-grid = Suchraster: meine Schüsse

# The label of the grid where a player hides their targets.
# en> player-own-grid = Own grid: my targets
player-own-grid = Eigenes Raster: meine Ziele

# The label of the boxes where a player writes their coordinates.
# en> player-coordinates = { $targets -> [one] My target’s coordinate *[other] My targets’ coordinates }
player-coordinates =
    { $targets ->
        [one] Koordinate meines Ziels
       *[other] Koordinaten meiner Ziele
    }

# Beside a box to tick, when the starter is settled at the table.
# en> player-i-start = I start
player-i-start = Ich beginne

# In a match's heading, when the kit says who starts.
# en> player-you-start = You start
player-you-start = Du beginnst

# In a match's heading, when the kit says who starts.
# en> player-you-follow = You go second
player-you-follow = Gegner beginnt

# Before a line to write on after the match.
# en> player-my-hits = My hits
player-my-hits = Meine Treffer

# Before a line to write on after the match.
# en> player-their-hits = Opponent’s hits
player-their-hits = Treffer des Gegners

# Before a line to write on after the match.
# en> player-my-points = My points
player-my-points = Meine Punkte

# The heading of grids that belong to no match, and the bookmark of the spare sheet.
# en> player-spare = Spare
player-spare = Reserve

# At the head of a blank sheet for somebody who goes on to the finals, and its bookmark.
# en> player-finalist = Finalist’s sheet
player-finalist = Blatt für die Finalrunde

# Over the last grids on a finalist's sheet, where there is a bronze match. Keep it short.
# en> player-final-or-bronze = Final/bronze
player-final-or-bronze = Finale/Platz 3

# At the foot of a player sheet.
# en> player-legend = { $hit } = hit · { $miss } = miss · Tick off each shot
player-legend = { $hit } = Treffer · { $miss } = Wasser · Hake jeden Schuss ab

# At the foot of a finalist's sheet.
# en> player-legend-finals = { $hit } = hit · { $miss } = miss · Dotted shots are extra shots, if it is level
player-legend-finals = { $hit } = Treffer · { $miss } = Wasser · Gepunktet: Extraschüsse bei Gleichstand

# Describes the search grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-search-grid-figure = Empty search grid, from A1 to { $last-cell }.
player-search-grid-figure = Leeres Suchraster von A1 bis { $last-cell }.

# Describes the own grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-own-grid-figure = Empty own grid, from A1 to { $last-cell }.
player-own-grid-figure = Leeres eigenes Raster von A1 bis { $last-cell }.

# Describes the tally of shots to those who cannot see it.
# en> player-tally-figure = Shots to tick off: { $shots } in all.
player-tally-figure = Schüsse zum Abhaken: insgesamt { $shots }.

# The same, on a finalist's sheet.
# $count: how many rings there are for extra shots
# en> player-tally-extra-figure = Shots to tick off: { $shots } in all, and { $count } extra.
player-tally-extra-figure = Schüsse zum Abhaken: insgesamt { $shots }, dazu { $count } als Extraschüsse.

# Describes the coordinate boxes to those who cannot see them.
# en> player-coordinates-figure = Boxes for coordinates, one for each target: { $targets } in all.
player-coordinates-figure = Kästchen für Koordinaten, eines je Ziel: insgesamt { $targets }.

# The label of the grid where a player hides their ships.
# en> player-own-grid-ships = Own grid: my ships
player-own-grid-ships = Eigenes Raster: meine Schiffe

# The label of the boxes where a player writes each ship's first and last square.
# en> player-own-fleet = My ships: from – to
player-own-fleet = Meine Schiffe: von – bis

# The label of the opponent's ships, each with a box to tick.
# en> player-their-fleet = Ships that I have sunk
player-their-fleet = Von mir versenkt

# Describes the boxes for the ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
# en> player-own-fleet-figure = A box for the first and last square of each ship. Their lengths: { $lengths }.
player-own-fleet-figure = Ein Kästchen für das erste und letzte Feld jedes Schiffs. Die Längen: { $lengths }.

# Describes the opponent's ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
# en> player-their-fleet-figure = The opponent’s ships, each with a box to tick when it is sunk. Their lengths: { $lengths }.
player-their-fleet-figure = Die Schiffe des Gegners, je mit einem Kästchen zum Abhaken, wenn es versenkt ist. Die Längen: { $lengths }.

# On the dashed line where the sheet folds.
# en> player-fold-up = Fold here
player-fold-up = Hier falten

# On the line between the own grids and the search grids.
# en> player-secret-above = Keep your secrets above this line
player-secret-above = Geheimes bleibt über dieser Linie

# On the part of the sheet that stands up: the heading over how to fold it.
# en> player-screen = Your screen
player-screen = Dein Sichtschutz

# Under that heading. Three short lines at most.
# en> player-screen-how = Fold this end towards you and crease it hard. Then stand it upright, with its back to your opponent.
player-screen-how = Dieses Ende zu dir falten und scharf kniffen. Dann senkrecht aufstellen, Rückseite zum Gegner.

# Describes the figure of the fold to those who cannot see it.
# en> player-screen-figure = The sheet lying flat, and then with its far end standing upright behind the own grids.
player-screen-figure = Das Blatt flach auf dem Tisch und dann mit aufgestelltem hinterem Ende.

# At the head of a sheet whose secrets are too large for a folded screen.
# en> player-book = Stand a large open book at the far edge, as a screen. Do not fold the sheet.
player-book = Stell ein großes, offenes Buch als Sichtschutz an die hintere Kante. Nicht falten.

# At the head of a sheet with no secrets, where a match takes several sheets.
# en> player-beside = Nothing here is secret. Lay this sheet beside the one with your screen.
player-beside = Hier ist nichts geheim. Lege das Blatt neben das mit dem Sichtschutz.

# The heading over a player's matches and duties.
# en> player-evening = Your schedule
player-evening = Dein Spielplan

# Under that heading, on a finalist's sheet.
# en> player-evening-finalist = The bracket says who you meet. Write their name over the grids, and go on to the next stage if you win.
player-evening-finalist = Der Turnierbaum zeigt, auf wen du triffst. Schreibe den Namen über die Raster. Wer gewinnt, kommt weiter.

# In its place, where there is a bronze match.
# en> player-evening-finalist-bronze = The bracket says who you meet. Write their name over the grids. If you lose a semi-final, you play for bronze.
player-evening-finalist-bronze = Der Turnierbaum zeigt, auf wen du triffst. Schreibe den Namen über die Raster. Wer im Halbfinale verliert, spielt um Platz 3.

# Under that heading, on a spare sheet.
# en> player-evening-spare = The protocol says who you meet, and when you keep score or referee.
player-evening-spare = Das Protokoll zeigt, auf wen du triffst und wann du mitschreibst oder Schiedsrichter bist.

# After a match's number, in a player's evening.
# en> player-keep-score = you keep score
player-keep-score = du führst Protokoll

# After a match's number, in a player's evening.
# en> player-referee = you referee
player-referee = du bist Schiedsrichter

# A player's duties, where there is no room for a list.
# $count: how many matches
# $numbers: their numbers, with commas between
# en> player-keep-score-in = { $count -> [one] You keep score in match { $numbers }. *[other] You keep score in matches { $numbers }. }
player-keep-score-in =
    { $count ->
        [one] Du führst Protokoll in Partie { $numbers }.
       *[other] Du führst Protokoll in den Partien { $numbers }.
    }

# The same, for the referee.
# $count: how many matches
# $numbers: their numbers, with commas between
# en> player-referee-in = { $count -> [one] You referee match { $numbers }. *[other] You referee matches { $numbers }. }
player-referee-in =
    { $count ->
        [one] Du bist Schiedsrichter in Partie { $numbers }.
       *[other] Du bist Schiedsrichter in den Partien { $numbers }.
    }

# One of those numbers, where there are several tables.
# $number: the match's number
# $round: the round's number
# $table: the table's number
# en> player-duty-place = { $number } (round { $round }, table { $table })
player-duty-place = { $number } (Runde { $round }, Tisch { $table })

# The heading over the samples of how to mark shots.
# en> player-marks = How to mark
player-marks = So markierst du

# Beside a square with a ring.
# en> player-mark-target = My target
player-mark-target = Mein Ziel

# Beside two squares with a ring round both.
# en> player-mark-ship = My ship
player-mark-ship = Mein Schiff

# Beside a cross.
# en> player-mark-their-hit = Opponent hits
player-mark-their-hit = Gegner trifft

# Beside a square with a dot.
# en> player-mark-their-miss = Opponent misses
player-mark-their-miss = Gegner verfehlt

# Beside a square with the letter for a hit.
# en> player-mark-my-hit = I hit
player-mark-my-hit = Ich treffe

# Beside a square with the letter for a miss.
# en> player-mark-my-miss = I miss
player-mark-my-miss = Ich verfehle

# Beside two hits with a ring round both.
# en> player-mark-sunk = I sink a ship
player-mark-sunk = Ich versenke

# The title of a duel's sheets in a PDF viewer. A duel is a game for two, with no tournament.
# $title: the evening's title, or the name of the game
# en> duel-file-title = { $title }: duel
duel-file-title = { $title }: Duell

# The bookmark and the footer of each of a duel's two sheets.
# $number: 1 or 2
# en> duel-sheet = Duel, player { $number }
duel-sheet = Duell, Spieler { $number }

# Beside the name of the game, at the top of a duel's sheet.
# en> duel-aim = A duel for two: hit your opponent’s hidden targets.
duel-aim = Ein Duell zu zweit: Triff die versteckten Ziele des Gegners.

# The same, in a game with ships.
# en> duel-aim-ships = A duel for two: sink your opponent’s hidden fleet.
duel-aim-ships = Ein Duell zu zweit: Versenke die versteckte Flotte des Gegners.

# The first of the numbered rules on a duel's screen. They are plain text, and share about twelve lines.
# en> duel-screen = Sit face to face, with a pen each. Fold along the dashed line, and stand this end up as a screen.
duel-screen = Setzt euch mit je einem Stift gegenüber. Faltet diesen Teil an der Strichlinie als Sichtschutz hoch.

# The same in large print, where the rules have a page of their own.
# en> duel-screen-apart = Sit face to face, with a pen and a sheet each. Fold along the dashed line, and stand the far end up as a screen.
duel-screen-apart = Setzt euch mit je einem Stift und einem Blatt gegenüber. Faltet das hintere Ende an der Strichlinie als Sichtschutz hoch.

# Instead, where the sheet cannot hide its own secrets.
# en> duel-book = Take a pen each. Do not fold the sheet: stand a large open book at its far edge, as a screen.
duel-book = Nehmt je einen Stift. Nicht falten: Stellt ein großes, offenes Buch als Sichtschutz an die hintere Kante.

# The second rule. Every grid has the square B2.
# en> duel-hide = { $targets -> [one] Hide one target: ring a square in your own grid. Write down where, column first, as in B2. After that, nothing may move. *[other] Hide { WORDS($targets) } targets: ring that many squares in your own grid. They may touch. Write down where, column first, as in B2. After that, nothing may move. }
duel-hide =
    { $targets ->
        [one] Verstecke ein Ziel: Kreise im eigenen Raster ein Feld ein. Notiere die Lage, Spalte zuerst, etwa B2. Danach wird nichts verschoben.
       *[other] Verstecke { WORDS($targets) } Ziele: Kreise im eigenen Raster so viele Felder ein. Sie dürfen sich berühren. Notiere die Lage, Spalte zuerst, etwa B2. Danach wird nichts verschoben.
    }

# Instead, with glasses on a set.
# en> duel-hide-glasses = { $targets -> [one] Screen the set as its manual says, and hide one target: an empty glass on a square. Write down where, column first, as in B2. After that, nothing may move. *[other] Screen the set and place { WORDS($targets) } targets as its manual allows: empty glasses, on a square each. Write down where, column first, as in B2. After that, nothing may move. }
duel-hide-glasses =
    { $targets ->
        [one] Schirme das Brett nach Anleitung ab und verstecke ein Ziel: ein leeres Glas auf einem Feld. Notiere die Lage, Spalte zuerst, etwa B2. Danach wird nichts verschoben.
       *[other] Schirme das Brett ab und stell nach Anleitung { WORDS($targets) } Ziele auf: leere Gläser auf je einem Feld. Notiere die Lage, Spalte zuerst, etwa B2. Danach wird nichts verschoben.
    }

# Instead, with ships. The sheet lists them, with their lengths.
# en> duel-hide-ships = Draw the listed ships in your own grid, along rows or columns. They may touch, but not overlap. Write down the first and last square of each, as in B2. After that, nothing may move.
duel-hide-ships = Zeichne die Schiffe der Liste ins eigene Raster, waagerecht oder senkrecht. Sie dürfen sich berühren, aber nicht kreuzen. Notiere je das erste und letzte Feld, etwa B2. Danach wird nichts verschoben.

# Instead, with ships made of glasses.
# en> duel-hide-ships-glasses = Screen the set and place the listed ships as its manual allows: empty glasses along a row or a column. Write down the first and last square of each, as in B2. After that, nothing may move.
duel-hide-ships-glasses = Schirme das Brett ab und stell die Schiffe der Liste nach Anleitung auf: leere Gläser, waagerecht oder senkrecht. Notiere je das erste und letzte Feld, etwa B2. Danach wird nichts verschoben.

# The third rule.
# en> duel-call = Draw lots for who starts, and swap in the next match. Take turns to shoot by calling one square. A hit earns no extra shot. If you have called that square before, call another.
duel-call = Lost aus, wer beginnt, und wechselt in der nächsten Partie. Schießt abwechselnd, indem ihr ein Feld nennt. Ein Treffer bringt keinen Extraschuss. Schon genannt? Nenne ein anderes.

# The fourth rule.
# en> duel-answer = Your opponent answers “hit” if a target is there, and crosses it out, or else “miss”. Write { $hit } or { $miss } in your search grid.
duel-answer = Liegt dort ein Ziel, sagt der Gegner „Treffer“ und streicht es durch, sonst „Wasser“. Schreibe { $hit } oder { $miss } in dein Suchraster.

# Instead, with ships.
# en> duel-answer-ships = Your opponent answers “miss”, or “hit” and crosses out the square, or “sunk” when all of a ship is hit. Write { $hit } for a hit or { $miss } for a miss in your search grid.
duel-answer-ships = Der Gegner sagt „Wasser“, oder „Treffer“ und streicht das Feld durch. Ist das ganze Schiff getroffen, heißt es „versenkt“. Schreibe { $hit } oder { $miss } in dein Suchraster.

# A rule that follows it, with glasses on a set.
# en> duel-take-glass = A glass that is hit is taken off the set.
duel-take-glass = Ein getroffenes Glas kommt vom Brett.

# The rule of when to stop.
# en> duel-stop = { $shots -> [one] Stop after one shot each. *[other] Stop after { WORDS($shots) } shots each, or sooner if one of you has hit every target. }
duel-stop =
    { $shots ->
        [one] Nach je einem Schuss ist Schluss.
       *[other] Nach je { WORDS($shots) } Schüssen ist Schluss, oder früher, wenn jemand alle Ziele getroffen hat.
    }

# Instead, with ships.
# en> duel-stop-ships = { $shots -> [one] Stop after one shot each. *[other] Stop after { WORDS($shots) } shots each, or sooner if a whole fleet is sunk. }
duel-stop-ships =
    { $shots ->
        [one] Nach je einem Schuss ist Schluss.
       *[other] Nach je { WORDS($shots) } Schüssen ist Schluss, oder früher, wenn eine ganze Flotte versenkt ist.
    }

# Instead, with no limit on shots.
# en> duel-stop-unlimited = Play on until one of you has hit every target.
duel-stop-unlimited = Spielt, bis jemand alle Ziele getroffen hat.

# Instead, with ships and no limit on shots.
# en> duel-stop-ships-unlimited = Play on until a whole fleet is sunk.
duel-stop-ships-unlimited = Spielt, bis eine ganze Flotte versenkt ist.

# The rule after it.
# en> duel-equal-shots = You get equally many shots: if the starter hits everything first, the other has one last shot.
duel-equal-shots = Ihr schießt gleich oft: Hat, wer begann, zuerst alles getroffen, bekommt der andere einen letzten Schuss.

# The last rule.
# en> duel-result = Most hits wins, and equally many is a draw. Then show each other what you hid. If an answer was wrong, what was written down decides.
duel-result = Wer öfter trifft, gewinnt; gleich oft ist unentschieden. Zeigt euch dann eure Verstecke. Bei einer falschen Antwort gilt die notierte Lage.

# Under the marks on a duel's screen, with glasses on a set. About five short lines.
# en> duel-drinks = Nobody has to drink. The glasses stay empty, and drinks stay away from the set. These are not the set’s own rules.
duel-drinks = Niemand muss trinken. Die Gläser bleiben leer, und Getränke bleiben fern vom Brett. Dies ist eine eigene Variante.

## The results and the diplomas

# The title of the results, and their bookmark.
# en> results-title = Results
results-title = Ergebnisse

# One line under that title, when every match is in.
# en> results-finished = Every match is in, and the standings are final.
results-finished = Alle Partien sind entschieden, die Tabelle ist endgültig.

# One line under that title, while matches remain.
# $count: how many remain
# en> results-unfinished = { $count -> [one] Unfinished tournament: { $count } match remains. *[other] Unfinished tournament: { $count } matches remain. }
results-unfinished =
    { $count ->
        [one] Das Turnier ist nicht beendet: { $count } Partie steht aus.
       *[other] Das Turnier ist nicht beendet: { $count } Partien stehen aus.
    }

# Beside the heading over the standings, where there are finals.
# en> results-before-finals = Points and hits are from before the finals.
results-before-finals = Punkte und Treffer stammen aus den Partien vor der Finalrunde.

# Heading of a narrow column in the results: a player's place in their own group.
# en> results-group-place = Place in group
results-group-place = Platz in Gruppe

# Under the title of the results, and in the scorer, when the evening was ended early.
# en> results-ended-early = The tournament was ended early. Unplayed matches count for nobody.
results-ended-early = Das Turnier wurde vorzeitig beendet. Nicht gespielte Partien zählen für niemanden.

# Under the standings, after the * that marks some players' points.
# en> results-missing = Includes the points of a draw for each match that the player has fewer than others.
results-missing = Enthält die Punkte eines Unentschiedens für jede Partie, die jemand weniger hat als andere.

# Under the standings, where some hits are in bold.
# en> results-hits-decide = Hits in bold decided between players who are level.
results-hits-decide = Fett gedruckte Treffer haben bei Gleichstand entschieden.

# Under the standings, where some points or hits have a second figure in brackets.
# en> results-averages = In brackets: per match, which decides here. For hits, walkovers are not counted.
results-averages = In Klammern: pro Partie, was hier entscheidet. Bei Treffern zählen kampflose Partien nicht mit.

# Under standings that have players from several groups.
# en> results-across-groups = The place in the group comes first, then points per match, then hits per match.
results-across-groups = Zuerst zählt der Platz in der Gruppe, dann Punkte pro Partie, dann Treffer pro Partie.

# Under the standings of an evening that is over, where somebody never played.
# en> results-never-played = Those who have played no match come last, and get no diploma.
results-never-played = Wer keine Partie gespielt hat, steht am Ende und bekommt keine Urkunde.

# Under the standings, once the finals have started.
# en> results-finalists-first = The finalists come first, by how far they got.
results-finalists-first = Wer in der Finalrunde war, steht vorn, je nach erreichter Runde.

# Instead of the winner, when the evening is over and no match has a result.
# en> results-no-winner = No match was played, so there is no winner.
results-no-winner = Es wurde keine Partie gespielt, daher hat niemand gewonnen.

# A number with decimals, such as 2.50.
# $whole: the digits before the decimal sign
# $fraction: the digits after it
# en> results-decimal = { $whole }.{ $fraction }
results-decimal = { $whole },{ $fraction }

# On a diploma and in the spreadsheet, for a player who had fewer matches than others.
# $count: how many fewer
# en> results-missing-count = { $count -> [one] { $count } missing match counts as a draw *[other] { $count } missing matches count as draws }
results-missing-count =
    { $count ->
        [one] { $count } fehlende Partie zählt als unentschieden
       *[other] { $count } fehlende Partien zählen als unentschieden
    }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
# en> results-hits-each = Hits per match: { $number }
results-hits-each = Treffer pro Partie: { $number }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
# en> results-points-each = Points per match: { $number }
results-points-each = Punkte pro Partie: { $number }

# Wherever a late guest's match is shown that is an extra one for the opponent.
# $name: the late guest
# en> results-counts-only-for = Counts only for { $name }
results-counts-only-for = Zählt nur für { $name }

# Before that, in the printed results.
# $first: a match’s number
# $last: a later one’s
# en> results-match-span = Matches { $first }–{ $last }
results-match-span = Partien { $first }–{ $last }

# In a narrow column, for a match that was left when the evening was ended early.
# en> results-unplayed = Not played
results-unplayed = Entfallen

# Over the standings, where players were struck out.
# $names: one or more players
# en> results-struck = Struck out, with all their matches: { $names }.
results-struck = Mit allen Partien gestrichen: { $names }.

# The title of the results in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> results-file-title = { $title }: results
results-file-title = { $title }: Ergebnisse

# The largest word on a diploma, and its bookmark.
# en> diploma-title = Diploma
diploma-title = Urkunde

# Above the name.
# en> diploma-awarded = for gallant service at sea, awarded to
diploma-awarded = für treue Dienste auf See verliehen an

# A place in words: on a diploma, and in the scorer.
# $place: its number
# en> diploma-place = { $place -> [1] First place [2] Second place [3] Third place [4] Fourth place *[other] Place { $place } }
diploma-place =
    { $place ->
        [1] Erster Platz
        [2] Zweiter Platz
        [3] Dritter Platz
        [4] Vierter Platz
       *[other] { $place }. Platz
    }

# The same, when several players have it.
# $place: its number
# en> diploma-shared-place = { $place -> [1] Shared first place [2] Shared second place [3] Shared third place [4] Shared fourth place *[other] Shared place { $place } }
diploma-shared-place =
    { $place ->
        [1] Geteilter erster Platz
        [2] Geteilter zweiter Platz
        [3] Geteilter dritter Platz
        [4] Geteilter vierter Platz
       *[other] Geteilter { $place }. Platz
    }

# Under a shared place.
# $names: the others who have it
# en> diploma-shared-with = side by side with { $names }
diploma-shared-with = Seite an Seite mit { $names }

# Under a shared place, when the others are too many to name.
# $count: how many others have it
# en> diploma-shared-with-many = { $count -> [one] side by side with one other *[other] side by side with { $count } others }
diploma-shared-with-many =
    { $count ->
        [one] Seite an Seite mit einer weiteren Person
       *[other] Seite an Seite mit { $count } anderen
    }

# Under the place, where there are groups.
# $place: the place in the group
# $group: the group's number
# en> diploma-group-place = Place { $place } in group { $group }
diploma-group-place = Platz { $place } in Gruppe { $group }

# On a diploma, under the number of points.
# $count: that number
# en> diploma-points = { $count -> [one] Point *[other] Points }
diploma-points =
    { $count ->
        [one] Punkt
       *[other] Punkte
    }

# On a diploma, under the number of hits.
# $count: that number
# en> diploma-hits = { $count -> [one] Hit *[other] Hits }
diploma-hits = Treffer

# Under the line for the date, where the host has set none.
# en> diploma-date = Date
diploma-date = Datum

# Under the line for a signature.
# en> diploma-host = Host
diploma-host = Gastgeber

# Beside a player who has left, in the results and in the scorer.
# en> scorer-withdrawn = Has left
scorer-withdrawn = Ist gegangen

## The scorer on the phones

# This language's own name, in the scorer's language switch.
# en> scorer-language-name = English
scorer-language-name = Deutsch

# Names the language switch for a screen reader.
# en> scorer-languages = Language
scorer-languages = Sprache

# The link to the first page.
# en> scorer-overview = Overview
scorer-overview = Start

# The link to the list of players, and its heading.
# en> scorer-players = Players
scorer-players = Spieler

# Heading over the list of matches.
# en> scorer-matches = Matches
scorer-matches = Partien

# Heading over the matches that are being played, or are due.
# en> scorer-now = Playing now
scorer-now = Jetzt am Tisch

# Heading over the matches after those.
# en> scorer-next = Up next
scorer-next = Als Nächstes

# The button that opens a match.
# en> scorer-keep-score = Keep score
scorer-keep-score = Mitschreiben

# A button on the first page, while some player has no name.
# en> scorer-fill-in-names = Fill in the names
scorer-fill-in-names = Namen eintragen

# In the list, for a match that has not begun.
# en> scorer-waiting = Not played
scorer-waiting = Offen

# In the list, for a match that is being played.
# en> scorer-playing = In play
scorer-playing = Läuft

# Shown while the phone cannot reach the host's computer.
# en> scorer-offline = No contact with the host’s computer. Trying again …
scorer-offline = Keine Verbindung zum Computer des Gastgebers. Neuer Versuch …

# Heading over the links to the result files.
# en> scorer-downloads = Take it with you
scorer-downloads = Zum Mitnehmen

# The link to the results as a PDF, once every match is in.
# en> scorer-download-diplomas = Results and diplomas (PDF)
scorer-download-diplomas = Ergebnisse und Urkunden (PDF)

# The link to the results as a PDF, while matches remain.
# en> scorer-download-results = Results so far (PDF)
scorer-download-results = Bisherige Ergebnisse (PDF)

# The link to the standings as a spreadsheet.
# en> scorer-download-table = Standings (CSV)
scorer-download-table = Tabelle (CSV)

# Heading over the choice of starter.
# en> scorer-shot-by-shot = Shot by shot
scorer-shot-by-shot = Schuss für Schuss

# Under that heading, when a lot is needed.
# en> scorer-lot-needed = A lot decides who starts. Draw it here, or at the table.
scorer-lot-needed = Das Los entscheidet, wer beginnt. Lost hier oder am Tisch.

# Under that heading, when no lot is needed.
# $name: the player who should start
# en> scorer-due = { $name } is due to start.
scorer-due = { $name } ist mit dem Beginnen dran.

# A button.
# en> scorer-draw-lots = Draw lots
scorer-draw-lots = Auslosen

# A button, and a note on a match.
# $name: a player
# en> scorer-starts = { $name } starts
scorer-starts = { $name } beginnt

# Whose turn it is.
# $name: a player
# en> scorer-turn = { $name } fires
scorer-turn = { $name } schießt

# Beside whose turn it is.
# $number: the shot's number
# en> scorer-shot-number = Shot { $number } of { $shots }
scorer-shot-number = Schuss { $number } von { $shots }

# Announces the last shot, after the starter has hit every target.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot = Last shot! { $other } has hit every target, and { $name } has one shot left.
scorer-last-shot = Letzter Schuss! { $other } hat alle Ziele getroffen, und { $name } hat noch einen Schuss.

# Added to that, when a hit would level the match.
# en> scorer-can-draw = A hit makes it a draw.
scorer-can-draw = Ein Treffer bringt das Unentschieden.

# Above the search grid.
# en> scorer-pick-square = Tap the square, then the answer.
scorer-pick-square = Tippe auf das Feld und dann auf die Antwort.

# A button, and the answer in the list of shots.
# en> scorer-hit = Hit
scorer-hit = Treffer

# A button, and the answer in the list of shots.
# en> scorer-miss = Miss
scorer-miss = Wasser

# Heading over the shots that have been fired.
# en> scorer-shots = Shots so far
scorer-shots = Bisherige Schüsse

# A button in that list.
# en> scorer-change-to-hit = Change to hit
scorer-change-to-hit = War ein Treffer

# A button in that list.
# en> scorer-change-to-miss = Change to miss
scorer-change-to-miss = War Wasser

# Above the list of a match's shots.
# en> scorer-open-shot = Tap a shot to correct it.
scorer-open-shot = Tippe auf einen Schuss, um ihn zu berichtigen.

# A heading on one shot's page, above the answers.
# en> scorer-wrong-answer = Wrong answer?
scorer-wrong-answer = Falsche Antwort?

# A heading on one shot's page, above the grid.
# en> scorer-wrong-square = Wrong square?
scorer-wrong-square = Falsches Feld?

# A button under that grid.
# en> scorer-move-shot = Change to the chosen square
scorer-move-shot = Auf das gewählte Feld ändern

# A link from one shot's page.
# en> scorer-back-to-match = Back to the match
scorer-back-to-match = Zurück zur Partie

# Heading over the form for a final score.
# en> scorer-just-result = Just the result
scorer-just-result = Nur das Ergebnis

# The same heading, once the match has a result.
# en> scorer-correct = Correct the result
scorer-correct = Ergebnis berichtigen

# The label of a field in that form.
# $name: a player
# en> scorer-hits-for = Hits for { $name }
scorer-hits-for = Treffer für { $name }

# A button.
# en> scorer-save = Save
scorer-save = Speichern

# A button that takes back the latest entry in a match.
# en> scorer-undo = Undo
scorer-undo = Rückgängig

# A button that clears a match.
# en> scorer-start-again = Start again
scorer-start-again = Neu beginnen

# Heading over the walkover and starting again.
# en> scorer-more = More choices
scorer-more = Weitere Möglichkeiten

# A button.
# $name: the player who gets the win
# en> scorer-walkover-to = Walkover: { $name } wins
scorer-walkover-to = { $name } gewinnt kampflos

# The outcome of a match.
# $name: the winner
# en> scorer-wins = { $name } wins
scorer-wins = { $name } gewinnt

# The outcome of a match.
# en> scorer-drawn = A draw
scorer-drawn = Unentschieden

# The button that leads on after a match.
# en> scorer-next-match = Next match
scorer-next-match = Nächste Partie

# Heading over the ways to leave.
# en> scorer-withdraw = Leaving early?
scorer-withdraw = Geht die Person früher?

# A button.
# en> scorer-withdraw-kept = Keep the results; the rest are not played
scorer-withdraw-kept = Ergebnisse behalten, der Rest entfällt

# A button.
# en> scorer-withdraw-struck = Strike out all the matches
scorer-withdraw-struck = Alle Partien streichen

# The button that takes a withdrawal back.
# en> scorer-rejoin = Back in the tournament
scorer-rejoin = Wieder ins Turnier aufnehmen

# When two phones have entered something at once.
# en> scorer-conflict = Something else was entered just before, so this was not saved. Here is how things stand now.
scorer-conflict = Kurz zuvor wurde etwas anderes eingetragen, deshalb wurde dies nicht gespeichert. So steht es jetzt.

# When the host's computer cannot store an entry.
# en> scorer-not-saved = The host’s computer could not save this. Earlier entries are safe. Tell the host, and use the paper meanwhile.
scorer-not-saved = Der Computer des Gastgebers konnte dies nicht speichern. Frühere Einträge sind sicher. Sag dem Gastgeber Bescheid und nimm solange das Papier.

# When an address within the scorer leads nowhere.
# en> scorer-not-found = There is no such page.
scorer-not-found = Diese Seite gibt es nicht.

# When a form is incomplete.
# en> scorer-refused-form = Something is missing or cannot be read. Please try again.
scorer-refused-form = Etwas fehlt oder ist nicht lesbar. Bitte versuche es noch einmal.

# When a score is not two numbers.
# en> scorer-refused-numbers = Enter both players’ hits as whole numbers. An unplayed match is left empty.
scorer-refused-numbers = Trage die Treffer beider Spieler als ganze Zahlen ein. Eine nicht gespielte Partie bleibt leer.

# When a name is too long.
# $limit: the most characters allowed
# en> scorer-refused-long-name = That name is too long. The most characters allowed is { $limit }.
scorer-refused-long-name = Der Name ist zu lang. Erlaubt sind höchstens { $limit } Zeichen.

# When a name is entered for a player who has one in the kit.
# en> scorer-refused-printed-name = This name is printed in the kit. The host can change it in the config.
scorer-refused-printed-name = Dieser Name ist schon gedruckt. Der Gastgeber kann ihn in den Einstellungen ändern.

# When a starter or a winner is somebody else.
# en> scorer-refused-player = That player is not in this match.
scorer-refused-player = Dieser Spieler gehört nicht zu dieser Partie.

# When a shot comes before the start.
# en> scorer-refused-not-started = Choose who starts first.
scorer-refused-not-started = Wähle zuerst, wer beginnt.

# When a match is started twice.
# en> scorer-refused-started = This match has already begun.
scorer-refused-started = Die Partie hat schon begonnen.

# When a shot comes after the end.
# en> scorer-refused-over = This match is over. Undo, or correct the result.
scorer-refused-over = Die Partie ist aus. Nimm den Eintrag zurück oder berichtige das Ergebnis.

# When a shot has no square, or one outside the grid.
# en> scorer-refused-square = Choose a square in the grid.
scorer-refused-square = Wähle ein Feld im Raster.

# When a square is called twice.
# $cell: its coordinate
# en> scorer-refused-tried = { $cell } has been called already. Call another; no shot is lost.
scorer-refused-tried = { $cell } wurde schon genannt. Nenne ein anderes Feld, der Schuss verfällt nicht.

# When a miss is impossible.
# en> scorer-refused-must-hit = That cannot be a miss, as only targets are left. Check the earlier answers.
scorer-refused-must-hit = Das kann kein Wasser sein, denn es sind nur noch Ziele übrig. Prüfe die früheren Antworten.

# When a score is too high.
# $most: the most hits that a player can have
# en> scorer-refused-too-many = That score cannot happen. The most hits that a player can have is { $most }.
scorer-refused-too-many = Dieses Ergebnis ist unmöglich. Die höchste mögliche Trefferzahl ist { $most }.

# When a score is too low.
# $least: the fewest hits that a player can have
# en> scorer-refused-too-few = That score cannot happen, as there are too few empty squares to miss so often. The fewest hits possible is { $least }.
scorer-refused-too-few = Dieses Ergebnis ist unmöglich, denn für so viele Fehlschüsse reichen die leeren Felder nicht. Die niedrigste mögliche Trefferzahl ist { $least }.

# When there is nothing to take back.
# en> scorer-refused-undo = There is nothing to undo.
scorer-refused-undo = Es gibt nichts zurückzunehmen.

# When changing an answer would make a later one impossible.
# en> scorer-refused-change = The later shots would not add up with that answer. Change those first.
scorer-refused-change = Mit dieser Antwort gehen die späteren Schüsse nicht auf. Berichtige sie zuerst.

# Follows "The later shots would not add up".
# $number: the first such shot's number in the match's list
# $cell: its square, such as B3
# en> scorer-shot-in-the-way = Start with shot { $number }, { $cell }.
scorer-shot-in-the-way = Beginne mit Schuss { $number }, { $cell }.

# A button, and the answer in the list of shots, with ships.
# en> scorer-sunk = Sunk
scorer-sunk = Versenkt

# A button in that list.
# en> scorer-change-to-sunk = Change to sunk
scorer-change-to-sunk = War versenkt

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-sunk = { $name }, { $cell }, sunk
scorer-entry-sunk = { $name }, { $cell }, versenkt

# Names a ship's picture for a screen reader.
# $count: its length
# en> scorer-ship = Ship of { $count }
scorer-ship = Schiff der Länge { $count }

# Beside the ships that a player is hunting.
# $count: how many are sunk
# $total: how many there are
# en> scorer-ships-sunk = { $count } of { $total } sunk
scorer-ships-sunk = { $count } von { $total } versenkt

# Over those ships, once the match is over.
# $name: the player who hunted them
# en> scorer-sunk-by = Sunk by { $name }
scorer-sunk-by = Von { $name } versenkt

# When it cannot be known which ships are sunk.
# en> scorer-ships-guessed = Some ships touch, so the sunk ones may be others than those shown.
scorer-ships-guessed = Einige Schiffe berühren sich, daher können andere versenkt sein als angezeigt.

# Beside whose turn it is, with unlimited shots.
# $number: the shot's number
# en> scorer-shot-count = Shot { $number }
scorer-shot-count = Schuss { $number }

# Announces the last shot, after the starter has sunk every ship.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot-ships = Last shot! { $other } has sunk the whole fleet, and { $name } has one shot left.
scorer-last-shot-ships = Letzter Schuss! { $other } hat die ganze Flotte versenkt, und { $name } hat noch einen Schuss.

# When a score is too low for a match with unlimited shots.
# en> scorer-refused-unfinished = That score cannot happen. The match goes on until somebody has { $targets -> [one] a hit *[other] { $targets } hits }.
scorer-refused-unfinished = So kann die Partie nicht enden. Sie geht weiter, bis jemand { $targets } Treffer hat.

# When a ship is sunk with too few hits.
# $least: the hits that it takes in all, 2 or more
# en> scorer-refused-sunk-early = This shot cannot sink a ship: that takes at least { $least } hits in all. Enter a hit, or check the earlier answers.
scorer-refused-sunk-early = Jetzt kann kein Schiff versenkt sein, denn dazu braucht es insgesamt mindestens { $least } Treffer. Gib einen Treffer ein oder prüfe die früheren Antworten.

# When the last ship is sunk too early.
# $count: the hits that would still be missing
# en> scorer-refused-sunk-last = The last ship cannot be sunk yet: that takes { $count -> [one] { $count } more hit *[other] { $count } more hits } after this one. Enter a hit, or check the earlier answers.
scorer-refused-sunk-last = Das letzte Schiff kann noch nicht versenkt sein, denn nach diesem Schuss braucht es noch { $count } Treffer. Gib einen Treffer ein oder prüfe die früheren Antworten.

# When a ship is sunk where none can lie.
# en> scorer-refused-sunk-nowhere = No ship that is left fits the hits in a line with that square. Check the square, or enter a hit.
scorer-refused-sunk-nowhere = Keines der übrigen Schiffe passt auf die Treffer in einer Linie mit diesem Feld. Prüfe das Feld oder gib einen Treffer ein.

# On a match that is settled because somebody has left.
# $name: the player who left
# en> scorer-refused-withdrawn = { $name } has left. Bring them back under Players to change this match.
scorer-refused-withdrawn = { $name } ist gegangen. Nimm die Person unter Spieler wieder auf, um diese Partie zu ändern.

# A button on the first page, once the matches before the finals are over.
# en> scorer-to-finals = To the finals
scorer-to-finals = Zur Finalrunde

# Above the button that starts the finals.
# en> scorer-finals-ready = Every result is in. The first { WORDS($finalists) } go on, and a lot is drawn between any who are level.
scorer-finals-ready = Alle Ergebnisse liegen vor. Die ersten { WORDS($finalists) } kommen weiter; bei Gleichstand entscheidet das Los.

# A button.
# en> scorer-finals-start = Start the finals
scorer-finals-start = Finalrunde beginnen

# A button, while no final has an entry.
# en> scorer-finals-undo = Take back the start of the finals
scorer-finals-undo = Beginn der Finalrunde zurücknehmen

# Heading over the order that the seeds are taken from.
# en> scorer-finals-order = Standings before the finals
scorer-finals-order = Tabelle vor der Finalrunde

# Heading of a column in the spreadsheet.
# en> scorer-place-in-group = Place in group
scorer-place-in-group = Platz in der Gruppe

# Beside whose turn it is, in a level final.
# $number: the extra shot's number
# en> scorer-extra-shot = Extra shot { $number }
scorer-extra-shot = Zusatzschuss { $number }

# Above the search grid, in a level final.
# en> scorer-extra-shots = It was level, so you fire one shot each until somebody leads.
scorer-extra-shots = Es stand gleich, also schießt ihr je einmal weiter, bis jemand führt.

# Added to the last shot's announcement in a final, when a hit would level it.
# en> scorer-can-level = A hit makes it level, and then the better seed goes on.
scorer-can-level = Bei einem Treffer steht es gleich, und der bessere Setzplatz kommt weiter.

# Under the winner of a final that ended level.
# en> scorer-better-seed = As the better seed
scorer-better-seed = Dank des besseren Setzplatzes

# When a final is given a level score.
# en> scorer-refused-level-final = A final cannot end level unless both have hit every target. Fire one more shot each until somebody leads.
scorer-refused-level-final = In der Finalrunde endet eine Partie nur gleich, wenn beide alle Ziele getroffen haben. Schießt je einmal weiter, bis jemand führt.

# When something is entered in a final too early.
# en> scorer-refused-players-unknown = It is not yet known who plays in that match.
scorer-refused-players-unknown = Es steht noch nicht fest, wer diese Partie spielt.

# When finals are started in an evening that has none.
# en> scorer-refused-no-finals = This evening has no finals.
scorer-refused-no-finals = Dieser Abend hat keine Finalrunde.

# When something can only be done before the finals.
# en> scorer-refused-finals-started = The finals have already started.
scorer-refused-finals-started = Die Finalrunde hat schon begonnen.

# While the finals cannot start.
# $count: how many matches remain before them
# en> scorer-refused-matches-remain = { $count -> [one] The finals can start once { $count } more match has a result. *[other] The finals can start once { $count } more matches have results. }
scorer-refused-matches-remain =
    { $count ->
        [one] Die Finalrunde kann beginnen, sobald noch { $count } Partie ein Ergebnis hat.
       *[other] Die Finalrunde kann beginnen, sobald noch { $count } Partien ein Ergebnis haben.
    }

# When the start of the finals is taken back too late.
# $number: the final's number
# en> scorer-refused-final-begun = Match { $number } has begun, so the start of the finals cannot be taken back. Clear that match first.
scorer-refused-final-begun = Partie { $number } hat begonnen, daher lässt sich der Beginn der Finalrunde nicht zurücknehmen. Setzt zuerst diese Partie zurück.

# When a correction would send somebody else on.
# $number: the final's number
# en> scorer-refused-changes-final = That would change who plays in match { $number }, which has already begun. Clear that match first if the correction must be made.
scorer-refused-changes-final = Das würde ändern, wer Partie { $number } spielt, und die hat schon begonnen. Setzt zuerst diese Partie zurück, wenn die Korrektur nötig ist.

# The link to the guest's own page.
# en> scorer-my-page = My page
scorer-my-page = Meine Seite

# A link at the top of the scorer, for a host who came from the setup page.
# en> scorer-to-setup = Back to setup
scorer-to-setup = Zu den Einstellungen

# A button on the first page, until the guest has said who they are.
# en> scorer-pick-name = Pick your name
scorer-pick-name = Wähle deinen Namen

# Heading over the names to pick from.
# en> scorer-who = Who are you?
scorer-who = Wer bist du?

# Under that heading.
# en> scorer-who-hint = Pick your name once, and this phone shows where and whom you play next.
scorer-who-hint = Wähle einmal deinen Namen, dann zeigt dir das Handy, wo und gegen wen du als Nächstes spielst.

# A button on a player's page.
# en> scorer-change-who = Pick my name again
scorer-change-who = Meinen Namen neu wählen

# Over a guest's opponent, when their match can start.
# $name: a player
# en> scorer-plays-now = { $name } plays now
scorer-plays-now = { $name } spielt jetzt

# Over a guest's opponent, when their match comes later.
# $name: a player
# en> scorer-plays-next = Next match for { $name }
scorer-plays-next = Nächste Partie für { $name }

# For a finalist whose next opponent is not known yet.
# $name: a player
# en> scorer-waits-for-opponent = { $name } is through, and waits for an opponent.
scorer-waits-for-opponent = { $name } ist weiter und wartet auf den Gegner.

# For a guest with no match ahead.
# $name: a player
# en> scorer-no-more-matches = { $name } has no more matches for now.
scorer-no-more-matches = { $name } hat vorerst keine Partie mehr.

# Beside a duty in a match that is on.
# en> scorer-duty-now = now
scorer-duty-now = jetzt

# Beside a player whose matches are all struck out.
# en> scorer-struck = Struck out
scorer-struck = Gestrichen

# On the page of a player who has left.
# en> scorer-left-kept = The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.
scorer-left-kept = Die Ergebnisse bleiben, die übrigen Partien entfallen. In der Finalrunde geht die nächste Partie kampflos verloren.

# On the page of a player who is struck out.
# en> scorer-left-struck = The player’s matches count for nobody.
scorer-left-struck = Die Partien dieses Spielers zählen für niemanden.

# Heading of the spreadsheet's last column.
# en> scorer-note-heading = Note
scorer-note-heading = Anmerkung

# Heading over the form that adds a player.
# en> scorer-late-guest = A late guest
scorer-late-guest = Ein später Gast

# Under that heading.
# en> scorer-late-guest-hint = Their matches come after the others. No printed match changes.
scorer-late-guest-hint = Die Partien des Gastes kommen nach den anderen. Keine gedruckte Partie ändert sich.

# In the list, for a late guest's match that has no table yet.
# en> scorer-any-table = When a table is free
scorer-any-table = Sobald ein Tisch frei ist

# A button on the page of a late guest who has no entry.
# en> scorer-remove-guest = Remove this guest
scorer-remove-guest = Diesen Gast entfernen

# When a guest cannot be removed.
# en> scorer-refused-remove = Only a late guest with no entry can be removed, and only before the finals.
scorer-refused-remove = Nur ein später Gast ohne Eintrag lässt sich entfernen, und nur vor der Finalrunde.

# When something would leave a match before the finals unplayed.
# $number: that match's number
# en> scorer-refused-groups-closed = The finals have started, so match { $number } cannot be left unplayed. Its result can still be corrected.
scorer-refused-groups-closed = Die Finalrunde hat begonnen, daher kann Partie { $number } nicht offen bleiben. Ihr Ergebnis lässt sich weiterhin korrigieren.

# Added to that, while no final has an entry.
# en> scorer-can-undo-finals = You can take back the start of the finals first.
scorer-can-undo-finals = Ihr könnt zuerst den Beginn der Finalrunde zurücknehmen.

# Before an evening with no results is ended.
# en> scorer-ask-finish-empty = No match has a result, so there will be no winner and no diplomas. End the evening all the same? It can be taken back.
scorer-ask-finish-empty = Keine Partie hat ein Ergebnis, daher gewinnt niemand und es gibt keine Urkunden. Den Abend trotzdem beenden? Das lässt sich zurücknehmen.

# Under the order that the seeds are taken from, where somebody has left.
# en> scorer-passed-over = Those who had left are passed over, also within their group.
scorer-passed-over = Wer schon gegangen war, wird übergangen, auch in der eigenen Gruppe.

# Under the order that the seeds are taken from, where there are groups.
# en> scorer-kept-apart = Seeds are swapped where two from one group would meet in the first round.
scorer-kept-apart = Setzplätze werden getauscht, wenn sonst zwei aus einer Gruppe in der ersten Runde aufeinanderträfen.

# The button in that form.
# en> scorer-add = Add
scorer-add = Hinzufügen

# The link to one player's sheets.
# en> scorer-download-sheet = Player sheet (PDF)
scorer-download-sheet = Spielerblatt (PDF)

# When a PDF cannot be made.
# en> scorer-download-failed = The file could not be made. The scores are safe, and the host’s computer shows why.
scorer-download-failed = Die Datei ließ sich nicht erstellen. Die Ergebnisse sind sicher; den Grund zeigt der Computer des Gastgebers.

# Heading over the form that gives a player's place to somebody else.
# en> scorer-never-came = Never came?
scorer-never-came = Nie gekommen?

# Under that heading.
# en> scorer-never-came-hint = A newcomer can take over the letter, the matches and the sheet.
scorer-never-came-hint = Ein neuer Gast kann den Buchstaben, die Partien und das Blatt übernehmen.

# The button in that form.
# en> scorer-take-place = Take the place
scorer-take-place = Platz übernehmen

# On the page of such a newcomer.
# $name: the guest who never came
# en> scorer-stands-in = In place of { $name }
scorer-stands-in = Spielt anstelle von { $name }

# A button below that.
# en> scorer-give-place-back = Give the place back
scorer-give-place-back = Platz zurückgeben

# Heading over the television's link and the end of the evening.
# en> scorer-for-host = For the host
scorer-for-host = Für den Gastgeber

# The link to the view for a television.
# en> scorer-television = Show on a TV
scorer-television = Auf dem Fernseher zeigen

# A button.
# en> scorer-finish = End the evening now
scorer-finish = Den Abend jetzt beenden

# A button for the host once the evening is over, in the scorer and on the setup page.
# en> scorer-again = Play again
scorer-again = Noch einmal spielen

# Under that button in the scorer, and the answer to a phone that presses it.
# en> scorer-again-where = A new evening is started on the computer that runs the scorer.
scorer-again-where = Ein neuer Abend wird an dem Computer gestartet, auf dem der Punktezähler läuft.

# Asked before a new evening is started.
# en> scorer-again-question = Start a new evening, with no scores? This one is kept under Earlier evenings on the setup page.
scorer-again-question = Einen neuen Abend ohne Ergebnisse beginnen? Dieser bleibt in den Einstellungen unter „Frühere Abende“ erhalten.

# The answer to that button if a new evening would not be the one that was played.
# en> scorer-again-changed = The settings have changed since this evening began. Start the new one from the setup page.
scorer-again-changed = Die Einstellungen wurden seit Beginn dieses Abends geändert. Der neue Abend lässt sich in den Einstellungen starten.

# The button that takes that back.
# en> scorer-resume = Play on
scorer-resume = Weiterspielen

# The page where results go from one phone to another, and the link to it.
# en> scorer-hand-title = Hand over results
scorer-hand-title = Ergebnisse übergeben

# Under that heading.
# en> scorer-hand-lead = If several phones keep the score, gather the results on one of them. It can be done in any order, and as often as you like.
scorer-hand-lead = Wenn mehrere Handys zählen, sammelt die Ergebnisse auf einem davon. Das geht in jeder Reihenfolge und beliebig oft.

# A heading.
# en> scorer-hand-give = Give the results from here
scorer-hand-give = Ergebnisse von hier weitergeben

# A heading, and a link to it.
# en> scorer-hand-take = Take results in
scorer-hand-take = Ergebnisse übernehmen

# In place of the code.
# en> scorer-hand-nothing = Nothing has been entered here yet.
scorer-hand-nothing = Hier wurde noch nichts eingetragen.

# Above the code.
# $count: matches, 0 or more
# en> scorer-hand-count = { $count -> [0] No match has an entry here yet. [one] One match has entries here. *[other] { $count } matches have entries here. }
scorer-hand-count =
    { $count ->
        [0] Hier ist noch keine Partie eingetragen.
        [one] Hier ist { $count } Partie eingetragen.
       *[other] Hier sind { $count } Partien eingetragen.
    }

# After that, where the code is a link.
# en> scorer-hand-scan-link = Scan the code with the other phone’s camera.
scorer-hand-scan-link = Scanne den Code mit der Kamera des anderen Handys.

# After that, where the code is only text.
# en> scorer-hand-scan-text = Scan the code with the other phone, and paste its text under “Take results in” there.
scorer-hand-scan-text = Scanne den Code mit dem anderen Handy und füge den Text dort unter „Ergebnisse übernehmen“ ein.

# The code, for a screen reader.
# en> scorer-hand-code = QR code with the results
scorer-hand-code = QR-Code mit den Ergebnissen

# Where the results need several codes.
# $number: the one that is shown
# $count: how many there are
# en> scorer-hand-part = Code { $number } of { $count }:
scorer-hand-part = Code { $number } von { $count }:

# What one of those codes has.
# $first: a match’s number
# $last: a later one’s
# en> scorer-hand-span = Matches { $first }–{ $last }
scorer-hand-span = Partien { $first }–{ $last }

# In place of the code.
# en> scorer-hand-no-code = This is too much for a code. Copy it, or save it as a file.
scorer-hand-no-code = Das ist zu viel für einen Code. Kopiere es oder speichere es als Datei.

# A button.
# en> scorer-hand-share = Share all
scorer-hand-share = Alles teilen

# A button.
# en> scorer-hand-copy = Copy all
scorer-hand-copy = Alles kopieren

# That button, for a moment after.
# en> scorer-hand-copied = Copied
scorer-hand-copied = Kopiert

# A button.
# en> scorer-hand-save = Save as a file
scorer-hand-save = Als Datei speichern

# The field that they are copied from, for a screen reader.
# en> scorer-hand-text = All the results, to copy
scorer-hand-text = Alle Ergebnisse zum Kopieren

# Above the fields for a link and a file.
# en> scorer-hand-take-hint = Paste what the other phone gave you, or choose its file. You see what it has before anything is saved.
scorer-hand-take-hint = Füge ein, was du vom anderen Handy bekommen hast, oder wähle die Datei. Du siehst den Inhalt, bevor etwas gespeichert wird.

# In the empty field.
# en> scorer-hand-paste = Link or text
scorer-hand-paste = Link oder Text

# The field for a file, for a screen reader.
# en> scorer-hand-file = File with results
scorer-hand-file = Datei mit Ergebnissen

# The button beside each field.
# en> scorer-hand-read = Show
scorer-hand-read = Anzeigen

# A button.
# en> scorer-hand-undo = Undo the latest hand-over
scorer-hand-undo = Letzte Übergabe rückgängig machen

# Before that is done.
# en> scorer-hand-ask-undo = What was last taken in goes back to how it was. Late guests stay, and so do matches that have had an entry since. Go on?
scorer-hand-ask-undo = Was zuletzt übernommen wurde, wird zurückgesetzt. Späte Gäste bleiben, ebenso Partien, die seitdem geändert wurden. Fortfahren?

# When the text or the file is something else.
# en> scorer-hand-missing = There are no results in that. Use what the other phone gives under “Hand over results”.
scorer-hand-missing = Darin sind keine Ergebnisse. Nimm das, was das andere Handy unter „Ergebnisse übergeben“ zeigt.

# When it cannot be read.
# en> scorer-hand-damaged = The results are damaged or cut short, so nothing was taken in. Ask for them again.
scorer-hand-damaged = Die Ergebnisse sind beschädigt oder abgeschnitten, daher wurde nichts übernommen. Lass sie dir noch einmal geben.

# When it is too large.
# $limit: kilobytes
# en> scorer-hand-oversized = That is over { $limit } kB, so nothing was taken in. Check that it is the right file, or take one code at a time.
scorer-hand-oversized = Das sind mehr als { $limit } kB, daher wurde nichts übernommen. Prüfe, ob es die richtige Datei ist, oder nimm die Codes einzeln.

# When a later release made it.
# en> scorer-hand-newer = These results come from a newer version of the scorer. Update this one, or hand over the other way.
scorer-hand-newer = Diese Ergebnisse stammen aus einer neueren Version des Punktezählers. Aktualisiere diesen oder übergib in die andere Richtung.

# When it is for another kit.
# en> scorer-hand-other-evening = These results are from another evening, with other players or matches. Nothing was taken in.
scorer-hand-other-evening = Diese Ergebnisse stammen von einem anderen Abend mit anderen Spielern oder Partien. Nichts wurde übernommen.

# A warning above what would be taken in.
# $name: a player
# en> scorer-hand-renamed = { $name } has another name there. Check that it is the same evening.
scorer-hand-renamed = { $name } heißt dort anders. Prüfe, ob es derselbe Abend ist.

# Above both dates, in the review of a hand-over.
# en> scorer-hand-other-day = These results are from another day.
scorer-hand-other-day = Diese Ergebnisse stammen von einem anderen Tag.

# Beside the date of the evening that would take the results in.
# en> scorer-hand-this-evening = This evening
scorer-hand-this-evening = Dieser Abend

# A box that must be ticked before such results are taken in.
# en> scorer-hand-other-day-yes = It is the same evening, so take them in anyway
scorer-hand-other-day-yes = Es ist derselbe Abend, also trotzdem übernehmen

# In the review, when the evening that takes the results in is not today's.
# $when: a date, and perhaps the time of day
# en> scorer-hand-earlier = These results go into the evening that was played { $when }.
scorer-hand-earlier = Die Ergebnisse kommen zu einem früheren Abend: { $when }.

# In the review of one of several QR codes.
# $number: this code's number
# $count: how many codes there are
# en> scorer-hand-more-codes = This is code { $number } of { $count }. Take in every code to get all the results.
scorer-hand-more-codes = Das ist Code { $number } von { $count }. Übernimm jeden Code, damit kein Ergebnis fehlt.

# Above what would be taken in.
# en> scorer-hand-check = Nothing is saved until you take it in, and you can undo that.
scorer-hand-check = Nichts wird gespeichert, bevor du es übernimmst, und das lässt sich rückgängig machen.

# When the scores changed while the page was open.
# en> scorer-hand-changed = Something has changed, so nothing is saved yet. Look it over again.
scorer-hand-changed = Etwas hat sich geändert, daher ist noch nichts gespeichert. Sieh es noch einmal durch.

# A heading over the disagreements.
# en> scorer-hand-pick = These differ. Which is right?
scorer-hand-pick = Hier gibt es Unterschiede. Was stimmt?

# Over one choice.
# en> scorer-hand-ours = Entered here
scorer-hand-ours = Hier eingetragen

# Over the other.
# en> scorer-hand-theirs = From the other phone
scorer-hand-theirs = Vom anderen Handy

# A heading over what would be taken in.
# en> scorer-hand-news = New here
scorer-hand-news = Hier neu

# The same heading afterwards.
# en> scorer-hand-taken = Taken in
scorer-hand-taken = Übernommen

# A heading over what cannot be.
# en> scorer-hand-left-out = Left out
scorer-hand-left-out = Nicht übernommen

# A button.
# en> scorer-hand-confirm = Take in
scorer-hand-confirm = Übernehmen

# A button.
# en> scorer-hand-cancel = Cancel
scorer-hand-cancel = Abbrechen

# Afterwards.
# en> scorer-hand-done = The results are saved here.
scorer-hand-done = Die Ergebnisse sind hier gespeichert.

# Where all was left out, or what is here was picked.
# en> scorer-hand-unchanged = Nothing has changed here.
scorer-hand-unchanged = Hier hat sich nichts geändert.

# Where it brings nothing.
# en> scorer-hand-no-news = All of that is here already.
scorer-hand-no-news = Das alles ist hier schon eingetragen.

# Over a match’s score.
# $number: the match’s
# $name: the first player
# $other: the other
# en> scorer-hand-match = Match { $number }: { $name } against { $other }
scorer-hand-match = Partie { $number }: { $name } gegen { $other }

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
# en> scorer-hand-typed = { $first }–{ $second }, just the result
scorer-hand-typed = { $first }–{ $second }, nur das Ergebnis

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
# en> scorer-hand-shot = { $first }–{ $second }, shot by shot
scorer-hand-shot = { $first }–{ $second }, Schuss für Schuss

# The score of a match that is not over.
# $first: the first player’s hits
# $second: the other’s
# $count: both players’ shots, 0 or more
# en> scorer-hand-playing = { $count -> [one] In play, { $first }–{ $second } after { $count } shot *[other] In play, { $first }–{ $second } after { $count } shots }
scorer-hand-playing =
    { $count ->
        [one] Läuft, { $first }–{ $second } nach { $count } Schuss
       *[other] Läuft, { $first }–{ $second } nach { $count } Schüssen
    }

# Under a score: the first shot that differs.
# $number: among the player’s shots
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-hand-parting = Shot { $number }: { $entry }
scorer-hand-parting = Schuss { $number }: { $entry }

# In place of a score or a name that was entered, and then undone.
# en> scorer-hand-taken-back = Entered, and taken back
scorer-hand-taken-back = Eingetragen und zurückgenommen

# In place of a score.
# en> scorer-hand-impossible = Entries that the rules do not allow
scorer-hand-impossible = Einträge, die die Regeln nicht erlauben

# Under a player’s letter.
# $name: a guest
# en> scorer-hand-newcomer = { $name } has taken the place
scorer-hand-newcomer = { $name } hat den Platz übernommen

# Over the next two.
# en> scorer-hand-evening = The evening
scorer-hand-evening = Der Abend

# About the evening.
# en> scorer-hand-ended = Ended early
scorer-hand-ended = Vorzeitig beendet

# About the evening, or a player who has come back.
# en> scorer-hand-plays-on = Play goes on
scorer-hand-plays-on = Es wird weitergespielt

# About the finals.
# $names: the finalists, the best seed first
# en> scorer-hand-seeds = Started, seeded in the order { $names }
scorer-hand-seeds = Gestartet, gesetzt in der Reihenfolge { $names }

# About the finals.
# en> scorer-hand-started = Started there
scorer-hand-started = Dort gestartet

# About the finals.
# en> scorer-hand-not-started = The start was taken back
scorer-hand-not-started = Der Start wurde zurückgenommen

# Why a late guest is left out.
# $letter: theirs on the other phone
# en> scorer-hand-letter-taken = The late guests differ, so letter { $letter } and its matches are not the same here. Add the guest under Players, and enter their results by hand. If it is one person under two names, make the names alike and hand over again.
scorer-hand-letter-taken = Die späten Gäste sind verschieden, daher sind der Buchstabe { $letter } und seine Partien hier nicht dieselben. Füge den Gast unter Spieler hinzu und trage die Ergebnisse von Hand ein. Ist es eine Person mit zwei Namen, gleiche die Namen an und übergib noch einmal.

# Why a final is left out.
# en> scorer-hand-other-players = These two do not meet in that match here. Take in the earlier results first, and then this again.
scorer-hand-other-players = Hier treffen die beiden in dieser Partie nicht aufeinander. Übernimm zuerst die früheren Ergebnisse und dann dies noch einmal.

# Why the start of the finals is left out.
# en> scorer-hand-other-guests = The finals were started with other late guests than there are here.
scorer-hand-other-guests = Die Finalrunde wurde mit anderen späten Gästen gestartet, als es hier gibt.

# Under whose turn it is.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-previous-shot = Before: { $entry }
scorer-previous-shot = Zuletzt: { $entry }

# Above a grid that is larger than the screen.
# $column: the last column's letter
# en> scorer-grid-goes-on = The grid goes on to { $column }{ $rows }. Swipe to see more.
scorer-grid-goes-on = Das Raster reicht bis { $column }{ $rows }. Wischen zeigt mehr.

# A button, before the entry that was taken back.
# en> scorer-redo = Put back
scorer-redo = Wiederherstellen

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-hit = { $name }, { $cell }, hit
scorer-entry-hit = { $name }, { $cell }, Treffer

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-miss = { $name }, { $cell }, miss
scorer-entry-miss = { $name }, { $cell }, Wasser

# An entry in words: an answer that was turned round.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-change = the changed answer to { $name }, { $cell }
scorer-entry-change = die geänderte Antwort für { $name }, { $cell }

# What Undo takes back: a shot that was moved to another square.
# $name: who fired it
# $cell: the new square
# en> scorer-entry-move = the changed square for { $name }, { $cell }
scorer-entry-move = das geänderte Feld für { $name }, { $cell }

# An entry in words.
# $first: the first player's hits
# $second: the other's
# en> scorer-entry-result = the result { $first }–{ $second }
scorer-entry-result = das Ergebnis { $first }–{ $second }

# An entry in words.
# en> scorer-entry-reset = the clearing of the match
scorer-entry-reset = der Neubeginn der Partie

# An undo in words.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-entry-undone = Undo ({ $entry })
scorer-entry-undone = Rückgängig ({ $entry })

# Before an entry that the host's computer has not answered yet.
# en> scorer-entry-waiting = Waiting to be saved:
scorer-entry-waiting = Wartet aufs Speichern:

# Before an entry that was refused.
# en> scorer-entry-unsaved = Not saved:
scorer-entry-unsaved = Nicht gespeichert:

# Before an entry that there is a question about.
# en> scorer-entry-asked = Not saved yet:
scorer-entry-asked = Noch nicht gespeichert:

# The button that closes a message.
# en> scorer-dismiss = Close
scorer-dismiss = Schließen

# The button that confirms an entry.
# en> scorer-yes = Yes
scorer-yes = Ja

# The button that gives it up.
# en> scorer-no = No
scorer-no = Nein

# When two phones have entered something in one match.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-conflict-with = Something else was entered just before, so this was not saved. The latest entry is: { $entry }.
scorer-conflict-with = Kurz zuvor wurde etwas anderes eingetragen, daher wurde dies nicht gespeichert. Zuletzt kam: { $entry }.

# When the host has started the scores afresh since the form was made.
# en> scorer-other-evening = The host has started afresh since then, so this was not saved.
scorer-other-evening = Der Gastgeber hat inzwischen neu begonnen, daher wurde dies nicht gespeichert.

# At the top of a match's page, on the phone that keeps its score.
# en> scorer-kept-here = This phone keeps the score.
scorer-kept-here = Dieses Handy zählt die Punkte.

# In the same place, until a phone has entered something in the match.
# en> scorer-kept-nowhere = The first phone to enter something keeps the score.
scorer-kept-nowhere = Das Handy, das zuerst etwas einträgt, zählt die Punkte.

# In the same place on the other phones, which only watch. It is also why their entry was not saved.
# en> scorer-kept-elsewhere = Another phone keeps the score.
scorer-kept-elsewhere = Ein anderes Handy zählt die Punkte.

# In the same place, on the phone that kept the score until another one took over.
# en> scorer-taken-over = Another phone has taken over the score.
scorer-taken-over = Ein anderes Handy hat übernommen.

# A button beside those: this phone is to keep the match's score from now on.
# en> scorer-take-over = Take over
scorer-take-over = Übernehmen

# Under an entry that is waiting to be saved, while nothing more can be entered about that match or player.
# en> scorer-entry-holds-up = Wait with the next entry until this one is saved.
scorer-entry-holds-up = Warte mit dem nächsten Eintrag, bis dieser gespeichert ist.

# Why a tap was not saved: somebody else's entry changed the page just before it.
# en> scorer-page-changed = The page changed just as you tapped. Look again, and tap once more if it is still needed.
scorer-page-changed = Die Seite hat sich geändert, als du getippt hast. Sieh nach, und tippe bei Bedarf noch einmal.

# Before a correction that takes shots away.
# $count: how many
# en> scorer-ask-drop-shots = { $count -> [one] This takes away { $count } shot. Undo brings it back. Go on? *[other] This takes away { $count } shots. Undo brings them back. Go on? }
scorer-ask-drop-shots =
    { $count ->
        [one] Damit entfällt { $count } Schuss. Rückgängig holt ihn zurück. Fortfahren?
       *[other] Damit entfallen { $count } Schüsse. Rückgängig holt sie zurück. Fortfahren?
    }

# Before a match is started again.
# en> scorer-ask-clear = This clears all that is entered in the match. Undo brings it back. Go on?
scorer-ask-clear = Damit wird alles in dieser Partie gelöscht. Rückgängig holt es zurück. Fortfahren?

# A question before a walkover takes the place of a result.
# $first: the first player's hits
# $second: the second player's
# en> scorer-ask-replace-result = The match has the result { $first }–{ $second }. Replace it with a walkover?
scorer-ask-replace-result = Die Partie hat das Ergebnis { $first }–{ $second }. Soll sie stattdessen kampflos gewertet werden?

# A question when a player gets their last hit, but no fleet could lie on the squares that they have hit.
# $name: who fires
# en> scorer-ask-no-fleet = With this hit, { $name } would have sunk the whole fleet, but the ships do not fit the squares that were hit. An earlier shot may be wrong. Count it all the same?
scorer-ask-no-fleet = Mit diesem Treffer hätte { $name } die ganze Flotte versenkt, aber die Schiffe passen nicht auf die getroffenen Felder. Vielleicht ist ein früherer Schuss falsch. Trotzdem zählen?

# Before a result is taken away from a player who has left.
# $name: a player
# en> scorer-ask-walkover = { $name } has left, so without its result the match counts for nobody. The result can be put back. Go on?
scorer-ask-walkover = { $name } ist gegangen; ohne Ergebnis zählt die Partie für niemanden. Das Ergebnis lässt sich wiederherstellen. Fortfahren?

# Before a result is taken away after the evening has ended.
# en> scorer-ask-unplayed = The evening has ended, so without its result the match counts for nobody. The result can be put back. Go on?
scorer-ask-unplayed = Der Abend ist beendet; ohne Ergebnis zählt die Partie für niemanden. Das Ergebnis lässt sich wiederherstellen. Fortfahren?

# Before a player is withdrawn.
# $name: a player
# en> scorer-ask-kept = Has { $name } left? The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.
scorer-ask-kept = Ist { $name } gegangen? Die Ergebnisse bleiben, die übrigen Partien entfallen. In der Finalrunde geht die nächste Partie kampflos verloren.

# Before a player is struck out.
# $name: a player
# en> scorer-ask-struck = Strike out { $name }? All their matches then count for nobody, the played ones too. It can be taken back.
scorer-ask-struck = { $name } streichen? Dann zählt keine dieser Partien mehr, auch nicht die gespielten. Das lässt sich zurücknehmen.

# Before the evening is ended early.
# $count: how many matches remain
# en> scorer-ask-finish = { $count -> [one] End the evening for everybody? { $count } unplayed match then counts for nobody. It can be taken back. *[other] End the evening for everybody? { $count } unplayed matches then count for nobody. It can be taken back. }
scorer-ask-finish =
    { $count ->
        [one] Den Abend für alle beenden? { $count } offene Partie zählt dann für niemanden. Das lässt sich zurücknehmen.
       *[other] Den Abend für alle beenden? { $count } offene Partien zählen dann für niemanden. Das lässt sich zurücknehmen.
    }

# When a late guest would be one too many.
# $limit: the most players allowed
# en> scorer-refused-full = The tournament is full. The most players allowed is { $limit }.
scorer-refused-full = Das Turnier ist voll. Es sind höchstens { $limit } Spieler erlaubt.

# When a newcomer would take over somebody's results.
# $name: a player
# en> scorer-refused-has-played = { $name } has played, so nobody can take the place. Add a late guest instead.
scorer-refused-has-played = { $name } hat schon gespielt, daher kann niemand den Platz übernehmen. Füge stattdessen einen späten Gast hinzu.

# When something is entered after the end.
# en> scorer-refused-ended = The evening is over. If it was ended early, choose “Play on” on the first page.
scorer-refused-ended = Der Abend ist vorbei. Wurde er vorzeitig beendet, wähle auf der Startseite „Weiterspielen“.

# On the television, for a table with no match to start.
# en> scorer-free-table = Waiting
scorer-free-table = Wartet

# On a guest’s page, over the duties that follow the nearest ones.
# en> scorer-later-duties = Later duties
scorer-later-duties = Spätere Aufgaben

## The scorer on a phone alone

# Heading on a phone that keeps the score for itself, until something is entered.
# en> phone-empty = No scores on this phone
phone-empty = Keine Ergebnisse auf diesem Handy

# Below that heading.
# en> phone-empty-why = Scores stay on the phone where they are entered. If somebody is keeping score already, look at theirs. Otherwise, start here.
phone-empty-why = Ergebnisse bleiben auf dem Handy, auf dem sie eingetragen werden. Zählt schon jemand mit, schau dort nach. Sonst beginne hier.

# In place of those, once something is entered.
# en> phone-only-here = These scores are on this phone only.
phone-only-here = Diese Ergebnisse gibt es nur auf diesem Handy.

# Where the printed code left names out.
# en> phone-lacks-names = The code had no room for all the names. The letters are the same as on the paper.
phone-lacks-names = Im Code war nicht für alle Namen Platz. Die Buchstaben sind dieselben wie auf dem Papier.

# Heading over what is stored on the phone.
# en> phone-keeping = On this phone
phone-keeping = Auf diesem Handy

# Below that heading.
# en> phone-keeping-risk = The browser keeps the scores, but not for ever. A private tab forgets them when it closes, and so may a browser inside another app. Safari may clear them after a week without a visit. Save a file to be safe.
phone-keeping-risk = Der Browser speichert die Ergebnisse, aber nicht für immer. Ein privater Tab vergisst sie beim Schließen, ein Browser in einer anderen App vielleicht auch. Safari kann sie nach einer Woche ohne Besuch löschen. Speichere zur Sicherheit eine Datei.

# At the foot of the scorer's pages and on the setup page, while the scorer is stored in the background.
# en> phone-offline-fetching = Fetching what is needed to keep score and print diplomas without the internet …
phone-offline-fetching = Alles für Punkte und Urkunden ohne Internet wird geladen …

# In its place, once all is stored.
# en> phone-offline-ready = Ready without the internet: the scorer and the diplomas are on this device.
phone-offline-ready = Bereit ohne Internet: Punktezähler und Urkunden sind auf diesem Gerät.

# In its place, when the download was interrupted.
# en> phone-offline-incomplete = Not ready without the internet yet. The rest is fetched when you are online with this page open.
phone-offline-incomplete = Noch nicht bereit ohne Internet. Der Rest wird geladen, wenn du online bist und diese Seite offen ist.

# In its place, in a browser that cannot store the scorer itself.
# en> phone-offline-tab = Works without the internet, diplomas too, but only until this tab is closed or reloaded.
phone-offline-tab = Geht ohne Internet, auch die Urkunden, aber nur bis dieser Tab geschlossen oder neu geladen wird.

# A link under the list of evenings.
# en> phone-licences = Licences for the fonts and the program
phone-licences = Lizenzen der Schriften und des Programms

# The link that downloads an evening's scores, to be opened again later.
# en> phone-save = Save to a file
phone-save = Als Datei speichern

# A button under a finished evening, which starts another with the same paper.
# en> phone-play-again = Play again
phone-play-again = Noch einmal spielen

# Above that button.
# en> phone-play-again-hint = You can play again with the same paper. This evening’s scores are kept.
phone-play-again-hint = Ihr könnt mit denselben Blättern noch einmal spielen. Die Ergebnisse dieses Abends bleiben erhalten.

# The link to the list of evenings that are stored, and its heading.
# en> phone-evenings = Evenings on this phone
phone-evenings = Abende auf diesem Handy

# Where that list is empty.
# en> phone-no-evenings = There are none yet.
phone-no-evenings = Es gibt noch keine.

# Above that list.
# en> phone-scan = To keep score for a new evening, scan the code on its protocol.
phone-scan = Scanne den Code auf dem Protokoll, um an einem neuen Abend mitzuzählen.

# How far an evening in that list has got.
# $played: the matches that are over
# $total: all its matches
# $entries: the shots, results and corrections
# en> phone-progress = Matches played: { $played } of { $total }. Entries: { $entries }.
phone-progress = Gespielte Partien: { $played } von { $total }. Einträge: { $entries }.

# In the list of evenings.
# $when: a date, and perhaps the time of day
# en> phone-played = Played { $when }
phone-played = Gespielt: { $when }

# The heading when a scanned code may mean an evening that the phone has, or a new one.
# en> phone-which = Which evening is it?
phone-which = Um welchen Abend geht es?

# Under that heading.
# en> phone-which-why = This phone has scores that fit the code. They are kept whichever you choose.
phone-which-why = Auf diesem Handy gibt es Ergebnisse, die zum Code passen. Sie bleiben in jedem Fall erhalten.

# Above the title, the date and the names of the code that was just scanned.
# en> phone-which-scanned = In the code
phone-which-scanned = Im Code

# A button on that page.
# en> phone-which-new = Start a new evening
phone-which-new = Neuen Abend beginnen

# A button under a stored evening, when the scanned code has other names or another title.
# en> phone-which-adopt = Go on, with the code’s names and title
phone-which-adopt = Mit Namen und Titel aus dem Code fortsetzen

# In place of an evening in that list.
# en> phone-unreadable = An evening that is damaged, or was stored by a newer version.
phone-unreadable = Ein Abend, der beschädigt ist oder von einer neueren Version gespeichert wurde.

# The link to an evening in that list.
# en> phone-open = Open
phone-open = Öffnen

# Unfolds the button that removes an evening.
# en> phone-remove = Remove from this phone
phone-remove = Von diesem Handy entfernen

# Above that button.
# en> phone-remove-warning = Its scores will be gone for good, unless you have saved them to a file.
phone-remove-warning = Die Ergebnisse sind dann endgültig weg, wenn du sie nicht als Datei gespeichert hast.

# That button.
# en> phone-remove-yes = Yes, remove the evening
phone-remove-yes = Ja, den Abend entfernen

# The button that picks a saved evening.
# en> phone-open-file = Open a saved file
phone-open-file = Gespeicherte Datei öffnen

# Heading, when opening a file would lose something that is on the phone.
# en> phone-file-question = This evening is here already
phone-file-question = Dieser Abend ist schon da

# Below that heading.
# en> phone-file-older = The file is older. The phone has all that is in it, and more.
phone-file-older = Die Datei ist älter. Das Handy hat alles, was darin steht, und noch mehr.

# In place of that.
# en> phone-file-differs = The phone and the file each have entries that the other lacks. Nothing has been changed.
phone-file-differs = Handy und Datei haben jeweils Einträge, die auf der anderen Seite fehlen. Es wurde nichts geändert.

# Heading over what that file holds.
# en> phone-in-file = In the file
phone-in-file = In der Datei

# The button that leaves the phone's scores as they are.
# en> phone-file-keep = Keep these
phone-file-keep = Diese behalten

# The button that opens the file beside the phone's evening.
# en> phone-file-replace = Open as a separate evening
phone-file-replace = Als eigenen Abend öffnen

# Heading over what is wrong with a file.
# en> phone-cannot-open-file = The file cannot be opened
phone-cannot-open-file = Die Datei lässt sich nicht öffnen

# Below that heading.
# en> phone-file-foreign = It is not a saved evening. Look for a file whose name starts with “sankaskepp” and ends with “.json”.
phone-file-foreign = Sie ist kein gespeicherter Abend. Suche eine Datei, deren Name mit „sankaskepp“ beginnt und mit „.json“ endet.

# When a hand-over is chosen in the list of evenings, and has no link to its evening.
# en> phone-file-no-evening = Its results are from an evening that is not on this phone. Scan the code on the protocol first.
phone-file-no-evening = Die Ergebnisse stammen von einem Abend, der nicht auf diesem Handy ist. Scanne zuerst den Code auf dem Protokoll.

# In place of that.
# en> phone-file-damaged = It is damaged. Nothing on this phone has been changed. Save it again on the phone that it came from.
phone-file-damaged = Sie ist beschädigt. Auf diesem Handy wurde nichts geändert. Speichere sie noch einmal auf dem Handy, von dem sie stammt.

# In place of that.
# $limit: a number of megabytes
# en> phone-file-oversized = It is too large to be a saved evening, which has at most { $limit } MB.
phone-file-oversized = Sie ist zu groß für einen gespeicherten Abend, der höchstens { $limit } MB hat.

# Heading over what is wrong with a scanned or shared link.
# en> phone-cannot-open-link = The link cannot be opened
phone-cannot-open-link = Der Link lässt sich nicht öffnen

# Below that heading.
# en> phone-link-damaged = Part of it is missing or has been changed.
phone-link-damaged = Ein Teil davon fehlt oder wurde verändert.

# In place of that.
# en> phone-link-oversized = It is longer than any evening’s link can be.
phone-link-oversized = Er ist länger, als der Link zu einem Abend sein kann.

# After either of those.
# en> phone-scan-again = Scan the code on the protocol again. Any scores on this phone are still here.
phone-scan-again = Scanne den Code auf dem Protokoll noch einmal. Ergebnisse auf diesem Handy sind noch da.

# Heading over what is wrong with an evening.
# en> phone-cannot-open-evening = The evening cannot be opened
phone-cannot-open-evening = Der Abend lässt sich nicht öffnen

# Below that heading.
# en> phone-record-damaged = What this phone has stored of it is damaged, and has been left as it is. Open a saved file, or remove the evening from the phone and scan the code again.
phone-record-damaged = Was dieses Handy davon gespeichert hat, ist beschädigt und bleibt unverändert. Öffne eine gespeicherte Datei, oder entferne den Abend vom Handy und scanne den Code noch einmal.

# In place of that.
# en> phone-newer = It was made with a newer version than this one. Nothing on this phone has been changed.
phone-newer = Er wurde mit einer neueren Version als dieser erstellt. Auf diesem Handy wurde nichts geändert.

# The button below that.
# en> phone-fetch-newest = Fetch the newest version
phone-fetch-newest = Neueste Version laden

# When a phone cannot make a PDF.
# en> phone-download-failed = The file could not be made. The scores are safe.
phone-download-failed = Die Datei konnte nicht erstellt werden. Die Ergebnisse sind noch da.

# While the scorer is fetched. This message, and those after it, must be plain text on one line.
# en> shell-loading = Fetching the scorer …
shell-loading = Der Punktezähler wird geladen …

# When the scorer cannot be fetched.
# en> shell-unreachable = The scorer could not be fetched. It needs the internet the first time that it is opened.
shell-unreachable = Der Punktezähler konnte nicht geladen werden. Beim ersten Öffnen braucht er Internet.

# When the browser is too old or too locked down.
# en> shell-unsupported = This browser cannot run the scorer. Open the link in another one, or use the paper.
shell-unsupported = Dieser Browser kann den Punktezähler nicht ausführen. Öffne den Link in einem anderen, oder nimm das Papier.

# When the browser runs no scripts.
# en> shell-no-script = The scorer needs JavaScript. Turn it on, or use the paper.
shell-no-script = Der Punktezähler braucht JavaScript. Schalte es ein, oder nimm das Papier.

# When the scorer fails.
# en> shell-crashed = Something went wrong. All that was saved earlier is still here.
shell-crashed = Etwas ist schiefgegangen. Alles, was vorher gespeichert wurde, ist noch da.

# The button below any of those.
# en> shell-try-again = Try again
shell-try-again = Noch einmal versuchen

# The button that closes one of these messages.
# en> shell-close = Close
shell-close = Schließen

# When the browser stores nothing.
# en> shell-storage-refused = This browser refuses to store the scores, so no entry can be saved. Open the link in your usual browser and allow site data, or use the paper.
shell-storage-refused = Dieser Browser verweigert das Speichern, daher lässt sich nichts eintragen. Öffne den Link in deinem gewohnten Browser und erlaube Websitedaten, oder nimm das Papier.

# When the browser has no room.
# en> shell-storage-full = The phone is full, so no new entry can be saved. Earlier ones are safe. Make room, and use the paper meanwhile.
shell-storage-full = Der Speicher ist voll, daher lässt sich nichts Neues eintragen. Alles Frühere ist noch da. Schaffe Platz und nimm solange das Papier.

# When it soon has none.
# en> shell-storage-low = The phone is nearly full. Make room before you go on.
shell-storage-low = Der Speicher ist fast voll. Schaffe Platz, bevor du weitermachst.

# When the stored scores cannot be read or written, in a browser that does store things.
# en> shell-storage-lost = The browser cannot reach the stored scores just now. Nothing has been overwritten. Try again, or close the browser and open it again.
shell-storage-lost = Der Browser kommt gerade nicht an die gespeicherten Ergebnisse. Nichts wurde überschrieben. Versuche es noch einmal, oder schließe den Browser und öffne ihn wieder.

# While the fonts for a PDF are fetched.
# en> shell-printer-loading = Preparing the PDF …
shell-printer-loading = Das PDF wird vorbereitet …

# When they cannot be fetched.
# en> shell-printer-unreachable = The internet is needed to prepare this PDF. The scores are safe, so try again when you are online.
shell-printer-unreachable = Für dieses PDF wird Internet gebraucht. Die Ergebnisse sind noch da, versuche es also wieder, wenn du online bist.

# On a phone alone, when the scorer should be shown in a language that the phone has not fetched, and there is no network.
# en> shell-language-unreachable = The internet is needed to fetch that language. The scores are safe, so choose it again when you are online.
shell-language-unreachable = Um diese Sprache zu laden, wird Internet gebraucht. Die Ergebnisse sind noch da; wähle die Sprache noch einmal, wenn du online bist.

# After a download. It names the button scorer-hand-title.
# en> shell-downloaded = Did no file come? A browser inside another app may ignore downloads. Choose “Hand over results”, copy the link and open it in your usual browser.
shell-downloaded = Keine Datei bekommen? Ein Browser in einer anderen App ignoriert Downloads manchmal. Wähle „Ergebnisse übergeben“, kopiere den Link und öffne ihn in deinem gewohnten Browser.

# After a PDF is made. The names or the title follow, on a line of their own.
# en> shell-stand-ins = Before you print: the PDF has □ for characters that no font here has. Write them by hand, or set the evening up on this device with a font that has them. This concerns:
shell-stand-ins = Vor dem Drucken: Im PDF steht □ für Zeichen, die hier keine Schrift hat. Trage sie von Hand ein, oder richte den Abend auf diesem Gerät mit einer passenden Schrift ein. Das betrifft:

## The setup page. Only the host reads these, and a translation is complete without them.

# The page’s heading. Once this is translated, the page is offered in the language.
# en> setup-heading = Set up the evening
setup-heading = Den Abend vorbereiten

# Under the heading.
# en> setup-lead = Say who is coming, and print. The rest is optional.
setup-lead = Namen eintragen, drucken. Der Rest ist optional.

# What a screen reader calls the first choice: a tournament or a duel.
# en> setup-occasion = What to print
setup-occasion = Was gedruckt wird

# One of the two choices.
# en> setup-tournament = A tournament
setup-tournament = Ein Turnier

# Under that choice.
# en> setup-tournament-about = Rules, a protocol and a sheet each.
setup-tournament-about = Regeln, Protokoll und je ein Blatt.

# The other choice.
# en> setup-duel = Just a game for two
setup-duel = Nur ein Spiel zu zweit

# Under that choice.
# en> setup-duel-about = A duel, with the rules on the sheets.
setup-duel-about = Ein Duell, mit den Regeln auf den Blättern.

# Under the heading, once a duel is chosen.
# en> setup-duel-lead = Choose a game, and print.
setup-duel-lead = Wähle ein Spiel und drucke.

# Above a duel's pages. Printing a duel does not save the settings.
# en> setup-duel-ready = Print at actual size. A duel changes no saved file.
setup-duel-ready = In Originalgröße drucken. Ein Duell ändert keine gespeicherte Datei.

# A link for those who use the keyboard.
# en> setup-skip = Go to printing
setup-skip = Zum Drucken

# For a screen reader, on the choice of the page’s language.
# en> setup-page-language = Language of this page
setup-page-language = Sprache dieser Seite

# The first question.
# en> setup-who = Who is coming?
setup-who = Wer kommt?

# In the empty box for names.
# en> setup-names-example = Type or paste the names here
setup-names-example = Namen hier eingeben oder einfügen

# Under the box for names.
# en> setup-names-hint = Or drop a spreadsheet or a text file on the page.
setup-names-hint = Oder zieh eine Tabelle oder Textdatei auf die Seite.

# A button that adds the names in the box.
# en> setup-add = Add
setup-add = Hinzufügen

# A button.
# en> setup-choose-list = Choose a file …
setup-choose-list = Datei wählen …

# Over the page, while a file is dragged to it.
# en> setup-drop = Drop a guest list, a logo, a font or saved settings
setup-drop = Gästeliste, Logo, Schrift oder gespeicherte Einstellungen hier ablegen

# When a guest list has been read.
# $file: a file’s name
# en> setup-list-taken = Read from { $file }.
setup-list-taken = Aus { $file } gelesen.

# When the settings name a guest list.
# $file: a file’s name
# en> setup-list-named = The names follow { $file }. If you change them here, that file is left as it is and no longer read.
setup-list-named = Die Namen stammen aus { $file }. Änderst du sie hier, bleibt die Datei, wie sie ist, und wird nicht mehr gelesen.

# The choice of a workbook’s sheet.
# en> setup-sheet = Sheet
setup-sheet = Tabellenblatt

# The choice of the column that holds the names.
# en> setup-column = Name column
setup-column = Spalte mit Namen

# The choice of a column that is joined to the first.
# en> setup-second-column = Surname column
setup-second-column = Spalte mit Nachnamen

# No such column is joined.
# en> setup-no-column = None
setup-no-column = Keine

# The choice of the column that says who plays.
# en> setup-reply-column = Reply column
setup-reply-column = Spalte mit Antworten

# Over the table of a guest list, which has a tick box for each name.
# $count: how many names are ticked
# $total: how many names the table has
# en> setup-listing-caption = Those who are ticked play: { $count } of { $total }.
setup-listing-caption = Wer angekreuzt ist, spielt mit: { $count } von { $total }.

# Under that table, while the keyboard is used in it.
# en> setup-listing-keys = The up and down arrows move between the rows, and the space bar ticks.
setup-listing-keys = Die Pfeiltasten wechseln die Zeile, die Leertaste kreuzt an.

# A tick box over that table.
# en> setup-listing-filter = Show only the exceptions
setup-listing-filter = Nur die Ausnahmen zeigen

# The heading of that table’s column of names.
# en> setup-listing-name = Name
# same
setup-listing-name = Name

# The heading of that table’s column of row numbers.
# en> setup-listing-row = Row
setup-listing-row = Zeile

# Under a name in that table that may have been misread.
# en> setup-listing-doubtful = Check this one
setup-listing-doubtful = Bitte prüfen

# Under a name in that table that the host has removed.
# en> setup-listing-unticked = Removed by you
setup-listing-unticked = Von Hand entfernt

# Under a name in that table that would have been left out. The reason follows.
# en> setup-listing-ticked = Ticked by you
setup-listing-ticked = Von Hand angekreuzt

# Under that table, if it is too wide.
# $count: how many
# en> setup-listing-more = Columns that are not shown: { $count }.
setup-listing-more = Nicht gezeigte Spalten: { $count }.

# While a guest list is refused, or its column is not chosen.
# en> setup-list-waiting = No names have been taken from this list, so nothing can be printed yet.
setup-list-waiting = Aus dieser Liste wurden keine Namen übernommen, daher lässt sich noch nichts drucken.

# A button beside that.
# en> setup-list-forget = Go on without this list
setup-list-forget = Ohne diese Liste fortfahren

# When the page no longer has the guest list’s file.
# en> setup-list-again = Drop the file again to see its rows.
setup-list-again = Die Zeilen erscheinen, wenn die Datei erneut hier abgelegt wird.

# When a newer version of a guest list has been read.
# en> setup-update-done = The list is updated.
setup-update-done = Die Liste ist aktualisiert.

# After that, if it changed nothing.
# en> setup-update-same = Nobody comes or goes.
setup-update-same = Niemand kommt hinzu oder fällt weg.

# When a guest list has been read, and the earlier guests stay.
# en> setup-update-added = Added as one more list.
setup-update-added = Als weitere Liste hinzugefügt.

# Under either of those.
# $names: guests’ names, with commas between them
# en> setup-update-comes = New: { $names }
setup-update-comes = Neu dabei: { $names }

# Guests whom the newer list leaves out.
# $names: guests’ names, with commas between them
# en> setup-update-goes = No longer coming: { $names }
setup-update-goes = Nicht mehr dabei: { $names }

# Guests who have gone after the kit was printed.
# $names: guests’ names, with commas between them
# en> setup-update-absent = Marked as absent, so that the others keep their letters on the printed sheets: { $names }
setup-update-absent = Als abwesend markiert, damit die anderen ihre Buchstaben auf den gedruckten Blättern behalten: { $names }

# Guests whom the list has, but the host removed.
# $names: guests’ names, with commas between them
# en> setup-update-kept-out = Still removed by you: { $names }
setup-update-kept-out = Weiterhin von Hand entfernt: { $names }

# Guests whom the list leaves out, but the host ticked or added.
# $names: guests’ names, with commas between them
# en> setup-update-kept-in = Still ticked by you: { $names }
setup-update-kept-in = Weiterhin von Hand angekreuzt: { $names }

# Names in a second list that were among the guests before.
# $names: guests’ names, with commas between them
# en> setup-update-already = Here already, and not added again: { $names }
setup-update-already = Schon vorhanden und nicht erneut hinzugefügt: { $names }

# Guests of whom the newer list says nothing.
# $names: guests’ names, with commas between them
# en> setup-update-others = Not in this list, and kept: { $names }
setup-update-others = Nicht in dieser Liste, aber weiter dabei: { $names }

# Two spellings that seem to be one guest.
# $listed: the name in the list
# $name: the name on the page
# en> setup-update-taken-for = “{ $listed }” in the list is taken to be { $name }.
setup-update-taken-for = „{ $listed }“ in der Liste gilt als { $name }.

# A button, after a list was taken as an update.
# en> setup-update-as-addition = Add it as one more list instead
setup-update-as-addition = Stattdessen als weitere Liste hinzufügen

# A button, after a list was added.
# en> setup-update-as-update = Let it replace the earlier list instead
setup-update-as-update = Stattdessen die frühere Liste ersetzen

# The button that undoes the last change: a newer version of the guest list was read.
# en> setup-undo-update = Undo the update
setup-undo-update = Rückgängig: Liste aktualisiert

# The name of the list of guests.
# en> setup-guests = Guests
setup-guests = Gäste

# In a guest’s row with no name.
# en> setup-blank-name = A line to fill in by hand
setup-blank-name = Eine Zeile zum Ausfüllen von Hand

# For a screen reader, on a button.
# $name: a player
# en> setup-up = Move { $name } up
setup-up = { $name } nach oben

# For a screen reader, on a button.
# $name: a player
# en> setup-down = Move { $name } down
setup-down = { $name } nach unten

# A button.
# $name: a player, or a file’s name
# en> setup-remove = Remove { $name }
setup-remove = { $name } entfernen

# For a screen reader, on the choice of a guest’s language.
# $name: a player
# en> setup-language-of = Language for { $name }
setup-language-of = Sprache für { $name }

# A guest has no language of their own.
# en> setup-same-language = As the others
setup-same-language = Wie die anderen

# A box to tick, and a choice for one guest: print for people who see poorly.
# en> setup-large-print = Large print
setup-large-print = Großdruck

# A choice for one guest: not large print, though the others have it.
# en> setup-standard-print = Ordinary print
setup-standard-print = Normale Schrift

# A guest has no size of print of their own.
# en> setup-same-print = Print as the others
setup-same-print = Schrift wie die anderen

# For a screen reader, on the choice of a guest’s size of print.
# $name: a player
# en> setup-print-of = Size of print for { $name }
setup-print-of = Schriftgröße für { $name }

# Before the number of players, which can be changed.
# en> setup-count = Number of players
setup-count = Anzahl der Spieler

# A button.
# en> setup-clear = Clear the list
setup-clear = Liste leeren

# A button over the guest list. It puts the guests in a random order.
# en> setup-shuffle = Shuffle
setup-shuffle = Reihenfolge auslosen

# A button over the guest list. It makes one player of every two guests, as “Anna & Bo”.
# en> setup-pair = Play in pairs
setup-pair = Paare bilden

# A button over the guest list. It orders the guests so that those who are alike seldom meet.
# $column: a column’s heading in the host’s list, such as Department
# en> setup-mix = Mix: { $column }
setup-mix = Mischen: { $column }

# Under that button, once it has been pressed.
# $column: the column’s heading
# $count: how many matches are between two guests who are alike
# $total: how many matches there are before the finals
# en> setup-mix-remaining = Matches between two with the same “{ $column }”: { $count } of { $total }.
setup-mix-remaining = Partien, in denen „{ $column }“ bei beiden gleich ist: { $count } von { $total }.

# After that, where the order makes no difference.
# en> setup-mix-all-meet = Everybody meets everybody. Groups or fewer matches would make it fewer.
setup-mix-all-meet = Alle spielen gegen alle. Mit Gruppen oder weniger Partien werden es weniger.

# When the guests have been paired up, about one who is left over.
# $name: a guest’s name
# en> setup-unpaired = { $name } plays alone.
setup-unpaired = { $name } spielt allein.

# Under the struck-out name of a guest who is on the printed sheets but will not come.
# en> setup-guest-absent = Not coming
setup-guest-absent = Kommt nicht

# A button beside that.
# en> setup-guest-back = Coming after all
setup-guest-back = Kommt doch

# When a new guest has been given the place of one who will not come.
# $name: the new guest
# $absent: the one who will not come
# $letter: the player’s letter
# en> setup-takes-place = { $name } plays as { $letter }, in place of { $absent }.
setup-takes-place = { $name } spielt als { $letter }, anstelle von { $absent }.

# The button that undoes the last change: a guest was added.
# $name: a guest’s name
# en> setup-undo-add = Undo adding { $name }
setup-undo-add = Rückgängig: { $name } hinzugefügt

# The button that undoes the last change: several guests were added.
# $count: how many, 2 or more
# en> setup-undo-add-several = Undo adding { $count } names
setup-undo-add-several = Rückgängig: { $count } Namen hinzugefügt

# The button that undoes the last change: a guest was removed.
# $name: a guest’s name
# en> setup-undo-remove = Undo removing { $name }
setup-undo-remove = Rückgängig: { $name } entfernt

# The button that undoes the last change: a guest was moved.
# $name: a guest’s name
# en> setup-undo-move = Undo moving { $name }
setup-undo-move = Rückgängig: { $name } verschoben

# The button that undoes the last change: a guest’s name, language or size of print was changed, or whether they are coming.
# $name: a guest’s name
# en> setup-undo-edit = Undo the change to { $name }
setup-undo-edit = Rückgängig: { $name } geändert

# The button that undoes the last change: the guests were put in a random order.
# en> setup-undo-shuffle = Undo the shuffle
setup-undo-shuffle = Rückgängig: Reihenfolge ausgelost

# The button that undoes the last change: the guests were paired up.
# en> setup-undo-pair = Undo the pairs
setup-undo-pair = Rückgängig: Paare gebildet

# The button that undoes the last change: the guests were mixed by a column.
# en> setup-undo-mix = Undo the mixing
setup-undo-mix = Rückgängig: Gäste gemischt

# The button that undoes the last change: the list was cleared.
# en> setup-undo-clear = Undo clearing the list
setup-undo-clear = Rückgängig: Liste geleert

# The button that undoes the last change: any other change to the guest list.
# en> setup-undo-list = Undo the change to the list
setup-undo-list = Rückgängig: Liste geändert

# The button that undoes the last change: a game that the host had typed was replaced.
# en> setup-undo-game = Undo the change of game
setup-undo-game = Rückgängig: Spiel gewechselt

# The button that undoes the last change: the host’s unsaved changes were dropped.
# en> setup-undo-reload = Undo: bring back my changes
setup-undo-reload = Rückgängig: meine Änderungen wiederherstellen

# The second question.
# en> setup-how-long = How much time?
setup-how-long = Wie viel Zeit?

# The second question has no answer.
# en> setup-not-decided = Not decided
setup-not-decided = Noch offen

# After the field for the time, as its unit.
# en> setup-minutes-unit = minutes
setup-minutes-unit = Minuten

# The third question.
# en> setup-how-many-tables = How many tables?
setup-how-many-tables = Wie viele Tische?

# The third question has no answer.
# en> setup-enough-tables = As many as it takes
setup-enough-tables = Nach Bedarf

# Under the question about tables.
# en> setup-table-hint = A table is one match at a time: two seats facing each other.
setup-table-hint = An einem Tisch läuft jeweils eine Partie: zwei Plätze, die sich gegenüberliegen.

# A time, or what follows its hours.
# $minutes: under 60
# en> setup-minutes = { $minutes } min
setup-minutes = { $minutes } Min.

# A time, or what comes before its minutes.
# $hours: whole hours
# en> setup-hours = { $hours } h
setup-hours = { $hours } Std.

# Over the suggestions.
# $time: such as 1 h 30 min
# en> setup-evenings = Pick an evening that fits in { $time }
setup-evenings = Wähle einen Abend, der in { $time } passt

# Instead of the suggestions.
# $time: such as 15 min
# en> setup-nothing-fits = No evening fits in { $time }
setup-nothing-fits = Kein Abend passt in { $time }

# Over suggestions that need more than the host has.
# en> setup-would-fit = With more time or more tables
setup-would-fit = Mit mehr Zeit oder mehr Tischen

# Over a suggestion with another game, where the chosen one takes too long.
# en> setup-shorter-game = With a shorter game
setup-shorter-game = Mit einem kürzeren Spiel

# On the first suggestion.
# en> setup-best-fit = Best fit
setup-best-fit = Passt am besten

# In a suggestion where nobody sits out.
# en> setup-all-at-once = Everybody plays at once
setup-all-at-once = Alle spielen gleichzeitig

# The same, with an odd number of players.
# en> setup-all-but-one-at-once = All but one play at once
setup-all-but-one-at-once = Alle bis auf eine Person spielen gleichzeitig

# Under the suggestions, while the best one is chosen automatically.
# en> setup-following = The format follows the guests, the time and the game, until you pick one yourself.
setup-following = Der Modus richtet sich nach Gästen, Zeit und Spiel, bis du selbst einen wählst.

# Under the suggestions, once the host has picked a format.
# en> setup-own-format = You have picked the format yourself, so it stays as it is.
setup-own-format = Du hast den Modus selbst gewählt, daher bleibt er, wie er ist.

# A button after that sentence.
# en> setup-follow = Follow the best fit
setup-follow = Automatisch anpassen

# A suggestion’s name.
# $count: 2 or more
# en> setup-evening-groups = { $count -> [one] { $count } group *[other] { $count } groups }
setup-evening-groups =
    { $count ->
        [one] { $count } Gruppe
       *[other] { $count } Gruppen
    }

# A suggestion’s name.
# en> setup-evening-all = All play all
setup-evening-all = Jeder gegen jeden

# A suggestion’s name, where not everybody meets.
# en> setup-evening-some = Changing opponents
setup-evening-some = Wechselnde Gegner

# Follows a suggestion’s name.
# $count: 2, 4, 8 or 16
# en> setup-evening-finals = { $count -> [2] and a final *[other] and finals for { $count } }
setup-evening-finals =
    { $count ->
        [2] und ein Finale
       *[other] und Finalrunde für { $count }
    }

# In a suggestion.
# $count: how many
# en> setup-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
setup-each =
    { $count ->
        [one] je { $count } Partie
       *[other] je { $count } Partien
    }

# In a suggestion whose groups differ in size.
# $fewest: matches in the smallest group
# $most: matches in the largest
# en> setup-each-between = { $fewest }–{ $most } matches each
setup-each-between = je { $fewest }–{ $most } Partien

# In a suggestion, and as an answer to the third question.
# $count: how many
# en> setup-table-count = { $count -> [one] { $count } table *[other] { $count } tables }
setup-table-count =
    { $count ->
        [one] { $count } Tisch
       *[other] { $count } Tische
    }

# Sheets of paper.
# $count: how many
# en> setup-sheet-count = { $count -> [one] { $count } sheet *[other] { $count } sheets }
setup-sheet-count =
    { $count ->
        [one] { $count } Blatt
       *[other] { $count } Blätter
    }

# Over the pages.
# $count: how many
# en> setup-player-count = { $count -> [one] { $count } player *[other] { $count } players }
setup-player-count =
    { $count ->
        [one] { $count } Spieler
       *[other] { $count } Spieler
    }

# Over the pages.
# $count: how many
# en> setup-match-count = { $count -> [one] { $count } match *[other] { $count } matches }
setup-match-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }

# A heading.
# en> setup-game = The game
setup-game = Das Spiel

# A game.
# en> setup-game-standard = Standard
# same
setup-game-standard = Standard

# Under that game.
# en> setup-game-standard-about = Three targets on 6 × 6, and ten shots each.
setup-game-standard-about = Drei Ziele auf 6 × 6 und je zehn Schüsse.

# A game.
# en> setup-game-quick = Quick fleet
setup-game-quick = Schnelle Flotte

# Under that game.
# en> setup-game-quick-about = Three small ships on 6 × 6. Suits children.
setup-game-quick-about = Drei kleine Schiffe auf 6 × 6. Gut für Kinder.

# A game.
# en> setup-game-classic = Classic ships
setup-game-classic = Klassische Schiffe

# Under that game.
# en> setup-game-classic-about = Five ships on 10 × 10, until a fleet is sunk.
setup-game-classic-about = Fünf Schiffe auf 10 × 10, bis eine Flotte versenkt ist.

# A game.
# en> setup-game-glasses = Glasses
setup-game-glasses = Gläser

# Under that game.
# en> setup-game-glasses-about = Empty glasses on a set that you have.
setup-game-glasses-about = Leere Gläser auf deinem eigenen Spielbrett.

# A game.
# en> setup-game-own = Your own
setup-game-own = Eigenes Spiel

# Under that game.
# en> setup-game-own-about = Choose the grid, the targets and the shots.
setup-game-own-about = Wähle Raster, Ziele und Schüsse.

# A setting.
# en> setup-grid = Grid
setup-grid = Raster

# The grid’s width.
# en> setup-columns = Columns
setup-columns = Spalten

# The grid’s height.
# en> setup-rows = Rows
setup-rows = Zeilen

# A setting.
# en> setup-targets = Targets
setup-targets = Ziele

# A setting.
# en> setup-shots = Shots
setup-shots = Schüsse

# A box to tick.
# en> setup-unlimited = No limit on shots
setup-unlimited = Beliebig viele Schüsse

# A setting.
# en> setup-ships = Ships
setup-ships = Schiffe

# Under that setting.
# en> setup-ships-hint = Instead of targets: their lengths, as 4, 3, 2.
setup-ships-hint = Statt Zielen: ihre Längen, etwa 4, 3, 2.

# A setting.
# en> setup-board = Targets are hidden
setup-board = Versteck der Ziele

# A choice for that setting.
# en> setup-board-paper = On paper
setup-board-paper = Auf dem Papier

# A choice for that setting.
# en> setup-board-glasses = As glasses on a set
setup-board-glasses = Als Gläser auf einem Spielbrett

# A heading.
# en> setup-look = The look
setup-look = Das Aussehen

# A setting.
# en> setup-title = Title
setup-title = Titel

# A setting.
# en> setup-date = Date
setup-date = Datum

# Under that setting.
# en> setup-date-hint = As 2027-01-15, or any text.
setup-date-hint = 2027-01-15 oder freier Text.

# A setting.
# en> setup-language = Printed in
setup-language = Gedruckt auf

# A setting.
# en> setup-paper = Paper
setup-paper = Papier

# The American size of paper.
# en> setup-paper-letter = US Letter
# same
setup-paper-letter = US Letter

# A setting.
# en> setup-house-rules = House rules
setup-house-rules = Hausregeln

# Under that setting.
# en> setup-house-rules-hint = One on each line. They are printed with the rules.
setup-house-rules-hint = Eine pro Zeile. Sie werden mit den Regeln gedruckt.

# A setting.
# en> setup-logo = Logo
# same
setup-logo = Logo

# A button.
# en> setup-choose-logo = Choose a logo …
setup-choose-logo = Logo wählen …

# Beside that button.
# en> setup-logo-hint = Any picture, in the steamer’s place.
setup-logo-hint = Ein beliebiges Bild anstelle des Dampfers.

# A heading, over what is folded away.
# en> setup-more = More settings
setup-more = Weitere Einstellungen

# A heading: who plays whom.
# en> setup-format = The format
setup-format = Der Modus

# A setting.
# en> setup-matches-each = Matches each
setup-matches-each = Partien pro Spieler

# A setting.
# en> setup-groups = Groups
setup-groups = Gruppen

# A setting.
# en> setup-finals = Finals
setup-finals = Finalrunde

# A choice for that setting.
# en> setup-no-finals = No finals
setup-no-finals = Keine Finalrunde

# A choice for that setting.
# $count: 2, 4, 8 or 16
# en> setup-finalists = The best { $count }
setup-finalists = Die besten { $count }

# A box to tick, under the choice of finals, and the setting where an error names it.
# en> setup-bronze = A bronze match for third place
setup-bronze = Partie um Platz 3

# A setting.
# en> setup-tables = Tables
setup-tables = Tische

# A setting.
# en> setup-starters = Who starts a match
setup-starters = Wer eine Partie beginnt

# A choice for that setting.
# en> setup-starters-lot = Lots are drawn
setup-starters-lot = Wird ausgelost

# A choice for that setting.
# en> setup-starters-planned = Printed in the protocol
setup-starters-planned = Steht im Protokoll

# A heading.
# en> setup-points = Points
setup-points = Punkte

# The points for it.
# en> setup-win = Win
setup-win = Sieg

# The points for it.
# en> setup-draw = Draw
setup-draw = Unentschieden

# The points for it.
# en> setup-loss = Loss
setup-loss = Niederlage

# A heading.
# en> setup-printing = On the sheets
setup-printing = Auf den Blättern

# A box to tick.
# en> setup-duplex = Print on both sides
setup-duplex = Beidseitig drucken

# A setting, where an error names it.
# en> setup-drinks = A word on drinks
setup-drinks = Ein Wort zu Getränken

# A box to tick.
# en> setup-no-drinks = For children: no word of drinks
setup-no-drinks = Für Kinder: kein Wort zu Getränken

# A box to tick.
# en> setup-own-languages = Choose a language or large print for each guest, in the list
setup-own-languages = In der Liste für jeden Gast Sprache oder Großdruck wählen

# A setting: where the QR code leads.
# en> setup-code = The QR code
setup-code = Der QR-Code

# A choice for that setting.
# en> setup-code-local = Opens the scorer on this computer
setup-code-local = Öffnet den Punktezähler auf diesem Computer

# A choice for that setting.
# en> setup-code-off = Is left out
setup-code-off = Wird weggelassen

# A choice for that setting.
# en> setup-code-site = Opens the scorer on a website, with no laptop
setup-code-site = Öffnet den Punktezähler im Web, ohne Laptop

# A choice for that setting.
# en> setup-code-url = Opens the scorer at an address of mine
setup-code-url = Öffnet den Punktezähler unter meiner Adresse

# A choice for that setting.
# en> setup-code-link = Opens another web page
setup-code-link = Öffnet eine andere Webseite

# Where the QR code leads.
# en> setup-address = Web address
setup-address = Webadresse

# A setting.
# en> setup-fonts = Fonts
setup-fonts = Schriften

# A button.
# en> setup-choose-font = Add a font …
setup-choose-font = Schrift hinzufügen …

# Beside that button.
# en> setup-font-hint = Only for letters that cannot be printed without.
setup-font-hint = Nur für Zeichen, die sich sonst nicht drucken lassen.

# A value, on a button that fixes a fault.
# en> setup-yes = yes
setup-yes = ja

# A value, on a button that fixes a fault.
# en> setup-no = no
setup-no = nein

# A number of shots, on a button that fixes a fault.
# en> setup-value-unlimited = unlimited
setup-value-unlimited = beliebig viele

# A setting is taken away, on a button that fixes a fault.
# en> setup-value-none = none
setup-value-none = keine

# A setting is put back, on a button that fixes a fault.
# en> setup-value-standard = as standard
setup-value-standard = Standard

# For a screen reader, before an error.
# en> setup-error = Error:
setup-error = Fehler:

# For a screen reader, before a warning.
# en> setup-warning = Warning:
setup-warning = Warnung:

# A link to the warnings.
# $count: how many
# en> setup-warning-count = { $count -> [one] { $count } warning *[other] { $count } warnings }
setup-warning-count =
    { $count ->
        [one] { $count } Warnung
       *[other] { $count } Warnungen
    }

# For a screen reader, over the pages.
# en> setup-preview = The pages to print
setup-preview = Die Seiten zum Drucken

# For a screen reader, on a page’s picture.
# $number: the page’s
# $count: how many there are
# en> setup-page = Page { $number } of { $count }
setup-page = Seite { $number } von { $count }

# The evening’s length, over the pages.
# $time: such as 1 h 30 min
# en> setup-about = about { $time }
setup-about = etwa { $time }

# Over the pages.
# en> setup-both-sides = on both sides
setup-both-sides = beidseitig

# Instead of the figures, over links to the errors.
# en> setup-not-ready = Fix this first
setup-not-ready = Behebe zuerst dies

# A link to an error that has no field.
# en> setup-see-top = See the top of the page
setup-see-top = Siehe oben auf der Seite

# Over the pages, while there is an error.
# en> setup-old = The pages as they were before the error
setup-old = Die Seiten, wie sie vor dem Fehler waren

# A button.
# en> setup-print = Print
setup-print = Drucken

# A button.
# en> setup-download = Download PDF
setup-download = PDF herunterladen

# A heading.
# en> setup-reprint = A new sheet for one player
setup-reprint = Ein neues Blatt für einen Spieler

# A button under that heading.
# en> setup-print-sheet = Print the sheet
setup-print-sheet = Blatt drucken

# Under that heading, when the players or the schedule have changed since the kit was printed.
# en> setup-reprint-disagrees = The evening has changed since you printed, so this sheet would not agree with the others. Print the changed sheets instead, or undo the change.
setup-reprint-disagrees = Das Turnier hat sich seit dem Drucken geändert, deshalb würde dieses Blatt nicht zu den anderen passen. Drucke stattdessen die geänderten Blätter, oder mache die Änderung rückgängig.

# The same, when only names have changed.
# en> setup-reprint-old-names = A name has changed since you printed, and other sheets still have the old one.
setup-reprint-old-names = Ein Name hat sich seit dem Drucken geändert, und auf anderen Blättern steht noch der alte.

# Over the pages, when the kit has been printed and then changed.
# $count: how many sheets
# en> setup-changes = { $count -> [one] { $count } sheet differs from what you printed *[other] { $count } sheets differ from what you printed }
setup-changes =
    { $count ->
        [one] { $count } Blatt hat sich seit dem Drucken geändert
       *[other] { $count } Blätter haben sich seit dem Drucken geändert
    }

# The same, when no printed sheet can be used.
# en> setup-changes-all = Every sheet differs from what you printed. Print the kit again, and throw the old one away.
setup-changes-all = Alle Blätter haben sich seit dem Drucken geändert. Drucke alles neu und wirf die alten weg.

# Unfolds a long list of the sheets that differ.
# en> setup-changes-which = Which sheets?
setup-changes-which = Welche Blätter?

# An item in that list, when only some of its sheets differ.
# $name: a player, or a part of the kit
# $numbers: one or more numbers, such as 2, 5
# en> setup-changes-numbered = { $name } (sheet { $numbers })
setup-changes-numbered = { $name } (Blatt { $numbers })

# After that list.
# en> setup-changes-replace = Throw away the old sheets that these replace.
setup-changes-replace = Wirf die alten Blätter weg, die ersetzt werden.

# Before a list of printed sheets that nothing replaces.
# en> setup-changes-discard = No longer needed:
setup-changes-discard = Nicht mehr nötig:

# A button.
# en> setup-changes-print = Print the changed sheets
setup-changes-print = Geänderte Blätter drucken

# What a change costs in paper.
# $count: how many sheets
# en> setup-to-reprint = { $count -> [one] { $count } new sheet *[other] { $count } new sheets }
setup-to-reprint =
    { $count ->
        [one] { $count } neues Blatt
       *[other] { $count } neue Blätter
    }

# The same, when it costs nothing.
# en> setup-nothing-to-reprint = No new sheets
setup-nothing-to-reprint = Keine neuen Blätter

# The heading of a question, when a guest is removed after the kit was printed.
# $name: a player
# en> setup-removal = { $name } is on the printed sheets
setup-removal = { $name } steht auf den gedruckten Blättern

# A button that answers the question.
# en> setup-removal-keep = Keep the printed sheets
setup-removal-keep = Gedruckte Blätter behalten

# On that button.
# $name: a player
# en> setup-removal-keep-about = { $name } is marked as absent. The others keep their letters and their schedule, and a newcomer can take the place.
setup-removal-keep-about = { $name } wird als abwesend markiert. Die anderen behalten ihre Buchstaben und ihren Spielplan, und ein neuer Gast kann den Platz übernehmen.

# The other button.
# en> setup-removal-anew = Draw anew
setup-removal-anew = Neu auslosen

# On that button.
# $name: a player
# en> setup-removal-anew-about = { $name } is removed, and the others get a new schedule.
setup-removal-anew-about = { $name } wird entfernt, und die anderen bekommen einen neuen Spielplan.

# After that, when the groups, the finals or the number of matches would change too.
# en> setup-removal-new-format = The format changes too.
setup-removal-new-format = Auch der Modus ändert sich.

# A button that leaves the guest in the list.
# en> setup-removal-cancel = Cancel
setup-removal-cancel = Abbrechen

# A button.
# en> setup-save = Save
setup-save = Speichern

# When nothing has been set.
# en> setup-ready = Ready to print. Choose actual size, on one side of the paper.
setup-ready = Druckfertig. Wähle tatsächliche Größe und einseitigen Druck.

# When there is nothing to save.
# $file: a file’s name
# en> setup-saved = Everything is saved in { $file }.
setup-saved = Alles ist in { $file } gespeichert.

# When there is something to save.
# en> setup-unsaved = Your changes are saved when you print.
setup-unsaved = Deine Änderungen werden beim Drucken gespeichert.

# A link to the reason.
# en> setup-not-saved = Nothing is saved: see the top of the page.
setup-not-saved = Nichts ist gespeichert: siehe oben auf der Seite.

# When another program has changed the settings.
# $file: a file’s name
# en> setup-changed = { $file }, or its guest list, has changed since this page read it.
setup-changed = { $file } oder die Gästeliste wurde geändert, seit diese Seite sie gelesen hat.

# After that.
# en> setup-changed-help = Nothing is saved until you have chosen.
setup-changed-help = Bis du gewählt hast, wird nichts gespeichert.

# A button.
# en> setup-merge = Add my changes to it
setup-merge = Meine Änderungen einarbeiten

# A button.
# en> setup-reload-instead = Read it, and drop my changes
setup-reload-instead = Neu einlesen und meine Änderungen verwerfen

# A button.
# en> setup-reload = Read it again
setup-reload = Neu einlesen

# When the settings cannot be read.
# $file: a file’s name
# en> setup-unreadable = { $file } cannot be read.
setup-unreadable = { $file } lässt sich nicht lesen.

# After that.
# en> setup-unreadable-help = It is left as it is. You can print from this page, but nothing is saved until the file is fixed.
setup-unreadable-help = Die Datei bleibt, wie sie ist. Du kannst von hier aus drucken, aber gespeichert wird erst, wenn sie korrigiert ist.

# When the program does not answer.
# en> setup-no-contact = No answer from the program. What you have typed is still here, and the page keeps trying.
setup-no-contact = Das Programm antwortet nicht. Deine Eingaben sind noch da, und die Seite versucht es weiter.

# When the program answers, but no longer knows this page's address.
# en> setup-restarted = The program has been started again, at a new address. What you have typed is still here.
setup-restarted = Das Programm wurde neu gestartet und hat eine neue Adresse. Deine Eingaben sind noch da.

# Over a field, when the program does not answer or has been started again.
# en> setup-new-address = To take it with you, paste the address that the program showed when it last started:
setup-new-address = Um sie mitzunehmen, füge die Adresse ein, die das Programm beim letzten Start angezeigt hat:

# A button beside that field. It opens the new address with all that was typed.
# en> setup-new-address-go = Continue there
setup-new-address-go = Dort weitermachen

# When that field holds something else.
# en> setup-new-address-wrong = Paste the whole new address.
setup-new-address-wrong = Füge die ganze neue Adresse ein.

# When a file did not arrive.
# en> setup-upload-failed = The file could not be read. Try again.
setup-upload-failed = Die Datei ließ sich nicht lesen. Versuche es noch einmal.

# When a file is over its limit.
# en> setup-too-large = The file is too large. Check that it is the right one.
setup-too-large = Die Datei ist zu groß. Prüfe, ob es die richtige ist.

# When a download did not arrive.
# en> setup-download-failed = The file could not be made. Try again.
setup-download-failed = Die Datei ließ sich nicht erstellen. Versuche es noch einmal.

# In a browser that runs no scripts.
# en> setup-no-script = This page needs JavaScript.
setup-no-script = Diese Seite braucht JavaScript.

# Under the heading, in a browser with no program behind it.
# en> setup-private = Nothing leaves this device. The kit is made here, in your browser.
setup-private = Nichts verlässt dieses Gerät. Die Unterlagen entstehen hier in deinem Browser.

# Over the page, while a file is dragged to it.
# en> setup-drop-in-browser = Drop a guest list, a logo, a font, saved settings or a translation
setup-drop-in-browser = Gästeliste, Logo, Schrift, gespeicherte Einstellungen oder Übersetzung hier ablegen

# When the program breaks down over a change.
# en> setup-failed = Something went wrong, but what you typed is still here. Undo your last change, or try again.
setup-failed = Etwas ist schiefgegangen, aber deine Eingaben sind noch da. Nimm die letzte Änderung zurück, oder versuche es noch einmal.

# When a font or the like cannot be fetched from the site.
# en> setup-part-unreachable = This needs a part of the page that could not be fetched. Check your connection; what you typed is still here.
setup-part-unreachable = Dafür fehlt ein Teil der Seite, der nicht geladen werden konnte. Prüfe die Verbindung; deine Eingaben sind noch da.

# After Print.
# en> setup-printing-dialog = Print at actual size. If no print dialog came up, open the PDF and print from there.
setup-printing-dialog = Drucke in tatsächlicher Größe. Falls kein Druckdialog erschienen ist, öffne das PDF und drucke von dort.

# After Print, in a browser that cannot print a PDF from a page.
# en> setup-printing-file = The PDF is among your downloads. Open it and print from there, at actual size. On a phone, Print may be under Share.
setup-printing-file = Das PDF liegt bei deinen Downloads. Öffne es und drucke es in tatsächlicher Größe. Auf dem Handy steht „Drucken“ oft unter „Teilen“.

# After a download from the site.
# en> setup-printing-nothing = Did no file come? A browser inside another app may ignore downloads. Open this page in your usual browser, from the app’s menu, and fill it in there.
setup-printing-nothing = Keine Datei bekommen? Ein Browser in einer anderen App ignoriert Downloads manchmal. Öffne diese Seite über das Menü der App in deinem gewohnten Browser und fülle sie dort aus.

# A button.
# en> setup-printing-open = Open the PDF
setup-printing-open = PDF öffnen

# A button.
# en> setup-close = Close
setup-close = Schließen

# Beside the button that adds a font, where a letter is missing.
# en> setup-font-in-browser = A web page cannot use this device’s fonts. Choose a .ttf or .otf file, or drop it here.
setup-font-in-browser = Eine Webseite kann die Schriften dieses Geräts nicht nutzen. Wähle eine Datei mit der Endung .ttf oder .otf, oder zieh sie hierher.

# Over the pages.
# en> setup-remembered = This browser remembers your settings.
setup-remembered = Dieser Browser merkt sich deine Einstellungen.

# Over the pages, when the browser stores nothing.
# en> setup-not-remembered = This browser does not remember your settings.
setup-not-remembered = Dieser Browser merkt sich deine Einstellungen nicht.

# At the top, when the browser stores nothing.
# en> setup-storage-refused = This browser will not store your settings, or has no room.
setup-storage-refused = Dieser Browser speichert deine Einstellungen nicht oder hat keinen Platz.

# After that.
# en> setup-storage-refused-help = You can print as usual, but save them as a file before you close the page.
setup-storage-refused-help = Du kannst wie gewohnt drucken. Speichere sie aber als Datei, bevor du die Seite schließt.

# When opened settings name other files.
# $count: how many
# $files: their names
# en> setup-missing = { $count -> [one] The settings need the file { $files }. *[other] The settings need the files { $files }. }
setup-missing =
    { $count ->
        [one] Die Einstellungen brauchen die Datei { $files }.
       *[other] Die Einstellungen brauchen die Dateien { $files }.
    }

# After that.
# $count: how many
# en> setup-missing-help = { $count -> [one] Choose it, or drop it on the page. *[other] Choose them, or drop them on the page. }
setup-missing-help =
    { $count ->
        [one] Wähle die Datei aus, oder zieh sie auf die Seite.
       *[other] Wähle die Dateien aus, oder zieh sie auf die Seite.
    }

# A choice for the QR code, on a website.
# en> setup-code-this-site = Opens this site’s scorer
setup-code-this-site = Öffnet den Punktezähler dieser Website

# A choice for the QR code, where the page has no address that a phone can reach.
# en> setup-code-no-address = None, for want of an address
setup-code-no-address = Keiner, da eine Adresse fehlt

# A heading.
# en> setup-keep-score = Keep score
setup-keep-score = Punkte zählen

# Under that heading.
# en> setup-code-leads-to-site = The paper is enough. But the printed QR code opens a scorer on the phone that scans it, and the scores stay on that phone.
setup-code-leads-to-site = Das Papier genügt. Der gedruckte QR-Code öffnet aber einen Punktezähler auf dem Handy, das ihn scannt, und die Ergebnisse bleiben auf diesem Handy.

# Under that heading, when the page is a file.
# en> setup-code-file-has-no-address = This page is a file, with no address for a QR code to lead to, so none is printed. The paper is enough, and this device can keep the score.
setup-code-file-has-no-address = Diese Seite ist eine Datei ohne Adresse, zu der ein QR-Code führen könnte, daher wird keiner gedruckt. Das Papier genügt, und dieses Gerät kann die Punkte zählen.

# Under that heading, when the page is at localhost.
# en> setup-code-only-this-computer = No phone can reach this page’s address, so no QR code is printed. The paper is enough, and this device can keep the score.
setup-code-only-this-computer = Kein Handy erreicht die Adresse dieser Seite, daher wird kein QR-Code gedruckt. Das Papier genügt, und dieses Gerät kann die Punkte zählen.

# Under that heading, when the settings are for a laptop’s scorer.
# en> setup-code-needs-program = These settings are for a scorer on a laptop. Only the program on that laptop can print its QR code, so none is printed here.
setup-code-needs-program = Diese Einstellungen gelten für einen Punktezähler auf einem Laptop. Nur das Programm dort kann seinen QR-Code drucken, daher fehlt er hier.

# Under that heading, when no code leads to a scorer.
# en> setup-code-no-scorer = The paper is enough, and this device can keep the score.
setup-code-no-scorer = Das Papier genügt, und dieses Gerät kann die Punkte zählen.

# A button.
# en> setup-keep-score-here = Keep score on this device
setup-keep-score-here = Punkte auf diesem Gerät zählen

# A link to the scorer’s list of evenings.
# en> setup-earlier-evenings = Earlier evenings
setup-earlier-evenings = Frühere Abende

# A heading.
# en> setup-keeping = Your settings
setup-keeping = Deine Einstellungen

# Under that heading.
# en> setup-keeping-lead = They stay in this browser until you start afresh.
setup-keeping-lead = Sie bleiben in diesem Browser, bis du neu beginnst.

# After that.
# en> setup-keeping-file = As a file, they can be opened another time or on another device.
setup-keeping-file = Als Datei lassen sie sich später oder auf einem anderen Gerät öffnen.

# A button over the pages, which saves them as a file.
# en> setup-save-settings = Save the settings
setup-save-settings = Einstellungen speichern

# A button.
# en> setup-save-file = Save as a file
setup-save-file = Als Datei speichern

# A button. It downloads the logo as the page has it, which may be a redrawn copy of the host's file.
# en> setup-save-logo = Save the logo
setup-save-logo = Logo speichern

# A button.
# en> setup-open-config = Open …
setup-open-config = Öffnen …

# Asked before saved settings are opened.
# en> setup-open-config-question = Replace the names and settings on this page with those in the file?
setup-open-config-question = Die Namen und Einstellungen auf dieser Seite durch die aus der Datei ersetzen?

# A button.
# en> setup-afresh = Start afresh
setup-afresh = Neu beginnen

# Asked before starting afresh.
# en> setup-afresh-question = Remove the names, settings and files from this page? Scores, changed words and translations are kept.
setup-afresh-question = Namen, Einstellungen und Dateien von dieser Seite entfernen? Ergebnisse, geänderte Texte und Übersetzungen bleiben erhalten.

# Under the button that saves the settings.
# $files: their names
# en> setup-companions = The saved file does not hold these, so keep them with it: { $files }
setup-companions = Die gespeicherte Datei enthält Folgendes nicht, bewahre es also mit ihr auf: { $files }

# A heading.
# en> setup-translating = Translations and templates
setup-translating = Übersetzungen und Vorlagen

# Under that heading.
# en> setup-translating-lead = To change a sentence or to translate, use the buttons over the pages. Here you can open a translation that somebody has sent you, or give the rules another structure with a template.
setup-translating-lead = Zum Ändern oder Übersetzen eines Satzes dienen die Schaltflächen über den Seiten. Hier kannst du eine erhaltene Übersetzung öffnen oder die Regeln mit einer Vorlage anders aufbauen.

# A button.
# en> setup-choose-wording = Choose a translation or template …
setup-choose-wording = Übersetzung oder Vorlage wählen …

# A button that downloads the template for the rules.
# en> setup-starter-template = Template
setup-starter-template = Vorlage

# A button over the pages, and the heading of the editor that it opens.
# en> setup-words-change = Change the words
setup-words-change = Text ändern

# The same, for translating.
# en> setup-words-translate = Translate
setup-words-translate = Übersetzen

# A button that closes the editor.
# en> setup-words-done = Done
setup-words-done = Fertig

# Over the menu of languages.
# en> setup-words-into = Translate into
setup-words-into = Übersetzen in

# In that menu, until a language is chosen.
# en> setup-words-choose = Choose a language
setup-words-choose = Sprache wählen

# Last in that menu, and the question that it leads to.
# en> setup-words-by-code = Another language, by its code …
setup-words-by-code = Eine andere Sprache, mit ihrem Code …

# Over the menu of sheets.
# en> setup-words-show = Show
setup-words-show = Anzeigen

# In that menu, and over each bar that shows how much is translated.
# $part: which it is
# en> setup-words-part = { $part -> [rules] The rule sheet [protocol] The protocol [player] A player’s sheet [host] The host’s page [finals] The finals [duel] The game for two [rest] Other sheets [kit] This kit [paper] All the paper *[scorer] The scorer }
setup-words-part =
    { $part ->
        [rules] Das Regelblatt
        [protocol] Das Protokoll
        [player] Ein Spielblatt
        [host] Das Blatt für den Gastgeber
        [finals] Die Finalrunde
        [duel] Das Spiel zu zweit
        [rest] Andere Blätter
        [kit] Diese Unterlagen
        [paper] Alle Blätter
       *[scorer] Der Punktezähler
    }

# How much is translated.
# $translated: how many sentences
# $total: how many there are in all
# en> setup-words-count = { $translated } of { $total }
setup-words-count = { $translated } von { $total }

# Over the sentences, with the program.
# $file: such as locales/sv.ftl
# en> setup-words-saved = Saved as you type, in { $file }.
setup-words-saved = Wird beim Tippen in { $file } gespeichert.

# The same, in a browser alone.
# en> setup-words-kept = Kept in this browser as you type.
setup-words-kept = Wird beim Tippen in diesem Browser gespeichert.

# The same, where the browser stores nothing.
# en> setup-words-not-kept = This browser keeps nothing. Download the file before you leave.
setup-words-not-kept = Dieser Browser speichert nichts. Lade die Datei herunter, bevor du gehst.

# A button beside that.
# en> setup-words-download = Download
setup-words-download = Herunterladen

# In place of the page, for texts that are not in this kit.
# en> setup-words-no-page = These texts are not on this kit’s sheets.
setup-words-no-page = Diese Texte stehen nicht in diesen Unterlagen.

# Under the sentences.
# en> setup-words-keys = Click a sentence on the page to go to its field. Enter goes to the next.
setup-words-keys = Ein Klick auf einen Satz führt zu seinem Feld, die Eingabetaste zum nächsten.

# Names a field to those who cannot see it.
# $number: its place in the list
# en> setup-words-sentence = Text { $number }
# same
setup-words-sentence = Text { $number }

# Beside the form, of those for different numbers, that this kit prints.
# en> setup-words-in-use = in this kit
setup-words-in-use = gilt jetzt

# Over a text that is edited as it stands in the file.
# en> setup-words-intricate = Too intricate for fields, so shown as it stands in the file:
setup-words-intricate = Zu verschachtelt für Felder, daher so gezeigt, wie es in der Datei steht:

# A button beside a sentence.
# en> setup-words-remove = Remove
setup-words-remove = Entfernen

# A button beside a sentence that is changed or removed.
# en> setup-words-put-back = Put back
setup-words-put-back = Wiederherstellen

# A button beside a sentence that is not translated.
# en> setup-words-copy = Copy the original
setup-words-copy = Original übernehmen

# Names the buttons under the list to those who cannot see them.
# en> setup-words-tools = Tools for this text
setup-words-tools = Werkzeuge für diesen Text

# One of those buttons.
# en> setup-words-bold = Bold
setup-words-bold = Fett

# One of those buttons.
# en> setup-words-italic = Italic
setup-words-italic = Kursiv

# One of those buttons.
# $name: what a variable is called
# en> setup-words-insert = Insert: { $name }
setup-words-insert = Einfügen: { $name }

# A number that is spelt out.
# $name: what the variable is called
# en> setup-words-in-words = { $name }, in words
setup-words-in-words = { $name }, in Worten

# Under a sentence.
# en> setup-words-removed = Removed, and not printed.
setup-words-removed = Entfernt, wird nicht gedruckt.

# Under a sentence with a field for each form.
# en> setup-words-empty-form = An empty field prints as the original.
setup-words-empty-form = Ein leeres Feld wird wie das Original gedruckt.

# Under a sentence.
# $name: what a variable is called
# en> setup-words-lost = The piece “{ $name }” is missing. Insert it with its button below, so that the text follows the evening.
setup-words-lost = Der Baustein „{ $name }“ fehlt. Füge ihn mit seiner Schaltfläche unten ein, damit der Text zum Abend passt.

# Under a sentence.
# en> setup-words-too-long = This is too long for its place, and is cut short.
setup-words-too-long = Der Text ist zu lang für seinen Platz und wird gekürzt.

# Under a sentence.
# en> setup-words-long-rules = The rules now take more than one page.
setup-words-long-rules = Die Regeln brauchen jetzt mehr als eine Seite.

# Under a sentence.
# en> setup-words-outdated = The original has changed since this was written.
setup-words-outdated = Das Original hat sich seitdem geändert.

# Under a sentence, before the reason.
# en> setup-words-refused = Not saved.
setup-words-refused = Nicht gespeichert.

# What a variable is called, beside its value in a field.
# $name: its name in this file
# en> setup-words-piece = { $name -> [address] address [cell] square [column] column [columns] columns [count] how many [day] day [draw] points for a draw [entries] entries [entry] entry [finalists] finalists [first] first [fraction] decimals [group] group [groups] groups [hit] letter for a hit [hit-cell] square hit [last] last [last-cell] last square [least] least [lengths] lengths [letter] letter [limit] limit [loss] points for a loss [matches] matches [miss] letter for a miss [miss-cell] square missed [month] month [most] most [name] name [names] names [number] number [numbers] numbers [other] the other [others] the others [page] page [pages] pages [place] place [played] played [player-a] first player [player-b] second player [players] players [points] points [round] round [rows] rows [second] second [seed] seed [shots] shots [table] table [tables] tables [targets] targets [title] title [total] in all [when] when [whole] whole number [win] points for a win [year] year *[unnamed] { $name } }
setup-words-piece =
    { $name ->
        [address] Adresse
        [cell] Feld
        [column] Spalte
        [columns] Spalten
        [count] Anzahl
        [day] Tag
        [draw] Punkte für ein Unentschieden
        [entries] Einträge
        [entry] Eintrag
        [finalists] in der Finalrunde
        [first] erste
        [fraction] Nachkommastellen
        [group] Gruppe
        [groups] Gruppen
        [hit] Zeichen für Treffer
        [hit-cell] Trefferfeld
        [last] letzte
        [last-cell] letztes Feld
        [least] mindestens
        [lengths] Längen
        [letter] Buchstabe
        [limit] Grenze
        [loss] Punkte für eine Niederlage
        [matches] Partien
        [miss] Zeichen für Wasser
        [miss-cell] Wasserfeld
        [month] Monat
        [most] höchstens
        [name] Name
        [names] Namen
        [number] Nummer
        [numbers] Nummern
        [other] der andere
        [others] die anderen
        [page] Seite
        [pages] Seiten
        [place] Platz
        [played] gespielt
        [player-a] erste Person
        [player-b] zweite Person
        [players] Mitspielende
        [points] Punkte
        [round] Runde
        [rows] Zeilen
        [second] zweite
        [seed] Setzplatz
        [shots] Schüsse
        [table] Tisch
        [tables] Tische
        [targets] Ziele
        [title] Titel
        [total] insgesamt
        [when] wann
        [whole] ganze Zahl
        [win] Punkte für einen Sieg
        [year] Jahr
       *[unnamed] { $name }
    }

# A link at the foot of the page.
# en> setup-licences = Licences for the fonts and the program
setup-licences = Lizenzen der Schriften und des Programms

# While the page is fetched. This message, and those after it, must be plain text on one line.
# en> setup-shell-heading = Battleships
setup-shell-heading = Schiffe versenken

# Under that.
# en> setup-shell-loading = Getting the page ready …
setup-shell-loading = Die Seite wird vorbereitet …

# When it cannot be fetched.
# en> setup-shell-unreachable = The page could not be loaded. Check your connection, and try again.
setup-shell-unreachable = Die Seite konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.

# When the browser is too old or too locked down.
# en> setup-shell-unsupported = This browser cannot run the page, which needs WebAssembly. Update it, or open the page in another one.
setup-shell-unsupported = Dieser Browser kann die Seite nicht ausführen, denn sie braucht WebAssembly. Aktualisiere ihn, oder öffne die Seite in einem anderen.

# When the browser runs no scripts.
# en> setup-shell-no-script = This page needs JavaScript. If you are looking at a preview of a file, save it and open it in a browser.
setup-shell-no-script = Diese Seite braucht JavaScript. Falls du die Vorschau einer Datei siehst, speichere sie und öffne sie in einem Browser.

# When the page fails as it starts.
# en> setup-shell-crashed = The page failed as it started. If it does so again, your stored settings may be the cause.
setup-shell-crashed = Die Seite ist beim Start abgestürzt. Passiert das wieder, kann es an deinen gespeicherten Einstellungen liegen.

# A button below that.
# en> setup-shell-afresh = Remove them and start afresh
setup-shell-afresh = Einstellungen entfernen und neu beginnen

# A heading.
# en> setup-scoring-heading = Keep score on the guests’ phones
setup-scoring-heading = Punkte auf den Handys der Gäste zählen

# Before the scorer is started.
# en> setup-scoring-lead = The paper is enough. But with the scorer running, guests on your Wi-Fi can enter their results and follow the standings.
setup-scoring-lead = Das Papier genügt. Läuft aber der Punktezähler, können die Gäste in deinem WLAN ihre Ergebnisse eintragen und die Tabelle verfolgen.

# A button.
# en> setup-scoring-start = Start the scorer
setup-scoring-start = Punktezähler starten

# A button that starts the scorer with no phones let in.
# en> setup-scoring-here = Only on this computer
setup-scoring-here = Nur auf diesem Computer

# A button that starts the scorer on the network, after it has run on this computer only.
# en> setup-scoring-for-phones = Let the guests’ phones in
setup-scoring-for-phones = Die Handys der Gäste zulassen

# A button that starts the scorer when there are scores.
# en> setup-scoring-resume = Go on keeping score
setup-scoring-resume = Weiterzählen

# A button, when the scorer runs with older settings.
# en> setup-scoring-restart = Restart with the changes
setup-scoring-restart = Mit den Änderungen neu starten

# A button that starts the scorer with changed settings.
# en> setup-scoring-keep = Start and keep the scores
setup-scoring-keep = Starten und Ergebnisse behalten

# A button that starts the scorer on a new evening.
# en> setup-scoring-afresh = Set the scores aside and start afresh
setup-scoring-afresh = Ergebnisse beiseitelegen und neu beginnen

# Asked before that is done.
# en> setup-scoring-afresh-question = Start a new evening, with no scores? The earlier ones are kept in a file of their own.
setup-scoring-afresh-question = Einen neuen Abend ohne Ergebnisse beginnen? Die bisherigen bleiben in einer eigenen Datei erhalten.

# Asked when the stored scores are from an evening with another title or date.
# en> setup-scoring-which-evening = Is this a new evening?
setup-scoring-which-evening = Ist das ein neuer Abend?

# The button that answers yes.
# en> setup-scoring-new-evening = Yes, start a new evening
setup-scoring-new-evening = Ja, neuen Abend beginnen

# The button that answers no.
# en> setup-scoring-same-evening = No, keep the scores
setup-scoring-same-evening = Nein, Ergebnisse behalten

# A button that starts the scorer although the players or the matches are not those that were printed.
# en> setup-scoring-anyway = Start anyway
setup-scoring-anyway = Trotzdem starten

# Under an earlier evening's title on the setup page.
# $time: when its first score was entered, such as 2027-01-15 19:04
# en> setup-scoring-played = Played { $time }.
setup-scoring-played = Gespielt: { $time }.

# A button.
# en> setup-scoring-stop = Stop the scorer
setup-scoring-stop = Punktezähler anhalten

# When phones are let in.
# en> setup-scoring-running = The scorer is running.
setup-scoring-running = Der Punktezähler läuft.

# When no phones are let in.
# en> setup-scoring-running-here = The scorer is running, on this computer only.
setup-scoring-running-here = Der Punktezähler läuft, aber nur auf diesem Computer.

# After “The scorer is running.”
# en> setup-scoring-no-phone = No phone has reached it yet. Try with your own.
setup-scoring-no-phone = Noch hat ihn kein Handy erreicht. Versuche es mit deinem.

# After “The scorer is running.”
# $count: how many, 1 or more
# en> setup-scoring-phones = { $count -> [one] One phone has reached it. *[other] { $count } phones have reached it. }
setup-scoring-phones =
    { $count ->
        [one] Ein Handy hat ihn erreicht.
       *[other] { $count } Handys haben ihn erreicht.
    }

# For a screen reader, on the QR code.
# en> setup-scoring-code = QR code that leads to the scorer
setup-scoring-code = QR-Code, der zum Punktezähler führt

# Beside the QR code.
# en> setup-scoring-scan = Guests scan this code.
setup-scoring-scan = Die Gäste scannen diesen Code.

# The same, when the protocol has a code too.
# en> setup-scoring-scan-either = Guests scan this code, or the one on the protocol.
setup-scoring-scan-either = Die Gäste scannen diesen Code oder den auf dem Protokoll.

# After that.
# en> setup-scoring-stay-awake = Keep the computer awake.
setup-scoring-stay-awake = Der Computer darf nicht in den Ruhezustand gehen.

# A link.
# en> setup-scoring-open = Open the scorer in a new tab
setup-scoring-open = Punktezähler in neuem Tab öffnen

# When the settings have changed since the scorer was started.
# en> setup-scoring-outdated = The scorer does not have your latest changes.
setup-scoring-outdated = Der Punktezähler kennt deine letzten Änderungen nicht.

# When the stored scores still fit the settings.
# en> setup-scoring-carried = The evening has changed since the scores were entered, but they still fit.
setup-scoring-carried = Der Abend wurde geändert, seit die Ergebnisse eingetragen wurden, aber sie passen noch.

# When they do not.
# en> setup-scoring-lost = The scores that have been entered do not fit these settings. Change the settings back to play on, or set the scores aside. Nothing is deleted.
setup-scoring-lost = Die eingetragenen Ergebnisse passen nicht zu diesen Einstellungen. Nimm die Änderungen zurück, um weiterzuspielen, oder leg die Ergebnisse beiseite. Nichts wird gelöscht.

# Beside the pages, before such a change is saved.
# en> setup-scoring-danger = The scores that have been entered would not survive this change, so it is not saved yet.
setup-scoring-danger = Die eingetragenen Ergebnisse würden diese Änderung nicht überstehen, daher ist sie noch nicht gespeichert.

# A box to tick, under that.
# en> setup-scoring-despite = Let it be saved all the same
setup-scoring-despite = Trotzdem speichern

# A button, under that.
# en> setup-scoring-take-back = Take back my changes
setup-scoring-take-back = Meine Änderungen zurücknehmen

# Over a list, when no phone has come for a while.
# en> setup-scoring-help = If a phone cannot get in
setup-scoring-help = Wenn ein Handy keine Verbindung bekommt

# In that list.
# en> setup-scoring-help-code = Scan the code on this screen. Some phones cannot find the address in the printed one.
setup-scoring-help-code = Scanne den Code auf diesem Bildschirm. Manche Handys finden die Adresse im gedruckten nicht.

# In that list.
# en> setup-scoring-help-wifi = Put the phone on the same Wi-Fi as this computer, with no VPN. Guest networks often keep devices apart: use the main network, or a phone’s hotspot.
setup-scoring-help-wifi = Verbinde das Handy mit demselben WLAN wie diesen Computer, ohne VPN. Gastnetze trennen die Geräte oft voneinander: Nimm das Hauptnetz oder den Hotspot eines Handys.

# In that list.
# en> setup-scoring-help-firewall = Allow sankaskepp if the computer’s firewall asks. On Windows, also make the Wi-Fi a private network, in its properties in Settings.
setup-scoring-help-firewall = Lass sankaskepp zu, wenn die Firewall des Computers fragt. Mach unter Windows außerdem das WLAN zu einem privaten Netzwerk: in den Einstellungen unter seinen Eigenschaften.

# Advice when no phone has reached the scorer. Use Android's own name for the permission.
# en> setup-scoring-help-nearby = If an Android phone asks about “Nearby devices”, allow it. If it was refused, allow it among the browser’s permissions in Settings.
setup-scoring-help-nearby = Fragt ein Android-Handy nach „Geräte in der Nähe“, erlaube es. Wurde es abgelehnt, erlaube es in den Einstellungen bei den Berechtigungen des Browsers.

# The same, and where the code leads to the site.
# en> setup-scoring-help-camera = On an iPhone, scan with the Camera app. The code scanner in Control Centre has a browser of its own, which closes when you leave it.
setup-scoring-help-camera = Scanne auf dem iPhone mit der Kamera-App. Der Codescanner im Kontrollzentrum hat einen eigenen Browser, der sich beim Verlassen schließt.

# In that list.
# en> setup-scoring-help-paper = If nothing helps, play on: the paper is all that you need.
setup-scoring-help-paper = Wenn nichts hilft, spielt weiter: Mehr als das Papier braucht ihr nicht.

# A heading.
# en> setup-scoring-results = Results and diplomas
setup-scoring-results = Ergebnisse und Urkunden

# While there are no scores.
# en> setup-scoring-results-later = The scorer’s results and diplomas will be here. For an evening on paper, there are diplomas to fill in by hand.
setup-scoring-results-later = Hier erscheinen die Ergebnisse und Urkunden des Punktezählers. Für einen Abend auf Papier gibt es Urkunden zum Ausfüllen von Hand.

# A button.
# en> setup-scoring-blank-diplomas = Print diplomas to fill in
setup-scoring-blank-diplomas = Urkunden zum Ausfüllen drucken

# While the evening goes on.
# $count: how many, 1 or more
# en> setup-scoring-remaining = { $count -> [one] One match remains. The diplomas come when it has been played. *[other] { $count } matches remain. The diplomas come when they have been played. }
setup-scoring-remaining =
    { $count ->
        [one] Eine Partie steht noch aus. Die Urkunden kommen, sobald sie gespielt ist.
       *[other] { $count } Partien stehen noch aus. Die Urkunden kommen, sobald sie gespielt sind.
    }

# When it is over.
# en> setup-scoring-finished = The evening is over, and the diplomas are ready with the results.
setup-scoring-finished = Der Abend ist zu Ende, und die Urkunden liegen mit den Ergebnissen bereit.

# A button.
# en> setup-scoring-results-pdf = Results (PDF)
setup-scoring-results-pdf = Ergebnisse (PDF)

# A button.
# en> setup-scoring-results-csv = Spreadsheet (CSV)
setup-scoring-results-csv = Tabelle (CSV)
