### Menus, matches, lessons and puzzles. `$game` is a game's name, such as kalah.
### A seed is тас, but құмалақ in Togyzkumalak and Bestemshe. No variable takes a suffix.

## Games

app-name = Манкала
seeds = { $count } { $game ->
    [togyzkumalak] құмалақ
    [bestemshe] құмалақ
   *[other] тас
}
holes = қатарда { $count } отау
and-more = тағы { $count }
random-start = Кездейсоқ бастау
for-fun = Ермек үшін
for-fun-note = Бастаушы әрқашан жеңе алады, сондықтан рейтинг жоқ

## Common buttons

again = Тағы
back = Артқа
cancel = Бас тарту
close = Жабу
done = Дайын
next = Келесі
ok = Жарайды
previous = Алдыңғы
skip = Өткізу
page-of = { $page } / { $pages }

## Title

play = Ойнау
continue = Жалғастыру
learn = Үйрену
puzzles = Жұмбақтар
my-games = Ойындарым
settings = Баптаулар
quit = Шығу
quit-unsaved = Соңғы жүрістеріңіз сақталмады: жад толған немесе бұғатталған. Басқа жерге сақтық көшірме жасасаңыз, олар жоғалмайды.
quit-anyway = Бәрібір шығу
save-elsewhere = Басқа жерге сақтау…
progress = Жетістік

## New game

new-game = Жаңа ойын
start = Бастау
usual-rules = Әдеттегі ереже
options = Нұсқалар
lesson = Сабақ
rules = Ереже
seat-one = 1-ойыншы, бастаушы
seat-two = 2-ойыншы
person = Адам
rival = Бәсекелес
add-name = Есім қосу
name-prompt = Есім
weaker = Әлсіздеу
stronger = Күштірек
face-to-face = Бетпе-бет
head-start = Фора
head-start-for = { $name }: басында +{ $count }
no-head-start = Жоқ

## The match

you = Сіз
player-one = 1-ойыншы
player-two = 2-ойыншы
menu = Мәзір
undo = Қайтару
redo = Қайталау
hint = Кеңес
moves = Жүрістер
flip = Тақтаны бұру
result = Нәтиже
your-move = Сіз жүресіз
thinking = Ойлануда…
sowing = Таратуда…
waiting = Күтуде
winner = Жеңімпаз
game-over = Ойын бітті
help-first-move = Жанып тұрған отаудың бірін таңдаңыз.
help-extra-move = Соңғы тас қазанға түсті: тағы жүріңіз.
help-must-feed = Қарсы жақ бос: оған тас беріңіз.
help-step = Келесі қадамды көру үшін басыңыз.
preview-capture = Ұтыс: { $count }
preview-relays = { $count } эстафета
extra-move = Қосымша жүріс
relay-counter = Эстафета × { $count }
tally = +{ $count }
grand-slam = { $taken ->
    [0] Түгел ұтыс: ештеңе алынбайды
   *[other] Түгел ұтыс: бір отау қалады
}
must-feed = Бос жаққа тас беру керек
sweep = Әркім өз жағындағыны алады
score = { $first } – { $second }
refusal-empty = Бұл отау бос
refusal-not-yours = Сіздің отауыңыз емес
refusal-not-your-turn = Кезегіңіз әлі келмеді
refusal-endless = Бұл эстафета ешқашан бітпейді
refusal-lone-seed = Әуелі тасы көп отаудан жүріңіз
refusal-must-feed = Қарсыласқа тас беруіңіз керек
refusal-game-over = Ойын аяқталды
refusal-no-such-hole = Мұндай отау жоқ
refusal-no-such-move = Мұндай жүріс жоқ
opponent = Қарсылас
left = қалды
seeds-left = { $count } қалды
few-left = { $name }: небәрі { $count } қалды.
series = Серия { $first } – { $second }
moment-big-capture = Мол олжа!
moment-chain = Тізбек: { $count }!
moment-comeback = Бетбұрыс!
refusal-claimed = Бұл отау — қарсыластың тұздығы
refusal-must-capture = Ұтыс бар болса, ұту міндетті
refusal-back-row = Алдыңғы қатардан жүріңіз
refusal-too-few = Жүріске кемінде екі тас керек
refusal-house = Үй басқа отауларды күтеді
refusal-barred = Бұл отау бір жүріске бөгелген
refusal-wrong-way = Бұл жолы кері бағытта жүру керек
refusal-no-safari = Бұл жүрісте сафари жоқ
sweep-across = Қалғанын бос жақ алады
house-falls = Үй құлады
help-enter = Қай шеттен?
help-sow = Қай бағытқа?
help-go-on = Тоқтайсыз ба, әлде сафари ме?
decide-enter = Ұтқан тастарды { $hole }-отаудан тарату
decide-sow = { $hole }-отауға қарай тарату
decide-stop = Үйде тоқтау
decide-go-on = Сафариге шығу
decide-suggested = { $choice }, ұсынылады
manner-up = өсу ретімен
manner-up-safari = өсу ретімен, сафаримен
manner-down = кему ретімен
manner-down-safari = кему ретімен, сафаримен

## Hints: "The starred hole" + a reason + perhaps a proof

hint-plain = Жұлдызды отау { $reason }.
hint-with-proof = Жұлдызды отау { $reason } әрі { $proof }.
hint-told = { $hole }-отау. { $text }
hint-only-move = жалғыз мүмкін жүрісті береді
hint-wins-now = бірден жеңіс әкеледі
hint-captures = { $count } тас ұтып береді
hint-extra-move = қосымша жүріс береді
hint-saves = { $count } тасыңызды құтқарады
hint-threatens = { $count } тасқа қауіп төндіреді
hint-position = түбінде ең көп пайда береді
proof-draw = мінсіз ойында теңдікке жеткізеді
proof-win = мінсіз ойында жеңіске жеткізеді
proof-loss = мінсіз ойынға қарсы жеңіліске әкеледі
proof-win-by = мінсіз ойында { $count } ұпай айырмамен жеңіске жеткізеді
proof-loss-by = мінсіз ойынға қарсы { $count } ұпай айырмамен жеңіліске әкеледі
hint-claims = тұздық алып береді
hint-banks = қазанға { $count } тас салады
hint-bars = өзі көздеген отауды бөгейді

## Pause and the end

pause = Үзіліс
paused = Үзіліс
resume = Жалғастыру
restart = Қайта бастау
end-game = Ойынды аяқтау
how-to-play = Қалай ойналады
main-menu = Басты мәзір
saved-note = Әр жүріс «Ойындарым» бөлімінде сақталады.
resign = Берілу
resign-question = Берілесіз бе? Бұл жеңіліс болып саналады.
offer-draw = Тең ойын ұсыну
offer-draw-question = Ойын біраз жүрген болса және өзі алда болмаса, бәсекелес келіседі.
agree-draw = Тең ойынға келісу
agree-draw-question = Екі ойыншы да ойынды тең аяқтауға келісе ме?
draw-declined = Бәсекелес ойнай бергісі келеді.
draw = Тең ойын
you-win = Сіз жеңдіңіз
wins = Жеңімпаз: { $name }
rematch = Қарымта
new-short = Жаңа ойын
home = Басты бет
end-side-empty = { $rule ->
    [finisher] Бір жақ бұрын босап, қалған тасты алды.
    [nobody] Бір жақ босады. Қалған тас ешкімге саналмайды.
    [camp] Бір жақ барлық тасынан айырылды.
   *[other] Бір жақ босады, қалғаны өз иесіне кетті.
}
end-majority = Тақтада қалғаны нәтижені өзгерте алмайды.
end-no-move = Кезегі келген ойыншының жүрісі қалмады.
end-repetition = Позиция қайталанды.
end-no-captures = 200 жүріс ұтыссыз өтті.
end-agreed = Ойыншылар тең ойынға келісті.
end-resigned = Берілген ойыншы: { $name }.
end-you-resigned = Сіз берілдіңіз.
unsaved-note = Соңғы өзгерістер сақталмады: жад толған немесе бұғатталған. Ойын сақтауға әлі тырысып жатыр.
who-resigns = Кім беріледі?
name-resigns = Берілу: { $name }
turning-point = Шешуші сәт: { $number }-жүріс
end-front-row-empty = Бір жақтың алдыңғы қатары босады.

## For screen readers

hole-label = { $whose ->
    [mine] Сіздің { $hole }-отауыңыз, { $seeds }
    [theirs] Қарсыластың { $hole }-отауы, { $seeds }
   *[named] { $name }, { $hole }-отау, { $seeds }
}
store-label = { $whose ->
    [mine] Сіздің қазаныңыз, { $seeds }
    [theirs] Қарсыластың қазаны, { $seeds }
   *[named] { $name }, қазан, { $seeds }
}
told-move = { $name }, { $hole }-отаудан жүріс: { $events }.
told-jump = { $moves ->
    [0] Ойын басы
   *[other] { $moves }-жүрістен кейін
}. Кезек: { $name }.
told-in-store = қазанда аяқталды
told-in-hole = { $hole }-отауда аяқталды
told-across = қарсы жақтың { $hole }-отауында аяқталды
told-capture = ұтыс: { $count }
told-grand-slam = { $taken ->
    [0] түгел ұтыс, ештеңе алынбады
   *[other] түгел ұтыс, бір отау қалды
}
told-extra-move = қосымша жүріс берілді
told-must-feed = бос қалған жаққа тас беру керек
told-score = есеп: { $first }, { $second }
told-left = қалған тас: { $first } және { $second }
reserve-label = { $whose ->
    [mine] Сіздің қорыңыз, { $seeds }
    [theirs] Қарсыластың қоры, { $seeds }
   *[named] { $name }, қор, { $seeds }
}
told-entered = қордан бір тас қосылды
told-claimed = тұздық алынды
told-barred = бір отау бөгелді

## Review

second-try-task = Жақсырақ жүріс табыңыз.
second-try-wrong = Бұдан да жақсы жүріс бар. Басқасын көріңіз.
second-try-done = Ең жақсы жүріс — осы.
second-try-rule = Ойынның { $number }-жүрісінде сіз белгіленген отаудан жүрдіңіз.

## Lessons and puzzles

daily-puzzle = Күн жұмбағы
daily-instead = Немесе: { $game }
puzzle-number = { $number }-жұмбақ
puzzle-tile = { $number }-жұмбақ. { $goal }
puzzle-tile-solved = { $number }-жұмбақ, шешілді. { $goal }
puzzles-capture = Ұтысты табыңыз
puzzles-gain = { $moves } жүрістік комбинация
puzzles-win = { $moves } жүрісте жеңу
puzzles-solved = Шешілді: { $solved } / { $all }
goal-capture = Бір жүріспен { $seeds } ұтып алыңыз.
goal-gain = { $moves ->
    [one] Бір
   *[other] { $moves }
} жүрісте қарсыластан { $seeds } артық алыңыз.
goal-win = { $moves ->
    [one] Бір жүріспен жеңіңіз.
   *[other] { $moves } жүрісте жеңіңіз.
}
puzzle-task = Сіз жүресіз. Дұрыс жүріс біреу ғана.
puzzle-wrong = Бұл мақсатқа жеткізбейді. Басқаша жүріңіз.
puzzle-done = Шешілді.
strategy = Стратегия
show-me = Көрсету
your-side = Өз жағыңыз
your-inner-row = { $game ->
    [bao] Алдыңғы қатарыңыз
    [kujifunza] Алдыңғы қатарыңыз
   *[other] Ішкі қатарыңыз
}
your-outer-row = { $game ->
    [bao] Артқы қатарыңыз
    [kujifunza] Артқы қатарыңыз
   *[other] Сыртқы қатарыңыз
}
lesson-complete = Сабақ аяқталды.
lesson-has-skipped = Енді — өткізіп алған қадамыңыз.
item-done = { $item }, орындалды
item-to-do = { $item }, әлі орындалмады
puzzle-right = Дұрыс.
puzzle-reply = Дұрыс. Енді жауап жүріс…
puzzle-watch = Әрі қарай не болатынын көріңіз…
puzzle-go-on = Әзірге дұрыс. { $count ->
    [one] Бір
   *[other] { $count }
} жүріс қалды.
daily-solved = { $count ->
    [one] Бірінші әрекетте шешілді.
   *[other] { $count } әрекетте шешілді.
}
daily-hinted = { $count ->
    [one] Кеңеспен шешілді.
   *[other] Кеңеспен, { $count } әрекетте шешілді.
}
share-result = Нәтижемен бөлісу
streak = Қатарынан { $count } күн
puzzle-run = Жұмбақ бәйгесі
about-run = Алғашқы қатеге дейін қиындай береді.
best-run = Рекорд: { $count }
run-over = Бәйге бітті, { $count } жұмбақ шешілді. Рекордыңыз: { $best }.
new-run = Жаңа бәйге
end-run = Бәйгені аяқтау
end-run-question = Бәйгені осымен аяқтайсыз ба? Шешкендеріңіз есептеледі.

## Sharing

share = Бөлісу
share-by-link = Сілтемеде бүкіл ойын бар, оны кез келген адам аша алады.
share-by-text = Жазбада бүкіл ойын бар, оны кез келген адам қойып не ашып көре алады.
copy-link = Сілтемені көшіру
copy-record = Жазбаны көшіру
save-record = Жазбаны сақтау
other-formats = Сурет не басқа пішім
save-ogn = OGN етіп сақтау
open-file = Файл ашу
paste = Сілтеме не жазба қою
paste-short = Қою
paste-prompt = Сілтеме не жазба қойыңыз
copied = Көшірілді
open-game = Ойынды ашу
guess-question = «{ $text }» мәтінін { $game } ойынының жүрістері деп оқуға болады. Ойын ретінде ашасыз ба?
imported = Қосылған ойын: { $count }. Бұрыннан бары: { $known }.
save-published = Клуб нотациясымен сақтау

## Settings

volume = Дыбыс
percent = { $percent }%
speed = Қарқын
speed-step = Қадаммен
speed-slow = Баяу
speed-normal = Қалыпты
speed-fast = Жылдам
speed-instant = Лезде
language = Тіл
automatic = Автоматты
language-waits = Байланыс жоқ. Байланыс орнағанда тіл ауысады.
by-game = Дәстүрлі
wood = Тақта
seed-set = Тастар
setting-previous = { $name }, { $value }: алдыңғы
setting-next = { $name }, { $value }: келесі
previews = Жүрісті көрсету
rivals-speak = Бәсекелес сөзі
hole-numbers = Отау нөмірлері
large-text = Ірі мәтін
reduced-motion = Қимылды азайту
fullscreen = Толық экран
shortcuts = Пернелер
shortcut-move = Фокусты жылжыту
shortcut-press = Басу не жүрісті аяқтау
shortcut-number = Отау нөмірімен жүру
shortcut-legend = Дөңгелек түймелер — геймпадтікі.
key-enter = Enter
music = Музыка
vibration = Діріл

## Rivals and progress

choose-game = Ойын таңдаңыз
teach-me = Үйретіңіз
two-players = Екі ойыншы
custom-game = Еркін ойын
rivals = Бәсекелестер
play-rival = Ойнау: { $name }
next-rival = Келесі: { $name }
rival-tile = { $name }, { $all } жұлдыздан { $count }
rival-tile-next = { $name }, ұсынылады, { $all } жұлдыздан { $count }
rating-of = Рейтинг { $rating }
your-rating = Рейтингіңіз: { $rating }
rating-change = Рейтинг { $rating } ({ $change })
rated = Рейтингті
unrated = Рейтингсіз
go-unrated = Рейтингсіз ойнау
unrated-question = Кеңес алсаңыз, жүріс қайтарсаңыз не шолуды ашсаңыз, ойын рейтингсіз болады. Жеңіс үшін бәрібір бір жұлдыз беріледі.
forfeit-resign = Беріліп, жаңасын бастау
forfeit-continue = Жалғастыру
forfeit-question = Рейтингті ойыныңыз әлі бітпеді (қарсылас: { $name }). Оны кейінге қалдыруға болады, бірақ жаңасын бастасаңыз, жеңіліс саналады.
star-goal-1 = Бір рет жеңу
star-goal-2 = Көмексіз жеңу
star-goal-3 = Көмексіз, кемінде { $count } айырмамен жеңу
stars-of = { $all } жұлдыздан { $count }
results-legend = жеңіс – тең – жеңіліс
rivals-beaten = Сіз жеңгендер
boards = Тақталар
star-count = { $count } жұлдыз
lessons = Сабақтар
no-rated-games = Рейтинг алу үшін бәсекелеспен ойнаңыз.
reward-earned = Жаңа! Қолдану: { $name }
reward-next = { $name }: тағы { $count } жұлдыз
reward-used = Қолданыста
graphics-lost = Манкала жабылады: графикалық құрылғы жауап бермей қалды.
graphics-full = Манкала жабылады: графикалық құрылғының жады таусылды.
graphics-failed = Манкала жабылады: графикалық драйвер қате туралы хабарлады.
graphics-saved = Ойыныңыз сақталды.
graphics-unsaved = Соңғы өзгерістеріңіз сақталмады.
