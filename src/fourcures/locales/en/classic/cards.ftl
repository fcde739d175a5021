## The expansions' roles

name-cdc = CDC
classic-about-archivist = Holds up to eight cards. Once a turn, for an action, takes the card of the city where the pawn stands back from the discard pile.
classic-about-containment-specialist = On arriving in a city, by any means, removes one cube of each colour that has two or more there.
classic-about-epidemiologist = Once in each own turn, for no action, takes any city card from a willing player in the same city.
classic-about-field-operative = Once a turn, for an action, keeps a cube from the city as a sample. Three samples of a disease replace two cards of its cure. Samples are missing from the supply until they are used or returned.
classic-about-generalist = Has five actions a turn, not four.
classic-about-troubleshooter = Begins each turn by seeing as many infection cards as the rate. Flies direct by showing a card, and keeps it.
classic-about-field-director = Can treat in a linked city too. Once a turn, for no action, moves another pawn one link, if it stands in the same city or a linked one. This never moves the Pilot.
classic-about-local-liaison = Once a turn, for an action, hands a city card to a player at any distance, if the card and both players’ cities have one colour.
classic-about-pilot = For an action, flies up to three links, and can take one other pawn along. Has none of the four usual ways to travel, and cannot build.
classic-about-virologist = In a cure, any two cards of one other colour count as one of the right colour. For an action and a city card, removes a cube of that card’s colour from anywhere.
classic-about-colonel = For an action and any city card, quarantines any city. On arriving, brings a worn marker back to strength 2. The team has six markers, not four.
classic-about-first-responder = For an action, goes from anywhere to a research station. After any epidemic, can go to its city and treat there for free, before the infections.
classic-about-gene-splicer = Can also cure with two cards of the disease’s colour and one of each other colour, at a station in a city of the disease’s colour.
classic-about-pharmacist = Can treat in any city by showing its card, and keeps the card. For an action, removes one cube of a cured disease from anywhere.
classic-about-cdc = Your second hand of cards, with no pawn. After each of your turns it takes one action: it moves you, draws a card, or cures with five cards wherever you are. While you are at a station, it can instead exchange a card with you, or give you another role.

## The expansions' events

classic-about-borrowed-time = The player who is taking actions gets two more.
classic-about-commercial-travel-ban = The infection rate is 1, until the player whose turn it is begins the next one.
classic-about-mobile-hospital = For the rest of this turn, each drive of the active player removes one cube from the city reached.
classic-about-new-assignment = One player changes to any role that is not in play, and keeps city and hand.
classic-about-rapid-vaccine-deployment = Straight after a cure, remove up to five cubes of that disease. If they come from several cities, each must be linked to another of them.
classic-about-re-examined-research = One player takes any city card from the discard pile.
classic-about-remote-treatment = Remove any two cubes from the board.
classic-about-special-orders = For the rest of this turn, the active player can spend actions and cards to move one other chosen pawn.
classic-about-improved-sanitation = Each treatment takes one more cube, until the player whose turn it is begins the next one.
classic-about-infection-zone-ban = No outbreak sets off another, until the player whose turn it is begins the next one.
classic-about-sequencing-breakthrough = The next cure takes one card less, whoever discovers it.
classic-about-advance-team = Cancels the next outbreak, if it comes before the player whose turn it is begins the next one.
classic-about-emergency-conference = Choose a player. Any of the other pawns can go to that player’s city.
classic-about-emergency-response = After an epidemic and before the infections, one pawn goes to the epidemic’s city and treats there for free.
classic-about-infection-rumor = Just before the infections, see the cards that are to come, and discard one of them without effect. Only the others are turned.
classic-about-local-initiative = Quarantine any city that has no marker.
classic-about-resource-planning = See the top four player cards, and put them back in the order that you choose.
classic-about-sample-delivery = One player hands any city card to another, wherever the two are.

## The Virulent Strain's epidemics

classic-about-chronic-effect = From now on, the infection card of a city of the strain’s colour brings two cubes if the city has none of the strain.
classic-about-complex-molecular-structure = From now on, the strain’s cure takes one more card.
classic-about-government-interference = From now on, no pawn leaves a city with the strain until the active player has treated the strain there in that turn. A quarantine lifts this.
classic-about-hidden-pocket = If the strain is eradicated, each city of its colour among the infection discards gets one cube, and the strain is back. Its cure remains.
classic-about-highly-contagious = From now on, an outbreak of the strain sends two cubes to each linked city. The outbreaks that it sets off send one.
classic-about-rate-effect = From now on, an infection step that turns a card of the strain’s colour turns one more card, unless the strain is eradicated.
classic-about-resistant-to-treatment = Until the strain has a cure, treating it takes two actions.
classic-about-slippery-slope = From now on, each outbreak of the strain counts as two.
classic-about-unacceptable-loss = Four cubes leave the strain’s supply for good, or all that it has if there are fewer.
classic-about-uncounted-populations = Each city with exactly one cube of the strain gets a second.

## The purple disease's cards

classic-about-mutation = The city of the bottom infection card gets one purple cube, or two in Worldwide Panic. This counts as one of the step’s cards.
classic-about-the-mutation-intensifies = Each city with exactly two purple cubes gets a third.
classic-about-the-mutation-spreads = The cities of the three bottom infection cards get one purple cube each.
classic-about-the-mutation-threatens = The city of the bottom infection card gets three purple cubes.

## Emergency Events

classic-about-cdc-planes-grounded = Until the next Emergency Event, there are no direct, charter or shuttle flights, and no Airlift. Roles keep their own ways to travel.
classic-about-containment-failure = The next outbreak sends two cubes to each linked city.
classic-about-disease-hot-spot = The city of the bottom infection card gets three cubes. Unlike an epidemic, this leaves the rate alone and shuffles nothing.
classic-about-disease-zones-expand = Wherever a disease lies in a city of another colour, it gains a cube there, or breaks out if it has three. Purple does not.
classic-about-limited-options = Until the next Emergency Event, every hand limit is one lower.
classic-about-logistics-failure = This turn has two infection steps. One Quiet Night skips only one of them.
classic-about-patient-zero = The bottom infection card is set aside. Until the next Emergency Event, its city gets a cube before each turn’s infections, even of an eradicated disease.
classic-about-sanitation-breakdown = The infection rate moves one space along its track.
classic-about-time-runs-out = One more player card is drawn now. Until the next Emergency Event, each turn draws three.
classic-about-widespread-panic = The next outbreak moves the outbreak track one space further.

## How to play with them

classic-rules-random-events = The game has two events for each player, picked unseen from those below, so nobody knows which will come. Events that last lie face up, and count towards no hand limit.
classic-rules-solo = The solo game
    .text = You play one role, and the CDC helps you. The game has four events, and begins with 8, 12, 14 or 16 city cards in the discard pile, at 4, 5, 6 or 7 epidemics. In an exchange, the CDC’s card must have the colour of your city. A role that you give up comes back only by New Assignment.
classic-rules-virulent-strain = Virulent Strain
    .text = Once the first epidemic has filled its city, the disease with the most cubes on the board becomes the strain; chance settles a tie. Each epidemic is one of these ten, picked unseen, and makes the strain worse.
classic-rules-mutation = Mutation
    .text = A fifth, purple disease has 12 cubes and no cities of its own. Its cure takes five city cards of any colours, and one of them must name a city with a purple cube.
classic-rules-worldwide-panic = Worldwide Panic
    .text = A fifth, purple disease has 24 cubes, six of them on the board from the start, and no cities of its own. Its cure takes five city cards of any colours, and two of them must name cities with a purple cube. It can become the Virulent Strain.
classic-rules-purple = The infection card of a city with purple adds a purple cube as well as its own. Two Mutation cards begin among the infection discards, and three Mutation Events hide in the player deck. You win with the four usual cures, once purple is cured too or has no cube on the board.
classic-rules-quarantines = Quarantines
    .text = For an action, put a marker of strength 2 on your city. When cubes would come there, or it would break out, nothing happens, and the marker loses one strength: one for a whole epidemic or chain of outbreaks. There are four markers. Once all are on the board, you move one.
classic-rules-emergency-events = Emergency Events
    .text = Each pile of the player deck hides one of these ten beside its epidemic. It takes effect when it is drawn, before an epidemic of the same draw, and no card replaces it.
