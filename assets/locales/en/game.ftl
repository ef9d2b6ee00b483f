### Everything but the lessons. `$game` is kalah, mefuvha or oware.

## Games

app-name = Mancala
game-kalah = Kalah
game-mefuvha = Mefuvha
game-oware = Oware
subtitle-kalah = The classic
subtitle-mefuvha = Four-row mancala
subtitle-oware = The tournament game
about-kalah = Sow into your store, earn extra moves, and capture across the board. The fuller store wins.
about-mefuvha = Sow round your own two rows in long relays, and capture until the other camp is empty.
about-oware = Sow round the board and capture twos and threes. The first to 25 seeds wins.
seeds = { $count ->
    [one] { $count } seed
   *[other] { $count } seeds
}
holes = rows of { $count }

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
first-lesson = New here? Take the lesson
learn = Learn
puzzles = Puzzles
my-games = My games
settings = Settings
quit = Quit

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
show-better = Better move
show-played = Move played
try-again = Try it again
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
second-try-task = Find a better move than the one that was played.
second-try-wrong = There is a better move than that. Try another.
second-try-done = That is the best move.

## Lessons and puzzles

play-a-game = Play a game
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

## My games

games = Games
results = Results
no-games = Your games will appear here, finished or not.
versus = { $one } – { $two }
computer-at = Computer ({ $level })
unfinished = Unfinished
won = Won
lost = Lost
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
export-all = Export all
newer-game = A game that needs a newer version of Mancala

## Sharing

share = Share
share-by-link = The link holds the whole game. Send it, and your friend can make a move and send one back.
share-by-text = The record holds the whole game. Send it, and your friend can paste it, make a move and send it back.
copy-link = Copy link
copy-record = Copy record
save-record = Save record
save-ogn = Save as OGN
open-file = Open a file
paste = Paste a link or record
paste-short = Paste
paste-prompt = Paste a link or a record
link-copied = Link copied
record-copied = Record copied

## Things that go wrong

alert = Please note
no-file-dialog = No file dialog could be opened. On Linux, install xdg-desktop-portal or zenity. Meanwhile, you can copy and paste records.
request-failed = That could not be done: { $reason }
storage-damaged = The saved file { $name } is damaged. It has been set aside, unchanged.
storage-newer = The saved file { $name } is from a newer version of Mancala. It is left as it is, so changes made here are not kept.
storage-full = Nothing can be saved: the storage is full or blocked. You can play on, and export your games to keep them.
record-error = This cannot be opened. { $reason }
record-error-at = This cannot be opened. Line { $line }: { $reason }
record-played-on = The game was over after move { $moves }. The moves that follow were left out.
record-too-large = It is too large: a record takes 1 MB at most.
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
position-seeds = The position has { $found } seeds, and the game has { $expected }.
position-camps = In the position, each camp and its losses must make half the seeds.
position-no-seeds = In the position, both camps are empty.
record-newer-link = The link was made by a newer version of Mancala. Update the game to open it.
record-newer-game = This version has no game called “{ $text }”. It may need a newer version of Mancala.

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
shortcut-legend = Round buttons are the gamepad's. On a Mac, use Cmd for Ctrl.
key-enter = Enter
