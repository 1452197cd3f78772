lesson = 教程
lesson-step = 教程 · 第 { $number } 步，共 { $count } 步
lesson-done = 做得好。
lesson-not-yet = 还差一点，再试一次。
lesson-finished = 教程到此结束，去实战一局吧。
lesson-next = 下一课
lesson-play = 开始一局

## Gomoku

lesson-five = 五子连珠
lesson-five-about = 先把五子连成一线的一方获胜。你执黑：请点击能连五的位置。
lesson-gap = 任何方向
lesson-gap-about = 横、竖、斜都算，最后一子也可以填在中间。请连成五子。
lesson-block-four = 挡住冲四
lesson-block-four-about = 白方已有四子，下一手就能连五，必须马上挡住。
lesson-open-four = 活四
lesson-open-four-about = 两头都空的四子叫活四，是挡不住的。先做成活四，再连五。
lesson-block-three = 挡住活三
lesson-block-three-about = 两头都空的三子叫活三，下一手就成活四。请现在挡住白方的活三。
lesson-double-three = 双三
lesson-double-three-about = 一子可以同时做出两个活三，白方只能挡住一个。找到这一点，并下到连五。
lesson-four-three = 四三
lesson-four-three-about = 冲四必须马上挡，对方就来不及挡活三。请一子同时做出冲四和活三，然后取胜。
lesson-forbidden = 禁手
lesson-forbidden-about = 连珠规则中，黑方不能下三三、四四和长连。你执白：请冲一个黑方只能挡在禁手点上的四。

## Blocks

lesson-move = 移动与落下
lesson-move-about = 填满的行会消除。把正方形移到缺口上方，再让它落下。按键见下方。
lesson-turn = 旋转
lesson-turn-about = 把 L 转成和缺口一样的形状，消除两行。
lesson-clean = 不要留洞
lesson-clean-about = 空格一旦被盖住，那一行就消不掉。把两块都放好，不留洞，消除两行。
lesson-hold = 暂存
lesson-hold-about = 这个 S 放哪里都不合适。先把它暂存起来，用下一块消除两行。
lesson-tuck = 塞入
lesson-tuck-about = 软降只让方块下落，不会马上锁定。把正方形降入缺口，立即推到突出部分的下面，再放下第二块。
lesson-quad = 一次消四行
lesson-quad-about = 一次消四行，比分四次消得分高得多。留出一列，用竖着的 I 填进去。
lesson-spin = T 旋消二
lesson-spin-about = 把 T 转成朝右，软降入槽，再立即向右转一次。这样消除两行，攻击力却相当于消四。
lesson-slot = 自己搭 T 槽
lesson-slot-about = T 槽的一侧需要盖顶。把 S 平放在左边，让它伸出一格，再把 T 旋进去。
