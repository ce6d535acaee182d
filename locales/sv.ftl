### Alla ord som en gäst läser, på svenska. Kommentarerna i en.ftl säger var varje text står.

## Ord som används överallt

game-name = Sänka skepp
mark-hit = T
# same
mark-miss = M
number-word =
    { $number ->
        [1] ett
        [2] två
        [3] tre
        [4] fyra
        [5] fem
        [6] sex
        [7] sju
        [8] åtta
        [9] nio
        [10] tio
        [11] elva
        [12] tolv
       *[other] { $number }
    }
date =
    { $day } { $month ->
        [1] januari
        [2] februari
        [3] mars
        [4] april
        [5] maj
        [6] juni
        [7] juli
        [8] augusti
        [9] september
        [10] oktober
        [11] november
       *[12] december
    } { $year }
name-list = { $others } och { $last }
unnamed-player = Spelare { $letter }
# same
match-number = Match { $number }
match-place = Omgång { $round }, bord { $table }
match-against = mot
fact-players = { $players } spelare
fact-matches =
    { $matches ->
        [one] { $matches } match
       *[other] { $matches } matcher
    }
fact-groups =
    { $groups ->
        [one] { $groups } grupp
       *[other] { $groups } grupper
    }
fact-matches-each =
    { $count ->
        [one] { $count } match var
       *[other] { $count } matcher var
    }
fact-finalists = { $finalists } till slutspel
fact-grid = { $columns } × { $rows } rutor
fact-targets = { $targets } mål
fact-ships = { $count } skepp
fact-shots = { $shots } skott var
fact-shots-unlimited = fritt antal skott
page-number = Sida { $page } av { $pages }
logo-figure = Värdens logotyp
page-blank = Avsiktligt tom sida
kit-title = { $title }: regler, protokoll och spelarblad

## Regelbladet

rules-title = Spelregler
rules-lead = Göm dina mål, säg en ruta i taget och försök träffa fler än motståndaren. Alla möter alla en gång. Det enda du behöver är ditt eget blad och en penna.
rules-lead-glasses = Göm dina mål, säg en ruta i taget och försök träffa fler än motståndaren. Alla möter alla en gång. Du behöver ditt eget blad, en penna och en spelplan med tomma glas.
rules-lead-aim = Göm dina mål, säg en ruta i taget och försök träffa fler än motståndaren.
rules-lead-aim-ships = Göm din flotta, säg en ruta i taget och försök sänka motståndarens skepp.
rules-lead-everyone = Alla möter alla en gång.
rules-lead-group = Du möter alla i din grupp en gång.
rules-lead-matches =
    { $count ->
        [one] Alla spelar en match.
       *[other] Alla spelar { WORDS($count) } matcher.
    }
rules-lead-group-matches =
    { $count ->
        [one] Du spelar en match i din grupp.
       *[other] Du spelar { WORDS($count) } matcher i din grupp.
    }
rules-lead-finals =
    { $finalists ->
        [2] Sedan möts de två bästa i en final.
       *[other] Sedan väntar slutspel.
    }
rules-lead-needs = Det enda du behöver är ditt eget blad och en penna.
rules-lead-needs-glasses = Du behöver ditt eget blad, en penna och en spelplan med tomma glas.
rules-before = Före varje match
rules-grids = **Ta två tomma rutnät:** ett *eget rutnät* för dina mål och ett *sökrutnät* för dina skott.
rules-grids-ships = **Ta två tomma rutnät:** ett *eget rutnät* för dina skepp och ett *sökrutnät* för dina skott.
rules-grids-glasses = **Ta ett nytt sökrutnät.** Ställ upp och skärma av spelplanen enligt bruksanvisningen.
rules-hide =
    { $targets ->
        [one] **Göm ett mål:** ringa in en ruta i ditt eget rutnät.
       *[other] **Göm { WORDS($targets) } mål:** ringa in { WORDS($targets) } rutor i ditt eget rutnät. Målen får ligga intill varandra.
    }
rules-hide-glasses =
    { $targets ->
        [one] **Göm ett mål:** ett tomt glas på en av spelplanens rutor.
       *[other] **Göm { WORDS($targets) } mål:** tomma glas på var sin ruta. De får stå intill varandra om bruksanvisningen tillåter det.
    }
rules-hide-ships = **Rita in flottan** i ditt eget rutnät, vågrätt eller lodrätt. Skeppen får ligga intill men inte på varandra.
rules-hide-ships-glasses = **Ställ ut flottan:** varje skepp är en vågrät eller lodrät rad tomma glas. Skeppen får stå intill varandra om bruksanvisningen tillåter det.
rules-coordinates = Skriv upp varje koordinat, till exempel { $cell }. Se till att ni har lika många mål. Sedan ligger de fast.
rules-coordinates-ships = Skriv upp var de ligger, till exempel { $place }. Sedan ligger de fast.
rules-fleet =
    { $count ->
        [one] **Flottan** består av ett skepp med längden { $lengths }. Varje ruta i det är ett mål.
       *[other] **Flottan** består av { WORDS($count) } skepp med längderna { $lengths }. Varje ruta i ett skepp är ett mål.
    }
rules-fleet-figure = Flottan, med en rad rutor för varje skepp: { $lengths }.
rules-starter-lot = **Dra lott om vem som börjar.** I senare matcher byter ni i stället, om det går: började du förra gången skjuter du nu som tvåa, och tvärtom.
rules-starter-planned = **Se vem som börjar.** Det står på ditt blad och i protokollet.
rules-during = Ge eld
rules-call = **Turas om att skjuta.** Du skjuter genom att säga en ny ruta. En träff ger inget extra skott.
rules-answer = **När motståndaren skjuter** svarar du ”träff” eller ”miss”. Ett träffat mål är utslaget.
rules-answer-mark = Markera skottet i ditt eget rutnät.
rules-answer-glasses = Ta bort glaset från spelplanen.
rules-answer-sunk = Säg **”sänkt”** när hela skeppet är träffat.
rules-note = **När du själv skjuter** skriver du svaret i sökrutnätet: **{ $hit }** för träff, **{ $miss }** för miss. Kryssa av ett av dina skott.
rules-note-unlimited = **När du själv skjuter** skriver du svaret i sökrutnätet: **{ $hit }** för träff, **{ $miss }** för miss.
rules-end = När matchen är slut
rules-stop =
    { $shots ->
        [one] **Sluta efter ett skott var.**
       *[other] **Sluta efter { WORDS($shots) } skott var,** eller tidigare om någon har träffat alla mål.
    }
rules-stop-ships =
    { $shots ->
        [one] **Sluta efter ett skott var.**
       *[other] **Sluta efter { WORDS($shots) } skott var,** eller tidigare om en hel flotta är sänkt.
    }
rules-stop-unlimited = **Spela tills någon har träffat alla mål.**
rules-stop-ships-unlimited = **Spela tills en hel flotta är sänkt.**
rules-equal-shots = **Båda får lika många skott.** Om den som började träffar sista målet får tvåan alltså ett skott till. Om tvåan träffar sista målet är matchen slut direkt.
rules-result = **Flest träffar vinner,** oavsett vem som var först. Lika många är oavgjort, även 0–0.
rules-result-unlimited = **Flest träffar vinner.** Lika många är oavgjort.
rules-show = Visa sedan målen för varandra.
rules-example = Ett exempel
rules-example-miss = **{ $player-a } säger { $miss-cell },** får svaret ”miss” och skriver **{ $miss }** i sitt sökrutnät.
rules-example-hit = **{ $player-b } säger { $hit-cell },** får svaret ”träff”, skriver **{ $hit }** och har nu en träff.
rules-example-next = **{ $player-a } fortsätter** med en ny ruta.
rules-example-over = **Matchen är slut,** eftersom båda har skjutit lika många skott. { $player-b } vinner.
rules-example-sunk = **{ $player-b } träffar senare { $last-cell },** sista rutan i skeppet { $hit-cell }–{ $last-cell }, och får svaret ”sänkt”.
rules-example-sunk-at-once = Skeppet är bara en ruta långt, så det är också **”sänkt”.**
rules-example-grid = Sökrutnät
rules-example-figure = Två sökrutnät. { $player-a } har skrivit { $miss } i { $miss-cell } och { $player-b } har skrivit { $hit } i { $hit-cell }.
rules-example-figure-ships = Två sökrutnät. { $player-a } har skrivit { $miss } i { $miss-cell } och { $player-b } har skrivit { $hit } från { $hit-cell } till { $last-cell }.
rules-house = Husregler
rules-tournament = Turneringen
rules-points = Spela i protokollets ordning. *Träffarna* avgör matchen, och matchen ger *poäng*:
rules-win = Vinst
rules-draw = Oavgjort
rules-loss = Förlust
rules-points-given = { $points } poäng
rules-ranking = **Flest poäng vinner turneringen.** Vid lika poäng avgör träffar per match. Är det ändå lika delar ni placeringen, oavsett hur ert eget möte gick.
rules-ranking-group = **Flest poäng vinner gruppen.** Vid lika poäng avgör träffar per match. Är även de lika delas placeringen.
rules-ranking-overall = **Bästa gruppetta vinner turneringen:** flest poäng per match, därefter flest träffar per match.
rules-ranking-seeds = **Flest poäng står överst** i ställningen. Vid lika poäng avgör träffar per match.
rules-finals =
    { $finalists ->
        [2] Finalen
       *[other] Slutspelet
    }
rules-finals-seeds = **De { WORDS($finalists) } främsta går vidare** och seedas i den ordningen. Vid lika avgör lotten.
rules-finals-seeds-groups = **De { WORDS($finalists) } bästa går vidare** och seedas efter placering i gruppen, därefter poäng per match, träffar per match och lott.
rules-finals-winner =
    { $finalists ->
        [2] Den som vinner finalen vinner turneringen.
       *[other] Den som förlorar åker ut, och den som står kvar sist vinner turneringen.
    }
rules-finals-winner-bronze = Den som står obesegrad sist vinner turneringen, och semifinalernas förlorare spelar om brons.
rules-finals-level = **Här blir det inte oavgjort:** skjut ett skott var tills någon leder. Har båda träffat alla mål vinner den bäst seedade.
rules-finals-level-unlimited = **Här blir det inte oavgjort:** har båda träffat alla mål vinner den bäst seedade.
rules-sitting-out = Ni som står över
rules-duties = **Protokollföraren** skriver ner träffar och poäng. **Domaren** håller reda på turordningen och ger inga ledtrådar.
rules-duties-one = Den som står över är både **protokollförare** och **domare**: fyller i protokollet, håller reda på turordningen och ger inga ledtrådar.
rules-duties-scorekeeper = **Protokollföraren** skriver ner träffar och poäng. Spelarna håller själva reda på turordningen.
rules-duties-missing = Saknas protokollförare skriver spelarna själva.
rules-duties-none = Ingen står över, så ni håller själva reda på turordningen och fyller i protokollet.
rules-tables = Matcherna i en omgång spelas samtidigt, vid var sitt bord.
rules-tables-protocols = Matcherna i en omgång spelas samtidigt, och varje bord har sitt eget protokoll.
rules-add-up = Efter din sista match summerar du ditt blad och lämnar det till värden.
rules-tables-own = Gruppen sitter kvar vid sitt eget bord.
rules-tables-shared =
    { $tables ->
        [1] Grupperna turas om vid bordet, i matchnumrens ordning.
       *[other] Grupperna turas om vid borden: se omgång och bord i protokollet.
    }
rules-questions = Om något blir fel
rules-same-square = **Samma ruta igen?** Säg en ny, skottet är kvar.
rules-wrong-answer = **Fel svar?** De uppskrivna koordinaterna gäller.
rules-late = **Är någon sen?** Spela den matchen senare.
rules-leaving = **Går någon hem?** Får du då färre matcher än andra räknas de som fattas som oavgjorda. Bara värden kan ge vinst utan spel.
rules-fold-screen = **Sitt mitt emot varandra.** Vik upp bladets bortre ände längs den streckade linjen. Den blir en skärm som döljer dina mål.
rules-fold-book = **Sitt mitt emot varandra.** Ställ en bok där bladet visar. Den blir en skärm som döljer dina mål.
rules-screen-figure = Ett spelarblad med en skärm som står upp i bortre änden.
rules-glasses = Glas och dryck
rules-about = Om spelet
rules-drinks = **Ingen behöver dricka.** Glas i spelet ska vara tomma, och drycker hålls borta från spelet och protokollet.
rules-set = Har ni en spelplan för glas kan tomma glas vara målen, om de ryms i rutorna och går att dölja.
rules-set-glasses = Glasen måste rymmas i rutorna och gå att dölja. Be annars värden om blad med eget rutnät och spela på papper.
rules-variant = Det här är en egen variant, inte reglerna till något spel i handeln.

## Protokollet

protocol-title = Protokoll
protocol-hint = Skriv träffarna och sedan poängen: { $win }–{ $loss }, { $draw }–{ $draw } eller { $loss }–{ $win }.
# same
protocol-match = Match
protocol-round = Omgång
protocol-table = Bord
protocol-players = Spelare
protocol-starter = Börjar
protocol-ring-starter = Vem börjar?
protocol-scorekeeper = Protokoll­förare
protocol-referee = Domare
protocol-hits = Träffar
protocol-result = Poäng
# same
protocol-walkover = Walkover
protocol-void = Struken
protocol-winner = Turneringens vinnare
protocol-winner-hint = Poäng, sedan träffar per match. Förstaplatsen kan delas.
protocol-group-winner = Gruppens vinnare
protocol-group-winner-hint = Flest poäng, därefter träffar per match. Lämna sedan bladet till värden.
protocol-leader = Etta i ställningen
protocol-leader-hint = Flest poäng, därefter träffar per match. De { WORDS($finalists) } främsta går vidare.
protocol-scorer = Poängräknare i mobilen
protocol-scorer-hint = Skanna med kameraappen eller skriv in adressen. Det går lika bra med bara papper.
protocol-scorer-needs = Värden startar den. Använd samma nätverk och tillåt ”Enheter i närheten”.
protocol-site-hint = Skanna med kameraappen i den mobil som ska räkna poängen. Papper går lika bra.
protocol-site-needs = Resultaten stannar i den mobilen. Första gången behövs internet.
protocol-site-own-group = Bara den här gruppens namn ryms i koden. Övriga visas som bokstäver.
protocol-site-letters = Namnen ryms inte i koden, så mobilen visar bokstäver.
protocol-code-figure = QR-kod som öppnar { $address }

## Ställningen

standings-title = Ställning
standings-hint = Fyll i poäng och träffar mot varje motståndare och summera raderna.
standings-hint-matches = Fyll i poäng och träffar vid varje matchnummer och summera raderna.
standings-totals-hint = Alla summerar sitt eget blad. För över en rad per spelare.
standings-step-missing = Den som har färre matcher än den som har flest på listan får poäng som för oavgjort för varje match som fattas, utom för dem som hen själv gick ifrån. Vinst utan spel räknas som vunnen match, men inte som spelad.
standings-step-places = Flest poäng går före, därefter flest träffar per spelad match. De som ändå står lika delar placering (1, 1, 3), och den som inte har spelat någon match kommer sist.
standings-absent = Frånvarande. Räknas som om hen gått hem.
standings-absent-figure = { $name }, struken som frånvarande
standings-player = Spelare
standings-opponents = Mot varje motståndare
standings-matches = Match för match
standings-total = Summa
standings-place = Placering
standings-points = Poäng
standings-hits = Träffar
standings-played = Spelade
standings-won = Vinster
standings-drawn = Oavgjorda
standings-lost = Förluster
standings-shared =
    { NUMBER($place, type: "ordinal") ->
        [one] delad { $place }:a
       *[other] delad { $place }:e
    }

## Grupper och slutspel

group-name = Grupp { $group }
group-heading = Grupp
group-table = Bord { $table }
group-tables = Bord { $first }–{ $last }
group-tables-shared = Bord enligt protokollet
group-overall = Sammanlagd ställning
finals-title = Slutspel
finals-hint = Skriv träffarna och för vinnarens namn och seedning vidare längs linjen.
finals-hint-stages = Skriv träffarna och för vinnarens namn och seedning vidare till nästa match.
finals-stage =
    { $count ->
        [1] Final
        [2] Semifinal
        [4] Kvartsfinal
       *[8] Åttondelsfinal
    }
finals-seed = Seedad { $seed }
finals-seed-heading = Seedning
finals-winner-of = Vinnaren i match { $number }
finals-loser-of = Förloraren i match { $number }
finals-bronze = Bronsmatch
finals-left = Har gått
finals-note-seeds = De { WORDS($finalists) } främsta i ställningen seedas 1–{ $finalists }. Dra lott mellan dem som står lika, och hoppa över den som har gått.
finals-note-swap = Håll isär spelare från samma grupp i de första matcherna. Gå nedåt från seedad 1: skulle två ur samma grupp mötas byter den sämre seedade nummer med den närmaste i seedningens undre halva, så att ingen av de två matcherna går inom en grupp. Är två lika nära tar du den bättre. Går inget byte får de mötas.
finals-note-level = Står det lika när skotten är slut skjuter ni ett skott var tills någon leder. Har båda träffat alla mål vinner den bäst seedade (lägst nummer).
finals-note-starter = Den bäst seedade börjar.
finals-note-leaving = Går någon hem under slutspelet vinner nästa motståndare utan spel.
finals-note-places = Den som förlorar finalen blir tvåa. De som åker ut i samma steg delar placering (3, 3, 5 …). Övriga följer i samma ordning som före slutspelet.
finals-note-places-bronze =
    { $finalists ->
        [4] Finalen avgör plats 1 och 2, bronsmatchen plats 3 och 4. Övriga följer i samma ordning som före slutspelet.
       *[other] Finalen avgör plats 1 och 2, bronsmatchen plats 3 och 4. Andra som åker ut i samma steg delar placering. Övriga följer i samma ordning som före slutspelet.
    }
host-title = Värdens blad
host-hint = Behåll allt före det första regelbladet. Resten är en bunt till varje grupp.
host-seating = Vem sitter var?
host-steps-finals = Vilka går vidare?
host-steps-winner = Vem vinner turneringen?
host-step-leaving = Går någon hem låter du resultaten stå kvar eller stryker alla. Den som har färre matcher än den som har flest i gruppen får poäng som för oavgjort för varje match som fattas, utom för dem som hen själv gick ifrån. Ger du vinst utan spel räknas matchen som vunnen, men inte som spelad.
host-step-copy = När en grupp är klar för du över spelarnas placering, poäng och träffar från gruppens protokoll.
host-step-pass-over = Bara för seedningen: stryk över dem som har gått, och flytta upp dem som står efter i gruppen ett steg.
host-step-places = Rangordna spelarna: först alla gruppettor, sedan alla grupptvåor och så vidare. Delar två på förstaplatsen är båda ettor, och nästa är trea.
host-step-totals = Bland dem med samma placering går flest poäng före, därefter flest träffar. Har någon match inte spelats delar du först poängen med det högsta antal matcher som någon i gruppen har, och träffarna med spelarens egna spelade matcher.
host-step-averages = Bland dem med samma placering går flest poäng per match före, därefter flest träffar per match. Dela poängen med det högsta antal matcher som någon i gruppen har, och träffarna med spelarens egna spelade matcher.
host-step-copy-averages = För över placeringarna från protokollen. Dela poängen med det högsta antal matcher som någon i gruppen har, och träffarna med spelarens egna spelade matcher, med två decimaler.
host-step-per-match = Bland dem med samma placering går flest poäng per match före, därefter flest träffar per match.
host-step-seeds = De { WORDS($finalists) } främsta går vidare. Dra lott mellan dem som ändå står lika, och skriv seedningen 1–{ $finalists } i sista rutan.
host-step-bracket = Skriv namnen på slutspelsbladet och ge finalisterna var sitt nytt spelarblad.
host-step-winner = Skriv den sammanlagda placeringen i sista rutan. De som ändå står lika delar placering (1, 1, 3), och den som inte har spelat någon match kommer sist. Ettan vinner turneringen.
host-matches-each =
    { $count ->
        [one] { $count } match var
       *[other] { $count } matcher var
    }
host-points-per-match = Poäng per match
host-hits-per-match = Träffar per match
host-overall-heading = Totalt
host-swaps = De första matcherna
host-swaps-hint = Skriv de seedades bokstav och grupp. Varje kolumn är en match.
host-swaps-upper = Övre halvan
host-swaps-lower = Undre halvan
host-swaps-after = Efter byten

## Spelarbladen

player-name = Namn
player-search-grid = Sökrutnät: mina skott
player-own-grid = Eget rutnät: mina mål
player-coordinates =
    { $targets ->
        [one] Målets koordinat
       *[other] Målens koordinater
    }
player-i-start = Jag börjar
player-you-start = Du börjar
player-you-follow = Du skjuter som tvåa
player-my-hits = Mina träffar
player-their-hits = Motståndarens träffar
player-my-points = Mina poäng
player-spare = Reserv
player-finalist = Spelarblad för slutspelet
player-final-or-bronze = Final/brons
player-legend = { $hit } = träff · { $miss } = miss · Kryssa av varje skott
player-legend-finals = { $hit } = träff · { $miss } = miss · Prickade skott är extraskott, om det står lika
player-search-grid-figure = Tomt sökrutnät, från A1 till { $last-cell }.
player-own-grid-figure = Tomt eget rutnät, från A1 till { $last-cell }.
player-tally-figure = Skott att kryssa av: { $shots } totalt.
player-tally-extra-figure = Skott att kryssa av: { $shots } totalt, och { $count } extraskott.
player-coordinates-figure = Fält för koordinater, ett för varje mål: { $targets } totalt.
player-own-grid-ships = Eget rutnät: mina skepp
player-own-fleet = Mina skepp: från – till
player-their-fleet = Skepp som jag har sänkt
player-own-fleet-figure = Ett fält för varje skepps första och sista ruta. Skeppens längder: { $lengths }.
player-their-fleet-figure = Motståndarens skepp, med en ruta att kryssa i när skeppet är sänkt. Längder: { $lengths }.
player-fold-up = Vik här
player-secret-above = Skriv inget hemligt nedanför linjen
player-screen = Din skärm
player-screen-how = Vik den här delen mot dig och gör ett skarpt veck. Res den sedan rakt upp, med baksidan mot motståndaren.
player-screen-figure = Bladet platt på bordet, och sedan med den bortre änden rest bakom de egna rutnäten.
player-book = Ställ en stor, uppslagen bok vid bortre kanten som skärm. Vik inte bladet.
player-beside = Inget här är hemligt. Lägg bladet bredvid det som ligger bakom skärmen.
player-evening = Ditt schema
player-evening-finalist = Slutspelsbladet visar vem du möter. Skriv namnet ovanför rutnäten, och gå vidare om du vinner.
player-evening-finalist-bronze = Slutspelsbladet visar vem du möter. Skriv namnet ovanför rutnäten. Förlorar du en semifinal spelar du om brons.
player-evening-spare = Protokollet visar vem du möter, och när du för protokoll eller dömer.
player-keep-score = du för protokoll
player-referee = du är domare
player-keep-score-in =
    { $count ->
        [one] Du för protokoll i match { $numbers }.
       *[other] Du för protokoll i matcherna { $numbers }.
    }
player-referee-in =
    { $count ->
        [one] Du är domare i match { $numbers }.
       *[other] Du är domare i matcherna { $numbers }.
    }
player-duty-place = { $number } (omgång { $round }, bord { $table })
player-marks = Så markerar du
player-mark-target = Mitt mål
player-mark-ship = Mitt skepp
player-mark-their-hit = Motståndaren träffar
player-mark-their-miss = Motståndaren missar
player-mark-my-hit = Jag träffar
player-mark-my-miss = Jag missar
player-mark-sunk = Jag sänker ett skepp
duel-file-title = { $title }: duell
duel-sheet = Duell, spelare { $number }
duel-aim = En duell för två: träffa motståndarens gömda mål.
duel-aim-ships = En duell för två: sänk motståndarens gömda flotta.
duel-screen = Sitt mitt emot varandra med var sin penna. Vik upp den här delen längs strecken, som en skärm.
duel-screen-apart = Sitt mitt emot varandra med var sin penna och var sitt blad. Vik upp bladets bortre ände längs strecken, som en skärm.
duel-book = Ta var sin penna. Vik inte bladet, utan ställ en stor, uppslagen bok som skärm vid bortre kanten.
duel-hide =
    { $targets ->
        [one] Göm ett mål: ringa in en ruta i ditt eget rutnät. Skriv upp var, med kolumnen först, till exempel B2. Sedan får inget flyttas.
       *[other] Göm { WORDS($targets) } mål: ringa in så många rutor i ditt eget rutnät. De får ligga intill varandra. Skriv upp var, med kolumnen först, till exempel B2. Sedan får inget flyttas.
    }
duel-hide-glasses =
    { $targets ->
        [one] Skärma av spelplanen enligt bruksanvisningen och göm ett mål: ett tomt glas på en ruta. Skriv upp var, med kolumnen först, till exempel B2. Sedan får inget flyttas.
       *[other] Skärma av spelplanen och ställ ut { WORDS($targets) } mål enligt bruksanvisningen: tomma glas på var sin ruta. Skriv upp var, med kolumnen först, till exempel B2. Sedan får inget flyttas.
    }
duel-hide-ships = Rita in listans skepp i ditt eget rutnät, vågrätt eller lodrätt. De får ligga intill men inte på varandra. Skriv upp varje skepps första och sista ruta, till exempel B2. Sedan får inget flyttas.
duel-hide-ships-glasses = Skärma av spelplanen och ställ ut listans skepp enligt bruksanvisningen: vågräta eller lodräta rader av tomma glas. Skriv upp varje skepps första och sista ruta, till exempel B2. Sedan får inget flyttas.
duel-call = Dra lott om vem som börjar, och byt till nästa match. Turas om att skjuta genom att säga en ruta. En träff ger inget extra skott. Har du redan sagt rutan säger du en annan.
duel-answer = Finns det ett mål där svarar motståndaren ”träff” och kryssar över det, annars ”miss”. Skriv { $hit } eller { $miss } i ditt sökrutnät.
duel-answer-ships = Motståndaren svarar ”miss”, eller ”träff” och kryssar över rutan. När hela skeppet är träffat är svaret ”sänkt”. Skriv { $hit } för träff och { $miss } för miss i ditt sökrutnät.
duel-take-glass = Ett träffat glas tas bort från spelplanen.
duel-stop =
    { $shots ->
        [one] Sluta efter ett skott var.
       *[other] Sluta efter { WORDS($shots) } skott var, eller tidigare om någon har träffat alla mål.
    }
duel-stop-ships =
    { $shots ->
        [one] Sluta efter ett skott var.
       *[other] Sluta efter { WORDS($shots) } skott var, eller tidigare om en hel flotta är sänkt.
    }
duel-stop-unlimited = Spela tills någon har träffat alla mål.
duel-stop-ships-unlimited = Spela tills en hel flotta är sänkt.
duel-equal-shots = Ni får lika många skott: om den som började blir klar först får den andra ett sista skott.
duel-result = Flest träffar vinner, och lika många är oavgjort. Visa sedan vad ni gömde. Var något svar fel gäller det som ni skrev upp.
duel-drinks = Ingen behöver dricka. Glasen ska vara tomma, och drycker hålls borta från spelet. Det här är en egen variant.

## Resultatet och diplomen

results-title = Resultat
results-finished = Alla matcher är avgjorda och ställningen är slutgiltig.
results-unfinished =
    { $count ->
        [one] Turneringen är inte avslutad: { $count } match återstår.
       *[other] Turneringen är inte avslutad: { $count } matcher återstår.
    }
results-before-finals = Poäng och träffar gäller spelet före slutspelet.
results-group-place = Plats i gruppen
results-ended-early = Turneringen avslutades i förtid. Ospelade matcher räknas inte för någon.
results-missing = Här ingår poäng som för oavgjort för varje match som spelaren har färre än andra.
results-hits-decide = Träffar i fetstil avgjorde mellan spelare som står lika.
results-averages = Inom parentes: per match, vilket avgör här. För träffar räknas inte walkover.
results-across-groups = Platsen i gruppen går först, sedan poäng per match och sist träffar per match.
results-never-played = Den som inte har spelat någon match kommer sist och får inget diplom.
results-finalists-first = De som gick till slutspel står först, efter hur långt de kom.
results-no-winner = Ingen match spelades, så det finns ingen vinnare.
results-decimal = { $whole },{ $fraction }
results-missing-count =
    { $count ->
        [one] { $count } utebliven match räknas som oavgjord
       *[other] { $count } uteblivna matcher räknas som oavgjorda
    }
results-hits-each = Träffar per match: { $number }
results-points-each = Poäng per match: { $number }
results-counts-only-for = Räknas bara för { $name }
results-match-span = Match { $first }–{ $last }
results-unplayed = Ospelad
results-struck = Ur tävlingen, med alla matcher strukna: { $names }.
results-file-title = { $title }: resultat
diploma-title = Diplom
diploma-awarded = för väl utförd tjänst till sjöss tilldelas
diploma-place =
    { $place ->
        [1] Förstaplats
        [2] Andraplats
        [3] Tredjeplats
        [4] Fjärdeplats
       *[other] Plats { $place }
    }
diploma-shared-place =
    { $place ->
        [1] Delad förstaplats
        [2] Delad andraplats
        [3] Delad tredjeplats
        [4] Delad fjärdeplats
       *[other] Delad plats { $place }
    }
diploma-shared-with = sida vid sida med { $names }
diploma-shared-with-many =
    { $count ->
        [one] sida vid sida med en spelare till
       *[other] sida vid sida med { $count } andra
    }
diploma-group-place = Plats { $place } i grupp { $group }
diploma-points = Poäng
diploma-hits =
    { $count ->
        [one] Träff
       *[other] Träffar
    }
diploma-date = Datum
diploma-host = Värd
scorer-withdrawn = Har gått

## Poängräknaren

scorer-language-name = Svenska
scorer-languages = Språk
scorer-overview = Översikt
scorer-players = Spelare
scorer-matches = Matcher
scorer-now = Spelar nu
scorer-next = På tur
scorer-keep-score = Räkna träffar
scorer-fill-in-names = Fyll i namnen
scorer-waiting = Inte spelad
scorer-playing = Pågår
scorer-offline = Ingen kontakt med värdens dator. Försöker igen …
scorer-downloads = Ta med hem
scorer-download-diplomas = Resultat och diplom (PDF)
scorer-download-results = Resultat hittills (PDF)
scorer-download-table = Ställning (CSV)
scorer-shot-by-shot = Skott för skott
scorer-lot-needed = Lotten avgör vem som börjar. Dra den här eller vid bordet.
scorer-due = { $name } står på tur att börja.
scorer-draw-lots = Dra lott
scorer-starts = { $name } börjar
scorer-turn = { $name } skjuter
scorer-shot-number = Skott { $number } av { $shots }
scorer-last-shot = Sista skottet! { $other } har träffat alla mål och { $name } har ett skott kvar.
scorer-can-draw = En träff ger oavgjort.
scorer-pick-square = Tryck på rutan och sedan på svaret.
scorer-hit = Träff
# same
scorer-miss = Miss
scorer-shots = Skotten hittills
scorer-change-to-hit = Rätta till träff
scorer-change-to-miss = Rätta till miss
scorer-open-shot = Tryck på ett skott för att rätta det.
scorer-wrong-answer = Fel svar?
scorer-wrong-square = Fel ruta?
scorer-move-shot = Rätta till den valda rutan
scorer-back-to-match = Tillbaka till matchen
scorer-just-result = Bara resultatet
scorer-correct = Rätta resultatet
scorer-hits-for = Träffar för { $name }
scorer-save = Spara
scorer-undo = Ångra
scorer-start-again = Börja om
scorer-more = Fler val
scorer-walkover-to = Walkover: { $name } vinner
scorer-wins = { $name } vinner
scorer-drawn = Oavgjort
scorer-next-match = Nästa match
scorer-withdraw = Går spelaren i förtid?
scorer-withdraw-kept = Behåll resultaten, resten spelas inte
scorer-withdraw-struck = Stryk alla matcherna
scorer-rejoin = Ta med i turneringen igen
scorer-conflict = Något annat hann sparas precis före, så det här räknades inte. Så här ser det ut nu.
scorer-not-saved = Värdens dator kunde inte spara det här. Allt tidigare finns kvar. Säg till värden och använd pappret så länge.
scorer-not-found = Sidan finns inte.
scorer-refused-form = Något saknas eller går inte att läsa. Försök igen.
scorer-refused-numbers = Skriv båda spelarnas träffar som heltal. En match som inte är spelad lämnas tom.
scorer-refused-long-name = Namnet är för långt. Det får ha högst { $limit } tecken.
scorer-refused-printed-name = Namnet står tryckt på bladen. Värden kan ändra det i inställningarna.
scorer-refused-player = Den spelaren är inte med i matchen.
scorer-refused-not-started = Välj först vem som börjar.
scorer-refused-started = Matchen har redan börjat.
scorer-refused-over = Matchen är slut. Ångra eller rätta resultatet.
scorer-refused-square = Välj en ruta i rutnätet.
scorer-refused-tried = { $cell } är redan sagd. Säg en annan ruta, skottet är kvar.
scorer-refused-must-hit = Det kan inte vara en miss, för det finns bara mål kvar. Kontrollera de tidigare svaren.
scorer-refused-too-many = Så kan matchen inte sluta. Högsta möjliga antal träffar är { $most }.
scorer-refused-too-few = Så kan matchen inte sluta, för de tomma rutorna räcker inte till så många missar. Lägsta möjliga antal träffar är { $least }.
scorer-refused-undo = Det finns inget att ångra.
scorer-refused-change = Med det svaret går de senare skotten inte ihop. Rätta dem först.
scorer-shot-in-the-way = Börja med skott { $number }, { $cell }.
scorer-sunk = Sänkt
scorer-change-to-sunk = Rätta till sänkt
scorer-entry-sunk = { $name }, { $cell }, sänkt
scorer-ship = Skepp med längden { $count }
scorer-ships-sunk = Sänkta: { $count } av { $total }
scorer-sunk-by = Sänkta av { $name }
scorer-ships-guessed = Några skepp ligger intill varandra, så de sänkta kan vara andra än de som visas.
scorer-shot-count = Skott { $number }
scorer-last-shot-ships = Sista skottet! { $other } har sänkt hela flottan och { $name } har ett skott kvar.
scorer-refused-unfinished =
    Så kan matchen inte sluta. Den pågår tills någon har { $targets ->
        [one] en träff
       *[other] { $targets } träffar
    }.
scorer-refused-sunk-early = Inget skepp kan vara sänkt nu, för det krävs minst { $least } träffar sammanlagt. Ange träff eller kontrollera de tidigare svaren.
scorer-refused-sunk-last =
    Det sista skeppet kan inte vara sänkt än, för det krävs { $count ->
        [one] { $count } träff
       *[other] { $count } träffar
    } till efter den här. Ange träff eller kontrollera de tidigare svaren.
scorer-refused-sunk-nowhere = Inget av skeppen som är kvar passar på träffarna i linje med den rutan. Kontrollera rutan eller ange träff.
scorer-refused-withdrawn = { $name } har gått. Ta med spelaren igen under Spelare för att ändra matchen.
scorer-to-finals = Till slutspelet
scorer-finals-ready = Alla resultat är inne. De { WORDS($finalists) } främsta går vidare, och lotten skiljer dem som står lika.
scorer-finals-start = Starta slutspelet
scorer-finals-undo = Ångra starten av slutspelet
scorer-finals-order = Ställning inför slutspelet
scorer-place-in-group = Placering i gruppen
scorer-extra-shot = Extraskott { $number }
scorer-extra-shots = Det stod lika, så ni skjuter ett skott var tills någon leder.
scorer-can-level = Vid träff står det lika, och då går den bäst seedade vidare.
scorer-better-seed = Som bäst seedad
scorer-refused-level-final = En slutspelsmatch kan bara sluta lika om båda har träffat alla mål. Skjut ett skott var tills någon leder.
scorer-refused-players-unknown = Det är inte klart än vilka som möts i den matchen.
scorer-refused-no-finals = Kvällen har inget slutspel.
scorer-refused-finals-started = Slutspelet har redan börjat.
scorer-refused-matches-remain =
    { $count ->
        [one] Slutspelet kan börja när { $count } match till har fått ett resultat.
       *[other] Slutspelet kan börja när { $count } matcher till har fått resultat.
    }
scorer-refused-final-begun = Match { $number } har börjat, så starten av slutspelet går inte att ångra. Välj först ”Börja om” i den matchen.
scorer-refused-changes-final = Det skulle ändra vilka som möts i match { $number }, som redan har börjat. Välj först ”Börja om” i den matchen om rättelsen måste göras.
scorer-my-page = Min sida
scorer-to-setup = Till inställningarna
scorer-pick-name = Välj ditt namn
scorer-who = Vem är du?
scorer-who-hint = Välj ditt namn en gång, så visar mobilen var och mot vem du spelar härnäst.
scorer-change-who = Välj mitt namn igen
scorer-plays-now = { $name } spelar nu
scorer-plays-next = Nästa match för { $name }
scorer-waits-for-opponent = { $name } är vidare och väntar på en motståndare.
scorer-no-more-matches = { $name } har inga fler matcher just nu.
scorer-duty-now = nu
scorer-struck = Struken
scorer-left-kept = Resultaten gäller, och de återstående matcherna spelas inte. I slutspelet vinner nästa motståndare på walkover.
scorer-left-struck = Spelarens matcher räknas inte för någon.
scorer-note-heading = Anmärkning
scorer-late-guest = En sen gäst
scorer-late-guest-hint = Gästens matcher läggs efter de andra. Ingen tryckt match ändras.
scorer-any-table = När ett bord är ledigt
scorer-remove-guest = Ta bort gästen
scorer-refused-remove = Bara en sen gäst som inte har något infört kan tas bort, och bara före slutspelet.
scorer-refused-groups-closed = Slutspelet har börjat, så match { $number } kan inte lämnas ospelad. Resultatet går fortfarande att rätta.
scorer-can-undo-finals = Du kan ångra starten av slutspelet först.
scorer-ask-finish-empty = Ingen match har något resultat, så det blir ingen vinnare och inga diplom. Vill du avsluta kvällen ändå? Det går att ångra.
scorer-passed-over = De som hade gått hoppas över, även inom sin grupp.
scorer-kept-apart = Seedningen ändras om två från samma grupp annars skulle mötas i första omgången.
scorer-add = Lägg till
scorer-download-sheet = Spelarblad (PDF)
scorer-download-failed = Filen gick inte att skapa. Resultaten finns kvar, och orsaken står på värdens dator.
scorer-never-came = Kom spelaren aldrig?
scorer-never-came-hint = En ny gäst kan ta över bokstaven, matcherna och bladet.
scorer-take-place = Ta över platsen
scorer-stands-in = Spelar i stället för { $name }
scorer-give-place-back = Lämna tillbaka platsen
scorer-for-host = För värden
scorer-television = Visa på en tv
scorer-finish = Avsluta kvällen nu
scorer-again = Spela igen
scorer-again-where = En ny kväll startas på datorn där poängräknaren körs.
scorer-again-question = Vill du börja en ny kväll, utan resultat? Den här sparas under Tidigare kvällar på sidan med inställningar.
scorer-again-changed = Inställningarna har ändrats sedan kvällen började. Starta den nya kvällen från sidan med inställningar.
scorer-resume = Fortsätt spela
scorer-hand-title = Lämna över resultat
scorer-hand-lead = Om flera mobiler räknar kan ni samla resultaten i en av dem. Det går att göra i vilken ordning och hur ofta ni vill.
scorer-hand-give = Lämna resultaten härifrån
scorer-hand-take = Ta emot resultat
scorer-hand-nothing = Inget är inskrivet här än.
scorer-hand-count =
    { $count ->
        [0] Här finns ingen match än.
        [one] Här finns { $count } match.
       *[other] Här finns { $count } matcher.
    }
scorer-hand-scan-link = Skanna koden med den andra mobilens kamera.
scorer-hand-scan-text = Skanna koden med den andra mobilen och klistra in texten under ”Ta emot resultat” där.
scorer-hand-code = QR-kod med resultaten
scorer-hand-part = Kod { $number } av { $count }:
scorer-hand-span = Match { $first }–{ $last }
scorer-hand-no-code = Det här får inte plats i en kod. Kopiera det eller spara det som fil.
scorer-hand-share = Dela allt
scorer-hand-copy = Kopiera allt
scorer-hand-copied = Kopierat
scorer-hand-save = Spara som fil
scorer-hand-text = Alla resultat, att kopiera
scorer-hand-take-hint = Klistra in det du fick från den andra mobilen eller välj filen. Du får se innehållet innan något sparas.
scorer-hand-paste = Länk eller text
scorer-hand-file = Fil med resultat
scorer-hand-read = Visa
scorer-hand-undo = Ångra senaste överlämningen
scorer-hand-ask-undo = Det som senast togs emot blir som det var innan. Sena gäster är kvar, liksom matcher som har ändrats sedan dess. Vill du fortsätta?
scorer-hand-missing = Där finns inga resultat. Använd det som den andra mobilen visar under ”Lämna över resultat”.
scorer-hand-damaged = Resultaten är skadade eller avklippta, så inget togs emot. Be att få dem igen.
scorer-hand-oversized = Det är över { $limit } kB, så inget togs emot. Kontrollera att det är rätt fil eller ta en kod i taget.
scorer-hand-newer = Resultaten kommer från en nyare version av poängräknaren. Uppdatera den här eller lämna över åt andra hållet.
scorer-hand-other-evening = Resultaten är från en annan kväll, med andra spelare eller matcher. Inget togs emot.
scorer-hand-renamed = { $name } heter något annat där. Kontrollera att det är samma kväll.
scorer-hand-other-day = De här resultaten är från en annan dag.
scorer-hand-this-evening = Den här kvällen
scorer-hand-other-day-yes = Det är samma kväll, så ta emot dem ändå
scorer-hand-earlier = Resultaten hamnar i kvällen som spelades { $when }.
scorer-hand-more-codes = Det här är kod { $number } av { $count }. Ta emot alla koderna så att inget resultat saknas.
scorer-hand-check = Inget sparas förrän du tar emot det, och det går att ångra.
scorer-hand-changed = Något har ändrats, så inget är sparat än. Titta igenom det en gång till.
scorer-hand-pick = Här står det olika. Vilket stämmer?
scorer-hand-ours = Inskrivet här
scorer-hand-theirs = Från den andra mobilen
scorer-hand-news = Nytt här
scorer-hand-taken = Mottaget
scorer-hand-left-out = Kommer inte med
scorer-hand-confirm = Ta emot
scorer-hand-cancel = Avbryt
scorer-hand-done = Resultaten är sparade här.
scorer-hand-unchanged = Inget har ändrats här.
scorer-hand-no-news = Allt det finns redan här.
scorer-hand-match = Match { $number }: { $name } mot { $other }
scorer-hand-typed = { $first }–{ $second }, bara resultatet
scorer-hand-shot = { $first }–{ $second }, skott för skott
scorer-hand-playing = Pågår, { $first }–{ $second } efter { $count } skott
scorer-hand-parting = Skott { $number }: { $entry }
scorer-hand-taken-back = Inskrivet och sedan ångrat
scorer-hand-impossible = Något som reglerna inte tillåter
scorer-hand-newcomer = { $name } har tagit över platsen
scorer-hand-evening = Kvällen
scorer-hand-ended = Avslutad i förtid
scorer-hand-plays-on = Spelar vidare
scorer-hand-seeds = Startat, med seedningen { $names }
scorer-hand-started = Startat där
scorer-hand-not-started = Starten är ångrad
scorer-hand-letter-taken = De sena gästerna är olika, så bokstaven { $letter } och dess matcher är inte desamma här. Lägg till gästen under Spelare och skriv in resultaten för hand. Är det samma person med två namn ändrar du det ena och lämnar över igen.
scorer-hand-other-players = Här möts inte de två i den matchen. Ta först emot de tidigare resultaten och sedan det här igen.
scorer-hand-other-guests = Slutspelet startades med andra sena gäster än de som finns här.
scorer-previous-shot = Senast: { $entry }
scorer-grid-goes-on = Rutnätet fortsätter till { $column }{ $rows }. Dra för att se mer.
scorer-redo = Återställ
scorer-entry-hit = { $name }, { $cell }, träff
# same
scorer-entry-miss = { $name }, { $cell }, miss
scorer-entry-change = det rättade svaret till { $name }, { $cell }
scorer-entry-move = den rättade rutan för { $name }, { $cell }
scorer-entry-result = resultatet { $first }–{ $second }
scorer-entry-reset = omstarten av matchen
scorer-entry-undone = Ångra ({ $entry })
scorer-entry-waiting = Väntar på att sparas:
scorer-entry-unsaved = Sparades inte:
scorer-entry-asked = Inte sparat än:
scorer-dismiss = Stäng
scorer-yes = Ja
scorer-no = Nej
scorer-conflict-with = Något annat hann sparas precis före, så det här räknades inte. Det senaste är: { $entry }.
scorer-other-evening = Värden har börjat om sedan dess, så det här sparades inte.
scorer-kept-here = Den här mobilen räknar poängen.
scorer-kept-nowhere = Den mobil som först för in något räknar poängen.
scorer-kept-elsewhere = En annan mobil räknar poängen.
scorer-taken-over = En annan mobil har tagit över.
scorer-take-over = Ta över
scorer-entry-holds-up = Vänta med nästa tills det här är sparat.
scorer-page-changed = Sidan ändrades just när du tryckte. Titta igen, och tryck en gång till om det behövs.
scorer-ask-drop-shots =
    { $count ->
        [one] Då försvinner { $count } skott. Du får tillbaka det med Ångra. Vill du fortsätta?
       *[other] Då försvinner { $count } skott. Du får tillbaka dem med Ångra. Vill du fortsätta?
    }
scorer-ask-clear = Då försvinner allt i matchen. Du får tillbaka det med Ångra. Vill du fortsätta?
scorer-ask-replace-result = Matchen har resultatet { $first }–{ $second }. Vill du byta det mot en walkover?
scorer-ask-no-fleet = Med den här träffen skulle { $name } ha sänkt hela flottan, men skeppen passar inte på de träffade rutorna. Ett tidigare skott kan vara fel. Ska träffen räknas ändå?
scorer-ask-walkover = { $name } har gått, så utan resultat räknas matchen inte för någon. Resultatet går att återställa. Vill du fortsätta?
scorer-ask-unplayed = Kvällen är avslutad, så utan resultat räknas matchen inte för någon. Resultatet går att återställa. Vill du fortsätta?
scorer-ask-kept = Har { $name } gått? Resultaten gäller, och de återstående matcherna spelas inte. I slutspelet vinner nästa motståndare på walkover.
scorer-ask-struck = Ska { $name } strykas? Då räknas ingen av spelarens matcher, inte heller de spelade. Det går att ångra.
scorer-ask-finish =
    { $count ->
        [one] Ska kvällen avslutas för alla? { $count } ospelad match räknas då inte för någon. Det går att ångra.
       *[other] Ska kvällen avslutas för alla? { $count } ospelade matcher räknas då inte för någon. Det går att ångra.
    }
scorer-refused-full = Turneringen är full. Den får ha högst { $limit } spelare.
scorer-refused-has-played = { $name } har spelat, så ingen kan ta över platsen. Lägg till en sen gäst i stället.
scorer-refused-ended = Kvällen är slut. Om den avslutades i förtid kan du välja ”Fortsätt spela” under Översikt.
scorer-free-table = Väntar
scorer-later-duties = Senare uppdrag

## Poängräknaren i bara en mobil

phone-empty = Inga resultat i den här mobilen
phone-empty-why = Resultaten stannar i den mobil där de förs in. Räknar någon redan? Titta i så fall i den mobilen. Annars kan du börja här.
phone-only-here = De här resultaten finns bara i den här mobilen.
phone-lacks-names = Alla namn fick inte plats i koden. Bokstäverna är desamma som på pappret.
phone-keeping = I den här mobilen
phone-keeping-risk = Webbläsaren sparar resultaten, men inte för alltid. En privat flik glömmer dem när den stängs, och det kan en webbläsare inuti en annan app också göra. Safari kan rensa dem efter en vecka utan besök. Spara en fil för säkerhets skull.
phone-offline-fetching = Hämtar det som behövs för att räkna poäng och skriva ut diplom utan internet …
phone-offline-ready = Fungerar utan internet: poängräknaren och diplomen finns på den här enheten.
phone-offline-incomplete = Allt fungerar inte utan internet än. Resten hämtas när du är uppkopplad och har sidan öppen.
phone-offline-tab = Fungerar utan internet, även diplomen, men bara tills fliken stängs eller laddas om.
phone-licences = Licenser för typsnitten och programmet
phone-save = Spara som fil
phone-play-again = Spela igen
phone-play-again-hint = Ni kan spela igen med samma papper. Den här kvällens resultat finns kvar.
phone-evenings = Kvällar i den här mobilen
phone-no-evenings = Här finns inga än.
phone-scan = Skanna koden på protokollet för att räkna poäng en ny kväll.
phone-progress = Spelade matcher: { $played } av { $total }. Noteringar: { $entries }.
phone-played = Spelades { $when }
phone-which = Vilken kväll gäller det?
phone-which-why = I mobilen finns redan resultat som passar till koden. De finns kvar vad du än väljer.
phone-which-scanned = I koden
phone-which-new = Börja en ny kväll
phone-which-adopt = Fortsätt med kodens namn och rubrik
phone-unreadable = En kväll som är skadad eller sparad av en nyare version.
phone-open = Öppna
phone-remove = Ta bort från mobilen
phone-remove-warning = Resultaten försvinner för gott om du inte har sparat dem som fil.
phone-remove-yes = Ja, ta bort kvällen
phone-open-file = Öppna en sparad fil
phone-file-question = Kvällen finns redan här
phone-file-older = Filen är äldre. Mobilen har allt som står i den, och mer därtill.
phone-file-differs = Både mobilen och filen har noteringar som den andra saknar. Inget har ändrats.
phone-in-file = I filen
phone-file-keep = Behåll dessa
phone-file-replace = Öppna som en egen kväll
phone-cannot-open-file = Filen går inte att öppna
phone-file-foreign = Den är ingen sparad kväll. Leta efter en fil med ett namn som börjar med ”sankaskepp” och slutar med ”.json”.
phone-file-no-evening = Resultaten är från en kväll som inte finns i den här mobilen. Skanna först koden på protokollet.
phone-file-damaged = Den är skadad. Inget i den här mobilen har ändrats. Spara den på nytt i mobilen som den kom från.
phone-file-oversized = Den är för stor för att vara en sparad kväll. En sådan är högst { $limit } MB.
phone-cannot-open-link = Länken går inte att öppna
phone-link-damaged = En del av den saknas eller har ändrats.
phone-link-oversized = Den är längre än länken till en kväll kan vara.
phone-scan-again = Skanna koden på protokollet igen. Resultat som redan finns i mobilen är kvar.
phone-cannot-open-evening = Kvällen går inte att öppna
phone-record-damaged = Det som mobilen har sparat är skadat och har lämnats orört. Öppna en sparad fil, eller ta bort kvällen från mobilen och skanna koden igen.
phone-newer = Den är gjord med en nyare version än den här. Inget i mobilen har ändrats.
phone-fetch-newest = Hämta den senaste versionen
phone-download-failed = Filen gick inte att skapa. Resultaten finns kvar.
shell-loading = Hämtar poängräknaren …
shell-unreachable = Poängräknaren gick inte att hämta. Den behöver internet första gången den öppnas.
shell-unsupported = Den här webbläsaren kan inte köra poängräknaren. Öppna länken i en annan, eller använd pappret.
shell-no-script = Poängräknaren behöver JavaScript. Slå på det, eller använd pappret.
shell-crashed = Något gick fel. Allt som har sparats tidigare finns kvar.
shell-try-again = Försök igen
shell-close = Stäng
shell-storage-refused = Webbläsaren vägrar lagra resultaten, så inget går att spara. Öppna länken i din vanliga webbläsare och tillåt webbplatsdata, eller använd pappret.
shell-storage-full = Mobilen är full, så inget nytt går att spara. Allt tidigare finns kvar. Frigör utrymme och använd pappret så länge.
shell-storage-low = Mobilen är nästan full. Frigör utrymme innan du fortsätter.
shell-storage-lost = Webbläsaren kommer inte åt de sparade resultaten just nu. Inget har skrivits över. Försök igen, eller stäng webbläsaren och öppna den på nytt.
shell-printer-loading = Förbereder PDF-filen …
shell-printer-unreachable = Det krävs internet för att förbereda PDF-filen. Resultaten finns kvar, så försök igen när du är uppkopplad.
shell-language-unreachable = Det krävs internet för att hämta språket. Resultaten finns kvar, så välj det igen när du är uppkopplad.
shell-downloaded = Kom det ingen fil? En webbläsare inuti en annan app kan inte alltid hämta filer. Välj ”Lämna över resultat”, kopiera länken och öppna den i din vanliga webbläsare.
shell-stand-ins = Innan du skriver ut: i PDF-filen står □ för tecken som saknas i typsnitten här. Skriv dit dem för hand, eller förbered kvällen på den här enheten med ett typsnitt som har dem. Det gäller:

## Sidan där värden ordnar kvällen

setup-heading = Ordna kvällen
setup-lead = Ange gästerna och skriv ut. Resten är valfritt.
setup-occasion = Vad som ska skrivas ut
setup-tournament = En turnering
setup-tournament-about = Regler, protokoll och var sitt blad.
setup-duel = Bara ett spel för två
setup-duel-about = En duell, med reglerna på bladen.
setup-duel-lead = Välj ett spel och skriv ut.
setup-duel-ready = Skriv ut i faktisk storlek. En duell ändrar ingen sparad fil.
setup-skip = Gå till utskriften
setup-page-language = Sidans språk
setup-who = Vilka kommer?
setup-names-example = Skriv eller klistra in namnen här
setup-names-hint = Eller släpp ett kalkylark eller en textfil på sidan.
setup-add = Lägg till
setup-choose-list = Välj en fil …
setup-drop = Släpp en gästlista, en logga, ett typsnitt eller sparade inställningar
setup-list-taken = Hämtat från { $file }.
setup-list-named = Namnen följer { $file }. Om du ändrar dem här lämnas den filen orörd och läses inte längre.
setup-sheet = Blad
setup-column = Namnkolumn
setup-second-column = Efternamn
setup-no-column = Ingen kolumn
setup-reply-column = Svarskolumn
setup-listing-caption = De ikryssade spelar: { $count } av { $total }.
setup-listing-keys = Pil upp och pil ned flyttar mellan raderna, och mellanslag kryssar i.
setup-listing-filter = Visa bara undantagen
setup-listing-name = Namn
setup-listing-row = Rad
setup-listing-doubtful = Kontrollera raden
setup-listing-unticked = Borttagen av dig
setup-listing-ticked = Ikryssad av dig
setup-listing-more = Kolumner som inte visas: { $count }.
setup-list-waiting = Inga namn har hämtats från den här listan, så det går inte att skriva ut än.
setup-list-forget = Fortsätt utan listan
setup-list-again = Släpp filen på sidan igen för att se raderna.
setup-update-done = Listan är uppdaterad.
setup-update-same = Ingen tillkommer eller faller bort.
setup-update-added = Tillagd som ytterligare en lista.
setup-update-comes = Tillkommer: { $names }
setup-update-goes = Faller bort: { $names }
setup-update-absent = Markeras som frånvarande, så att de andra behåller sina bokstäver på de utskrivna arken: { $names }
setup-update-kept-out = Inte med, enligt ditt val: { $names }
setup-update-kept-in = Fortfarande med, enligt ditt val: { $names }
setup-update-already = Fanns redan och läggs inte till igen: { $names }
setup-update-others = Står inte i den här listan men är kvar: { $names }
setup-update-taken-for = ”{ $listed }” i listan antas vara { $name }.
setup-update-as-addition = Lägg till den som en egen lista i stället
setup-update-as-update = Låt den ersätta den förra listan i stället
setup-undo-update = Ångra uppdateringen
setup-guests = Gäster
setup-blank-name = Rad att fylla i för hand
setup-up = Flytta upp { $name }
setup-down = Flytta ner { $name }
setup-remove = Ta bort { $name }
setup-language-of = Språk för { $name }
setup-same-language = Som de andra
setup-large-print = Storstil
setup-standard-print = Vanlig stil
setup-same-print = Stil som de andra
setup-print-of = Textstorlek för { $name }
setup-count = Antal spelare
setup-clear = Töm listan
setup-shuffle = Lotta ordningen
setup-pair = Spela i par
setup-mix = Blanda: { $column }
setup-mix-remaining = Matcher mellan två med samma ”{ $column }”: { $count } av { $total }.
setup-mix-all-meet = Alla möter alla. Med grupper eller färre matcher var blir de färre.
setup-unpaired = { $name } spelar utan partner.
setup-guest-absent = Kommer inte
setup-guest-back = Kommer ändå
setup-takes-place = { $name } spelar som { $letter }, i stället för { $absent }.
setup-undo-add = Ångra att { $name } lades till
setup-undo-add-several = Ångra att { $count } namn lades till
setup-undo-remove = Ångra att { $name } togs bort
setup-undo-move = Ångra att { $name } flyttades
setup-undo-edit = Ångra ändringen för { $name }
setup-undo-shuffle = Ångra lottningen
setup-undo-pair = Ångra indelningen i par
setup-undo-mix = Ångra blandningen
setup-undo-clear = Ångra att listan tömdes
setup-undo-list = Ångra ändringen i listan
setup-undo-game = Ångra bytet av spel
setup-undo-reload = Ångra: hämta tillbaka mina ändringar
setup-how-long = Hur lång tid har ni?
setup-not-decided = Inte bestämt
setup-minutes-unit = minuter
setup-how-many-tables = Hur många bord?
setup-enough-tables = Så många som behövs
setup-table-hint = Ett bord är en match i taget: två platser mitt emot varandra.
# same
setup-minutes = { $minutes } min
# same
setup-hours = { $hours } h
setup-evenings = Välj ett upplägg som ryms på { $time }
setup-nothing-fits = Inget upplägg ryms på { $time }
setup-would-fit = Med mer tid eller fler bord
setup-shorter-game = Med ett kortare spel
setup-best-fit = Passar bäst
setup-all-at-once = Alla spelar samtidigt
setup-all-but-one-at-once = Alla utom en spelar samtidigt
setup-following = Upplägget anpassas efter gästerna, tiden och spelet tills du väljer ett själv.
setup-own-format = Du har valt upplägget själv, så det ligger fast.
setup-follow = Följ det som passar bäst
setup-evening-groups =
    { $count ->
        [one] { $count } grupp
       *[other] { $count } grupper
    }
setup-evening-all = Alla möter alla
setup-evening-some = Växlande motståndare
setup-evening-finals =
    { $count ->
        [2] och final
       *[other] och slutspel för { $count }
    }
setup-each =
    { $count ->
        [one] { $count } match var
       *[other] { $count } matcher var
    }
setup-each-between = { $fewest }–{ $most } matcher var
setup-table-count = { $count } bord
setup-sheet-count = { $count } ark
setup-player-count = { $count } spelare
setup-match-count =
    { $count ->
        [one] { $count } match
       *[other] { $count } matcher
    }
setup-game = Spelet
# same
setup-game-standard = Standard
setup-game-standard-about = Tre mål på 6 × 6 rutor och tio skott var.
setup-game-quick = Snabb flotta
setup-game-quick-about = Tre små skepp på 6 × 6. Passar barn.
setup-game-classic = Klassiska skepp
setup-game-classic-about = Fem skepp på 10 × 10, tills en flotta är sänkt.
setup-game-glasses = Med glas
setup-game-glasses-about = Tomma glas på en spelplan som ni har.
setup-game-own = Eget spel
setup-game-own-about = Välj rutnät, mål och skott själv.
setup-grid = Rutnät
setup-columns = Kolumner
setup-rows = Rader
setup-targets = Mål
setup-shots = Skott
setup-unlimited = Obegränsat antal skott
setup-ships = Skepp
setup-ships-hint = I stället för mål: längderna, som 4, 3, 2.
setup-board = Målen göms
setup-board-paper = På papper
setup-board-glasses = Som glas på en spelplan
setup-look = Utseendet
setup-title = Rubrik
setup-date = Datum
setup-date-hint = Som 2027-01-15, eller fri text.
setup-language = Språk på arken
setup-paper = Papper
# same
setup-paper-letter = US Letter
setup-house-rules = Husregler
setup-house-rules-hint = En på varje rad. De skrivs ut med spelreglerna.
setup-logo = Logga
setup-choose-logo = Välj en logga …
setup-logo-hint = Valfri bild, i stället för ångbåten.
setup-more = Fler inställningar
setup-format = Upplägget
setup-matches-each = Matcher per spelare
setup-groups = Grupper
setup-finals = Slutspel
setup-no-finals = Inget slutspel
setup-finalists = De { $count } bästa
setup-bronze = Bronsmatch om tredjeplatsen
setup-tables = Bord
setup-starters = Vem som börjar en match
setup-starters-lot = Avgörs med lott
setup-starters-planned = Står i protokollet
setup-points = Poäng
setup-win = Vinst
setup-draw = Oavgjort
setup-loss = Förlust
setup-printing = På arken
setup-duplex = Dubbelsidig utskrift
setup-drinks = Texten om dryck
setup-no-drinks = För barn: inget om dryck
setup-own-languages = Välj språk eller storstil för varje gäst, i gästlistan
setup-code = QR-koden
setup-code-local = Öppnar poängräknaren på den här datorn
setup-code-off = Skrivs inte ut
setup-code-site = Öppnar poängräknaren på en webbplats, utan dator
setup-code-url = Öppnar poängräknaren på en egen adress
setup-code-link = Öppnar en annan webbsida
setup-address = Webbadress
setup-fonts = Typsnitt
setup-choose-font = Lägg till typsnitt …
setup-font-hint = Bara för tecken som annars inte går att skriva ut.
setup-yes = ja
setup-no = nej
setup-value-unlimited = obegränsat
setup-value-none = utan
setup-value-standard = som standard
setup-error = Fel:
setup-warning = Varning:
setup-warning-count =
    { $count ->
        [one] { $count } varning
       *[other] { $count } varningar
    }
setup-preview = Sidorna som skrivs ut
setup-page = Sida { $number } av { $count }
setup-about = cirka { $time }
setup-both-sides = dubbelsidigt
setup-not-ready = Rätta först
setup-see-top = Se överst på sidan
setup-old = Sidorna som de såg ut före felet
setup-print = Skriv ut
setup-download = Ladda ner PDF
setup-reprint = Nytt ark till en spelare
setup-print-sheet = Skriv ut arket
setup-reprint-disagrees = Turneringen har ändrats sedan du skrev ut, så det här arket skulle inte stämma med de andra. Skriv ut de ändrade arken i stället, eller ångra ändringen.
setup-reprint-old-names = Ett namn har ändrats sedan du skrev ut, och det gamla står kvar på andra ark.
setup-changes = { $count } ark har ändrats sedan du skrev ut
setup-changes-all = Alla ark har ändrats sedan du skrev ut. Skriv ut allt på nytt och släng de gamla.
setup-changes-which = Vilka ark?
setup-changes-numbered = { $name } (ark { $numbers })
setup-changes-replace = Släng de gamla ark som ersätts.
setup-changes-discard = Behövs inte längre:
setup-changes-print = Skriv ut de ändrade arken
setup-to-reprint =
    { $count ->
        [one] { $count } nytt ark
       *[other] { $count } nya ark
    }
setup-nothing-to-reprint = Inga nya ark
setup-removal = { $name } står på de utskrivna arken
setup-removal-keep = Behåll utskriften
setup-removal-keep-about = { $name } markeras som frånvarande. De andra behåller sina bokstäver och sitt spelschema, och en ny gäst kan ta platsen.
setup-removal-anew = Lotta om
setup-removal-anew-about = { $name } tas bort, och de andra får ett nytt spelschema.
setup-removal-new-format = Upplägget ändras också.
setup-removal-cancel = Avbryt
setup-save = Spara
setup-ready = Klart att skriva ut. Välj faktisk storlek, enkelsidigt.
setup-saved = Allt är sparat i { $file }.
setup-unsaved = Ändringarna sparas när du skriver ut.
setup-not-saved = Inget sparas: se överst på sidan.
setup-changed = { $file }, eller dess gästlista, har ändrats sedan sidan läste den.
setup-changed-help = Inget sparas förrän du har valt.
setup-merge = Lägg till mina ändringar
setup-reload-instead = Läs in den och släng mina ändringar
setup-reload = Läs in den igen
setup-unreadable = { $file } går inte att läsa.
setup-unreadable-help = Filen lämnas orörd. Du kan skriva ut härifrån, men inget sparas förrän den är rättad.
setup-no-contact = Programmet svarar inte. Det du har skrivit finns kvar, och sidan försöker igen.
setup-restarted = Programmet har startats om och fått en ny adress. Det du har skrivit finns kvar här.
setup-new-address = Ta det med dig genom att klistra in adressen som programmet visade vid senaste starten:
setup-new-address-go = Fortsätt där
setup-new-address-wrong = Klistra in hela den nya adressen.
setup-upload-failed = Filen gick inte att läsa. Försök igen.
setup-too-large = Filen är för stor. Kontrollera att det är rätt fil.
setup-download-failed = Filen gick inte att skapa. Försök igen.
setup-no-script = Sidan behöver JavaScript.
setup-private = Inget lämnar den här enheten. Allt görs här, i din webbläsare.
setup-drop-in-browser = Släpp en gästlista, en logga, ett typsnitt, sparade inställningar eller en översättning
setup-failed = Något gick fel, men det du har skrivit finns kvar. Ångra den senaste ändringen eller försök igen.
setup-part-unreachable = En del av sidan som behövs gick inte att hämta. Kontrollera uppkopplingen; det du har skrivit finns kvar.
setup-printing-dialog = Skriv ut i faktisk storlek. Om ingen utskriftsruta visades kan du öppna PDF-filen och skriva ut därifrån.
setup-printing-file = PDF-filen ligger bland dina hämtade filer. Öppna den och skriv ut därifrån, i faktisk storlek. I en mobil kan Skriv ut finnas under Dela.
setup-printing-nothing = Kom det ingen fil? En webbläsare inuti en annan app kan inte alltid hämta filer. Öppna sidan i din vanliga webbläsare, via appens meny, och fyll i den där.
setup-printing-open = Öppna PDF-filen
setup-close = Stäng
setup-font-in-browser = En webbsida kommer inte åt enhetens typsnitt. Välj en .ttf- eller .otf-fil, eller släpp den här.
setup-remembered = Webbläsaren minns dina inställningar.
setup-not-remembered = Webbläsaren minns inte dina inställningar.
setup-storage-refused = Webbläsaren vill inte lagra dina inställningar, eller har inte plats.
setup-storage-refused-help = Du kan skriva ut som vanligt, men spara dem som en fil innan du stänger sidan.
setup-missing =
    { $count ->
        [one] Inställningarna behöver filen { $files }.
       *[other] Inställningarna behöver filerna { $files }.
    }
setup-missing-help =
    { $count ->
        [one] Välj den, eller släpp den på sidan.
       *[other] Välj dem, eller släpp dem på sidan.
    }
setup-code-this-site = Öppnar poängräknaren på den här webbplatsen
setup-code-no-address = Ingen, eftersom adress saknas
setup-keep-score = Räkna poäng
setup-code-leads-to-site = Det räcker med papperet. Men den utskrivna QR-koden öppnar en poängräknare i mobilen som skannar den, och resultaten stannar i den mobilen.
setup-code-file-has-no-address = Den här sidan är en fil, utan adress som en QR-kod kan leda till, så ingen kod skrivs ut. Det räcker med papperet, och den här enheten kan räkna poängen.
setup-code-only-this-computer = Ingen mobil når den här sidans adress, så ingen QR-kod skrivs ut. Det räcker med papperet, och den här enheten kan räkna poängen.
setup-code-needs-program = Inställningarna gäller en poängräknare på en dator. Bara programmet på den datorn kan skriva ut dess QR-kod, så här skrivs ingen kod ut.
setup-code-no-scorer = Det räcker med papperet, och den här enheten kan räkna poängen.
setup-keep-score-here = Räkna poäng på den här enheten
setup-earlier-evenings = Tidigare kvällar
setup-keeping = Dina inställningar
setup-keeping-lead = De finns kvar i den här webbläsaren tills du börjar om.
setup-keeping-file = Som fil kan de öppnas en annan gång eller på en annan enhet.
setup-save-settings = Spara inställningarna
setup-save-file = Spara som fil
setup-save-logo = Spara loggan
setup-open-config = Öppna …
setup-open-config-question = Vill du ersätta namnen och inställningarna på sidan med dem i filen?
setup-afresh = Börja om
setup-afresh-question = Vill du ta bort namn, inställningar och filer från sidan? Resultat, ändrade texter och översättningar finns kvar.
setup-companions = De här ingår inte i den sparade filen, så spara dem tillsammans med den: { $files }
setup-translating = Översättningar och mallar
setup-translating-lead = Använd knapparna ovanför bladen för att ändra en mening eller översätta. Här kan du öppna en översättning som någon har skickat, eller ge reglerna en annan uppbyggnad med en mall.
setup-choose-wording = Välj översättning eller mall …
setup-starter-template = Mall
setup-words-change = Ändra texten
setup-words-translate = Översätt
setup-words-done = Klar
setup-words-into = Översätt till
setup-words-choose = Välj språk
setup-words-by-code = Ett annat språk, med sin kod …
setup-words-show = Visa
setup-words-part =
    { $part ->
        [rules] Regelbladet
        [protocol] Protokollet
        [player] Ett spelarblad
        [host] Värdens blad
        [finals] Slutspelet
        [duel] Spelet för två
        [rest] Övriga blad
        [kit] Kvällens blad
        [paper] Alla blad
       *[scorer] Poängräknaren
    }
setup-words-count = { $translated } av { $total }
setup-words-saved = Sparas medan du skriver, i { $file }.
setup-words-kept = Sparas i den här webbläsaren medan du skriver.
setup-words-not-kept = Webbläsaren sparar ingenting. Ladda ner filen innan du går.
setup-words-download = Ladda ner
setup-words-no-page = De här texterna står inte på kvällens blad.
setup-words-keys = Klicka på en mening på bladet för att komma till dess fält. Enter går till nästa.
# same
setup-words-sentence = Text { $number }
setup-words-in-use = används nu
setup-words-intricate = För invecklad för fält, och visas därför som den står i filen:
setup-words-remove = Ta bort
setup-words-put-back = Återställ
setup-words-copy = Kopiera originalet
setup-words-tools = Verktyg för den här texten
setup-words-bold = Fet
setup-words-italic = Kursiv
setup-words-insert = Infoga: { $name }
setup-words-in-words = { $name }, i ord
setup-words-removed = Borttagen, och skrivs inte ut.
setup-words-empty-form = Ett tomt fält skrivs ut som originalet.
setup-words-lost = Biten ”{ $name }” saknas. Infoga den med knappen nedan, så följer texten kvällen.
setup-words-too-long = Texten är för lång för sin plats och kortas av.
setup-words-long-rules = Reglerna tar nu mer än en sida.
setup-words-outdated = Originalet har ändrats sedan det här skrevs.
setup-words-refused = Inte sparat.
setup-words-piece =
    { $name ->
        [address] adress
        [cell] ruta
        [column] kolumn
        [columns] kolumner
        [count] antal
        [day] dag
        [draw] poäng för oavgjort
        [entries] händelser
        [entry] händelse
        [finalists] i slutspelet
        [first] första
        [fraction] decimaler
        [group] grupp
        [groups] grupper
        [hit] tecken för träff
        [hit-cell] träffad ruta
        [last] sista
        [last-cell] sista rutan
        [least] minst
        [lengths] längder
        [letter] bokstav
        [limit] gräns
        [loss] poäng för förlust
        [matches] matcher
        [miss] tecken för miss
        [miss-cell] missad ruta
        [month] månad
        [most] högst
        [name] namn
        [names] namn
        [number] nummer
        [numbers] nummer
        [other] den andra
        [others] de andra
        [page] sida
        [pages] sidor
        [place] plats
        [played] spelade
        [player-a] första spelaren
        [player-b] andra spelaren
        [players] spelare
        [points] poäng
        [round] omgång
        [rows] rader
        [second] andra
        [seed] seedning
        [shots] skott
        [table] bord
        [tables] bord
        [targets] mål
        [title] titel
        [total] totalt
        [when] när
        [whole] heltal
        [win] poäng för vinst
        [year] år
       *[unnamed] { $name }
    }
setup-licences = Licenser för typsnitten och programmet
setup-shell-heading = Sänka skepp
setup-shell-loading = Gör i ordning sidan …
setup-shell-unreachable = Sidan gick inte att läsa in. Kontrollera uppkopplingen och försök igen.
setup-shell-unsupported = Den här webbläsaren kan inte köra sidan, som behöver WebAssembly. Uppdatera den eller öppna sidan i en annan.
setup-shell-no-script = Den här sidan behöver JavaScript. Om du ser en förhandsvisning av en fil kan du spara den och öppna den i en webbläsare.
setup-shell-crashed = Något gick fel när sidan startade. Om det händer igen kan det bero på dina lagrade inställningar.
setup-shell-afresh = Ta bort dem och börja om
setup-scoring-heading = Räkna poäng i gästernas mobiler
setup-scoring-lead = Det räcker med papperet. Men med poängräknaren igång kan gäster på ditt wifi föra in sina resultat och följa ställningen.
setup-scoring-start = Starta poängräknaren
setup-scoring-here = Bara på den här datorn
setup-scoring-for-phones = Släpp in gästernas mobiler
setup-scoring-resume = Fortsätt räkna poäng
setup-scoring-restart = Starta om med ändringarna
setup-scoring-keep = Starta och behåll resultaten
setup-scoring-afresh = Lägg undan resultaten och börja om
setup-scoring-afresh-question = Vill du börja en ny kväll, utan resultat? De tidigare sparas i en egen fil.
setup-scoring-which-evening = Är det här en ny kväll?
setup-scoring-new-evening = Ja, börja en ny kväll
setup-scoring-same-evening = Nej, behåll resultaten
setup-scoring-anyway = Starta ändå
setup-scoring-played = Spelades { $time }.
setup-scoring-stop = Stoppa poängräknaren
setup-scoring-running = Poängräknaren är igång.
setup-scoring-running-here = Poängräknaren är igång, bara på den här datorn.
setup-scoring-no-phone = Ingen mobil har nått den än. Prova med din egen.
setup-scoring-phones =
    { $count ->
        [one] En mobil har nått den.
       *[other] { $count } mobiler har nått den.
    }
setup-scoring-code = QR-kod som leder till poängräknaren
setup-scoring-scan = Gästerna skannar den här koden.
setup-scoring-scan-either = Gästerna skannar den här koden eller den på protokollet.
setup-scoring-stay-awake = Se till att datorn inte somnar.
setup-scoring-open = Öppna poängräknaren i en ny flik
setup-scoring-outdated = Poängräknaren har inte dina senaste ändringar.
setup-scoring-carried = Kvällen har ändrats sedan resultaten fördes in, men de passar fortfarande.
setup-scoring-lost = Resultaten som har förts in passar inte de här inställningarna. Ändra tillbaka för att spela vidare, eller lägg undan resultaten. Inget raderas.
setup-scoring-danger = Resultaten som har förts in skulle inte gå att använda efter den här ändringen, så den sparas inte än.
setup-scoring-despite = Låt den sparas ändå
setup-scoring-take-back = Ångra mina ändringar
setup-scoring-help = Om en mobil inte kommer in
setup-scoring-help-code = Skanna koden på den här skärmen. En del mobiler hittar inte adressen i den utskrivna.
setup-scoring-help-wifi = Anslut mobilen till samma wifi som datorn, utan VPN. Gästnätverk håller ofta isär enheterna: använd det vanliga nätverket, eller dela internet från en mobil.
setup-scoring-help-firewall = Tillåt sankaskepp om datorns brandvägg frågar. I Windows behöver nätverket också vara privat, vilket du väljer under dess egenskaper i Inställningar.
setup-scoring-help-nearby = Om en Android-mobil frågar om ”Enheter i närheten” ska du tillåta det. Har du redan nekat ändrar du det bland webbläsarens behörigheter i Inställningar.
setup-scoring-help-camera = Skanna med appen Kamera på en iPhone. Kodläsaren i Kontrollcenter har en egen webbläsare, som stängs när du lämnar den.
setup-scoring-help-paper = Om inget hjälper är det bara att spela på: papperet är allt ni behöver.
setup-scoring-results = Resultat och diplom
setup-scoring-results-later = Här hämtar du sedan poängräknarens resultat och diplom. För en kväll på papper finns diplom att fylla i för hand.
setup-scoring-blank-diplomas = Skriv ut diplom att fylla i
setup-scoring-remaining =
    { $count ->
        [one] En match återstår. Diplomen kommer när den är spelad.
       *[other] { $count } matcher återstår. Diplomen kommer när de är spelade.
    }
setup-scoring-finished = Kvällen är färdigspelad, och diplomen följer med resultaten.
setup-scoring-results-pdf = Resultat (PDF)
setup-scoring-results-csv = Kalkylark (CSV)
