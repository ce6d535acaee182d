### The kit and the scorer in Spanish, model-translated from English.
###
### Translate the text after each = sign. Leave the ids, the $variables and the [forms] as they are,
### and the comments too: the one with a > keeps the source, so that a change in it can be reported.
### `sankaskepp lang check es` says what is left, and `sankaskepp build --lang es` prints the kit.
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
game-name = Batalla naval

# The letter that a player writes in the search grid for a hit. Not the same as for a miss.
# en> mark-hit = H
mark-hit = T

# The letter that a player writes in the search grid for a miss.
# en> mark-miss = M
mark-miss = A

# A small number in running text, for WORDS.
# $number: from 0 to 20
# en> number-word = { $number -> [1] one [2] two [3] three [4] four [5] five [6] six [7] seven [8] eight [9] nine [10] ten [11] eleven [12] twelve *[other] { $number } }
number-word =
    { $number ->
        [1] un
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
       *[other] { $number }
    }

# The date of the evening, at the head of the sheets and on the diplomas.
# $day: from 1 to 31
# $month: from 1 to 12
# $year: in four digits
# en> date = { $day } { $month -> [1] January [2] February [3] March [4] April [5] May [6] June [7] July [8] August [9] September [10] October [11] November *[12] December } { $year }
date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }

# Several names, as when a place is shared.
# $others: all names but the last, with commas between
# $last: the last name
# en> name-list = { $others } and { $last }
name-list = { $others } y { $last }

# Stands for a player whose name is not known.
# $letter: the player's letter
# en> unnamed-player = Player { $letter }
unnamed-player = Participante { $letter }

# A match, as a heading on the player sheets and in the scorer.
# $number: its number in the protocol
# en> match-number = Match { $number }
match-number = Partida { $number }

# Where a match is played when there are several tables: on the player sheets and in the scorer.
# $round: the round's number
# $table: the table's number
# en> match-place = Round { $round }, table { $table }
match-place = Ronda { $round }, mesa { $table }

# Between two opponents, on the player sheets and in the scorer. It is also a heading in the standings
# and the spreadsheet, for the hits against a player, so choose a word that does for both.
# en> match-against = against
match-against = contra

# In the line of facts under the rule sheet's title.
# en> fact-players = { $players -> [one] { $players } player *[other] { $players } players }
fact-players =
    { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    }

# In the line of facts under the rule sheet's title.
# en> fact-matches = { $matches -> [one] { $matches } match *[other] { $matches } matches }
fact-matches =
    { $matches ->
        [one] { $matches } partida
       *[other] { $matches } partidas
    }

# In the line of facts under the rule sheet's title, where there are groups.
# en> fact-groups = { $groups -> [one] { $groups } group *[other] { $groups } groups }
fact-groups =
    { $groups ->
        [one] { $groups } grupo
       *[other] { $groups } grupos
    }

# In the line of facts under the rule sheet's title, where everybody plays a fixed number of matches.
# $count: how many
# en> fact-matches-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
fact-matches-each =
    { $count ->
        [one] { $count } partida por persona
       *[other] { $count } partidas por persona
    }

# In the line of facts under the rule sheet's title, where there are finals.
# en> fact-finalists = { $finalists } finalists
fact-finalists = { $finalists } finalistas

# In the line of facts under the rule sheet's title.
# en> fact-grid = { $columns } × { $rows } grid
fact-grid = { $columns } × { $rows } casillas

# In the line of facts under the rule sheet's title.
# en> fact-targets = { $targets -> [one] { $targets } target *[other] { $targets } targets }
fact-targets =
    { $targets ->
        [one] { $targets } objetivo
       *[other] { $targets } objetivos
    }

# In the line of facts under the rule sheet's title, where there are ships.
# $count: how many each player has
# en> fact-ships = { $count -> [one] { $count } ship *[other] { $count } ships }
fact-ships =
    { $count ->
        [one] { $count } barco
       *[other] { $count } barcos
    }

# In the line of facts under the rule sheet's title.
# en> fact-shots = { $shots -> [one] { $shots } shot each *[other] { $shots } shots each }
fact-shots =
    { $shots ->
        [one] { $shots } disparo por persona
       *[other] { $shots } disparos por persona
    }

# In the line of facts under the rule sheet's title, where the shots never run out.
# en> fact-shots-unlimited = no limit on shots
fact-shots-unlimited = disparos sin límite

# At the foot of a page, where a part of the kit has several.
# $page: this page's number
# $pages: how many the part has
# en> page-number = Page { $page } of { $pages }
page-number = Página { $page } de { $pages }

# Describes the host's logo to those who cannot see it.
# en> logo-figure = The host’s logo
logo-figure = Logotipo de la organización

# On the empty back of a sheet, when the kit is printed on both sides.
# en> page-blank = This page is meant to be blank.
page-blank = Página en blanco a propósito.

# The title of the whole kit in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> kit-title = { $title }: tournament kit
kit-title = { $title }: material del torneo

## The rule sheet. Here, and only here, **two stars** make text bold and *one star* makes it italic.

# Above the rule sheet's title, and its bookmark.
# en> rules-title = Rules
rules-title = Reglas

# The opening paragraph.
# en> rules-lead = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. All you need is your own sheet and a pen.
rules-lead = Esconde tus objetivos, di una casilla en cada turno e intenta acertar más que tu rival. Juegas una vez contra cada participante. Solo necesitas tu hoja y un lápiz.

# The opening paragraph, when the targets are glasses on a set.
# en> rules-lead-glasses = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. You need your own sheet, a pen and a set with empty glasses.
rules-lead-glasses = Esconde tus objetivos, di una casilla en cada turno e intenta acertar más que tu rival. Juegas una vez contra cada participante. Necesitas tu hoja, un lápiz y un tablero con vasos vacíos.

# With groups, finals, ships, a book or a fixed number of matches, the opening paragraph is put
# together from the sentences that follow. This is the first.
# en> rules-lead-aim = Hide your targets, call squares in turn and try to hit more than your opponent does.
rules-lead-aim = Esconde tus objetivos, di una casilla en cada turno e intenta acertar más que tu rival.

# Its first sentence, where there are ships.
# en> rules-lead-aim-ships = Hide your fleet, call squares in turn and try to sink your opponent’s ships.
rules-lead-aim-ships = Esconde tu flota, di una casilla en cada turno e intenta hundir los barcos de tu rival.

# Its second sentence, where there are no groups.
# en> rules-lead-everyone = Everyone meets everyone once.
rules-lead-everyone = Juegas una vez contra cada participante.

# Its second sentence, where there are groups.
# en> rules-lead-group = You meet everyone in your group once.
rules-lead-group = Juegas una vez contra cada rival de tu grupo.

# Its second sentence, where everybody plays a fixed number of matches.
# $count: how many
# en> rules-lead-matches = { $count -> [one] Everyone plays one match. *[other] Everyone plays { WORDS($count) } matches. }
rules-lead-matches =
    { $count ->
        [one] Juegas una partida.
       *[other] Juegas { WORDS($count) } partidas.
    }

# The same, where there are groups too.
# $count: how many
# en> rules-lead-group-matches = { $count -> [one] You play one match in your group. *[other] You play { WORDS($count) } matches in your group. }
rules-lead-group-matches =
    { $count ->
        [one] Juegas una partida en tu grupo.
       *[other] Juegas { WORDS($count) } partidas en tu grupo.
    }

# Its next sentence, where there are finals.
# en> rules-lead-finals = { $finalists -> [2] Then the best two meet in a final. *[other] Then come the finals. }
rules-lead-finals =
    { $finalists ->
        [2] Después se juega la final.
       *[other] Después viene la fase final.
    }

# Its last sentence.
# en> rules-lead-needs = All you need is your own sheet and a pen.
rules-lead-needs = Solo necesitas tu hoja y un lápiz.

# Its last sentence, when the targets are glasses on a set.
# en> rules-lead-needs-glasses = You need your own sheet, a pen and a set with empty glasses.
rules-lead-needs-glasses = Necesitas tu hoja, un lápiz y un tablero con vasos vacíos.

# Heading over steps 1 to 3.
# en> rules-before = Before each match
rules-before = Antes de cada partida

# Step 1.
# en> rules-grids = **Take two empty grids:** your *own grid* for your targets, and a *search grid* for your shots.
rules-grids = **Usa dos cuadrículas vacías:** la de *defensa* para tus objetivos y la de *ataque* para tus disparos.

# Step 1, where there are ships.
# en> rules-grids-ships = **Take two empty grids:** your *own grid* for your ships, and a *search grid* for your shots.
rules-grids-ships = **Usa dos cuadrículas vacías:** la de *defensa* para tus barcos y la de *ataque* para tus disparos.

# Step 1, when the targets are glasses on a set.
# en> rules-grids-glasses = **Take a fresh search grid.** Set up and screen the set as its own manual says.
rules-grids-glasses = **Usa una cuadrícula de ataque vacía.** Monta y oculta el tablero según su manual.

# Step 2.
# en> rules-hide = { $targets -> [one] **Hide one target:** ring a square in your own grid. *[other] **Hide { WORDS($targets) } targets:** ring { WORDS($targets) } squares in your own grid. Targets may touch. }
rules-hide =
    { $targets ->
        [one] **Esconde un objetivo:** rodea una casilla en tu cuadrícula de defensa.
       *[other] **Esconde { WORDS($targets) } objetivos:** rodea { WORDS($targets) } casillas en tu cuadrícula de defensa. Pueden ser vecinas.
    }

# Step 2, when the targets are glasses on a set.
# en> rules-hide-glasses = { $targets -> [one] **Hide one target:** an empty glass on one of the set’s squares. *[other] **Hide { WORDS($targets) } targets:** empty glasses, each on a square of its own. They may touch, if the manual allows. }
rules-hide-glasses =
    { $targets ->
        [one] **Esconde un objetivo:** un vaso vacío en una casilla del tablero.
       *[other] **Esconde { WORDS($targets) } objetivos:** vasos vacíos, uno por casilla. Pueden estar juntos, si el manual lo permite.
    }

# Step 2, where there are ships.
# en> rules-hide-ships = **Draw the fleet** in your own grid, each ship along a row or a column. Ships may touch, but not overlap.
rules-hide-ships = **Dibuja tu flota** en la cuadrícula de defensa, en horizontal o en vertical. Los barcos pueden estar juntos, pero no compartir casilla.

# Step 2, where the ships are glasses on a set.
# en> rules-hide-ships-glasses = **Set out the fleet:** each ship is a straight line of empty glasses, along a row or a column. Ships may touch, if the manual allows.
rules-hide-ships-glasses = **Coloca tu flota:** cada barco es una línea de vasos vacíos, horizontal o vertical. Pueden estar juntos, si el manual lo permite.

# The rest of step 2.
# $cell: a coordinate such as B3
# en> rules-coordinates = Write down each coordinate, such as { $cell }. Check that you both have as many. From then on they stay put.
rules-coordinates = Anota cada coordenada, como { $cell }, y comprueba que tu rival tiene otras tantas. Ya no se pueden cambiar.

# The rest of step 2, where there are ships.
# $place: a ship's two ends, such as D2–E2
# en> rules-coordinates-ships = Write down where each lies, such as { $place }. From then on they stay put.
rules-coordinates-ships = Anota dónde está cada uno, como { $place }. Ya no se pueden mover.

# Beside the figure of the fleet.
# $count: how many ships
# $lengths: a list such as 4, 3 and 2
# en> rules-fleet = { $count -> [one] **The fleet** is one ship of length { $lengths }. Each of its squares is a target. *[other] **The fleet** is { WORDS($count) } ships of lengths { $lengths }. Each square of a ship is a target. }
rules-fleet =
    { $count ->
        [one] **La flota** es un barco de longitud { $lengths }. Cada casilla del barco es un objetivo.
       *[other] **La flota** tiene { WORDS($count) } barcos, de longitud { $lengths }. Cada casilla de un barco es un objetivo.
    }

# Describes the figure of the fleet to those who cannot see it.
# $lengths: a list such as 4, 3 and 2
# en> rules-fleet-figure = The fleet, with a row of squares for each ship: { $lengths }.
rules-fleet-figure = La flota, con una fila de casillas por barco: { $lengths }.

# Step 3, when the starter is settled at the table.
# en> rules-starter-lot = **Draw lots for who starts.** In later matches, swap instead if you can: if you started last time you now go second, and the other way round.
rules-starter-lot = **Sortea quién empieza.** En las demás partidas, alterna si se puede: si empezaste la anterior, ahora empieza tu rival, y al revés.

# Step 3, when the kit says who starts.
# en> rules-starter-planned = **See who starts.** It is printed on your sheet and in the protocol.
rules-starter-planned = **Mira quién empieza.** Lo indican tu hoja y el acta.

# Heading over steps 4 to 6.
# en> rules-during = Open fire
rules-during = ¡Fuego!

# Step 4.
# en> rules-call = **Take turns to fire.** You fire by calling a new square. A hit earns no extra shot.
rules-call = **Se dispara por turnos,** diciendo una casilla nueva. Acertar no da otro disparo.

# Step 5.
# en> rules-answer = **When your opponent fires,** answer “hit” or “miss”. A target that is hit is out.
rules-answer = **Cuando dispare tu rival,** responde «tocado» o «agua». Un objetivo tocado queda eliminado.

# The rest of step 5.
# en> rules-answer-mark = Mark the shot in your own grid.
rules-answer-mark = Marca el disparo en tu cuadrícula de defensa.

# The same, when the targets are glasses on a set.
# en> rules-answer-glasses = Take its glass off the set.
rules-answer-glasses = Quita su vaso del tablero.

# The end of step 5, where there are ships.
# en> rules-answer-sunk = Say **“sunk”** when a ship’s last square is hit.
rules-answer-sunk = Si era la última casilla de un barco, di **«hundido»**.

# Step 6.
# en> rules-note = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss. Then tick off one of your shots.
rules-note = **Cuando dispares tú,** anota la respuesta en tu cuadrícula de ataque: **{ $hit }** (tocado) o **{ $miss }** (agua). Luego tacha uno de tus disparos.

# Step 6, where the shots never run out.
# en> rules-note-unlimited = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss.
rules-note-unlimited = **Cuando dispares tú,** anota la respuesta en tu cuadrícula de ataque: **{ $hit }** (tocado) o **{ $miss }** (agua).

# Heading over steps 7 to 9.
# en> rules-end = When the match ends
rules-end = Fin de la partida

# Step 7.
# en> rules-stop = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if one of you has hit every target. }
rules-stop =
    { $shots ->
        [one] **Se acaba tras un disparo por persona.**
       *[other] **Se acaba tras { WORDS($shots) } disparos por persona,** o antes si alguien acierta todos los objetivos.
    }

# Step 7, where there are ships.
# en> rules-stop-ships = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if a whole fleet is sunk. }
rules-stop-ships =
    { $shots ->
        [one] **Se acaba tras un disparo por persona.**
       *[other] **Se acaba tras { WORDS($shots) } disparos por persona,** o antes si se hunde una flota entera.
    }

# Step 7, where the shots never run out.
# en> rules-stop-unlimited = **Play on until one of you has hit every target.**
rules-stop-unlimited = **Se juega hasta que alguien acierta todos los objetivos.**

# The same, where there are ships.
# en> rules-stop-ships-unlimited = **Play on until a whole fleet is sunk.**
rules-stop-ships-unlimited = **Se juega hasta hundir una flota entera.**

# Step 8.
# en> rules-equal-shots = **You both get as many shots.** So if the starter hits the last target, the second player gets one more shot. If the second player hits it, the match ends at once.
rules-equal-shots = **Tienes tantos disparos como tu rival.** Si quien empezó acierta el último objetivo, a su rival le queda un disparo. Si lo acierta su rival, la partida acaba ahí.

# Step 9.
# en> rules-result = **Most hits wins,** no matter who was first. Equal hits is a draw, even 0–0.
rules-result = **Gana quien tenga más aciertos,** sin importar quién acertó antes. Si son los mismos, hay empate, incluso 0–0.

# Step 9, where the shots never run out.
# en> rules-result-unlimited = **Most hits wins.** Equal hits is a draw.
rules-result-unlimited = **Gana quien tenga más aciertos.** Si son los mismos, hay empate.

# The rest of step 9.
# en> rules-show = Then show each other your targets.
rules-show = Al final, muestra tus objetivos.

# Heading of the boxed example.
# en> rules-example = An example
rules-example = Un ejemplo

# The example's first shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $miss-cell: a coordinate such as B3
# en> rules-example-miss = **{ $player-a } calls { $miss-cell },** hears “miss” and notes **{ $miss }** in the search grid.
rules-example-miss = **{ $player-a } dice { $miss-cell },** oye «agua» y anota una **{ $miss }** en su cuadrícula de ataque.

# The example's second shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# en> rules-example-hit = **{ $player-b } calls { $hit-cell },** hears “hit”, notes **{ $hit }** and now has one hit.
rules-example-hit = **{ $player-b } dice { $hit-cell },** oye «tocado», anota una **{ $hit }** y ya lleva un acierto.

# The end of the example.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-next = **{ $player-a } goes on** with a new square.
rules-example-next = **{ $player-a } sigue** con una casilla nueva.

# The end of the example, where the first hit ends the match.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-over = **The match is over,** as both have fired equally often. { $player-b } wins.
rules-example-over = **La partida acaba,** pues han disparado las mismas veces. Gana { $player-b }.

# The end of the example, where there are ships.
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# en> rules-example-sunk = **{ $player-b } later hits { $last-cell },** the last square of the ship { $hit-cell }–{ $last-cell }, and hears “sunk”.
rules-example-sunk = **Más tarde, { $player-b } acierta en { $last-cell },** la última casilla del barco { $hit-cell }–{ $last-cell }, y oye «hundido».

# After the example's second shot, where it hits a ship of one square.
# en> rules-example-sunk-at-once = That ship has only one square, so it is **“sunk”** as well.
rules-example-sunk-at-once = Ese barco es de una sola casilla, así que queda **«hundido»**.

# Over each of the example's two grids, after the letter of a player with no name.
# en> rules-example-grid = Search grid
rules-example-grid = Ataque

# Describes the example's figure to those who cannot see it.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-figure = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } in { $hit-cell }.
rules-example-figure = Dos cuadrículas de ataque. { $player-a } ha anotado una { $miss } en { $miss-cell }, y { $player-b }, una { $hit } en { $hit-cell }.

# The same, where a ship is sunk.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-figure-ships = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } from { $hit-cell } to { $last-cell }.
rules-example-figure-ships = Dos cuadrículas de ataque. { $player-a } ha anotado una { $miss } en { $miss-cell }, y { $player-b }, una { $hit } en cada casilla de { $hit-cell } a { $last-cell }.

# Heading over the host's own rules.
# en> rules-house = House rules
rules-house = Reglas de la casa

# Heading over the points.
# en> rules-tournament = The tournament
rules-tournament = El torneo

# Above the table of points.
# en> rules-points = Play in the protocol’s order. *Hits* decide a match, and the match gives *points*:
rules-points = Se juega en el orden del acta. Los *aciertos* deciden la partida, y la partida da *puntos*:

# Heading in the table of points.
# en> rules-win = Win
rules-win = Victoria

# Heading in the table of points.
# en> rules-draw = Draw
rules-draw = Empate

# Heading in the table of points.
# en> rules-loss = Loss
rules-loss = Derrota

# A cell in the table of points.
# $points: the points for a win, a draw or a loss
# en> rules-points-given = { $points -> [one] { $points } point *[other] { $points } points }
rules-points-given =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }

# Below the table of points.
# en> rules-ranking = **Most points wins the tournament.** If points are level, hits per match decide. Players who are still level share the place, however their own match went.
rules-ranking = **Gana el torneo quien sume más puntos.** Desempatan los aciertos por partida. Si sigue el empate, se comparte el puesto, sin mirar el resultado directo.

# Below the table of points, where there are groups.
# en> rules-ranking-group = **Most points wins the group.** If points are level, hits per match decide. If those are too, the place is shared.
rules-ranking-group = **Gana el grupo quien sume más puntos.** Desempatan los aciertos por partida; si no bastan, se comparte el puesto.

# After that, where there are no finals.
# en> rules-ranking-overall = **The best group winner wins the tournament:** most points per match, then most hits per match.
rules-ranking-overall = **Entre quienes ganen su grupo, gana el torneo** quien tenga más puntos por partida y, después, más aciertos por partida.

# Below the table of points, where there are finals but no groups.
# en> rules-ranking-seeds = **Most points comes first** in the standings. If points are level, hits per match decide.
rules-ranking-seeds = **La clasificación va por puntos.** Desempatan los aciertos por partida.

# Heading over the rules of the finals.
# en> rules-finals = { $finalists -> [2] The final *[other] The finals }
rules-finals =
    { $finalists ->
        [2] La final
       *[other] La fase final
    }

# Who plays in the finals, where there are no groups.
# en> rules-finals-seeds = **The first { WORDS($finalists) } go on,** seeded in that order, with a lot between any who are level.
rules-finals-seeds = **Pasan los { WORDS($finalists) } primeros puestos,** como cabezas de serie en ese orden. Los empates se sortean.

# Who plays in the finals, where there are groups.
# en> rules-finals-seeds-groups = **The best { WORDS($finalists) } go on,** seeded by place in the group, then points per match, hits per match and a lot.
rules-finals-seeds-groups = **Pasan { WORDS($finalists) } cabezas de serie,** por puesto en el grupo, puntos por partida, aciertos por partida y sorteo, en ese orden.

# After that.
# en> rules-finals-winner = { $finalists -> [2] The winner of the final wins the tournament. *[other] Whoever loses is out, and the last one left wins the tournament. }
rules-finals-winner =
    { $finalists ->
        [2] Quien gana la final gana el torneo.
       *[other] Quien pierde queda fuera, y quien gana la final gana el torneo.
    }

# In its place, where there is a bronze match.
# en> rules-finals-winner-bronze = The last one unbeaten wins the tournament, and the semi-finals’ losers play for third.
rules-finals-winner-bronze = Quien gana la final gana el torneo; quienes pierden en semifinales juegan por el bronce.

# What happens when a match in the finals is level.
# en> rules-finals-level = **No draws here:** fire one more shot each until somebody leads. If both have hit every target, the better seed wins.
rules-finals-level = **No hay empates:** se añade un disparo por persona hasta desempatar. Si ya no queda ningún objetivo, gana quien sea mejor cabeza de serie.

# The same, where the shots never run out.
# en> rules-finals-level-unlimited = **No draws here:** if both have hit every target, the better seed wins.
rules-finals-level-unlimited = **No hay empates:** si no queda ningún objetivo, gana quien sea mejor cabeza de serie.

# Heading over the duties.
# en> rules-sitting-out = Sitting out?
rules-sitting-out = ¿Te toca descansar?

# The duties, with four players or more.
# en> rules-duties = The **scorekeeper** writes down the hits and the points. The **referee** watches whose turn it is and gives no hints.
rules-duties = **Quien anota** escribe los aciertos y los puntos. **Quien arbitra** vigila los turnos y no da pistas.

# The duties, with three players.
# en> rules-duties-one = Whoever sits out is both **scorekeeper** and **referee**: fills in the protocol, watches whose turn it is and gives no hints.
rules-duties-one = Quien descansa **anota** y **arbitra**: lleva el acta, vigila los turnos y no da pistas.

# The duties, when too few sit out for any match to have a referee.
# en> rules-duties-scorekeeper = The **scorekeeper** writes down the hits and the points. The players watch the turns themselves.
rules-duties-scorekeeper = **Quien anota** escribe los aciertos y los puntos. Los turnos los vigilan quienes juegan.

# After the duties, when only some matches have a scorekeeper.
# en> rules-duties-missing = With no scorekeeper, the players do the writing.
rules-duties-missing = Si no hay quien anote, lo hacen quienes juegan.

# The duties, when everybody plays at once.
# en> rules-duties-none = Nobody sits out, so watch the turns and fill in the protocol yourselves.
rules-duties-none = Nadie descansa: quienes juegan vigilan los turnos y llevan el acta.

# First under the heading about the tournament, when there are several tables.
# en> rules-tables = The matches of a round are played at the same time, one to a table.
rules-tables = Las partidas de una ronda se juegan a la vez, una por mesa.

# In its place, where each table has a protocol of its own.
# en> rules-tables-protocols = The matches of a round are played at the same time, and each table has its own protocol.
rules-tables-protocols = Las partidas de una ronda se juegan a la vez, y cada mesa tiene su acta.

# Before the sentence on who wins, where each table has a protocol of its own.
# en> rules-add-up = After your last match, add up your sheet and take it to the host.
rules-add-up = Tras tu última partida, suma tu hoja y entrégala a la organización.

# First under the heading about the tournament, when each group has one table of its own.
# en> rules-tables-own = Your group stays at its own table.
rules-tables-own = Tu grupo se queda en su mesa.

# In the same place, when there are more groups than tables.
# en> rules-tables-shared = { $tables -> [1] The groups take turns at the table, in the order of the match numbers. *[other] The groups take turns at the tables: see the round and table in the protocol. }
rules-tables-shared =
    { $tables ->
        [1] Los grupos se turnan en la mesa, según el número de partida.
       *[other] Los grupos se turnan en las mesas: mira la ronda y la mesa en el acta.
    }

# Heading over the questions that come up.
# en> rules-questions = If something goes wrong
rules-questions = Si algo sale mal

# A question and its answer.
# en> rules-same-square = **Same square?** Call another. No shot is lost.
rules-same-square = **¿Casilla repetida?** Di otra: no pierdes el disparo.

# A question and its answer.
# en> rules-wrong-answer = **Wrong answer?** The written coordinates decide.
rules-wrong-answer = **¿Respuesta errónea?** Mandan las coordenadas anotadas.

# A question and its answer.
# en> rules-late = **Someone is late?** Play that match later.
rules-late = **¿Alguien llega tarde?** Su partida se aplaza.

# A question and its answer.
# en> rules-leaving = **Someone leaves?** If that gives you fewer matches than others, each missing one counts as a draw. Only the host can give a win without play.
rules-leaving = **¿Alguien se retira?** Si te quedas con menos partidas que el resto, cada una que falte vale un empate. Solo la organización concede victorias sin jugar.

# Beside the figure of the fold.
# en> rules-fold-screen = **Sit opposite each other.** Fold the far end of your sheet up along the dashed line. It is the screen that hides your targets.
rules-fold-screen = **Siéntate frente a tu rival.** Dobla hacia arriba el extremo de tu hoja por la línea discontinua: es la pantalla que oculta tus objetivos.

# The same, where the grid is too large for the sheet to hide.
# en> rules-fold-book = **Sit opposite each other.** Stand a book on end where your sheet says. It is the screen that hides your targets.
rules-fold-book = **Siéntate frente a tu rival.** Pon un libro de pie donde indica tu hoja: es la pantalla que oculta tus objetivos.

# Describes the figure of the fold to those who cannot see it.
# en> rules-screen-figure = A player sheet with a screen standing at its far end.
rules-screen-figure = Una hoja de juego con una pantalla levantada en su extremo.

# Heading over the last paragraph.
# en> rules-glasses = Glasses and drinks
rules-glasses = Vasos y bebidas

# Heading over the last paragraph, when it says nothing of drinks.
# en> rules-about = About the game
rules-about = Sobre el juego

# The start of the last paragraph.
# en> rules-drinks = **Nobody has to drink.** Glasses in play stay empty, and drinks stay away from the board and the protocol.
rules-drinks = **Nadie tiene que beber.** Los vasos del juego van vacíos, y las bebidas, lejos del tablero y del acta.

# Its middle, when the game is played on paper.
# en> rules-set = If you have a game board made for glasses, empty ones can be the targets, as long as they fit its squares and can be hidden.
rules-set = Si tienes un tablero para vasos, los objetivos pueden ser vasos vacíos, siempre que quepan en las casillas y se puedan ocultar.

# Its middle, when the targets are glasses on a set.
# en> rules-set-glasses = The glasses must fit the set’s squares and be hidden from your opponent; otherwise ask the host for sheets with own grids, and play on paper.
rules-set-glasses = Los vasos deben caber en las casillas y quedar ocultos; si no, pide a la organización hojas con cuadrícula de defensa y juega en papel.

# Its end.
# en> rules-variant = This is a variant of its own, not the rules of any set in the shops.
rules-variant = Esta es una variante propia, no el reglamento de un juego comercial.

## The protocol

# The title of the protocol, and its bookmark.
# en> protocol-title = Protocol
protocol-title = Acta

# One line under the protocol's title.
# en> protocol-hint = Write the hits, then the points: { $win }–{ $loss }, { $draw }–{ $draw } or { $loss }–{ $win }.
protocol-hint = Anota los aciertos y luego los puntos: { $win }–{ $loss }, { $draw }–{ $draw } o { $loss }–{ $win }.

# Heading of a narrow column: the number of the match.
# en> protocol-match = Match
protocol-match = Partida

# Heading of a narrow column.
# en> protocol-round = Round
protocol-round = Ronda

# Heading of a narrow column.
# en> protocol-table = Table
protocol-table = Mesa

# Heading of the column with the two opponents.
# en> protocol-players = Players
protocol-players = Participantes

# Heading of a narrow column: who starts.
# en> protocol-starter = Starts
protocol-starter = Empieza

# Heading of the same column, where the starter's letter is to be ringed.
# en> protocol-ring-starter = Ring the starter
protocol-ring-starter = Rodea a quien empieza

# Heading of a column, and a label in the scorer.
# en> protocol-scorekeeper = Scorekeeper
protocol-scorekeeper = Anota

# Heading of a column, and a label in the scorer.
# en> protocol-referee = Referee
protocol-referee = Arbitra

# Heading of a column: each player's hits in the match.
# en> protocol-hits = Hits
protocol-hits = Aciertos

# Heading of a column: each player's points for the match.
# en> protocol-result = Points
protocol-result = Puntos

# In the hits column of the results, and in the scorer, for a match won without play.
# en> protocol-walkover = Walkover
protocol-walkover = Victoria sin jugar

# In the hits column of the results, and in the scorer, for a match that counts for nobody.
# en> protocol-void = Struck out
protocol-void = Anulada

# Heading of the winner's box.
# $count: how many share first place; 1 while the box is empty
# en> protocol-winner = { $count -> [1] Winner of the tournament *[other] Winners of the tournament }
protocol-winner =
    { $count ->
        [1] Gana el torneo
       *[other] Ganan el torneo
    }

# Under the line in the winner's box.
# en> protocol-winner-hint = Points, then hits per match. First place can be shared.
protocol-winner-hint = Puntos, luego aciertos por partida. Puede haber empate.

# Heading of the winner's box in a group's protocol.
# en> protocol-group-winner = Winner of the group
protocol-group-winner = Gana el grupo

# Under the line in that box.
# en> protocol-group-winner-hint = Most points, then hits per match. Then give the host this sheet.
protocol-group-winner-hint = Puntos, luego aciertos por partida. Entrega el acta a la organización.

# Heading of the same box, where there are finals but no groups.
# en> protocol-leader = First in the standings
protocol-leader = Lidera la clasificación

# Under the line in that box.
# en> protocol-leader-hint = Most points, then hits per match. The first { WORDS($finalists) } go on.
protocol-leader-hint = Puntos, luego aciertos por partida. Pasan los { WORDS($finalists) } primeros puestos.

# Heading beside the QR code.
# en> protocol-scorer = Scorer on your phone
protocol-scorer = Marcador en tu teléfono

# Beside the QR code.
# en> protocol-scorer-hint = Scan with the camera app, or type the address. The paper works just as well without it.
protocol-scorer-hint = Escanea el código con la cámara o escribe la dirección. El papel sirve igual.

# Below that, where the code leads to the scorer on the host's laptop.
# en> protocol-scorer-needs = The host starts it first. Be on the same network, and allow “Nearby devices”.
protocol-scorer-needs = La organización lo inicia antes. Usa la misma red y permite «Dispositivos cercanos».

# Beside the QR code, where it opens a scorer that runs on the phone alone.
# en> protocol-site-hint = Scan with the camera app of the phone that is to keep the score. Paper works just as well.
protocol-site-hint = Escanea el código con el teléfono que llevará el marcador. El papel sirve igual.

# Below that.
# en> protocol-site-needs = The scores stay on that phone. It needs the internet the first time.
protocol-site-needs = Los resultados se quedan en ese teléfono. Necesita internet la primera vez.

# Under such a code, where it has no room for the other groups' names.
# en> protocol-site-own-group = Only this group’s names fit in the code. The others show as letters.
protocol-site-own-group = En el código solo caben los nombres de este grupo. El resto sale con letras.

# Under such a code, where it has no room for any names.
# en> protocol-site-letters = The names do not fit in the code, so the phone shows letters.
protocol-site-letters = Los nombres no caben en el código, así que el teléfono muestra letras.

# Describes the QR code to those who cannot see it.
# $address: where it leads
# en> protocol-code-figure = QR code that opens { $address }
protocol-code-figure = Código QR que abre { $address }

## The standings, on paper and in the scorer

# Heading of the table.
# en> standings-title = Standings
standings-title = Clasificación

# Beside that heading on paper.
# en> standings-hint = Fill in points and hits against each opponent, and add up each line.
standings-hint = Anota los puntos y los aciertos contra cada rival, y suma cada fila.

# In its place, where everybody plays a fixed number of matches.
# en> standings-hint-matches = Fill in points and hits by each match’s number, and add up each line.
standings-hint-matches = Anota los puntos y los aciertos de cada partida, y suma cada fila.

# One line under the title of the short standings, which go with a protocol for each table.
# en> standings-totals-hint = Everyone adds up their own sheet. Copy one line for each player.
standings-totals-hint = Cada participante suma su hoja. Copia sus totales en una fila.

# The first of two steps on that page.
# en> standings-step-missing = Whoever has fewer matches than the most on this list gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play counts as a match won, but not as played.
standings-step-missing = Quien no llegue al máximo de partidas de esta lista recibe los puntos de un empate por cada una que le falte, salvo las que dejó al retirarse. Una victoria sin jugar cuenta como partida ganada, pero no como jugada.

# The second step.
# en> standings-step-places = Most points comes first, then most hits per played match. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last.
standings-step-places = Ordena por puntos y luego por aciertos por partida jugada. Si sigue el empate, se comparte el puesto (1, 1, 3). Quien no haya jugado ninguna partida va al final.

# In the standings, in the row of a guest who is not coming. It points to the rule for those who leave. Two short lines at most.
# en> standings-absent = Absent, and counts as having left.
standings-absent = Ausente: cuenta como una retirada.

# Describes a struck-out name to those who cannot see it.
# $name: a guest who is not coming
# en> standings-absent-figure = { $name }, struck out as absent
standings-absent-figure = { $name }, nombre tachado por ausencia

# Heading of a column.
# en> standings-player = Player
standings-player = Participante

# Heading of the columns with a box for each opponent.
# en> standings-opponents = Against each opponent
standings-opponents = Contra cada rival

# Heading of the columns with a box for each of a player's matches.
# en> standings-matches = Match by match
standings-matches = Partida a partida

# Heading of a narrow column: the sum of a line.
# en> standings-total = Total
# same
standings-total = Total

# Heading of a narrow column.
# en> standings-place = Place
standings-place = Puesto

# Heading of a narrow column, and the label of a line.
# en> standings-points = Points
standings-points = Puntos

# Heading of a narrow column, and the label of a line.
# en> standings-hits = Hits
standings-hits = Aciertos

# Heading of a narrow column: how many matches a player has finished.
# en> standings-played = Played
standings-played = Jugadas

# Heading of a narrow column in the results.
# en> standings-won = Won
standings-won = Victorias

# Heading of a narrow column in the results.
# en> standings-drawn = Drawn
standings-drawn = Empates

# Heading of a narrow column in the results.
# en> standings-lost = Lost
standings-lost = Derrotas

# A place that several players have, in a narrow column.
# $place: its number
# en> standings-shared = ={ $place }
# same
standings-shared = ={ $place }

## Groups and finals, on paper and in the scorer

# A group, as a heading.
# $group: its number
# en> group-name = Group { $group }
group-name = Grupo { $group }

# Heading of a narrow column: the number of a player's group.
# en> group-heading = Group
group-heading = Grupo

# Where a group or a final is played.
# $table: the table's number
# en> group-table = Table { $table }
group-table = Mesa { $table }

# Where a group plays, when it has several tables of its own.
# $first: the first table's number
# $last: the last table's number
# en> group-tables = Tables { $first }–{ $last }
group-tables = Mesas { $first }–{ $last }

# Where a group plays, when the groups take turns at the tables.
# en> group-tables-shared = Tables as in the protocol
group-tables-shared = Mesas según el acta

# Heading over all the groups' players in one order.
# en> group-overall = Overall order
group-overall = Clasificación general

# The title of the bracket, its bookmark, and a heading in the scorer.
# en> finals-title = Finals
finals-title = Fase final

# One line under the bracket's title.
# en> finals-hint = Write the hits, and follow the line with the winner’s name and seed.
finals-hint = Anota los aciertos y lleva por la línea el nombre y el número de quien gane.

# The same in large print, where the matches have no lines between them.
# en> finals-hint-stages = Write the hits, and carry the winner’s name and seed to the next match.
finals-hint-stages = Anota los aciertos y copia en la siguiente partida el nombre y el número de quien gane.

# One match of a stage of the finals, and the heading over that stage.
# $count: how many matches the stage has: 1, 2, 4 or 8
# en> finals-stage = { $count -> [1] Final [2] Semi-final [4] Quarter-final *[8] Round of 16 }
finals-stage =
    { $count ->
        [1] Final
        [2] Semifinal
        [4] Cuartos de final
       *[8] Octavos de final
    }

# A seat in the bracket, until it is known whose it is.
# $seed: its number, 1 being the best
# en> finals-seed = Seed { $seed }
finals-seed = Cab. serie { $seed }

# Heading of a narrow column: a player's number as a seed.
# en> finals-seed-heading = Seed
finals-seed-heading = Cab. serie

# A later seat in the bracket, until it is known whose it is.
# $number: the earlier match's number
# en> finals-winner-of = Winner of match { $number }
finals-winner-of = Quien gane la partida { $number }

# A seat in the bronze match, until it is known who takes it.
# $number: the semi-final that they lost
# en> finals-loser-of = Loser of match { $number }
finals-loser-of = Quien pierda la partida { $number }

# The heading over the match for third place.
# en> finals-bronze = Bronze match
finals-bronze = Partida por el bronce

# After a seed in the results' bracket, where a match was not played because both players had left. Keep it short.
# en> finals-left = Left
finals-left = Se retiró

# On the bracket, where there are no groups.
# en> finals-note-seeds = { $finalists -> [2] The first two in the standings are seeds 1 and 2. Draw lots between any who are level, and pass over anyone who has left. *[other] The first { WORDS($finalists) } in the standings are seeds 1 to { $finalists }. Draw lots between any who are level, and pass over anyone who has left. }
finals-note-seeds =
    { $finalists ->
        [2] Los dos primeros puestos de la clasificación son cabezas de serie 1 y 2. Sortea los empates y omite a quien se haya retirado.
       *[other] Los { WORDS($finalists) } primeros puestos de la clasificación son cabezas de serie del 1 al { $finalists }. Sortea los empates y omite a quien se haya retirado.
    }

# On the bracket and on the host's page, with groups and four finalists or more. The lower half is seeds 3–4 of four, and 5–8 of eight.
# en> finals-note-swap = Keep group mates apart in the first round. Go down from seed 1: where two of one group would meet, the lower swaps seeds with the nearest in the lower half of the seeds, so that neither match is between group mates. Of two equally near, take the better. If no swap works, they meet.
finals-note-swap = Evita cruces del mismo grupo en la primera ronda. Revisa las cabezas de serie desde la 1: si se cruzan dos de un grupo, la peor cambia su número con la más cercana de la mitad inferior, de modo que ninguna de las dos partidas sea entre rivales de grupo. Entre dos igual de cercanas, elige la mejor. Si ningún cambio sirve, el cruce se mantiene.

# On the bracket.
# en> finals-note-level = If it is level when the shots are spent, fire one more each until somebody leads. If both have hit every target, the better seed (the lower number) wins.
finals-note-level = Si hay empate al agotar los disparos, se añade uno por persona hasta desempatar. Si ya no queda ningún objetivo, gana quien sea mejor cabeza de serie (el número más bajo).

# On the bracket, when the kit says who starts.
# en> finals-note-starter = The better seed starts.
finals-note-starter = Empieza quien sea mejor cabeza de serie.

# On the bracket.
# en> finals-note-leaving = A finalist who leaves gives their next opponent a win without play.
finals-note-leaving = Si alguien se retira, su siguiente rival gana sin jugar.

# On the bracket, with four finalists or more.
# en> finals-note-places = The loser of the final is second. Those who lose in the same stage share a place (3, 3, 5 …). The rest follow in their order from before the finals.
finals-note-places = Quien pierde la final queda en segundo puesto. Quienes caen en la misma ronda comparten puesto (3, 3, 5…). El resto sigue en el orden que tenía antes de la fase final.

# In its place, where there is a bronze match.
# en> finals-note-places-bronze = { $finalists -> [4] The final decides places 1 and 2, and the bronze match 3 and 4. The rest follow in their order from before the finals. *[other] The final decides places 1 and 2, and the bronze match 3 and 4. Others who lose in the same stage share a place. The rest follow in their order from before the finals. }
finals-note-places-bronze =
    { $finalists ->
        [4] La final decide los puestos 1 y 2, y la partida por el bronce, el 3 y el 4. El resto sigue en el orden que tenía antes de la fase final.
       *[other] La final decide los puestos 1 y 2, y la partida por el bronce, el 3 y el 4. Quienes caen antes, en una misma ronda, comparten puesto. El resto sigue en el orden que tenía antes de la fase final.
    }

# The title of the host's page, and its bookmark.
# en> host-title = For the host
host-title = Para la organización

# One line under that title.
# en> host-hint = Keep everything above the first rule sheet. The rest is a pile for each group.
host-hint = Quédate con todo lo anterior a la primera hoja de reglas. El resto se reparte por grupos.

# Heading over the groups and their players.
# en> host-seating = Who sits where
host-seating = Quién se sienta dónde

# Heading over the steps, when there are finals.
# en> host-steps-finals = Who goes on
host-steps-finals = Quién pasa

# Heading over the steps, when there are no finals.
# en> host-steps-winner = Who wins the tournament
host-steps-winner = Quién gana el torneo

# The first step.
# en> host-step-leaving = If somebody leaves, keep their results or strike them all out. Whoever has fewer matches than the most in their group gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play, if you give one, counts as a match won, but not as played.
host-step-leaving = Si alguien se retira, conserva sus resultados o anúlalos todos. Quien no llegue al máximo de partidas de su grupo recibe los puntos de un empate por cada una que le falte, salvo las que dejó al retirarse. Si concedes una victoria sin jugar, cuenta como partida ganada, pero no como jugada.

# Step 1.
# en> host-step-copy = When a group is done, copy each player’s place, points and hits from its protocol.
host-step-copy = Cuando acabe un grupo, copia de su acta los puestos, los puntos y los aciertos.

# The step after the copying, when there are finals.
# en> host-step-pass-over = For the seeds only, cross out anyone who has left, and move those behind them in the group up a place.
host-step-pass-over = Solo para las cabezas de serie: tacha a quien se haya retirado y sube un puesto a quienes le siguen en su grupo.

# Step 2.
# en> host-step-places = Rank the players: first all who came first in a group, then all who came second, and so on. If two share first place, both are first and the next is third.
host-step-places = Ordena así: todos los primeros puestos de grupo, luego todos los segundos, etcétera. Si dos personas comparten el primer puesto, ambas cuentan como primeras y la siguiente, como tercera.

# The step that compares, when everybody plays equally many matches.
# en> host-step-totals = Among those with the same place, most points comes first, then most hits. If a match was not played, first divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.
host-step-totals = A igual puesto, deciden los puntos y luego los aciertos. Si alguna partida no se jugó, divide antes los puntos por el máximo de partidas que tenga alguien del grupo, y los aciertos por las que jugó cada participante.

# The step that compares, when some groups play more matches than others.
# en> host-step-averages = Among those with the same place, most points per match comes first, then most hits per match. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.
host-step-averages = A igual puesto, deciden los puntos por partida y luego los aciertos por partida. Divide los puntos por el máximo de partidas que tenga alguien del grupo, y los aciertos por las que jugó cada participante.

# The step that copies, when some groups play more matches than others and the page has no room for the totals.
# en> host-step-copy-averages = Copy each player’s place from the protocols. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches, to two decimals.
host-step-copy-averages = Copia los puestos de las actas. Divide los puntos por el máximo de partidas que tenga alguien del grupo, y los aciertos por las que jugó cada participante, con dos decimales.

# Step 3, after that step 1.
# en> host-step-per-match = Among those with the same place, most points per match comes first, then most hits per match.
host-step-per-match = A igual puesto, deciden los puntos por partida y luego los aciertos por partida.

# The step that finds the seeds.
# en> host-step-seeds = The first { WORDS($finalists) } go on. Draw lots between any who are still level, and write seeds 1–{ $finalists } in the last box.
host-step-seeds = Pasan los { WORDS($finalists) } primeros puestos. Sortea los empates que queden y numera las cabezas de serie del 1 al { $finalists } en el último recuadro.

# The last step, when there are finals.
# en> host-step-bracket = Write the names in the bracket, and hand out the finalists’ sheets.
host-step-bracket = Escribe los nombres en el cuadro de la fase final y reparte las hojas de finalista.

# The last step, when there are no finals.
# en> host-step-winner = Write each player’s rank in the last box. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last. First place wins the tournament.
host-step-winner = Escribe el puesto general en el último recuadro. Si sigue el empate, se comparte el puesto (1, 1, 3). Quien no haya jugado ninguna partida va al final. El primer puesto gana el torneo.

# Beside a group, when some groups play more matches than others.
# $count: how many each of its players has
# en> host-matches-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
host-matches-each =
    { $count ->
        [one] { $count } partida por persona
       *[other] { $count } partidas por persona
    }

# Heading of a narrow column: a player's points, divided by their matches.
# en> host-points-per-match = Points per match
host-points-per-match = Puntos por partida

# Heading of a narrow column: a player's hits, divided by their matches.
# en> host-hits-per-match = Hits per match
host-hits-per-match = Aciertos por partida

# Heading of a narrow column: a player's place in the overall order.
# en> host-overall-heading = Overall
host-overall-heading = General

# Heading over a table with a column for each match of the finals' first round.
# en> host-swaps = The first round
host-swaps = La primera ronda

# Beside that heading.
# en> host-swaps-hint = Write each seed’s letter and group. A column is a match.
host-swaps-hint = Anota la letra y el grupo de cada cabeza de serie. Cada columna es una partida.

# Label of that table's row for the better half of the seeds.
# en> host-swaps-upper = Upper half
host-swaps-upper = Mitad superior

# Label of the row for their opponents.
# en> host-swaps-lower = Lower half
host-swaps-lower = Mitad inferior

# Label of the row for their opponents, once group mates are kept apart.
# en> host-swaps-after = After swaps
host-swaps-after = Tras los cambios

## The player sheets

# Under the line where a player writes their name.
# en> player-name = Name
player-name = Nombre

# The label of the grid where a player notes their shots.
# en> player-search-grid = Search grid: my shots
player-search-grid = Ataque: mis disparos

# The label of the grid where a player hides their targets.
# en> player-own-grid = Own grid: my targets
player-own-grid = Defensa: mis objetivos

# The label of the boxes where a player writes their coordinates.
# en> player-coordinates = { $targets -> [one] My target’s coordinate *[other] My targets’ coordinates }
player-coordinates =
    { $targets ->
        [one] Mi coordenada
       *[other] Mis coordenadas
    }

# Beside a box to tick, when the starter is settled at the table.
# en> player-i-start = I start
player-i-start = Empiezo

# In a match's heading, when the kit says who starts.
# en> player-you-start = You start
player-you-start = Empiezas

# In a match's heading, when the kit says who starts.
# en> player-you-follow = You go second
player-you-follow = Empieza tu rival

# Before a line to write on after the match.
# en> player-my-hits = My hits
player-my-hits = Mis aciertos

# Before a line to write on after the match.
# en> player-their-hits = Opponent’s hits
player-their-hits = Sus aciertos

# Before a line to write on after the match.
# en> player-my-points = My points
player-my-points = Mis puntos

# The heading of grids that belong to no match, and the bookmark of the spare sheet.
# en> player-spare = Spare
player-spare = Repuesto

# At the head of a blank sheet for somebody who goes on to the finals, and its bookmark.
# en> player-finalist = Finalist’s sheet
player-finalist = Hoja de finalista

# Over the last grids on a finalist's sheet, where there is a bronze match. Keep it short.
# en> player-final-or-bronze = Final/bronze
player-final-or-bronze = Final/bronce

# At the foot of a player sheet.
# en> player-legend = { $hit } = hit · { $miss } = miss · Tick off each shot
player-legend = { $hit } = tocado · { $miss } = agua · Tacha cada disparo

# At the foot of a finalist's sheet.
# en> player-legend-finals = { $hit } = hit · { $miss } = miss · Dotted shots are extra shots, if it is level
player-legend-finals = { $hit } = tocado · { $miss } = agua · Los disparos punteados son de desempate

# Describes the search grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-search-grid-figure = Empty search grid, from A1 to { $last-cell }.
player-search-grid-figure = Cuadrícula de ataque vacía, de A1 a { $last-cell }.

# Describes the own grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-own-grid-figure = Empty own grid, from A1 to { $last-cell }.
player-own-grid-figure = Cuadrícula de defensa vacía, de A1 a { $last-cell }.

# Describes the tally of shots to those who cannot see it.
# en> player-tally-figure = Shots to tick off: { $shots } in all.
player-tally-figure = Disparos para tachar: { $shots } en total.

# The same, on a finalist's sheet.
# $count: how many rings there are for extra shots
# en> player-tally-extra-figure = Shots to tick off: { $shots } in all, and { $count } extra.
player-tally-extra-figure = Disparos para tachar: { $shots } en total, y { $count } de desempate.

# Describes the coordinate boxes to those who cannot see them.
# en> player-coordinates-figure = Boxes for coordinates, one for each target: { $targets } in all.
player-coordinates-figure = Recuadros para las coordenadas, uno por objetivo: { $targets } en total.

# The label of the grid where a player hides their ships.
# en> player-own-grid-ships = Own grid: my ships
player-own-grid-ships = Defensa: mis barcos

# The label of the boxes where a player writes each ship's first and last square.
# en> player-own-fleet = My ships: from – to
player-own-fleet = Mis barcos: desde – hasta

# The label of the opponent's ships, each with a box to tick.
# en> player-their-fleet = Ships that I have sunk
player-their-fleet = Barcos que he hundido

# Describes the boxes for the ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
# en> player-own-fleet-figure = A box for the first and last square of each ship. Their lengths: { $lengths }.
player-own-fleet-figure = Un recuadro para la primera y la última casilla de cada barco. Longitudes: { $lengths }.

# Describes the opponent's ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
# en> player-their-fleet-figure = The opponent’s ships, each with a box to tick when it is sunk. Their lengths: { $lengths }.
player-their-fleet-figure = Los barcos de tu rival, cada uno con un recuadro para marcarlo al hundirlo. Longitudes: { $lengths }.

# On the dashed line where the sheet folds.
# en> player-fold-up = Fold here
player-fold-up = Dobla por aquí

# On the line between the own grids and the search grids.
# en> player-secret-above = Keep your secrets above this line
player-secret-above = Lo secreto, por encima de esta línea

# On the part of the sheet that stands up: the heading over how to fold it.
# en> player-screen = Your screen
player-screen = Tu pantalla

# Under that heading. Three short lines at most.
# en> player-screen-how = Fold this end towards you and crease it hard. Then stand it upright, with its back to your opponent.
player-screen-how = Dobla este extremo hacia ti y marca bien el pliegue. Déjalo de pie, con el dorso hacia tu rival.

# Describes the figure of the fold to those who cannot see it.
# en> player-screen-figure = The sheet lying flat, and then with its far end standing upright behind the own grids.
player-screen-figure = La hoja extendida y, después, con su extremo levantado detrás de las cuadrículas de defensa.

# At the head of a sheet whose secrets are too large for a folded screen.
# en> player-book = Stand a large open book at the far edge, as a screen. Do not fold the sheet.
player-book = Pon detrás un libro grande, abierto y de pie, como pantalla. No dobles la hoja.

# At the head of a sheet with no secrets, where a match takes several sheets.
# en> player-beside = Nothing here is secret. Lay this sheet beside the one with your screen.
player-beside = Aquí no hay nada secreto. Pon esta hoja junto a la de tu pantalla.

# The heading over a player's matches and duties.
# en> player-evening = Your schedule
player-evening = Tu programa

# Under that heading, on a finalist's sheet.
# en> player-evening-finalist = The bracket says who you meet. Write their name over the grids, and go on to the next stage if you win.
player-evening-finalist = El cuadro indica tu rival. Escribe su nombre sobre las cuadrículas y, si ganas, pasa a la siguiente ronda.

# In its place, where there is a bronze match.
# en> player-evening-finalist-bronze = The bracket says who you meet. Write their name over the grids. If you lose a semi-final, you play for bronze.
player-evening-finalist-bronze = El cuadro indica tu rival. Escribe su nombre sobre las cuadrículas. Si pierdes la semifinal, juegas por el bronce.

# Under that heading, on a spare sheet.
# en> player-evening-spare = The protocol says who you meet, and when you keep score or referee.
player-evening-spare = El acta indica contra quién juegas y cuándo anotas o arbitras.

# After a match's number, in a player's evening.
# en> player-keep-score = you keep score
player-keep-score = anotas

# After a match's number, in a player's evening.
# en> player-referee = you referee
player-referee = arbitras

# A player's duties, where there is no room for a list.
# $count: how many matches
# $numbers: their numbers, with commas between
# en> player-keep-score-in = { $count -> [one] You keep score in match { $numbers }. *[other] You keep score in matches { $numbers }. }
player-keep-score-in =
    { $count ->
        [one] Anotas en la partida { $numbers }.
       *[other] Anotas en las partidas { $numbers }.
    }

# The same, for the referee.
# $count: how many matches
# $numbers: their numbers, with commas between
# en> player-referee-in = { $count -> [one] You referee match { $numbers }. *[other] You referee matches { $numbers }. }
player-referee-in =
    { $count ->
        [one] Arbitras la partida { $numbers }.
       *[other] Arbitras las partidas { $numbers }.
    }

# One of those numbers, where there are several tables.
# $number: the match's number
# $round: the round's number
# $table: the table's number
# en> player-duty-place = { $number } (round { $round }, table { $table })
player-duty-place = { $number } (ronda { $round }, mesa { $table })

# The heading over the samples of how to mark shots.
# en> player-marks = How to mark
player-marks = Cómo marcar

# Beside a square with a ring.
# en> player-mark-target = My target
player-mark-target = Mi objetivo

# Beside two squares with a ring round both.
# en> player-mark-ship = My ship
player-mark-ship = Mi barco

# Beside a cross.
# en> player-mark-their-hit = Opponent hits
player-mark-their-hit = Mi rival acierta

# Beside a square with a dot.
# en> player-mark-their-miss = Opponent misses
player-mark-their-miss = Mi rival falla

# Beside a square with the letter for a hit.
# en> player-mark-my-hit = I hit
player-mark-my-hit = Yo acierto

# Beside a square with the letter for a miss.
# en> player-mark-my-miss = I miss
player-mark-my-miss = Yo fallo

# Beside two hits with a ring round both.
# en> player-mark-sunk = I sink a ship
player-mark-sunk = Hundo un barco

# The title of a duel's sheets in a PDF viewer. A duel is a game for two, with no tournament.
# $title: the evening's title, or the name of the game
# en> duel-file-title = { $title }: duel
duel-file-title = { $title }: duelo

# The bookmark and the footer of each of a duel's two sheets.
# $number: 1 or 2
# en> duel-sheet = Duel, player { $number }
duel-sheet = Duelo, participante { $number }

# Beside the name of the game, at the top of a duel's sheet.
# en> duel-aim = A duel for two: hit your opponent’s hidden targets.
duel-aim = Un duelo: acierta los objetivos ocultos de tu rival.

# The same, in a game with ships.
# en> duel-aim-ships = A duel for two: sink your opponent’s hidden fleet.
duel-aim-ships = Un duelo: hunde la flota oculta de tu rival.

# The first of the numbered rules on a duel's screen. They are plain text, and share about twelve lines.
# en> duel-screen = Sit face to face, with a pen each. Fold along the dashed line, and stand this end up as a screen.
duel-screen = Siéntate frente a tu rival, con un lápiz. Dobla por la línea discontinua y levanta este extremo como pantalla.

# The same in large print, where the rules have a page of their own.
# en> duel-screen-apart = Sit face to face, with a pen and a sheet each. Fold along the dashed line, and stand the far end up as a screen.
duel-screen-apart = Siéntate frente a tu rival, con tu hoja y un lápiz. Dobla por la línea discontinua y levanta el extremo como pantalla.

# Instead, where the sheet cannot hide its own secrets.
# en> duel-book = Take a pen each. Do not fold the sheet: stand a large open book at its far edge, as a screen.
duel-book = Toma un lápiz. No dobles la hoja: pon detrás un libro grande, abierto y de pie, como pantalla.

# The second rule. Every grid has the square B2.
# en> duel-hide = { $targets -> [one] Hide one target: ring a square in your own grid. Write down where, column first, as in B2. After that, nothing may move. *[other] Hide { WORDS($targets) } targets: ring that many squares in your own grid. They may touch. Write down where, column first, as in B2. After that, nothing may move. }
duel-hide =
    { $targets ->
        [one] Esconde un objetivo: rodea una casilla en tu cuadrícula de defensa. Anota dónde está, como B2. Ya no se puede mover.
       *[other] Esconde { WORDS($targets) } objetivos: rodea { WORDS($targets) } casillas en tu cuadrícula de defensa. Pueden ser vecinas. Anota dónde están, como B2. Ya no se pueden mover.
    }

# Instead, with glasses on a set.
# en> duel-hide-glasses = { $targets -> [one] Screen the set as its manual says, and hide one target: an empty glass on a square. Write down where, column first, as in B2. After that, nothing may move. *[other] Screen the set and place { WORDS($targets) } targets as its manual allows: empty glasses, on a square each. Write down where, column first, as in B2. After that, nothing may move. }
duel-hide-glasses =
    { $targets ->
        [one] Oculta el tablero según su manual y esconde un objetivo: un vaso vacío en una casilla. Anota dónde está, como B2. Ya no se puede mover.
       *[other] Oculta el tablero y coloca { WORDS($targets) } objetivos según su manual: vasos vacíos, uno por casilla. Anota dónde están, como B2. Ya no se pueden mover.
    }

# Instead, with ships. The sheet lists them, with their lengths.
# en> duel-hide-ships = Draw the listed ships in your own grid, along rows or columns. They may touch, but not overlap. Write down the first and last square of each, as in B2. After that, nothing may move.
duel-hide-ships = Dibuja los barcos de la lista en tu cuadrícula de defensa, en horizontal o en vertical. Pueden estar juntos, pero no compartir casilla. Anota sus extremos, como B2. Ya no se pueden mover.

# Instead, with ships made of glasses.
# en> duel-hide-ships-glasses = Screen the set and place the listed ships as its manual allows: empty glasses along a row or a column. Write down the first and last square of each, as in B2. After that, nothing may move.
duel-hide-ships-glasses = Oculta el tablero y coloca los barcos de la lista según su manual: líneas de vasos vacíos, horizontales o verticales. Anota sus extremos, como B2. Ya no se pueden mover.

# The third rule.
# en> duel-call = Draw lots for who starts, and swap in the next match. Take turns to shoot by calling one square. A hit earns no extra shot. If you have called that square before, call another.
duel-call = Sortea quién empieza, y alterna en la siguiente partida. Se dispara por turnos, diciendo una casilla. Acertar no da otro disparo. Si repites casilla, di otra.

# The fourth rule.
# en> duel-answer = Your opponent answers “hit” if a target is there, and crosses it out, or else “miss”. Write { $hit } or { $miss } in your search grid.
duel-answer = Si hay un objetivo, tu rival responde «tocado» y lo tacha; si no, «agua». Anota { $hit } o { $miss } en tu cuadrícula de ataque.

# Instead, with ships.
# en> duel-answer-ships = Your opponent answers “miss”, or “hit” and crosses out the square, or “sunk” when all of a ship is hit. Write { $hit } for a hit or { $miss } for a miss in your search grid.
duel-answer-ships = Tu rival responde «agua», «tocado» (y tacha la casilla) o «hundido», si era la última del barco. En tu cuadrícula de ataque, anota { $hit } si aciertas y { $miss } si fallas.

# A rule that follows it, with glasses on a set.
# en> duel-take-glass = A glass that is hit is taken off the set.
duel-take-glass = El vaso tocado se quita del tablero.

# The rule of when to stop.
# en> duel-stop = { $shots -> [one] Stop after one shot each. *[other] Stop after { WORDS($shots) } shots each, or sooner if one of you has hit every target. }
duel-stop =
    { $shots ->
        [one] Se acaba tras un disparo por persona.
       *[other] Se acaba tras { WORDS($shots) } disparos por persona, o antes si alguien acierta todos los objetivos.
    }

# Instead, with ships.
# en> duel-stop-ships = { $shots -> [one] Stop after one shot each. *[other] Stop after { WORDS($shots) } shots each, or sooner if a whole fleet is sunk. }
duel-stop-ships =
    { $shots ->
        [one] Se acaba tras un disparo por persona.
       *[other] Se acaba tras { WORDS($shots) } disparos por persona, o antes si se hunde una flota entera.
    }

# Instead, with no limit on shots.
# en> duel-stop-unlimited = Play on until one of you has hit every target.
duel-stop-unlimited = Se juega hasta que alguien acierta todos los objetivos.

# Instead, with ships and no limit on shots.
# en> duel-stop-ships-unlimited = Play on until a whole fleet is sunk.
duel-stop-ships-unlimited = Se juega hasta hundir una flota entera.

# The rule after it.
# en> duel-equal-shots = You get equally many shots: if the starter hits everything first, the other has one last shot.
duel-equal-shots = Tienes tantos disparos como tu rival: si quien empezó lo acierta todo antes, a su rival le queda un disparo.

# The last rule.
# en> duel-result = Most hits wins, and equally many is a draw. Then show each other what you hid. If an answer was wrong, what was written down decides.
duel-result = Gana quien tenga más aciertos; si son los mismos, hay empate. Al final, muestra lo que escondiste. Si hubo un error, manda lo anotado.

# Under the marks on a duel's screen, with glasses on a set. About five short lines.
# en> duel-drinks = Nobody has to drink. The glasses stay empty, and drinks stay away from the set. These are not the set’s own rules.
duel-drinks = Nadie tiene que beber. Los vasos van vacíos, y las bebidas, lejos del tablero. Estas no son las reglas de su manual.

## The results and the diplomas

# The title of the results, and their bookmark.
# en> results-title = Results
results-title = Resultados

# One line under that title, when every match is in.
# en> results-finished = Every match is in, and the standings are final.
results-finished = No quedan partidas: la clasificación es definitiva.

# One line under that title, while matches remain.
# $count: how many remain
# en> results-unfinished = { $count -> [one] Unfinished tournament: { $count } match remains. *[other] Unfinished tournament: { $count } matches remain. }
results-unfinished =
    { $count ->
        [one] Torneo sin terminar: queda { $count } partida.
       *[other] Torneo sin terminar: quedan { $count } partidas.
    }

# Beside the heading over the standings, where there are finals.
# en> results-before-finals = Points and hits are from before the finals.
results-before-finals = Puntos y aciertos anteriores a la fase final.

# Heading of a narrow column in the results: a player's place in their own group.
# en> results-group-place = Place in group
results-group-place = Puesto en el grupo

# Under the title of the results, and in the scorer, when the evening was ended early.
# en> results-ended-early = The tournament was ended early. Unplayed matches count for nobody.
results-ended-early = El torneo terminó antes de tiempo. Las partidas no jugadas no cuentan.

# Under the standings, after the * that marks some players' points.
# en> results-missing = Includes the points of a draw for each match that the player has fewer than others.
results-missing = Incluye los puntos de un empate por cada partida que tiene de menos.

# Under the standings, where some hits are in bold.
# en> results-hits-decide = Hits in bold decided between players who are level.
results-hits-decide = Los aciertos en negrita sirvieron para desempatar.

# Under the standings, where some points or hits have a second figure in brackets.
# en> results-averages = In brackets: per match, which decides here. For hits, walkovers are not counted.
results-averages = Entre paréntesis, el promedio por partida, que aquí decide. En el de aciertos no cuentan las victorias sin jugar.

# Under standings that have players from several groups.
# en> results-across-groups = The place in the group comes first, then points per match, then hits per match.
results-across-groups = Decide el puesto en el grupo, luego los puntos por partida y luego los aciertos por partida.

# Under the standings of an evening that is over, where somebody never played.
# en> results-never-played = Those who have played no match come last, and get no diploma.
results-never-played = Quien no ha jugado ninguna partida va al final y no recibe diploma.

# Under the standings, once the finals have started.
# en> results-finalists-first = The finalists come first, by how far they got.
results-finalists-first = Primero van quienes jugaron la fase final, según hasta dónde llegaron.

# Instead of the winner, when the evening is over and no match has a result.
# en> results-no-winner = No match was played, so there is no winner.
results-no-winner = No se jugó ninguna partida, así que nadie gana.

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
        [one] { $count } partida de menos cuenta como empate
       *[other] { $count } partidas de menos cuentan como empates
    }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
# en> results-hits-each = Hits per match: { $number }
results-hits-each = Aciertos por partida: { $number }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
# en> results-points-each = Points per match: { $number }
results-points-each = Puntos por partida: { $number }

# Wherever a late guest's match is shown that is an extra one for the opponent.
# $name: the late guest
# en> results-counts-only-for = Counts only for { $name }
results-counts-only-for = Solo cuenta para { $name }

# Before that, in the printed results.
# $first: a match’s number
# $last: a later one’s
# en> results-match-span = Matches { $first }–{ $last }
results-match-span = Partidas { $first }–{ $last }

# In a narrow column, for a match that was left when the evening was ended early.
# en> results-unplayed = Not played
results-unplayed = No jugada

# Over the standings, where players were struck out.
# $names: one or more players
# en> results-struck = Struck out, with all their matches: { $names }.
results-struck = Fuera del torneo, con todas sus partidas anuladas: { $names }.

# The title of the results in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> results-file-title = { $title }: results
results-file-title = { $title }: resultados

# The largest word on a diploma, and its bookmark.
# en> diploma-title = Diploma
# same
diploma-title = Diploma

# Above the name.
# en> diploma-awarded = for gallant service at sea, awarded to
diploma-awarded = por su valor en alta mar, se otorga a

# A place in words: on a diploma, and in the scorer.
# $place: its number
# en> diploma-place = { $place -> [1] First place [2] Second place [3] Third place [4] Fourth place *[other] Place { $place } }
diploma-place =
    { $place ->
        [1] Primer puesto
        [2] Segundo puesto
        [3] Tercer puesto
        [4] Cuarto puesto
       *[other] Puesto { $place }
    }

# The same, when several players have it.
# $place: its number
# en> diploma-shared-place = { $place -> [1] Shared first place [2] Shared second place [3] Shared third place [4] Shared fourth place *[other] Shared place { $place } }
diploma-shared-place =
    { $place ->
        [1] Primer puesto compartido
        [2] Segundo puesto compartido
        [3] Tercer puesto compartido
        [4] Cuarto puesto compartido
       *[other] Puesto { $place } compartido
    }

# Under a shared place.
# $names: the others who have it
# en> diploma-shared-with = side by side with { $names }
diploma-shared-with = junto con { $names }

# Under a shared place, when the others are too many to name.
# $count: how many others have it
# en> diploma-shared-with-many = { $count -> [one] side by side with one other *[other] side by side with { $count } others }
diploma-shared-with-many =
    { $count ->
        [one] junto con otra persona
       *[other] junto con otras { $count } personas
    }

# Under the place, where there are groups.
# $place: the place in the group
# $group: the group's number
# en> diploma-group-place = Place { $place } in group { $group }
diploma-group-place = Puesto { $place } del grupo { $group }

# On a diploma, under the number of points.
# $count: that number
# en> diploma-points = { $count -> [one] Point *[other] Points }
diploma-points =
    { $count ->
        [one] Punto
       *[other] Puntos
    }

# On a diploma, under the number of hits.
# $count: that number
# en> diploma-hits = { $count -> [one] Hit *[other] Hits }
diploma-hits =
    { $count ->
        [one] Acierto
       *[other] Aciertos
    }

# Under the line for the date, where the host has set none.
# en> diploma-date = Date
diploma-date = Fecha

# Under the line for a signature.
# en> diploma-host = Host
diploma-host = La organización

# Beside a player who has left, in the results and in the scorer.
# en> scorer-withdrawn = Has left
scorer-withdrawn = Se retiró

## The scorer on the phones

# This language's own name, in the scorer's language switch.
# en> scorer-language-name = English
scorer-language-name = Español

# Names the language switch for a screen reader.
# en> scorer-languages = Language
scorer-languages = Idioma

# The link to the first page.
# en> scorer-overview = Overview
scorer-overview = Inicio

# The link to the list of players, and its heading.
# en> scorer-players = Players
scorer-players = Participantes

# Heading over the list of matches.
# en> scorer-matches = Matches
scorer-matches = Partidas

# Heading over the matches that are being played, or are due.
# en> scorer-now = Playing now
scorer-now = Ahora juegan

# Heading over the matches after those.
# en> scorer-next = Up next
scorer-next = A continuación

# The button that opens a match.
# en> scorer-keep-score = Keep score
scorer-keep-score = Anotar

# A button on the first page, while some player has no name.
# en> scorer-fill-in-names = Fill in the names
scorer-fill-in-names = Escribir los nombres

# In the list, for a match that has not begun.
# en> scorer-waiting = Not played
scorer-waiting = No jugada

# In the list, for a match that is being played.
# en> scorer-playing = In play
scorer-playing = En juego

# Shown while the phone cannot reach the host's computer.
# en> scorer-offline = No contact with the host’s computer. Trying again …
scorer-offline = Sin conexión con el equipo de la organización. Reintentando…

# Heading over the links to the result files.
# en> scorer-downloads = Take it with you
scorer-downloads = Para llevar

# The link to the results as a PDF, once every match is in.
# en> scorer-download-diplomas = Results and diplomas (PDF)
scorer-download-diplomas = Resultados y diplomas (PDF)

# The link to the results as a PDF, while matches remain.
# en> scorer-download-results = Results so far (PDF)
scorer-download-results = Resultados provisionales (PDF)

# The link to the standings as a spreadsheet.
# en> scorer-download-table = Standings (CSV)
scorer-download-table = Clasificación (CSV)

# Heading over the choice of starter.
# en> scorer-shot-by-shot = Shot by shot
scorer-shot-by-shot = Disparo a disparo

# Under that heading, when a lot is needed.
# en> scorer-lot-needed = A lot decides who starts. Draw it here, or at the table.
scorer-lot-needed = Hay que sortear quién empieza, aquí o en la mesa.

# Under that heading, when no lot is needed.
# $name: the player who should start
# en> scorer-due = { $name } is due to start.
scorer-due = Le toca empezar a { $name }.

# A button.
# en> scorer-draw-lots = Draw lots
scorer-draw-lots = Sortear

# A button, and a note on a match.
# $name: a player
# en> scorer-starts = { $name } starts
scorer-starts = Empieza { $name }

# Whose turn it is.
# $name: a player
# en> scorer-turn = { $name } fires
scorer-turn = Dispara { $name }

# Beside whose turn it is.
# $number: the shot's number
# en> scorer-shot-number = Shot { $number } of { $shots }
scorer-shot-number = Disparo { $number } de { $shots }

# Announces the last shot, after the starter has hit every target.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot = Last shot! { $other } has hit every target, and { $name } has one shot left.
scorer-last-shot = ¡Último disparo! { $other } ha acertado todos los objetivos, y a { $name } le queda un disparo.

# Added to that, when a hit would level the match.
# en> scorer-can-draw = A hit makes it a draw.
scorer-can-draw = Si acierta, empata.

# Above the search grid.
# en> scorer-pick-square = Tap the square, then the answer.
scorer-pick-square = Pulsa la casilla y luego la respuesta.

# A button, and the answer in the list of shots.
# en> scorer-hit = Hit
scorer-hit = Tocado

# A button, and the answer in the list of shots.
# en> scorer-miss = Miss
scorer-miss = Agua

# Heading over the shots that have been fired.
# en> scorer-shots = Shots so far
scorer-shots = Disparos hasta ahora

# A button in that list.
# en> scorer-change-to-hit = Change to hit
scorer-change-to-hit = Cambiar a tocado

# A button in that list.
# en> scorer-change-to-miss = Change to miss
scorer-change-to-miss = Cambiar a agua

# Above the list of a match's shots.
# en> scorer-open-shot = Tap a shot to correct it.
scorer-open-shot = Pulsa un disparo para corregirlo.

# A heading on one shot's page, above the answers.
# en> scorer-wrong-answer = Wrong answer?
scorer-wrong-answer = ¿Respuesta errónea?

# A heading on one shot's page, above the grid.
# en> scorer-wrong-square = Wrong square?
scorer-wrong-square = ¿Casilla errónea?

# A button under that grid.
# en> scorer-move-shot = Change to the chosen square
scorer-move-shot = Cambiar a la casilla elegida

# A link from one shot's page.
# en> scorer-back-to-match = Back to the match
scorer-back-to-match = Volver a la partida

# Heading over the form for a final score.
# en> scorer-just-result = Just the result
scorer-just-result = Solo el resultado

# The same heading, once the match has a result.
# en> scorer-correct = Correct the result
scorer-correct = Corregir el resultado

# The label of a field in that form.
# $name: a player
# en> scorer-hits-for = Hits for { $name }
scorer-hits-for = Aciertos de { $name }

# A button.
# en> scorer-save = Save
scorer-save = Guardar

# A button that takes back the latest entry in a match.
# en> scorer-undo = Undo
scorer-undo = Deshacer

# A button that clears a match.
# en> scorer-start-again = Start again
scorer-start-again = Empezar de nuevo

# Heading over the walkover and starting again.
# en> scorer-more = More choices
scorer-more = Más opciones

# A button.
# $name: the player who gets the win
# en> scorer-walkover-to = Walkover: { $name } wins
scorer-walkover-to = { $name } gana sin jugar

# The outcome of a match.
# $name: the winner
# en> scorer-wins = { $name } wins
scorer-wins = Gana { $name }

# The outcome of a match.
# en> scorer-drawn = A draw
scorer-drawn = Empate

# The button that leads on after a match.
# en> scorer-next-match = Next match
scorer-next-match = Siguiente partida

# Heading over the ways to leave.
# en> scorer-withdraw = Leaving early?
scorer-withdraw = ¿Se retira?

# A button.
# en> scorer-withdraw-kept = Keep the results; the rest are not played
scorer-withdraw-kept = Conservar sus resultados; el resto no se juega

# A button.
# en> scorer-withdraw-struck = Strike out all the matches
scorer-withdraw-struck = Anular todas sus partidas

# The button that takes a withdrawal back.
# en> scorer-rejoin = Back in the tournament
scorer-rejoin = Volver al torneo

# When two phones have entered something at once.
# en> scorer-conflict = Something else was entered just before, so this was not saved. Here is how things stand now.
scorer-conflict = Se anotó otra cosa justo antes, así que esto no se guardó. Así están las cosas ahora.

# When the host's computer cannot store an entry.
# en> scorer-not-saved = The host’s computer could not save this. Earlier entries are safe. Tell the host, and use the paper meanwhile.
scorer-not-saved = El equipo de la organización no pudo guardar esto. Lo anterior está a salvo. Avisa a la organización y, mientras tanto, usa el papel.

# When an address within the scorer leads nowhere.
# en> scorer-not-found = There is no such page.
scorer-not-found = Esta página no existe.

# When a form is incomplete.
# en> scorer-refused-form = Something is missing or cannot be read. Please try again.
scorer-refused-form = Falta algo o no se puede leer. Inténtalo de nuevo.

# When a score is not two numbers.
# en> scorer-refused-numbers = Enter both players’ hits as whole numbers. An unplayed match is left empty.
scorer-refused-numbers = Escribe los aciertos de las dos personas con números enteros. Si la partida no se jugó, déjala en blanco.

# When a name is too long.
# $limit: the most characters allowed
# en> scorer-refused-long-name = That name is too long. The most characters allowed is { $limit }.
scorer-refused-long-name = Ese nombre es demasiado largo. El máximo de caracteres es { $limit }.

# When a name is entered for a player who has one in the kit.
# en> scorer-refused-printed-name = This name is printed in the kit. The host can change it in the config.
scorer-refused-printed-name = Este nombre ya está impreso. La organización puede cambiarlo en la configuración.

# When a starter or a winner is somebody else.
# en> scorer-refused-player = That player is not in this match.
scorer-refused-player = Esa persona no juega esta partida.

# When a shot comes before the start.
# en> scorer-refused-not-started = Choose who starts first.
scorer-refused-not-started = Elige primero quién empieza.

# When a match is started twice.
# en> scorer-refused-started = This match has already begun.
scorer-refused-started = Esta partida ya ha empezado.

# When a shot comes after the end.
# en> scorer-refused-over = This match is over. Undo, or correct the result.
scorer-refused-over = Esta partida ha terminado. Pulsa «Deshacer» o corrige el resultado.

# When a shot has no square, or one outside the grid.
# en> scorer-refused-square = Choose a square in the grid.
scorer-refused-square = Elige una casilla de la cuadrícula.

# When a square is called twice.
# $cell: its coordinate
# en> scorer-refused-tried = { $cell } has been called already. Call another; no shot is lost.
scorer-refused-tried = { $cell } ya se ha dicho. Di otra casilla: no pierdes el disparo.

# When a miss is impossible.
# en> scorer-refused-must-hit = That cannot be a miss, as only targets are left. Check the earlier answers.
scorer-refused-must-hit = No puede ser agua, porque solo quedan objetivos. Revisa las respuestas anteriores.

# When a score is too high.
# $most: the most hits that a player can have
# en> scorer-refused-too-many = That score cannot happen. The most hits that a player can have is { $most }.
scorer-refused-too-many = Ese resultado es imposible. El máximo de aciertos por persona es { $most }.

# When a score is too low.
# $least: the fewest hits that a player can have
# en> scorer-refused-too-few = That score cannot happen, as there are too few empty squares to miss so often. The fewest hits possible is { $least }.
scorer-refused-too-few = Ese resultado es imposible: no hay casillas vacías para fallar tanto. El mínimo de aciertos es { $least }.

# When there is nothing to take back.
# en> scorer-refused-undo = There is nothing to undo.
scorer-refused-undo = No hay nada que deshacer.

# When changing an answer would make a later one impossible.
# en> scorer-refused-change = The later shots would not add up with that answer. Change those first.
scorer-refused-change = Los disparos posteriores no cuadrarían con esa respuesta. Cámbialos primero.

# Follows "The later shots would not add up".
# $number: the first such shot's number in the match's list
# $cell: its square, such as B3
# en> scorer-shot-in-the-way = Start with shot { $number }, { $cell }.
scorer-shot-in-the-way = Empieza por el disparo { $number }, { $cell }.

# A button, and the answer in the list of shots, with ships.
# en> scorer-sunk = Sunk
scorer-sunk = Hundido

# A button in that list.
# en> scorer-change-to-sunk = Change to sunk
scorer-change-to-sunk = Cambiar a hundido

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-sunk = { $name }, { $cell }, sunk
scorer-entry-sunk = { $name }, { $cell }, hundido

# Names a ship's picture for a screen reader.
# $count: its length
# en> scorer-ship = Ship of { $count }
scorer-ship = Barco de longitud { $count }

# Beside the ships that a player is hunting.
# $count: how many are sunk
# $total: how many there are
# en> scorer-ships-sunk = { $count } of { $total } sunk
scorer-ships-sunk = Hundidos: { $count } de { $total }

# Over those ships, once the match is over.
# $name: the player who hunted them
# en> scorer-sunk-by = Sunk by { $name }
scorer-sunk-by = Hundidos por { $name }

# When it cannot be known which ships are sunk.
# en> scorer-ships-guessed = Some ships touch, so the sunk ones may be others than those shown.
scorer-ships-guessed = Hay barcos juntos, así que los hundidos podrían no ser los que se muestran.

# Beside whose turn it is, with unlimited shots.
# $number: the shot's number
# en> scorer-shot-count = Shot { $number }
scorer-shot-count = Disparo { $number }

# Announces the last shot, after the starter has sunk every ship.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot-ships = Last shot! { $other } has sunk the whole fleet, and { $name } has one shot left.
scorer-last-shot-ships = ¡Último disparo! { $other } ha hundido toda la flota, y a { $name } le queda un disparo.

# When a score is too low for a match with unlimited shots.
# en> scorer-refused-unfinished = That score cannot happen. The match goes on until somebody has { $targets -> [one] a hit *[other] { $targets } hits }.
scorer-refused-unfinished =
    Ese resultado es imposible. La partida sigue hasta que alguien tenga { $targets ->
        [one] un acierto
       *[other] { $targets } aciertos
    }.

# When a ship is sunk with too few hits.
# $least: the hits that it takes in all, 2 or more
# en> scorer-refused-sunk-early = This shot cannot sink a ship: that takes at least { $least } hits in all. Enter a hit, or check the earlier answers.
scorer-refused-sunk-early = Este disparo no puede hundir un barco: hacen falta al menos { $least } aciertos en total. Anota «tocado» o revisa las respuestas anteriores.

# When the last ship is sunk too early.
# $count: the hits that would still be missing
# en> scorer-refused-sunk-last = The last ship cannot be sunk yet: that takes { $count -> [one] { $count } more hit *[other] { $count } more hits } after this one. Enter a hit, or check the earlier answers.
scorer-refused-sunk-last =
    El último barco aún no se puede hundir: después de este { $count ->
        [one] falta { $count } acierto
       *[other] faltan { $count } aciertos
    }. Anota «tocado» o revisa las respuestas anteriores.

# When a ship is sunk where none can lie.
# en> scorer-refused-sunk-nowhere = No ship that is left fits the hits in a line with that square. Check the square, or enter a hit.
scorer-refused-sunk-nowhere = Ninguno de los barcos que quedan encaja con los aciertos alineados con esa casilla. Revisa la casilla o anota «tocado».

# On a match that is settled because somebody has left.
# $name: the player who left
# en> scorer-refused-withdrawn = { $name } has left. Bring them back under Players to change this match.
scorer-refused-withdrawn = { $name } se retiró. Para cambiar esta partida, haz que vuelva al torneo desde «Participantes».

# A button on the first page, once the matches before the finals are over.
# en> scorer-to-finals = To the finals
scorer-to-finals = A la fase final

# Above the button that starts the finals.
# en> scorer-finals-ready = Every result is in. The first { WORDS($finalists) } go on, and a lot is drawn between any who are level.
scorer-finals-ready = Ya están todos los resultados. Pasan los { WORDS($finalists) } primeros puestos, y los empates se sortean.

# A button.
# en> scorer-finals-start = Start the finals
scorer-finals-start = Iniciar la fase final

# A button, while no final has an entry.
# en> scorer-finals-undo = Take back the start of the finals
scorer-finals-undo = Deshacer el inicio de la fase final

# Heading over the order that the seeds are taken from.
# en> scorer-finals-order = Standings before the finals
scorer-finals-order = Clasificación antes de la fase final

# Heading of a column in the spreadsheet.
# en> scorer-place-in-group = Place in group
scorer-place-in-group = Puesto en el grupo

# Beside whose turn it is, in a level final.
# $number: the extra shot's number
# en> scorer-extra-shot = Extra shot { $number }
scorer-extra-shot = Disparo de desempate { $number }

# Above the search grid, in a level final.
# en> scorer-extra-shots = It was level, so you fire one shot each until somebody leads.
scorer-extra-shots = Hubo empate: se añade un disparo por persona hasta desempatar.

# Added to the last shot's announcement in a final, when a hit would level it.
# en> scorer-can-level = A hit makes it level, and then the better seed goes on.
scorer-can-level = Si acierta, empata, y pasa quien sea mejor cabeza de serie.

# Under the winner of a final that ended level.
# en> scorer-better-seed = As the better seed
scorer-better-seed = Por ser mejor cabeza de serie

# When a final is given a level score.
# en> scorer-refused-level-final = A final cannot end level unless both have hit every target. Fire one more shot each until somebody leads.
scorer-refused-level-final = En la fase final solo se puede empatar si no queda ningún objetivo. Se añade un disparo por persona hasta desempatar.

# When something is entered in a final too early.
# en> scorer-refused-players-unknown = It is not yet known who plays in that match.
scorer-refused-players-unknown = Aún no se sabe quién juega esa partida.

# When finals are started in an evening that has none.
# en> scorer-refused-no-finals = This evening has no finals.
scorer-refused-no-finals = Esta velada no tiene fase final.

# When something can only be done before the finals.
# en> scorer-refused-finals-started = The finals have already started.
scorer-refused-finals-started = La fase final ya ha empezado.

# While the finals cannot start.
# $count: how many matches remain before them
# en> scorer-refused-matches-remain = { $count -> [one] The finals can start once { $count } more match has a result. *[other] The finals can start once { $count } more matches have results. }
scorer-refused-matches-remain =
    { $count ->
        [one] Para iniciar la fase final falta el resultado de { $count } partida.
       *[other] Para iniciar la fase final faltan los resultados de { $count } partidas.
    }

# When the start of the finals is taken back too late.
# $number: the final's number
# en> scorer-refused-final-begun = Match { $number } has begun, so the start of the finals cannot be taken back. Clear that match first.
scorer-refused-final-begun = La partida { $number } ya ha empezado, así que no se puede deshacer el inicio de la fase final. Borra antes esa partida.

# When a correction would send somebody else on.
# $number: the final's number
# en> scorer-refused-changes-final = That would change who plays in match { $number }, which has already begun. Clear that match first if the correction must be made.
scorer-refused-changes-final = Eso cambiaría quién juega la partida { $number }, que ya ha empezado. Si la corrección es necesaria, borra antes esa partida.

# The link to the guest's own page.
# en> scorer-my-page = My page
scorer-my-page = Mi ficha

# A link at the top of the scorer, for a host who came from the setup page.
# en> scorer-to-setup = Back to setup
scorer-to-setup = Volver a la configuración

# A button on the first page, until the guest has said who they are.
# en> scorer-pick-name = Pick your name
scorer-pick-name = Elige tu nombre

# Heading over the names to pick from.
# en> scorer-who = Who are you?
scorer-who = ¿Quién eres?

# Under that heading.
# en> scorer-who-hint = Pick your name once, and this phone shows where and whom you play next.
scorer-who-hint = Elige tu nombre una vez, y este teléfono te dirá dónde y contra quién te toca jugar.

# A button on a player's page.
# en> scorer-change-who = Pick my name again
scorer-change-who = Volver a elegir mi nombre

# Over a guest's opponent, when their match can start.
# $name: a player
# en> scorer-plays-now = { $name } plays now
scorer-plays-now = { $name } juega ahora

# Over a guest's opponent, when their match comes later.
# $name: a player
# en> scorer-plays-next = Next match for { $name }
scorer-plays-next = Siguiente partida de { $name }

# For a finalist whose next opponent is not known yet.
# $name: a player
# en> scorer-waits-for-opponent = { $name } is through, and waits for an opponent.
scorer-waits-for-opponent = { $name } pasa de ronda y espera rival.

# For a guest with no match ahead.
# $name: a player
# en> scorer-no-more-matches = { $name } has no more matches for now.
scorer-no-more-matches = { $name } no tiene más partidas por ahora.

# Beside a duty in a match that is on.
# en> scorer-duty-now = now
scorer-duty-now = ahora

# Beside a player whose matches are all struck out.
# en> scorer-struck = Struck out
scorer-struck = Partidas anuladas

# On the page of a player who has left.
# en> scorer-left-kept = The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.
scorer-left-kept = Sus resultados se conservan, y las partidas pendientes no se juegan. En la fase final, su siguiente rival gana sin jugar.

# On the page of a player who is struck out.
# en> scorer-left-struck = The player’s matches count for nobody.
scorer-left-struck = Sus partidas no cuentan para nadie.

# Heading of the spreadsheet's last column.
# en> scorer-note-heading = Note
scorer-note-heading = Nota

# Heading over the form that adds a player.
# en> scorer-late-guest = A late guest
scorer-late-guest = Participante de última hora

# Under that heading.
# en> scorer-late-guest-hint = Their matches come after the others. No printed match changes.
scorer-late-guest-hint = Sus partidas van después de las demás. Las ya impresas no cambian.

# In the list, for a late guest's match that has no table yet.
# en> scorer-any-table = When a table is free
scorer-any-table = Cuando haya mesa libre

# A button on the page of a late guest who has no entry.
# en> scorer-remove-guest = Remove this guest
scorer-remove-guest = Quitar a esta persona

# When a guest cannot be removed.
# en> scorer-refused-remove = Only a late guest with no entry can be removed, and only before the finals.
scorer-refused-remove = Solo se puede quitar a participantes de última hora sin anotaciones, y solo antes de la fase final.

# When something would leave a match before the finals unplayed.
# $number: that match's number
# en> scorer-refused-groups-closed = The finals have started, so match { $number } cannot be left unplayed. Its result can still be corrected.
scorer-refused-groups-closed = La fase final ya ha empezado, así que la partida { $number } no puede quedar sin jugar. Su resultado aún se puede corregir.

# Added to that, while no final has an entry.
# en> scorer-can-undo-finals = You can take back the start of the finals first.
scorer-can-undo-finals = Puedes deshacer antes el inicio de la fase final.

# Before an evening with no results is ended.
# en> scorer-ask-finish-empty = No match has a result, so there will be no winner and no diplomas. End the evening all the same? It can be taken back.
scorer-ask-finish-empty = Ninguna partida tiene resultado, así que nadie ganará ni habrá diplomas. ¿Terminar la velada de todos modos? Se puede deshacer.

# Under the order that the seeds are taken from, where somebody has left.
# en> scorer-passed-over = Those who had left are passed over, also within their group.
scorer-passed-over = Se omite a quienes se habían retirado, tampoco dentro de su grupo.

# Under the order that the seeds are taken from, where there are groups.
# en> scorer-kept-apart = Seeds are swapped where two from one group would meet in the first round.
scorer-kept-apart = Las cabezas de serie se intercambian si dos de un mismo grupo fueran a cruzarse en la primera ronda.

# The button in that form.
# en> scorer-add = Add
scorer-add = Añadir

# The link to one player's sheets.
# en> scorer-download-sheet = Player sheet (PDF)
scorer-download-sheet = Hoja de juego (PDF)

# When a PDF cannot be made.
# en> scorer-download-failed = The file could not be made. The scores are safe, and the host’s computer shows why.
scorer-download-failed = No se pudo crear el archivo. Los resultados están a salvo, y el equipo de la organización muestra la causa.

# Heading over the form that gives a player's place to somebody else.
# en> scorer-never-came = Never came?
scorer-never-came = ¿No vino?

# Under that heading.
# en> scorer-never-came-hint = A newcomer can take over the letter, the matches and the sheet.
scorer-never-came-hint = Otra persona puede quedarse con su letra, sus partidas y su hoja.

# The button in that form.
# en> scorer-take-place = Take the place
scorer-take-place = Ocupar su lugar

# On the page of such a newcomer.
# $name: the guest who never came
# en> scorer-stands-in = In place of { $name }
scorer-stands-in = En lugar de { $name }

# A button below that.
# en> scorer-give-place-back = Give the place back
scorer-give-place-back = Devolver el lugar

# Heading over the television's link and the end of the evening.
# en> scorer-for-host = For the host
scorer-for-host = Para la organización

# The link to the view for a television.
# en> scorer-television = Show on a TV
scorer-television = Mostrar en un televisor

# A button.
# en> scorer-finish = End the evening now
scorer-finish = Terminar la velada ahora

# A button for the host once the evening is over, in the scorer and on the setup page.
# en> scorer-again = Play again
scorer-again = Jugar otra vez

# Under that button in the scorer, and the answer to a phone that presses it.
# en> scorer-again-where = A new evening is started on the computer that runs the scorer.
scorer-again-where = Una velada nueva se inicia en el equipo donde se ejecuta el marcador.

# Asked before a new evening is started.
# en> scorer-again-question = Start a new evening, with no scores? This one is kept under Earlier evenings on the setup page.
scorer-again-question = ¿Iniciar una velada nueva, sin resultados? Esta se guarda con las anteriores, en la página de configuración.

# The answer to that button if a new evening would not be the one that was played.
# en> scorer-again-changed = The settings have changed since this evening began. Start the new one from the setup page.
scorer-again-changed = La configuración ha cambiado desde que empezó esta velada. Inicia la nueva desde la página de configuración.

# The button that takes that back.
# en> scorer-resume = Play on
scorer-resume = Seguir jugando

# The page where results go from one phone to another, and the link to it.
# en> scorer-hand-title = Hand over results
scorer-hand-title = Traspasar resultados

# Under that heading.
# en> scorer-hand-lead = If several phones keep the score, gather the results on one of them. It can be done in any order, and as often as you like.
scorer-hand-lead = Si se anota en varios teléfonos, reúne los resultados en uno. Puedes hacerlo en cualquier orden y cuantas veces quieras.

# A heading.
# en> scorer-hand-give = Give the results from here
scorer-hand-give = Enviar los resultados de aquí

# A heading, and a link to it.
# en> scorer-hand-take = Take results in
scorer-hand-take = Importar resultados

# In place of the code.
# en> scorer-hand-nothing = Nothing has been entered here yet.
scorer-hand-nothing = Aquí aún no se ha anotado nada.

# Above the code.
# $count: matches, 0 or more
# en> scorer-hand-count = { $count -> [0] No match has an entry here yet. [one] One match has entries here. *[other] { $count } matches have entries here. }
scorer-hand-count =
    { $count ->
        [0] Aquí aún no hay partidas con anotaciones.
        [one] Aquí hay una partida con anotaciones.
       *[other] Aquí hay { $count } partidas con anotaciones.
    }

# After that, where the code is a link.
# en> scorer-hand-scan-link = Scan the code with the other phone’s camera.
scorer-hand-scan-link = Escanea el código con la cámara del otro teléfono.

# After that, where the code is only text.
# en> scorer-hand-scan-text = Scan the code with the other phone, and paste its text under “Take results in” there.
scorer-hand-scan-text = Escanea el código con el otro teléfono y pega allí su texto en «Importar resultados».

# The code, for a screen reader.
# en> scorer-hand-code = QR code with the results
scorer-hand-code = Código QR con los resultados

# Where the results need several codes.
# $number: the one that is shown
# $count: how many there are
# en> scorer-hand-part = Code { $number } of { $count }:
scorer-hand-part = Código { $number } de { $count }:

# What one of those codes has.
# $first: a match’s number
# $last: a later one’s
# en> scorer-hand-span = Matches { $first }–{ $last }
scorer-hand-span = Partidas { $first }–{ $last }

# In place of the code.
# en> scorer-hand-no-code = This is too much for a code. Copy it, or save it as a file.
scorer-hand-no-code = Esto no cabe en un código. Cópialo o guárdalo en un archivo.

# A button.
# en> scorer-hand-share = Share all
scorer-hand-share = Compartir todo

# A button.
# en> scorer-hand-copy = Copy all
scorer-hand-copy = Copiar todo

# That button, for a moment after.
# en> scorer-hand-copied = Copied
scorer-hand-copied = Copiado

# A button.
# en> scorer-hand-save = Save as a file
scorer-hand-save = Guardar en un archivo

# The field that they are copied from, for a screen reader.
# en> scorer-hand-text = All the results, to copy
scorer-hand-text = Todos los resultados, para copiar

# Above the fields for a link and a file.
# en> scorer-hand-take-hint = Paste what the other phone gave you, or choose its file. You see what it has before anything is saved.
scorer-hand-take-hint = Pega lo que te envió el otro teléfono o elige su archivo. Verás qué contiene antes de guardar nada.

# In the empty field.
# en> scorer-hand-paste = Link or text
scorer-hand-paste = Enlace o texto

# The field for a file, for a screen reader.
# en> scorer-hand-file = File with results
scorer-hand-file = Archivo con resultados

# The button beside each field.
# en> scorer-hand-read = Show
scorer-hand-read = Ver

# A button.
# en> scorer-hand-undo = Undo the latest hand-over
scorer-hand-undo = Deshacer el último traspaso

# Before that is done.
# en> scorer-hand-ask-undo = What was last taken in goes back to how it was. Late guests stay, and so do matches that have had an entry since. Go on?
scorer-hand-ask-undo = Lo último que se importó volverá a quedar como estaba. Se conservan las personas añadidas a última hora y las partidas con anotaciones posteriores. ¿Continuar?

# When the text or the file is something else.
# en> scorer-hand-missing = There are no results in that. Use what the other phone gives under “Hand over results”.
scorer-hand-missing = Ahí no hay resultados. Usa lo que da el otro teléfono en «Traspasar resultados».

# When it cannot be read.
# en> scorer-hand-damaged = The results are damaged or cut short, so nothing was taken in. Ask for them again.
scorer-hand-damaged = Los resultados están dañados o incompletos, así que no se importó nada. Pídelos de nuevo.

# When it is too large.
# $limit: kilobytes
# en> scorer-hand-oversized = That is over { $limit } kB, so nothing was taken in. Check that it is the right file, or take one code at a time.
scorer-hand-oversized = Eso supera los { $limit } kB, así que no se importó nada. Comprueba que es el archivo correcto o importa los códigos de uno en uno.

# When a later release made it.
# en> scorer-hand-newer = These results come from a newer version of the scorer. Update this one, or hand over the other way.
scorer-hand-newer = Estos resultados vienen de una versión más reciente del marcador. Actualiza este o haz el traspaso al revés.

# When it is for another kit.
# en> scorer-hand-other-evening = These results are from another evening, with other players or matches. Nothing was taken in.
scorer-hand-other-evening = Estos resultados son de otra velada, con otras personas u otras partidas. No se importó nada.

# A warning above what would be taken in.
# $name: a player
# en> scorer-hand-renamed = { $name } has another name there. Check that it is the same evening.
scorer-hand-renamed = { $name } tiene allí otro nombre. Comprueba que es la misma velada.

# Above both dates, in the review of a hand-over.
# en> scorer-hand-other-day = These results are from another day.
scorer-hand-other-day = Estos resultados son de otro día.

# Beside the date of the evening that would take the results in.
# en> scorer-hand-this-evening = This evening
scorer-hand-this-evening = Esta velada

# A box that must be ticked before such results are taken in.
# en> scorer-hand-other-day-yes = It is the same evening, so take them in anyway
scorer-hand-other-day-yes = Es la misma velada: importarlos de todos modos

# In the review, when the evening that takes the results in is not today's.
# $when: a date, and perhaps the time of day
# en> scorer-hand-earlier = These results go into the evening that was played { $when }.
scorer-hand-earlier = Estos resultados se añadirán a la velada del { $when }.

# In the review of one of several QR codes.
# $number: this code's number
# $count: how many codes there are
# en> scorer-hand-more-codes = This is code { $number } of { $count }. Take in every code to get all the results.
scorer-hand-more-codes = Este es el código { $number } de { $count }. Impórtalos todos para tener los resultados completos.

# Above what would be taken in.
# en> scorer-hand-check = Nothing is saved until you take it in, and you can undo that.
scorer-hand-check = No se guarda nada hasta que lo importes, y podrás deshacerlo.

# When the scores changed while the page was open.
# en> scorer-hand-changed = Something has changed, so nothing is saved yet. Look it over again.
scorer-hand-changed = Algo ha cambiado, así que aún no se ha guardado nada. Revísalo de nuevo.

# A heading over the disagreements.
# en> scorer-hand-pick = These differ. Which is right?
scorer-hand-pick = Hay diferencias. ¿Qué es lo correcto?

# Over one choice.
# en> scorer-hand-ours = Entered here
scorer-hand-ours = Anotado aquí

# Over the other.
# en> scorer-hand-theirs = From the other phone
scorer-hand-theirs = Del otro teléfono

# A heading over what would be taken in.
# en> scorer-hand-news = New here
scorer-hand-news = Novedades

# The same heading afterwards.
# en> scorer-hand-taken = Taken in
scorer-hand-taken = Importado

# A heading over what cannot be.
# en> scorer-hand-left-out = Left out
scorer-hand-left-out = Omitido

# A button.
# en> scorer-hand-confirm = Take in
scorer-hand-confirm = Importar

# A button.
# en> scorer-hand-cancel = Cancel
scorer-hand-cancel = Cancelar

# Afterwards.
# en> scorer-hand-done = The results are saved here.
scorer-hand-done = Los resultados se han guardado aquí.

# Where all was left out, or what is here was picked.
# en> scorer-hand-unchanged = Nothing has changed here.
scorer-hand-unchanged = Aquí no ha cambiado nada.

# Where it brings nothing.
# en> scorer-hand-no-news = All of that is here already.
scorer-hand-no-news = Todo eso ya está aquí.

# Over a match’s score.
# $number: the match’s
# $name: the first player
# $other: the other
# en> scorer-hand-match = Match { $number }: { $name } against { $other }
scorer-hand-match = Partida { $number }: { $name } contra { $other }

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
# en> scorer-hand-typed = { $first }–{ $second }, just the result
scorer-hand-typed = { $first }–{ $second }, solo el resultado

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
# en> scorer-hand-shot = { $first }–{ $second }, shot by shot
scorer-hand-shot = { $first }–{ $second }, disparo a disparo

# The score of a match that is not over.
# $first: the first player’s hits
# $second: the other’s
# $count: both players’ shots, 0 or more
# en> scorer-hand-playing = { $count -> [one] In play, { $first }–{ $second } after { $count } shot *[other] In play, { $first }–{ $second } after { $count } shots }
scorer-hand-playing =
    { $count ->
        [one] En juego, { $first }–{ $second } tras { $count } disparo
       *[other] En juego, { $first }–{ $second } tras { $count } disparos
    }

# Under a score: the first shot that differs.
# $number: among the player’s shots
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-hand-parting = Shot { $number }: { $entry }
scorer-hand-parting = Disparo { $number }: { $entry }

# In place of a score or a name that was entered, and then undone.
# en> scorer-hand-taken-back = Entered, and taken back
scorer-hand-taken-back = Se anotó y se deshizo

# In place of a score.
# en> scorer-hand-impossible = Entries that the rules do not allow
scorer-hand-impossible = Anotaciones que las reglas no permiten

# Under a player’s letter.
# $name: a guest
# en> scorer-hand-newcomer = { $name } has taken the place
scorer-hand-newcomer = { $name } ocupa su lugar

# Over the next two.
# en> scorer-hand-evening = The evening
scorer-hand-evening = La velada

# About the evening.
# en> scorer-hand-ended = Ended early
scorer-hand-ended = Terminó antes de tiempo

# About the evening, or a player who has come back.
# en> scorer-hand-plays-on = Play goes on
scorer-hand-plays-on = Se sigue jugando

# About the finals.
# $names: the finalists, the best seed first
# en> scorer-hand-seeds = Started, seeded in the order { $names }
scorer-hand-seeds = Iniciada, con las cabezas de serie en este orden: { $names }

# About the finals.
# en> scorer-hand-started = Started there
scorer-hand-started = Iniciada allí

# About the finals.
# en> scorer-hand-not-started = The start was taken back
scorer-hand-not-started = Se deshizo el inicio

# Why a late guest is left out.
# $letter: theirs on the other phone
# en> scorer-hand-letter-taken = The late guests differ, so letter { $letter } and its matches are not the same here. Add the guest under Players, and enter their results by hand. If it is one person under two names, make the names alike and hand over again.
scorer-hand-letter-taken = Las personas añadidas a última hora no coinciden, así que la letra { $letter } y sus partidas no son aquí las mismas. Añade a esa persona en «Participantes» y anota sus resultados a mano. Si es la misma con dos nombres, iguálalos y repite el traspaso.

# Why a final is left out.
# en> scorer-hand-other-players = These two do not meet in that match here. Take in the earlier results first, and then this again.
scorer-hand-other-players = Aquí esa partida no enfrenta a estas dos personas. Importa primero los resultados anteriores y luego estos otra vez.

# Why the start of the finals is left out.
# en> scorer-hand-other-guests = The finals were started with other late guests than there are here.
scorer-hand-other-guests = La fase final se inició con participantes de última hora que no coinciden con la lista de aquí.

# Under whose turn it is.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-previous-shot = Before: { $entry }
scorer-previous-shot = Anterior: { $entry }

# Above a grid that is larger than the screen.
# $column: the last column's letter
# en> scorer-grid-goes-on = The grid goes on to { $column }{ $rows }. Swipe to see more.
scorer-grid-goes-on = La cuadrícula llega hasta { $column }{ $rows }. Desliza para ver más.

# A button, before the entry that was taken back.
# en> scorer-redo = Put back
scorer-redo = Rehacer

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-hit = { $name }, { $cell }, hit
scorer-entry-hit = { $name }, { $cell }, tocado

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-miss = { $name }, { $cell }, miss
scorer-entry-miss = { $name }, { $cell }, agua

# An entry in words: an answer that was turned round.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-change = the changed answer to { $name }, { $cell }
scorer-entry-change = el cambio de respuesta a { $name }, { $cell }

# What Undo takes back: a shot that was moved to another square.
# $name: who fired it
# $cell: the new square
# en> scorer-entry-move = the changed square for { $name }, { $cell }
scorer-entry-move = el cambio de casilla de { $name }, { $cell }

# An entry in words.
# $first: the first player's hits
# $second: the other's
# en> scorer-entry-result = the result { $first }–{ $second }
scorer-entry-result = el resultado { $first }–{ $second }

# An entry in words.
# en> scorer-entry-reset = the clearing of the match
scorer-entry-reset = el borrado de la partida

# An undo in words.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-entry-undone = Undo ({ $entry })
scorer-entry-undone = Deshacer ({ $entry })

# Before an entry that the host's computer has not answered yet.
# en> scorer-entry-waiting = Waiting to be saved:
scorer-entry-waiting = Pendiente de guardar:

# Before an entry that was refused.
# en> scorer-entry-unsaved = Not saved:
scorer-entry-unsaved = No se guardó:

# Before an entry that there is a question about.
# en> scorer-entry-asked = Not saved yet:
scorer-entry-asked = Aún sin guardar:

# The button that closes a message.
# en> scorer-dismiss = Close
scorer-dismiss = Cerrar

# The button that confirms an entry.
# en> scorer-yes = Yes
scorer-yes = Sí

# The button that gives it up.
# en> scorer-no = No
# same
scorer-no = No

# When two phones have entered something in one match.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-conflict-with = Something else was entered just before, so this was not saved. The latest entry is: { $entry }.
scorer-conflict-with = Se anotó otra cosa justo antes, así que esto no se guardó. Última anotación: { $entry }.

# When the host has started the scores afresh since the form was made.
# en> scorer-other-evening = The host has started afresh since then, so this was not saved.
scorer-other-evening = La organización ha empezado de cero, así que esto no se guardó.

# At the top of a match's page, on the phone that keeps its score.
# en> scorer-kept-here = This phone keeps the score.
scorer-kept-here = Este teléfono lleva el marcador.

# In the same place, until a phone has entered something in the match.
# en> scorer-kept-nowhere = The first phone to enter something keeps the score.
scorer-kept-nowhere = Llevará el marcador el primer teléfono que anote.

# In the same place on the other phones, which only watch. It is also why their entry was not saved.
# en> scorer-kept-elsewhere = Another phone keeps the score.
scorer-kept-elsewhere = Otro teléfono lleva el marcador.

# In the same place, on the phone that kept the score until another one took over.
# en> scorer-taken-over = Another phone has taken over the score.
scorer-taken-over = Otro teléfono ha tomado el relevo.

# A button beside those: this phone is to keep the match's score from now on.
# en> scorer-take-over = Take over
scorer-take-over = Tomar el relevo

# Under an entry that is waiting to be saved, while nothing more can be entered about that match or player.
# en> scorer-entry-holds-up = Wait with the next entry until this one is saved.
scorer-entry-holds-up = Espera a que se guarde esta anotación antes de hacer otra.

# Why a tap was not saved: somebody else's entry changed the page just before it.
# en> scorer-page-changed = The page changed just as you tapped. Look again, and tap once more if it is still needed.
scorer-page-changed = La página cambió justo cuando pulsaste. Revísala y, si aún hace falta, pulsa otra vez.

# Before a correction that takes shots away.
# $count: how many
# en> scorer-ask-drop-shots = { $count -> [one] This takes away { $count } shot. Undo brings it back. Go on? *[other] This takes away { $count } shots. Undo brings them back. Go on? }
scorer-ask-drop-shots =
    { $count ->
        [one] Esto borra { $count } disparo. Se recupera con «Deshacer». ¿Continuar?
       *[other] Esto borra { $count } disparos. Se recuperan con «Deshacer». ¿Continuar?
    }

# Before a match is started again.
# en> scorer-ask-clear = This clears all that is entered in the match. Undo brings it back. Go on?
scorer-ask-clear = Esto borra todo lo anotado en la partida. Se recupera con «Deshacer». ¿Continuar?

# A question before a walkover takes the place of a result.
# $first: the first player's hits
# $second: the second player's
# en> scorer-ask-replace-result = The match has the result { $first }–{ $second }. Replace it with a walkover?
scorer-ask-replace-result = El resultado de la partida es { $first }–{ $second }. ¿Cambiarlo por una victoria sin jugar?

# A question when a player gets their last hit, but no fleet could lie on the squares that they have hit.
# $name: who fires
# en> scorer-ask-no-fleet = With this hit, { $name } would have sunk the whole fleet, but the ships do not fit the squares that were hit. An earlier shot may be wrong. Count it all the same?
scorer-ask-no-fleet = Con este acierto, { $name } habría hundido toda la flota, pero los barcos no encajan en las casillas acertadas. Puede haber un error en un disparo anterior. ¿Contarlo de todos modos?

# Before a result is taken away from a player who has left.
# $name: a player
# en> scorer-ask-walkover = { $name } has left, so without its result the match counts for nobody. The result can be put back. Go on?
scorer-ask-walkover = { $name } se retiró, así que, sin resultado, la partida no cuenta para nadie. El resultado se puede recuperar. ¿Continuar?

# Before a result is taken away after the evening has ended.
# en> scorer-ask-unplayed = The evening has ended, so without its result the match counts for nobody. The result can be put back. Go on?
scorer-ask-unplayed = La velada ha terminado, así que, sin resultado, la partida no cuenta para nadie. El resultado se puede recuperar. ¿Continuar?

# Before a player is withdrawn.
# $name: a player
# en> scorer-ask-kept = Has { $name } left? The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.
scorer-ask-kept = ¿Se retira { $name }? Sus resultados se conservan, y las partidas pendientes no se juegan. En la fase final, su siguiente rival gana sin jugar.

# Before a player is struck out.
# $name: a player
# en> scorer-ask-struck = Strike out { $name }? All their matches then count for nobody, the played ones too. It can be taken back.
scorer-ask-struck = ¿Anular las partidas de { $name }? No contarán para nadie, ni siquiera las ya jugadas. Se puede deshacer.

# Before the evening is ended early.
# $count: how many matches remain
# en> scorer-ask-finish = { $count -> [one] End the evening for everybody? { $count } unplayed match then counts for nobody. It can be taken back. *[other] End the evening for everybody? { $count } unplayed matches then count for nobody. It can be taken back. }
scorer-ask-finish =
    { $count ->
        [one] ¿Terminar la velada para todo el mundo? Queda { $count } partida, que no contará. Se puede deshacer.
       *[other] ¿Terminar la velada para todo el mundo? Quedan { $count } partidas, que no contarán. Se puede deshacer.
    }

# When a late guest would be one too many.
# $limit: the most players allowed
# en> scorer-refused-full = The tournament is full. The most players allowed is { $limit }.
scorer-refused-full = El torneo está completo. El máximo de participantes es { $limit }.

# When a newcomer would take over somebody's results.
# $name: a player
# en> scorer-refused-has-played = { $name } has played, so nobody can take the place. Add a late guest instead.
scorer-refused-has-played = { $name } ya ha jugado, así que nadie puede ocupar su lugar. Añade a la otra persona como participante de última hora.

# When something is entered after the end.
# en> scorer-refused-ended = The evening is over. If it was ended early, choose “Play on” on the first page.
scorer-refused-ended = La velada ha terminado. Si fue antes de tiempo, elige «Seguir jugando» en «Inicio».

# On the television, for a table with no match to start.
# en> scorer-free-table = Waiting
scorer-free-table = En espera

# On a guest’s page, over the duties that follow the nearest ones.
# en> scorer-later-duties = Later duties
scorer-later-duties = Tareas posteriores

## The scorer on a phone alone

# Heading on a phone that keeps the score for itself, until something is entered.
# en> phone-empty = No scores on this phone
phone-empty = No hay resultados en este teléfono

# Below that heading.
# en> phone-empty-why = Scores stay on the phone where they are entered. If somebody is keeping score already, look at theirs. Otherwise, start here.
phone-empty-why = Los resultados se quedan en el teléfono donde se anotan. Si alguien ya lleva el marcador, míralos en el suyo. Si no, empieza aquí.

# In place of those, once something is entered.
# en> phone-only-here = These scores are on this phone only.
phone-only-here = Estos resultados solo están en este teléfono.

# Where the printed code left names out.
# en> phone-lacks-names = The code had no room for all the names. The letters are the same as on the paper.
phone-lacks-names = En el código no cabían todos los nombres. Las letras son las mismas que en el papel.

# Heading over what is stored on the phone.
# en> phone-keeping = On this phone
phone-keeping = En este teléfono

# Below that heading.
# en> phone-keeping-risk = The browser keeps the scores, but not for ever. A private tab forgets them when it closes, and so may a browser inside another app. Safari may clear them after a week without a visit. Save a file to be safe.
phone-keeping-risk = El navegador guarda los resultados, pero no para siempre. Una pestaña privada los olvida al cerrarse, y lo mismo puede pasar con un navegador dentro de otra aplicación. Safari puede borrarlos tras una semana sin visitas. Por si acaso, guárdalos en un archivo.

# At the foot of the scorer's pages and on the setup page, while the scorer is stored in the background.
# en> phone-offline-fetching = Fetching what is needed to keep score and print diplomas without the internet …
phone-offline-fetching = Descargando lo necesario para anotar e imprimir diplomas sin internet…

# In its place, once all is stored.
# en> phone-offline-ready = Ready without the internet: the scorer and the diplomas are on this device.
phone-offline-ready = Listo para usar sin internet: el marcador y los diplomas están en este dispositivo.

# In its place, when the download was interrupted.
# en> phone-offline-incomplete = Not ready without the internet yet. The rest is fetched when you are online with this page open.
phone-offline-incomplete = Aún no se puede usar sin internet. El resto se descargará cuando tengas conexión y esta página abierta.

# In its place, in a browser that cannot store the scorer itself.
# en> phone-offline-tab = Works without the internet, diplomas too, but only until this tab is closed or reloaded.
phone-offline-tab = Funciona sin internet, diplomas incluidos, pero solo hasta que cierres o recargues esta pestaña.

# A link under the list of evenings.
# en> phone-licences = Licences for the fonts and the program
phone-licences = Licencias de las fuentes y del programa

# The link that downloads an evening's scores, to be opened again later.
# en> phone-save = Save to a file
phone-save = Guardar en un archivo

# A button under a finished evening, which starts another with the same paper.
# en> phone-play-again = Play again
phone-play-again = Jugar otra vez

# Above that button.
# en> phone-play-again-hint = You can play again with the same paper. This evening’s scores are kept.
phone-play-again-hint = Puedes jugar otra vez con las mismas hojas. Los resultados de esta velada se conservan.

# The link to the list of evenings that are stored, and its heading.
# en> phone-evenings = Evenings on this phone
phone-evenings = Veladas en este teléfono

# Where that list is empty.
# en> phone-no-evenings = There are none yet.
phone-no-evenings = Aún no hay ninguna.

# Above that list.
# en> phone-scan = To keep score for a new evening, scan the code on its protocol.
phone-scan = Para llevar el marcador de una velada nueva, escanea el código de su acta.

# How far an evening in that list has got.
# $played: the matches that are over
# $total: all its matches
# $entries: the shots, results and corrections
# en> phone-progress = Matches played: { $played } of { $total }. Entries: { $entries }.
phone-progress = Partidas jugadas: { $played } de { $total }. Anotaciones: { $entries }.

# In the list of evenings.
# $when: a date, and perhaps the time of day
# en> phone-played = Played { $when }
phone-played = Jugada el { $when }

# The heading when a scanned code may mean an evening that the phone has, or a new one.
# en> phone-which = Which evening is it?
phone-which = ¿Qué velada es?

# Under that heading.
# en> phone-which-why = This phone has scores that fit the code. They are kept whichever you choose.
phone-which-why = Este teléfono tiene resultados que coinciden con el código. Se conservan elijas lo que elijas.

# Above the title, the date and the names of the code that was just scanned.
# en> phone-which-scanned = In the code
phone-which-scanned = En el código

# A button on that page.
# en> phone-which-new = Start a new evening
phone-which-new = Iniciar una velada nueva

# A button under a stored evening, when the scanned code has other names or another title.
# en> phone-which-adopt = Go on, with the code’s names and title
phone-which-adopt = Seguir, con los nombres y el título del código

# In place of an evening in that list.
# en> phone-unreadable = An evening that is damaged, or was stored by a newer version.
phone-unreadable = Una velada dañada o guardada con una versión más reciente.

# The link to an evening in that list.
# en> phone-open = Open
phone-open = Abrir

# Unfolds the button that removes an evening.
# en> phone-remove = Remove from this phone
phone-remove = Eliminar de este teléfono

# Above that button.
# en> phone-remove-warning = Its scores will be gone for good, unless you have saved them to a file.
phone-remove-warning = Sus resultados se perderán para siempre, salvo que los hayas guardado en un archivo.

# That button.
# en> phone-remove-yes = Yes, remove the evening
phone-remove-yes = Sí, eliminar la velada

# The button that picks a saved evening.
# en> phone-open-file = Open a saved file
phone-open-file = Abrir un archivo guardado

# Heading, when opening a file would lose something that is on the phone.
# en> phone-file-question = This evening is here already
phone-file-question = Esta velada ya está aquí

# Below that heading.
# en> phone-file-older = The file is older. The phone has all that is in it, and more.
phone-file-older = El archivo es más antiguo. El teléfono tiene todo lo que contiene, y más.

# In place of that.
# en> phone-file-differs = The phone and the file each have entries that the other lacks. Nothing has been changed.
phone-file-differs = Tanto el teléfono como el archivo tienen anotaciones que le faltan al otro. No se ha cambiado nada.

# Heading over what that file holds.
# en> phone-in-file = In the file
phone-in-file = En el archivo

# The button that leaves the phone's scores as they are.
# en> phone-file-keep = Keep these
phone-file-keep = Conservar estos resultados

# The button that opens the file beside the phone's evening.
# en> phone-file-replace = Open as a separate evening
phone-file-replace = Abrir como otra velada

# Heading over what is wrong with a file.
# en> phone-cannot-open-file = The file cannot be opened
phone-cannot-open-file = No se puede abrir el archivo

# Below that heading.
# en> phone-file-foreign = It is not a saved evening. Look for a file whose name starts with “sankaskepp” and ends with “.json”.
phone-file-foreign = No es una velada guardada. Busca un archivo cuyo nombre empiece por «sankaskepp» y termine en «.json».

# When a hand-over is chosen in the list of evenings, and has no link to its evening.
# en> phone-file-no-evening = Its results are from an evening that is not on this phone. Scan the code on the protocol first.
phone-file-no-evening = Sus resultados son de una velada que no está en este teléfono. Escanea primero el código del acta.

# In place of that.
# en> phone-file-damaged = It is damaged. Nothing on this phone has been changed. Save it again on the phone that it came from.
phone-file-damaged = Está dañado. No se ha cambiado nada en este teléfono. Guárdalo de nuevo en el teléfono de origen.

# In place of that.
# $limit: a number of megabytes
# en> phone-file-oversized = It is too large to be a saved evening, which has at most { $limit } MB.
phone-file-oversized = Es demasiado grande para ser una velada guardada, que ocupa como máximo { $limit } MB.

# Heading over what is wrong with a scanned or shared link.
# en> phone-cannot-open-link = The link cannot be opened
phone-cannot-open-link = No se puede abrir el enlace

# Below that heading.
# en> phone-link-damaged = Part of it is missing or has been changed.
phone-link-damaged = Le falta una parte o se ha modificado.

# In place of that.
# en> phone-link-oversized = It is longer than any evening’s link can be.
phone-link-oversized = Es demasiado largo para ser el enlace de una velada.

# After either of those.
# en> phone-scan-again = Scan the code on the protocol again. Any scores on this phone are still here.
phone-scan-again = Escanea de nuevo el código del acta. Si había resultados en este teléfono, siguen aquí.

# Heading over what is wrong with an evening.
# en> phone-cannot-open-evening = The evening cannot be opened
phone-cannot-open-evening = No se puede abrir la velada

# Below that heading.
# en> phone-record-damaged = What this phone has stored of it is damaged, and has been left as it is. Open a saved file, or remove the evening from the phone and scan the code again.
phone-record-damaged = Lo que este teléfono guardó de ella está dañado y se ha dejado como estaba. Abre un archivo guardado, o elimina la velada del teléfono y escanea de nuevo el código.

# In place of that.
# en> phone-newer = It was made with a newer version than this one. Nothing on this phone has been changed.
phone-newer = Se creó con una versión más reciente que esta. No se ha cambiado nada en este teléfono.

# The button below that.
# en> phone-fetch-newest = Fetch the newest version
phone-fetch-newest = Descargar la última versión

# When a phone cannot make a PDF.
# en> phone-download-failed = The file could not be made. The scores are safe.
phone-download-failed = No se pudo crear el archivo. Los resultados están a salvo.

# While the scorer is fetched. This message, and those after it, must be plain text on one line.
# en> shell-loading = Fetching the scorer …
shell-loading = Descargando el marcador…

# When the scorer cannot be fetched.
# en> shell-unreachable = The scorer could not be fetched. It needs the internet the first time that it is opened.
shell-unreachable = No se pudo descargar el marcador. Necesita internet la primera vez que se abre.

# When the browser is too old or too locked down.
# en> shell-unsupported = This browser cannot run the scorer. Open the link in another one, or use the paper.
shell-unsupported = El marcador no funciona en este navegador. Abre el enlace en otro o usa el papel.

# When the browser runs no scripts.
# en> shell-no-script = The scorer needs JavaScript. Turn it on, or use the paper.
shell-no-script = El marcador necesita JavaScript. Actívalo o usa el papel.

# When the scorer fails.
# en> shell-crashed = Something went wrong. All that was saved earlier is still here.
shell-crashed = Algo salió mal. Todo lo que se guardó antes sigue aquí.

# The button below any of those.
# en> shell-try-again = Try again
shell-try-again = Reintentar

# The button that closes one of these messages.
# en> shell-close = Close
shell-close = Cerrar

# When the browser stores nothing.
# en> shell-storage-refused = This browser refuses to store the scores, so no entry can be saved. Open the link in your usual browser and allow site data, or use the paper.
shell-storage-refused = Este navegador no permite guardar los resultados, así que no se puede anotar nada. Abre el enlace en tu navegador habitual y permite los datos de sitios, o usa el papel.

# When the browser has no room.
# en> shell-storage-full = The phone is full, so no new entry can be saved. Earlier ones are safe. Make room, and use the paper meanwhile.
shell-storage-full = El teléfono está lleno y no se pueden guardar más anotaciones. Las anteriores están a salvo. Libera espacio y, mientras tanto, usa el papel.

# When it soon has none.
# en> shell-storage-low = The phone is nearly full. Make room before you go on.
shell-storage-low = El teléfono está casi lleno. Libera espacio antes de seguir.

# When the stored scores cannot be read or written, in a browser that does store things.
# en> shell-storage-lost = The browser cannot reach the stored scores just now. Nothing has been overwritten. Try again, or close the browser and open it again.
shell-storage-lost = El navegador no puede acceder ahora a los resultados guardados. No se ha borrado nada. Inténtalo de nuevo, o cierra el navegador y vuelve a abrirlo.

# While the fonts for a PDF are fetched.
# en> shell-printer-loading = Preparing the PDF …
shell-printer-loading = Preparando el PDF…

# When they cannot be fetched.
# en> shell-printer-unreachable = The internet is needed to prepare this PDF. The scores are safe, so try again when you are online.
shell-printer-unreachable = Hace falta internet para preparar este PDF. Los resultados están a salvo: inténtalo de nuevo cuando tengas conexión.

# On a phone alone, when the scorer should be shown in a language that the phone has not fetched, and there is no network.
# en> shell-language-unreachable = The internet is needed to fetch that language. The scores are safe, so choose it again when you are online.
shell-language-unreachable = Hace falta internet para descargar ese idioma. Los resultados están a salvo: elígelo de nuevo cuando tengas conexión.

# After a download. It names the button scorer-hand-title.
# en> shell-downloaded = Did no file come? A browser inside another app may ignore downloads. Choose “Hand over results”, copy the link and open it in your usual browser.
shell-downloaded = ¿No llegó ningún archivo? Un navegador dentro de otra aplicación puede ignorar las descargas. Elige «Traspasar resultados», copia el enlace y ábrelo en tu navegador habitual.

# After a PDF is made. The names or the title follow, on a line of their own.
# en> shell-stand-ins = Before you print: the PDF has □ for characters that no font here has. Write them by hand, or set the evening up on this device with a font that has them. This concerns:
shell-stand-ins = Antes de imprimir: el PDF muestra □ en lugar de los caracteres que no tiene ninguna fuente de aquí. Escríbelos a mano o configura la velada en este dispositivo con una fuente que los incluya. Afecta a:
