## Opening a room, and finding one

play-a-friend = Play a friend
room = Room
room-versus = Blocks Versus
room-sprint = Sprint race
room-open = Open a room
room-goal = Goal
room-a-friend = A friend
room-attack-of = Attack of player { $number }
room-attack-about = For a handicap, let only a share of the stronger player's attacks count.
room-attack-share = attack { $share }%
reach-network = This network
reach-computer = This computer
reach-server = A server
reach-network-about = This window will listen for devices on your Wi-Fi or local network, and announce itself there.
reach-computer-about = This window will listen only for programs on this computer.
reach-server-about = For friends anywhere, on a server that runs fourfive serve. Nothing here listens.
room-by-link = By link only
room-listed = Listed nearby
room-server = The server's address
room-hosting = This window is hosting at { $address }.
room-stop-hosting = Stop hosting
room-friends-link = A friend's link
room-join = Join
room-return = Return to the last room
room-bad-link = That is no whole link to a room. Ask for it again, and copy all of it.
room-bad-server = Give the server's address, such as https://example.org or 192.168.1.5:4545.
room-no-server = No rooms can be reached from this page. You may be offline, or its host may hold only the page. Rooms are run by Fourfive on a desktop, or by fourfive serve.
room-elsewhere = That room is on another server. Open its link in the browser's address bar.
nearby-search = Look on this network
nearby-none = Looking… Nobody is hosting here yet.
nearby-failed = This network cannot be searched: { $cause }
nearby-use = Open my rooms there

## In a room

room-connecting = Connecting…
room-closed = You are not in the room
room-play-here = Play here instead
room-invite = Scan or send this link
room-invite-to-watch = Invite others to watch
room-qr-code = The link as a QR code
room-copy-link = Copy the link
room-copy-watch = Copy a link to watch
room-waiting = { $count ->
    [one] Waiting for a friend
   *[other] Waiting for { $count } friends
    }
room-gathering = Waiting until all are back
room-use-name = Use this name
room-watching = You are watching.
room-full-watching = The seats are taken, so you are watching.
room-spectators = { $count } watching
room-reconnecting = The connection is lost. Trying again…
room-away = { $name } has lost the connection.
room-claim = Claim the win
room-wants-rematch = { $name } wants to play again.
room-rematch-asked = Waiting for the others…
room-allow-hints = Allow hints
offered-undo = { $name } asks to take back a move.
offered-draw = { $name } offers a draw.
offered-help = { $name } asks to allow hints and analysis for both.
offered-waiting = Waiting for the answer.
confirm-resign-title = Resign this game?
confirm-resign-body = It counts as lost, and cannot be undone.
confirm-resign-yes = Yes, resign
presence-delay = { $millis } ms
presence-open = open seat
presence-idle = not looking
presence-away = offline
presence-resigned = resigned
room-delay = Delay, ms
room-lines-left = { $count } left
room-level-short = Lv { $number }
room-target = Target
target-each = Each in turn
target-attacker = Whoever attacked me
room-others-play = The others are still playing.
room-takeover = Your well went on without you, and is yours again.
room-round-yours = You take the round
room-round-won = { $name } takes the round
room-game-yours = You win
room-game-won = { $name } wins
room-no-winner = Nobody wins

## All that players can say

room-say = Say…
room-said = { $name }: { $phrase }
room-mute = Hide others' phrases
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-nice-move = Nice move!
phrase-oops = Oops!
phrase-one-moment = One moment, please.
phrase-good-game = Good game!
phrase-thank-you = Thank you!
phrase-goodbye = Goodbye!

## Why not

name-too-long = A name has at most { $most } characters, and few marks on each.
name-control = A name is one line, with no control characters.
denied-not-started = The game has not begun.
denied-out-of-turn = It is not your turn.
denied-lapsed = The game moved on before that arrived.
denied-nothing-to-undo = You have no move to take back.
denied-offer-pending = An offer is waiting for its answer.
denied-too-soon = Wait a moment before you say more.
denied-not-now = That cannot be done now.
server-silent = The server cannot be reached.
server-unreachable = The server cannot be reached: { $cause }
server-malformed = The server and this Fourfive do not understand each other: { $cause }
server-newer = The server is newer than this Fourfive. Update this one; in a browser, close all its tabs and open the link again.
server-older = The server is older than this Fourfive. Its host must update the server.
server-unknown-room = The server has no room with that link. It may be mistyped, or the room unused for a month.
server-replaced = Your seat has been opened in another tab or window.
server-busy = The server is too busy for that. Try again in a minute.
server-storage = The server cannot store its rooms at present.
serve-cannot-listen = cannot listen on { $address }: { $cause }
serve-cannot-open = cannot open { $file }: { $cause }
serve-newer = { $file } is from a newer Fourfive, and is left as it is

## The commands

serve-listening = Fourfive is at { $url }
serve-no-page = there is no page for browsers, so only desktops can join. Run tools/build_web, or name its folder with --web
serve-bad-page = { $folder } holds no index.html. tools/build_web writes the page to dist/web
room-links = To play:  { $link }
    To watch: { $watch }
room-is-full = the room is full: every seat is taken
room-link-watches = that link is for watching, and gives no seat
room-bad-terms = no such room can be opened: { $cause }
room-wrong-flag = { $flag } is not for that game
room-none-found = No server was found on this network.
help-serve = Run a server for rooms, ratings and tournaments, until it is stopped
help-serve-more = It listens only on this computer unless told otherwise. Example: fourfive serve --lan
help-arg-listen = Where to listen; port 0 picks a free one. The usual port is 4545
help-arg-lan = Listen on every interface, and announce the server on the local network
help-arg-web = The folder that holds the page for browsers
help-arg-public_url = The address to put in links, behind a proxy
help-room = Open a room on a server, look into one, or find servers
help-room-more = Example: fourfive room create http://localhost:4545 --game gomoku --rule renju
help-create = Open an empty room, and print its links
help-create-more = It starts when its seats are taken. The first to come is Black, or player 1.
help-show = Print a room as a spectator sees it
help-show-more = It takes no seat, with either link.
help-find = List the servers on the local network, and their listed rooms
help-find-more = It looks for three seconds.
help-join = Open the window in a room or a tournament, or have the computer play there
help-join-more = With --computer or --engine there is no window, and it ends with the game or the tournament. With FOURFIVE_PASSWORD it plays there as the bot account called --name.
help-arg-server = The server's address
help-arg-link = The link
help-arg-room-game = What is played
help-arg-room-rule = What wins in Gomoku: freestyle, standard, renju or caro. In Blocks, a rule set as for “blocks --rules”
help-arg-room-opening = The opening rule of Gomoku
help-arg-room-clock = Each player's seconds in Gomoku
help-arg-room-increment = The seconds that each turn adds
help-arg-room-rounds = The rounds that win Blocks Versus; 3 unless told
help-arg-room-race = A Sprint race over so many lines, in place of Versus
help-arg-room-players = The seats in Blocks, from 2 to 8
help-arg-room-computer = Give the last open seat to this built-in level. It can be repeated
help-arg-room-attack = The percentage of each seat's attacks that counts, in order
help-arg-room-listed = Let anyone on the server's local network find it
help-arg-name = What the others see
help-arg-join-computer = Have the computer play at this level, from 1 to 8
help-arg-join-engine = Have this outside engine or bot play
help-arg-pace = The least time between its moves, in milliseconds
expected-socket-address = It must be an IP address and a port, such as 127.0.0.1:4545.
