### The kit and the scorer in Finnish, model-translated from English and Swedish.
###
### Translate the text after each = sign. Leave the ids, the $variables and the [forms] as they are,
### and the comments too: the one with a > keeps the source, so that a change in it can be reported.
### `sankaskepp lang check fi` says what is left, and `sankaskepp build --lang fi` prints the kit.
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
game-name = Laivanupotus

# The letter that a player writes in the search grid for a hit. Not the same as for a miss.
# en> mark-hit = H
mark-hit = X

# The letter that a player writes in the search grid for a miss.
# en> mark-miss = M
mark-miss = O

# A small number in running text, for WORDS.
# $number: from 0 to 20
# en> number-word = { $number -> [1] one [2] two [3] three [4] four [5] five [6] six [7] seven [8] eight [9] nine [10] ten [11] eleven [12] twelve *[other] { $number } }
number-word =
    { $number ->
        [1] yksi
        [2] kaksi
        [3] kolme
        [4] neljä
        [5] viisi
        [6] kuusi
        [7] seitsemän
        [8] kahdeksan
        [9] yhdeksän
        [10] kymmenen
       *[other] { $number }
    }

# The date of the evening, at the head of the sheets and on the diplomas.
# $day: from 1 to 31
# $month: from 1 to 12
# $year: in four digits
# en> date = { $day } { $month -> [1] January [2] February [3] March [4] April [5] May [6] June [7] July [8] August [9] September [10] October [11] November *[12] December } { $year }
date =
    { $day }. { $month ->
        [1] tammikuuta
        [2] helmikuuta
        [3] maaliskuuta
        [4] huhtikuuta
        [5] toukokuuta
        [6] kesäkuuta
        [7] heinäkuuta
        [8] elokuuta
        [9] syyskuuta
        [10] lokakuuta
        [11] marraskuuta
       *[12] joulukuuta
    } { $year }

# Several names, as when a place is shared.
# $others: all names but the last, with commas between
# $last: the last name
# en> name-list = { $others } and { $last }
name-list = { $others } ja { $last }

# Stands for a player whose name is not known.
# $letter: the player's letter
# en> unnamed-player = Player { $letter }
unnamed-player = Pelaaja { $letter }

# A match, as a heading on the player sheets and in the scorer.
# $number: its number in the protocol
# en> match-number = Match { $number }
match-number = Ottelu { $number }

# Where a match is played when there are several tables: on the player sheets and in the scorer.
# $round: the round's number
# $table: the table's number
# en> match-place = Round { $round }, table { $table }
match-place = Kierros { $round }, pöytä { $table }

# Between two opponents, on the player sheets and in the scorer. It is also a heading in the standings
# and the spreadsheet, for the hits against a player, so choose a word that does for both.
# en> match-against = against
match-against = vastassa

# In the line of facts under the rule sheet's title.
# en> fact-players = { $players -> [one] { $players } player *[other] { $players } players }
fact-players =
    { $players ->
        [one] { $players } pelaaja
       *[other] { $players } pelaajaa
    }

# In the line of facts under the rule sheet's title.
# en> fact-matches = { $matches -> [one] { $matches } match *[other] { $matches } matches }
fact-matches =
    { $matches ->
        [one] { $matches } ottelu
       *[other] { $matches } ottelua
    }

# In the line of facts under the rule sheet's title, where there are groups.
# en> fact-groups = { $groups -> [one] { $groups } group *[other] { $groups } groups }
fact-groups =
    { $groups ->
        [one] { $groups } lohko
       *[other] { $groups } lohkoa
    }

# In the line of facts under the rule sheet's title, where everybody plays a fixed number of matches.
# $count: how many
# en> fact-matches-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
fact-matches-each =
    { $count ->
        [one] { $count } ottelu kullakin
       *[other] { $count } ottelua kullakin
    }

# In the line of facts under the rule sheet's title, where there are finals.
# en> fact-finalists = { $finalists } finalists
fact-finalists = { $finalists } jatkoon

# In the line of facts under the rule sheet's title.
# en> fact-grid = { $columns } × { $rows } grid
fact-grid = { $columns } × { $rows } ruutua

# In the line of facts under the rule sheet's title.
# en> fact-targets = { $targets -> [one] { $targets } target *[other] { $targets } targets }
fact-targets =
    { $targets ->
        [one] { $targets } kohde
       *[other] { $targets } kohdetta
    }

# In the line of facts under the rule sheet's title, where there are ships.
# $count: how many each player has
# en> fact-ships = { $count -> [one] { $count } ship *[other] { $count } ships }
fact-ships =
    { $count ->
        [one] { $count } laiva
       *[other] { $count } laivaa
    }

# In the line of facts under the rule sheet's title.
# en> fact-shots = { $shots -> [one] { $shots } shot each *[other] { $shots } shots each }
fact-shots =
    { $shots ->
        [one] { $shots } laukaus
       *[other] { $shots } laukausta
    }

# In the line of facts under the rule sheet's title, where the shots never run out.
# en> fact-shots-unlimited = no limit on shots
fact-shots-unlimited = laukauksia rajatta

# At the foot of a page, where a part of the kit has several.
# $page: this page's number
# $pages: how many the part has
# en> page-number = Page { $page } of { $pages }
page-number = Sivu { $page }/{ $pages }

# Describes the host's logo to those who cannot see it.
# en> logo-figure = The host’s logo
logo-figure = Järjestäjän logo

# On the empty back of a sheet, when the kit is printed on both sides.
# en> page-blank = This page is meant to be blank.
page-blank = Tämä sivu on tarkoituksella tyhjä.

# The title of the whole kit in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> kit-title = { $title }: tournament kit
kit-title = { $title }: säännöt, pöytäkirja ja pelilomakkeet

## The rule sheet. Here, and only here, **two stars** make text bold and *one star* makes it italic.

# Above the rule sheet's title, and its bookmark.
# en> rules-title = Rules
rules-title = Säännöt

# The opening paragraph.
# en> rules-lead = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. All you need is your own sheet and a pen.
rules-lead = Piilota kohteesi, ammu vuorollasi ruutuun ja yritä osua useammin kuin vastustaja. Kaikki kohtaavat toisensa kerran. Tarvitset vain oman lomakkeen ja kynän.

# The opening paragraph, when the targets are glasses on a set.
# en> rules-lead-glasses = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. You need your own sheet, a pen and a set with empty glasses.
rules-lead-glasses = Piilota kohteesi, ammu vuorollasi ruutuun ja yritä osua useammin kuin vastustaja. Kaikki kohtaavat toisensa kerran. Tarvitset oman lomakkeen, kynän, pelilaudan ja tyhjiä laseja.

# With groups, finals, ships, a book or a fixed number of matches, the opening paragraph is put
# together from the sentences that follow. This is the first.
# en> rules-lead-aim = Hide your targets, call squares in turn and try to hit more than your opponent does.
rules-lead-aim = Piilota kohteesi, ammu vuorollasi ruutuun ja yritä osua useammin kuin vastustaja.

# Its first sentence, where there are ships.
# en> rules-lead-aim-ships = Hide your fleet, call squares in turn and try to sink your opponent’s ships.
rules-lead-aim-ships = Piilota laivastosi, ammu vuorollasi ruutuun ja yritä upottaa vastustajan laivat.

# Its second sentence, where there are no groups.
# en> rules-lead-everyone = Everyone meets everyone once.
rules-lead-everyone = Kaikki kohtaavat toisensa kerran.

# Its second sentence, where there are groups.
# en> rules-lead-group = You meet everyone in your group once.
rules-lead-group = Kohtaat lohkosi muut pelaajat kerran.

# Its second sentence, where everybody plays a fixed number of matches.
# $count: how many
# en> rules-lead-matches = { $count -> [one] Everyone plays one match. *[other] Everyone plays { WORDS($count) } matches. }
rules-lead-matches =
    { $count ->
        [one] Jokainen pelaa yhden ottelun.
       *[other] Jokainen pelaa { WORDS($count) } ottelua.
    }

# The same, where there are groups too.
# $count: how many
# en> rules-lead-group-matches = { $count -> [one] You play one match in your group. *[other] You play { WORDS($count) } matches in your group. }
rules-lead-group-matches =
    { $count ->
        [one] Pelaat lohkossasi yhden ottelun.
       *[other] Pelaat lohkossasi { WORDS($count) } ottelua.
    }

# Its next sentence, where there are finals.
# en> rules-lead-finals = { $finalists -> [2] Then the best two meet in a final. *[other] Then come the finals. }
rules-lead-finals =
    { $finalists ->
        [2] Lopuksi kaksi parasta kohtaa finaalissa.
       *[other] Sitten alkavat pudotuspelit.
    }

# Its last sentence.
# en> rules-lead-needs = All you need is your own sheet and a pen.
rules-lead-needs = Tarvitset vain oman lomakkeen ja kynän.

# Its last sentence, when the targets are glasses on a set.
# en> rules-lead-needs-glasses = You need your own sheet, a pen and a set with empty glasses.
rules-lead-needs-glasses = Tarvitset oman lomakkeen, kynän, pelilaudan ja tyhjiä laseja.

# Heading over steps 1 to 3.
# en> rules-before = Before each match
rules-before = Ennen ottelua

# Step 1.
# en> rules-grids = **Take two empty grids:** your *own grid* for your targets, and a *search grid* for your shots.
rules-grids = **Ota kaksi tyhjää ruudukkoa:** *oma ruudukko* kohteille ja *hakuruudukko* laukauksille.

# Step 1, where there are ships.
# en> rules-grids-ships = **Take two empty grids:** your *own grid* for your ships, and a *search grid* for your shots.
rules-grids-ships = **Ota kaksi tyhjää ruudukkoa:** *oma ruudukko* laivoille ja *hakuruudukko* laukauksille.

# Step 1, when the targets are glasses on a set.
# en> rules-grids-glasses = **Take a fresh search grid.** Set up and screen the set as its own manual says.
rules-grids-glasses = **Ota uusi hakuruudukko.** Kokoa pelilauta ja sen näkösuoja käyttöohjeen mukaan.

# Step 2.
# en> rules-hide = { $targets -> [one] **Hide one target:** ring a square in your own grid. *[other] **Hide { WORDS($targets) } targets:** ring { WORDS($targets) } squares in your own grid. Targets may touch. }
rules-hide =
    { $targets ->
        [one] **Piilota yksi kohde:** ympyröi ruutu omasta ruudukostasi.
       *[other] **Piilota { WORDS($targets) } kohdetta:** ympyröi ruudut omasta ruudukostasi. Ne saavat olla vierekkäin.
    }

# Step 2, when the targets are glasses on a set.
# en> rules-hide-glasses = { $targets -> [one] **Hide one target:** an empty glass on one of the set’s squares. *[other] **Hide { WORDS($targets) } targets:** empty glasses, each on a square of its own. They may touch, if the manual allows. }
rules-hide-glasses =
    { $targets ->
        [one] **Piilota yksi kohde:** tyhjä lasi johonkin pelilaudan ruutuun.
       *[other] **Piilota { WORDS($targets) } kohdetta:** tyhjät lasit eri ruutuihin. Ne saavat olla vierekkäin, jos käyttöohje sallii.
    }

# Step 2, where there are ships.
# en> rules-hide-ships = **Draw the fleet** in your own grid, each ship along a row or a column. Ships may touch, but not overlap.
rules-hide-ships = **Piirrä laivasto** omaan ruudukkoosi, laivat vaakaan tai pystyyn. Ne saavat olla vierekkäin, eivät päällekkäin.

# Step 2, where the ships are glasses on a set.
# en> rules-hide-ships-glasses = **Set out the fleet:** each ship is a straight line of empty glasses, along a row or a column. Ships may touch, if the manual allows.
rules-hide-ships-glasses = **Aseta laivasto:** laiva on vaaka- tai pystyrivi tyhjiä laseja. Laivat saavat olla vierekkäin, jos käyttöohje sallii.

# The rest of step 2.
# $cell: a coordinate such as B3
# en> rules-coordinates = Write down each coordinate, such as { $cell }. Check that you both have as many. From then on they stay put.
rules-coordinates = Kirjaa koordinaatit, esimerkiksi { $cell }. Tarkistakaa, että kohteita on yhtä monta. Sitten niitä ei siirretä.

# The rest of step 2, where there are ships.
# $place: a ship's two ends, such as D2–E2
# en> rules-coordinates-ships = Write down where each lies, such as { $place }. From then on they stay put.
rules-coordinates-ships = Kirjaa paikat, esimerkiksi { $place }. Sitten laivoja ei siirretä.

# Beside the figure of the fleet.
# $count: how many ships
# $lengths: a list such as 4, 3 and 2
# en> rules-fleet = { $count -> [one] **The fleet** is one ship of length { $lengths }. Each of its squares is a target. *[other] **The fleet** is { WORDS($count) } ships of lengths { $lengths }. Each square of a ship is a target. }
rules-fleet =
    { $count ->
        [one] **Laivastossa** on yksi laiva, jonka pituus on { $lengths }. Sen jokainen ruutu on kohde.
       *[other] **Laivastossa** on { WORDS($count) } laivaa, pituuksiltaan { $lengths }. Laivan jokainen ruutu on kohde.
    }

# Describes the figure of the fleet to those who cannot see it.
# $lengths: a list such as 4, 3 and 2
# en> rules-fleet-figure = The fleet, with a row of squares for each ship: { $lengths }.
rules-fleet-figure = Laivasto, jossa kukin laiva on rivi ruutuja: { $lengths }.

# Step 3, when the starter is settled at the table.
# en> rules-starter-lot = **Draw lots for who starts.** In later matches, swap instead if you can: if you started last time you now go second, and the other way round.
rules-starter-lot = **Arpokaa aloittaja.** Myöhemmin vaihtakaa osia, jos voitte: viimeksi aloittanut ampuu nyt toisena ja päinvastoin.

# Step 3, when the kit says who starts.
# en> rules-starter-planned = **See who starts.** It is printed on your sheet and in the protocol.
rules-starter-planned = **Katso, kumpi aloittaa.** Se lukee lomakkeessasi ja pöytäkirjassa.

# Heading over steps 4 to 6.
# en> rules-during = Open fire
rules-during = Tulta!

# Step 4.
# en> rules-call = **Take turns to fire.** You fire by calling a new square. A hit earns no extra shot.
rules-call = **Ampukaa vuorotellen:** sano yksi uusi ruutu. Osumasta ei saa lisävuoroa.

# Step 5.
# en> rules-answer = **When your opponent fires,** answer “hit” or “miss”. A target that is hit is out.
rules-answer = **Kun vastustaja ampuu,** vastaa ”osui” tai ”ohi”. Osuman saanut kohde on poissa pelistä.

# The rest of step 5.
# en> rules-answer-mark = Mark the shot in your own grid.
rules-answer-mark = Merkitse laukaus omaan ruudukkoosi.

# The same, when the targets are glasses on a set.
# en> rules-answer-glasses = Take its glass off the set.
rules-answer-glasses = Nosta sen lasi laudalta.

# The end of step 5, where there are ships.
# en> rules-answer-sunk = Say **“sunk”** when a ship’s last square is hit.
rules-answer-sunk = Sano **”upposi”**, kun laivan viimeiseenkin ruutuun osuu.

# Step 6.
# en> rules-note = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss. Then tick off one of your shots.
rules-note = **Kun itse ammut,** merkitse vastaus hakuruudukkoon: **{ $hit }** on osuma, **{ $miss }** ohi. Rastita yksi laukaus.

# Step 6, where the shots never run out.
# en> rules-note-unlimited = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss.
rules-note-unlimited = **Kun itse ammut,** merkitse vastaus hakuruudukkoon: **{ $hit }** on osuma, **{ $miss }** ohi.

# Heading over steps 7 to 9.
# en> rules-end = When the match ends
rules-end = Ottelun loppu

# Step 7.
# en> rules-stop = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if one of you has hit every target. }
rules-stop =
    { $shots ->
        [one] **Kumpikin ampuu vain kerran.**
       *[other] **Kumpikin ampuu { WORDS($shots) } kertaa,** ellei toinen osu kaikkiin kohteisiin jo aiemmin.
    }

# Step 7, where there are ships.
# en> rules-stop-ships = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if a whole fleet is sunk. }
rules-stop-ships =
    { $shots ->
        [one] **Kumpikin ampuu vain kerran.**
       *[other] **Kumpikin ampuu { WORDS($shots) } kertaa,** ellei toisen koko laivasto uppoa jo aiemmin.
    }

# Step 7, where the shots never run out.
# en> rules-stop-unlimited = **Play on until one of you has hit every target.**
rules-stop-unlimited = **Pelatkaa, kunnes toinen on osunut kaikkiin kohteisiin.**

# The same, where there are ships.
# en> rules-stop-ships-unlimited = **Play on until a whole fleet is sunk.**
rules-stop-ships-unlimited = **Pelatkaa, kunnes toisen koko laivasto on uponnut.**

# Step 8.
# en> rules-equal-shots = **You both get as many shots.** So if the starter hits the last target, the second player gets one more shot. If the second player hits it, the match ends at once.
rules-equal-shots = **Ammutte yhtä monesti.** Jos aloittaja osuu viimeiseen kohteeseen, toinen saa siis vielä laukauksen. Jos toinen osuu viimeiseen, ottelu päättyy heti.

# Step 9.
# en> rules-result = **Most hits wins,** no matter who was first. Equal hits is a draw, even 0–0.
rules-result = **Useammin osunut voittaa;** nopeus ei ratkaise. Sama määrä on tasapeli, myös 0–0.

# Step 9, where the shots never run out.
# en> rules-result-unlimited = **Most hits wins.** Equal hits is a draw.
rules-result-unlimited = **Useammin osunut voittaa.** Sama määrä on tasapeli.

# The rest of step 9.
# en> rules-show = Then show each other your targets.
rules-show = Näyttäkää lopuksi kohteenne.

# Heading of the boxed example.
# en> rules-example = An example
rules-example = Esimerkki

# The example's first shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $miss-cell: a coordinate such as B3
# en> rules-example-miss = **{ $player-a } calls { $miss-cell },** hears “miss” and notes **{ $miss }** in the search grid.
rules-example-miss = **{ $player-a } sanoo { $miss-cell },** kuulee ”ohi” ja tekee hakuruudukkoon merkin **{ $miss }**.

# The example's second shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# en> rules-example-hit = **{ $player-b } calls { $hit-cell },** hears “hit”, notes **{ $hit }** and now has one hit.
rules-example-hit = **{ $player-b } sanoo { $hit-cell },** kuulee ”osui” ja tekee merkin **{ $hit }**. Osumia on nyt yksi.

# The end of the example.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-next = **{ $player-a } goes on** with a new square.
rules-example-next = **{ $player-a } jatkaa** ja sanoo uuden ruudun.

# The end of the example, where the first hit ends the match.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-over = **The match is over,** as both have fired equally often. { $player-b } wins.
rules-example-over = **Ottelu päättyy,** sillä kumpikin on ampunut yhtä monesti. { $player-b } voittaa.

# The end of the example, where there are ships.
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# en> rules-example-sunk = **{ $player-b } later hits { $last-cell },** the last square of the ship { $hit-cell }–{ $last-cell }, and hears “sunk”.
rules-example-sunk = **{ $player-b } osuu myöhemmin ruutuun { $last-cell },** joka on laivan { $hit-cell }–{ $last-cell } viimeinen, ja kuulee ”upposi”.

# After the example's second shot, where it hits a ship of one square.
# en> rules-example-sunk-at-once = That ship has only one square, so it is **“sunk”** as well.
rules-example-sunk-at-once = Laivassa on vain yksi ruutu, joten se myös **”upposi”**.

# Over each of the example's two grids, after the letter of a player with no name.
# en> rules-example-grid = Search grid
rules-example-grid = Hakuruudukko

# Describes the example's figure to those who cannot see it.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-figure = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } in { $hit-cell }.
rules-example-figure = Kaksi hakuruudukkoa. { $player-a } on tehnyt merkin { $miss } ruutuun { $miss-cell } ja { $player-b } merkin { $hit } ruutuun { $hit-cell }.

# The same, where a ship is sunk.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-figure-ships = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } from { $hit-cell } to { $last-cell }.
rules-example-figure-ships = Kaksi hakuruudukkoa. { $player-a } on tehnyt merkin { $miss } ruutuun { $miss-cell } ja { $player-b } merkin { $hit } ruutuihin { $hit-cell }–{ $last-cell }.

# Heading over the host's own rules.
# en> rules-house = House rules
rules-house = Talon säännöt

# Heading over the points.
# en> rules-tournament = The tournament
rules-tournament = Turnaus

# Above the table of points.
# en> rules-points = Play in the protocol’s order. *Hits* decide a match, and the match gives *points*:
rules-points = Pelatkaa pöytäkirjan järjestyksessä. *Osumat* ratkaisevat ottelun, ja ottelusta saa *pisteet*:

# Heading in the table of points.
# en> rules-win = Win
rules-win = Voitto

# Heading in the table of points.
# en> rules-draw = Draw
rules-draw = Tasapeli

# Heading in the table of points.
# en> rules-loss = Loss
rules-loss = Tappio

# A cell in the table of points.
# $points: the points for a win, a draw or a loss
# en> rules-points-given = { $points -> [one] { $points } point *[other] { $points } points }
rules-points-given =
    { $points ->
        [one] { $points } piste
       *[other] { $points } pistettä
    }

# Below the table of points.
# en> rules-ranking = **Most points wins the tournament.** If points are level, hits per match decide. Players who are still level share the place, however their own match went.
rules-ranking = **Turnauksen voiton ratkaisevat pisteet,** sitten osumat ottelua kohti. Jos nekin ovat tasan, sija jaetaan, eikä keskinäinen ottelu ratkaise.

# Below the table of points, where there are groups.
# en> rules-ranking-group = **Most points wins the group.** If points are level, hits per match decide. If those are too, the place is shared.
rules-ranking-group = **Lohkon voiton ratkaisevat pisteet,** sitten osumat ottelua kohti. Jos nekin ovat tasan, sija jaetaan.

# After that, where there are no finals.
# en> rules-ranking-overall = **The best group winner wins the tournament:** most points per match, then most hits per match.
rules-ranking-overall = **Paras lohkovoittaja voittaa turnauksen:** ensin ratkaisevat pisteet, sitten osumat ottelua kohti.

# Below the table of points, where there are finals but no groups.
# en> rules-ranking-seeds = **Most points comes first** in the standings. If points are level, hits per match decide.
rules-ranking-seeds = **Järjestyksen ratkaisevat pisteet,** sitten osumat ottelua kohti.

# Heading over the rules of the finals.
# en> rules-finals = { $finalists -> [2] The final *[other] The finals }
rules-finals =
    { $finalists ->
        [2] Finaali
       *[other] Pudotuspelit
    }

# Who plays in the finals, where there are no groups.
# en> rules-finals-seeds = **The first { WORDS($finalists) } go on,** seeded in that order, with a lot between any who are level.
rules-finals-seeds = **Jatkoon pääsee { WORDS($finalists) } parasta,** ja järjestys määrää jatkosijat. Tasatilanteessa ratkaisee arpa.

# Who plays in the finals, where there are groups.
# en> rules-finals-seeds-groups = **The best { WORDS($finalists) } go on,** seeded by place in the group, then points per match, hits per match and a lot.
rules-finals-seeds-groups = **Jatkoon pääsee { WORDS($finalists) } parasta.** Jatkosijan määrää lohkosija, sitten pisteet ja osumat ottelua kohti, lopuksi arpa.

# After that.
# en> rules-finals-winner = { $finalists -> [2] The winner of the final wins the tournament. *[other] Whoever loses is out, and the last one left wins the tournament. }
rules-finals-winner =
    { $finalists ->
        [2] Finaalin voittaja on turnauksen voittaja.
       *[other] Häviäjä putoaa, ja viimeiseksi jäänyt voittaa turnauksen.
    }

# In its place, where there is a bronze match.
# en> rules-finals-winner-bronze = The last one unbeaten wins the tournament, and the semi-finals’ losers play for third.
rules-finals-winner-bronze = Viimeinen voittamaton voittaa turnauksen, ja välierien häviäjät pelaavat pronssista.

# What happens when a match in the finals is level.
# en> rules-finals-level = **No draws here:** fire one more shot each until somebody leads. If both have hit every target, the better seed wins.
rules-finals-level = **Tasapelejä ei ole:** ampukaa laukaus kumpikin, kunnes toinen johtaa. Jos molemmat ovat osuneet kaikkiin kohteisiin, parempi jatkosija voittaa.

# The same, where the shots never run out.
# en> rules-finals-level-unlimited = **No draws here:** if both have hit every target, the better seed wins.
rules-finals-level-unlimited = **Tasapelejä ei ole:** jos molemmat ovat osuneet kaikkiin kohteisiin, parempi jatkosija voittaa.

# Heading over the duties.
# en> rules-sitting-out = Sitting out?
rules-sitting-out = Välivuorossa?

# The duties, with four players or more.
# en> rules-duties = The **scorekeeper** writes down the hits and the points. The **referee** watches whose turn it is and gives no hints.
rules-duties = **Kirjuri** kirjaa osumat ja pisteet. **Tuomari** valvoo vuoroja eikä anna vihjeitä.

# The duties, with three players.
# en> rules-duties-one = Whoever sits out is both **scorekeeper** and **referee**: fills in the protocol, watches whose turn it is and gives no hints.
rules-duties-one = Välivuorossa oleva on sekä **kirjuri** että **tuomari**: hän täyttää pöytäkirjan ja valvoo vuoroja eikä anna vihjeitä.

# The duties, when too few sit out for any match to have a referee.
# en> rules-duties-scorekeeper = The **scorekeeper** writes down the hits and the points. The players watch the turns themselves.
rules-duties-scorekeeper = **Kirjuri** kirjaa osumat ja pisteet. Pelaajat valvovat vuoroja itse.

# After the duties, when only some matches have a scorekeeper.
# en> rules-duties-missing = With no scorekeeper, the players do the writing.
rules-duties-missing = Jos kirjuria ei ole, pelaajat kirjaavat itse.

# The duties, when everybody plays at once.
# en> rules-duties-none = Nobody sits out, so watch the turns and fill in the protocol yourselves.
rules-duties-none = Kaikki pelaavat yhtä aikaa, joten valvokaa vuoroja ja täyttäkää pöytäkirja itse.

# First under the heading about the tournament, when there are several tables.
# en> rules-tables = The matches of a round are played at the same time, one to a table.
rules-tables = Kierroksen ottelut pelataan yhtä aikaa, kukin omassa pöydässään.

# In its place, where each table has a protocol of its own.
# en> rules-tables-protocols = The matches of a round are played at the same time, and each table has its own protocol.
rules-tables-protocols = Kierroksen ottelut pelataan yhtä aikaa, ja joka pöydällä on oma pöytäkirja.

# Before the sentence on who wins, where each table has a protocol of its own.
# en> rules-add-up = After your last match, add up your sheet and take it to the host.
rules-add-up = Laske lopuksi lomakkeesi tulokset yhteen ja vie se järjestäjälle.

# First under the heading about the tournament, when each group has one table of its own.
# en> rules-tables-own = Your group stays at its own table.
rules-tables-own = Lohkosi pysyy omassa pöydässään.

# In the same place, when there are more groups than tables.
# en> rules-tables-shared = { $tables -> [1] The groups take turns at the table, in the order of the match numbers. *[other] The groups take turns at the tables: see the round and table in the protocol. }
rules-tables-shared =
    { $tables ->
        [1] Lohkot pelaavat pöydässä vuorotellen, otteluiden numerojärjestyksessä.
       *[other] Lohkot vuorottelevat pöydissä: katso kierros ja pöytä pöytäkirjasta.
    }

# Heading over the questions that come up.
# en> rules-questions = If something goes wrong
rules-questions = Jos jokin menee pieleen

# A question and its answer.
# en> rules-same-square = **Same square?** Call another. No shot is lost.
rules-same-square = **Sama ruutu?** Sano toinen. Laukaus ei kulu.

# A question and its answer.
# en> rules-wrong-answer = **Wrong answer?** The written coordinates decide.
rules-wrong-answer = **Väärä vastaus?** Kirjatut koordinaatit ratkaisevat.

# A question and its answer.
# en> rules-late = **Someone is late?** Play that match later.
rules-late = **Joku myöhässä?** Pelatkaa se ottelu myöhemmin.

# A question and its answer.
# en> rules-leaving = **Someone leaves?** If that gives you fewer matches than others, each missing one counts as a draw. Only the host can give a win without play.
rules-leaving = **Joku lähtee?** Jos sinulle jää muita vähemmän otteluita, saat puuttuvista tasapelin. Vain järjestäjä voi antaa voiton ilman peliä.

# Beside the figure of the fold.
# en> rules-fold-screen = **Sit opposite each other.** Fold the far end of your sheet up along the dashed line. It is the screen that hides your targets.
rules-fold-screen = **Istukaa vastakkain.** Taita lomakkeen yläosa pystyyn katkoviivaa pitkin. Tämä näkösuoja piilottaa kohteesi.

# The same, where the grid is too large for the sheet to hide.
# en> rules-fold-book = **Sit opposite each other.** Stand a book on end where your sheet says. It is the screen that hides your targets.
rules-fold-book = **Istukaa vastakkain.** Nosta kirja pystyyn lomakkeen osoittamaan kohtaan. Tämä näkösuoja piilottaa kohteesi.

# Describes the figure of the fold to those who cannot see it.
# en> rules-screen-figure = A player sheet with a screen standing at its far end.
rules-screen-figure = Pelilomake, jonka yläpäässä seisoo näkösuoja.

# Heading over the last paragraph.
# en> rules-glasses = Glasses and drinks
rules-glasses = Lasit ja juomat

# Heading over the last paragraph, when it says nothing of drinks.
# en> rules-about = About the game
rules-about = Tietoa pelistä

# The start of the last paragraph.
# en> rules-drinks = **Nobody has to drink.** Glasses in play stay empty, and drinks stay away from the board and the protocol.
rules-drinks = **Kenenkään ei tarvitse juoda.** Pelilasit pysyvät tyhjinä ja juomat kaukana laudasta ja pöytäkirjasta.

# Its middle, when the game is played on paper.
# en> rules-set = If you have a game board made for glasses, empty ones can be the targets, as long as they fit its squares and can be hidden.
rules-set = Jos teillä on laseille tehty pelilauta, kohteina voi käyttää tyhjiä laseja, kunhan ne mahtuvat ruutuihin ja ne saa piiloon.

# Its middle, when the targets are glasses on a set.
# en> rules-set-glasses = The glasses must fit the set’s squares and be hidden from your opponent; otherwise ask the host for sheets with own grids, and play on paper.
rules-set-glasses = Lasien on mahduttava ruutuihin ja pysyttävä piilossa. Muuten pyydä järjestäjältä lomakkeet, joissa on oma ruudukko, ja pelatkaa paperilla.

# Its end.
# en> rules-variant = This is a variant of its own, not the rules of any set in the shops.
rules-variant = Säännöt ovat oma muunnelma, eivät minkään myytävän pelin.

## The protocol

# The title of the protocol, and its bookmark.
# en> protocol-title = Protocol
protocol-title = Pöytäkirja

# One line under the protocol's title.
# en> protocol-hint = Write the hits, then the points: { $win }–{ $loss }, { $draw }–{ $draw } or { $loss }–{ $win }.
protocol-hint = Kirjaa osumat ja sitten pisteet: { $win }–{ $loss }, { $draw }–{ $draw } tai { $loss }–{ $win }.

# Heading of a narrow column: the number of the match.
# en> protocol-match = Match
protocol-match = Ottelu

# Heading of a narrow column.
# en> protocol-round = Round
protocol-round = Kierros

# Heading of a narrow column.
# en> protocol-table = Table
protocol-table = Pöytä

# Heading of the column with the two opponents.
# en> protocol-players = Players
protocol-players = Pelaajat

# Heading of a narrow column: who starts.
# en> protocol-starter = Starts
protocol-starter = Aloittaa

# Heading of the same column, where the starter's letter is to be ringed.
# en> protocol-ring-starter = Ring the starter
protocol-ring-starter = Ympyröi aloittaja

# Heading of a column, and a label in the scorer.
# en> protocol-scorekeeper = Scorekeeper
protocol-scorekeeper = Kirjuri

# Heading of a column, and a label in the scorer.
# en> protocol-referee = Referee
protocol-referee = Tuomari

# Heading of a column: each player's hits in the match.
# en> protocol-hits = Hits
protocol-hits = Osumat

# Heading of a column: each player's points for the match.
# en> protocol-result = Points
protocol-result = Pisteet

# In the hits column of the results, and in the scorer, for a match won without play.
# en> protocol-walkover = Walkover
protocol-walkover = Luovutus

# In the hits column of the results, and in the scorer, for a match that counts for nobody.
# en> protocol-void = Struck out
protocol-void = Mitätöity

# Heading of the winner's box.
# $count: how many share first place; 1 while the box is empty
# en> protocol-winner = { $count -> [1] Winner of the tournament *[other] Winners of the tournament }
protocol-winner =
    { $count ->
        [1] Turnauksen voittaja
       *[other] Turnauksen voittajat
    }

# Under the line in the winner's box.
# en> protocol-winner-hint = Points, then hits per match. First place can be shared.
protocol-winner-hint = Pisteet, sitten osumat ottelua kohti. Voiton voi jakaa.

# Heading of the winner's box in a group's protocol.
# en> protocol-group-winner = Winner of the group
protocol-group-winner = Lohkon voittaja

# Under the line in that box.
# en> protocol-group-winner-hint = Most points, then hits per match. Then give the host this sheet.
protocol-group-winner-hint = Pisteet, sitten osumat ottelua kohti. Vie tämä lopuksi järjestäjälle.

# Heading of the same box, where there are finals but no groups.
# en> protocol-leader = First in the standings
protocol-leader = Sarjataulukon ykkönen

# Under the line in that box.
# en> protocol-leader-hint = Most points, then hits per match. The first { WORDS($finalists) } go on.
protocol-leader-hint = Pisteet, sitten osumat ottelua kohti. Jatkoon pääsee { WORDS($finalists) } parasta.

# Heading beside the QR code.
# en> protocol-scorer = Scorer on your phone
protocol-scorer = Pistelaskuri puhelimeen

# Beside the QR code.
# en> protocol-scorer-hint = Scan with the camera app, or type the address. The paper works just as well without it.
protocol-scorer-hint = Skannaa kamerasovelluksella tai kirjoita osoite. Pelkkä paperikin riittää.

# Below that, where the code leads to the scorer on the host's laptop.
# en> protocol-scorer-needs = The host starts it first. Be on the same network, and allow “Nearby devices”.
protocol-scorer-needs = Järjestäjä käynnistää sen. Käytä samaa verkkoa ja salli ”Lähellä olevat laitteet”.

# Beside the QR code, where it opens a scorer that runs on the phone alone.
# en> protocol-site-hint = Scan with the camera app of the phone that is to keep the score. Paper works just as well.
protocol-site-hint = Skannaa pisteet laskevan puhelimen kamerasovelluksella. Pelkkä paperikin riittää.

# Below that.
# en> protocol-site-needs = The scores stay on that phone. It needs the internet the first time.
protocol-site-needs = Tulokset jäävät siihen puhelimeen. Ensimmäisellä kerralla tarvitaan netti.

# Under such a code, where it has no room for the other groups' names.
# en> protocol-site-own-group = Only this group’s names fit in the code. The others show as letters.
protocol-site-own-group = Koodiin mahtuvat vain tämän lohkon nimet. Muut näkyvät kirjaimina.

# Under such a code, where it has no room for any names.
# en> protocol-site-letters = The names do not fit in the code, so the phone shows letters.
protocol-site-letters = Nimet eivät mahdu koodiin, joten puhelin näyttää kirjaimet.

# Describes the QR code to those who cannot see it.
# $address: where it leads
# en> protocol-code-figure = QR code that opens { $address }
protocol-code-figure = QR-koodi, joka avaa osoitteen { $address }

## The standings, on paper and in the scorer

# Heading of the table.
# en> standings-title = Standings
standings-title = Sarjataulukko

# Beside that heading on paper.
# en> standings-hint = Fill in points and hits against each opponent, and add up each line.
standings-hint = Merkitse pisteet ja osumat kutakin vastaan ja laske rivit yhteen.

# In its place, where everybody plays a fixed number of matches.
# en> standings-hint-matches = Fill in points and hits by each match’s number, and add up each line.
standings-hint-matches = Merkitse pisteet ja osumat otteluittain ja laske rivit yhteen.

# One line under the title of the short standings, which go with a protocol for each table.
# en> standings-totals-hint = Everyone adds up their own sheet. Copy one line for each player.
standings-totals-hint = Kukin laskee omat tuloksensa yhteen. Kopioi rivi pelaajaa kohti.

# The first of two steps on that page.
# en> standings-step-missing = Whoever has fewer matches than the most on this list gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play counts as a match won, but not as played.
standings-step-missing = Se, jonka ottelumäärä jää alle listan suurimman, saa jokaisesta puuttuvasta tasapelin pisteet, paitsi niistä, joista luopui itse lähtemällä. Luovutusvoitto lasketaan voitetuksi mutta ei pelatuksi otteluksi.

# The second step.
# en> standings-step-places = Most points comes first, then most hits per played match. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last.
standings-step-places = Ensin ratkaisevat pisteet, sitten osumat pelattua ottelua kohti. Jos nekin ovat tasan, sija jaetaan (1, 1, 3). Se, joka ei ole pelannut yhtään ottelua, on viimeinen.

# In the standings, in the row of a guest who is not coming. It points to the rule for those who leave. Two short lines at most.
# en> standings-absent = Absent, and counts as having left.
standings-absent = Poissa, lasketaan lähteneeksi.

# Describes a struck-out name to those who cannot see it.
# $name: a guest who is not coming
# en> standings-absent-figure = { $name }, struck out as absent
standings-absent-figure = { $name }, yliviivattu poissaolevana

# Heading of a column.
# en> standings-player = Player
standings-player = Pelaaja

# Heading of the columns with a box for each opponent.
# en> standings-opponents = Against each opponent
standings-opponents = Vastustajittain

# Heading of the columns with a box for each of a player's matches.
# en> standings-matches = Match by match
standings-matches = Otteluittain

# Heading of a narrow column: the sum of a line.
# en> standings-total = Total
standings-total = Summa

# Heading of a narrow column.
# en> standings-place = Place
standings-place = Sija

# Heading of a narrow column, and the label of a line.
# en> standings-points = Points
standings-points = Pisteet

# Heading of a narrow column, and the label of a line.
# en> standings-hits = Hits
standings-hits = Osumat

# Heading of a narrow column: how many matches a player has finished.
# en> standings-played = Played
standings-played = Ottelut

# Heading of a narrow column in the results.
# en> standings-won = Won
standings-won = Voitot

# Heading of a narrow column in the results.
# en> standings-drawn = Drawn
standings-drawn = Tasapelit

# Heading of a narrow column in the results.
# en> standings-lost = Lost
standings-lost = Tappiot

# A place that several players have, in a narrow column.
# $place: its number
# en> standings-shared = ={ $place }
standings-shared = jaettu { $place }.

## Groups and finals, on paper and in the scorer

# A group, as a heading.
# $group: its number
# en> group-name = Group { $group }
group-name = Lohko { $group }

# Heading of a narrow column: the number of a player's group.
# en> group-heading = Group
group-heading = Lohko

# Where a group or a final is played.
# $table: the table's number
# en> group-table = Table { $table }
group-table = Pöytä { $table }

# Where a group plays, when it has several tables of its own.
# $first: the first table's number
# $last: the last table's number
# en> group-tables = Tables { $first }–{ $last }
group-tables = Pöydät { $first }–{ $last }

# Where a group plays, when the groups take turns at the tables.
# en> group-tables-shared = Tables as in the protocol
group-tables-shared = Pöydät pöytäkirjan mukaan

# Heading over all the groups' players in one order.
# en> group-overall = Overall order
group-overall = Kokonaisjärjestys

# The title of the bracket, its bookmark, and a heading in the scorer.
# en> finals-title = Finals
finals-title = Pudotuspelit

# One line under the bracket's title.
# en> finals-hint = Write the hits, and follow the line with the winner’s name and seed.
finals-hint = Kirjaa osumat ja vie voittajan nimi ja jatkosija viivaa pitkin eteenpäin.

# The same in large print, where the matches have no lines between them.
# en> finals-hint-stages = Write the hits, and carry the winner’s name and seed to the next match.
finals-hint-stages = Kirjaa osumat ja vie voittajan nimi ja jatkosija seuraavaan otteluun.

# One match of a stage of the finals, and the heading over that stage.
# $count: how many matches the stage has: 1, 2, 4 or 8
# en> finals-stage = { $count -> [1] Final [2] Semi-final [4] Quarter-final *[8] Round of 16 }
finals-stage =
    { $count ->
        [1] Finaali
        [2] Välierä
        [4] Puolivälierä
       *[8] Neljännesvälierä
    }

# A seat in the bracket, until it is known whose it is.
# $seed: its number, 1 being the best
# en> finals-seed = Seed { $seed }
finals-seed = Jatkosija { $seed }

# Heading of a narrow column: a player's number as a seed.
# en> finals-seed-heading = Seed
finals-seed-heading = Jatkosija

# A later seat in the bracket, until it is known whose it is.
# $number: the earlier match's number
# en> finals-winner-of = Winner of match { $number }
finals-winner-of = Ottelun { $number } voittaja

# A seat in the bronze match, until it is known who takes it.
# $number: the semi-final that they lost
# en> finals-loser-of = Loser of match { $number }
finals-loser-of = Ottelun { $number } häviäjä

# The heading over the match for third place.
# en> finals-bronze = Bronze match
finals-bronze = Pronssiottelu

# After a seed in the results' bracket, where a match was not played because both players had left. Keep it short.
# en> finals-left = Left
finals-left = Lähtenyt

# On the bracket, where there are no groups.
# en> finals-note-seeds = { $finalists -> [2] The first two in the standings are seeds 1 and 2. Draw lots between any who are level, and pass over anyone who has left. *[other] The first { WORDS($finalists) } in the standings are seeds 1 to { $finalists }. Draw lots between any who are level, and pass over anyone who has left. }
finals-note-seeds = Sarjataulukon { WORDS($finalists) } parasta saavat jatkosijat 1–{ $finalists }. Ratkaise tasatilanteet arvalla ja ohita ne, jotka ovat lähteneet.

# On the bracket and on the host's page, with groups and four finalists or more. The lower half is seeds 3–4 of four, and 5–8 of eight.
# en> finals-note-swap = Keep group mates apart in the first round. Go down from seed 1: where two of one group would meet, the lower swaps seeds with the nearest in the lower half of the seeds, so that neither match is between group mates. Of two equally near, take the better. If no swap works, they meet.
finals-note-swap = Pidä saman lohkon pelaajat erillään ensimmäisissä otteluissa. Etene jatkosijasta 1 alaspäin: jos saman lohkon pelaajat kohtaisivat, alempi vaihtaa paikkaa jatkosijojen alemman puoliskon lähimmän kanssa niin, ettei kumpikaan ottelu ole lohkon sisäinen. Kahdesta yhtä läheisestä valitse parempi. Jos vaihto ei auta, he kohtaavat.

# On the bracket.
# en> finals-note-level = If it is level when the shots are spent, fire one more each until somebody leads. If both have hit every target, the better seed (the lower number) wins.
finals-note-level = Jos tilanne on laukausten loputtua tasan, ampukaa laukaus kumpikin, kunnes toinen johtaa. Jos molemmat ovat osuneet kaikkiin kohteisiin, parempi jatkosija (pienempi numero) voittaa.

# On the bracket, when the kit says who starts.
# en> finals-note-starter = The better seed starts.
finals-note-starter = Parempi jatkosija aloittaa.

# On the bracket.
# en> finals-note-leaving = A finalist who leaves gives their next opponent a win without play.
finals-note-leaving = Jos joku lähtee, hänen seuraava vastustajansa saa luovutusvoiton.

# On the bracket, with four finalists or more.
# en> finals-note-places = The loser of the final is second. Those who lose in the same stage share a place (3, 3, 5 …). The rest follow in their order from before the finals.
finals-note-places = Finaalin häviäjä on toinen. Samassa vaiheessa pudonneet jakavat sijan (3, 3, 5 …). Muiden järjestys on sama kuin ennen pudotuspelejä.

# In its place, where there is a bronze match.
# en> finals-note-places-bronze = { $finalists -> [4] The final decides places 1 and 2, and the bronze match 3 and 4. The rest follow in their order from before the finals. *[other] The final decides places 1 and 2, and the bronze match 3 and 4. Others who lose in the same stage share a place. The rest follow in their order from before the finals. }
finals-note-places-bronze =
    { $finalists ->
        [4] Finaali ratkaisee sijat 1 ja 2, pronssiottelu sijat 3 ja 4. Muiden järjestys on sama kuin ennen pudotuspelejä.
       *[other] Finaali ratkaisee sijat 1 ja 2, pronssiottelu sijat 3 ja 4. Aiemmin samassa vaiheessa pudonneet jakavat sijan. Muiden järjestys on sama kuin ennen pudotuspelejä.
    }

# The title of the host's page, and its bookmark.
# en> host-title = For the host
host-title = Järjestäjälle

# One line under that title.
# en> host-hint = Keep everything above the first rule sheet. The rest is a pile for each group.
host-hint = Pidä itse ensimmäisiä sääntöjä edeltävät sivut. Loput ovat lohkojen nippuja.

# Heading over the groups and their players.
# en> host-seating = Who sits where
host-seating = Kuka istuu missä?

# Heading over the steps, when there are finals.
# en> host-steps-finals = Who goes on
host-steps-finals = Ketkä pääsevät jatkoon?

# Heading over the steps, when there are no finals.
# en> host-steps-winner = Who wins the tournament
host-steps-winner = Kuka voittaa turnauksen?

# The first step.
# en> host-step-leaving = If somebody leaves, keep their results or strike them all out. Whoever has fewer matches than the most in their group gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play, if you give one, counts as a match won, but not as played.
host-step-leaving = Jos joku lähtee, säilytä hänen tuloksensa tai mitätöi ne kaikki. Se, jonka ottelumäärä jää alle lohkon suurimman, saa jokaisesta puuttuvasta tasapelin pisteet, paitsi niistä, joista luopui itse lähtemällä. Jos annat luovutusvoiton, ottelu lasketaan voitetuksi mutta ei pelatuksi.

# Step 1.
# en> host-step-copy = When a group is done, copy each player’s place, points and hits from its protocol.
host-step-copy = Kun lohko on pelattu, kopioi sen pöytäkirjasta kunkin pelaajan sija, pisteet ja osumat.

# The step after the copying, when there are finals.
# en> host-step-pass-over = For the seeds only, cross out anyone who has left, and move those behind them in the group up a place.
host-step-pass-over = Vain jatkosijoja varten: yliviivaa lähteneet ja nosta lohkossa heidän takanaan olevia yhdellä sijalla.

# Step 2.
# en> host-step-places = Rank the players: first all who came first in a group, then all who came second, and so on. If two share first place, both are first and the next is third.
host-step-places = Järjestä pelaajat: ensin kaikki lohkojen ykköset, sitten kakkoset ja niin edelleen. Jos kaksi jakaa kärkisijan, molemmat ovat ykkösiä ja seuraava on kolmonen.

# The step that compares, when everybody plays equally many matches.
# en> host-step-totals = Among those with the same place, most points comes first, then most hits. If a match was not played, first divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.
host-step-totals = Samalle sijalle päätyneiden kesken ratkaisevat pisteet, sitten osumat. Jos jokin ottelu jäi pelaamatta, jaa ensin pisteet lohkon suurimmalla ottelumäärällä ja osumat pelaajan pelaamien otteluiden määrällä.

# The step that compares, when some groups play more matches than others.
# en> host-step-averages = Among those with the same place, most points per match comes first, then most hits per match. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.
host-step-averages = Samalle sijalle päätyneiden kesken ratkaisevat pisteet, sitten osumat ottelua kohti. Jaa pisteet lohkon suurimmalla ottelumäärällä ja osumat pelaajan pelaamien otteluiden määrällä.

# The step that copies, when some groups play more matches than others and the page has no room for the totals.
# en> host-step-copy-averages = Copy each player’s place from the protocols. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches, to two decimals.
host-step-copy-averages = Kopioi sijat pöytäkirjoista. Jaa pisteet lohkon suurimmalla ottelumäärällä ja osumat pelaajan pelaamien otteluiden määrällä kahden desimaalin tarkkuudella.

# Step 3, after that step 1.
# en> host-step-per-match = Among those with the same place, most points per match comes first, then most hits per match.
host-step-per-match = Samalle sijalle päätyneiden kesken ratkaisevat ensin pisteet, sitten osumat ottelua kohti.

# The step that finds the seeds.
# en> host-step-seeds = The first { WORDS($finalists) } go on. Draw lots between any who are still level, and write seeds 1–{ $finalists } in the last box.
host-step-seeds = Jatkoon pääsee { WORDS($finalists) } parasta. Ratkaise tasatilanteet arvalla ja kirjaa jatkosijat 1–{ $finalists } viimeiseen ruutuun.

# The last step, when there are finals.
# en> host-step-bracket = Write the names in the bracket, and hand out the finalists’ sheets.
host-step-bracket = Kirjaa nimet kaavioon ja jaa pudotuspelilomakkeet.

# The last step, when there are no finals.
# en> host-step-winner = Write each player’s rank in the last box. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last. First place wins the tournament.
host-step-winner = Kirjaa kunkin loppusija viimeiseen ruutuun. Tasoihin jääneet jakavat sijan (1, 1, 3), ja se, joka ei ole pelannut lainkaan, on viimeinen. Ykkönen voittaa turnauksen.

# Beside a group, when some groups play more matches than others.
# $count: how many each of its players has
# en> host-matches-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
host-matches-each =
    { $count ->
        [one] { $count } ottelu kullakin
       *[other] { $count } ottelua kullakin
    }

# Heading of a narrow column: a player's points, divided by their matches.
# en> host-points-per-match = Points per match
host-points-per-match = Pisteet per ottelu

# Heading of a narrow column: a player's hits, divided by their matches.
# en> host-hits-per-match = Hits per match
host-hits-per-match = Osumat per ottelu

# Heading of a narrow column: a player's place in the overall order.
# en> host-overall-heading = Overall
host-overall-heading = Loppusija

# Heading over a table with a column for each match of the finals' first round.
# en> host-swaps = The first round
host-swaps = Ensimmäiset ottelut

# Beside that heading.
# en> host-swaps-hint = Write each seed’s letter and group. A column is a match.
host-swaps-hint = Kirjaa kunkin kirjain ja lohko. Jokainen sarake on yksi ottelu.

# Label of that table's row for the better half of the seeds.
# en> host-swaps-upper = Upper half
host-swaps-upper = Ylempi puolisko

# Label of the row for their opponents.
# en> host-swaps-lower = Lower half
host-swaps-lower = Alempi puolisko

# Label of the row for their opponents, once group mates are kept apart.
# en> host-swaps-after = After swaps
host-swaps-after = Vaihtojen jälkeen

## The player sheets

# Under the line where a player writes their name.
# en> player-name = Name
player-name = Nimi

# The label of the grid where a player notes their shots.
# en> player-search-grid = Search grid: my shots
player-search-grid = Hakuruudukko: laukaukseni

# The label of the grid where a player hides their targets.
# en> player-own-grid = Own grid: my targets
player-own-grid = Oma ruudukko: kohteeni

# The label of the boxes where a player writes their coordinates.
# en> player-coordinates = { $targets -> [one] My target’s coordinate *[other] My targets’ coordinates }
player-coordinates =
    { $targets ->
        [one] Kohteeni koordinaatit
       *[other] Kohteideni koordinaatit
    }

# Beside a box to tick, when the starter is settled at the table.
# en> player-i-start = I start
player-i-start = Minä aloitan

# In a match's heading, when the kit says who starts.
# en> player-you-start = You start
player-you-start = Sinä aloitat

# In a match's heading, when the kit says who starts.
# en> player-you-follow = You go second
player-you-follow = Ammut toisena

# Before a line to write on after the match.
# en> player-my-hits = My hits
player-my-hits = Omat osumat

# Before a line to write on after the match.
# en> player-their-hits = Opponent’s hits
player-their-hits = Vastustajan osumat

# Before a line to write on after the match.
# en> player-my-points = My points
player-my-points = Omat pisteet

# The heading of grids that belong to no match, and the bookmark of the spare sheet.
# en> player-spare = Spare
player-spare = Varalle

# At the head of a blank sheet for somebody who goes on to the finals, and its bookmark.
# en> player-finalist = Finalist’s sheet
player-finalist = Pudotuspelilomake

# Over the last grids on a finalist's sheet, where there is a bronze match. Keep it short.
# en> player-final-or-bronze = Final/bronze
player-final-or-bronze = Finaali/pronssi

# At the foot of a player sheet.
# en> player-legend = { $hit } = hit · { $miss } = miss · Tick off each shot
player-legend = { $hit } = osuma · { $miss } = ohi · Rastita jokainen laukaus

# At the foot of a finalist's sheet.
# en> player-legend-finals = { $hit } = hit · { $miss } = miss · Dotted shots are extra shots, if it is level
player-legend-finals = { $hit } = osuma · { $miss } = ohi · Pisteviivalla merkityt ovat tasatilanteen lisälaukauksia

# Describes the search grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-search-grid-figure = Empty search grid, from A1 to { $last-cell }.
player-search-grid-figure = Tyhjä hakuruudukko, ruudut A1–{ $last-cell }.

# Describes the own grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-own-grid-figure = Empty own grid, from A1 to { $last-cell }.
player-own-grid-figure = Tyhjä oma ruudukko, ruudut A1–{ $last-cell }.

# Describes the tally of shots to those who cannot see it.
# en> player-tally-figure = Shots to tick off: { $shots } in all.
player-tally-figure = Rastitettavat laukaukset: yhteensä { $shots }.

# The same, on a finalist's sheet.
# $count: how many rings there are for extra shots
# en> player-tally-extra-figure = Shots to tick off: { $shots } in all, and { $count } extra.
player-tally-extra-figure = Rastitettavat laukaukset: yhteensä { $shots } ja lisälaukauksia { $count }.

# Describes the coordinate boxes to those who cannot see them.
# en> player-coordinates-figure = Boxes for coordinates, one for each target: { $targets } in all.
player-coordinates-figure = Kentät koordinaateille, yksi kullekin kohteelle: yhteensä { $targets }.

# The label of the grid where a player hides their ships.
# en> player-own-grid-ships = Own grid: my ships
player-own-grid-ships = Oma ruudukko: laivani

# The label of the boxes where a player writes each ship's first and last square.
# en> player-own-fleet = My ships: from – to
player-own-fleet = Laivani: mistä – mihin

# The label of the opponent's ships, each with a box to tick.
# en> player-their-fleet = Ships that I have sunk
player-their-fleet = Upottamani laivat

# Describes the boxes for the ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
# en> player-own-fleet-figure = A box for the first and last square of each ship. Their lengths: { $lengths }.
player-own-fleet-figure = Kenttä kunkin laivan ensimmäiselle ja viimeiselle ruudulle. Laivojen pituudet: { $lengths }.

# Describes the opponent's ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
# en> player-their-fleet-figure = The opponent’s ships, each with a box to tick when it is sunk. Their lengths: { $lengths }.
player-their-fleet-figure = Vastustajan laivat ja kullekin ruutu, joka rastitetaan laivan upotessa. Pituudet: { $lengths }.

# On the dashed line where the sheet folds.
# en> player-fold-up = Fold here
player-fold-up = Taita tästä

# On the line between the own grids and the search grids.
# en> player-secret-above = Keep your secrets above this line
player-secret-above = Pidä salaisuudet tämän viivan yläpuolella

# On the part of the sheet that stands up: the heading over how to fold it.
# en> player-screen = Your screen
player-screen = Näkösuojasi

# Under that heading. Three short lines at most.
# en> player-screen-how = Fold this end towards you and crease it hard. Then stand it upright, with its back to your opponent.
player-screen-how = Taita tämä pää itseäsi kohti ja paina taite teräväksi. Nosta se sitten pystyyn, selkä vastustajaan päin.

# Describes the figure of the fold to those who cannot see it.
# en> player-screen-figure = The sheet lying flat, and then with its far end standing upright behind the own grids.
player-screen-figure = Lomake ensin pöydällä ja sitten yläosa pystyssä omien ruudukoiden takana.

# At the head of a sheet whose secrets are too large for a folded screen.
# en> player-book = Stand a large open book at the far edge, as a screen. Do not fold the sheet.
player-book = Nosta iso avattu kirja yläreunaan näkösuojaksi. Älä taita lomaketta.

# At the head of a sheet with no secrets, where a match takes several sheets.
# en> player-beside = Nothing here is secret. Lay this sheet beside the one with your screen.
player-beside = Tässä ei ole mitään salaista. Pidä tämä näkösuojatun lomakkeen vieressä.

# The heading over a player's matches and duties.
# en> player-evening = Your schedule
player-evening = Sinun ohjelmasi

# Under that heading, on a finalist's sheet.
# en> player-evening-finalist = The bracket says who you meet. Write their name over the grids, and go on to the next stage if you win.
player-evening-finalist = Näet vastustajasi kaaviosta. Kirjoita nimi ruudukoiden ylle. Jos voitat, jatkat seuraavaan vaiheeseen.

# In its place, where there is a bronze match.
# en> player-evening-finalist-bronze = The bracket says who you meet. Write their name over the grids. If you lose a semi-final, you play for bronze.
player-evening-finalist-bronze = Näet vastustajasi kaaviosta. Kirjoita nimi ruudukoiden ylle. Jos häviät välierän, pelaat pronssista.

# Under that heading, on a spare sheet.
# en> player-evening-spare = The protocol says who you meet, and when you keep score or referee.
player-evening-spare = Pöytäkirjasta näet, kenet kohtaat ja milloin olet kirjuri tai tuomari.

# After a match's number, in a player's evening.
# en> player-keep-score = you keep score
player-keep-score = olet kirjuri

# After a match's number, in a player's evening.
# en> player-referee = you referee
player-referee = olet tuomari

# A player's duties, where there is no room for a list.
# $count: how many matches
# $numbers: their numbers, with commas between
# en> player-keep-score-in = { $count -> [one] You keep score in match { $numbers }. *[other] You keep score in matches { $numbers }. }
player-keep-score-in =
    { $count ->
        [one] Olet kirjuri ottelussa { $numbers }.
       *[other] Olet kirjuri otteluissa { $numbers }.
    }

# The same, for the referee.
# $count: how many matches
# $numbers: their numbers, with commas between
# en> player-referee-in = { $count -> [one] You referee match { $numbers }. *[other] You referee matches { $numbers }. }
player-referee-in =
    { $count ->
        [one] Olet tuomari ottelussa { $numbers }.
       *[other] Olet tuomari otteluissa { $numbers }.
    }

# One of those numbers, where there are several tables.
# $number: the match's number
# $round: the round's number
# $table: the table's number
# en> player-duty-place = { $number } (round { $round }, table { $table })
player-duty-place = { $number } (kierros { $round }, pöytä { $table })

# The heading over the samples of how to mark shots.
# en> player-marks = How to mark
player-marks = Näin merkitset

# Beside a square with a ring.
# en> player-mark-target = My target
player-mark-target = Oma kohde

# Beside two squares with a ring round both.
# en> player-mark-ship = My ship
player-mark-ship = Oma laiva

# Beside a cross.
# en> player-mark-their-hit = Opponent hits
player-mark-their-hit = Vastustaja osuu

# Beside a square with a dot.
# en> player-mark-their-miss = Opponent misses
player-mark-their-miss = Vastustaja ampuu ohi

# Beside a square with the letter for a hit.
# en> player-mark-my-hit = I hit
player-mark-my-hit = Osun

# Beside a square with the letter for a miss.
# en> player-mark-my-miss = I miss
player-mark-my-miss = Ammun ohi

# Beside two hits with a ring round both.
# en> player-mark-sunk = I sink a ship
player-mark-sunk = Upotan laivan

# The title of a duel's sheets in a PDF viewer. A duel is a game for two, with no tournament.
# $title: the evening's title, or the name of the game
# en> duel-file-title = { $title }: duel
duel-file-title = { $title }: kaksinpeli

# The bookmark and the footer of each of a duel's two sheets.
# $number: 1 or 2
# en> duel-sheet = Duel, player { $number }
duel-sheet = Kaksinpeli, pelaaja { $number }

# Beside the name of the game, at the top of a duel's sheet.
# en> duel-aim = A duel for two: hit your opponent’s hidden targets.
duel-aim = Kaksinpeli: osu vastustajan piilottamiin kohteisiin.

# The same, in a game with ships.
# en> duel-aim-ships = A duel for two: sink your opponent’s hidden fleet.
duel-aim-ships = Kaksinpeli: upota vastustajan piilottama laivasto.

# The first of the numbered rules on a duel's screen. They are plain text, and share about twelve lines.
# en> duel-screen = Sit face to face, with a pen each. Fold along the dashed line, and stand this end up as a screen.
duel-screen = Istukaa vastakkain ja ottakaa kynät. Taittakaa tämä osa katkoviivaa pitkin pystyyn näkösuojaksi.

# The same in large print, where the rules have a page of their own.
# en> duel-screen-apart = Sit face to face, with a pen and a sheet each. Fold along the dashed line, and stand the far end up as a screen.
duel-screen-apart = Istukaa vastakkain ja ottakaa kynät ja lomakkeet. Taittakaa lomakkeen yläosa katkoviivaa pitkin pystyyn näkösuojaksi.

# Instead, where the sheet cannot hide its own secrets.
# en> duel-book = Take a pen each. Do not fold the sheet: stand a large open book at its far edge, as a screen.
duel-book = Ottakaa kynät. Älkää taittako lomaketta, vaan nostakaa iso avattu kirja yläreunaan näkösuojaksi.

# The second rule. Every grid has the square B2.
# en> duel-hide = { $targets -> [one] Hide one target: ring a square in your own grid. Write down where, column first, as in B2. After that, nothing may move. *[other] Hide { WORDS($targets) } targets: ring that many squares in your own grid. They may touch. Write down where, column first, as in B2. After that, nothing may move. }
duel-hide =
    { $targets ->
        [one] Piilota yksi kohde: ympyröi ruutu omasta ruudukostasi. Kirjaa paikat, sarake ensin, esimerkiksi B2. Sitten mitään ei siirretä.
       *[other] Piilota { WORDS($targets) } kohdetta: ympyröi ruudut omasta ruudukostasi. Ne saavat olla vierekkäin. Kirjaa paikat, sarake ensin, esimerkiksi B2. Sitten mitään ei siirretä.
    }

# Instead, with glasses on a set.
# en> duel-hide-glasses = { $targets -> [one] Screen the set as its manual says, and hide one target: an empty glass on a square. Write down where, column first, as in B2. After that, nothing may move. *[other] Screen the set and place { WORDS($targets) } targets as its manual allows: empty glasses, on a square each. Write down where, column first, as in B2. After that, nothing may move. }
duel-hide-glasses =
    { $targets ->
        [one] Suojaa pelilauta käyttöohjeen mukaan ja piilota yksi kohde: tyhjä lasi ruutuun. Kirjaa paikat, sarake ensin, esimerkiksi B2. Sitten mitään ei siirretä.
       *[other] Suojaa pelilauta ja aseta { WORDS($targets) } kohdetta käyttöohjeen mukaan: tyhjät lasit eri ruutuihin. Kirjaa paikat, sarake ensin, esimerkiksi B2. Sitten mitään ei siirretä.
    }

# Instead, with ships. The sheet lists them, with their lengths.
# en> duel-hide-ships = Draw the listed ships in your own grid, along rows or columns. They may touch, but not overlap. Write down the first and last square of each, as in B2. After that, nothing may move.
duel-hide-ships = Piirrä luettelon laivat omaan ruudukkoosi vaakaan tai pystyyn. Ne saavat olla vierekkäin, eivät päällekkäin. Kirjaa kunkin ensimmäinen ja viimeinen ruutu, esimerkiksi B2. Sitten mitään ei siirretä.

# Instead, with ships made of glasses.
# en> duel-hide-ships-glasses = Screen the set and place the listed ships as its manual allows: empty glasses along a row or a column. Write down the first and last square of each, as in B2. After that, nothing may move.
duel-hide-ships-glasses = Suojaa pelilauta ja aseta luettelon laivat käyttöohjeen mukaan: tyhjät lasit vaakaan tai pystyyn. Kirjaa kunkin ensimmäinen ja viimeinen ruutu, esimerkiksi B2. Sitten mitään ei siirretä.

# The third rule.
# en> duel-call = Draw lots for who starts, and swap in the next match. Take turns to shoot by calling one square. A hit earns no extra shot. If you have called that square before, call another.
duel-call = Arpokaa aloittaja ja vaihtakaa seuraavassa ottelussa. Ampukaa vuorotellen sanomalla yksi ruutu. Osumasta ei saa lisävuoroa. Jos olet jo sanonut ruudun, sano toinen.

# The fourth rule.
# en> duel-answer = Your opponent answers “hit” if a target is there, and crosses it out, or else “miss”. Write { $hit } or { $miss } in your search grid.
duel-answer = Jos ruudussa on kohde, vastustaja vastaa ”osui” ja rastittaa sen, muuten ”ohi”. Merkitse hakuruudukkoosi { $hit } tai { $miss }.

# Instead, with ships.
# en> duel-answer-ships = Your opponent answers “miss”, or “hit” and crosses out the square, or “sunk” when all of a ship is hit. Write { $hit } for a hit or { $miss } for a miss in your search grid.
duel-answer-ships = Vastustaja vastaa ”ohi”, tai ”osui” ja rastittaa ruudun. Kun koko laivaan on osuttu, vastaus on ”upposi”. Merkitse hakuruudukkoosi { $hit } tai { $miss }.

# A rule that follows it, with glasses on a set.
# en> duel-take-glass = A glass that is hit is taken off the set.
duel-take-glass = Osuman saanut lasi nostetaan laudalta.

# The rule of when to stop.
# en> duel-stop = { $shots -> [one] Stop after one shot each. *[other] Stop after { WORDS($shots) } shots each, or sooner if one of you has hit every target. }
duel-stop =
    { $shots ->
        [one] Kumpikin ampuu kerran.
       *[other] Kumpikin ampuu { WORDS($shots) } kertaa, ellei toinen osu kaikkiin kohteisiin jo aiemmin.
    }

# Instead, with ships.
# en> duel-stop-ships = { $shots -> [one] Stop after one shot each. *[other] Stop after { WORDS($shots) } shots each, or sooner if a whole fleet is sunk. }
duel-stop-ships =
    { $shots ->
        [one] Kumpikin ampuu kerran.
       *[other] Kumpikin ampuu { WORDS($shots) } kertaa, ellei toisen koko laivasto uppoa jo aiemmin.
    }

# Instead, with no limit on shots.
# en> duel-stop-unlimited = Play on until one of you has hit every target.
duel-stop-unlimited = Pelatkaa, kunnes toinen on osunut kaikkiin kohteisiin.

# Instead, with ships and no limit on shots.
# en> duel-stop-ships-unlimited = Play on until a whole fleet is sunk.
duel-stop-ships-unlimited = Pelatkaa, kunnes toisen koko laivasto on uponnut.

# The rule after it.
# en> duel-equal-shots = You get equally many shots: if the starter hits everything first, the other has one last shot.
duel-equal-shots = Ammutte yhtä monesti: jos aloittaja osuu ensin kaikkeen, toinen saa vielä yhden laukauksen.

# The last rule.
# en> duel-result = Most hits wins, and equally many is a draw. Then show each other what you hid. If an answer was wrong, what was written down decides.
duel-result = Useammin osunut voittaa, ja sama määrä on tasapeli. Näyttäkää lopuksi piilonne. Jos vastaus oli väärä, kirjatut paikat ratkaisevat.

# Under the marks on a duel's screen, with glasses on a set. About five short lines.
# en> duel-drinks = Nobody has to drink. The glasses stay empty, and drinks stay away from the set. These are not the set’s own rules.
duel-drinks = Kenenkään ei tarvitse juoda. Lasit pysyvät tyhjinä ja juomat kaukana laudasta. Tämä on oma muunnelma.

## The results and the diplomas

# The title of the results, and their bookmark.
# en> results-title = Results
results-title = Tulokset

# One line under that title, when every match is in.
# en> results-finished = Every match is in, and the standings are final.
results-finished = Kaikki ottelut on pelattu, ja sijat ovat lopulliset.

# One line under that title, while matches remain.
# $count: how many remain
# en> results-unfinished = { $count -> [one] Unfinished tournament: { $count } match remains. *[other] Unfinished tournament: { $count } matches remain. }
results-unfinished =
    { $count ->
        [one] Turnaus on kesken: { $count } ottelu jäljellä.
       *[other] Turnaus on kesken: { $count } ottelua jäljellä.
    }

# Beside the heading over the standings, where there are finals.
# en> results-before-finals = Points and hits are from before the finals.
results-before-finals = Pisteet ja osumat ovat ajalta ennen pudotuspelejä.

# Heading of a narrow column in the results: a player's place in their own group.
# en> results-group-place = Place in group
results-group-place = Sija lohkossa

# Under the title of the results, and in the scorer, when the evening was ended early.
# en> results-ended-early = The tournament was ended early. Unplayed matches count for nobody.
results-ended-early = Turnaus päätettiin etuajassa. Pelaamattomia otteluita ei lasketa kenellekään.

# Under the standings, after the * that marks some players' points.
# en> results-missing = Includes the points of a draw for each match that the player has fewer than others.
results-missing = Sisältää tasapelin pisteet jokaisesta ottelusta, joka pelaajalla on muita vähemmän.

# Under the standings, where some hits are in bold.
# en> results-hits-decide = Hits in bold decided between players who are level.
results-hits-decide = Lihavoidut osumat ratkaisivat tasatilanteen.

# Under the standings, where some points or hits have a second figure in brackets.
# en> results-averages = In brackets: per match, which decides here. For hits, walkovers are not counted.
results-averages = Suluissa: ottelua kohti, mikä ratkaisee tässä. Osumissa luovutuksia ei lasketa.

# Under standings that have players from several groups.
# en> results-across-groups = The place in the group comes first, then points per match, then hits per match.
results-across-groups = Ensin ratkaisee sija lohkossa, sitten pisteet ottelua kohti ja lopuksi osumat ottelua kohti.

# Under the standings of an evening that is over, where somebody never played.
# en> results-never-played = Those who have played no match come last, and get no diploma.
results-never-played = Se, joka ei ole pelannut yhtään ottelua, jää viimeiseksi eikä saa kunniakirjaa.

# Under the standings, once the finals have started.
# en> results-finalists-first = The finalists come first, by how far they got.
results-finalists-first = Pudotuspeleihin päässeet ovat ensin sen mukaan, kuinka pitkälle he etenivät.

# Instead of the winner, when the evening is over and no match has a result.
# en> results-no-winner = No match was played, so there is no winner.
results-no-winner = Yhtään ottelua ei pelattu, joten voittajaa ei ole.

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
        [one] { $count } puuttuva ottelu lasketaan tasapeliksi
       *[other] { $count } puuttuvaa ottelua lasketaan tasapeleiksi
    }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
# en> results-hits-each = Hits per match: { $number }
results-hits-each = Osumia ottelua kohti: { $number }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
# en> results-points-each = Points per match: { $number }
results-points-each = Pisteitä ottelua kohti: { $number }

# Wherever a late guest's match is shown that is an extra one for the opponent.
# $name: the late guest
# en> results-counts-only-for = Counts only for { $name }
results-counts-only-for = Lasketaan vain pelaajalle { $name }

# Before that, in the printed results.
# $first: a match’s number
# $last: a later one’s
# en> results-match-span = Matches { $first }–{ $last }
results-match-span = Ottelut { $first }–{ $last }

# In a narrow column, for a match that was left when the evening was ended early.
# en> results-unplayed = Not played
results-unplayed = Ei pelattu

# Over the standings, where players were struck out.
# $names: one or more players
# en> results-struck = Struck out, with all their matches: { $names }.
results-struck = Poistettu turnauksesta, kaikki ottelut mitätöity: { $names }.

# The title of the results in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> results-file-title = { $title }: results
results-file-title = { $title }: tulokset

# The largest word on a diploma, and its bookmark.
# en> diploma-title = Diploma
diploma-title = Kunniakirja

# Above the name.
# en> diploma-awarded = for gallant service at sea, awarded to
diploma-awarded = Urheasta palveluksesta merellä palkitaan

# A place in words: on a diploma, and in the scorer.
# $place: its number
# en> diploma-place = { $place -> [1] First place [2] Second place [3] Third place [4] Fourth place *[other] Place { $place } }
diploma-place =
    { $place ->
        [1] Ensimmäinen sija
        [2] Toinen sija
        [3] Kolmas sija
        [4] Neljäs sija
       *[other] { $place }. sija
    }

# The same, when several players have it.
# $place: its number
# en> diploma-shared-place = { $place -> [1] Shared first place [2] Shared second place [3] Shared third place [4] Shared fourth place *[other] Shared place { $place } }
diploma-shared-place =
    { $place ->
        [1] Jaettu ensimmäinen sija
        [2] Jaettu toinen sija
        [3] Jaettu kolmas sija
        [4] Jaettu neljäs sija
       *[other] Jaettu { $place }. sija
    }

# Under a shared place.
# $names: the others who have it
# en> diploma-shared-with = side by side with { $names }
diploma-shared-with = rinnallaan { $names }

# Under a shared place, when the others are too many to name.
# $count: how many others have it
# en> diploma-shared-with-many = { $count -> [one] side by side with one other *[other] side by side with { $count } others }
diploma-shared-with-many =
    { $count ->
        [one] rinnallaan yksi muu pelaaja
       *[other] rinnallaan { $count } muuta pelaajaa
    }

# Under the place, where there are groups.
# $place: the place in the group
# $group: the group's number
# en> diploma-group-place = Place { $place } in group { $group }
diploma-group-place = { $place }. sija lohkossa { $group }

# On a diploma, under the number of points.
# $count: that number
# en> diploma-points = { $count -> [one] Point *[other] Points }
diploma-points =
    { $count ->
        [one] Piste
       *[other] Pistettä
    }

# On a diploma, under the number of hits.
# $count: that number
# en> diploma-hits = { $count -> [one] Hit *[other] Hits }
diploma-hits =
    { $count ->
        [one] Osuma
       *[other] Osumaa
    }

# Under the line for the date, where the host has set none.
# en> diploma-date = Date
diploma-date = Päivämäärä

# Under the line for a signature.
# en> diploma-host = Host
diploma-host = Järjestäjä

# Beside a player who has left, in the results and in the scorer.
# en> scorer-withdrawn = Has left
scorer-withdrawn = Lähtenyt

### =======================
### PART 2 OF 3: THE SCORER
### =======================
### The paper ends here. This part is what the guests read on their phones.

## The scorer on the phones

# This language's own name, in the scorer's language switch.
# en> scorer-language-name = English
scorer-language-name = Suomi

# Names the language switch for a screen reader.
# en> scorer-languages = Language
scorer-languages = Kieli

# The link to the first page.
# en> scorer-overview = Overview
scorer-overview = Etusivu

# The link to the list of players, and its heading.
# en> scorer-players = Players
scorer-players = Pelaajat

# Heading over the list of matches.
# en> scorer-matches = Matches
scorer-matches = Ottelut

# Heading over the matches that are being played, or are due.
# en> scorer-now = Playing now
scorer-now = Nyt vuorossa

# Heading over the matches after those.
# en> scorer-next = Up next
scorer-next = Seuraavaksi

# The button that opens a match.
# en> scorer-keep-score = Keep score
scorer-keep-score = Kirjaa ottelu

# A button on the first page, while some player has no name.
# en> scorer-fill-in-names = Fill in the names
scorer-fill-in-names = Täytä nimet

# In the list, for a match that has not begun.
# en> scorer-waiting = Not played
scorer-waiting = Ei pelattu

# In the list, for a match that is being played.
# en> scorer-playing = In play
scorer-playing = Käynnissä

# Shown while the phone cannot reach the host's computer.
# en> scorer-offline = No contact with the host’s computer. Trying again …
scorer-offline = Ei yhteyttä järjestäjän tietokoneeseen. Yritetään uudelleen…

# Heading over the links to the result files.
# en> scorer-downloads = Take it with you
scorer-downloads = Ota mukaan

# The link to the results as a PDF, once every match is in.
# en> scorer-download-diplomas = Results and diplomas (PDF)
scorer-download-diplomas = Tulokset ja kunniakirjat (PDF)

# The link to the results as a PDF, while matches remain.
# en> scorer-download-results = Results so far (PDF)
scorer-download-results = Tulokset tähän asti (PDF)

# The link to the standings as a spreadsheet.
# en> scorer-download-table = Standings (CSV)
scorer-download-table = Sarjataulukko (CSV)

# Heading over the choice of starter.
# en> scorer-shot-by-shot = Shot by shot
scorer-shot-by-shot = Laukaus kerrallaan

# Under that heading, when a lot is needed.
# en> scorer-lot-needed = A lot decides who starts. Draw it here, or at the table.
scorer-lot-needed = Arvo aloittaja tässä tai pöydän ääressä.

# Under that heading, when no lot is needed.
# $name: the player who should start
# en> scorer-due = { $name } is due to start.
scorer-due = Aloitusvuorossa on { $name }.

# A button.
# en> scorer-draw-lots = Draw lots
scorer-draw-lots = Arvo aloittaja

# A button, and a note on a match.
# $name: a player
# en> scorer-starts = { $name } starts
scorer-starts = { $name } aloittaa

# Whose turn it is.
# $name: a player
# en> scorer-turn = { $name } fires
scorer-turn = { $name } ampuu

# Beside whose turn it is.
# $number: the shot's number
# en> scorer-shot-number = Shot { $number } of { $shots }
scorer-shot-number = Laukaus { $number }/{ $shots }

# Announces the last shot, after the starter has hit every target.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot = Last shot! { $other } has hit every target, and { $name } has one shot left.
scorer-last-shot = Viimeinen laukaus! { $other } on osunut kaikkiin kohteisiin, ja { $name } ampuu vielä kerran.

# Added to that, when a hit would level the match.
# en> scorer-can-draw = A hit makes it a draw.
scorer-can-draw = Osuma tuo tasapelin.

# Above the search grid.
# en> scorer-pick-square = Tap the square, then the answer.
scorer-pick-square = Napauta ruutua ja sitten vastausta.

# A button, and the answer in the list of shots.
# en> scorer-hit = Hit
scorer-hit = Osui

# A button, and the answer in the list of shots.
# en> scorer-miss = Miss
scorer-miss = Ohi

# Heading over the shots that have been fired.
# en> scorer-shots = Shots so far
scorer-shots = Laukaukset tähän asti

# A button in that list.
# en> scorer-change-to-hit = Change to hit
scorer-change-to-hit = Korjaa: osui

# A button in that list.
# en> scorer-change-to-miss = Change to miss
scorer-change-to-miss = Korjaa: ohi

# Above the list of a match's shots.
# en> scorer-open-shot = Tap a shot to correct it.
scorer-open-shot = Korjaa laukaus napauttamalla sitä.

# A heading on one shot's page, above the answers.
# en> scorer-wrong-answer = Wrong answer?
scorer-wrong-answer = Väärä vastaus?

# A heading on one shot's page, above the grid.
# en> scorer-wrong-square = Wrong square?
scorer-wrong-square = Väärä ruutu?

# A button under that grid.
# en> scorer-move-shot = Change to the chosen square
scorer-move-shot = Vaihda valittuun ruutuun

# A link from one shot's page.
# en> scorer-back-to-match = Back to the match
scorer-back-to-match = Takaisin otteluun

# Heading over the form for a final score.
# en> scorer-just-result = Just the result
scorer-just-result = Pelkkä tulos

# The same heading, once the match has a result.
# en> scorer-correct = Correct the result
scorer-correct = Korjaa tulos

# The label of a field in that form.
# $name: a player
# en> scorer-hits-for = Hits for { $name }
scorer-hits-for = Osumat: { $name }

# A button.
# en> scorer-save = Save
scorer-save = Tallenna

# A button that takes back the latest entry in a match.
# en> scorer-undo = Undo
scorer-undo = Kumoa

# A button that clears a match.
# en> scorer-start-again = Start again
scorer-start-again = Aloita alusta

# Heading over the walkover and starting again.
# en> scorer-more = More choices
scorer-more = Lisää valintoja

# A button.
# $name: the player who gets the win
# en> scorer-walkover-to = Walkover: { $name } wins
scorer-walkover-to = Luovutus: { $name } voittaa

# The outcome of a match.
# $name: the winner
# en> scorer-wins = { $name } wins
scorer-wins = { $name } voittaa

# The outcome of a match.
# en> scorer-drawn = A draw
scorer-drawn = Tasapeli

# The button that leads on after a match.
# en> scorer-next-match = Next match
scorer-next-match = Seuraava ottelu

# Heading over the ways to leave.
# en> scorer-withdraw = Leaving early?
scorer-withdraw = Lähteekö pelaaja kesken?

# A button.
# en> scorer-withdraw-kept = Keep the results; the rest are not played
scorer-withdraw-kept = Säilytä tulokset, loppuja ei pelata

# A button.
# en> scorer-withdraw-struck = Strike out all the matches
scorer-withdraw-struck = Mitätöi kaikki ottelut

# The button that takes a withdrawal back.
# en> scorer-rejoin = Back in the tournament
scorer-rejoin = Palauta turnaukseen

# When two phones have entered something at once.
# en> scorer-conflict = Something else was entered just before, so this was not saved. Here is how things stand now.
scorer-conflict = Jotain muuta kirjattiin juuri ennen, joten tätä ei tallennettu. Tässä on nykyinen tilanne.

# When the host's computer cannot store an entry.
# en> scorer-not-saved = The host’s computer could not save this. Earlier entries are safe. Tell the host, and use the paper meanwhile.
scorer-not-saved = Järjestäjän tietokone ei voinut tallentaa tätä. Aiemmat kirjaukset ovat tallessa. Kerro järjestäjälle ja käytä sillä välin paperia.

# When an address within the scorer leads nowhere.
# en> scorer-not-found = There is no such page.
scorer-not-found = Sivua ei löydy.

# When a form is incomplete.
# en> scorer-refused-form = Something is missing or cannot be read. Please try again.
scorer-refused-form = Jotain puuttuu tai sitä ei voi lukea. Yritä uudelleen.

# When a score is not two numbers.
# en> scorer-refused-numbers = Enter both players’ hits as whole numbers. An unplayed match is left empty.
scorer-refused-numbers = Anna kummankin pelaajan osumat kokonaislukuina. Pelaamaton ottelu jätetään tyhjäksi.

# When a name is too long.
# $limit: the most characters allowed
# en> scorer-refused-long-name = That name is too long. The most characters allowed is { $limit }.
scorer-refused-long-name = Nimi on liian pitkä. Merkkejä saa olla enintään { $limit }.

# When a name is entered for a player who has one in the kit.
# en> scorer-refused-printed-name = This name is printed in the kit. The host can change it in the config.
scorer-refused-printed-name = Tämä nimi on tulostettu lomakkeisiin. Järjestäjä voi muuttaa sen asetuksissa.

# When a starter or a winner is somebody else.
# en> scorer-refused-player = That player is not in this match.
scorer-refused-player = Tuo pelaaja ei ole tässä ottelussa.

# When a shot comes before the start.
# en> scorer-refused-not-started = Choose who starts first.
scorer-refused-not-started = Valitse ensin aloittaja.

# When a match is started twice.
# en> scorer-refused-started = This match has already begun.
scorer-refused-started = Ottelu on jo alkanut.

# When a shot comes after the end.
# en> scorer-refused-over = This match is over. Undo, or correct the result.
scorer-refused-over = Ottelu on päättynyt. Kumoa kirjaus tai korjaa tulos.

# When a shot has no square, or one outside the grid.
# en> scorer-refused-square = Choose a square in the grid.
scorer-refused-square = Valitse ruutu ruudukosta.

# When a square is called twice.
# $cell: its coordinate
# en> scorer-refused-tried = { $cell } has been called already. Call another; no shot is lost.
scorer-refused-tried = Ruutuun { $cell } on jo ammuttu. Sano toinen; laukaus ei kulu.

# When a miss is impossible.
# en> scorer-refused-must-hit = That cannot be a miss, as only targets are left. Check the earlier answers.
scorer-refused-must-hit = Laukaus ei voi mennä ohi, sillä jäljellä on vain kohteita. Tarkista aiemmat vastaukset.

# When a score is too high.
# $most: the most hits that a player can have
# en> scorer-refused-too-many = That score cannot happen. The most hits that a player can have is { $most }.
scorer-refused-too-many = Tulos ei ole mahdollinen. Pelaajalla voi olla osumia enintään { $most }.

# When a score is too low.
# $least: the fewest hits that a player can have
# en> scorer-refused-too-few = That score cannot happen, as there are too few empty squares to miss so often. The fewest hits possible is { $least }.
scorer-refused-too-few = Tulos ei ole mahdollinen, sillä tyhjät ruudut eivät riitä niin moneen ohilaukaukseen. Osumia on oltava vähintään { $least }.

# When there is nothing to take back.
# en> scorer-refused-undo = There is nothing to undo.
scorer-refused-undo = Ei mitään kumottavaa.

# When changing an answer would make a later one impossible.
# en> scorer-refused-change = The later shots would not add up with that answer. Change those first.
scorer-refused-change = Myöhemmät laukaukset eivät sopisi tuohon vastaukseen. Korjaa ne ensin.

# Follows "The later shots would not add up".
# $number: the first such shot's number in the match's list
# $cell: its square, such as B3
# en> scorer-shot-in-the-way = Start with shot { $number }, { $cell }.
scorer-shot-in-the-way = Aloita laukauksesta { $number }, { $cell }.

# A button, and the answer in the list of shots, with ships.
# en> scorer-sunk = Sunk
scorer-sunk = Upposi

# A button in that list.
# en> scorer-change-to-sunk = Change to sunk
scorer-change-to-sunk = Korjaa: upposi

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-sunk = { $name }, { $cell }, sunk
scorer-entry-sunk = { $name }, { $cell }, upposi

# Names a ship's picture for a screen reader.
# $count: its length
# en> scorer-ship = Ship of { $count }
scorer-ship = Laiva, pituus { $count }

# Beside the ships that a player is hunting.
# $count: how many are sunk
# $total: how many there are
# en> scorer-ships-sunk = { $count } of { $total } sunk
scorer-ships-sunk = Upotettu { $count }/{ $total }

# Over those ships, once the match is over.
# $name: the player who hunted them
# en> scorer-sunk-by = Sunk by { $name }
scorer-sunk-by = { $name } upotti

# When it cannot be known which ships are sunk.
# en> scorer-ships-guessed = Some ships touch, so the sunk ones may be others than those shown.
scorer-ships-guessed = Osa laivoista on vierekkäin, joten uponneet voivat olla muita kuin tässä näkyvät.

# Beside whose turn it is, with unlimited shots.
# $number: the shot's number
# en> scorer-shot-count = Shot { $number }
scorer-shot-count = Laukaus { $number }

# Announces the last shot, after the starter has sunk every ship.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot-ships = Last shot! { $other } has sunk the whole fleet, and { $name } has one shot left.
scorer-last-shot-ships = Viimeinen laukaus! { $other } on upottanut koko laivaston, ja { $name } ampuu vielä kerran.

# When a score is too low for a match with unlimited shots.
# en> scorer-refused-unfinished = That score cannot happen. The match goes on until somebody has { $targets -> [one] a hit *[other] { $targets } hits }.
scorer-refused-unfinished =
    { $targets ->
        [one] Tulos ei ole mahdollinen. Ottelu jatkuu, kunnes toisella on osuma.
       *[other] Tulos ei ole mahdollinen. Ottelu jatkuu, kunnes toisella on { $targets } osumaa.
    }

# When a ship is sunk with too few hits.
# $least: the hits that it takes in all, 2 or more
# en> scorer-refused-sunk-early = This shot cannot sink a ship: that takes at least { $least } hits in all. Enter a hit, or check the earlier answers.
scorer-refused-sunk-early = Tämä laukaus ei voi upottaa laivaa: siihen tarvitaan yhteensä vähintään { $least } osumaa. Kirjaa osuma tai tarkista aiemmat vastaukset.

# When the last ship is sunk too early.
# $count: the hits that would still be missing
# en> scorer-refused-sunk-last = The last ship cannot be sunk yet: that takes { $count -> [one] { $count } more hit *[other] { $count } more hits } after this one. Enter a hit, or check the earlier answers.
scorer-refused-sunk-last =
    { $count ->
        [one] Viimeinen laiva ei voi vielä upota: tämän jälkeen tarvitaan vielä { $count } osuma. Kirjaa osuma tai tarkista aiemmat vastaukset.
       *[other] Viimeinen laiva ei voi vielä upota: tämän jälkeen tarvitaan vielä { $count } osumaa. Kirjaa osuma tai tarkista aiemmat vastaukset.
    }

# When a ship is sunk where none can lie.
# en> scorer-refused-sunk-nowhere = No ship that is left fits the hits in a line with that square. Check the square, or enter a hit.
scorer-refused-sunk-nowhere = Mikään jäljellä oleva laiva ei sovi osumiin, jotka ovat linjassa tuon ruudun kanssa. Tarkista ruutu tai kirjaa osuma.

# On a match that is settled because somebody has left.
# $name: the player who left
# en> scorer-refused-withdrawn = { $name } has left. Bring them back under Players to change this match.
scorer-refused-withdrawn = { $name } on lähtenyt. Jos haluat muuttaa ottelua, palauta hänet turnaukseen Pelaajat-sivulla.

# A button on the first page, once the matches before the finals are over.
# en> scorer-to-finals = To the finals
scorer-to-finals = Pudotuspeleihin

# Above the button that starts the finals.
# en> scorer-finals-ready = Every result is in. The first { WORDS($finalists) } go on, and a lot is drawn between any who are level.
scorer-finals-ready = Kaikki tulokset on kirjattu. Jatkoon pääsee { WORDS($finalists) } parasta, ja tasatilanteet ratkaistaan arvalla.

# A button.
# en> scorer-finals-start = Start the finals
scorer-finals-start = Aloita pudotuspelit

# A button, while no final has an entry.
# en> scorer-finals-undo = Take back the start of the finals
scorer-finals-undo = Peru pudotuspelien aloitus

# Heading over the order that the seeds are taken from.
# en> scorer-finals-order = Standings before the finals
scorer-finals-order = Järjestys ennen pudotuspelejä

# Heading of a column in the spreadsheet.
# en> scorer-place-in-group = Place in group
scorer-place-in-group = Sija lohkossa

# Beside whose turn it is, in a level final.
# $number: the extra shot's number
# en> scorer-extra-shot = Extra shot { $number }
scorer-extra-shot = Lisälaukaus { $number }

# Above the search grid, in a level final.
# en> scorer-extra-shots = It was level, so you fire one shot each until somebody leads.
scorer-extra-shots = Tilanne oli tasan, joten ammutte laukauksen kumpikin, kunnes toinen johtaa.

# Added to the last shot's announcement in a final, when a hit would level it.
# en> scorer-can-level = A hit makes it level, and then the better seed goes on.
scorer-can-level = Osuma tasoittaa, ja silloin parempi jatkosija voittaa.

# Under the winner of a final that ended level.
# en> scorer-better-seed = As the better seed
scorer-better-seed = Paremmalla jatkosijalla

# When a final is given a level score.
# en> scorer-refused-level-final = A final cannot end level unless both have hit every target. Fire one more shot each until somebody leads.
scorer-refused-level-final = Pudotuspeli voi päättyä tasan vain, jos molemmat ovat osuneet kaikkiin kohteisiin. Ampukaa laukaus kumpikin, kunnes toinen johtaa.

# When something is entered in a final too early.
# en> scorer-refused-players-unknown = It is not yet known who plays in that match.
scorer-refused-players-unknown = Ottelun pelaajat eivät ole vielä selvillä.

# When finals are started in an evening that has none.
# en> scorer-refused-no-finals = This evening has no finals.
scorer-refused-no-finals = Tänä iltana ei ole pudotuspelejä.

# When something can only be done before the finals.
# en> scorer-refused-finals-started = The finals have already started.
scorer-refused-finals-started = Pudotuspelit ovat jo alkaneet.

# While the finals cannot start.
# $count: how many matches remain before them
# en> scorer-refused-matches-remain = { $count -> [one] The finals can start once { $count } more match has a result. *[other] The finals can start once { $count } more matches have results. }
scorer-refused-matches-remain =
    { $count ->
        [one] Pudotuspelit voivat alkaa, kun vielä { $count } ottelu on saanut tuloksen.
       *[other] Pudotuspelit voivat alkaa, kun vielä { $count } ottelua on saanut tuloksen.
    }

# When the start of the finals is taken back too late.
# $number: the final's number
# en> scorer-refused-final-begun = Match { $number } has begun, so the start of the finals cannot be taken back. Clear that match first.
scorer-refused-final-begun = Ottelu { $number } on alkanut, joten pudotuspelien aloitusta ei voi perua. Valitse ensin siinä ottelussa ”Aloita alusta”.

# When a correction would send somebody else on.
# $number: the final's number
# en> scorer-refused-changes-final = That would change who plays in match { $number }, which has already begun. Clear that match first if the correction must be made.
scorer-refused-changes-final = Tämä vaihtaisi pelaajia ottelussa { $number }, joka on jo alkanut. Jos korjaus on tarpeen, valitse ensin siinä ottelussa ”Aloita alusta”.

# The link to the guest's own page.
# en> scorer-my-page = My page
scorer-my-page = Oma sivu

# A link at the top of the scorer, for a host who came from the setup page.
# en> scorer-to-setup = Back to setup
scorer-to-setup = Asetuksiin

# A button on the first page, until the guest has said who they are.
# en> scorer-pick-name = Pick your name
scorer-pick-name = Valitse nimesi

# Heading over the names to pick from.
# en> scorer-who = Who are you?
scorer-who = Kuka olet?

# Under that heading.
# en> scorer-who-hint = Pick your name once, and this phone shows where and whom you play next.
scorer-who-hint = Valitse nimesi kerran, niin puhelin näyttää, missä ja ketä vastaan pelaat seuraavaksi.

# A button on a player's page.
# en> scorer-change-who = Pick my name again
scorer-change-who = Valitse nimi uudelleen

# Over a guest's opponent, when their match can start.
# $name: a player
# en> scorer-plays-now = { $name } plays now
scorer-plays-now = { $name } pelaa nyt

# Over a guest's opponent, when their match comes later.
# $name: a player
# en> scorer-plays-next = Next match for { $name }
scorer-plays-next = { $name }: seuraava ottelu

# For a finalist whose next opponent is not known yet.
# $name: a player
# en> scorer-waits-for-opponent = { $name } is through, and waits for an opponent.
scorer-waits-for-opponent = { $name } on jatkossa ja odottaa vastustajaa.

# For a guest with no match ahead.
# $name: a player
# en> scorer-no-more-matches = { $name } has no more matches for now.
scorer-no-more-matches = { $name } on toistaiseksi pelannut kaikki ottelunsa.

# Beside a duty in a match that is on.
# en> scorer-duty-now = now
scorer-duty-now = nyt

# Beside a player whose matches are all struck out.
# en> scorer-struck = Struck out
scorer-struck = Poistettu

# On the page of a player who has left.
# en> scorer-left-kept = The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.
scorer-left-kept = Tulokset pysyvät voimassa, eikä loppuja otteluita pelata. Pudotuspeleissä seuraava vastustaja saa luovutusvoiton.

# On the page of a player who is struck out.
# en> scorer-left-struck = The player’s matches count for nobody.
scorer-left-struck = Pelaajan otteluita ei lasketa kenellekään.

# Heading of the spreadsheet's last column.
# en> scorer-note-heading = Note
scorer-note-heading = Huomautus

# Heading over the form that adds a player.
# en> scorer-late-guest = A late guest
scorer-late-guest = Myöhässä tullut vieras

# Under that heading.
# en> scorer-late-guest-hint = Their matches come after the others. No printed match changes.
scorer-late-guest-hint = Hänen ottelunsa tulevat muiden perään. Tulostetut ottelut eivät muutu.

# In the list, for a late guest's match that has no table yet.
# en> scorer-any-table = When a table is free
scorer-any-table = Kun pöytä vapautuu

# A button on the page of a late guest who has no entry.
# en> scorer-remove-guest = Remove this guest
scorer-remove-guest = Poista vieras

# When a guest cannot be removed.
# en> scorer-refused-remove = Only a late guest with no entry can be removed, and only before the finals.
scorer-refused-remove = Vain myöhässä tulleen vieraan, jolla ei ole merkintöjä, voi poistaa, ja vain ennen pudotuspelejä.

# When something would leave a match before the finals unplayed.
# $number: that match's number
# en> scorer-refused-groups-closed = The finals have started, so match { $number } cannot be left unplayed. Its result can still be corrected.
scorer-refused-groups-closed = Pudotuspelit ovat alkaneet, joten ottelu { $number } ei voi jäädä pelaamatta. Sen tuloksen voi yhä korjata.

# Added to that, while no final has an entry.
# en> scorer-can-undo-finals = You can take back the start of the finals first.
scorer-can-undo-finals = Voit ensin perua pudotuspelien aloituksen.

# Before an evening with no results is ended.
# en> scorer-ask-finish-empty = No match has a result, so there will be no winner and no diplomas. End the evening all the same? It can be taken back.
scorer-ask-finish-empty = Yhdelläkään ottelulla ei ole tulosta, joten voittajaa ja kunniakirjoja ei tule. Päätetäänkö ilta silti? Tämän voi perua.

# Under the order that the seeds are taken from, where somebody has left.
# en> scorer-passed-over = Those who had left are passed over, also within their group.
scorer-passed-over = Jo lähteneet ohitetaan, myös omassa lohkossaan.

# Under the order that the seeds are taken from, where there are groups.
# en> scorer-kept-apart = Seeds are swapped where two from one group would meet in the first round.
scorer-kept-apart = Sijoituksia vaihdetaan, jos kaksi saman lohkon pelaajaa kohtaisi ensimmäisellä kierroksella.

# The button in that form.
# en> scorer-add = Add
scorer-add = Lisää

# The link to one player's sheets.
# en> scorer-download-sheet = Player sheet (PDF)
scorer-download-sheet = Pelilomake (PDF)

# When a PDF cannot be made.
# en> scorer-download-failed = The file could not be made. The scores are safe, and the host’s computer shows why.
scorer-download-failed = Tiedostoa ei voitu luoda. Tulokset ovat tallessa, ja syy näkyy järjestäjän tietokoneella.

# Heading over the form that gives a player's place to somebody else.
# en> scorer-never-came = Never came?
scorer-never-came = Jäikö pelaaja tulematta?

# Under that heading.
# en> scorer-never-came-hint = A newcomer can take over the letter, the matches and the sheet.
scorer-never-came-hint = Uusi vieras voi ottaa hänen kirjaimensa, ottelunsa ja lomakkeensa.

# The button in that form.
# en> scorer-take-place = Take the place
scorer-take-place = Ota paikka

# On the page of such a newcomer.
# $name: the guest who never came
# en> scorer-stands-in = In place of { $name }
scorer-stands-in = Alkuperäinen pelaaja: { $name }

# A button below that.
# en> scorer-give-place-back = Give the place back
scorer-give-place-back = Anna paikka takaisin

# Heading over the television's link and the end of the evening.
# en> scorer-for-host = For the host
scorer-for-host = Järjestäjälle

# The link to the view for a television.
# en> scorer-television = Show on a TV
scorer-television = Näytä televisiossa

# A button.
# en> scorer-finish = End the evening now
scorer-finish = Päätä ilta nyt

# A button for the host once the evening is over, in the scorer and on the setup page.
# en> scorer-again = Play again
scorer-again = Pelaa uudelleen

# Under that button in the scorer, and the answer to a phone that presses it.
# en> scorer-again-where = A new evening is started on the computer that runs the scorer.
scorer-again-where = Uusi ilta aloitetaan tietokoneella, jolla pistelaskuri on käynnissä.

# Asked before a new evening is started.
# en> scorer-again-question = Start a new evening, with no scores? This one is kept under Earlier evenings on the setup page.
scorer-again-question = Aloitetaanko uusi ilta ilman tuloksia? Tämä ilta säilyy asetuksissa kohdassa Aiemmat illat.

# The answer to that button if a new evening would not be the one that was played.
# en> scorer-again-changed = The settings have changed since this evening began. Start the new one from the setup page.
scorer-again-changed = Asetukset ovat muuttuneet illan alkamisen jälkeen. Aloita uusi ilta asetuksista.

# The button that takes that back.
# en> scorer-resume = Play on
scorer-resume = Jatka peliä

# The page where results go from one phone to another, and the link to it.
# en> scorer-hand-title = Hand over results
scorer-hand-title = Siirrä tulokset

# Under that heading.
# en> scorer-hand-lead = If several phones keep the score, gather the results on one of them. It can be done in any order, and as often as you like.
scorer-hand-lead = Jos pisteitä lasketaan usealla puhelimella, kootkaa tulokset yhteen niistä. Sen voi tehdä missä järjestyksessä ja kuinka usein tahansa.

# A heading.
# en> scorer-hand-give = Give the results from here
scorer-hand-give = Anna tulokset täältä

# A heading, and a link to it.
# en> scorer-hand-take = Take results in
scorer-hand-take = Tuo tuloksia

# In place of the code.
# en> scorer-hand-nothing = Nothing has been entered here yet.
scorer-hand-nothing = Tänne ei ole vielä kirjattu mitään.

# Above the code.
# $count: matches, 0 or more
# en> scorer-hand-count = { $count -> [0] No match has an entry here yet. [one] One match has entries here. *[other] { $count } matches have entries here. }
scorer-hand-count =
    { $count ->
        [0] Täällä ei ole vielä kirjauksia yhdestäkään ottelusta.
        [one] Täällä on kirjauksia yhdestä ottelusta.
       *[other] Täällä on kirjauksia { $count } ottelusta.
    }

# After that, where the code is a link.
# en> scorer-hand-scan-link = Scan the code with the other phone’s camera.
scorer-hand-scan-link = Skannaa koodi toisen puhelimen kameralla.

# After that, where the code is only text.
# en> scorer-hand-scan-text = Scan the code with the other phone, and paste its text under “Take results in” there.
scorer-hand-scan-text = Skannaa koodi toisella puhelimella ja liitä sen teksti siellä kohtaan ”Tuo tuloksia”.

# The code, for a screen reader.
# en> scorer-hand-code = QR code with the results
scorer-hand-code = Tulokset QR-koodina

# Where the results need several codes.
# $number: the one that is shown
# $count: how many there are
# en> scorer-hand-part = Code { $number } of { $count }:
scorer-hand-part = Koodi { $number }/{ $count }:

# What one of those codes has.
# $first: a match’s number
# $last: a later one’s
# en> scorer-hand-span = Matches { $first }–{ $last }
scorer-hand-span = Ottelut { $first }–{ $last }

# In place of the code.
# en> scorer-hand-no-code = This is too much for a code. Copy it, or save it as a file.
scorer-hand-no-code = Näin paljon ei mahdu koodiin. Kopioi tulokset tai tallenna ne tiedostoon.

# A button.
# en> scorer-hand-share = Share all
scorer-hand-share = Jaa kaikki

# A button.
# en> scorer-hand-copy = Copy all
scorer-hand-copy = Kopioi kaikki

# That button, for a moment after.
# en> scorer-hand-copied = Copied
scorer-hand-copied = Kopioitu

# A button.
# en> scorer-hand-save = Save as a file
scorer-hand-save = Tallenna tiedostoon

# The field that they are copied from, for a screen reader.
# en> scorer-hand-text = All the results, to copy
scorer-hand-text = Kaikki tulokset kopioitaviksi

# Above the fields for a link and a file.
# en> scorer-hand-take-hint = Paste what the other phone gave you, or choose its file. You see what it has before anything is saved.
scorer-hand-take-hint = Liitä toisesta puhelimesta saamasi teksti tai valitse tiedosto. Näet sisällön ennen kuin mitään tallennetaan.

# In the empty field.
# en> scorer-hand-paste = Link or text
scorer-hand-paste = Linkki tai teksti

# The field for a file, for a screen reader.
# en> scorer-hand-file = File with results
scorer-hand-file = Tulostiedosto

# The button beside each field.
# en> scorer-hand-read = Show
scorer-hand-read = Näytä

# A button.
# en> scorer-hand-undo = Undo the latest hand-over
scorer-hand-undo = Kumoa viimeisin siirto

# Before that is done.
# en> scorer-hand-ask-undo = What was last taken in goes back to how it was. Late guests stay, and so do matches that have had an entry since. Go on?
scorer-hand-ask-undo = Viimeksi tuodut tiedot palautetaan ennalleen. Myöhässä tulleet vieraat säilyvät, samoin ottelut, joihin on sen jälkeen kirjattu jotain. Jatketaanko?

# When the text or the file is something else.
# en> scorer-hand-missing = There are no results in that. Use what the other phone gives under “Hand over results”.
scorer-hand-missing = Tässä ei ole tuloksia. Käytä sitä, minkä toinen puhelin antaa kohdassa ”Siirrä tulokset”.

# When it cannot be read.
# en> scorer-hand-damaged = The results are damaged or cut short, so nothing was taken in. Ask for them again.
scorer-hand-damaged = Tulokset ovat vioittuneet tai vajaat, joten mitään ei tuotu. Pyydä ne uudelleen.

# When it is too large.
# $limit: kilobytes
# en> scorer-hand-oversized = That is over { $limit } kB, so nothing was taken in. Check that it is the right file, or take one code at a time.
scorer-hand-oversized = Koko on yli { $limit } kt, joten mitään ei tuotu. Tarkista, että tiedosto on oikea, tai tuo koodi kerrallaan.

# When a later release made it.
# en> scorer-hand-newer = These results come from a newer version of the scorer. Update this one, or hand over the other way.
scorer-hand-newer = Tulokset ovat pistelaskurin uudemmasta versiosta. Päivitä tämä tai siirrä tulokset toiseen suuntaan.

# When it is for another kit.
# en> scorer-hand-other-evening = These results are from another evening, with other players or matches. Nothing was taken in.
scorer-hand-other-evening = Tulokset ovat toisesta illasta, jossa on eri pelaajat tai ottelut. Mitään ei tuotu.

# A warning above what would be taken in.
# $name: a player
# en> scorer-hand-renamed = { $name } has another name there. Check that it is the same evening.
scorer-hand-renamed = { $name } on siellä eri nimellä. Tarkista, että ilta on sama.

# Above both dates, in the review of a hand-over.
# en> scorer-hand-other-day = These results are from another day.
scorer-hand-other-day = Nämä tulokset ovat toiselta päivältä.

# Beside the date of the evening that would take the results in.
# en> scorer-hand-this-evening = This evening
scorer-hand-this-evening = Tämä ilta

# A box that must be ticked before such results are taken in.
# en> scorer-hand-other-day-yes = It is the same evening, so take them in anyway
scorer-hand-other-day-yes = Ilta on sama, joten tuo tulokset silti

# In the review, when the evening that takes the results in is not today's.
# $when: a date, and perhaps the time of day
# en> scorer-hand-earlier = These results go into the evening that was played { $when }.
scorer-hand-earlier = Tulokset lisätään iltaan, joka pelattiin { $when }.

# In the review of one of several QR codes.
# $number: this code's number
# $count: how many codes there are
# en> scorer-hand-more-codes = This is code { $number } of { $count }. Take in every code to get all the results.
scorer-hand-more-codes = Tämä on koodi { $number }/{ $count }. Tuo jokainen koodi, jotta saat kaikki tulokset.

# Above what would be taken in.
# en> scorer-hand-check = Nothing is saved until you take it in, and you can undo that.
scorer-hand-check = Mitään ei tallenneta ennen kuin tuot tulokset, ja tuonnin voi kumota.

# When the scores changed while the page was open.
# en> scorer-hand-changed = Something has changed, so nothing is saved yet. Look it over again.
scorer-hand-changed = Jokin on muuttunut, joten mitään ei ole vielä tallennettu. Tarkista tiedot uudelleen.

# A heading over the disagreements.
# en> scorer-hand-pick = These differ. Which is right?
scorer-hand-pick = Näissä on eroa. Kumpi on oikein?

# Over one choice.
# en> scorer-hand-ours = Entered here
scorer-hand-ours = Kirjattu täällä

# Over the other.
# en> scorer-hand-theirs = From the other phone
scorer-hand-theirs = Toisesta puhelimesta

# A heading over what would be taken in.
# en> scorer-hand-news = New here
scorer-hand-news = Uutta täällä

# The same heading afterwards.
# en> scorer-hand-taken = Taken in
scorer-hand-taken = Tuotu

# A heading over what cannot be.
# en> scorer-hand-left-out = Left out
scorer-hand-left-out = Jätetty pois

# A button.
# en> scorer-hand-confirm = Take in
scorer-hand-confirm = Tuo tulokset

# A button.
# en> scorer-hand-cancel = Cancel
scorer-hand-cancel = Peruuta

# Afterwards.
# en> scorer-hand-done = The results are saved here.
scorer-hand-done = Tulokset on tallennettu tänne.

# Where all was left out, or what is here was picked.
# en> scorer-hand-unchanged = Nothing has changed here.
scorer-hand-unchanged = Mikään ei muuttunut täällä.

# Where it brings nothing.
# en> scorer-hand-no-news = All of that is here already.
scorer-hand-no-news = Kaikki tämä on jo täällä.

# Over a match’s score.
# $number: the match’s
# $name: the first player
# $other: the other
# en> scorer-hand-match = Match { $number }: { $name } against { $other }
scorer-hand-match = Ottelu { $number }: { $name } vastaan { $other }

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
# en> scorer-hand-typed = { $first }–{ $second }, just the result
scorer-hand-typed = { $first }–{ $second }, pelkkä tulos

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
# en> scorer-hand-shot = { $first }–{ $second }, shot by shot
scorer-hand-shot = { $first }–{ $second }, laukaus kerrallaan

# The score of a match that is not over.
# $first: the first player’s hits
# $second: the other’s
# $count: both players’ shots, 0 or more
# en> scorer-hand-playing = { $count -> [one] In play, { $first }–{ $second } after { $count } shot *[other] In play, { $first }–{ $second } after { $count } shots }
scorer-hand-playing =
    { $count ->
        [one] Käynnissä, { $first }–{ $second }, ammuttu { $count } laukaus
       *[other] Käynnissä, { $first }–{ $second }, ammuttu { $count } laukausta
    }

# Under a score: the first shot that differs.
# $number: among the player’s shots
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-hand-parting = Shot { $number }: { $entry }
scorer-hand-parting = Laukaus { $number }: { $entry }

# In place of a score or a name that was entered, and then undone.
# en> scorer-hand-taken-back = Entered, and taken back
scorer-hand-taken-back = Kirjattu ja kumottu

# In place of a score.
# en> scorer-hand-impossible = Entries that the rules do not allow
scorer-hand-impossible = Sääntöjen vastaisia kirjauksia

# Under a player’s letter.
# $name: a guest
# en> scorer-hand-newcomer = { $name } has taken the place
scorer-hand-newcomer = { $name } on ottanut paikan

# Over the next two.
# en> scorer-hand-evening = The evening
scorer-hand-evening = Ilta

# About the evening.
# en> scorer-hand-ended = Ended early
scorer-hand-ended = Päätetty etuajassa

# About the evening, or a player who has come back.
# en> scorer-hand-plays-on = Play goes on
scorer-hand-plays-on = Peli jatkuu

# About the finals.
# $names: the finalists, the best seed first
# en> scorer-hand-seeds = Started, seeded in the order { $names }
scorer-hand-seeds = Aloitettu, jatkosijojen järjestys: { $names }

# About the finals.
# en> scorer-hand-started = Started there
scorer-hand-started = Aloitettu siellä

# About the finals.
# en> scorer-hand-not-started = The start was taken back
scorer-hand-not-started = Aloitus peruttiin

# Why a late guest is left out.
# $letter: theirs on the other phone
# en> scorer-hand-letter-taken = The late guests differ, so letter { $letter } and its matches are not the same here. Add the guest under Players, and enter their results by hand. If it is one person under two names, make the names alike and hand over again.
scorer-hand-letter-taken = Myöhässä tulleet vieraat eroavat, joten kirjain { $letter } otteluineen ei ole täällä sama. Lisää vieras Pelaajat-sivulla ja kirjaa hänen tuloksensa käsin. Jos sama henkilö on kahdella nimellä, korjaa nimet samoiksi ja siirrä uudelleen.

# Why a final is left out.
# en> scorer-hand-other-players = These two do not meet in that match here. Take in the earlier results first, and then this again.
scorer-hand-other-players = Nämä kaksi eivät täällä kohtaa tuossa ottelussa. Tuo ensin aiemmat tulokset ja sitten nämä uudelleen.

# Why the start of the finals is left out.
# en> scorer-hand-other-guests = The finals were started with other late guests than there are here.
scorer-hand-other-guests = Pudotuspelien alkaessa mukana oli eri myöhässä tulleita vieraita kuin täällä.

# Under whose turn it is.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-previous-shot = Before: { $entry }
scorer-previous-shot = Edellinen: { $entry }

# Above a grid that is larger than the screen.
# $column: the last column's letter
# en> scorer-grid-goes-on = The grid goes on to { $column }{ $rows }. Swipe to see more.
scorer-grid-goes-on = Ruudukko jatkuu ruutuun { $column }{ $rows }. Pyyhkäise, niin näet lisää.

# A button, before the entry that was taken back.
# en> scorer-redo = Put back
scorer-redo = Palauta

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-hit = { $name }, { $cell }, hit
scorer-entry-hit = { $name }, { $cell }, osui

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-miss = { $name }, { $cell }, miss
scorer-entry-miss = { $name }, { $cell }, ohi

# An entry in words: an answer that was turned round.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-change = the changed answer to { $name }, { $cell }
scorer-entry-change = korjattu vastaus ({ $name }, { $cell })

# What Undo takes back: a shot that was moved to another square.
# $name: who fired it
# $cell: the new square
# en> scorer-entry-move = the changed square for { $name }, { $cell }
scorer-entry-move = korjattu ruutu ({ $name }, { $cell })

# An entry in words.
# $first: the first player's hits
# $second: the other's
# en> scorer-entry-result = the result { $first }–{ $second }
scorer-entry-result = tulos { $first }–{ $second }

# An entry in words.
# en> scorer-entry-reset = the clearing of the match
scorer-entry-reset = ottelun tyhjennys

# An undo in words.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-entry-undone = Undo ({ $entry })
scorer-entry-undone = Kumoa ({ $entry })

# Before an entry that the host's computer has not answered yet.
# en> scorer-entry-waiting = Waiting to be saved:
scorer-entry-waiting = Odottaa tallennusta:

# Before an entry that was refused.
# en> scorer-entry-unsaved = Not saved:
scorer-entry-unsaved = Ei tallennettu:

# Before an entry that there is a question about.
# en> scorer-entry-asked = Not saved yet:
scorer-entry-asked = Ei vielä tallennettu:

# The button that closes a message.
# en> scorer-dismiss = Close
scorer-dismiss = Sulje

# The button that confirms an entry.
# en> scorer-yes = Yes
scorer-yes = Kyllä

# The button that gives it up.
# en> scorer-no = No
scorer-no = Ei

# When two phones have entered something in one match.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-conflict-with = Something else was entered just before, so this was not saved. The latest entry is: { $entry }.
scorer-conflict-with = Jotain muuta kirjattiin juuri ennen, joten tätä ei tallennettu. Viimeisin kirjaus: { $entry }.

# When the host has started the scores afresh since the form was made.
# en> scorer-other-evening = The host has started afresh since then, so this was not saved.
scorer-other-evening = Järjestäjä on sittemmin aloittanut alusta, joten tätä ei tallennettu.

# At the top of a match's page, on the phone that keeps its score.
# en> scorer-kept-here = This phone keeps the score.
scorer-kept-here = Tämä puhelin laskee pisteet.

# In the same place, until a phone has entered something in the match.
# en> scorer-kept-nowhere = The first phone to enter something keeps the score.
scorer-kept-nowhere = Pisteet laskee se puhelin, joka kirjaa ensimmäisenä.

# In the same place on the other phones, which only watch. It is also why their entry was not saved.
# en> scorer-kept-elsewhere = Another phone keeps the score.
scorer-kept-elsewhere = Toinen puhelin laskee pisteet.

# In the same place, on the phone that kept the score until another one took over.
# en> scorer-taken-over = Another phone has taken over the score.
scorer-taken-over = Kirjaaminen siirtyi toiselle puhelimelle.

# A button beside those: this phone is to keep the match's score from now on.
# en> scorer-take-over = Take over
scorer-take-over = Kirjaa tällä

# Under an entry that is waiting to be saved, while nothing more can be entered about that match or player.
# en> scorer-entry-holds-up = Wait with the next entry until this one is saved.
scorer-entry-holds-up = Tee seuraava kirjaus vasta, kun tämä on tallennettu.

# Why a tap was not saved: somebody else's entry changed the page just before it.
# en> scorer-page-changed = The page changed just as you tapped. Look again, and tap once more if it is still needed.
scorer-page-changed = Sivu muuttui juuri, kun napautit. Katso uudelleen ja napauta tarvittaessa vielä kerran.

# Before a correction that takes shots away.
# $count: how many
# en> scorer-ask-drop-shots = { $count -> [one] This takes away { $count } shot. Undo brings it back. Go on? *[other] This takes away { $count } shots. Undo brings them back. Go on? }
scorer-ask-drop-shots =
    { $count ->
        [one] Tämä poistaa yhden laukauksen. Kumoa-painike palauttaa sen. Jatketaanko?
       *[other] Tämä poistaa { $count } laukausta. Kumoa-painike palauttaa ne. Jatketaanko?
    }

# Before a match is started again.
# en> scorer-ask-clear = This clears all that is entered in the match. Undo brings it back. Go on?
scorer-ask-clear = Tämä tyhjentää ottelun kaikki kirjaukset. Kumoa-painike palauttaa ne. Jatketaanko?

# A question before a walkover takes the place of a result.
# $first: the first player's hits
# $second: the second player's
# en> scorer-ask-replace-result = The match has the result { $first }–{ $second }. Replace it with a walkover?
scorer-ask-replace-result = Ottelun tulos on { $first }–{ $second }. Korvataanko se luovutuksella?

# A question when a player gets their last hit, but no fleet could lie on the squares that they have hit.
# $name: who fires
# en> scorer-ask-no-fleet = With this hit, { $name } would have sunk the whole fleet, but the ships do not fit the squares that were hit. An earlier shot may be wrong. Count it all the same?
scorer-ask-no-fleet = Tällä osumalla { $name } upottaisi koko laivaston, mutta laivat eivät sovi ruutuihin, joihin on osuttu. Jokin aiempi laukaus voi olla väärin. Lasketaanko osuma silti?

# Before a result is taken away from a player who has left.
# $name: a player
# en> scorer-ask-walkover = { $name } has left, so without its result the match counts for nobody. The result can be put back. Go on?
scorer-ask-walkover = { $name } on lähtenyt, joten ilman tulosta ottelua ei lasketa kenellekään. Tuloksen voi palauttaa. Jatketaanko?

# Before a result is taken away after the evening has ended.
# en> scorer-ask-unplayed = The evening has ended, so without its result the match counts for nobody. The result can be put back. Go on?
scorer-ask-unplayed = Ilta on päättynyt, joten ilman tulosta ottelua ei lasketa kenellekään. Tuloksen voi palauttaa. Jatketaanko?

# Before a player is withdrawn.
# $name: a player
# en> scorer-ask-kept = Has { $name } left? The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.
scorer-ask-kept = Onko { $name } lähtenyt? Tulokset pysyvät voimassa, eikä loppuja otteluita pelata. Pudotuspeleissä seuraava vastustaja saa luovutusvoiton.

# Before a player is struck out.
# $name: a player
# en> scorer-ask-struck = Strike out { $name }? All their matches then count for nobody, the played ones too. It can be taken back.
scorer-ask-struck = Poistetaanko { $name } turnauksesta? Hänen otteluitaan ei silloin lasketa kenellekään, ei pelattujakaan. Tämän voi perua.

# Before the evening is ended early.
# $count: how many matches remain
# en> scorer-ask-finish = { $count -> [one] End the evening for everybody? { $count } unplayed match then counts for nobody. It can be taken back. *[other] End the evening for everybody? { $count } unplayed matches then count for nobody. It can be taken back. }
scorer-ask-finish =
    { $count ->
        [one] Päätetäänkö ilta kaikilta? Silloin { $count } pelaamaton ottelu jää laskematta. Tämän voi perua.
       *[other] Päätetäänkö ilta kaikilta? Silloin { $count } pelaamatonta ottelua jää laskematta. Tämän voi perua.
    }

# When a late guest would be one too many.
# $limit: the most players allowed
# en> scorer-refused-full = The tournament is full. The most players allowed is { $limit }.
scorer-refused-full = Turnaus on täynnä. Pelaajia saa olla enintään { $limit }.

# When a newcomer would take over somebody's results.
# $name: a player
# en> scorer-refused-has-played = { $name } has played, so nobody can take the place. Add a late guest instead.
scorer-refused-has-played = { $name } on jo pelannut, joten paikkaa ei voi ottaa. Lisää sen sijaan myöhässä tullut vieras.

# When something is entered after the end.
# en> scorer-refused-ended = The evening is over. If it was ended early, choose “Play on” on the first page.
scorer-refused-ended = Ilta on päättynyt. Jos se päätettiin etuajassa, valitse etusivulta ”Jatka peliä”.

# On the television, for a table with no match to start.
# en> scorer-free-table = Waiting
scorer-free-table = Odottaa

# On a guest’s page, over the duties that follow the nearest ones.
# en> scorer-later-duties = Later duties
scorer-later-duties = Myöhemmät tehtävät

## The scorer on a phone alone

# Heading on a phone that keeps the score for itself, until something is entered.
# en> phone-empty = No scores on this phone
phone-empty = Tässä puhelimessa ei ole tuloksia

# Below that heading.
# en> phone-empty-why = Scores stay on the phone where they are entered. If somebody is keeping score already, look at theirs. Otherwise, start here.
phone-empty-why = Tulokset jäävät puhelimeen, jolla ne kirjataan. Jos joku jo laskee pisteitä, katso hänen puhelimestaan. Muuten aloita tästä.

# In place of those, once something is entered.
# en> phone-only-here = These scores are on this phone only.
phone-only-here = Nämä tulokset ovat vain tässä puhelimessa.

# Where the printed code left names out.
# en> phone-lacks-names = The code had no room for all the names. The letters are the same as on the paper.
phone-lacks-names = Kaikki nimet eivät mahtuneet koodiin. Kirjaimet ovat samat kuin paperilla.

# Heading over what is stored on the phone.
# en> phone-keeping = On this phone
phone-keeping = Tässä puhelimessa

# Below that heading.
# en> phone-keeping-risk = The browser keeps the scores, but not for ever. A private tab forgets them when it closes, and so may a browser inside another app. Safari may clear them after a week without a visit. Save a file to be safe.
phone-keeping-risk = Selain säilyttää tulokset, mutta ei ikuisesti. Yksityinen välilehti unohtaa ne sulkeutuessaan, ja niin voi tehdä myös toisen sovelluksen sisäinen selain. Safari saattaa poistaa ne, jos sivulla ei käydä viikkoon. Tallenna ne varmuuden vuoksi tiedostoon.

# At the foot of the scorer's pages and on the setup page, while the scorer is stored in the background.
# en> phone-offline-fetching = Fetching what is needed to keep score and print diplomas without the internet …
phone-offline-fetching = Haetaan kaikki, mitä pisteiden laskemiseen ja kunniakirjoihin tarvitaan ilman nettiä…

# In its place, once all is stored.
# en> phone-offline-ready = Ready without the internet: the scorer and the diplomas are on this device.
phone-offline-ready = Toimii ilman nettiä: laskuri ja kunniakirjat ovat tällä laitteella.

# In its place, when the download was interrupted.
# en> phone-offline-incomplete = Not ready without the internet yet. The rest is fetched when you are online with this page open.
phone-offline-incomplete = Kaikki ei vielä toimi ilman nettiä. Loput haetaan, kun olet verkossa ja tämä sivu on auki.

# In its place, in a browser that cannot store the scorer itself.
# en> phone-offline-tab = Works without the internet, diplomas too, but only until this tab is closed or reloaded.
phone-offline-tab = Toimii ilman nettiä, myös kunniakirjat, mutta vain kunnes välilehti suljetaan tai ladataan uudelleen.

# A link under the list of evenings.
# en> phone-licences = Licences for the fonts and the program
phone-licences = Fonttien ja ohjelman lisenssit

# The link that downloads an evening's scores, to be opened again later.
# en> phone-save = Save to a file
phone-save = Tallenna tiedostoon

# A button under a finished evening, which starts another with the same paper.
# en> phone-play-again = Play again
phone-play-again = Pelaa uudelleen

# Above that button.
# en> phone-play-again-hint = You can play again with the same paper. This evening’s scores are kept.
phone-play-again-hint = Voitte pelata uudelleen samoilla papereilla. Tämän illan tulokset säilyvät.

# The link to the list of evenings that are stored, and its heading.
# en> phone-evenings = Evenings on this phone
phone-evenings = Illat tässä puhelimessa

# Where that list is empty.
# en> phone-no-evenings = There are none yet.
phone-no-evenings = Ei vielä yhtään.

# Above that list.
# en> phone-scan = To keep score for a new evening, scan the code on its protocol.
phone-scan = Kun haluat laskea uuden illan pisteet, skannaa koodi sen pöytäkirjasta.

# How far an evening in that list has got.
# $played: the matches that are over
# $total: all its matches
# $entries: the shots, results and corrections
# en> phone-progress = Matches played: { $played } of { $total }. Entries: { $entries }.
phone-progress = Otteluita pelattu: { $played }/{ $total }. Kirjauksia: { $entries }.

# In the list of evenings.
# $when: a date, and perhaps the time of day
# en> phone-played = Played { $when }
phone-played = Pelattu { $when }

# The heading when a scanned code may mean an evening that the phone has, or a new one.
# en> phone-which = Which evening is it?
phone-which = Mistä illasta on kyse?

# Under that heading.
# en> phone-which-why = This phone has scores that fit the code. They are kept whichever you choose.
phone-which-why = Puhelimessa on jo koodiin sopivia tuloksia. Ne säilyvät valinnastasi riippumatta.

# Above the title, the date and the names of the code that was just scanned.
# en> phone-which-scanned = In the code
phone-which-scanned = Koodissa

# A button on that page.
# en> phone-which-new = Start a new evening
phone-which-new = Aloita uusi ilta

# A button under a stored evening, when the scanned code has other names or another title.
# en> phone-which-adopt = Go on, with the code’s names and title
phone-which-adopt = Jatka koodin nimillä ja otsikolla

# In place of an evening in that list.
# en> phone-unreadable = An evening that is damaged, or was stored by a newer version.
phone-unreadable = Ilta, joka on vioittunut tai tallennettu uudemmalla versiolla.

# The link to an evening in that list.
# en> phone-open = Open
phone-open = Avaa

# Unfolds the button that removes an evening.
# en> phone-remove = Remove from this phone
phone-remove = Poista tästä puhelimesta

# Above that button.
# en> phone-remove-warning = Its scores will be gone for good, unless you have saved them to a file.
phone-remove-warning = Illan tulokset katoavat pysyvästi, ellet ole tallentanut niitä tiedostoon.

# That button.
# en> phone-remove-yes = Yes, remove the evening
phone-remove-yes = Kyllä, poista ilta

# The button that picks a saved evening.
# en> phone-open-file = Open a saved file
phone-open-file = Avaa tallennettu tiedosto

# Heading, when opening a file would lose something that is on the phone.
# en> phone-file-question = This evening is here already
phone-file-question = Tämä ilta on jo täällä

# Below that heading.
# en> phone-file-older = The file is older. The phone has all that is in it, and more.
phone-file-older = Tiedosto on vanhempi. Puhelimessa on kaikki sen tiedot ja enemmänkin.

# In place of that.
# en> phone-file-differs = The phone and the file each have entries that the other lacks. Nothing has been changed.
phone-file-differs = Sekä puhelimessa että tiedostossa on merkintöjä, jotka toisesta puuttuvat. Mitään ei ole muutettu.

# Heading over what that file holds.
# en> phone-in-file = In the file
phone-in-file = Tiedostossa

# The button that leaves the phone's scores as they are.
# en> phone-file-keep = Keep these
phone-file-keep = Säilytä nämä

# The button that opens the file beside the phone's evening.
# en> phone-file-replace = Open as a separate evening
phone-file-replace = Avaa erillisenä iltana

# Heading over what is wrong with a file.
# en> phone-cannot-open-file = The file cannot be opened
phone-cannot-open-file = Tiedostoa ei voi avata

# Below that heading.
# en> phone-file-foreign = It is not a saved evening. Look for a file whose name starts with “sankaskepp” and ends with “.json”.
phone-file-foreign = Se ei ole tallennettu ilta. Etsi tiedosto, jonka nimen alussa on ”sankaskepp” ja lopussa ”.json”.

# When a hand-over is chosen in the list of evenings, and has no link to its evening.
# en> phone-file-no-evening = Its results are from an evening that is not on this phone. Scan the code on the protocol first.
phone-file-no-evening = Tulokset ovat illasta, jota ei ole tässä puhelimessa. Skannaa ensin koodi pöytäkirjasta.

# In place of that.
# en> phone-file-damaged = It is damaged. Nothing on this phone has been changed. Save it again on the phone that it came from.
phone-file-damaged = Se on vioittunut. Tässä puhelimessa ei ole muutettu mitään. Tallenna tiedosto uudelleen puhelimella, josta se on peräisin.

# In place of that.
# $limit: a number of megabytes
# en> phone-file-oversized = It is too large to be a saved evening, which has at most { $limit } MB.
phone-file-oversized = Se on liian suuri: tallennettu ilta on enintään { $limit } Mt.

# Heading over what is wrong with a scanned or shared link.
# en> phone-cannot-open-link = The link cannot be opened
phone-cannot-open-link = Linkkiä ei voi avata

# Below that heading.
# en> phone-link-damaged = Part of it is missing or has been changed.
phone-link-damaged = Osa siitä puuttuu tai on muuttunut.

# In place of that.
# en> phone-link-oversized = It is longer than any evening’s link can be.
phone-link-oversized = Se on pidempi kuin minkään illan linkki voi olla.

# After either of those.
# en> phone-scan-again = Scan the code on the protocol again. Any scores on this phone are still here.
phone-scan-again = Skannaa pöytäkirjan koodi uudelleen. Puhelimessa olevat tulokset ovat yhä tallessa.

# Heading over what is wrong with an evening.
# en> phone-cannot-open-evening = The evening cannot be opened
phone-cannot-open-evening = Iltaa ei voi avata

# Below that heading.
# en> phone-record-damaged = What this phone has stored of it is damaged, and has been left as it is. Open a saved file, or remove the evening from the phone and scan the code again.
phone-record-damaged = Puhelimeen tallennetut tiedot ovat vioittuneet, ja ne on jätetty ennalleen. Avaa tallennettu tiedosto tai poista ilta puhelimesta ja skannaa koodi uudelleen.

# In place of that.
# en> phone-newer = It was made with a newer version than this one. Nothing on this phone has been changed.
phone-newer = Se on tehty tätä uudemmalla versiolla. Tässä puhelimessa ei ole muutettu mitään.

# The button below that.
# en> phone-fetch-newest = Fetch the newest version
phone-fetch-newest = Hae uusin versio

# When a phone cannot make a PDF.
# en> phone-download-failed = The file could not be made. The scores are safe.
phone-download-failed = Tiedostoa ei voitu luoda. Tulokset ovat tallessa.

# While the scorer is fetched. This message, and those after it, must be plain text on one line.
# en> shell-loading = Fetching the scorer …
shell-loading = Haetaan pistelaskuria…

# When the scorer cannot be fetched.
# en> shell-unreachable = The scorer could not be fetched. It needs the internet the first time that it is opened.
shell-unreachable = Pistelaskuria ei voitu hakea. Ensimmäisellä kerralla se tarvitsee nettiyhteyden.

# When the browser is too old or too locked down.
# en> shell-unsupported = This browser cannot run the scorer. Open the link in another one, or use the paper.
shell-unsupported = Pistelaskuri ei toimi tässä selaimessa. Avaa linkki toisella selaimella tai käytä paperia.

# When the browser runs no scripts.
# en> shell-no-script = The scorer needs JavaScript. Turn it on, or use the paper.
shell-no-script = Pistelaskuri tarvitsee JavaScriptin. Ota se käyttöön tai käytä paperia.

# When the scorer fails.
# en> shell-crashed = Something went wrong. All that was saved earlier is still here.
shell-crashed = Jokin meni vikaan. Kaikki aiemmin tallennettu on yhä tallessa.

# The button below any of those.
# en> shell-try-again = Try again
shell-try-again = Yritä uudelleen

# The button that closes one of these messages.
# en> shell-close = Close
shell-close = Sulje

# When the browser stores nothing.
# en> shell-storage-refused = This browser refuses to store the scores, so no entry can be saved. Open the link in your usual browser and allow site data, or use the paper.
shell-storage-refused = Selain ei suostu säilyttämään tuloksia, joten kirjauksia ei voi tallentaa. Avaa linkki tavallisella selaimellasi ja salli sivuston tiedot tai käytä paperia.

# When the browser has no room.
# en> shell-storage-full = The phone is full, so no new entry can be saved. Earlier ones are safe. Make room, and use the paper meanwhile.
shell-storage-full = Puhelimen muisti on täynnä, joten uusia kirjauksia ei voi tallentaa. Aiemmat ovat tallessa. Vapauta tilaa ja käytä sillä välin paperia.

# When it soon has none.
# en> shell-storage-low = The phone is nearly full. Make room before you go on.
shell-storage-low = Puhelimen muisti on lähes täynnä. Vapauta tilaa ennen kuin jatkat.

# When the stored scores cannot be read or written, in a browser that does store things.
# en> shell-storage-lost = The browser cannot reach the stored scores just now. Nothing has been overwritten. Try again, or close the browser and open it again.
shell-storage-lost = Selain ei juuri nyt pääse tallennettuihin tuloksiin. Mitään ei ole korvattu. Yritä uudelleen tai sulje selain ja avaa se uudelleen.

# While the fonts for a PDF are fetched.
# en> shell-printer-loading = Preparing the PDF …
shell-printer-loading = Valmistellaan PDF-tiedostoa…

# When they cannot be fetched.
# en> shell-printer-unreachable = The internet is needed to prepare this PDF. The scores are safe, so try again when you are online.
shell-printer-unreachable = Tämän PDF-tiedoston luomiseen tarvitaan nettiyhteys. Tulokset ovat tallessa, joten yritä uudelleen, kun olet verkossa.

# On a phone alone, when the scorer should be shown in a language that the phone has not fetched, and there is no network.
# en> shell-language-unreachable = The internet is needed to fetch that language. The scores are safe, so choose it again when you are online.
shell-language-unreachable = Kielen hakemiseen tarvitaan nettiyhteys. Tulokset ovat tallessa, joten valitse kieli uudelleen, kun olet verkossa.

# After a download. It names the button scorer-hand-title.
# en> shell-downloaded = Did no file come? A browser inside another app may ignore downloads. Choose “Hand over results”, copy the link and open it in your usual browser.
shell-downloaded = Eikö tiedostoa tullut? Toisen sovelluksen sisäinen selain ei aina lataa tiedostoja. Valitse ”Siirrä tulokset”, kopioi linkki ja avaa se tavallisella selaimellasi.

# After a PDF is made. The names or the title follow, on a line of their own.
# en> shell-stand-ins = Before you print: the PDF has □ for characters that no font here has. Write them by hand, or set the evening up on this device with a font that has them. This concerns:
shell-stand-ins = Ennen kuin tulostat: PDF-tiedostossa on □ niiden merkkien tilalla, joita ei ole missään fontissa. Kirjoita ne käsin tai valmistele ilta tällä laitteella fontilla, jossa ne ovat. Tämä koskee seuraavia:

### ===========================
### PART 3 OF 3: THE SETUP PAGE
### ===========================
### The scorer ends here. Only the host reads this part, and you may leave it as it is.

## The setup page. Only the host reads these, and a translation is complete without them.

# The page’s heading. Once this is translated, the page is offered in the language.
# en> setup-heading = Set up the evening
setup-heading = Järjestä peli-ilta

# Under the heading.
# en> setup-lead = Say who is coming, and print. The rest is optional.
setup-lead = Kerro, ketkä tulevat, ja tulosta. Muu on vapaaehtoista.

# What a screen reader calls the first choice: a tournament or a duel.
# en> setup-occasion = What to print
setup-occasion = Mitä tulostetaan

# One of the two choices.
# en> setup-tournament = A tournament
setup-tournament = Turnaus

# Under that choice.
# en> setup-tournament-about = Rules, a protocol and a sheet each.
setup-tournament-about = Säännöt, pöytäkirja ja lomakkeet.

# The other choice.
# en> setup-duel = Just a game for two
setup-duel = Vain peli kahdelle

# Under that choice.
# en> setup-duel-about = A duel, with the rules on the sheets.
setup-duel-about = Kaksinpeli, säännöt lomakkeissa.

# Under the heading, once a duel is chosen.
# en> setup-duel-lead = Choose a game, and print.
setup-duel-lead = Valitse peli ja tulosta.

# Above a duel's pages. Printing a duel does not save the settings.
# en> setup-duel-ready = Print at actual size. A duel changes no saved file.
setup-duel-ready = Tulosta todellisessa koossa. Kaksinpeli ei muuta tallennettuja tiedostoja.

# A link for those who use the keyboard.
# en> setup-skip = Go to printing
setup-skip = Siirry tulostukseen

# For a screen reader, on the choice of the page’s language.
# en> setup-page-language = Language of this page
setup-page-language = Tämän sivun kieli

# The first question.
# en> setup-who = Who is coming?
setup-who = Ketkä tulevat?

# In the empty box for names.
# en> setup-names-example = Type or paste the names here
setup-names-example = Kirjoita tai liitä nimet tähän

# Under the box for names.
# en> setup-names-hint = Or drop a spreadsheet or a text file on the page.
setup-names-hint = Tai pudota nimilista sivulle.

# A button that adds the names in the box.
# en> setup-add = Add
setup-add = Lisää

# A button.
# en> setup-choose-list = Choose a file …
setup-choose-list = Valitse tiedosto…

# Over the page, while a file is dragged to it.
# en> setup-drop = Drop a guest list, a logo, a font or saved settings
setup-drop = Pudota vieraslista, logo, fontti tai tallennetut asetukset

# When a guest list has been read.
# $file: a file’s name
# en> setup-list-taken = Read from { $file }.
setup-list-taken = Luettu tiedostosta { $file }.

# When the settings name a guest list.
# $file: a file’s name
# en> setup-list-named = The names follow { $file }. If you change them here, that file is left as it is and no longer read.
setup-list-named = Nimet tulevat tiedostosta { $file }. Jos muutat niitä tässä, tiedosto jää ennalleen eikä sitä enää lueta.

# The choice of a workbook’s sheet.
# en> setup-sheet = Sheet
setup-sheet = Välilehti

# The choice of the column that holds the names.
# en> setup-column = Name column
setup-column = Nimisarake

# The choice of a column that is joined to the first.
# en> setup-second-column = Surname column
setup-second-column = Sukunimisarake

# No such column is joined.
# en> setup-no-column = None
setup-no-column = Ei mitään

# The choice of the column that says who plays.
# en> setup-reply-column = Reply column
setup-reply-column = Vastaussarake

# Over the table of a guest list, which has a tick box for each name.
# $count: how many names are ticked
# $total: how many names the table has
# en> setup-listing-caption = Those who are ticked play: { $count } of { $total }.
setup-listing-caption = Valitut pelaavat: { $count }/{ $total }.

# Under that table, while the keyboard is used in it.
# en> setup-listing-keys = The up and down arrows move between the rows, and the space bar ticks.
setup-listing-keys = Nuolinäppäimet siirtävät riviltä toiselle, ja välilyönti valitsee.

# A tick box over that table.
# en> setup-listing-filter = Show only the exceptions
setup-listing-filter = Näytä vain poikkeukset

# The heading of that table’s column of names.
# en> setup-listing-name = Name
setup-listing-name = Nimi

# The heading of that table’s column of row numbers.
# en> setup-listing-row = Row
setup-listing-row = Rivi

# Under a name in that table that may have been misread.
# en> setup-listing-doubtful = Check this one
setup-listing-doubtful = Tarkista rivi

# Under a name in that table that the host has removed.
# en> setup-listing-unticked = Removed by you
setup-listing-unticked = Poistit itse

# Under a name in that table that would have been left out. The reason follows.
# en> setup-listing-ticked = Ticked by you
setup-listing-ticked = Valitsit itse

# Under that table, if it is too wide.
# $count: how many
# en> setup-listing-more = Columns that are not shown: { $count }.
setup-listing-more = Sarakkeita piilossa: { $count }.

# While a guest list is refused, or its column is not chosen.
# en> setup-list-waiting = No names have been taken from this list, so nothing can be printed yet.
setup-list-waiting = Tästä listasta ei ole otettu nimiä, joten vielä ei voi tulostaa.

# A button beside that.
# en> setup-list-forget = Go on without this list
setup-list-forget = Jatka ilman tätä listaa

# When the page no longer has the guest list’s file.
# en> setup-list-again = Drop the file again to see its rows.
setup-list-again = Pudota tiedosto sivulle uudelleen, niin näet sen rivit.

# When a newer version of a guest list has been read.
# en> setup-update-done = The list is updated.
setup-update-done = Lista on päivitetty.

# After that, if it changed nothing.
# en> setup-update-same = Nobody comes or goes.
setup-update-same = Kukaan ei tule lisää eikä jää pois.

# When a guest list has been read, and the earlier guests stay.
# en> setup-update-added = Added as one more list.
setup-update-added = Lisätty uutena listana.

# Under either of those.
# $names: guests’ names, with commas between them
# en> setup-update-comes = New: { $names }
setup-update-comes = Mukaan tulee: { $names }

# Guests whom the newer list leaves out.
# $names: guests’ names, with commas between them
# en> setup-update-goes = No longer coming: { $names }
setup-update-goes = Pois jää: { $names }

# Guests who have gone after the kit was printed.
# $names: guests’ names, with commas between them
# en> setup-update-absent = Marked as absent, so that the others keep their letters on the printed sheets: { $names }
setup-update-absent = Merkitty poissaolevaksi, jotta muiden kirjaimet tulostetuilla arkeilla säilyvät: { $names }

# Guests whom the list has, but the host removed.
# $names: guests’ names, with commas between them
# en> setup-update-kept-out = Still removed by you: { $names }
setup-update-kept-out = Valintasi mukaan yhä poissa: { $names }

# Guests whom the list leaves out, but the host ticked or added.
# $names: guests’ names, with commas between them
# en> setup-update-kept-in = Still ticked by you: { $names }
setup-update-kept-in = Valintasi mukaan yhä mukana: { $names }

# Names in a second list that were among the guests before.
# $names: guests’ names, with commas between them
# en> setup-update-already = Here already, and not added again: { $names }
setup-update-already = Jo mukana, ei lisätä uudelleen: { $names }

# Guests of whom the newer list says nothing.
# $names: guests’ names, with commas between them
# en> setup-update-others = Not in this list, and kept: { $names }
setup-update-others = Ei tässä listassa, mutta pysyy mukana: { $names }

# Two spellings that seem to be one guest.
# $listed: the name in the list
# $name: the name on the page
# en> setup-update-taken-for = “{ $listed }” in the list is taken to be { $name }.
setup-update-taken-for = Listan ”{ $listed }” on oletettavasti { $name }.

# A button, after a list was taken as an update.
# en> setup-update-as-addition = Add it as one more list instead
setup-update-as-addition = Lisää se sen sijaan uutena listana

# A button, after a list was added.
# en> setup-update-as-update = Let it replace the earlier list instead
setup-update-as-update = Korvaa sillä sen sijaan aiempi lista

# The button that undoes the last change: a newer version of the guest list was read.
# en> setup-undo-update = Undo the update
setup-undo-update = Kumoa päivitys

# The name of the list of guests.
# en> setup-guests = Guests
setup-guests = Vieraat

# In a guest’s row with no name.
# en> setup-blank-name = A line to fill in by hand
setup-blank-name = Käsin täytettävä rivi

# For a screen reader, on a button.
# $name: a player
# en> setup-up = Move { $name } up
setup-up = Siirrä ylös: { $name }

# For a screen reader, on a button.
# $name: a player
# en> setup-down = Move { $name } down
setup-down = Siirrä alas: { $name }

# A button.
# $name: a player, or a file’s name
# en> setup-remove = Remove { $name }
setup-remove = Poista { $name }

# For a screen reader, on the choice of a guest’s language.
# $name: a player
# en> setup-language-of = Language for { $name }
setup-language-of = Kieli: { $name }

# A guest has no language of their own.
# en> setup-same-language = As the others
setup-same-language = Kuten muilla

# A box to tick, and a choice for one guest: print for people who see poorly.
# en> setup-large-print = Large print
setup-large-print = Iso teksti

# A choice for one guest: not large print, though the others have it.
# en> setup-standard-print = Ordinary print
setup-standard-print = Tavallinen teksti

# A guest has no size of print of their own.
# en> setup-same-print = Print as the others
setup-same-print = Teksti kuten muilla

# For a screen reader, on the choice of a guest’s size of print.
# $name: a player
# en> setup-print-of = Size of print for { $name }
setup-print-of = Tekstin koko: { $name }

# Before the number of players, which can be changed.
# en> setup-count = Number of players
setup-count = Pelaajien määrä

# A button.
# en> setup-clear = Clear the list
setup-clear = Tyhjennä lista

# A button over the guest list. It puts the guests in a random order.
# en> setup-shuffle = Shuffle
setup-shuffle = Arvo järjestys

# A button over the guest list. It makes one player of every two guests, as “Anna & Bo”.
# en> setup-pair = Play in pairs
setup-pair = Muodosta parit

# A button over the guest list. It orders the guests so that those who are alike seldom meet.
# $column: a column’s heading in the host’s list, such as Department
# en> setup-mix = Mix: { $column }
setup-mix = Sekoita: { $column }

# Under that button, once it has been pressed.
# $column: the column’s heading
# $count: how many matches are between two guests who are alike
# $total: how many matches there are before the finals
# en> setup-mix-remaining = Matches between two with the same “{ $column }”: { $count } of { $total }.
setup-mix-remaining = Otteluita, joissa molemmilla on sama ”{ $column }”: { $count }/{ $total }.

# After that, where the order makes no difference.
# en> setup-mix-all-meet = Everybody meets everybody. Groups or fewer matches would make it fewer.
setup-mix-all-meet = Kaikki kohtaavat kaikki. Lohkot tai pienempi ottelumäärä vähentäisivät niitä.

# When the guests have been paired up, about one who is left over.
# $name: a guest’s name
# en> setup-unpaired = { $name } plays alone.
setup-unpaired = { $name } pelaa yksin.

# Under the struck-out name of a guest who is on the printed sheets but will not come.
# en> setup-guest-absent = Not coming
setup-guest-absent = Ei tule

# A button beside that.
# en> setup-guest-back = Coming after all
setup-guest-back = Tulee sittenkin

# When a new guest has been given the place of one who will not come.
# $name: the new guest
# $absent: the one who will not come
# $letter: the player’s letter
# en> setup-takes-place = { $name } plays as { $letter }, in place of { $absent }.
setup-takes-place = { $name } saa kirjaimen { $letter }, koska { $absent } ei tule.

# The button that undoes the last change: a guest was added.
# $name: a guest’s name
# en> setup-undo-add = Undo adding { $name }
setup-undo-add = Kumoa lisäys: { $name }

# The button that undoes the last change: several guests were added.
# $count: how many, 2 or more
# en> setup-undo-add-several = Undo adding { $count } names
setup-undo-add-several = Kumoa lisäys: { $count } nimeä

# The button that undoes the last change: a guest was removed.
# $name: a guest’s name
# en> setup-undo-remove = Undo removing { $name }
setup-undo-remove = Kumoa poisto: { $name }

# The button that undoes the last change: a guest was moved.
# $name: a guest’s name
# en> setup-undo-move = Undo moving { $name }
setup-undo-move = Kumoa siirto: { $name }

# The button that undoes the last change: a guest’s name, language or size of print was changed, or whether they are coming.
# $name: a guest’s name
# en> setup-undo-edit = Undo the change to { $name }
setup-undo-edit = Kumoa muutos: { $name }

# The button that undoes the last change: the guests were put in a random order.
# en> setup-undo-shuffle = Undo the shuffle
setup-undo-shuffle = Kumoa arvonta

# The button that undoes the last change: the guests were paired up.
# en> setup-undo-pair = Undo the pairs
setup-undo-pair = Kumoa parien muodostus

# The button that undoes the last change: the guests were mixed by a column.
# en> setup-undo-mix = Undo the mixing
setup-undo-mix = Kumoa sekoitus

# The button that undoes the last change: the list was cleared.
# en> setup-undo-clear = Undo clearing the list
setup-undo-clear = Kumoa listan tyhjennys

# The button that undoes the last change: any other change to the guest list.
# en> setup-undo-list = Undo the change to the list
setup-undo-list = Kumoa listan muutos

# The button that undoes the last change: a game that the host had typed was replaced.
# en> setup-undo-game = Undo the change of game
setup-undo-game = Kumoa pelin vaihto

# The button that undoes the last change: the host’s unsaved changes were dropped.
# en> setup-undo-reload = Undo: bring back my changes
setup-undo-reload = Kumoa: palauta muutokseni

# The second question.
# en> setup-how-long = How much time?
setup-how-long = Paljonko on aikaa?

# The second question has no answer.
# en> setup-not-decided = Not decided
setup-not-decided = Ei päätetty

# After the field for the time, as its unit.
# en> setup-minutes-unit = minutes
setup-minutes-unit = minuuttia

# The third question.
# en> setup-how-many-tables = How many tables?
setup-how-many-tables = Montako pöytää?

# The third question has no answer.
# en> setup-enough-tables = As many as it takes
setup-enough-tables = Tarpeen mukaan

# Under the question about tables.
# en> setup-table-hint = A table is one match at a time: two seats facing each other.
setup-table-hint = Pöydässä pelataan yksi ottelu kerrallaan: kaksi paikkaa vastakkain.

# A time, or what follows its hours.
# $minutes: under 60
# en> setup-minutes = { $minutes } min
# same
setup-minutes = { $minutes } min

# A time, or what comes before its minutes.
# $hours: whole hours
# en> setup-hours = { $hours } h
# same
setup-hours = { $hours } h

# Over the suggestions.
# $time: such as 1 h 30 min
# en> setup-evenings = Pick an evening that fits in { $time }
setup-evenings = Valitse ilta, johon riittää { $time }

# Instead of the suggestions.
# $time: such as 15 min
# en> setup-nothing-fits = No evening fits in { $time }
setup-nothing-fits = { $time } ei riitä mihinkään iltaan

# Over suggestions that need more than the host has.
# en> setup-would-fit = With more time or more tables
setup-would-fit = Jos aikaa tai pöytiä on enemmän

# Over a suggestion with another game, where the chosen one takes too long.
# en> setup-shorter-game = With a shorter game
setup-shorter-game = Lyhyemmällä pelillä

# On the first suggestion.
# en> setup-best-fit = Best fit
setup-best-fit = Sopivin

# In a suggestion where nobody sits out.
# en> setup-all-at-once = Everybody plays at once
setup-all-at-once = Kaikki pelaavat yhtä aikaa

# The same, with an odd number of players.
# en> setup-all-but-one-at-once = All but one play at once
setup-all-but-one-at-once = Kaikki paitsi yksi pelaavat yhtä aikaa

# Under the suggestions, while the best one is chosen automatically.
# en> setup-following = The format follows the guests, the time and the game, until you pick one yourself.
setup-following = Turnausmuoto mukautuu vieraisiin, aikaan ja peliin, kunnes valitset sen itse.

# Under the suggestions, once the host has picked a format.
# en> setup-own-format = You have picked the format yourself, so it stays as it is.
setup-own-format = Olet valinnut turnausmuodon itse, joten se pysyy ennallaan.

# A button after that sentence.
# en> setup-follow = Follow the best fit
setup-follow = Käytä aina sopivinta

# A suggestion’s name.
# $count: 2 or more
# en> setup-evening-groups = { $count -> [one] { $count } group *[other] { $count } groups }
setup-evening-groups =
    { $count ->
        [one] { $count } lohko
       *[other] { $count } lohkoa
    }

# A suggestion’s name.
# en> setup-evening-all = All play all
setup-evening-all = Kaikki kaikkia vastaan

# A suggestion’s name, where not everybody meets.
# en> setup-evening-some = Changing opponents
setup-evening-some = Vaihtuvat vastustajat

# Follows a suggestion’s name.
# $count: 2, 4, 8 or 16
# en> setup-evening-finals = { $count -> [2] and a final *[other] and finals for { $count } }
setup-evening-finals =
    { $count ->
        [2] ja finaali
       *[other] ja { $count } parhaan pudotuspelit
    }

# In a suggestion.
# $count: how many
# en> setup-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
setup-each =
    { $count ->
        [one] { $count } ottelu kullakin
       *[other] { $count } ottelua kullakin
    }

# In a suggestion whose groups differ in size.
# $fewest: matches in the smallest group
# $most: matches in the largest
# en> setup-each-between = { $fewest }–{ $most } matches each
setup-each-between = { $fewest }–{ $most } ottelua kullakin

# In a suggestion, and as an answer to the third question.
# $count: how many
# en> setup-table-count = { $count -> [one] { $count } table *[other] { $count } tables }
setup-table-count =
    { $count ->
        [one] { $count } pöytä
       *[other] { $count } pöytää
    }

# Sheets of paper.
# $count: how many
# en> setup-sheet-count = { $count -> [one] { $count } sheet *[other] { $count } sheets }
setup-sheet-count =
    { $count ->
        [one] { $count } arkki
       *[other] { $count } arkkia
    }

# Over the pages.
# $count: how many
# en> setup-player-count = { $count -> [one] { $count } player *[other] { $count } players }
setup-player-count =
    { $count ->
        [one] { $count } pelaaja
       *[other] { $count } pelaajaa
    }

# Over the pages.
# $count: how many
# en> setup-match-count = { $count -> [one] { $count } match *[other] { $count } matches }
setup-match-count =
    { $count ->
        [one] { $count } ottelu
       *[other] { $count } ottelua
    }

# A heading.
# en> setup-game = The game
setup-game = Peli

# A game.
# en> setup-game-standard = Standard
setup-game-standard = Peruspeli

# Under that game.
# en> setup-game-standard-about = Three targets on 6 × 6, and ten shots each.
setup-game-standard-about = Kolme kohdetta, 6 × 6 ruutua ja kymmenen laukausta.

# A game.
# en> setup-game-quick = Quick fleet
setup-game-quick = Pikapeli

# Under that game.
# en> setup-game-quick-about = Three small ships on 6 × 6. Suits children.
setup-game-quick-about = Kolme pientä laivaa ja 6 × 6 ruutua. Sopii lapsille.

# A game.
# en> setup-game-classic = Classic ships
setup-game-classic = Perinteiset laivat

# Under that game.
# en> setup-game-classic-about = Five ships on 10 × 10, until a fleet is sunk.
setup-game-classic-about = Viisi laivaa ja 10 × 10 ruutua, kunnes laivasto uppoaa.

# A game.
# en> setup-game-glasses = Glasses
setup-game-glasses = Laseilla

# Under that game.
# en> setup-game-glasses-about = Empty glasses on a set that you have.
setup-game-glasses-about = Tyhjät lasit omalla pelilaudallasi.

# A game.
# en> setup-game-own = Your own
setup-game-own = Oma peli

# Under that game.
# en> setup-game-own-about = Choose the grid, the targets and the shots.
setup-game-own-about = Valitse ruudukko, kohteet ja laukaukset.

# A setting.
# en> setup-grid = Grid
setup-grid = Ruudukko

# The grid’s width.
# en> setup-columns = Columns
setup-columns = Sarakkeet

# The grid’s height.
# en> setup-rows = Rows
setup-rows = Rivit

# A setting.
# en> setup-targets = Targets
setup-targets = Kohteet

# A setting.
# en> setup-shots = Shots
setup-shots = Laukaukset

# A box to tick.
# en> setup-unlimited = No limit on shots
setup-unlimited = Laukauksia rajatta

# A setting.
# en> setup-ships = Ships
setup-ships = Laivat

# Under that setting.
# en> setup-ships-hint = Instead of targets: their lengths, as 4, 3, 2.
setup-ships-hint = Kohteiden sijaan: pituudet, esimerkiksi 4, 3, 2.

# A setting.
# en> setup-board = Targets are hidden
setup-board = Kohteet piilotetaan

# A choice for that setting.
# en> setup-board-paper = On paper
setup-board-paper = Paperille

# A choice for that setting.
# en> setup-board-glasses = As glasses on a set
setup-board-glasses = Laseina pelilaudalle

# A heading.
# en> setup-look = The look
setup-look = Ulkoasu

# A setting.
# en> setup-title = Title
setup-title = Otsikko

# A setting.
# en> setup-date = Date
setup-date = Päivämäärä

# Under that setting.
# en> setup-date-hint = As 2027-01-15, or any text.
setup-date-hint = Muodossa 2027-01-15 tai vapaana tekstinä.

# A setting.
# en> setup-language = Printed in
setup-language = Tulosteiden kieli

# A setting.
# en> setup-paper = Paper
setup-paper = Paperi

# The American size of paper.
# en> setup-paper-letter = US Letter
# same
setup-paper-letter = US Letter

# A setting.
# en> setup-house-rules = House rules
setup-house-rules = Talon säännöt

# Under that setting.
# en> setup-house-rules-hint = One on each line. They are printed with the rules.
setup-house-rules-hint = Yksi kullekin riville. Ne tulostetaan sääntöjen mukana.

# A setting.
# en> setup-logo = Logo
# same
setup-logo = Logo

# A button.
# en> setup-choose-logo = Choose a logo …
setup-choose-logo = Valitse logo…

# Beside that button.
# en> setup-logo-hint = Any picture, in the steamer’s place.
setup-logo-hint = Mikä tahansa kuva höyrylaivan tilalle.

# A heading, over what is folded away.
# en> setup-more = More settings
setup-more = Lisää asetuksia

# A heading: who plays whom.
# en> setup-format = The format
setup-format = Turnausmuoto

# A setting.
# en> setup-matches-each = Matches each
setup-matches-each = Otteluita kullakin

# A setting.
# en> setup-groups = Groups
setup-groups = Lohkot

# A setting.
# en> setup-finals = Finals
setup-finals = Pudotuspelit

# A choice for that setting.
# en> setup-no-finals = No finals
setup-no-finals = Ei pudotuspelejä

# A choice for that setting.
# $count: 2, 4, 8 or 16
# en> setup-finalists = The best { $count }
setup-finalists = { $count } parasta

# A box to tick, under the choice of finals, and the setting where an error names it.
# en> setup-bronze = A bronze match for third place
setup-bronze = Pronssiottelu kolmannesta sijasta

# A setting.
# en> setup-tables = Tables
setup-tables = Pöydät

# A setting.
# en> setup-starters = Who starts a match
setup-starters = Ottelun aloittaja

# A choice for that setting.
# en> setup-starters-lot = Lots are drawn
setup-starters-lot = Arvotaan

# A choice for that setting.
# en> setup-starters-planned = Printed in the protocol
setup-starters-planned = Tulostetaan pöytäkirjaan

# A heading.
# en> setup-points = Points
setup-points = Pisteet

# The points for it.
# en> setup-win = Win
setup-win = Voitto

# The points for it.
# en> setup-draw = Draw
setup-draw = Tasapeli

# The points for it.
# en> setup-loss = Loss
setup-loss = Tappio

# A heading.
# en> setup-printing = On the sheets
setup-printing = Tulosteet

# A box to tick.
# en> setup-duplex = Print on both sides
setup-duplex = Tulosta kaksipuolisena

# A setting, where an error names it.
# en> setup-drinks = A word on drinks
setup-drinks = Maininta juomista

# A box to tick.
# en> setup-no-drinks = For children: no word of drinks
setup-no-drinks = Lapsille: ei mainintaa juomista

# A box to tick.
# en> setup-own-languages = Choose a language or large print for each guest, in the list
setup-own-languages = Valitse listassa kieli tai iso teksti kullekin vieraalle

# A setting: where the QR code leads.
# en> setup-code = The QR code
setup-code = QR-koodi

# A choice for that setting.
# en> setup-code-local = Opens the scorer on this computer
setup-code-local = Avaa tämän tietokoneen pistelaskurin

# A choice for that setting.
# en> setup-code-off = Is left out
setup-code-off = Jätetään pois

# A choice for that setting.
# en> setup-code-site = Opens the scorer on a website, with no laptop
setup-code-site = Avaa pistelaskurin verkossa, ilman tietokonetta

# A choice for that setting.
# en> setup-code-url = Opens the scorer at an address of mine
setup-code-url = Avaa pistelaskurin omassa osoitteessani

# A choice for that setting.
# en> setup-code-link = Opens another web page
setup-code-link = Avaa muun verkkosivun

# Where the QR code leads.
# en> setup-address = Web address
setup-address = Verkko-osoite

# A setting.
# en> setup-fonts = Fonts
setup-fonts = Fontit

# A button.
# en> setup-choose-font = Add a font …
setup-choose-font = Lisää fontti…

# Beside that button.
# en> setup-font-hint = Only for letters that cannot be printed without.
setup-font-hint = Vain merkeille, joita ei muuten voi tulostaa.

# A value, on a button that fixes a fault.
# en> setup-yes = yes
setup-yes = kyllä

# A value, on a button that fixes a fault.
# en> setup-no = no
setup-no = ei

# A number of shots, on a button that fixes a fault.
# en> setup-value-unlimited = unlimited
setup-value-unlimited = rajatta

# A setting is taken away, on a button that fixes a fault.
# en> setup-value-none = none
setup-value-none = ei mitään

# A setting is put back, on a button that fixes a fault.
# en> setup-value-standard = as standard
setup-value-standard = oletus

# For a screen reader, before an error.
# en> setup-error = Error:
setup-error = Virhe:

# For a screen reader, before a warning.
# en> setup-warning = Warning:
setup-warning = Varoitus:

# A link to the warnings.
# $count: how many
# en> setup-warning-count = { $count -> [one] { $count } warning *[other] { $count } warnings }
setup-warning-count =
    { $count ->
        [one] { $count } varoitus
       *[other] { $count } varoitusta
    }

# For a screen reader, over the pages.
# en> setup-preview = The pages to print
setup-preview = Tulostettavat sivut

# For a screen reader, on a page’s picture.
# $number: the page’s
# $count: how many there are
# en> setup-page = Page { $number } of { $count }
setup-page = Sivu { $number }/{ $count }

# The evening’s length, over the pages.
# $time: such as 1 h 30 min
# en> setup-about = about { $time }
setup-about = noin { $time }

# Over the pages.
# en> setup-both-sides = on both sides
setup-both-sides = kaksipuolisena

# Instead of the figures, over links to the errors.
# en> setup-not-ready = Fix this first
setup-not-ready = Korjaa ensin

# A link to an error that has no field.
# en> setup-see-top = See the top of the page
setup-see-top = Katso sivun yläreunaa

# Over the pages, while there is an error.
# en> setup-old = The pages as they were before the error
setup-old = Sivut sellaisina kuin ne olivat ennen virhettä

# A button.
# en> setup-print = Print
setup-print = Tulosta

# A button.
# en> setup-download = Download PDF
setup-download = Lataa PDF

# A heading.
# en> setup-reprint = A new sheet for one player
setup-reprint = Uusi lomake yhdelle pelaajalle

# A button under that heading.
# en> setup-print-sheet = Print the sheet
setup-print-sheet = Tulosta lomake

# Under that heading, when the players or the schedule have changed since the kit was printed.
# en> setup-reprint-disagrees = The evening has changed since you printed, so this sheet would not agree with the others. Print the changed sheets instead, or undo the change.
setup-reprint-disagrees = Turnaus on muuttunut tulostamisen jälkeen, joten tämä lomake ei täsmäisi muiden kanssa. Tulosta sen sijaan muuttuneet arkit tai kumoa muutos.

# The same, when only names have changed.
# en> setup-reprint-old-names = A name has changed since you printed, and other sheets still have the old one.
setup-reprint-old-names = Nimi on muuttunut tulostamisen jälkeen, ja muissa arkeissa on yhä vanha nimi.

# Over the pages, when the kit has been printed and then changed.
# $count: how many sheets
# en> setup-changes = { $count -> [one] { $count } sheet differs from what you printed *[other] { $count } sheets differ from what you printed }
setup-changes =
    { $count ->
        [one] { $count } arkki on muuttunut tulostamisen jälkeen
       *[other] { $count } arkkia on muuttunut tulostamisen jälkeen
    }

# The same, when no printed sheet can be used.
# en> setup-changes-all = Every sheet differs from what you printed. Print the kit again, and throw the old one away.
setup-changes-all = Kaikki arkit ovat muuttuneet tulostamisen jälkeen. Tulosta kaikki uudelleen ja heitä vanhat pois.

# Unfolds a long list of the sheets that differ.
# en> setup-changes-which = Which sheets?
setup-changes-which = Mitkä arkit?

# An item in that list, when only some of its sheets differ.
# $name: a player, or a part of the kit
# $numbers: one or more numbers, such as 2, 5
# en> setup-changes-numbered = { $name } (sheet { $numbers })
setup-changes-numbered = { $name } (arkki { $numbers })

# After that list.
# en> setup-changes-replace = Throw away the old sheets that these replace.
setup-changes-replace = Heitä pois vanhat arkit, jotka korvataan.

# Before a list of printed sheets that nothing replaces.
# en> setup-changes-discard = No longer needed:
setup-changes-discard = Ei enää tarvita:

# A button.
# en> setup-changes-print = Print the changed sheets
setup-changes-print = Tulosta muuttuneet arkit

# What a change costs in paper.
# $count: how many sheets
# en> setup-to-reprint = { $count -> [one] { $count } new sheet *[other] { $count } new sheets }
setup-to-reprint =
    { $count ->
        [one] { $count } uusi arkki
       *[other] { $count } uutta arkkia
    }

# The same, when it costs nothing.
# en> setup-nothing-to-reprint = No new sheets
setup-nothing-to-reprint = Ei uusia arkkeja

# The heading of a question, when a guest is removed after the kit was printed.
# $name: a player
# en> setup-removal = { $name } is on the printed sheets
setup-removal = { $name } on tulostetuissa arkeissa

# A button that answers the question.
# en> setup-removal-keep = Keep the printed sheets
setup-removal-keep = Pidä tulostetut arkit

# On that button.
# $name: a player
# en> setup-removal-keep-about = { $name } is marked as absent. The others keep their letters and their schedule, and a newcomer can take the place.
setup-removal-keep-about = { $name } merkitään poissaolevaksi. Muiden kirjaimet ja ottelut säilyvät, ja uusi vieras voi ottaa paikan.

# The other button.
# en> setup-removal-anew = Draw anew
setup-removal-anew = Arvo uudelleen

# On that button.
# $name: a player
# en> setup-removal-anew-about = { $name } is removed, and the others get a new schedule.
setup-removal-anew-about = { $name } poistetaan, ja muut saavat uuden otteluohjelman.

# After that, when the groups, the finals or the number of matches would change too.
# en> setup-removal-new-format = The format changes too.
setup-removal-new-format = Myös pelimuoto muuttuu.

# A button that leaves the guest in the list.
# en> setup-removal-cancel = Cancel
setup-removal-cancel = Peruuta

# A button.
# en> setup-save = Save
setup-save = Tallenna

# When nothing has been set.
# en> setup-ready = Ready to print. Choose actual size, on one side of the paper.
setup-ready = Valmis tulostettavaksi. Valitse todellinen koko ja yksipuolinen tulostus.

# When there is nothing to save.
# $file: a file’s name
# en> setup-saved = Everything is saved in { $file }.
setup-saved = Kaikki on tallennettu tiedostoon { $file }.

# When there is something to save.
# en> setup-unsaved = Your changes are saved when you print.
setup-unsaved = Muutokset tallennetaan, kun tulostat.

# A link to the reason.
# en> setup-not-saved = Nothing is saved: see the top of the page.
setup-not-saved = Mitään ei tallenneta: katso sivun yläreunaa.

# When another program has changed the settings.
# $file: a file’s name
# en> setup-changed = { $file }, or its guest list, has changed since this page read it.
setup-changed = Tiedosto { $file } tai sen vieraslista on muuttunut sen jälkeen, kun tämä sivu luki sen.

# After that.
# en> setup-changed-help = Nothing is saved until you have chosen.
setup-changed-help = Mitään ei tallenneta ennen kuin valitset.

# A button.
# en> setup-merge = Add my changes to it
setup-merge = Lisää muutokseni siihen

# A button.
# en> setup-reload-instead = Read it, and drop my changes
setup-reload-instead = Lue se ja hylkää muutokseni

# A button.
# en> setup-reload = Read it again
setup-reload = Lue se uudelleen

# When the settings cannot be read.
# $file: a file’s name
# en> setup-unreadable = { $file } cannot be read.
setup-unreadable = Tiedostoa { $file } ei voi lukea.

# After that.
# en> setup-unreadable-help = It is left as it is. You can print from this page, but nothing is saved until the file is fixed.
setup-unreadable-help = Se jätetään ennalleen. Voit tulostaa tältä sivulta, mutta mitään ei tallenneta ennen kuin tiedosto on korjattu.

# When the program does not answer.
# en> setup-no-contact = No answer from the program. What you have typed is still here, and the page keeps trying.
setup-no-contact = Ohjelma ei vastaa. Kirjoittamasi on tallessa, ja sivu yrittää yhä uudelleen.

# When the program answers, but no longer knows this page's address.
# en> setup-restarted = The program has been started again, at a new address. What you have typed is still here.
setup-restarted = Ohjelma on käynnistetty uudelleen, ja sillä on uusi osoite. Kirjoittamasi on tallessa.

# Over a field, when the program does not answer or has been started again.
# en> setup-new-address = To take it with you, paste the address that the program showed when it last started:
setup-new-address = Ota se mukaan liittämällä osoite, jonka ohjelma näytti viimeksi käynnistyessään:

# A button beside that field. It opens the new address with all that was typed.
# en> setup-new-address-go = Continue there
setup-new-address-go = Jatka siellä

# When that field holds something else.
# en> setup-new-address-wrong = Paste the whole new address.
setup-new-address-wrong = Liitä koko uusi osoite.

# When a file did not arrive.
# en> setup-upload-failed = The file could not be read. Try again.
setup-upload-failed = Tiedostoa ei voitu lukea. Yritä uudelleen.

# When a file is over its limit.
# en> setup-too-large = The file is too large. Check that it is the right one.
setup-too-large = Tiedosto on liian suuri. Tarkista, että se on oikea.

# When a download did not arrive.
# en> setup-download-failed = The file could not be made. Try again.
setup-download-failed = Tiedostoa ei voitu luoda. Yritä uudelleen.

# In a browser that runs no scripts.
# en> setup-no-script = This page needs JavaScript.
setup-no-script = Tämä sivu tarvitsee JavaScriptin.

# Under the heading, in a browser with no program behind it.
# en> setup-private = Nothing leaves this device. The kit is made here, in your browser.
setup-private = Mitään ei lähetetä tältä laitteelta. Tulosteet tehdään omassa selaimessasi.

# Over the page, while a file is dragged to it.
# en> setup-drop-in-browser = Drop a guest list, a logo, a font, saved settings or a translation
setup-drop-in-browser = Pudota vieraslista, logo, fontti, tallennetut asetukset tai käännös

# When the program breaks down over a change.
# en> setup-failed = Something went wrong, but what you typed is still here. Undo your last change, or try again.
setup-failed = Jokin meni vikaan, mutta kirjoittamasi on tallessa. Kumoa viimeisin muutos tai yritä uudelleen.

# When a font or the like cannot be fetched from the site.
# en> setup-part-unreachable = This needs a part of the page that could not be fetched. Check your connection; what you typed is still here.
setup-part-unreachable = Tarvittavaa sivun osaa ei voitu hakea. Tarkista yhteys; kirjoittamasi on tallessa.

# After Print.
# en> setup-printing-dialog = Print at actual size. If no print dialog came up, open the PDF and print from there.
setup-printing-dialog = Tulosta todellisessa koossa. Jos tulostusikkuna ei auennut, avaa PDF ja tulosta sieltä.

# After Print, in a browser that cannot print a PDF from a page.
# en> setup-printing-file = The PDF is among your downloads. Open it and print from there, at actual size. On a phone, Print may be under Share.
setup-printing-file = PDF on ladatuissa tiedostoissasi. Avaa se ja tulosta todellisessa koossa. Puhelimessa Tulosta voi olla Jaa-valikossa.

# After a download from the site.
# en> setup-printing-nothing = Did no file come? A browser inside another app may ignore downloads. Open this page in your usual browser, from the app’s menu, and fill it in there.
setup-printing-nothing = Eikö tiedostoa tullut? Toisen sovelluksen sisäinen selain ei aina lataa tiedostoja. Avaa tämä sivu sovelluksen valikosta tavallisella selaimellasi ja täytä se siellä.

# A button.
# en> setup-printing-open = Open the PDF
setup-printing-open = Avaa PDF

# A button.
# en> setup-close = Close
setup-close = Sulje

# Beside the button that adds a font, where a letter is missing.
# en> setup-font-in-browser = A web page cannot use this device’s fonts. Choose a .ttf or .otf file, or drop it here.
setup-font-in-browser = Verkkosivu ei voi käyttää laitteen fontteja. Valitse .ttf- tai .otf-tiedosto tai pudota se tähän.

# Over the pages.
# en> setup-remembered = This browser remembers your settings.
setup-remembered = Tämä selain muistaa asetuksesi.

# Over the pages, when the browser stores nothing.
# en> setup-not-remembered = This browser does not remember your settings.
setup-not-remembered = Tämä selain ei muista asetuksiasi.

# At the top, when the browser stores nothing.
# en> setup-storage-refused = This browser will not store your settings, or has no room.
setup-storage-refused = Selain ei suostu säilyttämään asetuksiasi, tai sen tila on lopussa.

# After that.
# en> setup-storage-refused-help = You can print as usual, but save them as a file before you close the page.
setup-storage-refused-help = Voit tulostaa tavalliseen tapaan, mutta tallenna asetukset tiedostoon ennen kuin suljet sivun.

# When opened settings name other files.
# $count: how many
# $files: their names
# en> setup-missing = { $count -> [one] The settings need the file { $files }. *[other] The settings need the files { $files }. }
setup-missing =
    { $count ->
        [one] Asetukset tarvitsevat tiedoston { $files }.
       *[other] Asetukset tarvitsevat tiedostot { $files }.
    }

# After that.
# $count: how many
# en> setup-missing-help = { $count -> [one] Choose it, or drop it on the page. *[other] Choose them, or drop them on the page. }
setup-missing-help =
    { $count ->
        [one] Valitse se tai pudota se sivulle.
       *[other] Valitse ne tai pudota ne sivulle.
    }

# A choice for the QR code, on a website.
# en> setup-code-this-site = Opens this site’s scorer
setup-code-this-site = Avaa tämän sivuston pistelaskurin

# A choice for the QR code, where the page has no address that a phone can reach.
# en> setup-code-no-address = None, for want of an address
setup-code-no-address = Ei koodia, koska osoite puuttuu

# A heading.
# en> setup-keep-score = Keep score
setup-keep-score = Pisteiden lasku

# Under that heading.
# en> setup-code-leads-to-site = The paper is enough. But the printed QR code opens a scorer on the phone that scans it, and the scores stay on that phone.
setup-code-leads-to-site = Paperi riittää. Tulostettu QR-koodi avaa kuitenkin pistelaskurin puhelimessa, jolla se skannataan, ja tulokset jäävät siihen puhelimeen.

# Under that heading, when the page is a file.
# en> setup-code-file-has-no-address = This page is a file, with no address for a QR code to lead to, so none is printed. The paper is enough, and this device can keep the score.
setup-code-file-has-no-address = Tämä sivu on tiedosto, eikä sillä ole osoitetta QR-koodia varten, joten koodia ei tulosteta. Paperi riittää, ja pisteet voi laskea tällä laitteella.

# Under that heading, when the page is at localhost.
# en> setup-code-only-this-computer = No phone can reach this page’s address, so no QR code is printed. The paper is enough, and this device can keep the score.
setup-code-only-this-computer = Puhelimet eivät pääse tämän sivun osoitteeseen, joten QR-koodia ei tulosteta. Paperi riittää, ja pisteet voi laskea tällä laitteella.

# Under that heading, when the settings are for a laptop’s scorer.
# en> setup-code-needs-program = These settings are for a scorer on a laptop. Only the program on that laptop can print its QR code, so none is printed here.
setup-code-needs-program = Asetukset on tehty tietokoneella toimivalle pistelaskurille. Vain sen koneen ohjelma voi tulostaa laskurin QR-koodin, joten täällä koodia ei tulosteta.

# Under that heading, when no code leads to a scorer.
# en> setup-code-no-scorer = The paper is enough, and this device can keep the score.
setup-code-no-scorer = Paperi riittää, ja pisteet voi laskea tällä laitteella.

# A button.
# en> setup-keep-score-here = Keep score on this device
setup-keep-score-here = Laske pisteet tällä laitteella

# A link to the scorer’s list of evenings.
# en> setup-earlier-evenings = Earlier evenings
setup-earlier-evenings = Aiemmat illat

# A heading.
# en> setup-keeping = Your settings
setup-keeping = Asetuksesi

# Under that heading.
# en> setup-keeping-lead = They stay in this browser until you start afresh.
setup-keeping-lead = Ne säilyvät tässä selaimessa, kunnes aloitat alusta.

# After that.
# en> setup-keeping-file = As a file, they can be opened another time or on another device.
setup-keeping-file = Tiedostosta ne voi avata myöhemmin tai toisella laitteella.

# A button over the pages, which saves them as a file.
# en> setup-save-settings = Save the settings
setup-save-settings = Tallenna asetukset

# A button.
# en> setup-save-file = Save as a file
setup-save-file = Tallenna tiedostoon

# A button. It downloads the logo as the page has it, which may be a redrawn copy of the host's file.
# en> setup-save-logo = Save the logo
setup-save-logo = Tallenna logo

# A button.
# en> setup-open-config = Open …
setup-open-config = Avaa…

# Asked before saved settings are opened.
# en> setup-open-config-question = Replace the names and settings on this page with those in the file?
setup-open-config-question = Korvataanko tämän sivun nimet ja asetukset tiedostossa olevilla?

# A button.
# en> setup-afresh = Start afresh
setup-afresh = Aloita alusta

# Asked before starting afresh.
# en> setup-afresh-question = Remove the names, settings and files from this page? Scores, changed words and translations are kept.
setup-afresh-question = Poistetaanko nimet, asetukset ja tiedostot tältä sivulta? Tulokset, muokatut tekstit ja käännökset säilyvät.

# Under the button that saves the settings.
# $files: their names
# en> setup-companions = The saved file does not hold these, so keep them with it: { $files }
setup-companions = Nämä eivät sisälly tallennettuun tiedostoon, joten säilytä ne sen kanssa: { $files }

# A heading.
# en> setup-translating = Translations and templates
setup-translating = Käännökset ja mallipohjat

# Under that heading.
# en> setup-translating-lead = To change a sentence or to translate, use the buttons over the pages. Here you can open a translation that somebody has sent you, or give the rules another structure with a template.
setup-translating-lead = Lauseita muokataan ja käännetään arkkien yläpuolella olevilla painikkeilla. Tässä voit avata saamasi käännöksen tai muuttaa sääntöjen rakennetta mallipohjalla.

# A button.
# en> setup-choose-wording = Choose a translation or template …
setup-choose-wording = Valitse käännös tai mallipohja…

# A button that downloads the template for the rules.
# en> setup-starter-template = Template
setup-starter-template = Mallipohja

# A button over the pages, and the heading of the editor that it opens.
# en> setup-words-change = Change the words
setup-words-change = Muokkaa tekstiä

# The same, for translating.
# en> setup-words-translate = Translate
setup-words-translate = Käännä

# A button that closes the editor.
# en> setup-words-done = Done
setup-words-done = Valmis

# Over the menu of languages.
# en> setup-words-into = Translate into
setup-words-into = Kohdekieli

# In that menu, until a language is chosen.
# en> setup-words-choose = Choose a language
setup-words-choose = Valitse kieli

# Last in that menu, and the question that it leads to.
# en> setup-words-by-code = Another language, by its code …
setup-words-by-code = Muu kieli, koodin mukaan …

# Over the menu of sheets.
# en> setup-words-show = Show
setup-words-show = Näytä

# In that menu, and over each bar that shows how much is translated.
# $part: which it is
# en> setup-words-part = { $part -> [rules] The rule sheet [protocol] The protocol [player] A player’s sheet [host] The host’s page [finals] The finals [duel] The game for two [rest] Other sheets [kit] This kit [paper] All the paper *[scorer] The scorer }
setup-words-part =
    { $part ->
        [rules] Säännöt
        [protocol] Pöytäkirja
        [player] Pelaajan arkki
        [host] Järjestäjän sivu
        [finals] Pudotuspelit
        [duel] Peli kahdelle
        [rest] Muut arkit
        [kit] Tämän illan arkit
        [paper] Kaikki arkit
       *[scorer] Pistelaskuri
    }

# How much is translated.
# $translated: how many sentences
# $total: how many there are in all
# en> setup-words-count = { $translated } of { $total }
setup-words-count = { $translated }/{ $total }

# Over the sentences, with the program.
# $file: such as locales/sv.ftl
# en> setup-words-saved = Saved as you type, in { $file }.
setup-words-saved = Tallentuu kirjoittaessasi tiedostoon { $file }.

# The same, in a browser alone.
# en> setup-words-kept = Kept in this browser as you type.
setup-words-kept = Tallentuu kirjoittaessasi tähän selaimeen.

# The same, where the browser stores nothing.
# en> setup-words-not-kept = This browser keeps nothing. Download the file before you leave.
setup-words-not-kept = Selain ei tallenna mitään. Lataa tiedosto ennen kuin poistut.

# A button beside that.
# en> setup-words-download = Download
setup-words-download = Lataa

# In place of the page, for texts that are not in this kit.
# en> setup-words-no-page = These texts are not on this kit’s sheets.
setup-words-no-page = Nämä tekstit eivät ole tämän illan arkeilla.

# Under the sentences.
# en> setup-words-keys = Click a sentence on the page to go to its field. Enter goes to the next.
setup-words-keys = Napsauta lausetta arkilla, niin pääset sen kenttään. Enter siirtää seuraavaan.

# Names a field to those who cannot see it.
# $number: its place in the list
# en> setup-words-sentence = Text { $number }
setup-words-sentence = Teksti { $number }

# Beside the form, of those for different numbers, that this kit prints.
# en> setup-words-in-use = in this kit
setup-words-in-use = käytössä nyt

# Over a text that is edited as it stands in the file.
# en> setup-words-intricate = Too intricate for fields, so shown as it stands in the file:
setup-words-intricate = Liian monimutkainen kenttiin, joten se näytetään sellaisena kuin se on tiedostossa:

# A button beside a sentence.
# en> setup-words-remove = Remove
setup-words-remove = Poista

# A button beside a sentence that is changed or removed.
# en> setup-words-put-back = Put back
setup-words-put-back = Palauta

# A button beside a sentence that is not translated.
# en> setup-words-copy = Copy the original
setup-words-copy = Kopioi alkuteksti

# Names the buttons under the list to those who cannot see them.
# en> setup-words-tools = Tools for this text
setup-words-tools = Tämän tekstin työkalut

# One of those buttons.
# en> setup-words-bold = Bold
setup-words-bold = Lihavointi

# One of those buttons.
# en> setup-words-italic = Italic
setup-words-italic = Kursivointi

# One of those buttons.
# $name: what a variable is called
# en> setup-words-insert = Insert: { $name }
setup-words-insert = Lisää: { $name }

# A number that is spelt out.
# $name: what the variable is called
# en> setup-words-in-words = { $name }, in words
setup-words-in-words = { $name }, sanoin

# Under a sentence.
# en> setup-words-removed = Removed, and not printed.
setup-words-removed = Poistettu, ei tulostu.

# Under a sentence with a field for each form.
# en> setup-words-empty-form = An empty field prints as the original.
setup-words-empty-form = Tyhjä kenttä tulostuu alkutekstinä.

# Under a sentence.
# $name: what a variable is called
# en> setup-words-lost = The piece “{ $name }” is missing. Insert it with its button below, so that the text follows the evening.
setup-words-lost = Osa ”{ $name }” puuttuu. Lisää se alla olevalla painikkeella, jotta teksti vastaa iltaa.

# Under a sentence.
# en> setup-words-too-long = This is too long for its place, and is cut short.
setup-words-too-long = Teksti on liian pitkä paikkaansa ja katkeaa.

# Under a sentence.
# en> setup-words-long-rules = The rules now take more than one page.
setup-words-long-rules = Säännöt vievät nyt enemmän kuin yhden sivun.

# Under a sentence.
# en> setup-words-outdated = The original has changed since this was written.
setup-words-outdated = Alkuteksti on muuttunut tämän kirjoittamisen jälkeen.

# Under a sentence, before the reason.
# en> setup-words-refused = Not saved.
setup-words-refused = Ei tallennettu.

# What a variable is called, beside its value in a field.
# $name: its name in this file
# en> setup-words-piece = { $name -> [address] address [cell] square [column] column [columns] columns [count] how many [day] day [draw] points for a draw [entries] entries [entry] entry [finalists] finalists [first] first [fraction] decimals [group] group [groups] groups [hit] letter for a hit [hit-cell] square hit [last] last [last-cell] last square [least] least [lengths] lengths [letter] letter [limit] limit [loss] points for a loss [matches] matches [miss] letter for a miss [miss-cell] square missed [month] month [most] most [name] name [names] names [number] number [numbers] numbers [other] the other [others] the others [page] page [pages] pages [place] place [played] played [player-a] first player [player-b] second player [players] players [points] points [round] round [rows] rows [second] second [seed] seed [shots] shots [table] table [tables] tables [targets] targets [title] title [total] in all [when] when [whole] whole number [win] points for a win [year] year *[unnamed] { $name } }
setup-words-piece =
    { $name ->
        [address] osoite
        [cell] ruutu
        [column] sarake
        [columns] sarakkeet
        [count] määrä
        [day] päivä
        [draw] tasapelin pisteet
        [entries] kirjaukset
        [entry] kirjaus
        [finalists] jatkoon pääsevät
        [first] ensimmäinen
        [fraction] desimaalit
        [group] lohko
        [groups] lohkot
        [hit] osuman merkki
        [hit-cell] osumaruutu
        [last] viimeinen
        [last-cell] viimeinen ruutu
        [least] vähintään
        [lengths] pituudet
        [letter] kirjain
        [limit] raja
        [loss] tappion pisteet
        [matches] ottelut
        [miss] ohilaukauksen merkki
        [miss-cell] ohi ammuttu ruutu
        [month] kuukausi
        [most] enintään
        [name] nimi
        [names] nimet
        [number] numero
        [numbers] numerot
        [other] toinen
        [others] muut
        [page] sivu
        [pages] sivut
        [place] sija
        [played] pelatut
        [player-a] ensimmäinen pelaaja
        [player-b] toinen pelaaja
        [players] pelaajat
        [points] pisteet
        [round] kierros
        [rows] rivit
        [second] toinen
        [seed] jatkosija
        [shots] laukaukset
        [table] pöytä
        [tables] pöydät
        [targets] kohteet
        [title] otsikko
        [total] yhteensä
        [when] milloin
        [whole] kokonaisosa
        [win] voiton pisteet
        [year] vuosi
       *[unnamed] { $name }
    }

# A link at the foot of the page.
# en> setup-licences = Licences for the fonts and the program
setup-licences = Fonttien ja ohjelman lisenssit

# While the page is fetched. This message, and those after it, must be plain text on one line.
# en> setup-shell-heading = Battleships
setup-shell-heading = Laivanupotus

# Under that.
# en> setup-shell-loading = Getting the page ready …
setup-shell-loading = Valmistellaan sivua…

# When it cannot be fetched.
# en> setup-shell-unreachable = The page could not be loaded. Check your connection, and try again.
setup-shell-unreachable = Sivua ei voitu ladata. Tarkista yhteys ja yritä uudelleen.

# When the browser is too old or too locked down.
# en> setup-shell-unsupported = This browser cannot run the page, which needs WebAssembly. Update it, or open the page in another one.
setup-shell-unsupported = Sivu tarvitsee WebAssemblyn eikä toimi tässä selaimessa. Päivitä selain tai avaa sivu toisella.

# When the browser runs no scripts.
# en> setup-shell-no-script = This page needs JavaScript. If you are looking at a preview of a file, save it and open it in a browser.
setup-shell-no-script = Tämä sivu tarvitsee JavaScriptin. Jos katsot tiedoston esikatselua, tallenna tiedosto ja avaa se selaimessa.

# When the page fails as it starts.
# en> setup-shell-crashed = The page failed as it started. If it does so again, your stored settings may be the cause.
setup-shell-crashed = Sivu kaatui käynnistyessään. Jos niin käy uudelleen, syy voi olla tallennetuissa asetuksissasi.

# A button below that.
# en> setup-shell-afresh = Remove them and start afresh
setup-shell-afresh = Poista ne ja aloita alusta

# A heading.
# en> setup-scoring-heading = Keep score on the guests’ phones
setup-scoring-heading = Laske pisteet vieraiden puhelimilla

# Before the scorer is started.
# en> setup-scoring-lead = The paper is enough. But with the scorer running, guests on your Wi-Fi can enter their results and follow the standings.
setup-scoring-lead = Paperi riittää. Kun pistelaskuri on käynnissä, vieraat voivat kuitenkin kirjata tuloksensa ja seurata sarjataulukkoa langattomassa verkossasi.

# A button.
# en> setup-scoring-start = Start the scorer
setup-scoring-start = Käynnistä pistelaskuri

# A button that starts the scorer with no phones let in.
# en> setup-scoring-here = Only on this computer
setup-scoring-here = Vain tällä tietokoneella

# A button that starts the scorer on the network, after it has run on this computer only.
# en> setup-scoring-for-phones = Let the guests’ phones in
setup-scoring-for-phones = Päästä vieraiden puhelimet mukaan

# A button that starts the scorer when there are scores.
# en> setup-scoring-resume = Go on keeping score
setup-scoring-resume = Jatka pisteiden laskua

# A button, when the scorer runs with older settings.
# en> setup-scoring-restart = Restart with the changes
setup-scoring-restart = Käynnistä uusilla asetuksilla

# A button that starts the scorer with changed settings.
# en> setup-scoring-keep = Start and keep the scores
setup-scoring-keep = Käynnistä ja säilytä tulokset

# A button that starts the scorer on a new evening.
# en> setup-scoring-afresh = Set the scores aside and start afresh
setup-scoring-afresh = Siirrä tulokset syrjään ja aloita alusta

# Asked before that is done.
# en> setup-scoring-afresh-question = Start a new evening, with no scores? The earlier ones are kept in a file of their own.
setup-scoring-afresh-question = Aloitetaanko uusi ilta ilman tuloksia? Aiemmat säilyvät omassa tiedostossaan.

# Asked when the stored scores are from an evening with another title or date.
# en> setup-scoring-which-evening = Is this a new evening?
setup-scoring-which-evening = Onko tämä uusi ilta?

# The button that answers yes.
# en> setup-scoring-new-evening = Yes, start a new evening
setup-scoring-new-evening = Kyllä, aloita uusi ilta

# The button that answers no.
# en> setup-scoring-same-evening = No, keep the scores
setup-scoring-same-evening = Ei, säilytä tulokset

# A button that starts the scorer although the players or the matches are not those that were printed.
# en> setup-scoring-anyway = Start anyway
setup-scoring-anyway = Käynnistä silti

# Under an earlier evening's title on the setup page.
# $time: when its first score was entered, such as 2027-01-15 19:04
# en> setup-scoring-played = Played { $time }.
setup-scoring-played = Pelattu { $time }.

# A button.
# en> setup-scoring-stop = Stop the scorer
setup-scoring-stop = Pysäytä pistelaskuri

# When phones are let in.
# en> setup-scoring-running = The scorer is running.
setup-scoring-running = Pistelaskuri on käynnissä.

# When no phones are let in.
# en> setup-scoring-running-here = The scorer is running, on this computer only.
setup-scoring-running-here = Pistelaskuri on käynnissä vain tällä tietokoneella.

# After “The scorer is running.”
# en> setup-scoring-no-phone = No phone has reached it yet. Try with your own.
setup-scoring-no-phone = Yksikään puhelin ei ole vielä ottanut yhteyttä. Kokeile omallasi.

# After “The scorer is running.”
# $count: how many, 1 or more
# en> setup-scoring-phones = { $count -> [one] One phone has reached it. *[other] { $count } phones have reached it. }
setup-scoring-phones =
    { $count ->
        [one] Yksi puhelin on ottanut yhteyden.
       *[other] { $count } puhelinta on ottanut yhteyden.
    }

# For a screen reader, on the QR code.
# en> setup-scoring-code = QR code that leads to the scorer
setup-scoring-code = Pistelaskuriin vievä QR-koodi

# Beside the QR code.
# en> setup-scoring-scan = Guests scan this code.
setup-scoring-scan = Vieraat skannaavat tämän koodin.

# The same, when the protocol has a code too.
# en> setup-scoring-scan-either = Guests scan this code, or the one on the protocol.
setup-scoring-scan-either = Vieraat skannaavat tämän tai pöytäkirjassa olevan koodin.

# After that.
# en> setup-scoring-stay-awake = Keep the computer awake.
setup-scoring-stay-awake = Älä päästä tietokonetta lepotilaan.

# A link.
# en> setup-scoring-open = Open the scorer in a new tab
setup-scoring-open = Avaa pistelaskuri uudessa välilehdessä

# When the settings have changed since the scorer was started.
# en> setup-scoring-outdated = The scorer does not have your latest changes.
setup-scoring-outdated = Uusimmat muutoksesi puuttuvat pistelaskurista.

# When the stored scores still fit the settings.
# en> setup-scoring-carried = The evening has changed since the scores were entered, but they still fit.
setup-scoring-carried = Ilta on muuttunut tulosten kirjaamisen jälkeen, mutta ne sopivat siihen yhä.

# When they do not.
# en> setup-scoring-lost = The scores that have been entered do not fit these settings. Change the settings back to play on, or set the scores aside. Nothing is deleted.
setup-scoring-lost = Kirjatut tulokset eivät sovi näihin asetuksiin. Palauta asetukset ja jatka peliä tai siirrä tulokset syrjään. Mitään ei poisteta.

# Beside the pages, before such a change is saved.
# en> setup-scoring-danger = The scores that have been entered would not survive this change, so it is not saved yet.
setup-scoring-danger = Kirjatut tulokset eivät säilyisi tässä muutoksessa, joten sitä ei ole vielä tallennettu.

# A box to tick, under that.
# en> setup-scoring-despite = Let it be saved all the same
setup-scoring-despite = Salli tallennus silti

# A button, under that.
# en> setup-scoring-take-back = Take back my changes
setup-scoring-take-back = Peru muutokseni

# Over a list, when no phone has come for a while.
# en> setup-scoring-help = If a phone cannot get in
setup-scoring-help = Jos puhelin ei saa yhteyttä

# In that list.
# en> setup-scoring-help-code = Scan the code on this screen. Some phones cannot find the address in the printed one.
setup-scoring-help-code = Skannaa koodi tältä näytöltä. Kaikki puhelimet eivät löydä tulostetun koodin osoitetta.

# In that list.
# en> setup-scoring-help-wifi = Put the phone on the same Wi-Fi as this computer, with no VPN. Guest networks often keep devices apart: use the main network, or a phone’s hotspot.
setup-scoring-help-wifi = Liitä puhelin samaan langattomaan verkkoon kuin tämä tietokone, ilman VPN-yhteyttä. Vierasverkot eristävät usein laitteet toisistaan: käytä pääverkkoa tai puhelimen jakamaa yhteyttä.

# In that list.
# en> setup-scoring-help-firewall = Allow sankaskepp if the computer’s firewall asks. On Windows, also make the Wi-Fi a private network, in its properties in Settings.
setup-scoring-help-firewall = Salli sankaskepp, jos tietokoneen palomuuri kysyy. Muuta Windowsissa verkko lisäksi yksityiseksi: se tehdään Asetuksissa verkon ominaisuuksista.

# Advice when no phone has reached the scorer. Use Android's own name for the permission.
# en> setup-scoring-help-nearby = If an Android phone asks about “Nearby devices”, allow it. If it was refused, allow it among the browser’s permissions in Settings.
setup-scoring-help-nearby = Jos Android-puhelin kysyy lupaa ”Lähellä olevat laitteet”, salli se. Jos lupa on evätty, salli se asetuksista selaimen käyttöoikeuksissa.

# The same, and where the code leads to the site.
# en> setup-scoring-help-camera = On an iPhone, scan with the Camera app. The code scanner in Control Centre has a browser of its own, which closes when you leave it.
setup-scoring-help-camera = Skannaa iPhonella Kamera-sovelluksella. Ohjauskeskuksen koodinlukijalla on oma selain, joka sulkeutuu, kun poistut siitä.

# In that list.
# en> setup-scoring-help-paper = If nothing helps, play on: the paper is all that you need.
setup-scoring-help-paper = Jos mikään ei auta, jatkakaa peliä: paperi riittää.

# A heading.
# en> setup-scoring-results = Results and diplomas
setup-scoring-results = Tulokset ja kunniakirjat

# While there are no scores.
# en> setup-scoring-results-later = The scorer’s results and diplomas will be here. For an evening on paper, there are diplomas to fill in by hand.
setup-scoring-results-later = Pistelaskurin tulokset ja kunniakirjat tulevat tähän. Paperilla pelattavaan iltaan saat käsin täytettävät kunniakirjat.

# A button.
# en> setup-scoring-blank-diplomas = Print diplomas to fill in
setup-scoring-blank-diplomas = Tulosta täytettävät kunniakirjat

# While the evening goes on.
# $count: how many, 1 or more
# en> setup-scoring-remaining = { $count -> [one] One match remains. The diplomas come when it has been played. *[other] { $count } matches remain. The diplomas come when they have been played. }
setup-scoring-remaining =
    { $count ->
        [one] Yksi ottelu on jäljellä. Kunniakirjat valmistuvat, kun se on pelattu.
       *[other] { $count } ottelua on jäljellä. Kunniakirjat valmistuvat, kun ne on pelattu.
    }

# When it is over.
# en> setup-scoring-finished = The evening is over, and the diplomas are ready with the results.
setup-scoring-finished = Ilta on päättynyt, ja kunniakirjat ovat valmiina tulosten mukana.

# A button.
# en> setup-scoring-results-pdf = Results (PDF)
setup-scoring-results-pdf = Tulokset (PDF)

# A button.
# en> setup-scoring-results-csv = Spreadsheet (CSV)
setup-scoring-results-csv = Taulukko (CSV)
