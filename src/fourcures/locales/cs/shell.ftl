cancel = Zrušit
close = Zavřít
done = Hotovo
got-it = Rozumím
language = Jazyk
start-page = Úvodní stránka
how-to-play = Jak hrát
server-unreachable = K serveru se nelze připojit. Zkontrolujte, zda stále běží.
unofficial = Four Cures je neoficiální fanouškovský projekt. Hru Pandemic navrhl Matt Leacock a její název je ochrannou známkou vydavatele Z-Man Games. Mapová data: Natural Earth a GeoNames (CC BY 4.0).
licences = Licence

named-mixes = Hotové kombinace
own-mix = Vlastní kombinace.
more-options = Další možnosti
seed = Číslo rozdání (seed)
seed-fresh = Nové, náhodné
seed-hint = Stejné číslo a stejné možnosti rozdají na tomto zařízení stejnou hru.
play-now = Hrát hned
play-now-hint =
    { $bots ->
        [0] všichni na tomto zařízení
        [one] s botem
       *[other] se { $bots } boty
    }
play-with-friends = Hrát s přáteli
play-with-friends-hint = připojí se odkazem
open-record = Otevřít záznam hry
cannot-open = Soubor { $file } nelze otevřít
cannot-start = Hru nelze zahájit
resume = Pokračovat ve hře
in-lobby = Čeká na hráče
remove = Odstranit
remove-game = Odstranit tuto hru
remove-for-everyone = Hra bude smazána pro všechny u stolu. To nelze vrátit.
remove-from-device = Toto zařízení zapomene hru i vaše místo v ní. Ostatní mohou hrát dál.

lobby-title = Stůl pro hru { NAME($game) }
players = Hráči
seats = Místa
options = Hra
options-by-host = Hra podle nastavení hostitele
start-game = Zahájit hru
seats-left =
    { $open ->
        [one] Jedno místo je ještě volné.
        [few] { $open } místa jsou ještě volná.
       *[other] { $open } míst je ještě volných.
    } Jedno zařízení jich může obsadit víc.
all-seated =
    { $host ->
        [true] Všichni sedí u stolu.
       *[other] Všichni sedí u stolu. Čeká se, až hostitel hru zahájí.
    }
seat-number = Místo { $number }
seat-waits = Čeká na hráče
no-name = Beze jména
presence =
    { $status ->
        [mine] vy
        [bot] bot
        [here] online
        [away] offline
        [idle] neodpovídá
       *[open] volné
    }
your-name = Vaše jméno
name-for = Jméno hráče: { $title }
sit-here = Sednout si sem
stand-up = Vstát
offer-seat = Přenechat příteli
open-seat = Uvolnit místo
take-over = Převzít
take-back = Vrátit se na své místo
ask-for-seat = To je moje místo
claim-waits =
    { $anyone ->
        [true] Žádost o místo je odeslána. Pustit vás může kterýkoli hráč.
       *[other] Žádost o místo je odeslána. Žádný hráč tu teď není, takže ji uvidí první, kdo přijde.
    }
claims-seat = { $name } žádá o místo
someone = Někdo
claims-which =
    { $holder ->
        [bot] { $title }: bot toto místo uvolní.
       *[other] { $title }: zařízení, které má toto místo teď, o něj přijde.
    }
claim-in-use = { SEAT($seat) } je stále online. Může souhlasit, a vy až tehdy, když neodpoví na připomínku.
let-in = Pustit ke stolu
bot-for = Bot (dříve: { $name })
seat-bot-title = { $title }: posadit bota?
seat-bot-warning = Bot začne hned a jeho tahy nelze vrátit. Kdo na místě sedí teď, může se na ně kdykoli vrátit.
call-seat = Uvolnilo se místo
take-a-seat = Vyberte si místo
just-watch = Jen se dívat
a-spectator = Divák
spectator-named = { $name } (dívá se)
watching = Dívají se: { $names }
spectators = Diváci: { $count }
watching-only = Hru sledujete. Chcete-li si sednout nebo psát do chatu, požádejte hráče o odkaz s pozvánkou.

invite = Pozvat
invite-title = Pozvat přátele
invitation-link = Odkaz s pozvánkou
personal-link = Váš osobní odkaz
qr-code = QR kód odkazu
copy-link = Kopírovat odkaz
link-copied = Odkaz je zkopírován.
link-selected = Odkaz je označen: použijte příkaz Kopírovat v prohlížeči.
other-address = Nefunguje? Zkuste jinou adresu
reach =
    { $who ->
        [public] Tento odkaz funguje každému, komu jej pošlete.
        [network] Tento odkaz funguje přátelům na stejné Wi-Fi nebo místní síti.
       *[device] Tento odkaz zatím funguje jen na tomto počítači.
    }
widen-to-network = Pro přátele na vaší Wi-Fi ukončete Four Cures stiskem Ctrl-C a spusťte jej takto. Hra je uložena.
friends-elsewhere = Jsou přátelé jinde?
widen-to-public = Ukončete Four Cures stiskem Ctrl-C a spusťte jej takto: dostanete odkaz, který funguje odkudkoli. Hra je uložena.
firewall-hint = Pokud se někdo z vaší sítě nemůže připojit, povolte Python ve firewallu tohoto počítače a ověřte, že dotyčný není na Wi-Fi pro hosty.
offer-seat-hint = Všechna místa jsou teď na tomto zařízení. Jedno přenechte a obsadí je ten, kdo otevře odkaz.
ask-consent = Ptát se před přesunem cizí figurky či karty a před vrácením cizího kroku
notify-me = Upozornit, až budu na tahu
other-device = Pokračovat na jiném zařízení
other-device-hint = Tímto odkazem se dostanete na své místo. Otevřete jej na svém druhém zařízení a nikomu jej nedávejte.
tunnel-not-open = Veřejný odkaz ještě není připraven. Průběh ukazuje terminál.
tunnel-changes = Jeho adresa se mění při každém spuštění Four Cures. Pak pošlete nový odkaz a přátelé svá místa získají zpět sami.
guest-title = Jste tu hostem
guest-hint = Na tomto serveru zakládá hry jen jeho majitel. Požádejte ho o odkaz s pozvánkou.
moved-hint = Už jste tu hráli? Tento server má novou adresu.
moved-fetch = Získat zpět mé hry
moved-nothing = Tento prohlížeč nemá žádné hry z dřívější adresy. Požádejte o odkaz s pozvánkou a stiskněte tam „To je moje místo“.
password = Heslo místa
password-title =
    { $set ->
        [true] Změnit heslo mého místa
       *[other] Nastavit heslo k mému místu
    }
password-hint = S heslem a pozvánkou získáte toto místo zpět v každém prohlížeči a nikdo vás nemusí pouštět. Zvolte takové, které nikde jinde nepoužíváte.
password-save = Uložit
password-saved =
    { $set ->
        [true] Heslo je uloženo.
       *[other] Místo teď heslo nemá.
    }
password-forgotten = Požádat hráče, ať mě pustí

## Hra na více dní

tempo = Hrajeme
tempo-choice =
    { $days ->
        [true] Na více dní
       *[other] Na jedno posezení
    }
tempo-hint = Každý odehraje svůj tah, když může. Stůl čeká a žádný odpočet za nikoho nerozhoduje.
away-title = Když tu nejsem
push-me = Upozornit, když na mě stůl čeká, i po zavření této stránky
push-blocked = Tento prohlížeč blokuje oznámení z této stránky. Povolte je v jeho nastavení.
push-failed = Tento prohlížeč se nespojil se svou službou oznámení.
push-impossible =
    { $why ->
        [http] Oznámení potřebují adresu HTTPS. Úvodní stránka přesto ukáže, že jste na tahu.
        [by-hand] Chcete-li oznámení, zvolte Sdílet, pak Přidat na plochu, a hru otevřete odtamtud.
       *[other] Tento prohlížeč oznámení neumí. Úvodní stránka přesto ukáže, že jste na tahu.
    }
install = Přidat na plochu
in-advance = Bez ptaní
in-advance-hint = Pravidla platí dál a všichni vidí, s čím souhlasíte.
agree-gives = Kdokoli si smí vzít karty, které označím
agree-receives = Kdokoli mi smí dát kartu
agree-moved = Kdokoli smí přesunout mou figurku
agreed-gives = Nabízí: { $cards }
agreed-receives = Přijímá karty
agreed-moved = Lze přesouvat
waiting-for-days = Stůl čeká: { $names }.
last-move = Poslední tah: { $ago }
remind = Poslat připomínku
reminded = { SEAT($seat) } dostává připomínku.
catch-up = Co se mezitím stalo
catch-up-replay = Přehrát

connecting = Připojování ke stolu…
reconnecting = Spojení se přerušilo. Obnovuje se…
not-connected = Se stolem teď není spojení. Obnoví se samo.
menu = Nabídka
mute = Ztlumit
sound = Zvuk
speed = Animace
speed-choice =
    { $choice ->
        [slow] Pomalé
        [fast] Rychlé
        [instant] Vypnuté
       *[normal] Běžné
    }
pace-choice =
    { $choice ->
        [always] Vždy
        [epidemic] { $game ->
            [season0] Eskalace
           *[other] Epidemie
        }
        [never] Nikdy
       *[key] V klíčových chvílích
    }
download-record = Stáhnout záznam hry
record-host-only = V záznamu jsou vidět balíčky, takže si jej do konce hry může stáhnout jen hostitel.
saved-as-you-go = Každý krok se ukládá. Stránku můžete zavřít a pokračovat z úvodní stránky.
log = Deník
chat = Chat
log-and-chat = Deník a chat
chat-field = Napište něco…
send = Odeslat
undo = Vrátit
undone = Krok byl vrácen.
skip = Přeskočit
zoom-in = Přiblížit
zoom-out = Oddálit
zoom-whole = Zobrazit celou mapu, nebo znovu přiblížit
call-turn = Jste na tahu
call-answer = Hráč se vás ptá
waiting-for = Stůl čeká: { SEAT($seat) }.
waiting-for-host = Stůl čeká na hostitele.
waiting-because =
    { $status ->
        [open] Místo je volné.
        [nudged] Připomínka odeslána.
        [offline] Momentálně offline.
        [absent] Není u stolu.
       *[online] Online.
    }
nudge = Připomenout
seconds-left = { $seconds } s
hand-seat-on = Předat místo
still-there = Jste tu ještě?
still-there-why = Ostatní na vás čekají. Když neodpovíte, mohou pokračovat bez vás.
i-am-here = Jsem tu
in-charge = Hostitel je pryč, takže hru může nastavit a zahájit kterýkoli hráč.
hold = Počkat
go-on-without = Dál nečekat
has-dropped = Mimo stůl: { $names }
stop-for-everyone = Karty jsou skryté, a tak stůl čeká na každého
go-on = Dál
waiting-title = Na koho stůl čeká
asks = { SEAT($seat) } se ptá
asks-undo = Smím vrátit { $several ->
        [false] váš poslední krok
       *[other] vaše poslední kroky
    }?
agree = Ano
decline = Ne
waiting-for-consent = Čeká se na odpověď: { $names }
withdraw = Vzít zpět

rematch = Odveta
join-rematch = Přidat se k odvetě
rematch-begun = Odveta je rozdána
see-board = Prohlédnout plán
see-result = Výsledek
seed-was = Číslo rozdání této hry: { $seed }.

welcome = Tři deskové hry, v nichž všichni vyhrávají nebo prohrávají společně. Hrajte s botem nebo s přáteli.
start-here = Začněte zde
game = Hra
choose-file = Vybrat soubor
file-in-use = Používá se váš soubor
sand-left = Zbývající čas
pause = Pauza
start-timer = Otočit hodiny
resume-timer = Pokračovat
skip-sand = Nechat písek dosypat
paused =
    { $why ->
        [new] Připraveni?
        [dropped] Pauza, protože hráč na tahu je offline
        [request] Pauza, než přijde odpověď na žádost
       *[other] Pauza
    }

## A table with a map

world-map = Mapa světa
world-map-keys = Města. Šipkami mezi nimi přecházíte, klávesou Enter město zvolíte.
point-out = Ukázat ostatním město nebo trasu
all-hands = Karty všech
put-back = Vrátit v tomto pořadí
actions = Akce
end-turn = Ukončit tah
end-early = Nevyužité akce propadnou a dobrání karet nelze vrátit.
pick-pointing = Zvolte město, které chcete ukázat, nebo několik měst jako návrh trasy
pick-a-lit-city = Zvolte jedno ze zvýrazněných měst, nebo volbu zrušte.
point-here = Ukázat město ostatním
actions-left =
    { $actions ->
        [0] Nezbývá žádná akce
        [one] Zbývá jedna akce
        [few] Zbývají { $actions } akce
       *[other] Zbývá { $actions } akcí
    }
turn-hint =
    { $situation ->
        [acting] { actions-left }. Zvolte, kam vyrazit.
        [spent] Akce došly. Ukončete tah a doberte karty.
        [away] Tento hráč je offline.
        [open] Toto místo je volné. Může je obsadit kdokoli pozvaný.
       *[watching] { actions-left }.
    }
card-sooner = { $card }: dříve
card-later = { $card }: později
lesson-back = Zpět ke hře
hand-size = Karty v ruce a jejich limit
lesson-offer = Nejdřív tah s průvodcem
