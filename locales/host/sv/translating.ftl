### Språk, och granskningen av en översättning.

not-a-language-code = { $text } är inte en språkkod
    .help = använd en kod som sv, en eller pt-BR; `sankaskepp lang list` visar språken
    .page = använd en kod som sv, en eller pt-BR
unknown-language = okänt språk: `{ $language }`
    .plain = det finns ingen översättning till språket { $language }
    .help = välj bland { $codes }, eller påbörja en översättning med `sankaskepp lang new { $language }`
    .page = välj { $choices }

## En fil som inte går att läsa.

message-too-large = meddelandet överskrider gränsen på { $bytes } byte och { $brackets } parenteser
    .help = korta det
too-many-messages = för mycket att granska: gränsen är { $limit } meddelanden
    .help = rätta det som räknas upp, och kontrollera att det är rätt fil
not-fluent = det här går inte att läsa som Fluent: { $cause }
fluent-expected-sign = här saknas ”{ $sign }”
fluent-no-default = ingen av formerna är förvald
fluent-several-defaults = mer än en av formerna är förvald
fluent-no-text = texten saknas
fluent-stray-brace = ett {"}"} saknar sitt {"{"}
line-starts-with-tab = raden är indragen med en tabb, som Fluent inte kan läsa
    .help = dra in den med mellanslag
line-starts-with-odd-space = raden är indragen med det särskilda blanktecknet U+{ $code }, som Fluent inte kan läsa
    .help = ta bort indraget och skriv det på nytt med mellanslag
line-starts-with-star = raden börjar med en stjärna, som Fluent tar för den förvalda formens *
    .help = flytta upp texten till slutet av raden ovanför, eller skriv {"{\"\"}"} före stjärnan
help-one-default = sätt * framför exakt en av formerna, som i *[other]
help-text-after-equals = skriv en text efter =, eller {"{ \"\" }"} för att stryka en mening från bladet; tar du bort raden används den vanliga texten
help-id-and-text = skriv `id = text`, låt id och $variabler vara som de var, och dra in meddelandets följande rader
help-pair-braces = kontrollera att varje {"{"} har sitt {"}"}, och att varje form, som [one], inleder en indragen rad; en klammer som ska synas skrivs {"{\"{\"}"}

## Ett meddelande som inte går att skriva ut.

message-blank = `{ $id }` är tomt
    .help = skriv en text, eller bara {"{ \"\" }"} för att stryka den från bladet
message-needed = `{ $id }` är tomt men kan inte strykas: något skulle bli utan namn eller beskrivning
    .help = skriv en text, eller ta bort meddelandet så används den vanliga
fault-too-large = `{ $id }` och det som det hänvisar till överskrider gränsen på { $bytes } byte och { $placeholders } platshållare
    .help = skriv ut texten, med färre hänvisningar
fault-variable-in-term = i `{ $id }` använder en term `${ $name }`, som den inte kommer åt
    .help = flytta ut variabeln till meddelandet
fault-unknown-reference = `{ $id }` hänvisar till `{ $name }`, som varken är ett meddelande eller en term på det här språket
    .help = skriv en variabel med $, som i {"{ $name }"}; meddelanden och termer som det hänvisas till måste finnas på samma språk
fault-circle = hänvisningarna i `{ $id }` går i cirkel, eller i fler än { $limit } led
    .help = skriv ut texten i stället
fault-long-number = ett tal i `{ $id }` har fler än de tillåtna { $limit } siffrorna
    .help = skriv det som vanlig text
fault-term-arguments = i `{ $id }` får en term något annat än namngivna texter och korta tal
    .help = skriv till exempel {"{ -ship(case: \"genitive\") }"}
fault-function = i `{ $id }` kan `{ $name }` inte användas så här
    .help = funktionerna är WORDS($shots) och NUMBER($place, type: "ordinal")
marks-are-the-same = `mark-hit` och `mark-miss` är samma bokstav, { $letter }
    .help = välj två som inte kan förväxlas när de skrivs för hand

## En översättning jämförd med engelskan.

variable-unknown = `{ $id }` har ingen variabel `${ $name }`
help-meant-name = menade du `{ $name }`?
help-its-variables = dess variabler är { $names }
variable-lost = `{ $id }` har tappat variabeln `${ $name }`
    .plain = en ändrad text har tappat en bit som följer kvällen, till exempel ett tal eller ett namn
    .help = sätt tillbaka {"{"} ${ $name } {"}"}, så att texten följer konfigurationen
    .page = tryck på ”Ändra texten”, så ser du var
plural-form-unknown = [{ $form }] i `{ $id }` är ingen pluralform
    .help = låt orden inom hakparenteser stå kvar på engelska: zero, one, two, few, many, other
number-never-chosen = [{ $form }] i `{ $id }` väljs aldrig: bara heltal kan pekas ut, och inte under ett NUMBER för ordningstal
    .help = peka ut talet med {"{"} ${ $name } ->, och lägg ett eventuellt val av ordningstal inuti dess *[other]
plural-forms-missing = `{ $id }` saknar en pluralform som { $language } behöver: { $forms }
    .help = lägg till en rad för varje form, lik den som börjar med *[
plural-form-as-for = [{ $form }] (som för { $example })
plural-form-single = `{ $id }` har en enda pluralform för `${ $name }`, men { $language } har { $forms }
    .help = ge varje form en rad, som på engelska, även om orden är desamma för alla tal
message-untranslated = `{ $id }` är inte översatt
    .help = översätt det; om det heter likadant på ditt språk skriver du raden `# same` ovanför
message-twice = `{ $id }` står två gånger
    .help = behåll ett av dem; det är det sista som skrivs ut
message-missing = `{ $id }` saknas och skrivs ut på engelska
    .help = lägg till och översätt: { $english }
messages-missing =
    sidorna på { $language } blandar språk: { $ids } saknar översättning och skrivs ut på engelska eller på förlagans språk
    .plain = översättningen till { $language } saknar { $count } av texterna på de här sidorna, så de blandar språk
    .help = `sankaskepp lang check { $language } --all` räknar upp allt som återstår, med regelbladet först
    .page = skriv ut som det är, eller välj ett annat språk
more-messages = { $count } till
scorer-mixes-languages = poängräknaren på { $language } blandar språk, eftersom översättningen saknar { $count } av dess texter
    .help = `sankaskepp lang check { $language }` räknar upp det som återstår
    .page = använd poängräknaren som den är, eller välj ett annat språk
message-unknown = meddelandet `{ $id }` är okänt och skrivs aldrig ut
    .help = ta bort det, eller ge det samma id som meningen det ska ersätta; ett meddelande till din egen mall ska börja med `{ $prefix }`
source-changed = förlagan till `{ $id }` har ändrats sedan det översattes
    .help = kontrollera översättningen, och ändra sedan kommentaren ovanför till: { $comment }

## Sådant som skrevs för en tidigare version.

messages-renamed = skrivs inte längre ut, eftersom nyare texter har ersatt dem: { $ids }
    .help = ta bort det som räknas upp, och översätt eller skriv om det som skrivs ut i stället: { $successors }

## Hur långt en översättning har kommit.

goal-rule-sheet = regelbladet
goal-standard-kit = standardmaterialet
goal-own-kit = den här konfigurationens material
goal-paper = allt på papper
goal-scorer = poängräknaren
goal-setup = värdens sida (frivillig)
goal-count = { $goal }: { $translated } av { $total }
goal-progress =
    { $goal }: { $translated } av { $total }, { $left ->
        [0] klart
       *[other] { $left } kvar
    }
status-partial = { $goal } kan skrivas ut; { $next }
status-complete = allt på papper och poängräknaren: 100 %
wrote-rewording = Sparade { $file }, med regelbladet först. Skriv om en mening, eller ändra den till {"{ \"\" }"} för att stryka den, och kör sedan `sankaskepp build`. Ta bort de meddelanden som du inte ändrar, så följer de med i senare versioner.
help-large-print-only = texten kortas av bara i storstil; skriv kortare, eller använd en förkortning
tasks-for-goal = Att göra härnäst, för { $goal }:
tasks-same = Om ett meddelande ska vara likadant på ditt språk skriver du raden `# same` ovanför.
tasks-not-shown = Och { $count } till: `sankaskepp lang check { $language } --all` räknar upp allt.
