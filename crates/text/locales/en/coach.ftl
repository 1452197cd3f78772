## The review

review = Review
review-working = Looking through the game…
review-cancelled = The review was cancelled.
review-again = Start again
review-flawless = No mistake stood out in this game.
review-no-moves = There is no move to review.
review-chances = Black’s winning chances
review-room = Room in the well
review-move = Move { $number } · { $side } { $point }
review-opening-stone = Move { $number } · { $point }, by the player who ended with { $side }
review-choice = After move { $number } · { $point }, by the player who ended with { $side }
review-offer = Move { $number } · { $side } offered { $point }
review-kept = Move { $number } · { $side } kept { $point }
review-piece = Piece { $number } · { $piece }
review-at-move = Move { $number } of { $count }
review-at-piece = Piece { $number } of { $count }
review-better = Better: { $point }
review-better-lost = The game was already lost. { $point } only holds out longer.
review-better-nearly-lost = The game was all but lost already. { $point } holds out better.
review-ask = There was better here. Can you find it?
review-reveal = Show the answer
review-study = Open on the study board
review-accuracy = Accuracy { $percent }%
review-accuracy-of = { $side }’s accuracy: { $percent }%
review-best-move = Best move: { $name } (no. { $number })
review-engine-move = The best move found here is { $point }.
review-list-all = List every mistake
review-worse = Worse
review-lesser = Lesser
proof-place = Proof: stone { $number } of { $count }
proof-back = One stone less (Page Up)
proof-on = One stone more (Page Down)
proof-forbidden = Black cannot block at { $point }: it would make { $kind }, which is forbidden.
review-better-piece = Better: put the { $piece } { $place }.
review-better-held = Better: hold, and put the { $piece } { $place }.
review-better-unheld = Better: do not hold, and put the { $piece } { $place }.
review-better-tucked = { $better } Soft drop, then slide or turn it in.
review-outlined = in the white outline
review-on-the-right = as on the right
review-one-player = { $file } is a game for one player.
review-previous = Previous
review-next = Next
review-back = Back to the review
retry-title = Second try · { $game }
retry-gomoku = Find a better move for { $side }.
retry-blocks = Find a better place for this piece. The game starts with your first key.
retry-finesse = Put it in the same place, with fewer keys.
retry-chance = Your chances are { $percent }%.
grade-same = That is the same again.
grade-no-better = That is no better.
grade-better = That is better, and there is better still.
grade-best = Yes, that is as good as the coach’s move.

## Why, in Gomoku

why-missed-five = { $point } would have made five.
why-unblocked-four = { $opponent } has a four, and makes five at { $point } because it was not blocked.
why-missed-open-four = { $point } would have made an open four, which cannot be blocked at both ends.
why-unblocked-three = { $opponent } has an open three, which { $point } can now turn into an open four.
why-missed-double-four = { $point } would have made two fours at once, and only one can be blocked.
why-allowed-double-four = { $opponent } can now make two fours at once with { $point }, and only one can be blocked.
why-missed-four-three = { $point } would have made a four and an open three at once, and won in { $count } moves.
why-allowed-four-three = { $opponent } can now make a four and an open three at once with { $point }, and wins in { $count } moves.
why-missed-double-three = { $point } would have made two open threes at once, and won in { $count } moves.
why-allowed-double-three = { $opponent } can now make two open threes at once with { $point }, and wins in { $count } moves.
why-missed-trap = From { $point }, White could have forced Black to block at { $trap }, which is forbidden ({ $kind }).
why-allowed-trap = From { $point }, White can now force Black to block at { $trap }, which is forbidden ({ $kind }).
why-missed-win = { $point } would have won by force in { $count } moves.
why-allowed-win = { $opponent } now wins by force in { $count } moves, starting at { $point }.
why-forbidden-move = { $played } is forbidden to Black ({ $kind }), and loses at once.
why-wasted-four = The four at { $played } only forces { $point } and uses up the threat; { $side }’s chances fell from { $before }% to { $after }%.
why-chances-fell = { $side }’s chances fell from { $before }% to { $after }%.
why-uneven-stone = { $played } left one colour well ahead, and the opponent could choose it. That leaves { $after }%, against { $before }% after the more even { $better }.
why-wrong-choice = “{ $played }” leaves { $after }%, against { $before }% for “{ $better }”.
why-wrong-count = With { $played }, one colour is well ahead, and the opponent could choose it. That leaves { $after }%, against { $before }% with { $better }.
why-weak-offer = White may keep the weakest offer, and { $played } leaves Black { $after }%. With the best offers, such as { $better }, it is { $before }%.
why-wrong-keep = Keeping { $played } leaves White { $after }%, against { $before }% with the weaker offer { $better }.

## Why, in Blocks

why-topped-out = The { $piece } reached the top of the well, when there was still room elsewhere.
why-missed-perfect-clear = { $count ->
        [one] One piece would have emptied the board.
       *[other] The next { $count } pieces would have emptied the board.
    }
why-wasted-t = This T could have been spun in to clear { $count } lines.
why-slow-finish = { $count ->
        [one] One piece would have reached the goal.
       *[other] The next { $count } pieces would have reached the goal.
    }
why-covered-garbage = The { $piece } covered the garbage hole in column { $column }, which is one of the next two to dig.
why-missed-garbage = The garbage hole in column { $column } could have been filled at once, and the { $piece } went elsewhere.
why-slow-tuck = The { $piece } was soft dropped and slid in, when a plain drop would have been quicker to the goal.
why-hesitation = The { $piece } took { $seconds } s, when your usual piece takes { $usual } s.
why-spoiled-slot = The { $piece } spoiled a slot in which the next T would have cleared { $count } lines.
why-covered-well = The { $piece } covered the well in column { $column }, which must now be dug out.
why-needed-hold = The { $piece } could not land without leaving a hole, and hold would have brought the { $better }, which can.
why-hole = The { $piece } covered { $count ->
        [one] an empty cell
       *[other] { $count } empty cells
    }, when there was a clean place.
why-needed-digging = The hole in column { $column } needed digging out, and the { $piece } buried it deeper.
why-broke-back-to-back = Clearing { $count ->
        [one] one line
       *[other] { $count } lines
    } with no spin ended the back-to-back.
why-rough-surface = The { $piece } left a rough surface: its steps add up to { $count } rows, against { $other } after the better move.
why-high-stack = The { $piece } left the stack { $count } rows high, against { $other } after the better move.
why-finesse = { $faults } of { $other } pieces took extra keys. Most often, { $count ->
        [one] once
       *[other] { $count } times
    }, it was the { $piece } at column { $column }, which needs only: { $keys }.
why-deep-gap = The { $piece } left a gap { $count } rows deep in column { $column }, which needs an I.
why-outlook = No one fault stands out, but the bot rates the other place much higher.

## Puzzles

puzzles = Puzzles
puzzle-own = From one of your games
puzzle-task = { $count ->
        [one] { $side } to play and make five.
       *[other] { $side } to play and win by force. It can be done in { $count } moves.
    }
puzzle-going = That wins. Go on to five.
puzzle-solved = Solved.
puzzle-failed = After that, the computer finds a defence.
puzzle-lost = After that, the other side wins.
puzzle-not-five = After that, there is no five yet. One stone makes it.
puzzle-solution = Solution
puzzle-solution-starts = The solution begins at { $point }.
puzzle-next = Next puzzle
coach-thinking = Thinking…

## Commands

help-gomoku-review = Find the moves that decided a game, and say why
help-gomoku-review-more = Example: fourfive gomoku review game.sgf --side white
help-blocks-review = Find the pieces that cost most in a replay, and say why
help-blocks-review-more = Example: fourfive blocks review sprint.replay
help-arg-side = Review only this side’s moves
help-arg-player = Whose pieces, in Versus
review-moments = Key moments, worst first
retry-play-on = Play on
