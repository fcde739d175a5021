page-description = Nieoficjalny, darmowy stół do gry planszowej Pandemic. Graj na jednym urządzeniu albo ze znajomymi przez link.
page-noscript = Four Cures wymaga JavaScriptu. Włącz go dla tej strony.
page-old-browser = Ta przeglądarka jest za stara dla Four Cures. Zaktualizuj ją lub użyj innej: Chrome lub Edge 111, Firefox 121, Safari lub iOS 16.2 albo nowszej wersji.
offline-unreachable = Serwer nie odpowiada. Twoje gry są na nim zapisane.
offline-moved = Jeśli masz od gospodarza nowy link, otwórz go.
offline-retry = Spróbuj ponownie
offline-handing-over = Pobieram twoje miejsca…
push-title =
    { $call ->
        [answer] Pytanie do ciebie
        [event] Zagrać kartę zdarzenia?
        [start] Wszyscy już siedzą: zacznij grę
        [over] Gra się skończyła
       *[turn] Twoja tura
    }

no-such-route = pod tym adresem nic nie ma
no-such-table = nie ma takiego stołu; mógł zostać usunięty
unknown-host = ten serwer nie odpowiada na nazwę „{ $host }”; jeśli to jego adres, uruchom go z --public-url
foreign-origin = strony z { $origin } nie mogą korzystać z tego serwera; jeśli to jego adres, uruchom go z --public-url
too-fast = za szybko: limit to { $limit } na sekundę, więc chwilę poczekaj
too-slow = przez { $seconds } sekund nic nie dotarło
message-too-large = wiadomość przekracza limit { $kilobytes } KB
too-many-tables = ten serwer osiągnął limit stołów ({ $limit }); usuń kilka starych
too-many-connections = nie ma miejsca na kolejne połączenie; limit to { $limit }
log-full = dziennik tego stołu osiągnął limit wpisów ({ $limit }), więc można dodawać już tylko ruchy
record-too-long = liczba ruchów w tym zapisie to { $moves }, a stół przyjmuje najwyżej { $limit }
disk-full = dysk serwera jest pełny, więc nic nie zapisano, a stół pozostał bez zmian
storage-failed = serwer nie może użyć bazy danych, więc nic nie zapisano, a stół pozostał bez zmian
needs-token = to wymaga tokenu miejsca przy tym stole
needs-a-seat = to może zrobić tylko gracz siedzący przy stole
needs-invitation = to mogą zrobić tylko osoby z linkiem zaproszenia
not-your-seat = { SEAT($seat) } to nie twoje miejsce
host-only = to może zrobić tylko gospodarz
owner-only = to może zrobić tylko osoba prowadząca serwer
owner-starts-games = na tym serwerze gry zaczyna tylko jego właściciel; poproś go o zaproszenie
stale-version = stół zmienił się tuż przed tym ruchem; spójrz jeszcze raz
not-started = gra jeszcze się nie zaczęła
already-started = gra już się zaczęła
game-is-over = gra się skończyła
not-over = gra jeszcze trwa
table-decides-chance = stół sam tasuje i mierzy czas, więc ruch nie może mieć „=” ani „@”
reveal-ends-moves = ruch, który coś odkrywa, musi być ostatnim z wysłanych razem
request-ends-moves = prośba o kartę musi być ostatnim z ruchów wysłanych razem
pick-a-card = wybierz kartę, którą oddasz
no-card-to-give = nie masz takiej karty do oddania
undo-step = stół przeszedł do następnego kroku, a tego nie można cofnąć
request-pending = inna prośba czeka na odpowiedź
request-lapsed = ta prośba jest już nieaktualna
not-asked = ta prośba nie jest do ciebie
nothing-to-pass = stół nie czeka teraz na żadną kartę
seat-taken = ktoś właśnie zajął to miejsce
seat-in-use = { SEAT($seat) } może wciąż tu być; wyślij przypomnienie i przekaż miejsce, jeśli nie odpowie
no-need-to-ask = to miejsce jest wolne albo już twoje
too-many-claims = zbyt wiele osób prosi o miejsce; limit to { $limit }
nobody-to-nudge = nie ma tam innego gracza, któremu można przypomnieć
already-reminded = { SEAT($seat) }: przypomnienie wysłano już w ciągu ostatniej godziny
not-over-days = w tę grę nie da się grać przez wiele dni
only-over-days = to działa tylko w grze na wiele dni
password-too-short = hasło jest za krótkie; najmniejsza liczba znaków to { $least }
seat-has-no-password = to miejsce nie ma hasła; poproś o nie
wrong-password = to nie jest hasło tego miejsca
too-many-guesses = zbyt wiele błędnych haseł; odczekaj { $minutes } min albo poproś o miejsce
no-public-address = ten serwer nie ma publicznego adresu
push-service-unknown = ten serwer nie zna usługi powiadomień twojej przeglądarki; właściciel może ją dodać przez --push-service
seat-in-the-way = ktoś siedzi na miejscu, które miałoby zniknąć; najpierw je zwolnij
seats-open = najpierw każde miejsce musi mieć gracza

declined = { SEAT($seat) } się nie zgadza.
declined-in-absence = { SEAT($seat) } jest poza stołem, więc odpowiedź brzmi „nie”.
claim-declined = Prośba o miejsce { $number } została odrzucona.
note-record-taken = Gospodarz pobrał zapis gry, w którym widać stosy kart.
note-seat-taken = Miejsce { $number } ma nowego gracza. { $name }
note-seat-opened = Miejsce { $number } jest wolne.
note-seat-back = Na miejsce { $number } wraca gracz. { $name }
note-seat-renamed = Miejsce { $number } ma nowe imię. Poprzednie: { $was }.
note-consent-on = Stół pyta teraz o zgodę przed ruszeniem cudzego pionka lub karty.
note-consent-off = Stół nie pyta już o zgodę przed ruszeniem cudzego pionka lub karty.
note-over-days = Gra toczy się teraz przez wiele dni.
note-one-sitting = Gra toczy się teraz za jednym razem.
note-seat-bot = Na miejscu { $number } gra teraz bot.
note-corrected = Poprawka: { NAME($card) } zamiast { NAME($was) }.
note-first-corrected = Poprawka: zaczyna { SEAT($seat) }.
note-bot-failed = Bot napotkał problem i spróbuje ponownie. Jego miejsce możesz zająć w oknie zaproszeń.
undo-bot = ruchów bota nie można cofnąć
bots-busy = bot osiągnął limit oczekujących pytań ({ $limit }); spróbuj za chwilę
bot-stopped = proces bota się zatrzymał; spróbuj ponownie
no-odds = ta gra nie ma szans do pokazania
not-a-box = ten stół sam rozdaje karty
no-box = tej gry nie da się śledzić obok pudełka
box-needs-cards = ten stół śledzi grę na planszy, więc trzeba podać dobierane karty
box-has-no-bots = przy stole, który śledzi grę na planszy, nie siadają boty; poproś o podpowiedź
box-has-no-rematch = aby śledzić kolejną grę na planszy, wprowadź jej układ na stronie startowej
box-no-such-card = w tym miejscu nie wprowadzono karty
box-later-move = to nie pasuje do tego, co wprowadzono później: { $cause }
box-instead-of = { $prompt } ({ NAME($card) } już tu nie pasuje)
no-timer = w tej grze nie biegnie czas
cannot-resume-without = { SEAT($seat) } jest poza stołem i nie może grać; poczekaj albo najpierw przekaż to miejsce
sand-runs-by-itself = klepsydrę można przesypać wcześniej tylko w treningu
no-hints-on-the-clock = podpowiedzi są dostępne w grach treningowych, bez zegara
table-keeps-time = o końcu czasu decyduje tylko stół
hint-would-show-a-hand = karty są ukryte, więc podpowiedź dostaje tylko gracz, który ma zdecydować
