## Modes

menu-mode = 模式
mode-classic = 经典
mode-classic-about = 每秒下落一格，从容不迫
mode-accel = 加速
mode-accel-about = 每升一级，落得更快
mode-minimal = 极简
mode-minimal-about = 落底还能滑动，一行一分

## In play

well = 方块场地
score = 得分
level = 等级
lines = 消行
best = 最高分
next = 下一个
next-piece = 下一个方块：{ $piece }
pause = 暂停
paused = 已暂停
game-over = 游戏结束
new-best = 新纪录！
blocks-progress = { $score } 分 · { $lines } 行

## Controls and settings

control-left = 左移
control-right = 右移
control-turn = 旋转
control-down = 下移
control-land = 落底
repeat-delay = DAS 连移延迟
repeat-gap = ARR 连移间隔
repeat-note = 从下一局起生效。ARR 为 0 时直接移到墙边。DCD 让按住的移动在新方块出现时暂停；防误触会忽略方块自行锁定后紧接着的硬降。三种原版游戏只使用 DAS 和 ARR，复古规则有自己固定的数值。
background = 极简模式背景
background-choose = 选择背景图…
background-remove = 移除
background-title = 背景图片
