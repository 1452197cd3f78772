## The system

io-not-found = there is no such file or folder
io-is-folder = it is a folder
io-denied = permission was denied
io-read-only = the disk or the file is read-only
io-full = the disk is full
io-busy = another program is using it
cannot-read = Cannot read { $file }: { $cause }.
no-display = Cannot open a window, because no display was found ({ $cause }). Commands such as “fourfive history” need none; see “fourfive --help”.
no-graphics = Cannot open a window, because the graphics did not start ({ $cause }). Fourfive needs OpenGL 2 or later and the desktop’s usual libraries.
crashed = Fourfive had to close because of a bug. Games in progress were saved, and can be continued. A report is in { $file }
crashed-unwritten =
    Fourfive had to close because of a bug, and could not write this report to a file:
    { $report }

## Storage

notice-set-aside = { $file } was damaged, so a new one takes its place. The old one is kept as { $aside }.
notice-salvaged = { $file } was damaged, so a new one takes its place. { $count } The old one is kept as { $aside }.
notice-salvaged-in-place = { $file } is damaged and cannot be replaced, so it is left as it is. { $count }
salvage-count = Games recovered: { $kept }. Lost: { $lost }.
salvage-estimate = Games recovered: { $kept }, perhaps without their last moves. Lost: about { $lost }.
notice-damaged = { $file } is damaged and could not be set aside: { $cause }. It is left as it is.
notice-newer = { $file } is from a newer version of Fourfive. It is left untouched, and this version saves nothing to it.
notice-bad-settings = These settings in { $file } are not valid, so their defaults are used: { $keys }.
notice-bad-lines = { $count ->
        [one] Line { $lines } of { $file } is not valid TOML, and is skipped.
       *[other] Lines { $lines } of { $file } are not valid TOML, and are skipped.
    } The rest is used. A word needs quotes, as in rule = "renju".
notice-cannot-save = Cannot save to { $file }: { $cause }. You can play on, and saving will be tried again.
notice-slow-disk = The disk is not answering, so the last moves are not saved yet. You can play on, and they will be saved when it answers.
notice-store-refused = This browser is not keeping your games ({ $cause }). You can play on, but save a backup from the settings before you leave.
notice-store-newer = Your games were stored by a newer Fourfive, and are left alone. Close its other tabs and reload to get it. Until then nothing is saved.
link-broken = This link cannot be opened: { $cause }.
link-bad-value = { $key } cannot be “{ $value }”; it takes { $expected }
link-no-bot = computer is only for the mode versus
engine-unavailable = The engine could not be run ({ $cause }). If you are offline, try again when you are not.
backup-not-one = it is no backup of Fourfive
backup-bad-header = the backup’s first line is damaged
backup-newer = the backup is from a newer version
backup-too-large = the backup is larger than 1 GB
notice-game-unreadable = Game { $id } in the history is damaged and cannot be read. It is left as it is.
notice-game-elsewhere = That game is open in another Fourfive window.
picture-too-large = { $file } is too large. A picture may have up to { $megabytes } MB and { $megapixels } million pixels.
picture-invalid = { $file } is not a picture, or is damaged. PNG, JPEG, WebP, GIF and BMP can be used.

## Blocks

board-too-tall = the board has { $rows } rows, but the well has only { $most }
board-bad-row = row { $number } of the board, “{ $word }”, must be ten cells, each a dot, a piece’s letter, G or #
sim-bad-piece = piece { $number }: “{ $word }” is not one of I O T L J S Z, with a state from 0 to 3 in classic and accel only
sim-bad-action = action { $number }: “{ $word }” is not an action under these rules
sim-known-actions = { $fault } ({ $rules } has: { $actions })
sim-out-of-pieces = action { $number }: no piece is left for “{ $word }”; give more with --pieces

## Gomoku

fault-at-move = move { $number }: { $fault }
not-a-point = “{ $word }” is not a point, such as h8
illegal-taken = { $point } is already taken
illegal-off-board = { $point } is off the { $size } board
illegal-game-over = { $point } comes after the end of the game
bad-size = the size must be from 5 to 22, not { $size }

## Records

cannot-write = Cannot write { $file }: { $cause }.
fault-at-line = line { $number }: { $fault }
fault-at-byte = byte { $number }: { $fault }
record-empty = it is empty
record-unknown = it is not SGF, PSQ, RenLib, RIF, PlayOK, C5, Yixin, BDT or a move list
record-too-large = it is too large; the limits are { $megabytes } MB, { $nodes } nodes, { $points } marks and set-up stones, and { $games } games
record-cut-short = it is cut short in the middle of a game
record-unexpected = “{ $word }” does not belong here
record-bad-point = “{ $word }” is not a point of this board
record-move-dropped = { $file } is opened without its last move, which is illegal ({ $cause }).
record-unclosed = “{ $word }” has no closing ]
record-other-format = it is in the { $format } format, which Fourfive does not read
record-several-lists = there are moves both at “{ $first }” and at “{ $second }”; give one list alone
record-broken-game = Game { $number } of { $file } cannot be opened: { $cause }.
record-more-broken = Further games of { $file } that cannot be opened: { $count }.
record-no-such-game = { $file } has no game { $number }; its last is game { $count }
record-belied-encoding = Some of { $file } is not text in { $encoding }, so names, comments or the moves beside them may be damaged. Check the game, or save the file as UTF-8.
record-rule-unnamed = { $file } names no rule, so { $rule } is assumed.
record-rule-unknown = { $file } names the unknown rule “{ $name }”, so { $rule } is assumed.
record-first-of-several = { $file } holds { $count } games, and the first is used. --game chooses another.
record-own-input = { $file } is the input, and writing over it would lose { $parts }. Choose another name for --output.
typed-text = the text
unwritable-collection = it holds { $count } games, which saving one would destroy; choose another name
unwritable-setup = only SGF can hold a game that begins with set-up stones or with White
unwritable-pass = PSQ cannot hold a pass, but SGF can
unknown-format = { $file } must end in .sgf, .lib, .psq, .txt, .svg or .png
export-no-game = the history has no game { $id }; “fourfive history” lists them
record-left-out = { $file } leaves out { $parts }. SGF holds everything.
list-separator = {"; "}
part-other-games = its other games
part-broken-games = the games that cannot be opened
part-last-move = an illegal last move
part-other-text = what is not kept of it, such as times or text around the moves
part-characters = the characters that cannot be read
part-overridden = what the flags replace
part-record = everything but a picture
part-annotations = variations, comments and marks
part-rule = the rule
part-result = the result
part-size = the board’s size
part-names = the names
openings-too-large = it is too large; the limits are { $megabytes } MB and { $count } openings
openings-game-over = the game is over already

## Replays and fumen

replay-unknown = it is no replay
replay-too-large = it is too large; the limit for a replay is { $megabytes } MB
replay-cut-short = the replay is cut short
replay-damaged = the replay is damaged, or was altered without its checksum
replay-altered = the replay has been altered: its inputs do not lead to its result
replay-newer = the replay is from a newer version of Fourfive
fumen-unknown = That is no fumen: one begins with v115@.
fumen-version = The fumen is { $version }, and only v115 and v110 can be read.
fumen-too-large = The fumen is too large; the limits are { $megabytes } MB and { $pages } pages.
fumen-bad-character = The fumen is damaged on page { $number }: “{ $word }” does not belong in one.
fumen-cut-short = The fumen is cut short on page { $number }.
fumen-damaged = The fumen is damaged on page { $number }.
fumen-too-tall = The board is { $rows } rows high and a fumen holds only { $most }, so nothing was copied.
fumen-cropped = A fumen holds only { $most } rows, so these pages lack the cells above: { $pages }.
fumen-left-out = A fumen holds only { $most } pages, so pages { $pages } are left out.
