### The lessons in assets/lessons/strategy. A test checks every figure against the rules.

## Kalah

strategy-kalah-basics = The basics

strategy-kalah-order = Extra moves in order
strategy-kalah-order-show-rule = When several holes would end in your store, start with the one closest to it. The others sow into that hole on their way, which would spoil its count.
strategy-kalah-order-show-task = Earn 3 extra moves in a row. Start with the lone seed next to your store.
strategy-kalah-order-show-wrong = With best play, that loses. Play the lone seed next to your store first.
strategy-kalah-order-show-task-2 = It is still your turn. Look again for a hole that ends in your store.
strategy-kalah-order-show-wrong-2 = That ends your turn too soon. There is another extra move to take first.
strategy-kalah-order-show-done = That is 3 seeds stored, and it is still your turn. The second move refilled the hole that the first had emptied.
strategy-kalah-order-find-rule = Each extra move changes the holes between it and your store, and often makes a new one. Look along your row again after every move.
strategy-kalah-order-find-task = Earn 4 extra moves in a row.
strategy-kalah-order-find-wrong = That throws away the win. Of the holes that end in your store, which is closest to it?
strategy-kalah-order-find-task-2 = Keep going: find the next extra move.
strategy-kalah-order-find-wrong-2 = That throws away the win. Check the hole next to your store first, then work back.
strategy-kalah-order-find-done = That is 4 extra moves. With best play from here, you win by 2.

strategy-kalah-defend = Spot the threat
strategy-kalah-defend-show-rule = Before you move, look at the holes opposite your full ones. If one is empty and your opponent can land there, your seeds are in danger. The plainest defence is to sow them.
strategy-kalah-defend-show-task = Your opponent threatens to capture 10: your 9 and their own seed. Move the 9 out of danger.
strategy-kalah-defend-show-wrong = Your opponent would still capture 10 or more. Sow your 9 seeds.
strategy-kalah-defend-show-done = The threat is gone. Capturing 3 instead would have let your opponent take 10.
strategy-kalah-defend-find-rule = Sowing a big hole hands many seeds to your opponent. It can be better to spoil their move: drop a seed in the hole they would play, or in the empty one where they would land.
strategy-kalah-defend-find-task = Your 9 seeds are under threat. Find the best defence.
strategy-kalah-defend-find-wrong = That throws away the win. Which of their holes makes the threat, and can you add a seed to it?
strategy-kalah-defend-find-done = Their 2 became 3 and now overshoot. With best play you win by 8; sowing the 9 would have lost by 4.

strategy-kalah-lap = Capturing on a lap
strategy-kalah-lap-show-rule = A hole with 13 seeds always captures. Its last seed comes back to the hole you emptied, and on the way you have put a seed in the hole opposite.
strategy-kalah-lap-show-task = Play your 13 seeds, and watch where the last one falls.
strategy-kalah-lap-show-wrong = With best play, that loses. Play the 13 now, before another seed spoils the count.
strategy-kalah-lap-show-done = You captured 5: their 3, the seed you added to them, and your last seed.
strategy-kalah-lap-find-rule = A shorter lap captures too, if it ends in an empty hole of yours. When it would end in the wrong place, an extra move can add a seed or clear the landing hole.
strategy-kalah-lap-find-task = Capture 6 seeds in two moves.
strategy-kalah-lap-find-wrong = With best play, that loses. Count where your 11 would end, and where they would with one more.
strategy-kalah-lap-find-task-2 = It is still your turn. Now make the capture.
strategy-kalah-lap-find-wrong-2 = That captures nothing. Count where your 12 seeds end.
strategy-kalah-lap-find-done = The extra move made the 11 into 12 and cleared their landing hole, so the lap captured 6.

strategy-kalah-hoard = Keep your seeds at home
strategy-kalah-hoard-show-rule = When your opponent's row empties, every seed in yours is yours. So if they are running out, make small moves that give them nothing, and wait.
strategy-kalah-hoard-show-task = You trail 18 to 22. Wait: play the lone seed farthest from your store.
strategy-kalah-hoard-show-wrong = That throws away the win. Move one lone seed on to the other, and keep the 3 at home.
strategy-kalah-hoard-show-task-2 = Wait once more, and give your opponent nothing.
strategy-kalah-hoard-show-wrong-2 = That gives your opponent a seed, and the win is gone. Play your 2.
strategy-kalah-hoard-show-done = Their only move empties their row. You then take every seed in yours, and win 25 to 23.
strategy-kalah-hoard-find-rule = Count how many moves your opponent has before their row is empty. You need a waiting move for each of them, so do not use yours up in the wrong order.
strategy-kalah-hoard-find-task = You trail 18 to 22. Run your opponent out of seeds, and win.
strategy-kalah-hoard-find-wrong = With best play, that loses. Find the move that leaves you a second waiting move.
strategy-kalah-hoard-find-task-2 = One more move decides it.
strategy-kalah-hoard-find-wrong-2 = That gives your opponent seeds, and loses. Keep yours at home.
strategy-kalah-hoard-find-done = They must now empty their row, and you win 25 to 23 without a single capture.

strategy-kalah-opening = The best opening
strategy-kalah-opening-show-rule = With 4 seeds a hole, Kalah is solved: whoever starts can win by 10. Only one opening does that. It takes the extra move, then empties the hole next to the store.
strategy-kalah-opening-show-task = You start. Play the hole whose last seed falls in your store.
strategy-kalah-opening-show-wrong = That earns no extra move. Count 4 holes back from your store.
strategy-kalah-opening-show-task-2 = Now empty the hole next to your store.
strategy-kalah-opening-show-wrong-2 = There is a stronger move. Play the last hole before your store.
strategy-kalah-opening-show-done = You have stored 2 seeds, and you have two empty holes in which to land a capture.
strategy-kalah-opening-find-rule = The holes that the opening empties are traps. After each reply, count whether one of your moves ends in them.
strategy-kalah-opening-find-task = You opened well, and can now capture 6. Get more out of this turn.
strategy-kalah-opening-find-wrong = That ends your turn too soon. The capture can wait while you have an extra move.
strategy-kalah-opening-find-task-2 = It is still your turn. Take any extra move, then make the capture.
strategy-kalah-opening-find-wrong-2 = There is a stronger move. The hole next to your store must be emptied, and then landed in.
strategy-kalah-opening-find-done = You took 2 extra moves and still captured 6. With best play, you now win by 12.

## Mefuvha

strategy-mefuvha-basics = The basics

strategy-mefuvha-relay = Reading a relay
strategy-mefuvha-relay-show-rule = The best capture is often at the end of a relay. Follow it one pick-up at a time, and remember that each hole you pick up holds one more seed than it shows: the one you drop.
strategy-mefuvha-relay-show-task = Pass up the capture of 1. Make your last seed join the marked 3, and follow the relay.
strategy-mefuvha-relay-show-wrong = That captures 1 at most. Which hole with 2 seeds ends on your 3?
strategy-mefuvha-relay-show-done = The move picked up seeds twice more, and ended in a capture of 4.
strategy-mefuvha-relay-find-rule = Work backwards too. Choose the seeds you want, find the hole of yours that faces them, and ask which pick-up would end there, then which would lead to that one.
strategy-mefuvha-relay-find-task = Capture 5 seeds.
strategy-mefuvha-relay-find-wrong = That captures 2 at most. Look for a move that keeps landing on seeds.
strategy-mefuvha-relay-find-done = After 3 relays, you captured 5. The capture in plain sight took only 2.

strategy-mefuvha-shield = Raising a shield
strategy-mefuvha-shield-show-rule = An outer hole can be captured only while the inner hole in front of it has seeds. To save a heap, you need not move it: empty the hole in front.
strategy-mefuvha-shield-show-task = Your opponent threatens to capture 5: the marked 4 and the seed in front. Move that seed.
strategy-mefuvha-shield-show-wrong = Your opponent could then capture 5. Play the lone seed in your inner row.
strategy-mefuvha-shield-show-done = The empty hole now shields your 4, and your opponent can capture nothing.
strategy-mefuvha-shield-find-rule = A relay empties every hole that it picks up. So one move can raise several shields at once.
strategy-mefuvha-shield-find-task = Your opponent threatens to capture 7. Leave them nothing to capture.
strategy-mefuvha-shield-find-wrong = Your opponent could then capture 3 or more. Can one move empty both of your inner holes that have seeds?
strategy-mefuvha-shield-find-done = The relay emptied both holes, and both heaps behind them are safe.

strategy-mefuvha-outer = The cost of a capture
strategy-mefuvha-outer-show-rule = To capture, you must leave seeds in your inner row, and each one opens the hole behind it to attack. While your inner row is empty, you cannot lose a seed.
strategy-mefuvha-outer-show-task = You could capture 1, but would then lose 4. Keep all your seeds in your outer row.
strategy-mefuvha-outer-show-wrong = That ends in your inner row, and your opponent can capture. Find the move that stays in the outer row.
strategy-mefuvha-outer-show-done = Your inner row is still empty, so your opponent has nothing to capture.
strategy-mefuvha-outer-find-rule = Before you capture, look at what lies behind the hole where you will land, and at whether your opponent can reach it. A small, safe capture can beat a bigger one.
strategy-mefuvha-outer-find-task = You have two captures. Make the one that your opponent cannot answer.
strategy-mefuvha-outer-find-wrong = Your opponent could capture in reply. What happens to your heap of 5?
strategy-mefuvha-outer-find-done = You captured 1, and nothing of yours can be taken. Capturing 2 would have let your opponent take 6.

strategy-mefuvha-fork = Two threats at once
strategy-mefuvha-fork-show-rule = A single threat is easy to dodge. Spread your seeds over neighbouring holes, and each can land in a different place. Your opponent may not be able to save everything.
strategy-mefuvha-fork-show-task = Spread out the 2 seeds in your outer row, to threaten two holes at once.
strategy-mefuvha-fork-show-wrong = That does not force a capture. Play the hole in your outer row.
strategy-mefuvha-fork-show-task-2 = No reply saves everything. Capture 3 seeds.
strategy-mefuvha-fork-show-wrong-2 = That captures nothing. Which of their inner holes still has seeds?
strategy-mefuvha-fork-show-done = Your opponent dodged one threat, and the other captured 3.
strategy-mefuvha-fork-find-rule = Seeds near the end of your outer row are shielded, yet only a step or two from a capture. A relay can bring them there in one move.
strategy-mefuvha-fork-find-task = Make a move after which you can capture 3 or more, whatever the reply.
strategy-mefuvha-fork-find-wrong = Your opponent has a defence to that. Bring two seeds to the end of your outer row.
strategy-mefuvha-fork-find-task-2 = Now make the capture.
strategy-mefuvha-fork-find-wrong-2 = That captures nothing. Which of their inner holes still has seeds?
strategy-mefuvha-fork-find-done = You threatened two holes, and no reply could clear both. You captured 3.

strategy-mefuvha-corner = Cornering the last seed
strategy-mefuvha-corner-show-rule = A last seed has no choice: it steps one hole each turn. Aim at where it will be, not where it is, and catch it before it goes back to the safety of its outer row.
strategy-mefuvha-corner-show-task = Their seed will step opposite the marked hole. Bring your outer seed to one step from there.
strategy-mefuvha-corner-show-wrong = Their seed would reach its outer row. Play the seed in yours.
strategy-mefuvha-corner-show-task-2 = It has only one move. Capture it.
strategy-mefuvha-corner-show-wrong-2 = That misses it. End your move facing their seed.
strategy-mefuvha-corner-show-done = You were waiting where it had to go. You win!
strategy-mefuvha-corner-find-rule = Count the turns until the seed reaches the last hole of its inner row. You have that many moves to get ready, and a relay covers ground faster than a lone seed.
strategy-mefuvha-corner-find-task = Catch the last seed in three moves.
strategy-mefuvha-corner-find-wrong = Their seed would get away for now. Set up a relay in your outer row.
strategy-mefuvha-corner-find-task-2 = Keep closing in.
strategy-mefuvha-corner-find-wrong-2 = Their seed would get away for now. Use a relay to reach your inner row in time.
strategy-mefuvha-corner-find-done = Two relays brought you there just in time. You win!

## Oware

strategy-oware-basics = The basics

strategy-oware-guard = Guard your ones and twos
strategy-oware-guard-show-rule = Your holes with one or two seeds are targets. Count where each of your opponent's holes would end. A target is safe once you raise it to three seeds.
strategy-oware-guard-show-task = Their 5 would end in the marked hole and capture 6. Raise it to three seeds.
strategy-oware-guard-show-wrong = Your opponent could still capture 3 or more. Play the hole just before the marked one.
strategy-oware-guard-show-done = One target is empty and the other has 3 seeds. Your opponent can capture nothing.
strategy-oware-guard-find-rule = There are two more defences. You can empty the target, or drop a seed in the attacking hole so that it overshoots.
strategy-oware-guard-find-task = Each of their holes with 6 seeds threatens to capture 5. Stop both with one move.
strategy-oware-guard-find-wrong = Your opponent could still capture 5. Find a move that empties one target and reaches their row.
strategy-oware-guard-find-done = You emptied one target, and made the other attacker overshoot with 7. Nothing can be captured.

strategy-oware-fork = Two threats at once
strategy-oware-fork-show-rule = Your opponent has one move to defend with. Aim at two different holes, and often only one can be saved. A move within your own row can load several holes at once.
strategy-oware-fork-show-task = Play the 3 seeds that stay in your row, to aim at both their 2 and their 1.
strategy-oware-fork-show-wrong = There is a stronger move. Add a seed to each of your last three holes.
strategy-oware-fork-show-task-2 = No reply stops every threat. Capture 3 seeds.
strategy-oware-fork-show-wrong-2 = That captures nothing. Which of your holes ends on their 2?
strategy-oware-fork-show-done = Your opponent saved one hole, and you captured 3 from the other.
strategy-oware-fork-find-rule = You can make targets too. Sow along your opponent's empty holes, and each becomes a lone seed for your other holes to aim at.
strategy-oware-fork-find-task = Make a move after which you can capture 3 or more, whatever the reply.
strategy-oware-fork-find-wrong = Your opponent has a defence to that. Put a seed in each of their empty holes.
strategy-oware-fork-find-task-2 = Now make the capture.
strategy-oware-fork-find-wrong-2 = That captures nothing. Which of your holes ends on a lone seed of theirs?
strategy-oware-fork-find-done = You sowed the targets yourself, then captured 4.

strategy-oware-kroo = Building a kroo
strategy-oware-kroo-show-rule = A kroo is a hole saved up until it goes round the board and into your opponent's row a second time. Their empty holes and lone seeds then become twos and threes, all in a line.
strategy-oware-kroo-show-task = Your opponent's row is weak, and your kroo of 17 is ready. Play it.
strategy-oware-kroo-show-wrong = That captures nothing, and gives your opponent time. Play your 17 seeds now.
strategy-oware-kroo-show-done = One move captured 14 seeds, from five holes.
strategy-oware-kroo-find-rule = Each seed that you add to a kroo carries it one hole further. Do not play it too soon: if your opponent cannot fill their weak holes, let it grow.
strategy-oware-kroo-find-task = Your kroo would capture 6 now. Prepare to capture more.
strategy-oware-kroo-find-wrong = There is a stronger move. Add one seed to the kroo, and give your opponent none.
strategy-oware-kroo-find-task-2 = Now capture as much as you can.
strategy-oware-kroo-find-wrong-2 = That captures nothing. Your kroo of 18 is ready.
strategy-oware-kroo-find-done = With one more seed, the kroo captured 8 instead of 6.

strategy-oware-starve = Starving your opponent
strategy-oware-starve-show-rule = You must feed an empty row only if you can. If none of your holes reaches it, the game ends and every seed on the board is yours. So keep your holes too small to reach.
strategy-oware-starve-show-task = Their last seed is about to cross. Play the seed farther from their row, so that neither of yours can reach it.
strategy-oware-starve-show-wrong = From your last hole, that seed would have to feed your opponent, and the win is gone.
strategy-oware-starve-show-done = Their seed must cross, and you cannot feed them. You take what remains, and win 25 to 23.
strategy-oware-starve-find-rule = A starving opponent's last move can still capture. While you wait, see where those seeds will end, and leave no one or two there.
strategy-oware-starve-find-task = You trail 19 to 23. Win by taking every seed on the board.
strategy-oware-starve-find-wrong = That throws away the win. Their seeds will soon land in your first holes: spread yours out.
strategy-oware-starve-find-task-2 = Their next move will be their last. Make sure that it captures nothing.
strategy-oware-starve-find-wrong-2 = Your opponent would capture, and win. Empty the hole where their 3 seeds end.
strategy-oware-starve-find-done = Their last move captures nothing, and you cannot feed them. You win 25 to 23.

strategy-oware-count = Counting waiting moves
strategy-oware-count-show-rule = In the ending, whoever runs out of moves within their own row must hand seeds over. Lone seeds move slowest, so spread your seeds out, and do not pile them up.
strategy-oware-count-show-task = Your opponent has 3 waiting moves. Spread out your 2 seeds to keep more than that.
strategy-oware-count-show-wrong = That piles up your seeds and leaves you no waiting move. The win is gone.
strategy-oware-count-show-done = You have 4 waiting moves to their 3. With best play, you win.
strategy-oware-count-find-rule = A seed that steps on to another merges with it, and the two then move faster. Count the waiting moves that each choice leaves you, and then your opponent's.
strategy-oware-count-find-task = The score is 22 all. Only one move wins.
strategy-oware-count-find-wrong = That leaves you 4 waiting moves to their 5, and the win is gone.
strategy-oware-count-find-done = By keeping your seeds apart, you have 6 waiting moves to their 5. With best play, you win.
