classic-choose-city = Wybierz cel lotu
classic-choose-airlift-city = Wybierz, gdzie wyląduje { SEAT($pawn) }
classic-choose-government-grant-city = Wybierz miasto dla stacji badawczej
classic-choose-send-city = Wybierz, dokąd pojedzie { SEAT($pawn) }
classic-choose-treat-city = Wybierz miasto do leczenia
classic-choose-remove-city = Wybierz miasto, z którego zniknie znacznik
classic-choose-quarantine-city = Wybierz miasto do kwarantanny
classic-choose-station = Stoi już sześć stacji: wybierz tę do przeniesienia
classic-choose-marker = Nie ma wolnych żetonów: wybierz kwarantannę do zniesienia
classic-choose-pawn = Kogo przesunąć?
classic-choose-airlift-pawn = Kogo przenieść?
classic-choose-emergency-response-pawn = Kto rusza do miasta epidemii?
classic-choose-host = W czyim mieście się spotkać?
classic-choose-guests = Wybierz, kto dołączy do gracza { SEAT($host) }
classic-choose-player = Kto zmienia postać?
classic-choose-special-orders-player = Czyj pionek dostaje rozkazy?
classic-choose-giver = Kto oddaje kartę?
classic-choose-receiver = Kto dostaje kartę?
classic-choose-card = Którą kartę wydać?
classic-choose-give-card = Którą kartę przekazać?
classic-choose-collect-card = Którą kartę wziąć?
classic-choose-re-examined-research-card = Którą kartę odzyskać?
classic-choose-store-card = Które zdarzenie odzyskać?
classic-choose-resolve-card = Która działa najpierw?
classic-choose-trade = Którą kartę CDC wziąć?
classic-choose-exchange-card = Którą kartę oddać CDC?
classic-choose-infection = Którą kartę infekcji usunąć?
classic-choose-dismiss-infection = Która karta to tylko pogłoska?
classic-choose-colour = Którą chorobę leczyć?
classic-choose-remove-colour = Który znacznik zdjąć?
classic-choose-sample-colour = Próbkę której choroby pobrać?
classic-choose-release-colour = Którą próbkę odłożyć?
classic-choose-role = Wybierz nową postać
classic-choose = Wybierz
classic-can-be-chosen = Można wybrać
classic-choosing = Wybiera { SEAT($seat) }.
classic-choice-hint =
    { $kind ->
        [resource-planning] Ułóż karty w kolejności.
        [infection-rumor] Wybierz kartę do odrzucenia bez skutku.
        [remote-treatment] Wybierz miasto dla drugiego znacznika.
        [rapid-vaccine-deployment] Wybierz podświetlone miasto. Można zdjąć jeszcze: { $left }.
        [mobile-hospital] Wybierz znacznik do zdjęcia.
       *[drawn-cards] Wybierz tę, która zadziała najpierw.
    }
classic-drawn-together = Wyszły naraz karty jednego rodzaju
classic-resource-planning-hint = Karta nr 1 trafi na wierzch. Liczba kart dobieranych w turze: { $soon }.

classic-use-from-afar =
    { $use ->
        [treat] Lecz tutaj, nie ruszając się
        [dispense] Zdejmij stąd znacznik uleczalnej choroby
        [suppress] Wydaj kartę, by zdjąć stąd znacznik
       *[impose] Wydaj kartę, by objąć to miasto kwarantanną
    }
classic-no-action = Nie kosztuje akcji.
classic-no-use =
    { $verb ->
        [sample] nie ma tu znacznika do pobrania
        [relay] potrzebujesz karty w kolorze swojego miasta i innego gracza w mieście tego koloru
        [suppress] nie masz karty w kolorze, którego znaczniki są na planszy
        [dispense] na planszy nie ma znaczników uleczalnej choroby
        [impose] do tego potrzeba karty miasta
        [collect] nikt inny w tym mieście nie ma karty miasta
        [send] w tym mieście ani obok nie ma pionka, który możesz przesunąć
        [exchange] potrzebujesz karty miasta, a CDC karty w kolorze twojego miasta
        [reassign] nie została żadna wolna postać
        [re-examined-research] wśród odrzuconych nie ma karty miasta
        [emergency-conference] żaden pionek nie może przejść do miasta innego
       *[other] nie ma teraz na czym tego użyć
    }
classic-with-passenger = na pokładzie: { SEAT($seat) }
classic-respond = Na pomoc { NAME($city, form: "to") }
classic-only-now = Teraz albo wcale: { NAME($card) }.
classic-pinned-hint = Przed wyjazdem trzeba tu leczyć szczep.
classic-cure-choose = Wybierz karty do odrzucenia
classic-cure-for = Choroba
classic-cure-purple = Liczą się karty każdego koloru, ale musi być wśród nich dość miast z fioletowymi znacznikami.
classic-cure-unpaid = Te karty nie dają tego lekarstwa.

classic-cdc-acts = Ruch CDC
classic-cdc-hint = Wybierz miasto, do którego cię przeniesie, albo inną akcję.
classic-cdc-pass = Pas
classic-cdc-pass-early = CDC nic nie robi i zaczyna się twoja następna tura.
classic-cdc-draws = CDC dobiera kartę
classic-cdc-draw-risk =
    { $when ->
        [certain] To będzie epidemia.
        [possible] To może być epidemia.
       *[other] To nie może być epidemia.
    } Stos skończy się wcześniej, a dobrania nie można cofnąć.

classic-asks-fly = Polecisz ze mną { NAME($city, form: "to") }?
classic-asks-use = Czy mogę zagrać: { $what }?
classic-would-become = Twoją postacią będzie { NAME($role) } ({ $power }).
classic-would-be-ordered = Do końca tury { SEAT($seat) } będzie móc przesuwać twój pionek.
classic-would-be-pinned = Żaden pionek nie opuści tego miasta bez leczenia w nim szczepu.
classic-would-pick = Oddasz wybraną przez siebie kartę.
classic-would-overflow = Ponad limit kart
classic-would-retire = Postać { NAME($role) } przywróci już tylko Nowy przydział.
classic-would-lose-stored = Przechowywana karta { NAME($card) } zostanie odrzucona.
classic-would-lose-samples = Próbki wrócą do zapasu.

classic-in-force = W mocy
classic-lasts-until = Do następnej tury gracza { SEAT($seat) }
classic-strain-is = Zjadliwy szczep to { NAME($colour) } choroba.
classic-samples = Próbki
classic-markers = Żetony
classic-markers-left = Wolne żetony kwarantanny: { $left }.
classic-in-quarantine = Kwarantanna o sile { $strength }
classic-patient-here = Pacjent zero dokłada tu znacznik w każdej turze
classic-pins-pawns = Bez leczenia szczepu żaden pionek stąd nie wyjedzie
classic-explain-five-diseases = Wygraną daje pięć lekarstw albo cztery zwykłe, gdy na planszy nie ma fioletowych znaczników. Jeśli trzeba położyć znacznik, a tego koloru zabrakło, przegrywacie.
classic-pile-emergency = + sytuacja kryzysowa
classic-already-drawn = Dobrane dotąd karty wyzwań
classic-odds-estimated = Częściowo szacowane
classic-recap-saw = podejrzane infekcje: { NAME($cards) }
classic-recap-removed = zdjęty znacznik: { NAME($city) }
classic-rules-more-table = Co dochodzi na stole
    .text = Wszystko, co jest w mocy, leży w górnym rogu mapy; wybierz to, aby przeczytać. Sześciokąt z liczbą to kwarantanna, a kłódka to miasto, które zatrzymuje pionki. P używa zdolności postaci, Q ogłasza kwarantannę, a D dobiera kartę dla CDC.
