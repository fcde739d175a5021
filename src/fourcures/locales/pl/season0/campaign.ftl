## Why a step of the campaign cannot be taken.

season0-why-campaign-contradicted = to nie zgadza się z resztą kampanii
season0-why-nothing-sealed = nie ma teraz nic do otwarcia
season0-why-open-first = najpierw trzeba coś otworzyć
season0-why-not-at-this-step = tego nie robi się w tym kroku kampanii
season0-why-no-such-character = nie ma postaci { $number }
season0-why-side-not-yet = aliasu tej strony ({ NAME($side) }) nie można jeszcze stworzyć
season0-why-alias-made = ta postać ma już alias tej strony ({ NAME($side) })
season0-why-alias-needs-a-name = alias musi mieć nazwisko
season0-why-aliases-to-make = { $name } musi jeszcze stworzyć alias
season0-why-fund-events = wybierzcie dokładnie tyle odblokowanych wydarzeń: { $number }
season0-why-already-dealt = karty zostały już rozdane
season0-why-a-character-a-hand = wybierzcie po jednej postaci do każdej rozdanej ręki: razem { $number }
season0-why-too-few-events = na razie wydarzeń starcza najwyżej na poziom finansowania { $number }
season0-why-not-for-sale = „{ NAME($thing) }” nie jest na sprzedaż
season0-why-over-budget = to kosztuje { $cost }, a w budżecie zostało { $budget }
season0-why-wrong-city-for = „{ NAME($thing) }” wymaga pasującego miasta albo żadnego, jeśli nie wiąże się z miastem
season0-why-no-room-for-asset = atut trafia na istniejący, niespalony alias z wolnym polem
season0-why-another-game = to nie jest gra, na którą czeka kampania
## The campaign's page.

season0-campaign-title = Lelek: rok w dwunastu teczkach
season0-campaign-tagline = Dwanaście miesięcy, które pamiętają: paszporty, zapieczętowane skrytki i nasza własna historia. Najpierw zagrajcie prolog.
season0-campaign-about = Od stycznia do grudnia 1962, w 12–24 grach. Nowe zasady dochodzą po jednej, a to, co wygracie lub stracicie, zostaje na mapie. Każdego wieczoru gra od dwóch do czterech waszych postaci; boty też się liczą.
season0-campaign-notice = To nie jest historia z pudełka. Postacie, fabuła i zadania są nasze i nie zdradzają fabuły wydawcy. Korzystamy jednak z zasad, które w pudełku dodają naklejki.
season0-calendar = Kalendarz
season0-funding = Finansowanie { $funding }
season0-second-try = Drugie podejście
season0-year-over = Rok się skończył
season0-in-play = Gra tego miesiąca leży na stole.
season0-recap = Na czym stanęliśmy
season0-protocols = Protokoły
season0-newest-rules = Najnowsze zasady: { NAME($part) }
season0-what-lasts = Co zostaje
season0-drawer =
    { $drawer ->
        [passports] Paszporty
        [world] Świat
        [archive] Archiwum
       *[rules] Zasady
    }
season0-secret = Ściśle tajne
season0-sealed-kind =
    { $kind ->
        [debrief] Sprawozdanie
        [operation] Działanie operacyjne
        [door] Teczka
        [box] Skrytka
        [protocol] Protokół
        [ending] Zakończenie
       *[story] Karta fabuły
    }
season0-open =
    { $kind ->
        [debrief] Przeczytaj sprawozdanie
        [operation] Odkryj kartę działań operacyjnych
        [door] Otwórz okienko teczki
        [box] Otwórz skrytkę
        [protocol] Aktywuj protokół
       *[story] Dobierz kartę fabuły
    }
season0-change =
    { $change ->
        [parts] Nowe zasady: { $things }
        [events] Wydarzenia, które można odtąd finansować:
        [sides] Każda postać tworzy nowy alias: { $things }.
        [specialisations] Każdy alias dostaje specjalizację swojej strony.
        [upgrades] Do kupienia po każdej grze: { $things }.
        [restrict] Wchodzi w życie ograniczenie:
        [lift] Przestają obowiązywać: { $things }.
        [control_centres] Centra kontroli: { $things }.
        [watch] O jeden symbol obserwacji więcej: { $things }.
        [expose] Odtąd narażone: { $things }.
        [intensify] Początkowe natężenie każdego narażonego miasta rośnie o { $number }.
        [teams] Każda gra zaczyna się z drużyną tutaj: { $things }.
        [action_tokens] Każdy gracz zaczyna każdą grę z dodatkowym żetonem akcji (+{ $number }).
        [extra_cards] Każdy gracz zaczyna każdą grę z dodatkową kartą (+{ $number }).
       *[budget] Najbliższy budżet jest większy o { $number }.
    }
season0-for-good = Ten wybór jest na stałe
season0-new-character = Nowa postać
season0-new-alias =
    { $side ->
        [allied] Stwórz alias zachodni
        [neutral] Stwórz alias neutralny
       *[soviet] Stwórz alias wschodni
    }
season0-look =
    { $part ->
        [skin] Cera
        [hair] Fryzura
        [colour] Kolor włosów
        [eyes] Oczy
        [face] Twarz
       *[clothes] Strój
    }
season0-any-face = Inna twarz
season0-alias-name = Nazwisko w paszporcie
season0-alias-incomplete = Wpisz nazwisko i wybierz zawód.
season0-issue-passport = Podstempluj paszport
season0-confirm-alias = { $name }, { $occupation }. Nazwisko, twarz i zawód zostają na całą kampanię.
season0-who-plays = Kto dziś gra
season0-holder =
    { $holder ->
        [here] Tutaj
        [friend] Przez link
        [elsewhere] U kogoś
        [bot] Bot
       *[absent] Nie gra
    }
season0-starts-at = { NAME($city) } (początkowe natężenie { $intensity })
season0-too-few-characters = Do gry trzeba od dwóch do czterech postaci.
season0-unready = Trzeba jeszcze stworzyć alias dla: { $names }.
season0-funded-events = Finansowane wydarzenia
season0-events-chosen = Wybrane wydarzenia: { $chosen }. Finansowanie wystarcza na { $funded }.
season0-all-funded = Finansowanie wystarcza na wszystkie wydarzenia, które dotąd macie.
season0-what-they-do = Co robią
season0-set-up-game = Przygotuj grę
season0-deal = Rozdaj karty
season0-first-agents = Pierwsi agenci
season0-dealt-hands = Karty na ręce
season0-dealt-hands-hint = Przydzielcie postać do każdej ręki. Tury idą w tej kolejności; kto zaczyna, losuje się po wyborze aliasów.
season0-hand-goes-to = Rękę { $number } dostaje
season0-adjust-funding = Zmień finansowanie
season0-adjust-funding-about = Jeśli przez pominiętą zasadę ostatnia gra była za trudna, zwiększcie finansowanie następnej. Jeśli za łatwa, zmniejszcie je.
season0-confirm-game = Grają: { $names }. Po rozdaniu ta gra się liczy, jakkolwiek pójdzie.
season0-step =
    { $step ->
        [objectives] Zadania
        [cities] Miasta
        [story] Fabuła
        [game-end] Pole końca gry
        [budget] Budżet
       *[clean-up] Sprzątanie
    }
season0-report =
    { $line ->
        [success] Sukces. Widać nie trzeba wam tyle pomocy: finansowanie wynosi teraz { $funding }.
        [adequate] Zaliczenie: jednego zadania nie wykonano. Finansowanie wynosi teraz { $funding }.
        [failure] Porażka. Finansowanie wynosi teraz { $funding }.
        [again] Pierwsze meldunki były zbyt czarne: jest jeszcze czas na drugie podejście do tego miesiąca. Co wykonane, zostaje wykonane.
        [onward] Miesiąc dobiegł końca.
        [watched] Incydenty ściągnęły uwagę. O jeden symbol obserwacji więcej, na stałe: { $cities }.
        [unwatched] W żadnym mieście nie przybywa obserwacji.
        [contaminated] Skażone po rozprzestrzenieniach, na stałe: { $cities }.
        [no-story] Talia fabuły nie ma na razie nic więcej.
        [set-aside] Karty zagrożenia wracające do talii: { $cards }.
        [exposed] Nowo narażone, każde z kartą infekcji: { $cities }.
       *[cleared] Plansza jest sprzątnięta. Zostają tylko naklejki.
    }
season0-budget = Budżet: { $budget }
season0-budget-hint = Po jednej jednostce za każdą grającą postać, jedna za sukces i ewentualne nagrody. Niewydane przepadają.
season0-buy = Kup za { $cost }
season0-for-alias = Dla którego aliasu
season0-confirm-unspent = Czego nie wydacie, to przepada. Zostało: { $budget }.
season0-cannot-buy =
    { $why ->
        [sold] Wyprzedane.
        [dear] Na razie za drogie.
        [no-city] Żadne miasto się nie nadaje.
       *[no-room] Żaden alias nie ma wolnego pola.
    }
name-safehouse = Stała kryjówka
season0-about-safehouse = Kryjówka stojąca na końcu tej gry będzie stała na początku każdej następnej.
name-counter-surveillance = Kontrwywiad
season0-about-counter-surveillance = Miasto ma na stałe o jeden symbol obserwacji mniej.
season0-score =
    { $line ->
        [success] Miesiące z sukcesem
        [adequate] Miesiące zaliczone
        [failure] Miesiące z porażką
        [second-tries] Drugie podejścia
        [safehouses] Kupione stałe kryjówki
        [surveillance] Zmiana obserwacji
        [exposed] Narażone miasta
        [contaminated] Skażone miasta
        [burned] Spalone aliasy
        [count] Liczba
        [points] Punkty
       *[total] Wynik końcowy
    }
