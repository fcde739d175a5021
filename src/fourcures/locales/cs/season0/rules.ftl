## Season 0's rules, in our own words. Each line of a message is a paragraph.

season0-topic =
    { $topic ->
        [keys] Klávesy
        [goal] Cíl hry
        [turn] Tah
        [actions] Akce
        [teams] Strany a týmy
        [targets] Cíle
        [cover] Sledování a krytí
        [threats] Agenti, incidenty, eskalace
        [rulings] Naše výklady
        [parts] Co přidávají pozdější mise
        [temporary] Dočasné identity
       *[key] Na mapě
    }
season0-our-rulings = Naše výklady:
season0-rules-goal-text = Splňte společně všechny úkoly. Hra končí, když žádný úkol není otevřený nebo když dojdou hráčské karty, agenti či žetony incidentů. Vše splněno je úspěch, jeden nesplněný je dostatečně, více (nebo jediný) je neúspěch.
season0-rules-turn-text =
    Sledování vezme krytí; provedete čtyři akce; aktivní týmy vyčistí svá města od agentů; líznete si dvě karty; karty hrozby přidají agenty.
    V ruce smí být sedm karet. Událost může zahrát kdokoli a kdykoli, bez akce, jen ne mezi otočením karty a jejím vyhodnocením, tedy ani mezi dvěma eskalacemi. Její účinek musí jít provést.
season0-rules-actions-text =
    Jeďte po spojnici. Leťte do západního města za ukázání jeho karty, do neutrálního za její odhození. Odhoďte kartu svého města a leťte kamkoli, nebo v něm postavte úkryt.
    Zneškodněte agenta ve svém městě. Dejte nebo vezměte kartu svého města, stojí-li tam i druhý hráč.
    Sestavte tým, jeďte s týmem, určete cíl, nebo ho zajistěte.
season0-rules-teams-text = Každé město je západní, neutrální, nebo východní. V úkrytu dá pět karet strany toho města tým této strany. S každým týmem může jet kdokoli, o jedno spojení za akci. Aktivní je jen ve městech své strany.
season0-rules-targets-text =
    Stojí-li ve městě úkolu aktivní tým, jedna akce cíl zajistí.
    Neznámý cíl je karta z jeho oblasti, vyjmutá před rozdáním, takže každá spatřená karta té oblasti jedno město vyloučí. V úkrytu v dané oblasti cíl určí tři její karty. Zajišťovat lze i naslepo, s týmy v jednom či více možných městech; omyl znamená nesplněný úkol.
season0-rules-cover-text = Začátek tahu ve městě stojí jedno krytí za každé jeho oko, pokud tam není úkryt. Dočasná identita krytí nemá a za každé odhodí kartu.
season0-rules-threats-text =
    Do města se vejdou tři agenti. Čtvrtý znamená incident: město dostane žeton, kdo je v něm bez úkrytu, ztratí krytí, a spodní karta hrozby určí účinek. Ten může přidat agenty tam, kde leží žetony, zavřít úkryt, vzít krytí ve dvou oblastech nebo poslat sledované týmy do Washingtonu. Karta pak jde ze hry.
    Eskalace zvýší hrozbu, postaví tři agenty do města ze spodní karty a zamíchá odhozené karty hrozby navrch.
season0-rules-rulings-text = Eskalace doplní město na tři agenty a způsobí jeden incident, pokud tam nějaký byl. Když karty hrozby dojdou, žádná se neotáčí. Ztracený úkryt vybírá hráč na tahu. Zajištění se týká jednoho úkolu a vyžaduje aktivní tým v možném městě. Doprovázená figura vstupuje do každého města na cestě.
season0-rules-aliases =
    Pas má až tři identity, za každou stranu jednu. Platí jen povolání, specializace, výhody a slabiny z otevřené stránky. V úkrytu akce otočí na jinou stránku; karty a žetony vám zůstanou.
    Ztráta krytí setře další pole. Pod ním není nic, nebo odhození karty, slabina či prozrazení. Prozrazená identita je pryč: odhodíte karty, přijdete o akce, vrátíte se do Washingtonu a hrajete dál s dočasnou identitou.
season0-rulings-aliases = Prozrazení odloží celý pas do konce hry a zruší další ztráty krytí. Slabiny západní identity se týkají východních měst, východní západních a neutrální neutrálních. Nálepka, která už je v pasu u stolu, se znovu nenabízí. Konvoj jede jen za vlastním přesunem hráče. „Jednou za tah“ platí pro všechny výhody téhož druhu dohromady. Pro slabiny a omezení je Čistka zneškodněním a doprovod týmu jeho přesunem, ale Galerista ani Poštmistr karty „nepředávají“. S hráčem, který předávat nesmí, nemůže předávat ani nikdo jiný.
season0-rules-action-tokens = Během vašich akcí vám každý utracený žeton dá jednu navíc. Po úklidu si necháte nejvýše tři.
season0-rulings-action-tokens = Žetony dává příprava hry, Reportér a Přesčas. V zásobě jich je dvanáct.
season0-rules-restrictions = Každé omezení ztěžuje všem jednu akci po celou hru. Platná jsou vidět nad mapou.
season0-rulings-restrictions = Deset karet omezení je naše dílo. Karta navíc za úkryt je libovolná karta města; za tým nebo cíl další téhož druhu.
season0-rules-trials = Test probíhá ve třech nebo čtyřech městech. Jedna akce ho zmaří v každém, kde stojí aktivní tým. Ostatní jsou zasažena: každé dostane kartu nákazy a počáteční intenzitu pro další hry.
season0-rulings-trials = Maří se jednou; úkol je splněn, pokud to zasáhlo dvě města. Skončí-li hra dřív, zasažena jsou všechna. Město zasažené podruhé má jednu kartu a vyšší intenzitu.
season0-rules-disease =
    Zasažená města začínají s kostkami a jejich karty nákazy leží mezi odhozenými hrozbami. Každá taková karta přidá kostku. Čtvrtá je propuknutí: město dostane žeton a každý soused kostku, což může spustit řetěz. Kvůli jedné kartě nepropukne nemoc v témže městě dvakrát. Dojdou-li kostky nebo žetony, hra končí.
    Vstup do města dá příznak, má-li kostky, a další, je-li zamořené. V úkrytu akce jeden vrátí. Po hře je každé město s propuknutím zamořeno.
season0-rulings-disease = Příznaky se počítají do limitu karet a nelze je odhodit, ani při prozrazení; samotné příznaky smějí limit překročit. Když dojdou, žádný se nebere. Týmy kostky neodstraňují. Při eskalaci doplní karta nákazy město na tři kostky; při incidentu účinek nemá. Zamoření nikdy nedojde.
season0-rules-pursuit =
    Po míchání při každé eskalaci se stopa rozšíří od každého žetonu do sousedních měst, pokud cestu nezavírá zátaras nebo tam nestojí aktivní tým. Úkol selže, dojde-li do východního města nebo je-li třeba třináctý žeton.
    Aktivní tým, který se do města jakkoli dostane, žeton odstraní. Odstraňte poslední a vyhráváte. Akce a karta strany vašeho města postaví zátaras na cestu z něj.
season0-rulings-pursuit = Ve městě leží nejvýše jeden žeton. Když úkol skončí, žetony jdou z plánu.
season0-rules-infiltration =
    V identitě stejné strany jako město vás akce přenese do vchodu objektu nebo z něj. Vstup do místnosti odkryje žetony zabezpečení kolem ní. Akce vás posune dál, pokud vaše karty odpovídají všem žetonům na cestě; karty vám zůstanou. Uvnitř nejste v žádném městě a nic jiného dělat nemůžete. Při úklidu musíte ven.
    Poklop je zavřený, dokud z něj akce a karty se součtem číslic aspoň 10 neudělají natrvalo tunel. Tunelem projdete s libovolnou kartou města. Vstup do neznámé části ji odhalí.
season0-rulings-infiltration = Jedna karta může odpovídat více žetonům. Cílová místnost stojí akci a karty. Uvnitř lze používat žetony akcí a události. Odchod z objektu, i nucený, není vstupem do města. Dočasná identita se počítá jako západní. Událost může figurku z objektu odvést, i do města, v němž objekt leží.
season0-rules-satellites = Každá oblast s řídicím střediskem má kartu družice, hluboko v hráčském balíčku. Po jejím líznutí má každé město oblasti o jedno sledování víc. Ve středisku se štěnicí akce družici oblasti do konce hry vyřadí.
season0-rulings-satellites = Sledování nepřesáhne tři. Zajištění cíle ve městě střediska nasadí štěnici. Vyřadit lze jen družici, která už letí.
season0-rules-keys-text = X zneškodní agenta, S předá kartu, B postaví úkryt, T sestaví tým, I určí cíl, A ho zajistí, E otevře události a další akce a N ukončí tah. U vrátí krok nebo cestu a Shift+U vše, co lze. H poradí. Na mapě fungují šipky a Enter; Esc přeskočí nebo zruší.
