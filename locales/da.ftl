### The kit and the scorer in Danish, model-translated from English and Swedish.
###
### Translate the text after each = sign. Leave the ids, the $variables and the [forms] as they are,
### and the comments too: the one with a > keeps the source, so that a change in it can be reported.
### `sankaskepp lang check da` says what is left, and `sankaskepp build --lang da` prints the kit.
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
game-name = Sænke slagskibe

# The letter that a player writes in the search grid for a hit. Not the same as for a miss.
# en> mark-hit = H
mark-hit = R

# The letter that a player writes in the search grid for a miss.
# en> mark-miss = M
mark-miss = F

# A small number in running text, for WORDS.
# $number: from 0 to 20
# en> number-word = { $number -> [1] one [2] two [3] three [4] four [5] five [6] six [7] seven [8] eight [9] nine [10] ten [11] eleven [12] twelve *[other] { $number } }
number-word =
    { $number ->
        [1] et
        [2] to
        [3] tre
        [4] fire
        [5] fem
        [6] seks
        [7] syv
        [8] otte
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
        [3] marts
        [4] april
        [5] maj
        [6] juni
        [7] juli
        [8] august
        [9] september
        [10] oktober
        [11] november
       *[12] december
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
match-against = mod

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
       *[other] { $matches } kampe
    }

# In the line of facts under the rule sheet's title, where there are groups.
# en> fact-groups = { $groups -> [one] { $groups } group *[other] { $groups } groups }
fact-groups =
    { $groups ->
        [one] { $groups } pulje
       *[other] { $groups } puljer
    }

# In the line of facts under the rule sheet's title, where everybody plays a fixed number of matches.
# $count: how many
# en> fact-matches-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
fact-matches-each =
    { $count ->
        [one] { $count } kamp hver
       *[other] { $count } kampe hver
    }

# In the line of facts under the rule sheet's title, where there are finals.
# en> fact-finalists = { $finalists } finalists
fact-finalists = { $finalists } går videre

# In the line of facts under the rule sheet's title.
# en> fact-grid = { $columns } × { $rows } grid
fact-grid = { $columns } × { $rows } felter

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
        [one] { $count } skib
       *[other] { $count } skibe
    }

# In the line of facts under the rule sheet's title.
# en> fact-shots = { $shots -> [one] { $shots } shot each *[other] { $shots } shots each }
fact-shots =
    { $shots ->
        [one] { $shots } skud hver
       *[other] { $shots } skud hver
    }

# In the line of facts under the rule sheet's title, where the shots never run out.
# en> fact-shots-unlimited = no limit on shots
fact-shots-unlimited = frit antal skud

# At the foot of a page, where a part of the kit has several.
# $page: this page's number
# $pages: how many the part has
# en> page-number = Page { $page } of { $pages }
page-number = Side { $page } af { $pages }

# Describes the host's logo to those who cannot see it.
# en> logo-figure = The host’s logo
logo-figure = Værtens logo

# On the empty back of a sheet, when the kit is printed on both sides.
# en> page-blank = This page is meant to be blank.
page-blank = Denne side er tom med vilje.

# The title of the whole kit in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> kit-title = { $title }: tournament kit
kit-title = { $title }: regler, kampskema og spillerark

## The rule sheet. Here, and only here, **two stars** make text bold and *one star* makes it italic.

# Above the rule sheet's title, and its bookmark.
# en> rules-title = Rules
rules-title = Spilleregler

# The opening paragraph.
# en> rules-lead = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. All you need is your own sheet and a pen.
rules-lead = Gem dine mål, sig et felt ad gangen, og prøv at ramme flere end din modstander. Alle møder alle én gang. Du skal kun bruge dit eget ark og en kuglepen.

# The opening paragraph, when the targets are glasses on a set.
# en> rules-lead-glasses = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. You need your own sheet, a pen and a set with empty glasses.
rules-lead-glasses = Gem dine mål, sig et felt ad gangen, og prøv at ramme flere end din modstander. Alle møder alle én gang. Du skal bruge dit eget ark, en kuglepen og et bræt med tomme glas.

# With groups, finals, ships, a book or a fixed number of matches, the opening paragraph is put
# together from the sentences that follow. This is the first.
# en> rules-lead-aim = Hide your targets, call squares in turn and try to hit more than your opponent does.
rules-lead-aim = Gem dine mål, sig et felt ad gangen, og prøv at ramme flere end din modstander.

# Its first sentence, where there are ships.
# en> rules-lead-aim-ships = Hide your fleet, call squares in turn and try to sink your opponent’s ships.
rules-lead-aim-ships = Gem din flåde, sig et felt ad gangen, og prøv at sænke modstanderens skibe.

# Its second sentence, where there are no groups.
# en> rules-lead-everyone = Everyone meets everyone once.
rules-lead-everyone = Alle møder alle én gang.

# Its second sentence, where there are groups.
# en> rules-lead-group = You meet everyone in your group once.
rules-lead-group = Du møder alle i din pulje én gang.

# Its second sentence, where everybody plays a fixed number of matches.
# $count: how many
# en> rules-lead-matches = { $count -> [one] Everyone plays one match. *[other] Everyone plays { WORDS($count) } matches. }
rules-lead-matches =
    { $count ->
        [one] Alle spiller én kamp.
       *[other] Alle spiller { WORDS($count) } kampe.
    }

# The same, where there are groups too.
# $count: how many
# en> rules-lead-group-matches = { $count -> [one] You play one match in your group. *[other] You play { WORDS($count) } matches in your group. }
rules-lead-group-matches =
    { $count ->
        [one] Du spiller én kamp i din pulje.
       *[other] Du spiller { WORDS($count) } kampe i din pulje.
    }

# Its next sentence, where there are finals.
# en> rules-lead-finals = { $finalists -> [2] Then the best two meet in a final. *[other] Then come the finals. }
rules-lead-finals =
    { $finalists ->
        [2] Så mødes de to bedste i en finale.
       *[other] Så venter slutspillet.
    }

# Its last sentence.
# en> rules-lead-needs = All you need is your own sheet and a pen.
rules-lead-needs = Du skal kun bruge dit eget ark og en kuglepen.

# Its last sentence, when the targets are glasses on a set.
# en> rules-lead-needs-glasses = You need your own sheet, a pen and a set with empty glasses.
rules-lead-needs-glasses = Du skal bruge dit eget ark, en kuglepen og et bræt med tomme glas.

# Heading over steps 1 to 3.
# en> rules-before = Before each match
rules-before = Før hver kamp

# Step 1.
# en> rules-grids = **Take two empty grids:** your *own grid* for your targets, and a *search grid* for your shots.
rules-grids = **Tag to tomme plader:** din *egen plade* til dine mål og en *skudplade* til dine skud.

# Step 1, where there are ships.
# en> rules-grids-ships = **Take two empty grids:** your *own grid* for your ships, and a *search grid* for your shots.
rules-grids-ships = **Tag to tomme plader:** din *egen plade* til dine skibe og en *skudplade* til dine skud.

# Step 1, when the targets are glasses on a set.
# en> rules-grids-glasses = **Take a fresh search grid.** Set up and screen the set as its own manual says.
rules-grids-glasses = **Tag en ny skudplade.** Stil brættet op, og skærm det af efter vejledningen.

# Step 2.
# en> rules-hide = { $targets -> [one] **Hide one target:** ring a square in your own grid. *[other] **Hide { WORDS($targets) } targets:** ring { WORDS($targets) } squares in your own grid. Targets may touch. }
rules-hide =
    { $targets ->
        [one] **Gem ét mål:** Sæt ring om et felt på din egen plade.
       *[other] **Gem { WORDS($targets) } mål:** Sæt ring om felter på din egen plade. De må gerne røre hinanden.
    }

# Step 2, when the targets are glasses on a set.
# en> rules-hide-glasses = { $targets -> [one] **Hide one target:** an empty glass on one of the set’s squares. *[other] **Hide { WORDS($targets) } targets:** empty glasses, each on a square of its own. They may touch, if the manual allows. }
rules-hide-glasses =
    { $targets ->
        [one] **Gem ét mål:** et tomt glas på et af brættets felter.
       *[other] **Gem { WORDS($targets) } mål:** tomme glas på hver sit felt. De må stå side om side, hvis vejledningen tillader det.
    }

# Step 2, where there are ships.
# en> rules-hide-ships = **Draw the fleet** in your own grid, each ship along a row or a column. Ships may touch, but not overlap.
rules-hide-ships = **Tegn flåden** på din egen plade, vandret eller lodret. Skibene må røre hinanden, men ikke overlappe.

# Step 2, where the ships are glasses on a set.
# en> rules-hide-ships-glasses = **Set out the fleet:** each ship is a straight line of empty glasses, along a row or a column. Ships may touch, if the manual allows.
rules-hide-ships-glasses = **Stil flåden op:** Hvert skib er en vandret eller lodret række tomme glas. Skibene må røre hinanden, hvis vejledningen tillader det.

# The rest of step 2.
# $cell: a coordinate such as B3
# en> rules-coordinates = Write down each coordinate, such as { $cell }. Check that you both have as many. From then on they stay put.
rules-coordinates = Skriv koordinaterne ned, for eksempel { $cell }. Se efter, at I har lige mange mål. Så ligger de fast.

# The rest of step 2, where there are ships.
# $place: a ship's two ends, such as D2–E2
# en> rules-coordinates-ships = Write down where each lies, such as { $place }. From then on they stay put.
rules-coordinates-ships = Skriv ned, hvor de ligger, for eksempel { $place }. Så ligger de fast.

# Beside the figure of the fleet.
# $count: how many ships
# $lengths: a list such as 4, 3 and 2
# en> rules-fleet = { $count -> [one] **The fleet** is one ship of length { $lengths }. Each of its squares is a target. *[other] **The fleet** is { WORDS($count) } ships of lengths { $lengths }. Each square of a ship is a target. }
rules-fleet =
    { $count ->
        [one] **Flåden** er ét skib med længden { $lengths }. Hvert af dets felter er et mål.
       *[other] **Flåden** er { WORDS($count) } skibe med længderne { $lengths }. Hvert felt i et skib er et mål.
    }

# Describes the figure of the fleet to those who cannot see it.
# $lengths: a list such as 4, 3 and 2
# en> rules-fleet-figure = The fleet, with a row of squares for each ship: { $lengths }.
rules-fleet-figure = Flåden med en række felter for hvert skib: { $lengths }.

# Step 3, when the starter is settled at the table.
# en> rules-starter-lot = **Draw lots for who starts.** In later matches, swap instead if you can: if you started last time you now go second, and the other way round.
rules-starter-lot = **Træk lod om, hvem der starter.** I senere kampe bytter I i stedet, hvis I kan: Startede du forrige gang, skyder du nu sidst, og omvendt.

# Step 3, when the kit says who starts.
# en> rules-starter-planned = **See who starts.** It is printed on your sheet and in the protocol.
rules-starter-planned = **Se, hvem der starter.** Det står på dit ark og i kampskemaet.

# Heading over steps 4 to 6.
# en> rules-during = Open fire
rules-during = Åbn ild

# Step 4.
# en> rules-call = **Take turns to fire.** You fire by calling a new square. A hit earns no extra shot.
rules-call = **Skyd på skift.** Du skyder ved at sige et nyt felt. En træffer giver ikke ekstra skud.

# Step 5.
# en> rules-answer = **When your opponent fires,** answer “hit” or “miss”. A target that is hit is out.
rules-answer = **Når modstanderen skyder,** svarer du »ramt« eller »forbi«. Et ramt mål er ude.

# The rest of step 5.
# en> rules-answer-mark = Mark the shot in your own grid.
rules-answer-mark = Markér skuddet på din egen plade.

# The same, when the targets are glasses on a set.
# en> rules-answer-glasses = Take its glass off the set.
rules-answer-glasses = Tag glasset af brættet.

# The end of step 5, where there are ships.
# en> rules-answer-sunk = Say **“sunk”** when a ship’s last square is hit.
rules-answer-sunk = Sig **»sænket«,** når hele skibet er ramt.

# Step 6.
# en> rules-note = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss. Then tick off one of your shots.
rules-note = **Når du selv skyder,** skriver du svaret på din skudplade: **{ $hit }** for ramt, **{ $miss }** for forbi. Kryds et af dine skud af.

# Step 6, where the shots never run out.
# en> rules-note-unlimited = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss.
rules-note-unlimited = **Når du selv skyder,** skriver du svaret på din skudplade: **{ $hit }** for ramt, **{ $miss }** for forbi.

# Heading over steps 7 to 9.
# en> rules-end = When the match ends
rules-end = Når kampen slutter

# Step 7.
# en> rules-stop = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if one of you has hit every target. }
rules-stop =
    { $shots ->
        [one] **Stop efter ét skud hver.**
       *[other] **Stop efter { WORDS($shots) } skud hver** eller før, hvis en af jer har ramt alle mål.
    }

# Step 7, where there are ships.
# en> rules-stop-ships = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if a whole fleet is sunk. }
rules-stop-ships =
    { $shots ->
        [one] **Stop efter ét skud hver.**
       *[other] **Stop efter { WORDS($shots) } skud hver** eller før, hvis en hel flåde er sænket.
    }

# Step 7, where the shots never run out.
# en> rules-stop-unlimited = **Play on until one of you has hit every target.**
rules-stop-unlimited = **Spil, til en af jer har ramt alle mål.**

# The same, where there are ships.
# en> rules-stop-ships-unlimited = **Play on until a whole fleet is sunk.**
rules-stop-ships-unlimited = **Spil, til en hel flåde er sænket.**

# Step 8.
# en> rules-equal-shots = **You both get as many shots.** So if the starter hits the last target, the second player gets one more shot. If the second player hits it, the match ends at once.
rules-equal-shots = **I får lige mange skud.** Hvis den, der startede, rammer sidste mål, får den anden altså ét skud til. Hvis den anden rammer sidste mål, er kampen slut.

# Step 9.
# en> rules-result = **Most hits wins,** no matter who was first. Equal hits is a draw, even 0–0.
rules-result = **Flest træffere vinder;** farten tæller ikke. Lige mange er uafgjort, også 0–0.

# Step 9, where the shots never run out.
# en> rules-result-unlimited = **Most hits wins.** Equal hits is a draw.
rules-result-unlimited = **Flest træffere vinder.** Lige mange er uafgjort.

# The rest of step 9.
# en> rules-show = Then show each other your targets.
rules-show = Vis så hinanden jeres mål.

# Heading of the boxed example.
# en> rules-example = An example
rules-example = Et eksempel

# The example's first shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $miss-cell: a coordinate such as B3
# en> rules-example-miss = **{ $player-a } calls { $miss-cell },** hears “miss” and notes **{ $miss }** in the search grid.
rules-example-miss = **{ $player-a } siger { $miss-cell },** får svaret »forbi« og skriver **{ $miss }** på sin skudplade.

# The example's second shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# en> rules-example-hit = **{ $player-b } calls { $hit-cell },** hears “hit”, notes **{ $hit }** and now has one hit.
rules-example-hit = **{ $player-b } siger { $hit-cell },** får svaret »ramt«, skriver **{ $hit }** og har nu én træffer.

# The end of the example.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-next = **{ $player-a } goes on** with a new square.
rules-example-next = **{ $player-a } fortsætter** med et nyt felt.

# The end of the example, where the first hit ends the match.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-over = **The match is over,** as both have fired equally often. { $player-b } wins.
rules-example-over = **Kampen er slut,** for begge har haft lige mange skud. { $player-b } vinder.

# The end of the example, where there are ships.
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# en> rules-example-sunk = **{ $player-b } later hits { $last-cell },** the last square of the ship { $hit-cell }–{ $last-cell }, and hears “sunk”.
rules-example-sunk = **{ $player-b } rammer senere { $last-cell },** sidste felt i skibet { $hit-cell }–{ $last-cell }, og får svaret »sænket«.

# After the example's second shot, where it hits a ship of one square.
# en> rules-example-sunk-at-once = That ship has only one square, so it is **“sunk”** as well.
rules-example-sunk-at-once = Skibet fylder kun ét felt, så det er også **»sænket«.**

# Over each of the example's two grids, after the letter of a player with no name.
# en> rules-example-grid = Search grid
rules-example-grid = Skudplade

# Describes the example's figure to those who cannot see it.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-figure = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } in { $hit-cell }.
rules-example-figure = To skudplader. { $player-a } har skrevet { $miss } i { $miss-cell }, og { $player-b } har skrevet { $hit } i { $hit-cell }.

# The same, where a ship is sunk.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-figure-ships = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } from { $hit-cell } to { $last-cell }.
rules-example-figure-ships = To skudplader. { $player-a } har skrevet { $miss } i { $miss-cell }, og { $player-b } har skrevet { $hit } fra { $hit-cell } til { $last-cell }.

# Heading over the host's own rules.
# en> rules-house = House rules
rules-house = Husregler

# Heading over the points.
# en> rules-tournament = The tournament
rules-tournament = Turneringen

# Above the table of points.
# en> rules-points = Play in the protocol’s order. *Hits* decide a match, and the match gives *points*:
rules-points = Følg kampskemaet. *Træffere* afgør kampen, og kampen giver *point*:

# Heading in the table of points.
# en> rules-win = Win
rules-win = Sejr

# Heading in the table of points.
# en> rules-draw = Draw
rules-draw = Uafgjort

# Heading in the table of points.
# en> rules-loss = Loss
rules-loss = Nederlag

# A cell in the table of points.
# $points: the points for a win, a draw or a loss
# en> rules-points-given = { $points -> [one] { $points } point *[other] { $points } points }
rules-points-given =
    { $points ->
        [one] { $points } point
       *[other] { $points } point
    }

# Below the table of points.
# en> rules-ranking = **Most points wins the tournament.** If points are level, hits per match decide. Players who are still level share the place, however their own match went.
rules-ranking = **Flest point vinder turneringen.** Ved lige point afgør træffere pr. kamp. Står det stadig lige, deles pladsen, uanset indbyrdes opgør.

# Below the table of points, where there are groups.
# en> rules-ranking-group = **Most points wins the group.** If points are level, hits per match decide. If those are too, the place is shared.
rules-ranking-group = **Flest point vinder puljen.** Ved lige point afgør træffere pr. kamp. Er de også lige, deles pladsen.

# After that, where there are no finals.
# en> rules-ranking-overall = **The best group winner wins the tournament:** most points per match, then most hits per match.
rules-ranking-overall = **Bedste puljevinder vinder turneringen:** flest point pr. kamp, dernæst flest træffere pr. kamp.

# Below the table of points, where there are finals but no groups.
# en> rules-ranking-seeds = **Most points comes first** in the standings. If points are level, hits per match decide.
rules-ranking-seeds = **Flest point ligger øverst** i stillingen. Ved lige point afgør træffere pr. kamp.

# Heading over the rules of the finals.
# en> rules-finals = { $finalists -> [2] The final *[other] The finals }
rules-finals =
    { $finalists ->
        [2] Finalen
       *[other] Slutspillet
    }

# Who plays in the finals, where there are no groups.
# en> rules-finals-seeds = **The first { WORDS($finalists) } go on,** seeded in that order, with a lot between any who are level.
rules-finals-seeds = **De { WORDS($finalists) } bedste går videre** og seedes i den rækkefølge. Står det lige, trækker I lod.

# Who plays in the finals, where there are groups.
# en> rules-finals-seeds-groups = **The best { WORDS($finalists) } go on,** seeded by place in the group, then points per match, hits per match and a lot.
rules-finals-seeds-groups = **De { WORDS($finalists) } bedste går videre** og seedes efter plads i puljen, dernæst point pr. kamp, træffere pr. kamp og lodtrækning.

# After that.
# en> rules-finals-winner = { $finalists -> [2] The winner of the final wins the tournament. *[other] Whoever loses is out, and the last one left wins the tournament. }
rules-finals-winner =
    { $finalists ->
        [2] Den, der vinder finalen, vinder turneringen.
       *[other] Taberen er ude, og den, der er tilbage til sidst, vinder turneringen.
    }

# In its place, where there is a bronze match.
# en> rules-finals-winner-bronze = The last one unbeaten wins the tournament, and the semi-finals’ losers play for third.
rules-finals-winner-bronze = Den sidste ubesejrede vinder turneringen, og taberne af semifinalerne spiller om bronze.

# What happens when a match in the finals is level.
# en> rules-finals-level = **No draws here:** fire one more shot each until somebody leads. If both have hit every target, the better seed wins.
rules-finals-level = **Intet ender uafgjort:** Tag ét skud mere hver, til en af jer fører. Har begge ramt alle mål, vinder den bedst seedede.

# The same, where the shots never run out.
# en> rules-finals-level-unlimited = **No draws here:** if both have hit every target, the better seed wins.
rules-finals-level-unlimited = **Intet ender uafgjort:** Har begge ramt alle mål, vinder den bedst seedede.

# Heading over the duties.
# en> rules-sitting-out = Sitting out?
rules-sitting-out = Sidder du over?

# The duties, with four players or more.
# en> rules-duties = The **scorekeeper** writes down the hits and the points. The **referee** watches whose turn it is and gives no hints.
rules-duties = **Sekretæren** skriver træffere og point ned. **Dommeren** holder styr på, hvis tur det er, og røber intet.

# The duties, with three players.
# en> rules-duties-one = Whoever sits out is both **scorekeeper** and **referee**: fills in the protocol, watches whose turn it is and gives no hints.
rules-duties-one = Den, der sidder over, er både **sekretær** og **dommer**: udfylder kampskemaet, holder styr på turene og røber intet.

# The duties, when too few sit out for any match to have a referee.
# en> rules-duties-scorekeeper = The **scorekeeper** writes down the hits and the points. The players watch the turns themselves.
rules-duties-scorekeeper = **Sekretæren** skriver træffere og point ned. Spillerne holder selv styr på turene.

# After the duties, when only some matches have a scorekeeper.
# en> rules-duties-missing = With no scorekeeper, the players do the writing.
rules-duties-missing = Er der ingen sekretær, skriver spillerne selv.

# The duties, when everybody plays at once.
# en> rules-duties-none = Nobody sits out, so watch the turns and fill in the protocol yourselves.
rules-duties-none = Ingen sidder over, så I holder selv styr på turene og udfylder kampskemaet.

# First under the heading about the tournament, when there are several tables.
# en> rules-tables = The matches of a round are played at the same time, one to a table.
rules-tables = Kampene i en runde spilles samtidig, ved hver sit bord.

# In its place, where each table has a protocol of its own.
# en> rules-tables-protocols = The matches of a round are played at the same time, and each table has its own protocol.
rules-tables-protocols = Kampene i en runde spilles samtidig, og hvert bord har sit eget kampskema.

# Before the sentence on who wins, where each table has a protocol of its own.
# en> rules-add-up = After your last match, add up your sheet and take it to the host.
rules-add-up = Efter din sidste kamp tæller du dit ark sammen og giver det til værten.

# First under the heading about the tournament, when each group has one table of its own.
# en> rules-tables-own = Your group stays at its own table.
rules-tables-own = Din pulje bliver ved sit eget bord.

# In the same place, when there are more groups than tables.
# en> rules-tables-shared = { $tables -> [1] The groups take turns at the table, in the order of the match numbers. *[other] The groups take turns at the tables: see the round and table in the protocol. }
rules-tables-shared =
    { $tables ->
        [1] Puljerne skiftes til at bruge bordet, i kampnumrenes rækkefølge.
       *[other] Puljerne deles om bordene: Se runde og bord i kampskemaet.
    }

# Heading over the questions that come up.
# en> rules-questions = If something goes wrong
rules-questions = Hvis noget går galt

# A question and its answer.
# en> rules-same-square = **Same square?** Call another. No shot is lost.
rules-same-square = **Samme felt igen?** Sig et nyt. Du mister ikke skuddet.

# A question and its answer.
# en> rules-wrong-answer = **Wrong answer?** The written coordinates decide.
rules-wrong-answer = **Forkert svar?** De skrevne koordinater gælder.

# A question and its answer.
# en> rules-late = **Someone is late?** Play that match later.
rules-late = **Er nogen forsinket?** Spil kampen senere.

# A question and its answer.
# en> rules-leaving = **Someone leaves?** If that gives you fewer matches than others, each missing one counts as a draw. Only the host can give a win without play.
rules-leaving = **Går nogen hjem?** Får du så færre kampe end andre, tæller de manglende som uafgjort. Kun værten kan give sejr uden kamp.

# Beside the figure of the fold.
# en> rules-fold-screen = **Sit opposite each other.** Fold the far end of your sheet up along the dashed line. It is the screen that hides your targets.
rules-fold-screen = **Sid over for hinanden.** Fold arkets fjerneste ende op langs den stiplede linje. Den bliver en skærm, der skjuler dine mål.

# The same, where the grid is too large for the sheet to hide.
# en> rules-fold-book = **Sit opposite each other.** Stand a book on end where your sheet says. It is the screen that hides your targets.
rules-fold-book = **Sid over for hinanden.** Stil en bog op, hvor arket viser det. Den bliver en skærm, der skjuler dine mål.

# Describes the figure of the fold to those who cannot see it.
# en> rules-screen-figure = A player sheet with a screen standing at its far end.
rules-screen-figure = Et spillerark med en skærm, der står op i den fjerneste ende.

# Heading over the last paragraph.
# en> rules-glasses = Glasses and drinks
rules-glasses = Glas og drikkevarer

# Heading over the last paragraph, when it says nothing of drinks.
# en> rules-about = About the game
rules-about = Om spillet

# The start of the last paragraph.
# en> rules-drinks = **Nobody has to drink.** Glasses in play stay empty, and drinks stay away from the board and the protocol.
rules-drinks = **Ingen behøver at drikke.** Glas i spillet er tomme, og drikkevarer holdes væk fra spil og kampskema.

# Its middle, when the game is played on paper.
# en> rules-set = If you have a game board made for glasses, empty ones can be the targets, as long as they fit its squares and can be hidden.
rules-set = Har I et bræt til glas, kan tomme glas være målene, hvis de passer til felterne og kan skjules.

# Its middle, when the targets are glasses on a set.
# en> rules-set-glasses = The glasses must fit the set’s squares and be hidden from your opponent; otherwise ask the host for sheets with own grids, and play on paper.
rules-set-glasses = Glassene skal passe til felterne og kunne skjules. Bed ellers værten om ark med egne plader, og spil på papir.

# Its end.
# en> rules-variant = This is a variant of its own, not the rules of any set in the shops.
rules-variant = Dette er en selvstændig variant, ikke reglerne til et købespil.

## The protocol

# The title of the protocol, and its bookmark.
# en> protocol-title = Protocol
protocol-title = Kampskema

# One line under the protocol's title.
# en> protocol-hint = Write the hits, then the points: { $win }–{ $loss }, { $draw }–{ $draw } or { $loss }–{ $win }.
protocol-hint = Skriv træffere og så point: { $win }–{ $loss }, { $draw }–{ $draw } eller { $loss }–{ $win }.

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
protocol-scorekeeper = Sekretær

# Heading of a column, and a label in the scorer.
# en> protocol-referee = Referee
protocol-referee = Dommer

# Heading of a column: each player's hits in the match.
# en> protocol-hits = Hits
protocol-hits = Træffere

# Heading of a column: each player's points for the match.
# en> protocol-result = Points
protocol-result = Point

# In the hits column of the results, and in the scorer, for a match won without play.
# en> protocol-walkover = Walkover
# same
protocol-walkover = Walkover

# In the hits column of the results, and in the scorer, for a match that counts for nobody.
# en> protocol-void = Struck out
protocol-void = Strøget

# Heading of the winner's box.
# $count: how many share first place; 1 while the box is empty
# en> protocol-winner = { $count -> [1] Winner of the tournament *[other] Winners of the tournament }
protocol-winner =
    { $count ->
        [1] Turneringens vinder
       *[other] Turneringens vindere
    }

# Under the line in the winner's box.
# en> protocol-winner-hint = Points, then hits per match. First place can be shared.
protocol-winner-hint = Point, så træffere pr. kamp. Førstepladsen kan deles.

# Heading of the winner's box in a group's protocol.
# en> protocol-group-winner = Winner of the group
protocol-group-winner = Puljens vinder

# Under the line in that box.
# en> protocol-group-winner-hint = Most points, then hits per match. Then give the host this sheet.
protocol-group-winner-hint = Flest point, dernæst træffere pr. kamp. Giv så arket til værten.

# Heading of the same box, where there are finals but no groups.
# en> protocol-leader = First in the standings
protocol-leader = Øverst i stillingen

# Under the line in that box.
# en> protocol-leader-hint = Most points, then hits per match. The first { WORDS($finalists) } go on.
protocol-leader-hint = Flest point, dernæst træffere pr. kamp. De { WORDS($finalists) } bedste går videre.

# Heading beside the QR code.
# en> protocol-scorer = Scorer on your phone
protocol-scorer = Pointtavle på mobilen

# Beside the QR code.
# en> protocol-scorer-hint = Scan with the camera app, or type the address. The paper works just as well without it.
protocol-scorer-hint = Scan med kameraets app, eller tast adressen. Det går lige så godt med papiret alene.

# Below that, where the code leads to the scorer on the host's laptop.
# en> protocol-scorer-needs = The host starts it first. Be on the same network, and allow “Nearby devices”.
protocol-scorer-needs = Værten starter den. Brug samme netværk, og tillad »Enheder i nærheden«.

# Beside the QR code, where it opens a scorer that runs on the phone alone.
# en> protocol-site-hint = Scan with the camera app of the phone that is to keep the score. Paper works just as well.
protocol-site-hint = Scan med kameraets app på den mobil, der skal tælle point. Papiret er lige så godt.

# Below that.
# en> protocol-site-needs = The scores stay on that phone. It needs the internet the first time.
protocol-site-needs = Resultaterne bliver på den mobil. Første gang kræver det internet.

# Under such a code, where it has no room for the other groups' names.
# en> protocol-site-own-group = Only this group’s names fit in the code. The others show as letters.
protocol-site-own-group = Koden har kun plads til denne puljes navne. De andre vises som bogstaver.

# Under such a code, where it has no room for any names.
# en> protocol-site-letters = The names do not fit in the code, so the phone shows letters.
protocol-site-letters = Navnene kan ikke være i koden, så mobilen viser bogstaver.

# Describes the QR code to those who cannot see it.
# $address: where it leads
# en> protocol-code-figure = QR code that opens { $address }
protocol-code-figure = QR-kode, der åbner { $address }

## The standings, on paper and in the scorer

# Heading of the table.
# en> standings-title = Standings
standings-title = Stilling

# Beside that heading on paper.
# en> standings-hint = Fill in points and hits against each opponent, and add up each line.
standings-hint = Skriv point og træffere mod hver modstander, og læg hver linje sammen.

# In its place, where everybody plays a fixed number of matches.
# en> standings-hint-matches = Fill in points and hits by each match’s number, and add up each line.
standings-hint-matches = Skriv point og træffere ved hvert kampnummer, og læg hver linje sammen.

# One line under the title of the short standings, which go with a protocol for each table.
# en> standings-totals-hint = Everyone adds up their own sheet. Copy one line for each player.
standings-totals-hint = Alle tæller deres eget ark sammen. Overfør én linje pr. spiller.

# The first of two steps on that page.
# en> standings-step-missing = Whoever has fewer matches than the most on this list gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play counts as a match won, but not as played.
standings-step-missing = Den, der har færre kampe end den med flest på listen, får point som for uafgjort for hver kamp, der mangler, undtagen dem, spilleren selv gik fra. Sejr uden kamp tæller som vundet, men ikke som spillet.

# The second step.
# en> standings-step-places = Most points comes first, then most hits per played match. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last.
standings-step-places = Flest point går forrest, derefter flest træffere pr. spillet kamp. De, der stadig står lige, deler pladsen (1, 1, 3), og den, der ikke har spillet nogen kamp, kommer sidst.

# In the standings, in the row of a guest who is not coming. It points to the rule for those who leave. Two short lines at most.
# en> standings-absent = Absent, and counts as having left.
standings-absent = Fraværende. Tæller som gået hjem.

# Describes a struck-out name to those who cannot see it.
# $name: a guest who is not coming
# en> standings-absent-figure = { $name }, struck out as absent
standings-absent-figure = { $name }, streget ud som fraværende

# Heading of a column.
# en> standings-player = Player
standings-player = Spiller

# Heading of the columns with a box for each opponent.
# en> standings-opponents = Against each opponent
standings-opponents = Mod hver modstander

# Heading of the columns with a box for each of a player's matches.
# en> standings-matches = Match by match
standings-matches = Kamp for kamp

# Heading of a narrow column: the sum of a line.
# en> standings-total = Total
standings-total = I alt

# Heading of a narrow column.
# en> standings-place = Place
standings-place = Plads

# Heading of a narrow column, and the label of a line.
# en> standings-points = Points
standings-points = Point

# Heading of a narrow column, and the label of a line.
# en> standings-hits = Hits
standings-hits = Træffere

# Heading of a narrow column: how many matches a player has finished.
# en> standings-played = Played
standings-played = Kampe

# Heading of a narrow column in the results.
# en> standings-won = Won
standings-won = Vundet

# Heading of a narrow column in the results.
# en> standings-drawn = Drawn
standings-drawn = Uafgjort

# Heading of a narrow column in the results.
# en> standings-lost = Lost
standings-lost = Tabt

# A place that several players have, in a narrow column.
# $place: its number
# en> standings-shared = ={ $place }
standings-shared = delt { $place }.

## Groups and finals, on paper and in the scorer

# A group, as a heading.
# $group: its number
# en> group-name = Group { $group }
group-name = Pulje { $group }

# Heading of a narrow column: the number of a player's group.
# en> group-heading = Group
group-heading = Pulje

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
group-tables-shared = Borde ifølge kampskemaet

# Heading over all the groups' players in one order.
# en> group-overall = Overall order
group-overall = Samlet stilling

# The title of the bracket, its bookmark, and a heading in the scorer.
# en> finals-title = Finals
finals-title = Slutspil

# One line under the bracket's title.
# en> finals-hint = Write the hits, and follow the line with the winner’s name and seed.
finals-hint = Skriv træfferne, og før vinderens navn og seedning videre langs linjen.

# The same in large print, where the matches have no lines between them.
# en> finals-hint-stages = Write the hits, and carry the winner’s name and seed to the next match.
finals-hint-stages = Skriv træfferne, og før vinderens navn og seedning videre til næste kamp.

# One match of a stage of the finals, and the heading over that stage.
# $count: how many matches the stage has: 1, 2, 4 or 8
# en> finals-stage = { $count -> [1] Final [2] Semi-final [4] Quarter-final *[8] Round of 16 }
finals-stage =
    { $count ->
        [1] Finale
        [2] Semifinale
        [4] Kvartfinale
       *[8] Ottendedelsfinale
    }

# A seat in the bracket, until it is known whose it is.
# $seed: its number, 1 being the best
# en> finals-seed = Seed { $seed }
finals-seed = Seedet { $seed }

# Heading of a narrow column: a player's number as a seed.
# en> finals-seed-heading = Seed
finals-seed-heading = Seedet

# A later seat in the bracket, until it is known whose it is.
# $number: the earlier match's number
# en> finals-winner-of = Winner of match { $number }
finals-winner-of = Vinder af kamp { $number }

# A seat in the bronze match, until it is known who takes it.
# $number: the semi-final that they lost
# en> finals-loser-of = Loser of match { $number }
finals-loser-of = Taber af kamp { $number }

# The heading over the match for third place.
# en> finals-bronze = Bronze match
finals-bronze = Bronzekamp

# After a seed in the results' bracket, where a match was not played because both players had left. Keep it short.
# en> finals-left = Left
finals-left = Er gået

# On the bracket, where there are no groups.
# en> finals-note-seeds = { $finalists -> [2] The first two in the standings are seeds 1 and 2. Draw lots between any who are level, and pass over anyone who has left. *[other] The first { WORDS($finalists) } in the standings are seeds 1 to { $finalists }. Draw lots between any who are level, and pass over anyone who has left. }
finals-note-seeds =
    { $finalists ->
        [2] De to bedste i stillingen seedes som 1 og 2. Træk lod mellem dem, der står lige, og spring dem over, der er gået.
       *[other] De { WORDS($finalists) } bedste i stillingen seedes fra 1 til { $finalists }. Træk lod mellem dem, der står lige, og spring dem over, der er gået.
    }

# On the bracket and on the host's page, with groups and four finalists or more. The lower half is seeds 3–4 of four, and 5–8 of eight.
# en> finals-note-swap = Keep group mates apart in the first round. Go down from seed 1: where two of one group would meet, the lower swaps seeds with the nearest in the lower half of the seeds, so that neither match is between group mates. Of two equally near, take the better. If no swap works, they meet.
finals-note-swap = Hold spillere fra samme pulje adskilt i de første kampe. Gå nedad fra nr. 1: Ville to fra samme pulje mødes, bytter den lavest seedede nummer med den nærmeste i seedningens nederste halvdel, så ingen af de to kampe er inden for en pulje. Er to lige nær, tager du den bedste. Hjælper intet bytte, mødes de.

# On the bracket.
# en> finals-note-level = If it is level when the shots are spent, fire one more each until somebody leads. If both have hit every target, the better seed (the lower number) wins.
finals-note-level = Står det lige, når skuddene er brugt, tager I ét mere hver, til en af jer fører. Har begge ramt alle mål, vinder den bedst seedede (laveste nummer).

# On the bracket, when the kit says who starts.
# en> finals-note-starter = The better seed starts.
finals-note-starter = Den bedst seedede starter.

# On the bracket.
# en> finals-note-leaving = A finalist who leaves gives their next opponent a win without play.
finals-note-leaving = Går nogen hjem under slutspillet, vinder næste modstander uden kamp.

# On the bracket, with four finalists or more.
# en> finals-note-places = The loser of the final is second. Those who lose in the same stage share a place (3, 3, 5 …). The rest follow in their order from before the finals.
finals-note-places = Taberen af finalen bliver nummer to. De, der ryger ud på samme trin, deler pladsen (3, 3, 5 …). Resten følger i samme rækkefølge som før slutspillet.

# In its place, where there is a bronze match.
# en> finals-note-places-bronze = { $finalists -> [4] The final decides places 1 and 2, and the bronze match 3 and 4. The rest follow in their order from before the finals. *[other] The final decides places 1 and 2, and the bronze match 3 and 4. Others who lose in the same stage share a place. The rest follow in their order from before the finals. }
finals-note-places-bronze =
    { $finalists ->
        [4] Finalen afgør plads 1 og 2, bronzekampen plads 3 og 4. Resten følger i samme rækkefølge som før slutspillet.
       *[other] Finalen afgør plads 1 og 2, bronzekampen plads 3 og 4. Andre, der ryger ud på samme trin, deler pladsen. Resten følger i samme rækkefølge som før slutspillet.
    }

# The title of the host's page, and its bookmark.
# en> host-title = For the host
host-title = Til værten

# One line under that title.
# en> host-hint = Keep everything above the first rule sheet. The rest is a pile for each group.
host-hint = Behold alt før det første regelark. Resten er en bunke til hver pulje.

# Heading over the groups and their players.
# en> host-seating = Who sits where
host-seating = Hvem sidder hvor?

# Heading over the steps, when there are finals.
# en> host-steps-finals = Who goes on
host-steps-finals = Hvem går videre?

# Heading over the steps, when there are no finals.
# en> host-steps-winner = Who wins the tournament
host-steps-winner = Hvem vinder turneringen?

# The first step.
# en> host-step-leaving = If somebody leaves, keep their results or strike them all out. Whoever has fewer matches than the most in their group gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play, if you give one, counts as a match won, but not as played.
host-step-leaving = Går nogen hjem, lader du resultaterne stå eller stryger dem alle. Den, der har færre kampe end den med flest i puljen, får point som for uafgjort for hver kamp, der mangler, undtagen dem, spilleren selv gik fra. Giver du sejr uden kamp, tæller kampen som vundet, men ikke som spillet.

# Step 1.
# en> host-step-copy = When a group is done, copy each player’s place, points and hits from its protocol.
host-step-copy = Når en pulje er færdig, overfører du hver spillers plads, point og træffere fra kampskemaet.

# The step after the copying, when there are finals.
# en> host-step-pass-over = For the seeds only, cross out anyone who has left, and move those behind them in the group up a place.
host-step-pass-over = Kun til seedningen: Streg dem over, der er gået, og ryk dem bag dem i puljen én plads op.

# Step 2.
# en> host-step-places = Rank the players: first all who came first in a group, then all who came second, and so on. If two share first place, both are first and the next is third.
host-step-places = Rangér spillerne: først alle puljevindere, så alle toere og så videre. Deler to førstepladsen, er begge nummer et, og den næste er nummer tre.

# The step that compares, when everybody plays equally many matches.
# en> host-step-totals = Among those with the same place, most points comes first, then most hits. If a match was not played, first divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.
host-step-totals = Ved samme plads afgør flest point, dernæst flest træffere. Er en kamp ikke spillet, deler du først point med det højeste antal kampe, nogen i puljen har, og træffere med spillerens egne spillede kampe.

# The step that compares, when some groups play more matches than others.
# en> host-step-averages = Among those with the same place, most points per match comes first, then most hits per match. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.
host-step-averages = Ved samme plads afgør flest point pr. kamp, dernæst flest træffere pr. kamp. Del point med det højeste antal kampe, nogen i puljen har, og træffere med spillerens egne spillede kampe.

# The step that copies, when some groups play more matches than others and the page has no room for the totals.
# en> host-step-copy-averages = Copy each player’s place from the protocols. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches, to two decimals.
host-step-copy-averages = Overfør pladserne fra kampskemaerne. Del point med det højeste antal kampe, nogen i puljen har, og træffere med spillerens egne spillede kampe, med to decimaler.

# Step 3, after that step 1.
# en> host-step-per-match = Among those with the same place, most points per match comes first, then most hits per match.
host-step-per-match = Ved samme plads afgør flest point pr. kamp, dernæst flest træffere pr. kamp.

# The step that finds the seeds.
# en> host-step-seeds = The first { WORDS($finalists) } go on. Draw lots between any who are still level, and write seeds 1–{ $finalists } in the last box.
host-step-seeds = De { WORDS($finalists) } bedste går videre. Træk lod mellem dem, der stadig står lige, og skriv seedningen 1–{ $finalists } i sidste rubrik.

# The last step, when there are finals.
# en> host-step-bracket = Write the names in the bracket, and hand out the finalists’ sheets.
host-step-bracket = Skriv navnene på slutspilsarket, og del finalistarkene ud.

# The last step, when there are no finals.
# en> host-step-winner = Write each player’s rank in the last box. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last. First place wins the tournament.
host-step-winner = Skriv den samlede plads i sidste rubrik. De, der stadig står lige, deler pladsen (1, 1, 3), og den, der ingen kampe har spillet, kommer sidst. Nummer et vinder turneringen.

# Beside a group, when some groups play more matches than others.
# $count: how many each of its players has
# en> host-matches-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
host-matches-each =
    { $count ->
        [one] { $count } kamp hver
       *[other] { $count } kampe hver
    }

# Heading of a narrow column: a player's points, divided by their matches.
# en> host-points-per-match = Points per match
host-points-per-match = Point pr. kamp

# Heading of a narrow column: a player's hits, divided by their matches.
# en> host-hits-per-match = Hits per match
host-hits-per-match = Træffere pr. kamp

# Heading of a narrow column: a player's place in the overall order.
# en> host-overall-heading = Overall
host-overall-heading = Samlet

# Heading over a table with a column for each match of the finals' first round.
# en> host-swaps = The first round
host-swaps = De første kampe

# Beside that heading.
# en> host-swaps-hint = Write each seed’s letter and group. A column is a match.
host-swaps-hint = Skriv de seededes bogstav og pulje. Hver kolonne er en kamp.

# Label of that table's row for the better half of the seeds.
# en> host-swaps-upper = Upper half
host-swaps-upper = Øverste halvdel

# Label of the row for their opponents.
# en> host-swaps-lower = Lower half
host-swaps-lower = Nederste halvdel

# Label of the row for their opponents, once group mates are kept apart.
# en> host-swaps-after = After swaps
host-swaps-after = Efter bytte

## The player sheets

# Under the line where a player writes their name.
# en> player-name = Name
player-name = Navn

# The label of the grid where a player notes their shots.
# en> player-search-grid = Search grid: my shots
player-search-grid = Skudplade: mine skud

# The label of the grid where a player hides their targets.
# en> player-own-grid = Own grid: my targets
player-own-grid = Egen plade: mine mål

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
player-you-follow = Du skyder sidst

# Before a line to write on after the match.
# en> player-my-hits = My hits
player-my-hits = Mine træffere

# Before a line to write on after the match.
# en> player-their-hits = Opponent’s hits
player-their-hits = Træffere mod mig

# Before a line to write on after the match.
# en> player-my-points = My points
player-my-points = Mine point

# The heading of grids that belong to no match, and the bookmark of the spare sheet.
# en> player-spare = Spare
player-spare = Reserve

# At the head of a blank sheet for somebody who goes on to the finals, and its bookmark.
# en> player-finalist = Finalist’s sheet
player-finalist = Finalistark

# Over the last grids on a finalist's sheet, where there is a bronze match. Keep it short.
# en> player-final-or-bronze = Final/bronze
player-final-or-bronze = Finale/bronze

# At the foot of a player sheet.
# en> player-legend = { $hit } = hit · { $miss } = miss · Tick off each shot
player-legend = { $hit } = ramt · { $miss } = forbi · Kryds hvert skud af

# At the foot of a finalist's sheet.
# en> player-legend-finals = { $hit } = hit · { $miss } = miss · Dotted shots are extra shots, if it is level
player-legend-finals = { $hit } = ramt · { $miss } = forbi · Prikkede skud er ekstraskud, hvis det står lige

# Describes the search grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-search-grid-figure = Empty search grid, from A1 to { $last-cell }.
player-search-grid-figure = Tom skudplade fra A1 til { $last-cell }.

# Describes the own grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-own-grid-figure = Empty own grid, from A1 to { $last-cell }.
player-own-grid-figure = Din egen tomme plade fra A1 til { $last-cell }.

# Describes the tally of shots to those who cannot see it.
# en> player-tally-figure = Shots to tick off: { $shots } in all.
player-tally-figure = Skud til at krydse af: { $shots } i alt.

# The same, on a finalist's sheet.
# $count: how many rings there are for extra shots
# en> player-tally-extra-figure = Shots to tick off: { $shots } in all, and { $count } extra.
player-tally-extra-figure = Skud til at krydse af: { $shots } i alt og { $count } ekstraskud.

# Describes the coordinate boxes to those who cannot see them.
# en> player-coordinates-figure = Boxes for coordinates, one for each target: { $targets } in all.
player-coordinates-figure = Rubrikker til koordinater, én for hvert mål: { $targets } i alt.

# The label of the grid where a player hides their ships.
# en> player-own-grid-ships = Own grid: my ships
player-own-grid-ships = Egen plade: mine skibe

# The label of the boxes where a player writes each ship's first and last square.
# en> player-own-fleet = My ships: from – to
player-own-fleet = Mine skibe: fra – til

# The label of the opponent's ships, each with a box to tick.
# en> player-their-fleet = Ships that I have sunk
player-their-fleet = Skibe, jeg har sænket

# Describes the boxes for the ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
# en> player-own-fleet-figure = A box for the first and last square of each ship. Their lengths: { $lengths }.
player-own-fleet-figure = En rubrik til hvert skibs første og sidste felt. Skibenes længder: { $lengths }.

# Describes the opponent's ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
# en> player-their-fleet-figure = The opponent’s ships, each with a box to tick when it is sunk. Their lengths: { $lengths }.
player-their-fleet-figure = Modstanderens skibe, hvert med en rubrik, der krydses af, når det er sænket. Længder: { $lengths }.

# On the dashed line where the sheet folds.
# en> player-fold-up = Fold here
player-fold-up = Fold her

# On the line between the own grids and the search grids.
# en> player-secret-above = Keep your secrets above this line
player-secret-above = Skriv intet hemmeligt under linjen

# On the part of the sheet that stands up: the heading over how to fold it.
# en> player-screen = Your screen
player-screen = Din skærm

# Under that heading. Three short lines at most.
# en> player-screen-how = Fold this end towards you and crease it hard. Then stand it upright, with its back to your opponent.
player-screen-how = Buk denne ende ind mod dig i en skarp fold. Rejs den så op med bagsiden mod modstanderen.

# Describes the figure of the fold to those who cannot see it.
# en> player-screen-figure = The sheet lying flat, and then with its far end standing upright behind the own grids.
player-screen-figure = Arket fladt på bordet og derefter med den fjerneste ende rejst op bag dine egne plader.

# At the head of a sheet whose secrets are too large for a folded screen.
# en> player-book = Stand a large open book at the far edge, as a screen. Do not fold the sheet.
player-book = Stil en stor, opslået bog ved den fjerneste kant som skærm. Fold ikke arket.

# At the head of a sheet with no secrets, where a match takes several sheets.
# en> player-beside = Nothing here is secret. Lay this sheet beside the one with your screen.
player-beside = Intet her er hemmeligt. Læg arket ved siden af det med skærmen.

# The heading over a player's matches and duties.
# en> player-evening = Your schedule
player-evening = Dit program

# Under that heading, on a finalist's sheet.
# en> player-evening-finalist = The bracket says who you meet. Write their name over the grids, and go on to the next stage if you win.
player-evening-finalist = Slutspilsarket viser, hvem du møder. Skriv navnet over pladerne, og gå videre, hvis du vinder.

# In its place, where there is a bronze match.
# en> player-evening-finalist-bronze = The bracket says who you meet. Write their name over the grids. If you lose a semi-final, you play for bronze.
player-evening-finalist-bronze = Slutspilsarket viser, hvem du møder. Skriv navnet over pladerne. Taber du en semifinale, spiller du om bronze.

# Under that heading, on a spare sheet.
# en> player-evening-spare = The protocol says who you meet, and when you keep score or referee.
player-evening-spare = Kampskemaet viser, hvem du møder, og hvornår du er sekretær eller dommer.

# After a match's number, in a player's evening.
# en> player-keep-score = you keep score
player-keep-score = du er sekretær

# After a match's number, in a player's evening.
# en> player-referee = you referee
player-referee = du er dommer

# A player's duties, where there is no room for a list.
# $count: how many matches
# $numbers: their numbers, with commas between
# en> player-keep-score-in = { $count -> [one] You keep score in match { $numbers }. *[other] You keep score in matches { $numbers }. }
player-keep-score-in =
    { $count ->
        [one] Du er sekretær i kamp { $numbers }.
       *[other] Du er sekretær i kampene { $numbers }.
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
player-marks = Sådan markerer du

# Beside a square with a ring.
# en> player-mark-target = My target
player-mark-target = Mit mål

# Beside two squares with a ring round both.
# en> player-mark-ship = My ship
player-mark-ship = Mit skib

# Beside a cross.
# en> player-mark-their-hit = Opponent hits
player-mark-their-hit = Modstanderen rammer

# Beside a square with a dot.
# en> player-mark-their-miss = Opponent misses
player-mark-their-miss = Modstanderen skyder forbi

# Beside a square with the letter for a hit.
# en> player-mark-my-hit = I hit
player-mark-my-hit = Jeg rammer

# Beside a square with the letter for a miss.
# en> player-mark-my-miss = I miss
player-mark-my-miss = Jeg skyder forbi

# Beside two hits with a ring round both.
# en> player-mark-sunk = I sink a ship
player-mark-sunk = Jeg sænker et skib

# The title of a duel's sheets in a PDF viewer. A duel is a game for two, with no tournament.
# $title: the evening's title, or the name of the game
# en> duel-file-title = { $title }: duel
# same
duel-file-title = { $title }: duel

# The bookmark and the footer of each of a duel's two sheets.
# $number: 1 or 2
# en> duel-sheet = Duel, player { $number }
duel-sheet = Duel, spiller { $number }

# Beside the name of the game, at the top of a duel's sheet.
# en> duel-aim = A duel for two: hit your opponent’s hidden targets.
duel-aim = En duel for to: Ram modstanderens skjulte mål.

# The same, in a game with ships.
# en> duel-aim-ships = A duel for two: sink your opponent’s hidden fleet.
duel-aim-ships = En duel for to: Sænk modstanderens skjulte flåde.

# The first of the numbered rules on a duel's screen. They are plain text, and share about twelve lines.
# en> duel-screen = Sit face to face, with a pen each. Fold along the dashed line, and stand this end up as a screen.
duel-screen = Sid over for hinanden med hver sin pen. Fold denne del op langs den stiplede linje som skærm.

# The same in large print, where the rules have a page of their own.
# en> duel-screen-apart = Sit face to face, with a pen and a sheet each. Fold along the dashed line, and stand the far end up as a screen.
duel-screen-apart = Sid over for hinanden med hver sin pen og hvert sit ark. Fold den fjerneste ende op langs den stiplede linje som skærm.

# Instead, where the sheet cannot hide its own secrets.
# en> duel-book = Take a pen each. Do not fold the sheet: stand a large open book at its far edge, as a screen.
duel-book = Tag hver en pen. Fold ikke arket, men stil en stor, opslået bog som skærm ved den fjerneste kant.

# The second rule. Every grid has the square B2.
# en> duel-hide = { $targets -> [one] Hide one target: ring a square in your own grid. Write down where, column first, as in B2. After that, nothing may move. *[other] Hide { WORDS($targets) } targets: ring that many squares in your own grid. They may touch. Write down where, column first, as in B2. After that, nothing may move. }
duel-hide =
    { $targets ->
        [one] Gem ét mål: Sæt ring om et felt på din egen plade. Skriv ned hvor, med kolonnen først, for eksempel B2. Så må intet flyttes.
       *[other] Gem { WORDS($targets) } mål: Sæt ring om så mange felter på din egen plade. De må gerne røre hinanden. Skriv ned hvor, med kolonnen først, for eksempel B2. Så må intet flyttes.
    }

# Instead, with glasses on a set.
# en> duel-hide-glasses = { $targets -> [one] Screen the set as its manual says, and hide one target: an empty glass on a square. Write down where, column first, as in B2. After that, nothing may move. *[other] Screen the set and place { WORDS($targets) } targets as its manual allows: empty glasses, on a square each. Write down where, column first, as in B2. After that, nothing may move. }
duel-hide-glasses =
    { $targets ->
        [one] Skærm brættet af efter vejledningen, og gem ét mål: et tomt glas på et felt. Skriv ned hvor, med kolonnen først, for eksempel B2. Så må intet flyttes.
       *[other] Skærm brættet af, og stil { WORDS($targets) } mål op efter vejledningen: tomme glas på hver sit felt. Skriv ned hvor, med kolonnen først, for eksempel B2. Så må intet flyttes.
    }

# Instead, with ships. The sheet lists them, with their lengths.
# en> duel-hide-ships = Draw the listed ships in your own grid, along rows or columns. They may touch, but not overlap. Write down the first and last square of each, as in B2. After that, nothing may move.
duel-hide-ships = Tegn listens skibe på din egen plade, vandret eller lodret. De må røre hinanden, men ikke overlappe. Skriv hvert skibs første og sidste felt ned, for eksempel B2. Så må intet flyttes.

# Instead, with ships made of glasses.
# en> duel-hide-ships-glasses = Screen the set and place the listed ships as its manual allows: empty glasses along a row or a column. Write down the first and last square of each, as in B2. After that, nothing may move.
duel-hide-ships-glasses = Skærm brættet af, og stil listens skibe op efter vejledningen: tomme glas, vandret eller lodret. Skriv hvert skibs første og sidste felt ned, for eksempel B2. Så må intet flyttes.

# The third rule.
# en> duel-call = Draw lots for who starts, and swap in the next match. Take turns to shoot by calling one square. A hit earns no extra shot. If you have called that square before, call another.
duel-call = Træk lod om, hvem der starter, og byt i næste kamp. Skyd på skift ved at sige ét felt. En træffer giver ikke ekstra tur. Har du sagt feltet før, siger du et andet.

# The fourth rule.
# en> duel-answer = Your opponent answers “hit” if a target is there, and crosses it out, or else “miss”. Write { $hit } or { $miss } in your search grid.
duel-answer = Er der et mål, svarer modstanderen »ramt« og krydser det ud, ellers »forbi«. Skriv { $hit } eller { $miss } på din skudplade.

# Instead, with ships.
# en> duel-answer-ships = Your opponent answers “miss”, or “hit” and crosses out the square, or “sunk” when all of a ship is hit. Write { $hit } for a hit or { $miss } for a miss in your search grid.
duel-answer-ships = Modstanderen svarer »forbi«, eller »ramt« og krydser feltet ud. Når hele skibet er ramt, er svaret »sænket«. Skriv { $hit } eller { $miss } på din skudplade.

# A rule that follows it, with glasses on a set.
# en> duel-take-glass = A glass that is hit is taken off the set.
duel-take-glass = Et ramt glas tages af brættet.

# The rule of when to stop.
# en> duel-stop = { $shots -> [one] Stop after one shot each. *[other] Stop after { WORDS($shots) } shots each, or sooner if one of you has hit every target. }
duel-stop =
    { $shots ->
        [one] Stop efter ét skud hver.
       *[other] Stop efter { WORDS($shots) } skud hver eller før, hvis en af jer har ramt alle mål.
    }

# Instead, with ships.
# en> duel-stop-ships = { $shots -> [one] Stop after one shot each. *[other] Stop after { WORDS($shots) } shots each, or sooner if a whole fleet is sunk. }
duel-stop-ships =
    { $shots ->
        [one] Stop efter ét skud hver.
       *[other] Stop efter { WORDS($shots) } skud hver eller før, hvis en hel flåde er sænket.
    }

# Instead, with no limit on shots.
# en> duel-stop-unlimited = Play on until one of you has hit every target.
duel-stop-unlimited = Spil, til en af jer har ramt alle mål.

# Instead, with ships and no limit on shots.
# en> duel-stop-ships-unlimited = Play on until a whole fleet is sunk.
duel-stop-ships-unlimited = Spil, til en hel flåde er sænket.

# The rule after it.
# en> duel-equal-shots = You get equally many shots: if the starter hits everything first, the other has one last shot.
duel-equal-shots = I får lige mange skud: Rammer den, der startede, alt først, får den anden ét sidste skud.

# The last rule.
# en> duel-result = Most hits wins, and equally many is a draw. Then show each other what you hid. If an answer was wrong, what was written down decides.
duel-result = Flest træffere vinder, og lige mange er uafgjort. Vis så, hvad I gemte. Var et svar forkert, gælder det, I skrev ned.

# Under the marks on a duel's screen, with glasses on a set. About five short lines.
# en> duel-drinks = Nobody has to drink. The glasses stay empty, and drinks stay away from the set. These are not the set’s own rules.
duel-drinks = Ingen behøver at drikke. Glassene er tomme, og drikkevarer holdes væk fra spillet. Dette er vores egen variant.

## The results and the diplomas

# The title of the results, and their bookmark.
# en> results-title = Results
results-title = Resultater

# One line under that title, when every match is in.
# en> results-finished = Every match is in, and the standings are final.
results-finished = Alle kampe er afgjort, og stillingen er endelig.

# One line under that title, while matches remain.
# $count: how many remain
# en> results-unfinished = { $count -> [one] Unfinished tournament: { $count } match remains. *[other] Unfinished tournament: { $count } matches remain. }
results-unfinished =
    { $count ->
        [one] Turneringen er ikke slut: Der mangler { $count } kamp.
       *[other] Turneringen er ikke slut: Der mangler { $count } kampe.
    }

# Beside the heading over the standings, where there are finals.
# en> results-before-finals = Points and hits are from before the finals.
results-before-finals = Point og træffere er fra før slutspillet.

# Heading of a narrow column in the results: a player's place in their own group.
# en> results-group-place = Place in group
results-group-place = Plads i puljen

# Under the title of the results, and in the scorer, when the evening was ended early.
# en> results-ended-early = The tournament was ended early. Unplayed matches count for nobody.
results-ended-early = Turneringen sluttede før tid. Kampe, der ikke er spillet, tæller ikke for nogen.

# Under the standings, after the * that marks some players' points.
# en> results-missing = Includes the points of a draw for each match that the player has fewer than others.
results-missing = Medregnet point som for uafgjort for hver kamp, spilleren har færre end andre.

# Under the standings, where some hits are in bold.
# en> results-hits-decide = Hits in bold decided between players who are level.
results-hits-decide = Træffere med fed skrift afgjorde det mellem spillere, der står lige.

# Under the standings, where some points or hits have a second figure in brackets.
# en> results-averages = In brackets: per match, which decides here. For hits, walkovers are not counted.
results-averages = I parentes: pr. kamp, hvilket afgør det her. For træffere tæller walkover ikke med.

# Under standings that have players from several groups.
# en> results-across-groups = The place in the group comes first, then points per match, then hits per match.
results-across-groups = Pladsen i puljen tæller først, dernæst point pr. kamp og til sidst træffere pr. kamp.

# Under the standings of an evening that is over, where somebody never played.
# en> results-never-played = Those who have played no match come last, and get no diploma.
results-never-played = Den, der ikke har spillet nogen kamp, kommer sidst og får intet diplom.

# Under the standings, once the finals have started.
# en> results-finalists-first = The finalists come first, by how far they got.
results-finalists-first = De, der gik til slutspillet, står først, efter hvor langt de nåede.

# Instead of the winner, when the evening is over and no match has a result.
# en> results-no-winner = No match was played, so there is no winner.
results-no-winner = Ingen kamp blev spillet, så der er ingen vinder.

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
        [one] { $count } manglende kamp tæller som uafgjort
       *[other] { $count } manglende kampe tæller som uafgjort
    }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
# en> results-hits-each = Hits per match: { $number }
results-hits-each = Træffere pr. kamp: { $number }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
# en> results-points-each = Points per match: { $number }
results-points-each = Point pr. kamp: { $number }

# Wherever a late guest's match is shown that is an extra one for the opponent.
# $name: the late guest
# en> results-counts-only-for = Counts only for { $name }
results-counts-only-for = Tæller kun for { $name }

# Before that, in the printed results.
# $first: a match’s number
# $last: a later one’s
# en> results-match-span = Matches { $first }–{ $last }
results-match-span = Kamp { $first }–{ $last }

# In a narrow column, for a match that was left when the evening was ended early.
# en> results-unplayed = Not played
results-unplayed = Ikke spillet

# Over the standings, where players were struck out.
# $names: one or more players
# en> results-struck = Struck out, with all their matches: { $names }.
results-struck = Strøget med alle kampe: { $names }.

# The title of the results in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> results-file-title = { $title }: results
results-file-title = { $title }: resultater

# The largest word on a diploma, and its bookmark.
# en> diploma-title = Diploma
diploma-title = Diplom

# Above the name.
# en> diploma-awarded = for gallant service at sea, awarded to
diploma-awarded = for tapper tjeneste til søs tildeles

# A place in words: on a diploma, and in the scorer.
# $place: its number
# en> diploma-place = { $place -> [1] First place [2] Second place [3] Third place [4] Fourth place *[other] Place { $place } }
diploma-place =
    { $place ->
        [1] Førsteplads
        [2] Andenplads
        [3] Tredjeplads
        [4] Fjerdeplads
       *[other] { $place }.-plads
    }

# The same, when several players have it.
# $place: its number
# en> diploma-shared-place = { $place -> [1] Shared first place [2] Shared second place [3] Shared third place [4] Shared fourth place *[other] Shared place { $place } }
diploma-shared-place =
    { $place ->
        [1] Delt førsteplads
        [2] Delt andenplads
        [3] Delt tredjeplads
        [4] Delt fjerdeplads
       *[other] Delt { $place }.-plads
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
        [one] side om side med én anden
       *[other] side om side med { $count } andre
    }

# Under the place, where there are groups.
# $place: the place in the group
# $group: the group's number
# en> diploma-group-place = Place { $place } in group { $group }
diploma-group-place = Nr. { $place } i pulje { $group }

# On a diploma, under the number of points.
# $count: that number
# en> diploma-points = { $count -> [one] Point *[other] Points }
diploma-points = Point

# On a diploma, under the number of hits.
# $count: that number
# en> diploma-hits = { $count -> [one] Hit *[other] Hits }
diploma-hits =
    { $count ->
        [one] Træffer
       *[other] Træffere
    }

# Under the line for the date, where the host has set none.
# en> diploma-date = Date
diploma-date = Dato

# Under the line for a signature.
# en> diploma-host = Host
diploma-host = Vært

# Beside a player who has left, in the results and in the scorer.
# en> scorer-withdrawn = Has left
scorer-withdrawn = Er gået

### =======================
### PART 2 OF 3: THE SCORER
### =======================
### The paper ends here. This part is what the guests read on their phones.

## The scorer on the phones

# This language's own name, in the scorer's language switch.
# en> scorer-language-name = English
scorer-language-name = Dansk

# Names the language switch for a screen reader.
# en> scorer-languages = Language
scorer-languages = Sprog

# The link to the first page.
# en> scorer-overview = Overview
scorer-overview = Oversigt

# The link to the list of players, and its heading.
# en> scorer-players = Players
scorer-players = Spillere

# Heading over the list of matches.
# en> scorer-matches = Matches
scorer-matches = Kampe

# Heading over the matches that are being played, or are due.
# en> scorer-now = Playing now
scorer-now = Spiller nu

# Heading over the matches after those.
# en> scorer-next = Up next
scorer-next = Derefter

# The button that opens a match.
# en> scorer-keep-score = Keep score
scorer-keep-score = Tæl træffere

# A button on the first page, while some player has no name.
# en> scorer-fill-in-names = Fill in the names
scorer-fill-in-names = Udfyld navnene

# In the list, for a match that has not begun.
# en> scorer-waiting = Not played
scorer-waiting = Ikke spillet

# In the list, for a match that is being played.
# en> scorer-playing = In play
scorer-playing = I gang

# Shown while the phone cannot reach the host's computer.
# en> scorer-offline = No contact with the host’s computer. Trying again …
scorer-offline = Ingen kontakt til værtens computer. Prøver igen …

# Heading over the links to the result files.
# en> scorer-downloads = Take it with you
scorer-downloads = Tag med hjem

# The link to the results as a PDF, once every match is in.
# en> scorer-download-diplomas = Results and diplomas (PDF)
scorer-download-diplomas = Resultater og diplomer (PDF)

# The link to the results as a PDF, while matches remain.
# en> scorer-download-results = Results so far (PDF)
scorer-download-results = Foreløbige resultater (PDF)

# The link to the standings as a spreadsheet.
# en> scorer-download-table = Standings (CSV)
scorer-download-table = Stilling (CSV)

# Heading over the choice of starter.
# en> scorer-shot-by-shot = Shot by shot
scorer-shot-by-shot = Skud for skud

# Under that heading, when a lot is needed.
# en> scorer-lot-needed = A lot decides who starts. Draw it here, or at the table.
scorer-lot-needed = Træk lod om, hvem der starter, her eller ved bordet.

# Under that heading, when no lot is needed.
# $name: the player who should start
# en> scorer-due = { $name } is due to start.
scorer-due = { $name } står for tur til at starte.

# A button.
# en> scorer-draw-lots = Draw lots
scorer-draw-lots = Træk lod

# A button, and a note on a match.
# $name: a player
# en> scorer-starts = { $name } starts
scorer-starts = { $name } starter

# Whose turn it is.
# $name: a player
# en> scorer-turn = { $name } fires
scorer-turn = { $name } skyder

# Beside whose turn it is.
# $number: the shot's number
# en> scorer-shot-number = Shot { $number } of { $shots }
scorer-shot-number = Skud { $number } af { $shots }

# Announces the last shot, after the starter has hit every target.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot = Last shot! { $other } has hit every target, and { $name } has one shot left.
scorer-last-shot = Sidste skud! { $other } har ramt alle mål, og { $name } har ét skud tilbage.

# Added to that, when a hit would level the match.
# en> scorer-can-draw = A hit makes it a draw.
scorer-can-draw = En træffer giver uafgjort.

# Above the search grid.
# en> scorer-pick-square = Tap the square, then the answer.
scorer-pick-square = Tryk på feltet og så på svaret.

# A button, and the answer in the list of shots.
# en> scorer-hit = Hit
scorer-hit = Ramt

# A button, and the answer in the list of shots.
# en> scorer-miss = Miss
scorer-miss = Forbi

# Heading over the shots that have been fired.
# en> scorer-shots = Shots so far
scorer-shots = Skud indtil nu

# A button in that list.
# en> scorer-change-to-hit = Change to hit
scorer-change-to-hit = Ret til ramt

# A button in that list.
# en> scorer-change-to-miss = Change to miss
scorer-change-to-miss = Ret til forbi

# Above the list of a match's shots.
# en> scorer-open-shot = Tap a shot to correct it.
scorer-open-shot = Tryk på et skud for at rette det.

# A heading on one shot's page, above the answers.
# en> scorer-wrong-answer = Wrong answer?
scorer-wrong-answer = Forkert svar?

# A heading on one shot's page, above the grid.
# en> scorer-wrong-square = Wrong square?
scorer-wrong-square = Forkert felt?

# A button under that grid.
# en> scorer-move-shot = Change to the chosen square
scorer-move-shot = Ret til det valgte felt

# A link from one shot's page.
# en> scorer-back-to-match = Back to the match
scorer-back-to-match = Tilbage til kampen

# Heading over the form for a final score.
# en> scorer-just-result = Just the result
scorer-just-result = Kun resultatet

# The same heading, once the match has a result.
# en> scorer-correct = Correct the result
scorer-correct = Ret resultatet

# The label of a field in that form.
# $name: a player
# en> scorer-hits-for = Hits for { $name }
scorer-hits-for = Træffere for { $name }

# A button.
# en> scorer-save = Save
scorer-save = Gem

# A button that takes back the latest entry in a match.
# en> scorer-undo = Undo
scorer-undo = Fortryd

# A button that clears a match.
# en> scorer-start-again = Start again
scorer-start-again = Start forfra

# Heading over the walkover and starting again.
# en> scorer-more = More choices
scorer-more = Flere valg

# A button.
# $name: the player who gets the win
# en> scorer-walkover-to = Walkover: { $name } wins
scorer-walkover-to = Walkover: { $name } vinder

# The outcome of a match.
# $name: the winner
# en> scorer-wins = { $name } wins
scorer-wins = { $name } vinder

# The outcome of a match.
# en> scorer-drawn = A draw
scorer-drawn = Uafgjort

# The button that leads on after a match.
# en> scorer-next-match = Next match
scorer-next-match = Næste kamp

# Heading over the ways to leave.
# en> scorer-withdraw = Leaving early?
scorer-withdraw = Går spilleren før tid?

# A button.
# en> scorer-withdraw-kept = Keep the results; the rest are not played
scorer-withdraw-kept = Behold resultaterne; resten spilles ikke

# A button.
# en> scorer-withdraw-struck = Strike out all the matches
scorer-withdraw-struck = Stryg alle kampene

# The button that takes a withdrawal back.
# en> scorer-rejoin = Back in the tournament
scorer-rejoin = Tag med i turneringen igen

# When two phones have entered something at once.
# en> scorer-conflict = Something else was entered just before, so this was not saved. Here is how things stand now.
scorer-conflict = Noget andet blev indtastet lige før, så dette blev ikke gemt. Sådan ser det ud nu.

# When the host's computer cannot store an entry.
# en> scorer-not-saved = The host’s computer could not save this. Earlier entries are safe. Tell the host, and use the paper meanwhile.
scorer-not-saved = Værtens computer kunne ikke gemme dette. Alt det tidligere er gemt. Sig det til værten, og brug papiret så længe.

# When an address within the scorer leads nowhere.
# en> scorer-not-found = There is no such page.
scorer-not-found = Siden findes ikke.

# When a form is incomplete.
# en> scorer-refused-form = Something is missing or cannot be read. Please try again.
scorer-refused-form = Noget mangler eller kan ikke læses. Prøv igen.

# When a score is not two numbers.
# en> scorer-refused-numbers = Enter both players’ hits as whole numbers. An unplayed match is left empty.
scorer-refused-numbers = Skriv begge spilleres træffere som hele tal. En kamp, der ikke er spillet, skal stå tom.

# When a name is too long.
# $limit: the most characters allowed
# en> scorer-refused-long-name = That name is too long. The most characters allowed is { $limit }.
scorer-refused-long-name = Navnet er for langt. Det må højst have { $limit } tegn.

# When a name is entered for a player who has one in the kit.
# en> scorer-refused-printed-name = This name is printed in the kit. The host can change it in the config.
scorer-refused-printed-name = Navnet er trykt på arkene. Værten kan ændre det i indstillingerne.

# When a starter or a winner is somebody else.
# en> scorer-refused-player = That player is not in this match.
scorer-refused-player = Den spiller er ikke med i kampen.

# When a shot comes before the start.
# en> scorer-refused-not-started = Choose who starts first.
scorer-refused-not-started = Vælg først, hvem der starter.

# When a match is started twice.
# en> scorer-refused-started = This match has already begun.
scorer-refused-started = Kampen er allerede begyndt.

# When a shot comes after the end.
# en> scorer-refused-over = This match is over. Undo, or correct the result.
scorer-refused-over = Kampen er slut. Fortryd, eller ret resultatet.

# When a shot has no square, or one outside the grid.
# en> scorer-refused-square = Choose a square in the grid.
scorer-refused-square = Vælg et felt på pladen.

# When a square is called twice.
# $cell: its coordinate
# en> scorer-refused-tried = { $cell } has been called already. Call another; no shot is lost.
scorer-refused-tried = { $cell } er allerede sagt. Sig et andet felt; du mister ikke skuddet.

# When a miss is impossible.
# en> scorer-refused-must-hit = That cannot be a miss, as only targets are left. Check the earlier answers.
scorer-refused-must-hit = Det kan ikke være forbi, for der er kun mål tilbage. Tjek de tidligere svar.

# When a score is too high.
# $most: the most hits that a player can have
# en> scorer-refused-too-many = That score cannot happen. The most hits that a player can have is { $most }.
scorer-refused-too-many = Sådan kan kampen ikke ende. Det højeste mulige antal træffere er { $most }.

# When a score is too low.
# $least: the fewest hits that a player can have
# en> scorer-refused-too-few = That score cannot happen, as there are too few empty squares to miss so often. The fewest hits possible is { $least }.
scorer-refused-too-few = Sådan kan kampen ikke ende, for der er for få tomme felter til så mange forbiere. Det laveste mulige antal træffere er { $least }.

# When there is nothing to take back.
# en> scorer-refused-undo = There is nothing to undo.
scorer-refused-undo = Der er intet at fortryde.

# When changing an answer would make a later one impossible.
# en> scorer-refused-change = The later shots would not add up with that answer. Change those first.
scorer-refused-change = Med det svar går de senere skud ikke op. Ret dem først.

# Follows "The later shots would not add up".
# $number: the first such shot's number in the match's list
# $cell: its square, such as B3
# en> scorer-shot-in-the-way = Start with shot { $number }, { $cell }.
scorer-shot-in-the-way = Begynd med skud { $number }, { $cell }.

# A button, and the answer in the list of shots, with ships.
# en> scorer-sunk = Sunk
scorer-sunk = Sænket

# A button in that list.
# en> scorer-change-to-sunk = Change to sunk
scorer-change-to-sunk = Ret til sænket

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-sunk = { $name }, { $cell }, sunk
scorer-entry-sunk = { $name }, { $cell }, sænket

# Names a ship's picture for a screen reader.
# $count: its length
# en> scorer-ship = Ship of { $count }
scorer-ship = Skib med længden { $count }

# Beside the ships that a player is hunting.
# $count: how many are sunk
# $total: how many there are
# en> scorer-ships-sunk = { $count } of { $total } sunk
scorer-ships-sunk = { $count } af { $total } sænket

# Over those ships, once the match is over.
# $name: the player who hunted them
# en> scorer-sunk-by = Sunk by { $name }
scorer-sunk-by = Sænket af { $name }

# When it cannot be known which ships are sunk.
# en> scorer-ships-guessed = Some ships touch, so the sunk ones may be others than those shown.
scorer-ships-guessed = Nogle skibe rører hinanden, så de sænkede kan være andre end dem, der vises.

# Beside whose turn it is, with unlimited shots.
# $number: the shot's number
# en> scorer-shot-count = Shot { $number }
scorer-shot-count = Skud { $number }

# Announces the last shot, after the starter has sunk every ship.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot-ships = Last shot! { $other } has sunk the whole fleet, and { $name } has one shot left.
scorer-last-shot-ships = Sidste skud! { $other } har sænket hele flåden, og { $name } har ét skud tilbage.

# When a score is too low for a match with unlimited shots.
# en> scorer-refused-unfinished = That score cannot happen. The match goes on until somebody has { $targets -> [one] a hit *[other] { $targets } hits }.
scorer-refused-unfinished =
    Sådan kan kampen ikke ende. Den fortsætter, til nogen har { $targets ->
        [one] en træffer
       *[other] { $targets } træffere
    }.

# When a ship is sunk with too few hits.
# $least: the hits that it takes in all, 2 or more
# en> scorer-refused-sunk-early = This shot cannot sink a ship: that takes at least { $least } hits in all. Enter a hit, or check the earlier answers.
scorer-refused-sunk-early = Dette skud kan ikke sænke et skib: Det kræver mindst { $least } træffere i alt. Vælg »Ramt«, eller tjek de tidligere svar.

# When the last ship is sunk too early.
# $count: the hits that would still be missing
# en> scorer-refused-sunk-last = The last ship cannot be sunk yet: that takes { $count -> [one] { $count } more hit *[other] { $count } more hits } after this one. Enter a hit, or check the earlier answers.
scorer-refused-sunk-last =
    Det sidste skib kan ikke være sænket endnu: Det kræver { $count ->
        [one] { $count } træffer
       *[other] { $count } træffere
    } mere efter denne. Vælg »Ramt«, eller tjek de tidligere svar.

# When a ship is sunk where none can lie.
# en> scorer-refused-sunk-nowhere = No ship that is left fits the hits in a line with that square. Check the square, or enter a hit.
scorer-refused-sunk-nowhere = Ingen af de resterende skibe passer til træfferne på linje med det felt. Tjek feltet, eller vælg »Ramt«.

# On a match that is settled because somebody has left.
# $name: the player who left
# en> scorer-refused-withdrawn = { $name } has left. Bring them back under Players to change this match.
scorer-refused-withdrawn = { $name } er gået. Tag spilleren med igen under Spillere for at ændre kampen.

# A button on the first page, once the matches before the finals are over.
# en> scorer-to-finals = To the finals
scorer-to-finals = Til slutspillet

# Above the button that starts the finals.
# en> scorer-finals-ready = Every result is in. The first { WORDS($finalists) } go on, and a lot is drawn between any who are level.
scorer-finals-ready = Alle resultater er inde. De { WORDS($finalists) } bedste går videre, og der trækkes lod mellem dem, der står lige.

# A button.
# en> scorer-finals-start = Start the finals
scorer-finals-start = Start slutspillet

# A button, while no final has an entry.
# en> scorer-finals-undo = Take back the start of the finals
scorer-finals-undo = Fortryd starten af slutspillet

# Heading over the order that the seeds are taken from.
# en> scorer-finals-order = Standings before the finals
scorer-finals-order = Stilling før slutspillet

# Heading of a column in the spreadsheet.
# en> scorer-place-in-group = Place in group
scorer-place-in-group = Plads i puljen

# Beside whose turn it is, in a level final.
# $number: the extra shot's number
# en> scorer-extra-shot = Extra shot { $number }
scorer-extra-shot = Ekstraskud { $number }

# Above the search grid, in a level final.
# en> scorer-extra-shots = It was level, so you fire one shot each until somebody leads.
scorer-extra-shots = Det stod lige, så I tager ét skud hver, til en af jer fører.

# Added to the last shot's announcement in a final, when a hit would level it.
# en> scorer-can-level = A hit makes it level, and then the better seed goes on.
scorer-can-level = En træffer udligner, og så går den bedst seedede videre.

# Under the winner of a final that ended level.
# en> scorer-better-seed = As the better seed
scorer-better-seed = Som bedst seedet

# When a final is given a level score.
# en> scorer-refused-level-final = A final cannot end level unless both have hit every target. Fire one more shot each until somebody leads.
scorer-refused-level-final = En slutspilskamp kan kun ende lige, hvis begge har ramt alle mål. Tag ét skud mere hver, til en af jer fører.

# When something is entered in a final too early.
# en> scorer-refused-players-unknown = It is not yet known who plays in that match.
scorer-refused-players-unknown = Det er endnu ikke afgjort, hvem der mødes i den kamp.

# When finals are started in an evening that has none.
# en> scorer-refused-no-finals = This evening has no finals.
scorer-refused-no-finals = Aftenen har intet slutspil.

# When something can only be done before the finals.
# en> scorer-refused-finals-started = The finals have already started.
scorer-refused-finals-started = Slutspillet er allerede begyndt.

# While the finals cannot start.
# $count: how many matches remain before them
# en> scorer-refused-matches-remain = { $count -> [one] The finals can start once { $count } more match has a result. *[other] The finals can start once { $count } more matches have results. }
scorer-refused-matches-remain =
    { $count ->
        [one] Slutspillet kan begynde, når { $count } kamp mere har fået et resultat.
       *[other] Slutspillet kan begynde, når { $count } kampe mere har fået et resultat.
    }

# When the start of the finals is taken back too late.
# $number: the final's number
# en> scorer-refused-final-begun = Match { $number } has begun, so the start of the finals cannot be taken back. Clear that match first.
scorer-refused-final-begun = Kamp { $number } er begyndt, så starten af slutspillet kan ikke fortrydes. Vælg først »Start forfra« i den kamp.

# When a correction would send somebody else on.
# $number: the final's number
# en> scorer-refused-changes-final = That would change who plays in match { $number }, which has already begun. Clear that match first if the correction must be made.
scorer-refused-changes-final = Det ville ændre, hvem der mødes i kamp { $number }, som allerede er begyndt. Vælg først »Start forfra« i den kamp, hvis rettelsen er nødvendig.

# The link to the guest's own page.
# en> scorer-my-page = My page
scorer-my-page = Min side

# A link at the top of the scorer, for a host who came from the setup page.
# en> scorer-to-setup = Back to setup
scorer-to-setup = Til indstillingerne

# A button on the first page, until the guest has said who they are.
# en> scorer-pick-name = Pick your name
scorer-pick-name = Vælg dit navn

# Heading over the names to pick from.
# en> scorer-who = Who are you?
scorer-who = Hvem er du?

# Under that heading.
# en> scorer-who-hint = Pick your name once, and this phone shows where and whom you play next.
scorer-who-hint = Vælg dit navn én gang, så viser mobilen, hvor og mod hvem du skal spille næste gang.

# A button on a player's page.
# en> scorer-change-who = Pick my name again
scorer-change-who = Vælg mit navn igen

# Over a guest's opponent, when their match can start.
# $name: a player
# en> scorer-plays-now = { $name } plays now
scorer-plays-now = { $name } spiller nu

# Over a guest's opponent, when their match comes later.
# $name: a player
# en> scorer-plays-next = Next match for { $name }
scorer-plays-next = Næste kamp for { $name }

# For a finalist whose next opponent is not known yet.
# $name: a player
# en> scorer-waits-for-opponent = { $name } is through, and waits for an opponent.
scorer-waits-for-opponent = { $name } er videre og venter på en modstander.

# For a guest with no match ahead.
# $name: a player
# en> scorer-no-more-matches = { $name } has no more matches for now.
scorer-no-more-matches = { $name } har ikke flere kampe lige nu.

# Beside a duty in a match that is on.
# en> scorer-duty-now = now
scorer-duty-now = nu

# Beside a player whose matches are all struck out.
# en> scorer-struck = Struck out
scorer-struck = Strøget

# On the page of a player who has left.
# en> scorer-left-kept = The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.
scorer-left-kept = Resultaterne står ved magt, og resten af kampene spilles ikke. I slutspillet vinder næste modstander på walkover.

# On the page of a player who is struck out.
# en> scorer-left-struck = The player’s matches count for nobody.
scorer-left-struck = Spillerens kampe tæller ikke for nogen.

# Heading of the spreadsheet's last column.
# en> scorer-note-heading = Note
scorer-note-heading = Bemærkning

# Heading over the form that adds a player.
# en> scorer-late-guest = A late guest
scorer-late-guest = En sen gæst

# Under that heading.
# en> scorer-late-guest-hint = Their matches come after the others. No printed match changes.
scorer-late-guest-hint = Gæstens kampe kommer efter de andre. Ingen trykt kamp ændres.

# In the list, for a late guest's match that has no table yet.
# en> scorer-any-table = When a table is free
scorer-any-table = Når et bord er ledigt

# A button on the page of a late guest who has no entry.
# en> scorer-remove-guest = Remove this guest
scorer-remove-guest = Fjern gæsten

# When a guest cannot be removed.
# en> scorer-refused-remove = Only a late guest with no entry can be removed, and only before the finals.
scorer-refused-remove = Kun en sen gæst, der ikke har fået noget indtastet, kan fjernes, og kun før slutspillet.

# When something would leave a match before the finals unplayed.
# $number: that match's number
# en> scorer-refused-groups-closed = The finals have started, so match { $number } cannot be left unplayed. Its result can still be corrected.
scorer-refused-groups-closed = Slutspillet er begyndt, så kamp { $number } kan ikke stå uden resultat. Resultatet kan stadig rettes.

# Added to that, while no final has an entry.
# en> scorer-can-undo-finals = You can take back the start of the finals first.
scorer-can-undo-finals = Du kan fortryde starten af slutspillet først.

# Before an evening with no results is ended.
# en> scorer-ask-finish-empty = No match has a result, so there will be no winner and no diplomas. End the evening all the same? It can be taken back.
scorer-ask-finish-empty = Ingen kamp har et resultat, så der bliver ingen vinder og ingen diplomer. Vil du afslutte aftenen alligevel? Det kan fortrydes.

# Under the order that the seeds are taken from, where somebody has left.
# en> scorer-passed-over = Those who had left are passed over, also within their group.
scorer-passed-over = De, der var gået, springes over, også i deres egen pulje.

# Under the order that the seeds are taken from, where there are groups.
# en> scorer-kept-apart = Seeds are swapped where two from one group would meet in the first round.
scorer-kept-apart = Seedningen ændres, hvis to fra samme pulje ellers ville mødes i første runde.

# The button in that form.
# en> scorer-add = Add
scorer-add = Tilføj

# The link to one player's sheets.
# en> scorer-download-sheet = Player sheet (PDF)
scorer-download-sheet = Spillerark (PDF)

# When a PDF cannot be made.
# en> scorer-download-failed = The file could not be made. The scores are safe, and the host’s computer shows why.
scorer-download-failed = Filen kunne ikke laves. Resultaterne er gemt, og årsagen står på værtens computer.

# Heading over the form that gives a player's place to somebody else.
# en> scorer-never-came = Never came?
scorer-never-came = Kom spilleren aldrig?

# Under that heading.
# en> scorer-never-came-hint = A newcomer can take over the letter, the matches and the sheet.
scorer-never-came-hint = En ny gæst kan overtage bogstavet, kampene og arket.

# The button in that form.
# en> scorer-take-place = Take the place
scorer-take-place = Overtag pladsen

# On the page of such a newcomer.
# $name: the guest who never came
# en> scorer-stands-in = In place of { $name }
scorer-stands-in = Spiller i stedet for { $name }

# A button below that.
# en> scorer-give-place-back = Give the place back
scorer-give-place-back = Giv pladsen tilbage

# Heading over the television's link and the end of the evening.
# en> scorer-for-host = For the host
scorer-for-host = Til værten

# The link to the view for a television.
# en> scorer-television = Show on a TV
scorer-television = Vis på et tv

# A button.
# en> scorer-finish = End the evening now
scorer-finish = Afslut aftenen nu

# A button for the host once the evening is over, in the scorer and on the setup page.
# en> scorer-again = Play again
scorer-again = Spil igen

# Under that button in the scorer, and the answer to a phone that presses it.
# en> scorer-again-where = A new evening is started on the computer that runs the scorer.
scorer-again-where = En ny aften startes på den computer, hvor pointtavlen kører.

# Asked before a new evening is started.
# en> scorer-again-question = Start a new evening, with no scores? This one is kept under Earlier evenings on the setup page.
scorer-again-question = Vil du starte en ny aften uden resultater? Denne gemmes under Tidligere aftener på siden med indstillinger.

# The answer to that button if a new evening would not be the one that was played.
# en> scorer-again-changed = The settings have changed since this evening began. Start the new one from the setup page.
scorer-again-changed = Indstillingerne er ændret, siden aftenen begyndte. Start den nye aften fra siden med indstillinger.

# The button that takes that back.
# en> scorer-resume = Play on
scorer-resume = Spil videre

# The page where results go from one phone to another, and the link to it.
# en> scorer-hand-title = Hand over results
scorer-hand-title = Overfør resultater

# Under that heading.
# en> scorer-hand-lead = If several phones keep the score, gather the results on one of them. It can be done in any order, and as often as you like.
scorer-hand-lead = Hvis flere mobiler tæller point, kan I samle resultaterne på en af dem. Rækkefølgen er ligegyldig, og I kan gøre det, så tit I vil.

# A heading.
# en> scorer-hand-give = Give the results from here
scorer-hand-give = Send resultaterne herfra

# A heading, and a link to it.
# en> scorer-hand-take = Take results in
scorer-hand-take = Modtag resultater

# In place of the code.
# en> scorer-hand-nothing = Nothing has been entered here yet.
scorer-hand-nothing = Der er ikke indtastet noget her endnu.

# Above the code.
# $count: matches, 0 or more
# en> scorer-hand-count = { $count -> [0] No match has an entry here yet. [one] One match has entries here. *[other] { $count } matches have entries here. }
scorer-hand-count =
    { $count ->
        [0] Ingen kampe er indtastet her endnu.
        [one] Én kamp er indtastet her.
       *[other] { $count } kampe er indtastet her.
    }

# After that, where the code is a link.
# en> scorer-hand-scan-link = Scan the code with the other phone’s camera.
scorer-hand-scan-link = Scan koden med kameraet på den anden mobil.

# After that, where the code is only text.
# en> scorer-hand-scan-text = Scan the code with the other phone, and paste its text under “Take results in” there.
scorer-hand-scan-text = Scan koden med den anden mobil, og indsæt teksten under »Modtag resultater« dér.

# The code, for a screen reader.
# en> scorer-hand-code = QR code with the results
scorer-hand-code = QR-kode med resultaterne

# Where the results need several codes.
# $number: the one that is shown
# $count: how many there are
# en> scorer-hand-part = Code { $number } of { $count }:
scorer-hand-part = Kode { $number } af { $count }:

# What one of those codes has.
# $first: a match’s number
# $last: a later one’s
# en> scorer-hand-span = Matches { $first }–{ $last }
scorer-hand-span = Kamp { $first }–{ $last }

# In place of the code.
# en> scorer-hand-no-code = This is too much for a code. Copy it, or save it as a file.
scorer-hand-no-code = Det er for meget til en kode. Kopiér det, eller gem det som fil.

# A button.
# en> scorer-hand-share = Share all
scorer-hand-share = Del alt

# A button.
# en> scorer-hand-copy = Copy all
scorer-hand-copy = Kopiér alt

# That button, for a moment after.
# en> scorer-hand-copied = Copied
scorer-hand-copied = Kopieret

# A button.
# en> scorer-hand-save = Save as a file
scorer-hand-save = Gem som fil

# The field that they are copied from, for a screen reader.
# en> scorer-hand-text = All the results, to copy
scorer-hand-text = Alle resultater, til at kopiere

# Above the fields for a link and a file.
# en> scorer-hand-take-hint = Paste what the other phone gave you, or choose its file. You see what it has before anything is saved.
scorer-hand-take-hint = Indsæt det, du fik fra den anden mobil, eller vælg filen. Du ser indholdet, før noget gemmes.

# In the empty field.
# en> scorer-hand-paste = Link or text
scorer-hand-paste = Link eller tekst

# The field for a file, for a screen reader.
# en> scorer-hand-file = File with results
scorer-hand-file = Fil med resultater

# The button beside each field.
# en> scorer-hand-read = Show
scorer-hand-read = Vis

# A button.
# en> scorer-hand-undo = Undo the latest hand-over
scorer-hand-undo = Fortryd seneste overførsel

# Before that is done.
# en> scorer-hand-ask-undo = What was last taken in goes back to how it was. Late guests stay, and so do matches that have had an entry since. Go on?
scorer-hand-ask-undo = Det, der sidst blev modtaget, sættes tilbage. Sene gæster bliver, og det gør kampe med nyere indtastninger også. Vil du fortsætte?

# When the text or the file is something else.
# en> scorer-hand-missing = There are no results in that. Use what the other phone gives under “Hand over results”.
scorer-hand-missing = Der er ingen resultater i det. Brug det, den anden mobil viser under »Overfør resultater«.

# When it cannot be read.
# en> scorer-hand-damaged = The results are damaged or cut short, so nothing was taken in. Ask for them again.
scorer-hand-damaged = Resultaterne er beskadigede eller ufuldstændige, så intet blev modtaget. Bed om dem igen.

# When it is too large.
# $limit: kilobytes
# en> scorer-hand-oversized = That is over { $limit } kB, so nothing was taken in. Check that it is the right file, or take one code at a time.
scorer-hand-oversized = Det fylder over { $limit } kB, så intet blev modtaget. Tjek, at det er den rigtige fil, eller tag én kode ad gangen.

# When a later release made it.
# en> scorer-hand-newer = These results come from a newer version of the scorer. Update this one, or hand over the other way.
scorer-hand-newer = Resultaterne kommer fra en nyere version af pointtavlen. Opdatér denne, eller overfør den anden vej.

# When it is for another kit.
# en> scorer-hand-other-evening = These results are from another evening, with other players or matches. Nothing was taken in.
scorer-hand-other-evening = Resultaterne er fra en anden aften med andre spillere eller kampe. Intet blev modtaget.

# A warning above what would be taken in.
# $name: a player
# en> scorer-hand-renamed = { $name } has another name there. Check that it is the same evening.
scorer-hand-renamed = { $name } hedder noget andet dér. Tjek, at det er samme aften.

# Above both dates, in the review of a hand-over.
# en> scorer-hand-other-day = These results are from another day.
scorer-hand-other-day = Disse resultater er fra en anden dag.

# Beside the date of the evening that would take the results in.
# en> scorer-hand-this-evening = This evening
scorer-hand-this-evening = Denne aften

# A box that must be ticked before such results are taken in.
# en> scorer-hand-other-day-yes = It is the same evening, so take them in anyway
scorer-hand-other-day-yes = Det er samme aften, så modtag dem alligevel

# In the review, when the evening that takes the results in is not today's.
# $when: a date, and perhaps the time of day
# en> scorer-hand-earlier = These results go into the evening that was played { $when }.
scorer-hand-earlier = Resultaterne hører til den aften, der blev spillet { $when }.

# In the review of one of several QR codes.
# $number: this code's number
# $count: how many codes there are
# en> scorer-hand-more-codes = This is code { $number } of { $count }. Take in every code to get all the results.
scorer-hand-more-codes = Dette er kode { $number } af { $count }. Modtag alle koderne for at få alle resultater med.

# Above what would be taken in.
# en> scorer-hand-check = Nothing is saved until you take it in, and you can undo that.
scorer-hand-check = Intet gemmes, før du vælger »Modtag«, og du kan fortryde bagefter.

# When the scores changed while the page was open.
# en> scorer-hand-changed = Something has changed, so nothing is saved yet. Look it over again.
scorer-hand-changed = Noget er ændret, så intet er gemt endnu. Se det igennem igen.

# A heading over the disagreements.
# en> scorer-hand-pick = These differ. Which is right?
scorer-hand-pick = Her er der forskel. Hvad er rigtigt?

# Over one choice.
# en> scorer-hand-ours = Entered here
scorer-hand-ours = Indtastet her

# Over the other.
# en> scorer-hand-theirs = From the other phone
scorer-hand-theirs = Fra den anden mobil

# A heading over what would be taken in.
# en> scorer-hand-news = New here
scorer-hand-news = Nyt her

# The same heading afterwards.
# en> scorer-hand-taken = Taken in
scorer-hand-taken = Modtaget

# A heading over what cannot be.
# en> scorer-hand-left-out = Left out
scorer-hand-left-out = Udeladt

# A button.
# en> scorer-hand-confirm = Take in
scorer-hand-confirm = Modtag

# A button.
# en> scorer-hand-cancel = Cancel
scorer-hand-cancel = Annuller

# Afterwards.
# en> scorer-hand-done = The results are saved here.
scorer-hand-done = Resultaterne er gemt her.

# Where all was left out, or what is here was picked.
# en> scorer-hand-unchanged = Nothing has changed here.
scorer-hand-unchanged = Intet er ændret her.

# Where it brings nothing.
# en> scorer-hand-no-news = All of that is here already.
scorer-hand-no-news = Det hele er her allerede.

# Over a match’s score.
# $number: the match’s
# $name: the first player
# $other: the other
# en> scorer-hand-match = Match { $number }: { $name } against { $other }
scorer-hand-match = Kamp { $number }: { $name } mod { $other }

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
# en> scorer-hand-typed = { $first }–{ $second }, just the result
scorer-hand-typed = { $first }–{ $second }, kun resultatet

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
# en> scorer-hand-shot = { $first }–{ $second }, shot by shot
scorer-hand-shot = { $first }–{ $second }, skud for skud

# The score of a match that is not over.
# $first: the first player’s hits
# $second: the other’s
# $count: both players’ shots, 0 or more
# en> scorer-hand-playing = { $count -> [one] In play, { $first }–{ $second } after { $count } shot *[other] In play, { $first }–{ $second } after { $count } shots }
scorer-hand-playing =
    { $count ->
        [one] I gang, { $first }–{ $second } efter { $count } skud
       *[other] I gang, { $first }–{ $second } efter { $count } skud
    }

# Under a score: the first shot that differs.
# $number: among the player’s shots
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-hand-parting = Shot { $number }: { $entry }
scorer-hand-parting = Skud { $number }: { $entry }

# In place of a score or a name that was entered, and then undone.
# en> scorer-hand-taken-back = Entered, and taken back
scorer-hand-taken-back = Indtastet og fortrudt

# In place of a score.
# en> scorer-hand-impossible = Entries that the rules do not allow
scorer-hand-impossible = Indtastninger, som reglerne ikke tillader

# Under a player’s letter.
# $name: a guest
# en> scorer-hand-newcomer = { $name } has taken the place
scorer-hand-newcomer = { $name } har overtaget pladsen

# Over the next two.
# en> scorer-hand-evening = The evening
scorer-hand-evening = Aftenen

# About the evening.
# en> scorer-hand-ended = Ended early
scorer-hand-ended = Afsluttet før tid

# About the evening, or a player who has come back.
# en> scorer-hand-plays-on = Play goes on
scorer-hand-plays-on = Spillet fortsætter

# About the finals.
# $names: the finalists, the best seed first
# en> scorer-hand-seeds = Started, seeded in the order { $names }
scorer-hand-seeds = Startet, seedet i rækkefølgen { $names }

# About the finals.
# en> scorer-hand-started = Started there
scorer-hand-started = Startet dér

# About the finals.
# en> scorer-hand-not-started = The start was taken back
scorer-hand-not-started = Starten blev fortrudt

# Why a late guest is left out.
# $letter: theirs on the other phone
# en> scorer-hand-letter-taken = The late guests differ, so letter { $letter } and its matches are not the same here. Add the guest under Players, and enter their results by hand. If it is one person under two names, make the names alike and hand over again.
scorer-hand-letter-taken = De sene gæster er forskellige, så bogstavet { $letter } og dets kampe er ikke de samme her. Tilføj gæsten under Spillere, og tast selv resultaterne ind. Er det én person med to navne, så gør navnene ens, og overfør igen.

# Why a final is left out.
# en> scorer-hand-other-players = These two do not meet in that match here. Take in the earlier results first, and then this again.
scorer-hand-other-players = De to mødes ikke i den kamp her. Modtag først de tidligere resultater og så dette igen.

# Why the start of the finals is left out.
# en> scorer-hand-other-guests = The finals were started with other late guests than there are here.
scorer-hand-other-guests = Slutspillet blev startet med andre sene gæster end dem, der er her.

# Under whose turn it is.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-previous-shot = Before: { $entry }
scorer-previous-shot = Forrige: { $entry }

# Above a grid that is larger than the screen.
# $column: the last column's letter
# en> scorer-grid-goes-on = The grid goes on to { $column }{ $rows }. Swipe to see more.
scorer-grid-goes-on = Pladen fortsætter til { $column }{ $rows }. Stryg for at se mere.

# A button, before the entry that was taken back.
# en> scorer-redo = Put back
scorer-redo = Gendan

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-hit = { $name }, { $cell }, hit
scorer-entry-hit = { $name }, { $cell }, ramt

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-miss = { $name }, { $cell }, miss
scorer-entry-miss = { $name }, { $cell }, forbi

# An entry in words: an answer that was turned round.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-change = the changed answer to { $name }, { $cell }
scorer-entry-change = det rettede svar til { $name }, { $cell }

# What Undo takes back: a shot that was moved to another square.
# $name: who fired it
# $cell: the new square
# en> scorer-entry-move = the changed square for { $name }, { $cell }
scorer-entry-move = det rettede felt for { $name }, { $cell }

# An entry in words.
# $first: the first player's hits
# $second: the other's
# en> scorer-entry-result = the result { $first }–{ $second }
scorer-entry-result = resultatet { $first }–{ $second }

# An entry in words.
# en> scorer-entry-reset = the clearing of the match
scorer-entry-reset = nulstillingen af kampen

# An undo in words.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-entry-undone = Undo ({ $entry })
scorer-entry-undone = Fortryd ({ $entry })

# Before an entry that the host's computer has not answered yet.
# en> scorer-entry-waiting = Waiting to be saved:
scorer-entry-waiting = Venter på at blive gemt:

# Before an entry that was refused.
# en> scorer-entry-unsaved = Not saved:
scorer-entry-unsaved = Ikke gemt:

# Before an entry that there is a question about.
# en> scorer-entry-asked = Not saved yet:
scorer-entry-asked = Ikke gemt endnu:

# The button that closes a message.
# en> scorer-dismiss = Close
scorer-dismiss = Luk

# The button that confirms an entry.
# en> scorer-yes = Yes
scorer-yes = Ja

# The button that gives it up.
# en> scorer-no = No
scorer-no = Nej

# When two phones have entered something in one match.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-conflict-with = Something else was entered just before, so this was not saved. The latest entry is: { $entry }.
scorer-conflict-with = Noget andet blev indtastet lige før, så dette blev ikke gemt. Seneste indtastning: { $entry }.

# When the host has started the scores afresh since the form was made.
# en> scorer-other-evening = The host has started afresh since then, so this was not saved.
scorer-other-evening = Værten er startet forfra i mellemtiden, så dette blev ikke gemt.

# At the top of a match's page, on the phone that keeps its score.
# en> scorer-kept-here = This phone keeps the score.
scorer-kept-here = Denne mobil tæller point.

# In the same place, until a phone has entered something in the match.
# en> scorer-kept-nowhere = The first phone to enter something keeps the score.
scorer-kept-nowhere = Den mobil, der først indtaster noget, tæller point.

# In the same place on the other phones, which only watch. It is also why their entry was not saved.
# en> scorer-kept-elsewhere = Another phone keeps the score.
scorer-kept-elsewhere = En anden mobil tæller point.

# In the same place, on the phone that kept the score until another one took over.
# en> scorer-taken-over = Another phone has taken over the score.
scorer-taken-over = En anden mobil har taget over.

# A button beside those: this phone is to keep the match's score from now on.
# en> scorer-take-over = Take over
scorer-take-over = Tag over

# Under an entry that is waiting to be saved, while nothing more can be entered about that match or player.
# en> scorer-entry-holds-up = Wait with the next entry until this one is saved.
scorer-entry-holds-up = Vent med det næste, til dette er gemt.

# Why a tap was not saved: somebody else's entry changed the page just before it.
# en> scorer-page-changed = The page changed just as you tapped. Look again, and tap once more if it is still needed.
scorer-page-changed = Siden ændrede sig, netop da du trykkede. Se efter, og tryk igen, hvis det er nødvendigt.

# Before a correction that takes shots away.
# $count: how many
# en> scorer-ask-drop-shots = { $count -> [one] This takes away { $count } shot. Undo brings it back. Go on? *[other] This takes away { $count } shots. Undo brings them back. Go on? }
scorer-ask-drop-shots =
    { $count ->
        [one] Dette fjerner { $count } skud. »Fortryd« henter det tilbage. Vil du fortsætte?
       *[other] Dette fjerner { $count } skud. »Fortryd« henter dem tilbage. Vil du fortsætte?
    }

# Before a match is started again.
# en> scorer-ask-clear = This clears all that is entered in the match. Undo brings it back. Go on?
scorer-ask-clear = Dette sletter alt, der er indtastet i kampen. »Fortryd« henter det tilbage. Vil du fortsætte?

# A question before a walkover takes the place of a result.
# $first: the first player's hits
# $second: the second player's
# en> scorer-ask-replace-result = The match has the result { $first }–{ $second }. Replace it with a walkover?
scorer-ask-replace-result = Kampen har resultatet { $first }–{ $second }. Vil du erstatte det med en walkover?

# A question when a player gets their last hit, but no fleet could lie on the squares that they have hit.
# $name: who fires
# en> scorer-ask-no-fleet = With this hit, { $name } would have sunk the whole fleet, but the ships do not fit the squares that were hit. An earlier shot may be wrong. Count it all the same?
scorer-ask-no-fleet = Med denne træffer ville { $name } have sænket hele flåden, men skibene passer ikke til de ramte felter. Et tidligere skud kan være forkert. Skal træfferen tælle alligevel?

# Before a result is taken away from a player who has left.
# $name: a player
# en> scorer-ask-walkover = { $name } has left, so without its result the match counts for nobody. The result can be put back. Go on?
scorer-ask-walkover = { $name } er gået, så uden resultatet tæller kampen ikke for nogen. Resultatet kan gendannes. Vil du fortsætte?

# Before a result is taken away after the evening has ended.
# en> scorer-ask-unplayed = The evening has ended, so without its result the match counts for nobody. The result can be put back. Go on?
scorer-ask-unplayed = Aftenen er slut, så uden resultatet tæller kampen ikke for nogen. Resultatet kan gendannes. Vil du fortsætte?

# Before a player is withdrawn.
# $name: a player
# en> scorer-ask-kept = Has { $name } left? The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.
scorer-ask-kept = Er { $name } gået? Resultaterne står ved magt, og resten af kampene spilles ikke. I slutspillet vinder næste modstander på walkover.

# Before a player is struck out.
# $name: a player
# en> scorer-ask-struck = Strike out { $name }? All their matches then count for nobody, the played ones too. It can be taken back.
scorer-ask-struck = Skal { $name } stryges? Så tæller ingen af spillerens kampe for nogen, heller ikke de spillede. Det kan fortrydes.

# Before the evening is ended early.
# $count: how many matches remain
# en> scorer-ask-finish = { $count -> [one] End the evening for everybody? { $count } unplayed match then counts for nobody. It can be taken back. *[other] End the evening for everybody? { $count } unplayed matches then count for nobody. It can be taken back. }
scorer-ask-finish =
    { $count ->
        [one] Skal aftenen afsluttes for alle? Så tæller { $count } manglende kamp ikke for nogen. Det kan fortrydes.
       *[other] Skal aftenen afsluttes for alle? Så tæller { $count } manglende kampe ikke for nogen. Det kan fortrydes.
    }

# When a late guest would be one too many.
# $limit: the most players allowed
# en> scorer-refused-full = The tournament is full. The most players allowed is { $limit }.
scorer-refused-full = Turneringen er fuld. Der kan højst være { $limit } spillere.

# When a newcomer would take over somebody's results.
# $name: a player
# en> scorer-refused-has-played = { $name } has played, so nobody can take the place. Add a late guest instead.
scorer-refused-has-played = { $name } har spillet, så ingen kan overtage pladsen. Tilføj en sen gæst i stedet.

# When something is entered after the end.
# en> scorer-refused-ended = The evening is over. If it was ended early, choose “Play on” on the first page.
scorer-refused-ended = Aftenen er slut. Blev den afsluttet før tid, så vælg »Spil videre« på forsiden.

# On the television, for a table with no match to start.
# en> scorer-free-table = Waiting
scorer-free-table = Venter

# On a guest’s page, over the duties that follow the nearest ones.
# en> scorer-later-duties = Later duties
scorer-later-duties = Senere opgaver

## The scorer on a phone alone

# Heading on a phone that keeps the score for itself, until something is entered.
# en> phone-empty = No scores on this phone
phone-empty = Ingen resultater på denne mobil

# Below that heading.
# en> phone-empty-why = Scores stay on the phone where they are entered. If somebody is keeping score already, look at theirs. Otherwise, start here.
phone-empty-why = Resultater bliver på den mobil, de tastes ind på. Tæller en anden allerede point, så kig med dér. Ellers kan du begynde her.

# In place of those, once something is entered.
# en> phone-only-here = These scores are on this phone only.
phone-only-here = Disse resultater findes kun på denne mobil.

# Where the printed code left names out.
# en> phone-lacks-names = The code had no room for all the names. The letters are the same as on the paper.
phone-lacks-names = Koden havde ikke plads til alle navne. Bogstaverne er de samme som på papiret.

# Heading over what is stored on the phone.
# en> phone-keeping = On this phone
phone-keeping = På denne mobil

# Below that heading.
# en> phone-keeping-risk = The browser keeps the scores, but not for ever. A private tab forgets them when it closes, and so may a browser inside another app. Safari may clear them after a week without a visit. Save a file to be safe.
phone-keeping-risk = Browseren gemmer resultaterne, men ikke for evigt. En privat fane glemmer dem, når den lukkes, og det kan en browser i en anden app også gøre. Safari kan slette dem efter en uge uden besøg. Gem en fil for en sikkerheds skyld.

# At the foot of the scorer's pages and on the setup page, while the scorer is stored in the background.
# en> phone-offline-fetching = Fetching what is needed to keep score and print diplomas without the internet …
phone-offline-fetching = Henter det, der skal til for at tælle point og udskrive diplomer uden internet …

# In its place, once all is stored.
# en> phone-offline-ready = Ready without the internet: the scorer and the diplomas are on this device.
phone-offline-ready = Virker uden internet: Pointtavlen og diplomerne er på denne enhed.

# In its place, when the download was interrupted.
# en> phone-offline-incomplete = Not ready without the internet yet. The rest is fetched when you are online with this page open.
phone-offline-incomplete = Ikke alt virker uden internet endnu. Resten hentes, når du er online og har siden åben.

# In its place, in a browser that cannot store the scorer itself.
# en> phone-offline-tab = Works without the internet, diplomas too, but only until this tab is closed or reloaded.
phone-offline-tab = Virker uden internet, også diplomerne, men kun indtil fanen lukkes eller genindlæses.

# A link under the list of evenings.
# en> phone-licences = Licences for the fonts and the program
phone-licences = Licenser til skrifttyperne og programmet

# The link that downloads an evening's scores, to be opened again later.
# en> phone-save = Save to a file
phone-save = Gem som fil

# A button under a finished evening, which starts another with the same paper.
# en> phone-play-again = Play again
phone-play-again = Spil igen

# Above that button.
# en> phone-play-again-hint = You can play again with the same paper. This evening’s scores are kept.
phone-play-again-hint = I kan spille igen med de samme ark. Denne aftens resultater bliver gemt.

# The link to the list of evenings that are stored, and its heading.
# en> phone-evenings = Evenings on this phone
phone-evenings = Aftener på denne mobil

# Where that list is empty.
# en> phone-no-evenings = There are none yet.
phone-no-evenings = Der er ingen endnu.

# Above that list.
# en> phone-scan = To keep score for a new evening, scan the code on its protocol.
phone-scan = Scan koden på kampskemaet for at tælle point til en ny aften.

# How far an evening in that list has got.
# $played: the matches that are over
# $total: all its matches
# $entries: the shots, results and corrections
# en> phone-progress = Matches played: { $played } of { $total }. Entries: { $entries }.
phone-progress = Spillede kampe: { $played } af { $total }. Indtastninger: { $entries }.

# In the list of evenings.
# $when: a date, and perhaps the time of day
# en> phone-played = Played { $when }
phone-played = Spillet { $when }

# The heading when a scanned code may mean an evening that the phone has, or a new one.
# en> phone-which = Which evening is it?
phone-which = Hvilken aften drejer det sig om?

# Under that heading.
# en> phone-which-why = This phone has scores that fit the code. They are kept whichever you choose.
phone-which-why = Mobilen har allerede resultater, der passer til koden. De bliver gemt, uanset hvad du vælger.

# Above the title, the date and the names of the code that was just scanned.
# en> phone-which-scanned = In the code
phone-which-scanned = I koden

# A button on that page.
# en> phone-which-new = Start a new evening
phone-which-new = Start en ny aften

# A button under a stored evening, when the scanned code has other names or another title.
# en> phone-which-adopt = Go on, with the code’s names and title
phone-which-adopt = Fortsæt med kodens navne og titel

# In place of an evening in that list.
# en> phone-unreadable = An evening that is damaged, or was stored by a newer version.
phone-unreadable = En aften, der er beskadiget eller gemt af en nyere version.

# The link to an evening in that list.
# en> phone-open = Open
phone-open = Åbn

# Unfolds the button that removes an evening.
# en> phone-remove = Remove from this phone
phone-remove = Fjern fra denne mobil

# Above that button.
# en> phone-remove-warning = Its scores will be gone for good, unless you have saved them to a file.
phone-remove-warning = Resultaterne forsvinder for altid, medmindre du har gemt dem som fil.

# That button.
# en> phone-remove-yes = Yes, remove the evening
phone-remove-yes = Ja, fjern aftenen

# The button that picks a saved evening.
# en> phone-open-file = Open a saved file
phone-open-file = Åbn en gemt fil

# Heading, when opening a file would lose something that is on the phone.
# en> phone-file-question = This evening is here already
phone-file-question = Denne aften er her allerede

# Below that heading.
# en> phone-file-older = The file is older. The phone has all that is in it, and more.
phone-file-older = Filen er ældre. Mobilen har alt, hvad der står i den, og mere til.

# In place of that.
# en> phone-file-differs = The phone and the file each have entries that the other lacks. Nothing has been changed.
phone-file-differs = Både mobilen og filen har noget, som den anden mangler. Intet er ændret.

# Heading over what that file holds.
# en> phone-in-file = In the file
phone-in-file = I filen

# The button that leaves the phone's scores as they are.
# en> phone-file-keep = Keep these
phone-file-keep = Behold disse

# The button that opens the file beside the phone's evening.
# en> phone-file-replace = Open as a separate evening
phone-file-replace = Åbn som en aften for sig

# Heading over what is wrong with a file.
# en> phone-cannot-open-file = The file cannot be opened
phone-cannot-open-file = Filen kan ikke åbnes

# Below that heading.
# en> phone-file-foreign = It is not a saved evening. Look for a file whose name starts with “sankaskepp” and ends with “.json”.
phone-file-foreign = Det er ikke en gemt aften. Led efter en fil, hvis navn begynder med »sankaskepp« og ender på ».json«.

# When a hand-over is chosen in the list of evenings, and has no link to its evening.
# en> phone-file-no-evening = Its results are from an evening that is not on this phone. Scan the code on the protocol first.
phone-file-no-evening = Resultaterne er fra en aften, der ikke findes på denne mobil. Scan først koden på kampskemaet.

# In place of that.
# en> phone-file-damaged = It is damaged. Nothing on this phone has been changed. Save it again on the phone that it came from.
phone-file-damaged = Den er beskadiget. Intet på denne mobil er ændret. Gem den igen på den mobil, den kom fra.

# In place of that.
# $limit: a number of megabytes
# en> phone-file-oversized = It is too large to be a saved evening, which has at most { $limit } MB.
phone-file-oversized = Den er for stor til at være en gemt aften, som højst fylder { $limit } MB.

# Heading over what is wrong with a scanned or shared link.
# en> phone-cannot-open-link = The link cannot be opened
phone-cannot-open-link = Linket kan ikke åbnes

# Below that heading.
# en> phone-link-damaged = Part of it is missing or has been changed.
phone-link-damaged = En del af det mangler eller er ændret.

# In place of that.
# en> phone-link-oversized = It is longer than any evening’s link can be.
phone-link-oversized = Det er længere, end linket til en aften kan være.

# After either of those.
# en> phone-scan-again = Scan the code on the protocol again. Any scores on this phone are still here.
phone-scan-again = Scan koden på kampskemaet igen. Eventuelle resultater på denne mobil er her stadig.

# Heading over what is wrong with an evening.
# en> phone-cannot-open-evening = The evening cannot be opened
phone-cannot-open-evening = Aftenen kan ikke åbnes

# Below that heading.
# en> phone-record-damaged = What this phone has stored of it is damaged, and has been left as it is. Open a saved file, or remove the evening from the phone and scan the code again.
phone-record-damaged = Det, mobilen har gemt af den, er beskadiget og er ikke blevet rørt. Åbn en gemt fil, eller fjern aftenen fra mobilen, og scan koden igen.

# In place of that.
# en> phone-newer = It was made with a newer version than this one. Nothing on this phone has been changed.
phone-newer = Den er lavet med en nyere version end denne. Intet på denne mobil er ændret.

# The button below that.
# en> phone-fetch-newest = Fetch the newest version
phone-fetch-newest = Hent den nyeste version

# When a phone cannot make a PDF.
# en> phone-download-failed = The file could not be made. The scores are safe.
phone-download-failed = Filen kunne ikke laves. Resultaterne er gemt.

# While the scorer is fetched. This message, and those after it, must be plain text on one line.
# en> shell-loading = Fetching the scorer …
shell-loading = Henter pointtavlen …

# When the scorer cannot be fetched.
# en> shell-unreachable = The scorer could not be fetched. It needs the internet the first time that it is opened.
shell-unreachable = Pointtavlen kunne ikke hentes. Den kræver internet, første gang den åbnes.

# When the browser is too old or too locked down.
# en> shell-unsupported = This browser cannot run the scorer. Open the link in another one, or use the paper.
shell-unsupported = Denne browser kan ikke køre pointtavlen. Åbn linket i en anden, eller brug papiret.

# When the browser runs no scripts.
# en> shell-no-script = The scorer needs JavaScript. Turn it on, or use the paper.
shell-no-script = Pointtavlen kræver JavaScript. Slå det til, eller brug papiret.

# When the scorer fails.
# en> shell-crashed = Something went wrong. All that was saved earlier is still here.
shell-crashed = Noget gik galt. Alt, der blev gemt tidligere, er her stadig.

# The button below any of those.
# en> shell-try-again = Try again
shell-try-again = Prøv igen

# The button that closes one of these messages.
# en> shell-close = Close
shell-close = Luk

# When the browser stores nothing.
# en> shell-storage-refused = This browser refuses to store the scores, so no entry can be saved. Open the link in your usual browser and allow site data, or use the paper.
shell-storage-refused = Denne browser vil ikke gemme resultaterne, så intet kan indtastes. Åbn linket i din sædvanlige browser, og tillad webstedsdata, eller brug papiret.

# When the browser has no room.
# en> shell-storage-full = The phone is full, so no new entry can be saved. Earlier ones are safe. Make room, and use the paper meanwhile.
shell-storage-full = Mobilen er fuld, så intet nyt kan gemmes. Det tidligere er gemt. Frigør plads, og brug papiret så længe.

# When it soon has none.
# en> shell-storage-low = The phone is nearly full. Make room before you go on.
shell-storage-low = Mobilen er næsten fuld. Frigør plads, før du fortsætter.

# When the stored scores cannot be read or written, in a browser that does store things.
# en> shell-storage-lost = The browser cannot reach the stored scores just now. Nothing has been overwritten. Try again, or close the browser and open it again.
shell-storage-lost = Browseren kan ikke få fat i de gemte resultater lige nu. Intet er overskrevet. Prøv igen, eller luk browseren, og åbn den igen.

# While the fonts for a PDF are fetched.
# en> shell-printer-loading = Preparing the PDF …
shell-printer-loading = Gør PDF-filen klar …

# When they cannot be fetched.
# en> shell-printer-unreachable = The internet is needed to prepare this PDF. The scores are safe, so try again when you are online.
shell-printer-unreachable = Det kræver internet at lave denne PDF. Resultaterne er gemt, så prøv igen, når du er online.

# On a phone alone, when the scorer should be shown in a language that the phone has not fetched, and there is no network.
# en> shell-language-unreachable = The internet is needed to fetch that language. The scores are safe, so choose it again when you are online.
shell-language-unreachable = Det kræver internet at hente sproget. Resultaterne er gemt, så vælg det igen, når du er online.

# After a download. It names the button scorer-hand-title.
# en> shell-downloaded = Did no file come? A browser inside another app may ignore downloads. Choose “Hand over results”, copy the link and open it in your usual browser.
shell-downloaded = Kom der ingen fil? En browser inde i en anden app kan ikke altid hente filer. Vælg »Overfør resultater«, kopiér linket, og åbn det i din sædvanlige browser.

# After a PDF is made. The names or the title follow, on a line of their own.
# en> shell-stand-ins = Before you print: the PDF has □ for characters that no font here has. Write them by hand, or set the evening up on this device with a font that has them. This concerns:
shell-stand-ins = Før du udskriver: I PDF-filen står □ for tegn, som ingen skrifttype her har. Skriv dem i hånden, eller sæt aftenen op på denne enhed med en skrifttype, der har dem. Det gælder:

### ===========================
### PART 3 OF 3: THE SETUP PAGE
### ===========================
### The scorer ends here. Only the host reads this part, and you may leave it as it is.

## The setup page. Only the host reads these, and a translation is complete without them.

# The page’s heading. Once this is translated, the page is offered in the language.
# en> setup-heading = Set up the evening
setup-heading = Gør klar til aftenen

# Under the heading.
# en> setup-lead = Say who is coming, and print. The rest is optional.
setup-lead = Skriv, hvem der kommer, og udskriv. Resten er valgfrit.

# What a screen reader calls the first choice: a tournament or a duel.
# en> setup-occasion = What to print
setup-occasion = Hvad der skal udskrives

# One of the two choices.
# en> setup-tournament = A tournament
setup-tournament = En turnering

# Under that choice.
# en> setup-tournament-about = Rules, a protocol and a sheet each.
setup-tournament-about = Regler, kampskema og et ark til hver.

# The other choice.
# en> setup-duel = Just a game for two
setup-duel = Bare et spil for to

# Under that choice.
# en> setup-duel-about = A duel, with the rules on the sheets.
setup-duel-about = En duel med reglerne på arkene.

# Under the heading, once a duel is chosen.
# en> setup-duel-lead = Choose a game, and print.
setup-duel-lead = Vælg et spil, og udskriv.

# Above a duel's pages. Printing a duel does not save the settings.
# en> setup-duel-ready = Print at actual size. A duel changes no saved file.
setup-duel-ready = Udskriv i faktisk størrelse. En duel ændrer ingen gemt fil.

# A link for those who use the keyboard.
# en> setup-skip = Go to printing
setup-skip = Gå til udskrivning

# For a screen reader, on the choice of the page’s language.
# en> setup-page-language = Language of this page
setup-page-language = Sidens sprog

# The first question.
# en> setup-who = Who is coming?
setup-who = Hvem kommer?

# In the empty box for names.
# en> setup-names-example = Type or paste the names here
setup-names-example = Skriv eller indsæt navnene her

# Under the box for names.
# en> setup-names-hint = Or drop a spreadsheet or a text file on the page.
setup-names-hint = Eller slip et regneark eller en tekstfil på siden.

# A button that adds the names in the box.
# en> setup-add = Add
setup-add = Tilføj

# A button.
# en> setup-choose-list = Choose a file …
setup-choose-list = Vælg en fil …

# Over the page, while a file is dragged to it.
# en> setup-drop = Drop a guest list, a logo, a font or saved settings
setup-drop = Slip en gæsteliste, et logo, en skrifttype eller gemte indstillinger

# When a guest list has been read.
# $file: a file’s name
# en> setup-list-taken = Read from { $file }.
setup-list-taken = Læst fra { $file }.

# When the settings name a guest list.
# $file: a file’s name
# en> setup-list-named = The names follow { $file }. If you change them here, that file is left as it is and no longer read.
setup-list-named = Navnene følger { $file }. Ændrer du dem her, forbliver filen uændret og læses ikke længere.

# The choice of a workbook’s sheet.
# en> setup-sheet = Sheet
setup-sheet = Ark

# The choice of the column that holds the names.
# en> setup-column = Name column
setup-column = Kolonne med navne

# The choice of a column that is joined to the first.
# en> setup-second-column = Surname column
setup-second-column = Kolonne med efternavne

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
setup-listing-caption = De afkrydsede spiller: { $count } af { $total }.

# Under that table, while the keyboard is used in it.
# en> setup-listing-keys = The up and down arrows move between the rows, and the space bar ticks.
setup-listing-keys = Pil op og pil ned flytter mellem rækkerne, og mellemrum sætter kryds.

# A tick box over that table.
# en> setup-listing-filter = Show only the exceptions
setup-listing-filter = Vis kun undtagelserne

# The heading of that table’s column of names.
# en> setup-listing-name = Name
setup-listing-name = Navn

# The heading of that table’s column of row numbers.
# en> setup-listing-row = Row
setup-listing-row = Række

# Under a name in that table that may have been misread.
# en> setup-listing-doubtful = Check this one
setup-listing-doubtful = Tjek rækken

# Under a name in that table that the host has removed.
# en> setup-listing-unticked = Removed by you
setup-listing-unticked = Fjernet af dig

# Under a name in that table that would have been left out. The reason follows.
# en> setup-listing-ticked = Ticked by you
setup-listing-ticked = Afkrydset af dig

# Under that table, if it is too wide.
# $count: how many
# en> setup-listing-more = Columns that are not shown: { $count }.
setup-listing-more = Kolonner, der ikke vises: { $count }.

# While a guest list is refused, or its column is not chosen.
# en> setup-list-waiting = No names have been taken from this list, so nothing can be printed yet.
setup-list-waiting = Der er ikke hentet navne fra denne liste, så der kan ikke udskrives endnu.

# A button beside that.
# en> setup-list-forget = Go on without this list
setup-list-forget = Fortsæt uden listen

# When the page no longer has the guest list’s file.
# en> setup-list-again = Drop the file again to see its rows.
setup-list-again = Slip filen på siden igen for at se rækkerne.

# When a newer version of a guest list has been read.
# en> setup-update-done = The list is updated.
setup-update-done = Listen er opdateret.

# After that, if it changed nothing.
# en> setup-update-same = Nobody comes or goes.
setup-update-same = Ingen kommer til eller falder fra.

# When a guest list has been read, and the earlier guests stay.
# en> setup-update-added = Added as one more list.
setup-update-added = Tilføjet som endnu en liste.

# Under either of those.
# $names: guests’ names, with commas between them
# en> setup-update-comes = New: { $names }
setup-update-comes = Kommer til: { $names }

# Guests whom the newer list leaves out.
# $names: guests’ names, with commas between them
# en> setup-update-goes = No longer coming: { $names }
setup-update-goes = Falder fra: { $names }

# Guests who have gone after the kit was printed.
# $names: guests’ names, with commas between them
# en> setup-update-absent = Marked as absent, so that the others keep their letters on the printed sheets: { $names }
setup-update-absent = Markeres som fraværende, så de andre beholder deres bogstaver på udskriften: { $names }

# Guests whom the list has, but the host removed.
# $names: guests’ names, with commas between them
# en> setup-update-kept-out = Still removed by you: { $names }
setup-update-kept-out = Ikke med, efter dit valg: { $names }

# Guests whom the list leaves out, but the host ticked or added.
# $names: guests’ names, with commas between them
# en> setup-update-kept-in = Still ticked by you: { $names }
setup-update-kept-in = Stadig med, efter dit valg: { $names }

# Names in a second list that were among the guests before.
# $names: guests’ names, with commas between them
# en> setup-update-already = Here already, and not added again: { $names }
setup-update-already = Fandtes allerede og tilføjes ikke igen: { $names }

# Guests of whom the newer list says nothing.
# $names: guests’ names, with commas between them
# en> setup-update-others = Not in this list, and kept: { $names }
setup-update-others = Står ikke på denne liste, men beholdes: { $names }

# Two spellings that seem to be one guest.
# $listed: the name in the list
# $name: the name on the page
# en> setup-update-taken-for = “{ $listed }” in the list is taken to be { $name }.
setup-update-taken-for = »{ $listed }« på listen antages at være { $name }.

# A button, after a list was taken as an update.
# en> setup-update-as-addition = Add it as one more list instead
setup-update-as-addition = Tilføj den som endnu en liste i stedet

# A button, after a list was added.
# en> setup-update-as-update = Let it replace the earlier list instead
setup-update-as-update = Lad den erstatte den forrige liste i stedet

# The button that undoes the last change: a newer version of the guest list was read.
# en> setup-undo-update = Undo the update
setup-undo-update = Fortryd opdateringen

# The name of the list of guests.
# en> setup-guests = Guests
setup-guests = Gæster

# In a guest’s row with no name.
# en> setup-blank-name = A line to fill in by hand
setup-blank-name = En linje til at udfylde i hånden

# For a screen reader, on a button.
# $name: a player
# en> setup-up = Move { $name } up
setup-up = Flyt { $name } op

# For a screen reader, on a button.
# $name: a player
# en> setup-down = Move { $name } down
setup-down = Flyt { $name } ned

# A button.
# $name: a player, or a file’s name
# en> setup-remove = Remove { $name }
setup-remove = Fjern { $name }

# For a screen reader, on the choice of a guest’s language.
# $name: a player
# en> setup-language-of = Language for { $name }
setup-language-of = Sprog for { $name }

# A guest has no language of their own.
# en> setup-same-language = As the others
setup-same-language = Som de andre

# A box to tick, and a choice for one guest: print for people who see poorly.
# en> setup-large-print = Large print
setup-large-print = Stor skrift

# A choice for one guest: not large print, though the others have it.
# en> setup-standard-print = Ordinary print
setup-standard-print = Almindelig skrift

# A guest has no size of print of their own.
# en> setup-same-print = Print as the others
setup-same-print = Skrift som de andre

# For a screen reader, on the choice of a guest’s size of print.
# $name: a player
# en> setup-print-of = Size of print for { $name }
setup-print-of = Skriftstørrelse for { $name }

# Before the number of players, which can be changed.
# en> setup-count = Number of players
setup-count = Antal spillere

# A button.
# en> setup-clear = Clear the list
setup-clear = Ryd listen

# A button over the guest list. It puts the guests in a random order.
# en> setup-shuffle = Shuffle
setup-shuffle = Træk lod om rækkefølgen

# A button over the guest list. It makes one player of every two guests, as “Anna & Bo”.
# en> setup-pair = Play in pairs
setup-pair = Spil i par

# A button over the guest list. It orders the guests so that those who are alike seldom meet.
# $column: a column’s heading in the host’s list, such as Department
# en> setup-mix = Mix: { $column }
setup-mix = Bland: { $column }

# Under that button, once it has been pressed.
# $column: the column’s heading
# $count: how many matches are between two guests who are alike
# $total: how many matches there are before the finals
# en> setup-mix-remaining = Matches between two with the same “{ $column }”: { $count } of { $total }.
setup-mix-remaining = Kampe mellem to med samme »{ $column }«: { $count } af { $total }.

# After that, where the order makes no difference.
# en> setup-mix-all-meet = Everybody meets everybody. Groups or fewer matches would make it fewer.
setup-mix-all-meet = Alle møder alle. Med puljer eller færre kampe hver bliver der færre.

# When the guests have been paired up, about one who is left over.
# $name: a guest’s name
# en> setup-unpaired = { $name } plays alone.
setup-unpaired = { $name } spiller alene.

# Under the struck-out name of a guest who is on the printed sheets but will not come.
# en> setup-guest-absent = Not coming
setup-guest-absent = Kommer ikke

# A button beside that.
# en> setup-guest-back = Coming after all
setup-guest-back = Kommer alligevel

# When a new guest has been given the place of one who will not come.
# $name: the new guest
# $absent: the one who will not come
# $letter: the player’s letter
# en> setup-takes-place = { $name } plays as { $letter }, in place of { $absent }.
setup-takes-place = { $name } spiller som { $letter }, i stedet for { $absent }.

# The button that undoes the last change: a guest was added.
# $name: a guest’s name
# en> setup-undo-add = Undo adding { $name }
setup-undo-add = Fortryd, at { $name } blev tilføjet

# The button that undoes the last change: several guests were added.
# $count: how many, 2 or more
# en> setup-undo-add-several = Undo adding { $count } names
setup-undo-add-several = Fortryd, at { $count } navne blev tilføjet

# The button that undoes the last change: a guest was removed.
# $name: a guest’s name
# en> setup-undo-remove = Undo removing { $name }
setup-undo-remove = Fortryd, at { $name } blev fjernet

# The button that undoes the last change: a guest was moved.
# $name: a guest’s name
# en> setup-undo-move = Undo moving { $name }
setup-undo-move = Fortryd, at { $name } blev flyttet

# The button that undoes the last change: a guest’s name, language or size of print was changed, or whether they are coming.
# $name: a guest’s name
# en> setup-undo-edit = Undo the change to { $name }
setup-undo-edit = Fortryd ændringen for { $name }

# The button that undoes the last change: the guests were put in a random order.
# en> setup-undo-shuffle = Undo the shuffle
setup-undo-shuffle = Fortryd lodtrækningen

# The button that undoes the last change: the guests were paired up.
# en> setup-undo-pair = Undo the pairs
setup-undo-pair = Fortryd inddelingen i par

# The button that undoes the last change: the guests were mixed by a column.
# en> setup-undo-mix = Undo the mixing
setup-undo-mix = Fortryd blandingen

# The button that undoes the last change: the list was cleared.
# en> setup-undo-clear = Undo clearing the list
setup-undo-clear = Fortryd, at listen blev ryddet

# The button that undoes the last change: any other change to the guest list.
# en> setup-undo-list = Undo the change to the list
setup-undo-list = Fortryd ændringen i listen

# The button that undoes the last change: a game that the host had typed was replaced.
# en> setup-undo-game = Undo the change of game
setup-undo-game = Fortryd skiftet af spil

# The button that undoes the last change: the host’s unsaved changes were dropped.
# en> setup-undo-reload = Undo: bring back my changes
setup-undo-reload = Fortryd: hent mine ændringer tilbage

# The second question.
# en> setup-how-long = How much time?
setup-how-long = Hvor lang tid?

# The second question has no answer.
# en> setup-not-decided = Not decided
setup-not-decided = Ikke besluttet

# After the field for the time, as its unit.
# en> setup-minutes-unit = minutes
setup-minutes-unit = minutter

# The third question.
# en> setup-how-many-tables = How many tables?
setup-how-many-tables = Hvor mange borde?

# The third question has no answer.
# en> setup-enough-tables = As many as it takes
setup-enough-tables = Efter behov

# Under the question about tables.
# en> setup-table-hint = A table is one match at a time: two seats facing each other.
setup-table-hint = Et bord er én kamp ad gangen: to pladser over for hinanden.

# A time, or what follows its hours.
# $minutes: under 60
# en> setup-minutes = { $minutes } min
setup-minutes = { $minutes } min.

# A time, or what comes before its minutes.
# $hours: whole hours
# en> setup-hours = { $hours } h
setup-hours = { $hours } t.

# Over the suggestions.
# $time: such as 1 h 30 min
# en> setup-evenings = Pick an evening that fits in { $time }
setup-evenings = Vælg en aften, der kan nås på { $time }

# Instead of the suggestions.
# $time: such as 15 min
# en> setup-nothing-fits = No evening fits in { $time }
setup-nothing-fits = Ingen aften kan nås på { $time }

# Over suggestions that need more than the host has.
# en> setup-would-fit = With more time or more tables
setup-would-fit = Med mere tid eller flere borde

# Over a suggestion with another game, where the chosen one takes too long.
# en> setup-shorter-game = With a shorter game
setup-shorter-game = Med et kortere spil

# On the first suggestion.
# en> setup-best-fit = Best fit
setup-best-fit = Passer bedst

# In a suggestion where nobody sits out.
# en> setup-all-at-once = Everybody plays at once
setup-all-at-once = Alle spiller samtidig

# The same, with an odd number of players.
# en> setup-all-but-one-at-once = All but one play at once
setup-all-but-one-at-once = Alle på nær én spiller samtidig

# Under the suggestions, while the best one is chosen automatically.
# en> setup-following = The format follows the guests, the time and the game, until you pick one yourself.
setup-following = Turneringsformen tilpasses gæsterne, tiden og spillet, indtil du selv vælger en.

# Under the suggestions, once the host has picked a format.
# en> setup-own-format = You have picked the format yourself, so it stays as it is.
setup-own-format = Du har selv valgt turneringsformen, så den ligger fast.

# A button after that sentence.
# en> setup-follow = Follow the best fit
setup-follow = Følg det, der passer bedst

# A suggestion’s name.
# $count: 2 or more
# en> setup-evening-groups = { $count -> [one] { $count } group *[other] { $count } groups }
setup-evening-groups =
    { $count ->
        [one] { $count } pulje
       *[other] { $count } puljer
    }

# A suggestion’s name.
# en> setup-evening-all = All play all
setup-evening-all = Alle mod alle

# A suggestion’s name, where not everybody meets.
# en> setup-evening-some = Changing opponents
setup-evening-some = Skiftende modstandere

# Follows a suggestion’s name.
# $count: 2, 4, 8 or 16
# en> setup-evening-finals = { $count -> [2] and a final *[other] and finals for { $count } }
setup-evening-finals =
    { $count ->
        [2] og en finale
       *[other] og slutspil for { $count }
    }

# In a suggestion.
# $count: how many
# en> setup-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
setup-each =
    { $count ->
        [one] { $count } kamp hver
       *[other] { $count } kampe hver
    }

# In a suggestion whose groups differ in size.
# $fewest: matches in the smallest group
# $most: matches in the largest
# en> setup-each-between = { $fewest }–{ $most } matches each
setup-each-between = { $fewest }–{ $most } kampe hver

# In a suggestion, and as an answer to the third question.
# $count: how many
# en> setup-table-count = { $count -> [one] { $count } table *[other] { $count } tables }
setup-table-count =
    { $count ->
        [one] { $count } bord
       *[other] { $count } borde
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
       *[other] { $count } kampe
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
setup-game-standard-about = Tre mål på 6 × 6 og ti skud hver.

# A game.
# en> setup-game-quick = Quick fleet
setup-game-quick = Hurtig flåde

# Under that game.
# en> setup-game-quick-about = Three small ships on 6 × 6. Suits children.
setup-game-quick-about = Tre små skibe på 6 × 6. Godt til børn.

# A game.
# en> setup-game-classic = Classic ships
setup-game-classic = Klassiske skibe

# Under that game.
# en> setup-game-classic-about = Five ships on 10 × 10, until a fleet is sunk.
setup-game-classic-about = Fem skibe på 10 × 10, til en flåde er sænket.

# A game.
# en> setup-game-glasses = Glasses
setup-game-glasses = Glas

# Under that game.
# en> setup-game-glasses-about = Empty glasses on a set that you have.
setup-game-glasses-about = Tomme glas på et bræt, du selv har.

# A game.
# en> setup-game-own = Your own
setup-game-own = Dit eget

# Under that game.
# en> setup-game-own-about = Choose the grid, the targets and the shots.
setup-game-own-about = Vælg plade, mål og skud.

# A setting.
# en> setup-grid = Grid
setup-grid = Plade

# The grid’s width.
# en> setup-columns = Columns
setup-columns = Kolonner

# The grid’s height.
# en> setup-rows = Rows
setup-rows = Rækker

# A setting.
# en> setup-targets = Targets
setup-targets = Mål

# A setting.
# en> setup-shots = Shots
setup-shots = Skud

# A box to tick.
# en> setup-unlimited = No limit on shots
setup-unlimited = Frit antal skud

# A setting.
# en> setup-ships = Ships
setup-ships = Skibe

# Under that setting.
# en> setup-ships-hint = Instead of targets: their lengths, as 4, 3, 2.
setup-ships-hint = I stedet for mål: deres længder, fx 4, 3, 2.

# A setting.
# en> setup-board = Targets are hidden
setup-board = Målene gemmes

# A choice for that setting.
# en> setup-board-paper = On paper
setup-board-paper = På papir

# A choice for that setting.
# en> setup-board-glasses = As glasses on a set
setup-board-glasses = Som glas på et bræt

# A heading.
# en> setup-look = The look
setup-look = Udseende

# A setting.
# en> setup-title = Title
setup-title = Titel

# A setting.
# en> setup-date = Date
setup-date = Dato

# Under that setting.
# en> setup-date-hint = As 2027-01-15, or any text.
setup-date-hint = Fx 2027-01-15 eller fri tekst.

# A setting.
# en> setup-language = Printed in
setup-language = Udskrives på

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
setup-house-rules-hint = Én på hver linje. De udskrives sammen med reglerne.

# A setting.
# en> setup-logo = Logo
# same
setup-logo = Logo

# A button.
# en> setup-choose-logo = Choose a logo …
setup-choose-logo = Vælg et logo …

# Beside that button.
# en> setup-logo-hint = Any picture, in the steamer’s place.
setup-logo-hint = Et valgfrit billede i stedet for damperen.

# A heading, over what is folded away.
# en> setup-more = More settings
setup-more = Flere indstillinger

# A heading: who plays whom.
# en> setup-format = The format
setup-format = Turneringsform

# A setting.
# en> setup-matches-each = Matches each
setup-matches-each = Kampe pr. spiller

# A setting.
# en> setup-groups = Groups
setup-groups = Puljer

# A setting.
# en> setup-finals = Finals
setup-finals = Slutspil

# A choice for that setting.
# en> setup-no-finals = No finals
setup-no-finals = Intet slutspil

# A choice for that setting.
# $count: 2, 4, 8 or 16
# en> setup-finalists = The best { $count }
setup-finalists = De { $count } bedste

# A box to tick, under the choice of finals, and the setting where an error names it.
# en> setup-bronze = A bronze match for third place
setup-bronze = Bronzekamp om tredjepladsen

# A setting.
# en> setup-tables = Tables
setup-tables = Borde

# A setting.
# en> setup-starters = Who starts a match
setup-starters = Hvem starter en kamp

# A choice for that setting.
# en> setup-starters-lot = Lots are drawn
setup-starters-lot = Der trækkes lod

# A choice for that setting.
# en> setup-starters-planned = Printed in the protocol
setup-starters-planned = Står i kampskemaet

# A heading.
# en> setup-points = Points
setup-points = Point

# The points for it.
# en> setup-win = Win
setup-win = Sejr

# The points for it.
# en> setup-draw = Draw
setup-draw = Uafgjort

# The points for it.
# en> setup-loss = Loss
setup-loss = Nederlag

# A heading.
# en> setup-printing = On the sheets
setup-printing = På arkene

# A box to tick.
# en> setup-duplex = Print on both sides
setup-duplex = Udskriv på begge sider

# A setting, where an error names it.
# en> setup-drinks = A word on drinks
setup-drinks = Et ord om drikkevarer

# A box to tick.
# en> setup-no-drinks = For children: no word of drinks
setup-no-drinks = Til børn: intet om drikkevarer

# A box to tick.
# en> setup-own-languages = Choose a language or large print for each guest, in the list
setup-own-languages = Vælg sprog eller stor skrift for hver gæst på listen

# A setting: where the QR code leads.
# en> setup-code = The QR code
setup-code = QR-koden

# A choice for that setting.
# en> setup-code-local = Opens the scorer on this computer
setup-code-local = Åbner pointtavlen på denne computer

# A choice for that setting.
# en> setup-code-off = Is left out
setup-code-off = Udelades

# A choice for that setting.
# en> setup-code-site = Opens the scorer on a website, with no laptop
setup-code-site = Åbner pointtavlen på et websted, uden computer

# A choice for that setting.
# en> setup-code-url = Opens the scorer at an address of mine
setup-code-url = Åbner pointtavlen på min egen adresse

# A choice for that setting.
# en> setup-code-link = Opens another web page
setup-code-link = Åbner en anden webside

# Where the QR code leads.
# en> setup-address = Web address
setup-address = Webadresse

# A setting.
# en> setup-fonts = Fonts
setup-fonts = Skrifttyper

# A button.
# en> setup-choose-font = Add a font …
setup-choose-font = Tilføj en skrifttype …

# Beside that button.
# en> setup-font-hint = Only for letters that cannot be printed without.
setup-font-hint = Kun til bogstaver, der ellers ikke kan udskrives.

# A value, on a button that fixes a fault.
# en> setup-yes = yes
setup-yes = ja

# A value, on a button that fixes a fault.
# en> setup-no = no
setup-no = nej

# A number of shots, on a button that fixes a fault.
# en> setup-value-unlimited = unlimited
setup-value-unlimited = frit antal

# A setting is taken away, on a button that fixes a fault.
# en> setup-value-none = none
setup-value-none = ingen

# A setting is put back, on a button that fixes a fault.
# en> setup-value-standard = as standard
setup-value-standard = som standard

# For a screen reader, before an error.
# en> setup-error = Error:
setup-error = Fejl:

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
setup-preview = Siderne til udskrivning

# For a screen reader, on a page’s picture.
# $number: the page’s
# $count: how many there are
# en> setup-page = Page { $number } of { $count }
setup-page = Side { $number } af { $count }

# The evening’s length, over the pages.
# $time: such as 1 h 30 min
# en> setup-about = about { $time }
setup-about = ca. { $time }

# Over the pages.
# en> setup-both-sides = on both sides
setup-both-sides = på begge sider

# Instead of the figures, over links to the errors.
# en> setup-not-ready = Fix this first
setup-not-ready = Ret dette først

# A link to an error that has no field.
# en> setup-see-top = See the top of the page
setup-see-top = Se øverst på siden

# Over the pages, while there is an error.
# en> setup-old = The pages as they were before the error
setup-old = Siderne, som de var før fejlen

# A button.
# en> setup-print = Print
setup-print = Udskriv

# A button.
# en> setup-download = Download PDF
setup-download = Hent PDF

# A heading.
# en> setup-reprint = A new sheet for one player
setup-reprint = Et nyt ark til én spiller

# A button under that heading.
# en> setup-print-sheet = Print the sheet
setup-print-sheet = Udskriv arket

# Under that heading, when the players or the schedule have changed since the kit was printed.
# en> setup-reprint-disagrees = The evening has changed since you printed, so this sheet would not agree with the others. Print the changed sheets instead, or undo the change.
setup-reprint-disagrees = Turneringen er ændret, siden du udskrev, så dette ark ville ikke passe med de andre. Udskriv de ændrede ark i stedet, eller fortryd ændringen.

# The same, when only names have changed.
# en> setup-reprint-old-names = A name has changed since you printed, and other sheets still have the old one.
setup-reprint-old-names = Et navn er ændret, siden du udskrev, og det gamle står stadig på andre ark.

# Over the pages, when the kit has been printed and then changed.
# $count: how many sheets
# en> setup-changes = { $count -> [one] { $count } sheet differs from what you printed *[other] { $count } sheets differ from what you printed }
setup-changes = { $count } ark er ændret, siden du udskrev

# The same, when no printed sheet can be used.
# en> setup-changes-all = Every sheet differs from what you printed. Print the kit again, and throw the old one away.
setup-changes-all = Alle ark er ændret, siden du udskrev. Udskriv det hele igen, og smid de gamle ud.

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
setup-changes-replace = Smid de gamle ark ud, som bliver erstattet.

# Before a list of printed sheets that nothing replaces.
# en> setup-changes-discard = No longer needed:
setup-changes-discard = Skal ikke bruges længere:

# A button.
# en> setup-changes-print = Print the changed sheets
setup-changes-print = Udskriv de ændrede ark

# What a change costs in paper.
# $count: how many sheets
# en> setup-to-reprint = { $count -> [one] { $count } new sheet *[other] { $count } new sheets }
setup-to-reprint =
    { $count ->
        [one] { $count } nyt ark
       *[other] { $count } nye ark
    }

# The same, when it costs nothing.
# en> setup-nothing-to-reprint = No new sheets
setup-nothing-to-reprint = Ingen nye ark

# The heading of a question, when a guest is removed after the kit was printed.
# $name: a player
# en> setup-removal = { $name } is on the printed sheets
setup-removal = { $name } står på de udskrevne ark

# A button that answers the question.
# en> setup-removal-keep = Keep the printed sheets
setup-removal-keep = Behold udskriften

# On that button.
# $name: a player
# en> setup-removal-keep-about = { $name } is marked as absent. The others keep their letters and their schedule, and a newcomer can take the place.
setup-removal-keep-about = { $name } markeres som fraværende. De andre beholder deres bogstaver og deres kampe, og en ny gæst kan overtage pladsen.

# The other button.
# en> setup-removal-anew = Draw anew
setup-removal-anew = Træk lod igen

# On that button.
# $name: a player
# en> setup-removal-anew-about = { $name } is removed, and the others get a new schedule.
setup-removal-anew-about = { $name } fjernes, og de andre får et nyt kampprogram.

# After that, when the groups, the finals or the number of matches would change too.
# en> setup-removal-new-format = The format changes too.
setup-removal-new-format = Formatet ændres også.

# A button that leaves the guest in the list.
# en> setup-removal-cancel = Cancel
setup-removal-cancel = Annuller

# A button.
# en> setup-save = Save
setup-save = Gem

# When nothing has been set.
# en> setup-ready = Ready to print. Choose actual size, on one side of the paper.
setup-ready = Klar til udskrivning. Vælg faktisk størrelse og enkeltsidet.

# When there is nothing to save.
# $file: a file’s name
# en> setup-saved = Everything is saved in { $file }.
setup-saved = Alt er gemt i { $file }.

# When there is something to save.
# en> setup-unsaved = Your changes are saved when you print.
setup-unsaved = Dine ændringer gemmes, når du udskriver.

# A link to the reason.
# en> setup-not-saved = Nothing is saved: see the top of the page.
setup-not-saved = Intet er gemt: Se øverst på siden.

# When another program has changed the settings.
# $file: a file’s name
# en> setup-changed = { $file }, or its guest list, has changed since this page read it.
setup-changed = { $file } eller gæstelisten er ændret, efter at siden læste den.

# After that.
# en> setup-changed-help = Nothing is saved until you have chosen.
setup-changed-help = Intet gemmes, før du har valgt.

# A button.
# en> setup-merge = Add my changes to it
setup-merge = Føj mine ændringer til den

# A button.
# en> setup-reload-instead = Read it, and drop my changes
setup-reload-instead = Læs den, og kassér mine ændringer

# A button.
# en> setup-reload = Read it again
setup-reload = Læs den igen

# When the settings cannot be read.
# $file: a file’s name
# en> setup-unreadable = { $file } cannot be read.
setup-unreadable = { $file } kan ikke læses.

# After that.
# en> setup-unreadable-help = It is left as it is. You can print from this page, but nothing is saved until the file is fixed.
setup-unreadable-help = Den forbliver uændret. Du kan udskrive herfra, men intet gemmes, før filen er rettet.

# When the program does not answer.
# en> setup-no-contact = No answer from the program. What you have typed is still here, and the page keeps trying.
setup-no-contact = Programmet svarer ikke. Det, du har skrevet, er her stadig, og siden bliver ved med at prøve.

# When the program answers, but no longer knows this page's address.
# en> setup-restarted = The program has been started again, at a new address. What you have typed is still here.
setup-restarted = Programmet er startet igen og har fået en ny adresse. Det, du har skrevet, er her stadig.

# Over a field, when the program does not answer or has been started again.
# en> setup-new-address = To take it with you, paste the address that the program showed when it last started:
setup-new-address = Tag det med ved at indsætte den adresse, som programmet viste, da det sidst startede:

# A button beside that field. It opens the new address with all that was typed.
# en> setup-new-address-go = Continue there
setup-new-address-go = Fortsæt der

# When that field holds something else.
# en> setup-new-address-wrong = Paste the whole new address.
setup-new-address-wrong = Indsæt hele den nye adresse.

# When a file did not arrive.
# en> setup-upload-failed = The file could not be read. Try again.
setup-upload-failed = Filen kunne ikke læses. Prøv igen.

# When a file is over its limit.
# en> setup-too-large = The file is too large. Check that it is the right one.
setup-too-large = Filen er for stor. Tjek, at det er den rigtige.

# When a download did not arrive.
# en> setup-download-failed = The file could not be made. Try again.
setup-download-failed = Filen kunne ikke laves. Prøv igen.

# In a browser that runs no scripts.
# en> setup-no-script = This page needs JavaScript.
setup-no-script = Denne side kræver JavaScript.

# Under the heading, in a browser with no program behind it.
# en> setup-private = Nothing leaves this device. The kit is made here, in your browser.
setup-private = Intet forlader denne enhed. Arkene laves her i din browser.

# Over the page, while a file is dragged to it.
# en> setup-drop-in-browser = Drop a guest list, a logo, a font, saved settings or a translation
setup-drop-in-browser = Slip en gæsteliste, et logo, en skrifttype, gemte indstillinger eller en oversættelse

# When the program breaks down over a change.
# en> setup-failed = Something went wrong, but what you typed is still here. Undo your last change, or try again.
setup-failed = Noget gik galt, men det, du skrev, er her stadig. Fortryd din seneste ændring, eller prøv igen.

# When a font or the like cannot be fetched from the site.
# en> setup-part-unreachable = This needs a part of the page that could not be fetched. Check your connection; what you typed is still here.
setup-part-unreachable = Dette kræver en del af siden, som ikke kunne hentes. Tjek forbindelsen; det, du skrev, er her stadig.

# After Print.
# en> setup-printing-dialog = Print at actual size. If no print dialog came up, open the PDF and print from there.
setup-printing-dialog = Udskriv i faktisk størrelse. Kom der ikke et udskriftsvindue frem, så åbn PDF-filen, og udskriv derfra.

# After Print, in a browser that cannot print a PDF from a page.
# en> setup-printing-file = The PDF is among your downloads. Open it and print from there, at actual size. On a phone, Print may be under Share.
setup-printing-file = PDF-filen ligger blandt dine hentede filer. Åbn den, og udskriv i faktisk størrelse. På en mobil kan Udskriv ligge under Del.

# After a download from the site.
# en> setup-printing-nothing = Did no file come? A browser inside another app may ignore downloads. Open this page in your usual browser, from the app’s menu, and fill it in there.
setup-printing-nothing = Kom der ingen fil? En browser inde i en anden app kan ikke altid hente filer. Åbn siden i din sædvanlige browser fra appens menu, og udfyld den der.

# A button.
# en> setup-printing-open = Open the PDF
setup-printing-open = Åbn PDF-filen

# A button.
# en> setup-close = Close
setup-close = Luk

# Beside the button that adds a font, where a letter is missing.
# en> setup-font-in-browser = A web page cannot use this device’s fonts. Choose a .ttf or .otf file, or drop it here.
setup-font-in-browser = En webside kan ikke bruge enhedens skrifttyper. Vælg en .ttf- eller .otf-fil, eller slip den her.

# Over the pages.
# en> setup-remembered = This browser remembers your settings.
setup-remembered = Denne browser husker dine indstillinger.

# Over the pages, when the browser stores nothing.
# en> setup-not-remembered = This browser does not remember your settings.
setup-not-remembered = Denne browser husker ikke dine indstillinger.

# At the top, when the browser stores nothing.
# en> setup-storage-refused = This browser will not store your settings, or has no room.
setup-storage-refused = Denne browser vil ikke gemme dine indstillinger eller har ikke plads.

# After that.
# en> setup-storage-refused-help = You can print as usual, but save them as a file before you close the page.
setup-storage-refused-help = Du kan udskrive som sædvanlig, men gem dem som fil, før du lukker siden.

# When opened settings name other files.
# $count: how many
# $files: their names
# en> setup-missing = { $count -> [one] The settings need the file { $files }. *[other] The settings need the files { $files }. }
setup-missing =
    { $count ->
        [one] Indstillingerne kræver filen { $files }.
       *[other] Indstillingerne kræver filerne { $files }.
    }

# After that.
# $count: how many
# en> setup-missing-help = { $count -> [one] Choose it, or drop it on the page. *[other] Choose them, or drop them on the page. }
setup-missing-help =
    { $count ->
        [one] Vælg den, eller slip den på siden.
       *[other] Vælg dem, eller slip dem på siden.
    }

# A choice for the QR code, on a website.
# en> setup-code-this-site = Opens this site’s scorer
setup-code-this-site = Åbner pointtavlen på dette websted

# A choice for the QR code, where the page has no address that a phone can reach.
# en> setup-code-no-address = None, for want of an address
setup-code-no-address = Ingen, da der mangler en adresse

# A heading.
# en> setup-keep-score = Keep score
setup-keep-score = Tæl point

# Under that heading.
# en> setup-code-leads-to-site = The paper is enough. But the printed QR code opens a scorer on the phone that scans it, and the scores stay on that phone.
setup-code-leads-to-site = Papiret er nok. Men den trykte QR-kode åbner en pointtavle på den mobil, der scanner den, og resultaterne bliver på den mobil.

# Under that heading, when the page is a file.
# en> setup-code-file-has-no-address = This page is a file, with no address for a QR code to lead to, so none is printed. The paper is enough, and this device can keep the score.
setup-code-file-has-no-address = Denne side er en fil uden en adresse, som en QR-kode kan føre til, så der udskrives ingen. Papiret er nok, og denne enhed kan tælle point.

# Under that heading, when the page is at localhost.
# en> setup-code-only-this-computer = No phone can reach this page’s address, so no QR code is printed. The paper is enough, and this device can keep the score.
setup-code-only-this-computer = Ingen mobil kan nå sidens adresse, så der udskrives ingen QR-kode. Papiret er nok, og denne enhed kan tælle point.

# Under that heading, when the settings are for a laptop’s scorer.
# en> setup-code-needs-program = These settings are for a scorer on a laptop. Only the program on that laptop can print its QR code, so none is printed here.
setup-code-needs-program = Indstillingerne gælder en pointtavle på en computer. Kun programmet på den computer kan udskrive QR-koden, så her udskrives ingen.

# Under that heading, when no code leads to a scorer.
# en> setup-code-no-scorer = The paper is enough, and this device can keep the score.
setup-code-no-scorer = Papiret er nok, og denne enhed kan tælle point.

# A button.
# en> setup-keep-score-here = Keep score on this device
setup-keep-score-here = Tæl point på denne enhed

# A link to the scorer’s list of evenings.
# en> setup-earlier-evenings = Earlier evenings
setup-earlier-evenings = Tidligere aftener

# A heading.
# en> setup-keeping = Your settings
setup-keeping = Dine indstillinger

# Under that heading.
# en> setup-keeping-lead = They stay in this browser until you start afresh.
setup-keeping-lead = De bliver i denne browser, til du starter forfra.

# After that.
# en> setup-keeping-file = As a file, they can be opened another time or on another device.
setup-keeping-file = Som fil kan de åbnes en anden gang eller på en anden enhed.

# A button over the pages, which saves them as a file.
# en> setup-save-settings = Save the settings
setup-save-settings = Gem indstillingerne

# A button.
# en> setup-save-file = Save as a file
setup-save-file = Gem som fil

# A button. It downloads the logo as the page has it, which may be a redrawn copy of the host's file.
# en> setup-save-logo = Save the logo
setup-save-logo = Gem logoet

# A button.
# en> setup-open-config = Open …
setup-open-config = Åbn …

# Asked before saved settings are opened.
# en> setup-open-config-question = Replace the names and settings on this page with those in the file?
setup-open-config-question = Vil du erstatte sidens navne og indstillinger med dem i filen?

# A button.
# en> setup-afresh = Start afresh
setup-afresh = Start forfra

# Asked before starting afresh.
# en> setup-afresh-question = Remove the names, settings and files from this page? Scores, changed words and translations are kept.
setup-afresh-question = Vil du fjerne navne, indstillinger og filer fra siden? Resultater, rettede tekster og oversættelser bevares.

# Under the button that saves the settings.
# $files: their names
# en> setup-companions = The saved file does not hold these, so keep them with it: { $files }
setup-companions = Den gemte fil indeholder ikke disse, så opbevar dem sammen med den: { $files }

# A heading.
# en> setup-translating = Translations and templates
setup-translating = Oversættelser og skabeloner

# Under that heading.
# en> setup-translating-lead = To change a sentence or to translate, use the buttons over the pages. Here you can open a translation that somebody has sent you, or give the rules another structure with a template.
setup-translating-lead = Brug knapperne over arkene til at rette en sætning eller oversætte. Her kan du åbne en oversættelse, som nogen har sendt dig, eller give reglerne en anden opbygning med en skabelon.

# A button.
# en> setup-choose-wording = Choose a translation or template …
setup-choose-wording = Vælg en oversættelse eller skabelon …

# A button that downloads the template for the rules.
# en> setup-starter-template = Template
setup-starter-template = Skabelon

# A button over the pages, and the heading of the editor that it opens.
# en> setup-words-change = Change the words
setup-words-change = Ret teksten

# The same, for translating.
# en> setup-words-translate = Translate
setup-words-translate = Oversæt

# A button that closes the editor.
# en> setup-words-done = Done
setup-words-done = Færdig

# Over the menu of languages.
# en> setup-words-into = Translate into
setup-words-into = Oversæt til

# In that menu, until a language is chosen.
# en> setup-words-choose = Choose a language
setup-words-choose = Vælg sprog

# Last in that menu, and the question that it leads to.
# en> setup-words-by-code = Another language, by its code …
setup-words-by-code = Et andet sprog, med dets kode …

# Over the menu of sheets.
# en> setup-words-show = Show
setup-words-show = Vis

# In that menu, and over each bar that shows how much is translated.
# $part: which it is
# en> setup-words-part = { $part -> [rules] The rule sheet [protocol] The protocol [player] A player’s sheet [host] The host’s page [finals] The finals [duel] The game for two [rest] Other sheets [kit] This kit [paper] All the paper *[scorer] The scorer }
setup-words-part =
    { $part ->
        [rules] Regelarket
        [protocol] Kampskemaet
        [player] Et spillerark
        [host] Værtens ark
        [finals] Slutspillet
        [duel] Spillet for to
        [rest] Andre ark
        [kit] Aftenens ark
        [paper] Alle ark
       *[scorer] Pointtælleren
    }

# How much is translated.
# $translated: how many sentences
# $total: how many there are in all
# en> setup-words-count = { $translated } of { $total }
setup-words-count = { $translated } af { $total }

# Over the sentences, with the program.
# $file: such as locales/sv.ftl
# en> setup-words-saved = Saved as you type, in { $file }.
setup-words-saved = Gemmes, mens du skriver, i { $file }.

# The same, in a browser alone.
# en> setup-words-kept = Kept in this browser as you type.
setup-words-kept = Gemmes i denne browser, mens du skriver.

# The same, where the browser stores nothing.
# en> setup-words-not-kept = This browser keeps nothing. Download the file before you leave.
setup-words-not-kept = Browseren gemmer ingenting. Hent filen, før du går.

# A button beside that.
# en> setup-words-download = Download
setup-words-download = Hent

# In place of the page, for texts that are not in this kit.
# en> setup-words-no-page = These texts are not on this kit’s sheets.
setup-words-no-page = Disse tekster står ikke på aftenens ark.

# Under the sentences.
# en> setup-words-keys = Click a sentence on the page to go to its field. Enter goes to the next.
setup-words-keys = Klik på en sætning på arket for at komme til feltet. Enter går til det næste.

# Names a field to those who cannot see it.
# $number: its place in the list
# en> setup-words-sentence = Text { $number }
setup-words-sentence = Tekst { $number }

# Beside the form, of those for different numbers, that this kit prints.
# en> setup-words-in-use = in this kit
setup-words-in-use = bruges nu

# Over a text that is edited as it stands in the file.
# en> setup-words-intricate = Too intricate for fields, so shown as it stands in the file:
setup-words-intricate = For indviklet til felter, og vises derfor, som den står i filen:

# A button beside a sentence.
# en> setup-words-remove = Remove
setup-words-remove = Fjern

# A button beside a sentence that is changed or removed.
# en> setup-words-put-back = Put back
setup-words-put-back = Gendan

# A button beside a sentence that is not translated.
# en> setup-words-copy = Copy the original
setup-words-copy = Kopiér originalen

# Names the buttons under the list to those who cannot see them.
# en> setup-words-tools = Tools for this text
setup-words-tools = Værktøjer til denne tekst

# One of those buttons.
# en> setup-words-bold = Bold
setup-words-bold = Fed

# One of those buttons.
# en> setup-words-italic = Italic
setup-words-italic = Kursiv

# One of those buttons.
# $name: what a variable is called
# en> setup-words-insert = Insert: { $name }
setup-words-insert = Indsæt: { $name }

# A number that is spelt out.
# $name: what the variable is called
# en> setup-words-in-words = { $name }, in words
setup-words-in-words = { $name }, i ord

# Under a sentence.
# en> setup-words-removed = Removed, and not printed.
setup-words-removed = Fjernet, og udskrives ikke.

# Under a sentence with a field for each form.
# en> setup-words-empty-form = An empty field prints as the original.
setup-words-empty-form = Et tomt felt udskrives som originalen.

# Under a sentence.
# $name: what a variable is called
# en> setup-words-lost = The piece “{ $name }” is missing. Insert it with its button below, so that the text follows the evening.
setup-words-lost = Brikken »{ $name }« mangler. Indsæt den med knappen nedenfor, så teksten følger aftenen.

# Under a sentence.
# en> setup-words-too-long = This is too long for its place, and is cut short.
setup-words-too-long = Teksten er for lang til sin plads og bliver afkortet.

# Under a sentence.
# en> setup-words-long-rules = The rules now take more than one page.
setup-words-long-rules = Reglerne fylder nu mere end én side.

# Under a sentence.
# en> setup-words-outdated = The original has changed since this was written.
setup-words-outdated = Originalen er ændret, siden dette blev skrevet.

# Under a sentence, before the reason.
# en> setup-words-refused = Not saved.
setup-words-refused = Ikke gemt.

# What a variable is called, beside its value in a field.
# $name: its name in this file
# en> setup-words-piece = { $name -> [address] address [cell] square [column] column [columns] columns [count] how many [day] day [draw] points for a draw [entries] entries [entry] entry [finalists] finalists [first] first [fraction] decimals [group] group [groups] groups [hit] letter for a hit [hit-cell] square hit [last] last [last-cell] last square [least] least [lengths] lengths [letter] letter [limit] limit [loss] points for a loss [matches] matches [miss] letter for a miss [miss-cell] square missed [month] month [most] most [name] name [names] names [number] number [numbers] numbers [other] the other [others] the others [page] page [pages] pages [place] place [played] played [player-a] first player [player-b] second player [players] players [points] points [round] round [rows] rows [second] second [seed] seed [shots] shots [table] table [tables] tables [targets] targets [title] title [total] in all [when] when [whole] whole number [win] points for a win [year] year *[unnamed] { $name } }
setup-words-piece =
    { $name ->
        [address] adresse
        [cell] felt
        [column] kolonne
        [columns] kolonner
        [count] antal
        [day] dag
        [draw] point for uafgjort
        [entries] hændelser
        [entry] hændelse
        [finalists] i slutspillet
        [first] første
        [fraction] decimaler
        [group] gruppe
        [groups] grupper
        [hit] tegn for ramt
        [hit-cell] ramt felt
        [last] sidste
        [last-cell] sidste felt
        [least] mindst
        [lengths] længder
        [letter] bogstav
        [limit] grænse
        [loss] point for nederlag
        [matches] kampe
        [miss] tegn for forbi
        [miss-cell] forbierfelt
        [month] måned
        [most] højst
        [name] navn
        [names] navne
        [number] nummer
        [numbers] numre
        [other] den anden
        [others] de andre
        [page] side
        [pages] sider
        [place] plads
        [played] spillet
        [player-a] første spiller
        [player-b] anden spiller
        [players] spillere
        [points] point
        [round] runde
        [rows] rækker
        [second] anden
        [seed] seedning
        [shots] skud
        [table] bord
        [tables] borde
        [targets] mål
        [title] titel
        [total] i alt
        [when] hvornår
        [whole] heltal
        [win] point for sejr
        [year] år
       *[unnamed] { $name }
    }

# A link at the foot of the page.
# en> setup-licences = Licences for the fonts and the program
setup-licences = Licenser til skrifttyperne og programmet

# While the page is fetched. This message, and those after it, must be plain text on one line.
# en> setup-shell-heading = Battleships
setup-shell-heading = Sænke slagskibe

# Under that.
# en> setup-shell-loading = Getting the page ready …
setup-shell-loading = Gør siden klar …

# When it cannot be fetched.
# en> setup-shell-unreachable = The page could not be loaded. Check your connection, and try again.
setup-shell-unreachable = Siden kunne ikke indlæses. Tjek forbindelsen, og prøv igen.

# When the browser is too old or too locked down.
# en> setup-shell-unsupported = This browser cannot run the page, which needs WebAssembly. Update it, or open the page in another one.
setup-shell-unsupported = Denne browser kan ikke køre siden, som kræver WebAssembly. Opdatér den, eller åbn siden i en anden.

# When the browser runs no scripts.
# en> setup-shell-no-script = This page needs JavaScript. If you are looking at a preview of a file, save it and open it in a browser.
setup-shell-no-script = Denne side kræver JavaScript. Ser du en forhåndsvisning af en fil, så gem den, og åbn den i en browser.

# When the page fails as it starts.
# en> setup-shell-crashed = The page failed as it started. If it does so again, your stored settings may be the cause.
setup-shell-crashed = Siden gik ned under opstarten. Sker det igen, kan dine gemte indstillinger være årsagen.

# A button below that.
# en> setup-shell-afresh = Remove them and start afresh
setup-shell-afresh = Fjern dem, og start forfra

# A heading.
# en> setup-scoring-heading = Keep score on the guests’ phones
setup-scoring-heading = Tæl point på gæsternes mobiler

# Before the scorer is started.
# en> setup-scoring-lead = The paper is enough. But with the scorer running, guests on your Wi-Fi can enter their results and follow the standings.
setup-scoring-lead = Papiret er nok. Men når pointtavlen kører, kan gæster på dit wi-fi indtaste deres resultater og følge stillingen.

# A button.
# en> setup-scoring-start = Start the scorer
setup-scoring-start = Start pointtavlen

# A button that starts the scorer with no phones let in.
# en> setup-scoring-here = Only on this computer
setup-scoring-here = Kun på denne computer

# A button that starts the scorer on the network, after it has run on this computer only.
# en> setup-scoring-for-phones = Let the guests’ phones in
setup-scoring-for-phones = Luk gæsternes mobiler ind

# A button that starts the scorer when there are scores.
# en> setup-scoring-resume = Go on keeping score
setup-scoring-resume = Fortsæt med at tælle point

# A button, when the scorer runs with older settings.
# en> setup-scoring-restart = Restart with the changes
setup-scoring-restart = Genstart med ændringerne

# A button that starts the scorer with changed settings.
# en> setup-scoring-keep = Start and keep the scores
setup-scoring-keep = Start, og behold resultaterne

# A button that starts the scorer on a new evening.
# en> setup-scoring-afresh = Set the scores aside and start afresh
setup-scoring-afresh = Læg resultaterne til side, og start forfra

# Asked before that is done.
# en> setup-scoring-afresh-question = Start a new evening, with no scores? The earlier ones are kept in a file of their own.
setup-scoring-afresh-question = Vil du starte en ny aften uden resultater? De tidligere gemmes i en fil for sig.

# Asked when the stored scores are from an evening with another title or date.
# en> setup-scoring-which-evening = Is this a new evening?
setup-scoring-which-evening = Er det en ny aften?

# The button that answers yes.
# en> setup-scoring-new-evening = Yes, start a new evening
setup-scoring-new-evening = Ja, start en ny aften

# The button that answers no.
# en> setup-scoring-same-evening = No, keep the scores
setup-scoring-same-evening = Nej, behold resultaterne

# A button that starts the scorer although the players or the matches are not those that were printed.
# en> setup-scoring-anyway = Start anyway
setup-scoring-anyway = Start alligevel

# Under an earlier evening's title on the setup page.
# $time: when its first score was entered, such as 2027-01-15 19:04
# en> setup-scoring-played = Played { $time }.
setup-scoring-played = Spillet { $time }.

# A button.
# en> setup-scoring-stop = Stop the scorer
setup-scoring-stop = Stop pointtavlen

# When phones are let in.
# en> setup-scoring-running = The scorer is running.
setup-scoring-running = Pointtavlen kører.

# When no phones are let in.
# en> setup-scoring-running-here = The scorer is running, on this computer only.
setup-scoring-running-here = Pointtavlen kører, men kun på denne computer.

# After “The scorer is running.”
# en> setup-scoring-no-phone = No phone has reached it yet. Try with your own.
setup-scoring-no-phone = Ingen mobil har haft forbindelse endnu. Prøv med din egen.

# After “The scorer is running.”
# $count: how many, 1 or more
# en> setup-scoring-phones = { $count -> [one] One phone has reached it. *[other] { $count } phones have reached it. }
setup-scoring-phones =
    { $count ->
        [one] Én mobil har haft forbindelse.
       *[other] { $count } mobiler har haft forbindelse.
    }

# For a screen reader, on the QR code.
# en> setup-scoring-code = QR code that leads to the scorer
setup-scoring-code = QR-kode, der fører til pointtavlen

# Beside the QR code.
# en> setup-scoring-scan = Guests scan this code.
setup-scoring-scan = Gæsterne scanner denne kode.

# The same, when the protocol has a code too.
# en> setup-scoring-scan-either = Guests scan this code, or the one on the protocol.
setup-scoring-scan-either = Gæsterne scanner denne kode eller den på kampskemaet.

# After that.
# en> setup-scoring-stay-awake = Keep the computer awake.
setup-scoring-stay-awake = Lad ikke computeren gå i dvale.

# A link.
# en> setup-scoring-open = Open the scorer in a new tab
setup-scoring-open = Åbn pointtavlen i en ny fane

# When the settings have changed since the scorer was started.
# en> setup-scoring-outdated = The scorer does not have your latest changes.
setup-scoring-outdated = Pointtavlen har ikke dine seneste ændringer.

# When the stored scores still fit the settings.
# en> setup-scoring-carried = The evening has changed since the scores were entered, but they still fit.
setup-scoring-carried = Aftenen er ændret, siden resultaterne blev indtastet, men de passer stadig.

# When they do not.
# en> setup-scoring-lost = The scores that have been entered do not fit these settings. Change the settings back to play on, or set the scores aside. Nothing is deleted.
setup-scoring-lost = De indtastede resultater passer ikke til disse indstillinger. Sæt indstillingerne tilbage for at spille videre, eller læg resultaterne til side. Intet slettes.

# Beside the pages, before such a change is saved.
# en> setup-scoring-danger = The scores that have been entered would not survive this change, so it is not saved yet.
setup-scoring-danger = De indtastede resultater ville gå tabt ved denne ændring, så den er ikke gemt endnu.

# A box to tick, under that.
# en> setup-scoring-despite = Let it be saved all the same
setup-scoring-despite = Gem den alligevel

# A button, under that.
# en> setup-scoring-take-back = Take back my changes
setup-scoring-take-back = Fortryd mine ændringer

# Over a list, when no phone has come for a while.
# en> setup-scoring-help = If a phone cannot get in
setup-scoring-help = Hvis en mobil ikke kan komme på

# In that list.
# en> setup-scoring-help-code = Scan the code on this screen. Some phones cannot find the address in the printed one.
setup-scoring-help-code = Scan koden på denne skærm. Nogle mobiler kan ikke finde adressen i den trykte.

# In that list.
# en> setup-scoring-help-wifi = Put the phone on the same Wi-Fi as this computer, with no VPN. Guest networks often keep devices apart: use the main network, or a phone’s hotspot.
setup-scoring-help-wifi = Sæt mobilen på samme wi-fi som denne computer, uden VPN. Gæstenetværk holder ofte enheder adskilt: Brug hovednetværket eller internetdeling fra en mobil.

# In that list.
# en> setup-scoring-help-firewall = Allow sankaskepp if the computer’s firewall asks. On Windows, also make the Wi-Fi a private network, in its properties in Settings.
setup-scoring-help-firewall = Tillad sankaskepp, hvis computerens firewall spørger. I Windows skal du også gøre dit wi-fi til et privat netværk under dets egenskaber i Indstillinger.

# Advice when no phone has reached the scorer. Use Android's own name for the permission.
# en> setup-scoring-help-nearby = If an Android phone asks about “Nearby devices”, allow it. If it was refused, allow it among the browser’s permissions in Settings.
setup-scoring-help-nearby = Spørger en Android-mobil om »Enheder i nærheden«, så tillad det. Har du sagt nej, kan du ændre det under browserens tilladelser i Indstillinger.

# The same, and where the code leads to the site.
# en> setup-scoring-help-camera = On an iPhone, scan with the Camera app. The code scanner in Control Centre has a browser of its own, which closes when you leave it.
setup-scoring-help-camera = Scan med appen Kamera på en iPhone. Kodescanneren i Kontrolcenter har sin egen browser, som lukker, når du forlader den.

# In that list.
# en> setup-scoring-help-paper = If nothing helps, play on: the paper is all that you need.
setup-scoring-help-paper = Hjælper intet, så spil videre: Papiret er alt, hvad I behøver.

# A heading.
# en> setup-scoring-results = Results and diplomas
setup-scoring-results = Resultater og diplomer

# While there are no scores.
# en> setup-scoring-results-later = The scorer’s results and diplomas will be here. For an evening on paper, there are diplomas to fill in by hand.
setup-scoring-results-later = Pointtavlens resultater og diplomer kommer her. Til en aften på papir er der diplomer, som udfyldes i hånden.

# A button.
# en> setup-scoring-blank-diplomas = Print diplomas to fill in
setup-scoring-blank-diplomas = Udskriv tomme diplomer

# While the evening goes on.
# $count: how many, 1 or more
# en> setup-scoring-remaining = { $count -> [one] One match remains. The diplomas come when it has been played. *[other] { $count } matches remain. The diplomas come when they have been played. }
setup-scoring-remaining =
    { $count ->
        [one] Der mangler én kamp. Diplomerne kommer, når den er spillet.
       *[other] Der mangler { $count } kampe. Diplomerne kommer, når de er spillet.
    }

# When it is over.
# en> setup-scoring-finished = The evening is over, and the diplomas are ready with the results.
setup-scoring-finished = Aftenen er slut, og diplomerne ligger klar sammen med resultaterne.

# A button.
# en> setup-scoring-results-pdf = Results (PDF)
setup-scoring-results-pdf = Resultater (PDF)

# A button.
# en> setup-scoring-results-csv = Spreadsheet (CSV)
setup-scoring-results-csv = Regneark (CSV)
