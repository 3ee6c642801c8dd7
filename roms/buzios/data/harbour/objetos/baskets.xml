<objeto area="1104,374,90,82" parar="1090,490">
  <nome><en>Fruit</en><pt>Frutas</pt><ru>Фрукты</ru></nome>
  <observar><fala>
    <en>Oranges from across the bay.</en>
    <pt>Laranjas do outro lado da baía.</pt>
    <ru>Апельсины с того берега залива.</ru>
  </fala></observar>
  <pegar>
    <fala>
      <en>Somebody has to answer for every one of those.</en>
      <pt>Alguém vai ter que prestar conta de cada uma.</pt>
      <ru>Кому-то придётся отчитаться за каждый.</ru>
    </fala>
  </pegar>
</objeto>
