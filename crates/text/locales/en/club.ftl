## Playing online

play-online = Play online
club-about = A server finds you opponents, keeps ratings and runs tournaments. Give the address of your club's or your school's.
club-connect = Connect
club-host = Be the server on this network
club-other-server = Another server
club-play = Play
club-tables = Tables
club-account = Account
club-quick = Quick pairing
club-quick-gomoku = Gomoku on 15 × 15, with 5 minutes and 3 s a move
club-quick-blocks = Blocks, first to 2
club-rated = Rated
club-casual = Casual
club-guest = Guest
club-guest-about = You play as a guest, with no name and no rating.
club-bot = bot
club-bot-name = { $name } (bot)
club-seeking = Looking for an opponent…
club-nobody-yet = Nobody has come yet. You can go on waiting, or play a bot, which is not rated.
club-play-bot = Play a bot: { $name }
club-your-games = Your games
club-your-turn = Your turn
club-their-turn = Their turn
club-challenges = Challenges
club-new-challenge = Make a challenge
club-no-challenges = None is open. Make one on your own terms, or for a slow game of days a move.
club-your-challenge = Your challenge
club-withdraw = Withdraw
club-accept = Accept
club-offer = Offer it
club-pace = Pace
club-live = Live
days-a-move = { $count ->
    [one] { $count } day a move
   *[other] { $count } days a move
    }
club-minutes = { $count } min
club-hours = { $count } hours
club-days = { $count } days
club-time-left = { $time } left
club-being-played = Being played
club-none-played = Nobody else is playing just now.
club-watch = Watch
club-copied = Copied
club-save-title = Save
fixture-waiting = Waiting for both players
fixture-waiting-about = The game begins when both are here. It waits for a minute.
fixture-forfeit = { $name } wins, as the other did not come
fixture-called-off = A player did not come, so there is no game
fixture-to-table = Back to the tournament
fixture-to-lobby = Find another game

## Tables and profiles

club-table-of = Table
club-people = People
club-bots = Bots
club-empty-table = Nobody is in this table yet. Be the first.
club-provisional = A rating with a ? rests on few games, and is listed after the others.
club-ranked-run = Play a ranked run
club-ranked-about = The server deals the pieces, and plays your replay again. A run that is paused does not count.
club-ranked-title = { $mode }, ranked
club-verified = Verified. Your best here, { $best }, is number { $rank }.
column-rank = #
column-player = Player
column-points = Points
column-games = Games
column-buchholz = Buchholz
column-berger = S–B
column-rating = Rating
column-best = Best
profile = Profile
profile-unrated = No rated game yet.
profile-games-since = { $count ->
    [one] { $count } rated game, on { $date }
   *[other] { $count } rated games. The chart begins on { $date }
    }
profile-best-run = Best ranked run
profile-no-games = No finished game yet.
profile-won = Won against { $name }
profile-lost = Lost to { $name }
profile-drew = Drew with { $name }
profile-older = Older games

## Accounts

account-sign-in = Sign in
account-sign-up = Sign up
account-forgot = Recover
account-name = Account name
account-password = Password
account-new-password = New password
account-invitation = Invitation code
account-recovery-code = Recovery code
account-enter = Sign in on this device
account-open = Open the account
account-set-password = Set the new password
account-about = An account gives you ratings, a profile and a place in the tables, on any device. It needs no e-mail. Its name and its games can be seen by anyone on this server.
account-not-encrypted = This connection is not encrypted. Use a password that you use nowhere else.
account-recovery-about = Write this down. It is the only way back in if you forget your password, and it is not shown again.
account-copy-code = Copy the code
account-code-kept = I have written it down
account-signed-in = Signed in as { $name }
account-profile = My profile and games
account-export = Save all my data…
account-change-password = Change the password
account-sign-out = Sign out
account-sign-out-all = Sign out on every device
account-delete = Delete the account
confirm-account-title = Delete this account for good?
confirm-account-body = Its name, ratings and records go. Your opponents keep their games, against a guest.
confirm-account-yes = Yes, delete it

## Tournaments

tournament = Tournament
tournaments = Tournaments
system-round-robin = Round robin
system-swiss = Swiss
system-arena = Arena
system-round-robin-about = Each plays each. For up to a dozen.
system-swiss-about = A few rounds, each against someone with as many points. For a class.
system-arena-about = A new game as soon as two are free, until the time is up. Nobody waits for a round.
tournament-yours = Your tournaments
tournament-none = You are in none. Open one and send its link: those who come need no account.
tournament-table = Table
tournament-new = A new tournament
tournament-title = Title
tournament-rounds-enough = Enough for a winner
tournament-length = Length
tournament-for-all = Guests too
tournament-open = Open the tournament
tournament-come = { $count ->
    [one] { $count } player has come
   *[other] { $count } players have come
    }
tournament-come-of = { $count } of { $of } players have come
tournament-round = Round { $round } of { $of }
tournament-last-games = The last games are being played
tournament-finished = Final standings
tournament-nobody = Nobody has come yet.
tournament-join = Take part
tournament-sign-in = Sign in to take part
tournament-leave = Leave the tournament
tournament-start = Start
tournament-to-game = To your game
tournament-you-wait = You are in, as { $name }. Your next game opens by itself.
tournament-your-rank = You are number { $rank } of { $of }.
tournament-click-removes = Choose a player to remove them.
tournament-project = Show on a projector
tournament-stop-projecting = Close
tournament-scan = Scan to take part
tournament-save-csv = Save the table as CSV…
tournament-save-sgf = Save the games as SGF…
tournament-finish = End the tournament
confirm-finish-title = End this tournament?
confirm-finish-body = Games that have been paired are played out, and count. No more are paired.
confirm-finish-yes = Yes, end it
confirm-remove-title = Remove this player?
confirm-remove-body = They are paired no more, and a guest's name is hidden. Their results stand.
confirm-remove-yes = Yes, remove them
tournament-unknown = The server has no tournament with that link.
tournament-bad-link = That is no whole link to a tournament. Ask for it again, and copy all of it.
tournament-no-games = It has no finished game of Gomoku.

## Why not

denial-sign-in-first = That takes an account. Sign in first.
denial-not-yours = That is not yours to do.
denial-not-found = That is not there, or no longer.
denial-registration-closed = This server opens no new accounts.
denial-bad-invitation = This server takes an invitation code, and that one is wrong or used.
denial-bad-name = An account's name is 2 to 20 letters or digits, in any script. Single spaces, dots, dashes and underscores may stand between them.
denial-name-taken = An account has that name, or one that reads the same.
denial-weak-password = A password has at least { $least } characters, and is not the name.
denial-wrong-password = The name or the password is wrong.
denial-wrong-code = The name or the recovery code is wrong.
denial-wait = There have been too many wrong passwords. Try again in { $count } s.
denial-banned = This account has been banned.
denial-wrong-kind = People and programs have separate accounts and ratings.
denial-in-play = Finish or resign your game first.
denial-too-many = There is no room for one more.
denial-too-few = It takes two players.
denial-too-late = It is too late for that in this tournament.
denial-bad-terms = No game can be played on those terms here.
denial-bad-replay = Not ranked: only a run that is finished without a pause counts.
denial-not-dealt = Not ranked: it did not reach the server as it ended, or a later run was dealt.

## The commands

serve-no-bus = cannot reach the bus: { $cause }
serve-bus-alone = a bus joins the servers of one PostgreSQL database, so --bus needs --database postgres://…
serve-bad-database = the database must be a postgres:// address or an SQLite file
admin-no-database = no server has used { $file }. Set FOURFIVE_HOME or --database as the server has them
admin-no-account = no account is called { $name }
admin-not-empty = { $file } is in use, and is left as it is. Restore into an empty database
admin-banned = { $name } is banned.
admin-unbanned = { $name } can sign in again.
admin-renamed = The account is now called { $name }.
admin-reset = { $name } is signed out, and sets a new password under Account, Recover, with this code: { $code }
admin-restored = Rows restored: { $count }
join-new-account = a new account has been opened. Its recovery code is { $code }
room-is-a-tournament = that is a tournament's link. Use fourfive tournament show
tournament-removed = the organiser has removed this player
tournament-only-arena = --minutes is for an arena
tournament-most-players = that system takes at most { $most } players
tournament-bad-file = { $file } must end in .csv for the table, or .sgf for the games
expected-ip-address = It must be an IP address, such as 127.0.0.1.
help-arg-trusted_proxy = Believe the X-Forwarded-For of a proxy at this address. It can be repeated
help-arg-registration = Who may open an account
help-arg-metrics = Answer Prometheus at this address of its own
help-arg-max_connections = Refuse newcomers past so many connections
help-arg-database = A postgres:// address or an SQLite file; or set FOURFIVE_DATABASE
help-arg-bus = The nats:// or redis:// address that joins several servers; or set FOURFIVE_BUS
help-admin = Look after a server's accounts and its database
help-admin-more = It works on the database, whether or not a server is running.
help-admin-ban = Sign an account out for good, and take it from the tables
help-admin-ban-more = Nothing of it is deleted.
help-admin-unban = Lift a ban
help-admin-unban-more = Its ratings and runs return.
help-admin-rename = Give an account another name
help-admin-rename-more = Its past games and tournaments get it too.
help-admin-reset-password = End an account's password, and print a recovery code
help-admin-reset-password-more = The player sets a new password with it, so you never know theirs.
help-admin-invite = Print codes that each open one account
help-admin-invite-more = They are asked for under serve --registration invitation.
help-admin-backup = Copy the database as it is at one instant into a new SQLite file
help-admin-backup-more = Servers go on running. No file is written over.
help-admin-restore = Fill an empty database from a backup
help-admin-restore-more = It is also the way from SQLite to PostgreSQL, and back.
help-arg-account = The account's name
help-arg-new_name = Its new name
help-arg-invitations = How many
help-arg-server-backup = The backup, an SQLite file
help-tournament = Open a tournament on a server, print its table, or save it
help-tournament-more = Example: fourfive tournament create http://localhost:4545 --game gomoku --system swiss --players 30
help-tournament-create = Open a tournament, and print its link
help-tournament-create-more = It starts when its players have come. Gomoku has 5 minutes and 3 s a move unless told.
help-tournament-show = Print its table
help-tournament-show-more = A win is 1 point, and a draw half.
help-tournament-export = Save its table as CSV, or its games as SGF
help-tournament-export-more = The file's ending says which.
help-arg-system = How players are paired
help-arg-tournament-players = It starts when so many have come
help-arg-tournament-rounds = The rounds. A round robin plays whole cycles; in an arena, the most games for each
help-arg-minutes = How long an arena pairs; 20 unless told
help-arg-wins = The rounds that win a match of Blocks; 1 unless told
help-arg-title = What it is called
help-arg-rated = It takes accounts, and changes ratings
help-arg-tournament-file = A name that ends in .csv or .sgf
help-arg-room-days = A slow game of Gomoku, with so many days for each turn
help-arg-pair = Be paired with another program on that server; LINK is its address
