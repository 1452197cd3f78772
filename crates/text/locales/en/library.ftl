## The library

library = Library
library-brief = Openings
library-games = Games
library-collections = Collections
library-collection = Collection
library-all = All games
library-own = My games
library-show = Show
library-rename = Rename
library-new-name = New name
library-remove = Remove
library-empty = The library has no games yet. Import a database or a folder of records; the games that you finish here join it by themselves.
library-explore = Explore openings
library-no-match = No game matches. Try fewer words or another collection.
library-listed = { $shown } of { $total }
library-renamed = The collection is now called { $name }.
library-removed =
    Removed { $name }, with { $count } { $count ->
        [one] game
       *[other] games
    }.
confirm-remove-collection = Remove { $name }?
confirm-remove-collection-body = Its games leave the library. The files that they came from are not touched.
confirm-remove-collection-yes = Remove

## Importing

import-title = Games to import
import-about = Each import becomes a collection. Games that the library already has are passed over.
import-formats = RenjuNet RIF, SGF, PSQ, PlayOK, C5, Yixin, BDT, and zip files of these
import-file = Import a file…
import-folder = Import a folder…
import-all = Import all into the library
import-assume = Rule for files that name none
import-assume-usual = The usual one of each format
import-working = Importing…
import-busy = Another import is running. Try again when it has ended.
import-cancelled = It was cancelled. The games read so far are kept.
import-counts = { $added } added, { $duplicates } already there, { $rejected } unreadable.
import-rules-assumed =
    { $count } { $count ->
        [one] game names
       *[other] games name
    } no known rule, so one was assumed.
import-moves-dropped =
    { $count } { $count ->
        [one] game was
       *[other] games were
    } kept without an illegal last move.
import-garbled =
    { $count } { $count ->
        [one] file has
       *[other] files have
    } characters that cannot be read.
import-skipped =
    { $count } { $count ->
        [one] file was
       *[other] files were
    } passed over, as hidden or not named like a record.
import-bad-archive = the archive is damaged, locked or packed in an unknown way ({ $cause })
import-too-large = it is larger than { $megabytes } MB
import-too-many = it has more than { $count } games, and the rest are left out
import-too-deep = archives are nested too deeply
import-bomb = it unpacks to hundreds of times its size, and the rest is left out
import-tree = it is a large tree of variations and no game; open it on the study board
confirm-import-title = Import into the library?
confirm-import-body = The games of Gomoku in these files become a collection, which you can remove again.
confirm-import-yes = Import
choose-folder = Choose this folder

## Searching

search-more = Filters
search-any = Any
search-player = Player
search-opponent = Opponent
search-event = Event
search-from = From (2020-05)
search-to = To
search-result = Result
search-opening = Opening
search-order = Order
search-newest = Newest first
search-best = Strongest first
search-bad-date = “{ $word }” is no date. Type a year, or 2020-05, or 2020-05-31.
search-position =
    Games of { $rule } that reached a position of { $count } { $count ->
        [one] stone
       *[other] stones
    }
search-any-position = Any position

## The explorer

tab-explorer = Explorer
explorer-total =
    { $rule } · { $size } · { $count } { $count ->
        [one] game
       *[other] games
    }
explorer-row =
    { $count } { $count ->
        [one] game
       *[other] games
    }: Black won { $black }%, { $draws }% drawn, White won { $white }%
explorer-book = The engine’s book: chances for { $side }
explorer-best = Best games
explorer-empty = Import games to see what people play here.
explorer-all = All games with this position
explorer-library = Open the library
explorer-learn = Learn as { $side }
explorer-learnt = in your repertoire
explorer-column-move = Move
explorer-column-games = Games
explorer-column-black = Black wins
explorer-column-draws = Draws
explorer-column-white = White wins

## The repertoire and the quizzes

menu-train = Train
repertoire = Repertoire
repertoire-of = Your repertoire as { $side }
repertoire-empty = Your repertoire is empty. Play a line in the explorer and choose “Learn”, and you will be asked its moves until you know them.
repertoire-add-line = Learn this line as { $side }
repertoire-add-tree = Learn all lines from here as { $side }
repertoire-added =
    Added { $count } { $count ->
        [one] line
       *[other] lines
    } to your repertoire
repertoire-no-line = There is no move of { $side } to learn yet. A line starts on the empty board and has no passes.
repertoire-full = A repertoire holds at most { $most } lines. Add a smaller part of the tree, or remove some.
repertoire-due =
    { $due } of { $count } { $count ->
        [one] position is
       *[other] positions are
    } due.
repertoire-next = The next position is due on { $when }.
repertoire-more = More positions are due.
repertoire-train = Train my repertoire
repertoire-train-early = Train ahead of time
confirm-forget-line-title = Remove this line?
confirm-forget-line-body = Its moves are no longer asked, unless another line has them.
confirm-forget-line-yes = Remove
departure-own = You left it at move { $number }, where it has { $moves }.
departure-opponent = Your opponent left it at move { $number }.
departure-none = The game followed it to its end, at move { $count }.
departure-show = Show move { $number }
recall-ask = What do you play here as { $side }?
recall-right = That is your move.
recall-wrong = Your repertoire has { $moves }. It will be asked again.
recall-left = { $count } to go
recall-done =
    Done: { $count } { $count ->
        [one] position
       *[other] positions
    }, with { $slips } { $slips ->
        [one] slip
       *[other] slips
    }.
quiz-next = Next
quiz-show = Show the move
guess = Guess the move
guess-for = For { $side }
guess-ask = What did { $side } play at move { $number }?
guess-same = That was the move.
guess-as-good = The game went { $played }, but the engine likes yours as well.
guess-other = The game went { $played }.
guess-chances = Chances: { $yours }% after { $guess }, { $theirs }% after { $played }
guess-score = { $same } of { $count } guessed, and { $good } more as good
guess-done = That was the whole game.

## Faults

library-unreadable = { $file } is no library of Fourfive’s, or is damaged. It is left as it is; move it away to begin a new one.
library-refused = The library in { $place } cannot be used: { $cause }
library-damaged = The library’s list of collections is damaged. It is left as it is.
library-damaged-collection = The collection { $name } is damaged. Remove it and import it again.
library-damaged-repertoire = The repertoire is damaged. Restoring a backup replaces it.
library-newer = The library was written by a later version of Fourfive, and is left as it is.
library-no-such-collection = No collection is called { $name }.
library-name-taken = Another collection is called { $name }.
library-bad-name = A collection’s name has 1 to { $most } characters.
library-game-gone = That game is no longer in the library.
backup-written-library =
    It also holds { $count } { $count ->
        [one] game
       *[other] games
    } of the library.
backup-library-fault = { $file } lacks part of the library, or could not be merged into it. { $cause }
restore-library =
    Added { $count } { $count ->
        [one] game
       *[other] games
    } to the library.
restore-unreadable-library =
    { $count } { $count ->
        [one] entry
       *[other] entries
    } of the library cannot be read.
