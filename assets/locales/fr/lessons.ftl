### The lessons in assets/lessons. The `-rule` messages are also the pages of the rules.
### The board may be turned and its holes have no numbers, so holes are named by their seeds.

## Kalah

lesson-kalah-sow-title = Semer les graines
lesson-kalah-sow-rule = Chacun a six trous, garnis au départ de 3 à 6 graines, et un grenier. À votre tour, prenez toutes les graines d’un de vos trous et semez-les une par trou, dans le sens antihoraire.
lesson-kalah-sow-task = Jouez votre trou de 3 graines.
lesson-kalah-sow-wrong = Ce coup serait permis en partie. Pour l’instant, cherchez dans votre camp le trou de 3 graines.
lesson-kalah-sow-done = Trois graines, trois trous : une dans chacun, dans le sens antihoraire. Voilà un coup complet.

lesson-kalah-store-title = Remplir son grenier
lesson-kalah-store-rule = Votre grenier suit votre dernier trou. En semant, vous y déposez une graine, puis continuez dans le camp adverse. Les graines de votre grenier vous sont acquises et valent un point chacune.
lesson-kalah-store-task = Jouez le trou dont les graines atteindront votre grenier.
lesson-kalah-store-wrong = Ces graines s’épuisent avant votre grenier. Comptez les trous sur le chemin : il faut plus de graines que cela.
lesson-kalah-store-done = Une graine est à l’abri dans votre grenier. Les deux dernières sont passées dans le camp adverse.

lesson-kalah-extra-title = Un coup supplémentaire
lesson-kalah-extra-rule = Si votre dernière graine tombe dans votre grenier, vous rejouez. Après tout autre coup, c’est au tour de l’adversaire.
lesson-kalah-extra-task = Trouvez le coup dont la dernière graine tombe dans votre grenier.
lesson-kalah-extra-wrong = Cette dernière graine manque le grenier. Cherchez un trou qui a autant de graines que de pas jusqu’au grenier.
lesson-kalah-extra-done = Quatre graines, quatre pas : la dernière est tombée dans votre grenier, donc vous rejouez.

lesson-kalah-capture-title = Récolter des graines
lesson-kalah-capture-rule = Si votre dernière graine tombe dans un trou vide de votre camp, elle rejoint votre grenier avec toutes les graines du trou d’en face.
lesson-kalah-capture-task = Récoltez les 6 graines de l’adversaire.
lesson-kalah-capture-wrong = Ce coup ne récolte rien. Votre dernière graine doit tomber dans votre trou vide, face aux 6.
lesson-kalah-capture-done = Votre dernière graine est tombée dans un trou vide et a pris les 6 d’en face : 7 graines au grenier.

lesson-kalah-alone-title = Rien en face
lesson-kalah-alone-rule = Une dernière graine tombée dans un trou vide de votre camp rejoint votre grenier même si le trou d’en face est vide. Une règle au choix la laisse alors sur place.
lesson-kalah-alone-task = Terminez un coup dans un trou vide de votre camp.
lesson-kalah-alone-wrong = Ce coup ne finit pas dans un de vos trous vides. Essayez le trou de 2 graines et comptez où tombe la dernière.
lesson-kalah-alone-done = Il n’y avait rien en face, mais votre graine a tout de même rejoint votre grenier.

lesson-kalah-lap-title = Le tour du plateau
lesson-kalah-lap-rule = En semant, on saute toujours le grenier adverse. Chaque trou reçoit sa graine, même celui que vous avez vidé : 13 graines finissent donc dans leur trou de départ.
lesson-kalah-lap-task = Semez tout autour du plateau, jusqu’à revenir dans votre camp.
lesson-kalah-lap-wrong = Ces graines ne vont pas si loin. Jouez votre trou le plus garni.
lesson-kalah-lap-done = Votre grenier a reçu une graine, celui de l’adversaire aucune. Les deux dernières sont revenues chez vous.

lesson-kalah-chain-title = Enchaîner les coups
lesson-kalah-chain-rule = Un coup supplémentaire est un coup comme un autre : il peut récolter ou en offrir un nouveau. Vous pouvez en enchaîner sans limite.
lesson-kalah-chain-task = Gagnez un coup supplémentaire, puis récoltez les 5 graines.
lesson-kalah-chain-wrong = Envoyez d’abord votre graine seule au grenier. Finissez ensuite le coup suivant dans le trou qu’elle a libéré.
lesson-kalah-chain-done = Le premier coup a vidé un trou, le second y a fini et a récolté. L’ordre compte !

lesson-kalah-end-title = Gagner la partie
lesson-kalah-end-rule = La partie s’arrête dès qu’un camp est vide, même si un coup supplémentaire était dû. L’autre joueur prend les graines de son camp. Le grenier le plus garni gagne ; à égalité, la partie est nulle.
lesson-kalah-end-task = Finissez la partie en récoltant les dernières graines adverses.
lesson-kalah-end-wrong = L’adversaire aurait encore des graines. Faites tomber votre dernière graine face à ses 3.
lesson-kalah-end-done = Son camp est vide : les graines du vôtre ont rejoint votre grenier. Vous gagnez 26 à 22 !

## Mefuvha

lesson-mefuvha-sow-title = Semer les graines
lesson-mefuvha-sow-rule = Chacun possède les deux rangées les plus proches. Prenez toutes les graines d’un de vos trous et semez-les une par trou, dans le sens antihoraire, dans votre seul camp, trou vidé compris.
lesson-mefuvha-sow-task = Jouez votre trou de 3 graines.
lesson-mefuvha-sow-wrong = Ce coup serait permis en partie. Pour l’instant, cherchez le trou de 3 graines dans votre rangée extérieure.
lesson-mefuvha-sow-done = Les graines ont tourné vers votre rangée intérieure. Elles ne passent jamais dans le camp adverse.

lesson-mefuvha-relay-title = Le relais
lesson-mefuvha-relay-rule = Si votre dernière graine tombe dans un trou déjà garni, prenez-en toutes les graines, elle comprise, et continuez à semer. Le coup ne finit que lorsqu’une dernière graine tombe dans un trou vide.
lesson-mefuvha-relay-task = Lancez un relais : faites tomber la dernière graine dans un trou garni.
lesson-mefuvha-relay-wrong = Cette dernière graine tombe dans un trou vide, et le coup s’arrête. Quel trou finit sur vos 3 graines ?
lesson-mefuvha-relay-done = Votre dernière graine en a rejoint 3 : vous avez continué avec les 4, jusqu’à finir dans un trou vide.

lesson-mefuvha-capture-title = Récolter des graines
lesson-mefuvha-capture-rule = Un coup qui finit dans votre rangée intérieure récolte le trou adverse d’en face et celui de derrière. Ces graines quittent le jeu ; la vôtre reste. Finir en rangée extérieure ne récolte rien.
lesson-mefuvha-capture-task = Récoltez : finissez face aux 2 graines de la rangée intérieure adverse.
lesson-mefuvha-capture-wrong = Ce coup ne récolte rien. Votre dernière graine doit tomber dans votre rangée intérieure, juste en face de ses 2 graines.
lesson-mefuvha-capture-done = Vous avez récolté les 2 graines d’en face et les 3 de derrière. Votre graine reste où elle est tombée.

lesson-mefuvha-shield-title = Un bouclier vide
lesson-mefuvha-shield-rule = Si le trou intérieur d’en face est vide, vous ne récoltez rien, et le trou extérieur derrière lui est à l’abri. Une règle au choix permet de récolter ce trou extérieur malgré tout.
lesson-mefuvha-shield-task = Finissez votre coup dans la colonne des 5 graines adverses, et observez.
lesson-mefuvha-shield-wrong = Ce coup finit dans votre rangée extérieure. Jouez le trou de 2 graines pour atteindre la rangée intérieure.
lesson-mefuvha-shield-done = Aucune récolte : le trou intérieur vide protège les 5 graines derrière lui. Les vôtres peuvent s’abriter de même.

lesson-mefuvha-single-title = Une graine seule
lesson-mefuvha-single-rule = Une graine seule se joue comme tout autre trou, et peut lancer un relais ou récolter. Une règle au choix ne l’autorise que si aucun trou plus garni n’est jouable.
lesson-mefuvha-single-task = Récoltez avec une graine seule, grâce à un relais.
lesson-mefuvha-single-wrong = Ce coup ne finit face à aucune graine. Trouvez la graine seule qui tombe sur vos 2, puis suivez le relais.
lesson-mefuvha-single-done = Une graine est devenue un relais de 3, qui a fini dans votre rangée intérieure et en a récolté 4.

lesson-mefuvha-endless-title = Relais sans fin
lesson-mefuvha-endless-rule = Certains relais tourneraient toujours, sans jamais finir dans un trou vide. Un tel coup est interdit. Un relais qui n’a pas fini après 1 000 prises en main est tenu pour sans fin.
lesson-mefuvha-endless-task = Votre trou de 3 graines tournerait sans fin. Jouez-en un autre.
lesson-mefuvha-endless-wrong = Ce relais ne finirait jamais : il est interdit. Jouez l’une de vos graines seules.
lesson-mefuvha-endless-done = Ce coup a bien une fin. Inutile de calculer : le jeu refuse pour vous les relais sans fin.

lesson-mefuvha-draw-title = Les parties nulles
lesson-mefuvha-draw-rule = La partie est nulle quand la même position survient pour la troisième fois, après 200 coups de suite sans récolte, ou quand le joueur au trait a des graines mais aucun coup permis.
lesson-mefuvha-draw-task = Vous êtes en retard et les coups se répètent. Jouez la graine extérieure pour faire nulle.
lesson-mefuvha-draw-wrong = Cela mène à une position nouvelle, et la partie continue. Jouez la graine de votre rangée extérieure.
lesson-mefuvha-draw-done = Cette position est survenue trois fois : la partie est nulle, bien que vous ayez moins de graines.

lesson-mefuvha-end-title = Gagner la partie
lesson-mefuvha-end-rule = On gagne en récoltant toutes les graines adverses. Les rangées ont 6 trous, ou 4 à 10 au choix. Chaque trou débute avec 2 graines, sauf les deux derniers de chaque camp, qui en ont 1 et aucune.
lesson-mefuvha-end-task = Récoltez les dernières graines de l’adversaire.
lesson-mefuvha-end-wrong = L’adversaire aurait encore des graines. Essayez les 2 graines de votre rangée extérieure et suivez le relais.
lesson-mefuvha-end-done = Le relais a fini face à ses dernières graines et les a toutes prises. Vous avez gagné !

## Oware

lesson-oware-sow-title = Semer les graines
lesson-oware-sow-rule = Chacun a six trous, garnis au départ de 4 graines. Prenez toutes les graines d’un de vos trous et semez-les une par trou, dans le sens antihoraire, dans les deux camps, jamais dans les greniers.
lesson-oware-sow-task = Jouez votre trou de 4 graines.
lesson-oware-sow-wrong = Ce coup serait permis en partie. Pour l’instant, cherchez dans votre camp le trou de 4 graines.
lesson-oware-sow-done = Les graines sont passées directement dans le camp adverse. Les greniers ne gardent que les récoltes.

lesson-oware-capture-title = Deux ou trois
lesson-oware-capture-rule = Si votre dernière graine tombe dans un trou adverse et le porte à 2 ou 3 graines, vous les récoltez. On ne récolte jamais dans son propre camp.
lesson-oware-capture-task = Récoltez : faites tomber votre dernière graine sur la graine seule adverse.
lesson-oware-capture-wrong = Ce coup ne fait ni 2 ni 3 dans le camp adverse. Comptez les pas jusqu’à sa graine seule.
lesson-oware-capture-done = Votre dernière graine a fait 2 dans le camp adverse : ces deux graines sont à vous.

lesson-oware-chain-title = Récolter à rebours
lesson-oware-chain-rule = Après une récolte, vous prenez aussi le trou précédent s’il a 2 ou 3 graines, et ainsi de suite à rebours. La rafle s’arrête au premier trou qui en a un autre nombre, ou au bout du camp adverse.
lesson-oware-chain-task = Récoltez trois trous en un seul coup.
lesson-oware-chain-wrong = Ce coup ne récolte rien. Trouvez celui qui change ses 1, 2 et 1 en 2, 3 et 2.
lesson-oware-chain-done = La récolte a remonté les trous de 2, 3 et 2 graines, et s’est arrêtée au trou de 5.

lesson-oware-lap-title = Le tour du plateau
lesson-oware-lap-rule = Douze graines ou plus font le tour complet du plateau. On saute alors leur trou de départ, qui reste toujours vide.
lesson-oware-lap-task = Semez tout autour du plateau.
lesson-oware-lap-wrong = Ces graines ne vont pas si loin. Jouez votre trou le plus garni.
lesson-oware-lap-done = Chaque trou a reçu une graine, sauf celui que vous avez vidé : la douzième est allée dans le suivant.

lesson-oware-slam-title = Le grand chelem
lesson-oware-slam-rule = Un coup qui récolterait toutes les graines de l’adversaire est un grand chelem. Il est permis, mais ne récolte rien.
lesson-oware-slam-task = Tentez de récolter toutes les graines adverses d’un coup, et observez.
lesson-oware-slam-wrong = Ces graines restent dans votre camp. Jouez le trou qui atteint les deux trous garnis de l’adversaire.
lesson-oware-slam-done = Vous avez fait 2 et 3, mais les prendre affamerait l’adversaire : elles restent en place.

lesson-oware-feed-title = Nourrir l’adversaire
lesson-oware-feed-rule = Si l’adversaire n’a plus de graines, vous devez jouer un coup qui lui en donne. Si aucun coup ne le permet, la partie s’arrête et vous prenez les graines de votre camp.
lesson-oware-feed-task = L’adversaire n’a plus de graines. Donnez-lui-en.
lesson-oware-feed-wrong = Ces graines restent dans votre camp : ce coup est interdit. Trouvez le trou qui atteint l’autre camp.
lesson-oware-feed-done = L’adversaire a de nouveau de quoi jouer, et la partie continue.

lesson-oware-cycle-title = Tourner en rond
lesson-oware-cycle-rule = Quand une position survient pour la deuxième fois, la partie s’arrête et chacun prend les graines de son camp.
lesson-oware-cycle-task = Les deux dernières graines se sont poursuivies tout un tour. Rejouez la vôtre.
lesson-oware-cycle-wrong = Un seul de vos trous a une graine. Jouez celui-là.
lesson-oware-cycle-done = Cette position s’était déjà présentée : chacun a pris sa graine. Partie nulle, 24 à 24.

lesson-oware-end-title = Gagner la partie
lesson-oware-end-rule = La partie s’arrête dès qu’un joueur a récolté plus de 24 graines, ou que chacun en a 24. Quelle que soit la fin, chacun prend les graines de son camp. Qui en a le plus gagne ; à 24 partout, c’est nul.
lesson-oware-end-task = Vous avez 22 graines. Récoltez-en 3 de plus pour gagner.
lesson-oware-end-wrong = Ce coup ne récolte rien. Faites tomber votre dernière graine sur les 2 de l’adversaire.
lesson-oware-end-done = Avec 25 graines, on ne peut plus vous rattraper. Chacun a pris son camp, et vous gagnez 28 à 20 !
