## Choosing the expansions.

classic-mixes = Dodatki
classic-mix-base-game = Brak
    .hint = Gra podstawowa.
classic-mix-more-roles = Więcej postaci
    .hint = Postacie i zdarzenia z trzech dodatków, bez trudniejszych zasad. Dobre na początek.
classic-mix-on-the-brink = Na krawędzi
    .hint = Ten dodatek z wyzwaniami Zjadliwy szczep i Mutacja.
classic-mix-state-of-emergency = Stan zagrożenia
    .hint = Ten dodatek z Kwarantannami i Sytuacjami kryzysowymi.
classic-mix-everything = Wszystko
    .hint = Trzy dodatki i cztery wyzwania naraz. Dla drużyn, które je znają.
classic-option-boxes = Postacie i zdarzenia z dodatków
    .on-the-brink = 6 postaci i 8 zdarzeń
    .in-the-lab = 4 postacie i 3 zdarzenia
    .state-of-emergency = 4 postacie i 7 zdarzeń; jedna postać i jedno zdarzenie wymagają Kwarantann
classic-option-challenges = Wyzwania
    .virulent-strain = Każda epidemia wzmacnia jedną chorobę
    .mutation = Piąta, fioletowa choroba
    .worldwide-panic = Trudniejsza odmiana Mutacji
    .quarantines = Żetony, które chronią miasta
    .emergency-events = Wśród kart gry kryją się kłopoty
classic-solo = Solo
classic-odds-only-base = tryb „Same szanse” nie obsługuje wyzwań ani gry solo; do nich służy „Obok pudełka”
classic-option-players-hint-1 = Gra solo: ty i CDC jako druga ręka kart.
