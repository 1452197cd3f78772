## Output

cli-error = error: { $message }
cli-warning = warning: { $message }
cli-cannot-print = cannot write the output: { $cause }
cli-no-gui = this build has no window; build it with the “gui” feature, or see --help for commands
sim-figures = Score { $score } · Lines { $lines } · Level { $level }

## Help: help-COMMAND and help-COMMAND-more for each command, and help-arg-NAME for each flag

help-fourfive = Falling blocks and Gomoku. With no command, opens the window.
help-fourfive-more =
    FOURFIVE_HOME names a folder to use in place of the usual ones for settings and history.
    Exit status: 0 done, 1 bad input, 2 wrong usage.
help-blocks = Play falling blocks, or run their rules without a window
help-blocks-more = Example: fourfive blocks --mode accel --seed 7
help-sim = Play a list of actions with no clock, and show the well
help-sim-more = Example: fourfive blocks sim --rules classic --pieces "T0 S1" --actions "left cw tick"
help-gomoku = Play Gomoku, or examine a game without a window
help-gomoku-more = With no command, starts a game for two on 19 × 19 (Renju: 15 × 15). Type a point and Enter to place a stone.
help-judge = Draw the board and say how the game stands
help-judge-more =
    A flag outranks the file; with neither, it is freestyle on 15 × 15. Row 1 is at the bottom.
    Example: fourfive gomoku judge h8i9j10 --rule renju
help-history = List the games played, newest first
help-history-more = Unfinished games are listed too.
help-arg-json = Print one JSON object, for programs to read
help-arg-lang = The language, in place of the one in the settings
help-arg-mode = What to play
help-arg-seed = A number that fixes the order of the pieces
help-arg-rules = The rule set
help-arg-pieces = The pieces in order. In classic and accel a digit gives the first state, as in "T0 S1"
help-arg-actions = Any of: left right cw tick, and down (classic, accel) or land (minimal)
help-arg-board = Locked cells: rows from the top joined by /, with . for empty and G or # for grey
help-arg-rule = What wins
help-arg-size = The number of lines each way, from 5 to 22
help-arg-game = A file (SGF, PSQ, RenLib or a move list), - for standard input, or a move list such as h8i9j10
cli-misplaced = { $flag } has no effect before a subcommand
cli-unknown-word = “{ $word }” is neither a command nor a file
standard-input = standard input
help-convert = Write a game in another format, or draw it as a diagram
help-convert-more = Example: fourfive gomoku convert game.psq --output game.png
help-export = Write one Gomoku game to a file
help-export-more = Example: fourfive history export 12 game.sgf
help-arg-file = A Gomoku record to open on the study board
help-arg-id = The game’s ID, as “fourfive history” lists it
help-arg-output = The file to write: .sgf, .psq, .txt, or a diagram as .svg or .png
help-arg-black = Black stones on the board before the first move, such as h8i9
help-arg-white = White stones on the board before the first move
help-arg-turn = Who makes the first move
