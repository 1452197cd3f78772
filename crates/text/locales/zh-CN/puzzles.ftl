## Today

today = 今天，{ $date }
today-gomoku = 五子棋
today-blocks = 方块
today-sprint = 竞速
today-gomoku-spoken = 今日五子棋题
today-blocks-spoken = 今日方块题
today-sprint-spoken = 今日竞速
today-puzzle = 每日一题
today-solved = 已完成
puzzle-of-day = 每日一题 { $date }

## Series

puzzles-rated = 计分题
puzzles-rated-about = 难度随你而变
puzzle-solved-count = 已做对 { $count } 题
puzzle-your-rating = 你的解题分：{ $rating }
puzzle-rated = 难度分 { $rating }
puzzle-defend = 轮到{ $side }。请阻止对方取胜。
rush = 限时冲关
rush-about = 三分钟
rush-standing = { $time } · 做对 { $count } · 失误 { $missed }/{ $most }
rush-over = 冲关结束：做对 { $count } 题，最佳 { $best } 题。

## Themes

themes = 主题
themes-wins = 进攻
themes-defences = 防守
theme-five = 连五
theme-open-four = 活四
theme-fork = 双重威胁
theme-trap = 抓禁手
theme-vcf = 连续冲四（VCF）
theme-vct = 连续进攻（VCT）
theme-block-four = 挡冲四
theme-block-diagonal = 挡斜线活三
theme-block-straight = 挡直线活三
theme-prevent-fork = 防双重威胁
theme-stacking = 无洞堆叠
theme-t-spin = T 旋
theme-spin = 其他旋转
theme-dig = 挖掘
theme-combo = 连击
theme-perfect-clear = 全消
