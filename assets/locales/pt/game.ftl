### Menus, partidas, lições e problemas. No Kalah, as sementes são discos.

## Games

app-name = Mancala
seeds = { $count } { $game ->
    [kalah] { $count ->
        [1] disco
       *[other] discos
    }
   *[other] { $count ->
        [1] semente
       *[other] sementes
    }
}
holes = fileiras de { $count }
and-more = mais { $count }
random-start = Início ao acaso
for-fun = Por diversão
for-fun-note = Quem começa sempre pode ganhar, então nada vale pontos

## Common buttons

again = De novo
back = Voltar
cancel = Cancelar
close = Fechar
done = Concluir
next = Próximo
ok = OK
previous = Anterior
skip = Pular
page-of = { $page } de { $pages }

## Title

play = Jogar
continue = Continuar
learn = Aprender
puzzles = Desafios
my-games = Minhas partidas
settings = Ajustes
quit = Sair
quit-unsaved = Suas últimas jogadas não foram salvas: o armazenamento está cheio ou bloqueado. Um backup em outro lugar as guarda.
quit-anyway = Sair assim mesmo
save-elsewhere = Salvar em outro lugar…
progress = Progresso

## New game

new-game = Nova partida
start = Começar
usual-rules = Regras de sempre
options = Opções
lesson = Lição
rules = Regras
seat-one = Jogador Um, que começa
seat-two = Jogador Dois
person = Pessoa
rival = Rival
add-name = Dar um nome
name-prompt = Nome
weaker = Mais fraco
stronger = Mais forte
face-to-face = Frente a frente
head-start = Vantagem inicial
head-start-for = { $name } começa com +{ $count }
no-head-start = Nenhuma

## The match

you = Você
player-one = Jogador Um
player-two = Jogador Dois
menu = Menu
undo = Desfazer
redo = Refazer
hint = Dica
moves = Jogadas
flip = Girar tabuleiro
result = Resultado
your-move = Sua vez
thinking = Pensando…
sowing = Semeando…
waiting = Aguardando
winner = Venceu
game-over = Fim de jogo
help-first-move = Escolha uma das covas iluminadas.
help-extra-move = O último disco caiu na loja: jogue de novo.
help-must-feed = O outro lado está vazio: dê sementes a ele.
help-step = Toque para ver o próximo passo.
preview-capture = Captura { $count }
preview-relays = { $count ->
    [1] { $count } revezamento
   *[other] { $count } revezamentos
}
extra-move = Jogada extra
relay-counter = Revezamento × { $count }
tally = +{ $count }
grand-slam = { $taken ->
    [0] Grand slam: nada é capturado
   *[other] Grand slam: uma cova é poupada
}
must-feed = É preciso alimentar o lado vazio
sweep = Cada um recolhe o que há no seu lado
score = { $first } – { $second }
refusal-empty = Esta cova está vazia
refusal-not-yours = Esta cova não é sua
refusal-not-your-turn = Ainda não é a sua vez
refusal-endless = Este revezamento nunca terminaria
refusal-lone-seed = Jogue antes uma cova mais cheia
refusal-must-feed = Você deve dar sementes ao adversário
refusal-game-over = A partida acabou
refusal-no-such-hole = Essa cova não existe
refusal-no-such-move = Essa jogada não existe
opponent = Adversário
left = restam
seeds-left = { $count ->
    [one] resta { $count }
   *[other] restam { $count }
}
few-left = { $name }: { $count ->
    [one] só resta { $count }
   *[other] só restam { $count }
}.
series = Série { $first } – { $second }
moment-big-capture = Bela captura!
moment-chain = Sequência de { $count }!
moment-comeback = Virada!
refusal-claimed = Esta cova é o tuzdyk do adversário
refusal-must-capture = Você pode capturar, então deve
refusal-back-row = Jogue da fileira da frente
refusal-too-few = É preciso ter duas sementes ou mais
refusal-house = A casa espera pelas outras covas
refusal-barred = Esta cova está bloqueada por uma jogada
refusal-wrong-way = Esta jogada vai para o outro lado
refusal-no-safari = Esta jogada não tem safari
sweep-across = O lado vazio fica com o resto
house-falls = A casa cai
help-enter = Por qual ponta?
help-sow = Para que lado?
help-go-on = Parar ou fazer safari?
decide-enter = Semear as capturadas a partir da cova { $hole }
decide-sow = Semear em direção à cova { $hole }
decide-stop = Parar na casa
decide-go-on = Fazer safari
decide-suggested = { $choice }, sugestão
manner-up = sentido crescente
manner-up-safari = sentido crescente, com safari
manner-down = sentido decrescente
manner-down-safari = sentido decrescente, com safari

## Hints: "The starred hole" + a reason + perhaps a proof

hint-plain = A cova com a estrela { $reason }.
hint-with-proof = A cova com a estrela { $reason } e { $proof }.
hint-told = Cova { $hole }. { $text }
hint-only-move = é a sua única jogada
hint-wins-now = ganha a partida
hint-captures = captura { $count }
hint-extra-move = rende uma jogada extra
hint-saves = evita que você perca { $count }
hint-threatens = ameaça capturar { $count }
hint-position = é a melhor a longo prazo
proof-draw = empata com jogo perfeito
proof-win = vence com jogo perfeito
proof-loss = perde contra jogo perfeito
proof-win-by = vence por { $count } com jogo perfeito
proof-loss-by = perde por { $count } contra jogo perfeito
hint-claims = faz um tuzdyk
hint-banks = guarda { $count }
hint-bars = bloqueia a cova que ameaça

## Pause and the end

pause = Pausar
paused = Pausa
resume = Retomar
restart = Recomeçar
end-game = Encerrar a partida
how-to-play = Como jogar
main-menu = Menu principal
saved-note = Cada jogada fica salva em Minhas partidas.
resign = Desistir
resign-question = Desistir desta partida? Ela conta como derrota.
offer-draw = Propor empate
offer-draw-question = O rival aceita se a partida já estiver adiantada e ele não estiver na frente.
agree-draw = Combinar empate
agree-draw-question = Os dois jogadores concordam em terminar a partida empatada?
draw-declined = O rival prefere continuar.
draw = Empate
you-win = Você venceu
wins = { $name } venceu
rematch = Revanche
new-short = Nova
home = Início
end-side-empty = { $rule ->
    [finisher] Um lado se esvaziou primeiro e ficou com o resto.
    [nobody] Um lado ficou vazio. As sementes que sobram não contam para ninguém.
    [camp] Um dos lados perdeu todas as sementes.
   *[other] Um lado ficou vazio, e o resto foi para o dono.
}
end-majority = As sementes em jogo já não mudam o resultado.
end-no-move = Quem tinha a vez ficou sem jogada válida.
end-repetition = A posição se repetiu.
end-no-captures = Passaram-se 200 jogadas sem captura.
end-agreed = Os jogadores combinaram o empate.
end-resigned = { $name } desistiu.
end-you-resigned = Você desistiu.
unsaved-note = As últimas alterações não foram salvas: o armazenamento está cheio ou bloqueado. O jogo continua tentando.
who-resigns = Quem está desistindo?
name-resigns = { $name } desiste
turning-point = Momento decisivo: jogada { $number }
end-front-row-empty = A fileira da frente de um lado ficou vazia.

## For screen readers

hole-label = { $whose ->
    [mine] Sua cova { $hole }, { $seeds }
    [theirs] Cova { $hole } do adversário, { $seeds }
   *[named] { $name }, cova { $hole }, { $seeds }
}
store-label = { $whose ->
    [mine] Sua loja, { $seeds }
    [theirs] Loja do adversário, { $seeds }
   *[named] { $name }, loja, { $seeds }
}
told-move = { $name } jogou a cova { $hole }: { $events }.
told-jump = { $moves ->
    [0] No início
   *[other] Depois da jogada { $moves }
}. Vez de: { $name }.
told-in-store = terminando na loja
told-in-hole = terminando na cova { $hole }
told-across = terminando na cova { $hole } do outro lado
told-capture = capturando { $count }
told-grand-slam = { $taken ->
    [0] um grand slam que não captura nada
   *[other] um grand slam que poupa uma cova
}
told-extra-move = com jogada extra
told-must-feed = deixando um lado que deve ser alimentado
told-score = placar { $first } a { $second }
told-left = sementes restantes, { $first } a { $second }
reserve-label = { $whose ->
    [mine] Sua reserva, { $seeds }
    [theirs] Reserva do adversário, { $seeds }
   *[named] { $name }, reserva, { $seeds }
}
told-entered = uma semente da reserva
told-claimed = fazendo um tuzdyk
told-barred = bloqueando uma cova

## Review

second-try-task = Ache uma jogada melhor.
second-try-wrong = Existe uma jogada melhor do que essa. Tente outra.
second-try-done = Essa é a melhor jogada.
second-try-rule = Na jogada { $number } da sua partida, você jogou a cova marcada.

## Lessons and puzzles

daily-puzzle = Desafio do dia
daily-instead = Ou um de { $game }
puzzle-number = Desafio { $number }
puzzle-tile = Desafio { $number }. { $goal }
puzzle-tile-solved = Desafio { $number }, resolvido. { $goal }
puzzles-capture = Encontre a captura
puzzles-gain = Combinações em { $moves }
puzzles-win = Vitória em { $moves }
puzzles-solved = Resolvidos: { $solved } de { $all }
goal-capture = Capture { $seeds } com uma jogada.
goal-gain = Em { $moves ->
    [1] uma jogada
   *[other] { $moves } jogadas
}, ganhe { $seeds } a mais que o adversário.
goal-win = { $moves ->
    [1] Vença com uma jogada.
   *[other] Vença em { $moves } jogadas.
}
puzzle-task = Sua vez. Só uma jogada funciona.
puzzle-wrong = Essa não resolve. Tente outra jogada.
puzzle-done = Resolvido.
strategy = Estratégia
show-me = Mostrar
your-side = Seu lado
your-inner-row = { $game ->
    [bao] Sua fileira da frente
    [kujifunza] Sua fileira da frente
   *[other] Sua fileira interna
}
your-outer-row = { $game ->
    [bao] A de trás
    [kujifunza] A de trás
   *[other] Externa
}
lesson-complete = Lição concluída.
lesson-has-skipped = Agora, um passo que você pulou.
item-done = { $item }, concluído
item-to-do = { $item }, ainda não
puzzle-right = Certo.
puzzle-reply = Certo. Agora a resposta…
puzzle-watch = Veja o que acontece…
puzzle-go-on = Certo até aqui. { $count ->
    [one] Falta uma jogada
   *[other] Faltam { $count } jogadas
}.
daily-solved = { $count ->
    [one] Resolvido de primeira.
   *[other] Resolvido em { $count } tentativas.
}
daily-hinted = Resolvido com dica{ $count ->
    [one] .
   *[other] , em { $count } tentativas.
}
share-result = Compartilhar o resultado
streak = Sequência: { $count ->
    [0] 0 dias
    [one] 1 dia
   *[other] { $count } dias
}
puzzle-run = Maratona
about-run = Cada vez mais difícil, até o primeiro erro.
best-run = Melhor maratona: { $count }
run-over = Fim da maratona. Acertos: { $count }. Seu recorde é { $best }.
new-run = Nova maratona
end-run = Encerrar
end-run-question = Encerrar a série aqui? O que você resolveu conta.

## Sharing

share = Enviar
share-by-link = O link contém a partida inteira, para qualquer pessoa abrir.
share-by-text = O registro contém a partida inteira, para qualquer pessoa colar ou abrir.
copy-link = Copiar link
copy-record = Copiar registro
save-record = Salvar registro
other-formats = Imagem ou outro formato
save-ogn = Salvar como OGN
open-file = Abrir arquivos
paste = Colar link ou registro
paste-short = Colar
paste-prompt = Cole um link ou um registro
copied = Copiado
open-game = Abrir a partida
guess-question = “{ $text }” pode ser lido como jogadas de { $game }. Abrir como partida?
imported = Partidas adicionadas: { $count }. Já estavam aqui: { $known }.
save-published = Salvar na notação dos clubes

## Settings

volume = Volume
percent = { $percent }%
speed = Velocidade
speed-step = Passo a passo
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Imediata
language = Idioma
automatic = Automático
language-waits = Sem conexão. O idioma mudará quando ela voltar.
by-game = Tradicional
wood = Tabuleiro
seed-set = Sementes
setting-previous = { $name }, { $value }: anterior
setting-next = { $name }, { $value }: próximo
previews = Prévia das jogadas
rivals-speak = Rivais falam
hole-numbers = Números das covas
large-text = Texto maior
reduced-motion = Reduzir movimento
fullscreen = Tela cheia
shortcuts = Atalhos
shortcut-move = Mover o foco
shortcut-press = Acionar, ou concluir a jogada
shortcut-number = Jogar uma cova pelo número
shortcut-legend = Os botões redondos são os do controle.
key-enter = Enter
music = Música
vibration = Vibração

## Rivals and progress

choose-game = Escolha um jogo
teach-me = Aprender
two-players = Dois jogadores
custom-game = Personalizada
rivals = Rivais
play-rival = Enfrentar: { $name }
next-rival = A seguir: { $name }
rival-tile = { $name }, { $count } de { $all } estrelas
rival-tile-next = { $name }, sugestão, { $count } de { $all } estrelas
rating-of = { $rating } pontos
your-rating = Seus pontos: { $rating }
rating-change = { $rating } pontos ({ $change })
rated = Vale pontos
unrated = Não vale pontos
go-unrated = Jogar sem pontos
unrated-question = Com dica, jogada desfeita ou análise, esta partida deixa de valer pontos. A vitória ainda dá uma estrela.
forfeit-resign = Aceitar a derrota e começar
forfeit-continue = Continuar essa partida
forfeit-question = Sua partida valendo pontos contra { $name } está em andamento. Ela pode esperar, mas começar outra conta como derrota.
star-goal-1 = Vença uma partida
star-goal-2 = Vença sem ajuda
star-goal-3 = Vença sem ajuda, por { $count } ou mais
stars-of = { $count } de { $all } estrelas
results-legend = vitórias – empates – derrotas
rivals-beaten = Rivais vencidos
boards = Tabuleiros
star-count = { $count ->
    [0] 0 estrelas
    [one] 1 estrela
   *[other] { $count } estrelas
}
lessons = Lições
no-rated-games = Enfrente um rival para começar a pontuar.
reward-earned = Novidade! Usar { $name }
reward-next = { $name }: mais { $count ->
    [one] { $count } estrela
   *[other] { $count } estrelas
}
reward-used = Em uso
graphics-lost = O Mancala precisa fechar: a placa de vídeo parou de responder.
graphics-full = O Mancala precisa fechar: a placa de vídeo ficou sem memória.
graphics-failed = O Mancala precisa fechar: o driver de vídeo indicou um erro.
graphics-saved = A partida está salva.
graphics-unsaved = Não foi possível salvar as últimas alterações.
