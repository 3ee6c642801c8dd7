<objeto segmento="item.needle" x="500" y="276" profundidade="392" escala="75" parar="570,410">
  <nome><en>Needle</en><pt>Agulha</pt><ru>Иголка</ru></nome>
  <condicoes><variavel nome="step" valor="mend"/><nao><tem item="needle"/><tem item="threaded"/></nao></condicoes>
  <observar>
    <fala>
      <en>The good needle. I have only ever been allowed to look for it.</en>
      <pt>A agulha boa. Até hoje, só me deixavam procurar por ela.</pt>
      <ru>Хорошая иголка. До сих пор мне разрешали её только искать.</ru>
    </fala>
  </observar>
  <pegar>
    <adicionar_inventario item="needle"/>
    <fala><en>Ow. Got it.</en><pt>Ai. Peguei.</pt><ru>Ой. Взяла.</ru></fala>
  </pegar>
  <combinar com="thread"><fala>
    <en>I should pick it up first.</en>
    <pt>Primeiro tenho que pegar a agulha.</pt>
    <ru>Сначала надо её взять.</ru>
  </fala></combinar>
</objeto>
