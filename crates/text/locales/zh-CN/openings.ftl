## Opening rules

opening-free = 自由开局
opening-pro = Pro 规则
opening-swap1 = 一手交换
opening-swap = 三手交换
opening-swap2 = Swap2 规则
opening-soosyrv-8 = 索索夫-8
opening-taraguchi-10 = 塔拉山口-10
opening-pro-about = 黑方第一手下天元，第三手须远离中心。
opening-swap1-about = 一方下第一子，另一方选择执黑或执白。
opening-swap-about = 一方摆前三子，另一方选择执黑或执白。
opening-swap2-about = 一方摆前三子；另一方选色，或再摆两子后交由对方选色。
opening-soosyrv-8-about = 两次交换机会，再由白方从至多八个第五手打点中选一。
opening-taraguchi-10-about = 前五手每手之后均可交换，或由白方从十个第五手打点中选一。

## Who must do what next

duty-place = { $player }：请下第 { $number } 子（{ $stone }），位置不限。
duty-centre = { $player }：请把第 { $number } 子（{ $stone }）下在天元。
duty-inside = { $player }：请把第 { $number } 子（{ $stone }）下在明亮的 { $side } × { $side } 区域内。
duty-outside = { $player }：请把第 { $number } 子（{ $stone }）下在阴影的 { $side } × { $side } 区域之外。
duty-choose = { $player }：请选择执黑或执白。棋子不动，接下来由{ $turn }落子。
duty-choose-declared = 黑方须给出 { $count } 个第五手打点。
duty-declare = { $player }：请指定黑方须给出几个第五手打点。之后对方可以交换黑白。
duty-offer = { $player }：请给出第五手的第 { $number } 个打点（共 { $count } 个），白方将保留其一。打点不得互相对称。
duty-keep = { $player }：请选一个打点留作黑方的第五手，然后下白方的第六手。
stone-black = 黑子
stone-white = 白子
take-black = 执黑
take-white = 执白
add-two = 改为再摆两子
add-two-about = 之后由对方选色。
offer-ten = 改为给出十个打点
offer-ten-about = 你继续执黑，由白方从中选一。
add-two-name = 再下两子
offer-ten-name = 十打
declared-name = { $count } 个打点
offer-withdraw = 再点一次某个打点即可撤回。
decided-swap = { $name }选择交换，成为{ $what }。
decided-no-swap = { $name }不交换，仍是{ $what }。
decided-count = { $name }宣布 { $what }。
decided-add-two = { $name }选择再下两子。
decided-offer-ten = { $name }选择十打。
decided-offers = { $name }的打点：{ $what }。
refused-zone = { $point } 在阴影区域内
refused-twin = { $point } 与打点 { $twin } 对称，算同一手
refused-not-offered = { $point } 不是打点
refused-not-due = 请先做出上面的选择

## The 26 Renju openings

direct-1 = 寒星局（直指 1）
direct-2 = 溪月局（直指 2）
direct-3 = 疏星局（直指 3）
direct-4 = 花月局（直指 4）
direct-5 = 残月局（直指 5）
direct-6 = 雨月局（直指 6）
direct-7 = 金星局（直指 7）
direct-8 = 松月局（直指 8）
direct-9 = 丘月局（直指 9）
direct-10 = 新月局（直指 10）
direct-11 = 瑞星局（直指 11）
direct-12 = 山月局（直指 12）
direct-13 = 游星局（直指 13）
indirect-1 = 长星局（斜指 1）
indirect-2 = 峡月局（斜指 2）
indirect-3 = 恒星局（斜指 3）
indirect-4 = 水月局（斜指 4）
indirect-5 = 流星局（斜指 5）
indirect-6 = 云月局（斜指 6）
indirect-7 = 浦月局（斜指 7）
indirect-8 = 岚月局（斜指 8）
indirect-9 = 银月局（斜指 9）
indirect-10 = 明星局（斜指 10）
indirect-11 = 斜月局（斜指 11）
indirect-12 = 名月局（斜指 12）
indirect-13 = 彗星局（斜指 13）
