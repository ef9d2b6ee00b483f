### Everything but the lessons. `$game` is a game's name, such as kalah.

## Games

app-name = Mancala
game-kalah = Kalah
game-mefuvha = Mefuvha
game-oware = Oware
game-togyzkumalak = Togyzkumalak
game-bestemshe = Bestemshe
game-mangala = Mangala
game-bao = Bao
game-kujifunza = Kujifunza
game-avalanche = Avalanche
subtitle-kalah = The classic
subtitle-mefuvha = Four-row mancala
subtitle-oware = The tournament game
subtitle-togyzkumalak = The game of nine pellets
subtitle-bestemshe = A smaller Togyzkumalak
subtitle-mangala = The Turkish game
subtitle-bao = The masters' game
subtitle-kujifunza = The learner's Bao
subtitle-avalanche = Relays, just for fun
about-kalah = Sow into your store, earn extra moves, and capture across the board. The fuller store wins.
about-mefuvha = Sow round your own two rows in long relays, and capture until the other camp is empty.
about-oware = Sow round the board and capture twos and threes. The first to 25 seeds wins.
about-togyzkumalak = Capture even holes, and claim a tuzdyk in the other row. The first to 82 seeds wins.
about-bestemshe = Capture even holes on a board of five a side. The first to 26 seeds wins.
about-mangala = Earn extra moves, capture even holes, and run out of stones first to take the rest.
about-bao = Bring in seeds from your reserve, sow what you capture, and empty the other front row.
about-kujifunza = Sow either way round your two rows, chain captures, and empty the other front row.
about-avalanche = Sow on until you reach an empty hole. It is for fun: the first player can always win.
where-kalah = North America, Europe
where-mefuvha = Southern Africa
where-oware = West Africa, Caribbean
where-togyzkumalak = Central Asia
where-bestemshe = Kazakhstan
where-mangala = Turkey
where-bao = East Africa
where-kujifunza = East Africa
where-avalanche = North America
seeds = { $count ->
    [one] { $count } seed
   *[other] { $count } seeds
}
holes = rows of { $count }
and-more = { $count } more
more-games = More games
difficulty-1 = Easy
difficulty-2 = Medium
difficulty-3 = Hard
random-start = Random start
for-fun = For fun
for-fun-note = The first player can always win, so nothing is rated

## Common buttons

again = Again
back = Back
cancel = Cancel
close = Close
done = Done
next = Next
ok = OK
previous = Previous
skip = Skip
page-of = { $page } of { $pages }

## Title

play = Play
continue = Continue
learn = Learn
puzzles = Puzzles
my-games = My games
settings = Settings
quit = Quit
progress = Progress

## New game

new-game = New game
start = Start
lesson = Lesson
rules = Rules
option-seeds = Seeds in each hole
option-holes = Holes in each row
option-capture = Captures
option-capture-always = A last seed in your empty hole is always stored
option-capture-opposite = It is stored only if there are seeds opposite
option-capture-inner = An empty inner hole shields the outer one
option-capture-either = The outer hole is taken even then
option-singles = Lone seeds
option-singles-free = May always be played
option-singles-last = Only when no larger hole can be
seat-one = Player One, who starts
seat-two = Player Two
person = Person
computer = Computer
add-name = Add a name
name-prompt = Name
weaker = Weaker
stronger = Stronger
level-beginner = Beginner
level-casual = Casual
level-club = Club
level-strong = Strong
level-master = Master
level-beginner-note = For a first game
level-casual-note = Sees the simple threats
level-club-note = Plans a few moves ahead
level-strong-note = Rarely misses anything
level-master-note = As well as it can play
face-to-face = Face to face
head-start = Head start
no-head-start = None
custom-unrated = Custom games are unrated.

## The match

you = You
player-one = Player One
player-two = Player Two
menu = Menu
undo = Undo
redo = Redo
hint = Hint
moves = Moves
flip = Flip board
result = Result
your-move = Your move
thinking = Thinking…
sowing = Sowing…
waiting = Waiting
winner = Winner
game-over = Game over
help-first-move = Choose one of the lit holes.
help-extra-move = The last seed fell in the store: move again.
help-must-feed = The other side is empty: give it seeds.
help-step = Press to see the next step.
preview-capture = Captures { $count }
preview-relays = { $count ->
    [one] { $count } relay
   *[other] { $count } relays
}
extra-move = Extra move
relay-counter = Relay × { $count }
tally = +{ $count }
grand-slam = Grand slam: nothing is taken
must-feed = An empty side must be fed
sweep = Each takes their own side
score = { $first } – { $second }
refusal-empty = This hole is empty
refusal-not-yours = Not your hole
refusal-not-your-turn = Not your turn yet
refusal-endless = This relay would never end
refusal-lone-seed = Play a larger hole first
refusal-must-feed = You must give your opponent seeds
refusal-game-over = The game is over
refusal-no-such-hole = There is no such hole
refusal-no-such-move = There is no such move
opponent = Opponent
left = left
seeds-left = { $count } left
few-left = { $name }: only { $count } left.
series = Series { $first } – { $second }
moment-big-capture = Big capture!
moment-chain = Chain of { $count }!
moment-comeback = Comeback!
refusal-claimed = This hole is your opponent's tuzdyk
refusal-must-capture = You can capture, so you must
refusal-back-row = Play from your front row
refusal-too-few = A move needs two seeds or more
refusal-house = The house waits for the other holes
refusal-barred = This hole is blocked for one move
refusal-wrong-way = This move must go the other way
refusal-no-safari = This move has no safari
sweep-across = The empty side takes the rest
house-falls = The house falls
help-enter = From which end?
help-sow = Which way?
help-go-on = Stop, or go on safari?
decide-enter = Sow the captured seeds from hole { $hole }
decide-sow = Sow towards hole { $hole }
decide-stop = Stop in the house
decide-go-on = Go on safari
decide-suggested = { $choice }, suggested
manner-up = counting up
manner-up-safari = counting up, with a safari
manner-down = counting down
manner-down-safari = counting down, with a safari

## Hints: "The starred hole" + a reason + perhaps a proof

hint-plain = The starred hole { $reason }.
hint-with-proof = The starred hole { $reason }, and { $proof }.
hint-told = Hole { $hole }. { $text }
hint-only-move = is your only move
hint-wins-now = wins the game
hint-captures = captures { $count }
hint-extra-move = earns an extra move
hint-saves = saves your { $count } from capture
hint-threatens = threatens to capture { $count }
hint-position = is best in the long run
proof-draw = draws with perfect play
proof-win = wins with perfect play
proof-loss = loses against perfect play
proof-win-by = wins by { $count } with perfect play
proof-loss-by = loses by { $count } against perfect play
hint-claims = makes a tuzdyk
hint-banks = stores { $count }
hint-bars = blocks the hole that it threatens

## Pause and the end

pause = Pause
paused = Paused
resume = Resume
restart = Restart
how-to-play = How to play
main-menu = Main menu
saved-note = Every move is saved in My games.
resign = Resign
resign-question = Give up this game? It counts as a loss.
offer-draw = Offer a draw
offer-draw-question = The computer accepts if the game is well under way and it is not ahead.
agree-draw = Agree a draw
agree-draw-question = Do both players agree to end the game as a draw?
draw-declined = The computer prefers to play on.
draw = Draw
you-win = You win
wins = { $name } wins
rematch = Rematch
new-short = New game
home = Home
end-side-empty = { $game ->
    [mangala] One side ran out first, and so took the rest.
    [mefuvha] One camp has lost all its seeds.
   *[other] One side was empty, so the rest went to their owner.
}
end-majority = No seeds left in play can change the result.
end-no-move = The player to move had no legal move.
end-repetition = The position was repeated.
end-no-captures = 200 moves went by without a capture.
end-agreed = The players agreed to a draw.
end-resigned = { $name } resigned.
end-you-resigned = You resigned.
unsaved-note = The latest changes are not saved: the storage is full or blocked. The game keeps trying.
who-resigns = Who is resigning?
name-resigns = { $name } resigns
turning-point = Turning point: move { $number }
end-front-row-empty = One side's front row is empty.

## For screen readers

hole-label = { $whose ->
    [mine] Your hole { $hole }, { $seeds }
    [theirs] Opponent's hole { $hole }, { $seeds }
   *[named] { $name }, hole { $hole }, { $seeds }
}
store-label = { $whose ->
    [mine] Your store, { $seeds }
    [theirs] Opponent's store, { $seeds }
   *[named] { $name }, store, { $seeds }
}
told-move = { $name } played hole { $hole }: { $events }.
told-jump = { $moves ->
    [0] At the start
   *[other] After move { $moves }
}. To move: { $name }.
told-in-store = ending in the store
told-in-hole = ending in hole { $hole }
told-across = ending in hole { $hole } on the other side
told-capture = capturing { $count }
told-grand-slam = a grand slam that takes nothing
told-extra-move = with an extra move
told-must-feed = leaving a side that must be fed
told-score = score { $first } to { $second }
told-left = seeds left, { $first } to { $second }
reserve-label = { $whose ->
    [mine] Your reserve, { $seeds }
    [theirs] Opponent's reserve, { $seeds }
   *[named] { $name }, reserve, { $seeds }
}
told-entered = a seed from the reserve
told-claimed = making a tuzdyk
told-barred = blocking a hole

## Review

review = Review
first-move = Go to the start
previous-move = Previous move
next-move = Next move
last-move = Go to the end
start-position = Starting position
move-line = { $number }. { $name }: hole { $hole }
grade-best = Best
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
move-worth = This move { $worth }.
better-move = Hole { $hole } { $worth }.
estimate-level = looks about level
estimate-ahead = looks about { $count } ahead
estimate-behind = looks about { $count } behind
comment = “{ $text }”
show-better = Better
show-played = Played
try-again = Try again
play-on = Play from here
proved = proved
estimated = estimated
analysing = Analysing { $done }/{ $all }
review-totals = { $name }: { $best } best, { $inaccuracies ->
    [one] { $inaccuracies } inaccuracy
   *[other] { $inaccuracies } inaccuracies
}, { $mistakes ->
    [one] { $mistakes } mistake
   *[other] { $mistakes } mistakes
}, { $blunders ->
    [one] { $blunders } blunder
   *[other] { $blunders } blunders
}
second-try-task = Find a better move.
second-try-wrong = There is a better move than that. Try another.
second-try-done = That is the best move.
show-why = Why?
next-mistake = Next mistake
practise = Practise ({ $count })
fault-misses-win = It misses a win.
fault-misses-capture = It misses a capture of { $count }.
fault-misses-extra-move = It misses an extra move.
fault-allows-capture = It lets the other side capture { $count }.
fault-allows-extra-move = It hands the other side an extra move.
fault-loses-game = It loses the game by force.
fault-loses-seeds = It costs { $seeds } over { $count ->
    [one] the next move
   *[other] the next { $count } moves
}.
fault-position = It costs nothing at once, but leaves the seeds worse placed.
showing-punishment = Now the best play after it.
second-try-rule = At move { $number } of your game, you played the marked hole.
fault-misses-claim = It misses a tuzdyk.
fault-allows-claim = It gives the other side a tuzdyk.

## Lessons and puzzles

daily-puzzle = Puzzle of the day
puzzle-number = Puzzle { $number }
puzzle-tile = Puzzle { $number }. { $goal }
puzzle-tile-solved = Puzzle { $number }, solved. { $goal }
puzzles-capture = Find the capture
puzzles-gain = Combinations in { $moves }
puzzles-win = Win in { $moves }
puzzles-solved = { $solved } of { $all } solved
goal-capture = Capture { $seeds } with one move.
goal-gain = In { $moves ->
    [one] one move
   *[other] { $moves } moves
}, take { $seeds } more than your opponent does.
goal-win = { $moves ->
    [one] Win with one move.
   *[other] Win in { $moves } moves.
}
puzzle-task = Your move. Only one works.
puzzle-wrong = That does not get there. Try another move.
puzzle-done = Solved.
strategy = Strategy
show-me = Show me
your-side = Your side
your-inner-row = Your inner row
your-outer-row = Your outer row
lesson-complete = Lesson complete.
lesson-has-skipped = Next, a step you skipped.
item-done = { $item }, done
item-to-do = { $item }, not yet
puzzle-right = Right.
puzzle-reply = Right. Now the reply…
puzzle-watch = Watch what follows…
puzzle-go-on = Right so far. { $count ->
    [one] One move to go
   *[other] { $count } moves to go
}.
daily-solved = { $count ->
    [one] Solved at the first try.
   *[other] Solved in { $count } tries.
}
daily-hinted = Solved with a hint{ $count ->
    [one] .
   *[other] , in { $count } tries.
}
share-result = Share the result
streak = Streak: { $count ->
    [one] { $count } day
   *[other] { $count } days
}
puzzle-run = Puzzle run
about-run = Ever harder, until your first miss.
best-run = Best run: { $count }
run-over = The run ends with { $count } solved. Your best is { $best }.
new-run = New run
end-run = End the run

## My games

games = Games
results = Results
no-games = Your games will appear here, finished or not.
versus = { $one } – { $two }
computer-at = Computer ({ $level })
won-by = Won by { $name }
move-count = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
minutes-ago = { $count ->
    [0] just now
   *[other] { $count } min ago
}
hours-ago = { $count } h ago
days-ago = { $count ->
    [one] { $count } day ago
   *[other] { $count } days ago
}
wins-column = Won
draws-column = Drawn
losses-column = Lost
results-line = { $level }: { $wins } won, { $draws } drawn, { $losses } lost
delete = Delete
delete-game = Delete the game { $game }
delete-question = Delete this game for good?
export-all = Back up all
newer-game = A game that needs a newer version of Mancala
standing-unfinished = Unfinished
standing-won = Won
standing-lost = Lost
standing-drawn = Drawn
search = Search
search-prompt = Search by name
clear-search = Clear the search for “{ $text }”
all-games = All games
any-result = Any result
newest-first = Newest
oldest-first = Oldest
no-matches = No game matches.
home-screen-advice = Safari erases a site's games after a week without a visit. To keep them, choose Share and then Add to Home Screen, or back them up.
games-listed = { $count ->
    [one] { $count } game
   *[other] { $count } games
}

## Sharing

share = Share
share-by-link = The link holds the whole game, for anyone to open.
share-by-text = The record holds the whole game, for anyone to paste or open.
copy-link = Copy link
copy-record = Copy record
save-record = Save record
save-ogn = Save as OGN
open-file = Open files
paste = Paste a link or record
paste-short = Paste
paste-prompt = Paste a link or a record
copied = Copied
open-game = Open the game
guess-question = “{ $text }” can be read as moves of { $game }. Open it as a game?
imported = Games added: { $count }. Already here: { $known }.
save-published = Save in club notation

## Things that go wrong

alert = Please note
no-file-dialog = No file dialog could be opened. On Linux, install xdg-desktop-portal or zenity. Meanwhile, you can copy and paste records.
request-failed = That could not be done: { $reason }
storage-damaged = { $count ->
    [one] The saved file { $name } is damaged. It has been set aside, unchanged.
   *[other] { $count } saved files are damaged, { $name } among them. They have been set aside, unchanged.
}
storage-newer = The saved file { $name } is from a newer version of Mancala. It is left as it is, so changes made here are not kept.
storage-full = Nothing can be saved: the storage is full or blocked. You can play on, and back up your games to keep them.
record-error = This cannot be opened. { $reason }
record-error-at = This cannot be opened. Line { $line }: { $reason }
record-played-on = The game was over after move { $moves }. The moves that follow were left out.
record-too-large = It is too large: a game takes 1 MB at most, and a file of several 20 MB.
record-not-a-record = It is neither a game record nor a link to one.
record-broken-link = The link is cut off or damaged.
record-newer-format = Format { $text } needs a newer version of Mancala.
record-unclosed = “{ $text }” is never closed.
record-bad-tag = The tag { $text } makes no sense.
record-conflict = { $text } conflicts with an earlier tag.
record-not-a-move = “{ $text }” is not a move.
record-illegal-move = Move { $number }, hole { $text }, is illegal. { $reason }.
record-unknown-game = There is no game called “{ $text }”.
record-no-such-option = This game has no option “{ $text }”.
record-bad-value = The option “{ $option }” cannot be “{ $text }”.
position-shape = The position is not written as ONE/TWO/STORES/TURN.
position-holes = The position has { $found } holes a side, and the board has { $expected }.
position-seeds = The position has { $found } seeds, and { $expected } is the most there can be.
position-camps = In the position, each camp and its losses must make half the seeds.
position-no-seeds = In the position, both camps are empty.
record-newer-link = The link was made by a newer version of Mancala. Update the game to open it.
record-newer-game = This version has no game called “{ $text }”. It may need a newer version of Mancala.
import-unreadable = { $count ->
    [one] { $count } game or file could not be read.
   *[other] { $count } games or files could not be read.
}
restore-not-a-backup = This zip file is damaged, or is not a backup of Mancala.
restore-too-large = This zip file is too large to be a backup.
record-cut-off = This record looks cut off, so it was opened as an unfinished game.
not-saved = Not saved
ready-offline = Ready to play offline
export-too-large = This game is too large for a record that could be opened again. A backup from My games keeps it whole.
record-no-game = The moves do not say which game this is. Add a tag such as [Game "kalah"].
record-mismatch = Move { $number }, “{ $text }”, does not fit the turn or the board: a move is missing, or this is another game.
record-misnumbered = Move number { $found } is out of place: a move is missing or repeated at number { $at }.
record-other-rule = Move { $number } is illegal, but the whole game is legal under another rule: “{ $rule }”. To use it, add the tag [{ $option } "{ $value }"].
record-ambiguous = From move { $number } it can be read in two ways: { $first }, or { $second }.
record-result-in-words = The result is in words. They are kept, and the game counts as unfinished.
record-bad-variation = The variation at move { $moves } cannot be played. It is kept as a comment.
read-as = Read as: { $reading }
reading-letters = Kalah in letters
reading-round-the-board = holes numbered round the board
reading-from-zero = holes counted from 0
reading-hyphens = extra moves joined by hyphens
reading-turns = turns parted by hyphens, holes from 1
reading-turns-from-zero = turns parted by hyphens, holes from 0
reading-from-to = each move's first and last hole
reading-play-strategy = PlayStrategy's notation
reading-fen = an OGN position
reading-engine-line = a position sent to an engine
reading-board-literal = a board of the Kalah Game Protocol
position-claimed = A tuzdyk is empty, is not the last hole, and does not have the number of the other one.
position-front-rows = In the position, both front rows are empty.
position-reserves = The reserves are equal and at most 22. With Player Two to move, theirs has one more, unless both are empty.
position-no-stores = This game has no stores or reserves.
position-house = A house is the square hole, with seeds in it.
position-barred = The rules would not block that hole.
reading-bao = Bao's published notation

## Settings

volume = Volume
percent = { $percent }%
speed = Speed
speed-step = Step by step
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
language = Language
automatic = Automatic
by-game = Traditional
wood = Board
wood-oak = Oak
wood-padauk = Padauk
wood-ebony = Ebony
wood-maple = Maple
seed-set = Seeds
seed-set-glass = Glass
seed-set-nuts = Nuts
seed-set-beans = Beans
seed-set-pebbles = Pebbles
setting-previous = { $name }, { $value }: previous
setting-next = { $name }, { $value }: next
previews = Preview moves
hole-numbers = Hole numbers
large-text = Larger text
reduced-motion = Reduce motion
fullscreen = Full screen
shortcuts = Shortcuts
shortcut-move = Move the focus
shortcut-press = Press, or finish a move
shortcut-number = Play a hole by number
shortcut-legend = Round buttons are the gamepad's.
key-enter = Enter
music = Music
vibration = Vibration
wood-zebrawood = Zebrawood
wood-purpleheart = Purpleheart
wood-driftwood = Driftwood
seed-set-cowries = Cowries
seed-set-jade = Jade
seed-set-pearls = Pearls
wood-birch = Birch
wood-walnut = Walnut
wood-teak = Teak
wood-painted = Painted
seed-set-pellets = Pellets
seed-set-agates = Agates
seed-set-kete = Kete
seed-set-marbles = Marbles

## Rivals and progress

choose-game = Choose a game
teach-me = Teach me
two-players = Two players
custom-game = Custom game
rivals = Rivals
play-rival = Play { $name }
next-rival = Next: { $name }
rival-tile = { $name }, { $count } of { $all } stars
rival-tile-next = { $name }, suggested, { $count } of { $all } stars
rating-of = Rating { $rating }
your-rating = Your rating: { $rating }
rating-change = Rating { $rating } ({ $change })
rated = Rated
unrated = Unrated
go-unrated = Go unrated
unrated-question = A hint, an undo or a look at the review makes this game unrated. A win still earns one star.
star-goal-1 = Win a game
star-goal-2 = Win with no help
star-goal-3 = Win with no help, by { $count } or more
stars = Stars
stars-of = { $count } of { $all } stars
star-count = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
lessons = Lessons
no-rated-games = Play a rival to start your rating.
rewards = Boards and seeds to earn
reward-earned = New! Use { $name }
reward-use = Use it
reward-used = In use

graphics-lost = Mancala has to close: the graphics device stopped responding.
graphics-full = Mancala has to close: the graphics device ran out of memory.
graphics-failed = Mancala has to close: the graphics driver reported an error.
graphics-saved = Your game is saved.
graphics-unsaved = Your latest changes could not be saved.

## Friends

play-friend = Play a friend
change-game = { $game }: change the game
invite = Invite a friend
invite-short = Invite
invite-watchers = Invite watchers
play-by-link = Play by link
host-game = Host on this Wi-Fi
stop-hosting = Stop hosting
enter-code = Join with a code or link
code-prompt = Code or link
bad-code = A code has six letters and digits. You can also paste the whole link.
add-own-name = Add your name
playing-as = Playing as { $name }
list-game = Let anyone join
open-games = Open games
no-open-games = Nobody is waiting just now.
someone = Someone
about-links = Make a move and send its link in any chat. Your friend opens it, moves, and sends one back.
about-no-server = By link, you send each move in any chat. For a live game, host one for friends on this Wi-Fi, or name a server in Settings.
clock = Clock
no-clock = No clock
no-clock-short = Off
clock-control = { $minutes } min each, +{ $seconds } s a turn
server-is = Server: { $server }
no-server-short = none
server-prompt = Server's address
bad-server = That is not a server's address. One looks like example.org or 192.168.1.5:8080.
no-server = No server is known to look for this game on. Ask your friend for the whole link.
server-unreachable = The server { $server } cannot be reached.
connecting = Connecting…
reconnecting = Reconnecting…
online-update = Update Mancala to play this game.
online-bad-record = The server does not have this game.
online-no-such-game = The server has no such game. Check the code or the link.
online-full = Someone else took the seat.
online-bad-token = This seat is not yours.
online-too-many = The server is busy. Wait a moment.
online-storage = The server cannot save just now.
online-refused = The server refused.
invitation = Invitation
invites-you = { $name } invites you to play
you-start = You move first
you-follow = You move second
seats-taken = Both seats are taken
join = Join
watch = Watch
withdraw = Cancel the game
game-withdrawn = The game was cancelled.
share-link = Share the link
qr-code = QR code for { $link }
code-is = Code: { $code }
invite-advice = Send the link, or let your friend scan or type the code. You can leave: the game waits in My games.
watch-advice = Anyone with this link can watch.
hosting-advice = A phone on this Wi-Fi can scan the code. On a desktop, enter the address and then the code. Keep Mancala open.
hosting-no-site = This copy of Mancala came without its web site, so browsers cannot join. In the desktop game, enter the address and then the code.
online = Online
by-link = By link
watchers = { $count } watching
connected = Here
away = Away
not-joined = Invited
to-move = To move
their-move = Their move
your-move-in = { $game }: your move against { $name }
your-move-title = { $count ->
    [one] Your move
   *[other] Your move ({ $count })
} · Mancala
help-looking-back = An earlier position.
take-back = Take back
offer-sent = Waiting for an answer…
friend-left = They have left
offered-draw = { $name } offers a draw.
offered-takeback = { $name } asks to take back their last move.
offer-rematch = { $name } wants a rematch
offer-declined = { $name } prefers to play on.
accept = Accept
decline = Decline
accept-rematch = Accept the rematch
react = Say
react-hello = Hello!
react-good-move = Good move!
react-oops = Oops!
react-thinking = Let me think…
react-thanks = Thanks!
react-good-game = Good game!
end-time = { $name } ran out of time.
end-your-time = You ran out of time.
end-limit = The game went on longer than the server allows.
send-move = Send move
send-result = Send result
link-older = That link is older. Here is the game as it stands.
use-link = Use the link
link-conflict = This link changes earlier moves, or moves for you. Use it only if you made those moves on another device.
delete-online-question = Resign this game, and delete it for good?

## Analysis

analysis = Analysis
analyse = Analyse
analysis-advice = Play for either side. Every line you try is kept here.
best-line = { $moves } · { $depth }
depth = depth { $depth }
depth-so-far = depth { $depth }…
value-win = W
value-loss = L
comment-prompt = Comment
promote = Promote
prune-question = Delete this move, its comment and all that follows it?
set-up = Set up
editor-advice = Choose a hole, then press it again, use + and –, or type a number.
seed-total = { $count } in all, of at most { $most }
seed-more = One more
seed-fewer = One fewer
side-to-move = { $name } to move
clear-board = Clear
position-over = The game would already be over.
mark-house = House
mark-barred = Blocked
mark-claimed = Tuzdyk
save-picture = Save a picture
save-animation = Save as GIF
making-animation = Making the GIF
add-all = Add all to My games
adding-games = Adding games
unreadable-game = Unreadable
play-a-rival = Play a rival
