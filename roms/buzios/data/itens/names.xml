<item segmento="item.names">
  <nome><en>The four names</en><pt>Os quatro nomes</pt></nome>
  <observar>
    <fala>
      <en>Every stitch has a double knot. Let them try to unpick it.</en>
      <pt>Cada ponto tem nó dobrado. Quero ver alguém desmanchar.</pt>
    </fala>
  </observar>
  <falar><fala><en>Not to myself. Somebody has to hear them.</en><pt>Sozinha, não. Alguém tem que ouvir.</pt></fala></falar>
  <combinar com="scissors"><fala><en>Never.</en><pt>Nunca.</pt></fala></combinar>
</item>
