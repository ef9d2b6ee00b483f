### Menus, matches, lessons and puzzles. `$game` is a game's name, such as kalah.
### Terms: kete (seed), shimo (hole), ghala (store), mstari (row), sia (sow), kula and mlo (capture),
### hatua (move), zamu (turn), mwendelezo (relay), hali (position), mshindani (rival), mpinzani (opponent).

## Games

app-name = Mancala
seeds = { $game ->
    [mangala] { $count ->
        [one] jiwe
       *[other] mawe
    }
   *[other] kete
} { $count }
holes = mistari ya { $count }
and-more = { $count } zaidi
random-start = Mwanzo nasibu
for-fun = Burudani tu
for-fun-note = Anayeanza anaweza kushinda daima, hivyo hakuna viwango

## Common buttons

again = Tena
back = Rudi
cancel = Ghairi
close = Funga
done = Tayari
next = Mbele
ok = Sawa
previous = Nyuma
skip = Ruka
page-of = { $page } kati ya { $pages }

## Title

play = Cheza
continue = Endelea
learn = Jifunze
puzzles = Mafumbo
my-games = Michezo yangu
settings = Mipangilio
quit = Ondoka
quit-unsaved = Hatua zako za mwisho hazikuhifadhiwa: hifadhi imejaa au imezuiwa. Nakala ya akiba mahali pengine itazitunza.
quit-anyway = Ondoka tu
save-elsewhere = Hifadhi kwingine…
progress = Maendeleo

## New game

new-game = Mchezo mpya
start = Anza
usual-rules = Kanuni za kawaida
options = Chaguo
lesson = Somo
rules = Kanuni
seat-one = Mchezaji 1, anayeanza
seat-two = Mchezaji 2
person = Mtu
rival = Mshindani
add-name = Weka jina
name-prompt = Jina
weaker = Dhaifu zaidi
stronger = Hodari zaidi
face-to-face = Ana kwa ana
head-start = Nyongeza
head-start-for = { $name }: +{ $count } mwanzoni
no-head-start = Hakuna

## The match

you = Wewe
player-one = Mchezaji 1
player-two = Mchezaji 2
menu = Menyu
undo = Tendua
redo = Rudia
hint = Dokezo
moves = Hatua
flip = Geuza ubao
result = Matokeo
your-move = Zamu yako
thinking = Anafikiri…
sowing = Kusia…
waiting = Kusubiri
winner = Mshindi
game-over = Mchezo umeisha
help-first-move = Chagua shimo moja linalong’aa.
help-extra-move = Kete ya mwisho imeingia ghalani: cheza tena.
help-must-feed = Upande wa pili ni mtupu: upe kete.
help-step = Bonyeza uone kinachofuata.
preview-capture = Linakula { $count }
preview-relays = { $count ->
    [one] mwendelezo { $count }
   *[other] miendelezo { $count }
}
extra-move = Hatua ya ziada
relay-counter = Mwendelezo × { $count }
tally = +{ $count }
grand-slam = { $taken ->
    [0] Kukomba: hakuna kinacholiwa
   *[other] Kukomba: shimo moja linaachwa
}
must-feed = Upande mtupu lazima ulishwe
sweep = Kila mtu anachukua za kwake
score = { $first } – { $second }
refusal-empty = Shimo hili ni tupu
refusal-not-yours = Si shimo lako
refusal-not-your-turn = Bado si zamu yako
refusal-endless = Mwendelezo huu hauna mwisho
refusal-lone-seed = Cheza kwanza shimo lenye kete zaidi
refusal-must-feed = Lazima umpe mpinzani kete
refusal-game-over = Mchezo umekwisha
refusal-no-such-hole = Hakuna shimo kama hilo
refusal-no-such-move = Hakuna hatua kama hiyo
opponent = Mpinzani
left = baki
seeds-left = baki { $count }
few-left = { $name }: { $count ->
    [one] imebaki
   *[other] zimebaki
} { $count } tu.
series = Mfululizo { $first } – { $second }
moment-big-capture = Mlo mkubwa!
moment-chain = { $count } mfululizo!
moment-comeback = Mambo yamegeuka!
refusal-claimed = Shimo hili ni tuzdyk ya mpinzani
refusal-must-capture = Ukiweza kula, lazima ule
refusal-back-row = Cheza mstari wako wa mbele
refusal-too-few = Hatua inahitaji kete mbili au zaidi
refusal-house = Nyumba inasubiri mashimo mengine
refusal-barred = Shimo hili limezuiwa kwa hatua moja
refusal-wrong-way = Hatua hii lazima iende upande mwingine
refusal-no-safari = Hatua hii haina safari
sweep-across = Upande mtupu unachukua baki
house-falls = Nyumba imevunjika
help-enter = Kutoka kichwa kipi?
help-sow = Kuelekea wapi?
help-go-on = Ulale, au uende safari?
decide-enter = Sia kete ulizokula kuanzia shimo { $hole }
decide-sow = Sia kuelekea shimo { $hole }
decide-stop = Lala nyumbani
decide-go-on = Nenda safari
decide-suggested = { $choice }, pendekezo
manner-up = namba zikipanda
manner-up-safari = namba zikipanda, na safari
manner-down = namba zikishuka
manner-down-safari = namba zikishuka, na safari

## Hints. A reason agrees with "shimo"; a proof is a noun phrase, as it also follows "hatua".

hint-plain = Shimo lenye nyota { $reason }.
hint-with-proof = Shimo lenye nyota { $reason }, na huleta { $proof }.
hint-told = Shimo { $hole }. { $text }
hint-only-move = ndilo pekee la kucheza
hint-wins-now = linakupa ushindi
hint-captures = linakula { $count }
hint-extra-move = linakupa hatua ya ziada
hint-saves = linakuokolea { $count }
hint-threatens = linatishia kula { $count }
hint-position = ndilo bora kwa baadaye
proof-draw = sare kwa uchezaji kamili
proof-win = ushindi kwa uchezaji kamili
proof-loss = kushindwa dhidi ya uchezaji kamili
proof-win-by = ushindi wa +{ $count } kwa uchezaji kamili
proof-loss-by = kushindwa kwa { $count } dhidi ya uchezaji kamili
hint-claims = linakupa tuzdyk
hint-banks = linatia { $count } ghalani
hint-bars = linazuia shimo linalotishiwa

## Pause and the end

pause = Sitisha
paused = Imesitishwa
resume = Endelea
restart = Anza upya
end-game = Maliza mchezo
how-to-play = Jinsi ya kucheza
main-menu = Menyu kuu
saved-note = Kila hatua huhifadhiwa kwenye Michezo yangu.
resign = Jitoe
resign-question = Ujitoe katika mchezo huu? Utahesabiwa umeshindwa.
offer-draw = Omba sare
offer-draw-question = Mshindani wako atakubali ikiwa mchezo umesonga mbele vya kutosha na yeye haongozi.
agree-draw = Kubalianeni sare
agree-draw-question = Je, nyote wawili mnakubali mchezo uishe kwa sare?
draw-declined = Mshindani wako anataka kuendelea kucheza.
draw = Sare
you-win = Umeshinda
wins = Mshindi: { $name }
rematch = Marudiano
new-short = Mchezo mpya
home = Mwanzo
end-side-empty = { $rule ->
    [finisher] Upande mmoja uliishiwa kwanza, ukachukua zilizobaki.
    [nobody] Upande mmoja ulikuwa mtupu. Kete zilizobaki si za yeyote.
    [camp] Kambi moja imepoteza kete zake zote.
   *[other] Upande mmoja ulikuwa mtupu, hivyo zilizobaki zikaenda kwa mwenyewe.
}
end-majority = Kete zilizobaki haziwezi kubadilisha matokeo.
end-no-move = Mwenye zamu hakuwa na hatua halali.
end-repetition = Hali ya ubao imejirudia.
end-no-captures = Hatua 200 zimepita bila kula.
end-agreed = Wachezaji wamekubaliana sare.
end-resigned = { $name } amejitoa.
end-you-resigned = Umejitoa.
unsaved-note = Mabadiliko ya mwisho hayajahifadhiwa: hifadhi imejaa au imezuiwa. Programu inaendelea kujaribu.
who-resigns = Nani anajitoa?
name-resigns = Anayejitoa: { $name }
turning-point = Badiliko kuu: hatua { $number }
end-front-row-empty = Mstari wa mbele wa upande mmoja ni mtupu.

## For screen readers

hole-label = { $whose ->
    [mine] Shimo lako { $hole }, { $seeds }
    [theirs] Shimo { $hole } la mpinzani, { $seeds }
   *[named] { $name }, shimo { $hole }, { $seeds }
}
store-label = { $whose ->
    [mine] Ghala yako, { $seeds }
    [theirs] Ghala ya mpinzani, { $seeds }
   *[named] { $name }, ghala, { $seeds }
}
told-move = { $name }, shimo { $hole } limechezwa: { $events }.
told-jump = { $moves ->
    [0] Mwanzoni
   *[other] Baada ya hatua { $moves }
}. Mwenye zamu: { $name }.
told-in-store = limeishia ghalani
told-in-hole = limeishia shimo { $hole }
told-across = limeishia shimo { $hole } la upande wa pili
told-capture = limekula { $count }
told-grand-slam = { $taken ->
    [0] kukomba bila kula kitu
   *[other] kukomba na kuacha shimo moja
}
told-extra-move = limeleta hatua ya ziada
told-must-feed = limeacha upande ambao lazima ulishwe
told-score = matokeo { $first } kwa { $second }
told-left = kete zilizobaki, { $first } kwa { $second }
reserve-label = { $whose ->
    [mine] Akiba yako, { $seeds }
    [theirs] Akiba ya mpinzani, { $seeds }
   *[named] { $name }, akiba, { $seeds }
}
told-entered = kete moja kutoka akiba
told-claimed = limetwaa tuzdyk
told-barred = limezuia shimo

## Review

second-try-task = Tafuta hatua bora zaidi.
second-try-wrong = Kuna hatua bora kuliko hiyo. Jaribu nyingine.
second-try-done = Hiyo ndiyo hatua bora.
second-try-rule = Katika hatua ya { $number } ya mchezo wako, ulicheza shimo lenye alama.

## Lessons and puzzles

daily-puzzle = Fumbo la leo
daily-instead = Au fumbo la { $game }
puzzle-number = Fumbo { $number }
puzzle-tile = Fumbo { $number }. { $goal }
puzzle-tile-solved = Fumbo { $number }, limefumbuliwa. { $goal }
puzzles-capture = Tafuta mlo
puzzles-gain = Mbinu za hatua { $moves }
puzzles-win = Shinda kwa hatua { $moves }
puzzles-solved = Umefumbua { $solved } kati ya { $all }
goal-capture = Kula { $seeds } kwa hatua moja.
goal-gain = Kwa { $moves ->
    [one] hatua moja
   *[other] hatua { $moves }
}, pata { $seeds } zaidi ya mpinzani wako.
goal-win = { $moves ->
    [one] Shinda kwa hatua moja.
   *[other] Shinda kwa hatua { $moves }.
}
puzzle-task = Zamu yako. Hatua moja tu inafaa.
puzzle-wrong = Hiyo haifikii lengo. Jaribu hatua nyingine.
puzzle-done = Umefumbua.
strategy = Mbinu
show-me = Nionyeshe
your-side = Upande wako
your-inner-row = { $game ->
    [bao] Mstari wako wa mbele
    [kujifunza] Mstari wako wa mbele
   *[other] Mstari wako wa ndani
}
your-outer-row = { $game ->
    [bao] Mstari wako wa nyuma
    [kujifunza] Mstari wako wa nyuma
   *[other] Mstari wako wa nje
}
lesson-complete = Somo limekamilika.
lesson-has-skipped = Sasa, sehemu uliyoruka.
item-done = { $item }, tayari
item-to-do = { $item }, bado
puzzle-right = Sahihi.
puzzle-reply = Sahihi. Sasa jibu lake…
puzzle-watch = Tazama kinachofuata…
puzzle-go-on = Sahihi hadi sasa. { $count ->
    [one] Bado hatua moja
   *[other] Bado hatua { $count }
}.
daily-solved = { $count ->
    [one] Limefumbuliwa kwa jaribio la kwanza.
   *[other] Limefumbuliwa kwa majaribio { $count }.
}
daily-hinted = Limefumbuliwa kwa dokezo{ $count ->
    [one] .
   *[other] , kwa majaribio { $count }.
}
share-result = Tuma matokeo
streak = Siku { $count } mfululizo
puzzle-run = Mbio za mafumbo
about-run = Ugumu huongezeka hadi ukosee.
best-run = Mbio bora: { $count }
run-over = Mbio zimeisha ukiwa umefumbua { $count }. Rekodi yako ni { $best }.
new-run = Mbio mpya
end-run = Maliza mbio
end-run-question = Umalize mbio hapa? Uliyofumbua yatahesabiwa.

## Sharing

share = Tuma
share-by-link = Kiungo kina mchezo mzima, na yeyote anaweza kukifungua.
share-by-text = Rekodi ina mchezo mzima, na yeyote anaweza kuibandika au kuifungua.
copy-link = Nakili kiungo
copy-record = Nakili rekodi
save-record = Hifadhi rekodi
other-formats = Picha au muundo mwingine
save-ogn = Hifadhi kama OGN
open-file = Fungua faili
paste = Bandika kiungo au rekodi
paste-short = Bandika
paste-prompt = Bandika kiungo au rekodi
copied = Umenakili
open-game = Fungua mchezo
guess-question = “{ $text }” inaweza kusomwa kama hatua za { $game }. Uifungue kama mchezo?
imported = Michezo iliyoongezwa: { $count }. Iliyokuwepo: { $known }.
save-published = Hifadhi kwa uandishi wa klabu

## Settings

volume = Sauti
percent = { $percent }%
speed = Kasi
speed-step = Moja moja
speed-slow = Polepole
speed-normal = Kawaida
speed-fast = Haraka
speed-instant = Papo hapo
language = Lugha
automatic = Otomatiki
language-waits = Hakuna mtandao. Lugha itabadilika ukirudi mtandaoni.
by-game = Asili
wood = Ubao
seed-set = Kete
setting-previous = { $name }, { $value }: chaguo lililopita
setting-next = { $name }, { $value }: chaguo linalofuata
previews = Hakiki hatua
rivals-speak = Washindani waongee
hole-numbers = Namba za mashimo
large-text = Maandishi makubwa
reduced-motion = Punguza miondoko
fullscreen = Skrini nzima
shortcuts = Njia za mkato
shortcut-move = Sogeza kiteuzi
shortcut-press = Bonyeza, au maliza hatua
shortcut-number = Cheza shimo kwa namba
shortcut-legend = Vitufe vya duara ni vya padi ya mchezo.
key-enter = Enter
music = Muziki
vibration = Mtetemo

## Rivals and progress

choose-game = Chagua mchezo
teach-me = Nifundishe
two-players = Wachezaji wawili
custom-game = Mchezo maalumu
rivals = Washindani
play-rival = Cheza na { $name }
next-rival = Afuataye: { $name }
rival-tile = { $name }, nyota { $count } kati ya { $all }
rival-tile-next = { $name }, anapendekezwa, nyota { $count } kati ya { $all }
rating-of = Kiwango { $rating }
your-rating = Kiwango chako: { $rating }
rating-change = Kiwango { $rating } ({ $change })
rated = Kwa kiwango
unrated = Bila kiwango
go-unrated = Cheza bila kiwango
unrated-question = Ukitumia dokezo, ukitendua au ukitazama mapitio, mchezo huu hautahesabiwa kwenye kiwango. Ushindi bado utakupa nyota moja.
forfeit-resign = Kubali kushindwa, anza
forfeit-continue = Endelea nao
forfeit-question = Mchezo wako wa kiwango dhidi ya { $name } unaendelea. Unaweza kuuacha hadi baadaye, lakini ukianza mwingine utahesabiwa umeshindwa.
star-goal-1 = Shinda mchezo
star-goal-2 = Shinda bila msaada
star-goal-3 = Shinda bila msaada, ukizidi kwa { $count }+
stars-of = Nyota { $count } kati ya { $all }
results-legend = ushindi – sare – kushindwa
rivals-beaten = Uliowashinda
boards = Mbao
star-count = Nyota { $count }
lessons = Masomo
no-rated-games = Cheza na mshindani ili upate kiwango.
reward-earned = Mpya! Tumia { $name }
reward-next = { $name }: bado nyota { $count }
reward-used = Unatumia
graphics-lost = Mancala inalazimika kufungwa: kifaa cha michoro kimeacha kujibu.
graphics-full = Mancala inalazimika kufungwa: kifaa cha michoro kimeishiwa na kumbukumbu.
graphics-failed = Mancala inalazimika kufungwa: kiendeshi cha michoro kimeripoti hitilafu.
graphics-saved = Mchezo wako umehifadhiwa.
graphics-unsaved = Mabadiliko yako ya mwisho hayakuweza kuhifadhiwa.
