<item segmento="item.scissors">
  <nome><en>João's scissors</en><pt>Tesoura de João</pt></nome>
  <observar>
    <fala><en>The handles are worn to the shape of his fingers.</en><pt>O cabo gastou no formato dos dedos dele.</pt></fala>
  </observar>
</item>
