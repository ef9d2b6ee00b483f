### The basic lessons in assets/lessons. The `-rule` messages are also the pages of the rules.
### The board may stand upright and its holes have no numbers, so holes are named by their seeds,
### never by where they are on the screen. Captures are counted as the game counts them.

## Kalah

lesson-kalah-aim-title = Le but du jeu
lesson-kalah-aim-rule = Amassez dans votre grenier plus de graines que l’adversaire dans le sien. Vos trous sont bordés d’or. La partie s’arrête quand un camp est vide.

lesson-kalah-sowing-title = Semer les graines
lesson-kalah-sowing-rule = Chacun a { $holes } trous, garnis de graines : { $seeds } par trou au départ. À votre tour, prenez toutes les graines d’un de vos trous et semez-les une par trou, dans le sens antihoraire.

lesson-kalah-sow-title = Semer les graines
lesson-kalah-sow-rule = Le but est de finir avec plus de graines au grenier que l’adversaire. À votre tour, prenez toutes les graines d’un de vos trous et semez-les une par trou, dans le sens antihoraire.
lesson-kalah-sow-task = Vos trous sont bordés d’or. Jouez celui qui a 3 graines.
lesson-kalah-sow-wrong = Dans une vraie partie, ce coup serait permis. Ici, cherchez dans votre camp le trou de 3 graines.
lesson-kalah-sow-done = Trois graines, trois trous : une dans chacun, dans le sens antihoraire. Voilà un coup complet.

lesson-kalah-store-title = Remplir son grenier
lesson-kalah-store-rule = Votre grenier suit votre dernier trou. En semant, vous y déposez une graine, puis continuez dans le camp adverse. Les graines du grenier vous sont acquises et valent un point chacune.
lesson-kalah-store-task = Jouez le trou dont les graines atteindront votre grenier.
lesson-kalah-store-wrong = Ces graines n’atteignent pas votre grenier. Cherchez un trou qui en a assez pour y arriver.
lesson-kalah-store-done = Une graine est à l’abri dans votre grenier. Les deux dernières sont passées dans le camp adverse.

lesson-kalah-extra-title = Un coup supplémentaire
lesson-kalah-extra-rule = Si votre dernière graine tombe dans votre grenier, vous rejouez. Après tout autre coup, c’est au tour de l’adversaire.
lesson-kalah-extra-task = Trouvez le coup dont la dernière graine tombe dans votre grenier.
lesson-kalah-extra-wrong = La dernière graine ne tombe pas au grenier. Cherchez un trou qui a autant de graines que de pas jusqu’au grenier.
lesson-kalah-extra-done = Quatre graines, quatre pas : la dernière est tombée dans votre grenier, donc vous rejouez.

lesson-kalah-capture-title = Récolter des graines
lesson-kalah-capture-rule = Si votre dernière graine tombe dans un trou vide de votre camp, vous la récoltez avec toutes les graines du trou d’en face. Elles vont toutes dans votre grenier.
lesson-kalah-capture-task = Récoltez 7 graines : les 6 de l’adversaire, plus votre dernière graine.
lesson-kalah-capture-wrong = Ce coup ne récolte rien. Votre dernière graine doit tomber dans votre trou vide, face aux 6.
lesson-kalah-capture-done = Votre dernière graine est tombée dans un trou vide. Avec les 6 d’en face, la récolte est de 7.

lesson-kalah-alone-title = Rien en face
lesson-kalah-alone-rule = Une dernière graine tombée dans un trou vide de votre camp est récoltée même si le trou d’en face est vide. Une option permet de la laisser alors sur place.
lesson-kalah-alone-task = Terminez un coup dans un trou vide de votre camp.
lesson-kalah-alone-wrong = Ce coup ne finit pas dans un de vos trous vides. Essayez le trou de 2 graines et comptez où tombe la dernière.
lesson-kalah-alone-done = Il n’y avait rien en face, mais votre graine a tout de même rejoint le grenier : la récolte est de 1.

lesson-kalah-stays-title = Rien en face
lesson-kalah-stays-rule = Avec l’option choisie pour cette partie, il faut des graines en face pour récolter. Si le trou d’en face est vide, votre dernière graine reste sur place et votre tour prend fin.

lesson-kalah-lap-title = Le tour du plateau
lesson-kalah-lap-rule = En semant, on saute toujours le grenier adverse. Chaque trou reçoit sa graine, même celui que vous avez vidé : avec des rangées de 6, un coup de 13 graines finit dans son trou de départ.
lesson-kalah-lap-task = Semez tout autour du plateau, jusqu’à revenir dans votre camp.
lesson-kalah-lap-wrong = Ces graines ne vont pas si loin. Jouez votre trou le plus garni.
lesson-kalah-lap-done = Votre grenier a reçu une graine, celui de l’adversaire aucune. Les deux dernières sont revenues chez vous.

lesson-kalah-chain-title = Enchaîner les coups
lesson-kalah-chain-rule = Un coup supplémentaire est un coup comme un autre : il peut récolter ou en offrir un nouveau. Vous pouvez en enchaîner sans limite.
lesson-kalah-chain-task = Récoltez 6 graines en deux coups. Gagnez d’abord un coup supplémentaire.
lesson-kalah-chain-wrong = Ce coup ne fait pas rejouer. Votre graine seule est à un pas du grenier.
lesson-kalah-chain-task-2 = C’est encore à vous. Récoltez maintenant 6 graines : les 5 de l’adversaire, plus votre dernière graine.
lesson-kalah-chain-wrong-2 = Ce coup ne récolte rien. Finissez dans le trou que vous venez de vider.
lesson-kalah-chain-done = Le premier coup a vidé un trou, le second s’y est terminé et a récolté 6 graines. L’ordre compte !

lesson-kalah-end-title = Gagner la partie
lesson-kalah-end-rule = La partie s’arrête dès qu’un camp est vide, même si l’on devait rejouer. L’autre joueur prend les graines de son propre camp. Le grenier le plus garni gagne ; à égalité, match nul.
lesson-kalah-end-task = Finissez la partie en récoltant les dernières graines adverses.
lesson-kalah-end-wrong = L’adversaire aurait encore des graines. Faites tomber votre dernière graine face à ses 3.
lesson-kalah-end-done = Le camp adverse est vide : les graines du vôtre ont rejoint votre grenier. Vous gagnez 26 à 22 !

## Mefuvha

lesson-mefuvha-aim-title = Le but du jeu
lesson-mefuvha-aim-rule = Récoltez toutes les graines de l’adversaire avant qu’il ne récolte les vôtres. Vous avez deux rangées : l’intérieure, bordée d’or, et l’extérieure, bordée de blanc.

lesson-mefuvha-sowing-title = Semer les graines
lesson-mefuvha-sowing-rule = Prenez toutes les graines d’un de vos trous et semez-les une par trou, dans le sens antihoraire, sans quitter vos deux rangées ni sauter le trou vidé.

lesson-mefuvha-sow-title = Semer les graines
lesson-mefuvha-sow-rule = Le but est de récolter toutes les graines adverses. À votre tour, videz un de vos trous et semez ses graines une par trou, dans le sens antihoraire, sans quitter vos deux rangées.
lesson-mefuvha-sow-task = Votre rangée intérieure est bordée d’or, l’extérieure de blanc. Jouez votre trou de 3 graines.
lesson-mefuvha-sow-wrong = Dans une vraie partie, ce coup serait permis. Ici, cherchez le trou de 3 graines dans votre rangée extérieure.
lesson-mefuvha-sow-done = Les graines sont passées dans votre rangée intérieure. Elles ne vont jamais dans le camp adverse.

lesson-mefuvha-relay-title = Le relais
lesson-mefuvha-relay-rule = Si votre dernière graine tombe dans un trou déjà garni, reprenez tout son contenu et continuez à semer. Le coup ne finit que lorsqu’une dernière graine tombe dans un trou vide.
lesson-mefuvha-relay-task = Lancez un relais : faites tomber la dernière graine dans un trou garni.
lesson-mefuvha-relay-wrong = La dernière graine tombe dans un trou vide, et le coup s’arrête. Faites-la tomber dans votre trou de 3 graines.
lesson-mefuvha-relay-done = Votre dernière graine en a rejoint 3 : vous avez continué avec les 4, jusqu’à finir dans un trou vide.

lesson-mefuvha-capture-title = Récolter des graines
lesson-mefuvha-capture-rule = En finissant dans votre rangée intérieure, vous récoltez le trou d’en face et celui qui est derrière. Ces graines quittent le jeu ; la vôtre reste. La rangée extérieure ne récolte rien.
lesson-mefuvha-capture-task = Récoltez 5 graines : finissez face aux 2 de la rangée intérieure adverse.
lesson-mefuvha-capture-wrong = Ce coup ne récolte rien. Votre dernière graine doit tomber dans votre rangée intérieure, face aux 2 graines adverses.
lesson-mefuvha-capture-done = Vous avez récolté 5 graines : les 2 d’en face et les 3 derrière elles. La vôtre reste où elle est tombée.

lesson-mefuvha-shield-title = Un bouclier vide
lesson-mefuvha-shield-rule = Si le trou intérieur d’en face est vide, vous ne récoltez rien, et le trou extérieur derrière lui est à l’abri. Une option permet de récolter ce trou extérieur malgré tout.
lesson-mefuvha-shield-task = Finissez dans votre rangée intérieure, dans l’axe des 5 graines adverses, et observez.
lesson-mefuvha-shield-wrong = Ce coup finit dans votre rangée extérieure. Jouez le trou de 2 graines pour atteindre la rangée intérieure.
lesson-mefuvha-shield-done = Aucune récolte : le trou intérieur vide protège les 5 graines derrière lui. Les vôtres peuvent s’abriter de même.

lesson-mefuvha-unshielded-title = Pas de bouclier
lesson-mefuvha-unshielded-rule = Avec l’option choisie pour cette partie, un trou intérieur vide ne protège pas. Un coup qui finit en face de lui récolte quand même le trou extérieur situé derrière.

lesson-mefuvha-single-title = Une graine seule
lesson-mefuvha-single-rule = Une graine seule se joue comme tout autre trou, et peut lancer un relais ou récolter. Avec une option, elle n’est jouable que si aucun trou plus garni ne l’est.
lesson-mefuvha-single-task = Récoltez avec une graine seule, grâce à un relais.
lesson-mefuvha-single-wrong = Ce coup ne récolte rien. Trouvez la graine seule qui tombe dans votre trou de 2, puis suivez le relais.
lesson-mefuvha-single-done = Une graine est devenue un relais de 3, qui a fini dans votre rangée intérieure et en a récolté 4.

lesson-mefuvha-waiting-title = Graine seule en dernier
lesson-mefuvha-waiting-rule = Avec l’option choisie, une graine seule n’est jouable que si aucun trou plus garni ne l’est. Ici, la graine marquée doit attendre, et l’on joue le trou de 2.

lesson-mefuvha-endless-title = Relais sans fin
lesson-mefuvha-endless-rule = Certains relais, comme celui du trou marqué, ne s’arrêteraient jamais. Un tel coup est interdit. Un relais qui dure encore après 1 000 reprises est considéré comme sans fin.
lesson-mefuvha-endless-task = Votre trou de 3 graines lancerait un relais sans fin. Jouez-en un autre.
lesson-mefuvha-endless-wrong = Ce relais ne finirait jamais : il est interdit. Jouez l’une de vos graines seules.
lesson-mefuvha-endless-done = Ce coup-là s’arrête. Inutile de calculer : le jeu refuse de lui-même les relais sans fin.

lesson-mefuvha-draw-title = Le match nul
lesson-mefuvha-draw-rule = Il y a match nul quand la même position survient pour la troisième fois, après 200 coups de suite sans récolte, ou quand celui qui doit jouer a des graines mais aucun coup permis.
lesson-mefuvha-draw-task = Vous avez moins de graines et les coups se répètent. Jouez celle de la rangée extérieure pour forcer le match nul.
lesson-mefuvha-draw-wrong = Cela mène à une position nouvelle, et la partie continue. Jouez la graine de votre rangée extérieure.
lesson-mefuvha-draw-done = Cette position est survenue trois fois : match nul, bien que vous ayez moins de graines.

lesson-mefuvha-end-title = Gagner la partie
lesson-mefuvha-end-rule = On gagne en récoltant toutes les graines adverses. Au départ, les rangées ont { $holes } trous de 2 graines, mais l’avant-dernier trou de chaque camp n’en a que 1, et le dernier est vide.
lesson-mefuvha-end-task = Récoltez les dernières graines de l’adversaire.
lesson-mefuvha-end-wrong = L’adversaire aurait encore des graines. Essayez les 2 graines de votre rangée extérieure et suivez le relais.
lesson-mefuvha-end-done = Le relais a fini face aux dernières graines adverses et les a toutes prises. Vous avez gagné !

## Oware

lesson-oware-aim-title = Le but du jeu
lesson-oware-aim-rule = Récoltez plus de graines que l’adversaire : 25 sur 48 donnent la victoire. Vos trous sont bordés d’or, et votre grenier garde vos récoltes.

lesson-oware-sowing-title = Semer les graines
lesson-oware-sowing-rule = Chacun commence avec { $holes } trous de { $seeds } graines. Videz un de vos trous et semez ses graines une par trou, dans le sens antihoraire, dans les deux camps, jamais dans les greniers.

lesson-oware-sow-title = Semer les graines
lesson-oware-sow-rule = Le but est de récolter 25 des 48 graines. À votre tour, videz un de vos trous et semez ses graines une par trou, dans le sens antihoraire, dans les deux camps, jamais dans les greniers.
lesson-oware-sow-task = Vos trous sont bordés d’or. Jouez celui qui a 4 graines.
lesson-oware-sow-wrong = Dans une vraie partie, ce coup serait permis. Ici, cherchez dans votre camp le trou de 4 graines.
lesson-oware-sow-done = Les graines sont passées directement dans le camp adverse. Les greniers ne gardent que les récoltes.

lesson-oware-capture-title = Deux ou trois
lesson-oware-capture-rule = Si votre dernière graine tombe dans un trou adverse et le porte à 2 ou 3 graines, vous les récoltez. On ne récolte jamais dans son propre camp.
lesson-oware-capture-task = Récoltez 2 graines : faites tomber la dernière dans le trou adverse qui n’en a qu’une.
lesson-oware-capture-wrong = Ce coup ne porte aucun trou adverse à 2 ou 3. Comptez les pas jusqu’à la graine seule de l’adversaire.
lesson-oware-capture-done = Votre dernière graine a porté un trou adverse à 2 : ces deux graines sont à vous.

lesson-oware-chain-title = Récolter à rebours
lesson-oware-chain-rule = Après une récolte, vous prenez aussi le trou précédent s’il a 2 ou 3 graines, et ainsi de suite. La rafle s’arrête au premier trou qui en a un autre nombre, ou au bout du camp adverse.
lesson-oware-chain-task = Récoltez dans trois trous en un seul coup.
lesson-oware-chain-wrong = Ce coup ne récolte rien. Trouvez celui qui porte les trous adverses de 1, 2 et 1 à 2, 3 et 2.
lesson-oware-chain-done = La récolte a pris à rebours 2, 3 et 2 graines, soit 7 en tout, et s’est arrêtée au trou de 5.

lesson-oware-lap-title = Le tour du plateau
lesson-oware-lap-rule = Douze graines ou plus font le tour complet du plateau. On saute alors leur trou de départ, qui reste toujours vide.
lesson-oware-lap-task = Semez tout autour du plateau.
lesson-oware-lap-wrong = Ces graines ne vont pas si loin. Jouez votre trou le plus garni.
lesson-oware-lap-done = Chaque trou a reçu une graine, sauf celui que vous avez vidé : la douzième est allée dans le suivant.

lesson-oware-slam-title = Le grand chelem
lesson-oware-slam-rule = Un coup qui récolterait toutes les graines de l’adversaire est un grand chelem. Il est permis, mais ne récolte rien.
lesson-oware-slam-task = Tentez de récolter toutes les graines adverses d’un coup, et observez.
lesson-oware-slam-wrong = Ces graines restent dans votre camp. Jouez le trou qui atteint les deux trous garnis de l’adversaire.
lesson-oware-slam-done = Deux trous sont passés à 2 et 3 graines, mais les prendre affamerait l’adversaire : elles restent en place.

lesson-oware-feed-title = Nourrir l’adversaire
lesson-oware-feed-rule = Si l’adversaire n’a plus de graines, vous devez jouer un coup qui lui en donne. Si aucun coup ne le permet, la partie s’arrête et vous prenez les graines de votre camp.
lesson-oware-feed-task = L’adversaire n’a plus de graines. Nourrissez-le.
lesson-oware-feed-wrong = Ces graines restent dans votre camp : ce coup est interdit. Trouvez le trou qui atteint l’autre camp.
lesson-oware-feed-done = L’adversaire a de nouveau de quoi jouer, et la partie continue.

lesson-oware-cycle-title = Tourner en rond
lesson-oware-cycle-rule = Quand une position survient pour la deuxième fois, la partie s’arrête et chacun prend les graines de son camp.
lesson-oware-cycle-task = Les deux dernières graines ont fait un tour complet l’une derrière l’autre. Jouez encore la vôtre.
lesson-oware-cycle-wrong = Un seul de vos trous a une graine. Jouez celui-là.
lesson-oware-cycle-done = Cette position s’était déjà présentée : chacun a pris sa graine. Match nul, 24 à 24.

lesson-oware-end-title = Gagner la partie
lesson-oware-end-rule = La partie finit dès qu’un joueur a plus de 24 graines, ou à 24 partout. Quelle que soit la fin, chacun ramasse les graines de son camp. Qui en a le plus gagne ; à 24 partout, match nul.
lesson-oware-end-task = Vous avez 22 graines. Récoltez-en 3 de plus pour gagner.
lesson-oware-end-wrong = Ce coup ne récolte rien. Faites tomber votre dernière graine dans le trou adverse qui en a 2.
lesson-oware-end-done = Avec 25 graines, on ne peut plus vous rattraper. Chacun a ramassé celles de son camp : vous gagnez 28 à 20 !
