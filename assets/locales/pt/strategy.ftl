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
