<item segmento="item.hook">
  <nome><en>Boat hook</en><pt>Gancho</pt></nome>
  <observar>
    <fala><en>It makes my arm three times as long.</en><pt>Com ele, meu braço fica três vezes maior.</pt></fala>
  </observar>
</item>
