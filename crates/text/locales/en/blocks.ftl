## Modes

menu-mode = Mode
mode-classic = Classic
mode-classic-about = One row a second, at your own pace
mode-accel = Accelerating
mode-accel-about = Faster with every level
mode-minimal = Minimal
mode-minimal-about = Land, slide, and count the lines

## In play

well = The well
score = Score
level = Level
lines = Lines
best = Best
next = Next
next-piece = Next piece: { $piece }
pause = Pause
paused = Paused
game-over = Game over
new-best = A new best!
blocks-progress =
    Score { $score } · { $lines } { $lines ->
        [one] line
       *[other] lines
    }

## Controls and settings

control-left = Left
control-right = Right
control-turn = Turn
control-down = Down
control-land = Land
repeat-delay = DAS, repeat delay
repeat-gap = ARR, repeat gap
repeat-note = They apply from the next game. An ARR of 0 goes straight to the wall. DCD pauses a held shift for each new piece, and the guard ignores a hard drop just after a piece has locked by itself. The original games use only DAS and ARR, and Retro has its own.
background = Minimal’s background
background-choose = Choose picture…
background-remove = Remove
background-title = Background picture
