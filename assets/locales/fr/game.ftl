### Tout sauf les leçons.

## Jeux

app-name = Mancala
game-kalah = Kalah
game-mefuvha = Mefuvha
game-oware = Awélé
game-togyzkumalak = Togyzkumalak
game-bestemshe = Bestemshe
game-mangala = Mangala
game-bao = Bao
game-kujifunza = Kujifunza
game-avalanche = Avalanche
subtitle-kalah = Le classique
subtitle-mefuvha = Mancala à quatre rangées
subtitle-oware = Le jeu des tournois
subtitle-togyzkumalak = Le jeu des neuf billes
subtitle-bestemshe = Un petit Togyzkumalak
subtitle-mangala = Le jeu turc
subtitle-bao = Le jeu des maîtres
subtitle-kujifunza = Le Bao du débutant
subtitle-avalanche = Des relais, pour le plaisir
about-kalah = Semez dans votre grenier, gagnez des coups supplémentaires et récoltez en face. Le grenier le plus plein l’emporte.
about-mefuvha = Semez sur vos deux rangées en longs relais, et récoltez jusqu’à vider l’autre camp.
about-oware = Semez tout autour du plateau et récoltez par deux ou par trois. Il faut 25 graines pour gagner.
about-togyzkumalak = Récoltez les trous pairs et conquérez un tuzdyk dans l’autre camp. Il faut 82 graines pour gagner.
about-bestemshe = Récoltez les trous pairs, sur cinq trous par camp. Il faut 26 graines pour gagner.
about-mangala = Rejouez, récoltez les trous pairs, et videz votre camp le premier pour prendre le reste.
about-bao = Faites entrer votre réserve, semez ce que vous récoltez, et videz la rangée avant adverse.
about-kujifunza = Semez dans les deux sens, enchaînez les récoltes, et videz la rangée avant adverse.
about-avalanche = Semez jusqu’à tomber dans un trou vide. C’est pour le plaisir : le premier joueur peut toujours gagner.
where-kalah = Amérique du Nord, Europe
where-mefuvha = Afrique australe
where-oware = Afrique de l’Ouest, Caraïbes
where-togyzkumalak = Asie centrale
where-bestemshe = Kazakhstan
where-mangala = Turquie
where-bao = Afrique de l’Est
where-kujifunza = Afrique de l’Est
where-avalanche = Amérique du Nord
seeds = { $count ->
    [one] { $count } graine
   *[other] { $count } graines
}
holes = rangées de { $count }
and-more = { $count } autres
more-games = Autres jeux
difficulty-1 = Facile
difficulty-2 = Moyen
difficulty-3 = Difficile
random-start = Départ au hasard
for-fun = Pour le plaisir
for-fun-note = Qui commence peut toujours gagner : rien n’est classé

## Boutons courants

again = Rejouer
back = Retour
cancel = Annuler
close = Fermer
done = Terminer
next = Suivant
ok = OK
previous = Précédent
skip = Passer
page-of = { $page } sur { $pages }

## Titre

play = Jouer
continue = Continuer
learn = Apprendre
puzzles = Problèmes
my-games = Mes parties
settings = Réglages
quit = Quitter
progress = Progrès

## Nouvelle partie

new-game = Nouvelle partie
start = Commencer
lesson = Leçon
rules = Règles
option-seeds = Graines par trou
option-holes = Trous par rangée
option-capture = Récoltes
option-capture-always = La dernière graine dans un de vos trous vides va toujours au grenier
option-capture-opposite = Elle n’y va que s’il y a des graines en face
option-capture-inner = Un trou intérieur vide protège le trou extérieur
option-capture-either = Le trou extérieur est récolté quand même
option-singles = Graines seules
option-singles-free = Toujours jouables
option-singles-last = Seulement faute de trou plus garni
seat-one = Joueur Un, qui commence
seat-two = Joueur Deux
person = Humain
computer = Ordinateur
add-name = Ajouter un nom
name-prompt = Nom
weaker = Plus faible
stronger = Plus fort
level-beginner = Débutant
level-casual = Amateur
level-club = Club
level-strong = Fort
level-master = Maître
level-beginner-note = Pour une première partie
level-casual-note = Voit les menaces simples
level-club-note = Prévoit quelques coups
level-strong-note = Presque rien ne lui échappe
level-master-note = Joue de son mieux
face-to-face = Face à face
head-start = Avance au départ
no-head-start = Aucune
custom-unrated = Les parties sur mesure ne sont pas classées.

## La partie

you = Vous
player-one = Joueur Un
player-two = Joueur Deux
menu = Menu
undo = Défaire
redo = Rétablir
hint = Conseil
moves = Coups
flip = Pivoter
result = Résultat
your-move = À vous
thinking = Réflexion…
sowing = Semailles…
waiting = En attente
winner = Vainqueur
game-over = Partie terminée
help-first-move = Choisissez un des trous éclairés.
help-extra-move = La dernière graine est tombée au grenier : rejouez.
help-must-feed = L’autre camp est vide : donnez-lui des graines.
help-step = Appuyez pour voir l’étape suivante.
preview-capture = Récolte { $count }
preview-relays = { $count } relais
extra-move = Coup supplémentaire
relay-counter = Relais × { $count }
tally = +{ $count }
grand-slam = Grand chelem : rien n’est récolté
must-feed = Il faut nourrir le camp vide
sweep = Chacun ramasse ses graines
score = { $first } – { $second }
refusal-empty = Ce trou est vide
refusal-not-yours = Ce trou n’est pas à vous
refusal-not-your-turn = Ce n’est pas encore à vous
refusal-endless = Ce relais ne finirait jamais
refusal-lone-seed = Jouez d’abord un trou plus garni
refusal-must-feed = Vous devez nourrir l’adversaire
refusal-game-over = La partie est finie
refusal-no-such-hole = Ce trou n’existe pas
refusal-no-such-move = Ce coup n’existe pas
opponent = Adversaire
left = en jeu
seeds-left = { $count } en jeu
few-left = { $name } : plus que { $count } en jeu.
series = Série { $first } – { $second }
moment-big-capture = Belle récolte !
moment-chain = { $count } d’affilée !
moment-comeback = Remontée !
refusal-claimed = Ce trou est le tuzdyk adverse
refusal-must-capture = Une prise est possible, donc obligatoire
refusal-back-row = Jouez depuis la rangée avant
refusal-too-few = Il faut au moins deux graines
refusal-house = La maison attend les autres trous
refusal-barred = Ce trou est bloqué pour un coup
refusal-wrong-way = Ce coup doit aller dans l’autre sens
refusal-no-safari = Ce coup n’a pas de safari
sweep-across = Le camp vide prend le reste
house-falls = La maison tombe
help-enter = Par quel bout ?
help-sow = Dans quel sens ?
help-go-on = S’arrêter ou safari ?
decide-enter = Semer la prise à partir du trou { $hole }
decide-sow = Semer vers le trou { $hole }
decide-stop = S’arrêter dans la maison
decide-go-on = Partir en safari
decide-suggested = { $choice }, conseillé
manner-up = sens croissant
manner-up-safari = sens croissant, avec safari
manner-down = sens décroissant
manner-down-safari = sens décroissant, avec safari

## Conseils

hint-plain = Le trou marqué d’une étoile { $reason }.
hint-with-proof = Le trou marqué d’une étoile { $reason } et { $proof }.
hint-told = Trou { $hole }. { $text }
hint-only-move = est votre seul coup
hint-wins-now = gagne la partie
hint-captures = en récolte { $count }
hint-extra-move = donne un coup supplémentaire
hint-saves = vous évite d’en perdre { $count }
hint-threatens = menace d’en récolter { $count }
hint-position = est le meilleur à long terme
proof-draw = mène au match nul avec un jeu parfait
proof-win = gagne avec un jeu parfait
proof-loss = perd contre un jeu parfait
proof-win-by = gagne de { $count } avec un jeu parfait
proof-loss-by = perd de { $count } contre un jeu parfait
hint-claims = fait un tuzdyk
hint-banks = en engrange { $count }
hint-bars = bloque le trou qu’il menace

## Pause et fin

pause = Pause
paused = Pause
resume = Reprendre
restart = Recommencer
how-to-play = Les règles
main-menu = Menu principal
saved-note = Chaque coup est enregistré dans Mes parties.
resign = Abandonner
resign-question = Abandonner cette partie ? Elle comptera comme une défaite.
offer-draw = Proposer la nulle
offer-draw-question = L’ordinateur accepte si la partie est bien avancée et s’il ne mène pas.
agree-draw = Convenir de la nulle
agree-draw-question = Les deux joueurs acceptent-ils de déclarer la partie nulle ?
draw-declined = L’ordinateur préfère continuer.
draw = Partie nulle
you-win = Vous gagnez
wins = { $name } gagne
rematch = Revanche
new-short = Nouvelle
home = Accueil
end-side-empty = { $game ->
    [mangala] Un camp s’est vidé le premier, et a pris le reste.
    [mefuvha] Un camp a perdu toutes ses graines.
   *[other] Un camp était vide : le reste est allé à son propriétaire.
}
end-majority = Les graines en jeu ne peuvent plus changer le résultat.
end-no-move = Le joueur qui devait jouer n’avait aucun coup permis.
end-repetition = La position s’est répétée.
end-no-captures = 200 coups ont été joués sans récolte.
end-agreed = Les joueurs ont convenu de la nulle.
end-resigned = { $name } a abandonné.
end-you-resigned = Vous avez abandonné.
unsaved-note = Les derniers changements ne sont pas enregistrés : le stockage est plein ou bloqué. Le jeu continue d’essayer.
who-resigns = Qui abandonne ?
name-resigns = { $name } abandonne
turning-point = Le tournant : coup { $number }
end-front-row-empty = La rangée avant d’un camp est vide.

## Pour les lecteurs d’écran

hole-label = { $whose ->
    [mine] Votre trou { $hole }, { $seeds }
    [theirs] Trou adverse { $hole }, { $seeds }
   *[named] { $name }, trou { $hole }, { $seeds }
}
store-label = { $whose ->
    [mine] Votre grenier, { $seeds }
    [theirs] Grenier adverse, { $seeds }
   *[named] { $name }, grenier, { $seeds }
}
told-move = { $name }, trou { $hole } : { $events }.
told-jump = { $moves ->
    [0] Au début
   *[other] Après le coup { $moves }
}. Au trait : { $name }.
told-in-store = fin au grenier
told-in-hole = fin au trou { $hole }
told-across = fin au trou { $hole } de l’autre camp
told-capture = récolte de { $count }
told-grand-slam = grand chelem qui ne récolte rien
told-extra-move = coup supplémentaire
told-must-feed = un camp doit être nourri
told-score = score { $first } à { $second }
told-left = graines en jeu, { $first } contre { $second }
reserve-label = { $whose ->
    [mine] Votre réserve, { $seeds }
    [theirs] Réserve adverse, { $seeds }
   *[named] { $name }, réserve, { $seeds }
}
told-entered = une graine de la réserve
told-claimed = faisant un tuzdyk
told-barred = bloquant un trou

## Analyse

review = Analyse
first-move = Aller au début
previous-move = Coup précédent
next-move = Coup suivant
last-move = Aller à la fin
start-position = Position de départ
move-line = { $number }. { $name } : trou { $hole }
grade-best = Meilleur
grade-inaccuracy = Imprécision
grade-mistake = Erreur
grade-blunder = Gaffe
move-worth = Ce coup { $worth }.
better-move = Le trou { $hole } { $worth }.
estimate-level = semble garder l’équilibre
estimate-ahead = semble donner environ { $count } d’avance
estimate-behind = semble donner environ { $count } de retard
comment = « { $text } »
show-better = Mieux
show-played = Joué
try-again = Réessayer
play-on = Reprendre ici
proved = prouvé
estimated = estimé
analysing = Analyse { $done }/{ $all }
review-totals = { $name } : { $best ->
    [one] { $best } meilleur coup
   *[other] { $best } meilleurs coups
}, { $inaccuracies ->
    [one] { $inaccuracies } imprécision
   *[other] { $inaccuracies } imprécisions
}, { $mistakes ->
    [one] { $mistakes } erreur
   *[other] { $mistakes } erreurs
}, { $blunders ->
    [one] { $blunders } gaffe
   *[other] { $blunders } gaffes
}
second-try-task = Trouvez un meilleur coup.
second-try-wrong = Il y a mieux. Essayez un autre coup.
second-try-done = C’est le meilleur coup.
show-why = Pourquoi ?
next-mistake = Erreur suivante
practise = S’exercer ({ $count })
fault-misses-win = Ce coup laisse échapper la victoire.
fault-misses-capture = Ce coup manque une récolte de { $count }.
fault-misses-extra-move = Ce coup manque un coup supplémentaire.
fault-allows-capture = Ce coup laisse l’autre camp récolter { $count }.
fault-allows-extra-move = Ce coup offre un coup supplémentaire à l’autre camp.
fault-loses-game = Ce coup perd la partie à coup sûr.
fault-loses-seeds = Ce coup coûte { $seeds } { $count ->
    [one] au coup suivant
   *[other] sur les { $count } coups suivants
}.
fault-position = Ce coup ne coûte rien tout de suite, mais affaiblit la position.
showing-punishment = Voici la meilleure suite.
second-try-rule = Au coup { $number } de votre partie, vous avez joué le trou marqué.
fault-misses-claim = Il manque un tuzdyk.
fault-allows-claim = Il offre un tuzdyk à l’autre camp.

## Leçons et problèmes

daily-puzzle = Problème du jour
puzzle-number = Problème { $number }
puzzle-tile = Problème { $number }. { $goal }
puzzle-tile-solved = Problème { $number }, résolu. { $goal }
puzzles-capture = Trouvez la récolte
puzzles-gain = Combinaisons en { $moves }
puzzles-win = Gagner en { $moves }
puzzles-solved = Résolus : { $solved } sur { $all }
goal-capture = Récoltez { $seeds } en un coup.
goal-gain = En { $moves ->
    [one] un coup
   *[other] { $moves } coups
}, gagnez { $seeds } de plus que l’adversaire.
goal-win = { $moves ->
    [one] Gagnez en un coup.
   *[other] Gagnez en { $moves } coups.
}
puzzle-task = À vous. Un seul coup convient.
puzzle-wrong = Cela ne suffit pas. Essayez un autre coup.
puzzle-done = Résolu.
strategy = Stratégie
show-me = Montrer
your-side = Votre camp
your-inner-row = Rangée intérieure
your-outer-row = Extérieure
lesson-complete = Leçon terminée.
lesson-has-skipped = Il reste une étape sautée.
item-done = { $item }, fait
item-to-do = { $item }, pas encore
puzzle-right = Bien joué.
puzzle-reply = Bien joué. Voici la réponse…
puzzle-watch = Voyez la suite…
puzzle-go-on = Bien jusqu’ici. Encore { $count ->
    [one] un coup
   *[other] { $count } coups
}.
daily-solved = { $count ->
    [one] Résolu du premier coup.
   *[other] Résolu en { $count } essais.
}
daily-hinted = Résolu avec un conseil{ $count ->
    [one] .
   *[other] , en { $count } essais.
}
share-result = Partager le résultat
streak = Série : { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
puzzle-run = Marathon
about-run = De plus en plus dur, jusqu’à la première erreur.
best-run = Meilleur marathon : { $count }
run-over = Fin du marathon. Réussis : { $count }. Votre record est de { $best }.
new-run = Nouveau marathon
end-run = Arrêter

## Mes parties

games = Parties
results = Résultats
no-games = Vos parties apparaîtront ici, finies ou non.
versus = { $one } – { $two }
computer-at = Ordinateur ({ $level })
won-by = Gagnée par { $name }
move-count = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
minutes-ago = { $count ->
    [0] à l’instant
   *[other] il y a { $count } min
}
hours-ago = il y a { $count } h
days-ago = { $count ->
    [one] il y a { $count } jour
   *[other] il y a { $count } jours
}
wins-column = Victoires
draws-column = Nulles
losses-column = Défaites
results-line = { $level } : victoires { $wins }, nulles { $draws }, défaites { $losses }
delete = Supprimer
delete-game = Supprimer la partie { $game }
delete-question = Supprimer cette partie pour de bon ?
export-all = Sauvegarder
newer-game = Une partie qui demande une version plus récente de Mancala
standing-unfinished = En cours
standing-won = Gagnée
standing-lost = Perdue
standing-drawn = Partie nulle
search = Chercher
search-prompt = Chercher un nom
clear-search = Effacer la recherche « { $text } »
all-games = Jeux
any-result = Résultat
newest-first = Récentes
oldest-first = Anciennes
no-matches = Aucune partie ne correspond.
home-screen-advice = Safari efface les parties d’un site après une semaine sans visite. Pour les garder, choisissez Partager puis Sur l’écran d’accueil, ou sauvegardez-les.
games-listed = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}

## Partage

share = Partager
share-by-link = Le lien contient toute la partie, que chacun peut ouvrir.
share-by-text = La notation contient toute la partie, à coller ou à ouvrir.
copy-link = Copier le lien
copy-record = Copier la notation
save-record = Enregistrer la notation
save-ogn = Enregistrer en OGN
open-file = Ouvrir
paste = Coller un lien ou une notation
paste-short = Coller
paste-prompt = Collez un lien ou une notation
copied = Copié
open-game = Ouvrir la partie
guess-question = « { $text } » peut se lire comme une suite de coups ({ $game }). L’ouvrir comme une partie ?
imported = Parties ajoutées : { $count }. Déjà présentes : { $known }.
save-published = Enregistrer en notation de club

## Incidents

alert = Attention
no-file-dialog = La fenêtre des fichiers n’a pas pu s’ouvrir. Sous Linux, installez xdg-desktop-portal ou zenity. En attendant, vous pouvez copier et coller la notation.
request-failed = Cela n’a pas pu se faire : { $reason }
storage-damaged = { $count ->
    [one] Le fichier enregistré { $name } est abîmé. Il a été mis de côté, tel quel.
   *[other] { $count } fichiers enregistrés sont abîmés, dont { $name }. Ils ont été mis de côté, tels quels.
}
storage-newer = Le fichier enregistré { $name } vient d’une version plus récente de Mancala. Il reste tel quel, et les changements faits ici ne sont pas conservés.
storage-full = Rien ne peut être enregistré : le stockage est plein ou bloqué. Vous pouvez continuer à jouer, et sauvegarder vos parties dans un fichier.
record-error = Ouverture impossible. { $reason }
record-error-at = Ouverture impossible. Ligne { $line } : { $reason }
record-played-on = La partie était finie après le coup { $moves }. Les coups suivants ont été ignorés.
record-too-large = C’est trop gros : une partie fait 1 Mo au plus, et un fichier de plusieurs, 20 Mo.
record-not-a-record = Ce n’est ni la notation d’une partie ni un lien vers une partie.
record-broken-link = Le lien est tronqué ou abîmé.
record-newer-format = Le format { $text } demande une version plus récente de Mancala.
record-unclosed = « { $text } » n’est jamais refermé.
record-bad-tag = La balise { $text } est incompréhensible.
record-conflict = { $text } contredit une balise précédente.
record-not-a-move = « { $text } » n’est pas un coup.
record-illegal-move = Le coup { $number }, trou { $text }, est interdit. { $reason }.
record-unknown-game = Aucun jeu ne s’appelle « { $text } ».
record-no-such-option = Ce jeu n’a pas d’option « { $text } ».
record-bad-value = L’option « { $option } » ne peut pas valoir « { $text } ».
position-shape = La position n’est pas écrite UN/DEUX/GRENIERS/TRAIT.
position-holes = Trous par camp : la position en a { $found }, et le plateau { $expected }.
position-seeds = La position compte { $found } graines, et le maximum est de { $expected }.
position-camps = Dans la position, chaque camp et ses pertes doivent faire la moitié des graines.
position-no-seeds = Dans la position, les deux camps sont vides.
record-newer-link = Ce lien vient d’une version plus récente de Mancala. Mettez le jeu à jour pour l’ouvrir.
record-newer-game = Cette version n’a pas de jeu nommé « { $text } ». Il faut peut-être mettre Mancala à jour.
import-unreadable = { $count ->
    [one] { $count } partie ou fichier n’a pas pu être lu.
   *[other] { $count } parties ou fichiers n’ont pas pu être lus.
}
restore-not-a-backup = Ce fichier zip est abîmé, ou n’est pas une sauvegarde de Mancala.
restore-too-large = Ce fichier zip est trop gros pour être une sauvegarde.
record-cut-off = Cette notation semble tronquée : elle a été ouverte comme une partie en cours.
not-saved = Non enregistré
ready-offline = Prêt à jouer hors ligne
export-too-large = Cette partie est trop grosse pour un fichier que le jeu pourrait rouvrir. Une sauvegarde depuis Mes parties la garde entière.
record-no-game = Les coups ne disent pas de quel jeu il s’agit. Ajoutez une balise comme [Game "kalah"].
record-mismatch = Le coup { $number }, « { $text } », ne correspond pas au trait ou au plateau : il manque un coup, ou c’est un autre jeu.
record-misnumbered = Le numéro { $found } n’est pas à sa place : un coup manque ou se répète au numéro { $at }.
record-other-rule = Le coup { $number } est illégal, mais toute la partie est légale avec une autre règle : « { $rule } ». Pour l’appliquer, ajoutez la balise [{ $option } "{ $value }"].
record-ambiguous = À partir du coup { $number }, deux lectures sont possibles : { $first }, ou { $second }.
record-result-in-words = Le résultat est en toutes lettres. Il est conservé, et la partie compte comme inachevée.
record-bad-variation = La variante du coup { $moves } est injouable. Elle est gardée en commentaire.
read-as = Lu ainsi : { $reading }
reading-letters = Kalah en lettres
reading-round-the-board = trous numérotés autour du plateau
reading-from-zero = trous comptés à partir de 0
reading-hyphens = coups supplémentaires liés par des tirets
reading-turns = tours séparés par des tirets, trous à partir de 1
reading-turns-from-zero = tours séparés par des tirets, trous à partir de 0
reading-from-to = premier et dernier trou de chaque coup
reading-play-strategy = notation de PlayStrategy
reading-fen = une position OGN
reading-engine-line = une position envoyée à un moteur
reading-board-literal = un plateau du Kalah Game Protocol
position-claimed = Un tuzdyk est vide, n’est pas le dernier trou et n’a pas le même numéro que l’autre.
position-front-rows = Dans la position, les deux rangées avant sont vides.
position-reserves = Les réserves sont égales, de 22 au plus. Au tour du Joueur Deux, la sienne a une graine de plus, sauf si les deux sont vides.
position-no-stores = Ce jeu n’a ni greniers ni réserves.
position-house = Une maison est le trou carré, avec des graines.
position-barred = Les règles ne bloqueraient pas ce trou.
reading-bao = la notation publiée du Bao

## Réglages

volume = Volume
percent = { $percent } %
speed = Vitesse
speed-step = Pas à pas
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Immédiate
language = Langue
automatic = Automatique
by-game = Selon le jeu
wood = Plateau
wood-oak = Chêne
wood-padauk = Padouk
wood-ebony = Ébène
wood-maple = Érable
seed-set = Graines
seed-set-glass = Verre
seed-set-nuts = Noix
seed-set-beans = Haricots
seed-set-pebbles = Galets
setting-previous = { $name }, { $value } : précédent
setting-next = { $name }, { $value } : suivant
previews = Aperçu des coups
hole-numbers = Numéros des trous
large-text = Texte plus grand
reduced-motion = Réduire les animations
fullscreen = Plein écran
shortcuts = Raccourcis
shortcut-move = Déplacer la sélection
shortcut-press = Valider, ou finir le coup
shortcut-number = Jouer un trou par son numéro
shortcut-legend = Les boutons ronds sont ceux de la manette.
key-enter = Entrée
music = Musique
vibration = Vibrations
wood-zebrawood = Zébrano
wood-purpleheart = Amarante
wood-driftwood = Bois flotté
seed-set-cowries = Cauris
seed-set-jade = Jade
seed-set-pearls = Perles
wood-birch = Bouleau
wood-walnut = Noyer
wood-teak = Teck
wood-painted = Peint
seed-set-pellets = Boules
seed-set-agates = Agates
seed-set-kete = Kete
seed-set-marbles = Billes

## Rivals and progress

choose-game = Choisissez un jeu
teach-me = Apprendre
two-players = Deux joueurs
custom-game = Sur mesure
rivals = Rivaux
play-rival = Affronter : { $name }
next-rival = À suivre : { $name }
rival-tile = { $name }, { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
} sur { $all }
rival-tile-next = { $name }, suggestion, { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
} sur { $all }
rating-of = Cote { $rating }
your-rating = Votre cote : { $rating }
rating-change = Cote { $rating } ({ $change })
rated = Classée
unrated = Non classée
go-unrated = Jouer hors classement
unrated-question = Avec un conseil, un coup repris ou l’analyse, cette partie n’est plus classée. Une victoire rapporte encore une étoile.
star-goal-1 = Gagnez une partie
star-goal-2 = Gagnez sans aide
star-goal-3 = Gagnez sans aide, de { $count } ou plus
stars = Étoiles
stars-of = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
} sur { $all }
star-count = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
lessons = Leçons
no-rated-games = Affrontez un rival pour obtenir une cote.
rewards = Plateaux et graines à gagner
reward-earned = Nouveau ! Essayer : { $name }
reward-use = Utiliser
reward-used = Utilisé

graphics-lost = Mancala doit fermer : la carte graphique ne répond plus.
graphics-full = Mancala doit fermer : la carte graphique manque de mémoire.
graphics-failed = Mancala doit fermer : le pilote graphique a signalé une erreur.
graphics-saved = Votre partie est enregistrée.
graphics-unsaved = Vos derniers changements n’ont pas pu être enregistrés.

## Friends

play-friend = Jouer entre amis
change-game = { $game } : changer de jeu
invite = Inviter un ami
invite-short = Inviter
invite-watchers = Inviter du public
play-by-link = Jouer par lien
host-game = Héberger sur ce Wi-Fi
stop-hosting = Ne plus héberger
enter-code = Entrer un code ou un lien
code-prompt = Code ou lien
bad-code = Un code a six lettres et chiffres. Vous pouvez aussi coller le lien entier.
add-own-name = Ajouter votre nom
playing-as = Vous êtes { $name }
list-game = Ouverte à tous
open-games = Parties ouvertes
no-open-games = Personne n’attend pour l’instant.
someone = Quelqu’un
about-links = Jouez un coup et envoyez son lien par message. Votre ami l’ouvre, joue et vous en renvoie un.
about-no-server = Par lien, vous envoyez chaque coup par message. Pour jouer en direct, hébergez une partie sur ce Wi-Fi, ou indiquez un serveur dans les Réglages.
clock = Pendule
no-clock = Sans pendule
no-clock-short = Non
clock-control = { $minutes } min chacun, +{ $seconds } s par tour
server-is = Serveur : { $server }
no-server-short = aucun
server-prompt = Adresse du serveur
bad-server = Ce n’est pas l’adresse d’un serveur, comme example.org ou 192.168.1.5:8080.
no-server = Aucun serveur connu où chercher cette partie. Demandez le lien entier à votre ami.
server-unreachable = Le serveur { $server } est injoignable.
connecting = Connexion…
reconnecting = Reconnexion…
online-update = Mettez Mancala à jour pour cette partie.
online-bad-record = Le serveur ne connaît pas ce jeu.
online-no-such-game = Cette partie n’est pas sur le serveur. Vérifiez le code ou le lien.
online-full = Quelqu’un a pris la place.
online-bad-token = Cette place n’est pas la vôtre.
online-too-many = Le serveur est occupé. Patientez.
online-storage = Le serveur ne peut pas enregistrer.
online-refused = Le serveur a refusé.
invitation = Invitation
invites-you = { $name } vous invite à jouer
you-start = Vous commencez
you-follow = Vous jouez en second
seats-taken = Les deux places sont prises
join = Rejoindre
watch = Regarder
withdraw = Annuler la partie
game-withdrawn = La partie a été annulée.
share-link = Partager le lien
qr-code = Code QR de { $link }
code-is = Code : { $code }
invite-advice = Envoyez le lien, ou faites scanner ou saisir le code. Vous pouvez partir : la partie attend dans Mes parties.
watch-advice = Toute personne ayant ce lien peut regarder.
hosting-advice = Un téléphone sur ce Wi-Fi peut scanner le code. Sur ordinateur, saisissez l’adresse puis le code. Laissez Mancala ouvert.
hosting-no-site = Cette copie de Mancala n’a pas son site web : un navigateur ne peut pas la rejoindre. Dans le jeu pour ordinateur, saisissez l’adresse puis le code.
online = En ligne
by-link = Par lien
watchers = { $count ->
    [one] { $count } spectateur
   *[other] { $count } spectateurs
}
connected = En ligne
away = Hors ligne
not-joined = Invité
to-move = Au trait
their-move = À l’adversaire
your-move-in = { $game } : à vous contre { $name }
your-move-title = { $count ->
    [one] À vous
   *[other] À vous ({ $count })
} · Mancala
help-looking-back = Une position passée.
take-back = Reprendre
offer-sent = En attente de réponse…
friend-left = Plus personne en face
offered-draw = { $name } propose la nulle.
offered-takeback = { $name } demande à reprendre son dernier coup.
offer-rematch = { $name } veut une revanche
offer-declined = { $name } préfère continuer.
accept = Accepter
decline = Refuser
accept-rematch = Accepter la revanche
react = Dire
react-hello = Bonjour !
react-good-move = Joli coup !
react-oops = Oups !
react-thinking = Je réfléchis…
react-thanks = Merci !
react-good-game = Belle partie !
end-time = Temps écoulé pour { $name }.
end-your-time = Votre temps est écoulé.
end-limit = La partie a duré plus que le serveur ne le permet.
send-move = Envoyer le coup
send-result = Envoyer le résultat
link-older = Ce lien est plus ancien. Voici la partie à jour.
use-link = Suivre le lien
link-conflict = Ce lien change des coups passés, ou joue à votre place. Ne le suivez que si vous avez joué ces coups sur un autre appareil.
delete-online-question = Abandonner cette partie et la supprimer pour de bon ?

## Analysis

analysis = Analyse
analyse = Analyser
analysis-advice = Jouez pour les deux camps. Chaque variante essayée reste ici.
best-line = { $moves } · { $depth }
depth = profondeur { $depth }
depth-so-far = profondeur { $depth }…
value-win = G
value-loss = P
comment-prompt = Commentaire
promote = Promouvoir
prune-question = Supprimer ce coup, son commentaire et toute la suite ?
set-up = Composer
editor-advice = Choisissez un trou, puis touchez-le encore, utilisez + et –, ou tapez un nombre.
seed-total = { $count } en tout, sur { $most } au plus
seed-more = Une de plus
seed-fewer = Une de moins
side-to-move = À { $name }
clear-board = Vider
position-over = La partie serait déjà finie.
mark-house = Maison
mark-barred = Bloqué
mark-claimed = Tuzdyk
save-picture = Image
save-animation = GIF animé
making-animation = Création du GIF
add-all = Tout ajouter
adding-games = Ajout des parties
unreadable-game = Illisible
play-a-rival = Contre un rival
