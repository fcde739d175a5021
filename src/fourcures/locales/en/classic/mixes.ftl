## Choosing the expansions.

classic-mixes = Expansions
classic-mix-base-game = None
    .hint = The base game.
classic-mix-more-roles = More roles
    .hint = The roles and events of all three boxes, and no harder rules. A good first step.
classic-mix-on-the-brink = On the Brink
    .hint = That box with its Virulent Strain and Mutation challenges.
classic-mix-state-of-emergency = State of Emergency
    .hint = That box with its Quarantines and Emergency Events.
classic-mix-everything = Everything
    .hint = All three boxes, and four challenges at once. For teams that know them.
classic-option-boxes = Roles and events from
    .on-the-brink = 6 roles and 8 events
    .in-the-lab = 4 roles and 3 events
    .state-of-emergency = 4 roles and 7 events; one of each needs Quarantines
classic-option-challenges = Challenges
    .virulent-strain = Each epidemic makes one disease worse
    .mutation = A fifth, purple disease
    .worldwide-panic = A harder form of Mutation
    .quarantines = Markers that shield cities
    .emergency-events = Setbacks hide in the player deck
classic-solo = Solo
classic-odds-only-base = “Odds only” cannot follow a challenge or the solo game; use “Beside the box” for those
classic-option-players-hint-1 = The solo game: you, and the CDC as a second hand of cards.
