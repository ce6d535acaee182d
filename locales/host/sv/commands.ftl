### Kommandoraden: dess fel, och vad varje kommando svarar.

## `init --minutes`.

init-nothing-fits = ingen kväll för { $players } spelare ryms på { $minutes ->
        [one] 1 minut
       *[other] { $minutes } minuter
    }{ $tables ->
        [0] {""}
       *[other] {" "}vid { $tables } bord
    }, så inget skrivs
    .help = räkna med { $ways }
init-few-matches = tiden räcker inte till { $enough } matcher var
    .help = räkna med { $ways }
init-way-to-fit = { $minutes } minuter vid { $tables } bord för { $matches ->
        [one] 1 match
       *[other] { $matches } matcher
    } var
output-unwritable = kan inte skriva utdata: { $cause }
    .help = kontrollera att disken inte är full
config-misnamed = { $file } läses inte, så det här är standardturneringen
    .help = byt namn på filen till { $wanted }

## Felskrivna kommandon.

usage-unknown-command = det finns inget kommando som heter ”{ $command }”
usage-unknown-argument = oväntat argument ”{ $argument }”
usage-missing-arguments = { $arguments } måste anges
usage-missing-value = `{ $argument }` behöver ett värde
usage-invalid-value = ogiltigt värde ”{ $value }” för `{ $argument }`
usage-repeated = `{ $argument }` anges mer än en gång
usage-conflict = `{ $argument }` går inte att kombinera med { $others }
usage-wrong = kommandot går inte att tolka: { $cause }
help-usage = se `sankaskepp --help`, eller lägg till `--help` efter kommandot
help-usage-meant = menade du `{ $meant }`?
help-usage-values = använd { $values }
help-usage-number = skriv ett heltal med siffror

## build

paper-one-side = { $sheets } ark
paper-both-sides = { paper-one-side } ({ $pages } sidor, dubbelsidigt)
wrote-pdf = Sparade { $file }: { $paper }
build-duel-summary = En duell för två, med reglerna på bladen. Skriv ut ett av språken, i verklig storlek.
duel-has-no-names = duellens blad har inga namn, så `--players` gör ingen skillnad
    .help = ta bort `--players`
build-summary =
    { $players } spelare, { $matches ->
        [one] 1 match
       *[other] { $matches } matcher
    }. Skriv ut ett av språken, i verklig storlek.
build-needs-serve = Kör `sankaskepp serve --lan` under kvällen, så fungerar QR-koden.
build-opens-site = QR-koden öppnar poängräknaren på { $site }. Ingen dator behövs, och resultaten stannar i den mobil där de förs in.
code-has-own-group = alla namn ryms inte i en QR-kod, så varje grupps kod har gruppens egna namn och bokstäver för de övriga
    .help = det räcker för att räkna poäng vid ett bord; med bara förnamn kan alla få plats
code-has-letters = namnen ryms inte i QR-koden, så poängräknaren visar bokstäver
    .help = korta namnen, eller spela i grupper, som får var sin kod; namnen går också att skriva in i mobilen
group-code-has-letters = en grupps namn ryms inte i gruppens QR-kod, så där visar poängräknaren bokstäver
    .help = korta namnen, eller spela i fler grupper; namnen går också att skriva in i mobilen
finals-code-has-letters = namnen ryms inte i slutspelets QR-kod, som därför visar bokstäver
    .help = korta namnen, eller räkna slutspelets poäng i en mobil som har dem
code-has-short-title = hela titeln ryms inte i QR-koden, så poängräknaren visar bara början
    .help = korta titeln
code-has-short-date = hela datumet ryms inte i QR-koden, så poängräknaren visar bara början
    .help = korta datumet
scores-not-compared = utskriften har inte jämförts med resultaten: { $cause }
needless-lan = `--lan` gör ingen skillnad, eftersom QR-koden inte leder till `serve`
    .help = skriv `scorer: true` i konfigurationen
progress-laying-out = Sätter sidorna ...
progress-writing = Skriver sida { $page } av { $pages } ...
watch-waiting = Väntar på ändringar. Avsluta med Ctrl+C.
watch-waiting-after-error = De senaste felfria filerna ligger kvar. { watch-waiting }

## build --only

part-unknown = det finns ingen del som heter { $part }
    .help = delarna är `rules`, `protocol`, `players`, `player:B`, `group:2`, `table:2`, `host`, `finals`, `spare`, `diplomas`, `duel` och `changed`
part-group-not-number = { $part } anger ingen grupp
    .help = ange gruppen med dess nummer, som i `group:2`
part-no-host-page = det finns ingen sida för värden, eftersom kvällen saknar grupper
    .help = ange `groups` i konfigurationen, eller skriv ut ställningen med `--only protocol`
part-no-finals = kvällen har inget slutspel
    .help = ange i konfigurationen hur många som går vidare, som i `finals: 2`
part-no-groups = det finns ingen grupp { $group }, eftersom kvällen saknar grupper
    .help = ange `groups` i konfigurationen, eller ta bort `--only` för att skriva ut allt
part-no-such-group = det finns ingen grupp { $group }
    .help = ange ett nummer från 1 till { $groups }
part-table-not-number = { $part } anger inget bord
    .help = ange bordet med dess nummer, som i `table:2`
part-no-such-table = det finns inga blad för bord { $table }
    .help = { $tables ->
        [1] kvällen har bara blad för bord 1
       *[other] ange ett nummer från 1 till { $tables }
    }
part-several-players = flera spelare heter { $name }
    .help = använd en bokstav: `--only player:{ $first }` eller `--only player:{ $second }`
part-absent-player = spelare { $letter } är frånvarande och har inget blad
    .help = ta bort `absent` från gästens rad i konfigurationen om hen kommer ändå
part-no-such-player = det finns ingen spelare som heter { $name }
help-meant-player = menade du { $name }?
help-player-letters = ange ett namn ur konfigurationen, eller en bokstav från A till { $last }

## template och lang

wrote-template = Sparade { $file }. Mallen styr regelbladets uppbyggnad. Redigera filen och kör sedan `sankaskepp build`. För att skriva om eller stryka en mening behövs ingen mall: använd `sankaskepp open`, eller `sankaskepp lang new sv` om du vill ha en fil.
wrote-translation = Sparade { $file }. Översätt filen uppifrån, där regelbladet står, och kör sedan `sankaskepp lang check { $language }` och `sankaskepp build --lang { $language }`.
language-status = { $status }  –  { $origins }
language-built-in = inbyggt
language-model-translated = inbyggt (modellöversatt)
trial-rules-too-long = reglerna får inte plats på en sida, utan fortsätter på nästa
    .help = korta ner de meddelanden som börjar med `rules-`
trial-longest-rules-too-long = med grupper och slutspel kan reglerna bli för långa för en sida
    .help = { trial-rules-too-long.help }

## results

results-none-yet = det finns inga resultat i { $file } än
    .help = `sankaskepp serve` sparar dem; efter en kväll på papper ger `sankaskepp build --only diplomas` diplom att fylla i
evenings-line = { $number }: { $evening }.
evenings-played = Spelades { $time }.
evenings-none = Ingen kväll har spelats än.
evenings-how-to-fetch = `sankaskepp results --evening N` ger resultaten från kväll N; lägg till `--pdf` för att få diplomen.
wrote-file = Sparade { $file }
results-place = Plats
results-points = Poäng
results-hits = Träffar
results-played = Spelade
results-group = Grupp
results-in-group = I gruppen
results-each = ({ $whole },{ $fraction })
results-player = Spelare
results-has-left = (har gått)
results-struck = Struken: { $letter } { $name }
results-struck-unnamed = Struken: { $letter } (namnlös)
results-ended-early = Kvällen avslutades i förtid. Ospelade matcher räknas inte för någon.
results-note-finalists = De som gick till slutspel står först, efter hur långt de kom.
results-note-groups = Platsen i gruppen går först, sedan poäng per match och sist träffar per match.
results-note-never-played = Den som inte har spelat någon match kommer sist och får inget diplom.
results-note-missing = * Här ingår poäng som för oavgjort för varje match som spelaren har färre än andra.
results-note-hits = † Träffarna avgjorde mellan spelare som står lika.
results-note-per-match = Inom parentes: per match, vilket avgör här. För träffar räknas inte walkover.
results-note-no-winner = Ingen match spelades, så det finns ingen vinnare.
results-unfinished =
    Inte färdigspelat: { $matches ->
        [one] 1 match
       *[other] { $matches } matcher
    } återstår.
results-no-diplomas = { $unfinished } Diplomen kommer när allt är avgjort.

## check

check-label-players = Spelare
check-label-group = Grupp { $group }
check-label-from = Från
check-label-game = Spel
check-label-format = Upplägg
check-label-matches = Matcher
check-label-paper = Papper
check-label-time = Tid
check-label-odds = Odds
check-label-code = QR-kod
check-site = öppnar poängräknaren på { $site }, som sparar resultaten i mobilen
check-unnamed-players = { $players }, med rader att skriva namnen på
check-absent = { $player } (frånvarande)
check-blank-name = (namnlös)
check-from-file = { $file }
check-from-sheet = { $file }, blad { $sheet }
check-from-columns = { $origin }, { $count ->
        [one] kolumn
       *[other] kolumnerna
    } { $columns }
check-headed-column = { $letter } ({ $heading })
check-game = { $grid } rutor, { $hidden }, { $shots }
check-targets = { $targets } mål
check-ship = ett skepp på { $cells ->
        [one] 1 ruta
       *[other] { $cells } rutor
    }
check-ships = skepp på { $lengths } rutor
check-shots = { $shots } skott var
check-unlimited-shots = obegränsat antal skott
check-matches = { $matches ->
        [one] 1 match
       *[other] { $matches } matcher
    } i { $rounds ->
        [one] 1 omgång
       *[other] { $rounds } omgångar
    }, vid { $tables } bord
check-paper = { $paper } ({ $language })
check-paper-either = { $first } eller { $second }
check-time = ungefär { $time }, med { $seconds } sekunder per skott och { $minutes } minuter mellan matcherna
check-odds = { $drawn } av matcherna slutar oavgjort, och { $no_hits } slutar 0–0

## init

wrote-config = Sparade { $file }, för { $players } spelare. Ändra i filen om du vill, och kör sedan `{ $command }`.

## serve

serve-address = Poängräknaren finns på { $address }
serve-this-computer = Den går bara att öppna på den här datorn. För telefoner behövs `sankaskepp serve --lan`.
serve-scan = Gästerna skannar koden på protokollet. Om den inte fungerar i någon telefon, skanna den här:
serve-windows-firewall = Windows behandlar ett nytt wifi som ett offentligt nätverk och stänger ute telefonerna. Gör det privat under nätverkets egenskaper i Inställningar, och tillåt sankaskepp i privata nätverk om brandväggen frågar.
serve-saves = Allt som förs in sparas i { $file }. Avsluta med Ctrl+C.
serve-set-aside = De tidigare resultaten ligger nu i { $file }.
serve-copied = En kopia av resultaten från före ändringen ligger i { $file }.
serve-finished = Kvällen är färdigspelad. Vill ni spela igen kör du `sankaskepp serve --new`; de här resultaten finns kvar.
serve-beside-site = den utskrivna koden öppnar poängräknaren på { $site }, inte den här, och det som förs in där stannar i mobilen
    .help = lämna över mobilernas resultat hit, eller kör med `--lan` och låt gästerna skanna koden på den här skärmen
serve-other-port = den utskrivna koden leder till port { $printed }, inte { $port }
    .help = ta bort `--port`, eller låt gästerna skanna koden på den här skärmen
