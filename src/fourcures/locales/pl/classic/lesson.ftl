## The classic game's lesson

classic-lesson =
    { $stage ->
        [drive] Drużyna wygrywa, gdy znajdzie lekarstwa na cztery choroby. Tu grasz obiema postaciami. Tura to cztery akcje, a przejazd do sąsiedniego miasta kosztuje jedną. Wybierz na mapie Chicago.
        [treat] Znaczniki to choroba, a miasto wytrzyma najwyżej trzy. Naciśnij Lecz. Zwykle zdejmuje to jeden znacznik, ale Sanitariusz usuwa wszystkie.
        [meet] Leczenie tylko kupuje czas: na lekarstwo trzeba kart jednego koloru. Naukowcowi brakuje jednej niebieskiej, a ty masz Atlantę. Wybierz Atlantę, by się tam spotkać.
        [share] Dwoje graczy w jednym mieście może przekazać sobie kartę tego miasta, i żadną inną. Naciśnij Przekaż i wybierz ją.
        [draw] Naciśnij Zakończ turę i patrz. Dobierzesz dwie karty. Potem odkryją się dwie karty infekcji, a każda dołoży znacznik do swojego miasta.
        [cure] Tura Naukowca. Lekarstwo to pięć kart jednego koloru, dla Naukowca cztery, wydanych w stacji badawczej. Atlanta ją ma. Naciśnij Lekarstwo.
        [fly] Pierwsze z czterech lekarstw! Karty to także bilety: wydaj kartę miasta, by tam polecieć. Wybierz Kair i lot bezpośredni.
        [contain] Każdy poza Sanitariuszem usuwa jeden znacznik na akcję, dopóki choroba nie ma lekarstwa. Naciśnij Lecz, a potem jeszcze raz.
        [dread] Wśród kart gry kryją się epidemie i jedna właśnie nadchodzi. Naciśnij Zakończ turę i patrz na Amerykę Południową.
        [epidemic] Epidemia dała Limie trzy znaczniki, a zużyte karty infekcji wróciły na wierzch, więc te miasta oberwą znowu. Masz też zdarzenie. Zachowaj je: naciśnij „Nie, odkryj kartę”.
        [outbreak] Rozprzestrzenienie: w Limie nie zmieścił się czwarty znacznik, więc po jednym dostali sąsiedzi. Ósme to przegrana. Zdarzenia nie kosztują akcji: naciśnij Zdarzenie i przenieś Sanitariusza do Limy.
        [clear] Pomarańczowa obwódka oznacza miasto o jeden znacznik od rozprzestrzenienia. W turze Sanitariusza naciśnij Lecz.
        [done] To cała gra: powstrzymujcie choroby i zbierzcie cztery lekarstwa, zanim skończą się znaczniki lub karty gry. Buduj stawia stację za kartę twojego miasta. Graj dalej albo zacznij od nowa.
        *[other] Poszło inaczej, i nic nie szkodzi. Cofnij wycofuje akcję; możesz też grać dalej, a lekcja cię dogoni.
    }
