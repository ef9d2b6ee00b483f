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

## Togyzkumalak

lesson-togyzkumalak-aim-title = O objetivo
lesson-togyzkumalak-aim-rule = Capture mais sementes, ou kumalak, que o adversário: 82 das 162 vencem. As suas covas, ou otau, têm contorno dourado. A sua loja, o kazan, fica entre as fileiras.

lesson-togyzkumalak-sowing-title = Como semear
lesson-togyzkumalak-sowing-rule = Cada jogador tem 9 covas de 9 sementes. Esvazie uma sua e semeie no sentido anti-horário, uma por cova, a começar por ela mesma. Não se pula cova, e os kazans nunca são semeados.

lesson-togyzkumalak-sow-title = Como semear
lesson-togyzkumalak-sow-rule = O objetivo é capturar 82 das 162 sementes, ou kumalak. Esvazie uma cova sua e semeie no sentido anti-horário pelas duas fileiras, uma por cova. A primeira volta à cova de onde saiu.
lesson-togyzkumalak-sow-task = As suas covas têm contorno dourado. Jogue a que tem 4 sementes.
lesson-togyzkumalak-sow-wrong = Numa partida, essa jogada valeria. Por ora, procure no seu lado a cova com 4 sementes.
lesson-togyzkumalak-sow-done = Uma semente voltou à própria cova, então 4 sementes avançaram só três covas.

lesson-togyzkumalak-lone-title = Semente sozinha
lesson-togyzkumalak-lone-rule = Uma semente sozinha não volta à sua cova. Ela passa para a seguinte e deixa a sua vazia.
lesson-togyzkumalak-lone-task = Jogue a sua semente sozinha.
lesson-togyzkumalak-lone-wrong = Essa cova tem mais sementes, então uma fica para trás. Procure a cova com uma só.
lesson-togyzkumalak-lone-done = A semente avançou uma cova. Só uma semente sozinha deixa vazia a cova de onde sai.

lesson-togyzkumalak-capture-title = Números pares
lesson-togyzkumalak-capture-rule = Se a última semente deixar par uma cova do adversário, você captura todas as sementes dela. Elas vão para a sua loja, o kazan, entre as fileiras. Nunca se captura no próprio lado.
lesson-togyzkumalak-capture-task = Capture 8 sementes: faça a última cair na cova do adversário com 7.
lesson-togyzkumalak-capture-wrong = Assim você não captura nada. Conte os passos até as 7 dele, a começar pela cova que você joga.
lesson-togyzkumalak-capture-done = A última semente formou um par, 8, e todas foram para o seu kazan. Mire nas covas ímpares.

lesson-togyzkumalak-tuzdyk-title = Conquistar um tuzdyk
lesson-togyzkumalak-tuzdyk-rule = Se a última semente formar exatamente 3 numa cova do adversário, você as captura e conquista a cova. Ela é o seu tuzdyk até o fim da partida.
lesson-togyzkumalak-tuzdyk-task = Conquiste um tuzdyk: faça a última semente cair na cova do adversário com 2.
lesson-togyzkumalak-tuzdyk-wrong = Isso não forma 3 no lado do adversário. Conte os passos até a cova dele com 2 sementes.
lesson-togyzkumalak-tuzdyk-done = Você capturou 3 sementes, e essa cova no lado do adversário agora é sua.

lesson-togyzkumalak-income-title = O que rende um tuzdyk
lesson-togyzkumalak-income-rule = Toda semente que cai num tuzdyk vai logo para o kazan do dono, não importa quem semeie. Se for a última, nada mais acontece. Por isso o tuzdyk está sempre vazio e nunca é jogado.
lesson-togyzkumalak-income-task = Semeie passando pelo seu tuzdyk, no lado do adversário.
lesson-togyzkumalak-income-wrong = Essas sementes acabam antes do seu tuzdyk. Jogue a sua cova mais cheia.
lesson-togyzkumalak-income-done = Essa semente foi para o seu kazan. O adversário também lhe paga uma sempre que semeia por ali.

lesson-togyzkumalak-limits-title = Limites do tuzdyk
lesson-togyzkumalak-limits-rule = Você só pode ter um tuzdyk. Ele não pode ser a última cova da fileira, nem ter nela a mesma posição que o tuzdyk do adversário tem na sua. Nesses casos, as 3 sementes ficam.
lesson-togyzkumalak-limits-task = O tuzdyk dele é a sua terceira cova. Três jogadas suas formam 3, mas só uma conquista um tuzdyk.
lesson-togyzkumalak-limits-wrong = Isso não conquista nada. A terceira e a última cova dele não valem: mire na outra com 2.
lesson-togyzkumalak-limits-done = Você capturou 3 e conquistou a quinta cova dele. Agora cada um tem o seu tuzdyk, e não haverá outros.

lesson-togyzkumalak-atsyrau-title = Atsyrau
lesson-togyzkumalak-atsyrau-rule = Se o jogador da vez não tem sementes, é o atsyrau: a partida acaba, e o outro fica com as sementes do próprio lado. Ninguém é obrigado a alimentar um lado vazio.
lesson-togyzkumalak-atsyrau-task = Você perde por 76 a 81, e o adversário não tem sementes. Não lhe dê nenhuma.
lesson-togyzkumalak-atsyrau-wrong = Isso alimenta o adversário, e a partida continua. Mantenha as sementes no seu lado.
lesson-togyzkumalak-atsyrau-done = O adversário não pôde jogar, e você ficou com as 5 sementes do seu lado. Empate: 81 a 81.

lesson-togyzkumalak-end-title = Vencer a partida
lesson-togyzkumalak-end-rule = Um kazan com 82 vence; 81 para cada um é empate. Se uma posição ocorre pela terceira vez, ou nenhum kazan cresce em 200 jogadas, a partida acaba e cada um fica com o que há no seu lado.
lesson-togyzkumalak-end-task = Você tem 76 sementes. Capture mais 6 para vencer.
lesson-togyzkumalak-end-wrong = Assim você não captura nada. Faça a última semente cair na cova do adversário com 5.
lesson-togyzkumalak-end-done = Com 82 sementes no kazan, ninguém alcança você. Você venceu!

## Bestemshe

lesson-bestemshe-aim-title = O objetivo
lesson-bestemshe-aim-rule = Capture mais sementes, ou kumalak, que o adversário: 26 das 50 vencem. As suas covas, ou otau, têm contorno dourado. A sua loja, o kazan, fica entre as fileiras.

lesson-bestemshe-sowing-title = Como semear
lesson-bestemshe-sowing-rule = Cada jogador tem 5 covas de 5 sementes. Esvazie uma sua e semeie no sentido anti-horário, uma por cova, a começar por ela mesma. Não se pula cova, e os kazans nunca são semeados.

lesson-bestemshe-sow-title = Como semear
lesson-bestemshe-sow-rule = O objetivo é capturar 26 das 50 sementes, ou kumalak. Esvazie uma cova sua e semeie no sentido anti-horário pelas duas fileiras, uma por cova. A primeira volta à cova de onde saiu.
lesson-bestemshe-sow-task = As suas covas têm contorno dourado. Jogue a que tem 4 sementes.
lesson-bestemshe-sow-wrong = Numa partida, essa jogada valeria. Por ora, procure no seu lado a cova com 4 sementes.
lesson-bestemshe-sow-done = Uma semente voltou à própria cova, então 4 sementes avançaram só três covas.

lesson-bestemshe-lone-title = Semente sozinha
lesson-bestemshe-lone-rule = Uma semente sozinha não volta à sua cova. Ela passa para a seguinte e deixa a sua vazia.
lesson-bestemshe-lone-task = Jogue a sua semente sozinha.
lesson-bestemshe-lone-wrong = Essa cova tem mais sementes, então uma fica para trás. Procure a cova com uma só.
lesson-bestemshe-lone-done = A semente avançou uma cova. Só uma semente sozinha deixa vazia a cova de onde sai.

lesson-bestemshe-capture-title = Números pares
lesson-bestemshe-capture-rule = Se a última semente deixar par uma cova do adversário, você captura todas as sementes dela. Elas vão para a sua loja, o kazan, entre as fileiras. Nunca se captura no próprio lado.
lesson-bestemshe-capture-task = Capture 8 sementes: faça a última cair na cova do adversário com 7.
lesson-bestemshe-capture-wrong = Assim você não captura nada. Conte os passos até as 7 dele, a começar pela cova que você joga.
lesson-bestemshe-capture-done = A última semente formou um par, 8, e todas foram para o seu kazan. Mire nas covas ímpares.

lesson-bestemshe-odd-title = Só no lado dele
lesson-bestemshe-odd-rule = Só pode ser capturada a cova onde cai a última semente. Se ela ficar ímpar, ou for do seu lado, as sementes ficam onde estão.
lesson-bestemshe-odd-task = Três jogadas suas terminam formando 4. Ache a que captura.
lesson-bestemshe-odd-wrong = Assim você não captura nada. A cova par precisa estar no lado do adversário.
lesson-bestemshe-odd-done = Você capturou 4. As covas do caminho ficaram ímpares e são alvos para a sua próxima jogada.

lesson-bestemshe-lap-title = A volta completa
lesson-bestemshe-lap-rule = Onze sementes ou mais dão a volta no tabuleiro. Nenhuma cova é pulada, então aquela de onde saíram recebe uma segunda semente.
lesson-bestemshe-lap-task = Semeie uma volta completa no tabuleiro.
lesson-bestemshe-lap-wrong = Essas sementes não vão tão longe. Jogue a sua cova mais cheia.
lesson-bestemshe-lap-done = Toda cova recebeu uma semente, e as duas primeiras, mais uma. Nada foi semeado nos kazans.

lesson-bestemshe-atsyrau-title = Atsyrau
lesson-bestemshe-atsyrau-rule = Se o jogador da vez não tem sementes, é o atsyrau: a partida acaba, e o outro fica com as sementes do próprio lado. Ninguém é obrigado a alimentar um lado vazio.
lesson-bestemshe-atsyrau-task = Você perde por 20 a 25, e o adversário não tem sementes. Não lhe dê nenhuma.
lesson-bestemshe-atsyrau-wrong = Isso alimenta o adversário, e a partida continua. Mantenha as sementes no seu lado.
lesson-bestemshe-atsyrau-done = O adversário não pôde jogar, e você ficou com as 5 sementes do seu lado. Empate: 25 a 25.

lesson-bestemshe-end-title = Vencer a partida
lesson-bestemshe-end-rule = Um kazan com 26 vence; 25 para cada um é empate. Se uma posição ocorre pela terceira vez, ou nenhum kazan cresce em 200 jogadas, a partida acaba e cada um fica com o que há no seu lado.
lesson-bestemshe-end-task = Você tem 22 sementes. Capture mais 4 para vencer.
lesson-bestemshe-end-wrong = Assim você não captura nada. Faça a última semente cair na cova do adversário com 3.
lesson-bestemshe-end-done = Com 26 sementes no kazan, ninguém alcança você. Você venceu!

## Mangala

lesson-mangala-aim-title = O objetivo
lesson-mangala-aim-rule = Junte na sua loja, a hazine, mais pedras que o adversário. As suas covas, ou kuyu, têm contorno dourado. Quem fica sem pedras primeiro leva todas as outras.

lesson-mangala-sowing-title = Como semear
lesson-mangala-sowing-rule = Cada jogador tem 6 covas de 4 pedras. Esvazie uma sua e semeie no sentido anti-horário, uma pedra por cova. A primeira volta à cova de onde saiu.

lesson-mangala-sow-title = Como semear
lesson-mangala-sow-rule = O objetivo é juntar mais pedras que o adversário. Esvazie uma cova sua e semeie no sentido anti-horário, uma pedra por cova. A primeira volta à cova de onde saiu.
lesson-mangala-sow-task = As suas covas têm contorno dourado. Jogue a que tem 4 pedras.
lesson-mangala-sow-wrong = Numa partida, essa jogada valeria. Por ora, procure no seu lado a cova com 4 pedras.
lesson-mangala-sow-done = Uma pedra voltou à própria cova, então 4 pedras avançaram só três covas.

lesson-mangala-extra-title = A sua hazine
lesson-mangala-extra-rule = A sua loja, a hazine, vem depois da sua última cova. Ao semear, você deixa nela uma pedra, que é sua de vez. Se for a última pedra, você joga de novo.
lesson-mangala-extra-task = Ache a jogada cuja última pedra cai na sua hazine.
lesson-mangala-extra-wrong = Essa última pedra não cai na hazine. Uma pedra fica para trás, então é preciso uma a mais que os passos.
lesson-mangala-extra-done = Cinco pedras, quatro passos: a última caiu na sua hazine, então você joga de novo.

lesson-mangala-lone-title = Pedra sozinha
lesson-mangala-lone-rule = Uma pedra sozinha não volta à sua cova. Ela avança um passo e conta como última pedra: pode render uma jogada extra ou capturar.
lesson-mangala-lone-task = Ganhe uma jogada extra com uma pedra sozinha.
lesson-mangala-lone-wrong = Isso não rende jogada extra. A sua pedra sozinha está a um passo da hazine.
lesson-mangala-lone-done = A pedra entrou na sua hazine e deixou a cova vazia. Você joga de novo.

lesson-mangala-even-title = Números pares
lesson-mangala-even-rule = Se a última pedra deixar par uma cova do adversário, você captura todas as pedras dessa cova. Se a cova ficar ímpar, elas ficam.
lesson-mangala-even-task = Capture 6 pedras: faça a última cair na cova do adversário com 5.
lesson-mangala-even-wrong = Assim você não captura nada. Conte os passos até as 5 dele, com uma pedra para a sua cova e outra para a hazine.
lesson-mangala-even-done = A última pedra formou um par, 6, e todas foram para a sua hazine.

lesson-mangala-empty-title = As suas covas vazias
lesson-mangala-empty-rule = Há uma segunda captura. Se a última pedra cair numa cova vazia do seu lado, você a captura junto com todas as pedras da cova em frente.
lesson-mangala-empty-task = Capture 6 pedras: as 5 do adversário e a última que você semear.
lesson-mangala-empty-wrong = Assim você não captura nada. A última pedra precisa cair na sua cova vazia em frente às 5.
lesson-mangala-empty-done = A última pedra caiu numa cova vazia. Com as 5 em frente, a captura é de 6.

lesson-mangala-stays-title = Nada em frente
lesson-mangala-stays-rule = Essa captura exige pedras em frente. Se a cova em frente também estiver vazia, a última pedra fica onde caiu, e a sua vez termina.
lesson-mangala-stays-task = Termine uma jogada na sua cova vazia e veja o que acontece.
lesson-mangala-stays-wrong = Essa jogada não termina na cova marcada. Lembre-se da pedra que fica para trás.
lesson-mangala-stays-done = Não havia nada em frente, então nada foi capturado, nem a sua própria pedra.

lesson-mangala-lap-title = A volta completa
lesson-mangala-lap-rule = Ao semear, você sempre pula a hazine do adversário. Depois da última cova dele, as pedras seguem para o seu lado.
lesson-mangala-lap-task = Semeie por todo o lado do adversário, até voltar ao seu.
lesson-mangala-lap-wrong = Essas pedras não vão tão longe. Jogue a sua cova mais cheia.
lesson-mangala-lap-done = A sua hazine ganhou uma pedra, e a do adversário, nenhuma. A última voltou ao seu lado.

lesson-mangala-end-title = Vencer a partida
lesson-mangala-end-rule = A partida acaba assim que um lado fica vazio, mesmo por captura. Quem ficou com o lado vazio leva todas as pedras que restam. Vence a hazine mais cheia; se forem iguais, é empate.
lesson-mangala-end-task = Você perde por 19 a 22. Jogue a sua última pedra e veja o que acontece.
lesson-mangala-end-wrong = Só uma cova sua tem pedra. Jogue essa.
lesson-mangala-end-done = O seu lado ficou vazio, então as 6 pedras do adversário são suas. Você vence por 26 a 22!

## Bao

lesson-bao-aim-title = O objetivo
lesson-bao-aim-rule = Esvazie a fileira da frente do adversário, ou deixe-o sem jogada. Você tem duas: a da frente, de contorno dourado, e a de trás, de contorno branco. Nenhuma semente sai do jogo.

lesson-bao-sowing-title = Namua: a primeira fase
lesson-bao-sowing-rule = Você começa com 22 sementes na reserva. Cada jogada põe uma numa cova ocupada da frente. Sem captura, é uma takata, ou takasa: semeie essa cova nas suas duas fileiras, em qualquer sentido.

lesson-bao-sow-title = Namua: a primeira fase
lesson-bao-sow-rule = O objetivo é esvaziar a fileira da frente do adversário. Na namua, você põe uma semente da reserva numa cova ocupada da frente e a semeia nas suas duas fileiras, em qualquer sentido.
lesson-bao-sow-task = A sua fileira da frente tem contorno dourado. Jogue as 2 sementes dela, na direção da cova quadrada.
lesson-bao-sow-wrong = Numa partida, isso valeria. Por ora, escolha a cova com 2 sementes e depois o sentido da cova quadrada.
lesson-bao-sow-done = Com a semente da reserva, você semeou 3. Uma jogada assim, sem captura, é uma takata, ou takasa.

lesson-bao-relay-title = O revezamento
lesson-bao-relay-rule = Se a última semente cair numa cova que já tem sementes, pegue todas, inclusive ela, e continue semeando dali. A jogada só termina quando uma última semente cai numa cova vazia.
lesson-bao-relay-task = Comece um revezamento: faça a última semente cair na cova marcada.
lesson-bao-relay-wrong = Essa última semente cai numa cova vazia, e a jogada termina. Com a da reserva, as suas 2 semeiam três covas.
lesson-bao-relay-done = A última semente se juntou a outra, e você seguiu com as duas, no mesmo sentido, até uma cova vazia.

lesson-bao-capture-title = Como capturar
lesson-bao-capture-rule = Ponha a semente numa cova ocupada da frente que tenha sementes diante dela, e você captura as do adversário. As suas ficam, e as dele são semeadas no seu lado. Capturar é obrigatório.
lesson-bao-capture-task = Capture as 2 sementes do adversário. Qualquer seta serve.
lesson-bao-capture-wrong = Você pode capturar, então é obrigatório. Jogue a sua cova que está diante das 2 sementes dele.
lesson-bao-capture-done = Você capturou 2 e as semeou na sua fileira da frente. Agora elas são suas.

lesson-bao-kichwa-title = A kichwa
lesson-bao-kichwa-rule = Cada ponta da sua fileira da frente é uma kichwa, ou cabeça. O que você captura é semeado para dentro, a partir de uma kichwa. Se a jogada abre numa das quatro covas do meio, você escolhe.
lesson-bao-kichwa-task = Capture as 3 sementes dele e semeie-as a partir da kichwa marcada.
lesson-bao-kichwa-wrong = Essas sementes entraram pela outra kichwa. Jogue a mesma cova e escolha a outra ponta.
lesson-bao-kichwa-done = As 3 sementes entraram pela kichwa que você escolheu. Essa escolha define o sentido da jogada.

lesson-bao-kimbi-title = As kimbi
lesson-bao-kimbi-rule = As duas covas de cada ponta da sua fileira da frente são as kimbi. As sementes capturadas por uma kimbi sempre entram pela kichwa dessa mesma ponta: não há escolha.
lesson-bao-kimbi-task = Capture com uma kimbi.
lesson-bao-kimbi-wrong = Essa cova fica no meio da fileira. Jogue a que está diante das 3 sementes dele.
lesson-bao-kimbi-done = Não houve sentido a escolher: as 3 sementes entraram pela kichwa ao lado dessa kimbi.

lesson-bao-again-title = Capturar de novo
lesson-bao-again-rule = A jogada que abre capturando captura de novo sempre que a última semente cai numa cova ocupada da frente, diante de sementes. Só uma kimbi muda o sentido. A takata nunca captura.
lesson-bao-again-task = Capture duas vezes numa só jogada: faça as sementes capturadas terminarem na cova marcada.
lesson-bao-again-wrong = Assim você captura só uma vez. Comece pelas 3 sementes dele e conte a partir da kichwa.
lesson-bao-again-done = As 3 sementes terminaram diante das 4 dele, e você capturou essas também: 7 ao todo.

lesson-bao-nyumba-title = A nyumba
lesson-bao-nyumba-rule = A cova quadrada é a sua nyumba, ou casa. Ela fica de pé até ser esvaziada. De pé e com 6 sementes ou mais, ela detém a takata na namua, que deve partir de outra cova, se puder.
lesson-bao-nyumba-task = Faça a última semente cair na sua nyumba.
lesson-bao-nyumba-wrong = Essa jogada não termina na nyumba. Conte os passos a partir da sua kichwa, com a semente da reserva.
lesson-bao-nyumba-done = Não houve revezamento: a jogada parou na nyumba, que guarda as sementes para depois.

lesson-bao-tax-title = A nyumba sozinha
lesson-bao-tax-rule = Se uma nyumba com 6 ou mais é tudo o que você tem na frente, a takata põe a semente nela e semeia só 2. Uma nyumba com 5 ou menos é semeada como qualquer cova, e assim cai.

lesson-bao-fallen-title = A nyumba caída
lesson-bao-fallen-rule = Depois de semeada ou capturada, a sua nyumba é uma cova comum. Daí em diante, uma takata na namua só parte de uma semente sozinha se nenhuma cova da frente tiver mais.

lesson-bao-stop-title = Parar em casa
lesson-bao-stop-rule = Na namua, uma jogada de captura pode levar a última semente à sua nyumba de pé, com 6 ou mais. Se houver sementes diante dela, você as captura. Se não, pode parar ali.
lesson-bao-stop-task = Capture as 4 sementes dele. Quando a última cair na sua nyumba, escolha parar.
lesson-bao-stop-wrong = Você seguiu semeando, o que é o próximo passo. Desta vez, pare na nyumba.
lesson-bao-stop-done = Você capturou 4, e a sua nyumba continua de pé, com uma semente a mais.

lesson-bao-safari-title = Sair em safari
lesson-bao-safari-rule = Em vez de parar, você pode sair em safari: pegue todas as sementes da nyumba e continue semeando. A jogada pode capturar de novo, mas a sua nyumba cai de vez.
lesson-bao-safari-task = Faça a mesma captura e, desta vez, saia em safari.
lesson-bao-safari-wrong = Você parou na nyumba. Desta vez, escolha continuar semeando.
lesson-bao-safari-done = Você capturou 4 e depois semeou a nyumba. Só há um safari por partida, então escolha bem a hora.

lesson-bao-mtaji-title = Mtaji: a segunda fase
lesson-bao-mtaji-rule = A mtaji começa quando a sua reserva acaba. Nada é acrescentado: semeie uma cova com 2 ou mais, em qualquer sentido. A takata parte da frente, a menos que ali só haja sementes sozinhas.
lesson-bao-mtaji-task = Semeie as 3 sementes da sua fileira da frente na direção da cova quadrada.
lesson-bao-mtaji-wrong = Numa partida, isso valeria. Por ora, escolha a cova da frente com 3 e depois o sentido da cova quadrada.
lesson-bao-mtaji-done = Três sementes, três covas. Daqui em diante, uma semente sozinha nunca inicia uma jogada.

lesson-bao-reach-title = Capturar na mtaji
lesson-bao-reach-rule = Na mtaji, você captura se a primeira semeadura, de qualquer fileira, terminar numa cova ocupada da frente, diante de sementes. A jogada segue como antes. Capturar é obrigatório.
lesson-bao-reach-task = Capture as 4 sementes dele: ache a cova da sua fileira de trás que termina na marcada.
lesson-bao-reach-wrong = Você pode capturar, então é obrigatório. Conte a partir da sua cova com 5, fazendo a curva.
lesson-bao-reach-done = Você capturou 4. Elas entraram pela kichwa que mantém o sentido da jogada.

lesson-bao-houses-title = A nyumba na mtaji
lesson-bao-houses-rule = Na mtaji, a nyumba é semeada como qualquer cova e não detém a jogada, então não há safari a escolher. A primeira captura na mtaji derruba a nyumba dos dois jogadores.

lesson-bao-long-title = Cheia demais
lesson-bao-long-rule = Uma jogada que começa semeando 16 sementes ou mais dá a volta completa e é sempre uma takata. Ela não captura nada, termine onde terminar.

lesson-bao-inwards-title = A kichwa sozinha
lesson-bao-inwards-rule = Se uma kichwa é a sua única cova ocupada na frente, a takata que parte dela deve ir para dentro, pela fileira da frente, e não para a de trás.

lesson-bao-takasia-title = Takasia
lesson-bao-takasia-rule = Na mtaji, a sua takata pode ameaçar uma única cova sem que o adversário tenha captura. É a takasia: por uma jogada, ele não pode jogar essa cova, e a semeadura que termina nela para.
lesson-bao-takasia-task = Ameace as 4 sementes dele: ponha uma semente na cova marcada, onde terminaria uma cova sua de trás.
lesson-bao-takasia-wrong = Isso não é takasia. Semeie as 2 sementes da sua fileira da frente na direção da cova marcada.
lesson-bao-takasia-done = As 4 sementes dele ficam presas por uma jogada e não podem fugir da sua captura.

lesson-bao-exempt-title = A salvo da takasia
lesson-bao-exempt-rule = A takasia nunca prende uma nyumba de pé, a única cova ocupada da frente de um jogador, nem a sua única cova da frente com 2 ou mais.

lesson-bao-end-title = Vencer a partida
lesson-bao-end-rule = Você vence ao esvaziar a fileira da frente do adversário, o que se chama hamna, não importa quantas sementes haja atrás. Também vence se for a vez dele e ele não tiver jogada.
lesson-bao-end-task = Esvazie a fileira da frente do adversário numa só jogada.
lesson-bao-end-wrong = Ainda sobraria uma semente na frente dele. Capture com a nyumba e entre pela kichwa que está diante de uma.
lesson-bao-end-done = Hamna! Uma captura levou à outra, e a fileira da frente dele ficou vazia. Você venceu!

lesson-bao-draws-title = Sem fim, e os empates
lesson-bao-draws-rule = Uma jogada que ainda continuaria após 1.000 semeaduras não é permitida. Há empate quando uma posição ocorre pela terceira vez, ou após 200 takatas seguidas.

## Kujifunza

lesson-kujifunza-aim-title = O objetivo
lesson-kujifunza-aim-rule = Esvazie a fileira da frente do adversário, ou deixe-o sem jogada. Você tem duas: a da frente, de contorno dourado, e a de trás, de contorno branco. Nenhuma semente sai do jogo.

lesson-kujifunza-sowing-title = Como semear
lesson-kujifunza-sowing-rule = Toda cova começa com 2 sementes. Pegue todas as sementes de uma cova sua e semeie uma por cova, só nas suas duas fileiras, inclusive na cova esvaziada.

lesson-kujifunza-sow-title = Como semear
lesson-kujifunza-sow-rule = O objetivo é esvaziar a fileira da frente do adversário. Na sua vez, pegue todas as sementes de uma cova sua e semeie uma por cova, pelas suas duas fileiras.
lesson-kujifunza-sow-task = A sua fileira da frente tem contorno dourado. Jogue as 3 sementes dela, na direção da cova marcada.
lesson-kujifunza-sow-wrong = Numa partida, isso valeria. Por ora, escolha a cova da frente com 3 e depois o sentido da cova marcada.
lesson-kujifunza-sow-done = Três sementes, três covas: uma em cada. Elas nunca passam para o lado do adversário.

lesson-kujifunza-way-title = Nos dois sentidos
lesson-kujifunza-way-rule = Você escolhe o sentido em que semeia, horário ou anti-horário. Uma jogada exige uma cova com 2 sementes ou mais: uma semente sozinha nunca pode ser jogada.
lesson-kujifunza-way-task = Semeie as 4 sementes da sua fileira da frente de modo que todas fiquem nela.
lesson-kujifunza-way-wrong = Esse sentido faz a curva para a fileira de trás. Jogue a mesma cova no outro sentido.
lesson-kujifunza-way-done = Desta vez você semeou no sentido horário. A escolha se repete a cada jogada.

lesson-kujifunza-relay-title = O revezamento
lesson-kujifunza-relay-rule = Se a última semente cair numa cova que já tem sementes, pegue todas, inclusive ela, e continue semeando dali. A jogada só termina quando uma última semente cai numa cova vazia.
lesson-kujifunza-relay-task = Comece um revezamento: faça a última semente cair na cova marcada.
lesson-kujifunza-relay-wrong = Essa última semente cai numa cova vazia, e a jogada termina. Semeie as 2 da frente na direção da marcada.
lesson-kujifunza-relay-done = A última semente se juntou a outras 3, e você seguiu com as 4 até terminar numa cova vazia.

lesson-kujifunza-capture-title = Como capturar
lesson-kujifunza-capture-rule = Se a primeira semeadura, de qualquer fileira, terminar numa cova ocupada da frente, diante de sementes, você captura as dele e as semeia no seu lado. Capturar é obrigatório.
lesson-kujifunza-capture-task = Capture 3 sementes: faça a última cair na cova marcada.
lesson-kujifunza-capture-wrong = Você pode capturar, então é obrigatório. Qual cova da sua frente termina na marcada?
lesson-kujifunza-capture-done = Você capturou 3 e as semeou na sua fileira da frente. Agora elas são suas.

lesson-kujifunza-kichwa-title = A kichwa
lesson-kujifunza-kichwa-rule = Cada ponta da sua fileira da frente é uma kichwa, ou cabeça. As sementes capturadas são semeadas para dentro, a partir da kichwa que mantém o sentido da jogada.
lesson-kujifunza-kichwa-task = Capture as 4 sementes da fileira da frente dele e veja por onde elas entram.
lesson-kujifunza-kichwa-wrong = Isso captura outra cova. Jogue as 2 sementes da sua kichwa.
lesson-kujifunza-kichwa-done = Você semeava no sentido horário, e as 4 sementes entraram pela kichwa de onde esse sentido leva para dentro.

lesson-kujifunza-kimbi-title = As kimbi
lesson-kujifunza-kimbi-rule = As duas covas de cada ponta da sua fileira da frente são as kimbi. As sementes capturadas por uma kimbi sempre entram pela kichwa dessa ponta, mesmo que isso inverta o sentido.
lesson-kujifunza-kimbi-task = Capture com a kimbi que está diante das 4 dele: faça a última semente cair nela.
lesson-kujifunza-kimbi-wrong = Isso captura no meio da fileira. Jogue a cova a dois passos da kimbi que está diante das 4 dele.
lesson-kujifunza-kimbi-done = As 4 sementes entraram pela kichwa ao lado dessa kimbi, e a jogada voltou no outro sentido.

lesson-kujifunza-again-title = Capturar de novo
lesson-kujifunza-again-rule = Depois de capturar, a jogada captura de novo sempre que a última semente cai numa cova ocupada da frente, diante de sementes. Nas outras, há revezamento, até chegar a uma cova vazia.
lesson-kujifunza-again-task = Capture duas vezes numa só jogada: faça as sementes capturadas terminarem na cova marcada.
lesson-kujifunza-again-wrong = Assim você captura só uma vez. Comece pelas 2 sementes dele e conte a partir da kichwa.
lesson-kujifunza-again-done = As 2 sementes terminaram diante das 3 dele, e você capturou essas também: 5 ao todo.

lesson-kujifunza-takata-title = A takata
lesson-kujifunza-takata-rule = A jogada cuja primeira semeadura não captura é uma takata, ou takasa, e também não captura depois. Ela deve partir da fileira da frente, a menos que ali só haja sementes sozinhas.
lesson-kujifunza-takata-task = Você não tem captura. Chegue à cova marcada por um revezamento e veja o que acontece.
lesson-kujifunza-takata-wrong = Nenhum revezamento dessa jogada termina na cova marcada. Semeie as 2 da frente na direção dela.
lesson-kujifunza-takata-done = O revezamento terminou diante das 3 dele, mas a takata não captura, e você só seguiu semeando.

lesson-kujifunza-long-title = Cheia demais
lesson-kujifunza-long-rule = Uma jogada que começa semeando 16 sementes ou mais dá a volta completa e é sempre uma takata. Ela não captura nada, termine onde terminar.

lesson-kujifunza-inwards-title = A kichwa sozinha
lesson-kujifunza-inwards-rule = Se uma kichwa é a sua única cova ocupada na frente, a takata que parte dela deve ir para dentro, pela fileira da frente, e não para a de trás.

lesson-kujifunza-end-title = Vencer a partida
lesson-kujifunza-end-rule = Você vence ao esvaziar a fileira da frente do adversário, o que se chama hamna, não importa quantas sementes haja atrás. Também vence se for a vez dele e ele não tiver jogada.
lesson-kujifunza-end-task = Esvazie a fileira da frente do adversário numa só jogada.
lesson-kujifunza-end-wrong = Ainda sobraria uma semente na frente dele. Capture primeiro a semente sozinha e veja por onde ela entra.
lesson-kujifunza-end-done = Hamna! Uma captura levou à outra, e a fileira da frente dele ficou vazia. Você venceu!

lesson-kujifunza-draws-title = Sem fim, e os empates
lesson-kujifunza-draws-rule = Uma jogada que ainda continuaria após 1.000 semeaduras não é permitida. Há empate quando uma posição ocorre pela terceira vez, ou após 200 takatas seguidas.

## Avalanche

lesson-avalanche-aim-title = O objetivo
lesson-avalanche-aim-rule = Junte na sua loja mais sementes que o adversário na dele. As suas covas têm contorno dourado. Avalanche é só para se divertir: com as jogadas certas, quem começa sempre vence.

lesson-avalanche-sowing-title = Como semear
lesson-avalanche-sowing-rule = Cada jogador tem 6 covas de 4 sementes. Na sua vez, pegue todas as sementes de uma cova sua e semeie no sentido anti-horário, uma por cova.

lesson-avalanche-sow-title = Como semear
lesson-avalanche-sow-rule = O objetivo é terminar com mais sementes na loja do que o adversário. Na sua vez, pegue todas as sementes de uma cova sua e semeie no sentido anti-horário, uma por cova.
lesson-avalanche-sow-task = As suas covas têm contorno dourado. Jogue a que tem 3 sementes.
lesson-avalanche-sow-wrong = Numa partida, essa jogada valeria. Por ora, procure no seu lado a cova com 3 sementes.
lesson-avalanche-sow-done = Três sementes, três covas: uma em cada, no sentido anti-horário. Isso é uma jogada.

lesson-avalanche-extra-title = Encher a loja
lesson-avalanche-extra-rule = A sua loja vem depois da sua última cova. Ao semear, você deixa nela uma semente, que é sua de vez. Se for a última, você joga de novo, quantas vezes conseguir.
lesson-avalanche-extra-task = Ache a jogada cuja última semente cai na sua loja.
lesson-avalanche-extra-wrong = Essa última semente não cai na loja. Procure uma cova com tantas sementes quantos são os passos até ela.
lesson-avalanche-extra-done = Quatro sementes, quatro passos: a última caiu na sua loja, então você joga de novo.

lesson-avalanche-relay-title = O revezamento
lesson-avalanche-relay-rule = Se a última semente cair numa cova que já tem sementes, pegue todas, inclusive ela, e continue semeando dali. Um revezamento pode puxar outro: essa é a avalanche.
lesson-avalanche-relay-task = Comece um revezamento: faça a última semente cair na cova marcada.
lesson-avalanche-relay-wrong = Essa última semente cai numa cova vazia, e a jogada termina. Jogue a sua primeira cova.
lesson-avalanche-relay-done = A última semente se juntou a outras 2, e você seguiu com as 3 até terminar numa cova vazia.

lesson-avalanche-across-title = Revezar no lado dele
lesson-avalanche-across-rule = O revezamento vale nos dois lados do tabuleiro. Se a última semente cair entre as do adversário, você pega essas também e continua semeando.
lesson-avalanche-across-task = Comece um revezamento no lado do adversário.
lesson-avalanche-across-wrong = Essa semente fica no seu lado. Jogue a sua cova mais cheia.
lesson-avalanche-across-done = Você pegou as 2 sementes dele junto com a sua e seguiu semeando. Só as sementes das lojas têm dono.

lesson-avalanche-stop-title = Uma cova vazia
lesson-avalanche-stop-rule = A última semente que cai numa cova vazia, de qualquer lado, encerra a sua vez. Nada é capturado: as sementes só chegam à sua loja quando semeadas nela.
lesson-avalanche-stop-task = Termine a jogada na cova marcada, em frente às 5 sementes dele, e veja o que acontece.
lesson-avalanche-stop-wrong = Essa jogada termina no lado do adversário. Jogue a cova com 2 sementes.
lesson-avalanche-stop-done = No Kalah, isso seria uma captura. Aqui as sementes ficam, e a sua vez termina.

lesson-avalanche-lap-title = A volta completa
lesson-avalanche-lap-rule = Ao semear, você sempre pula a loja do adversário, mesmo num revezamento no lado dele. A sua ganha uma semente a cada passagem, por isso toda avalanche chega ao fim.
lesson-avalanche-lap-task = Use um revezamento para dar a volta e chegar de novo ao seu lado.
lesson-avalanche-lap-wrong = Essa semente fica no seu lado. Faça a última cair na cova dele com 5.
lesson-avalanche-lap-done = A sua loja ganhou uma semente, e a do adversário, nenhuma. As duas últimas voltaram ao seu lado.

lesson-avalanche-end-title = Vencer a partida
lesson-avalanche-end-rule = A partida acaba quando uma jogada deixa um lado vazio, mesmo com jogada extra pendente. As sementes do outro lado vão para o dono dele. Vence a loja mais cheia; lojas iguais dão empate.
lesson-avalanche-end-task = Você tem 24 sementes. Jogue a última para vencer.
lesson-avalanche-end-wrong = Só uma das suas covas tem semente. Jogue essa.
lesson-avalanche-end-done = O seu lado ficou vazio, e o adversário levou as 3 sementes do lado dele. Você vence por 25 a 23!

lesson-avalanche-fun-title = Só por diversão
lesson-avalanche-fun-rule = Do início habitual, quem começa pode guardar 25 das 48 sementes antes de o outro jogar, como aqui. Por isso Avalanche não vale pontos. Um início aleatório traz um novo desafio.
