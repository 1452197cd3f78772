## Ratings

progress = 成长
rating = 等级分
rating-none = 玩一局就有等级分了。
rating-is = 等级分 { $rating }
rating-from = 等级分 { $rating }，依据 { $count } 局
rating-basis = 误差约 { $margin }，依据 { $date } 以来的 { $count } 局
rating-about-gomoku = 等级分来自与电脑的对局；用过提示、悔棋等帮助的不算。
rating-about-blocks = 等级分来自现代或联赛规则下与电脑的对战。
rating-first = 你的初始等级分是 { $rating }。
rating-changed = 你的等级分：{ $rating }（{ $change }）。
rating-helped = 本局用过帮助，不计等级分。
match-me = 匹配对手

## Habits

habits = 教练
habits-reading = 正在分析你的对局…
habits-too-few = 再完成 { $count } 局，教练就会帮你找出习惯性失误。
habits-none = 最近 { $count } 局里没有明显的习惯性失误。
habit-found-gomoku = 最近 { $count } 局中有 { $number } 局你{ $did }：{ $occasions } 次里错了 { $lapses } 次。
habit-found-blocks = 最近 { $count } 局中有 { $number } 局你{ $did }：{ $occasions } 块里有 { $lapses } 块。
habit-drill = 开始专项练习
habit-drilled = 已练习：{ $habit }
instance-gomoku = { $date } 第 { $number } 手
instance-blocks = { $date } 第 { $number } 块
drill-too-early = 还看不出是否有效，请再玩几局。
drill-helped = 有效：练习前 { $occasions } 次错 { $lapses } 次，之后 { $chances } 次错 { $since } 次。
drill-not-yet = 还没改掉：练习前 { $occasions } 次错 { $lapses } 次，之后 { $chances } 次错 { $since } 次。
habit-unblocked-four = 漏挡冲四
habit-unblocked-four-did = 没有挡住冲四
habit-unblocked-diagonal-three = 看漏斜线活三
habit-unblocked-diagonal-three-did = 看漏了斜线上的活三
habit-unblocked-straight-three = 看漏直线活三
habit-unblocked-straight-three-did = 看漏了横线或竖线上的活三
habit-allowed-fork = 没防双重威胁
habit-allowed-fork-did = 放任了本可防住的双重威胁
habit-missed-five = 错过连五
habit-missed-five-did = 能连五却没有连
habit-missed-open-four = 错过活四
habit-missed-open-four-did = 能做活四却没有做
habit-missed-fork = 错过双重威胁
habit-missed-fork-did = 错过了必胜的双重威胁
habit-holes = 留洞
habit-holes-did = 在有更好的无洞位置时留了洞
habit-burying = 压住空洞
habit-burying-did = 把方块堆在需要挖开的洞上
habit-wasted-slot = 浪费 T 槽
habit-wasted-slot-did = 浪费或破坏了现成的 T 旋
habit-finesse = 多余按键
habit-finesse-did = 按了多余的键
habit-hesitation = 犹豫
habit-hesitation-did = 停顿得比平时久得多

## Trends and bests

trends = 竞速走势
trends-about = 40 行竞速的中位数，{ $first } 至 { $last }
trends-empty = 完成一局 40 行竞速，这里就会记录你的用时、速度和极简率。
trend-sprint-seconds = 用时
trend-pps = 每秒块数
trend-finesse-percent = 极简率
bests = 最佳成绩
best-wins-empty = 赢一局计分的对局，每种规则下你战胜过的最强对手就会显示在这里。
bests-empty = 完成一局后，各模式和规则下的最佳成绩会列在这里。

## Achievements

achievements = 成就
achievements-earned = 已获得 { $number } 项，共 { $count } 项
achievement-not-yet = 尚未获得
achievement-beat-level = 战胜{ $name }（{ $number } 级）
achievement-win-as-white = 执白战胜 3 级或以上
achievement-win-at-renju = 在连珠规则下战胜 3 级或以上
achievement-win-after-opening-rule = 在开局规则下战胜 3 级或以上
achievement-win-quickly = 在 { $number } 手内战胜 3 级或以上
achievement-sprint = 在 { $number } 秒内完成 40 行竞速
achievement-flawless-sprint = 以零多余按键完成 40 行竞速
achievement-quad = 一次消四行
achievement-t-spin = 用一次 T 旋消 { $number } 行
achievement-back-to-backs = 一局中打出 { $number } 次背靠背
achievement-combo = 打出 { $number } 连击
achievement-perfect-clear = 完成一次全消
achievement-marathon = 完成 150 行马拉松
achievement-dig = 在 { $number } 秒内挖穿 18 行
