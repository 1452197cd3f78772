## Names

side-black = Black
side-white = White
rule-freestyle = Freestyle
gomoku-board = The board
point-black = black
point-white = white
point-empty = empty
point-forbidden = forbidden
point-offered = candidate
move-count =
    { $count } { $count ->
        [one] move
       *[other] moves
    }

## How a game stands

status-black-first = Black first
status-turn = { $side } to move
status-wins = { $side } wins
status-draw = Draw
ending-five = Five in a row
ending-full-board = The board is full
ending-resignation = { $loser } resigned
last-move = Move { $number }: { $point }

## Playing

start = Start
restart = Restart
undo = Undo
resign = Resign
placing-help = Click a point, move with the cursor keys, or type a point such as h8 and press Enter.
aiming-help = Touch a point to aim, and touch it again to place the stone.
typing-help = Enter places the stone. Esc cancels.

## Questions

agree = Agree
refuse = Refuse
undo-move = { $side } asks to take back { $point }.
undo-resignation = { $side } asks to withdraw the resignation and play on.
resign-title = { $side }, resign this game?
resign-title-alone = Resign this game?
resign-body = { $side } will win.
resign-yes = Yes, resign
resign-instead = { $side } resigns instead
confirm-restart-title = Restart?
confirm-restart-body = The board will be cleared. This game stays in the history.
confirm-restart-yes = Yes, restart
confirm-new-game-title = Leave this game?
confirm-new-game-body = It is not finished. It stays in the history as it stands.
confirm-new-game-yes = Yes, leave it

## Board and keys

menu-board = Board
board-design = Board design
design-wood = Wood
design-jade = Jade
design-paper = Paper
design-contrast = High contrast
control-cursor-left = Cursor left
control-cursor-right = Cursor right
control-cursor-up = Cursor up
control-cursor-down = Cursor down
control-place = Place a stone
control-typing = Typing a point

## Rule sets

rule-standard = Standard
rule-renju = Renju
rule-caro = Caro
rule-caro-overline = Caro, six wins
rule-freestyle-about = Five or more in a row wins.
rule-standard-about = Exactly five wins; six or more does not.
rule-renju-about = Black may not make a double three, a double four, or six in a row.
rule-caro-about = Exactly five wins, unless it is blocked at both ends.
rule-caro-overline-about = Five wins unless it is blocked at both ends. Six or more always wins.
forbidden-double-three = a double three
forbidden-double-four = a double four
forbidden-overline = six or more in a row
forbidden-point = { $point } is forbidden: it makes { $kind }
ending-forbidden = Black played a forbidden point
ending-time = { $loser } ran out of time
ending-agreement = By agreement
ending-unstated = As recorded

## Players and clocks

players = Players
player-number = Player { $number }
player-with-side = { $name } ({ $side })
rematch = Rematch, swap colours
offer-draw = Offer draw
draw-body = { $side } offers a draw.
pass = Pass
pass-name = pass
confirm-pass-title = Pass this turn?
confirm-pass-body = You place no stone. If both players pass in a row, the game is a draw.
confirm-pass-yes = Yes, pass
undo-choice = { $side } asks to take back the last choice.
undo-verdict = { $side } asks to withdraw the result and play on.
confirm-stone = Place on { $point }
move-numbers = Move numbers
confirm-stones = Confirm each stone
mark-threats = Mark threats
mark-threats-about = For beginners: a line runs through each four, and a dashed one through each open three. Such a game is not rated.
study-game = Study

## New-game options

rule = Rule
board-size = Board size
opening-rule = Opening rule
fouls = Forbidden points
fouls-refused = Marked, and refused
fouls-lose = Tournament: unmarked, and lose
clock = Clock
no-clock = No clock
clock-minutes = { $count } min
increment = Increment
sudden-death = None
increment-seconds = + { $count } s
unfair-note = With a free opening, Black has a large advantage under this rule.
make-fair = Make it fair: { $opening }
agree-title = { $side }, do you agree?
choosing-help = Click a choice above, or pick one with the arrow keys and Enter.
