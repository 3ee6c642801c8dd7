<item segmento="item.hook">
  <nome><en>Boat hook</en><pt>Gancho</pt><ru>Багор</ru></nome>
  <observar>
    <fala>
      <en>It makes my arm three times as long.</en>
      <pt>Com ele, meu braço fica três vezes maior.</pt>
      <ru>С ним моя рука втрое длиннее.</ru>
    </fala>
  </observar>
</item>
