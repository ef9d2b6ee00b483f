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

## Togyzkumalak

strategy-togyzkumalak-basics = The basics

strategy-togyzkumalak-guard = Guard your odd holes
strategy-togyzkumalak-guard-show-rule = Your odd holes are targets, and the fuller they are, the more you lose. Count where each of your opponent's holes would end. One more seed makes a target even, and safe from capture.
strategy-togyzkumalak-guard-show-task = Their last hole would end in the marked one and capture 6. Make it even.
strategy-togyzkumalak-guard-show-wrong = Your opponent could still capture 4 or more. Play the hole just before the marked one.
strategy-togyzkumalak-guard-show-done = The target now holds an even 6, and your opponent can capture nothing.
strategy-togyzkumalak-guard-find-rule = You can also spoil the attacker. Drop a seed in the hole that threatens you, and it overshoots. Check that it does not then land on another odd hole.
strategy-togyzkumalak-guard-find-task = Your opponent threatens to capture 10. Leave them nothing to capture.
strategy-togyzkumalak-guard-find-wrong = Your opponent could then capture 8 or more. Which of your holes reaches their fullest?
strategy-togyzkumalak-guard-find-done = With 9 seeds, the attacker now ends on an even hole of yours, and captures nothing.

strategy-togyzkumalak-tuzdyk = The fight for a tuzdyk
strategy-togyzkumalak-tuzdyk-show-rule = A tuzdyk takes few seeds at first, but earns more all game. Early on, it can be worth more than a big capture, above all one that your opponent can answer in kind.
strategy-togyzkumalak-tuzdyk-show-task = You could capture 14, but would lose 14 in return. Claim a tuzdyk instead.
strategy-togyzkumalak-tuzdyk-show-wrong = That claims no tuzdyk. Your last hole reaches their first.
strategy-togyzkumalak-tuzdyk-show-done = You took 3 seeds and their first hole. Every sowing that crosses to their row now pays you a seed.
strategy-togyzkumalak-tuzdyk-find-rule = Until your opponent has a tuzdyk, each of your holes with two seeds is in danger, except the last. Before you move, count which of their holes would end on one.
strategy-togyzkumalak-tuzdyk-find-task = Your opponent threatens to claim a tuzdyk. Only one move stops it.
strategy-togyzkumalak-tuzdyk-find-wrong = Your opponent could then claim a tuzdyk. Sow through their whole row, and on into your first hole.
strategy-togyzkumalak-tuzdyk-find-done = You changed the count of every hole of theirs, and none now ends on a two of yours.

strategy-togyzkumalak-fork = Two threats at once
strategy-togyzkumalak-fork-show-rule = Your opponent has one move to defend with. Aim at two different holes, and often only one can be saved. A move within your own row can load several holes at once.
strategy-togyzkumalak-fork-show-task = Add a seed to each of your last two holes, to aim at both of their holes with 3.
strategy-togyzkumalak-fork-show-wrong = Your opponent has a defence to that. Play the hole just before your last two.
strategy-togyzkumalak-fork-show-task-2 = One target is even now. Capture 4 seeds from the other.
strategy-togyzkumalak-fork-show-wrong-2 = That captures nothing. Which of your holes ends on their 3?
strategy-togyzkumalak-fork-show-done = Your opponent saved one hole, and you captured 4 from the other.
strategy-togyzkumalak-fork-find-rule = You can make targets too. Sowing along your opponent's row turns each even hole odd. The seed that you leave behind can then attack as well.
strategy-togyzkumalak-fork-find-task = Make a move after which you can capture 4 or more, whatever the reply.
strategy-togyzkumalak-fork-find-wrong = Your opponent has a defence to that. Make their first hole odd, and leave a lone seed next to it.
strategy-togyzkumalak-fork-find-task-2 = Now make the capture.
strategy-togyzkumalak-fork-find-wrong-2 = That captures nothing. Look at the seed that you kept in your last hole.
strategy-togyzkumalak-fork-find-done = You made two targets with one move, and the seed that stayed behind captured 4.

strategy-togyzkumalak-lap = Counting a full hole
strategy-togyzkumalak-lap-show-rule = A full round takes eighteen seeds, so count only the rest. The last hole gets two seeds, one on each round: a move this long captures holes that are even now, not odd.
strategy-togyzkumalak-lap-show-task = Your 23 seeds end where five would: on their 6. Play them.
strategy-togyzkumalak-lap-show-wrong = That captures nothing. Your hole with 23 seeds is ready.
strategy-togyzkumalak-lap-show-done = Two seeds joined their 6, and you captured 8.
strategy-togyzkumalak-lap-find-rule = Each seed that you add to a full hole carries it one hole further. If it falls just short of a good target, fill it up from the holes before it.
strategy-togyzkumalak-lap-find-task = Your 23 seeds fall one short of their row. Prepare to capture 8, whatever the reply.
strategy-togyzkumalak-lap-find-wrong = That does not force the capture. Add one seed to your fullest hole.
strategy-togyzkumalak-lap-find-task-2 = Now make the capture.
strategy-togyzkumalak-lap-find-wrong-2 = That captures nothing. Your hole with 24 seeds is ready.
strategy-togyzkumalak-lap-find-done = With one more seed, the move reached their first hole a second time and captured 8.

strategy-togyzkumalak-atsyrau = Playing for atsyrau
strategy-togyzkumalak-atsyrau-show-rule = In the ending, keep your seeds at home: when your opponent runs out, they are all yours. But their last seed can capture as it crosses, and it takes two moves to empty a hole.
strategy-togyzkumalak-atsyrau-show-task = Their seed will reach your first hole in two moves. Start to empty it now.
strategy-togyzkumalak-atsyrau-show-wrong = That is too slow: their seed would capture, and the win is gone. Play your first hole.
strategy-togyzkumalak-atsyrau-show-task-2 = One seed stayed behind. Move it on.
strategy-togyzkumalak-atsyrau-show-wrong-2 = Your opponent would capture 2, and the win is gone. Empty your first hole.
strategy-togyzkumalak-atsyrau-show-done = Their seed must cross, and captures nothing. Keep it, and atsyrau wins you the game, 83 to 79.
strategy-togyzkumalak-atsyrau-find-rule = When you cannot save everything, add your kazan to your row, and see how much you can spare. A late tuzdyk in your first hole also takes every seed that would have crossed to you.
strategy-togyzkumalak-atsyrau-find-task = You trail 77 to 78. Only one move wins.
strategy-togyzkumalak-atsyrau-find-wrong = Your opponent could then claim a tuzdyk, and the win is gone. Give up less.
strategy-togyzkumalak-atsyrau-find-done = Your opponent can capture 2, but gets no tuzdyk. With best play, the seeds in your row win the game.

## Bestemshe

strategy-bestemshe-basics = The basics

## Mangala

strategy-mangala-basics = The basics

strategy-mangala-order = Extra moves in order
strategy-mangala-order-show-rule = Two stones in your last hole are worth two extra moves. One goes to your hazine, and the one that stays behind is then a lone stone, a step away.
strategy-mangala-order-show-task = Earn two extra moves from one hole.
strategy-mangala-order-show-wrong = That ends your turn. Play your last hole.
strategy-mangala-order-show-task-2 = Now earn the second.
strategy-mangala-order-show-wrong-2 = That ends your turn. The stone that stayed behind is one step from your hazine.
strategy-mangala-order-show-done = You have 2 more stones in your hazine, and it is still your turn.
strategy-mangala-order-find-rule = When two holes would both end in your hazine, play the one nearer to it first. The farther one would drop a stone in it and spoil its count.
strategy-mangala-order-find-task = Start a run of 4 extra moves.
strategy-mangala-order-find-wrong = There is a stronger move. Two holes end in your hazine: which one leaves the other as it is?
strategy-mangala-order-find-done = The farther hole still ends in your hazine, and each feeds your last hole: 4 extra moves in all.

strategy-mangala-guard = Seeing the threat
strategy-mangala-guard-show-rule = Your odd holes are targets. Count where each of your opponent's holes would end, with one stone for their hazine. One more stone makes a target even.
strategy-mangala-guard-show-task = Their last hole would end in the marked one and capture 6. Make it even.
strategy-mangala-guard-show-wrong = Your opponent could still capture 4 or more. Play the hole just before the marked one.
strategy-mangala-guard-show-done = The target now holds an even 6, and none of their holes can capture.
strategy-mangala-guard-find-rule = Even holes can be captured too, from an empty hole opposite. Move the stones away, fill that empty hole, or drop a stone in the attacking hole so that it overshoots.
strategy-mangala-guard-find-task = Your opponent threatens to capture 5. Leave them nothing to capture.
strategy-mangala-guard-find-wrong = Your opponent could still capture. The threat comes from their first hole: can you reach it?
strategy-mangala-guard-find-done = With one more stone, the attacker overshoots the empty hole. Nothing can be captured.

strategy-mangala-prepare = Preparing a capture
strategy-mangala-prepare-show-rule = An extra move changes your row before your opponent can answer. A lone stone that steps into your hazine leaves an empty hole, ready for a capture.
strategy-mangala-prepare-show-task = Capture 5 stones in two moves. First, empty your last hole.
strategy-mangala-prepare-show-wrong = That earns no extra move. Your lone stone is one step from your hazine.
strategy-mangala-prepare-show-task-2 = It is still your turn. Now make the capture.
strategy-mangala-prepare-show-wrong-2 = That captures nothing. End your move in the hole that you have just emptied.
strategy-mangala-prepare-show-done = The first move emptied a hole, and the second landed in it and captured 5.
strategy-mangala-prepare-find-rule = An extra move also adds a stone to each hole that it passes, so each reaches one hole further. Before you take a small capture, see where it would end after that.
strategy-mangala-prepare-find-task = You could capture 2 now. Capture 6 in this turn instead.
strategy-mangala-prepare-find-wrong = That ends your turn, with 2 at most. Earn an extra move first.
strategy-mangala-prepare-find-task-2 = It is still your turn. Now make the capture.
strategy-mangala-prepare-find-wrong-2 = That captures nothing. Your last hole has one more stone than before.
strategy-mangala-prepare-find-done = With one more stone, your last hole captured 6 instead of 2.

strategy-mangala-fork = Two threats at once
strategy-mangala-fork-show-rule = Your opponent has one turn to defend with, and you have two kinds of capture. A lone stone can set up both: it empties one hole and lengthens the reach of the next.
strategy-mangala-fork-show-task = Play your lone stone, to aim at both of their holes with 3.
strategy-mangala-fork-show-wrong = Your opponent has a defence to that. Play the hole with a single stone.
strategy-mangala-fork-show-task-2 = One target is even now. Capture 4 stones from the other.
strategy-mangala-fork-show-wrong-2 = That captures nothing. End your move in the hole that you have just emptied.
strategy-mangala-fork-show-done = Your opponent saved one hole, and you captured 4 from the other.
strategy-mangala-fork-find-rule = You can make targets too. Sowing along your opponent's row turns even holes odd, and puts stones opposite your empty holes.
strategy-mangala-fork-find-task = Make a move after which you can capture 3 or more, whatever the reply.
strategy-mangala-fork-find-wrong = Your opponent has a defence to that. Sow as far into their row as you can.
strategy-mangala-fork-find-task-2 = Now make the capture.
strategy-mangala-fork-find-wrong-2 = That captures nothing. Which of your empty holes has stones opposite?
strategy-mangala-fork-find-done = You sowed the targets yourself, then captured 3.

strategy-mangala-race = The race to run out
strategy-mangala-race-show-rule = Whoever runs out first takes the rest, so the ending is a race. Count the turns that each row needs to empty. Extra moves get rid of stones and cost no turn.
strategy-mangala-race-show-task = You trail 19 to 21. Get rid of stones without giving up your turn.
strategy-mangala-race-show-wrong = That throws away the win. Your last hole earns an extra move.
strategy-mangala-race-show-task-2 = Keep going.
strategy-mangala-race-show-wrong-2 = That throws away the win. Your last hole earns another extra move.
strategy-mangala-race-show-done = You are down to one stone, and it is still your turn. With best play, you win.
strategy-mangala-race-find-rule = If your opponent is about to run out, give them stones. One in their first hole has the whole row to walk, and gives you time to empty yours.
strategy-mangala-race-find-task = The score is 21 all. Only one move wins.
strategy-mangala-race-find-wrong = Your opponent would play their last stone and take all of yours. Can you reach their row?
strategy-mangala-race-find-done = Your opponent has another stone to get rid of. With best play, you win.

## Bao

strategy-bao-basics = The basics

strategy-bao-chain = Chains of captures
strategy-bao-chain-show-rule = The size of a capture tells you where it will end: three seeds end in the third hole from the kichwa. A small capture that leads to another can beat a bigger one.
strategy-bao-chain-show-task = Do not take their 4 at once. Capture the 3 first, and end in the marked hole.
strategy-bao-chain-show-wrong = That captures only 4. Play the kimbi that faces their 3.
strategy-bao-chain-show-done = The 3 led you to the 4, and you captured 7.
strategy-bao-chain-find-rule = A capture in the middle is two moves, one from each kichwa. Follow both to the end. A relay can carry you to a hole that was empty when the move began.
strategy-bao-chain-find-task = Capture 17 seeds, their nyumba among them.
strategy-bao-chain-find-wrong = That captures 4 at most. Take their 3, and enter where the last seed starts a relay along your front row.
strategy-bao-chain-find-done = One move made 3 captures, and took 17 seeds.

strategy-bao-guard = Guarding your nyumba
strategy-bao-guard-show-rule = In namua, two facing holes with seeds threaten each other, and whoever moves first captures. So a single seed facing your nyumba is a threat to all of it.
strategy-bao-guard-show-task = Your opponent threatens to capture 11. Take the seed facing your nyumba, and enter at the marked kichwa.
strategy-bao-guard-show-wrong = There is a stronger move. Play your nyumba, and choose the marked end.
strategy-bao-guard-show-done = Your nyumba now faces an empty hole. Your opponent can capture only 2.
strategy-bao-guard-find-rule = An empty hole facing your nyumba can fill again in the middle of a move. Before you choose a kichwa, see what your opponent could capture next, and where that would lead.
strategy-bao-guard-find-task = Save your nyumba. Only one move does.
strategy-bao-guard-find-wrong = Your opponent could then capture 13. Take the seed facing your nyumba, and no more.
strategy-bao-guard-find-done = You captured 1, and can lose only 1. Capturing 2 would have let your opponent take 13.

strategy-bao-safari = When to go on safari
strategy-bao-safari-show-rule = A full nyumba can go round your back row and into your front row again, still capturing. Spend it when you can count your way to a rich front row.
strategy-bao-safari-show-task = Capture with your nyumba, enter at the marked kichwa, and go on safari.
strategy-bao-safari-show-wrong = That captures 2 at most. Play your nyumba, choose the marked end, and do not stop.
strategy-bao-safari-show-done = The safari came round to your front row again, and the move captured 9 instead of 2.
strategy-bao-safari-find-rule = A safari scatters seeds along your front row, where they can be captured. If it wins little, stay: a nyumba that stands is a threat for later.
strategy-bao-safari-find-task = Bring a capture to your nyumba, then decide whether to go on.
strategy-bao-safari-find-wrong = There is a stronger move. Bring 4 seeds to your nyumba, and count what a safari would cost.
strategy-bao-safari-find-done = You captured 4 and stayed. The safari would have taken 5, and let your opponent take 8.

strategy-bao-mtaji = Attacking in mtaji
strategy-bao-mtaji-show-rule = Seeds in your back row cannot be captured, but in mtaji they can attack. Pick a rich hole of your opponent's, and count backwards, both ways, from the hole of yours that faces it.
strategy-bao-mtaji-show-task = The marked hole faces their 7. Reach it from your back row.
strategy-bao-mtaji-show-wrong = That captures only 1. Count from your back hole with 5 seeds.
strategy-bao-mtaji-show-done = The attack from behind captured 8. Your front row's best was 1.
strategy-bao-mtaji-find-rule = When you have no capture, make your takata count. Leave your opponent none either, and threaten one hole: takasia then holds it in place for you.
strategy-bao-mtaji-find-task = Make a move after which you can capture 4 or more, whatever the reply.
strategy-bao-mtaji-find-wrong = That lets your opponent capture first. Put a seed in the hole that faces their 4.
strategy-bao-mtaji-find-done = Takasia! Your opponent has no capture, and cannot move the 4 seeds that you threaten.

strategy-bao-hamna = Forcing hamna
strategy-bao-hamna-show-rule = Your opponent must capture if they can, so you can choose their move for them. When their front row is thin, offer seeds that will land where you can take everything.
strategy-bao-hamna-show-task = Capture the lone seed in the middle of their row, and enter at the marked kichwa.
strategy-bao-hamna-show-wrong = Your opponent would hold out. Play your hole with 2 seeds, and choose the marked end.
strategy-bao-hamna-show-task-2 = They had to capture. Now empty their front row.
strategy-bao-hamna-show-wrong-2 = Their front row would still have seeds. Start with a kimbi.
strategy-bao-hamna-show-done = Their own capture lined up three holes for you. Hamna!
strategy-bao-hamna-find-rule = Near the end, count holes rather than seeds. The biggest capture is not always the best: look for the one that leaves your opponent few moves, and your own holes ready to strike.
strategy-bao-hamna-find-task = Win in two moves, whatever the reply.
strategy-bao-hamna-find-wrong = Your opponent would hold out. Capture their 4 with a move from your front row that needs no relay.
strategy-bao-hamna-find-task-2 = Now empty their front row.
strategy-bao-hamna-find-wrong-2 = Their front row would still have seeds. Which capture leads straight to the other?
strategy-bao-hamna-find-done = You passed up a capture of 5 for one of 4, and it won the game. Hamna!

## Kujifunza

strategy-kujifunza-basics = The basics

## Avalanche

strategy-avalanche-basics = The basics

strategy-avalanche-relay = Reading a relay
strategy-avalanche-relay-show-rule = A relay that ends in your store earns an extra move too. Look for a hole that is one seed short of reaching your store, and drop your last seed in it.
strategy-avalanche-relay-show-task = The marked hole is one seed short of your store. End a sowing in it.
strategy-avalanche-relay-show-wrong = That ends your turn. Count from your hole with 3 seeds.
strategy-avalanche-relay-show-done = The relay ended in your store, so it is your turn again.
strategy-avalanche-relay-find-rule = Follow a long relay one pick-up at a time, through your opponent's row too. Each hole that you pick up holds one more seed than it shows: the one you drop.
strategy-avalanche-relay-find-task = Only one move earns an extra move. Find it.
strategy-avalanche-relay-find-wrong = That ends your turn. Try going the whole way round the board.
strategy-avalanche-relay-find-done = After 3 relays you were back at your store, with 2 seeds banked and another move to make.

strategy-avalanche-order = Extra moves in order
strategy-avalanche-order-show-rule = When two holes would both end in your store, play the one nearer to it first. The farther one then refills it, and you can play it again.
strategy-avalanche-order-show-task = Earn 3 extra moves in a row. Start next to your store.
strategy-avalanche-order-show-wrong = There is a stronger move. Play the lone seed next to your store first.
strategy-avalanche-order-show-task-2 = Earn another extra move.
strategy-avalanche-order-show-wrong-2 = That ends your turn. Which hole ends in your store now?
strategy-avalanche-order-show-done = You banked 3 seeds, and it is still your turn.
strategy-avalanche-order-find-rule = Each extra move drops seeds in the holes that it passes, and may set them up for the next. When you have a choice, pick the one that leaves you more to follow.
strategy-avalanche-order-find-task = Earn 4 extra moves in a row.
strategy-avalanche-order-find-wrong = There is a stronger move. Two relays end in your store: try the one that starts farther back.
strategy-avalanche-order-find-task-2 = Earn another extra move.
strategy-avalanche-order-find-wrong-2 = There is a stronger move. Of the holes that end in your store, play the one nearer to it.
strategy-avalanche-order-find-done = The relay set up your last two holes, and you banked 4 seeds without giving up your turn.

strategy-avalanche-round = The longest ride
strategy-avalanche-round-show-rule = When no move earns an extra one, go as far as you can. Each time a relay passes your store it leaves a seed there, so aim for full holes that carry you round.
strategy-avalanche-round-show-task = Pass your store twice in one move. Start with your 3 seeds.
strategy-avalanche-round-show-wrong = That stops too soon. Play your last hole, and follow the relay.
strategy-avalanche-round-show-done = The relay went all the way round, and banked 2 seeds.
strategy-avalanche-round-find-rule = Only an empty hole stops you, and your own sowing fills the holes ahead. A move that gets through a crowded row once often gets through it again.
strategy-avalanche-round-find-task = Bank 3 seeds with one move.
strategy-avalanche-round-find-wrong = That stops in your own row. Which move reaches your opponent's, where no hole is empty?
strategy-avalanche-round-find-done = That was an avalanche: 8 relays, and 3 seeds in your store.

strategy-avalanche-spoil = Spoiling their turn
strategy-avalanche-spoil-show-rule = Before you end your turn, look for your opponent's extra moves. One seed dropped in such a hole makes it overshoot their store.
strategy-avalanche-spoil-show-task = Their 5 seeds would end in their store. Add one to them.
strategy-avalanche-spoil-show-wrong = Your opponent could then earn an extra move. Play your last hole.
strategy-avalanche-spoil-show-done = With 6 seeds that hole overshoots, and your opponent has no extra move.
strategy-avalanche-spoil-find-rule = A relay through your opponent's row rearranges it, and may set it up for them. If they have no extra move now, a quiet move at home can be worth more than a seed.
strategy-avalanche-spoil-find-task = Leave your opponent no extra move.
strategy-avalanche-spoil-find-wrong = That banks 1 seed, but gives your opponent an extra move. Leave their row as it is.
strategy-avalanche-spoil-find-done = You banked nothing, but your opponent's turn will be a single move.

strategy-avalanche-home = Keeping seeds at home
strategy-avalanche-home-show-rule = When your opponent runs out, every seed in your row is yours. If their row is nearly empty, do not feed it: make a small move at home, and wait.
strategy-avalanche-home-show-task = Their last seed is about to leave. Play the move that stays in your row.
strategy-avalanche-home-show-wrong = That gives your opponent seeds, and the win is gone. Play your first hole.
strategy-avalanche-home-show-done = Their only move empties their row. You take what remains, and win 25 to 23.
strategy-avalanche-home-find-rule = Count how many turns your opponent has before they run out. You need as many waiting moves. A relay uses up several at once, so end each move in an empty hole.
strategy-avalanche-home-find-task = You trail 19 to 22. Only one move wins.
strategy-avalanche-home-find-wrong = That throws away the win. Find a move that stays at home and starts no relay.
strategy-avalanche-home-find-done = You have enough waiting moves to outlast their seed. With best play, you win.
