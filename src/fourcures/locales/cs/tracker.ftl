## The odds alone, for a cardboard game. Season 0 calls an epidemic an escalation.

tracker = Jen šance
tracker-title = Šance u deskové hry
tracker-epidemic =
    { $game ->
        [season0] Eskalace
       *[other] Epidemie
    }
tracker-in-next-draw =
    { $stage ->
        [infect] druhá v tomto dobrání
       *[other] v příštím dobrání
    }
tracker-epidemics-left = zbývá: { $number }
tracker-to-turn = Karty k otočení
tracker-draws-left = Zbývající dobrání
tracker-prompt =
    { $action ->
        [set-up] Klepněte na každou kartu, kterou otočíte při přípravě.
        [draw] Klepněte na každou kartu, kterou otočíte.
        [epidemic] Klepněte na kartu ze spodku balíčku.
        [remove] Klepněte na kartu, která opouští hru.
        [discard] Klepněte na kartu, která jde na odhazovací hromádku.
        [shuffle-in] Klepněte na kartu, která přibude do balíčku. Celý balíček se pak zamíchá.
        [top] Klepněte na kartu, která jde navrch. Je-li jich více, začněte nejspodnější.
       *[over] Hráčský balíček došel.
    }
tracker-action =
    { $action ->
        [skip] Přeskočit krok
        [remove] Odstranit kartu
        [discard] Přidat k odhozeným
        [shuffle-in] Zamíchat kartu
       *[top] Položit navrch
    }
tracker-pile =
    { $pile ->
        [deck] Balíček
        [top] Navrchu
        [middle] Pod nimi
        [bottom] Vespod
        [discards] Odhozené
       *[outside] Mimo hru
    }
tracker-spare-card = { NAME($city) } (infekce)
tracker-explained = Každé číslo je šance, že se karta otočí v nejbližším kroku, včetně míchání.
tracker-set-up = Příprava
tracker-player-cards = Karty v hráčském balíčku
tracker-player-cards-hint =
    Po rozdání karet a bez { $game ->
        [season0] eskalací
       *[other] epidemií
    }. Změňte počet, pokud vaše hra karty přidává nebo odebírá.
tracker-new-game = Nová hra
tracker-setting-up = nejdřív přijde devět karet z přípravy
tracker-not-on-top = karta { NAME($card) } nemůže být navrchu
tracker-not-at-bottom = karta { NAME($card) } nemůže být vespod
tracker-cards-to-turn = nejdřív zadejte karty, které zbývá otočit: { $cards }
tracker-no-draws-left = hráčský balíček došel; zkontrolujte jeho velikost v Přípravě
tracker-epidemic-is-due =
    v tomto dobrání musí být { $game ->
        [season0] eskalace
       *[other] epidemie
    }; zadejte ji, nebo zkontrolujte velikost hráčského balíčku v Přípravě
tracker-no-epidemic-possible =
    v tomto dobrání nemůže být { $game ->
        [season0] eskalace
       *[other] epidemie
    }; hledejte přeskočený krok, nebo zkontrolujte velikost hráčského balíčku v Přípravě
