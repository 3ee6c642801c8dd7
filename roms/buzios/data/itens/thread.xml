<item segmento="item.thread">
  <nome><en>Thread</en><pt>Linha</pt></nome>
  <observar>
    <fala><en>Strong white thread. It needs a needle.</en><pt>Linha branca, da forte. Falta a agulha.</pt></fala>
  </observar>
</item>
