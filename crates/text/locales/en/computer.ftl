## Outside engines

engine-not-started = { $name } could not be started: { $cause }.
engine-refused = { $name } answered “{ $line }”.
engine-exited = { $name } exited without making a move.
engine-silent = { $name } did not answer in time.
engine-taken = { $name } played { $point }, which is taken.
engine-forbidden = { $name } played { $point }, which is forbidden to Black.
engine-off-board = { $name } played “{ $word }”, which is off the board.
engine-stopped = { $name } was stopped.
add-engine = Add an engine…
remove-engine = Remove { $name }
engine-title = Choose a Gomocup engine
outside-engines = Outside engines
engines-note = Any program that speaks the Gomocup protocol. Seat it under Game options.
engine-about = An engine has 2 seconds a move. Fourfive plays any opening rule for it.
try-again = Try again
take-over = Let Fourfive play on for it

## Playing the computer

play-computer = Play the computer
play-on-computer = Play on against the computer
person = Person
you = You
your-name = Your name
name-against-computer = Your name, in games against the computer
level-number = Level { $number }
computer-name = Computer, level { $number }
character = { $name }, level { $number }
character-1 = Chick
character-2 = Rabbit
character-3 = Cat
character-4 = Panda
character-5 = Fox
character-6 = Owl
character-7 = Tiger
character-8 = Dragon
easier = Easier
harder = Harder
move-up = Try level { $number }
thinking = { $name } is thinking…
draw-declined = { $name } declines the draw.
watching-paused = Paused. Undo steps back, and Resume plays on.
resume = Resume
hint = Hint
hint-coming = Looking for a good move…
level-1 = First steps
level-2 = Beginner
level-3 = Casual
level-4 = Keen
level-5 = Club player
level-6 = Strong
level-7 = Expert
level-8 = Master
level-1-about = Often overlooks a diagonal, and never sees a double three coming.
level-2-about = Blocks most threes, and notices some forks.
level-3-about = Plays half by eye, and half by looking a move ahead.
level-4-about = Looks a move or two ahead, with the odd lapse.
level-5-about = Finds short forced wins, and defends against them.
level-6-about = Sees long runs of fours, and builds attacks with threes.
level-7-about = Punishes nearly every mistake.
level-8-about = Searches 400,000 positions for each move.

## Analysis

tab-engine = Engine
all-cores = Analyse with all cores
analysis-coming = Analysing…
analysis-no-moves = There is no move to analyse.
analysis-chances = Winning chances: Black { $black }%, White { $white }%
analysis-effort = Chances for { $side } · depth { $depth }
analysis-win =
    { $side } wins by force in { $count } { $count ->
        [one] move
       *[other] moves
    }
