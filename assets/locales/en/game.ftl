### Menus, matches, lessons and puzzles. `$game` is a game's name, such as kalah.

## Games

app-name = Mancala
seeds = { $count ->
    [one] { $count } seed
   *[other] { $count } seeds
}
holes = rows of { $count }
and-more = { $count } more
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
quit-unsaved = Your latest moves could not be saved: the storage is full or blocked. A backup in another place keeps them.
quit-anyway = Quit anyway
save-elsewhere = Save elsewhere…
progress = Progress

## New game

new-game = New game
start = Start
usual-rules = The usual rules
options = Options
lesson = Lesson
rules = Rules
seat-one = Player One, who starts
seat-two = Player Two
person = Person
rival = Rival
add-name = Add a name
name-prompt = Name
weaker = Weaker
stronger = Stronger
face-to-face = Face to face
head-start = Head start
head-start-for = { $name } starts with +{ $count }
no-head-start = None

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
grand-slam = { $taken ->
    [0] Grand slam: nothing is taken
   *[other] Grand slam: one hole is spared
}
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
end-game = End the game
how-to-play = How to play
main-menu = Main menu
saved-note = Every move is saved in My games.
resign = Resign
resign-question = Give up this game? It counts as a loss.
offer-draw = Offer a draw
offer-draw-question = Your rival accepts if the game is well under way and it is not ahead.
agree-draw = Agree a draw
agree-draw-question = Do both players agree to end the game as a draw?
draw-declined = Your rival prefers to play on.
draw = Draw
you-win = You win
wins = { $name } wins
rematch = Rematch
new-short = New game
home = Home
end-side-empty = { $rule ->
    [finisher] One side ran out first, and so took the rest.
    [nobody] One side was empty. The seeds left count for nobody.
    [camp] One camp has lost all its seeds.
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
told-grand-slam = { $taken ->
    [0] a grand slam that takes nothing
   *[other] a grand slam that spares one hole
}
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

second-try-task = Find a better move.
second-try-wrong = There is a better move than that. Try another.
second-try-done = That is the best move.
second-try-rule = At move { $number } of your game, you played the marked hole.

## Lessons and puzzles

daily-puzzle = Puzzle of the day
daily-instead = Or one in { $game }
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
your-inner-row = { $game ->
    [bao] Your front row
    [kujifunza] Your front row
   *[other] Your inner row
}
your-outer-row = { $game ->
    [bao] Your back row
    [kujifunza] Your back row
   *[other] Your outer row
}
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
end-run-question = End the run here? What you have solved counts.

## Sharing

share = Share
share-by-link = The link holds the whole game, for anyone to open.
share-by-text = The record holds the whole game, for anyone to paste or open.
copy-link = Copy link
copy-record = Copy record
save-record = Save record
other-formats = Picture or other format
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
language-waits = No connection. The language will change once there is one.
by-game = Traditional
wood = Board
seed-set = Seeds
setting-previous = { $name }, { $value }: previous
setting-next = { $name }, { $value }: next
previews = Preview moves
rivals-speak = Rivals talk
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
forfeit-resign = Take the loss and start
forfeit-continue = Go on with it
forfeit-question = Your rated game against { $name } is under way. You can leave it for later, but starting another counts it as a loss.
star-goal-1 = Win a game
star-goal-2 = Win with no help
star-goal-3 = Win with no help, by { $count } or more
stars-of = { $count } of { $all } stars
results-legend = won – drawn – lost
rivals-beaten = Rivals beaten
boards = Boards
star-count = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
lessons = Lessons
no-rated-games = Play a rival to start your rating.
reward-earned = New! Use { $name }
reward-next = { $name }: { $count ->
    [one] { $count } more star
   *[other] { $count } more stars
}
reward-used = In use
graphics-lost = Mancala has to close: the graphics device stopped responding.
graphics-full = Mancala has to close: the graphics device ran out of memory.
graphics-failed = Mancala has to close: the graphics driver reported an error.
graphics-saved = Your game is saved.
graphics-unsaved = Your latest changes could not be saved.
