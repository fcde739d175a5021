## The classic game's lesson

classic-lesson =
    { $stage ->
        [drive] Your team wins by curing four diseases. Here you play both members. A turn has four actions, and driving along a link takes one. Choose Chicago on the map.
        [treat] Cubes are disease, and three is as many as a city can bear. Press Treat. That removes one cube, but the Medic takes them all.
        [meet] Treating only buys time: cures take cards of one colour. The Scientist is one blue card short, and you hold Atlanta. Choose Atlanta, to meet there.
        [share] Two players in a city can pass that city’s card, and no other. Press Share, and pass it.
        [draw] Press End turn, and watch. You draw two cards. Then two infection cards are turned, and each adds a cube to its city.
        [cure] The Scientist’s turn. A cure takes five cards of a colour, or four for the Scientist, at a research station. Atlanta has one. Press Cure.
        [fly] One cure of four! Cards are also tickets: spend a city’s card to fly there. Choose Cairo, and fly direct.
        [contain] Anyone but the Medic treats one cube an action, until that disease has its cure. Press Treat, and then again.
        [dread] Epidemics hide among the player cards, and one is due. Press End turn, and watch South America.
        [epidemic] An epidemic gave Lima three cubes, and put the used infection cards back on top, so those cities are hit again. You also drew an event. Keep it: press “No, turn the card”.
        [outbreak] An outbreak: Lima had no room for a fourth cube, so each neighbour got one. The eighth loses the game. Events cost no action: press Event, and airlift the Medic to Lima.
        [clear] An orange ring marks a city that is one cube from an outbreak. On the Medic’s turn, press Treat.
        [done] That is the game: hold the cubes down while you gather four cures, before the cubes or the player cards run out. Build adds a station, for your city’s card. Play on, or start afresh.
        *[other] That went another way, which is fine. Undo takes an action back; or play on, and the lesson will catch up with you.
    }
