"""What the rest of this turn may bring, from what the players know.

`player_cards` lists how the draw can fall, `futures` plays each draw by the rules until the infections begin, and
`turning` follows the infection deck from there. `draws` and `outbreaks` add those up.
"""
