### The lessons in assets/lessons/strategy. A test checks every figure against the rules.

## Kalah

strategy-kalah-basics = Les bases

strategy-kalah-order = Rejouer dans l’ordre
strategy-kalah-order-show-rule = Quand plusieurs trous finiraient dans votre grenier, commencez par le plus proche de lui. Les autres y sèment au passage, ce qui fausserait son compte.
strategy-kalah-order-show-task = Rejouez 3 fois de suite. Commencez par la graine seule voisine de votre grenier.
strategy-kalah-order-show-wrong = Face au meilleur jeu, ce coup perd. Jouez d’abord la graine voisine de votre grenier.
strategy-kalah-order-show-task-2 = C’est encore à vous. Cherchez de nouveau un trou qui finit dans votre grenier.
strategy-kalah-order-show-wrong-2 = Votre tour finirait trop tôt. Il reste un coup supplémentaire à prendre.
strategy-kalah-order-show-done = Voilà 3 graines au grenier, et c’est encore à vous. Le deuxième coup a regarni le trou vidé par le premier.
strategy-kalah-order-find-rule = Chaque coup supplémentaire modifie les trous qui le séparent du grenier, et en crée souvent un autre. Réexaminez votre camp après chaque coup.
strategy-kalah-order-find-task = Rejouez 4 fois de suite.
strategy-kalah-order-find-wrong = Ce coup laisse échapper la victoire. Parmi les trous qui finissent au grenier, lequel en est le plus près ?
strategy-kalah-order-find-task-2 = Continuez : trouvez le coup supplémentaire suivant.
strategy-kalah-order-find-wrong-2 = Ce coup laisse échapper la victoire. Regardez d’abord le trou voisin du grenier, puis les précédents.
strategy-kalah-order-find-done = Voilà 4 coups supplémentaires. En jouant au mieux, vous gagnez maintenant de 2 graines.

strategy-kalah-defend = Voir la menace
strategy-kalah-defend-show-rule = Avant de jouer, regardez en face de vos trous bien garnis. Si le trou est vide et que l’adversaire peut y finir, vos graines sont en danger. La parade la plus simple est de les semer.
strategy-kalah-defend-show-task = L’adversaire menace de récolter 10 graines : vos 9 et la sienne. Mettez les 9 à l’abri.
strategy-kalah-defend-show-wrong = L’adversaire récolterait encore 10 graines ou plus. Semez vos 9 graines.
strategy-kalah-defend-show-done = La menace est écartée. En récoltant 3 graines, vous en auriez laissé prendre 10.
strategy-kalah-defend-find-rule = Semer un gros trou donne beaucoup de graines à l’adversaire. Mieux vaut parfois gâcher son coup : déposez une graine dans le trou qu’il jouerait, ou dans le trou vide où il finirait.
strategy-kalah-defend-find-task = Vos 9 graines sont menacées. Trouvez la meilleure parade.
strategy-kalah-defend-find-wrong = Ce coup laisse échapper la victoire. De quel trou vient la menace ? Pouvez-vous y ajouter une graine ?
strategy-kalah-defend-find-done = Ses 2 graines, devenues 3, vont trop loin. Vous pouvez gagner de 8 ; semer les 9 perdait de 4.

strategy-kalah-lap = Récolter en un tour
strategy-kalah-lap-show-rule = Un trou de 13 graines récolte toujours. La dernière revient dans le trou que vous avez vidé, et vous avez garni celui d’en face au passage.
strategy-kalah-lap-show-task = Jouez vos 13 graines et regardez où tombe la dernière.
strategy-kalah-lap-show-wrong = Face au meilleur jeu, ce coup perd. Jouez les 13 avant qu’une graine de plus ne fausse le compte.
strategy-kalah-lap-show-done = Vous avez récolté 5 graines : ses 3, celle que vous y avez ajoutée, et votre dernière.
strategy-kalah-lap-find-rule = Un tour plus court récolte aussi, s’il finit dans un de vos trous vides. S’il tombe mal, un coup supplémentaire peut lui ajouter une graine ou libérer le trou d’arrivée.
strategy-kalah-lap-find-task = Récoltez 6 graines en deux coups.
strategy-kalah-lap-find-wrong = Face au meilleur jeu, ce coup perd. Comptez où finiraient vos 11 graines, puis avec une de plus.
strategy-kalah-lap-find-task-2 = C’est encore à vous. Passez à la récolte.
strategy-kalah-lap-find-wrong-2 = Ce coup ne récolte rien. Comptez où finissent vos 12 graines.
strategy-kalah-lap-find-done = Le coup supplémentaire a porté les 11 graines à 12 et libéré leur trou d’arrivée : le tour en a récolté 6.

strategy-kalah-hoard = Garder ses graines
strategy-kalah-hoard-show-rule = Quand le camp adverse se vide, toutes les graines du vôtre vous reviennent. Si l’adversaire va en manquer, jouez de petits coups qui ne lui donnent rien, et attendez.
strategy-kalah-hoard-show-task = L’adversaire mène 22 à 18. Temporisez : jouez la graine seule la plus éloignée de votre grenier.
strategy-kalah-hoard-show-wrong = Ce coup laisse échapper la victoire. Réunissez vos deux graines seules, et ne touchez pas aux 3.
strategy-kalah-hoard-show-task-2 = Temporisez encore, sans rien donner à l’adversaire.
strategy-kalah-hoard-show-wrong-2 = Ce coup donne une graine à l’adversaire, et la victoire s’envole. Jouez votre trou de 2.
strategy-kalah-hoard-show-done = Son seul coup vide son camp. Vous prendrez alors toutes les graines du vôtre, et gagnerez 25 à 23.
strategy-kalah-hoard-find-rule = Comptez les coups qu’il reste à l’adversaire avant que son camp soit vide. Il vous faut autant de coups d’attente : ne les gaspillez pas en les jouant dans le désordre.
strategy-kalah-hoard-find-task = L’adversaire mène 22 à 18. Laissez-le épuiser ses graines, et gagnez.
strategy-kalah-hoard-find-wrong = Face au meilleur jeu, ce coup perd. Trouvez celui qui vous laisse un deuxième coup d’attente.
strategy-kalah-hoard-find-task-2 = Le prochain coup est décisif.
strategy-kalah-hoard-find-wrong-2 = Ce coup donne des graines à l’adversaire, et perd. Gardez-les dans votre camp.
strategy-kalah-hoard-find-done = L’adversaire doit maintenant vider son camp, et vous gagnez 25 à 23 sans la moindre récolte.

strategy-kalah-opening = La meilleure ouverture
strategy-kalah-opening-show-rule = À 4 graines par trou, le Kalah est résolu : celui qui commence peut gagner de 10. Une seule ouverture y parvient : prendre le coup supplémentaire, puis vider le trou voisin du grenier.
strategy-kalah-opening-show-task = Vous commencez. Jouez le trou dont la dernière graine tombe dans votre grenier.
strategy-kalah-opening-show-wrong = Ce coup ne fait pas rejouer. Comptez 4 trous à rebours depuis votre grenier.
strategy-kalah-opening-show-task-2 = Videz maintenant le trou voisin de votre grenier.
strategy-kalah-opening-show-wrong-2 = Il y a plus fort. Jouez le dernier trou avant votre grenier.
strategy-kalah-opening-show-done = Vous avez 2 graines au grenier, et deux trous vides où venir récolter.
strategy-kalah-opening-find-rule = Les trous vidés par l’ouverture sont des pièges. Après chaque réponse, vérifiez si l’un de vos coups y finit.
strategy-kalah-opening-find-task = Après une bonne ouverture, vous pouvez déjà récolter 6 graines. Tirez davantage de ce tour.
strategy-kalah-opening-find-wrong = Votre tour finirait trop tôt. La récolte peut attendre tant que vous pouvez rejouer.
strategy-kalah-opening-find-task-2 = C’est encore à vous. Rejouez tant que vous le pouvez, puis récoltez.
strategy-kalah-opening-find-wrong-2 = Il y a plus fort. Il faut vider le trou voisin du grenier, puis y finir un coup.
strategy-kalah-opening-find-done = Vous avez rejoué 2 fois, et tout de même récolté 6 graines. En jouant au mieux, vous gagnez de 12.

## Mefuvha

strategy-mefuvha-basics = Les bases

strategy-mefuvha-relay = Lire un relais
strategy-mefuvha-relay-show-rule = La meilleure récolte est souvent au bout d’un relais. Suivez-le étape par étape : chaque trou repris compte une graine de plus qu’il n’en montre, celle que vous y déposez.
strategy-mefuvha-relay-show-task = Renoncez à récolter 1 graine. Faites tomber la dernière dans le trou de 3 marqué, et suivez le relais.
strategy-mefuvha-relay-show-wrong = Ce coup récolte au plus 1 graine. Quel trou de 2 finit dans votre trou de 3 ?
strategy-mefuvha-relay-show-done = Le coup a rebondi deux fois, et s’est terminé par une récolte de 4 graines.
strategy-mefuvha-relay-find-rule = Raisonnez aussi à rebours. Choisissez les graines à prendre, repérez votre trou qui leur fait face, puis cherchez d’où l’on peut y finir, et comment arriver jusque-là.
strategy-mefuvha-relay-find-task = Récoltez 5 graines.
strategy-mefuvha-relay-find-wrong = Ce coup récolte au plus 2 graines. Cherchez-en un qui rebondit de trou garni en trou garni.
strategy-mefuvha-relay-find-done = Après 3 relais, vous avez récolté 5 graines. La récolte évidente n’en prenait que 2.

strategy-mefuvha-shield = Lever un bouclier
strategy-mefuvha-shield-show-rule = Un trou extérieur ne peut être récolté que si le trou intérieur devant lui est garni. Pour sauver un tas, inutile de le déplacer : videz le trou qui est devant.
strategy-mefuvha-shield-show-task = L’adversaire menace de récolter 5 graines : les 4 marquées et celle qui est devant. Jouez cette dernière.
strategy-mefuvha-shield-show-wrong = L’adversaire pourrait alors récolter 5 graines. Jouez la graine seule de votre rangée intérieure.
strategy-mefuvha-shield-show-done = Le trou vide protège maintenant vos 4 graines, et l’adversaire ne peut rien récolter.
strategy-mefuvha-shield-find-rule = Un relais vide chaque trou qu’il reprend. Un seul coup peut donc lever plusieurs boucliers à la fois.
strategy-mefuvha-shield-find-task = L’adversaire menace de récolter 7 graines. Ne lui laissez rien à prendre.
strategy-mefuvha-shield-find-wrong = L’adversaire pourrait récolter 3 graines ou plus. Un coup peut-il vider vos deux trous intérieurs garnis ?
strategy-mefuvha-shield-find-done = Le relais a vidé les deux trous, et les deux tas qui sont derrière sont à l’abri.

strategy-mefuvha-outer = Le prix d’une récolte
strategy-mefuvha-outer-show-rule = Pour récolter, il faut laisser des graines dans votre rangée intérieure, et chacune expose le trou situé derrière. Tant que cette rangée est vide, vous ne pouvez rien perdre.
strategy-mefuvha-outer-show-task = Vous pourriez récolter 1 graine, mais en perdriez 4. Gardez-les toutes dans votre rangée extérieure.
strategy-mefuvha-outer-show-wrong = Ce coup finit dans la rangée intérieure, et l’adversaire peut récolter. Trouvez celui qui reste dans l’autre.
strategy-mefuvha-outer-show-done = Votre rangée intérieure reste vide : l’adversaire n’a rien à récolter.
strategy-mefuvha-outer-find-rule = Avant de récolter, regardez ce qu’il y a derrière votre trou d’arrivée, et si l’adversaire peut l’atteindre. Une petite récolte sûre vaut parfois mieux qu’une grosse.
strategy-mefuvha-outer-find-task = Vous avez deux récoltes possibles. Choisissez celle qui ne permet aucune riposte.
strategy-mefuvha-outer-find-wrong = L’adversaire pourrait récolter à son tour. Que devient votre tas de 5 ?
strategy-mefuvha-outer-find-done = Vous récoltez 1 graine sans rien exposer. Avec la récolte de 2, vous en auriez perdu 6.

strategy-mefuvha-fork = Deux menaces à la fois
strategy-mefuvha-fork-show-rule = Une menace isolée s’esquive facilement. Étalez vos graines sur des trous voisins : chacune pourra finir à un endroit différent. L’adversaire ne pourra pas toujours tout sauver.
strategy-mefuvha-fork-show-task = Étalez les 2 graines de votre rangée extérieure, pour menacer deux trous à la fois.
strategy-mefuvha-fork-show-wrong = Ce coup ne garantit aucune récolte. Jouez le trou de votre rangée extérieure.
strategy-mefuvha-fork-show-task-2 = Aucune réponse ne sauve tout. Récoltez 3 graines.
strategy-mefuvha-fork-show-wrong-2 = Ce coup ne récolte rien. Lequel de ses trous intérieurs est encore garni ?
strategy-mefuvha-fork-show-done = L’adversaire a esquivé une menace, et l’autre a récolté 3 graines.
strategy-mefuvha-fork-find-rule = Vers la fin de votre rangée extérieure, les graines sont à l’abri tout en étant à un ou deux pas d’une récolte. Un relais peut les y amener en un coup.
strategy-mefuvha-fork-find-task = Jouez un coup qui vous assure ensuite 3 graines ou plus, quelle que soit la réponse.
strategy-mefuvha-fork-find-wrong = L’adversaire a une parade. Amenez deux graines au bout de votre rangée extérieure.
strategy-mefuvha-fork-find-task-2 = Passez à la récolte.
strategy-mefuvha-fork-find-wrong-2 = Ce coup ne récolte rien. Lequel de ses trous intérieurs est encore garni ?
strategy-mefuvha-fork-find-done = Vous menaciez deux trous, et aucune réponse ne les vidait tous deux. Vous avez récolté 3 graines.

strategy-mefuvha-corner = Piéger la graine seule
strategy-mefuvha-corner-show-rule = La dernière graine n’a pas le choix : elle avance d’un trou par tour. Visez là où elle sera, pas là où elle est, et prenez-la avant qu’elle regagne l’abri de sa rangée extérieure.
strategy-mefuvha-corner-show-task = Sa graine va arriver en face du trou marqué. Amenez celle de votre rangée extérieure à un pas de là.
strategy-mefuvha-corner-show-wrong = Sa graine regagnerait sa rangée extérieure. Jouez celle qui est dans la vôtre.
strategy-mefuvha-corner-show-task-2 = Elle n’a qu’un coup possible. Récoltez-la.
strategy-mefuvha-corner-show-wrong-2 = Vous la manquez. Finissez votre coup en face de sa graine.
strategy-mefuvha-corner-show-done = Vous l’attendiez là où elle devait passer. Vous avez gagné !
strategy-mefuvha-corner-find-rule = Comptez les tours avant que la graine atteigne le dernier trou de sa rangée intérieure. C’est votre temps de préparation, et un relais va plus vite qu’une graine seule.
strategy-mefuvha-corner-find-task = Prenez la dernière graine en trois coups.
strategy-mefuvha-corner-find-wrong = Sa graine s’échapperait pour cette fois. Préparez un relais dans votre rangée extérieure.
strategy-mefuvha-corner-find-task-2 = Resserrez l’étau.
strategy-mefuvha-corner-find-wrong-2 = Sa graine s’échapperait pour cette fois. Un relais vous mènera à temps à votre rangée intérieure.
strategy-mefuvha-corner-find-done = Deux relais vous y ont mené juste à temps. Vous avez gagné !

## Oware

strategy-oware-basics = Les bases

strategy-oware-guard = Parer les menaces
strategy-oware-guard-show-rule = Vos trous d’une ou deux graines sont des cibles. Comptez où finirait chaque trou adverse. Une cible est hors de danger dès que vous la portez à trois graines.
strategy-oware-guard-show-task = Ses 5 graines finiraient dans le trou marqué et en récolteraient 6. Portez ce trou à trois graines.
strategy-oware-guard-show-wrong = L’adversaire pourrait encore récolter 3 graines ou plus. Jouez le trou qui précède le trou marqué.
strategy-oware-guard-show-done = Une cible est vide, l’autre a 3 graines. L’adversaire ne peut rien récolter.
strategy-oware-guard-find-rule = Il existe deux autres parades : vider la cible, ou déposer une graine dans le trou qui attaque, pour qu’il aille trop loin.
strategy-oware-guard-find-task = Chacun de ses trous de 6 menace de récolter 5 graines. Parez les deux menaces en un coup.
strategy-oware-guard-find-wrong = L’adversaire pourrait encore récolter 5 graines. Trouvez un coup qui vide une cible et atteint son camp.
strategy-oware-guard-find-done = Vous avez vidé une cible, et l’autre trou, passé à 7, va trop loin. Rien ne peut être récolté.

strategy-oware-fork = Deux menaces à la fois
strategy-oware-fork-show-rule = L’adversaire n’a qu’un coup pour se défendre. Visez deux trous différents : souvent, un seul pourra être sauvé. Un coup joué dans votre camp peut armer plusieurs trous à la fois.
strategy-oware-fork-show-task = Jouez les 3 graines qui restent dans votre camp, pour viser à la fois ses trous de 2 et de 1.
strategy-oware-fork-show-wrong = Il y a plus fort. Ajoutez une graine à chacun de vos trois derniers trous.
strategy-oware-fork-show-task-2 = Aucune réponse ne pare toutes les menaces. Récoltez 3 graines.
strategy-oware-fork-show-wrong-2 = Ce coup ne récolte rien. Lequel de vos trous finit dans son trou de 2 ?
strategy-oware-fork-show-done = L’adversaire a sauvé un trou, et vous avez récolté 3 graines dans l’autre.
strategy-oware-fork-find-rule = Vous pouvez aussi créer des cibles. Semez dans les trous vides de l’adversaire : chacun reçoit une graine seule, que vos autres trous peuvent viser.
strategy-oware-fork-find-task = Jouez un coup qui vous assure ensuite 3 graines ou plus, quelle que soit la réponse.
strategy-oware-fork-find-wrong = L’adversaire a une parade. Déposez une graine dans chacun de ses trous vides.
strategy-oware-fork-find-task-2 = Passez à la récolte.
strategy-oware-fork-find-wrong-2 = Ce coup ne récolte rien. Lequel de vos trous finit sur une de ses graines seules ?
strategy-oware-fork-find-done = Vous avez semé vos propres cibles, puis récolté 4 graines.

strategy-oware-kroo = Bâtir un krou
strategy-oware-kroo-show-rule = Un krou est un trou qu’on laisse grossir pour qu’il fasse le tour et repasse dans le camp adverse. Les trous vides ou d’une graine y passent alors à deux ou trois, à la file.
strategy-oware-kroo-show-task = Le camp adverse est dégarni, et votre krou de 17 graines est prêt. Jouez-le.
strategy-oware-kroo-show-wrong = Ce coup ne récolte rien et laisse du temps à l’adversaire. Jouez vos 17 graines maintenant.
strategy-oware-kroo-show-done = Un seul coup a récolté 14 graines, dans cinq trous.
strategy-oware-kroo-find-rule = Chaque graine ajoutée à un krou le porte un trou plus loin. Ne le jouez pas trop tôt : si l’adversaire ne peut pas regarnir ses trous faibles, laissez-le grossir.
strategy-oware-kroo-find-task = Votre krou récolterait 6 graines tout de suite. Préparez une plus grosse récolte.
strategy-oware-kroo-find-wrong = Il y a plus fort. Ajoutez une graine au krou, sans en donner à l’adversaire.
strategy-oware-kroo-find-task-2 = Récoltez maintenant le plus possible.
strategy-oware-kroo-find-wrong-2 = Ce coup ne récolte rien. Votre krou de 18 graines est prêt.
strategy-oware-kroo-find-done = Avec une graine de plus, le krou en a récolté 8 au lieu de 6.

strategy-oware-starve = Affamer l’adversaire
strategy-oware-starve-show-rule = On ne doit nourrir un camp vide que si on le peut. Si aucun de vos trous ne l’atteint, la partie s’arrête et toutes les graines du plateau sont à vous. Gardez donc vos trous trop courts.
strategy-oware-starve-show-task = Sa dernière graine va passer chez vous. Jouez la moins avancée des vôtres, pour qu’aucune n’atteigne son camp.
strategy-oware-starve-show-wrong = Depuis votre dernier trou, cette graine devrait nourrir l’adversaire, et la victoire s’envolerait.
strategy-oware-starve-show-done = Sa graine doit passer, et vous ne pourrez pas le nourrir. Vous prendrez le reste et gagnerez 25 à 23.
strategy-oware-starve-find-rule = Le dernier coup d’un adversaire affamé peut encore récolter. En attendant, regardez où finiront ses graines, et n’y laissez pas un trou d’une ou deux.
strategy-oware-starve-find-task = L’adversaire mène 23 à 19. Gagnez en prenant toutes les graines du plateau.
strategy-oware-starve-find-wrong = Ce coup laisse échapper la victoire. Ses graines vont arriver dans vos premiers trous : étalez les vôtres.
strategy-oware-starve-find-task-2 = Son prochain coup sera le dernier. Veillez à ce qu’il ne récolte rien.
strategy-oware-starve-find-wrong-2 = L’adversaire récolterait et gagnerait. Videz le trou où finissent ses 3 graines.
strategy-oware-starve-find-done = Son dernier coup ne récolte rien, et vous ne pourrez pas le nourrir. Vous gagnez 25 à 23.

strategy-oware-count = Compter ses coups
strategy-oware-count-show-rule = En fin de partie, celui qui n’a plus de coup dans son propre camp doit céder des graines. Les graines seules avancent le moins vite : étalez les vôtres au lieu de les entasser.
strategy-oware-count-show-task = L’adversaire a 3 coups d’attente. Étalez vos 2 graines pour en garder davantage.
strategy-oware-count-show-wrong = Ce coup entasse vos graines et vous laisse sans coup d’attente. La victoire s’envole.
strategy-oware-count-show-done = Vous avez 4 coups d’attente contre 3. En jouant au mieux, vous gagnez.
strategy-oware-count-find-rule = Une graine qui en rejoint une autre forme un tas, qui avance plus vite. Comptez les coups d’attente que vous laisse chaque choix, puis ceux de l’adversaire.
strategy-oware-count-find-task = Le score est de 22 partout. Un seul coup gagne.
strategy-oware-count-find-wrong = Il vous resterait 4 coups d’attente contre 5, et la victoire s’envolerait.
strategy-oware-count-find-done = En gardant vos graines séparées, vous avez 6 coups d’attente contre 5. En jouant au mieux, vous gagnez.
