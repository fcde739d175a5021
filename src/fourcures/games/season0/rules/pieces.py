"""What is in the box."""

ALLIED, NEUTRAL, SOVIET = SIDES = ("allied", "neutral", "soviet")
REGIONS = ("north-america", "south-america", "europe", "africa", "asia", "pacific-rim")
DIGITS = tuple("123456789")
ANY = "any"
HOME = "washington"

ACTIONS = 4
HAND_LIMIT = 7
STARTING_HAND = {2: 4, 3: 3, 4: 2}
CARDS_A_TURN = 2
FIRST_AGENTS = (3, 3, 3, 2, 2, 2, 1, 1, 1)
THREAT_LEVELS = (2, 2, 2, 3, 3, 4)
ESCALATIONS = 5
FULL = 3
"""The most agents that a city holds, and the most cubes."""
MOST_SURVEILLANCE = 3

AGENTS = 36
INCIDENT_TOKENS = 7
SAFEHOUSES = 8
TEAMS = {f"{side}-{number}": side for side in SIDES for number in (1, 2, 3)}
ACTION_TOKENS = 12
CUBES = 28
SYMPTOMS = 12
PURSUIT_TOKENS = 12
CHECKPOINTS = 12

ESCALATION = "escalation"
INFECTION, SATELLITE = "infection-", "satellite-"
"""The ids of those cards begin so, and end with a city or a region."""

FIRST_EVENTS = ("disinformation", "dragnet", "extraction", "front-company", "intercept")
EVENTS = (*FIRST_EVENTS, "dead-drop", "overtime", "radio-silence", "rendezvous", "sting", "waiver")

OCCUPATIONS = {
    ALLIED: ("courier", "travel-agent", "recruiter", "architect"),
    NEUTRAL: ("art-dealer", "pilot", "cryptographer", "reporter"),
    SOVIET: ("doctor", "archivist", "colonel", "attache"),
}
TEMPORARY_ALIASES = OCCUPATIONS[ALLIED]
SPECIALISATIONS = {ALLIED: "virology", NEUTRAL: "convoys", SOVIET: "purges"}

CITY_ASSETS = ("fence", "informant", "postmaster", "visa")
ASSETS = (*CITY_ASSETS, "camera", "binoculars", "wiretap")
SIDE_LIABILITIES = ("watched", "tailed", "blackmailed", "grounded")
REGION_LIABILITIES = ("overheard", "cut-off", "suspected")
LIABILITIES = (*SIDE_LIABILITIES, "gun-shy", *REGION_LIABILITIES)
ASSET_SLOTS, LIABILITY_SLOTS = 3, 2

RESTRICTIONS = (
    "audit",
    "closed-skies",
    "desk-duty",
    "economy-class",
    "hiring-freeze",
    "low-profile",
    "need-to-know",
    "second-source",
    "travel-ban",
    "vetting",
)
PARTS = ("aliases", "action-tokens", "restrictions", "trials", "disease", "pursuit", "infiltration", "satellites")
