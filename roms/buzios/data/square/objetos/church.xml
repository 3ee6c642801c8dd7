<objeto area="500,60,200,150" parar="600,365">
  <nome><en>Church</en><pt>Igreja</pt></nome>
  <observar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala>
      <en>The bells have rung all morning. I wish they would stop.</en>
      <pt>Os sinos tocaram a manhã inteira. Queria que parassem.</pt>
    </fala>
  </observar>
  <observar>
    <fala>
      <en>I was freed in there, at eight days old. They say I screamed all through it.</en>
      <pt>Fui alforriada aí dentro, com oito dias de vida. Dizem que berrei do começo ao fim.</pt>
    </fala>
  </observar>
  <falar>
    <fala>
      <en>Saint Luzia, look after my eyes. I need them for reading.</en>
      <pt>Santa Luzia, cuide dos meus olhos. Preciso deles para ler.</pt>
    </fala>
  </falar>
</objeto>
