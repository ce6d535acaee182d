### Inställningssidans mapp, nedladdningar och poängräknare.

config-changed-meanwhile = { $file } har ändrats av ett annat program sedan sidan läste den, så inget har sparats
    .help = ladda om sidan för att se den ändringen, och gör sedan om din egen
config-write-protected = { $file } är skrivskyddad, så inget har sparats
    .help = ta bort skrivskyddet i filens egenskaper och spara igen
file-out-of-bounds = sidan öppnar inte { $file }, som är dold eller ligger utanför kvällens mapp
    .help = släpp filen på sidan, eller lägg en kopia av den i den mappen

## Filer som släpps på sidan.

dropped-too-large = filen är större än gränsen på { $megabytes } MB
    .help = kontrollera att det är rätt fil, eller använd en mindre
dropped-no-picture = filen är inte en bild som den här webbläsaren kan visa
    .help = öppna bilden och spara den som PNG eller JPEG
dropped-pdf = { $file } är en PDF-fil, och ur en sådan går det inte att hämta vare sig namn eller logga
    .help = kopiera namnen och klistra in dem här, eller spara loggan som en bild
dropped-unknown = { $file } är varken en gästlista, en bild, ett typsnitt eller sparade inställningar
    .help = om namnen står i filen kan du kopiera dem och klistra in dem här
dropped-translation = { $file } är en översättning, och sådana läser programmet från kvällens mapp
    .help = lägg den i en mapp som heter `locales` bredvid { $config }, och starta om sankaskepp
dropped-template = { $file } ser ut som en mall för reglerna, och en sådan läser programmet från kvällens mapp
    .help = spara den som `templates/rules.md` bredvid { $config }; om namnen står i filen kan du kopiera dem och klistra in dem här
dropped-no-font = filen är inte ett TrueType- eller OpenType-typsnitt
    .help = använd en fil som slutar på .ttf, .otf eller .ttc; en zip-fil måste packas upp först
dropped-too-many = i kvällens mapp finns redan { $most } sådana filer
    .help = ta bort dem som du inte längre använder, och försök igen

## Att starta poängräknaren, från sidan eller med `serve`.

scores-were-set-aside = de tidigare resultaten ligger nu i { $file }
    .help = behåll den filen tills du är säker på att du inte vill ha tillbaka dem
usual-port-taken = ett annat program använder port { $port }, så den utskrivna koden leder inte hit
    .help = stäng det programmet, som kan vara ett annat sankaskepp, och starta poängräknaren igen; eller låt gästerna skanna koden på den här skärmen
address-has-changed = den här datorns adress har ändrats till { $address }
    .help = en kod med den gamla adressen fungerar inte längre: låt de gästerna skanna den nya
config-not-opened = { $file } gick inte att öppna, och dina inställningar är som förut
    .help = kontrollera att det är rätt fil, eller rätta den i en textredigerare
translation-misnamed = namnet { $file } säger inte vilket språk filen är på
    .help = döp den efter språkets kod, till exempel fi.ftl eller pt-BR.ftl
upload-lost = filen kom inte fram
    .help = välj den igen

## `open`, och det som sidans server säger nej till.

own-folder-not-made = det gick inte att skapa mappen { $folder }: { $cause }
    .help = lägg en fil som heter `tournament.yaml` bredvid programmet, så används den mappen
enter-closes-window = Tryck på returtangenten för att stänga fönstret.
open-keep-running = Där finns inställningssidan för { $file }. Låt det här fönstret vara öppet så länge du använder den; Ctrl+C stoppar.
browser-not-opened = det gick inte att öppna någon webbläsare
    .help = kopiera adressen ovan till din webbläsare
setup-stopped = inställningssidan stannade: { $cause }
    .help = kör `sankaskepp open` igen
setup-address-refused = det här är inte inställningssidans adress, som är ny varje gång
    .help = använd den som sankaskepp visade vid starten, på samma dator
request-too-large = det är mer än gränsen på { $megabytes } MB
    .help = kontrollera att det är rätt fil eller text, eller använd en mindre

## Nedladdningar.

download-outdated = materialet har ändrats sedan den här sidan ritades
    .help = försök igen
sheet-of-nobody = det finns ingen sådan spelare
    .help = välj en bokstav från A till { $last }
results-without-scores = det finns inga resultat än
    .help = starta poängräknaren och för in resultaten; efter en kväll på papper kan du skriva ut diplom att fylla i

## Redigeraren för texterna.

wording-not-understood = ändringen i texten gick inte att läsa
    .help = ladda om sidan och gör ändringen en gång till
wording-not-one-message = fältet ska innehålla ett enda meddelande, som börjar med `{ $id } =`
    .help = sätt tillbaka det först, och gör indrag på alla följande rader
