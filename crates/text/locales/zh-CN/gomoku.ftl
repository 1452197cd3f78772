## Names

side-black = 黑方
side-white = 白方
rule-freestyle = 无禁手
gomoku-board = 五子棋棋盘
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
play-again = 再来一局
restart = 重新开始
undo = 悔棋
resign = 认输
placing-help = 点击交叉点落子；也可用方向键选点，或输入坐标（如 h8）后按回车。
typing-help = 回车落子，Esc 取消。

## Questions

agree = 同意
refuse = 拒绝
undo-title = { $side }是否同意？
undo-move = { $side }请求悔棋，收回 { $point }。
undo-resignation = { $side }请求撤回认输，继续对局。
resign-title = { $side }要认输吗？
resign-body = 本局将判{ $side }获胜。
resign-yes = 确定认输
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
