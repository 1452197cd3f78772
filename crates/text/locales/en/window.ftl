## Home

tagline = Four cells falling, five in a row.
home-front = Quick play
home-all = All modes
play-blocks = Play Blocks
welcome = Welcome! How well do you know these games?
welcome-about = This sets your first opponents and how keys feel.
welcome-new = I’m new
welcome-casual = Casual
welcome-strong = Strong
welcome-skip = Skip
blocks = Blocks
gomoku = Gomoku
home = Home
continue = Continue
continue-game = Continue: { $game }
give-up-game = Stop offering: { $game }
best-score = Best { $score }
two-players = Two players
game-options = Game options
game-options-about = Rules, clocks

## Menus and dialogs

menu-game = Game
menu-help = Help
menu = Menu
back = Back
share = Share
link-copied = The link is on the clipboard.
picture = Picture…
save-picture = Save a picture…
paste-prompt = Paste here:
new-game = New game
quit = Quit
about = About
about-body = Falling blocks and five in a row, to play and to learn. It works offline, and your games stay on this device.
about-licence = Free software under the MIT or Apache-2.0 licence. The fonts are cut from Inter and Noto Sans CJK, under the SIL Open Font License.
confirm-quit-title = Quit Fourfive?
confirm-quit-body = An unfinished game is kept, and can be continued next time.
confirm-quit-yes = Yes, quit
confirm-unsaved-title = Quit without saving?
confirm-unsaved-body = The disk has not taken your latest moves or changes, and they will be lost. To keep them, cancel, and then free some space or save them to a file elsewhere.
confirm-unsaved-yes = Quit anyway
cancel = Cancel
close = Close
dismiss = Dismiss
done = Done
open = Open
file-name = File name or path

## Settings

settings = Settings
settings-general = General
language = Language
follow-system = System
theme = Theme
theme-light = Light
theme-dark = Dark
on = On
off = Off
milliseconds = { $count } ms

## Sound, display and gamepads

sound = Sound
volume = Volume
music = Music
vibration = Vibration
mute = Mute
unmute = Unmute
settings-display = Display and accessibility
scale = Interface scale
scale-automatic = Auto
scale-limited = This window has room for { $percent }%.
full-screen = Full screen (F11)
reduced-motion = Reduced motion
colour-blind = Colour-blind palette
patterns = Patterns on pieces
skin = Look of the blocks
skin-bevel = Bevel
skin-flat = Flat
skin-glass = Glass
skin-neon = Neon
cursor-at = Cursor on { $point }
paint-canvas = Paint on the well: the arrow keys move, and Space paints or erases
keyboard = Keyboard
spare-key = Second key
gamepad = Gamepad
pads-connected =
    { $count ->
        [0] None is connected
        [one] One is connected
       *[other] { $count } are connected
    }
pads-note = In menus the directions move, A chooses, B goes back, and LB and RB step through everything.
pads-in-versus = Two gamepads take a player each, with the buttons set above. A lone gamepad is Player 2’s.
pad-press = Press a button…
pad-button = The gamepad’s { $name }
pad-unplugged = The gamepad was disconnected.

## Keys

keys-note = Keys go by their place on the keyboard, and are named as on a US one. Choose one to change it.
keys-press = Press a key…
keys-capture-note = Esc cancels. Delete removes the key.
keys-clash = Clash: { $key } is also used for “{ $other }”.
keys-reset = Restore default keys
key-space = Space
key-enter = Enter
key-left = Left { $key }
key-right = Right { $key }
key-numpad = Num { $key }

## History

history-empty = No games yet.
history-begin = No games yet. Start one from the home screen, and it is kept here.
history-id = ID
history-played = Played
history-game = Game
history-progress = Progress
history-result = Result
history-finished = Finished
history-topped-out = Topped out
history-unfinished = Unfinished
history = History
history-no-match = No game passes the filter.
history-search = Search by player, opponent, mode, rule, opening rule, result or date
history-filter = Filter
game-count =
    { $count } { $count ->
        [one] game
       *[other] games
    }
games-deleted =
    { $count } { $count ->
        [one] game
       *[other] games
    } deleted.
undo-delete = Undo delete
filter-both = Both games
filter-all = All
delete = Delete
export = Export…
backup = Backup
backup-save = Save a backup…
backup-restore = Restore…
backup-about = One file carries your settings, games and library to any other device. Restoring adds to what is there.
backup-written =
    Saved the settings and { $count } { $count ->
        [one] game
       *[other] games
    } to { $file }.
confirm-restore-title = Restore this backup?
confirm-restore-body = Its games join your history and your library, and its choices replace your settings.
confirm-restore-yes = Yes, restore
restore-added =
    Added { $count } { $count ->
        [one] game
       *[other] games
    }.
restore-updated =
    Brought { $count } { $count ->
        [one] game
       *[other] games
    } up to date.
restore-unreadable =
    The backup is damaged or cut short from line { $line }: { $count } { $count ->
        [one] game
       *[other] games
    } could not be read.
