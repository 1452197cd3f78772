## Names

side-black = Black
side-white = White
rule-freestyle = Freestyle
gomoku-board = The board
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
play-again = Play again
restart = Restart
undo = Undo
resign = Resign
placing-help = Click a point, move with the cursor keys, or type a point such as h8 and press Enter.
typing-help = Enter places the stone. Esc cancels.

## Questions

agree = Agree
refuse = Refuse
undo-title = { $side }, do you agree?
undo-move = { $side } asks to take back { $point }.
undo-resignation = { $side } asks to withdraw the resignation and play on.
resign-title = { $side }, resign this game?
resign-body = { $side } will win.
resign-yes = Yes, resign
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
