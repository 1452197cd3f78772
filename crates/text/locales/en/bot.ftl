## Who plays

bot-level = Level { $number }
remote-player = Remote player
outside-bot = Outside bot
versus-pairing = { $first } – { $second }
versus-two-people = Two players
versus-bots = Two bots
versus-you-win = You win { $own }–{ $other }
watch-bots = Watch two bots
watch-bot = Watch the bot
bot-level-1 = 0.4 pieces a second, and careless
bot-level-2 = 0.6 pieces a second, with the odd hole
bot-level-3 = 0.8 pieces a second, and waits for quads
bot-level-4 = 0.9 pieces a second, with hold and T-spins
bot-level-5 = 1.1 pieces a second, planning two ahead
bot-level-6 = 1.5 pieces a second, planning three ahead
bot-level-7 = 2.1 pieces a second, and builds long combos
bot-level-8 = 3 pieces a second, at full strength

## Outside bots

add-bot = Add an outside bot…
bot-title = Choose a bot that speaks TBP
bot-note = Any program that speaks the bot protocol, TBP. Seat it under Modes and records.
bot-about = It places 1.5 pieces a second, and the game is played with plain SRS.
bot-garbled = { $name } sent “{ $line }”, which is no message of the protocol.
bot-no-move = { $name } gave up.
bot-illegal = { $name } played “{ $line }”, which the piece cannot reach.
bot-stand-in = If you continue, Fourfive’s level { $number } plays on for it.

## Help in Practice

help-looking = Looking…
help-no-move = No piece can be placed.
help-no-perfect = No perfect clear can be made from here, in six rows or fewer.
help-too-few-pieces = Too few pieces to tell: none with these { $known }, but one of { $count } may exist. Type more into the queue.
help-place = Put the { $piece } on 1.
help-hold-and-place = Hold, then put the { $piece } on 1.
help-spin = Spin the { $piece } into 1.
help-hold-and-spin = Hold, then spin the { $piece } into 1.
help-step = { $number }. { $piece }
help-step-clear = { $number }. { $piece }: { $clear }

## Commands

help-bot = Speak the bot protocol (TBP) on standard input and output
help-bot-more = A malformed line is reported on standard error, and skipped.
help-blocks-match = Play two TBP bots against each other in Versus
help-blocks-match-more =
    Both think at once, and place a piece each in every turn. Each seed is played twice, with the seats exchanged.
    Example: fourfive blocks match --a "fourfive blocks bot" --b "fourfive blocks bot --nodes 500"
help-arg-bot_nodes = Think only when asked, and for so many positions; the answers are then repeatable
help-arg-piece_time = The time for each piece
help-arg-most_pieces = A game is drawn after so many pieces each
help-arg-first_seed = The seed of the first pair of games
help-arg-replays = A folder to write each game’s replay to
help-arg-opponent = Play Versus against the bot at this level, from 1 to 8
help-arg-watch = Watch the bot play Versus or one of the original modes, at full strength
cli-no-bot = the bot plays versus, marathon, classic, accel and minimal, and --computer is for versus alone
bot-plays = Played by the bot
versus-one-keyboard = Two players at one keyboard
