lesson = Lesson
lesson-step = Lesson · step { $number } of { $count }
lesson-done = Well done.
lesson-not-yet = Not quite. Have another go.
lesson-finished = That is the whole lesson. Now for a real game.
lesson-next = Next step
lesson-play = Play a game

## Gomoku

lesson-five = Five in a row
lesson-five-about = The first to get five stones in a line wins. You are Black: click the point that makes five.
lesson-gap = Any direction
lesson-gap-about = Lines count across, down and diagonally, and the last stone may fill a gap. Make five.
lesson-block-four = Block a four
lesson-block-four-about = White has four in a line, and will make five next. You must block it at once.
lesson-open-four = The open four
lesson-open-four-about = A four with both ends free cannot be stopped. Make one, and then make five.
lesson-block-three = Block an open three
lesson-block-three-about = Three with both ends free becomes an open four next move. Block White’s three now.
lesson-double-three = The double three
lesson-double-three-about = One stone can make two open threes, and White can block only one. Find it, and play on to five.
lesson-four-three = The four-three
lesson-four-three-about = A four must be blocked at once, which leaves no time to block a three. Make both with one stone, and win.
lesson-forbidden = Forbidden points
lesson-forbidden-about = In Renju, Black may not make a double three, a double four or six in a row. You are White: make a four that Black could block only on such a point.

## Blocks

lesson-move = Move and drop
lesson-move-about = Full rows disappear. Move the square over the gap, and drop it. The keys are shown below.
lesson-turn = Turn
lesson-turn-about = Turn the L until it has the shape of the gap, and clear both rows.
lesson-clean = Leave no holes
lesson-clean-about = A covered cell stops its row from clearing. Fit both pieces in with no hole, and clear both rows.
lesson-hold = Hold
lesson-hold-about = This S fits nowhere. Put it in hold for later, and clear both rows with the next piece.
lesson-tuck = Slide under
lesson-tuck-about = Soft drop lowers a piece without locking it. Lower the square into the gap and at once slide it under the ledge. Then drop the second.
lesson-quad = Four at once
lesson-quad-about = Four rows at once are worth far more than four singles. Keep one column open, and fill it with an upright I.
lesson-spin = The T-spin double
lesson-spin-about = Turn the T to point right, soft drop it into the slot, and at once turn it right again. That clears two rows, and attacks like four.
lesson-slot = Build your own
lesson-slot-about = A slot needs a roof over one side. Lay the S on the left so that it overhangs by one cell, and then spin the T in.
