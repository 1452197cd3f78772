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
repeat-delay = 连移延迟（DAS）
repeat-gap = 连移间隔（ARR）
repeat-note = 从下一局起生效。间隔为 0 时直接移到墙边。DAS 打断让按住的移动在每个新方块出现时稍停；防误触会忽略方块自动锁定后紧接着的硬降。三种原版玩法只用前两项。
background = 极简模式背景
background-choose = 选择背景图…
background-remove = 移除
background-title = 背景图片
