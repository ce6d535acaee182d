### The kit and the scorer in Norwegian Bokmål, model-translated from English and Swedish.
###
### Translate the text after each = sign. Leave the ids, the $variables and the [forms] as they are,
### and the comments too: the one with a > keeps the source, so that a change in it can be reported.
### `sankaskepp lang check nb` says what is left, and `sankaskepp build --lang nb` prints the kit.
###
### Where a text depends on a number, it has a line for each of this language's forms, with a * before the last:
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

### ======================
### PART 1 OF 3: THE PAPER
### ======================
### With this part done, everything that is printed is in your language.

## Words used everywhere

# The name of the game: on every sheet, and the title where the host has set none.
# en> game-name = Battleships
game-name = Slagskip

# The letter that a player writes in the search grid for a hit. Not the same as for a miss.
# en> mark-hit = H
mark-hit = T

# The letter that a player writes in the search grid for a miss.
# en> mark-miss = M
mark-miss = B

# A small number in running text, for WORDS.
# $number: from 0 to 20
# en> number-word = { $number -> [1] one [2] two [3] three [4] four [5] five [6] six [7] seven [8] eight [9] nine [10] ten [11] eleven [12] twelve *[other] { $number } }
number-word =
    { $number ->
        [1] ett
        [2] to
        [3] tre
        [4] fire
        [5] fem
        [6] seks
        [7] sju
        [8] åtte
        [9] ni
        [10] ti
        [11] elleve
        [12] tolv
       *[other] { $number }
    }

# The date of the evening, at the head of the sheets and on the diplomas.
# $day: from 1 to 31
# $month: from 1 to 12
# $year: in four digits
# en> date = { $day } { $month -> [1] January [2] February [3] March [4] April [5] May [6] June [7] July [8] August [9] September [10] October [11] November *[12] December } { $year }
date =
    { $day }. { $month ->
        [1] januar
        [2] februar
        [3] mars
        [4] april
        [5] mai
        [6] juni
        [7] juli
        [8] august
        [9] september
        [10] oktober
        [11] november
       *[12] desember
    } { $year }

# Several names, as when a place is shared.
# $others: all names but the last, with commas between
# $last: the last name
# en> name-list = { $others } and { $last }
name-list = { $others } og { $last }

# Stands for a player whose name is not known.
# $letter: the player's letter
# en> unnamed-player = Player { $letter }
unnamed-player = Spiller { $letter }

# A match, as a heading on the player sheets and in the scorer.
# $number: its number in the protocol
# en> match-number = Match { $number }
match-number = Kamp { $number }

# Where a match is played when there are several tables: on the player sheets and in the scorer.
# $round: the round's number
# $table: the table's number
# en> match-place = Round { $round }, table { $table }
match-place = Runde { $round }, bord { $table }

# Between two opponents, on the player sheets and in the scorer. It is also a heading in the standings
# and the spreadsheet, for the hits against a player, so choose a word that does for both.
# en> match-against = against
match-against = mot

# In the line of facts under the rule sheet's title.
# en> fact-players = { $players -> [one] { $players } player *[other] { $players } players }
fact-players =
    { $players ->
        [one] { $players } spiller
       *[other] { $players } spillere
    }

# In the line of facts under the rule sheet's title.
# en> fact-matches = { $matches -> [one] { $matches } match *[other] { $matches } matches }
fact-matches =
    { $matches ->
        [one] { $matches } kamp
       *[other] { $matches } kamper
    }

# In the line of facts under the rule sheet's title, where there are groups.
# en> fact-groups = { $groups -> [one] { $groups } group *[other] { $groups } groups }
fact-groups =
    { $groups ->
        [one] { $groups } gruppe
       *[other] { $groups } grupper
    }

# In the line of facts under the rule sheet's title, where everybody plays a fixed number of matches.
# $count: how many
# en> fact-matches-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
fact-matches-each =
    { $count ->
        [one] { $count } kamp hver
       *[other] { $count } kamper hver
    }

# In the line of facts under the rule sheet's title, where there are finals.
# en> fact-finalists = { $finalists } finalists
fact-finalists = { $finalists } til sluttspill

# In the line of facts under the rule sheet's title.
# en> fact-grid = { $columns } × { $rows } grid
fact-grid = { $columns } × { $rows } ruter

# In the line of facts under the rule sheet's title.
# en> fact-targets = { $targets -> [one] { $targets } target *[other] { $targets } targets }
fact-targets =
    { $targets ->
        [one] { $targets } mål
       *[other] { $targets } mål
    }

# In the line of facts under the rule sheet's title, where there are ships.
# $count: how many each player has
# en> fact-ships = { $count -> [one] { $count } ship *[other] { $count } ships }
fact-ships =
    { $count ->
        [one] { $count } skip
       *[other] { $count } skip
    }

# In the line of facts under the rule sheet's title.
# en> fact-shots = { $shots -> [one] { $shots } shot each *[other] { $shots } shots each }
fact-shots =
    { $shots ->
        [one] { $shots } skudd hver
       *[other] { $shots } skudd hver
    }

# In the line of facts under the rule sheet's title, where the shots never run out.
# en> fact-shots-unlimited = no limit on shots
fact-shots-unlimited = ubegrenset antall skudd

# At the foot of a page, where a part of the kit has several.
# $page: this page's number
# $pages: how many the part has
# en> page-number = Page { $page } of { $pages }
page-number = Side { $page } av { $pages }

# Describes the host's logo to those who cannot see it.
# en> logo-figure = The host’s logo
logo-figure = Vertens logo

# On the empty back of a sheet, when the kit is printed on both sides.
# en> page-blank = This page is meant to be blank.
page-blank = Denne siden skal være tom.

# The title of the whole kit in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> kit-title = { $title }: tournament kit
kit-title = { $title }: regler, protokoll og spillerark

## The rule sheet. Here, and only here, **two stars** make text bold and *one star* makes it italic.

# Above the rule sheet's title, and its bookmark.
# en> rules-title = Rules
rules-title = Spilleregler

# The opening paragraph.
# en> rules-lead = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. All you need is your own sheet and a pen.
rules-lead = Gjem målene dine, si en rute etter tur og prøv å treffe flere enn motstanderen. Alle møter alle én gang. Du trenger bare ditt eget ark og en penn.

# The opening paragraph, when the targets are glasses on a set.
# en> rules-lead-glasses = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. You need your own sheet, a pen and a set with empty glasses.
rules-lead-glasses = Gjem målene dine, si en rute etter tur og prøv å treffe flere enn motstanderen. Alle møter alle én gang. Du trenger ditt eget ark, en penn og et spillebrett med tomme glass.

# With groups, finals, ships, a book or a fixed number of matches, the opening paragraph is put
# together from the sentences that follow. This is the first.
# en> rules-lead-aim = Hide your targets, call squares in turn and try to hit more than your opponent does.
rules-lead-aim = Gjem målene dine, si en rute etter tur og prøv å treffe flere enn motstanderen.

# Its first sentence, where there are ships.
# en> rules-lead-aim-ships = Hide your fleet, call squares in turn and try to sink your opponent’s ships.
rules-lead-aim-ships = Gjem flåten din, si en rute etter tur og prøv å senke motstanderens skip.

# Its second sentence, where there are no groups.
# en> rules-lead-everyone = Everyone meets everyone once.
rules-lead-everyone = Alle møter alle én gang.

# Its second sentence, where there are groups.
# en> rules-lead-group = You meet everyone in your group once.
rules-lead-group = Du møter alle i gruppen din én gang.

# Its second sentence, where everybody plays a fixed number of matches.
# $count: how many
# en> rules-lead-matches = { $count -> [one] Everyone plays one match. *[other] Everyone plays { WORDS($count) } matches. }
rules-lead-matches =
    { $count ->
        [one] Alle spiller én kamp.
       *[other] Alle spiller { WORDS($count) } kamper.
    }

# The same, where there are groups too.
# $count: how many
# en> rules-lead-group-matches = { $count -> [one] You play one match in your group. *[other] You play { WORDS($count) } matches in your group. }
rules-lead-group-matches =
    { $count ->
        [one] Du spiller én kamp i gruppen din.
       *[other] Du spiller { WORDS($count) } kamper i gruppen din.
    }

# Its next sentence, where there are finals.
# en> rules-lead-finals = { $finalists -> [2] Then the best two meet in a final. *[other] Then come the finals. }
rules-lead-finals =
    { $finalists ->
        [2] Så møtes de to beste i en finale.
       *[other] Så venter sluttspillet.
    }

# Its last sentence.
# en> rules-lead-needs = All you need is your own sheet and a pen.
rules-lead-needs = Du trenger bare ditt eget ark og en penn.

# Its last sentence, when the targets are glasses on a set.
# en> rules-lead-needs-glasses = You need your own sheet, a pen and a set with empty glasses.
rules-lead-needs-glasses = Du trenger ditt eget ark, en penn og et spillebrett med tomme glass.

# Heading over steps 1 to 3.
# en> rules-before = Before each match
rules-before = Før hver kamp

# Step 1.
# en> rules-grids = **Take two empty grids:** your *own grid* for your targets, and a *search grid* for your shots.
rules-grids = **Ta to tomme rutenett:** et *eget rutenett* til målene dine og et *søkerutenett* til skuddene.

# Step 1, where there are ships.
# en> rules-grids-ships = **Take two empty grids:** your *own grid* for your ships, and a *search grid* for your shots.
rules-grids-ships = **Ta to tomme rutenett:** et *eget rutenett* til skipene dine og et *søkerutenett* til skuddene.

# Step 1, when the targets are glasses on a set.
# en> rules-grids-glasses = **Take a fresh search grid.** Set up and screen the set as its own manual says.
rules-grids-glasses = **Ta et nytt søkerutenett.** Sett opp og skjerm brettet slik bruksanvisningen sier.

# Step 2.
# en> rules-hide = { $targets -> [one] **Hide one target:** ring a square in your own grid. *[other] **Hide { WORDS($targets) } targets:** ring { WORDS($targets) } squares in your own grid. Targets may touch. }
rules-hide =
    { $targets ->
        [one] **Gjem ett mål:** Sett ring i en rute i ditt eget rutenett.
       *[other] **Gjem { WORDS($targets) } mål:** Sett ringer i ditt eget rutenett. De kan ligge inntil hverandre.
    }

# Step 2, when the targets are glasses on a set.
# en> rules-hide-glasses = { $targets -> [one] **Hide one target:** an empty glass on one of the set’s squares. *[other] **Hide { WORDS($targets) } targets:** empty glasses, each on a square of its own. They may touch, if the manual allows. }
rules-hide-glasses =
    { $targets ->
        [one] **Gjem ett mål:** et tomt glass i en av rutene på brettet.
       *[other] **Gjem { WORDS($targets) } mål:** tomme glass i hver sin rute. De kan stå inntil hverandre hvis bruksanvisningen tillater det.
    }

# Step 2, where there are ships.
# en> rules-hide-ships = **Draw the fleet** in your own grid, each ship along a row or a column. Ships may touch, but not overlap.
rules-hide-ships = **Tegn inn flåten** i ditt eget rutenett, vannrett eller loddrett. Skipene kan ligge inntil, men ikke oppå hverandre.

# Step 2, where the ships are glasses on a set.
# en> rules-hide-ships-glasses = **Set out the fleet:** each ship is a straight line of empty glasses, along a row or a column. Ships may touch, if the manual allows.
rules-hide-ships-glasses = **Sett ut flåten:** Hvert skip er en vannrett eller loddrett rekke tomme glass. Skipene kan stå inntil hverandre hvis bruksanvisningen tillater det.

# The rest of step 2.
# $cell: a coordinate such as B3
# en> rules-coordinates = Write down each coordinate, such as { $cell }. Check that you both have as many. From then on they stay put.
rules-coordinates = Skriv ned hver koordinat, for eksempel { $cell }. Sjekk at dere har like mange mål. Så ligger de fast.

# The rest of step 2, where there are ships.
# $place: a ship's two ends, such as D2–E2
# en> rules-coordinates-ships = Write down where each lies, such as { $place }. From then on they stay put.
rules-coordinates-ships = Skriv ned hvor de ligger, for eksempel { $place }. Så ligger de fast.

# Beside the figure of the fleet.
# $count: how many ships
# $lengths: a list such as 4, 3 and 2
# en> rules-fleet = { $count -> [one] **The fleet** is one ship of length { $lengths }. Each of its squares is a target. *[other] **The fleet** is { WORDS($count) } ships of lengths { $lengths }. Each square of a ship is a target. }
rules-fleet =
    { $count ->
        [one] **Flåten** er ett skip med lengde { $lengths }. Hver rute i det er et mål.
       *[other] **Flåten** er { WORDS($count) } skip med lengdene { $lengths }. Hver rute i et skip er et mål.
    }

# Describes the figure of the fleet to those who cannot see it.
# $lengths: a list such as 4, 3 and 2
# en> rules-fleet-figure = The fleet, with a row of squares for each ship: { $lengths }.
rules-fleet-figure = Flåten, med en rad ruter for hvert skip: { $lengths }.

# Step 3, when the starter is settled at the table.
# en> rules-starter-lot = **Draw lots for who starts.** In later matches, swap instead if you can: if you started last time you now go second, and the other way round.
rules-starter-lot = **Trekk lodd om hvem som starter.** I senere kamper bytter dere heller, hvis det går: Startet du forrige gang, skyter du nå sist, og omvendt.

# Step 3, when the kit says who starts.
# en> rules-starter-planned = **See who starts.** It is printed on your sheet and in the protocol.
rules-starter-planned = **Se hvem som starter.** Det står på arket ditt og i protokollen.

# Heading over steps 4 to 6.
# en> rules-during = Open fire
rules-during = Fyr løs

# Step 4.
# en> rules-call = **Take turns to fire.** You fire by calling a new square. A hit earns no extra shot.
rules-call = **Bytt på å skyte.** Du skyter ved å si en ny rute. Treff gir ikke ekstraskudd.

# Step 5.
# en> rules-answer = **When your opponent fires,** answer “hit” or “miss”. A target that is hit is out.
rules-answer = **Når motstanderen skyter,** svarer du «treff» eller «bom». Et mål som er truffet, er ute.

# The rest of step 5.
# en> rules-answer-mark = Mark the shot in your own grid.
rules-answer-mark = Merk av skuddet i ditt eget rutenett.

# The same, when the targets are glasses on a set.
# en> rules-answer-glasses = Take its glass off the set.
rules-answer-glasses = Ta glasset av brettet.

# The end of step 5, where there are ships.
# en> rules-answer-sunk = Say **“sunk”** when a ship’s last square is hit.
rules-answer-sunk = Si **«senket»** når hele skipet er truffet.

# Step 6.
# en> rules-note = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss. Then tick off one of your shots.
rules-note = **Når du selv skyter,** noterer du svaret i søkerutenettet: **{ $hit }** for treff, **{ $miss }** for bom. Kryss av ett av skuddene dine.

# Step 6, where the shots never run out.
# en> rules-note-unlimited = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss.
rules-note-unlimited = **Når du selv skyter,** noterer du svaret i søkerutenettet: **{ $hit }** for treff, **{ $miss }** for bom.

# Heading over steps 7 to 9.
# en> rules-end = When the match ends
rules-end = Når kampen er slutt

# Step 7.
# en> rules-stop = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if one of you has hit every target. }
rules-stop =
    { $shots ->
        [one] **Stopp etter ett skudd hver.**
       *[other] **Stopp etter { WORDS($shots) } skudd hver,** eller før hvis en av dere har truffet alle målene.
    }

# Step 7, where there are ships.
# en> rules-stop-ships = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if a whole fleet is sunk. }
rules-stop-ships =
    { $shots ->
        [one] **Stopp etter ett skudd hver.**
       *[other] **Stopp etter { WORDS($shots) } skudd hver,** eller før hvis en hel flåte er senket.
    }

# Step 7, where the shots never run out.
# en> rules-stop-unlimited = **Play on until one of you has hit every target.**
rules-stop-unlimited = **Spill til en av dere har truffet alle målene.**

# The same, where there are ships.
# en> rules-stop-ships-unlimited = **Play on until a whole fleet is sunk.**
rules-stop-ships-unlimited = **Spill til en hel flåte er senket.**

# Step 8.
# en> rules-equal-shots = **You both get as many shots.** So if the starter hits the last target, the second player gets one more shot. If the second player hits it, the match ends at once.
rules-equal-shots = **Begge får like mange skudd.** Hvis den som startet, treffer siste mål, får den andre altså ett skudd til. Hvis den andre treffer siste mål, er kampen slutt.

# Step 9.
# en> rules-result = **Most hits wins,** no matter who was first. Equal hits is a draw, even 0–0.
rules-result = **Flest treff vinner,** uansett når de kom. Like mange treff er uavgjort, også 0–0.

# Step 9, where the shots never run out.
# en> rules-result-unlimited = **Most hits wins.** Equal hits is a draw.
rules-result-unlimited = **Flest treff vinner.** Like mange treff er uavgjort.

# The rest of step 9.
# en> rules-show = Then show each other your targets.
rules-show = Vis så hverandre målene.

# Heading of the boxed example.
# en> rules-example = An example
rules-example = Et eksempel

# The example's first shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $miss-cell: a coordinate such as B3
# en> rules-example-miss = **{ $player-a } calls { $miss-cell },** hears “miss” and notes **{ $miss }** in the search grid.
rules-example-miss = **{ $player-a } sier { $miss-cell },** får svaret «bom» og noterer **{ $miss }** i søkerutenettet.

# The example's second shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# en> rules-example-hit = **{ $player-b } calls { $hit-cell },** hears “hit”, notes **{ $hit }** and now has one hit.
rules-example-hit = **{ $player-b } sier { $hit-cell },** får svaret «treff», noterer **{ $hit }** og har nå ett treff.

# The end of the example.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-next = **{ $player-a } goes on** with a new square.
rules-example-next = **{ $player-a } fortsetter** med en ny rute.

# The end of the example, where the first hit ends the match.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-over = **The match is over,** as both have fired equally often. { $player-b } wins.
rules-example-over = **Kampen er slutt,** for begge har skutt like mange ganger. { $player-b } vinner.

# The end of the example, where there are ships.
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# en> rules-example-sunk = **{ $player-b } later hits { $last-cell },** the last square of the ship { $hit-cell }–{ $last-cell }, and hears “sunk”.
rules-example-sunk = **{ $player-b } treffer senere { $last-cell },** siste rute i skipet { $hit-cell }–{ $last-cell }, og får svaret «senket».

# After the example's second shot, where it hits a ship of one square.
# en> rules-example-sunk-at-once = That ship has only one square, so it is **“sunk”** as well.
rules-example-sunk-at-once = Skipet har bare én rute, så det er også **«senket»**.

# Over each of the example's two grids, after the letter of a player with no name.
# en> rules-example-grid = Search grid
rules-example-grid = Søkerutenett

# Describes the example's figure to those who cannot see it.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-figure = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } in { $hit-cell }.
rules-example-figure = To søkerutenett. { $player-a } har notert { $miss } i { $miss-cell }, og { $player-b } har notert { $hit } i { $hit-cell }.

# The same, where a ship is sunk.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-figure-ships = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } from { $hit-cell } to { $last-cell }.
rules-example-figure-ships = To søkerutenett. { $player-a } har notert { $miss } i { $miss-cell }, og { $player-b } har notert { $hit } fra { $hit-cell } til { $last-cell }.

# Heading over the host's own rules.
# en> rules-house = House rules
rules-house = Husregler

# Heading over the points.
# en> rules-tournament = The tournament
rules-tournament = Turneringen

# Above the table of points.
# en> rules-points = Play in the protocol’s order. *Hits* decide a match, and the match gives *points*:
rules-points = Følg rekkefølgen i protokollen. *Treff* avgjør kampen, og kampen gir *poeng*:

# Heading in the table of points.
# en> rules-win = Win
rules-win = Seier

# Heading in the table of points.
# en> rules-draw = Draw
rules-draw = Uavgjort

# Heading in the table of points.
# en> rules-loss = Loss
rules-loss = Tap

# A cell in the table of points.
# $points: the points for a win, a draw or a loss
# en> rules-points-given = { $points -> [one] { $points } point *[other] { $points } points }
rules-points-given =
    { $points ->
        [one] { $points } poeng
       *[other] { $points } poeng
    }

# Below the table of points.
# en> rules-ranking = **Most points wins the tournament.** If points are level, hits per match decide. Players who are still level share the place, however their own match went.
rules-ranking = **Flest poeng vinner turneringen.** Ved like poeng avgjør treff per kamp. Står det fortsatt likt, deles plassen, uansett innbyrdes oppgjør.

# Below the table of points, where there are groups.
# en> rules-ranking-group = **Most points wins the group.** If points are level, hits per match decide. If those are too, the place is shared.
rules-ranking-group = **Flest poeng vinner gruppen.** Ved like poeng avgjør treff per kamp. Er også de like, deles plassen.

# After that, where there are no finals.
# en> rules-ranking-overall = **The best group winner wins the tournament:** most points per match, then most hits per match.
rules-ranking-overall = **Beste gruppevinner vinner turneringen:** flest poeng per kamp, deretter flest treff per kamp.

# Below the table of points, where there are finals but no groups.
# en> rules-ranking-seeds = **Most points comes first** in the standings. If points are level, hits per match decide.
rules-ranking-seeds = **Flest poeng står øverst** på tabellen. Ved like poeng avgjør treff per kamp.

# Heading over the rules of the finals.
# en> rules-finals = { $finalists -> [2] The final *[other] The finals }
rules-finals =
    { $finalists ->
        [2] Finalen
       *[other] Sluttspillet
    }

# Who plays in the finals, where there are no groups.
# en> rules-finals-seeds = **The first { WORDS($finalists) } go on,** seeded in that order, with a lot between any who are level.
rules-finals-seeds = **De { WORDS($finalists) } beste går videre** og seedes i den rekkefølgen. Står det likt, trekkes det lodd.

# Who plays in the finals, where there are groups.
# en> rules-finals-seeds-groups = **The best { WORDS($finalists) } go on,** seeded by place in the group, then points per match, hits per match and a lot.
rules-finals-seeds-groups = **De { WORDS($finalists) } beste går videre** og seedes etter plass i gruppen, så poeng per kamp, treff per kamp og loddtrekning.

# After that.
# en> rules-finals-winner = { $finalists -> [2] The winner of the final wins the tournament. *[other] Whoever loses is out, and the last one left wins the tournament. }
rules-finals-winner =
    { $finalists ->
        [2] Den som vinner finalen, vinner turneringen.
       *[other] Taperen ryker ut, og den som står igjen til slutt, vinner turneringen.
    }

# In its place, where there is a bronze match.
# en> rules-finals-winner-bronze = The last one unbeaten wins the tournament, and the semi-finals’ losers play for third.
rules-finals-winner-bronze = Den som står ubeseiret til slutt, vinner turneringen, og taperne av semifinalene spiller om bronse.

# What happens when a match in the finals is level.
# en> rules-finals-level = **No draws here:** fire one more shot each until somebody leads. If both have hit every target, the better seed wins.
rules-finals-level = **Ingen uavgjort her:** Skyt ett skudd hver til noen leder. Har begge truffet alle målene, vinner den best seedede.

# The same, where the shots never run out.
# en> rules-finals-level-unlimited = **No draws here:** if both have hit every target, the better seed wins.
rules-finals-level-unlimited = **Ingen uavgjort her:** Har begge truffet alle målene, vinner den best seedede.

# Heading over the duties.
# en> rules-sitting-out = Sitting out?
rules-sitting-out = Står du over?

# The duties, with four players or more.
# en> rules-duties = The **scorekeeper** writes down the hits and the points. The **referee** watches whose turn it is and gives no hints.
rules-duties = **Protokollføreren** skriver ned treff og poeng. **Dommeren** passer på hvem sin tur det er, og gir ingen hint.

# The duties, with three players.
# en> rules-duties-one = Whoever sits out is both **scorekeeper** and **referee**: fills in the protocol, watches whose turn it is and gives no hints.
rules-duties-one = Den som står over, er både **protokollfører** og **dommer**: fyller ut protokollen, passer på hvem sin tur det er, og gir ingen hint.

# The duties, when too few sit out for any match to have a referee.
# en> rules-duties-scorekeeper = The **scorekeeper** writes down the hits and the points. The players watch the turns themselves.
rules-duties-scorekeeper = **Protokollføreren** skriver ned treff og poeng. Spillerne passer selv på hvem sin tur det er.

# After the duties, when only some matches have a scorekeeper.
# en> rules-duties-missing = With no scorekeeper, the players do the writing.
rules-duties-missing = Uten protokollfører skriver spillerne selv.

# The duties, when everybody plays at once.
# en> rules-duties-none = Nobody sits out, so watch the turns and fill in the protocol yourselves.
rules-duties-none = Ingen står over, så dere passer selv på turene og fyller ut protokollen.

# First under the heading about the tournament, when there are several tables.
# en> rules-tables = The matches of a round are played at the same time, one to a table.
rules-tables = Kampene i en runde spilles samtidig, ved hvert sitt bord.

# In its place, where each table has a protocol of its own.
# en> rules-tables-protocols = The matches of a round are played at the same time, and each table has its own protocol.
rules-tables-protocols = Kampene i en runde spilles samtidig, og hvert bord har sin egen protokoll.

# Before the sentence on who wins, where each table has a protocol of its own.
# en> rules-add-up = After your last match, add up your sheet and take it to the host.
rules-add-up = Etter siste kamp summerer du arket ditt og gir det til verten.

# First under the heading about the tournament, when each group has one table of its own.
# en> rules-tables-own = Your group stays at its own table.
rules-tables-own = Gruppen blir sittende ved sitt eget bord.

# In the same place, when there are more groups than tables.
# en> rules-tables-shared = { $tables -> [1] The groups take turns at the table, in the order of the match numbers. *[other] The groups take turns at the tables: see the round and table in the protocol. }
rules-tables-shared =
    { $tables ->
        [1] Gruppene bytter på bordet og følger kampnumrene.
       *[other] Gruppene bytter på bordene. Se runde og bord i protokollen.
    }

# Heading over the questions that come up.
# en> rules-questions = If something goes wrong
rules-questions = Hvis noe går galt

# A question and its answer.
# en> rules-same-square = **Same square?** Call another. No shot is lost.
rules-same-square = **Samme rute igjen?** Si en ny. Du beholder skuddet.

# A question and its answer.
# en> rules-wrong-answer = **Wrong answer?** The written coordinates decide.
rules-wrong-answer = **Feil svar?** De nedskrevne koordinatene gjelder.

# A question and its answer.
# en> rules-late = **Someone is late?** Play that match later.
rules-late = **Er noen forsinket?** Spill kampen senere.

# A question and its answer.
# en> rules-leaving = **Someone leaves?** If that gives you fewer matches than others, each missing one counts as a draw. Only the host can give a win without play.
rules-leaving = **Går noen hjem?** Får du da færre kamper enn andre, teller de som mangler, som uavgjort. Bare verten kan gi seier uten spill.

# Beside the figure of the fold.
# en> rules-fold-screen = **Sit opposite each other.** Fold the far end of your sheet up along the dashed line. It is the screen that hides your targets.
rules-fold-screen = **Sitt rett overfor hverandre.** Brett opp den borterste enden av arket langs den stiplede linjen. Denne skjermen skjuler målene dine.

# The same, where the grid is too large for the sheet to hide.
# en> rules-fold-book = **Sit opposite each other.** Stand a book on end where your sheet says. It is the screen that hides your targets.
rules-fold-book = **Sitt rett overfor hverandre.** Sett en bok på høykant der arket viser. Denne skjermen skjuler målene dine.

# Describes the figure of the fold to those who cannot see it.
# en> rules-screen-figure = A player sheet with a screen standing at its far end.
rules-screen-figure = Et spillerark med en skjerm som står i den borterste enden.

# Heading over the last paragraph.
# en> rules-glasses = Glasses and drinks
rules-glasses = Glass og drikke

# Heading over the last paragraph, when it says nothing of drinks.
# en> rules-about = About the game
rules-about = Om spillet

# The start of the last paragraph.
# en> rules-drinks = **Nobody has to drink.** Glasses in play stay empty, and drinks stay away from the board and the protocol.
rules-drinks = **Ingen trenger å drikke.** Glassene i spillet skal være tomme, og drikke holdes unna brettet og protokollen.

# Its middle, when the game is played on paper.
# en> rules-set = If you have a game board made for glasses, empty ones can be the targets, as long as they fit its squares and can be hidden.
rules-set = Har dere et spillebrett for glass, kan tomme glass være målene, hvis de passer i rutene og kan skjules.

# Its middle, when the targets are glasses on a set.
# en> rules-set-glasses = The glasses must fit the set’s squares and be hidden from your opponent; otherwise ask the host for sheets with own grids, and play on paper.
rules-set-glasses = Glassene må passe i rutene og kunne skjules. Be ellers verten om ark med eget rutenett, og spill på papir.

# Its end.
# en> rules-variant = This is a variant of its own, not the rules of any set in the shops.
rules-variant = Dette er en egen variant, ikke reglene til noe spill i butikken.

## The protocol

# The title of the protocol, and its bookmark.
# en> protocol-title = Protocol
protocol-title = Protokoll

# One line under the protocol's title.
# en> protocol-hint = Write the hits, then the points: { $win }–{ $loss }, { $draw }–{ $draw } or { $loss }–{ $win }.
protocol-hint = Skriv treff og så poeng: { $win }–{ $loss }, { $draw }–{ $draw } eller { $loss }–{ $win }.

# Heading of a narrow column: the number of the match.
# en> protocol-match = Match
protocol-match = Kamp

# Heading of a narrow column.
# en> protocol-round = Round
protocol-round = Runde

# Heading of a narrow column.
# en> protocol-table = Table
protocol-table = Bord

# Heading of the column with the two opponents.
# en> protocol-players = Players
protocol-players = Spillere

# Heading of a narrow column: who starts.
# en> protocol-starter = Starts
protocol-starter = Starter

# Heading of the same column, where the starter's letter is to be ringed.
# en> protocol-ring-starter = Ring the starter
protocol-ring-starter = Hvem starter?

# Heading of a column, and a label in the scorer.
# en> protocol-scorekeeper = Scorekeeper
protocol-scorekeeper = Protokoll­fører

# Heading of a column, and a label in the scorer.
# en> protocol-referee = Referee
protocol-referee = Dommer

# Heading of a column: each player's hits in the match.
# en> protocol-hits = Hits
protocol-hits = Treff

# Heading of a column: each player's points for the match.
# en> protocol-result = Points
protocol-result = Poeng

# In the hits column of the results, and in the scorer, for a match won without play.
# en> protocol-walkover = Walkover
# same
protocol-walkover = Walkover

# In the hits column of the results, and in the scorer, for a match that counts for nobody.
# en> protocol-void = Struck out
protocol-void = Strøket

# Heading of the winner's box.
# $count: how many share first place; 1 while the box is empty
# en> protocol-winner = { $count -> [1] Winner of the tournament *[other] Winners of the tournament }
protocol-winner =
    { $count ->
        [1] Turneringens vinner
       *[other] Turneringens vinnere
    }

# Under the line in the winner's box.
# en> protocol-winner-hint = Points, then hits per match. First place can be shared.
protocol-winner-hint = Poeng, så treff per kamp. Førsteplassen kan deles.

# Heading of the winner's box in a group's protocol.
# en> protocol-group-winner = Winner of the group
protocol-group-winner = Gruppevinner

# Under the line in that box.
# en> protocol-group-winner-hint = Most points, then hits per match. Then give the host this sheet.
protocol-group-winner-hint = Flest poeng, deretter treff per kamp. Gi så arket til verten.

# Heading of the same box, where there are finals but no groups.
# en> protocol-leader = First in the standings
protocol-leader = Øverst på tabellen

# Under the line in that box.
# en> protocol-leader-hint = Most points, then hits per match. The first { WORDS($finalists) } go on.
protocol-leader-hint = Flest poeng, deretter treff per kamp. De { WORDS($finalists) } beste går videre.

# Heading beside the QR code.
# en> protocol-scorer = Scorer on your phone
protocol-scorer = Poengteller på mobilen

# Beside the QR code.
# en> protocol-scorer-hint = Scan with the camera app, or type the address. The paper works just as well without it.
protocol-scorer-hint = Skann med kameraappen eller skriv inn adressen. Det går like fint med bare papir.

# Below that, where the code leads to the scorer on the host's laptop.
# en> protocol-scorer-needs = The host starts it first. Be on the same network, and allow “Nearby devices”.
protocol-scorer-needs = Verten starter den. Bruk samme nettverk, og tillat «Enheter i nærheten».

# Beside the QR code, where it opens a scorer that runs on the phone alone.
# en> protocol-site-hint = Scan with the camera app of the phone that is to keep the score. Paper works just as well.
protocol-site-hint = Skann med kameraappen på mobilen som skal telle poengene. Papir går like fint.

# Below that.
# en> protocol-site-needs = The scores stay on that phone. It needs the internet the first time.
protocol-site-needs = Resultatene blir på den mobilen. Første gang trenger den internett.

# Under such a code, where it has no room for the other groups' names.
# en> protocol-site-own-group = Only this group’s names fit in the code. The others show as letters.
protocol-site-own-group = Bare navnene i denne gruppen får plass i koden. De andre vises som bokstaver.

# Under such a code, where it has no room for any names.
# en> protocol-site-letters = The names do not fit in the code, so the phone shows letters.
protocol-site-letters = Navnene får ikke plass i koden, så mobilen viser bokstaver.

# Describes the QR code to those who cannot see it.
# $address: where it leads
# en> protocol-code-figure = QR code that opens { $address }
protocol-code-figure = QR-kode som åpner { $address }

## The standings, on paper and in the scorer

# Heading of the table.
# en> standings-title = Standings
standings-title = Tabell

# Beside that heading on paper.
# en> standings-hint = Fill in points and hits against each opponent, and add up each line.
standings-hint = Fyll inn poeng og treff mot hver motstander, og summer radene.

# In its place, where everybody plays a fixed number of matches.
# en> standings-hint-matches = Fill in points and hits by each match’s number, and add up each line.
standings-hint-matches = Fyll inn poeng og treff ved hvert kampnummer, og summer radene.

# One line under the title of the short standings, which go with a protocol for each table.
# en> standings-totals-hint = Everyone adds up their own sheet. Copy one line for each player.
standings-totals-hint = Alle summerer sitt eget ark. Før over én rad per spiller.

# The first of two steps on that page.
# en> standings-step-missing = Whoever has fewer matches than the most on this list gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play counts as a match won, but not as played.
standings-step-missing = Den som har færre kamper enn den som har flest på listen, får poeng som for uavgjort for hver kamp som mangler, unntatt dem spilleren selv gikk fra. Seier uten spill regnes som vunnet kamp, men ikke som spilt.

# The second step.
# en> standings-step-places = Most points comes first, then most hits per played match. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last.
standings-step-places = Flest poeng går foran, deretter flest treff per spilt kamp. De som fortsatt står likt, deler plassen (1, 1, 3), og den som ikke har spilt noen kamp, kommer sist.

# In the standings, in the row of a guest who is not coming. It points to the rule for those who leave. Two short lines at most.
# en> standings-absent = Absent, and counts as having left.
standings-absent = Fraværende. Regnes som gått hjem.

# Describes a struck-out name to those who cannot see it.
# $name: a guest who is not coming
# en> standings-absent-figure = { $name }, struck out as absent
standings-absent-figure = { $name }, strøket som fraværende

# Heading of a column.
# en> standings-player = Player
standings-player = Spiller

# Heading of the columns with a box for each opponent.
# en> standings-opponents = Against each opponent
standings-opponents = Mot hver motstander

# Heading of the columns with a box for each of a player's matches.
# en> standings-matches = Match by match
standings-matches = Kamp for kamp

# Heading of a narrow column: the sum of a line.
# en> standings-total = Total
standings-total = Sum

# Heading of a narrow column.
# en> standings-place = Place
standings-place = Plass

# Heading of a narrow column, and the label of a line.
# en> standings-points = Points
standings-points = Poeng

# Heading of a narrow column, and the label of a line.
# en> standings-hits = Hits
standings-hits = Treff

# Heading of a narrow column: how many matches a player has finished.
# en> standings-played = Played
standings-played = Kamper

# Heading of a narrow column in the results.
# en> standings-won = Won
standings-won = Seire

# Heading of a narrow column in the results.
# en> standings-drawn = Drawn
standings-drawn = Uavgjort

# Heading of a narrow column in the results.
# en> standings-lost = Lost
standings-lost = Tap

# A place that several players have, in a narrow column.
# $place: its number
# en> standings-shared = ={ $place }
standings-shared = delt { $place }.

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
group-table = Bord { $table }

# Where a group plays, when it has several tables of its own.
# $first: the first table's number
# $last: the last table's number
# en> group-tables = Tables { $first }–{ $last }
group-tables = Bord { $first }–{ $last }

# Where a group plays, when the groups take turns at the tables.
# en> group-tables-shared = Tables as in the protocol
group-tables-shared = Bord ifølge protokollen

# Heading over all the groups' players in one order.
# en> group-overall = Overall order
group-overall = Sammenlagt

# The title of the bracket, its bookmark, and a heading in the scorer.
# en> finals-title = Finals
finals-title = Sluttspill

# One line under the bracket's title.
# en> finals-hint = Write the hits, and follow the line with the winner’s name and seed.
finals-hint = Skriv treffene, og før vinnerens navn og seeding videre langs linjen.

# The same in large print, where the matches have no lines between them.
# en> finals-hint-stages = Write the hits, and carry the winner’s name and seed to the next match.
finals-hint-stages = Skriv treffene, og før vinnerens navn og seeding videre til neste kamp.

# One match of a stage of the finals, and the heading over that stage.
# $count: how many matches the stage has: 1, 2, 4 or 8
# en> finals-stage = { $count -> [1] Final [2] Semi-final [4] Quarter-final *[8] Round of 16 }
finals-stage =
    { $count ->
        [1] Finale
        [2] Semifinale
        [4] Kvartfinale
       *[8] Åttedelsfinale
    }

# A seat in the bracket, until it is known whose it is.
# $seed: its number, 1 being the best
# en> finals-seed = Seed { $seed }
finals-seed = Seedet som nr. { $seed }

# Heading of a narrow column: a player's number as a seed.
# en> finals-seed-heading = Seed
finals-seed-heading = Seeding

# A later seat in the bracket, until it is known whose it is.
# $number: the earlier match's number
# en> finals-winner-of = Winner of match { $number }
finals-winner-of = Vinner av kamp { $number }

# A seat in the bronze match, until it is known who takes it.
# $number: the semi-final that they lost
# en> finals-loser-of = Loser of match { $number }
finals-loser-of = Taper av kamp { $number }

# The heading over the match for third place.
# en> finals-bronze = Bronze match
finals-bronze = Bronsekamp

# After a seed in the results' bracket, where a match was not played because both players had left. Keep it short.
# en> finals-left = Left
finals-left = Har gått

# On the bracket, where there are no groups.
# en> finals-note-seeds = { $finalists -> [2] The first two in the standings are seeds 1 and 2. Draw lots between any who are level, and pass over anyone who has left. *[other] The first { WORDS($finalists) } in the standings are seeds 1 to { $finalists }. Draw lots between any who are level, and pass over anyone who has left. }
finals-note-seeds =
    { $finalists ->
        [2] De to beste på tabellen seedes som nr. 1 og 2. Trekk lodd mellom dem som står likt, og hopp over dem som har gått.
       *[other] De { WORDS($finalists) } beste på tabellen seedes fra 1 til { $finalists }. Trekk lodd mellom dem som står likt, og hopp over dem som har gått.
    }

# On the bracket and on the host's page, with groups and four finalists or more. The lower half is seeds 3–4 of four, and 5–8 of eight.
# en> finals-note-swap = Keep group mates apart in the first round. Go down from seed 1: where two of one group would meet, the lower swaps seeds with the nearest in the lower half of the seeds, so that neither match is between group mates. Of two equally near, take the better. If no swap works, they meet.
finals-note-swap = Hold spillere fra samme gruppe fra hverandre i de første kampene. Gå nedover fra nr. 1: Ville to fra samme gruppe møttes, bytter den lavest seedede nummer med den nærmeste i nedre halvdel av seedingen, slik at ingen av de to kampene går innen en gruppe. Er to like nær, tar du den beste. Hjelper ingen bytter, møtes de.

# On the bracket.
# en> finals-note-level = If it is level when the shots are spent, fire one more each until somebody leads. If both have hit every target, the better seed (the lower number) wins.
finals-note-level = Står det likt når skuddene er brukt opp, skyter dere ett skudd hver til noen leder. Har begge truffet alle målene, vinner den best seedede (lavest nummer).

# On the bracket, when the kit says who starts.
# en> finals-note-starter = The better seed starts.
finals-note-starter = Den best seedede starter.

# On the bracket.
# en> finals-note-leaving = A finalist who leaves gives their next opponent a win without play.
finals-note-leaving = Går noen hjem under sluttspillet, vinner neste motstander uten spill.

# On the bracket, with four finalists or more.
# en> finals-note-places = The loser of the final is second. Those who lose in the same stage share a place (3, 3, 5 …). The rest follow in their order from before the finals.
finals-note-places = Den som taper finalen, blir nummer to. De som ryker ut på samme trinn, deler plassen (3, 3, 5 …). Resten følger i samme rekkefølge som før sluttspillet.

# In its place, where there is a bronze match.
# en> finals-note-places-bronze = { $finalists -> [4] The final decides places 1 and 2, and the bronze match 3 and 4. The rest follow in their order from before the finals. *[other] The final decides places 1 and 2, and the bronze match 3 and 4. Others who lose in the same stage share a place. The rest follow in their order from before the finals. }
finals-note-places-bronze =
    { $finalists ->
        [4] Finalen avgjør plass 1 og 2, bronsekampen plass 3 og 4. Resten følger i samme rekkefølge som før sluttspillet.
       *[other] Finalen avgjør plass 1 og 2, bronsekampen plass 3 og 4. Andre som ryker ut på samme trinn, deler plassen. Resten følger i samme rekkefølge som før sluttspillet.
    }

# The title of the host's page, and its bookmark.
# en> host-title = For the host
host-title = Til verten

# One line under that title.
# en> host-hint = Keep everything above the first rule sheet. The rest is a pile for each group.
host-hint = Behold alt før det første regelarket. Resten er én bunke til hver gruppe.

# Heading over the groups and their players.
# en> host-seating = Who sits where
host-seating = Hvem sitter hvor?

# Heading over the steps, when there are finals.
# en> host-steps-finals = Who goes on
host-steps-finals = Hvem går videre?

# Heading over the steps, when there are no finals.
# en> host-steps-winner = Who wins the tournament
host-steps-winner = Hvem vinner turneringen?

# The first step.
# en> host-step-leaving = If somebody leaves, keep their results or strike them all out. Whoever has fewer matches than the most in their group gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play, if you give one, counts as a match won, but not as played.
host-step-leaving = Går noen hjem, lar du resultatene stå eller stryker alle. Den som har færre kamper enn den som har flest i gruppen, får poeng som for uavgjort for hver kamp som mangler, unntatt dem spilleren selv gikk fra. Gir du seier uten spill, regnes kampen som vunnet, men ikke som spilt.

# Step 1.
# en> host-step-copy = When a group is done, copy each player’s place, points and hits from its protocol.
host-step-copy = Når en gruppe er ferdig, fører du over hver spillers plass, poeng og treff fra protokollen.

# The step after the copying, when there are finals.
# en> host-step-pass-over = For the seeds only, cross out anyone who has left, and move those behind them in the group up a place.
host-step-pass-over = Bare for seedingen: Stryk over dem som har gått, og flytt dem som står bak i gruppen, opp én plass.

# Step 2.
# en> host-step-places = Rank the players: first all who came first in a group, then all who came second, and so on. If two share first place, both are first and the next is third.
host-step-places = Ranger spillerne: først alle gruppevinnerne, så alle toerne og så videre. Deler to førsteplassen, er begge nummer én, og den neste er nummer tre.

# The step that compares, when everybody plays equally many matches.
# en> host-step-totals = Among those with the same place, most points comes first, then most hits. If a match was not played, first divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.
host-step-totals = Blant dem med samme plass går flest poeng foran, deretter flest treff. Er en kamp ikke spilt, deler du først poengene på det høyeste antallet kamper noen i gruppen har, og treffene på spillerens egne spilte kamper.

# The step that compares, when some groups play more matches than others.
# en> host-step-averages = Among those with the same place, most points per match comes first, then most hits per match. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.
host-step-averages = Blant dem med samme plass går flest poeng per kamp foran, deretter flest treff per kamp. Del poengene på det høyeste antallet kamper noen i gruppen har, og treffene på spillerens egne spilte kamper.

# The step that copies, when some groups play more matches than others and the page has no room for the totals.
# en> host-step-copy-averages = Copy each player’s place from the protocols. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches, to two decimals.
host-step-copy-averages = Før over plassene fra protokollene. Del poengene på det høyeste antallet kamper noen i gruppen har, og treffene på spillerens egne spilte kamper, med to desimaler.

# Step 3, after that step 1.
# en> host-step-per-match = Among those with the same place, most points per match comes first, then most hits per match.
host-step-per-match = Blant dem med samme plass går flest poeng per kamp foran, deretter flest treff per kamp.

# The step that finds the seeds.
# en> host-step-seeds = The first { WORDS($finalists) } go on. Draw lots between any who are still level, and write seeds 1–{ $finalists } in the last box.
host-step-seeds = De { WORDS($finalists) } beste går videre. Trekk lodd mellom dem som fortsatt står likt, og skriv seedingen 1–{ $finalists } i siste rute.

# The last step, when there are finals.
# en> host-step-bracket = Write the names in the bracket, and hand out the finalists’ sheets.
host-step-bracket = Skriv navnene i sluttspillskjemaet, og del ut spillerarkene for sluttspillet.

# The last step, when there are no finals.
# en> host-step-winner = Write each player’s rank in the last box. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last. First place wins the tournament.
host-step-winner = Skriv plassen sammenlagt i siste rute. De som fortsatt står likt, deler plassen (1, 1, 3), og den som ikke har spilt noen kamp, kommer sist. Nummer én vinner turneringen.

# Beside a group, when some groups play more matches than others.
# $count: how many each of its players has
# en> host-matches-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
host-matches-each =
    { $count ->
        [one] { $count } kamp hver
       *[other] { $count } kamper hver
    }

# Heading of a narrow column: a player's points, divided by their matches.
# en> host-points-per-match = Points per match
host-points-per-match = Poeng per kamp

# Heading of a narrow column: a player's hits, divided by their matches.
# en> host-hits-per-match = Hits per match
host-hits-per-match = Treff per kamp

# Heading of a narrow column: a player's place in the overall order.
# en> host-overall-heading = Overall
host-overall-heading = Totalt

# Heading over a table with a column for each match of the finals' first round.
# en> host-swaps = The first round
host-swaps = De første kampene

# Beside that heading.
# en> host-swaps-hint = Write each seed’s letter and group. A column is a match.
host-swaps-hint = Skriv bokstav og gruppe for de seedede. Hver kolonne er en kamp.

# Label of that table's row for the better half of the seeds.
# en> host-swaps-upper = Upper half
host-swaps-upper = Øvre halvdel

# Label of the row for their opponents.
# en> host-swaps-lower = Lower half
host-swaps-lower = Nedre halvdel

# Label of the row for their opponents, once group mates are kept apart.
# en> host-swaps-after = After swaps
host-swaps-after = Etter bytter

## The player sheets

# Under the line where a player writes their name.
# en> player-name = Name
player-name = Navn

# The label of the grid where a player notes their shots.
# en> player-search-grid = Search grid: my shots
player-search-grid = Søkerutenett: mine skudd

# The label of the grid where a player hides their targets.
# en> player-own-grid = Own grid: my targets
player-own-grid = Eget rutenett: mine mål

# The label of the boxes where a player writes their coordinates.
# en> player-coordinates = { $targets -> [one] My target’s coordinate *[other] My targets’ coordinates }
player-coordinates =
    { $targets ->
        [one] Målets koordinat
       *[other] Målenes koordinater
    }

# Beside a box to tick, when the starter is settled at the table.
# en> player-i-start = I start
player-i-start = Jeg starter

# In a match's heading, when the kit says who starts.
# en> player-you-start = You start
player-you-start = Du starter

# In a match's heading, when the kit says who starts.
# en> player-you-follow = You go second
player-you-follow = Du skyter sist

# Before a line to write on after the match.
# en> player-my-hits = My hits
player-my-hits = Mine treff

# Before a line to write on after the match.
# en> player-their-hits = Opponent’s hits
player-their-hits = Motstanderens treff

# Before a line to write on after the match.
# en> player-my-points = My points
player-my-points = Mine poeng

# The heading of grids that belong to no match, and the bookmark of the spare sheet.
# en> player-spare = Spare
player-spare = Reserve

# At the head of a blank sheet for somebody who goes on to the finals, and its bookmark.
# en> player-finalist = Finalist’s sheet
player-finalist = Spillerark for sluttspillet

# Over the last grids on a finalist's sheet, where there is a bronze match. Keep it short.
# en> player-final-or-bronze = Final/bronze
player-final-or-bronze = Finale/bronse

# At the foot of a player sheet.
# en> player-legend = { $hit } = hit · { $miss } = miss · Tick off each shot
player-legend = { $hit } = treff · { $miss } = bom · Kryss av hvert skudd

# At the foot of a finalist's sheet.
# en> player-legend-finals = { $hit } = hit · { $miss } = miss · Dotted shots are extra shots, if it is level
player-legend-finals = { $hit } = treff · { $miss } = bom · Prikkede skudd er ekstraskudd, hvis det står likt

# Describes the search grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-search-grid-figure = Empty search grid, from A1 to { $last-cell }.
player-search-grid-figure = Tomt søkerutenett, fra A1 til { $last-cell }.

# Describes the own grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-own-grid-figure = Empty own grid, from A1 to { $last-cell }.
player-own-grid-figure = Tomt eget rutenett, fra A1 til { $last-cell }.

# Describes the tally of shots to those who cannot see it.
# en> player-tally-figure = Shots to tick off: { $shots } in all.
player-tally-figure = Skudd til å krysse av: { $shots } i alt.

# The same, on a finalist's sheet.
# $count: how many rings there are for extra shots
# en> player-tally-extra-figure = Shots to tick off: { $shots } in all, and { $count } extra.
player-tally-extra-figure = Skudd til å krysse av: { $shots } i alt, og { $count } ekstraskudd.

# Describes the coordinate boxes to those who cannot see them.
# en> player-coordinates-figure = Boxes for coordinates, one for each target: { $targets } in all.
player-coordinates-figure = Felt for koordinater, ett for hvert mål: { $targets } i alt.

# The label of the grid where a player hides their ships.
# en> player-own-grid-ships = Own grid: my ships
player-own-grid-ships = Eget rutenett: mine skip

# The label of the boxes where a player writes each ship's first and last square.
# en> player-own-fleet = My ships: from – to
player-own-fleet = Mine skip: fra – til

# The label of the opponent's ships, each with a box to tick.
# en> player-their-fleet = Ships that I have sunk
player-their-fleet = Skip jeg har senket

# Describes the boxes for the ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
# en> player-own-fleet-figure = A box for the first and last square of each ship. Their lengths: { $lengths }.
player-own-fleet-figure = Et felt for første og siste rute i hvert skip. Lengder: { $lengths }.

# Describes the opponent's ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
# en> player-their-fleet-figure = The opponent’s ships, each with a box to tick when it is sunk. Their lengths: { $lengths }.
player-their-fleet-figure = Motstanderens skip, hvert med en rute til å krysse av når det er senket. Lengder: { $lengths }.

# On the dashed line where the sheet folds.
# en> player-fold-up = Fold here
player-fold-up = Brett her

# On the line between the own grids and the search grids.
# en> player-secret-above = Keep your secrets above this line
player-secret-above = Skriv ikke noe hemmelig nedenfor linjen

# On the part of the sheet that stands up: the heading over how to fold it.
# en> player-screen = Your screen
player-screen = Skjermen din

# Under that heading. Three short lines at most.
# en> player-screen-how = Fold this end towards you and crease it hard. Then stand it upright, with its back to your opponent.
player-screen-how = Brett denne enden mot deg, og lag en skarp kant. Reis den så rett opp, med baksiden mot motstanderen.

# Describes the figure of the fold to those who cannot see it.
# en> player-screen-figure = The sheet lying flat, and then with its far end standing upright behind the own grids.
player-screen-figure = Arket flatt på bordet, og så med den borterste enden reist bak dine egne rutenett.

# At the head of a sheet whose secrets are too large for a folded screen.
# en> player-book = Stand a large open book at the far edge, as a screen. Do not fold the sheet.
player-book = Sett en stor, åpen bok som skjerm ved den borterste kanten. Ikke brett arket.

# At the head of a sheet with no secrets, where a match takes several sheets.
# en> player-beside = Nothing here is secret. Lay this sheet beside the one with your screen.
player-beside = Ingenting her er hemmelig. Legg arket ved siden av det som har skjermen.

# The heading over a player's matches and duties.
# en> player-evening = Your schedule
player-evening = Ditt program

# Under that heading, on a finalist's sheet.
# en> player-evening-finalist = The bracket says who you meet. Write their name over the grids, and go on to the next stage if you win.
player-evening-finalist = Sluttspillskjemaet viser hvem du møter. Skriv navnet over rutenettene, og gå videre hvis du vinner.

# In its place, where there is a bronze match.
# en> player-evening-finalist-bronze = The bracket says who you meet. Write their name over the grids. If you lose a semi-final, you play for bronze.
player-evening-finalist-bronze = Sluttspillskjemaet viser hvem du møter. Skriv navnet over rutenettene. Taper du en semifinale, spiller du om bronse.

# Under that heading, on a spare sheet.
# en> player-evening-spare = The protocol says who you meet, and when you keep score or referee.
player-evening-spare = Protokollen viser hvem du møter, og når du fører protokoll eller er dommer.

# After a match's number, in a player's evening.
# en> player-keep-score = you keep score
player-keep-score = du fører protokoll

# After a match's number, in a player's evening.
# en> player-referee = you referee
player-referee = du er dommer

# A player's duties, where there is no room for a list.
# $count: how many matches
# $numbers: their numbers, with commas between
# en> player-keep-score-in = { $count -> [one] You keep score in match { $numbers }. *[other] You keep score in matches { $numbers }. }
player-keep-score-in =
    { $count ->
        [one] Du fører protokoll i kamp { $numbers }.
       *[other] Du fører protokoll i kampene { $numbers }.
    }

# The same, for the referee.
# $count: how many matches
# $numbers: their numbers, with commas between
# en> player-referee-in = { $count -> [one] You referee match { $numbers }. *[other] You referee matches { $numbers }. }
player-referee-in =
    { $count ->
        [one] Du er dommer i kamp { $numbers }.
       *[other] Du er dommer i kampene { $numbers }.
    }

# One of those numbers, where there are several tables.
# $number: the match's number
# $round: the round's number
# $table: the table's number
# en> player-duty-place = { $number } (round { $round }, table { $table })
player-duty-place = { $number } (runde { $round }, bord { $table })

# The heading over the samples of how to mark shots.
# en> player-marks = How to mark
player-marks = Slik merker du av

# Beside a square with a ring.
# en> player-mark-target = My target
player-mark-target = Mitt mål

# Beside two squares with a ring round both.
# en> player-mark-ship = My ship
player-mark-ship = Mitt skip

# Beside a cross.
# en> player-mark-their-hit = Opponent hits
player-mark-their-hit = Motstanderen treffer

# Beside a square with a dot.
# en> player-mark-their-miss = Opponent misses
player-mark-their-miss = Motstanderen bommer

# Beside a square with the letter for a hit.
# en> player-mark-my-hit = I hit
player-mark-my-hit = Jeg treffer

# Beside a square with the letter for a miss.
# en> player-mark-my-miss = I miss
player-mark-my-miss = Jeg bommer

# Beside two hits with a ring round both.
# en> player-mark-sunk = I sink a ship
player-mark-sunk = Jeg senker et skip

# The title of a duel's sheets in a PDF viewer. A duel is a game for two, with no tournament.
# $title: the evening's title, or the name of the game
# en> duel-file-title = { $title }: duel
duel-file-title = { $title }: duell

# The bookmark and the footer of each of a duel's two sheets.
# $number: 1 or 2
# en> duel-sheet = Duel, player { $number }
duel-sheet = Duell, spiller { $number }

# Beside the name of the game, at the top of a duel's sheet.
# en> duel-aim = A duel for two: hit your opponent’s hidden targets.
duel-aim = En duell for to: Treff motstanderens skjulte mål.

# The same, in a game with ships.
# en> duel-aim-ships = A duel for two: sink your opponent’s hidden fleet.
duel-aim-ships = En duell for to: Senk motstanderens skjulte flåte.

# The first of the numbered rules on a duel's screen. They are plain text, and share about twelve lines.
# en> duel-screen = Sit face to face, with a pen each. Fold along the dashed line, and stand this end up as a screen.
duel-screen = Sitt overfor hverandre med hver deres penn. Brett opp denne delen langs streken, som en skjerm.

# The same in large print, where the rules have a page of their own.
# en> duel-screen-apart = Sit face to face, with a pen and a sheet each. Fold along the dashed line, and stand the far end up as a screen.
duel-screen-apart = Sitt overfor hverandre med hver deres penn og hvert deres ark. Brett opp den borterste enden langs streken, som en skjerm.

# Instead, where the sheet cannot hide its own secrets.
# en> duel-book = Take a pen each. Do not fold the sheet: stand a large open book at its far edge, as a screen.
duel-book = Ta hver deres penn. Ikke brett arket, men sett en stor, åpen bok som skjerm ved den borterste kanten.

# The second rule. Every grid has the square B2.
# en> duel-hide = { $targets -> [one] Hide one target: ring a square in your own grid. Write down where, column first, as in B2. After that, nothing may move. *[other] Hide { WORDS($targets) } targets: ring that many squares in your own grid. They may touch. Write down where, column first, as in B2. After that, nothing may move. }
duel-hide =
    { $targets ->
        [one] Gjem ett mål: Sett ring i en rute i ditt eget rutenett. Skriv ned hvor, med kolonnen først, for eksempel B2. Så kan ingenting flyttes.
       *[other] Gjem { WORDS($targets) } mål: Sett ring i så mange ruter i ditt eget rutenett. De kan ligge inntil hverandre. Skriv ned hvor, med kolonnen først, for eksempel B2. Så kan ingenting flyttes.
    }

# Instead, with glasses on a set.
# en> duel-hide-glasses = { $targets -> [one] Screen the set as its manual says, and hide one target: an empty glass on a square. Write down where, column first, as in B2. After that, nothing may move. *[other] Screen the set and place { WORDS($targets) } targets as its manual allows: empty glasses, on a square each. Write down where, column first, as in B2. After that, nothing may move. }
duel-hide-glasses =
    { $targets ->
        [one] Skjerm brettet etter bruksanvisningen, og gjem ett mål: et tomt glass på en rute. Skriv ned hvor, med kolonnen først, for eksempel B2. Så kan ingenting flyttes.
       *[other] Skjerm brettet, og sett ut { WORDS($targets) } mål etter bruksanvisningen: tomme glass på hver sin rute. Skriv ned hvor, med kolonnen først, for eksempel B2. Så kan ingenting flyttes.
    }

# Instead, with ships. The sheet lists them, with their lengths.
# en> duel-hide-ships = Draw the listed ships in your own grid, along rows or columns. They may touch, but not overlap. Write down the first and last square of each, as in B2. After that, nothing may move.
duel-hide-ships = Tegn skipene på listen i ditt eget rutenett, vannrett eller loddrett. De kan ligge inntil, men ikke oppå hverandre. Skriv ned første og siste rute for hvert skip, for eksempel B2. Så kan ingenting flyttes.

# Instead, with ships made of glasses.
# en> duel-hide-ships-glasses = Screen the set and place the listed ships as its manual allows: empty glasses along a row or a column. Write down the first and last square of each, as in B2. After that, nothing may move.
duel-hide-ships-glasses = Skjerm brettet, og sett ut skipene på listen etter bruksanvisningen: tomme glass, vannrett eller loddrett. Skriv ned første og siste rute for hvert skip, for eksempel B2. Så kan ingenting flyttes.

# The third rule.
# en> duel-call = Draw lots for who starts, and swap in the next match. Take turns to shoot by calling one square. A hit earns no extra shot. If you have called that square before, call another.
duel-call = Trekk lodd om hvem som starter, og bytt i neste kamp. Skyt etter tur ved å si én rute. Treff gir ikke ekstraskudd. Har du sagt ruten før, sier du en annen.

# The fourth rule.
# en> duel-answer = Your opponent answers “hit” if a target is there, and crosses it out, or else “miss”. Write { $hit } or { $miss } in your search grid.
duel-answer = Er det et mål der, svarer motstanderen «treff» og krysser det ut, ellers «bom». Skriv { $hit } eller { $miss } i søkerutenettet ditt.

# Instead, with ships.
# en> duel-answer-ships = Your opponent answers “miss”, or “hit” and crosses out the square, or “sunk” when all of a ship is hit. Write { $hit } for a hit or { $miss } for a miss in your search grid.
duel-answer-ships = Motstanderen svarer «bom», eller «treff» og krysser ut ruten. Når hele skipet er truffet, er svaret «senket». Skriv { $hit } eller { $miss } i søkerutenettet ditt.

# A rule that follows it, with glasses on a set.
# en> duel-take-glass = A glass that is hit is taken off the set.
duel-take-glass = Et glass som er truffet, tas av brettet.

# The rule of when to stop.
# en> duel-stop = { $shots -> [one] Stop after one shot each. *[other] Stop after { WORDS($shots) } shots each, or sooner if one of you has hit every target. }
duel-stop =
    { $shots ->
        [one] Stopp etter ett skudd hver.
       *[other] Stopp etter { WORDS($shots) } skudd hver, eller før hvis en av dere har truffet alle målene.
    }

# Instead, with ships.
# en> duel-stop-ships = { $shots -> [one] Stop after one shot each. *[other] Stop after { WORDS($shots) } shots each, or sooner if a whole fleet is sunk. }
duel-stop-ships =
    { $shots ->
        [one] Stopp etter ett skudd hver.
       *[other] Stopp etter { WORDS($shots) } skudd hver, eller før hvis en hel flåte er senket.
    }

# Instead, with no limit on shots.
# en> duel-stop-unlimited = Play on until one of you has hit every target.
duel-stop-unlimited = Spill til en av dere har truffet alle målene.

# Instead, with ships and no limit on shots.
# en> duel-stop-ships-unlimited = Play on until a whole fleet is sunk.
duel-stop-ships-unlimited = Spill til en hel flåte er senket.

# The rule after it.
# en> duel-equal-shots = You get equally many shots: if the starter hits everything first, the other has one last shot.
duel-equal-shots = Dere får like mange skudd: Treffer den som startet, alt først, får den andre ett siste skudd.

# The last rule.
# en> duel-result = Most hits wins, and equally many is a draw. Then show each other what you hid. If an answer was wrong, what was written down decides.
duel-result = Flest treff vinner, og like mange er uavgjort. Vis så hva dere gjemte. Var et svar feil, gjelder det dere skrev ned.

# Under the marks on a duel's screen, with glasses on a set. About five short lines.
# en> duel-drinks = Nobody has to drink. The glasses stay empty, and drinks stay away from the set. These are not the set’s own rules.
duel-drinks = Ingen trenger å drikke. Glassene skal være tomme, og drikke holdes unna brettet. Dette er en egen variant.

## The results and the diplomas

# The title of the results, and their bookmark.
# en> results-title = Results
results-title = Resultater

# One line under that title, when every match is in.
# en> results-finished = Every match is in, and the standings are final.
results-finished = Alle kampene er avgjort, og tabellen er endelig.

# One line under that title, while matches remain.
# $count: how many remain
# en> results-unfinished = { $count -> [one] Unfinished tournament: { $count } match remains. *[other] Unfinished tournament: { $count } matches remain. }
results-unfinished =
    { $count ->
        [one] Turneringen er ikke ferdig: { $count } kamp gjenstår.
       *[other] Turneringen er ikke ferdig: { $count } kamper gjenstår.
    }

# Beside the heading over the standings, where there are finals.
# en> results-before-finals = Points and hits are from before the finals.
results-before-finals = Poeng og treff er fra før sluttspillet.

# Heading of a narrow column in the results: a player's place in their own group.
# en> results-group-place = Place in group
results-group-place = Plass i gruppen

# Under the title of the results, and in the scorer, when the evening was ended early.
# en> results-ended-early = The tournament was ended early. Unplayed matches count for nobody.
results-ended-early = Turneringen ble avsluttet før tiden. Kamper som ikke er spilt, teller ikke for noen.

# Under the standings, after the * that marks some players' points.
# en> results-missing = Includes the points of a draw for each match that the player has fewer than others.
results-missing = Medregnet poeng som for uavgjort for hver kamp spilleren har færre enn andre.

# Under the standings, where some hits are in bold.
# en> results-hits-decide = Hits in bold decided between players who are level.
results-hits-decide = Treff i fet skrift avgjorde mellom spillere som står likt.

# Under the standings, where some points or hits have a second figure in brackets.
# en> results-averages = In brackets: per match, which decides here. For hits, walkovers are not counted.
results-averages = I parentes: per kamp, som avgjør her. For treff regnes ikke walkover med.

# Under standings that have players from several groups.
# en> results-across-groups = The place in the group comes first, then points per match, then hits per match.
results-across-groups = Plassen i gruppen teller først, så poeng per kamp og til slutt treff per kamp.

# Under the standings of an evening that is over, where somebody never played.
# en> results-never-played = Those who have played no match come last, and get no diploma.
results-never-played = Den som ikke har spilt noen kamp, kommer sist og får ikke diplom.

# Under the standings, once the finals have started.
# en> results-finalists-first = The finalists come first, by how far they got.
results-finalists-first = De som gikk til sluttspillet, står først, etter hvor langt de kom.

# Instead of the winner, when the evening is over and no match has a result.
# en> results-no-winner = No match was played, so there is no winner.
results-no-winner = Ingen kamp ble spilt, så det er ingen vinner.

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
        [one] { $count } manglende kamp teller som uavgjort
       *[other] { $count } manglende kamper teller som uavgjort
    }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
# en> results-hits-each = Hits per match: { $number }
results-hits-each = Treff per kamp: { $number }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
# en> results-points-each = Points per match: { $number }
results-points-each = Poeng per kamp: { $number }

# Wherever a late guest's match is shown that is an extra one for the opponent.
# $name: the late guest
# en> results-counts-only-for = Counts only for { $name }
results-counts-only-for = Teller bare for { $name }

# Before that, in the printed results.
# $first: a match’s number
# $last: a later one’s
# en> results-match-span = Matches { $first }–{ $last }
results-match-span = Kamp { $first }–{ $last }

# In a narrow column, for a match that was left when the evening was ended early.
# en> results-unplayed = Not played
results-unplayed = Ikke spilt

# Over the standings, where players were struck out.
# $names: one or more players
# en> results-struck = Struck out, with all their matches: { $names }.
results-struck = Strøket, med alle sine kamper: { $names }.

# The title of the results in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> results-file-title = { $title }: results
results-file-title = { $title }: resultater

# The largest word on a diploma, and its bookmark.
# en> diploma-title = Diploma
diploma-title = Diplom

# Above the name.
# en> diploma-awarded = for gallant service at sea, awarded to
diploma-awarded = for tapper innsats til sjøs tildeles

# A place in words: on a diploma, and in the scorer.
# $place: its number
# en> diploma-place = { $place -> [1] First place [2] Second place [3] Third place [4] Fourth place *[other] Place { $place } }
diploma-place =
    { $place ->
        [1] Førsteplass
        [2] Andreplass
        [3] Tredjeplass
        [4] Fjerdeplass
       *[other] { $place }. plass
    }

# The same, when several players have it.
# $place: its number
# en> diploma-shared-place = { $place -> [1] Shared first place [2] Shared second place [3] Shared third place [4] Shared fourth place *[other] Shared place { $place } }
diploma-shared-place =
    { $place ->
        [1] Delt førsteplass
        [2] Delt andreplass
        [3] Delt tredjeplass
        [4] Delt fjerdeplass
       *[other] Delt { $place }. plass
    }

# Under a shared place.
# $names: the others who have it
# en> diploma-shared-with = side by side with { $names }
diploma-shared-with = side om side med { $names }

# Under a shared place, when the others are too many to name.
# $count: how many others have it
# en> diploma-shared-with-many = { $count -> [one] side by side with one other *[other] side by side with { $count } others }
diploma-shared-with-many =
    { $count ->
        [one] side om side med én annen
       *[other] side om side med { $count } andre
    }

# Under the place, where there are groups.
# $place: the place in the group
# $group: the group's number
# en> diploma-group-place = Place { $place } in group { $group }
diploma-group-place = { $place }. plass i gruppe { $group }

# On a diploma, under the number of points.
# $count: that number
# en> diploma-points = { $count -> [one] Point *[other] Points }
diploma-points = Poeng

# On a diploma, under the number of hits.
# $count: that number
# en> diploma-hits = { $count -> [one] Hit *[other] Hits }
diploma-hits = Treff

# Under the line for the date, where the host has set none.
# en> diploma-date = Date
diploma-date = Dato

# Under the line for a signature.
# en> diploma-host = Host
diploma-host = Vert

# Beside a player who has left, in the results and in the scorer.
# en> scorer-withdrawn = Has left
scorer-withdrawn = Har gått

### =======================
### PART 2 OF 3: THE SCORER
### =======================
### The paper ends here. This part is what the guests read on their phones.

## The scorer on the phones

# This language's own name, in the scorer's language switch.
# en> scorer-language-name = English
scorer-language-name = Norsk bokmål

# Names the language switch for a screen reader.
# en> scorer-languages = Language
scorer-languages = Språk

# The link to the first page.
# en> scorer-overview = Overview
scorer-overview = Oversikt

# The link to the list of players, and its heading.
# en> scorer-players = Players
scorer-players = Spillere

# Heading over the list of matches.
# en> scorer-matches = Matches
scorer-matches = Kamper

# Heading over the matches that are being played, or are due.
# en> scorer-now = Playing now
scorer-now = Spilles nå

# Heading over the matches after those.
# en> scorer-next = Up next
scorer-next = Neste ut

# The button that opens a match.
# en> scorer-keep-score = Keep score
scorer-keep-score = Tell treff

# A button on the first page, while some player has no name.
# en> scorer-fill-in-names = Fill in the names
scorer-fill-in-names = Fyll inn navnene

# In the list, for a match that has not begun.
# en> scorer-waiting = Not played
scorer-waiting = Ikke spilt

# In the list, for a match that is being played.
# en> scorer-playing = In play
scorer-playing = Pågår

# Shown while the phone cannot reach the host's computer.
# en> scorer-offline = No contact with the host’s computer. Trying again …
scorer-offline = Ingen kontakt med vertens datamaskin. Prøver igjen …

# Heading over the links to the result files.
# en> scorer-downloads = Take it with you
scorer-downloads = Ta med hjem

# The link to the results as a PDF, once every match is in.
# en> scorer-download-diplomas = Results and diplomas (PDF)
scorer-download-diplomas = Resultater og diplomer (PDF)

# The link to the results as a PDF, while matches remain.
# en> scorer-download-results = Results so far (PDF)
scorer-download-results = Resultater så langt (PDF)

# The link to the standings as a spreadsheet.
# en> scorer-download-table = Standings (CSV)
scorer-download-table = Tabell (CSV)

# Heading over the choice of starter.
# en> scorer-shot-by-shot = Shot by shot
scorer-shot-by-shot = Skudd for skudd

# Under that heading, when a lot is needed.
# en> scorer-lot-needed = A lot decides who starts. Draw it here, or at the table.
scorer-lot-needed = Loddet avgjør hvem som starter. Trekk her eller ved bordet.

# Under that heading, when no lot is needed.
# $name: the player who should start
# en> scorer-due = { $name } is due to start.
scorer-due = { $name } står for tur til å starte.

# A button.
# en> scorer-draw-lots = Draw lots
scorer-draw-lots = Trekk lodd

# A button, and a note on a match.
# $name: a player
# en> scorer-starts = { $name } starts
scorer-starts = { $name } starter

# Whose turn it is.
# $name: a player
# en> scorer-turn = { $name } fires
scorer-turn = { $name } skyter

# Beside whose turn it is.
# $number: the shot's number
# en> scorer-shot-number = Shot { $number } of { $shots }
scorer-shot-number = Skudd { $number } av { $shots }

# Announces the last shot, after the starter has hit every target.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot = Last shot! { $other } has hit every target, and { $name } has one shot left.
scorer-last-shot = Siste skudd! { $other } har truffet alle målene, og { $name } har ett skudd igjen.

# Added to that, when a hit would level the match.
# en> scorer-can-draw = A hit makes it a draw.
scorer-can-draw = Treff gir uavgjort.

# Above the search grid.
# en> scorer-pick-square = Tap the square, then the answer.
scorer-pick-square = Trykk på ruten og så på svaret.

# A button, and the answer in the list of shots.
# en> scorer-hit = Hit
scorer-hit = Treff

# A button, and the answer in the list of shots.
# en> scorer-miss = Miss
scorer-miss = Bom

# Heading over the shots that have been fired.
# en> scorer-shots = Shots so far
scorer-shots = Skuddene så langt

# A button in that list.
# en> scorer-change-to-hit = Change to hit
scorer-change-to-hit = Endre til treff

# A button in that list.
# en> scorer-change-to-miss = Change to miss
scorer-change-to-miss = Endre til bom

# Above the list of a match's shots.
# en> scorer-open-shot = Tap a shot to correct it.
scorer-open-shot = Trykk på et skudd for å rette det.

# A heading on one shot's page, above the answers.
# en> scorer-wrong-answer = Wrong answer?
scorer-wrong-answer = Feil svar?

# A heading on one shot's page, above the grid.
# en> scorer-wrong-square = Wrong square?
scorer-wrong-square = Feil rute?

# A button under that grid.
# en> scorer-move-shot = Change to the chosen square
scorer-move-shot = Endre til den valgte ruten

# A link from one shot's page.
# en> scorer-back-to-match = Back to the match
scorer-back-to-match = Tilbake til kampen

# Heading over the form for a final score.
# en> scorer-just-result = Just the result
scorer-just-result = Bare resultatet

# The same heading, once the match has a result.
# en> scorer-correct = Correct the result
scorer-correct = Rett resultatet

# The label of a field in that form.
# $name: a player
# en> scorer-hits-for = Hits for { $name }
scorer-hits-for = Treff for { $name }

# A button.
# en> scorer-save = Save
scorer-save = Lagre

# A button that takes back the latest entry in a match.
# en> scorer-undo = Undo
scorer-undo = Angre

# A button that clears a match.
# en> scorer-start-again = Start again
scorer-start-again = Begynn på nytt

# Heading over the walkover and starting again.
# en> scorer-more = More choices
scorer-more = Flere valg

# A button.
# $name: the player who gets the win
# en> scorer-walkover-to = Walkover: { $name } wins
scorer-walkover-to = Walkover: { $name } vinner

# The outcome of a match.
# $name: the winner
# en> scorer-wins = { $name } wins
scorer-wins = { $name } vinner

# The outcome of a match.
# en> scorer-drawn = A draw
scorer-drawn = Uavgjort

# The button that leads on after a match.
# en> scorer-next-match = Next match
scorer-next-match = Neste kamp

# Heading over the ways to leave.
# en> scorer-withdraw = Leaving early?
scorer-withdraw = Går spilleren tidlig?

# A button.
# en> scorer-withdraw-kept = Keep the results; the rest are not played
scorer-withdraw-kept = Behold resultatene, resten spilles ikke

# A button.
# en> scorer-withdraw-struck = Strike out all the matches
scorer-withdraw-struck = Stryk alle kampene

# The button that takes a withdrawal back.
# en> scorer-rejoin = Back in the tournament
scorer-rejoin = Ta med i turneringen igjen

# When two phones have entered something at once.
# en> scorer-conflict = Something else was entered just before, so this was not saved. Here is how things stand now.
scorer-conflict = Noe annet ble ført inn like før, så dette ble ikke lagret. Slik står det nå.

# When the host's computer cannot store an entry.
# en> scorer-not-saved = The host’s computer could not save this. Earlier entries are safe. Tell the host, and use the paper meanwhile.
scorer-not-saved = Vertens datamaskin kunne ikke lagre dette. Alt fra før er i behold. Si fra til verten, og bruk papiret så lenge.

# When an address within the scorer leads nowhere.
# en> scorer-not-found = There is no such page.
scorer-not-found = Siden finnes ikke.

# When a form is incomplete.
# en> scorer-refused-form = Something is missing or cannot be read. Please try again.
scorer-refused-form = Noe mangler eller kan ikke leses. Prøv igjen.

# When a score is not two numbers.
# en> scorer-refused-numbers = Enter both players’ hits as whole numbers. An unplayed match is left empty.
scorer-refused-numbers = Skriv treffene til begge spillerne som hele tall. En kamp som ikke er spilt, skal stå tom.

# When a name is too long.
# $limit: the most characters allowed
# en> scorer-refused-long-name = That name is too long. The most characters allowed is { $limit }.
scorer-refused-long-name = Navnet er for langt. Det kan ha høyst { $limit } tegn.

# When a name is entered for a player who has one in the kit.
# en> scorer-refused-printed-name = This name is printed in the kit. The host can change it in the config.
scorer-refused-printed-name = Navnet står trykt på arkene. Verten kan endre det i innstillingene.

# When a starter or a winner is somebody else.
# en> scorer-refused-player = That player is not in this match.
scorer-refused-player = Den spilleren er ikke med i denne kampen.

# When a shot comes before the start.
# en> scorer-refused-not-started = Choose who starts first.
scorer-refused-not-started = Velg først hvem som starter.

# When a match is started twice.
# en> scorer-refused-started = This match has already begun.
scorer-refused-started = Kampen har allerede begynt.

# When a shot comes after the end.
# en> scorer-refused-over = This match is over. Undo, or correct the result.
scorer-refused-over = Kampen er slutt. Angre, eller rett resultatet.

# When a shot has no square, or one outside the grid.
# en> scorer-refused-square = Choose a square in the grid.
scorer-refused-square = Velg en rute i rutenettet.

# When a square is called twice.
# $cell: its coordinate
# en> scorer-refused-tried = { $cell } has been called already. Call another; no shot is lost.
scorer-refused-tried = { $cell } er allerede sagt. Si en annen rute. Du beholder skuddet.

# When a miss is impossible.
# en> scorer-refused-must-hit = That cannot be a miss, as only targets are left. Check the earlier answers.
scorer-refused-must-hit = Det kan ikke være bom, for det er bare mål igjen. Sjekk de tidligere svarene.

# When a score is too high.
# $most: the most hits that a player can have
# en> scorer-refused-too-many = That score cannot happen. The most hits that a player can have is { $most }.
scorer-refused-too-many = Slik kan ikke kampen ende. En spiller kan ha høyst { $most } treff.

# When a score is too low.
# $least: the fewest hits that a player can have
# en> scorer-refused-too-few = That score cannot happen, as there are too few empty squares to miss so often. The fewest hits possible is { $least }.
scorer-refused-too-few = Slik kan ikke kampen ende, for det er for få tomme ruter til å bomme så ofte. En spiller må ha minst { $least } treff.

# When there is nothing to take back.
# en> scorer-refused-undo = There is nothing to undo.
scorer-refused-undo = Det er ingenting å angre.

# When changing an answer would make a later one impossible.
# en> scorer-refused-change = The later shots would not add up with that answer. Change those first.
scorer-refused-change = Med det svaret går ikke de senere skuddene opp. Endre dem først.

# Follows "The later shots would not add up".
# $number: the first such shot's number in the match's list
# $cell: its square, such as B3
# en> scorer-shot-in-the-way = Start with shot { $number }, { $cell }.
scorer-shot-in-the-way = Begynn med skudd { $number }, { $cell }.

# A button, and the answer in the list of shots, with ships.
# en> scorer-sunk = Sunk
scorer-sunk = Senket

# A button in that list.
# en> scorer-change-to-sunk = Change to sunk
scorer-change-to-sunk = Endre til senket

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-sunk = { $name }, { $cell }, sunk
scorer-entry-sunk = { $name }, { $cell }, senket

# Names a ship's picture for a screen reader.
# $count: its length
# en> scorer-ship = Ship of { $count }
scorer-ship = Skip med lengde { $count }

# Beside the ships that a player is hunting.
# $count: how many are sunk
# $total: how many there are
# en> scorer-ships-sunk = { $count } of { $total } sunk
scorer-ships-sunk = { $count } av { $total } senket

# Over those ships, once the match is over.
# $name: the player who hunted them
# en> scorer-sunk-by = Sunk by { $name }
scorer-sunk-by = Senket av { $name }

# When it cannot be known which ships are sunk.
# en> scorer-ships-guessed = Some ships touch, so the sunk ones may be others than those shown.
scorer-ships-guessed = Noen skip ligger inntil hverandre, så de senkede kan være andre enn dem som vises.

# Beside whose turn it is, with unlimited shots.
# $number: the shot's number
# en> scorer-shot-count = Shot { $number }
scorer-shot-count = Skudd { $number }

# Announces the last shot, after the starter has sunk every ship.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot-ships = Last shot! { $other } has sunk the whole fleet, and { $name } has one shot left.
scorer-last-shot-ships = Siste skudd! { $other } har senket hele flåten, og { $name } har ett skudd igjen.

# When a score is too low for a match with unlimited shots.
# en> scorer-refused-unfinished = That score cannot happen. The match goes on until somebody has { $targets -> [one] a hit *[other] { $targets } hits }.
scorer-refused-unfinished =
    Slik kan ikke kampen ende. Den varer til noen har { $targets ->
        [one] ett treff
       *[other] { $targets } treff
    }.

# When a ship is sunk with too few hits.
# $least: the hits that it takes in all, 2 or more
# en> scorer-refused-sunk-early = This shot cannot sink a ship: that takes at least { $least } hits in all. Enter a hit, or check the earlier answers.
scorer-refused-sunk-early = Dette skuddet kan ikke senke et skip, for det trengs minst { $least } treff i alt. Velg treff, eller sjekk de tidligere svarene.

# When the last ship is sunk too early.
# $count: the hits that would still be missing
# en> scorer-refused-sunk-last = The last ship cannot be sunk yet: that takes { $count -> [one] { $count } more hit *[other] { $count } more hits } after this one. Enter a hit, or check the earlier answers.
scorer-refused-sunk-last =
    Det siste skipet kan ikke være senket ennå, for det trengs { $count ->
        [one] ett treff
       *[other] { $count } treff
    } til etter dette. Velg treff, eller sjekk de tidligere svarene.

# When a ship is sunk where none can lie.
# en> scorer-refused-sunk-nowhere = No ship that is left fits the hits in a line with that square. Check the square, or enter a hit.
scorer-refused-sunk-nowhere = Ingen av skipene som er igjen, passer med treffene på linje med den ruten. Sjekk ruten, eller velg treff.

# On a match that is settled because somebody has left.
# $name: the player who left
# en> scorer-refused-withdrawn = { $name } has left. Bring them back under Players to change this match.
scorer-refused-withdrawn = { $name } har gått. Ta med spilleren igjen under Spillere for å endre kampen.

# A button on the first page, once the matches before the finals are over.
# en> scorer-to-finals = To the finals
scorer-to-finals = Til sluttspillet

# Above the button that starts the finals.
# en> scorer-finals-ready = Every result is in. The first { WORDS($finalists) } go on, and a lot is drawn between any who are level.
scorer-finals-ready = Alle resultatene er inne. De { WORDS($finalists) } beste går videre, og det trekkes lodd mellom dem som står likt.

# A button.
# en> scorer-finals-start = Start the finals
scorer-finals-start = Start sluttspillet

# A button, while no final has an entry.
# en> scorer-finals-undo = Take back the start of the finals
scorer-finals-undo = Angre starten av sluttspillet

# Heading over the order that the seeds are taken from.
# en> scorer-finals-order = Standings before the finals
scorer-finals-order = Tabellen før sluttspillet

# Heading of a column in the spreadsheet.
# en> scorer-place-in-group = Place in group
scorer-place-in-group = Plass i gruppen

# Beside whose turn it is, in a level final.
# $number: the extra shot's number
# en> scorer-extra-shot = Extra shot { $number }
scorer-extra-shot = Ekstraskudd { $number }

# Above the search grid, in a level final.
# en> scorer-extra-shots = It was level, so you fire one shot each until somebody leads.
scorer-extra-shots = Det sto likt, så dere skyter ett skudd hver til noen leder.

# Added to the last shot's announcement in a final, when a hit would level it.
# en> scorer-can-level = A hit makes it level, and then the better seed goes on.
scorer-can-level = Ved treff står det likt, og da går den best seedede videre.

# Under the winner of a final that ended level.
# en> scorer-better-seed = As the better seed
scorer-better-seed = Som best seedet

# When a final is given a level score.
# en> scorer-refused-level-final = A final cannot end level unless both have hit every target. Fire one more shot each until somebody leads.
scorer-refused-level-final = En sluttspillkamp kan bare ende likt hvis begge har truffet alle målene. Skyt ett skudd hver til noen leder.

# When something is entered in a final too early.
# en> scorer-refused-players-unknown = It is not yet known who plays in that match.
scorer-refused-players-unknown = Det er ennå ikke klart hvem som møtes i den kampen.

# When finals are started in an evening that has none.
# en> scorer-refused-no-finals = This evening has no finals.
scorer-refused-no-finals = Denne kvelden har ikke sluttspill.

# When something can only be done before the finals.
# en> scorer-refused-finals-started = The finals have already started.
scorer-refused-finals-started = Sluttspillet har allerede begynt.

# While the finals cannot start.
# $count: how many matches remain before them
# en> scorer-refused-matches-remain = { $count -> [one] The finals can start once { $count } more match has a result. *[other] The finals can start once { $count } more matches have results. }
scorer-refused-matches-remain =
    { $count ->
        [one] Sluttspillet kan begynne når { $count } kamp til har fått et resultat.
       *[other] Sluttspillet kan begynne når { $count } kamper til har fått resultat.
    }

# When the start of the finals is taken back too late.
# $number: the final's number
# en> scorer-refused-final-begun = Match { $number } has begun, so the start of the finals cannot be taken back. Clear that match first.
scorer-refused-final-begun = Kamp { $number } har begynt, så starten av sluttspillet kan ikke angres. Velg først «Begynn på nytt» i den kampen.

# When a correction would send somebody else on.
# $number: the final's number
# en> scorer-refused-changes-final = That would change who plays in match { $number }, which has already begun. Clear that match first if the correction must be made.
scorer-refused-changes-final = Det ville endre hvem som møtes i kamp { $number }, som allerede har begynt. Velg først «Begynn på nytt» i den kampen hvis rettelsen må gjøres.

# The link to the guest's own page.
# en> scorer-my-page = My page
scorer-my-page = Min side

# A link at the top of the scorer, for a host who came from the setup page.
# en> scorer-to-setup = Back to setup
scorer-to-setup = Til innstillingene

# A button on the first page, until the guest has said who they are.
# en> scorer-pick-name = Pick your name
scorer-pick-name = Velg navnet ditt

# Heading over the names to pick from.
# en> scorer-who = Who are you?
scorer-who = Hvem er du?

# Under that heading.
# en> scorer-who-hint = Pick your name once, and this phone shows where and whom you play next.
scorer-who-hint = Velg navnet ditt én gang, så viser mobilen hvor og mot hvem du spiller neste kamp.

# A button on a player's page.
# en> scorer-change-who = Pick my name again
scorer-change-who = Velg navn på nytt

# Over a guest's opponent, when their match can start.
# $name: a player
# en> scorer-plays-now = { $name } plays now
scorer-plays-now = { $name } spiller nå

# Over a guest's opponent, when their match comes later.
# $name: a player
# en> scorer-plays-next = Next match for { $name }
scorer-plays-next = Neste kamp for { $name }

# For a finalist whose next opponent is not known yet.
# $name: a player
# en> scorer-waits-for-opponent = { $name } is through, and waits for an opponent.
scorer-waits-for-opponent = { $name } er videre og venter på en motstander.

# For a guest with no match ahead.
# $name: a player
# en> scorer-no-more-matches = { $name } has no more matches for now.
scorer-no-more-matches = { $name } har ingen flere kamper foreløpig.

# Beside a duty in a match that is on.
# en> scorer-duty-now = now
scorer-duty-now = nå

# Beside a player whose matches are all struck out.
# en> scorer-struck = Struck out
scorer-struck = Strøket

# On the page of a player who has left.
# en> scorer-left-kept = The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.
scorer-left-kept = Resultatene blir stående, og kampene som gjenstår, spilles ikke. I sluttspillet vinner neste motstander på walkover.

# On the page of a player who is struck out.
# en> scorer-left-struck = The player’s matches count for nobody.
scorer-left-struck = Spillerens kamper teller ikke for noen.

# Heading of the spreadsheet's last column.
# en> scorer-note-heading = Note
scorer-note-heading = Merknad

# Heading over the form that adds a player.
# en> scorer-late-guest = A late guest
scorer-late-guest = En sen gjest

# Under that heading.
# en> scorer-late-guest-hint = Their matches come after the others. No printed match changes.
scorer-late-guest-hint = Gjestens kamper kommer etter de andre. Ingen kamper på papiret endres.

# In the list, for a late guest's match that has no table yet.
# en> scorer-any-table = When a table is free
scorer-any-table = Når et bord er ledig

# A button on the page of a late guest who has no entry.
# en> scorer-remove-guest = Remove this guest
scorer-remove-guest = Fjern gjesten

# When a guest cannot be removed.
# en> scorer-refused-remove = Only a late guest with no entry can be removed, and only before the finals.
scorer-refused-remove = Bare en sen gjest som ikke har noe ført inn, kan fjernes, og bare før sluttspillet.

# When something would leave a match before the finals unplayed.
# $number: that match's number
# en> scorer-refused-groups-closed = The finals have started, so match { $number } cannot be left unplayed. Its result can still be corrected.
scorer-refused-groups-closed = Sluttspillet har begynt, så kamp { $number } kan ikke stå uten resultat. Resultatet kan fortsatt rettes.

# Added to that, while no final has an entry.
# en> scorer-can-undo-finals = You can take back the start of the finals first.
scorer-can-undo-finals = Du kan angre starten av sluttspillet først.

# Before an evening with no results is ended.
# en> scorer-ask-finish-empty = No match has a result, so there will be no winner and no diplomas. End the evening all the same? It can be taken back.
scorer-ask-finish-empty = Ingen kamp har noe resultat, så det blir ingen vinner og ingen diplomer. Vil du avslutte kvelden likevel? Det kan angres.

# Under the order that the seeds are taken from, where somebody has left.
# en> scorer-passed-over = Those who had left are passed over, also within their group.
scorer-passed-over = De som hadde gått, hoppes over, også i sin egen gruppe.

# Under the order that the seeds are taken from, where there are groups.
# en> scorer-kept-apart = Seeds are swapped where two from one group would meet in the first round.
scorer-kept-apart = Seedingen endres hvis to fra samme gruppe ellers ville møttes i første runde.

# The button in that form.
# en> scorer-add = Add
scorer-add = Legg til

# The link to one player's sheets.
# en> scorer-download-sheet = Player sheet (PDF)
scorer-download-sheet = Spillerark (PDF)

# When a PDF cannot be made.
# en> scorer-download-failed = The file could not be made. The scores are safe, and the host’s computer shows why.
scorer-download-failed = Filen kunne ikke lages. Resultatene er i behold, og årsaken står på vertens datamaskin.

# Heading over the form that gives a player's place to somebody else.
# en> scorer-never-came = Never came?
scorer-never-came = Kom spilleren aldri?

# Under that heading.
# en> scorer-never-came-hint = A newcomer can take over the letter, the matches and the sheet.
scorer-never-came-hint = En ny gjest kan overta bokstaven, kampene og arket.

# The button in that form.
# en> scorer-take-place = Take the place
scorer-take-place = Overta plassen

# On the page of such a newcomer.
# $name: the guest who never came
# en> scorer-stands-in = In place of { $name }
scorer-stands-in = Spiller i stedet for { $name }

# A button below that.
# en> scorer-give-place-back = Give the place back
scorer-give-place-back = Gi plassen tilbake

# Heading over the television's link and the end of the evening.
# en> scorer-for-host = For the host
scorer-for-host = For verten

# The link to the view for a television.
# en> scorer-television = Show on a TV
scorer-television = Vis på TV

# A button.
# en> scorer-finish = End the evening now
scorer-finish = Avslutt kvelden nå

# A button for the host once the evening is over, in the scorer and on the setup page.
# en> scorer-again = Play again
scorer-again = Spill igjen

# Under that button in the scorer, and the answer to a phone that presses it.
# en> scorer-again-where = A new evening is started on the computer that runs the scorer.
scorer-again-where = En ny kveld startes på datamaskinen der poengtelleren kjører.

# Asked before a new evening is started.
# en> scorer-again-question = Start a new evening, with no scores? This one is kept under Earlier evenings on the setup page.
scorer-again-question = Vil du begynne en ny kveld, uten resultater? Denne lagres under Tidligere kvelder på siden med innstillinger.

# The answer to that button if a new evening would not be the one that was played.
# en> scorer-again-changed = The settings have changed since this evening began. Start the new one from the setup page.
scorer-again-changed = Innstillingene er endret siden kvelden begynte. Start den nye kvelden fra siden med innstillinger.

# The button that takes that back.
# en> scorer-resume = Play on
scorer-resume = Spill videre

# The page where results go from one phone to another, and the link to it.
# en> scorer-hand-title = Hand over results
scorer-hand-title = Overfør resultater

# Under that heading.
# en> scorer-hand-lead = If several phones keep the score, gather the results on one of them. It can be done in any order, and as often as you like.
scorer-hand-lead = Hvis flere mobiler teller poeng, kan dere samle resultatene på én av dem. Det kan gjøres i hvilken som helst rekkefølge og så ofte dere vil.

# A heading.
# en> scorer-hand-give = Give the results from here
scorer-hand-give = Send resultatene herfra

# A heading, and a link to it.
# en> scorer-hand-take = Take results in
scorer-hand-take = Ta imot resultater

# In place of the code.
# en> scorer-hand-nothing = Nothing has been entered here yet.
scorer-hand-nothing = Ingenting er ført inn her ennå.

# Above the code.
# $count: matches, 0 or more
# en> scorer-hand-count = { $count -> [0] No match has an entry here yet. [one] One match has entries here. *[other] { $count } matches have entries here. }
scorer-hand-count =
    { $count ->
        [0] Ingen kamper er ført inn her ennå.
        [one] Én kamp er ført inn her.
       *[other] { $count } kamper er ført inn her.
    }

# After that, where the code is a link.
# en> scorer-hand-scan-link = Scan the code with the other phone’s camera.
scorer-hand-scan-link = Skann koden med kameraet på den andre mobilen.

# After that, where the code is only text.
# en> scorer-hand-scan-text = Scan the code with the other phone, and paste its text under “Take results in” there.
scorer-hand-scan-text = Skann koden med den andre mobilen, og lim inn teksten under «Ta imot resultater» der.

# The code, for a screen reader.
# en> scorer-hand-code = QR code with the results
scorer-hand-code = QR-kode med resultatene

# Where the results need several codes.
# $number: the one that is shown
# $count: how many there are
# en> scorer-hand-part = Code { $number } of { $count }:
scorer-hand-part = Kode { $number } av { $count }:

# What one of those codes has.
# $first: a match’s number
# $last: a later one’s
# en> scorer-hand-span = Matches { $first }–{ $last }
scorer-hand-span = Kamp { $first }–{ $last }

# In place of the code.
# en> scorer-hand-no-code = This is too much for a code. Copy it, or save it as a file.
scorer-hand-no-code = Dette får ikke plass i en kode. Kopier det, eller lagre det som fil.

# A button.
# en> scorer-hand-share = Share all
scorer-hand-share = Del alt

# A button.
# en> scorer-hand-copy = Copy all
scorer-hand-copy = Kopier alt

# That button, for a moment after.
# en> scorer-hand-copied = Copied
scorer-hand-copied = Kopiert

# A button.
# en> scorer-hand-save = Save as a file
scorer-hand-save = Lagre som fil

# The field that they are copied from, for a screen reader.
# en> scorer-hand-text = All the results, to copy
scorer-hand-text = Alle resultatene, til kopiering

# Above the fields for a link and a file.
# en> scorer-hand-take-hint = Paste what the other phone gave you, or choose its file. You see what it has before anything is saved.
scorer-hand-take-hint = Lim inn det du fikk fra den andre mobilen, eller velg filen. Du får se innholdet før noe lagres.

# In the empty field.
# en> scorer-hand-paste = Link or text
scorer-hand-paste = Lenke eller tekst

# The field for a file, for a screen reader.
# en> scorer-hand-file = File with results
scorer-hand-file = Fil med resultater

# The button beside each field.
# en> scorer-hand-read = Show
scorer-hand-read = Vis

# A button.
# en> scorer-hand-undo = Undo the latest hand-over
scorer-hand-undo = Angre siste overføring

# Before that is done.
# en> scorer-hand-ask-undo = What was last taken in goes back to how it was. Late guests stay, and so do matches that have had an entry since. Go on?
scorer-hand-ask-undo = Det som sist ble tatt imot, blir som det var før. Sene gjester blir stående, og det samme gjør kamper som er endret siden. Vil du fortsette?

# When the text or the file is something else.
# en> scorer-hand-missing = There are no results in that. Use what the other phone gives under “Hand over results”.
scorer-hand-missing = Det er ingen resultater der. Bruk det den andre mobilen viser under «Overfør resultater».

# When it cannot be read.
# en> scorer-hand-damaged = The results are damaged or cut short, so nothing was taken in. Ask for them again.
scorer-hand-damaged = Resultatene er skadet eller ufullstendige, så ingenting ble tatt imot. Be om å få dem på nytt.

# When it is too large.
# $limit: kilobytes
# en> scorer-hand-oversized = That is over { $limit } kB, so nothing was taken in. Check that it is the right file, or take one code at a time.
scorer-hand-oversized = Det er over { $limit } kB, så ingenting ble tatt imot. Sjekk at det er riktig fil, eller ta én kode om gangen.

# When a later release made it.
# en> scorer-hand-newer = These results come from a newer version of the scorer. Update this one, or hand over the other way.
scorer-hand-newer = Resultatene kommer fra en nyere versjon av poengtelleren. Oppdater denne, eller overfør den andre veien.

# When it is for another kit.
# en> scorer-hand-other-evening = These results are from another evening, with other players or matches. Nothing was taken in.
scorer-hand-other-evening = Resultatene er fra en annen kveld, med andre spillere eller kamper. Ingenting ble tatt imot.

# A warning above what would be taken in.
# $name: a player
# en> scorer-hand-renamed = { $name } has another name there. Check that it is the same evening.
scorer-hand-renamed = { $name } heter noe annet der. Sjekk at det er samme kveld.

# Above both dates, in the review of a hand-over.
# en> scorer-hand-other-day = These results are from another day.
scorer-hand-other-day = Disse resultatene er fra en annen dag.

# Beside the date of the evening that would take the results in.
# en> scorer-hand-this-evening = This evening
scorer-hand-this-evening = Denne kvelden

# A box that must be ticked before such results are taken in.
# en> scorer-hand-other-day-yes = It is the same evening, so take them in anyway
scorer-hand-other-day-yes = Det er samme kveld, så ta dem imot likevel

# In the review, when the evening that takes the results in is not today's.
# $when: a date, and perhaps the time of day
# en> scorer-hand-earlier = These results go into the evening that was played { $when }.
scorer-hand-earlier = Resultatene havner i kvelden som ble spilt { $when }.

# In the review of one of several QR codes.
# $number: this code's number
# $count: how many codes there are
# en> scorer-hand-more-codes = This is code { $number } of { $count }. Take in every code to get all the results.
scorer-hand-more-codes = Dette er kode { $number } av { $count }. Ta imot alle kodene for å få med alle resultatene.

# Above what would be taken in.
# en> scorer-hand-check = Nothing is saved until you take it in, and you can undo that.
scorer-hand-check = Ingenting lagres før du tar det imot, og det kan angres.

# When the scores changed while the page was open.
# en> scorer-hand-changed = Something has changed, so nothing is saved yet. Look it over again.
scorer-hand-changed = Noe er endret, så ingenting er lagret ennå. Se over det en gang til.

# A heading over the disagreements.
# en> scorer-hand-pick = These differ. Which is right?
scorer-hand-pick = Her er det forskjell. Hva er riktig?

# Over one choice.
# en> scorer-hand-ours = Entered here
scorer-hand-ours = Ført inn her

# Over the other.
# en> scorer-hand-theirs = From the other phone
scorer-hand-theirs = Fra den andre mobilen

# A heading over what would be taken in.
# en> scorer-hand-news = New here
scorer-hand-news = Nytt her

# The same heading afterwards.
# en> scorer-hand-taken = Taken in
scorer-hand-taken = Tatt imot

# A heading over what cannot be.
# en> scorer-hand-left-out = Left out
scorer-hand-left-out = Blir ikke med

# A button.
# en> scorer-hand-confirm = Take in
scorer-hand-confirm = Ta imot

# A button.
# en> scorer-hand-cancel = Cancel
scorer-hand-cancel = Avbryt

# Afterwards.
# en> scorer-hand-done = The results are saved here.
scorer-hand-done = Resultatene er lagret her.

# Where all was left out, or what is here was picked.
# en> scorer-hand-unchanged = Nothing has changed here.
scorer-hand-unchanged = Ingenting er endret her.

# Where it brings nothing.
# en> scorer-hand-no-news = All of that is here already.
scorer-hand-no-news = Alt dette finnes her fra før.

# Over a match’s score.
# $number: the match’s
# $name: the first player
# $other: the other
# en> scorer-hand-match = Match { $number }: { $name } against { $other }
scorer-hand-match = Kamp { $number }: { $name } mot { $other }

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
# en> scorer-hand-typed = { $first }–{ $second }, just the result
scorer-hand-typed = { $first }–{ $second }, bare resultatet

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
# en> scorer-hand-shot = { $first }–{ $second }, shot by shot
scorer-hand-shot = { $first }–{ $second }, skudd for skudd

# The score of a match that is not over.
# $first: the first player’s hits
# $second: the other’s
# $count: both players’ shots, 0 or more
# en> scorer-hand-playing = { $count -> [one] In play, { $first }–{ $second } after { $count } shot *[other] In play, { $first }–{ $second } after { $count } shots }
scorer-hand-playing =
    { $count ->
        [one] Pågår, { $first }–{ $second } etter { $count } skudd
       *[other] Pågår, { $first }–{ $second } etter { $count } skudd
    }

# Under a score: the first shot that differs.
# $number: among the player’s shots
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-hand-parting = Shot { $number }: { $entry }
scorer-hand-parting = Skudd { $number }: { $entry }

# In place of a score or a name that was entered, and then undone.
# en> scorer-hand-taken-back = Entered, and taken back
scorer-hand-taken-back = Ført inn og så angret

# In place of a score.
# en> scorer-hand-impossible = Entries that the rules do not allow
scorer-hand-impossible = Noe reglene ikke tillater

# Under a player’s letter.
# $name: a guest
# en> scorer-hand-newcomer = { $name } has taken the place
scorer-hand-newcomer = { $name } har overtatt plassen

# Over the next two.
# en> scorer-hand-evening = The evening
scorer-hand-evening = Kvelden

# About the evening.
# en> scorer-hand-ended = Ended early
scorer-hand-ended = Avsluttet før tiden

# About the evening, or a player who has come back.
# en> scorer-hand-plays-on = Play goes on
scorer-hand-plays-on = Spillet fortsetter

# About the finals.
# $names: the finalists, the best seed first
# en> scorer-hand-seeds = Started, seeded in the order { $names }
scorer-hand-seeds = Startet, med seedingen { $names }

# About the finals.
# en> scorer-hand-started = Started there
scorer-hand-started = Startet der

# About the finals.
# en> scorer-hand-not-started = The start was taken back
scorer-hand-not-started = Starten er angret

# Why a late guest is left out.
# $letter: theirs on the other phone
# en> scorer-hand-letter-taken = The late guests differ, so letter { $letter } and its matches are not the same here. Add the guest under Players, and enter their results by hand. If it is one person under two names, make the names alike and hand over again.
scorer-hand-letter-taken = De sene gjestene er forskjellige, så bokstaven { $letter } og kampene som hører til, er ikke de samme her. Legg til gjesten under Spillere, og før inn resultatene for hånd. Er det samme person med to navn, gjør du navnene like og overfører på nytt.

# Why a final is left out.
# en> scorer-hand-other-players = These two do not meet in that match here. Take in the earlier results first, and then this again.
scorer-hand-other-players = Her møtes ikke disse to i den kampen. Ta imot de tidligere resultatene først, og så dette på nytt.

# Why the start of the finals is left out.
# en> scorer-hand-other-guests = The finals were started with other late guests than there are here.
scorer-hand-other-guests = Sluttspillet ble startet med andre sene gjester enn dem som finnes her.

# Under whose turn it is.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-previous-shot = Before: { $entry }
scorer-previous-shot = Forrige: { $entry }

# Above a grid that is larger than the screen.
# $column: the last column's letter
# en> scorer-grid-goes-on = The grid goes on to { $column }{ $rows }. Swipe to see more.
scorer-grid-goes-on = Rutenettet fortsetter til { $column }{ $rows }. Sveip for å se mer.

# A button, before the entry that was taken back.
# en> scorer-redo = Put back
scorer-redo = Gjenopprett

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-hit = { $name }, { $cell }, hit
scorer-entry-hit = { $name }, { $cell }, treff

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-miss = { $name }, { $cell }, miss
scorer-entry-miss = { $name }, { $cell }, bom

# An entry in words: an answer that was turned round.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-change = the changed answer to { $name }, { $cell }
scorer-entry-change = det endrede svaret til { $name }, { $cell }

# What Undo takes back: a shot that was moved to another square.
# $name: who fired it
# $cell: the new square
# en> scorer-entry-move = the changed square for { $name }, { $cell }
scorer-entry-move = den endrede ruten for { $name }, { $cell }

# An entry in words.
# $first: the first player's hits
# $second: the other's
# en> scorer-entry-result = the result { $first }–{ $second }
scorer-entry-result = resultatet { $first }–{ $second }

# An entry in words.
# en> scorer-entry-reset = the clearing of the match
scorer-entry-reset = nullstillingen av kampen

# An undo in words.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-entry-undone = Undo ({ $entry })
scorer-entry-undone = Angre ({ $entry })

# Before an entry that the host's computer has not answered yet.
# en> scorer-entry-waiting = Waiting to be saved:
scorer-entry-waiting = Venter på å bli lagret:

# Before an entry that was refused.
# en> scorer-entry-unsaved = Not saved:
scorer-entry-unsaved = Ikke lagret:

# Before an entry that there is a question about.
# en> scorer-entry-asked = Not saved yet:
scorer-entry-asked = Ikke lagret ennå:

# The button that closes a message.
# en> scorer-dismiss = Close
scorer-dismiss = Lukk

# The button that confirms an entry.
# en> scorer-yes = Yes
scorer-yes = Ja

# The button that gives it up.
# en> scorer-no = No
scorer-no = Nei

# When two phones have entered something in one match.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-conflict-with = Something else was entered just before, so this was not saved. The latest entry is: { $entry }.
scorer-conflict-with = Noe annet ble ført inn like før, så dette ble ikke lagret. Det siste er: { $entry }.

# When the host has started the scores afresh since the form was made.
# en> scorer-other-evening = The host has started afresh since then, so this was not saved.
scorer-other-evening = Verten har begynt på nytt siden da, så dette ble ikke lagret.

# At the top of a match's page, on the phone that keeps its score.
# en> scorer-kept-here = This phone keeps the score.
scorer-kept-here = Denne mobilen teller poengene.

# In the same place, until a phone has entered something in the match.
# en> scorer-kept-nowhere = The first phone to enter something keeps the score.
scorer-kept-nowhere = Mobilen som først fører inn noe, teller poengene.

# In the same place on the other phones, which only watch. It is also why their entry was not saved.
# en> scorer-kept-elsewhere = Another phone keeps the score.
scorer-kept-elsewhere = En annen mobil teller poengene.

# In the same place, on the phone that kept the score until another one took over.
# en> scorer-taken-over = Another phone has taken over the score.
scorer-taken-over = En annen mobil har tatt over.

# A button beside those: this phone is to keep the match's score from now on.
# en> scorer-take-over = Take over
scorer-take-over = Ta over

# Under an entry that is waiting to be saved, while nothing more can be entered about that match or player.
# en> scorer-entry-holds-up = Wait with the next entry until this one is saved.
scorer-entry-holds-up = Vent med det neste til dette er lagret.

# Why a tap was not saved: somebody else's entry changed the page just before it.
# en> scorer-page-changed = The page changed just as you tapped. Look again, and tap once more if it is still needed.
scorer-page-changed = Siden endret seg akkurat da du trykket. Se etter, og trykk en gang til om det trengs.

# Before a correction that takes shots away.
# $count: how many
# en> scorer-ask-drop-shots = { $count -> [one] This takes away { $count } shot. Undo brings it back. Go on? *[other] This takes away { $count } shots. Undo brings them back. Go on? }
scorer-ask-drop-shots =
    { $count ->
        [one] Da forsvinner { $count } skudd. Du får det tilbake med Angre. Vil du fortsette?
       *[other] Da forsvinner { $count } skudd. Du får dem tilbake med Angre. Vil du fortsette?
    }

# Before a match is started again.
# en> scorer-ask-clear = This clears all that is entered in the match. Undo brings it back. Go on?
scorer-ask-clear = Da forsvinner alt som er ført inn i kampen. Du får det tilbake med Angre. Vil du fortsette?

# A question before a walkover takes the place of a result.
# $first: the first player's hits
# $second: the second player's
# en> scorer-ask-replace-result = The match has the result { $first }–{ $second }. Replace it with a walkover?
scorer-ask-replace-result = Kampen har resultatet { $first }–{ $second }. Vil du bytte det ut med walkover?

# A question when a player gets their last hit, but no fleet could lie on the squares that they have hit.
# $name: who fires
# en> scorer-ask-no-fleet = With this hit, { $name } would have sunk the whole fleet, but the ships do not fit the squares that were hit. An earlier shot may be wrong. Count it all the same?
scorer-ask-no-fleet = Med dette treffet ville { $name } ha senket hele flåten, men skipene passer ikke på rutene som er truffet. Et tidligere skudd kan være feil. Skal treffet telle likevel?

# Before a result is taken away from a player who has left.
# $name: a player
# en> scorer-ask-walkover = { $name } has left, so without its result the match counts for nobody. The result can be put back. Go on?
scorer-ask-walkover = { $name } har gått, så uten resultat teller ikke kampen for noen. Resultatet kan gjenopprettes. Vil du fortsette?

# Before a result is taken away after the evening has ended.
# en> scorer-ask-unplayed = The evening has ended, so without its result the match counts for nobody. The result can be put back. Go on?
scorer-ask-unplayed = Kvelden er avsluttet, så uten resultat teller ikke kampen for noen. Resultatet kan gjenopprettes. Vil du fortsette?

# Before a player is withdrawn.
# $name: a player
# en> scorer-ask-kept = Has { $name } left? The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.
scorer-ask-kept = Har { $name } gått? Resultatene blir stående, og kampene som gjenstår, spilles ikke. I sluttspillet vinner neste motstander på walkover.

# Before a player is struck out.
# $name: a player
# en> scorer-ask-struck = Strike out { $name }? All their matches then count for nobody, the played ones too. It can be taken back.
scorer-ask-struck = Vil du stryke { $name }? Da teller ingen av spillerens kamper, heller ikke de som er spilt. Det kan angres.

# Before the evening is ended early.
# $count: how many matches remain
# en> scorer-ask-finish = { $count -> [one] End the evening for everybody? { $count } unplayed match then counts for nobody. It can be taken back. *[other] End the evening for everybody? { $count } unplayed matches then count for nobody. It can be taken back. }
scorer-ask-finish =
    { $count ->
        [one] Vil du avslutte kvelden for alle? { $count } kamp som ikke er spilt, teller da ikke for noen. Det kan angres.
       *[other] Vil du avslutte kvelden for alle? { $count } kamper som ikke er spilt, teller da ikke for noen. Det kan angres.
    }

# When a late guest would be one too many.
# $limit: the most players allowed
# en> scorer-refused-full = The tournament is full. The most players allowed is { $limit }.
scorer-refused-full = Turneringen er full. Den kan ha høyst { $limit } spillere.

# When a newcomer would take over somebody's results.
# $name: a player
# en> scorer-refused-has-played = { $name } has played, so nobody can take the place. Add a late guest instead.
scorer-refused-has-played = { $name } har spilt, så ingen kan overta plassen. Legg til en sen gjest i stedet.

# When something is entered after the end.
# en> scorer-refused-ended = The evening is over. If it was ended early, choose “Play on” on the first page.
scorer-refused-ended = Kvelden er slutt. Ble den avsluttet før tiden, kan du velge «Spill videre» under Oversikt.

# On the television, for a table with no match to start.
# en> scorer-free-table = Waiting
scorer-free-table = Venter

# On a guest’s page, over the duties that follow the nearest ones.
# en> scorer-later-duties = Later duties
scorer-later-duties = Senere oppgaver

## The scorer on a phone alone

# Heading on a phone that keeps the score for itself, until something is entered.
# en> phone-empty = No scores on this phone
phone-empty = Ingen resultater på denne mobilen

# Below that heading.
# en> phone-empty-why = Scores stay on the phone where they are entered. If somebody is keeping score already, look at theirs. Otherwise, start here.
phone-empty-why = Resultatene blir på mobilen der de føres inn. Hvis noen allerede teller poeng, kan du se på den mobilen. Ellers kan du begynne her.

# In place of those, once something is entered.
# en> phone-only-here = These scores are on this phone only.
phone-only-here = Disse resultatene finnes bare på denne mobilen.

# Where the printed code left names out.
# en> phone-lacks-names = The code had no room for all the names. The letters are the same as on the paper.
phone-lacks-names = Ikke alle navnene fikk plass i koden. Bokstavene er de samme som på papiret.

# Heading over what is stored on the phone.
# en> phone-keeping = On this phone
phone-keeping = På denne mobilen

# Below that heading.
# en> phone-keeping-risk = The browser keeps the scores, but not for ever. A private tab forgets them when it closes, and so may a browser inside another app. Safari may clear them after a week without a visit. Save a file to be safe.
phone-keeping-risk = Nettleseren tar vare på resultatene, men ikke for alltid. En privat fane glemmer dem når den lukkes, og det kan også en nettleser inne i en annen app gjøre. Safari kan slette dem etter en uke uten besøk. Lagre en fil for sikkerhets skyld.

# At the foot of the scorer's pages and on the setup page, while the scorer is stored in the background.
# en> phone-offline-fetching = Fetching what is needed to keep score and print diplomas without the internet …
phone-offline-fetching = Henter det som trengs for å telle poeng og skrive ut diplomer uten internett …

# In its place, once all is stored.
# en> phone-offline-ready = Ready without the internet: the scorer and the diplomas are on this device.
phone-offline-ready = Virker uten internett: Poengtelleren og diplomene er på denne enheten.

# In its place, when the download was interrupted.
# en> phone-offline-incomplete = Not ready without the internet yet. The rest is fetched when you are online with this page open.
phone-offline-incomplete = Ikke alt virker uten internett ennå. Resten hentes når du er på nett og har siden åpen.

# In its place, in a browser that cannot store the scorer itself.
# en> phone-offline-tab = Works without the internet, diplomas too, but only until this tab is closed or reloaded.
phone-offline-tab = Virker uten internett, også diplomene, men bare til fanen lukkes eller lastes på nytt.

# A link under the list of evenings.
# en> phone-licences = Licences for the fonts and the program
phone-licences = Lisenser for skrifttypene og programmet

# The link that downloads an evening's scores, to be opened again later.
# en> phone-save = Save to a file
phone-save = Lagre som fil

# A button under a finished evening, which starts another with the same paper.
# en> phone-play-again = Play again
phone-play-again = Spill igjen

# Above that button.
# en> phone-play-again-hint = You can play again with the same paper. This evening’s scores are kept.
phone-play-again-hint = Dere kan spille igjen med de samme arkene. Resultatene fra denne kvelden blir tatt vare på.

# The link to the list of evenings that are stored, and its heading.
# en> phone-evenings = Evenings on this phone
phone-evenings = Kvelder på denne mobilen

# Where that list is empty.
# en> phone-no-evenings = There are none yet.
phone-no-evenings = Det er ingen ennå.

# Above that list.
# en> phone-scan = To keep score for a new evening, scan the code on its protocol.
phone-scan = Skann koden på protokollen for å telle poeng for en ny kveld.

# How far an evening in that list has got.
# $played: the matches that are over
# $total: all its matches
# $entries: the shots, results and corrections
# en> phone-progress = Matches played: { $played } of { $total }. Entries: { $entries }.
phone-progress = Spilte kamper: { $played } av { $total }. Føringer: { $entries }.

# In the list of evenings.
# $when: a date, and perhaps the time of day
# en> phone-played = Played { $when }
phone-played = Spilt { $when }

# The heading when a scanned code may mean an evening that the phone has, or a new one.
# en> phone-which = Which evening is it?
phone-which = Hvilken kveld gjelder det?

# Under that heading.
# en> phone-which-why = This phone has scores that fit the code. They are kept whichever you choose.
phone-which-why = Mobilen har allerede resultater som passer til koden. De blir tatt vare på uansett hva du velger.

# Above the title, the date and the names of the code that was just scanned.
# en> phone-which-scanned = In the code
phone-which-scanned = I koden

# A button on that page.
# en> phone-which-new = Start a new evening
phone-which-new = Start en ny kveld

# A button under a stored evening, when the scanned code has other names or another title.
# en> phone-which-adopt = Go on, with the code’s names and title
phone-which-adopt = Fortsett med navn og tittel fra koden

# In place of an evening in that list.
# en> phone-unreadable = An evening that is damaged, or was stored by a newer version.
phone-unreadable = En kveld som er skadet eller lagret av en nyere versjon.

# The link to an evening in that list.
# en> phone-open = Open
phone-open = Åpne

# Unfolds the button that removes an evening.
# en> phone-remove = Remove from this phone
phone-remove = Fjern fra mobilen

# Above that button.
# en> phone-remove-warning = Its scores will be gone for good, unless you have saved them to a file.
phone-remove-warning = Resultatene blir borte for godt hvis du ikke har lagret dem som fil.

# That button.
# en> phone-remove-yes = Yes, remove the evening
phone-remove-yes = Ja, fjern kvelden

# The button that picks a saved evening.
# en> phone-open-file = Open a saved file
phone-open-file = Åpne en lagret fil

# Heading, when opening a file would lose something that is on the phone.
# en> phone-file-question = This evening is here already
phone-file-question = Kvelden finnes her fra før

# Below that heading.
# en> phone-file-older = The file is older. The phone has all that is in it, and more.
phone-file-older = Filen er eldre. Mobilen har alt som står i den, og mer til.

# In place of that.
# en> phone-file-differs = The phone and the file each have entries that the other lacks. Nothing has been changed.
phone-file-differs = Både mobilen og filen har noe som den andre mangler. Ingenting er endret.

# Heading over what that file holds.
# en> phone-in-file = In the file
phone-in-file = I filen

# The button that leaves the phone's scores as they are.
# en> phone-file-keep = Keep these
phone-file-keep = Behold disse

# The button that opens the file beside the phone's evening.
# en> phone-file-replace = Open as a separate evening
phone-file-replace = Åpne som en egen kveld

# Heading over what is wrong with a file.
# en> phone-cannot-open-file = The file cannot be opened
phone-cannot-open-file = Filen kan ikke åpnes

# Below that heading.
# en> phone-file-foreign = It is not a saved evening. Look for a file whose name starts with “sankaskepp” and ends with “.json”.
phone-file-foreign = Den er ikke en lagret kveld. Se etter en fil med et navn som begynner med «sankaskepp» og slutter med «.json».

# When a hand-over is chosen in the list of evenings, and has no link to its evening.
# en> phone-file-no-evening = Its results are from an evening that is not on this phone. Scan the code on the protocol first.
phone-file-no-evening = Resultatene er fra en kveld som ikke finnes på denne mobilen. Skann koden på protokollen først.

# In place of that.
# en> phone-file-damaged = It is damaged. Nothing on this phone has been changed. Save it again on the phone that it came from.
phone-file-damaged = Den er skadet. Ingenting på denne mobilen er endret. Lagre den på nytt på mobilen den kom fra.

# In place of that.
# $limit: a number of megabytes
# en> phone-file-oversized = It is too large to be a saved evening, which has at most { $limit } MB.
phone-file-oversized = Den er for stor til å være en lagret kveld, som er på høyst { $limit } MB.

# Heading over what is wrong with a scanned or shared link.
# en> phone-cannot-open-link = The link cannot be opened
phone-cannot-open-link = Lenken kan ikke åpnes

# Below that heading.
# en> phone-link-damaged = Part of it is missing or has been changed.
phone-link-damaged = En del av den mangler eller er endret.

# In place of that.
# en> phone-link-oversized = It is longer than any evening’s link can be.
phone-link-oversized = Den er lengre enn lenken til en kveld kan være.

# After either of those.
# en> phone-scan-again = Scan the code on the protocol again. Any scores on this phone are still here.
phone-scan-again = Skann koden på protokollen på nytt. Resultater som allerede er på mobilen, er i behold.

# Heading over what is wrong with an evening.
# en> phone-cannot-open-evening = The evening cannot be opened
phone-cannot-open-evening = Kvelden kan ikke åpnes

# Below that heading.
# en> phone-record-damaged = What this phone has stored of it is damaged, and has been left as it is. Open a saved file, or remove the evening from the phone and scan the code again.
phone-record-damaged = Det mobilen har lagret, er skadet og står urørt. Åpne en lagret fil, eller fjern kvelden fra mobilen og skann koden på nytt.

# In place of that.
# en> phone-newer = It was made with a newer version than this one. Nothing on this phone has been changed.
phone-newer = Den er laget med en nyere versjon enn denne. Ingenting på mobilen er endret.

# The button below that.
# en> phone-fetch-newest = Fetch the newest version
phone-fetch-newest = Hent nyeste versjon

# When a phone cannot make a PDF.
# en> phone-download-failed = The file could not be made. The scores are safe.
phone-download-failed = Filen kunne ikke lages. Resultatene er i behold.

# While the scorer is fetched. This message, and those after it, must be plain text on one line.
# en> shell-loading = Fetching the scorer …
shell-loading = Henter poengtelleren …

# When the scorer cannot be fetched.
# en> shell-unreachable = The scorer could not be fetched. It needs the internet the first time that it is opened.
shell-unreachable = Poengtelleren kunne ikke hentes. Den trenger internett første gang den åpnes.

# When the browser is too old or too locked down.
# en> shell-unsupported = This browser cannot run the scorer. Open the link in another one, or use the paper.
shell-unsupported = Denne nettleseren kan ikke kjøre poengtelleren. Åpne lenken i en annen, eller bruk papiret.

# When the browser runs no scripts.
# en> shell-no-script = The scorer needs JavaScript. Turn it on, or use the paper.
shell-no-script = Poengtelleren trenger JavaScript. Slå det på, eller bruk papiret.

# When the scorer fails.
# en> shell-crashed = Something went wrong. All that was saved earlier is still here.
shell-crashed = Noe gikk galt. Alt som er lagret tidligere, er i behold.

# The button below any of those.
# en> shell-try-again = Try again
shell-try-again = Prøv igjen

# The button that closes one of these messages.
# en> shell-close = Close
shell-close = Lukk

# When the browser stores nothing.
# en> shell-storage-refused = This browser refuses to store the scores, so no entry can be saved. Open the link in your usual browser and allow site data, or use the paper.
shell-storage-refused = Nettleseren nekter å lagre resultatene, så ingenting kan føres inn. Åpne lenken i den vanlige nettleseren din og tillat nettstedsdata, eller bruk papiret.

# When the browser has no room.
# en> shell-storage-full = The phone is full, so no new entry can be saved. Earlier ones are safe. Make room, and use the paper meanwhile.
shell-storage-full = Mobilen er full, så ikke noe nytt kan lagres. Alt fra før er i behold. Frigjør plass, og bruk papiret så lenge.

# When it soon has none.
# en> shell-storage-low = The phone is nearly full. Make room before you go on.
shell-storage-low = Mobilen er nesten full. Frigjør plass før du fortsetter.

# When the stored scores cannot be read or written, in a browser that does store things.
# en> shell-storage-lost = The browser cannot reach the stored scores just now. Nothing has been overwritten. Try again, or close the browser and open it again.
shell-storage-lost = Nettleseren får ikke tak i de lagrede resultatene akkurat nå. Ingenting er overskrevet. Prøv igjen, eller lukk nettleseren og åpne den på nytt.

# While the fonts for a PDF are fetched.
# en> shell-printer-loading = Preparing the PDF …
shell-printer-loading = Gjør klar PDF-filen …

# When they cannot be fetched.
# en> shell-printer-unreachable = The internet is needed to prepare this PDF. The scores are safe, so try again when you are online.
shell-printer-unreachable = Det trengs internett for å lage PDF-filen. Resultatene er i behold, så prøv igjen når du er på nett.

# On a phone alone, when the scorer should be shown in a language that the phone has not fetched, and there is no network.
# en> shell-language-unreachable = The internet is needed to fetch that language. The scores are safe, so choose it again when you are online.
shell-language-unreachable = Det trengs internett for å hente språket. Resultatene er i behold, så velg det igjen når du er på nett.

# After a download. It names the button scorer-hand-title.
# en> shell-downloaded = Did no file come? A browser inside another app may ignore downloads. Choose “Hand over results”, copy the link and open it in your usual browser.
shell-downloaded = Kom det ingen fil? En nettleser inne i en annen app kan ikke alltid laste ned filer. Velg «Overfør resultater», kopier lenken og åpne den i den vanlige nettleseren din.

# After a PDF is made. The names or the title follow, on a line of their own.
# en> shell-stand-ins = Before you print: the PDF has □ for characters that no font here has. Write them by hand, or set the evening up on this device with a font that has them. This concerns:
shell-stand-ins = Før du skriver ut: I PDF-filen står □ for tegn som ingen skrift her har. Skriv dem inn for hånd, eller sett opp kvelden på denne enheten med en skrift som har dem. Det gjelder:

### ===========================
### PART 3 OF 3: THE SETUP PAGE
### ===========================
### The scorer ends here. Only the host reads this part, and you may leave it as it is.

## The setup page. Only the host reads these, and a translation is complete without them.

# The page’s heading. Once this is translated, the page is offered in the language.
# en> setup-heading = Set up the evening
setup-heading = Planlegg kvelden

# Under the heading.
# en> setup-lead = Say who is coming, and print. The rest is optional.
setup-lead = Si hvem som kommer, og skriv ut. Resten er valgfritt.

# What a screen reader calls the first choice: a tournament or a duel.
# en> setup-occasion = What to print
setup-occasion = Hva som skal skrives ut

# One of the two choices.
# en> setup-tournament = A tournament
setup-tournament = En turnering

# Under that choice.
# en> setup-tournament-about = Rules, a protocol and a sheet each.
setup-tournament-about = Regler, protokoll og ett ark hver.

# The other choice.
# en> setup-duel = Just a game for two
setup-duel = Bare et spill for to

# Under that choice.
# en> setup-duel-about = A duel, with the rules on the sheets.
setup-duel-about = En duell, med reglene på arkene.

# Under the heading, once a duel is chosen.
# en> setup-duel-lead = Choose a game, and print.
setup-duel-lead = Velg et spill, og skriv ut.

# Above a duel's pages. Printing a duel does not save the settings.
# en> setup-duel-ready = Print at actual size. A duel changes no saved file.
setup-duel-ready = Skriv ut i faktisk størrelse. En duell endrer ingen lagret fil.

# A link for those who use the keyboard.
# en> setup-skip = Go to printing
setup-skip = Gå til utskriften

# For a screen reader, on the choice of the page’s language.
# en> setup-page-language = Language of this page
setup-page-language = Språk på denne siden

# The first question.
# en> setup-who = Who is coming?
setup-who = Hvem kommer?

# In the empty box for names.
# en> setup-names-example = Type or paste the names here
setup-names-example = Skriv eller lim inn navnene her

# Under the box for names.
# en> setup-names-hint = Or drop a spreadsheet or a text file on the page.
setup-names-hint = Eller slipp et regneark eller en tekstfil på siden.

# A button that adds the names in the box.
# en> setup-add = Add
setup-add = Legg til

# A button.
# en> setup-choose-list = Choose a file …
setup-choose-list = Velg en fil …

# Over the page, while a file is dragged to it.
# en> setup-drop = Drop a guest list, a logo, a font or saved settings
setup-drop = Slipp en gjesteliste, en logo, en skrifttype eller lagrede innstillinger

# When a guest list has been read.
# $file: a file’s name
# en> setup-list-taken = Read from { $file }.
setup-list-taken = Hentet fra { $file }.

# When the settings name a guest list.
# $file: a file’s name
# en> setup-list-named = The names follow { $file }. If you change them here, that file is left as it is and no longer read.
setup-list-named = Navnene følger { $file }. Endrer du dem her, blir filen stående urørt og leses ikke lenger.

# The choice of a workbook’s sheet.
# en> setup-sheet = Sheet
setup-sheet = Ark

# The choice of the column that holds the names.
# en> setup-column = Name column
setup-column = Navnekolonne

# The choice of a column that is joined to the first.
# en> setup-second-column = Surname column
setup-second-column = Etternavn

# No such column is joined.
# en> setup-no-column = None
setup-no-column = Ingen

# The choice of the column that says who plays.
# en> setup-reply-column = Reply column
setup-reply-column = Kolonne med svar

# Over the table of a guest list, which has a tick box for each name.
# $count: how many names are ticked
# $total: how many names the table has
# en> setup-listing-caption = Those who are ticked play: { $count } of { $total }.
setup-listing-caption = De som er krysset av, spiller: { $count } av { $total }.

# Under that table, while the keyboard is used in it.
# en> setup-listing-keys = The up and down arrows move between the rows, and the space bar ticks.
setup-listing-keys = Pil opp og pil ned flytter mellom radene, og mellomrom krysser av.

# A tick box over that table.
# en> setup-listing-filter = Show only the exceptions
setup-listing-filter = Vis bare unntakene

# The heading of that table’s column of names.
# en> setup-listing-name = Name
setup-listing-name = Navn

# The heading of that table’s column of row numbers.
# en> setup-listing-row = Row
setup-listing-row = Rad

# Under a name in that table that may have been misread.
# en> setup-listing-doubtful = Check this one
setup-listing-doubtful = Kontroller raden

# Under a name in that table that the host has removed.
# en> setup-listing-unticked = Removed by you
setup-listing-unticked = Fjernet av deg

# Under a name in that table that would have been left out. The reason follows.
# en> setup-listing-ticked = Ticked by you
setup-listing-ticked = Krysset av for hånd

# Under that table, if it is too wide.
# $count: how many
# en> setup-listing-more = Columns that are not shown: { $count }.
setup-listing-more = Kolonner som ikke vises: { $count }.

# While a guest list is refused, or its column is not chosen.
# en> setup-list-waiting = No names have been taken from this list, so nothing can be printed yet.
setup-list-waiting = Ingen navn er hentet fra denne listen, så ingenting kan skrives ut ennå.

# A button beside that.
# en> setup-list-forget = Go on without this list
setup-list-forget = Fortsett uten listen

# When the page no longer has the guest list’s file.
# en> setup-list-again = Drop the file again to see its rows.
setup-list-again = Slipp filen på siden igjen for å se radene.

# When a newer version of a guest list has been read.
# en> setup-update-done = The list is updated.
setup-update-done = Listen er oppdatert.

# After that, if it changed nothing.
# en> setup-update-same = Nobody comes or goes.
setup-update-same = Ingen kommer til eller faller fra.

# When a guest list has been read, and the earlier guests stay.
# en> setup-update-added = Added as one more list.
setup-update-added = Lagt til som enda en liste.

# Under either of those.
# $names: guests’ names, with commas between them
# en> setup-update-comes = New: { $names }
setup-update-comes = Kommer til: { $names }

# Guests whom the newer list leaves out.
# $names: guests’ names, with commas between them
# en> setup-update-goes = No longer coming: { $names }
setup-update-goes = Faller fra: { $names }

# Guests who have gone after the kit was printed.
# $names: guests’ names, with commas between them
# en> setup-update-absent = Marked as absent, so that the others keep their letters on the printed sheets: { $names }
setup-update-absent = Merkes som fraværende, slik at de andre beholder bokstavene sine på utskriften: { $names }

# Guests whom the list has, but the host removed.
# $names: guests’ names, with commas between them
# en> setup-update-kept-out = Still removed by you: { $names }
setup-update-kept-out = Ikke med, etter ditt valg: { $names }

# Guests whom the list leaves out, but the host ticked or added.
# $names: guests’ names, with commas between them
# en> setup-update-kept-in = Still ticked by you: { $names }
setup-update-kept-in = Fortsatt med, etter ditt valg: { $names }

# Names in a second list that were among the guests before.
# $names: guests’ names, with commas between them
# en> setup-update-already = Here already, and not added again: { $names }
setup-update-already = Fantes allerede og legges ikke til igjen: { $names }

# Guests of whom the newer list says nothing.
# $names: guests’ names, with commas between them
# en> setup-update-others = Not in this list, and kept: { $names }
setup-update-others = Står ikke i denne listen, men beholdes: { $names }

# Two spellings that seem to be one guest.
# $listed: the name in the list
# $name: the name on the page
# en> setup-update-taken-for = “{ $listed }” in the list is taken to be { $name }.
setup-update-taken-for = «{ $listed }» i listen antas å være { $name }.

# A button, after a list was taken as an update.
# en> setup-update-as-addition = Add it as one more list instead
setup-update-as-addition = Legg den til som en egen liste i stedet

# A button, after a list was added.
# en> setup-update-as-update = Let it replace the earlier list instead
setup-update-as-update = La den erstatte den forrige listen i stedet

# The button that undoes the last change: a newer version of the guest list was read.
# en> setup-undo-update = Undo the update
setup-undo-update = Angre oppdateringen

# The name of the list of guests.
# en> setup-guests = Guests
setup-guests = Gjester

# In a guest’s row with no name.
# en> setup-blank-name = A line to fill in by hand
setup-blank-name = Linje til å fylle ut for hånd

# For a screen reader, on a button.
# $name: a player
# en> setup-up = Move { $name } up
setup-up = Flytt { $name } opp

# For a screen reader, on a button.
# $name: a player
# en> setup-down = Move { $name } down
setup-down = Flytt { $name } ned

# A button.
# $name: a player, or a file’s name
# en> setup-remove = Remove { $name }
setup-remove = Fjern { $name }

# For a screen reader, on the choice of a guest’s language.
# $name: a player
# en> setup-language-of = Language for { $name }
setup-language-of = Språk for { $name }

# A guest has no language of their own.
# en> setup-same-language = As the others
setup-same-language = Som de andre

# A box to tick, and a choice for one guest: print for people who see poorly.
# en> setup-large-print = Large print
setup-large-print = Stor skrift

# A choice for one guest: not large print, though the others have it.
# en> setup-standard-print = Ordinary print
setup-standard-print = Vanlig skrift

# A guest has no size of print of their own.
# en> setup-same-print = Print as the others
setup-same-print = Skrift som de andre

# For a screen reader, on the choice of a guest’s size of print.
# $name: a player
# en> setup-print-of = Size of print for { $name }
setup-print-of = Skriftstørrelse for { $name }

# Before the number of players, which can be changed.
# en> setup-count = Number of players
setup-count = Antall spillere

# A button.
# en> setup-clear = Clear the list
setup-clear = Tøm listen

# A button over the guest list. It puts the guests in a random order.
# en> setup-shuffle = Shuffle
setup-shuffle = Trekk rekkefølgen

# A button over the guest list. It makes one player of every two guests, as “Anna & Bo”.
# en> setup-pair = Play in pairs
setup-pair = Spill i par

# A button over the guest list. It orders the guests so that those who are alike seldom meet.
# $column: a column’s heading in the host’s list, such as Department
# en> setup-mix = Mix: { $column }
setup-mix = Bland: { $column }

# Under that button, once it has been pressed.
# $column: the column’s heading
# $count: how many matches are between two guests who are alike
# $total: how many matches there are before the finals
# en> setup-mix-remaining = Matches between two with the same “{ $column }”: { $count } of { $total }.
setup-mix-remaining = Kamper mellom to med samme «{ $column }»: { $count } av { $total }.

# After that, where the order makes no difference.
# en> setup-mix-all-meet = Everybody meets everybody. Groups or fewer matches would make it fewer.
setup-mix-all-meet = Alle møter alle. Med grupper eller færre kamper hver blir det færre.

# When the guests have been paired up, about one who is left over.
# $name: a guest’s name
# en> setup-unpaired = { $name } plays alone.
setup-unpaired = { $name } spiller alene.

# Under the struck-out name of a guest who is on the printed sheets but will not come.
# en> setup-guest-absent = Not coming
setup-guest-absent = Kommer ikke

# A button beside that.
# en> setup-guest-back = Coming after all
setup-guest-back = Kommer likevel

# When a new guest has been given the place of one who will not come.
# $name: the new guest
# $absent: the one who will not come
# $letter: the player’s letter
# en> setup-takes-place = { $name } plays as { $letter }, in place of { $absent }.
setup-takes-place = { $name } spiller som { $letter }, i stedet for { $absent }.

# The button that undoes the last change: a guest was added.
# $name: a guest’s name
# en> setup-undo-add = Undo adding { $name }
setup-undo-add = Angre at { $name } ble lagt til

# The button that undoes the last change: several guests were added.
# $count: how many, 2 or more
# en> setup-undo-add-several = Undo adding { $count } names
setup-undo-add-several = Angre at { $count } navn ble lagt til

# The button that undoes the last change: a guest was removed.
# $name: a guest’s name
# en> setup-undo-remove = Undo removing { $name }
setup-undo-remove = Angre at { $name } ble fjernet

# The button that undoes the last change: a guest was moved.
# $name: a guest’s name
# en> setup-undo-move = Undo moving { $name }
setup-undo-move = Angre at { $name } ble flyttet

# The button that undoes the last change: a guest’s name, language or size of print was changed, or whether they are coming.
# $name: a guest’s name
# en> setup-undo-edit = Undo the change to { $name }
setup-undo-edit = Angre endringen for { $name }

# The button that undoes the last change: the guests were put in a random order.
# en> setup-undo-shuffle = Undo the shuffle
setup-undo-shuffle = Angre trekningen

# The button that undoes the last change: the guests were paired up.
# en> setup-undo-pair = Undo the pairs
setup-undo-pair = Angre inndelingen i par

# The button that undoes the last change: the guests were mixed by a column.
# en> setup-undo-mix = Undo the mixing
setup-undo-mix = Angre blandingen

# The button that undoes the last change: the list was cleared.
# en> setup-undo-clear = Undo clearing the list
setup-undo-clear = Angre at listen ble tømt

# The button that undoes the last change: any other change to the guest list.
# en> setup-undo-list = Undo the change to the list
setup-undo-list = Angre endringen i listen

# The button that undoes the last change: a game that the host had typed was replaced.
# en> setup-undo-game = Undo the change of game
setup-undo-game = Angre byttet av spill

# The button that undoes the last change: the host’s unsaved changes were dropped.
# en> setup-undo-reload = Undo: bring back my changes
setup-undo-reload = Angre: hent tilbake endringene mine

# The second question.
# en> setup-how-long = How much time?
setup-how-long = Hvor lang tid?

# The second question has no answer.
# en> setup-not-decided = Not decided
setup-not-decided = Ikke bestemt

# After the field for the time, as its unit.
# en> setup-minutes-unit = minutes
setup-minutes-unit = minutter

# The third question.
# en> setup-how-many-tables = How many tables?
setup-how-many-tables = Hvor mange bord?

# The third question has no answer.
# en> setup-enough-tables = As many as it takes
setup-enough-tables = Så mange som trengs

# Under the question about tables.
# en> setup-table-hint = A table is one match at a time: two seats facing each other.
setup-table-hint = Ett bord er én kamp om gangen: to plasser rett overfor hverandre.

# A time, or what follows its hours.
# $minutes: under 60
# en> setup-minutes = { $minutes } min
# same
setup-minutes = { $minutes } min

# A time, or what comes before its minutes.
# $hours: whole hours
# en> setup-hours = { $hours } h
setup-hours = { $hours } t

# Over the suggestions.
# $time: such as 1 h 30 min
# en> setup-evenings = Pick an evening that fits in { $time }
setup-evenings = Velg et opplegg dere rekker på { $time }

# Instead of the suggestions.
# $time: such as 15 min
# en> setup-nothing-fits = No evening fits in { $time }
setup-nothing-fits = Dere rekker ingen opplegg på { $time }

# Over suggestions that need more than the host has.
# en> setup-would-fit = With more time or more tables
setup-would-fit = Med mer tid eller flere bord

# Over a suggestion with another game, where the chosen one takes too long.
# en> setup-shorter-game = With a shorter game
setup-shorter-game = Med et kortere spill

# On the first suggestion.
# en> setup-best-fit = Best fit
setup-best-fit = Passer best

# In a suggestion where nobody sits out.
# en> setup-all-at-once = Everybody plays at once
setup-all-at-once = Alle spiller samtidig

# The same, with an odd number of players.
# en> setup-all-but-one-at-once = All but one play at once
setup-all-but-one-at-once = Alle unntatt én spiller samtidig

# Under the suggestions, while the best one is chosen automatically.
# en> setup-following = The format follows the guests, the time and the game, until you pick one yourself.
setup-following = Opplegget tilpasses gjestene, tiden og spillet til du velger et selv.

# Under the suggestions, once the host has picked a format.
# en> setup-own-format = You have picked the format yourself, so it stays as it is.
setup-own-format = Du har valgt opplegget selv, så det ligger fast.

# A button after that sentence.
# en> setup-follow = Follow the best fit
setup-follow = Følg det som passer best

# A suggestion’s name.
# $count: 2 or more
# en> setup-evening-groups = { $count -> [one] { $count } group *[other] { $count } groups }
setup-evening-groups =
    { $count ->
        [one] { $count } gruppe
       *[other] { $count } grupper
    }

# A suggestion’s name.
# en> setup-evening-all = All play all
setup-evening-all = Alle møter alle

# A suggestion’s name, where not everybody meets.
# en> setup-evening-some = Changing opponents
setup-evening-some = Skiftende motstandere

# Follows a suggestion’s name.
# $count: 2, 4, 8 or 16
# en> setup-evening-finals = { $count -> [2] and a final *[other] and finals for { $count } }
setup-evening-finals =
    { $count ->
        [2] og finale
       *[other] og sluttspill for { $count }
    }

# In a suggestion.
# $count: how many
# en> setup-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
setup-each =
    { $count ->
        [one] { $count } kamp hver
       *[other] { $count } kamper hver
    }

# In a suggestion whose groups differ in size.
# $fewest: matches in the smallest group
# $most: matches in the largest
# en> setup-each-between = { $fewest }–{ $most } matches each
setup-each-between = { $fewest }–{ $most } kamper hver

# In a suggestion, and as an answer to the third question.
# $count: how many
# en> setup-table-count = { $count -> [one] { $count } table *[other] { $count } tables }
setup-table-count =
    { $count ->
        [one] { $count } bord
       *[other] { $count } bord
    }

# Sheets of paper.
# $count: how many
# en> setup-sheet-count = { $count -> [one] { $count } sheet *[other] { $count } sheets }
setup-sheet-count =
    { $count ->
        [one] { $count } ark
       *[other] { $count } ark
    }

# Over the pages.
# $count: how many
# en> setup-player-count = { $count -> [one] { $count } player *[other] { $count } players }
setup-player-count =
    { $count ->
        [one] { $count } spiller
       *[other] { $count } spillere
    }

# Over the pages.
# $count: how many
# en> setup-match-count = { $count -> [one] { $count } match *[other] { $count } matches }
setup-match-count =
    { $count ->
        [one] { $count } kamp
       *[other] { $count } kamper
    }

# A heading.
# en> setup-game = The game
setup-game = Spillet

# A game.
# en> setup-game-standard = Standard
# same
setup-game-standard = Standard

# Under that game.
# en> setup-game-standard-about = Three targets on 6 × 6, and ten shots each.
setup-game-standard-about = Tre mål på 6 × 6 ruter og ti skudd hver.

# A game.
# en> setup-game-quick = Quick fleet
setup-game-quick = Rask flåte

# Under that game.
# en> setup-game-quick-about = Three small ships on 6 × 6. Suits children.
setup-game-quick-about = Tre små skip på 6 × 6. Passer for barn.

# A game.
# en> setup-game-classic = Classic ships
setup-game-classic = Klassiske skip

# Under that game.
# en> setup-game-classic-about = Five ships on 10 × 10, until a fleet is sunk.
setup-game-classic-about = Fem skip på 10 × 10, til en flåte er senket.

# A game.
# en> setup-game-glasses = Glasses
setup-game-glasses = Med glass

# Under that game.
# en> setup-game-glasses-about = Empty glasses on a set that you have.
setup-game-glasses-about = Tomme glass på et spillebrett dere har.

# A game.
# en> setup-game-own = Your own
setup-game-own = Eget spill

# Under that game.
# en> setup-game-own-about = Choose the grid, the targets and the shots.
setup-game-own-about = Velg rutenett, mål og skudd selv.

# A setting.
# en> setup-grid = Grid
setup-grid = Rutenett

# The grid’s width.
# en> setup-columns = Columns
setup-columns = Kolonner

# The grid’s height.
# en> setup-rows = Rows
setup-rows = Rader

# A setting.
# en> setup-targets = Targets
setup-targets = Mål

# A setting.
# en> setup-shots = Shots
setup-shots = Skudd

# A box to tick.
# en> setup-unlimited = No limit on shots
setup-unlimited = Ubegrenset antall skudd

# A setting.
# en> setup-ships = Ships
setup-ships = Skip

# Under that setting.
# en> setup-ships-hint = Instead of targets: their lengths, as 4, 3, 2.
setup-ships-hint = I stedet for mål: lengdene, som 4, 3, 2.

# A setting.
# en> setup-board = Targets are hidden
setup-board = Målene gjemmes

# A choice for that setting.
# en> setup-board-paper = On paper
setup-board-paper = På papir

# A choice for that setting.
# en> setup-board-glasses = As glasses on a set
setup-board-glasses = Som glass på et spillebrett

# A heading.
# en> setup-look = The look
setup-look = Utseendet

# A setting.
# en> setup-title = Title
setup-title = Tittel

# A setting.
# en> setup-date = Date
setup-date = Dato

# Under that setting.
# en> setup-date-hint = As 2027-01-15, or any text.
setup-date-hint = Som 2027-01-15, eller fritekst.

# A setting.
# en> setup-language = Printed in
setup-language = Språk på arkene

# A setting.
# en> setup-paper = Paper
setup-paper = Papir

# The American size of paper.
# en> setup-paper-letter = US Letter
# same
setup-paper-letter = US Letter

# A setting.
# en> setup-house-rules = House rules
setup-house-rules = Husregler

# Under that setting.
# en> setup-house-rules-hint = One on each line. They are printed with the rules.
setup-house-rules-hint = Én på hver linje. De skrives ut sammen med spillereglene.

# A setting.
# en> setup-logo = Logo
# same
setup-logo = Logo

# A button.
# en> setup-choose-logo = Choose a logo …
setup-choose-logo = Velg en logo …

# Beside that button.
# en> setup-logo-hint = Any picture, in the steamer’s place.
setup-logo-hint = Et valgfritt bilde, i stedet for dampskipet.

# A heading, over what is folded away.
# en> setup-more = More settings
setup-more = Flere innstillinger

# A heading: who plays whom.
# en> setup-format = The format
setup-format = Opplegget

# A setting.
# en> setup-matches-each = Matches each
setup-matches-each = Kamper per spiller

# A setting.
# en> setup-groups = Groups
setup-groups = Grupper

# A setting.
# en> setup-finals = Finals
setup-finals = Sluttspill

# A choice for that setting.
# en> setup-no-finals = No finals
setup-no-finals = Uten sluttspill

# A choice for that setting.
# $count: 2, 4, 8 or 16
# en> setup-finalists = The best { $count }
setup-finalists = De { $count } beste

# A box to tick, under the choice of finals, and the setting where an error names it.
# en> setup-bronze = A bronze match for third place
setup-bronze = Bronsekamp om tredjeplassen

# A setting.
# en> setup-tables = Tables
setup-tables = Bord

# A setting.
# en> setup-starters = Who starts a match
setup-starters = Hvem som starter

# A choice for that setting.
# en> setup-starters-lot = Lots are drawn
setup-starters-lot = Avgjøres ved loddtrekning

# A choice for that setting.
# en> setup-starters-planned = Printed in the protocol
setup-starters-planned = Står i protokollen

# A heading.
# en> setup-points = Points
setup-points = Poeng

# The points for it.
# en> setup-win = Win
setup-win = Seier

# The points for it.
# en> setup-draw = Draw
setup-draw = Uavgjort

# The points for it.
# en> setup-loss = Loss
setup-loss = Tap

# A heading.
# en> setup-printing = On the sheets
setup-printing = På arkene

# A box to tick.
# en> setup-duplex = Print on both sides
setup-duplex = Tosidig utskrift

# A setting, where an error names it.
# en> setup-drinks = A word on drinks
setup-drinks = Teksten om drikke

# A box to tick.
# en> setup-no-drinks = For children: no word of drinks
setup-no-drinks = For barn: ingenting om drikke

# A box to tick.
# en> setup-own-languages = Choose a language or large print for each guest, in the list
setup-own-languages = Velg språk eller stor skrift for hver gjest, i gjestelisten

# A setting: where the QR code leads.
# en> setup-code = The QR code
setup-code = QR-koden

# A choice for that setting.
# en> setup-code-local = Opens the scorer on this computer
setup-code-local = Åpner poengtelleren på denne datamaskinen

# A choice for that setting.
# en> setup-code-off = Is left out
setup-code-off = Skrives ikke ut

# A choice for that setting.
# en> setup-code-site = Opens the scorer on a website, with no laptop
setup-code-site = Åpner poengtelleren på et nettsted, uten datamaskin

# A choice for that setting.
# en> setup-code-url = Opens the scorer at an address of mine
setup-code-url = Åpner poengtelleren på min egen adresse

# A choice for that setting.
# en> setup-code-link = Opens another web page
setup-code-link = Åpner en annen nettside

# Where the QR code leads.
# en> setup-address = Web address
setup-address = Nettadresse

# A setting.
# en> setup-fonts = Fonts
setup-fonts = Skrifttyper

# A button.
# en> setup-choose-font = Add a font …
setup-choose-font = Legg til skrifttype …

# Beside that button.
# en> setup-font-hint = Only for letters that cannot be printed without.
setup-font-hint = Bare for tegn som ellers ikke kan skrives ut.

# A value, on a button that fixes a fault.
# en> setup-yes = yes
setup-yes = ja

# A value, on a button that fixes a fault.
# en> setup-no = no
setup-no = nei

# A number of shots, on a button that fixes a fault.
# en> setup-value-unlimited = unlimited
setup-value-unlimited = ubegrenset

# A setting is taken away, on a button that fixes a fault.
# en> setup-value-none = none
setup-value-none = uten

# A setting is put back, on a button that fixes a fault.
# en> setup-value-standard = as standard
setup-value-standard = som standard

# For a screen reader, before an error.
# en> setup-error = Error:
setup-error = Feil:

# For a screen reader, before a warning.
# en> setup-warning = Warning:
setup-warning = Advarsel:

# A link to the warnings.
# $count: how many
# en> setup-warning-count = { $count -> [one] { $count } warning *[other] { $count } warnings }
setup-warning-count =
    { $count ->
        [one] { $count } advarsel
       *[other] { $count } advarsler
    }

# For a screen reader, over the pages.
# en> setup-preview = The pages to print
setup-preview = Sidene som skrives ut

# For a screen reader, on a page’s picture.
# $number: the page’s
# $count: how many there are
# en> setup-page = Page { $number } of { $count }
setup-page = Side { $number } av { $count }

# The evening’s length, over the pages.
# $time: such as 1 h 30 min
# en> setup-about = about { $time }
setup-about = omtrent { $time }

# Over the pages.
# en> setup-both-sides = on both sides
setup-both-sides = tosidig

# Instead of the figures, over links to the errors.
# en> setup-not-ready = Fix this first
setup-not-ready = Rett dette først

# A link to an error that has no field.
# en> setup-see-top = See the top of the page
setup-see-top = Se øverst på siden

# Over the pages, while there is an error.
# en> setup-old = The pages as they were before the error
setup-old = Sidene slik de var før feilen

# A button.
# en> setup-print = Print
setup-print = Skriv ut

# A button.
# en> setup-download = Download PDF
setup-download = Last ned PDF

# A heading.
# en> setup-reprint = A new sheet for one player
setup-reprint = Nytt ark til én spiller

# A button under that heading.
# en> setup-print-sheet = Print the sheet
setup-print-sheet = Skriv ut arket

# Under that heading, when the players or the schedule have changed since the kit was printed.
# en> setup-reprint-disagrees = The evening has changed since you printed, so this sheet would not agree with the others. Print the changed sheets instead, or undo the change.
setup-reprint-disagrees = Turneringen er endret siden du skrev ut, så dette arket ville ikke stemme med de andre. Skriv ut de endrede arkene i stedet, eller angre endringen.

# The same, when only names have changed.
# en> setup-reprint-old-names = A name has changed since you printed, and other sheets still have the old one.
setup-reprint-old-names = Et navn er endret siden du skrev ut, og det gamle står fortsatt på andre ark.

# Over the pages, when the kit has been printed and then changed.
# $count: how many sheets
# en> setup-changes = { $count -> [one] { $count } sheet differs from what you printed *[other] { $count } sheets differ from what you printed }
setup-changes = { $count } ark er endret siden du skrev ut

# The same, when no printed sheet can be used.
# en> setup-changes-all = Every sheet differs from what you printed. Print the kit again, and throw the old one away.
setup-changes-all = Alle arkene er endret siden du skrev ut. Skriv ut alt på nytt, og kast de gamle.

# Unfolds a long list of the sheets that differ.
# en> setup-changes-which = Which sheets?
setup-changes-which = Hvilke ark?

# An item in that list, when only some of its sheets differ.
# $name: a player, or a part of the kit
# $numbers: one or more numbers, such as 2, 5
# en> setup-changes-numbered = { $name } (sheet { $numbers })
setup-changes-numbered = { $name } (ark { $numbers })

# After that list.
# en> setup-changes-replace = Throw away the old sheets that these replace.
setup-changes-replace = Kast de gamle arkene som erstattes.

# Before a list of printed sheets that nothing replaces.
# en> setup-changes-discard = No longer needed:
setup-changes-discard = Trengs ikke lenger:

# A button.
# en> setup-changes-print = Print the changed sheets
setup-changes-print = Skriv ut de endrede arkene

# What a change costs in paper.
# $count: how many sheets
# en> setup-to-reprint = { $count -> [one] { $count } new sheet *[other] { $count } new sheets }
setup-to-reprint =
    { $count ->
        [one] { $count } nytt ark
       *[other] { $count } nye ark
    }

# The same, when it costs nothing.
# en> setup-nothing-to-reprint = No new sheets
setup-nothing-to-reprint = Ingen nye ark

# The heading of a question, when a guest is removed after the kit was printed.
# $name: a player
# en> setup-removal = { $name } is on the printed sheets
setup-removal = { $name } står på arkene som er skrevet ut

# A button that answers the question.
# en> setup-removal-keep = Keep the printed sheets
setup-removal-keep = Behold utskriften

# On that button.
# $name: a player
# en> setup-removal-keep-about = { $name } is marked as absent. The others keep their letters and their schedule, and a newcomer can take the place.
setup-removal-keep-about = { $name } merkes som fraværende. De andre beholder bokstavene og kampene sine, og en ny gjest kan ta plassen.

# The other button.
# en> setup-removal-anew = Draw anew
setup-removal-anew = Trekk på nytt

# On that button.
# $name: a player
# en> setup-removal-anew-about = { $name } is removed, and the others get a new schedule.
setup-removal-anew-about = { $name } fjernes, og de andre får et nytt kampoppsett.

# After that, when the groups, the finals or the number of matches would change too.
# en> setup-removal-new-format = The format changes too.
setup-removal-new-format = Opplegget endres også.

# A button that leaves the guest in the list.
# en> setup-removal-cancel = Cancel
setup-removal-cancel = Avbryt

# A button.
# en> setup-save = Save
setup-save = Lagre

# When nothing has been set.
# en> setup-ready = Ready to print. Choose actual size, on one side of the paper.
setup-ready = Klart til utskrift. Velg faktisk størrelse, ensidig.

# When there is nothing to save.
# $file: a file’s name
# en> setup-saved = Everything is saved in { $file }.
setup-saved = Alt er lagret i { $file }.

# When there is something to save.
# en> setup-unsaved = Your changes are saved when you print.
setup-unsaved = Endringene lagres når du skriver ut.

# A link to the reason.
# en> setup-not-saved = Nothing is saved: see the top of the page.
setup-not-saved = Ingenting lagres. Se øverst på siden.

# When another program has changed the settings.
# $file: a file’s name
# en> setup-changed = { $file }, or its guest list, has changed since this page read it.
setup-changed = { $file }, eller gjestelisten som hører til, er endret etter at siden leste den.

# After that.
# en> setup-changed-help = Nothing is saved until you have chosen.
setup-changed-help = Ingenting lagres før du har valgt.

# A button.
# en> setup-merge = Add my changes to it
setup-merge = Legg til endringene mine

# A button.
# en> setup-reload-instead = Read it, and drop my changes
setup-reload-instead = Les den inn, og forkast endringene mine

# A button.
# en> setup-reload = Read it again
setup-reload = Les den inn på nytt

# When the settings cannot be read.
# $file: a file’s name
# en> setup-unreadable = { $file } cannot be read.
setup-unreadable = { $file } kan ikke leses.

# After that.
# en> setup-unreadable-help = It is left as it is. You can print from this page, but nothing is saved until the file is fixed.
setup-unreadable-help = Filen står urørt. Du kan skrive ut herfra, men ingenting lagres før den er rettet.

# When the program does not answer.
# en> setup-no-contact = No answer from the program. What you have typed is still here, and the page keeps trying.
setup-no-contact = Programmet svarer ikke. Det du har skrevet, er i behold, og siden prøver igjen.

# When the program answers, but no longer knows this page's address.
# en> setup-restarted = The program has been started again, at a new address. What you have typed is still here.
setup-restarted = Programmet er startet på nytt og har fått ny adresse. Det du har skrevet, er i behold.

# Over a field, when the program does not answer or has been started again.
# en> setup-new-address = To take it with you, paste the address that the program showed when it last started:
setup-new-address = Ta det med deg ved å lime inn adressen som programmet viste da det sist startet:

# A button beside that field. It opens the new address with all that was typed.
# en> setup-new-address-go = Continue there
setup-new-address-go = Fortsett der

# When that field holds something else.
# en> setup-new-address-wrong = Paste the whole new address.
setup-new-address-wrong = Lim inn hele den nye adressen.

# When a file did not arrive.
# en> setup-upload-failed = The file could not be read. Try again.
setup-upload-failed = Filen kunne ikke leses. Prøv igjen.

# When a file is over its limit.
# en> setup-too-large = The file is too large. Check that it is the right one.
setup-too-large = Filen er for stor. Sjekk at det er riktig fil.

# When a download did not arrive.
# en> setup-download-failed = The file could not be made. Try again.
setup-download-failed = Filen kunne ikke lages. Prøv igjen.

# In a browser that runs no scripts.
# en> setup-no-script = This page needs JavaScript.
setup-no-script = Denne siden trenger JavaScript.

# Under the heading, in a browser with no program behind it.
# en> setup-private = Nothing leaves this device. The kit is made here, in your browser.
setup-private = Ingenting forlater denne enheten. Alt lages her, i nettleseren din.

# Over the page, while a file is dragged to it.
# en> setup-drop-in-browser = Drop a guest list, a logo, a font, saved settings or a translation
setup-drop-in-browser = Slipp en gjesteliste, en logo, en skrifttype, lagrede innstillinger eller en oversettelse

# When the program breaks down over a change.
# en> setup-failed = Something went wrong, but what you typed is still here. Undo your last change, or try again.
setup-failed = Noe gikk galt, men det du har skrevet, er i behold. Angre den siste endringen, eller prøv igjen.

# When a font or the like cannot be fetched from the site.
# en> setup-part-unreachable = This needs a part of the page that could not be fetched. Check your connection; what you typed is still here.
setup-part-unreachable = En del av siden som trengs her, kunne ikke hentes. Sjekk tilkoblingen. Det du har skrevet, er i behold.

# After Print.
# en> setup-printing-dialog = Print at actual size. If no print dialog came up, open the PDF and print from there.
setup-printing-dialog = Skriv ut i faktisk størrelse. Kom det ikke opp noe utskriftsvindu, kan du åpne PDF-filen og skrive ut derfra.

# After Print, in a browser that cannot print a PDF from a page.
# en> setup-printing-file = The PDF is among your downloads. Open it and print from there, at actual size. On a phone, Print may be under Share.
setup-printing-file = PDF-filen ligger blant nedlastingene dine. Åpne den og skriv ut derfra, i faktisk størrelse. På en mobil kan Skriv ut ligge under Del.

# After a download from the site.
# en> setup-printing-nothing = Did no file come? A browser inside another app may ignore downloads. Open this page in your usual browser, from the app’s menu, and fill it in there.
setup-printing-nothing = Kom det ingen fil? En nettleser inne i en annen app kan ikke alltid laste ned filer. Åpne siden i den vanlige nettleseren din, fra menyen i appen, og fyll den ut der.

# A button.
# en> setup-printing-open = Open the PDF
setup-printing-open = Åpne PDF-filen

# A button.
# en> setup-close = Close
setup-close = Lukk

# Beside the button that adds a font, where a letter is missing.
# en> setup-font-in-browser = A web page cannot use this device’s fonts. Choose a .ttf or .otf file, or drop it here.
setup-font-in-browser = En nettside kan ikke bruke skrifttypene på enheten. Velg en .ttf- eller .otf-fil, eller slipp den her.

# Over the pages.
# en> setup-remembered = This browser remembers your settings.
setup-remembered = Nettleseren husker innstillingene dine.

# Over the pages, when the browser stores nothing.
# en> setup-not-remembered = This browser does not remember your settings.
setup-not-remembered = Nettleseren husker ikke innstillingene dine.

# At the top, when the browser stores nothing.
# en> setup-storage-refused = This browser will not store your settings, or has no room.
setup-storage-refused = Nettleseren vil ikke lagre innstillingene dine, eller har ikke plass.

# After that.
# en> setup-storage-refused-help = You can print as usual, but save them as a file before you close the page.
setup-storage-refused-help = Du kan skrive ut som vanlig, men lagre dem som fil før du lukker siden.

# When opened settings name other files.
# $count: how many
# $files: their names
# en> setup-missing = { $count -> [one] The settings need the file { $files }. *[other] The settings need the files { $files }. }
setup-missing =
    { $count ->
        [one] Innstillingene trenger filen { $files }.
       *[other] Innstillingene trenger filene { $files }.
    }

# After that.
# $count: how many
# en> setup-missing-help = { $count -> [one] Choose it, or drop it on the page. *[other] Choose them, or drop them on the page. }
setup-missing-help =
    { $count ->
        [one] Velg den, eller slipp den på siden.
       *[other] Velg dem, eller slipp dem på siden.
    }

# A choice for the QR code, on a website.
# en> setup-code-this-site = Opens this site’s scorer
setup-code-this-site = Åpner poengtelleren på dette nettstedet

# A choice for the QR code, where the page has no address that a phone can reach.
# en> setup-code-no-address = None, for want of an address
setup-code-no-address = Ingen, fordi adresse mangler

# A heading.
# en> setup-keep-score = Keep score
setup-keep-score = Tell poeng

# Under that heading.
# en> setup-code-leads-to-site = The paper is enough. But the printed QR code opens a scorer on the phone that scans it, and the scores stay on that phone.
setup-code-leads-to-site = Papiret er nok. Men QR-koden på utskriften åpner en poengteller på mobilen som skanner den, og resultatene blir på den mobilen.

# Under that heading, when the page is a file.
# en> setup-code-file-has-no-address = This page is a file, with no address for a QR code to lead to, so none is printed. The paper is enough, and this device can keep the score.
setup-code-file-has-no-address = Denne siden er en fil, uten en adresse som en QR-kode kan føre til, så ingen kode skrives ut. Papiret er nok, og denne enheten kan telle poengene.

# Under that heading, when the page is at localhost.
# en> setup-code-only-this-computer = No phone can reach this page’s address, so no QR code is printed. The paper is enough, and this device can keep the score.
setup-code-only-this-computer = Ingen mobil når adressen til denne siden, så ingen QR-kode skrives ut. Papiret er nok, og denne enheten kan telle poengene.

# Under that heading, when the settings are for a laptop’s scorer.
# en> setup-code-needs-program = These settings are for a scorer on a laptop. Only the program on that laptop can print its QR code, so none is printed here.
setup-code-needs-program = Innstillingene gjelder en poengteller på en datamaskin. Bare programmet på den maskinen kan skrive ut QR-koden, så her skrives ingen kode ut.

# Under that heading, when no code leads to a scorer.
# en> setup-code-no-scorer = The paper is enough, and this device can keep the score.
setup-code-no-scorer = Papiret er nok, og denne enheten kan telle poengene.

# A button.
# en> setup-keep-score-here = Keep score on this device
setup-keep-score-here = Tell poeng på denne enheten

# A link to the scorer’s list of evenings.
# en> setup-earlier-evenings = Earlier evenings
setup-earlier-evenings = Tidligere kvelder

# A heading.
# en> setup-keeping = Your settings
setup-keeping = Innstillingene dine

# Under that heading.
# en> setup-keeping-lead = They stay in this browser until you start afresh.
setup-keeping-lead = De blir i denne nettleseren til du begynner på nytt.

# After that.
# en> setup-keeping-file = As a file, they can be opened another time or on another device.
setup-keeping-file = Som fil kan de åpnes en annen gang eller på en annen enhet.

# A button over the pages, which saves them as a file.
# en> setup-save-settings = Save the settings
setup-save-settings = Lagre innstillingene

# A button.
# en> setup-save-file = Save as a file
setup-save-file = Lagre som fil

# A button. It downloads the logo as the page has it, which may be a redrawn copy of the host's file.
# en> setup-save-logo = Save the logo
setup-save-logo = Lagre logoen

# A button.
# en> setup-open-config = Open …
setup-open-config = Åpne …

# Asked before saved settings are opened.
# en> setup-open-config-question = Replace the names and settings on this page with those in the file?
setup-open-config-question = Vil du erstatte navnene og innstillingene på siden med dem i filen?

# A button.
# en> setup-afresh = Start afresh
setup-afresh = Begynn på nytt

# Asked before starting afresh.
# en> setup-afresh-question = Remove the names, settings and files from this page? Scores, changed words and translations are kept.
setup-afresh-question = Vil du fjerne navn, innstillinger og filer fra siden? Resultater, endrede tekster og oversettelser beholdes.

# Under the button that saves the settings.
# $files: their names
# en> setup-companions = The saved file does not hold these, so keep them with it: { $files }
setup-companions = Disse er ikke med i den lagrede filen, så oppbevar dem sammen med den: { $files }

# A heading.
# en> setup-translating = Translations and templates
setup-translating = Oversettelser og maler

# Under that heading.
# en> setup-translating-lead = To change a sentence or to translate, use the buttons over the pages. Here you can open a translation that somebody has sent you, or give the rules another structure with a template.
setup-translating-lead = Bruk knappene over arkene for å endre en setning eller oversette. Her kan du åpne en oversettelse som noen har sendt deg, eller gi reglene en annen oppbygning med en mal.

# A button.
# en> setup-choose-wording = Choose a translation or template …
setup-choose-wording = Velg oversettelse eller mal …

# A button that downloads the template for the rules.
# en> setup-starter-template = Template
setup-starter-template = Mal

# A button over the pages, and the heading of the editor that it opens.
# en> setup-words-change = Change the words
setup-words-change = Endre teksten

# The same, for translating.
# en> setup-words-translate = Translate
setup-words-translate = Oversett

# A button that closes the editor.
# en> setup-words-done = Done
setup-words-done = Ferdig

# Over the menu of languages.
# en> setup-words-into = Translate into
setup-words-into = Oversett til

# In that menu, until a language is chosen.
# en> setup-words-choose = Choose a language
setup-words-choose = Velg språk

# Last in that menu, and the question that it leads to.
# en> setup-words-by-code = Another language, by its code …
setup-words-by-code = Et annet språk, med koden …

# Over the menu of sheets.
# en> setup-words-show = Show
setup-words-show = Vis

# In that menu, and over each bar that shows how much is translated.
# $part: which it is
# en> setup-words-part = { $part -> [rules] The rule sheet [protocol] The protocol [player] A player’s sheet [host] The host’s page [finals] The finals [duel] The game for two [rest] Other sheets [kit] This kit [paper] All the paper *[scorer] The scorer }
setup-words-part =
    { $part ->
        [rules] Regelarket
        [protocol] Protokollen
        [player] Et spillerark
        [host] Vertens ark
        [finals] Sluttspillet
        [duel] Spillet for to
        [rest] Andre ark
        [kit] Kveldens ark
        [paper] Alle ark
       *[scorer] Poengtelleren
    }

# How much is translated.
# $translated: how many sentences
# $total: how many there are in all
# en> setup-words-count = { $translated } of { $total }
setup-words-count = { $translated } av { $total }

# Over the sentences, with the program.
# $file: such as locales/sv.ftl
# en> setup-words-saved = Saved as you type, in { $file }.
setup-words-saved = Lagres mens du skriver, i { $file }.

# The same, in a browser alone.
# en> setup-words-kept = Kept in this browser as you type.
setup-words-kept = Lagres i denne nettleseren mens du skriver.

# The same, where the browser stores nothing.
# en> setup-words-not-kept = This browser keeps nothing. Download the file before you leave.
setup-words-not-kept = Nettleseren lagrer ingenting. Last ned filen før du går.

# A button beside that.
# en> setup-words-download = Download
setup-words-download = Last ned

# In place of the page, for texts that are not in this kit.
# en> setup-words-no-page = These texts are not on this kit’s sheets.
setup-words-no-page = Disse tekstene står ikke på kveldens ark.

# Under the sentences.
# en> setup-words-keys = Click a sentence on the page to go to its field. Enter goes to the next.
setup-words-keys = Klikk på en setning på arket for å komme til feltet. Enter går til neste.

# Names a field to those who cannot see it.
# $number: its place in the list
# en> setup-words-sentence = Text { $number }
setup-words-sentence = Tekst { $number }

# Beside the form, of those for different numbers, that this kit prints.
# en> setup-words-in-use = in this kit
setup-words-in-use = brukes nå

# Over a text that is edited as it stands in the file.
# en> setup-words-intricate = Too intricate for fields, so shown as it stands in the file:
setup-words-intricate = For innviklet for felt, og vises derfor slik den står i filen:

# A button beside a sentence.
# en> setup-words-remove = Remove
setup-words-remove = Fjern

# A button beside a sentence that is changed or removed.
# en> setup-words-put-back = Put back
setup-words-put-back = Sett tilbake

# A button beside a sentence that is not translated.
# en> setup-words-copy = Copy the original
setup-words-copy = Kopier originalen

# Names the buttons under the list to those who cannot see them.
# en> setup-words-tools = Tools for this text
setup-words-tools = Verktøy for denne teksten

# One of those buttons.
# en> setup-words-bold = Bold
setup-words-bold = Fet

# One of those buttons.
# en> setup-words-italic = Italic
setup-words-italic = Kursiv

# One of those buttons.
# $name: what a variable is called
# en> setup-words-insert = Insert: { $name }
setup-words-insert = Sett inn: { $name }

# A number that is spelt out.
# $name: what the variable is called
# en> setup-words-in-words = { $name }, in words
setup-words-in-words = { $name }, i ord

# Under a sentence.
# en> setup-words-removed = Removed, and not printed.
setup-words-removed = Fjernet, og skrives ikke ut.

# Under a sentence with a field for each form.
# en> setup-words-empty-form = An empty field prints as the original.
setup-words-empty-form = Et tomt felt skrives ut som originalen.

# Under a sentence.
# $name: what a variable is called
# en> setup-words-lost = The piece “{ $name }” is missing. Insert it with its button below, so that the text follows the evening.
setup-words-lost = Biten «{ $name }» mangler. Sett den inn med knappen nedenfor, så følger teksten kvelden.

# Under a sentence.
# en> setup-words-too-long = This is too long for its place, and is cut short.
setup-words-too-long = Teksten er for lang for plassen og blir kuttet.

# Under a sentence.
# en> setup-words-long-rules = The rules now take more than one page.
setup-words-long-rules = Reglene tar nå mer enn én side.

# Under a sentence.
# en> setup-words-outdated = The original has changed since this was written.
setup-words-outdated = Originalen er endret siden dette ble skrevet.

# Under a sentence, before the reason.
# en> setup-words-refused = Not saved.
setup-words-refused = Ikke lagret.

# What a variable is called, beside its value in a field.
# $name: its name in this file
# en> setup-words-piece = { $name -> [address] address [cell] square [column] column [columns] columns [count] how many [day] day [draw] points for a draw [entries] entries [entry] entry [finalists] finalists [first] first [fraction] decimals [group] group [groups] groups [hit] letter for a hit [hit-cell] square hit [last] last [last-cell] last square [least] least [lengths] lengths [letter] letter [limit] limit [loss] points for a loss [matches] matches [miss] letter for a miss [miss-cell] square missed [month] month [most] most [name] name [names] names [number] number [numbers] numbers [other] the other [others] the others [page] page [pages] pages [place] place [played] played [player-a] first player [player-b] second player [players] players [points] points [round] round [rows] rows [second] second [seed] seed [shots] shots [table] table [tables] tables [targets] targets [title] title [total] in all [when] when [whole] whole number [win] points for a win [year] year *[unnamed] { $name } }
setup-words-piece =
    { $name ->
        [address] adresse
        [cell] rute
        [column] kolonne
        [columns] kolonner
        [count] antall
        [day] dag
        [draw] poeng for uavgjort
        [entries] hendelser
        [entry] hendelse
        [finalists] i sluttspillet
        [first] første
        [fraction] desimaler
        [group] gruppe
        [groups] grupper
        [hit] tegn for treff
        [hit-cell] truffet rute
        [last] siste
        [last-cell] siste rute
        [least] minst
        [lengths] lengder
        [letter] bokstav
        [limit] grense
        [loss] poeng for tap
        [matches] kamper
        [miss] tegn for bom
        [miss-cell] bommet rute
        [month] måned
        [most] høyst
        [name] navn
        [names] navn
        [number] nummer
        [numbers] numre
        [other] den andre
        [others] de andre
        [page] side
        [pages] sider
        [place] plass
        [played] spilt
        [player-a] første spiller
        [player-b] andre spiller
        [players] spillere
        [points] poeng
        [round] runde
        [rows] rader
        [second] andre
        [seed] seeding
        [shots] skudd
        [table] bord
        [tables] bord
        [targets] mål
        [title] tittel
        [total] i alt
        [when] når
        [whole] heltall
        [win] poeng for seier
        [year] år
       *[unnamed] { $name }
    }

# A link at the foot of the page.
# en> setup-licences = Licences for the fonts and the program
setup-licences = Lisenser for skrifttypene og programmet

# While the page is fetched. This message, and those after it, must be plain text on one line.
# en> setup-shell-heading = Battleships
setup-shell-heading = Slagskip

# Under that.
# en> setup-shell-loading = Getting the page ready …
setup-shell-loading = Gjør klar siden …

# When it cannot be fetched.
# en> setup-shell-unreachable = The page could not be loaded. Check your connection, and try again.
setup-shell-unreachable = Siden kunne ikke lastes inn. Sjekk tilkoblingen, og prøv igjen.

# When the browser is too old or too locked down.
# en> setup-shell-unsupported = This browser cannot run the page, which needs WebAssembly. Update it, or open the page in another one.
setup-shell-unsupported = Denne nettleseren kan ikke kjøre siden, som trenger WebAssembly. Oppdater den, eller åpne siden i en annen.

# When the browser runs no scripts.
# en> setup-shell-no-script = This page needs JavaScript. If you are looking at a preview of a file, save it and open it in a browser.
setup-shell-no-script = Denne siden trenger JavaScript. Ser du på en forhåndsvisning av en fil, må du lagre den og åpne den i en nettleser.

# When the page fails as it starts.
# en> setup-shell-crashed = The page failed as it started. If it does so again, your stored settings may be the cause.
setup-shell-crashed = Noe gikk galt da siden startet. Skjer det igjen, kan det skyldes de lagrede innstillingene dine.

# A button below that.
# en> setup-shell-afresh = Remove them and start afresh
setup-shell-afresh = Fjern dem og begynn på nytt

# A heading.
# en> setup-scoring-heading = Keep score on the guests’ phones
setup-scoring-heading = Tell poeng på gjestenes mobiler

# Before the scorer is started.
# en> setup-scoring-lead = The paper is enough. But with the scorer running, guests on your Wi-Fi can enter their results and follow the standings.
setup-scoring-lead = Papiret er nok. Men når poengtelleren er i gang, kan gjester på nettverket ditt føre inn resultatene sine og følge tabellen.

# A button.
# en> setup-scoring-start = Start the scorer
setup-scoring-start = Start poengtelleren

# A button that starts the scorer with no phones let in.
# en> setup-scoring-here = Only on this computer
setup-scoring-here = Bare på denne datamaskinen

# A button that starts the scorer on the network, after it has run on this computer only.
# en> setup-scoring-for-phones = Let the guests’ phones in
setup-scoring-for-phones = Slipp inn gjestenes mobiler

# A button that starts the scorer when there are scores.
# en> setup-scoring-resume = Go on keeping score
setup-scoring-resume = Fortsett å telle poeng

# A button, when the scorer runs with older settings.
# en> setup-scoring-restart = Restart with the changes
setup-scoring-restart = Start på nytt med endringene

# A button that starts the scorer with changed settings.
# en> setup-scoring-keep = Start and keep the scores
setup-scoring-keep = Start og behold resultatene

# A button that starts the scorer on a new evening.
# en> setup-scoring-afresh = Set the scores aside and start afresh
setup-scoring-afresh = Legg resultatene til side og begynn på nytt

# Asked before that is done.
# en> setup-scoring-afresh-question = Start a new evening, with no scores? The earlier ones are kept in a file of their own.
setup-scoring-afresh-question = Vil du begynne en ny kveld, uten resultater? De tidligere lagres i en egen fil.

# Asked when the stored scores are from an evening with another title or date.
# en> setup-scoring-which-evening = Is this a new evening?
setup-scoring-which-evening = Er dette en ny kveld?

# The button that answers yes.
# en> setup-scoring-new-evening = Yes, start a new evening
setup-scoring-new-evening = Ja, begynn en ny kveld

# The button that answers no.
# en> setup-scoring-same-evening = No, keep the scores
setup-scoring-same-evening = Nei, behold resultatene

# A button that starts the scorer although the players or the matches are not those that were printed.
# en> setup-scoring-anyway = Start anyway
setup-scoring-anyway = Start likevel

# Under an earlier evening's title on the setup page.
# $time: when its first score was entered, such as 2027-01-15 19:04
# en> setup-scoring-played = Played { $time }.
setup-scoring-played = Spilt { $time }.

# A button.
# en> setup-scoring-stop = Stop the scorer
setup-scoring-stop = Stopp poengtelleren

# When phones are let in.
# en> setup-scoring-running = The scorer is running.
setup-scoring-running = Poengtelleren er i gang.

# When no phones are let in.
# en> setup-scoring-running-here = The scorer is running, on this computer only.
setup-scoring-running-here = Poengtelleren er i gang, bare på denne datamaskinen.

# After “The scorer is running.”
# en> setup-scoring-no-phone = No phone has reached it yet. Try with your own.
setup-scoring-no-phone = Ingen mobil har nådd den ennå. Prøv med din egen.

# After “The scorer is running.”
# $count: how many, 1 or more
# en> setup-scoring-phones = { $count -> [one] One phone has reached it. *[other] { $count } phones have reached it. }
setup-scoring-phones =
    { $count ->
        [one] Én mobil har nådd den.
       *[other] { $count } mobiler har nådd den.
    }

# For a screen reader, on the QR code.
# en> setup-scoring-code = QR code that leads to the scorer
setup-scoring-code = QR-kode som fører til poengtelleren

# Beside the QR code.
# en> setup-scoring-scan = Guests scan this code.
setup-scoring-scan = Gjestene skanner denne koden.

# The same, when the protocol has a code too.
# en> setup-scoring-scan-either = Guests scan this code, or the one on the protocol.
setup-scoring-scan-either = Gjestene skanner denne koden eller den på protokollen.

# After that.
# en> setup-scoring-stay-awake = Keep the computer awake.
setup-scoring-stay-awake = Pass på at datamaskinen ikke går i dvale.

# A link.
# en> setup-scoring-open = Open the scorer in a new tab
setup-scoring-open = Åpne poengtelleren i en ny fane

# When the settings have changed since the scorer was started.
# en> setup-scoring-outdated = The scorer does not have your latest changes.
setup-scoring-outdated = Poengtelleren har ikke de siste endringene dine.

# When the stored scores still fit the settings.
# en> setup-scoring-carried = The evening has changed since the scores were entered, but they still fit.
setup-scoring-carried = Kvelden er endret etter at resultatene ble ført inn, men de passer fortsatt.

# When they do not.
# en> setup-scoring-lost = The scores that have been entered do not fit these settings. Change the settings back to play on, or set the scores aside. Nothing is deleted.
setup-scoring-lost = Resultatene som er ført inn, passer ikke med disse innstillingene. Endre tilbake for å spille videre, eller legg resultatene til side. Ingenting slettes.

# Beside the pages, before such a change is saved.
# en> setup-scoring-danger = The scores that have been entered would not survive this change, so it is not saved yet.
setup-scoring-danger = Resultatene som er ført inn, kan ikke brukes etter denne endringen, så den er ikke lagret ennå.

# A box to tick, under that.
# en> setup-scoring-despite = Let it be saved all the same
setup-scoring-despite = La den lagres likevel

# A button, under that.
# en> setup-scoring-take-back = Take back my changes
setup-scoring-take-back = Angre endringene mine

# Over a list, when no phone has come for a while.
# en> setup-scoring-help = If a phone cannot get in
setup-scoring-help = Hvis en mobil ikke kommer inn

# In that list.
# en> setup-scoring-help-code = Scan the code on this screen. Some phones cannot find the address in the printed one.
setup-scoring-help-code = Skann koden på denne skjermen. Noen mobiler finner ikke adressen i den som er skrevet ut.

# In that list.
# en> setup-scoring-help-wifi = Put the phone on the same Wi-Fi as this computer, with no VPN. Guest networks often keep devices apart: use the main network, or a phone’s hotspot.
setup-scoring-help-wifi = Koble mobilen til samme trådløse nettverk som datamaskinen, uten VPN. Gjestenett holder ofte enhetene atskilt. Bruk hovednettet, eller del internett fra en mobil.

# In that list.
# en> setup-scoring-help-firewall = Allow sankaskepp if the computer’s firewall asks. On Windows, also make the Wi-Fi a private network, in its properties in Settings.
setup-scoring-help-firewall = Tillat sankaskepp hvis brannmuren på datamaskinen spør. I Windows må nettverket også være privat. Det velger du under egenskapene for nettverket i Innstillinger.

# Advice when no phone has reached the scorer. Use Android's own name for the permission.
# en> setup-scoring-help-nearby = If an Android phone asks about “Nearby devices”, allow it. If it was refused, allow it among the browser’s permissions in Settings.
setup-scoring-help-nearby = Spør en Android-mobil om «Enheter i nærheten», må du tillate det. Har du sagt nei, endrer du det under tillatelsene til nettleseren i Innstillinger.

# The same, and where the code leads to the site.
# en> setup-scoring-help-camera = On an iPhone, scan with the Camera app. The code scanner in Control Centre has a browser of its own, which closes when you leave it.
setup-scoring-help-camera = Skann med Kamera-appen på en iPhone. Kodeskanneren i Kontrollsenter har sin egen nettleser, som lukkes når du forlater den.

# In that list.
# en> setup-scoring-help-paper = If nothing helps, play on: the paper is all that you need.
setup-scoring-help-paper = Hvis ingenting hjelper, er det bare å spille videre. Papiret er alt dere trenger.

# A heading.
# en> setup-scoring-results = Results and diplomas
setup-scoring-results = Resultater og diplomer

# While there are no scores.
# en> setup-scoring-results-later = The scorer’s results and diplomas will be here. For an evening on paper, there are diplomas to fill in by hand.
setup-scoring-results-later = Her kommer resultatene og diplomene fra poengtelleren. For en kveld på papir finnes det diplomer til å fylle ut for hånd.

# A button.
# en> setup-scoring-blank-diplomas = Print diplomas to fill in
setup-scoring-blank-diplomas = Skriv ut diplomer til utfylling

# While the evening goes on.
# $count: how many, 1 or more
# en> setup-scoring-remaining = { $count -> [one] One match remains. The diplomas come when it has been played. *[other] { $count } matches remain. The diplomas come when they have been played. }
setup-scoring-remaining =
    { $count ->
        [one] Én kamp gjenstår. Diplomene kommer når den er spilt.
       *[other] { $count } kamper gjenstår. Diplomene kommer når de er spilt.
    }

# When it is over.
# en> setup-scoring-finished = The evening is over, and the diplomas are ready with the results.
setup-scoring-finished = Kvelden er ferdigspilt, og diplomene følger med resultatene.

# A button.
# en> setup-scoring-results-pdf = Results (PDF)
setup-scoring-results-pdf = Resultater (PDF)

# A button.
# en> setup-scoring-results-csv = Spreadsheet (CSV)
setup-scoring-results-csv = Regneark (CSV)
