### Menus, matches, lessons and puzzles. `$game` is a game's name, such as kalah.
### One Spanish for Latin America and Spain: tú, ustedes, and no regional words. `$name` may be "Tú".

## Games

app-name = Mancala
seeds = { $count } { $game ->
    [mangala] { $count ->
        [one] piedra
       *[other] piedras
    }
   *[other] { $count ->
        [one] semilla
       *[other] semillas
    }
}
holes = filas de { $count }
and-more = { $count } más
random-start = Inicio al azar
for-fun = Por diversión
for-fun-note = Quien empieza siempre puede ganar, así que nada puntúa

## Common buttons

again = Otra vez
back = Volver
cancel = Cancelar
close = Cerrar
done = Listo
next = Siguiente
ok = OK
previous = Anterior
skip = Saltar
page-of = { $page } de { $pages }

## Title

play = Jugar
continue = Continuar
learn = Aprender
puzzles = Problemas
my-games = Mis partidas
settings = Ajustes
quit = Salir
quit-unsaved = No se pudieron guardar tus últimas jugadas: el almacenamiento está lleno o bloqueado. Una copia en otro lugar las conserva.
quit-anyway = Salir sin guardar
save-elsewhere = Guardar en otro lugar…
progress = Progreso

## New game

new-game = Nueva partida
start = Empezar
usual-rules = Reglas habituales
options = Opciones
lesson = Lección
rules = Reglas
seat-one = Jugador Uno, que empieza
seat-two = Jugador Dos
person = Persona
rival = Rival
add-name = Añadir nombre
name-prompt = Nombre
weaker = Más débil
stronger = Más fuerte
face-to-face = Cara a cara
head-start = Ventaja inicial
head-start-for = { $name } empieza con +{ $count }
no-head-start = Ninguna

## The match

you = Tú
player-one = Jugador Uno
player-two = Jugador Dos
menu = Menú
undo = Deshacer
redo = Rehacer
hint = Pista
moves = Jugadas
flip = Girar
result = Resultado
your-move = Tu turno
thinking = Pensando…
sowing = Sembrando…
waiting = En espera
winner = Victoria
game-over = Fin de la partida
help-first-move = Elige uno de los hoyos iluminados.
help-extra-move = La última semilla cayó en el granero: juega otra vez.
help-must-feed = El otro lado está vacío: dale semillas.
help-step = Pulsa para ver el siguiente paso.
preview-capture = Captura { $count }
preview-relays = { $count ->
    [one] { $count } relevo
   *[other] { $count } relevos
}
extra-move = Jugada extra
relay-counter = Relevo × { $count }
tally = +{ $count }
grand-slam = { $taken ->
    [0] Gran slam: no se captura nada
   *[other] Gran slam: se salva un hoyo
}
must-feed = Hay que alimentar el lado vacío
sweep = Cada cual recoge su lado
score = { $first } – { $second }
refusal-empty = Este hoyo está vacío
refusal-not-yours = Este hoyo no es tuyo
refusal-not-your-turn = Aún no es tu turno
refusal-endless = Este relevo no acabaría nunca
refusal-lone-seed = Juega antes un hoyo más lleno
refusal-must-feed = Debes darle semillas a tu rival
refusal-game-over = La partida terminó
refusal-no-such-hole = Ese hoyo no existe
refusal-no-such-move = Esa jugada no existe
opponent = Oponente
left = en juego
seeds-left = { $count } en juego
few-left = { $name }: solo { $count } en juego.
series = Serie { $first } – { $second }
moment-big-capture = ¡Gran captura!
moment-chain = ¡Cadena de { $count }!
moment-comeback = ¡Remontada!
refusal-claimed = Este hoyo es el tuzdyk de tu rival
refusal-must-capture = Si puedes capturar, debes hacerlo
refusal-back-row = Juega desde tu fila delantera
refusal-too-few = Hacen falta al menos dos semillas
refusal-house = La casa espera a los demás hoyos
refusal-barred = Hoyo bloqueado por una jugada
refusal-wrong-way = Esta jugada va en el otro sentido
refusal-no-safari = Esta jugada no tiene safari
sweep-across = El lado vacío se lleva el resto
house-falls = Cae la casa
help-enter = ¿Por qué extremo?
help-sow = ¿En qué sentido?
help-go-on = ¿Parar o ir de safari?
decide-enter = Sembrar lo capturado desde el hoyo { $hole }
decide-sow = Sembrar hacia el hoyo { $hole }
decide-stop = Parar en la casa
decide-go-on = Ir de safari
decide-suggested = { $choice }, opción sugerida
manner-up = en sentido creciente
manner-up-safari = en sentido creciente, con safari
manner-down = en sentido decreciente
manner-down-safari = en sentido decreciente, con safari

## Hints: "The starred hole" + a reason + perhaps a proof

hint-plain = El hoyo de la estrella { $reason }.
hint-with-proof = El hoyo de la estrella { $reason }, y { $proof }.
hint-told = Hoyo { $hole }. { $text }
hint-only-move = es tu única jugada
hint-wins-now = gana la partida
hint-captures = captura { $count }
hint-extra-move = da una jugada extra
hint-saves = evita que te capturen { $count }
hint-threatens = amenaza con capturar { $count }
hint-position = es el mejor a la larga
proof-draw = empata con juego perfecto
proof-win = gana con juego perfecto
proof-loss = pierde ante un juego perfecto
proof-win-by = gana por { $count } con juego perfecto
proof-loss-by = pierde por { $count } ante un juego perfecto
hint-claims = consigue un tuzdyk
hint-banks = guarda { $count }
hint-bars = bloquea el hoyo al que amenaza

## Pause and the end

pause = Pausa
paused = En pausa
resume = Reanudar
restart = Reiniciar
end-game = Terminar partida
how-to-play = Cómo se juega
main-menu = Menú principal
saved-note = Cada jugada se guarda en Mis partidas.
resign = Rendirse
resign-question = ¿Te rindes? Contará como derrota.
offer-draw = Ofrecer empate
offer-draw-question = Tu rival acepta si la partida está avanzada y no va ganando.
agree-draw = Acordar empate
agree-draw-question = ¿Ambos jugadores aceptan dejar la partida en empate?
draw-declined = Tu rival prefiere seguir jugando.
draw = Empate
you-win = Ganas tú
wins = Victoria: { $name }
rematch = Revancha
new-short = Nueva
home = Inicio
end-side-empty = { $rule ->
    [finisher] Un lado se vació primero y se llevó el resto.
    [nobody] Un lado quedó vacío. Las semillas restantes no son de nadie.
    [camp] Un campo perdió todas sus semillas.
   *[other] Un lado quedó vacío, y el otro recogió sus propias semillas.
}
end-majority = Las semillas en juego ya no pueden cambiar el resultado.
end-no-move = Quien debía jugar no tenía ninguna jugada válida.
end-repetition = La posición se repitió.
end-no-captures = Pasaron 200 jugadas sin capturas.
end-agreed = Los jugadores acordaron el empate.
end-resigned = { $name } se rindió.
end-you-resigned = Te rendiste.
unsaved-note = Los últimos cambios no están guardados: el almacenamiento está lleno o bloqueado. El juego sigue intentándolo.
who-resigns = ¿Quién se rinde?
name-resigns = Se rinde: { $name }
turning-point = Momento clave: jugada { $number }
end-front-row-empty = La fila delantera de un lado está vacía.

## For screen readers

hole-label = { $whose ->
    [mine] Tu hoyo { $hole }, { $seeds }
    [theirs] Hoyo { $hole } de tu rival, { $seeds }
   *[named] { $name }, hoyo { $hole }, { $seeds }
}
store-label = { $whose ->
    [mine] Tu granero, { $seeds }
    [theirs] Granero de tu rival, { $seeds }
   *[named] { $name }, granero, { $seeds }
}
told-move = { $name }, hoyo { $hole }: { $events }.
told-jump = { $moves ->
    [0] Al inicio
   *[other] Tras la jugada { $moves }
}. Turno: { $name }.
told-in-store = termina en el granero
told-in-hole = termina en el hoyo { $hole }
told-across = termina en el hoyo { $hole } del otro lado
told-capture = captura { $count }
told-grand-slam = { $taken ->
    [0] un gran slam que no captura nada
   *[other] un gran slam que perdona un hoyo
}
told-extra-move = con jugada extra
told-must-feed = deja un lado que hay que alimentar
told-score = marcador { $first } a { $second }
told-left = semillas en juego, { $first } a { $second }
reserve-label = { $whose ->
    [mine] Tu reserva, { $seeds }
    [theirs] Reserva de tu rival, { $seeds }
   *[named] { $name }, reserva, { $seeds }
}
told-entered = una semilla de la reserva
told-claimed = consigue un tuzdyk
told-barred = bloquea un hoyo

## Review

second-try-task = Busca una jugada mejor.
second-try-wrong = Hay una jugada mejor. Prueba otra.
second-try-done = Esa es la mejor jugada.
second-try-rule = En la jugada { $number } de tu partida, jugaste el hoyo marcado.

## Lessons and puzzles

daily-puzzle = Problema del día
daily-instead = O uno de { $game }
puzzle-number = Problema { $number }
puzzle-tile = Problema { $number }. { $goal }
puzzle-tile-solved = Problema { $number }, resuelto. { $goal }
puzzles-capture = Busca la captura
puzzles-gain = Combinaciones en { $moves }
puzzles-win = Gana en { $moves }
puzzles-solved = Resueltos: { $solved } de { $all }
goal-capture = Captura { $seeds } en una jugada.
goal-gain = En { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
}, consigue { $seeds } más que tu rival.
goal-win = { $moves ->
    [one] Gana en una jugada.
   *[other] Gana en { $moves } jugadas.
}
puzzle-task = Tu turno. Solo sirve una jugada.
puzzle-wrong = Así no lo logras. Prueba otra jugada.
puzzle-done = Resuelto.
strategy = Estrategia
show-me = Mostrar
your-side = Tu lado
your-inner-row = { $game ->
    [bao] Fila delantera
    [kujifunza] Fila delantera
   *[other] Tu fila interior
}
your-outer-row = { $game ->
    [bao] Fila trasera
    [kujifunza] Fila trasera
   *[other] Fila exterior
}
lesson-complete = Lección completada.
lesson-has-skipped = Ahora, un paso que saltaste.
item-done = { $item }, hecho
item-to-do = { $item }, pendiente
puzzle-right = Bien.
puzzle-reply = Bien. Ahora, la respuesta…
puzzle-watch = Mira lo que sigue…
puzzle-go-on = Vas bien. { $count ->
    [one] Falta una jugada
   *[other] Faltan { $count } jugadas
}.
daily-solved = { $count ->
    [one] Resuelto al primer intento.
   *[other] Resuelto en { $count } intentos.
}
daily-hinted = Resuelto con una pista{ $count ->
    [one] .
   *[other] , en { $count } intentos.
}
share-result = Compartir resultado
streak = Racha: { $count ->
    [one] { $count } día
   *[other] { $count } días
}
puzzle-run = Maratón
about-run = Cada vez más difícil, hasta el primer error.
best-run = Récord: { $count }
run-over = Fin del maratón. Resueltos: { $count }. Tu récord es { $best }.
new-run = Nuevo maratón
end-run = Terminar
end-run-question = ¿Terminar aquí el maratón? Lo que resolviste cuenta.

## Sharing

share = Compartir
share-by-link = El enlace contiene toda la partida, y cualquiera puede abrirlo.
share-by-text = El registro contiene toda la partida, y cualquiera puede pegarlo o abrirlo.
copy-link = Copiar enlace
copy-record = Copiar registro
save-record = Guardar registro
other-formats = Imagen u otro formato
save-ogn = Guardar como OGN
open-file = Abrir
paste = Pegar enlace o registro
paste-short = Pegar
paste-prompt = Pega un enlace o un registro
copied = Copiado
open-game = Abrir la partida
guess-question = «{ $text }» se puede leer como jugadas de { $game }. ¿Abrirlo como partida?
imported = Partidas añadidas: { $count }. Ya estaban: { $known }.
save-published = Guardar en notación de club

## Settings

volume = Volumen
percent = { $percent }%
speed = Velocidad
speed-step = Paso a paso
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Inmediata
language = Idioma
automatic = Automático
language-waits = Sin conexión. El idioma cambiará cuando vuelva.
by-game = Tradicional
wood = Tablero
seed-set = Semillas
setting-previous = { $name }, { $value }: anterior
setting-next = { $name }, { $value }: siguiente
previews = Vista previa
rivals-speak = Los rivales hablan
hole-numbers = Numerar los hoyos
large-text = Texto más grande
reduced-motion = Reducir animaciones
fullscreen = Pantalla completa
shortcuts = Atajos
shortcut-move = Mover la selección
shortcut-press = Pulsar o acabar la jugada
shortcut-number = Jugar un hoyo por su número
shortcut-legend = Los botones redondos son los del gamepad.
key-enter = Intro
music = Música
vibration = Vibración

## Rivals and progress

choose-game = Elige un juego
teach-me = Enséñame
two-players = Dos jugadores
custom-game = A tu medida
rivals = Rivales
play-rival = Retar a { $name }
next-rival = Siguiente: { $name }
rival-tile = { $name }, { $count } de { $all } estrellas
rival-tile-next = { $name }, sugerencia, { $count } de { $all } estrellas
rating-of = Nivel { $rating }
your-rating = Tu nivel: { $rating }
rating-change = Nivel { $rating } ({ $change })
rated = Puntúa
unrated = No puntúa
go-unrated = Jugar sin puntuar
unrated-question = Si pides una pista, deshaces o miras el repaso, esta partida deja de puntuar. Ganar aún te da una estrella.
forfeit-resign = Aceptar la derrota y empezar
forfeit-continue = Continuarla
forfeit-question = Tienes en curso una partida contra { $name } que puntúa. Puedes dejarla para luego, pero si empiezas otra contará como derrota.
star-goal-1 = Gana una partida
star-goal-2 = Gana sin ayuda
star-goal-3 = Gana sin ayuda, por { $count } o más
stars-of = { $count } de { $all } estrellas
results-legend = ganadas – empates – perdidas
rivals-beaten = Rivales vencidos
boards = Tableros
star-count = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}
lessons = Lecciones
no-rated-games = Reta a un rival para conocer tu nivel.
reward-earned = ¡Nuevo! Usar: { $name }
reward-next = { $name }: { $count ->
    [one] { $count } estrella más
   *[other] { $count } estrellas más
}
reward-used = En uso
graphics-lost = Mancala debe cerrarse: la tarjeta gráfica dejó de responder.
graphics-full = Mancala debe cerrarse: la tarjeta gráfica se quedó sin memoria.
graphics-failed = Mancala debe cerrarse: el controlador gráfico dio un error.
graphics-saved = Tu partida está guardada.
graphics-unsaved = No se pudieron guardar tus últimos cambios.
