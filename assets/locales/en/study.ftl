### Review, analysis and setting up a position.

## Review

review = Review
first-move = Go to the start
previous-move = Previous move
next-move = Next move
last-move = Go to the end
start-position = Starting position
move-line = { $name }: hole { $hole }
move-number = Move { $number }
variation = Variation
worst-move = Worst move
engine = Engine
tools = Tools
best-next = Best now: hole { $hole } { $worth }.
grade-best = Best
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
move-worth = This move { $worth }.
better-move = Instead, hole { $hole } { $worth }.
estimate-level = looks about level
estimate-ahead = looks about { $count } ahead
estimate-behind = looks about { $count } behind
estimate-chances = gives about { $percent }% winning chances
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
fault-misses-claim = It misses a tuzdyk.
fault-allows-claim = It gives the other side a tuzdyk.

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
adding-games = Adding games
play-a-rival = Play a rival

## The explorer

explorer = Explorer
explorer-source = Games explored: { $name }
explorer-move = Hole { $hole }: { $count ->
    [one] { $count } game
   *[other] { $count } games
}. Player One won { $one }, Player Two won { $two }, drawn { $draws }.
explorer-games = { $count ->
    [0] No game reached this position.
    [one] { $count } game reached this position.
   *[other] { $count } games reached this position.
}
explorer-more = Show more

## From a position

play-on-side = Choose your side.
play-on-before = Choose your side. You start before this move, which could be better.
both-sides = Both
send-puzzle = Send as a puzzle
puzzle-by-link = Whoever opens the link or scans the code must find the answer to see it.
puzzle-by-text = Whoever pastes this into Mancala must find the answer to see it.
answer-best = The answer is the best move
answer-line = The answer is what follows on my board
sent-puzzle = A puzzle for you
sent-best = { $game }. Find the best move.
sent-line = { $game }. Find the moves that the sender has in mind.
