## Choosing how a move goes: one argument, for any verb or for one.

classic-choose-city = Choose where to fly
classic-choose-airlift-city = Choose where { SEAT($pawn) } lands
classic-choose-government-grant-city = Choose a city for the research station
classic-choose-send-city = Choose where { SEAT($pawn) } goes
classic-choose-treat-city = Choose the city to treat
classic-choose-remove-city = Choose a city to take a cube from
classic-choose-quarantine-city = Choose a city to quarantine
classic-choose-station = All six stations stand: choose the one to move
classic-choose-marker = All markers are in use: choose the quarantine to lift
classic-choose-pawn = Move whom?
classic-choose-airlift-pawn = Airlift whom?
classic-choose-emergency-response-pawn = Who goes to the epidemic’s city?
classic-choose-host = Meet in whose city?
classic-choose-guests = Choose who joins { SEAT($host) }
classic-choose-player = Who changes role?
classic-choose-special-orders-player = Whose pawn takes the orders?
classic-choose-giver = Who gives a card?
classic-choose-receiver = Who gets the card?
classic-choose-card = Spend which card?
classic-choose-give-card = Pass which card?
classic-choose-collect-card = Take which card?
classic-choose-re-examined-research-card = Take which card back?
classic-choose-store-card = Store which event?
classic-choose-resolve-card = Which takes effect first?
classic-choose-trade = Take which of the CDC’s cards?
classic-choose-exchange-card = Give the CDC which card?
classic-choose-infection = Remove which infection card?
classic-choose-dismiss-infection = Which card is only a rumor?
classic-choose-colour = Treat which disease?
classic-choose-remove-colour = Take which cube?
classic-choose-sample-colour = Sample which disease?
classic-choose-release-colour = Return which sample?
classic-choose-role = Choose the new role
classic-choose = Choose
classic-can-be-chosen = Can be chosen
classic-choosing = { SEAT($seat) } is choosing.
classic-choice-hint =
    { $kind ->
        [resource-planning] Put the cards in order.
        [infection-rumor] Choose the card that is discarded without effect.
        [remote-treatment] Choose a city for the second cube.
        [rapid-vaccine-deployment] Choose a lit city. Cubes that can still go: { $left }.
        [mobile-hospital] Choose the cube that it takes.
       *[drawn-cards] Choose the one that takes effect first.
    }
classic-drawn-together = Cards of one kind came together
classic-resource-planning-hint = Card 1 goes on top. A turn draws the first { $soon }.

## Actions and powers

classic-use-from-afar =
    { $use ->
        [treat] Treat here, from where you stand
        [dispense] Remove one cube of a cured disease here
        [suppress] Spend a card to remove one cube here
       *[impose] Spend a card to quarantine this city
    }
classic-no-action = It takes no action.
classic-no-use =
    { $verb ->
        [sample] there is no cube here to sample
        [relay] you need a card of your city’s colour, and another player in a city of that colour
        [suppress] you hold no card of a colour that has cubes on the board
        [dispense] no cube of a cured disease is on the board
        [impose] that takes a city card
        [collect] no other player in this city holds a city card
        [send] no pawn that you can move is in this city or next to it
        [exchange] you need a city card, and the CDC one of your city’s colour
        [reassign] no unused role is left
        [re-examined-research] no city card is in the discard pile
        [emergency-conference] no pawn can go to another’s city
       *[other] there is nothing to use it on just now
    }
classic-with-passenger = with { SEAT($seat) }
classic-respond = Respond in { NAME($city) }
classic-only-now = Now or never: { NAME($card) }.
classic-pinned-hint = Treat the strain here before you leave.
classic-cure-choose = Choose the cards to spend
classic-cure-for = Disease
classic-cure-purple = Cards of any colour count, but not without enough cities that have purple cubes.
classic-cure-unpaid = These cards do not pay for this cure.

## The solo game

classic-cdc-acts = The CDC acts
classic-cdc-hint = Choose a city to move you to, or another action.
classic-cdc-pass = Pass
classic-cdc-pass-early = The CDC does nothing, and your next turn begins.
classic-cdc-draws = The CDC draws a card
classic-cdc-draw-risk =
    { $when ->
        [certain] It is an epidemic.
        [possible] It can be an epidemic.
       *[other] It cannot be an epidemic.
    } The deck then runs out sooner, and a draw cannot be undone.

## Asking another player, and what it would mean

classic-asks-fly = Will you fly with me to { NAME($city) }?
classic-asks-use = May I play { $what }?
classic-would-become = You would become the { NAME($role) } ({ $power }).
classic-would-be-ordered = { SEAT($seat) } could move your pawn for the rest of this turn.
classic-would-be-pinned = No pawn leaves that city until the strain is treated there.
classic-would-pick = You would give up a card of your choice.
classic-would-overflow = Over the hand limit
classic-would-retire = Only New Assignment can bring the { NAME($role) } back.
classic-would-lose-stored = The stored { NAME($card) } would be discarded.
classic-would-lose-samples = The samples would go back to the supply.

## On the table

classic-in-force = In force
classic-lasts-until = Until the next turn of { SEAT($seat) }
classic-strain-is = The Virulent Strain is the { NAME($colour) } disease.
classic-samples = Samples
classic-markers = Markers
classic-markers-left = Quarantine markers left: { $left }.
classic-in-quarantine = In quarantine, with strength { $strength }
classic-patient-here = Patient Zero adds a cube here in each turn
classic-pins-pawns = No pawn leaves until the strain is treated here
classic-explain-five-diseases = To win, cure all five; or cure the usual four, with no purple cube on the board. If a cube must be placed and none of its colour is left, you lose.
classic-pile-emergency = and an Emergency Event
classic-already-drawn = The challenges’ cards drawn so far
classic-odds-estimated = Partly estimated
classic-recap-saw = saw { NAME($cards) } coming
classic-recap-removed = took a cube from { NAME($city) }
classic-rules-more-table = What is added to the table
    .text = Whatever is in force lies in the map’s top corner; choose it to read it. A hexagon with a number is a quarantine, and a padlock a city that holds pawns. P uses your role’s power, Q quarantines, and D draws for the CDC.
