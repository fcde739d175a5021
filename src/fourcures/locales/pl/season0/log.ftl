## What happens in Season 0, one message for each effect.

season0-team =
    { $side ->
        [allied] drużyna zachodnia
        [neutral] drużyna neutralna
       *[soviet] drużyna wschodnia
    }
season0-threat-card =
    { $kind ->
        [infection] karta infekcji { NAME($card) }
       *[threat] karta zagrożenia { NAME($card) }
    }
season0-incident-effect =
    { $kind ->
        [add-agents] każde miasto { NAME($regions, form: "in") } ze znacznikiem incydentu dostaje agenta
        [lose-safehouse] przepada kryjówka { NAME($regions, form: "in") }
        [lose-cover] przykrywkę traci każdy w tych regionach: { NAME($regions) }
       *[recall-teams] drużyny pod obserwacją wracają do Waszyngtonu
    }
season0-turn-began = Tura: { SEAT($seat) }
season0-pawn-moved =
    { $verb ->
        [drive] { SEAT($seat) } jedzie { NAME($city, form: "to") }.
        [fly] { SEAT($seat) } leci rejsowo { NAME($city, form: "to") }.
        [charter] { SEAT($seat) } leci potajemnie { NAME($city, form: "to") }.
        [burned] { SEAT($seat) } wraca pospiesznie { NAME($city, form: "to") }.
       *[other] { SEAT($seat) } udaje się { NAME($city, form: "to") }.
    }
season0-team-moved =
    { $active ->
        [true] { season0-team } jedzie { NAME($city, form: "to") } i jest tam aktywna.
       *[false] { season0-team } jedzie { NAME($city, form: "to") }, gdzie jest nieaktywna.
    }
season0-team-assembled = { NAME($city, form: "in") } zbiera się { season0-team }.
season0-team-recalled = { season0-team } była obserwowana { NAME($origin, form: "in") } i wraca do Waszyngtonu.
season0-agents-removed =
    { $by ->
        [team] Sprzątanie: drużyna { NAME($city, form: "in") } usuwa { $number } { $number ->
                [one] agenta
                [few] agentów
               *[many] agentów
            }.
        [player] Zneutralizowano { $number } { $number ->
                [one] agenta
                [few] agentów
               *[many] agentów
            } { NAME($city, form: "in") } (zostaje { $left }).
       *[other] { NAME($by) }: { NAME($city) } traci { $number } { $number ->
                [one] agenta
                [few] agentów
               *[many] agentów
            } (zostaje { $left }).
    }
season0-agents-placed =
    { $by ->
        [incident] Incydent dodaje agenta { NAME($city, form: "in") } (teraz { $now }).
        [tailed] Ogon idzie za graczem i zostaje { NAME($city, form: "in") }.
       *[card] { NAME($city) } dostaje { $number } { $number ->
                [one] agenta
                [few] agentów
               *[many] agentów
            } (teraz { $now }).
    }
season0-card-drawn = { SEAT($seat) } dobiera kartę { NAME($card) }.
season0-card-discarded = { SEAT($seat) } odrzuca kartę { NAME($card) }.
season0-card-spent = { SEAT($seat) } zużywa kartę { NAME($card) }.
season0-cards-shown = { SEAT($seat) } pokazuje i zachowuje: { NAME($cards) }.
season0-card-recovered = { SEAT($seat) } odzyskuje kartę { NAME($card) }.
season0-card-given = Karta { NAME($card) } zmienia właściciela: { SEAT($seat) } → { SEAT($other) }.
season0-event-played = { SEAT($seat) } zagrywa wydarzenie { NAME($card) }.
season0-safehouse-built = { NAME($city, form: "in") } powstaje kryjówka.
season0-safehouse-closed = Kryjówka { NAME($city, form: "in") } zostaje zamknięta.
season0-cover-lost =
    { $by ->
        [surveillance] { SEAT($seat) } zaczyna turę pod obserwacją { NAME($city, form: "in") } i traci { $number } { $number ->
                [one] przykrywkę
                [few] przykrywki
               *[many] przykrywek
            }.
        [incident] { SEAT($seat) } jest w środku incydentu { NAME($city, form: "in") } i traci przykrywkę.
        [sweep] { SEAT($seat) } nie ma kryjówki { NAME($city, form: "in") } i traci przykrywkę.
       *[other] { NAME($by) }: { SEAT($seat) } traci przykrywkę.
    }
season0-cover-kept = { SEAT($seat) } przeczekuje w kryjówce { NAME($city, form: "in") }.
season0-cover-bought = { SEAT($seat) } wykupuje się i zachowuje przykrywkę.
season0-cover-scratched =
    { $symbol ->
        [discard] { SEAT($seat) } zdrapuje pole { $space }: trzeba odrzucić kartę.
        [liability] { SEAT($seat) } zdrapuje pole { $space }: słabość.
        [burned] { SEAT($seat) } zdrapuje pole { $space }: alias jest spalony!
       *[blank] { SEAT($seat) } zdrapuje pole { $space }: tym razem nic.
    }
season0-alias-assumed = W grze pojawia się tymczasowy alias: { NAME($occupation) }.
season0-alias-changed = Paszport otwiera się na stronie: { NAME($occupation) } ({ NAME($side) }).
season0-liability-gained = { SEAT($seat) } otrzymuje słabość: { NAME($thing) }.
season0-blackmailed = { SEAT($seat) } musi zapłacić szantażyście kartą.
season0-escalation-drawn = { SEAT($seat) } dobiera eskalację!
season0-threat-raised = Znacznik zagrożenia przesuwa się: poziom wynosi { $level }.
season0-escalation-struck = Spodnia karta zagrożenia to { NAME($city) }.
season0-intensified = Odrzucone karty zagrożenia ({ $cards }) wracają potasowane na wierzch talii.
season0-threat-turned = Karta zagrożenia: { NAME($city) }.
season0-threat-deck-empty = Nie ma już kart zagrożenia do odkrycia.
season0-threats-skipped = Cisza radiowa: karty zagrożenia zostają zakryte.
season0-threats-ordered = { SEAT($seat) } układa karty zagrożenia w znanej kolejności.
season0-threat-removed = { season0-threat-card } trafia na pole końca gry.
season0-threat-seen = Podsłuch: na miejscu { $place } leży { season0-threat-card }.
season0-incident = Incydent { NAME($city, form: "in") }! Nie ma tam miejsca na czwartego agenta. Zostało znaczników: { $left }.
season0-incident-turned = Spodnia karta to { NAME($card) }, więc { season0-incident-effect }.
season0-incident-harmless = Na planszy niczego to nie dotyczy.
season0-incident-without-effect = Na spodzie leżała { season0-threat-card }, która nie ma efektu incydentu.
season0-acquiring = { SEAT($seat) } namierza cel zadania { $number }.
season0-target-revealed = Miastem docelowym zadania { $number } jest { NAME($city) }.
season0-objective-ended =
    { $status ->
        [completed] Zadanie { $number } jest wykonane.
       *[failed] Zadanie { $number } nie zostało wykonane.
    }
season0-game-ended =
    { $result ->
        [won] Wszystkie zadania są wykonane.
        [lost-objectives] Nie ma już otwartych zadań, a nie wszystkie wykonano.
        [lost-cards] Czas minął: w talii nie ma już dwóch kart graczy.
        [lost-agents] Trzeba było położyć agenta, a w rezerwie nie ma żadnego.
        [lost-incidents] Doszło do incydentu, a nie ma już na niego znacznika.
        [lost-outbreaks] Doszło do rozprzestrzenienia, a nie ma już na nie znacznika.
       *[lost-cubes] Trzeba było położyć kostkę choroby, a w rezerwie nie ma żadnej.
    }
season0-tokens-gained = { SEAT($seat) } dostaje { $number } { $number ->
        [one] żeton
        [few] żetony
       *[many] żetonów
    } akcji.
season0-tokens-discarded = { SEAT($seat) } może zachować tylko trzy żetony akcji i oddaje { $number }.
season0-token-spent = { SEAT($seat) } wydaje żeton na dodatkową akcję.
season0-restriction-lifted = Ograniczenie „{ NAME($thing) }” jest zniesione do końca gry.
season0-trial-disrupted = { SEAT($seat) } zakłóca test w miastach: { NAME($cities) }.
season0-city-exposed = Test { NAME($city, form: "in") } dochodzi do skutku: miasto jest narażone, z natężeniem { $intensity }.
season0-infection-turned = Karta infekcji: { NAME($city) }.
season0-cubes-placed =
    { $by ->
        [outbreak] { NAME($city) } dostaje kostkę z rozprzestrzenienia { NAME($origin, form: "in") } (teraz { $now }).
       *[card] { NAME($city) } dostaje { $number } { $number ->
                [one] kostkę
                [few] kostki
               *[many] kostek
            } (teraz { $now }).
    }
season0-cube-removed = Usunięto kostkę { NAME($city, form: "in") } (zostaje { $left }).
season0-outbreak = Rozprzestrzenienie { NAME($city, form: "in") }! Nie ma tam miejsca na czwartą kostkę. Zostało znaczników: { $left }.
season0-symptoms-taken = { SEAT($seat) } łapie { NAME($city, form: "in") } { $number } { $number ->
        [one] objaw
        [few] objawy
       *[many] objawów
    }.
season0-symptoms-shed = { SEAT($seat) } pozbywa się { $number } { $number ->
        [one] objawu
        [few] objawów
       *[many] objawów
    }.
season0-pursuit-spread = Trop rozchodzi się na miasta: { NAME($cities) }.
season0-pursuit-removed = Drużyna zamyka trop { NAME($city, form: "in") }. Zostało znaczników pościgu: { $left }.
season0-fugitive-escaped =
    { $by ->
        [border] Trop dociera { NAME($city, form: "to") }, za żelazną kurtynę: zbieg przepada.
       *[tokens] Trop rozchodzi się zbyt szeroko, aż { NAME($city, form: "to") }: zbieg przepada.
    }
season0-checkpoint-created = Blokada zamyka drogę { NAME($origin) } – { NAME($city) }.
season0-checkpoint-removed = Blokada na drodze { NAME($origin) } – { NAME($city) } zostaje zdjęta.
season0-site-entered = { SEAT($seat) } wślizguje się do obiektu { NAME($city, form: "in") }.
season0-site-left = { SEAT($seat) } opuszcza obiekt { NAME($city, form: "in") }.
season0-put-out = Straż robi obchód: { SEAT($seat) } musi uciekać i jest znów { NAME($city, form: "in") }.
season0-room-entered = { SEAT($seat) } jest w pomieszczeniu { $room }.
season0-area-discovered = Odkryto nową strefę, przy pomieszczeniu { $room }.
season0-security-revealed = Odkryte żetony zabezpieczeń: { $tokens }.
season0-hatchway-unlocked = { SEAT($seat) } otwiera właz do pomieszczenia { $room }: odtąd jest tam tunel.
season0-satellite-drawn = { SEAT($seat) } dobiera satelitę: każde miasto { NAME($region, form: "in") } ma o jeden symbol obserwacji więcej.
season0-satellite-disabled = { SEAT($seat) } wyłącza satelitę { NAME($region, form: "in") }.
season0-bug-planted = W centrum kontroli { NAME($city, form: "in") } jest teraz pluskwa.
