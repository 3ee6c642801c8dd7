<item segmento="item.chalk">
  <nome><en>Manuel's chalk</en><pt>Giz de Manuel</pt></nome>
  <observar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala><en>I have been saving it. There is enough for one word.</en><pt>Venho poupando. Ainda dá para uma palavra.</pt></fala>
  </observar>
  <observar><fala><en>Still warm from his hand.</en><pt>Ainda está quente da mão dele.</pt></fala></observar>
  <combinar com="cloth">
    <fala><en>Chalk washes out. This has to last.</en><pt>Giz sai na água. Isto tem que durar.</pt></fala>
  </combinar>
</item>
