## The page

trainers = 专项训练
train-start = 开始
train-record = { $solved }/{ $tried } · 连对 { $run }，最佳 { $best }
train-record-brief = 完成 { $solved }/{ $tried }
train-untried = 还没练过
train-finesse = 极简操作
train-finesse-about = 用最少的按键把方块落进轮廓。出错的位置会更常出现。
train-spins = 旋入
train-spins-about = 把方块旋进缺口。连对三次后，要先自己搭出缺口。
train-t-spin-1 = T 旋消一
train-t-spin-2 = T 旋消二
train-t-spin-3 = T 旋消三
train-other-spins = 其他方块
train-clearing = 挖掘与连击
train-clearing-about = 每道题都有解。
train-downstack = 下挖
train-four-wide = 四宽连击
train-openers = 开局定式
train-openers-about = 成功率是在全部 5040 种第一包顺序中，借助暂存能搭出该形状的比例。训练只发能搭成的顺序。连对越多，提示越淡。
train-either-way = 含镜像 { $percent }%
train-perfect-clears = 全消
train-perfect-clears-about = 成功率是在全部 840 种顺序中，用暂存和第二包的前四块能全消的比例。
train-chance = 成功率 { $percent }%
train-as-drawn = 常规
train-mirrored = 镜像
train-mirror-of = { $name }（镜像）
train-fumen = 你的 fumen
train-fumen-about = 复制任意 fumen，粘贴到这里即可练习。
train-fumen-paste = 粘贴 fumen
train-fumen-drill = 练习这个 fumen
train-fumen-empty = 这个 fumen 里没有可以练习的内容。
train-lasting = 生存与静心
train-lasting-about = 在不断涌来的垃圾行下坚持到最后，或者没有终点、不会输地慢慢玩。
train-calm = 静心
train-calm-about = 没有终点，不会输，也不用着急。下次从离开的地方继续。
train-calm-lines = 累计 { $count } 行
train-calm-clear = 清空场地
mode-survival = 生存
mode-survival-about = 在不断涌来的垃圾行下坚持到最后
survival-pressure = 垃圾行

## Shapes

opener-tki = TKI
opener-mko = MKO
opener-albatross = 信天翁
opener-pelican = 鹈鹕
opener-hachispin = Hachispin
opener-ajanba = Ajanba TSD
opener-number-one = Number One
opener-stickspin = Stickspin
opener-dt-cannon = DT 炮
opener-bt-cannon = BT 炮
opener-c-spin = C-Spin
opener-gamushiro = Gamushiro
opener-pco = 全消开局
set-up-pco-held = 全消开局，暂存 I
set-up-pco-placed = 全消开局，已放 I
set-up-grace = Grace 定式

## Tasks

task-finesse = 用最少的按键把方块落进轮廓。
task-build = 借助暂存搭出这个形状。
task-build-and-spin = 搭出这个形状，再用 T 旋消 { $lines } 行。
task-follow = 照着 fumen 放 { $count } 块。
task-perfect-clear = 用 { $count } 块清空场地。
task-spin = 用 { $piece } 旋消 { $lines } 行。
task-slot-and-spin = 先搭好缺口，再用 { $piece } 旋消 { $lines } 行。
task-dig = 用 { $count } 块消除 { $rows } 行灰色行。
task-combo = 连续 { $count } 块，每块都要消行。
task-no-holes = 放好 { $count } 块，不留洞。
task-solved = 完成，下一题。
task-solution = 看解法
miss-wrong-keys = 位置不对，应按：{ $keys }。
miss-wrong-place = 这一块不放在那里。
miss-no-spin = 没有完成旋入。最后一步要是旋转。
miss-too-high = 超出了要消除的行，再来一次。
miss-too-few-rows = 只消除了 { $count } 行，再来一次。
miss-combo = 第 { $number } 块没有消行，再来一次。
miss-hole = 这样留下了洞，再来一次。
