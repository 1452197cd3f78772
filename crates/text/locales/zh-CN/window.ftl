## Home

tagline = 四格方块，五子连珠。
blocks = 方块
gomoku = 五子棋
home = 主页
continue = 继续
continue-game = 继续：{ $game }
give-up-game = 不再提示：{ $game }
best-score = 最佳 { $score }
two-players = 双人对弈
game-options = 对局选项
game-options-about = 对手、规则与计时

## Menus and dialogs

menu-game = 游戏
menu-help = 帮助
new-game = 新游戏
quit = 退出
about = 关于
about-body = 方块与五子棋，可玩可学。无需联网，对局只保存在这台电脑上。
about-licence = 本程序是自由软件，采用 MIT 或 Apache-2.0 许可证。字体取自 Inter 和 Noto Sans CJK，采用 SIL 开放字体许可证。
confirm-quit-title = 退出 Fourfive？
confirm-quit-body = 未结束的对局会保留，下次可以继续。
confirm-quit-yes = 确定退出
cancel = 取消
close = 关闭
dismiss = 知道了
done = 完成
open = 打开
file-name = 文件名或路径

## Settings

settings = 设置
settings-general = 通用
language = 语言
follow-system = 跟随系统
theme = 主题
theme-light = 浅色
theme-dark = 深色
effects = 动画效果
on = 开
off = 关
milliseconds = { $count } 毫秒

## Keys

keys-note = 按键以键盘上的位置为准，名称依照美式键盘。点选即可更改。
keys-press = 请按键…
keys-capture-note = Esc 取消，Delete 清除此键。
keys-clash = 冲突：{ $key } 也用于“{ $other }”。
keys-reset = 恢复默认按键
key-space = 空格
key-enter = 回车
key-left = 左 { $key }
key-right = 右 { $key }
key-numpad = 小键盘 { $key }

## History

history-empty = 还没有对局。
history-id = 编号
history-played = 时间
history-game = 游戏
history-progress = 进度
history-result = 结果
history-finished = 已结束
history-unfinished = 未结束
history = 历史
history-no-match = 没有符合条件的对局。
history-search = 按对局者、模式、规则、结果或日期搜索
game-count = 共 { $count } 局
games-deleted = 已删除 { $count } 局。
undo-delete = 撤销删除
filter-both = 两种游戏
filter-all = 全部
delete = 删除
export = 导出…
