## Names

side-black = 黑方
side-white = 白方
rule-freestyle = 无禁手
gomoku-board = 五子棋棋盘
point-black = 黑子
point-white = 白子
point-empty = 空
point-forbidden = 禁手
point-offered = 候选
move-count = { $count } 手

## How a game stands

status-black-first = 黑方先行
status-turn = 轮到{ $side }
status-wins = { $side }获胜
status-draw = 和棋
ending-five = 五子连珠
ending-full-board = 棋盘已满
ending-resignation = { $loser }认输
last-move = 第 { $number } 手：{ $point }

## Playing

start = 开始
restart = 重新开始
undo = 悔棋
resign = 认输
placing-help = 点击交叉点落子；也可用方向键选点，或输入坐标（如 h8）后按回车。
aiming-help = 点一下瞄准，再点同一处落子。
typing-help = 回车落子，Esc 取消。

## Questions

agree = 同意
refuse = 拒绝
undo-move = { $side }请求悔棋，收回 { $point }。
undo-resignation = { $side }请求撤回认输，继续对局。
resign-title = { $side }要认输吗？
resign-title-alone = 要认输吗？
resign-body = 本局将判{ $side }获胜。
resign-yes = 确定认输
resign-instead = 改由{ $side }认输
confirm-restart-title = 重新开始？
confirm-restart-body = 棋盘将被清空，本局仍保留在历史记录中。
confirm-restart-yes = 确定重来
confirm-new-game-title = 放弃本局？
confirm-new-game-body = 本局尚未结束，将按现状保留在历史记录中。
confirm-new-game-yes = 确定放弃

## Board and keys

menu-board = 棋盘
board-design = 棋盘样式
design-wood = 原木
design-jade = 青玉
design-paper = 宣纸
design-contrast = 高对比
control-cursor-left = 光标左移
control-cursor-right = 光标右移
control-cursor-up = 光标上移
control-cursor-down = 光标下移
control-place = 落子
control-typing = 输入坐标

## Rule sets

rule-standard = 标准
rule-renju = 连珠
rule-caro = Caro
rule-caro-overline = Caro（长连算胜）
rule-freestyle-about = 连成五子或更多即胜。
rule-standard-about = 恰好五子为胜，长连不算。
rule-renju-about = 黑方禁下三三、四四和长连。
rule-caro-about = 恰好五子为胜，但两端都被堵住则不算。
rule-caro-overline-about = 五子为胜，但两端都被堵住则不算；长连总是算胜。
forbidden-double-three = 三三
forbidden-double-four = 四四
forbidden-overline = 长连
forbidden-point = { $point } 是禁手：{ $kind }
ending-forbidden = 黑方下了禁手
ending-time = { $loser }超时
ending-agreement = 双方同意
ending-unstated = 依棋谱记录

## Players and clocks

players = 对局者
player-number = 玩家 { $number }
player-with-side = { $name }（{ $side }）
rematch = 换色再来一局
offer-draw = 提和
draw-body = { $side }提议和棋。
pass = 停一手
pass-name = 停着
confirm-pass-title = 停一手？
confirm-pass-body = 本回合不落子。双方连续停着则为和棋。
confirm-pass-yes = 确定停着
undo-choice = { $side }请求收回刚才的选择。
undo-verdict = { $side }请求撤销结果，继续对局。
confirm-stone = 落子于 { $point }
move-numbers = 显示手数
confirm-stones = 落子前确认
mark-threats = 标出威胁
mark-threats-about = 适合新手：冲四用实线标出，活三用虚线标出。这样的对局不计等级分。
study-game = 研究

## New-game options

rule = 规则
board-size = 棋盘大小
opening-rule = 开局规则
fouls = 禁手点
fouls-refused = 标出，且不许落子
fouls-lose = 比赛规则：不标出，下了判负
clock = 用时
no-clock = 不计时
clock-minutes = { $count } 分钟
increment = 每手加时
sudden-death = 包干制
increment-seconds = + { $count } 秒
unfair-note = 自由开局时，此规则下黑方优势极大。
make-fair = 更公平的开局：{ $opening }
agree-title = { $side }是否同意？
choosing-help = 请点击上面的选项，或用方向键选中后按回车。
