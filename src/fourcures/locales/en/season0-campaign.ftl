## Why a step of the campaign cannot be taken.

season0-why-campaign-contradicted = this does not fit the rest of the campaign
season0-why-nothing-sealed = there is nothing to open now
season0-why-open-first = there is something to open first
season0-why-not-at-this-step = this is not done at this step of the campaign
season0-why-no-such-character = there is no character { $number }
season0-why-side-not-yet = an alias of that side ({ NAME($side) }) cannot be made yet
season0-why-alias-made = this character has an alias of that side already ({ NAME($side) })
season0-why-alias-needs-a-name = an alias needs a name
season0-why-aliases-to-make = { $name } has an alias still to make
season0-why-fund-events = choose exactly { $number } of the events that you have unlocked
season0-why-not-for-sale = “{ NAME($thing) }” is not on sale
season0-why-over-budget = this costs { $cost }, and the budget has { $budget } left
season0-why-wrong-city-for = “{ NAME($thing) }” needs a city that suits it, or none if it has no city
season0-why-no-room-for-asset = an asset goes on an alias that exists, is not burned, and has a free slot
season0-why-another-game = this is not the game that the campaign is waiting for
