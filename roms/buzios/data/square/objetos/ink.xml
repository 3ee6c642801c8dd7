<objeto segmento="item.ink" x="400" y="405" escala="65" parar="455,410">
  <nome><en>Domingos's ink</en><pt>Tinta de Domingos</pt><ru>Чернила Домингуса</ru></nome>
  <condicoes>
    <ou><variavel nome="step" valor="visit"/><variavel nome="step" valor="sweet"/><variavel nome="step" valor="window"/><variavel nome="step" valor="letter"/><variavel nome="step" valor="door"/><variavel nome="step" valor="ink"/></ou>
    <nao><tem item="ink"/></nao>
  </condicoes>
  <observar>
    <fala>
      <en>They didn't even let him put the cork back.</en>
      <pt>Não deixaram nem ele tampar o tinteiro.</pt>
      <ru>Ему даже не дали заткнуть чернильницу.</ru>
    </fala>
  </observar>
  <pegar>
    <adicionar_inventario item="ink"/>
    <fala>
      <en>I'll cork it and keep it safe for him.</en>
      <pt>Vou tampar e guardar para ele.</pt>
      <ru>Заткну пробкой и сберегу для него.</ru>
    </fala>
  </pegar>
</objeto>
