## Choosing the expansions.

classic-mixes = Rozšíření
classic-mix-base-game = Žádná
    .hint = Základní hra.
classic-mix-more-roles = Více rolí
    .hint = Role a události ze všech tří rozšíření, bez těžších pravidel. Dobré pro začátek.
classic-mix-on-the-brink = Nové hrozby
    .hint = Toto rozšíření s výzvami Virulentní kmen a Mutace.
classic-mix-state-of-emergency = Výjimečný stav
    .hint = Toto rozšíření s Karanténami a Mimořádnými událostmi.
classic-mix-everything = Všechno
    .hint = Tři rozšíření a čtyři výzvy najednou. Pro týmy, které je znají.
classic-option-boxes = Role a události z rozšíření
    .on-the-brink = 6 rolí a 8 událostí
    .in-the-lab = 4 role a 3 události
    .state-of-emergency = 4 role a 7 událostí; po jedné z nich vyžaduje Karantény
classic-option-challenges = Výzvy
    .virulent-strain = Každá epidemie zhorší jednu nemoc
    .mutation = Pátá, fialová nemoc
    .worldwide-panic = Těžší podoba Mutace
    .quarantines = Žetony, které chrání města
    .emergency-events = Mezi hracími kartami se skrývají potíže
classic-solo = Sólo
classic-odds-only-base = režim „Jen šance“ nezvládá výzvy ani sólovou hru; na ty použijte „Vedle krabice“
classic-option-players-hint-1 = Sólová hra: vy a CDC jako druhá ruka karet.
