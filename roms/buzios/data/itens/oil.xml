<item segmento="item.oil">
  <nome><en>Palm oil</en><pt>Azeite de dendê</pt><ru>Пальмовое масло</ru></nome>
  <observar>
    <fala>
      <en>Red as sunset. It smells of Mother.</en>
      <pt>Vermelho que nem fim de tarde. Tem cheiro de mainha.</pt>
      <ru>Красное, как закат. И пахнет мамой.</ru>
    </fala>
  </observar>
</item>
