<objeto area="500,60,200,150" parar="600,365">
  <nome><en>Church</en><pt>Igreja</pt><ru>Церковь</ru></nome>
  <observar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala>
      <en>The bells have rung all morning. I wish they would stop.</en>
      <pt>Os sinos tocaram a manhã inteira. Queria que parassem.</pt>
      <ru>Колокола звонят всё утро. Хоть бы перестали.</ru>
    </fala>
  </observar>
  <observar>
    <fala>
      <en>I was freed in there, at eight days old. They say I screamed all through it.</en>
      <pt>Fui alforriada aí dentro, com oito dias de vida. Dizem que berrei do começo ao fim.</pt>
      <ru>Здесь мне дали волю, восьми дней от роду. Говорят, я орала от начала до конца.</ru>
    </fala>
  </observar>
  <falar>
    <fala>
      <en>Saint Luzia, look after my eyes. I need them for reading.</en>
      <pt>Santa Luzia, cuide dos meus olhos. Preciso deles para ler.</pt>
      <ru>Святая Лузия, береги мои глаза. Они нужны мне, чтобы читать.</ru>
    </fala>
  </falar>
</objeto>
