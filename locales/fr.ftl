### The kit and the scorer in French, model-translated from English.
###
### Translate the text after each = sign. Leave the ids, the $variables and the [forms] as they are,
### and the comments too: the one with a > keeps the source, so that a change in it can be reported.
### `sankaskepp lang check fr` says what is left, and `sankaskepp build --lang fr` prints the kit.
###
### Where a text depends on a number, give a line to each of this language's forms, with a * before the last:
###
###   [one] for 0, 1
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
game-name = Bataille navale

# The letter that a player writes in the search grid for a hit. Not the same as for a miss.
# en> mark-hit = H
mark-hit = T

# The letter that a player writes in the search grid for a miss.
# en> mark-miss = M
mark-miss = R

# A small number in running text, for WORDS.
# $number: from 0 to 20
# en> number-word = { $number -> [1] one [2] two [3] three [4] four [5] five [6] six [7] seven [8] eight [9] nine [10] ten [11] eleven [12] twelve *[other] { $number } }
number-word =
    { $number ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
        [16] seize
       *[other] { $number }
    }

# The date of the evening, at the head of the sheets and on the diplomas.
# $day: from 1 to 31
# $month: from 1 to 12
# $year: in four digits
# en> date = { $day } { $month -> [1] January [2] February [3] March [4] April [5] May [6] June [7] July [8] August [9] September [10] October [11] November *[12] December } { $year }
date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }

# Several names, as when a place is shared.
# $others: all names but the last, with commas between
# $last: the last name
# en> name-list = { $others } and { $last }
name-list = { $others } et { $last }

# Stands for a player whose name is not known.
# $letter: the player's letter
# en> unnamed-player = Player { $letter }
unnamed-player = Capitaine { $letter }

# A match, as a heading on the player sheets and in the scorer.
# $number: its number in the protocol
# en> match-number = Match { $number }
# same
match-number = Match { $number }

# Where a match is played when there are several tables: on the player sheets and in the scorer.
# $round: the round's number
# $table: the table's number
# en> match-place = Round { $round }, table { $table }
match-place = Ronde { $round }, table { $table }

# Between two opponents, on the player sheets and in the scorer. It is also a heading in the standings
# and the spreadsheet, for the hits against a player, so choose a word that does for both.
# en> match-against = against
match-against = contre

# In the line of facts under the rule sheet's title.
# en> fact-players = { $players -> [one] { $players } player *[other] { $players } players }
fact-players =
    { $players ->
        [one] { $players } capitaine
       *[other] { $players } capitaines
    }

# In the line of facts under the rule sheet's title.
# en> fact-matches = { $matches -> [one] { $matches } match *[other] { $matches } matches }
fact-matches =
    { $matches ->
        [one] { $matches } match
       *[other] { $matches } matchs
    }

# In the line of facts under the rule sheet's title, where there are groups.
# en> fact-groups = { $groups -> [one] { $groups } group *[other] { $groups } groups }
fact-groups =
    { $groups ->
        [one] { $groups } groupe
       *[other] { $groups } groupes
    }

# In the line of facts under the rule sheet's title, where everybody plays a fixed number of matches.
# $count: how many
# en> fact-matches-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
fact-matches-each =
    { $count ->
        [one] { $count } match par personne
       *[other] { $count } matchs par personne
    }

# In the line of facts under the rule sheet's title, where there are finals.
# en> fact-finalists = { $finalists } finalists
fact-finalists = { $finalists } finalistes

# In the line of facts under the rule sheet's title.
# en> fact-grid = { $columns } × { $rows } grid
fact-grid = grille { $columns } × { $rows }

# In the line of facts under the rule sheet's title.
# en> fact-targets = { $targets -> [one] { $targets } target *[other] { $targets } targets }
fact-targets =
    { $targets ->
        [one] { $targets } cible
       *[other] { $targets } cibles
    }

# In the line of facts under the rule sheet's title, where there are ships.
# $count: how many each player has
# en> fact-ships = { $count -> [one] { $count } ship *[other] { $count } ships }
fact-ships =
    { $count ->
        [one] { $count } navire
       *[other] { $count } navires
    }

# In the line of facts under the rule sheet's title.
# en> fact-shots = { $shots -> [one] { $shots } shot each *[other] { $shots } shots each }
fact-shots =
    { $shots ->
        [one] { $shots } tir par camp
       *[other] { $shots } tirs par camp
    }

# In the line of facts under the rule sheet's title, where the shots never run out.
# en> fact-shots-unlimited = no limit on shots
fact-shots-unlimited = tirs illimités

# At the foot of a page, where a part of the kit has several.
# $page: this page's number
# $pages: how many the part has
# en> page-number = Page { $page } of { $pages }
page-number = Page { $page } sur { $pages }

# Describes the host's logo to those who cannot see it.
# en> logo-figure = The host’s logo
logo-figure = Logo de l’organisation

# On the empty back of a sheet, when the kit is printed on both sides.
# en> page-blank = This page is meant to be blank.
page-blank = Cette page est volontairement laissée blanche.

# The title of the whole kit in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> kit-title = { $title }: tournament kit
kit-title = { $title } : kit de tournoi

## The rule sheet. Here, and only here, **two stars** make text bold and *one star* makes it italic.

# Above the rule sheet's title, and its bookmark.
# en> rules-title = Rules
rules-title = Règles du jeu

# The opening paragraph.
# en> rules-lead = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. All you need is your own sheet and a pen.
rules-lead = Cachez vos cibles, tirez à tour de rôle et touchez plus souvent que votre adversaire. Tout le monde s’affronte une fois. Il vous suffit de votre fiche et d’un stylo.

# The opening paragraph, when the targets are glasses on a set.
# en> rules-lead-glasses = Hide your targets, call squares in turn and try to hit more than your opponent does. Everyone meets everyone once. You need your own sheet, a pen and a set with empty glasses.
rules-lead-glasses = Cachez vos cibles, tirez à tour de rôle et touchez plus souvent que votre adversaire. Tout le monde s’affronte une fois. Il vous faut votre fiche, un stylo, un plateau et des verres vides.

# With groups, finals, ships, a book or a fixed number of matches, the opening paragraph is put
# together from the sentences that follow. This is the first.
# en> rules-lead-aim = Hide your targets, call squares in turn and try to hit more than your opponent does.
rules-lead-aim = Cachez vos cibles, tirez à tour de rôle et touchez plus souvent que votre adversaire.

# Its first sentence, where there are ships.
# en> rules-lead-aim-ships = Hide your fleet, call squares in turn and try to sink your opponent’s ships.
rules-lead-aim-ships = Cachez votre flotte, tirez à tour de rôle et coulez les navires adverses.

# Its second sentence, where there are no groups.
# en> rules-lead-everyone = Everyone meets everyone once.
rules-lead-everyone = Tout le monde s’affronte une fois.

# Its second sentence, where there are groups.
# en> rules-lead-group = You meet everyone in your group once.
rules-lead-group = Vous affrontez une fois chaque membre de votre groupe.

# Its second sentence, where everybody plays a fixed number of matches.
# $count: how many
# en> rules-lead-matches = { $count -> [one] Everyone plays one match. *[other] Everyone plays { WORDS($count) } matches. }
rules-lead-matches =
    { $count ->
        [one] Tout le monde joue un match.
       *[other] Tout le monde joue { WORDS($count) } matchs.
    }

# The same, where there are groups too.
# $count: how many
# en> rules-lead-group-matches = { $count -> [one] You play one match in your group. *[other] You play { WORDS($count) } matches in your group. }
rules-lead-group-matches =
    { $count ->
        [one] Vous jouez un match dans votre groupe.
       *[other] Vous jouez { WORDS($count) } matchs dans votre groupe.
    }

# Its next sentence, where there are finals.
# en> rules-lead-finals = { $finalists -> [2] Then the best two meet in a final. *[other] Then come the finals. }
rules-lead-finals =
    { $finalists ->
        [2] Vient ensuite la finale.
       *[other] Vient ensuite la phase finale.
    }

# Its last sentence.
# en> rules-lead-needs = All you need is your own sheet and a pen.
rules-lead-needs = Il vous suffit de votre fiche et d’un stylo.

# Its last sentence, when the targets are glasses on a set.
# en> rules-lead-needs-glasses = You need your own sheet, a pen and a set with empty glasses.
rules-lead-needs-glasses = Il vous faut votre fiche, un stylo, un plateau et des verres vides.

# Heading over steps 1 to 3.
# en> rules-before = Before each match
rules-before = Avant chaque match

# Step 1.
# en> rules-grids = **Take two empty grids:** your *own grid* for your targets, and a *search grid* for your shots.
rules-grids = **Prenez deux grilles vierges :** la *grille secrète* pour vos cibles, la *grille de tir* pour vos tirs.

# Step 1, where there are ships.
# en> rules-grids-ships = **Take two empty grids:** your *own grid* for your ships, and a *search grid* for your shots.
rules-grids-ships = **Prenez deux grilles vierges :** la *grille secrète* pour vos navires, la *grille de tir* pour vos tirs.

# Step 1, when the targets are glasses on a set.
# en> rules-grids-glasses = **Take a fresh search grid.** Set up and screen the set as its own manual says.
rules-grids-glasses = **Prenez une grille de tir vierge.** Installez et masquez le plateau selon sa notice.

# Step 2.
# en> rules-hide = { $targets -> [one] **Hide one target:** ring a square in your own grid. *[other] **Hide { WORDS($targets) } targets:** ring { WORDS($targets) } squares in your own grid. Targets may touch. }
rules-hide =
    { $targets ->
        [one] **Cachez une cible :** entourez une case de votre grille secrète.
       *[other] **Cachez { WORDS($targets) } cibles :** entourez { WORDS($targets) } cases de votre grille secrète, voisines ou non.
    }

# Step 2, when the targets are glasses on a set.
# en> rules-hide-glasses = { $targets -> [one] **Hide one target:** an empty glass on one of the set’s squares. *[other] **Hide { WORDS($targets) } targets:** empty glasses, each on a square of its own. They may touch, if the manual allows. }
rules-hide-glasses =
    { $targets ->
        [one] **Cachez une cible :** un verre vide sur une case du plateau.
       *[other] **Cachez { WORDS($targets) } cibles :** des verres vides, un par case. Ils peuvent être voisins si la notice le permet.
    }

# Step 2, where there are ships.
# en> rules-hide-ships = **Draw the fleet** in your own grid, each ship along a row or a column. Ships may touch, but not overlap.
rules-hide-ships = **Dessinez la flotte** dans la grille secrète, en ligne ou en colonne. Les navires peuvent être voisins, sans se chevaucher.

# Step 2, where the ships are glasses on a set.
# en> rules-hide-ships-glasses = **Set out the fleet:** each ship is a straight line of empty glasses, along a row or a column. Ships may touch, if the manual allows.
rules-hide-ships-glasses = **Placez la flotte :** chaque navire est fait de verres vides, en ligne ou en colonne. Les navires peuvent être voisins si la notice le permet.

# The rest of step 2.
# $cell: a coordinate such as B3
# en> rules-coordinates = Write down each coordinate, such as { $cell }. Check that you both have as many. From then on they stay put.
rules-coordinates = Notez les coordonnées (par ex. { $cell }). Vérifiez que vous en avez autant des deux côtés. Ensuite, rien ne bouge.

# The rest of step 2, where there are ships.
# $place: a ship's two ends, such as D2–E2
# en> rules-coordinates-ships = Write down where each lies, such as { $place }. From then on they stay put.
rules-coordinates-ships = Notez leur position (par ex. { $place }). Ensuite, rien ne bouge.

# Beside the figure of the fleet.
# $count: how many ships
# $lengths: a list such as 4, 3 and 2
# en> rules-fleet = { $count -> [one] **The fleet** is one ship of length { $lengths }. Each of its squares is a target. *[other] **The fleet** is { WORDS($count) } ships of lengths { $lengths }. Each square of a ship is a target. }
rules-fleet =
    { $count ->
        [one] **La flotte** compte un navire de longueur { $lengths }. Chacune de ses cases est une cible.
       *[other] **La flotte** compte { WORDS($count) } navires, de { $lengths } cases. Chaque case de navire est une cible.
    }

# Describes the figure of the fleet to those who cannot see it.
# $lengths: a list such as 4, 3 and 2
# en> rules-fleet-figure = The fleet, with a row of squares for each ship: { $lengths }.
rules-fleet-figure = La flotte, avec une rangée de cases par navire : { $lengths }.

# Step 3, when the starter is settled at the table.
# en> rules-starter-lot = **Draw lots for who starts.** In later matches, swap instead if you can: if you started last time you now go second, and the other way round.
rules-starter-lot = **Tirez au sort qui commence.** Aux matchs suivants, alternez si possible : qui a commencé la dernière fois laisse la main, et inversement.

# Step 3, when the kit says who starts.
# en> rules-starter-planned = **See who starts.** It is printed on your sheet and in the protocol.
rules-starter-planned = **Regardez qui commence.** C’est indiqué sur votre fiche et sur la feuille de marque.

# Heading over steps 4 to 6.
# en> rules-during = Open fire
rules-during = Ouvrez le feu

# Step 4.
# en> rules-call = **Take turns to fire.** You fire by calling a new square. A hit earns no extra shot.
rules-call = **Tirez à tour de rôle** en annonçant une nouvelle case. Toucher ne fait pas rejouer.

# Step 5.
# en> rules-answer = **When your opponent fires,** answer “hit” or “miss”. A target that is hit is out.
rules-answer = **Quand l’adversaire tire,** répondez « touché » ou « raté ». Une cible touchée est éliminée.

# The rest of step 5.
# en> rules-answer-mark = Mark the shot in your own grid.
rules-answer-mark = Marquez le tir dans votre grille secrète.

# The same, when the targets are glasses on a set.
# en> rules-answer-glasses = Take its glass off the set.
rules-answer-glasses = Retirez son verre du plateau.

# The end of step 5, where there are ships.
# en> rules-answer-sunk = Say **“sunk”** when a ship’s last square is hit.
rules-answer-sunk = À la dernière case d’un navire, dites **« coulé »**.

# Step 6.
# en> rules-note = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss. Then tick off one of your shots.
rules-note = **Quand vous tirez,** notez la réponse dans votre grille de tir : **{ $hit }** pour touché, **{ $miss }** pour raté. Puis cochez un de vos tirs.

# Step 6, where the shots never run out.
# en> rules-note-unlimited = **When you fire,** write the answer in your search grid: **{ $hit }** for a hit, **{ $miss }** for a miss.
rules-note-unlimited = **Quand vous tirez,** notez la réponse dans votre grille de tir : **{ $hit }** pour touché, **{ $miss }** pour raté.

# Heading over steps 7 to 9.
# en> rules-end = When the match ends
rules-end = Fin du match

# Step 7.
# en> rules-stop = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if one of you has hit every target. }
rules-stop =
    { $shots ->
        [one] **Arrêtez après un tir par camp.**
       *[other] **Arrêtez après { WORDS($shots) } tirs par camp,** ou dès qu’un camp a touché toutes les cibles.
    }

# Step 7, where there are ships.
# en> rules-stop-ships = { $shots -> [one] **Stop after one shot each.** *[other] **Stop after { WORDS($shots) } shots each,** or sooner if a whole fleet is sunk. }
rules-stop-ships =
    { $shots ->
        [one] **Arrêtez après un tir par camp.**
       *[other] **Arrêtez après { WORDS($shots) } tirs par camp,** ou dès qu’une flotte entière est coulée.
    }

# Step 7, where the shots never run out.
# en> rules-stop-unlimited = **Play on until one of you has hit every target.**
rules-stop-unlimited = **Jouez jusqu’à ce qu’un camp ait touché toutes les cibles.**

# The same, where there are ships.
# en> rules-stop-ships-unlimited = **Play on until a whole fleet is sunk.**
rules-stop-ships-unlimited = **Jouez jusqu’à ce qu’une flotte entière soit coulée.**

# Step 8.
# en> rules-equal-shots = **You both get as many shots.** So if the starter hits the last target, the second player gets one more shot. If the second player hits it, the match ends at once.
rules-equal-shots = **Les deux camps tirent autant de fois.** Si le premier à tirer touche la dernière cible, le second a encore un tir. Si c’est le second, le match s’arrête aussitôt.

# Step 9.
# en> rules-result = **Most hits wins,** no matter who was first. Equal hits is a draw, even 0–0.
rules-result = **Qui a le plus de touches gagne,** sans prime à la rapidité. À égalité, même à 0–0, il y a match nul.

# Step 9, where the shots never run out.
# en> rules-result-unlimited = **Most hits wins.** Equal hits is a draw.
rules-result-unlimited = **Qui a le plus de touches gagne.** À égalité, il y a match nul.

# The rest of step 9.
# en> rules-show = Then show each other your targets.
rules-show = Dévoilez ensuite vos cibles.

# Heading of the boxed example.
# en> rules-example = An example
rules-example = Exemple

# The example's first shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $miss-cell: a coordinate such as B3
# en> rules-example-miss = **{ $player-a } calls { $miss-cell },** hears “miss” and notes **{ $miss }** in the search grid.
rules-example-miss = **{ $player-a } annonce { $miss-cell },** entend « raté » et note **{ $miss }** dans sa grille de tir.

# The example's second shot.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# en> rules-example-hit = **{ $player-b } calls { $hit-cell },** hears “hit”, notes **{ $hit }** and now has one hit.
rules-example-hit = **{ $player-b } annonce { $hit-cell },** entend « touché » et note **{ $hit }** : c’est sa première touche.

# The end of the example.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-next = **{ $player-a } goes on** with a new square.
rules-example-next = **{ $player-a } continue** avec une nouvelle case.

# The end of the example, where the first hit ends the match.
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-over = **The match is over,** as both have fired equally often. { $player-b } wins.
rules-example-over = **Le match est fini,** car les deux camps ont tiré autant de fois. { $player-b } gagne.

# The end of the example, where there are ships.
# $player-b: a name, which cannot be inflected, or “Player B”
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# en> rules-example-sunk = **{ $player-b } later hits { $last-cell },** the last square of the ship { $hit-cell }–{ $last-cell }, and hears “sunk”.
rules-example-sunk = **Plus tard, { $player-b } touche { $last-cell },** dernière case du navire { $hit-cell }–{ $last-cell }, et entend « coulé ».

# After the example's second shot, where it hits a ship of one square.
# en> rules-example-sunk-at-once = That ship has only one square, so it is **“sunk”** as well.
rules-example-sunk-at-once = Ce navire n’a qu’une case : il est donc aussi **« coulé »**.

# Over each of the example's two grids, after the letter of a player with no name.
# en> rules-example-grid = Search grid
rules-example-grid = Grille de tir

# Describes the example's figure to those who cannot see it.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-figure = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } in { $hit-cell }.
rules-example-figure = Deux grilles de tir. { $player-a } a noté { $miss } en { $miss-cell }, et { $player-b } a noté { $hit } en { $hit-cell }.

# The same, where a ship is sunk.
# $miss-cell: a coordinate such as B3
# $hit-cell: a coordinate such as D2
# $last-cell: the other end of the ship, such as E2
# $player-a: a name, which cannot be inflected, or “Player A”
# $player-b: a name, which cannot be inflected, or “Player B”
# en> rules-example-figure-ships = Two search grids. { $player-a } has noted { $miss } in { $miss-cell }, and { $player-b } has noted { $hit } from { $hit-cell } to { $last-cell }.
rules-example-figure-ships = Deux grilles de tir. { $player-a } a noté { $miss } en { $miss-cell }, et { $player-b } a noté { $hit } de { $hit-cell } à { $last-cell }.

# Heading over the host's own rules.
# en> rules-house = House rules
rules-house = Règles maison

# Heading over the points.
# en> rules-tournament = The tournament
rules-tournament = Le tournoi

# Above the table of points.
# en> rules-points = Play in the protocol’s order. *Hits* decide a match, and the match gives *points*:
rules-points = Suivez l’ordre de la feuille de marque. Les *touches* décident du match, qui rapporte des *points* :

# Heading in the table of points.
# en> rules-win = Win
rules-win = Victoire

# Heading in the table of points.
# en> rules-draw = Draw
rules-draw = Nul

# Heading in the table of points.
# en> rules-loss = Loss
rules-loss = Défaite

# A cell in the table of points.
# $points: the points for a win, a draw or a loss
# en> rules-points-given = { $points -> [one] { $points } point *[other] { $points } points }
# same
rules-points-given =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

# Below the table of points.
# en> rules-ranking = **Most points wins the tournament.** If points are level, hits per match decide. Players who are still level share the place, however their own match went.
rules-ranking = **Qui a le plus de points gagne le tournoi.** À égalité, les touches par match départagent. Si l’égalité persiste, la place est partagée, quelle que soit l’issue du face-à-face.

# Below the table of points, where there are groups.
# en> rules-ranking-group = **Most points wins the group.** If points are level, hits per match decide. If those are too, the place is shared.
rules-ranking-group = **Qui a le plus de points gagne le groupe.** À égalité, les touches par match départagent. Si l’égalité persiste, la place est partagée.

# After that, where there are no finals.
# en> rules-ranking-overall = **The best group winner wins the tournament:** most points per match, then most hits per match.
rules-ranking-overall = **Entre vainqueurs de groupe,** le tournoi se décide aux points par match, puis aux touches par match.

# Below the table of points, where there are finals but no groups.
# en> rules-ranking-seeds = **Most points comes first** in the standings. If points are level, hits per match decide.
rules-ranking-seeds = **Le classement se fait aux points.** À égalité, les touches par match départagent.

# Heading over the rules of the finals.
# en> rules-finals = { $finalists -> [2] The final *[other] The finals }
rules-finals =
    { $finalists ->
        [2] La finale
       *[other] La phase finale
    }

# Who plays in the finals, where there are no groups.
# en> rules-finals-seeds = **The first { WORDS($finalists) } go on,** seeded in that order, with a lot between any who are level.
rules-finals-seeds = **Les { WORDS($finalists) } premières places sont qualificatives** et donnent l’ordre des têtes de série. À égalité, tirez au sort.

# Who plays in the finals, where there are groups.
# en> rules-finals-seeds-groups = **The best { WORDS($finalists) } go on,** seeded by place in the group, then points per match, hits per match and a lot.
rules-finals-seeds-groups = **Il y a { WORDS($finalists) } places de finaliste.** Classez les têtes de série par place dans le groupe, points par match, touches par match, puis au sort.

# After that.
# en> rules-finals-winner = { $finalists -> [2] The winner of the final wins the tournament. *[other] Whoever loses is out, and the last one left wins the tournament. }
rules-finals-winner =
    { $finalists ->
        [2] Qui gagne la finale remporte le tournoi.
       *[other] Toute défaite élimine, et qui gagne la finale remporte le tournoi.
    }

# In its place, where there is a bronze match.
# en> rules-finals-winner-bronze = The last one unbeaten wins the tournament, and the semi-finals’ losers play for third.
rules-finals-winner-bronze = Qui gagne la finale remporte le tournoi ; qui perd en demi-finale joue la petite finale.

# What happens when a match in the finals is level.
# en> rules-finals-level = **No draws here:** fire one more shot each until somebody leads. If both have hit every target, the better seed wins.
rules-finals-level = **Pas de nul :** ajoutez un tir par camp jusqu’à vous départager. Si toutes les cibles sont touchées, la meilleure tête de série gagne.

# The same, where the shots never run out.
# en> rules-finals-level-unlimited = **No draws here:** if both have hit every target, the better seed wins.
rules-finals-level-unlimited = **Pas de nul :** si les deux camps ont tout touché, la meilleure tête de série gagne.

# Heading over the duties.
# en> rules-sitting-out = Sitting out?
rules-sitting-out = Vous ne jouez pas ?

# The duties, with four players or more.
# en> rules-duties = The **scorekeeper** writes down the hits and the points. The **referee** watches whose turn it is and gives no hints.
rules-duties = Qui tient la **marque** note les touches et les points. L’**arbitre** veille à l’ordre des tirs et ne donne aucun indice.

# The duties, with three players.
# en> rules-duties-one = Whoever sits out is both **scorekeeper** and **referee**: fills in the protocol, watches whose turn it is and gives no hints.
rules-duties-one = Vous tenez la **marque** et servez d’**arbitre** : notez le résultat et veillez à l’ordre des tirs, sans donner d’indice.

# The duties, when too few sit out for any match to have a referee.
# en> rules-duties-scorekeeper = The **scorekeeper** writes down the hits and the points. The players watch the turns themselves.
rules-duties-scorekeeper = Qui tient la **marque** note les touches et les points. Les adversaires veillent à l’ordre des tirs.

# After the duties, when only some matches have a scorekeeper.
# en> rules-duties-missing = With no scorekeeper, the players do the writing.
rules-duties-missing = Sans personne à la marque, les adversaires s’en chargent.

# The duties, when everybody plays at once.
# en> rules-duties-none = Nobody sits out, so watch the turns and fill in the protocol yourselves.
rules-duties-none = Tout le monde joue : à vous de veiller à l’ordre des tirs et de tenir la marque.

# First under the heading about the tournament, when there are several tables.
# en> rules-tables = The matches of a round are played at the same time, one to a table.
rules-tables = Les matchs d’une ronde se jouent en même temps, un par table.

# In its place, where each table has a protocol of its own.
# en> rules-tables-protocols = The matches of a round are played at the same time, and each table has its own protocol.
rules-tables-protocols = Les matchs d’une ronde se jouent en même temps, et chaque table tient sa marque.

# Before the sentence on who wins, where each table has a protocol of its own.
# en> rules-add-up = After your last match, add up your sheet and take it to the host.
rules-add-up = Après votre dernier match, faites le total de votre fiche et remettez-la à l’organisation.

# First under the heading about the tournament, when each group has one table of its own.
# en> rules-tables-own = Your group stays at its own table.
rules-tables-own = Votre groupe reste à sa table.

# In the same place, when there are more groups than tables.
# en> rules-tables-shared = { $tables -> [1] The groups take turns at the table, in the order of the match numbers. *[other] The groups take turns at the tables: see the round and table in the protocol. }
rules-tables-shared =
    { $tables ->
        [1] Les groupes se relaient à la table, dans l’ordre des matchs.
       *[other] Les groupes se relaient aux tables : la ronde et la table figurent à côté de chaque match.
    }

# Heading over the questions that come up.
# en> rules-questions = If something goes wrong
rules-questions = En cas de pépin

# A question and its answer.
# en> rules-same-square = **Same square?** Call another. No shot is lost.
rules-same-square = **Case déjà visée ?** Changez-en, sans perdre de tir.

# A question and its answer.
# en> rules-wrong-answer = **Wrong answer?** The written coordinates decide.
rules-wrong-answer = **Erreur de réponse ?** Les coordonnées font foi.

# A question and its answer.
# en> rules-late = **Someone is late?** Play that match later.
rules-late = **Un retard ?** Jouez ce match plus tard.

# A question and its answer.
# en> rules-leaving = **Someone leaves?** If that gives you fewer matches than others, each missing one counts as a draw. Only the host can give a win without play.
rules-leaving = **Un départ ?** S’il vous laisse moins de matchs qu’à d’autres, chaque match manquant vaut un nul. Seule l’organisation accorde une victoire par forfait.

# Beside the figure of the fold.
# en> rules-fold-screen = **Sit opposite each other.** Fold the far end of your sheet up along the dashed line. It is the screen that hides your targets.
rules-fold-screen = **Asseyez-vous face à face.** Relevez le haut de votre fiche en suivant les pointillés : ce paravent cache vos cibles.

# The same, where the grid is too large for the sheet to hide.
# en> rules-fold-book = **Sit opposite each other.** Stand a book on end where your sheet says. It is the screen that hides your targets.
rules-fold-book = **Asseyez-vous face à face.** Dressez un livre à l’endroit indiqué sur votre fiche : ce paravent cache vos cibles.

# Describes the figure of the fold to those who cannot see it.
# en> rules-screen-figure = A player sheet with a screen standing at its far end.
rules-screen-figure = Une fiche de jeu, avec un paravent dressé à son extrémité.

# Heading over the last paragraph.
# en> rules-glasses = Glasses and drinks
rules-glasses = Verres et boissons

# Heading over the last paragraph, when it says nothing of drinks.
# en> rules-about = About the game
rules-about = À propos du jeu

# The start of the last paragraph.
# en> rules-drinks = **Nobody has to drink.** Glasses in play stay empty, and drinks stay away from the board and the protocol.
rules-drinks = **Rien n’oblige à boire.** Les verres du jeu restent vides, et les boissons loin du plateau et de la feuille de marque.

# Its middle, when the game is played on paper.
# en> rules-set = If you have a game board made for glasses, empty ones can be the targets, as long as they fit its squares and can be hidden.
rules-set = Si vous avez un plateau de jeu à verres, des verres vides peuvent servir de cibles, pourvu qu’ils tiennent dans les cases et restent cachés.

# Its middle, when the targets are glasses on a set.
# en> rules-set-glasses = The glasses must fit the set’s squares and be hidden from your opponent; otherwise ask the host for sheets with own grids, and play on paper.
rules-set-glasses = Les verres doivent tenir dans les cases et rester cachés ; sinon, demandez à l’organisation des fiches avec grille secrète et jouez sur papier.

# Its end.
# en> rules-variant = This is a variant of its own, not the rules of any set in the shops.
rules-variant = Ceci est une variante à part, et non la règle d’un jeu du commerce.

## The protocol

# The title of the protocol, and its bookmark.
# en> protocol-title = Protocol
protocol-title = Feuille de marque

# One line under the protocol's title.
# en> protocol-hint = Write the hits, then the points: { $win }–{ $loss }, { $draw }–{ $draw } or { $loss }–{ $win }.
protocol-hint = Notez les touches, puis les points : { $win }–{ $loss }, { $draw }–{ $draw } ou { $loss }–{ $win }.

# Heading of a narrow column: the number of the match.
# en> protocol-match = Match
# same
protocol-match = Match

# Heading of a narrow column.
# en> protocol-round = Round
protocol-round = Ronde

# Heading of a narrow column.
# en> protocol-table = Table
# same
protocol-table = Table

# Heading of the column with the two opponents.
# en> protocol-players = Players
protocol-players = Capitaines

# Heading of a narrow column: who starts.
# en> protocol-starter = Starts
protocol-starter = 1er tir

# Heading of the same column, where the starter's letter is to be ringed.
# en> protocol-ring-starter = Ring the starter
protocol-ring-starter = 1er tir (entourez)

# Heading of a column, and a label in the scorer.
# en> protocol-scorekeeper = Scorekeeper
protocol-scorekeeper = Marque

# Heading of a column, and a label in the scorer.
# en> protocol-referee = Referee
protocol-referee = Arbitre

# Heading of a column: each player's hits in the match.
# en> protocol-hits = Hits
protocol-hits = Touches

# Heading of a column: each player's points for the match.
# en> protocol-result = Points
# same
protocol-result = Points

# In the hits column of the results, and in the scorer, for a match won without play.
# en> protocol-walkover = Walkover
protocol-walkover = Forfait

# In the hits column of the results, and in the scorer, for a match that counts for nobody.
# en> protocol-void = Struck out
protocol-void = Annulé

# Heading of the winner's box.
# $count: how many share first place; 1 while the box is empty
# en> protocol-winner = { $count -> [1] Winner of the tournament *[other] Winners of the tournament }
protocol-winner =
    { $count ->
        [1] Vainqueur du tournoi
       *[other] Vainqueurs du tournoi
    }

# Under the line in the winner's box.
# en> protocol-winner-hint = Points, then hits per match. First place can be shared.
protocol-winner-hint = Aux points, puis aux touches par match. Ex æquo possibles.

# Heading of the winner's box in a group's protocol.
# en> protocol-group-winner = Winner of the group
protocol-group-winner = Vainqueur du groupe

# Under the line in that box.
# en> protocol-group-winner-hint = Most points, then hits per match. Then give the host this sheet.
protocol-group-winner-hint = Aux points, puis aux touches par match. Feuille à remettre à l’organisation.

# Heading of the same box, where there are finals but no groups.
# en> protocol-leader = First in the standings
protocol-leader = En tête du classement

# Under the line in that box.
# en> protocol-leader-hint = Most points, then hits per match. The first { WORDS($finalists) } go on.
protocol-leader-hint = Aux points, puis aux touches par match. Les { WORDS($finalists) } premières places sont qualificatives.

# Heading beside the QR code.
# en> protocol-scorer = Scorer on your phone
protocol-scorer = Compteur sur téléphone

# Beside the QR code.
# en> protocol-scorer-hint = Scan with the camera app, or type the address. The paper works just as well without it.
protocol-scorer-hint = Scannez le code ou tapez l’adresse. Le papier seul suffit aussi.

# Below that, where the code leads to the scorer on the host's laptop.
# en> protocol-scorer-needs = The host starts it first. Be on the same network, and allow “Nearby devices”.
protocol-scorer-needs = L’organisation le lance d’abord. Rejoignez son réseau et autorisez « Appareils à proximité ».

# Beside the QR code, where it opens a scorer that runs on the phone alone.
# en> protocol-site-hint = Scan with the camera app of the phone that is to keep the score. Paper works just as well.
protocol-site-hint = Scannez le code avec le téléphone qui tiendra la marque. Le papier seul suffit aussi.

# Below that.
# en> protocol-site-needs = The scores stay on that phone. It needs the internet the first time.
protocol-site-needs = Les scores restent sur ce téléphone. Il faut Internet la première fois.

# Under such a code, where it has no room for the other groups' names.
# en> protocol-site-own-group = Only this group’s names fit in the code. The others show as letters.
protocol-site-own-group = Seuls les noms de ce groupe tiennent dans le code. Les autres sont des lettres.

# Under such a code, where it has no room for any names.
# en> protocol-site-letters = The names do not fit in the code, so the phone shows letters.
protocol-site-letters = Les noms ne tiennent pas dans le code : le téléphone affiche des lettres.

# Describes the QR code to those who cannot see it.
# $address: where it leads
# en> protocol-code-figure = QR code that opens { $address }
protocol-code-figure = Code QR qui ouvre { $address }

## The standings, on paper and in the scorer

# Heading of the table.
# en> standings-title = Standings
standings-title = Classement

# Beside that heading on paper.
# en> standings-hint = Fill in points and hits against each opponent, and add up each line.
standings-hint = Notez points et touches contre chaque adversaire, puis totalisez chaque ligne.

# In its place, where everybody plays a fixed number of matches.
# en> standings-hint-matches = Fill in points and hits by each match’s number, and add up each line.
standings-hint-matches = Notez points et touches au numéro de chaque match, puis totalisez chaque ligne.

# One line under the title of the short standings, which go with a protocol for each table.
# en> standings-totals-hint = Everyone adds up their own sheet. Copy one line for each player.
standings-totals-hint = Chaque capitaine fait le total de sa fiche. Reportez une ligne par personne.

# The first of two steps on that page.
# en> standings-step-missing = Whoever has fewer matches than the most on this list gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play counts as a match won, but not as played.
standings-step-missing = Qui a moins de matchs que le maximum de cette liste reçoit les points d’un nul par match manquant, sauf pour ceux abandonnés en partant. Une victoire par forfait compte comme un match gagné, mais non joué.

# The second step.
# en> standings-step-places = Most points comes first, then most hits per played match. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last.
standings-step-places = Classez aux points, puis aux touches par match joué. Les ex æquo partagent la place (1, 1, 3), et qui n’a joué aucun match ferme la marche.

# In the standings, in the row of a guest who is not coming. It points to the rule for those who leave. Two short lines at most.
# en> standings-absent = Absent, and counts as having left.
standings-absent = Absence, comptée comme un départ.

# Describes a struck-out name to those who cannot see it.
# $name: a guest who is not coming
# en> standings-absent-figure = { $name }, struck out as absent
standings-absent-figure = { $name }, nom rayé pour absence

# Heading of a column.
# en> standings-player = Player
standings-player = Capitaine

# Heading of the columns with a box for each opponent.
# en> standings-opponents = Against each opponent
standings-opponents = Contre chaque adversaire

# Heading of the columns with a box for each of a player's matches.
# en> standings-matches = Match by match
standings-matches = Match par match

# Heading of a narrow column: the sum of a line.
# en> standings-total = Total
# same
standings-total = Total

# Heading of a narrow column.
# en> standings-place = Place
# same
standings-place = Place

# Heading of a narrow column, and the label of a line.
# en> standings-points = Points
# same
standings-points = Points

# Heading of a narrow column, and the label of a line.
# en> standings-hits = Hits
standings-hits = Touches

# Heading of a narrow column: how many matches a player has finished.
# en> standings-played = Played
standings-played = Joués

# Heading of a narrow column in the results.
# en> standings-won = Won
standings-won = Gagnés

# Heading of a narrow column in the results.
# en> standings-drawn = Drawn
standings-drawn = Nuls

# Heading of a narrow column in the results.
# en> standings-lost = Lost
standings-lost = Perdus

# A place that several players have, in a narrow column.
# $place: its number
# en> standings-shared = ={ $place }
standings-shared = { $place }=

## Groups and finals, on paper and in the scorer

# A group, as a heading.
# $group: its number
# en> group-name = Group { $group }
group-name = Groupe { $group }

# Heading of a narrow column: the number of a player's group.
# en> group-heading = Group
group-heading = Groupe

# Where a group or a final is played.
# $table: the table's number
# en> group-table = Table { $table }
# same
group-table = Table { $table }

# Where a group plays, when it has several tables of its own.
# $first: the first table's number
# $last: the last table's number
# en> group-tables = Tables { $first }–{ $last }
group-tables = Tables { $first } à { $last }

# Where a group plays, when the groups take turns at the tables.
# en> group-tables-shared = Tables as in the protocol
group-tables-shared = Tables : voir la feuille de marque

# Heading over all the groups' players in one order.
# en> group-overall = Overall order
group-overall = Classement général

# The title of the bracket, its bookmark, and a heading in the scorer.
# en> finals-title = Finals
finals-title = Phase finale

# One line under the bracket's title.
# en> finals-hint = Write the hits, and follow the line with the winner’s name and seed.
finals-hint = Notez les touches, puis reportez au bout du trait le nom et le numéro de qui gagne.

# The same in large print, where the matches have no lines between them.
# en> finals-hint-stages = Write the hits, and carry the winner’s name and seed to the next match.
finals-hint-stages = Notez les touches, puis reportez au match suivant le nom et le numéro de qui gagne.

# One match of a stage of the finals, and the heading over that stage.
# $count: how many matches the stage has: 1, 2, 4 or 8
# en> finals-stage = { $count -> [1] Final [2] Semi-final [4] Quarter-final *[8] Round of 16 }
finals-stage =
    { $count ->
        [1] Finale
        [2] Demi-finale
        [4] Quart de finale
       *[8] Huitième de finale
    }

# A seat in the bracket, until it is known whose it is.
# $seed: its number, 1 being the best
# en> finals-seed = Seed { $seed }
finals-seed = Tête de série { $seed }

# Heading of a narrow column: a player's number as a seed.
# en> finals-seed-heading = Seed
finals-seed-heading = T. de série

# A later seat in the bracket, until it is known whose it is.
# $number: the earlier match's number
# en> finals-winner-of = Winner of match { $number }
finals-winner-of = Vainqueur du match { $number }

# A seat in the bronze match, until it is known who takes it.
# $number: the semi-final that they lost
# en> finals-loser-of = Loser of match { $number }
finals-loser-of = Qui perd le match { $number }

# The heading over the match for third place.
# en> finals-bronze = Bronze match
finals-bronze = Petite finale

# After a seed in the results' bracket, where a match was not played because both players had left. Keep it short.
# en> finals-left = Left
finals-left = Départ

# On the bracket, where there are no groups.
# en> finals-note-seeds = { $finalists -> [2] The first two in the standings are seeds 1 and 2. Draw lots between any who are level, and pass over anyone who has left. *[other] The first { WORDS($finalists) } in the standings are seeds 1 to { $finalists }. Draw lots between any who are level, and pass over anyone who has left. }
finals-note-seeds =
    { $finalists ->
        [2] Les deux premières places du classement donnent les têtes de série 1 et 2. À égalité, tirez au sort. Ne comptez pas les personnes parties.
       *[other] Les { WORDS($finalists) } premières places du classement donnent les têtes de série 1 à { $finalists }. À égalité, tirez au sort. Ne comptez pas les personnes parties.
    }

# On the bracket and on the host's page, with groups and four finalists or more. The lower half is seeds 3–4 of four, and 5–8 of eight.
# en> finals-note-swap = Keep group mates apart in the first round. Go down from seed 1: where two of one group would meet, the lower swaps seeds with the nearest in the lower half of the seeds, so that neither match is between group mates. Of two equally near, take the better. If no swap works, they meet.
finals-note-swap = Au premier tour, séparez les membres d’un même groupe. Partez de la tête de série 1 : si deux d’un même groupe doivent s’affronter, la moins bien classée échange son numéro avec la plus proche de la moitié basse, de sorte qu’aucun des deux matchs ne soit interne à un groupe. À écart égal, prenez la meilleure. Faute d’échange possible, le match est maintenu.

# On the bracket.
# en> finals-note-level = If it is level when the shots are spent, fire one more each until somebody leads. If both have hit every target, the better seed (the lower number) wins.
finals-note-level = À égalité après le dernier tir, ajoutez un tir par camp jusqu’à vous départager. Si toutes les cibles sont touchées, la meilleure tête de série (le plus petit numéro) gagne.

# On the bracket, when the kit says who starts.
# en> finals-note-starter = The better seed starts.
finals-note-starter = La meilleure tête de série commence.

# On the bracket.
# en> finals-note-leaving = A finalist who leaves gives their next opponent a win without play.
finals-note-leaving = Si quelqu’un part, son adversaire au match suivant gagne par forfait.

# On the bracket, with four finalists or more.
# en> finals-note-places = The loser of the final is second. Those who lose in the same stage share a place (3, 3, 5 …). The rest follow in their order from before the finals.
finals-note-places = Qui perd la finale prend la deuxième place. Les personnes éliminées au même tour sont ex æquo (3, 3, 5…). Les autres suivent, dans l’ordre d’avant la phase finale.

# In its place, where there is a bronze match.
# en> finals-note-places-bronze = { $finalists -> [4] The final decides places 1 and 2, and the bronze match 3 and 4. The rest follow in their order from before the finals. *[other] The final decides places 1 and 2, and the bronze match 3 and 4. Others who lose in the same stage share a place. The rest follow in their order from before the finals. }
finals-note-places-bronze =
    { $finalists ->
        [4] La finale attribue les places 1 et 2, la petite finale les places 3 et 4. Les autres suivent, dans l’ordre d’avant la phase finale.
       *[other] La finale attribue les places 1 et 2, la petite finale les places 3 et 4. Ensuite, les personnes éliminées au même tour sont ex æquo. Les autres suivent, dans l’ordre d’avant la phase finale.
    }

# The title of the host's page, and its bookmark.
# en> host-title = For the host
host-title = Pour l’organisation

# One line under that title.
# en> host-hint = Keep everything above the first rule sheet. The rest is a pile for each group.
host-hint = Gardez tout ce qui précède les règles. Le reste forme une pile par groupe.

# Heading over the groups and their players.
# en> host-seating = Who sits where
host-seating = Qui joue où

# Heading over the steps, when there are finals.
# en> host-steps-finals = Who goes on
host-steps-finals = Qui se qualifie

# Heading over the steps, when there are no finals.
# en> host-steps-winner = Who wins the tournament
host-steps-winner = Qui gagne le tournoi

# The first step.
# en> host-step-leaving = If somebody leaves, keep their results or strike them all out. Whoever has fewer matches than the most in their group gets a draw’s points for each one missing, except those that they gave up by leaving. A win without play, if you give one, counts as a match won, but not as played.
host-step-leaving = Si quelqu’un part, gardez ses résultats ou annulez-les tous. Qui a moins de matchs que le maximum de son groupe reçoit les points d’un nul par match manquant, sauf pour ceux abandonnés en partant. Une victoire par forfait, si vous en accordez, compte comme un match gagné, mais non joué.

# Step 1.
# en> host-step-copy = When a group is done, copy each player’s place, points and hits from its protocol.
host-step-copy = Quand un groupe a fini, reportez les places, les points et les touches de sa feuille de marque.

# The step after the copying, when there are finals.
# en> host-step-pass-over = For the seeds only, cross out anyone who has left, and move those behind them in the group up a place.
host-step-pass-over = Pour les têtes de série seulement, rayez les personnes parties et remontez d’une place celles qui les suivent dans le groupe.

# Step 2.
# en> host-step-places = Rank the players: first all who came first in a group, then all who came second, and so on. If two share first place, both are first and the next is third.
host-step-places = Classez d’abord toutes les premières places de groupe, puis les deuxièmes, etc. Après deux premières places ex æquo vient la troisième.

# The step that compares, when everybody plays equally many matches.
# en> host-step-totals = Among those with the same place, most points comes first, then most hits. If a match was not played, first divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.
host-step-totals = À place égale, départagez aux points, puis aux touches. Si un match n’a pas été joué, divisez d’abord les points par le nombre maximal de matchs dans le groupe, et les touches par les matchs que la personne a joués.

# The step that compares, when some groups play more matches than others.
# en> host-step-averages = Among those with the same place, most points per match comes first, then most hits per match. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches.
host-step-averages = À place égale, départagez aux points par match, puis aux touches par match. Divisez les points par le nombre maximal de matchs dans le groupe, et les touches par les matchs que la personne a joués.

# The step that copies, when some groups play more matches than others and the page has no room for the totals.
# en> host-step-copy-averages = Copy each player’s place from the protocols. Divide the points by the most matches that anyone in the group has, and the hits by the player’s own played matches, to two decimals.
host-step-copy-averages = Reportez les places des feuilles de marque. Divisez les points par le nombre maximal de matchs dans le groupe, et les touches par les matchs que la personne a joués, à deux décimales.

# Step 3, after that step 1.
# en> host-step-per-match = Among those with the same place, most points per match comes first, then most hits per match.
host-step-per-match = À place égale, départagez aux points par match, puis aux touches par match.

# The step that finds the seeds.
# en> host-step-seeds = The first { WORDS($finalists) } go on. Draw lots between any who are still level, and write seeds 1–{ $finalists } in the last box.
host-step-seeds = Les { WORDS($finalists) } premières places sont qualificatives. Tirez au sort entre ex æquo, et numérotez les têtes de série de 1 à { $finalists } dans la dernière case.

# The last step, when there are finals.
# en> host-step-bracket = Write the names in the bracket, and hand out the finalists’ sheets.
host-step-bracket = Inscrivez les noms dans le tableau final et distribuez les fiches de finaliste.

# The last step, when there are no finals.
# en> host-step-winner = Write each player’s rank in the last box. Those who are still level share a place (1, 1, 3), and anyone who has played no match comes last. First place wins the tournament.
host-step-winner = Inscrivez la place au général dans la dernière case. Les ex æquo partagent la place (1, 1, 3), et qui n’a joué aucun match ferme la marche. La première place remporte le tournoi.

# Beside a group, when some groups play more matches than others.
# $count: how many each of its players has
# en> host-matches-each = { $count -> [one] { $count } match each *[other] { $count } matches each }
host-matches-each =
    { $count ->
        [one] { $count } match par personne
       *[other] { $count } matchs par personne
    }

# Heading of a narrow column: a player's points, divided by their matches.
# en> host-points-per-match = Points per match
host-points-per-match = Points par match

# Heading of a narrow column: a player's hits, divided by their matches.
# en> host-hits-per-match = Hits per match
host-hits-per-match = Touches par match

# Heading of a narrow column: a player's place in the overall order.
# en> host-overall-heading = Overall
host-overall-heading = Général

# Heading over a table with a column for each match of the finals' first round.
# en> host-swaps = The first round
host-swaps = Le premier tour

# Beside that heading.
# en> host-swaps-hint = Write each seed’s letter and group. A column is a match.
host-swaps-hint = Notez lettre et groupe de chaque tête de série. Une colonne par match.

# Label of that table's row for the better half of the seeds.
# en> host-swaps-upper = Upper half
host-swaps-upper = Moitié haute

# Label of the row for their opponents.
# en> host-swaps-lower = Lower half
host-swaps-lower = Moitié basse

# Label of the row for their opponents, once group mates are kept apart.
# en> host-swaps-after = After swaps
host-swaps-after = Après échanges

## The player sheets

# Under the line where a player writes their name.
# en> player-name = Name
player-name = Nom

# The label of the grid where a player notes their shots.
# en> player-search-grid = Search grid: my shots
player-search-grid = Grille de tir : mes tirs

# The label of the grid where a player hides their targets.
# en> player-own-grid = Own grid: my targets
player-own-grid = Grille secrète : mes cibles

# The label of the boxes where a player writes their coordinates.
# en> player-coordinates = { $targets -> [one] My target’s coordinate *[other] My targets’ coordinates }
player-coordinates =
    { $targets ->
        [one] Coordonnées de ma cible
       *[other] Coordonnées de mes cibles
    }

# Beside a box to tick, when the starter is settled at the table.
# en> player-i-start = I start
player-i-start = Je commence

# In a match's heading, when the kit says who starts.
# en> player-you-start = You start
player-you-start = Vous commencez

# In a match's heading, when the kit says who starts.
# en> player-you-follow = You go second
player-you-follow = Vous tirez après

# Before a line to write on after the match.
# en> player-my-hits = My hits
player-my-hits = Mes touches

# Before a line to write on after the match.
# en> player-their-hits = Opponent’s hits
player-their-hits = Ses touches

# Before a line to write on after the match.
# en> player-my-points = My points
player-my-points = Mes points

# The heading of grids that belong to no match, and the bookmark of the spare sheet.
# en> player-spare = Spare
player-spare = Réserve

# At the head of a blank sheet for somebody who goes on to the finals, and its bookmark.
# en> player-finalist = Finalist’s sheet
player-finalist = Fiche de finaliste

# Over the last grids on a finalist's sheet, where there is a bronze match. Keep it short.
# en> player-final-or-bronze = Final/bronze
player-final-or-bronze = (Petite) finale

# At the foot of a player sheet.
# en> player-legend = { $hit } = hit · { $miss } = miss · Tick off each shot
player-legend = { $hit } = touché · { $miss } = raté · Cochez chaque tir

# At the foot of a finalist's sheet.
# en> player-legend-finals = { $hit } = hit · { $miss } = miss · Dotted shots are extra shots, if it is level
player-legend-finals = { $hit } = touché · { $miss } = raté · En pointillé : tirs de barrage, si égalité

# Describes the search grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-search-grid-figure = Empty search grid, from A1 to { $last-cell }.
player-search-grid-figure = Grille de tir vierge, de A1 à { $last-cell }.

# Describes the own grid to those who cannot see it.
# $last-cell: the coordinate at the bottom right
# en> player-own-grid-figure = Empty own grid, from A1 to { $last-cell }.
player-own-grid-figure = Grille secrète vierge, de A1 à { $last-cell }.

# Describes the tally of shots to those who cannot see it.
# en> player-tally-figure = Shots to tick off: { $shots } in all.
player-tally-figure = Tirs à cocher : { $shots } en tout.

# The same, on a finalist's sheet.
# $count: how many rings there are for extra shots
# en> player-tally-extra-figure = Shots to tick off: { $shots } in all, and { $count } extra.
player-tally-extra-figure = Tirs à cocher : { $shots } en tout, plus { $count } de barrage.

# Describes the coordinate boxes to those who cannot see them.
# en> player-coordinates-figure = Boxes for coordinates, one for each target: { $targets } in all.
player-coordinates-figure = Cases pour les coordonnées, une par cible : { $targets } en tout.

# The label of the grid where a player hides their ships.
# en> player-own-grid-ships = Own grid: my ships
player-own-grid-ships = Grille secrète : mes navires

# The label of the boxes where a player writes each ship's first and last square.
# en> player-own-fleet = My ships: from – to
player-own-fleet = Mes navires : de – à

# The label of the opponent's ships, each with a box to tick.
# en> player-their-fleet = Ships that I have sunk
player-their-fleet = Navires que j’ai coulés

# Describes the boxes for the ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
# en> player-own-fleet-figure = A box for the first and last square of each ship. Their lengths: { $lengths }.
player-own-fleet-figure = Un cadre pour la première et la dernière case de chaque navire. Longueurs : { $lengths }.

# Describes the opponent's ships to those who cannot see them.
# $lengths: the ships' lengths, with commas between
# en> player-their-fleet-figure = The opponent’s ships, each with a box to tick when it is sunk. Their lengths: { $lengths }.
player-their-fleet-figure = Les navires adverses, à cocher une fois coulés. Longueurs : { $lengths }.

# On the dashed line where the sheet folds.
# en> player-fold-up = Fold here
player-fold-up = Pliez ici

# On the line between the own grids and the search grids.
# en> player-secret-above = Keep your secrets above this line
player-secret-above = Gardez vos secrets au-dessus de cette ligne

# On the part of the sheet that stands up: the heading over how to fold it.
# en> player-screen = Your screen
player-screen = Votre paravent

# Under that heading. Three short lines at most.
# en> player-screen-how = Fold this end towards you and crease it hard. Then stand it upright, with its back to your opponent.
player-screen-how = Rabattez ce volet vers vous et marquez bien le pli. Puis redressez-le, dos à l’adversaire.

# Describes the figure of the fold to those who cannot see it.
# en> player-screen-figure = The sheet lying flat, and then with its far end standing upright behind the own grids.
player-screen-figure = La fiche à plat, puis avec son volet dressé derrière les grilles secrètes.

# At the head of a sheet whose secrets are too large for a folded screen.
# en> player-book = Stand a large open book at the far edge, as a screen. Do not fold the sheet.
player-book = Dressez un grand livre ouvert en haut de la fiche, comme paravent. Ne la pliez pas.

# At the head of a sheet with no secrets, where a match takes several sheets.
# en> player-beside = Nothing here is secret. Lay this sheet beside the one with your screen.
player-beside = Rien de secret ici. Posez cette fiche à côté de celle qui a le paravent.

# The heading over a player's matches and duties.
# en> player-evening = Your schedule
player-evening = Votre programme

# Under that heading, on a finalist's sheet.
# en> player-evening-finalist = The bracket says who you meet. Write their name over the grids, and go on to the next stage if you win.
player-evening-finalist = Le tableau final désigne votre adversaire. Notez son nom au-dessus des grilles. Si vous gagnez, passez au tour suivant.

# In its place, where there is a bronze match.
# en> player-evening-finalist-bronze = The bracket says who you meet. Write their name over the grids. If you lose a semi-final, you play for bronze.
player-evening-finalist-bronze = Le tableau final désigne votre adversaire. Notez son nom au-dessus des grilles. Si vous perdez en demi-finale, vous jouez la petite finale.

# Under that heading, on a spare sheet.
# en> player-evening-spare = The protocol says who you meet, and when you keep score or referee.
player-evening-spare = La feuille de marque indique vos adversaires, et quand tenir la marque ou arbitrer.

# After a match's number, in a player's evening.
# en> player-keep-score = you keep score
player-keep-score = vous tenez la marque

# After a match's number, in a player's evening.
# en> player-referee = you referee
player-referee = vous arbitrez

# A player's duties, where there is no room for a list.
# $count: how many matches
# $numbers: their numbers, with commas between
# en> player-keep-score-in = { $count -> [one] You keep score in match { $numbers }. *[other] You keep score in matches { $numbers }. }
player-keep-score-in =
    { $count ->
        [one] Vous tenez la marque au match { $numbers }.
       *[other] Vous tenez la marque aux matchs { $numbers }.
    }

# The same, for the referee.
# $count: how many matches
# $numbers: their numbers, with commas between
# en> player-referee-in = { $count -> [one] You referee match { $numbers }. *[other] You referee matches { $numbers }. }
player-referee-in =
    { $count ->
        [one] Vous arbitrez le match { $numbers }.
       *[other] Vous arbitrez les matchs { $numbers }.
    }

# One of those numbers, where there are several tables.
# $number: the match's number
# $round: the round's number
# $table: the table's number
# en> player-duty-place = { $number } (round { $round }, table { $table })
player-duty-place = { $number } (ronde { $round }, table { $table })

# The heading over the samples of how to mark shots.
# en> player-marks = How to mark
player-marks = Comment noter

# Beside a square with a ring.
# en> player-mark-target = My target
player-mark-target = Ma cible

# Beside two squares with a ring round both.
# en> player-mark-ship = My ship
player-mark-ship = Mon navire

# Beside a cross.
# en> player-mark-their-hit = Opponent hits
player-mark-their-hit = L’adversaire touche

# Beside a square with a dot.
# en> player-mark-their-miss = Opponent misses
player-mark-their-miss = L’adversaire rate

# Beside a square with the letter for a hit.
# en> player-mark-my-hit = I hit
player-mark-my-hit = Je touche

# Beside a square with the letter for a miss.
# en> player-mark-my-miss = I miss
player-mark-my-miss = Je rate

# Beside two hits with a ring round both.
# en> player-mark-sunk = I sink a ship
player-mark-sunk = Je coule un navire

# The title of a duel's sheets in a PDF viewer. A duel is a game for two, with no tournament.
# $title: the evening's title, or the name of the game
# en> duel-file-title = { $title }: duel
duel-file-title = { $title } : duel

# The bookmark and the footer of each of a duel's two sheets.
# $number: 1 or 2
# en> duel-sheet = Duel, player { $number }
duel-sheet = Duel, capitaine { $number }

# Beside the name of the game, at the top of a duel's sheet.
# en> duel-aim = A duel for two: hit your opponent’s hidden targets.
duel-aim = En duel : touchez les cibles cachées de l’adversaire.

# The same, in a game with ships.
# en> duel-aim-ships = A duel for two: sink your opponent’s hidden fleet.
duel-aim-ships = En duel : coulez la flotte cachée de l’adversaire.

# The first of the numbered rules on a duel's screen. They are plain text, and share about twelve lines.
# en> duel-screen = Sit face to face, with a pen each. Fold along the dashed line, and stand this end up as a screen.
duel-screen = Asseyez-vous face à face, stylo en main. Pliez sur les pointillés et dressez ce volet en paravent.

# The same in large print, where the rules have a page of their own.
# en> duel-screen-apart = Sit face to face, with a pen and a sheet each. Fold along the dashed line, and stand the far end up as a screen.
duel-screen-apart = Asseyez-vous face à face, avec une fiche et un stylo par personne. Pliez sur les pointillés et dressez le volet en paravent.

# Instead, where the sheet cannot hide its own secrets.
# en> duel-book = Take a pen each. Do not fold the sheet: stand a large open book at its far edge, as a screen.
duel-book = Prenez un stylo. Ne pliez pas la fiche : dressez derrière elle un grand livre ouvert, en paravent.

# The second rule. Every grid has the square B2.
# en> duel-hide = { $targets -> [one] Hide one target: ring a square in your own grid. Write down where, column first, as in B2. After that, nothing may move. *[other] Hide { WORDS($targets) } targets: ring that many squares in your own grid. They may touch. Write down where, column first, as in B2. After that, nothing may move. }
duel-hide =
    { $targets ->
        [one] Cachez une cible : entourez une case de la grille secrète. Notez-la, colonne d’abord (par ex. B2). Ensuite, rien ne bouge.
       *[other] Cachez { WORDS($targets) } cibles : entourez autant de cases de la grille secrète, voisines ou non. Notez-les, colonne d’abord (par ex. B2). Ensuite, rien ne bouge.
    }

# Instead, with glasses on a set.
# en> duel-hide-glasses = { $targets -> [one] Screen the set as its manual says, and hide one target: an empty glass on a square. Write down where, column first, as in B2. After that, nothing may move. *[other] Screen the set and place { WORDS($targets) } targets as its manual allows: empty glasses, on a square each. Write down where, column first, as in B2. After that, nothing may move. }
duel-hide-glasses =
    { $targets ->
        [one] Masquez le plateau selon sa notice et cachez une cible : un verre vide sur une case. Notez-la, colonne d’abord (par ex. B2). Ensuite, rien ne bouge.
       *[other] Masquez le plateau et placez { WORDS($targets) } cibles selon sa notice : des verres vides, un par case. Notez-les, colonne d’abord (par ex. B2). Ensuite, rien ne bouge.
    }

# Instead, with ships. The sheet lists them, with their lengths.
# en> duel-hide-ships = Draw the listed ships in your own grid, along rows or columns. They may touch, but not overlap. Write down the first and last square of each, as in B2. After that, nothing may move.
duel-hide-ships = Dessinez les navires indiqués dans la grille secrète, en ligne ou en colonne, voisins ou non, sans chevauchement. Notez leurs deux extrémités (par ex. B2). Ensuite, rien ne bouge.

# Instead, with ships made of glasses.
# en> duel-hide-ships-glasses = Screen the set and place the listed ships as its manual allows: empty glasses along a row or a column. Write down the first and last square of each, as in B2. After that, nothing may move.
duel-hide-ships-glasses = Masquez le plateau et placez les navires indiqués selon sa notice : des verres vides en ligne ou en colonne. Notez leurs deux extrémités (par ex. B2). Ensuite, rien ne bouge.

# The third rule.
# en> duel-call = Draw lots for who starts, and swap in the next match. Take turns to shoot by calling one square. A hit earns no extra shot. If you have called that square before, call another.
duel-call = Tirez au sort qui commence ; alternez au match suivant. À tour de rôle, annoncez une case. Toucher ne fait pas rejouer. Case déjà visée ? Changez-en.

# The fourth rule.
# en> duel-answer = Your opponent answers “hit” if a target is there, and crosses it out, or else “miss”. Write { $hit } or { $miss } in your search grid.
duel-answer = L’adversaire répond « touché » et barre la cible, ou « raté » si la case est vide. Notez { $hit } ou { $miss } dans votre grille de tir.

# Instead, with ships.
# en> duel-answer-ships = Your opponent answers “miss”, or “hit” and crosses out the square, or “sunk” when all of a ship is hit. Write { $hit } for a hit or { $miss } for a miss in your search grid.
duel-answer-ships = L’adversaire répond « raté », « touché » (et barre la case) ou, si tout le navire est touché, « coulé ». Notez { $hit } (touché) ou { $miss } (raté) dans votre grille de tir.

# A rule that follows it, with glasses on a set.
# en> duel-take-glass = A glass that is hit is taken off the set.
duel-take-glass = Un verre touché est retiré du plateau.

# The rule of when to stop.
# en> duel-stop = { $shots -> [one] Stop after one shot each. *[other] Stop after { WORDS($shots) } shots each, or sooner if one of you has hit every target. }
duel-stop =
    { $shots ->
        [one] Arrêtez après un tir par camp.
       *[other] Arrêtez après { WORDS($shots) } tirs par camp, ou dès qu’un camp a touché toutes les cibles.
    }

# Instead, with ships.
# en> duel-stop-ships = { $shots -> [one] Stop after one shot each. *[other] Stop after { WORDS($shots) } shots each, or sooner if a whole fleet is sunk. }
duel-stop-ships =
    { $shots ->
        [one] Arrêtez après un tir par camp.
       *[other] Arrêtez après { WORDS($shots) } tirs par camp, ou dès qu’une flotte entière est coulée.
    }

# Instead, with no limit on shots.
# en> duel-stop-unlimited = Play on until one of you has hit every target.
duel-stop-unlimited = Jouez jusqu’à ce qu’un camp ait touché toutes les cibles.

# Instead, with ships and no limit on shots.
# en> duel-stop-ships-unlimited = Play on until a whole fleet is sunk.
duel-stop-ships-unlimited = Jouez jusqu’à ce qu’une flotte entière soit coulée.

# The rule after it.
# en> duel-equal-shots = You get equally many shots: if the starter hits everything first, the other has one last shot.
duel-equal-shots = Vous tirez autant de fois : si le camp qui a commencé touche tout, l’autre a un dernier tir.

# The last rule.
# en> duel-result = Most hits wins, and equally many is a draw. Then show each other what you hid. If an answer was wrong, what was written down decides.
duel-result = Qui a le plus de touches gagne ; à égalité, c’est un nul. Dévoilez alors votre jeu. En cas d’erreur, les coordonnées font foi.

# Under the marks on a duel's screen, with glasses on a set. About five short lines.
# en> duel-drinks = Nobody has to drink. The glasses stay empty, and drinks stay away from the set. These are not the set’s own rules.
duel-drinks = Rien n’oblige à boire. Les verres restent vides, et les boissons loin du plateau. Ces règles ne sont pas celles de sa notice.

## The results and the diplomas

# The title of the results, and their bookmark.
# en> results-title = Results
results-title = Résultats

# One line under that title, when every match is in.
# en> results-finished = Every match is in, and the standings are final.
results-finished = Tous les matchs sont terminés : le classement est définitif.

# One line under that title, while matches remain.
# $count: how many remain
# en> results-unfinished = { $count -> [one] Unfinished tournament: { $count } match remains. *[other] Unfinished tournament: { $count } matches remain. }
results-unfinished =
    { $count ->
        [one] Tournoi inachevé : il reste { $count } match.
       *[other] Tournoi inachevé : il reste { $count } matchs.
    }

# Beside the heading over the standings, where there are finals.
# en> results-before-finals = Points and hits are from before the finals.
results-before-finals = Points et touches d’avant la phase finale.

# Heading of a narrow column in the results: a player's place in their own group.
# en> results-group-place = Place in group
results-group-place = Place (groupe)

# Under the title of the results, and in the scorer, when the evening was ended early.
# en> results-ended-early = The tournament was ended early. Unplayed matches count for nobody.
results-ended-early = Le tournoi a été écourté. Les matchs non joués ne comptent pour personne.

# Under the standings, after the * that marks some players' points.
# en> results-missing = Includes the points of a draw for each match that the player has fewer than others.
results-missing = Y compris les points d’un nul pour chaque match de moins que les autres.

# Under the standings, where some hits are in bold.
# en> results-hits-decide = Hits in bold decided between players who are level.
results-hits-decide = Les touches en gras ont départagé une égalité de points.

# Under the standings, where some points or hits have a second figure in brackets.
# en> results-averages = In brackets: per match, which decides here. For hits, walkovers are not counted.
results-averages = Entre parenthèses : la moyenne par match, qui départage ici. Pour les touches, les forfaits ne comptent pas.

# Under standings that have players from several groups.
# en> results-across-groups = The place in the group comes first, then points per match, then hits per match.
results-across-groups = La place dans le groupe prime, puis viennent les points par match et les touches par match.

# Under the standings of an evening that is over, where somebody never played.
# en> results-never-played = Those who have played no match come last, and get no diploma.
results-never-played = Qui n’a joué aucun match ferme la marche et ne reçoit pas de diplôme.

# Under the standings, once the finals have started.
# en> results-finalists-first = The finalists come first, by how far they got.
results-finalists-first = Les finalistes sont en tête, selon le tour atteint.

# Instead of the winner, when the evening is over and no match has a result.
# en> results-no-winner = No match was played, so there is no winner.
results-no-winner = Aucun match n’a été joué : il n’y a pas de vainqueur.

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
        [one] { $count } match manquant compte comme un nul
       *[other] { $count } matchs manquants comptent comme des nuls
    }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
# en> results-hits-each = Hits per match: { $number }
results-hits-each = Touches par match : { $number }

# In the spreadsheet, where this decided a place.
# $number: a number with decimals
# en> results-points-each = Points per match: { $number }
results-points-each = Points par match : { $number }

# Wherever a late guest's match is shown that is an extra one for the opponent.
# $name: the late guest
# en> results-counts-only-for = Counts only for { $name }
results-counts-only-for = Ne compte que pour { $name }

# Before that, in the printed results.
# $first: a match’s number
# $last: a later one’s
# en> results-match-span = Matches { $first }–{ $last }
results-match-span = Matchs { $first } à { $last }

# In a narrow column, for a match that was left when the evening was ended early.
# en> results-unplayed = Not played
results-unplayed = Non joué

# Over the standings, where players were struck out.
# $names: one or more players
# en> results-struck = Struck out, with all their matches: { $names }.
results-struck = Hors classement, tous matchs annulés : { $names }.

# The title of the results in a PDF viewer.
# $title: the evening's title, or the name of the game
# en> results-file-title = { $title }: results
results-file-title = { $title } : résultats

# The largest word on a diploma, and its bookmark.
# en> diploma-title = Diploma
diploma-title = Diplôme

# Above the name.
# en> diploma-awarded = for gallant service at sea, awarded to
diploma-awarded = décerné, pour sa bravoure en mer, à

# A place in words: on a diploma, and in the scorer.
# $place: its number
# en> diploma-place = { $place -> [1] First place [2] Second place [3] Third place [4] Fourth place *[other] Place { $place } }
diploma-place =
    { $place ->
        [1] Première place
        [2] Deuxième place
        [3] Troisième place
        [4] Quatrième place
       *[other] { $place }e place
    }

# The same, when several players have it.
# $place: its number
# en> diploma-shared-place = { $place -> [1] Shared first place [2] Shared second place [3] Shared third place [4] Shared fourth place *[other] Shared place { $place } }
diploma-shared-place =
    { $place ->
        [1] Première place ex æquo
        [2] Deuxième place ex æquo
        [3] Troisième place ex æquo
        [4] Quatrième place ex æquo
       *[other] { $place }e place ex æquo
    }

# Under a shared place.
# $names: the others who have it
# en> diploma-shared-with = side by side with { $names }
diploma-shared-with = bord à bord avec { $names }

# Under a shared place, when the others are too many to name.
# $count: how many others have it
# en> diploma-shared-with-many = { $count -> [one] side by side with one other *[other] side by side with { $count } others }
diploma-shared-with-many =
    { $count ->
        [one] bord à bord avec une autre personne
       *[other] bord à bord avec { $count } autres capitaines
    }

# Under the place, where there are groups.
# $place: the place in the group
# $group: the group's number
# en> diploma-group-place = Place { $place } in group { $group }
diploma-group-place =
    { $place ->
        [1] 1re place du groupe { $group }
       *[other] { $place }e place du groupe { $group }
    }

# On a diploma, under the number of points.
# $count: that number
# en> diploma-points = { $count -> [one] Point *[other] Points }
# same
diploma-points =
    { $count ->
        [one] Point
       *[other] Points
    }

# On a diploma, under the number of hits.
# $count: that number
# en> diploma-hits = { $count -> [one] Hit *[other] Hits }
diploma-hits =
    { $count ->
        [one] Touche
       *[other] Touches
    }

# Under the line for the date, where the host has set none.
# en> diploma-date = Date
# same
diploma-date = Date

# Under the line for a signature.
# en> diploma-host = Host
diploma-host = L’organisation

# Beside a player who has left, in the results and in the scorer.
# en> scorer-withdrawn = Has left
scorer-withdrawn = A quitté le jeu

## The scorer on the phones

# This language's own name, in the scorer's language switch.
# en> scorer-language-name = English
scorer-language-name = Français

# Names the language switch for a screen reader.
# en> scorer-languages = Language
scorer-languages = Langue

# The link to the first page.
# en> scorer-overview = Overview
scorer-overview = Accueil

# The link to the list of players, and its heading.
# en> scorer-players = Players
scorer-players = Capitaines

# Heading over the list of matches.
# en> scorer-matches = Matches
scorer-matches = Matchs

# Heading over the matches that are being played, or are due.
# en> scorer-now = Playing now
scorer-now = En ce moment

# Heading over the matches after those.
# en> scorer-next = Up next
scorer-next = À suivre

# The button that opens a match.
# en> scorer-keep-score = Keep score
scorer-keep-score = Tenir la marque

# A button on the first page, while some player has no name.
# en> scorer-fill-in-names = Fill in the names
scorer-fill-in-names = Saisir les noms

# In the list, for a match that has not begun.
# en> scorer-waiting = Not played
scorer-waiting = À jouer

# In the list, for a match that is being played.
# en> scorer-playing = In play
scorer-playing = En cours

# Shown while the phone cannot reach the host's computer.
# en> scorer-offline = No contact with the host’s computer. Trying again …
scorer-offline = L’ordinateur de l’organisation ne répond pas. Nouvelle tentative…

# Heading over the links to the result files.
# en> scorer-downloads = Take it with you
scorer-downloads = À emporter

# The link to the results as a PDF, once every match is in.
# en> scorer-download-diplomas = Results and diplomas (PDF)
scorer-download-diplomas = Résultats et diplômes (PDF)

# The link to the results as a PDF, while matches remain.
# en> scorer-download-results = Results so far (PDF)
scorer-download-results = Résultats provisoires (PDF)

# The link to the standings as a spreadsheet.
# en> scorer-download-table = Standings (CSV)
scorer-download-table = Classement (CSV)

# Heading over the choice of starter.
# en> scorer-shot-by-shot = Shot by shot
scorer-shot-by-shot = Tir par tir

# Under that heading, when a lot is needed.
# en> scorer-lot-needed = A lot decides who starts. Draw it here, or at the table.
scorer-lot-needed = Le sort désigne qui commence. Tirez au sort ici ou à la table.

# Under that heading, when no lot is needed.
# $name: the player who should start
# en> scorer-due = { $name } is due to start.
scorer-due = C’est à { $name } de commencer.

# A button.
# en> scorer-draw-lots = Draw lots
scorer-draw-lots = Tirer au sort

# A button, and a note on a match.
# $name: a player
# en> scorer-starts = { $name } starts
scorer-starts = { $name } commence

# Whose turn it is.
# $name: a player
# en> scorer-turn = { $name } fires
scorer-turn = { $name } tire

# Beside whose turn it is.
# $number: the shot's number
# en> scorer-shot-number = Shot { $number } of { $shots }
scorer-shot-number = Tir { $number } sur { $shots }

# Announces the last shot, after the starter has hit every target.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot = Last shot! { $other } has hit every target, and { $name } has one shot left.
scorer-last-shot = Dernier tir ! { $other } a touché toutes les cibles, et { $name } a encore un tir.

# Added to that, when a hit would level the match.
# en> scorer-can-draw = A hit makes it a draw.
scorer-can-draw = Une touche, et c’est le nul.

# Above the search grid.
# en> scorer-pick-square = Tap the square, then the answer.
scorer-pick-square = Choisissez la case, puis la réponse.

# A button, and the answer in the list of shots.
# en> scorer-hit = Hit
scorer-hit = Touché

# A button, and the answer in the list of shots.
# en> scorer-miss = Miss
scorer-miss = Raté

# Heading over the shots that have been fired.
# en> scorer-shots = Shots so far
scorer-shots = Tirs effectués

# A button in that list.
# en> scorer-change-to-hit = Change to hit
scorer-change-to-hit = Changer en « touché »

# A button in that list.
# en> scorer-change-to-miss = Change to miss
scorer-change-to-miss = Changer en « raté »

# Above the list of a match's shots.
# en> scorer-open-shot = Tap a shot to correct it.
scorer-open-shot = Appuyez sur un tir pour le corriger.

# A heading on one shot's page, above the answers.
# en> scorer-wrong-answer = Wrong answer?
scorer-wrong-answer = Erreur de réponse ?

# A heading on one shot's page, above the grid.
# en> scorer-wrong-square = Wrong square?
scorer-wrong-square = Erreur de case ?

# A button under that grid.
# en> scorer-move-shot = Change to the chosen square
scorer-move-shot = Remplacer par la case choisie

# A link from one shot's page.
# en> scorer-back-to-match = Back to the match
scorer-back-to-match = Retour au match

# Heading over the form for a final score.
# en> scorer-just-result = Just the result
scorer-just-result = Résultat seul

# The same heading, once the match has a result.
# en> scorer-correct = Correct the result
scorer-correct = Corriger le résultat

# The label of a field in that form.
# $name: a player
# en> scorer-hits-for = Hits for { $name }
scorer-hits-for = Touches pour { $name }

# A button.
# en> scorer-save = Save
scorer-save = Enregistrer

# A button that takes back the latest entry in a match.
# en> scorer-undo = Undo
scorer-undo = Annuler{ "\u00A0" }

# A button that clears a match.
# en> scorer-start-again = Start again
scorer-start-again = Recommencer

# Heading over the walkover and starting again.
# en> scorer-more = More choices
scorer-more = Autres choix

# A button.
# $name: the player who gets the win
# en> scorer-walkover-to = Walkover: { $name } wins
scorer-walkover-to = { $name } gagne par forfait

# The outcome of a match.
# $name: the winner
# en> scorer-wins = { $name } wins
scorer-wins = { $name } gagne

# The outcome of a match.
# en> scorer-drawn = A draw
scorer-drawn = Match nul

# The button that leads on after a match.
# en> scorer-next-match = Next match
scorer-next-match = Match suivant

# Heading over the ways to leave.
# en> scorer-withdraw = Leaving early?
scorer-withdraw = Départ avant la fin ?

# A button.
# en> scorer-withdraw-kept = Keep the results; the rest are not played
scorer-withdraw-kept = Garder les résultats, sans jouer le reste

# A button.
# en> scorer-withdraw-struck = Strike out all the matches
scorer-withdraw-struck = Annuler tous ses matchs

# The button that takes a withdrawal back.
# en> scorer-rejoin = Back in the tournament
scorer-rejoin = Réintégrer le tournoi

# When two phones have entered something at once.
# en> scorer-conflict = Something else was entered just before, so this was not saved. Here is how things stand now.
scorer-conflict = Une autre saisie vient d’être faite : la vôtre n’a pas été enregistrée. Voici la situation actuelle.

# When the host's computer cannot store an entry.
# en> scorer-not-saved = The host’s computer could not save this. Earlier entries are safe. Tell the host, and use the paper meanwhile.
scorer-not-saved = L’ordinateur n’a pas pu enregistrer cette saisie. Les précédentes sont intactes. Prévenez l’organisation et continuez sur papier en attendant.

# When an address within the scorer leads nowhere.
# en> scorer-not-found = There is no such page.
scorer-not-found = Cette page n’existe pas.

# When a form is incomplete.
# en> scorer-refused-form = Something is missing or cannot be read. Please try again.
scorer-refused-form = Une information manque ou est illisible. Veuillez réessayer.

# When a score is not two numbers.
# en> scorer-refused-numbers = Enter both players’ hits as whole numbers. An unplayed match is left empty.
scorer-refused-numbers = Saisissez les touches des deux camps en nombres entiers. Un match non joué reste vide.

# When a name is too long.
# $limit: the most characters allowed
# en> scorer-refused-long-name = That name is too long. The most characters allowed is { $limit }.
scorer-refused-long-name = Ce nom est trop long. Nombre maximal de caractères : { $limit }.

# When a name is entered for a player who has one in the kit.
# en> scorer-refused-printed-name = This name is printed in the kit. The host can change it in the config.
scorer-refused-printed-name = Ce nom est imprimé dans le kit. L’organisation peut le changer dans la configuration.

# When a starter or a winner is somebody else.
# en> scorer-refused-player = That player is not in this match.
scorer-refused-player = Cette personne ne joue pas ce match.

# When a shot comes before the start.
# en> scorer-refused-not-started = Choose who starts first.
scorer-refused-not-started = Choisissez d’abord qui commence.

# When a match is started twice.
# en> scorer-refused-started = This match has already begun.
scorer-refused-started = Ce match a déjà commencé.

# When a shot comes after the end.
# en> scorer-refused-over = This match is over. Undo, or correct the result.
scorer-refused-over = Ce match est terminé. Annulez la dernière saisie ou corrigez le résultat.

# When a shot has no square, or one outside the grid.
# en> scorer-refused-square = Choose a square in the grid.
scorer-refused-square = Choisissez une case de la grille.

# When a square is called twice.
# $cell: its coordinate
# en> scorer-refused-tried = { $cell } has been called already. Call another; no shot is lost.
scorer-refused-tried = La case { $cell } a déjà été visée. Annoncez-en une autre ; le tir n’est pas perdu.

# When a miss is impossible.
# en> scorer-refused-must-hit = That cannot be a miss, as only targets are left. Check the earlier answers.
scorer-refused-must-hit = Ce tir ne peut pas être raté : il ne reste que des cibles. Vérifiez les réponses précédentes.

# When a score is too high.
# $most: the most hits that a player can have
# en> scorer-refused-too-many = That score cannot happen. The most hits that a player can have is { $most }.
scorer-refused-too-many = Ce score est impossible. Le maximum de touches par camp est de { $most }.

# When a score is too low.
# $least: the fewest hits that a player can have
# en> scorer-refused-too-few = That score cannot happen, as there are too few empty squares to miss so often. The fewest hits possible is { $least }.
scorer-refused-too-few = Ce score est impossible : il n’y a pas assez de cases vides pour rater autant. Le minimum de touches est de { $least }.

# When there is nothing to take back.
# en> scorer-refused-undo = There is nothing to undo.
scorer-refused-undo = Il n’y a rien à annuler.

# When changing an answer would make a later one impossible.
# en> scorer-refused-change = The later shots would not add up with that answer. Change those first.
scorer-refused-change = Les tirs suivants contrediraient cette réponse. Corrigez-les d’abord.

# Follows "The later shots would not add up".
# $number: the first such shot's number in the match's list
# $cell: its square, such as B3
# en> scorer-shot-in-the-way = Start with shot { $number }, { $cell }.
scorer-shot-in-the-way = Commencez par le tir { $number }, en { $cell }.

# A button, and the answer in the list of shots, with ships.
# en> scorer-sunk = Sunk
scorer-sunk = Coulé

# A button in that list.
# en> scorer-change-to-sunk = Change to sunk
scorer-change-to-sunk = Changer en « coulé »

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-sunk = { $name }, { $cell }, sunk
scorer-entry-sunk = { $name }, { $cell }, coulé

# Names a ship's picture for a screen reader.
# $count: its length
# en> scorer-ship = Ship of { $count }
scorer-ship = Navire de longueur { $count }

# Beside the ships that a player is hunting.
# $count: how many are sunk
# $total: how many there are
# en> scorer-ships-sunk = { $count } of { $total } sunk
scorer-ships-sunk =
    { $count ->
        [one] { $count } coulé sur { $total }
       *[other] { $count } coulés sur { $total }
    }

# Over those ships, once the match is over.
# $name: the player who hunted them
# en> scorer-sunk-by = Sunk by { $name }
scorer-sunk-by = Coulés par { $name }

# When it cannot be known which ships are sunk.
# en> scorer-ships-guessed = Some ships touch, so the sunk ones may be others than those shown.
scorer-ships-guessed = Certains navires sont voisins : ceux qui sont coulés ne sont peut-être pas ceux affichés.

# Beside whose turn it is, with unlimited shots.
# $number: the shot's number
# en> scorer-shot-count = Shot { $number }
scorer-shot-count = Tir { $number }

# Announces the last shot, after the starter has sunk every ship.
# $name: the player who has one more shot
# $other: the starter
# en> scorer-last-shot-ships = Last shot! { $other } has sunk the whole fleet, and { $name } has one shot left.
scorer-last-shot-ships = Dernier tir ! { $other } a coulé toute la flotte, et { $name } a encore un tir.

# When a score is too low for a match with unlimited shots.
# en> scorer-refused-unfinished = That score cannot happen. The match goes on until somebody has { $targets -> [one] a hit *[other] { $targets } hits }.
scorer-refused-unfinished =
    Ce score est impossible. Le match continue jusqu’à ce qu’un camp ait { $targets ->
        [one] une touche
       *[other] { $targets } touches
    }.

# When a ship is sunk with too few hits.
# $least: the hits that it takes in all, 2 or more
# en> scorer-refused-sunk-early = This shot cannot sink a ship: that takes at least { $least } hits in all. Enter a hit, or check the earlier answers.
scorer-refused-sunk-early = Ce tir ne peut pas couler de navire : il faut au moins { $least } touches en tout. Saisissez « touché » ou vérifiez les réponses précédentes.

# When the last ship is sunk too early.
# $count: the hits that would still be missing
# en> scorer-refused-sunk-last = The last ship cannot be sunk yet: that takes { $count -> [one] { $count } more hit *[other] { $count } more hits } after this one. Enter a hit, or check the earlier answers.
scorer-refused-sunk-last =
    Le dernier navire ne peut pas encore couler : il faut { $count ->
        [one] { $count } autre touche
       *[other] { $count } autres touches
    } après celle-ci. Saisissez « touché » ou vérifiez les réponses précédentes.

# When a ship is sunk where none can lie.
# en> scorer-refused-sunk-nowhere = No ship that is left fits the hits in a line with that square. Check the square, or enter a hit.
scorer-refused-sunk-nowhere = Aucun navire restant ne correspond aux touches alignées avec cette case. Vérifiez la case ou saisissez « touché ».

# On a match that is settled because somebody has left.
# $name: the player who left
# en> scorer-refused-withdrawn = { $name } has left. Bring them back under Players to change this match.
scorer-refused-withdrawn = { $name } a quitté le jeu. Pour modifier ce match, réintégrez cette personne dans « Capitaines ».

# A button on the first page, once the matches before the finals are over.
# en> scorer-to-finals = To the finals
scorer-to-finals = Vers la phase finale

# Above the button that starts the finals.
# en> scorer-finals-ready = Every result is in. The first { WORDS($finalists) } go on, and a lot is drawn between any who are level.
scorer-finals-ready = Tous les résultats sont saisis. Les { WORDS($finalists) } premières places sont qualificatives, avec tirage au sort entre ex æquo.

# A button.
# en> scorer-finals-start = Start the finals
scorer-finals-start = Lancer la phase finale

# A button, while no final has an entry.
# en> scorer-finals-undo = Take back the start of the finals
scorer-finals-undo = Annuler le lancement de la phase finale

# Heading over the order that the seeds are taken from.
# en> scorer-finals-order = Standings before the finals
scorer-finals-order = Classement avant la phase finale

# Heading of a column in the spreadsheet.
# en> scorer-place-in-group = Place in group
scorer-place-in-group = Place dans le groupe

# Beside whose turn it is, in a level final.
# $number: the extra shot's number
# en> scorer-extra-shot = Extra shot { $number }
scorer-extra-shot = Tir de barrage { $number }

# Above the search grid, in a level final.
# en> scorer-extra-shots = It was level, so you fire one shot each until somebody leads.
scorer-extra-shots = Égalité : ajoutez un tir par camp jusqu’à vous départager.

# Added to the last shot's announcement in a final, when a hit would level it.
# en> scorer-can-level = A hit makes it level, and then the better seed goes on.
scorer-can-level = Une touche, et c’est l’égalité : la meilleure tête de série l’emporte alors.

# Under the winner of a final that ended level.
# en> scorer-better-seed = As the better seed
scorer-better-seed = En tant que meilleure tête de série

# When a final is given a level score.
# en> scorer-refused-level-final = A final cannot end level unless both have hit every target. Fire one more shot each until somebody leads.
scorer-refused-level-final = Pas d’égalité en phase finale, sauf si les deux camps ont tout touché. Ajoutez un tir par camp jusqu’à vous départager.

# When something is entered in a final too early.
# en> scorer-refused-players-unknown = It is not yet known who plays in that match.
scorer-refused-players-unknown = On ne sait pas encore qui joue ce match.

# When finals are started in an evening that has none.
# en> scorer-refused-no-finals = This evening has no finals.
scorer-refused-no-finals = Cette soirée n’a pas de phase finale.

# When something can only be done before the finals.
# en> scorer-refused-finals-started = The finals have already started.
scorer-refused-finals-started = La phase finale a déjà commencé.

# While the finals cannot start.
# $count: how many matches remain before them
# en> scorer-refused-matches-remain = { $count -> [one] The finals can start once { $count } more match has a result. *[other] The finals can start once { $count } more matches have results. }
scorer-refused-matches-remain =
    { $count ->
        [one] Il manque le résultat d’un match pour lancer la phase finale.
       *[other] Il manque les résultats de { $count } matchs pour lancer la phase finale.
    }

# When the start of the finals is taken back too late.
# $number: the final's number
# en> scorer-refused-final-begun = Match { $number } has begun, so the start of the finals cannot be taken back. Clear that match first.
scorer-refused-final-begun = Le match { $number } a commencé : impossible d’annuler le lancement de la phase finale. Effacez d’abord ce match.

# When a correction would send somebody else on.
# $number: the final's number
# en> scorer-refused-changes-final = That would change who plays in match { $number }, which has already begun. Clear that match first if the correction must be made.
scorer-refused-changes-final = Cela changerait les adversaires du match { $number }, qui a déjà commencé. Si la correction s’impose, effacez d’abord ce match.

# The link to the guest's own page.
# en> scorer-my-page = My page
scorer-my-page = Moi

# A link at the top of the scorer, for a host who came from the setup page.
# en> scorer-to-setup = Back to setup
scorer-to-setup = Retour à la préparation

# A button on the first page, until the guest has said who they are.
# en> scorer-pick-name = Pick your name
scorer-pick-name = Choisir mon nom

# Heading over the names to pick from.
# en> scorer-who = Who are you?
scorer-who = Qui êtes-vous ?

# Under that heading.
# en> scorer-who-hint = Pick your name once, and this phone shows where and whom you play next.
scorer-who-hint = Choisissez votre nom une fois : ce téléphone vous dira où et contre qui jouer.

# A button on a player's page.
# en> scorer-change-who = Pick my name again
scorer-change-who = Choisir un autre nom

# Over a guest's opponent, when their match can start.
# $name: a player
# en> scorer-plays-now = { $name } plays now
scorer-plays-now = { $name } joue maintenant

# Over a guest's opponent, when their match comes later.
# $name: a player
# en> scorer-plays-next = Next match for { $name }
scorer-plays-next = Prochain match pour { $name }

# For a finalist whose next opponent is not known yet.
# $name: a player
# en> scorer-waits-for-opponent = { $name } is through, and waits for an opponent.
scorer-waits-for-opponent = { $name } passe au tour suivant et attend son adversaire.

# For a guest with no match ahead.
# $name: a player
# en> scorer-no-more-matches = { $name } has no more matches for now.
scorer-no-more-matches = { $name } n’a plus de match pour l’instant.

# Beside a duty in a match that is on.
# en> scorer-duty-now = now
scorer-duty-now = maintenant

# Beside a player whose matches are all struck out.
# en> scorer-struck = Struck out
scorer-struck = Hors classement

# On the page of a player who has left.
# en> scorer-left-kept = The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.
scorer-left-kept = Les résultats restent acquis, et les matchs restants ne sont pas joués. En phase finale, l’adversaire gagne par forfait.

# On the page of a player who is struck out.
# en> scorer-left-struck = The player’s matches count for nobody.
scorer-left-struck = Ses matchs ne comptent pour personne.

# Heading of the spreadsheet's last column.
# en> scorer-note-heading = Note
scorer-note-heading = Remarque

# Heading over the form that adds a player.
# en> scorer-late-guest = A late guest
scorer-late-guest = Retardataire

# Under that heading.
# en> scorer-late-guest-hint = Their matches come after the others. No printed match changes.
scorer-late-guest-hint = Ses matchs viennent après les autres. Aucun match imprimé ne change.

# In the list, for a late guest's match that has no table yet.
# en> scorer-any-table = When a table is free
scorer-any-table = Dès qu’une table est libre

# A button on the page of a late guest who has no entry.
# en> scorer-remove-guest = Remove this guest
scorer-remove-guest = Retirer cette personne

# When a guest cannot be removed.
# en> scorer-refused-remove = Only a late guest with no entry can be removed, and only before the finals.
scorer-refused-remove = On ne peut retirer que les retardataires sans aucune saisie, et seulement avant la phase finale.

# When something would leave a match before the finals unplayed.
# $number: that match's number
# en> scorer-refused-groups-closed = The finals have started, so match { $number } cannot be left unplayed. Its result can still be corrected.
scorer-refused-groups-closed = La phase finale a commencé : le match { $number } ne peut pas rester sans résultat. Vous pouvez encore le corriger.

# Added to that, while no final has an entry.
# en> scorer-can-undo-finals = You can take back the start of the finals first.
scorer-can-undo-finals = Vous pouvez d’abord annuler le lancement de la phase finale.

# Before an evening with no results is ended.
# en> scorer-ask-finish-empty = No match has a result, so there will be no winner and no diplomas. End the evening all the same? It can be taken back.
scorer-ask-finish-empty = Aucun match n’a de résultat : il n’y aura ni vainqueur ni diplômes. Terminer quand même la soirée ? Vous pourrez revenir en arrière.

# Under the order that the seeds are taken from, where somebody has left.
# en> scorer-passed-over = Those who had left are passed over, also within their group.
scorer-passed-over = Les personnes parties ne sont pas comptées, même au sein de leur groupe.

# Under the order that the seeds are taken from, where there are groups.
# en> scorer-kept-apart = Seeds are swapped where two from one group would meet in the first round.
scorer-kept-apart = Les têtes de série sont échangées si deux membres d’un groupe devaient s’affronter au premier tour.

# The button in that form.
# en> scorer-add = Add
scorer-add = Ajouter

# The link to one player's sheets.
# en> scorer-download-sheet = Player sheet (PDF)
scorer-download-sheet = Fiche de jeu (PDF)

# When a PDF cannot be made.
# en> scorer-download-failed = The file could not be made. The scores are safe, and the host’s computer shows why.
scorer-download-failed = Le fichier n’a pas pu être créé. Les scores sont intacts, et la cause s’affiche sur l’ordinateur de l’organisation.

# Heading over the form that gives a player's place to somebody else.
# en> scorer-never-came = Never came?
scorer-never-came = Une absence ?

# Under that heading.
# en> scorer-never-came-hint = A newcomer can take over the letter, the matches and the sheet.
scorer-never-came-hint = Quelqu’un d’autre peut reprendre la lettre, les matchs et la fiche.

# The button in that form.
# en> scorer-take-place = Take the place
scorer-take-place = Prendre la place

# On the page of such a newcomer.
# $name: the guest who never came
# en> scorer-stands-in = In place of { $name }
scorer-stands-in = Remplace { $name }

# A button below that.
# en> scorer-give-place-back = Give the place back
scorer-give-place-back = Rendre la place

# Heading over the television's link and the end of the evening.
# en> scorer-for-host = For the host
scorer-for-host = Pour l’organisation

# The link to the view for a television.
# en> scorer-television = Show on a TV
scorer-television = Afficher sur une télé

# A button.
# en> scorer-finish = End the evening now
scorer-finish = Terminer la soirée maintenant

# A button for the host once the evening is over, in the scorer and on the setup page.
# en> scorer-again = Play again
scorer-again = Rejouer

# Under that button in the scorer, and the answer to a phone that presses it.
# en> scorer-again-where = A new evening is started on the computer that runs the scorer.
scorer-again-where = Une nouvelle soirée se lance sur l’ordinateur qui fait tourner le compteur.

# Asked before a new evening is started.
# en> scorer-again-question = Start a new evening, with no scores? This one is kept under Earlier evenings on the setup page.
scorer-again-question = Lancer une nouvelle soirée, sans aucun score ? Celle-ci restera parmi les soirées précédentes, sur la page de préparation.

# The answer to that button if a new evening would not be the one that was played.
# en> scorer-again-changed = The settings have changed since this evening began. Start the new one from the setup page.
scorer-again-changed = Les réglages ont changé depuis le début de cette soirée. Lancez la nouvelle depuis la page de préparation.

# The button that takes that back.
# en> scorer-resume = Play on
scorer-resume = Reprendre le jeu

# The page where results go from one phone to another, and the link to it.
# en> scorer-hand-title = Hand over results
scorer-hand-title = Transférer les résultats

# Under that heading.
# en> scorer-hand-lead = If several phones keep the score, gather the results on one of them. It can be done in any order, and as often as you like.
scorer-hand-lead = Si plusieurs téléphones tiennent la marque, réunissez les résultats sur l’un d’eux, dans n’importe quel ordre et aussi souvent que vous voulez.

# A heading.
# en> scorer-hand-give = Give the results from here
scorer-hand-give = Envoyer ces résultats

# A heading, and a link to it.
# en> scorer-hand-take = Take results in
scorer-hand-take = Importer des résultats

# In place of the code.
# en> scorer-hand-nothing = Nothing has been entered here yet.
scorer-hand-nothing = Rien n’a encore été saisi ici.

# Above the code.
# $count: matches, 0 or more
# en> scorer-hand-count = { $count -> [0] No match has an entry here yet. [one] One match has entries here. *[other] { $count } matches have entries here. }
scorer-hand-count =
    { $count ->
        [0] Aucun match n’a encore de saisie ici.
        [one] Il y a ici des saisies pour un match.
       *[other] Il y a ici des saisies pour { $count } matchs.
    }

# After that, where the code is a link.
# en> scorer-hand-scan-link = Scan the code with the other phone’s camera.
scorer-hand-scan-link = Scannez le code avec l’appareil photo de l’autre téléphone.

# After that, where the code is only text.
# en> scorer-hand-scan-text = Scan the code with the other phone, and paste its text under “Take results in” there.
scorer-hand-scan-text = Scannez le code avec l’autre téléphone, puis collez-y le texte sous « Importer des résultats ».

# The code, for a screen reader.
# en> scorer-hand-code = QR code with the results
scorer-hand-code = Code QR contenant les résultats

# Where the results need several codes.
# $number: the one that is shown
# $count: how many there are
# en> scorer-hand-part = Code { $number } of { $count }:
scorer-hand-part = Code { $number } sur { $count } :

# What one of those codes has.
# $first: a match’s number
# $last: a later one’s
# en> scorer-hand-span = Matches { $first }–{ $last }
scorer-hand-span = Matchs { $first } à { $last }

# In place of the code.
# en> scorer-hand-no-code = This is too much for a code. Copy it, or save it as a file.
scorer-hand-no-code = C’est trop long pour un code. Copiez le tout ou enregistrez un fichier.

# A button.
# en> scorer-hand-share = Share all
scorer-hand-share = Tout partager

# A button.
# en> scorer-hand-copy = Copy all
scorer-hand-copy = Tout copier

# That button, for a moment after.
# en> scorer-hand-copied = Copied
scorer-hand-copied = Copié

# A button.
# en> scorer-hand-save = Save as a file
scorer-hand-save = Enregistrer un fichier

# The field that they are copied from, for a screen reader.
# en> scorer-hand-text = All the results, to copy
scorer-hand-text = Tous les résultats, à copier

# Above the fields for a link and a file.
# en> scorer-hand-take-hint = Paste what the other phone gave you, or choose its file. You see what it has before anything is saved.
scorer-hand-take-hint = Collez ce que l’autre téléphone a envoyé, ou choisissez son fichier. Vous verrez le contenu avant tout enregistrement.

# In the empty field.
# en> scorer-hand-paste = Link or text
scorer-hand-paste = Lien ou texte

# The field for a file, for a screen reader.
# en> scorer-hand-file = File with results
scorer-hand-file = Fichier de résultats

# The button beside each field.
# en> scorer-hand-read = Show
scorer-hand-read = Afficher

# A button.
# en> scorer-hand-undo = Undo the latest hand-over
scorer-hand-undo = Annuler le dernier transfert

# Before that is done.
# en> scorer-hand-ask-undo = What was last taken in goes back to how it was. Late guests stay, and so do matches that have had an entry since. Go on?
scorer-hand-ask-undo = Ce que le dernier transfert a changé sera rétabli. Les retardataires restent, ainsi que les matchs modifiés depuis. Continuer ?

# When the text or the file is something else.
# en> scorer-hand-missing = There are no results in that. Use what the other phone gives under “Hand over results”.
scorer-hand-missing = Cela ne contient aucun résultat. Utilisez ce que l’autre téléphone propose sous « Transférer les résultats ».

# When it cannot be read.
# en> scorer-hand-damaged = The results are damaged or cut short, so nothing was taken in. Ask for them again.
scorer-hand-damaged = Les résultats sont endommagés ou incomplets : rien n’a été importé. Redemandez-les.

# When it is too large.
# $limit: kilobytes
# en> scorer-hand-oversized = That is over { $limit } kB, so nothing was taken in. Check that it is the right file, or take one code at a time.
scorer-hand-oversized = Cela dépasse { $limit } ko : rien n’a été importé. Vérifiez que c’est le bon fichier, ou importez un code à la fois.

# When a later release made it.
# en> scorer-hand-newer = These results come from a newer version of the scorer. Update this one, or hand over the other way.
scorer-hand-newer = Ces résultats viennent d’une version plus récente du compteur. Mettez celle-ci à jour, ou transférez dans l’autre sens.

# When it is for another kit.
# en> scorer-hand-other-evening = These results are from another evening, with other players or matches. Nothing was taken in.
scorer-hand-other-evening = Ces résultats viennent d’une autre soirée, avec d’autres capitaines ou d’autres matchs. Rien n’a été importé.

# A warning above what would be taken in.
# $name: a player
# en> scorer-hand-renamed = { $name } has another name there. Check that it is the same evening.
scorer-hand-renamed = { $name } porte un autre nom sur l’autre téléphone. Vérifiez qu’il s’agit de la même soirée.

# Above both dates, in the review of a hand-over.
# en> scorer-hand-other-day = These results are from another day.
scorer-hand-other-day = Ces résultats datent d’un autre jour.

# Beside the date of the evening that would take the results in.
# en> scorer-hand-this-evening = This evening
scorer-hand-this-evening = Cette soirée

# A box that must be ticked before such results are taken in.
# en> scorer-hand-other-day-yes = It is the same evening, so take them in anyway
scorer-hand-other-day-yes = C’est la même soirée : importer quand même

# In the review, when the evening that takes the results in is not today's.
# $when: a date, and perhaps the time of day
# en> scorer-hand-earlier = These results go into the evening that was played { $when }.
scorer-hand-earlier = Ces résultats iront dans la soirée du { $when }.

# In the review of one of several QR codes.
# $number: this code's number
# $count: how many codes there are
# en> scorer-hand-more-codes = This is code { $number } of { $count }. Take in every code to get all the results.
scorer-hand-more-codes = Ceci est le code { $number } sur { $count }. Importez-les tous pour avoir tous les résultats.

# Above what would be taken in.
# en> scorer-hand-check = Nothing is saved until you take it in, and you can undo that.
scorer-hand-check = Rien n’est enregistré avant l’importation, et vous pourrez l’annuler.

# When the scores changed while the page was open.
# en> scorer-hand-changed = Something has changed, so nothing is saved yet. Look it over again.
scorer-hand-changed = Quelque chose a changé : rien n’est encore enregistré. Vérifiez à nouveau.

# A heading over the disagreements.
# en> scorer-hand-pick = These differ. Which is right?
scorer-hand-pick = Les versions diffèrent. Laquelle est la bonne ?

# Over one choice.
# en> scorer-hand-ours = Entered here
scorer-hand-ours = Saisie ici

# Over the other.
# en> scorer-hand-theirs = From the other phone
scorer-hand-theirs = Sur l’autre téléphone

# A heading over what would be taken in.
# en> scorer-hand-news = New here
scorer-hand-news = Nouveautés

# The same heading afterwards.
# en> scorer-hand-taken = Taken in
scorer-hand-taken = Importé

# A heading over what cannot be.
# en> scorer-hand-left-out = Left out
scorer-hand-left-out = Non importé

# A button.
# en> scorer-hand-confirm = Take in
scorer-hand-confirm = Importer

# A button.
# en> scorer-hand-cancel = Cancel
scorer-hand-cancel = Annuler

# Afterwards.
# en> scorer-hand-done = The results are saved here.
scorer-hand-done = Les résultats sont enregistrés ici.

# Where all was left out, or what is here was picked.
# en> scorer-hand-unchanged = Nothing has changed here.
scorer-hand-unchanged = Rien n’a changé ici.

# Where it brings nothing.
# en> scorer-hand-no-news = All of that is here already.
scorer-hand-no-news = Tout cela est déjà ici.

# Over a match’s score.
# $number: the match’s
# $name: the first player
# $other: the other
# en> scorer-hand-match = Match { $number }: { $name } against { $other }
scorer-hand-match = Match { $number } : { $name } contre { $other }

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
# en> scorer-hand-typed = { $first }–{ $second }, just the result
scorer-hand-typed = { $first }–{ $second }, résultat seul

# A match’s score.
# $first: the first player’s hits
# $second: the other’s
# en> scorer-hand-shot = { $first }–{ $second }, shot by shot
scorer-hand-shot = { $first }–{ $second }, tir par tir

# The score of a match that is not over.
# $first: the first player’s hits
# $second: the other’s
# $count: both players’ shots, 0 or more
# en> scorer-hand-playing = { $count -> [one] In play, { $first }–{ $second } after { $count } shot *[other] In play, { $first }–{ $second } after { $count } shots }
scorer-hand-playing =
    { $count ->
        [one] En cours, { $first }–{ $second } après { $count } tir
       *[other] En cours, { $first }–{ $second } après { $count } tirs
    }

# Under a score: the first shot that differs.
# $number: among the player’s shots
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-hand-parting = Shot { $number }: { $entry }
scorer-hand-parting = Tir { $number } : { $entry }

# In place of a score or a name that was entered, and then undone.
# en> scorer-hand-taken-back = Entered, and taken back
scorer-hand-taken-back = Saisie annulée

# In place of a score.
# en> scorer-hand-impossible = Entries that the rules do not allow
scorer-hand-impossible = Saisies contraires aux règles

# Under a player’s letter.
# $name: a guest
# en> scorer-hand-newcomer = { $name } has taken the place
scorer-hand-newcomer = { $name } a pris la place

# Over the next two.
# en> scorer-hand-evening = The evening
scorer-hand-evening = La soirée

# About the evening.
# en> scorer-hand-ended = Ended early
scorer-hand-ended = Écourtée

# About the evening, or a player who has come back.
# en> scorer-hand-plays-on = Play goes on
scorer-hand-plays-on = Le jeu continue

# About the finals.
# $names: the finalists, the best seed first
# en> scorer-hand-seeds = Started, seeded in the order { $names }
scorer-hand-seeds = Lancée, avec pour têtes de série, dans l’ordre : { $names }

# About the finals.
# en> scorer-hand-started = Started there
scorer-hand-started = Lancée sur l’autre téléphone

# About the finals.
# en> scorer-hand-not-started = The start was taken back
scorer-hand-not-started = Le lancement a été annulé

# Why a late guest is left out.
# $letter: theirs on the other phone
# en> scorer-hand-letter-taken = The late guests differ, so letter { $letter } and its matches are not the same here. Add the guest under Players, and enter their results by hand. If it is one person under two names, make the names alike and hand over again.
scorer-hand-letter-taken = Les retardataires diffèrent : la lettre { $letter } et ses matchs ne sont pas les mêmes ici. Ajoutez la personne dans « Capitaines » et saisissez ses résultats à la main. Si c’est la même personne sous deux noms, harmonisez-les et refaites le transfert.

# Why a final is left out.
# en> scorer-hand-other-players = These two do not meet in that match here. Take in the earlier results first, and then this again.
scorer-hand-other-players = Ici, ce match n’oppose pas ces deux personnes. Importez d’abord les résultats précédents, puis à nouveau ceux-ci.

# Why the start of the finals is left out.
# en> scorer-hand-other-guests = The finals were started with other late guests than there are here.
scorer-hand-other-guests = La phase finale a été lancée avec d’autres retardataires qu’ici.

# Under whose turn it is.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-previous-shot = Before: { $entry }
scorer-previous-shot = Tir précédent : { $entry }

# Above a grid that is larger than the screen.
# $column: the last column's letter
# en> scorer-grid-goes-on = The grid goes on to { $column }{ $rows }. Swipe to see more.
scorer-grid-goes-on = La grille va jusqu’en { $column }{ $rows }. Faites-la glisser pour voir la suite.

# A button, before the entry that was taken back.
# en> scorer-redo = Put back
scorer-redo = Rétablir{ "\u00A0" }

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-hit = { $name }, { $cell }, hit
scorer-entry-hit = { $name }, { $cell }, touché

# An entry in words.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-miss = { $name }, { $cell }, miss
scorer-entry-miss = { $name }, { $cell }, raté

# An entry in words: an answer that was turned round.
# $name: the shooter
# $cell: a coordinate
# en> scorer-entry-change = the changed answer to { $name }, { $cell }
scorer-entry-change = la réponse corrigée pour { $name }, { $cell }

# What Undo takes back: a shot that was moved to another square.
# $name: who fired it
# $cell: the new square
# en> scorer-entry-move = the changed square for { $name }, { $cell }
scorer-entry-move = la case corrigée pour { $name }, { $cell }

# An entry in words.
# $first: the first player's hits
# $second: the other's
# en> scorer-entry-result = the result { $first }–{ $second }
scorer-entry-result = le résultat { $first }–{ $second }

# An entry in words.
# en> scorer-entry-reset = the clearing of the match
scorer-entry-reset = l’effacement du match

# An undo in words.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-entry-undone = Undo ({ $entry })
scorer-entry-undone = Annulation ({ $entry })

# Before an entry that the host's computer has not answered yet.
# en> scorer-entry-waiting = Waiting to be saved:
scorer-entry-waiting = En attente d’enregistrement :

# Before an entry that was refused.
# en> scorer-entry-unsaved = Not saved:
scorer-entry-unsaved = Saisie non enregistrée :

# Before an entry that there is a question about.
# en> scorer-entry-asked = Not saved yet:
scorer-entry-asked = Saisie à confirmer :

# The button that closes a message.
# en> scorer-dismiss = Close
scorer-dismiss = Fermer

# The button that confirms an entry.
# en> scorer-yes = Yes
scorer-yes = Oui

# The button that gives it up.
# en> scorer-no = No
scorer-no = Non

# When two phones have entered something in one match.
# $entry: an entry in words, such as "Anna, C3, hit"
# en> scorer-conflict-with = Something else was entered just before, so this was not saved. The latest entry is: { $entry }.
scorer-conflict-with = Une autre saisie vient d’être faite : la vôtre n’a pas été enregistrée. Dernière saisie : { $entry }.

# When the host has started the scores afresh since the form was made.
# en> scorer-other-evening = The host has started afresh since then, so this was not saved.
scorer-other-evening = L’organisation a tout repris à zéro entre-temps : cette saisie n’a pas été enregistrée.

# At the top of a match's page, on the phone that keeps its score.
# en> scorer-kept-here = This phone keeps the score.
scorer-kept-here = Ce téléphone tient la marque.

# In the same place, until a phone has entered something in the match.
# en> scorer-kept-nowhere = The first phone to enter something keeps the score.
scorer-kept-nowhere = Le premier téléphone à saisir tient la marque.

# In the same place on the other phones, which only watch. It is also why their entry was not saved.
# en> scorer-kept-elsewhere = Another phone keeps the score.
scorer-kept-elsewhere = Un autre téléphone tient la marque.

# In the same place, on the phone that kept the score until another one took over.
# en> scorer-taken-over = Another phone has taken over the score.
scorer-taken-over = Un autre téléphone a pris le relais.

# A button beside those: this phone is to keep the match's score from now on.
# en> scorer-take-over = Take over
scorer-take-over = Prendre le relais

# Under an entry that is waiting to be saved, while nothing more can be entered about that match or player.
# en> scorer-entry-holds-up = Wait with the next entry until this one is saved.
scorer-entry-holds-up = Attendez que cette saisie soit enregistrée avant de faire la suivante.

# Why a tap was not saved: somebody else's entry changed the page just before it.
# en> scorer-page-changed = The page changed just as you tapped. Look again, and tap once more if it is still needed.
scorer-page-changed = La page a changé au moment où vous appuyiez. Vérifiez, puis appuyez de nouveau si nécessaire.

# Before a correction that takes shots away.
# $count: how many
# en> scorer-ask-drop-shots = { $count -> [one] This takes away { $count } shot. Undo brings it back. Go on? *[other] This takes away { $count } shots. Undo brings them back. Go on? }
scorer-ask-drop-shots =
    { $count ->
        [one] Cela supprime { $count } tir. « Annuler » le rétablira. Continuer ?
       *[other] Cela supprime { $count } tirs. « Annuler » les rétablira. Continuer ?
    }

# Before a match is started again.
# en> scorer-ask-clear = This clears all that is entered in the match. Undo brings it back. Go on?
scorer-ask-clear = Cela efface toutes les saisies du match. « Annuler » les rétablira. Continuer ?

# A question before a walkover takes the place of a result.
# $first: the first player's hits
# $second: the second player's
# en> scorer-ask-replace-result = The match has the result { $first }–{ $second }. Replace it with a walkover?
scorer-ask-replace-result = Le résultat du match est { $first }–{ $second }. Le remplacer par un forfait ?

# A question when a player gets their last hit, but no fleet could lie on the squares that they have hit.
# $name: who fires
# en> scorer-ask-no-fleet = With this hit, { $name } would have sunk the whole fleet, but the ships do not fit the squares that were hit. An earlier shot may be wrong. Count it all the same?
scorer-ask-no-fleet = Avec cette touche, { $name } aurait coulé toute la flotte, mais les navires ne correspondent pas aux cases touchées. Un tir précédent est peut-être mal saisi. La compter quand même ?

# Before a result is taken away from a player who has left.
# $name: a player
# en> scorer-ask-walkover = { $name } has left, so without its result the match counts for nobody. The result can be put back. Go on?
scorer-ask-walkover = { $name } a quitté le jeu : sans résultat, ce match ne comptera pour personne. Le résultat pourra être rétabli. Continuer ?

# Before a result is taken away after the evening has ended.
# en> scorer-ask-unplayed = The evening has ended, so without its result the match counts for nobody. The result can be put back. Go on?
scorer-ask-unplayed = La soirée est terminée : sans résultat, ce match ne comptera pour personne. Le résultat pourra être rétabli. Continuer ?

# Before a player is withdrawn.
# $name: a player
# en> scorer-ask-kept = Has { $name } left? The results stand, and the remaining matches are not played. In the finals, the next opponent gets a walkover.
scorer-ask-kept = { $name } quitte le jeu ? Ses résultats restent acquis, et ses autres matchs ne sont pas joués. En phase finale, son adversaire gagne par forfait.

# Before a player is struck out.
# $name: a player
# en> scorer-ask-struck = Strike out { $name }? All their matches then count for nobody, the played ones too. It can be taken back.
scorer-ask-struck = Mettre { $name } hors classement ? Ses matchs, même joués, ne compteront pour personne. Vous pourrez revenir en arrière.

# Before the evening is ended early.
# $count: how many matches remain
# en> scorer-ask-finish = { $count -> [one] End the evening for everybody? { $count } unplayed match then counts for nobody. It can be taken back. *[other] End the evening for everybody? { $count } unplayed matches then count for nobody. It can be taken back. }
scorer-ask-finish =
    { $count ->
        [one] Terminer la soirée pour tout le monde ? { $count } match non joué ne comptera pour personne. Vous pourrez revenir en arrière.
       *[other] Terminer la soirée pour tout le monde ? { $count } matchs non joués ne compteront pour personne. Vous pourrez revenir en arrière.
    }

# When a late guest would be one too many.
# $limit: the most players allowed
# en> scorer-refused-full = The tournament is full. The most players allowed is { $limit }.
scorer-refused-full = Le tournoi est complet. Nombre maximal de capitaines : { $limit }.

# When a newcomer would take over somebody's results.
# $name: a player
# en> scorer-refused-has-played = { $name } has played, so nobody can take the place. Add a late guest instead.
scorer-refused-has-played = { $name } a déjà joué : personne ne peut prendre sa place. Ajoutez plutôt la nouvelle personne comme retardataire.

# When something is entered after the end.
# en> scorer-refused-ended = The evening is over. If it was ended early, choose “Play on” on the first page.
scorer-refused-ended = La soirée est terminée. Si elle a été écourtée, choisissez « Reprendre le jeu » sur la page d’accueil.

# On the television, for a table with no match to start.
# en> scorer-free-table = Waiting
scorer-free-table = En attente

# On a guest’s page, over the duties that follow the nearest ones.
# en> scorer-later-duties = Later duties
scorer-later-duties = Rôles suivants

## The scorer on a phone alone

# Heading on a phone that keeps the score for itself, until something is entered.
# en> phone-empty = No scores on this phone
phone-empty = Aucun score sur ce téléphone

# Below that heading.
# en> phone-empty-why = Scores stay on the phone where they are entered. If somebody is keeping score already, look at theirs. Otherwise, start here.
phone-empty-why = Les scores restent sur le téléphone où ils sont saisis. Si quelqu’un tient déjà la marque, consultez le sien. Sinon, commencez ici.

# In place of those, once something is entered.
# en> phone-only-here = These scores are on this phone only.
phone-only-here = Ces scores ne sont que sur ce téléphone.

# Where the printed code left names out.
# en> phone-lacks-names = The code had no room for all the names. The letters are the same as on the paper.
phone-lacks-names = Tous les noms ne tenaient pas dans le code. Les lettres sont les mêmes que sur le papier.

# Heading over what is stored on the phone.
# en> phone-keeping = On this phone
phone-keeping = Sur ce téléphone

# Below that heading.
# en> phone-keeping-risk = The browser keeps the scores, but not for ever. A private tab forgets them when it closes, and so may a browser inside another app. Safari may clear them after a week without a visit. Save a file to be safe.
phone-keeping-risk = Le navigateur garde les scores, mais pas indéfiniment. Un onglet privé les oublie à sa fermeture, et le navigateur intégré à une application peut en faire autant. Safari peut les effacer après une semaine sans visite. Par prudence, enregistrez un fichier.

# At the foot of the scorer's pages and on the setup page, while the scorer is stored in the background.
# en> phone-offline-fetching = Fetching what is needed to keep score and print diplomas without the internet …
phone-offline-fetching = Téléchargement du nécessaire pour tenir la marque et imprimer les diplômes sans Internet…

# In its place, once all is stored.
# en> phone-offline-ready = Ready without the internet: the scorer and the diplomas are on this device.
phone-offline-ready = Utilisable sans Internet : le compteur et les diplômes sont sur cet appareil.

# In its place, when the download was interrupted.
# en> phone-offline-incomplete = Not ready without the internet yet. The rest is fetched when you are online with this page open.
phone-offline-incomplete = Pas encore utilisable sans Internet. Le reste se téléchargera quand vous serez en ligne avec cette page ouverte.

# In its place, in a browser that cannot store the scorer itself.
# en> phone-offline-tab = Works without the internet, diplomas too, but only until this tab is closed or reloaded.
phone-offline-tab = Fonctionne sans Internet, diplômes compris, tant que cet onglet n’est ni fermé ni rechargé.

# A link under the list of evenings.
# en> phone-licences = Licences for the fonts and the program
phone-licences = Licences des polices et du programme

# The link that downloads an evening's scores, to be opened again later.
# en> phone-save = Save to a file
phone-save = Enregistrer un fichier

# A button under a finished evening, which starts another with the same paper.
# en> phone-play-again = Play again
phone-play-again = Rejouer

# Above that button.
# en> phone-play-again-hint = You can play again with the same paper. This evening’s scores are kept.
phone-play-again-hint = Vous pouvez rejouer avec le même kit. Les scores de cette soirée sont conservés.

# The link to the list of evenings that are stored, and its heading.
# en> phone-evenings = Evenings on this phone
phone-evenings = Soirées sur ce téléphone

# Where that list is empty.
# en> phone-no-evenings = There are none yet.
phone-no-evenings = Il n’y en a pas encore.

# Above that list.
# en> phone-scan = To keep score for a new evening, scan the code on its protocol.
phone-scan = Pour une nouvelle soirée, scannez le code de sa feuille de marque.

# How far an evening in that list has got.
# $played: the matches that are over
# $total: all its matches
# $entries: the shots, results and corrections
# en> phone-progress = Matches played: { $played } of { $total }. Entries: { $entries }.
phone-progress = Matchs joués : { $played } sur { $total }. Saisies : { $entries }.

# In the list of evenings.
# $when: a date, and perhaps the time of day
# en> phone-played = Played { $when }
phone-played = Soirée du { $when }

# The heading when a scanned code may mean an evening that the phone has, or a new one.
# en> phone-which = Which evening is it?
phone-which = De quelle soirée s’agit-il ?

# Under that heading.
# en> phone-which-why = This phone has scores that fit the code. They are kept whichever you choose.
phone-which-why = Ce téléphone a des scores qui correspondent au code. Ils seront conservés quel que soit votre choix.

# Above the title, the date and the names of the code that was just scanned.
# en> phone-which-scanned = In the code
phone-which-scanned = Dans le code

# A button on that page.
# en> phone-which-new = Start a new evening
phone-which-new = Lancer une nouvelle soirée

# A button under a stored evening, when the scanned code has other names or another title.
# en> phone-which-adopt = Go on, with the code’s names and title
phone-which-adopt = Continuer avec les noms et le titre du code

# In place of an evening in that list.
# en> phone-unreadable = An evening that is damaged, or was stored by a newer version.
phone-unreadable = Soirée endommagée, ou enregistrée par une version plus récente.

# The link to an evening in that list.
# en> phone-open = Open
phone-open = Ouvrir

# Unfolds the button that removes an evening.
# en> phone-remove = Remove from this phone
phone-remove = Supprimer de ce téléphone

# Above that button.
# en> phone-remove-warning = Its scores will be gone for good, unless you have saved them to a file.
phone-remove-warning = Ses scores seront perdus pour de bon, sauf si vous les avez enregistrés dans un fichier.

# That button.
# en> phone-remove-yes = Yes, remove the evening
phone-remove-yes = Oui, supprimer la soirée

# The button that picks a saved evening.
# en> phone-open-file = Open a saved file
phone-open-file = Ouvrir un fichier enregistré

# Heading, when opening a file would lose something that is on the phone.
# en> phone-file-question = This evening is here already
phone-file-question = Cette soirée est déjà ici

# Below that heading.
# en> phone-file-older = The file is older. The phone has all that is in it, and more.
phone-file-older = Le fichier est plus ancien. Le téléphone a tout son contenu, et davantage.

# In place of that.
# en> phone-file-differs = The phone and the file each have entries that the other lacks. Nothing has been changed.
phone-file-differs = Le téléphone et le fichier ont chacun des saisies qui manquent à l’autre. Rien n’a été modifié.

# Heading over what that file holds.
# en> phone-in-file = In the file
phone-in-file = Dans le fichier

# The button that leaves the phone's scores as they are.
# en> phone-file-keep = Keep these
phone-file-keep = Garder ces scores

# The button that opens the file beside the phone's evening.
# en> phone-file-replace = Open as a separate evening
phone-file-replace = Ouvrir comme soirée distincte

# Heading over what is wrong with a file.
# en> phone-cannot-open-file = The file cannot be opened
phone-cannot-open-file = Impossible d’ouvrir le fichier

# Below that heading.
# en> phone-file-foreign = It is not a saved evening. Look for a file whose name starts with “sankaskepp” and ends with “.json”.
phone-file-foreign = Ce n’est pas une soirée enregistrée. Cherchez un fichier dont le nom commence par « sankaskepp » et finit par « .json ».

# When a hand-over is chosen in the list of evenings, and has no link to its evening.
# en> phone-file-no-evening = Its results are from an evening that is not on this phone. Scan the code on the protocol first.
phone-file-no-evening = Ses résultats viennent d’une soirée qui n’est pas sur ce téléphone. Scannez d’abord le code de la feuille de marque.

# In place of that.
# en> phone-file-damaged = It is damaged. Nothing on this phone has been changed. Save it again on the phone that it came from.
phone-file-damaged = Il est endommagé. Rien n’a été modifié sur ce téléphone. Enregistrez-le de nouveau sur le téléphone d’origine.

# In place of that.
# $limit: a number of megabytes
# en> phone-file-oversized = It is too large to be a saved evening, which has at most { $limit } MB.
phone-file-oversized = Il est trop gros pour une soirée enregistrée, qui ne dépasse pas { $limit } Mo.

# Heading over what is wrong with a scanned or shared link.
# en> phone-cannot-open-link = The link cannot be opened
phone-cannot-open-link = Impossible d’ouvrir le lien

# Below that heading.
# en> phone-link-damaged = Part of it is missing or has been changed.
phone-link-damaged = Il est incomplet ou a été modifié.

# In place of that.
# en> phone-link-oversized = It is longer than any evening’s link can be.
phone-link-oversized = Il est trop long pour être le lien d’une soirée.

# After either of those.
# en> phone-scan-again = Scan the code on the protocol again. Any scores on this phone are still here.
phone-scan-again = Scannez de nouveau le code de la feuille de marque. Les scores de ce téléphone sont toujours là.

# Heading over what is wrong with an evening.
# en> phone-cannot-open-evening = The evening cannot be opened
phone-cannot-open-evening = Impossible d’ouvrir la soirée

# Below that heading.
# en> phone-record-damaged = What this phone has stored of it is damaged, and has been left as it is. Open a saved file, or remove the evening from the phone and scan the code again.
phone-record-damaged = Ses données sur ce téléphone sont endommagées et ont été laissées telles quelles. Ouvrez un fichier enregistré, ou supprimez la soirée du téléphone et scannez de nouveau le code.

# In place of that.
# en> phone-newer = It was made with a newer version than this one. Nothing on this phone has been changed.
phone-newer = Cela provient d’une version plus récente que celle-ci. Rien n’a été modifié sur ce téléphone.

# The button below that.
# en> phone-fetch-newest = Fetch the newest version
phone-fetch-newest = Télécharger la dernière version

# When a phone cannot make a PDF.
# en> phone-download-failed = The file could not be made. The scores are safe.
phone-download-failed = Le fichier n’a pas pu être créé. Les scores sont intacts.

# While the scorer is fetched. This message, and those after it, must be plain text on one line.
# en> shell-loading = Fetching the scorer …
shell-loading = Chargement du compteur…

# When the scorer cannot be fetched.
# en> shell-unreachable = The scorer could not be fetched. It needs the internet the first time that it is opened.
shell-unreachable = Le compteur n’a pas pu être chargé. Il lui faut Internet à la première ouverture.

# When the browser is too old or too locked down.
# en> shell-unsupported = This browser cannot run the scorer. Open the link in another one, or use the paper.
shell-unsupported = Le compteur ne fonctionne pas dans ce navigateur. Ouvrez le lien dans un autre, ou tenez la marque sur papier.

# When the browser runs no scripts.
# en> shell-no-script = The scorer needs JavaScript. Turn it on, or use the paper.
shell-no-script = Le compteur a besoin de JavaScript. Activez-le, ou tenez la marque sur papier.

# When the scorer fails.
# en> shell-crashed = Something went wrong. All that was saved earlier is still here.
shell-crashed = Une erreur s’est produite. Tout ce qui était enregistré est toujours là.

# The button below any of those.
# en> shell-try-again = Try again
shell-try-again = Réessayer

# The button that closes one of these messages.
# en> shell-close = Close
shell-close = Fermer

# When the browser stores nothing.
# en> shell-storage-refused = This browser refuses to store the scores, so no entry can be saved. Open the link in your usual browser and allow site data, or use the paper.
shell-storage-refused = Ce navigateur refuse de garder les scores : aucune saisie ne peut être enregistrée. Ouvrez le lien dans votre navigateur habituel et autorisez les données de site, ou tenez la marque sur papier.

# When the browser has no room.
# en> shell-storage-full = The phone is full, so no new entry can be saved. Earlier ones are safe. Make room, and use the paper meanwhile.
shell-storage-full = Le téléphone est plein : aucune nouvelle saisie ne peut être enregistrée. Les précédentes sont intactes. Libérez de l’espace et continuez sur papier en attendant.

# When it soon has none.
# en> shell-storage-low = The phone is nearly full. Make room before you go on.
shell-storage-low = Le téléphone est presque plein. Libérez de l’espace avant de continuer.

# When the stored scores cannot be read or written, in a browser that does store things.
# en> shell-storage-lost = The browser cannot reach the stored scores just now. Nothing has been overwritten. Try again, or close the browser and open it again.
shell-storage-lost = Le navigateur n’a pas accès aux scores enregistrés pour le moment. Rien n’a été écrasé. Réessayez, ou fermez le navigateur et rouvrez-le.

# While the fonts for a PDF are fetched.
# en> shell-printer-loading = Preparing the PDF …
shell-printer-loading = Préparation du PDF…

# When they cannot be fetched.
# en> shell-printer-unreachable = The internet is needed to prepare this PDF. The scores are safe, so try again when you are online.
shell-printer-unreachable = Il faut Internet pour préparer ce PDF. Les scores sont intacts : réessayez une fois en ligne.

# On a phone alone, when the scorer should be shown in a language that the phone has not fetched, and there is no network.
# en> shell-language-unreachable = The internet is needed to fetch that language. The scores are safe, so choose it again when you are online.
shell-language-unreachable = Il faut Internet pour charger cette langue. Les scores sont intacts : choisissez-la de nouveau une fois en ligne.

# After a download. It names the button scorer-hand-title.
# en> shell-downloaded = Did no file come? A browser inside another app may ignore downloads. Choose “Hand over results”, copy the link and open it in your usual browser.
shell-downloaded = Aucun fichier reçu ? Le navigateur intégré à une application peut ignorer les téléchargements. Choisissez « Transférer les résultats », copiez le lien et ouvrez-le dans votre navigateur habituel.

# After a PDF is made. The names or the title follow, on a line of their own.
# en> shell-stand-ins = Before you print: the PDF has □ for characters that no font here has. Write them by hand, or set the evening up on this device with a font that has them. This concerns:
shell-stand-ins = Avant d’imprimer : le PDF affiche □ à la place des caractères absents des polices disponibles. Écrivez-les à la main, ou préparez la soirée sur cet appareil avec une police qui les contient. Cela concerne :
