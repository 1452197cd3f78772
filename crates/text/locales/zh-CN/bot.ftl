## Who plays

bot-level = 电脑 { $number } 级
remote-player = 远程玩家
outside-bot = 外部程序
versus-pairing = { $first } 对 { $second }
versus-two-people = 双人对战
versus-bots = 电脑对电脑
versus-you-win = 你以 { $own }:{ $other } 获胜
watch-bots = 观看电脑对战
watch-bot = 观看电脑演示
bot-level-1 = 每秒 0.4 块，摆放随意
bot-level-2 = 每秒 0.6 块，偶尔留洞
bot-level-3 = 每秒 0.8 块，会等消四
bot-level-4 = 每秒 0.9 块，会用暂存和 T 旋
bot-level-5 = 每秒 1.1 块，预先规划两块
bot-level-6 = 每秒 1.5 块，预先规划三块
bot-level-7 = 每秒 2.1 块，会堆长连击
bot-level-8 = 每秒 3 块，全力以赴

## Outside bots

add-bot = 添加外部程序…
bot-title = 选择使用 TBP 协议的程序
bot-note = 任何使用 TBP 协议的程序都可以。添加后在“模式与纪录”中选它上场。
bot-about = 它每秒放 1.5 块，对局使用标准 SRS。
bot-garbled = { $name } 发来了“{ $line }”，这不是协议中的消息。
bot-no-move = { $name } 放弃了。
bot-illegal = { $name } 走了“{ $line }”，但方块到不了那里。
bot-stand-in = 继续后，由 Fourfive 的 { $number } 级电脑代它玩完。

## Help in Practice

help-looking = 正在寻找…
help-no-move = 没有可以放下的方块。
help-no-perfect = 从这里无法在六行以内做出全消。
help-too-few-pieces = 已知方块太少，无法断定：这 { $known } 块做不出，{ $count } 块的全消也许可行。请在序列中多输入几块。
help-place = 把 { $piece } 放在 1 处。
help-hold-and-place = 先暂存，再把 { $piece } 放在 1 处。
help-spin = 把 { $piece } 旋入 1 处。
help-hold-and-spin = 先暂存，再把 { $piece } 旋入 1 处。
help-step = { $number }. { $piece }
help-step-clear = { $number }. { $piece }：{ $clear }

## Commands

help-bot = 在标准输入输出上使用 TBP 协议
help-bot-more = 格式有误的行会在标准错误上报告，然后跳过。
help-blocks-match = 让两个 TBP 程序对战
help-blocks-match-more =
    双方同时思考，每回合各放一块。每个种子打两局，交换座位。
    示例：fourfive blocks match --a "fourfive blocks bot" --b "fourfive blocks bot --nodes 500"
help-arg-bot_nodes = 只在被询问时思考，每次搜索这么多局面；结果因此可以重现
help-arg-piece_time = 每块的思考时间
help-arg-most_pieces = 双方各放这么多块后算作平局
help-arg-first_seed = 第一对对局的种子
help-arg-replays = 把每局的回放写入这个文件夹
help-arg-opponent = 与这个等级的电脑对战，1 到 8
help-arg-watch = 观看电脑全力进行对战或某个原版模式
cli-no-bot = 电脑只玩 versus、marathon、classic、accel 和 minimal，且 --computer 只用于 versus
bot-plays = 电脑演示
versus-one-keyboard = 两人共用一个键盘
