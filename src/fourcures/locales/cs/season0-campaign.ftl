## Why a step of the campaign cannot be taken.

season0-why-campaign-contradicted = to neodpovídá zbytku kampaně
season0-why-nothing-sealed = teď není co otevřít
season0-why-open-first = nejdřív je třeba něco otevřít
season0-why-not-at-this-step = to se v tomto kroku kampaně nedělá
season0-why-no-such-character = postava { $number } neexistuje
season0-why-side-not-yet = identitu této strany ({ NAME($side) }) ještě nelze vytvořit
season0-why-alias-made = tato postava už identitu této strany má ({ NAME($side) })
season0-why-alias-needs-a-name = identita potřebuje jméno
season0-why-aliases-to-make = { $name } si ještě musí vytvořit identitu
season0-why-fund-events = vyberte přesně tolik odemčených událostí: { $number }
season0-why-not-for-sale = „{ NAME($thing) }“ není na prodej
season0-why-over-budget = to stojí { $cost } a v rozpočtu zbývá { $budget }
season0-why-wrong-city-for = „{ NAME($thing) }“ vyžaduje vhodné město, nebo žádné, pokud se k městu neváže
season0-why-no-room-for-asset = výhoda patří na existující, neprozrazenou identitu s volným místem
season0-why-another-game = toto není hra, na kterou kampaň čeká
