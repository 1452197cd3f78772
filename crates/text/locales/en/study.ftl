## Files

saved-games-to = Saved { $count } games to { $file }.
saved-to = Saved to { $file }.
save = Save
replace = Replace
file-exists = That file exists. Saving will replace it.
record-title = Open a record
save-title = Save as
pick-game = Choose one of { $count } games
pasted-text = the pasted text
moves-copied = The moves are copied.
cannot-copy = Cannot copy the moves: { $cause }.
unsaved = Changes not yet in a file
confirm-discard-title = Discard your changes?
confirm-discard-body = The study board has changes that are not saved as SGF.
confirm-discard-yes = Yes, discard

## Menus

menu-file = File
menu-edit = Edit
study-new = New board
open-record = Open a record…
save-sgf = Save as SGF…
save-psq = Export the main line as PSQ…
save-txt = Export a move list…
save-svg = Export a diagram as SVG…
save-png = Export a diagram as PNG…
copy-moves = Copy as a move list
paste-record = Paste a record
promote-line = Make this the main line
delete-line = Delete from this move on
confirm-delete-line-title = Delete from this move on?
confirm-delete-line-body = This move goes, with every variation and comment after it. Undo brings them back.
confirm-delete-line-yes = Yes, delete
rotate = Rotate clockwise
mirror = Mirror left to right
flip = Mirror top to bottom

## The panel

study-board = Study board
study-about = Records and analysis
study-help = Click the board to play a move, or drop or paste a record here. The arrow keys and the wheel step through it.
study-start = Start position
study-setup = Set-up
study-end = The end of the game
tree-node = In the tree: { $name }
tab-moves = Moves
tab-tree = Tree
tab-info = Info
comment = Comment
comment-previous = The part of the comment before
comment-next = The next part of the comment
comment-part = From { $place } of { $size } KB
play-on = Play on from here
moves-next = { $side } next
step-first = To the start
step-back = One move back
step-on = One move on
step-last = To the end
tool-play = Play moves
tool-black = Set up black stones
tool-white = Set up white stones
tool-erase = Remove stones
tool-circle = Mark with a circle
tool-square = Mark with a square
tool-triangle = Mark with a triangle
tool-cross = Mark with a cross
tool-letter = Mark with a letter
pick-first = Open the first
