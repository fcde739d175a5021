name-rapid-response = Szybka reakcja
name-plane = samolot
name-vaccine = szczepionka
name-food = żywność
name-power = energia
name-first-aid = apteczka
name-water = woda
name-hq = centrum dowodzenia
name-recycling = recykling
name-cargo-bay = ładownia
name-analyst = Analityczka
name-technician = Technik
name-engineer = Inżynierka
name-flight-planner = Koordynator lotów
name-director = Dyrektorka
name-recycler = Ekolog
name-supply-specialist = Specjalistka ds. zaopatrzenia
name-urgent-vaccine = Pilna dostawa szczepionek
name-urgent-food = Pilna dostawa żywności
name-urgent-power = Pilna dostawa energii
name-urgent-first-aid = Pilna dostawa apteczek
name-urgent-water = Pilna dostawa wody
name-distraction = Zakłócenia
name-turbulence = Turbulencje
name-extreme-winds = Silne wiatry
name-equipment-failure = Awaria sprzętu
name-supply-spill = Wyciek zaopatrzenia
name-evacuation = Ewakuacja
name-safety-drill = Próbny alarm

rapid-response-why-game-over = gra się skończyła
rapid-response-why-not-your-turn = teraz gra { SEAT($other) }, a nie { SEAT($seat) }
rapid-response-why-clock-alone = „clock runs-out” to jedyny ruch zegara i nie wykonuje go żaden gracz
rapid-response-why-choose-first = najpierw { SEAT($seat) } musi rozstrzygnąć kartę { NAME($crisis) }
rapid-response-why-nothing-to-choose = nie ma nic do wybrania
rapid-response-why-not-a-choice = do wyboru są: { NAME($choices) }
rapid-response-why-roll-first = tura zaczyna się od rzutu
rapid-response-why-sand-is-out = piasek się przesypał i najpierw trzeba to rozpatrzyć
rapid-response-why-already-rolled = w tej turze kości już rzucono
rapid-response-why-nothing-to-take-back = do rzutu można dołączyć tylko własną kość Dyrektorki z centrum dowodzenia
rapid-response-why-nothing-to-borrow = w centrum dowodzenia nie ma takiej kości dla tego gracza
rapid-response-why-dice-not-held = { SEAT($seat) } nie ma wśród wolnych kości wyniku { $number } × { NAME($face) }
rapid-response-why-no-rerolls-left = w tej turze nie ma już przerzutów
rapid-response-why-choose-dice = do przerzutu potrzeba co najmniej jednej wolnej kości
rapid-response-why-hq-keeps-face = kości z centrum dowodzenia nie można przerzucić
rapid-response-why-not-engineer = obrócić kość może tylko Inżynierka
rapid-response-why-turn-to-another = samolot obraca się na inną ściankę
rapid-response-why-not-director = zostawić kość w centrum dowodzenia może tylko Dyrektorka
rapid-response-why-hq-taken = w centrum dowodzenia leży już kość
rapid-response-why-already-in-room = pionek już jest w tym pomieszczeniu
rapid-response-why-room-too-far =
    za jedną opłatę ten pionek przechodzi tylko { $number ->
        [1] do sąsiedniego pomieszczenia
        [few] o { $number } pomieszczenia
       *[many] o { $number } pomieszczeń
    }
rapid-response-why-price-of-step =
    ruch kosztuje teraz { $number ->
        [1] jedną kość
       *[other] { $number } kości
    }
rapid-response-why-walk-too-dear = za mało wolnych kości, by tam dojść: potrzeba { $number }
rapid-response-why-already-over-city = samolot już jest { NAME($city, form: "in") }
rapid-response-why-city-too-far =
    za jedną opłatę samolot leci tylko { $number ->
        [1] do sąsiedniego miasta
        [few] o { $number } miasta
       *[many] o { $number } miast
    }
rapid-response-why-price-of-flight =
    lot wymaga { $number ->
        [1] kości z samolotem
       *[other] { $number } kości z samolotem
    }
rapid-response-why-room-full = w pomieszczeniu nie ma pustych pól
rapid-response-why-faces-must-differ = recykling przyjmuje tylko wyniki, których jeszcze nie ma
rapid-response-why-wrong-face = to pomieszczenie przyjmuje tylko wynik { NAME($face) }
rapid-response-why-too-few-faces = potrzeba { $number } × { NAME($face) }, nie licząc kości na dojście
rapid-response-why-whole-group =
    następna grupa wymaga { $number ->
        [1] dokładnie jednej kości
       *[other] { $number } kości naraz
    }
rapid-response-why-pays-nothing = w tym pomieszczeniu jest za mało kości, by coś dało
rapid-response-why-no-plane-assigned = dostawa wymaga kości z samolotem w ładowni
rapid-response-why-city-needs-nothing = { NAME($city, form: "in") } nie leży żadna karta
rapid-response-why-cargo-lacks = dostawa musi być pełna, a w ładowni brakuje: { NAME($crates) }
rapid-response-why-overflow =
    { $number ->
        [0] wszystkie skrzynie się mieszczą, więc żadnej się nie odkłada
       *[other] ładownia jest przepełniona: wskaż skrzynie do odłożenia, łącznie { $number }
    }
rapid-response-why-crate-not-aboard = nie ma tylu skrzyń do odłożenia: { NAME($crate) }
rapid-response-roll-count = liczba kości rzucanych w tym ruchu to { $number }, a nie { $named }

rapid-response-dice-not-rolled = wolne kości ma tylko gracz, którego tura trwa, i tylko w kroku „act”
rapid-response-die-misplaced = kość z wynikiem { NAME($face) } nie może tam leżeć
rapid-response-nobody-skipped = pierwsze pole pomija tylko Ekolog, gdy przydziela kość
rapid-response-too-many-dice = ten gracz ma { $number } kości, a każdy dostaje sześć
rapid-response-cargo-too-full = pojemność ładowni to { $number }
rapid-response-crisis-misplaced = { NAME($crisis) } to niewłaściwy rodzaj kryzysu w tym miejscu
rapid-response-too-many-copies = karta { NAME($crisis) } występuje za często; jej liczba w grze: { $number }
rapid-response-no-distraction = to wymaga, by obowiązywał kryzys Zakłócenia
rapid-response-ring-lacks = trasa musi zawierać wszystkie miasta, a brakuje: { NAME($cities) }
rapid-response-too-many-spaces = pomieszczenie może mieć najwyżej { $number } pól
rapid-response-nothing-after-skip = recykling musi mieć co najmniej dwa pola, bo Ekolog pomija pierwsze
rapid-response-payoff-each = każda grupa musi mieć jeden efekt, łącznie { $number }
rapid-response-payoffs-rise = żaden efekt nie może być mniejszy od poprzedniego, a ostatni musi wynosić co najmniej 1
rapid-response-needs-must-fit = { NAME($city) } musi potrzebować co najmniej jednej skrzyni i nie więcej, niż mieści ładownia ({ $number })

rapid-response-turn-began = Tura: { SEAT($seat) }
rapid-response-rolled = { SEAT($seat) } rzuca: { NAME($faces) }.
rapid-response-rerolled = { SEAT($seat) } przerzuca: { NAME($faces) }.
rapid-response-die-turned = { SEAT($seat) } obraca samolot na wynik { NAME($face) }.
rapid-response-die-left = { SEAT($seat) } zostawia kość w centrum dowodzenia: { NAME($face) }.
rapid-response-die-borrowed = { SEAT($seat) } używa kości z centrum dowodzenia.
rapid-response-pawn-moved = { SEAT($seat) } przechodzi: { NAME($room) }.
rapid-response-plane-flew = { SEAT($seat) } kieruje samolot { NAME($city, form: "to") }.
rapid-response-dice-assigned = { SEAT($seat) } przydziela kości ({ NAME($room) }): { NAME($faces) }.
rapid-response-crates-made = { SEAT($seat) } ładuje { $number } × { NAME($crate) }.
rapid-response-crate-returned = Skrzynia wraca do swojego pomieszczenia: { NAME($crate) }.
rapid-response-waste-made = Rzut na odpady: +{ $number }, teraz { $waste }.
rapid-response-waste-recycled = { SEAT($seat) } uruchamia recykling: odpady −{ $number }, teraz { $waste }.
rapid-response-city-supplied = { SEAT($seat) } dostarcza zaopatrzenie { NAME($city, form: "to") }!
rapid-response-urgent-delivered = { NAME($crisis) } dociera { NAME($city, form: "to") }.
rapid-response-token-earned = Centrum dowodzenia zyskuje żeton czasu i ma ich { $tokens }.
rapid-response-time-ran-out = Piasek się przesypał, ubywa żeton czasu. Zostało: { $tokens }.
rapid-response-city-drawn = { NAME($city) } potrzebuje zaopatrzenia.
rapid-response-crisis-drawn = Kryzys: { NAME($crisis) }!
rapid-response-crisis-lifted = Przestaje obowiązywać: { NAME($crisis) }.
rapid-response-urgent-placed = { NAME($crisis) } jest potrzebna { NAME($city, form: "in") }.
rapid-response-die-distracted = { SEAT($seat) } traci kość do następnego przesypania klepsydry.
rapid-response-plane-evacuated = Samolot zostaje skierowany { NAME($city, form: "to") }.
rapid-response-game-ended =
    { $result ->
        [won] Wszystkie miasta mają zaopatrzenie. Wygrana!
        [lost-waste] Odpadów jest za dużo. Przegrana.
       *[lost-time] Piasek się przesypał, a żetonów czasu brak. Przegrana.
    }

rapid-response-intent = Zamierzam { $aim }.
rapid-response-reason = Pora { $aim }.
rapid-response-aim-fly =
    { $rerolls ->
        [yes] przerzucić kości na samoloty i lecieć
       *[no] lecieć
    } { NAME($city, form: "to") }
rapid-response-aim-make =
    { $rerolls ->
        [yes] przerzucić kości i wytworzyć
       *[no] wytworzyć
    } skrzynie ({ NAME($crate) })
rapid-response-aim-fill =
    { $rerolls ->
        [yes] przerzucić kości na wynik
       *[no] przydzielić kości z wynikiem
    } { NAME($crate) }
rapid-response-aim-use =
    { $room ->
        [recycling] { $rerolls ->
            [yes] przerzucić kości do recyklingu
           *[no] zająć się recyklingiem
        }
       *[other] { $rerolls ->
            [yes] przerzucić kości na samolot do ładowni
           *[no] { $activates ->
                [yes] zrobić dostawę
               *[no] przygotować ładownię
            }
        }
    }
rapid-response-aim-other =
    { $verb ->
        [roll] rzucić kośćmi
        [choose] wybrać to, co kosztuje najmniej
       *[other] oddać turę, bo te kości nic więcej nie dadzą
    }
