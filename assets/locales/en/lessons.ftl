### The basic lessons in assets/lessons. The `-rule` messages are also the pages of the rules.
### The board may stand upright and its holes have no numbers, so holes are named by their seeds,
### never by where they are on the screen. Captures are counted as the game counts them.

## Kalah

lesson-kalah-aim-title = The aim
lesson-kalah-aim-rule = Collect more seeds in your store than your opponent does in theirs. Your holes are outlined in gold. The game ends when either row is empty.

lesson-kalah-sowing-title = Sowing seeds
lesson-kalah-sowing-rule = Each player has { $holes } holes, and the seeds start { $seeds } to a hole. On your turn, take all the seeds from one of your holes and sow them counter-clockwise, one to a hole.

lesson-kalah-sow-title = Sowing seeds
lesson-kalah-sow-rule = The aim is to end with more seeds in your store than your opponent. On your turn, take all the seeds from one of your holes and sow them counter-clockwise, one to a hole.
lesson-kalah-sow-task = Your holes are outlined in gold. Play the one with 3 seeds.
lesson-kalah-sow-wrong = You could play that in a game. For now, look along your own row for the hole with 3 seeds.
lesson-kalah-sow-done = Three seeds, three holes: one in each, counter-clockwise. That is a whole move.

lesson-kalah-store-title = Filling your store
lesson-kalah-store-rule = Your store follows your last hole. Sowing drops one seed in it, then goes on along your opponent's row. Seeds in your store are yours for good, and each is worth a point.
lesson-kalah-store-task = Play the hole whose seeds will reach your store.
lesson-kalah-store-wrong = Those seeds run out before your store. Look for a hole with enough seeds to get there.
lesson-kalah-store-done = One seed is in your store for good. The last two went on into your opponent's row.

lesson-kalah-extra-title = An extra move
lesson-kalah-extra-rule = If your last seed falls in your own store, you move again. After any other move, it is your opponent's turn.
lesson-kalah-extra-task = Find the move whose last seed falls in your store.
lesson-kalah-extra-wrong = That last seed misses your store. Look for a hole with exactly as many seeds as steps to the store.
lesson-kalah-extra-done = Four seeds, four steps: the last one fell in your store, so it is your turn again.

lesson-kalah-capture-title = Capturing seeds
lesson-kalah-capture-rule = If your last seed falls in an empty hole on your own side, you capture it together with all the seeds in the hole opposite. They all go to your store.
lesson-kalah-capture-task = Capture 7 seeds: your opponent's 6, and your own last seed.
lesson-kalah-capture-wrong = That captures nothing. Your last seed must fall in your empty hole opposite the 6.
lesson-kalah-capture-done = Your last seed fell in an empty hole. With the 6 opposite, that is a capture of 7.

lesson-kalah-alone-title = Nothing opposite
lesson-kalah-alone-rule = A last seed that falls in an empty hole on your side is captured even if the hole opposite is empty. There is an option under which it then stays where it fell.
lesson-kalah-alone-task = End a move in an empty hole on your own side.
lesson-kalah-alone-wrong = That move does not end in an empty hole of yours. Try the hole with 2 seeds, and count where the last one falls.
lesson-kalah-alone-done = There was nothing opposite, but your own seed still went to your store: a capture of 1.

lesson-kalah-stays-title = Nothing opposite
lesson-kalah-stays-rule = With the option chosen for this game, a capture needs seeds opposite. If the hole opposite is empty, your last seed stays where it fell, and your turn is over.

lesson-kalah-lap-title = Round the board
lesson-kalah-lap-rule = Sowing always skips your opponent's store. Every hole gets its seed, even the one you emptied: with rows of 6, a move of 13 seeds ends in the hole it came from.
lesson-kalah-lap-task = Sow all the way round the board and back into your own row.
lesson-kalah-lap-wrong = Those seeds do not get that far. Play your fullest hole.
lesson-kalah-lap-done = Your store got a seed and your opponent's got none. The last two came back to your row.

lesson-kalah-chain-title = Moves in a row
lesson-kalah-chain-rule = An extra move is a move like any other: it can capture, or earn yet another. There is no limit to how many you make in a row.
lesson-kalah-chain-task = Capture 6 seeds in two moves. First, earn an extra move.
lesson-kalah-chain-wrong = That earns no extra move. Your lone seed is one step from your store.
lesson-kalah-chain-task-2 = It is still your turn. Now capture 6 seeds: your opponent's 5, and your own last seed.
lesson-kalah-chain-wrong-2 = That captures nothing. End your move in the hole that you have just emptied.
lesson-kalah-chain-done = The first move emptied a hole, and the second landed in it and captured 6. Order matters!

lesson-kalah-end-title = Winning the game
lesson-kalah-end-rule = The game ends as soon as either row is empty, even if an extra move was due. The seeds in the other row go to that row's owner. The fuller store wins; equal stores are a draw.
lesson-kalah-end-task = End the game by capturing your opponent's last seeds.
lesson-kalah-end-wrong = Your opponent would still have seeds. Land your last seed opposite their 3.
lesson-kalah-end-done = Their row is empty, so the seeds in yours went to your store. You win, 26 to 22!

## Mefuvha

lesson-mefuvha-aim-title = The aim
lesson-mefuvha-aim-rule = Capture all of your opponent's seeds before they capture yours. You own two rows: the inner one, outlined in gold, and the outer one, in white.

lesson-mefuvha-sowing-title = Sowing seeds
lesson-mefuvha-sowing-rule = Take all the seeds from one of your holes and sow them counter-clockwise, one to a hole, round your own two rows only, the emptied hole included.

lesson-mefuvha-sow-title = Sowing seeds
lesson-mefuvha-sow-rule = The aim is to capture all of your opponent's seeds. On your turn, take all the seeds from one of your holes and sow them counter-clockwise, one to a hole, round your own two rows.
lesson-mefuvha-sow-task = Your inner row is outlined in gold, your outer row in white. Play your hole with 3 seeds.
lesson-mefuvha-sow-wrong = You could play that in a game. For now, look in your outer row for the hole with 3 seeds.
lesson-mefuvha-sow-done = The seeds turned the corner into your inner row. They never cross to your opponent's side.

lesson-mefuvha-relay-title = The relay
lesson-mefuvha-relay-rule = If your last seed falls in a hole that already holds seeds, take them all, that one too, and sow on from there. Your move ends only when a last seed falls in an empty hole.
lesson-mefuvha-relay-task = Start a relay: make your last seed fall in a hole that has seeds.
lesson-mefuvha-relay-wrong = That last seed falls in an empty hole, so the move just ends. Make it fall in your hole with 3 seeds.
lesson-mefuvha-relay-done = Your last seed joined 3 others, so you sowed on with all 4, until one fell in an empty hole.

lesson-mefuvha-capture-title = Capturing seeds
lesson-mefuvha-capture-rule = A move that ends in your inner row captures the facing hole and the outer hole behind it. Those seeds leave play; yours stays. A move that ends in your outer row captures nothing.
lesson-mefuvha-capture-task = Capture 5 seeds: end your move facing the 2 in your opponent's inner row.
lesson-mefuvha-capture-wrong = That captures nothing. Your last seed must fall in your inner row, directly across from their 2 seeds.
lesson-mefuvha-capture-done = You captured 5: the 2 facing you and the 3 behind them. Your own seed stays where it fell.

lesson-mefuvha-shield-title = An empty shield
lesson-mefuvha-shield-rule = If the facing inner hole is empty, you capture nothing, and the outer hole behind it is safe. There is an option under which the outer hole is captured even then.
lesson-mefuvha-shield-task = End your move in your inner row, in line with your opponent's 5 seeds, and see what happens.
lesson-mefuvha-shield-wrong = That move ends in your outer row. Play the hole with 2 seeds to reach your inner row.
lesson-mefuvha-shield-done = Nothing was captured: the empty inner hole shields the 5 seeds behind it. Yours can hide the same way.

lesson-mefuvha-unshielded-title = No shield
lesson-mefuvha-unshielded-rule = With the option chosen for this game, an empty inner hole is no shield. A move that ends facing it still captures the outer hole behind it.

lesson-mefuvha-single-title = A lone seed
lesson-mefuvha-single-rule = A lone seed may be played like any other hole, and can start a relay or capture. There is an option under which it may be played only when no hole with more seeds can be.
lesson-mefuvha-single-task = Capture with a lone seed, by way of a relay.
lesson-mefuvha-single-wrong = That captures nothing. Find the lone seed that falls on your 2, and follow the relay from there.
lesson-mefuvha-single-done = One seed became a relay of 3, which ended in your inner row and captured 4.

lesson-mefuvha-waiting-title = Lone seeds wait
lesson-mefuvha-waiting-rule = With the option chosen for this game, a lone seed may be played only when no hole with more seeds can be. Here the marked seed must wait, and the hole with 2 is played.

lesson-mefuvha-endless-title = Endless relays
lesson-mefuvha-endless-rule = Some relays, like that of the marked hole, would go round for ever. Such a move is not allowed. A relay that has not ended after 1,000 pick-ups counts as endless.
lesson-mefuvha-endless-task = Your hole with 3 seeds would relay for ever. Play any other.
lesson-mefuvha-endless-wrong = That relay would never end, so it is not allowed. Play one of your lone seeds.
lesson-mefuvha-endless-done = That move came to an end. You never have to work this out: the game refuses an endless relay for you.

lesson-mefuvha-draw-title = Drawn games
lesson-mefuvha-draw-rule = The game is drawn when the same position occurs for the third time, after 200 moves in a row without a capture, or when the player to move has seeds but no legal move.
lesson-mefuvha-draw-task = You have fewer seeds, and the moves are repeating. Play the seed in your outer row to force a draw.
lesson-mefuvha-draw-wrong = That leads to a new position, so the game goes on. Play the seed in your outer row.
lesson-mefuvha-draw-done = That position has now occurred three times, so the game is drawn, although you have fewer seeds.

lesson-mefuvha-end-title = Winning the game
lesson-mefuvha-end-rule = You win by capturing all of your opponent's seeds. A game starts with rows of { $holes } and 2 seeds in every hole, except each player's last two, which hold 1 and none.
lesson-mefuvha-end-task = Capture your opponent's last seeds.
lesson-mefuvha-end-wrong = Your opponent would still have seeds. Try the 2 seeds in your outer row, and follow the relay.
lesson-mefuvha-end-done = The relay ended facing their last seeds and took them all. You win!

## Oware

lesson-oware-aim-title = The aim
lesson-oware-aim-rule = Capture more seeds than your opponent: 25 of the 48 win the game. Your holes are outlined in gold, and your store holds what you capture.

lesson-oware-sowing-title = Sowing seeds
lesson-oware-sowing-rule = Each player has { $holes } holes, which start with { $seeds } seeds each. Take all the seeds from one of your holes and sow them counter-clockwise round both rows, one to a hole. Stores are never sown.

lesson-oware-sow-title = Sowing seeds
lesson-oware-sow-rule = The aim is to capture 25 of the 48 seeds. On your turn, take all the seeds from one of your holes and sow them counter-clockwise round both rows, one to a hole. Stores are never sown.
lesson-oware-sow-task = Your holes are outlined in gold. Play the one with 4 seeds.
lesson-oware-sow-wrong = You could play that in a game. For now, look along your own row for the hole with 4 seeds.
lesson-oware-sow-done = The seeds went straight on into your opponent's row. Stores only hold what you capture.

lesson-oware-capture-title = Twos and threes
lesson-oware-capture-rule = If your last seed falls in one of your opponent's holes and makes it 2 or 3, you capture those seeds. You never capture in your own row.
lesson-oware-capture-task = Capture 2 seeds: make your last seed join your opponent's lone seed.
lesson-oware-capture-wrong = That does not make a 2 or a 3 in your opponent's row. Count the steps to their lone seed.
lesson-oware-capture-done = Your last seed made a 2 in your opponent's row, so both seeds are yours.

lesson-oware-chain-title = Capturing backwards
lesson-oware-chain-rule = After a capture, you also capture the hole before it if that holds 2 or 3, and so on backwards. It stops at the first hole with any other number, or at the end of your opponent's row.
lesson-oware-chain-task = Capture three holes with one move.
lesson-oware-chain-wrong = That captures nothing. Find the move that turns their 1, 2 and 1 into 2, 3 and 2.
lesson-oware-chain-done = The capture ran backwards through 2, 3 and 2 seeds, 7 in all, and stopped at the hole with 5.

lesson-oware-lap-title = Round the board
lesson-oware-lap-rule = Twelve seeds or more go all the way round the board. Sowing then skips the hole they came from, which always stays empty.
lesson-oware-lap-task = Sow all the way round the board.
lesson-oware-lap-wrong = Those seeds do not get that far. Play your fullest hole.
lesson-oware-lap-done = Every hole got a seed except the one you emptied, so the twelfth went to the hole after it.

lesson-oware-slam-title = The grand slam
lesson-oware-slam-rule = A move that would capture every one of your opponent's seeds is a grand slam. You may play it, but it captures nothing.
lesson-oware-slam-task = Try to capture all of your opponent's seeds at once, and see what happens.
lesson-oware-slam-wrong = Those seeds stay in your own row. Play the hole whose seeds reach both of your opponent's.
lesson-oware-slam-done = You made a 2 and a 3, but taking them would leave your opponent nothing, so they stay.

lesson-oware-feed-title = Feeding your opponent
lesson-oware-feed-rule = If your opponent has no seeds, you must play a move that gives them some. If you have no such move, the game ends and you take the seeds in your row.
lesson-oware-feed-task = Your opponent has no seeds. Give them some.
lesson-oware-feed-wrong = Those seeds stay in your own row, so that move is not allowed. Find the hole that reaches the other side.
lesson-oware-feed-done = Your opponent has seeds to play again, and the game goes on.

lesson-oware-cycle-title = Going in circles
lesson-oware-cycle-rule = When a position occurs for the second time, the game ends and each player takes the seeds in their own row.
lesson-oware-cycle-task = The last two seeds have chased each other a full lap. Play yours once more.
lesson-oware-cycle-wrong = Only one of your holes has a seed. Play that one.
lesson-oware-cycle-done = This position has occurred before, so each of you took your own seed. It is a draw, 24 to 24.

lesson-oware-end-title = Winning the game
lesson-oware-end-rule = The game ends once a player has captured more than 24 seeds, or both have 24. However it ends, each player then takes the seeds in their own row. More seeds win; 24 each is a draw.
lesson-oware-end-task = You have 22 seeds. Capture 3 more to win.
lesson-oware-end-wrong = That captures nothing. Make your last seed fall on your opponent's 2.
lesson-oware-end-done = With 25 seeds you cannot be caught. Each of you took the seeds in your own row, and you win, 28 to 20!
