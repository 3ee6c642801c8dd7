<objeto segmento="item.lantern" x="604" y="146" escala="100" parar="600,385">
  <nome><en>Lantern</en><pt>Lanterna</pt><ru>Фонарь</ru></nome>
  <condicoes><nao><tem item="lantern"/><tem item="full-lantern"/><tem item="lit-lantern"/></nao></condicoes>
  <observar><fala>
    <en>A tin lantern, quite dry.</en>
    <pt>Uma lanterna de lata, sem um pingo de azeite.</pt>
    <ru>Жестяной фонарь. Масла в нём ни капли.</ru>
  </fala></observar>
  <pegar>
    <condicoes><variavel nome="step" valor="meeting"/></condicoes>
    <fala quem="pires">
      <en>Leave it. The less light, the fewer questions.</en>
      <pt>Deixe aí. Quanto menos luz, menos pergunta.</pt>
      <ru>Оставь. Меньше света — меньше вопросов.</ru>
    </fala>
  </pegar>
  <pegar>
    <adicionar_inventario item="lantern"/>
    <fala><en>Got it. It's empty.</en><pt>Peguei. Está vazia.</pt><ru>Достала. Пустой.</ru></fala>
  </pegar>
  <combinar com="oil"><fala>
    <en>I must get it down first.</en>
    <pt>Primeiro tenho que tirar do gancho.</pt>
    <ru>Сначала надо его снять.</ru>
  </fala></combinar>
</objeto>
