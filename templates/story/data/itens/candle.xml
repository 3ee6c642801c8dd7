<item segmento="candle">
  <nome><en>Candle</en><pt>Vela</pt></nome>
  <observar><fala><en>It needs a flame.</en><pt>Falta acender.</pt></fala></observar>
  <!-- Two items make a third. It works either way round, so the matches need not say it again. -->
  <combinar com="matches">
    <remover_inventario item="candle"/>
    <remover_inventario item="matches"/>
    <adicionar_inventario item="lit-candle"/>
    <fala><en>Carefully, as Dad showed me. There!</en><pt>Com cuidado, como o papai ensinou. Pronto!</pt></fala>
  </combinar>
</item>
