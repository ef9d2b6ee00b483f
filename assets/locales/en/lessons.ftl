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

## Togyzkumalak

lesson-togyzkumalak-aim-title = The aim
lesson-togyzkumalak-aim-rule = Capture more seeds, or kumalak, than your opponent: 82 of the 162 win. Your holes, or otau, are outlined in gold. Your store, the kazan, lies between the rows.

lesson-togyzkumalak-sowing-title = Sowing seeds
lesson-togyzkumalak-sowing-rule = Each player has 9 holes of 9 seeds. Empty one of yours and sow counter-clockwise round both rows, one seed to a hole, starting with that same hole. No hole is skipped; kazans are never sown.

lesson-togyzkumalak-sow-title = Sowing seeds
lesson-togyzkumalak-sow-rule = The aim is to capture 82 of the 162 seeds, or kumalak. Empty one of your holes and sow counter-clockwise round both rows, one seed to a hole. The first goes back in the hole it came from.
lesson-togyzkumalak-sow-task = Your holes are outlined in gold. Play the one with 4 seeds.
lesson-togyzkumalak-sow-wrong = You could play that in a game. For now, look along your own row for the hole with 4 seeds.
lesson-togyzkumalak-sow-done = One seed went back in its own hole, so 4 seeds reached only three holes further.

lesson-togyzkumalak-lone-title = A lone seed
lesson-togyzkumalak-lone-rule = A lone seed does not go back in its hole. It moves on to the next one, and leaves its own empty.
lesson-togyzkumalak-lone-task = Play your lone seed.
lesson-togyzkumalak-lone-wrong = That hole has more seeds, so one stays behind. Look for the hole with a single seed.
lesson-togyzkumalak-lone-done = The seed moved on one hole. Only a lone seed empties the hole that it is played from.

lesson-togyzkumalak-capture-title = Even numbers
lesson-togyzkumalak-capture-rule = If your last seed makes one of your opponent's holes even, you capture all its seeds. They go to your store, the kazan, between the rows. You never capture in your own row.
lesson-togyzkumalak-capture-task = Capture 8 seeds: make your last seed join your opponent's 7.
lesson-togyzkumalak-capture-wrong = That captures nothing. Count the steps to their 7, starting with the hole that you play.
lesson-togyzkumalak-capture-done = Your last seed made an even 8, and they went to your kazan. Odd holes are the ones to aim at.

lesson-togyzkumalak-tuzdyk-title = Claiming a tuzdyk
lesson-togyzkumalak-tuzdyk-rule = If your last seed makes exactly 3 in one of your opponent's holes, you capture them and claim the hole. It is your tuzdyk for the rest of the game.
lesson-togyzkumalak-tuzdyk-task = Claim a tuzdyk: make your last seed join your opponent's 2.
lesson-togyzkumalak-tuzdyk-wrong = That does not make a 3 in your opponent's row. Count the steps to their hole with 2 seeds.
lesson-togyzkumalak-tuzdyk-done = You captured 3 seeds, and that hole in your opponent's row is now yours.

lesson-togyzkumalak-income-title = What a tuzdyk earns
lesson-togyzkumalak-income-rule = Every seed that falls in a tuzdyk goes at once to its owner's kazan, whoever sows it. A last seed there does nothing more. So a tuzdyk is always empty, and is never played.
lesson-togyzkumalak-income-task = Sow through your tuzdyk, in your opponent's row.
lesson-togyzkumalak-income-wrong = Those seeds run out before your tuzdyk. Play your fullest hole.
lesson-togyzkumalak-income-done = That seed went to your kazan. Your opponent will pay you one too, each time they sow past.

lesson-togyzkumalak-limits-title = Limits on a tuzdyk
lesson-togyzkumalak-limits-rule = You may have only one tuzdyk. It cannot be the last hole of a row, nor as many holes along its row as your opponent's tuzdyk is along yours. In those cases the 3 seeds stay.
lesson-togyzkumalak-limits-task = Their tuzdyk is your third hole. Three of your moves make a 3, but only one claims a tuzdyk.
lesson-togyzkumalak-limits-wrong = That claims nothing. Their third hole and their last cannot be claimed: aim at the other 2.
lesson-togyzkumalak-limits-done = You captured 3 and claimed their fifth hole. Now each of you has a tuzdyk, and there will be no more.

lesson-togyzkumalak-atsyrau-title = Atsyrau
lesson-togyzkumalak-atsyrau-rule = If the player to move has no seeds, that is atsyrau: the game ends, and the other takes the seeds in their own row. Nobody has to feed an empty row.
lesson-togyzkumalak-atsyrau-task = You trail 76 to 81, and your opponent has no seeds. Give them none.
lesson-togyzkumalak-atsyrau-wrong = That feeds your opponent, so the game goes on. Keep your seeds in your own row.
lesson-togyzkumalak-atsyrau-done = Your opponent could not move, so you took the 5 seeds in your row. It is a draw, 81 to 81.

lesson-togyzkumalak-end-title = Winning the game
lesson-togyzkumalak-end-rule = A kazan of 82 wins; 81 each is a draw. If a position occurs for the third time, or no kazan grows for 200 moves, the game ends and each player takes the seeds in their own row.
lesson-togyzkumalak-end-task = You have 76 seeds. Capture 6 more to win.
lesson-togyzkumalak-end-wrong = That captures nothing. Make your last seed fall on your opponent's 5.
lesson-togyzkumalak-end-done = With 82 seeds in your kazan you cannot be caught. You win!

## Bestemshe

lesson-bestemshe-aim-title = The aim
lesson-bestemshe-aim-rule = Capture more seeds, or kumalak, than your opponent: 26 of the 50 win. Your holes, or otau, are outlined in gold. Your store, the kazan, lies between the rows.

lesson-bestemshe-sowing-title = Sowing seeds
lesson-bestemshe-sowing-rule = Each player has 5 holes of 5 seeds. Empty one of yours and sow counter-clockwise round both rows, one seed to a hole, starting with that same hole. No hole is skipped; kazans are never sown.

lesson-bestemshe-sow-title = Sowing seeds
lesson-bestemshe-sow-rule = The aim is to capture 26 of the 50 seeds, or kumalak. Empty one of your holes and sow counter-clockwise round both rows, one seed to a hole. The first goes back in the hole it came from.
lesson-bestemshe-sow-task = Your holes are outlined in gold. Play the one with 4 seeds.
lesson-bestemshe-sow-wrong = You could play that in a game. For now, look along your own row for the hole with 4 seeds.
lesson-bestemshe-sow-done = One seed went back in its own hole, so 4 seeds reached only three holes further.

lesson-bestemshe-lone-title = A lone seed
lesson-bestemshe-lone-rule = A lone seed does not go back in its hole. It moves on to the next one, and leaves its own empty.
lesson-bestemshe-lone-task = Play your lone seed.
lesson-bestemshe-lone-wrong = That hole has more seeds, so one stays behind. Look for the hole with a single seed.
lesson-bestemshe-lone-done = The seed moved on one hole. Only a lone seed empties the hole that it is played from.

lesson-bestemshe-capture-title = Even numbers
lesson-bestemshe-capture-rule = If your last seed makes one of your opponent's holes even, you capture all its seeds. They go to your store, the kazan, between the rows. You never capture in your own row.
lesson-bestemshe-capture-task = Capture 8 seeds: make your last seed join your opponent's 7.
lesson-bestemshe-capture-wrong = That captures nothing. Count the steps to their 7, starting with the hole that you play.
lesson-bestemshe-capture-done = Your last seed made an even 8, and they went to your kazan. Odd holes are the ones to aim at.

lesson-bestemshe-odd-title = Their row only
lesson-bestemshe-odd-rule = Only the hole where your last seed falls can be captured. If that hole is then odd, or is in your own row, its seeds stay where they are.
lesson-bestemshe-odd-task = Three of your moves end by making a 4. Find the one that captures.
lesson-bestemshe-odd-wrong = That captures nothing. The even hole must be in your opponent's row.
lesson-bestemshe-odd-done = You captured 4. The holes on the way are odd now, and are targets for your next move.

lesson-bestemshe-lap-title = Round the board
lesson-bestemshe-lap-rule = Eleven seeds or more go all the way round the board. No hole is skipped, so the one they came from gets a second seed.
lesson-bestemshe-lap-task = Sow all the way round the board.
lesson-bestemshe-lap-wrong = Those seeds do not get that far. Play your fullest hole.
lesson-bestemshe-lap-done = Every hole got a seed, and the first two got another. Nothing was sown in a kazan.

lesson-bestemshe-atsyrau-title = Atsyrau
lesson-bestemshe-atsyrau-rule = If the player to move has no seeds, that is atsyrau: the game ends, and the other takes the seeds in their own row. Nobody has to feed an empty row.
lesson-bestemshe-atsyrau-task = You trail 20 to 25, and your opponent has no seeds. Give them none.
lesson-bestemshe-atsyrau-wrong = That feeds your opponent, so the game goes on. Keep your seeds in your own row.
lesson-bestemshe-atsyrau-done = Your opponent could not move, so you took the 5 seeds in your row. It is a draw, 25 to 25.

lesson-bestemshe-end-title = Winning the game
lesson-bestemshe-end-rule = A kazan of 26 wins; 25 each is a draw. If a position occurs for the third time, or no kazan grows for 200 moves, the game ends and each player takes the seeds in their own row.
lesson-bestemshe-end-task = You have 22 seeds. Capture 4 more to win.
lesson-bestemshe-end-wrong = That captures nothing. Make your last seed fall on your opponent's 3.
lesson-bestemshe-end-done = With 26 seeds in your kazan you cannot be caught. You win!

## Mangala

lesson-mangala-aim-title = The aim
lesson-mangala-aim-rule = Collect more stones in your store, the hazine, than your opponent does. Your holes, or kuyu, are outlined in gold. Whoever runs out of stones first takes all the rest.

lesson-mangala-sowing-title = Sowing stones
lesson-mangala-sowing-rule = Each player has 6 holes of 4 stones. Empty one of yours and sow counter-clockwise, one stone to a hole. The first stone goes back in the hole it came from.

lesson-mangala-sow-title = Sowing stones
lesson-mangala-sow-rule = The aim is to collect more stones than your opponent. Empty one of your holes and sow counter-clockwise, one stone to a hole. The first goes back in the hole it came from.
lesson-mangala-sow-task = Your holes are outlined in gold. Play the one with 4 stones.
lesson-mangala-sow-wrong = You could play that in a game. For now, look along your own row for the hole with 4 stones.
lesson-mangala-sow-done = One stone went back in its own hole, so 4 stones reached only three holes further.

lesson-mangala-extra-title = Your hazine
lesson-mangala-extra-rule = Your store, the hazine, follows your last hole. Sowing drops a stone in it, yours for good. If that is your last stone, you move again.
lesson-mangala-extra-task = Find the move whose last stone falls in your hazine.
lesson-mangala-extra-wrong = That last stone misses your hazine. One stone stays behind, so you need one more than there are steps.
lesson-mangala-extra-done = Five stones, four steps: the last one fell in your hazine, so it is your turn again.

lesson-mangala-lone-title = A lone stone
lesson-mangala-lone-rule = A lone stone does not go back in its hole. It moves on one place, and counts as a last stone: it can earn an extra move, or capture.
lesson-mangala-lone-task = Earn an extra move with a lone stone.
lesson-mangala-lone-wrong = That earns no extra move. Your lone stone is one step from your hazine.
lesson-mangala-lone-done = The stone stepped into your hazine and emptied its hole. It is your turn again.

lesson-mangala-even-title = Even numbers
lesson-mangala-even-rule = If your last stone makes one of your opponent's holes even, you capture all the stones in that hole. If it makes the hole odd, they stay.
lesson-mangala-even-task = Capture 6 stones: make your last stone join your opponent's 5.
lesson-mangala-even-wrong = That captures nothing. Count the steps to their 5, with a stone for your own hole and one for your hazine.
lesson-mangala-even-done = Your last stone made an even 6, and they went to your hazine.

lesson-mangala-empty-title = Your empty holes
lesson-mangala-empty-rule = There is a second capture. If your last stone falls in an empty hole on your own side, you capture it together with all the stones in the hole opposite.
lesson-mangala-empty-task = Capture 6 stones: your opponent's 5, and your own last stone.
lesson-mangala-empty-wrong = That captures nothing. Your last stone must fall in your empty hole opposite the 5.
lesson-mangala-empty-done = Your last stone fell in an empty hole. With the 5 opposite, that is a capture of 6.

lesson-mangala-stays-title = Nothing opposite
lesson-mangala-stays-rule = That capture needs stones opposite. If the hole opposite is empty too, your last stone stays where it fell, and your turn is over.
lesson-mangala-stays-task = End a move in your empty hole, and see what happens.
lesson-mangala-stays-wrong = That move does not end in the marked hole. Remember the stone that stays behind.
lesson-mangala-stays-done = There was nothing opposite, so nothing was captured, not even your own stone.

lesson-mangala-lap-title = Round the board
lesson-mangala-lap-rule = Sowing always skips your opponent's hazine. After their last hole, it goes on into your own row.
lesson-mangala-lap-task = Sow all the way round the board and back into your own row.
lesson-mangala-lap-wrong = Those stones do not get that far. Play your fullest hole.
lesson-mangala-lap-done = Your hazine got a stone and your opponent's got none. The last one came back to your row.

lesson-mangala-end-title = Winning the game
lesson-mangala-end-rule = The game ends as soon as either row is empty, even by a capture. The player whose row is empty takes all the stones that remain. The fuller hazine wins; equal ones are a draw.
lesson-mangala-end-task = You trail 19 to 22. Play your last stone, and see what happens.
lesson-mangala-end-wrong = Only one of your holes has a stone. Play that one.
lesson-mangala-end-done = Your row is empty, so the 6 stones in your opponent's are yours. You win, 26 to 22!

## Bao

lesson-bao-aim-title = The aim
lesson-bao-aim-rule = Empty your opponent's front row, or leave them no move. You own two rows: the inner one, or front, outlined in gold, and the outer one, or back, in white. No seed ever leaves play.

lesson-bao-sowing-title = Namua: the first stage
lesson-bao-sowing-rule = You start with 22 seeds in reserve. Each move adds one to a front hole that has seeds. If it cannot capture, it is a takata, or takasa: sow that hole either way round your own two rows.

lesson-bao-sow-title = Namua: the first stage
lesson-bao-sow-rule = The aim is to empty your opponent's front row. In namua, a move adds a seed from your reserve to a front hole that has seeds. Then sow that hole, either way round your own two rows.
lesson-bao-sow-task = Your front row is outlined in gold. Play its 2 seeds, and sow towards the square hole.
lesson-bao-sow-wrong = You could play that in a game. For now, choose your hole with 2 seeds, then the way to the square hole.
lesson-bao-sow-done = With the added seed you sowed 3. A move like this, with no capture, is a takata, or takasa.

lesson-bao-relay-title = The relay
lesson-bao-relay-rule = If your last seed falls in a hole that already holds seeds, take them all, that one too, and sow on from there. Your move ends only when a last seed falls in an empty hole.
lesson-bao-relay-task = Start a relay: make your last seed fall in the marked hole.
lesson-bao-relay-wrong = That last seed falls in an empty hole, so the move just ends. With the added seed, your 2 sow three holes.
lesson-bao-relay-done = Your last seed joined another, so you sowed on with both, the same way, until one fell in an empty hole.

lesson-bao-capture-title = Capturing seeds
lesson-bao-capture-rule = Add your seed to a front hole that has seeds and faces seeds, and you capture the facing ones. Yours stay, and you sow theirs on your own side. If you can capture, you must.
lesson-bao-capture-task = Capture your opponent's 2 seeds. Either arrow will do.
lesson-bao-capture-wrong = You can capture, so you must. Play your hole that faces their 2 seeds.
lesson-bao-capture-done = You captured 2, and sowed them in your own front row. They are your seeds now.

lesson-bao-kichwa-title = The kichwa
lesson-bao-kichwa-rule = Each end of your front row is a kichwa, or head. Captured seeds are sown inwards, starting in a kichwa. When one of your four middle holes opens with a capture, you choose which.
lesson-bao-kichwa-task = Capture their 3 seeds, and sow them from the marked kichwa.
lesson-bao-kichwa-wrong = Those seeds entered at the other kichwa. Play the same hole, and choose the other end.
lesson-bao-kichwa-done = The 3 seeds entered at the kichwa that you chose. That choice sets the direction of the move.

lesson-bao-kimbi-title = The kimbi
lesson-bao-kimbi-rule = The two holes at each end of your front row are the kimbi. Seeds captured by a kimbi always enter at the kichwa of that same end, so there is no choice.
lesson-bao-kimbi-task = Capture with a kimbi.
lesson-bao-kimbi-wrong = That hole is in the middle of the row. Play the one that faces their 3 seeds.
lesson-bao-kimbi-done = You were not asked which way: the 3 seeds entered at the kichwa beside that kimbi.

lesson-bao-again-title = Capturing again
lesson-bao-again-rule = If a move began with a capture, it captures again whenever a last seed joins seeds in a front hole that faces seeds. It keeps its direction, unless a kimbi turns it. A takata never captures.
lesson-bao-again-task = Capture twice in one move: make the captured seeds end in the marked hole.
lesson-bao-again-wrong = That captures only once. Start with their 3 seeds, and count from the kichwa.
lesson-bao-again-done = The 3 seeds ended facing their 4, so you captured those too: 7 in all.

lesson-bao-nyumba-title = The nyumba
lesson-bao-nyumba-rule = Your square hole is your nyumba, or house. It stands until it is first emptied. While it stands with 6 seeds or more, a takata in namua stops there, and must start elsewhere if it can.
lesson-bao-nyumba-task = Make your last seed fall in your nyumba.
lesson-bao-nyumba-wrong = That move does not end in your nyumba. Count the steps from your kichwa, with the added seed.
lesson-bao-nyumba-done = There was no relay: the move stopped in your nyumba, which keeps its seeds for later.

lesson-bao-tax-title = A nyumba alone
lesson-bao-tax-rule = If a nyumba of 6 or more is all that you have in your front row, a takata adds its seed there and sows just 2 from it. A nyumba of 5 or fewer is sown like any hole, and so falls.

lesson-bao-fallen-title = A fallen nyumba
lesson-bao-fallen-rule = Once your nyumba has been sown or captured, it is an ordinary hole. From then on, a takata in namua may start from a lone seed only if no front hole has more.

lesson-bao-stop-title = Stopping at home
lesson-bao-stop-rule = In namua, a capturing move may bring its last seed to your standing nyumba of 6 or more. If there are seeds facing it, you capture them. If not, you may stop there.
lesson-bao-stop-task = Capture their 4 seeds. When the last falls in your nyumba, choose to stop.
lesson-bao-stop-wrong = You sowed on, which is the next step. This time, stop in your nyumba.
lesson-bao-stop-done = You captured 4, and your nyumba still stands, one seed richer.

lesson-bao-safari-title = Going on safari
lesson-bao-safari-rule = Instead of stopping, you may go on safari: take all the seeds of your nyumba and sow on. The move can capture again, but your nyumba has fallen for good.
lesson-bao-safari-task = Make the same capture, and this time go on safari.
lesson-bao-safari-wrong = You stopped in your nyumba. This time, choose to sow on.
lesson-bao-safari-done = You captured 4, then sowed your nyumba. You get only one safari in a game, so choose its moment.

lesson-bao-mtaji-title = Mtaji: the second stage
lesson-bao-mtaji-rule = Mtaji begins when your reserve is empty. No seed is added: sow a hole of 2 or more, either way. A takata must start in your front row, unless that has only lone seeds.
lesson-bao-mtaji-task = Sow the 3 seeds in your front row towards the square hole.
lesson-bao-mtaji-wrong = You could play that in a game. For now, choose your front hole with 3 seeds, then the way to the square hole.
lesson-bao-mtaji-done = Three seeds, three holes. From now on, a lone seed can never start a move.

lesson-bao-reach-title = Capturing in mtaji
lesson-bao-reach-rule = In mtaji, you capture if your first sowing, from either row, ends in a front hole that has seeds and faces seeds. The move then goes on as before. If you can capture, you must.
lesson-bao-reach-task = Capture their 4 seeds: find the hole in your back row that ends in the marked one.
lesson-bao-reach-wrong = You can capture, so you must. Count from your hole with 5 seeds, round the corner.
lesson-bao-reach-done = You captured 4. They entered at the kichwa that let the move keep its direction.

lesson-bao-houses-title = The nyumba in mtaji
lesson-bao-houses-rule = In mtaji, a nyumba is sown like any other hole and stops no move, so there is no safari to choose. The first capture in mtaji makes both players' nyumba fall.

lesson-bao-long-title = Too many to capture
lesson-bao-long-rule = A move that starts by sowing 16 seeds or more goes all the way round, and is always a takata. It captures nothing, wherever it ends.

lesson-bao-inwards-title = A kichwa alone
lesson-bao-inwards-rule = If a kichwa is your only front hole with seeds, a takata from it must go inwards, along your front row, and not round to the back.

lesson-bao-takasia-title = Takasia
lesson-bao-takasia-rule = In mtaji, your takata may threaten exactly one hole while your opponent has no capture. That is takasia: for one move they may not play that hole, and a sowing that ends in it stops.
lesson-bao-takasia-task = Threaten their 4 seeds: put a seed in the marked hole, where a hole of your back row would end.
lesson-bao-takasia-wrong = That is no takasia. Sow the 2 seeds in your front row towards the marked hole.
lesson-bao-takasia-done = Their 4 seeds are barred for one move, so they cannot run from your capture.

lesson-bao-exempt-title = Safe from takasia
lesson-bao-exempt-rule = Takasia never bars a standing nyumba, a player's only front hole with seeds, or their only front hole with 2 or more.

lesson-bao-end-title = Winning the game
lesson-bao-end-rule = You win by emptying your opponent's front row, which is called hamna, however many seeds lie behind it. You also win if it is their turn and they have no move.
lesson-bao-end-task = Empty your opponent's front row in one move.
lesson-bao-end-wrong = Their front row would still have a seed. Capture with your nyumba, and enter at the kichwa that faces a seed.
lesson-bao-end-done = Hamna! One capture led to the next, and their front row is empty. You win!

lesson-bao-draws-title = Endless moves and draws
lesson-bao-draws-rule = A move that would still be going after 1,000 sowings is not allowed. The game is drawn when a position occurs for the third time, or after 200 takata moves in a row.

## Kujifunza

lesson-kujifunza-aim-title = The aim
lesson-kujifunza-aim-rule = Empty your opponent's front row, or leave them no move. You own two rows: the inner one, or front, outlined in gold, and the outer one, or back, in white. No seed ever leaves play.

lesson-kujifunza-sowing-title = Sowing seeds
lesson-kujifunza-sowing-rule = Every hole starts with 2 seeds. Take all the seeds from one of your holes and sow them one to a hole, round your own two rows only, the emptied hole included.

lesson-kujifunza-sow-title = Sowing seeds
lesson-kujifunza-sow-rule = The aim is to empty your opponent's front row. On your turn, take all the seeds from one of your holes and sow them one to a hole, round your own two rows.
lesson-kujifunza-sow-task = Your front row is outlined in gold. Play its 3 seeds, and sow towards the marked hole.
lesson-kujifunza-sow-wrong = You could play that in a game. For now, choose your front hole with 3 seeds, then the way to the marked hole.
lesson-kujifunza-sow-done = Three seeds, three holes: one in each. They never cross to your opponent's side.

lesson-kujifunza-way-title = Either way round
lesson-kujifunza-way-rule = You choose which way to sow, clockwise or counter-clockwise. A move needs a hole of 2 seeds or more: a lone seed can never be played.
lesson-kujifunza-way-task = Sow the 4 seeds in your front row so that they all stay in that row.
lesson-kujifunza-way-wrong = That way turns the corner into your back row. Play the same hole the other way.
lesson-kujifunza-way-done = This time you sowed clockwise. You choose again on every move.

lesson-kujifunza-relay-title = The relay
lesson-kujifunza-relay-rule = If your last seed falls in a hole that already holds seeds, take them all, that one too, and sow on from there. Your move ends only when a last seed falls in an empty hole.
lesson-kujifunza-relay-task = Start a relay: make your last seed fall in the marked hole.
lesson-kujifunza-relay-wrong = That last seed falls in an empty hole, so the move just ends. Sow your front 2 towards the marked hole.
lesson-kujifunza-relay-done = Your last seed joined 3 others, so you sowed on with all 4, until one fell in an empty hole.

lesson-kujifunza-capture-title = Capturing seeds
lesson-kujifunza-capture-rule = If your first sowing, from either row, ends in a front hole that has seeds and faces seeds, you capture the facing ones and sow them on your own side. If you can capture, you must.
lesson-kujifunza-capture-task = Capture 3 seeds: make your last seed fall in the marked hole.
lesson-kujifunza-capture-wrong = You can capture, so you must. Which hole in your front row ends in the marked one?
lesson-kujifunza-capture-done = You captured 3, and sowed them in your own front row. They are your seeds now.

lesson-kujifunza-kichwa-title = The kichwa
lesson-kujifunza-kichwa-rule = Each end of your front row is a kichwa, or head. Captured seeds are sown inwards, starting in the kichwa that lets the move keep its direction.
lesson-kujifunza-kichwa-task = Capture the 4 seeds in their front row, and watch where they enter.
lesson-kujifunza-kichwa-wrong = That captures another hole. Play the 2 seeds in your kichwa.
lesson-kujifunza-kichwa-done = You were sowing clockwise, so the 4 seeds entered at the kichwa from which clockwise leads inwards.

lesson-kujifunza-kimbi-title = The kimbi
lesson-kujifunza-kimbi-rule = The two holes at each end of your front row are the kimbi. Seeds captured by a kimbi always enter at the kichwa of that same end, even if that turns the move round.
lesson-kujifunza-kimbi-task = Capture with the kimbi that faces their 4: make your last seed fall in it.
lesson-kujifunza-kimbi-wrong = That captures in the middle of the row. Play the hole two steps from the kimbi that faces their 4.
lesson-kujifunza-kimbi-done = The 4 seeds entered at the kichwa beside that kimbi, and the move came back the other way.

lesson-kujifunza-again-title = Capturing again
lesson-kujifunza-again-rule = Once a move has captured, it captures again whenever a last seed joins seeds in a front hole that faces seeds. Elsewhere it relays, until a last seed falls in an empty hole.
lesson-kujifunza-again-task = Capture twice in one move: make the captured seeds end in the marked hole.
lesson-kujifunza-again-wrong = That captures only once. Start with their 2 seeds, and count from the kichwa.
lesson-kujifunza-again-done = The 2 seeds ended facing their 3, so you captured those too: 5 in all.

lesson-kujifunza-takata-title = The takata
lesson-kujifunza-takata-rule = A move whose first sowing does not capture is a takata, or takasa, and captures nothing later either. It must start in your front row, unless that has only lone seeds.
lesson-kujifunza-takata-task = You have no capture. Reach the marked hole by a relay, and see what happens.
lesson-kujifunza-takata-wrong = No relay of that move ends in the marked hole. Sow your front 2 towards it.
lesson-kujifunza-takata-done = The relay ended facing their 3 seeds, but a takata captures nothing, so you just sowed on.

lesson-kujifunza-long-title = Too many to capture
lesson-kujifunza-long-rule = A move that starts by sowing 16 seeds or more goes all the way round, and is always a takata. It captures nothing, wherever it ends.

lesson-kujifunza-inwards-title = A kichwa alone
lesson-kujifunza-inwards-rule = If a kichwa is your only front hole with seeds, a takata from it must go inwards, along your front row, and not round to the back.

lesson-kujifunza-end-title = Winning the game
lesson-kujifunza-end-rule = You win by emptying your opponent's front row, which is called hamna, however many seeds lie behind it. You also win if it is their turn and they have no move.
lesson-kujifunza-end-task = Empty your opponent's front row in one move.
lesson-kujifunza-end-wrong = Their front row would still have a seed. Capture their lone seed first, and see where it enters.
lesson-kujifunza-end-done = Hamna! One capture led to the next, and their front row is empty. You win!

lesson-kujifunza-draws-title = Endless moves and draws
lesson-kujifunza-draws-rule = A move that would still be going after 1,000 sowings is not allowed. The game is drawn when a position occurs for the third time, or after 200 takata moves in a row.

## Avalanche

lesson-avalanche-aim-title = The aim
lesson-avalanche-aim-rule = Collect more seeds in your store than your opponent does in theirs. Your holes are outlined in gold. Avalanche is played for fun: with the best moves, the first player always wins.

lesson-avalanche-sowing-title = Sowing seeds
lesson-avalanche-sowing-rule = Each player has 6 holes of 4 seeds. On your turn, take all the seeds from one of your holes and sow them counter-clockwise, one to a hole.

lesson-avalanche-sow-title = Sowing seeds
lesson-avalanche-sow-rule = The aim is to end with more seeds in your store than your opponent. On your turn, take all the seeds from one of your holes and sow them counter-clockwise, one to a hole.
lesson-avalanche-sow-task = Your holes are outlined in gold. Play the one with 3 seeds.
lesson-avalanche-sow-wrong = You could play that in a game. For now, look along your own row for the hole with 3 seeds.
lesson-avalanche-sow-done = Three seeds, three holes: one in each, counter-clockwise. That is a whole move.

lesson-avalanche-extra-title = Filling your store
lesson-avalanche-extra-rule = Your store follows your last hole. Sowing drops one seed in it, yours for good. If that is your last seed, you move again, as many times as you can manage it.
lesson-avalanche-extra-task = Find the move whose last seed falls in your store.
lesson-avalanche-extra-wrong = That last seed misses your store. Look for a hole with exactly as many seeds as steps to the store.
lesson-avalanche-extra-done = Four seeds, four steps: the last one fell in your store, so it is your turn again.

lesson-avalanche-relay-title = The relay
lesson-avalanche-relay-rule = If your last seed falls in a hole that already holds seeds, take them all, that one too, and sow on from there. One relay can follow another: that is the avalanche.
lesson-avalanche-relay-task = Start a relay: make your last seed fall in the marked hole.
lesson-avalanche-relay-wrong = That last seed falls in an empty hole, so the move just ends. Play your first hole.
lesson-avalanche-relay-done = Your last seed joined 2 others, so you sowed on with all 3, until one fell in an empty hole.

lesson-avalanche-across-title = Relays on their side
lesson-avalanche-across-rule = A relay works on either side of the board. If your last seed falls among your opponent's seeds, you pick those up too, and sow on.
lesson-avalanche-across-task = Start a relay in your opponent's row.
lesson-avalanche-across-wrong = That seed stays in your own row. Play your fullest hole.
lesson-avalanche-across-done = You picked up their 2 seeds with your own, and sowed on. Only the seeds in a store belong to anyone.

lesson-avalanche-stop-title = An empty hole
lesson-avalanche-stop-rule = A last seed that falls in an empty hole, on either side, ends your turn. Nothing is ever captured: seeds reach your store only by being sown there.
lesson-avalanche-stop-task = End your move in the marked hole, opposite their 5 seeds, and see what happens.
lesson-avalanche-stop-wrong = That move ends in your opponent's row. Play the hole with 2 seeds.
lesson-avalanche-stop-done = In Kalah that would be a capture. Here the seeds stay, and your turn is over.

lesson-avalanche-lap-title = Round the board
lesson-avalanche-lap-rule = Sowing always skips your opponent's store, even in a relay from their row. Your own store gets a seed each time you pass it, so every avalanche comes to an end.
lesson-avalanche-lap-task = Use a relay to sow all the way round, and back into your own row.
lesson-avalanche-lap-wrong = That seed stays in your own row. Make your last seed fall on their 5.
lesson-avalanche-lap-done = Your store got a seed and your opponent's got none. The last two came back to your row.

lesson-avalanche-end-title = Winning the game
lesson-avalanche-end-rule = The game ends when a move leaves either row empty, even if an extra move was due. The seeds in the other row go to that row's owner. The fuller store wins; equal stores are a draw.
lesson-avalanche-end-task = You have 24 seeds. Play your last one to win.
lesson-avalanche-end-wrong = Only one of your holes has a seed. Play that one.
lesson-avalanche-end-done = Your row is empty, so your opponent took the 3 seeds in theirs. You win, 25 to 23!

lesson-avalanche-fun-title = Just for fun
lesson-avalanche-fun-rule = From the usual start, the first player can bank 25 of the 48 seeds before the other has moved, as here. So Avalanche is not rated. A random start gives you a new puzzle each time.
