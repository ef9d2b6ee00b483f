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

## Togyzkumalak

strategy-togyzkumalak-basics = Les bases

strategy-togyzkumalak-guard = Parer les menaces
strategy-togyzkumalak-guard-show-rule = Vos trous impairs sont des cibles, d’autant plus chères qu’ils sont garnis. Comptez où finirait chaque trou adverse. Une graine de plus rend la cible paire, donc à l’abri.
strategy-togyzkumalak-guard-show-task = Son dernier trou finirait dans le trou marqué et récolterait 6 graines. Rendez ce trou pair.
strategy-togyzkumalak-guard-show-wrong = L’adversaire pourrait encore récolter 4 graines ou plus. Jouez le trou qui précède le trou marqué.
strategy-togyzkumalak-guard-show-done = La cible a maintenant 6 graines, un nombre pair : l’adversaire ne peut rien récolter.
strategy-togyzkumalak-guard-find-rule = Vous pouvez aussi dérégler l’attaque. Déposez une graine dans le trou qui menace, et il ira trop loin. Vérifiez qu’il ne tombe pas alors sur un autre trou impair.
strategy-togyzkumalak-guard-find-task = L’adversaire menace de récolter 10 graines. Ne lui laissez rien à récolter.
strategy-togyzkumalak-guard-find-wrong = L’adversaire pourrait alors récolter 8 graines ou plus. Lequel de vos trous atteint son trou le plus garni ?
strategy-togyzkumalak-guard-find-done = Avec 9 graines, ce trou finit maintenant sur un de vos trous pairs et ne récolte rien.

strategy-togyzkumalak-tuzdyk = La lutte pour le tuzdyk
strategy-togyzkumalak-tuzdyk-show-rule = Un tuzdyk prend peu de graines d’abord, mais rapporte toute la partie. Au début, il peut valoir mieux qu’une grosse récolte, surtout si l’adversaire peut rendre la pareille.
strategy-togyzkumalak-tuzdyk-show-task = Vous pourriez récolter 14 graines, mais en perdriez 14. Conquérez plutôt un tuzdyk.
strategy-togyzkumalak-tuzdyk-show-wrong = Ce coup ne conquiert pas de tuzdyk. Votre dernier trou atteint son premier.
strategy-togyzkumalak-tuzdyk-show-done = Vous prenez 3 graines et son premier trou. Tout semis qui passe dans son camp vous rapporte une graine.
strategy-togyzkumalak-tuzdyk-find-rule = Tant que l’adversaire n’a pas de tuzdyk, chacun de vos trous de deux graines est en danger, sauf le dernier. Avant de jouer, comptez lesquels de ses trous y finiraient.
strategy-togyzkumalak-tuzdyk-find-task = L’adversaire menace de conquérir un tuzdyk. Un seul coup l’en empêche.
strategy-togyzkumalak-tuzdyk-find-wrong = L’adversaire pourrait conquérir un tuzdyk. Semez tout le long de son camp, jusqu’à votre premier trou.
strategy-togyzkumalak-tuzdyk-find-done = Vous avez changé le compte de tous ses trous : aucun ne finit plus sur un de vos trous de deux.

strategy-togyzkumalak-fork = Deux menaces à la fois
strategy-togyzkumalak-fork-show-rule = L’adversaire n’a qu’un coup pour se défendre. Visez deux trous différents : souvent, un seul pourra être sauvé. Un coup joué dans votre camp peut armer plusieurs trous à la fois.
strategy-togyzkumalak-fork-show-task = Ajoutez une graine à vos deux derniers trous, pour viser ses deux trous de 3.
strategy-togyzkumalak-fork-show-wrong = L’adversaire a une parade. Jouez le trou qui précède vos deux derniers.
strategy-togyzkumalak-fork-show-task-2 = Une cible est devenue paire. Récoltez 4 graines dans l’autre.
strategy-togyzkumalak-fork-show-wrong-2 = Ce coup ne récolte rien. Lequel de vos trous finit dans son trou de 3 ?
strategy-togyzkumalak-fork-show-done = L’adversaire a sauvé un trou, et vous avez récolté 4 graines dans l’autre.
strategy-togyzkumalak-fork-find-rule = Vous pouvez aussi créer des cibles. Semer dans le camp adverse rend impair chaque trou pair. La graine que vous laissez derrière vous peut alors attaquer aussi.
strategy-togyzkumalak-fork-find-task = Jouez un coup qui vous assure ensuite 4 graines ou plus, quelle que soit la réponse.
strategy-togyzkumalak-fork-find-wrong = L’adversaire a une parade. Rendez impair son premier trou, et laissez une graine seule juste avant.
strategy-togyzkumalak-fork-find-task-2 = Passez à la récolte.
strategy-togyzkumalak-fork-find-wrong-2 = Ce coup ne récolte rien. Regardez la graine restée dans votre dernier trou.
strategy-togyzkumalak-fork-find-done = Vous avez créé deux cibles d’un coup, et la graine restée sur place en a récolté 4.

strategy-togyzkumalak-lap = Compter un gros trou
strategy-togyzkumalak-lap-show-rule = Un tour prend dix-huit graines : ne comptez que le reste. Le dernier trou en reçoit deux, une par tour : un coup aussi long récolte les trous qui sont pairs, et non les impairs.
strategy-togyzkumalak-lap-show-task = Vos 23 graines finissent là où cinq finiraient : sur ses 6. Jouez-les.
strategy-togyzkumalak-lap-show-wrong = Ce coup ne récolte rien. Votre trou de 23 graines est prêt.
strategy-togyzkumalak-lap-show-done = Deux graines ont rejoint ses 6, et vous en avez récolté 8.
strategy-togyzkumalak-lap-find-rule = Chaque graine ajoutée à un gros trou le porte un trou plus loin. S’il s’arrête juste avant une bonne cible, complétez-le avec les trous qui le précèdent.
strategy-togyzkumalak-lap-find-task = Vos 23 graines s’arrêtent à un pas de son camp. Assurez-vous une récolte de 8.
strategy-togyzkumalak-lap-find-wrong = Ce coup n’assure pas la récolte. Ajoutez une graine à votre trou le plus garni.
strategy-togyzkumalak-lap-find-task-2 = Passez à la récolte.
strategy-togyzkumalak-lap-find-wrong-2 = Ce coup ne récolte rien. Votre trou de 24 graines est prêt.
strategy-togyzkumalak-lap-find-done = Avec une graine de plus, le coup a atteint une seconde fois son premier trou et récolté 8 graines.

strategy-togyzkumalak-atsyrau = Jouer l’atsyrau
strategy-togyzkumalak-atsyrau-show-rule = En fin de partie, gardez vos graines : quand l’adversaire n’en a plus, elles sont à vous. Mais sa dernière peut récolter en traversant, et il faut deux coups pour vider un trou.
strategy-togyzkumalak-atsyrau-show-task = Sa graine atteindra votre premier trou en deux coups. Commencez à le vider.
strategy-togyzkumalak-atsyrau-show-wrong = C’est trop lent : sa graine récolterait, et la victoire s’envole. Jouez votre premier trou.
strategy-togyzkumalak-atsyrau-show-task-2 = Une graine est restée sur place. Faites-la avancer.
strategy-togyzkumalak-atsyrau-show-wrong-2 = L’adversaire récolterait 2 graines, et la victoire s’envole. Videz votre premier trou.
strategy-togyzkumalak-atsyrau-show-done = Sa graine doit traverser sans rien récolter. Gardez-la, et l’atsyrau vous fait gagner 83 à 79.
strategy-togyzkumalak-atsyrau-find-rule = Quand on ne peut pas tout sauver, additionnez votre kazan et votre camp pour voir ce que vous pouvez céder. Un tuzdyk dans votre premier trou prend aussi toute graine qui traverse.
strategy-togyzkumalak-atsyrau-find-task = Le score est de 77 à 78 contre vous. Un seul coup gagne.
strategy-togyzkumalak-atsyrau-find-wrong = L’adversaire pourrait conquérir un tuzdyk, et la victoire s’envole. Cédez moins.
strategy-togyzkumalak-atsyrau-find-done = L’adversaire peut récolter 2 graines, mais sans tuzdyk. En jouant au mieux, vous gagnez avec celles de votre camp.

## Bestemshe

strategy-bestemshe-basics = Les bases

## Mangala

strategy-mangala-basics = Les bases

strategy-mangala-order = Rejouer dans l’ordre
strategy-mangala-order-show-rule = Deux pierres dans votre dernier trou valent deux coups supplémentaires. L’une va au hazine, et celle qui reste devient une pierre seule, à un pas de lui.
strategy-mangala-order-show-task = Rejouez deux fois grâce à un seul trou.
strategy-mangala-order-show-wrong = Ce coup met fin à votre tour. Jouez votre dernier trou.
strategy-mangala-order-show-task-2 = Gagnez maintenant le second coup.
strategy-mangala-order-show-wrong-2 = Ce coup met fin à votre tour. La pierre restée sur place est à un pas du hazine.
strategy-mangala-order-show-done = Vous avez 2 pierres de plus dans votre hazine, et c’est encore à vous.
strategy-mangala-order-find-rule = Quand deux trous finiraient dans votre hazine, jouez d’abord le plus proche de lui. Le plus éloigné déposerait une pierre dans l’autre et fausserait son compte.
strategy-mangala-order-find-task = Lancez une série de 4 coups supplémentaires.
strategy-mangala-order-find-wrong = Il y a plus fort. Deux trous finissent dans votre hazine : lequel laisse l’autre intact ?
strategy-mangala-order-find-done = Le trou éloigné finit toujours au hazine, et chacun garnit le dernier : 4 coups supplémentaires en tout.

strategy-mangala-guard = Voir la menace
strategy-mangala-guard-show-rule = Vos trous impairs sont des cibles. Comptez où finirait chaque trou adverse, avec une pierre pour son hazine. Une pierre de plus rend la cible paire.
strategy-mangala-guard-show-task = Son dernier trou finirait dans le trou marqué et récolterait 6 pierres. Rendez ce trou pair.
strategy-mangala-guard-show-wrong = L’adversaire pourrait encore récolter 4 pierres ou plus. Jouez le trou qui précède le trou marqué.
strategy-mangala-guard-show-done = La cible a maintenant 6 pierres, un nombre pair : aucun de ses trous ne peut récolter.
strategy-mangala-guard-find-rule = Un trou pair peut aussi être récolté, depuis un trou vide en face. Déplacez les pierres, comblez ce trou vide, ou déposez une pierre dans le trou qui attaque, pour qu’il aille trop loin.
strategy-mangala-guard-find-task = L’adversaire menace de récolter 5 pierres. Ne lui laissez rien à récolter.
strategy-mangala-guard-find-wrong = L’adversaire pourrait encore récolter. La menace vient de son premier trou : pouvez-vous l’atteindre ?
strategy-mangala-guard-find-done = Avec une pierre de plus, ce trou dépasse le trou vide. Rien ne peut être récolté.

strategy-mangala-prepare = Préparer une récolte
strategy-mangala-prepare-show-rule = Un coup supplémentaire change votre camp avant toute réponse. Une pierre seule qui entre au hazine laisse un trou vide, prêt pour une récolte.
strategy-mangala-prepare-show-task = Récoltez 5 pierres en deux coups. Videz d’abord votre dernier trou.
strategy-mangala-prepare-show-wrong = Ce coup ne fait pas rejouer. Votre pierre seule est à un pas du hazine.
strategy-mangala-prepare-show-task-2 = C’est encore à vous. Passez à la récolte.
strategy-mangala-prepare-show-wrong-2 = Ce coup ne récolte rien. Finissez dans le trou que vous venez de vider.
strategy-mangala-prepare-show-done = Le premier coup a vidé un trou, le second s’y est terminé et a récolté 5 pierres.
strategy-mangala-prepare-find-rule = Un coup supplémentaire ajoute aussi une pierre à chaque trou traversé, qui porte alors un trou plus loin. Avant une petite récolte, voyez où elle finirait après cela.
strategy-mangala-prepare-find-task = Vous pourriez récolter 2 pierres. Récoltez-en plutôt 6 dans ce même tour.
strategy-mangala-prepare-find-wrong = Ce coup met fin à votre tour, avec 2 pierres au plus. Gagnez d’abord un coup supplémentaire.
strategy-mangala-prepare-find-task-2 = C’est encore à vous. Passez à la récolte.
strategy-mangala-prepare-find-wrong-2 = Ce coup ne récolte rien. Votre dernier trou a une pierre de plus qu’avant.
strategy-mangala-prepare-find-done = Avec une pierre de plus, votre dernier trou en a récolté 6 au lieu de 2.

strategy-mangala-fork = Deux menaces à la fois
strategy-mangala-fork-show-rule = L’adversaire n’a qu’un tour pour se défendre, et vous avez deux façons de récolter. Une pierre seule peut armer les deux : elle vide un trou et allonge la portée du suivant.
strategy-mangala-fork-show-task = Jouez votre pierre seule, pour viser ses deux trous de 3.
strategy-mangala-fork-show-wrong = L’adversaire a une parade. Jouez le trou qui n’a qu’une pierre.
strategy-mangala-fork-show-task-2 = Une cible est devenue paire. Récoltez 4 pierres grâce à l’autre.
strategy-mangala-fork-show-wrong-2 = Ce coup ne récolte rien. Finissez dans le trou que vous venez de vider.
strategy-mangala-fork-show-done = L’adversaire a sauvé un trou, et vous avez récolté 4 pierres grâce à l’autre.
strategy-mangala-fork-find-rule = Vous pouvez aussi créer des cibles. Semer dans le camp adverse rend impairs les trous pairs, et met des pierres en face de vos trous vides.
strategy-mangala-fork-find-task = Jouez un coup qui vous assure ensuite 3 pierres ou plus, quelle que soit la réponse.
strategy-mangala-fork-find-wrong = L’adversaire a une parade. Semez aussi loin que possible dans son camp.
strategy-mangala-fork-find-task-2 = Passez à la récolte.
strategy-mangala-fork-find-wrong-2 = Ce coup ne récolte rien. Lequel de vos trous vides a des pierres en face ?
strategy-mangala-fork-find-done = Vous avez semé vos propres cibles, puis récolté 3 pierres.

strategy-mangala-race = Finir le premier
strategy-mangala-race-show-rule = Le premier à vider son camp prend le reste : la fin est une course. Comptez les tours qu’il faut à chacun. Les coups supplémentaires écoulent des pierres sans coûter de tour.
strategy-mangala-race-show-task = Le score est de 19 à 21 contre vous. Écoulez des pierres sans rendre la main.
strategy-mangala-race-show-wrong = Ce coup laisse filer la victoire. Votre dernier trou fait rejouer.
strategy-mangala-race-show-task-2 = Continuez.
strategy-mangala-race-show-wrong-2 = Ce coup laisse filer la victoire. Votre dernier trou fait encore rejouer.
strategy-mangala-race-show-done = Il ne vous reste qu’une pierre, et c’est encore à vous. En jouant au mieux, vous gagnez.
strategy-mangala-race-find-rule = Si l’adversaire est près de vider son camp, donnez-lui des pierres. Placée dans son premier trou, une pierre a toute la rangée à parcourir : cela vous laisse du temps.
strategy-mangala-race-find-task = Le score est de 21 partout. Un seul coup gagne.
strategy-mangala-race-find-wrong = L’adversaire jouerait sa dernière pierre et prendrait toutes les vôtres. Pouvez-vous atteindre son camp ?
strategy-mangala-race-find-done = L’adversaire a une pierre de plus à écouler. En jouant au mieux, vous gagnez.

## Bao

strategy-bao-basics = Les bases

strategy-bao-chain = Récoltes en chaîne
strategy-bao-chain-show-rule = La taille d’une récolte dit où elle finira : trois graines finissent au troisième trou depuis le kichwa. Une petite récolte qui en amène une autre peut valoir mieux qu’une grosse.
strategy-bao-chain-show-task = Ne prenez pas ses 4 graines tout de suite. Récoltez d’abord les 3, pour finir dans le trou marqué.
strategy-bao-chain-show-wrong = Ce coup ne récolte que 4 graines. Jouez le kimbi qui fait face à ses 3.
strategy-bao-chain-show-done = Les 3 graines vous ont donné les 4 : vous en avez récolté 7.
strategy-bao-chain-find-rule = Une récolte au milieu, ce sont deux coups, un par kichwa. Suivez chacun jusqu’au bout. Un relais peut vous mener à un trou qui était vide au début du coup.
strategy-bao-chain-find-task = Récoltez 17 graines, dont sa nyumba.
strategy-bao-chain-find-wrong = Ce coup récolte 4 graines au plus. Prenez ses 3, et entrez là où la dernière lance un relais à l’avant.
strategy-bao-chain-find-done = Un seul coup a fait 3 récoltes et pris 17 graines.

strategy-bao-guard = Protéger sa nyumba
strategy-bao-guard-show-rule = En namua, deux trous garnis qui se font face se menacent, et le premier à jouer récolte. Une seule graine en face de votre nyumba la menace donc tout entière.
strategy-bao-guard-show-task = L’adversaire menace de récolter 11 graines. Prenez celle qui fait face à la nyumba, par le kichwa marqué.
strategy-bao-guard-show-wrong = Il y a plus fort. Jouez votre nyumba, et choisissez le bout marqué.
strategy-bao-guard-show-done = Votre nyumba fait maintenant face à un trou vide. L’adversaire ne peut récolter que 2 graines.
strategy-bao-guard-find-rule = Un trou vide face à votre nyumba peut se regarnir en plein coup. Avant de choisir un kichwa, voyez ce que l’adversaire pourrait récolter ensuite, et où cela le mènerait.
strategy-bao-guard-find-task = Sauvez votre nyumba. Un seul coup y parvient.
strategy-bao-guard-find-wrong = L’adversaire pourrait alors récolter 13 graines. Prenez celle qui fait face à votre nyumba, et rien de plus.
strategy-bao-guard-find-done = Vous récoltez 1 graine et n’en risquez que 1. En récolter 2 aurait permis à l’adversaire d’en prendre 13.

strategy-bao-safari = Quand partir en safari
strategy-bao-safari-show-rule = Une nyumba bien garnie peut faire le tour par l’arrière et revenir à l’avant, en récoltant toujours. Dépensez-la quand le compte vous mène à une riche rangée adverse.
strategy-bao-safari-show-task = Récoltez avec votre nyumba, entrez par le kichwa marqué, et partez en safari.
strategy-bao-safari-show-wrong = Ce coup récolte 2 graines au plus. Jouez votre nyumba, choisissez le bout marqué, et continuez.
strategy-bao-safari-show-done = Le safari est revenu dans votre rangée avant, et le coup a récolté 9 graines au lieu de 2.
strategy-bao-safari-find-rule = Un safari disperse des graines dans votre rangée avant, où elles peuvent être récoltées. S’il rapporte peu, restez : une nyumba debout est une menace pour plus tard.
strategy-bao-safari-find-task = Amenez une récolte jusqu’à votre nyumba, puis décidez s’il faut continuer.
strategy-bao-safari-find-wrong = Il y a plus fort. Amenez 4 graines jusqu’à votre nyumba, et comptez ce que coûterait un safari.
strategy-bao-safari-find-done = Vous récoltez 4 graines et restez. Le safari en aurait pris 5, mais l’adversaire en aurait repris 8.

strategy-bao-mtaji = Attaquer en mtaji
strategy-bao-mtaji-show-rule = Les graines de votre rangée arrière sont imprenables, mais en mtaji elles attaquent. Choisissez un riche trou adverse et comptez à rebours, dans les deux sens, depuis le vôtre en face.
strategy-bao-mtaji-show-task = Le trou marqué fait face à ses 7 graines. Atteignez-le depuis votre rangée arrière.
strategy-bao-mtaji-show-wrong = Ce coup ne récolte que 1 graine. Comptez depuis votre trou arrière de 5.
strategy-bao-mtaji-show-done = L’attaque venue de l’arrière a récolté 8 graines. Depuis l’avant, vous n’en preniez que 1.
strategy-bao-mtaji-find-rule = Sans récolte possible, rendez votre takata utile. N’en laissez aucune à l’adversaire et menacez un seul trou : le takasia le retient alors pour vous.
strategy-bao-mtaji-find-task = Jouez un coup qui vous assure ensuite 4 graines ou plus, quelle que soit la réponse.
strategy-bao-mtaji-find-wrong = Ce coup laisse l’adversaire récolter le premier. Mettez une graine dans le trou qui fait face à ses 4.
strategy-bao-mtaji-find-done = Takasia ! L’adversaire n’a aucune récolte, et ne peut déplacer les 4 graines que vous menacez.

strategy-bao-hamna = Forcer le hamna
strategy-bao-hamna-show-rule = L’adversaire est obligé de récolter : vous pouvez donc choisir son coup. Quand sa rangée avant est maigre, offrez des graines qui tomberont là où vous pourrez tout prendre.
strategy-bao-hamna-show-task = Récoltez la graine seule au milieu de sa rangée, et entrez par le kichwa marqué.
strategy-bao-hamna-show-wrong = L’adversaire tiendrait bon. Jouez votre trou de 2 graines, et choisissez le bout marqué.
strategy-bao-hamna-show-task-2 = L’adversaire a dû récolter. Videz maintenant sa rangée avant.
strategy-bao-hamna-show-wrong-2 = Il lui resterait des graines à l’avant. Commencez par un kimbi.
strategy-bao-hamna-show-done = Sa propre récolte vous a aligné trois trous. Hamna !
strategy-bao-hamna-find-rule = Vers la fin, comptez les trous plutôt que les graines. La plus grosse récolte n’est pas toujours la meilleure : cherchez celle qui laisse peu de coups à l’adversaire et arme vos trous.
strategy-bao-hamna-find-task = Gagnez en deux coups, quelle que soit la réponse.
strategy-bao-hamna-find-wrong = L’adversaire tiendrait bon. Récoltez ses 4 graines d’un coup parti de l’avant, sans relais.
strategy-bao-hamna-find-task-2 = Videz maintenant sa rangée avant.
strategy-bao-hamna-find-wrong-2 = Il lui resterait des graines à l’avant. Quelle récolte mène tout droit à l’autre ?
strategy-bao-hamna-find-done = Vous avez préféré une récolte de 4 à une de 5, et elle a gagné la partie. Hamna !

## Kujifunza

strategy-kujifunza-basics = Les bases

## Avalanche

strategy-avalanche-basics = Les bases

strategy-avalanche-relay = Lire un relais
strategy-avalanche-relay-show-rule = Un relais qui finit dans votre grenier fait aussi rejouer. Cherchez un trou auquel il manque une graine pour atteindre le grenier, et faites-y tomber votre dernière.
strategy-avalanche-relay-show-task = Il manque une graine au trou marqué pour atteindre le grenier. Finissez-y un semis.
strategy-avalanche-relay-show-wrong = Ce coup met fin à votre tour. Comptez depuis votre trou de 3 graines.
strategy-avalanche-relay-show-done = Le relais a fini dans votre grenier, donc vous rejouez.
strategy-avalanche-relay-find-rule = Suivez un long relais reprise par reprise, y compris dans le camp adverse. Chaque trou repris a une graine de plus qu’il n’en montre : celle que vous y déposez.
strategy-avalanche-relay-find-task = Un seul coup fait rejouer. Trouvez-le.
strategy-avalanche-relay-find-wrong = Ce coup met fin à votre tour. Essayez de faire tout le tour du plateau.
strategy-avalanche-relay-find-done = Après 3 relais, vous revoilà au grenier, avec 2 graines engrangées et un coup de plus à jouer.

strategy-avalanche-order = Rejouer dans l’ordre
strategy-avalanche-order-show-rule = Quand deux trous finiraient dans votre grenier, jouez d’abord le plus proche de lui. Le plus éloigné le regarnit ensuite, et vous pouvez le rejouer.
strategy-avalanche-order-show-task = Rejouez 3 fois de suite. Commencez juste à côté de votre grenier.
strategy-avalanche-order-show-wrong = Il y a plus fort. Jouez d’abord la graine seule à côté de votre grenier.
strategy-avalanche-order-show-task-2 = Gagnez un autre coup supplémentaire.
strategy-avalanche-order-show-wrong-2 = Ce coup met fin à votre tour. Quel trou finit maintenant dans votre grenier ?
strategy-avalanche-order-show-done = Vous avez engrangé 3 graines, et c’est encore à vous.
strategy-avalanche-order-find-rule = Chaque coup supplémentaire garnit les trous traversés, et peut les préparer pour le suivant. Si vous avez le choix, prenez celui qui vous en laisse le plus ensuite.
strategy-avalanche-order-find-task = Rejouez 4 fois de suite.
strategy-avalanche-order-find-wrong = Il y a plus fort. Deux relais finissent dans votre grenier : essayez celui qui part de plus loin.
strategy-avalanche-order-find-task-2 = Gagnez un autre coup supplémentaire.
strategy-avalanche-order-find-wrong-2 = Il y a plus fort. Parmi les trous qui finissent au grenier, jouez le plus proche de lui.
strategy-avalanche-order-find-done = Le relais a préparé vos deux derniers trous, et vous avez engrangé 4 graines sans rendre la main.

strategy-avalanche-round = La plus longue course
strategy-avalanche-round-show-rule = Quand aucun coup ne fait rejouer, allez le plus loin possible. Un relais laisse une graine à chaque passage par votre grenier : visez les trous garnis qui vous font faire le tour.
strategy-avalanche-round-show-task = Passez deux fois par votre grenier en un coup. Partez de vos 3 graines.
strategy-avalanche-round-show-wrong = Ce coup s’arrête trop tôt. Jouez votre dernier trou, et suivez le relais.
strategy-avalanche-round-show-done = Le relais a fait tout le tour et engrangé 2 graines.
strategy-avalanche-round-find-rule = Seul un trou vide vous arrête, et votre semis garnit les trous devant vous. Un coup qui traverse une fois un camp bien rempli le traverse souvent de nouveau.
strategy-avalanche-round-find-task = Engrangez 3 graines en un seul coup.
strategy-avalanche-round-find-wrong = Ce coup s’arrête dans votre camp. Lequel atteint le camp adverse, où aucun trou n’est vide ?
strategy-avalanche-round-find-done = Voilà une avalanche : 8 relais, et 3 graines dans votre grenier.

strategy-avalanche-spoil = Gâcher son tour
strategy-avalanche-spoil-show-rule = Avant de finir votre tour, cherchez les coups qui feraient rejouer l’adversaire. Une graine déposée dans un tel trou lui fait dépasser son grenier.
strategy-avalanche-spoil-show-task = Ses 5 graines finiraient dans son grenier. Ajoutez-en une.
strategy-avalanche-spoil-show-wrong = L’adversaire pourrait alors rejouer. Jouez votre dernier trou.
strategy-avalanche-spoil-show-done = Avec 6 graines, ce trou va trop loin, et l’adversaire ne peut pas rejouer.
strategy-avalanche-spoil-find-rule = Un relais dans le camp adverse le réarrange, parfois à son avantage. Si l’adversaire n’a pas de quoi rejouer, un coup tranquille chez vous peut valoir mieux qu’une graine.
strategy-avalanche-spoil-find-task = Ne laissez à l’adversaire aucun moyen de rejouer.
strategy-avalanche-spoil-find-wrong = Ce coup engrange 1 graine, mais permet à l’adversaire de rejouer. Laissez son camp tel quel.
strategy-avalanche-spoil-find-done = Vous n’engrangez rien, mais le tour de l’adversaire se limitera à un coup.

strategy-avalanche-home = Garder ses graines
strategy-avalanche-home-show-rule = Quand l’adversaire n’a plus de graines, toutes celles de votre camp sont à vous. Si le sien est presque vide, ne le nourrissez pas : jouez un petit coup chez vous, et attendez.
strategy-avalanche-home-show-task = Sa dernière graine va partir. Jouez le coup qui reste dans votre camp.
strategy-avalanche-home-show-wrong = Ce coup donne des graines à l’adversaire, et la victoire s’envole. Jouez votre premier trou.
strategy-avalanche-home-show-done = Son seul coup vide son camp. Vous prenez ce qui reste, et gagnez 25 à 23.
strategy-avalanche-home-find-rule = Comptez les tours qui restent à l’adversaire avant d’être à sec. Il vous faut autant de coups d’attente. Un relais en use plusieurs à la fois : finissez chaque coup dans un trou vide.
strategy-avalanche-home-find-task = Le score est de 19 à 22 contre vous. Un seul coup gagne.
strategy-avalanche-home-find-wrong = Ce coup laisse filer la victoire. Trouvez-en un qui reste chez vous sans lancer de relais.
strategy-avalanche-home-find-done = Vous avez assez de coups d’attente pour tenir plus longtemps que sa graine. En jouant au mieux, vous gagnez.
