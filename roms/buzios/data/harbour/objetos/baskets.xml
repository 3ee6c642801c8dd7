<objeto area="1104,374,90,82" parar="1090,490">
  <nome><en>Fruit</en><pt>Frutas</pt></nome>
  <observar><fala><en>Oranges from across the bay.</en><pt>Laranjas do outro lado da baía.</pt></fala></observar>
  <pegar>
    <fala><en>Somebody has to answer for every one of those.</en><pt>Alguém vai ter que prestar conta de cada uma.</pt></fala>
  </pegar>
</objeto>
