<objeto segmento="matches" x="1010" y="372" profundidade="474" escala="85" parar="920,475">
  <nome><en>Matches</en><pt>Fósforos</pt></nome>
  <condicoes><nao><tem item="matches"/><tem item="lit-candle"/></nao><nao><variavel nome="lamp-lit"/></nao></condicoes>
  <observar><fala><en>A box of matches, nice and dry.</en><pt>Uma caixa de fósforos, bem sequinha.</pt></fala></observar>
  <pegar>
    <adicionar_inventario item="matches"/>
    <fala><en>Got them.</en><pt>Peguei.</pt></fala>
  </pegar>
</objeto>
