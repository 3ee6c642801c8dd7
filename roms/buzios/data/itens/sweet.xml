<item segmento="item.sweet">
  <nome><en>Coconut sweet</en><pt>Cocada</pt><ru>Кокосовая конфета</ru></nome>
  <observar>
    <fala>
      <en>It is not for me. It is not for me. It is not for me.</en>
      <pt>Não é para mim. Não é para mim. Não é para mim.</pt>
      <ru>Это не мне. Это не мне. Это не мне.</ru>
    </fala>
  </observar>
</item>
