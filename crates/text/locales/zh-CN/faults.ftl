## The system

io-not-found = 文件或文件夹不存在
io-is-folder = 这是一个文件夹
io-denied = 没有权限
io-read-only = 磁盘或文件是只读的
io-full = 磁盘已满
io-busy = 正被其他程序占用
cannot-read = 无法读取 { $file }：{ $cause }。
no-display = 找不到显示器，无法打开窗口（{ $cause }）。“fourfive history”等命令不需要显示器，详见“fourfive --help”。
no-graphics = 图形环境未能启动，无法打开窗口（{ $cause }）。Fourfive 需要 OpenGL 2 或更高版本，以及桌面环境的常用库。
crashed = Fourfive 因程序错误而关闭。进行中的对局已保存，可以继续。错误报告位于 { $file }
crashed-unwritten =
    Fourfive 因程序错误而关闭，且无法把以下报告写入文件：
    { $report }

## Storage

notice-set-aside = { $file } 已损坏，已改用新文件。原文件保留为 { $aside }。
notice-salvaged = { $file } 已损坏，已改用新文件。{ $count }原文件保留为 { $aside }。
notice-salvaged-in-place = { $file } 已损坏，且无法替换，该文件保持原样。{ $count }
salvage-count = 已找回 { $kept } 局，丢失 { $lost } 局。
salvage-estimate = 已找回 { $kept } 局（可能缺少最后几步），丢失约 { $lost } 局。
notice-damaged = { $file } 已损坏，且无法移开：{ $cause }。该文件保持原样。
notice-newer = { $file } 来自更新版本的 Fourfive。该文件保持原样，此版本不会向其中保存任何内容。
notice-bad-settings = { $file } 中的以下设置无效，已改用默认值：{ $keys }。
notice-bad-lines = { $file } 的第 { $lines } 行（共 { $count } 行）不是有效的 TOML，已跳过，其余设置照常使用。文字要加引号，如 rule = "renju"。
notice-cannot-save = 无法保存到 { $file }：{ $cause }。可以继续游戏，稍后会再次尝试保存。
notice-slow-disk = 磁盘没有响应，最后几步尚未保存。可以继续游戏，磁盘恢复后会自动保存。
notice-store-refused = 浏览器未能保存对局（{ $cause }）。可以继续玩，但离开前请在设置中保存备份。
notice-store-newer = 对局由更新版本的 Fourfive 保存，不会改动。请关闭其他标签页并重新加载。在此之前不会保存任何内容。
link-broken = 无法打开这个链接：{ $cause }。
link-bad-value = { $key } 不能是“{ $value }”，应为 { $expected }
link-no-bot = computer 只能用于 versus 模式
engine-unavailable = 引擎无法运行（{ $cause }）。如果当前离线，请联网后重试。
backup-not-one = 这不是 Fourfive 的备份
backup-bad-header = 备份的第一行已损坏
backup-newer = 备份来自更新的版本
backup-too-large = 备份超过 1 GB
notice-game-unreadable = 历史记录中编号为 { $id } 的对局已损坏，无法读取。该记录保持原样。
notice-game-elsewhere = 该对局已在另一个 Fourfive 窗口中打开。
picture-too-large = { $file } 太大。图片最大为 { $megabytes } MB、{ $megapixels } 百万像素。
picture-invalid = { $file } 不是图片，或已损坏。可以使用 PNG、JPEG、WebP、GIF 和 BMP。

## Blocks

board-too-tall = 场地有 { $rows } 行，但最多只能有 { $most } 行
board-bad-row = 场地第 { $number } 行“{ $word }”应为十格，每格是点、方块字母、G 或 #
sim-bad-piece = 第 { $number } 个方块：“{ $word }”不是 I O T L J S Z 之一（仅 classic 和 accel 可加 0 到 3 的状态）
sim-bad-action = 第 { $number } 个动作：此规则下没有“{ $word }”
sim-known-actions = { $fault }（{ $rules } 的动作有：{ $actions }）
sim-out-of-pieces = 第 { $number } 个动作：已没有方块可供“{ $word }”使用，请用 --pieces 多给一些

## Gomoku

fault-at-move = 第 { $number } 手：{ $fault }
not-a-point = “{ $word }”不是坐标（如 h8）
illegal-taken = { $point } 已有棋子
illegal-off-board = { $point } 不在 { $size } 的棋盘上
illegal-game-over = 对局已结束，不能再下 { $point }
bad-size = 棋盘大小应在 5 到 22 之间，不能是 { $size }

## Records

cannot-write = 无法写入 { $file }：{ $cause }。
fault-at-line = 第 { $number } 行：{ $fault }
fault-at-byte = 第 { $number } 字节：{ $fault }
record-empty = 内容为空
record-unknown = 不是 SGF、PSQ、RenLib、RIF、PlayOK、C5、弈心、BDT 或着法列表
record-too-large = 文件太大；上限为 { $megabytes } MB、{ $nodes } 个节点、{ $points } 个标记和摆子、{ $games } 局
record-cut-short = 棋谱在中途被截断
record-unexpected = 此处不应出现“{ $word }”
record-bad-point = “{ $word }”不是此棋盘上的点
record-move-dropped = { $file } 的最后一手不合规则（{ $cause }），已略去。
record-unclosed = “{ $word }”缺少结尾的 ]
record-other-format = 这是 { $format } 格式，Fourfive 无法读取
record-several-lists = “{ $first }”和“{ $second }”两处都有着法；请只给出一份
record-broken-game = { $file } 的第 { $number } 局无法打开：{ $cause }。
record-more-broken = { $file } 中另有 { $count } 局无法打开。
record-no-such-game = { $file } 没有第 { $number } 局，共 { $count } 局
record-belied-encoding = { $file } 的部分内容不是 { $encoding } 编码的文字，姓名、注释或相邻的着法可能有误。请核对棋谱，或将文件另存为 UTF-8。
record-rule-unnamed = { $file } 未注明规则，按{ $rule }处理。
record-rule-unknown = 无法识别 { $file } 的规则“{ $name }”，按{ $rule }处理。
record-first-of-several = { $file } 含有 { $count } 局，使用其中第一局。可用 --game 选择其他对局。
record-own-input = { $file } 就是输入文件，覆盖它会丢失{ $parts }。请为 --output 另选一个文件名。
typed-text = 所给文本
unwritable-collection = 其中有 { $count } 局棋，保存这一局会把它们覆盖；请另选一个文件名
unwritable-setup = 从摆子局面开始或白方先行的棋谱只能存为 SGF
unwritable-pass = PSQ 无法记录停着，请使用 SGF
unknown-format = { $file } 的扩展名应为 .sgf、.lib、.psq、.txt、.svg 或 .png
export-no-game = 历史记录中没有编号为 { $id } 的对局；可用“fourfive history”查看
record-left-out = { $file } 未包含{ $parts }。SGF 可以保存全部内容。
list-separator = 、
part-other-games = 其他对局
part-broken-games = 无法打开的对局
part-last-move = 不合规则的最后一手
part-other-text = 用时、着法前后的文字等不会保留的内容
part-characters = 无法读取的字符
part-overridden = 被命令行选项替换的内容
part-record = 图片以外的全部内容
part-annotations = 变化与注释标记
part-rule = 规则
part-result = 结果
part-size = 棋盘大小
part-names = 对局者姓名
openings-too-large = 文件太大，上限是 { $megabytes } MB 和 { $count } 个开局
openings-game-over = 对局已经结束

## Replays and fumen

replay-unknown = 这不是回放文件
replay-too-large = 文件太大，回放的上限是 { $megabytes } MB
replay-cut-short = 回放不完整
replay-damaged = 回放已损坏，或被改动而校验和不符
replay-altered = 回放被改动过：其中的操作得不出所记的结果
replay-newer = 回放来自更新版本的 Fourfive
fumen-unknown = 这不是 fumen：fumen 以 v115@ 开头。
fumen-version = 这个 fumen 的版本是 { $version }，只能读取 v115 和 v110。
fumen-too-large = fumen 太大，上限是 { $megabytes } MB 和 { $pages } 页。
fumen-bad-character = fumen 的第 { $number } 页已损坏：其中不应出现“{ $word }”。
fumen-cut-short = fumen 在第 { $number } 页中断了。
fumen-damaged = fumen 的第 { $number } 页已损坏。
fumen-too-tall = 场地高 { $rows } 行，而 fumen 只能容纳 { $most } 行，因此没有复制。
fumen-cropped = fumen 只能容纳 { $most } 行，以下各页缺少更高处的方块：{ $pages }。
fumen-left-out = fumen 最多 { $most } 页，第 { $pages } 页没有包含在内。
