### Tudo menos as lições. No Kalah, as sementes são discos.

## Jogos

app-name = Mancala
game-kalah = Kalah
game-mefuvha = Mefuvha
game-oware = Ouri
game-togyzkumalak = Togyzkumalak
game-bestemshe = Bestemshe
game-mangala = Mangala
game-bao = Bao
game-kujifunza = Kujifunza
game-avalanche = Avalanche
subtitle-kalah = O clássico
subtitle-mefuvha = Mancala de quatro fileiras
subtitle-oware = O jogo dos torneios
subtitle-togyzkumalak = O jogo das nove bolinhas
subtitle-bestemshe = Um Togyzkumalak menor
subtitle-mangala = O jogo turco
subtitle-bao = O jogo dos mestres
subtitle-kujifunza = O Bao do aprendiz
subtitle-avalanche = Só por diversão
about-kalah = Semeie na sua loja, ganhe jogadas extras e capture a cova em frente. Vence a loja mais cheia.
about-mefuvha = Semeie pelas suas duas fileiras, em longos revezamentos, e capture até esvaziar o outro lado.
about-oware = Semeie em volta do tabuleiro e capture covas com duas ou três. Vence quem chegar a 25 sementes.
about-togyzkumalak = Capture covas pares e conquiste um tuzdyk no outro lado. Vence quem chegar a 82 sementes.
about-bestemshe = Capture covas pares num tabuleiro de cinco por lado. Vence quem chegar a 26 sementes.
about-mangala = Ganhe jogadas extras, capture covas pares e esvazie o seu lado primeiro para levar o resto.
about-bao = Traga sementes da reserva, semeie o que capturar e esvazie a fileira da frente do adversário.
about-kujifunza = Semeie nos dois sentidos, encadeie capturas e esvazie a fileira da frente do adversário.
about-avalanche = Semeie até chegar a uma cova vazia. É só por diversão: quem começa sempre pode vencer.
where-kalah = América do Norte, Europa
where-mefuvha = África Austral
where-oware = África Ocidental, Caribe
where-togyzkumalak = Ásia Central
where-bestemshe = Cazaquistão
where-mangala = Turquia
where-bao = África Oriental
where-kujifunza = África Oriental
where-avalanche = América do Norte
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
more-games = Mais jogos
difficulty-1 = Fácil
difficulty-2 = Médio
difficulty-3 = Difícil
random-start = Início ao acaso
for-fun = Por diversão
for-fun-note = Quem começa sempre pode ganhar, então nada vale pontos

## Botões comuns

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

## Título

play = Jogar
continue = Continuar
learn = Aprender
puzzles = Desafios
my-games = Minhas partidas
settings = Ajustes
quit = Sair
progress = Progresso

## Nova partida

new-game = Nova partida
start = Começar
lesson = Lição
rules = Regras
option-seeds = { $game ->
    [kalah] Discos em cada cova
   *[other] Sementes em cada cova
}
option-holes = Covas em cada fileira
option-capture = Capturas
option-capture-always = O último disco numa cova vazia sua vai sempre para a loja
option-capture-opposite = Só vai se houver discos na cova em frente
option-capture-inner = A cova interna vazia protege a externa
option-capture-either = A cova externa é capturada mesmo assim
option-singles = Sementes sozinhas
option-singles-free = Podem sempre ser jogadas
option-singles-last = Só se não der para jogar uma cova mais cheia
seat-one = Jogador Um, que começa
seat-two = Jogador Dois
person = Pessoa
computer = Computador
add-name = Dar um nome
name-prompt = Nome
weaker = Mais fraco
stronger = Mais forte
level-beginner = Iniciante
level-casual = Casual
level-club = Clube
level-strong = Forte
level-master = Mestre
level-beginner-note = Para a primeira partida
level-casual-note = Vê as ameaças simples
level-club-note = Planeja algumas jogadas
level-strong-note = Quase nada lhe escapa
level-master-note = Joga o melhor que pode
face-to-face = Frente a frente
head-start = Vantagem inicial
no-head-start = Nenhuma
custom-unrated = Partidas personalizadas não valem pontos.

## A partida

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
grand-slam = Grand slam: nada é capturado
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

## Dicas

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

## Pausa e fim

pause = Pausar
paused = Pausa
resume = Retomar
restart = Recomeçar
how-to-play = Como jogar
main-menu = Menu principal
saved-note = Cada jogada fica salva em Minhas partidas.
resign = Desistir
resign-question = Desistir desta partida? Ela conta como derrota.
offer-draw = Propor empate
offer-draw-question = O computador aceita se a partida já estiver avançada e ele não estiver ganhando.
agree-draw = Combinar empate
agree-draw-question = Os dois jogadores concordam em terminar a partida empatada?
draw-declined = O computador prefere continuar.
draw = Empate
you-win = Você venceu
wins = { $name } venceu
rematch = Revanche
new-short = Nova
home = Início
end-side-empty = { $game ->
    [mangala] Um lado se esvaziou primeiro e ficou com o resto.
    [mefuvha] Um dos lados perdeu todas as sementes.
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

## Para leitores de tela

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
told-grand-slam = um grand slam que não captura nada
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

## Análise

review = Análise
first-move = Ir para o início
previous-move = Jogada anterior
next-move = Próxima jogada
last-move = Ir para o fim
start-position = Posição inicial
move-line = { $number }. { $name }: cova { $hole }
grade-best = Melhor
grade-inaccuracy = Imprecisão
grade-mistake = Erro
grade-blunder = Erro grave
move-worth = Esta jogada { $worth }.
better-move = A cova { $hole } { $worth }.
estimate-level = parece manter o equilíbrio
estimate-ahead = parece dar cerca de { $count } de vantagem
estimate-behind = parece dar cerca de { $count } de desvantagem
comment = “{ $text }”
show-better = Melhor
show-played = Jogada
try-again = De novo
play-on = Jogar daqui
proved = provado
estimated = estimado
analysing = Analisando { $done }/{ $all }
review-totals = { $name }: { $best ->
    [1] { $best } melhor
   *[other] { $best } melhores
}, { $inaccuracies ->
    [1] { $inaccuracies } imprecisão
   *[other] { $inaccuracies } imprecisões
}, { $mistakes ->
    [1] { $mistakes } erro
   *[other] { $mistakes } erros
}, { $blunders ->
    [1] { $blunders } erro grave
   *[other] { $blunders } erros graves
}
second-try-task = Ache uma jogada melhor.
second-try-wrong = Existe uma jogada melhor do que essa. Tente outra.
second-try-done = Essa é a melhor jogada.
show-why = Por quê?
next-mistake = Próximo erro
practise = Treinar ({ $count })
fault-misses-win = Deixa escapar a vitória.
fault-misses-capture = Deixa de capturar { $count }.
fault-misses-extra-move = Deixa passar uma jogada extra.
fault-allows-capture = Permite que o outro lado capture { $count }.
fault-allows-extra-move = Dá uma jogada extra ao outro lado.
fault-loses-game = Perde a partida sem defesa.
fault-loses-seeds = Custa { $seeds } { $count ->
    [one] na próxima jogada
   *[other] nas próximas { $count } jogadas
}.
fault-position = Não custa nada de imediato, mas piora a posição.
showing-punishment = Agora, o melhor jogo depois dela.
second-try-rule = Na jogada { $number } da sua partida, você jogou a cova marcada.
fault-misses-claim = Deixa passar um tuzdyk.
fault-allows-claim = Dá um tuzdyk ao outro lado.

## Lições e desafios

daily-puzzle = Desafio do dia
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
your-inner-row = Sua fileira interna
your-outer-row = Externa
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

## Minhas partidas

games = Partidas
results = Resultados
no-games = As suas partidas aparecerão aqui, terminadas ou não.
versus = { $one } – { $two }
computer-at = Computador ({ $level })
won-by = Vitória de { $name }
move-count = { $count ->
    [1] { $count } jogada
   *[other] { $count } jogadas
}
minutes-ago = { $count ->
    [0] agora mesmo
   *[other] há { $count } min
}
hours-ago = há { $count } h
days-ago = { $count ->
    [1] há { $count } dia
   *[other] há { $count } dias
}
wins-column = Vitórias
draws-column = Empates
losses-column = Derrotas
results-line = { $level }: vitórias { $wins }, empates { $draws }, derrotas { $losses }
delete = Excluir
delete-game = Excluir a partida { $game }
delete-question = Excluir esta partida para sempre?
export-all = Fazer backup
newer-game = Uma partida que precisa de uma versão mais nova do Mancala
standing-unfinished = Em andamento
standing-won = Vitória
standing-lost = Derrota
standing-drawn = Empate
search = Buscar
search-prompt = Buscar por nome
clear-search = Limpar a busca por “{ $text }”
all-games = Todos
any-result = Resultado
newest-first = Recentes
oldest-first = Antigas
no-matches = Nenhuma partida corresponde.
home-screen-advice = O Safari apaga as partidas de um site após uma semana sem visita. Para mantê-las, toque em Compartilhar e em Adicionar à Tela de Início, ou faça um backup.
games-listed = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}

## Compartilhar

share = Enviar
share-by-link = O link contém a partida inteira, para qualquer pessoa abrir.
share-by-text = O registro contém a partida inteira, para qualquer pessoa colar ou abrir.
copy-link = Copiar link
copy-record = Copiar registro
save-record = Salvar registro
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

## Problemas

alert = Atenção
no-file-dialog = Não foi possível abrir a janela de arquivos. No Linux, instale xdg-desktop-portal ou zenity. Enquanto isso, você pode copiar e colar registros.
request-failed = Não foi possível fazer isso: { $reason }
storage-damaged = { $count ->
    [one] O arquivo salvo { $name } está danificado. Ele foi guardado à parte, sem alterações.
   *[other] { $count } arquivos salvos estão danificados, entre eles { $name }. Eles foram guardados à parte, sem alterações.
}
storage-newer = O arquivo salvo { $name } é de uma versão mais nova do Mancala. Ele fica como está, e as alterações feitas aqui não são guardadas.
storage-full = Nada pode ser salvo: o armazenamento está cheio ou bloqueado. Você pode continuar jogando e fazer um backup das partidas.
record-error = Não foi possível abrir. { $reason }
record-error-at = Não foi possível abrir. Linha { $line }: { $reason }
record-played-on = A partida acabou depois da jogada { $moves }. As jogadas seguintes foram deixadas de fora.
record-too-large = É grande demais: uma partida ocupa no máximo 1 MB, e um arquivo com várias, 20 MB.
record-not-a-record = Não é o registro de uma partida nem um link para uma.
record-broken-link = O link está cortado ou danificado.
record-newer-format = O formato { $text } exige uma versão mais nova do Mancala.
record-unclosed = Falta fechar “{ $text }”.
record-bad-tag = A etiqueta { $text } não faz sentido.
record-conflict = { $text } contradiz uma etiqueta anterior.
record-not-a-move = “{ $text }” não é uma jogada.
record-illegal-move = A jogada { $number }, cova { $text }, não é permitida. { $reason }.
record-unknown-game = Não existe jogo chamado “{ $text }”.
record-no-such-option = Este jogo não tem a opção “{ $text }”.
record-bad-value = A opção “{ $option }” não pode ser “{ $text }”.
position-shape = A posição não está escrita como UM/DOIS/LOJAS/VEZ.
position-holes = Covas de cada lado: a posição tem { $found }, e o tabuleiro, { $expected }.
position-seeds = A posição tem { $found } sementes, e o máximo é { $expected }.
position-camps = Na posição, cada lado mais o que perdeu deve somar metade das sementes.
position-no-seeds = Na posição, os dois lados estão vazios.
record-newer-link = O link foi criado por uma versão mais nova do Mancala. Atualize o jogo para abri-lo.
record-newer-game = Esta versão não tem nenhum jogo chamado “{ $text }”. Talvez seja preciso atualizar o Mancala.
import-unreadable = { $count ->
    [one] { $count } partida ou arquivo não pôde ser lido.
   *[other] { $count } partidas ou arquivos não puderam ser lidos.
}
restore-not-a-backup = Este arquivo zip está danificado ou não é uma cópia de segurança do Mancala.
restore-too-large = Este arquivo zip é grande demais para ser uma cópia de segurança.
record-cut-off = Este registro parece incompleto, por isso foi aberto como partida em andamento.
not-saved = Não salvo
ready-offline = Pronto para jogar sem internet
export-too-large = Esta partida é grande demais para um registro que possa ser reaberto. Um backup, em Minhas partidas, guarda tudo.
record-no-game = As jogadas não dizem qual é o jogo. Acrescente uma etiqueta como [Game "kalah"].
record-mismatch = A jogada { $number }, “{ $text }”, não combina com a vez ou com o tabuleiro: falta uma jogada, ou o jogo é outro.
record-misnumbered = O número { $found } está fora de lugar: falta ou se repete uma jogada no número { $at }.
record-other-rule = A jogada { $number } é ilegal, mas a partida inteira vale com outra regra: “{ $rule }”. Para usá-la, acrescente a etiqueta [{ $option } "{ $value }"].
record-ambiguous = A partir da jogada { $number } há duas leituras: { $first }, ou { $second }.
record-result-in-words = O resultado está por extenso. O texto foi mantido, e a partida conta como inacabada.
record-bad-variation = A variante na jogada { $moves } não pode ser jogada. Ficou como comentário.
read-as = Lido como: { $reading }
reading-letters = Kalah em letras
reading-round-the-board = covas numeradas ao redor do tabuleiro
reading-from-zero = covas contadas a partir de 0
reading-hyphens = jogadas extras unidas por hifens
reading-turns = vezes separadas por hifens, covas a partir de 1
reading-turns-from-zero = vezes separadas por hifens, covas a partir de 0
reading-from-to = primeira e última cova de cada jogada
reading-play-strategy = notação do PlayStrategy
reading-fen = uma posição OGN
reading-engine-line = uma posição enviada a um motor
reading-board-literal = um tabuleiro do Kalah Game Protocol
position-claimed = Um tuzdyk fica vazio, não é a última cova e não tem o mesmo número do outro.
position-front-rows = Na posição, as duas fileiras da frente estão vazias.
position-reserves = As reservas são iguais, de no máximo 22. Na vez do Jogador Dois, a dele tem uma a mais, salvo se ambas estão vazias.
position-no-stores = Este jogo não tem depósitos nem reservas.
position-house = A casa é a cova quadrada, com sementes.
position-barred = As regras não bloqueariam essa cova.
reading-bao = a notação publicada do Bao

## Ajustes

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
by-game = Tradicional
wood = Tabuleiro
wood-oak = Carvalho
wood-padauk = Padauk
wood-ebony = Ébano
wood-maple = Bordo
seed-set = Sementes
seed-set-glass = Vidro
seed-set-nuts = Castanhas
seed-set-beans = Feijões
seed-set-pebbles = Pedrinhas
setting-previous = { $name }, { $value }: anterior
setting-next = { $name }, { $value }: próximo
previews = Prévia das jogadas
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
wood-zebrawood = Zebrano
wood-purpleheart = Roxinho
wood-driftwood = Madeira do mar
seed-set-cowries = Búzios
seed-set-jade = Jade
seed-set-pearls = Pérolas
wood-birch = Bétula
wood-walnut = Nogueira
wood-teak = Teca
wood-painted = Pintado
seed-set-pellets = Bolinhas
seed-set-agates = Ágatas
seed-set-kete = Kete
seed-set-marbles = Gudes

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
star-goal-1 = Vença uma partida
star-goal-2 = Vença sem ajuda
star-goal-3 = Vença sem ajuda, por { $count } ou mais
stars = Estrelas
stars-of = { $count } de { $all } estrelas
star-count = { $count ->
    [0] 0 estrelas
    [one] 1 estrela
   *[other] { $count } estrelas
}
lessons = Lições
no-rated-games = Enfrente um rival para começar a pontuar.
rewards = Tabuleiros e sementes para ganhar
reward-earned = Novidade! Usar { $name }
reward-use = Usar
reward-used = Em uso

graphics-lost = O Mancala precisa fechar: a placa de vídeo parou de responder.
graphics-full = O Mancala precisa fechar: a placa de vídeo ficou sem memória.
graphics-failed = O Mancala precisa fechar: o driver de vídeo indicou um erro.
graphics-saved = A partida está salva.
graphics-unsaved = Não foi possível salvar as últimas alterações.

## Friends

play-friend = Jogar com amigos
change-game = { $game }: mudar de jogo
invite = Convidar um amigo
invite-short = Convidar
invite-watchers = Convidar público
play-by-link = Jogar por link
host-game = Hospedar neste Wi-Fi
stop-hosting = Parar de hospedar
enter-code = Entrar com código ou link
code-prompt = Código ou link
bad-code = Um código tem seis letras e algarismos. Você também pode colar o link inteiro.
add-own-name = Pôr seu nome
playing-as = Jogando como { $name }
list-game = Aberta a todos
open-games = Partidas abertas
no-open-games = Ninguém está esperando agora.
someone = Alguém
about-links = Faça uma jogada e mande o link em qualquer conversa. A outra pessoa abre, joga e manda outro de volta.
about-no-server = Por link, você manda cada jogada em qualquer conversa. Para jogar ao vivo, hospede uma partida para amigos neste Wi-Fi ou indique um servidor nos Ajustes.
clock = Relógio
no-clock = Sem relógio
no-clock-short = Não
clock-control = { $minutes } min cada, +{ $seconds } s por vez
server-is = Servidor: { $server }
no-server-short = nenhum
server-prompt = Endereço do servidor
bad-server = Isso não é o endereço de um servidor, como example.org ou 192.168.1.5:8080.
no-server = Não há servidor conhecido onde procurar esta partida. Peça o link inteiro.
server-unreachable = Não foi possível acessar o servidor { $server }.
connecting = Conectando…
reconnecting = Reconectando…
online-update = Atualize o Mancala para jogar esta partida.
online-bad-record = O servidor não tem este jogo.
online-no-such-game = Esta partida não está no servidor. Confira o código ou o link.
online-full = Outra pessoa ocupou o lugar.
online-bad-token = Este lugar não é seu.
online-too-many = O servidor está ocupado. Espere um pouco.
online-storage = O servidor não consegue salvar agora.
online-refused = O servidor recusou.
invitation = Convite
invites-you = { $name } convida você para jogar
you-start = Você começa
you-follow = Você joga em segundo
seats-taken = Os dois lugares estão ocupados
join = Entrar
watch = Assistir
withdraw = Cancelar a partida
game-withdrawn = A partida foi cancelada.
share-link = Compartilhar o link
qr-code = Código QR de { $link }
code-is = Código: { $code }
invite-advice = Mande o link, ou deixe a outra pessoa ler ou digitar o código. Pode sair: a partida espera em Minhas partidas.
watch-advice = Quem tiver este link pode assistir.
hosting-advice = Um celular neste Wi-Fi pode ler o código. No computador, digite o endereço e depois o código. Deixe o Mancala aberto.
hosting-no-site = Esta cópia do Mancala veio sem o site, por isso navegadores não podem entrar. No jogo para computador, digite o endereço e depois o código.
online = On-line
by-link = Por link
watchers = { $count } assistindo
connected = Presente
away = Ausente
not-joined = Convidado
to-move = Na vez
their-move = Vez do adversário
your-move-in = { $game }: sua vez contra { $name }
your-move-title = { $count ->
    [one] Sua vez
   *[other] Sua vez ({ $count })
} · Mancala
help-looking-back = Uma posição anterior.
take-back = Voltar jogada
offer-sent = Esperando resposta…
friend-left = A pessoa saiu
offered-draw = { $name } propõe empate.
offered-takeback = { $name } pede para desfazer a última jogada.
offer-rematch = { $name } quer revanche
offer-declined = { $name } prefere continuar.
accept = Aceitar
decline = Recusar
accept-rematch = Aceitar a revanche
react = Dizer
react-hello = Oi!
react-good-move = Boa jogada!
react-oops = Opa!
react-thinking = Deixa eu pensar…
react-thanks = Valeu!
react-good-game = Boa partida!
end-time = Acabou o tempo de { $name }.
end-your-time = Seu tempo acabou.
end-limit = A partida durou mais do que o servidor permite.
send-move = Enviar jogada
send-result = Enviar resultado
link-older = Esse link é mais antigo. Esta é a partida atual.
use-link = Usar o link
link-conflict = Este link muda jogadas anteriores ou joga por você. Use-o só se você fez essas jogadas em outro aparelho.
delete-online-question = Desistir desta partida e apagá-la de vez?

## Analysis

analysis = Análise
analyse = Analisar
analysis-advice = Jogue por qualquer lado. Toda linha que você tentar fica aqui.
best-line = { $moves } · { $depth }
depth = profundidade { $depth }
depth-so-far = profundidade { $depth }…
value-win = V
value-loss = D
comment-prompt = Comentário
promote = Promover
prune-question = Apagar esta jogada, seu comentário e tudo o que vem depois?
set-up = Montar
editor-advice = Escolha uma cova e toque de novo, use + e –, ou digite um número.
seed-total = { $count } ao todo, de no máximo { $most }
seed-more = Mais uma
seed-fewer = Menos uma
side-to-move = Vez de { $name }
clear-board = Esvaziar
position-over = A partida já teria acabado.
mark-house = Casa
mark-barred = Bloqueada
mark-claimed = Tuzdyk
save-picture = Salvar imagem
save-animation = Salvar GIF
making-animation = Criando o GIF
add-all = Guardar todas
adding-games = Guardando partidas
unreadable-game = Ilegível
play-a-rival = Contra um rival
