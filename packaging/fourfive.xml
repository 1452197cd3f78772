<?xml version="1.0" encoding="UTF-8"?>
<!-- SGF is known to every desktop already. Other programs use the names .lib and .replay too, so
     those files are told by their first bytes. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fourfive-replay">
    <comment>Blocks replay</comment>
    <comment xml:lang="zh_CN">方块回放</comment>
    <icon name="fourfive"/>
    <magic><match type="string" offset="0" value="45BL"/></magic>
  </mime-type>
  <mime-type type="application/x-gomoku-psq">
    <comment>Gomoku game</comment>
    <comment xml:lang="zh_CN">五子棋棋谱</comment>
    <icon name="fourfive"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
  </mime-type>
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 棋谱库</comment>
    <icon name="fourfive"/>
    <magic><match type="string" offset="0" value="\377RenLib\377"/></magic>
  </mime-type>
</mime-info>
