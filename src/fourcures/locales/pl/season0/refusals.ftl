## Why a move of Season 0 cannot be played.

season0-why-game-over = gra się skończyła
season0-why-not-in-force = to wymaga „{ NAME($thing) }”, a { SEAT($seat) } nie ma tego w tej grze ani w tym aliasie
season0-why-answer-first = najpierw { SEAT($seat) } musi dokonać wyboru
season0-why-escalation-first = przed tasowaniem w eskalacji można zagrać tylko Dezinformację
season0-why-second-escalation-first = druga eskalacja jest już dobrana i trzeba ją najpierw rozpatrzyć
season0-why-not-over-limit = { SEAT($seat) } nie przekracza limitu kart
season0-why-nothing-asked = teraz nikt o ten wybór nie prosi
season0-why-discard-first = { SEAT($seat) } przekracza limit kart i musi najpierw odrzucić
season0-why-not-your-turn = teraz gra { SEAT($other) }, a nie { SEAT($seat) }
season0-why-not-the-action-step = to nie jest krok akcji
season0-why-no-actions-left = w tej turze nie ma już akcji
season0-why-once-a-turn = to można zrobić tylko raz na turę
season0-why-no-use = nie ma teraz na czym tego użyć
season0-why-too-few-cards = to kosztuje { $number } { $number ->
        [one] kartę
        [few] karty
       *[many] kart
    } ({ NAME($showing) }), a na ręce jest { $held }
season0-why-wrong-cards = po „with” trzeba tu podać dokładnie tyle różnych kart ({ NAME($showing) }): { $number }
season0-why-not-held = { SEAT($seat) } nie ma karty { NAME($card) }
season0-why-not-discarded = karty { NAME($card) } nie ma wśród odrzuconych
season0-why-not-with-oneself = do tego trzeba innego gracza
season0-why-not-together = obaj gracze muszą być w tym samym mieście
season0-why-share-this-city = tutaj można przekazać tylko kartę { NAME($city) }
season0-why-no-such-team = drużyny { $number } ({ NAME($side) }) nie ma na planszy
season0-why-not-linked = { NAME($origin) } i { NAME($city) } nie są połączone
season0-why-already-there = to nikogo nie przesunie: tym miastem już jest { NAME($city) }
season0-why-no-scheduled-flight = { NAME($city, form: "to") }, w bloku wschodnim, nie ma lotów rejsowych
season0-why-no-agent = { NAME($city, form: "in") } nie ma agentów
season0-why-too-few-agents = { NAME($city, form: "in") } jest za mało agentów
season0-why-needs-safehouse = to można zrobić tylko w kryjówce
season0-why-has-safehouse = { NAME($city, form: "in") } już jest kryjówka
season0-why-no-safehouse = { NAME($city, form: "in") } nie ma kryjówki
season0-why-move-a-safehouse = kryjówkę do przeniesienia wskazuje się wtedy i tylko wtedy, gdy stoi wszystkich { $limit }
season0-why-move-a-team = drużynę z innego miasta wskazuje się wtedy i tylko wtedy, gdy wszystkie trzy tej strony są na planszy
season0-why-alias-in-use = alias { NAME($alias) } ma już ktoś inny
season0-why-close-in-region = wybierz kryjówkę { NAME($region, form: "in") }
season0-why-not-the-discards = tasowanie musi zawierać dokładnie odrzucone karty zagrożenia ({ $cards })
season0-why-not-by-acquiring = tego zadania nie wykonuje się przez namierzenie celu
season0-why-needs-team = { NAME($city, form: "in") } { $teams ->
        [one] musi stać aktywna drużyna
        [few] muszą stać dwie aktywne drużyny
       *[many] muszą stać aktywne drużyny
    }
season0-why-needs-team-at-candidate = aktywna drużyna musi stać w mieście { NAME($region, form: "in") }, które wciąż może być celem
season0-why-objective-not-open = nie ma otwartego zadania { $number }
season0-why-nothing-to-identify = żadne zadanie nie ma nieznanego celu w tym regionie
season0-why-escort-another = Spedytor przesuwa drużyny i cudze pionki, nie własny
season0-why-way-doubles-back = trasa nie może wracać do tego samego miasta
season0-why-no-threat-cards = talia zagrożenia jest pusta
season0-why-order-them-all = podaj po razie każdą z wierzchnich kart zagrożenia ({ $cards })
season0-why-threat-not-discarded = tej karty zagrożenia nie ma wśród odrzuconych
season0-why-actions-are-over = akcje tej tury już się skończyły
season0-why-no-agent-to-drive-to = gracz nie może już w tej turze wjechać do miasta z agentem
season0-why-no-threat-step-to-come = gra skończy się przed kolejnym dobieraniem kart zagrożenia
season0-why-nobody-there = { NAME($city, form: "in") } nie stoi żaden pionek
season0-why-no-action-token = nie masz żetonu akcji
season0-why-burned-this-turn = po spaleniu aliasu nie wykonuje się już akcji
season0-why-no-tokens-in-supply = w rezerwie nie ma dwóch żetonów akcji
season0-why-no-such-alias = paszport nie ma innego czynnego aliasu tej strony ({ NAME($side) })
season0-why-no-other-alias = paszport nie ma innego czynnego aliasu
season0-why-no-passport = tymczasowy alias nie ma paszportu
season0-why-not-soviet = { NAME($card) } nie należy do bloku wschodniego
season0-why-no-cube = { NAME($city, form: "in") } nie ma kostek choroby
season0-why-carry-after-moving = zabrać można tylko drużynę z dopiero co opuszczonego miasta
season0-why-contact-elsewhere = ten kontakt działa tylko tu: { NAME($cities) }
season0-why-out-of-reach = { NAME($city) } leży poza zasięgiem tego atutu
season0-why-no-visa = ten alias nie ma wizy { NAME($city, form: "to") }
season0-why-liability-used = naklejka „{ NAME($thing) }” jest już użyta
season0-why-hampered = zabrania tego „{ NAME($thing) }”
season0-why-not-restricted = ograniczenie „{ NAME($thing) }” nie obowiązuje
season0-why-no-trial = nie ma testu do zakłócenia
season0-why-needs-team-at-trial = aktywna drużyna musi stać w co najmniej jednym mieście testu
season0-why-no-symptom = nie masz objawów
season0-why-has-checkpoint = na tej drodze już jest blokada
season0-why-no-pursuit = nie trwa żaden pościg
season0-why-move-a-checkpoint = oba końce blokady do przeniesienia podaje się wtedy i tylko wtedy, gdy na planszy jest wszystkich { $limit }
season0-why-no-site = w tej grze nie ma obiektu do infiltracji
season0-why-site-elsewhere = do obiektu wchodzi się { NAME($city, form: "in") }
season0-why-wrong-alias = to wymaga aliasu tej samej strony co miasto ({ NAME($side) })
season0-why-not-at-entrance = obiekt opuszcza się przez wejście
season0-why-not-inside = nie jesteś w obiekcie
season0-why-no-passage = stąd nie ma przejścia do pomieszczenia { $room }
season0-why-hatchway-shut = właz jest zamknięty: najpierw go otwórz
season0-why-no-card-shows = przejście wymaga karty, której nie masz: { NAME($showing) }
season0-why-no-card-shows-digit = przejście wymaga karty z cyfrą { $showing }
season0-why-nothing-to-unlock = w tę stronę nie ma zamkniętego włazu
season0-why-keypad-too-low = cyfry na kartach dają { $total }, a zamek wymaga { $needed }
season0-why-inside-the-site = w obiekcie nie jesteś w żadnym mieście i możesz się tylko przez niego przedzierać
season0-why-not-in-goal-room = to robi się w pomieszczeniu { $room } obiektu
season0-why-no-bug-here = to robi się w centrum kontroli z pluskwą
season0-why-no-satellite = { NAME($region, form: "in") } nie ma satelity

## Why a position, a mission or a correction cannot be read.

season0-why-needs-a-place = „{ NAME($thing) }” wymaga miejsca właściwego rodzaju
season0-why-needs-no-place = „{ NAME($thing) }” nie wiąże się z żadnym miejscem
season0-why-impossible-cover = tor przykrywek ma dwie słabości i do trzech odrzuceń przed spaleniem na polu od 7 do 10, a „scratched” nie może wykraczać poza podane pola
season0-why-target-outside = { NAME($city) } nie leży { NAME($region, form: "in") }
season0-why-identified-without-target = zidentyfikowane zadanie musi mieć „target”
season0-why-no-card-for-target = wszystkie karty miast { NAME($region, form: "in") } są gdzie indziej, więc żadna nie może być celem
season0-why-trial-in-one-region = wszystkie miasta testu leżą w jednym regionie
season0-why-pursuit-start = pościg zaczyna się w mieście zachodnim bez wschodniego sąsiada i bez aktywnej drużyny, a { NAME($city) } takie nie jest
season0-why-hatchway-or-security = właz nie ma żetonów zabezpieczeń, a tunel może być tylko przy włazie
season0-why-revealed-without-security = odkryte przejście musi mieć „security”
season0-why-no-such-room = obiekt nie ma pomieszczenia { $room }
season0-why-rooms-apart = przejście łączy dwa sąsiadujące pomieszczenia
season0-why-area-connected = pomieszczenia jednej strefy nie łączą się ze sobą
season0-why-goal-unreachable = z wejścia, pomieszczenia 1, nie ma drogi do celu
season0-why-incident-regions = ten rodzaj incydentu wskazuje tyle regionów: { $number }
season0-why-cut-off = do tych miast nie dałoby się dojechać: { NAME($cities) }
season0-why-needs-part = to wymaga „{ $part }” na liście „parts”
season0-why-one-centre-a-region = region ma najwyżej jedno centrum kontroli
season0-why-bug-without-centre = pluskwa może być tylko w jednym z „control_centres”
season0-why-nothing-open = co najmniej jedno zadanie musi być otwarte
season0-why-too-many = to wymaga więcej „{ $thing }”, niż jest w pudełku ({ $limit })
season0-why-card-not-in-game = karty „{ $card }” nie może tam być w tej grze
season0-why-card-twice = karta „{ $card }” jest w dwóch miejscach
season0-why-seat-not-playing = { $seat } nie bierze udziału w tej grze
season0-why-step-contradicted = to nie zgadza się z pozostałymi akcjami, kartami zagrożenia i eskalacjami
season0-why-task-contradicted = któraś z tych spraw nie mogłaby czekać w tym kroku, na tym miejscu listy albo z takim „about”
season0-why-result-contradicted = to nie zgadza się z zadaniami: gra trwa, gdy któreś jest otwarte, a wygrana jest po wykonaniu wszystkich
season0-why-pursuit-contradicted = znaczniki pościgu leżą dokładnie wtedy, gdy pościg trwa, i nigdy przy aktywnej drużynie
season0-why-needs-an-alias = gracz musi mieć „alias”
season0-why-cannot-be-inside = w pomieszczeniu może być tylko gracz wykonujący akcje, w mieście obiektu, przy odkrytej strefie i zabezpieczeniach
