## The classic game's lesson

classic-lesson =
    { $stage ->
        [drive] Tým vyhraje, když vyvine léky na čtyři nemoci. Tady hrajete za obě postavy. Tah má čtyři akce a přejezd do sousedního města stojí jednu. Zvolte na mapě Chicago.
        [treat] Kostičky jsou nemoc a město snese nejvýše tři. Stiskněte Léčit. Obvykle to odebere jednu kostičku, ale Zdravotník odstraní všechny.
        [meet] Léčení jen získává čas: na lék jsou třeba karty jedné barvy. Vědci chybí jedna modrá a vy máte Atlantu. Zvolte Atlantu, ať se tam setkáte.
        [share] Dva hráči v jednom městě si mohou předat kartu tohoto města, a žádnou jinou. Stiskněte Předat a zvolte ji.
        [draw] Stiskněte Ukončit tah a dívejte se. Doberete dvě karty. Potom se otočí dvě karty infekce a každá přidá kostičku do svého města.
        [cure] Na tahu je Vědec. Lék stojí pět karet jedné barvy, Vědce jen čtyři, a to ve výzkumné stanici. Atlanta ji má. Stiskněte Lék.
        [fly] První lék ze čtyř! Karty jsou i letenky: zaplaťte kartou města a leťte tam. Zvolte Káhiru a přímý let.
        [contain] Každý kromě Zdravotníka odebere za akci jednu kostičku, dokud nemoc nemá lék. Stiskněte Léčit a potom ještě jednou.
        [dread] Mezi hracími kartami se skrývají epidemie a jedna právě přichází. Stiskněte Ukončit tah a sledujte Jižní Ameriku.
        [epidemic] Epidemie dala Limě tři kostičky a použité karty infekce vrátila navrch, takže tatáž města přijdou na řadu znovu. Máte také událost. Nechte si ji: stiskněte „Ne, otočit kartu“.
        [outbreak] Pandemie: do Limy se čtvrtá kostička nevešla, a tak po jedné dostali sousedé. Osmá znamená prohru. Události nestojí akci: stiskněte Událost a přepravte Zdravotníka do Limy.
        [clear] Oranžový kroužek značí město, kterému do pandemie chybí jedna kostička. V tahu Zdravotníka stiskněte Léčit.
        [done] To je celá hra: držte nemoci na uzdě a získejte čtyři léky, než dojdou kostičky nebo hrací karty. Stavět přidá stanici za kartu vašeho města. Hrajte dál, nebo začněte znovu.
        *[other] Dopadlo to jinak, což nevadí. Vrátit vezme akci zpět; nebo hrajte dál a lekce vás dožene.
    }
