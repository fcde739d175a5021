classic-tagline = Světem se šíří čtyři nemoci. Spolupracujte a najděte léky dřív, než bude pozdě.
classic-option-players = Hráči
classic-option-epidemics = Epidemie
classic-option-epidemics-choice =
    { $choice } · { $choice ->
        [4] Úvodní
        [5] Standardní
        [6] Hrdinská
       *[7] Legendární
    }
classic-option-edition = Edice
classic-option-edition-hint =
    { $choice ->
        [2008] První edice: pět rolí a na plánu Toronto.
        [2018] Výroční edice: jako 2013, jen o začínajícím hráči rozhodují novější počty obyvatel.
       *[2013] Druhá edice, se sedmi rolemi.
    }
classic-option-hands = Karty v ruce
classic-option-hands-choice =
    { $choice ->
        [hidden] Skryté
       *[open] Odkryté
    }
classic-option-hands-hint =
    { $choice ->
        [hidden] Tak to radí pravidla při 5 a 6 epidemiích. { classic-hidden-hands }
       *[open] Každý vidí karty všech.
    }
classic-hidden-hands = Karty jsou skryté, ale říct si můžete cokoli. Vidět jsou karty Předpovědi, karta, kterou si můžete vzít, a na koho stůl čeká.
classic-option-roles = Role
classic-option-roles-of = Role pro místo { $number }
classic-option-roles-random = Náhodná role
classic-option-first = Začínající hráč
classic-option-first-choice = Podle pravidel

classic-about-contingency-planner = Za akci si uloží jednu z odložených událostí: vždy jen jednu a mimo limit karet. Po zahrání karta opouští hru.
classic-about-dispatcher = Za své akce a karty může pohybovat cizími figurkami a za jednu akci poslat kteroukoli figurku tam, kde stojí jiná.
classic-about-medic = Jedním léčením odstraní celou barvu. Vyléčitelné nemoci z jeho města mizí zdarma a nevrátí se, dokud tam je.
classic-about-operations-expert =
    { $edition ->
        [2008] Staví výzkumné stanice bez placení kartou.
       *[other] Staví výzkumné stanice bez placení kartou. Jednou za tah může za jakoukoli kartu města odletět ze stanice kamkoli.
    }
classic-about-quarantine-specialist = Jeho město ani města sousední nedostávají kostičky a pandemie v nich nevypukne.
classic-about-researcher =
    { $edition ->
        [2008] Hráči ve stejném městě může dát jakoukoli kartu, i událost, ve svém i jeho tahu.
       *[other] Hráči ve stejném městě může dát jakoukoli kartu města, ve svém i jeho tahu.
    }
classic-about-scientist = Na lék potřebuje čtyři karty jedné barvy, ne pět.
classic-about-airlift = Jedna vybraná figurka se ocitne v kterémkoli jiném městě.
classic-about-forecast = Podívejte se na šest příštích karet infekce a určete jejich pořadí.
classic-about-government-grant = Ve vybraném městě vznikne výzkumná stanice a karta města k tomu není třeba.
classic-about-one-quiet-night = Nejbližší šíření infekce se vynechá. Epidemie přijít mohou.
classic-about-resilient-population = Jedna z odhozených karet infekce opustí hru. Jde to i uprostřed epidemie, těsně před zamícháním.
classic-about-city-card = Počítá se do léku na { NAME($colour, form: "acc") } nemoc. Také za ni můžete letět { NAME($city, form: "to") }, a když tam jste, odletět kamkoli nebo postavit stanici.
classic-city-card = { NAME($card) }, { NAME($colour) } karta
classic-card-kind =
    { $kind ->
        [infection] Infekce
        [event] Událost
        [epidemic] Epidemie
        [emergency] Krize
        [purple] Mutace
       *[city] Město
    }
classic-no-cards = Nic
classic-hidden-cards = Skryté karty: { $cards }
classic-peek = Ukázat
classic-stored = Uloženo:

classic-gauge-diseases = Léky
classic-gauge-outbreaks = Pandemie
classic-gauge-rate = Stupnice infekce
classic-gauge-player-deck = Hrací karty
classic-gauge-infection-deck = Odhozené infekce
classic-disease-status =
    Na { NAME($colour, form: "acc") } nemoc { $status ->
        [eradicated] existuje lék a je vymýcena
        [cured] existuje lék
       *[active] zatím není lék
    }. Kostiček v zásobě: { $left }.
classic-cubes =
    { $number } { $number ->
        [one] { NAME($colour) } kostička
       *[few] { NAME($colour, form: "few") } kostičky
    }
classic-cards-left = Karet k dobrání: { $cards }.
classic-quiet-night-pending = Klidná noc vynechá nejbližší šíření infekce.
classic-explain-diseases = Čtyři léky znamenají vítězství. Je-li třeba položit kostičku a její barva došla, prohráváte.
classic-explain-outbreaks = Ve městě, které by dostalo čtvrtou kostičku jedné barvy, vypukne pandemie: po jedné dostanou všichni jeho sousedé. Osmá pandemie znamená prohru.
classic-cities-at-risk = Města, kde může v tomto tahu vypuknout pandemie
classic-full-cities = Města se třemi kostičkami
classic-explain-rate = Po každém tahu se otočí { $rate } karty infekce a každá přidá kostičku do svého města. Každá epidemie posune žeton na stupnici dál.
classic-explain-player-deck = Po akcích se dobírají dvě; když to nejde, prohráváte. Balíček je složen z hromádek, v nichž bylo po jedné epidemii. Odshora:
classic-pile =
    Karet: { $cards }, { $epidemics ->
        [0] bez epidemie
        [one] s epidemií
       *[other] epidemií: { $epidemics }
    }
classic-discard-pile = Odkládací balíček
classic-out-of-game = Vyřazeno ze hry
classic-explain-infection-deck = Těmto městům jejich vlastní karty zatím nehrozí. Příští epidemie je zamíchá a vrátí navrch balíčku.
classic-known-layers = Ví se, že leží navrchu balíčku (po skupinách, od nejbližší)

classic-briefing = Vyviňte lék na každou nemoc: stojí pět karet jedné barvy ve výzkumné stanici. Léčte města, ať nevypukne pandemie. Ukažte na město a uvidíte cestu.
classic-station = Výzkumná stanice
classic-cost =
    { $actions } { $actions ->
        [one] akce
        [few] akce
       *[other] akcí
    }
classic-cost-with-card = { classic-cost } a karta
classic-and-card = a karta
classic-leg =
    { $verb ->
        [drive] přesun
        [direct] přímý let
        [charter] charterový let
        [shuttle] kyvadlový let
        [join] přesun k figurce
        [fly] let
        [rush] rychlý výjezd
       *[deploy] let ze stanice
    } { $verb ->
        [join] { NAME($city, form: "in") }
       *[other] { NAME($city, form: "to") }
    }
classic-then = , potom
classic-out-of-reach = Za zbývající akce ({ $actions }) a nejvýše jednu kartu se sem dostat nelze.
classic-outlook =
    { $fate ->
        [outbreak] Karta tohoto města přijde v tomto tahu a vypukne tu pandemie.
        [next] Karta tohoto města přijde v tomto tahu.
       *[risk] Karta tohoto města může přijít v tomto tahu, a pak tu vypukne pandemie.
    }
classic-infection-card-is =
    { $where ->
        [discard] Karta infekce tohoto města leží mezi odhozenými.
        [removed] Karta infekce tohoto města je vyřazena ze hry.
        [top] Karta infekce tohoto města je mezi těmi, které se vrátily navrch balíčku.
        [aside] Karta infekce tohoto města leží u Pacienta nula.
       *[deck] Karta infekce tohoto města je někde v balíčku.
    }

classic-action =
    { $action ->
        [travel] Pohyb
        [treat] Léčit
        [build] Stavět
        [share] Předat
        [cure] Lék
        [store] Uložit
        [quarantine] Karanténa
        [impose] Nařídit
        [recover] Vzít zpět
        [collect] Vzít kartu
        [relay] Poslat
        [send] Vyslat
        [sample] Vzorek
        [suppress] Potlačit
        [dispense] Vydat lék
        [release] Vrátit vzorek
        [respond] Zásah u epidemie
        [draw] Dobrat
        [exchange] Vyměnit
        [reassign] Nová role
        [remove] Odebrat kostičku
        [dismiss] Jen fáma
        [resolve] Nejdřív
       *[event] Událost
    }
classic-move-pawn = Figurka
classic-events = Události
classic-no-events = Nemáte žádnou kartu události. Najdete je mezi hracími kartami.
classic-play-event = Zahrát: { NAME($card) }
classic-wait-a-moment = Počkejte, až stůl dokončí probíhající krok.
classic-use =
    { $use ->
        [direct] Přímý let { NAME($city, form: "to") }
        [charter] Charterový let { NAME($city, form: "from") } kamkoli
        [treat] Ukázat ji a léčit { NAME($city, form: "in") }
        [suppress] Zaplatit jí za odebrání kostičky její barvy
        [impose] Zaplatit jí za karanténu v libovolném městě
        [exchange] Vyměnit ji mezi vámi a CDC
       *[deploy] Let z této stanice kamkoli
    }
classic-sharing = { NAME($card) }: { SEAT($giver) } → { SEAT($receiver) }
classic-ask-for = { SEAT($seat) }: požádat o kartu { NAME($card) }
classic-ask-for-any = { SEAT($seat) }: požádat o kartu
classic-discard = Odložit tuto kartu
classic-share-which = Kterou kartu předat?
classic-cure-which =
    Zvolte { $number } { $number ->
        [few] karty
       *[other] karet
    } k odložení
classic-cure-chosen = Zvoleno: { $chosen } z { $number }
classic-discover-cure = Vyvinout lék
classic-over-limit = { SEAT($seat) } má příliš mnoho karet
classic-over-limit-hint = Limit je { $limit }. Zvolte kartu, kterou odložíte, nebo zahrajte událost.
classic-forecasting = { SEAT($seat) } řadí karty Předpovědi
classic-see-forecast = Ukázat karty
classic-forecast-hint = Karta č. 1 přijde navrch. Počet karet, které otočí nejbližší šíření infekce: { $soon }.
classic-next-step =
    { $step ->
        [actions] Následuje: zbytek tahu po vyvinutí léku.
        [intensify] Následuje: odhozené karty infekce se zamíchají a vrátí navrch balíčku.
        [epidemic] Následuje: druhá epidemie.
        [quiet] Následuje: klidná noc, bez karet infekce.
        [draw] Následuje: zbytek dobraných karet.
        [cdc] Následuje: váš tah.
        [patient] Následuje: kostička od Pacienta nula a infekce.
        [nothing] Následuje: konec infekcí, bez dalších karet.
       *[infect] Následuje: karta infekce (zbývá otočit: { $left }).
    }
classic-go-on =
    { $step ->
        [actions] Ne, pokračovat
        [intensify] Ne, zamíchat
        [epidemic] Ne, vyhodnotit epidemii
        [quiet] Ne, ukončit tah
        [draw] Ne, pokračovat
        [cdc] Ne, začít tah
        [patient] Ne, pokračovat
        [nothing] Ne, pokračovat
       *[infect] Ne, otočit kartu
    }
classic-asks-pick = Smím dostat jednu z vašich karet? Vyberte kterou.

classic-ending =
    { $result ->
        [won] Svět je zachráněn
        [lost-outbreaks] Příliš mnoho pandemií
        [lost-cubes] Nemoc se vymkla kontrole
       *[lost-cards] Došel čas
    }
classic-ending-why =
    { $result ->
        [won] Vyvinuli jste potřebné léky a společně vítězíte.
        [lost-outbreaks] Vypukla osmá pandemie, prohráli jste. Příště nenechávejte ve městech tři kostičky jedné barvy, hlavně těsně po epidemii.
        [lost-cubes] Prohráli jste, protože bylo třeba položit kostičku a její barva došla. Příště sledujte počítadla nahoře a léčte nemoc, jejíž zásoba dochází.
       *[lost-cards] Prohráli jste, protože v balíčku už nebylo dost hracích karet. Příště si karty předávejte dřív a méně jich utrácejte za lety.
    }
classic-cures-found = Léky: { $cures }/{ $of }
classic-figure-cures = Léky
classic-figure-cards = Zbylé karty
classic-summary = Pandemie: { $outbreaks } · Karty: { $cards }

classic-rules-goal = Cíl
    .text = Jste jeden tým. Vyhráváte, jakmile má každá ze čtyř nemocí lék. Prohru znamená osmá pandemie, chybějící kostička, kterou je třeba položit, nebo méně než dvě hrací karty k dobrání.
classic-rules-turn = Tah
    .text = Proveďte nejvýše čtyři akce. Potom doberte dvě hrací karty; nechat si jich smíte nejvýše sedm. Nakonec se otočí tolik karet infekce, kolik ukazuje stupnice, a každá přidá kostičku do svého města.
classic-rules-travel = Přejeďte do sousedního města. Nebo zaplaťte kartou města a leťte do něj. Nebo zaplaťte kartou města, kde stojíte, a leťte kamkoli. Nebo přeleťte mezi dvěma výzkumnými stanicemi.
classic-rules-treat = Odeberte ze svého města jednu kostičku, a existuje-li lék, celou tuto barvu. Vyléčitelná nemoc bez kostiček na plánu je vymýcena a už se nevrátí.
classic-rules-build = Zaplaťte kartou svého města a postavte v něm výzkumnou stanici.
classic-rules-share = Je-li ve vašem městě jiný hráč, dejte mu kartu tohoto města, nebo si ji od něj vezměte.
classic-rules-cure = Ve výzkumné stanici zaplaťte pěti kartami měst jedné barvy.
classic-rules-epidemics = Epidemie
    .text = Epidemie se skrývají mezi hracími kartami. Každá posune stupnici infekce, doplní město ze spodní karty infekce na tři kostičky a vrátí zamíchané odhozené infekce navrch, takže tatáž města přijdou na řadu znovu.
classic-rules-outbreaks = Pandemie
    .text = { classic-explain-outbreaks } Jedna může spustit další.
classic-rules-table = U tohoto stolu
    .text = Ukažte na město a uvidíte cestu i cenu; zvolte je a vyrazíte. Kostičku ve svém městě vyléčíte klepnutím. Ve městě v oranžovém kruhu může v tomto tahu vypuknout pandemie. Zelený kruh znamená, že jeho karta přijde teď, čárkovaný, že leží navrchu balíčku, a duté město, že jeho karta je mezi odhozenými. Malá karta za městem je v něčí ruce. Karty, role a počitadla se po zvolení vysvětlí.
classic-rules-events = Události
    .text = Událost nestojí akci a lze ji zahrát v tahu kteréhokoli hráče, mezi kterýmikoli dvěma kroky.
classic-event-moment =
    { $line ->
        [pace] Čekat na mé události
        [call] Zahrát událost?
        [now] Zahrát nejdřív událost?
        [waiting] Událost ještě může zahrát: { $names }
        [always] Když máte událost, stůl na vás čeká před každým krokem.
        [days] Stůl na vás čeká tam, kde může vaše událost něco změnit: při epidemii a když ve městě hrozí pandemie.
        [epidemic] Stůl na vás čeká jen při epidemii, pokud může vaše událost něco změnit.
        [never] Stůl na vás nikdy nečeká. Události můžete dál hrát, když někdo provádí akce.
       *[key] Když máte událost, stůl se zastaví tam, kde může něco změnit: při epidemii na jak dlouho chcete, při hrozbě pandemie na chvíli.
    }
classic-rules-keys = Klávesy
    .text = T léčí, B staví, S předává kartu, C vyvíjí lék, E otevře události a N ukončí tah. U vrátí krok nebo cestu a Shift+U vše, co lze. H poradí a O ukáže šance. Na mapě fungují šipky a Enter; Esc přeskočí nebo zruší.
classic-gauge-epidemic = Příští epidemie
classic-pile-name =
    { $pile ->
        [player-deck] Hrací karty
        [player-discard] Odhozené
        [infection-deck] Karty infekce
       *[infection-discard] Odhozené infekce
    }
classic-flask =
    { $status ->
        [eradicated] Pryč
       *[cured] Lék je
    }
classic-cubes-left = zbývá { $left }
classic-breaks-set = Na lék zbude { $cards } z { $needed }
classic-banner =
    { $kind ->
        [epidemic] Epidemie!
        [outbreak] Pandemie!
        [chain] Řetězová reakce ×{ $number }
        [cured] Lék je vyvinut!
        [cube-blocked] Karanténa drží
        [outbreak-cancelled] Pandemie zastavena
       *[eradicated] Nemoc je vymýcena!
    }
classic-epidemic-part =
    { $part ->
        [rate-increased] Zvýšení infekčnosti
        [epidemic-struck] Nová nákaza
       *[intensified] Zvýšení nebezpečí
    }
classic-recap-treated = léčení: { NAME($city) }
classic-recap-placed = Infekce:
classic-would-hold = Na lék ({ NAME($colour) }) budete mít { $cards } z { $needed }.
classic-role-power =
    { $role ->
        [contingency-planner] Zopakuje událost
        [dispatcher] Hýbe všemi figurkami
        [medic] Léčí všechny kostičky
        [operations-expert] Staví bez karty
        [quarantine-specialist] Chrání okolí
        [researcher] Dá libovolné město
        [archivist] Získává zpět karty měst
        [containment-specialist] Léčí už příchodem
        [epidemiologist] Vezme libovolné město
        [field-operative] Lék ze vzorků
        [generalist] Má pět akcí
        [troubleshooter] Vidí příští infekce
        [field-director] Léčí u sousedů
        [local-liaison] Dává karty na dálku
        [pilot] Přeletí tři spojení
        [virologist] Lék z dvojic
        [colonel] Karanténa kdekoli
        [first-responder] Vyráží k epidemiím
        [gene-splicer] Lék z různých karet
        [pharmacist] Léčí na dálku
        [cdc] Jedná po vašem tahu
       *[scientist] Lék ze čtyř karet
    }
