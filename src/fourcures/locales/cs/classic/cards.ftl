## The expansions' roles

name-cdc = CDC
classic-about-archivist = Smí mít osm karet. Jednou za tah si za akci vezme z odložených kartu města, kde stojí.
classic-about-containment-specialist = Jakmile se jakkoli dostane do města, odstraní po jedné kostičce od každé barvy, která tam má aspoň dvě.
classic-about-epidemiologist = Jednou ve svém tahu si bez akce vezme libovolnou kartu města od hráče ve stejném městě, pokud ten souhlasí.
classic-about-field-operative = Jednou za tah si za akci vezme kostičku ze svého města jako vzorek. Tři vzorky nemoci nahradí dvě karty jejího léku. Vzorky chybějí v zásobě, dokud je nepoužije nebo nevrátí.
classic-about-generalist = Má v tahu pět akcí, ne čtyři.
classic-about-troubleshooter = Na začátku svého tahu vidí tolik karet infekce, kolik ukazuje stupnice. Při přímém letu kartu jen ukáže a nechá si ji.
classic-about-field-director = Může léčit i v sousedním městě. Jednou za tah bez akce posune o jedno spojení cizí figurku ze svého nebo sousedního města. Pilota takto posunout nemůže.
classic-about-local-liaison = Jednou za tah předá za akci kartu města na jakoukoli vzdálenost, mají-li karta i města obou hráčů stejnou barvu.
classic-about-pilot = Za akci přeletí až tři spojení a může vzít s sebou jednu další figurku. Čtyři běžné způsoby cestování nemá a nestaví.
classic-about-virologist = Při vývoji léku platí každé dvě karty jedné jiné barvy za jednu správnou. Za akci a kartu města odstraní odkudkoli kostičku v barvě té karty.
classic-about-colonel = Za akci a libovolnou kartu města vyhlásí karanténu kdekoli. Svým příchodem vrátí oslabenému žetonu sílu 2. Tým má šest žetonů, ne čtyři.
classic-about-first-responder = Za akci se odkudkoli přesune do výzkumné stanice. Po každé epidemii, ještě před infekcemi, se může zdarma přesunout do jejího města a léčit tam.
classic-about-gene-splicer = Lék může vyvinout i ze dvou karet v barvě nemoci a po jedné od ostatních barev, a to ve stanici ve městě v barvě té nemoci.
classic-about-pharmacist = Může léčit v kterémkoli městě, jehož kartu ukáže, a kartu si nechá. Za akci odstraní odkudkoli jednu kostičku vyléčitelné nemoci.
classic-about-cdc = Vaše druhá ruka karet, bez figurky. Po každém vašem tahu provede jednu akci: přesune vás, dobere kartu, nebo vyvine lék z pěti karet, ať jste kdekoli. Stojíte-li ve stanici, může si s vámi místo toho vyměnit kartu, nebo vám dát jinou roli.

## The expansions' events

classic-about-borrowed-time = Hráč, který právě provádí akce, dostane dvě navíc.
classic-about-commercial-travel-ban = Otáčí se jen jedna karta infekce, dokud hráč, který je právě na tahu, nezačne svůj další tah.
classic-about-mobile-hospital = Do konce tohoto tahu odstraní každý přejezd hráče na tahu jednu kostičku z města, kam dojel.
classic-about-new-assignment = Jeden hráč si vymění roli za kteroukoli volnou. Město i karty mu zůstanou.
classic-about-rapid-vaccine-deployment = Hned po vyvinutí léku odstraňte až pět kostiček té nemoci. Jsou-li z více měst, musí každé sousedit s jiným z nich.
classic-about-re-examined-research = Jeden hráč si vezme libovolnou kartu města z odložených.
classic-about-remote-treatment = Odstraňte z plánu dvě libovolné kostičky.
classic-about-special-orders = Do konce tohoto tahu může hráč na tahu za své akce a karty pohybovat jednou vybranou cizí figurkou.
classic-about-improved-sanitation = Každé léčení odebere o kostičku víc, dokud hráč, který je právě na tahu, nezačne svůj další tah.
classic-about-infection-zone-ban = Žádná pandemie nespustí další, dokud hráč, který je právě na tahu, nezačne svůj další tah.
classic-about-sequencing-breakthrough = Příští lék stojí o kartu méně, ať ho vyvine kdokoli.
classic-about-advance-team = Zruší nejbližší pandemii, přijde-li dřív, než hráč, který je právě na tahu, začne svůj další tah.
classic-about-emergency-conference = Vyberte hráče. Kterékoli z ostatních figurek se mohou přesunout do jeho města.
classic-about-emergency-response = Po epidemii a před infekcemi se jedna figurka přesune do jejího města a zdarma tam léčí.
classic-about-infection-rumor = Těsně před infekcemi se podívejte na karty, které mají přijít, a jednu bez účinku odhoďte. Otočí se jen ty ostatní.
classic-about-local-initiative = Vyhlaste karanténu v kterémkoli městě bez žetonu.
classic-about-resource-planning = Podívejte se na čtyři příští hrací karty a určete jejich pořadí.
classic-about-sample-delivery = Jeden hráč předá druhému libovolnou kartu města, ať jsou kdekoli.

## The Virulent Strain's epidemics

classic-about-chronic-effect = Od teď přidá karta infekce města v barvě kmene dvě kostičky, pokud v něm žádná kostička kmene není.
classic-about-complex-molecular-structure = Od teď stojí lék na kmen o kartu víc.
classic-about-government-interference = Od teď žádná figurka neopustí město s kmenem, dokud tam hráč na tahu v témže tahu kmen neléčil. Karanténa tento zákaz ruší.
classic-about-hidden-pocket = Je-li kmen vymýcen, dostane každé město jeho barvy mezi odhozenými infekcemi jednu kostičku a kmen je zpět. Lék zůstává.
classic-about-highly-contagious = Od teď pošle pandemie kmene každému sousedovi dvě kostičky. Pandemie, které tím spustí, posílají po jedné.
classic-about-rate-effect = Od teď se při šíření infekce, v němž přijde karta v barvě kmene, otočí o kartu víc, není-li kmen vymýcen.
classic-about-resistant-to-treatment = Dokud kmen nemá lék, stojí jeho léčení dvě akce.
classic-about-slippery-slope = Od teď se každá pandemie kmene počítá za dvě.
classic-about-unacceptable-loss = Zásoba kmene natrvalo přijde o čtyři kostičky, a má-li jich méně, o všechny.
classic-about-uncounted-populations = Každé město s právě jednou kostičkou kmene dostane druhou.

## The purple disease's cards

classic-about-mutation = Město ze spodní karty infekce dostane jednu fialovou kostičku, při Celosvětové panice dvě. Počítá se to jako jedna z otočených karet.
classic-about-the-mutation-intensifies = Každé město s právě dvěma fialovými kostičkami dostane třetí.
classic-about-the-mutation-spreads = Města ze tří spodních karet infekce dostanou po jedné fialové kostičce.
classic-about-the-mutation-threatens = Město ze spodní karty infekce dostane tři fialové kostičky.

## Emergency Events

classic-about-cdc-planes-grounded = Do příští mimořádné události se nelétá za karty ani mezi stanicemi a nelze zahrát kartu { NAME("airlift") }. Rolím jejich vlastní způsoby cestování zůstávají.
classic-about-containment-failure = Nejbližší pandemie pošle každému sousedovi dvě kostičky.
classic-about-disease-hot-spot = Město ze spodní karty infekce dostane tři kostičky. Na rozdíl od epidemie se stupnice neposouvá a nic se nemíchá.
classic-about-disease-zones-expand = Každé nemoci ve městě jiné barvy tam přibude kostička, a má-li tři, vypukne pandemie. Fialové se to netýká.
classic-about-limited-options = Do příští mimořádné události je každý limit karet o jednu nižší.
classic-about-logistics-failure = V tomto tahu se infekce šíří dvakrát. { NAME("one-quiet-night") } vynechá jen jedno šíření.
classic-about-patient-zero = Spodní karta infekce se dá stranou. Do příští mimořádné události dostane její město před infekcemi každého tahu kostičku, i když je nemoc vymýcena.
classic-about-sanitation-breakdown = Stupnice infekce se posune o jedno pole.
classic-about-time-runs-out = Hned se dobere ještě jedna hrací karta. Do příští mimořádné události se v každém tahu dobírají tři.
classic-about-widespread-panic = Nejbližší pandemie posune počitadlo pandemií o pole navíc.

## How to play with them

classic-rules-random-events = Ve hře jsou dvě události na hráče, vybrané naslepo z těch níže, takže nikdo neví, které přijdou. Události, které trvají, leží lícem vzhůru a do limitu karet se nepočítají.
classic-rules-solo = Sólová hra
    .text = Hrajete jednu roli a pomáhá vám CDC. Ve hře jsou čtyři události a na začátku se odloží 8, 12, 14 nebo 16 karet měst, při 4, 5, 6 nebo 7 epidemiích. Při výměně musí mít karta CDC barvu vašeho města. Roli, které se vzdáte, vrátí jen Nové zařazení.
classic-rules-virulent-strain = Virulentní kmen
    .text = Jakmile první epidemie zasáhne své město, stane se kmenem nemoc s nejvíce kostičkami na plánu; shodu rozhodne los. Každá epidemie je jednou z těchto deseti, vybranou naslepo, a kmen zhorší.
classic-rules-mutation = Mutace
    .text = Pátá, fialová nemoc má 12 kostiček a žádná vlastní města. Lék na ni stojí pět karet měst libovolných barev a jedna z nich musí patřit městu s fialovou kostičkou.
classic-rules-worldwide-panic = Celosvětová panika
    .text = Pátá, fialová nemoc má 24 kostiček, z toho šest od začátku na plánu, a žádná vlastní města. Lék na ni stojí pět karet měst libovolných barev a dvě z nich musí patřit městům s fialovou kostičkou. Může se stát Virulentním kmenem.
classic-rules-purple = Karta infekce města s fialovou nemocí přidá kromě běžné kostičky i fialovou. Dvě karty Mutace začínají mezi odhozenými infekcemi a tři události mutace se skrývají mezi hracími kartami. Vyhráváte se čtyřmi běžnými léky, jakmile má lék i fialová, nebo není na plánu.
classic-rules-quarantines = Karantény
    .text = Za akci položte na své město žeton o síle 2. Mají-li tam přibýt kostičky nebo vypuknout pandemie, nestane se nic a žeton ztratí jeden bod síly: jeden za celou epidemii či celý řetěz pandemií. Žetony jsou čtyři. Jsou-li všechny na plánu, jeden přesunete.
classic-rules-emergency-events = Mimořádné události
    .text = Každá část balíčku hracích karet skrývá vedle epidemie jednu z těchto deseti karet. Působí hned po dobrání, před epidemií dobranou spolu s ní, a jiná se za ni nedobírá.
