<objeto segmento="bulletin.torn" x="600" y="308" escala="75" parar="560,362">
  <nome><en>Torn paper</en><pt>Papel rasgado</pt><ru>Обрывки листка</ru></nome>
  <condicoes><ou><variavel nome="act" valor="2"/><variavel nome="act" valor="3"/></ou></condicoes>
  <observar>
    <fala>
      <en>They tore it down. But everyone knows what it said.</en>
      <pt>Arrancaram. Mas todo mundo já sabe o que dizia.</pt>
      <ru>Сорвали. Но все уже знают, что там было.</ru>
    </fala>
  </observar>
  <pegar>
    <fala>
      <en>Only the corners are left. That was good paste.</en>
      <pt>Só sobraram os cantos. A cola era boa.</pt>
      <ru>Остались одни уголки. Хороший был клейстер.</ru>
    </fala>
  </pegar>
</objeto>
