## Output

cli-error = 错误：{ $message }
cli-warning = 警告：{ $message }
cli-cannot-print = 无法写出结果：{ $cause }
cli-no-gui = 此构建不含窗口；请启用“gui”特性重新构建，或用 --help 查看命令
sim-figures = 得分 { $score } · 消行 { $lines } · 等级 { $level }

## Help: help-COMMAND and help-COMMAND-more for each command, and help-arg-NAME for each flag

help-fourfive = 方块与五子棋。不带命令时打开窗口。
help-fourfive-more =
    环境变量 FOURFIVE_HOME 可指定存放设置和历史记录的文件夹。
    退出状态：0 完成，1 输入有误，2 用法有误。
help-blocks = 玩方块，或在无窗口的情况下运行其规则
help-blocks-more = 示例：fourfive blocks --mode accel --seed 7
help-sim = 不计时地执行一串动作，并显示场地
help-sim-more = 示例：fourfive blocks sim --rules classic --pieces "T0 S1" --actions "left cw tick"
help-gomoku = 下五子棋，或在无窗口的情况下查看对局
help-gomoku-more = 不带命令时，在 19 × 19（连珠为 15 × 15）棋盘上开始双人对局。输入坐标后按回车即可落子。
help-judge = 画出棋盘并说明局面
help-judge-more =
    选项优先于文件；都未指定时为 15 × 15 无禁手。第 1 行在最下方。
    示例：fourfive gomoku judge h8i9j10 --rule renju
help-history = 列出历史对局，最新的在前
help-history-more = 未结束的对局也会列出。
help-backup = 把设置、历史记录和棋谱库写入一个文件
help-backup-more = 示例：fourfive backup mine.fourfive
help-restore = 把备份合并到设置、历史记录和棋谱库中
help-restore-more = 不会删除任何对局，重复恢复也不会多出对局。指向程序的设置不会恢复。
help-arg-backup = 备份文件，网页版也能读写
help-progress = 根据历史记录显示等级分、习惯、最佳成绩和成就
help-progress-more = 等级分来自与内置电脑的对局，用过帮助的不算。
help-puzzle = 显示每日一题，所有人的题目都相同
help-puzzle-more = 只有加上 --json 才会给出制胜的一手。
help-arg-date = 日期，默认为今天
help-arg-every = 列出所有失误，而不只是最严重的五个
help-arg-only-game = 只列出这种游戏的对局
help-arg-finished = 只列出已结束的对局
help-arg-unfinished = 只列出未结束的对局
help-arg-search = 只列出含有所有这些词的对局：玩家、模式、规则、结果或日期
help-arg-limit = 最多列出这么多局
help-arg-json = 输出一个 JSON 对象，供程序读取
help-arg-lang = 界面语言，优先于设置
help-arg-mode = 游戏模式
help-arg-seed = 决定方块顺序的随机种子
help-arg-rules = classic、accel、minimal、modern、league、retro 或 20g，后面可跟要修改的项目，如“league,previews=3”
help-arg-pieces = 依次出现的方块。在 classic 和 accel 中可用数字指定初始状态，如 "T0 S1"
help-arg-actions = 可用：left right cw tick；down（minimal 除外）；land（minimal、modern）；ccw half drop hold（modern）
help-arg-board = 已有的格子：自上而下各行以 / 相连，. 为空，G 或 # 为灰色
help-arg-rule = 胜负规则
help-arg-size = 棋盘路数，5 到 22
help-arg-game = 任一已知格式的棋谱文件、表示标准输入的 -，或着法列表（如 h8i9j10）
cli-misplaced = { $flag } 写在子命令之前不起作用
cli-unknown-word = “{ $word }”既不是命令，也不是文件
standard-input = 标准输入
help-convert = 把棋谱写成另一种格式，或画成棋图
help-convert-more = 示例：fourfive gomoku convert game.psq --output game.png
export-own-file = { $file } 存放着 Fourfive 自己的历史记录或设置；请换一个文件
help-export = 把一局写入文件：五子棋为棋谱，方块为回放
help-export-more = 示例：fourfive history export 12 game.sgf
help-arg-file = 要打开的五子棋棋谱或方块回放
help-arg-id = 对局编号，见“fourfive history”
help-arg-output = 要写入的文件：.sgf、.lib、.psq、.txt，或棋图 .svg、.png
help-arg-game_number = 文件含有多局时，选用第几局（从 1 起）
help-arg-black = 第一手之前已摆好的黑子，如 h8i9
help-arg-white = 第一手之前已摆好的白子
help-arg-turn = 哪一方先行

## The engine

help-solve = 为轮到的一方寻找必胜着法
help-solve-more =
    给出的必胜对任何防守都成立。“unknown”表示时间用完仍未算清。
    示例：fourfive gomoku solve h8h9i9a1j8a15
help-engine = 在标准输入输出上使用 Gomocup 协议
help-engine-more =
    除基本协议外，还支持 SWAP2BOARD，以及弈心的 YXBOARD、YXSTOP、YXSHOWFORBID、
    YXHASHCLEAR、YXNBEST、YXSHOWINFO 和 YXSWAP2STEP1 至 3。
    程序 pbrain-fourfive 是单独的同一引擎。
help-gomoku-match = 让两个 Gomocup 引擎对弈
help-gomoku-match-more =
    每个开局下两盘，交换黑白。对局中出错的引擎判负。
    示例：fourfive gomoku match --a pbrain-fourfive --b "fourfive gomoku engine --level 6"
help-bench = 用固定局面测量两个引擎的速度
help-bench-more = 同一版本每次运行的节点数相同。
help-arg-computer = 执黑与该级别的电脑对弈，1 到 8 级
help-arg-vcf = 寻找最短的连续冲四胜
help-arg-time = 搜索多长时间
help-arg-threads = 搜索线程数；0 表示每个核心一个
help-arg-level = 按该级别（1 到 8）下棋，而不用全力
help-arg-a = 启动第一个引擎的命令，战绩按它计算
help-arg-b = 启动对手引擎的命令
help-arg-games = 最多下几盘，奇数时加一
help-arg-move_time = 每手用时；未给任何限制时为 0.2
help-arg-clock = 每个引擎整盘的用时
help-arg-nodes = 每手最多搜索的局面数
help-arg-parallel = 同时进行几盘
help-arg-openings = 开局文件，每行一串着法；不给则自动生成均势开局
help-arg-opening_seed = 决定所生成开局的数字
help-arg-sprt = 一旦能判断哪个 Elo 差距更接近实际就停止，如 0,10
help-arg-sgf = 把棋谱追加到该文件
solve-win = { $side }必胜：第 { $count } 手成五。
solve-fours = { $count ->
        [0] { $side }直接成五。
       *[other] { $side }连续冲四 { $count } 手获胜。
    }
solve-no-fours = { $side }没有连续冲四胜。
solve-none = { $side }没有必胜。
solve-unknown = { $seconds } 秒内未找到{ $side }的必胜。
bench-result = { $game }：{ $nodes } 个节点，{ $seconds } 秒，每秒 { $speed } 个
match-pairing = { $a } 对 { $b }
match-tally = 胜 { $wins } · 负 { $losses } · 和 { $draws } · { $percent }%（95% 区间：{ $low } 到 { $high }）
match-elo = Elo { $elo }（95% 区间：{ $low } 至 { $high }）
match-sprt-passed = SPRT 通过：差距更接近 { $high }，而非 { $low }
match-sprt-failed = SPRT 未通过：差距更接近 { $low }，而非 { $high }
match-sprt-undecided = SPRT 在 { $low } 与 { $high } 之间尚无结论，需要更多对局
match-not-sgf = { $file } 不是 SGF 文件，不能在其中添加对局；请换一个文件
match-forfeit = 一盘判负：{ $fault }

## Replays and fumen

help-verify = 完整回放一遍并核对结果
help-verify-more = 回放若已损坏、不完整、被改动或来自更新版本，会报错并说明是哪一种。
help-fumen = 显示 fumen 的各页
help-fumen-more = 示例：fourfive blocks fumen v115@9gI8AeI8AeI8AeI8KeAgH
help-to-fumen = 把回放输出为 fumen，每块一页
help-to-fumen-more = 示例：fourfive blocks to-fumen versus.replay --player 2 --round 1
help-arg-round = 只取对战的这一局，从 1 数起
help-arg-replay = 回放文件
help-arg-text = v115 或 v110 fumen，可以夹在网址或其他文字中；- 表示标准输入
help-arg-kicks = 现代规则的旋转系统；只有 srs-plus 有 180° 旋转
replay-sound = 回放核对无误。
replay-round = 第 { $round } 局，{ $time }
replay-round-won = 第 { $round } 局，{ $time }，玩家 { $player } 胜
replay-round-player = 玩家 { $player }：得分 { $score } · 消行 { $lines } · 块数 { $pieces } · 攻击 { $attack }
replay-no-round = { $file } 没有第 { $round } 局，最后一局是第 { $count } 局。
sim-modern-figures = 攻击 { $attack } · 暂存 { $hold }
help-perft = 统计依次放置一串方块的全部方式
help-perft-more = 示例：fourfive blocks perft IOLJS --kicks srs-plus
help-arg-queue = 按顺序排列的方块，如 IOLJ
help-arg-spins = T 方块到达同一位置的每种旋转方式分别计数
perft-bad-piece = 第 { $number } 个方块“{ $word }”不是 I O T L J S Z 之一。
perft-bad-length = 队列中有 { $count } 个方块，应为 1 至 { $most } 个。
perft-result = 共 { $nodes } 种，用时 { $seconds } 秒

## Wrong usage

usage-unknown-argument = 无法识别参数“{ $argument }”
usage-unknown-command = 没有“{ $command }”这个命令
usage-no-value = { $argument } 需要一个值
usage-bad-value = “{ $value }”不是 { $argument } 的有效值
usage-extra-value = { $argument } 不接受“{ $value }”这样的值
usage-missing = 缺少必需的参数：{ $argument }
usage-repeated = { $argument } 只能出现一次
usage-conflict = { $argument } 不能与 { $other } 同时使用
usage-not-text = 有参数不是有效的 UTF-8 文本
usage-other = 无法理解这条命令
usage-similar = 是不是想输入 { $words }？
usage-see-help = 更多说明见 --help。
expected-number = 应为范围内的整数。
expected-range = 应在 { $least } 到 { $most } 之间。
expected-seconds = 应为秒数，如 0.5。
expected-date = 应为日期，如 2027-01-31。
expected-elo-bounds = 应为两个 Elo 分差，较小的在前，如 0,10。

## The help itself

help-usage = 用法：
help-commands = 命令
help-arguments = 参数
help-options = 选项
help-arg-help = 显示本帮助
help-arg-version = 显示版本
help-help = 显示某个命令的帮助
help-default = [默认：{ $value }]
help-choices = [可选：{ $values }]
help-any-options = [选项]
help-any-command = 命令
help-manual-name = 名称
help-completions = 输出命令行补全脚本
help-completions-more = 示例：fourfive completions fish > ~/.config/fish/completions/fourfive.fish
help-arg-shell = 所用的 shell
help-manual = 输出手册页
help-manual-more = 示例：fourfive manual | man -l -

## The library

help-library = 导入、浏览和搜索棋谱集
help-library-more = 示例：fourfive gomoku library import renjunet.rif
help-library-import = 导入文件、文件夹和 zip 压缩包中的对局
help-library-import-more = 无法读取的对局会逐一列出，其余照常导入。按 Ctrl+C 会保留已读取的部分。
help-library-explore = 统计某一局面的后续着法及其结果
help-library-explore-more = 示例：fourfive gomoku library explore h8i9 --rule renju
help-library-search = 列出符合条件的对局
help-library-search-more = 示例：fourfive gomoku library search h8i9j10 --rule renju --from 2020 --best
help-library-list = 列出棋谱集
help-library-list-more = 你下完的对局也是一个棋谱集。
help-library-rename = 给棋谱集改名
help-library-rename-more = 示例：fourfive gomoku library rename renjunet 比赛
help-library-remove = 移除棋谱集及其中的对局
help-library-remove-more = 原来的文件不受影响。
help-arg-paths = 文件、文件夹或 zip 压缩包
help-arg-into-collection = 导入到哪个棋谱集；不填则以文件或文件夹命名
help-arg-assume = 文件未注明规则时采用的规则
help-arg-collection = 只查这个棋谱集
help-arg-own = 只查自己的对局
help-arg-collection-name = 棋谱集名称
help-arg-new-name = 新名称
help-arg-player-name = 棋手姓名中的字词，不区分大小写和重音符号
help-arg-opponent-name = 对手姓名中的字词
help-arg-event = 赛事名称中的字词
help-arg-from = 起始的年、月或日，如 2020-05
help-arg-to = 截止的年、月或日
help-arg-result = 对局结果
help-arg-named-opening = 26 种开局之一：D1 到 D13，或 I1 到 I13
help-arg-best = 高手对局在前，而不是最新的在前
help-arg-page-limit = 列出多少局
help-arg-offset = 先跳过多少局
expected-opening = 应为 D1 到 D13，或 I1 到 I13。
