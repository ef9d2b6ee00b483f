### Menus, matches, lessons and puzzles. `$game` is a game's name, such as kalah.
### The player is «вы». Names and numbers are never inflected.

## Games. Each word for a seed is the same in the nominative and the accusative, and both are needed.

app-name = Манкала
seeds = { $count } { $game ->
    [togyzkumalak] { $count ->
        [one] кумалак
        [few] кумалака
       *[other] кумалаков
    }
    [bestemshe] { $count ->
        [one] кумалак
        [few] кумалака
       *[other] кумалаков
    }
    [mefuvha] { $count ->
        [one] зерно
        [few] зерна
       *[other] зёрен
    }
    [oware] { $count ->
        [one] зерно
        [few] зерна
       *[other] зёрен
    }
    [bao] { $count ->
        [one] зерно
        [few] зерна
       *[other] зёрен
    }
    [kujifunza] { $count ->
        [one] зерно
        [few] зерна
       *[other] зёрен
    }
   *[other] { $count ->
        [one] камень
        [few] камня
       *[other] камней
    }
}
holes = ряды по { $count }
and-more = ещё { $count }
random-start = Случайный старт
for-fun = Для забавы
for-fun-note = Первый игрок всегда может выиграть, поэтому рейтинга нет

## Common buttons

again = Ещё раз
back = Назад
cancel = Отмена
close = Закрыть
done = Готово
next = Далее
ok = ОК
previous = Назад
skip = Пропуск
page-of = { $page } из { $pages }

## Title

play = Играть
continue = Продолжить
learn = Учиться
puzzles = Задачи
my-games = Мои партии
settings = Настройки
quit = Выйти
quit-unsaved = Последние ходы не сохранены: хранилище заполнено или недоступно. Их сбережёт резервная копия в другом месте.
quit-anyway = Всё равно выйти
save-elsewhere = Сохранить копию…
progress = Успехи

## New game

new-game = Новая партия
start = Начать
usual-rules = Обычные правила
options = Параметры
lesson = Урок
rules = Правила
seat-one = Игрок 1, ходит первым
seat-two = Игрок 2
person = Человек
rival = Соперник
add-name = Добавить имя
name-prompt = Имя
weaker = Слабее
stronger = Сильнее
face-to-face = Лицом к лицу
head-start = Фора
head-start-for = { $name }: фора +{ $count }
no-head-start = Нет

## The match

you = Вы
player-one = Игрок 1
player-two = Игрок 2
menu = Меню
undo = Отменить
redo = Вернуть
hint = Подсказка
moves = Ходы
flip = Повернуть
result = Итог
your-move = Ваш ход
thinking = Думает…
sowing = Посев…
waiting = Ожидание
winner = Победитель
game-over = Конец игры
help-first-move = Выберите подсвеченную лунку.
help-extra-move = Последний камень попал в амбар: ходите ещё.
help-must-feed = Ряд соперника пуст: покормите его.
help-step = Нажмите, чтобы увидеть следующий шаг.
preview-capture = Захват: { $count }
preview-relays = { $count ->
    [one] { $count } эстафета
    [few] { $count } эстафеты
   *[other] { $count } эстафет
}
extra-move = Ещё один ход
relay-counter = Эстафета × { $count }
tally = +{ $count }
grand-slam = { $taken ->
    [0] Большой шлем: захвата нет
   *[other] Большой шлем: одна лунка остаётся
}
must-feed = Пустой ряд нужно покормить
sweep = Каждый забирает свой ряд
score = { $first } – { $second }
refusal-empty = Эта лунка пуста
refusal-not-yours = Это не ваша лунка
refusal-not-your-turn = Сейчас не ваш ход
refusal-endless = Эта эстафета бесконечна
refusal-lone-seed = Сначала ходите из лунки полнее
refusal-must-feed = Нужно покормить соперника
refusal-game-over = Партия окончена
refusal-no-such-hole = Такой лунки нет
refusal-no-such-move = Такого хода нет
opponent = Соперник
left = в игре
seeds-left = { $count } в игре
few-left = { $name }: в игре всего { $count }.
series = Серия { $first } – { $second }
moment-big-capture = Крупный захват!
moment-chain = { $count } подряд!
moment-comeback = Перелом!
refusal-claimed = Эта лунка — туздык соперника
refusal-must-capture = Если захват есть, он обязателен
refusal-back-row = Ходите из переднего ряда
refusal-too-few = Для хода нужно хотя бы два зерна
refusal-house = Дом ждёт: сначала другие лунки
refusal-barred = Эта лунка заперта на один ход
refusal-wrong-way = Нужно сеять в другую сторону
refusal-no-safari = В этом ходе нет сафари
sweep-across = Остаток — тому, чей ряд пуст
house-falls = Дом рушится
help-enter = С какого края?
help-sow = В какую сторону?
help-go-on = Остаться или на сафари?
decide-enter = Сеять захваченные зёрна с лунки { $hole }
decide-sow = Сеять к лунке { $hole }
decide-stop = Остаться в доме
decide-go-on = Пойти на сафари
decide-suggested = { $choice }, рекомендуется
manner-up = по возрастанию
manner-up-safari = по возрастанию, с сафари
manner-down = по убыванию
manner-down-safari = по убыванию, с сафари

## Hints: "The starred hole" + a reason + perhaps a proof. The verbs must also follow «ход» and «лунка» in study.ftl.

hint-plain = Ход со звёздочкой { $reason }.
hint-with-proof = Ход со звёздочкой { $reason } и { $proof }.
hint-told = Лунка { $hole }. { $text }
hint-only-move = у вас единственный
hint-wins-now = выигрывает партию
hint-captures = захватывает { $count }
hint-extra-move = даёт ещё один ход
hint-saves = спасает { $count } от захвата
hint-threatens = грозит захватить { $count }
hint-position = даёт лучшую позицию
proof-draw = ведёт к ничьей при точной игре
proof-win = ведёт к победе при точной игре
proof-loss = проигрывает при точной игре соперника
proof-win-by = ведёт к победе с перевесом в { $count } при точной игре
proof-loss-by = проигрывает с разницей в { $count } при точной игре соперника
hint-claims = берёт туздык
hint-banks = приносит { $count }
hint-bars = запирает лунку, которой угрожает

## Pause and the end

pause = Пауза
paused = Пауза
resume = Продолжить
restart = Заново
end-game = Закончить партию
how-to-play = Как играть
main-menu = Главное меню
saved-note = Каждый ход сохраняется в «Моих партиях».
resign = Сдаться
resign-question = Сдать партию? Это засчитается как поражение.
offer-draw = Предложить ничью
offer-draw-question = Соперник согласится, если сыграно уже немало и у него нет перевеса.
agree-draw = Объявить ничью
agree-draw-question = Оба игрока согласны на ничью?
draw-declined = Соперник хочет играть дальше.
draw = Ничья
you-win = Вы победили
wins = Победитель: { $name }
rematch = Реванш
new-short = Новая
home = В меню
end-side-empty = { $rule ->
    [finisher] Игрок, чей ряд опустел первым, забрал остаток.
    [nobody] Один ряд опустел. Остаток не достаётся никому.
    [camp] Один из лагерей опустел.
   *[other] Один ряд опустел, и остаток забрал хозяин другого.
}
end-majority = Остаток на доске уже не изменит результат.
end-no-move = У игрока не осталось допустимых ходов.
end-repetition = Позиция повторилась.
end-no-captures = Прошло 200 ходов без захвата.
end-agreed = Игроки согласились на ничью.
end-resigned = { $name } сдаётся.
end-you-resigned = Вы сдались.
unsaved-note = Последние изменения не сохранены: хранилище заполнено или недоступно. Игра попробует снова.
who-resigns = Кто сдаётся?
name-resigns = Сдаётся: { $name }
turning-point = Перелом: ход { $number }
end-front-row-empty = Передний ряд одного из игроков пуст.

## For screen readers

hole-label = { $whose ->
    [mine] Ваша лунка { $hole }, { $seeds }
    [theirs] Лунка соперника { $hole }, { $seeds }
   *[named] { $name }, лунка { $hole }, { $seeds }
}
store-label = { $whose ->
    [mine] Ваш амбар, { $seeds }
    [theirs] Амбар соперника, { $seeds }
   *[named] { $name }, амбар, { $seeds }
}
told-move = { $name }, ход из лунки { $hole }: { $events }.
told-jump = { $moves ->
    [0] Начало партии
   *[other] После хода { $moves }
}. Ход: { $name }.
told-in-store = конец в амбаре
told-in-hole = конец в лунке { $hole }
told-across = конец в лунке { $hole } на другой стороне
told-capture = захвачено { $count }
told-grand-slam = { $taken ->
    [0] большой шлем без захвата
   *[other] большой шлем, одна лунка остаётся
}
told-extra-move = ещё один ход
told-must-feed = пустой ряд нужно покормить
told-score = счёт { $first } — { $second }
told-left = осталось { $first } против { $second }
reserve-label = { $whose ->
    [mine] Ваш запас, { $seeds }
    [theirs] Запас соперника, { $seeds }
   *[named] { $name }, запас, { $seeds }
}
told-entered = зерно из запаса
told-claimed = взят туздык
told-barred = лунка заперта

## Review

second-try-task = Найдите ход получше.
second-try-wrong = Есть ход сильнее. Попробуйте другой.
second-try-done = Это лучший ход.
second-try-rule = В партии вы сделали ход { $number } из отмеченной лунки.

## Lessons and puzzles

daily-puzzle = Задача дня
daily-instead = Или в игре { $game }
puzzle-number = Задача { $number }
puzzle-tile = Задача { $number }. { $goal }
puzzle-tile-solved = Задача { $number }, решена. { $goal }
puzzles-capture = Найдите захват
puzzles-gain = Комбинации в { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
}
puzzles-win = Победа в { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
}
puzzles-solved = Решено { $solved } из { $all }
goal-capture = Захватите { $seeds } одним ходом.
goal-gain = За { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
} возьмите на { $seeds } больше, чем соперник.
goal-win = Выиграйте в { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
}.
puzzle-task = Ваш ход. Решение только одно.
puzzle-wrong = Так не получится. Попробуйте другой ход.
puzzle-done = Решено.
strategy = Стратегия
show-me = Показать
your-side = Ваша сторона
your-inner-row = { $game ->
    [bao] Ваш передний ряд
    [kujifunza] Ваш передний ряд
   *[other] Внутренний ряд
}
your-outer-row = { $game ->
    [bao] Задний ряд
    [kujifunza] Задний ряд
   *[other] Внешний ряд
}
lesson-complete = Урок пройден.
lesson-has-skipped = Дальше — пропущенный шаг.
item-done = { $item }, пройдено
item-to-do = { $item }, не пройдено
puzzle-right = Верно.
puzzle-reply = Верно. Теперь ответ…
puzzle-watch = Смотрите, что будет…
puzzle-go-on = Пока верно. Ещё { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[other] { $count } ходов
}.
daily-solved = { $count ->
    [1] Решено с первой попытки.
    [one] Решено за { $count } попытку.
    [few] Решено за { $count } попытки.
   *[other] Решено за { $count } попыток.
}
daily-hinted = Решено с подсказкой{ $count ->
    [1] .
    [one] , за { $count } попытку.
    [few] , за { $count } попытки.
   *[other] , за { $count } попыток.
}
share-result = Поделиться итогом
streak = Серия: { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[other] { $count } дней
}
puzzle-run = Марафон
about-run = Всё труднее, до первой ошибки.
best-run = Рекорд: { $count }
run-over = Марафон окончен. Решено: { $count }. Ваш рекорд: { $best }.
new-run = Новый марафон
end-run = Закончить
end-run-question = Закончить марафон? Решённые задачи засчитаются.

## Sharing

share = Поделиться
share-by-link = В ссылке вся партия: открыть её может любой.
share-by-text = В записи вся партия: вставить или открыть её может любой.
copy-link = Копировать ссылку
copy-record = Копировать запись
save-record = Сохранить запись
other-formats = Картинка и другое
save-ogn = Сохранить в OGN
open-file = Открыть файлы
paste = Вставить ссылку или запись
paste-short = Вставить
paste-prompt = Вставьте ссылку или запись
copied = Скопировано
open-game = Открыть партию
guess-question = «{ $text }» можно прочесть как ходы игры { $game }. Открыть как партию?
imported = Добавлено партий: { $count }. Уже были: { $known }.
save-published = Сохранить в клубной нотации

## Settings

volume = Громкость
percent = { $percent }%
speed = Скорость
speed-step = По шагам
speed-slow = Медленно
speed-normal = Обычно
speed-fast = Быстро
speed-instant = Мгновенно
language = Язык
automatic = Авто
language-waits = Нет связи. Язык сменится, когда она появится.
by-game = По традиции
wood = Доска
seed-set = Камни
setting-previous = { $name }, { $value }: назад
setting-next = { $name }, { $value }: далее
previews = Предпросмотр хода
rivals-speak = Реплики соперников
hole-numbers = Номера лунок
large-text = Крупный текст
reduced-motion = Меньше анимации
fullscreen = Полный экран
shortcuts = Клавиши
shortcut-move = Переместить фокус
shortcut-press = Нажать или завершить ход
shortcut-number = Ход по номеру лунки
shortcut-legend = Круглые кнопки — на геймпаде.
key-enter = Enter
music = Музыка
vibration = Вибрация

## Rivals and progress

choose-game = Выберите игру
teach-me = Научиться
two-players = Вдвоём
custom-game = Своя игра
rivals = Соперники
play-rival = Играть: { $name }
next-rival = Далее: { $name }
rival-tile = { $name }, звёзд: { $count } из { $all }
rival-tile-next = { $name }, рекомендуется, звёзд: { $count } из { $all }
rating-of = Рейтинг { $rating }
your-rating = Ваш рейтинг: { $rating }
rating-change = Рейтинг { $rating } ({ $change })
rated = На рейтинг
unrated = Без рейтинга
go-unrated = Играть без рейтинга
unrated-question = После подсказки, отмены хода или разбора партия не пойдёт в рейтинг. Победа всё равно принесёт одну звезду.
forfeit-resign = Сдать её и начать
forfeit-continue = Доиграть её
forfeit-question = У вас идёт партия на рейтинг (соперник: { $name }). Её можно отложить, но если начать другую, засчитается поражение.
star-goal-1 = Выиграйте партию
star-goal-2 = Выиграйте без помощи
star-goal-3 = Без помощи, с перевесом от { $count }
stars-of = Звёзд: { $count } из { $all }
results-legend = победы – ничьи – поражения
rivals-beaten = Побеждённые
boards = Доски
star-count = { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
   *[other] { $count } звёзд
}
lessons = Уроки
no-rated-games = Сыграйте с соперником, и появится рейтинг.
reward-earned = Новинка! Выбрать: { $name }
reward-next = { $name }: ещё { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
   *[other] { $count } звёзд
}
reward-used = Выбрано
graphics-lost = Манкала закроется: видеокарта перестала отвечать.
graphics-full = Манкала закроется: видеокарте не хватило памяти.
graphics-failed = Манкала закроется: видеодрайвер сообщил об ошибке.
graphics-saved = Ваша партия сохранена.
graphics-unsaved = Последние изменения сохранить не удалось.
