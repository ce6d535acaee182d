### Värdens mall och dess Markdown.

template-broken = mallen är trasig: { $cause }
template-name-undefined = mallen använder ett namn som inte finns
help-compare-template = jämför med mallen som `sankaskepp template` skriver; variablerna är { $variables }
    .page = Rätta filen templates/rules.md, eller flytta undan den så används de inbyggda reglerna.
template-cannot-run = mallen går inte att köra: { $cause }
    .help = stäng några andra program och försök igen
template-too-slow = mallen tar längre tid än gränsen på { $most } ms
    .help = leta efter en lista som byggs av sig själv
template-too-many-steps = mallen går över gränsen på { $most } steg
    .help = leta efter en slinga eller ett makro som körs för många gånger
rules-too-large = reglerna växer över gränsen på { $most } byte
    .help = { template-too-many-steps.help }
template-tag-too-long = mallen går över gränsen på { $bytes } byte i en tagg och { $branches } `elif`
    .help = kontrollera att taggen och dess citattecken är avslutade, eller dela upp den

template-ignores-ships = mallen använder aldrig `ships`, så reglerna nämner inte flottan
template-ignores-house-rules = mallen använder aldrig `house_rules`, så husreglerna i konfigurationen skrivs inte ut
template-ignores-drinks-note = mallen använder aldrig `drinks_note`, så det den säger om drycker skrivs ut ändå
help-use-variable = flytta undan filen, för `house_rules` och omskrivna meningar behöver ingen mall; eller börja om från `sankaskepp template`; eller använd `{ $variable }` i din mall
    .page = { help-compare-template.page }
template-ignores-format = mallen använder aldrig { $variables }, så reglerna kan beskriva en annan sorts kväll, till exempel en där alla möter alla
    .help = flytta undan filen, för `house_rules` och omskrivna meningar behöver ingen mall; eller börja om från `sankaskepp template`; eller använd de variablerna i din mall
    .page = { help-compare-template.page }

rules-are-blank = mallen lämnar regelbladet tomt
    .help = skriv något i den, eller ta bort den så används den inbyggda
nested-too-deep = listor och citat ligger inuti varandra i fler nivåer än gränsen på { $most }
    .help = använd färre nivåer
table-too-large = en tabell går över gränsen på { $columns } kolumner och { $cells } celler
    .help = gör den mindre
not-a-figure = { $name } är ingen figur
    .help = figurerna är `example`, `fleet` och `fold`; bilder från filer kan inte skrivas ut
figure-not-described = figuren saknar beskrivning
    .help = skriv en mellan hakparenteserna, för dem som inte kan se figuren
no-fleet-to-draw = mallen ritar flottan, men konfigurationen har inga `ships`
    .help = sätt figuren mellan `{"{% if ships %}"}` och `{"{% endif %}"}`

## Ord som inte skrivs ut

words-left-out = { $text } skrivs inte ut
    .help = Markdown läser det som en del av tecknen intill; ta bort det, eller ge det ett eget stycke
cell-too-many = { $text } skrivs inte ut, eftersom raden har fler celler än tabellens rubrikrad
    .help = lägg till en kolumn på tabellens två första rader, eller skriv \| för ett lodstreck inuti en cell
taken-for-definition = { $text } skrivs inte ut, eftersom Markdown läser det som adressen till en länk
    .help = sätt ett omvänt snedstreck före den första hakparentesen, som i \[Pris]: tårta
anchor-left-out = { $text } skrivs inte ut, eftersom ett ankare inte gör någon nytta på papper
    .help = ta bort det; en kommentar skrivs {"{# så här #}"}
comment-runs-on = kommentaren fortsätter till rad { $line }, och inget fram till dess skrivs ut
    .help = avsluta den med `{ $end }` innan nästa börjar
comment-not-closed = kommentaren avslutas aldrig, så texten i den skrivs ut
    .help = avsluta den med `{ $end }`
figure-in-text = en figur kan inte ritas i en rubrik eller en tabell, så bara beskrivningen skrivs ut
    .help = ge den ett eget stycke
item-renumbered = punkt { $typed } skrivs ut som nummer { $printed }
    .help = numrera punkterna i ordning; om talet hör till texten, skriv { $typed }\. i stället

## Formatering som skrivs ut

raw-markup = { $text } skrivs ut som det står
    .help = ta bort det, eller sätt ett omvänt snedstreck före varje tecken som ska synas
raw-emphasis = { $text } ger ingen fet eller kursiv stil här, utan skrivs ut
    .help = sätt samma tecken i båda ändar, tätt intill texten, som i **fet**; eller sätt ett omvänt snedstreck före varje tecken som ska synas
raw-struck-out = text kan inte strykas över, så den skrivs ut med { $text }
    .help = ta bort texten, eller göm den i en kommentar: <!-- så här -->
raw-footnote = regelbladet har inga fotnoter, så { $text } skrivs ut
    .help = skriv noten i texten, inom parentes
raw-task-box = regelbladet har inga kryssrutor, så { $text } skrivs ut
    .help = ta bort hakparenteserna, eller sätt ett omvänt snedstreck före den första om de ska synas
raw-html = { $text } skrivs ut som det står
    .help = av HTML fungerar bara <b>, <strong>, <i>, <em> och <br>; ta bort det, eller sätt ett omvänt snedstreck före varje < som ska synas
raw-entity = { $text } skrivs ut som det står
    .help = skriv själva tecknet
raw-table = raden läses inte som en del av en tabell, så { $text } skrivs ut
    .help = skriv en rad som |---|---| med lika många celler under rubrikraden, och lämna ingen tom rad mellan raderna
raw-line-start = { $text } inleder ingen rubrik, punkt eller ruta här, utan skrivs ut
    .help = sätt ett mellanslag efter och en tom rad ovanför, utan indrag; eller sätt ett omvänt snedstreck före om tecknet ska synas
code-not-closed = kodblocket avslutas aldrig, så det som följer skrivs ut som det står
    .help = avsluta det med en rad med samma tre tecken
markup-in-value = det här sätts in som ren text, så formateringstecknen i det skrivs ut
    .help = ge varje meddelande egna {"{{ }}"}; lägg till `| safe` för Markdown från ett makro eller en variabel

## Texten som ett meddelande översattes från
