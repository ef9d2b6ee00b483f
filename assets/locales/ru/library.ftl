### My games.

no-games = Здесь появятся ваши партии, законченные и нет.
versus = { $one } – { $two }
won-by = Победитель: { $name }
move-count = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[other] { $count } ходов
}
minutes-ago = { $count ->
    [0] только что
   *[other] { $count } мин назад
}
hours-ago = { $count } ч назад
days-ago = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[other] { $count } дней
} назад
results-line = { $level }: побед { $wins }, ничьих { $draws }, поражений { $losses }
delete = Удалить
delete-game = Удалить партию { $game }
delete-question = Удалить эту партию навсегда?
export-all = Сохранить всё
standing-unfinished = Не окончена
standing-won = Победа
standing-lost = Поражение
standing-drawn = Ничья
search = Поиск
search-prompt = Имя, турнир или дата
clear-search = Сбросить поиск «{ $text }»
all-games = Все игры
any-result = Любой итог
newest-first = Новые
oldest-first = Старые
no-matches = Таких партий нет.
home-screen-advice = Safari стирает партии, если неделю не заходить на сайт. Чтобы их сберечь, сделайте здесь резервную копию, выберите «Поделиться», затем «На экран „Домой“» (на Mac — «Добавить в Dock») и откройте копию в новом приложении.
restore-advice = Партии, сыгранные в Safari, сами сюда не переносятся. Если они у вас есть, сделайте там резервную копию в разделе «Мои партии» и откройте этот файл здесь.
games-listed = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[other] { $count } партий
}
collections = Сборники
added-on = Добавлено { $date }
select-games = Выбрать партии
stop-selecting = Закончить выбор
select-all = Весь список
select-none = Снять
selected = Выбрано: { $count }
this-is-me = Это я
own-names-note = Партии с этими именами считаются вашими. Другое имя сначала найдите поиском.
no-names = В этих партиях нет имён игроков.
export = Экспорт
export-games = Экспорт моих партий
export-note = Только записи партий: ими можно смело делиться.
exporting = Экспорт партий
exported = Экспортировано партий: { $count }.
private-backup = Личная копия
backup-note = Партии, успехи и настройки. Никому её не давайте: с ней можно играть за вас онлайн.
backing-up = Создаём копию
backup-ready = Резервная копия готова. Никому её не давайте.
delete-many-question = Удалить { $count ->
    [one] { $count } партию
    [few] { $count } партии
   *[other] { $count } партий
} навсегда?
delete-many-online-question = Удалить { $count ->
    [one] { $count } партию
    [few] { $count } партии
   *[other] { $count } партий
} навсегда и сдаться в тех, что идут онлайн?
deleting = Удаляем партии
deleted = Удалено партий: { $count }.
cancelled = Отменено.
adding-cancelled = { $count ->
    [0] Отменено. Ничего не добавлено.
   *[other] Остановлено. Уже добавлено партий: { $count }.
}
making-picture = Создаём картинку
picture-ready = Картинка готова.
