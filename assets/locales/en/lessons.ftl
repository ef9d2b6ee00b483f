### The lessons in assets/lessons. The `-rule` messages are also the pages of the rules.
### The board may be turned and its holes have no numbers, so holes are named by their seeds.

## Kalah

lesson-kalah-sow-title = Sowing seeds
lesson-kalah-sow-rule = Each player has six holes, which start with 3 to 6 seeds each, and a store. On your turn, take all the seeds from one of your holes and sow them counter-clockwise, one to a hole.
lesson-kalah-sow-task = Play your hole with 3 seeds.
lesson-kalah-sow-wrong = You could play that in a game. For now, look along your own row for the hole with 3 seeds.
lesson-kalah-sow-done = Three seeds, three holes: one in each, counter-clockwise. That is a whole move.

lesson-kalah-store-title = Filling your store
lesson-kalah-store-rule = Your store follows your last hole. Sowing drops one seed in it, then goes on along your opponent's row. Seeds in your store are yours for good, and each is worth a point.
lesson-kalah-store-task = Play the hole whose seeds will reach your store.
lesson-kalah-store-wrong = Those seeds run out before your store. Count the holes on the way: you need more seeds than that.
lesson-kalah-store-done = One seed is in your store for good. The last two went on into your opponent's row.

lesson-kalah-extra-title = An extra move
lesson-kalah-extra-rule = If your last seed falls in your own store, you move again. After any other move, it is your opponent's turn.
lesson-kalah-extra-task = Find the move whose last seed falls in your store.
lesson-kalah-extra-wrong = That last seed misses your store. Look for a hole with exactly as many seeds as steps to the store.
lesson-kalah-extra-done = Four seeds, four steps: the last one fell in your store, so it is your turn again.

lesson-kalah-capture-title = Capturing seeds
lesson-kalah-capture-rule = If your last seed falls in an empty hole on your own side, it goes to your store, together with all the seeds in the hole opposite.
lesson-kalah-capture-task = Capture your opponent's 6 seeds.
lesson-kalah-capture-wrong = That captures nothing. Your last seed must fall in your empty hole opposite the 6.
lesson-kalah-capture-done = Your last seed fell in an empty hole and took the 6 opposite: 7 seeds for your store.

lesson-kalah-alone-title = Nothing opposite
lesson-kalah-alone-rule = A last seed that falls in an empty hole on your side goes to your store even if the hole opposite is empty. You can choose a rule under which it then stays where it fell.
lesson-kalah-alone-task = End a move in an empty hole on your own side.
lesson-kalah-alone-wrong = That move does not end in an empty hole of yours. Try the hole with 2 seeds, and count where the last one falls.
lesson-kalah-alone-done = There was nothing opposite, but your own seed still went to your store.

lesson-kalah-lap-title = Round the board
lesson-kalah-lap-rule = Sowing always skips your opponent's store. Every hole gets its seed, even the one you emptied, so 13 seeds end in the hole they came from.
lesson-kalah-lap-task = Sow all the way round the board and back into your own row.
lesson-kalah-lap-wrong = Those seeds do not get that far. Play your fullest hole.
lesson-kalah-lap-done = Your store got a seed and your opponent's got none. The last two came back to your row.

lesson-kalah-chain-title = Moves in a row
lesson-kalah-chain-rule = An extra move is a move like any other: it can capture, or earn yet another. There is no limit to how many you make in a row.
lesson-kalah-chain-task = Earn an extra move, then use it to capture the 5 seeds.
lesson-kalah-chain-wrong = First send your lone seed into your store. Then end your next move in the hole that it left empty.
lesson-kalah-chain-done = The first move emptied a hole, and the second landed in it and captured. Order matters!

lesson-kalah-end-title = Winning the game
lesson-kalah-end-rule = The game ends as soon as either row is empty, even if an extra move was due. Seeds left in the other row go to that row's owner. The fuller store wins; equal stores are a draw.
lesson-kalah-end-task = End the game by capturing your opponent's last seeds.
lesson-kalah-end-wrong = Your opponent would still have seeds. Land your last seed opposite their 3.
lesson-kalah-end-done = Their row is empty, so the seeds in yours went to your store. You win, 26 to 22!

## Mefuvha

lesson-mefuvha-sow-title = Sowing seeds
lesson-mefuvha-sow-rule = Each player owns the two nearest rows. Take all the seeds from any of your holes and sow them counter-clockwise, one to a hole, round your own rows only, the emptied hole included.
lesson-mefuvha-sow-task = Play your hole with 3 seeds.
lesson-mefuvha-sow-wrong = You could play that in a game. For now, look in your outer row for the hole with 3 seeds.
lesson-mefuvha-sow-done = The seeds turned the corner into your inner row. They never cross to your opponent's side.

lesson-mefuvha-relay-title = The relay
lesson-mefuvha-relay-rule = If your last seed falls in a hole that already holds seeds, take them all, that one too, and sow on from there. Your move ends only when a last seed falls in an empty hole.
lesson-mefuvha-relay-task = Start a relay: make your last seed fall in a hole that has seeds.
lesson-mefuvha-relay-wrong = That last seed falls in an empty hole, so the move just ends. Which hole's seeds end on your 3?
lesson-mefuvha-relay-done = Your last seed joined 3 others, so you sowed on with all 4, until one fell in an empty hole.

lesson-mefuvha-capture-title = Capturing seeds
lesson-mefuvha-capture-rule = A move that ends in your inner row captures the opponent's facing hole and the outer hole behind it. Those seeds leave play; yours stays. A move that ends in your outer row captures nothing.
lesson-mefuvha-capture-task = Capture: end your move facing the 2 seeds in your opponent's inner row.
lesson-mefuvha-capture-wrong = That captures nothing. Your last seed must fall in your inner row, directly across from their 2 seeds.
lesson-mefuvha-capture-done = You captured the 2 seeds facing you and the 3 behind them. Your own seed stays where it fell.

lesson-mefuvha-shield-title = An empty shield
lesson-mefuvha-shield-rule = If the facing inner hole is empty, you capture nothing, and the outer hole behind it is safe. You can choose a rule under which the outer hole is captured even then.
lesson-mefuvha-shield-task = End your move in line with your opponent's 5 seeds, and see what happens.
lesson-mefuvha-shield-wrong = That move ends in your outer row. Play the hole with 2 seeds to reach your inner row.
lesson-mefuvha-shield-done = Nothing was captured: the empty inner hole shields the 5 seeds behind it. Yours can hide the same way.

lesson-mefuvha-single-title = A lone seed
lesson-mefuvha-single-rule = A lone seed may be played like any other hole, and can start a relay or capture. You can choose a rule under which it may be played only when no hole with more seeds can be.
lesson-mefuvha-single-task = Capture with a lone seed, by way of a relay.
lesson-mefuvha-single-wrong = That move ends facing no seeds. Find the lone seed that falls on your 2, and follow the relay from there.
lesson-mefuvha-single-done = One seed became a relay of 3, which ended in your inner row and captured 4.

lesson-mefuvha-endless-title = Endless relays
lesson-mefuvha-endless-rule = Some relays would go round for ever, never reaching an empty hole. Such a move is not allowed. A relay that has not ended after 1,000 pick-ups counts as endless.
lesson-mefuvha-endless-task = Your hole with 3 seeds would relay for ever. Play any other.
lesson-mefuvha-endless-wrong = That relay would never end, so it is not allowed. Play one of your lone seeds.
lesson-mefuvha-endless-done = That move came to an end. You never have to work this out: the game refuses an endless relay for you.

lesson-mefuvha-draw-title = Drawn games
lesson-mefuvha-draw-rule = The game is drawn when the same position occurs for the third time, after 200 moves in a row without a capture, or when the player to move has seeds but no legal move.
lesson-mefuvha-draw-task = You are behind, and the moves are repeating. Play your outer seed to force a draw.
lesson-mefuvha-draw-wrong = That leads to a new position, so the game goes on. Play the seed in your outer row.
lesson-mefuvha-draw-done = That position has now occurred three times, so the game is drawn, although you have fewer seeds.

lesson-mefuvha-end-title = Winning the game
lesson-mefuvha-end-rule = You win by capturing all of your opponent's seeds. Rows have 6 holes, or 4 to 10 if you choose. Every hole starts with 2 seeds, except each player's last two, which hold 1 and none.
lesson-mefuvha-end-task = Capture your opponent's last seeds.
lesson-mefuvha-end-wrong = Your opponent would still have seeds. Try the 2 seeds in your outer row, and follow the relay.
lesson-mefuvha-end-done = The relay ended facing their last seeds and took them all. You win!

## Oware

lesson-oware-sow-title = Sowing seeds
lesson-oware-sow-rule = Each player has six holes, which start with 4 seeds each. Take all the seeds from one of your holes and sow them counter-clockwise round both rows, one to a hole. Stores are never sown.
lesson-oware-sow-task = Play your hole with 4 seeds.
lesson-oware-sow-wrong = You could play that in a game. For now, look along your own row for the hole with 4 seeds.
lesson-oware-sow-done = The seeds went straight on into your opponent's row. Stores only hold what you capture.

lesson-oware-capture-title = Twos and threes
lesson-oware-capture-rule = If your last seed falls in one of your opponent's holes and makes it 2 or 3, you capture those seeds. You never capture in your own row.
lesson-oware-capture-task = Capture: make your last seed join your opponent's lone seed.
lesson-oware-capture-wrong = That does not make a 2 or a 3 in your opponent's row. Count the steps to their lone seed.
lesson-oware-capture-done = Your last seed made a 2 in your opponent's row, so both seeds are yours.

lesson-oware-chain-title = Capturing backwards
lesson-oware-chain-rule = After a capture, you also capture the hole before it if that holds 2 or 3, and so on backwards. It stops at the first hole with any other number, or at the end of your opponent's row.
lesson-oware-chain-task = Capture three holes with one move.
lesson-oware-chain-wrong = That captures nothing. Find the move that turns their 1, 2 and 1 into 2, 3 and 2.
lesson-oware-chain-done = The capture ran backwards through 2, 3 and 2 seeds, and stopped at the hole with 5.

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
lesson-oware-end-done = With 25 seeds you cannot be caught. Each of you took your own row, and you win, 28 to 20!
