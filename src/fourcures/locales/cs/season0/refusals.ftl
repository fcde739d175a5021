## Why a move of Season 0 cannot be played.

season0-why-game-over = hra skončila
season0-why-not-in-force = to vyžaduje „{ NAME($thing) }“, což { SEAT($seat) } v této hře ani identitě nemá
season0-why-answer-first = nejdřív se musí rozhodnout { SEAT($seat) }
season0-why-escalation-first = před mícháním při eskalaci lze zahrát jen Dezinformaci
season0-why-second-escalation-first = druhá eskalace už je líznutá a musí se nejdřív vyhodnotit
season0-why-not-over-limit = { SEAT($seat) } nemá víc karet, než dovoluje limit
season0-why-nothing-asked = na tuto volbu se teď nikdo neptá
season0-why-discard-first = { SEAT($seat) } má karet nad limit a musí nejdřív odhodit
season0-why-not-your-turn = na tahu je { SEAT($other) }, ne { SEAT($seat) }
season0-why-not-the-action-step = teď není čas na akce
season0-why-no-actions-left = v tomto tahu už nezbývá žádná akce
season0-why-once-a-turn = to lze udělat jen jednou za tah
season0-why-no-use = teď to není na co použít
season0-why-too-few-cards = to stojí { $number } { $number ->
        [one] kartu
        [few] karty
       *[other] karet
    } ({ NAME($showing) }), v ruce je { $held }
season0-why-wrong-cards = za „with“ je třeba uvést přesně tolik různých karet ({ NAME($showing) }): { $number }
season0-why-not-held = { SEAT($seat) } nemá kartu { NAME($card) }
season0-why-not-discarded = karta { NAME($card) } není mezi odhozenými
season0-why-not-with-oneself = k tomu je třeba jiný hráč
season0-why-not-together = oba hráči musí být ve stejném městě
season0-why-share-this-city = tady lze předat jen kartu { NAME($city) }
season0-why-no-such-team = tým { $number } ({ NAME($side) }) není na plánu
season0-why-not-linked = { NAME($origin) } a { NAME($city) } nejsou spojeny
season0-why-already-there = to nikoho nepřesune: tím městem už je { NAME($city) }
season0-why-no-scheduled-flight = { NAME($city, form: "to") }, ve východním bloku, linkové lety nelétají
season0-why-no-agent = { NAME($city, form: "in") } není žádný agent
season0-why-too-few-agents = { NAME($city, form: "in") } není dost agentů
season0-why-needs-safehouse = to lze udělat jen v úkrytu
season0-why-has-safehouse = { NAME($city, form: "in") } už úkryt je
season0-why-no-safehouse = { NAME($city, form: "in") } není úkryt
season0-why-move-a-safehouse = úkryt k přesunutí se uvádí právě tehdy, když jich stojí všech { $limit }
season0-why-move-a-team = tým z jiného města se uvádí právě tehdy, když jsou všechny tři týmy této strany na plánu
season0-why-alias-in-use = identitu { NAME($alias) } už má někdo jiný
season0-why-close-in-region = vyberte úkryt { NAME($region, form: "in") }
season0-why-not-the-discards = míchání musí obsahovat přesně odhozené karty hrozby ({ $cards })
season0-why-not-by-acquiring = tento úkol se neplní zajištěním cíle
season0-why-needs-team = { NAME($city, form: "in") } musí stát { $teams ->
        [one] aktivní tým
        [few] dva aktivní týmy
       *[other] aktivní týmy
    }
season0-why-needs-team-at-candidate = aktivní tým musí stát ve městě { NAME($region, form: "in") }, které ještě může být cílem
season0-why-objective-not-open = úkol { $number } není otevřený
season0-why-nothing-to-identify = žádný úkol nemá v této oblasti neznámý cíl
season0-why-escort-another = Speditér přesouvá týmy a cizí figurky, ne svou
season0-why-way-doubles-back = cesta se nesmí vracet do téhož města
season0-why-no-threat-cards = balíček hrozeb je prázdný
season0-why-order-them-all = uveďte jednou každou z horních karet hrozby ({ $cards })
season0-why-threat-not-discarded = tato karta hrozby není mezi odhozenými
season0-why-actions-are-over = akce tohoto tahu už skončily
season0-why-no-agent-to-drive-to = hráč už v tomto tahu nemůže dojet do města s agentem
season0-why-no-threat-step-to-come = hra skončí dřív, než se budou znovu otáčet karty hrozeb
season0-why-nobody-there = { NAME($city, form: "in") } nestojí žádná figurka
season0-why-no-action-token = nemáte žeton akce
season0-why-burned-this-turn = po prozrazení identity se už akce neprovádějí
season0-why-no-tokens-in-supply = v zásobě nejsou dva žetony akcí
season0-why-no-such-alias = pas nemá jinou použitelnou identitu této strany ({ NAME($side) })
season0-why-no-other-alias = pas nemá jinou použitelnou identitu
season0-why-no-passport = dočasná identita nemá pas
season0-why-not-soviet = { NAME($card) } nepatří do východního bloku
season0-why-no-cube = { NAME($city, form: "in") } není žádná kostka nemoci
season0-why-carry-after-moving = vzít s sebou lze jen tým z právě opuštěného města
season0-why-contact-elsewhere = tento kontakt působí jen zde: { NAME($cities) }
season0-why-out-of-reach = { NAME($city) } je mimo dosah této výhody
season0-why-no-visa = tato identita nemá vízum { NAME($city, form: "to") }
season0-why-liability-used = nálepka „{ NAME($thing) }“ už je použita
season0-why-hampered = zakazuje to „{ NAME($thing) }“
season0-why-not-restricted = omezení „{ NAME($thing) }“ neplatí
season0-why-no-trial = není žádný test ke zmaření
season0-why-needs-team-at-trial = aktivní tým musí stát aspoň v jednom městě testu
season0-why-no-symptom = nemáte žádný příznak
season0-why-has-checkpoint = na této cestě už zátaras je
season0-why-no-pursuit = neprobíhá žádné pronásledování
season0-why-move-a-checkpoint = oba konce zátarasu k přesunutí se uvádějí právě tehdy, když je jich na plánu všech { $limit }
season0-why-no-site = v této hře není žádný objekt k infiltraci
season0-why-site-elsewhere = do objektu se vstupuje { NAME($city, form: "in") }
season0-why-wrong-alias = to vyžaduje identitu stejné strany, jako je město ({ NAME($side) })
season0-why-not-at-entrance = objekt se opouští vchodem
season0-why-not-inside = nejste v objektu
season0-why-no-passage = odsud nevede průchod do místnosti { $room }
season0-why-hatchway-shut = poklop je zavřený: nejdřív ho odemkněte
season0-why-no-card-shows = průchod vyžaduje kartu, kterou nemáte: { NAME($showing) }
season0-why-no-card-shows-digit = průchod vyžaduje kartu s číslicí { $showing }
season0-why-nothing-to-unlock = tím směrem není zavřený poklop
season0-why-keypad-too-low = číslice na kartách dávají { $total }, zámek vyžaduje { $needed }
season0-why-inside-the-site = v objektu nejste v žádném městě a můžete jím jen postupovat
season0-why-not-in-goal-room = to se dělá v místnosti { $room } objektu
season0-why-no-bug-here = to se dělá v řídicím středisku se štěnicí
season0-why-no-satellite = { NAME($region, form: "in") } není družice

## Why a position, a mission or a correction cannot be read.

season0-why-needs-a-place = „{ NAME($thing) }“ vyžaduje místo správného druhu
season0-why-needs-no-place = „{ NAME($thing) }“ se neváže k žádnému místu
season0-why-impossible-cover = stupnice krytí má dvě slabiny a až tři odhození před prozrazením na poli 7 až 10 a „scratched“ nesmí přesáhnout uvedená pole
season0-why-target-outside = { NAME($city) } neleží { NAME($region, form: "in") }
season0-why-identified-without-target = určený úkol musí mít „target“
season0-why-no-card-for-target = všechny karty měst { NAME($region, form: "in") } jsou jinde, takže žádná nemůže být cílem
season0-why-trial-in-one-region = všechna města testu leží v jedné oblasti
season0-why-pursuit-start = pronásledování začíná v západním městě bez východního souseda a bez aktivního týmu, a { NAME($city) } takové není
season0-why-hatchway-or-security = poklop nemá žetony zabezpečení a tunel může být jen u poklopu
season0-why-revealed-without-security = odkrytý průchod musí mít „security“
season0-why-no-such-room = objekt nemá místnost { $room }
season0-why-rooms-apart = průchod spojuje dvě sousední místnosti
season0-why-area-connected = místnosti jedné části objektu nejsou navzájem propojené
season0-why-goal-unreachable = od vchodu, místnosti 1, nevede k cíli žádná cesta
season0-why-incident-regions = tento druh incidentu uvádí tolik oblastí: { $number }
season0-why-cut-off = do těchto měst by se nedalo dojet: { NAME($cities) }
season0-why-needs-part = to vyžaduje „{ $part }“ v seznamu „parts“
season0-why-one-centre-a-region = oblast má nejvýše jedno řídicí středisko
season0-why-bug-without-centre = štěnice může být jen v některém z „control_centres“
season0-why-nothing-open = aspoň jeden úkol musí být otevřený
season0-why-too-many = to vyžaduje víc „{ $thing }“, než je v krabici ({ $limit })
season0-why-card-not-in-game = karta „{ $card }“ tam v této hře být nemůže
season0-why-card-twice = karta „{ $card }“ je na dvou místech
season0-why-seat-not-playing = { $seat } v této hře nehraje
season0-why-step-contradicted = to neodpovídá zbývajícím akcím, kartám hrozby a eskalacím
season0-why-task-contradicted = některá z těchto věcí by nemohla čekat v tomto kroku, na tomto místě seznamu nebo s tímto „about“
season0-why-result-contradicted = to neodpovídá úkolům: hra běží, dokud je některý otevřený, a je vyhraná po splnění všech
season0-why-pursuit-contradicted = žetony pronásledování leží právě tehdy, když pronásledování trvá, a nikdy u aktivního týmu
season0-why-needs-an-alias = hráč musí mít „alias“
season0-why-cannot-be-inside = v místnosti může být jen hráč, který provádí akce, ve městě objektu, s odkrytou částí i zabezpečením
