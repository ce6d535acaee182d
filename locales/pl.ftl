### The kit and the scorer in Polish, model-translated from English.
###
### Translate the text after each = sign. Leave the ids, the $variables and the [forms] as they are,
### and the comments too: the one with a > keeps the source, so that a change in it can be reported.
### `sankaskepp lang check pl` says what is left, and `sankaskepp build --lang pl` prints the kit.
###
### Where a text depends on a number, give a line to each of this language's forms, with a * before the last:
###
###   [one] for 1
###   [few] for 2, 3, 4, 22
###   [many] for 5, 6, 7, 8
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
game-name = Statki

# The letter that a player writes in the search grid for a hit. Not the same as for a miss.
# en> mark-hit = H
mark-hit = T

# The letter that a player writes in the search grid for a miss.
# en> mark-miss = M
mark-miss = P

# A small number in running text, for WORDS.
# $number: from 0 to 20
# en> number-word = { $number -> [1] one [2] two [3] three [4] four [5] five [6] six [7] seven [8] eight [9] nine [10] ten [11] eleven [12] twelve *[other] { $number } }
number-word =
    { $number ->
        [1] jeden
        [2] dwa
        [3] trzy
        [4] cztery
        [5] pięć
        [6] sześć
        [7] siedem
        [8] osiem
        [9] dziewięć
        [10] dziesięć
        [11] jedenaście
        [12] dwanaście
       *[other] { $number }
    }

# The date of the evening, at the head of the sheets and on the diplomas.
# $day: from 1 to 31
# $month: from 1 to 12
# $year: in four digits
# en> date = { $day } { $month -> [1] January [2] February [3] March [4] April [5] May [6] June [7] July [8] August [9] September [10] October [11] November *[12] December } { $year }
date =
    { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    } { $year }

# Several names, as when a place is shared.
# $others: all names but the last, with commas between
# $last: the last name
# en> name-list = { $others } and { $last }
name-list = { $others } i { $last }

# Stands for a player whose name is not known.
# $letter: the player's letter
# en> unnamed-player = Player { $letter }
unnamed-player = Gracz { $letter }

# A match, as a heading on the player sheets and in the scorer.
# $number: its number in the protocol
# en> match-number = Match { $number }
match-number = Mecz { $number }

# Where a match is played when there are several tables: on the player sheets and in the scorer.
# $round: the round's number
# $table: the table's number
# en> match-place = Round { $round }, table { $table }
match-place = Runda { $round }, stół { $table }

# Between two opponents, on the player sheets and in the scorer. It is also a heading in the standings
# and the spreadsheet, for the hits against a player, so choose a word that does for both.
# en> match-against = against
match-against = kontra

# In the line of facts under the rule sheet's title.
# en> fact-players = { $players -> [one] { $players } player *[other] { $players } players }
fact-players =
    { $players ->
        [one] { $players } gracz
        [few] { $players } graczy
       *[many] { $players } graczy
    }

# In the line of facts under the rule sheet's title.
# en> fact-matches = { $matches -> [one] { $matches } match *[other] { $matches } matches }
fact-matches =
    { $matches ->
        [one] { $matches } mecz
        [few] { $matches } mecze
       *[many] { $matches } meczów
    }

# In the line of facts under the rule sheet's title, where there are groups.
# en> fact-groups = { $groups -> [one] { $groups } group *[other] { $groups } groups }
fact-groups =
    { $groups ->
        [one] { $groups } grupa
        [few] { $groups } grupy
       *[many] { $groups } grup
    }

# In the line of facts under the rule sheet's title, where everybody plays a fixed number of matches.
# $count: how many
# en> fact-matches-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
fact-matches-each =
    { $count ->
        [one] po { $count } meczu
        [few] po { $count } mecze
       *[many] po { $count } meczów
    }

# In the line of facts under the rule sheet's title, where there are finals.
# en> fact-finalists = { $finalists } finalists
fact-finalists =
    { $finalists ->
        [one] awansuje { $finalists } osoba
        [few] awansują { $finalists } osoby
       *[many] awansuje { $finalists } osób
    }

# In the line of facts under the rule sheet's title.
# en> fact-grid = { $columns } × { $rows } grid
fact-grid = plansza { $columns } × { $rows }

# In the line of facts under the rule sheet's title.
# en> fact-targets = { $targets -> [one] { $targets } target *[other] { $targets } targets }
fact-targets =
    { $targets ->
        [one] { $targets } cel
        [few] { $targets } cele
       *[many] { $targets } celów
    }

# In the line of facts under the rule sheet's title, where there are ships.
# $count: how many each player has
# en> fact-ships = { $count -> [one] { $count } ship *[other] { $count } ships }
fact-ships =
    { $count ->
        [one] { $count } statek
        [few] { $count } statki
       *[many] { $count } statków
    }

# In the line of facts under the rule sheet's title.
# en> fact-shots = { $shots -> [one] { $shots } shot each *[other] { $shots } shots each }
fact-shots =
    { $shots ->
        [one] po { $shots } strzale
        [few] po { $shots } strzały
       *[many] po { $shots } strzałów
    }

# In the line of facts under the rule sheet's title, where the shots never run out.
# en> fact-shots-unlimited = no limit on shots
fact-shots-unlimited = bez limitu strzałów

# At the foot of a page, where a part of the kit has several.
# $page: this page's number
# $pages: how many the part has
# en> page-number = Page { $page } of { $pages }
page-number = Strona { $page } z { $pages }

# Describes the host's logo to those who cannot see it.
# en> logo-figure = The host’s logo
logo-figure = Logo gospodarza

# On the empty back of a sheet, when the kit is printed on both sides.
# en> page-blank = This page is meant to be blank.
page-blank = Ta strona jest celowo pusta.

# The title of the whole kit in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> kit-title = { $title }: tournament kit
kit-title = { $title }: materiały turniejowe

## The rule sheet. Here, and only here, **two stars** make text bold and *one star* makes it italic.

# Above the rule sheet's title, and its bookmark.
# en> rules-title = Rules
rules-title = Zasady gry

# The opening paragraph.
# en> rules-lead = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. All you need is your own sheet and a pen.
rules-lead = Ukryjcie cele i strzelajcie na zmianę: wygrywa ten, kto trafi więcej razy. Każdy gra z każdym jeden mecz. Wystarczy własna karta i długopis.

# The opening paragraph, when the targets are glasses on a set.
# en> rules-lead-glasses = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. You need your own sheet, a pen and a set with empty glasses.
rules-lead-glasses = Ukryjcie cele i strzelajcie na zmianę: wygrywa ten, kto trafi więcej razy. Każdy gra z każdym jeden mecz. Potrzebujesz własnej karty, długopisu i zestawu z pustymi kieliszkami.

# With groups, finals, ships, a book or a fixed number of matches, the opening paragraph is put
# together from the sentences that follow. This is the first.
# en> rules-lead-aim = Hide your targets, call squares in turn and try to hit more than your opponent does.
rules-lead-aim = Ukryjcie cele i strzelajcie na zmianę: wygrywa ten, kto trafi więcej razy.

# Its first sentence, where there are ships.
# en> rules-lead-aim-ships = Hide your fleet, call squares in turn and try to sink your opponent’s ships.
rules-lead-aim-ships = Ukryjcie floty i strzelajcie na zmianę, by zatopić statki rywala.

# Its second sentence, where there are no groups.
# en> rules-lead-everyone = Everyone meets everyone once.
rules-lead-everyone = Każdy gra z każdym jeden mecz.

# Its second sentence, where there are groups.
# en> rules-lead-group = You meet everyone in your group once.
rules-lead-group = W grupie każdy gra z każdym jeden mecz.

# Its second sentence, where everybody plays a fixed number of matches.
# $count: how many
# en> rules-lead-matches = { $count -> [one] Everyone plays one match. *[other] Everyone plays { WORDS($count) } matches. }
rules-lead-matches =
    { $count ->
        [one] Każdy rozgrywa jeden mecz.
        [few] Każdy rozgrywa { WORDS($count) } mecze.
       *[many] Każdy rozgrywa { WORDS($count) } meczów.
    }

# The same, where there are groups too.
# $count: how many
# en> rules-lead-group-matches = { $count -> [one] You play one match in your group. *[other] You play { WORDS($count) } matches in your group. }
rules-lead-group-matches =
    { $count ->
        [one] W swojej grupie rozgrywasz jeden mecz.
        [few] W swojej grupie rozgrywasz { WORDS($count) } mecze.
       *[many] W swojej grupie rozgrywasz { WORDS($count) } meczów.
    }

# Its next sentence, where there are finals.
# en> rules-lead-finals = { $finalists -> [2] Then the best two meet in a final. *[other] Then come the finals. }
rules-lead-finals =
    { $finalists ->
        [2] Potem najlepsza dwójka spotyka się w finale.
       *[other] Potem zaczyna się faza pucharowa.
    }

# Its last sentence.
# en> rules-lead-needs = All you need is your own sheet and a pen.
rules-lead-needs = Wystarczy własna karta i długopis.

# Its last sentence, when the targets are glasses on a set.
# en> rules-lead-needs-glasses = You need your own sheet, a pen and a set with empty glasses.
rules-lead-needs-glasses = Potrzebujesz własnej karty, długopisu i zestawu z pustymi kieliszkami.

# Heading over steps 1 to 3.
# en> rules-before = Before each match
rules-before = Przed każdym meczem

# Step 1.
# en> rules-grids = **Take two empty grids:** your *own grid* for your targets, and a *search grid* for your shots.
rules-grids = **Weź dwie puste plansze:** *własną* na swoje cele i *planszę strzałów* do notowania odpowiedzi.

# Step 1, where there are ships.
# en> rules-grids-ships = **Take two empty grids:** your *own grid* for your ships, and a *search grid* for your shots.
rules-grids-ships = **Weź dwie puste plansze:** *własną* na swoje statki i *planszę strzałów* do notowania odpowiedzi.

# Step 1, when the targets are glasses on a set.
# en> rules-grids-glasses = **Take a fresh search grid.** Set up and screen the set as its own manual says.
rules-grids-glasses = **Weź pustą planszę strzałów.** Rozłóż i zasłoń zestaw zgodnie z jego instrukcją.

# Step 2.
# en> rules-hide = { $targets -> [one] **Hide one target:** ring a square in your own grid. *[other] **Hide { WORDS($targets) } targets:** ring { WORDS($targets) } squares in your own grid. Targets may touch. }
rules-hide =
    { $targets ->
        [one] **Ukryj jeden cel:** zakreśl pole na własnej planszy.
        [few] **Ukryj { WORDS($targets) } cele:** zakreśl { WORDS($targets) } pola na własnej planszy. Cele mogą się stykać.
       *[many] **Ukryj { WORDS($targets) } celów:** zakreśl { WORDS($targets) } pól na własnej planszy. Cele mogą się stykać.
    }

# Step 2, when the targets are glasses on a set.
# en> rules-hide-glasses = { $targets -> [one] **Hide one target:** an empty glass on one of the set’s squares. *[other] **Hide { WORDS($targets) } targets:** empty glasses, each on a square of its own. They may touch, if the manual allows. }
rules-hide-glasses =
    { $targets ->
        [one] **Ukryj jeden cel:** pusty kieliszek na jednym z pól zestawu.
        [few] **Ukryj { WORDS($targets) } cele:** puste kieliszki, każdy na osobnym polu. Mogą się stykać, jeśli instrukcja pozwala.
       *[many] **Ukryj { WORDS($targets) } celów:** puste kieliszki, każdy na osobnym polu. Mogą się stykać, jeśli instrukcja pozwala.
    }

# Step 2, where there are ships.
# en> rules-hide-ships = **Draw the fleet** in your own grid, each ship along a row or a column. Ships may touch, but not overlap.
rules-hide-ships = **Narysuj flotę** na własnej planszy, każdy statek poziomo lub pionowo. Statki mogą się stykać, ale nie nakładać.

# Step 2, where the ships are glasses on a set.
# en> rules-hide-ships-glasses = **Set out the fleet:** each ship is a straight line of empty glasses, along a row or a column. Ships may touch, if the manual allows.
rules-hide-ships-glasses = **Ustaw flotę:** statek to rząd pustych kieliszków, poziomy lub pionowy. Statki mogą się stykać, jeśli instrukcja pozwala.

# The rest of step 2.
# $cell: a coordinate such as B3
# en> rules-coordinates = Write down each coordinate, such as { $cell }. Check that you both have as many. From then on they stay put.
rules-coordinates = Zapisz współrzędne, np. { $cell }. Sprawdźcie, czy macie po tyle samo celów. Odtąd nie wolno ich przesuwać.

# The rest of step 2, where there are ships.
# $place: a ship's two ends, such as D2–E2
# en> rules-coordinates-ships = Write down where each lies, such as { $place }. From then on they stay put.
rules-coordinates-ships = Zapisz ich położenie, np. { $place }. Odtąd nie wolno ich przesuwać.

# Beside the figure of the fleet.
# $count: how many ships
# $lengths: a list such as 4, 3 and 2
# en> rules-fleet = { $count -> [one] **The fleet** is one ship of length { $lengths }. Each of its squares is a target. *[other] **The fleet** is { WORDS($count) } ships of lengths { $lengths }. Each square of a ship is a target. }
rules-fleet =
    { $count ->
        [one] **Flota** to jeden statek o długości { $lengths }. Każde jego pole jest celem.
        [few] **Flota** to { WORDS($count) } statki o długości { $lengths }. Każde pole statku jest celem.
       *[many] **Flota** to { WORDS($count) } statków o długości { $lengths }. Każde pole statku jest celem.
    }

# Describes the figure of the fleet to those who cannot see it.
# $lengths: a list such as 4, 3 and 2
# en> rules-fleet-figure = The fleet, with a row of squares for each ship: { $lengths }.
rules-fleet-figure = Flota, w której każdy statek to rząd pól: { $lengths }.

# Step 3, when the starter is settled at the table.
# en> rules-starter-lot = **Draw lots for who starts.** In later matches, swap instead if you can: if you started last time you now go second, and the other way round.
rules-starter-lot = **Wylosujcie, kto zaczyna.** W kolejnych meczach w miarę możliwości zmieniajcie role: kto ostatnio zaczynał, teraz strzela jako drugi, i na odwrót.

# Step 3, when the kit says who starts.
# en> rules-starter-planned = **See who starts.** It is printed on your sheet and in the protocol.
rules-starter-planned = **Sprawdź, kto zaczyna.** Znajdziesz to na swojej karcie i w protokole.

# Heading over steps 4 to 6.
# en> rules-during = Open fire
rules-during = Ognia!

# Step 4.
# en> rules-call = **Take turns to fire.** You fire by calling a new square. A hit earns no extra shot.
rules-call = **Strzelajcie na zmianę,** podając za każdym razem nowe pole. Trafienie nie daje dodatkowego strzału.

# Step 5.
# en> rules-answer = **When your opponent fires,** answer “hit” or “miss”. A target that is hit is out.
rules-answer = **Gdy strzela rywal,** odpowiedz „trafiony” lub „pudło”. Trafiony cel wypada z gry.

# The rest of step 5.
# en> rules-answer-mark = Mark the shot in your own grid.
rules-answer-mark = Zaznacz strzał na własnej planszy.

# The same, when the targets are glasses on a set.
# en> rules-answer-glasses = Take its glass off the set.
rules-answer-glasses = Zdejmij ten kieliszek z zestawu.

# The end of step 5, where there are ships.
# en> rules-answer-sunk = Say **“sunk”** when a ship’s last square is hit.
rules-answer-sunk = Po trafieniu w ostatnie pole statku powiedz **„zatopiony”**.

# Step 6.
# en> rules-note = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss. Then tick off one of your shots.
rules-note = **Gdy strzelasz,** wpisz odpowiedź na planszy strzałów: **{ $hit }** to trafiony, **{ $miss }** to pudło. Potem odhacz jeden strzał.

# Step 6, where the shots never run out.
# en> rules-note-unlimited = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss.
rules-note-unlimited = **Gdy strzelasz,** wpisz odpowiedź na planszy strzałów: **{ $hit }** to trafiony, **{ $miss }** to pudło.

# Heading over steps 7 to 9.
# en> rules-end = When the match ends
rules-end = Koniec meczu

# Step 7.
# en> rules-stop = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if one of you has hit every target. }
rules-stop =
    { $shots ->
        [one] **Macie po jednym strzale.**
        [few] **Macie po { WORDS($shots) } strzały.** Kończycie wcześniej, jeśli ktoś trafi wszystkie cele.
       *[many] **Macie po { WORDS($shots) } strzałów.** Kończycie wcześniej, jeśli ktoś trafi wszystkie cele.
    }

# Step 7, where there are ships.
# en> rules-stop-ships = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if a whole fleet is sunk. }
rules-stop-ships =
    { $shots ->
        [one] **Macie po jednym strzale.**
        [few] **Macie po { WORDS($shots) } strzały.** Kończycie wcześniej, jeśli ktoś zatopi całą flotę.
       *[many] **Macie po { WORDS($shots) } strzałów.** Kończycie wcześniej, jeśli ktoś zatopi całą flotę.
    }

# Step 7, where the shots never run out.
# en> rules-stop-unlimited = **Play on until one of you has hit every target.**
rules-stop-unlimited = **Grajcie, aż ktoś trafi wszystkie cele.**

# The same, where there are ships.
# en> rules-stop-ships-unlimited = **Play on until a whole fleet is sunk.**
rules-stop-ships-unlimited = **Grajcie, aż ktoś zatopi całą flotę.**

# Step 8.
# en> rules-equal-shots = **You both get as many shots.** So if the starter hits the last target, the second player gets one more shot. If the second player hits it, the match ends at once.
rules-equal-shots = **Strzelacie tyle samo razy.** Jeśli ostatni cel trafi gracz zaczynający, drugi ma jeszcze jeden strzał. Jeśli zrobi to drugi, mecz od razu się kończy.

# Step 9.
# en> rules-result = **Most hits wins,** no matter who was first. Equal hits is a draw, even 0–0.
rules-result = **Wygrywa ten, kto ma więcej trafień,** bez względu na ich kolejność. Równy wynik to remis, nawet 0–0.

# Step 9, where the shots never run out.
# en> rules-result-unlimited = **Most hits wins.** Equal hits is a draw.
rules-result-unlimited = **Wygrywa ten, kto ma więcej trafień.** Równy wynik to remis.

# The rest of step 9.
# en> rules-show = Then show each other your targets.
rules-show = Na koniec pokażcie sobie cele.

# Heading of the boxed example.
# en> rules-example = An example
rules-example = Przykład

# The example's first shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $miss-cell: a coordinate such as B3
# en> rules-example-miss = **{ $player-a } calls { $miss-cell },** hears “miss” and notes **{ $miss }** in the search grid.
rules-example-miss = **{ $player-a } strzela w { $miss-cell },** słyszy „pudło” i wpisuje **{ $miss }** na planszy strzałów.

# The example's second shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# en> rules-example-hit = **{ $player-b } calls { $hit-cell },** hears “hit”, notes **{ $hit }** and now has one hit.
rules-example-hit = **{ $player-b } strzela w { $hit-cell },** słyszy „trafiony”, wpisuje **{ $hit }** i ma jedno trafienie.

# The end of the example.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-next = **{ $player-a } goes on** with a new square.
rules-example-next = **{ $player-a } strzela dalej,** w nowe pole.

# The end of the example, where the first hit ends the match.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-over = **The match is over,** as both have fired equally often. { $player-b } wins.
rules-example-over = **To koniec meczu,** bo obie strony oddały tyle samo strzałów. Wygrywa { $player-b }.

# The end of the example, where there are ships.
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# en> rules-example-sunk = **{ $player-b } later hits { $last-cell },** the last square of the ship { $hit-cell }–{ $last-cell }, and hears “sunk”.
rules-example-sunk = **{ $player-b } trafia później w { $last-cell },** ostatnie pole statku { $hit-cell }–{ $last-cell }, i słyszy „zatopiony”.

# After the example's second shot, where it hits a ship of one square.
# en> rules-example-sunk-at-once = That ship has only one square, so it is **“sunk”** as well.
rules-example-sunk-at-once = To jednomasztowiec, więc od razu jest **„zatopiony”**.

# Over each of the example's two grids, after the letter of a player with no name.
# en> rules-example-grid = Search grid
rules-example-grid = Plansza strzałów

# Describes the example's figure to those who cannot see it.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-figure = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } in { $hit-cell }.
rules-example-figure = Dwie plansze strzałów. { $player-a } ma { $miss } na polu { $miss-cell }, a { $player-b } ma { $hit } na polu { $hit-cell }.

# The same, where a ship is sunk.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-figure-ships = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } from { $hit-cell } to { $last-cell }.
rules-example-figure-ships = Dwie plansze strzałów. { $player-a } ma { $miss } na polu { $miss-cell }, a { $player-b } ma { $hit } na polach od { $hit-cell } do { $last-cell }.

# Heading over the host's own rules.
# en> rules-house = House rules
rules-house = Zasady domowe

# Heading over the points.
# en> rules-tournament = The tournament
rules-tournament = Turniej

# Above the table of points.
# en> rules-points = Play in the protocol’s order. *Hits* decide a match, and the match gives *points*:
rules-points = Grajcie w kolejności z protokołu. O wyniku meczu decydują *trafienia*, a za mecz są *punkty*:

# Heading in the table of points.
# en> rules-win = Win
rules-win = Wygrana

# Heading in the table of points.
# en> rules-draw = Draw
rules-draw = Remis

# Heading in the table of points.
# en> rules-loss = Loss
rules-loss = Porażka

# A cell in the table of points.
# $points: the points for a win, a draw or a loss
# en> rules-points-given = { $points -> [one] { $points } point *[other] { $points } points }
rules-points-given =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }

# Below the table of points.
# en> rules-ranking = **Most points wins the tournament.** If points are level, hits per match decide. Players who are still level share the place, however their own match went.
rules-ranking = **Turniej wygrywa ten, kto ma najwięcej punktów.** Przy równej liczbie decydują trafienia na mecz. Jeśli i te są równe, miejsce jest wspólne, bez względu na mecz bezpośredni.

# Below the table of points, where there are groups.
# en> rules-ranking-group = **Most points wins the group.** If points are level, hits per match decide. If those are too, the place is shared.
rules-ranking-group = **Grupę wygrywa ten, kto ma najwięcej punktów.** Przy równej liczbie decydują trafienia na mecz. Jeśli i te są równe, miejsce jest wspólne.

# After that, where there are no finals.
# en> rules-ranking-overall = **The best group winner wins the tournament:** most points per match, then most hits per match.
rules-ranking-overall = **Turniej wygrywa najlepszy ze zwycięzców grup:** liczą się punkty na mecz, potem trafienia na mecz.

# Below the table of points, where there are finals but no groups.
# en> rules-ranking-seeds = **Most points comes first** in the standings. If points are level, hits per match decide.
rules-ranking-seeds = **O miejscu w tabeli decydują punkty,** a przy równej liczbie – trafienia na mecz.

# Heading over the rules of the finals.
# en> rules-finals = { $finalists -> [2] The final *[other] The finals }
rules-finals =
    { $finalists ->
        [2] Finał
       *[other] Faza pucharowa
    }

# Who plays in the finals, where there are no groups.
# en> rules-finals-seeds = **The first { WORDS($finalists) } go on,** seeded in that order, with a lot between any who are level.
rules-finals-seeds =
    { $finalists ->
        [2] **Awansuje najlepsza dwójka.** O rozstawieniu decyduje tabela, a przy równych wynikach – los.
        [4] **Awansuje najlepsza czwórka.** O rozstawieniu decyduje tabela, a przy równych wynikach – los.
        [8] **Awansuje najlepsza ósemka.** O rozstawieniu decyduje tabela, a przy równych wynikach – los.
       *[other] **Awansuje { $finalists } najlepszych.** O rozstawieniu decyduje tabela, a przy równych wynikach – los.
    }

# Who plays in the finals, where there are groups.
# en> rules-finals-seeds-groups = **The best { WORDS($finalists) } go on,** seeded by place in the group, then points per match, hits per match and a lot.
rules-finals-seeds-groups =
    { $finalists ->
        [2] **Awansuje najlepsza dwójka.** O rozstawieniu decydują kolejno: miejsce w grupie, punkty na mecz, trafienia na mecz i los.
        [4] **Awansuje najlepsza czwórka.** O rozstawieniu decydują kolejno: miejsce w grupie, punkty na mecz, trafienia na mecz i los.
        [8] **Awansuje najlepsza ósemka.** O rozstawieniu decydują kolejno: miejsce w grupie, punkty na mecz, trafienia na mecz i los.
       *[other] **Awansuje { $finalists } najlepszych.** O rozstawieniu decydują kolejno: miejsce w grupie, punkty na mecz, trafienia na mecz i los.
    }

# After that.
# en> rules-finals-winner = { $finalists -> [2] The winner of the final wins the tournament. *[other] Whoever loses is out, and the last one left wins the tournament. }
rules-finals-winner =
    { $finalists ->
        [2] Zwycięzca finału wygrywa turniej.
       *[other] Kto przegrywa, odpada. Zwycięzca finału wygrywa turniej.
    }

# In its place, where there is a bronze match.
# en> rules-finals-winner-bronze = The last one unbeaten wins the tournament, and the semi-finals’ losers play for third.
rules-finals-winner-bronze = Zwycięzca finału wygrywa turniej, a przegrani z półfinałów grają o brąz.

# What happens when a match in the finals is level.
# en> rules-finals-level = **No draws here:** fire one more shot each until somebody leads. If both have hit every target, the better seed wins.
rules-finals-level = **Tu nie ma remisów:** oddawajcie po jednym strzale, aż ktoś obejmie prowadzenie. Gdy obie strony trafią wszystko, wygrywa wyżej rozstawiona.

# The same, where the shots never run out.
# en> rules-finals-level-unlimited = **No draws here:** if both have hit every target, the better seed wins.
rules-finals-level-unlimited = **Tu nie ma remisów:** gdy obie strony trafią wszystko, wygrywa wyżej rozstawiona.

# Heading over the duties.
# en> rules-sitting-out = Sitting out?
rules-sitting-out = Pauzujesz?

# The duties, with four players or more.
# en> rules-duties = The **scorekeeper** writes down the hits and the points. The **referee** watches whose turn it is and gives no hints.
rules-duties = **Protokolant** zapisuje trafienia i punkty. **Sędzia** pilnuje kolejności i nie podpowiada.

# The duties, with three players.
# en> rules-duties-one = Whoever sits out is both **scorekeeper** and **referee**: fills in the protocol, watches whose turn it is and gives no hints.
rules-duties-one = Kto pauzuje, jest **protokolantem** i **sędzią**: wypełnia protokół, pilnuje kolejności i nie podpowiada.

# The duties, when too few sit out for any match to have a referee.
# en> rules-duties-scorekeeper = The **scorekeeper** writes down the hits and the points. The players watch the turns themselves.
rules-duties-scorekeeper = **Protokolant** zapisuje trafienia i punkty. Kolejności pilnują sami gracze.

# After the duties, when only some matches have a scorekeeper.
# en> rules-duties-missing = With no scorekeeper, the players do the writing.
rules-duties-missing = Gdy nie ma protokolanta, wynik zapisują gracze.

# The duties, when everybody plays at once.
# en> rules-duties-none = Nobody sits out, so watch the turns and fill in the protocol yourselves.
rules-duties-none = Nikt nie pauzuje, więc sami pilnujecie kolejności i wypełniacie protokół.

# First under the heading about the tournament, when there are several tables.
# en> rules-tables = The matches of a round are played at the same time, one to a table.
rules-tables = Mecze jednej rundy toczą się naraz, każdy przy innym stole.

# In its place, where each table has a protocol of its own.
# en> rules-tables-protocols = The matches of a round are played at the same time, and each table has its own protocol.
rules-tables-protocols = Mecze jednej rundy toczą się naraz, a każdy stół ma własny protokół.

# Before the sentence on who wins, where each table has a protocol of its own.
# en> rules-add-up = After your last match, add up your sheet and take it to the host.
rules-add-up = Po ostatnim meczu podlicz kartę i oddaj ją gospodarzowi.

# First under the heading about the tournament, when each group has one table of its own.
# en> rules-tables-own = Your group stays at its own table.
rules-tables-own = Twoja grupa gra cały czas przy swoim stole.

# In the same place, when there are more groups than tables.
# en> rules-tables-shared = { $tables -> [1] The groups take turns at the table, in the order of the match numbers. *[other] The groups take turns at the tables: see the round and table in the protocol. }
rules-tables-shared =
    { $tables ->
        [1] Grupy grają przy stole na zmianę, według numerów meczów.
       *[other] Grupy grają przy stołach na zmianę: rundę i stół podaje protokół.
    }

# Heading over the questions that come up.
# en> rules-questions = If something goes wrong
rules-questions = Gdy coś pójdzie nie tak

# A question and its answer.
# en> rules-same-square = **Same square?** Call another. No shot is lost.
rules-same-square = **Pole się powtarza?** Podaj inne. Strzał nie przepada.

# A question and its answer.
# en> rules-wrong-answer = **Wrong answer?** The written coordinates decide.
rules-wrong-answer = **Błędna odpowiedź?** Liczą się zapisane współrzędne.

# A question and its answer.
# en> rules-late = **Someone is late?** Play that match later.
rules-late = **Ktoś się spóźnia?** Rozegrajcie ten mecz później.

# A question and its answer.
# en> rules-leaving = **Someone leaves?** If that gives you fewer matches than others, each missing one counts as a draw. Only the host can give a win without play.
rules-leaving = **Ktoś się wycofuje?** Jeśli masz przez to mniej meczów niż inni, każdy brakujący liczy się jako remis. Walkower przyznaje tylko gospodarz.

# Beside the figure of the fold.
# en> rules-fold-screen = **Sit opposite each other.** Fold the far end of your sheet up along the dashed line. It is the screen that hides your targets.
rules-fold-screen = **Usiądźcie naprzeciw siebie.** Zagnij dalszy koniec karty do góry wzdłuż przerywanej linii. To zasłona, która ukryje twoje cele.

# The same, where the grid is too large for the sheet to hide.
# en> rules-fold-book = **Sit opposite each other.** Stand a book on end where your sheet says. It is the screen that hides your targets.
rules-fold-book = **Usiądźcie naprzeciw siebie.** Postaw książkę w miejscu wskazanym na karcie. To zasłona, która ukryje twoje cele.

# Describes the figure of the fold to those who cannot see it.
# en> rules-screen-figure = A player sheet with a screen standing at its far end.
rules-screen-figure = Karta gracza z zasłoną stojącą na dalszym końcu.

# Heading over the last paragraph.
# en> rules-glasses = Glasses and drinks
rules-glasses = Kieliszki i napoje

# Heading over the last paragraph, when it says nothing of drinks.
# en> rules-about = About the game
rules-about = O grze

# The start of the last paragraph.
# en> rules-drinks = **Nobody has to drink.** Glasses in play stay empty, and drinks stay away from the board and the protocol.
rules-drinks = **Nikt nie musi pić.** Kieliszki do gry pozostają puste, a napoje stoją z dala od planszy i protokołu.

# Its middle, when the game is played on paper.
# en> rules-set = If you have a game board made for glasses, empty ones can be the targets, as long as they fit its squares and can be hidden.
rules-set = Jeśli macie zestaw do gry z kieliszkami, puste kieliszki mogą być celami, o ile mieszczą się na polach i da się je zasłonić.

# Its middle, when the targets are glasses on a set.
# en> rules-set-glasses = The glasses must fit the set’s squares and be hidden from your opponent; otherwise ask the host for sheets with own grids, and play on paper.
rules-set-glasses = Kieliszki muszą mieścić się na polach i być niewidoczne dla rywala. Jeśli się nie da, poproście gospodarza o karty z własnymi planszami i grajcie na papierze.

# Its end.
# en> rules-variant = This is a variant of its own, not the rules of any set in the shops.
rules-variant = To osobny wariant gry, a nie zasady któregoś z zestawów ze sklepu.

## The protocol

# The title of the protocol, and its bookmark.
# en> protocol-title = Protocol
protocol-title = Protokół

# One line under the protocol's title.
# en> protocol-hint = Write the hits, then the points: { $win }–{ $loss }, { $draw }–{ $draw } or { $loss }–{ $win }.
protocol-hint = Wpisz trafienia, a potem punkty: { $win }–{ $loss }, { $draw }–{ $draw } lub { $loss }–{ $win }.

# Heading of a narrow column: the number of the match.
# en> protocol-match = Match
protocol-match = Mecz

# Heading of a narrow column.
# en> protocol-round = Round
protocol-round = Runda

# Heading of a narrow column.
# en> protocol-table = Table
protocol-table = Stół

# Heading of the column with the two opponents.
# en> protocol-players = Players
protocol-players = Gracze

# Heading of a narrow column: who starts.
# en> protocol-starter = Starts
protocol-starter = Zaczyna

# Heading of the same column, where the starter's letter is to be ringed.
# en> protocol-ring-starter = Ring the starter
protocol-ring-starter = Zakreśl, kto zaczyna

# Heading of a column, and a label in the scorer.
# en> protocol-scorekeeper = Scorekeeper
protocol-scorekeeper = Protokolant

# Heading of a column, and a label in the scorer.
# en> protocol-referee = Referee
protocol-referee = Sędzia

# Heading of a column: each player's hits in the match.
# en> protocol-hits = Hits
protocol-hits = Trafienia

# Heading of a column: each player's points for the match.
# en> protocol-result = Points
protocol-result = Punkty

# In the hits column of the results, and in the scorer, for a match won without play.
# en> protocol-walkover = Walkover
protocol-walkover = Walkower

# In the hits column of the results, and in the scorer, for a match that counts for nobody.
# en> protocol-void = Struck out
protocol-void = Anulowany

# Heading of the winner's box.
# $count: how many share first place; 1 while the box is empty
# en> protocol-winner = { $count -> [1] Winner of the tournament *[other] Winners of the tournament }
protocol-winner =
    { $count ->
        [1] Zwycięzca turnieju
       *[other] Zwycięzcy turnieju
    }

# Under the line in the winner's box.
# en> protocol-winner-hint = Points, then hits per match. First place can be shared.
protocol-winner-hint = Punkty, potem trafienia na mecz. Miejsce może być wspólne.

# Heading of the winner's box in a group's protocol.
# en> protocol-group-winner = Winner of the group
protocol-group-winner = Zwycięzca grupy

# Under the line in that box.
# en> protocol-group-winner-hint = Most points, then hits per match. Then give the host this sheet.
protocol-group-winner-hint = Punkty, potem trafienia na mecz. Oddaj protokół gospodarzowi.

# Heading of the same box, where there are finals but no groups.
# en> protocol-leader = First in the standings
protocol-leader = Lider tabeli

# Under the line in that box.
# en> protocol-leader-hint = Most points, then hits per match. The first { WORDS($finalists) } go on.
protocol-leader-hint =
    { $finalists ->
        [2] Punkty, potem trafienia na mecz. Awansuje najlepsza dwójka.
        [4] Punkty, potem trafienia na mecz. Awansuje najlepsza czwórka.
        [8] Punkty, potem trafienia na mecz. Awansuje najlepsza ósemka.
       *[other] Punkty, potem trafienia na mecz. Awansuje { $finalists } najlepszych.
    }

# Heading beside the QR code.
# en> protocol-scorer = Scorer on your phone
protocol-scorer = Licznik punktów w telefonie

# Beside the QR code.
# en> protocol-scorer-hint = Scan with the camera app, or type the address. The paper works just as well without it.
protocol-scorer-hint = Zeskanuj kod aparatem lub wpisz adres. Sam papier też wystarczy.

# Below that, where the code leads to the scorer on the host's laptop.
# en> protocol-scorer-needs = The host starts it first. Be on the same network, and allow “Nearby devices”.
protocol-scorer-needs = Włącza go gospodarz. Użyj tej samej sieci i zezwól na „Urządzenia w pobliżu”.

# Beside the QR code, where it opens a scorer that runs on the phone alone.
# en> protocol-site-hint = Scan with the camera app of the phone that is to keep the score. Paper works just as well.
protocol-site-hint = Zeskanuj kod telefonem, który ma liczyć punkty. Sam papier też wystarczy.

# Below that.
# en> protocol-site-needs = The scores stay on that phone. It needs the internet the first time.
protocol-site-needs = Wyniki zostają w tym telefonie. Za pierwszym razem potrzebny jest internet.

# Under such a code, where it has no room for the other groups' names.
# en> protocol-site-own-group = Only this group’s names fit in the code. The others show as letters.
protocol-site-own-group = Kod mieści tylko imiona z tej grupy. Pozostałe zastępują litery.

# Under such a code, where it has no room for any names.
# en> protocol-site-letters = The names do not fit in the code, so the phone shows letters.
protocol-site-letters = Imiona nie mieszczą się w kodzie, więc telefon pokaże litery.

# Describes the QR code to those who cannot see it.
# $address: where it leads
# en> protocol-code-figure = QR code that opens { $address }
protocol-code-figure = Kod QR, który otwiera adres { $address }

## The standings, on paper and in the scorer

# Heading of the table.
# en> standings-title = Standings
standings-title = Tabela

# Beside that heading on paper.
# en> standings-hint = Fill in points and hits against each opponent, and add up each line.
standings-hint = Wpisz punkty i trafienia z każdego meczu, a potem zsumuj wiersze.

# In its place, where everybody plays a fixed number of matches.
# en> standings-hint-matches = Fill in points and hits by each match’s number, and add up each line.
standings-hint-matches = Wpisz punkty i trafienia przy numerach meczów i zsumuj wiersze.

# One line under the title of the short standings, which go with a protocol for each table.
# en> standings-totals-hint = Everyone adds up their own sheet. Copy one line for each player.
standings-totals-hint = Każdy podlicza swoją kartę. Przepisz tu sumy wszystkich graczy.

# The first of two steps on that page.
# en> standings-step-missing = Whoever has fewer matches than the most on this list gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play counts as a match won, but not as played.
standings-step-missing = Kto ma mniej meczów niż gracz z największą ich liczbą, za każdy brakujący dostaje punkty jak za remis, chyba że brak wynika z własnego wycofania się. Walkower to mecz wygrany, ale nie rozegrany.

# The second step.
# en> standings-step-places = Most points comes first, then most hits per played match. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last.
standings-step-places = Decydują punkty, potem trafienia na rozegrany mecz. Przy równych wynikach miejsce jest wspólne (1, 1, 3). Gracze bez rozegranego meczu są na końcu.

# In the standings, in the row of a guest who is not coming. It points to the rule for those who leave. Two short lines at most.
# en> standings-absent = Absent, and counts as having left.
standings-absent = Nieobecność liczy się jak wycofanie.

# Describes a struck-out name to those who cannot see it.
# $name: a guest who is not coming
# en> standings-absent-figure = { $name }, struck out as absent
standings-absent-figure = { $name }: skreślenie z powodu nieobecności

# Heading of a column.
# en> standings-player = Player
standings-player = Gracz

# Heading of the columns with a box for each opponent.
# en> standings-opponents = Against each opponent
standings-opponents = Z każdym rywalem

# Heading of the columns with a box for each of a player's matches.
# en> standings-matches = Match by match
standings-matches = Mecz po meczu

# Heading of a narrow column: the sum of a line.
# en> standings-total = Total
standings-total = Razem

# Heading of a narrow column.
# en> standings-place = Place
standings-place = Miejsce

# Heading of a narrow column, and the label of a line.
# en> standings-points = Points
standings-points = Punkty

# Heading of a narrow column, and the label of a line.
# en> standings-hits = Hits
standings-hits = Trafienia

# Heading of a narrow column: how many matches a player has finished.
# en> standings-played = Played
standings-played = Mecze

# Heading of a narrow column in the results.
# en> standings-won = Won
standings-won = Wygrane

# Heading of a narrow column in the results.
# en> standings-drawn = Drawn
standings-drawn = Remisy

# Heading of a narrow column in the results.
# en> standings-lost = Lost
standings-lost = Porażki

# A place that several players have, in a narrow column.
# $place: its number
# en> standings-shared = ={ $place }
# same
standings-shared = ={ $place }

## Groups and finals, on paper and in the scorer

# A group, as a heading.
# $group: its number
# en> group-name = Group { $group }
group-name = Grupa { $group }

# Heading of a narrow column: the number of a player's group.
# en> group-heading = Group
group-heading = Grupa

# Where a group or a final is played.
# $table: the table's number
# en> group-table = Table { $table }
group-table = Stół { $table }

# Where a group plays, when it has several tables of its own.
# $first: the first table's number
# $last: the last table's number
# en> group-tables = Tables { $first }–{ $last }
group-tables = Stoły { $first }–{ $last }

# Where a group plays, when the groups take turns at the tables.
# en> group-tables-shared = Tables as in the protocol
group-tables-shared = Stoły według protokołu

# Heading over all the groups' players in one order.
# en> group-overall = Overall order
group-overall = Tabela ogólna

# The title of the bracket, its bookmark, and a heading in the scorer.
# en> finals-title = Finals
finals-title = Drabinka

# One line under the bracket's title.
# en> finals-hint = Write the hits, and follow the line with the winner’s name and seed.
finals-hint = Wpisz trafienia, a imię i numer zwycięzcy przenieś wzdłuż linii.

# The same in large print, where the matches have no lines between them.
# en> finals-hint-stages = Write the hits, and carry the winner’s name and seed to the next match.
finals-hint-stages = Wpisz trafienia, a imię i numer zwycięzcy przenieś do następnego meczu.

# One match of a stage of the finals, and the heading over that stage.
# $count: how many matches the stage has: 1, 2, 4 or 8
# en> finals-stage = { $count -> [1] Final [2] Semi-final [4] Quarter-final *[8] Round of 16 }
finals-stage =
    { $count ->
        [1] Finał
        [2] Półfinał
        [4] Ćwierćfinał
       *[8] 1/8 finału
    }

# A seat in the bracket, until it is known whose it is.
# $seed: its number, 1 being the best
# en> finals-seed = Seed { $seed }
finals-seed = Nr { $seed }

# Heading of a narrow column: a player's number as a seed.
# en> finals-seed-heading = Seed
finals-seed-heading = Nr rozst.

# A later seat in the bracket, until it is known whose it is.
# $number: the earlier match's number
# en> finals-winner-of = Winner of match { $number }
finals-winner-of = Zwycięzca meczu { $number }

# A seat in the bronze match, until it is known who takes it.
# $number: the semi-final that they lost
# en> finals-loser-of = Loser of match { $number }
finals-loser-of = Przegrany z meczu { $number }

# The heading over the match for third place.
# en> finals-bronze = Bronze match
finals-bronze = Mecz o brąz

# After a seed in the results' bracket, where a match was not played because both players had left. Keep it short.
# en> finals-left = Left
finals-left = Poza grą

# On the bracket, where there are no groups.
# en> finals-note-seeds = { $finalists -> [2] The first two in the standings are seeds 1 and 2. Draw lots between any who are level, and pass over anyone who has left. *[other] The first { WORDS($finalists) } in the standings are seeds 1 to { $finalists }. Draw lots between any who are level, and pass over anyone who has left. }
finals-note-seeds =
    { $finalists ->
        [2] Najlepsza dwójka z tabeli jest rozstawiona z numerami 1 i 2. Przy równych wynikach decyduje los. Pomiń osoby, które się wycofały.
       *[other] Najlepsi z tabeli są rozstawieni z numerami od 1 do { $finalists }. Przy równych wynikach decyduje los. Pomiń osoby, które się wycofały.
    }

# On the bracket and on the host's page, with groups and four finalists or more. The lower half is seeds 3–4 of four, and 5–8 of eight.
# en> finals-note-swap = Keep group mates apart in the first round. Go down from seed 1: where two of one group would meet, the lower swaps seeds with the nearest in the lower half of the seeds, so that neither match is between group mates. Of two equally near, take the better. If no swap works, they meet.
finals-note-swap = W pierwszej rundzie rozdziel graczy z tej samej grupy. Idź od numeru 1: gdy w parze są dwie osoby z jednej grupy, niżej rozstawiona zamienia się numerem z najbliższą z dolnej połowy, tak by żadna z obu par nie była z jednej grupy. Z dwóch równie bliskich wybierz wyżej rozstawioną. Jeśli żadna zamiana nie pomaga, para zostaje.

# On the bracket.
# en> finals-note-level = If it is level when the shots are spent, fire one more each until somebody leads. If both have hit every target, the better seed (the lower number) wins.
finals-note-level = Jeśli po ostatnim strzale jest remis, oddawajcie po jednym strzale, aż ktoś obejmie prowadzenie. Gdy obie strony trafią wszystko, wygrywa wyżej rozstawiona (z mniejszym numerem).

# On the bracket, when the kit says who starts.
# en> finals-note-starter = The better seed starts.
finals-note-starter = Zaczyna gracz wyżej rozstawiony.

# On the bracket.
# en> finals-note-leaving = A finalist who leaves gives their next opponent a win without play.
finals-note-leaving = Kto się wycofuje, oddaje następny mecz walkowerem.

# On the bracket, with four finalists or more.
# en> finals-note-places = The loser of the final is second. Those who lose in the same stage share a place (3, 3, 5 …). The rest follow in their order from before the finals.
finals-note-places = Przegrany z finału zajmuje drugie miejsce. Odpadający na tym samym etapie mają wspólne miejsce (3, 3, 5…). Pozostali zachowują kolejność sprzed fazy pucharowej.

# In its place, where there is a bronze match.
# en> finals-note-places-bronze = { $finalists -> [4] The final decides places 1 and 2, and the bronze match 3 and 4. The rest follow in their order from before the finals. *[other] The final decides places 1 and 2, and the bronze match 3 and 4. Others who lose in the same stage share a place. The rest follow in their order from before the finals. }
finals-note-places-bronze =
    { $finalists ->
        [4] Finał rozstrzyga o miejscach 1 i 2, a mecz o brąz – o miejscach 3 i 4. Pozostali zachowują kolejność sprzed fazy pucharowej.
       *[other] Finał rozstrzyga o miejscach 1 i 2, a mecz o brąz – o miejscach 3 i 4. Inni odpadający na tym samym etapie mają wspólne miejsce. Pozostali zachowują kolejność sprzed fazy pucharowej.
    }

# The title of the host's page, and its bookmark.
# en> host-title = For the host
host-title = Dla gospodarza

# One line under that title.
# en> host-hint = Keep everything above the first rule sheet. The rest is a pile for each group.
host-hint = Zatrzymaj wszystko przed pierwszą stroną z zasadami. Resztę rozdaj grupom.

# Heading over the groups and their players.
# en> host-seating = Who sits where
host-seating = Kto gdzie siedzi

# Heading over the steps, when there are finals.
# en> host-steps-finals = Who goes on
host-steps-finals = Kto awansuje

# Heading over the steps, when there are no finals.
# en> host-steps-winner = Who wins the tournament
host-steps-winner = Kto wygrywa turniej

# The first step.
# en> host-step-leaving = If somebody leaves, keep their results or strike them all out. Whoever has fewer matches than the most in their group gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play, if you give one, counts as a match won, but not as played.
host-step-leaving = Gdy ktoś się wycofa, zachowaj wyniki tej osoby albo anuluj wszystkie. Kto ma mniej meczów niż gracz z największą ich liczbą w grupie, za każdy brakujący dostaje punkty jak za remis, chyba że brak wynika z własnego wycofania się. Walkower, jeśli go przyznasz, to mecz wygrany, ale nie rozegrany.

# Step 1.
# en> host-step-copy = When a group is done, copy each player’s place, points and hits from its protocol.
host-step-copy = Gdy grupa skończy, przepisz z protokołu miejsce, punkty i trafienia każdego gracza.

# The step after the copying, when there are finals.
# en> host-step-pass-over = For the seeds only, cross out anyone who has left, and move those behind them in the group up a place.
host-step-pass-over = Tylko na potrzeby rozstawienia pomiń osoby, które się wycofały, a następne w grupie przesuń o miejsce wyżej.

# Step 2.
# en> host-step-places = Rank the players: first all who came first in a group, then all who came second, and so on. If two share first place, both are first and the next is third.
host-step-places = Ułóż kolejność: najpierw wszyscy z pierwszych miejsc w grupach, potem z drugich itd. Gdy dwie osoby dzielą pierwsze miejsce, obie są pierwsze, a następna – trzecia.

# The step that compares, when everybody plays equally many matches.
# en> host-step-totals = Among those with the same place, most points comes first, then most hits. If a match was not played, first divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.
host-step-totals = Przy tym samym miejscu decydują punkty, potem trafienia. Jeśli któryś mecz się nie odbył, najpierw podziel punkty przez największą liczbę meczów na gracza w grupie, a trafienia – przez liczbę meczów rozegranych przez daną osobę.

# The step that compares, when some groups play more matches than others.
# en> host-step-averages = Among those with the same place, most points per match comes first, then most hits per match. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.
host-step-averages = Przy tym samym miejscu decydują punkty na mecz, potem trafienia na mecz. Punkty podziel przez największą liczbę meczów na gracza w grupie, a trafienia – przez liczbę meczów rozegranych przez daną osobę.

# The step that copies, when some groups play more matches than others and the page has no room for the totals.
# en> host-step-copy-averages = Copy each player’s place from the protocols. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches, to two decimals.
host-step-copy-averages = Przepisz miejsca z protokołów. Punkty podziel przez największą liczbę meczów na gracza w grupie, a trafienia – przez liczbę meczów rozegranych przez daną osobę, do dwóch cyfr po przecinku.

# Step 3, after that step 1.
# en> host-step-per-match = Among those with the same place, most points per match comes first, then most hits per match.
host-step-per-match = Przy tym samym miejscu decydują punkty na mecz, potem trafienia na mecz.

# The step that finds the seeds.
# en> host-step-seeds = The first { WORDS($finalists) } go on. Draw lots between any who are still level, and write seeds 1–{ $finalists } in the last box.
host-step-seeds =
    { $finalists ->
        [2] Awansuje najlepsza dwójka. Przy równych wynikach decyduje los. W ostatniej kratce wpisz numery rozstawienia 1–{ $finalists }.
        [4] Awansuje najlepsza czwórka. Przy równych wynikach decyduje los. W ostatniej kratce wpisz numery rozstawienia 1–{ $finalists }.
        [8] Awansuje najlepsza ósemka. Przy równych wynikach decyduje los. W ostatniej kratce wpisz numery rozstawienia 1–{ $finalists }.
       *[16] Awansuje najlepsza szesnastka. Przy równych wynikach decyduje los. W ostatniej kratce wpisz numery rozstawienia 1–{ $finalists }.
    }

# The last step, when there are finals.
# en> host-step-bracket = Write the names in the bracket, and hand out the finalists’ sheets.
host-step-bracket = Wpisz imiona do drabinki i rozdaj karty pucharowe.

# The last step, when there are no finals.
# en> host-step-winner = Write each player’s rank in the last box. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last. First place wins the tournament.
host-step-winner = W ostatniej kratce wpisz miejsce każdego gracza. Przy równych wynikach miejsce jest wspólne (1, 1, 3), a gracze bez rozegranego meczu są na końcu. Pierwsze miejsce oznacza zwycięstwo w turnieju.

# Beside a group, when some groups play more matches than others.
# $count: how many each of its players has
# en> host-matches-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
host-matches-each =
    { $count ->
        [one] po { $count } meczu
        [few] po { $count } mecze
       *[many] po { $count } meczów
    }

# Heading of a narrow column: a player's points, divided by their matches.
# en> host-points-per-match = Points per match
host-points-per-match = Punkty na mecz

# Heading of a narrow column: a player's hits, divided by their matches.
# en> host-hits-per-match = Hits per match
host-hits-per-match = Trafienia na mecz

# Heading of a narrow column: a player's place in the overall order.
# en> host-overall-heading = Overall
host-overall-heading = Ogółem

# Heading over a table with a column for each match of the finals' first round.
# en> host-swaps = The first round
host-swaps = Pierwsza runda

# Beside that heading.
# en> host-swaps-hint = Write each seed’s letter and group. A column is a match.
host-swaps-hint = Wpisz literę i grupę każdego z rozstawionych. Kolumna to jeden mecz.

# Label of that table's row for the better half of the seeds.
# en> host-swaps-upper = Upper half
host-swaps-upper = Górna połowa

# Label of the row for their opponents.
# en> host-swaps-lower = Lower half
host-swaps-lower = Dolna połowa

# Label of the row for their opponents, once group mates are kept apart.
# en> host-swaps-after = After swaps
host-swaps-after = Po zamianach

## The player sheets

# Under the line where a player writes their name.
# en> player-name = Name
player-name = Imię

# The label of the grid where a player notes their shots.
# en> player-search-grid = Search grid: my shots
player-search-grid = Plansza strzałów

# The label of the grid where a player hides their targets.
# en> player-own-grid = Own grid: my targets
player-own-grid = Własna plansza: cele

# The label of the boxes where a player writes their coordinates.
# en> player-coordinates = { $targets -> [one] My target’s coordinate *[other] My targets’ coordinates }
player-coordinates =
    { $targets ->
        [one] Współrzędne celu
        [few] Współrzędne celów
       *[many] Współrzędne celów
    }

# Beside a box to tick, when the starter is settled at the table.
# en> player-i-start = I start
player-i-start = Zaczynam

# In a match's heading, when the kit says who starts.
# en> player-you-start = You start
player-you-start = Zaczynasz

# In a match's heading, when the kit says who starts.
# en> player-you-follow = You go second
player-you-follow = Zaczyna rywal

# Before a line to write on after the match.
# en> player-my-hits = My hits
player-my-hits = Moje trafienia

# Before a line to write on after the match.
# en> player-their-hits = Opponent’s hits
player-their-hits = Trafienia rywala

# Before a line to write on after the match.
# en> player-my-points = My points
player-my-points = Moje punkty

# The heading of grids that belong to no match, and the bookmark of the spare sheet.
# en> player-spare = Spare
player-spare = Rezerwa

# At the head of a blank sheet for somebody who goes on to the finals, and its bookmark.
# en> player-finalist = Finalist’s sheet
player-finalist = Karta pucharowa

# Over the last grids on a finalist's sheet, where there is a bronze match. Keep it short.
# en> player-final-or-bronze = Final/bronze
player-final-or-bronze = Finał/brąz

# At the foot of a player sheet.
# en> player-legend = { $hit } = hit · { $miss } = miss · Tick off each shot
player-legend = { $hit } = trafiony · { $miss } = pudło · Odhaczaj każdy strzał

# At the foot of a finalist's sheet.
# en> player-legend-finals = { $hit } = hit · { $miss } = miss · Dotted shots are extra shots, if it is level
player-legend-finals = { $hit } = trafiony · { $miss } = pudło · Kropkowane kółka to strzały w dogrywce

# Describes the search grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-search-grid-figure = Empty search grid, from A1 to { $last-cell }.
player-search-grid-figure = Pusta plansza strzałów, od A1 do { $last-cell }.

# Describes the own grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-own-grid-figure = Empty own grid, from A1 to { $last-cell }.
player-own-grid-figure = Pusta własna plansza, od A1 do { $last-cell }.

# Describes the tally of shots to those who cannot see it.
# en> player-tally-figure = Shots to tick off: { $shots } in all.
player-tally-figure = Strzały do odhaczenia: łącznie { $shots }.

# The same, on a finalist's sheet.
# $count: how many rings there are for extra shots
# en> player-tally-extra-figure = Shots to tick off: { $shots } in all, and { $count } extra.
player-tally-extra-figure = Strzały do odhaczenia: łącznie { $shots }, a w dogrywce jeszcze { $count }.

# Describes the coordinate boxes to those who cannot see them.
# en> player-coordinates-figure = Boxes for coordinates, one for each target: { $targets } in all.
player-coordinates-figure = Kratki na współrzędne, po jednej na cel: łącznie { $targets }.

# The label of the grid where a player hides their ships.
# en> player-own-grid-ships = Own grid: my ships
player-own-grid-ships = Własna plansza: statki

# The label of the boxes where a player writes each ship's first and last square.
# en> player-own-fleet = My ships: from – to
player-own-fleet = Moje statki: od – do

# The label of the opponent's ships, each with a box to tick.
# en> player-their-fleet = Ships that I have sunk
player-their-fleet = Zatopione statki rywala

# Describes the boxes for the ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
# en> player-own-fleet-figure = A box for the first and last square of each ship. Their lengths: { $lengths }.
player-own-fleet-figure = Kratki na pierwsze i ostatnie pole każdego statku. Długości statków: { $lengths }.

# Describes the opponent's ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
# en> player-their-fleet-figure = The opponent’s ships, each with a box to tick when it is sunk. Their lengths: { $lengths }.
player-their-fleet-figure = Statki rywala, każdy z kratką do odhaczenia po zatopieniu. Długości statków: { $lengths }.

# On the dashed line where the sheet folds.
# en> player-fold-up = Fold here
player-fold-up = Tu zagnij

# On the line between the own grids and the search grids.
# en> player-secret-above = Keep your secrets above this line
player-secret-above = Tajne notatki tylko nad tą linią

# On the part of the sheet that stands up: the heading over how to fold it.
# en> player-screen = Your screen
player-screen = Twoja zasłona

# Under that heading. Three short lines at most.
# en> player-screen-how = Fold this end towards you and crease it hard. Then stand it upright, with its back to your opponent.
player-screen-how = Zagnij ten koniec do siebie i mocno dociśnij. Potem postaw go pionowo, tyłem do rywala.

# Describes the figure of the fold to those who cannot see it.
# en> player-screen-figure = The sheet lying flat, and then with its far end standing upright behind the own grids.
player-screen-figure = Karta leżąca płasko, a potem z dalszym końcem postawionym za własnymi planszami.

# At the head of a sheet whose secrets are too large for a folded screen.
# en> player-book = Stand a large open book at the far edge, as a screen. Do not fold the sheet.
player-book = Za kartą postaw dużą otwartą książkę jako zasłonę. Nie zaginaj karty.

# At the head of a sheet with no secrets, where a match takes several sheets.
# en> player-beside = Nothing here is secret. Lay this sheet beside the one with your screen.
player-beside = Nie ma tu nic tajnego. Połóż tę kartę obok karty z zasłoną.

# The heading over a player's matches and duties.
# en> player-evening = Your schedule
player-evening = Twój plan gier

# Under that heading, on a finalist's sheet.
# en> player-evening-finalist = The bracket says who you meet. Write their name over the grids, and go on to the next stage if you win.
player-evening-finalist = Drabinka pokazuje, z kim grasz. Wpisz imię rywala nad planszami. Po wygranej przechodzisz dalej.

# In its place, where there is a bronze match.
# en> player-evening-finalist-bronze = The bracket says who you meet. Write their name over the grids. If you lose a semi-final, you play for bronze.
player-evening-finalist-bronze = Drabinka pokazuje, z kim grasz. Wpisz imię rywala nad planszami. Po przegranym półfinale grasz o brąz.

# Under that heading, on a spare sheet.
# en> player-evening-spare = The protocol says who you meet, and when you keep score or referee.
player-evening-spare = Protokół pokazuje, z kim grasz oraz kiedy protokołujesz lub sędziujesz.

# After a match's number, in a player's evening.
# en> player-keep-score = you keep score
player-keep-score = protokołujesz

# After a match's number, in a player's evening.
# en> player-referee = you referee
player-referee = sędziujesz

# A player's duties, where there is no room for a list.
# $count: how many matches
# $numbers: their numbers, with commas between
# en> player-keep-score-in = { $count -> [one] You keep score in match { $numbers }. *[other] You keep score in matches { $numbers }. }
player-keep-score-in =
    { $count ->
        [one] Protokołujesz mecz { $numbers }.
        [few] Protokołujesz mecze { $numbers }.
       *[many] Protokołujesz mecze { $numbers }.
    }

# The same, for the referee.
# $count: how many matches
# $numbers: their numbers, with commas between
# en> player-referee-in = { $count -> [one] You referee match { $numbers }. *[other] You referee matches { $numbers }. }
player-referee-in =
    { $count ->
        [one] Sędziujesz mecz { $numbers }.
        [few] Sędziujesz mecze { $numbers }.
       *[many] Sędziujesz mecze { $numbers }.
    }

# One of those numbers, where there are several tables.
# $number: the match's number
# $round: the round's number
# $table: the table's number
# en> player-duty-place = { $number } (round { $round }, table { $table })
player-duty-place = { $number } (runda { $round }, stół { $table })

# The heading over the samples of how to mark shots.
# en> player-marks = How to mark
player-marks = Oznaczenia

# Beside a square with a ring.
# en> player-mark-target = My target
player-mark-target = Mój cel

# Beside two squares with a ring round both.
# en> player-mark-ship = My ship
player-mark-ship = Mój statek

# Beside a cross.
# en> player-mark-their-hit = Opponent hits
player-mark-their-hit = Rywal trafia

# Beside a square with a dot.
# en> player-mark-their-miss = Opponent misses
player-mark-their-miss = Rywal pudłuje

# Beside a square with the letter for a hit.
# en> player-mark-my-hit = I hit
player-mark-my-hit = Trafiam

# Beside a square with the letter for a miss.
# en> player-mark-my-miss = I miss
player-mark-my-miss = Pudłuję

# Beside two hits with a ring round both.
# en> player-mark-sunk = I sink a ship
player-mark-sunk = Zatapiam statek

# The title of a duel's sheets in a PDF viewer. A duel is a game for two, with no tournament.
# $title: the evening's title, or the name of the game
# en> duel-file-title = { $title }: duel
duel-file-title = { $title }: pojedynek

# The bookmark and the footer of each of a duel's two sheets.
# $number: 1 or 2
# en> duel-sheet = Duel, player { $number }
duel-sheet = Pojedynek, gracz { $number }

# Beside the name of the game, at the top of a duel's sheet.
# en> duel-aim = A duel for two: hit your opponent’s hidden targets.
duel-aim = Pojedynek: traf ukryte cele rywala.

# The same, in a game with ships.
# en> duel-aim-ships = A duel for two: sink your opponent’s hidden fleet.
duel-aim-ships = Pojedynek: zatop ukrytą flotę rywala.

# The first of the numbered rules on a duel's screen. They are plain text, and share about twelve lines.
# en> duel-screen = Sit face to face, with a pen each. Fold along the dashed line, and stand this end up as a screen.
duel-screen = Weźcie po długopisie i usiądźcie naprzeciw siebie. Zagnij kartę wzdłuż przerywanej linii i postaw ten koniec jako zasłonę.

# The same in large print, where the rules have a page of their own.
# en> duel-screen-apart = Sit face to face, with a pen and a sheet each. Fold along the dashed line, and stand the far end up as a screen.
duel-screen-apart = Usiądźcie naprzeciw siebie, każdy z kartą i długopisem. Zagnij kartę wzdłuż przerywanej linii i postaw dalszy koniec jako zasłonę.

# Instead, where the sheet cannot hide its own secrets.
# en> duel-book = Take a pen each. Do not fold the sheet: stand a large open book at its far edge, as a screen.
duel-book = Weźcie po długopisie. Nie zaginaj karty: postaw za nią dużą otwartą książkę jako zasłonę.

# The second rule. Every grid has the square B2.
# en> duel-hide = { $targets -> [one] Hide one target: ring a square in your own grid. Write down where, column first, as in B2. After that, nothing may move. *[other] Hide { WORDS($targets) } targets: ring that many squares in your own grid. They may touch. Write down where, column first, as in B2. After that, nothing may move. }
duel-hide =
    { $targets ->
        [one] Ukryj jeden cel: zakreśl pole na własnej planszy. Zapisz współrzędne, np. B2. Potem nie wolno nic przesuwać.
        [few] Ukryj { WORDS($targets) } cele: zakreśl tyle pól na własnej planszy. Mogą się stykać. Zapisz współrzędne, np. B2. Potem nie wolno nic przesuwać.
       *[many] Ukryj { WORDS($targets) } celów: zakreśl tyle pól na własnej planszy. Mogą się stykać. Zapisz współrzędne, np. B2. Potem nie wolno nic przesuwać.
    }

# Instead, with glasses on a set.
# en> duel-hide-glasses = { $targets -> [one] Screen the set as its manual says, and hide one target: an empty glass on a square. Write down where, column first, as in B2. After that, nothing may move. *[other] Screen the set and place { WORDS($targets) } targets as its manual allows: empty glasses, on a square each. Write down where, column first, as in B2. After that, nothing may move. }
duel-hide-glasses =
    { $targets ->
        [one] Zasłoń zestaw i zgodnie z jego instrukcją ustaw jeden cel: pusty kieliszek na polu. Zapisz współrzędne, np. B2. Potem nie wolno nic przesuwać.
        [few] Zasłoń zestaw i zgodnie z jego instrukcją ustaw { WORDS($targets) } cele: puste kieliszki, po jednym na polu. Zapisz współrzędne, np. B2. Potem nie wolno nic przesuwać.
       *[many] Zasłoń zestaw i zgodnie z jego instrukcją ustaw { WORDS($targets) } celów: puste kieliszki, po jednym na polu. Zapisz współrzędne, np. B2. Potem nie wolno nic przesuwać.
    }

# Instead, with ships. The sheet lists them, with their lengths.
# en> duel-hide-ships = Draw the listed ships in your own grid, along rows or columns. They may touch, but not overlap. Write down the first and last square of each, as in B2. After that, nothing may move.
duel-hide-ships = Narysuj podane statki na własnej planszy, poziomo lub pionowo. Mogą się stykać, ale nie nakładać. Zapisz pierwsze i ostatnie pole każdego, np. B2. Potem nie wolno nic przesuwać.

# Instead, with ships made of glasses.
# en> duel-hide-ships-glasses = Screen the set and place the listed ships as its manual allows: empty glasses along a row or a column. Write down the first and last square of each, as in B2. After that, nothing may move.
duel-hide-ships-glasses = Zasłoń zestaw i zgodnie z jego instrukcją ustaw podane statki z pustych kieliszków, poziomo lub pionowo. Zapisz pierwsze i ostatnie pole każdego, np. B2. Potem nie wolno nic przesuwać.

# The third rule.
# en> duel-call = Draw lots for who starts, and swap in the next match. Take turns to shoot by calling one square. A hit earns no extra shot. If you have called that square before, call another.
duel-call = Wylosujcie, kto zaczyna; w kolejnym meczu zamieńcie role. Strzelajcie na zmianę, podając jedno pole. Trafienie nie daje dodatkowego strzału. Jeśli pole się powtarza, podaj inne.

# The fourth rule.
# en> duel-answer = Your opponent answers “hit” if a target is there, and crosses it out, or else “miss”. Write { $hit } or { $miss } in your search grid.
duel-answer = Rywal mówi „trafiony” i skreśla cel albo mówi „pudło”. Wpisz { $hit } lub { $miss } na planszy strzałów.

# Instead, with ships.
# en> duel-answer-ships = Your opponent answers “miss”, or “hit” and crosses out the square, or “sunk” when all of a ship is hit. Write { $hit } for a hit or { $miss } for a miss in your search grid.
duel-answer-ships = Rywal mówi „pudło”, „trafiony” (i skreśla pole) albo „zatopiony”, gdy trafisz cały statek. Na planszy strzałów wpisz { $hit } (trafiony) lub { $miss } (pudło).

# A rule that follows it, with glasses on a set.
# en> duel-take-glass = A glass that is hit is taken off the set.
duel-take-glass = Trafiony kieliszek zdejmuje się z zestawu.

# The rule of when to stop.
# en> duel-stop = { $shots -> [one] Stop after one shot each. *[other] Stop after { WORDS($shots) } shots each, or sooner if one of you has hit every target. }
duel-stop =
    { $shots ->
        [one] Macie po jednym strzale.
        [few] Macie po { WORDS($shots) } strzały. Kończycie wcześniej, jeśli ktoś trafi wszystkie cele.
       *[many] Macie po { WORDS($shots) } strzałów. Kończycie wcześniej, jeśli ktoś trafi wszystkie cele.
    }

# Instead, with ships.
# en> duel-stop-ships = { $shots -> [one] Stop after one shot each. *[other] Stop after { WORDS($shots) } shots each, or sooner if a whole fleet is sunk. }
duel-stop-ships =
    { $shots ->
        [one] Macie po jednym strzale.
        [few] Macie po { WORDS($shots) } strzały. Kończycie wcześniej, jeśli ktoś zatopi całą flotę.
       *[many] Macie po { WORDS($shots) } strzałów. Kończycie wcześniej, jeśli ktoś zatopi całą flotę.
    }

# Instead, with no limit on shots.
# en> duel-stop-unlimited = Play on until one of you has hit every target.
duel-stop-unlimited = Grajcie, aż ktoś trafi wszystkie cele.

# Instead, with ships and no limit on shots.
# en> duel-stop-ships-unlimited = Play on until a whole fleet is sunk.
duel-stop-ships-unlimited = Grajcie, aż ktoś zatopi całą flotę.

# The rule after it.
# en> duel-equal-shots = You get equally many shots: if the starter hits everything first, the other has one last shot.
duel-equal-shots = Strzelacie tyle samo razy: jeśli gracz zaczynający trafi wszystko, drugi ma jeszcze ostatni strzał.

# The last rule.
# en> duel-result = Most hits wins, and equally many is a draw. Then show each other what you hid. If an answer was wrong, what was written down decides.
duel-result = Wygrywa ten, kto ma więcej trafień; równy wynik to remis. Na koniec pokażcie sobie cele. Przy błędnej odpowiedzi liczą się zapisane współrzędne.

# Under the marks on a duel's screen, with glasses on a set. About five short lines.
# en> duel-drinks = Nobody has to drink. The glasses stay empty, and drinks stay away from the set. These are not the set’s own rules.
duel-drinks = Nikt nie musi pić. Kieliszki pozostają puste, a napoje stoją z dala od zestawu. To nie są zasady z jego instrukcji.

## The results and the diplomas

# The title of the results, and their bookmark.
# en> results-title = Results
results-title = Wyniki

# One line under that title, when every match is in.
# en> results-finished = Every match is in, and the standings are final.
results-finished = Wszystkie mecze są rozstrzygnięte, a tabela jest ostateczna.

# One line under that title, while matches remain.
# $count: how many remain
# en> results-unfinished = { $count -> [one] Unfinished tournament: { $count } match remains. *[other] Unfinished tournament: { $count } matches remain. }
results-unfinished =
    { $count ->
        [one] Turniej niedokończony: został { $count } mecz.
        [few] Turniej niedokończony: zostały { $count } mecze.
       *[many] Turniej niedokończony: zostało { $count } meczów.
    }

# Beside the heading over the standings, where there are finals.
# en> results-before-finals = Points and hits are from before the finals.
results-before-finals = Punkty i trafienia sprzed fazy pucharowej.

# Heading of a narrow column in the results: a player's place in their own group.
# en> results-group-place = Place in group
results-group-place = Miejsce w grupie

# Under the title of the results, and in the scorer, when the evening was ended early.
# en> results-ended-early = The tournament was ended early. Unplayed matches count for nobody.
results-ended-early = Turniej zakończono przed czasem. Nierozegrane mecze nikomu się nie liczą.

# Under the standings, after the * that marks some players' points.
# en> results-missing = Includes the points of a draw for each match that the player has fewer than others.
results-missing = W tym punkty jak za remis za każdy mecz, którego graczowi brakuje w porównaniu z innymi.

# Under the standings, where some hits are in bold.
# en> results-hits-decide = Hits in bold decided between players who are level.
results-hits-decide = Pogrubione trafienia rozstrzygnęły przy równej liczbie punktów.

# Under the standings, where some points or hits have a second figure in brackets.
# en> results-averages = In brackets: per match, which decides here. For hits, walkovers are not counted.
results-averages = W nawiasach: średnia na mecz, która tu rozstrzyga. Przy trafieniach pomija się walkowery.

# Under standings that have players from several groups.
# en> results-across-groups = The place in the group comes first, then points per match, then hits per match.
results-across-groups = Decyduje miejsce w grupie, potem punkty na mecz, a potem trafienia na mecz.

# Under the standings of an evening that is over, where somebody never played.
# en> results-never-played = Those who have played no match come last, and get no diploma.
results-never-played = Gracze bez rozegranego meczu są na końcu i nie dostają dyplomu.

# Under the standings, once the finals have started.
# en> results-finalists-first = The finalists come first, by how far they got.
results-finalists-first = Na czele są uczestnicy fazy pucharowej, według osiągniętego etapu.

# Instead of the winner, when the evening is over and no match has a result.
# en> results-no-winner = No match was played, so there is no winner.
results-no-winner = Nie rozegrano żadnego meczu, więc nie ma zwycięzcy.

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
        [one] { $count } brakujący mecz liczy się jako remis
        [few] { $count } brakujące mecze liczą się jako remisy
       *[many] { $count } brakujących meczów liczy się jako remisy
    }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
# en> results-hits-each = Hits per match: { $number }
results-hits-each = Trafienia na mecz: { $number }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
# en> results-points-each = Points per match: { $number }
results-points-each = Punkty na mecz: { $number }

# Wherever a late guest's match is shown that is an extra one for the opponent.
# $name: the late guest
# en> results-counts-only-for = Counts only for { $name }
results-counts-only-for = Punktuje tylko { $name }

# Before that, in the printed results.
# $first: a match’s number
# $last: a later one’s
# en> results-match-span = Matches { $first }–{ $last }
results-match-span = Mecze { $first }–{ $last }

# In a narrow column, for a match that was left when the evening was ended early.
# en> results-unplayed = Not played
results-unplayed = Nierozegrany

# Over the standings, where players were struck out.
# $names: one or more players
# en> results-struck = Struck out, with all their matches: { $names }.
results-struck = Gracze, których wszystkie mecze anulowano: { $names }.

# The title of the results in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> results-file-title = { $title }: results
results-file-title = { $title }: wyniki

# The largest word on a diploma, and its bookmark.
# en> diploma-title = Diploma
diploma-title = Dyplom

# Above the name.
# en> diploma-awarded = for gallant service at sea, awarded to
diploma-awarded = za dzielną służbę na morzu otrzymuje

# A place in words: on a diploma, and in the scorer.
# $place: its number
# en> diploma-place = { $place -> [1] First place [2] Second place [3] Third place [4] Fourth place *[other] Place { $place } }
diploma-place =
    { $place ->
        [1] Pierwsze miejsce
        [2] Drugie miejsce
        [3] Trzecie miejsce
        [4] Czwarte miejsce
       *[other] { $place }. miejsce
    }

# The same, when several players have it.
# $place: its number
# en> diploma-shared-place = { $place -> [1] Shared first place [2] Shared second place [3] Shared third place [4] Shared fourth place *[other] Shared place { $place } }
diploma-shared-place =
    { $place ->
        [1] Pierwsze miejsce ex aequo
        [2] Drugie miejsce ex aequo
        [3] Trzecie miejsce ex aequo
        [4] Czwarte miejsce ex aequo
       *[other] { $place }. miejsce ex aequo
    }

# Under a shared place.
# $names: the others who have it
# en> diploma-shared-with = side by side with { $names }
diploma-shared-with = na tym samym miejscu: { $names }

# Under a shared place, when the others are too many to name.
# $count: how many others have it
# en> diploma-shared-with-many = { $count -> [one] side by side with one other *[other] side by side with { $count } others }
diploma-shared-with-many =
    { $count ->
        [one] ramię w ramię z jeszcze jedną osobą
        [few] ramię w ramię z { $count } innymi osobami
       *[many] ramię w ramię z { $count } innymi osobami
    }

# Under the place, where there are groups.
# $place: the place in the group
# $group: the group's number
# en> diploma-group-place = Place { $place } in group { $group }
diploma-group-place = { $place }. miejsce w grupie { $group }

# On a diploma, under the number of points.
# $count: that number
# en> diploma-points = { $count -> [one] Point *[other] Points }
diploma-points =
    { $count ->
        [one] Punkt
        [few] Punkty
       *[many] Punktów
    }

# On a diploma, under the number of hits.
# $count: that number
# en> diploma-hits = { $count -> [one] Hit *[other] Hits }
diploma-hits =
    { $count ->
        [one] Trafienie
        [few] Trafienia
       *[many] Trafień
    }

# Under the line for the date, where the host has set none.
# en> diploma-date = Date
diploma-date = Data

# Under the line for a signature.
# en> diploma-host = Host
diploma-host = Gospodarz

# Beside a player who has left, in the results and in the scorer.
# en> scorer-withdrawn = Has left
scorer-withdrawn = Poza grą

## The scorer on the phones

# This language's own name, in the scorer's language switch.
# en> scorer-language-name = English
scorer-language-name = Polski

# Names the language switch for a screen reader.
# en> scorer-languages = Language
scorer-languages = Język

# The link to the first page.
# en> scorer-overview = Overview
scorer-overview = Przegląd

# The link to the list of players, and its heading.
# en> scorer-players = Players
scorer-players = Gracze

# Heading over the list of matches.
# en> scorer-matches = Matches
scorer-matches = Mecze

# Heading over the matches that are being played, or are due.
# en> scorer-now = Playing now
scorer-now = Teraz grają

# Heading over the matches after those.
# en> scorer-next = Up next
scorer-next = Następne mecze

# The button that opens a match.
# en> scorer-keep-score = Keep score
scorer-keep-score = Protokołuj

# A button on the first page, while some player has no name.
# en> scorer-fill-in-names = Fill in the names
scorer-fill-in-names = Wpisz imiona

# In the list, for a match that has not begun.
# en> scorer-waiting = Not played
scorer-waiting = Nierozegrany

# In the list, for a match that is being played.
# en> scorer-playing = In play
scorer-playing = Trwa

# Shown while the phone cannot reach the host's computer.
# en> scorer-offline = No contact with the host’s computer. Trying again …
scorer-offline = Brak połączenia z komputerem gospodarza. Trwa kolejna próba…

# Heading over the links to the result files.
# en> scorer-downloads = Take it with you
scorer-downloads = Do pobrania

# The link to the results as a PDF, once every match is in.
# en> scorer-download-diplomas = Results and diplomas (PDF)
scorer-download-diplomas = Wyniki i dyplomy (PDF)

# The link to the results as a PDF, while matches remain.
# en> scorer-download-results = Results so far (PDF)
scorer-download-results = Dotychczasowe wyniki (PDF)

# The link to the standings as a spreadsheet.
# en> scorer-download-table = Standings (CSV)
scorer-download-table = Tabela (CSV)

# Heading over the choice of starter.
# en> scorer-shot-by-shot = Shot by shot
scorer-shot-by-shot = Strzał po strzale

# Under that heading, when a lot is needed.
# en> scorer-lot-needed = A lot decides who starts. Draw it here, or at the table.
scorer-lot-needed = O tym, kto zaczyna, decyduje los. Losujcie tutaj albo przy stole.

# Under that heading, when no lot is needed.
# $name: the player who should start
# en> scorer-due = { $name } is due to start.
scorer-due = Tym razem zaczyna { $name }.

# A button.
# en> scorer-draw-lots = Draw lots
scorer-draw-lots = Losuj

# A button, and a note on a match.
# $name: a player
# en> scorer-starts = { $name } starts
scorer-starts = Zaczyna { $name }

# Whose turn it is.
# $name: a player
# en> scorer-turn = { $name } fires
scorer-turn = Strzela { $name }

# Beside whose turn it is.
# $number: the shot's number
# en> scorer-shot-number = Shot { $number } of { $shots }
scorer-shot-number = Strzał { $number } z { $shots }

# Announces the last shot, after the starter has hit every target.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot = Last shot! { $other } has hit every target, and { $name } has one shot left.
scorer-last-shot = Ostatni strzał! { $other } ma już komplet trafień, a { $name } strzela jeszcze raz.

# Added to that, when a hit would level the match.
# en> scorer-can-draw = A hit makes it a draw.
scorer-can-draw = Trafienie da remis.

# Above the search grid.
# en> scorer-pick-square = Tap the square, then the answer.
scorer-pick-square = Wybierz pole, a potem odpowiedź.

# A button, and the answer in the list of shots.
# en> scorer-hit = Hit
scorer-hit = Trafiony

# A button, and the answer in the list of shots.
# en> scorer-miss = Miss
scorer-miss = Pudło

# Heading over the shots that have been fired.
# en> scorer-shots = Shots so far
scorer-shots = Oddane strzały

# A button in that list.
# en> scorer-change-to-hit = Change to hit
scorer-change-to-hit = Zmień na „trafiony”

# A button in that list.
# en> scorer-change-to-miss = Change to miss
scorer-change-to-miss = Zmień na „pudło”

# Above the list of a match's shots.
# en> scorer-open-shot = Tap a shot to correct it.
scorer-open-shot = Wybierz strzał, aby go poprawić.

# A heading on one shot's page, above the answers.
# en> scorer-wrong-answer = Wrong answer?
scorer-wrong-answer = Błędna odpowiedź?

# A heading on one shot's page, above the grid.
# en> scorer-wrong-square = Wrong square?
scorer-wrong-square = Błędne pole?

# A button under that grid.
# en> scorer-move-shot = Change to the chosen square
scorer-move-shot = Zmień na wybrane pole

# A link from one shot's page.
# en> scorer-back-to-match = Back to the match
scorer-back-to-match = Wróć do meczu

# Heading over the form for a final score.
# en> scorer-just-result = Just the result
scorer-just-result = Sam wynik

# The same heading, once the match has a result.
# en> scorer-correct = Correct the result
scorer-correct = Popraw wynik

# The label of a field in that form.
# $name: a player
# en> scorer-hits-for = Hits for { $name }
scorer-hits-for = Trafienia: { $name }

# A button.
# en> scorer-save = Save
scorer-save = Zapisz

# A button that takes back the latest entry in a match.
# en> scorer-undo = Undo
scorer-undo = Cofnij

# A button that clears a match.
# en> scorer-start-again = Start again
scorer-start-again = Zacznij od nowa

# Heading over the walkover and starting again.
# en> scorer-more = More choices
scorer-more = Więcej opcji

# A button.
# $name: the player who gets the win
# en> scorer-walkover-to = Walkover: { $name } wins
scorer-walkover-to = Walkower: wygrywa { $name }

# The outcome of a match.
# $name: the winner
# en> scorer-wins = { $name } wins
scorer-wins = Wygrywa { $name }

# The outcome of a match.
# en> scorer-drawn = A draw
scorer-drawn = Remis

# The button that leads on after a match.
# en> scorer-next-match = Next match
scorer-next-match = Następny mecz

# Heading over the ways to leave.
# en> scorer-withdraw = Leaving early?
scorer-withdraw = Wycofanie z turnieju

# A button.
# en> scorer-withdraw-kept = Keep the results; the rest are not played
scorer-withdraw-kept = Zachowaj wyniki, odwołaj resztę meczów

# A button.
# en> scorer-withdraw-struck = Strike out all the matches
scorer-withdraw-struck = Anuluj wszystkie mecze

# The button that takes a withdrawal back.
# en> scorer-rejoin = Back in the tournament
scorer-rejoin = Przywróć do turnieju

# When two phones have entered something at once.
# en> scorer-conflict = Something else was entered just before, so this was not saved. Here is how things stand now.
scorer-conflict = Chwilę wcześniej pojawił się inny wpis, więc tego nie zapisano. Oto aktualny stan.

# When the host's computer cannot store an entry.
# en> scorer-not-saved = The host’s computer could not save this. Earlier entries are safe. Tell the host, and use the paper meanwhile.
scorer-not-saved = Komputer gospodarza nie zdołał tego zapisać. Wcześniejsze wpisy są bezpieczne. Powiadom gospodarza i na razie notuj na papierze.

# When an address within the scorer leads nowhere.
# en> scorer-not-found = There is no such page.
scorer-not-found = Nie ma takiej strony.

# When a form is incomplete.
# en> scorer-refused-form = Something is missing or cannot be read. Please try again.
scorer-refused-form = Czegoś brakuje albo nie da się tego odczytać. Spróbuj ponownie.

# When a score is not two numbers.
# en> scorer-refused-numbers = Enter both players’ hits as whole numbers. An unplayed match is left empty.
scorer-refused-numbers = Wpisz trafienia obu stron jako liczby całkowite. Przy nierozegranym meczu nic nie wpisuj.

# When a name is too long.
# $limit: the most characters allowed
# en> scorer-refused-long-name = That name is too long. The most characters allowed is { $limit }.
scorer-refused-long-name = To imię jest za długie. Limit znaków to { $limit }.

# When a name is entered for a player who has one in the kit.
# en> scorer-refused-printed-name = This name is printed in the kit. The host can change it in the config.
scorer-refused-printed-name = To imię jest już na wydrukach. Gospodarz może je zmienić w ustawieniach.

# When a starter or a winner is somebody else.
# en> scorer-refused-player = That player is not in this match.
scorer-refused-player = Ta osoba nie gra w tym meczu.

# When a shot comes before the start.
# en> scorer-refused-not-started = Choose who starts first.
scorer-refused-not-started = Najpierw wybierz, kto zaczyna.

# When a match is started twice.
# en> scorer-refused-started = This match has already begun.
scorer-refused-started = Ten mecz już się zaczął.

# When a shot comes after the end.
# en> scorer-refused-over = This match is over. Undo, or correct the result.
scorer-refused-over = Ten mecz już się skończył. Cofnij wpis albo popraw wynik.

# When a shot has no square, or one outside the grid.
# en> scorer-refused-square = Choose a square in the grid.
scorer-refused-square = Wybierz pole na planszy.

# When a square is called twice.
# $cell: its coordinate
# en> scorer-refused-tried = { $cell } has been called already. Call another; no shot is lost.
scorer-refused-tried = Pole { $cell } już było. Podaj inne; strzał nie przepada.

# When a miss is impossible.
# en> scorer-refused-must-hit = That cannot be a miss, as only targets are left. Check the earlier answers.
scorer-refused-must-hit = To nie może być pudło, bo zostały same cele. Sprawdź wcześniejsze odpowiedzi.

# When a score is too high.
# $most: the most hits that a player can have
# en> scorer-refused-too-many = That score cannot happen. The most hits that a player can have is { $most }.
scorer-refused-too-many = Taki wynik jest niemożliwy. Największa możliwa liczba trafień to { $most }.

# When a score is too low.
# $least: the fewest hits that a player can have
# en> scorer-refused-too-few = That score cannot happen, as there are too few empty squares to miss so often. The fewest hits possible is { $least }.
scorer-refused-too-few = Taki wynik jest niemożliwy: pustych pól jest za mało, by tyle razy spudłować. Najmniejsza możliwa liczba trafień to { $least }.

# When there is nothing to take back.
# en> scorer-refused-undo = There is nothing to undo.
scorer-refused-undo = Nie ma czego cofnąć.

# When changing an answer would make a later one impossible.
# en> scorer-refused-change = The later shots would not add up with that answer. Change those first.
scorer-refused-change = Późniejsze strzały nie zgadzałyby się z tą odpowiedzią. Najpierw je popraw.

# Follows "The later shots would not add up".
# $number: the first such shot's number in the match's list
# $cell: its square, such as B3
# en> scorer-shot-in-the-way = Start with shot { $number }, { $cell }.
scorer-shot-in-the-way = Zacznij od strzału { $number }, { $cell }.

# A button, and the answer in the list of shots, with ships.
# en> scorer-sunk = Sunk
scorer-sunk = Zatopiony

# A button in that list.
# en> scorer-change-to-sunk = Change to sunk
scorer-change-to-sunk = Zmień na „zatopiony”

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-sunk = { $name }, { $cell }, sunk
scorer-entry-sunk = { $name }, { $cell }, zatopiony

# Names a ship's picture for a screen reader.
# $count: its length
# en> scorer-ship = Ship of { $count }
scorer-ship = Statek o długości { $count }

# Beside the ships that a player is hunting.
# $count: how many are sunk
# $total: how many there are
# en> scorer-ships-sunk = { $count } of { $total } sunk
scorer-ships-sunk = Zatopione: { $count } z { $total }

# Over those ships, once the match is over.
# $name: the player who hunted them
# en> scorer-sunk-by = Sunk by { $name }
scorer-sunk-by = { $name }: zatopione statki rywala

# When it cannot be known which ships are sunk.
# en> scorer-ships-guessed = Some ships touch, so the sunk ones may be others than those shown.
scorer-ships-guessed = Niektóre statki się stykają, więc zatopione mogą być inne niż pokazane.

# Beside whose turn it is, with unlimited shots.
# $number: the shot's number
# en> scorer-shot-count = Shot { $number }
scorer-shot-count = Strzał { $number }

# Announces the last shot, after the starter has sunk every ship.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot-ships = Last shot! { $other } has sunk the whole fleet, and { $name } has one shot left.
scorer-last-shot-ships = Ostatni strzał! { $other } zatapia całą flotę, a { $name } strzela jeszcze raz.

# When a score is too low for a match with unlimited shots.
# en> scorer-refused-unfinished = That score cannot happen. The match goes on until somebody has { $targets -> [one] a hit *[other] { $targets } hits }.
scorer-refused-unfinished =
    { $targets ->
        [one] Taki wynik jest niemożliwy. Mecz trwa, aż ktoś zaliczy trafienie.
        [few] Taki wynik jest niemożliwy. Mecz trwa, aż ktoś zaliczy { $targets } trafienia.
       *[many] Taki wynik jest niemożliwy. Mecz trwa, aż ktoś zaliczy { $targets } trafień.
    }

# When a ship is sunk with too few hits.
# $least: the hits that it takes in all, 2 or more
# en> scorer-refused-sunk-early = This shot cannot sink a ship: that takes at least { $least } hits in all. Enter a hit, or check the earlier answers.
scorer-refused-sunk-early =
    { $least ->
        [one] Ten strzał nie może zatopić statku: trzeba mieć łącznie co najmniej { $least } trafienie. Wybierz „trafiony” albo sprawdź wcześniejsze odpowiedzi.
        [few] Ten strzał nie może zatopić statku: trzeba mieć łącznie co najmniej { $least } trafienia. Wybierz „trafiony” albo sprawdź wcześniejsze odpowiedzi.
       *[many] Ten strzał nie może zatopić statku: trzeba mieć łącznie co najmniej { $least } trafień. Wybierz „trafiony” albo sprawdź wcześniejsze odpowiedzi.
    }

# When the last ship is sunk too early.
# $count: the hits that would still be missing
# en> scorer-refused-sunk-last = The last ship cannot be sunk yet: that takes { $count -> [one] { $count } more hit *[other] { $count } more hits } after this one. Enter a hit, or check the earlier answers.
scorer-refused-sunk-last =
    { $count ->
        [one] Ostatni statek nie może jeszcze zatonąć: po tym strzale wciąż brakuje { $count } trafienia. Wybierz „trafiony” albo sprawdź wcześniejsze odpowiedzi.
        [few] Ostatni statek nie może jeszcze zatonąć: po tym strzale wciąż brakuje { $count } trafień. Wybierz „trafiony” albo sprawdź wcześniejsze odpowiedzi.
       *[many] Ostatni statek nie może jeszcze zatonąć: po tym strzale wciąż brakuje { $count } trafień. Wybierz „trafiony” albo sprawdź wcześniejsze odpowiedzi.
    }

# When a ship is sunk where none can lie.
# en> scorer-refused-sunk-nowhere = No ship that is left fits the hits in a line with that square. Check the square, or enter a hit.
scorer-refused-sunk-nowhere = Żaden z pozostałych statków nie pasuje do trafień w jednej linii z tym polem. Sprawdź pole albo wybierz „trafiony”.

# On a match that is settled because somebody has left.
# $name: the player who left
# en> scorer-refused-withdrawn = { $name } has left. Bring them back under Players to change this match.
scorer-refused-withdrawn = { $name } jest poza grą. Aby zmienić ten mecz, przywróć tę osobę na stronie „Gracze”.

# A button on the first page, once the matches before the finals are over.
# en> scorer-to-finals = To the finals
scorer-to-finals = Do fazy pucharowej

# Above the button that starts the finals.
# en> scorer-finals-ready = Every result is in. The first { WORDS($finalists) } go on, and a lot is drawn between any who are level.
scorer-finals-ready =
    { $finalists ->
        [2] Są już wszystkie wyniki. Awansuje najlepsza dwójka, a przy równych wynikach decyduje los.
        [4] Są już wszystkie wyniki. Awansuje najlepsza czwórka, a przy równych wynikach decyduje los.
        [8] Są już wszystkie wyniki. Awansuje najlepsza ósemka, a przy równych wynikach decyduje los.
       *[other] Są już wszystkie wyniki. Awansuje { $finalists } najlepszych, a przy równych wynikach decyduje los.
    }

# A button.
# en> scorer-finals-start = Start the finals
scorer-finals-start = Rozpocznij fazę pucharową

# A button, while no final has an entry.
# en> scorer-finals-undo = Take back the start of the finals
scorer-finals-undo = Cofnij rozpoczęcie fazy pucharowej

# Heading over the order that the seeds are taken from.
# en> scorer-finals-order = Standings before the finals
scorer-finals-order = Tabela przed fazą pucharową

# Heading of a column in the spreadsheet.
# en> scorer-place-in-group = Place in group
scorer-place-in-group = Miejsce w grupie

# Beside whose turn it is, in a level final.
# $number: the extra shot's number
# en> scorer-extra-shot = Extra shot { $number }
scorer-extra-shot = Dogrywka, strzał { $number }

# Above the search grid, in a level final.
# en> scorer-extra-shots = It was level, so you fire one shot each until somebody leads.
scorer-extra-shots = Był remis, więc oddajecie po jednym strzale, aż ktoś obejmie prowadzenie.

# Added to the last shot's announcement in a final, when a hit would level it.
# en> scorer-can-level = A hit makes it level, and then the better seed goes on.
scorer-can-level = Trafienie da remis, a wtedy wygra gracz wyżej rozstawiony.

# Under the winner of a final that ended level.
# en> scorer-better-seed = As the better seed
scorer-better-seed = Dzięki wyższemu rozstawieniu

# When a final is given a level score.
# en> scorer-refused-level-final = A final cannot end level unless both have hit every target. Fire one more shot each until somebody leads.
scorer-refused-level-final = W fazie pucharowej równy wynik jest możliwy tylko wtedy, gdy obie strony trafią wszystko. Oddawajcie po jednym strzale, aż ktoś obejmie prowadzenie.

# When something is entered in a final too early.
# en> scorer-refused-players-unknown = It is not yet known who plays in that match.
scorer-refused-players-unknown = Jeszcze nie wiadomo, kto zagra w tym meczu.

# When finals are started in an evening that has none.
# en> scorer-refused-no-finals = This evening has no finals.
scorer-refused-no-finals = Ten turniej nie ma fazy pucharowej.

# When something can only be done before the finals.
# en> scorer-refused-finals-started = The finals have already started.
scorer-refused-finals-started = Faza pucharowa już się zaczęła.

# While the finals cannot start.
# $count: how many matches remain before them
# en> scorer-refused-matches-remain = { $count -> [one] The finals can start once { $count } more match has a result. *[other] The finals can start once { $count } more matches have results. }
scorer-refused-matches-remain =
    { $count ->
        [one] Do rozpoczęcia fazy pucharowej brakuje jeszcze wyniku { $count } meczu.
        [few] Do rozpoczęcia fazy pucharowej brakuje jeszcze wyników { $count } meczów.
       *[many] Do rozpoczęcia fazy pucharowej brakuje jeszcze wyników { $count } meczów.
    }

# When the start of the finals is taken back too late.
# $number: the final's number
# en> scorer-refused-final-begun = Match { $number } has begun, so the start of the finals cannot be taken back. Clear that match first.
scorer-refused-final-begun = Mecz { $number } już się zaczął, więc nie można cofnąć rozpoczęcia fazy pucharowej. Najpierw wyczyść ten mecz.

# When a correction would send somebody else on.
# $number: the final's number
# en> scorer-refused-changes-final = That would change who plays in match { $number }, which has already begun. Clear that match first if the correction must be made.
scorer-refused-changes-final = To zmieniłoby obsadę meczu { $number }, który już się zaczął. Jeśli poprawka jest konieczna, najpierw wyczyść ten mecz.

# The link to the guest's own page.
# en> scorer-my-page = My page
scorer-my-page = Mój plan

# A link at the top of the scorer, for a host who came from the setup page.
# en> scorer-to-setup = Back to setup
scorer-to-setup = Wróć do ustawień

# A button on the first page, until the guest has said who they are.
# en> scorer-pick-name = Pick your name
scorer-pick-name = Wybierz swoje imię

# Heading over the names to pick from.
# en> scorer-who = Who are you?
scorer-who = Kim jesteś?

# Under that heading.
# en> scorer-who-hint = Pick your name once, and this phone shows where and whom you play next.
scorer-who-hint = Wybierz raz swoje imię, a telefon pokaże, gdzie i z kim grasz następny mecz.

# A button on a player's page.
# en> scorer-change-who = Pick my name again
scorer-change-who = Wybierz imię ponownie

# Over a guest's opponent, when their match can start.
# $name: a player
# en> scorer-plays-now = { $name } plays now
scorer-plays-now = Teraz gra { $name }

# Over a guest's opponent, when their match comes later.
# $name: a player
# en> scorer-plays-next = Next match for { $name }
scorer-plays-next = Następny mecz: { $name }

# For a finalist whose next opponent is not known yet.
# $name: a player
# en> scorer-waits-for-opponent = { $name } is through, and waits for an opponent.
scorer-waits-for-opponent = { $name } awansuje i czeka na rywala.

# For a guest with no match ahead.
# $name: a player
# en> scorer-no-more-matches = { $name } has no more matches for now.
scorer-no-more-matches = { $name } nie ma na razie więcej meczów.

# Beside a duty in a match that is on.
# en> scorer-duty-now = now
scorer-duty-now = teraz

# Beside a player whose matches are all struck out.
# en> scorer-struck = Struck out
scorer-struck = Mecze anulowane

# On the page of a player who has left.
# en> scorer-left-kept = The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.
scorer-left-kept = Wyniki zostają, a pozostałe mecze się nie odbędą. W fazie pucharowej następny rywal wygrywa walkowerem.

# On the page of a player who is struck out.
# en> scorer-left-struck = The player’s matches count for nobody.
scorer-left-struck = Mecze tej osoby nikomu się nie liczą.

# Heading of the spreadsheet's last column.
# en> scorer-note-heading = Note
scorer-note-heading = Uwagi

# Heading over the form that adds a player.
# en> scorer-late-guest = A late guest
scorer-late-guest = Spóźniony gość

# Under that heading.
# en> scorer-late-guest-hint = Their matches come after the others. No printed match changes.
scorer-late-guest-hint = Mecze tej osoby trafią na koniec listy. Wydrukowany plan się nie zmieni.

# In the list, for a late guest's match that has no table yet.
# en> scorer-any-table = When a table is free
scorer-any-table = Gdy zwolni się stół

# A button on the page of a late guest who has no entry.
# en> scorer-remove-guest = Remove this guest
scorer-remove-guest = Usuń tego gościa

# When a guest cannot be removed.
# en> scorer-refused-remove = Only a late guest with no entry can be removed, and only before the finals.
scorer-refused-remove = Usunąć można tylko spóźnionego gościa bez wpisów i tylko przed fazą pucharową.

# When something would leave a match before the finals unplayed.
# $number: that match's number
# en> scorer-refused-groups-closed = The finals have started, so match { $number } cannot be left unplayed. Its result can still be corrected.
scorer-refused-groups-closed = Faza pucharowa już się zaczęła, więc mecz { $number } nie może zostać bez wyniku. Wynik nadal można poprawić.

# Added to that, while no final has an entry.
# en> scorer-can-undo-finals = You can take back the start of the finals first.
scorer-can-undo-finals = Możesz najpierw cofnąć rozpoczęcie fazy pucharowej.

# Before an evening with no results is ended.
# en> scorer-ask-finish-empty = No match has a result, so there will be no winner and no diplomas. End the evening all the same? It can be taken back.
scorer-ask-finish-empty = Żaden mecz nie ma wyniku, więc nie będzie zwycięzcy ani dyplomów. Mimo to zakończyć turniej? Można to cofnąć.

# Under the order that the seeds are taken from, where somebody has left.
# en> scorer-passed-over = Those who had left are passed over, also within their group.
scorer-passed-over = Osoby, które się wycofały, są pomijane, także w swojej grupie.

# Under the order that the seeds are taken from, where there are groups.
# en> scorer-kept-apart = Seeds are swapped where two from one group would meet in the first round.
scorer-kept-apart = Rozstawienie zmienia się tam, gdzie w pierwszej rundzie spotkałyby się dwie osoby z jednej grupy.

# The button in that form.
# en> scorer-add = Add
scorer-add = Dodaj

# The link to one player's sheets.
# en> scorer-download-sheet = Player sheet (PDF)
scorer-download-sheet = Karta gracza (PDF)

# When a PDF cannot be made.
# en> scorer-download-failed = The file could not be made. The scores are safe, and the host’s computer shows why.
scorer-download-failed = Nie udało się utworzyć pliku. Wyniki są bezpieczne, a przyczynę widać na komputerze gospodarza.

# Heading over the form that gives a player's place to somebody else.
# en> scorer-never-came = Never came?
scorer-never-came = Tej osoby nie ma?

# Under that heading.
# en> scorer-never-came-hint = A newcomer can take over the letter, the matches and the sheet.
scorer-never-came-hint = Ktoś nowy może przejąć jej literę, mecze i kartę.

# The button in that form.
# en> scorer-take-place = Take the place
scorer-take-place = Zajmij miejsce

# On the page of such a newcomer.
# $name: the guest who never came
# en> scorer-stands-in = In place of { $name }
scorer-stands-in = W zastępstwie (pierwotnie: { $name })

# A button below that.
# en> scorer-give-place-back = Give the place back
scorer-give-place-back = Oddaj miejsce

# Heading over the television's link and the end of the evening.
# en> scorer-for-host = For the host
scorer-for-host = Dla gospodarza

# The link to the view for a television.
# en> scorer-television = Show on a TV
scorer-television = Pokaż na telewizorze

# A button.
# en> scorer-finish = End the evening now
scorer-finish = Zakończ turniej teraz

# A button for the host once the evening is over, in the scorer and on the setup page.
# en> scorer-again = Play again
scorer-again = Zagraj ponownie

# Under that button in the scorer, and the answer to a phone that presses it.
# en> scorer-again-where = A new evening is started on the computer that runs the scorer.
scorer-again-where = Nowy turniej rozpoczyna się na komputerze, na którym działa licznik.

# Asked before a new evening is started.
# en> scorer-again-question = Start a new evening, with no scores? This one is kept under Earlier evenings on the setup page.
scorer-again-question = Rozpocząć nowy turniej, bez wyników? Obecny zostanie wśród wcześniejszych turniejów na stronie ustawień.

# The answer to that button if a new evening would not be the one that was played.
# en> scorer-again-changed = The settings have changed since this evening began. Start the new one from the setup page.
scorer-again-changed = Od początku tego turnieju zmieniły się ustawienia. Nowy rozpocznij na stronie ustawień.

# The button that takes that back.
# en> scorer-resume = Play on
scorer-resume = Graj dalej

# The page where results go from one phone to another, and the link to it.
# en> scorer-hand-title = Hand over results
scorer-hand-title = Przekaż wyniki

# Under that heading.
# en> scorer-hand-lead = If several phones keep the score, gather the results on one of them. It can be done in any order, and as often as you like.
scorer-hand-lead = Jeśli punkty liczy kilka telefonów, zbierz wyniki w jednym z nich. Można to robić w dowolnej kolejności i dowolnie często.

# A heading.
# en> scorer-hand-give = Give the results from here
scorer-hand-give = Wyślij wyniki stąd

# A heading, and a link to it.
# en> scorer-hand-take = Take results in
scorer-hand-take = Wczytaj wyniki

# In place of the code.
# en> scorer-hand-nothing = Nothing has been entered here yet.
scorer-hand-nothing = Nic tu jeszcze nie wpisano.

# Above the code.
# $count: matches, 0 or more
# en> scorer-hand-count = { $count -> [0] No match has an entry here yet. [one] One match has entries here. *[other] { $count } matches have entries here. }
scorer-hand-count =
    { $count ->
        [0] Żaden mecz nie ma tu jeszcze wpisów.
        [one] Są tu wpisy z jednego meczu.
        [few] Są tu wpisy z { $count } meczów.
       *[many] Są tu wpisy z { $count } meczów.
    }

# After that, where the code is a link.
# en> scorer-hand-scan-link = Scan the code with the other phone’s camera.
scorer-hand-scan-link = Zeskanuj kod aparatem drugiego telefonu.

# After that, where the code is only text.
# en> scorer-hand-scan-text = Scan the code with the other phone, and paste its text under “Take results in” there.
scorer-hand-scan-text = Zeskanuj kod drugim telefonem i wklej tam jego treść w sekcji „Wczytaj wyniki”.

# The code, for a screen reader.
# en> scorer-hand-code = QR code with the results
scorer-hand-code = Kod QR z wynikami

# Where the results need several codes.
# $number: the one that is shown
# $count: how many there are
# en> scorer-hand-part = Code { $number } of { $count }:
scorer-hand-part = Kod { $number } z { $count }:

# What one of those codes has.
# $first: a match’s number
# $last: a later one’s
# en> scorer-hand-span = Matches { $first }–{ $last }
scorer-hand-span = Mecze { $first }–{ $last }

# In place of the code.
# en> scorer-hand-no-code = This is too much for a code. Copy it, or save it as a file.
scorer-hand-no-code = To za dużo na jeden kod. Skopiuj wyniki albo zapisz je do pliku.

# A button.
# en> scorer-hand-share = Share all
scorer-hand-share = Udostępnij wszystko

# A button.
# en> scorer-hand-copy = Copy all
scorer-hand-copy = Kopiuj wszystko

# That button, for a moment after.
# en> scorer-hand-copied = Copied
scorer-hand-copied = Skopiowano

# A button.
# en> scorer-hand-save = Save as a file
scorer-hand-save = Zapisz do pliku

# The field that they are copied from, for a screen reader.
# en> scorer-hand-text = All the results, to copy
scorer-hand-text = Wszystkie wyniki do skopiowania

# Above the fields for a link and a file.
# en> scorer-hand-take-hint = Paste what the other phone gave you, or choose its file. You see what it has before anything is saved.
scorer-hand-take-hint = Wklej dane z drugiego telefonu albo wybierz plik. Zobaczysz zawartość, zanim cokolwiek zostanie zapisane.

# In the empty field.
# en> scorer-hand-paste = Link or text
scorer-hand-paste = Link lub tekst

# The field for a file, for a screen reader.
# en> scorer-hand-file = File with results
scorer-hand-file = Plik z wynikami

# The button beside each field.
# en> scorer-hand-read = Show
scorer-hand-read = Pokaż

# A button.
# en> scorer-hand-undo = Undo the latest hand-over
scorer-hand-undo = Cofnij ostatnie wczytanie

# Before that is done.
# en> scorer-hand-ask-undo = What was last taken in goes back to how it was. Late guests stay, and so do matches that have had an entry since. Go on?
scorer-hand-ask-undo = Wróci stan sprzed ostatniego wczytania. Zostaną spóźnieni goście oraz mecze, w których od tego czasu coś wpisano. Kontynuować?

# When the text or the file is something else.
# en> scorer-hand-missing = There are no results in that. Use what the other phone gives under “Hand over results”.
scorer-hand-missing = Nie ma w tym wyników. Użyj tego, co drugi telefon podaje na stronie „Przekaż wyniki”.

# When it cannot be read.
# en> scorer-hand-damaged = The results are damaged or cut short, so nothing was taken in. Ask for them again.
scorer-hand-damaged = Wyniki są uszkodzone lub niepełne, więc nic nie wczytano. Poproś o nie jeszcze raz.

# When it is too large.
# $limit: kilobytes
# en> scorer-hand-oversized = That is over { $limit } kB, so nothing was taken in. Check that it is the right file, or take one code at a time.
scorer-hand-oversized = To ponad { $limit } kB, więc nic nie wczytano. Sprawdź, czy to właściwy plik, albo wczytuj kody pojedynczo.

# When a later release made it.
# en> scorer-hand-newer = These results come from a newer version of the scorer. Update this one, or hand over the other way.
scorer-hand-newer = Te wyniki pochodzą z nowszej wersji licznika. Zaktualizuj tę wersję albo przekaż wyniki w drugą stronę.

# When it is for another kit.
# en> scorer-hand-other-evening = These results are from another evening, with other players or matches. Nothing was taken in.
scorer-hand-other-evening = Te wyniki pochodzą z innego turnieju, z innymi graczami lub meczami. Nic nie wczytano.

# A warning above what would be taken in.
# $name: a player
# en> scorer-hand-renamed = { $name } has another name there. Check that it is the same evening.
scorer-hand-renamed = { $name } ma tam inne imię. Sprawdź, czy to ten sam turniej.

# Above both dates, in the review of a hand-over.
# en> scorer-hand-other-day = These results are from another day.
scorer-hand-other-day = Te wyniki pochodzą z innego dnia.

# Beside the date of the evening that would take the results in.
# en> scorer-hand-this-evening = This evening
scorer-hand-this-evening = Ten turniej

# A box that must be ticked before such results are taken in.
# en> scorer-hand-other-day-yes = It is the same evening, so take them in anyway
scorer-hand-other-day-yes = To ten sam turniej, wczytaj mimo to

# In the review, when the evening that takes the results in is not today's.
# $when: a date, and perhaps the time of day
# en> scorer-hand-earlier = These results go into the evening that was played { $when }.
scorer-hand-earlier = Te wyniki trafią do turnieju rozegranego { $when }.

# In the review of one of several QR codes.
# $number: this code's number
# $count: how many codes there are
# en> scorer-hand-more-codes = This is code { $number } of { $count }. Take in every code to get all the results.
scorer-hand-more-codes = To kod { $number } z { $count }. Wczytaj wszystkie kody, aby mieć komplet wyników.

# Above what would be taken in.
# en> scorer-hand-check = Nothing is saved until you take it in, and you can undo that.
scorer-hand-check = Nic się nie zapisze, dopóki nie wybierzesz „Wczytaj”. Potem można to cofnąć.

# When the scores changed while the page was open.
# en> scorer-hand-changed = Something has changed, so nothing is saved yet. Look it over again.
scorer-hand-changed = Coś się zmieniło, więc jeszcze nic nie zapisano. Przejrzyj wszystko ponownie.

# A heading over the disagreements.
# en> scorer-hand-pick = These differ. Which is right?
scorer-hand-pick = Te wpisy się różnią. Który jest poprawny?

# Over one choice.
# en> scorer-hand-ours = Entered here
scorer-hand-ours = Wpisane tutaj

# Over the other.
# en> scorer-hand-theirs = From the other phone
scorer-hand-theirs = Z drugiego telefonu

# A heading over what would be taken in.
# en> scorer-hand-news = New here
scorer-hand-news = Nowe wpisy

# The same heading afterwards.
# en> scorer-hand-taken = Taken in
scorer-hand-taken = Wczytane

# A heading over what cannot be.
# en> scorer-hand-left-out = Left out
scorer-hand-left-out = Pominięte

# A button.
# en> scorer-hand-confirm = Take in
scorer-hand-confirm = Wczytaj

# A button.
# en> scorer-hand-cancel = Cancel
scorer-hand-cancel = Anuluj

# Afterwards.
# en> scorer-hand-done = The results are saved here.
scorer-hand-done = Wyniki zostały tu zapisane.

# Where all was left out, or what is here was picked.
# en> scorer-hand-unchanged = Nothing has changed here.
scorer-hand-unchanged = Nic się tu nie zmieniło.

# Where it brings nothing.
# en> scorer-hand-no-news = All of that is here already.
scorer-hand-no-news = To wszystko już tu jest.

# Over a match’s score.
# $number: the match’s
# $name: the first player
# $other: the other
# en> scorer-hand-match = Match { $number }: { $name } against { $other }
scorer-hand-match = Mecz { $number }: { $name } kontra { $other }

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
# en> scorer-hand-typed = { $first }–{ $second }, just the result
scorer-hand-typed = { $first }–{ $second }, sam wynik

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
# en> scorer-hand-shot = { $first }–{ $second }, shot by shot
scorer-hand-shot = { $first }–{ $second }, strzał po strzale

# The score of a match that is not over.
# $first: the first player’s hits
# $second: the other’s
# $count: both players’ shots, 0 or more
# en> scorer-hand-playing = { $count -> [one] In play, { $first }–{ $second } after { $count } shot *[other] In play, { $first }–{ $second } after { $count } shots }
scorer-hand-playing =
    { $count ->
        [one] Trwa, { $first }–{ $second } po { $count } strzale
        [few] Trwa, { $first }–{ $second } po { $count } strzałach
       *[many] Trwa, { $first }–{ $second } po { $count } strzałach
    }

# Under a score: the first shot that differs.
# $number: among the player’s shots
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-hand-parting = Shot { $number }: { $entry }
scorer-hand-parting = Strzał { $number }: { $entry }

# In place of a score or a name that was entered, and then undone.
# en> scorer-hand-taken-back = Entered, and taken back
scorer-hand-taken-back = Wpisano i cofnięto

# In place of a score.
# en> scorer-hand-impossible = Entries that the rules do not allow
scorer-hand-impossible = Wpisy niezgodne z zasadami

# Under a player’s letter.
# $name: a guest
# en> scorer-hand-newcomer = { $name } has taken the place
scorer-hand-newcomer = W zastępstwie gra { $name }

# Over the next two.
# en> scorer-hand-evening = The evening
scorer-hand-evening = Turniej

# About the evening.
# en> scorer-hand-ended = Ended early
scorer-hand-ended = Zakończony przed czasem

# About the evening, or a player who has come back.
# en> scorer-hand-plays-on = Play goes on
scorer-hand-plays-on = Gra toczy się dalej

# About the finals.
# $names: the finalists, the best seed first
# en> scorer-hand-seeds = Started, seeded in the order { $names }
scorer-hand-seeds = Faza pucharowa rozpoczęta, rozstawienie: { $names }

# About the finals.
# en> scorer-hand-started = Started there
scorer-hand-started = Fazę pucharową rozpoczęto w drugim telefonie

# About the finals.
# en> scorer-hand-not-started = The start was taken back
scorer-hand-not-started = Cofnięto rozpoczęcie fazy pucharowej

# Why a late guest is left out.
# $letter: theirs on the other phone
# en> scorer-hand-letter-taken = The late guests differ, so letter { $letter } and its matches are not the same here. Add the guest under Players, and enter their results by hand. If it is one person under two names, make the names alike and hand over again.
scorer-hand-letter-taken = Spóźnieni goście się różnią, więc litera { $letter } i jej mecze oznaczają tu co innego. Dodaj gościa na stronie „Gracze” i wpisz wyniki ręcznie. Jeśli to jedna osoba pod dwoma imionami, wpisz w obu miejscach to samo i przekaż wyniki ponownie.

# Why a final is left out.
# en> scorer-hand-other-players = These two do not meet in that match here. Take in the earlier results first, and then this again.
scorer-hand-other-players = Tutaj w tym meczu gra inna para. Najpierw wczytaj wcześniejsze wyniki, a potem jeszcze raz te.

# Why the start of the finals is left out.
# en> scorer-hand-other-guests = The finals were started with other late guests than there are here.
scorer-hand-other-guests = Fazę pucharową rozpoczęto z innymi spóźnionymi gośćmi niż tutaj.

# Under whose turn it is.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-previous-shot = Before: { $entry }
scorer-previous-shot = Poprzednio: { $entry }

# Above a grid that is larger than the screen.
# $column: the last column's letter
# en> scorer-grid-goes-on = The grid goes on to { $column }{ $rows }. Swipe to see more.
scorer-grid-goes-on = Plansza sięga do pola { $column }{ $rows }. Przesuń, aby zobaczyć resztę.

# A button, before the entry that was taken back.
# en> scorer-redo = Put back
scorer-redo = Przywróć

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-hit = { $name }, { $cell }, hit
scorer-entry-hit = { $name }, { $cell }, trafiony

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-miss = { $name }, { $cell }, miss
scorer-entry-miss = { $name }, { $cell }, pudło

# An entry in words: an answer that was turned round.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-change = the changed answer to { $name }, { $cell }
scorer-entry-change = zmiana odpowiedzi: { $name }, { $cell }

# What Undo takes back: a shot that was moved to another square.
# $name: who fired it
# $cell: the new square
# en> scorer-entry-move = the changed square for { $name }, { $cell }
scorer-entry-move = zmiana pola: { $name }, { $cell }

# An entry in words.
# $first: the first player's hits
# $second: the other's
# en> scorer-entry-result = the result { $first }–{ $second }
scorer-entry-result = wynik { $first }–{ $second }

# An entry in words.
# en> scorer-entry-reset = the clearing of the match
scorer-entry-reset = wyczyszczenie meczu

# An undo in words.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-entry-undone = Undo ({ $entry })
scorer-entry-undone = Cofnięcie ({ $entry })

# Before an entry that the host's computer has not answered yet.
# en> scorer-entry-waiting = Waiting to be saved:
scorer-entry-waiting = Czeka na zapisanie:

# Before an entry that was refused.
# en> scorer-entry-unsaved = Not saved:
scorer-entry-unsaved = Nie zapisano:

# Before an entry that there is a question about.
# en> scorer-entry-asked = Not saved yet:
scorer-entry-asked = Jeszcze nie zapisano:

# The button that closes a message.
# en> scorer-dismiss = Close
scorer-dismiss = Zamknij

# The button that confirms an entry.
# en> scorer-yes = Yes
scorer-yes = Tak

# The button that gives it up.
# en> scorer-no = No
scorer-no = Nie

# When two phones have entered something in one match.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-conflict-with = Something else was entered just before, so this was not saved. The latest entry is: { $entry }.
scorer-conflict-with = Chwilę wcześniej pojawił się inny wpis, więc tego nie zapisano. Ostatni wpis: { $entry }.

# When the host has started the scores afresh since the form was made.
# en> scorer-other-evening = The host has started afresh since then, so this was not saved.
scorer-other-evening = W międzyczasie rozpoczęto turniej od nowa, więc tego nie zapisano.

# At the top of a match's page, on the phone that keeps its score.
# en> scorer-kept-here = This phone keeps the score.
scorer-kept-here = Mecz protokołuje ten telefon.

# In the same place, until a phone has entered something in the match.
# en> scorer-kept-nowhere = The first phone to enter something keeps the score.
scorer-kept-nowhere = Protokołuje ten telefon, który pierwszy coś wpisze.

# In the same place on the other phones, which only watch. It is also why their entry was not saved.
# en> scorer-kept-elsewhere = Another phone keeps the score.
scorer-kept-elsewhere = Mecz protokołuje inny telefon.

# In the same place, on the phone that kept the score until another one took over.
# en> scorer-taken-over = Another phone has taken over the score.
scorer-taken-over = Protokołowanie przejął inny telefon.

# A button beside those: this phone is to keep the match's score from now on.
# en> scorer-take-over = Take over
scorer-take-over = Przejmij

# Under an entry that is waiting to be saved, while nothing more can be entered about that match or player.
# en> scorer-entry-holds-up = Wait with the next entry until this one is saved.
scorer-entry-holds-up = Zaczekaj z następnym wpisem, aż ten się zapisze.

# Why a tap was not saved: somebody else's entry changed the page just before it.
# en> scorer-page-changed = The page changed just as you tapped. Look again, and tap once more if it is still needed.
scorer-page-changed = Strona zmieniła się w chwili dotknięcia. Sprawdź ją i w razie potrzeby dotknij jeszcze raz.

# Before a correction that takes shots away.
# $count: how many
# en> scorer-ask-drop-shots = { $count -> [one] This takes away { $count } shot. Undo brings it back. Go on? *[other] This takes away { $count } shots. Undo brings them back. Go on? }
scorer-ask-drop-shots =
    { $count ->
        [one] To usunie { $count } strzał. Przycisk „Cofnij” go przywróci. Kontynuować?
        [few] To usunie { $count } strzały. Przycisk „Cofnij” je przywróci. Kontynuować?
       *[many] To usunie { $count } strzałów. Przycisk „Cofnij” je przywróci. Kontynuować?
    }

# Before a match is started again.
# en> scorer-ask-clear = This clears all that is entered in the match. Undo brings it back. Go on?
scorer-ask-clear = To wyczyści wszystkie wpisy w tym meczu. Przycisk „Cofnij” je przywróci. Kontynuować?

# A question before a walkover takes the place of a result.
# $first: the first player's hits
# $second: the second player's
# en> scorer-ask-replace-result = The match has the result { $first }–{ $second }. Replace it with a walkover?
scorer-ask-replace-result = Mecz ma wynik { $first }–{ $second }. Zastąpić go walkowerem?

# A question when a player gets their last hit, but no fleet could lie on the squares that they have hit.
# $name: who fires
# en> scorer-ask-no-fleet = With this hit, { $name } would have sunk the whole fleet, but the ships do not fit the squares that were hit. An earlier shot may be wrong. Count it all the same?
scorer-ask-no-fleet = Tym trafieniem { $name } zatapia całą flotę, ale statki nie pasują do trafionych pól. Któryś z wcześniejszych strzałów może być błędny. Mimo to zaliczyć?

# Before a result is taken away from a player who has left.
# $name: a player
# en> scorer-ask-walkover = { $name } has left, so without its result the match counts for nobody. The result can be put back. Go on?
scorer-ask-walkover = { $name } jest poza grą, więc mecz bez wyniku nikomu się nie liczy. Wynik można przywrócić. Kontynuować?

# Before a result is taken away after the evening has ended.
# en> scorer-ask-unplayed = The evening has ended, so without its result the match counts for nobody. The result can be put back. Go on?
scorer-ask-unplayed = Turniej się zakończył, więc mecz bez wyniku nikomu się nie liczy. Wynik można przywrócić. Kontynuować?

# Before a player is withdrawn.
# $name: a player
# en> scorer-ask-kept = Has { $name } left? The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.
scorer-ask-kept = Czy { $name } wycofuje się z turnieju? Wyniki zostają, a pozostałe mecze się nie odbędą. W fazie pucharowej następny rywal wygrywa walkowerem.

# Before a player is struck out.
# $name: a player
# en> scorer-ask-struck = Strike out { $name }? All their matches then count for nobody, the played ones too. It can be taken back.
scorer-ask-struck = { $name }: anulować wszystkie mecze tej osoby? Nikomu nie będą się liczyć, nawet te rozegrane. Można to cofnąć.

# Before the evening is ended early.
# $count: how many matches remain
# en> scorer-ask-finish = { $count -> [one] End the evening for everybody? { $count } unplayed match then counts for nobody. It can be taken back. *[other] End the evening for everybody? { $count } unplayed matches then count for nobody. It can be taken back. }
scorer-ask-finish =
    { $count ->
        [one] Zakończyć turniej dla wszystkich? { $count } nierozegrany mecz nie będzie się nikomu liczyć. Można to cofnąć.
        [few] Zakończyć turniej dla wszystkich? { $count } nierozegrane mecze nie będą się nikomu liczyć. Można to cofnąć.
       *[many] Zakończyć turniej dla wszystkich? { $count } nierozegranych meczów nie będzie się nikomu liczyć. Można to cofnąć.
    }

# When a late guest would be one too many.
# $limit: the most players allowed
# en> scorer-refused-full = The tournament is full. The most players allowed is { $limit }.
scorer-refused-full = W turnieju nie ma już miejsc. Limit graczy to { $limit }.

# When a newcomer would take over somebody's results.
# $name: a player
# en> scorer-refused-has-played = { $name } has played, so nobody can take the place. Add a late guest instead.
scorer-refused-has-played = { $name } ma już mecz na koncie, więc nikt nie może zająć tego miejsca. Zamiast tego dodaj spóźnionego gościa.

# When something is entered after the end.
# en> scorer-refused-ended = The evening is over. If it was ended early, choose “Play on” on the first page.
scorer-refused-ended = Turniej się zakończył. Jeśli zakończono go przed czasem, wybierz „Graj dalej” na pierwszej stronie.

# On the television, for a table with no match to start.
# en> scorer-free-table = Waiting
scorer-free-table = Czeka

# On a guest’s page, over the duties that follow the nearest ones.
# en> scorer-later-duties = Later duties
scorer-later-duties = Późniejsze obowiązki

## The scorer on a phone alone

# Heading on a phone that keeps the score for itself, until something is entered.
# en> phone-empty = No scores on this phone
phone-empty = W tym telefonie nie ma wyników

# Below that heading.
# en> phone-empty-why = Scores stay on the phone where they are entered. If somebody is keeping score already, look at theirs. Otherwise, start here.
phone-empty-why = Wyniki zostają w telefonie, w którym je wpisano. Jeśli ktoś już liczy punkty, zajrzyj do tej osoby. Jeśli nie, zacznij tutaj.

# In place of those, once something is entered.
# en> phone-only-here = These scores are on this phone only.
phone-only-here = Te wyniki są tylko w tym telefonie.

# Where the printed code left names out.
# en> phone-lacks-names = The code had no room for all the names. The letters are the same as on the paper.
phone-lacks-names = W kodzie nie zmieściły się wszystkie imiona. Litery są te same co na papierze.

# Heading over what is stored on the phone.
# en> phone-keeping = On this phone
phone-keeping = W tym telefonie

# Below that heading.
# en> phone-keeping-risk = The browser keeps the scores, but not for ever. A private tab forgets them when it closes, and so may a browser inside another app. Safari may clear them after a week without a visit. Save a file to be safe.
phone-keeping-risk = Przeglądarka przechowuje wyniki, ale nie na zawsze. Karta prywatna zapomina je po zamknięciu; podobnie bywa z przeglądarką wbudowaną w inną aplikację. Safari może je usunąć po tygodniu bez odwiedzin. Dla pewności zapisz je do pliku.

# At the foot of the scorer's pages and on the setup page, while the scorer is stored in the background.
# en> phone-offline-fetching = Fetching what is needed to keep score and print diplomas without the internet …
phone-offline-fetching = Trwa pobieranie tego, co potrzebne do liczenia punktów i drukowania dyplomów bez internetu…

# In its place, once all is stored.
# en> phone-offline-ready = Ready without the internet: the scorer and the diplomas are on this device.
phone-offline-ready = Gotowe do pracy bez internetu: licznik i dyplomy są na tym urządzeniu.

# In its place, when the download was interrupted.
# en> phone-offline-incomplete = Not ready without the internet yet. The rest is fetched when you are online with this page open.
phone-offline-incomplete = Bez internetu jeszcze nie zadziała. Reszta pobierze się, gdy ta strona będzie otwarta, a internet dostępny.

# In its place, in a browser that cannot store the scorer itself.
# en> phone-offline-tab = Works without the internet, diplomas too, but only until this tab is closed or reloaded.
phone-offline-tab = Działa bez internetu, także dyplomy, ale tylko do zamknięcia lub odświeżenia tej strony.

# A link under the list of evenings.
# en> phone-licences = Licences for the fonts and the program
phone-licences = Licencje czcionek i programu

# The link that downloads an evening's scores, to be opened again later.
# en> phone-save = Save to a file
phone-save = Zapisz do pliku

# A button under a finished evening, which starts another with the same paper.
# en> phone-play-again = Play again
phone-play-again = Zagraj ponownie

# Above that button.
# en> phone-play-again-hint = You can play again with the same paper. This evening’s scores are kept.
phone-play-again-hint = Możecie zagrać ponownie z tymi samymi wydrukami. Wyniki tego turnieju zostaną zachowane.

# The link to the list of evenings that are stored, and its heading.
# en> phone-evenings = Evenings on this phone
phone-evenings = Turnieje w tym telefonie

# Where that list is empty.
# en> phone-no-evenings = There are none yet.
phone-no-evenings = Jeszcze żadnego nie ma.

# Above that list.
# en> phone-scan = To keep score for a new evening, scan the code on its protocol.
phone-scan = Aby liczyć punkty w nowym turnieju, zeskanuj kod z jego protokołu.

# How far an evening in that list has got.
# $played: the matches that are over
# $total: all its matches
# $entries: the shots, results and corrections
# en> phone-progress = Matches played: { $played } of { $total }. Entries: { $entries }.
phone-progress = Rozegrane mecze: { $played } z { $total }. Wpisy: { $entries }.

# In the list of evenings.
# $when: a date, and perhaps the time of day
# en> phone-played = Played { $when }
phone-played = Rozegrany { $when }

# The heading when a scanned code may mean an evening that the phone has, or a new one.
# en> phone-which = Which evening is it?
phone-which = Który to turniej?

# Under that heading.
# en> phone-which-why = This phone has scores that fit the code. They are kept whichever you choose.
phone-which-why = W tym telefonie są wyniki pasujące do kodu. Zostaną zachowane bez względu na wybór.

# Above the title, the date and the names of the code that was just scanned.
# en> phone-which-scanned = In the code
phone-which-scanned = W kodzie

# A button on that page.
# en> phone-which-new = Start a new evening
phone-which-new = Rozpocznij nowy turniej

# A button under a stored evening, when the scanned code has other names or another title.
# en> phone-which-adopt = Go on, with the code’s names and title
phone-which-adopt = Kontynuuj z imionami i tytułem z kodu

# In place of an evening in that list.
# en> phone-unreadable = An evening that is damaged, or was stored by a newer version.
phone-unreadable = Turniej uszkodzony lub zapisany przez nowszą wersję.

# The link to an evening in that list.
# en> phone-open = Open
phone-open = Otwórz

# Unfolds the button that removes an evening.
# en> phone-remove = Remove from this phone
phone-remove = Usuń z tego telefonu

# Above that button.
# en> phone-remove-warning = Its scores will be gone for good, unless you have saved them to a file.
phone-remove-warning = Wyniki przepadną na zawsze, chyba że masz je zapisane w pliku.

# That button.
# en> phone-remove-yes = Yes, remove the evening
phone-remove-yes = Tak, usuń turniej

# The button that picks a saved evening.
# en> phone-open-file = Open a saved file
phone-open-file = Otwórz zapisany plik

# Heading, when opening a file would lose something that is on the phone.
# en> phone-file-question = This evening is here already
phone-file-question = Ten turniej już tu jest

# Below that heading.
# en> phone-file-older = The file is older. The phone has all that is in it, and more.
phone-file-older = Plik jest starszy. Telefon ma całą jego zawartość, a do tego nowsze wpisy.

# In place of that.
# en> phone-file-differs = The phone and the file each have entries that the other lacks. Nothing has been changed.
phone-file-differs = I w telefonie, i w pliku są wpisy, których brakuje po drugiej stronie. Niczego nie zmieniono.

# Heading over what that file holds.
# en> phone-in-file = In the file
phone-in-file = W pliku

# The button that leaves the phone's scores as they are.
# en> phone-file-keep = Keep these
phone-file-keep = Zachowaj te wyniki

# The button that opens the file beside the phone's evening.
# en> phone-file-replace = Open as a separate evening
phone-file-replace = Otwórz jako osobny turniej

# Heading over what is wrong with a file.
# en> phone-cannot-open-file = The file cannot be opened
phone-cannot-open-file = Nie można otworzyć pliku

# Below that heading.
# en> phone-file-foreign = It is not a saved evening. Look for a file whose name starts with “sankaskepp” and ends with “.json”.
phone-file-foreign = To nie jest zapisany turniej. Poszukaj pliku, którego nazwa zaczyna się od „sankaskepp” i kończy na „.json”.

# When a hand-over is chosen in the list of evenings, and has no link to its evening.
# en> phone-file-no-evening = Its results are from an evening that is not on this phone. Scan the code on the protocol first.
phone-file-no-evening = Zawiera wyniki turnieju, którego nie ma w tym telefonie. Najpierw zeskanuj kod z protokołu.

# In place of that.
# en> phone-file-damaged = It is damaged. Nothing on this phone has been changed. Save it again on the phone that it came from.
phone-file-damaged = Plik jest uszkodzony. W tym telefonie niczego nie zmieniono. Zapisz plik ponownie w telefonie, z którego pochodzi.

# In place of that.
# $limit: a number of megabytes
# en> phone-file-oversized = It is too large to be a saved evening, which has at most { $limit } MB.
phone-file-oversized = Plik jest za duży: zapisany turniej ma najwyżej { $limit } MB.

# Heading over what is wrong with a scanned or shared link.
# en> phone-cannot-open-link = The link cannot be opened
phone-cannot-open-link = Nie można otworzyć linku

# Below that heading.
# en> phone-link-damaged = Part of it is missing or has been changed.
phone-link-damaged = Jest niepełny albo został zmieniony.

# In place of that.
# en> phone-link-oversized = It is longer than any evening’s link can be.
phone-link-oversized = Jest dłuższy niż link do jakiegokolwiek turnieju.

# After either of those.
# en> phone-scan-again = Scan the code on the protocol again. Any scores on this phone are still here.
phone-scan-again = Zeskanuj ponownie kod z protokołu. Wyniki zapisane w tym telefonie nadal tu są.

# Heading over what is wrong with an evening.
# en> phone-cannot-open-evening = The evening cannot be opened
phone-cannot-open-evening = Nie można otworzyć turnieju

# Below that heading.
# en> phone-record-damaged = What this phone has stored of it is damaged, and has been left as it is. Open a saved file, or remove the evening from the phone and scan the code again.
phone-record-damaged = Jego zapis w tym telefonie jest uszkodzony i pozostał bez zmian. Otwórz zapisany plik albo usuń turniej z telefonu i ponownie zeskanuj kod.

# In place of that.
# en> phone-newer = It was made with a newer version than this one. Nothing on this phone has been changed.
phone-newer = Te dane utworzono w nowszej wersji. W tym telefonie niczego nie zmieniono.

# The button below that.
# en> phone-fetch-newest = Fetch the newest version
phone-fetch-newest = Pobierz najnowszą wersję

# When a phone cannot make a PDF.
# en> phone-download-failed = The file could not be made. The scores are safe.
phone-download-failed = Nie udało się utworzyć pliku. Wyniki są bezpieczne.

# While the scorer is fetched. This message, and those after it, must be plain text on one line.
# en> shell-loading = Fetching the scorer …
shell-loading = Pobieranie licznika…

# When the scorer cannot be fetched.
# en> shell-unreachable = The scorer could not be fetched. It needs the internet the first time that it is opened.
shell-unreachable = Nie udało się pobrać licznika. Przy pierwszym otwarciu potrzebny jest internet.

# When the browser is too old or too locked down.
# en> shell-unsupported = This browser cannot run the scorer. Open the link in another one, or use the paper.
shell-unsupported = Licznik nie działa w tej przeglądarce. Otwórz link w innej albo notuj na papierze.

# When the browser runs no scripts.
# en> shell-no-script = The scorer needs JavaScript. Turn it on, or use the paper.
shell-no-script = Licznik wymaga obsługi JavaScript. Włącz ją albo notuj na papierze.

# When the scorer fails.
# en> shell-crashed = Something went wrong. All that was saved earlier is still here.
shell-crashed = Coś poszło nie tak. Wszystko, co zapisano wcześniej, nadal tu jest.

# The button below any of those.
# en> shell-try-again = Try again
shell-try-again = Spróbuj ponownie

# The button that closes one of these messages.
# en> shell-close = Close
shell-close = Zamknij

# When the browser stores nothing.
# en> shell-storage-refused = This browser refuses to store the scores, so no entry can be saved. Open the link in your usual browser and allow site data, or use the paper.
shell-storage-refused = Ta przeglądarka nie pozwala przechowywać wyników, więc nic się nie zapisze. Otwórz link w swojej zwykłej przeglądarce i zezwól na dane witryn albo notuj na papierze.

# When the browser has no room.
# en> shell-storage-full = The phone is full, so no new entry can be saved. Earlier ones are safe. Make room, and use the paper meanwhile.
shell-storage-full = Pamięć telefonu jest pełna, więc nowe wpisy się nie zapiszą. Wcześniejsze są bezpieczne. Zwolnij miejsce, a na razie notuj na papierze.

# When it soon has none.
# en> shell-storage-low = The phone is nearly full. Make room before you go on.
shell-storage-low = Pamięć telefonu jest prawie pełna. Zwolnij miejsce, zanim przejdziesz dalej.

# When the stored scores cannot be read or written, in a browser that does store things.
# en> shell-storage-lost = The browser cannot reach the stored scores just now. Nothing has been overwritten. Try again, or close the browser and open it again.
shell-storage-lost = Przeglądarka nie ma teraz dostępu do zapisanych wyników. Niczego nie nadpisano. Spróbuj ponownie albo zamknij przeglądarkę i otwórz ją jeszcze raz.

# While the fonts for a PDF are fetched.
# en> shell-printer-loading = Preparing the PDF …
shell-printer-loading = Przygotowywanie pliku PDF…

# When they cannot be fetched.
# en> shell-printer-unreachable = The internet is needed to prepare this PDF. The scores are safe, so try again when you are online.
shell-printer-unreachable = Do przygotowania tego pliku PDF potrzebny jest internet. Wyniki są bezpieczne, więc spróbuj ponownie, gdy będzie połączenie.

# On a phone alone, when the scorer should be shown in a language that the phone has not fetched, and there is no network.
# en> shell-language-unreachable = The internet is needed to fetch that language. The scores are safe, so choose it again when you are online.
shell-language-unreachable = Do pobrania tego języka potrzebny jest internet. Wyniki są bezpieczne, więc wybierz go ponownie, gdy będzie połączenie.

# After a download. It names the button scorer-hand-title.
# en> shell-downloaded = Did no file come? A browser inside another app may ignore downloads. Choose “Hand over results”, copy the link and open it in your usual browser.
shell-downloaded = Plik się nie pobrał? Przeglądarka wbudowana w inną aplikację może blokować pobieranie. Wybierz „Przekaż wyniki”, skopiuj link i otwórz go w swojej zwykłej przeglądarce.

# After a PDF is made. The names or the title follow, on a line of their own.
# en> shell-stand-ins = Before you print: the PDF has □ for characters that no font here has. Write them by hand, or set the evening up on this device with a font that has them. This concerns:
shell-stand-ins = Zanim wydrukujesz: w pliku PDF znak □ zastępuje znaki, których nie ma w żadnej z dostępnych czcionek. Dopisz je ręcznie albo przygotuj turniej na tym urządzeniu z czcionką, która je zawiera. Dotyczy to:
