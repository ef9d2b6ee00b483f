### Menus, matches, lessons and puzzles. `$game` is a game's name, such as kalah.

## Games

app-name = Mancala
seeds = { $count ->
    [one] { $count } graine
   *[other] { $count } graines
}
holes = rangées de { $count }
and-more = { $count } autres
random-start = Départ au hasard
for-fun = Pour le plaisir
for-fun-note = Qui commence peut toujours gagner : rien n’est classé

## Common buttons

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

## Title

play = Jouer
continue = Continuer
learn = Apprendre
puzzles = Problèmes
my-games = Mes parties
settings = Réglages
quit = Quitter
quit-unsaved = Vos derniers coups n’ont pas pu être enregistrés : le stockage est plein ou bloqué. Une sauvegarde ailleurs les conserve.
quit-anyway = Quitter quand même
save-elsewhere = Enregistrer ailleurs…
progress = Progrès

## New game

new-game = Nouvelle partie
start = Commencer
usual-rules = Règles habituelles
options = Options
lesson = Leçon
rules = Règles
seat-one = Joueur Un, qui commence
seat-two = Joueur Deux
person = Humain
rival = Rival
add-name = Ajouter un nom
name-prompt = Nom
weaker = Plus faible
stronger = Plus fort
face-to-face = Face à face
head-start = Avance au départ
head-start-for = { $name } part avec +{ $count }
no-head-start = Aucune

## The match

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
grand-slam = { $taken ->
    [0] Grand chelem : rien n’est récolté
   *[other] Grand chelem : un trou est épargné
}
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

## Hints: "The starred hole" + a reason + perhaps a proof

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

## Pause and the end

pause = Pause
paused = Pause
resume = Reprendre
restart = Recommencer
end-game = Finir la partie
how-to-play = Les règles
main-menu = Menu principal
saved-note = Chaque coup est enregistré dans Mes parties.
resign = Abandonner
resign-question = Abandonner cette partie ? Elle comptera comme une défaite.
offer-draw = Proposer la nulle
offer-draw-question = Votre rival accepte si la partie est bien avancée et s’il ne mène pas.
agree-draw = Convenir de la nulle
agree-draw-question = Les deux joueurs acceptent-ils de déclarer la partie nulle ?
draw-declined = Votre rival préfère continuer.
draw = Partie nulle
you-win = Vous gagnez
wins = { $name } gagne
rematch = Revanche
new-short = Nouvelle
home = Accueil
end-side-empty = { $rule ->
    [finisher] Un camp s’est vidé le premier, et a pris le reste.
    [nobody] Un côté est vide. Les graines restantes ne comptent pour personne.
    [camp] Un camp a perdu toutes ses graines.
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

## For screen readers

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
told-grand-slam = { $taken ->
    [0] grand chelem qui ne récolte rien
   *[other] grand chelem qui épargne un trou
}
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

## Review

second-try-task = Trouvez un meilleur coup.
second-try-wrong = Il y a mieux. Essayez un autre coup.
second-try-done = C’est le meilleur coup.
second-try-rule = Au coup { $number } de votre partie, vous avez joué le trou marqué.

## Lessons and puzzles

daily-puzzle = Problème du jour
daily-instead = Ou bien en : { $game }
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
your-inner-row = { $game ->
    [bao] Rangée avant
    [kujifunza] Rangée avant
   *[other] Rangée intérieure
}
your-outer-row = { $game ->
    [bao] Arrière
    [kujifunza] Arrière
   *[other] Extérieure
}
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
end-run-question = Arrêter ici ? Ce que vous avez résolu compte.

## Sharing

share = Partager
share-by-link = Le lien contient toute la partie, que chacun peut ouvrir.
share-by-text = La notation contient toute la partie, à coller ou à ouvrir.
copy-link = Copier le lien
copy-record = Copier la notation
save-record = Enregistrer la notation
other-formats = Image ou autre format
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

## Settings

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
language-waits = Pas de connexion. La langue changera à son retour.
by-game = Selon le jeu
wood = Plateau
seed-set = Graines
setting-previous = { $name }, { $value } : précédent
setting-next = { $name }, { $value } : suivant
previews = Aperçu des coups
rivals-speak = Les rivaux parlent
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
forfeit-resign = Accepter la défaite et commencer
forfeit-continue = La reprendre
forfeit-question = Votre partie classée contre { $name } est en cours. Elle peut attendre, mais en commencer une autre compte comme une défaite.
star-goal-1 = Gagnez une partie
star-goal-2 = Gagnez sans aide
star-goal-3 = Gagnez sans aide, de { $count } ou plus
stars-of = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
} sur { $all }
results-legend = gagnées – nulles – perdues
rivals-beaten = Rivaux battus
boards = Plateaux
star-count = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
lessons = Leçons
no-rated-games = Affrontez un rival pour obtenir une cote.
reward-earned = Nouveau ! Essayer : { $name }
reward-next = { $name } : encore { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
reward-used = Utilisé
graphics-lost = Mancala doit fermer : la carte graphique ne répond plus.
graphics-full = Mancala doit fermer : la carte graphique manque de mémoire.
graphics-failed = Mancala doit fermer : le pilote graphique a signalé une erreur.
graphics-saved = Votre partie est enregistrée.
graphics-unsaved = Vos derniers changements n’ont pas pu être enregistrés.
