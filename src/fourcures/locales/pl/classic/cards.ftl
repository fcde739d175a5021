## The expansions' roles

name-cdc = CDC
classic-about-archivist = Może mieć osiem kart. Raz na turę, za akcję, odzyskuje z odrzuconych kartę miasta, w którym stoi.
classic-about-containment-specialist = Gdy w dowolny sposób przybywa do miasta, usuwa po jednym znaczniku każdego koloru, który ma tam co najmniej dwa.
classic-about-epidemiologist = Raz w swojej turze, bez akcji, bierze dowolną kartę miasta od gracza z tego samego miasta, za jego zgodą.
classic-about-field-operative = Raz na turę, za akcję, bierze znacznik ze swojego miasta jako próbkę. Trzy próbki choroby zastępują dwie karty w jej lekarstwie. Próbek brakuje w zapasie, dopóki ich nie zużyje lub nie odda.
classic-about-generalist = Ma w turze pięć akcji zamiast czterech.
classic-about-troubleshooter = Na początku swojej tury podgląda tyle kart infekcji, ile wynosi poziom zachorowań. Lecąc do miasta za jego kartę, tylko ją pokazuje i zatrzymuje.
classic-about-field-director = Może leczyć także w sąsiednim mieście. Raz na turę, bez akcji, przesuwa o jedno połączenie cudzy pionek ze swojego lub sąsiedniego miasta. Nie dotyczy to Pilota.
classic-about-local-liaison = Raz na turę, za akcję, przekazuje kartę miasta na dowolną odległość, jeśli karta i miasta obu graczy mają ten sam kolor.
classic-about-pilot = Za akcję leci na odległość do trzech połączeń i może zabrać jeden inny pionek. Nie korzysta z czterech zwykłych sposobów podróży i nie buduje.
classic-about-virologist = W lekarstwie każde dwie karty jednego innego koloru liczą się jak jedna właściwa. Za akcję i kartę miasta usuwa z dowolnego miejsca znacznik w kolorze tej karty.
classic-about-colonel = Za akcję i dowolną kartę miasta obejmuje kwarantanną dowolne miasto. Przybywając, przywraca osłabionemu żetonowi siłę 2. Drużyna ma sześć żetonów zamiast czterech.
classic-about-first-responder = Za akcję przenosi się skądkolwiek do stacji badawczej. Po każdej epidemii, przed infekcjami, może za darmo przenieść się do jej miasta i tam leczyć.
classic-about-gene-splicer = Może też wynaleźć lekarstwo z dwóch kart w kolorze choroby i po jednej w pozostałych, w stacji w mieście o kolorze tej choroby.
classic-about-pharmacist = Może leczyć w dowolnym mieście, pokazując jego kartę, którą zatrzymuje. Za akcję usuwa z dowolnego miejsca jeden znacznik uleczalnej choroby.
classic-about-cdc = Twoja druga ręka kart, bez pionka. Po każdej twojej turze wykonuje jedną akcję: przesuwa cię, dobiera kartę albo wynajduje lekarstwo z pięciu kart, gdziekolwiek jesteś. Gdy stoisz w stacji, może zamiast tego wymienić z tobą kartę albo zmienić ci postać.

## The expansions' events

classic-about-borrowed-time = Gracz, który właśnie wykonuje akcje, dostaje dwie dodatkowe.
classic-about-commercial-travel-ban = Poziom zachorowań wynosi 1 do początku następnej tury gracza, którego tura właśnie trwa.
classic-about-mobile-hospital = Do końca tej tury każdy przejazd aktywnego gracza usuwa jeden znacznik z miasta, do którego dotarł.
classic-about-new-assignment = Jeden gracz zmienia postać na dowolną wolną. Zostaje w swoim mieście i zachowuje karty.
classic-about-rapid-vaccine-deployment = Tuż po wynalezieniu lekarstwa usuń do pięciu znaczników tej choroby. Jeśli pochodzą z kilku miast, każde musi sąsiadować z innym z nich.
classic-about-re-examined-research = Jeden gracz bierze dowolną kartę miasta z odrzuconych.
classic-about-remote-treatment = Usuń z planszy dwa dowolne znaczniki.
classic-about-special-orders = Do końca tej tury aktywny gracz może za swoje akcje i karty przesuwać jeden wybrany cudzy pionek.
classic-about-improved-sanitation = Każde leczenie zdejmuje o jeden znacznik więcej, do początku następnej tury gracza, którego tura właśnie trwa.
classic-about-infection-zone-ban = Żadne rozprzestrzenienie nie wywołuje kolejnego, do początku następnej tury gracza, którego tura właśnie trwa.
classic-about-sequencing-breakthrough = Następne lekarstwo wymaga o jedną kartę mniej, ktokolwiek je wynajdzie.
classic-about-advance-team = Powstrzymuje najbliższe rozprzestrzenienie, jeśli nastąpi ono przed następną turą gracza, którego tura właśnie trwa.
classic-about-emergency-conference = Wybierz gracza. Dowolne z pozostałych pionków mogą przenieść się do jego miasta.
classic-about-emergency-response = Po epidemii, a przed infekcjami, jeden pionek przenosi się do jej miasta i leczy tam za darmo.
classic-about-infection-rumor = Tuż przed infekcjami obejrzyj karty, które mają wyjść, i odrzuć jedną bez skutku. Odkrywa się tylko pozostałe.
classic-about-local-initiative = Obejmij kwarantanną dowolne miasto bez żetonu.
classic-about-resource-planning = Obejrzyj cztery najbliższe karty gry i ustal ich kolejność.
classic-about-sample-delivery = Jeden gracz przekazuje drugiemu dowolną kartę miasta, gdziekolwiek obaj są.

## The Virulent Strain's epidemics

classic-about-chronic-effect = Odtąd karta infekcji miasta w kolorze szczepu dokłada dwa znaczniki, jeśli szczepu tam nie ma.
classic-about-complex-molecular-structure = Odtąd lekarstwo na szczep wymaga o jedną kartę więcej.
classic-about-government-interference = Odtąd żaden pionek nie opuści miasta ze szczepem, dopóki aktywny gracz nie poleczy tam szczepu w tej samej turze. Kwarantanna znosi ten zakaz.
classic-about-hidden-pocket = Jeśli szczep jest wyeliminowany, każde miasto w jego kolorze wśród odrzuconych infekcji dostaje jeden znacznik i szczep wraca. Lekarstwo zostaje.
classic-about-highly-contagious = Odtąd rozprzestrzenienie szczepu daje każdemu sąsiadowi dwa znaczniki. Kolejne, które wywoła, dają po jednym.
classic-about-rate-effect = Odtąd faza infekcji, w której wyjdzie karta w kolorze szczepu, odkrywa o jedną kartę więcej, chyba że szczep jest wyeliminowany.
classic-about-resistant-to-treatment = Dopóki nie ma lekarstwa na szczep, jego leczenie kosztuje dwie akcje.
classic-about-slippery-slope = Odtąd każde rozprzestrzenienie szczepu liczy się za dwa.
classic-about-unacceptable-loss = Zapas szczepu traci na stałe cztery znaczniki, a jeśli ma ich mniej, to wszystkie.
classic-about-uncounted-populations = Każde miasto z dokładnie jednym znacznikiem szczepu dostaje drugi.

## The purple disease's cards

classic-about-mutation = Miasto ze spodu stosu infekcji dostaje jeden fioletowy znacznik, a w Światowej panice dwa. Liczy się to jako jedna z kart tej fazy.
classic-about-the-mutation-intensifies = Każde miasto z dokładnie dwoma fioletowymi znacznikami dostaje trzeci.
classic-about-the-mutation-spreads = Miasta z trzech kart ze spodu stosu infekcji dostają po jednym fioletowym znaczniku.
classic-about-the-mutation-threatens = Miasto ze spodu stosu infekcji dostaje trzy fioletowe znaczniki.

## Emergency Events

classic-about-cdc-planes-grounded = Do następnej sytuacji kryzysowej nie ma lotów za karty ani między stacjami i nie działa { NAME("airlift") }. Postacie zachowują własne sposoby podróży.
classic-about-containment-failure = Najbliższe rozprzestrzenienie daje każdemu sąsiadowi dwa znaczniki.
classic-about-disease-hot-spot = Miasto ze spodu stosu infekcji dostaje trzy znaczniki. Inaczej niż przy epidemii, poziom zachorowań nie rośnie i nic się nie tasuje.
classic-about-disease-zones-expand = Każda choroba obecna w mieście innego koloru dostaje tam znacznik, a przy trzech się rozprzestrzenia. Nie dotyczy to fioletowej.
classic-about-limited-options = Do następnej sytuacji kryzysowej każdy limit kart jest o jeden niższy.
classic-about-logistics-failure = Ta tura ma dwie fazy infekcji. { NAME("one-quiet-night") } pomija tylko jedną z nich.
classic-about-patient-zero = Kartę ze spodu stosu infekcji odkłada się na bok. Do następnej sytuacji kryzysowej jej miasto dostaje znacznik przed infekcjami każdej tury, nawet gdy choroba jest wyeliminowana.
classic-about-sanitation-breakdown = Poziom zachorowań przesuwa się o jedno pole.
classic-about-time-runs-out = Od razu dobiera się jeszcze jedną kartę gry. Do następnej sytuacji kryzysowej w każdej turze dobiera się trzy.
classic-about-widespread-panic = Najbliższe rozprzestrzenienie przesuwa tor rozprzestrzenień o jedno pole więcej.

## How to play with them

classic-rules-random-events = W grze są po dwa zdarzenia na gracza, wylosowane w ciemno spośród poniższych, więc nie wiadomo, które się trafią. Zdarzenia, które trwają, leżą odkryte i nie liczą się do limitu kart.
classic-rules-solo = Gra solo
    .text = Grasz jedną postacią, a pomaga ci CDC. W grze są cztery zdarzenia, a na początku odrzuca się 8, 12, 14 lub 16 kart miast, przy 4, 5, 6 lub 7 epidemiach. Przy wymianie karta CDC musi mieć kolor twojego miasta. Oddaną postać przywraca tylko Nowy przydział.
classic-rules-virulent-strain = Zjadliwy szczep
    .text = Gdy pierwsza epidemia zarazi swoje miasto, choroba z największą liczbą znaczników na planszy zostaje szczepem; remis rozstrzyga los. Każda epidemia jest jedną z tych dziesięciu, wylosowaną w ciemno, i czyni szczep groźniejszym.
classic-rules-mutation = Mutacja
    .text = Piąta, fioletowa choroba ma 12 znaczników i nie ma własnych miast. Lekarstwo na nią wymaga pięciu kart miast w dowolnych kolorach, a jedna z nich musi wskazywać miasto z fioletowym znacznikiem.
classic-rules-worldwide-panic = Światowa panika
    .text = Piąta, fioletowa choroba ma 24 znaczniki, z czego sześć od początku leży na planszy, i nie ma własnych miast. Lekarstwo na nią wymaga pięciu kart miast w dowolnych kolorach, a dwie z nich muszą wskazywać miasta z fioletowym znacznikiem. Może zostać Zjadliwym szczepem.
classic-rules-purple = Karta infekcji miasta z fioletową chorobą dokłada oprócz zwykłego znacznika także fioletowy. Dwie karty Mutacji zaczynają wśród odrzuconych infekcji, a trzy zdarzenia mutacji kryją się wśród kart gry. Wygrywacie z czterema zwykłymi lekarstwami, gdy fioletowa też ma lekarstwo albo nie ma jej na planszy.
classic-rules-quarantines = Kwarantanny
    .text = Za akcję połóż na swoim mieście żeton o sile 2. Gdy miasto miałoby dostać znaczniki albo rozprzestrzenić chorobę, nic się nie dzieje, a żeton traci jeden punkt siły: jeden za całą epidemię lub cały łańcuch rozprzestrzenień. Żetony są cztery. Gdy wszystkie leżą na planszy, przenosisz jeden z nich.
classic-rules-emergency-events = Sytuacje kryzysowe
    .text = Każda część stosu kart gry kryje obok epidemii jedną z tych dziesięciu kart. Działa ona zaraz po dobraniu, przed epidemią dobraną razem z nią, i nie dobiera się za nią innej.
