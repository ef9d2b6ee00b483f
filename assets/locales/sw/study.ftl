### Review, analysis and setting up a position.

## Review. `$worth` is a noun phrase.

review = Mapitio
first-move = Nenda mwanzo
previous-move = Hatua iliyopita
next-move = Hatua ijayo
last-move = Nenda mwisho
start-position = Hali ya mwanzo
move-line = { $name }: shimo { $hole }
move-number = Hatua { $number }
variation = Njia mbadala
worst-move = Kosa kuu
engine = Injini
tools = Zana
best-next = Bora sasa: shimo { $hole } huleta { $worth }.
grade-best = Bora
grade-inaccuracy = Dosari
grade-mistake = Kosa
grade-blunder = Kosa kubwa
move-worth = Hatua hii huleta { $worth }.
better-move = Badala yake, shimo { $hole } huleta { $worth }.
estimate-level = hali inayokaribia usawa
estimate-ahead = faida ya takriban { $count }
estimate-behind = hasara ya takriban { $count }
estimate-chances = nafasi ya ushindi ya takriban { $percent }%
comment = “{ $text }”
show-better = Bora
show-played = Halisi
try-again = Jaribu tena
play-on = Cheza kuanzia hapa
proved = hakika
estimated = makadirio
analysing = Inachambua { $done }/{ $all }
review-totals = { $name }: bora { $best }, dosari { $inaccuracies }, { $mistakes ->
    [one] kosa { $mistakes }
   *[other] makosa { $mistakes }
}, { $blunders ->
    [one] kosa kubwa { $blunders }
   *[other] makosa makubwa { $blunders }
}
show-why = Kwa nini?
next-mistake = Kosa lijalo
practise = Mazoezi ({ $count })
fault-misses-win = Inakosa ushindi.
fault-misses-capture = Inakosa kula { $count }.
fault-misses-extra-move = Inakosa hatua ya ziada.
fault-allows-capture = Inamwachia mpinzani ale { $count }.
fault-allows-extra-move = Inampa mpinzani hatua ya ziada.
fault-loses-game = Inaleta kushindwa kusikoepukika.
fault-loses-seeds = Inagharimu { $seeds } katika { $count ->
    [one] hatua ijayo
   *[other] hatua { $count } zijazo
}.
fault-position = Haina hasara ya papo hapo, lakini inaacha kete mahali pabaya zaidi.
showing-punishment = Sasa, uchezaji bora baada yake.
fault-misses-claim = Inakosa tuzdyk.
fault-allows-claim = Inampa mpinzani tuzdyk.

## Analysis

analysis = Uchambuzi
analyse = Chambua
analysis-advice = Chezea upande wowote. Kila njia unayojaribu huhifadhiwa hapa.
best-line = { $moves } · { $depth }
depth = kina { $depth }
depth-so-far = kina { $depth }…
# Ushindi (a win) and Kushindwa (a loss).
value-win = U
value-loss = K
comment-prompt = Maoni
promote = Fanya kuu
prune-question = Ufute hatua hii, maoni yake na yote yanayofuata?
set-up = Panga
editor-advice = Chagua shimo, kisha libonyeze tena, tumia + na –, au andika namba.
seed-total = Jumla { $count }, kikomo { $most }
seed-more = Ongeza moja
seed-fewer = Punguza moja
side-to-move = Zamu: { $name }
clear-board = Safisha
position-over = Mchezo ungekuwa umeshaisha.
mark-house = Nyumba
mark-barred = Limezuiwa
mark-claimed = Tuzdyk
save-picture = Hifadhi picha
save-animation = Hifadhi kama GIF
making-animation = Inaunda GIF
adding-games = Inaongeza michezo
play-a-rival = Cheza na mshindani

## The explorer

explorer = Kichunguzi
explorer-source = Michezo inayochunguzwa: { $name }
explorer-move = Shimo { $hole }: { $count ->
    [one] mchezo { $count }
   *[other] michezo { $count }
}. Mchezaji 1 alishinda { $one }, Mchezaji 2 alishinda { $two }, sare { $draws }.
explorer-games = { $count ->
    [0] Hakuna mchezo uliofikia hali hii.
    [one] Mchezo { $count } ulifikia hali hii.
   *[other] Michezo { $count } ilifikia hali hii.
}
explorer-more = Onyesha zaidi

## From a position

play-on-side = Chagua upande wako.
play-on-before = Chagua upande wako. Utaanzia kabla ya hatua hii, ambayo ingeweza kuwa bora zaidi.
both-sides = Zote mbili
send-puzzle = Tuma kama fumbo
puzzle-by-link = Atakayefungua kiungo au kuskani msimbo hataona jibu hadi alipate mwenyewe.
puzzle-by-text = Atakayebandika maandishi haya kwenye Mancala hataona jibu hadi alipate mwenyewe.
answer-best = Jibu ni hatua bora
answer-line = Jibu ni yanayofuata kwenye ubao wangu
sent-puzzle = Fumbo kwa ajili yako
sent-best = { $game }. Tafuta hatua bora.
sent-line = { $game }. Tafuta hatua alizokusudia mtumaji.
