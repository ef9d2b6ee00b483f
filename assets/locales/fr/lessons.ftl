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

## Togyzkumalak

lesson-togyzkumalak-aim-title = Le but du jeu
lesson-togyzkumalak-aim-rule = Récoltez plus de graines, ou kumalak, que l’adversaire : 82 sur 162 gagnent. Vos trous, ou otau, sont bordés d’or. Votre grenier, le kazan, est entre les rangées.

lesson-togyzkumalak-sowing-title = Semer les graines
lesson-togyzkumalak-sowing-rule = Chacun a 9 trous de 9 graines. Videz un des vôtres et semez dans le sens antihoraire, une par trou, en commençant par ce trou. On ne saute aucun trou et on ne sème pas les kazans.

lesson-togyzkumalak-sow-title = Semer les graines
lesson-togyzkumalak-sow-rule = Le but est de récolter 82 des 162 graines, ou kumalak. Videz un de vos trous et semez dans le sens antihoraire, une graine par trou. La première retourne dans le trou de départ.
lesson-togyzkumalak-sow-task = Vos trous sont bordés d’or. Jouez celui qui a 4 graines.
lesson-togyzkumalak-sow-wrong = Dans une vraie partie, ce coup serait permis. Ici, cherchez dans votre camp le trou de 4 graines.
lesson-togyzkumalak-sow-done = Une graine est retournée dans son trou : avec 4 graines, vous n’avancez que de trois trous.

lesson-togyzkumalak-lone-title = Une graine seule
lesson-togyzkumalak-lone-rule = Une graine seule ne retourne pas dans son trou. Elle passe au suivant et laisse le sien vide.
lesson-togyzkumalak-lone-task = Jouez votre graine seule.
lesson-togyzkumalak-lone-wrong = Ce trou a plusieurs graines, donc l’une reste sur place. Cherchez le trou qui n’en a qu’une.
lesson-togyzkumalak-lone-done = La graine a avancé d’un trou. Seule une graine isolée laisse vide son trou de départ.

lesson-togyzkumalak-capture-title = Les nombres pairs
lesson-togyzkumalak-capture-rule = Si votre dernière graine rend pair un trou adverse, vous en récoltez toutes les graines. Elles vont dans votre grenier, le kazan, entre les rangées. On ne récolte jamais dans son camp.
lesson-togyzkumalak-capture-task = Récoltez 8 graines : faites tomber la dernière dans le trou adverse qui en a 7.
lesson-togyzkumalak-capture-wrong = Ce coup ne récolte rien. Comptez les pas jusqu’à ses 7 graines, en commençant par le trou joué.
lesson-togyzkumalak-capture-done = Votre dernière graine a fait 8, un nombre pair : tout va dans votre kazan. Visez les trous impairs.

lesson-togyzkumalak-tuzdyk-title = Conquérir un tuzdyk
lesson-togyzkumalak-tuzdyk-rule = Si votre dernière graine porte un trou adverse à 3 exactement, vous les récoltez et conquérez ce trou. Il est votre tuzdyk jusqu’à la fin de la partie.
lesson-togyzkumalak-tuzdyk-task = Conquérez un tuzdyk : faites tomber la dernière graine dans le trou adverse qui en a 2.
lesson-togyzkumalak-tuzdyk-wrong = Ce coup ne fait pas 3 dans le camp adverse. Comptez les pas jusqu’à son trou de 2 graines.
lesson-togyzkumalak-tuzdyk-done = Vous avez récolté 3 graines, et ce trou du camp adverse vous appartient désormais.

lesson-togyzkumalak-income-title = Ce que rend un tuzdyk
lesson-togyzkumalak-income-rule = Toute graine qui tombe dans un tuzdyk va aussitôt au kazan de son maître, peu importe qui sème. Si c’est la dernière, rien de plus. Un tuzdyk est donc toujours vide et ne se joue pas.
lesson-togyzkumalak-income-task = Semez en passant par votre tuzdyk, dans le camp adverse.
lesson-togyzkumalak-income-wrong = Ces graines n’atteignent pas votre tuzdyk. Jouez votre trou le plus garni.
lesson-togyzkumalak-income-done = Cette graine a rejoint votre kazan. L’adversaire vous en paiera une aussi à chaque passage.

lesson-togyzkumalak-limits-title = Les limites du tuzdyk
lesson-togyzkumalak-limits-rule = Vous ne pouvez avoir qu’un tuzdyk. Il ne peut être ni le dernier trou d’une rangée, ni au même rang que le tuzdyk adverse dans la vôtre. Dans ces cas, les 3 graines restent.
lesson-togyzkumalak-limits-task = Son tuzdyk est votre troisième trou. Trois de vos coups font 3, mais un seul conquiert un tuzdyk.
lesson-togyzkumalak-limits-wrong = Ce coup ne conquiert rien. Ses troisième et dernier trous sont exclus : visez l’autre trou de 2.
lesson-togyzkumalak-limits-done = Vous avez récolté 3 graines et conquis son cinquième trou. Chacun a son tuzdyk : il n’y en aura pas d’autre.

lesson-togyzkumalak-atsyrau-title = L’atsyrau
lesson-togyzkumalak-atsyrau-rule = Si celui qui doit jouer n’a plus de graines, c’est l’atsyrau : la partie s’arrête et l’autre prend celles de son camp. Nul n’est tenu de nourrir un camp vide.
lesson-togyzkumalak-atsyrau-task = Le score est de 76 à 81 contre vous, et l’adversaire n’a plus de graines. Ne lui en donnez pas.
lesson-togyzkumalak-atsyrau-wrong = Ce coup nourrit l’adversaire, et la partie continue. Gardez vos graines dans votre camp.
lesson-togyzkumalak-atsyrau-done = L’adversaire ne pouvait pas jouer : vous prenez les 5 graines de votre camp. Match nul, 81 à 81.

lesson-togyzkumalak-end-title = Gagner la partie
lesson-togyzkumalak-end-rule = Un kazan de 82 gagne ; à 81 partout, match nul. Si une position survient trois fois, ou si aucun kazan ne grossit en 200 coups, la partie s’arrête et chacun prend les graines de son camp.
lesson-togyzkumalak-end-task = Vous avez 76 graines. Récoltez-en 6 de plus pour gagner.
lesson-togyzkumalak-end-wrong = Ce coup ne récolte rien. Faites tomber la dernière graine dans le trou adverse qui en a 5.
lesson-togyzkumalak-end-done = Avec 82 graines dans votre kazan, on ne peut plus vous rattraper. Vous avez gagné !

## Bestemshe

lesson-bestemshe-aim-title = Le but du jeu
lesson-bestemshe-aim-rule = Récoltez plus de graines, ou kumalak, que l’adversaire : 26 sur 50 gagnent. Vos trous, ou otau, sont bordés d’or. Votre grenier, le kazan, est entre les rangées.

lesson-bestemshe-sowing-title = Semer les graines
lesson-bestemshe-sowing-rule = Chacun a 5 trous de 5 graines. Videz un des vôtres et semez dans le sens antihoraire, une par trou, en commençant par ce trou. On ne saute aucun trou et on ne sème pas les kazans.

lesson-bestemshe-sow-title = Semer les graines
lesson-bestemshe-sow-rule = Le but est de récolter 26 des 50 graines, ou kumalak. Videz un de vos trous et semez dans le sens antihoraire, une graine par trou. La première retourne dans le trou de départ.
lesson-bestemshe-sow-task = Vos trous sont bordés d’or. Jouez celui qui a 4 graines.
lesson-bestemshe-sow-wrong = Dans une vraie partie, ce coup serait permis. Ici, cherchez dans votre camp le trou de 4 graines.
lesson-bestemshe-sow-done = Une graine est retournée dans son trou : avec 4 graines, vous n’avancez que de trois trous.

lesson-bestemshe-lone-title = Une graine seule
lesson-bestemshe-lone-rule = Une graine seule ne retourne pas dans son trou. Elle passe au suivant et laisse le sien vide.
lesson-bestemshe-lone-task = Jouez votre graine seule.
lesson-bestemshe-lone-wrong = Ce trou a plusieurs graines, donc l’une reste sur place. Cherchez le trou qui n’en a qu’une.
lesson-bestemshe-lone-done = La graine a avancé d’un trou. Seule une graine isolée laisse vide son trou de départ.

lesson-bestemshe-capture-title = Les nombres pairs
lesson-bestemshe-capture-rule = Si votre dernière graine rend pair un trou adverse, vous en récoltez toutes les graines. Elles vont dans votre grenier, le kazan, entre les rangées. On ne récolte jamais dans son camp.
lesson-bestemshe-capture-task = Récoltez 8 graines : faites tomber la dernière dans le trou adverse qui en a 7.
lesson-bestemshe-capture-wrong = Ce coup ne récolte rien. Comptez les pas jusqu’à ses 7 graines, en commençant par le trou joué.
lesson-bestemshe-capture-done = Votre dernière graine a fait 8, un nombre pair : tout va dans votre kazan. Visez les trous impairs.

lesson-bestemshe-odd-title = Dans son camp seulement
lesson-bestemshe-odd-rule = Seul le trou où tombe votre dernière graine peut être récolté. S’il est alors impair, ou s’il est dans votre camp, ses graines restent en place.
lesson-bestemshe-odd-task = Trois de vos coups finissent en faisant 4. Trouvez celui qui récolte.
lesson-bestemshe-odd-wrong = Ce coup ne récolte rien. Le trou pair doit être dans le camp adverse.
lesson-bestemshe-odd-done = Vous avez récolté 4 graines. Les trous traversés sont impairs : ce sont vos prochaines cibles.

lesson-bestemshe-lap-title = Le tour du plateau
lesson-bestemshe-lap-rule = Onze graines ou plus font tout le tour du plateau. Aucun trou n’est sauté : celui de départ reçoit donc une seconde graine.
lesson-bestemshe-lap-task = Semez tout autour du plateau.
lesson-bestemshe-lap-wrong = Ces graines ne vont pas si loin. Jouez votre trou le plus garni.
lesson-bestemshe-lap-done = Chaque trou a reçu une graine, et les deux premiers une de plus. Rien n’a été semé dans les kazans.

lesson-bestemshe-atsyrau-title = L’atsyrau
lesson-bestemshe-atsyrau-rule = Si celui qui doit jouer n’a plus de graines, c’est l’atsyrau : la partie s’arrête et l’autre prend celles de son camp. Nul n’est tenu de nourrir un camp vide.
lesson-bestemshe-atsyrau-task = Le score est de 20 à 25 contre vous, et l’adversaire n’a plus de graines. Ne lui en donnez pas.
lesson-bestemshe-atsyrau-wrong = Ce coup nourrit l’adversaire, et la partie continue. Gardez vos graines dans votre camp.
lesson-bestemshe-atsyrau-done = L’adversaire ne pouvait pas jouer : vous prenez les 5 graines de votre camp. Match nul, 25 à 25.

lesson-bestemshe-end-title = Gagner la partie
lesson-bestemshe-end-rule = Un kazan de 26 gagne ; à 25 partout, match nul. Si une position survient trois fois, ou si aucun kazan ne grossit en 200 coups, la partie s’arrête et chacun prend les graines de son camp.
lesson-bestemshe-end-task = Vous avez 22 graines. Récoltez-en 4 de plus pour gagner.
lesson-bestemshe-end-wrong = Ce coup ne récolte rien. Faites tomber la dernière graine dans le trou adverse qui en a 3.
lesson-bestemshe-end-done = Avec 26 graines dans votre kazan, on ne peut plus vous rattraper. Vous avez gagné !

## Mangala

lesson-mangala-aim-title = Le but du jeu
lesson-mangala-aim-rule = Amassez dans votre grenier, le hazine, plus de pierres que l’adversaire. Vos trous, ou kuyu, sont bordés d’or. Le premier à n’avoir plus de pierres prend tout le reste.

lesson-mangala-sowing-title = Semer les pierres
lesson-mangala-sowing-rule = Chacun a 6 trous de 4 pierres. Videz un des vôtres et semez dans le sens antihoraire, une pierre par trou. La première retourne dans le trou de départ.

lesson-mangala-sow-title = Semer les pierres
lesson-mangala-sow-rule = Le but est d’amasser plus de pierres que l’adversaire. Videz un de vos trous et semez dans le sens antihoraire, une pierre par trou. La première retourne dans le trou de départ.
lesson-mangala-sow-task = Vos trous sont bordés d’or. Jouez celui qui a 4 pierres.
lesson-mangala-sow-wrong = Dans une vraie partie, ce coup serait permis. Ici, cherchez dans votre camp le trou de 4 pierres.
lesson-mangala-sow-done = Une pierre est retournée dans son trou : avec 4 pierres, vous n’avancez que de trois trous.

lesson-mangala-extra-title = Votre hazine
lesson-mangala-extra-rule = Votre grenier, le hazine, suit votre dernier trou. En semant, vous y déposez une pierre, qui vous est acquise. Si c’est votre dernière pierre, vous rejouez.
lesson-mangala-extra-task = Trouvez le coup dont la dernière pierre tombe dans votre hazine.
lesson-mangala-extra-wrong = La dernière pierre manque le hazine. Une pierre reste sur place : il en faut une de plus que de pas.
lesson-mangala-extra-done = Cinq pierres, quatre pas : la dernière est tombée dans votre hazine, donc vous rejouez.

lesson-mangala-lone-title = Une pierre seule
lesson-mangala-lone-rule = Une pierre seule ne retourne pas dans son trou. Elle avance d’un pas et compte comme une dernière pierre : elle peut faire rejouer, ou récolter.
lesson-mangala-lone-task = Gagnez un coup supplémentaire avec une pierre seule.
lesson-mangala-lone-wrong = Ce coup ne fait pas rejouer. Votre pierre seule est à un pas du hazine.
lesson-mangala-lone-done = La pierre est entrée dans votre hazine et a laissé son trou vide. Vous rejouez.

lesson-mangala-even-title = Les nombres pairs
lesson-mangala-even-rule = Si votre dernière pierre rend pair un trou adverse, vous récoltez toutes les pierres de ce trou. S’il devient impair, elles restent.
lesson-mangala-even-task = Récoltez 6 pierres : faites tomber la dernière dans le trou adverse qui en a 5.
lesson-mangala-even-wrong = Ce coup ne récolte rien. Comptez les pas jusqu’à ses 5, avec une pierre pour votre trou et une pour le hazine.
lesson-mangala-even-done = Votre dernière pierre a fait 6, un nombre pair : tout va dans votre hazine.

lesson-mangala-empty-title = Vos trous vides
lesson-mangala-empty-rule = Il y a une seconde récolte. Si votre dernière pierre tombe dans un trou vide de votre camp, vous la récoltez avec toutes les pierres du trou d’en face.
lesson-mangala-empty-task = Récoltez 6 pierres : les 5 de l’adversaire, plus votre dernière pierre.
lesson-mangala-empty-wrong = Ce coup ne récolte rien. Votre dernière pierre doit tomber dans votre trou vide, face aux 5.
lesson-mangala-empty-done = Votre dernière pierre est tombée dans un trou vide. Avec les 5 d’en face, la récolte est de 6.

lesson-mangala-stays-title = Rien en face
lesson-mangala-stays-rule = Cette récolte exige des pierres en face. Si le trou d’en face est vide lui aussi, votre dernière pierre reste sur place et votre tour prend fin.
lesson-mangala-stays-task = Terminez un coup dans votre trou vide, et observez.
lesson-mangala-stays-wrong = Ce coup ne finit pas dans le trou marqué. Pensez à la pierre qui reste sur place.
lesson-mangala-stays-done = Il n’y avait rien en face : rien n’est récolté, pas même votre pierre.

lesson-mangala-lap-title = Le tour du plateau
lesson-mangala-lap-rule = En semant, on saute toujours le hazine adverse. Après son dernier trou, le semis continue dans votre camp.
lesson-mangala-lap-task = Semez tout autour du plateau, jusqu’à revenir dans votre camp.
lesson-mangala-lap-wrong = Ces pierres ne vont pas si loin. Jouez votre trou le plus garni.
lesson-mangala-lap-done = Votre hazine a reçu une pierre, celui de l’adversaire aucune. La dernière est revenue chez vous.

lesson-mangala-end-title = Gagner la partie
lesson-mangala-end-rule = La partie s’arrête dès qu’un camp est vide, même par une récolte. Le joueur dont le camp est vide prend toutes les pierres restantes. Le hazine le plus garni gagne ; à égalité, match nul.
lesson-mangala-end-task = Le score est de 19 à 22 contre vous. Jouez votre dernière pierre, et observez.
lesson-mangala-end-wrong = Un seul de vos trous a une pierre. Jouez celui-là.
lesson-mangala-end-done = Votre camp est vide : les 6 pierres de l’adversaire sont à vous. Vous gagnez 26 à 22 !

## Bao

lesson-bao-aim-title = Le but du jeu
lesson-bao-aim-rule = Videz la rangée avant adverse, ou privez l’adversaire de coup. Vous avez deux rangées : l’avant, bordée d’or, et l’arrière, bordée de blanc. Aucune graine ne quitte le jeu.

lesson-bao-sowing-title = Namua : première phase
lesson-bao-sowing-rule = Vous avez 22 graines en réserve. Chaque coup en ajoute une à un trou avant garni. Sans récolte, c’est un takata, ou takasa : semez ce trou sur vos deux rangées, dans un sens au choix.

lesson-bao-sow-title = Namua : première phase
lesson-bao-sow-rule = Le but est de vider la rangée avant adverse. En namua, ajoutez une graine de la réserve à un trou avant garni, puis semez ce trou sur vos deux rangées, dans le sens de votre choix.
lesson-bao-sow-task = Votre rangée avant est bordée d’or. Jouez son trou de 2 graines, en direction du trou carré.
lesson-bao-sow-wrong = Dans une partie, ce serait permis. Ici, choisissez le trou de 2 graines, puis le sens du trou carré.
lesson-bao-sow-done = Avec la graine ajoutée, vous en avez semé 3. Un tel coup, sans récolte, est un takata, ou takasa.

lesson-bao-relay-title = Le relais
lesson-bao-relay-rule = Si votre dernière graine tombe dans un trou déjà garni, reprenez tout son contenu et continuez à semer. Le coup ne finit que lorsqu’une dernière graine tombe dans un trou vide.
lesson-bao-relay-task = Lancez un relais : faites tomber la dernière graine dans le trou marqué.
lesson-bao-relay-wrong = La dernière graine tombe dans un trou vide, et le coup s’arrête. Avec celle de la réserve, vos 2 font trois pas.
lesson-bao-relay-done = Votre dernière graine en a rejoint une autre : vous avez continué avec les deux, jusqu’à un trou vide.

lesson-bao-capture-title = Récolter des graines
lesson-bao-capture-rule = Ajoutez votre graine à un trou avant garni qui fait face à des graines, et vous récoltez celles-ci. Les vôtres restent, et vous semez les siennes chez vous. Récolter est obligatoire.
lesson-bao-capture-task = Récoltez les 2 graines de l’adversaire. Les deux flèches conviennent.
lesson-bao-capture-wrong = Vous pouvez récolter, donc vous le devez. Jouez votre trou qui fait face à ses 2 graines.
lesson-bao-capture-done = Vous avez récolté 2 graines et les avez semées dans votre rangée avant. Elles sont à vous.

lesson-bao-kichwa-title = Le kichwa
lesson-bao-kichwa-rule = Chaque bout de votre rangée avant est un kichwa, ou tête. La récolte se sème vers l’intérieur à partir d’un kichwa. Si le coup part d’un des quatre trous du milieu, vous choisissez lequel.
lesson-bao-kichwa-task = Récoltez ses 3 graines, et semez-les à partir du kichwa marqué.
lesson-bao-kichwa-wrong = Ces graines sont entrées par l’autre kichwa. Jouez le même trou, et choisissez l’autre bout.
lesson-bao-kichwa-done = Les 3 graines sont entrées par le kichwa choisi. Ce choix fixe le sens du coup.

lesson-bao-kimbi-title = Les kimbi
lesson-bao-kimbi-rule = Les deux trous à chaque bout de votre rangée avant sont les kimbi. Les graines récoltées par un kimbi entrent toujours par le kichwa de ce même bout : il n’y a pas de choix.
lesson-bao-kimbi-task = Récoltez avec un kimbi.
lesson-bao-kimbi-wrong = Ce trou est au milieu de la rangée. Jouez celui qui fait face à ses 3 graines.
lesson-bao-kimbi-done = Aucun sens à choisir : les 3 graines sont entrées par le kichwa voisin de ce kimbi.

lesson-bao-again-title = Récolter encore
lesson-bao-again-rule = Un coup ouvert par une récolte récolte encore si sa dernière graine tombe dans un trou avant garni, face à des graines. Seul un kimbi change son sens. Un takata ne récolte jamais.
lesson-bao-again-task = Récoltez deux fois en un coup : faites finir les graines récoltées dans le trou marqué.
lesson-bao-again-wrong = Ce coup ne récolte qu’une fois. Commencez par ses 3 graines, et comptez depuis le kichwa.
lesson-bao-again-done = Les 3 graines ont fini face à ses 4, que vous avez récoltées aussi : 7 en tout.

lesson-bao-nyumba-title = La nyumba
lesson-bao-nyumba-rule = Le trou carré est votre nyumba, ou maison. Elle tient jusqu’à ce qu’on la vide. Debout, avec 6 graines ou plus, elle arrête un takata en namua, qui doit partir d’ailleurs s’il le peut.
lesson-bao-nyumba-task = Faites tomber la dernière graine dans votre nyumba.
lesson-bao-nyumba-wrong = Ce coup ne finit pas dans votre nyumba. Comptez les pas depuis votre kichwa, avec la graine ajoutée.
lesson-bao-nyumba-done = Pas de relais : le coup s’est arrêté dans votre nyumba, qui garde ses graines pour plus tard.

lesson-bao-tax-title = Une nyumba seule
lesson-bao-tax-rule = Si une nyumba de 6 ou plus est votre seul trou avant garni, le takata y ajoute sa graine et n’en sème que 2. Une nyumba de 5 ou moins se sème comme tout autre trou, et tombe donc.

lesson-bao-fallen-title = Une nyumba tombée
lesson-bao-fallen-rule = Une fois semée ou récoltée, votre nyumba est un trou ordinaire. Dès lors, un takata en namua ne peut partir d’une graine seule que si aucun trou avant n’en a plus.

lesson-bao-stop-title = Rester à la maison
lesson-bao-stop-rule = En namua, un coup qui récolte peut amener sa dernière graine dans votre nyumba debout, de 6 ou plus. S’il y a des graines en face, vous les récoltez. Sinon, vous pouvez vous arrêter.
lesson-bao-stop-task = Récoltez ses 4 graines. Quand la dernière tombe dans votre nyumba, choisissez de vous arrêter.
lesson-bao-stop-wrong = Vous avez continué, ce qui est l’étape suivante. Cette fois, arrêtez-vous dans votre nyumba.
lesson-bao-stop-done = Vous avez récolté 4 graines, et votre nyumba tient toujours, avec une graine de plus.

lesson-bao-safari-title = Partir en safari
lesson-bao-safari-rule = Au lieu de vous arrêter, vous pouvez partir en safari : prenez toutes les graines de votre nyumba et continuez. Le coup peut encore récolter, mais votre nyumba est tombée pour de bon.
lesson-bao-safari-task = Faites la même récolte, et cette fois partez en safari.
lesson-bao-safari-wrong = Le coup s’est arrêté dans votre nyumba. Cette fois, choisissez de continuer.
lesson-bao-safari-done = Vous avez récolté 4 graines, puis semé votre nyumba. On n’a qu’un safari par partie : choisissez le moment.

lesson-bao-mtaji-title = Mtaji : seconde phase
lesson-bao-mtaji-rule = Le mtaji commence quand votre réserve est vide. On n’ajoute rien : semez un trou de 2 ou plus, dans un sens au choix. Un takata part de l’avant, sauf s’il n’y a là que des graines seules.
lesson-bao-mtaji-task = Semez les 3 graines de votre rangée avant en direction du trou carré.
lesson-bao-mtaji-wrong = Dans une partie, ce serait permis. Ici, choisissez le trou avant de 3 graines, puis le sens du trou carré.
lesson-bao-mtaji-done = Trois graines, trois trous. Désormais, une graine seule ne peut plus ouvrir un coup.

lesson-bao-reach-title = Récolter en mtaji
lesson-bao-reach-rule = En mtaji, vous récoltez si votre premier semis, parti de l’une ou l’autre rangée, finit dans un trou avant garni, face à des graines. Le coup continue comme avant. C’est obligatoire.
lesson-bao-reach-task = Récoltez ses 4 graines : trouvez le trou de votre rangée arrière qui finit dans le trou marqué.
lesson-bao-reach-wrong = Vous pouvez récolter, donc vous le devez. Comptez depuis votre trou de 5, en passant le virage.
lesson-bao-reach-done = Vous avez récolté 4 graines. Elles sont entrées par le kichwa qui garde le sens du coup.

lesson-bao-houses-title = La nyumba en mtaji
lesson-bao-houses-rule = En mtaji, une nyumba se sème comme tout autre trou et n’arrête aucun coup : il n’y a plus de safari à choisir. La première récolte en mtaji fait tomber les deux nyumba.

lesson-bao-long-title = Un trou trop garni
lesson-bao-long-rule = Un coup qui commence par semer 16 graines ou plus fait un tour complet : c’est toujours un takata. Il ne récolte rien, où qu’il finisse.

lesson-bao-inwards-title = Un kichwa seul
lesson-bao-inwards-rule = Si un kichwa est votre seul trou avant garni, un takata qui en part doit aller vers l’intérieur, le long de la rangée avant, et non vers l’arrière.

lesson-bao-takasia-title = Le takasia
lesson-bao-takasia-rule = En mtaji, votre takata peut menacer un seul trou alors que l’adversaire n’a pas de récolte. C’est le takasia : pour un coup, il ne peut jouer ce trou, et un semis qui y finit s’arrête.
lesson-bao-takasia-task = Menacez ses 4 graines : mettez une graine dans le trou marqué, où finirait un de vos trous arrière.
lesson-bao-takasia-wrong = Ce n’est pas un takasia. Semez les 2 graines de votre rangée avant vers le trou marqué.
lesson-bao-takasia-done = Ses 4 graines sont bloquées pour un coup : elles ne peuvent pas fuir votre récolte.

lesson-bao-exempt-title = À l’abri du takasia
lesson-bao-exempt-rule = Le takasia ne bloque jamais une nyumba debout, le seul trou avant garni d’un joueur, ni son seul trou avant de 2 graines ou plus.

lesson-bao-end-title = Gagner la partie
lesson-bao-end-rule = Vous gagnez en vidant la rangée avant adverse, ce qui s’appelle hamna, peu importe ce qui reste derrière. Vous gagnez aussi si c’est à l’adversaire de jouer et qu’il n’a aucun coup.
lesson-bao-end-task = Videz la rangée avant adverse en un coup.
lesson-bao-end-wrong = Il lui resterait une graine à l’avant. Récoltez avec votre nyumba, et entrez par le kichwa face à une graine.
lesson-bao-end-done = Hamna ! Une récolte a mené à l’autre, et sa rangée avant est vide. Vous avez gagné !

lesson-bao-draws-title = Coups sans fin et nulles
lesson-bao-draws-rule = Un coup qui durerait encore après 1 000 semis est interdit. Il y a match nul quand une position survient pour la troisième fois, ou après 200 takata de suite.

## Kujifunza

lesson-kujifunza-aim-title = Le but du jeu
lesson-kujifunza-aim-rule = Videz la rangée avant adverse, ou privez l’adversaire de coup. Vous avez deux rangées : l’avant, bordée d’or, et l’arrière, bordée de blanc. Aucune graine ne quitte le jeu.

lesson-kujifunza-sowing-title = Semer les graines
lesson-kujifunza-sowing-rule = Chaque trou a 2 graines au départ. Prenez toutes les graines d’un de vos trous et semez-les une par trou, sans quitter vos deux rangées ni sauter le trou vidé.

lesson-kujifunza-sow-title = Semer les graines
lesson-kujifunza-sow-rule = Le but est de vider la rangée avant adverse. À votre tour, prenez toutes les graines d’un de vos trous et semez-les une par trou, sans quitter vos deux rangées.
lesson-kujifunza-sow-task = Votre rangée avant est bordée d’or. Jouez son trou de 3 graines, en direction du trou marqué.
lesson-kujifunza-sow-wrong = Dans une partie, ce serait permis. Ici, choisissez le trou avant de 3 graines, puis le sens du trou marqué.
lesson-kujifunza-sow-done = Trois graines, trois trous : une dans chacun. Elles ne vont jamais dans le camp adverse.

lesson-kujifunza-way-title = Dans les deux sens
lesson-kujifunza-way-rule = Vous choisissez le sens du semis, horaire ou antihoraire. Un coup exige un trou de 2 graines ou plus : une graine seule ne se joue jamais.
lesson-kujifunza-way-task = Semez les 4 graines de votre rangée avant de façon qu’elles y restent toutes.
lesson-kujifunza-way-wrong = Ce sens mène à votre rangée arrière. Jouez le même trou dans l’autre sens.
lesson-kujifunza-way-done = Cette fois, vous avez semé dans le sens horaire. Le choix se refait à chaque coup.

lesson-kujifunza-relay-title = Le relais
lesson-kujifunza-relay-rule = Si votre dernière graine tombe dans un trou déjà garni, reprenez tout son contenu et continuez à semer. Le coup ne finit que lorsqu’une dernière graine tombe dans un trou vide.
lesson-kujifunza-relay-task = Lancez un relais : faites tomber la dernière graine dans le trou marqué.
lesson-kujifunza-relay-wrong = La dernière graine tombe dans un trou vide, et le coup s’arrête. Semez vos 2 de l’avant vers le trou marqué.
lesson-kujifunza-relay-done = Votre dernière graine en a rejoint 3 : vous avez continué avec les 4, jusqu’à finir dans un trou vide.

lesson-kujifunza-capture-title = Récolter des graines
lesson-kujifunza-capture-rule = Si votre premier semis, parti de l’une ou l’autre rangée, finit dans un trou avant garni, face à des graines, vous récoltez celles-ci et les semez chez vous. C’est obligatoire.
lesson-kujifunza-capture-task = Récoltez 3 graines : faites tomber la dernière dans le trou marqué.
lesson-kujifunza-capture-wrong = Vous pouvez récolter, donc vous le devez. Quel trou de votre rangée avant finit dans le trou marqué ?
lesson-kujifunza-capture-done = Vous avez récolté 3 graines et les avez semées dans votre rangée avant. Elles sont à vous.

lesson-kujifunza-kichwa-title = Le kichwa
lesson-kujifunza-kichwa-rule = Chaque bout de votre rangée avant est un kichwa, ou tête. Les graines récoltées se sèment vers l’intérieur, à partir du kichwa qui garde le sens du coup.
lesson-kujifunza-kichwa-task = Récoltez les 4 graines de sa rangée avant, et regardez par où elles entrent.
lesson-kujifunza-kichwa-wrong = Ce coup récolte un autre trou. Jouez les 2 graines de votre kichwa.
lesson-kujifunza-kichwa-done = Vous semiez dans le sens horaire : les 4 graines sont entrées par le kichwa d’où ce sens mène à l’intérieur.

lesson-kujifunza-kimbi-title = Les kimbi
lesson-kujifunza-kimbi-rule = Les deux trous à chaque bout de votre rangée avant sont les kimbi. Les graines récoltées par un kimbi entrent toujours par le kichwa de ce bout, même si le coup change alors de sens.
lesson-kujifunza-kimbi-task = Récoltez avec le kimbi qui fait face à ses 4 graines : faites-y tomber la dernière.
lesson-kujifunza-kimbi-wrong = Ce coup récolte au milieu de la rangée. Jouez le trou à deux pas du kimbi qui fait face à ses 4.
lesson-kujifunza-kimbi-done = Les 4 graines sont entrées par le kichwa voisin de ce kimbi, et le coup est reparti dans l’autre sens.

lesson-kujifunza-again-title = Récolter encore
lesson-kujifunza-again-rule = Après une récolte, le coup récolte encore dès que sa dernière graine tombe dans un trou avant garni, face à des graines. Ailleurs, il y a relais, jusqu’à finir dans un trou vide.
lesson-kujifunza-again-task = Récoltez deux fois en un coup : faites finir les graines récoltées dans le trou marqué.
lesson-kujifunza-again-wrong = Ce coup ne récolte qu’une fois. Commencez par ses 2 graines, et comptez depuis le kichwa.
lesson-kujifunza-again-done = Les 2 graines ont fini face à ses 3, que vous avez récoltées aussi : 5 en tout.

lesson-kujifunza-takata-title = Le takata
lesson-kujifunza-takata-rule = Un coup dont le premier semis ne récolte pas est un takata, ou takasa, et ne récolte rien ensuite. Il doit partir de votre rangée avant, sauf si elle n’a que des graines seules.
lesson-kujifunza-takata-task = Vous n’avez pas de récolte. Finissez un relais dans le trou marqué, et observez.
lesson-kujifunza-takata-wrong = Aucun relais de ce coup ne finit dans le trou marqué. Semez vos 2 graines de l’avant vers lui.
lesson-kujifunza-takata-done = Le relais a fini face à ses 3 graines, mais un takata ne récolte rien : vous avez continué à semer.

lesson-kujifunza-long-title = Un trou trop garni
lesson-kujifunza-long-rule = Un coup qui commence par semer 16 graines ou plus fait un tour complet : c’est toujours un takata. Il ne récolte rien, où qu’il finisse.

lesson-kujifunza-inwards-title = Un kichwa seul
lesson-kujifunza-inwards-rule = Si un kichwa est votre seul trou avant garni, un takata qui en part doit aller vers l’intérieur, le long de la rangée avant, et non vers l’arrière.

lesson-kujifunza-end-title = Gagner la partie
lesson-kujifunza-end-rule = Vous gagnez en vidant la rangée avant adverse, ce qui s’appelle hamna, peu importe ce qui reste derrière. Vous gagnez aussi si c’est à l’adversaire de jouer et qu’il n’a aucun coup.
lesson-kujifunza-end-task = Videz la rangée avant adverse en un coup.
lesson-kujifunza-end-wrong = Il lui resterait une graine à l’avant. Récoltez d’abord sa graine seule, et voyez par où elle entre.
lesson-kujifunza-end-done = Hamna ! Une récolte a mené à l’autre, et sa rangée avant est vide. Vous avez gagné !

lesson-kujifunza-draws-title = Coups sans fin et nulles
lesson-kujifunza-draws-rule = Un coup qui durerait encore après 1 000 semis est interdit. Il y a match nul quand une position survient pour la troisième fois, ou après 200 takata de suite.

## Avalanche

lesson-avalanche-aim-title = Le but du jeu
lesson-avalanche-aim-rule = Amassez dans votre grenier plus de graines que l’adversaire. Vos trous sont bordés d’or. Avalanche se joue pour le plaisir : avec les bons coups, le premier joueur gagne toujours.

lesson-avalanche-sowing-title = Semer les graines
lesson-avalanche-sowing-rule = Chacun a 6 trous de 4 graines. À votre tour, prenez toutes les graines d’un de vos trous et semez-les une par trou, dans le sens antihoraire.

lesson-avalanche-sow-title = Semer les graines
lesson-avalanche-sow-rule = Le but est de finir avec plus de graines au grenier que l’adversaire. À votre tour, prenez toutes les graines d’un de vos trous et semez-les une par trou, dans le sens antihoraire.
lesson-avalanche-sow-task = Vos trous sont bordés d’or. Jouez celui qui a 3 graines.
lesson-avalanche-sow-wrong = Dans une vraie partie, ce coup serait permis. Ici, cherchez dans votre camp le trou de 3 graines.
lesson-avalanche-sow-done = Trois graines, trois trous : une dans chacun, dans le sens antihoraire. Voilà un coup complet.

lesson-avalanche-extra-title = Remplir son grenier
lesson-avalanche-extra-rule = Votre grenier suit votre dernier trou. En semant, vous y déposez une graine, qui vous est acquise. Si c’est la dernière, vous rejouez, autant de fois que vous y parvenez.
lesson-avalanche-extra-task = Trouvez le coup dont la dernière graine tombe dans votre grenier.
lesson-avalanche-extra-wrong = La dernière graine ne tombe pas au grenier. Cherchez un trou qui a autant de graines que de pas jusqu’au grenier.
lesson-avalanche-extra-done = Quatre graines, quatre pas : la dernière est tombée dans votre grenier, donc vous rejouez.

lesson-avalanche-relay-title = Le relais
lesson-avalanche-relay-rule = Si votre dernière graine tombe dans un trou déjà garni, reprenez tout son contenu et continuez à semer. Un relais peut en entraîner un autre : c’est l’avalanche.
lesson-avalanche-relay-task = Lancez un relais : faites tomber la dernière graine dans le trou marqué.
lesson-avalanche-relay-wrong = La dernière graine tombe dans un trou vide, et le coup s’arrête. Jouez votre premier trou.
lesson-avalanche-relay-done = Votre dernière graine en a rejoint 2 : vous avez continué avec les 3, jusqu’à finir dans un trou vide.

lesson-avalanche-across-title = Relais chez l’adversaire
lesson-avalanche-across-rule = Le relais vaut des deux côtés du plateau. Si votre dernière graine tombe parmi celles de l’adversaire, vous les reprenez aussi et continuez à semer.
lesson-avalanche-across-task = Lancez un relais dans le camp adverse.
lesson-avalanche-across-wrong = Cette graine reste dans votre camp. Jouez votre trou le plus garni.
lesson-avalanche-across-done = Vous avez repris ses 2 graines avec la vôtre, et continué. Seules les graines des greniers sont acquises.

lesson-avalanche-stop-title = Un trou vide
lesson-avalanche-stop-rule = Une dernière graine qui tombe dans un trou vide, d’un côté ou de l’autre, met fin à votre tour. On ne récolte jamais : les graines n’entrent au grenier qu’en y étant semées.
lesson-avalanche-stop-task = Finissez dans le trou marqué, face à ses 5 graines, et observez.
lesson-avalanche-stop-wrong = Ce coup finit dans le camp adverse. Jouez le trou de 2 graines.
lesson-avalanche-stop-done = Au Kalah, ce serait une récolte. Ici, les graines restent, et votre tour prend fin.

lesson-avalanche-lap-title = Le tour du plateau
lesson-avalanche-lap-rule = On saute toujours le grenier adverse, même dans un relais parti de son camp. Le vôtre reçoit une graine à chaque passage : toute avalanche finit donc par s’arrêter.
lesson-avalanche-lap-task = Servez-vous d’un relais pour faire le tour et revenir dans votre camp.
lesson-avalanche-lap-wrong = Cette graine reste dans votre camp. Faites tomber la dernière sur ses 5.
lesson-avalanche-lap-done = Votre grenier a reçu une graine, celui de l’adversaire aucune. Les deux dernières sont revenues chez vous.

lesson-avalanche-end-title = Gagner la partie
lesson-avalanche-end-rule = La partie s’arrête quand un coup laisse un camp vide, même si l’on devait rejouer. L’autre joueur prend les graines de son camp. Le grenier le plus garni gagne ; à égalité, match nul.
lesson-avalanche-end-task = Vous avez 24 graines. Jouez la dernière pour gagner.
lesson-avalanche-end-wrong = Un seul de vos trous a une graine. Jouez celui-là.
lesson-avalanche-end-done = Votre camp est vide : l’adversaire a pris les 3 graines du sien. Vous gagnez 25 à 23 !

lesson-avalanche-fun-title = Pour le plaisir
lesson-avalanche-fun-rule = Du départ habituel, le premier joueur peut engranger 25 des 48 graines avant que l’autre ait joué, comme ici. Avalanche n’est donc pas classé. Un départ aléatoire renouvelle le défi.
