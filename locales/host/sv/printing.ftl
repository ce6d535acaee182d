### Sidornas layout, typsnitt och logotyp.

address-too-long-for-code = poängräknarens adress får inte plats i en QR-kod: { $cause }
    .help = använd en kortare adress
table-row-too-tall = en rad i en tabell är högre än sidan
    .help = dela upp texten på flera rader
too-many-pages = utskriften skulle få minst { $pages } sidor, och gränsen är { $limit }
    .help = välj ett mindre rutnät eller färre spelare, eller skriv ut en spelare i taget med `--only player:A`
    .page = välj ett mindre rutnät eller färre spelare
large-print-grid-too-large = ett rutnät på { $grid } får inte plats i storstil
    .help = på det här papperet ryms { $columns } kolumner och { $rows } rader i storstil
large-print-protocol-too-large = ett protokoll för { $players } spelare får inte plats i storstil
    .help = det rymmer { $most } spelare som alla möts eller saknar namn, så dela in dem i grupper, eller ge storstil bara till de gäster som behöver det
label-cut-short = `{ $id }` får inte plats och kortas av
    .plain = en text får inte plats och kortas av
    .help = skriv kortare, eller använd en förkortning
    .page = klicka på den på bladet och skriv kortare
pdf-not-written = PDF-filen kunde inte skrivas: { $cause }
    .help = rapportera gärna felet, och skicka med din konfiguration
    .page = rapportera gärna felet, och skicka med kvällens inställningar

font-forbids-embedding = licensen för { $file } tillåter inte att en del av typsnittet bäddas in i en PDF
    .help = använd ett typsnitt som får bäddas in, till exempel något av Noto-typsnitten
font-unreadable = { $file } är skadad, eller är inte ett typsnitt med konturer
    .help = använd en hel .ttf-, .otf- eller .ttc-fil; webbtypsnitt och färgtypsnitt går inte att skriva ut
font-damaged = typsnittet { $font } är skadat och kan inte bäddas in: { $cause }
    .help = ange ett helt typsnitt med samma tecken först under `fonts` i konfigurationen
    .page = installera om typsnittet, eller skriv texten utan de tecken som behöver det

stand-in-name = inget typsnitt har alla tecken i namnet på spelare { $letter }, { $text }, så det skrivs ut som { $printed }
stand-in-title = inget typsnitt har alla tecken i titeln, { $text }, så den skrivs ut som { $printed }
stand-in-date = inget typsnitt har alla tecken i datumet, { $text }, så det skrivs ut som { $printed }
stand-in-help = fyll i för hand, eller ange ett typsnitt som har tecknen under `fonts` i konfigurationen och kör `sankaskepp results --pdf`
    .page = fyll i för hand

font-tables-unreadable = dess tabeller går inte att läsa

missing-character = inget typsnitt har tecknet { $character } (U+{ $code }) i { $place }
    .help = installera ett typsnitt som har tecknet och får bäddas in, till exempel något av Noto-typsnitten, eller ange en typsnittsfil under `fonts` i konfigurationen; eller skriv texten utan tecknet
    .page = lägg till ett typsnitt som har tecknet, till exempel något av Noto-typsnitten, eller skriv texten utan det
help-missing-emoji = emojier i färg går inte att skriva ut; installera ett svartvitt typsnitt, till exempel Symbola, eller ange dess fil under `fonts` i konfigurationen; eller skriv texten utan tecknet
    .page = skriv texten utan tecknet, eller lägg till ett typsnitt med svartvita emojier, till exempel Symbola
decoration-left-out = inget typsnitt har { $decoration }, så { $place }, skrivs ut utan det
    .help = vill du ha med det anger du ett typsnitt med svartvita emojier, till exempel Symbola, under `fonts` i konfigurationen
    .page = vill du ha med det lägger du till ett typsnitt med svartvita emojier, till exempel Symbola
place-name = namnet på spelare { $letter }, { $text }
place-title = titeln, { $text }
place-date = datumet, { $text }
place-house-rule = en husregel, { $text }
place-message = meddelandet `{ $id }`
    .plain = översättningen
place-template = mallen
place-config = konfigurationen
    .plain = inställningarna
