## The library

library = 棋谱库
library-brief = 开局与背谱
library-games = 对局
library-collections = 棋谱集
library-collection = 棋谱集
library-all = 全部对局
library-own = 我的对局
library-show = 查看
library-rename = 改名
library-new-name = 新名称
library-remove = 移除
library-empty = 棋谱库里还没有对局。可以导入数据库或整个棋谱文件夹；在这里下完的对局会自动加入。
library-explore = 浏览开局
library-no-match = 没有符合条件的对局。可以减少关键词，或换一个棋谱集。
library-listed = 显示 { $shown } 局，共 { $total } 局
library-renamed = 棋谱集已改名为 { $name }。
library-removed = 已移除 { $name }，共 { $count } 局。
confirm-remove-collection = 移除 { $name }？
confirm-remove-collection-body = 其中的对局会从棋谱库移除，原来的文件不受影响。
confirm-remove-collection-yes = 移除

## Importing

import-title = 要导入的棋谱
import-about = 每次导入生成一个棋谱集，库中已有的对局会跳过。
import-formats = 支持 RenjuNet RIF、SGF、PSQ、PlayOK、C5、弈心、BDT 及其 zip 压缩包
import-file = 导入文件…
import-folder = 导入文件夹…
import-all = 全部导入棋谱库
import-assume = 文件未注明规则时采用
import-assume-usual = 各格式的常用规则
import-working = 正在导入…
import-busy = 另一项导入正在进行，请等它结束后再试。
import-cancelled = 已取消，已读取的对局会保留。
import-counts = 新增 { $added } 局，重复 { $duplicates } 局，无法读取 { $rejected } 项。
import-rules-assumed = 有 { $count } 局未注明已知规则，已按假定的规则处理。
import-moves-dropped = 有 { $count } 局的最后一手不合规则，已去掉该手。
import-garbled = 有 { $count } 个文件含有无法读取的字符。
import-skipped = 跳过了 { $count } 个隐藏文件或扩展名不是棋谱的文件。
import-bad-archive = 压缩包已损坏、已加密，或压缩方式未知（{ $cause }）
import-too-large = 文件超过 { $megabytes } MB
import-too-many = 对局超过 { $count } 局，其余未导入
import-too-deep = 压缩包嵌套层数过多
import-bomb = 解压后体积膨胀数百倍，其余未导入
import-tree = 这是大型变化树而不是对局，请在研究棋盘中打开
confirm-import-title = 导入棋谱库？
confirm-import-body = 这些文件中的五子棋对局会成为一个棋谱集，之后可以随时移除。
confirm-import-yes = 导入
choose-folder = 选择此文件夹

## Searching

search-more = 筛选
search-any = 不限
search-player = 棋手
search-opponent = 对手
search-event = 赛事
search-from = 起（2020-05）
search-to = 止
search-result = 结果
search-opening = 开局
search-order = 排序
search-newest = 最新在前
search-best = 高手在前
search-bad-date = “{ $word }”不是日期。请输入年份，或 2020-05、2020-05-31。
search-position = 出现过该 { $count } 子局面的{ $rule }对局
search-any-position = 不限局面

## The explorer

tab-explorer = 开局
explorer-total = { $rule } · { $size } · { $count } 局
explorer-row = { $count } 局：黑胜 { $black }%，和棋 { $draws }%，白胜 { $white }%
explorer-book = 引擎开局库：{ $side }胜率
explorer-best = 高手对局
explorer-empty = 导入棋谱后，可以看到实战中的下法。
explorer-all = 此局面的全部对局
explorer-library = 打开棋谱库
explorer-learn = 背谱：{ $side }
explorer-learnt = 已加入背谱
explorer-column-move = 着法
explorer-column-games = 局数
explorer-column-black = 黑胜
explorer-column-draws = 和棋
explorer-column-white = 白胜

## The repertoire and the quizzes

menu-train = 训练
repertoire = 背谱
repertoire-of = 你的背谱（{ $side }）
repertoire-empty = 还没有要背的变化。在开局浏览中摆出一条变化并点“背谱”，之后会反复提问，直到记住为止。
repertoire-add-line = 背这条变化（{ $side }）
repertoire-add-tree = 背此后的全部变化（{ $side }）
repertoire-added = 已加入 { $count } 条变化
repertoire-no-line = 还没有可背的{ $side }着法。变化须从空棋盘开始，且不含弃权。
repertoire-full = 最多可背 { $most } 条变化。请选择较小的分支，或先移除一些。
repertoire-due = 共 { $count } 个局面，其中 { $due } 个该复习了。
repertoire-next = 下次复习时间：{ $when }。
repertoire-more = 还有局面该复习了。
repertoire-train = 开始背谱
repertoire-train-early = 提前复习
confirm-forget-line-title = 移除这条变化？
confirm-forget-line-body = 不再提问其中的着法，除非别的变化也包含它们。
confirm-forget-line-yes = 移除
departure-own = 你在第 { $number } 手脱谱，谱着是 { $moves }。
departure-opponent = 对手在第 { $number } 手脱谱。
departure-none = 对局一直按谱进行，到第 { $count } 手为止。
departure-show = 查看第 { $number } 手
recall-ask = 轮到{ $side }，你的谱着是哪一手？
recall-right = 正是谱着。
recall-wrong = 谱着是 { $moves }，稍后会再问一次。
recall-left = 还剩 { $count } 个
recall-done = 完成：共 { $count } 个局面，答错 { $slips } 次。
quiz-next = 下一个
quiz-show = 看答案
guess = 猜着
guess-for = 猜{ $side }
guess-ask = { $side }第 { $number } 手下在哪里？
guess-same = 猜对了。
guess-as-good = 实战是 { $played }，不过引擎认为你的着法同样好。
guess-other = 实战是 { $played }。
guess-chances = 胜率：{ $guess } 为 { $yours }%，{ $played } 为 { $theirs }%
guess-score = { $count } 手中猜中 { $same } 手，另有 { $good } 手同样好
guess-done = 全局结束。

## Faults

library-unreadable = { $file } 不是 Fourfive 的棋谱库，或已损坏。文件未作改动；将它移走即可新建棋谱库。
library-refused = 无法使用 { $place } 中的棋谱库：{ $cause }
library-damaged = 棋谱库的目录已损坏，文件未作改动。
library-damaged-collection = 棋谱集 { $name } 已损坏，请移除后重新导入。
library-damaged-repertoire = 背谱数据已损坏，恢复备份即可替换。
library-newer = 棋谱库由更新版本的 Fourfive 写入，未作改动。
library-no-such-collection = 没有名为 { $name } 的棋谱集。
library-name-taken = 已有名为 { $name } 的棋谱集。
library-bad-name = 棋谱集名称须为 1 到 { $most } 个字符。
library-game-gone = 该对局已不在棋谱库中。
backup-written-library = 其中还包含棋谱库的 { $count } 局。
backup-library-fault = { $file } 缺少棋谱库的部分内容，或未能并入棋谱库。{ $cause }
restore-library = 已向棋谱库添加 { $count } 局。
restore-unreadable-library = 棋谱库中有 { $count } 项无法读取。
