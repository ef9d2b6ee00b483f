### The rivals. Each speaks for itself, but for its habit.

rival-bushbaby = Bushbaby
rival-bushbaby-line = I'm at my best after midnight. Is it after midnight?
rival-bushbaby-habit = Half asleep, it plays any hole at all. Look for captures: it won't see them coming.
rival-bushbaby-pleased = Oh! Was that me?
rival-bushbaby-dismayed = Huh? What did I miss?
rival-bushbaby-won = I won? I must nap more often.
rival-bushbaby-lost = Well played. Now, back to bed.

rival-hare = Hare
rival-hare-line = Done! Your turn. Still your turn? I'll run a lap.
rival-hare-habit = Loves the shortest move. Its big heaps sit still, so you have time to plan.
rival-hare-pleased = Too quick for you!
rival-hare-dismayed = Wait, wait, wait!
rival-hare-won = First past the post! Race you again?
rival-hare-lost = Slow and steady. I never learn.

rival-warthog = Warthog
rival-warthog-line = I have a plan. It's the big heap. It's always the big heap.
rival-warthog-habit = Charges with its biggest heap. Count where that will land, and be ready.
rival-warthog-pleased = Coming through!
rival-warthog-dismayed = Who put that there?
rival-warthog-won = A fine scrap! Mud bath's on me.
rival-warthog-lost = You sidestepped. Nicely done.

rival-meerkat = Meerkat
rival-meerkat-line = Was that a hawk? It looked like a hawk. Your move.
rival-meerkat-habit = Runs from every threat without looking. Scare it, then see what it left open.
rival-meerkat-pleased = All clear!
rival-meerkat-dismayed = Alarm! Alarm!
rival-meerkat-won = Safe at last. You had me worried!
rival-meerkat-lost = I watched everything but that. Bravo!

rival-monkey = Monkey
rival-monkey-line = What's mine is mine. What's yours is nearly mine.
rival-monkey-habit = Grabs every capture, whatever it costs. Offer a little, then take a lot.
rival-monkey-pleased = Mine, mine, mine!
rival-monkey-dismayed = Hey, I wanted those!
rival-monkey-won = Thanks for the snacks! Play again?
rival-monkey-lost = That was bait? Delicious, though.

rival-tortoise = Tortoise
rival-tortoise-line = I've been saving this heap since before you were born.
rival-tortoise-habit = Builds one big heap and hates to move it. Expect it to play the other holes.
rival-tortoise-pleased = All in good time.
rival-tortoise-dismayed = Oh, my shell.
rival-tortoise-won = No hurry. You'll catch me one day.
rival-tortoise-lost = A century of saving, well spent on you.

rival-giraffe = Giraffe
rival-giraffe-line = Why make a short move? I have never had a short anything.
rival-giraffe-habit = Loves long, showy moves. Find its longest, and see what that leaves open.
rival-giraffe-pleased = What a view!
rival-giraffe-dismayed = That's a long way down.
rival-giraffe-won = A lovely long game. Thank you!
rival-giraffe-lost = I take my hat off. It may take a while.

rival-hyena = Hyena
rival-hyena-line = Trap? What trap? I always laugh like this.
rival-hyena-habit = Always lines up a capture. Find the threat before you move, and parry it.
rival-hyena-pleased = Hee hee hee!
rival-hyena-dismayed = That's not funny.
rival-hyena-won = Last laugh to me. You nearly had it!
rival-hyena-lost = The joke's on me. Good one!

rival-crocodile = Crocodile
rival-crocodile-line = Do come closer. There's plenty of room. For now.
rival-crocodile-habit = Starves you of moves, even at a loss. Keep many holes in play and let it pay.
rival-crocodile-pleased = Snap.
rival-crocodile-dismayed = These tears are real.
rival-crocodile-won = A pleasure having you for dinner.
rival-crocodile-lost = You slipped away. Few do.

rival-leopard = Leopard
rival-leopard-line = You won't see me coming. The spots are for that.
rival-leopard-habit = Pounces on loose moves, but misjudges quiet ones. Stay safe and be patient.
rival-leopard-pleased = Pounce.
rival-leopard-dismayed = I've been spotted.
rival-leopard-won = A good chase. You made me run.
rival-leopard-lost = You saw me first. Well hunted.

rival-elephant = Elephant
rival-elephant-line = I remember every game. You lost this one in a dry year.
rival-elephant-habit = Sees far and seldom slips. Only a plan longer than its own will do.
rival-elephant-pleased = Just as I remembered.
rival-elephant-dismayed = I won't forget that.
rival-elephant-won = A game worth remembering. Thank you.
rival-elephant-lost = I shall tell the herd about you.

rival-lion = Lion
rival-lion-line = Eleven friends speak well of you. I'll judge for myself.
rival-lion-habit = Plays at full strength, with no habit to exploit. Even a draw is a triumph.
rival-lion-pleased = As it should be.
rival-lion-dismayed = You dare? Good.
rival-lion-won = You stood your ground. Come again.
rival-lion-lost = The savanna is yours. Wear the mane well.
