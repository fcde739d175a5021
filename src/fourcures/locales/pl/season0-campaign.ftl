## Why a step of the campaign cannot be taken.

season0-why-campaign-contradicted = to nie zgadza się z resztą kampanii
season0-why-nothing-sealed = nie ma teraz nic do otwarcia
season0-why-open-first = najpierw trzeba coś otworzyć
season0-why-not-at-this-step = tego nie robi się w tym kroku kampanii
season0-why-no-such-character = nie ma postaci { $number }
season0-why-side-not-yet = aliasu tej strony ({ NAME($side) }) nie można jeszcze stworzyć
season0-why-alias-made = ta postać ma już alias tej strony ({ NAME($side) })
season0-why-alias-needs-a-name = alias musi mieć nazwisko
season0-why-aliases-to-make = { $name } musi jeszcze stworzyć alias
season0-why-fund-events = wybierzcie dokładnie tyle odblokowanych wydarzeń: { $number }
season0-why-not-for-sale = „{ NAME($thing) }” nie jest na sprzedaż
season0-why-over-budget = to kosztuje { $cost }, a w budżecie zostało { $budget }
season0-why-wrong-city-for = „{ NAME($thing) }” wymaga pasującego miasta albo żadnego, jeśli nie wiąże się z miastem
season0-why-no-room-for-asset = atut trafia na istniejący, niespalony alias z wolnym polem
season0-why-another-game = to nie jest gra, na którą czeka kampania
