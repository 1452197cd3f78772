## Outside engines

engine-not-started = 无法启动 { $name }：{ $cause }。
engine-refused = { $name } 回答了“{ $line }”。
engine-exited = { $name } 没有应答就退出了。
engine-silent = { $name } 没有按时应答。
engine-taken = { $name } 下在 { $point }，但那里已有棋子。
engine-forbidden = { $name } 下在 { $point }，这是黑方的禁手。
engine-off-board = { $name } 下在“{ $word }”，超出了棋盘。
engine-stopped = { $name } 已停止。
add-engine = 添加引擎…
remove-engine = 移除 { $name }
engine-title = 选择 Gomocup 引擎
outside-engines = 外部引擎
engines-note = 任何使用 Gomocup 协议的程序都可以。添加后在“对局选项”中选它上场。
engine-about = 引擎每手 2 秒。开局规则的步骤由 Fourfive 代走。
try-again = 重试
take-over = 让 Fourfive 代它下完

## Playing the computer

play-computer = 人机对弈
play-on-computer = 从这里与电脑对弈
person = 玩家
you = 你
your-name = 你的名字
name-against-computer = 与电脑对弈时你的名字
level-number = 电脑 { $number } 级
computer-name = 电脑 { $number } 级
character = { $name } · { $number } 级
character-1 = 小鸡
character-2 = 兔子
character-3 = 小猫
character-4 = 熊猫
character-5 = 狐狸
character-6 = 猫头鹰
character-7 = 老虎
character-8 = 神龙
easier = 降低难度
harder = 提高难度
move-up = 挑战 { $number } 级
thinking = { $name }正在思考…
draw-declined = { $name }不同意和棋。
watching-paused = 已暂停。“悔棋”可后退，“继续”可接着下。
resume = 继续
hint = 提示
hint-coming = 正在寻找好棋…
level-1 = 入门
level-2 = 新手
level-3 = 休闲
level-4 = 爱好者
level-5 = 棋社水平
level-6 = 高手
level-7 = 强手
level-8 = 大师
level-1-about = 常常看漏斜线，也看不出双三。
level-2-about = 能挡住大多数活三，偶尔看得出双重威胁。
level-3-about = 一半凭直觉，一半多算一步。
level-4-about = 能算一两步，偶有疏忽。
level-5-about = 能算出短的必胜，也会提前防守。
level-6-about = 能算长串冲四，会用活三组织进攻。
level-7-about = 几乎不会放过任何失误。
level-8-about = 每手搜索四十万个局面。

## Analysis

tab-engine = 引擎
all-cores = 用全部核心分析
analysis-coming = 正在分析…
analysis-no-moves = 没有可分析的着法。
analysis-chances = 胜率：黑方 { $black }%，白方 { $white }%
analysis-effort = { $side }胜率 · 深度 { $depth }
analysis-win = { $side } { $count } 手必胜
