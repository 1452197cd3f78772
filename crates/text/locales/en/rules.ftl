## Rule sets

rules = Rules
rules-chosen = Rules: { $name }
rules-edit = Edit rules
rules-modern = Modern
rules-league = League
rules-retro = Retro
rules-20g = 20G
rules-custom = Custom rules
rules-modern-about = Kicks, bags of seven, hold and T-spins.
rules-league-about = Every piece spins, combos multiply, and a long back-to-back charges a surge.
rules-retro-about = The rules of the NES, frame by frame: no hold, kicks or hard drop, and a DAS of its own.
rules-20g-about = Pieces land at once. Marathon is a course of 999 levels, with ever shorter delays and a grade at its end.
rules-custom-about = A rule set of your own. It has its own bests.
rules-where = They apply to every mode but Classic, Accelerating and Minimal.
rules-no-versus = These rules have no attack, so Versus keeps to the modern ones.
rules-own = Your own rule set
rules-own-about = Change any field, and save the result under a name.
rules-name = Name
rules-unnamed = My rules
rules-save = Save and use
rules-replace = Replace and use
rules-delete = Delete
rules-copy-link = Copy link
rules-export = Save file…
rules-import = Open file…
rules-frames-note = Under frame timing, the soft drop, the delays and the lock are the console’s, and your handling does not apply.
confirm-delete-rules-title = Delete this rule set?
confirm-delete-rules-body = Its games and bests stay in the history.
confirm-delete-rules-yes = Yes, delete it
club-league = League Versus

## The fields

field-rotation = Rotation
field-rotation-srs = SRS or SRS+
field-rotation-league = League SRS+
field-rotation-retro = Retro
field-rotation-classic = Classic
field-rotation-minimal = Minimal
field-randomiser = Randomiser
field-randomiser-bag = Bags of seven
field-randomiser-reroll = Reroll a repeat
field-randomiser-uniform = Uniform
field-randomiser-turned = Uniform, turned
field-previews = Previews
field-hold = Hold
field-ghost = Ghost piece
field-hard-drop = Hard drop
field-timing = Timing
field-timing-handling = Your handling
field-timing-frames = Frames
field-soft-drop = Soft drop
field-soft-drop-factor = By your SDF
field-soft-drop-step = Row by row
field-soft-drop-sonic = Sonic
field-initial-actions = IRS and IHS
field-gravity = Gravity
field-gravity-guideline = Modern
field-gravity-retro = Retro
field-gravity-geometric = Accelerating
field-gravity-constant = Constant
field-row-ms = Milliseconds a row
field-levels = Levels
field-levels-lines = Every ten lines
field-levels-retro = Retro
field-levels-course = Course of 999
field-levels-score = By score
field-levels-none = None
field-are-ms = ARE, in ms
field-clear-ms = Clear delay, in ms
field-lock = Lock
field-lock-delay = After a delay
field-lock-step = At a blocked step
field-lock-ms = Lock delay, in ms
field-resets = Lock resets
field-spins = Spins
field-spins-t = T only
field-spins-all = Every piece
field-spins-none = None
field-attack = Attack
field-attack-guideline = Modern
field-attack-league = League
field-attack-none = None
field-margin = Margin time
field-scoring = Scoring
field-scoring-guideline = Modern
field-scoring-retro = Retro
field-scoring-course = Course
field-scoring-squares = Classic
field-scoring-rows = Lines
field-top-out = Top-out
field-top-out-lock-out = Block or lock out
field-top-out-clutch = League
field-top-out-overlap = Retro
field-top-out-block-out = Block out
field-top-out-row = A row is reached
field-limit-row = Rows allowed
field-colours = Locked colours

## Faults

rules-unknown = “{ $name }” is no rule set. There are { $known }.
rules-unknown-field = “{ $name }” is no field of a rule set.
rules-bad-value = { $field } cannot be “{ $value }”. It is { $allowed }.
rules-one-of = one of { $words }
rules-range = a whole number from { $least } to { $most }
rules-unused-field = { $field } belongs to a choice that these rules do not make.
rules-not-a-file = It is no rule set: something is wrong at line { $line }, column { $column }.
rules-newer = The rule set is from a newer version of Fourfive.
rules-too-large = It is too large for a rule set.
rules-need-attack = Versus needs rules that have attack, such as modern or league.
rules-not-for-originals = Classic, Accelerating and Minimal have rules of their own.
rules-bad-level = Under these rules a game cannot start at level { $level }.

## Figures

attack-per-piece = APP
versus-score = VS
figures-about = PPS: pieces a second. APM, APP: attack a minute, and a piece. VS: attack and garbage cleared in 100 s. KPP: keys a piece.
quad-rate = Quad rate
drought = Drought
longest-drought = Longest drought
burn = Burn
grade = Grade
grade-kyu = { $number } kyu
grade-dan = { $number } dan
goal-course = To level 999
goal-pressure = { $count } rows a minute
spin-of = { $piece }-spin
all-spins = Spins
charge = Surge
surge = Surge { $count }
race-ghost = Race against your best
handling-unit = Unit
handling-milliseconds = Milliseconds
handling-frames = Frames
frames = { $count } F

## Commands

help-arg-play-rules = modern, league, retro or 20g, and any fields that differ, as in “league,previews=3”; otherwise as in the settings
help-arg-first-level = The first level: 0 under retro and 1 under modern, unless told
help-chance = Count the orders of a bag that allow a perfect clear
help-chance-more = Example: fourfive blocks chance --board "######..../######..../######..../######...." --hold T
help-arg-chance-hold = The piece in hold
help-arg-chance-pieces = How many pieces of the bag can be used
help-arg-chance-rows = The rows to clear
chance-result = { $percent }%: { $solved } of { $queues } queues, in { $seconds } s
chance-bad-board = { $cells } empty cells are not a whole number of pieces.
