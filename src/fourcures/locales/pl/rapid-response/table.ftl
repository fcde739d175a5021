rapid-response-tagline = Jeden samolot, po sześć kości i dwie minuty piasku. Wytwórzcie zaopatrzenie i dostarczcie je na czas.
rapid-response-option-players = Gracze
rapid-response-option-difficulty = Poziom trudności
rapid-response-option-difficulty-choice =
    { $choice ->
        [easy] Łatwy
        [normal] Normalny
        [hard] Trudny
       *[heroic] Heroiczny
    }
rapid-response-option-timer = Klepsydra
rapid-response-option-timer-choice =
    { $choice ->
        [long] 3 minuty
        [practice] Trening
       *[standard] 2 minuty
    }
rapid-response-option-timer-hint =
    { $choice ->
        [long] Więcej czasu niż w pudełku. Będzie to zaznaczone przy wyniku.
        [practice] Bez zegara: myśl do woli, z podpowiedziami. Każdy ruch zabiera dwie sekundy piasku.
       *[standard] Jak w pudełku.
    }
rapid-response-option-crises = Karty kryzysów
rapid-response-option-crises-choice =
    { $choice ->
        [true] Tak
       *[false] Nie
    }
rapid-response-option-roles = Postacie
rapid-response-option-roles-of = Postać na miejscu { $number }
rapid-response-option-roles-random = Losowa postać
rapid-response-option-first = Pierwszy gracz
rapid-response-option-first-choice = Pierwsze miejsce
rapid-response-option-first-hint = Zaczyna osoba, która ostatnio leciała samolotem.
rapid-response-option-corrections = Poprawki z twojego pudełka
rapid-response-option-corrections-hint = Plik JSON, który poprawia nasze liczby: zob. docs/rapid-response.md.
rapid-response-about-analyst = Przerzuca cztery razy na turę.
rapid-response-about-technician = Za jedną opłatę przechodzi nawet o dwa pomieszczenia.
rapid-response-about-engineer = Jej samoloty zastępują dowolny wynik: stół obraca je, gdy zapełnia pomieszczenie.
rapid-response-about-flight-planner = Za jedną opłatę leci nawet o dwa miasta.
rapid-response-about-director = Może zostawić jedną kość w centrum dowodzenia, by inny gracz użył jej do ruchu, lotu lub przydziału.
rapid-response-about-recycler = Na odpady rzuca jedną kością mniej i pomija pierwsze pole recyklingu.
rapid-response-about-supply-specialist = Zapełnia pola pojedynczo, bez względu na grupy.
rapid-response-about-crisis =
    { $crisis ->
        [distraction] Każdy ma o kość mniej.
        [turbulence] Ruch kosztuje dwie kości.
        [extreme-winds] Lot kosztuje dwa samoloty.
        [equipment-failure] Wszystkie kości wracają z planszy.
        [supply-spill] Przepada jedna skrzynia.
        [evacuation] Samolot oddala się o sześć miast.
        [safety-drill] Pionki wracają do pomieszczeń początkowych.
       *[other] Najbliższe miasto potrzebuje najpierw tej skrzyni.
    }
rapid-response-summary = Zaopatrzone miasta: { $delivered } z { $cities }
rapid-response-plane = Samolot
rapid-response-route = Trasa lotu
rapid-response-at-zero = Gdy piasek się przesypie
rapid-response-brings =
    { $thing ->
        [token] −1 żeton
        [city] +1 miasto
        [crisis] kryzys
       *[defeat] przegrana
    }
rapid-response-tokens = Żetony czasu
rapid-response-waste = Odpady
rapid-response-supplied = Zaopatrzone miasta
rapid-response-in-need = Miasta w potrzebie
rapid-response-to-come = Jeszcze w talii: { $cards }
rapid-response-none-in-need = Żadne miasto nie czeka. Następne pojawi się po przesypaniu klepsydry, więc róbcie zapasy.
rapid-response-away =
    { $cities ->
        [0] tutaj
       *[other] o { $cities }
    }
rapid-response-needs = { NAME($city) } potrzebuje: { NAME($crates) }.
rapid-response-lacks = W ładowni brakuje: { NAME($crates) }.
rapid-response-to-make = Jeszcze do zrobienia
rapid-response-make = Jeszcze do zrobienia: { $number } × { NAME($crate) }
rapid-response-fly-to = Leć { NAME($city, form: "to") }
rapid-response-walk-to = Idź: { NAME($room) }
rapid-response-walk-costs = Kości za dojście: { $number }
rapid-response-group = { NAME($room) }, grupa { $number }
rapid-response-pays = daje { $number }
rapid-response-hold = W ładowni: { $number } z { $capacity }
rapid-response-stock = Pozostałe skrzynie: { $number }
rapid-response-at-stake =
    do +{ $number } { $number ->
        [one] odpadu
        [few] odpadów
       *[many] odpadów
    }
rapid-response-could-lose = grozi przegraną
rapid-response-dice = Twoje kości
rapid-response-keep-die = Zatrzymaj: { NAME($face) }
rapid-response-all-kept = Wszystkie kości są zatrzymane. Dotknij tych, które chcesz przerzucić.
rapid-response-roll = Rzuć
rapid-response-roll-without = Zostaw kość w centrum
rapid-response-reroll = Przerzuć
rapid-response-rerolls-left = zostało: { $number }
rapid-response-activate =
    { $room ->
        [cargo-bay] Dostarcz
        [recycling] Recykling
       *[other] Aktywuj
    }
rapid-response-end-turn = Koniec tury
rapid-response-leave-in-hq = Zostaw kość w centrum dowodzenia
rapid-response-hq-short = CD
rapid-response-leave-out = Ładownia jest pełna. Skrzynie do odłożenia: { $number }
rapid-response-choose =
    { $crisis ->
        [supply-spill] Która skrzynia przepada?
        [evacuation] Dokąd leci samolot?
        [distraction] Którą kość oddajesz?
       *[other] Które miasto dostaje kartę?
    }
rapid-response-dice-of = Kości do rzutu: { $number }
rapid-response-step =
    { $verb ->
        [roll] rzut
        [reroll] przerzut: { NAME($things) }
        [move] ruch: { NAME($target) }
        [fly] lot { NAME($target, form: "to") }
        [assign] przydział: { NAME($things) }
        [activate] aktywacja pomieszczenia
        [turn] obrót samolotu na: { NAME($target) }
        [leave] do centrum dowodzenia: { NAME($target) }
        [choose] wybór: { NAME($target) }
       *[other] koniec tury
    }
rapid-response-group-odds = szansa na zapełnienie: { $chance }
rapid-response-sand-spent =
    { $verb ->
        [roll] rzuty
        [reroll] przerzuty
        [move] chodzenie
        [fly] loty
        [activate] aktywacja pomieszczeń
        [end-turn] kończenie tur
        [choose] kryzysy
        [runs-out] bez ruchu do końca piasku
       *[other] przydzielanie kości
    }
rapid-response-ending =
    { $result ->
        [won] Misja wykonana
        [lost-waste] Za dużo odpadów
       *[lost-time] Zabrakło czasu
    }
rapid-response-ending-why =
    { $result ->
        [won] Zaopatrzyliście wszystkie miasta i wspólnie wygrywacie.
        [lost-waste] Przegrywacie, bo odpady doszły do końca toru. Następnym razem zadbajcie o recykling przed dużą aktywacją.
       *[lost-time] Przegrywacie, bo piasek się przesypał, a żetonów czasu zabrakło. Każda dostawa daje jeden, więc kończcie miasta po kolei.
    }
rapid-response-played-with =
    { $timer ->
        [long] Gra z dłuższą klepsydrą
       *[other] Gra treningowa, bez zegara
    }
rapid-response-start-first = Najpierw uruchom klepsydrę.
rapid-response-briefing = Zapełniajcie pomieszczenia kośćmi, by tworzyć skrzynie, lećcie do miast w potrzebie i dostarczajcie z ładowni. Pilnujcie odpadów.
rapid-response-lesson =
    { $stage ->
        [roll] Delhi potrzebuje trzech skrzyń energii i jednej żywności, a w ładowni jest tylko żywność. Zegar stoi. Naciśnij Rzuć.
        [reroll] W pomieszczeniu energii brakuje dwóch kości. Ta, którą masz, ma kłódkę, czyli jest zatrzymana: dotknięcie to zmienia. Naciśnij Przerzuć.
        [fill] Masz już dwie. Dotknij ostatniego pola energii, a obie trafią na pola.
        [activate] Pomieszczenie daje teraz trzy skrzynie. Naciśnij Aktywuj: potem jego kośćmi rzuca się na odpady.
        [walk] Skrzynie są na pokładzie. Dotknij ładowni, aby tam pójść: każde pomieszczenie po drodze kosztuje kość, a płacą te najmniej przydatne.
        [load] Dostawa wymaga kości z samolotem. Dotknij pola w ładowni.
        [deliver] Samolot już jest w Delhi; inaczej trzeba by dotknąć miasta, by tam lecieć. Naciśnij Dostarcz.
        [done] Dostarczone, przybył żeton czasu. To cała gra, tylko szybciej. Koniec tury oddaje ruch dalej.
       *[other] Poszło inaczej i nic nie szkodzi. Graj dalej po swojemu albo poproś o podpowiedź.
    }
rapid-response-rules-goal = Cel
    .text = Zaopatrzcie wszystkie karty miast, także te z talii. Przegrywacie, gdy odpady dojdą do końca toru albo gdy piasek się przesypie, a w centrum dowodzenia nie ma żetonu czasu.
rapid-response-rules-turn = Tura
    .text = Rzuć wolnymi kośćmi. Potem, w dowolnej kolejności: przerzucaj wybrane, łącznie dwa razy; wydaj dowolną kość na przejście do sąsiedniego pomieszczenia; wydaj samolot na lot do sąsiedniego miasta; przydzielaj kości do swojego pomieszczenia; aktywuj je.
rapid-response-rules-rooms = Pomieszczenia
    .text = Grupy pól zapełnia się od lewej, każdą naraz, a kości są zablokowane, aż ktoś aktywuje pomieszczenie. Pomieszczenie zaopatrzenia ładuje wtedy tyle skrzyń, ile widać pod ostatnią pełną grupą, i rzuca się jego kośćmi: każdy samolot, woda i żywność to jeden odpad. Recykling przyjmuje różne wyniki i usuwa odpady.
rapid-response-rules-delivery = Dostawy
    .text = Gdy samolot jest przy karcie miasta, w ładowni są wszystkie jego skrzynie i leży tam kość z samolotem, aktywuj ładownię. Centrum dowodzenia zyskuje żeton czasu.
rapid-response-rules-sand = Klepsydra
    .text = Ilekroć się przesypie, ubywa żeton czasu, pojawia się nowe miasto, a jeśli z nimi gracie, także kryzys. Potem tura trwa dalej.
rapid-response-rules-keys = Dotknięcia i klawisze
    .text = Dotknij pomieszczenia, by tam pójść; grupy, by tam pójść i zapełnić pola aż do niej; miasta, by lecieć w jego stronę; kości, by ją zatrzymać lub puścić. Litera pomieszczenia prowadzi do niego, a we własnym zapełnia następną grupę; z Shiftem zapełnia, ile się da. R lub spacja rzuca i przerzuca, 1–6 zatrzymują kości, ← i → to lot, X aktywuje, L zostawia kość w centrum dowodzenia, T kończy turę, U cofa, P to pauza, H podpowiedź, a M wycisza.
rapid-response-rules-waste = Odpady
    .text = Aktywacja pomieszczenia zaopatrzenia może dodać po jednym odpadzie za każdą jego kość: pola w paski pokazują, ile najwyżej. Ostatnie pole to przegrana. Aktywacja recyklingu usuwa tyle odpadów, ile widać pod ostatnią pełną grupą.
rapid-response-rules-crises = Kryzysy
    .text = Pilna dostawa dodaje skrzynię najbliższemu miastu, które musi dostać ją najpierw. Pozostałe:
