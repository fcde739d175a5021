page-description = Neoficiální bezplatný stůl pro deskovou hru Pandemic. Hrajte na jednom zařízení, nebo s přáteli přes odkaz.
page-noscript = Four Cures potřebuje JavaScript. Zapněte jej prosím pro tuto stránku.
page-old-browser = Tento prohlížeč je pro Four Cures příliš starý. Aktualizujte jej, nebo použijte jiný: Chrome či Edge 111, Firefox 121, Safari či iOS 16.2, případně novější verzi.
offline-unreachable = Server neodpovídá. Vaše hry jsou na něm uloženy.
offline-moved = Pokud hostitel poslal nový odkaz, otevřete ten.
offline-retry = Zkusit znovu
offline-handing-over = Načítám vaše místa…
push-title =
    { $call ->
        [answer] Hráč se vás ptá
        [event] Zahrát událost?
        [start] Všichni už sedí: spusťte hru
        [over] Hra skončila
       *[turn] Jste na tahu
    }

no-such-route = na této adrese nic není
no-such-table = takový stůl neexistuje; možná byl smazán
unknown-host = tento server neodpovídá na název „{ $host }“; je-li to jeho adresa, spusťte jej s --public-url
foreign-origin = stránky z { $origin } nesmějí tento server používat; je-li to jeho adresa, spusťte jej s --public-url
too-fast = příliš rychle: limit je { $limit } za sekundu, chvíli počkejte
too-slow = během { $seconds } sekund nic nedorazilo
message-too-large = zpráva překračuje limit { $kilobytes } KB
too-many-tables = tento server dosáhl limitu stolů ({ $limit }); smažte některé staré
too-many-connections = pro další připojení není místo; limit je { $limit }
log-full = deník tohoto stolu dosáhl limitu záznamů ({ $limit }), takže lze přidávat už jen herní kroky
record-too-long = počet kroků v tomto záznamu je { $moves }, ale stůl jich přijme nejvýše { $limit }
disk-full = disk serveru je plný, takže se nic neuložilo a stůl zůstal beze změny
storage-failed = server nemůže použít databázi, takže se nic neuložilo a stůl zůstal beze změny
needs-token = k tomu je potřeba token místa u tohoto stolu
needs-a-seat = to může udělat jen hráč, který sedí u stolu
needs-invitation = to mohou udělat jen ti, kdo mají odkaz s pozvánkou
not-your-seat = { SEAT($seat) } není vaše místo
host-only = to může udělat jen hostitel
owner-only = to může udělat jen ten, kdo provozuje server
owner-starts-games = na tomto serveru zakládá hry jen jeho majitel; požádejte ho o pozvánku
stale-version = stůl se změnil těsně předtím; podívejte se znovu
not-started = hra ještě nezačala
already-started = hra už začala
game-is-over = hra skončila
not-over = hra ještě neskončila
table-decides-chance = stůl míchá a měří čas sám, takže krok nemůže mít „=“ ani „@“
reveal-ends-moves = krok, který něco odhaluje, musí být poslední z kroků poslaných najednou
request-ends-moves = žádost o kartu musí být poslední z kroků poslaných najednou
pick-a-card = vyberte kartu, kterou dáte
no-card-to-give = takovou kartu k předání nemáte
undo-step = stůl přešel k další fázi a to nelze vrátit
request-pending = na odpověď čeká jiná žádost
request-lapsed = tato žádost už neplatí
not-asked = tato žádost není určena vám
nothing-to-pass = stůl na události nečeká
seat-taken = toto místo právě někdo obsadil
seat-in-use = { SEAT($seat) } tu možná stále je; pošlete připomínku, a když neodpoví, předejte místo
no-need-to-ask = to místo je volné, nebo už je vaše
too-many-claims = o místo žádá příliš mnoho lidí; limit je { $limit }
nobody-to-nudge = není tam jiný hráč, kterému by šlo poslat připomínku
already-reminded = { SEAT($seat) }: připomínka už během poslední hodiny odešla
not-over-days = tuto hru nelze hrát na více dní
only-over-days = to jde jen ve hře na více dní
password-too-short = heslo je příliš krátké; nejmenší počet znaků je { $least }
seat-has-no-password = toto místo nemá heslo; požádejte o ně
wrong-password = to není heslo tohoto místa
too-many-guesses = příliš mnoho chybných hesel; počkejte { $minutes } min, nebo o místo požádejte
no-public-address = tento server nemá veřejnou adresu
push-service-unknown = tento server nezná službu oznámení vašeho prohlížeče; majitel ji může přidat pomocí --push-service
seat-in-the-way = na místě, které by zaniklo, někdo sedí; nejdřív je uvolněte
seats-open = každé místo musí mít nejdřív hráče

declined = { SEAT($seat) } nesouhlasí.
declined-in-absence = { SEAT($seat) } je pryč, takže odpověď zní „ne“.
claim-declined = Žádost o místo { $number } byla zamítnuta.
note-record-taken = Hostitel si stáhl záznam hry, v němž jsou vidět balíčky.
note-seat-taken = Místo { $number } má nového hráče. { $name }
note-seat-opened = Místo { $number } je volné.
note-seat-back = Na místo { $number } se vrací hráč. { $name }
note-seat-renamed = Místo { $number } má nové jméno. Předchozí: { $was }.
note-consent-on = Stůl se nyní ptá na souhlas před přesunem cizí figurky nebo karty.
note-consent-off = Stůl se už neptá na souhlas před přesunem cizí figurky nebo karty.
note-over-days = Hra teď pokračuje na více dní.
note-one-sitting = Hra teď pokračuje na jedno posezení.
note-seat-bot = Na místě { $number } teď hraje bot.
note-corrected = Oprava: { NAME($card) } místo { NAME($was) }.
note-first-corrected = Oprava: začíná { SEAT($seat) }.
note-bot-failed = Bot narazil na potíž a zkusí to znovu. Jeho místo můžete převzít v okně s pozvánkou.
undo-bot = tahy bota nelze vrátit
bots-busy = bot dosáhl limitu čekajících dotazů ({ $limit }); zkuste to za chvíli
bot-stopped = proces bota se zastavil; zkuste to znovu
no-odds = tato hra nemá žádné pravděpodobnosti k zobrazení
not-a-box = tento stůl si karty rozdává sám
no-box = tuto hru nelze sledovat vedle krabice
box-needs-cards = tento stůl sleduje hru na desce, takže je třeba zadat tažené karty
box-has-no-bots = u stolu, který sleduje hru na desce, boti nehrají; požádejte o radu
box-has-no-rematch = pro další hru na desce zadejte její přípravu na úvodní stránce
box-no-such-card = na tomto místě nebyla zadána žádná karta
box-later-move = to neodpovídá tomu, co bylo zadáno později: { $cause }
box-instead-of = { $prompt } ({ NAME($card) } sem už nepatří)
no-timer = v této hře neběží čas
cannot-resume-without = { SEAT($seat) } je pryč a nemůže hrát; počkejte, nebo nejdřív předejte místo
sand-runs-by-itself = písek lze nechat dosypat dřív jen v tréninku
no-hints-on-the-clock = rady jsou jen v tréninkových hrách, bez hodin
table-keeps-time = o vypršení času rozhoduje jen stůl
hint-would-show-a-hand = karty jsou skryté, takže radu dostane jen hráč, který se má rozhodnout
