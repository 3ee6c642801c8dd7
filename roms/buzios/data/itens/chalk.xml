<item segmento="item.chalk">
  <nome><en>Manuel's chalk</en><pt>Giz de Manuel</pt><ru>Мел Мануэла</ru></nome>
  <observar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala>
      <en>I have been saving it. There is enough for one word.</en>
      <pt>Venho poupando. Ainda dá para uma palavra.</pt>
      <ru>Я его берегла. На одно слово хватит.</ru>
    </fala>
  </observar>
  <observar><fala>
    <en>Still warm from his hand.</en>
    <pt>Ainda está quente da mão dele.</pt>
    <ru>Ещё тёплый от его руки.</ru>
  </fala></observar>
  <combinar com="cloth">
    <fala>
      <en>Chalk washes out. This has to last.</en>
      <pt>Giz sai na água. Isto tem que durar.</pt>
      <ru>Мел смоется. А это должно остаться.</ru>
    </fala>
  </combinar>
</item>
