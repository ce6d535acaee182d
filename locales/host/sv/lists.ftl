### Gästlistor.

expected-players = här ska det stå en lista med namn eller `file`, men det står { $found }
    .help = skriv `players: [Anna, Bo]` eller `players: {"{"}file: gäster.csv{"}"}`
    .page = Skriv namnen, eller släpp en fil med dem här.
file-for-names = här ska det stå namn, men det står { $found }
    .help = skriv `players: {"{"}file: { $file }{"}"}` för att läsa dem från en fil
    .page = Släpp själva filen här för att läsa namnen från den.
expected-mix = här ska det stå `true` eller en kolumn, men det står { $found }
    .help = skriv `mix: true` för att lotta ordningen, eller en kolumns rubrik, som i `mix: Avdelning`
expected-reply = här ska det stå en kolumn eller `false`, men det står { $found }
    .help = skriv rubriken på kolumnen som visar vilka som spelar, som i `reply: Kommer`, eller `reply: false` om ingen gör det
too-few-players = en turnering behöver minst { $least } spelare, men den här har { $count }
    .help = lägg till namn med komma emellan, eller skriv `players: 4` för att få rader att fylla i
    .page = Lägg till fler namn, eller skriv ut rader att fylla i.
too-few-present = en turnering behöver minst { $least } spelare som inte är frånvarande
    .help = ta bort `absent` från en gäst, eller låt en ny gäst ta platsen
    .page = Ta tillbaka en gäst, eller lägg till en ny.
too-many-players = { $count } spelare är fler än gränsen på { $most }
    .help = dela upp gästerna på flera turneringar, med var sin konfiguration
    .page = Dela upp gästerna på flera turneringar.

## Text som inte går att läsa som en lista.

list-too-large = listan har över { $rows } rader, { $columns } kolumner eller { $cells } ifyllda celler, och en turnering kan ha högst { $players } spelare
    .help = kontrollera att det är rätt fil, eller kopiera gästerna till en egen lista
list-open-quote = ett citattecken avslutas aldrig
    .help = avsluta citatet, eller ta bort tecknet
list-is-prose = det här är löpande text, inte en namnlista
    .help = skriv ett namn på varje rad, och inget annat
list-is-chat = det här är meddelanden från en chatt, inte en namnlista
    .help = kopiera bara meddelandet med listan, eller skriv ett namn på varje rad
list-is-data = det här är en webbsida, ett kontaktkort eller data från ett program, inte en namnlista
    .help = exportera som CSV, eller skriv ett namn på varje rad

## Vilket blad och vilken kolumn.

list-column = { $letter } ({ $text })
list-no-such-sheet = det finns inget blad { $asked }
    .help = välj { $sheets }
list-has-no-sheets = filen är ingen arbetsbok, så den har inget blad { $asked }
    .help = ta bort `sheet`
    .page = Hela filen läses.
list-other-sheet = namnen hämtas från bladet { $taken }, men det kan finnas namn även i { $others }
    .help = välj genom att skriva `sheet: { $taken }` eller `sheet: { $other }` bredvid `file`
    .page = Välj ett annat blad om det är fel.
list-no-such-column = det finns ingen kolumn { $asked }
    .help = välj { $columns }, med bokstav eller rubrik
list-no-column-to-mix = det finns ingen kolumn { $asked } att blanda gästerna efter
    .help = välj { $columns }, med bokstav eller rubrik; eller skriv `mix: true` för att bara lotta ordningen
    .page = Listan har { $columns }. Blanda efter en annan kolumn, eller ändra ordningen själv.
list-no-reply-column = det finns ingen kolumn { $asked } att hämta svaren från
    .help = välj { $columns }, med bokstav eller rubrik; eller skriv `reply: false` för att ta med alla
    .page = Listan har { $columns }. Välj en annan kolumn för svaren.
list-which-column = { $count } kolumner innehåller ord, och ingen rubrik säger var namnen står
    .help = skriv `column` bredvid `file`, med { $columns }; eller lägg till en första rad med `Namn`, eller `Förnamn` och `Efternamn`, över rätt kolumner
    .page = Välj kolumnen med namnen.
list-nameless-columns = ingen kolumn innehåller namn
    .help = kontrollera att formuläret frågade efter dem och att det är rätt fil, eller skriv `column` bredvid `file`
    .page = Kontrollera att formuläret frågade efter dem, eller välj en kolumn ändå.
list-other-column = namnen hämtas från kolumn { $taken }, men i { $others } står också { $names }
    .help = bredvid `file` bekräftar `column: { $own }` det, `column: { $other }` tar de andra i stället och `column: { $both }` sätter ihop dem till ett namn; ska de också spela, ge dem var sin rad
    .page = Välj andra kolumner om det är fel. Lägg till dem om de också ska spela.
list-no-names = namnen hämtas från kolumn { $taken }, fast inget säger att den innehåller namn
    .help = sätt rubriken `Namn` över rätt kolumn, eller skriv `column` bredvid `file`
    .page = Välj en annan kolumn om det är fel.
list-joined = varje rad läses som en persons förnamn och efternamn, till exempel { $example }
    .help = bredvid `file` bekräftar `column: [{ $given }, { $surname }]` det, `column: [{ $surname }, { $given }]` vänder på namnen och `column: { $given }` tar bara ena delen; är det två personer, ge dem var sin rad
    .page = Välj kolumner om det är fel. Är det två personer, ge dem var sin rad.

## Rader som inte tas med.

list-name-and-cell = { $name } ({ $cell })
list-more = { $count } till
list-title = { $names } läses som { $count ->
        [one] en rubrik, inte som en spelare
       *[other] rubriker, inte som spelare
    }
    .help = ta bort raden; är det en spelare, gör raden lik de andra eller skriv namnen i konfigurationen i stället
    .page = Lägg till namnet om det är en spelare.
list-header = raden med { $names } läses som kolumnernas rubriker, inte som en spelare
    .help = sätt rubriken `Namn` över namnen; är det en spelare, gör det på en ny första rad
    .page = { list-title.page }
list-total = { $names } läses som { $count ->
        [one] en summa, inte som en spelare
       *[other] summor, inte som spelare
    }
    .help = { list-title.help }
    .page = { list-title.page }
list-note = { $names } läses som { $count ->
        [one] en anteckning, inte som en spelare
       *[other] anteckningar, inte som spelare
    }
    .help = { list-title.help }
    .page = { list-title.page }
list-nameless = { $count ->
        [one] raden
       *[other] raderna
    } { $names } saknar namn och tas inte med
    .help = fyll i namnet, eller ta bort raden
    .page = { list-title.page }
list-other-section = { $names } står i { $count ->
        [one] ett annat avsnitt
       *[other] andra avsnitt
    } och tas inte med
    .help = ska de spela, ta bort rubrikraderna ovanför dem
    .page = Lägg till dem som ska spela.
list-hidden = { $names } står på { $count ->
        [one] en dold eller bortfiltrerad rad
       *[other] dolda eller bortfiltrerade rader
    } och tas inte med
    .help = ska de spela, ta fram raderna eller rensa filtret, och spara arbetsboken igen
    .page = { list-other-section.page }

## Svar.

list-declined = { $names } har tackat nej och är inte med{ $column ->
        [none] {""}
       *[other] , enligt kolumn { $column }
    }
    .help = ändra svaret i listan om { $count ->
        [one] gästen
       *[other] någon av dem
    } kommer ändå{ $column ->
        [none] {""}
       *[other] ; med `reply` bredvid `file` väljer du en annan kolumn, och `reply: false` tar med alla
    }
    .page = Lägg till den som kommer ändå.
list-unsure = { $names } har inte tackat ja, men räknas som spelare
    .help = skriv nej som svar, eller ta bort { $count ->
        [one] gästen, om hen inte kommer
       *[other] namnet, för dem som inte kommer
    }
    .page = Ta bort dem som inte kommer.
list-unknown-reply = { $names } räknas som spelare, fast { $count ->
        [one] svaret
       *[other] svaren
    } i kolumn { $column } varken är ja eller nej
    .help = skriv ja eller nej där; med `reply` bredvid `file` väljer du en annan kolumn, och `reply: false` tar med alla
    .page = { list-unsure.page }
list-declining-remark = { $names } räknas som spelare, fast { $count ->
        [one] kommentaren
       *[other] kommentarerna
    } i kolumn { $column } kan betyda nej
    .help = ta bort raden för den som inte kommer
    .page = Ta bort den som inte kommer.
list-unexplained-no = { $names } räknas som spelare, fast { $count ->
        [one] svaret
       *[other] svaren
    } i kolumn { $column } kan betyda nej
    .help = skriv `reply: { $letter }` bredvid `file` om den kolumnen visar vilka som spelar; ange annars rätt kolumn, eller `reply: false`
    .page = Välj den kolumnen för svaren om den visar vilka som spelar.
list-second-reply = { $names } har svarat mer än en gång, och bara det sista svaret räknas
    .help = är det två personer med samma namn, lägg till en initial i det ena
    .page = Är det två personer med samma namn, lägg till den andra.

## Varför en rad inte tas med, med några ord bredvid raden.

row-layout = inte ett namn
row-header = kolumnrubriker
row-above = ovanför listan
row-other-section = annat avsnitt
row-nameless = namn saknas
row-duplicate = finns redan i listan
row-title = rubrik
row-total = summa
row-note = anteckning
row-hidden = dold eller bortfiltrerad
row-second-reply = har svarat två gånger
row-declined = har tackat nej

## Vad `check` säger om en lista.

check-label-reply = Svar
check-label-left-out = Inte med
check-reply = kolumn { $column }
check-left-out = { $rows }
check-row = rad { $number } { $text } ({ $reason })

## Namn som kan vara fel.

list-several = { $names } delar rad eller cell med andra, och läses som { $count ->
        [one] en egen spelare
       *[other] var sin spelare
    }
    .help = är det fel, skriv en spelare på varje rad, med & mellan två som spelar ihop
list-from-sentence = { $names } har plockats ut ur { $count ->
        [one] en rad
       *[other] text
    } med andra ord
    .help = är det fel, skriv ett namn på varje rad, och inget annat
    .page = Rätta de namn som har blivit fel.
list-without-remark = { $names } skrivs ut utan { $count ->
        [one] kommentaren
       *[other] kommentarerna
    } inom parentes
    .help = ta bort parentestecknen om texten hör till namnet
    .page = Skriv dit texten igen om den hör till namnet.
list-maybe-remark = { $names } skrivs ut med { $count ->
        [one] parentesen
       *[other] parenteserna
    }
    .help = ta bort parentesen om den bara är en kommentar
list-maybe-two = { $names } räknas som { $count ->
        [one] en enda spelare
       *[other] en spelare var
    }
    .help = är de två, sätt ett komma mellan dem eller ge dem var sin rad
list-maybe-note = { $names } räknas som { $count ->
        [one] en spelare
       *[other] spelare
    }
    .help = ta bort raden om det är en anteckning
list-maybe-title = { $names } räknas som spelare, fast { $count ->
        [one] raden
       *[other] raderna
    } inte liknar de andra
    .help = är det en rubrik, ta bort raden eller skriv `Namn` på en rad under den
    .page = Ta bort den om det är en rubrik.
list-maybe-total = { $names } räknas som { $count ->
        [one] en spelare
       *[other] spelare
    }, fast raden innehåller summan av raderna ovanför
    .help = ta bort raden om det är en summa
    .page = Ta bort den om det är en summa.
list-only-address = { $names } är { $count ->
        [one] en adress, och skulle skrivas ut som spelarens namn
       *[other] adresser, och skulle skrivas ut som spelarnas namn
    }
    .help = skriv namnet i stället
list-turned = efternamnet antas stå före kommat, vilket ger { $names }
    .help = är det fel, skriv namnen som de ska skrivas ut, ett på varje rad
list-unknown-language = { $names } får samma språk som de andra, eftersom det inte finns någon översättning till { $count ->
        [one] gästens
       *[other] deras
    }
    .help = skriv en språkkod, som `en` eller `de`, eller lämna cellen tom
    .page = Välj ett annat språk om det passar bättre.
list-encoding = filen är inte sparad som Unicode, så stavningen av { $names } är en gissning ({ $encoding })
    .help = om något är felstavat eller saknas, spara filen som UTF-8, som i Excel heter ”CSV UTF-8”, eller som arbetsbok
