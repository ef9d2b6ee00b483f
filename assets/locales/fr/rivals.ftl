### Les rivaux. Chacun parle en son nom, sauf de son habitude.

rival-bushbaby = Galago
rival-bushbaby-line = Je suis au mieux après minuit. Il est minuit passé ?
rival-bushbaby-habit = À moitié endormi, il joue n’importe quel trou. Récoltez : il ne voit rien venir.
rival-bushbaby-pleased = Oh ! C’était moi ?
rival-bushbaby-dismayed = Hein ? J’ai raté quoi ?
rival-bushbaby-won = J’ai gagné ? Vive la sieste.
rival-bushbaby-lost = Bien joué. Je retourne me coucher.

rival-hare = Lièvre
rival-hare-line = Fini ! À vous. Encore à vous ? Je fais un tour.
rival-hare-habit = Il adore le coup le plus court. Ses gros tas dorment : prenez le temps de viser.
rival-hare-pleased = Trop rapide pour vous !
rival-hare-dismayed = Minute, minute !
rival-hare-won = Premier arrivé ! On refait la course ?
rival-hare-lost = Rien ne sert de courir. On me l’avait dit.

rival-warthog = Phacochère
rival-warthog-line = J’ai un plan. C’est le gros tas. C’est toujours le gros tas.
rival-warthog-habit = Il fonce avec son plus gros tas. Comptez où il finira, et préparez-vous.
rival-warthog-pleased = Chaud devant !
rival-warthog-dismayed = Qui a mis ça là ?
rival-warthog-won = Belle bagarre ! J’offre le bain de boue.
rival-warthog-lost = Jolie esquive. Bravo.

rival-meerkat = Suricate
rival-meerkat-line = C’était un aigle ? On aurait dit un aigle. À vous.
rival-meerkat-habit = Il fuit chaque menace sans regarder. Effrayez-le, puis voyez ce qu’il expose.
rival-meerkat-pleased = Rien à signaler !
rival-meerkat-dismayed = Alerte ! Alerte !
rival-meerkat-won = Enfin à l’abri. Vous m’avez fait peur !
rival-meerkat-lost = J’ai tout surveillé, sauf ça. Bravo !

rival-monkey = Singe
rival-monkey-line = Ce qui est à moi est à moi. Le reste aussi, bientôt.
rival-monkey-habit = Il saute sur chaque récolte, à tout prix. Offrez peu, puis prenez beaucoup.
rival-monkey-pleased = À moi, à moi, à moi !
rival-monkey-dismayed = Hé, je les voulais !
rival-monkey-won = Merci pour le goûter ! On rejoue ?
rival-monkey-lost = C’était un appât ? Il était délicieux.

rival-tortoise = Tortue
rival-tortoise-line = Je gardais déjà ce tas avant votre naissance.
rival-tortoise-habit = Elle bâtit un gros tas et déteste y toucher. Attendez-la sur ses autres trous.
rival-tortoise-pleased = Tout vient à point.
rival-tortoise-dismayed = Oh, ma carapace.
rival-tortoise-won = Patience. Un jour, vous me rattraperez.
rival-tortoise-lost = Un siècle d’économies, et aucun regret.

rival-giraffe = Girafe
rival-giraffe-line = Un coup court ? Je n’ai jamais rien eu de court.
rival-giraffe-habit = Elle adore les coups longs et voyants. Trouvez le plus long, et ce qu’il expose.
rival-giraffe-pleased = Quelle vue !
rival-giraffe-dismayed = Je tombe de haut.
rival-giraffe-won = Une belle et longue partie. Merci !
rival-giraffe-lost = Je m’incline. Cela prendra un moment.

rival-hyena = Hyène
rival-hyena-line = Un piège ? Quel piège ? Je ris toujours comme ça.
rival-hyena-habit = Elle prépare toujours une récolte. Cherchez la menace avant de jouer, et parez-la.
rival-hyena-pleased = Hi hi hi !
rival-hyena-dismayed = Ce n’est pas drôle.
rival-hyena-won = Je ris la dernière. Mais de peu !
rival-hyena-lost = Je ris jaune. Elle est bien bonne !

rival-crocodile = Crocodile
rival-crocodile-line = Approchez donc. Il y a de la place. Pour l’instant.
rival-crocodile-habit = Il vous prive de coups, même à perte. Gardez beaucoup de trous en jeu.
rival-crocodile-pleased = Clac.
rival-crocodile-dismayed = Là, je pleure vraiment.
rival-crocodile-won = Ravi de vous avoir eu à dîner.
rival-crocodile-lost = Vous m’avez échappé. C’est rare.

rival-leopard = Léopard
rival-leopard-line = Vous ne me verrez pas venir. Les taches servent à ça.
rival-leopard-habit = Il punit les imprudences, mais juge mal les coups calmes. Jouez sûr et patientez.
rival-leopard-pleased = Et je bondis.
rival-leopard-dismayed = Me voilà repéré.
rival-leopard-won = Belle poursuite. J’ai dû courir.
rival-leopard-lost = Vous m’avez vu à temps. Belle chasse.

rival-elephant = Éléphant
rival-elephant-line = Je me souviens de tout. Même de votre prochain coup.
rival-elephant-habit = Il voit loin et se trompe peu. Il vous faut un plan plus long que le sien.
rival-elephant-pleased = Comme dans mon souvenir.
rival-elephant-dismayed = Je m’en souviendrai.
rival-elephant-won = Une partie mémorable. Merci.
rival-elephant-lost = Je parlerai de vous au troupeau.

rival-lion = Lion
rival-lion-line = Onze amis disent du bien de vous. Voyons cela.
rival-lion-habit = Il joue à pleine force, sans manie à exploiter. Même une nulle est un triomphe.
rival-lion-pleased = Comme il se doit.
rival-lion-dismayed = Vous osez ? Bien.
rival-lion-won = Vous avez tenu tête. Revenez me voir.
rival-lion-lost = La savane est à vous. Et la crinière aussi.
