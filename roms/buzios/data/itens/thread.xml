<item segmento="item.thread">
  <nome><en>Thread</en><pt>Linha</pt><ru>Нитка</ru></nome>
  <observar>
    <fala>
      <en>Strong white thread. It needs a needle.</en>
      <pt>Linha branca, da forte. Falta a agulha.</pt>
      <ru>Крепкая белая нитка. Ей нужна иголка.</ru>
    </fala>
  </observar>
</item>
