### Os rivais. Cada um fala por si, menos sobre o seu hábito.

rival-bushbaby = Gálago
rival-bushbaby-line = Eu rendo mais depois da meia-noite. Já é meia-noite?
rival-bushbaby-habit = Morto de sono, joga qualquer cova. Procure capturas: ele nem percebe.
rival-bushbaby-pleased = Opa! Fui eu?
rival-bushbaby-dismayed = Hã? Perdi alguma coisa?
rival-bushbaby-won = Ganhei? Preciso cochilar mais.
rival-bushbaby-lost = Boa partida. Agora, de volta para a cama.

rival-hare = Lebre
rival-hare-line = Pronto! Sua vez. Ainda é sua vez? Vou dar uma volta.
rival-hare-habit = Adora a jogada mais curta. Os montes grandes ficam parados: planeje com calma.
rival-hare-pleased = Nem me viu passar!
rival-hare-dismayed = Peraí, peraí, peraí!
rival-hare-won = Cheguei primeiro! Outra corrida?
rival-hare-lost = Devagar se vai ao longe. Eu nunca aprendo.

rival-warthog = Javali
rival-warthog-line = Tenho um plano. É o monte grande. É sempre o monte grande.
rival-warthog-habit = Ataca com o maior monte. Conte onde ele vai cair e prepare-se.
rival-warthog-pleased = Sai da frente!
rival-warthog-dismayed = Quem botou isso aí?
rival-warthog-won = Que briga boa! A lama é por minha conta.
rival-warthog-lost = Você desviou na hora certa. Boa!

rival-meerkat = Suricato
rival-meerkat-line = Aquilo era um gavião? Parecia um gavião. Sua vez.
rival-meerkat-habit = Foge de toda ameaça, sem olhar. Dê um susto nele e veja o que ficou exposto.
rival-meerkat-pleased = Barra limpa!
rival-meerkat-dismayed = Alerta! Alerta!
rival-meerkat-won = A salvo, enfim. Que susto você me deu!
rival-meerkat-lost = Vigiei tudo, menos isso. Parabéns!

rival-monkey = Macaco
rival-monkey-line = O que é meu é meu. O que é seu é quase meu.
rival-monkey-habit = Agarra toda captura, custe o que custar. Ofereça pouco e leve muito.
rival-monkey-pleased = É meu, é meu, é meu!
rival-monkey-dismayed = Ei, eu queria isso!
rival-monkey-won = Valeu pelo lanche! Mais uma?
rival-monkey-lost = Era isca? Mas estava uma delícia.

rival-tortoise = Tartaruga
rival-tortoise-line = Eu guardo este monte desde antes de você nascer.
rival-tortoise-habit = Junta um monte enorme e detesta mexer nele. Espere que jogue as outras covas.
rival-tortoise-pleased = Tudo a seu tempo.
rival-tortoise-dismayed = Ai, meu casco.
rival-tortoise-won = Sem pressa. Um dia você me alcança.
rival-tortoise-lost = Cem anos de economias, e valeu a pena.

rival-giraffe = Girafa
rival-giraffe-line = Jogada curta? Eu nunca tive nada curto.
rival-giraffe-habit = Adora jogadas longas e vistosas. Ache a mais longa e veja o que ela deixa exposto.
rival-giraffe-pleased = Que vista linda!
rival-giraffe-dismayed = Que tombo alto!
rival-giraffe-won = Uma bela e longa partida. Obrigada!
rival-giraffe-lost = Tiro o chapéu. Só vai demorar um pouco.

rival-hyena = Hiena
rival-hyena-line = Armadilha? Que armadilha? Eu sempre rio assim.
rival-hyena-habit = Vive armando capturas. Ache a ameaça antes de jogar e defenda-se.
rival-hyena-pleased = Hi hi hi!
rival-hyena-dismayed = Não teve graça.
rival-hyena-won = Ri por último. Mas foi por pouco!
rival-hyena-lost = A piada fui eu. Essa foi boa!

rival-crocodile = Crocodilo
rival-crocodile-line = Chegue mais perto. Tem espaço de sobra. Por enquanto.
rival-crocodile-habit = Tira as suas jogadas, mesmo com prejuízo. Mantenha várias covas em jogo.
rival-crocodile-pleased = Nhac.
rival-crocodile-dismayed = Agora o choro é sincero.
rival-crocodile-won = Foi um prazer ter você no jantar.
rival-crocodile-lost = Você escapou. Poucos conseguem.

rival-leopard = Leopardo
rival-leopard-line = Você não vai me ver chegar. As pintas servem para isso.
rival-leopard-habit = Pune descuidos, mas avalia mal as jogadas calmas. Proteja-se e tenha paciência.
rival-leopard-pleased = Dei o bote.
rival-leopard-dismayed = Fui descoberto.
rival-leopard-won = Boa caçada. Você me fez correr.
rival-leopard-lost = Você me viu primeiro. Bela caçada.

rival-elephant = Elefante
rival-elephant-line = Lembro de cada partida. Esta você perdeu num ano de seca.
rival-elephant-habit = Enxerga longe e quase não erra. Só um plano mais longo que o dele funciona.
rival-elephant-pleased = Como eu lembrava.
rival-elephant-dismayed = Dessa eu não esqueço.
rival-elephant-won = Uma partida para lembrar. Obrigado.
rival-elephant-lost = Vou falar de você para a manada.

rival-lion = Leão
rival-lion-line = Onze amigos falam bem de você. Quero ver de perto.
rival-lion-habit = Joga com força total, sem manias para explorar. Até um empate é uma glória.
rival-lion-pleased = Como deve ser.
rival-lion-dismayed = Que ousadia. Gostei.
rival-lion-won = Você não recuou. Volte sempre.
rival-lion-lost = A savana é sua. Honre a juba.
