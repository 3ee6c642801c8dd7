<item segmento="item.scissors">
  <nome><en>João's scissors</en><pt>Tesoura de João</pt><ru>Ножницы Жуана</ru></nome>
  <observar>
    <fala>
      <en>The handles are worn to the shape of his fingers.</en>
      <pt>O cabo gastou no formato dos dedos dele.</pt>
      <ru>Кольца стёрлись по форме его пальцев.</ru>
    </fala>
  </observar>
</item>
