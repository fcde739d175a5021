cancel = Anuluj
close = Zamknij
done = Gotowe
got-it = Rozumiem
language = Język
start-page = Strona główna
how-to-play = Jak grać
server-unreachable = Nie można połączyć się z serwerem. Sprawdź, czy nadal działa.
unofficial = Four Cures to nieoficjalny projekt fanowski. Grę Pandemic zaprojektował Matt Leacock, a jej nazwa jest znakiem towarowym wydawcy, Z-Man Games. Dane mapy: Natural Earth i GeoNames (CC BY 4.0).
licences = Licencje

named-mixes = Gotowe zestawy
own-mix = Własny zestaw.
more-options = Więcej opcji
seed = Ziarno losowania
seed-fresh = Nowe, losowe
seed-hint = Ta sama liczba i te same opcje dają to samo rozdanie na tym urządzeniu.
play-now = Graj teraz
play-now-hint =
    { $bots ->
        [0] wszyscy na tym urządzeniu
        [one] z botem
       *[other] z { $bots } botami
    }
play-with-friends = Graj ze znajomymi
play-with-friends-hint = dołączą przez link
open-record = Otwórz zapis gry
cannot-open = Nie można otworzyć pliku { $file }
cannot-start = Nie można rozpocząć gry
resume = Wróć do gry
in-lobby = Czeka w poczekalni
remove = Usuń
remove-game = Usuń tę grę
remove-for-everyone = Gra zostanie usunięta dla wszystkich przy stole. Tego nie da się cofnąć.
remove-from-device = To urządzenie zapomni tę grę i twoje miejsce w niej. Pozostali mogą grać dalej.

lobby-title = Stół do gry { NAME($game) }
players = Gracze
seats = Miejsca
options = Gra
options-by-host = Gra według ustawień gospodarza
start-game = Rozpocznij grę
seats-left =
    { $open ->
        [one] Jedno miejsce jest jeszcze wolne.
        [few] { $open } miejsca są jeszcze wolne.
       *[many] { $open } miejsc jest jeszcze wolnych.
    } Jedno urządzenie może zająć kilka.
all-seated =
    { $host ->
        [true] Wszyscy są przy stole.
       *[other] Wszyscy są przy stole. Czekamy, aż gospodarz rozpocznie.
    }
seat-number = Miejsce { $number }
seat-waits = Czeka na gracza
no-name = Bez imienia
presence =
    { $status ->
        [mine] ty
        [bot] bot
        [here] online
        [away] offline
        [idle] nie odpowiada
       *[open] wolne
    }
your-name = Twoje imię
name-for = Imię gracza: { $title }
sit-here = Usiądź tutaj
stand-up = Wstań
offer-seat = Oddaj znajomemu
open-seat = Zwolnij miejsce
take-over = Przejmij
take-back = Wróć na swoje miejsce
ask-for-seat = To moje miejsce
claim-waits =
    { $anyone ->
        [true] Prośba o miejsce została wysłana. Może cię wpuścić każdy gracz.
       *[other] Prośba o miejsce została wysłana. Nie ma teraz żadnego gracza, więc zobaczy ją pierwszy, który przyjdzie.
    }
claims-seat = { $name } prosi o miejsce
someone = Ktoś
claims-which =
    { $holder ->
        [bot] { $title }: bot odda to miejsce.
       *[other] { $title }: urządzenie, które ma teraz to miejsce, straci je.
    }
claim-in-use = { SEAT($seat) } wciąż jest online. Może się zgodzić, a ty dopiero wtedy, gdy nie odpowie na przypomnienie.
let-in = Wpuść
bot-for = Bot (wcześniej: { $name })
seat-bot-title = { $title }: posadzić bota?
seat-bot-warning = Bot zacznie od razu, a jego ruchów nie można cofnąć. Kto teraz zajmuje to miejsce, może w każdej chwili na nie wrócić.
call-seat = Jest wolne miejsce
take-a-seat = Zajmij miejsce
just-watch = Tylko popatrzę
a-spectator = Widz
spectator-named = { $name } (ogląda)
watching = Oglądają: { $names }
spectators = Widzowie: { $count }
watching-only = Oglądasz grę. Aby usiąść albo pisać na czacie, poproś gracza o link z zaproszeniem.

invite = Zaproś
invite-title = Zaproś znajomych
invitation-link = Link z zaproszeniem
personal-link = Twój osobisty link
qr-code = Kod QR linku
copy-link = Kopiuj link
link-copied = Link skopiowany.
link-selected = Link jest zaznaczony: użyj polecenia Kopiuj w przeglądarce.
other-address = Nie działa? Wybierz inny adres
reach =
    { $who ->
        [public] Ten link zadziała u każdego, komu go wyślesz.
        [network] Ten link zadziała u znajomych w tej samej sieci Wi-Fi lub lokalnej.
       *[device] Na razie ten link działa tylko na tym komputerze.
    }
widen-to-network = Dla znajomych z twojego Wi-Fi zatrzymaj Four Cures klawiszami Ctrl-C i uruchom tak, jak niżej. Gra jest zapisana.
friends-elsewhere = Znajomi są gdzie indziej?
widen-to-public = Zatrzymaj Four Cures przez Ctrl-C i uruchom tak, aby dostać link, który działa wszędzie. Gra jest zapisana.
firewall-hint = Jeśli ktoś z twojej sieci nie może się połączyć, przepuść Pythona przez zaporę tego komputera i sprawdź, czy ta osoba nie korzysta z Wi-Fi dla gości.
offer-seat-hint = Wszystkie miejsca są teraz na tym urządzeniu. Oddaj jedno, a zajmie je osoba, która otworzy link.
ask-consent = Pytaj przed ruszeniem cudzego pionka lub karty i cofnięciem cudzego ruchu
notify-me = Powiadom mnie o mojej turze
other-device = Graj dalej na innym urządzeniu
other-device-hint = Ten link daje twoje miejsce. Otwórz go na swoim drugim urządzeniu i nikomu go nie dawaj.
tunnel-not-open = Publiczny link nie jest jeszcze gotowy. Postęp widać w terminalu.
tunnel-changes = Jego adres zmienia się przy każdym uruchomieniu Four Cures. Wyślij wtedy nowy link, a znajomi sami odzyskają swoje miejsca.
guest-title = Jesteś tu gościem
guest-hint = Na tym serwerze gry zaczyna tylko jego właściciel. Poproś go o link z zaproszeniem.
moved-hint = Masz tu już swoje gry? Ten serwer ma nowy adres.
moved-fetch = Odzyskaj moje gry
moved-nothing = Ta przeglądarka nie ma gier z poprzedniego adresu. Poproś o link z zaproszeniem i naciśnij tam „To moje miejsce”.
password = Hasło miejsca
password-title =
    { $set ->
        [true] Zmień hasło mojego miejsca
       *[other] Ustaw hasło do mojego miejsca
    }
password-hint = Z hasłem i zaproszeniem odzyskasz to miejsce w każdej przeglądarce i nikt nie musi cię wpuszczać. Wybierz takie, którego nie używasz nigdzie indziej.
password-save = Zapisz
password-saved =
    { $set ->
        [true] Hasło zostało zapisane.
       *[other] Miejsce nie ma teraz hasła.
    }
password-forgotten = Poproś graczy, żeby mnie wpuścili

## Gra na wiele dni

tempo = Gramy
tempo-choice =
    { $days ->
        [true] Przez wiele dni
       *[other] Za jednym razem
    }
tempo-hint = Każdy rozgrywa turę, kiedy może. Stół czeka i żadne odliczanie za nikogo nie decyduje.
away-title = Gdy mnie nie ma
push-me = Powiadom mnie, gdy stół na mnie czeka, nawet po zamknięciu tej strony
push-blocked = Ta przeglądarka blokuje powiadomienia z tej strony. Zezwól na nie w jej ustawieniach.
push-failed = Ta przeglądarka nie połączyła się ze swoją usługą powiadomień.
push-impossible =
    { $why ->
        [http] Powiadomienia wymagają adresu HTTPS. Strona startowa i tak pokaże, że to twoja tura.
        [by-hand] Aby dostawać powiadomienia, wybierz Udostępnij, potem Do ekranu początkowego, i otwórz grę stamtąd.
       *[other] Ta przeglądarka nie ma powiadomień. Strona startowa i tak pokaże, że to twoja tura.
    }
install = Dodaj do ekranu głównego
in-advance = Bez pytania mnie
in-advance-hint = Zasady nadal obowiązują, a twoje zgody widzą wszyscy.
agree-gives = Każdy może wziąć karty, które zaznaczę
agree-receives = Każdy może dać mi kartę
agree-moved = Każdy może przesunąć mój pionek
agreed-gives = Oddaje: { $cards }
agreed-receives = Przyjmuje karty
agreed-moved = Można przesuwać
waiting-for-days = Stół czeka: { $names }.
last-move = Ostatni ruch: { $ago }
remind = Wyślij przypomnienie
reminded = { SEAT($seat) } dostaje przypomnienie.
catch-up = Gdy cię nie było
catch-up-replay = Powtórka

connecting = Łączenie ze stołem…
reconnecting = Utracono połączenie. Łączę ponownie…
not-connected = W tej chwili nie ma połączenia ze stołem. Wróci samo.
menu = Menu
mute = Wycisz
sound = Dźwięk
speed = Animacje
speed-choice =
    { $choice ->
        [slow] Wolne
        [fast] Szybkie
        [instant] Wyłączone
       *[normal] Zwykłe
    }
pace-choice =
    { $choice ->
        [always] Zawsze
        [epidemic] { $game ->
            [season0] Eskalacje
           *[other] Epidemie
        }
        [never] Nigdy
       *[key] W ważnych chwilach
    }
download-record = Pobierz zapis gry
record-host-only = W zapisie widać stosy kart, więc do końca gry może go pobrać tylko gospodarz.
saved-as-you-go = Każdy ruch jest zapisywany. Możesz zamknąć tę stronę i wrócić do gry ze strony głównej.
log = Dziennik
chat = Czat
log-and-chat = Dziennik i czat
chat-field = Napisz coś…
send = Wyślij
undo = Cofnij
undone = Cofnięto ruch.
skip = Pomiń
zoom-in = Przybliż
zoom-out = Oddal
zoom-whole = Pokaż całą mapę albo znów przybliż
call-turn = Twoja tura
call-answer = Pytanie do ciebie
waiting-for = Stół czeka: { SEAT($seat) }.
waiting-for-host = Stół czeka na gospodarza.
waiting-because =
    { $status ->
        [open] Miejsce jest wolne.
        [nudged] Wysłano przypomnienie.
        [offline] Chwilowo offline.
        [absent] Nie ma tej osoby przy stole.
       *[online] Online.
    }
nudge = Przypomnij
seconds-left = { $seconds } s
hand-seat-on = Przekaż miejsce
still-there = Jesteś tam?
still-there-why = Pozostali na ciebie czekają. Jeśli nie odpowiesz, mogą grać dalej bez ciebie.
i-am-here = Jestem
in-charge = Gospodarza nie ma, więc każdy gracz może ustawić i rozpocząć grę.
hold = Wstrzymaj
go-on-without = Nie czekaj dłużej
has-dropped = Poza stołem: { $names }
stop-for-everyone = Karty są zakryte, więc stół czeka na każdego
go-on = Dalej
waiting-title = Na kogo czeka stół
asks = { SEAT($seat) } pyta
asks-undo = Czy mogę cofnąć { $several ->
        [false] twój ostatni ruch
       *[other] twoje ostatnie ruchy
    }?
agree = Tak
decline = Nie
waiting-for-consent = Czekamy na odpowiedź: { $names }
withdraw = Wycofaj

rematch = Rewanż
join-rematch = Dołącz do rewanżu
rematch-begun = Rewanż jest już rozdany
see-board = Obejrzyj planszę
see-result = Wynik
seed-was = Ziarno losowania tej gry: { $seed }.

welcome = Trzy planszówki, w których wszyscy wygrywają lub przegrywają razem. Graj z botem albo ze znajomymi.
start-here = Zacznij tutaj
game = Gra
choose-file = Wybierz plik
file-in-use = Używany jest twój plik
sand-left = Pozostały czas
pause = Pauza
start-timer = Odwróć klepsydrę
resume-timer = Wznów
skip-sand = Przesyp klepsydrę
paused =
    { $why ->
        [new] Gotowi?
        [dropped] Pauza, bo gracz, którego tura trwa, jest offline
        [request] Pauza do czasu odpowiedzi na prośbę
       *[other] Pauza
    }

## A table with a map

world-map = Mapa świata
world-map-keys = Miasta. Strzałki przechodzą między nimi, a Enter wybiera miasto.
point-out = Pokaż innym miasto albo trasę
all-hands = Karty wszystkich
put-back = Odłóż w tej kolejności
actions = Akcje
end-turn = Zakończ turę
end-early = Niewykorzystane akcje przepadną, a dobrania kart nie można cofnąć.
pick-pointing = Wybierz miasto, by je pokazać, albo kilka, by zaproponować trasę
pick-a-lit-city = Wybierz jedno z podświetlonych miast albo anuluj.
point-here = Pokaż innym to miasto
actions-left =
    { $actions ->
        [0] Nie ma już akcji
        [one] Została jedna akcja
        [few] Zostały { $actions } akcje
       *[many] Zostało { $actions } akcji
    }
turn-hint =
    { $situation ->
        [acting] { actions-left }. Wybierz, dokąd ruszyć.
        [spent] Nie ma już akcji. Zakończ turę, aby dobrać karty.
        [away] Ten gracz jest offline.
        [open] To miejsce jest wolne. Może je zająć każda zaproszona osoba.
       *[watching] { actions-left }.
    }
card-sooner = { $card }: wcześniej
card-later = { $card }: później
lesson-back = Wróć do gry
hand-size = Karty na ręce i ich limit
lesson-offer = Najpierw tura z przewodnikiem
