## The review

review = 复盘
review-working = 正在逐步分析…
review-cancelled = 复盘已取消。
review-again = 重新开始
review-flawless = 这一局没有发现明显的失误。
review-no-moves = 没有可复盘的内容。
review-chances = 黑方胜率
review-room = 场地余量
review-move = 第 { $number } 手 · { $side } { $point }
review-opening-stone = 第 { $number } 手 · { $point }，由最终的{ $side }所下
review-choice = 第 { $number } 手之后 · { $point }，由最终的{ $side }决定
review-offer = 第 { $number } 手 · { $side }打点 { $point }
review-kept = 第 { $number } 手 · { $side }保留 { $point }
review-piece = 第 { $number } 块 · { $piece }
review-at-move = 第 { $number } 手，共 { $count } 手
review-at-piece = 第 { $number } 块，共 { $count } 块
review-better = 更好：{ $point }
review-better-lost = 此前已是必败，{ $point } 只是能多撑几手。
review-better-nearly-lost = 此前已接近必败，{ $point } 更顽强一些。
review-ask = 这里有更好的选择，你能找到吗？
review-reveal = 显示答案
review-study = 在研究棋盘中打开
review-accuracy = 准确率 { $percent }%
review-accuracy-of = { $side }准确率：{ $percent }%
review-best-move = 最佳一手：{ $name }（第 { $number } 手）
review-engine-move = 此处找到的最佳着法是 { $point }。
review-list-all = 列出所有失误
review-worse = 更严重的
review-lesser = 较轻的
proof-place = 推演：第 { $number } 手，共 { $count } 手
proof-back = 退一手（Page Up）
proof-on = 进一手（Page Down）
proof-forbidden = 黑方不能挡在 { $point }：那里是{ $kind }禁手。
review-better-piece = 更好：把 { $piece } { $place }。
review-better-held = 更好：先暂存，把 { $piece } { $place }。
review-better-unheld = 更好：不用暂存，把 { $piece } { $place }。
review-better-tucked = { $better }先软降，再平移或旋转进去。
review-outlined = 放在白框处
review-on-the-right = 按右图摆放
review-one-player = { $file } 是单人游戏。
review-previous = 上一步
review-next = 下一步
review-back = 返回复盘
retry-title = 重试 · { $game }
retry-gomoku = 请为{ $side }找一手更好的棋。
retry-blocks = 请为这一块找个更好的位置。按下任一操作键即开始。
retry-finesse = 用更少的按键，把它放到同一位置。
retry-chance = 你的胜率是 { $percent }%。
grade-same = 这和原来一样。
grade-no-better = 这样并没有更好。
grade-better = 比原来好，但还有更好的。
grade-best = 对了，这和教练的选择一样好。

## Why, in Gomoku

why-missed-five = 下在 { $point } 就能连五。
why-unblocked-four = { $opponent }已有四子却没被挡住，下在 { $point } 即成五。
why-missed-open-four = 下在 { $point } 可成活四，两头无法同时挡住。
why-unblocked-three = { $opponent }的活三没被挡住，下在 { $point } 即成活四。
why-missed-double-four = 下在 { $point } 可成双四，对方只能挡住一个。
why-allowed-double-four = { $opponent }现在可在 { $point } 做成双四，只能挡住其中一个。
why-missed-four-three = 下在 { $point } 可成四三，{ $count } 手取胜。
why-allowed-four-three = { $opponent }现在可在 { $point } 做成四三，{ $count } 手取胜。
why-missed-double-three = 下在 { $point } 可成双三，{ $count } 手取胜。
why-allowed-double-three = { $opponent }现在可在 { $point } 做成双三，{ $count } 手取胜。
why-missed-trap = 白方从 { $point } 起，本可逼黑方挡在禁手点 { $trap }（{ $kind }）。
why-allowed-trap = 白方现在从 { $point } 起，可逼黑方挡在禁手点 { $trap }（{ $kind }）。
why-missed-win = 从 { $point } 起，本可 { $count } 手必胜。
why-allowed-win = { $opponent }现在从 { $point } 起，{ $count } 手必胜。
why-forbidden-move = { $played } 是黑方的禁手（{ $kind }），立即判负。
why-wasted-four = { $played } 的冲四只逼出 { $point }，白白用掉了先手；{ $side }胜率从 { $before }% 降到 { $after }%。
why-chances-fell = { $side }胜率从 { $before }% 降到 { $after }%。
why-uneven-stone = { $played } 让一方明显占优，而对手可以选择执这一方：胜率只剩 { $after }%；下在更均衡的 { $better } 则有 { $before }%。
why-wrong-choice = “{ $played }”的胜率是 { $after }%，而“{ $better }”有 { $before }%。
why-wrong-count = 宣布{ $played }让一方明显占优，而对手可以选择执这一方：胜率只剩 { $after }%；宣布{ $better }则有 { $before }%。
why-weak-offer = 白方可以保留最弱的打点，而 { $played } 只给黑方 { $after }% 的胜率；换成 { $better } 等最好的打点则有 { $before }%。
why-wrong-keep = 保留 { $played }，白方胜率是 { $after }%；保留较弱的打点 { $better } 则有 { $before }%。

## Why, in Blocks

why-topped-out = { $piece } 堆到了顶，其实别处还有空位。
why-missed-perfect-clear = 用接下来的 { $count } 块本可以全消。
why-wasted-t = 这个 T 本可以旋入，消除 { $count } 行。
why-slow-finish = 用接下来的 { $count } 块本可以完成目标。
why-covered-garbage = { $piece } 盖住了第 { $column } 列的垃圾行缺口，而那里马上就要挖到。
why-missed-garbage = 第 { $column } 列的垃圾行缺口本可以立刻填上，{ $piece } 却放到了别处。
why-slow-tuck = { $piece } 是软降后塞进去的，其实直接落下能更快完成目标。
why-hesitation = { $piece } 用了 { $seconds } 秒，而你平时每块只用 { $usual } 秒。
why-spoiled-slot = { $piece } 破坏了 T 槽，下一个 T 本可在那里消除 { $count } 行。
why-covered-well = { $piece } 盖住了第 { $column } 列的深井，之后只能再挖开。
why-needed-hold = { $piece } 放在哪里都会留洞，而暂存换来的 { $better } 不会。
why-hole = { $piece } 盖住了 { $count } 个空格，其实有不留洞的摆法。
why-needed-digging = 第 { $column } 列的洞需要挖开，{ $piece } 却把它埋得更深了。
why-broke-back-to-back = 不带旋转地消除 { $count } 行，中断了背靠背。
why-rough-surface = { $piece } 让表面高低不平：落差合计 { $count } 行，更好的摆法只有 { $other } 行。
why-high-stack = { $piece } 让堆叠高达 { $count } 行，更好的摆法只有 { $other } 行。
why-finesse = { $other } 块中有 { $faults } 块多按了键。最常见的是第 { $column } 列的 { $piece }（{ $count } 次），其实只需：{ $keys }。
why-deep-gap = { $piece } 在第 { $column } 列留下了 { $count } 行深的缺口，只能等 I 来填。
why-outlook = 没有明显的毛病，但电脑对另一种摆法的评价高得多。

## Puzzles

puzzles = 练习题
puzzle-own = 来自你的对局
puzzle-task = { $count ->
        [1] { $side }先，连五取胜。
       *[other] { $side }先胜，{ $count } 手可以做到。
    }
puzzle-going = 这手能赢，请继续下到连五。
puzzle-solved = 做对了。
puzzle-failed = 这样下，电脑找得到防守的办法。
puzzle-lost = 这样下，对方会赢。
puzzle-not-five = 这手没有连成五子，其实一手就能连五。
puzzle-solution = 解答
puzzle-solution-starts = 解答从 { $point } 开始。
puzzle-next = 下一题
coach-thinking = 正在思考…

## Commands

help-gomoku-review = 找出决定胜负的几手，并说明原因
help-gomoku-review-more = 示例：fourfive gomoku review game.sgf --side white
help-blocks-review = 找出回放中损失最大的几块，并说明原因
help-blocks-review-more = 示例：fourfive blocks review sprint.replay
help-arg-side = 只复盘这一方的着法
help-arg-player = 对战中的哪位玩家
review-moments = 关键时刻，按严重程度排列
retry-play-on = 继续玩
