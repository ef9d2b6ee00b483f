### The lessons in assets/lessons/strategy. A test checks every figure against the rules.

## Kalah

strategy-kalah-basics = O básico

strategy-kalah-order = Jogadas extras em ordem
strategy-kalah-order-show-rule = Quando várias covas terminariam na sua loja, comece pela que fica mais perto dela. As outras semeiam nessa cova pelo caminho, o que estragaria a conta.
strategy-kalah-order-show-task = Ganhe 3 jogadas extras seguidas. Comece pela cova com um só disco, ao lado da sua loja.
strategy-kalah-order-show-wrong = Contra o melhor jogo, isso perde. Jogue primeiro a cova ao lado da sua loja.
strategy-kalah-order-show-task-2 = A vez ainda é sua. Procure de novo uma cova que termine na sua loja.
strategy-kalah-order-show-wrong-2 = Assim a sua vez acaba cedo demais. Ainda há uma jogada extra para ganhar.
strategy-kalah-order-show-done = São 3 discos na loja, e a vez ainda é sua. A segunda jogada reabasteceu a cova que a primeira esvaziou.
strategy-kalah-order-find-rule = Cada jogada extra muda as covas entre ela e a sua loja, e muitas vezes cria outra. Olhe de novo o seu lado depois de cada jogada.
strategy-kalah-order-find-task = Ganhe 4 jogadas extras seguidas.
strategy-kalah-order-find-wrong = Assim você perde a chance de vencer. Das covas que terminam na loja, qual fica mais perto dela?
strategy-kalah-order-find-task-2 = Continue: ache a próxima jogada extra.
strategy-kalah-order-find-wrong-2 = Assim você perde a chance de vencer. Olhe primeiro a cova ao lado da loja, depois as anteriores.
strategy-kalah-order-find-done = Foram 4 jogadas extras. Daqui em diante, com o melhor jogo, você vence por 2.

strategy-kalah-defend = Perceba a ameaça
strategy-kalah-defend-show-rule = Antes de jogar, olhe as covas em frente às suas mais cheias. Se uma está vazia e o adversário pode terminar nela, os seus discos correm perigo. A defesa mais simples é semeá-los.
strategy-kalah-defend-show-task = O adversário ameaça capturar 10: os seus 9 e o disco dele. Tire os 9 do perigo.
strategy-kalah-defend-show-wrong = O adversário ainda capturaria 10 ou mais. Semeie os seus 9 discos.
strategy-kalah-defend-show-done = A ameaça acabou. Se você tivesse capturado 3, o adversário levaria 10.
strategy-kalah-defend-find-rule = Semear uma cova cheia entrega muitos discos ao adversário. Pode ser melhor estragar a jogada dele: ponha um disco na cova que ele jogaria, ou na cova vazia onde ele terminaria.
strategy-kalah-defend-find-task = Os seus 9 discos estão ameaçados. Ache a melhor defesa.
strategy-kalah-defend-find-wrong = Assim você perde a chance de vencer. De que cova vem a ameaça? Dá para pôr um disco nela?
strategy-kalah-defend-find-done = Os 2 dele viraram 3 e agora passam do alvo. Com o melhor jogo, você vence por 8; semear os 9 perderia por 4.

strategy-kalah-lap = Capturar dando a volta
strategy-kalah-lap-show-rule = Uma cova com 13 discos sempre captura. O último volta à cova que você esvaziou e, no caminho, você já pôs um disco na cova em frente.
strategy-kalah-lap-show-task = Jogue os seus 13 discos e veja onde cai o último.
strategy-kalah-lap-show-wrong = Contra o melhor jogo, isso perde. Jogue os 13 agora, antes que mais um disco estrague a conta.
strategy-kalah-lap-show-done = Você capturou 5: os 3 dele, o disco que você pôs ali e o seu último disco.
strategy-kalah-lap-find-rule = Uma volta mais curta também captura, se terminar numa cova vazia sua. Quando ela terminaria no lugar errado, uma jogada extra pode somar um disco ou esvaziar a cova de chegada.
strategy-kalah-lap-find-task = Capture 6 discos em duas jogadas.
strategy-kalah-lap-find-wrong = Contra o melhor jogo, isso perde. Conte onde terminariam os seus 11, e onde terminariam com mais um.
strategy-kalah-lap-find-task-2 = A vez ainda é sua. Agora faça a captura.
strategy-kalah-lap-find-wrong-2 = Assim você não captura nada. Conte onde terminam os seus 12 discos.
strategy-kalah-lap-find-done = A jogada extra transformou os 11 em 12 e esvaziou a cova de chegada, e a volta capturou 6.

strategy-kalah-hoard = Segure os seus discos
strategy-kalah-hoard-show-rule = Quando o lado do adversário se esvazia, todos os discos do seu lado ficam para você. Se os dele estão acabando, faça jogadas curtas, que não lhe deem nada, e espere.
strategy-kalah-hoard-show-task = Você está perdendo por 22 a 18. Espere: das covas com um só disco, jogue a mais distante da sua loja.
strategy-kalah-hoard-show-wrong = Assim você perde a chance de vencer. Junte os dois discos isolados e deixe os 3 onde estão.
strategy-kalah-hoard-show-task-2 = Espere mais uma vez, sem dar nada ao adversário.
strategy-kalah-hoard-show-wrong-2 = Isso dá um disco ao adversário, e a vitória escapa. Jogue a cova com 2.
strategy-kalah-hoard-show-done = A única jogada dele esvazia o próprio lado. Você fica com todos os discos do seu e vence por 25 a 23.
strategy-kalah-hoard-find-rule = Conte quantas jogadas o adversário tem até ficar sem discos. Você precisa de uma jogada de espera para cada uma, então não gaste as suas na ordem errada.
strategy-kalah-hoard-find-task = Você está perdendo por 22 a 18. Deixe o adversário sem discos e vença.
strategy-kalah-hoard-find-wrong = Contra o melhor jogo, isso perde. Ache a jogada que ainda deixa você com outra jogada de espera.
strategy-kalah-hoard-find-task-2 = Mais uma jogada decide a partida.
strategy-kalah-hoard-find-wrong-2 = Isso dá discos ao adversário e perde. Mantenha os seus no seu lado.
strategy-kalah-hoard-find-done = Agora ele tem de esvaziar o próprio lado, e você vence por 25 a 23 sem capturar nada.

strategy-kalah-opening = A melhor abertura
strategy-kalah-opening-show-rule = Com 4 discos por cova, o Kalah está resolvido: quem começa pode vencer por 10. Só uma abertura consegue isso: ganhar a jogada extra e depois esvaziar a cova ao lado da loja.
strategy-kalah-opening-show-task = Você começa. Jogue a cova cujo último disco cai na sua loja.
strategy-kalah-opening-show-wrong = Isso não rende jogada extra. Conte 4 covas para trás, a partir da sua loja.
strategy-kalah-opening-show-task-2 = Agora esvazie a cova ao lado da sua loja.
strategy-kalah-opening-show-wrong-2 = Há uma jogada mais forte. Jogue a última cova antes da sua loja.
strategy-kalah-opening-show-done = Você guardou 2 discos e tem duas covas vazias onde terminar uma captura.
strategy-kalah-opening-find-rule = As covas que a abertura esvazia são armadilhas. Depois de cada resposta, conte se alguma jogada sua termina nelas.
strategy-kalah-opening-find-task = Você abriu bem e já pode capturar 6. Mas dá para ganhar ainda mais.
strategy-kalah-opening-find-wrong = Assim a sua vez acaba cedo demais. A captura pode esperar enquanto houver jogada extra.
strategy-kalah-opening-find-task-2 = A vez ainda é sua. Aproveite as jogadas extras e depois faça a captura.
strategy-kalah-opening-find-wrong-2 = Há uma jogada mais forte. É preciso esvaziar a cova ao lado da loja e depois terminar nela.
strategy-kalah-opening-find-done = Você ganhou 2 jogadas extras e ainda capturou 6. Com o melhor jogo, agora você vence por 12.

## Mefuvha

strategy-mefuvha-basics = O básico

strategy-mefuvha-relay = Ler um revezamento
strategy-mefuvha-relay-show-rule = A melhor captura costuma estar no fim de um revezamento. Siga uma etapa por vez, lembrando que cada cova retomada tem uma semente a mais do que mostra: a que você deixa nela.
strategy-mefuvha-relay-show-task = Dispense a captura de 1. Faça a última semente cair na cova marcada, com 3, e siga o revezamento.
strategy-mefuvha-relay-show-wrong = Isso captura no máximo 1. Qual cova com 2 sementes termina na sua cova com 3?
strategy-mefuvha-relay-show-done = A jogada retomou sementes mais duas vezes e terminou numa captura de 4.
strategy-mefuvha-relay-find-rule = Pense também de trás para a frente. Escolha as sementes que quer, ache a sua cova em frente a elas e veja de onde se chega ali, e depois de onde se chega a essa outra.
strategy-mefuvha-relay-find-task = Capture 5 sementes.
strategy-mefuvha-relay-find-wrong = Isso captura no máximo 2. Procure uma jogada que continue caindo em covas ocupadas.
strategy-mefuvha-relay-find-done = Depois de 3 revezamentos, você capturou 5. A captura mais óbvia levava só 2.

strategy-mefuvha-shield = Erguer um escudo
strategy-mefuvha-shield-show-rule = Uma cova externa só pode ser capturada enquanto a interna à frente dela tiver sementes. Para salvar um monte, não é preciso movê-lo: esvazie a cova da frente.
strategy-mefuvha-shield-show-task = O adversário ameaça capturar 5: as 4 marcadas e a semente à frente delas. Jogue essa semente.
strategy-mefuvha-shield-show-wrong = O adversário poderia então capturar 5. Jogue a semente sozinha da sua fileira interna.
strategy-mefuvha-shield-show-done = Agora a cova vazia protege as suas 4, e o adversário não consegue capturar nada.
strategy-mefuvha-shield-find-rule = Um revezamento esvazia cada cova que retoma. Assim, uma só jogada pode erguer vários escudos de uma vez.
strategy-mefuvha-shield-find-task = O adversário ameaça capturar 7. Não deixe nada para ele capturar.
strategy-mefuvha-shield-find-wrong = O adversário poderia capturar 3 ou mais. Há uma jogada que esvazie as suas duas covas internas ocupadas?
strategy-mefuvha-shield-find-done = O revezamento esvaziou as duas covas, e os dois montes atrás delas estão a salvo.

strategy-mefuvha-outer = O preço de uma captura
strategy-mefuvha-outer-show-rule = Para capturar, você precisa deixar sementes na fileira interna, e cada uma expõe a cova atrás dela. Enquanto a sua fileira interna estiver vazia, você não perde nenhuma semente.
strategy-mefuvha-outer-show-task = Você poderia capturar 1, mas perderia 4 em seguida. Mantenha todas as sementes na fileira externa.
strategy-mefuvha-outer-show-wrong = Isso termina na fileira interna, e o adversário pode capturar. Ache a jogada que fica na externa.
strategy-mefuvha-outer-show-done = A sua fileira interna continua vazia, então o adversário não tem o que capturar.
strategy-mefuvha-outer-find-rule = Antes de capturar, veja o que há atrás da cova onde você vai terminar e se o adversário chega até lá. Uma captura pequena e segura pode valer mais que uma maior.
strategy-mefuvha-outer-find-task = Você tem duas capturas. Faça a que não dá troco ao adversário.
strategy-mefuvha-outer-find-wrong = O adversário poderia capturar em seguida. O que acontece com o seu monte de 5?
strategy-mefuvha-outer-find-done = Você capturou 1, e nada seu pode ser levado. Se capturasse 2, o adversário levaria 6.

strategy-mefuvha-fork = Duas ameaças de uma vez
strategy-mefuvha-fork-show-rule = É fácil escapar de uma ameaça só. Espalhe as sementes por covas vizinhas, e cada uma poderá terminar num lugar diferente. O adversário talvez não consiga salvar tudo.
strategy-mefuvha-fork-show-task = Espalhe as 2 sementes da sua fileira externa para ameaçar duas covas de uma vez.
strategy-mefuvha-fork-show-wrong = Isso não garante uma captura. Jogue a cova da sua fileira externa.
strategy-mefuvha-fork-show-task-2 = Nenhuma resposta salva tudo. Capture 3 sementes.
strategy-mefuvha-fork-show-wrong-2 = Assim você não captura nada. Qual cova interna dele ainda tem sementes?
strategy-mefuvha-fork-show-done = O adversário escapou de uma ameaça, e a outra capturou 3.
strategy-mefuvha-fork-find-rule = As sementes perto do fim da fileira externa ficam protegidas, mas a um ou dois passos de uma captura. Um revezamento pode levá-las até lá numa só jogada.
strategy-mefuvha-fork-find-task = Faça uma jogada que garanta capturar 3 ou mais em seguida, qualquer que seja a resposta.
strategy-mefuvha-fork-find-wrong = O adversário tem defesa contra isso. Leve duas sementes ao fim da sua fileira externa.
strategy-mefuvha-fork-find-task-2 = Agora faça a captura.
strategy-mefuvha-fork-find-wrong-2 = Assim você não captura nada. Qual cova interna dele ainda tem sementes?
strategy-mefuvha-fork-find-done = Você ameaçou duas covas, e nenhuma resposta esvaziava as duas. Você capturou 3.

strategy-mefuvha-corner = Cercar a última semente
strategy-mefuvha-corner-show-rule = A última semente não tem escolha: anda uma cova por vez. Mire onde ela vai estar, não onde está, e pegue-a antes que volte à segurança da fileira externa.
strategy-mefuvha-corner-show-task = A semente dele vai parar em frente à cova marcada. Deixe a sua semente externa a um passo dali.
strategy-mefuvha-corner-show-wrong = A semente dele chegaria à fileira externa. Jogue a semente da sua.
strategy-mefuvha-corner-show-task-2 = Ela só tem uma jogada. Capture-a.
strategy-mefuvha-corner-show-wrong-2 = Assim você erra o alvo. Termine a jogada em frente à semente dele.
strategy-mefuvha-corner-show-done = Você esperou onde ela tinha de passar. Você venceu!
strategy-mefuvha-corner-find-rule = Conte as jogadas até a semente chegar à última cova da fileira interna. É o tempo que você tem para se preparar, e um revezamento avança mais rápido que uma semente sozinha.
strategy-mefuvha-corner-find-task = Pegue a última semente em três jogadas.
strategy-mefuvha-corner-find-wrong = A semente dele escaparia por enquanto. Prepare um revezamento na sua fileira externa.
strategy-mefuvha-corner-find-task-2 = Continue fechando o cerco.
strategy-mefuvha-corner-find-wrong-2 = A semente dele escaparia por enquanto. Use um revezamento para chegar a tempo à fileira interna.
strategy-mefuvha-corner-find-done = Dois revezamentos levaram você até lá bem a tempo. Você venceu!

## Oware

strategy-oware-basics = O básico

strategy-oware-guard = Proteja as covas fracas
strategy-oware-guard-show-rule = As suas covas com uma ou duas sementes são alvos. Conte onde terminaria cada cova do adversário. Um alvo fica a salvo quando você o leva a três sementes.
strategy-oware-guard-show-task = As 5 dele terminariam na cova marcada e capturariam 6. Deixe essa cova com três sementes.
strategy-oware-guard-show-wrong = O adversário ainda poderia capturar 3 ou mais. Jogue a cova logo antes da marcada.
strategy-oware-guard-show-done = Um alvo ficou vazio, e o outro tem 3 sementes. O adversário não consegue capturar nada.
strategy-oware-guard-find-rule = Há mais duas defesas. Você pode esvaziar o alvo, ou pôr uma semente na cova que ataca, para que ela passe do ponto.
strategy-oware-guard-find-task = Cada cova dele com 6 sementes ameaça capturar 5. Impeça as duas com uma só jogada.
strategy-oware-guard-find-wrong = O adversário ainda poderia capturar 5. Ache uma jogada que esvazie um alvo e chegue ao lado dele.
strategy-oware-guard-find-done = Você esvaziou um alvo, e a outra cova, agora com 7, passa do ponto. Nada pode ser capturado.

strategy-oware-fork = Duas ameaças de uma vez
strategy-oware-fork-show-rule = O adversário só tem uma jogada para se defender. Mire em duas covas diferentes, e muitas vezes só uma se salva. Uma jogada dentro do seu lado pode armar várias covas de uma vez.
strategy-oware-fork-show-task = Jogue as 3 sementes que ficam no seu lado, para mirar ao mesmo tempo nas covas dele com 2 e com 1.
strategy-oware-fork-show-wrong = Há uma jogada mais forte. Ponha uma semente em cada uma das suas três últimas covas.
strategy-oware-fork-show-task-2 = Nenhuma resposta impede todas as ameaças. Capture 3 sementes.
strategy-oware-fork-show-wrong-2 = Assim você não captura nada. Qual cova sua termina na cova dele com 2?
strategy-oware-fork-show-done = O adversário salvou uma cova, e você capturou 3 na outra.
strategy-oware-fork-find-rule = Você também pode criar alvos. Semeie nas covas vazias do adversário, e cada uma vira uma semente sozinha na mira das suas outras covas.
strategy-oware-fork-find-task = Faça uma jogada que garanta capturar 3 ou mais em seguida, qualquer que seja a resposta.
strategy-oware-fork-find-wrong = O adversário tem defesa contra isso. Ponha uma semente em cada cova vazia dele.
strategy-oware-fork-find-task-2 = Agora faça a captura.
strategy-oware-fork-find-wrong-2 = Assim você não captura nada. Qual cova sua termina numa semente sozinha dele?
strategy-oware-fork-find-done = Você semeou os próprios alvos e depois capturou 4.

strategy-oware-kroo = Construir um kroo
strategy-oware-kroo-show-rule = Um kroo é uma cova que você acumula até dar a volta e entrar pela segunda vez no lado do adversário. As covas dele vazias ou com uma semente ficam com duas ou três, em sequência.
strategy-oware-kroo-show-task = O lado do adversário está fraco, e o seu kroo de 17 está pronto. Jogue-o.
strategy-oware-kroo-show-wrong = Isso não captura nada e dá tempo ao adversário. Jogue agora as suas 17 sementes.
strategy-oware-kroo-show-done = Uma só jogada capturou 14 sementes, de cinco covas.
strategy-oware-kroo-find-rule = Cada semente que você soma ao kroo o leva uma cova mais longe. Não o jogue cedo demais: se o adversário não consegue encher as covas fracas, deixe-o crescer.
strategy-oware-kroo-find-task = O seu kroo capturaria 6 agora. Prepare uma captura maior.
strategy-oware-kroo-find-wrong = Há uma jogada mais forte. Some uma semente ao kroo, sem dar nenhuma ao adversário.
strategy-oware-kroo-find-task-2 = Agora capture o máximo que puder.
strategy-oware-kroo-find-wrong-2 = Assim você não captura nada. O seu kroo de 18 está pronto.
strategy-oware-kroo-find-done = Com uma semente a mais, o kroo capturou 8 em vez de 6.

strategy-oware-starve = Deixar sem sementes
strategy-oware-starve-show-rule = Você só é obrigado a alimentar o lado vazio se puder. Se nenhuma cova sua chega lá, a partida acaba e todas as sementes do tabuleiro são suas. Mantenha as suas covas sem alcance.
strategy-oware-starve-show-task = A última semente dele vai passar para o seu lado. Jogue a sua mais atrasada, para que nenhuma alcance o lado dele.
strategy-oware-starve-show-wrong = Na sua última cova, essa semente teria de alimentar o adversário, e a vitória escaparia.
strategy-oware-starve-show-done = A semente dele tem de passar, e você não consegue alimentá-lo. Você leva o que sobra e vence por 25 a 23.
strategy-oware-starve-find-rule = A última jogada de um adversário faminto ainda pode capturar. Enquanto espera, veja onde essas sementes vão terminar e não deixe ali uma cova com uma ou duas.
strategy-oware-starve-find-task = Você está perdendo por 23 a 19. Vença ficando com todas as sementes do tabuleiro.
strategy-oware-starve-find-wrong = Assim você perde a chance de vencer. As sementes dele logo cairão nas suas primeiras covas: espalhe as suas.
strategy-oware-starve-find-task-2 = A próxima jogada dele será a última. Garanta que ela não capture nada.
strategy-oware-starve-find-wrong-2 = O adversário capturaria e venceria. Esvazie a cova onde terminam as 3 sementes dele.
strategy-oware-starve-find-done = A última jogada dele não captura nada, e você não consegue alimentá-lo. Você vence por 25 a 23.

strategy-oware-count = Contar as esperas
strategy-oware-count-show-rule = No final, quem fica sem jogadas dentro do próprio lado tem de entregar sementes. As sementes sozinhas andam mais devagar, então espalhe as suas em vez de amontoá-las.
strategy-oware-count-show-task = O adversário tem 3 jogadas de espera. Espalhe as suas 2 sementes para ficar com mais do que isso.
strategy-oware-count-show-wrong = Isso amontoa as suas sementes e deixa você sem jogada de espera. A vitória escapa.
strategy-oware-count-show-done = Você tem 4 jogadas de espera contra 3 do adversário. Com o melhor jogo, você vence.
strategy-oware-count-find-rule = Uma semente que cai sobre outra se junta a ela, e as duas passam a andar mais depressa. Conte as jogadas de espera que cada escolha deixa para você, e depois as do adversário.
strategy-oware-count-find-task = O placar está 22 a 22. Só uma jogada vence.
strategy-oware-count-find-wrong = Assim você fica com 4 jogadas de espera contra 5, e a vitória escapa.
strategy-oware-count-find-done = Mantendo as sementes separadas, você tem 6 jogadas de espera contra 5. Com o melhor jogo, você vence.

## Togyzkumalak

strategy-togyzkumalak-basics = O básico

strategy-togyzkumalak-guard = Proteja as covas ímpares
strategy-togyzkumalak-guard-show-rule = As suas covas ímpares são alvos, e quanto mais cheias, maior a perda. Conte onde terminaria cada cova do adversário. Uma semente a mais deixa o alvo par, a salvo de captura.
strategy-togyzkumalak-guard-show-task = A última cova dele terminaria na marcada e capturaria 6. Deixe essa cova par.
strategy-togyzkumalak-guard-show-wrong = O adversário ainda poderia capturar 4 ou mais. Jogue a cova logo antes da marcada.
strategy-togyzkumalak-guard-show-done = O alvo agora tem 6, um número par, e o adversário não consegue capturar nada.
strategy-togyzkumalak-guard-find-rule = Você também pode estragar o ataque. Ponha uma semente na cova que ameaça, e ela passa do ponto. Confira se ela não cai então em outra cova ímpar.
strategy-togyzkumalak-guard-find-task = O adversário ameaça capturar 10. Não deixe nada para ele capturar.
strategy-togyzkumalak-guard-find-wrong = O adversário poderia então capturar 8 ou mais. Qual cova sua chega à mais cheia dele?
strategy-togyzkumalak-guard-find-done = Com 9 sementes, a cova que atacava agora termina numa cova par sua e não captura nada.

strategy-togyzkumalak-tuzdyk = A disputa pelo tuzdyk
strategy-togyzkumalak-tuzdyk-show-rule = Um tuzdyk leva poucas sementes de início, mas rende a partida inteira. No começo, pode valer mais que uma captura grande, sobretudo se o adversário puder revidar.
strategy-togyzkumalak-tuzdyk-show-task = Você poderia capturar 14, mas perderia 14 em troca. Prefira conquistar um tuzdyk.
strategy-togyzkumalak-tuzdyk-show-wrong = Isso não conquista um tuzdyk. A sua última cova chega à primeira dele.
strategy-togyzkumalak-tuzdyk-show-done = Você levou 3 sementes e a primeira cova dele. Toda jogada que cruzar para o lado dele agora lhe rende uma.
strategy-togyzkumalak-tuzdyk-find-rule = Enquanto o adversário não tem tuzdyk, toda cova sua com duas sementes corre perigo, menos a última. Antes de jogar, conte quais covas dele terminariam numa delas.
strategy-togyzkumalak-tuzdyk-find-task = O adversário ameaça conquistar um tuzdyk. Só uma jogada impede isso.
strategy-togyzkumalak-tuzdyk-find-wrong = O adversário poderia conquistar um tuzdyk. Semeie por todo o lado dele, até a sua primeira cova.
strategy-togyzkumalak-tuzdyk-find-done = Você mudou a conta de todas as covas dele, e nenhuma termina mais numa cova sua com duas.

strategy-togyzkumalak-fork = Duas ameaças de uma vez
strategy-togyzkumalak-fork-show-rule = O adversário só tem uma jogada para se defender. Mire em duas covas diferentes, e muitas vezes só uma se salva. Uma jogada dentro do seu lado pode armar várias covas de uma vez.
strategy-togyzkumalak-fork-show-task = Ponha uma semente em cada uma das suas duas últimas covas, para mirar nas duas dele com 3.
strategy-togyzkumalak-fork-show-wrong = O adversário tem defesa contra isso. Jogue a cova logo antes das suas duas últimas.
strategy-togyzkumalak-fork-show-task-2 = Um alvo agora está par. Capture 4 sementes no outro.
strategy-togyzkumalak-fork-show-wrong-2 = Assim você não captura nada. Qual cova sua termina na cova dele com 3?
strategy-togyzkumalak-fork-show-done = O adversário salvou uma cova, e você capturou 4 na outra.
strategy-togyzkumalak-fork-find-rule = Você também pode criar alvos. Semear no lado do adversário torna ímpar cada cova par. E a semente que fica para trás também pode atacar.
strategy-togyzkumalak-fork-find-task = Faça uma jogada que garanta capturar 4 ou mais em seguida, qualquer que seja a resposta.
strategy-togyzkumalak-fork-find-wrong = O adversário tem defesa contra isso. Torne ímpar a primeira cova dele e deixe uma semente sozinha ao lado.
strategy-togyzkumalak-fork-find-task-2 = Agora faça a captura.
strategy-togyzkumalak-fork-find-wrong-2 = Assim você não captura nada. Olhe a semente que ficou na sua última cova.
strategy-togyzkumalak-fork-find-done = Você criou dois alvos numa só jogada, e a semente que ficou para trás capturou 4.

strategy-togyzkumalak-lap = Contar uma cova cheia
strategy-togyzkumalak-lap-show-rule = Uma volta leva dezoito sementes, então conte só o resto. A última cova recebe duas, uma em cada volta: uma jogada tão longa captura as covas que agora são pares, não as ímpares.
strategy-togyzkumalak-lap-show-task = As suas 23 sementes terminam onde cinco terminariam: nas 6 dele. Jogue-as.
strategy-togyzkumalak-lap-show-wrong = Assim você não captura nada. A sua cova com 23 sementes está pronta.
strategy-togyzkumalak-lap-show-done = Duas sementes se juntaram às 6 dele, e você capturou 8.
strategy-togyzkumalak-lap-find-rule = Cada semente que você junta a uma cova cheia a leva uma cova mais longe. Se faltar pouco para um bom alvo, complete-a com as covas anteriores.
strategy-togyzkumalak-lap-find-task = Falta um passo para as suas 23 sementes chegarem ao lado dele. Garanta uma captura de 8.
strategy-togyzkumalak-lap-find-wrong = Isso não garante a captura. Junte uma semente à sua cova mais cheia.
strategy-togyzkumalak-lap-find-task-2 = Agora faça a captura.
strategy-togyzkumalak-lap-find-wrong-2 = Assim você não captura nada. A sua cova com 24 sementes está pronta.
strategy-togyzkumalak-lap-find-done = Com uma semente a mais, a jogada chegou de novo à primeira cova dele e capturou 8.

strategy-togyzkumalak-atsyrau = Jogar pelo atsyrau
strategy-togyzkumalak-atsyrau-show-rule = No final, guarde as sementes no seu lado: quando o adversário ficar sem, serão todas suas. Mas a última dele pode capturar ao cruzar, e esvaziar uma cova leva duas jogadas.
strategy-togyzkumalak-atsyrau-show-task = A semente dele chega à sua primeira cova em duas jogadas. Comece a esvaziá-la agora.
strategy-togyzkumalak-atsyrau-show-wrong = É lento demais: a semente dele capturaria, e a vitória se perde. Jogue a sua primeira cova.
strategy-togyzkumalak-atsyrau-show-task-2 = Uma semente ficou para trás. Faça-a avançar.
strategy-togyzkumalak-atsyrau-show-wrong-2 = O adversário capturaria 2, e a vitória se perde. Esvazie a sua primeira cova.
strategy-togyzkumalak-atsyrau-show-done = A semente dele tem de cruzar e não captura nada. Fique com ela, e o atsyrau lhe dá a vitória: 83 a 79.
strategy-togyzkumalak-atsyrau-find-rule = Quando não dá para salvar tudo, some o seu kazan ao seu lado e veja quanto pode ceder. Um tuzdyk tardio na sua primeira cova ainda leva toda semente que cruzaria para você.
strategy-togyzkumalak-atsyrau-find-task = Você perde por 77 a 78. Só uma jogada vence.
strategy-togyzkumalak-atsyrau-find-wrong = O adversário poderia conquistar um tuzdyk, e a vitória se perde. Ceda menos.
strategy-togyzkumalak-atsyrau-find-done = O adversário pode capturar 2, mas fica sem tuzdyk. Com o melhor jogo, as sementes do seu lado dão a vitória.

## Bestemshe

strategy-bestemshe-basics = O básico

## Mangala

strategy-mangala-basics = O básico

strategy-mangala-order = Jogadas extras em ordem
strategy-mangala-order-show-rule = Duas pedras na sua última cova valem duas jogadas extras. Uma vai para a hazine, e a que fica para trás vira uma pedra sozinha, a um passo dela.
strategy-mangala-order-show-task = Ganhe duas jogadas extras com uma só cova.
strategy-mangala-order-show-wrong = Isso encerra a sua vez. Jogue a sua última cova.
strategy-mangala-order-show-task-2 = Agora ganhe a segunda.
strategy-mangala-order-show-wrong-2 = Isso encerra a sua vez. A pedra que ficou para trás está a um passo da hazine.
strategy-mangala-order-show-done = Você tem mais 2 pedras na hazine, e a vez ainda é sua.
strategy-mangala-order-find-rule = Quando duas covas terminariam na sua hazine, jogue primeiro a que está mais perto dela. A mais distante poria uma pedra na outra e estragaria a conta.
strategy-mangala-order-find-task = Comece uma série de 4 jogadas extras.
strategy-mangala-order-find-wrong = Há uma jogada mais forte. Duas covas terminam na hazine: qual delas deixa a outra como está?
strategy-mangala-order-find-done = A cova mais distante ainda termina na hazine, e ambas abastecem a última: 4 jogadas extras ao todo.

strategy-mangala-guard = Ver a ameaça
strategy-mangala-guard-show-rule = As suas covas ímpares são alvos. Conte onde terminaria cada cova do adversário, com uma pedra para a hazine dele. Uma pedra a mais deixa o alvo par.
strategy-mangala-guard-show-task = A última cova dele terminaria na marcada e capturaria 6. Deixe essa cova par.
strategy-mangala-guard-show-wrong = O adversário ainda poderia capturar 4 ou mais. Jogue a cova logo antes da marcada.
strategy-mangala-guard-show-done = O alvo agora tem 6, um número par, e nenhuma cova dele consegue capturar.
strategy-mangala-guard-find-rule = Covas pares também podem ser capturadas, a partir de uma cova vazia em frente. Tire as pedras dali, encha essa cova vazia ou ponha uma pedra na que ataca, para ela passar do ponto.
strategy-mangala-guard-find-task = O adversário ameaça capturar 5. Não deixe nada para ele capturar.
strategy-mangala-guard-find-wrong = O adversário ainda poderia capturar. A ameaça vem da primeira cova dele: você chega até lá?
strategy-mangala-guard-find-done = Com uma pedra a mais, a cova que atacava passa da cova vazia. Nada pode ser capturado.

strategy-mangala-prepare = Preparar a captura
strategy-mangala-prepare-show-rule = Uma jogada extra muda o seu lado antes que o adversário possa responder. Uma pedra sozinha que entra na hazine deixa uma cova vazia, pronta para uma captura.
strategy-mangala-prepare-show-task = Capture 5 pedras em duas jogadas. Primeiro, esvazie a sua última cova.
strategy-mangala-prepare-show-wrong = Isso não rende jogada extra. A sua pedra sozinha está a um passo da hazine.
strategy-mangala-prepare-show-task-2 = A vez ainda é sua. Agora faça a captura.
strategy-mangala-prepare-show-wrong-2 = Assim você não captura nada. Termine a jogada na cova que você acabou de esvaziar.
strategy-mangala-prepare-show-done = A primeira jogada esvaziou uma cova, e a segunda terminou nela e capturou 5.
strategy-mangala-prepare-find-rule = Uma jogada extra também põe uma pedra em cada cova por onde passa, e cada uma chega uma cova mais longe. Antes de uma captura pequena, veja onde ela terminaria depois disso.
strategy-mangala-prepare-find-task = Você poderia capturar 2 agora. Prefira capturar 6 nesta mesma vez.
strategy-mangala-prepare-find-wrong = Isso encerra a sua vez, com 2 no máximo. Ganhe antes uma jogada extra.
strategy-mangala-prepare-find-task-2 = A vez ainda é sua. Agora faça a captura.
strategy-mangala-prepare-find-wrong-2 = Assim você não captura nada. A sua última cova tem uma pedra a mais que antes.
strategy-mangala-prepare-find-done = Com uma pedra a mais, a sua última cova capturou 6 em vez de 2.

strategy-mangala-fork = Duas ameaças de uma vez
strategy-mangala-fork-show-rule = O adversário só tem uma vez para se defender, e você tem dois tipos de captura. Uma pedra sozinha pode armar os dois: esvazia uma cova e aumenta o alcance da seguinte.
strategy-mangala-fork-show-task = Jogue a sua pedra sozinha, para mirar nas duas covas dele com 3.
strategy-mangala-fork-show-wrong = O adversário tem defesa contra isso. Jogue a cova com uma só pedra.
strategy-mangala-fork-show-task-2 = Um alvo agora está par. Capture 4 pedras no outro.
strategy-mangala-fork-show-wrong-2 = Assim você não captura nada. Termine a jogada na cova que você acabou de esvaziar.
strategy-mangala-fork-show-done = O adversário salvou uma cova, e você capturou 4 na outra.
strategy-mangala-fork-find-rule = Você também pode criar alvos. Semear no lado do adversário torna ímpares as covas pares e põe pedras em frente às suas covas vazias.
strategy-mangala-fork-find-task = Faça uma jogada que garanta capturar 3 ou mais em seguida, qualquer que seja a resposta.
strategy-mangala-fork-find-wrong = O adversário tem defesa contra isso. Semeie o mais longe que puder no lado dele.
strategy-mangala-fork-find-task-2 = Agora faça a captura.
strategy-mangala-fork-find-wrong-2 = Assim você não captura nada. Qual cova vazia sua tem pedras em frente?
strategy-mangala-fork-find-done = Você semeou os próprios alvos e depois capturou 3.

strategy-mangala-race = A corrida para esvaziar
strategy-mangala-race-show-rule = Quem esvazia o seu lado primeiro leva o resto, então o final é uma corrida. Conte quantas vezes cada lado precisa jogar. Jogadas extras tiram pedras sem gastar a vez.
strategy-mangala-race-show-task = Você perde por 19 a 21. Livre-se de pedras sem passar a vez.
strategy-mangala-race-show-wrong = Isso joga fora a vitória. A sua última cova rende uma jogada extra.
strategy-mangala-race-show-task-2 = Continue.
strategy-mangala-race-show-wrong-2 = Isso joga fora a vitória. A sua última cova rende mais uma jogada extra.
strategy-mangala-race-show-done = Resta só uma pedra, e a vez ainda é sua. Com o melhor jogo, você vence.
strategy-mangala-race-find-rule = Se o adversário está prestes a esvaziar o lado dele, dê-lhe pedras. Uma na primeira cova tem a fileira inteira a percorrer, e dá tempo para você esvaziar o seu.
strategy-mangala-race-find-task = O placar é 21 a 21. Só uma jogada vence.
strategy-mangala-race-find-wrong = O adversário jogaria a última pedra e levaria todas as suas. Você chega ao lado dele?
strategy-mangala-race-find-done = O adversário tem mais uma pedra de que se livrar. Com o melhor jogo, você vence.

## Bao

strategy-bao-basics = O básico

strategy-bao-chain = Capturas em cadeia
strategy-bao-chain-show-rule = O tamanho de uma captura diz onde ela termina: três sementes terminam na terceira cova a partir da kichwa. Uma captura pequena que leva a outra pode valer mais que uma grande.
strategy-bao-chain-show-task = Não pegue as 4 dele de imediato. Capture antes as 3 e termine na cova marcada.
strategy-bao-chain-show-wrong = Assim você captura só 4. Jogue a kimbi que está diante das 3 dele.
strategy-bao-chain-show-done = As 3 levaram às 4, e você capturou 7.
strategy-bao-chain-find-rule = Uma captura no meio são duas jogadas, uma por kichwa. Siga as duas até o fim. Um revezamento pode levar você a uma cova que estava vazia quando a jogada começou.
strategy-bao-chain-find-task = Capture 17 sementes, entre elas a nyumba dele.
strategy-bao-chain-find-wrong = Isso captura 4 no máximo. Pegue as 3 dele e entre por onde a última inicia um revezamento na frente.
strategy-bao-chain-find-done = Uma só jogada fez 3 capturas e levou 17 sementes.

strategy-bao-guard = Proteger a nyumba
strategy-bao-guard-show-rule = Na namua, duas covas ocupadas frente a frente se ameaçam, e captura quem joga primeiro. Por isso, uma só semente diante da sua nyumba ameaça tudo o que há nela.
strategy-bao-guard-show-task = O adversário ameaça capturar 11. Pegue a semente diante da sua nyumba e entre pela kichwa marcada.
strategy-bao-guard-show-wrong = Há uma jogada mais forte. Jogue a sua nyumba e escolha a ponta marcada.
strategy-bao-guard-show-done = Agora a sua nyumba está diante de uma cova vazia. O adversário só pode capturar 2.
strategy-bao-guard-find-rule = Uma cova vazia diante da sua nyumba pode se encher de novo no meio de uma jogada. Antes de escolher a kichwa, veja o que o adversário capturaria em seguida, e aonde isso levaria.
strategy-bao-guard-find-task = Salve a sua nyumba. Só uma jogada consegue.
strategy-bao-guard-find-wrong = O adversário poderia então capturar 13. Pegue a semente diante da sua nyumba, e nada mais.
strategy-bao-guard-find-done = Você capturou 1 e só pode perder 1. Capturar 2 deixaria o adversário levar 13.

strategy-bao-safari = A hora do safari
strategy-bao-safari-show-rule = Uma nyumba cheia pode dar a volta pela fileira de trás e voltar à da frente, ainda capturando. Gaste-a quando a conta mostrar que ela chega a covas bem cheias do adversário.
strategy-bao-safari-show-task = Capture com a nyumba, entre pela kichwa marcada e saia em safari.
strategy-bao-safari-show-wrong = Isso captura 2 no máximo. Jogue a nyumba, escolha a ponta marcada e não pare.
strategy-bao-safari-show-done = O safari voltou à sua fileira da frente, e a jogada capturou 9 em vez de 2.
strategy-bao-safari-find-rule = O safari espalha sementes pela sua fileira da frente, onde podem ser capturadas. Se o ganho for pequeno, fique: uma nyumba de pé é uma ameaça para depois.
strategy-bao-safari-find-task = Leve uma captura até a sua nyumba e decida se vale continuar.
strategy-bao-safari-find-wrong = Há uma jogada mais forte. Leve 4 sementes até a nyumba e conte o que um safari custaria.
strategy-bao-safari-find-done = Você capturou 4 e ficou. O safari levaria 5, mas deixaria o adversário levar 8.

strategy-bao-mtaji = Atacar na mtaji
strategy-bao-mtaji-show-rule = As sementes da sua fileira de trás não podem ser capturadas, mas na mtaji elas atacam. Escolha uma cova cheia do adversário e conte para trás, nos dois sentidos, a partir da sua diante dela.
strategy-bao-mtaji-show-task = A cova marcada está diante das 7 dele. Chegue a ela a partir da fileira de trás.
strategy-bao-mtaji-show-wrong = Assim você captura só 1. Conte a partir da sua cova de trás com 5 sementes.
strategy-bao-mtaji-show-done = O ataque vindo de trás capturou 8. Da fileira da frente, você só levaria 1.
strategy-bao-mtaji-find-rule = Quando não há captura, faça a takata valer. Não deixe captura ao adversário e ameace uma só cova: a takasia a mantém presa para você.
strategy-bao-mtaji-find-task = Faça uma jogada que garanta capturar 4 ou mais em seguida, qualquer que seja a resposta.
strategy-bao-mtaji-find-wrong = Isso deixa o adversário capturar primeiro. Ponha uma semente na cova que está diante das 4 dele.
strategy-bao-mtaji-find-done = Takasia! O adversário não tem captura e não pode mover as 4 sementes que você ameaça.

strategy-bao-hamna = Forçar o hamna
strategy-bao-hamna-show-rule = O adversário é obrigado a capturar, então você pode escolher a jogada dele. Quando a frente dele estiver fraca, ofereça sementes que caiam onde você possa levar tudo.
strategy-bao-hamna-show-task = Capture a semente sozinha no meio da fileira dele e entre pela kichwa marcada.
strategy-bao-hamna-show-wrong = O adversário resistiria. Jogue a sua cova com 2 sementes e escolha a ponta marcada.
strategy-bao-hamna-show-task-2 = Ele teve de capturar. Agora esvazie a fileira da frente dele.
strategy-bao-hamna-show-wrong-2 = Ainda sobrariam sementes na frente dele. Comece por uma kimbi.
strategy-bao-hamna-show-done = A captura dele mesmo alinhou três covas para você. Hamna!
strategy-bao-hamna-find-rule = Perto do fim, conte covas, não sementes. A maior captura nem sempre é a melhor: procure a que deixa poucas jogadas ao adversário e as suas covas prontas para atacar.
strategy-bao-hamna-find-task = Vença em duas jogadas, qualquer que seja a resposta.
strategy-bao-hamna-find-wrong = O adversário resistiria. Capture as 4 dele com uma jogada da fileira da frente, sem revezamento.
strategy-bao-hamna-find-task-2 = Agora esvazie a fileira da frente dele.
strategy-bao-hamna-find-wrong-2 = Ainda sobrariam sementes na frente dele. Qual captura leva direto à outra?
strategy-bao-hamna-find-done = Você trocou uma captura de 5 por uma de 4, e ela venceu a partida. Hamna!

## Kujifunza

strategy-kujifunza-basics = O básico

## Avalanche

strategy-avalanche-basics = O básico

strategy-avalanche-relay = Ler um revezamento
strategy-avalanche-relay-show-rule = Um revezamento que termina na sua loja também rende jogada extra. Procure uma cova à qual falte uma semente para chegar à loja, e faça a última cair nela.
strategy-avalanche-relay-show-task = À cova marcada falta uma semente para chegar à loja. Termine uma semeadura nela.
strategy-avalanche-relay-show-wrong = Isso encerra a sua vez. Conte a partir da sua cova com 3 sementes.
strategy-avalanche-relay-show-done = O revezamento terminou na sua loja, então você joga de novo.
strategy-avalanche-relay-find-rule = Siga um revezamento longo passo a passo, também pelo lado do adversário. Cada cova que você pega tem uma semente a mais do que mostra: a que você deixa cair.
strategy-avalanche-relay-find-task = Só uma jogada rende jogada extra. Ache-a.
strategy-avalanche-relay-find-wrong = Isso encerra a sua vez. Tente dar a volta inteira no tabuleiro.
strategy-avalanche-relay-find-done = Após 3 revezamentos, você voltou à loja, com 2 sementes guardadas e mais uma jogada a fazer.

strategy-avalanche-order = Jogadas extras em ordem
strategy-avalanche-order-show-rule = Quando duas covas terminariam na sua loja, jogue primeiro a que está mais perto dela. A mais distante volta a enchê-la, e você pode jogá-la de novo.
strategy-avalanche-order-show-task = Ganhe 3 jogadas extras seguidas. Comece ao lado da sua loja.
strategy-avalanche-order-show-wrong = Há uma jogada mais forte. Jogue primeiro a semente sozinha ao lado da loja.
strategy-avalanche-order-show-task-2 = Ganhe mais uma jogada extra.
strategy-avalanche-order-show-wrong-2 = Isso encerra a sua vez. Qual cova termina na sua loja agora?
strategy-avalanche-order-show-done = Você guardou 3 sementes, e a vez ainda é sua.
strategy-avalanche-order-find-rule = Cada jogada extra deixa sementes nas covas por onde passa e pode prepará-las para a seguinte. Quando houver escolha, prefira a que deixa mais jogadas pela frente.
strategy-avalanche-order-find-task = Ganhe 4 jogadas extras seguidas.
strategy-avalanche-order-find-wrong = Há uma jogada mais forte. Dois revezamentos terminam na loja: tente o que começa mais atrás.
strategy-avalanche-order-find-task-2 = Ganhe mais uma jogada extra.
strategy-avalanche-order-find-wrong-2 = Há uma jogada mais forte. Das covas que terminam na loja, jogue a que está mais perto dela.
strategy-avalanche-order-find-done = O revezamento preparou as suas duas últimas covas, e você guardou 4 sementes sem passar a vez.

strategy-avalanche-round = A volta mais longa
strategy-avalanche-round-show-rule = Quando nenhuma jogada rende outra, vá o mais longe que puder. A cada passagem pela sua loja, o revezamento deixa nela uma semente, então mire em covas que levem você adiante.
strategy-avalanche-round-show-task = Passe duas vezes pela sua loja numa só jogada. Comece com as suas 3 sementes.
strategy-avalanche-round-show-wrong = Isso para cedo demais. Jogue a sua última cova e siga o revezamento.
strategy-avalanche-round-show-done = O revezamento deu a volta inteira e guardou 2 sementes.
strategy-avalanche-round-find-rule = Só uma cova vazia detém você, e a sua própria semeadura enche as covas adiante. A jogada que atravessa uma vez um lado cheio muitas vezes o atravessa de novo.
strategy-avalanche-round-find-task = Guarde 3 sementes com uma só jogada.
strategy-avalanche-round-find-wrong = Isso para no seu lado. Qual jogada chega ao do adversário, onde nenhuma cova está vazia?
strategy-avalanche-round-find-done = Isso foi uma avalanche: 8 revezamentos e 3 sementes na sua loja.

strategy-avalanche-spoil = Estragar a vez dele
strategy-avalanche-spoil-show-rule = Antes de encerrar a sua vez, procure as jogadas extras do adversário. Uma semente a mais numa dessas covas faz com que ela passe da loja dele.
strategy-avalanche-spoil-show-task = As 5 sementes dele terminariam na loja dele. Junte mais uma a elas.
strategy-avalanche-spoil-show-wrong = O adversário poderia então ganhar uma jogada extra. Jogue a sua última cova.
strategy-avalanche-spoil-show-done = Com 6 sementes, essa cova passa do ponto, e o adversário fica sem jogada extra.
strategy-avalanche-spoil-find-rule = Um revezamento pelo lado do adversário muda as covas dele e pode deixá-las prontas. Se ele não tem jogada extra agora, uma jogada calma no seu lado pode valer mais que uma semente.
strategy-avalanche-spoil-find-task = Não deixe nenhuma jogada extra ao adversário.
strategy-avalanche-spoil-find-wrong = Isso guarda 1 semente, mas dá uma jogada extra ao adversário. Deixe o lado dele como está.
strategy-avalanche-spoil-find-done = Você não guardou nada, mas a vez do adversário será de uma só jogada.

strategy-avalanche-home = Guardar as sementes
strategy-avalanche-home-show-rule = Quando o adversário fica sem sementes, todas as do seu lado são suas. Se o lado dele está quase vazio, não o alimente: faça uma jogada curta no seu e espere.
strategy-avalanche-home-show-task = A última semente dele está de saída. Faça a jogada que fica no seu lado.
strategy-avalanche-home-show-wrong = Isso dá sementes ao adversário, e a vitória se perde. Jogue a sua primeira cova.
strategy-avalanche-home-show-done = A única jogada dele esvazia o lado dele. Você leva o que resta e vence por 25 a 23.
strategy-avalanche-home-find-rule = Conte quantas vezes o adversário ainda joga antes de ficar sem sementes. Você precisa de outras tantas jogadas de espera. Um revezamento gasta várias, então termine em covas vazias.
strategy-avalanche-home-find-task = Você perde por 19 a 22. Só uma jogada vence.
strategy-avalanche-home-find-wrong = Isso joga fora a vitória. Ache uma jogada que fique no seu lado e não inicie revezamento.
strategy-avalanche-home-find-done = Você tem jogadas de espera suficientes para durar mais que a semente dele. Com o melhor jogo, você vence.
