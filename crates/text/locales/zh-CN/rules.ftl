## Rule sets

rules = 规则
rules-chosen = 规则：{ $name }
rules-edit = 编辑规则
rules-modern = 现代
rules-league = 联赛
rules-retro = 复古
rules-20g = 20G
rules-custom = 自定义规则
rules-modern-about = 踢墙、七块一包、暂存和 T 旋。
rules-league-about = 每种方块都能旋入，连击按倍数计算，长串背靠背会积蓄爆发攻击。
rules-retro-about = 逐帧还原 NES 的规则：没有暂存、踢墙和硬降，DAS 固定。
rules-20g-about = 方块瞬间落地。马拉松是 999 级的赛程，延迟越来越短，结束时评定段位。
rules-custom-about = 你自己的规则，单独记录最好成绩。
rules-where = 适用于经典、加速与极简以外的所有模式。
rules-no-versus = 这套规则没有攻击，对战仍使用现代规则。
rules-own = 你自己的规则
rules-own-about = 修改任意一项，再起个名字保存。
rules-name = 名称
rules-unnamed = 我的规则
rules-save = 保存并使用
rules-replace = 覆盖并使用
rules-delete = 删除
rules-copy-link = 复制链接
rules-export = 保存文件…
rules-import = 打开文件…
rules-frames-note = 按帧计时时，软降、延迟和锁定都按主机的方式处理，你的手感设置不生效。
confirm-delete-rules-title = 删除这套规则？
confirm-delete-rules-body = 它的对局和纪录仍保留在历史中。
confirm-delete-rules-yes = 确定删除
club-league = 联赛对战

## The fields

field-rotation = 旋转系统
field-rotation-srs = SRS 或 SRS+
field-rotation-league = 联赛 SRS+
field-rotation-retro = 复古
field-rotation-classic = 经典
field-rotation-minimal = 极简
field-randomiser = 出块方式
field-randomiser-bag = 七块一包
field-randomiser-reroll = 重复则重抽
field-randomiser-uniform = 完全随机
field-randomiser-turned = 随机且带朝向
field-previews = 预览数量
field-hold = 暂存
field-ghost = 落点提示
field-hard-drop = 硬降
field-timing = 计时方式
field-timing-handling = 按手感设置
field-timing-frames = 按帧
field-soft-drop = 软降
field-soft-drop-factor = 按 SDF
field-soft-drop-step = 逐行
field-soft-drop-sonic = 直接落地
field-initial-actions = 预先旋转与暂存
field-gravity = 重力
field-gravity-guideline = 现代
field-gravity-retro = 复古
field-gravity-geometric = 加速
field-gravity-constant = 恒定
field-row-ms = 每行毫秒数
field-levels = 升级方式
field-levels-lines = 每十行
field-levels-retro = 复古
field-levels-course = 999 级赛程
field-levels-score = 按得分
field-levels-none = 无
field-are-ms = 出块延迟（毫秒）
field-clear-ms = 消行延迟（毫秒）
field-lock = 锁定方式
field-lock-delay = 延迟后锁定
field-lock-step = 落不下即锁定
field-lock-ms = 锁定延迟（毫秒）
field-resets = 延迟重置次数
field-spins = 旋入
field-spins-t = 仅 T
field-spins-all = 所有方块
field-spins-none = 无
field-attack = 攻击
field-attack-guideline = 现代
field-attack-league = 联赛
field-attack-none = 无
field-margin = 久战加压
field-scoring = 计分
field-scoring-guideline = 现代
field-scoring-retro = 复古
field-scoring-course = 赛程
field-scoring-squares = 经典
field-scoring-rows = 行数
field-top-out = 结束条件
field-top-out-lock-out = 出块受阻或锁在场外
field-top-out-clutch = 联赛
field-top-out-overlap = 复古
field-top-out-block-out = 出块受阻
field-top-out-row = 到达某一行
field-limit-row = 允许的行数
field-colours = 锁定后保留颜色

## Faults

rules-unknown = “{ $name }”不是规则名称。可用的有 { $known }。
rules-unknown-field = “{ $name }”不是规则中的项目。
rules-bad-value = { $field }不能是“{ $value }”，应为{ $allowed }。
rules-one-of = 以下之一：{ $words }
rules-range = 从 { $least } 到 { $most } 的整数
rules-unused-field = 这套规则没有用到{ $field }。
rules-not-a-file = 这不是规则文件：第 { $line } 行第 { $column } 列有误。
rules-newer = 这套规则来自更新版本的 Fourfive。
rules-too-large = 文件太大，不是规则文件。
rules-need-attack = 对战需要带攻击的规则，例如 modern 或 league。
rules-not-for-originals = 经典、加速与极简有各自固定的规则。
rules-bad-level = 这套规则不能从 { $level } 级开始。

## Figures

attack-per-piece = APP
versus-score = VS
figures-about = PPS：每秒块数。APM、APP：每分钟与每块的攻击。VS：每 100 秒的攻击与挖掘行数。KPP：每块按键数。
quad-rate = 消四率
drought = 缺 I 块数
longest-drought = 最长缺 I
burn = 烧行
grade = 段位
grade-kyu = { $number } 级
grade-dan = { $number } 段
goal-course = 到 999 级
goal-pressure = 每分钟 { $count } 行
spin-of = { $piece } 旋
all-spins = 旋入
charge = 蓄力
surge = 爆发 { $count }
race-ghost = 与最好成绩同场竞速
handling-unit = 单位
handling-milliseconds = 毫秒
handling-frames = 帧
frames = { $count } 帧

## Commands

help-arg-play-rules = modern、league、retro 或 20g，后面可跟要修改的项目，如“league,previews=3”；默认按设置
help-arg-first-level = 起始等级：retro 默认为 0，modern 默认为 1
help-chance = 统计一包方块的各种顺序中能全消的数量
help-chance-more = 示例：fourfive blocks chance --board "######..../######..../######..../######...." --hold T
help-arg-chance-hold = 暂存的方块
help-arg-chance-pieces = 可用的方块数
help-arg-chance-rows = 要消除的行数
chance-result = { $percent }%：{ $queues } 种顺序中有 { $solved } 种，用时 { $seconds } 秒
chance-bad-board = { $cells } 个空格无法用整数个方块填满。
