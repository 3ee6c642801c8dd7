<objeto area="134,26,234,140" parar="250,380">
  <nome><en>Convent</en><pt>Convento</pt><ru>Монастырь</ru></nome>
  <observar>
    <fala>
      <en>The Desterro convent. The nuns are asleep, and their slaves are not.</en>
      <pt>O convento do Desterro. As freiras estão dormindo. As cativas delas, não.</pt>
      <ru>Монастырь Дестерру. Монахини спят, а их рабыни — нет.</ru>
    </fala>
  </observar>
</objeto>
