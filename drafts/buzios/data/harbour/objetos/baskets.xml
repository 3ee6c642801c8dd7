<objeto area="1062,374,130,82" parar="1070,485">
  <nome><en>Fruit</en><pt>Frutas</pt></nome>
  <observar><fala><en>Oranges from across the bay.</en><pt>Laranjas do outro lado da baía.</pt></fala></observar>
  <pegar>
    <fala><en>Somebody has to answer for every one of those.</en><pt>Alguém vai ter que prestar conta de cada uma.</pt></fala>
  </pegar>
</objeto>
