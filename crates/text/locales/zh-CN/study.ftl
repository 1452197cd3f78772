## Files

saved-games-to = 已将 { $count } 局保存到 { $file }。
saved-to = 已保存到 { $file }。
save = 保存
replace = 替换
file-exists = 该文件已存在，保存将替换它。
record-title = 打开棋谱
save-title = 另存为
pick-game = 从 { $count } 局中选择一局
pasted-text = 粘贴的文本
moves-copied = 着法已复制。
cannot-copy = 无法复制着法：{ $cause }。
unsaved = 修改尚未存为文件
confirm-discard-title = 放弃修改？
confirm-discard-body = 研究棋盘上的修改尚未保存。
confirm-discard-yes = 确定放弃

## Menus

menu-file = 文件
menu-edit = 编辑
study-new = 新建棋盘
open-record = 打开棋谱…
save-sgf = 保存为 SGF…
save-psq = 导出主线为 PSQ…
save-txt = 导出着法列表…
save-svg = 导出棋图为 SVG…
save-png = 导出棋图为 PNG…
copy-moves = 复制为着法列表
paste-record = 粘贴棋谱
promote-line = 设为主线
delete-line = 删除此手及其后续
confirm-delete-line-title = 删除此手及其后续？
confirm-delete-line-body = 这一手及其后的全部变化和评注都将删除，可以撤销。
confirm-delete-line-yes = 确定删除
rotate = 顺时针旋转
mirror = 左右镜像
flip = 上下镜像

## The panel

study-board = 研究棋盘
study-about = 棋谱与分析
study-help = 点击棋盘落子，或把棋谱拖入、粘贴到这里。用方向键或滚轮前后翻看。
study-start = 起始局面
study-setup = 摆子
study-end = 终局
tree-node = 变化树：{ $name }
tab-moves = 着法
tab-tree = 变化
tab-info = 信息
comment = 注释
comment-previous = 评注的上一段
comment-next = 评注的下一段
comment-part = 自 { $place } KB 起，共 { $size } KB
play-on = 从此局面续弈
moves-next = { $side }先行
step-first = 回到开头
step-back = 后退一手
step-on = 前进一手
step-last = 跳到末尾
tool-play = 轮流落子
tool-black = 摆黑子
tool-white = 摆白子
tool-erase = 移除棋子
tool-circle = 圆形标记
tool-square = 方形标记
tool-triangle = 三角标记
tool-cross = 叉形标记
tool-letter = 字母标记
pick-first = 打开第一局

## Large trees, and questions for the engine

save-lib = 保存为 RenLib…
merge-record = 合并文件…
merge-title = 要合并的棋谱
merge-done = 已合并
merge-outdated = 合并期间棋盘有改动，因此未合并，请重试。
merge-left-out = { $file } 中有 { $count } 局无法合并：{ $cause }
merge-other-rule = 其规则为{ $rule }
merge-other-size = 其棋盘为 { $size }
join-transpositions = 合并同形与对称局面
join-elsewhere = 另有 { $count } 处同形
question = 分析内容
question-best = 最佳着法
question-defences = 全部防点
question-balance = 平衡点（Swap2）
question-fifths = 五手打点
fifths-count = 打点数
balance-effort = 最接近均势；{ $side }胜率 · 深度 { $depth }
analysis-remembered = 来自此前更深的分析
defences-no-threat = 即使让{ $side }连走一手，也未找到必胜。
defences-threat = { $side }有杀，起手 { $point }
defences-count = 有 { $count } 个防点
defences-legend = 对勾：此后未找到必胜。数字：{ $side }再走这么多手即可成五。
defences-working = 仍在寻找{ $side }的必胜，对勾可能减少…
defence-loses = { $count } 手后输
defence-wins = 防住并反胜
defence-holds = 防得住
proof-save = 把证明存为变化
proof-coming = 正在生成证明…
proof-saved = 已加入 { $count } 条变化
proof-failed = 未能在限定时间内写出证明。
proof-comment = { $side }必胜。变化中列出了每一种防守。
proof-comment-cut = { $side }必胜。证明过大，未能全部写出。
record-no-games = 其中没有对局
record-bad-result = “{ $word }”不是对局结果
record-too-large-here = 浏览器最多打开 { $megabytes } MB 的棋谱；更大的文件请用桌面版
unwritable-size = RenLib 只支持 15 × 15 棋盘
unwritable-too-large = 文件过大，将无法再次打开；SGF 最多 { $nodes } 个节点，RenLib 可以更多
part-beyond-renlib = RenLib 无法保存的内容（如姓名、摆子和图形标记）
