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
help-backup = Write the settings, the history and the library to one file
help-backup-more = Example: fourfive backup mine.fourfive
help-restore = Merge a backup into the settings, the history and the library
help-restore-more = No game is removed, and restoring twice adds nothing. Settings that name a program are left out.
help-arg-backup = The backup, which the page in a browser reads and writes too
help-progress = Show ratings, habits, bests and achievements, from the history
help-progress-more = Ratings come from games against the built-in levels that had no help.
help-puzzle = Show a day’s puzzle, which is the same for everyone
help-puzzle-more = A winning move is given only with --json.
help-arg-date = The day, if it is not today
help-arg-every = List every mistake, and not only the worst five
help-arg-only-game = List only the games of this kind
help-arg-finished = List only finished games
help-arg-unfinished = List only unfinished games
help-arg-search = List only games that show each of these words: a player, mode, rule, result or date
help-arg-limit = List at most this many games
help-arg-json = Print one JSON object, for programs to read
help-arg-lang = The language, in place of the one in the settings
help-arg-mode = What to play
help-arg-seed = A number that fixes the order of the pieces
help-arg-rules = classic, accel, minimal, modern, league, retro or 20g, and any fields that differ, as in “league,previews=3”
help-arg-pieces = The pieces in order. In classic and accel a digit gives the first state, as in "T0 S1"
help-arg-actions = Any of: left right cw tick; down (not minimal); land (minimal, modern); ccw half drop hold (modern)
help-arg-board = Locked cells: rows from the top joined by /, with . for empty and G or # for grey
help-arg-rule = What wins
help-arg-size = The number of lines each way, from 5 to 22
help-arg-game = A file of records in any known format, - for standard input, or a move list such as h8i9j10
cli-misplaced = { $flag } has no effect before a subcommand
cli-unknown-word = “{ $word }” is neither a command nor a file
standard-input = standard input
help-convert = Write a game in another format, or draw it as a diagram
help-convert-more = Example: fourfive gomoku convert game.psq --output game.png
export-own-file = { $file } holds Fourfive’s own history or settings; name another file
help-export = Write one game to a file: a record of Gomoku, or a replay of Blocks
help-export-more = Example: fourfive history export 12 game.sgf
help-arg-file = A Gomoku record or a Blocks replay to open
help-arg-id = The game’s ID, as “fourfive history” lists it
help-arg-output = The file to write: .sgf, .lib, .psq, .txt, or a diagram as .svg or .png
help-arg-game_number = Which game of a file that holds several, from 1
help-arg-black = Black stones on the board before the first move, such as h8i9
help-arg-white = White stones on the board before the first move
help-arg-turn = Who makes the first move

## The engine

help-solve = Look for a forced win for the side to move
help-solve-more =
    A win that is announced holds against every defence. “unknown” means that time ran out first.
    Example: fourfive gomoku solve h8h9i9a1j8a15
help-engine = Speak the Gomocup protocol on standard input and output
help-engine-more =
    Beyond the base protocol it answers SWAP2BOARD, and of Yixin’s commands YXBOARD, YXSTOP,
    YXSHOWFORBID, YXHASHCLEAR, YXNBEST, YXSHOWINFO and YXSWAP2STEP1 to 3.
    The program pbrain-fourfive is the same engine alone.
help-gomoku-match = Play two Gomocup engines against each other
help-gomoku-match-more =
    Each opening is played twice, with the colours exchanged. An engine that fails in a game loses it.
    Example: fourfive gomoku match --a pbrain-fourfive --b "fourfive gomoku engine --level 6"
help-bench = Measure both engines’ speed on fixed positions
help-bench-more = The node count is the same on every run of one version.
help-arg-computer = Play Black against the computer at this level, from 1 to 8
help-arg-vcf = Find the shortest win by continuous fours
help-arg-time = How long to search
help-arg-threads = How many threads to search with; 0 means one for each core
help-arg-level = Play at this level, from 1 to 8, not at full strength
help-arg-a = The command that starts the first engine, whose results are given
help-arg-b = The command that starts its opponent
help-arg-games = The most games to play, rounded up to an even number
help-arg-move_time = The time for each move; 0.2 if no limit is given
help-arg-clock = Each engine’s time for a whole game
help-arg-nodes = The most positions to search for each move
help-arg-parallel = How many games to play at once
help-arg-openings = A file with one move list on each line; without it, even openings are made
help-arg-opening_seed = A number that fixes the openings that are made
help-arg-sprt = Stop once it is clear which of two Elo leads is nearer the truth, such as 0,10
help-arg-sgf = A file to add the games to
solve-win = { $side } wins by force: five on its move { $count }.
solve-fours = { $count ->
        [0] { $side } makes five at once.
        [one] { $side } wins with one four.
       *[other] { $side } wins with { $count } fours in a row.
    }
solve-no-fours = { $side } has no win by continuous fours.
solve-none = { $side } has no forced win.
solve-unknown = No forced win was found for { $side } within { $seconds } s.
bench-result = { $game }: { $nodes } nodes in { $seconds } s, { $speed } a second
match-pairing = { $a } against { $b }
match-tally = Won { $wins } · Lost { $losses } · Drawn { $draws } · { $percent }% (95% interval: { $low } to { $high })
match-elo = Elo { $elo } (95% interval: { $low } to { $high })
match-sprt-passed = SPRT passed: the lead is nearer { $high } than { $low }
match-sprt-failed = SPRT failed: the lead is nearer { $low } than { $high }
match-sprt-undecided = SPRT undecided between { $low } and { $high }: more games are needed
match-not-sgf = { $file } is not SGF, so no games are added to it; name another file
match-forfeit = a game was forfeited: { $fault }

## Replays and fumen

help-verify = Play a replay through, and check its result
help-verify-more = A replay that is damaged, cut short, altered or newer is an error that says which.
help-fumen = Show the pages of a fumen
help-fumen-more = Example: fourfive blocks fumen v115@9gI8AeI8AeI8AeI8KeAgH
help-to-fumen = Print a replay as a fumen, with a page for each piece
help-to-fumen-more = Example: fourfive blocks to-fumen versus.replay --player 2 --round 1
help-arg-round = Only this round of Versus, counted from 1
help-arg-replay = The replay
help-arg-text = A v115 or v110 fumen, bare or in a link or other text, or - for standard input
help-arg-kicks = The rotation system of the modern rules; only srs-plus has a half turn
replay-sound = The replay is sound.
replay-round = Round { $round }, { $time }
replay-round-won = Round { $round }, { $time }, won by player { $player }
replay-round-player = Player { $player }: score { $score } · lines { $lines } · pieces { $pieces } · attack { $attack }
replay-no-round = { $file } has no round { $round }; its last is round { $count }.
sim-modern-figures = Attack { $attack } · Hold { $hold }
help-perft = Count the ways to place a queue of pieces, one after another
help-perft-more = Example: fourfive blocks perft IOLJS --kicks srs-plus
help-arg-queue = The pieces in order, such as IOLJ
help-arg-spins = Count a T once for each kind of spin that brings it to its cells
perft-bad-piece = Piece { $number }, “{ $word }”, is not one of I O T L J S Z.
perft-bad-length = The queue has { $count } pieces, and must have 1 to { $most }.
perft-result = { $nodes } sequences, counted in { $seconds } s

## Wrong usage

usage-unknown-argument = unexpected argument “{ $argument }”
usage-unknown-command = there is no command “{ $command }”
usage-no-value = { $argument } needs a value
usage-bad-value = “{ $value }” is not a value for { $argument }
usage-extra-value = { $argument } takes no value such as “{ $value }”
usage-missing = these must be given: { $argument }
usage-repeated = { $argument } is given more than once
usage-conflict = { $argument } cannot be used with { $other }
usage-not-text = an argument is not valid UTF-8
usage-other = the command line cannot be understood
usage-similar = Did you mean { $words }?
usage-see-help = For more, try --help.
expected-number = It must be a whole number in range.
expected-range = It must be from { $least } to { $most }.
expected-seconds = It must be a number of seconds, such as 0.5.
expected-date = It must be a date, such as 2027-01-31.
expected-elo-bounds = It must be two Elo differences, the lower first, such as 0,10.

## The help itself

help-usage = Usage:
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-arg-help = Print this help
help-arg-version = Print the version
help-help = Print the help of a command
help-default = [default: { $value }]
help-choices = [possible values: { $values }]
help-any-options = [OPTIONS]
help-any-command = COMMAND
help-manual-name = NAME
help-completions = Print a script that completes commands in a shell
help-completions-more = Example: fourfive completions fish > ~/.config/fish/completions/fourfive.fish
help-arg-shell = The shell
help-manual = Print the manual page
help-manual-more = Example: fourfive manual | man -l -

## The library

help-library = Import, explore and search collections of games
help-library-more = Example: fourfive gomoku library import renjunet.rif
help-library-import = Add the games of files, folders and zip files
help-library-import-more = Games that cannot be read are named, and the rest are kept. Ctrl+C keeps what has been read.
help-library-explore = Count what was played in a position, and how it ended
help-library-explore-more = Example: fourfive gomoku library explore h8i9 --rule renju
help-library-search = List the games that match
help-library-search-more = Example: fourfive gomoku library search h8i9j10 --rule renju --from 2020 --best
help-library-list = List the collections
help-library-list-more = Your own finished games are one too.
help-library-rename = Give a collection another name
help-library-rename-more = Example: fourfive gomoku library rename renjunet Tournaments
help-library-remove = Remove a collection with its games
help-library-remove-more = The files that they came from are not touched.
help-arg-paths = Files, folders and zip files
help-arg-into-collection = The collection to add them to; otherwise it is named after the file or folder
help-arg-assume = The rule for files that name none
help-arg-collection = Only this collection
help-arg-own = Only your own games
help-arg-collection-name = The collection
help-arg-new-name = Its new name
help-arg-player-name = Words of a player’s name, with or without capitals and accents
help-arg-opponent-name = Words of the other player’s name
help-arg-event = Words of the event’s name
help-arg-from = The first year, month or day, such as 2020-05
help-arg-to = The last year, month or day
help-arg-result = How the game ended
help-arg-named-opening = One of the 26 openings: D1 to D13, or I1 to I13
help-arg-best = The strongest players first, in place of the newest games
help-arg-page-limit = How many to list
help-arg-offset = How many to pass over first
expected-opening = It must be D1 to D13, or I1 to I13.
