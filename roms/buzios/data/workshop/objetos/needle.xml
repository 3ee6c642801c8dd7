<objeto segmento="item.needle" x="500" y="276" profundidade="392" escala="75" parar="530,410">
  <nome><en>Needle</en><pt>Agulha</pt></nome>
  <condicoes><variavel nome="step" valor="mend"/><nao><tem item="needle"/><tem item="threaded"/></nao></condicoes>
  <observar>
    <fala>
      <en>The good needle. I have only ever been allowed to look for it.</en>
      <pt>A agulha boa. Até hoje, só me deixavam procurar por ela.</pt>
    </fala>
  </observar>
  <pegar>
    <adicionar_inventario item="needle"/>
    <fala><en>Ow. Got it.</en><pt>Ai. Peguei.</pt></fala>
  </pegar>
  <combinar com="thread"><fala><en>I should pick it up first.</en><pt>Primeiro tenho que pegar a agulha.</pt></fala></combinar>
</objeto>
