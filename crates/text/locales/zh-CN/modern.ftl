## Modes

mode-marathon = 马拉松
mode-sprint = 竞速
mode-ultra = 限时
mode-dig = 挖掘
mode-practice = 练习
mode-versus = 对战
mode-marathon-about = 比分数，每消十行加速一次
mode-sprint-about = 用最快的速度消完指定行数
mode-ultra-about = 两分钟内争取最高分
mode-dig-about = 尽快挖穿垃圾行
mode-practice-about = 可撤销、画场地、设定序列
mode-versus-about = 与电脑对战，或两人共用一个键盘
goal-endless = 无尽
goal-lines = { $count } 行
goal-rows = { $count } 行
goal-rounds = 先胜 { $count } 局
race-progress = { $time } · { $lines } 行
versus-progress = 比分 { $first }–{ $second }
fumen-page = 第 { $number } 页，共 { $count } 页
mode-practice-brief = 随意练
mode-classic-brief = 从容
mode-accel-brief = 越来越快
mode-minimal-brief = 只计行数
modes-and-records = 模式与纪录
play-mode = 开始{ $mode }
first-level = 起始等级
from-level = 从 { $level } 级开始
no-results = 还没有成绩。完成一局即可创下纪录。

## In play

hold = 暂存
time = 用时
time-left = 剩余时间
lines-left = 剩余行数
rows-left = 剩余行数
rounds = 胜局
attack = 攻击
pace = 较纪录
pieces = 方块数
pieces-per-second = PPS
attack-per-minute = APM
keys-per-piece = KPP
finesse-faults = 多余操作
clear-1 = 消一
clear-2 = 消二
clear-3 = 消三
clear-4 = 消四
spin-mini = 迷你 T 旋
spin-full = T 旋
back-to-back = 背靠背
combo = { $count } 连击
perfect-clear = 全消
round-won = 本局获胜

## Results

versus-won = { $name } { $own }:{ $other } 获胜
all-rounds = 全场
spins = T 旋
perfect-clears = 全消
longest-combo = 最长连击
paused-no-record = 暂停过的计时对局不计入纪录。
play-again = 再来一局
this-game = 本局
chart-lines = 本局消行
chart-score = 本局得分
chart-height = 全场的堆叠高度
chart-progress = { $count } 局的成绩变化

## Practice

gravity = 重力
gravity-level = { $number } 级
fault-count = 仅计数
fault-retry = 重来
finesse-advice = 有多余操作，只需：{ $keys }。
stroke-tap-left = 点左
stroke-tap-right = 点右
stroke-hold-left = 按住左
stroke-hold-right = 按住右
stroke-clockwise = 顺时针转
stroke-anticlockwise = 逆时针转
stroke-drop = 硬降
stroke-separator = ，
paint-help = 在场地上拖动即可涂画或擦除。
brush = 画成 { $piece } 的颜色
brush-grey = 画成灰色
queue = 方块序列
hold-empty = 空
practice-board = 场地
clear-board = 清空
fumen-paste = 粘贴
fumen-copy = 复制
fumen-previous = 上一页
fumen-next = 下一页
fumen-go-to = 页码
fumen-of-pages = 共 { $count } 页
fumen-copy-board = 复制场地为 fumen
fumen-copy-game = 复制整局为 fumen
fumen-copy-board-of = 复制玩家 { $player } 的场地为 fumen
fumen-copy-round-of = 复制玩家 { $player } 的第 { $round } 局为 fumen
fumen-copied = fumen 已复制到剪贴板。

## Replays

replay = 回放
watch = 回放
watch-replay = 观看回放
save-replay = 保存回放…
replay-title = 保存回放
replay-position = 回放进度
replay-play = 播放
replay-speed = 速度 { $speed }
replay-previous = 上一块
replay-next = 下一块
take-over-replay = 接手练习
replay-back = 返回回放
take-over-well-of = 玩家 { $player } 的场地

## Controls and settings

legend-move = 移动
control-soft-drop = 软降
control-hard-drop = 硬降
control-clockwise = 顺时针转
control-anticlockwise = 逆时针转
control-half = 转 180°
control-undo = 撤销
control-redo = 重做
tools = 工具
exercise-skip = 跳过
exercise-again = 从头再来
touch-buttons = 触屏按键
touch-about = 在场地上：左右拖动来移动，轻点旋转，向下拖动软降，向下轻扫硬降，向上轻扫暂存。
touch-arrange = 调整按键
touch-arrange-about = 把按键拖到想要的位置。
touch-reset = 还原
playing = 进行中
soft-drop-factor = SDF 软降速度
instant = 瞬间
das-cut = DCD 连移打断
misdrop-guard = 防误触
trial-start = 在这里试一试
trial-stop = 结束试用（Esc）
kicks = 旋转系统
kicks-plus = SRS+（可转 180°）
initial-actions = 预先旋转与暂存
initial-once = 每次按键一次
initial-every = 每块都生效
initial-actions-note = 方块出现时若按着旋转或暂存键，即对它生效。选“每块都生效”时，已经生效过的按键也会再次生效。
separate-handling = 玩家 2 单独设置手感
ghost = 落点提示
countdown = 开局倒计时
key-presets = 按键方案
preset-arrows = 方向键
preset-numpad = 小键盘
confirm-keys-title = 替换你的按键？
confirm-keys-body = 你在这里自定义过按键，替换后将会丢失。
confirm-keys-yes = 确定替换
original-games = 经典、加速与极简
