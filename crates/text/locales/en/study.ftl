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
confirm-discard-body = The study board has changes that are not saved.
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
study-about = Analysis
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

## Large trees, and questions for the engine

save-lib = Save as RenLib…
merge-record = Merge a file in…
merge-title = Games or a library to merge in
merge-done = Merged
merge-outdated = The board was changed while the file was being merged, so nothing was merged. Try again.
merge-left-out =
    { $count } { $count ->
        [one] game
       *[other] games
    } of { $file } cannot be merged: { $cause }
merge-other-rule = the rule there is { $rule }
merge-other-size = the board there is { $size }
join-transpositions = Join transpositions and mirror images
join-elsewhere =
    Also stands in { $count } other { $count ->
        [one] place
       *[other] places
    }
question = Question
question-best = Best moves
question-defences = Every defence
question-balance = Balanced moves (Swap2)
question-fifths = Fifth moves to offer
fifths-count = How many
balance-effort = Nearest to even; chances for { $side } · depth { $depth }
analysis-remembered = From an earlier, deeper analysis
defences-no-threat = No forced win was found for { $side }, even with a free move.
defences-threat = { $side } threatens to win, beginning at { $point }
defences-count =
    { $count } { $count ->
        [one] move holds
       *[other] moves hold
    }
defences-legend = A tick: no forced win was found after it. A number: { $side } makes five in so many moves.
defences-working = Still looking for wins of { $side }, so ticks may go…
defence-loses = loses in { $count }
defence-wins = holds, and wins
defence-holds = holds
proof-save = Save the proof as variations
proof-coming = Writing the proof…
proof-saved =
    Added { $count } { $count ->
        [one] variation
       *[other] variations
    }
proof-failed = The proof could not be written out in the time allowed.
proof-comment = { $side } wins by force. The variations have every reply that meets the threat.
proof-comment-cut = { $side } wins by force. The proof is too large to write out whole.
record-no-games = it holds no game
record-bad-result = “{ $word }” is no result
record-too-large-here = a browser opens records of up to { $megabytes } MB; the desktop program takes larger ones
unwritable-size = a RenLib library has only the board of 15 × 15
unwritable-too-large = it would be too large to open again; SGF takes { $nodes } nodes, and RenLib more
part-beyond-renlib = what RenLib has no place for, such as names, set-ups and shapes
