## Ratings

progress = Progress
rating = Rating
rating-none = Play one game to get a rating.
rating-is = Rating { $rating }
rating-from = Rating { $rating }, from { $count } { $count ->
        [one] game
       *[other] games
    }
rating-basis = Give or take { $margin }, from { $count } { $count ->
        [one] game
       *[other] games
    } since { $date }
rating-about-gomoku = It comes from games against the computer with no hint, undo or other help.
rating-about-blocks = It comes from Versus against the bots, under the modern or league rules.
rating-first = Your first rating is { $rating }.
rating-changed = Your rating is { $rating } ({ $change }).
rating-helped = Not rated, since you had help.
match-me = Match me

## Habits

habits = Coach
habits-reading = Reading your games…
habits-too-few = Finish { $count } more { $count ->
        [one] game
       *[other] games
    }, and the coach will look for habits.
habits-none = No habit stands out in your last { $count } games.
habit-found-gomoku = In { $number } of your last { $count } games you { $did }: { $lapses } times out of { $occasions }.
habit-found-blocks = In { $number } of your last { $count } games you { $did }: { $lapses } of { $occasions } pieces.
habit-drill = Start the drill
habit-drilled = Drilled: { $habit }
instance-gomoku = { $date }, move { $number }
instance-blocks = { $date }, piece { $number }
drill-too-early = Too early to say whether it helped. Play a few more games.
drill-helped = It helped: { $lapses } of { $occasions } before, and { $since } of { $chances } since.
drill-not-yet = It is still a habit: { $lapses } of { $occasions } before, and { $since } of { $chances } since.
habit-unblocked-four = Unblocked fours
habit-unblocked-four-did = left a four unblocked
habit-unblocked-diagonal-three = Diagonal threes
habit-unblocked-diagonal-three-did = missed a diagonal three
habit-unblocked-straight-three = Straight threes
habit-unblocked-straight-three-did = missed an open three along a row or a column
habit-allowed-fork = Forks against you
habit-allowed-fork-did = allowed a double threat that could have been stopped
habit-missed-five = Missed fives
habit-missed-five-did = passed over a five
habit-missed-open-four = Missed open fours
habit-missed-open-four-did = passed over an open four
habit-missed-fork = Missed forks
habit-missed-fork-did = passed over a winning double threat
habit-holes = Holes
habit-holes-did = made holes where a clean place was better
habit-burying = Buried holes
habit-burying-did = piled on holes that had to be dug out
habit-wasted-slot = Wasted T-spins
habit-wasted-slot-did = wasted or spoiled a T-spin that was ready
habit-finesse = Extra keys
habit-finesse-did = pressed more keys than a piece needs
habit-hesitation = Hesitation
habit-hesitation-did = stopped to think for far longer than usual

## Trends and bests

trends = Sprint over time
trends-about = Medians at 40 lines, from { $first } to { $last }
trends-empty = Finish a Sprint of 40 lines, and your time, speed and finesse will be followed here.
trend-sprint-seconds = Time
trend-pps = PPS
trend-finesse-percent = Finesse
bests = Bests
best-wins-empty = Win a rated game, and the strongest opponent that you have beaten under each rule will stand here.
bests-empty = Finish a game, and your best in each mode and rule set will stand here.

## Achievements

achievements = Achievements
achievements-earned = { $number } of { $count }
achievement-not-yet = Not yet
achievement-beat-level = Beat { $name }, level { $number }
achievement-win-as-white = Beat level 3 or above as White
achievement-win-at-renju = Beat level 3 or above at Renju
achievement-win-after-opening-rule = Beat level 3 or above under an opening rule
achievement-win-quickly = Beat level 3 or above within { $number } moves
achievement-sprint = Sprint 40 lines in under { $number } seconds
achievement-flawless-sprint = Sprint 40 lines with perfect finesse
achievement-quad = Clear four rows at once
achievement-t-spin = Clear { $number } rows with one T-spin
achievement-back-to-backs = Make { $number } back-to-backs in one game
achievement-combo = Make a combo of { $number }
achievement-perfect-clear = Make a perfect clear
achievement-marathon = Finish a Marathon of 150 lines
achievement-dig = Dig 18 rows in under { $number } seconds
