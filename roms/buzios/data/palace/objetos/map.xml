<objeto area="290,110,74,106" parar="330,385">
  <nome><en>Map</en><pt>Mapa</pt><ru>Карта</ru></nome>
  <observar>
    <fala>
      <en>The Bay of All Saints. They drew every fort, and not one person.</en>
      <pt>A Baía de Todos os Santos. Desenharam todos os fortes e nenhuma pessoa.</pt>
      <ru>Залив Всех Святых. Нарисовали все форты и ни одного человека.</ru>
    </fala>
  </observar>
</objeto>
