### The basic lessons in assets/lessons. The `-rule` messages are also the pages of the rules.
### The board may stand upright and its holes have no numbers, so holes are named by their seeds,
### never by where they are on the screen. Captures are counted as the game counts them.

## Kalah

lesson-kalah-aim-title = O objetivo
lesson-kalah-aim-rule = Junte na sua loja mais discos que o adversário na dele. As suas covas têm contorno dourado. A partida acaba quando um dos lados fica vazio.

lesson-kalah-sowing-title = Como semear
lesson-kalah-sowing-rule = Cada jogador tem { $holes } covas, e os discos começam divididos: { $seeds } por cova. Na sua vez, pegue todos os discos de uma cova sua e semeie no sentido anti-horário, um por cova.

lesson-kalah-sow-title = Como semear
lesson-kalah-sow-rule = O objetivo é terminar com mais discos na loja do que o adversário. Na sua vez, pegue todos os discos de uma cova sua e semeie no sentido anti-horário, um por cova.
lesson-kalah-sow-task = As suas covas têm contorno dourado. Jogue a que tem 3 discos.
lesson-kalah-sow-wrong = Numa partida, essa jogada valeria. Por ora, procure no seu lado a cova com 3 discos.
lesson-kalah-sow-done = Três discos, três covas: um em cada, no sentido anti-horário. Isso é uma jogada.

lesson-kalah-store-title = Encher a loja
lesson-kalah-store-rule = Sua loja vem depois da sua última cova. Ao semear, você deixa nela um disco e segue pelo lado do adversário. Ninguém tira os discos da sua loja, e cada um vale um ponto.
lesson-kalah-store-task = Jogue a cova cujos discos chegam à sua loja.
lesson-kalah-store-wrong = Esses discos acabam antes da sua loja. Procure uma cova com discos suficientes para chegar lá.
lesson-kalah-store-done = Um disco ficou guardado na sua loja. Os dois últimos seguiram para o lado do adversário.

lesson-kalah-extra-title = Jogada extra
lesson-kalah-extra-rule = Se o seu último disco cair na sua própria loja, você joga de novo. Depois de qualquer outra jogada, é a vez do adversário.
lesson-kalah-extra-task = Ache a jogada cujo último disco cai na sua loja.
lesson-kalah-extra-wrong = Esse último disco não cai na loja. Procure uma cova com tantos discos quantos são os passos até ela.
lesson-kalah-extra-done = Quatro discos, quatro passos: o último caiu na sua loja, então você joga de novo.

lesson-kalah-capture-title = Como capturar
lesson-kalah-capture-rule = Se o seu último disco cair numa cova vazia do seu lado, você o captura junto com todos os discos da cova em frente. Vão todos para a sua loja.
lesson-kalah-capture-task = Capture 7 discos: os 6 do adversário e o último que você semear.
lesson-kalah-capture-wrong = Assim você não captura nada. O último disco precisa cair na sua cova vazia em frente aos 6.
lesson-kalah-capture-done = O último disco caiu numa cova vazia. Com os 6 em frente, a captura é de 7.

lesson-kalah-alone-title = Nada em frente
lesson-kalah-alone-rule = O último disco que cai numa cova vazia do seu lado é capturado mesmo que a cova em frente esteja vazia. Há uma opção em que, nesse caso, ele fica onde caiu.
lesson-kalah-alone-task = Termine uma jogada numa cova vazia do seu lado.
lesson-kalah-alone-wrong = Essa jogada não termina numa cova vazia sua. Tente a cova com 2 discos e conte onde cai o último.
lesson-kalah-alone-done = Não havia nada em frente, mas o seu disco foi para a loja mesmo assim: uma captura de 1.

lesson-kalah-stays-title = Nada em frente
lesson-kalah-stays-rule = Com a opção escolhida para esta partida, só há captura se houver discos em frente. Se a cova em frente estiver vazia, o último disco fica onde caiu, e a sua vez termina.

lesson-kalah-lap-title = A volta completa
lesson-kalah-lap-rule = Ao semear, você sempre pula a loja do adversário. Toda cova recebe o seu disco, até a que você esvaziou: com fileiras de 6, uma jogada de 13 discos termina na cova de onde saiu.
lesson-kalah-lap-task = Semeie por todo o lado do adversário, até voltar ao seu.
lesson-kalah-lap-wrong = Esses discos não vão tão longe. Jogue a sua cova mais cheia.
lesson-kalah-lap-done = A sua loja ganhou um disco, e a do adversário, nenhum. Os dois últimos voltaram ao seu lado.

lesson-kalah-chain-title = Jogadas seguidas
lesson-kalah-chain-rule = A jogada extra é como qualquer outra: pode capturar ou render mais uma. Não há limite para o número de jogadas seguidas.
lesson-kalah-chain-task = Capture 6 discos em duas jogadas. Primeiro, ganhe uma jogada extra.
lesson-kalah-chain-wrong = Isso não rende jogada extra. A sua cova com um só disco está a um passo da loja.
lesson-kalah-chain-task-2 = A vez ainda é sua. Agora capture 6 discos: os 5 do adversário e o último que você semear.
lesson-kalah-chain-wrong-2 = Assim você não captura nada. Termine a jogada na cova que você acabou de esvaziar.
lesson-kalah-chain-done = A primeira jogada esvaziou uma cova, e a segunda terminou nela e capturou 6. A ordem importa!

lesson-kalah-end-title = Vencer a partida
lesson-kalah-end-rule = A partida acaba assim que um lado fica vazio, mesmo com jogada extra pendente. Os discos do outro lado vão para o dono desse lado. Vence a loja mais cheia; lojas iguais dão empate.
lesson-kalah-end-task = Termine a partida capturando os últimos discos do adversário.
lesson-kalah-end-wrong = O adversário ainda teria discos. Faça o seu último disco cair em frente aos 3 dele.
lesson-kalah-end-done = O lado dele ficou vazio, então os discos do seu lado foram para a sua loja. Você vence por 26 a 22!

## Mefuvha

lesson-mefuvha-aim-title = O objetivo
lesson-mefuvha-aim-rule = Capture todas as sementes do adversário antes que ele capture as suas. Você tem duas fileiras: a interna, de contorno dourado, e a externa, de contorno branco.

lesson-mefuvha-sowing-title = Como semear
lesson-mefuvha-sowing-rule = Pegue todas as sementes de uma cova sua e semeie no sentido anti-horário, uma por cova, só nas suas duas fileiras, inclusive na cova esvaziada.

lesson-mefuvha-sow-title = Como semear
lesson-mefuvha-sow-rule = O objetivo é capturar todas as sementes do adversário. Na sua vez, pegue todas as sementes de uma cova sua e semeie no sentido anti-horário, uma por cova, pelas suas duas fileiras.
lesson-mefuvha-sow-task = A sua fileira interna tem contorno dourado; a externa, branco. Jogue a sua cova com 3 sementes.
lesson-mefuvha-sow-wrong = Numa partida, essa jogada valeria. Por ora, procure na sua fileira externa a cova com 3 sementes.
lesson-mefuvha-sow-done = As sementes fizeram a curva para a sua fileira interna. Elas nunca passam para o lado do adversário.

lesson-mefuvha-relay-title = O revezamento
lesson-mefuvha-relay-rule = Se a última semente cair numa cova que já tem sementes, pegue todas, inclusive ela, e continue semeando dali. A jogada só termina quando uma última semente cai numa cova vazia.
lesson-mefuvha-relay-task = Comece um revezamento: faça a última semente cair numa cova ocupada.
lesson-mefuvha-relay-wrong = Essa última semente cai numa cova vazia, e a jogada termina. Faça com que ela caia na sua cova com 3 sementes.
lesson-mefuvha-relay-done = A última semente se juntou a outras 3, e você seguiu com as 4 até terminar numa cova vazia.

lesson-mefuvha-capture-title = Como capturar
lesson-mefuvha-capture-rule = Terminar na sua fileira interna captura a cova adversária em frente e a externa atrás dela. Essas sementes saem do jogo; a sua fica. Terminar na fileira externa não captura nada.
lesson-mefuvha-capture-task = Capture 5 sementes: termine em frente às 2 da fileira interna do adversário.
lesson-mefuvha-capture-wrong = Assim você não captura nada. A última semente precisa cair na sua fileira interna, bem em frente às 2 dele.
lesson-mefuvha-capture-done = Você capturou 5: as 2 em frente e as 3 atrás delas. A sua semente fica onde caiu.

lesson-mefuvha-shield-title = Um escudo vazio
lesson-mefuvha-shield-rule = Se a cova interna em frente estiver vazia, você não captura nada, e a cova externa atrás dela fica a salvo. Há uma opção em que a externa é capturada mesmo assim.
lesson-mefuvha-shield-task = Termine a jogada na sua fileira interna, na direção das 5 sementes do adversário, e veja o que acontece.
lesson-mefuvha-shield-wrong = Essa jogada termina na sua fileira externa. Jogue a cova com 2 sementes para chegar à interna.
lesson-mefuvha-shield-done = Nada foi capturado: a cova interna vazia protege as 5 sementes atrás dela. As suas podem se esconder assim também.

lesson-mefuvha-unshielded-title = Sem escudo
lesson-mefuvha-unshielded-rule = Com a opção escolhida para esta partida, a cova interna vazia não protege. A jogada que termina em frente a ela captura mesmo assim a cova externa atrás dela.

lesson-mefuvha-single-title = Semente sozinha
lesson-mefuvha-single-rule = Uma semente sozinha se joga como qualquer cova e pode iniciar um revezamento ou capturar. Há uma opção em que ela só é permitida se nenhuma cova mais cheia puder ser jogada.
lesson-mefuvha-single-task = Capture com uma semente sozinha, por meio de um revezamento.
lesson-mefuvha-single-wrong = Assim você não captura nada. Ache a semente sozinha que cai na sua cova com 2 e siga o revezamento.
lesson-mefuvha-single-done = Uma semente virou um revezamento de 3, que terminou na sua fileira interna e capturou 4.

lesson-mefuvha-waiting-title = Semente sozinha espera
lesson-mefuvha-waiting-rule = Com a opção escolhida, uma semente sozinha só é permitida se nenhuma cova mais cheia puder ser jogada. Aqui, a semente marcada espera, e joga-se a cova com 2.

lesson-mefuvha-endless-title = Revezamento sem fim
lesson-mefuvha-endless-rule = Alguns revezamentos, como o da cova marcada, dariam voltas para sempre. Essa jogada não é permitida. Um revezamento que não termina após 1.000 retomadas conta como sem fim.
lesson-mefuvha-endless-task = A sua cova com 3 sementes daria um revezamento sem fim. Jogue qualquer outra.
lesson-mefuvha-endless-wrong = Esse revezamento nunca terminaria, por isso não é permitido. Jogue uma das suas sementes sozinhas.
lesson-mefuvha-endless-done = Essa jogada terminou. Você não precisa fazer as contas: o próprio jogo recusa um revezamento sem fim.

lesson-mefuvha-draw-title = Os empates
lesson-mefuvha-draw-rule = Há empate quando a mesma posição ocorre pela terceira vez, após 200 jogadas seguidas sem captura ou quando o jogador da vez tem sementes, mas nenhuma jogada permitida.
lesson-mefuvha-draw-task = Você tem menos sementes, e as jogadas se repetem. Jogue a semente da fileira externa para forçar o empate.
lesson-mefuvha-draw-wrong = Isso leva a uma posição nova, e a partida continua. Jogue a semente da sua fileira externa.
lesson-mefuvha-draw-done = Essa posição ocorreu pela terceira vez, então é empate, embora você tenha menos sementes.

lesson-mefuvha-end-title = Vencer a partida
lesson-mefuvha-end-rule = Vence quem captura todas as sementes do adversário. A partida começa com fileiras de { $holes } e 2 sementes por cova, mas a penúltima de cada lado tem só 1, e a última fica vazia.
lesson-mefuvha-end-task = Capture as últimas sementes do adversário.
lesson-mefuvha-end-wrong = O adversário ainda teria sementes. Tente as 2 sementes da sua fileira externa e siga o revezamento.
lesson-mefuvha-end-done = O revezamento terminou em frente às últimas sementes dele e levou todas. Você venceu!

## Oware

lesson-oware-aim-title = O objetivo
lesson-oware-aim-rule = Capture mais sementes que o adversário: 25 das 48 garantem a vitória. As suas covas têm contorno dourado, e a sua loja guarda o que você captura.

lesson-oware-sowing-title = Como semear
lesson-oware-sowing-rule = Cada jogador começa com { $holes } covas de { $seeds } sementes. Pegue todas as sementes de uma cova sua e semeie no sentido anti-horário, pelos dois lados, uma por cova. Nunca se semeia nas lojas.

lesson-oware-sow-title = Como semear
lesson-oware-sow-rule = O objetivo é capturar 25 das 48 sementes. Na sua vez, esvazie uma cova sua e semeie no sentido anti-horário, pelos dois lados, uma semente por cova. Nunca se semeia nas lojas.
lesson-oware-sow-task = As suas covas têm contorno dourado. Jogue a que tem 4 sementes.
lesson-oware-sow-wrong = Numa partida, essa jogada valeria. Por ora, procure no seu lado a cova com 4 sementes.
lesson-oware-sow-done = As sementes seguiram direto para o lado do adversário. As lojas só guardam o que você captura.

lesson-oware-capture-title = Dois ou três
lesson-oware-capture-rule = Se a sua última semente cair numa cova do adversário e a deixar com 2 ou 3, você captura essas sementes. Nunca se captura no próprio lado.
lesson-oware-capture-task = Capture 2 sementes: faça a última cair na cova em que o adversário tem uma só.
lesson-oware-capture-wrong = Isso não forma 2 nem 3 no lado do adversário. Conte os passos até a semente sozinha dele.
lesson-oware-capture-done = A última semente formou 2 no lado do adversário, então as duas são suas.

lesson-oware-chain-title = Capturas em série
lesson-oware-chain-rule = Depois de capturar, você leva também a cova anterior, se ela tiver 2 ou 3, e assim por diante, para trás. A série para na primeira cova com outro número ou no fim do lado do adversário.
lesson-oware-chain-task = Capture três covas numa só jogada.
lesson-oware-chain-wrong = Assim você não captura nada. Ache a jogada que transforma 1, 2 e 1 em 2, 3 e 2.
lesson-oware-chain-done = A captura levou, de trás para a frente, 2, 3 e 2 sementes, 7 ao todo, e parou na cova com 5.

lesson-oware-lap-title = A volta completa
lesson-oware-lap-rule = Doze sementes ou mais dão a volta completa no tabuleiro. Nesse caso, você pula a cova de onde elas saíram, que sempre fica vazia.
lesson-oware-lap-task = Semeie uma volta completa no tabuleiro.
lesson-oware-lap-wrong = Essas sementes não vão tão longe. Jogue a sua cova mais cheia.
lesson-oware-lap-done = Toda cova recebeu uma semente, menos a que você esvaziou, então a décima segunda foi para a cova seguinte.

lesson-oware-slam-title = O grand slam
lesson-oware-slam-rule = A jogada que capturaria todas as sementes do adversário é um grand slam. Ela é permitida, mas não captura nada.
lesson-oware-slam-task = Tente capturar todas as sementes do adversário de uma vez e veja o que acontece.
lesson-oware-slam-wrong = Essas sementes ficam no seu lado. Jogue a cova que alcança as duas covas ocupadas do adversário.
lesson-oware-slam-done = Você formou 2 e 3, mas levá-las deixaria o adversário sem nada, então elas ficam.

lesson-oware-feed-title = Alimentar o adversário
lesson-oware-feed-rule = Se o adversário não tiver sementes, você precisa fazer uma jogada que lhe dê alguma. Se não houver jogada assim, a partida acaba e você fica com as sementes do seu lado.
lesson-oware-feed-task = O adversário está sem sementes. Dê algumas a ele.
lesson-oware-feed-wrong = Essas sementes ficam no seu lado, então a jogada não é permitida. Ache a cova que alcança o outro lado.
lesson-oware-feed-done = O adversário tem sementes para jogar de novo, e a partida continua.

lesson-oware-cycle-title = Andando em círculos
lesson-oware-cycle-rule = Quando uma posição ocorre pela segunda vez, a partida acaba e cada jogador fica com as sementes do próprio lado.
lesson-oware-cycle-task = As duas últimas sementes deram a volta, uma atrás da outra. Jogue a sua mais uma vez.
lesson-oware-cycle-wrong = Só uma das suas covas tem semente. Jogue essa.
lesson-oware-cycle-done = Essa posição já tinha ocorrido, então cada um ficou com a própria semente. Empate: 24 a 24.

lesson-oware-end-title = Vencer a partida
lesson-oware-end-rule = A partida acaba quando alguém captura mais de 24 sementes ou ambos têm 24. Em qualquer final, cada um fica com as sementes do próprio lado. Vence quem tiver mais; 24 a 24 é empate.
lesson-oware-end-task = Você tem 22 sementes. Capture mais 3 para vencer.
lesson-oware-end-wrong = Assim você não captura nada. Faça a sua última semente cair na cova em que o adversário tem 2.
lesson-oware-end-done = Com 25 sementes, ninguém alcança você. Cada um recolheu as do próprio lado, e você vence por 28 a 20!
