<item segmento="item.names">
  <nome><en>The four names</en><pt>Os quatro nomes</pt><ru>Четыре имени</ru></nome>
  <observar>
    <fala>
      <en>Every stitch has a double knot. Let them try to unpick it.</en>
      <pt>Cada ponto tem nó dobrado. Quero ver alguém desmanchar.</pt>
      <ru>На каждом стежке двойной узел. Пусть попробуют распороть.</ru>
    </fala>
  </observar>
  <falar><fala>
    <en>Not to myself. Somebody has to hear them.</en>
    <pt>Sozinha, não. Alguém tem que ouvir.</pt>
    <ru>Не самой себе. Кто-то должен их услышать.</ru>
  </fala></falar>
  <combinar com="scissors"><fala><en>Never.</en><pt>Nunca.</pt><ru>Ни за что.</ru></fala></combinar>
</item>
