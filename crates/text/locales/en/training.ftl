## The page

trainers = Trainers
train-start = Start
train-record = { $solved } of { $tried } · Streak { $run }, best { $best }
train-record-brief = { $solved } of { $tried } solved
train-untried = Not tried yet
train-finesse = Finesse
train-finesse-about = Drop each piece into its outline with the fewest keys. Those that you miss come more often.
train-spins = Spins
train-spins-about = Twist the piece in. After three in a row, you build the slot first.
train-t-spin-1 = T-spin single
train-t-spin-2 = T-spin double
train-t-spin-3 = T-spin triple
train-other-spins = Other pieces
train-clearing = Digging and combos
train-clearing-about = Every board has a solution.
train-downstack = Downstack
train-four-wide = Four-wide
train-openers = Openers
train-openers-about = The chance is that of building the shape from the first bag with hold, over all 5,040 bags. You are dealt only those that can. The guides fade as your streak grows.
train-either-way = Either way { $percent }%
train-perfect-clears = Perfect clears
train-perfect-clears-about = The chance is that of emptying the board with hold and four pieces of the second bag, over all 840 queues.
train-chance = Chance { $percent }%
train-as-drawn = As usual
train-mirrored = Mirrored
train-mirror-of = { $name }, mirrored
train-fumen = Your fumen
train-fumen-about = Copy any fumen, and paste it here to drill it.
train-fumen-paste = Paste a fumen
train-fumen-drill = Drill this fumen
train-fumen-empty = This fumen has nothing that can be played.
train-lasting = Survival and Calm
train-lasting-about = Last as long as you can while garbage comes, or play with no end and no top-out.
train-calm = Calm
train-calm-about = No end, no top-out and no hurry. It goes on where you left it.
train-calm-lines = Lines so far: { $count }
train-calm-clear = Empty the board
mode-survival = Survival
mode-survival-about = Last as long as you can while garbage comes
survival-pressure = Garbage

## Shapes

opener-tki = TKI
opener-mko = MKO
opener-albatross = Albatross
opener-pelican = Pelican
opener-hachispin = Hachispin
opener-ajanba = Ajanba TSD
opener-number-one = Number One
opener-stickspin = Stickspin
opener-dt-cannon = DT Cannon
opener-bt-cannon = BT Cannon
opener-c-spin = C-Spin
opener-gamushiro = Gamushiro
opener-pco = PCO
set-up-pco-held = PCO, I held
set-up-pco-placed = PCO, I placed
set-up-grace = Grace system

## Tasks

task-finesse = Drop the piece into the outline, with the fewest keys.
task-build = Build the shape, with hold.
task-build-and-spin = Build the shape, and then spin the T for { $lines } { $lines ->
        [one] line
       *[other] lines
    }.
task-follow = Place { $count } { $count ->
        [one] piece
       *[other] pieces
    } as the fumen does.
task-perfect-clear = Empty the board with { $count } { $count ->
        [one] piece
       *[other] pieces
    }.
task-spin = Spin the { $piece } for { $lines } { $lines ->
        [one] line
       *[other] lines
    }.
task-slot-and-spin = Finish the slot, and then spin the { $piece } for { $lines } { $lines ->
        [one] line
       *[other] lines
    }.
task-dig = Clear { $rows } { $rows ->
        [one] grey row
       *[other] grey rows
    } with { $count } { $count ->
        [one] piece
       *[other] pieces
    }.
task-combo = Clear a line with each of { $count } pieces.
task-no-holes = Place { $count } { $count ->
        [one] piece
       *[other] pieces
    } without leaving a hole.
task-solved = Solved. Here is the next.
task-solution = Solution
miss-wrong-keys = Not there. The keys are: { $keys }.
miss-wrong-place = That piece goes elsewhere.
miss-no-spin = That was not the spin. Turn the piece in last.
miss-too-high = That stood out of the rows to clear. Once more.
miss-too-few-rows = Grey rows cleared: { $count }. Once more.
miss-combo = Piece { $number } cleared no line. Once more.
miss-hole = That left a hole. Once more.
