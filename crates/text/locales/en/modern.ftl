## Modes

mode-marathon = Marathon
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Dig
mode-practice = Practice
mode-versus = Versus
mode-marathon-about = For score, and faster every ten lines
mode-sprint-about = Clear the lines as fast as you can
mode-ultra-about = The highest score in two minutes
mode-dig-about = Dig through rows of garbage
mode-practice-about = Undo, paint the board and set the queue
mode-versus-about = Against the bot, or a friend at one keyboard
goal-endless = Endless
goal-lines =
    { $count } { $count ->
        [one] line
       *[other] lines
    }
goal-rows =
    { $count } { $count ->
        [one] row
       *[other] rows
    }
goal-rounds = First to { $count }
race-progress =
    { $time } · { $lines } { $lines ->
        [one] line
       *[other] lines
    }
versus-progress = Rounds { $first }–{ $second }
fumen-page = Page { $number } of { $count }
mode-practice-brief = No pressure
mode-classic-brief = Unhurried
mode-accel-brief = Ever faster
mode-minimal-brief = Lines only
modes-and-records = Modes and records
play-mode = Play { $mode }
first-level = Starting level
from-level = From level { $level }
no-results = No result yet. Finish a game to set your best.

## In play

hold = Hold
time = Time
time-left = Time left
lines-left = Lines left
rows-left = Rows left
rounds = Rounds
attack = Attack
pace = Pace
pieces = Pieces
pieces-per-second = PPS
attack-per-minute = APM
keys-per-piece = KPP
finesse-faults = Finesse
clear-1 = Single
clear-2 = Double
clear-3 = Triple
clear-4 = Quad
spin-mini = Mini T-spin
spin-full = T-spin
back-to-back = Back-to-back
combo = Combo { $count }
perfect-clear = Perfect clear
round-won = Round won

## Results

versus-won = { $name } wins { $own }–{ $other }
all-rounds = All rounds
spins = T-spins
perfect-clears = Perfect clears
longest-combo = Longest combo
paused-no-record = A timed game that was paused sets no record.
play-again = Play again
this-game = This game
chart-lines = Lines over the game
chart-score = Score over the game
chart-height = Height of the stacks over the match
chart-progress = Progress over { $count } games

## Practice

gravity = Gravity
gravity-level = Level { $number }
fault-count = Count
fault-retry = Retry
finesse-advice = Finesse fault. It needs only: { $keys }.
stroke-tap-left = tap left
stroke-tap-right = tap right
stroke-hold-left = hold left
stroke-hold-right = hold right
stroke-clockwise = turn right
stroke-anticlockwise = turn left
stroke-drop = drop
stroke-separator = {", "}
paint-help = Drag on the well to paint or erase.
brush = Paint as { $piece }
brush-grey = Paint grey
queue = Queue
hold-empty = Empty
practice-board = Board
clear-board = Clear
fumen-paste = Paste
fumen-copy = Copy
fumen-previous = Previous page
fumen-next = Next page
fumen-go-to = Page
fumen-of-pages = of { $count }
fumen-copy-board = Copy board as fumen
fumen-copy-game = Copy game as fumen
fumen-copy-board-of = Copy player { $player }’s board as fumen
fumen-copy-round-of = Copy player { $player }’s round { $round } as fumen
fumen-copied = The fumen is on the clipboard.

## Replays

replay = Replay
watch = Watch
watch-replay = Watch replay
save-replay = Save replay…
replay-title = Save the replay
replay-position = Place in the replay
replay-play = Play
replay-speed = Speed { $speed }
replay-previous = Previous piece
replay-next = Next piece
take-over-replay = Take over
replay-back = Back to the replay
take-over-well-of = Player { $player }’s well

## Controls and settings

legend-move = Move
control-soft-drop = Soft drop
control-hard-drop = Hard drop
control-clockwise = Turn right
control-anticlockwise = Turn left
control-half = Half turn
control-undo = Undo
control-redo = Redo
tools = Tools
exercise-skip = Skip
exercise-again = Start again
touch-buttons = Touch buttons
touch-about = On the well: drag sideways to move, tap to turn, drag down to soft drop, flick down to drop and up to hold.
touch-arrange = Move buttons
touch-arrange-about = Drag each button to where you want it.
touch-reset = Reset
playing = Playing
soft-drop-factor = SDF, soft drop speed
instant = Instant
das-cut = DCD, DAS cut
misdrop-guard = Misdrop guard
trial-start = Try it here
trial-stop = Stop trying (Esc)
kicks = Rotation system
kicks-plus = SRS+, with half turns
initial-actions = IRS and IHS
initial-once = Once a press
initial-every = Every piece
initial-actions-note = A turn or hold that is down as a piece appears acts on it. With “Every piece”, it does so even if that press has acted already.
separate-handling = Player 2’s own handling
ghost = Ghost piece
countdown = Countdown
key-presets = Key preset
preset-arrows = Arrows
preset-numpad = Number pad
confirm-keys-title = Replace your keys?
confirm-keys-body = You have set keys of your own here, and they will be lost.
confirm-keys-yes = Yes, replace them
original-games = Classic, Accelerating and Minimal
