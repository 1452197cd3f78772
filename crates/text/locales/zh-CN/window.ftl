## Home

tagline = 四格方块，五子连珠。
home-front = 快速开始
home-all = 全部模式
play-blocks = 玩方块
welcome = 欢迎！你对这两种游戏有多熟？
welcome-about = 用来设定初始对手和按键手感。
welcome-new = 我是新手
welcome-casual = 偶尔玩玩
welcome-strong = 我很熟练
welcome-skip = 跳过
blocks = 方块
gomoku = 五子棋
home = 主页
continue = 继续
continue-game = 继续：{ $game }
give-up-game = 不再提示：{ $game }
best-score = 最佳 { $score }
two-players = 双人对弈
game-options = 对局选项
game-options-about = 规则与计时

## Menus and dialogs

menu-game = 游戏
menu-help = 帮助
menu = 菜单
back = 返回
share = 分享
link-copied = 链接已复制到剪贴板。
picture = 图片…
save-picture = 保存图片…
paste-prompt = 请粘贴到这里：
new-game = 新游戏
quit = 退出
about = 关于
about-body = 方块与五子棋，边玩边学。无需联网，对局只保存在这台设备上。
about-licence = 本程序是自由软件，采用 MIT 或 Apache-2.0 许可证。字体取自 Inter 和 Noto Sans CJK，采用 SIL 开放字体许可证。
confirm-quit-title = 退出 Fourfive？
confirm-quit-body = 未结束的对局会保留，下次可以继续。
confirm-quit-yes = 确定退出
confirm-unsaved-title = 不保存就退出？
confirm-unsaved-body = 最近的着法或修改还没能写入磁盘，退出后将会丢失。若要保留，请取消，然后腾出空间或另存到别处。
confirm-unsaved-yes = 仍然退出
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
on = 开
off = 关
milliseconds = { $count } 毫秒

## Sound, display and gamepads

sound = 声音
volume = 音量
music = 音乐
vibration = 振动
mute = 静音
unmute = 取消静音
settings-display = 显示与无障碍
scale = 界面缩放
scale-automatic = 自动
scale-limited = 当前窗口最多可放大到 { $percent }%。
full-screen = 全屏（F11）
reduced-motion = 减少动画
colour-blind = 色觉友好配色
patterns = 方块图案
skin = 方块外观
skin-bevel = 立体
skin-flat = 扁平
skin-glass = 玻璃
skin-neon = 霓虹
cursor-at = 光标位于 { $point }
paint-canvas = 在场地上涂画：方向键移动，空格涂画或擦除
keyboard = 键盘
spare-key = 备用键
gamepad = 手柄
pads-connected =
    { $count ->
        [0] 未连接
       *[other] 已连接 { $count } 个
    }
pads-note = 在菜单中，方向键移动，A 确认，B 返回，LB 和 RB 逐项切换。
pads-in-versus = 两个手柄各控制一名玩家，按键同上；只有一个手柄时，它控制玩家 2。
pad-press = 请按手柄键…
pad-button = 手柄的 { $name }
pad-unplugged = 手柄已断开。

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
history-begin = 还没有对局。从主页开始一局，就会保存在这里。
history-id = 编号
history-played = 时间
history-game = 游戏
history-progress = 进度
history-result = 结果
history-finished = 已结束
history-topped-out = 触顶结束
history-unfinished = 未结束
history = 历史
history-no-match = 没有符合条件的对局。
history-search = 按对局者、对手、模式、规则、开局规则、结果或日期搜索
history-filter = 筛选
game-count = 共 { $count } 局
games-deleted = 已删除 { $count } 局。
undo-delete = 撤销删除
filter-both = 两种游戏
filter-all = 全部
delete = 删除
export = 导出…
backup = 备份
backup-save = 保存备份…
backup-restore = 恢复…
backup-about = 一个文件即可把设置、对局和棋谱库带到其他设备。恢复时只会合并，不会删除。
backup-written = 已把设置和 { $count } 局对局保存到 { $file }。
confirm-restore-title = 恢复这个备份？
confirm-restore-body = 其中的对局会并入历史记录和棋谱库，其中改动过的设置会替换现有设置。
confirm-restore-yes = 是，恢复
restore-added = 已添加 { $count } 局。
restore-updated = 已更新 { $count } 局。
restore-unreadable = 备份从第 { $line } 行起损坏或不完整：有 { $count } 局无法读取。
